//! Keeps `convert` from writing over a file that holds more than the sprites which would be left of it.

use std::fs;
use std::path::Path;

use vblank::text_steps;
use vblank_import::{Format, Import};

use crate::files;
use crate::report::{Refusal, refuse};
use crate::source::Loaded;

const CODE_EXTENSIONS: [&str; 8] = ["c", "h", "cc", "cpp", "cxx", "hh", "hpp", "inc"];

pub fn check(input: &Path, loaded: &Loaded, output: &Path, written: usize) -> Result<(), Refusal> {
    if output == "-" || !fs::metadata(output).is_ok_and(|file| file.is_file()) {
        return Ok(());
    }
    let is_input = if input == "-" {
        fs::read(output).is_ok_and(|old| old == loaded.file)
    } else {
        is_same_file(input, output)
    };
    let is_code = fs::canonicalize(output).is_ok_and(|path| {
        path.extension()
            .is_some_and(|ending| CODE_EXTENSIONS.iter().any(|code| ending.eq_ignore_ascii_case(code)))
    });
    let loss = if is_input {
        loss_in_place(loaded, written)
    } else if loaded.named_files.iter().any(|named| is_same_file(named, output)) {
        Some("is one that the input needs")
    } else if is_code {
        has_code(&text_steps::decode(&files::read(output)?)).then_some("holds code, which would be lost")
    } else {
        None
    };
    loss.map_or(Ok(()), |loss| {
        Err(refuse(format!("{}: this file {loss}: write to another, or add --force", output.display())))
    })
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    #[cfg(unix)]
    let identity = |path: &Path| {
        use std::os::unix::fs::MetadataExt;
        fs::metadata(path).ok().map(|file| (file.dev(), file.ino()))
    };
    #[cfg(not(unix))]
    let identity = |path: &Path| fs::canonicalize(path).ok();
    identity(one).is_some_and(|one| Some(one) == identity(other))
}

fn loss_in_place(loaded: &Loaded, written: usize) -> Option<&'static str> {
    let is_lossy = match loaded.format {
        Format::Text | Format::Xpm => {
            let import = Import::read(&loaded.file);
            let is_whole = import.errors().is_empty() && written >= import.pictures().len();
            !is_whole || has_more_than_sprites(&text_steps::decode(&loaded.file))
        }
        Format::Aseprite
        | Format::AsepriteSheet
        | Format::Bdf
        | Format::Lbm
        | Format::Tiled
        | Format::Ldtk => true,
        // A warning tells of frames, colours or alpha that were not read.
        _ => !Import::read(&loaded.file).warnings().is_empty(),
    };
    is_lossy.then_some("is the input, and holds more than would be written back")
}

fn has_more_than_sprites(text: &str) -> bool {
    let blocks = text_steps::blocks(text);
    if !blocks.iter().any(|block| block.name.is_some()) {
        let lines = blocks.iter().filter(|block| block.is_sprite()).flat_map(|block| &block.lines);
        let kept = lines.filter(|line| !line.text.trim().is_empty()).count();
        return text.lines().filter(|line| !matches!(line.trim(), "" | "! XPM2")).count() > kept;
    }
    // XPM's writers put these into every file.
    let usual = ["/* XPM */", "/* columns rows colors chars-per-pixel */", "/* pixels */"];
    has_code(text) || split_c(text).comments.iter().any(|comment| !usual.contains(comment))
}

/// Whether C text has a directive, a function, or a statement that is not a sprite's array.
fn has_code(text: &str) -> bool {
    let code = split_c(text).code;
    let blocks = text_steps::blocks(text);
    let arrays = blocks.iter().filter(|block| block.name.is_some() && block.is_sprite());
    code.contains(['#', '(']) || code.matches(';').count() > arrays.count()
}

#[derive(Default)]
struct CParts<'a> {
    /// All that is neither a comment nor a string.
    code: String,
    comments: Vec<&'a str>,
}

fn split_c(mut text: &str) -> CParts<'_> {
    let mut parts = CParts::default();
    while let Some(first) = text.chars().next() {
        let comment_length = match text.as_bytes() {
            [b'/', b'/', ..] => Some(text.find('\n').unwrap_or(text.len())),
            [b'/', b'*', ..] => Some(text[2..].find("*/").map_or(text.len(), |end| end + 4)),
            _ => None,
        };
        let length = if let Some(length) = comment_length {
            parts.comments.push(&text[..length]);
            length
        } else if first == '"' {
            string_length(text)
        } else {
            parts.code.push(first);
            first.len_utf8()
        };
        text = &text[length..];
    }
    parts
}

/// With its quotes. One that is left open ends with its line.
fn string_length(text: &str) -> usize {
    let mut characters = text.char_indices().skip(1);
    while let Some((place, character)) = characters.next() {
        match character {
            '"' | '\n' => return place + 1,
            '\\' => _ = characters.next(),
            _ => {}
        }
    }
    text.len()
}
