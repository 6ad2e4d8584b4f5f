import { openDialog } from "./dialog";
import { byId, element } from "./dom";

export function showAbout(): void {
  const licences = element("pre", {}, (byId("licences").textContent ?? "").trim());
  openDialog(
    "About Rubble",
    element("p", {}, "A vector arcade game whose every rule is Lua that you can change while you play. " +
      "Press Edit to try."),
    element("p", { className: "aside" }, "All of it is in this one file, which sends nothing anywhere. " +
      "Your settings, scores, saves and mods stay in this browser; Files has them to download."),
    element("details", {}, element("summary", {}, "Licences"), licences),
  );
}
