use vblank::{Key, MapTile, Point, Rect, Size, TileFlags, TileMap};
use vblank_import::Picture;
use vblank_lab::map::MapCommand::*;
use vblank_lab::map::{MapCommand, MapTool, MapView, Mover, Stamp};
use vblank_lab::sprite::{Flip, SpriteCommand, Step};
use vblank_lab::{Command, FileFormat, InputFile, Kind, Lab, Refusal, Work};

use crate::{drag, export, open};

/// Three tiles of 2x2, none of them symmetrical.
const TILES: &str =
    "2 2 3\na 1\nb 2\n. 0\nab\n..\n\n2 2 3\na 3\nb 4\nc 5\nab\ncc\n\n2 2 2\na 6\n. 0\na.\naa\n";
const MAP: &str = "a 0\nb 1 solid\nc 2\n\n....\n.b..\nab.c\n";

fn small() -> Lab {
    let mut lab = Lab::new(Work::starter());
    open(&mut lab, "parts.txt", TILES);
    lab.run(SpriteCommand::Join(lab.work().documents()[1..].iter().map(|each| each.id).collect())).unwrap();
    open(&mut lab, "cave.map", MAP);
    lab.take_notices();
    lab
}

fn run(lab: &mut Lab, commands: &[MapCommand]) {
    commands.iter().for_each(|command| lab.run(command.clone()).unwrap());
}

fn tiles(lab: &Lab) -> &TileMap {
    &lab.work().map().unwrap().tiles
}

fn rows(lab: &Lab) -> String {
    let cell = |x, y| {
        tiles(lab).tile(lab.map_tools().layer, (x, y)).map_or(".".into(), |tile| tile.number().to_string())
    };
    let row = |y| (0..tiles(lab).size().width).map(|x| cell(x, y)).collect::<String>();
    (0..tiles(lab).size().height).map(row).collect::<Vec<_>>().join(" ")
}

fn rendered(lab: &Lab) -> Vec<[u8; 4]> {
    let (map, sprite) = lab.work().map_with_tiles().unwrap();
    map.render(sprite, MapView::reduced(map.tiles.pixel_size().into(), 1000)).rgba
}

/// The exported files, drawn by the engine.
fn drawn_by_a_game(lab: &Lab) -> Vec<[u8; 4]> {
    let picture: Picture = lab.work().map_with_tiles().unwrap().1.to_picture().unwrap();
    let text = String::from_utf8(export(lab, FileFormat::Map).bytes).unwrap();
    let map = TileMap::from_text(&text, &picture.to_sheet().unwrap()).unwrap();
    let mut canvas = vblank::Canvas::new(map.pixel_size()).unwrap();
    canvas.tile_map(&map, (0, 0), vblank::Moment::at(0, vblank::TickRate::default()));
    let palette = picture.to_palette();
    let rgba = |&index: &u8| {
        if index == 0 { [0; 4] } else { [palette[index].r, palette[index].g, palette[index].b, 255] }
    };
    canvas.pixmap().pixels().iter().map(rgba).collect()
}

#[test]
fn each_tool_lays_the_stamp_as_one_step() {
    let pair = Stamp::from_fn(Size::new(2, 1), |cell| Some(MapTile::new(2 * cell.x as u32)));
    for (tool, stamp, path, expected) in [
        (MapTool::Stamp, Stamp::single(2), &[(0, 0), (9, 0)][..], "2222 .1.. 01.2"),
        (MapTool::Stamp, pair.clone(), &[(0, 0), (1, 0)], "020. .1.. 01.2"),
        (MapTool::Eraser, pair.clone(), &[(1, 1), (1, 2)], ".... .... 0..2"),
        (MapTool::Rectangle, pair.clone(), &[(3, 1), (0, 2), (1, 0)], ".020 .020 01.2"),
        (MapTool::Fill, pair, &[(0, 0)], "0202 0102 0102"),
        (MapTool::Fill, Stamp::single(0), &[(1, 1)], ".... .0.. 00.2"),
    ] {
        let mut lab = small();
        run(&mut lab, &[ChooseStamp(stamp), ChooseTool(tool)]);
        drag(&mut lab, path);
        assert_eq!(rows(&lab), expected, "{tool:?}");
        lab.run(Command::Undo).unwrap();
        assert_eq!(rows(&lab), ".... .1.. 01.2");
    }
}

