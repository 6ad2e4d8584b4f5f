/**
 * Makes the page, as one file. `./dev web` runs it.
 * Usage: node tools/page/bundle.js [--wasm FOLDER] [--out FILE] [--readable]
 *   --wasm      holds rubble.js and rubble.wasm. Default: build-web
 *   --out       Default: build-web/index.html
 *   --readable  leaves the program unminified, for debugging
 */
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { dataFiles } from "./data.js";
import { licenceText } from "./licences.js";
import { archive, payloadElement } from "./pack.js";
import { assemble } from "./template.js";

const root = fileURLToPath(new URL("../..", import.meta.url));

/** Emscripten's glue is given as text, since esbuild would take a .js file in this package for an ES module. */
function gluePlugin(folder) {
  return {
    name: "rubble-wasm",
    setup(plugin) {
      plugin.onResolve({ filter: /^rubble-wasm$/ }, ({ path }) => ({ path, namespace: "glue" }));
      plugin.onLoad({ filter: /./, namespace: "glue" }, () => ({ contents: readFileSync(join(folder, "rubble.js")) }));
    },
  };
}

/** The annotations, for the editor's completion and help. */
const helpPlugin = {
  name: "rubble-help",
  setup(plugin) {
    plugin.onResolve({ filter: /^rubble-help$/ }, ({ path }) => ({ path, namespace: "help" }));
    plugin.onLoad({ filter: /./, namespace: "help" }, () => {
      const json = execFileSync("lua5.4", ["tools/editor_help.lua"], { cwd: root, encoding: "utf8" });
      return { contents: json, loader: "json" };
    });
  },
};

async function compile(entry, { wasm, readable }) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [`engine/page/${entry}`],
    plugins: [gluePlugin(wasm), helpPlugin],
    bundle: true,
    format: "iife",
    target: "es2018", // A browser too old for the engine must still get as far as saying so.
    minify: !readable,
    legalComments: "none",
    metafile: true,
    outdir: "unwritten",
    write: false,
    logLevel: "warning",
  });
  const output = (ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
  return { script: output(".js"), style: output(".css"), bundled: Object.keys(metafile.inputs) };
}

async function main() {
  const { values } = parseArgs({
    options: { wasm: { type: "string" }, out: { type: "string" }, readable: { type: "boolean" } },
  });
  const { wasm = join(root, "build-web"), out = join(root, "build-web/index.html"), readable } = values;
  const ports = execFileSync(join(root, "cmake/ports/build"), ["web", "emcc"], { encoding: "utf8" }).trim();
  const program = await compile("main.ts", { wasm, readable });
  const boot = await compile("boot.ts", { wasm, readable });
  const parts = {
    style: program.style,
    licences: licenceText({ root, ports, bundled: [...program.bundled, ...boot.bundled] }),
    wasm: payloadElement("wasm", readFileSync(join(wasm, "rubble.wasm"))),
    data: payloadElement("data", archive(dataFiles(root))),
    program: payloadElement("program", Buffer.from(program.script)),
    boot: boot.script,
  };
  const { page, summary } = assemble(readFileSync(join(root, "engine/page/index.html"), "utf8"), parts);
  mkdirSync(dirname(out), { recursive: true });
  writeFileSync(`${out}.new`, page);
  renameSync(`${out}.new`, out);
  console.error(`${out}: ${summary}`);
}

main().catch((error) => {
  console.error(`cannot make the page: ${error.message}`);
  process.exitCode = 1;
});
