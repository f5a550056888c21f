//! Finishes a folder that Trunk has built, as `vblank package` does. It is apart from the command so that
//! building a site need not compile the readers of every file format.
//!
//! It is private to the command, and may change in any release.
#![warn(missing_docs)]

mod archive;
mod folder;
mod page;
mod single_file;
mod worker;

use std::io;
use std::path::Path;

pub use archive::{ZipEntry, zip};
use folder::Folder;

/// Says in the page's `#notice` why a game did not start. `vblank new` gives each game a copy.
pub const LOADING_SCRIPT: &str = include_str!("../page/loading.js");

const INDEX: &str = "index.html";

/// Adds `NAME.html` (the whole game in one file), `NAME-itch.zip`, and a service worker that the pages
/// register. A folder that has been finished before can be finished again.
pub fn finish(path: &Path, name: &str) -> io::Result<()> {
    check_name(name)?;
    let single_name = format!("{name}.html");
    let itch_name = format!("{name}-itch.zip");
    let is_download = |file: &str| file.starts_with(&format!("{name}-")) && file.ends_with(".zip");
    let mut site =
        Folder::read(path, |file| file != worker::FILE && file != single_name && !is_download(file))?;
    if site.get(INDEX).is_none() {
        return Err(io::Error::other(format!("{} has no {INDEX}", path.display())));
    }

    let mut alone = site.clone();
    alone.change_pages(|_, html| page::with_script_notice(&page::standing_alone(&page::as_built(html))));
    site.change_pages(|file, html| worker::registered_in(&page::for_any_host(html), file));

    let entries = alone.files().map(|(name, bytes)| ZipEntry { name, bytes, is_program: false });
    folder::write(&path.join(itch_name), &zip(entries)?)?;
    folder::write(&path.join(single_name), single_file::of(&alone).as_bytes())?;
    folder::write(&path.join(worker::FILE), worker::script(&site).as_bytes())?;
    site.write_pages(path)
}

/// Makes the pages in a folder fit for any host, as [`finish`] does, but adds no files.
pub fn finish_pages(path: &Path) -> io::Result<()> {
    let mut site = Folder::read(path, folder::is_page)?;
    site.change_pages(|_, html| page::for_any_host(html));
    site.write_pages(path)
}

/// Refuses a name that [`finish`] would, so that the caller need not build first.
pub fn check_name(name: &str) -> io::Result<()> {
    let is_allowed = |character: char| character.is_alphanumeric() || "-_".contains(character);
    if name.is_empty() || !name.chars().all(is_allowed) || name.eq_ignore_ascii_case("index") {
        let cause = format!("`{name}` cannot name the files: use letters, digits, - and _, and not `index`");
        return Err(io::Error::new(io::ErrorKind::InvalidInput, cause));
    }
    Ok(())
}
