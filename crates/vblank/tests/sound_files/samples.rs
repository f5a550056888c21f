//! WAV files, and the effects that loop and stop.

use vblank::{Effect, Tune};

use crate::listen::{Listener, heard, key, peak, peaks, strength};
use crate::make::{self, chunk, format, pcm, riff, sine};

fn read(format: &[u8], data: &[u8]) -> Result<Tune, vblank::Error> {
    Tune::from_wav(&riff(&[chunk(b"fmt ", format), chunk(b"data", data)]))
}

#[test]
fn every_depth_and_rate_has_the_same_pitch_and_level() {
    type Encode = fn(f64) -> Vec<u8>;
    let encodings: [(u16, u16, Encode); 6] = [
        (1, 8, |sample| vec![(sample * 128.0 + 128.5) as u8]),
        (1, 16, |sample| pcm([sample].into_iter())),
        (1, 24, |sample| ((sample * 2_f64.powi(31)) as i32).to_le_bytes()[1..].to_vec()),
        (1, 32, |sample| ((sample * 2_f64.powi(31)) as i32).to_le_bytes().to_vec()),
        (3, 32, |sample| (sample as f32).to_le_bytes().to_vec()),
        (3, 64, |sample| sample.to_le_bytes().to_vec()),
    ];
    for ((tag, bits, encode), rate) in
        encodings.into_iter().zip([4000, 11_025, 44_100, 48_000, 96_000, 192_000])
    {
        let data: Vec<u8> = sine(440.0, rate, 200).flat_map(encode).collect();
        let plain = read(&format(tag, 1, rate, bits), &data).unwrap();
        let extension = [&[22, 0, bits as u8, 0, 4, 0, 0, 0, tag as u8][..], &[0; 15]].concat();
        assert_eq!(read(&[format(0xFFFE, 1, rate, bits), extension].concat(), &data).unwrap(), plain);
        let frames = heard(&plain, 50, 200);
        assert_eq!((plain.duration(), key(&frames)), (200, 69), "{bits} bits");
        assert!((7400..7900).contains(&peak(&frames)), "{bits} bits: {}", peak(&frames));
    }
}

#[test]
fn telephone_codes_have_their_standard_values() {
    let linear = |values: [i16; 3]| read(&format(1, 1, 8000, 16), &values.map(i16::to_le_bytes).concat());
    assert_eq!(read(&format(6, 1, 8000, 8), &[0xD5, 0xAA, 0x2A]), linear([8, 32_256, -32_256]));
    assert_eq!(read(&format(7, 1, 8000, 8), &[0xFF, 0x80, 0x00]), linear([0, 32_124, -32_124]));
}

#[test]
fn twenty_four_bits_may_lie_in_four_bytes() {
    let mut padded = format(1, 1, 8000, 24);
    padded[12] = 4;
    assert_eq!(read(&padded, &[1, 2, 3, 0]), read(&format(1, 1, 8000, 16), &[2, 3]));
}

#[test]
fn stereo_keeps_its_sides() {
    let tune =
        read(&format(1, 2, 8000, 16), &pcm(sine(440.0, 8000, 100).flat_map(|left| [left, 0.0]))).unwrap();
    assert!(matches!(peaks(&heard(&tune, 0, 100)), [(7000..), 0]));
}

#[test]
fn odd_chunks_and_the_lengths_that_pipes_leave_are_read() {
    let (format, data) = (chunk(b"fmt ", &format(1, 1, 11_000, 16)), pcm(sine(440.0, 11_000, 100)));
    let piped = |length: u32| [b"data", &length.to_le_bytes()[..], &data].concat();
    let odd = chunk(b"LIST", b"odd");
    for chunks in [
        vec![odd.clone(), format.clone(), chunk(b"data", &data), odd.clone()],
        vec![odd[..11].to_vec(), chunk(b"data", &data), format.clone()],
        vec![format.clone(), piped(0)],
        vec![format.clone(), piped(u32::MAX)],
    ] {
        assert_eq!(Tune::from_wav(&riff(&chunks)), Tune::from_wav(&make::wav(100)));
    }
}

#[test]
fn what_cannot_be_played_is_refused_with_its_cause() {
    for (format, length, cause) in [
        (format(0x11, 1, 8000, 4), 8, "ADPCM"),
        (format(1, 6, 8000, 16), 12, "6 channels"),
        (format(1, 1, 0, 16), 8, "its rate is 0"),
        (format(1, 1, 8000, 16), 0, "no samples"),
        (format(1, 1, 1, 8), 1201, "20 minutes"),
    ] {
        assert!(read(&format, &vec![0; length]).unwrap_err().cause().contains(cause), "{cause}");
    }
}

#[test]
fn a_samplers_loop_follows_its_opening_and_has_no_seam() {
    let data = pcm(sine(880.0, 11_000, 100).chain(sine(440.0, 11_000, 25)).chain(sine(660.0, 11_000, 100)));
    let sampler = [0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1100, 1374, 0, 0].map(u32::to_le_bytes).concat();
    let chunks = [chunk(b"fmt ", &format(1, 1, 11_000, 16)), chunk(b"data", &data), chunk(b"smpl", &sampler)];
    let tune = Tune::from_wav(&riff(&chunks)).unwrap();
    assert_eq!((tune.loop_start(), key(&heard(&tune, 0, 100))), (Some(100), 81));
    let (looped, unbroken) =
        (heard(&tune, 200, 900), heard(&Tune::from_wav(&make::wav(1000)).unwrap(), 200, 900));
    assert!(looped.iter().zip(unbroken).all(|(a, b)| (a[0] - b[0]).abs() < 8));
}

#[test]
fn a_loop_is_stopped_by_its_id_and_outlasts_a_crowd() {
    let (hum, click) = (Tune::from_wav(&make::wav(100)).unwrap(), Tune::from_text("1 r").unwrap());
    let mut listener = Listener::new(|sounds| {
        sounds.play(Effect::new(&hum).looping().id(1));
        sounds.play(Effect::new(&hum).looping().id(2).semitones(5));
    });
    for _ in 0..40 {
        listener.ask(|sounds| sounds.play(&click));
        listener.take(1);
    }
    let both = listener.take(200);
    assert!(strength(&both, 69) > 5000.0 && strength(&both, 74) > 5000.0);
    listener.ask(|sounds| sounds.stop(Effect::new(&hum).id(1)));
    listener.take(30);
    let one = listener.take(200);
    assert!(strength(&one, 69) < 200.0 && strength(&one, 74) > 5000.0);
    listener.ask(|sounds| sounds.stop_effects());
    listener.take(25);
    assert!(!listener.0.is_playing());
}

#[test]
fn a_note_tied_into_a_loop_is_heard_each_time_round() {
    let tune = Tune::from_text("1 @sine a\nloop\n1 ^4 @sine e").unwrap();
    assert_eq!([600, 1100, 1600].map(|at| key(&heard(&tune, at, at + 200))), [69, 64, 69]);
}
