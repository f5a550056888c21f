//! Web Audio, with no worklet and so no need for a secure context. Each animation frame renders a
//! little more sound into an `AudioBuffer` and schedules it to begin on the sample where the last
//! one ends. Music and effects are separate streams: music is kept well ahead to ride out a slow
//! frame, effects only just ahead so that they answer at once.

use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, AudioContextState, PointerEvent};

use super::dom::{self, ignore_failure};
use crate::{Effect, Mixer, SoundRequest, Sounds};

/// How far ahead each stream is rendered, in milliseconds.
const MUSIC_AHEAD: u32 = 250;
const EFFECTS_AHEAD: u32 = 70;
/// Effects are rendered further ahead, up to the music's distance, each time that they run dry.
const EFFECTS_AHEAD_STEP: u32 = 15;
/// The time that a buffer is given to reach the audio thread.
const START_DELAY: u32 = 15;
/// The most that one stream renders in a frame, so that starting a tune is spread over several.
const LONGEST_BUFFER: u32 = 120;
const SHORTEST_BUFFER: u32 = 10;

/// Behind a trait object, even the code that drops the output is left out of a silent program.
pub(super) trait Output {
    fn frame(&mut self, requests: &[SoundRequest]);
    fn gesture(&mut self);
    fn set_hidden(&mut self, hidden: bool);
}

pub(super) type NewOutput = fn() -> Box<dyn Output>;

pub(super) fn new_output() -> Box<dyn Output> {
    Box::<WebAudio>::default()
}

/// What the main loop holds. It is empty until the game first asks for a sound.
#[derive(Default)]
pub(super) struct Audio {
    output: Option<Box<dyn Output>>,
    had_gesture: bool,
}

impl Audio {
    /// Acts on this frame's requests, and tops up the streams.
    pub(super) fn frame(&mut self, sounds: &Sounds, new_output: Option<NewOutput>) {
        if let (None, Some(new_output)) = (&self.output, new_output) {
            self.output = Some(new_output());
            if self.had_gesture {
                self.gesture();
            }
        }
        if let Some(output) = &mut self.output {
            output.frame(sounds.requests());
        }
    }

    /// Browsers unlock sound inside the handler of a key, a mouse button, or a finger as it lifts.
    pub(super) fn hear(&mut self, kind: &str, event: &web_sys::Event) {
        match kind {
            "pointerdown" if event.unchecked_ref::<PointerEvent>().pointer_type() != "mouse" => {}
            "pointerdown" | "pointerup" | "keydown" => self.gesture(),
            "visibilitychange" => {
                if let Some(output) = &mut self.output {
                    output.set_hidden(dom::document().hidden());
                }
            }
            _ => {}
        }
    }

    /// Chromium also counts a press on a gamepad, which sends no event.
    pub(super) fn gesture(&mut self) {
        self.had_gesture = true;
        if let Some(output) = &mut self.output {
            output.gesture();
        }
    }
}

#[derive(Default)]
struct WebAudio {
    /// Made on the first gesture, since browsers complain of one made sooner.
    device: Option<(AudioContext, Mixer)>,
    /// The latest settings, music and looping effects asked for while there was no device.
    settings: Option<SoundRequest>,
    music: Option<SoundRequest>,
    loops: Vec<Effect>,
    music_stream: Stream,
    effects_stream: Stream,
    hidden: bool,
}

#[derive(Default)]
struct Stream {
    /// The frame, on the context's clock, at which the scheduled sound ends; none when idle.
    end: Option<u64>,
    underruns: u32,
}

