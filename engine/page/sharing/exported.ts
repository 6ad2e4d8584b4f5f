/** A parcel in a copy of this page, as `rubble export` writes it. */
import type { Launch } from "../engine/types";
import { byId } from "../frame/dom";
import { fromBase64, toBase64 } from "./base64";
import type { Parcel } from "./parcel";

/** Taken before anything has changed the page, which cannot fetch its own file. Clones share their long texts. */
const pristine = document.documentElement.cloneNode(true) as HTMLElement;

export function writePage({ title, mods, flags }: Parcel): string {
  const launch: Launch = {
    version: 1,
    title,
    mods: mods.map(({ id, zip }) => ({ id, zip: zip && toBase64(zip) })),
    flags,
  };
  // What a host or an extension has added would make requests from wherever the copy is opened.
  for (const added of pristine.querySelectorAll('[src], [href]:not([href^="data:"])')) added.remove();
  pristine.querySelector("title")!.textContent = title;
  pristine.querySelector("#launch")!.textContent = JSON.stringify(launch).replaceAll("<", "\\u003c");
  return `<!DOCTYPE html>\n${pristine.outerHTML}\n`;
}

/** Undefined in a plain page. */
export function readPage(): Parcel | undefined {
  const launch = JSON.parse(byId("launch").textContent ?? "null") as Launch | null;
  if (!launch) return undefined;
  const mods = launch.mods.map(({ id, zip }) => ({ id, zip: zip === undefined ? undefined : fromBase64(zip) }));
  return { title: launch.title, mods, flags: launch.flags };
}
