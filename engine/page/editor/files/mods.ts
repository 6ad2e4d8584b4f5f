/** Which mods there are, where their files can be read, and which of them are running. */
import { DATA, type Engine, HOME, type RunningMod, VISIT } from "../../engine/types";
import { copyPath, filesBelow, isWithin, lastName, OWN_MODS, removePath, SCRATCH, shownNames } from "./paths";

export interface Mod {
  id: string;
  name: string;
  description: string;
  kind: RunningMod["kind"];
  origin: "own" | "visiting" | "bundled";
  /** Its folder or zip. */
  path: string;
  /** Where its files are read: for a zip, a folder that `unpack` fills. */
  folder: string;
  /** Ids. */
  depends: string[];
  problem?: string;
}

/** An item of `rubble list --json`. */
interface Listed {
  id: string;
  name: string;
  description: string;
  kind: "game" | "mod";
  source: "bundled" | "installed";
  location: string;
  depends: string[];
  problem: string | null;
}

const UNPACKED = `${SCRATCH}/unpacked`;
const LIBRARY: Mod = {
  id: "lib",
  name: "Library",
  description: "",
  kind: "library",
  origin: "bundled",
  path: `${DATA}/scripts/lib`,
  folder: `${DATA}/scripts/lib`,
  depends: [],
};

export const isZip = (mod: Mod) => mod.folder !== mod.path;

export class Mods {
  all: Mod[] = [];
  /** For a visitor that has become the user's: the folder that it now follows. */
  private readonly standIns = new Map<string, string>();

  constructor(private readonly engine: Engine) {
    this.refresh();
  }

  refresh(): void {
    this.all = [
      ...this.list(HOME, "own").filter(({ path }) => path !== LIBRARY.path),
      ...this.list(VISIT, "visiting").filter(({ origin, path }) => origin === "visiting" && !this.standIns.has(path)),
      LIBRARY,
    ];
  }

  private list(home: string, installedAs: Mod["origin"]): Mod[] {
    const { files } = this.engine;
    const { status, out } = this.engine.run(["list", "--json", "--home", home]);
    const listed = status === 0 ? (JSON.parse(out) as Listed[]) : [];
    // A mod that another tab has deleted leaves its empty folders here.
    const holdsFiles = ({ location }: Listed) => files.kind(location) === "file" || filesBelow(files, location).length;
    return listed.filter(holdsFiles).map(({ id, name, description, kind, source, location, depends, problem }) => ({
      id,
      name,
      description,
      kind,
      origin: source === "bundled" ? "bundled" : installedAs,
      path: location,
      folder: files.kind(location) === "file" ? UNPACKED + location : location,
      depends: depends.map((entry) => entry.replace(/[\s<>=~].*/, "")),
      problem: problem ?? undefined,
    }));
  }

  from = (origin: Mod["origin"]) => this.all.filter((mod) => mod.origin === origin);
  holding = (path: string) => this.all.find((mod) => isWithin(path, mod.folder) || path === mod.path);
  ofRunning = ({ path }: RunningMod) => this.holding(this.standIns.get(path) ?? path);
  runningAs = (mod: Mod) => this.engine.status().mods.find((running) => this.ofRunning(running)?.path === mod.path);

  /** The one that is running, or else the user's own. */
  withId(id: string): Mod | undefined {
    const named = this.all.filter((mod) => mod.id === id);
    return named.find(this.runningAs) ?? named.find((mod) => mod.origin === "own") ?? named[0];
  }

  /** Where "mod/file.lua", as the engine names it, can be read. Of two mods with that id, `meant` comes first. */
  pathOf(file: string, meant?: Mod): string | undefined {
    const [id = "", ...inner] = file.split("/");
    const mod = meant?.id === id ? meant : (this.withId(id) ?? this.holding(`${OWN_MODS}/${id}`));
    return mod && inner.length ? `${mod.folder}/${inner.join("/")}` : undefined;
  }

  /** Whether the user has a mod of this id, or one in the folder that it would get. */
  isOwnId(id: string): boolean {
    const taken = [...this.from("own").map((mod) => mod.id), ...this.engine.files.list(OWN_MODS)];
    return taken.some((name) => name.toLowerCase() === id.toLowerCase());
  }

  isFreeId = (id: string) => !this.isOwnId(id) && !this.all.some((mod) => mod.id === id);

  freeId(wanted: string): string {
    const stem = wanted.slice(0, 56);
    let id = wanted;
    for (let number = 2; !this.isFreeId(id); number++) id = `${stem}_${number}`;
    return id;
  }

  /** Makes a zip's files readable in its `folder`. Throws the engine's reason if it cannot be read. */
  unpack(mod: Mod): void {
    const { files } = this.engine;
    if (!isZip(mod) || files.kind(mod.folder)) return;
    const home = `${SCRATCH}/home`;
    const { err } = this.engine.run(["install", mod.path, "--home", home]);
    const [id] = shownNames(files, `${home}/mods`);
    if (id) copyPath(files, `${home}/mods/${id}`, mod.folder);
    removePath(files, home);
    if (!id) throw new Error(err.trim() || `${lastName(mod.path)} cannot be unpacked.`);
  }

  /** Told of each file that changes. */
  follow(path: string): void {
    const { files } = this.engine;
    const zip = this.all.find((mod) => isZip(mod) && mod.path === path);
    if (zip) removePath(files, zip.folder);
    for (const [visitor, folder] of this.standIns) {
      if (!isWithin(path, folder)) continue;
      const twin = visitor + path.slice(folder.length);
      if (files.kind(path)) copyPath(files, path, twin);
      else removePath(files, twin);
    }
  }

  /**
   * Has a running visitor take the files of the user's mod of the same id, now and as they change. The engine goes on
   * reading the place that it began with, so the game in progress is not disturbed.
   */
  standIn(visitor: string, folder: string): void {
    removePath(this.engine.files, visitor);
    copyPath(this.engine.files, folder, visitor);
    this.standIns.set(visitor, folder);
    this.refresh();
  }

  /** With the game that it needs, and without those that it replaces, which would declare the same things. */
  turnOn(mod: Mod, replaced: Mod[] = []): void {
    const playing = this.withId(mod.id);
    if (playing?.origin === "visiting" && this.runningAs(playing) && mod.origin === "own" && !isZip(mod)) {
      this.standIn(playing.path, mod.folder);
      return this.engine.reload();
    }
    const game = mod.depends.map((id) => this.withId(id)).find((needed) => needed?.kind === "game");
    if (game && mod.kind !== "game" && !this.runningAs(game)) this.engine.enableMod(game.path, true);
    for (const other of replaced) if (other.kind === "mod" && this.runningAs(other)) this.turnOff(other);
    this.engine.enableMod(mod.path, true);
  }

  /** The default game takes the place of a game. */
  turnOff(mod: Mod): void {
    const running = this.runningAs(mod);
    const isMeant = running || (mod.kind === "mod" && this.withId(mod.id) === mod);
    if (isMeant) this.engine.enableMod(running?.path ?? mod.path, false);
  }
}
