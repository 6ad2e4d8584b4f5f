/** Keys, while the canvas has the focus. Those that mean nothing to the game are left to the browser. */
import type { Clipboard } from "./clipboard";
import { CTRL, keyName, keySymbol, modifiers } from "./key_names";
import type { Status } from "./types";
import type { Call } from "./wasm";

/** As in cli/web/page.h. */
const TAKEN = 1;
const BOUND = 2;
const MODIFIER = /^(Control|Alt|Meta|Shift)/;
/** With Ctrl, in the workshop. */
const EDITING = /^([aceklrsuw]|Arrow.*|Backspace|Delete|Home|End|Enter)$/i;
/** A menu takes every key, though it has no use for these. */
const NOT_FOR_MENUS = /^(Tab|F12)$/;
const SCROLLING = /^(Space|Arrow.*|Page.*|Home|End)$/;

export function pressKey(call: Call, name: string, held: number, symbol = 0): void {
  for (const down of [true, false]) call("page_key", name, symbol, down, false, held);
}

export function listenToKeys(canvas: HTMLCanvasElement, call: Call, status: () => Status, clipboard: Clipboard): void {
  /** Each key that is down, and whether the game has an action for it. */
  const held = new Map<string, boolean>();

  function release(code: string, heldModifiers = 0): void {
    if (held.delete(code)) call("page_key", keyName(code), 0, false, false, heldModifiers);
  }

  function releaseAll(): void {
    for (const code of held.keys()) release(code);
  }

  /** Ctrl and Alt make no shortcut in a game that plays with them, nor when they are how a character is typed. */
  function isShortcut(event: KeyboardEvent): boolean {
    if (MODIFIER.test(event.code) || event.getModifierState("AltGraph")) return false;
    const commands = (down: boolean, key: string) => down && !held.get(`${key}Left`) && !held.get(`${key}Right`);
    const typesSymbol = status().wantsText && keySymbol(event) !== 0 && !/^[a-z0-9]$/i.test(event.key);
    return event.metaKey || commands(event.ctrlKey, "Control") || (commands(event.altKey, "Alt") && !typesSymbol);
  }

  function isOurShortcut(event: KeyboardEvent): boolean {
    if (event.altKey) return event.code === "Enter";
    const { wantsText, problems } = status();
    return wantsText ? EDITING.test(event.key) : event.key === "c" && problems.length > 0;
  }

  canvas.addEventListener("keydown", (event) => {
    const shortcut = isShortcut(event);
    if (shortcut && !isOurShortcut(event)) return;
    const { wantsText, listening, problems } = status();
    const use = call("page_key", keyName(event.code), keySymbol(event), true, event.repeat, modifiers(event)) ?? 0;
    held.set(event.code, Boolean(use & BOUND));
    const types = wantsText && !shortcut && [...event.key].length === 1;
    if (types) call("page_text", event.key);
    const spare = NOT_FOR_MENUS.test(event.code) && !listening && !wantsText && !problems.length;
    if (types || use & BOUND || (use & TAKEN && !spare) || SCROLLING.test(event.code)) event.preventDefault();
  });
  canvas.addEventListener("keyup", (event) => {
    // A Mac says nothing of the keys that are let go while Command is down.
    if (event.key === "Meta") releaseAll();
    if (held.get(event.code)) event.preventDefault();
    release(event.code, modifiers(event));
  });
  canvas.addEventListener("blur", releaseAll);
  document.addEventListener("visibilitychange", releaseAll);
  document.addEventListener("paste", (event) => {
    if (document.activeElement !== canvas || !status().wantsText) return;
    event.preventDefault();
    clipboard.notePasted(event.clipboardData?.getData("text/plain") ?? "");
    pressKey(call, "V", CTRL, "v".charCodeAt(0));
  });
}
