/** The examples in the manual. Each block of Lua names its mod and file on its first line. */

export interface Recipe {
  id: string;
  title: string;
  summary: string;
  /** By their paths in the mod. */
  files: Map<string, string>;
}

function summaryOf(prose: string): string {
  const plain = prose.replace(/\[(.*?)\]\(.*?\)/g, "$1").replace(/[`*]/g, "").replace(/\s+/g, " ").trim();
  return /^.*?\.(?= [A-Z]|$)/.exec(plain)?.[0] ?? plain;
}

export function recipesIn(manual: string): Recipe[] {
  const recipes = new Map<string, Recipe>();
  for (const section of manual.split(/^(?=#{2,3} )/m)) {
    const [, level, title = "", prose = ""] = /^(#+) (.*)\n([^]*?)(?=```)/.exec(section) ?? [];
    for (const [, id = "", path = "", code = ""] of section.matchAll(/^```lua\n-- (\w+)\/(\S+).*\n([^]*?)^```/gm)) {
      const summary = level === "###" ? summaryOf(prose) : "The mod that the manual builds step by step, with a test.";
      const recipe = recipes.get(id) ?? { id, title, summary, files: new Map() };
      recipe.files.set(path, code);
      recipes.set(id, recipe);
    }
  }
  return [...recipes.values()];
}

/** The images that a recipe asks its reader to supply. */
export const imagesWantedBy = (recipe: Recipe) =>
  [...[...recipe.files.values()].join("\n").matchAll(/file = "([\w/]+\.png)"/g)].map(([, path = ""]) => path);

/** A gold coin, as a PNG. */
export function standInImage(): Uint8Array {
  const canvas = Object.assign(document.createElement("canvas"), { width: 32, height: 32 });
  const pen = canvas.getContext("2d");
  for (const [radius, color] of [[15, "#ffd166"], [12, "#b9821f"], [10, "#ffe9a8"]] as const) {
    if (!pen) break;
    pen.fillStyle = color;
    pen.beginPath();
    pen.arc(16, 16, radius, 0, 2 * Math.PI);
    pen.fill();
  }
  return Uint8Array.from(atob(canvas.toDataURL().split(",")[1] ?? ""), (char) => char.charCodeAt(0));
}
