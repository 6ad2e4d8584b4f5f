/** The editor's place beside or below the game, and the divider between them. */
import { createEditor } from "../editor/editor";
import type { Editor } from "../editor/types";
import type { Engine } from "../engine/types";
import { byId, focusGame } from "./dom";

const LEAST_SHARE = 0.2;
const KEY_STEPS: Record<string, number> = { ArrowLeft: 0.05, ArrowUp: 0.05, ArrowRight: -0.05, ArrowDown: -0.05 };

function makeDividerMove(): void {
  const divider = byId("divider");
  const panes = byId("panes");
  const isStacked = () => getComputedStyle(panes).flexDirection === "column";
  const shareFrom = (edge: { x: number; y: number }) => {
    const box = panes.getBoundingClientRect();
    return isStacked() ? (box.bottom - edge.y) / box.height : (box.right - edge.x) / box.width;
  };
  const setShare = (wanted: number) => {
    const percent = 100 * Math.min(Math.max(wanted, LEAST_SHARE), 1 - LEAST_SHARE);
    panes.style.setProperty("--editor-share", `${percent}%`);
    divider.setAttribute("aria-valuenow", percent.toFixed(0));
  };
  divider.onpointerdown = (event) => divider.setPointerCapture(event.pointerId);
  divider.onmousedown = (event) => event.preventDefault();
  divider.onpointermove = (event) => {
    if (divider.hasPointerCapture(event.pointerId)) setShare(shareFrom(event));
  };
  divider.onkeydown = (event) => {
    const step = KEY_STEPS[event.key];
    if (step) setShare(shareFrom(byId("editor").getBoundingClientRect()) + step);
  };
}

/** The editor is made when first shown, so that it costs a player nothing. */
export class EditorPane {
  private editor?: Editor;

  constructor(private engine: Engine) {
    makeDividerMove();
  }

  show(modFolder?: string): void {
    byId("page").classList.add("editing");
    byId("edit").setAttribute("aria-pressed", "true");
    this.editor ??= createEditor({ engine: this.engine, element: byId("editor"), focusGame });
    this.editor.show(modFolder);
  }

  isShown(): boolean {
    return byId("page").classList.contains("editing");
  }

  toggle(): void {
    if (!this.isShown()) return this.show();
    this.flush();
    byId("page").classList.remove("editing");
    byId("edit").setAttribute("aria-pressed", "false");
    focusGame();
  }

  flush(): void {
    this.editor?.flush();
  }
}
