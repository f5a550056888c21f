//! The notation of tunes: what it means, and what it refuses.

use vblank::{Mixer, Rng, Sounds, Tune};

fn keys(text: &str, channel: usize) -> Vec<u8> {
    Tune::from_text(text).unwrap().notes(channel).map(|note| note.key.unwrap_or(0)).collect()
}

fn refusal(text: &str) -> String {
    Tune::all_from_text(text).unwrap_err().to_string()
}

#[test]
fn notes_have_octaves_accidentals_and_transposition() {
    assert_eq!(keys("1 c c+ d# e- >c <<b o2 c t3 c k # f g", 1), [60, 61, 63, 63, 72, 59, 36, 39, 0]);
    assert_eq!(keys("\u{feff}1 [c [d]3] e\r\n1 >c", 1), [60, 62, 62, 62, 60, 62, 62, 62, 64, 72]);
}

#[test]
fn lengths_have_dots_triplets_and_ties() {
    let tune = Tune::from_text("tempo 60\n1 c c8. r16 l12 c c c c4 | ^2 l2 c..").unwrap();
    let spans: Vec<_> = tune.notes(1).map(|note| (note.start, note.end)).collect();
    assert_eq!(
        spans,
        [(0, 1000), (1000, 1750), (2000, 2333), (2333, 2666), (2666, 3000), (3000, 6000), (6000, 9500)]
    );
}

fn spans(tune: &Tune) -> Vec<(u32, u32)> {
    tune.notes(1).map(|note| (note.start, note.end)).collect()
}

#[test]
fn a_tie_may_be_an_ampersand_and_a_length() {
    for text in ["1 c4&8 d4", "1 c4 & 8 d4", "1 c4&16&16 d4", "1 c4\n1 &8 d4"] {
        assert_eq!(spans(&Tune::from_text(text).unwrap()), [(0, 750), (750, 1250)], "{text}");
    }
    assert_eq!(spans(&Tune::from_text("1 r4&8 d4").unwrap()), [(750, 1250)]);
}

#[test]
fn ties_and_slurs_cross_parts_and_repeats_of_a_pattern() {
    let read = |text| Tune::from_text(text).unwrap();
    assert_eq!(spans(&read("part a\n1 c1\npart b\n1 ^1 d")), [(0, 4000), (4000, 4500)]);
    assert_eq!(spans(&read("chords C | C\n1 ^2 c2")), [(1000, 3000), (3000, 4000)]);
    assert_eq!(read("1 c1 &\npart b\n1 d"), read("1 c1 & d"));
    assert_eq!(read("1 c1\npart b\n1 & d"), read("1 c1 & d"));
    // A channel that stopped early has only its silence to lengthen.
    assert_eq!(spans(&read("1 c2\n2 c1\npart b\n1 ^1 d")), [(0, 1000), (4000, 4500)]);
}

#[test]
fn habits_from_other_dialects_get_the_spelling_to_use() {
    for (text, advice) in [
        ("1 O4 L8 C D E4", "column 3: notes and commands are small letters: write `o`"),
        ("1 c D", "write `d`"),
        ("1 F G", "for the note, write `f`"),
        ("1 c R4", "for a rest, write `r`"),
        ("1 t120 c d", "write `tempo 120`"),
        ("1 T90 c d", "write `tempo 120`"),
        ("1 c p4 d", "for a pause write `r`"),
        ("1 c\u{a0}d", "no-break space"),
        ("1 c 4", "straight after"),
        ("1 [c d] 3", "straight after"),
        ("1 MB c", "`Tune::from_basic`"),
        ("PLAY \"cde\"", "`Tune::from_basic`"),
        ("Tempo 90", "write `tempo`"),
        ("1 @Piano c", "write `piano`"),
    ] {
        assert!(refusal(text).contains(advice), "{text}: {}", refusal(text));
    }
    // These are also BASIC, where they mean something else.
    assert_eq!(keys("1 mb c d", 1), [0, 71, 60, 62]);
    assert_eq!(spans(&Tune::from_text("1 c p1 d").unwrap()), [(0, 500), (500, 1000)]);
}

