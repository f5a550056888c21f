//! The work as the text that is kept in the browser's storage.
//!
//! ```text
//! vblank-lab 1
//! selected SPRITE FRAME
//! sprite WIDTH HEIGHT KEY RRGGBB... NAME     then, for that sprite:
//! frame MILLISECONDS PIXELS                  two hex digits each, or `hh*COUNT,` for a run
//! typed TEXT                                 the text of the frame above
//! clip FRAME,FRAME... NAME
//! end
//! ```
//!
//! In names and text, `%` and line ends are written `%25`, `%0A` and `%0D`.

use std::fmt::Write;
use std::rc::Rc;

use vblank::{Error, Pixmap, Rgb};
use vblank_import::MAX_PIXELS;

use crate::{Frame, Run, Sprite, Work};

const HEADER: &str = "vblank-lab 1";
/// No browser keeps more.
const MOST_BYTES: usize = 10_000_000;

fn escape(text: &str) -> String {
    text.replace('%', "%25").replace('\n', "%0A").replace('\r', "%0D")
}

fn unescape(text: &str) -> String {
    text.replace("%0A", "\n").replace("%0D", "\r").replace("%25", "%")
}

impl Work {
    /// `None` if it is too large to store.
    pub fn to_stored(&self) -> Option<String> {
        let mut text = format!("{HEADER}\nselected {} {}\n", self.sprite_number, self.frame_number);
        for sprite in &self.sprites {
            write!(text, "sprite {} {} {} ", sprite.size().width, sprite.size().height, sprite.key).ok()?;
            sprite
                .colours
                .iter()
                .flat_map(|colour| [colour.r, colour.g, colour.b])
                .for_each(|level| push_hex(&mut text, level));
            writeln!(text, " {}", escape(&sprite.name)).ok()?;
            for frame in &sprite.frames {
                write!(text, "frame {} ", frame.duration_ms).ok()?;
                push_pixels(&mut text, frame.pixmap.pixels())?;
                if let Some(typed) = &frame.typed {
                    writeln!(text, "typed {}", escape(typed)).ok()?;
                }
            }
            for run in &sprite.runs {
                let frames: Vec<_> = run.frames.iter().map(usize::to_string).collect();
                writeln!(text, "clip {} {}", frames.join(","), escape(&run.name)).ok()?;
            }
        }
        Some(text + "end\n")
    }

    pub fn from_stored(text: &str) -> Result<Self, Error> {
        match text.lines().next() {
            Some(HEADER) => {}
            Some(other) if other.starts_with("vblank-lab ") => {
                return Err(Error::new("it is from a later version"));
            }
            _ => return Err(Error::new("it is not the Lab's")),
        }
        let body = text.strip_suffix("\nend\n").ok_or_else(|| Error::new("it is cut short"))?;
        let mut reader = Reader::default();
        for (number, line) in (1..).zip(body.lines()).skip(1) {
            reader.line(line).ok_or_else(|| Error::new("it is damaged").at(number, 1))?;
        }
        if reader.sprites.iter().any(|sprite| sprite.frames.is_empty()) {
            return Err(Error::new("a sprite in it has no frames"));
        }
        let (sprite_number, frame_number) = reader.selected;
        Self { sprites: reader.sprites.into_iter().map(Rc::new).collect(), sprite_number, frame_number }
            .settled()
    }
}

fn push_hex(text: &mut String, byte: u8) {
    text.extend([byte >> 4, byte & 15].into_iter().filter_map(|digit| char::from_digit(digit.into(), 16)));
}

fn push_pixels(text: &mut String, pixels: &[u8]) -> Option<()> {
    for run in pixels.chunk_by(|left, right| left == right) {
        push_hex(text, run[0]);
        if run.len() > 1 {
            write!(text, "*{},", run.len()).ok()?;
        }
        if text.len() > MOST_BYTES {
            return None;
        }
    }
    writeln!(text).ok()
}

/// Undoes [`push_pixels`], up to a length.
fn bytes(mut text: &str, most: usize) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    while !text.is_empty() {
        let (digits, rest) = text.split_at_checked(2)?;
        let count;
        (count, text) = rest.strip_prefix('*').map_or(Some(("1", rest)), |run| run.split_once(','))?;
        let length = bytes.len().checked_add(count.parse().ok()?).filter(|&length| length <= most)?;
        bytes.resize(length, u8::from_str_radix(digits, 16).ok()?);
    }
    Some(bytes)
}

#[derive(Default)]
struct Reader {
    sprites: Vec<Sprite>,
    selected: (usize, usize),
    size: (i32, i32),
    pixels: usize,
}

impl Reader {
    fn line(&mut self, line: &str) -> Option<()> {
        let (kind, rest) = line.split_once(' ')?;
        if kind == "typed" {
            self.sprites.last_mut()?.frames.last_mut()?.typed = Some(unescape(rest).into());
            return Some(());
        }
        let (first, second) = rest.split_once(' ')?;
        match kind {
            "selected" => self.selected = (first.parse().ok()?, second.parse().ok()?),
            "sprite" => {
                let [height, key, levels, name] = second.splitn(4, ' ').collect::<Vec<_>>()[..] else {
                    return None;
                };
                self.size = (first.parse().ok()?, height.parse().ok()?);
                let levels = bytes(levels, 768)?;
                let colours: Rc<[Rgb]> =
                    levels.as_chunks().0.iter().map(|&[r, g, b]| Rgb::new(r, g, b)).collect();
                let key = key.parse().ok().filter(|&key| usize::from(key) < colours.len())?;
                self.sprites.push(Sprite {
                    name: unescape(name),
                    frames: Vec::new(),
                    colours,
                    key,
                    runs: Vec::new(),
                });
            }
            "frame" => {
                let sprite = self.sprites.last_mut()?;
                let pixels = bytes(second, MAX_PIXELS - self.pixels)?;
                self.pixels += pixels.len();
                pixels.iter().max().filter(|&&index| usize::from(index) < sprite.colours.len())?;
                let frame = Frame::new(Pixmap::from_pixels(self.size, pixels).ok()?);
                sprite.frames.push(Frame { duration_ms: first.parse().ok()?, ..frame });
            }
            "clip" => {
                let sprite = self.sprites.last_mut()?;
                let frame = |word: &str| word.parse().ok().filter(|&number| number < sprite.frames.len());
                let frames = first.split(',').map(frame).collect::<Option<_>>()?;
                sprite.runs.push(Run { name: unescape(second), frames });
            }
            _ => return None,
        }
        Some(())
    }
}
