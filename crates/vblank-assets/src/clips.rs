//! Expressions for the clips that `Picture::to_clip` and `clip_named` would give.

use vblank_import::{Direction, Picture, Tag};

/// All the frames of the sheet that the expression `sheet` gives.
pub fn whole(picture: &Picture, sheet: &str) -> String {
    let clip = match picture.durations() {
        Some(millis) => format!("_load::timed({sheet}, &{millis:?})"),
        None => format!("::vblank::Clip::from({sheet})"),
    };
    with_slices(clip, picture, &(0..picture.frame_count()).collect::<Vec<_>>())
}

/// For the picture's own module. `period` is the time of a frame that has none.
pub fn of_tag(picture: &Picture, tag: &Tag, period: u32) -> String {
    let mut frames: Vec<_> = tag.frames().collect();
    if matches!(tag.direction(), Direction::Reverse | Direction::PingPongReverse) {
        frames.reverse();
    }
    let turns_back = matches!(tag.direction(), Direction::PingPong | Direction::PingPongReverse);
    let (playback, repeats) = match (turns_back, tag.repeats()) {
        (true, repeats) => ("PingPong", repeats),
        (false, 1) => ("Once", 0),
        (false, repeats) => ("Loop", repeats),
    };
    let millis: Vec<_> =
        frames.iter().map(|&frame| picture.durations().map_or(period, |all| all[frame])).collect();
    let clip = format!("_load::clip(sheet(), &{frames:?}, &{millis:?})");
    let clip = format!("{clip}.with_playback(::vblank::Playback::{playback}).with_repeats({repeats})");
    with_slices(clip, picture, &frames)
}

fn with_slices(mut clip: String, picture: &Picture, frames: &[usize]) -> String {
    for slice in picture.slices() {
        let areas = frames.iter().map(|&frame| slice.area(frame).unwrap_or_default());
        let areas: Vec<_> = areas.map(|area| (area.x, area.y, area.width, area.height)).collect();
        clip = format!(
            "_load::checked({clip}.with_slice({:?}, &{areas:?}.map(::vblank::Rect::from)))",
            slice.name()
        );
    }
    clip
}
