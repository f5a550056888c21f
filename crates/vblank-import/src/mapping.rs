//! Redraws a picture in another palette. Index 0 is the engine's key, so only transparent pixels get it.

use vblank::Rgb;

use crate::Picture;
use crate::reduce::{CUBE_CELLS, cube_cell};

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
    /// The nearest index for each cell of the colour cube, or 0 until it is needed.
    cube: Vec<u8>,
}

impl Target {
    fn nearest(&self, wanted: Channels) -> u8 {
        let distance = |index: &usize| -> i32 {
            let weighted =
                |(axis, weight): (usize, i32)| weight * (self.colours[*index][axis] - wanted[axis]).pow(2);
            [3, 4, 2].into_iter().enumerate().map(weighted).sum()
        };
        (1..self.colours.len()).min_by_key(distance).unwrap_or(1) as u8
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

impl Picture {
    /// The picture in these colours, such as a [`Palette`](vblank::Palette)'s. Transparent pixels get index 0,
    /// and no others do. A colour that the palette has is never dithered.
    #[must_use]
    pub fn map_to(&self, palette: &[Rgb], dither: Dither) -> Self {
        let mut palette: Vec<Rgb> = palette.iter().copied().take(256).collect();
        palette.resize(palette.len().max(2), Rgb::BLACK);
        let cube = vec![0; if dither == Dither::None { 0 } else { CUBE_CELLS }];
        let mut target = Target { colours: palette.iter().copied().map(channels).collect(), cube };
        let nearest = |((index, &colour), used): ((u8, &Rgb), bool)| match index {
            _ if !used || Some(index) == self.key => (0, true),
            1.. if palette.get(usize::from(index)) == Some(&colour) => (index, true),
            _ => {
                let nearest = target.nearest(channels(colour));
                (nearest, dither == Dither::None || palette[usize::from(nearest)] == colour)
            }
        };
        // For each index, where it goes, and whether that is final.
        let table: Vec<(u8, bool)> = (0..=255).zip(&*self.colours).zip(self.used()).map(nearest).collect();
        let mut pixels = self.pixels.clone();
        for frame in pixels.chunks_exact_mut(self.shape.frame_pixels()) {
            self.map_frame(frame, &table, &mut target, dither);
        }
        let (name, durations_ms, tags) = (self.name.clone(), self.durations_ms.clone(), self.tags.clone());
        Self { name, durations_ms, tags, pixels, colours: palette.into(), key: Some(0), ..*self }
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
