//! Edits to a whole sprite: its size, and cutting it into frames or joining it with others.

use std::rc::Rc;

use vblank::{Error, Pixmap, Point, Rect, Size};
use vblank_import::MAX_PIXELS;

use super::palette::remapped;
use super::{Flip, Frame, MAX_FRAMES, NamedClip, Sprite};
use crate::work::{check_limit, counted};
use crate::{Content, DocumentId, Lab};

pub(super) fn flipped(pixmap: &Pixmap, flip: Flip) -> Pixmap {
    let mut pixmap = pixmap.clone();
    if flip == Flip::UpsideDown {
        pixmap.pixels_mut().reverse();
    }
    (0..pixmap.height()).for_each(|y| pixmap.row_mut(y).reverse());
    pixmap
}

/// A quarter turn clockwise.
pub(super) fn turned(pixmap: &Pixmap) -> Result<Pixmap, Error> {
    let Size { width, height } = pixmap.size();
    Pixmap::from_fn((height, width), |x, y| pixmap.get((y, height - 1 - x)).unwrap_or(0))
}

/// Cropped or extended at the right and the bottom.
pub(super) fn resized(pixmap: &Pixmap, size: Size, blank: u8) -> Result<Pixmap, Error> {
    Pixmap::from_fn(size, |x, y| pixmap.get((x, y)).unwrap_or(blank))
}

pub(super) fn painted(pixmap: &Pixmap, key: Option<u8>) -> usize {
    pixmap.pixels().iter().filter(|&&index| Some(index) != key).count()
}

fn check_room(size: Size, frames: usize) -> Result<(), Error> {
    check_limit(frames, MAX_FRAMES, "frames in a sprite")?;
    let area = (size.width.max(0) as usize).saturating_mul(size.height.max(0) as usize);
    check_limit(area.saturating_mul(frames), MAX_PIXELS, "pixels")
}

impl Sprite {
    fn redraw(&mut self, size: Size, new: impl Fn(&Pixmap) -> Result<Pixmap, Error>) -> Result<(), Error> {
        check_room(size, self.frames.len())?;
        for frame in &mut self.frames {
            frame.set(new(&frame.pixmap)?);
        }
        Ok(())
    }

    fn painted(&self) -> usize {
        self.frames.iter().map(|frame| painted(&frame.pixmap, self.key)).sum()
    }

    pub(super) fn turn(&mut self) -> Result<(), Error> {
        let Size { width, height } = self.size();
        self.hotspot = self.hotspot.map(|Point { x, y }| Point::new((height - 1).saturating_sub(y), x));
        self.redraw(Size::new(height, width), turned)
    }
}

impl Lab {
    pub(super) fn report_cropping(&mut self, pixels: usize) {
        if pixels > 0 {
            self.say(format!(
                "That cut off {}. Undo brings everything back.",
                counted(pixels, "painted pixel")
            ));
        }
    }

    pub(super) fn resize(&mut self, size: Size) -> Result<(), Error> {
        let old = self.work.sprite_mut()?.size();
        let grows = size.width > old.width || size.height > old.height;
        let blank = if grows { self.blank_index()? } else { 0 };
        let sprite = self.work.sprite_mut()?;
        let kept = Rect::from(size).intersection(old.into());
        let mut lost = sprite.painted();
        for frame in &sprite.frames {
            lost -= frame.pixmap.cropped(kept).map_or(0, |kept| painted(&kept, sprite.key));
        }
        sprite.redraw(size, |pixmap| resized(pixmap, size, blank))?;
        self.report_cropping(lost);
        Ok(())
    }

    pub(super) fn scale(&mut self, size: Size) -> Result<(), Error> {
        let sprite = self.work.sprite_mut()?;
        let old = sprite.size();
        sprite.redraw(size, |pixmap| {
            let source = |x, y| (x * old.width / size.width, y * old.height / size.height);
            Pixmap::from_fn(size, |x, y| pixmap.get(source(x, y)).unwrap_or(0))
        })?;
        let scaled = |place: i32, new: i32, old: i32| place.saturating_mul(new) / old;
        sprite.hotspot = sprite.hotspot.map(|Point { x, y }| {
            Point::new(scaled(x, size.width, old.width), scaled(y, size.height, old.height))
        });
        Ok(())
    }

