//! Aseprite's JSON sheets, as a hash or an array. TexturePacker and others write the same.

use vblank::{Error, Point, Rect, Size};

use super::Links;
use super::json::{Json, Record, rounded};
use crate::limits::Shape;
use crate::marks::SliceKey;
use crate::picture::DEFAULT_DURATION_MS;
use crate::{Direction, Picture, Slice, Tag};

struct Frame {
    /// Where it is in the sheet, with the size that it has once it is upright.
    packed: Rect,
    /// Whether it was given a quarter turn clockwise to pack it.
    is_rotated: bool,
    /// How much was trimmed from its left and top.
    trimmed: Point,
    whole: Size,
    duration_ms: u32,
    pivot: Option<Point>,
}

pub(crate) fn read(text: &str, links: &mut Links) -> Result<Picture, Error> {
    let root = Json::parse(text)?;
    let meta = root.need("meta")?;
    let listed = root.need("frames")?;
    let sheet = read_image(&meta, links).map_err(|error| meta.place(error))?;
    let frames = listed.fields().map(|(_, frame)| frame).chain(listed.items());
    let frames = frames.map(|frame| read_frame(&frame, sheet.size())).collect::<Result<Vec<_>, _>>()?;
    let size = frames.iter().fold(Rect::default(), |size, frame| size.union(frame.whole.into())).size();
    let shape = Shape::new(size.width as usize, size.height as usize, frames.len())
        .map_err(|error| listed.place(error))?;
    if frames.iter().any(|frame| frame.whole != size) {
        links.warn("the frames differ in size: each lies in the top left corner of the largest");
    }
    let needs_key = sheet.key.is_none() && frames.iter().any(|frame| frame.packed.size() != size);
    let sheet = if needs_key { sheet.keyed_at_zero() } else { sheet };

    let mut pixels = vec![sheet.key.unwrap_or(0); shape.pixels()];
    for (frame, pixels) in frames.iter().zip(pixels.chunks_exact_mut(shape.frame_pixels())) {
        let Rect { x: left, y: top, width, height } = frame.packed;
        let shown = Rect::at(frame.trimmed, (width, height)).intersection(size.into());
        for at in
            (shown.y..shown.bottom()).flat_map(|y| (shown.x..shown.right()).map(move |x| Point::new(x, y)))
        {
            let Point { x, y } = at - frame.trimmed;
            let (x, y) = if frame.is_rotated { (height - 1 - y, x) } else { (x, y) };
            let source = (top + y) as usize * sheet.shape.width + (left + x) as usize;
            pixels[at.y as usize * shape.width + at.x as usize] = sheet.pixels[source];
        }
    }
    let mut picture =
        Picture { key_source: sheet.key_source, ..Picture::indexed(shape, pixels, sheet.colours, sheet.key) };
    picture.durations_ms = Some(frames.iter().map(|frame| frame.duration_ms).collect());
    picture.marks.hotspots =
        frames.iter().map(|frame| frame.pivot).collect::<Option<_>>().unwrap_or_default();
    let tags = meta.list("frameTags").map(|tag| read_tag(&tag)).collect::<Result<_, _>>()?;
    let slices = meta.list("slices").map(|slice| read_slice(&slice)).collect::<Result<_, _>>()?;
    picture.with_tags(tags).and_then(|picture| picture.with_slices(slices)).map_err(|error| meta.place(error))
}

fn read_image(meta: &Json, links: &mut Links) -> Result<Picture, Error> {
    let name = meta.text("image").ok_or_else(|| Error::new("`image` is missing"))?;
    // Some versions write the whole path on the artist's machine.
    let is_absolute = name.starts_with(['/', '\\']) || name.get(1..2) == Some(":");
    let beside = name.rsplit(['/', '\\']).next().filter(|_| is_absolute);
    match (links.follow("picture", &name, Links::picture), beside) {
        (Err(error), Some(beside)) => links.follow("picture", beside, Links::picture).map_err(|_| error),
        (result, _) => result,
    }
}

fn read_rect(rect: &Json) -> Result<Rect, Error> {
    Ok(Rect::new(rect.int_or("x", 0)?, rect.int_or("y", 0)?, rect.int("w")?, rect.int("h")?))
}

fn read_frame(frame: &Json, sheet: Size) -> Result<Frame, Error> {
    let packed = read_rect(&frame.need("frame")?)?;
    let is_rotated = frame.flag("rotated") == Some(true);
    let taken = if is_rotated { Rect::at(packed.top_left(), (packed.height, packed.width)) } else { packed };
    if !taken.is_empty() && taken.intersection(sheet.into()) != taken {
        return frame
            .refuse(format!("this frame is not within the {}x{} picture", sheet.width, sheet.height));
    }
    let rect_of = |name| frame.get(name).map_or(Ok(Rect::from(packed.size())), |rect| read_rect(&rect));
    let whole = rect_of("sourceSize")?.size();
    let along =
        |pivot: &Json, name, length: i32| Ok(rounded(pivot.number_or(name, 0.5)? * f64::from(length)));
    let pivot = |pivot: Json| {
        Ok::<_, Error>(Point::new(along(&pivot, "x", whole.width)?, along(&pivot, "y", whole.height)?))
    };
    Ok(Frame {
        packed,
        is_rotated,
        trimmed: rect_of("spriteSourceSize")?.top_left(),
        whole,
        duration_ms: frame.number_or("duration", DEFAULT_DURATION_MS.into())? as u32,
        pivot: frame.get("pivot").map(pivot).transpose()?,
    })
}

fn read_tag(tag: &Json) -> Result<Tag, Error> {
    let direction = match tag.text("direction").as_deref() {
        Some("reverse") => Direction::Reverse,
        Some("pingpong") => Direction::PingPong,
        Some("pingpong_reverse") => Direction::PingPongReverse,
        _ => Direction::Forward,
    };
    let frames = tag.int("from")?.max(0) as usize..(tag.int("to")? + 1).max(0) as usize;
    let repeats = tag.number_or("repeat", 0.0)? as u16;
    Ok(Tag { name: tag.text("name").unwrap_or_default(), frames, direction, repeats })
}

fn read_slice(slice: &Json) -> Result<Slice, Error> {
    let read_key = |key: Json| {
        let pivot =
            key.get("pivot").map(|pivot| Ok::<_, Error>(Point::new(pivot.int("x")?, pivot.int("y")?)));
        let frame = key.int_or("frame", 0)?.max(0) as usize;
        Ok(SliceKey { frame, area: read_rect(&key.need("bounds")?)?, pivot: pivot.transpose()? })
    };
    let keys = slice.list("keys").map(read_key).collect::<Result<_, Error>>()?;
    Ok(Slice { name: slice.text("name").unwrap_or_default(), keys })
}