#[test]
fn a_text_reads_the_same_however_it_was_saved() {
    let text = "tune a # first\ntempo 90\n1 c d\n2 e\n";
    let ends = ["\r\n", "\r", "\r\r\n", " \t\n", "\n\u{feff}"].map(|end| text.replace('\n', end));
    for saved in ends.into_iter().chain([text.replace(' ', "\t"), format!("\u{feff}{text}\u{1a}")]) {
        assert_eq!(Tune::from_text(&saved), Tune::from_text(text), "{saved:?}");
    }
    assert!(refusal("1 c\r1 d\r1 ?").starts_with("line 3, column 3"));
}

#[test]
fn basic_strings_have_their_own_meaning() {
    let read = |text: &str| Tune::from_basic(text).unwrap();
    let keys = |text| read(text).notes(1).map(|note| note.key.unwrap()).collect::<Vec<_>>();
    assert_eq!(keys("MB C o2 a > c# <<< <b- N1 n84; O6 > C"), [84, 69, 73, 46, 36, 119, 108]);
    assert_eq!(spans(&read("mb c p1 d")), [(0, 500), (2500, 3000)]);
    assert_eq!(
        spans(&read("T60 C. C.. T240 L5 C N0 C 10")),
        [(0, 1500), (1500, 3750), (3750, 3950), (4150, 4250)]
    );
    assert_eq!(read(&"L7 C".repeat(700)).duration(), 200_000);
    let program = "10 PRINT \"PLAY é\": play \"c\" + \"d\"\r\n20 REM PLAY \"g\"\n' PLAY \"g\"\nPLAY\"e";
    assert_eq!(read(program), read("cde"));
    for program in
        ["10PLAY\"cd\"\n20REM PLAY\"g\"\n30PLAY\"e\"", "\"c\" + \"d\", \"e\"", "\"c\": PLAY \"de\""]
    {
        assert_eq!(read(program), read("cde"), "{program}");
    }
    for (text, error) in [
        ("c h", "line 1, column 3: expected a note (A to G), N, O, <, >, L, M, P or T"),
        ("PRINT \"éé\": PLAY \"T10\"", "line 1, column 20: expected a tempo from 32 to 255"),
        ("T10", "line 1, column 2: expected a tempo from 32 to 255"),
        ("XA$;", "line 1, column 1: variables are not read: write the value in their place"),
        ("A$ = \"c\"\nPLAY A$", "line 2, column 6: expected a string in quotes: variables are not read"),
        ("C..............................", "line 1, column 32: a tune may last 10 minutes at most"),
        ("MB", "line 1, column 1: there are no notes or pauses to play"),
    ] {
        assert_eq!(Tune::from_basic(text).unwrap_err().to_string(), error);
    }
}

#[test]
fn a_pattern_follows_the_chords_until_the_part_is_full() {
    let text = "chords C | Am Bb7\n1 o2 R2 F2\n2 l6 X Y Z";
    assert_eq!(keys(text, 1), [36, 43, 45, 53]);
    assert_eq!(keys(text, 2), [60, 64, 67, 60, 64, 67, 60, 64, 69, 62, 65, 68]);
}

#[test]
fn a_part_can_be_like_another() {
    let text = "part a\n1 c\n2 e\nloop\npart b like a +2\n2 g";
    assert_eq!((keys(text, 1), keys(text, 2)), (vec![60, 62], vec![64, 69]));
    assert_eq!(Tune::from_text(text).unwrap().loop_start(), Some(500));
}

#[test]
fn an_echo_copies_a_channel_as_far_as_the_end() {
    let tune = Tune::from_text("echo 1 to 9 after 4.\n1 c d e").unwrap();
    let echo: Vec<_> = tune.notes(9).map(|note| (note.key, note.start, note.end)).collect();
    assert_eq!(echo, [(Some(60), 750, 1250), (Some(62), 1250, 1500)]);
    assert_eq!((tune.solo(9).notes(1).count(), tune.notes(0).count(), tune.notes(10).count()), (0, 0, 0));
}

