/** When drafts become the files that the game runs, and what is wrong with either. */
import type { Engine, Problem } from "../engine/types";
import type { Buffers } from "./files/buffers";
import type { Mod, Mods } from "./files/mods";
import { changePreferences, readPreferences } from "./files/preferences";
import { tryDrafts } from "./files/trial";

const PAUSE_MS = 700;
const KNOB_MS = 120;

export interface PlacedProblem extends Problem {
  /** Among the engine's files. */
  path?: string;
}

export class Applier {
  live: boolean;
  /** By the folder of the mod whose drafts it holds back. */
  private readonly held = new Map<string, PlacedProblem>();
  private timer?: number;

  constructor(
    private readonly engine: Engine,
    private readonly mods: Mods,
    private readonly buffers: Buffers,
    /** `isBusy` while the user is choosing a completion. */
    private readonly host: { isBusy(): boolean; changed(): void },
  ) {
    this.live = readPreferences(engine.files).live;
  }

  setLive(live: boolean): void {
    this.live = live;
    changePreferences(this.engine.files, { live });
    this.settle();
  }

  /** Typing puts it off. A knob that is being turned does not, so that the game follows it. */
  edited(byKnob = false): void {
    if (byKnob && this.timer !== undefined) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.timer = undefined;
      if (byKnob && this.live && !this.held.size) this.applyAll();
      else if (this.host.isBusy()) this.edited();
      else this.settle();
    }, byKnob ? KNOB_MS : PAUSE_MS);
  }

  /** Right or wrong, as a save on the desktop. */
  applyAll(): void {
    const drafts = this.buffers.dirty();
    for (const buffer of drafts) this.buffers.write(buffer);
    this.held.clear();
    if (drafts.length) this.engine.reload();
    this.host.changed();
  }

  /** Tries each mod's drafts, and when live applies those that load. */
  settle(): void {
    this.held.clear();
    for (const mod of this.mods.from("own")) {
      const drafts = this.buffers.dirty(mod.folder);
      const problem = drafts.length ? tryDrafts(this.engine, this.mods, mod, drafts) : undefined;
      if (problem) this.held.set(mod.folder, { ...problem, path: this.mods.pathOf(problem.file, mod) });
      if (problem || !drafts.length || !this.live) continue;
      for (const buffer of drafts) this.buffers.write(buffer);
      this.engine.reload();
    }
    this.host.changed();
  }

  isHolding = (mod: Mod) => this.held.has(mod.folder);

  /** What is wrong with a draft takes the place of what was wrong with its file. */
  problems(): PlacedProblem[] {
    const held = [...this.held].flatMap(([folder, problem]) => (this.buffers.dirty(folder).length ? problem : []));
    const running = this.engine.status().problems.map((problem) => ({
      ...problem,
      message: problem.message.replace(/^warning: /, ""),
      path: this.mods.pathOf(problem.file),
    }));
    return [...held, ...running.filter(({ path }) => !held.some((problem) => problem.path === path))];
  }
}
