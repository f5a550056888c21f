//! Tunes and effects. Such a document is its text, whether or not the engine can play that yet.

mod edit;
mod effect;
mod patch;
mod song;
mod spelling;

use vblank::{Error, Tune};

use crate::{Content, Lab};

pub use edit::NoteEdit;
pub use effect::{EffectKind, RandomEffect};
pub use patch::{Knob, Operator, Patch};
pub use song::{Song, SongNote};
pub use spelling::Pitch;

pub(crate) const MAX_BYTES: usize = 1_000_000;
const WAV_RATE: u32 = 44_100;
/// What the Sound editor shows at first.
pub const STARTER: &str = "\
# Each numbered line is a channel.
tempo 132
loop

1 @lead o4 l8 e g >c4 <b g e4 | f a >c4 d c <a4 | g b >d4 f e d <b | >c4 <g4 >c4 r4
2 @bass o3 l4 c <g >c <g | f >c <f >c | <g >d <g b | >c <g >c r
3 v11 l8 [k h s h]7 k4 r4
";
/// What New gives.
pub const BLANK: &str = "tempo 120\nloop\n\n1 @piano r1\n";

#[derive(Clone, Debug)]
pub enum TuneCommand {
    SetText(String),
    /// A new document.
    Add {
        name: String,
        text: String,
    },
    /// Changes the notes of one of the text's tunes.
    Edit {
        tune: usize,
        edit: NoteEdit,
    },
    /// Writes an instrument of the text's own over its line.
    SetPatch(Patch),
    /// Defines an instrument, and has it take the place of a built-in one.
    ReplaceInstrument {
        original: String,
        copy: Patch,
    },
}

impl TuneCommand {
    pub(crate) fn apply(self, lab: &mut Lab) -> Result<(), Error> {
        let open = lab.work.tune().cloned().ok_or_else(|| Error::new("no tune is open"));
        let text = match self {
            Self::Add { name, text } => {
                lab.add(&lab.work.unused_name(&name), Content::Tune(text.into()));
                return Ok(());
            }
            Self::SetText(text) => open.map(|_| text)?,
            Self::Edit { tune, edit } => {
                let (text, notices) = edit.apply(&open?, tune)?;
                notices.into_iter().for_each(|notice| lab.say(notice));
                text
            }
            Self::SetPatch(patch) => patch.written_into(&open?),
            Self::ReplaceInstrument { original, copy } => {
                let name = &copy.name;
                lab.say(format!(
                    "{original} is built in, so this is a copy, {name}. Each @{original} is now @{name}."
                ));
                copy.replacing(&original, &open?)
            }
        };
        lab.work.current_mut().content = Content::Tune(text.into());
        Ok(())
    }
}

/// Whether text that came without a telling name is a tune.
pub fn is_tune(text: &str) -> bool {
    text.len() <= MAX_BYTES && Tune::all_from_text(text).is_ok()
}

/// One of the text's tunes, played once.
pub fn wav(text: &str, tune: usize) -> Result<Vec<u8>, Error> {
    let tunes = Tune::all_from_text(text)?;
    tunes.get(tune).unwrap_or(&tunes[0]).to_wav(WAV_RATE)
}
