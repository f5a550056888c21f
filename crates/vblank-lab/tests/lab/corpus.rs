//! The sprite files and maps beside the checkout, if there are any, against the readers and writers that the
//! `vblank` command calls.

use std::fs;
use std::path::{Path, PathBuf};

use vblank_import::{Import, MapImport, Output};
use vblank_lab::map::MapView;
use vblank_lab::{FileFormat, InputFile, Lab, TextColours, Work};

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn shared(name: &str) -> Vec<PathBuf> {
    files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared").join(name))
}

fn input(path: &Path) -> InputFile {
    InputFile::new(&path.file_name().unwrap().to_string_lossy(), fs::read(path).unwrap())
}

#[test]
fn every_picture_is_stored_and_then_exported_as_the_command_writes_it() {
    for path in shared("sprites") {
        let (import, mut lab) = (Import::open(&path), Lab::new(Work::starter()));
        if import.pictures().is_empty() {
            continue;
        }
        let opened = lab.open(&input(&path), &[]).unwrap();
        let work = Work::from_stored(&lab.work().to_stored()).unwrap();
        assert_eq!(opened.documents.len(), import.pictures().len());
        for (picture, id) in import.pictures().iter().zip(opened.documents) {
            let picture = picture.clone().with_name(&work.get(id).unwrap().name);
            for &output in Output::ALL {
                let ours = work.export(&[id], FileFormat::Picture(output), TextColours::KeepIndices);
                let theirs = picture.write(output).map(|export| export.bytes().to_vec());
                assert!(ours.map(|file| file.bytes) == theirs, "{} as {output:?}", path.display());
            }
        }
    }
}

#[test]
fn every_map_looks_as_it_did_before_its_tiles_were_put_in_one_sprite() {
    for path in shared("maps") {
        let Ok(import) = MapImport::open(&path) else { continue };
        let others: Vec<_> = import.files().iter().map(|path| input(path)).collect();
        let mut lab = Lab::new(Work::starter());
        let opened =
            lab.open(&input(&path), &others).unwrap_or_else(|refusal| panic!("{path:?}: {refusal:?}"));
        let (work, palette) = (Work::from_stored(&lab.work().to_stored()).unwrap(), import.to_palette());
        for (level, id) in import.levels().iter().zip(opened.documents) {
            let ours = work.get(id).unwrap().content.as_map().unwrap();
            let sprite = work.sprite_with(ours.tile_set).unwrap();
            let sheet = sprite.to_picture().unwrap().to_sheet().unwrap();
            let exported = vblank::TileMap::from_text(&ours.tiles.to_text(), &sheet).unwrap();
            let [theirs, exported] = [level.to_tile_map(&palette).unwrap(), exported].map(|mut map| {
                map.build_blend_tables(&palette);
                let size = map.pixel_size();
                let mut canvas = vblank::Canvas::new((size.width.min(2048), size.height.min(2048))).unwrap();
                canvas.tile_map(&map, (0, 0), vblank::Moment::at(0, vblank::TickRate::default()));
                (canvas.into_pixmap(), map.to_mask(), map.objects().len())
            });
            let changed =
                theirs.0.pixels().iter().zip(exported.0.pixels()).filter(|(old, new)| old != new).count();
            let outcome = (changed, theirs.1 == exported.1, exported.2);
            assert_eq!(outcome, (0, true, theirs.2), "{}: {}", path.display(), level.name());
            assert!(
                ours.render(sprite, MapView::reduced(ours.tiles.pixel_size().into(), 64)).size.width <= 64
            );
        }
    }
}
