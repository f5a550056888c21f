//! Every drawing call, at any coordinates: it does not panic, it writes nothing outside the clip, and
//! inside the clip it draws what it would have drawn without one.
//!
//! The same runs bound the work. About a third of all numbers are in the hundreds of millions, so a call
//! that visited its shape rather than the visible area would take hours.

use vblank::{
    Align, Axis, Blend, Burst, Canvas, Fixed, Flip, Font, Frame, Ink, Paint, Particles, Pixmap, Point, Rect,
    Remap, Rng, Sheet, Sprite, Stage, TextStyle, TileMap, Transform,
};

use super::{at_millis, noise, pixels_of, seeds};

const CASES: u64 = 5000;

struct Wild<'a> {
    rng: Rng,
    /// The drawing coordinates of the canvas's corner, which the modest numbers stay near.
    near: Point,
    remap: &'a Remap,
    blend: &'a Blend,
}

impl<'a> Wild<'a> {
    fn around(&mut self, centre: i32) -> i32 {
        match self.rng.range(0..12) {
            0 => i32::MIN + self.rng.range(0..40),
            1 => i32::MAX - self.rng.range(0..40),
            2 => self.rng.bits() as i32,
            3 => (self.rng.range(-3..4) << 29) + self.rng.range(-20..20),
            4 => self.rng.bits() as i32 >> self.rng.range(8..26),
            _ => centre + self.rng.range(-8..32),
        }
    }

    fn number(&mut self) -> i32 {
        self.around(0)
    }

    /// More often than not, an offset within a small picture.
    fn small(&mut self) -> i32 {
        if self.rng.chance(1, 3) { self.number() } else { self.rng.range(-2..6) }
    }

    fn point(&mut self) -> Point {
        Point::new(self.around(self.near.x), self.around(self.near.y))
    }

    fn points(&mut self) -> Vec<Point> {
        (0..self.rng.range(0..7)).map(|_| self.point()).collect()
    }

    fn rect(&mut self) -> Rect {
        Rect::at(self.point(), (self.number(), self.number()))
    }

    fn byte(&mut self) -> u8 {
        self.rng.bits() as u8
    }

    fn ramp(&mut self) -> Vec<u8> {
        (0..self.rng.range(0..20)).map(|_| self.byte()).collect()
    }

    fn paint(&mut self) -> Paint<'a> {
        let (colour, level) = (self.byte(), self.byte() >> self.rng.range(0..5));
        let paints = [
            Paint::Solid(colour),
            Paint::Dither(colour, 7, level),
            Paint::Stipple(colour, level),
            Paint::Remap(self.remap),
            Paint::Blend(colour, self.blend),
        ];
        *self.rng.pick(&paints).unwrap()
    }

    fn ink(&mut self) -> Ink {
        let (remap, blend) = (self.remap.clone(), self.blend.clone());
        let inks = [
            Ink::Plain,
            Ink::Solid(9),
            Ink::Tint(remap.clone()),
            Ink::Shade(remap),
            Ink::Blend(blend),
            Ink::Outline(8),
        ];
        self.rng.pick(&inks).unwrap().clone()
    }

    fn flip(&mut self) -> Flip {
        *self.rng.pick(&[Flip::None, Flip::Horizontal, Flip::Vertical, Flip::Both]).unwrap()
    }

    fn transform(&mut self) -> Transform {
        let flipped = Transform::new().flipped(self.flip());
        let [across, down] = [(); 2].map(|()| Fixed::ratio(self.number(), 8));
        if self.rng.chance(1, 4) {
            flipped
        } else {
            flipped.stretched(across, down).rotated(self.rng.angle())
        }
    }

    fn pixmap(&mut self) -> Pixmap {
        let (width, height) = (self.rng.range(1..40), self.rng.range(1..12));
        let pixmap = noise(&mut self.rng, width, height, 4);
        if self.rng.chance(1, 4) { pixmap.opaque() } else { pixmap }
    }

    fn frame(&mut self) -> Frame {
        Sheet::new(self.pixmap()).with_hotspot((self.small(), self.small())).frames()[0].clone()
    }

    fn text(&mut self) -> String {
        let characters = ['A', 'b', 'é', '╬', '猫', ' ', ' ', '\n', '\r', '\t', '\0'];
        (0..self.rng.range(0..12)).map(|_| *self.rng.pick(&characters).unwrap()).collect()
    }
}

