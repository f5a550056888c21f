//! A text file's sprites. The engine cuts it into blocks and reads the course dialect; XPM is added here.

use std::sync::Arc;

use vblank::text_steps::{Reading, blocks, read_course};
use vblank::{Palette, Rgb};

use super::{Format, Import, xpm};
use crate::Picture;
use crate::limits::Shape;

/// Leaves the format unset if the text has no sprites, not even broken ones.
pub(super) fn read(text: &str, import: &mut Import) {
    let vga: Arc<[Rgb]> = Palette::vga().colours()[..].into();
    let mut reading = Reading::default();
    for block in xpm::merge_version_1(text, blocks(text)).iter().filter(|block| block.is_sprite()) {
        let picture = if block.is_xpm() {
            import.format.get_or_insert(Format::Xpm);
            block.read(&mut reading, xpm::read)
        } else {
            import.format = Some(Format::Text);
            read_course(block, &mut reading).and_then(|pixmap| {
                let shape = Shape::new(pixmap.width() as usize, pixmap.height() as usize, 1)?;
                Ok(Picture::indexed(shape, pixmap.pixels().to_vec(), vga.clone(), Some(0)))
            })
        };
        match picture {
            Ok(picture) => import.pictures.push(Picture { name: block.name.map(String::from), ..picture }),
            Err(error) => import.errors.push(error),
        }
    }
    import.warnings.append(&mut reading.warnings);
}
