//! The buttons that make an effect at random. It is no part of the work until it is kept.

use vblank::{Rng, Tune};
use vblank_lab::sound::{EffectKind, RandomEffect, TuneCommand};

use super::SoundEditor;
use crate::page::{Shared, dom};

pub struct Effects {
    rng: Rng,
    /// Every one made so far, so that a good one can be gone back to.
    made: Vec<RandomEffect>,
}

pub fn listen(shared: &Shared) {
    shared.on_click("tune-effect", |page, name| {
        if let Some(kind) = EffectKind::ALL.into_iter().find(|kind| kind.name() == name) {
            let effects = &mut page.sound.effects;
            effects.made.push(RandomEffect::new(kind, &mut effects.rng));
            page.sound.play_effect();
        }
    });
    shared.on_click("tune-vary", |page, _| {
        let effects = &mut page.sound.effects;
        let varied = effects.made.last().map(|effect| effect.varied(&mut effects.rng));
        effects.made.extend(varied);
        page.sound.play_effect();
    });
    shared.on_click("tune-back", |page, _| {
        page.sound.effects.made.pop();
        page.sound.play_effect();
    });
    shared.on_click("tune-again", |page, _| page.sound.play_effect());
    shared.on_click("tune-keep", |page, _| {
        if let Some(effect) = page.sound.effects.made.last() {
            page.run(TuneCommand::Add { name: effect.kind.name().to_owned(), text: effect.text() });
        }
    });
}

impl Effects {
    pub fn new() -> Self {
        Self { rng: Rng::new((js_sys::Math::random() * f64::from(u32::MAX)) as _), made: Vec::new() }
    }

    pub fn show(&self) {
        for name in ["tune-vary", "tune-again", "tune-keep"] {
            dom::enable(name, !self.made.is_empty());
        }
        dom::enable("tune-back", self.made.len() > 1);
        let words = self.made.last().map_or("Each click makes a new one.".to_owned(), |effect| {
            format!("Try {}: {}. Keep makes it a tune.", self.made.len(), effect.kind.name())
        });
        dom::set_text(&dom::find("#tune-effect-name"), &words);
    }
}

impl SoundEditor {
    fn play_effect(&mut self) {
        if let Some(Ok(tune)) = self.effects.made.last().map(|effect| Tune::from_text(&effect.text())) {
            self.transport.audition(&tune);
        }
    }
}
