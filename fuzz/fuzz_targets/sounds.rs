//! Sound files of every kind, and banks. What is read must also start to play.
#![no_main]

use vblank::{Effect, FmBank, Mixer, SoundFile, Sounds};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let _ = FmBank::from_op2(file);
    // The kinds that have no signature are known by their names.
    let names: &[&str] =
        if SoundFile::has_signature(file) { &["a"] } else { &["a.imf", "a.play", "a.mod", "a.vgz"] };
    for sound in names.iter().filter_map(|name| SoundFile::read(name, file, None).ok()) {
        let (mut sounds, mut mixer) = (Sounds::default(), Mixer::new(8000));
        let tune = &sound.tunes()[0];
        sounds.play_music(tune);
        sounds.play(Effect::new(&tune.starting_at(tune.duration().saturating_sub(10))).looping().cents(700));
        mixer.send(sounds.requests());
        mixer.render(&mut [[0; 2]; 200]);
    }
});
