//! Small files of each kind. Unless asked for something else, each plays the A of 440 Hz.

use std::f64::consts::TAU;

pub fn chunk(name: &[u8], body: &[u8]) -> Vec<u8> {
    [name, &(body.len() as u32).to_le_bytes(), body, &[0][..body.len() % 2]].concat()
}

pub fn riff(chunks: &[Vec<u8>]) -> Vec<u8> {
    chunk(b"RIFF", &[b"WAVE", &chunks.concat()[..]].concat())
}

pub fn format(tag: u16, channels: u16, rate: u32, bits: u16) -> Vec<u8> {
    let frame = channels * bits / 8;
    let rates = [rate, rate * u32::from(frame)].map(u32::to_le_bytes).concat();
    [[tag, channels].map(u16::to_le_bytes).concat(), rates, [frame, bits].map(u16::to_le_bytes).concat()]
        .concat()
}

pub fn sine(hertz: f64, rate: u32, millis: u32) -> impl Iterator<Item = f64> {
    (0..rate * millis / 1000).map(move |at| 0.5 * (TAU * hertz * f64::from(at) / f64::from(rate)).sin())
}

pub fn pcm(samples: impl Iterator<Item = f64>) -> Vec<u8> {
    samples.flat_map(|sample| ((sample * 32_767.0) as i16).to_le_bytes()).collect()
}

pub fn wav(millis: u32) -> Vec<u8> {
    riff(&[chunk(b"fmt ", &format(1, 1, 11_000, 16)), chunk(b"data", &pcm(sine(440.0, 11_000, millis)))])
}

/// Tracks of events, each after a wait of under 128 ticks. There are 50 to a beat: 10 ms each at first.
pub fn midi(format: u8, tracks: &[&[(u8, &[u8])]]) -> Vec<u8> {
    let mut file = [b"MThd", &[0, 0, 0, 6, 0, format, 0, tracks.len() as u8, 0, 50][..]].concat();
    for track in tracks {
        let mut body: Vec<u8> = track.iter().flat_map(|(wait, event)| [&[*wait], *event].concat()).collect();
        body.extend([0, 0xFF, 0x2F, 0]);
        file.extend([b"MTrk", &(body.len() as u32).to_be_bytes()[..], &body].concat());
    }
    file
}

/// The registers that play a sine on the first voice.
pub const NOTE: [[u8; 2]; 7] =
    [[0x23, 0x21], [0x43, 0], [0x63, 0xF0], [0x83, 0x0F], [0xC0, 0x30], [0xA0, 0x44], [0xB0, 0x32]];

/// 700 ticks.
pub fn imf() -> Vec<u8> {
    let writes = NOTE.iter().flat_map(|&[register, value]| [register, value, 0, 0]);
    [0; 4].into_iter().chain(writes).chain([0, 0, 0xBC, 2]).collect()
}

pub fn vgm_note(command: u8) -> Vec<u8> {
    NOTE.iter().flat_map(|&[register, value]| [command, register, value]).collect()
}

pub const VGM_HALF_SECOND: [u8; 3] = [0x61, 0x22, 0x56];

/// The header's fields by their offsets, and the commands, which start at 0x80.
pub fn vgm(fields: &[(usize, u32)], commands: &[&[u8]]) -> Vec<u8> {
    let mut file = vec![0; 0x80];
    file[..4].copy_from_slice(b"Vgm ");
    for (at, value) in [(8, 0x151), (0x34, 0x4C)].iter().chain(fields) {
        file[*at..at + 4].copy_from_slice(&value.to_le_bytes());
    }
    [file, commands.concat(), vec![0x66]].concat()
}

/// One cycle in 16 samples, which at 7040 Hz is the A.
fn cycle() -> Vec<u8> {
    sine(1.0, 16, 1000).map(|sample| (sample * 200.0) as i8 as u8).collect()
}

fn put(file: &mut [u8], at: usize, bytes: &[u8]) {
    file[at..at + bytes.len()].copy_from_slice(bytes);
}

/// Like the other modules, it is 8 rows of 120 ms.
pub fn protracker() -> Vec<u8> {
    let mut file = vec![0; 1084 + 1024];
    put(&mut file, 42, &[0, 8, 0, 64, 0, 0, 0, 8]);
    put(&mut file, 950, &[1, 127]);
    put(&mut file, 1080, b"M.K.\x01\xFC\x10\x00");
    put(&mut file, 1084 + 7 * 16, &[0, 0, 0x0D, 0]);
    [file, cycle()].concat()
}

pub fn s3m() -> Vec<u8> {
    let mut file = vec![0; 0x120];
    put(&mut file, 28, &[0x1A, 16, 0, 0, 2, 0, 1, 0, 1, 0, 0, 0, 0x20, 0x13, 2, 0]);
    put(&mut file, 44, b"SCRM\x40\x06\x7D\x30");
    put(&mut file, 65, &[255; 31]);
    put(&mut file, 96, &[0, 255, 7, 0, 12, 0]);
    put(&mut file, 0x70, &[1]);
    put(&mut file, 0x7D, &[0, 0x12, 0, 16, 0, 0, 0, 0, 0, 0, 0, 16, 0, 0, 0, 64, 0, 0, 1, 0xAB, 0x20]);
    put(&mut file, 0xBC, b"SCRS");
    put(&mut file, 0xC0, &[72, 0, 0x20, 0x39, 1, 0, 0, 0, 0, 0, 0, 0, 0x80, 3, 0]);
    [file, cycle().iter().map(|sample| sample ^ 0x80).collect()].concat()
}

pub fn xm() -> Vec<u8> {
    let mut header = vec![0; 336];
    put(&mut header, 0, b"Extended Module: ");
    put(&mut header, 37, &[0x1A]);
    put(&mut header, 58, &[4, 1, 0x14, 1, 0, 0, 1, 0, 0, 0, 2, 0, 1, 0, 1, 0, 1, 0, 6, 0, 125, 0]);
    let pattern = [&[9, 0, 0, 0, 0, 8, 0, 18, 0, 0x83, 46, 1][..], &[0x80; 15]].concat();
    let mut instrument = vec![0; 263 + 40];
    put(&mut instrument, 0, &[7, 1]);
    put(&mut instrument, 27, &[1, 0, 40]);
    put(&mut instrument, 263, &[16, 0, 0, 0, 0, 0, 0, 0, 16, 0, 0, 0, 64, 0, 1, 128]);
    let cycle = cycle();
    let steps = cycle.iter().zip([0].iter().chain(&cycle)).map(|(now, before)| now.wrapping_sub(*before));
    [header, pattern, instrument, steps.collect()].concat()
}

/// A file of every kind, each about a second long, under its name.
pub fn every_kind() -> Vec<(&'static str, Vec<u8>)> {
    vec![
        ("a.tune", b"1 @sine a2".to_vec()),
        ("a.play", b"ML O2 A2".to_vec()),
        ("a.wav", wav(1000)),
        ("a.mid", midi(0, &[&[(0, &[0xC0, 79]), (0, &[0x90, 69, 127]), (100, &[0x80, 69, 0])]])),
        ("a.wlf", imf()),
        ("a.vgm", vgm(&[(0x50, 3_579_545)], &[&vgm_note(0x5A), &VGM_HALF_SECOND, &VGM_HALF_SECOND])),
        ("a.mod", protracker()),
        ("a.s3m", s3m()),
        ("a.xm", xm()),
    ]
}
