// A worker, which draws bands of each picture for as long as the page lasts.

onmessage = async ({ data: { module, memory, stack } }) => {
  /** @type {WebAssembly.Imports} */
  const imports = {};
  // Drawing needs none of the page's functions, and knows a worker by their giving nothing.
  for (const { module: from, name, kind } of WebAssembly.Module.imports(module))
    (imports[from] ??= {})[name] = kind === "memory" ? memory : () => undefined;
  const { exports } = await WebAssembly.instantiate(
    /** @type {WebAssembly.Module} */ (module),
    imports,
  );
  /** @type {WebAssembly.Global} */ (exports.__stack_pointer).value = stack;
  try {
    /** @type {() => never} */ (exports.serve)();
  } finally {
    /** @type {() => void} */ (exports.end_call)();
  }
};
