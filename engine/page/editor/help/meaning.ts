/** What the names and expressions in one file stand for, as far as can be told without running it. */
import { functionOfType, GLOBALS, itemType, membersOf, membersOfType } from "./api";
import type { Entry } from "./entry";
import { expectedAt } from "./expected";
import { commentAbove, contentOf, itemsIn, type Source, type Token } from "./tokens";

/** What a file can reach beyond itself. */
export interface Surroundings {
  module(name: string): Entry | undefined;
  /** What the running mods declare of a kind; "module" and "anything" are kinds too. */
  declared(kind: string): Entry[];
}

/** Handlers are not annotated, so a name such as these is taken for an entity when nothing says otherwise. */
const ENTITY_NAME = /^(entity|ship|rock|bullet|shot|enemy|saucer|boss|target|holder|other|by|ball)$/;
const MAX_DEPTH = 24;

const isAccess = (token?: Token) => token?.text === "." || token?.text === ":";

/** The last token of the name, fields and calls that begin at a token. */
function endOfChain(start: Token): Token {
  let end = start.closer ?? start;
  for (let next = end.after; next; next = end.after) {
    if (isAccess(next) && next.after?.kind === "name") end = next.after;
    else if (next.kind === "string") end = next;
    else if (next.kind === "sign" && next.closer) end = next.closer;
    else break;
  }
  return end;
}

/** The first name of the list "a, b, c" that a name is in, and that name's place in it. */
function startOfList(name: Token): { first: Token; index: number } {
  let first = name;
  let index = 0;
  for (; first.before?.text === "," && first.before.before?.kind === "name"; index++) first = first.before.before;
  return { first, index };
}

/** The `function` whose parameters a bracket holds. */
export function functionOf(bracket?: Token): Token | undefined {
  const owner = bracket?.text === "(" && bracket.parent?.text === "function" ? bracket.parent : undefined;
  let token = owner?.after;
  while (token && (token.kind === "name" || isAccess(token))) token = token.after;
  return token === bracket ? owner : undefined;
}

export class Meaning {
  private depth = 0;
  private readonly values = new Map<Token, Entry | undefined>();
  /** Each name that is declared, and the place at which it goes out of scope. */
  private readonly declarations: { name: Token; until: number }[] = [];

  constructor(
    readonly source: Source,
    readonly around: Surroundings,
  ) {
    for (const name of source.tokens) {
      const scope = name.kind === "name" ? this.scopeOf(name) : undefined;
      if (scope) this.declarations.push({ name, until: scope.closer?.from ?? Infinity });
    }
  }

  /** Undefined unless the name is being declared. */
  private scopeOf(name: Token): { closer?: Token } | undefined {
    const lead = startOfList(name).first.before;
    if (lead?.text === "local") return name.parent ?? {};
    if (lead?.text === "function" && name.after?.text === "(") return lead.parent ?? {};
    if (lead?.text !== "for") return functionOf(lead);
    let body = name.after;
    while (body && body.text !== "do") body = body.after;
    return body ?? {};
  }

  isDeclaring = (name: Token) => this.declarations.some((each) => each.name === name);

  private inScope = (at: number) => this.declarations.filter(({ name, until }) => name.from <= at && at <= until);

  localsAt(at: number): Entry[] {
    const latest = new Map(this.inScope(at).filter(({ name }) => name.to < at).map(({ name }) => [name.text, name]));
    return [...latest.values()].map((name) => this.declaredAs(name));
  }

  declarationOf = (name: Token) => this.inScope(name.from).filter((each) => each.name.text === name.text).at(-1)?.name;

  /** What the file returns. */
  exported(): Entry | undefined {
    const last = this.source.tokens.filter((token) => token.text === "return" && !token.parent).at(-1);
    return this.valueFrom(last?.after);
  }

  /** Of the expression that ends at a token. */
  valueTo(token?: Token): Entry | undefined {
    if (!token || this.depth > MAX_DEPTH) return undefined;
    if (!this.values.has(token)) {
      this.values.set(token, undefined); // For a name that is defined by way of itself.
      this.depth++;
      this.values.set(token, this.evaluate(token));
      this.depth--;
    }
    return this.values.get(token);
  }

  private valueFrom(start?: Token): Entry | undefined {
    if (start?.text === "function") return this.functionAt(start);
    return start && this.valueTo(endOfChain(start));
  }

