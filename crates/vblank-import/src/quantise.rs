//! More than 256 colours as 255 and transparency. The colours of large flat areas are kept as they are, and the
//! rest of the colour cube is cut again and again where that removes most error.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use vblank::Rgb;

use crate::Picture;
use crate::limits::Shape;
use crate::picture::Rgba;
use crate::reduce::is_opaque;

/// The pixels that fall in one cell of the colour cube, or in several.
#[derive(Clone, Copy, Default)]
struct Cell {
    count: u64,
    sums: [u64; 3],
}

impl Cell {
    fn plus(self, other: Self) -> Self {
        Self {
            count: self.count + other.count,
            sums: [0, 1, 2].map(|axis| self.sums[axis] + other.sums[axis]),
        }
    }

    fn mean(self) -> [u8; 3] {
        self.sums.map(|sum| ((sum + self.count / 2) / self.count) as u8)
    }
}

/// Six bits a channel, as on the VGA.
pub(crate) const CUBE_CELLS: usize = 1 << 18;

pub(crate) fn cube_cell([red, green, blue]: [u8; 3]) -> usize {
    usize::from(red >> 2) << 12 | usize::from(green >> 2) << 6 | usize::from(blue >> 2)
}

/// The cells that will share one index.
struct Cluster {
    cells: Vec<Cell>,
    mean: [u8; 3],
    widest_axis: usize,
    squared_error: u64,
}

impl Cluster {
    fn new(cells: Vec<Cell>) -> Self {
        let mean = cells.iter().copied().fold(Cell::default(), Cell::plus).mean();
        let error = |axis: usize| -> u64 {
            cells
                .iter()
                .map(|cell| cell.count * u64::from(cell.mean()[axis].abs_diff(mean[axis])).pow(2))
                .sum()
        };
        let errors = [0, 1, 2].map(error);
        let widest_axis = (0..3).max_by_key(|&axis| errors[axis]).unwrap_or(0);
        Self { mean, widest_axis, squared_error: errors[widest_axis], cells }
    }

    /// Cuts at the mean. Rounding may put the mean on the outermost cell, which then stands alone.
    fn split(self) -> [Self; 2] {
        let axis = self.widest_axis;
        let cut = self.mean[self.widest_axis];
        let any_above = self.cells.iter().any(|cell| cell.mean()[axis] > cut);
        let is_low = |cell: &Cell| if any_above { cell.mean()[axis] <= cut } else { cell.mean()[axis] < cut };
        let (low, high) = self.cells.into_iter().partition(is_low);
        [Self::new(low), Self::new(high)]
    }

    fn can_split(&self) -> bool {
        let level = |cell: &Cell| cell.mean()[self.widest_axis];
        let levels = self.cells.iter().map(level);
        let cut = self.mean[self.widest_axis];
        let (lowest, highest) = (levels.clone().min(), levels.max());
        lowest < highest && lowest <= Some(cut) && Some(cut) <= highest
    }
}

/// The colours that each get an index which no other shares, since one may yet be made the key: the commonest
/// of those that cover a hundredth of the picture, and magenta.
fn flat_colours(pixels: &[Rgba]) -> Vec<[u8; 3]> {
    const MAGENTA: [u8; 3] = [255, 0, 255];
    const MOST_COLOURS: usize = 16;
    const SAMPLES: usize = 1 << 16;
    // An even step would fall on the same few columns of most pictures.
    let samples = pixels.iter().step_by((pixels.len() / SAMPLES) | 1);
    let least = samples.len().div_ceil(100);
    let mut counts = BTreeMap::new();
    for colour in samples.filter_map(opaque_colour) {
        *counts.entry(colour).or_insert(0) += 1;
    }
    let mut flat: Vec<_> = counts.keys().copied().filter(|colour| counts[colour] >= least).collect();
    flat.sort_by_key(|colour| Reverse(counts[colour]));
    flat.truncate(MOST_COLOURS);
    if !flat.contains(&MAGENTA) && pixels.iter().filter_map(opaque_colour).any(|colour| colour == MAGENTA) {
        flat.push(MAGENTA);
    }
    flat
}

fn opaque_colour(&pixel: &Rgba) -> Option<[u8; 3]> {
    let [red, green, blue, _] = pixel;
    is_opaque(pixel).then_some([red, green, blue])
}

fn clusters(colours: impl Iterator<Item = [u8; 3]>, most: usize) -> Vec<Cluster> {
    let mut cube = vec![Cell::default(); CUBE_CELLS];
    for colour in colours {
        let cell = &mut cube[cube_cell(colour)];
        *cell = cell.plus(Cell { count: 1, sums: colour.map(u64::from) });
    }
    cube.retain(|cell| cell.count > 0);
    let mut clusters = vec![Cluster::new(cube)];
    while clusters.len() < most
        && let Some(worst) = (0..clusters.len()).max_by_key(|&number| clusters[number].squared_error)
        && clusters[worst].squared_error > 0
    {
        if clusters[worst].can_split() {
            let halves = clusters.swap_remove(worst).split();
            clusters.extend(halves);
        } else {
            clusters[worst].squared_error = 0;
        }
    }
    clusters
}

pub(crate) fn quantise(shape: Shape, pixels: &[Rgba]) -> Picture {
    let flat = flat_colours(pixels);
    let others = pixels.iter().filter_map(opaque_colour).filter(|colour| !flat.contains(colour));
    let mut colours = [&[[0; 3]], &flat[..]].concat();
    let mut index_of_cell = vec![0; CUBE_CELLS];
    for cluster in clusters(others, 256 - colours.len()) {
        for cell in cluster.cells {
            index_of_cell[cube_cell(cell.mean())] = colours.len() as u8;
        }
        // A mean that equalled a flat colour would turn transparent with it.
        let mut mean = cluster.mean;
        mean[2] ^= u8::from(flat.contains(&mean));
        colours.push(mean);
    }
    let index_of = |colour: [u8; 3]| match flat.iter().position(|&other| other == colour) {
        Some(place) => place as u8 + 1,
        None => index_of_cell[cube_cell(colour)],
    };
    let indices = pixels.iter().map(|pixel| opaque_colour(pixel).map_or(0, index_of)).collect();
    let colours = colours.into_iter().map(|[red, green, blue]| Rgb::new(red, green, blue)).collect();
    Picture::indexed(shape, indices, colours, Some(0))
}
