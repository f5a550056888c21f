//! What a creature is in the middle of, beyond what its pose shows.

use crate::rules::Route;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    /// Its pose says all.
    Plain,
    /// One of a level's last animals, running to a saucer.
    Straying,
    /// A hen or a reindeer, running from a saucer.
    Bolting,
    /// A hen, getting its breath back.
    Winded,
    /// The farmer, with so many pellets of a burst to come.
    Firing { pellets: u32 },
    /// Tumbleweed that has picked its line.
    Rolling,
    /// A jeep, so many 65536ths of a lap round its route.
    Driving { route: Route, along: u32 },
    /// A shot in the air.
    Lobbed(Landing),
    /// A boss that has made so many attacks since it was last dazed or hurt.
    Fighting { attacks: u32 },
    /// The rival.
    Raiding(Raid),
}

/// What a lobbed shot does when it comes down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Landing {
    Bursts,
    /// It lies there, to be looped.
    Dud,
    /// It was looped, and hurts the boss.
    Returned,
}

/// The stages of the rival's raid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Raid {
    Prowling,
    Shooting,
    Swooping,
    Circling,
}
