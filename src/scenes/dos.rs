//! The two text-mode screens, 40 columns wide: the prompt that starts the game, and the farewell.

use vblank::{Canvas, Moment, Screen, Sounds};

use super::GRACE;
use super::fade::Fade;
use super::scene::{Context, Controls, Next, Scene, Transition, View, open};
use super::title::Title;
use crate::audio::{self, Cue};
use crate::cast::ramps::BLACK;
use crate::rules::LEVELS;
use crate::save::{Save, Table};

/// Just under a second and a half.
const BOOT_TICKS: u32 = 100;

const BLUE: u8 = 1;
const RED: u8 = 4;
const GREY: u8 = 7;
const DARK_GREY: u8 = 8;
const GREEN: u8 = 10;
const CYAN: u8 = 11;
const YELLOW: u8 = 14;
const WHITE: u8 = 15;

const PROMPT: &str = "C:\\GAMES>";
const COMMAND: &str = "RUSTLER";
/// The tick of the first keystroke, and the ticks between keystrokes.
const TYPING: (u32, u32) = (6, 4);
const CHECKS: [(&str, &str); 4] =
    [("Memory", "640K"), ("Video", "VGA, 256 colours"), ("Sound", "AdLib at 388h"), ("Cows", "Unsuspecting")];
const LETTER: [&str; 7] = [
    "The herd is safe, for now.",
    "",
    "This is the whole game. There is no",
    "episode two to order and no cheque",
    "to post. If you liked it, do as",
    "they did in 1993: copy it, and pass",
    "it on to a friend.",
];

/// Pictures in half-character blocks. A hexadecimal digit is a text-mode colour.
const SAUCER: &str = "\
.........666.........
......6..444..6......
.......6666666.......
.......baaaaa3.......
......bba0a0a33......
......b3aaaaa33......
...7ffffff77777778...
.7777777777777778888.
..4e44e44e44e44e44e..
......888bbb888......";
const COW: &str = "\
.....e..e.
....8ffff8
.....0f0f.
7f88fffff.
.ff8ffccc.
.f7d7f....
.f...f....";

fn blocks(canvas: &mut Canvas, left: i32, top: i32, picture: &str) {
    for (line, row) in picture.lines().zip(top * 2..) {
        for (colour, column) in line.chars().map(|digit| digit.to_digit(16)).zip(left..) {
            if let Some(colour) = colour {
                canvas.fill_rect((column * 8, row * 5, 8, 5), colour as u8);
            }
        }
    }
}

fn print(canvas: &mut Canvas, column: usize, row: usize, colour: u8, text: &str) {
    canvas.text(text, (column as i32 * 8, row as i32 * 10 + 1), colour);
}

fn paper(canvas: &mut Canvas, [column, row, columns, rows]: [i32; 4], colour: u8) {
    canvas.fill_rect((column * 8, row * 10, columns * 8, rows * 10), colour);
}

fn cursor(canvas: &mut Canvas, column: usize, row: usize, age: u32) {
    if age % 32 < 16 {
        canvas.fill_rect((column as i32 * 8, row as i32 * 10 + 7, 8, 2), GREY);
    }
}

fn keys_typed(age: u32) -> usize {
    ((age.saturating_sub(TYPING.0) / TYPING.1) as usize).min(COMMAND.len())
}

fn play_typing_sounds(sounds: &mut Sounds, age: u32) {
    if age == 1 {
        audio::cue(sounds, Cue::Boot);
    } else if keys_typed(age) > keys_typed(age.saturating_sub(1)) {
        audio::cue(sounds, Cue::Type);
    }
}

fn boot(canvas: &mut Canvas, age: u32) {
    canvas.clear(BLACK);
    print(canvas, 0, 0, GREY, PROMPT);
    print(canvas, PROMPT.len(), 0, WHITE, COMMAND.get(..keys_typed(age)).unwrap_or(COMMAND));
    let Some(running) = age.checked_sub(40) else {
        return cursor(canvas, PROMPT.len() + keys_typed(age), 0, age);
    };
    paper(canvas, [0, 2, 40, 1], RED);
    print(canvas, 7, 2, YELLOW, "STAR RUSTLER  Shareware v1");
    for ((part, found), row) in CHECKS.into_iter().zip(4..).take(running as usize / 6) {
        print(canvas, 1, row, GREY, part);
        print(canvas, 8, row, DARK_GREY, "......");
        print(canvas, 15, row, WHITE, found);
        print(canvas, 35, row, GREEN, "[OK]");
    }
    if let Some(loading) = running.checked_sub(28) {
        blocks(canvas, 9, 12, SAUCER);
        print(canvas, 1, 9, GREY, "Lasso");
        print(canvas, 8, 9, DARK_GREY, &"░".repeat(31));
        print(canvas, 8, 9, CYAN, &"█".repeat((loading as usize + 2).min(31)));
    }
}

fn farewell(canvas: &mut Canvas, save: &Save, age: u32) {
    canvas.clear(BLACK);
    paper(canvas, [0, 0, 40, 16], BLUE);
    for inset in [1, 3] {
        canvas.rect((inset, inset + 1, 320 - inset * 2, 158 - inset * 2), CYAN);
    }
    paper(canvas, [2, 1, 36, 1], RED);
    print(canvas, 4, 1, YELLOW, "Thanks for playing STAR RUSTLER!");
    for (line, row) in LETTER.into_iter().zip(3..) {
        print(canvas, 2, row, if row == 3 { WHITE } else { GREY }, line);
    }
    let best = save.table(Table::Campaign).first().map_or(0, |score| score.points);
    print(canvas, 2, 12, GREEN, &format!("Stars: {} of {}", save.stars(), LEVELS * 3));
    print(canvas, 2, 13, GREEN, &format!("Best:  {best}"));
    blocks(canvas, 27, 11, COW);
    print(canvas, 0, 17, DARK_GREY, "Press anything to run it again.");
    print(canvas, 0, 18, GREY, PROMPT);
    cursor(canvas, PROMPT.len(), 18, age);
}

pub struct Boot;

impl Scene for Boot {
    type Choice = ();
    const NAME: &'static str = "boot";
    const CONTROLS: Controls = Controls::Own;

    fn enter(&mut self, context: &mut Context) {
        audio::fade_out(context.tick.sounds());
    }

    fn update(&mut self, context: &mut Context) -> Option<()> {
        play_typing_sounds(context.tick.sounds(), context.age);
        (context.tick.input().any_pressed() || context.age >= BOOT_TICKS).then_some(())
    }

    fn backdrop(&self, screen: &mut Screen, view: View, _: Moment) {
        boot(screen, view.age);
    }

    fn transition((): ()) -> Transition {
        Transition::SILENT
    }

    fn perform(self, (): (), context: &mut Context) -> Next<Self> {
        context.visit.fade = Fade::BLACK;
        open(Title)
    }
}

pub struct Farewell;

impl Scene for Farewell {
    type Choice = ();
    const NAME: &'static str = "farewell";
    const CONTROLS: Controls = Controls::Own;

    fn enter(&mut self, context: &mut Context) {
        audio::fade_out(context.tick.sounds());
    }

    fn update(&mut self, context: &mut Context) -> Option<()> {
        (context.tick.input().any_pressed() && context.age > GRACE).then_some(())
    }

    fn backdrop(&self, screen: &mut Screen, view: View, _: Moment) {
        farewell(screen, view.visit.save(), view.age);
    }

    fn transition((): ()) -> Transition {
        Transition::SILENT
    }

    fn perform(self, (): (), _: &mut Context) -> Next<Self> {
        open(Boot)
    }
}
