//! MIDI on the FM chip.

use vblank::{FmBank, Tune};

use crate::listen::{heard, key, peak, peaks, strength};
use crate::make::midi;

/// The ocarina is almost a sine.
const OCARINA: (u8, &[u8]) = (0, &[0xC0, 79]);
const A: (u8, &[u8]) = (0, &[0x90, 69, 127]);
const END: (u8, &[u8]) = (100, &[0xB0, 0, 0]);

fn tune(events: &[(u8, &[u8])]) -> Tune {
    Tune::from_midi(&midi(0, &[events])).unwrap().looping(false)
}

#[test]
fn every_program_and_drum_is_heard_and_dies_away() {
    for program in 0..128 {
        let tune = tune(&[(0, &[0xC0, program]), A, (60, &[0x80, 69, 0])]);
        let frames = heard(&tune, 0, 600);
        assert!(peak(&frames) > 1500, "program {program}: {}", peak(&frames));
        // The last sixteen are drums and noises.
        let is_in_tune = || [69, 81, 88, 93].contains(&key(&frames[..4800]));
        assert!(program >= 112 || is_in_tune(), "program {program}");
    }
    for drum in 27..=87 {
        let tune = tune(&[(0, &[0x99, drum, 127]), (0, &[0x89, drum, 0]), END]);
        let frames = heard(&tune, 0, 1000);
        assert!(peak(&frames) > 1500 && peak(&frames[22_000..]) < peak(&frames) / 4, "drum {drum}");
    }
}

#[test]
fn velocity_volume_and_expression_set_the_level_and_pan_the_side() {
    let level = |event: &[u8], velocity| {
        peaks(&heard(&tune(&[OCARINA, (0, event), (0, &[0x90, 69, velocity]), END]), 100, 200))
    };
    let full = level(&[0xB0, 7, 100], 127)[0];
    for half in [level(&[0xB0, 7, 100], 64), level(&[0xB0, 7, 50], 127), level(&[0xB0, 11, 64], 127)] {
        assert!((22..=27).contains(&(100 * half[0] / full)), "{half:?} of {full}");
    }
    assert_eq!((level(&[0xB0, 10, 0], 127), level(&[0xB0, 10, 127], 127)), ([full, 0], [0, full]));
}

#[test]
fn a_bend_moves_a_sounding_note_by_its_range() {
    let up: (u8, &[u8]) = (30, &[0xE0, 127, 127]);
    let bent = tune(&[OCARINA, A, up, END]);
    assert_eq!((key(&heard(&bent, 0, 300)), key(&heard(&bent, 300, 600))), (69, 71));
    let wide = tune(&[OCARINA, (0, &[0xB0, 101, 0]), (0, &[100, 0]), (0, &[6, 12]), A, up, END]);
    assert_eq!(key(&heard(&wide, 300, 600)), 81);
}

#[test]
fn the_pedal_holds_a_note_until_it_is_lifted() {
    let held = tune(&[OCARINA, (0, &[0xB0, 64, 127]), A, (10, &[0x90, 69, 0]), (70, &[0xB0, 64, 0]), END]);
    assert!(peak(&heard(&held, 700, 800)) > 4000 && peak(&heard(&held, 1400, 1500)) < 50);
}

#[test]
fn tempo_changes_and_formats_set_the_time() {
    let faster: &[(u8, &[u8])] = &[(50, &[0xFF, 0x51, 3, 0x03, 0xD0, 0x90])];
    let duration = |file: &[u8]| Tune::from_midi(file).unwrap().duration();
    assert_eq!(duration(&midi(1, &[faster, &[A, END]])), 750);
    assert_eq!(duration(&midi(2, &[faster, &[A, END]])), 1000);
    let mut timecode = midi(1, &[faster, &[A, END]]);
    timecode[12..14].copy_from_slice(&[-25_i8 as u8, 2]);
    assert_eq!(duration(&timecode), 2000);
    timecode[12] = 0x80;
    assert!(Tune::from_midi(&timecode).is_err());
    let slowest: (u8, &[u8]) = (0, &[0xFF, 0x51, 3, 255, 255, 255]);
    let endless = midi(0, &[&[&[slowest, A][..], &[END; 40]].concat()]);
    assert!(Tune::from_midi(&endless).unwrap_err().cause().contains("20 minutes"));
}

#[test]
fn it_loops_from_a_mark() {
    let file =
        midi(0, &[&[OCARINA, A, (50, &[0x80, 69, 0]), (0, &[0xB0, 111, 0]), (0, &[0x90, 64, 127]), END]]);
    let tune = Tune::from_midi(&file).unwrap();
    assert_eq!((tune.loop_start(), key(&heard(&tune, 1600, 1900))), (Some(500), 64));
}

#[test]
fn the_nineteenth_note_takes_the_oldest_voice() {
    let notes: Vec<[u8; 3]> = (60..79).map(|key| [0x90, key, 60]).collect();
    let events: Vec<_> =
        [OCARINA].into_iter().chain(notes.iter().map(|note| (1, &note[..]))).chain([END]).collect();
    let frames = heard(&tune(&events), 300, 1100);
    assert!((61..79).all(|key| strength(&frames, key) > 4.0 * strength(&frames, 60)));
}

#[test]
fn an_op2_bank_replaces_programs_and_drums() {
    let voice = |semitones: i16| {
        [&[0, 0, 0, 0, 0, 63, 0, 0x21, 0xF0, 0x0F, 0, 0, 0, 0][..], &semitones.to_le_bytes()].concat()
    };
    let double = [&[4, 0, 128, 0][..], &voice(-12), &voice(-5)].concat();
    let fixed = [&[1, 0, 128, 48][..], &voice(30), &voice(0)].concat();
    let file = [b"#OPL_II#".to_vec(), double.repeat(128), fixed.repeat(47)].concat();
    let bank = FmBank::from_op2(&file).unwrap();
    let play = |note| heard(&Tune::from_midi_with_bank(&midi(0, &[&[note, END]]), &bank).unwrap(), 0, 300);
    assert!(strength(&play(A), 69) > 4000.0 && strength(&play(A), 76) > 4000.0);
    assert_eq!(key(&play((0, &[0x99, 81, 127]))), 60);
    assert!(FmBank::from_op2(&file[..1000]).unwrap_err().cause().contains("27 of 175"));
}

#[test]
fn a_loop_has_all_the_notes_of_its_first_tick_whichever_track_marks_it() {
    let notes: &[(u8, &[u8])] = &[OCARINA, (50, &[0x90, 64, 127]), END];
    for mark in [&[0xB1, 111, 0][..], b"\xFF\x06\x09loopStart"] {
        let tune = Tune::from_midi(&midi(1, &[notes, &[(50, mark)]])).unwrap();
        assert_eq!((tune.loop_start(), key(&heard(&tune, 2100, 2400))), (Some(500), 64));
    }
}

#[test]
fn an_event_that_is_not_obeyed_does_not_end_its_track() {
    let plain = tune(&[A, (100, &[69, 0])]);
    let lyric = [0xFF, 5, 2, b'l', b'a'];
    let impossible_time = [0xFF, 0x54, 5, 255, 99, 99, 99, 255];
    for event in [&lyric[..], &[0xF0, 1, 0xF7], &[0xFF, 0x59, 2, 20, 9], &impossible_time] {
        assert_eq!(tune(&[A, (10, event), (90, &[69, 0])]), plain, "{event:?}");
        assert_eq!(tune(&[A, (10, event), (90, &[0x90, 69, 0])]), plain, "{event:?}");
    }
}
