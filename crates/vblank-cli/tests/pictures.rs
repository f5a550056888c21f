//! Pictures, palettes and maps through the command. The inputs in fixtures/pictures are model-written.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use vblank::Point;
use vblank_import::Picture;

/// A copy of the fixtures.
struct Folder(PathBuf);

impl Folder {
    fn new(name: &str) -> Self {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("pictures").join(name);
        _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).unwrap();
        for file in
            fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/pictures")).unwrap()
        {
            let file = file.unwrap();
            fs::copy(file.path(), path.join(file.file_name())).unwrap();
        }
        Self(path)
    }

    fn run(&self, arguments: &str) -> Output {
        Command::new(env!("CARGO_BIN_EXE_vblank"))
            .args(arguments.split(' '))
            .current_dir(&self.0)
            .output()
            .unwrap()
    }

    #[track_caller]
    fn bytes(&self, arguments: &str) -> Vec<u8> {
        let done = self.run(arguments);
        assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
        done.stdout
    }

    #[track_caller]
    fn text(&self, arguments: &str) -> String {
        String::from_utf8(self.bytes(arguments)).unwrap()
    }

    #[track_caller]
    fn refusal(&self, arguments: &str) -> String {
        let done = self.run(arguments);
        assert_eq!(done.status.code(), Some(1), "{arguments}");
        String::from_utf8(done.stderr).unwrap()
    }

    /// As 0xRRGGBBAA.
    #[track_caller]
    fn pixels(&self, arguments: &str) -> Vec<u32> {
        let bytes = self.bytes(&format!("convert {arguments} --strict -o - --to rgba"));
        bytes.as_chunks().0.iter().map(|&pixel| u32::from_be_bytes(pixel)).collect()
    }

    fn picture(&self, name: &str) -> Picture {
        Picture::read(&fs::read(self.0.join(name)).unwrap()).unwrap()
    }
}

const FOUR: [u32; 4] = [0x102030FF, 0xC82828FF, 0x28C828FF, 0xF0F0DCFF];
const RED_THEN_BLUE: [u32; 2] = [0xFF0000FF, 0x0000FFFF];

#[test]
fn palettes_of_every_kind_keep_all_their_colours() {
    let folder = Folder::new("palettes");
    for palette in ["four.hex", "paintnet.txt", "swatch_8x.png", "tiny.lbm"] {
        assert_eq!(folder.pixels(&format!("four_colours.png --palette {palette}")), FOUR, "{palette}");
        assert_eq!(folder.pixels(&format!("tiny.lbm --colours {palette}")), FOUR, "{palette}");
    }
    assert_eq!(
        folder.bytes("convert four_colours.png --palette four.hex --strict -o - --to raw"),
        [4, 1, 2, 3]
    );
    assert_eq!(folder.text("info sixty_four_raw.pal"), "palette, 64 colours\n");
    assert!(folder.text("convert four.hex -o - --to gpl").starts_with("GIMP Palette\nName: four\n"));
}

#[test]
fn text_warns_that_it_carries_no_colours() {
    let folder = Folder::new("text");
    assert!(folder.refusal("convert four_colours.png --strict -o out.h").contains("colours are not carried"));
    let chosen = folder.run("convert four_colours.png --palette four.hex --strict -o out.txt");
    assert!(
        chosen.status.success()
            && String::from_utf8_lossy(&chosen.stderr).contains("colours are not carried")
    );
    assert_eq!(folder.run("convert four_colours.png --palette vga -o out.txt").stderr, b"");
}

#[test]
fn a_key_may_be_a_colour_and_clear_pixels_stay_clear() {
    let folder = Folder::new("keys");
    assert_eq!(folder.pixels("magenta_24bit.bmp --key ff00ff"), [FOUR[1], 0, FOUR[2], 0, FOUR[3], 0]);
    assert_eq!(folder.pixels("magenta_and_alpha.png --key 1"), [0, 0, FOUR[1]]);
    assert_eq!(folder.pixels("tiny.lbm --key #c82828"), [FOUR[0], 0, FOUR[2], FOUR[3]]);
    assert!(folder.refusal("info tiny.lbm --key 123456 --strict").contains("no pixel is #123456"));
}

#[test]
fn odd_files_give_their_right_pixels() {
    let folder = Folder::new("odd");
    assert_eq!(folder.bytes("convert tiny.lbm -o - --to raw"), [0, 1, 2, 3]);
    assert_eq!(folder.pixels("os2v2_24.bmp"), RED_THEN_BLUE);
    assert_eq!(folder.pixels("palette_per_frame.ase"), RED_THEN_BLUE);
    let saturated = folder.pixels("saturation_over_grey.ase");
    assert_eq!((saturated[0], saturated[6]), (0xFF4C4CFF, 0x808080FF));
    assert!(folder.refusal("info cut.gif --strict").contains("cut short"));

    let frames = folder.pixels("sheet_row_gap.png --grid 4x4 --spacing 0x1");
    assert!(frames.len() == 4 * 16 && frames.chunks(16).all(|frame| frame == [frame[0]; 16]));
    assert!(folder.refusal("info sheet_row_gap.png --grid 4x4 --strict").contains("the cells leave out"));
}

