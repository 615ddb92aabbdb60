# shellcheck shell=bash
# What ./play and ./check share: the Debian packages that each job needs, and the builds.

# shellcheck disable=SC2034  # the scripts that source this one use them
{
    BUILD_PACKAGES=(gcc libc6-dev cmake ninja-build pkg-config python3 python3-fonttools
        libncurses-dev libstb-dev libjsmn-dev fonts-woowa-bm libcurl4-openssl-dev fonts-nanum unicode-data)
    WINDOW_PACKAGES=(libsdl2-dev libgles-dev libegl-dev libegl-mesa0 libgl1-mesa-dri)
    SERVER_PACKAGES=(libwebsockets-dev libsqlite3-dev libpq-dev libssl-dev zlib1g-dev tzdata)
    WEB_PACKAGES=(emscripten node-acorn)
    PACKAGING_PACKAGES=(dpkg-dev file)
    UNIT_PACKAGES=(libcmocka-dev clang libclang-rt-dev)
    LINT_PACKAGES=(clang-format clang-tidy shellcheck flake8 mypy)
    BROWSER_PACKAGES=(chromium chromium-headless-shell firefox-esr)
    DRIVING_PACKAGES=(xvfb xauth xdotool openbox tmux procps)
    DATABASE_PACKAGES=(postgresql sqlite3)
    INSTALLING_PACKAGES=(git mandoc desktop-file-utils zsh fish)
    FULL_CHECK_PACKAGES=(webkit2gtk-driver)
}

say() { printf '%s\n' "$*" >&2; }

install_missing() {
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        say "This system has no apt, so nothing is installed. The build needs what Debian calls:"
        say "  $*"
        return
    fi
    local package missing=() as_root=()
    for package; do
        [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *"ok installed"* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "Installing with apt: ${missing[*]}"
    if ((EUID != 0)); then
        command -v sudo >/dev/null || { say "That needs root, and there is no sudo. Install them, then run this again."; exit 1; }
        as_root=(sudo)
    fi
    # Standard input belongs to the game, or to a Donghyun-lang program.
    "${as_root[@]}" apt-get update -qq </dev/null >&2 || say "apt-get update failed; trying with the lists at hand."
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        "${missing[@]}" </dev/null >&2
}

# Says nothing unless it fails.
quietly() {
    local log
    log=$("$@" 2>&1) || { say "$log"; return 1; }
}

# build_preset PRESET FOLDER [WRAPPER], from the project's root.
build_preset() {
    if [[ ! -f $2/build.ninja ]]; then
        say "Building in $2 (the first time takes a minute)..."
        quietly "${@:3}" cmake --preset "$1" </dev/null
    fi
    # Someone who is writing a game needs its warnings too: a missing & is only a warning, and then a crash.
    local log
    log=$(cmake --build "$2" </dev/null 2>&1) || { say "$log"; return 1; }
    if [[ $log == *src/games/*' warning: '* ]]; then grep -v '^\[' <<<"$log" >&2; fi
}

build_native() { build_preset release build; }

# The server is left out until it is first asked for, since playing needs none of its libraries.
build_with_server() {
    if ! grep -qs '^ORAKSIL_SERVER:BOOL=ON' build/CMakeCache.txt; then
        say "Building in build, with the server (the first time takes a minute)..."
        quietly cmake --preset release -DORAKSIL_SERVER=ON </dev/null
    fi
    build_native
}

# Debian's Emscripten finds its own node modules only through NODE_PATH.
build_web() { NODE_PATH=/usr/share/nodejs${NODE_PATH:+:$NODE_PATH} build_preset wasm build/wasm emcmake; }

# From what has been built. The thin page is left out of the archive, since it needs a server.
write_packages() {
    local name
    name=oraksil-web-$(build/oraksil --version | cut -d ' ' -f 2)
    quietly cpack --config build/CPackConfig.cmake
    rm -rf build/packages/_CPack_Packages
    tar -czf "build/packages/$name.tar.gz" -C build --exclude web/thin --transform "s/^web/$name/" \
        --owner 0 --group 0 --sort name web
}
