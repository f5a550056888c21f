//! A sprite's colours and its transparent index.

use vblank::{Error, Palette, Pixmap, Rgb};

use super::Sprite;
use crate::Lab;
use crate::work::counted;

/// For each index, the one that it becomes.
pub(super) type IndexMap = [u8; 256];

pub(super) fn remapped(pixmap: &Pixmap, new_index: impl Fn(u8) -> u8) -> Pixmap {
    let mut pixmap = pixmap.clone();
    pixmap.pixels_mut().iter_mut().for_each(|index| *index = new_index(*index));
    pixmap
}

impl Sprite {
    /// Which indices some pixel has.
    pub fn used(&self) -> [bool; 256] {
        let mut used = [false; 256];
        for frame in &self.frames {
            frame.pixmap.pixels().iter().for_each(|&index| used[usize::from(index)] = true);
        }
        used
    }

    /// Whether the course's text, where index 0 is transparent and the colours are the VGA's, looks the same.
    pub(crate) fn survives_as_text(&self) -> bool {
        let vga = Palette::vga();
        let used = self.used();
        let opaque = (0..=255).filter(|&index| used[usize::from(index)] && Some(index) != self.key);
        opaque.into_iter().all(|index| {
            let written = if index == 0 { self.key } else { Some(index) };
            written.is_some_and(|written| {
                vga.colours()[usize::from(written)] == self.colours[usize::from(index)]
            })
        })
    }

    pub(super) fn add_colour(&mut self, colour: Rgb) -> Result<u8, Error> {
        let index = u8::try_from(self.colours.len())
            .map_err(|_| Error::new("the palette has all its 256 colours"))?;
        self.colours = self.colours.iter().copied().chain([colour]).collect();
        Ok(index)
    }

    /// The key. An opaque picture first gets one: an index that it does not use.
    pub(crate) fn ensure_key(&mut self) -> Result<u8, Error> {
        if let Some(key) = self.key {
            return Ok(key);
        }
        let key = self.add_colour(Rgb::BLACK).ok().or_else(|| {
            let used = self.used();
            [0].into_iter().chain((1..=255).rev()).find(|&index| !used[usize::from(index)])
        });
        self.key = key;
        key.ok_or_else(|| {
            Error::new(
                "this picture uses all 256 colours, and none is transparent: give one up with Erase colour",
            )
        })
    }

    pub(super) fn clear_colour(&mut self, cleared: u8) {
        let key = *self.key.get_or_insert(cleared);
        for frame in &mut self.frames {
            frame.set(remapped(&frame.pixmap, |index| if index == cleared { key } else { index }));
        }
    }

    /// Takes new colours for the same indices. Those that it lacks keep the old, or are the VGA's.
    pub(super) fn set_colours(&mut self, colours: &[Rgb]) {
        let highest =
            self.used().iter().rposition(|&used| used).unwrap_or(0).max(self.key.unwrap_or(0).into());
        let vga = Palette::vga();
        let colour =
            |index: usize| *colours.get(index).or(self.colours.get(index)).unwrap_or(&vga.colours()[index]);
        self.colours = (0..colours.len().clamp(highest + 1, 256)).map(colour).collect();
    }

    /// Finds or makes room for the colours that another sprite uses. Also gives how many had to be replaced
    /// by the nearest.
    pub(super) fn adopt_colours(&mut self, other: &Self) -> Result<(IndexMap, usize), Error> {
        let mut map = [0; 256];
        let mut inexact = 0;
        let used = other.used();
        for (index, &colour) in (0..=255).zip(&*other.colours).filter(|(index, _)| used[usize::from(*index)])
        {
            map[usize::from(index)] = if Some(index) == other.key {
                self.ensure_key()?
            } else if Some(index) != self.key && self.colours.get(usize::from(index)) == Some(&colour) {
                index
            } else {
                let nearest = self.nearest(colour);
                let exact = nearest.filter(|&nearest| self.colours[usize::from(nearest)] == colour);
                let found = exact.or_else(|| self.add_colour(colour).ok());
                inexact += usize::from(found.is_none());
                found.or(nearest).unwrap_or(0)
            };
        }
        Ok((map, inexact))
    }

    /// Both sprites with the same colours and key, to be shown together.
    pub(crate) fn in_one_palette_with(&self, other: &Self) -> Result<(Self, Self), Error> {
        let mut first = self.clone();
        if first.ensure_key().is_err() {
            first.clear_colour(0);
        }
        let (map, _) = first.adopt_colours(other)?;
        let mut second = Self { colours: first.colours.clone(), key: first.key, ..other.clone() };
        for frame in &mut second.frames {
            frame.set(remapped(&frame.pixmap, |index| map[usize::from(index)]));
        }
        Ok((first, second))
    }

    fn nearest(&self, wanted: Rgb) -> Option<u8> {
        let distance = |colour: &Rgb| -> u32 {
            let pairs = [(colour.r, wanted.r), (colour.g, wanted.g), (colour.b, wanted.b)];
            pairs.into_iter().map(|(left, right)| u32::from(left.abs_diff(right)).pow(2)).sum()
        };
        let opaque = (0..=255).zip(&*self.colours).filter(|(index, _)| Some(*index) != self.key);
        opaque.min_by_key(|(_, colour)| distance(colour)).map(|(index, _)| index)
    }
}

impl Lab {
    /// What fills new room in the open sprite: the key, if it can have one.
    pub(super) fn blank_index(&mut self) -> Result<u8, Error> {
        Ok(self.work.sprite_mut()?.ensure_key().unwrap_or_else(|_| {
            self.say("This picture uses all 256 colours, so the new room has index 0 instead of being transparent.");
            0
        }))
    }

    pub(super) fn use_palette(&mut self, colours: &[Rgb]) -> Result<(), Error> {
        let sprite = self.work.sprite_mut()?;
        let Some(dither) = self.sprite_tools.mapping else {
            sprite.set_colours(colours);
            self.say("The sprite kept its indices and took the palette's colours.");
            return Ok(());
        };
        let original = sprite.to_picture()?;
        let picture = original.map_to(colours, dither);
        for (frame, mapped) in sprite.frames.iter_mut().zip(Sprite::from_picture(&picture)?.frames) {
            frame.set(Pixmap::clone(&mapped.pixmap));
        }
        sprite.colours = picture.colours().into();
        sprite.key = picture.key();
        let changed = counted(original.colours_lost_in(&picture).len(), "colour");
        self.say(format!("The sprite was mapped to the new palette, which changed {changed}."));
        Ok(())
    }

    pub(super) fn report_inexact(&mut self, colours: usize) {
        if colours > 0 {
            self.say(format!(
                "The palette is full, so {} became the nearest in it.",
                counted(colours, "colour")
            ));
        }
    }
}
