// A second Python, off the main thread, that answers lines of the engine protocol.
import { build } from "../build.js";
import { watchDownloads } from "../boot/downloads.js";
import { download, startPython } from "../boot/python.js";

const LEVELS_WITHOUT_WEIGHTS = ["easy", "medium"];

const showLife = () => postMessage({});

function die(error) {
  console.warn(error);
  // A Python traceback ends with its cause.
  postMessage({ fatal: String(error.message ?? error).trim().split("\n").pop() });
}

const stopWatching = watchDownloads([build.wasm, build.stdlib, build.bots], {
  onProgress: showLife,
  onFailure: die,
});
const engine = Promise.all([startPython(), download(build.bots)]).then(([pyodide, archive]) => {
  stopWatching();
  pyodide.unpackArchive(archive, "zip");
  return { pyodide, answerLine: pyodide.pyimport("scout.protocol").answer_line };
});
engine.catch(die);

let weights;

// A failure here spares the worker, as the lower levels can still play. The next call tries again.
function loadWeights() {
  weights ??= engine
    .then(async ({ pyodide }) => {
      const stop = watchDownloads([build.weights], { onProgress: showLife });
      pyodide.unpackArchive(await download(build.weights).finally(stop), "zip");
    })
    .catch((error) => {
      weights = undefined;
      throw error;
    });
  return weights;
}

function needsWeights(line) {
  try {
    return !LEVELS_WITHOUT_WEIGHTS.includes(JSON.parse(line).bot);
  } catch {
    return false; // Python will say what is wrong with the line.
  }
}

onmessage = async ({ data: { id, line } }) => {
  try {
    if (needsWeights(line)) await loadWeights();
  } catch (error) {
    return postMessage({ id, error: error.message });
  }
  // Python answers bad requests itself, so after an exception it cannot be trusted.
  engine.then(({ answerLine }) => postMessage({ id, answer: answerLine(line) })).catch(die);
};
