/** Listing, packing and installing mods, all by the engine's own commands. */
import { HOME, VISIT, type Engine } from "../engine/types";
import { ask } from "../frame/dialog";
import { filesBelow } from "./tree";

export interface ListedMod {
  id: string;
  name: string;
  source: "bundled" | "installed";
  location: string;
  problem: string | null;
}

let scratches = 0;

export function newScratchFolder(): string {
  return `${VISIT}/.scratch/${++scratches}`;
}

/** Returns what it printed, or throws what it complained of. */
function run(engine: Engine, ...words: string[]): string {
  const { status, out, err } = engine.run(words);
  if (status) throw new Error(err.trim().replace(/^rubble: /, "").replace(/\/visit\/\.scratch\/\d+\//g, ""));
  return out;
}

export function listMods(engine: Engine, home = HOME): ListedMod[] {
  return JSON.parse(run(engine, "list", "--json", "--home", home)) as ListedMod[];
}

export function packMod(engine: Engine, path: string): Uint8Array {
  const folder = newScratchFolder();
  // Writing a file is what makes a folder.
  engine.files.write(`${folder}/.keep`, new Uint8Array());
  try {
    run(engine, "pack", path, "-o", `${folder}/mod.zip`);
    return engine.files.read(`${folder}/mod.zip`) as Uint8Array;
  } finally {
    engine.files.remove(folder);
  }
}

/** Checks a folder or zip, and unpacks it among the mods of `home`. */
export function installMod(engine: Engine, path: string, home: string): ListedMod {
  const said = run(engine, "install", path, "--home", home);
  const isIt = (mod: ListedMod) => mod.source === "installed" && said.startsWith(`Installed ${mod.id} in `);
  const mod = listMods(engine, home).find(isIt);
  if (!mod) throw new Error(said);
  return mod;
}

function holdTheSame({ files }: Engine, first: string, second: string): boolean {
  const shown = (folder: string) => filesBelow(files, folder).filter((path) => !/(^|\/)\./.test(path));
  const paths = shown(first);
  return paths.join("\0") === shown(second).join("\0") && paths.every((path) => {
    const [a, b] = [files.read(`${first}/${path}`), files.read(`${second}/${path}`)];
    return a && a.length === b?.length && a.every((byte, at) => byte === b[at]);
  });
}

/** Makes a mod one of the user's own, asking first if it would replace one. Undefined if they say no. */
export async function adoptMod(engine: Engine, path: string): Promise<ListedMod | undefined> {
  const trial = newScratchFolder();
  try {
    const mod = installMod(engine, path, trial);
    const own = listMods(engine).find(({ id, source }) => source === "installed" && id === mod.id);
    if (own && holdTheSame(engine, own.location, mod.location)) return own;
    const question = `You already have a different mod with the id "${mod.id}". ` +
      "If you replace it, yours is kept in Files, under Replaced mods.";
    if (own && !(await ask(`Replace ${own.name}?`, question, "Replace"))) return undefined;
    return installMod(engine, path, HOME);
  } finally {
    engine.files.remove(trial);
  }
}
