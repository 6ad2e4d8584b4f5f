/** Shows the means of playing by touch to those who need them. */
import "./touch.css";
import type { Engine } from "../engine/types";
import { byId } from "../frame/dom";
import { Controls } from "./controls";
import { createTyping } from "./typing";

export function offerTouch(engine: Engine): void {
  const controls = new Controls(engine);
  const typing = createTyping(engine);
  byId("stage").append(controls.element);
  byId("bar").append(typing);

  let touching = matchMedia("(pointer: coarse)").matches;
  const update = () => {
    const status = engine.status();
    byId("page").classList.toggle("touching", touching);
    engine.setByTouch(touching);
    controls.update(status, touching);
    typing.hidden = !(touching && status.wantsText);
  };
  const setTouching = (now: boolean) => {
    if (now === touching) return;
    touching = now;
    update();
  };
  addEventListener("pointerdown", (event) => event.pointerType === "touch" && setTouching(true), true);
  byId("game").addEventListener("keydown", (event) => event.isTrusted && setTouching(false));
  // Safari's own pinch, which touch-action does not always stop.
  byId("stage").addEventListener("gesturestart", (event) => event.preventDefault());
  engine.on("status", update);
  update();
}
