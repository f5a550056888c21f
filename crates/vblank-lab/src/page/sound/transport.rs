//! What is playing, and how far it has got.

use vblank::Tune;

use super::output::Output;
use crate::page::notices;

#[derive(Default)]
pub struct Transport {
    /// Made when it is first needed, which is always on a click or a key.
    output: Option<Output>,
    music: Option<Music>,
}

struct Music {
    tune: Tune,
    /// The time in the tune, and the mixer's time, at which it began.
    from: u32,
    began: u64,
}

impl Music {
    /// The time in the tune, unless it is over.
    fn position(&self, mixer_millis: u64) -> Option<u32> {
        let time = u64::from(self.from) + mixer_millis.saturating_sub(self.began);
        let duration = u64::from(self.tune.duration());
        if time < duration {
            return Some(time as u32);
        }
        let start = u64::from(self.tune.loop_start()?);
        Some((start + (time - start) % (duration - start).max(1)) as u32)
    }
}

impl Transport {
    fn output(&mut self) -> Option<&mut Output> {
        if self.output.is_none() {
            self.output = Output::new();
        }
        if self.output.is_none() {
            notices::fault("This browser gives the page no sound.");
        }
        self.output.as_mut()
    }

    pub fn play(&mut self, tune: Tune, from: u32) {
        let Some(output) = self.output() else { return };
        output.ask(|sounds| {
            sounds.fade_out_music(0);
            sounds.play_music(&tune.starting_at(from));
        });
        self.music = Some(Music { tune, from, began: output.rendered_millis() });
    }

    /// Carries on from the same place, if the tune differs from the one that is playing.
    pub fn follow(&mut self, tune: Tune) {
        let (Some(output), Some(music)) = (&self.output, &self.music) else { return };
        if music.tune != tune {
            match music.position(output.rendered_millis()) {
                Some(position) => self.play(tune, position),
                None => self.stop(),
            }
        }
    }

    pub fn stop(&mut self) {
        if let (Some(output), Some(_)) = (&mut self.output, self.music.take()) {
            output.ask(|sounds| sounds.fade_out_music(0));
        }
    }

    /// Plays a note or an effect over the music.
    pub fn audition(&mut self, tune: &Tune) {
        if let Some(output) = self.output() {
            output.ask(|sounds| sounds.play(tune));
        }
    }

    /// Asks the browser again to let the page sound.
    pub fn wake(&mut self) {
        if let Some(output) = &mut self.output {
            output.ask(|_| {});
        }
    }

    /// The millisecond of the tune that is being heard.
    pub fn position(&self) -> Option<u32> {
        self.music.as_ref()?.position(self.output.as_ref()?.heard_millis())
    }

    pub fn is_playing(&self) -> bool {
        self.music.is_some()
    }

    /// Keeps the sound coming, and says whether there is more to come.
    pub fn tick(&mut self) -> bool {
        let Some(output) = &mut self.output else { return false };
        // A buffer that the browser refuses is only a moment's silence.
        _ = output.top_up();
        let is_busy = output.is_busy();
        if !is_busy || self.position().is_none() {
            self.music = None;
        }
        is_busy
    }
}
