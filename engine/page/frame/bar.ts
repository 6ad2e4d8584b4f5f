/** The bar above the game, with buttons for the keys that a browser keeps or a phone lacks. */
import type { Engine } from "../engine/types";
import { byId, element, focusGame } from "./dom";
import { icon, type IconName } from "./icons";
import { attempt } from "./messages";

export interface BarActions {
  edit(): void;
  files(): void;
  share(): void;
  about(): void;
  /** Only when a mod came with the page or its link. True once it is kept. */
  keep?(): Promise<boolean>;
}

const WORKSHOP_KEYS: [label: string, key: string][] = [
  ["Tune", "F1"],
  ["Inspect", "F2"],
  ["Console", "`"],
  ["Panel keys", "F3"],
  ["Back 5 s", "F4"],
  ["Stop or play", "F5"],
  ["Tick back", "F6"],
  ["Tick on", "F7"],
  ["Speed", "F8"],
  ["Loop", "F9"],
  ["Take over", "F10"],
  ["Failed mod off", "F12"],
];

function tool(id: string, drawing: IconName, label: string, onclick: () => void): HTMLButtonElement {
  const made = element("button", { type: "button", id, title: label, onclick });
  made.append(icon(drawing), element("span", {}, label));
  made.setAttribute("aria-label", label);
  return made;
}

function setPressed(toggle: HTMLElement, pressed: boolean): void {
  toggle.setAttribute("aria-pressed", String(pressed));
}

function press(engine: Engine, key: string, shift = false): void {
  focusGame();
  engine.pressKey(key, { shift });
}

function workshopRow(engine: Engine): HTMLElement {
  let shifted = false;
  const setShift = (on: boolean) => setPressed(shift, (shifted = on));
  const shift = element("button", { type: "button", title: "Holds Shift for the next button" }, "Shift");
  shift.onclick = () => setShift(!shifted);
  const keys = WORKSHOP_KEYS.map(([label, key]) => {
    const onclick = (event: MouseEvent) => {
      press(engine, key, shifted || event.shiftKey);
      setShift(false);
    };
    return element("button", { type: "button", onclick }, label, element("kbd", {}, key));
  });
  return element("nav", { id: "workshop-keys", hidden: true }, ...keys, shift);
}

function toggleFullScreen(): void {
  focusGame();
  void attempt("No full screen", () =>
    document.fullscreenElement ? document.exitFullscreen() : byId("page").requestFullscreen());
}

export function fillBar(engine: Engine, actions: BarActions): void {
  const row = workshopRow(engine);
  const workshop = tool("workshop", "workshop", "Workshop", () => {
    row.hidden = !row.hidden;
    setPressed(workshop, !row.hidden);
    focusGame();
  });
  const edit = tool("edit", "edit", "Edit", actions.edit);
  const keep = tool("keep", "keep", "Keep", () => attempt("Not kept", async () => {
    keep.hidden = (await actions.keep?.()) ?? true;
  }));
  keep.hidden = !actions.keep;
  keep.title = "Keep this mod among your own";
  const fullScreen = tool("full-screen", "fullScreen", "Full screen", toggleFullScreen);
  fullScreen.hidden = !document.fullscreenEnabled;
  const pausing = (show: () => void) => () => {
    const { mode, listening, paused } = engine.status();
    if (mode === "game" && listening && !paused) engine.pressKey("Pause");
    show();
  };

  const bar = byId("bar");
  bar.append(
    element("nav", {},
      tool("menu", "menu", "Menu", () => press(engine, "Escape")),
      tool("pause", "pause", "Pause", () => press(engine, engine.status().mode === "replay" ? "Space" : "Pause")),
      workshop,
      element("h1", { id: "name" }, document.title),
      keep,
      edit,
      tool("files", "files", "Files", pausing(actions.files)),
      tool("share", "share", "Share", pausing(actions.share)),
      fullScreen,
      tool("about", "about", "About", pausing(actions.about))),
    row,
  );
  // A click that took the focus would let go of every key that the player is holding.
  bar.onmousedown = (event) => event.preventDefault();
}
