use vblank::{Palette, Rgb, Rng};

use super::seeds;

fn any_colour(rng: &mut Rng) -> Rgb {
    Rgb::hex(rng.bits())
}

#[test]
fn the_nearest_colour_is_opaque_and_not_reserved() {
    let mut palette = Palette::vga();
    assert_eq!([Rgb::BLACK, Rgb::hex(0xfefe50), Rgb::WHITE].map(|c| palette.nearest(c)), [16, 14, 15]);
    palette.reserve(..16);
    assert_eq!(palette.nearest(Rgb::WHITE), 31);
    palette.reserve(..);
    assert_eq!((palette.nearest(Rgb::WHITE), palette.light(50).get(15)), (0, 0));
}

#[test]
fn tables_find_what_trying_every_colour_finds() {
    for (seed, mut rng) in seeds(60) {
        // Coarse colours make ties, which must go the same way.
        let coarse = if seed % 2 == 0 { 0xc0c0c0 } else { 0xffffff };
        let mut palette = Palette::new(std::array::from_fn(|_| Rgb::hex(rng.bits() & coarse)));
        palette.reserve(rng.bits() as u8..rng.bits() as u8);
        let mut wanted = Vec::new();
        let table = palette.remap_with(|_| *wanted.push_mut(Rgb::hex(rng.bits() & (coarse | 0x202020))));
        for (index, colour) in (0..=255).zip(wanted) {
            let expected = if colour == palette[index] { index } else { palette.nearest(colour) };
            assert_eq!(table.get(index), expected, "seed {seed}");
        }
    }
}

#[test]
fn light_and_tint_move_colours_the_right_way() {
    let palette = Palette::vga();
    assert!((0..=255).all(|index| palette.light(100).get(index) == index));
    assert_eq!(palette[palette.light(0).get(14)], Rgb::BLACK);
    assert_eq!(palette[palette.light(50).get(15)], Rgb::vga(32, 32, 32));
    assert_eq!(palette[palette.light(150).get(4)], Rgb::hex(0xff0000));
    assert_eq!(palette.tint(palette[2], 255).get(13), 2);
}

#[test]
fn blends_mix_and_add() {
    let palette = Palette::vga();
    let (glass, fire) = (palette.translucent(64), palette.additive());
    assert_eq!(palette[fire.get(40, 48)], Rgb::hex(0xffff00));
    for (_, mut rng) in seeds(500) {
        let (over, under) = (rng.bits() as u8, rng.bits() as u8);
        assert_eq!(
            palette[glass.get(over, under)],
            palette[palette.nearest(palette[under].mix(palette[over], 64))]
        );
        assert_eq!(fire.get(16, under), under);
    }
}

#[test]
fn cycling_turns_one_range_either_way() {
    let turned = |steps| {
        let mut palette = Palette::new(std::array::from_fn(|index| Rgb::new(index as u8, 0, 0)));
        palette.cycle(253..=255, steps);
        palette.cycle(7..7, steps);
        [252, 253, 254, 255].map(|index| palette[index].r)
    };
    assert_eq!(turned(1), [252, 255, 253, 254]);
    assert_eq!(turned(-1), [252, 254, 255, 253]);
    assert_eq!(turned(300), [252, 253, 254, 255]);
    assert_eq!(turned(i32::MIN), turned(1));
}

#[test]
fn fades_begin_and_end_exactly() {
    let mut rng = Rng::new(1);
    let other = Palette::new(std::array::from_fn(|_| any_colour(&mut rng)));
    let mut palette = Palette::vga();
    palette.fade_to(Rgb::WHITE, 0);
    assert_eq!(palette, Palette::vga());
    palette.fade_to(Rgb::BLACK, 128);
    assert_eq!(palette[15], Rgb::new(127, 127, 127));
    palette.fade_to_palette(&other, 255);
    assert_eq!(palette, other);
}

#[test]
fn a_ramp_passes_through_its_stops() {
    let mut palette = Palette::vga();
    palette.set_ramp(1..=5, &[Rgb::BLACK, Rgb::new(200, 0, 0), Rgb::new(200, 100, 0)]);
    palette.set_ramp(.., &[]);
    assert_eq!(
        [1, 2, 3, 4, 5].map(|index| (palette[index].r, palette[index].g)),
        [(0, 0), (100, 0), (200, 0), (200, 50), (200, 100)]
    );
    assert_eq!(palette[6], Palette::vga()[6]);
}

#[test]
fn bytes_load_and_bad_ones_are_named() {
    assert_eq!(
        Palette::from_rgb_bytes(&[1, 2, 3, 4, 5, 6]).unwrap().colours()[1..3],
        [Rgb::new(4, 5, 6), Rgb::BLACK]
    );
    assert_eq!(Palette::from_vga_bytes(&[63, 0, 21]).unwrap()[0], Rgb::hex(0xff0055));
    let cause = |bytes: &[u8]| Palette::from_vga_bytes(bytes).unwrap_err().to_string();
    assert_eq!(cause(&[0, 0, 0, 0, 64, 0]), "colour 1 has a level of 64, but a VGA level is at most 63");
    for length in [0, 4, 771] {
        assert_eq!(
            cause(&vec![0; length]),
            format!("a palette is 1 to 256 colours of 3 bytes each, not {length} bytes")
        );
    }
}

#[test]
fn nearest_passes_over_the_padding_of_a_short_palette_until_it_is_set() {
    let mut palette = Palette::from_rgb_bytes(&[0, 0, 0, 90, 90, 90, 255, 255, 255]).unwrap();
    assert_eq!((palette.nearest(Rgb::BLACK), palette.light(0).get(2)), (1, 1));
    assert_eq!(palette, Palette::new(*palette.colours()));
    palette.colours_mut()[9] = Rgb::hex(0x101010);
    assert_eq!(palette.nearest(Rgb::BLACK), 9);
    palette[7] = Rgb::BLACK;
    assert_eq!(palette.nearest(Rgb::BLACK), 7);
}

#[test]
fn the_black_of_a_ramp_is_no_padding() {
    let mut palette = Palette::from_rgb_bytes(&[0, 0, 0, 255, 255, 255]).unwrap();
    palette.set_ramp(16..=18, &[Rgb::BLACK, Rgb::WHITE]);
    assert_eq!(palette.nearest(Rgb::BLACK), 16);
}
