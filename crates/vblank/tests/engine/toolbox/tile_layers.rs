use vblank::*;

use super::{assert_draws, at_millis, noise, pixels_of, seeds};

const VERSION_2: &str = include_str!("../../fixtures/map-2.txt");
const FLIPS: [Flip; 4] = [Flip::None, Flip::Horizontal, Flip::Vertical, Flip::Both];

fn sheet() -> Sheet {
    let filled = |(size, colour)| Pixmap::from_fn(size, |_, _| colour).unwrap();
    Sheet::from_pixmaps([((2, 2), 1), ((2, 2), 2), ((2, 2), 3), ((5, 3), 4)].map(filled)).unwrap()
}

#[test]
fn version_2_opens_whole_and_is_written_back_the_same() {
    let map = TileMap::from_text(VERSION_2, &sheet()).unwrap();
    assert_eq!(map.to_text(), VERSION_2);
    assert_eq!(map.properties().get("music"), Some("say \"é\"\\\n\t\r"));
    assert_eq!(map.kind(0).unwrap().properties.fixed("friction"), Some(Fixed::ratio(1, 4)));
    assert_eq!(map.kind(2).unwrap().frames, [(2, 50), (0, 150)]);
    assert_eq!(map.layer(0).unwrap().parallax, Vec2::new(Fixed::HALF, Fixed::ratio(-5, 4)));
    assert_eq!(map.tile(1, (5, 0)), Some(MapTile::new(1).transposed(true).flipped(Flip::Horizontal)));
    assert!(map.stack(1, (3, 2)).map(MapTile::number).eq([0, 2]));
    assert_eq!(map.flags_at((3, 2)), TileFlags::SOLID | TileFlags::LADDER);
    assert_eq!(map.flags_at((1, 0)), TileFlags::ONE_WAY | TileFlags::user(0) | TileFlags::user(15));
    assert_eq!((map.is_solid((19, 1)), map.is_solid((0, 1))), (true, false));
    let door = &map.objects()[1];
    assert_eq!(
        (door.id, &*door.name, door.area, door.angle),
        (7, "North door", Rect::new(8, 2, 2, 4), Angle::QUARTER)
    );
    assert!(door.properties.list("keys").map(|key| door.properties.get(&key).unwrap()).eq(["red", "blue"]));
    assert_eq!(
        (door.properties.is_true("locked"), door.properties.point("to")),
        (true, Some(Point::new(-4, 12)))
    );
    assert_eq!(map.clip_of(door.tile.unwrap()).unwrap().frame_at(60).pixmap().get((0, 0)), Some(1));
}

#[test]
fn both_forms_read_the_same_however_they_were_saved() {
    let sheet = Sheet::new(Pixmap::new((2, 2)).unwrap());
    let typed = "# 0 solid\nH 0 ladder\n= 0 one-way\n\n  .H\n  #=\n";
    let map = TileMap::from_text(typed, &sheet).unwrap();
    assert_eq!((map.flags_at((1, 0)), map.flags_at((1, 1))), (TileFlags::LADDER, TileFlags::ONE_WAY));
    for text in [typed, &map.to_text()] {
        for end in ["\n", "\r", "\r\n", "\r\r\n", "\t\r"] {
            let saved = format!("\u{feff}{}", text.replace(' ', "\t").replace('\n', end));
            assert_eq!(TileMap::from_text(&saved, &sheet).as_ref(), Ok(&map), "{saved:?}");
        }
    }
}

