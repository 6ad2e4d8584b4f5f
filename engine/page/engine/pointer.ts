/** The mouse, its wheel, and a finger in its place. */
import { modifiers } from "./key_names";
import type { Status } from "./types";
import type { Call } from "./wasm";

const LEFT = 1;
/** The bit in `buttons` of each of SDL's: left, middle and right. */
const BUTTON_BITS = [1, 4, 2];
const PIXELS_A_NOTCH = { wheel: 50, finger: 24 };
const TAP_SLOP = 10;
const DOUBLE_CLICK_MS = 400;

/** In a menu, a finger is not a press until it lifts or slides sideways, since it may have come to scroll. */
interface Finger {
  start: PointerEvent;
  doing: "waiting" | "pressing" | "scrolling";
  y: number;
}

export function listenToPointer(canvas: HTMLCanvasElement, call: Call, status: () => Status): void {
  let buttons = 0;
  let finger: Finger | undefined;
  let lastPress: MouseEvent | undefined;
  let clicks = 0;
  let scrolled = 0;

  function place(event: MouseEvent): [number, number] {
    const box = canvas.getBoundingClientRect();
    return [Math.round(event.clientX - box.left), Math.round(event.clientY - box.top)];
  }

  const move = (event: MouseEvent) => call("page_move", ...place(event), modifiers(event));
  const distance = (a: MouseEvent, b: MouseEvent) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

  function click(event: MouseEvent, button: number, down: boolean): void {
    if (down) {
      const soon = lastPress && event.timeStamp - lastPress.timeStamp < DOUBLE_CLICK_MS;
      clicks = lastPress && soon && distance(event, lastPress) < TAP_SLOP ? clicks + 1 : 1;
      lastPress = event;
    }
    call("page_click", button, down, clicks, ...place(event));
  }

  function scroll(notches: number): void {
    scrolled += notches;
    for (; Math.abs(scrolled) >= 1; scrolled -= Math.sign(scrolled)) call("page_wheel", Math.sign(scrolled));
  }

  /** A second button comes as a move, so the buttons are compared each time. */
  function followMouse(event: PointerEvent): void {
    const cancelled = event.type === "pointercancel";
    const now = cancelled || (!buttons && event.type !== "pointerdown") ? 0 : event.buttons;
    if (!cancelled) move(event);
    BUTTON_BITS.forEach((bit, index) => (now ^ buttons) & bit && click(event, index + 1, Boolean(now & bit)));
    buttons = now;
  }

  function press(touching: Finger): void {
    touching.doing = "pressing";
    move(touching.start);
    click(touching.start, LEFT, true);
  }

  function slide(touching: Finger, event: PointerEvent): void {
    if (touching.doing === "waiting" && distance(event, touching.start) > TAP_SLOP) {
      const sideways = Math.abs(event.clientX - touching.start.clientX) > Math.abs(event.clientY - touching.y);
      if (sideways) press(touching);
      else move(touching.start);
      if (!sideways) touching.doing = "scrolling";
    }
    if (touching.doing === "pressing") move(event);
    if (touching.doing !== "scrolling") return;
    scroll((event.clientY - touching.y) / PIXELS_A_NOTCH.finger);
    touching.y = event.clientY;
  }

  function followFinger(event: PointerEvent): void {
    if (event.type === "pointerdown" && !finger) {
      finger = { start: event, doing: "waiting", y: event.clientY };
      if (status().listening) press(finger);
    }
    if (finger?.start.pointerId !== event.pointerId || event.type === "pointerdown") return;
    if (event.type === "pointermove") return slide(finger, event);
    if (finger.doing === "waiting" && event.type === "pointerup") press(finger);
    if (finger.doing === "pressing") click(event.type === "pointerup" ? event : finger.start, LEFT, false);
    finger = undefined;
  }

  canvas.style.touchAction = "none";
  canvas.addEventListener("pointerdown", (event) => {
    canvas.focus({ preventScroll: true });
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  });
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const)
    canvas.addEventListener(type, (event) => (event.pointerType === "touch" ? followFinger : followMouse)(event));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());
  canvas.addEventListener("wheel", (event) => {
    if (event.ctrlKey) return;
    // Until it has been clicked, a game inside a longer page lets that page scroll.
    if (document.hasFocus()) event.preventDefault();
    const notches = event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY / PIXELS_A_NOTCH.wheel : event.deltaY;
    move(event);
    scroll(-Math.max(-1, Math.min(notches, 1)));
  }, { passive: false });
}