#[test]
fn a_picked_block_flips_and_turns_as_one_picture_and_a_game_draws_the_same() {
    let mut lab = small();
    run(&mut lab, &[ChooseTool(MapTool::Picker)]);
    drag(&mut lab, &[(0, 1), (1, 2)]);
    let picture = |lab: &Lab| {
        let (map, sprite) = lab.work().map_with_tiles().unwrap();
        map.render_stamp(sprite, &lab.map_tools().stamp).rgba
    };
    type Source = fn(usize, usize) -> (usize, usize);
    let moves: [(MapCommand, Source); 3] = [
        (TurnStamp, |x, y| (y, 3 - x)),
        (FlipStamp(Flip::LeftToRight), |x, y| (3 - x, y)),
        (FlipStamp(Flip::UpsideDown), |x, y| (x, 3 - y)),
    ];
    for (command, source) in [0, 1, 0, 0, 2, 0, 1, 2].map(|number| moves[number].clone()) {
        let before = picture(&lab);
        run(&mut lab, &[command]);
        let expected: Vec<_> =
            (0..16).map(|at| source(at % 4, at / 4)).map(|(x, y)| before[y * 4 + x]).collect();
        assert_eq!(picture(&lab), expected);
        drag(&mut lab, &[(2, 0)]);
        assert_eq!(rendered(&lab), drawn_by_a_game(&lab));
    }
}

#[test]
fn drawing_only_the_cells_of_a_stroke_gives_the_whole_picture() {
    let mut lab = Lab::new(Work::starter());
    lab.run(Command::ShowEditor(Kind::Map)).unwrap();
    for (tool, step) in
        [(MapTool::Stamp, 1), (MapTool::Eraser, 3), (MapTool::Rectangle, 7), (MapTool::Fill, 20)]
    {
        let view = MapView { area: Rect::new(step, 0, 400, 208), step, millis: 0, shows_flags: true };
        let whole =
            |lab: &Lab| lab.work().map_with_tiles().map(|(map, sprite)| map.render(sprite, view)).unwrap();
        let mut shown = whole(&lab);
        run(&mut lab, &[ChooseTool(tool)]);
        lab.pen_down(Point::new(9, 3), vblank_lab::Pen::Tool).unwrap();
        for cell in [(20, 9), (5, 4)] {
            lab.pen_move(cell.into()).unwrap();
            let (map, sprite) = lab.work().map_with_tiles().unwrap();
            let (part, at) = map.render_cells(sprite, view, lab.touched_cells().unwrap()).unwrap();
            for (row, y) in part.rgba.chunks(part.size.width as usize).zip(at.y..) {
                shown.rgba[(y * shown.size.width + at.x) as usize..][..row.len()].copy_from_slice(row);
            }
            assert!(shown.rgba == whole(&lab).rgba, "{tool:?}");
        }
    }
}

#[test]
fn a_map_keeps_its_pictures_when_its_tile_set_changes() {
    let mut lab = small();
    let before = rendered(&lab);
    for command in [SpriteCommand::MoveFrame(Step::Forward), SpriteCommand::AddFrame] {
        run(&mut lab, &[EditTile]);
        lab.run(command).unwrap();
        lab.run(Command::ShowEditor(Kind::Map)).unwrap();
        assert_eq!(rendered(&lab), before);
    }
    run(&mut lab, &[ChooseStamp(Stamp::single(1)), EditTile]);
    assert!(lab.run(Command::Delete).unwrap_err().cause().contains("tile set of the map `cave`"));
    lab.run(SpriteCommand::DeleteFrame).unwrap();
    lab.run(SpriteCommand::Scale(Size::new(4, 6))).unwrap();
    let notices = lab.take_notices().join(" ");
    assert!(notices.contains("2 cells of the map `cave`") && notices.contains("4×6"), "{notices}");
    lab.run(Command::ShowEditor(Kind::Map)).unwrap();
    assert_eq!((&*rows(&lab), tiles(&lab).pixel_size()), (".... .... 0..1", Size::new(16, 18)));
}

