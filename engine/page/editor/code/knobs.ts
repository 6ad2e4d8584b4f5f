/** Values that can be changed by hand while the game shows the result: colours by a picker, numbers by dragging. */
import { syntaxTree } from "@codemirror/language";
import { Decoration, EditorView, MatchDecorator, ViewPlugin, type ViewUpdate, WidgetType } from "@codemirror/view";
import { el } from "../dom";

/** The user event of such a change, which is applied without waiting for a pause. */
export const TURNED = "input.knob";
const PIXELS_A_STEP = 5;

class Swatch extends WidgetType {
  constructor(private readonly digits: string) {
    super();
  }

  eq = (other: Swatch) => other.digits === this.digits;

  toDOM(view: EditorView): HTMLElement {
    const picker = el("input", { "type": "color", "tabindex": "-1", "aria-label": "Pick a colour" });
    const swatch = el("label", { class: "ed-swatch" }, picker);
    picker.disabled = view.state.readOnly;
    picker.oninput = () => {
      const from = view.posAtDOM(swatch) + 2;
      const digits = /^[\da-f]*/i.exec(view.state.sliceDoc(from, from + 8))?.[0] ?? "";
      const insert = picker.value.slice(1) + inFull(digits).slice(6);
      view.dispatch({ changes: { from, to: from + digits.length, insert }, userEvent: TURNED });
    };
    this.updateDOM(swatch);
    return swatch;
  }

  /** In place, or the picker would close at its first change. */
  updateDOM(swatch: HTMLElement): boolean {
    swatch.style.background = `#${this.digits}`;
    (swatch.firstChild as HTMLInputElement).value = `#${inFull(this.digits).slice(0, 6)}`;
    return true;
  }
}

const inFull = (digits: string) => (digits.length < 6 ? digits.replace(/./g, "$&$&") : digits);

const colorMatcher = new MatchDecorator({
  regexp: /["']#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})["']/gi,
  decorate(add, from, _, [, digits = ""]) {
    add(from, from, Decoration.widget({ widget: new Swatch(digits), side: 1 }));
  },
});

const swatches = ViewPlugin.define(
  (view) => ({
    marks: colorMatcher.createDeco(view),
    update(update: ViewUpdate) {
      if (update.docChanged || update.viewportChanged) this.marks = colorMatcher.createDeco(update.view);
    },
  }),
  { decorations: ({ marks }) => marks },
);

function dragNumber(start: MouseEvent, view: EditorView): boolean {
  const at = start.altKey && !view.state.readOnly ? view.posAtCoords(start) : null;
  if (at === null) return false;
  const { state } = view;
  const node = ([1, -1] as const).map((side) => syntaxTree(state).resolve(at, side)).find((n) => n.name === "number");
  if (!node) return false;
  const isNegated = /[=,({]\s*-$/.test(state.sliceDoc(state.doc.lineAt(at).from, node.from));
  const from = node.from - Number(isNegated);
  let text = state.sliceDoc(from, node.to);
  if (!/^-?[\d.]+$/.test(text)) return false;
  const first = Number(text);
  const decimals = text.split(".")[1]?.length ?? 0;
  const step = decimals ? 10 ** -decimals : 10 ** Math.max(0, String(Math.abs(first)).length - 2);
  // After a minus sign, another would begin a comment.
  const least = state.sliceDoc(Math.max(0, from - 1), from) === "-" ? 0 : -Infinity;

  const dragging = new AbortController();
  function move({ clientX }: MouseEvent): void {
    const value = first + step * Math.round((clientX - start.clientX) / PIXELS_A_STEP);
    const insert = Math.max(least, value).toFixed(decimals);
    if (insert !== text) view.dispatch({ changes: { from, to: from + text.length, insert }, userEvent: TURNED });
    text = insert;
  }
  addEventListener("mousemove", move, { signal: dragging.signal });
  addEventListener("mouseup", () => dragging.abort(), { signal: dragging.signal });
  view.focus();
  return true;
}

export const knobs = [swatches, EditorView.domEventHandlers({ mousedown: dragNumber })];
