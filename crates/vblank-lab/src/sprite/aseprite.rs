//! Writes an indexed Aseprite file of one layer: the one format that holds frame times, clips (as tags) and
//! the hotspot (as the pivot of a slice).

use std::ops::Range;

use vblank::{Error, Point, Rgb};
use vblank_import::Direction;

use super::clips::in_order;
use super::{Frame, NamedClip, Sprite};

const HEADER_BYTES: usize = 128;
/// In the order of their numbers in the file.
const DIRECTIONS: [Direction; 4] =
    [Direction::Forward, Direction::Reverse, Direction::PingPong, Direction::PingPongReverse];

/// Little-endian fields, named as the format's specification names them.
#[derive(Default)]
struct Fields(Vec<u8>);

impl Fields {
    fn bytes(mut self, bytes: &[u8]) -> Self {
        self.0.extend(bytes);
        self
    }

    fn zeros(self, count: usize) -> Self {
        self.bytes(&vec![0; count])
    }

    fn word(self, value: usize) -> Self {
        self.bytes(&(value as u16).to_le_bytes())
    }

    fn dword(self, value: usize) -> Self {
        self.bytes(&(value as u32).to_le_bytes())
    }

    fn long(self, value: i32) -> Self {
        self.bytes(&value.to_le_bytes())
    }

    fn string(self, text: &str) -> Self {
        let text = &text[..text.floor_char_boundary(u16::MAX.into())];
        self.word(text.len()).bytes(text.as_bytes())
    }

    /// With its length and its type in front, as chunks and frames have them.
    fn tagged(self, kind: usize) -> Vec<u8> {
        Self::default().dword(self.0.len() + 6).word(kind).bytes(&self.0).0
    }
}

impl NamedClip {
    /// The tag that plays the same: a run of frames and the number of its direction.
    fn as_tag(&self) -> Option<(Range<usize>, usize)> {
        let range = *self.frames.iter().min()?..self.frames.iter().max()? + 1;
        let direction = DIRECTIONS.iter().position(|&each| in_order(range.clone(), each) == self.frames)?;
        Some((range, direction))
    }
}

impl Sprite {
    pub(crate) fn to_aseprite(&self, warnings: &mut Vec<String>) -> Result<Vec<u8>, Error> {
        let mut frames: Vec<&Frame> = self.frames.iter().collect();
        let mut tags = Fields::default().word(self.clips.len()).zeros(8);
        for clip in &self.clips {
            let (range, direction) = clip.as_tag().unwrap_or_else(|| {
                warnings.push(format!(
                    "a tag is a run of frames, so those of `{}` are repeated at the end",
                    clip.name
                ));
                frames.extend(clip.frames.iter().map(|&number| &self.frames[number]));
                (frames.len() - clip.frames.len()..frames.len(), 0)
            });
            tags = tags
                .word(range.start)
                .word(range.end - 1)
                .bytes(&[direction as u8])
                .word(clip.repeats.into())
                .zeros(10)
                .string(&clip.name);
        }
        if frames.len() > u16::MAX.into() {
            return Err(Error::new("with its clips' frames, it passes Aseprite's limit of 65535"));
        }
        if frames.iter().any(|frame| frame.duration_ms > u32::from(u16::MAX)) {
            warnings.push("a frame lasts at most 65535 ms in this format".into());
        }

        let mut chunks = vec![self.palette_chunk(), self.layer_chunk()];
        chunks.extend((!self.clips.is_empty()).then(|| tags.tagged(0x2018)));
        chunks.extend(self.hotspot.map(|hotspot| self.slice_chunk(hotspot)));
        let mut body = Vec::new();
        for frame in &frames {
            chunks.push(cel_chunk(frame));
            let duration = frame.duration_ms.min(u16::MAX.into()) as usize;
            let header = Fields::default().word(chunks.len()).word(duration).zeros(2).dword(chunks.len());
            body.extend(header.bytes(&chunks.concat()).tagged(0xF1FA));
            chunks.clear();
        }
        Ok([self.header(frames.len(), body.len()), body].concat())
    }

    fn header(&self, frames: usize, body_bytes: usize) -> Vec<u8> {
        const BITS_A_PIXEL: usize = 8;
        const LAYERS_HAVE_OPACITY: usize = 1;
        let (width, height) = (self.size().width as usize, self.size().height as usize);
        let header = Fields::default().dword(HEADER_BYTES + body_bytes).word(0xA5E0).word(frames);
        let header =
            header.word(width).word(height).word(BITS_A_PIXEL).dword(LAYERS_HAVE_OPACITY).word(100).zeros(8);
        let mut header =
            header.bytes(&[self.key.unwrap_or(0)]).zeros(3).word(self.colours.len()).bytes(&[1, 1]).0;
        header.resize(HEADER_BYTES, 0);
        header
    }

    fn palette_chunk(&self) -> Vec<u8> {
        let range =
            Fields::default().dword(self.colours.len()).dword(0).dword(self.colours.len() - 1).zeros(8);
        let entry = |fields: Fields, &Rgb { r, g, b }| fields.word(0).bytes(&[r, g, b, 255]);
        self.colours.iter().fold(range, entry).tagged(0x2019)
    }

    fn layer_chunk(&self) -> Vec<u8> {
        const VISIBLE_AND_EDITABLE: usize = 3;
        /// On such a layer the transparent index is opaque too.
        const BACKGROUND: usize = 8;
        let flags = VISIBLE_AND_EDITABLE | if self.key.is_none() { BACKGROUND } else { 0 };
        Fields::default().word(flags).zeros(10).bytes(&[255]).zeros(3).string("Layer 1").tagged(0x2004)
    }

    fn slice_chunk(&self, hotspot: Point) -> Vec<u8> {
        const HAS_PIVOT: usize = 2;
        let slice = Fields::default().dword(1).dword(HAS_PIVOT).zeros(4).string("hotspot");
        let bounds = slice.dword(0).long(0).long(0).long(self.size().width).long(self.size().height);
        bounds.long(hotspot.x).long(hotspot.y).tagged(0x2022)
    }
}

fn cel_chunk(frame: &Frame) -> Vec<u8> {
    const COMPRESSED_IMAGE: usize = 2;
    let pixels = miniz_oxide::deflate::compress_to_vec_zlib(frame.pixmap.pixels(), 6);
    let cel = Fields::default().zeros(6).bytes(&[255]).word(COMPRESSED_IMAGE).zeros(7);
    cel.word(frame.pixmap.width() as usize).word(frame.pixmap.height() as usize).bytes(&pixels).tagged(0x2005)
}
