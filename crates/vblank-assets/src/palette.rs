//! The game's one palette: the folder's own, or else the VGA's with the art's colours put in from the top down.

use std::collections::BTreeMap;

use vblank::{Palette, Rgb};
use vblank_import::keyed_palette;

use crate::read::{Asset, Content, Image};
use crate::report::Report;

/// The indices below this, the 16 named colours and the greys, always keep their colours.
const FIRST_SPARE: usize = 32;

type Channels = [u8; 3];

/// What the art asks of the palette.
struct Needs {
    /// How many pixels have each colour.
    colours: BTreeMap<Channels, u64>,
    /// The indices that text sprites use.
    indices: [bool; 256],
}

pub fn choose(assets: &[Asset], report: &mut Report) -> Palette {
    for asset in assets {
        if let Content::GamePalette(colours) = &asset.content {
            if colours.len() < 2 {
                report.fail(&asset.path, "a palette needs two colours or more");
            }
            return keyed_palette(colours);
        }
    }
    let mut needs = Needs { colours: BTreeMap::new(), indices: [false; 256] };
    needs.add(assets);
    needs.into_palette()
}

fn channels(colour: Rgb) -> Channels {
    [colour.r, colour.g, colour.b]
}

fn distance(one: Channels, other: Channels) -> u64 {
    let weighted = |(axis, weight): (usize, u64)| weight * u64::from(one[axis].abs_diff(other[axis])).pow(2);
    [3, 4, 2].into_iter().enumerate().map(weighted).sum()
}

impl Needs {
    fn add(&mut self, assets: &[Asset]) {
        for asset in assets {
            match &asset.content {
                Content::Folder(inner) => self.add(inner),
                Content::Images(images) => images.iter().for_each(|image| self.add_image(image)),
                Content::EditorMap(map) => {
                    // A tile's colour is seen many times over.
                    for &colour in &map.to_palette().colours()[1..] {
                        *self.colours.entry(channels(colour)).or_default() += 256;
                    }
                }
                Content::TextMap(_)
                | Content::Sound(_)
                | Content::Palette(_)
                | Content::GamePalette(_)
                | Content::Font(_) => {}
            }
        }
    }

    fn add_image(&mut self, Image { picture, keeps_indices }: &Image) {
        if *keeps_indices {
            picture.pixels().iter().for_each(|&index| self.indices[usize::from(index)] = true);
            return;
        }
        let mut counts = [0; 256];
        picture.pixels().iter().for_each(|&index| counts[usize::from(index)] += 1);
        if let Some(key) = picture.key() {
            counts[usize::from(key)] = 0;
        }
        for (&colour, count) in picture.colours().iter().zip(counts).filter(|(_, count)| *count > 0) {
            *self.colours.entry(channels(colour)).or_default() += count;
        }
    }

    fn into_palette(mut self) -> Palette {
        let mut colours = *Palette::vga().colours();
        // An entry stays if it is wanted as it is, and is the first such.
        let mut is_spare = [false; 256];
        for index in 1..256 {
            let is_wanted = self.colours.remove(&channels(colours[index])).is_some();
            is_spare[index] = index >= FIRST_SPARE && !is_wanted && !self.indices[index];
        }
        let kept = || (1..256).filter(|&index| !is_spare[index]).map(|index| channels(colours[index]));
        let gap = |colour| kept().map(|other| distance(colour, other)).min().unwrap_or(u64::MAX);
        let mut missing: Vec<_> =
            self.colours.iter().map(|(&colour, &count)| (colour, count, gap(colour))).collect();

        // Where not all will fit, each entry goes to the colour whose loss would show most.
        for index in (0..256).rev().filter(|&index| is_spare[index]) {
            let worst = missing.iter().max_by_key(|(_, count, gap)| count.isqrt() * gap);
            let Some(&(chosen @ [red, green, blue], ..)) = worst else { break };
            colours[index] = Rgb::new(red, green, blue);
            missing.retain(|(colour, ..)| *colour != chosen);
            missing.iter_mut().for_each(|(colour, _, gap)| *gap = distance(*colour, chosen).min(*gap));
        }
        Palette::new(colours)
    }
}
