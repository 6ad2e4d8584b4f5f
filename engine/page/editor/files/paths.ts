/** Paths and whole folders in the engine's files. */
import { type Files, HOME, VISIT } from "../../engine/types";

export const OWN_MODS = `${HOME}/mods`;
/** For what the editor makes only to show it, or to hand it to a command. */
export const SCRATCH = `${VISIT}/.editor`;

export const lastName = (path: string) => path.slice(path.lastIndexOf("/") + 1);
export const parentOf = (path: string) => path.slice(0, path.lastIndexOf("/"));
export const extensionOf = (path: string) => /\.([^./]+)$/.exec(path)?.[1]?.toLowerCase() ?? "";
export const isWithin = (path: string, folder: string) => path === folder || path.startsWith(`${folder}/`);

export const TEXT_EXTENSIONS = ["lua", "txt", "md"];
export const IMAGE_EXTENSIONS = ["png", "jpg", "jpeg", "ppm"];
export const SOUND_EXTENSIONS = ["wav", "ogg", "flac", "mp3", "aif", "aiff", "aifc"];
export const MEDIA_EXTENSIONS = [...IMAGE_EXTENSIONS, ...SOUND_EXTENSIONS];

/** The names that a mod holds. The engine never reads the hidden ones. */
export const shownNames = (files: Files, folder: string) => files.list(folder).filter((name) => !name.startsWith("."));

/** Each as a path from the folder. */
export function filesBelow(files: Files, folder: string): string[] {
  return shownNames(files, folder).flatMap((name) =>
    files.kind(`${folder}/${name}`) === "folder"
      ? filesBelow(files, `${folder}/${name}`).map((inner) => `${name}/${inner}`)
      : [name],
  );
}

export function copyPath(files: Files, from: string, to: string): void {
  if (files.kind(from) === "folder") {
    for (const name of shownNames(files, from)) copyPath(files, `${from}/${name}`, `${to}/${name}`);
  } else {
    const bytes = files.read(from);
    if (bytes) files.write(to, bytes);
  }
}

export function removePath(files: Files, path: string): void {
  if (files.kind(path)) files.remove(path);
}

/** Names that differ only by case cannot share a mod. */
export const isTaken = (files: Files, path: string) =>
  files.list(parentOf(path)).some((name) => name.toLowerCase() === lastName(path).toLowerCase());

/** The path itself, or else "name_2.ext" and so on. */
export function freePath(files: Files, path: string): string {
  let free = path;
  for (let number = 2; isTaken(files, free); number++) free = path.replace(/(\.[^./]+)?$/, `_${number}$1`);
  return free;
}

/** Why a mod cannot have a new file at `inner`, if it cannot. A file being renamed does not stand in its own way. */
export function faultOfPath(files: Files, folder: string, inner: string, renamed?: string): string | undefined {
  const names = inner.split("/");
  let path = folder;
  for (const [index, name] of names.entries()) {
    if (!name) return "Give it a name, such as parts/boss.lua.";
    if (/^\.|^#.*#$|~$|\.(swp|bak|orig|tmp)$/i.test(name)) return `Rubble passes over a name such as ${name}.`;
    if (/[<>:"\\|?*\p{Cc}]|[. ]$/u.test(name)) return 'A name cannot hold < > : " \\ | ? * or end in a dot or a space.';
    if (new TextEncoder().encode(name).length > 200) return "That name is too long.";
    path += `/${name}`;
    const isLast = index === names.length - 1;
    if (renamed && !isLast && path === renamed) return "It cannot go inside itself.";
    const isItself = path.toLowerCase() === renamed?.toLowerCase();
    if (!isItself && isTaken(files, path) && (isLast || files.kind(path) !== "folder")) return `${name} is taken.`;
  }
  return undefined;
}

export const sameBytes = (a?: Uint8Array, b?: Uint8Array) =>
  a && b ? a.length === b.length && a.every((byte, index) => byte === b[index]) : a === b;
