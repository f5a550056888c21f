//! Sound, judged on its rendered samples.

use vblank::{
    Effect, Game, Machine, Mixer, Moment, Screen, SoundDevice, SoundRequest, SoundSettings, Sounds, Tick,
    Tune,
};

const RATE: usize = 48_000;
const BAND: &str = include_str!("../../examples/jukebox/band.tune");

fn tune(text: &str) -> Tune {
    Tune::from_text(text).unwrap()
}

fn ask(mixer: &mut Mixer, ask: impl FnOnce(&mut Sounds)) {
    let mut sounds = Sounds::default();
    ask(&mut sounds);
    mixer.send(sounds.requests());
}

fn take(mixer: &mut Mixer, millis: usize) -> Vec<[i16; 2]> {
    let mut frames = vec![[0; 2]; millis * mixer.sample_rate() as usize / 1000];
    mixer.render(&mut frames);
    frames
}

fn render(millis: usize, requests: impl FnOnce(&mut Sounds)) -> Vec<[i16; 2]> {
    let mut mixer = Mixer::new(RATE as u32);
    ask(&mut mixer, requests);
    take(&mut mixer, millis)
}

fn peak(frames: &[[i16; 2]]) -> i32 {
    frames.as_flattened().iter().map(|&sample| i32::from(sample).abs()).max().unwrap()
}

/// The MIDI key, times 100, of a steady tone, from its rising zero crossings.
fn pitch(frames: &[[i16; 2]], rate: u32) -> f64 {
    let frames = &frames[frames.len() / 3..];
    let rises: Vec<_> = (1..frames.len()).filter(|&at| frames[at - 1][0] < 0 && frames[at][0] >= 0).collect();
    let hertz = (rises.len() - 1) as f64 * f64::from(rate) / (rises[rises.len() - 1] - rises[0]) as f64;
    6900.0 + 1200.0 * (hertz / 440.0).log2()
}

/// The sharpest bend in the wave. A click is a bend far sharper than any tone's.
fn sharpest_bend(frames: &[[i16; 2]]) -> i32 {
    let bend =
        |three: &[[i16; 2]]| i32::from(three[0][0]) - 2 * i32::from(three[1][0]) + i32::from(three[2][0]);
    frames.windows(3).map(|three| bend(three).abs()).max().unwrap()
}

#[test]
fn every_note_of_six_octaves_is_within_three_cents() {
    let mut worst = 0.0_f64;
    for (instrument, rate) in [("sine", 44_100), ("sine", 48_000), ("speaker", 48_000)] {
        for key in 24..=96 {
            let mut mixer = Mixer::new(rate);
            ask(&mut mixer, |sounds| sounds.play(&tune(&format!("1 @{instrument} t{} c1", key - 60))));
            worst = worst.max((pitch(&take(&mut mixer, 300), rate) - f64::from(key * 100)).abs());
        }
    }
    println!("worst pitch error: {worst:.2} cents");
    assert!(worst < 3.0);
}

#[test]
fn beats_fall_within_two_milliseconds_and_do_not_drift_over_loops() {
    for (tempo, rate) in [(61, 44_100), (133, 48_000), (287, 22_050)] {
        let mut mixer = Mixer::new(rate);
        ask(&mut mixer, |sounds| {
            sounds.play_music(&tune(&format!("tempo {tempo}\nloop\n1 @speaker q2 o6 c")))
        });
        let frames = take(&mut mixer, 10_000);
        let loud: Vec<_> = (0..frames.len()).filter(|&at| frames[at][0].abs() > 1000).collect();
        let onsets: Vec<_> =
            loud.windows(2).filter(|pair| pair[1] - pair[0] > 500).map(|pair| pair[1]).collect();
        assert_eq!(onsets.len(), tempo / 6);
        for (onset, beat) in onsets.iter().zip(1..) {
            let late = (onset - loud[0]) as f64 / f64::from(rate) - f64::from(beat) * 60.0 / tempo as f64;
            assert!(late.abs() < 0.002, "beat {beat} at {tempo} is {late} s late");
        }
    }
}

