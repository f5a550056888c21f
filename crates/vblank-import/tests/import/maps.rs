use std::collections::HashMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use base64::Engine;
use vblank::{
    Angle, Canvas, Error, Fixed, Flip, MapTile, Moment, Palette, Point, Rect, Rgb, TickRate, TileFlags,
    TileMap,
};
use vblank_import::{MapImport, Output};

use crate::*;

pub const TMX: &str = include_str!("../fixtures/cave.tmx");
pub const TMJ: &str = include_str!("../fixtures/cave.tmj");
pub const LDTK: &str = include_str!("../fixtures/world.ldtk");
const TILESET: &str = include_str!("../fixtures/tileset.xml");
const TEMPLATE: &str =
    r#"<template><tileset firstgid="11" source="tiles.tsx"/><object name="Bruce" gid="14"/></template>"#;
/// As versions before 0.8 wrote an IntGrid.
const OLD_LEVEL: &str = r#"{"identifier": "Two", "pxWid": 4, "pxHei": 2, "layerInstances": [{"__identifier": "Walls",
    "__type": "IntGrid", "__gridSize": 2, "__cWid": 2, "__cHei": 1, "layerDefUid": 2, "intGrid": [{"coordId": 1, "v": 0}]}]}"#;

/// Four tiles of 2x2, in the VGA's colours: a block, a slope, a bar and a corner.
fn tiles() -> Vec<u8> {
    let picture = flawless("8 2 5\n. 0\na 1\nb 2\nc 3\nd 4\naa.bc.dd\naabbc...");
    picture.write(Output::Png).unwrap().bytes().to_vec()
}

pub struct Disk(HashMap<PathBuf, Vec<u8>>);

impl Disk {
    pub fn new() -> Self {
        let texts =
            [("art/tiles.tsx", TILESET), ("art/bat.tx", TEMPLATE), ("maps/world/two.ldtkl", OLD_LEVEL)];
        texts
            .into_iter()
            .fold(Self(HashMap::new()), |disk, (path, text)| disk.with(path, text))
            .with("art/tiles.png", tiles())
    }

    fn with(mut self, path: &str, file: impl Into<Vec<u8>>) -> Self {
        self.0.insert(path.into(), file.into());
        self
    }

    pub fn loader(&self, main: &[u8]) -> impl FnMut(&Path) -> io::Result<Vec<u8>> {
        move |path| {
            if path == "maps/main" {
                Ok(main.to_vec())
            } else {
                self.0.get(path).cloned().ok_or(io::ErrorKind::NotFound.into())
            }
        }
    }

    fn read(&self, map: &str) -> Result<MapImport, Error> {
        MapImport::open_with("maps/main", self.loader(map.as_bytes()))
    }

    #[track_caller]
    fn refusal(&self, map: &str) -> String {
        self.read(map).expect_err("it should be refused").to_string()
    }
}

#[track_caller]
fn tile_map(text: &str) -> TileMap {
    let import = Disk::new().read(text).unwrap();
    assert_eq!(import.warnings(), []);
    import.levels()[0].to_tile_map(&Palette::vga()).unwrap()
}

fn with_ground(data: &str) -> String {
    format!("{}{data}{}", &TMX[..TMX.find("<data").unwrap()], &TMX[TMX.find("</data>").unwrap() + 7..])
}

