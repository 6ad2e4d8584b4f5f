-- What happens when things meet.

local tune = game.tunables("ram", {
  damage = { default = 1, min = 0, max = 100, help = "What a crash does to the thing that the ship hit" },
  scores = { default = true, help = "What a crash destroys earns points" },
})

---@param bullet Entity
---@param target Entity
---@param hit Hit
local function strike(bullet, target, hit)
  local data = bullet.data
  -- A piercing bullet may take several ticks to pass through.
  if data.landed and not hit.first then return end
  game.emit("shot_hit", bullet, target)
  data.landed = true
  game.call("damage", { target = target, by = bullet, amount = data.damage or 1 })
  if (data.passes or 0) > 0 and not target:has("armoured") then
    data.passes = data.passes - 1
  else
    bullet:destroy()
  end
end

-- A bullet damages a rock, and is spent.
game.contact("bullet", "rock", "shoot_rock", strike)

-- A bullet damages an enemy, and is spent.
game.contact("bullet", "enemy", "shoot_enemy", strike)

-- `ship` has run into `other`: it bounces off if it is shielded, and otherwise both are damaged.
game.rule("ram", function(args)
  local ship, other = args.ship, args.other
  if ship.data.shielded then
    if game.get("shield.bounce") and game.bounce(ship, other) > 0 then game.emit("deflected", ship, other) end
    return
  end
  game.call("damage", { target = ship, by = other, amount = 1 })
  if tune.damage > 0 and other.alive then
    game.call("damage", { target = other, by = tune.scores and ship or nil, amount = tune.damage })
  end
end)

---@param ship Entity
---@param other Entity
local function crash(ship, other)
  game.call("ram", { ship = ship, other = other })
end

-- A ship rams a rock.
game.contact("ship", "rock", "ram_rock", crash)

-- A ship rams an enemy.
game.contact("ship", "enemy", "ram_enemy", crash)

---@param shot Entity
---@param target Entity
local function take_shot(shot, target)
  game.call("damage", { target = target, by = shot, amount = shot.data.damage or 1 })
  shot:destroy()
end

-- An enemy's shot damages a ship, and is spent.
game.contact("enemy_shot", "ship", "shoot_ship", take_shot)

-- Rocks give cover, and break for no points.
game.contact("enemy_shot", "rock", "take_cover", take_shot)
