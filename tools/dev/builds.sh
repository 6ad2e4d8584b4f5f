# shellcheck shell=bash
# Part of ./dev: how each build folder is configured and built.

# configure FOLDER TYPE [CMAKE ARGS]
configure() {
  local folder=$root/$1 type=$2
  shift 2
  # CMake refuses a cache that was made before the checkout moved.
  grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt" || rm -f "$folder/CMakeCache.txt"
  if has ninja; then export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}; fi
  cmake -S "$root" -B "$folder" --log-level=WARNING --no-warn-unused-cli -DCMAKE_BUILD_TYPE="$type" \
    -DRUBBLE_WERROR="${RUBBLE_WERROR:-OFF}" -DRUBBLE_REQUIRE_TESTS=OFF -DRUBBLE_FIND_SOURCES=ON "$@" >/dev/null
}

# build FOLDER TARGET...
build() { cmake --build "$root/$1" --parallel "$cores" --target "${@:2}" >&2; }

# build_program [CMAKE ARGS]
build_program() {
  configure build Release "$@"
  build build rubble
}

around_tests=() # The words that ctest is started by, if any.

# run_tests FOLDER [CTEST ARGS]. Many tests wait on a window or a file, so more run than there are cores.
run_tests() {
  build "$1" all
  cd "$root/$1"
  "${around_tests[@]}" ctest --parallel $((cores + 1)) --output-on-failure --no-tests=error "${@:2}"
}

configure_sanitized() { configure build-asan Debug -DCMAKE_C_COMPILER=clang -DRUBBLE_SANITIZE=ON "$@"; }

# configure_port PLATFORM COMPILER [CMAKE ARGS]: for one whose libraries are built from source.
configure_port() {
  local ports
  need ports "$1"
  ports=$("$root/cmake/ports/build" "$1" "$2") || return
  configure "build-$1" Release -DCMAKE_TOOLCHAIN_FILE="$root/cmake/$1_toolchain.cmake" -DRUBBLE_PORTS="$ports" "${@:3}"
}

configure_web() { configure_port web emcc; }

build_wasm() {
  configure_web
  build build-web rubble
}

build_page() {
  need_node_packages
  build_wasm
  node "$root/tools/page/bundle.js"
}

configure_windows() { configure_port windows x86_64-w64-mingw32-gcc -DRUBBLE_FIND_SOURCES=OFF "$@"; }

# build_windows [CMAKE ARGS]
build_windows() {
  configure_windows "$@"
  build build-windows rubble play_rubble
}

on_arm64() { [[ $(uname -m) == aarch64 ]]; }

# build_arm64 [CMAKE ARGS]. From then on, `qemu-aarch64 PROGRAM` finds the libraries.
build_arm64() {
  ! on_arm64 || die "this machine is ARM64 itself, so ./dev play and ./dev test are all that it needs"
  need arm64
  # shellcheck disable=SC2046
  QEMU_LD_PREFIX=$("$root/cmake/arm64_sysroot" $(library_packages))
  export QEMU_LD_PREFIX
  # CMake would keep the flags that it found in an earlier sysroot.
  grep -qs "^CMAKE_SYSROOT:.*/${QEMU_LD_PREFIX##*/}$" "$root/build-arm64/CMakeCache.txt" || rm -rf "$root/build-arm64"
  configure build-arm64 Release -DCMAKE_TOOLCHAIN_FILE="$root/cmake/arm64_toolchain.cmake" \
    -DCMAKE_SYSROOT="$QEMU_LD_PREFIX" "$@"
  build build-arm64 rubble
}
