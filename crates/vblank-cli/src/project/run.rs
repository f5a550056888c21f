//! `vblank run`: builds on every save, and restarts the game if the build is good. The engine's `dev` feature
//! does the rest: it keeps the input so far, and replays it in the new build.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use super::dev_page::DevPage;
use super::serve::Server;
use super::watch::Watcher;
use super::{DEV, Project, tools};
use crate::files::failed;
use crate::report::{Refusal, note};

const KEYS: &str = "Saving a file brings the game back to the same moment. In the game, F4 starts afresh and F1 \
                    lists the other keys. Ctrl-C stops.";
/// How long a game may take to write its journal.
const TIME_TO_STOP: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct RunOptions {
    pub web: bool,
    pub port: Option<u16>,
}

pub fn run(options: &RunOptions) -> Result<(), Refusal> {
    let project = Project::find()?;
    if options.web { run_on_web(&project, options.port) } else { run_on_desktop(&project) }
}

fn report_failure() {
    note("The build failed. Save a file to try again.");
}

fn run_on_web(project: &Project, port: Option<u16>) -> Result<(), Refusal> {
    project.check_page()?;
    tools::need_trunk(project)?;
    let mut page = DevPage::new(project)?;
    let (server, address) = Server::start(port)?;
    let mut watcher = Watcher::new(project);
    let mut built = page.build();
    note(format!("Play at {address}"));
    note(KEYS);
    loop {
        match built {
            Ok(()) => server.publish(page.folder()).map_err(failed(page.folder()))?,
            Err(Refusal) => {
                server.report_failure();
                report_failure();
            }
        }
        let mut changed = Vec::new();
        while changed.is_empty() {
            changed = watcher.poll();
        }
        page.note_changes(&changed);
        built = page.build();
    }
}

fn run_on_desktop(project: &Project) -> Result<(), Refusal> {
    let mut window = Window::new(project)?;
    let mut watcher = Watcher::new(project);
    note(KEYS);
    loop {
        match project.build_for_desktop(&[DEV]) {
            Ok(_) if window.was_closed() => return Ok(()),
            Ok(built) if built.is_unchanged && window.game.is_some() => {}
            Ok(built) => window.restart(&built.path)?,
            Err(Refusal) => report_failure(),
        }
        while watcher.poll().is_empty() {
            if window.was_closed() {
                return Ok(());
            }
        }
    }
}

/// The running game. It writes its journal and ends when its input is closed, so it does not outlive the command.
struct Window {
    /// A copy is run, because Windows will not let a running program be built again.
    program: PathBuf,
    journal: PathBuf,
    folder: PathBuf,
    game: Option<Child>,
}

impl Window {
    fn new(project: &Project) -> Result<Self, Refusal> {
        let scratch = project.scratch()?;
        let journal = scratch.join("last.session");
        // There is none the first time.
        _ = fs::remove_file(&journal);
        let program = scratch.join(format!("{}{EXE_SUFFIX}", project.program));
        Ok(Self { program, journal, folder: project.root.clone(), game: None })
    }

    /// Whether the user has closed the game. One that has crashed waits for the next build.
    fn was_closed(&mut self) -> bool {
        let Some(status) = self.game.as_mut().and_then(|game| game.try_wait().ok()?) else {
            return false;
        };
        self.game = None;
        if !status.success() {
            note("The game has stopped. Save a file to bring it back to that moment.");
        }
        status.success()
    }

    fn restart(&mut self, built: &Path) -> Result<(), Refusal> {
        self.stop();
        _ = fs::remove_file(&self.program);
        fs::copy(built, &self.program).map_err(failed(&self.program))?;
        let mut command = Command::new(&self.program);
        command.env("VBLANK_SESSION", &self.journal).stdin(Stdio::piped()).current_dir(&self.folder);
        self.game = Some(command.spawn().map_err(failed(&self.program))?);
        Ok(())
    }

    fn stop(&mut self) {
        let Some(mut game) = self.game.take() else { return };
        drop(game.stdin.take());
        let began = Instant::now();
        while matches!(game.try_wait(), Ok(None)) && began.elapsed() < TIME_TO_STOP {
            std::thread::sleep(Duration::from_millis(5));
        }
        // These fail only if it has ended.
        _ = game.kill();
        _ = game.wait();
    }
}
