// Times the page in Chromium and the desktop's program on one core, in turn. `./dev web-bench [ROUNDS]` runs it.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { launchChromium } from "../page/chromium.js";

const built = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const PAGE = pathToFileURL(process.env.RUBBLE_PAGE ?? built("build-web/index.html")).href;
const ROUNDS = Number(process.argv[2] ?? 5);
const SCENES = [
  { name: "`frames`, 720p", words: ["frames", "--ticks", "600"], most: 3 },
  { name: "`frames storm`, 720p", words: ["frames", "storm", "--ticks", "150"] },
  { name: "`swarm`, 10,000", words: ["swarm", "--ticks", "100"] },
  { name: "`scripted`, 10,000", words: ["scripted", "--ticks", "50"] },
];
const MOST_TO_START_MS = 1500;
const SLOWED = 5;
const FULL_SIZE = "#game { position: fixed; inset: 0; width: 1280px; height: 720px }";

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const figure = (value, unit) => `${Number(value.toPrecision(3))} ${unit}`;
const verdict = (value, most, unit) => (most ? `≤ ${most} ${unit}: ${value <= most ? "met" : "missed"}` : "");
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/** In a new profile, so nothing is cached. `startedAt` is the first refresh of the display with the game up. */
async function open(browser, url = PAGE) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(() => {
    const look = () => (window.rubble ? (window.startedAt = performance.now()) : requestAnimationFrame(look));
    look();
  });
  await page.goto(url);
  await page.waitForFunction(() => window.startedAt, null, { polling: 100 });
  return page;
}

async function timeStart(browser) {
  const page = await open(browser);
  const taken = await page.evaluate(() => window.startedAt);
  await page.close();
  return taken;
}

async function press(page, key, holds) {
  await page.evaluate((key) => window.rubble.engine.pressKey(key), key);
  await page.waitForFunction(holds);
}

async function timeScene(page, words) {
  const env = { ...process.env, DISPLAY: undefined, WAYLAND_DISPLAY: undefined }; // It then paints into memory.
  const output = execFileSync("taskset", ["-c", "0", built("build/rubble"), "bench", ...words], { env });
  const { status, out, err } = await page.evaluate((words) => window.rubble.engine.run(["bench", ...words]), words);
  if (status) throw new Error(err);
  return { desktop: JSON.parse(output).median_ms, browser: JSON.parse(out).median_ms };
}

/** Over some seconds of the page's own loop. */
async function watch(page, session, seconds) {
  const busy = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value;
  const before = await busy();
  const pictures = await page.evaluate(async (seconds) => {
    const context = document.getElementById("game").getContext("2d");
    let count = 0;
    context.putImageData = (...values) => {
      count++;
      CanvasRenderingContext2D.prototype.putImageData.apply(context, values);
    };
    await new Promise((done) => setTimeout(done, seconds * 1000));
    return count;
  }, seconds);
  const rows = await page.evaluate(() => document.getElementById("game").height);
  return { share: (100 * (await busy() - before)) / seconds, rate: pictures / seconds, rows };
}

async function timePlay(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  row("Paused, of the page's thread", figure((await watch(page, session, 3)).share, "%"), "", "", "");
  await press(page, "P", () => !window.rubble.engine.status().paused);
  const playing = await watch(page, session, 3);
  row("Playing", `${figure(playing.share, "%")}, ${figure(playing.rate, "frames a second")}`, "", "", "");
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWED });
  await watch(page, session, 4);
  const { rate, rows } = await watch(page, session, 3);
  row(`Playing, slowed ${SLOWED} times`, `${rows} of 720 rows, ${figure(rate, "frames a second")}`, "", "", "");
}

/** Under the autopilot, once the hail has gathered. */
async function timeStorm(browser) {
  const folder = mkdtempSync(join(tmpdir(), "rubble-bench-")), file = join(folder, "storm.html");
  execFileSync(built("build/rubble"), ["export", "storm", "--play", "--autopilot", "--seed", "1", "-o", file]);
  const page = await open(browser, pathToFileURL(file).href);
  await page.addStyleTag({ content: FULL_SIZE });
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  await watch(page, session, 3);
  const { rate, rows, share } = await watch(page, session, 10);
  row("Playing `storm`", `${figure(share, "%")}, ${rows} rows, ${figure(rate, "frames a second")}`, "", "", "");
  rmSync(folder, { recursive: true });
}

const browser = await launchChromium();
try {
  console.log("| Scene | Chromium | One native core | Ratio | Target |\n|---|---|---|---|---|");
  const starts = [];
  for (let round = 0; round < ROUNDS; round++) starts.push(await timeStart(browser));
  row("Start to playable", figure(median(starts), "ms"), "", "", verdict(median(starts), MOST_TO_START_MS, "ms"));

  const page = await open(browser);
  await page.addStyleTag({ content: FULL_SIZE });
  await page.evaluate(() => window.rubble.engine.enableMod("/data/scripts/asteroids", true));
  await press(page, "Return", () => window.rubble.engine.status().listening);
  await press(page, "P", () => window.rubble.engine.status().paused);
  for (const { name, words, most } of SCENES) {
    await timeScene(page, words); // The browser optimises code only after it has run for a while.
    const pairs = [];
    for (let round = 0; round < ROUNDS; round++) pairs.push(await timeScene(page, words));
    const ratio = median(pairs.map((pair) => pair.browser / pair.desktop));
    const side = (which) => figure(median(pairs.map((pair) => pair[which])), "ms");
    row(name, side("browser"), side("desktop"), figure(ratio, "×"), verdict(ratio, most, "×"));
  }
  await timePlay(page);
  await page.close();
  await timeStorm(browser);
} finally {
  await browser.close();
}
