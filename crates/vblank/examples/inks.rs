//! One ghost in every ink, and a lamp that follows the pointer: look-up tables built from the palette.

use vblank::*;

const GHOST: &str = "16 18 6
. 0
w 106
l 103
s 101
k 17
p 124
.....wwwwww.....
...wwwwwwwwll...
..wwwwwwwwwlll..
.wwwwwwwwwwwlls.
.wwwkkwwwwkklls.
.wwwkwwwwwkwlls.
.wwwkkwwwwkklls.
.wwppwwwwwwppls.
.wwwwwwkkwwllls.
wwwwwwwkkwwlllss
wwlwwwwwwwlllsls
wlswwwwwwllllsls
.wwwwwwwllllls..
..wwwwlllllllss.
..wlllllllllsss.
.wlllsllllsssss.
.lls.slls.ssss..
.l....ls...ss...";

/// Ramps of sixteen, from dark to light. Tables look best when a palette has such shades to choose from.
const RAMPS: [[u32; 3]; 6] = [
    [0x0c0a18, 0x4c4460, 0xb0a8b8],
    [0x1c0c10, 0x98582c, 0xffe8a0],
    [0x140c14, 0x746058, 0xe8d0b0],
    [0x041810, 0x30a040, 0xd8ffa0],
    [0x101434, 0x7088c0, 0xffffff],
    [0x240818, 0xc03858, 0xffd0d0],
];
const STONE: u8 = 32;

pub struct Crypt {
    palette: Palette,
    wall: Pixmap,
    ghost: Sheet,
    inks: [(&'static str, Ink); 8],
    lamplight: [Remap; 4],
    lamp: Point,
}

fn wall() -> Result<Pixmap, Error> {
    let mut wall = Canvas::new((320, 200))?;
    let mut rng = Rng::new(1);
    wall.clear(STONE + 2);
    for row in 0..17 {
        for column in 0..13 {
            let x = column * 28 - row % 2 * 14;
            let y = row * 12;
            let shade = STONE + rng.range(4..7) as u8;
            wall.fill_rect((x, y, 27, 11), shade + 2);
            wall.fill_rect((x + 1, y + 1, 26, 10), shade);
            for _ in 0..14 {
                wall.point(rng.point_in((x + 1, y + 1, 26, 10)), shade - 1);
            }
        }
    }
    Ok(wall.into_pixmap())
}

impl Game for Crypt {
    fn update(&mut self, tick: &mut Tick) {
        if tick.input().pointer_moved() {
            self.lamp = tick.input().pointer();
        }
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        screen.palette_mut().clone_from(&self.palette);
        screen.blit(&self.wall, (0, 0));
        screen.glow(self.lamp, 96 + (moment.phase(700).sin() * 2).round(), &self.lamplight);
        screen.radial_gradient(self.lamp, 6, &[15, 63, 62]);
        for ((name, ink), place) in self.inks.iter().zip(0..) {
            let at = Point::new(40 + place % 4 * 80, 42 + place / 4 * 96);
            let bob = ((moment.phase(2000) + Angle::degrees(place * 70)).sin() * 4).round();
            screen.draw_frame_with(
                &self.ghost.frames()[0],
                (at.x, at.y + bob),
                Transform::new().scaled(3),
                ink,
            );
            screen.text_with(name, (at.x, at.y + 36), TextStyle::new(15).outline(16).align(Align::Centre));
        }
    }
}

pub fn game() -> Result<Crypt, Error> {
    let mut palette = Palette::vga();
    for (stops, first) in RAMPS.into_iter().zip((STONE..).step_by(16)) {
        palette.set_ramp(first..first + 16, &stops.map(Rgb::hex));
    }
    palette.reserve(..STONE);
    palette.reserve(STONE + 96..);
    let inks = [
        ("plain", Ink::Plain),
        ("solid", Ink::Solid(122)),
        ("tint", Ink::Tint(palette.remap_with(|c| Rgb::new(c.r / 2, c.g, c.b / 3)))),
        ("outline", Ink::Outline(63)),
        ("shadow", Ink::Shade(palette.light(45))),
        ("glass", Ink::Blend(palette.translucent(128))),
        ("additive", Ink::Blend(palette.additive())),
        ("light", Ink::Shade(palette.light(190))),
    ];
    let lit = |c: Rgb, by: u8| Rgb::new(c.r.saturating_add(by * 5), c.g.saturating_add(by * 3), c.b);
    let lamplight = [36, 24, 14, 6].map(|by| palette.remap_with(|colour| lit(colour, by)));
    let ghost = Sheet::new(Pixmap::from_text(GHOST)?);
    Ok(Crypt { palette, wall: wall()?, ghost, inks, lamplight, lamp: Point::new(160, 98) })
}

fn main() -> Result<(), Error> {
    web::start(game()?);
    Ok(())
}
