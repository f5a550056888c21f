//! Tunes. The first that is read must also start to play.
#![no_main]

use vblank::{Mixer, Sounds, Tune};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if let Ok([tune, ..]) = Tune::all_from_text(&String::from_utf8_lossy(file)).as_deref() {
        let (mut sounds, mut mixer) = (Sounds::default(), Mixer::new(8000));
        sounds.play_music(tune);
        mixer.send(sounds.requests());
        mixer.render(&mut [[0; 2]; 16]);
    }
});