#[test]
fn a_tiled_map_gives_its_layers_tiles_shapes_and_objects() {
    let map = tile_map(TMX);
    assert_eq!(
        (map.properties().get("story"), map.properties().int("door.key")),
        (Some("Deep\ndown"), Some(4))
    );
    let (sky, ground) = (map.layer(0).unwrap(), map.layer(1).unwrap());
    assert_eq!(
        (sky.wrap, sky.opacity, sky.parallax.x, sky.anchor),
        ((true, false), 128, Fixed::HALF, Some(Point::new(3, 0)))
    );
    assert_eq!((&*ground.name, ground.offset, ground.draw_order), ("ground", Point::ZERO, Flip::Both));
    assert_eq!(map.tile(1, (2, 0)), Some(MapTile::new(1).flipped(Flip::Horizontal)));
    assert_eq!(map.tile(1, (2, 1)), Some(MapTile::new(3).transposed(true)));
    assert_eq!(map.kind(2).unwrap().frames, [(2, 70), (0, 30)]);
    assert_eq!(
        [(1, 0), (0, 1), (2, 1)].map(|cell| map.flags_at(cell)),
        [TileFlags::LADDER, TileFlags::SOLID, TileFlags::ONE_WAY]
    );
    assert_eq!(
        [(4, 0), (5, 0), (4, 1), (5, 1)].map(|pixel| map.to_mask().get(pixel)),
        [true, false, true, true]
    );

    let [bat, beat] = map.objects() else { panic!("expected two objects") };
    assert_eq!((&*bat.name, &*bat.class, &*bat.layer, bat.tile), ("Bruce", "bat", "things", Some(3.into())));
    assert_eq!((bat.position, bat.area), (Point::new(2, 4), Rect::new(2, 2, 2, 2)));
    assert_eq!(bat.properties.fixed("speed"), Some(Fixed::ratio(5, 2)));
    assert_eq!((beat.points(), beat.angle), (&[Point::new(1, 2), Point::new(5, 1)][..], Angle::QUARTER));
    assert_eq!(TileMap::from_text(&map.to_text(), map.sheet()).unwrap().to_text(), map.to_text());
    let files = Disk::new().read(TMX).unwrap().files().to_vec();
    assert_eq!(files, ["maps/main", "art/tiles.tsx", "art/tiles.png", "art/bat.tx"].map(PathBuf::from));
}

#[test]
fn every_encoding_and_every_way_of_saving_gives_the_same_map() {
    let numbers = [0, 3, 0x8000_0002, 1, 1, 0x2000_0004_u32];
    let bytes = numbers.map(u32::to_le_bytes).concat();
    let mut zlib = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    zlib.write_all(&bytes).and_then(|()| gzip.write_all(&bytes)).unwrap();
    let zstd = ruzstd::encoding::compress_to_vec(&bytes[..], ruzstd::encoding::CompressionLevel::Fastest);
    let packed = [
        ("", bytes.clone()),
        ("zlib", zlib.finish().unwrap()),
        ("gzip", gzip.finish().unwrap()),
        ("zstd", zstd),
    ];
    let mut texts = vec![
        TMJ.to_owned(),
        format!("\u{feff}{}", TMX.replace('\n', "\r")),
        format!("\u{feff}{}", TMJ.replace('\n', "\r\n\t")),
    ];
    texts.push(with_ground(&format!(
        "<data>{}</data>",
        numbers.map(|gid| format!("<tile gid='{gid}'/>")).concat()
    )));
    texts.extend(packed.map(|(compression, data)| {
        let data = base64::engine::general_purpose::STANDARD.encode(data);
        with_ground(&format!("<data encoding='base64' compression='{compression}'>\n  {data}\n</data>"))
    }));
    texts.iter().for_each(|text| assert!(tile_map(text) == tile_map(TMX), "{text}"));
}

#[test]
fn an_infinite_map_is_as_large_as_its_chunks_and_its_objects_move_with_them() {
    let chunks = "<data encoding='csv'><chunk x='-4' y='-2' width='2' height='1'>0,1</chunk>\
        <chunk x='2' y='0' width='1' height='1'>2</chunk></data>";
    let map = tile_map(&with_ground(chunks));
    assert_eq!((map.size(), map.properties().point("world")), ((7, 3).into(), Some(Point::new(-8, -4))));
    assert!(map.tiles(1).eq([(Point::new(1, 0), 0.into()), (Point::new(6, 2), 1.into())]));
    assert_eq!(map.objects()[0].position, Point::new(10, 8));
}

