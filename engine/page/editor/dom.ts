/** Making the editor's elements. Strings become text nodes, never markup. */

export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | undefined> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) if (value !== undefined) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** Something that the user can ask for, from a button or a menu. */
export interface Choice {
  label: string;
  act(): unknown;
}

export function button({ label, act }: Choice, attributes: Record<string, string> = {}): HTMLButtonElement {
  return Object.assign(el("button", { type: "button", ...attributes }, label), { onclick: () => void act() });
}

const DRAWINGS = {
  files: "M2.5 4h11M5.5 8h8M5.5 12h8",
  folded: "M6 4l4 4-4 4",
  unfolded: "M4 6l4 4 4-4",
  text: "M4 2h5l3 3v9H4zM9 2v3h3",
  image: "M2.5 3.5h11v9h-11zM2.5 11l3.5-4 3 3.5 2-2 2.5 2.5",
  sound: "M3 7v2M5.5 4.5v7M8 2.5v11M10.5 5.5v5M13 7v2",
  more: "M3 8h.5M7.75 8h.5M12.5 8h.5",
  add: "M8 3v10M3 8h10",
  close: "M4 4l8 8M12 4l-8 8",
};

export function icon(name: keyof typeof DRAWINGS): SVGElement {
  const make = (tag: string) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const svg = make("svg");
  svg.setAttribute("viewBox", "0 0 16 16");
  svg.setAttribute("class", `ed-icon ed-icon-${name}`);
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(make("path")).setAttribute("d", DRAWINGS[name]);
  return svg;
}

export function iconButton(name: keyof typeof DRAWINGS, { label, act }: Choice): HTMLButtonElement {
  const made = button({ label: "", act }, { "class": "ed-plain", "aria-label": label, "title": label });
  made.append(icon(name));
  return made;
}

export const MODIFIER = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";
