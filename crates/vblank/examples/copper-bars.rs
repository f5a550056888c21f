//! Copper bars, a waving logo and a rolling chequered floor, all by changes from scanline to scanline.

use vblank::*;

const HORIZON: i32 = 136;
/// The only three indices behind the logo. Each is given a new colour on every row.
const SKY: u8 = 0;
const SQUARES: [u8; 2] = [254, 255];
const BARS: [u32; 6] = [0xff3050, 0xff9020, 0xf0e040, 0x40e070, 0x30a0ff, 0xb060ff];

pub struct Demo {
    logo: Pixmap,
    floor: Pixmap,
}

fn sky(y: i32, moment: Moment) -> Rgb {
    let mut colour = Rgb::hex(0x080418).mix(Rgb::hex(0x70286c), (y * y * 255 / (HORIZON * HORIZON)) as u8);
    let mut nearest = Fixed::MIN;
    for (bar, place) in BARS.into_iter().zip(0..) {
        // The bars circle a drum, and the nearest one on a row hides the rest.
        let angle = moment.phase(4000) + Angle::degrees(place * 32);
        let off_centre = (y - 64 - (angle.sin() * 52).round()).abs();
        if off_centre < 8 && angle.cos() > nearest {
            nearest = angle.cos();
            let glint = if off_centre < 2 { 170 - 100 * off_centre } else { 0 };
            colour = Rgb::hex(bar).mix(Rgb::BLACK, (off_centre * 28) as u8).mix(Rgb::WHITE, glint as u8);
        }
    }
    colour
}

impl Game for Demo {
    fn update(&mut self, _: &mut Tick) {}

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        for y in 0..HORIZON {
            screen.set_colour_from(y, SKY, sky(y, moment));
        }

        // The floor is only stripes. Swapping their colours every so often makes squares of them.
        screen.blit(&self.floor, (0, HORIZON));
        for y in HORIZON..200 {
            let distance = 60_000 / (y - HORIZON + 12) as u64 + moment.millis();
            let haze = (200 - y) as u8 * 3;
            for (colour, turn) in [0xf0d8e8, 0x381858].into_iter().zip(distance / 400..) {
                screen.set_colour_from(
                    y,
                    SQUARES[turn as usize % 2],
                    Rgb::hex(colour).mix(Rgb::hex(0x70286c), haze),
                );
            }
        }

        let sway = |y| (((moment.phase(1500) + Angle::degrees(y * 6)).sin() * 4).round(), 0);
        screen.blit_wrapped_with(&self.logo, Rect::at((0, 44), self.logo.size()), (0, 44), sway);
    }
}

pub fn game() -> Result<Demo, Error> {
    let mut logo = Canvas::new((320, 50))?;
    let chrome = TextStyle::new(15).gradient(&[78, 101, 15, 15, 68, 43, 42, 42]).outline(16).shadow(17);
    logo.text_with("VBLANK", (160, 2), chrome.scale(5).align(Align::Centre));
    let stripe = |x: i32, y: i32| SQUARES[((x - 160) * 3 / 2).div_euclid(y + 12) as usize % 2];
    Ok(Demo { logo: logo.into_pixmap(), floor: Pixmap::from_fn((320, 200 - HORIZON), stripe)? })
}

fn main() -> Result<(), Error> {
    web::start(game()?);
    Ok(())
}