fn check(draw: fn(&mut Canvas, &mut Wild)) {
    check_with(true, draw);
}

fn check_with(same_unclipped: bool, draw: fn(&mut Canvas, &mut Wild)) {
    let (remap, blend) =
        (Remap::from_fn(|c| c.wrapping_add(1)), Blend::from_fn(|a, b| a.wrapping_add(b) ^ 64));
    let mut changed = 0;
    for (seed, rng) in seeds(CASES) {
        let mut wild = Wild { rng, near: Point::ZERO, remap: &remap, blend: &blend };
        let (width, height) = (wild.rng.range(1..40), wild.rng.range(1..30));
        let before = noise(&mut wild.rng, width, height, 2);
        let clip =
            if seed % 4 == 0 { wild.rect() } else { Rect::at(wild.rng.point_in((-4, -4, 10, 10)), (20, 16)) };
        let mut whole = Canvas::from(before.clone());
        whole.set_origin(wild.point());
        wild.near = -whole.origin();
        let mut clipped = whole.clone();
        clipped.set_clip(clip);
        for canvas in [&mut whole, &mut clipped] {
            draw(canvas, &mut Wild { rng: wild.rng.clone(), ..wild });
        }
        for at in pixels_of(before.size()) {
            if !clip.contains(at) {
                assert_eq!(
                    clipped.pixmap().get(at),
                    before.get(at),
                    "seed {seed}: wrote {at:?} outside {clip:?}"
                );
            } else if same_unclipped {
                assert_eq!(
                    clipped.pixmap().get(at),
                    whole.pixmap().get(at),
                    "seed {seed}: clipping changed {at:?}"
                );
            }
        }
        changed += u64::from(*clipped.pixmap() != before);
    }
    assert!(changed >= CASES / 100, "only {changed} cases drew anything");
}

#[test]
fn points_and_lines() {
    check(|canvas, wild| canvas.point(wild.point(), wild.paint()));
    check(|canvas, wild| canvas.line(wild.point(), wild.point(), wild.paint()));
}

#[test]
fn rectangles() {
    check(|canvas, wild| canvas.clear(wild.byte()));
    check(|canvas, wild| canvas.rect(wild.rect(), wild.paint()));
    check(|canvas, wild| canvas.fill_rect(wild.rect(), wild.paint()));
    check(|canvas, wild| canvas.for_each_row(wild.rect(), |_, row| row.fill(9)));
}

#[test]
fn ellipses_and_circles() {
    check(|canvas, wild| canvas.ellipse(wild.rect(), wild.paint()));
    check(|canvas, wild| canvas.fill_ellipse(wild.rect(), wild.paint()));
    check(|canvas, wild| canvas.circle(wild.point(), wild.number(), wild.paint()));
    check(|canvas, wild| canvas.fill_circle(wild.point(), wild.number(), wild.paint()));
}

#[test]
fn polygons_and_floods() {
    check(|canvas, wild| canvas.polyline(&wild.points(), wild.paint()));
    check(|canvas, wild| canvas.polygon(&wild.points(), wild.paint()));
    check(|canvas, wild| canvas.fill_polygon(&wild.points(), wild.paint()));
    // The clip is a wall to a flood, and so does change what it reaches.
    check_with(false, |canvas, wild| canvas.flood_fill(wild.point(), wild.paint()));
}

#[test]
fn gradients_and_glows() {
    check(|canvas, wild| canvas.gradient(wild.rect(), &wild.ramp(), Axis::Horizontal));
    check(|canvas, wild| canvas.gradient(wild.rect(), &wild.ramp(), Axis::Vertical));
    check(|canvas, wild| canvas.radial_gradient(wild.point(), wild.number(), &wild.ramp()));
    check(|canvas, wild| {
        canvas.glow(wild.point(), wild.number(), &vec![wild.remap.clone(); wild.ramp().len()])
    });
}

