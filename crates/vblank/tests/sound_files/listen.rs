//! Rendering, and measuring what was rendered.

use std::f64::consts::TAU;

use vblank::{Mixer, Sounds, Tune};

pub const RATE: usize = 24_000;

pub struct Listener(pub Mixer);

impl Listener {
    pub fn new(requests: impl FnOnce(&mut Sounds)) -> Self {
        let mut listener = Self(Mixer::new(RATE as u32));
        listener.ask(requests);
        listener
    }

    pub fn ask(&mut self, requests: impl FnOnce(&mut Sounds)) {
        let mut sounds = Sounds::default();
        requests(&mut sounds);
        self.0.send(sounds.requests());
    }

    pub fn take(&mut self, millis: usize) -> Vec<[i16; 2]> {
        let mut frames = vec![[0; 2]; millis * RATE / 1000];
        self.0.render(&mut frames);
        frames
    }
}

/// What the tune sounds like as music, between two times.
pub fn heard(tune: &Tune, from: usize, to: usize) -> Vec<[i16; 2]> {
    Listener::new(|sounds| sounds.play_music(tune)).take(to).split_off(from * RATE / 1000)
}

pub fn peaks(frames: &[[i16; 2]]) -> [i32; 2] {
    [0, 1].map(|side| frames.iter().map(|frame| i32::from(frame[side]).abs()).max().unwrap())
}

pub fn peak(frames: &[[i16; 2]]) -> i32 {
    peaks(frames).into_iter().max().unwrap()
}

/// The amplitude at the frequency of a MIDI key.
pub fn strength(frames: &[[i16; 2]], key: u8) -> f64 {
    let turn = TAU * 440.0 * ((f64::from(key) - 69.0) / 12.0).exp2() / RATE as f64;
    let (mut across, mut up) = (0.0, 0.0);
    for (at, frame) in frames.iter().enumerate() {
        let sample = f64::from(frame[0]) + f64::from(frame[1]);
        across += sample * (turn * at as f64).cos();
        up += sample * (turn * at as f64).sin();
    }
    across.hypot(up) / frames.len() as f64
}

/// The strongest MIDI key.
pub fn key(frames: &[[i16; 2]]) -> u8 {
    assert!(peak(frames) > 50, "it is silent");
    (36..100).max_by_key(|&key| (strength(frames, key) * 100.0) as u64).unwrap()
}
