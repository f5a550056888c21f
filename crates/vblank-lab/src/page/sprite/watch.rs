//! The animation on its own, and the stage on which the engine runs it.

use std::rc::Rc;

use vblank::web::{self, Handle};
use vblank_lab::Lab;
use vblank_lab::sprite::{Sprite, Trial};

use crate::page::dom::{self, control, find};
use crate::page::{Shared, notices};

const PREVIEW_SIDE: i32 = 96;

pub struct Watch {
    /// The sprite, and the frames of the chosen clip.
    showing: Option<(Rc<Sprite>, Vec<usize>)>,
    step: usize,
    timer: Option<i32>,
    stage: Option<Handle<Trial>>,
}

impl Watch {
    pub fn new() -> Self {
        dom::set(&control("play"), "checked", !dom::prefers_reduced_motion());
        Self { showing: None, step: 0, timer: None, stage: None }
    }

    pub fn stop(&mut self) {
        self.clear_timer();
        self.showing = None;
        self.stage = None;
    }

    fn clear_timer(&mut self) {
        if let Some(timer) = self.timer.take() {
            dom::window().clear_timeout_with_handle(timer);
        }
    }

    pub fn show(&mut self, lab: &Lab, sprite: &Rc<Sprite>, shared: &Shared) {
        let clip = lab.sprite_tools().clip_number.and_then(|number| sprite.clips.get(number));
        let frames = clip.map_or_else(|| (0..sprite.frames.len()).collect(), |clip| clip.frames.clone());
        let wanted = Some((Rc::clone(sprite), frames.clone()));
        if self.showing != wanted {
            self.showing = wanted;
            if let Err(error) = self.restage(sprite, &frames) {
                notices::fault(&format!("The stage cannot show this sprite: {error}."));
            }
        }
        let is_playing = dom::is_checked("play");
        if let Some(stage) = &self.stage {
            stage.with(|machine| machine.game_mut().set_playing(is_playing));
        }
        if !is_playing {
            self.clear_timer();
            preview(sprite, lab.work().frame_number());
        } else if self.timer.is_none() {
            self.advance(shared);
        } else {
            preview(sprite, frames[self.step % frames.len()]);
        }
    }

    /// A sprite that has only been repainted keeps its place on the stage.
    fn restage(&mut self, sprite: &Sprite, frames: &[usize]) -> Result<(), vblank::Error> {
        if let Some(stage) = &self.stage
            && stage.with(|machine| machine.game_mut().redress(sprite, frames))?
        {
            return Ok(());
        }
        self.stage = None;
        self.stage = Some(web::run("#stage", Trial::machine(sprite, frames)?)?);
        Ok(())
    }

    fn advance(&mut self, shared: &Shared) {
        let Some((sprite, frames)) = &self.showing else { return };
        self.step = (self.step + 1) % frames.len();
        preview(sprite, frames[self.step]);
        let wait = sprite.frames[frames[self.step]].duration_ms.clamp(10, 60_000) as i32;
        self.timer = Some(shared.after(wait, |page| page.sprite.watch.advance(&page.this)));
    }
}

fn preview(sprite: &Sprite, frame: usize) {
    let canvas = find("#preview");
    let image = sprite.thumbnail(frame, PREVIEW_SIDE);
    let zoom = (PREVIEW_SIDE / image.size.width.max(image.size.height)).min(8);
    dom::paint(&canvas, &image);
    dom::set_style(&canvas, &format!("width:{}px", image.size.width * zoom));
}
