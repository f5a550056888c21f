//! `vblank package`: Trunk's release build, finished by `vblank-site`, and an archive of the desktop program.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::Path;

use vblank_site::ZipEntry;

use super::{Project, WASM, tools};
use crate::files::{self, failed};
use crate::report::{Refusal, printable, refuse};

#[derive(Default)]
pub struct PackageOptions {
    pub desktop: bool,
    pub name: Option<String>,
}

/// Returns what to tell the user.
pub fn package(options: &PackageOptions) -> Result<String, Refusal> {
    let project = Project::find()?;
    let name = options.name.as_ref().unwrap_or(&project.name);
    vblank_site::check_name(name).map_err(|error| refuse(format!("{error} (see --name)")))?;
    project.check_page()?;
    tools::need_trunk(&project)?;

    // Compiled first, so that a failure of Trunk's is known not to be the game's, and `dist/` is not half made.
    project.build(&["--release", "--target", WASM])?;
    let archive = options.desktop.then(|| desktop_archive(&project, name)).transpose()?;
    let dist = project.root.join("dist");
    if project.build_site(&dist, &["--release"]).is_err() {
        if !tools::install_trunk_helpers(&project, true)? {
            return Err(Refusal);
        }
        project.build_site(&dist, &["--release"])?;
    }
    vblank_site::finish(&dist, name).map_err(refuse)?;

    let mut summary =
        format!("Wrote {}: copy it to any static host. In it:\n", printable(&dist.to_string_lossy()));
    summary += &describe(&dist, &format!("{name}.html"), "the whole game in one file")?;
    summary += &describe(&dist, &format!("{name}-itch.zip"), "for itch.io, as an HTML project")?;
    if let Some(archive) = archive {
        let file = format!("{name}-{OS}-{ARCH}.zip");
        files::write(&dist.join(&file), &archive)?;
        summary += &describe(&dist, &file, "the desktop program")?;
    }
    Ok(summary)
}

fn describe(dist: &Path, file: &str, purpose: &str) -> Result<String, Refusal> {
    let path = dist.join(file);
    let kilobytes = fs::metadata(&path).map_err(failed(&path))?.len().div_ceil(1000);
    Ok(format!("  {file} ({kilobytes} kB), {purpose}\n"))
}

fn desktop_archive(project: &Project, name: &str) -> Result<Vec<u8>, Refusal> {
    let built = project.build_for_desktop(&["--release"])?;
    // The program keeps its own name, because that names the folder of its saves.
    let program = format!("{name}/{}{EXE_SUFFIX}", project.program);
    let mut contents = vec![(program.clone(), fs::read(&built.path).map_err(failed(&built.path))?)];
    for entry in fs::read_dir(&project.root).map_err(failed(&project.root))?.flatten() {
        let file = entry.file_name().to_string_lossy().into_owned();
        let is_notice =
            ["LICEN", "COPYING", "CREDITS"].iter().any(|start| file.to_uppercase().starts_with(start));
        if is_notice && entry.path().is_file() {
            contents.push((format!("{name}/{file}"), files::read(&entry.path())?));
        }
    }
    contents.sort();
    let entries = contents.iter().map(|(name, bytes)| ZipEntry { name, bytes, is_program: *name == program });
    vblank_site::zip(entries).map_err(refuse)
}
