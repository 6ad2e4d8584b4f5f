std = "lua54"
max_line_length = 120
read_globals = { "game" }
exclude_files = { "build*", "node_modules" }

files["scripts/shell"] = { read_globals = { "shell", "draw" } }
files["scripts/types"] = {
  globals = { "game", "shell", "draw", "test" }, unused_args = false, unused = false,
  max_comment_line_length = false, -- An annotation cannot be wrapped.
}
files["**/tests"] = { read_globals = { "test" } }
files["tests/bench/peers"] = { std = "luajit+love" }
