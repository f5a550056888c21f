//! Tile maps. A map that is read must also be drawn, give its shapes, and be written and read again unchanged.
#![no_main]

use vblank::{Canvas, Moment, Pixmap, Sheet, TickRate, TileFlags, TileMap};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let tiles = Sheet::grid(&Pixmap::from_fn((16, 2), |x, y| (x & y) as u8).unwrap(), (2, 2)).unwrap();
    if let Ok(map) = TileMap::from_text(&String::from_utf8_lossy(file), &tiles) {
        Canvas::new((16, 16)).unwrap().tile_map(&map, (-3, -3), Moment::at(9, TickRate::new(70).unwrap()));
        map.mask_of(TileFlags::SOLID, (-8, -8, 64, 64)).unwrap();
        assert!(TileMap::from_text(&map.to_text(), &tiles).unwrap() == map);
    }
});
