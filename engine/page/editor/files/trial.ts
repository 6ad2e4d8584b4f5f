/** Tries drafts out of the game's sight, so that a half-typed line is not thrown over it as an error. */
import type { Engine, Problem } from "../../engine/types";
import type { Buffer } from "./buffers";
import type { Mod, Mods } from "./mods";
import { copyPath, extensionOf, removePath, SCRATCH } from "./paths";
import { encode } from "./text";

const TRIAL = `${SCRATCH}/trial`;

/** What a command takes to mean the mods that are running. `lib` is always there. */
export const runningPaths = (engine: Engine) =>
  engine.status().mods.filter(({ kind }) => kind !== "library").map(({ path }) => path);

function problemIn(report: string): Problem {
  const [, file = "", line = "0", message = report] = /^(.+?\.lua):(\d+): (.*)/m.exec(report) ?? [];
  return { file, line: Number(line), message: message.trim(), isWarning: false };
}

/** `pack` compiles an init.lua without running it. */
function syntaxError(engine: Engine, mod: Mod, buffer: Buffer): Problem | undefined {
  const folder = `${TRIAL}/syntax`;
  engine.files.write(`${folder}/init.lua`, encode(buffer.state.doc.toString()));
  const { status, err } = engine.run(["pack", folder, "-o", `${folder}.zip`]);
  return status === 0 ? undefined : { ...problemIn(err), file: mod.id + buffer.path.slice(mod.folder.length) };
}

/** The game knows a mod by its id, and would lose one whose id was half typed. */
function changedId(mod: Mod, { path, state }: Buffer): Problem | undefined {
  const lines = path === `${mod.folder}/mod.lua` ? [...state.doc.iterLines()] : [];
  const ids = lines.map((line) => /^[^-]*\bid\s*=\s*["'](.*?)["']/.exec(line)?.[1]);
  const line = 1 + ids.findIndex((id) => id !== undefined && id !== mod.id);
  const message = "To change a mod's id, choose Rename in its menu.";
  return line && !mod.problem ? { file: `${mod.id}/mod.lua`, line, message, isWarning: true } : undefined;
}

/** In loading, or in a new game's first ticks. */
function loadError(engine: Engine, mods: Mods, mod: Mod, drafts: Buffer[]): Problem | undefined {
  const running = mods.runningAs(mod);
  if (!running) return undefined;
  const folder = `${TRIAL}/${mod.id}`;
  copyPath(engine.files, mod.folder, folder);
  for (const { path, state, lineEnd } of drafts) {
    engine.files.write(folder + path.slice(mod.folder.length), encode(state.doc.toString(), lineEnd));
  }
  const paths = runningPaths(engine).map((path) => (path === running.path ? folder : path));
  const { status, err } = engine.run(["run", ...paths, "--ticks", "2"]);
  if (status === 0) return undefined;
  const problem = problemIn(err.replaceAll(`${TRIAL}/`, ""));
  // What another mod has already broken is not the typist's to wait for.
  const wasSound = engine.status().problems.every(({ isWarning }) => isWarning);
  return wasSound || problem.file.startsWith(`${mod.id}/`) ? problem : undefined;
}

/** The first thing that would keep a mod from loading if its drafts were applied. */
export function tryDrafts(engine: Engine, mods: Mods, mod: Mod, drafts: Buffer[]): Problem | undefined {
  try {
    for (const buffer of drafts) {
      if (extensionOf(buffer.path) !== "lua") continue;
      const problem = syntaxError(engine, mod, buffer) ?? changedId(mod, buffer);
      if (problem) return problem;
    }
    return loadError(engine, mods, mod, drafts);
  } finally {
    removePath(engine.files, TRIAL);
  }
}
