//! Tiled maps, LDtk projects and JSON sheets. After a zero byte comes the text of every other file that is named.
#![no_main]

use std::path::Path;

use vblank::{Canvas, Moment, TickRate};
use vblank_import::{Import, MapImport};

const PICTURE: &[u8] = b"8 2 3\n. 0\na 1\nb 2\naa.ba.bb\naabba...";

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let mut parts = file.splitn(2, |&byte| byte == 0);
    let (main, other) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let load = |path: &Path| {
        let is_picture = path.extension().is_some_and(|ending| ending == "png");
        let named = if is_picture { PICTURE } else { other };
        Ok(if path == "main" { main } else { named }.to_vec())
    };
    let Ok(import) = MapImport::open_with("main", load) else {
        Import::open_with("main", load);
        return;
    };
    let palette = import.to_palette();
    for level in import.levels() {
        let map = level.to_tile_map(&palette).unwrap();
        Canvas::new((16, 16)).unwrap().tile_map(&map, (0, 0), Moment::at(9, TickRate::new(70).unwrap()));
        if level.pixel_size().width.max(level.pixel_size().height) < 256 {
            _ = level.to_picture();
        }
    }
});
