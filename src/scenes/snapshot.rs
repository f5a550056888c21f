//! What an embedding page or a test may see of the game.

use vblank::{Point, Rect};

use super::StarRustler;
use crate::rules::Role;

/// A creature on the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sighting {
    /// Its hotspot, in game pixels from the left.
    pub x: i32,
    /// Its hotspot, in game pixels from the top.
    pub y: i32,
    /// What it is, such as `"cow"`.
    pub kind: &'static str,
}

/// The game at one tick. With no level on the go, the figures are 0 and the field is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Snapshot {
    /// One of `boot`, `title`, `demo`, `levels`, `opening`, `playing`, `paused`, `options`, `cleared`,
    /// `game-over`, `initials`, `scores`, `ending` and `farewell`.
    pub scene: &'static str,
    /// The ticks played in this level.
    pub tick: u32,
    /// From 1 to 24, or 0 in Endless.
    pub level: u8,
    /// The run's score.
    pub score: u32,
    /// Lives left, with the one in play.
    pub lives: u8,
    /// The saucer's hotspot.
    pub saucer: Point,
    /// Where the saucer has been sent, until it arrives.
    pub target: Option<Point>,
    /// The animals that count towards the quota.
    pub herd: Vec<Sighting>,
    /// Threats, bosses and their shots.
    pub threats: Vec<Sighting>,
    /// The buttons that would answer a click now, by name.
    pub buttons: Vec<(String, Rect)>,
    /// The message on show, such as why the game cannot save.
    pub notice: Option<String>,
}

impl StarRustler {
    /// The state of the game, for `window.starRustler.state()` and for tests.
    pub fn snapshot(&self) -> Snapshot {
        let scene = self.scene();
        let notice = self.visit.notice.as_ref().map(|notice| notice.0.clone());
        let mut snapshot = Snapshot { scene: scene.name(), notice, ..Snapshot::default() };
        if scene.is_listening() {
            let buttons = scene.layout(&self.visit).buttons;
            snapshot.buttons = buttons.into_iter().map(|button| (button.name, button.area)).collect();
        }
        let Some(round) = scene.play().map(|play| &play.round) else { return snapshot };
        for actor in round.actors() {
            let Point { x, y } = actor.position.round();
            let sighting = Sighting { x, y, kind: actor.figure.name() };
            match actor.role {
                Role::Herd => snapshot.herd.push(sighting),
                Role::Threat | Role::Boss | Role::Shot => snapshot.threats.push(sighting),
                _ => {}
            }
        }
        Snapshot {
            tick: round.tick(),
            level: round.setup().course.number(),
            score: round.status().score,
            lives: round.status().lives,
            saucer: round.saucer().position.round(),
            target: round.target(),
            ..snapshot
        }
    }
}
