/** What one of a mod's files can reach: the modules that it can require, and the ids that it can name. */
import type { Engine } from "../../engine/types";
import type { Mod, Mods } from "../files/mods";
import { filesBelow } from "../files/paths";
import { readText } from "../files/text";
import { libraryModule } from "./api";
import type { Declared } from "./declared";
import type { Entry } from "./entry";
import { Meaning, type Surroundings } from "./meaning";
import { scan } from "./tokens";

export function surroundingsOf(engine: Engine, mods: Mods, declared: Declared, own?: Mod): Surroundings {
  function modulesOf(mod: Mod): Entry[] {
    return filesBelow(engine.files, mod.folder).flatMap((inner) => {
      if (!inner.endsWith(".lua") || /^(init\.lua|mod\.lua|tests\/)/.test(inner)) return [];
      const name = (mod.path === own?.path ? "" : `${mod.id}:`) + inner.slice(0, -4).replaceAll("/", ".");
      return { name, type: "module", help: libraryModule(name)?.help, file: `${mod.id}/${inner}` };
    });
  }

  /** Modules that it requires in turn are not followed, other than the library's. */
  function module(name: string): Entry | undefined {
    const [inner = "", id = own?.id] = name.split(":").reverse();
    if (id === "lib") return libraryModule(`lib:${inner}`);
    const file = `${id}/${inner.replaceAll(".", "/")}.lua`;
    const text = readText(engine.files, mods.pathOf(file, own) ?? "");
    if (text === undefined) return undefined;
    const exported = new Meaning(scan(text), { module: libraryModule, declared: () => [] }).exported();
    const members = () => (exported?.members?.() ?? []).map((member) => ({ ...member, file }));
    return { ...exported, name, file, members };
  }

  function declaredOf(kind: string): Entry[] {
    if (kind === "module") {
      const reachable = new Set([own, mods.withId("lib"), ...engine.status().mods.map(mods.ofRunning)]);
      return [...reachable].flatMap((mod) => (mod ? modulesOf(mod) : []));
    }
    if (kind === "anything") return declared.everything();
    // A bare name means the mod's own, but a tag is global.
    const prefix = `${own?.id}:`;
    const mine = kind === "tag" ? [] : declared.of(kind).filter(({ name }) => name.startsWith(prefix));
    return [...mine.map((entry) => ({ ...entry, name: entry.name.slice(prefix.length) })), ...declared.of(kind)];
  }

  return { module, declared: declaredOf };
}
