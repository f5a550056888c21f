//! Every input here is written in its test, each for one kind of fault that real files have.

mod aseprite;
mod binary;
mod colours;
mod maps;
mod mutation;
mod paint_programs;
mod round_trip;
mod xpm;

use proptest::test_runner::{Config, RngSeed};
use vblank_import::{Import, Picture};

const CLEAR: [u8; 4] = [0; 4];
const BLACK: [u8; 4] = [0, 0, 0, 255];
const WHITE: [u8; 4] = [255; 4];
const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..Config::default() }
}

/// The one picture of a file that has nothing wrong with it.
#[track_caller]
fn flawless(file: impl AsRef<[u8]>) -> Picture {
    let import = Import::read(file.as_ref());
    assert_eq!((import.errors(), import.warnings()), (&[][..], &[][..]));
    assert_eq!(import.pictures().len(), 1);
    import.into_pictures().remove(0)
}

#[track_caller]
fn refusal(file: impl AsRef<[u8]>) -> String {
    Picture::read(file.as_ref()).expect_err("it should be refused").to_string()
}

fn rgba(picture: &Picture) -> Vec<[u8; 4]> {
    picture.to_rgba().as_chunks().0.to_vec()
}
