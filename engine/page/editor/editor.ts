import { EditorView } from "@codemirror/view";
import { DATA } from "../engine/types";
import type { Editor, EditorOptions } from "./types";

export function createEditor({ engine, element }: EditorOptions): Editor {
  const view = new EditorView({ parent: element, extensions: EditorView.editable.of(false) });
  return {
    show(modFolder = `${DATA}/scripts/asteroids`) {
      const insert = new TextDecoder().decode(engine.files.read(`${modFolder}/init.lua`));
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
    },
    flush() {},
  };
}