#[test]
fn music_and_eight_effects_leave_headroom() {
    let nine_in_unison: String = (1..=9).map(|channel| format!("{channel} @organ o2 c1\n")).collect();
    for (music, effect) in [(BAND, "1 @noise c1\n2 k"), (&nine_in_unison, &nine_in_unison)] {
        let frames = render(1500, |sounds| {
            sounds.play_music(&tune(music));
            (0..8).for_each(|_| sounds.play(&tune(effect)));
        });
        assert!((16_000..=30_800).contains(&peak(&frames)), "{}", peak(&frames));
        let flat_top = |four: &[[i16; 2]]| four.iter().all(|frame| frame[0].abs() == 30_800);
        assert!(effect == nine_in_unison || !frames.windows(4).any(flat_top));
    }
}

#[test]
fn a_loop_is_the_same_samples_as_the_tune_written_out_again() {
    let part = "part a\nchords C | G\n1 @flute o5 c e g e | d2 <b2~>d\n2 @bass o2 R F\n3 l8 k h s i\n";
    let intro = "tempo 233\n1 c8\n";
    let looped = tune(&format!("{intro}loop\n{part}"));
    let written_out = tune(&format!("{intro}{part}part b like a\npart c like a"));
    assert!(
        render(6000, |sounds| sounds.play_music(&looped))
            == render(6000, |sounds| sounds.play_music(&written_out))
    );
}

#[test]
fn a_tone_held_up_to_the_loop_point_does_not_click() {
    let play = |lines: &str| {
        let text = format!("instrument soft 1 63 0000 0 1 0 9007 0 0\ntempo 121\n{lines}");
        render(4100, |sounds| sounds.play_music(&tune(&text)))
    };
    let frames = play("loop\n1 @soft q8 e");
    // The chip's envelope rises in steps, so a seam is judged against the same note struck out of silence.
    let (attacks, seams) = (sharpest_bend(&play("1 @soft q1 [e]8")), sharpest_bend(&frames[RATE / 5..]));
    println!("sharpest bend: {attacks} in eight attacks, {seams} over eight seams, peak {}", peak(&frames));
    assert!(seams < attacks * 3 / 2 && seams < peak(&frames) / 12);
    assert!(frames[RATE / 5..].chunks(RATE / 100).all(|moment| peak(moment) > 1000), "a gap");
}

#[test]
fn effects_add_to_the_music_and_take_nothing_from_it() {
    let (band, effect) = (tune(BAND), tune("1 @saw c2~>c\n2 x"));
    let effects =
        |sounds: &mut Sounds| (0..20).for_each(|step| sounds.play(Effect::new(&effect).semitones(step)));
    let music = render(600, |sounds| sounds.play_music(&band));
    let both = render(600, |sounds| {
        sounds.play_music(&band);
        effects(sounds);
    });
    let sum = music.iter().zip(render(600, effects)).map(|(a, b)| [a[0] + b[0], a[1] + b[1]]);
    assert!(sum.eq(both));
}

#[test]
fn an_effect_has_pitch_pan_and_volume() {
    let note = tune("1 @sine a1");
    let play = |effect: Effect| render(300, |sounds| sounds.play(effect));
    let raised = play(Effect::new(&note).semitones(7).cents(50).pan(-100));
    assert!((pitch(&raised, RATE as u32) - 7650.0).abs() < 3.0);
    assert!(raised.iter().all(|frame| frame[1] == 0));
    let (full, half) = (peak(&play(Effect::new(&note))), peak(&play(Effect::new(&note).volume(50))));
    assert!((full - 2 * half).abs() < 20);
}

#[test]
fn volumes_are_separate_and_mute_silences_both() {
    let note = tune("1 @sine a1");
    let level = |settings, music| {
        peak(&render(100, |sounds| {
            sounds.configure(settings);
            if music { sounds.play_music(&note) } else { sounds.play(&note) }
        }))
    };
    let all = SoundSettings::default();
    assert!((level(all, true) - 4 * level(all.music(50), true)).abs() < 8);
    assert_eq!(level(all.music(0), false), level(all, false));
    assert_eq!(level(all.effects(0), true), level(all, true));
    assert_eq!(
        [level(all.effects(0), false), level(all.muted(true), true), level(all.muted(true), false)],
        [0; 3]
    );
}

