//! Turns a game's `assets` folder into Rust when the game is built, so that no decoder is shipped, a bad file
//! fails the build, and a misspelt name does not compile.
//!
//! ```no_run
//! // In the `main` of build.rs:
//! vblank_assets::build("assets");
//! ```
//!
//! The game then says `include!(env!("VBLANK_ASSETS"));`, which declares `mod assets`, and has `assets::hero()`
//! for `assets/hero.png`. The manual's page on the assets folder lists what each kind of file becomes.
#![warn(missing_docs)]

mod clips;
mod code;
mod convert;
mod names;
mod palette;
mod read;
mod report;
mod scan;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use convert::Converter;
use report::Report;

/// Converts the files in `folder`. Call it from a build script: it tells Cargo of each bad file, which fails the
/// build, and of what to watch. A folder that is not there is taken as empty.
///
/// # Panics
/// If Cargo did not start this program as a build script.
pub fn build(folder: impl AsRef<Path>) {
    let output = PathBuf::from(env::var_os("OUT_DIR").expect("`vblank_assets::build` belongs in build.rs"));
    let mut report = Report::default();
    match generate(folder.as_ref(), &output, &mut report) {
        Ok(module) => println!("cargo::rustc-env=VBLANK_ASSETS={}", module.display()),
        Err(error) => report.fail(&output, error),
    }
    report.tell_cargo();
}

/// Gives the path of the Rust file.
fn generate(folder: &Path, output: &Path, report: &mut Report) -> io::Result<PathBuf> {
    report.watch(folder);
    let assets = read::folder(folder, report);
    let palette = palette::choose(&assets, report);
    let mut converter = Converter::new(&palette, report);
    let source = converter.module(&assets);

    let data = output.join("assets");
    if data.exists() {
        fs::remove_dir_all(&data)?;
    }
    fs::create_dir_all(&data)?;
    for (number, bytes) in converter.into_data().iter().enumerate() {
        fs::write(data.join(format!("{number}.bin")), bytes)?;
    }
    let module = data.join("mod.rs");
    fs::write(&module, source)?;
    Ok(module)
}

#[cfg(test)]
mod tests;
