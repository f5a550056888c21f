//! The command line.

mod film;
mod layout;
mod readme;
mod sheets;

use std::path::Path;

use star_rustler::rules::LEVELS;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

const USAGE: &str = "usage: cargo run --example pictures -- COMMAND
  sheets [FOLDER]                     contact sheets of every sprite, level and screen
  strip LEVEL TICK STEP [FOLDER]      six frames of a level, from a tick on, STEP ticks apart
  readme [FOLDER]                     the README's animation and its picture of each world
The folder is target/pictures, or docs/images for the README.";

pub fn run(arguments: &[&str]) -> Result {
    let folder = |rest: &[&str], usual: &str| -> Result<_> {
        let folder = match rest {
            [] => Path::new(env!("CARGO_MANIFEST_DIR")).join(usual),
            [folder] if !folder.starts_with('-') => folder.into(),
            _ => return Err(USAGE.into()),
        };
        std::fs::create_dir_all(&folder).map_err(|error| format!("{}: {error}", folder.display()))?;
        Ok(folder)
    };
    match arguments {
        ["sheets", rest @ ..] => sheets::write_all(&folder(rest, "target/pictures")?),
        ["strip", level, tick, step, rest @ ..] => {
            let level = number("LEVEL", level, LEVELS.into())? as u8;
            let tick = number("TICK", tick, 100_000)?;
            let step = number("STEP", step, 10_000)?;
            sheets::write_strip(&folder(rest, "target/pictures")?, level, tick, step)
        }
        ["readme", rest @ ..] => readme::write_all(&folder(rest, "docs/images")?),
        ["--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => Err(USAGE.into()),
    }
}

fn number(name: &str, word: &str, most: u32) -> Result<u32> {
    let number = word.parse().ok().filter(|number| (1..=most).contains(number));
    Ok(number.ok_or_else(|| format!("{name} must be a number from 1 to {most}, not \"{word}\""))?)
}

fn save(path: &Path, bytes: &[u8]) -> Result {
    std::fs::write(path, bytes).map_err(|error| format!("{}: {error}", path.display()))?;
    println!("{} ({} kB)", path.display(), bytes.len().div_ceil(1000));
    Ok(())
}
