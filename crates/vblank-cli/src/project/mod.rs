//! The game in the current folder, which `vblank run` and `vblank package` build with Cargo and Trunk.

mod dev_page;
mod package;
mod run;
mod serve;
mod tools;
mod watch;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub use package::{PackageOptions, package};
pub use run::{RunOptions, run};
use serde_json::Value;

use crate::report::{Refusal, refuse};

const DEV: &str = "--features=vblank/dev";
const WASM: &str = "wasm32-unknown-unknown";

struct Project {
    name: String,
    /// The program to build, of the package's several.
    program: String,
    root: PathBuf,
    workspace: PathBuf,
    target: PathBuf,
    /// The folders of the crates that it depends on by path.
    libraries: Vec<PathBuf>,
}

/// A program that Cargo has built.
struct Built {
    path: PathBuf,
    is_unchanged: bool,
}

fn text<'a>(object: &'a Value, field: &str) -> &'a str {
    object[field].as_str().unwrap_or_default()
}

fn items<'a>(object: &'a Value, field: &str) -> impl Iterator<Item = &'a Value> {
    object[field].as_array().into_iter().flatten()
}

/// What Cargo prints, as JSON. It gives its own messages.
fn cargo(folder: &Path, arguments: &[&str]) -> Result<Vec<Value>, Refusal> {
    let mut command = Command::new("cargo");
    command.args(arguments).current_dir(folder).stderr(Stdio::inherit());
    let done = command
        .output()
        .map_err(|error| refuse(format!("cargo: {error}. Install Rust from https://rustup.rs")))?;
    if !done.status.success() {
        return Err(Refusal);
    }
    let lines = done.stdout.split(|&byte| byte == b'\n');
    Ok(lines.filter_map(|line| serde_json::from_slice(line).ok()).collect())
}

impl Project {
    fn find() -> Result<Self, Refusal> {
        let here = std::env::current_dir().map_err(|error| refuse(format!("the current folder: {error}")))?;
        let root = here.ancestors().find(|folder| folder.join("Cargo.toml").is_file()).ok_or_else(|| {
            refuse("there is no Cargo.toml here: go into a game's folder, or make one with `vblank new NAME`")
        })?;
        let metadata =
            cargo(root, &["metadata", "--format-version=1", "--no-deps"])?.pop().unwrap_or_default();
        let manifest = root.join("Cargo.toml").canonicalize().ok();
        let package = items(&metadata, "packages")
            .find(|package| Path::new(text(package, "manifest_path")).canonicalize().ok() == manifest)
            .ok_or_else(|| refuse("this is a workspace: go into the game's own folder"))?;
        if !items(package, "dependencies").any(|dependency| dependency["name"] == "vblank") {
            return Err(refuse(format!("`{}` does not depend on vblank", text(package, "name"))));
        }
        let libraries = items(package, "dependencies").filter_map(|dependency| dependency["path"].as_str());
        Ok(Self {
            name: text(package, "name").to_owned(),
            program: program_of(package)?.to_owned(),
            root: root.to_owned(),
            workspace: text(&metadata, "workspace_root").into(),
            target: text(&metadata, "target_directory").into(),
            libraries: libraries.map(PathBuf::from).collect(),
        })
    }

    fn build(&self, options: &[&str]) -> Result<Built, Refusal> {
        let build = ["build", "--message-format=json-render-diagnostics", "--bin", &self.program];
        let messages = cargo(&self.root, &[&build, options].concat())?;
        let program = messages.iter().rfind(|message| message["executable"].is_string());
        let program = program.ok_or_else(|| refuse("Cargo built no program"))?;
        Ok(Built { path: text(program, "executable").into(), is_unchanged: program["fresh"] == true })
    }

    fn build_for_desktop(&self, options: &[&str]) -> Result<Built, Refusal> {
        let built = self.build(&[&["--features=vblank/desktop"], options].concat());
        built.inspect_err(|Refusal| tools::name_missing_libraries())
    }

    fn check_page(&self) -> Result<(), Refusal> {
        if self.root.join("index.html").is_file() || self.root.join("Trunk.toml").is_file() {
            return Ok(());
        }
        let folder = self.root.display();
        Err(refuse(format!(
            "{folder} has no index.html: copy that and loading.js from a game made by `vblank new`"
        )))
    }

    /// Has Trunk write the site to `folder`, which a failure leaves as it was.
    fn build_site(&self, folder: &Path, options: &[&str]) -> Result<(), Refusal> {
        let mut trunk = tools::command("trunk");
        trunk.args(["build", "--log=warn", "--skip-version-check", "--public-url=./", "--no-sri=true"]);
        trunk.args(options).arg("--dist").arg(folder).current_dir(&self.root);
        // Trunk takes only `true` or `false` here, where the convention is any text.
        if std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            trunk.env("NO_COLOR", "true");
        }
        let status = trunk.status().map_err(|error| refuse(format!("trunk: {error}")))?;
        if status.success() { Ok(()) } else { Err(Refusal) }
    }

    /// Where the command keeps its own files.
    fn scratch(&self) -> Result<PathBuf, Refusal> {
        let folder = self.target.join("vblank").join(&self.name);
        std::fs::create_dir_all(&folder).map_err(crate::files::failed(&folder))?;
        Ok(folder)
    }
}

fn program_of(package: &Value) -> Result<&str, Refusal> {
    let programs = items(package, "targets").filter(|target| items(target, "kind").any(|kind| kind == "bin"));
    let names: Vec<_> = programs.map(|target| text(target, "name")).collect();
    let name = text(package, "name");
    match (package["default_run"].as_str(), &names[..]) {
        (Some(chosen), _) | (None, &[chosen]) => Ok(chosen),
        (None, []) => Err(refuse(format!("`{name}` has no src/main.rs"))),
        (None, _) if names.contains(&name) => Ok(name),
        (None, _) => Err(refuse(format!("`{name}` has several programs: set `default-run` in Cargo.toml"))),
    }
}
