//! Writes the game's tunes and effects as WAV files, or those of a tune file of your own.
//!
//! `cargo run --example soundtrack -- FOLDER [FILE.tune]`

use std::{env, error::Error, fs, path::Path, process::ExitCode};

use star_rustler::audio;
use vblank::{Mixer, Sounds, Tune};

const RATE: u32 = 44_100;
/// Time for the last notes to die away, or to hear a loop come round.
const TAIL_MILLIS: u32 = 2000;

fn write(folder: &Path, tunes: &[Tune], play: fn(&mut Sounds, &Tune)) -> Result<(), Box<dyn Error>> {
    fs::create_dir_all(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    for tune in tunes {
        let mut sounds = Sounds::default();
        let mut mixer = Mixer::new(RATE);
        play(&mut sounds, tune);
        mixer.send(sounds.requests());
        let mut frames = vec![[0; 2]; ((tune.duration() + TAIL_MILLIS) / 10 * (RATE / 100)) as usize];
        mixer.render(&mut frames);
        let path =
            folder.join(if tune.name().is_empty() { "tune" } else { tune.name() }).with_extension("wav");
        fs::write(&path, vblank::wav(&frames, RATE)?)
            .map_err(|error| format!("{}: {error}", path.display()))?;
        println!("{}", path.display());
    }
    Ok(())
}

fn run() -> Result<(), Box<dyn Error>> {
    match env::args().skip(1).collect::<Vec<_>>().as_slice() {
        [folder] => {
            write(&Path::new(folder).join("music"), &audio::music_tunes(), Sounds::play_music)?;
            write(&Path::new(folder).join("effects"), audio::effect_tunes(), |sounds, tune| sounds.play(tune))
        }
        [folder, file] => {
            let text = fs::read_to_string(file).map_err(|error| format!("{file}: {error}"))?;
            let tunes = Tune::all_from_text(&text).map_err(|error| format!("{file}: {error}"))?;
            write(Path::new(folder), &tunes, Sounds::play_music)
        }
        _ => Err("usage: soundtrack FOLDER [FILE.tune]".into()),
    }
}

fn main() -> ExitCode {
    run().map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
