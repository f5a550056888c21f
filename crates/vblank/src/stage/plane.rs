//! One layer of the picture.

use std::sync::Arc;

use crate::{Burst, Canvas, Fixed, Moment, Particles, Pixmap, Point, Rect, Vec2};

/// A layer with a backdrop and sprites of its own. Planes are drawn from 0 upwards, each showing through
/// the transparent pixels of those in front. They change only drawing: sprites collide whatever their planes.
///
/// ```
/// use vblank::{Fixed, Pixmap, Stage};
/// let mut stage = Stage::new((2000, 200));
/// let hills = Pixmap::new((256, 60))?;
/// stage.plane_mut(0).set_backdrop(hills, (0, 140)).set_wrap(true, false).set_parallax((Fixed::HALF, 1));
/// # Ok::<(), vblank::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Plane {
    backdrop: Option<Arc<Pixmap>>,
    top_left: Point,
    wrap: (bool, bool),
    row_offsets: Vec<i32>,
    /// Set by whatever needs it, so that a plain backdrop does not download the wrapping code.
    repeat: Option<fn(&Self, &Pixmap, &mut Canvas)>,
    particles: Option<Box<PlaneParticles>>,
    parallax: Vec2,
    /// How far the plane has scrolled with the stage's origin: whole pixels since the backdrop was set, and
    /// the rest in 65536ths.
    shifted: Point,
    shifted_fraction: [i64; 2],
    pub(super) sorted_by_y: bool,
    pub(super) visible: bool,
}

#[derive(Clone, Debug)]
struct PlaneParticles {
    particles: Particles,
    draw: fn(&Particles, &mut Canvas, Moment),
}

impl Plane {
    pub(super) const PLAIN: Self = Self {
        backdrop: None,
        top_left: Point::ZERO,
        wrap: (false, false),
        row_offsets: Vec::new(),
        repeat: None,
        particles: None,
        parallax: Vec2 { x: Fixed::ONE, y: Fixed::ONE },
        shifted: Point::ZERO,
        shifted_fraction: [0; 2],
        sorted_by_y: false,
        visible: true,
    };

    /// Puts a picture behind the plane's sprites, with its top left corner at `top_left`.
    pub fn set_backdrop(&mut self, picture: Pixmap, top_left: impl Into<Point>) -> &mut Self {
        self.backdrop = Some(Arc::new(picture));
        self.shifted = Point::ZERO;
        self.move_backdrop(top_left)
    }

    /// Moves the backdrop's top left corner: for clouds that drift by themselves.
    pub fn move_backdrop(&mut self, top_left: impl Into<Point>) -> &mut Self {
        self.top_left = top_left.into();
        self
    }

    /// Repeats the backdrop without end across, down, or both.
    pub fn set_wrap(&mut self, across: bool, down: bool) -> &mut Self {
        self.wrap = (across, down);
        self.repeat = Some(Self::draw_repeated);
        self
    }

    /// Shifts each screen row of the backdrop to the right, from the top row down: water, heat haze, a road.
    /// Rows past the end of `offsets`, or past 2048, are not shifted.
    pub fn set_row_offsets(&mut self, offsets: impl IntoIterator<Item = i32>) -> &mut Self {
        self.row_offsets.clear();
        self.row_offsets.extend(offsets.into_iter().take(crate::Screen::MAX_SIDE as usize));
        self.repeat = Some(Self::draw_repeated);
        self
    }

    /// Sets how far it scrolls for each pixel that the camera moves, across and down: less than 1 for the
    /// distance, more for the foreground, 0 for a status display.
    pub fn set_parallax(&mut self, factor: impl Into<Vec2>) -> &mut Self {
        self.parallax = factor.into();
        self
    }

    /// Draws lower sprites in front, by adding each one's y to its depth: for views from above.
    pub const fn set_sorted_by_y(&mut self, sorted: bool) -> &mut Self {
        self.sorted_by_y = sorted;
        self
    }

    /// Shows or hides the backdrop and the sprites.
    pub const fn set_visible(&mut self, visible: bool) -> &mut Self {
        self.visible = visible;
        self
    }

    /// How far it has scrolled when the camera is at `view`. A fast plane goes further than a `Fixed` does.
    pub(super) fn scroll(&self, view: Vec2) -> Point {
        let axis = |view: Fixed, factor: Fixed, fraction: i64| {
            let product = i64::from(view.to_bits()) * i64::from(factor.to_bits());
            let bits = (product + product.signum() * (1 << 15)) / (1 << 16);
            ((bits + fraction + (1 << 15)) >> 16) as i32
        };
        let [x, y] = self.shifted_fraction;
        Point::new(axis(view.x, self.parallax.x, x), axis(view.y, self.parallax.y, y))
    }

    /// Follows a shift of the stage's origin, and gives how far what is on the plane must move back.
    pub(super) fn shift(&mut self, offset: Point) -> Point {
        let axis = |offset: i32, factor: Fixed, fraction: &mut i64| {
            let bits = i64::from(offset) * i64::from(factor.to_bits()) + *fraction;
            *fraction = bits & 0xffff;
            (bits >> 16) as i32
        };
        let [x, y] = &mut self.shifted_fraction;
        let offset = Point::new(axis(offset.x, self.parallax.x, x), axis(offset.y, self.parallax.y, y));
        self.shifted += offset;
        if let Some(picture) = &self.backdrop {
            if self.wrap.0 {
                self.shifted.x %= picture.width();
            }
            if self.wrap.1 {
                self.shifted.y %= picture.height();
            }
        }
        if let Some(kept) = &mut self.particles {
            kept.particles.shift(-offset);
        }
        offset
    }

    pub(super) fn emit(&mut self, burst: &Burst, at: Point, now: Moment) {
        let fresh = || PlaneParticles { particles: Particles::default(), draw: Particles::draw };
        let kept = self.particles.get_or_insert_with(|| Box::new(fresh()));
        kept.particles.emit(burst, at, now);
    }

    pub(super) fn draw_particles(&self, canvas: &mut Canvas, time: Moment) {
        if let Some(kept) = &self.particles {
            (kept.draw)(&kept.particles, canvas, time);
        }
    }

    pub(super) fn draw_backdrop(&self, canvas: &mut Canvas) {
        match (&self.backdrop, self.repeat) {
            (Some(picture), Some(repeat)) => repeat(self, picture, canvas),
            (Some(picture), None) => canvas.blit(picture, self.top_left - self.shifted),
            (None, _) => {}
        }
    }

    fn draw_repeated(&self, picture: &Pixmap, canvas: &mut Canvas) {
        let visible = canvas.visible();
        for y in visible.y..visible.bottom() {
            let shift = self.row_offsets.get((y + canvas.origin().y) as usize).copied().unwrap_or(0);
            let corner = self.top_left - self.shifted + Point::new(shift, 0);
            if !self.wrap.1 && !(0..picture.height()).contains(&y.saturating_sub(corner.y)) {
                continue;
            }
            let (left, width) =
                if self.wrap.0 { (visible.x, visible.width) } else { (corner.x, picture.width()) };
            canvas.blit_wrapped(picture, Rect::new(left, y, width, 1), corner);
        }
    }
}
