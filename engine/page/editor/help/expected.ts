/** What belongs at a place in a call: which parameter it is, which fields a table there takes, what a string names. */
import { choicesOf, functionOfType, itemType, membersOf } from "./api";
import type { Entry } from "./entry";
import type { Meaning } from "./meaning";
import { contentOf, itemsIn, openAfter, type Token } from "./tokens";

export interface Call {
  callee: Entry;
  /** Of the overload that fits. */
  params: Entry[];
  index: number;
  /** The first argument, if it is a string. */
  first?: string;
}

/** What a string names, by its parameter or field. The annotations say only that these are strings. */
const NAMES = new Map(
  Object.entries({
    entity: "type shot",
    tag: "tag tags contact.a contact.b",
    rule: "rule wrap.name replace.name",
    event: "event",
    action: "action negative positive",
    tunable: "set.name get.name",
    sound: "sound",
    "rubble:music": "music.track title_music",
    particles: "particles",
    image: "image",
    kind: "kind",
    module: "module",
    behaviour: "behaviours",
    timeline: "timeline",
    powerup: "powerup",
  }).flatMap(([kind, places]) => places.split(" ").map((place) => [place, kind] as const)),
);

/** The call whose argument begins after a token: a bracket, a comma, or for `f "x"` and `f {}`, the name. */
function callAfter(meaning: Meaning, lead: Token, atFunction = false): Call | undefined {
  const bracket = lead.kind === "name" ? undefined : openAfter(lead);
  if (bracket && bracket.text !== "(") return undefined;
  const callee = meaning.valueTo(bracket ? bracket.before : lead);
  if (!callee?.params) return undefined;
  const index = bracket ? itemsIn(bracket, lead.to).length - 1 : 0;
  const first = contentOf(bracket?.after);
  const args = bracket ? itemsIn(bracket) : [];
  const functionIndex = atFunction ? index : args.findIndex((arg) => arg?.text === "function");
  const fits = (params: Entry[]) =>
    params[0]?.type === `"${first}"` || (functionIndex === params.length - 1 && /^fun/.test(params.at(-1)?.type ?? ""));
  const overloads = (callee.overloads ?? []).map((overload) => functionOfType(overload)?.params ?? []);
  return { callee, params: overloads.find(fits) ?? callee.params, index, first };
}

/** The innermost call that is open just after a token, unless a function's body comes first. */
export function callAround(meaning: Meaning, token?: Token): Call | undefined {
  let open = openAfter(token);
  while (open?.text === "[") open = open.parent;
  if (!token || open?.text !== "(" || open.before?.kind !== "name" || open.before.before?.text === "function") {
    return undefined;
  }
  const separator = itemsIn(open, token.to).at(-1)?.before ?? (token.text === "," ? token : open);
  return callAfter(meaning, separator);
}

function expectedArgument(meaning: Meaning, { callee, params, index, first }: Call): Entry | undefined {
  const param = params[index];
  const takesKind = callee.params?.[0]?.name === "kind" && first !== undefined;
  if (takesKind && index === 1) return { name: "name", names: callee.name === "define" ? "nothing" : first };
  if (takesKind && index === 2) {
    const define = membersOf({ name: "", type: "Game" }).find(({ name }) => name === "define");
    const builtIn = define?.overloads?.find((overload) => overload.includes(`"${first}"`));
    const members = () => meaning.around.declared(`${first} fields`);
    return functionOfType(builtIn)?.params?.[2] ?? { name: "definition", members };
  }
  if (takesKind && index === 0) return { name: "kind", names: "kind" };
  const ofPowerups = param?.name === "name" && callee.file === "lib/powerups.lua" ? "powerup" : undefined;
  return param && { ...param, names: NAMES.get(`${callee.name}.${param.name}`) ?? ofPowerups ?? NAMES.get(param.name) };
}

/** For the value that begins after a token. */
export function expectedAt(meaning: Meaning, lead?: Token, atFunction = false): Entry | undefined {
  if (!lead) return undefined;
  const table = lead.kind === "name" ? undefined : openAfter(lead);
  if (table?.text === "{") {
    const whole = expectedAt(meaning, table.before);
    if (lead.text !== "=") return { name: "", type: itemType(whole?.type), names: whole?.names };
    const name = lead.before?.text ?? "";
    const field = membersOf(whole).find((member) => member.name === name) ?? { name, type: itemType(whole?.type) };
    return { ...field, names: NAMES.get(name) ?? field.names };
  }
  if (lead.text === "=" && lead.before?.kind === "name" && lead.before.before?.text === ".") {
    return meaning.valueTo(lead.before);
  }
  const call = lead.kind === "name" || /^[(,]$/.test(lead.text) ? callAfter(meaning, lead, atFunction) : undefined;
  return call && expectedArgument(meaning, call);
}

/** The strings that make sense at a string's place. */
export function stringsAt(meaning: Meaning, string: Token): Entry[] {
  const expected = expectedAt(meaning, string.before);
  const known = [...choicesOf(expected?.type), ...(expected?.names ? meaning.around.declared(expected.names) : [])];
  return known.length || !/^.[\w.+-]+:/.test(string.text) ? known : meaning.around.declared("anything");
}

/** The fields that a table takes, if a key could begin after this token. */
export function keysAfter(meaning: Meaning, lead?: Token): Entry[] {
  const table = openAfter(lead);
  if (table?.text !== "{" || (lead !== table && lead?.text !== ",")) return [];
  return membersOf(expectedAt(meaning, table.before)).filter((member) => !member.params);
}
