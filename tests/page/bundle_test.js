// What tools/page/ puts in the page.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { buildSync } from "esbuild";
import { archive, payloadElement } from "../../tools/page/pack.js";
import { assemble, MOST_BYTES } from "../../tools/page/template.js";
import { newVisitor, PAGE, ROOT } from "./harness.js";

const TEMPLATE = "<!-- style --><!-- program -->";
const PARTS = { style: "", licences: "", wasm: "", data: "", program: "", boot: "" };
const READER = buildSync({
  entryPoints: [join(ROOT, "engine/page/payload.ts")], bundle: true, globalName: "payload", write: false,
}).outputFiles[0].text;

const noise = (size) => createHash("shake128", { outputLength: size }).update(String(size)).digest();

/** The files that the page's reader gets from this element, in base 64, or else its complaint. */
async function readBack(page, data) {
  await page.setContent(assemble(TEMPLATE, { ...PARTS, data, boot: READER }).page);
  return page.evaluate(() => window.payload.unpack("data").then(
    (bytes) => [...window.payload.dataFiles(bytes)].map(([path, content]) => {
      return [path, btoa(Array.from(content, (byte) => String.fromCharCode(byte)).join(""))];
    }),
    (error) => error.message,
  ));
}

test("files of any length and content come back, and damage is noticed", async (t) => {
  const page = await (await newVisitor(t)).newPage();
  for (const size of [0, 1, 2, 3, 4, 5, 6, 7, 600_000]) {
    const files = [["é\n.bin", noise(size)], ["empty", noise(0)], ["full", Buffer.alloc(9, 255)]];
    const expected = files.map(([path, bytes]) => [path, bytes.toString("base64")]);
    assert.deepEqual(await readBack(page, payloadElement("data", archive(files))), expected);
  }
  const whole = payloadElement("data", archive([["a", noise(5000)]]));
  const changed = whole.slice(0, 3000) + (whole[3000] === "a" ? "b" : "a") + whole.slice(3001);
  for (const damaged of ["", `${whole.slice(0, 3000)}</script>`, changed]) {
    assert.match(await readBack(page, damaged), /damaged or cut short/);
  }
});

test("the build refuses a page past the limit, and text that would leave its element", () => {
  const room = MOST_BYTES - assemble(TEMPLATE, PARTS).page.length;
  assert.equal(assemble(TEMPLATE, { ...PARTS, data: "x".repeat(room) }).page.length, 4_000_000);
  assert.throws(() => assemble(TEMPLATE, { ...PARTS, data: "x".repeat(room + 1) }), /too big: 4,000,001 bytes/);
  assert.throws(() => assemble(TEMPLATE, { ...PARTS, licences: "a </SCRIPT> b" }), /holds <\/SCRIPT/);
  assert.throws(() => assemble("<!-- style -->", PARTS), /must have <!-- program --> once/);
});

test("the page has the licence of every part", () => {
  const [, text] = readFileSync(PAGE, "utf8").match(/id="licences">(.*?)<\/script>/s);
  const pieces = text.split(/^={72}$/m).slice(1);
  const termsOf = (name) => {
    const at = pieces.findIndex((piece, i) => i % 2 === 0 && new RegExp(`^${name}([, ]|$)`, "m").test(piece));
    assert.notEqual(at, -1, name);
    return pieces[at + 1];
  };
  const libraries = ["lua", "zlib", "libzip", "utf8proc", "SDL2", "SDL2_ttf", "freetype", "libpng", "libjpeg-turbo",
    "libogg", "libvorbis", "flac"];
  const packages = Object.keys(JSON.parse(readFileSync(join(ROOT, "package.json"))).dependencies);
  for (const name of ["Rubble", "Emscripten", "musl", "The Hack font", "style-mod", ...libraries, ...packages]) {
    assert.match(termsOf(name), /copyright.*(warrant|as.is)/is, name);
  }
  for (const name of ["libsndfile", "mpg123"]) assert.match(termsOf(name), /GNU LESSER GENERAL PUBLIC LICENSE/);
});
