//! Redraws a picture in another palette. Index 0 is the engine's key, so only transparent pixels get it.
//! An artist's palette has a colour there like any other, which therefore needs a second index.

use std::sync::Arc;

use vblank::{Palette, Rgb};

use crate::Picture;
use crate::picture::KeySource;
use crate::quantise::{CUBE_CELLS, cube_cell};

/// How [`Picture::map_to`] makes the colours that the palette lacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dither {
    /// Each colour becomes the nearest.
    #[default]
    None,
    /// A fixed 4x4 pattern, which does not shimmer in an animation.
    Ordered,
    /// Floyd-Steinberg error diffusion, which is best for a still photograph.
    Diffusion,
}

const BAYER: [[i32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

type Channels = [i32; 3];

fn channels(colour: Rgb) -> Channels {
    [colour.r, colour.g, colour.b].map(i32::from)
}

/// The opaque colours of the palette that is mapped to.
struct Target {
    colours: Vec<Channels>,
    /// The indices that may stand in for a colour that the palette lacks.
    choices: Vec<u8>,
    /// The nearest index for each cell of the colour cube, or 0 until it is needed.
    cube: Vec<u8>,
}

impl Target {
    fn nearest(&self, wanted: Channels) -> u8 {
        let distance = |index: &u8| -> i32 {
            let weighted = |(axis, weight): (usize, i32)| {
                weight * (self.colours[usize::from(*index)][axis] - wanted[axis]).pow(2)
            };
            [3, 4, 2].into_iter().enumerate().map(weighted).sum()
        };
        self.choices.iter().copied().min_by_key(distance).unwrap_or(1)
    }

    fn roughly_nearest(&mut self, wanted: Channels) -> u8 {
        let wanted = wanted.map(|level| level.clamp(0, 255));
        let cell = cube_cell(wanted.map(|level| level as u8));
        if self.cube[cell] == 0 {
            self.cube[cell] = self.nearest(wanted.map(|level| level & !3 | level >> 6));
        }
        self.cube[cell]
    }

    fn error(&self, wanted: Channels, index: u8) -> Channels {
        [0, 1, 2].map(|axis| wanted[axis].clamp(0, 255) - self.colours[usize::from(index)][axis])
    }
}

/// An artist's colours as a game's palette, in which all of them can be drawn.
///
/// Each keeps its index, and the first is there a second time, since index 0 is transparent: after the last
/// colour or, in a full palette, in place of the last duplicate. Only 256 different colours leave no room.
///
/// ```
/// use vblank::Rgb;
/// let palette = vblank_import::keyed_palette(&[0x102030, 0xc82828].map(Rgb::hex));
/// assert_eq!(palette.nearest(Rgb::hex(0x102030)), 2);
/// ```
pub fn keyed_palette(colours: &[Rgb]) -> Palette {
    palette_of(&keyed_colours(colours))
}

/// A palette that knows where its padding begins.
pub(crate) fn palette_of(colours: &[Rgb]) -> Palette {
    let bytes: Vec<u8> = colours.iter().flat_map(|colour| [colour.r, colour.g, colour.b]).collect();
    Palette::from_rgb_bytes(&bytes).unwrap_or(Palette::new([Rgb::BLACK; 256]))
}

/// The indices that are neither the key, nor reserved, nor padding.
pub(crate) fn choices_in(palette: &Palette) -> Vec<u8> {
    (1..=255).filter(|&index| palette.nearest(palette[index]) == index).collect()
}

fn keyed_colours(colours: &[Rgb]) -> Vec<Rgb> {
    let mut colours = first_256(colours);
    let first = colours[0];
    if colours[1..].contains(&first) {
        return colours;
    }
    if colours.len() < 256 {
        colours.push(first);
    } else if let Some(spare) = (1..256).rfind(|&index| colours[1..index].contains(&colours[index])) {
        colours[spare] = first;
    }
    colours
}

fn first_256(colours: &[Rgb]) -> Vec<Rgb> {
    if colours.is_empty() { vec![Rgb::BLACK] } else { colours.iter().copied().take(256).collect() }
}

impl Picture {
    /// The picture in these colours. Transparent pixels get index 0, and no others do. A colour that the
    /// palette has is kept, and never dithered.
    ///
    /// If the first colour is needed, it gets a second index in the result's [`colours`](Self::colours): that
    /// of [`keyed_palette`] or, among 256 different colours, one that the picture leaves free. For a palette
    /// that must not change, use [`fit_to`](Self::fit_to).
    #[must_use]
    pub fn map_to(&self, palette: &[Rgb], dither: Dither) -> Self {
        let keyed = keyed_colours(palette);
        let palette = first_256(palette);
        if palette.len() < 256 {
            let mapped = self.map_among(&keyed, (1..=255).take(keyed.len() - 1).collect(), dither);
            let is_enough = !mapped.used()[palette.len()];
            return if is_enough { Self { colours: palette.into(), ..mapped } } else { mapped };
        }
        let mut mapped = self.map_among(&palette, (1..=255).collect(), dither);
        let is_first = |index: u8| Some(index) != self.key && self.colours[usize::from(index)] == palette[0];
        if palette[1..].contains(&palette[0]) || !self.pixels.iter().copied().any(is_first) {
            return mapped;
        }
        let mut is_taken = [false; 256];
        for (_, &index) in self.pixels.iter().zip(&mapped.pixels).filter(|(own, _)| !is_first(**own)) {
            is_taken[usize::from(index)] = true;
        }
        let free = (1..256).filter(|&index| !is_taken[index]);
        if let Some(spare) = free.max_by_key(|&index| keyed[index] == palette[0]) {
            Arc::make_mut(&mut mapped.colours)[spare] = palette[0];
            for (_, index) in self.pixels.iter().zip(&mut mapped.pixels).filter(|(own, _)| is_first(**own)) {
                *index = spare as u8;
            }
        }
        mapped
    }

    /// The picture in a palette just as it is, so that many can share it. A colour that the palette lacks
    /// becomes one that [`Palette::nearest`] could choose. [`colours_lost_in`](Self::colours_lost_in) tells which.
    #[must_use]
    pub fn fit_to(&self, palette: &Palette, dither: Dither) -> Self {
        self.map_among(palette.colours(), choices_in(palette), dither)
    }

    /// Its colours that some pixel no longer has in `mapped`, in the order of their indices.
    pub fn colours_lost_in(&self, mapped: &Self) -> Vec<Rgb> {
        let shown = |picture: &Self, index: u8| {
            (Some(index) != picture.key).then(|| picture.colours[usize::from(index)])
        };
        let mut is_lost = [false; 256];
        for (&before, &after) in self.pixels.iter().zip(&mapped.pixels) {
            is_lost[usize::from(before)] |= shown(self, before) != shown(mapped, after);
        }
        let mut lost = Vec::new();
        for colour in
            (0..=255).filter(|&index| is_lost[usize::from(index)]).filter_map(|index| shown(self, index))
        {
            if !lost.contains(&colour) {
                lost.push(colour);
            }
        }
        lost
    }

    pub(crate) fn map_among(&self, palette: &[Rgb], choices: Vec<u8>, dither: Dither) -> Self {
        let cube = vec![0; if dither == Dither::None { 0 } else { CUBE_CELLS }];
        let mut target = Target { colours: palette.iter().copied().map(channels).collect(), choices, cube };
        let nearest = |((index, &colour), used): ((u8, &Rgb), bool)| {
            if !used || Some(index) == self.key {
                return (0, true);
            }
            let nearest = target.nearest(channels(colour));
            let is_exact = |&index: &u8| index > 0 && palette.get(usize::from(index)) == Some(&colour);
            let exact = [index, nearest].into_iter().chain(1..=255).find(is_exact);
            (exact.unwrap_or(nearest), dither == Dither::None || exact.is_some())
        };
        // For each index, where it goes, and whether that is final.
        let table: Vec<(u8, bool)> = (0..=255).zip(&*self.colours).zip(self.used()).map(nearest).collect();
        let mut pixels = self.pixels.clone();
        for frame in pixels.chunks_exact_mut(self.shape.frame_pixels()) {
            self.map_frame(frame, &table, &mut target, dither);
        }
        let mut marks = self.marks.clone();
        marks.cycles.retain(|cycle| {
            let span = usize::from(*cycle.indices.start())..=usize::from(*cycle.indices.end());
            self.colours.get(span.clone()) == palette.get(span)
        });
        Self {
            name: self.name.clone(),
            shape: self.shape,
            pixels,
            colours: palette.into(),
            key: Some(0),
            key_source: KeySource::Clear,
            durations_ms: self.durations_ms.clone(),
            marks,
        }
    }

    fn map_frame(&self, frame: &mut [u8], table: &[(u8, bool)], target: &mut Target, dither: Dither) {
        // Sixteenths of the error owed to this row and the next, with a margin at either end.
        let mut owed = [(); 2].map(|()| vec![[0; 3]; self.shape.width + 2]);
        for (y, row) in frame.chunks_exact_mut(self.shape.width).enumerate() {
            for (x, index) in row.iter_mut().enumerate() {
                let colour = channels(self.colours[usize::from(*index)]);
                let (nearest, is_final) = table[usize::from(*index)];
                *index = if is_final {
                    nearest
                } else if dither == Dither::Ordered {
                    // The second colour is as far beyond the wanted one as the nearest falls short, or further.
                    let error = target.error(colour, nearest);
                    let beyond =
                        |reach: i32| target.roughly_nearest([0, 1, 2].map(|c| colour[c] + reach * error[c]));
                    let other =
                        [1, 3, 7].into_iter().map(beyond).find(|&other| other != nearest).unwrap_or(nearest);
                    let span = target.error(target.colours[usize::from(other)], nearest);
                    let dot = |left: Channels| (0..3).map(|axis| left[axis] * span[axis]).sum::<i32>();
                    if 32 * dot(error) > (2 * BAYER[y % 4][x % 4] + 1) * dot(span) { other } else { nearest }
                } else {
                    let wanted = [0, 1, 2].map(|axis| colour[axis] + owed[0][x + 1][axis] / 16);
                    let chosen = target.roughly_nearest(wanted);
                    let error = target.error(wanted, chosen);
                    for (down, across, share) in [(0, 2, 7), (1, 0, 3), (1, 1, 5), (1, 2, 1)] {
                        (0..3).for_each(|axis| owed[down][x + across][axis] += share * error[axis]);
                    }
                    chosen
                };
            }
            owed[0].fill([0; 3]);
            owed.swap(0, 1);
        }
    }

    /// The same picture with index 0 as its key, as the engine and the course dialect need.
    ///
    /// Another key changes places with index 0. With no key, the pixels of index 0 move to an unused index,
    /// or to the nearest colour if all 256 are in use.
    #[must_use]
    pub fn keyed_at_zero(mut self) -> Self {
        let used = self.used();
        if self.key == Some(0) || (self.key.is_none() && !used[0]) {
            return Self { key: Some(0), ..self };
        }
        let mut colours = self.colours.to_vec();
        // A new entry spares the palette's unused colours.
        let appended = u8::try_from(colours.len()).ok();
        let free = (1..=255).filter(|&index| !used[usize::from(index)]);
        let same_colour = free.clone().find(|&index| colours.get(usize::from(index)) == colours.first());
        let Some(other) = self.key.or(same_colour).or(appended).or(free.max()) else {
            return self.map_to(&self.colours, Dither::None);
        };
        colours.resize(colours.len().max(usize::from(other) + 1), colours[0]);
        colours.swap(0, usize::from(other));
        for index in self.pixels.iter_mut().filter(|index| **index == 0 || **index == other) {
            *index = other - *index;
        }
        Self { colours: colours.into(), key: Some(0), ..self }
    }
}
