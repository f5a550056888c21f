//! A pixmap being drawn on, with a clip rectangle and an origin.

use super::Paint;
use crate::{Error, Pixmap, Point, Rect, Size};

/// Something to draw on: the [`Screen`](crate::Screen), or a pixmap off screen.
///
/// Coordinates count from the [origin](Self::set_origin), and nothing is drawn outside the
/// [clip rectangle](Self::set_clip).
///
/// ```
/// use vblank::Canvas;
/// let mut canvas = Canvas::new((16, 16))?;
/// canvas.fill_rect((4, 4, 8, 8), 12);
/// let brick = canvas.into_pixmap();
/// assert_eq!(brick.get((4, 4)), Some(12));
/// # Ok::<(), vblank::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canvas {
    pub(super) pixmap: Pixmap,
    /// In the pixmap's own coordinates, and always inside it.
    pub(super) clip: Rect,
    pub(super) origin: Point,
}

impl Canvas {
    /// The origin is kept this near, so that a visible pixel's coordinates can never overflow.
    const FURTHEST_ORIGIN: i32 = 1 << 29;

    /// A transparent canvas. Refuses a size that a [`Pixmap`] cannot have.
    pub fn new(size: impl Into<Size>) -> Result<Self, Error> {
        Pixmap::new(size).map(Self::from)
    }

    /// What has been drawn.
    pub const fn pixmap(&self) -> &Pixmap {
        &self.pixmap
    }

    /// What has been drawn, to keep.
    pub fn into_pixmap(self) -> Pixmap {
        self.pixmap
    }

    /// The linear buffer itself, row after row, free of the clip and the origin.
    pub fn pixels_mut(&mut self) -> &mut [u8] {
        self.pixmap.pixels_mut()
    }

    /// Pixels across.
    pub const fn width(&self) -> i32 {
        self.pixmap.width()
    }

    /// Pixels down.
    pub const fn height(&self) -> i32 {
        self.pixmap.height()
    }

    /// The width and the height.
    pub const fn size(&self) -> Size {
        self.pixmap.size()
    }

    /// The clip rectangle, in the canvas's own pixels.
    pub const fn clip(&self) -> Rect {
        self.clip
    }

    /// Confines drawing to `area`, in the canvas's own pixels, whatever the origin.
    pub fn set_clip(&mut self, area: impl Into<Rect>) {
        let clip = area.into().intersection(self.size().into());
        self.clip = if clip.is_empty() { Rect::default() } else { clip };
    }

    /// Lets drawing reach the whole canvas again.
    pub fn reset_clip(&mut self) {
        self.clip = self.size().into();
    }

    /// Where `(0, 0)` is drawn.
    pub const fn origin(&self) -> Point {
        self.origin
    }

    /// Draws `(0, 0)` at `origin` from now on. To look through a camera, pass minus its position.
    /// It is kept within 2^29 pixels of the canvas's corner.
    pub fn set_origin(&mut self, origin: impl Into<Point>) {
        self.origin = Rect::default().grown(Self::FURTHEST_ORIGIN).clamp(origin);
    }

    /// The area in which drawing shows, counted from the origin.
    #[inline]
    pub fn visible(&self) -> Rect {
        let Rect { x, y, width, height } = self.clip;
        Rect::new(x - self.origin.x, y - self.origin.y, width, height)
    }

    /// The colour at a point, if that is on the canvas.
    pub fn get(&self, at: impl Into<Point>) -> Option<u8> {
        self.pixmap.get(at.into() + self.origin)
    }

    /// Fills the clip rectangle with one colour.
    pub fn clear(&mut self, colour: u8) {
        if self.clip.size() == self.size() {
            self.pixels_mut().fill(colour);
        } else {
            self.fill_solid(self.visible(), colour);
        }
    }

    /// Fills a rectangle with a colour, or any other [`Paint`].
    #[inline(always)]
    pub fn fill_rect<'a>(&mut self, area: impl Into<Rect>, paint: impl Into<Paint<'a>>) {
        // Settled at the call, so that plain colours do not download the other paints.
        match paint.into() {
            Paint::Solid(colour) => self.fill_solid(area.into(), colour),
            paint => self.paint(area.into(), paint),
        }
    }

    pub(super) fn fill_solid(&mut self, area: Rect, colour: u8) {
        let edges = self.window_edges(area);
        self.spans(&Paint::Solid(colour)).paint_between(edges);
    }

    /// Where a visible pixel lies in the buffer.
    #[inline(always)]
    pub(super) fn offset_of(&self, at: Point) -> usize {
        ((at.y + self.origin.y) * self.width() + at.x + self.origin.x) as usize
    }

    /// Hands `paint` each visible row of `area`, with the coordinates of its first pixel: the way to write
    /// an effect of your own with clipping done for you.
    #[inline]
    pub fn for_each_row(&mut self, area: impl Into<Rect>, mut paint: impl FnMut(Point, &mut [u8])) {
        let area = area.into().intersection(self.visible());
        if area.is_empty() {
            return;
        }
        let left = (area.x + self.origin.x) as usize;
        for y in area.y..area.bottom() {
            let row = &mut self.pixmap.row_mut(y + self.origin.y)[left..][..area.width as usize];
            paint(Point::new(area.x, y), row);
        }
    }
}

impl From<Pixmap> for Canvas {
    fn from(pixmap: Pixmap) -> Self {
        Self { clip: pixmap.size().into(), origin: Point::ZERO, pixmap }
    }
}
