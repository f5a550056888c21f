//! What `vblank run` needs of a process. The command names a file for the session in `VBLANK_SESSION`, and closes
//! the game's standard input when the next build is ready.

use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::sync::LazyLock;
use std::thread::{self, JoinHandle};
use std::time::Instant;
use std::{env, fs, io};

use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::window::{Window, WindowAttributes};

use super::{files, storage};
use crate::{DroppedFile, Error};

fn session_path() -> Option<PathBuf> {
    env::var_os("VBLANK_SESSION").map(PathBuf::from)
}

pub(in crate::web) fn load_session() -> Option<Vec<u8>> {
    fs::read(session_path()?).ok()
}

/// Saves the session when the next build is ready, or when the game panics.
pub(in crate::web) struct Keeper {
    session: Box<dyn Fn() -> Vec<u8>>,
    /// It ends when standard input is closed.
    waiting: Option<JoinHandle<()>>,
}

impl Keeper {
    pub(in crate::web) fn new(session: impl Fn() -> Vec<u8> + 'static) -> Self {
        let wait = || _ = io::copy(&mut io::stdin(), &mut io::sink());
        Self { session: Box::new(session), waiting: session_path().map(|_| thread::spawn(wait)) }
    }

    pub(in crate::web) fn poll(&self) {
        if self.waiting.as_ref().is_some_and(JoinHandle::is_finished) {
            self.save();
            process::exit(0);
        }
    }

    fn save(&self) {
        if let Some(Err(error)) = session_path().map(|path| storage::replace_file(&path, &(self.session)())) {
            log(&format!("vblank: {error}"));
        }
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        if thread::panicking() {
            self.save();
        }
    }
}

/// Only `main` knows how to make the game, so the program runs again.
pub(in crate::web) fn start_afresh() {
    if let Some(path) = session_path() {
        fs::remove_file(path).ok();
    }
    let mut arguments = env::args_os();
    let mut command = Command::new(arguments.next().unwrap_or_default());
    command.args(arguments);
    #[cfg(unix)]
    let ending: io::Result<process::ExitStatus> = Err(std::os::unix::process::CommandExt::exec(&mut command));
    #[cfg(not(unix))]
    let ending = command.status();
    match ending {
        Ok(status) => process::exit(status.code().unwrap_or(1)),
        Err(error) => super::report(&format!("vblank: cannot start afresh: {error}")),
    }
}

/// Gives the name that the file has.
pub(in crate::web) fn save_capture(file: &DroppedFile) -> Result<String, Error> {
    let path = files::save(Path::new("."), file)?;
    Ok(path.file_name().unwrap_or_default().to_string_lossy().into_owned())
}

pub(in crate::web) fn log(message: &str) {
    eprintln!("{message}");
}

pub(in crate::web) fn mark_resumed(_ticks: u64) {}

pub(in crate::web) fn now_millis() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}

fn place_path() -> Option<PathBuf> {
    Some(session_path()?.with_extension("window"))
}

pub(super) fn remember_place(window: &Window) {
    if let (Some(path), Ok(corner), None) = (place_path(), window.outer_position(), window.fullscreen()) {
        let size = window.inner_size();
        fs::write(path, format!("{} {} {} {}", corner.x, corner.y, size.width, size.height)).ok();
    }
}

/// The next build opens where the last one was, and leaves the keyboard with the editor where the system allows.
pub(super) fn in_last_place(attributes: WindowAttributes) -> WindowAttributes {
    let text = place_path().and_then(|path| fs::read_to_string(path).ok()).unwrap_or_default();
    let numbers: Vec<i32> = text.split(' ').filter_map(|number| number.parse().ok()).collect();
    let attributes = attributes.with_active(!session_path().is_some_and(|path| path.exists()));
    match numbers[..] {
        [x, y, width, height] if width > 0 && height > 0 => attributes
            .with_position(PhysicalPosition::new(x, y))
            .with_inner_size(PhysicalSize::new(width, height)),
        _ => attributes,
    }
}
