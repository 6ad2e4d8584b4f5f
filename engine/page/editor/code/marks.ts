/** Problems in the text: underlined, with their message under the line. */
import { type Diagnostic, forEachDiagnostic, setDiagnostics } from "@codemirror/lint";
import { type EditorState, type Range, StateField, type TransactionSpec } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { Problem } from "../../engine/types";
import { el } from "../dom";

class Message extends WidgetType {
  constructor(private readonly diagnostic: Diagnostic) {
    super();
  }

  eq = (other: Message) => other.diagnostic === this.diagnostic;
  toDOM = () => el("div", { class: `ed-message ed-${this.diagnostic.severity}` }, this.diagnostic.message);
}

function decorate(state: EditorState): DecorationSet {
  const marks: Range<Decoration>[] = [];
  forEachDiagnostic(state, (diagnostic, from) => {
    const line = state.doc.lineAt(from);
    marks.push(Decoration.line({ class: `ed-line-${diagnostic.severity}` }).range(line.from));
    marks.push(Decoration.widget({ widget: new Message(diagnostic), block: true, side: 1 }).range(line.to));
  });
  return Decoration.set(marks, true);
}

export const messages = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (_, change) => decorate(change.state),
  provide: (field) => EditorView.decorations.from(field),
});

export function marking(state: EditorState, problems: Problem[]): TransactionSpec {
  return setDiagnostics(
    state,
    problems.map(({ line: number, message, isWarning }) => {
      let line = state.doc.line(Math.max(1, Math.min(number, state.doc.lines)));
      // An error at the end of the file is blamed on a line that has something to underline.
      while (line.number > 1 && !line.text.trim()) line = state.doc.line(line.number - 1);
      const from = line.to - line.text.trimStart().length;
      return { from, to: line.to, message, severity: isWarning ? "warning" : "error" };
    }),
  );
}
