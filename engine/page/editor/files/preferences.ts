/** What the editor remembers between visits. */
import { type Files, HOME } from "../../engine/types";
import { encode, readJson } from "./text";

const PATH = `${HOME}/editor.json`;

export interface Preferences {
  /** Edits apply by themselves after a pause. */
  live: boolean;
  lastPath: string;
}

export function readPreferences(files: Files): Preferences {
  const { live, lastPath } = (readJson(files, PATH) ?? {}) as Partial<Preferences>;
  return { live: live !== false, lastPath: typeof lastPath === "string" ? lastPath : "" };
}

export function changePreferences(files: Files, changes: Partial<Preferences>): void {
  files.write(PATH, encode(JSON.stringify({ version: 1, ...readPreferences(files), ...changes })));
}
