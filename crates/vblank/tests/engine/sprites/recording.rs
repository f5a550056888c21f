use proptest::prelude::*;
use vblank::testing::{Recorder, Recording, Replay};
use vblank::{Control, Event, Fixed, Input, Key, Machine, Mouse, Pad, Rng, Vec2};

use super::machine::Log;
use super::seeded;

const VERSION_1: &[u8] = include_bytes!("../../fixtures/version-1.vbrc");

fn play(seed: u64, ticks: u32) -> Recorder<Log> {
    let controls: [Control; 5] =
        [Key::A.into(), Key::F12.into(), Mouse::Left.into(), Mouse::Right.into(), Pad::Right.into()];
    let (mut machine, mut rng) = (Machine::new(Recorder::new(Log::default(), seed)), Rng::new(seed));
    for _ in 0..ticks {
        while rng.chance(2, 5) {
            machine.send(match rng.range(0..12) {
                0..3 => Event::Pointer(rng.point_in((-20, -20, 360, 240))),
                3..6 => Event::Down(*rng.pick(&controls).unwrap()),
                6..9 => Event::Up(*rng.pick(&controls).unwrap()),
                9 => Event::Typed(*rng.pick(&['a', 'é', '\u{10ffff}']).unwrap()),
                10 => Event::Stick(Vec2::new(rng.fraction() * 4 - Fixed::new(2), -rng.fraction())),
                _ => Event::FocusLost,
            });
        }
        machine.step();
    }
    machine.game().clone()
}

fn inputs(recording: Recording) -> Vec<Input> {
    let ticks = recording.ticks().min(1000);
    let mut machine = Machine::new(Replay::new(Log::default(), recording));
    machine.run(ticks);
    machine.game().inner().0.clone()
}

#[test]
fn a_version_1_file_still_replays() {
    let recording = Recording::from_bytes(VERSION_1).unwrap();
    assert_eq!((recording.seed(), recording.rate().per_second(), recording.ticks()), (1993, 70, 12));
    let log = inputs(recording);
    assert_eq!((log[2].click(), log[2].pointer()), (Some((99, 50).into()), (100, 50).into()));
    assert!(log[3].pressed(Key::Space) && log[9].held(Key::Space) && log[3].pressed(Pad::A));
    assert_eq!((log[3].typed(), log[9].stick()), (Some('é'), Vec2::new(-1, 0)));
    assert!(log[10].focus_lost() && log[10].released(Key::Space) && !log[11].held(Key::Space));
}

#[test]
fn an_idle_hour_takes_a_few_bytes() {
    let mut machine = Machine::new(Recorder::new(Log::default(), 1));
    machine.run(70 * 3600);
    assert_eq!(machine.game().recording().to_bytes().len(), 14);
}

#[test]
fn a_file_that_is_cut_short_or_newer_is_refused() {
    assert!((0..VERSION_1.len()).all(|length| Recording::from_bytes(&VERSION_1[..length]).is_err()));
    let error = Recording::from_bytes(b"VBRC\x02").unwrap_err();
    assert_eq!(error.cause(), "the recording is of version 2, and this engine reads 1");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_recording_gives_back_every_input(seed: u64, ticks in 0..120_u32) {
        let recorder = play(seed, ticks);
        let read = Recording::from_bytes(&recorder.recording().to_bytes()).unwrap();
        prop_assert_eq!(&read, recorder.recording());
        prop_assert_eq!(&inputs(read), &recorder.inner().0);
    }

    #[test]
    fn a_damaged_file_is_refused_or_plays_to_its_end(seed: u64, changes in prop::collection::vec(any::<(usize, u8)>(), 1..4)) {
        let mut file = play(seed, 20).recording().to_bytes();
        let length = file.len();
        changes.iter().for_each(|&(at, byte)| file[at % length] = byte);
        if let Ok(recording) = Recording::from_bytes(&file) {
            prop_assert_eq!(inputs(recording.clone()).len(), recording.ticks().min(1000) as usize);
        }
    }
}
