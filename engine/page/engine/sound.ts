/** A browser keeps sound off until the visitor has done something, and a phone stops it again for a call. */
import type { Wasm } from "./wasm";

export function resumeSoundOnGestures(wasm: Wasm): void {
  const resume = () => {
    const context = wasm.SDL2?.audioContext;
    if (context && context.state !== "running" && context.state !== "closed") context.resume().catch(() => undefined);
  };
  for (const type of ["keydown", "pointerdown", "pointerup", "touchend"])
    addEventListener(type, resume, { capture: true, passive: true });
}

/** For good: the device would otherwise go on calling an engine that has crashed. */
export function stopSound(wasm: Wasm): void {
  wasm.SDL2?.audioContext?.close().catch(() => undefined);
}
