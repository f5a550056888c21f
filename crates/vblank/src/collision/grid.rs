//! The broad phase: finds the boxes that overlap without trying every pair.
//!
//! Boxes of like groups and like size form a layer, so layers that cannot meet are never compared. A layer
//! is sorted by the cell of each box's corner, in cells as large as its largest box. The boxes near a place
//! then lie in a few runs, which are tested eight at a time. The cells wrap round, so a far-off box costs
//! nothing, and there are as many as boxes, so the work for each stays the same.

use wide::i16x8;

use super::Groups;
use crate::{Rect, Size};

const LANES: usize = 8;
/// A layer of so few boxes is quicker to search whole than by cells.
const FEW: u32 = 32;
/// Further kinds of box share the last layer, which costs only time.
const MAX_LAYERS: usize = 64;
/// Keeps a count of the boxes in an area within 32 bits.
const MOST_ALONG_A_SIDE: i32 = 1 << 15;

/// The box that holds a body for a tick, and whom it can meet.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Reach {
    pub area: Rect,
    pub groups: Groups,
    pub notices: Groups,
    /// Two of these are paired only for sensing, and a search gives only some of them.
    pub piled: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Kind {
    groups: Groups,
    notices: Groups,
    /// Each is four times as large as the one before.
    scale: u8,
    piled: bool,
}

