/** How CodeMirror is put together for a file. */
import {
  acceptCompletion,
  closeBrackets,
  closeBracketsKeymap,
  closeCompletion,
  completionKeymap,
  completionStatus,
  selectedCompletion,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { nextDiagnostic } from "@codemirror/lint";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import {
  type Command,
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  tooltips,
} from "@codemirror/view";
import { knobs } from "./knobs";
import { lua, openBlock } from "./lua";
import { messages } from "./marks";
import { wrapping } from "./wrapping";
import "./code.css";

/** Not once the word is whole, such as `true` or `end`: Enter then means a new line, and a pause applies it. */
export function isChoosing(state: EditorState): boolean {
  const { head } = state.selection.main;
  const label = selectedCompletion(state)?.label;
  return label !== undefined && !state.sliceDoc(state.doc.lineAt(head).from, head).endsWith(label);
}

/** A completion that is only being looked for must not use up the Escape that leads back to the game. */
const closeIfShowing: Command = (view) => {
  const isShowing = completionStatus(view.state) === "active";
  return closeCompletion(view) && isShowing;
};

export const forAnyText: Extension = [
  lineNumbers(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  highlightSelectionMatches({ minSelectionLength: 2 }),
  drawSelection(),
  history(),
  search({ top: true }),
  messages,
  wrapping,
  tooltips({ tooltipSpace: (view) => view.dom.getBoundingClientRect() }),
  EditorState.allowMultipleSelections.of(true),
  EditorState.tabSize.of(2),
  // Room below the cursor for completions, and for the list of problems to appear.
  EditorView.scrollMargins.of((view) => ({ top: 8, bottom: view.scrollDOM.clientHeight / 4 })),
  EditorView.darkTheme.of(true),
  EditorView.contentAttributes.of({ "aria-label": "Code. Escape goes to the game, and Control+B to the files." }),
  keymap.of([...searchKeymap, ...historyKeymap, ...defaultKeymap, indentWithTab, { key: "F8", run: nextDiagnostic }]),
];

/** It goes before `forAnyText`, to have the keys first. */
export const forLua: Extension = [
  lua,
  knobs,
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  keymap.of([
    ...completionKeymap.filter(({ key }) => key !== "Enter" && key !== "Escape"),
    { key: "Escape", run: closeIfShowing },
    { key: "Tab", run: acceptCompletion },
    { key: "Enter", run: (view) => isChoosing(view.state) && acceptCompletion(view) },
    { key: "Enter", run: openBlock },
    ...closeBracketsKeymap,
  ]),
];
