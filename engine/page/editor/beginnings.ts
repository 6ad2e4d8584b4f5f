/** What the editor offers to begin with. */
import { DATA } from "../engine/types";
import type { Commands, Desk } from "./commands";
import type { Mod } from "./files/mods";
import { isWithin } from "./files/paths";
import { readPreferences } from "./files/preferences";
import { recipesIn } from "./files/recipes";
import { readText } from "./files/text";
import { startPanel } from "./panels/start";

export function beginnings({ engine, mods, maker, begin }: Desk, commands: Commands): HTMLElement {
  const templates = [
    ["mod", "Make a mod", "Two moons circle your ship and smash rocks. Make it eight, then make it yours."],
    ["game", "Make a game", "A small, whole game, with menus, high scores and replays already done."],
  ] as const;
  const recipes = recipesIn(readText(engine.files, `${DATA}/docs/modding.md`) ?? "");
  const games = mods.from("bundled").filter(({ kind }) => kind === "game");
  return startPanel(
    templates.map(([kind, label, summary]) => ({ label, summary, act: () => begin(() => maker.fromTemplate(kind)) })),
    recipes.map((each) => ({ ...each, label: each.title, act: () => begin(() => maker.fromRecipe(each)) })),
    games.map((game) => ({ label: `Copy ${game.name}`, summary: game.description, act: () => commands.copy(game) })),
  );
}

/** A mod's init.lua, unless the user was last in another of its files. */
export function firstFileOf({ engine }: Desk, mod: Mod): string {
  const { lastPath } = readPreferences(engine.files);
  return isWithin(lastPath, mod.folder) && engine.files.kind(lastPath) ? lastPath : `${mod.folder}/init.lua`;
}

/** The mod that the user most likely means to edit. */
export function likeliestMod({ engine, mods }: Desk): Mod | undefined {
  const { lastPath } = readPreferences(engine.files);
  const last = mods.holding(lastPath);
  const own = mods.from("own");
  const visitor = mods.from("visiting").filter(mods.runningAs).at(-1);
  const lastOwn = last?.origin === "own" ? last : undefined;
  // Having changed a visitor and reloaded the page, they are looking for their changes.
  if (visitor) return lastOwn?.id.replace(/_\d+$/, "") === visitor.id.replace(/_\d+$/, "") ? lastOwn : visitor;
  return (lastOwn && mods.runningAs(lastOwn) ? lastOwn : own.filter(mods.runningAs).at(-1)) ?? lastOwn ?? own[0];
}
