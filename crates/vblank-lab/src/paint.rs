//! One stroke of a tool, from the pointer going down to its coming up. The engine's canvas does the drawing.

use std::rc::Rc;

use vblank::{Canvas, Pixmap, Point, Rect};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Pencil,
    Eraser,
    Fill,
    Picker,
    Line,
    Rectangle,
    Ellipse,
    Move,
}

impl Tool {
    /// Each with the value of its radio button.
    pub const NAMED: [(&str, Self); 8] = [
        ("pencil", Self::Pencil),
        ("eraser", Self::Eraser),
        ("fill", Self::Fill),
        ("picker", Self::Picker),
        ("line", Self::Line),
        ("rectangle", Self::Rectangle),
        ("ellipse", Self::Ellipse),
        ("move", Self::Move),
    ];
}

pub(crate) struct Stroke {
    pub tool: Tool,
    pub colour: u8,
    pub mirrored: bool,
    pub start: Point,
    pub last: Point,
    pub before: Rc<Pixmap>,
}

impl Stroke {
    /// The frame once the stroke has reached `to`. Freehand tools add to it; the others start afresh.
    pub fn reach(&mut self, to: Point, so_far: &Pixmap) -> Pixmap {
        let (width, height) = (so_far.width(), so_far.height());
        let is_freehand = matches!(self.tool, Tool::Pencil | Tool::Eraser);
        let mut canvas = Canvas::from(if is_freehand { so_far } else { &self.before }.clone());
        let from = if is_freehand { self.last } else { self.start };
        self.last = to;
        if self.tool == Tool::Move {
            // What leaves one edge comes back at the other, so that nothing is lost.
            let pixels = canvas.pixels_mut();
            pixels.rotate_right(((to.y - from.y).rem_euclid(height) * width) as usize);
            let across = (to.x - from.x).rem_euclid(width) as usize;
            pixels.chunks_exact_mut(width as usize).for_each(|row| row.rotate_right(across));
        }
        self.draw(&mut canvas, from, to);
        if self.mirrored {
            let [from, to] = [from, to].map(|point| Point::new(width - 1 - point.x, point.y));
            self.draw(&mut canvas, from, to);
        }
        canvas.into_pixmap()
    }

    fn draw(&self, canvas: &mut Canvas, from: Point, to: Point) {
        let bounds = Rect::at(from, (1, 1)).union(Rect::at(to, (1, 1)));
        match self.tool {
            Tool::Pencil | Tool::Eraser | Tool::Line => canvas.line(from, to, self.colour),
            Tool::Fill => canvas.flood_fill(from, self.colour),
            Tool::Rectangle => canvas.rect(bounds, self.colour),
            Tool::Ellipse => canvas.ellipse(bounds, self.colour),
            Tool::Picker | Tool::Move => {}
        }
    }
}
