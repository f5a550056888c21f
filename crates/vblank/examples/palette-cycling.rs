//! A waterfall by moonlight, painted once: only the palette moves. Hold a click for daybreak.

use vblank::*;

// Ramps of sixteen colours. The last three are cycled.
const SKY: u8 = 32;
const ROCK: u8 = 48;
const PINE: u8 = 64;
const FALL: u8 = 80;
const LAKE: u8 = 96;
const STAR: u8 = 112;

const NIGHT: [[u32; 3]; 6] = [
    [0x07061c, 0x1c2358, 0x5a5c9c],
    [0x080716, 0x2c2a50, 0x8484ac],
    [0x03080e, 0x0d2c34, 0x3c7868],
    [0x2c4c9c, 0x5c94d4, 0xe4f8ff],
    [0x0c1440, 0x182c6c, 0x6c9cd8],
    [0x1c2358, 0x4c5490, 0xffffff],
];
const DAWN: [[u32; 3]; 6] = [
    [0x4c4c9c, 0xe8848c, 0xffe4a0],
    [0x24142c, 0x844c50, 0xfcc490],
    [0x10181c, 0x34582c, 0xb4c450],
    [0x6c7cc4, 0xb4c4ec, 0xfffcf0],
    [0x34387c, 0x74589c, 0xffc8a8],
    [0x9c6894, 0xa86c90, 0xe8a8a8],
];

pub struct Waterfall {
    picture: Pixmap,
    daylight: u8,
}

fn palette(ramps: [[u32; 3]; 6]) -> Palette {
    let mut palette = Palette::vga();
    for (stops, first) in ramps.into_iter().zip((SKY..).step_by(16)) {
        palette.set_ramp(first..first + 16, &stops.map(Rgb::hex));
    }
    palette
}

fn wave(degrees: i32, height: i32) -> i32 {
    (Angle::degrees(degrees).sin() * height).round()
}

fn paint() -> Result<Pixmap, Error> {
    let mut canvas = Canvas::new((320, 200))?;
    let mut rng = Rng::new(4);
    canvas.gradient((0, 0, 320, 90), &[SKY, SKY + 3, SKY + 6, SKY + 9, SKY + 12], Axis::Vertical);
    for _ in 0..90 {
        canvas.point(rng.point_in((0, 0, 320, 60)), STAR + rng.range(0..16) as u8);
    }
    canvas.radial_gradient((250, 24), 22, &[SKY + 15, SKY + 12, SKY + 7, SKY + 3]);
    canvas.fill_circle((250, 24), 10, 15);

    // Boulders, from the back to the front, each lit from the moon's side.
    for y in (62..160).step_by(7) {
        for x in (-20..330).step_by(17) {
            let rise = (x - 140_i32).abs().min(90) * (160 - y) / 400;
            let stone = Rect::at(rng.point_in((x, y - rise, 12, 8)), (rng.range(20..36), rng.range(14..24)));
            let shade = ROCK + rng.range(3..7) as u8;
            canvas.fill_ellipse(stone.moved((-1, 2)), ROCK + 1);
            canvas.fill_ellipse(stone, shade + 4);
            canvas.fill_ellipse(stone.moved((-1, 2)).grown(-1), shade + 1);
            canvas.fill_ellipse(stone.moved((-2, 4)).grown(-2), Paint::Dither(shade + 1, shade - 1, 8));
        }
    }

    // Indices rise along the flow, so turning the ramp carries its highlight downstream.
    for x in -30..30_i32 {
        let start = rng.range(0..16);
        let stretch = rng.range(2..5);
        for y in 62 + x * x / 300..164 {
            let at = (150 + x * (y + 60) / 240, y);
            canvas.point(at, FALL + ((start + y / stretch) % 16) as u8);
        }
    }
    canvas.for_each_row((0, 160, 320, 40), |first, row| {
        for (pixel, x) in row.iter_mut().zip(0..) {
            let out = Vec2::new(x - 150, (first.y - 160) * 6).length().round();
            *pixel = LAKE + ((out / 2 + wave(x * 9 + first.y * 70, 2) + 2) % 16) as u8;
        }
    });
    for _ in 0..90 {
        let spray = (150 + rng.range(-18..19) + rng.range(-18..19), rng.range(155..165));
        canvas.fill_circle(spray, rng.range(2..5), Paint::Stipple(FALL + rng.range(0..16) as u8, 10));
    }

    for (x, top) in [(44, 112), (16, 70), (270, 120), (302, 82)] {
        for y in (top..200).step_by(9).rev() {
            let reach = 6 + (y - top) / 4;
            canvas.fill_polygon(&[(x, y - 6), (x + reach, y + 13), (x - reach, y + 13)], PINE + 2);
            canvas.fill_polygon(&[(x, y - 6), (x + reach, y + 13), (x + 2, y + 9)], PINE + 7);
            canvas.line((x, y - 6), (x + reach, y + 13), PINE + 12);
        }
    }
    Ok(canvas.into_pixmap())
}

impl Game for Waterfall {
    fn update(&mut self, tick: &mut Tick) {
        self.daylight =
            self.daylight.saturating_add_signed(if tick.input().held(Mouse::Left) { 3 } else { -3 });
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        screen.blit(&self.picture, (0, 0));
        let colours = screen.palette_mut();
        *colours = palette(NIGHT);
        colours.fade_to_palette(&palette(DAWN), self.daylight);
        for (first, millis) in [(FALL, 45), (LAKE, 110), (STAR, 160)] {
            colours.cycle(first..first + 16, (moment.millis() / millis) as i32);
        }
    }
}

pub fn game() -> Result<Waterfall, Error> {
    Ok(Waterfall { picture: paint()?, daylight: 0 })
}

fn main() -> Result<(), Error> {
    web::start(game()?);
    Ok(())
}
