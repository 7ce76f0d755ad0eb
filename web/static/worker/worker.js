// A second Python, off the main thread, that answers lines of the engine protocol.
import { build } from "../boot/build.js";
import { download } from "../boot/downloads.js";
import { install, startPython } from "../boot/python.js";

// Pyodide's guard tells an iPad from a Mac by this, which only the page knows.
navigator.maxTouchPoints = Number(self.name);

const showLife = () => postMessage({});

function die(error) {
  console.warn(error);
  // A Python traceback ends with its cause.
  postMessage({ fatal: String(error.message ?? error).trim().split("\n").pop() });
}

const python = startPython("bots", showLife);
const engine = python.then((pyodide) => pyodide.pyimport("scout.protocol").answer_line);
engine.catch(die);
let weights;

async function answer(line) {
  const answerLine = await engine;
  try {
    return { answer: answerLine(line) };
  } catch (error) {
    // Python answers bad requests itself, so after any other exception it cannot be trusted.
    if (error.type !== "FileNotFoundError") throw error;
  }
  try {
    weights ??= download(build.weights, showLife).then(async (archive) =>
      install(await python, "weights", archive),
    );
    await weights;
  } catch (error) {
    weights = undefined; // The lower levels can still play, and the next call tries again.
    return { error: error.message };
  }
  return { answer: answerLine(line) };
}

onmessage = ({ data: { id, line } }) =>
  answer(line).then((reply) => postMessage({ id, ...reply }), die);