#[test]
fn version_2_errors_name_the_place_and_the_cause() {
    let head = "vblank map 2\ngrid 32768 32768 2 2\ntile 0\n";
    let flood: String = (0..600).map(|row| format!("row {} 0*32768\n", row * 16)).collect();
    for (text, expected) in [
        ("vblank map 3".into(), "line 1, column 12: expected version 2"),
        ("vblank map 2\ngrid 0 1 2 2".into(), "line 2, column 1: a map's grid cannot be 0x1"),
        (head.into(), "line 3, column 1: the map is cut short"),
        (format!("{head}tile 2"), "line 4, column 6: expected tile 1"),
        (format!("{head}tile 1 frames 4"), "line 4, column 15: there is no frame 4"),
        (format!("{head}tile 1 shape 9000 9000 f"), "line 4, column 24: expected a row of the shape"),
        (format!("{head}row 0 0"), "line 4, column 1: expected a layer"),
        (format!("{head}layer \"é\" sideways"), "line 4, column 11: expected a setting of a layer"),
        (format!("{head}layer \"\"\nrow 0 . 1"), "line 5, column 9: there is no tile 1"),
        (
            format!("{head}layer \"\"\nrow 0 .*32768 0"),
            "line 5, column 15: the cell (32768, 0) is not within",
        ),
        (format!("{head}layer \"\"\n{flood}"), "line 37, column 9: a map's text holds at most 16 million"),
    ] {
        let error = TileMap::from_text(&text, &sheet()).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

fn random_map(rng: &mut Rng) -> TileMap {
    let picture = |rng: &mut Rng| {
        let (width, height) = (rng.range(1..9), rng.range(1..9));
        noise(rng, width, height, 4)
    };
    let sheet = Sheet::from_pixmaps((0..5).map(|_| picture(rng))).unwrap();
    let mut map = TileMap::new(&sheet, (rng.range(1..20), rng.range(1..20))).unwrap();
    map.add_layer_with_grid(TileLayer::new("other"), (18, 3), (rng.range(1..5), rng.range(1..5))).unwrap();
    for layer in 0..2 {
        map.layer_mut(layer).unwrap().offset = rng.point_in((-5, -5, 10, 10));
        for _ in 0..60 {
            let tile = MapTile::new(rng.range(0..5) as u32).flipped(*rng.pick(&FLIPS).unwrap());
            let cell = rng.point_in(map.layer_grid(layer).unwrap().0);
            map.push_tile(layer, cell, tile.transposed(rng.range(0..2) == 0)).unwrap();
        }
    }
    for number in 0..3 {
        let mut kind = TileKind::new(rng.range(0..5) as u32);
        kind.offset = rng.point_in((-9, -9, 18, 18));
        kind.shape = (number == 0).then(|| Mask::from_pixmap(&picture(rng)));
        kind.flags = TileFlags::SOLID;
        map.set_kind(number, kind).unwrap();
    }
    map
}

/// Calls `plot` for each pixel of a picture of `size` where the tile puts it, with where it came from.
fn lay(
    map: &TileMap,
    layer: usize,
    (cell, tile): (Point, MapTile),
    size: Size,
    mut plot: impl FnMut(Point, Point),
) {
    let step = map.layer_grid(layer).unwrap().1;
    let swap = |at: Point| if tile.is_transposed() { Point::new(at.y, at.x) } else { at };
    let last = swap(Point::new(size.width - 1, size.height - 1));
    let corner = Point::new(cell.x * step.width, (cell.y + 1) * step.height - last.y - 1)
        + map.layer(layer).unwrap().offset
        + map.kind(tile.number()).unwrap().offset;
    for from in pixels_of(size) {
        let Point { x, y } = swap(from);
        let x = if matches!(tile.flip(), Flip::Horizontal | Flip::Both) { last.x - x } else { x };
        let y = if matches!(tile.flip(), Flip::Vertical | Flip::Both) { last.y - y } else { y };
        plot(corner + Point::new(x, y), from);
    }
}

#[test]
fn random_maps_draw_and_collide_as_the_reference_does_and_survive_as_text() {
    for (seed, mut rng) in seeds(150) {
        let mut map = random_map(&mut rng);
        let view = Rect::at(rng.point_in((-20, -20, 60, 60)), (40, 30));
        let (mut picture, mut solid) = (Pixmap::new(view.size()).unwrap(), Mask::new(view.size()).unwrap());
        for (layer, placed) in (0..2).flat_map(|layer| map.tiles(layer).map(move |placed| (layer, placed))) {
            let kind = map.kind(placed.1.number()).unwrap();
            let frame = &map.sheet().frames()[kind.frames[0].0 as usize];
            lay(&map, layer, placed, frame.pixmap().size(), |at, from| {
                if let Some(colour @ 1..) = frame.pixmap().get(from) {
                    picture.set(at - view.top_left(), colour);
                }
            });
            let shape = kind.shape.as_ref().unwrap_or(frame.mask());
            lay(&map, layer, placed, shape.size(), |at, from| {
                if shape.get(from) && kind.flags == TileFlags::SOLID {
                    solid.set(at - view.top_left(), true);
                }
            });
        }
        let mut canvas = Canvas::new(view.size()).unwrap();
        canvas.tile_map(&map, -view.top_left(), at_millis(0));
        assert_eq!(canvas.pixmap().pixels(), picture.pixels(), "seed {seed}");
        assert_eq!(map.mask_of(TileFlags::SOLID, view), Ok(solid), "seed {seed}");
        assert_eq!(TileMap::from_text(&map.to_text(), map.sheet()).as_ref(), Ok(&map), "seed {seed}");

        let mut mask = map.to_mask();
        let (cell, _) = map.tiles(0).next().unwrap();
        map.clear_tile(0, cell).unwrap();
        map.update_mask(&mut mask, cell);
        assert_eq!(mask, map.to_mask(), "seed {seed}");
    }
}

#[test]
fn a_clone_keeps_its_tiles_and_undoing_a_change_restores_equality() {
    let mut map = TileMap::new(&sheet(), (1000, 250)).unwrap();
    let before = map.clone();
    map.push_tile(0, (999, 249), 1).unwrap();
    map.push_tile(0, (999, 249), MapTile::new(3).transposed(true)).unwrap();
    assert_eq!((before.tile(0, (999, 249)), map.stack(0, (999, 249)).count()), (None, 2));
    map.resize((999, 250)).unwrap();
    map.resize((1000, 250)).unwrap();
    assert_eq!(map, before);
    assert_eq!(map.set_tile(1, (0, 0), 0).unwrap_err().cause(), "there is no layer 1: the map has 1");
    assert_eq!((map.tile(0, (-1, -1)), map.tile(9, (0, 0))), (None, None));
}

#[test]
fn layers_scroll_wrap_and_are_drawn_in_their_order() {
    let mut map = TileMap::new(&sheet(), (4, 1)).unwrap();
    map.set_tile(0, (1, 0), 0).unwrap();
    let draws =
        |map: &TileMap, x, row| assert_draws(&[row], |canvas| canvas.tile_map(map, (x, 0), at_millis(0)));
    map.layer_mut(0).unwrap().parallax = Vec2::new(Fixed::HALF, 1);
    draws(&map, -2, ".11.........");
    map.layer_mut(0).unwrap().wrap = (true, false);
    draws(&map, -802, ".11......11.");
    map.layer_mut(0).unwrap().anchor = Some(Point::new(8, 0));
    draws(&map, -2, "11......11..");

    *map.layer_mut(0).unwrap() = TileLayer::new("");
    map.set_tile(0, (0, 0), 3).unwrap();
    draws(&map, 0, "44114.");
    map.layer_mut(0).unwrap().draw_order = Flip::Horizontal;
    draws(&map, 0, "44444.");
    let front = map.split_off(0);
    draws(&map, 0, "......");
    draws(&front, 0, "44444.");
}

#[test]
fn a_translucent_layer_is_stippled_until_it_has_a_table() {
    let mut map = TileMap::new(&sheet(), (1, 1)).unwrap();
    map.set_tile(0, (0, 0), 1).unwrap();
    map.layer_mut(0).unwrap().opacity = 128;
    assert_draws(&["2.", ".2"], |canvas| canvas.tile_map(&map, (0, 0), at_millis(0)));
    map.build_blend_tables(&Palette::vga());
    let mut canvas = Canvas::new((2, 2)).unwrap();
    canvas.clear(15);
    canvas.tile_map(&map, (0, 0), at_millis(0));
    assert_eq!(canvas.pixmap().pixels(), [Palette::vga().translucent(128).get(2, 15); 4]);
}

#[test]
fn a_wrapped_layer_shows_tiles_that_overhang_several_of_its_copies() {
    let speck = Pixmap::from_fn((30, 30), |x, y| u8::from((x, y) == (29, 0))).unwrap();
    let mut map = TileMap::with_grid(&Sheet::new(speck), (1, 1), (4, 4)).unwrap();
    map.add_kind(TileKind::new(0)).unwrap();
    let mut layer = TileLayer::new("");
    layer.wrap = (true, true);
    map.add_layer(layer).unwrap();
    map.set_tile(0, (0, 0), 0).unwrap();
    let mut canvas = Canvas::new((40, 40)).unwrap();
    canvas.tile_map(&map, (0, 0), Moment::at(0, TickRate::VGA));
    let expected = Pixmap::from_fn((40, 40), |x, y| u8::from((x % 4, y % 4) == (1, 2))).unwrap();
    assert_eq!(canvas.pixmap().pixels(), expected.pixels());
}

#[test]
fn tiles_overlap_across_the_seams_of_a_wrapped_layer_as_they_do_within_it() {
    for (seed, mut rng) in seeds(200) {
        let sheet = Sheet::from_pixmaps([(9, 4), (5, 9), (7, 7)].map(|(w, h)| noise(&mut rng, w, h, 5)));
        let sheet = sheet.unwrap();
        let (columns, rows) = (rng.range(1..5), rng.range(1..5));
        let order = *rng.pick(&[Flip::None, Flip::Horizontal, Flip::Vertical, Flip::Both]).unwrap();
        let top_left = rng.point_in((-9, -9, 9, 9));
        let drawn = |copies: i32, top_left: Point| {
            let mut map = TileMap::with_grid(&sheet, (columns * copies, rows * copies), (4, 4)).unwrap();
            (0..3).for_each(|frame| _ = map.add_kind(TileKind::new(frame)).unwrap());
            let mut layer = TileLayer::new("");
            layer.wrap = (copies == 1, copies == 1);
            layer.draw_order = order;
            map.add_layer(layer).unwrap();
            for cell in pixels_of(map.size()) {
                let number = (cell.x % columns + cell.y % rows * 2) as u32 % 3;
                (number..=2).step_by(2).for_each(|number| map.push_tile(0, cell, number).unwrap());
            }
            let mut canvas = Canvas::new((23, 19)).unwrap();
            canvas.tile_map(&map, top_left, at_millis(0));
            canvas
        };
        assert!(drawn(1, top_left) == drawn(16, top_left - Point::new(columns, rows) * 16), "seed {seed}");
    }
}
