/** A row of the keys that code needs and a phone's keyboard hides. */
import { insertBracket } from "@codemirror/autocomplete";
import { cursorCharLeft, cursorCharRight, indentMore, redo, undo } from "@codemirror/commands";
import { openSearchPanel } from "@codemirror/search";
import type { Command, EditorView } from "@codemirror/view";
import { button, el } from "../dom";

const typing = (sign: string): Command => (view) => {
  const { state } = view;
  if (state.readOnly) return false;
  view.dispatch(insertBracket(state, sign) ?? state.update(state.replaceSelection(sign), { userEvent: "input.type" }));
  return true;
};

const KEYS: [sign: string, name: string, Command][] = [
  ["↶", "Undo", undo],
  ["←", "Left", cursorCharLeft],
  ["→", "Right", cursorCharRight],
  ...[...'=.("{:,)}-+*[]#<>~_'].map((sign): [string, string, Command] => [sign, sign, typing(sign)]),
  ["⇥", "Indent", indentMore],
  ["↷", "Redo", redo],
  ["Find", "Find", openSearchPanel],
];

export function signsRow(view: EditorView): HTMLElement {
  const keys = KEYS.map(([label, name, run]) => button({ label, act: () => run(view) }, { "aria-label": name }));
  const row = el("div", { class: "ed-signs" }, ...keys);
  // The code keeps the focus, and so the phone its keyboard.
  row.onmousedown = (event) => event.preventDefault();
  return row;
}
