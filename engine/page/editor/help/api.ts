/** The annotations of the API and the library, and what can be read from a type written in their notation. */
import annotated from "rubble-help";
import type { Entry } from "./entry";
import { STANDARD, STRING_METHODS } from "./standard";

const classes = new Map<string, { parent?: string; alias?: string; help: string; members: Entry[] }>();

for (const [module, file] of Object.entries(annotated)) {
  for (const { name, parent, alias, help, fields } of file.types) {
    const known = classes.get(name) ?? { parent, alias, help, members: [] };
    known.members.push(...fields);
    classes.set(name, known);
  }
  const place = module.startsWith("lib:") ? `lib/${module.slice(4)}.lua` : undefined;
  for (const { owner, ...rest } of file.functions) {
    if (!classes.has(owner)) classes.set(owner, { help: "", members: [] });
    classes.get(owner)?.members.push({ ...rest, file: place, isMethod: owner === "Entity" || owner === "Timer" });
  }
}

export const GLOBALS: Entry[] = [
  { name: "game", type: "Game", help: classes.get("Game")?.help },
  ...(classes.get("")?.members ?? []),
  ...STANDARD,
];

/** For a name such as "lib:steer". */
export function libraryModule(name: string): Entry | undefined {
  const file = Object.hasOwn(annotated, name) && name.startsWith("lib:") ? annotated[name] : undefined;
  const help = file?.intro.join(" ");
  return file && { name, type: name.replace(":", "."), help, file: `lib/${name.slice(4)}.lua` };
}

/** Splits at each separator that is outside all brackets. */
function split(text: string, separator: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const char of text) {
    depth += Number("({<[".includes(char)) - Number(")}>]".includes(char));
    if (char === separator && depth === 0) parts.push("");
    else parts[parts.length - 1] += char;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

function alternatives(type = ""): string[] {
  if (type.startsWith("fun(")) return [type];
  return split(type.replace(/^\((.*)\)$/, "$1"), "|").flatMap((each) => {
    const name = each.replace(/\?$/, "");
    const alias = classes.get(name)?.alias;
    return alias ? alternatives(alias) : [name];
  });
}

function namedTypes(list: string): Entry[] {
  return split(list, ",").map((part) => {
    const [, name = part, mark, type] = /^([\w.]+)(\?)?: (.*)/.exec(part) ?? [];
    return { name, type, optional: Boolean(mark) };
  });
}

export function membersOfType(type?: string): Entry[] {
  const members = alternatives(type).flatMap((name): Entry[] => {
    if (name === "string") return STRING_METHODS;
    if (name.startsWith("{")) return namedTypes(name.slice(1, -1));
    const known = classes.get(name);
    return known && known.alias === undefined ? [...membersOfType(known.parent), ...known.members] : [];
  });
  // A class may state an inherited field again, only to say that it is never nil.
  const byName = new Map<string, Entry>();
  for (const each of members) byName.set(each.name, { ...each, help: each.help || byName.get(each.name)?.help });
  return [...byName.values()];
}

export const membersOf = (entry?: Entry) => [...(entry?.members?.() ?? []), ...membersOfType(entry?.type)];

/** Of a list's items, or a map's values. */
export function itemType(type?: string): string | undefined {
  for (const each of alternatives(type)) {
    const [, listed, mapped] = /^(.*)\[\]$|^table<\w+, (.*)>$/.exec(each) ?? [];
    if (listed ?? mapped) return listed ?? mapped;
  }
  return undefined;
}

/** The strings that a type allows. */
export function choicesOf(type?: string): Entry[] {
  return alternatives(type).flatMap((each) => {
    const known = classes.get(each);
    return known?.alias === "" ? known.members : /^".*"$/.test(each) ? [{ name: each.slice(1, -1) }] : [];
  });
}

/** For a type such as "fun(a: Entity): string". */
export function functionOfType(type?: string): Pick<Entry, "params" | "returns"> | undefined {
  if (!type?.startsWith("fun(")) return undefined;
  const [call = "", result] = split(type, ":");
  return { params: namedTypes(call.slice(4, -1)), returns: result ? [{ name: "", type: result }] : [] };
}
