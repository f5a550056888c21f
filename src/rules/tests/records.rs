//! What a stored run relies on: codes that replay, a fingerprint of the rules, and a checksum of the state.

use vblank::{Rng, Vec2};

use super::*;
use crate::rules::{FIELD, Players};

#[test]
fn commands_stored_as_codes_replay_to_the_same_checksum() {
    let setup = Setup { players: Players::Two, ..Setup::practice(11, 3) };
    let [mut played, mut replayed, mut tampered] = [(); 3].map(|()| Round::new(setup.clone()));
    let mut rng = Rng::new(1);
    for tick in 0..900 {
        let commands = [(); 2].map(|()| match rng.range(0..12) {
            0 => Command::FlyTo(rng.point_in(FIELD.grown(60))),
            1 => Command::Steer(rng.range(-128..128) as i8, rng.range(-128..128) as i8),
            2 => Command::steer(Vec2::polar(rng.angle(), rng.fraction() * 2)),
            _ => Command::Wait,
        });
        played.step_all(commands);
        replayed.step_all(commands.map(|command| Command::from_code(command.to_code()).unwrap()));
        tampered.step_all(if tick < 50 { [Command::Steer(9, 9); 2] } else { commands });
    }
    assert_eq!(played.checksum(), replayed.checksum());
    assert_ne!(played.checksum(), tampered.checksum());
}

#[test]
fn the_fingerprint_follows_what_decides_a_level_and_not_its_words() {
    let of = |change: fn(&mut Level)| {
        let mut level = Level::get(3).unwrap().clone();
        change(&mut level);
        Setup { course: Course::Custom(level.into()), ..Setup::practice(1, 1) }.fingerprint()
    };
    let original = of(|_| {});
    assert_eq!(original, of(|level| level.hint.clear()));
    assert_ne!(original, of(|level| level.waves[2].groups[0].count += 1));
    assert_ne!(original, of(|level| level.landmarks[0].to.x += 1));
    assert_ne!(original, of(|level| level.par_seconds += 1));
}
