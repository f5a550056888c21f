//! The lassos as a wall to the herd, on a grid coarse enough to lay afresh in every tick.

use vblank::Point;

const CELL: i32 = 2;
const COLUMNS: i32 = 320 / CELL;
const ROWS: i32 = 184 / CELL;

#[derive(Clone)]
pub struct Dam {
    cells: Vec<bool>,
}

impl Dam {
    pub fn new() -> Self {
        Self { cells: vec![false; (COLUMNS * ROWS) as usize] }
    }

    fn index(column: i32, row: i32) -> Option<usize> {
        ((0..COLUMNS).contains(&column) && (0..ROWS).contains(&row))
            .then(|| (row * COLUMNS + column) as usize)
    }

    pub fn clear(&mut self) {
        self.cells.fill(false);
    }

    /// Blocks the cells round each knot. Knots are near enough for these to meet.
    pub fn add(&mut self, knots: &[Point]) {
        for knot in knots {
            for row in -1..=2 {
                for column in -2..=1 {
                    if let Some(index) = Self::index(knot.x / CELL + column, knot.y / CELL + row) {
                        self.cells[index] = true;
                    }
                }
            }
        }
    }

    pub fn blocks(&self, at: Point) -> bool {
        Self::index(at.x.div_euclid(CELL), at.y.div_euclid(CELL)).is_some_and(|index| self.cells[index])
    }
}
