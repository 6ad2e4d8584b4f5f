/** Making elements. Strings become text nodes, so nothing from a user or a mod is ever read as markup. */

export function byId(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function button(label: string, onclick: () => void, className = ""): HTMLButtonElement {
  return element("button", { type: "button", className, onclick }, label);
}

export function focusGame(): void {
  byId("game").focus({ preventScroll: true });
}
