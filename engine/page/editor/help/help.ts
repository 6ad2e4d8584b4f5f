/** Completion, the signature of the call being typed, help on hovering, and going to a declaration. */
import { autocompletion, completionStatus } from "@codemirror/autocomplete";
import { type EditorState, type Extension, StateEffect, StateField, type Text } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap, showTooltip, type Tooltip } from "@codemirror/view";
import { card } from "./card";
import { complete } from "./complete";
import type { Entry } from "./entry";
import { callAround, keysAfter, stringsAt } from "./expected";
import { Meaning, type Surroundings } from "./meaning";
import { contentOf, scan, type Token, tokenBefore } from "./tokens";

export interface HelpHost {
  /** Of the file that is showing. */
  surroundings(): Surroundings;
  /** Shows where a name is declared in "mod/file.lua". */
  visit(file: string, name: string): void;
}

function entryOf(meaning: Meaning, token: Token): Entry | undefined {
  if (token.kind === "string") return stringsAt(meaning, token).find(({ name }) => name === contentOf(token));
  if (token.kind !== "name") return undefined;
  const isKey = token.parent?.text === "{" && token.after?.text === "=";
  return isKey ? keysAfter(meaning, token.before).find(({ name }) => name === token.text) : meaning.valueTo(token);
}

function tokenAt({ source }: Meaning, at: number): Token | undefined {
  const touching = [tokenBefore(source, at + 1), tokenBefore(source, at)];
  return touching.find((token) => token && token.to >= at && (token.kind === "name" || token.kind === "string"));
}

export function luaHelp(host: HelpHost): Extension {
  const meanings = new WeakMap<Text, Meaning>();
  function meaningOf({ doc }: EditorState): Meaning {
    const meaning = meanings.get(doc) ?? new Meaning(scan(doc.toString()), host.surroundings());
    meanings.set(doc, meaning);
    return meaning;
  }

  function signatureAt(state: EditorState): Tooltip | null {
    const pos = state.selection.main.head;
    const meaning = meaningOf(state);
    const call = callAround(meaning, tokenBefore(meaning.source, pos));
    if (!call) return null;
    const { callee, params, index } = call;
    const current = params[index] ?? params.find(({ name }) => name === "...");
    return { pos, above: true, create: () => ({ dom: card(callee, params, current) }) };
  }

  // It follows typing, and keeps out of the way of someone who is only moving about.
  const showSignature = StateEffect.define<boolean>();
  const signature = StateField.define<Tooltip | null>({
    create: () => null,
    update(shown, change) {
      const asked = change.effects.find((effect) => effect.is(showSignature));
      const typed = change.isUserEvent("input.type") || change.isUserEvent("input.complete");
      if (asked?.value ?? (typed || (shown && change.isUserEvent("delete")))) return signatureAt(change.state);
      return asked || change.docChanged || change.selection ? null : shown;
    },
    provide: (field) => showTooltip.from(field),
  });

  function setSignature(view: EditorView, on: boolean): boolean {
    if (Boolean(view.state.field(signature)) === on || (!on && completionStatus(view.state) === "active")) return false;
    view.dispatch({ effects: showSignature.of(on) });
    return true;
  }

  function goToDeclaration(view: EditorView, at: number): boolean {
    const meaning = meaningOf(view.state);
    const token = tokenAt(meaning, at);
    const entry = token && entryOf(meaning, token);
    const local = token && meaning.declarationOf(token);
    if (entry?.file) host.visit(entry.file, entry.name);
    else if (local) view.dispatch({ selection: { anchor: local.from, head: local.to }, scrollIntoView: true });
    return Boolean(entry?.file ?? local);
  }

  return [
    autocompletion({
      override: [(context) => complete(meaningOf(context.state), context)],
      icons: false,
      defaultKeymap: false,
      optionClass: ({ type }) => `ed-option-${type}`,
    }),
    signature,
    hoverTooltip(({ state }, at) => {
      const token = tokenAt(meaningOf(state), at);
      const entry = token && entryOf(meaningOf(state), token);
      if (!token || !entry || !(entry.help || entry.params || entry.type)) return null;
      return { pos: token.from, end: token.to, above: true, create: () => ({ dom: card(entry) }) };
    }, { hideOnChange: true }),
    keymap.of([
      { key: "Escape", run: (view) => setSignature(view, false) },
      { key: "Mod-Shift-Space", run: (view) => setSignature(view, true) },
      { key: "F12", run: (view) => goToDeclaration(view, view.state.selection.main.head) },
    ]),
    EditorView.focusChangeEffect.of((_, focusing) => (focusing ? null : showSignature.of(false))),
    EditorView.domEventHandlers({
      mousedown(event, view) {
        const at = event.ctrlKey || event.metaKey ? view.posAtCoords(event) : null;
        return at !== null && goToDeclaration(view, at);
      },
    }),
  ];
}
