/** Mods on their way to someone else, whether by a link or in an exported page. */
import { DATA, type Engine, type RunningMod } from "../engine/types";
import { packMod } from "../files/mods";

export interface Parcel {
  title: string;
  /** A bundled mod has no zip. */
  mods: { id: string; zip?: Uint8Array }[];
  flags: string[];
}

export const DEFAULT_GAME = "asteroids";
const MOST_MB = 128;

function isBundled(mod: RunningMod): boolean {
  return mod.path.startsWith(`${DATA}/`);
}

/** What is playing, which takes in all that it needs. The first gives its name to the rest. */
export function modsToShare(engine: Engine): RunningMod[] {
  const mods = engine.status().mods.filter((mod) => mod.kind !== "library" || !isBundled(mod)).reverse();
  const chosen = mods.length > 1 ? mods.filter((mod) => mod.id !== DEFAULT_GAME || !isBundled(mod)) : mods;
  return chosen.sort((a, b) => Number(isBundled(a)) - Number(isBundled(b)));
}

export function packParcel(engine: Engine): Parcel {
  const running = modsToShare(engine);
  if (!running[0]) throw new Error("no game is running");
  const mods = running.map((mod) => ({ id: mod.id, zip: isBundled(mod) ? undefined : packMod(engine, mod.path) }));
  if (mods.reduce((bytes, mod) => bytes + (mod.zip?.length ?? 0), 0) > MOST_MB * 2 ** 20) {
    throw new Error(`it is over the limit of ${MOST_MB} MB of mods`);
  }
  return { title: running[0].name, mods, flags: [] };
}
