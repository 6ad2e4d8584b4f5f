/** The terms of everything in the page, from each part's own files. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const EMSCRIPTEN = "/usr/share/emscripten";
const WHOLE = /^Files:\s+\*\n/;
const read = (...path) => readFileSync(join(...path), "utf8");
const filesIn = (folder, pattern) => readdirSync(folder).filter((name) => pattern.test(name)).sort();

/** `ports` is the folder that cmake/ports/build made. */
function libraries(ports) {
  return read(ports, "versions.txt").trim().split("\n").map((line) => {
    const [, name, origin] = line.match(/^(\S+) (.*)/);
    const folder = join(ports, "licences", name);
    return { title: `${name}, from ${origin}`, texts: filesIn(folder, /./).map((file) => read(folder, file)) };
  });
}

/** From a copyright file in Debian's format: the paragraph on the package as a whole, and the licences it names. */
function debianTerms(name) {
  const paragraphs = read("/usr/share/doc", name, "copyright").split(/\n\n+/);
  const whole = paragraphs.find((paragraph) => WHOLE.test(paragraph));
  const named = whole.match(/^License: (.*)/m)[1].split(/,? (?:or|and) /);
  const licences = paragraphs.filter((paragraph) => named.includes(paragraph.match(/^License: (.*)/)?.[1]));
  return [[whole.replace(WHOLE, ""), ...licences].join("\n\n").replace(/^ \.$/gm, "")];
}

function runtime() {
  const version = read(EMSCRIPTEN, "emscripten-version.txt").match(/[\d.]+/)[0];
  return [
    { title: `Emscripten ${version}`, texts: debianTerms("emscripten") },
    { title: "musl, as Emscripten has it", texts: [read(EMSCRIPTEN, "system/lib/libc/musl/COPYRIGHT")] },
    { title: "The Hack font", texts: [read("/usr/share/doc/fonts-hack/copyright")] },
  ];
}

/** `bundled` are the paths of the files that went into the program. */
function packages(root, bundled) {
  const folders = new Set(bundled.flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  return [...folders].map((relative) => {
    const folder = join(root, relative);
    const { name, version } = JSON.parse(read(folder, "package.json"));
    const texts = filesIn(folder, /^(licen[cs]e|copying|notice)/i).map((file) => read(folder, file));
    return { title: `${name} ${version}`, texts };
  }).sort((a, b) => (a.title < b.title ? -1 : 1));
}

export function licenceText({ root, ports, bundled }) {
  const own = { title: "Rubble", texts: [read(root, "LICENSE"), read(root, "tools/page/notices.txt")] };
  const titlesOf = new Map();
  for (const { title, texts } of [own, ...libraries(ports), ...runtime(), ...packages(root, bundled)]) {
    if (texts.length === 0 || texts.some((text) => !text.trim())) throw new Error(`found no licence for ${title}`);
    const text = texts.map((part) => part.replace(/[\r\f]/g, "").replace(/^\n+|\s+$/g, "")).join("\n\n");
    titlesOf.set(text, [...(titlesOf.get(text) ?? []), title]);
  }
  const rule = "=".repeat(72);
  return [...titlesOf].map(([text, titles]) => [rule, ...titles, rule, "", text].join("\n")).join("\n\n\n");
}