    /// Each frame becomes its cells, which take its time and its place in the clips.
    pub(super) fn slice(&mut self, cell: Size, margin: u16, gap: u16) -> Result<(), Error> {
        let sprite = self.work.sprite_mut()?;
        let mut sliced = Sprite::from_picture(&sprite.to_picture()?.slice_spaced(cell, margin, gap)?)?;
        let cells = sliced.frames.len() / sprite.frames.len();
        if cells == 1 && cell == sprite.size() {
            return Err(Error::new("that is the size of the whole picture: type the size of one cell"));
        }
        for (old, new) in sprite.frames.iter().zip(sliced.frames.chunks_mut(cells)) {
            new.iter_mut().for_each(|frame| frame.duration_ms = old.duration_ms);
            new[0].typed = old.stale_draft();
        }
        for clip in &sprite.clips {
            let frames = clip.frames.iter().flat_map(|number| number * cells..(number + 1) * cells).collect();
            sliced.clips.push(NamedClip { frames, ..clip.clone() });
        }
        sliced.hotspot = sprite.hotspot;
        let lost = sprite.painted() - sliced.painted();
        *sprite = sliced;
        if lost > 0 {
            self.say(format!("The margins and gaps held {}, now left out.", counted(lost, "painted pixel")));
        }
        Ok(())
    }

    /// The result has the first sprite's palette, and the size of the largest. The sprites themselves stay.
    pub(super) fn join(&mut self, ids: &[DocumentId]) -> Result<(), Error> {
        let documents = ids.iter().filter_map(|&id| self.work.get(id));
        let parts: Vec<(String, Rc<Sprite>)> = documents
            .filter_map(|each| Some((each.name.clone(), each.content.as_sprite()?.clone())))
            .collect();
        let [(name, first), _, ..] = &parts[..] else {
            return Err(Error::new("choose two sprites or more to join"));
        };
        let size = parts
            .iter()
            .map(|(_, part)| Rect::from(part.size()))
            .fold(first.size().into(), Rect::union)
            .size();
        check_room(size, parts.iter().map(|(_, part)| part.frames.len()).sum())?;
        let is_padded = parts.iter().any(|(_, part)| part.size() != size);
        let mut joined = Sprite { clips: Vec::new(), ..Sprite::clone(first) };
        let blank = if is_padded { joined.ensure_key()? } else { 0 };
        let mut frames = Vec::new();
        let mut inexact = 0;
        for (name, part) in &parts {
            let (map, missing) = joined.adopt_colours(part)?;
            inexact += missing;
            let start = frames.len();
            for frame in &part.frames {
                let pixmap = resized(&remapped(&frame.pixmap, |index| map[usize::from(index)]), size, blank)?;
                frames.push(Frame { duration_ms: frame.duration_ms, ..Frame::new(pixmap) });
            }
            if part.clips.is_empty() && part.frames.len() > 1 {
                joined.clips.push(NamedClip::new(name.clone(), (start..frames.len()).collect()));
            }
            joined.clips.extend(part.clips.iter().map(|clip| NamedClip {
                frames: clip.frames.iter().map(|number| start + number).collect(),
                ..clip.clone()
            }));
        }
        joined.frames = frames;
        let stem = name.trim_end_matches(|each: char| each.is_ascii_digit() || each == '_');
        let name = self.work.unused_name(if stem.is_empty() { "animation" } else { stem });
        self.add(&name, Content::Sprite(joined.into()));
        self.report_inexact(inexact);
        if is_padded {
            self.say(format!(
                "The sprites differ in size, so each frame was extended to {}×{}.",
                size.width, size.height
            ));
        }
        Ok(())
    }
}
