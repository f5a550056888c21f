//! PCX, BMP, PNG, GIF, LBM, TGA, BDF and Aseprite: the decoders, and what is built round them.
#![no_main]

use vblank_import::Import;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    for picture in Import::read(file).pictures().iter().filter(|picture| picture.pixels().len() < 65536) {
        assert_eq!(picture.to_rgba().len(), 4 * picture.pixels().len());
        assert!(picture.tags().iter().all(|tag| tag.frames().end <= picture.frame_count()));
        assert_eq!(picture.to_font().is_ok(), picture.characters().len() > 0);
    }
});
