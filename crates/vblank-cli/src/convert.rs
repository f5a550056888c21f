//! `vblank convert`. The whole output is made in memory before the file is touched.

use std::path::Path;

use vblank::{Error, Palette};
use vblank_import::{Format, Output, Picture};

use crate::files;
use crate::report::{Refusal, located, problems, refuse};
use crate::source::Source;

pub fn convert(source: &Source, path: &Path, output: Output) -> Result<(), Refusal> {
    let refusal = |error: Error| refuse(located(path, &error));
    let loaded = source.load()?;
    let mut pictures = if loaded.format == Format::Palette {
        vec![loaded.swatches().map_err(refusal)?]
    } else {
        loaded.pictures
    };
    let is_course = matches!(output, Output::Text | Output::C);
    let mut warnings = Vec::new();
    if pictures.len() > 1 && !is_course {
        let count = pictures.len();
        warnings
            .push(Error::new(format!("only the first of {count} images is written: see --image and --join")));
        pictures.truncate(1);
    }
    if is_course
        && source.palette.is_none()
        && source.colours.is_none()
        && !pictures.iter().all(has_vga_colours)
    {
        let cause = "text holds indices, not colours: add `--palette vga`, or write the palette too, as .gpl";
        warnings.push(Error::new(cause));
    }
    let stem =
        if path == "-" { &source.path } else { path }.file_stem().unwrap_or_default().to_string_lossy();
    let is_single = pictures.len() == 1;
    let mut parts = Vec::new();
    for (number, picture) in pictures.into_iter().enumerate() {
        let picture = match picture.name() {
            Some(_) => picture,
            None if is_single => picture.with_name(&stem),
            None => picture.with_name(&format!("{stem}_{number}")),
        };
        parts.push(picture.write(output).map_err(refusal)?);
    }
    warnings.extend(parts.iter().flat_map(|part| part.warnings()).cloned());
    problems(warnings.iter().map(|warning| located(path, warning)), source.strict)?;
    match &parts[..] {
        [only] => files::write(path, only.bytes()),
        _ => files::write(path, &parts.iter().map(|part| part.bytes()).collect::<Vec<_>>().join(&b'\n')),
    }
}

fn has_vga_colours(picture: &Picture) -> bool {
    let vga = Palette::vga();
    let matches = |index: u8| vga.colours()[usize::from(index)] == picture.colours()[usize::from(index)];
    picture.pixels().iter().all(|&index| Some(index) == picture.key() || matches(index))
}
