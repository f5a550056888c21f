//! Colours with alpha to palette indices, losing as little as possible and saying what was lost.
//!
//! In order of preference: the file's own indices; one index for each distinct colour; or, past 256,
//! what `quantise` makes of them. Index 0 is kept for transparency, so that black stays opaque in the engine.

use std::collections::HashMap;

use vblank::{Error, Rgb};

use crate::Picture;
use crate::limits::Shape;
use crate::picture::{KeySource, Rgba};
use crate::quantise::quantise;

pub(crate) fn is_opaque(pixel: Rgba) -> bool {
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
    let mut used = [false; 256];
    let mut has_transparency = false;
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
        quantise(shape, pixels)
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
