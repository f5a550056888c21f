//! Packs the text sprites in `assets/` for `src/cast/` to include. That keeps
//! the download small, and a slip in a sprite stops the build with its file, line and column.

#[expect(dead_code, reason = "only the game decodes")]
#[path = "src/arithmetic.rs"]
mod arithmetic;
#[path = "src/checksum.rs"]
mod checksum;
#[path = "src/cast/predictor.rs"]
mod predictor;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use arithmetic::Encoder;
use checksum::Checksum;
use predictor::code_pixels;
use vblank::Pixmap;

fn main() -> Result<(), Box<dyn Error>> {
    for folder in ["sprites", "props", "stampede"] {
        println!("cargo::rerun-if-changed=assets/{folder}");
        let packed_folder = Path::new(&env::var("OUT_DIR")?).join(folder);
        // A deleted sprite must not live on here.
        if packed_folder.exists() {
            fs::remove_dir_all(&packed_folder)?;
        }
        fs::create_dir_all(&packed_folder)?;
        for entry in fs::read_dir(Path::new("assets").join(folder))? {
            let entry = entry?;
            let path = entry.path();
            if path.extension().is_some_and(|extension| extension == "txt") {
                match read(&path) {
                    Ok(picture) => fs::write(
                        packed_folder.join(entry.file_name()).with_extension("packed"),
                        pack(picture),
                    )?,
                    Err(error) => println!("cargo::error={}: {error}", path.display()),
                }
            }
        }
    }
    Ok(())
}

fn read(path: &Path) -> Result<Pixmap, Box<dyn Error>> {
    Ok(Pixmap::from_text(&fs::read_to_string(path)?)?)
}

fn pack(mut picture: Pixmap) -> Vec<u8> {
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    let frame_height = likely_frame_height(picture.pixels(), width, height);
    let header = [width, height, frame_height].map(|number| (number as u16).to_le_bytes());
    let mask: Vec<u8> = picture.pixels().iter().map(|&pixel| u8::from(pixel != 0)).collect();
    let mut shape = Checksum::of(&mask);
    shape.number(picture.width());
    let mut encoder = Encoder::EMPTY;
    code_pixels(&mut encoder, picture.pixels_mut(), width, width * frame_height);
    [header.as_flattened(), &shape.short(), &encoder.finish()].concat()
}

/// The number of rows after which the most pixels recur. A wrong answer only packs less tightly.
fn likely_frame_height(pixels: &[u8], width: usize, height: usize) -> usize {
    // Nearby rows are alike whatever the frames are.
    const LEAST: usize = 5;
    let recurring =
        |&rows: &usize| pixels.iter().zip(&pixels[rows * width..]).filter(|(a, b)| a == b).count();
    (LEAST..height).filter(|&rows| height.is_multiple_of(rows)).max_by_key(recurring).unwrap_or(height)
}
