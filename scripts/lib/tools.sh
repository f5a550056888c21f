# shellcheck shell=bash
# Finds or installs the tools that the scripts need. Each need_* function returns at once if its tool is
# there, tries the installers that are on PATH, and otherwise says what to install.
# Tools go in the user's cache folder, so that a fresh clone reuses them. Written for macOS's bash 3.2.

TOOLS="${XDG_CACHE_HOME:-$HOME/.cache}/star-rustler"
export PATH="$TOOLS/cargo/bin:$TOOLS/conda/bin:$PATH"

WASM=wasm32-unknown-unknown
# conda-forge's wasm target must match its compiler exactly.
CONDA_RUST=1.96.0

say() { printf '==> %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }

give_up() {
    printf 'error: %s\n' "$*" >&2
    exit 1
}

from_conda() {
    have micromamba || return 1
    say "Installing $* from conda-forge into $TOOLS/conda"
    local verb=create
    if [ -d "$TOOLS/conda/conda-meta" ]; then verb=install; fi
    micromamba "$verb" --yes --quiet --prefix "$TOOLS/conda" --channel conda-forge "$@" || return 1
    hash -r
}

from_cargo() {
    say "Installing $1 with cargo into $TOOLS/cargo (some minutes, once)"
    cargo install --root "$TOOLS/cargo" "$@" || return 1
    hash -r
}

from_apt() {
    have apt-get || return 1
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    if [ "$(id -u)" != 0 ]; then
        have sudo || return 1
        as_root=(sudo "${as_root[@]}")
    fi
    say "Installing $* with apt-get"
    "${as_root[@]}" apt-get update -qq && "${as_root[@]}" apt-get install -y -qq "$@" >/dev/null
}

from_brew() {
    have brew || return 1
    say "Installing $* with Homebrew"
    brew install "$@"
}

have_wasm_target() {
    have rustc && [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM" ]
}

need_rust() {
    have_wasm_target && return
    if have rustup; then
        say "Adding the $WASM target with rustup"
        rustup target add "$WASM" && have_wasm_target && return
    fi
    from_conda "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST" trunk wasm-pack binaryen geckodriver && return
    give_up "Rust with the $WASM target is missing. Install Rust from https://rustup.rs, then run: rustup target add $WASM"
}

# need_program PROGRAM PACKAGE CRATE_VERSION. A ready-built package comes first, because compiling one of
# these takes up to a quarter of an hour. The crate's version is one that builds with our oldest Rust.
need_program() {
    have "$1" || from_brew "$2" || from_conda "$2" || from_cargo "$1" --locked --version "^$3" ||
        give_up "$1 is missing. Install it with: cargo install --locked $1 --version ^$3"
}

# The program must be of the same version as the library in Cargo.lock.
need_wasm_bindgen() {
    local version
    version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"$/\1/p;}' Cargo.lock)
    have wasm-bindgen && [ "$(wasm-bindgen --version | cut -d' ' -f2)" = "$version" ] && return
    # A little optimising keeps the wait short, and `vblank run --web` quick.
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 from_cargo wasm-bindgen-cli --version "$version" --force ||
        give_up "wasm-bindgen $version is missing. Install it with: cargo install wasm-bindgen-cli --version $version"
}

have_node() {
    have node && have npm && [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ]
}

find_node() {
    have_node || from_brew node || from_conda 'nodejs>=20'
}

need_node_packages() {
    find_node || give_up "Node.js 20 or later is missing. Install it from https://nodejs.org"
    [ node_modules/.package-lock.json -nt package-lock.json ] && return
    say "Installing the packages in package-lock.json into node_modules"
    npm ci --ignore-scripts --no-audit --no-fund || give_up "npm could not install them."
}

need_build_tools() {
    need_rust
    need_program trunk trunk 0.21
    need_program wasm-opt binaryen 0.116
    need_wasm_bindgen
}

need_linters() {
    if ! cargo clippy --version >/dev/null 2>&1 || ! cargo fmt --version >/dev/null 2>&1; then
        say "Adding clippy and rustfmt with rustup"
        rustup component add clippy rustfmt || give_up "clippy or rustfmt is missing. Install them as you installed Rust."
    fi
    have shellcheck || from_brew shellcheck || from_apt shellcheck || from_conda shellcheck ||
        give_up "shellcheck is missing. Install it from https://www.shellcheck.net"
}

# Sets PYTHON to a Python that has numpy.
need_numpy() {
    for PYTHON in /usr/bin/python3 python3; do
        "$PYTHON" -c 'import numpy' 2>/dev/null && return
    done
    if from_apt python3-numpy; then PYTHON=/usr/bin/python3; else from_brew numpy || true; fi
    "$PYTHON" -c 'import numpy' || give_up "numpy is missing. Install it for your python3."
}

# Prints the path of the first of these programs that is installed.
first_of() {
    local program
    for program in "$@"; do
        command -v "$program" && return
    done
    return 1
}

find_chromium() {
    first_of "${CHROMIUM:-chromium}" chromium-browser google-chrome \
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
        "/Applications/Chromium.app/Contents/MacOS/Chromium"
}

# Leaves the browser's path in CHROMIUM.
need_chromium() {
    find_chromium >/dev/null || from_apt chromium || from_brew --cask google-chrome || true
    CHROMIUM=$(find_chromium) || give_up "Chromium is missing. Install it or Chrome, or set CHROMIUM to its path."
    export CHROMIUM
}

# Google's own installer fetches the driver for the browser's major version.
chromedriver_from_npm() {
    find_node || return 1
    local major driver
    major=$("$CHROMIUM" --version | sed 's/^[^0-9]*\([0-9]*\).*/\1/')
    say "Installing chromedriver $major with @puppeteer/browsers into $TOOLS/chromedriver"
    # It prints the build's name, a space, and the program's path.
    driver=$(npx --yes @puppeteer/browsers@2 install "chromedriver@$major" --path "$TOOLS/chromedriver" | tail -n 1)
    [ -x "${driver#* }" ] && mkdir -p "$TOOLS/cargo/bin" && ln -sf "${driver#* }" "$TOOLS/cargo/bin/chromedriver"
}

need_webdrivers() {
    need_chromium
    need_program wasm-pack wasm-pack 0.13
    have chromedriver || from_apt chromium-driver || chromedriver_from_npm ||
        give_up "chromedriver is missing. Put the one that matches $CHROMIUM on PATH."
    first_of firefox firefox-esr /Applications/Firefox.app/Contents/MacOS/firefox >/dev/null ||
        from_apt firefox-esr || from_brew --cask firefox ||
        give_up "Firefox is missing. Install it from https://www.mozilla.org/firefox"
    need_program geckodriver geckodriver 0.36
}

is_linux() { [ "$(uname)" = Linux ]; }

# What vblank's `desktop` feature is built against. Other systems have all that it needs.
need_desktop_libraries() {
    is_linux || return 0
    pkg-config --exists alsa libudev 2>/dev/null || from_apt pkg-config libasound2-dev libudev-dev ||
        give_up "ALSA's and udev's headers are missing. Install them and pkg-config; docs/desktop.md names the packages."
}

have_library() { PATH="$PATH:/sbin" ldconfig -p | grep "$1" >/dev/null; }

# A display for windows to open on, and real clicks.
need_x11() {
    { have Xvfb && have xdotool && have_library libxkbcommon-x11 && have_library libXcursor && have_library libXi.so; } ||
        from_apt xvfb xdotool libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 ||
        give_up "Xvfb, xdotool or an X11 library is missing. docs/desktop.md names the packages."
}

find_webkit() {
    first_of "${WEBKIT:-MiniBrowser}" /usr/lib/*/webkit2gtk-4.[01]/MiniBrowser /usr/lib*/webkit2gtk-4.[01]/MiniBrowser
}

# Leaves the path of WebKitGTK's own small browser in WEBKIT.
need_webkit() {
    find_webkit >/dev/null || from_apt libwebkit2gtk-4.1-0 || true
    WEBKIT=$(find_webkit) || give_up "WebKitGTK's MiniBrowser is missing. Install it, or set WEBKIT to its path."
    export WEBKIT
}
