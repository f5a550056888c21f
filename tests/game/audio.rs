//! The soundtrack, checked on its notes and its samples, and the sounds of a round in play.

use std::collections::BTreeSet;

use star_rustler::{
    audio::{self, Cue, Music},
    cast::Figure,
    rules::{Autopilot, Event, LandmarkKind, Miss, Player, Round, Setup},
};
use vblank::{Effect, Mixer, Note, Point, SoundRequest, Sounds, Tune};

const TUNES: [Music; 8] = [
    Music::Title,
    Music::Farm,
    Music::Desert,
    Music::Polar,
    Music::Alien,
    Music::Boss,
    Music::Ending,
    Music::Stampede,
];

fn effects(events: &[Event]) -> Vec<Effect> {
    let mut sounds = Sounds::default();
    audio::react(&mut sounds, events);
    let effect =
        |request: &_| if let SoundRequest::Effect(effect) = request { Some(effect.clone()) } else { None };
    sounds.requests().iter().filter_map(effect).collect()
}

fn peak(tune: &Tune, millis: u32) -> u16 {
    let (mut sounds, mut mixer) = (Sounds::default(), Mixer::new(8000));
    sounds.play(tune);
    mixer.send(sounds.requests());
    let mut frames = vec![[0; 2]; 8 * millis as usize];
    mixer.render(&mut frames);
    frames.as_flattened().iter().map(|sample| sample.unsigned_abs()).max().unwrap()
}

#[test]
fn each_name_in_the_code_has_the_tune_of_that_name() {
    use {Cue::*, Music::*};
    let music = TUNES.into_iter().chain([LevelClear, WorldClear, GameOver, HighScore]);
    let cues = [
        Boot, Type, MenuMove, MenuSelect, MenuBack, Denied, Start, Pause, Resume, Tally, Star, WorldOpens,
        Logo, Quit,
    ];
    let music = music.map(|music| (format!("{music:?}"), music.tune()));
    for (name, tune) in music.chain(cues.map(|cue| (format!("{cue:?}"), cue.tune()))) {
        assert_eq!(name.to_lowercase(), tune.name().replace('_', ""));
    }
    assert_eq!(
        [1_u32, 5, 6, 7, 13, 23, 24].map(Music::of_level),
        [Farm, Farm, Boss, Desert, Polar, Alien, Boss]
    );
}

#[test]
fn eight_tunes_have_their_own_tempo_a_full_band_and_a_long_loop() {
    assert_eq!(BTreeSet::from(TUNES.map(|music| music.tune().tempo())).len(), 8);
    for tune in TUNES.map(Music::tune) {
        assert!(tune.duration() - tune.loop_start().unwrap() >= 40_000, "{tune:?}");
        for channel in 1..=6 {
            let notes: Vec<_> = tune.notes(channel).collect();
            assert!(notes.len() >= 24, "{tune:?} channel {channel}");
            assert!(
                notes.iter().all(|note| note.key.is_none() == (channel == 3)),
                "{tune:?} channel {channel}"
            );
        }
    }
}

/// A passing note may rub against the chord. A note held for over a beat may not, and most of the
/// melody belongs to the chord that channels 2 and 4 to 6 play.
#[test]
fn melodies_agree_with_their_chords() {
    for tune in &audio::music_tunes() {
        let beat = 60_000 / tune.tempo();
        let backing: Vec<Note> = [2, 4, 5, 6].into_iter().flat_map(|channel| tune.notes(channel)).collect();
        let (mut in_chord, mut all) = (0, 0);
        for note in tune.notes(1) {
            let overlaps = |other: &&Note| other.start < note.end && note.start < other.end;
            let above = |other: &Note| (120 + note.key.unwrap() - other.key.unwrap()) % 12;
            let intervals: BTreeSet<u8> = backing.iter().filter(overlaps).map(above).collect();
            let length = note.end - note.start;
            if intervals.len() >= 3 {
                all += length;
                in_chord += length * u32::from(intervals.contains(&0));
                let rubs = !intervals.contains(&0) && (intervals.contains(&1) || intervals.contains(&11));
                assert!(length <= beat + 1 || !rubs, "{tune:?}: {note:?} rubs against its chord");
            }
        }
        println!("{}: {}% of the melody is in the chord", tune.name(), 100 * in_chord / all);
        assert!(in_chord * 100 >= all * 70, "{tune:?}");
    }
}

