//! Pressed, held and released for keys, pointer and gamepad, with a sprite as the cursor.

use vblank::*;

/// Two frames: a hand that points, and one that presses.
const HAND: &str = "26 14 4
. 0
k 16
w 15
s 26
....kk....................
...kwwk...................
...kwwk..........kk.......
...kwwkkk.......kwwk......
...kwwkwwkkk....kwwkkkkk..
.kkkwwkwwkwwk...kwwkwwkwkk
kwwkwwwwwwwsk.kkkwwwwwwwsk
kwwwwwwwwwwskkwwkwwwwwwwsk
.kwwwwwwwwwskkwwwwwwwwwwsk
.kwwwwwwwwssk.kwwwwwwwwssk
..kwwwwwwssk...kwwwwwwssk.
...kwwwsssk.....kwwwsssk..
...kssssssk.....kssssssk..
...kkkkkkkk.....kkkkkkkk..";

struct Button {
    label: &'static str,
    control: Control,
    area: Rect,
    held: bool,
}

pub struct Desk {
    buttons: Vec<Button>,
    hand: Sheet,
    input: Input,
    log: Vec<(String, u8)>,
    ball: Vec2,
}

const TRAY: Rect = Rect::new(8, 108, 140, 84);

impl Game for Desk {
    fn update(&mut self, tick: &mut Tick) {
        // `draw` is given no input, so keep what it needs.
        let input = tick.input();
        self.input = input;
        tick.host().set_cursor_visible(false);
        for button in &mut self.buttons {
            button.held = input.held(button.control);
            if input.pressed(button.control) {
                self.log.push((format!("{:5} pressed", button.label), 10));
            }
            if input.released(button.control) {
                self.log.push((format!("{:5} released", button.label), 12));
            }
        }
        self.log.extend(input.typed().map(|character| (format!("{character:5} typed"), 14)));
        self.log.drain(..self.log.len().saturating_sub(8));
        // The arrows, WASD, the cross and the stick all count towards `direction`.
        self.ball = self.ball.lerp(input.direction() * 30, Fixed::ratio(1, 6));
    }

    fn draw(&self, screen: &mut Screen, _: Moment) {
        screen.gradient((0, 0, 320, 200), &[150, 126, 198], Axis::Vertical);
        for (title, x) in [("KEYS", 62), ("POINTER", 180), ("GAMEPAD", 274)] {
            screen.text_with(title, (x, 8), TextStyle::new(15).shadow(17).align(Align::Centre));
        }
        for button in &self.buttons {
            let (top, colour) = if button.held { (button.area.moved((0, 3)), 44) } else { (button.area, 29) };
            screen.fill_rect(button.area.moved((0, 4)), 21);
            screen.fill_rect(top, colour);
            screen.rect(top, 15);
            screen.text_with(
                button.label,
                top.centre() - Point::new(0, 4),
                TextStyle::new(18).align(Align::Centre),
            );
        }

        for panel in [TRAY, Rect::new(156, 108, 156, 84)] {
            screen.fill_rect(panel, 17);
            screen.rect(panel, 149);
        }
        screen.circle(TRAY.centre(), 38, 21);
        screen.line(TRAY.centre(), TRAY.centre() + self.ball.round(), 27);
        screen.radial_gradient(TRAY.centre() + self.ball.round(), 8, &[88, 64, 40, 4]);
        for ((line, colour), y) in self.log.iter().zip((114..).step_by(9)) {
            screen.text(line, (164, y), *colour);
        }

        let hand = &self.hand.frames()[usize::from(self.input.held(Mouse::Left))];
        screen.draw_frame(hand, self.input.pointer());
    }
}

pub fn game() -> Result<Desk, Error> {
    let layout: [(_, Control, _, _, _); 11] = [
        ("↑", Key::Up.into(), 50, 22, 24),
        ("←", Key::Left.into(), 22, 48, 24),
        ("↓", Key::Down.into(), 50, 48, 24),
        ("→", Key::Right.into(), 78, 48, 24),
        ("Space", Key::Space.into(), 22, 74, 80),
        ("Left", Mouse::Left.into(), 128, 48, 50),
        ("Right", Mouse::Right.into(), 182, 48, 50),
        ("Y", Pad::Y.into(), 262, 22, 24),
        ("X", Pad::X.into(), 246, 48, 24),
        ("B", Pad::B.into(), 278, 48, 24),
        ("A", Pad::A.into(), 262, 74, 24),
    ];
    let button = |(label, control, x, y, width)| Button {
        label,
        control,
        area: Rect::new(x, y, width, 19),
        held: false,
    };
    // The hotspot is the fingertip.
    let hand = Sheet::grid(&Pixmap::from_text(HAND)?, (13, 14))?.with_hotspot((4, 0));
    Ok(Desk {
        buttons: layout.map(button).into(),
        hand,
        input: Input::default(),
        log: Vec::new(),
        ball: Vec2::ZERO,
    })
}

fn main() -> Result<(), Error> {
    web::start(game()?);
    Ok(())
}