impl Kind {
    /// Piled boxes notice each other only by the groups in `sensed`.
    fn can_meet(self, other: Self, sensed: Groups) -> bool {
        let ignored = if self.piled && other.piled { Groups::ALL - sensed } else { Groups::NONE };
        self.notices.meets(other.groups - ignored) || other.notices.meets(self.groups - ignored)
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Layer {
    kind: Kind,
    count: u32,
    largest: Size,
    /// A cell is 2 to these powers wide and high.
    cell_bits: [u32; 2],
    /// The cells of a row are in order, and each row starts `stride` after the one above.
    stride: u32,
    /// A power of two.
    cells: u32,
    first_cell: u32,
}

impl Layer {
    #[inline(always)]
    fn cell(&self, column: i32, row: i32) -> u32 {
        (row as u32).wrapping_mul(self.stride).wrapping_add(column as u32) & (self.cells - 1)
    }
}

/// Picks the corners that lie in a rectangle. It goes by their low 16 bits, so it may pick too many.
#[derive(Clone, Copy)]
struct Sieve {
    first: [i16x8; 2],
    last: [i16x8; 2],
}

impl Sieve {
    #[inline(always)]
    fn new(corners: Rect) -> Self {
        // Counting from the least `i16` makes one signed comparison test both ends.
        let first = |at: i32| i16x8::splat(at as i16 ^ i16::MIN);
        let last = |length: i32| i16x8::splat((length - 1).min(0xffff) as i16 ^ i16::MIN);
        Self {
            first: [first(corners.x), first(corners.y)],
            last: [last(corners.width), last(corners.height)],
        }
    }

    #[inline(always)]
    fn moved(self, x: i16, y: i16) -> Self {
        Self { first: [self.first[0] + i16x8::splat(x), self.first[1] + i16x8::splat(y)], ..self }
    }

    #[inline(always)]
    fn pick(&self, lefts: &[i16], tops: &[i16]) -> u32 {
        let (Some(lefts), Some(tops)) = (lefts.first_chunk(), tops.first_chunk()) else { return 0 };
        let beside = (i16x8::from_array(*lefts) - self.first[0]).simd_gt(self.last[0]);
        let beyond = (i16x8::from_array(*tops) - self.first[1]).simd_gt(self.last[1]);
        (beside | beyond).to_bitmask() ^ 0xff
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Pick {
    slot: u32,
    /// Where the run in the row below starts.
    below: u32,
    /// A bit for each of the slots after `slot`, and then for each from `below` on.
    lanes: u32,
}

#[derive(Debug, Default)]
pub(crate) struct Grid {
    layers: Vec<Layer>,
    /// For each box: its layer, and later its cell.
    homes: Vec<u32>,
    /// The first slot of each cell, and one more for the end.
    starts: Vec<u32>,
    /// For each slot: its box, and that box's corner.
    members: Vec<u32>,
    /// What the quick search picked for a slot, still to be turned into pairs.
    picks: Vec<Pick>,
    lefts: Vec<i16>,
    tops: Vec<i16>,
}

impl Grid {
    #[inline(never)]
    pub(crate) fn fill(&mut self, reaches: &[Reach]) {
        let cells = self.make_layers(reaches);
        self.starts.clear();
        self.starts.resize(cells + 1, 0);
        for (Reach { area, .. }, home) in reaches.iter().zip(&mut self.homes) {
            let layer = &self.layers[*home as usize];
            *home = layer.first_cell + layer.cell(area.x >> layer.cell_bits[0], area.y >> layer.cell_bits[1]);
            self.starts[*home as usize] += 1;
        }
        let mut end = 0;
        for start in &mut self.starts {
            end += *start;
            *start = end;
        }
        self.members.resize(reaches.len(), 0);
        self.lefts.resize(reaches.len() + LANES, 0);
        self.tops.resize(reaches.len() + LANES, 0);
        for (index, (Reach { area, .. }, &home)) in reaches.iter().zip(&self.homes).enumerate() {
            let start = &mut self.starts[home as usize];
            *start -= 1;
            let slot = *start as usize;
            self.members[slot] = index as u32;
            self.lefts[slot] = area.x as i16;
            self.tops[slot] = area.y as i16;
        }
    }

    /// Puts each box in a layer, and gives the number of cells in all.
    fn make_layers(&mut self, reaches: &[Reach]) -> usize {
        self.layers.clear();
        self.layers.reserve(16);
        self.homes.resize(reaches.len(), 0);
        let mut home = 0;
        for (&Reach { area, groups, notices, piled }, kept) in reaches.iter().zip(&mut self.homes) {
            let scale = ((area.width | area.height | 1).ilog2() / 2) as u8;
            let kind = Kind { groups, notices, scale, piled };
            if self.layers.get(home).is_none_or(|layer| layer.kind != kind) {
                home = layer_for(kind, &mut self.layers);
            }
            let layer = &mut self.layers[home];
            layer.count += 1;
            layer.largest =
                Size::new(layer.largest.width.max(area.width), layer.largest.height.max(area.height));
            *kept = home as u32;
        }
        let mut first_cell = 0;
        for layer in &mut self.layers {
            let bits = |side: i32| (side.max(1) as u32).next_power_of_two().ilog2();
            layer.cell_bits = [bits(layer.largest.width), bits(layer.largest.height)];
            layer.cells = if layer.count <= FEW { 1 } else { layer.count.next_power_of_two() };
            layer.stride = layer.cells.isqrt() | 1;
            layer.first_cell = first_cell;
            first_cell += layer.cells;
        }
        self.starts.reserve((2 * reaches.len() + 1).saturating_sub(self.starts.len()));
        first_cell as usize
    }

    /// Lists, once each, every two boxes that overlap and can meet, and some that are only near.
    /// Gives up, and says false, once there are more than `most`. `sensed` is what the piled boxes sense.
    pub(super) fn pairs(
        &mut self,
        reaches: &[Reach],
        sensed: Groups,
        most: usize,
        pairs: &mut Vec<[u32; 2]>,
    ) -> bool {
        for number in 0..self.layers.len() {
            let first = self.layers[number];
            if first.kind.can_meet(first.kind, sensed) && !self.pairs_within(&first, reaches, most, pairs) {
                return false;
            }
            for second in
                self.layers[number + 1..].iter().filter(|second| first.kind.can_meet(second.kind, sensed))
            {
                // A small box looks for large ones in a few cells; the other way round it would be many.
                let rank = |layer: &Layer| (layer.kind.scale, layer.count);
                let (seekers, sought) =
                    if rank(&first) <= rank(second) { (&first, second) } else { (second, &first) };
                for &seeker in &self.members[self.slots(seekers, 0, seekers.cells)] {
                    self.seek(seeker, sought, reaches, None, pairs);
                    if pairs.len() > most {
                        return false;
                    }
                }
            }
        }
        true
    }

    /// Each box looks at the rest of its cell and the next, and at the three below. As a rule each of those
    /// runs fits the lanes, and then nothing branches on what is found, which is what makes this quick.
    #[inline(never)]
    fn pairs_within(
        &mut self,
        layer: &Layer,
        reaches: &[Reach],
        most: usize,
        pairs: &mut Vec<[u32; 2]>,
    ) -> bool {
        let mut picks = std::mem::take(&mut self.picks);
        picks.resize(reaches.len() + 1, Pick::default());
        let Size { width, height } = layer.largest;
        let stride = layer.stride as usize;
        let starts = &self.starts[layer.first_cell as usize..][..=layer.cells as usize];
        let near = Sieve::new(Rect::new(1 - width, 1 - height, 2 * width - 1, 2 * height - 1));
        let mut count = 0;
        for slot in self.slots(layer, 0, layer.cells) {
            let seeker = self.members[slot];
            let cell = (self.homes[seeker as usize] - layer.first_cell) as usize;
            if let Some(&end) = starts.get(cell + stride + 2) {
                let beside = starts[cell + 2] - slot as u32 - 1;
                let below = starts[cell + stride - 1];
                if beside.max(end - below) <= LANES as u32 {
                    let sieve = near.moved(self.lefts[slot], self.tops[slot]);
                    let pick = |first: usize, run: u32| {
                        sieve.pick(&self.lefts[first..], &self.tops[first..]) & ((1 << run) - 1)
                    };
                    let lanes = pick(slot + 1, beside) | pick(below as usize, end - below) << LANES;
                    picks[count] = Pick { slot: slot as u32, below, lanes };
                    count += usize::from(lanes != 0);
                    continue;
                }
            }
            self.seek(seeker, layer, reaches, Some(slot), pairs);
            if pairs.len() > most {
                break;
            }
        }
        for &Pick { slot, below, mut lanes } in &picks[..count] {
            while lanes != 0 {
                let lane = lanes.trailing_zeros();
                let found = if lane < LANES as u32 { slot + 1 } else { below } + lane % LANES as u32;
                pairs.push([self.members[slot as usize], self.members[found as usize]]);
                lanes &= lanes - 1;
            }
        }
        self.picks = picks;
        pairs.len() <= most
    }

    #[inline(never)]
    fn seek(
        &self,
        seeker: u32,
        layer: &Layer,
        reaches: &[Reach],
        after: Option<usize>,
        pairs: &mut Vec<[u32; 2]>,
    ) {
        self.search(layer, reaches[seeker as usize].area, after, |found| {
            pairs.push([seeker, found]);
            true
        });
    }

    /// Lists the boxes that overlap `reach` and can meet it, and some that are only near. Of those that are
    /// piled it lists, from each layer, as many as would fill the reach and `spare` more.
    pub(crate) fn near(&self, reach: Reach, spare: usize, found: &mut Vec<u32>) {
        let kind = Kind { groups: reach.groups, notices: reach.notices, ..Kind::default() };
        found.clear();
        for layer in self.layers.iter().filter(|layer| kind.can_meet(layer.kind, Groups::NONE)) {
            let along = |side: i32| (side >> (2 * layer.kind.scale)).min(MOST_ALONG_A_SIDE) as usize;
            let would_fill = along(reach.area.width) * along(reach.area.height);
            let most = if layer.kind.piled { found.len() + would_fill + spare } else { usize::MAX };
            self.search(layer, reach.area, None, |index| {
                found.push(index);
                found.len() < most
            });
        }
    }

    /// Offers `found` the boxes of `layer` that may overlap `area`, for as long as it says true. If `area`
    /// is that of the layer's own slot `after`, it leaves out the boxes whose own search finds that one.
    #[inline(always)]
    fn search(&self, layer: &Layer, area: Rect, after: Option<usize>, mut found: impl FnMut(u32) -> bool) {
        let Size { width, height } = layer.largest;
        let corners = Rect::new(
            area.x - width + 1,
            area.y - height + 1,
            area.width + width - 1,
            area.height + height - 1,
        );
        let sieve = Sieve::new(corners);
        let [across, down] = layer.cell_bits;
        let (left, right) = (corners.x >> across, (corners.x + corners.width - 1).max(area.x) >> across);
        let (top, bottom) = (corners.y >> down, (corners.y + corners.height - 1).max(area.y) >> down);
        let (columns, rows) = ((right - left + 1) as u32, (bottom - top + 1) as u32);
        let whole =
            columns > layer.stride || rows.saturating_mul(layer.stride) > layer.cells || layer.cells == 1;

        let mut row = top;
        let mut first_column = left;
        let mut skip_to = 0;
        if let Some(slot) = after {
            row = area.y >> down;
            first_column = area.x >> across;
            skip_to = slot + 1;
        }
        let mut cell = layer.cell(first_column, row);
        let mut cells_left = (right - first_column + 1) as u32;
        if whole {
            row = bottom;
            cell = 0;
            cells_left = layer.cells;
        }
        loop {
            // A run of cells that passes the last one goes on at the first.
            let cells = cells_left.min(layer.cells - cell);
            let slots = self.slots(layer, cell, cells);
            let mut slot = slots.start.max(std::mem::take(&mut skip_to));
            loop {
                let lanes = (slots.end - slot).min(LANES);
                let mut picked = sieve.pick(&self.lefts[slot..], &self.tops[slot..]) & ((1 << lanes) - 1);
                while picked != 0 {
                    if !found(self.members[slot + picked.trailing_zeros() as usize]) {
                        return;
                    }
                    picked &= picked - 1;
                }
                slot += LANES;
                if slot >= slots.end {
                    break;
                }
            }
            cell = 0;
            cells_left -= cells;
            if cells_left == 0 {
                if row >= bottom {
                    return;
                }
                row += 1;
                cell = layer.cell(left, row);
                cells_left = columns;
            }
        }
    }

    #[inline(always)]
    fn slots(&self, layer: &Layer, first: u32, cells: u32) -> std::ops::Range<usize> {
        let first = (layer.first_cell + first) as usize;
        self.starts[first] as usize..self.starts[first + cells as usize] as usize
    }
}

fn layer_for(kind: Kind, layers: &mut Vec<Layer>) -> usize {
    if let Some(found) = layers.iter().position(|layer| layer.kind == kind) {
        return found;
    }
    if layers.len() < MAX_LAYERS {
        layers.push(Layer { kind, ..Layer::default() });
    } else if let Some(Layer { kind: shared, .. }) = layers.last_mut() {
        shared.groups = shared.groups | kind.groups;
        shared.notices = shared.notices | kind.notices;
        shared.piled &= kind.piled;
    }
    layers.len() - 1
}
