# shellcheck shell=bash
# Part of ./dev: what each command needs, and installing it.

# The commands that need it, the Debian package, and why.
packages='
build    gcc                         compiles the engine
build    libc6-dev                   the C library
build    cmake                       configures the build
build    ninja-build                 runs the build
build    pkg-config                  finds the libraries
build    liblua5.4-dev               runs the game rules and mods
build    libsdl2-dev                 window, input and sound device
build    libpng-dev                  reads and writes PNG images
build    libjpeg-dev                 reads JPEG images
build    libsndfile1-dev             reads sounds
build    libsdl2-ttf-dev             draws the text of the tools
build    libfreetype-dev             reads the fonts of mods
build    libzip-dev                  reads and writes zipped mods
build    libutf8proc-dev             matches accented file names
build    libfontconfig-dev           finds the fonts of the system
build    fonts-hack                  the font of the tools
test     libcmocka-dev               runs the unit tests
test     libsdl2-image-dev           gives them another opinion on PNG images
test     lua5.4                      runs the tests of the program
test     zip                         makes test mods
test     unzip                       opens packed mods
test     xvfb                        a display for the window tests
test     xauth                       lets them reach it
test     xdotool                     presses their keys
test     x11-apps                    dumps a window
test     x11-utils                   finds their windows
test     x11-xkb-utils               switches their keyboard layout
test     libgl1                      lets them present through OpenGL
test     libgl1-mesa-dri             emulates the GPU for that
test     imagemagick                 takes and reads screenshots
test     procps                      watches the running program
test     dpkg-dev                    works out what the package depends on
test     file                        likewise
web      emscripten                  compiles the engine for the browser
web      nodejs                      bundles the page
web      lua5.4                      reads the annotations for its editor
web      npm                         fetches what it is bundled from
ports    patch                       applies Debian fixes to the source of the libraries
ports    xz-utils                    unpacks that source
ports    bzip2                       likewise
browser  chromium                    runs the tests of the page
browser  sndfile-programs            makes their sounds
arm64    gcc-aarch64-linux-gnu       compiles the engine for ARM64
arm64    libc6-dev-arm64-cross       what that compiler starts a program with
arm64    qemu-user                   runs the result
windows  gcc-mingw-w64-x86-64-win32  compiles the engine for Windows
wine     wine                        runs the result
wine     wine64                      likewise
wine     fonts-wine                  lets Wine draw its own windows
release  dpkg-dev                    works out what a package depends on
release  file                        likewise
lintian  lintian                     finds faults in Debian packages
clang    clang                       the second compiler
clang    libclang-rt-dev             the sanitizers and libFuzzer
lint     clang-format                checks the layout of C
lint     clang-tidy                  finds faults in C
lint     lua-check                   finds faults in Lua
bench    g++                         compiles the Box2D comparison
bench    libbox2d-dev                a physics engine to compare with
bench    love                        a game engine to compare with
bench    luajit                      a compiler for Lua to compare with
'

install_packages() {
  local as_root=() known=() package
  if (($(id -u) != 0)); then
    has sudo || die "there is no sudo here; as root, run: apt-get install $*"
    as_root=(sudo)
  fi
  # One broken source fails the update, though the others may hold all that is needed.
  "${as_root[@]}" apt-get update -qq || say "apt-get update failed; trying the lists that are already here"
  for package; do
    # Older releases ship clang's runtime inside clang.
    [[ $package == libclang-rt-dev && -z $(apt-cache show "$package" 2>/dev/null) ]] || known+=("$package")
  done
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${known[@]}" ||
    die "could not install: $*"
}

# need GROUP...: makes sure of the packages for building, and of those groups.
need() {
  local group package why installed='' missing=() list=''
  if has apt-get && has dpkg-query; then
    installed=$(dpkg-query -W -f '${db:Status-Status}:${Package} ')
  fi
  while read -r group package why; do
    [[ $group && " build $* " == *" $group "* && " $installed" != *" installed:$package "* ]] || continue
    [[ $package != npm ]] || ! has npm || continue # A Node from elsewhere has its own, which conflicts with Debian's.
    missing+=("$package")
    list+=$(printf '\n  %-27s %s' "$package" "$why")
  done <<<"$packages"
  if [[ $installed && $list ]]; then
    say "installing what is missing:$list"
    install_packages "${missing[@]}" >&2
  elif [[ $list && ($# -gt 0 || ! -x $root/build/rubble) ]]; then
    say "this is not Debian or Ubuntu, so install your system's equivalents of these:$list"
  fi
}

need_node_packages() {
  ! (cd "$root" && npm ls &>/dev/null) || return 0
  say "installing the packages that package.json names into node_modules"
  (cd "$root" && npm ci --no-audit --no-fund --loglevel=error >&2)
}

# The packages of the libraries that the engine and its tests link to.
library_packages() { awk '$1 ~ /^(build|test)$/ && $2 ~ /^lib.*-dev$/ { print $2 }' <<<"$packages"; }
