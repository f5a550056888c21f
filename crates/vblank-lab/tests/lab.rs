//! The Lab without its page.
#![cfg(not(target_arch = "wasm32"))]

use vblank::{Point, Rgb, Rng};
use vblank_import::Output;
use vblank_lab::{Lab, Overlays, Tool, Trial, Verdict, Work};

const VERSION_1: &str = include_str!("fixtures/work-1.txt");
const CORNER: &str = "3 2 2\n. 0\nx 4\nxx.\nx..\n";

fn corner() -> Lab {
    let mut lab = Lab::new(Work::starter());
    assert_eq!(lab.open("corner.txt", CORNER.as_bytes()), Ok(vec![]));
    lab
}

fn pixels(lab: &Lab) -> Vec<u8> {
    lab.export(Output::Raw).unwrap().1.bytes().to_vec()
}

fn drag(lab: &mut Lab, tool: Tool, path: &[(i32, i32)]) {
    lab.pen_down(path[0].into(), tool, false);
    path.iter().for_each(|&point| lab.pen_move(point.into()));
    lab.pen_up();
}

#[test]
fn each_stroke_is_one_step_of_undo() {
    for (tool, path, painted) in [
        (Tool::Pencil, &[(0, 1), (2, 1), (2, -5)][..], [4, 4, 14, 14, 14, 14]),
        (Tool::Eraser, &[(0, 0)], [0, 4, 0, 4, 0, 0]),
        (Tool::Fill, &[(2, 0)], [4, 4, 14, 4, 14, 14]),
        (Tool::Line, &[(0, 0), (0, 1), (2, 0)], [14, 14, 14, 4, 0, 0]),
        (Tool::Rectangle, &[(2, 1), (1, 0)], [4, 14, 14, 4, 14, 14]),
        (Tool::Move, &[(0, 0), (-1, 1)], [0, 0, 4, 4, 0, 4]),
    ] {
        let mut lab = corner();
        drag(&mut lab, tool, path);
        assert_eq!(pixels(&lab), painted, "{tool:?}");
        lab.act("undo", "").unwrap();
        assert_eq!(pixels(&lab), pixels(&corner()));
        lab.act("redo", "").unwrap();
        assert_eq!(pixels(&lab), painted);
    }
}

#[test]
fn the_picker_takes_a_colour_and_the_mirror_paints_both_sides() {
    let mut lab = corner();
    drag(&mut lab, Tool::Picker, &[(0, 0)]);
    lab.act("mirror", "true").unwrap();
    drag(&mut lab, Tool::Pencil, &[(0, 1)]);
    assert_eq!(pixels(&lab), [4, 4, 0, 4, 0, 4]);
}

#[test]
fn controls_reshape_and_reorder() {
    for (actions, expected) in [
        (&[("flip-frame", "horizontal")][..], &[0, 4, 4, 0, 0, 4][..]),
        (&[("flip-frame", "vertical")], &[4, 0, 0, 4, 4, 0]),
        (&[("turn", "")], &[4, 4, 0, 4, 0, 0]),
        (&[("resize", "2x3")], &[4, 4, 4, 0, 0, 0]),
        (&[("scale", "6x1")], &[4, 4, 4, 4, 0, 0]),
        (&[("slice", "1x2"), ("move-frame", "1"), ("next-frame", ""), ("delete-frame", "")], &[4, 0, 4, 4]),
        (&[("resize", "1x1"), ("add-frame", ""), ("frame", "0"), ("copy-frame", "")], &[4, 4, 0]),
    ] {
        let mut lab = corner();
        actions.iter().for_each(|(name, value)| lab.act(name, value).unwrap());
        assert_eq!(pixels(&lab), expected, "{actions:?}");
    }
}

#[test]
fn text_and_picture_follow_each_other() {
    let mut lab = corner();
    assert_eq!(lab.work().text().as_deref(), Some(CORNER));
    lab.type_text("2 1 1\n# 9\n#\n", false).unwrap();
    lab.type_text("2 1 1\n# 9\n##\n", true).unwrap();
    assert_eq!(pixels(&lab), [9, 9]);
    drag(&mut lab, Tool::Eraser, &[(0, 0)]);
    assert_eq!(lab.work().text().as_deref(), Some("2 1 2\n. 0\nx 9\n.x\n"));
    (0..2).for_each(|_| lab.act("undo", "").unwrap());
    assert_eq!(lab.work(), corner().work());
}

