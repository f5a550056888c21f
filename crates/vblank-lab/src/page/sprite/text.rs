//! The open frame as text, and the question that a draft raises.

use vblank::Size;
use vblank_lab::sprite::{Frame, Question, Verdict};
use vblank_lab::{DocumentId, Work};

use crate::page::dom::{self, control, find};
use crate::page::text_box::TextBox;

/// Writing out more pixels than this would make a stroke late, so it waits to be asked for.
const MOST_EAGER_PIXELS: usize = 96 * 96;

pub struct FrameText {
    text_box: TextBox,
    /// With the number of the sprite's frames, which decides the question.
    shown: Option<(Frame, usize)>,
    /// The large sprite whose text has been asked for.
    asked_for: Option<DocumentId>,
}

impl FrameText {
    pub fn new() -> Self {
        Self { text_box: TextBox::new("#frame-text", "text", "Text"), shown: None, asked_for: None }
    }

    pub fn ask_for(&mut self, document: DocumentId) {
        self.asked_for = Some(document);
        self.shown = None;
    }

    pub fn show(&mut self, work: &Work) {
        let (Some(sprite), Some(frame)) = (work.sprite(), work.frame()) else { return };
        let key = sprite.key.map_or("No index".to_owned(), |key| format!("Index {key}"));
        dom::set_text(
            &find("#text-hint"),
            &format!("Frame {}. {key} is transparent.", work.frame_number() + 1),
        );
        let wanted = Some((frame.clone(), sprite.frames.len()));
        if self.shown == wanted {
            return;
        }
        self.shown = wanted;
        let is_eager = frame.typed.is_some()
            || frame.pixmap.pixels().len() <= MOST_EAGER_PIXELS
            || self.asked_for == Some(work.current().id);
        let text = is_eager.then(|| frame.text()).flatten();
        dom::set(&control("show-text"), "hidden", is_eager);
        dom::set(&find("#frame-text"), "hidden", text.is_none());
        self.text_box.show(text.as_deref().unwrap_or(""));

        let verdict = frame.draft().map(|draft| Verdict::of(&draft.text));
        let question = verdict
            .as_ref()
            .zip(frame.draft())
            .and_then(|(verdict, draft)| verdict.question(sprite, draft.state));
        self.text_box.show_problems(verdict.as_ref().map_or(&[], Verdict::problems));
        let sized = |Size { width, height }| format!("{width}×{height}");
        let words = match question {
            Some(Question::OtherSize(size)) => {
                format!(
                    "This text is {}, but the frames are {}. What should change?",
                    sized(size),
                    sized(sprite.size())
                )
            }
            Some(Question::PaintedSince) => {
                "The picture has changed since this was typed. Which should stay?".into()
            }
            Some(Question::NeedsRepairs) => String::new(),
            None if is_eager && text.is_none() => "This frame is too large to edit as text.".into(),
            None => String::new(),
        };
        dom::set_text(&find("#text-question"), &words);
        let is_other_size = matches!(question, Some(Question::OtherSize(_)));
        let apply = match question {
            Some(Question::OtherSize(_)) => "Only this frame",
            Some(Question::PaintedSince) => "Use the text",
            Some(Question::NeedsRepairs) | None => "Apply anyway",
        };
        dom::set_text(&control("apply-text"), apply);
        dom::set(&control("apply-text"), "hidden", !matches!(verdict, Some(Verdict::Frame(..))));
        dom::set(&control("apply-size"), "hidden", !is_other_size);
        dom::set(
            &control("open-text"),
            "hidden",
            !is_other_size && !matches!(verdict, Some(Verdict::Other(_))),
        );
        dom::set(&control("discard-text"), "hidden", verdict.is_none());
    }
}
