/** A field that brings up a phone's keyboard, and types into the game whatever is typed into it. */
import type { Engine } from "../engine/types";
import { element } from "../frame/dom";

const KEYS: [label: string, key: string][] = [["Tab", "Tab"], ["↑", "Up"], ["↓", "Down"], ["Enter", "Return"]];

export function createTyping(engine: Engine): HTMLElement {
  const field = element("input", { placeholder: "Tap here to type", autocapitalize: "off", spellcheck: false });
  field.setAttribute("autocorrect", "off");
  field.setAttribute("aria-label", "Type into the game");
  let sent: string[] = [];
  const press = (key: string) => {
    engine.pressKey(key);
    field.value = "";
    sent = [];
  };

  // Such keyboards rewrite whole words and name no keys, so it is the difference that is sent.
  field.oninput = () => {
    const letters = [...field.value];
    let same = 0;
    while (same < sent.length && sent[same] === letters[same]) same++;
    sent.slice(same).forEach(() => engine.pressKey("Backspace"));
    if (same < letters.length) engine.typeText(letters.slice(same).join(""));
    sent = letters;
  };
  field.onkeydown = (event) => {
    if (event.key === "Enter") press("Return");
    else if (event.key === "Backspace" && !field.value) press("Backspace");
  };
  field.onblur = () => {
    field.value = "";
    sent = [];
  };

  const keys = KEYS.map(([label, key]) =>
    element("button", { type: "button", onclick: () => press(key), onmousedown: (event) => event.preventDefault() },
      label));
  return element("div", { id: "typing", hidden: true }, field, ...keys);
}
