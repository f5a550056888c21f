//! Carries out what a game asks of its host. What a browser would say in its own bar is said in the title.

use std::path::Path;
use std::rc::Rc;
use std::time::{Duration, Instant};

use arboard::Clipboard;
use chrono::{Datelike, Local};
use winit::window::{Fullscreen, Window};

use super::files;
use crate::{CalendarDate, Event, Host, HostRequest, ShareOutcome};

const NOTICE_TIME: Duration = Duration::from_secs(8);

pub(super) struct Services {
    window: Rc<Window>,
    title: String,
    notice_since: Option<Instant>,
    cursor_visible: bool,
    /// On X11, copied text lasts only as long as this does.
    clipboard: Option<Clipboard>,
}

impl Services {
    pub(super) fn new(window: Rc<Window>, title: String) -> Self {
        Self { window, title, notice_since: None, cursor_visible: true, clipboard: None }
    }

    pub(super) fn report(&self, host: &mut Host) {
        host.set_can_fullscreen(true);
        host.fullscreen = self.window.fullscreen().is_some();
        let now = Local::now();
        host.set_date(CalendarDate::new(now.year(), now.month(), now.day()).unwrap_or_default());
    }

    pub(super) fn carry_out_requests(&mut self, host: &mut Host, events: &mut Vec<Event>) {
        for request in host.take_requests() {
            match request {
                HostRequest::Fullscreen(on) => self.set_fullscreen(on),
                HostRequest::SaveFile(file) => match files::save(&files::downloads(), &file) {
                    Ok(path) => self.show_notice(&format!("saved {}", path.display())),
                    Err(error) => self.show_notice(error.cause()),
                },
                HostRequest::PickFile => self.pick_file(events),
                HostRequest::Share(text) | HostRequest::Copy(text) => host.set_share_outcome(self.copy(text)),
                HostRequest::OpenPage(_) => self.show_notice("that page is in the web version only"),
                HostRequest::SetFragment(_) | HostRequest::KeepStorage => {}
            }
        }
        if self.cursor_visible != host.is_cursor_visible() {
            self.cursor_visible = host.is_cursor_visible();
            self.window.set_cursor_visible(self.cursor_visible);
        }
        if self.notice_since.take_if(|since| since.elapsed() > NOTICE_TIME).is_some() {
            self.window.set_title(&self.title);
        }
    }

    pub(super) fn toggle_fullscreen(&self) {
        self.set_fullscreen(self.window.fullscreen().is_none());
    }

    fn set_fullscreen(&self, on: bool) {
        self.window.set_fullscreen(on.then_some(Fullscreen::Borderless(None)));
    }

    fn pick_file(&mut self, events: &mut Vec<Event>) {
        // The dialog takes the keys, so their releases would be missed.
        events.push(Event::FocusLost);
        match rfd::FileDialog::new().pick_file() {
            Some(path) => self.give_file(&path, events),
            // A Linux system with no dialog gives the same answer as a player who cancels.
            None => self.show_notice("you can also drop a file on this window"),
        }
    }

    pub(super) fn give_file(&mut self, path: &Path, events: &mut Vec<Event>) {
        match files::read(path) {
            Ok(file) => events.push(Event::File(file)),
            Err(error) => self.show_notice(error.cause()),
        }
    }

    fn copy(&mut self, text: String) -> ShareOutcome {
        self.clipboard = self.clipboard.take().or_else(|| Clipboard::new().ok());
        let copied = self.clipboard.as_mut().is_some_and(|clipboard| clipboard.set_text(text).is_ok());
        if copied { ShareOutcome::Copied } else { ShareOutcome::Failed }
    }

    fn show_notice(&mut self, notice: &str) {
        let title = format!("{}: {notice}", self.title);
        eprintln!("{title}");
        self.window.set_title(&title);
        self.notice_since = Some(Instant::now());
    }
}
