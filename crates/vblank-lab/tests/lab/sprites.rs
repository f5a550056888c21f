use vblank::{Point, Rgb, Size};
use vblank_import::Output;
use vblank_lab::sprite::SpriteCommand::*;
use vblank_lab::sprite::{self, Overlays, SpriteCommand, Step, Tool, Trial, Verdict};
use vblank_lab::{Command, FileFormat, InputFile, Lab, Work};

use crate::{CORNER, corner, drag, export, open, pixels};

fn run(lab: &mut Lab, commands: &[SpriteCommand]) {
    commands.iter().for_each(|command| lab.run(command.clone()).unwrap());
}

fn paint(lab: &mut Lab, tool: Tool, path: &[(i32, i32)]) {
    run(lab, &[ChooseTool(tool)]);
    drag(lab, path);
}

fn text(lab: &Lab) -> String {
    lab.work().frame().unwrap().text().unwrap().to_string()
}

fn slice(width: i32, height: i32) -> SpriteCommand {
    Slice { cell: Size::new(width, height), margin: 0, gap: 0 }
}

fn rgba(lab: &Lab) -> Vec<u8> {
    export(lab, FileFormat::Picture(Output::Rgba)).bytes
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
        paint(&mut lab, tool, path);
        assert_eq!(pixels(&lab), painted, "{tool:?}");
        lab.run(Command::Undo).unwrap();
        assert_eq!(pixels(&lab), pixels(&corner()));
        lab.run(Command::Redo).unwrap();
        assert_eq!(pixels(&lab), painted);
    }
}

#[test]
fn the_picker_takes_a_colour_and_the_mirror_paints_both_sides() {
    let mut lab = corner();
    paint(&mut lab, Tool::Picker, &[(0, 0)]);
    run(&mut lab, &[SetMirrored(true)]);
    paint(&mut lab, Tool::Pencil, &[(0, 1)]);
    assert_eq!(pixels(&lab), [4, 4, 0, 4, 0, 4]);
}

#[test]
fn commands_reshape_and_reorder() {
    for (commands, expected) in [
        (&[Flip(sprite::Flip::LeftToRight)][..], &[0, 4, 4, 0, 0, 4][..]),
        (&[Flip(sprite::Flip::UpsideDown)], &[4, 0, 0, 4, 4, 0]),
        (&[Turn], &[4, 4, 0, 4, 0, 0]),
        (&[Resize(Size::new(2, 3))], &[4, 4, 4, 0, 0, 0]),
        (&[Scale(Size::new(6, 1))], &[4, 4, 4, 4, 0, 0]),
        (&[slice(1, 2), MoveFrame(Step::Forward), StepFrame(Step::Forward), DeleteFrame], &[4, 0, 4, 4]),
        (&[Resize(Size::new(1, 1)), AddFrame, ChooseFrame(0), CopyFrame], &[4, 4, 0]),
    ] {
        let mut lab = corner();
        run(&mut lab, commands);
        assert_eq!(pixels(&lab), expected, "{commands:?}");
    }
}

#[test]
fn a_selection_floats_over_what_it_crosses_and_confines_painting() {
    let mut lab = corner();
    paint(&mut lab, Tool::Select, &[(0, 0), (0, 1)]);
    run(&mut lab, &[Nudge(Point::new(1, 0)), Nudge(Point::new(9, 0))]);
    assert!(lab.take_notices()[0].contains("2 pixels off the picture"));
    run(&mut lab, &[Nudge(Point::new(-8, 0))]);
    assert_eq!(pixels(&lab), [0, 4, 4, 0, 0, 4]);
    paint(&mut lab, Tool::Line, &[(0, 0), (2, 0)]);
    assert_eq!(pixels(&lab), [0, 4, 14, 0, 0, 4]);
}

#[test]
fn pasted_and_joined_pixels_keep_their_colours_in_another_palette() {
    let mut lab = corner();
    let (original, id) = (rgba(&lab), lab.work().current().id);
    run(&mut lab, &[Copy]);
    open(&mut lab, "teal.xpm", "! XPM2\n3 2 1 1\nt c #118888\nttt\nttt\n");
    run(&mut lab, &[Paste]);
    assert_eq!(rgba(&lab)[4..12], [170, 0, 0, 255, 0x11, 0x88, 0x88, 255]);
    let pasted = rgba(&lab);
    lab.run(Join(vec![lab.work().current().id, id])).unwrap();
    assert_eq!(rgba(&lab), [pasted, original].concat());
}

