//! What each of the page's controls does, by the `name` and the `value` that it has in `index.html`.

use std::rc::Rc;
use std::str::FromStr;

use vblank::{Error, Palette, Pixmap, Rgb, Size};
use vblank_import::Dither;

use crate::{Frame, Lab, Sprite, Tool, Verdict, Work};

fn number<T: FromStr>(value: &str) -> Result<T, Error> {
    value.trim().parse().map_err(|_| Error::new(format!("expected a whole number, not `{value}`")))
}

fn size(value: &str) -> Result<Size, Error> {
    let (width, height) = value.split_once('x').unwrap_or((value, value));
    Ok(Size::new(number(width)?, number(height)?))
}

impl Lab {
    /// A check box's value is `true` or `false`, and that of a button that takes a size is `WIDTHxHEIGHT`.
    pub fn act(&mut self, name: &str, value: &str) -> Result<(), Error> {
        self.pen_up();
        let colour = self.colour();
        match name {
            "undo" => self.history.undo(&mut self.work),
            "redo" => self.history.redo(&mut self.work),
            "tool" => {
                self.tool =
                    Tool::NAMED.iter().find(|(name, _)| *name == value).map_or(self.tool, |named| named.1)
            }
            "colour" => self.colour = number(value)?,
            "mirror" => self.mirrored = value == "true",
            "onion" => self.overlays.onion_skin = value == "true",
            "mask" => self.overlays.mask = value == "true",
            "mapping" => {
                let kinds = [
                    ("nearest", Dither::None),
                    ("ordered", Dither::Ordered),
                    ("diffusion", Dither::Diffusion),
                ];
                self.mapping = kinds.iter().find(|(name, _)| *name == value).map(|kind| kind.1);
            }
            "use-vga" => self.use_palette(Palette::vga().colours())?,
            "add-colour" | "set-colour" | "clear-colour" => {
                self.edit(|work| edit_colour(work.sprite_mut(), colour, name, value))?;
                if name == "add-colour" {
                    self.colour = (self.work.sprite().colours.len() - 1) as u8;
                }
            }
            _ if name.ends_with("frame") => self.edit(|work| edit_frames(work, name, value))?,
            _ => self.edit(|work| edit_sprites(work, name, value))?,
        }
        Ok(())
    }
}

fn edit_colour(sprite: &mut Sprite, index: u8, name: &str, value: &str) -> Result<(), Error> {
    let mut colours = sprite.colours.to_vec();
    match name {
        "clear-colour" => sprite.clear_colour(index),
        "add-colour" if colours.len() == 256 => {
            return Err(Error::new("the palette has all its 256 colours"));
        }
        "add-colour" => colours.push(colours[usize::from(index)]),
        _ => {
            let levels = u32::from_str_radix(value.trim_start_matches('#'), 16);
            colours[usize::from(index)] =
                Rgb::hex(levels.map_err(|_| Error::new("expected a colour as #rrggbb"))?);
        }
    }
    sprite.colours = colours.into();
    Ok(())
}

fn edit_frames(work: &mut Work, name: &str, value: &str) -> Result<(), Error> {
    let (here, count) = (work.frame_number, work.sprite().frames.len());
    let (previous, next) = ((here + count - 1) % count, (here + 1) % count);
    match name {
        "frame" => work.frame_number = number(value)?,
        "previous-frame" => work.frame_number = previous,
        "next-frame" => work.frame_number = next,
        "add-frame" | "copy-frame" => {
            let mut frame = Frame { typed: None, ..work.frame().clone() };
            if name == "add-frame" {
                frame.set(Pixmap::from_fn(frame.pixmap.size(), |_, _| work.sprite().key)?);
            }
            work.sprite_mut().insert_frame(here + 1, frame);
            work.frame_number += 1;
        }
        "delete-frame" => work.sprite_mut().remove_frame(here)?,
        "move-frame" => {
            work.frame_number = here.saturating_add_signed(number(value)?).min(count - 1);
            let there = work.frame_number;
            work.sprite_mut().frames.swap(here, there);
        }
        "flip-frame" => work.frame_mut().flip(value == "vertical"),
        "time-frame" => work.frame_mut().duration_ms = number::<u32>(value)?.clamp(10, 60_000),
        "time-every-frame" => {
            let duration_ms = work.frame().duration_ms;
            work.sprite_mut().frames.iter_mut().for_each(|frame| frame.duration_ms = duration_ms);
        }
        "repair-frame" => {
            if let Some(Verdict::Repairable(picture, _)) = work.text().map(|text| Verdict::of(&text)) {
                work.set_frame(&picture)?;
                work.frame_mut().typed = None;
            }
        }
        "revert-frame" => work.frame_mut().typed = None,
        _ => return Err(unknown(name)),
    }
    Ok(())
}

fn edit_sprites(work: &mut Work, name: &str, value: &str) -> Result<(), Error> {
    match name {
        "sprite" => (work.sprite_number, work.frame_number) = (number(value)?, 0),
        "add-sprite" => {
            work.add([Sprite::blank(format!("sprite_{}", work.sprites.len() + 1), Size::new(16, 16))?])
        }
        "copy-sprite" => {
            let original = Rc::clone(work.sprite());
            work.add([Sprite { name: format!("{}_copy", original.name), ..Sprite::clone(&original) }]);
        }
        "delete-sprite" => _ = work.sprites.remove(work.sprite_number),
        "rename" => work.sprite_mut().name = value.to_owned(),
        "resize" => work.sprite_mut().resize(size(value)?)?,
        "scale" => work.sprite_mut().scale(size(value)?)?,
        "slice" => work.sprite_mut().slice(size(value)?)?,
        "turn" => work.sprite_mut().turn()?,
        _ => return Err(unknown(name)),
    }
    Ok(())
}

fn unknown(name: &str) -> Error {
    Error::new(format!("there is no control called `{name}`"))
}
