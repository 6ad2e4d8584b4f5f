/** Whole folders of the engine's files. */
import { HOME, type Files } from "../engine/types";

export function lastName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** Relative to `folder`. */
export function filesBelow(files: Files, folder: string): string[] {
  return files.list(folder).flatMap((name) => {
    const path = `${folder}/${name}`;
    return files.kind(path) === "folder" ? filesBelow(files, path).map((inner) => `${name}/${inner}`) : [name];
  });
}

/** Within HOME. An emptied mod's folder would otherwise be listed as a broken mod. */
export function removeWithEmptyFolders(files: Files, path: string): void {
  files.remove(path);
  const folder = path.slice(0, path.lastIndexOf("/"));
  if (folder.lastIndexOf("/") > HOME.length && !files.list(folder).length) removeWithEmptyFolders(files, folder);
}
