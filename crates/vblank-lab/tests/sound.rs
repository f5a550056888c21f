//! The Sound editor without its page.
#![cfg(not(target_arch = "wasm32"))]

use std::collections::BTreeSet;
use std::ops::Range;

use vblank::{Mixer, Rng, Sounds, Tune};
use vblank_lab::sound::{
    self, EffectKind, Knob, NoteEdit, Operator, Patch, Pitch, RandomEffect, Song, SongNote, TuneCommand,
};
use vblank_lab::{Command, Kind, Lab, Work};

fn lab(text: &str) -> Lab {
    let mut lab = Lab::new(Work::starter());
    lab.run(Command::ShowEditor(Kind::Tune)).unwrap();
    lab.run(TuneCommand::SetText(text.into())).unwrap();
    lab
}

/// The text after a command, and what was said of it.
fn after(text: &str, command: TuneCommand) -> Result<(String, String), String> {
    let mut lab = lab(text);
    lab.run(command).map_err(|error| error.to_string())?;
    Ok((lab.work().tune().unwrap().to_string(), lab.take_notices().concat()))
}

fn edited(text: &str, edit: NoteEdit) -> Result<(String, String), String> {
    after(text, TuneCommand::Edit { tune: 0, edit })
}

fn note(channel: usize, pulses: Range<u32>, key: u8) -> SongNote {
    SongNote { channel, pulses, pitch: Pitch::Key(key) }
}

fn place(channel: usize, pulses: Range<u32>, key: u8) -> NoteEdit {
    NoteEdit::Place { note: note(channel, pulses, key), instrument: "flute".into() }
}

#[test]
fn an_edit_changes_only_the_text_that_it_must() {
    let erase = |pulses, key| NoteEdit::Erase(note(1, pulses, key));
    let set = |channel| NoteEdit::SetInstrument { channel, instrument: "bell".into() };
    for (before, edit, expected, notice) in [
        ("1 c r2 d # é", place(1, 144..192, 78), "1 c r8 >f+8< r4 d # é", ""),
        ("1 c# # end\n2 c1", place(1, 192..288, 62), "1 c# r4 d4 # end\n2 c1", ""),
        (
            "part a\n1 c2\npart b\n1 d",
            place(3, 96..240, 60),
            "part a\n1 c2\n3 @flute r4 c4\npart b\n1 d\n3 @flute ^8",
            "",
        ),
        ("chords C\n1 R1", place(2, 96..192, 60), "chords C\n1 R1\n2 @flute r4 c4 r2", ""),
        ("1 r1 | r1", place(1, 288..480, 60), "1 r2. c4 | ^4 r2.", ""),
        ("1 c+2^2 e", place(1, 96..192, 62), "1 c+4 d4 r2 e", "cut short"),
        ("1 [c r]2", place(1, 96..192, 64), "1 [c e4]2", "several times"),
        ("1 c >c4< & d", erase(96..192, 72), "1 c r4 d", ""),
        ("1 c~>g d", erase(0..96, 60), "1 r4> d", ""),
        (
            "chords C\n1 R2 r2",
            NoteEdit::Move { from: note(1, 0..192, 60), to: note(1, 96..288, 59) },
            "chords C\n1 r4 <b4> ^4 r4",
            "chords",
        ),
        ("1 @lead o5 c @saw d\npart b\n1 [e]", set(1), "1 @bell o5 c @saw d\npart b\n1 [@bell e]", ""),
        ("1 c", set(2), "1 c", "no notes yet"),
    ] {
        let (text, said) = edited(before, edit).unwrap_or_else(|error| panic!("{before}: {error}"));
        assert_eq!(text, expected);
        assert!(said.contains(notice) && said.is_empty() == notice.is_empty(), "{before}: {said}");
    }
}

#[test]
fn an_edit_that_cannot_be_written_is_refused_with_its_cause() {
    for (text, edit, cause) in [
        ("1 c ?", place(1, 0..96, 60), "first correct the text, at line 1, column 5"),
        ("chords C\n1 R", place(1, 384..480, 60), "add a bar"),
        ("1 [r16]16", place(1, 0..96, 60), "longer than the repeat"),
        ("echo 1 to 2 after 8\n1 c", place(2, 0..96, 60), "an echo needs a channel with no notes"),
        ("part a\n1 c\npart b like a\n2 c1", place(1, 288..384, 60), "another part"),
    ] {
        assert!(edited(text, edit).unwrap_err().contains(cause), "{text}");
    }
}

