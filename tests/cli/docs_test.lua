-- Runs every example in the docs, follows their links, and compares the reference with its sources.
local h = require "harness"

local function sh(command) return h.status(h.shell(command), 0).out end
local function source(name) return assert(h.read(h.source .. "/" .. name), name) end

local function pages(patterns)
  local list = "cd %s && for page in %s; do if [ -f \"$page\" ]; then echo \"$page\"; fi; done"
  return sh(list:format(h.quote(h.source), patterns)):gmatch "[^\n]+"
end

-- Each fenced block as { language, code }; one of Lua also has the `file` and `mod` that its first line names.
local function blocks_of(page, text)
  local blocks, open = {}, nil
  for line in text:gmatch "(.-)\n" do
    local fence = line:match "^[%s>]*```%s*(%S*)" or line:match "^[%s>]*~~~%s*(%S*)"
    if fence and not open then
      assert(fence ~= "", page .. ": a block must name its language, such as lua, sh or text")
      open = { language = fence:lower(), code = "" }
      blocks[#blocks + 1] = open
    elseif fence then
      open.file, open.mod = open.code:match "^%s*%-%- (([%w_]+)/[%w_/]+%.lua)%f[%s]"
      assert(open.file or open.language ~= "lua",
        page .. ": this cannot be run, as it does not begin like `-- mod/init.lua`:\n" .. open.code)
      open = nil
    elseif open then
      open.code = open.code .. line .. "\n"
    end
  end
  assert(not open, page .. ": a block is not closed")
  return blocks
end

-- What the text claims of each example, as the body of a test.
local PRELUDE = [[
local function ship() return game.spawn("asteroids:ship", { x = 400, y = 300, angle = 0 }) end
local function rock(x, y) return game.spawn("asteroids:rock", { x = x or 900, y = y or 600 }) end
local function kill(target, by) game.call("asteroids:damage", { target = target, by = by }) end
local function score() return require("asteroids:players").get(1).score end
]]
local CLAIMS = {
  starlings = [[
    t.restart()
    local own = game.first "ship"
    t.step(60)
    t.equal(game.count "starling", 2000)
    t.equal(#game.near("starling", own, 40), 0)
    for bird in game.each "starling" do t.near(math.sqrt(bird.vx ^ 2 + bird.vy ^ 2), 140, 50.001) end]],
  triple = [[ship() t.tap "fire" t.equal(game.count "bullet", 3)]],
  tailgun = [[
    local own = ship()
    t.tap "fire"
    t.equal(game.count "bullet", 1)
    game.call("asteroids:drop_powerup", { x = own.x, y = own.y, powerup = "tailgun:tailgun" })
    t.step(2)
    t.tap "fire"
    local backward = 0
    for bullet in game.each "bullet" do backward = backward + (bullet.vx < 0 and 1 or 0) end
    t.equal(backward, 2)]],
  frantic = [[
    t.equal(ship().color, "#ff8800")
    t.equal(#game.call("asteroids:split", { rock = rock() }), 4)
    game.call("asteroids:send_saucers", {})
    t.equal(game.count "saucer", 0)]],
  starry = [[
    local large = rock()
    t.equal(#large.polygon, 24)
    t.near(large.radius, 50, 0.01)
    local piece = game.call("asteroids:split", { rock = large })[1]
    t.ok(#piece.polygon == 24 and piece.radius < 40)]],
  thicket = [[
    t.set("wave.first", 2)
    t.restart()
    t.equal(game.count "rock", math.ceil(3 * (game.get "wave.base" + 2 * game.get "wave.step")))
    t.equal(game.first("rock").color, "#7dff8a")
    t.step_until(function() return game.first "asteroids:wasp" end)]],
  hunter = [[
    t.restart()
    t.equal(game.count "hunter:hunter", 1)
    local hunter, own = game.first "hunter:hunter", game.first "ship"
    for each in game.each "rock" do each:destroy() end
    local gap = game.distance(hunter, own)
    t.step_until(function() return game.first "enemy_shot" end, 600)
    t.ok(game.distance(hunter, own) < gap)
    for _ = 1, 3 do t.ok(hunter.alive) kill(hunter, own) end
    t.equal({ hunter.alive, score() }, { false, 750 })]],
  queen = [[
    t.set("wave.first", 2)
    t.restart()
    for each in game.each "rock" do each:destroy() end
    t.step_until(function() return game.count "enemy_shot" == 24 end, 600)
    local queen, own = game.first "queen:queen", game.first "ship"
    t.ok(require("lib:behaviours").has(queen, "queen:stalk"))
    own.angle, queen.vx, queen.vy = require("lib:steer").bearing(own, queen), 0, 0
    t.step(5)
    t.equal({ queen.vx, queen.vy }, { 0, 0 })
    own.angle = own.angle + math.pi
    local gap = game.distance(queen, own)
    t.step(20)
    t.ok(game.distance(queen, own) < gap - 1)]],
  bounty = [[
    local own, paid = ship(), {}
    for i = 1, 10 do
      local before = score()
      kill(rock(), own)
      paid[i] = (score() - before) // game.get "score.large"
    end
    t.equal(paid, { 1, 1, 1, 1, 3, 1, 1, 1, 1, 3 })]],
  bomb = [[
    ship()
    local near, far = rock(540, 300), rock(400, 470)
    t.tap "bomb"
    t.step(59)
    t.ok(near.alive)
    t.step()
    t.equal({ near.alive, far.alive, game.count "bomb:bomb" }, { false, true, 0 })
    t.ok(score() > 0)]],
  confetti = [[kill(rock()) t.step() t.ok(table.concat(t.sounds()):find "confetti:chime")]],
  coins = [[
    t.restart()
    local coin, own = game.first "coins:coin", game.first "ship"
    coin.x, coin.y = own.x, own.y
    t.step()
    t.equal({ coin.alive, score() }, { false, 500 })]],
  dodge = [[
    t.restart()
    t.step(120)
    t.equal({ game.count "ball", game.has_mod "asteroids" }, { 3, false })]],
  roam = [[
    t.restart()
    t.hold "thrust"
    t.step(120)
    local own = game.first "ship"
    t.ok(game.distance(own, { x = 1920, y = 1080 }) > 400 and game.in_view(own.x, own.y) and game.camera "lib:map")]],
  cards = [[
    t.restart()
    local thrust = game.get "ship.thrust"
    for each in game.each "rock" do each:destroy() end
    t.step_until(function() return game.frozen end, 300)
    t.step(30)
    t.tap "lib:menu_choose"
    t.equal({ game.frozen, game.get "ship.thrust" }, { false, thrust * 1.25 })
    for _, item in ipairs(game.definition("lib:menu", "upgrade").items) do t.ok(game.get(item.tunable)) end]],
  shop = [[
    t.restart()
    local player = require("asteroids:players").get(1)
    player.score = 2500
    t.tap "shop"
    for _ = 1, 2 do t.step(30) t.tap "lib:menu_choose" end
    t.equal({ player.score, player.lives, game.frozen }, { 500, 4, true })]],
  veteran = [[
    t.set("veteran.difficulty", "easy")
    t.set("wave.first", 3)
    t.restart()
    t.equal(require("asteroids:players").get(1).lives, 5)
    game.finish()
    t.equal(game.profile(), { runs = 1, unlocked = { gold = true } })
    t.restart { profile = game.profile() }
    t.equal(game.first("ship").color, "#ffd166")]],
  race = [[
    t.restart()
    t.ok(game.frozen)
    t.near(t.step_until(function() return not game.frozen end), 180, 1)
    t.step(60)
    for ship in game.each "ship" do t.near(game.camera(require("lib:camera").of(ship.data.player)).x, ship.x, 1) end]],
  sprites = [[t.restart() t.step(20) t.equal({ game.image_size "bird" }, { 16, 16, 4 })]],
  maze = [[t.restart() t.step(30) t.equal({ game.count "wall", game.first("wall").alpha }, { 2, 1 })]],
  comet = [[t.step(10) t.equal((game.state().at + game.state().at).x, 40)]],
  trail = [[ship() t.step(100) t.equal(game.state(), {})]],
  drama = [[game.call("asteroids:kill", { target = ship() }) t.step(70) t.equal(game.state(), {})]],
  climb = [[t.restart() t.tap "pull" t.step(30) t.ok(game.first("kite").y < game.height - 10)]],
  rival = [[
    t.restart()
    t.step_until(function() return game.count "bullet" > 0 end)
    t.equal(game.first("bullet").data.player, 2)
    require("asteroids:players").get(2).score = 5000
    t.step()
    t.ok(game.over)]],
}

local function check_example(page, mod)
  if not h.read(mod .. "/init.lua") then h.write(mod .. "/init.lua", "") end
  h.contains(h.ok("check", "./" .. mod, "--ticks", 90).out, "Nothing wrong")
  assert(CLAIMS[mod] or page ~= "docs/modding.md" and page ~= "docs/games.md",
    "CLAIMS does not say what the example " .. mod .. " does")
  if CLAIMS[mod] then
    h.write(mod .. "/tests/claim_test.lua", ("%stest('its claim', function(t) %s\nend)"):format(PRELUDE, CLAIMS[mod]))
  end
  if h.shell("test -d " .. mod .. "/tests").status == 0 then h.ok("test", "./" .. mod) end
end

local function write_examples(page)
  local mods = {}
  for _, block in ipairs(blocks_of(page, source(page))) do
    if block.file then
      assert(not h.read(block.file), page .. " has two blocks for " .. block.file)
      h.write(block.file, block.code)
      if not mods[block.mod] then mods[block.mod], mods[#mods + 1] = true, block.mod end
    end
  end
  if mods.maze then h.write("maze/level.json", source(page):match "```json\n(.-)```") end
  if mods.sprites then
    sh("convert -size 64x16 xc:lime sprites/bird.png; cp '" .. h.source .. "/tests/monkey/thing.ttf' sprites/fancy.ttf")
  end
  if mods.coins then sh "convert -size 40x40 xc:none -fill lime -draw 'circle 20,20 20,2' coins/coin.png" end
  return mods
end

for page in pages "README.md docs/*.md" do
  h.case(page .. ": each example is sound, and does what the text says", function()
    for _, mod in ipairs(write_examples(page)) do check_example(page, mod) end
  end)
end

h.case("a block that cannot be run is refused", function()
  for _, text in ipairs { "```lua\nprint(1)\n```\n", "```\n-- m/init.lua\n```\n", "  ```lua\n-- m/init.lua\n" } do
    assert(not pcall(blocks_of, "page", text), text)
  end
end)

h.case("the commands of docs/modding.md work in order", function()
  -- Playing would never end, and `check` is slow under the sanitizers.
  local rubble = "rubble() { case $1 in --play | check) set -- \"$@\" --ticks 10;; esac; "
    .. "SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy " .. h.command() .. " \"$@\"; }; set -e\n"
  for _, block in ipairs(blocks_of("docs/modding.md", source "docs/modding.md")) do
    if block.file then h.write(block.file, block.code) else h.equal(block.language, "sh") end
    if not block.file then h.equal(h.status(h.shell(rubble .. block.code), 0).err, "") end
  end
  sh "rm -r tailgun tailgun.zip && test -s shot.png"
  h.contains(h.ok("test", "tailgun").out, "the tail gun adds two shots")
end)

h.case("the tutorial's edit changes a game in progress", function()
  h.ok("new", "tailgun")
  h.contains(h.ok("run", "tailgun", "--ticks", 5, "--save", "game", "--json").out, '"tailgun:moon":2')
  sh "rm tailgun/init.lua"
  write_examples "docs/modding.md"
  local after = h.ok("run", "tailgun", "--load", "game", "--ticks", 2, "--hold", "fire", "--json").out
  h.contains(after, '"asteroids:bullet":3')
  h.lacks(after, "moon")
end)

h.case("the examples that draw are seen", function()
  write_examples "docs/modding.md"
  h.mod("smash", [[game.on("start", function() game.call("asteroids:damage", { target = game.first "rock" }) end)]])
  local function pixels(color, ...)
    h.ok("run", "smash", "--ticks", 20, "--screenshot", "shot.png", ...)
    return tonumber(sh(("convert shot.png -fuzz 15%% -fill black +opaque '%s' -fill white +opaque black "
      .. "-format '%%[fx:round(mean*w*h)]' info:"):format(color)))
  end
  for mod, color in pairs { bounty = "#ffd75e", confetti = "#ff5cf0", coins = "#00ff00" } do
    assert(pixels(color, mod) > pixels(color) + 20, mod)
  end
end)

h.case("check reports each trap as docs/modding.md says", function()
  local rows = source("docs/modding.md"):match "\n## Traps.-|%-%-%-|\n(.-\n)\n"
  for row in rows:gmatch "[^\n]+" do
    local code, message = row:match "^| `(.-)` | `(.-)` |"
    h.contains(h.rubble("check", h.mod("trap", code), "--ticks", 10).err, "trap/init.lua:1:", message)
  end
end)

local function without_code(text) return (text:gsub("```.-```", ""):gsub("`[^`\n]*`", "")) end

local function has_heading(text, wanted)
  for title in ("\n" .. text):gmatch "\n#+ ([^\n]+)" do
    if title:lower():gsub("[^%w_ -]", ""):gsub(" ", "-") == wanted then return true end
  end
end

local function broken_links(path)
  local text, broken = without_code(h.read(path)), {}
  for _, pattern in ipairs { "%]%(([^)%s]+)", 'src="(.-)"', 'href="(.-)"', "\n%[[^%]\n]+%]: (%S+)" } do
    for target in text:gmatch(pattern) do
      local name, heading = target:match "^([^#]*)#?(.*)"
      local file = name == "" and path or path:match "^.*/" .. name
      local opened <close> = io.open(file)
      local found = target:find "^%a+:" or opened and (heading == "" or has_heading(opened:read "a" or "", heading))
      if not found then broken[#broken + 1] = target end
    end
  end
  return table.concat(broken, " ")
end

h.case("links and images lead somewhere", function()
  h.write("page.md", "# A `b`\n[1](#a-b) [2](#c) ![3](no.png) <img src=\"gone.gif\"> [4](page.md) `[5](code)`")
  h.equal(broken_links(h.path "page.md"), "#c no.png gone.gif")
  local problems = ""
  for page in pages "*.md docs/*.md docs/*/*.md mods/*/README.md scripts/*/README.md" do
    local broken = broken_links(h.source .. "/" .. page)
    if broken ~= "" then problems = ("%s\n%s: %s"):format(problems, page, broken) end
  end
  h.equal(problems, "")
end)

h.case("docs/reference is up to date", function()
  sh(("cd %s && LUA_PATH=%s %s %s %s %s"):format(h.quote(h.data), h.quote(h.source .. "/?.lua"), h.quote(arg[-1]),
    h.quote(h.source .. "/tools/reference.lua"), h.command(), h.path "fresh"))
  local difference = h.shell("diff -r " .. h.quote(h.source .. "/docs/reference") .. " fresh")
  assert(difference.status == 0, "docs/reference is stale: run `./dev reference`.\n" .. difference.out:sub(1, 2000))
end)

h.case("reference describes what a mod declares and changes, however it was saved", function()
  local init = [[
game.tunables("m", { n = { default = 2, min = 1, integer = true, help = "Count" },
  way = { default = "a", choices = { "a", "b" } } })
-- Not this.

-- Pulls `it`
--- closer.
---@param args table
game.rule("pull", function(args)
end)
-- Eats.
game.contact("ship", "rock", "eat", print)
game.define("kind", "fruit", { fields = { pips = { type = "integer", default = 1, max = 9, help = "Seeds" } } })
game.define("fruit", "fig", { pips = 7 })
game.set("ship.thrust", 900)
game.patch("entity", "asteroids:ship", { color = "#f80", data = { hp = 2 } })
game.wrap("asteroids:fire", print)
game.remove("rule", "asteroids:send_saucers")
print "noise"
game.define("entity", "gone", { help = "Not here" })
game.remove("entity", "gone")
]]
  local text = h.ok("reference", h.mod("m", init)).out
  h.contains(text, "| `m.n` | 2 | whole, 1 or more | Count |", "| `m.way` | `a` | `a`, `b` |",
    "| `m:pull` | Pulls `it` closer. | `init.lua` |", "| `m:eat` | `ship` touching `rock` | Eats. |",
    "| `pips` | `integer`, up to 9 | `1` | Seeds |", "| `m:fig` | `pips = 7` |", "`ship.thrust` | set to `900`",
    "patched `data.hp` to `2`", "`asteroids:fire` | wrapped", "`asteroids:send_saucers` | removed")
  h.lacks(text, "noise")
  h.lacks(text, "Not here")
  h.lacks(text, "asteroids:rock")
  h.equal(h.ok("reference", h.mod("m", "\xff\xfe" .. init:gsub("\n", "\r\n"):gsub(".", "%0\0"))).out, text)
  h.contains(h.ok("reference").out, "`lib:chase`", "`asteroids:rock`")
end)

h.case("reference keeps a mod's text as text, and fails as the other commands do", function()
  h.mod("m", [[game.define("event", "a`<b>", { help = "x|y\n# <i> [z](u) \27[2J `p|q` ``<s>`" })]])
  h.contains(h.ok("reference", "m").out,
    [[| m:a\`\<b\> | x\|y \# \<i\> \[z\](u) \\x1b\[2J `p\|q` \`\`\<s\>\` |]])
  h.contains(h.fails("reference", h.mod("m", "\nerror 'no'")).err, "m/init.lua:2: no")
  h.contains(h.fails("reference", "nowhere").err, "nowhere")
end)

h.finish()
