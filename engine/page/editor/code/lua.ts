/**
 * Lua's highlighting and indentation. CodeMirror's legacy mode would indent by two steps after `game.on(…, function()`;
 * here, however many blocks a line opens, the next goes in by one.
 */
import { HighlightStyle, StreamLanguage, type StringStream, syntaxHighlighting } from "@codemirror/language";
import type { Command } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { KEYWORDS, scan } from "../help/tokens";

interface State {
  /** The indentation of the line that opened each bracket or block that is open. */
  open: number[];
  /** Inside a long string or comment. */
  long?: { closer: string; style: string };
  previous: string;
}

const OPENER = /^([({[]|function|do|if|repeat)$/;
const CLOSER = /^([)}\]]|end|until)$/;

function readLong(stream: StringStream, state: State, { closer, style }: NonNullable<State["long"]>): string {
  const closes = stream.skipTo(closer) && stream.match(closer);
  if (!closes) stream.skipToEnd();
  state.long = closes ? undefined : { closer, style };
  return style;
}

function styleOfWord(stream: StringStream, word: string, previous: string): string {
  if (/^(true|false|nil)$/.test(word)) return "atom";
  if (KEYWORDS.has(word)) return "keyword";
  if (stream.match(/^\s*[({"']/, false)) return "variableName.function";
  if (previous === "." || (/^[{,]$/.test(previous) && stream.match(/^\s*=(?!=)/, false))) return "propertyName";
  return word === "game" ? "variableName.standard" : "variableName";
}

function token(stream: StringStream, state: State): string | null {
  if (state.long) return readLong(stream, state, state.long);
  if (stream.eatSpace()) return null;
  if (stream.match(/^(--)?\[=*\[/)) {
    const style = stream.current().startsWith("-") ? "comment" : "string";
    return readLong(stream, state, { closer: stream.current().replaceAll("-", "").replaceAll("[", "]"), style });
  }
  if (stream.match(/^--.*/)) return "comment";
  const { previous } = state;
  state.previous = "";
  if (stream.match(/^("(\\.?|[^"\\])*"?|'(\\.?|[^'\\])*'?)/)) return "string";
  if (stream.match(/^(0x[\da-f.]+(p[+-]?\d+)?|(\d+\.?\d*|\.\d+)(e[+-]?\d+)?)/i)) return "number";
  const isWord = stream.match(/^\w+/);
  if (!isWord && !stream.match(/^\.{2,3}/)) stream.next();
  const text = (state.previous = stream.current());
  if (OPENER.test(text)) state.open.push(stream.indentation());
  if (CLOSER.test(text)) state.open.pop();
  return isWord ? styleOfWord(stream, text, previous) : "operator";
}

const language = StreamLanguage.define<State>({
  name: "lua",
  startState: () => ({ open: [], previous: "" }),
  token,
  indent({ open, long }, textAfter, { unit }) {
    const opened = open.at(-1);
    if (long) return null;
    if (opened === undefined) return 0;
    return /^([)}\]]|(end|until|else|elseif)\b)/.test(textAfter) ? opened : opened + unit;
  },
  languageData: {
    // One letter more than a closing word, as in "ending", takes the line back in.
    indentOnInput: /^\s*([)}\]]|(end|until|else|elseif)\w?)$/,
    commentTokens: { line: "--" },
    closeBrackets: { brackets: ["(", "[", "{", '"', "'"], before: ")]}," },
  },
});

const colors = HighlightStyle.define([
  { tag: tags.keyword, color: "#ff8fd8" },
  { tag: [tags.number, tags.atom], color: "var(--warn)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: tags.comment, color: "var(--dim)" },
  { tag: tags.operator, color: "#9aa8c8" },
  { tag: tags.propertyName, color: "#b9c6ff" },
  { tag: tags.function(tags.variableName), color: "var(--accent)" },
  { tag: tags.standard(tags.variableName), color: "#c9a2ff" },
]);

export const lua = [language, syntaxHighlighting(colors)];

/** For Enter at the end of a line that opens a block: writes its `end` too, if the file is one short. */
export const openBlock: Command = (view) => {
  const { state } = view;
  const { head, empty } = state.selection.main;
  const line = state.doc.lineAt(head);
  const opens = /(\bthen|\bdo|\bfunction\b[\w\s.:]*\([^()]*\))\s*$/.test(state.sliceDoc(line.from, head));
  if (state.readOnly || !empty || !opens || !/^[\s)},]*$/.test(state.sliceDoc(head, line.to))) return false;
  const { tokens, comments } = scan(state.doc.toString());
  const count = (words: RegExp) => tokens.filter(({ text }) => words.test(text)).length;
  if (comments.some(({ from, to }) => from < head && head <= to)) return false;
  if (/^\s*elseif\b/.test(line.text) || count(/^(function|do|if)$/) <= count(/^end$/)) return false;
  const margin = /^\s*/.exec(line.text)?.[0] ?? "";
  const inner = `\n${margin}  `;
  view.dispatch({
    changes: { from: head, insert: `${inner}\n${margin}end` },
    selection: { anchor: head + inner.length },
    scrollIntoView: true,
    userEvent: "input",
  });
  return true;
};
