//! Reads every version of the stored text, and checks all that the rest of the Lab takes for granted.

use std::rc::Rc;
use std::str::FromStr;

use vblank::{Error, Palette, Pixmap, Point, Rgb, Size};
use vblank_import::MAX_PIXELS;

use super::unescape;
use crate::map::Map;
use crate::sprite::{Frame, MAX_FRAMES, NamedClip, Sprite, TextState, Typed};
use crate::work::MAX_CELLS;
use crate::{Content, Document, DocumentId, Work};

/// Leaves room for the ids that are still to be given.
const MAX_ID: u32 = 1 << 30;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Version {
    One,
    Two,
}

impl Work {
    pub fn from_stored(text: &str) -> Result<Self, Error> {
        let version = match text.lines().next() {
            Some("vblank-lab 1") => Version::One,
            Some("vblank-lab 2") => Version::Two,
            Some(other) if other.starts_with("vblank-lab ") => {
                return Err(Error::new("it is from a later version"));
            }
            _ => return Err(Error::new("it is not the Lab's")),
        };
        let body =
            text.trim_ascii_end().strip_suffix("\nend").ok_or_else(|| Error::new("it is cut short"))?;
        let work = Self { documents: Vec::new(), open: DocumentId(0), frame_number: 0 };
        let mut reader = Reader { version, work, size: Size::default(), pixels: 0, map: None, cells: 0 };
        for (number, line) in (1..).zip(body.split('\n')).skip(1) {
            let line = line.strip_suffix('\r').unwrap_or(line);
            reader.line(line).ok_or_else(|| Error::new("it is damaged").at(number, 1))?;
        }
        if reader.map.is_some() {
            return Err(Error::new("it is cut short"));
        }
        let mut work = reader.work;
        if let Some(broken) = work.documents.iter().find(|document| !is_whole(&document.content)) {
            return Err(Error::new(format!("part of `{}` is missing", broken.name)));
        }
        work.settle()?;
        Ok(work)
    }
}

fn is_whole(content: &Content) -> bool {
    match content {
        Content::Sprite(sprite) => {
            let mut played = sprite.clips.iter().flat_map(|clip| &clip.frames);
            !sprite.frames.is_empty() && played.all(|&number| number < sprite.frames.len())
        }
        Content::Map(_) | Content::Tune(_) => true,
    }
}

/// What is left of a line.
struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    fn word(&mut self) -> &'a str {
        let (word, rest) = self.0.split_once(' ').unwrap_or((self.0, ""));
        self.0 = rest;
        word
    }

    fn number<T: FromStr>(&mut self) -> Option<T> {
        self.word().parse().ok()
    }

    fn list(&mut self) -> Option<Vec<usize>> {
        self.word().split(',').map(|number| number.parse().ok()).collect()
    }

    fn text(&self) -> String {
        unescape(self.0)
    }
}

/// Hex digits with runs, up to a length.
fn bytes(mut text: &str, most: usize) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    while !text.is_empty() {
        let (digits, rest) = text.split_at_checked(2)?;
        let (count, rest) = match rest.strip_prefix('*') {
            Some(run) => run.split_once(',').and_then(|(count, rest)| Some((count.parse().ok()?, rest)))?,
            None => (1, rest),
        };
        let length = bytes.len().checked_add(count).filter(|&length| length <= most)?;
        bytes.resize(length, u8::from_str_radix(digits, 16).ok()?);
        text = rest;
    }
    Some(bytes)
}

struct Reader {
    version: Version,
    work: Work,
    /// Of the sprite being read.
    size: Size,
    pixels: usize,
    /// The id, the tile set and the name of a map whose tiles come next.
    map: Option<(DocumentId, DocumentId, String)>,
    cells: usize,
}

impl Reader {
    fn line(&mut self, line: &str) -> Option<()> {
        let mut words = Words(line);
        let word = words.word();
        if self.map.is_some() != (word == "tiles") {
            return None;
        }
        match word {
            "selected" | "open" => {
                self.work.open = DocumentId(words.number()?);
                self.work.frame_number = words.number()?;
            }
            "sprite" => self.begin_sprite(words)?,
            "hotspot" => self.sprite()?.hotspot = Some(Point::new(words.number()?, words.number()?)),
            "clip" => {
                let frames = words.list()?;
                self.sprite()?.clips.push(NamedClip::new(words.text(), frames));
            }
            "repeats" => self.sprite()?.clips.last_mut()?.repeats = words.number()?,
            "frame" => self.add_frame(words)?,
            "typed" => self.sprite()?.frames.last_mut()?.restore_text(words.text().into()),
            "stale" => {
                let typed = Typed { text: words.text().into(), state: TextState::Stale };
                self.sprite()?.frames.last_mut()?.typed = Some(typed);
            }
            "map" => self.map = Some((self.id(&mut words)?, DocumentId(words.number()?), words.text())),
            "tiles" => {
                let (id, tile_set, name) = self.map.take()?;
                let map = Map::from_stored(tile_set, &words.text()).ok()?;
                self.cells =
                    Some(self.cells + map.checked_cell_count().ok()?).filter(|&cells| cells <= MAX_CELLS)?;
                self.work.documents.push(Document { id, name, content: Content::Map(map.into()) });
            }
            "tune" => {
                let id = self.id(&mut words)?;
                self.work.documents.push(Document {
                    id,
                    name: words.text(),
                    content: Content::Tune("".into()),
                });
            }
            "text" => {
                let Content::Tune(text) = &mut self.work.documents.last_mut()?.content else { return None };
                *text = words.text().into();
            }
            _ => return None,
        }
        Some(())
    }

    fn id(&self, words: &mut Words) -> Option<DocumentId> {
        let id = DocumentId(match self.version {
            Version::One => self.work.documents.len() as u32,
            Version::Two => words.number().filter(|&id| id <= MAX_ID)?,
        });
        self.work.documents.last().is_none_or(|last| last.id < id).then_some(id)
    }

    fn sprite(&mut self) -> Option<&mut Sprite> {
        let Content::Sprite(sprite) = &mut self.work.documents.last_mut()?.content else { return None };
        Rc::get_mut(sprite)
    }

    fn begin_sprite(&mut self, mut words: Words) -> Option<()> {
        let id = self.id(&mut words)?;
        self.size = Size::new(words.number()?, words.number()?);
        let key: Option<u8> = match words.word() {
            "-" => None,
            index => Some(index.parse().ok()?),
        };
        let colours: Rc<[Rgb]> = match words.word() {
            "vga" => Palette::vga().colours()[..].into(),
            levels => bytes(levels, 768)?.as_chunks().0.iter().map(|&[r, g, b]| Rgb::new(r, g, b)).collect(),
        };
        if usize::from(key.unwrap_or(0)) >= colours.len() {
            return None;
        }
        let sprite = Sprite { frames: Vec::new(), colours, key, clips: Vec::new(), hotspot: None };
        self.work.documents.push(Document {
            id,
            name: words.text(),
            content: Content::Sprite(sprite.into()),
        });
        Some(())
    }

    fn add_frame(&mut self, mut words: Words) -> Option<()> {
        let duration_ms = words.number()?;
        let pixels = bytes(words.0, MAX_PIXELS - self.pixels)?;
        self.pixels += pixels.len();
        let highest = *pixels.iter().max()?;
        let frame = Frame { duration_ms, ..Frame::new(Pixmap::from_pixels(self.size, pixels).ok()?) };
        let sprite = self.sprite()?;
        let fits = usize::from(highest) < sprite.colours.len() && sprite.frames.len() < MAX_FRAMES;
        fits.then(|| sprite.frames.push(frame))
    }
}
