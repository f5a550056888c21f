//! Tunes and effects. Such a document is its text, whether or not the engine can play that yet.

use vblank::{Error, Mixer, Sounds, Tune};

use crate::{Content, Lab};

pub(crate) const MAX_BYTES: usize = 1_000_000;
/// What the Sound editor shows at first.
pub const STARTER: &str = "tempo 120\nloop\n\n1 @piano l8 c e g >c <g e c4\n";
/// What New gives.
pub const BLANK: &str = "tempo 120\n\n1 @piano c\n";

#[derive(Clone, Debug)]
pub enum TuneCommand {
    SetText(String),
    /// A new document.
    Add {
        name: String,
        text: String,
    },
}

impl TuneCommand {
    pub(crate) fn apply(self, lab: &mut Lab) -> Result<(), Error> {
        match self {
            Self::SetText(text) => {
                lab.work.tune().ok_or_else(|| Error::new("no tune is open"))?;
                lab.work.current_mut().content = Content::Tune(text.into());
            }
            Self::Add { name, text } => {
                lab.add(&lab.work.unused_name(&name), Content::Tune(text.into()));
            }
        }
        Ok(())
    }
}

/// Whether text that came without a telling name is a tune.
pub fn is_tune(text: &str) -> bool {
    text.len() <= MAX_BYTES && Tune::from_text(text).is_ok()
}

/// The tune, played once.
pub fn wav(text: &str) -> Result<Vec<u8>, Error> {
    const RATE: u32 = 44_100;
    const MOST_SECONDS: usize = 600;
    let (mut sounds, mut mixer) = (Sounds::default(), Mixer::new(RATE));
    sounds.play(&Tune::from_text(text)?);
    mixer.send(sounds.requests());
    let mut frames = Vec::new();
    while mixer.is_playing() {
        if frames.len() > MOST_SECONDS * RATE as usize {
            return Err(Error::new(format!("a WAV file holds at most {MOST_SECONDS} seconds")));
        }
        let mut block = [[0; 2]; 441];
        mixer.render(&mut block);
        frames.extend(block);
    }
    vblank::wav(&frames, RATE)
}
