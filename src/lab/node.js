// Runs before the WebAssembly workbench starts, to let it see node's environment and so its language.
/* global Module, ENV */
Module.preRun = () => Object.assign(ENV, process.env);