  private evaluate(token: Token): Entry | undefined {
    const { before, parent, text } = token;
    if (token.kind === "name") {
      const declaration = isAccess(before) ? undefined : this.declarationOf(token);
      if (declaration) return this.declaredAs(declaration);
      const known = isAccess(before) ? membersOf(this.valueTo(before?.before)) : GLOBALS;
      const guess = ENTITY_NAME.test(text) ? { name: text, type: "Entity" } : undefined;
      return known.find(({ name }) => name === text) ?? guess;
    }
    if (token.kind === "number") return { name: "", type: "number" };
    if (token.kind === "string" && before?.kind === "name") return this.resultOf(before, [token]);
    if (token.kind === "string") return { name: "", type: "string" };
    if (parent?.closer !== token || token.kind !== "sign") return undefined;
    if (text === "]") return { name: "", type: itemType(this.valueTo(parent.before)?.type) };
    if (parent.before?.kind === "name") return this.resultOf(parent.before, text === "}" ? [parent] : itemsIn(parent));
    return text === "}" ? { name: "", type: "table", members: () => this.fieldsOf(parent) } : this.valueTo(before);
  }

  private resultOf(callee: Token, args: (Token | undefined)[]): Entry | undefined {
    if (callee.text === "require") return this.around.module(contentOf(args[0]) ?? "");
    const table = args.find((arg) => arg?.text === "{");
    if (table && /^(tunables|state)$/.test(callee.text)) {
      const fields = this.fieldsOf(table);
      const tunables = fields.map(({ name, help }) => ({ name, help, type: "tunable" }));
      return { name: "", type: "table", members: () => (callee.text === "state" ? fields : tunables) };
    }
    if (/^i?pairs$/.test(callee.text)) {
      const item = { name: "", type: itemType(this.valueFrom(args[0])?.type) };
      return { name: "", type: "function", returns: [{ name: "" }, item] };
    }
    const type = this.valueTo(callee)?.returns?.[0]?.type;
    return { name: "", type, returns: functionOfType(type)?.returns };
  }

  fieldsOf(table: Token): Entry[] {
    return itemsIn(table).flatMap((key) => {
      if (key?.kind !== "name" || key.after?.text !== "=") return [];
      const value = key.after.after;
      const help = value?.text === "{" ? itemsIn(value).find((inner) => inner?.text === "help") : undefined;
      return { ...this.valueFrom(value), name: key.text, help: contentOf(help?.after?.after) };
    });
  }

  private functionAt(keyword: Token): Entry {
    let bracket = keyword.after;
    while (bracket && bracket.text !== "(") bracket = bracket.after;
    const names = bracket ? itemsIn(bracket).filter((item) => item && item.text !== ")") : [];
    const help = commentAbove(this.source, keyword.from).filter((line) => !line.startsWith("@")).join(" ");
    return { name: "", help, params: names.map((name) => ({ name: name?.text ?? "" })) };
  }

  /** Those that the file adds, as `function owner.name()` or `owner.name = value`. */
  private addedTo(owner: string): Entry[] {
    return this.source.tokens.flatMap(({ text, before, after }) => {
      const name = text === owner && !isAccess(before) && isAccess(after) ? after?.after : undefined;
      if (name && before?.text === "function") {
        return { ...this.functionAt(before), name: name.text, isMethod: after?.text === ":" };
      }
      return name?.kind === "name" && name.after?.text === "=" ? { name: name.text } : [];
    });
  }

  private declaredAs(name: Token): Entry {
    const value = this.firstValueOf(name);
    const type = value?.type ?? (!value?.params && ENTITY_NAME.test(name.text) ? "Entity" : undefined);
    const members = () => {
      const given = value?.members?.() ?? [];
      const known = new Set([...given, ...membersOfType(type)].map((member) => member.name));
      return [...given, ...this.addedTo(name.text).filter((member) => !known.has(member.name))];
    };
    return { ...value, name: name.text, type, members };
  }

  private firstValueOf(name: Token): Entry | undefined {
    const { first, index } = startOfList(name);
    const lead = first.before;
    if (lead?.text === "function") return this.functionAt(lead);
    const owner = functionOf(lead);
    if (owner) {
      const note = commentAbove(this.source, owner.from).find((line) => line.startsWith(`@param ${name.text} `));
      if (note) return { name: "", type: note.split(" ")[2] };
      return functionOfType(expectedAt(this, owner.before, true)?.type)?.params?.[index];
    }
    let sign = name.after;
    while (sign && (sign.text === "," || sign.before?.text === ",")) sign = sign.after;
    if (sign?.text === "in") return this.valueFrom(sign.after)?.returns?.[index];
    return sign?.text === "=" && index === 0 ? this.valueFrom(sign.after) : undefined;
  }
}
