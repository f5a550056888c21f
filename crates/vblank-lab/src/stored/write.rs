//! Writes the text in records, one for each document's heading and one for each frame or map. The browser
//! stores them apart, so that a stroke costs the same however large the rest of the work is.

use std::fmt::Write;

use vblank::{Palette, TileMap};

use super::escape;
use crate::sprite::{Frame, MAX_FRAMES, Sprite, TextState};
use crate::{Content, Document, DocumentId, Work};

/// A piece of the stored text. In the order of their keys, all of them make the whole.
#[derive(Debug, PartialEq, Eq)]
pub struct Record {
    /// Exact as a JavaScript number.
    pub key: u64,
    /// `None` if the record is to be deleted.
    pub text: Option<String>,
}

const FIRST_KEY: u64 = 0;
const LAST_KEY: u64 = 1 << 52;

fn key(id: DocumentId, part: usize) -> u64 {
    (u64::from(id.0) + 1) * (MAX_FRAMES as u64 + 1) + part as u64
}

/// What a record is written from. Comparing two is quick, since unchanged pixels are shared.
#[derive(PartialEq)]
enum Part<'a> {
    Heading(String),
    Frame(&'a Frame),
    Tiles(&'a TileMap),
}

impl Work {
    pub fn to_stored(&self) -> String {
        self.changes_since(None).into_iter().filter_map(|record| record.text).collect()
    }

    /// What must be written to a store that holds `earlier`, or nothing.
    pub fn changes_since(&self, earlier: Option<&Self>) -> Vec<Record> {
        let header = format!("vblank-lab 2\nopen {} {}\n", self.open.0, self.frame_number);
        let mut records = vec![Record { key: FIRST_KEY, text: Some(header) }];
        let gone =
            earlier.iter().flat_map(|earlier| &earlier.documents).filter(|old| self.get(old.id).is_none());
        for id in self.documents.iter().chain(gone).map(|document| document.id) {
            let (old, new) = (earlier.and_then(|earlier| earlier.get(id)), self.get(id));
            if old == new {
                continue;
            }
            let [old, new] = [old, new].map(|document| document.map(parts).unwrap_or_default());
            let changed = (0..old.len().max(new.len())).filter(|&part| old.get(part) != new.get(part));
            records.extend(
                changed.map(|part| Record { key: key(id, part), text: new.get(part).map(Part::text) }),
            );
        }
        records.push(Record { key: LAST_KEY, text: Some("end\n".into()) });
        records
    }
}

fn parts(document: &Document) -> Vec<Part<'_>> {
    let id = document.id.0;
    let name = escape(&document.name);
    match &document.content {
        Content::Sprite(sprite) => {
            let heading = Part::Heading(sprite_heading(sprite, id, &name));
            [heading].into_iter().chain(sprite.frames.iter().map(Part::Frame)).collect()
        }
        Content::Map(map) => {
            vec![Part::Heading(format!("map {id} {} {name}\n", map.tile_set.0)), Part::Tiles(&map.tiles)]
        }
        Content::Tune(text) => vec![Part::Heading(format!("tune {id} {name}\ntext {}\n", escape(text)))],
    }
}

fn sprite_heading(sprite: &Sprite, id: u32, name: &str) -> String {
    let key = sprite.key.map_or("-".to_owned(), |key| key.to_string());
    let mut text = format!("sprite {id} {} {} {key} ", sprite.size().width, sprite.size().height);
    if *sprite.colours == Palette::vga().colours()[..] {
        text += "vga";
    } else {
        for level in sprite.colours.iter().flat_map(|colour| [colour.r, colour.g, colour.b]) {
            push_hex(&mut text, level);
        }
    }
    _ = writeln!(text, " {name}");
    if let Some(hotspot) = sprite.hotspot {
        _ = writeln!(text, "hotspot {} {}", hotspot.x, hotspot.y);
    }
    for clip in &sprite.clips {
        _ = writeln!(text, "clip {} {}", list(&clip.frames), escape(&clip.name));
        if clip.repeats > 0 {
            _ = writeln!(text, "repeats {}", clip.repeats);
        }
    }
    text
}

fn list(numbers: &[usize]) -> String {
    numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(",")
}

impl Part<'_> {
    fn text(&self) -> String {
        match self {
            Self::Heading(text) => text.clone(),
            Self::Tiles(tiles) => format!("tiles {}\n", escape(&tiles.to_text())),
            Self::Frame(frame) => {
                let mut text = format!("frame {} ", frame.duration_ms);
                push_pixels(&mut text, frame.pixmap.pixels());
                if let Some(typed) = &frame.typed {
                    let word = match typed.state {
                        TextState::Applied | TextState::Draft => "typed",
                        TextState::Stale => "stale",
                    };
                    _ = writeln!(text, "{word} {}", escape(&typed.text));
                }
                text
            }
        }
    }
}

fn push_hex(text: &mut String, byte: u8) {
    const DIGITS: &[u8; 16] = b"0123456789abcdef";
    text.push(DIGITS[usize::from(byte >> 4)].into());
    text.push(DIGITS[usize::from(byte & 15)].into());
}

fn push_pixels(text: &mut String, pixels: &[u8]) {
    for run in pixels.chunk_by(|left, right| left == right) {
        push_hex(text, run[0]);
        match run.len() {
            1 => {}
            2 => push_hex(text, run[0]),
            count => _ = write!(text, "*{count},"),
        }
    }
    text.push('\n');
}
