use vblank::{Canvas, Pixmap, Point, Rect, Sheet, Size, TileMap};

use super::{assert_draws, at_millis, noise, pixels_of, seeds};

const MAP: &str = "
    // ground
    # 0 solid
    / 1 solid
    ≈ 2 0 every 50
    ! empty solid

    ./≈
    ##!
";

/// Tiles of 2x2: a block, a slope and a dot.
fn sheet() -> Sheet {
    Sheet::grid(&Pixmap::from_text("6 2 4\n. 0\na 1\nb 2\nc 3\naa.bc.\naabb..").unwrap(), (2, 2)).unwrap()
}

fn map() -> TileMap {
    TileMap::from_text(MAP, &sheet()).unwrap()
}

#[test]
fn a_map_draws_its_tiles_and_animates_them() {
    assert_draws(&["...23.", "..22..", "1111..", "1111.."], |canvas| {
        canvas.tile_map(&map(), (0, 0), at_millis(149))
    });
    assert_draws(&[".2211", "111.."], |canvas| canvas.tile_map(&map(), (-1, -1), at_millis(150)));
}

#[test]
fn the_mask_is_the_opaque_pixels_of_solid_tiles_and_follows_changes() {
    let (mut map, mut mask) = (map(), map().to_mask());
    assert_draws(&["...1..", "..11..", "111111", "111111"], |canvas| {
        pixels_of(mask.size()).for_each(|at| canvas.point(at, u8::from(mask.get(at))));
    });
    for (cell, symbol) in [((0, 1), '/'), ((1, 0), '.'), ((0, 0), '#')] {
        map.set(cell, symbol).unwrap();
        map.update_mask(&mut mask, cell);
        assert_eq!(mask, map.to_mask());
    }
}

#[test]
fn cells_are_found_read_and_set() {
    let mut map = map();
    assert_eq!((map.size(), map.pixel_size()), (Size::new(3, 2), Size::new(6, 4)));
    assert_eq!((map.cell_at((-1, 3)), map.cell_rect((2, 1))), (Point::new(-1, 1), Rect::new(4, 2, 2, 2)));
    assert!(map.find('#').eq([Point::new(0, 1), Point::new(1, 1)]));
    assert!(map.cells_in((3, -5, 90, 7)).eq([Point::new(1, 0), Point::new(2, 0)]));
    assert_eq!((map.get((2, 0)), map.get((3, 0)), map.is_solid((2, 1))), (Some('≈'), None, true));
    assert_eq!(map.set((3, 0), '#').unwrap_err().cause(), "the cell (3, 0) is not within a 3x2 map");
    assert_eq!(map.set((0, 0), '?').unwrap_err().cause(), "the symbol '?' is not in the legend");
    assert_eq!(map, self::map());
}

#[test]
fn a_map_saved_on_windows_reads_the_same() {
    assert_eq!(TileMap::from_text(&format!("\u{feff}{}", MAP.replace('\n', " \r\n")), &sheet()), Ok(map()));
}

#[test]
fn errors_name_the_place_and_the_cause() {
    let many: String = ('Ā'..).take(256).map(|symbol| format!("{symbol} 0\n")).collect();
    for (text, expected) in [
        ("", "line 1, column 1: the map has no rows"),
        ("# 0\n###", "line 2, column 2: expected a symbol, a space and its frames"),
        ("# 0\n# 1", "line 2, column 1: the symbol '#' is in the legend twice"),
        ("  é 0  3", "line 1, column 8: there is no frame 3: the sheet has 0 to 2"),
        ("# 0 sold", "line 1, column 5: expected a frame number"),
        ("# 0 every", "line 1, column 5: 'every' needs a whole number"),
        ("# 0 empty", "line 1, column 5: an empty tile cannot have frames"),
        ("é 0\n\n\téé?", "line 3, column 4: the symbol '?' is not in the legend"),
        ("# 0\n\n###\n##", "line 4, column 3: this row has 2 tiles, but the first has 3"),
        (&format!("# 0\n\n{}", "#".repeat(9000)), "line 3, column 8193: a map is at most 16384 pixels wide"),
        (
            &format!("# 0\n\n{}", "#\n".repeat(9000)),
            "line 8195, column 1: a map is at most 16384 pixels high",
        ),
        (&many, "line 256, column 1: a legend has at most 256 symbols"),
    ] {
        let error = TileMap::from_text(text, &sheet()).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
    let uneven = Sheet::from_pixmaps([(2, 2), (2, 3)].map(|size| Pixmap::new(size).unwrap())).unwrap();
    assert!(TileMap::from_text(MAP, &uneven).unwrap_err().cause().contains("frame 1 differs"));
}

#[test]
fn a_mutated_map_is_usable_or_refused_at_a_place_in_it() {
    let pieces = [
        "",
        "\n",
        "\r",
        " ",
        "\t",
        "#",
        ".",
        "≈",
        "\0",
        "//",
        "0",
        "-1",
        "99999999999",
        " every 0",
        " empty",
    ];
    let (sheet, mut accepted) = (sheet(), 0);
    for (seed, mut rng) in seeds(5000) {
        let mut characters: Vec<char> = MAP.chars().collect();
        for _ in 0..rng.range(1..3) {
            let start = rng.range(0..characters.len() as i32) as usize;
            let end = characters.len().min(start + rng.range(0..3) as usize);
            characters.splice(start..end, rng.pick(&pieces).unwrap().chars());
        }
        let text: String = characters.into_iter().collect();
        match TileMap::from_text(&text, &sheet) {
            Ok(map) => {
                Canvas::new((8, 8)).unwrap().tile_map(&map, (0, 0), at_millis(seed));
                assert_eq!(map.to_mask().size(), map.pixel_size());
                assert!(pixels_of(map.size()).all(|cell| map.get(cell).is_some()));
                accepted += 1;
            }
            Err(error) => {
                let line = text.lines().nth(error.line().unwrap() - 1).unwrap();
                assert!(error.column().unwrap() <= line.chars().count() + 1, "seed {seed}: {error}");
            }
        }
    }
    assert!((500..4500).contains(&accepted), "{accepted} were accepted");
}

#[test]
fn a_wrapped_blit_matches_the_reference() {
    for (seed, mut rng) in seeds(400) {
        let (width, height, slope) = (rng.range(1..50), rng.range(1..9), rng.range(-9..9));
        let tile = noise(&mut rng, width, height, 3);
        let tile = if seed % 3 == 0 { tile.opaque() } else { tile };
        let (area, corner) =
            (Rect::at(rng.point_in((-9, -9, 18, 12)), (66, 14)), rng.point_in((-99, -99, 200, 200)));
        let mut canvas = Canvas::new((70, 12)).unwrap();
        canvas.clear(9);
        canvas.blit_wrapped_with(&tile, area, corner, |y| (y * slope, y / 3));
        for at in pixels_of(canvas.size()) {
            let from = at - corner - Point::new(at.y * slope, at.y / 3);
            let over = tile.get((from.x.rem_euclid(width), from.y.rem_euclid(height)));
            let over = over.filter(|&colour| area.contains(at) && (colour != 0 || tile.is_opaque()));
            assert_eq!(canvas.get(at), over.or(Some(9)), "seed {seed}, {at:?}");
        }
    }
}
