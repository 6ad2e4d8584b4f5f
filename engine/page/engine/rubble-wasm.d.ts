/** Emscripten's glue, which the bundler finds in the build. */
declare module "rubble-wasm" {
  export default function createWasm(options: import("./wasm").WasmOptions): Promise<import("./wasm").Wasm>;
}
