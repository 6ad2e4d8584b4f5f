/** Panels and questions that cover the page. */
import { button, byId, element, focusGame } from "./dom";
import { icon } from "./icons";

/** Messages move into the top dialog, since nothing outside it can be seen clearly or pressed. */
function placeMessages(): void {
  const top = [...document.querySelectorAll("#page > dialog[open]")].pop();
  (top ?? byId("stage")).append(byId("messages"));
  if (!top) focusGame();
}

export function openDialog(title: string, ...content: Node[]): HTMLDialogElement {
  const close = element("button", { type: "button", title: "Close", onclick: () => dialog.close() }, icon("close"));
  const body = element("div", { className: "body", tabIndex: -1, autofocus: true }, ...content);
  const header = element("header", {}, element("h2", {}, title), close);
  const dialog = element("dialog", { className: "sheet" }, header, body);
  dialog.setAttribute("aria-label", title);
  dialog.onpointerdown = (event) => {
    if (event.target === dialog) dialog.close();
  };
  dialog.addEventListener("close", () => {
    placeMessages();
    dialog.remove();
  });
  byId("page").append(dialog);
  dialog.showModal();
  placeMessages();
  return dialog;
}

/** True only if the user chooses `yes`. */
export function ask(title: string, text: string, yes: string): Promise<boolean> {
  const choices = element("div", { className: "choices" });
  const dialog = openDialog(title, element("p", {}, text), choices);
  dialog.classList.add("question");
  choices.append(button("Cancel", () => dialog.close()), button(yes, () => dialog.close("yes"), "risky"));
  return new Promise((answer) => dialog.addEventListener("close", () => answer(dialog.returnValue === "yes")));
}
