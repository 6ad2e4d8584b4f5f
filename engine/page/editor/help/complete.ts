/** Completion. */
import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  insertCompletionText,
  snippetCompletion,
  startCompletion,
} from "@codemirror/autocomplete";
import { GLOBALS, membersOf } from "./api";
import { card } from "./card";
import { type Entry, paramText } from "./entry";
import { keysAfter, stringsAt } from "./expected";
import type { Meaning } from "./meaning";
import { contentOf, KEYWORDS, openAfter, type Token, tokenBefore } from "./tokens";

const SNIPPETS = [
  ["for each entity", 'for ${entity} in game.each("${rock}") do\n\t${}\nend'],
  ["for each item", "for _, ${item} in ipairs(${list}) do\n\t${}\nend"],
].map(([label = "", template = ""]) => snippetCompletion(template, { label, type: "keyword", boost: -2 }));
const WORDS = [...KEYWORDS].map((label) => ({ label, type: "keyword", boost: -1 }));

function option(entry: Entry, type: string, boost = 0): Completion {
  return {
    label: entry.name,
    type: entry.params ? "function" : type,
    detail: entry.params ? `(${entry.params.map(paramText).join(", ")})` : entry.type,
    info: entry.help ? () => card(entry) : undefined,
    boost,
  };
}

function keyOption(entry: Entry): Completion {
  return {
    ...option(entry, "property", 2),
    apply(view, _, from, to) {
      const hasValue = /^\s*=/.test(view.state.sliceDoc(to, to + 8));
      view.dispatch(insertCompletionText(view.state, entry.name + (hasValue ? "" : " = "), from, to));
      if (entry.type?.startsWith('"')) startCompletion(view);
    },
  };
}

function inString(meaning: Meaning, string: Token): CompletionResult {
  const options = stringsAt(meaning, string).map((entry) => option(entry, "text"));
  const from = string.from + 1;
  return { from, options, validFor: options.length ? /^[\w:.+-]*$/ : undefined };
}

export function complete(meaning: Meaning, { pos, explicit }: CompletionContext): CompletionResult | null {
  const { source } = meaning;
  if (source.comments.some(({ from, to }) => from < pos && pos <= to)) return null;
  const token = tokenBefore(source, pos);
  if (token?.kind === "string" && pos <= token.from + 1 + (contentOf(token)?.length ?? 0)) {
    return token.text.startsWith("[") ? null : inString(meaning, token);
  }
  const word = token && pos <= token.to && (token.kind === "name" || token.kind === "keyword") ? token : undefined;
  const lead = word ? word.before : token;
  const result = (options: Completion[]) => ({ from: word?.from ?? pos, options, validFor: /^\w*$/ });

  if (lead?.text === "." || lead?.text === ":") {
    const members = membersOf(meaning.valueTo(lead.before));
    const fitting = members.filter(({ isMethod }) => Boolean(isMethod) === (lead.text === ":"));
    return result(fitting.map((each) => option(each, "property")));
  }
  if ((!word && !explicit) || (word && meaning.isDeclaring(word))) return null;

  const table = openAfter(lead);
  const keys = keysAfter(meaning, lead);
  const given = table && keys.length ? meaning.fieldsOf(table).map(({ name }) => name) : [];
  if (keys.length) return result(keys.filter(({ name }) => !given.includes(name)).map(keyOption));

  const locals = meaning.localsAt(pos);
  const globals = GLOBALS.filter(({ name }) => !locals.some((local) => local.name === name));
  return result([
    ...locals.map((entry) => option(entry, "variable", 1)),
    ...globals.map((entry) => option(entry, "variable")),
    ...WORDS,
    ...SNIPPETS,
  ]);
}
