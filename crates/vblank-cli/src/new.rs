//! `vblank new`: the files in a template, with the game's name and the engine's source filled in.

use std::fs;
use std::io;
use std::path::Path;

use crate::files::{draft_of, failed};
use crate::json::quoted;
use crate::report::{Refusal, printable, refuse};
use crate::templates::{COMMON, Template};

/// Names that Cargo keeps for its own folders, or that would hide a crate which the game needs.
const RESERVED: &[&str] = &[
    "alloc",
    "build",
    "core",
    "deps",
    "examples",
    "incremental",
    "std",
    "test",
    "vblank",
    "vblank-assets",
    "vblank-import",
];

const NEXT_STEPS: &str = "  vblank run        plays it in a window, or with --web in a browser
  cargo test        tests it
  vblank package    makes it ready to publish
";

/// Returns what to tell the user.
pub fn create(path: &Path, template: Template, git: Option<&str>) -> Result<String, Refusal> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_allowed = |character: char| character.is_ascii_alphanumeric() || "-_".contains(character);
    if !name.starts_with(|first: char| first.is_ascii_alphabetic()) || !name.chars().all(is_allowed) {
        return Err(refuse(format!(
            "`{name}` cannot name a package: use a letter, then letters, digits, - and _"
        )));
    }
    if RESERVED.contains(&&*name) {
        return Err(refuse(format!("`{name}` cannot name a package: it is reserved")));
    }
    if fs::symlink_metadata(path).is_ok() {
        return Err(refuse(format!("{} already exists", path.display())));
    }
    let engine = source_of("vblank", git)?;
    let assets = source_of("vblank-assets", git)?;
    let draft = draft_of(path);
    let write = |file: &str, bytes: &[u8]| -> io::Result<()> {
        let file = draft.join(file);
        fs::create_dir_all(file.parent().unwrap_or(&draft))?;
        fs::write(file, bytes)
    };
    let fill = |text: &str| {
        text.replace("{{name}}", &name).replace("{{assets}}", &assets).replace("{{engine}}", &engine)
    };
    let written = COMMON
        .iter()
        .try_for_each(|(file, text)| write(file, fill(text).as_bytes()))
        .and_then(|()| template.files().iter().try_for_each(|(file, bytes)| write(file, bytes)))
        .and_then(|()| fs::rename(&draft, path));
    written.inspect_err(|_| _ = fs::remove_dir_all(&draft)).map_err(failed(path))?;
    let folder = printable(&path.to_string_lossy());
    Ok(format!("Made {folder}. In that folder:\n{NEXT_STEPS}"))
}

/// The fields of the dependency on one of the engine's crates.
fn source_of(package: &str, git: Option<&str>) -> Result<String, Refusal> {
    let this_crate = Path::new(env!("CARGO_MANIFEST_DIR"));
    let engine = this_crate.with_file_name(package);
    match git {
        Some(url) if url.contains("://") => Ok(format!("git = {}", quoted(url))),
        Some(url) => {
            Err(refuse(format!("`{url}` is no URL that Cargo takes: begin with https://, ssh:// or file://")))
        }
        // Cargo's own copy of a repository is a cache, which it may delete.
        None if let Some((url, commit)) = installed_from_git() => {
            Ok(format!("git = {}, rev = {}", quoted(&url), quoted(&commit)))
        }
        // Cargo unpacks a registry's package into a folder named with its version.
        None if !this_crate.ends_with("vblank-cli") => {
            Ok(format!("version = \"{}\"", env!("CARGO_PKG_VERSION")))
        }
        None if engine.join("Cargo.toml").exists() => {
            Ok(format!("path = {}", quoted(&engine.to_string_lossy())))
        }
        None => Err(refuse(format!("the engine is no longer at {}: give --git URL", engine.display()))),
    }
}

/// The repository and the commit, from the list that `cargo install` keeps beside its `bin` folder.
fn installed_from_git() -> Option<(String, String)> {
    let list =
        fs::read_to_string(std::env::current_exe().ok()?.parent()?.with_file_name(".crates.toml")).ok()?;
    let entry = concat!('"', env!("CARGO_PKG_NAME"), ' ', env!("CARGO_PKG_VERSION"), " (git+");
    let (source, _) = list.lines().find_map(|line| line.strip_prefix(entry))?.rsplit_once(")\" = ")?;
    let (url, commit) = source.rsplit_once('#')?;
    Some((url.split('?').next()?.into(), commit.into()))
}