#[test]
fn every_effect_is_short_and_can_be_heard() {
    for tune in audio::effect_tunes() {
        assert!(tune.duration() <= 4000 && peak(tune, tune.duration().min(500)) > 1000, "{tune:?}");
    }
}

#[test]
fn every_event_of_every_figure_makes_a_sound() {
    let (at, actor) = (Point::new(40, 40), Round::new(Setup::practice(1, 1)).saucer());
    for figure in Figure::ALL {
        let mut actor = actor;
        actor.figure = figure;
        for event in [
            Event::Sent { to: at, by: Player::First },
            Event::Joined { at },
            Event::Missed { why: Miss::TooLong, outline: vec![] },
            Event::Strayed { figure, at },
            Event::LoopClosed { outline: vec![], count: 0 },
            Event::LoopClosed { outline: vec![at], count: 1 },
            Event::Caught { actor, by: Player::Second },
            Event::Scored { at, points: 100, count: 5, multiplier: 1, one_kind: true },
            Event::Spoiled { at },
            Event::Tagged { at },
            Event::Bumped { figure, at },
            Event::LassoCut { at, piece: vec![] },
            Event::Warned { figure, at },
            Event::Attacked { figure, at },
            Event::Dazed { figure, at },
            Event::Hopped { figure, at },
            Event::Dived { figure, at },
            Event::Surfaced { figure, at },
            Event::Split { figure, at },
            Event::Exploded { at, radius: 20 },
            Event::Spawned { figure, at },
            Event::Vanished { figure, at },
            Event::PickedUp { figure, at },
            Event::ShieldBroke { at },
            Event::LifeLost { figure, at },
            Event::Respawned { at },
            Event::WaveBegan { wave: 1 },
            Event::HunterCame,
            Event::BossHurt { figure, at },
            Event::BossPhase { phase: 2 },
            Event::BossBeaten { actor },
            Event::Stolen { actor, by: at },
            Event::Triggered { kind: LandmarkKind::ALL[figure as usize % 12], at },
            Event::Whisked { from: at, to: at },
            Event::Gust,
            Event::Cleared,
            Event::GameOver,
        ] {
            assert!(!effects(std::slice::from_ref(&event)).is_empty(), "{event:?}");
        }
    }
}

#[test]
fn every_animal_has_a_voice_of_its_own_once_a_tick() {
    use Figure::*;
    let animals = [Cow, Sheep, Hen, Bull, Jackrabbit, Skunk, Penguin, Walrus, Seal, Bear, BlobLarge, Ghost];
    let animals = [&animals[..], &[Camel, Armadillo, Reindeer, Lemming, Glowbug, Mooncalf]].concat();
    let caught = animals.iter().map(|&figure| {
        let mut actor = Round::new(Setup::practice(1, 1)).saucer();
        actor.figure = figure;
        Event::Caught { actor, by: Player::Second }
    });
    assert_eq!(effects(&caught.clone().chain(caught).collect::<Vec<_>>()).len(), animals.len());
}

#[test]
fn combos_rise_in_pitch_and_effects_follow_the_place() {
    let scored = |x, multiplier| {
        effects(&[Event::Scored { at: Point::new(x, 9), points: 100, count: 1, multiplier, one_kind: true }])
            .remove(0)
    };
    assert!(
        (1..=8).map(|multiplier| scored(0, multiplier).pitch_shift()).is_sorted_by(|low, high| low < high)
    );
    assert_eq!([-50, 0, 160, 320].map(|x| scored(x, 1).stereo_position()), [-70, -70, 0, 70]);
}

#[test]
fn level_one_in_play_asks_for_its_effects() {
    let (mut round, mut pilot) = (Round::new(Setup::practice(1, 1)), Autopilot::new(1));
    let mut heard = BTreeSet::new();
    while round.outcome().is_none() && round.tick() < 70 * 120 {
        round.step(pilot.command(&round));
        heard.extend(effects(round.events()).iter().map(|effect| effect.tune().name().to_owned()));
    }
    for name in ["sent", "beam", "cow", "cleared"] {
        assert!(heard.contains(name), "{name} is not among {heard:?}");
    }
}
