// What PyScript gets in place of Pyodide's own module (see pyscript.toml).
let interpreter;
const indexedDBProperty = Object.getOwnPropertyDescriptor(globalThis, "indexedDB");

export function provideInterpreter(promise) {
  skipPackageCache();
  return (interpreter = promise.then(skipPackageSource));
}

export function loadPyodide() {
  if (indexedDBProperty) Object.defineProperty(globalThis, "indexedDB", indexedDBProperty);
  return interpreter;
}

// PyScript opens a package cache in IndexedDB before it asks for the interpreter, and never starts
// where storage is blocked. We install no packages, so until then it finds an empty stand-in.
function skipPackageCache() {
  const answer = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => answer([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  Reflect.defineProperty(globalThis, "indexedDB", { value: { open: () => answer(database) } });
}

// PyScript's first script writes out its Python package, which we ship compiled.
function skipPackageSource(pyodide) {
  const { runPythonAsync } = pyodide;
  pyodide.runPythonAsync = async (code, options) =>
    code.includes("import pyscript as _pyscript") ? undefined : runPythonAsync(code, options);
  return pyodide;
}