#[test]
fn repeats_and_pivots_reach_the_engine() {
    let folder = Folder::new("aseprite");
    let clip = folder.picture("tag_plays_once.aseprite").clip_named("open").unwrap();
    assert_eq!((clip.is_finished(350), clip.index_at(350)), (true, 2));
    let clip = folder.picture("slice_pivot.aseprite").to_clip().unwrap();
    assert_eq!(
        (clip.frames()[0].hotspot(), clip.slice("body", 0)),
        (Point::new(1, 3), Some((0, 0, 4, 4).into()))
    );
}

#[test]
fn a_source_file_is_not_overwritten_by_any_path_without_force() {
    let folder = Folder::new("overwrite");
    let source = fs::read(folder.0.join("game.c")).unwrap();
    fs::hard_link(folder.0.join("game.c"), folder.0.join("linked.txt")).unwrap();
    fs::write(folder.0.join("noted.txt"), "// by me\n1 1 1\nx 4\nx\n").unwrap();
    for arguments in [
        "game.c -o game.c",
        "game.c -o ../overwrite/./game.c",
        "game.c -o linked.txt",
        "four_colours.png -o game.c",
        "noted.txt -o noted.txt",
        "names.h --image 0 -o names.h",
        "slice_pivot.aseprite --to png -o slice_pivot.aseprite",
    ] {
        assert!(folder.refusal(&format!("convert {arguments}")).contains("--force"), "{arguments}");
    }
    assert_eq!(fs::read(folder.0.join("game.c")).unwrap(), source);
    for harmless in [
        "game.c -o game.c --force",
        "game.c -o game.c",
        "names.h -o game.c",
        "names.h -o a.txt",
        "a.txt -o a.txt",
    ] {
        folder.bytes(&format!("convert {harmless}"));
    }
    assert!(
        folder.text("info game.c").contains("0: sprite, 1x1")
            && folder.text("info game.c").contains("1: sprite_2, 1x1")
    );
}

#[test]
fn a_map_is_listed_at_any_size_and_drawn_if_it_fits() {
    let folder = Folder::new("maps");
    let write = |width: usize, height: usize, cell: usize, picture: &str| {
        let tiles = vec!["2,1"; width * height / 2].join(",");
        let map = format!(
            r#"<map orientation="orthogonal" width="{width}" height="{height}" tilewidth="{cell}" tileheight="{cell}">
            <tileset firstgid="1" tilewidth="1" tileheight="1"><image source="{picture}"/></tileset>
            <layer name="Collision" width="{width}" height="{height}"><data encoding="csv">{tiles}</data></layer></map>"#
        );
        fs::write(folder.0.join("level.tmx"), map).unwrap();
    };
    write(2, 1, 1, "four_colours.png");
    assert_eq!(folder.pixels("level.tmx --image level"), [FOUR[1], FOUR[0]]);
    assert!(folder.text("show level.tmx --plain").starts_with("0: level, 2x1"));
    assert!(folder.refusal("convert level.tmx -o four_colours.png").contains("the input needs"));
    write(1000, 250, 32, "four_colours.png");
    assert!(
        folder
            .text("info level.tmx")
            .contains("32000x8000, 1000x250 cells of 32x32\n   layer Collision: 250000 tiles, 250000 solid")
    );
    assert!(folder.refusal("convert level.tmx -o out.png").contains("8192 pixels a side"));
    write(2, 1, 1, "art/gone.png");
    assert!(folder.refusal("info level.tmx").contains("gone.png` is missing"));
}

#[test]
fn code_of_any_kind_and_frames_that_were_not_read_are_not_overwritten() {
    let folder = Folder::new("overwrite-kinds");
    for code in ["/* See http://example.com */\nint lives;\n", "#define LIVES 3\n", "void idle(void) {}\n"] {
        fs::write(folder.0.join("mine.h"), code).unwrap();
        assert!(folder.refusal("convert names.h -o mine.h").contains("holds code"), "{code}");
    }
    fs::write(folder.0.join("mine.h"), "/* To do: #1 (soon); */\n").unwrap();
    folder.bytes("convert names.h -o mine.h");
    assert!(folder.refusal("convert cut.gif -o cut.gif").contains("--force"));
    folder.bytes("convert four_colours.png --key 1 -o four_colours.png");
}

#[test]
fn joining_one_animation_leaves_its_times_and_tags() {
    let folder = Folder::new("join");
    assert_eq!(
        folder.text("info tag_plays_once.aseprite --join"),
        folder.text("info tag_plays_once.aseprite")
    );
}
