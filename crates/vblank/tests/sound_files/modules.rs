//! MOD, S3M and XM.

use vblank::Tune;

use crate::make;

fn refusal(file: &[u8]) -> String {
    Tune::from_tracker(file).unwrap_err().to_string()
}

/// A MOD whose channels, from the first, loop back to its start from these rows.
fn looping_mod(rows: &[usize], count: u8) -> Vec<u8> {
    let mut file = make::protracker();
    for (channel, row) in rows.iter().enumerate() {
        file[1084 + 16 * row + 4 * channel + 2..][..2].copy_from_slice(&[0x0E, 0x60 + count]);
    }
    file
}

#[test]
fn a_patterns_loop_counts_towards_its_length() {
    assert_eq!(Tune::from_tracker(&looping_mod(&[3], 2)).unwrap().duration(), 16 * 120);
    assert_eq!(Tune::from_tracker(&looping_mod(&[3; 4], 15)).unwrap().duration(), 68 * 120);
}

#[test]
fn loops_within_loops_are_refused_before_they_are_written_out() {
    let mut s3m = make::s3m();
    let loops = (0..6).flat_map(|channel| [0x80 + channel, 19, 0xBF, 0]);
    s3m.splice(0xC2..0xC2 + 24, loops);
    let mut xm = make::xm();
    xm[68] = 6;
    let cell = |index: usize| if index.is_multiple_of(7) { vec![0x98, 0x0E, 0x6F] } else { vec![0x80] };
    let cells: Vec<u8> = (0..48).flat_map(cell).collect();
    xm[343] = cells.len() as u8;
    xm.splice(345..363, cells);
    for file in [looping_mod(&[3, 4, 5, 6], 15), s3m, xm] {
        assert!(refusal(&file).contains("with its loops written out"));
    }
}

#[test]
fn counts_past_a_limit_are_refused() {
    for (mut file, at, cause) in [
        (make::xm(), 69, "channels: the limit is 64"),
        (make::xm(), 73, "instruments: the limit is 256"),
        (make::s3m(), 0x83, "bytes of samples"),
    ] {
        file[at] = 0x7F;
        assert!(refusal(&file).contains(cause), "{}", refusal(&file));
    }
}
