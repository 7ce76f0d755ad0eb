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
const protocol = python.then((pyodide) => pyodide.pyimport("scout.protocol"));
protocol.catch(die);
let weights;

async function loadWeights() {
  install(await python, "weights", await download(build.weights, showLife));
}

// Python answers bad requests itself, so after an exception it cannot be trusted, and dies.
async function answer(line) {
  const engine = await protocol;
  try {
    if (engine.needs_weights(line)) await (weights ??= loadWeights());
  } catch (error) {
    weights = undefined; // The lower levels can still play, and the next call tries again.
    return { error: error.message };
  }
  return { answer: engine.answer_line(line) };
}

onmessage = ({ data: { id, line } }) =>
  answer(line).then((reply) => postMessage({ id, ...reply }), die);
