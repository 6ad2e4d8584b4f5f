/** Lua as a list of tokens that know their brackets and blocks. It takes unfinished code as it comes. */

export const KEYWORDS = new Set(
  "and break do else elseif end false for function goto if in local nil not or repeat return then true until while"
    .split(" "),
);

export interface Token {
  kind: "name" | "keyword" | "string" | "number" | "sign";
  text: string;
  from: number;
  to: number;
  before?: Token;
  after?: Token;
  /** The bracket or keyword that opened what it is in. For one that closes, what it closes. */
  parent?: Token;
  /** What closes it. */
  closer?: Token;
}

const TOKEN = new RegExp(
  [
    /(?<comment>--\[(?<a>=*)\[[^]*?(?:\]\k<a>\]|$)|--.*)/,
    /(?<string>\[(?<b>=*)\[[^]*?(?:\]\k<b>\]|$)|"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?)/,
    /(?<name>[A-Za-z_]\w*)|(?<number>\.?\d[\w.]*)|\.{2,3}|[=~<>]=|\S/,
  ].map((part) => part.source).join("|"),
  "g",
);
const CLOSER_OF = new Map(
  Object.entries({ "(": ")", "{": "}", "[": "]", "function": "end", "do": "end", "if": "end", "repeat": "until" }),
);
const CLOSERS = new Set(CLOSER_OF.values());

export interface Source {
  text: string;
  tokens: Token[];
  comments: { from: number; to: number }[];
}

export function scan(text: string): Source {
  const source: Source = { text, tokens: [], comments: [] };
  let open: Token | undefined;
  for (const { 0: word, index: from, groups = {} } of text.matchAll(TOKEN)) {
    const to = from + word.length;
    if (groups.comment) {
      source.comments.push({ from, to });
      continue;
    }
    const sort = (["string", "name", "number"] as const).find((name) => groups[name]) ?? "sign";
    const before = source.tokens.at(-1);
    const token: Token = { kind: KEYWORDS.has(word) ? "keyword" : sort, text: word, from, to, before, parent: open };
    if (before) before.after = token;
    source.tokens.push(token);
    if (CLOSER_OF.has(word)) open = token;
    if (!CLOSERS.has(word)) continue;
    let opener = open;
    while (opener && CLOSER_OF.get(opener.text) !== word) opener = opener.parent;
    if (!opener) continue;
    opener.closer = token;
    token.parent = opener;
    open = opener.parent;
  }
  return source;
}

/** The last token that starts before a place. */
export function tokenBefore({ tokens }: Source, at: number): Token | undefined {
  const next = tokens.findIndex((token) => token.from >= at);
  return next < 0 ? tokens.at(-1) : tokens[next - 1];
}

/** The bracket or block that is open just after a token. */
export function openAfter(token?: Token): Token | undefined {
  if (token && CLOSER_OF.has(token.text)) return token;
  return token?.parent?.closer === token ? token?.parent?.parent : token?.parent;
}

/** The first token of each argument or field within a bracket, up to a place. An empty one is its separator. */
export function itemsIn(opener: Token, until = Infinity): (Token | undefined)[] {
  const items = [opener.after];
  for (let token = opener.after; token && token !== opener.closer && token.from < until; token = token.after) {
    if (token.text === "," && token.parent === opener) items.push(token.after);
  }
  return items;
}

export const contentOf = (token?: Token) =>
  token?.kind === "string" ? token.text.replace(/^["']|["']$/g, "") : undefined;

/** The lines of comment just above the line of a place, without their dashes. */
export function commentAbove({ text }: Source, at: number): string[] {
  const lines: string[] = [];
  for (let end = text.lastIndexOf("\n", at); end > 0; ) {
    const start = text.lastIndexOf("\n", end - 1);
    const comment = /^\s*--+ ?(.*)/.exec(text.slice(start + 1, end));
    if (!comment) break;
    lines.unshift(comment[1] ?? "");
    end = start;
  }
  return lines;
}
