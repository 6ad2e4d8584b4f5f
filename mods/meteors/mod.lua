return { id = "meteors", name = "Meteor Shower", version = "1.0.0", api = 1, depends = { "asteroids >= 1.0" },
  description = "A wave of burning meteors that all rush the same way. Fly with the stream, and pick them off." }