impl WebAudio {
    /// Keeps what would still be heard when there is a device.
    fn remember(&mut self, request: &SoundRequest) {
        match request {
            SoundRequest::Configure(_) => self.settings = Some(request.clone()),
            SoundRequest::Music { tune, .. } => self.music = tune.loop_start().map(|_| request.clone()),
            SoundRequest::StopMusic { .. } => self.music = None,
            SoundRequest::Effect(effect) if effect.is_looping() => {
                self.loops.retain(|kept| !effect.continues(kept));
                if self.loops.len() == Mixer::MAX_EFFECTS {
                    self.loops.remove(0);
                }
                self.loops.push(effect.clone());
            }
            SoundRequest::Effect(_) => {}
            SoundRequest::StopEffect(effect) => self.loops.retain(|kept| !effect.stops(kept)),
            SoundRequest::StopEffects => self.loops.clear(),
        }
    }
}

impl Output for WebAudio {
    fn frame(&mut self, requests: &[SoundRequest]) {
        let Some((context, mixer)) = &mut self.device else {
            requests.iter().for_each(|request| self.remember(request));
            return;
        };
        mixer.send(requests);
        if self.hidden || context.state() != AudioContextState::Running {
            // A new context is about to run, and the click that made it deserves its effect.
            // Otherwise effects would pile up, and all sound at once when it resumed.
            mixer.keep_newest_effects(usize::from(context.current_time() == 0.0));
            return;
        }
        let effects_ahead =
            (EFFECTS_AHEAD + EFFECTS_AHEAD_STEP * self.effects_stream.underruns).min(MUSIC_AHEAD);
        // A buffer that the browser refuses is only a moment's silence.
        let _ =
            self.effects_stream.top_up(context, mixer, effects_ahead, Mixer::has_effects, Mixer::add_effects);
        let _ = self.music_stream.top_up(context, mixer, MUSIC_AHEAD, Mixer::has_music, Mixer::add_music);
    }

    fn gesture(&mut self) {
        if self.device.is_none() {
            let Ok(context) = AudioContext::new() else { return };
            let mut mixer = Mixer::new(context.sample_rate() as u32);
            mixer.send(self.settings.take().as_slice());
            mixer.send(self.music.take().as_slice());
            self.loops.drain(..).for_each(|effect| mixer.send(&[SoundRequest::Effect(effect)]));
            self.device = Some((context, mixer));
        }
        self.set_hidden(self.hidden);
    }

    fn set_hidden(&mut self, hidden: bool) {
        self.hidden = hidden;
        if let Some((context, _)) = &self.device {
            ignore_failure(if hidden { context.suspend() } else { context.resume() });
        }
    }
}

impl Drop for WebAudio {
    fn drop(&mut self) {
        if let Some((context, _)) = &self.device {
            ignore_failure(context.close());
        }
    }
}

impl Stream {
    fn top_up(
        &mut self,
        context: &AudioContext,
        mixer: &mut Mixer,
        ahead_millis: u32,
        is_playing: fn(&Mixer) -> bool,
        render: fn(&mut Mixer, &mut [[i16; 2]]),
    ) -> Result<(), JsValue> {
        let rate = mixer.sample_rate();
        let frames_in = |millis: u32| u64::from(millis * rate / 1000);
        let now = (context.current_time() * f64::from(rate)) as u64;
        if self.end.is_some_and(|end| end <= now) {
            self.end = None;
            self.underruns += u32::from(is_playing(mixer));
        }
        if !is_playing(mixer) {
            return Ok(());
        }
        let start = self.end.unwrap_or(now + frames_in(START_DELAY));
        let length = (now + frames_in(ahead_millis)).saturating_sub(start).min(frames_in(LONGEST_BUFFER));
        if length < frames_in(SHORTEST_BUFFER) {
            return Ok(());
        }
        let mut frames = vec![[0; 2]; length as usize];
        render(mixer, &mut frames);
        self.end = Some(start + length);

        let buffer = context.create_buffer(2, length as u32, rate as f32)?;
        for side in 0..2 {
            let samples: Vec<f32> = frames.iter().map(|frame| f32::from(frame[side]) / 32_768.0).collect();
            buffer.copy_to_channel(&samples, side as i32)?;
        }
        let source = context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&context.destination())?;
        source.start_with_when(start as f64 / f64::from(rate))
    }
}
