//! What an embedding page or a test may see of the game.

use vblank::{Point, Rect};

use super::arena::Arena;
use super::play::Play;
use super::{StarRustler, sharing};
use crate::contest::Venue;
use crate::rules::{FIELD, Role};
use crate::stampede;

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

/// The saucer that the player is racing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GhostSighting {
    /// Its hotspot.
    pub at: Point,
    /// The points that it has won so far.
    pub score: u32,
}

/// The game at one tick. With no level on the go, the figures are 0 and the field is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Snapshot {
    /// The name of the screen on show, such as `title`, `playing` or `paused`.
    pub scene: &'static str,
    /// The ticks played in this level.
    pub tick: u32,
    /// From 1 to 24, or 0 for any other contest.
    pub level: u8,
    /// The run's score.
    pub score: u32,
    /// Lives left, with the one in play.
    pub lives: u8,
    /// The first saucer's hotspot.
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
    /// Each saucer's hotspot.
    pub saucers: Vec<Point>,
    /// The ghost, in a race.
    pub ghost: Option<GhostSighting>,
    /// The whole address of the flight just finished, while its results show.
    pub link: Option<String>,
}

impl StarRustler {
    /// The state of the game, for `window.starRustler.state()` and for tests.
    pub fn snapshot(&self) -> Snapshot {
        let scene = self.scene();
        let visit = &self.visit;
        let notice = visit.notice.as_ref().map(|notice| notice.text.clone()).or_else(|| scene.notice_text());
        let mut snapshot = Snapshot { notice, ..Snapshot::of_scene(scene.name()) };
        if scene.is_listening() {
            let buttons = scene
                .layout(visit)
                .buttons
                .into_iter()
                .filter(|button| !visit.attention.shields(button.area));
            snapshot.buttons = buttons.map(|button| (button.name, button.area)).collect();
        }
        if let Some(play) = scene.play() {
            snapshot.describe(play);
            snapshot.score = if scene.shows_final_score() { play.final_score() } else { play.score() };
            snapshot.link = scene.shares().then(|| sharing::address(play, visit)).flatten();
        }
        snapshot
    }
}

impl Snapshot {
    /// That of a screen with no level on the go.
    pub fn of_scene(scene: &'static str) -> Self {
        Self { scene, ..Self::default() }
    }

    fn describe(&mut self, play: &Play) {
        let contest = play.arena.contest();
        let saucers = contest.riders().saucers();
        self.tick = contest.ticks();
        self.level = if let Venue::Level(number) = play.run.entry.venue { number } else { 0 };
        self.lives = play.lives();
        self.saucer = saucers[0].at;
        self.target = saucers[0].target;
        self.saucers = saucers.iter().map(|saucer| saucer.at).collect();
        self.ghost = play.ghost.as_ref().map(|ghost| GhostSighting { at: ghost.at(), score: ghost.points() });
        let sighting = |Point { x, y }, kind| Sighting { x, y, kind };
        match &play.arena {
            Arena::Level(round, _) => {
                for actor in round.actors() {
                    let sighting = sighting(actor.position.round(), actor.figure.name());
                    match actor.role {
                        Role::Herd => self.herd.push(sighting),
                        Role::Threat | Role::Boss | Role::Shot => self.threats.push(sighting),
                        _ => {}
                    }
                }
            }
            Arena::Stampede(ride, _) => {
                let in_view = ride.runners().iter().filter(|runner| FIELD.contains(runner.at()));
                self.herd.extend(
                    in_view.map(|runner| sighting(runner.at(), stampede::kind(ride.world(), runner.coat))),
                );
            }
        }
    }
}
