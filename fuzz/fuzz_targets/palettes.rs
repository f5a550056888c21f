//! Palette files. What is read must also be written and read again unchanged.
#![no_main]

use vblank_import::{Format, Import, Output, Picture};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let import = Import::read(file);
    if import.format() == Some(Format::Palette) {
        let picture = Picture::new((1, 1), vec![0], import.colours(), None).unwrap();
        for output in [Output::GimpPalette, Output::JascPalette] {
            assert_eq!(Import::read(picture.write(output).unwrap().bytes()).colours(), import.colours());
        }
    }
});
