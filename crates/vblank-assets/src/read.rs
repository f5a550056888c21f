//! Reads and names every file, before any is converted: the palette depends on them all.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use vblank::{Error, FmBank, Palette, Rgb, SoundFile, text_steps};
use vblank_import::{Format, Import, MapImport, Picture, read_plain_file};

use crate::names::snake;
use crate::report::Report;
use crate::scan::{File, Found, Kind, Options, classify};

/// The functions that `mod assets` has for itself.
const BUILT_IN: [&str; 3] = ["colour", "objects", "palette"];
/// Deeper than this, a link has probably led back to a folder above it.
const DEEPEST: usize = 16;

pub struct Asset {
    pub path: PathBuf,
    /// From the file's name alone.
    pub stem: String,
    /// In its module, where it is the only one.
    pub name: String,
    pub content: Content,
}

pub enum Content {
    Folder(Vec<Asset>),
    Images(Vec<Image>),
    EditorMap(MapImport),
    TextMap(String),
    Sound(SoundFile),
    Palette(Vec<Rgb>),
    GamePalette(Vec<Rgb>),
    Font(Picture),
}

pub struct Image {
    pub picture: Picture,
    /// Whether its indices are the game's own, as a text sprite's are, or stand for colours.
    pub keeps_indices: bool,
}

pub fn folder(path: &Path, report: &mut Report) -> Vec<Asset> {
    Reader { report, depth: 0, bank: None }.folder(path)
}

struct Reader<'a> {
    report: &'a mut Report,
    depth: usize,
    /// The instruments for MIDI files, from this folder or one above.
    bank: Option<&'a FmBank>,
}

