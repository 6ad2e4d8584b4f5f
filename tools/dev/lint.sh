# shellcheck shell=bash
# Part of ./dev: the checks of `./dev lint`.

language_server_version=3.17.1

# sources PATTERN: the project's files of that name, each ended by a zero byte.
sources() { find . \( -path './build*' -o -name .git -o -name node_modules \) -prune -o -type f -name "$1" -print0; }

lint_layers() { lua5.4 tools/layers.lua engine; }
lint_format() { sources '*.[ch]' | xargs -0 clang-format --dry-run --Werror; }
lint_luacheck() { luacheck --quiet .; }

lint_eslint() { need web && need_node_packages && node_modules/.bin/eslint --max-warnings 0; }
lint_tsc() { need web && need_node_packages && node_modules/.bin/tsc; }

# tidy FOLDER: checks the files on its input, as that build compiles them. Its count of hidden warnings is noise.
tidy() { xargs -0r -P "$cores" -n 4 clang-tidy -p "$1" --quiet 2>&1 | sed '/^[0-9]* warnings\? generated/d'; }

lint_tidy() {
  local status=0
  configure_web && configure_windows && configure build Release -DRUBBLE_REQUIRE_TESTS=ON || return
  sources '*.c' | grep -zvE '/(web|windows)/' | tidy build || status=1
  sources '*.c' | grep -z /web/ | tidy build-web || status=1
  # That flag is for gcc's assembler alone.
  sed 's/-Wa,[^ ]*//' build-windows/compile_commands.json | install -Dm644 /dev/stdin build-windows/tidy/compile_commands.json
  sources '*.c' | grep -z /windows/ | tidy build-windows/tidy || status=1
  return $status
}

lint_types() {
  local server=lua-language-server
  local cache=${XDG_CACHE_HOME:-$HOME/.cache}/rubble/$server-$language_server_version
  if ! has $server; then
    if [[ ! -x $cache/bin/$server ]]; then
      has micromamba || die "$server is missing: put it on PATH, or install micromamba so that it can be fetched"
      say "installing $server from conda-forge into $cache, to check the types in Lua"
      micromamba create -q -y -p "$cache" -c conda-forge "$server=$language_server_version" >&2 || return
    fi
    server=$cache/bin/$server
  fi
  "$server" --check=. --checklevel=Warning --logpath="$cache-work/log" --metapath="$cache-work/meta"
}

lint() {
  local check failed=()
  (($#)) || set -- layers format luacheck types eslint tsc tidy
  for check; do
    declare -F "lint_$check" >/dev/null || { usage >&2; exit 2; }
  done
  need test lint
  cd "$root"
  for check; do
    say "lint: $check"
    ("lint_$check") || failed+=("$check")
  done
  ((${#failed[@]} == 0)) || die "lint failed: ${failed[*]}"
}
