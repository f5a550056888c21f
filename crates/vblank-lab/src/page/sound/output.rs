//! The engine's mixer on Web Audio, with a clock that tells which of its frames is being heard.

use vblank::{Mixer, Sounds};
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

/// In seconds. Further ahead would delay the keyboard, and nearer would run dry while the text is read.
const AHEAD: f64 = 0.12;
const START_DELAY: f64 = 0.015;

pub struct Output {
    context: AudioContext,
    mixer: Mixer,
    /// How many frames the mixer has given.
    rendered: u64,
    /// The frame of the context's clock at which they end.
    end: u64,
}

impl Output {
    /// Browsers let it sound only if this is called from a click or a key.
    pub fn new() -> Option<Self> {
        let context = AudioContext::new().ok()?;
        Some(Self { mixer: Mixer::new(context.sample_rate() as u32), context, rendered: 0, end: 0 })
    }

    pub fn ask(&mut self, requests: impl FnOnce(&mut Sounds)) {
        let mut sounds = Sounds::default();
        requests(&mut sounds);
        self.mixer.send(sounds.requests());
        _ = self.context.resume();
    }

    /// The mixer's time, in milliseconds, at which the next request will take effect.
    pub fn rendered_millis(&self) -> u64 {
        self.millis(self.rendered)
    }

    /// The mixer's time that is being heard.
    pub fn heard_millis(&self) -> u64 {
        self.millis(self.rendered.saturating_sub(self.end.saturating_sub(self.frame_after(0.0))))
    }

    pub fn is_busy(&self) -> bool {
        self.mixer.is_playing() || self.end > self.frame_after(0.0)
    }

    fn millis(&self, frames: u64) -> u64 {
        frames * 1000 / u64::from(self.mixer.sample_rate())
    }

    fn frame_after(&self, seconds: f64) -> u64 {
        ((self.context.current_time() + seconds) * f64::from(self.mixer.sample_rate())) as u64
    }

    /// Schedules what follows the last buffer.
    pub fn top_up(&mut self) -> Result<(), JsValue> {
        let start = if self.end > self.frame_after(0.0) { self.end } else { self.frame_after(START_DELAY) };
        let length = self.frame_after(AHEAD).saturating_sub(start);
        if length == 0 || !self.mixer.is_playing() {
            return Ok(());
        }
        let mut frames = vec![[0; 2]; length as usize];
        self.mixer.render(&mut frames);
        self.rendered += length;
        self.end = start + length;

        let rate = self.mixer.sample_rate();
        let buffer = self.context.create_buffer(2, length as u32, rate as f32)?;
        for side in 0..2 {
            let samples: Vec<f32> = frames.iter().map(|frame| f32::from(frame[side]) / 32_768.0).collect();
            buffer.copy_to_channel(&samples, side as i32)?;
        }
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&self.context.destination())?;
        source.start_with_when(start as f64 / f64::from(rate))
    }
}