#[test]
fn text() {
    check(|canvas, wild| canvas.text(&wild.text(), wild.point(), wild.byte()));
    check(|canvas, wild| {
        let (own, ramp) =
            (Font::from_pixmaps([('A', wild.pixmap()), ('B', wild.pixmap())]).unwrap(), wild.ramp());
        let align = *wild.rng.pick(&[Align::Left, Align::Centre, Align::Right]).unwrap();
        let mut style = TextStyle::new(wild.byte()).align(align);
        for _ in 0..4 {
            style = match wild.rng.range(0..9) {
                0 => style.font(&own),
                1 => style.gradient(&ramp),
                2 => style.tint(wild.remap),
                3 => style.shadow(5),
                4 => style.outline(6),
                5 => style.scale(wild.number()),
                6 => style.wrap(wild.number()),
                7 => style.reveal(wild.number() as usize),
                _ => style.spacing(wild.number(), wild.number()),
            };
        }
        let text = wild.text();
        assert!(style.measure(&text).width >= 0);
        canvas.text_with(&text, wild.point(), style);
    });
}

#[test]
fn blits() {
    check(|canvas, wild| canvas.blit(&wild.pixmap(), wild.point()));
    check(|canvas, wild| {
        let part = Rect::new(wild.small(), wild.small(), wild.number(), wild.number());
        canvas.blit_part(&wild.pixmap(), part, wild.point());
    });
    check(|canvas, wild| canvas.blit_with(&wild.pixmap(), wild.point(), wild.flip(), &wild.ink()));
}

#[test]
fn frames() {
    check(|canvas, wild| canvas.draw_frame(&wild.frame(), wild.point()));
    check(|canvas, wild| canvas.draw_frame_with(&wild.frame(), wild.point(), wild.transform(), &wild.ink()));
}

#[test]
fn tiles() {
    check(|canvas, wild| canvas.blit_wrapped(&wild.pixmap(), wild.rect(), wild.point()));
    check(|canvas, wild| {
        let (slope, mut rows) = (wild.number(), 0);
        canvas.blit_wrapped_with(&wild.pixmap(), wild.rect(), wild.point(), |y| {
            rows += 1;
            (y.wrapping_mul(slope), y ^ slope)
        });
        assert!(rows <= canvas.visible().height);
    });
    check(|canvas, wild| {
        let map = TileMap::from_text("x 0\n\nx.x\nxxx\n.xx", &Sheet::new(wild.pixmap())).unwrap();
        canvas.tile_map(&map, wild.point(), at_millis(wild.rng.bits().into()));
    });
}

#[test]
fn particles() {
    check(|canvas, wild| {
        let burst = Burst::new(&wild.ramp())
            .count(6)
            .speed(wild.number()..=wild.number())
            .life(wild.number() as u16..=wild.number() as u16)
            .direction(wild.rng.angle(), wild.number() as u16)
            .gravity(wild.number())
            .wind(wild.number())
            .area(wild.number(), wild.number())
            .size(wild.number() as u8, wild.number() as u8);
        let mut particles = Particles::new(3);
        particles.emit(
            &if wild.rng.chance(1, 2) { burst.slowing() } else { burst },
            wild.point(),
            at_millis(1),
        );
        particles.draw(canvas, at_millis(u64::from(wild.number() as u16)));
    });
}

#[test]
fn stages() {
    check(|canvas, wild| {
        let mut stage = Stage::new((wild.number(), wild.number()));
        let map = TileMap::from_text("x 0\n\nx.\nxx", &Sheet::new(wild.pixmap())).unwrap();
        stage.add(Sprite::from_tiles(map).at(wild.point()));
        let sheet = Sheet::from_frames(vec![wild.frame()]).unwrap();
        let sprite =
            Sprite::new(sheet).with_ink(wild.ink()).with_shadow((wild.small(), wild.small()), wild.ink());
        stage.add(sprite.with_transform(wild.flip()).at(wild.point()).on_plane(wild.byte() % 3));
        stage
            .plane_mut(wild.byte() % 3)
            .set_backdrop(wild.pixmap(), wild.point())
            .set_wrap(wild.rng.chance(1, 2), wild.rng.chance(1, 2))
            .set_parallax((wild.small(), wild.small()));
        if wild.rng.chance(1, 2) {
            stage.plane_mut(wild.byte() % 3).set_row_offsets([(); 20].map(|()| wild.small()));
        }
        stage.camera_mut().set_position((wild.small(), wild.small()));
        stage.draw(canvas, at_millis(0));
    });
}
