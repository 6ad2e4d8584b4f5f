/** What hides the game while it starts, or when it cannot go on. */
import { byId } from "./dom";

/** A module whose one function has a `try` block and a vector instruction, as the engine's do. */
const PROBE = Uint8Array.of(
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0,
  10, 12, 1, 10, 0, 6, 64, 65, 0, 253, 15, 26, 11, 11,
);

export function browserCanRun(): boolean {
  const needed = ["WebAssembly", "DecompressionStream", "HTMLDialogElement", "ResizeObserver"];
  return needed.every((name) => Reflect.get(window, name)) && WebAssembly.validate(PROBE);
}

export function showProgress(share: number): void {
  const progress = byId("progress");
  progress.setAttribute("aria-valuenow", String(Math.round(share * 100)));
  progress.style.setProperty("--share", String(share));
}

export function showFailure(text: string, ...choices: HTMLElement[]): void {
  if (byId("cover-text").textContent) return;
  if (document.fullscreenElement) void document.exitFullscreen();
  byId("cover").hidden = false;
  byId("progress").hidden = true;
  byId("cover-text").textContent = text;
  byId("cover").append(...choices);
}
