//! The site of `vblank run --web`. Trunk builds it whole. After a change that only the program can see, just
//! wasm-bindgen is run again, which spares Trunk's second look at every crate.

use std::fs;
use std::path::{Path, PathBuf};

use super::{DEV, Project, WASM, tools};
use crate::report::{Refusal, refuse};

/// A page that says one of these has Trunk do more with the program or its files than we would.
const TRUNK_ONLY: [&str; 4] = ["assets", "data-bindgen", "data-cargo", "data-target"];

pub struct DevPage<'a> {
    project: &'a Project,
    folder: PathBuf,
    /// The wasm-bindgen to run, for as long as the rest of the site is up to date.
    shortcut: Option<PathBuf>,
    has_offered_tools: bool,
}

impl<'a> DevPage<'a> {
    pub fn new(project: &'a Project) -> Result<Self, Refusal> {
        Ok(Self {
            project,
            folder: project.scratch()?.join("site"),
            shortcut: None,
            has_offered_tools: false,
        })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn note_changes(&mut self, files: &[PathBuf]) {
        let assets = self.project.root.join("assets");
        let is_compiled =
            |file: &PathBuf| file.starts_with(&assets) || file.extension().is_some_and(|end| end == "rs");
        if !files.iter().all(is_compiled) {
            self.shortcut = None;
        }
    }

    pub fn build(&mut self) -> Result<(), Refusal> {
        let built = self.project.build(&[DEV, "--target", WASM])?;
        match &self.shortcut {
            Some(bindgen) => self.bind(bindgen, &built.path),
            None => self.build_whole(),
        }
    }

    fn bind(&self, bindgen: &Path, program: &Path) -> Result<(), Refusal> {
        let mut command = tools::command(bindgen);
        command.args(["--target=web", "--no-typescript", "--out-dir"]).arg(&self.folder).arg(program);
        let status = command.status().map_err(|error| refuse(format!("wasm-bindgen: {error}")))?;
        if status.success() { Ok(()) } else { Err(Refusal) }
    }

    fn build_whole(&mut self) -> Result<(), Refusal> {
        let project = self.project;
        let trunk = || project.build_site(&self.folder, &[DEV, "--release=false", "--filehash=false"]);
        if trunk().is_err() {
            let has_offered = std::mem::replace(&mut self.has_offered_tools, true);
            if has_offered || !tools::install_trunk_helpers(project, false)? {
                return Err(Refusal);
            }
            trunk()?;
        }
        let page = fs::read_to_string(project.root.join("index.html"));
        let is_plain = page.is_ok_and(|page| !TRUNK_ONLY.iter().any(|word| page.contains(word)));
        if is_plain && self.folder.join(format!("{}_bg.wasm", project.program)).is_file() {
            self.shortcut = tools::find_bindgen(project);
        }
        Ok(())
    }
}