#[test]
fn clips_follow_their_frames_and_survive_aseprite() {
    let mut lab = corner();
    run(&mut lab, &[slice(1, 1), TimeFrame(70), SetHotspot(Some(Point::new(0, 1)))]);
    for frames in ["1-3", "4-2", "1-3, 2", "6, 1, 6"] {
        run(&mut lab, &[AddClip, SetClipFrames(frames.into())]);
    }
    assert!(lab.run(SetClipFrames("1-7".into())).is_err());
    let played = |lab: &Lab| -> Vec<Vec<_>> {
        let sprite = lab.work().sprite().unwrap();
        let frames =
            |numbers: &[usize]| numbers.iter().map(|&number| sprite.frames[number].clone()).collect();
        sprite.clips.iter().map(|clip| frames(&clip.frames)).collect()
    };
    let before = played(&lab);
    for command in [ChooseClip(None), MoveFrame(Step::Forward), AddFrame, DeleteFrame] {
        lab.run(command).unwrap();
        let file = export(&lab, FileFormat::Aseprite);
        let mut other = corner();
        open(&mut other, &file.name, file.bytes);
        assert_eq!((played(&lab), played(&other)), (before.clone(), before.clone()));
    }
}

#[test]
fn text_and_picture_follow_each_other() {
    let mut lab = corner();
    assert_eq!(text(&lab), CORNER);
    lab.run(TypeText("2 1 1\n# 9\n#\n".into())).unwrap();
    lab.run_again(TypeText("2 1 1\n# 9\n##\n".into())).unwrap();
    assert_eq!(pixels(&lab), [9, 9]);
    paint(&mut lab, Tool::Eraser, &[(0, 0)]);
    assert_eq!(text(&lab), "2 1 2\n. 0\nx 9\n.x\n");
    (0..2).for_each(|_| lab.run(Command::Undo).unwrap());
    assert_eq!(lab.work(), corner().work());
}

#[test]
fn a_typing_error_keeps_both_the_text_and_the_picture() {
    let mut lab = corner();
    for (typed, line) in [(CORNER.replace("x..", "x?."), 5), (CORNER.replace("3 2 2", "1 2 2"), 4)] {
        run(&mut lab, &[TypeText(typed.clone())]);
        assert_eq!(Verdict::of(&typed).problems()[0].line(), Some(line));
        let reloaded = Lab::new(Work::from_stored(&lab.work().to_stored()).unwrap());
        assert_eq!((text(&reloaded), pixels(&reloaded)), (typed, pixels(&corner())));
    }
    run(&mut lab, &[ApplyText]);
    assert_eq!(pixels(&lab), [4, 4]);
}

#[test]
fn no_edit_drops_a_draft() {
    let reds = UsePalette([Rgb::BLACK, Rgb::hex(0x900000)].into());
    for command in
        [Turn, Scale(Size::new(6, 4)), slice(1, 1), reds, Cut, Flip(sprite::Flip::UpsideDown), ClearColour]
    {
        let mut lab = corner();
        run(&mut lab, &[ChooseColour(4), TypeText("oops".into()), command.clone()]);
        assert_eq!(text(&lab), "oops", "{command:?}");
    }
}

#[test]
fn a_bad_file_or_an_impossible_edit_changes_nothing() {
    let mut lab = corner();
    assert!(lab.open(&InputFile::new("bad.png", b"\x89PNG\r\n"), &[]).is_err());
    for command in
        [Resize(Size::new(0, 5)), Scale(Size::new(9000, 1)), slice(2, 2), DeleteFrame, Paste, DeleteClip]
    {
        assert!(lab.run(command.clone()).is_err(), "{command:?}");
    }
    assert_eq!(lab.work(), corner().work());
}

#[test]
fn a_palette_file_maps_the_sprite_or_recolours_it() {
    let mut lab = corner();
    open(&mut lab, "reds.hex", "000000\nffffff\n900000\n");
    assert_eq!(pixels(&lab), [2, 2, 0, 2, 0, 0]);
    run(&mut lab, &[SetMapping(None)]);
    open(&mut lab, "blue.hex", "000000\n000000\n0000ff\n");
    assert_eq!((pixels(&lab)[0], lab.work().sprite().unwrap().colours[2]), (2, Rgb::hex(0xFF)));
}

#[test]
fn the_onion_skin_is_faint_and_the_mask_is_solid() {
    let mut lab = corner();
    let alphas = |lab: &Lab, onion_skin, mask| -> Vec<u8> {
        let image =
            lab.work().sprite().unwrap().easel(lab.work().frame_number(), Overlays { onion_skin, mask });
        image.rgba.into_iter().map(|[.., alpha]| alpha).collect()
    };
    assert_eq!(alphas(&lab, false, true), [255, 255, 0, 255, 0, 0]);
    run(&mut lab, &[AddFrame]);
    assert_eq!(
        (alphas(&lab, true, false), alphas(&lab, false, true)),
        (vec![120, 120, 0, 120, 0, 0], vec![0; 6])
    );
}

#[test]
fn a_name_cannot_leave_the_downloads_folder() {
    let mut lab = corner();
    lab.run(Command::Rename("../<b>é".into())).unwrap();
    assert_eq!(export(&lab, FileFormat::Picture(Output::Png)).name, "____b_é.png");
}

#[test]
fn a_click_sends_the_sprite_across_the_stage() {
    let work = Work::starter();
    let mut machine = Trial::machine(work.sprite().unwrap(), &[0, 1, 2, 3]).unwrap();
    let target = Point::new(30, 70);
    machine.click(target);
    machine.run(70 * 20);
    assert_eq!(machine.game().position(), target);
}