#[test]
fn layers_flags_animation_and_markers_are_stored_and_linked() {
    let mut lab = small();
    run(&mut lab, &[AddLayer, RenameLayer("sky\n%".into()), ChooseStamp(Stamp::single(1))]);
    drag(&mut lab, &[(3, 0)]);
    run(
        &mut lab,
        &[MoveLayer(Step::Back), SetFlag(TileFlags::ONE_WAY, true), Animate { frames: 2, millis: 90 }],
    );
    assert!(lab.run(Animate { frames: 3, millis: 90 }).is_err());
    run(&mut lab, &[NameNextMarker("door".into())]);
    drag(&mut lab, &[(0, 0), (2, 1)]);
    run(&mut lab, &[Resize(Size::new(4, 1))]);
    assert!(
        lab.take_notices().join(" ").contains("4 tiles. Undo brings everything back. That left 1 marker")
    );
    lab.run(Command::Undo).unwrap();

    let mut other = Lab::new(Work::starter());
    other.open_link(&lab.work().to_link().unwrap()).unwrap();
    assert_eq!(Work::from_stored(&lab.work().to_stored()).as_ref(), Ok(lab.work()));
    let (map, door) = (tiles(&other), &tiles(&other).objects()[0]);
    assert_eq!((map.layer_named("sky\n%"), map.tile(0, (3, 0))), (Some(0), Some(MapTile::new(1))));
    assert_eq!(
        (map.flags_at((3, 0)), &map.kind(1).unwrap().frames[..]),
        (TileFlags::ONE_WAY, &[(1, 90), (2, 90)][..])
    );
    assert_eq!((&*door.class, door.position), ("door", Point::new(5, 3)));
}

#[test]
fn a_tiled_map_asks_for_its_picture_and_has_large_tiles_cut_up() {
    let tmx = r#"<map orientation="orthogonal" width="3" height="2" tilewidth="1" tileheight="1">
        <tileset firstgid="1" name="big" tilewidth="2" tileheight="2" tilecount="1" columns="1">
        <image source="../art/big.xpm" width="2" height="2"/></tileset>
        <layer name="front" width="3" height="2"><data encoding="csv">0,0,0,0,2147483649,0</data></layer></map>"#;
    let (map, mut lab) = (InputFile::new("level.tmx", tmx), Lab::new(Work::starter()));
    assert_eq!(lab.open(&map, &[]), Err(Refusal::Needs("big.xpm".into())));
    let picture = InputFile::new("big.xpm", "! XPM2\n2 2 2 1\nr c #ff0000\nb c #0000ff\nrb\nrr\n");
    let opened = lab.open(&map, &[picture]).unwrap();
    assert!(opened.companions == ["big.xpm"] && opened.problems[0].cause().contains("cut into tiles"));
    let (clear, red, blue) = ([0; 4], [255, 0, 0, 255], [0, 0, 255, 255]);
    assert_eq!(rendered(&lab), [clear, blue, red, clear, red, red]);
    assert_eq!(rendered(&lab), drawn_by_a_game(&lab));
}

#[test]
fn the_sample_can_be_walked_with_either_mover() {
    let mut lab = Lab::new(Work::starter());
    lab.run(Command::ShowEditor(Kind::Map)).unwrap();
    let cell_after = |lab: &Lab, key, ticks| {
        let mut machine = lab.walk(Point::ZERO).unwrap();
        machine.press(key);
        machine.run(ticks);
        tiles(lab).cell_at(machine.game().position())
    };
    let hilltop = Rect::new(10, 7, 5, 1);
    assert!(hilltop.contains(cell_after(&lab, Key::Right, 110)));
    run(&mut lab, &[ChooseMover(Mover::TopDown)]);
    assert_eq!(
        [Key::Up, Key::Down].map(|key| cell_after(&lab, key, 300)),
        [Point::new(3, 0), Point::new(3, 9)]
    );
}

#[test]
fn two_pictures_of_one_name_in_different_folders_are_warned_of() {
    let tmx = r#"<map width="1" height="1" tilewidth="1" tileheight="1">
        <tileset firstgid="1" tilewidth="1" tileheight="1"><image source="cave/tiles.txt"/></tileset>
        <tileset firstgid="2" tilewidth="1" tileheight="1"><image source="town/tiles.txt"/></tileset>
        <layer width="1" height="1"><data encoding="csv">2</data></layer></map>"#;
    let picture = InputFile::new("tiles.txt", "1 1 1\nx 4\nx\n");
    let opened = Lab::new(Work::starter()).open(&InputFile::new("level.tmx", tmx), &[picture]).unwrap();
    assert!(opened.problems[0].cause().contains("`cave/tiles.txt` and `town/tiles.txt` were both read"));
}
