/** The ways to begin a mod. */
import { type Choice, el } from "../dom";

export interface Beginning extends Choice {
  summary: string;
}

function cards(beginnings: Beginning[], className = ""): HTMLElement {
  const card = ({ label, summary, act }: Beginning) => {
    const made = el("button", { "type": "button", "aria-label": label }, el("b", {}, label), el("span", {}, summary));
    return Object.assign(made, { onclick: () => void act() });
  };
  return el("div", { class: `ed-cards ${className}` }, ...beginnings.map(card));
}

export function startPanel(templates: Beginning[], recipes: Beginning[], copies: Beginning[]): HTMLElement {
  return el(
    "div",
    { class: "ed-start" },
    el("h2", {}, "Break the rules"),
    el("p", {}, "Each of these becomes a mod of yours, running at once. The game changes as you type."),
    cards(templates, "ed-first"),
    el("h3", {}, "Recipes from the manual"),
    cards(recipes),
    el("h3", {}, "Take a whole game apart"),
    cards(copies),
  );
}
