use proptest::prelude::*;
use vblank::testing::{History, Recorder, Recording, Replay};
use vblank::{Control, Event, Fixed, Game, Input, Key, Machine, Moment, Mouse, Pad, Rng, Screen, Tick, Vec2};

use super::machine::Log;
use super::seeded;

const VERSION_1: &[u8] = include_bytes!("../../fixtures/version-1.vbrc");
const VERSION_2: &[u8] = include_bytes!("../../fixtures/version-2.vbrc");

fn play(seed: u64, ticks: u32) -> Recorder<Log> {
    let controls: [Control; 6] = [
        Key::A.into(),
        Key::F12.into(),
        Mouse::Left.into(),
        Mouse::Right.into(),
        Pad::Right.into(),
        Pad::A.on_pad(3),
    ];
    let (mut machine, mut rng) = (Machine::new(Recorder::new(Log::default(), seed)), Rng::new(seed));
    for _ in 0..ticks {
        while rng.chance(2, 5) {
            machine.send(match rng.range(0..22) {
                0..3 => Event::Pointer(rng.point_in((-20, -20, 360, 240))),
                3..6 => Event::Down(*rng.pick(&controls).unwrap()),
                6..9 => Event::Up(*rng.pick(&controls).unwrap()),
                9 => Event::Typed(*rng.pick(&['a', 'é', '\u{10ffff}']).unwrap()),
                10 => Event::Stick(Vec2::new(rng.fraction() * 4 - Fixed::new(2), -rng.fraction())),
                11..16 => Event::Finger {
                    id: rng.range(-2..3).cast_unsigned(),
                    at: rng.point_in((-20, -20, 360, 240)),
                },
                16 => Event::FingerUp(rng.range(-2..3).cast_unsigned()),
                17 => Event::FingerCancelled(rng.range(-2..3).cast_unsigned()),
                18 => Event::PointerCancelled,
                19 => {
                    let [left, right] = [(); 2].map(|()| Vec2::new(rng.fraction(), -rng.fraction()));
                    Event::PadSticks { pad: rng.range(0..5) as usize, left, right }
                }
                20 => Event::PadPlugged { pad: rng.range(0..5) as usize, plugged: rng.chance(1, 2) },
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
fn a_version_1_file_is_saved_again_as_it_was() {
    assert_eq!(Recording::from_bytes(VERSION_1).unwrap().to_bytes(), VERSION_1);
}

#[test]
fn a_version_2_file_still_replays() {
    let log = inputs(Recording::from_bytes(VERSION_2).unwrap());
    assert!(log[0].pad(2).pressed(Pad::B) && log[2].pad(2).held(Pad::B) && log[2].has_pad(2));
    assert_eq!((log[1].pad(1).right_stick(), log[1].stick()), (Vec2::new(0, -1), Vec2::ZERO));
    let fingers =
        |input: &Input| input.fingers().map(|finger| (finger.id(), finger.at().x)).collect::<Vec<_>>();
    assert_eq!([fingers(&log[1]), fingers(&log[3])], [[(9, 40)], [(9, 43)]]);
    assert!(log[3].pointer_cancelled() && log[3].fingers().all(|finger| finger.cancelled()));
}

#[test]
fn snapshots_share_a_recording_that_is_played_or_still_growing() {
    let recorder = play(1, 30_000);
    let file = recorder.recording().to_bytes();
    assert!(file.len() > 100_000);
    let mut growing =
        Machine::new(Recorder::new(Replay::new(Idle, Recording::from_bytes(&file).unwrap()), 1));
    let mut history = History::new(70);
    for x in 0..50_000 {
        growing.point_at((x % 300, 0));
        growing.step();
    }
    let copied = allocation_counter::measure(|| {
        for x in 0..70 {
            growing.point_at((x, 1));
            growing.step();
            history.keep(&growing);
        }
    });
    assert!(copied.bytes_total < 70 * 10_000, "{} bytes", copied.bytes_total);
    history.rewind(&mut growing, 50);
    assert_eq!(growing.game().recording().ticks(), 50_020);
}

#[test]
fn a_recording_may_begin_in_the_middle_of_a_game() {
    let mut machine = Machine::new(Recorder::new(Log::default(), 0));
    machine.point_at((100, 50));
    machine.press(Key::A);
    machine.send(Event::Stick(Vec2::new(1, 0)));
    machine.step();
    *machine.game_mut() = Recorder::new(Log::default(), 0);
    machine.step();
    machine.click((110, 60));
    machine.step();
    let replayed = inputs(machine.game().recording().clone());
    assert_eq!(replayed[1].click(), Some((110, 60).into()));
    assert_eq!(replayed, machine.game().inner().0);
}

#[test]
fn a_player_who_takes_over_lets_go_of_the_keys_and_can_be_recorded() {
    let mut first = Machine::new(Recorder::new(Log::default(), 0));
    first.point_at((100, 50));
    first.press(Key::A);
    first.step();
    let recording = first.game().recording().clone();
    let mut machine = Machine::new(Replay::new(Recorder::new(Log::default(), 0), recording.clone()));
    machine.run(2);
    machine.click((10, 10));
    machine.step();
    let longer = machine.game().inner();
    assert_eq!(inputs(longer.recording().clone()), longer.inner().0);

    let mut machine = Machine::new(Replay::new(Log::default(), recording));
    machine.run(3);
    let log = &machine.game().inner().0;
    assert!(log[1].released(Key::A) && log[1].pointer_moved());
    assert_eq!(log[2], Input::default());
}

#[derive(Clone)]
struct Idle;

impl Game for Idle {
    fn update(&mut self, _: &mut Tick) {}
    fn draw(&self, _: &mut Screen, _: Moment) {}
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
    let error = Recording::from_bytes(b"VBRC\x03").unwrap_err();
    assert_eq!(error.cause(), "the recording is of version 3, and this engine reads 1 to 2");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_recording_gives_back_every_input(seed: u64, ticks in 0..400_u32) {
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
