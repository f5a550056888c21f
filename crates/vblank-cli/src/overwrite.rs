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
        _ => false,
    };
    is_lossy.then_some("is the input, and holds more than would be written back")
}

fn has_more_than_sprites(text: &str) -> bool {
    let blocks = text_steps::blocks(text);
    let sprites = blocks.iter().filter(|block| block.is_sprite());
    if !blocks.iter().any(|block| block.name.is_some()) {
        let kept: usize =
            sprites.map(|block| block.lines.iter().filter(|line| !line.text.trim().is_empty()).count()).sum();
        return text.lines().filter(|line| !matches!(line.trim(), "" | "! XPM2")).count() > kept;
    }
    let bare = without_strings(text);
    // XPM's writers put these into every file.
    let usual = ["/* XPM */", "/* columns rows colors chars-per-pixel */", "/* pixels */"];
    let bare = usual.iter().fold(bare, |bare, comment| bare.replace(comment, ""));
    bare.contains(['/', '#', '(']) || bare.matches(';').count() > sprites.count()
}

/// Whether C text has a statement that is not a sprite's array.
fn has_code(text: &str) -> bool {
    let bare = without_strings(text);
    let lines = bare.lines().map(|line| line.split("//").next().unwrap_or_default());
    let code = lines.collect::<Vec<_>>().join("\n");
    let statements: usize =
        code.split("*/").map(|part| part.split("/*").next().unwrap_or_default().matches(';').count()).sum();
    statements
        > text_steps::blocks(text).iter().filter(|block| block.name.is_some() && block.is_sprite()).count()
}

fn without_strings(text: &str) -> String {
    let (mut bare, mut is_in_string) = (String::new(), false);
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        match (character, is_in_string) {
            ('"', _) => is_in_string = !is_in_string,
            ('\\', true) => _ = characters.next(),
            ('\n', _) | (_, false) => {
                is_in_string = false;
                bare.push(character);
            }
            (_, true) => {}
        }
    }
    bare
}
