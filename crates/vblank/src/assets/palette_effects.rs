//! Effects that change what the indices look like and touch no pixel: ramps, cycling and fades.

use std::ops::{Bound, Range, RangeBounds};

use super::{Palette, Rgb};

impl Rgb {
    /// The colour `amount` of the way to `other`: this one at 0, exactly `other` at 255.
    #[must_use]
    pub const fn mix(self, other: Self, amount: u8) -> Self {
        const fn channel(from: u8, to: u8, amount: u8) -> u8 {
            ((from as u32 * (255 - amount as u32) + to as u32 * amount as u32 + 127) / 255) as u8
        }
        let r = channel(self.r, other.r, amount);
        let g = channel(self.g, other.g, amount);
        Self::new(r, g, channel(self.b, other.b, amount))
    }

    /// The level of the grey that looks as bright.
    pub const fn brightness(self) -> u8 {
        ((77 * self.r as u32 + 150 * self.g as u32 + 29 * self.b as u32) >> 8) as u8
    }
}

impl Palette {
    /// Fills `indices` with a smooth run through `stops`, which are evenly spaced from the first index
    /// to the last. With no stops nothing changes.
    ///
    /// ```
    /// use vblank::{Palette, Rgb};
    /// let mut palette = Palette::vga();
    /// palette.set_ramp(32..=48, &[Rgb::BLACK, Rgb::hex(0xff4000), Rgb::WHITE]);
    /// assert_eq!(palette[40], Rgb::hex(0xff4000));
    /// ```
    pub fn set_ramp(&mut self, indices: impl RangeBounds<u8>, stops: &[Rgb]) {
        let Some(last) = stops.len().checked_sub(1) else { return };
        let ramp = span(indices);
        let steps = ramp.len().max(2) - 1;
        for (step, index) in ramp.enumerate() {
            let stop = step * last / steps;
            let beyond = step * last % steps;
            self[index as u8] = stops[stop].mix(stops[last.min(stop + 1)], (beyond * 255 / steps) as u8);
        }
    }

    /// Moves the colours of `indices` up by `steps` places, round and round; down if it is negative.
    ///
    /// The screen's palette is reset before each `draw`, so pass the total so far:
    /// `screen.palette_mut().cycle(32..56, (moment.millis() / 80) as i32)`.
    pub fn cycle(&mut self, indices: impl RangeBounds<u8>, steps: i32) {
        let span = span(indices);
        let before = *self.colours();
        let turn = steps.rem_euclid(span.len().max(1) as i32) as usize;
        let (head, tail) = before[span.clone()].split_at(span.len() - turn);
        let ring = &mut self.colours_mut()[span];
        ring[..turn].copy_from_slice(tail);
        ring[turn..].copy_from_slice(head);
    }

    /// Takes every colour `amount` of the way to `colour`: none at 0, all at 255.
    pub fn fade_to(&mut self, colour: Rgb, amount: u8) {
        self.colours_mut().iter_mut().for_each(|own| *own = own.mix(colour, amount));
    }

    /// Takes every colour `amount` of the way to the one at its index in `other`: none at 0, all at 255.
    pub fn fade_to_palette(&mut self, other: &Self, amount: u8) {
        for (own, &target) in self.colours_mut().iter_mut().zip(other.colours()) {
            *own = own.mix(target, amount);
        }
    }
}

/// Any range of indices as one that can slice the colours. A backward range is empty.
pub(super) fn span(indices: impl RangeBounds<u8>) -> Range<usize> {
    let start = match indices.start_bound() {
        Bound::Included(&first) => usize::from(first),
        Bound::Excluded(&before) => usize::from(before) + 1,
        Bound::Unbounded => 0,
    };
    let end = match indices.end_bound() {
        Bound::Included(&last) => usize::from(last) + 1,
        Bound::Excluded(&end) => usize::from(end),
        Bound::Unbounded => 256,
    };
    start..end.max(start)
}
