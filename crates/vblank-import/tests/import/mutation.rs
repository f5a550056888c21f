//! Damaged files of every format: each gives an error or a sound picture, and none panics.

use vblank::{Canvas, Moment, Palette, Rng, TickRate};
use vblank_import::{Import, MapImport, Output};

use crate::*;

fn samples() -> Vec<Vec<u8>> {
    let picture = flawless("4 2 3\n. 0\n# 4\n  9\n.# .\n#  #\n").slice((2, 2)).unwrap().with_colours(&[]);
    let mut samples: Vec<_> =
        Output::ALL.iter().map(|&output| picture.write(output).unwrap().bytes().to_vec()).collect();
    let texts = [xpm::VERSION_1, xpm::VERSION_2, xpm::VERSION_3].into_iter().chain(colours::PALETTES);
    samples.extend(texts.map(|text| text.as_bytes().to_vec()));
    samples.extend([aseprite::animation(), aseprite::tile_map()]);
    samples.extend([(4, 2), (8, 1), (1, 0), (16, 0)].map(|(bits, packing)| {
        binary::bmp((2, 2), bits, packing, &[[7; 4]; 2], &[1, 1, 0, 2, 0, 1, 1, 1, 0, 1])
    }));
    samples.extend([paint_programs::cycling_lbm(), paint_programs::FONT.into(), colours::RIFF.into()]);
    samples.push(paint_programs::tga(9, 2, (2, 2), [8, 0], &[0, 0, 255, 255, 0, 0, 0, 1, 0x82, 2]));
    samples
}

fn mutate(file: &mut Vec<u8>, rng: &mut Rng) {
    const TELLING_BYTES: &[u8] = b"\"\\\n/*{},# 019\0\x01\x02\x04\x08\xC3";
    let mut below = |bound: usize| rng.range(0..bound as i32) as usize;
    let (place, byte) = (below(file.len()), TELLING_BYTES[below(TELLING_BYTES.len())]);
    match below(6) {
        0 => file[place] ^= 1 << below(8),
        1 => file.insert(place, byte),
        2 => file.truncate(place + 1),
        3 if file.len() > 1 => _ = file.remove(place),
        _ => file[place] = byte,
    }
}

#[test]
fn damaged_files_give_an_error_or_a_sound_picture() {
    let mut rng = Rng::new(13);
    let (mut read, mut refused) = (0, 0);
    for sample in samples().iter().flat_map(|sample| [sample; 400]) {
        let mut file = sample.clone();
        (0..rng.range(1..4)).for_each(|_| mutate(&mut file, &mut rng));
        let import = Import::read(&file);
        assert!(!import.colours().is_empty() || !import.errors().is_empty(), "{file:?}");
        for picture in import.pictures() {
            let area = (picture.size().width * picture.size().height) as usize;
            assert_eq!(picture.to_rgba().len(), 4 * area * picture.frame_count());
        }
        *if import.errors().is_empty() { &mut read } else { &mut refused } += 1;
    }
    assert!(read > 500 && refused > 500, "{read} read and {refused} refused");
}

#[test]
fn maps_and_sheets_with_wild_numbers_give_an_error_or_can_be_drawn() {
    let wild = ["0", "-1", "7", "300", "0.5", "1e300", "-2147483649", "4294967295", "268435456"];
    let (disk, mut rng, mut read) = (maps::Disk::new(), Rng::new(13), 0);
    for sample in [maps::TMX, maps::TMJ, maps::LDTK, maps::SHEET].into_iter().flat_map(|sample| [sample; 300])
    {
        let mut text = sample.to_owned();
        for _ in 0..rng.range(1..4) {
            let digits: Vec<usize> =
                text.match_indices(|digit: char| digit.is_ascii_digit()).map(|found| found.0).collect();
            let place = *rng.pick(&digits).unwrap();
            text.replace_range(place..=place, rng.pick(&wild).unwrap());
        }
        let import = Import::open_with("maps/main", disk.loader(text.as_bytes()));
        assert!(import.pictures().len() + import.errors().len() > 0, "{text}");
        if let Ok(map) = MapImport::open_with("maps/main", disk.loader(text.as_bytes())) {
            let mut map = map.levels()[0].to_tile_map(&Palette::from_rgb_bytes(&[9; 6]).unwrap()).unwrap();
            Canvas::new((9, 9)).unwrap().tile_map(&map, (0, 0), Moment::at(9, TickRate::new(70).unwrap()));
            assert_eq!(map.split_off(0).flags_at((i32::MIN, i32::MIN)), vblank::TileFlags::NONE);
            read += 1;
        }
    }
    assert!((200..800).contains(&read), "{read} were read");
}
