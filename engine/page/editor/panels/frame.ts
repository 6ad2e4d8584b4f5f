/** The editor's layout: the bar, the side with the tree, and the strips above and below the code. */
import type { PlacedProblem } from "../applying";
import { button, type Choice, el, icon, iconButton, MODIFIER } from "../dom";

export interface FrameActions {
  apply(): void;
  setLive(live: boolean): void;
  play(): void;
  showStart(): void;
  showKeys(): void;
  focusTree(): void;
}

export interface Facts {
  modName: string;
  fileName: string;
  /** Absent when there is nothing to apply. */
  progress?: "applied" | "draft" | "held";
  live: boolean;
  banner?: { text: string; offer: Choice };
}

const PROGRESS = { applied: "Applied", draft: "Draft", held: "Not applied" };
const MOST_PROBLEMS = 50;

export class Frame {
  readonly root = el("div", { class: "ed" });
  readonly side = el("nav", { "class": "ed-side", "aria-label": "Files" });
  readonly code = el("div", { class: "ed-code" });
  /** Shows in place of the code. */
  private readonly panel = el("div", { class: "ed-panel" });
  private readonly title = el("h2", { class: "ed-title" });
  private readonly progress = el("span", { class: "ed-progress" });
  private readonly banner = el("div", { class: "ed-banner" });
  private readonly problems = el("div", { "class": "ed-problems", "role": "log", "aria-label": "Problems" });
  private readonly apply: HTMLButtonElement;
  private readonly live: HTMLButtonElement;
  private readonly fold: HTMLButtonElement;
  private readonly drawn = new WeakMap<Element, string>();

  constructor(actions: FrameActions) {
    this.fold = iconButton("files", { label: "Mods and files", act: () => this.showSide(!this.isSideShown()) });
    this.fold.className = "ed-fold";
    this.fold.append(el("span", {}, "Mods"));
    this.side.addEventListener("focusin", () => this.showSide(true));
    this.apply = button({ label: "Apply", act: actions.apply }, { title: `Apply now (${MODIFIER}+S)` });
    this.live = button(
      { label: "Live", act: () => actions.setLive(this.live.getAttribute("aria-checked") !== "true") },
      { class: "ed-plain", role: "switch", title: "Apply each edit after a pause in typing" },
    );
    this.live.append(el("span", { class: "ed-switch" }));
    const play = button({ label: "Play", act: actions.play }, { "class": "ed-main", "aria-label": "Back to the game" });
    play.append(el("kbd", {}, "Esc"));
    const create = button({ label: "New mod", act: actions.showStart });
    create.prepend(icon("add"));
    const keys = button({ label: "Keys", act: actions.showKeys }, { class: "ed-plain" });
    this.side.append(el("header", {}, create, keys));

    const main = el("div", { class: "ed-work" }, this.banner, this.code, this.panel, this.problems);
    main.onpointerdown = () => this.closeDrawer();
    const bar = el("header", { class: "ed-bar" }, this.fold, this.title, this.progress, this.live, this.apply, play);
    this.root.append(bar, el("div", { class: "ed-body" }, this.side, main));
    addEventListener("keydown", (event) => this.onKey(event, actions));
    new ResizeObserver(() => this.fold.setAttribute("aria-expanded", String(this.isSideShown()))).observe(this.side);
  }

  private onKey(event: KeyboardEvent, actions: FrameActions): void {
    const target = event.target as Element;
    if (event.defaultPrevented || !this.root.offsetWidth || target.closest("dialog")) return;
    // The focus falls to the body when a button that had it goes away.
    if (!this.root.contains(target) && target !== document.body) return;
    const key = (event.ctrlKey || event.metaKey) && !event.altKey ? `Mod-${event.key.toLowerCase()}` : event.key;
    const toFiles = () => {
      this.showSide(true);
      actions.focusTree();
    };
    const act = { "Escape": actions.play, "Mod-s": actions.apply, "Mod-b": toFiles }[key];
    if (act) event.preventDefault();
    act?.();
  }

  private isSideShown = () => this.side.offsetWidth > 0;
  /** Where there is little room, the side lies over the code. */
  private isDrawer = () => getComputedStyle(this.side).position === "absolute";

  private showSide(shown: boolean): void {
    if (this.isDrawer()) this.root.classList.toggle("ed-drawer-out", shown);
    else this.root.dataset.side = shown ? "shown" : "folded";
  }

  closeDrawer = () => this.root.classList.remove("ed-drawer-out");

  /** Without one, the code shows. */
  showPanel(content?: HTMLElement): void {
    this.panel.replaceChildren(content ?? "");
    this.panel.hidden = !content;
    this.code.hidden = Boolean(content);
  }

  showFacts({ modName, fileName, progress, live, banner }: Facts): void {
    this.title.replaceChildren(el("span", {}, modName), el("b", {}, fileName));
    this.progress.textContent = progress ? PROGRESS[progress] : "";
    this.progress.dataset.progress = progress ?? "";
    this.progress.hidden = this.apply.hidden = this.live.hidden = !progress;
    this.live.setAttribute("aria-checked", String(live));
    this.live.lastElementChild?.classList.toggle("ed-on", live);
    this.fill(this.banner, [modName, banner], banner ? [el("p", {}, banner.text), button(banner.offer)] : []);
  }

  showProblems(problems: PlacedProblem[], goTo: (path: string, line: number) => void): void {
    const rows = problems.slice(0, MOST_PROBLEMS).map(({ path, file, line, message, isWarning }) => {
      const content = [file ? el("b", {}, `${file}:${line}`) : "", el("span", {}, message)];
      const attributes = { class: isWarning ? "ed-warning" : "ed-error", title: message };
      if (!path) return el("p", attributes, ...content);
      const row = el("button", { type: "button", ...attributes }, ...content, el("u", {}, "Go there"));
      return Object.assign(row, { onclick: () => goTo(path, line) });
    });
    this.fill(this.problems, problems, rows);
  }

  /** Only when what it says has changed, so that a button keeps the focus and nothing is read aloud twice. */
  private fill(strip: HTMLElement, saying: unknown, content: Node[]): void {
    const key = JSON.stringify(saying);
    if (this.drawn.get(strip) !== key) strip.replaceChildren(...content);
    this.drawn.set(strip, key);
  }
}
