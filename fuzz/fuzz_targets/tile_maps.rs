//! Tile maps. A map that is read must also give a mask of its own size.
#![no_main]

use vblank::{Pixmap, Sheet, TileMap};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let tiles = Sheet::grid(&Pixmap::from_fn((16, 2), |x, y| (x & y) as u8).unwrap(), (2, 2)).unwrap();
    if let Ok(map) = TileMap::from_text(&String::from_utf8_lossy(file), &tiles) {
        assert_eq!(map.to_mask().size(), map.pixel_size());
    }
});
