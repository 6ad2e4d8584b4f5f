/** Mods that came with a link or an exported page. They play from VISIT, and join the user's own only if kept. */
import { VISIT, type Engine } from "../engine/types";
import { adoptMod, installMod, listMods, newScratchFolder, packMod } from "../files/mods";
import { reasonOf, say } from "../frame/messages";
import { readPage } from "./exported";
import { isLink, readLink } from "./link";
import { DEFAULT_GAME, type Parcel } from "./parcel";

const LONGEST_TITLE = 200;

export interface Visit {
  title: string;
  /** What to start the engine with. */
  words: string[];
  /** The folders of the mods that are not bundled. */
  guests: string[];
}

function unpackParcel(engine: Engine, { title, mods, flags }: Parcel): Visit {
  const guests: string[] = [];
  const bundled = listMods(engine, VISIT).filter((mod) => mod.source === "bundled");
  const places = mods.map(({ id, zip }) => {
    if (!zip) {
      // By its place, since the id alone could mean a mod of the visitor's.
      const place = bundled.find((mod) => mod.id === id)?.location;
      if (!place) throw new Error(`it needs the mod "${id}", which this Rubble lacks.`);
      return place;
    }
    // A zip with no manifest takes its id from its name.
    const path = `${newScratchFolder()}/${id.replace(/[/\\\0]|^\./g, "_").slice(0, 64)}.zip`;
    engine.files.write(path, zip);
    // A changed copy of the default game can be played, though not installed. Packing checks it as well.
    if (id === DEFAULT_GAME) {
      engine.files.write(path, packMod(engine, path));
      return path;
    }
    const { location } = installMod(engine, path, VISIT);
    engine.files.remove(path);
    guests.push(location);
    return location;
  });
  return { title: title.slice(0, LONGEST_TITLE), words: [...places, ...flags], guests };
}

function refuse(what: string, error: unknown): undefined {
  say(`${what} cannot be opened: ${reasonOf(error)}`, "trouble");
}

/** What the address holds, if anything. It needs no engine, so a refusal comes before the game has started. */
export function parcelInAddress(): Promise<Parcel | undefined> {
  if (!isLink(location.hash)) return Promise.resolve(undefined);
  return readLink(location.hash).catch((error) => refuse("This link", error));
}

/** A link comes before the page's own mod. Undefined for the ordinary game. */
export function beginVisit(engine: Engine, linked: Parcel | undefined): Visit | undefined {
  try {
    const parcel = linked ?? readPage();
    return parcel && unpackParcel(engine, parcel);
  } catch (error) {
    engine.files.remove(`${VISIT}/mods`);
    if (!linked) return refuse("This page's mod", error);
    refuse("This link", error);
    return beginVisit(engine, undefined);
  }
}

export function forgetLink(): void {
  if (isLink(location.hash)) history.replaceState(null, "", location.href.replace(/#.*/s, ""));
}

/** The folder of the first, or undefined unless all are now the user's own. */
export async function keepGuests(engine: Engine, visit: Visit): Promise<string | undefined> {
  const kept: string[] = [];
  for (const guest of visit.guests) {
    const mod = await adoptMod(engine, guest);
    if (!mod) return undefined;
    kept.push(mod.location);
    engine.enableMod(mod.location, true);
  }
  // Reloading should now bring the user's copy, with their changes, rather than the link's.
  forgetLink();
  say(`${visit.title} is among your mods.`);
  return kept[0];
}
