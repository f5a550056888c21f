//! What each event of a round sounds like. An effect is panned to where it happened, and plays
//! once a tick however many events ask for it: ten cows in one loop are one moo, not ten.

use vblank::{Effect, Point, SoundRequest, Sounds};

use super::{library, rise};
use crate::{
    cast::Figure,
    rules::{Event, LandmarkKind, Round, species},
};

const CENTRE_X: i32 = 160;
/// The pan at the screen's edge: short of 100, so that both ears hear everything.
const WIDEST_PAN: i32 = 70;
/// A catch of this many earns the fanfare.
const BIG_CATCH: u32 = 4;

/// Plays the events of the tick that `round` has just run.
pub fn follow(sounds: &mut Sounds, round: &Round) {
    react(sounds, round.events());
}

/// Plays the events of one tick.
pub fn react(sounds: &mut Sounds, events: &[Event]) {
    let mut tick = TickSounds { first: sounds.requests().len(), sounds };
    for event in events {
        tick.react(event);
    }
}

struct TickSounds<'a> {
    sounds: &'a mut Sounds,
    /// Where this tick's requests begin in the queue.
    first: usize,
}

impl TickSounds<'_> {
    fn react(&mut self, event: &Event) {
        let centre = Point::new(CENTRE_X, 0);
        let (name, at) = match *event {
            Event::Sent { to, .. } => ("sent", to),
            Event::LoopClosed { ref outline, count } => {
                let x = outline.iter().map(|point| point.x).sum::<i32>() / outline.len().max(1) as i32;
                (if count == 0 { "empty_loop" } else { "beam" }, Point::new(x, 0))
            }
            Event::Joined { at } => ("joined", at),
            Event::Missed { ref outline, .. } => ("missed", outline.last().copied().unwrap_or(centre)),
            Event::Strayed { figure, at } => return self.speak(figure, at),
            Event::Caught { ref actor, .. } => return self.speak(actor.figure, actor.position.round()),
            Event::Scored { at, count, multiplier, one_kind, .. } => {
                let cents = 100 * rise(multiplier.saturating_sub(1));
                if one_kind && count > 1 {
                    self.play("one_kind", at, 0);
                }
                return self.play(if count < BIG_CATCH { "score" } else { "big_score" }, at, cents);
            }
            Event::Spoiled { at } => {
                self.speak(Figure::Skunk, at);
                ("spoiled", at)
            }
            Event::Tagged { at } => {
                self.speak(Figure::Walrus, at);
                ("tagged", at)
            }
            Event::Bumped { at, .. } => return self.play("bumped", at, 3 * variation(at)),
            Event::LassoCut { at, .. } => ("lasso_cut", at),
            Event::Warned { figure, at } => (species(figure).calls.warning, at),
            Event::Attacked { figure, at } => (species(figure).calls.attack, at),
            Event::Dazed { at, .. } => ("dazed", at),
            Event::Hopped { figure: Figure::Hen, at } => return self.speak(Figure::Hen, at),
            Event::Hopped { figure: Figure::Penguin | Figure::Armadillo, at } => ("slide", at),
            Event::Hopped { at, .. } => ("hop", at),
            Event::Dived { figure, at } => (if figure == Figure::Ghost { "fade" } else { "dive" }, at),
            Event::Surfaced { figure, at } => {
                (if figure == Figure::Ghost { "appear" } else { "surface" }, at)
            }
            Event::Split { figure, at } => return self.play("split", at, size_cents(figure)),
            Event::Exploded { at, .. } => return self.play("explosion", at, variation(at)),
            Event::Spawned { figure, at } => (species(figure).calls.arrival, at),
            Event::Vanished { at, .. } => ("vanished", at),
            Event::PickedUp { figure, at } => (species(figure).calls.voice, at),
            Event::ShieldBroke { at } => ("shield_broke", at),
            Event::LifeLost { at, .. } => ("life_lost", at),
            Event::Respawned { at } => ("respawned", at),
            Event::WaveBegan { wave } => {
                return self.play("wave", centre, 100 * rise(wave.saturating_sub(1)));
            }
            Event::HunterCame => ("hunter", centre),
            Event::BossHurt { at, .. } => ("boss_hurt", at),
            Event::BossPhase { phase } => return self.play("boss_phase", centre, 100 * rise(phase)),
            Event::BossBeaten { ref actor } => ("boss_beaten", actor.position.round()),
            Event::Stolen { ref actor, by } => {
                self.speak(actor.figure, by);
                ("stolen", by)
            }
            Event::Triggered { kind: LandmarkKind::Gate, at } => ("gate", at),
            Event::Triggered { kind: LandmarkKind::Wire, at } => ("spark", at),
            Event::Triggered { at, .. } => ("geyser", at),
            Event::Whisked { to, .. } => ("whisk", to),
            Event::Gust => ("gust", centre),
            Event::Cleared => ("cleared", centre),
            Event::GameOver => ("game_over", centre),
        };
        self.play(name, at, 0);
    }

    fn speak(&mut self, figure: Figure, at: Point) {
        self.play(species(figure).calls.voice, at, size_cents(figure) + variation(at));
    }

    fn play(&mut self, name: &str, at: Point, cents: i32) {
        let tune = library::effect(name);
        debug_assert!(tune.is_some(), "no effect is called {name}");
        let Some(tune) = tune else { return };
        let is_same =
            |request: &_| matches!(request, SoundRequest::Effect(effect) if effect.tune().name() == name);
        if !self.sounds.requests()[self.first..].iter().any(is_same) {
            let pan = (at.x.clamp(0, 2 * CENTRE_X) - CENTRE_X) * WIDEST_PAN / CENTRE_X;
            self.sounds.play(Effect::new(tune).pan(pan).cents(cents));
        }
    }
}

/// Up to a semitone and a half either way, so that no two cows sound quite alike.
fn variation(at: Point) -> i32 {
    (at.x * 37 + at.y * 101).rem_euclid(301) - 150
}

fn size_cents(figure: Figure) -> i32 {
    match figure {
        Figure::BlobMedium => 500,
        Figure::BlobSmall => 1200,
        _ => 0,
    }
}
