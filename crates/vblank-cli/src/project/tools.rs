//! The programs that a build needs. A missing one is installed if the user agrees; otherwise the error says how.

use std::env;
use std::ffi::OsStr;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{Project, WASM};
use crate::report::{Refusal, note, refuse};

fn cache() -> PathBuf {
    let named = ["XDG_CACHE_HOME", "LOCALAPPDATA"].into_iter().find_map(env::var_os).map(PathBuf::from);
    let usual = if cfg!(target_os = "macos") { "Library/Caches" } else { ".cache" };
    named.unwrap_or_else(|| env::home_dir().unwrap_or_default().join(usual))
}

/// Where tools are installed, so that the user's own versions stay as they are.
fn folder() -> PathBuf {
    cache().join("vblank")
}

/// A command that finds the installed tools before any others.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    let usual = env::var_os("PATH").unwrap_or_default();
    if let Ok(path) = env::join_paths([folder().join("bin")].into_iter().chain(env::split_paths(&usual))) {
        command.env("PATH", path);
    }
    command
}

/// What a program prints, if it is there and succeeds.
fn ask(project: &Project, program: impl AsRef<OsStr>, arguments: &[&str]) -> Option<String> {
    let done = command(program).args(arguments).current_dir(&project.root).output().ok()?;
    done.status.success().then(|| String::from_utf8_lossy(&done.stdout).trim().to_owned())
}

fn install(project: &Project, what: &str, line: &[&str]) -> Result<(), Refusal> {
    let quoted = |word: &&str| if word.contains(' ') { format!("\"{word}\"") } else { (*word).to_owned() };
    let typed = line.iter().map(quoted).collect::<Vec<_>>().join(" ");
    let missing = || refuse(format!("{what} is missing. Install it with: {typed}"));
    if !io::stdin().is_terminal() {
        return Err(missing());
    }
    note(format!("{what} is missing. Run `{typed}` now? [Y/n]"));
    let answer = io::stdin().lines().next().and_then(Result::ok);
    let agreed = answer.is_some_and(|answer| ["", "y", "yes"].contains(&&*answer.trim().to_lowercase()));
    let run = || Command::new(line[0]).args(&line[1..]).current_dir(&project.root).status();
    if agreed && run().is_ok_and(|status| status.success()) { Ok(()) } else { Err(missing()) }
}

fn install_crate(project: &Project, name: &str, version: &str) -> Result<(), Refusal> {
    let root = folder().to_string_lossy().into_owned();
    install(project, name, &["cargo", "install", name, "--locked", "--version", version, "--root", &root])
}

pub fn need_trunk(project: &Project) -> Result<(), Refusal> {
    let libraries = ask(project, "rustc", &["--print=target-libdir", "--target", WASM]);
    if !libraries.is_some_and(|folder| Path::new(&folder).is_dir()) {
        install(project, "Rust's WebAssembly target", &["rustup", "target", "add", WASM])?;
    }
    if ask(project, "trunk", &["--version"]).is_none() {
        install_crate(project, "trunk", "^0.21")?;
    }
    Ok(())
}

/// Trunk downloads two helpers. Where it cannot, it takes them from PATH. Says whether any was installed.
pub fn install_trunk_helpers(project: &Project, optimising: bool) -> Result<bool, Refusal> {
    let lacked_bindgen = locked_bindgen(project).filter(|_| find_bindgen(project).is_none());
    let lacks_optimiser = optimising && ask(project, "wasm-opt", &["--version"]).is_none();
    if lacked_bindgen.is_none() && !lacks_optimiser {
        return Ok(false);
    }
    note("If Trunk failed to download a tool, it can use an installed one.");
    let bindgen = lacked_bindgen.map(|version| install_crate(project, "wasm-bindgen-cli", &version));
    let optimiser = lacks_optimiser.then(|| install_crate(project, "wasm-opt", "^0.116"));
    bindgen.transpose().and(optimiser.transpose()).map(|_| true)
}

/// The wasm-bindgen that Trunk uses for this project: from PATH, or its own download.
pub fn find_bindgen(project: &Project) -> Option<PathBuf> {
    let version = locked_bindgen(project)?;
    let downloaded = ["trunk", "dev.trunkrs.trunk", "trunkrs/trunk/cache"]
        .map(|trunk| cache().join(trunk).join(format!("wasm-bindgen-{version}")).join("wasm-bindgen"));
    ["wasm-bindgen".into()].into_iter().chain(downloaded).find(|program| {
        ask(project, program, &["--version"]).is_some_and(|said| said.split(' ').nth(1) == Some(&version))
    })
}

/// The program must be of the same version as the library.
fn locked_bindgen(project: &Project) -> Option<String> {
    let lock = std::fs::read_to_string(project.workspace.join("Cargo.lock")).ok()?;
    let version = lock.lines().skip_while(|line| *line != r#"name = "wasm-bindgen""#).nth(1)?;
    Some(version.split('"').nth(1)?.to_owned())
}

/// Explains a failed desktop build, if this is why it failed.
pub fn name_missing_libraries() {
    let found = || Command::new("pkg-config").args(["--exists", "alsa", "libudev"]).status();
    if cfg!(target_os = "linux") && !found().is_ok_and(|status| status.success()) {
        refuse(
            "a desktop build needs the ALSA and udev headers. Install them with: \
             sudo apt install pkg-config libasound2-dev libudev-dev (or: sudo dnf install alsa-lib-devel systemd-devel)",
        );
    }
}
