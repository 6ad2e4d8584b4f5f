# shellcheck shell=bash
# Sourced by the scripts that fetch from the system's Debian mirror. This apt has lists, a cache and an empty set of
# installed packages of its own, so it needs no root and changes nothing. The caller supplies `say`.

suite=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release 2>/dev/null || true)

# start_apt FOLDER TYPE [APT OPTIONS]: keeps its state in FOLDER. TYPE is deb or deb-src.
start_apt() {
  local folder=$1 type=$2
  apt_options=(-o Dir::Etc::sourcelist="$folder/sources.list" -o Dir::Etc::sourceparts=/dev/null
    -o Dir::State::lists="$folder/lists" -o Dir::State::status="$folder/status" -o Dir::Cache="$folder"
    -o APT::Sandbox::User="$(id -un)" "${@:3}")
  [[ ! -d $folder ]] || return 0
  mkdir -p "$folder"/{lists,archives}/partial
  : >"$folder/status"
  apt-get indextargets --no-release-info --format "$type \$(REPO_URI) \$(RELEASE) \$(COMPONENT)" "Release: $suite" \
    'Created-By: Packages' | sort -u >"$folder/sources.list"
  private_apt update || say "apt-get update failed; trying the lists that it did get"
}

private_apt() { apt-get -qq "${apt_options[@]}" "$@" >/dev/null; }
