/** Giving a mod another id, in all the places where Lua names it. */
import type { Files } from "../../engine/types";
import { extensionOf, filesBelow, lastName } from "./paths";
import { readText, rewrite } from "./text";

export type Reword = (text: string, path: string) => string;

export const titleOf = (id: string) =>
  id.replace(/[_.+-]+/g, " ").replace(/(?<=^| )\p{L}/gu, (letter) => letter.toUpperCase());

/** As `rubble new` makes one: it also serves as the group of the mod's tunables. */
export const idOf = (name: string) =>
  name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "_").replace(/^_|_$/g, "");

const quoted = (text: string) => `"${text.replace(/["\\]/g, "\\$&").replace(/\p{Cc}/gu, " ")}"`;

function withField(manifest: string, field: string, value: string): string {
  const written = new RegExp(`(?<=^[^-\\n]*\\b${field}\\s*=\\s*)(["'])(\\\\.|(?!\\1).)*\\1`, "m");
  if (written.test(manifest)) return manifest.replace(written, () => quoted(value));
  return manifest.replace(/return\s*\{/, (opening) => `${opening} ${field} = ${quoted(value)},`);
}

/** For any file that refers to the mod. A bare "boost" may be an action or a tag, so only these places change. */
export function renamingReferences(from: string, to: string): Reword {
  const id = from.replace(/[.+]/g, "\\$&");
  const places = [
    `(?<=["'\`])${id}(?=:)`,
    `(?<=\\b(?:tunables|options|has_mod|strip\\.definitions)\\s*\\(?\\s*["'])${id}(?=["'])`,
    `(?<=(?:\\b(?:[gs]et|modify)\\s*\\(?|[=~]=|"tunable",)\\s*["'])${id}(?=\\.\\w+["'])`,
    `(?<=\\b(?:depends|optional|conflicts)\\s*=\\s*\\{[^}]*["'])${id}(?=["'\\s<>=~])`,
  ];
  const pattern = new RegExp(`(?=${id})(?:${places.join("|")})`, "g");
  return (text, path) => (extensionOf(path) === "lua" ? text.replace(pattern, () => to) : text);
}

/** For the files of the mod itself, once they are in `folder`. */
export function renaming(folder: string, from: string, to: string, name: string): Reword {
  const references = renamingReferences(from, to);
  return (text, path) =>
    path === `${folder}/mod.lua` ? withField(withField(text, "name", name), "id", to) : references(text, path);
}

const luaBelow = (files: Files, folder: string) =>
  filesBelow(files, folder).filter((inner) => extensionOf(inner) === "lua");

/** Throws unless all of its Lua can be reworded, so that nothing is left half done. */
export function expectRewordable(files: Files, folder: string): void {
  const unread = luaBelow(files, folder).find((inner) => readText(files, `${folder}/${inner}`) === undefined);
  if (unread) throw new Error(`${lastName(folder)}/${unread} is not UTF-8. Open it and convert it first.`);
}

export function rewordFolder(files: Files, folder: string, reword: Reword): void {
  for (const inner of luaBelow(files, folder)) {
    const path = `${folder}/${inner}`;
    rewrite(files, path, (text) => reword(text, path));
  }
}
