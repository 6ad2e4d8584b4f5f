// Scripts that would hang the tab or overflow its stack are stopped, and a tab that merely stood still is not.
import assert from "node:assert/strict";
import { test } from "node:test";
import { newVisitor, openPage, openTab, playTicks, status, until, writeTexts } from "./harness.js";
import { causes, enterLine, playGame } from "./playing.js";

const ENDLESS = {
  while: "while true do end",
  "while with a test": "local n = 0 while n >= 0 do n = n + 1 end",
  repeat: "repeat until false",
  goto: "::again:: goto again",
  "numeric for": "for _ = 1, math.maxinteger do end",
  "for in floats": "for _ = 0.5, math.huge do end",
  "generic for": "for _ in function() return 1 end do end",
  "generic for over a C function": "for _ in math.abs, 1 do end",
  "tail calls": "local function f() return f() end f()",
  "branching recursion": "local function f(n) if n > 0 then f(n - 1) f(n - 1) end end f(80)",
  "pcall in a loop": "while true do pcall(function() while true do end end) end",
  "an error handler": "xpcall(error, function() while true do end end)",
  "a runaway pattern": 'string.find(("a"):rep(60), ("a*"):rep(30) .. "b")',
  "a sort": "table.sort({ 3, 2, 1 }, function() while true do end end)",
  "table.move": "while true do table.move({}, 1, 1 << 23, 2) end",
  "slow C calls": "for _ = 1, 1e5 do end while true do utf8.len(HUGE) end",
  "slow comparisons": "while HUGE <= HUGE do end",
};

const DEEP = {
  "Lua calls": "local function f() return 1 + f() end f()",
  pcall: "local function f() local _, why = pcall(f) error(why, 0) end f()",
  gsub: 'local function f() return (string.gsub("a", ".", f)) end f()',
  sort: "local function f() table.sort({ 1, 2, 3 }, f) end f()",
  metamethods: "local t = setmetatable({}, { __index = function(t, k) return t[k] + 1 end }) return t.x",
  tostring: "local t = setmetatable({}, { __tostring = function(t) return (tostring(t)) end }) tostring(t)",
  events: 'game.emit "again"',
  brackets: 'assert(load("return " .. ("("):rep(1e4) .. "1" .. (")"):rep(1e4)))',
  "a pattern": 'string.find(("a"):rep(1e5), ("a?"):rep(1e5))',
  state: "local t = STATE for _ = 1, 1e5 do t.inner = {} t = t.inner end",
};

const CROWD = `local arc = {}
  for i = -499, 500 do
    local radius, angle = i > 0 and 300 or 299.99, math.abs(i - 0.5) / 80
    table.move({ radius * math.cos(angle), radius * math.sin(angle) }, 1, 2, #arc + 1, arc)
  end
  game.define("entity", "arc", { tags = { "arc" }, polygon = arc })
  game.contact("arc", "arc", print)
  game.on("start", function()
    for i = 1, 2500 do game.spawn("arc", { x = 400, y = 300, scale = 1 - i / 2800 }) end
  end)`;

const inTick = (body) => `local STATE = game.state { inner = {} } game.on("tick", function() ${body} end)
  game.define("event", "again", {}) game.on("again", function() game.emit "again" end)`;

test("with no window", async (t) => {
  const page = await openPage(t, { viewport: { width: 400, height: 300 } });
  async function failure(source, manifest = 'return { id = "bad", api = 1, kind = "game" }') {
    await writeTexts(page, { "/visit/bad/init.lua": source, "/visit/bad/mod.lua": manifest });
    const result = await page.evaluate(() => window.rubble.engine.run(["run", "/visit/bad", "--ticks", "2", "--json"]));
    assert.equal(result.status, 1);
    return result.err;
  }
  for (const [name, body] of Object.entries(ENDLESS)) {
    const before = body.includes("HUGE") ? 'local HUGE = ("x"):rep(2e7) ' : "";
    await t.test(`${name} is stopped`, async () =>
      assert.match(await failure(before + inTick(body)), /^bad\/init.lua:1: ran too long/));
  }
  await t.test("a manifest is stopped", async () =>
    assert.match(await failure("", "while true do end"), /mod.lua:1: ran too long/));
  await t.test("the search for contacts is stopped", async () =>
    assert.match(await failure(CROWD), /init.lua:7: finding contacts ran too long/));
  await t.test("a growing string is stopped", async () =>
    assert.match(await failure('local s = "x" while true do s = s .. s end'), /init.lua:1: .*memory/));
  await t.test("a size past 32 bits is not taken for a small one", async () =>
    assert.match(await failure('local s = ("ab"):rep((1 << 31) + 1)'), /init.lua:1: .*(memory|too large)/));
  for (const [name, body] of Object.entries(DEEP)) {
    await t.test(`recursion through ${name} is Lua's error`, async () =>
      assert.match(await failure(inTick(body)), /bad\/init.lua:\d+: .*(overflow|too complex|nest|deep)/));
  }
});

test("an endless console line or tick is stopped, and play goes on once it is mended", async (t) => {
  const page = await openPage(t);
  await playGame(page, "");
  await enterLine(page, "while true do end");
  await playTicks(page, 5);
  await writeTexts(page, { "/visit/g/init.lua": inTick(ENDLESS.while) });
  await until(page, (engine) => /ran too long/.test(engine.status().problems[0]?.message));
  await writeTexts(page, { "/visit/g/init.lua": "" });
  await until(page, (engine) => engine.status().problems.length === 0);
  await playTicks(page, 5);
});

const BUSY = 'game.on("tick", function() for _ = 1, 5e4 do end if game.tick % 20 == 0 then print "alive" end end)';

test("a tab that was suspended in the middle of a tick plays on", async (t) => {
  const visitor = await newVisitor(t);
  await visitor.addInitScript(() => {
    const now = performance.now.bind(performance);
    let lost = 0;
    let readings = 0;
    performance.now = () => now() + (lost += window.suspending && ++readings % 101 === 0 ? 60_000 : 0);
    window.lostTime = () => lost;
  });
  const page = await openTab(visitor);
  await playGame(page, BUSY);
  await page.evaluate(() => (window.suspending = true));
  await until(page, () => window.lostTime() > 20 * 60_000);
  await page.evaluate(() => (window.suspending = false));
  await causes(page, /alive/, () => undefined);
  assert.deepEqual((await status(page)).problems, []);
});

test("a debugger that stops in the middle of a tick does no harm", async (t) => {
  const page = await openPage(t);
  await playGame(page, BUSY);
  const session = await page.context().newCDPSession(page);
  await session.send("Debugger.enable");
  const paused = new Promise((resolve) => session.once("Debugger.paused", resolve));
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    const depth = () => new Error().stack.split("\n").length;
    Error.stackTraceLimit = 100;
    performance.now = () => {
      if (depth() < 14) return now(); // Only Lua reads the clock from so far down.
      performance.now = now;
      debugger; // eslint-disable-line no-debugger
      return now();
    };
  });
  await paused;
  await new Promise((resolve) => setTimeout(resolve, 1000)); // The pause itself: four times a tick's budget.
  await causes(page, /alive/, () => session.send("Debugger.resume"));
  assert.deepEqual((await status(page)).problems, []);
});
