/** Starts the engine, and puts the page together around it. */
import "./frame/page.css";
import { createEditor } from "./editor/editor";
import type { Editor } from "./editor/types";
import { loadEngine } from "./engine/load";

const byId = (id: string) => document.getElementById(id) as HTMLElement;

async function main(): Promise<void> {
  document.documentElement.classList.add("begun");
  const canvas = byId("game") as HTMLCanvasElement;
  const engine = await loadEngine({ canvas, fullScreenElement: byId("page"), onProgress() {} });
  await engine.start([]);
  let editor: Editor | undefined;
  const edit = Object.assign(document.createElement("button"), { id: "edit", textContent: "Edit" });
  edit.onclick = () => {
    if (!byId("page").classList.toggle("editing")) return canvas.focus();
    editor ??= createEditor({ engine, element: byId("editor"), focusGame: () => canvas.focus() });
    editor.show();
  };
  byId("bar").append(edit);
  byId("cover").hidden = true;
  canvas.focus();
  Object.assign(window, { rubble: { engine } });
}

main().catch((error) => (byId("cover-text").textContent = String(error)));