#[test]
fn an_ldtk_project_gives_its_int_grids_stacks_entities_and_separate_levels() {
    let import = Disk::new().read(LDTK).unwrap();
    let [one, two] = [0, 1].map(|level| import.levels()[level].to_tile_map(&Palette::vga()).unwrap());
    let flags = [(0, 0), (1, 0), (2, 0), (0, 1)].map(|cell| one.flags_at(cell));
    assert_eq!(flags, [TileFlags::SOLID, TileFlags::LADDER, TileFlags::NONE, TileFlags::ONE_WAY]);
    assert_eq!(one.kind(one.tile(0, (2, 0)).unwrap().number()).unwrap().class, "deep_water");
    assert_eq!(
        one.kind(one.tile(0, (0, 1)).unwrap().number()).unwrap().properties.get("data"),
        Some("creaks")
    );
    let hen = &one.objects()[0];
    assert_eq!((&*hen.class, hen.position, hen.area), ("Hen", Point::new(3, 2), Rect::new(2, -2, 2, 4)));
    assert!(hen.properties.iter().eq([("iid", "a-1"), ("mate", "a-2"), ("patrol.0", "5,1")]));
    assert_eq!((import.levels()[1].name(), two.is_solid((0, 0)), two.is_solid((1, 0))), ("Two", false, true));

    // The later tile lies off the grid, over the earlier one in the next cell.
    let picture = import.levels()[0].to_picture().unwrap().0.fit_to(&Palette::vga(), Default::default());
    assert_eq!(picture.pixels(), [[0, 2, 1, 1, 0, 0], [0, 2, 2, 1, 0, 0], [0; 6]].concat());
}

#[test]
fn the_engine_draws_a_level_as_its_picture_shows_it() {
    for text in
        [&TMX.replace("parallaxx=\"0.5\" opacity=\"0.5\"", "offsetx=\"-11\" tintcolor=\"#808080\""), LDTK]
    {
        let import = Disk::new().read(text).unwrap();
        let (level, palette) = (&import.levels()[0], import.to_palette());
        assert_eq!(level.colours_lost_in(&palette), []);
        let mut canvas = Canvas::new(level.pixel_size()).unwrap();
        canvas.tile_map(
            &level.to_tile_map(&palette).unwrap(),
            (0, 0),
            Moment::at(0, TickRate::new(70).unwrap()),
        );
        let drawn =
            Picture::new(canvas.size(), canvas.pixmap().pixels().to_vec(), palette.colours(), Some(0))
                .unwrap();
        assert_eq!(rgba(&drawn), rgba(&level.to_picture().unwrap().0));
        assert!(level.colours_lost_in(&Palette::new([Rgb::WHITE; 256])).contains(&Palette::vga()[2]));
    }
}

