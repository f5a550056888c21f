//! IMF and VGM.

use std::io::Write;

use vblank::{SoundFile, Tune};

use crate::listen::{heard, key, peak, peaks};
use crate::make::{self, VGM_HALF_SECOND, vgm, vgm_note};

const OPL2: (usize, u32) = (0x50, 3_579_545);

fn gzip(file: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(file).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn imf_has_three_headers_and_the_speed_of_its_name() {
    let bare = make::imf();
    let counted = [&(bare.len() as u16).to_le_bytes()[..], &bare, b"\x1Atitle\0"].concat();
    let titled = [b"ADLIB\x01title\0game\0\0", &(bare.len() as u32).to_le_bytes()[..], &bare].concat();
    for file in [&counted, &titled, &bare[4..].to_vec()] {
        assert_eq!(Tune::from_imf(file, 700).unwrap(), Tune::from_imf(&bare, 700).unwrap());
    }
    let duration = |name| SoundFile::read(name, &bare, None).unwrap().tunes()[0].duration();
    assert_eq!((duration("A.WLF"), duration("a.imf")), (1000, 1250));
    assert!(Tune::from_imf(&bare, 0).is_err());
}

#[test]
fn vgm_follows_its_clock_its_second_chip_and_its_second_bank() {
    let play = |field, commands: &[u8]| {
        heard(&Tune::from_vgm(&vgm(&[field], &[commands, &VGM_HALF_SECOND])).unwrap(), 0, 300)
    };
    assert_eq!(key(&play((0x50, 3_579_545 / 2), &vgm_note(0x5A))), 57);
    assert!(matches!(peaks(&play((0x50, 3_579_545 | 3 << 30), &vgm_note(0xAA))), [0, (4000..)]));
    let on_the_left = [&[0x5F, 5, 1][..], &vgm_note(0x5F), &[0x5F, 0xC0, 0x10]].concat();
    let frames = play((0x5C, 14_318_180), &on_the_left);
    assert_eq!((key(&frames), peaks(&frames)[1]), (69, 0));
}

#[test]
fn a_four_operator_voice_is_keyed_and_tuned_by_its_first_channel() {
    // Only the last of the four is heard. It is the carrier of channel 3, whose own key and pitch are ignored.
    let last = [[0x2B, 0x21], [0x6B, 0xF0], [0xC3, 0x30], [0xA0, 0x44], [0xB0, 0x32], [0xB3, 0x04]];
    let writes = last.map(|[register, value]| [0x5E, register, value]).concat();
    let file = vgm(&[(0x5C, 14_318_180)], &[&[0x5F, 5, 1, 0x5F, 4, 1], &writes, &VGM_HALF_SECOND]);
    assert_eq!(key(&heard(&Tune::from_vgm(&file).unwrap(), 0, 300)), 69);
}

#[test]
fn vgm_loops_from_its_mark_and_may_be_gzipped() {
    let higher = [0x5A, 0xB0, 0x36];
    let file = vgm(
        &[OPL2, (0x1C, 0x80 + 24 - 0x1C)],
        &[&vgm_note(0x5A), &VGM_HALF_SECOND, &higher, &VGM_HALF_SECOND],
    );
    let tune = Tune::from_vgm(&file).unwrap();
    assert_eq!((tune.duration(), tune.loop_start()), (1000, Some(500)));
    assert_eq!([100, 600, 1100].map(|at| key(&heard(&tune, at, at + 200))), [69, 81, 81]);
    assert_eq!(Tune::from_vgm(&gzip(&file)).unwrap(), tune);
}

#[test]
fn vgm_names_other_chips_and_has_limits() {
    let refusal = |file: &[u8]| Tune::from_vgm(file).unwrap_err().to_string();
    let sega = (0x0C, 3_579_545);
    assert!(refusal(&vgm(&[sega], &[&VGM_HALF_SECOND])).contains("for SN76489"));
    assert!(refusal(&vgm(&[OPL2], &[&VGM_HALF_SECOND.repeat(2401)])).contains("20 minutes"));
    assert!(refusal(&vgm(&[OPL2], &[&vgm_note(0x5A)])).contains("nothing to play"));
    assert!(refusal(&gzip(&vec![0; 17 << 20])).contains("unpacked, the file is larger"));
    let mixed = vgm(&[OPL2, sega], &[&[0x50, 0x9F], &vgm_note(0x5A), &VGM_HALF_SECOND]);
    let mixed = SoundFile::read("a.vgm", &mixed, None).unwrap();
    assert_eq!(mixed.warnings()[0].cause(), "what it plays on SN76489 is left out");
    assert!(peak(&heard(&mixed.tunes()[0], 0, 100)) > 4000);
}

#[test]
fn a_vgz_that_is_cut_short_gives_what_it_has() {
    let packed = gzip(&vgm(&[OPL2], &[&vgm_note(0x5A), &VGM_HALF_SECOND, &vgm_note(0x5A), &[0x62, 0x63]]));
    for lost in [4, 11] {
        let file = SoundFile::read("a.vgz", &packed[..packed.len() - lost], None).unwrap();
        assert_eq!(key(&heard(&file.tunes()[0], 0, 300)), 69);
        assert!(matches!(file.warnings(), [warning] if warning.cause().contains("cut short")));
    }
    let mut changed = packed.clone();
    changed[packed.len() - 6] ^= 1;
    assert!(Tune::from_vgm(&changed).unwrap_err().cause().contains("damaged"));
}
