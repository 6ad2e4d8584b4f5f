/** Text that has been typed but not yet applied, kept in the user's folder where no game reads it. */
import { type Files, HOME } from "../../engine/types";
import { filesBelow, isWithin, OWN_MODS, removePath } from "./paths";
import { encode, readJson } from "./text";

const DRAFTS = `${HOME}/drafts`;

export interface Draft {
  version: 1;
  path: string;
  /** What the file held when the typing began. */
  base: string;
  text: string;
}

function isDraft(value: unknown): value is Draft {
  const { version, path, base, text } = (value ?? {}) as Partial<Draft>;
  return version === 1 && [path, base, text].every((field) => typeof field === "string");
}

/** Each has a name of its own, so that two tabs never write over one another's. */
export const newDraftName = () => `${crypto.getRandomValues(new Uint32Array(2)).join("-")}.json`;

export function keepDraft(files: Files, name: string, draft: Draft): void {
  files.write(`${DRAFTS}/${name}`, encode(JSON.stringify(draft)));
}

export const dropDraft = (files: Files, name: string) => removePath(files, `${DRAFTS}/${name}`);

export function keptDrafts(files: Files): [name: string, Draft][] {
  return filesBelow(files, DRAFTS).flatMap((name): [string, Draft][] => {
    const draft = readJson(files, `${DRAFTS}/${name}`);
    return isDraft(draft) && isWithin(draft.path, OWN_MODS) ? [[name, draft]] : [];
  });
}
