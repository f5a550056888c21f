# shellcheck shell=bash
# Builds each kind of page. Trunk builds the game and the Lab. The examples are compiled in one run of
# cargo, which shares the work between them, and then go through the same two tools that Trunk uses.

PROFILE=release
TARGET="${CARGO_TARGET_DIR:-$PWD/target}"

# Prints the comment at the top of a script, and stops.
show_usage() {
    sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$1"
    exit
}

is_example() {
    [ "$1" = platformer-template ] || [ -f "crates/vblank/examples/$1.rs" ] || [ -f "crates/vblank/examples/$1/main.rs" ]
}

# Runs a cargo or Trunk command in the chosen profile.
in_profile() {
    if [ "$PROFILE" = release ]; then "$@" --release; else "$@"; fi
}

build_game() {
    say "Building the game"
    in_profile trunk build --dist "$TARGET/site/game"
    build_editor "$TARGET/site/game/editor"
    node scripts/site/package.js "$TARGET/site/game" star-rustler --pack
    mkdir -p dist
    find dist -maxdepth 1 -type f -delete
    rm -rf dist/editor
    cp -R "$TARGET/site/game/." dist
}

# The editor is a program of its own, so that a player who never opens it does not wait for it.
build_editor() {
    in_profile cargo build --package level-editor --target "$WASM"
    bind_program "$TARGET/$WASM/$PROFILE/level_editor.wasm" "$1"
    cp crates/level-editor/www/*.{html,css,js} crates/vblank-site/page/loading.js "$1"
}

build_lab() {
    say "Building the Lab"
    in_profile trunk build crates/vblank-lab/index.html --dist "$TARGET/site/lab"
    mkdir -p dist
    rm -rf dist/lab
    cp -R "$TARGET/site/lab" dist/lab
}

bind_example() {
    bind_program "$TARGET/$WASM/$PROFILE/examples/$1.wasm" "$2"
}

# bind_program WASM FOLDER turns a compiled program into FOLDER/main.js and FOLDER/main_bg.wasm.
bind_program() {
    rm -rf "$2"
    wasm-bindgen --target web --no-typescript --remove-name-section --remove-producers-section \
        --out-name main --out-dir "$2" "$1"
    if [ "$PROFILE" = release ]; then
        # Merging every function into its one caller makes long ones, which gzip worse.
        wasm-opt --one-caller-inline-max-function-size 20 --low-memory-unused -Os --gufa -Os \
            --enable-simd --enable-bulk-memory --enable-nontrapping-float-to-int \
            --strip-target-features "$2/main_bg.wasm" -o "$2/main_bg.wasm"
    fi
}

# It is a package of its own, for the sake of its assets folder. Its module is put with those of the examples.
build_template() {
    in_profile cargo build --package platformer-template --target "$WASM"
    mkdir -p "$TARGET/$WASM/$PROFILE/examples"
    cp "$TARGET/$WASM/$PROFILE/platformer-template.wasm" "$TARGET/$WASM/$PROFILE/examples"
}

build_examples() {
    say "Building examples: $*"
    local name examples=()
    for name in "$@"; do
        if [ "$name" = platformer-template ]; then build_template; else examples+=("--example=$name"); fi
    done
    if [ ${#examples[@]} != 0 ]; then in_profile cargo build --package vblank --target "$WASM" "${examples[@]}"; fi
    for name in "$@"; do
        bind_example "$name" "dist/examples/$name"
    done
    node scripts/site/examples.js pages "$@"
}

# The page on which the end-to-end tests watch the engine from inside. It is no part of the site.
build_probe() {
    say "Building the probe"
    in_profile cargo build --package vblank --target "$WASM" --example probe
    bind_example probe "$TARGET/probe"
    cp tests/e2e/probe/*.html "$TARGET/probe"
}
