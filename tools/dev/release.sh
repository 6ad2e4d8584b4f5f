# shellcheck shell=bash
# Part of ./dev: making the downloads, and testing them.

downloads=$root/build-release

# package FOLDER [INTO]: adds what CPack makes of that build to the downloads, or to another folder.
package() {
  local into=${2:-$downloads}
  (cd "$root/$1" && cpack -B "$into" >&2)
  rm -r "$into/_CPack_Packages"
}

# The usual build folders serve, since leaving out the path of the sources recompiles only one file.
release() {
  local version
  rm -rf "$downloads"
  mkdir "$downloads"
  # Dated by the commit, so that the same source and tools give the same bytes.
  SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git -C "$root" log -1 --format=%ct 2>/dev/null || date +%s)}
  export SOURCE_DATE_EPOCH

  build_page
  build_program -DRUBBLE_FIND_SOURCES=OFF
  package build
  if on_arm64; then
    say "this machine is ARM64; the downloads for x86-64 must be made on one of those"
  else
    build_arm64 -DRUBBLE_FIND_SOURCES=OFF
    package build-arm64
    build_windows
    package build-windows
  fi
  version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$root/build/CMakeCache.txt")
  cp "$root/build-web/index.html" "$downloads/rubble-$version.html"

  cd "$downloads"
  sha256sum rubble* >SHA256SUMS
  say "left in $downloads:" *
}

test_release() {
  local script failed=()
  cd "$root/tests"
  for script in release/{folder,debian}_test.lua; do lua5.4 "$script" ../build/rubble || failed+=("$script"); done
  if ! on_arm64; then
    need wine
    wine/within "$downloads"/*.zip lua5.4 release/zip_test.lua wine/rubble || failed+=(release/zip_test.lua)
  fi
  node --test release/page_test.js || failed+=(release/page_test.js)
  ((${#failed[@]} == 0)) || die "failed: ${failed[*]}"
}
