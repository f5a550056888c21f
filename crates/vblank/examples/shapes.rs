//! A postcard made of lines, ellipses, polygons and dithered gradients. Click to flood fill it.

use vblank::*;

pub struct Postcard {
    canvas: Canvas,
    fills: u8,
}

fn scenery(card: &mut Canvas) {
    card.gradient((0, 0, 320, 130), &[104, 106, 108, 132, 62, 64, 66, 68], Axis::Vertical);
    card.radial_gradient((200, 112), 34, &[15, 15, 92, 92, 68]);
    for (x, y, width) in [(150, 52, 90), (196, 60, 110), (-10, 72, 80)] {
        card.fill_ellipse((x, y + 2, width, 7), Paint::Stipple(90, 8));
        card.fill_ellipse((x + 8, y, width - 20, 7), 87);
    }

    card.fill_polygon(&[(0, 108), (38, 82), (60, 98), (84, 88), (150, 129), (0, 129)], 107);
    card.fill_polygon(&[(38, 82), (60, 98), (70, 129), (46, 104)], Paint::Dither(107, 62, 6));
    card.fill_polygon(&[(84, 88), (150, 129), (104, 129), (92, 106)], Paint::Dither(107, 62, 6));
    card.fill_polygon(&[(244, 129), (286, 102), (300, 110), (319, 98), (319, 129)], 107);

    card.gradient((0, 130, 320, 70), &[132, 129, 105, 104, 176], Axis::Vertical);
    let mut rng = Rng::new(3);
    for y in (131..196).step_by(2) {
        let x = 200 + rng.range(-9..10);
        let reach = rng.range(8..34) * (230 - y) / 100;
        card.line((x - reach, y), (x + reach, y), if y < 160 { 68 } else { 65 });
        let x = rng.range(0..320);
        card.line((x, y), (x + 12, y), 130);
    }
    for (x, y) in [(250, 30), (268, 22), (280, 36)] {
        card.polyline(&[(x - 6, y), (x - 3, y - 2), (x, y + 1), (x + 3, y - 2), (x + 6, y)], 89);
    }
}

fn balloon(card: &mut Canvas) {
    card.polygon(&[(56, 48), (66, 68), (74, 68), (84, 48)], 90);
    for (reach, colour) in [(20, 40), (15, 92), (9, 40), (3, 92)] {
        card.fill_ellipse((70 - reach, 14, 2 * reach + 1, 45), colour);
    }
    card.ellipse((50, 14, 41, 45), 112);
    card.fill_rect((66, 68, 9, 6), 6);
}

fn boat(card: &mut Canvas, shadow: &Remap) {
    card.fill_ellipse((66, 174, 76, 11), shadow);
    card.fill_polygon(&[(108, 110), (108, 163), (74, 163)], 15);
    card.fill_polygon(&[(108, 110), (96, 163), (74, 163)], Paint::Dither(15, 81, 8));
    card.fill_polygon(&[(112, 118), (140, 163), (112, 163)], 65);
    card.line((110, 104), (110, 168), 186);
    card.fill_polygon(&[(109, 104), (100, 106), (109, 108)], 40);
    card.fill_polygon(&[(68, 167), (146, 167), (132, 179), (76, 179)], 4);
    card.line((68, 167), (146, 167), 15);
    for x in [92, 106, 120] {
        card.circle((x, 173), 2, 68);
    }
}

impl Game for Postcard {
    fn update(&mut self, tick: &mut Tick) {
        if let Some(at) = tick.input().click() {
            self.fills = (self.fills + 5) % 24;
            self.canvas.flood_fill(at, Paint::Dither(56 + self.fills, 32 + self.fills, 4));
        }
    }

    fn draw(&self, screen: &mut Screen, _: Moment) {
        screen.blit(self.canvas.pixmap(), (0, 0));
    }
}

pub fn game() -> Result<Postcard, Error> {
    let mut canvas = Canvas::new((320, 200))?;
    scenery(&mut canvas);
    balloon(&mut canvas);
    boat(&mut canvas, &Palette::vga().light(50));
    for margin in 0..4 {
        canvas.rect(Rect::from(canvas.size()).grown(-margin), 15);
    }
    Ok(Postcard { canvas, fills: 5 })
}

fn main() -> Result<(), Error> {
    web::start(game()?);
    Ok(())
}
