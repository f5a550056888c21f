//! Carries out what a game asks of its host.

use std::cell::Cell;
use std::rc::Rc;

use web_sys::HtmlElement;

use super::files::{self, FileSource};
use super::fullscreen::Fullscreen;
use super::surface::Surface;
use super::{address, sharing, storage};
use crate::{Host, HostRequest};

/// Behind a trait object, all of this is left out of a program that never asks for its host.
pub(super) trait Services {
    /// Tells the host the answers that have come.
    fn report(&self, host: &mut Host);
    fn carry_out_requests(&mut self, host: &mut Host, fullscreen: &mut Fullscreen, files: &dyn FileSource);
}

pub(super) type NewServices = fn(&Surface) -> Box<dyn Services>;

pub(super) fn new(surface: &Surface) -> Box<dyn Services> {
    Box::new(PageServices {
        frame: surface.frame.clone(),
        share_outcome: Rc::default(),
        storage_may_vanish: Rc::default(),
    })
}

struct PageServices {
    frame: HtmlElement,
    share_outcome: sharing::Outcome,
    storage_may_vanish: Rc<Cell<bool>>,
}

impl Services for PageServices {
    fn report(&self, host: &mut Host) {
        host.set_storage_may_vanish(self.storage_may_vanish.get());
        if let Some(outcome) = self.share_outcome.take() {
            host.set_share_outcome(outcome);
        }
    }

    fn carry_out_requests(&mut self, host: &mut Host, fullscreen: &mut Fullscreen, files: &dyn FileSource) {
        for request in host.take_requests() {
            match request {
                HostRequest::Fullscreen(on) => fullscreen.set(&self.frame, on),
                HostRequest::SaveFile(file) => files::save(&file),
                HostRequest::PickFile => files.pick(),
                HostRequest::Share(text) => sharing::share(text, self.share_outcome.clone()),
                HostRequest::Copy(text) => sharing::copy(text, self.share_outcome.clone()),
                HostRequest::OpenPage(page) => address::open(&page),
                HostRequest::SetFragment(fragment) => address::set_fragment(&fragment),
                HostRequest::KeepStorage => storage::keep(self.storage_may_vanish.clone()),
            }
        }
    }
}
