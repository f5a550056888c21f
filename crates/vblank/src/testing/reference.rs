//! Screenshot tests.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use super::pictures::Picture;
use crate::{Error, Point, Rect, Screen};

/// Compares a frame with the PNG at `path`, pixel for pixel.
///
/// If they differ, the frame is written beside it as `NAME.actual.png`, and `NAME.diff.png` shows the
/// differences in magenta. A missing reference is written, and is an error too, so that somebody looks at it.
/// With the environment variable `VBLANK_UPDATE=1`, the reference is replaced instead.
pub fn compare(screen: &Screen, path: impl AsRef<Path>) -> Result<(), Error> {
    let path = path.as_ref();
    let actual = Picture::of(screen);
    let actual_path = path.with_extension("actual.png");
    let diff_path = path.with_extension("diff.png");
    let fault = |cause: &dyn std::fmt::Display| Error::new(format!("{}: {cause}", path.display()));
    let write = |path: &Path, picture: &Picture| {
        let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
        let file = picture.to_png()?;
        folder.and_then(|()| fs::write(path, file)).map_err(|error| fault(&error))
    };
    // What an earlier failure left is out of date, if it is there at all.
    let _ = (fs::remove_file(&actual_path), fs::remove_file(&diff_path));

    if std::env::var_os("VBLANK_UPDATE").is_some_and(|value| value == "1") {
        return write(path, &actual);
    }
    let expected = match fs::read(path) {
        Ok(file) => Picture::from_png(&file).map_err(|error| fault(&error))?,
        Err(error) if error.kind() == ErrorKind::NotFound => {
            write(path, &actual)?;
            return Err(fault(
                &"there was no reference, so this frame was written: look at it, then run again",
            ));
        }
        Err(error) => return Err(fault(&error)),
    };
    if expected == actual {
        return Ok(());
    }
    write(&actual_path, &actual)?;
    if (expected.width, expected.height) != (actual.width, actual.height) {
        let Picture { width, height, .. } = expected;
        let frame = screen.size();
        return Err(fault(&format!(
            "it is {width}x{height}, and the frame is {}x{}",
            frame.width, frame.height
        )));
    }
    let (picture, count, Rect { x, y, width, height }) = difference(&expected, actual);
    write(&diff_path, &picture)?;
    Err(fault(&format!(
        "{count} pixels differ, within {width}x{height} at ({x}, {y}); see {}",
        diff_path.display()
    )))
}

/// [`compare`], for a test.
///
/// # Panics
/// If the frame is not the picture at `path`.
#[track_caller]
pub fn assert_matches(screen: &Screen, path: impl AsRef<Path>) {
    if let Err(error) = compare(screen, path) {
        panic!("{error}");
    }
}

/// `actual` dimmed, with what differs in magenta; how many pixels do; and the box round them.
fn difference(expected: &Picture, mut actual: Picture) -> (Picture, usize, Rect) {
    let mut count = 0;
    let mut area = Rect::default();
    for (at, (pixel, wanted)) in actual.pixels.iter_mut().zip(&expected.pixels).enumerate() {
        if pixel == wanted {
            *pixel = pixel.map(|channel| channel / 4);
        } else {
            let place = Point::new((at % expected.width) as i32, (at / expected.width) as i32);
            *pixel = [255, 0, 255];
            count += 1;
            area = area.union(Rect::at(place, (1, 1)));
        }
    }
    (actual, count, area)
}
