//! `vblank info`, for people and as JSON.

use vblank::{Rect, Rgb, Size};
use vblank_import::{ColourCycle, Direction, Format, Picture, Slice, Tag};

use crate::json::{list, quoted, record};
use crate::report::printable;
use crate::source::Loaded;

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn hex(Rgb { r, g, b }: Rgb) -> String {
    format!("#{r:02x}{g:02x}{b:02x}")
}

fn colours_in_use(picture: &Picture) -> usize {
    let mut used = [false; 256];
    picture.pixels().iter().for_each(|&index| used[usize::from(index)] = true);
    used.into_iter().filter(|&used| used).count()
}

fn direction(tag: &Tag) -> &'static str {
    match tag.direction() {
        Direction::Reverse => "reverse",
        Direction::PingPong => "ping-pong",
        Direction::PingPongReverse => "ping-pong-reverse",
        _ => "forward",
    }
}

/// One line about an image.
pub fn summary(number: usize, picture: &Picture) -> String {
    let Size { width, height } = picture.size();
    let name = picture.name().map(|name| printable(name) + ", ").unwrap_or_default();
    let frames = counted(picture.frame_count(), "frame");
    let colours = counted(colours_in_use(picture), "colour");
    let total = |durations: &[u32]| durations.iter().copied().map(u64::from).sum::<u64>();
    let time =
        picture.durations().map(|durations| format!(" in {} ms", total(durations))).unwrap_or_default();
    let key = picture.key().map_or("opaque".to_owned(), |key| format!("index {key} transparent"));
    format!("{number}: {name}{width}x{height}, {frames}{time}, {colours}, {key}\n")
}

pub fn text(loaded: &Loaded) -> String {
    if loaded.format == Format::Palette {
        return format!("palette, {}\n", counted(loaded.colours.len(), "colour"));
    }
    let mut text = format!("{}, {}\n", loaded.format, counted(loaded.pictures.len(), "image"));
    for (number, picture) in loaded.pictures.iter().enumerate() {
        text += &summary(number, picture);
        for tag in picture.tags() {
            let name = printable(tag.name());
            let frames = tag.frames();
            let repeats = if tag.repeats() == 0 {
                String::new()
            } else {
                format!(", {}", counted(tag.repeats().into(), "time"))
            };
            text += &format!(
                "   clip {name}: frames {} to {}, {}{repeats}\n",
                frames.start,
                frames.end - 1,
                direction(tag)
            );
        }
        for slice in picture.slices() {
            text += &format!("   slice {}\n", printable(slice.name()));
        }
        for cycle in picture.cycles() {
            let (first, last) = cycle.indices().into_inner();
            text += &format!(
                "   colours {first} to {last} cycle, {:.1} steps a second\n",
                cycle.steps_per_second()
            );
        }
    }
    text
}

fn clip(tag: &Tag) -> String {
    let name = quoted(tag.name());
    let frames = tag.frames();
    let direction = direction(tag);
    let repeats =
        if tag.repeats() == 0 { String::new() } else { format!(r#", "repeats": {}"#, tag.repeats()) };
    format!(
        r#"{{"name": {name}, "first": {}, "frames": {}, "direction": "{direction}"{repeats}}}"#,
        frames.start,
        frames.len()
    )
}

fn slice(slice: &Slice, frames: usize) -> String {
    let area = |frame| match slice.area(frame) {
        Some(Rect { x, y, width, height }) => format!("[{x}, {y}, {width}, {height}]"),
        None => "null".to_owned(),
    };
    format!(r#"{{"name": {}, "areas": {}}}"#, quoted(slice.name()), list((0..frames).map(area)))
}

fn cycle(cycle: &ColourCycle) -> String {
    let (first, last) = cycle.indices().into_inner();
    format!(r#"{{"first": {first}, "last": {last}, "steps_per_second": {}}}"#, cycle.steps_per_second())
}

fn image(picture: &Picture) -> String {
    let Size { width, height } = picture.size();
    let mut fields = vec![
        ("name", picture.name().map_or("null".to_owned(), quoted)),
        ("width", width.to_string()),
        ("height", height.to_string()),
        ("frames", picture.frame_count().to_string()),
        ("colours", colours_in_use(picture).to_string()),
        ("key", picture.key().map_or("null".to_owned(), |key| key.to_string())),
    ];
    if let Some(point) = picture.hotspot() {
        fields.push(("hotspot", format!("[{}, {}]", point.x, point.y)));
    }
    if let Some(durations) = picture.durations() {
        fields.push(("durations_ms", list(durations.iter().map(u32::to_string))));
        fields.push(("clips", list(picture.tags().iter().map(clip))));
    }
    if !picture.slices().is_empty() {
        fields.push(("slices", list(picture.slices().iter().map(|each| slice(each, picture.frame_count())))));
    }
    if !picture.cycles().is_empty() {
        fields.push(("cycles", list(picture.cycles().iter().map(cycle))));
    }
    if picture.characters().len() > 0 {
        fields.push(("characters", quoted(&picture.characters().collect::<String>())));
    }
    format!("\n  {}", record(fields))
}

pub fn json(loaded: &Loaded) -> String {
    let images: Vec<_> = loaded.pictures.iter().map(image).collect();
    let mut text = format!(r#"{{"format": "{}", "images": [{}]"#, loaded.format, images.join(","));
    if loaded.format == Format::Palette {
        let colours = loaded.colours.iter().map(|&colour| quoted(&hex(colour)));
        text += &format!(", \"palette\": {}", list(colours));
    }
    text + "}\n"
}
