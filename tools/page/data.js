/** The files that the page's engine finds in its data folder. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

const FONT = "/usr/share/fonts/truetype/hack/Hack-Regular.ttf";
// A mod's tests must stay: a save knows a mod by all of its Lua files.
const UNUSED = /^assets\/(rubble\.[^/]+|icon\.bmp|stroke-font\.txt)$/;

function filesBelow(root, path) {
  if (!statSync(join(root, path)).isDirectory()) return [path];
  const names = readdirSync(join(root, path)).filter((name) => !name.startsWith("."));
  return names.sort().flatMap((name) => filesBelow(root, `${path}/${name}`));
}

/** As [path, bytes] pairs. None is changed, or saves from the desktop would count as edited. */
export function dataFiles(root) {
  const paths = ["scripts", "mods", "assets", "docs/modding.md"].flatMap((path) => filesBelow(root, path));
  const own = paths.filter((path) => !UNUSED.test(path)).map((path) => [path, readFileSync(join(root, path))]);
  return [...own, ["assets/fonts/Hack-Regular.ttf", readFileSync(FONT)]];
}
