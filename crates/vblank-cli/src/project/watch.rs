//! Notices saved files by looking at their times. Unlike the systems' notifications, that works in containers
//! and on shared drives, and however an editor replaces a file.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::{Duration, Instant, SystemTime};

use walkdir::{DirEntry, WalkDir};

use super::Project;

const INTERVAL: Duration = Duration::from_millis(50);
/// What builds write, and folders that no build reads.
const IGNORED: [&str; 4] = ["Cargo.lock", "dist", "node_modules", "target"];
/// The running game saves these beside Cargo.toml.
const CAPTURES: [&str; 3] = [".gif", ".png", ".vbrc"];

type Stamps = BTreeMap<PathBuf, (Option<SystemTime>, u64)>;

pub struct Watcher {
    folders: Vec<PathBuf>,
    target: PathBuf,
    stamps: Stamps,
    pause: Duration,
}

impl Watcher {
    pub fn new(project: &Project) -> Self {
        let mut folders = project.libraries.clone();
        folders.push(project.root.clone());
        folders.sort();
        folders.dedup_by(|inner, outer| inner.starts_with(outer));
        let mut watcher =
            Self { folders, target: project.target.clone(), stamps: Stamps::new(), pause: INTERVAL };
        watcher.stamps = watcher.scan();
        watcher
    }

    /// Waits a moment, and gives the files that have changed, come or gone since the last call.
    pub fn poll(&mut self) -> Vec<PathBuf> {
        std::thread::sleep(self.pause);
        let began = Instant::now();
        let mut stamps = self.scan();
        // A large project is looked at less often, so that watching takes a tenth of a core at most.
        self.pause = INTERVAL.max(began.elapsed() * 10).min(Duration::from_secs(1));
        let mut changed = Vec::new();
        // An editor may still be writing.
        while stamps != self.stamps {
            let paths = stamps.keys().chain(self.stamps.keys());
            changed.extend(paths.filter(|path| stamps.get(*path) != self.stamps.get(*path)).cloned());
            self.stamps = stamps;
            std::thread::sleep(INTERVAL / 2);
            stamps = self.scan();
        }
        changed
    }

    fn scan(&self) -> Stamps {
        let walk = |folder| WalkDir::new(folder).min_depth(1).follow_links(true).into_iter();
        let entries =
            self.folders.iter().flat_map(|folder| walk(folder).filter_entry(|entry| self.matters(entry)));
        let stamp = |entry: DirEntry| {
            let file = entry.metadata().ok().filter(|file| file.is_file())?;
            Some((entry.into_path(), (file.modified().ok(), file.len())))
        };
        entries.flatten().filter_map(stamp).collect()
    }

    fn matters(&self, entry: &DirEntry) -> bool {
        let name = entry.file_name().to_string_lossy();
        let is_backup = name.starts_with(['.', '#']) || name.ends_with('~');
        let is_output = IGNORED.contains(&&*name) || CAPTURES.iter().any(|ending| name.ends_with(ending));
        let is_log = name.ends_with(".log") || name == "nohup.out";
        !(is_backup || is_log || (entry.depth() == 1 && is_output) || entry.path() == self.target)
    }
}