#[test]
fn mistakes_are_named_with_their_place() {
    for (text, error) in [
        ("", "line 1, column 1: no notes or rests follow"),
        ("1 c\nloop", "line 2, column 1: no notes or rests follow"),
        ("1 c ?", "line 1, column 5: expected a note (a to g), a drum or a command"),
        ("1 c é", "line 1, column 5: expected a note (a to g), a drum or a command"),
        ("\n1 c5", "line 2, column 4: a length must divide 384, as 4, 8 and 12 do"),
        ("1 c d e8 | f", "line 1, column 10: this bar line is 2.50 beats into a bar"),
        ("1 @kazoo c", "line 1, column 3: no instrument is called `kazoo`"),
        ("1 [c", "line 1, column 3: `[` is not closed on its line"),
        ("1 o8 g", "line 1, column 6: notes run from o0 c to o8 f+"),
        ("1 R", "line 1, column 3: a chord tone needs a `chords` line"),
        ("10 c", "line 1, column 1: expected a channel from 1 to 9"),
        ("tempo 99999999999", "line 1, column 7: expected beats a minute from 20 to 600"),
        ("tempo 90 x", "line 1, column 10: expected the end of the line"),
        ("chords C\n1 c d e", "line 2, column 2: this channel does not end where the chords do"),
        ("part b like a", "line 1, column 13: no earlier part has this name"),
        ("tune a\n1 c\ntune a", "line 3, column 6: there is already a tune of this name"),
        ("instrument x 1 0 F0G0", "line 1, column 18: expected an envelope of four hexadecimal digits"),
    ] {
        assert_eq!(refusal(text), error);
    }
}

#[test]
fn every_limit_is_enforced() {
    let numbered =
        |line: &str, count| (0..count).map(|n| line.replace('%', &n.to_string())).collect::<String>();
    let instruments = |count| numbered("instrument i% 1 0 F000 0 1 0 F000 0 0\n", count) + "1 c";
    for (text, cause) in [
        (" ".repeat(256 * 1024 + 1), "longer than 256 kB"),
        ("1 [[[[[[[[[c]]]]]]]]]".into(), "more than 8 deep"),
        ("1 [[[[[[[[]256]256]256]256]256]256]256]256".into(), "more than 1000000 characters"),
        ("tempo 600\n1 l128 [[[c]256]256]256".into(), "more than 100000 notes"),
        ("1 [[r1]256]256".into(), "10 minutes"),
        (numbered("chords C\n", 301), "10 minutes"),
        (numbered("part p%\n", 65), "more than 64 parts"),
        (numbered("tune t%\n1 c\n", 257), "the limit here is 256"),
        (instruments(101), "more than 100 instruments"),
    ] {
        assert!(refusal(&text).contains(cause), "{cause}: {}", refusal(&text));
    }
    assert!(Tune::from_text(&instruments(100)).is_ok());
    assert!(Tune::from_text("tune a\n1 c\ntune b\n1 c").is_err());
}

#[test]
fn a_mutated_tune_plays_or_is_refused_with_a_place() {
    let seeds = [
        include_str!("../../examples/jukebox/band.tune"),
        "instrument x 1 9 F234 1 2 3 A456 3 7 add drop 48 noise 48 vibrato 2400 100\ntempo 600\nloop\n\
         1 @x l128 o0 c~>>>>>>>>c & c ^ [k r]3 p-1 @speaker t-48 q1 c",
    ];
    let alphabet: Vec<char> = "0123456789abcdefgklopqrstvxRFX[]<>|&^~@#+-. \n\0é".chars().collect();
    let mut rng = Rng::new(4);
    let (mut played, mut refused) = (0, 0);
    for round in 0..3000 {
        let mut text: Vec<char> = seeds[round % 2].chars().collect();
        for _ in 0..rng.range(1..4) {
            let at = rng.range(0..text.len() as i32) as usize;
            let removed = (rng.range(0..3) as usize).min(text.len() - at);
            let inserted = vec![*rng.pick(&alphabet).unwrap(); rng.range(0..3) as usize];
            text.splice(at..at + removed, inserted);
        }
        let text: String = text.into_iter().collect();
        match Tune::from_text(&text) {
            Ok(tune) => {
                let (mut sounds, mut mixer) = (Sounds::default(), Mixer::new(8000));
                sounds.play_music(&tune);
                mixer.send(sounds.requests());
                mixer.render(&mut [[0; 2]; 400]);
                played += 1;
            }
            Err(error) => {
                let line = text.lines().nth(error.line().unwrap() - 1).unwrap();
                assert!(error.column().unwrap() <= line.chars().count() + 1, "{error} in {text}");
                refused += 1;
            }
        }
    }
    assert!(played > 200 && refused > 200, "{played} played, {refused} refused");
}
