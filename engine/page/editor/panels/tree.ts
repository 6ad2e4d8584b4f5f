/** The mods and their files. */
import type { Files } from "../../engine/types";
import { el, icon } from "../dom";
import type { Mod, Mods } from "../files/mods";
import { extensionOf, filesBelow, IMAGE_EXTENSIONS, isWithin, parentOf, SOUND_EXTENSIONS } from "../files/paths";

export interface Row {
  mod: Mod;
  path: string;
  label: string;
  depth: number;
  isFolder: boolean;
}

export interface TreeHost {
  /** The file that is showing. */
  current(): string;
  /** A class for a row that has a draft or a problem at or below it. */
  markOf(path: string): string;
  /** False if its files cannot be read. */
  prepare(mod: Mod): boolean;
  open(path: string): void;
  toggle(mod: Mod): void;
  menu(row: Row, anchor: Element): void;
  rename(row: Row): void;
  delete(row: Row): void;
  drop(row: Row | undefined, dropped: File[]): void;
}

const GROUPS = [["visiting", "Shared with you"], ["own", "Your mods"], ["bundled", "Bundled"]] as const;

function iconOf(path: string) {
  const extension = extensionOf(path);
  return IMAGE_EXTENSIONS.includes(extension) ? "image" : SOUND_EXTENSIONS.includes(extension) ? "sound" : "text";
}

export class Tree {
  readonly element = el("div", { "class": "ed-tree", "role": "tree", "aria-label": "Mods", "data-takes-files": "" });
  private readonly unfolded = new Set<string>();
  private rows = new Map<Element, Row>();
  /** The row that Tab leads to. */
  private cursor = "";
  private look = "";

  constructor(
    private readonly files: Files,
    private readonly mods: Mods,
    private readonly host: TreeHost,
  ) {
    this.element.onkeydown = (event) => this.onKey(event);
    this.takeDrops();
  }

  reveal(path: string): void {
    for (let folder = parentOf(path); folder; folder = parentOf(folder)) this.unfolded.add(folder);
    this.cursor = path;
    this.look = "";
    this.render();
    this.atCursor()?.scrollIntoView({ block: "nearest" });
  }

  rowOf = (path: string) => [...this.rows.values()].find((row) => row.path === path);
  focus = () => this.atCursor()?.focus();
  private atCursor = () => this.element.querySelector<HTMLElement>('[tabindex="0"]');

  render(): void {
    const hadFocus = this.element.contains(document.activeElement);
    const mods = [...this.mods.all].sort((a, b) => a.kind.localeCompare(b.kind));
    const all = mods
      .map((mod) => ({ mod, path: mod.folder, label: mod.name, depth: 0, isFolder: true }))
      .flatMap((row) => this.rowsOf(row));
    // Rows that were replaced under a finger would lose its click.
    const looks = all.map((row) => [row, this.host.markOf(row.path), this.unfolded.has(row.path)]);
    const look = JSON.stringify([looks, this.host.current(), mods.map(this.mods.runningAs)]);
    if (look === this.look) return;
    this.look = look;
    this.rows = new Map();
    this.element.replaceChildren(
      ...GROUPS.flatMap(([origin, title]) => {
        const rows = all.filter(({ mod }) => mod.origin === origin);
        const heading = el("h3", { "aria-hidden": "true" }, title);
        const drawn = rows.map((row) => this.draw(row));
        return rows.length ? el("div", { "role": "group", "aria-label": title }, heading, ...drawn) : [];
      }),
    );
    if (!this.atCursor()) this.element.querySelector('[role="treeitem"]')?.setAttribute("tabindex", "0");
    if (hadFocus) this.atCursor()?.focus({ preventScroll: true });
  }

  /** A row, and all that show below it: files first, with init.lua at their head. */
  private rowsOf(row: Row): Row[] {
    if (!row.isFolder || !this.unfolded.has(row.path) || !this.host.prepare(row.mod)) return [row];
    const below = filesBelow(this.files, row.path);
    const inner = [...new Set(below.map((path) => path.split("/")[0] ?? ""))].map((label) => {
      return { ...row, path: `${row.path}/${label}`, label, depth: row.depth + 1, isFolder: !below.includes(label) };
    });
    const rank = ({ label, isFolder }: Row) => (label === "init.lua" ? 0 : isFolder ? 2 : 1);
    return [row, ...inner.sort((a, b) => rank(a) - rank(b)).flatMap((each) => this.rowsOf(each))];
  }

