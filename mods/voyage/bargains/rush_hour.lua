game.define("card", "rush_hour", {
  label = "Rush hour", family = "bargain",
  text = "Rocks fly half as fast again. You gain two ships.",
  icon = { { 4, 0, 5 }, { -10, -4, -3, -4 }, { -8, 0, -3, 0 }, { -10, 4, -3, 4 } },
  take = function(player)
    player.lives = player.lives + 2
    for _, speed in ipairs { "rock.min_speed", "rock.max_speed", "split.max_speed" } do
      game.modify(speed, "rush_hour", { times = 1.5 })
    end
  end,
})
