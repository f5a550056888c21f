//! Finding the nearest colour in a palette, and the look-up tables that are built by doing so.
//!
//! A blend table needs 65,536 searches. The colours are therefore ordered by green, the channel that
//! counts most: a search spreads out from the wanted green, and stops as soon as green alone is further
//! off than the best colour so far. The answer is exactly that of trying every colour.

use super::{Blend, Palette, Remap, Rgb};

impl Palette {
    /// The index whose colour looks most like `colour`; of equals, the lowest.
    ///
    /// It is never the transparent index 0, a [reserved](Self::reserve) one or the padding of a short
    /// palette, unless no other is left.
    pub fn nearest(&self, colour: Rgb) -> u8 {
        self.candidates().map(|(index, other)| rank(colour, other, index)).min().unwrap_or(0) as u8
    }

    /// A table that gives each colour the [nearest](Self::nearest) to `change(colour)`.
    /// A colour that is not changed keeps its index.
    ///
    /// ```
    /// use vblank::{Palette, Rgb};
    /// let night_vision = Palette::vga().remap_with(|colour| Rgb::new(0, colour.brightness(), 0));
    /// assert_eq!(night_vision.get(15), 48);
    /// ```
    pub fn remap_with(&self, mut change: impl FnMut(Rgb) -> Rgb) -> Remap {
        self.build_remap(&mut change)
    }

    /// A table that shows each colour at `percent` of its brightness: a shadow below 100, a glare above.
    pub fn light(&self, percent: u16) -> Remap {
        let lit = |level: u8| ((u32::from(level) * u32::from(percent) + 50) / 100).min(255) as u8;
        self.remap_with(|colour| Rgb::new(lit(colour.r), lit(colour.g), lit(colour.b)))
    }

    /// A table that takes each colour `amount` of the way to `colour`: none at 0, all at 255.
    pub fn tint(&self, colour: Rgb, amount: u8) -> Remap {
        self.remap_with(|own| own.mix(colour, amount))
    }

    /// A table that gives each pair of colours the [nearest](Self::nearest) to `mix(over, under)`.
    /// Build it once, not in `draw`.
    pub fn blend_with(&self, mut mix: impl FnMut(Rgb, Rgb) -> Rgb) -> Blend {
        let search = Search::new(self);
        Blend::from_fn(|over, under| match mix(self[over], self[under]) {
            mixed if mixed == self[under] => under,
            mixed => search.nearest(mixed),
        })
    }

    /// A table for glass and ghosts, from unseen at an `opacity` of 0 to solid at 255.
    pub fn translucent(&self, opacity: u8) -> Blend {
        self.blend_with(|over, under| under.mix(over, opacity))
    }

    /// A table that adds light, for fire and beams.
    pub fn additive(&self) -> Blend {
        self.blend_with(|a, b| {
            Rgb::new(a.r.saturating_add(b.r), a.g.saturating_add(b.g), a.b.saturating_add(b.b))
        })
    }

    fn build_remap(&self, change: &mut dyn FnMut(Rgb) -> Rgb) -> Remap {
        let search = Search::new(self);
        Remap::from_fn(|index| match change(self[index]) {
            changed if changed == self[index] => index,
            changed => search.nearest(changed),
        })
    }

    fn candidates(&self) -> impl Iterator<Item = (u8, Rgb)> {
        (1..=255).filter(|&index| self.can_choose(index)).map(|index| (index, self[index]))
    }
}

const GREEN_WEIGHT: u32 = 4;

/// The squared distance, weighted as the eye weighs the channels, with the index in the low byte.
fn rank(a: Rgb, b: Rgb, index: u8) -> u32 {
    (3 * gap(a.r, b.r) + GREEN_WEIGHT * gap(a.g, b.g) + 2 * gap(a.b, b.b)) << 8 | u32::from(index)
}

fn gap(a: u8, b: u8) -> u32 {
    u32::from(a.abs_diff(b)).pow(2)
}

struct Search {
    by_green: Vec<(u8, Rgb)>,
}

impl Search {
    fn new(palette: &Palette) -> Self {
        let mut search = Self { by_green: Vec::new() };
        for (index, colour) in palette.candidates() {
            search.by_green.insert(search.place_of(colour), (index, colour));
        }
        search
    }

    fn place_of(&self, colour: Rgb) -> usize {
        self.by_green.partition_point(|(_, other)| other.g < colour.g)
    }

    fn nearest(&self, colour: Rgb) -> u8 {
        let (darker, lighter) = self.by_green.split_at(self.place_of(colour));
        let mut best = u32::MAX << 8;
        let mut in_reach = |&(index, other): &(u8, Rgb)| {
            best = best.min(rank(colour, other, index));
            GREEN_WEIGHT * gap(colour.g, other.g) <= best >> 8
        };
        lighter.iter().all(&mut in_reach);
        darker.iter().rev().all(in_reach);
        best as u8
    }
}
