// Usage: node tests/page/under_node.js ARGS
// Runs a command of the page's WebAssembly as if it were the desktop's program, and starts sooner than Chromium does.
// Its files are in memory, so those that ARGS name by a path are copied in, and back out if they are then different.
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { dataFiles } from "../../tools/page/data.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const built = (name) => readFileSync(join(root, "build-web", name));

// The glue names these two as it starts, though only a game in a canvas uses them.
const createWasm = new Function("document", "window", `${built("rubble.js")}; return Module;`)({}, {});
const wasm = await createWasm({ host: { fileChanges: () => 1 }, wasmBinary: built("rubble.wasm") });

function put(path, data) {
  wasm.FS.mkdirTree(dirname(path));
  wasm.FS.writeFile(path, data);
}

const inside = (path) => `/visit${resolve(path)}`;

function copyIn(path) {
  if (!existsSync(path)) wasm.FS.mkdirTree(dirname(inside(path)));
  else if (statSync(path).isDirectory()) for (const name of readdirSync(path)) copyIn(join(path, name));
  else put(inside(path), readFileSync(path));
}

function copyOut(path) {
  const { object } = wasm.FS.analyzePath(inside(path));
  if (!object || !wasm.FS.isFile(object.mode)) return;
  const data = wasm.FS.readFile(inside(path));
  if (!existsSync(path) || !readFileSync(path).equals(data)) writeFileSync(path, data);
}

const words = process.argv.slice(2);
const paths = words.filter((word) => word.includes("/"));
for (const [path, data] of dataFiles(root)) put(`/data/${path}`, data);
paths.forEach(copyIn);
const bytes = Buffer.from(words.map((word) => `${paths.includes(word) ? inside(word) : word}\0`).join(""));
const address = wasm._malloc(bytes.length);
wasm.HEAPU8.set(bytes, address);
process.exitCode = wasm._page_run(address, words.length);
paths.forEach(copyOut);
