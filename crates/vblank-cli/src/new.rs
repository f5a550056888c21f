//! `vblank new`: the files in `template/`, with the game's name and the engine's source filled in.

use std::fs;
use std::io;
use std::path::Path;

use crate::files::{draft_of, failed};
use crate::info::quoted;
use crate::report::{Refusal, printable, refuse};

const TEMPLATE: &[(&str, &str)] = &[
    (".cargo/config.toml", include_str!("../template/config.toml")),
    (".gitignore", "/dist\n/target\n"),
    ("Cargo.toml", include_str!("../template/Cargo.toml.in")),
    ("README.md", include_str!("../template/README.md")),
    ("Trunk.toml", include_str!("../template/Trunk.toml")),
    ("index.html", include_str!("../template/index.html")),
    ("sprites/gem.txt", include_str!("../template/sprites/gem.txt")),
    ("sprites/ship.txt", include_str!("../template/sprites/ship.txt")),
    ("src/main.rs", include_str!("../template/src/main.rs")),
];

/// Names that Cargo keeps for its own folders, or that would hide a crate which the game needs.
const RESERVED: [&str; 9] =
    ["build", "core", "deps", "examples", "incremental", "std", "test", "alloc", "vblank"];

/// Returns what to tell the user.
pub fn create(path: &Path, git: Option<&str>) -> Result<String, Refusal> {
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
    let engine = engine_source(git)?;
    let draft = draft_of(path);
    let write = |(file, text): &(&str, &str)| -> io::Result<()> {
        let file = draft.join(file);
        fs::create_dir_all(file.parent().unwrap_or(&draft))?;
        fs::write(file, text.replace("{{name}}", &name).replace("{{engine}}", &engine))
    };
    let written = TEMPLATE.iter().try_for_each(write).and_then(|()| fs::rename(&draft, path));
    written.inspect_err(|_| _ = fs::remove_dir_all(&draft)).map_err(failed(path))?;
    let folder = printable(&path.to_string_lossy());
    Ok(format!("Made {folder}. In that folder:\n  cargo test      tests it\n  trunk serve     plays it\n"))
}

/// The fields of the dependency on the engine.
fn engine_source(git: Option<&str>) -> Result<String, Refusal> {
    let this_crate = Path::new(env!("CARGO_MANIFEST_DIR"));
    let engine = this_crate.with_file_name("vblank");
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