  private draw(row: Row): HTMLElement {
    const { mod, path, label, depth, isFolder } = row;
    const isOpen = this.unfolded.has(path);
    const more = el("span", { class: "ed-more", title: "More" }, icon("more"));
    const isOn = Boolean(this.mods.runningAs(mod));
    const toggle = el("span", { class: `ed-switch${isOn ? " ed-on" : ""}`, title: isOn ? "Turn off" : "Turn on" });
    const hasSwitch = depth === 0 && mod.kind !== "library";
    const made = el(
      "div",
      {
        "role": "treeitem",
        "class": `ed-row ${this.host.markOf(path)}`,
        "style": `--depth: ${depth}`,
        "tabindex": path === this.cursor ? "0" : "-1",
        "aria-label": label,
        "aria-level": String(depth + 1),
        "aria-expanded": isFolder ? String(isOpen) : undefined,
        "aria-checked": hasSwitch ? String(isOn) : undefined,
        "aria-selected": String(path === this.host.current()),
        "title": depth === 0 ? (mod.problem ?? `${mod.kind} ${mod.id}`) : label,
      },
      icon(isFolder ? (isOpen ? "unfolded" : "folded") : iconOf(path)),
      el("span", { class: "ed-label" }, label),
      more,
      hasSwitch ? toggle : "",
    );
    made.onclick = ({ target }) => {
      this.moveTo(made);
      if (more.contains(target as Node)) this.host.menu(row, more);
      else if (target === toggle) this.host.toggle(mod);
      else this.activate(row);
    };
    made.oncontextmenu = (event) => {
      event.preventDefault();
      this.moveTo(made);
      this.host.menu(row, made);
    };
    this.rows.set(made, row);
    return made;
  }

  private moveTo(element?: Element): void {
    if (!element) return;
    this.atCursor()?.setAttribute("tabindex", "-1");
    element.setAttribute("tabindex", "0");
    this.cursor = this.rows.get(element)?.path ?? "";
    this.focus();
  }

  private activate({ path, isFolder }: Row): void {
    if (!isFolder) return this.host.open(path);
    if (!this.unfolded.delete(path)) this.unfolded.add(path);
    this.render();
  }

  private onKey(event: KeyboardEvent): void {
    const target = event.target as Element;
    const row = this.rows.get(target);
    if (!row || event.ctrlKey || event.metaKey || event.altKey) return;
    const all = [...this.rows.keys()];
    const at = all.indexOf(target);
    const isOpen = row.isFolder && this.unfolded.has(row.path);
    const parent = all.find((each) => this.rows.get(each)?.path === parentOf(row.path));
    const startsWithKey = (each: Element) => this.rows.get(each)?.label.toLowerCase().startsWith(event.key);
    const keys: Record<string, () => void> = {
      "ArrowDown": () => this.moveTo(all[at + 1]),
      "ArrowUp": () => this.moveTo(all[at - 1]),
      "Home": () => this.moveTo(all[0]),
      "End": () => this.moveTo(all.at(-1)),
      "ArrowRight": () => (row.isFolder && !isOpen ? this.activate(row) : this.moveTo(all[at + 1])),
      "ArrowLeft": () => (isOpen ? this.activate(row) : this.moveTo(parent)),
      "Enter": () => this.activate(row),
      " ": () => (row.depth === 0 ? this.host.toggle(row.mod) : this.activate(row)),
      "F2": () => this.host.rename(row),
      "Delete": () => this.host.delete(row),
      ".": () => this.host.menu(row, target),
    };
    const seek = () => this.moveTo([...all.slice(at + 1), ...all].find(startsWithKey));
    const act = keys[event.key] ?? (event.key.length === 1 ? seek : undefined);
    if (!act) return;
    event.preventDefault();
    act();
  }

  private takeDrops(): void {
    const rowAt = ({ target }: DragEvent) => this.rows.get((target as Element).closest(".ed-row") ?? this.element);
    const light = (folder = "nowhere") => {
      for (const [element, { path }] of this.rows) element.classList.toggle("ed-target", isWithin(path, folder));
    };
    this.element.ondragover = (event) => {
      const row = rowAt(event);
      event.preventDefault();
      light(row && (row.isFolder ? row.path : parentOf(row.path)));
    };
    this.element.ondragleave = () => light();
    this.element.ondrop = (event) => {
      event.preventDefault();
      light();
      this.host.drop(rowAt(event), [...(event.dataTransfer?.files ?? [])]);
    };
  }
}
