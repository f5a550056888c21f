//! The animation on its own, and the stage on which the engine runs it.

use std::rc::Rc;

use vblank::web::{self, Handle};
use vblank_lab::{Sprite, Trial, Work};
use wasm_bindgen::prelude::*;

use super::dom::{self, control, find};
use super::{Shared, say};

const PREVIEW_SIDE: i32 = 96;

#[derive(Default)]
pub struct Watch {
    /// The sprite, and the frames of the chosen clip.
    showing: Option<(Rc<Sprite>, Vec<usize>)>,
    step: usize,
    timer: Option<i32>,
    stage: Option<Handle<Trial>>,
}

pub fn respect_reduced_motion() {
    if dom::window()
        .match_media("(prefers-reduced-motion)")
        .ok()
        .flatten()
        .is_some_and(|query| query.matches())
    {
        dom::set(&control("play"), "checked", false);
    }
}

impl Watch {
    pub fn show(&mut self, work: &Work, shared: &Shared) {
        let (sprite, menu) = (work.sprite(), control("clip"));
        let names = ["All frames"].into_iter().chain(sprite.runs.iter().map(|run| &*run.name));
        for (option, name) in
            dom::children(&menu, 1 + sprite.runs.len(), |menu| _ = dom::append(menu, "option"))
                .into_iter()
                .zip(names)
        {
            dom::set_text(&option, name);
        }
        dom::set(&menu, "hidden", sprite.runs.is_empty());
        let chosen = dom::get(&menu, "selectedIndex").as_f64().unwrap_or_default() as usize;
        let run = chosen.checked_sub(1).and_then(|number| sprite.runs.get(number));
        let frames = run.map_or_else(|| (0..sprite.frames.len()).collect(), |run| run.frames.clone());

        let wanted = Some((Rc::clone(sprite), frames.clone()));
        if self.showing != wanted {
            self.showing = wanted;
            if let Err(error) = self.restage(sprite, &frames) {
                say(&format!("The stage cannot show this sprite: {error}."), true);
            }
        }
        let is_playing = dom::is_checked("play");
        if let Some(stage) = &self.stage {
            stage.with(|machine| machine.game_mut().set_playing(is_playing));
        }
        if !is_playing {
            self.timer.take().inspect(|&timer| dom::window().clear_timeout_with_handle(timer));
            preview(sprite, work.frame_number);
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
        let shared = shared.clone();
        let next = Closure::once_into_js(move || shared.with(|page| page.watch.advance(&shared)));
        self.timer = dom::window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(next.unchecked_ref(), wait)
            .ok();
    }
}

fn preview(sprite: &Sprite, frame: usize) {
    let (canvas, image) = (find("#preview"), sprite.thumbnail(frame, PREVIEW_SIDE));
    let zoom = (PREVIEW_SIDE / image.width.max(image.height)).min(8);
    dom::paint(&canvas, &image);
    dom::set_style(&canvas, &format!("width:{}px", image.width * zoom));
}
