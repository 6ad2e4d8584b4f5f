# shellcheck shell=bash
# Part of ./dev: the builds that `./dev hashes` compares.

compare_hashes() {
  # Each is the command that starts a build. Platforms also exchange their files.
  local folder platforms=(build/rubble) variants=() with_wine=()
  build_program
  configure_sanitized
  configure build-gcc-debug Debug -DCMAKE_C_COMPILER=gcc -DBUILD_TESTING=OFF
  configure build-clang-release Release -DCMAKE_C_COMPILER=clang -DBUILD_TESTING=OFF
  for folder in build-asan build-gcc-debug build-clang-release; do
    build "$folder" rubble
    variants+=("$folder/rubble")
  done
  for folder in build/rubble "${variants[@]}"; do variants+=("env RUBBLE_SIMD=portable $folder"); done

  build_wasm
  platforms+=("node tests/page/under_node.js")
  if on_arm64; then
    say "this machine is ARM64, so x86-64 is not compared"
  else
    build_arm64
    platforms+=("qemu-aarch64 build-arm64/rubble")
    need wine
    build_windows
    platforms+=("wine build-windows/rubble.exe")
    with_wine=("$root/tests/wine/with")
  fi

  "${with_wine[@]}" "$root/.ci/compare-hashes" "${platforms[@]}" "${variants[@]}"
  "${with_wine[@]}" "$root/.ci/exchange-files" "${platforms[@]}"
}
