/** The stick and buttons on the screen. A touch anywhere else reaches the game as its pointer. */
import type { Action, Engine, Status } from "../engine/types";
import { element, focusGame } from "../frame/dom";
import { icon } from "../frame/icons";
import { DIRECTIONS, layOut, type Layout } from "./layout";

/** As shares of the stick's radius. */
const DEAD_ZONE = 0.2;
const FULL_TILT = 0.6;
const KNOB_TRAVEL = 0.55;
/** How far outside a button a finger still presses it, in pixels. */
const REACH = 14;

interface Finger {
  x: number;
  y: number;
  /** One that began on the stick stays with it. Any other slides from button to button. */
  onStick: boolean;
}

function offsetFrom(control: Element, finger: Finger) {
  const box = control.getBoundingClientRect();
  const radius = Math.max(box.width, box.height) / 2;
  return { x: finger.x - box.left - box.width / 2, y: finger.y - box.top - box.height / 2, radius };
}

export class Controls {
  readonly element = element("div", { id: "controls", hidden: true });
  private stick = element("div", { className: "stick" });
  private layout: Layout = layOut([]);
  private shownFor = "";
  /** By the name of the action. */
  private marks = new Map<string, HTMLElement>();
  private held = new Map<string, number>();
  private fingers = new Map<number, Finger>();

  constructor(private engine: Engine) {
    const { element } = this;
    element.onpointerdown = (event) => {
      focusGame();
      element.setPointerCapture(event.pointerId);
      this.place(event, this.stick.contains(event.target as Node));
    };
    element.onpointermove = (event) => {
      const finger = this.fingers.get(event.pointerId);
      if (finger) this.place(event, finger.onStick);
    };
    element.onpointerup = element.onpointercancel = (event) => {
      this.fingers.delete(event.pointerId);
      this.apply();
    };
    // No focus taken, no menu on a long press, and no zoom or magnifier on a double one.
    for (const name of ["mousedown", "contextmenu", "touchstart"]) {
      element.addEventListener(name, (event) => event.preventDefault(), { passive: false });
    }
    addEventListener("blur", () => this.letGo());
  }

  update(status: Status, wanted: boolean): void {
    const actions = JSON.stringify(status.actions);
    if (actions !== this.shownFor) this.build(status.actions);
    this.shownFor = actions;
    this.element.hidden = !(wanted && status.listening && !status.inMenu && status.mode === "game");
    if (this.element.hidden) this.letGo();
  }

  private letGo(): void {
    this.fingers.clear();
    this.apply();
  }

  private mark(action: Action, className: string, content: Node | string): HTMLElement {
    const mark = element("div", { className }, content);
    mark.dataset.action = action.name;
    mark.setAttribute("role", "button");
    mark.setAttribute("aria-label", action.label || action.name);
    this.marks.set(action.name, mark);
    return mark;
  }

  private build(actions: Action[]): void {
    this.letGo();
    this.marks.clear();
    const { stick, buttons } = (this.layout = layOut(actions));
    const arrows = [...stick].map(([direction, action]) => this.mark(action, `arrow ${direction}`, icon("arrow")));
    this.stick.replaceChildren(...arrows, element("div", { className: "knob" }));
    this.stick.hidden = !stick.size;
    this.stick.classList.toggle("level", !stick.has("up") && !stick.has("down"));
    this.stick.classList.toggle("upright", !stick.has("left") && !stick.has("right"));
    const round = buttons.map((action) => {
      const label = action.label.replace(/\s*\(.*/s, "") || action.name;
      return this.mark(action, "round", element("span", {}, label));
    });
    const className = buttons.length > 6 ? "buttons many" : "buttons";
    this.element.replaceChildren(this.stick, element("div", { className }, ...round));
  }

  private place(event: PointerEvent, onStick: boolean): void {
    this.fingers.set(event.pointerId, { x: event.clientX, y: event.clientY, onStick });
    this.apply();
  }

  private tilt(finger: Finger | undefined, amounts: Map<string, number>): void {
    const { x, y, radius } = finger ? offsetFrom(this.stick, finger) : { x: 0, y: 0, radius: 1 };
    const reach = Math.max(radius, Math.hypot(x, y));
    for (const [direction, action] of this.layout.stick) {
      const along = (x * DIRECTIONS[direction].x + y * DIRECTIONS[direction].y) / reach;
      // A thumb that is pushed well to one side wanders a little along the other axis without meaning to.
      const dead = Math.max(DEAD_ZONE, (0.38 * Math.hypot(x, y)) / reach);
      if (along > dead) amounts.set(action.name, Math.min(1, along / FULL_TILT));
    }
    const travel = radius * KNOB_TRAVEL;
    const scale = travel / Math.max(travel, Math.hypot(x, y));
    this.stick.style.setProperty("--x", `${x * scale}px`);
    this.stick.style.setProperty("--y", `${y * scale}px`);
  }

  private buttonUnder(finger: Finger): string | undefined {
    const gaps = this.layout.buttons.map(({ name }) => {
      const { x, y, radius } = offsetFrom(this.marks.get(name) as HTMLElement, finger);
      return { name, gap: Math.hypot(x, y) - radius };
    });
    return gaps.sort((a, b) => a.gap - b.gap).find(({ gap }) => gap < REACH)?.name;
  }

  /** A pause, or the workshop after a retry, waits for one of the game's keys. */
  private resumeBy(name: string): void {
    const { paused, actions } = this.engine.status();
    const key = actions.find((action) => action.name === name)?.keys[0];
    if (paused && key) this.engine.pressKey(key);
  }

  private apply(): void {
    const fingers = [...this.fingers.values()];
    const amounts = new Map<string, number>();
    this.tilt(fingers.find((finger) => finger.onStick), amounts);
    for (const finger of fingers) {
      const name = !finger.onStick && this.buttonUnder(finger);
      if (name) amounts.set(name, 1);
    }
    for (const [name, mark] of this.marks) {
      const amount = amounts.get(name) ?? 0;
      if (amount && !this.held.has(name)) this.resumeBy(name);
      if (amount !== (this.held.get(name) ?? 0)) this.engine.setAction(name, amount);
      mark.classList.toggle("held", amount > 0);
    }
    this.held = amounts;
  }
}
