//! The status bar: a riveted steel panel with sunken displays for lives, score, quota or boss health,
//! multiplier and time. The panel is painted once; its figures are lettered again only when one changes.

use std::sync::LazyLock;

use vblank::{Align, Canvas, Pixmap, Point, Rect, TextStyle};

use super::marks::{self, Label};
use super::terrain::{Dice, STEP, Terrain, picture};
use super::{FIELD_HEIGHT, PAUSE_BUTTON, WIDTH};
use crate::cast::ramps::{BLUE, CREAM, CYAN, GOLD, INK, LIME, NIGHT, ORANGE, PINK, RED, STEEL};
use crate::cast::{Facing, Figure, Pose, Ramp, clip};
use crate::rules::Status;
use crate::ui::text_font;

const HEIGHT: i32 = 16;

const fn display(x: i32, width: i32) -> Rect {
    Rect::new(x, 3, width, 11)
}

const LIVES: Rect = display(30, 31);
const SCORE: Rect = display(65, 53);
const QUOTA: Rect = display(122, 98);
const CLOCK: Rect = display(224, 62);
const COMBO: Rect = display(290, 27);
/// The tube inside the quota's display.
const TUBE: Rect = Rect::new(QUOTA.x + 17, 5, 42, 7);

const SAUCER: &str =
    ".....ggf..... ....ghffe.... ....ffeed.... .67777665543. 6655555443332 .3h33h33h221. ...2222111...";
const COW: &str =
    "..5.....5.. 22.67722.22 .267772222. ..7077206.. ..7777726.. ..ggggggf.. ..gcgggcf.. ...ffffe...";
const SKULL: &str = "..777766.. .77777665. .7cd76cd5. .7cc76cc5. .67700655. ..677655.. ..6.65.4..";

static PANEL: LazyLock<Pixmap> = LazyLock::new(|| {
    let dice = Dice(0);
    let mut panel = Terrain::new(dice);
    panel.paint(0..HEIGHT, &|x, y, _| {
        let brushed = 56 - y * 2 + dice.noise(x, y, (20, 1)) / 16;
        Some((
            STEEL,
            [0, 5 * STEP].get(y as usize).copied().unwrap_or(if y == HEIGHT - 1 { STEP } else { brushed }),
        ))
    });
    for area in [LIVES, SCORE, QUOTA, COMBO, CLOCK] {
        panel.paint(area.y - 1..area.bottom() + 1, &|x, y, _| match (x, y) {
            _ if area.contains((x, y)) => Some((NIGHT, (1 + (y - area.y) / 4 + y % 2) * STEP)),
            _ if area.contains((x + 1, y)) || area.contains((x, y + 1)) => Some((STEEL, 0)),
            _ if area.contains((x - 1, y)) || area.contains((x, y - 1)) => Some((STEEL, 4 * STEP)),
            _ => None,
        });
        panel.stamp(Point::new(area.right() + 1, 4), "6- -= . . . . 5- -=", [STEEL; 2]);
    }
    let key = PAUSE_BUTTON.moved((0, -FIELD_HEIGHT));
    panel.paint(key.y..key.bottom(), &|x, y, _| {
        let face = key.grown(-2);
        let bar = |x: i32, y: i32| (2..5).contains(&(x - key.centre().x).abs()) && (4..12).contains(&y);
        key.contains((x, y)).then_some(match () {
            () if bar(x, y) => (CREAM, 7 * STEP),
            () if bar(x - 1, y - 1) || !key.grown(-1).contains((x, y)) => (BLUE, 0),
            () if face.contains((x, y)) => (BLUE, 76 - y * 3),
            () => (BLUE, if x < face.x || y < face.y { 6 * STEP } else { STEP }),
        })
    });
    panel.stamp(Point::new(LIVES.x + 2, 5), SAUCER, [STEEL, CYAN]);
    // The two faces of the quota's display wait below the panel until one is needed.
    panel.stamp(Point::new(0, HEIGHT), COW, [STEEL, PINK]);
    panel.stamp(Point::new(12, HEIGHT), SKULL, [CREAM, RED]);
    panel.dither(0..HEIGHT + 8)
});

/// The bar. Its score and its tube run after the real figures, so that a change catches the eye.
pub struct StatusBar {
    score: u32,
    /// The quota met or the boss's health, in sixteenths.
    level: u32,
    status: Status,
    picture: Canvas,
}

impl StatusBar {
    pub fn new(status: &Status) -> Self {
        let score = status.score;
        let level = tube(status).0 * 16;
        let mut bar = Self {
            score,
            level,
            status: *status,
            picture: picture((WIDTH, HEIGHT), &|_, _| 0).opaque().into(),
        };
        bar.repaint();
        bar
    }

