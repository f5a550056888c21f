//! Carries out what a game asks of its host.

use std::cell::Cell;
use std::rc::Rc;

use web_sys::{HtmlElement, PointerEvent};

use super::files::{self, FileSource};
use super::fullscreen::Fullscreen;
use super::surface::Surface;
use super::touch_pad::TouchPad;
use super::{address, sharing, storage};
use crate::{Event, Host, HostRequest};

/// Behind a trait object, all of this is left out of a program that never asks for its host.
pub(super) trait Services {
    /// Tells the host the answers that have come.
    fn report(&self, host: &mut Host);
    fn carry_out_requests(&mut self, host: &mut Host, fullscreen: &mut Fullscreen, files: &dyn FileSource);
    fn arrange_touch_pad(&mut self, host: &Host, events: &mut Vec<Event>);
    /// Says whether the event was the pad's.
    fn hear_touch_pad(&mut self, event: &PointerEvent, events: &mut Vec<Event>) -> bool;
    fn is_touch_pad_held(&self) -> bool;
    fn let_go_of_touch_pad(&mut self, events: &mut Vec<Event>);
}

pub(super) type NewServices = fn(&Surface) -> Box<dyn Services>;

pub(super) fn new(surface: &Surface) -> Box<dyn Services> {
    Box::new(PageServices {
        frame: surface.frame.clone(),
        touch_pad: None,
        share_outcome: Rc::default(),
        storage_may_vanish: Rc::default(),
    })
}

struct PageServices {
    frame: HtmlElement,
    touch_pad: Option<TouchPad>,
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

    fn arrange_touch_pad(&mut self, host: &Host, events: &mut Vec<Event>) {
        let wanted = host.touch_pad().filter(|_| host.is_touch_screen());
        if let Some(mut old) = self.touch_pad.take_if(|pad| !wanted.is_some_and(|wanted| pad.shows(wanted))) {
            old.let_go(events);
        }
        if let (Some(wanted), None) = (wanted, &self.touch_pad) {
            self.touch_pad = Some(TouchPad::new(&self.frame, wanted));
        }
    }

    fn hear_touch_pad(&mut self, event: &PointerEvent, events: &mut Vec<Event>) -> bool {
        self.touch_pad.as_mut().is_some_and(|pad| pad.hear(event, events))
    }

    fn is_touch_pad_held(&self) -> bool {
        self.touch_pad.as_ref().is_some_and(TouchPad::is_touched)
    }

    fn let_go_of_touch_pad(&mut self, events: &mut Vec<Event>) {
        if let Some(pad) = &mut self.touch_pad {
            pad.let_go(events);
        }
    }
}