#[test]
fn music_fades_in_and_out_and_then_ends() {
    let mut mixer = Mixer::new(RATE as u32);
    ask(&mut mixer, |sounds| sounds.fade_in_music(&tune("loop\n1 @sine a1"), 400));
    let rising: Vec<_> = (0..4).map(|_| peak(&take(&mut mixer, 100))).collect();
    ask(&mut mixer, |sounds| sounds.fade_out_music(400));
    let falling: Vec<_> = (0..5).map(|_| peak(&take(&mut mixer, 100))).collect();
    assert!(rising.is_sorted_by(|a, b| a + 1000 < *b), "{rising:?}");
    assert!(falling.is_sorted_by(|a, b| *a > b + 1000), "{falling:?}");
    assert!(!mixer.is_playing());
}

#[test]
fn neither_buffer_sizes_nor_asking_again_disturb_the_music() {
    let mut mixer = Mixer::new(RATE as u32);
    let mut pieces = Vec::new();
    for length in 1..300 {
        ask(&mut mixer, |sounds| sounds.play_music(&tune(BAND)));
        let mut frames = vec![[0; 2]; length];
        mixer.render(&mut frames);
        pieces.extend(frames);
    }
    assert!(render(1000, |sounds| sounds.play_music(&tune(BAND))).starts_with(&pieces));
}

#[test]
fn the_speaker_plays_the_melody_and_the_bass_in_its_rests() {
    let frames = render(1000, |sounds| {
        sounds.configure(SoundSettings::default().device(SoundDevice::Speaker));
        sounds.play_music(&tune("1 q8 a r\n2 q8 o3 a2\n3 o6 c2"));
    });
    let (melody, rest) = frames.split_at(RATE / 2);
    assert!((pitch(melody, RATE as u32) - 6900.0).abs() < 3.0);
    assert!((pitch(rest, RATE as u32) - 5700.0).abs() < 3.0);
    let half = peak(melody) / 2;
    let near_peak = melody.iter().filter(|frame| i32::from(frame[0]).abs() > half).count();
    assert!(near_peak > melody.len() * 9 / 10, "the wave is not square");
}

#[test]
fn every_instrument_sounds_and_dies_away() {
    assert_eq!(Tune::instruments().count(), include_str!("../../src/sound/bank.txt").lines().count());
    let endless = "instrument endless 1 20 F000 0 1 0 F000 0 0";
    for name in Tune::instruments().chain(["endless"]) {
        let mut mixer = Mixer::new(8000);
        ask(&mut mixer, |sounds| sounds.play(&tune(&format!("{endless}\nloop\n1 @{name} c"))));
        assert!(peak(&take(&mut mixer, 2200)) > 2000, "{name}");
        assert!(!mixer.is_playing(), "{name}");
    }
}

#[test]
fn a_wav_file_has_the_standard_header() {
    let file = vblank::wav(&[[1, -2]], 44_100).unwrap();
    let expected = b"RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\x01\0\x02\0\x44\xac\0\0\x10\xb1\x02\0\x04\0\x10\0data\x04\0\0\0\x01\0\xfe\xff";
    assert_eq!(file, expected);
    assert!(vblank::wav(&[], 0).is_err());
}

#[test]
fn a_headless_machine_shows_what_was_asked_for() {
    struct Beeper(Tune);
    impl Game for Beeper {
        fn update(&mut self, tick: &mut Tick) {
            if tick.input().click().is_some() {
                tick.sounds().play(&self.0);
            }
        }
        fn draw(&self, _: &mut Screen, _: Moment) {}
    }
    let beep = tune("1 c");
    let mut machine = Machine::new(Beeper(beep.clone()));
    machine.click((5, 5));
    machine.step();
    assert_eq!(machine.sounds().requests(), [SoundRequest::Effect(Effect::new(&beep))]);
    machine.step();
    assert_eq!(machine.sounds().requests(), []);
}
