//! The broad phase: finds the boxes that overlap without trying every pair.
//!
//! Each box is listed in the cells that it covers. The grid wraps round, so it needs no bounds and a far-off
//! box costs nothing; it grows with the number of boxes, so the work for each stays the same.

use crate::Rect;

/// Trying every pair of so few boxes is quicker than sorting them into cells.
const FEW: usize = 24;
const END: u32 = u32::MAX;

#[derive(Clone, Debug, Default)]
pub(super) struct Grid {
    /// The latest entry in each cell.
    heads: Vec<u32>,
    /// A box, and the entry before it in the same cell.
    entries: Vec<(u32, u32)>,
}

impl Grid {
    /// Calls `found` once for each two boxes that overlap, with the lower index first.
    #[inline]
    pub(super) fn pairs(&mut self, boxes: &[Rect], mut found: impl FnMut(usize, usize)) {
        let side_bits = if boxes.len() <= FEW { 0 } else { (boxes.len().ilog2() + 2) / 2 };
        let wrap = (1 << side_bits) - 1;
        // The mean of the logarithms, so that one huge box does not make every cell huge.
        let size_bits = |area: &Rect| (area.width | area.height | 1).ilog2() as usize;
        let cell_bits = (boxes.iter().map(size_bits).sum::<usize>() / boxes.len().max(1) + 1).min(30);
        let cell = |column: i32, row: i32| ((row & wrap) << side_bits | column & wrap) as usize;

        self.heads.clear();
        self.heads.resize(1 << (2 * side_bits), END);
        self.entries.clear();
        self.entries.reserve(4 * boxes.len());
        for (index, area) in boxes.iter().enumerate() {
            let (right, bottom) = (area.x + area.width, area.y + area.height);
            let (first_column, first_row) = (area.x >> cell_bits, area.y >> cell_bits);
            let last_column = ((right - 1) >> cell_bits).min(first_column + wrap);
            let last_row = ((bottom - 1) >> cell_bits).min(first_row + wrap);
            for row in first_row..last_row + 1 {
                for column in first_column..last_column + 1 {
                    let here = cell(column, row);
                    let mut entry = self.heads[here];
                    while let Some(&(earlier, next)) = self.entries.get(entry as usize) {
                        let other = &boxes[earlier as usize];
                        let (left, top) = (area.x.max(other.x), area.y.max(other.y));
                        let overlap = (left < right.min(other.x + other.width))
                            & (top < bottom.min(other.y + other.height));
                        // Two boxes can share several cells; only the one with this corner reports them.
                        if overlap && cell(left >> cell_bits, top >> cell_bits) == here {
                            found(earlier as usize, index);
                        }
                        entry = next;
                    }
                    self.entries.push((index as u32, self.heads[here]));
                    self.heads[here] = self.entries.len() as u32 - 1;
                }
            }
        }
    }
}
