//! Colours with alpha to palette indices, losing as little as possible and saying what was lost.
//!
//! In order of preference: the file's own indices; one index for each distinct colour; or, past 256,
//! the colour cube cut again and again where that removes most error. Index 0 is kept for transparency,
//! so that black stays opaque in the engine.

use std::collections::HashMap;

use vblank::{Error, Rgb};

use crate::Picture;
use crate::limits::Shape;
use crate::picture::{KeySource, Rgba};

fn is_opaque(pixel: Rgba) -> bool {
    pixel[3] >= 128
}

fn rgb([red, green, blue, _]: Rgba) -> Rgb {
    Rgb::new(red, green, blue)
}

fn warn_of_partial_alpha(mut pixels: impl Iterator<Item = Rgba>, warnings: &mut Vec<Error>) {
    if pixels.any(|pixel| matches!(pixel[3], 1..=254)) {
        warnings.push(Error::new("partial alpha is reduced: 128 or more is opaque, and less is transparent"));
    }
}

/// Some writers declare a channel of alpha and leave it all zero.
#[cfg(any(feature = "bmp", feature = "tga"))]
pub(crate) fn ignore_unused_alpha(pixels: &mut [Rgba]) {
    if pixels.iter().all(|pixel| pixel[3] == 0) {
        pixels.iter_mut().for_each(|pixel| pixel[3] = 255);
    }
}

/// From indices into at most 256 entries. All transparent entries become the first of them.
pub(crate) fn from_entries(
    shape: Shape,
    pixels: Vec<u8>,
    entries: &[Rgba],
    warnings: &mut Vec<Error>,
) -> Picture {
    let key = entries.iter().position(|&entry| !is_opaque(entry)).map(|index| index as u8);
    let mut picture = Picture::indexed(shape, pixels, entries.iter().copied().map(rgb).collect(), key);
    let in_use = entries.iter().zip(picture.used()).filter(|(_, used)| *used);
    warn_of_partial_alpha(in_use.map(|(&entry, _)| entry), warnings);
    if let Some(key) = key {
        for index in &mut picture.pixels {
            if entries.get(usize::from(*index)).is_some_and(|&entry| !is_opaque(entry)) {
                *index = key;
            }
        }
    }
    Picture { key_source: KeySource::Clear, ..picture }
}

/// From composed frames, with the index that was last drawn at each pixel. Those indices are kept if they
/// still give the same colours, and one is free to be the key.
#[cfg(any(feature = "aseprite", feature = "gif", feature = "lbm"))]
pub(crate) fn from_composed(
    shape: Shape,
    pixels: &[Rgba],
    mut indices: Vec<u8>,
    (entries, key): (&[Rgba], Option<u8>),
    warnings: &mut Vec<Error>,
) -> Picture {
    let (mut used, mut has_transparency) = ([false; 256], false);
    for (&pixel, &index) in pixels.iter().zip(&indices) {
        if !is_opaque(pixel) {
            has_transparency = true;
        } else if entries.get(usize::from(index)).is_some_and(|entry| entry[..3] == pixel[..3]) {
            used[usize::from(index)] = true;
        } else {
            return from_rgba(shape, pixels, warnings);
        }
    }
    let is_free = |index: &u8| !used[usize::from(*index)];
    let key = key.filter(is_free).or_else(|| (0..=255).find(is_free).filter(|_| has_transparency));
    if has_transparency {
        let Some(key) = key else { return from_rgba(shape, pixels, warnings) };
        indices
            .iter_mut()
            .zip(pixels)
            .filter(|(_, pixel)| !is_opaque(**pixel))
            .for_each(|(index, _)| *index = key);
    }
    warn_of_partial_alpha(pixels.iter().copied(), warnings);
    let picture = Picture::indexed(shape, indices, entries.iter().copied().map(rgb).collect(), key);
    Picture { key_source: KeySource::Clear, ..picture }
}

pub(crate) fn from_rgba(shape: Shape, pixels: &[Rgba], warnings: &mut Vec<Error>) -> Picture {
    warn_of_partial_alpha(pixels.iter().copied(), warnings);
    let picture = exactly(shape, pixels).unwrap_or_else(|| {
        warnings.push(Error::new("there are more than 256 colours, counting transparency: they are reduced"));
        approximately(shape, pixels)
    });
    Picture { key_source: KeySource::Added, ..picture }
}

fn exactly(shape: Shape, pixels: &[Rgba]) -> Option<Picture> {
    let mut colours = vec![Rgb::BLACK];
    let mut known = HashMap::new();
    let mut has_transparency = false;
    let mut indices = Vec::with_capacity(pixels.len());
    for run in pixels.chunk_by(|left, right| left == right) {
        let pixel @ [red, green, blue, _] = run[0];
        has_transparency |= !is_opaque(pixel);
        let add = || {
            colours.push(rgb(pixel));
            // The 256th opaque colour wraps round to index 0, if nothing is transparent.
            (colours.len() - 1) as u8
        };
        let index = if is_opaque(pixel) { *known.entry([red, green, blue]).or_insert_with(add) } else { 0 };
        if known.len() + usize::from(has_transparency) > 256 {
            return None;
        }
        indices.resize(indices.len() + run.len(), index);
    }
    let is_full = colours.len() > 256;
    if is_full {
        colours.swap_remove(0);
    }
    Some(Picture::indexed(shape, indices, colours.into(), (!is_full).then_some(0)))
}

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
        let (axis, cut) = (self.widest_axis, self.mean[self.widest_axis]);
        let any_above = self.cells.iter().any(|cell| cell.mean()[axis] > cut);
        let is_low = |cell: &Cell| if any_above { cell.mean()[axis] <= cut } else { cell.mean()[axis] < cut };
        let (low, high) = self.cells.into_iter().partition(is_low);
        [Self::new(low), Self::new(high)]
    }

    fn can_split(&self) -> bool {
        let level = |cell: &Cell| cell.mean()[self.widest_axis];
        let (levels, cut) = (self.cells.iter().map(level), self.mean[self.widest_axis]);
        let (lowest, highest) = (levels.clone().min(), levels.max());
        lowest < highest && lowest <= Some(cut) && Some(cut) <= highest
    }
}

fn approximately(shape: Shape, pixels: &[Rgba]) -> Picture {
    let mut cube = vec![Cell::default(); CUBE_CELLS];
    for &[red, green, blue, _] in pixels.iter().filter(|&&pixel| is_opaque(pixel)) {
        let cell = &mut cube[cube_cell([red, green, blue])];
        *cell = cell.plus(Cell { count: 1, sums: [red, green, blue].map(u64::from) });
    }
    cube.retain(|cell| cell.count > 0);
    let mut clusters = vec![Cluster::new(cube)];
    while clusters.len() < 255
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
    let mut index_of = vec![0; CUBE_CELLS];
    let mut colours = vec![Rgb::BLACK];
    for (index, Cluster { cells, mean: [red, green, blue], .. }) in (1..=255).zip(clusters) {
        cells.iter().for_each(|cell| index_of[cube_cell(cell.mean())] = index);
        colours.push(Rgb::new(red, green, blue));
    }
    let index = |&pixel: &Rgba| {
        if is_opaque(pixel) { index_of[cube_cell([pixel[0], pixel[1], pixel[2]])] } else { 0 }
    };
    Picture::indexed(shape, pixels.iter().map(index).collect(), colours.into(), Some(0))
}
