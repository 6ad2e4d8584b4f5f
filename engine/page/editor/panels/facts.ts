/** What the bar and the banner say of the file that is showing. */
import type { Applier } from "../applying";
import { type Commands, type Desk, isEditable } from "../commands";
import type { Mod } from "../files/mods";
import { extensionOf, TEXT_EXTENSIONS } from "../files/paths";
import type { Facts } from "./frame";

function bannerOf({ mods, buffers, attempt, current }: Desk, commands: Commands, mod: Mod): Facts["banner"] {
  const offer = (label: string, act: (mod: Mod) => void) => ({
    label,
    act: () => attempt(() => act(mods.holding(current()) ?? mod)),
  });
  if (!isEditable(mod)) return { text: "Read only.", offer: commands.makeEditable(mod) };
  if (TEXT_EXTENSIONS.includes(extensionOf(current())) && !buffers.find(current())) {
    const text = "This file is not UTF-8, so it cannot be edited, and the game shows some of its letters as boxes.";
    return { text, offer: offer("Convert from Windows-1252", () => commands.convert(current())) };
  }
  if (current().startsWith(`${mod.folder}/tests/`)) {
    return { text: "Tests run when you ask.", offer: offer("Run the tests", (now) => commands.test(now)) };
  }
  if (mods.runningAs(mod)) return undefined;
  const other = mods.withId(mod.id);
  const turnOn = (now: Mod) => mods.turnOn(now);
  if (other && mods.runningAs(other)) {
    return { text: `The game is running another version of ${mod.name}.`, offer: offer("Play this one", turnOn) };
  }
  return { text: `${mod.name} is not running.`, offer: offer("Turn it on", turnOn) };
}

export function factsOf(desk: Desk, commands: Commands, applier: Applier): Facts {
  const path = desk.current();
  const mod = desk.mods.holding(path);
  const { live } = applier;
  if (!mod) return { modName: "", fileName: path ? path.replace(/.*\//, "") : "New mod", live };
  const hasDraft = desk.buffers.dirty(mod.folder).length > 0;
  const progress = !hasDraft ? "applied" : applier.isHolding(mod) ? "held" : "draft";
  return {
    modName: mod.name,
    fileName: path.slice(mod.folder.length + 1),
    progress: isEditable(mod) ? progress : undefined,
    live,
    banner: bannerOf(desk, commands, mod),
  };
}
