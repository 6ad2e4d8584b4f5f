/** Offers what is playing as a link or as a file. */
import type { Engine } from "../engine/types";
import { download } from "../files/download";
import { openDialog } from "../frame/dialog";
import { button, element } from "../frame/dom";
import { attempt } from "../frame/messages";
import { writePage } from "./exported";
import { writeLink } from "./link";
import { modsToShare, packParcel } from "./parcel";

/** Some chat programs cut a message here. */
const SAFE_LENGTH = 2000;

export function showSharing(engine: Engine): void {
  const parcel = packParcel(engine);
  const outcome = element("div", { id: "share-outcome" });
  outcome.setAttribute("role", "status");
  const tell = (className: string, text: string, ...more: Node[]) =>
    outcome.replaceChildren(element("p", { className }, text), ...more);

  const exportPage = () => attempt("Not exported", () => {
    const name = `${parcel.mods[0]?.id}.html`;
    download(name, writePage(parcel));
    tell("", `Send ${name}, or put it on any web host. It plays in a browser, with nothing installed.`);
  });
  const offerFile = (why: string) => {
    tell("caution", `${why} Export the file and send that instead.`);
    copy.classList.remove("first");
    file.classList.add("first");
    file.focus();
  };
  const copyLink = async () => {
    if (!/^https?:$/.test(location.protocol)) {
      return offerFile("This page is a local file, so a link to it would not open for anyone else.");
    }
    const fragment = writeLink(parcel);
    if (!fragment) return offerFile("This is too large for a link.");
    const link = location.href.replace(/#.*/s, "") + fragment;
    const length = link.length > SAFE_LENGTH
      ? ` It has ${link.length.toLocaleString("en")} characters; if a chat cuts it short, send the file.` : "";
    try {
      await navigator.clipboard.writeText(link);
      tell("", `The link is copied.${length}`);
    } catch {
      const field = element("input", { value: link, readOnly: true, onfocus: () => field.select() });
      field.setAttribute("aria-label", "The link");
      tell("", `Copy the link from here.${length}`, field);
      field.focus();
    }
  };
  const copy = button("Copy link", copyLink, "first");
  const file = button("Export", exportPage);

  const unsound = engine.status().problems.find((problem) => !problem.isWarning);
  if (unsound) tell("caution", `There is a mistake that will be shared too: ${unsound.message}`);
  const names = new Intl.ListFormat("en-GB").format(modsToShare(engine).map((mod) => mod.name));
  openDialog(
    `Share ${parcel.title}`,
    element("p", {}, `Whoever opens it plays ${names}, and can edit it.`),
    element("p", { className: "aside" },
      "A link holds a small mod within itself, so no server stores anything. An export is one HTML file."),
    element("div", { className: "choices" }, copy, file),
    outcome,
  );
}
