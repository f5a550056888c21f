//! The command on sound files.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use vblank::Tune;

fn folder(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    _ = fs::remove_dir_all(&path);
    fs::create_dir_all(&path).unwrap();
    fs::write(path.join("two.tune"), "tune a\n1 @sine c r\ntune b\ntempo 60\n1 c\nloop\n1 d e").unwrap();
    path
}

/// The status, and the output followed by the messages. Standard input is `in.wav`, if there is one.
fn run(folder: &Path, arguments: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_vblank"));
    command.args(arguments.split_whitespace()).current_dir(folder).env("COLUMNS", "10");
    let done =
        command.stdin(File::open(folder.join("in.wav")).map_or(Stdio::null(), Stdio::from)).output().unwrap();
    (done.status.code().unwrap(), String::from_utf8_lossy(&[done.stdout, done.stderr].concat()).into_owned())
}

#[test]
fn sounds_are_listed_and_charted() {
    let folder = folder("sound-info");
    let lines = "tune, 2 sounds\n0: a, 0:01.000, plays once, tempo 120, notes 1\n\
                 1: b, 0:03.000, loops from 0:01.000, tempo 60, notes 3\n";
    assert_eq!(run(&folder, "info two.tune"), (0, lines.into()));
    let json = run(&folder, "info two.tune --json --tune b").1;
    assert!(
        json.contains(r#"{"name": "b", "duration_ms": 3000, "loop_start_ms": 1000, "tempo": 60"#),
        "{json}"
    );
    let chart = run(&folder, "show two.tune --tune 0").1;
    assert_eq!(chart.lines().nth(2), Some("█████"), "{chart}");
}

#[test]
fn a_sound_is_played_into_a_wav_which_is_known_under_any_name() {
    let folder = folder("sound-convert");
    assert_eq!(run(&folder, "convert two.tune --tune b --rate 8000 -o in.wav"), (0, String::new()));
    let written = Tune::from_wav(&fs::read(folder.join("in.wav")).unwrap()).unwrap();
    assert!((3000..4000).contains(&written.duration()));
    fs::copy(folder.join("in.wav"), folder.join("lump")).unwrap();
    for arguments in ["info lump", "info -"] {
        assert!(run(&folder, arguments).1.starts_with("WAV, 1 sound\n"), "{arguments}");
    }
    fs::write(folder.join("duke.imf"), [0, 0, 0, 0, 0x63, 0xF0, 0, 0, 0xB0, 0x32, 140, 0]).unwrap();
    assert!(run(&folder, "info duke.imf --ticks 280").1.contains("duke, 0:00.500"));
}

#[test]
fn mistakes_are_named() {
    let folder = folder("sound-mistakes");
    fs::write(folder.join("bad.tune"), "1 c\r1 D").unwrap();
    fs::write(folder.join("song.ogg"), "OggS").unwrap();
    for (arguments, status, message) in [
        ("info bad.tune", 1, "bad.tune:2:3: notes and commands are small letters: write `d`"),
        ("info song.ogg", 1, "Ogg is not read"),
        ("info two.tune --tune c", 1, "there is no tune `c`"),
        ("info two.tune --bank two.tune", 1, "not an .op2 bank"),
        ("convert two.tune -o a.wav", 0, "only the first of 2 tunes"),
        ("convert two.tune -o b.wav --strict", 1, "only the first of 2 tunes"),
        ("convert a.wav -o ./a.wav", 1, "the file itself"),
        ("convert two.tune -o a.png", 2, "a sound is written as wav"),
        ("convert two.tune -o a.wav --rate 5", 2, "--rate is a number from 8000 to 96000"),
        ("info two.tune --grid 8", 2, "--grid is not for sounds"),
    ] {
        let (got, text) = run(&folder, arguments);
        assert!(got == status && text.contains(message), "{arguments}: {got} {text}");
    }
}