#[test]
fn a_typing_error_keeps_both_the_text_and_the_picture() {
    let mut lab = corner();
    for (text, line) in [(CORNER.replace("x..", "x?."), 5), (CORNER.replace("3 2 2", "1 2 2"), 4)] {
        lab.type_text(&text, false).unwrap();
        assert_eq!(Verdict::of(&text).problems()[0].line(), Some(line));
        let reloaded = Lab::new(Work::from_stored(&lab.work().to_stored().unwrap()).unwrap());
        assert_eq!((reloaded.work().text().as_deref(), pixels(&reloaded)), (Some(&*text), pixels(&corner())));
    }
    lab.act("repair-frame", "").unwrap();
    assert_eq!(pixels(&lab), [4, 4]);
}

#[test]
fn a_bad_file_or_an_impossible_edit_changes_nothing() {
    let mut lab = corner();
    assert!(lab.open("bad.png", b"\x89PNG\r\n").is_err());
    for (name, value) in
        [("resize", "0x5"), ("scale", "9000x1"), ("resize", "x"), ("slice", "2x2"), ("delete-frame", "")]
    {
        assert!(lab.act(name, value).is_err(), "{name} {value}");
    }
    assert_eq!(lab.work(), corner().work());
}

#[test]
fn a_palette_file_maps_the_sprite_or_recolours_it() {
    let mut lab = corner();
    lab.open("reds.hex", b"000000\nffffff\n900000\n").unwrap();
    assert_eq!(pixels(&lab), [2, 2, 0, 2, 0, 0]);
    lab.act("mapping", "keep").unwrap();
    lab.open("blue.hex", b"000000\n000000\n0000ff\n").unwrap();
    assert_eq!((pixels(&lab)[0], lab.work().sprite().colours[2]), (2, Rgb::hex(0xFF)));
}

#[test]
fn the_onion_skin_is_faint_and_the_mask_is_solid() {
    let mut lab = corner();
    let alphas = |lab: &Lab, onion_skin, mask| -> Vec<u8> {
        let image = lab.work().sprite().easel(lab.work().frame_number, Overlays { onion_skin, mask });
        image.rgba.into_iter().skip(3).step_by(4).collect()
    };
    assert_eq!(alphas(&lab, false, true), [255, 255, 0, 255, 0, 0]);
    lab.act("add-frame", "").unwrap();
    assert_eq!(
        (alphas(&lab, true, false), alphas(&lab, false, true)),
        (vec![120, 120, 0, 120, 0, 0], vec![0; 6])
    );
}

#[test]
fn a_name_cannot_leave_the_downloads_folder() {
    let mut lab = corner();
    lab.act("rename", "../<b>é").unwrap();
    assert_eq!(lab.export(Output::Png).unwrap().0, "____b_é.png");
}

#[test]
fn version_1_of_stored_work_loads_and_is_written_the_same() {
    let work = Work::from_stored(VERSION_1).unwrap();
    let sprite = work.sprite();
    assert_eq!((&*sprite.name, sprite.key, sprite.colours[1]), ("100% hen", 2, Rgb::hex(0xFF8000)));
    assert_eq!((work.frame().pixmap.pixels(), work.frame().duration_ms), (&[1, 1, 1, 2][..], 250));
    assert_eq!((work.text().as_deref(), &sprite.runs[0].frames), (Some("2 2\noops"), &vec![1, 0]));
    assert_eq!(work.to_stored().unwrap(), VERSION_1);
}

#[test]
fn damaged_or_later_stored_work_is_refused_or_sound() {
    assert!(
        Work::from_stored(&VERSION_1.replacen('1', "2", 1)).unwrap_err().cause().contains("later version")
    );
    assert!((0..VERSION_1.len()).all(|length| Work::from_stored(&VERSION_1[..length]).is_err()));
    let mut rng = Rng::new(13);
    for _ in 0..3000 {
        let mut text = VERSION_1.to_owned().into_bytes();
        text[rng.range(0..VERSION_1.len() as i32) as usize] = b"0129f*,- \n"[rng.range(0..10) as usize];
        if let Ok(work) = Work::from_stored(str::from_utf8(&text).unwrap()) {
            assert_eq!(work.sprite().to_picture().unwrap().colours(), &*work.sprite().colours);
        }
    }
}

#[test]
fn a_click_sends_the_sprite_across_the_stage() {
    let work = Work::starter();
    let mut machine = Trial::machine(work.sprite(), &[0, 1, 2, 3]).unwrap();
    let target = Point::new(30, 70);
    machine.click(target);
    machine.run(70 * 20);
    assert_eq!(machine.game().position(), target);
}
