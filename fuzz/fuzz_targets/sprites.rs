//! The three readers of text sprites. What one of them reads must also be written and read again unchanged.
#![no_main]

use vblank::{Pixmap, TextSprites};
use vblank_import::{Import, Output, Picture};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    _ = Pixmap::from_text(&String::from_utf8_lossy(file));
    let found = TextSprites::read(file);
    assert!(!found.sprites().is_empty() || !found.errors().is_empty());
    for picture in
        Import::read(file).pictures().iter().filter(|picture| picture.pixels().len() < 4096).take(1)
    {
        let again = |output| Picture::read(picture.write(output).unwrap().bytes()).unwrap();
        // XPM holds an animation as a strip.
        assert_eq!(again(Output::Xpm).to_rgba(), picture.to_strip().unwrap().to_rgba());
        assert_eq!(again(Output::Text).pixels(), again(Output::C).pixels());
    }
});
