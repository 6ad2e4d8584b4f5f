/** Questions, menus and notices, over the editor. */
import { button, type Choice, el, iconButton } from "../dom";

function after(first: () => void, { label, act }: Choice): Choice {
  return {
    label,
    act() {
      first();
      return act();
    },
  };
}

export class Dialogs {
  private readonly notices = el("div", { class: "ed-notices", role: "status" });

  constructor(private readonly root: HTMLElement) {
    root.append(this.notices);
  }

  /** It stays until it is dismissed, or the next one comes. */
  notice(text: string, offer?: Choice): void {
    const dismiss = () => this.notices.replaceChildren();
    const offered = offer ? button(after(dismiss, offer)) : "";
    this.notices.replaceChildren(el("p", {}, text), offered, iconButton("close", { label: "Dismiss", act: dismiss }));
  }

  /** Enter agrees. No button has the focus, so someone who is still typing presses none by accident. */
  confirm(title: string, text: string, agree: Choice): void {
    const form = this.form(title, agree.label, agree.act, () => true, el("p", {}, text));
    form.onkeydown = (event) => {
      if (event.key !== "Enter" || event.target !== form) return;
      event.preventDefault();
      form.requestSubmit();
    };
    form.focus();
  }

  ask(title: string, first: string, faultOf: (answer: string) => string | undefined, use: (answer: string) => void) {
    const input = el("input", { "aria-label": title, "spellcheck": "false", "autocapitalize": "off", "value": first });
    const fault = el("p", { class: "ed-error", role: "alert" });
    const isSound = () => !(fault.textContent = faultOf(input.value.trim()) ?? "");
    this.form(title, "OK", () => use(input.value.trim()), isSound, input, fault);
    input.focus();
    input.setSelectionRange(first.lastIndexOf("/") + 1, first.replace(/\.[^./]+$/, "").length);
  }

  report(title: string, text: string): void {
    const close = button({ label: "Close", act: () => dialog.close() });
    const dialog = this.show("ed-dialog ed-report", el("h2", {}, title), el("pre", {}, text), el("footer", {}, close));
  }

  menu(anchor: Element, choices: Choice[]): void {
    const items = choices.map((choice) => button(after(() => dialog.close(), choice)));
    const dialog = this.show("ed-menu", ...items);
    const { right, bottom } = anchor.getBoundingClientRect();
    dialog.style.left = `${Math.max(4, right - dialog.offsetWidth)}px`;
    dialog.style.top = `${Math.max(4, Math.min(bottom, innerHeight - dialog.offsetHeight - 4))}px`;
    dialog.onclick = (event) => event.target === dialog && dialog.close();
    dialog.onkeydown = ({ key, target }) => {
      const step = Number(key === "ArrowDown") - Number(key === "ArrowUp");
      if (step) items.at((items.indexOf(target as HTMLButtonElement) + step) % items.length)?.focus();
    };
  }

  private form(title: string, label: string, act: () => unknown, isSound: () => boolean, ...body: Node[]) {
    const cancel = button({ label: "Cancel", act: () => dialog.close() });
    const footer = el("footer", {}, cancel, el("button", { class: "ed-main" }, label));
    const form = el("form", { tabindex: "-1" }, el("h2", {}, title), ...body, footer);
    const dialog = this.show("ed-dialog", form);
    form.onsubmit = (event) => {
      event.preventDefault();
      if (!isSound()) return;
      dialog.close();
      act();
    };
    return form;
  }

  private show(className: string, ...content: Node[]): HTMLDialogElement {
    const dialog = this.root.appendChild(el("dialog", { class: className }, ...content));
    dialog.onclose = () => dialog.remove();
    dialog.showModal();
    return dialog;
  }
}
