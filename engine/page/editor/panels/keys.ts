/** The editor's keys, as its Keys button lists them. */
import { MODIFIER } from "../dom";

const KEYS: [keys: string, does: string][] = [
  ["Esc", "Back to the game"],
  [`${MODIFIER}+S`, "Apply now"],
  ["Alt+drag", "Turn a number while the game runs"],
  ["Ctrl+Space", "Complete; Tab or Enter accepts"],
  [`F12, ${MODIFIER}+click`, "Go to where a name or an id is declared"],
  ["F8", "The next problem"],
  [`${MODIFIER}+F`, "Find and replace"],
  [`${MODIFIER}+D`, "Select the next of the same word too"],
  [`${MODIFIER}+/`, "Comment out, or back in"],
  ["Alt+Up, Down", "Move lines"],
  [`${MODIFIER}+B`, "Go to the files, where:"],
  ["  Space", "turns a mod on or off"],
  ["  F2, Delete", "rename and delete"],
  ["  .", "opens the menu"],
];

export const KEYS_TEXT = KEYS.map(([keys, does]) => keys.padEnd(17) + does).join("\n");