    /// Moves the figures one tick nearer to these, or to the last that it was given.
    pub fn roll(&mut self, status: Option<Status>) {
        // What drains smoothly is drawn apart, in each frame.
        let status = Status { combo_left: 0, rope: 0, freeze: 0, decoy: 0, ..status.unwrap_or(self.status) };
        let mut changed = std::mem::replace(&mut self.status, status) != status;
        for (shown, real) in [(&mut self.score, status.score), (&mut self.level, tube(&status).0 * 16)] {
            changed |= *shown != real;
            *shown = if *shown < real {
                *shown + (real - *shown).div_ceil(5)
            } else {
                shown.saturating_sub(1).max(real)
            };
        }
        if changed {
            self.repaint();
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, status: &Status) {
        canvas.blit(self.picture.pixmap(), (0, FIELD_HEIGHT));
        let fuse = Rect::new(COMBO.x + 1, FIELD_HEIGHT + COMBO.bottom() - 1, COMBO.width - 2, 1);
        marks::gauge(canvas, fuse, status.combo_left.into(), 255, GOLD);
    }

    fn repaint(&mut self) {
        let canvas = &mut self.picture;
        let status = &self.status;
        canvas.blit(&PANEL, Point::ZERO);
        let label = Label::default();
        write(
            canvas,
            label.number(status.lives.min(99).into(), 1),
            LIVES,
            if status.lives > 1 { CYAN } else { RED },
        );
        write(
            canvas,
            label.number(self.score.min(9_999_999), 7),
            SCORE,
            if self.score < status.score { CREAM } else { GOLD },
        );
        draw_quota(canvas, status, self.level);

        let combo = label.text("x").number(status.multiplier.min(99), 1);
        write(canvas, combo, COMBO.moved((-3, 0)), if status.multiplier > 1 { ORANGE } else { NIGHT });

        // The clock counts down to par while the star can still be won, and then shows the time played.
        let left = status.par_seconds.checked_sub(status.seconds).filter(|_| status.par_seconds > 0);
        let (caption, seconds, ramp) = match left {
            Some(left) => ("PAR", left, if left > 5 { LIME } else { ORANGE }),
            None => ("TIME", status.seconds.min(99 * 60 + 59), STEEL),
        };
        write(canvas, label.number(seconds / 60, 1).text(":").number(seconds % 60, 2), CLOCK, ramp);
        let style = TextStyle::new(if left.is_some() { GOLD.at(5) } else { STEEL.at(4) }).font(text_font());
        canvas.text_with(caption, (CLOCK.x + 2, CLOCK.y + 2), style);
    }
}

fn draw_quota(canvas: &mut Canvas, status: &Status, level: u32) {
    let (label, (part, whole)) = (Label::default(), tube(status));
    let face = if status.boss.is_some() { 12 } else { 0 };
    canvas.blit_part(&PANEL, (face, HEIGHT, 12, 8), (QUOTA.x + 3, 5));
    if whole == 0 {
        write(canvas, label.number(status.caught.min(9999), 1), display(QUOTA.x, 42), CREAM);
        return write(canvas, label.text("WAVE ").number(status.wave.min(999), 1), QUOTA, LIME);
    }
    let width = match status.boss {
        Some(_) => QUOTA.right() - TUBE.x - 3,
        // Three figures on each side of the stroke need more room.
        None if whole > 99 => TUBE.width - 14,
        None => TUBE.width,
    };
    let area = Rect { width, ..TUBE };
    canvas.fill_rect(area, NIGHT.at(6));
    marks::gauge(canvas, area, level.max(part * 16), whole * 16, CREAM);
    marks::gauge(
        canvas,
        area,
        level.min(part * 16),
        whole * 16,
        if status.boss.is_some() { RED } else { LIME },
    );
    let cells = if status.boss.is_some() { whole as i32 } else { area.width / 4 };
    for cell in 1..=cells {
        canvas.fill_rect((area.x + cell * area.width / cells - 1, area.y, 1, area.height), NIGHT.at(1));
    }
    if status.boss.is_none() {
        let count = label.number(part.min(whole), 1);
        // A stampede's count can pass its last medal, and leave room for one figure only.
        write(canvas, if whole > 999 { count } else { count.text("/").number(whole, 1) }, QUOTA, CREAM);
    }
}

/// What the tube measures, and out of how much.
fn tube(status: &Status) -> (u32, u32) {
    status.boss.unwrap_or((status.caught, status.quota))
}

/// Writes against the right of a display.
fn write(canvas: &mut Canvas, label: Label, area: Rect, ramp: Ramp) {
    let shades = [7, 7, 6, 6, 5, 5, 4].map(|shade| ramp.at(shade + if ramp == NIGHT { 5 } else { 0 }));
    let style = TextStyle::new(INK).font(text_font()).align(Align::Right).gradient(&shades);
    canvas.text_with(label.as_str(), (area.right() - 2, area.y + 2), style);
}

/// The gifts still at work hang in the sky at the top right, each over the time that it has left.
pub fn draw_gifts(canvas: &mut Canvas, status: &Status) {
    let gifts = [(Figure::Rope, status.rope), (Figure::Freeze, status.freeze), (Figure::Decoy, status.decoy)];
    for (n, (figure, left)) in (0..).zip(gifts.into_iter().filter(|gift| gift.1 > 0)) {
        let at = Point::new(WIDTH - 11 - n * 20, 10);
        let plate = marks::around(at + Point::new(0, 2), 9, 11);
        canvas.fill_rect(plate, NIGHT.at(3));
        canvas.rect(plate, STEEL.at(3));
        canvas.draw_frame(&clip(figure, Pose::Idle, Facing::Right).frames()[0], at);
        let bar = Rect::new(at.x - 7, 20, 15, 2);
        marks::gauge(canvas, bar, left.into(), 255, CYAN);
    }
}
