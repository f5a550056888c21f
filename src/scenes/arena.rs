//! A contest with its picture and its sound: a level's, or a stampede's.

use vblank::{Moment, Screen, Sounds};

use crate::audio::{self, Music};
use crate::contest::{Contest, Entry, Rules};
use crate::rules::{Command, Round, World};
use crate::stampede::Stampede;
use crate::view::{Playfield, StampedeView};

/// What a haul calls the heads taken in stampedes.
pub const STAMPEDE_HEADS: &str = "stampede";

pub enum Arena {
    Level(Box<Round>, Box<Playfield>),
    Stampede(Box<Stampede>, Box<StampedeView>),
}

impl Arena {
    /// The contest of an entry, for a run that brings `score`. It reuses what it can of the last one's picture.
    pub fn new(entry: &Entry, score: u32, last: Option<Self>) -> Self {
        match entry.rules(score) {
            Rules::Round(setup) => {
                let round = Round::new(setup);
                let last = if let Some(Self::Level(_, field)) = last { Some(*field) } else { None };
                let field = Playfield::after(last, &round);
                Self::Level(round.into(), field.into())
            }
            Rules::Stampede(world) => {
                let stampede = Stampede::new(world, entry.seed, entry.players);
                let view = StampedeView::new(&stampede, entry.lives, score);
                Self::Stampede(stampede.into(), view.into())
            }
        }
    }

    pub fn contest(&self) -> &dyn Contest {
        match self {
            Self::Level(round, _) => round.as_ref(),
            Self::Stampede(stampede, _) => stampede.as_ref(),
        }
    }

    pub fn round(&self) -> Option<&Round> {
        match self {
            Self::Level(round, _) => Some(round),
            Self::Stampede(..) => None,
        }
    }

    pub fn world(&self) -> World {
        match self {
            Self::Level(round, _) => round.level().world,
            Self::Stampede(stampede, _) => stampede.world(),
        }
    }

    pub fn music(&self) -> Music {
        match self {
            Self::Level(round, _) if round.level().is_boss() => Music::Boss,
            Self::Level(round, _) => Music::of_level(round.level().world.first_level()),
            Self::Stampede(..) => Music::Stampede,
        }
    }

    /// What has been rustled here, by kind.
    pub fn haul(&self) -> Vec<(&'static str, u32)> {
        match self {
            Self::Level(round, _) => {
                round.haul().iter().map(|&(figure, count)| (figure.name(), count)).collect()
            }
            Self::Stampede(stampede, _) => vec![(STAMPEDE_HEADS, stampede.heads())],
        }
    }

    pub fn step(&mut self, commands: [Command; 2]) {
        match self {
            Self::Level(round, field) => {
                round.step_all(commands);
                field.update(round);
            }
            Self::Stampede(stampede, view) => {
                stampede.step(commands);
                view.update(stampede);
            }
        }
    }

    /// Plays the sounds of the last step.
    pub fn sound(&self, sounds: &mut Sounds) {
        match self {
            Self::Level(round, _) => audio::follow(sounds, round),
            Self::Stampede(stampede, _) => audio::follow_stampede(sounds, stampede),
        }
    }

    /// Lets the effects run for a tick in which the contest stands still.
    pub fn idle(&mut self) {
        match self {
            Self::Level(_, field) => field.idle(),
            Self::Stampede(_, view) => view.idle(),
        }
    }

    pub fn freeze(&mut self) {
        match self {
            Self::Level(_, field) => field.freeze(),
            Self::Stampede(_, view) => view.freeze(),
        }
    }

    /// Whether the contest should wait this tick, to let a blow or a big catch sink in.
    pub fn is_holding(&self) -> bool {
        matches!(self, Self::Level(_, field) if field.is_holding())
    }

    /// Whether the last effects have played out.
    pub fn is_settled(&self) -> bool {
        match self {
            Self::Level(_, field) => field.is_settled(),
            Self::Stampede(_, view) => view.is_settled(),
        }
    }

    pub fn set_reduced_effects(&mut self, reduced: bool) {
        match self {
            Self::Level(_, field) => field.set_reduced_effects(reduced),
            Self::Stampede(_, view) => view.set_reduced_effects(reduced),
        }
    }

    /// Draws the whole screen, and cycles its palette.
    pub fn draw(&self, screen: &mut Screen, moment: Moment) {
        match self {
            Self::Level(round, field) => field.draw(round, screen, moment),
            Self::Stampede(stampede, view) => view.draw(stampede, screen, moment),
        }
    }
}
