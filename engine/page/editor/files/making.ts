/** Ways for the user to come by a mod of their own. Each returns the mod, and throws a sentence if it cannot. */
import type { Engine } from "../../engine/types";
import type { Buffers } from "./buffers";
import { expectRewordable, renaming, renamingReferences, type Reword, rewordFolder, titleOf } from "./identity";
import type { Mod, Mods } from "./mods";
import { copyPath, OWN_MODS, removePath, SCRATCH } from "./paths";
import { imagesWantedBy, type Recipe, standInImage } from "./recipes";
import { encode } from "./text";

export class Maker {
  constructor(
    private readonly engine: Engine,
    private readonly mods: Mods,
    private readonly buffers: Buffers,
  ) {}

  /** By way of a scratch folder, so that the settings for desktop editors stay behind. */
  fromTemplate(kind: "mod" | "game"): Mod {
    const id = this.mods.freeId(`my_${kind}`);
    const made = `${SCRATCH}/new/${id}`;
    this.run(["new", made, ...(kind === "game" ? ["--game"] : [])]);
    copyPath(this.engine.files, made, `${OWN_MODS}/${id}`);
    removePath(this.engine.files, made);
    return this.started(id);
  }

  fromRecipe(recipe: Recipe): Mod {
    const { files } = this.engine;
    const id = this.mods.freeId(recipe.id);
    const folder = `${OWN_MODS}/${id}`;
    const manifest = `return {\n  id = "",\n  name = "",\n  depends = { "asteroids" },\n}\n`;
    const reword = renaming(folder, recipe.id, id, titleOf(id));
    for (const [inner, text] of new Map([["mod.lua", manifest], ...recipe.files])) {
      files.write(`${folder}/${inner}`, encode(reword(text, `${folder}/${inner}`)));
    }
    for (const inner of imagesWantedBy(recipe)) files.write(`${folder}/${inner}`, standInImage());
    const isTwin = ({ id }: Mod) => id.replace(/_\d+$/, "") === recipe.id;
    return this.started(id, ...this.mods.from("own").filter(isTwin));
  }

  copy(mod: Mod): Mod {
    const id = this.mods.freeId(mod.origin === "own" ? mod.id : `my_${mod.id}`);
    for (const buffer of this.buffers.dirty(mod.folder)) this.buffers.write(buffer);
    this.copyAs(mod, id, titleOf(id));
    return this.started(id, mod);
  }

  /** Keeps a visiting mod as the user's, with what has been typed in it: under a new id if they have one of its own. */
  keepVisitor(visitor: Mod): Mod {
    const isBundled = this.mods.from("bundled").some(({ id }) => id === visitor.id);
    const id = isBundled || this.mods.isOwnId(visitor.id) ? this.mods.freeId(visitor.id) : visitor.id;
    const folder = `${OWN_MODS}/${id}`;
    const reword = this.copyAs(visitor, id, id === visitor.id ? undefined : titleOf(id));
    this.buffers.move(visitor.folder, folder, reword);
    if (id !== visitor.id) return this.started(id, visitor);
    this.mods.standIn(visitor.path, folder);
    return this.made(id);
  }

  /** A folder takes the zip's place. */
  unzip(mod: Mod): Mod {
    this.run(["install", mod.path]);
    const unzipped = this.made(mod.id);
    this.engine.reload();
    return unzipped;
  }

  /** The user's other mods that need it are told its new id. */
  rename(mod: Mod, id: string, name: string): Mod {
    const { files } = this.engine;
    const wasOn = this.mods.runningAs(mod);
    const needing = this.mods.from("own").filter((other) => other.depends.includes(mod.id));
    const needingOn = needing.filter(this.mods.runningAs);
    for (const each of [mod, ...needing]) expectRewordable(files, each.folder);
    for (const buffer of this.buffers.dirty()) this.buffers.write(buffer);
    if (id === mod.id) {
      rewordFolder(files, mod.folder, renaming(mod.folder, id, id, name));
      return this.made(id, mod.folder);
    }
    for (const each of [...needingOn, mod]) this.mods.turnOff(each);
    this.buffers.move(mod.folder, `${OWN_MODS}/${id}`, this.copyAs(mod, id, name));
    files.remove(mod.path);
    for (const other of needing) rewordFolder(files, other.folder, renamingReferences(mod.id, id));
    const renamed = wasOn ? this.started(id) : this.made(id);
    for (const other of needingOn) this.engine.enableMod(other.path, true);
    return renamed;
  }

  delete(mod: Mod): void {
    this.mods.turnOff(mod);
    this.buffers.discard(mod.folder);
    this.engine.files.remove(mod.path);
    this.mods.refresh();
  }

  /** Without a name, it is copied as it is. */
  private copyAs(mod: Mod, id: string, name?: string): Reword | undefined {
    const folder = `${OWN_MODS}/${id}`;
    this.mods.unpack(mod);
    if (name !== undefined) expectRewordable(this.engine.files, mod.folder);
    copyPath(this.engine.files, mod.folder, folder);
    const reword = name === undefined ? undefined : renaming(folder, mod.id, id, name);
    if (reword) rewordFolder(this.engine.files, folder, reword);
    return reword;
  }

  private made(id: string, folder = `${OWN_MODS}/${id}`): Mod {
    this.mods.refresh();
    const mod = this.mods.holding(folder);
    if (!mod) throw new Error(`${id} could not be made.`);
    return mod;
  }

  private started(id: string, ...replaced: Mod[]): Mod {
    const mod = this.made(id);
    this.mods.turnOn(mod, replaced);
    return mod;
  }

  private run(words: string[]): void {
    const { status, err } = this.engine.run(words);
    if (status !== 0) throw new Error(err.trim());
  }
}
