return {
  id = "bench",
  name = "Benchmarks",
  kind = "game",
  description = "The scenes of `rubble bench` that are written in Lua. Choose one with --set bench.scene=NAME.",
}
