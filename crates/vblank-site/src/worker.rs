//! The service worker, `page/offline.js`, with the list of a release's files.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::folder::Folder;
use crate::page::with_at_end;

pub const FILE: &str = "offline.js";
const SOURCE: &str = include_str!("../page/offline.js");

/// The worker's text changes with any file, which is how a browser learns of a new release.
pub fn script(site: &Folder) -> String {
    let mut hasher = DefaultHasher::new();
    site.hash(&mut hasher);
    let names: Vec<_> = site.files().map(|(name, _)| name).collect();
    let release = format!("const RELEASE = {{ version: \"{:016x}\", files: {names:?} }};", hasher.finish());
    let is_comment = |line: &str| ["//", "/*", "*"].iter().any(|start| line.starts_with(start));
    let code = SOURCE.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line));
    let filled = code.map(|line| if line.starts_with("const RELEASE =") { &release } else { line });
    filled.collect::<Vec<_>>().join("\n")
}

/// The page at the path `file`, made to register the worker.
pub fn registered_in(html: &str, file: &str) -> String {
    let up = "../".repeat(file.matches('/').count());
    let register =
        format!(r#"try{{navigator.serviceWorker.register("{up}{FILE}").catch(()=>{{}})}}catch{{}}"#);
    with_at_end(html, &format!("<script data-vblank>{register}</script>"))
}
