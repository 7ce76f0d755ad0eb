// A second Python, off the main thread, that answers lines of the engine protocol.
import { build } from "../build.js";
import { watchDownloads } from "../boot/downloads.js";
import { download, install, startPython } from "../boot/python.js";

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
  install(pyodide, "bots", archive);
  return { pyodide, answerLine: pyodide.pyimport("scout.protocol").answer_line };
});
engine.catch(die);

let weights;

// A failure here spares the worker, as the lower levels can still play. The next call tries again.
function loadWeights() {
  weights ??= engine
    .then(async ({ pyodide }) => {
      const stop = watchDownloads([build.weights], { onProgress: showLife });
      install(pyodide, "weights", await download(build.weights).finally(stop));
    })
    .catch((error) => {
      weights = undefined;
      throw error;
    });
  return weights;
}

async function answer(line) {
  const { answerLine } = await engine;
  try {
    return { answer: answerLine(line) };
  } catch (error) {
    // Python answers bad requests itself, so after any other exception it cannot be trusted.
    if (error.type !== "FileNotFoundError") throw error;
  }
  return loadWeights().then(
    () => ({ answer: answerLine(line) }),
    (error) => ({ error: error.message }),
  );
}

onmessage = ({ data: { id, line } }) =>
  answer(line).then((reply) => postMessage({ id, ...reply }), die);
