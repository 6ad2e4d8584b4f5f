/** Unpacks and compiles the engine. */
import createWasm from "rubble-wasm";
import { dataFiles, unpack } from "../payload";
import { WasmEngine } from "./engine";
import { Output } from "./output";
import type { Engine, EngineOptions } from "./types";
import type { Host, Wasm } from "./wasm";

function instantiate(module: WebAssembly.Module, host: Host, output: Output): Promise<Wasm> {
  return new Promise((resolve, reject) => {
    createWasm({
      host,
      print: (line) => output.print(line),
      printErr: (line) => output.complain(line),
      locateFile: (name) => name,
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(module, imports).then(done).catch(reject);
        return {};
      },
    }).then(resolve, reject);
  });
}

export async function loadEngine(options: EngineOptions): Promise<Engine> {
  const program = await unpack("wasm", (share: number) => options.onProgress(0.6 * share));
  const [module, data] = await Promise.all([
    WebAssembly.compile(program as Uint8Array<ArrayBuffer>),
    unpack("data", (share: number) => options.onProgress(0.6 + 0.3 * share)),
  ]);
  const host = {} as Host; // Its parts need the program, which calls none of them before it is run.
  const output = new Output();
  const engine = new WasmEngine(await instantiate(module, host, output), output, options, dataFiles(data));
  Object.assign(host, engine.host());
  options.onProgress(1);
  return engine;
}
