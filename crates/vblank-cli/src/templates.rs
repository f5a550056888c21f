//! The files that `vblank new` writes.

/// A path in the new game, and its contents.
pub type File = (&'static str, &'static [u8]);

macro_rules! files {
    ($folder:literal: $($path:literal),* $(,)?) => {
        &[$(($path, include_bytes!(concat!("../templates/", $folder, "/", $path)))),*]
    };
}

/// These have the game's name and the engine's source filled in.
pub const COMMON: &[(&str, &str)] = &[
    (".cargo/config.toml", include_str!("../templates/common/config.toml")),
    (".gitignore", "/dist\n/target\n*.actual.png\n*.diff.png\n"),
    ("Cargo.toml", include_str!("../templates/common/Cargo.toml.in")),
    ("README.md", include_str!("../templates/common/README.md")),
    ("Trunk.toml", include_str!("../templates/common/Trunk.toml")),
    ("build.rs", include_str!("../templates/common/build.rs")),
    ("index.html", include_str!("../templates/common/index.html")),
    ("loading.js", vblank_site::LOADING_SCRIPT),
    ("rustfmt.toml", "max_width = 110\nuse_small_heuristics = \"Max\"\n"),
];

#[derive(Clone, Copy, Default)]
pub enum Template {
    #[default]
    Starter,
    Platformer,
}

impl Template {
    pub fn named(name: &str) -> Result<Self, String> {
        match name {
            "starter" => Ok(Self::Starter),
            "platformer" => Ok(Self::Platformer),
            _ => Err(format!("--template is `starter` or `platformer`, not `{name}`")),
        }
    }

    pub const fn files(self) -> &'static [File] {
        match self {
            Self::Starter => files!("starter":
                "assets/chime.tune", "assets/gem.9x8.200ms.txt", "assets/ship.txt", "src/main.rs",
            ),
            Self::Platformer => files!("platformer":
                "assets/effects.tune", "assets/flag.aseprite", "assets/gem.12x12.90ms.png", "assets/hero.aseprite",
                "assets/hills.png", "assets/jump.wav", "assets/level.tmx", "assets/lift.png", "assets/peaks.png",
                "assets/rocket.aseprite", "assets/sky.png", "assets/slug.aseprite", "assets/stomp.wav",
                "assets/theme.tune", "assets/tiles.png", "assets/wasp.18x16.60ms.png",
                "src/main.rs", "src/menu.rs", "src/world.rs", "tests/pictures/first-steps.png",
            ),
        }
    }
}
