//! What a file's name says about it.

use std::path::{Path, PathBuf};

use vblank::SoundFile;
use vblank_import::{Format, Import};

/// Of two files with one name, that of the earlier kind keeps it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Folder,
    EditorMap,
    TextMap,
    Picture,
    Sound,
    Palette,
    Font,
    Bank,
}

impl Kind {
    /// What is added to a name that another kind of file has.
    pub const fn suffix(self) -> &'static str {
        match self {
            Self::Folder => "folder",
            Self::EditorMap | Self::TextMap => "map",
            Self::Picture => "picture",
            Self::Sound => "sound",
            Self::Palette => "palette",
            Self::Font => "font",
            Self::Bank => "bank",
        }
    }
}

/// The parts of a name such as `coin.8x8.120ms.png`.
#[derive(Clone, Copy, Default)]
pub struct Options {
    pub grid: Option<(i32, i32)>,
    pub millis: Option<u32>,
    pub key: Option<u8>,
}

pub struct File {
    pub path: PathBuf,
    pub stem: String,
    pub kind: Kind,
    pub options: Options,
}

pub enum Found {
    Asset(File),
    /// A note, a backup, or a file that a map reads for itself.
    Skipped,
    Unknown,
}

const PICTURES: &[&str] = &[
    "ase", "aseprite", "bbm", "bmp", "c", "gif", "h", "iff", "ilbm", "lbm", "pcx", "png", "tga", "txt", "xpm",
];
const COMPANIONS: [&str; 13] = [
    "bak",
    "db",
    "ini",
    "ldtkl",
    "md",
    "swp",
    "tiled-project",
    "tiled-session",
    "tj",
    "tmp",
    "tsj",
    "tsx",
    "tx",
];
const NOTES: [&str; 5] = ["copying", "credits", "licence", "license", "readme"];

pub fn classify(path: &Path) -> Found {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if name.starts_with(['_', '.', '#']) || name.ends_with('~') {
        return Found::Skipped;
    }
    let file = |stem: &str, kind, options| {
        Found::Asset(File { path: path.into(), stem: stem.into(), kind, options })
    };
    if path.is_dir() {
        // LDtk keeps a project's levels and backups in a folder of its name.
        let is_of_project = path.with_file_name(format!("{name}.ldtk")).is_file();
        return if is_of_project { Found::Skipped } else { file(&name, Kind::Folder, Options::default()) };
    }
    let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
    let is_note = NOTES.iter().any(|note| stem.to_lowercase().starts_with(note));
    let kind = match &*extension.to_lowercase() {
        "" if is_note => return Found::Skipped,
        // `credits.txt` may as well be the sprite for a screen of them.
        "txt" if is_note && !is_sprite(path) => return Found::Skipped,
        "tmx" | "tmj" | "ldtk" => Kind::EditorMap,
        "json" => match Import::open(path).format() {
            Some(Format::Tiled | Format::Ldtk) => Kind::EditorMap,
            Some(Format::AsepriteSheet) => Kind::Picture,
            _ => return Found::Unknown,
        },
        "map" => Kind::TextMap,
        "act" | "gpl" | "hex" | "pal" => Kind::Palette,
        "bdf" => Kind::Font,
        "op2" => Kind::Bank,
        extension if PICTURES.contains(&extension) => {
            let (stem, options) = split_options(stem);
            return file(stem, Kind::Picture, options);
        }
        extension if COMPANIONS.contains(&extension) => return Found::Skipped,
        _ if SoundFile::has_extension(&name) => Kind::Sound,
        _ => return Found::Unknown,
    };
    file(stem, kind, Options::default())
}

fn is_sprite(path: &Path) -> bool {
    let import = Import::open(path);
    import.errors().is_empty() && !import.pictures().is_empty()
}

fn split_options(mut stem: &str) -> (&str, Options) {
    let mut options = Options::default();
    while let Some((before, word)) = stem.rsplit_once('.') {
        let grid =
            word.split_once(['x', 'X']).and_then(|(across, down)| across.parse().ok().zip(down.parse().ok()));
        if grid.is_some() {
            options.grid = grid;
        } else if let Some(Ok(millis)) = word.strip_suffix("ms").map(str::parse) {
            options.millis = Some(millis);
        } else if let Some(Ok(key)) = word.strip_prefix("key").map(str::parse) {
            options.key = Some(key);
        } else {
            break;
        }
        stem = before;
    }
    (stem, options)
}
