-- All harm goes through `damage`. Anything survives one hit less than its `data.hp`, which is 1 unless given.
local players = require "players"
local tunable = require "lib:tunable"

-- Whether `target` is safe from `by`: shielded, in hyperspace, or tagged `armoured`.
game.rule("protected", function(args)
  local target = args.target
  return target.data.shielded or target:has("away") or target:has("armoured")
end)

-- Takes `amount` (default 1) from the hit points of `target`, and returns whether that destroyed it.
-- `by` is the entity to blame, if any; its player gets the points.
game.rule("damage", function(args)
  local target, by, amount = args.target, args.by, args.amount or 1
  if not target.alive or target.data.dying or amount <= 0 then return false end
  if game.call("protected", { target = target, by = by }) then
    game.emit("deflected", target, by)
    return false
  end
  local data = target.data
  data.hp, data.hurt_at = tunable.number(data.hp or 1) - amount, game.time
  if data.hp > 0 then
    game.emit("hurt", target, by)
  else
    game.call("kill", { target = target, by = by })
  end
  return not target.alive
end)

-- Scores `target` for whoever owns `by`, blows it up, and splits it if it is a rock.
game.rule("kill", function(args)
  local target, by = args.target, args.by
  if not target.alive or target.data.dying then return end
  -- What its end sets off must not destroy it a second time.
  target.data.dying = true
  local player = players.owner(by)
  if player and not target:has("ship") then game.call("reward", { target = target, player = player, by = by }) end
  game.emit("destroyed", target, by)
  game.call("explode", { target = target })
  if target.alive and target:has("rock") then game.call("split", { rock = target }) end
  target:destroy()
end)
