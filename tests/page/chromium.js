// Starts headless Chromium, for the tests and the benchmark.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const FLAGS = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
  "--disable-component-update", "--disable-sync"];

function findChromium() {
  const places = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  return process.env.CHROMIUM ?? places.find(existsSync) ?? assert.fail("chromium is not on PATH; set CHROMIUM");
}

export const launchChromium = () => chromium.launch({ executablePath: findChromium(), args: FLAGS });

export function launchChromiumWithProfile(folder, options) {
  return chromium.launchPersistentContext(folder, { executablePath: findChromium(), args: FLAGS, ...options });
}
