//! The work, its history and the tools in hand. Every change goes through `edit`, on a copy, so that one
//! which fails leaves nothing behind.

use std::mem::replace;
use std::rc::Rc;

use vblank::{Error, Point, Rgb};
use vblank_import::{Dither, Export, Import, Output};

use crate::history::History;
use crate::paint::Stroke;
use crate::work::{MAX_SPRITES, check_limit};
use crate::{Overlays, Sprite, Tool, Verdict, Work};

pub struct Lab {
    pub(crate) work: Work,
    pub(crate) history: History,
    /// The stroke under way, and the work before it.
    stroke: Option<(Stroke, Work)>,
    pub(crate) colour: u8,
    pub tool: Tool,
    pub mirrored: bool,
    pub overlays: Overlays,
    /// How a palette file acts: by mapping to its nearest colours, or, with `None`, by keeping the indices.
    pub mapping: Option<Dither>,
}

impl Lab {
    pub fn new(work: Work) -> Self {
        let (history, tool, overlays) = Default::default();
        Self {
            work,
            history,
            stroke: None,
            colour: 14,
            tool,
            mirrored: false,
            overlays,
            mapping: Some(Dither::None),
        }
    }

    pub fn work(&self) -> &Work {
        &self.work
    }

    /// The index that paints.
    pub fn colour(&self) -> u8 {
        usize::from(self.colour).min(self.work.sprite().colours.len() - 1) as u8
    }

    pub fn can_undo(&self) -> bool {
        !self.history.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.future.is_empty()
    }

    pub fn is_painting(&self) -> bool {
        self.stroke.is_some()
    }

    pub(crate) fn edit(&mut self, change: impl FnOnce(&mut Work) -> Result<(), Error>) -> Result<(), Error> {
        self.pen_up();
        let mut work = self.work.clone();
        change(&mut work)?;
        self.replace_work(work.settled()?);
        Ok(())
    }

    /// Takes other work, such as another tab's, as a step that can be undone.
    pub fn replace_work(&mut self, work: Work) {
        self.pen_up();
        let before = replace(&mut self.work, work);
        if before.sprites != self.work.sprites {
            self.history.remember(before);
        }
    }

    /// Adds a file's sprites, or gives its palette to the selected one. Returns the problems that it survived.
    pub fn open(&mut self, file_name: &str, file: &[u8]) -> Result<Vec<Error>, Vec<Error>> {
        let import = Import::read(file);
        let problems = [import.errors(), import.warnings()].concat();
        let stem = file_name.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty());
        let edited = match (import.pictures(), import.colours()) {
            ([], []) => return Err(problems),
            ([], colours) => self.use_palette(colours),
            _ => self.edit(|work| {
                check_limit(import.pictures().len(), MAX_SPRITES, "sprites")?;
                let sprite = |picture| Sprite::from_picture(picture, stem.unwrap_or(file_name));
                work.add(import.into_pictures().into_iter().map(sprite).collect::<Result<Vec<_>, _>>()?);
                Ok(())
            }),
        };
        edited.map(|()| problems).map_err(|error| vec![error])
    }

    pub(crate) fn use_palette(&mut self, colours: &[Rgb]) -> Result<(), Error> {
        let mapping = self.mapping;
        self.edit(|work| {
            match mapping {
                Some(dither) => work.sprite_mut().map_to(colours, dither)?,
                None => work.sprite_mut().set_colours(colours),
            }
            Ok(())
        })
    }

    /// The selected sprite as a file, and a name for it that is safe in any folder.
    pub fn export(&self, output: Output) -> Result<(String, Export), Error> {
        let sprite = self.work.sprite();
        let safe =
            |character: char| if character.is_alphanumeric() || character == '-' { character } else { '_' };
        let stem: String = sprite.name.chars().map(safe).take(100).collect();
        let name = format!("{}.{}", if stem.is_empty() { "sprite" } else { &stem }, output.extension());
        Ok((name, sprite.to_picture()?.write(output)?))
    }

    /// Takes the text box's contents. If this `continues` the last typing, both are undone together.
    pub fn type_text(&mut self, text: &str, continues: bool) -> Result<(), Error> {
        let steps = self.history.past.len();
        let mut outcome = Ok(());
        self.edit(|work| {
            if let Verdict::Clean(picture) = Verdict::of(text) {
                let mut applied = work.clone();
                outcome = applied
                    .set_frame(&picture)
                    .and_then(|()| applied.settled())
                    .map(|applied| *work = applied);
            }
            work.frame_mut().typed = Some(text.into());
            Ok(())
        })?;
        if continues && steps > 0 {
            self.history.past.truncate(steps);
        }
        outcome
    }

    /// Begins a stroke with the tool in hand, or with another for this once. `erases` paints with the key.
    pub fn pen_down(&mut self, at: Point, tool: Tool, erases: bool) {
        self.pen_up();
        let colour = if erases || tool == Tool::Eraser { self.work.sprite().key } else { self.colour() };
        let before = Rc::clone(&self.work.frame().pixmap);
        let stroke = Stroke { tool, colour, mirrored: self.mirrored, start: at, last: at, before };
        self.stroke = Some((stroke, self.work.clone()));
        self.pen_move(at);
    }

    pub fn pen_move(&mut self, to: Point) {
        let Some((stroke, _)) = &mut self.stroke else { return };
        if stroke.tool == Tool::Picker {
            self.colour = stroke.before.get(to).unwrap_or(self.colour);
        } else {
            let pixmap = stroke.reach(to, &self.work.frame().pixmap);
            self.work.frame_mut().set(pixmap);
        }
    }

    pub fn pen_up(&mut self) {
        if let Some((_, before)) = self.stroke.take().filter(|(_, before)| *before != self.work) {
            self.history.remember(before);
        }
    }
}
