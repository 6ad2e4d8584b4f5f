/** Long lines wrap, as the editor shares the screen with the game, and what wraps hangs below its own indentation. */
import { Decoration, EditorView, MatchDecorator, ViewPlugin, type ViewUpdate } from "@codemirror/view";

const HANG = 4;
const DEEPEST = 12;

const margins = new MatchDecorator({
  regexp: /^( *).+/g,
  decorate(add, from, _, [, margin = ""]) {
    const width = Math.min(margin.length, DEEPEST) + HANG;
    const style = `padding-left: calc(${width}ch + 6px); text-indent: -${width}ch`;
    add(from, from, Decoration.line({ attributes: { style } }));
  },
});

export const wrapping = [
  EditorView.lineWrapping,
  ViewPlugin.define(
    (view) => ({
      marks: margins.createDeco(view),
      update(update: ViewUpdate) {
        if (update.docChanged || update.viewportChanged) this.marks = margins.createDeco(update.view);
      },
    }),
    { decorations: ({ marks }) => marks },
  ),
];