#[test]
fn random_edits_leave_every_other_note_as_it_was() {
    let mut rng = Rng::new(3);
    for start in ["part a\n1 t3 o3 c8. d16~>e f2 & g | >a1\npart b\n1 ^4 l12 k s h r2\n2 e1", sound::BLANK] {
        let mut text = start.to_owned();
        for _ in 0..300 {
            let before = Song::read(&text).unwrap().notes(0).to_vec();
            let step = *rng.pick(&[24, 32, 96]).unwrap();
            let from = rng.range(0..1200) as u32 / step * step;
            let pulses = from..from + step * rng.range(1..5) as u32;
            let pitch = Pitch::in_row(rng.range(0..Pitch::ROWS as i32) as usize);
            let mut new = SongNote { channel: rng.range(1..4) as usize, pulses, pitch };
            let moved = rng.pick(&before).filter(|_| rng.range(0..2) == 0).cloned();
            let edit = match moved.clone() {
                Some(from) => {
                    new.channel = from.channel;
                    NoteEdit::Move { from, to: new.clone() }
                }
                None => NoteEdit::Place { note: new.clone(), instrument: "bell".into() },
            };
            let is_under = |old: &SongNote| {
                old.channel == new.channel
                    && old.pulses.start < new.pulses.end
                    && new.pulses.start < old.pulses.end
            };
            let mut expected = vec![new.clone()];
            for old in before.iter().filter(|old| Some(*old) != moved.as_ref()) {
                let end = if is_under(old) { new.pulses.start } else { old.pulses.end };
                expected.extend(
                    (old.pulses.start < end)
                        .then(|| SongNote { pulses: old.pulses.start..end, ..old.clone() }),
                );
            }
            expected.sort_by_key(|note| (note.channel, note.pulses.start));
            let new_text =
                edited(&text, edit.clone()).unwrap_or_else(|error| panic!("{text}\n{edit:?}: {error}")).0;
            assert_eq!(Song::read(&new_text).unwrap().notes(0), expected, "{text}\n{edit:?}\n{new_text}");
            text = new_text;
        }
    }
}

#[test]
fn the_text_and_the_time_lead_to_each_other() {
    let text = "tune a\n1 c\ntune b # é\npart x\n1 [d8 r8]2 e4^4\n2 g1\npart y like x";
    let song = Song::read(text).unwrap();
    let time = |word| song.time_of(text.find(word).unwrap());
    assert_eq!(
        ["tune a", "part x", "r8", "e4", "g1", "like"].map(time),
        [(0, 0), (1, 0), (1, 48), (1, 192), (1, 0), (1, 384)]
    );
    let lit = |pulse| song.sounding(1, 1, pulse).map(|bytes| &text[bytes]);
    assert_eq!(
        [0, 48, 100, 200, 300, 384, 768].map(lit),
        [Some("d8"), None, Some("d8"), Some("e4"), Some("^4"), Some("d8"), None]
    );
    assert!(sound::wav(text, 1).unwrap().len() > 4 * sound::wav(text, 0).unwrap().len());
}

fn samples(tune: &Tune) -> Vec<[i16; 2]> {
    let (mut sounds, mut mixer) = (Sounds::default(), Mixer::new(8000));
    sounds.play(tune);
    mixer.send(sounds.requests());
    let mut frames = vec![[0; 2]; 1200];
    mixer.render(&mut frames);
    frames
}

#[test]
fn a_copy_of_each_instrument_sounds_the_same_and_takes_every_stop_of_every_slider() {
    let patches = Patch::all_in("");
    assert_eq!(patches.len(), Tune::instruments().count());
    for patch in &patches {
        let original = Tune::from_text(&format!("1 @{} q8 c4", patch.name)).unwrap();
        assert!(samples(&patch.audition(Pitch::Key(60)).unwrap()) == samples(&original), "{patch}");
    }
    for knob in Knob::all() {
        for stop in knob.stops() {
            let mut patch = Patch::all_in("instrument x 1 2 3456 0 1 2 3456 0 1 vibrato 5 5").remove(0);
            patch[knob] = stop;
            assert!(patch.audition(Pitch::Key(114)).is_ok(), "{patch}");
            assert_eq!(Patch::all_in(&patch.to_string())[0][knob], stop);
        }
    }
}

#[test]
fn a_slider_rewrites_one_line_or_copies_a_built_in_instrument() {
    let text = "1 ?\n instrument x 1 2 3456 0 1 2 3456 0 1 add # mine\n";
    let mut patch = Patch::all_in(text).remove(0);
    patch[Knob::Attack(Operator::Carrier)] = 12;
    let expected = "1 ?\ninstrument x  1 2 3456 0  1 2 C456 0  1 add # mine\n";
    assert_eq!(after(text, TuneCommand::SetPatch(patch)).unwrap().0, expected);

    let mut copy = Patch::all_in("").into_iter().find(|patch| patch.name == "hat").unwrap();
    copy.name = copy.name_for_copy("instrument my_hat 1 2 3456 0 1 2 3456 0 1");
    let (text, said) =
        after("1 @hat c @hats", TuneCommand::ReplaceInstrument { original: "hat".into(), copy }).unwrap();
    assert!(
        text.starts_with("instrument my_hat2 ")
            && text.ends_with("\n1 @my_hat2 c @hats")
            && said.contains("copy")
    );
}

#[test]
fn every_random_effect_is_short_loud_and_new() {
    let mut rng = Rng::new(1);
    for kind in EffectKind::ALL {
        let mut texts = BTreeSet::new();
        for _ in 0..30 {
            let effect = RandomEffect::new(kind, &mut rng);
            for text in [effect.text(), effect.varied(&mut rng).text()] {
                let tune = Tune::from_text(&text).unwrap_or_else(|error| panic!("{text}{error}"));
                let peak = samples(&tune).iter().map(|frame| frame[0].abs()).max().unwrap();
                assert!(peak > 4000 && (90..=1200).contains(&tune.duration()), "{text}{peak}");
                texts.insert(text);
            }
        }
        assert_eq!(texts.len(), 60);
    }
}
