//! `vblank convert`. The whole output is made in memory before the file is touched.

use std::path::Path;

use vblank::{Error, Palette};
use vblank_import::{Format, Output, Picture};

use crate::report::{Refusal, located, note, problems, refuse};
use crate::source::Source;
use crate::{files, overwrite};

pub fn convert(source: &Source, path: &Path, output: Output, force: bool) -> Result<(), Refusal> {
    let refusal = |error: Error| refuse(located(path, &error));
    let mut loaded = source.load()?;
    let mut pictures = if loaded.format == Format::Palette {
        vec![loaded.swatches().map_err(refusal)?]
    } else {
        std::mem::take(&mut loaded.pictures)
    };
    let is_course = matches!(output, Output::Text | Output::C);
    let mut warnings = Vec::new();
    if pictures.len() > 1 && !is_course {
        let count = pictures.len();
        warnings
            .push(Error::new(format!("only the first of {count} images is written: see --image and --join")));
        pictures.truncate(1);
    }
    if !force {
        overwrite::check(&source.path, &loaded, path, pictures.len())?;
    }
    let stem =
        if path == "-" { &source.path } else { path }.file_stem().unwrap_or_default().to_string_lossy();
    let is_single = pictures.len() == 1;
    let named = |(number, picture): (usize, Picture)| match picture.name() {
        Some(_) => picture,
        None if is_single => picture.with_name(&stem),
        None => picture.with_name(&format!("{stem}_{number}")),
    };
    let mut pictures: Vec<_> = pictures.into_iter().enumerate().map(named).collect();

    // Whoever names a palette means to write its indices, so these reminders do not fail --strict.
    if let Some(index) = loaded.second_index.filter(|_| is_course || output == Output::Raw) {
        note(format!("index 0 is transparent, so the palette's first colour is written as index {index}"));
    }
    if is_course && (source.palette.is_some() || source.colours.is_some()) {
        let in_vga: Vec<_> =
            pictures.iter().map(|picture| picture.clone().with_colours(Palette::vga().colours())).collect();
        if pictures.iter().zip(&in_vga).any(|(own, vga)| !own.colours_lost_in(vga).is_empty()) {
            let cause = "text holds indices, so these colours are not carried: draw it in the same palette";
            problems([located(path, &Error::new(cause))], false)?;
        }
        pictures = in_vga;
    }
    let export = Picture::write_all(&pictures, output).map_err(refusal)?;
    problems(warnings.iter().chain(export.warnings()).map(|warning| located(path, warning)), source.strict)?;
    files::write(path, export.bytes())
}