impl Reader<'_> {
    fn folder(&mut self, path: &Path) -> Vec<Asset> {
        let files = self.list(path);
        let (banks, files): (Vec<_>, Vec<_>) = files.into_iter().partition(|file| file.kind == Kind::Bank);
        if let [first, second, ..] = &banks[..] {
            self.report
                .fail(&second.path, format!("a folder takes one bank, and has {}", first.path.display()));
        }
        let bank = banks.first().and_then(|file| {
            self.report.check(&file.path, bytes_of(&file.path).and_then(|bytes| FmBank::from_op2(&bytes)))
        });
        let mut inner =
            Reader { report: self.report, depth: self.depth + 1, bank: bank.as_ref().or(self.bank) };
        let names = inner.name(&files);
        let read = |(file, name): (File, String)| {
            let content = inner.content(&file);
            let content = inner.report.check(&file.path, content)?;
            Some(Asset { stem: snake(&file.stem), path: file.path, name, content })
        };
        files.into_iter().zip(names).filter_map(read).collect()
    }

    fn list(&mut self, path: &Path) -> Vec<File> {
        let entries = fs::read_dir(path).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut paths: Vec<PathBuf> = entries.unwrap_or_else(|error| {
            if error.kind() != ErrorKind::NotFound {
                self.report.fail(path, error);
            }
            Vec::new()
        });
        paths.sort();
        let mut files = Vec::new();
        for path in paths {
            match classify(&path) {
                Found::Asset(file) => files.push(file),
                Found::Skipped => {}
                Found::Unknown => {
                    self.report
                        .warn(&path, "this kind of file is not read: start its name with _ to skip it");
                }
            }
        }
        // The picture that Aseprite exports beside a JSON sheet is part of that sheet.
        let sheets =
            files.iter().filter(|file| file.kind == Kind::Picture && has_extension(&file.path, "json"));
        let parts: Vec<_> =
            sheets.flat_map(|sheet| import(&sheet.path).1).flat_map(fs::canonicalize).collect();
        files.retain(|file| !fs::canonicalize(&file.path).is_ok_and(|path| parts.contains(&path)));
        files.sort_by_key(|file| file.kind);
        files
    }

    fn is_game_palette(&self, file: &File) -> bool {
        self.depth == 1
            && snake(&file.stem) == "palette"
            && matches!(file.kind, Kind::Palette | Kind::Picture)
    }

    fn name(&mut self, files: &[File]) -> Vec<String> {
        let mut names: Vec<String> = Vec::new();
        for file in files {
            let stem = snake(&file.stem);
            let suffix = file.kind.suffix();
            let is_built_in = self.depth == 1 && BUILT_IN.contains(&&*stem);
            let is_taken =
                files.iter().zip(&names).any(|(other, name)| *name == stem && other.kind.suffix() != suffix);
            let name = if !self.is_game_palette(file) && (is_built_in || is_taken) {
                snake(&format!("{stem}_{suffix}"))
            } else {
                stem
            };
            if let Some(other) = names.iter().position(|other| *other == name) {
                let other = files[other].path.display();
                let cause =
                    format!("this and {other} would both be `{name}`: rename one, or start its name with _");
                self.report.fail(&file.path, cause);
            }
            names.push(name);
        }
        names
    }

    fn content(&mut self, file: &File) -> Result<Content, Error> {
        let path = &file.path;
        Ok(match file.kind {
            _ if self.is_game_palette(file) => Content::GamePalette(self.import(path)?.colours().to_vec()),
            Kind::Folder if self.depth >= DEEPEST => {
                return Err(Error::new(format!("folders nest past the limit of {DEEPEST}")));
            }
            Kind::Folder => Content::Folder(self.folder(path)),
            Kind::EditorMap => {
                let map = MapImport::open(path)?;
                self.report.warn_of(path, map.warnings());
                map.files().iter().for_each(|file| self.report.watch(file));
                Content::EditorMap(map)
            }
            Kind::TextMap => Content::TextMap(text_steps::decode(&bytes_of(path)?)),
            Kind::Picture => {
                let import = self.import(path)?;
                let is_text = import.format() == Some(Format::Text);
                let image = |picture: Picture| {
                    // An XPM array may share a C file with text sprites, and has colours of its own.
                    let keeps_indices = is_text && picture.colours() == Palette::vga().colours();
                    Image { picture, keeps_indices }
                };
                Content::Images(
                    arrange(import.into_pictures(), file.options)?.into_iter().map(image).collect(),
                )
            }
            Kind::Sound => {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                let sound = SoundFile::read(&name, &bytes_of(path)?, self.bank)?;
                self.report.warn_of(path, sound.warnings());
                Content::Sound(sound)
            }
            Kind::Palette => Content::Palette(self.import(path)?.colours().to_vec()),
            Kind::Font => {
                let font =
                    self.import(path)?.into_pictures().pop().filter(|font| font.characters().len() > 0);
                Content::Font(font.ok_or_else(|| Error::new("this is not a BDF font"))?)
            }
            Kind::Bank => unreachable!("banks are read before the rest"),
        })
    }

    fn import(&mut self, path: &Path) -> Result<Import, Error> {
        let (import, parts) = import(path);
        parts.iter().for_each(|part| self.report.watch(part));
        if let Some(error) = import.errors().first() {
            if import.format().is_none() && has_extension(path, "txt") {
                self.report.warn(path, "if this is a note, start its name with _ to skip it");
            }
            return Err(error.clone());
        }
        self.report.warn_of(path, import.warnings());
        Ok(import)
    }
}

pub fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// A file's contents, and the other files that it named.
fn import(path: &Path) -> (Import, Vec<PathBuf>) {
    let mut parts = Vec::new();
    let import = Import::open_with(path, |file| {
        if file != path {
            parts.push(file.to_owned());
        }
        read_plain_file(file)
    });
    (import, parts)
}

fn bytes_of(path: &Path) -> Result<Vec<u8>, Error> {
    read_plain_file(path).map_err(|error| Error::new(error.to_string()))
}

/// Text sprites that follow one another with no names are the frames of one.
fn arrange(mut pictures: Vec<Picture>, options: Options) -> Result<Vec<Picture>, Error> {
    if pictures.is_empty() {
        return Err(Error::new("this is a palette, with no picture: name it .pal"));
    }
    if pictures.len() > 1 && pictures.iter().all(|picture| picture.name().is_none()) {
        pictures = vec![Picture::join(&pictures)?];
    }
    let apply = |mut picture: Picture| {
        if let Some(key) = options.key {
            picture = picture.with_key(key);
        }
        if let Some(cell) = options.grid {
            picture = picture.slice(cell)?;
        }
        if let Some(millis) = options.millis {
            picture = picture.with_durations(&[millis]);
        }
        Ok(picture)
    };
    pictures.into_iter().map(apply).collect()
}