#[test]
fn missing_files_cycles_and_other_orientations_are_named() {
    let disk = Disk::new();
    let renamed = |from: &str, to: &str| disk.refusal(&TMX.replace(from, to));
    assert_eq!(renamed("tiles.tsx", "gone.tsx"), "line 9, column 2: the tileset `art/gone.tsx` is missing");
    assert!(renamed("orthogonal", "hexagonal").contains("this map is hexagonal"));
    assert!(renamed("../art/bat.tx", "file://bat.tx").contains("is an address"));
    assert!(renamed("../art/tiles.tsx", "./main").contains("cycle"));
    assert!(renamed("1,1,", "1,").contains("3x2 cells need 6 tiles, but there are 5"));
    assert!(renamed("\"map.dtd\"", "\"map.dtd\" [<!ENTITY a \"b\">]").contains("entities"));
    for (path, file, map) in [
        ("art/tiles.tsx", "<tileset source='../art/tiles.tsx'/>", TMX),
        ("art/bat.tx", "<template><object template='bat.tx'/></template>", TMJ),
        ("maps/world/two.ldtkl", r#"{"externalRelPath": "world/two.ldtkl"}"#, LDTK),
    ] {
        assert!(Disk::new().with(path, file).refusal(map).contains("cycle"), "{path}");
    }
    let secret = Disk::new().with("art/tiles.png", "password: hunter2").refusal(TMX);
    assert!(
        secret.ends_with("`art/tiles.png`: it is not a picture") && !secret.contains("hunter2"),
        "{secret}"
    );
}

#[test]
fn what_is_past_the_limits_is_refused_before_it_takes_memory() {
    let sized =
        |side: &str| TMX.replace("width=\"3\" height=\"2\"", &format!("width=\"{side}\" height=\"{side}\""));
    let deep = format!("{}{}<objectgroup", "<group>".repeat(20_000), "</group>".repeat(20_000));
    for (map, limit) in [
        (sized("30000"), "512 MB"),
        (sized("2000000000"), "1 to 32768 a side"),
        (TMX.replace("<objectgroup", &deep), "16 groups deep"),
        (
            TMJ.replace("{\"key\": 4}", &format!("{}{}", "[".repeat(20_000), "]".repeat(20_000))),
            "nested past the limit",
        ),
        (LDTK.replace("\"tileGridSize\": 2", "\"tileGridSize\": 9000"), "8192 pixels a side"),
    ] {
        let refusal = Disk::new().refusal(&map);
        assert!(refusal.contains(limit), "{refusal}");
    }
}

pub const SHEET: &str = r#"{"frames": {
  "z": {"frame": {"x": 6, "y": 0, "w": 2, "h": 1}, "spriteSourceSize": {"x": 0, "y": 1, "w": 2, "h": 1},
        "sourceSize": {"w": 2, "h": 2}, "duration": 40},
  "a": {"frame": {"x": 2, "y": 0, "w": 2, "h": 2}, "rotated": true, "duration": 60}},
 "meta": {"image": "../art/tiles.png", "frameTags": [{"name": "swing", "from": 0, "to": 1, "direction": "pingpong", "repeat": "2"}],
  "slices": [{"name": "hand", "keys": [{"frame": 0, "bounds": {"x": 1, "y": 0, "w": 1, "h": 1}, "pivot": {"x": 0, "y": 1}},
   {"frame": 1, "bounds": {"x": 0, "y": 0, "w": 1, "h": 2}, "pivot": {"x": 0, "y": 0}}]}]}}"#;

#[test]
fn a_json_sheet_gives_its_frames_in_file_order_with_times_tags_and_slices() {
    let import = Import::open_with("maps/main", Disk::new().loader(SHEET.as_bytes()));
    assert_eq!((import.errors(), import.warnings()), (&[][..], &[][..]));
    assert_eq!(import.pictures()[0].pixels(), [0, 0, 4, 4, 2, 2, 0, 2]);
    let clip = import.pictures()[0].clip_named("swing").unwrap();
    assert_eq!(
        [139, 140].map(|millis| (clip.index_at(millis), clip.is_finished(millis))),
        [(0, false), (0, true)]
    );
    assert!(clip.frames().iter().map(|frame| frame.hotspot()).eq([Point::new(1, 1), Point::ZERO]));
    assert_eq!(clip.slice("hand", 1), Some(Rect::new(0, 0, 1, 2)));
    assert!(refusal(SHEET).contains("a sprite sheet's JSON"));
}

#[test]
fn json_from_before_tiled_1_2_keeps_its_properties_and_animations() {
    let map = tile_map(
        r#"{"orientation": "orthogonal", "width": 2, "height": 1, "tilewidth": 2, "tileheight": 2, "properties": {"hard": 3},
        "tilesets": [{"firstgid": 1, "image": "../art/tiles.png", "tilewidth": 2, "tileheight": 2,
            "tileproperties": {"1": {"collides": true}}, "tiles": {"0": {"animation": [{"tileid": 3, "duration": 9}]}}}],
        "layers": [{"type": "tilelayer", "width": 2, "height": 1, "data": [1, 2]}]}"#,
    );
    assert_eq!(
        (map.is_solid((0, 0)), map.is_solid((1, 0)), map.properties().int("hard")),
        (false, true, Some(3))
    );
    assert_eq!(map.kind(0).unwrap().frames, [(3, 9)]);
    assert!(Disk::new().refusal(&format!("// mine\n{TMJ}")).contains("not valid JSON"));
}

#[test]
fn a_maps_palette_has_the_mixes_of_its_translucent_layers() {
    let (palette, vga) = (Disk::new().read(TMX).unwrap().to_palette(), Palette::vga());
    assert!(palette.colours().contains(&vga[1].mix(vga[4], 128)));
}
