//! The piano roll as it is shown. The browser scrolls it, and only the notes and bars in view are elements.

use std::ops::Range;

use vblank::sound_tools::PULSES_PER_BEAT;
use vblank_lab::sound::{Pitch, Song, SongNote};
use web_sys::Element;

use super::{CHANNELS, add};
use crate::page::dom;

/// Pixels a beat.
const ZOOMS: [u32; 7] = [12, 24, 44, 72, 128, 256, 512];
const USUAL_ZOOM: usize = 2;
/// Room after the end, in which to write more.
const SPARE_BEATS: u32 = 32;

pub struct Roll {
    scroller: Element,
    /// Where the notes are, without the keys and the ruler.
    pub field: Element,
    zoom: usize,
    wish: Option<Wish>,
    pub selected: Option<SongNote>,
    pub drag: Option<super::roll_input::Drag>,
    /// Whether the latest press was on a note, so that its click places none.
    pub is_on_note: bool,
    /// The note of each element.
    pub shown: Vec<SongNote>,
    /// The playhead's pixel when it was last shown.
    playhead: Option<f64>,
}

/// Where to scroll when the roll is next shown.
#[derive(Clone, Copy)]
enum Wish {
    Start,
    Channel,
    Pulse(u32),
    Selected,
}

pub struct View<'a> {
    pub song: Option<&'a Song>,
    pub tune: usize,
    pub channel: usize,
    pub muted: [bool; CHANNELS],
    /// What is being heard.
    pub pulse: Option<u32>,
}

impl View<'_> {
    fn notes(&self) -> &[SongNote] {
        self.song.map_or(&[], |song| song.notes(self.tune))
    }
}

impl Roll {
    pub fn new() -> Self {
        let keys = dom::find("#tune-keys");
        let lanes = dom::find("#tune-lanes");
        for pitch in (0..Pitch::ROWS).map(Pitch::in_row) {
            let class = match pitch {
                Pitch::Drum(_) => "drum",
                Pitch::Key(_) if pitch.is_black() => "black",
                Pitch::Key(key) if key.is_multiple_of(12) => "c",
                Pitch::Key(_) => "white",
            };
            dom::set_text(&add(&keys, "div", &[("class", class)]), &pitch.name());
            add(&lanes, "div", &[("class", class)]);
        }
        Self {
            scroller: dom::find("#tune-roll"),
            field: dom::find("#tune-field"),
            zoom: USUAL_ZOOM,
            wish: None,
            selected: None,
            drag: None,
            is_on_note: false,
            shown: Vec::new(),
            playhead: None,
        }
    }

    pub fn start_again(&mut self) {
        self.selected = None;
        self.wish = Some(Wish::Start);
    }

    pub fn reveal_channel(&mut self) {
        self.selected = None;
        self.wish = Some(Wish::Channel);
    }

    pub fn reveal_selected(&mut self) {
        self.wish = Some(Wish::Selected);
    }

    pub fn reveal_row(&self, row: usize) {
        let top = (row as f64 + 0.5) * self.row_height() - self.window().1 / 2.0;
        dom::set(&self.scroller, "scrollTop", top);
    }

    pub fn zoom_by(&mut self, steps: isize) {
        self.wish = Some(Wish::Pulse(self.visible().start));
        self.zoom = self.zoom.saturating_add_signed(steps).min(ZOOMS.len() - 1);
    }

    pub fn pixels_a_pulse(&self) -> f64 {
        f64::from(ZOOMS[self.zoom]) / f64::from(PULSES_PER_BEAT)
    }

    pub fn row_height(&self) -> f64 {
        dom::number_of(&self.field, "offsetHeight") / Pitch::ROWS as f64
    }

    /// The width and height of as much of the field as can be seen.
    fn window(&self) -> (f64, f64) {
        let side = |whole, taken| dom::number_of(&self.scroller, whole) - dom::number_of(&self.field, taken);
        (side("clientWidth", "offsetLeft"), side("clientHeight", "offsetTop"))
    }

    fn visible(&self) -> Range<u32> {
        let left = dom::number_of(&self.scroller, "scrollLeft");
        (left / self.pixels_a_pulse()) as u32..((left + self.window().0) / self.pixels_a_pulse()) as u32 + 1
    }

    pub fn show(&mut self, view: &View) {
        let end = view.song.map_or(0, |song| song.pulses(view.tune));
        if let (Some(Wish::Start), Some(song)) = (self.wish, view.song) {
            // An effect is a few short notes, and would be a speck at the zoom that suits a tune.
            self.zoom =
                if song.pulses(view.tune) <= 2 * PULSES_PER_BEAT { ZOOMS.len() - 2 } else { USUAL_ZOOM };
        }
        let scale = self.pixels_a_pulse();
        let step = super::roll_input::step();
        let length = end + SPARE_BEATS * PULSES_PER_BEAT;
        // Lines closer than a few pixels would only be a haze.
        let step = if f64::from(step) * scale < 5.0 { PULSES_PER_BEAT } else { step };
        dom::set_style(
            &self.scroller,
            &format!("--pulse:{scale}px;--length:{length};--end:{end};--step:{step}"),
        );
        self.scroll(view);
        self.show_bars(view, length);
        self.show_notes(view);
        let playhead = dom::find("#tune-playhead");
        dom::set(&playhead, "hidden", view.pulse.is_none());
        dom::set_style(&playhead, &format!("--start:{}", view.pulse.unwrap_or(0)));
    }

    fn scroll(&mut self, view: &View) {
        let scale = self.pixels_a_pulse();
        let (width, height) = self.window();
        let left = dom::number_of(&self.scroller, "scrollLeft");
        let is_in_view = |x: f64| (left..left + width).contains(&x);
        let scroll_to = |x: f64| dom::set(&self.scroller, "scrollLeft", x);
        match self.wish.take() {
            Some(wish @ (Wish::Start | Wish::Channel)) => {
                if matches!(wish, Wish::Start) {
                    scroll_to(0.0);
                }
                let notes = view.notes().iter().filter(|note| note.channel == view.channel);
                let mut rows: Vec<_> = notes.map(|note| note.pitch.row()).collect();
                rows.sort_unstable();
                self.reveal_row(rows.get(rows.len() / 2).copied().unwrap_or(Pitch::Key(66).row()));
            }
            Some(Wish::Pulse(pulse)) => scroll_to(f64::from(pulse) * scale),
            Some(Wish::Selected) => {
                if let Some(note) = &self.selected {
                    let (x, y) =
                        (f64::from(note.pulses.start) * scale, note.pitch.row() as f64 * self.row_height());
                    if !is_in_view(x) {
                        scroll_to(x - width / 2.0);
                    }
                    if !(0.0..height - self.row_height())
                        .contains(&(y - dom::number_of(&self.scroller, "scrollTop")))
                    {
                        self.reveal_row(note.pitch.row());
                    }
                }
            }
            None => {}
        }
        // The view follows the playhead, unless it has been scrolled away from it.
        let playhead = view.pulse.map(|pulse| f64::from(pulse) * scale);
        if let Some(x) = playhead
            .filter(|&x| !is_in_view(x) && self.drag.is_none() && self.playhead.is_none_or(is_in_view))
        {
            scroll_to(x - 8.0);
        }
        self.playhead = playhead;
    }

    fn show_bars(&self, view: &View, length: u32) {
        let parts: Vec<_> = view.song.iter().flat_map(|song| song.parts(view.tune)).collect();
        let ends = parts.iter().skip(1).map(|next| next.pulses.start).chain([length]);
        let starts = parts
            .iter()
            .zip(ends)
            .flat_map(|(part, end)| (part.pulses.start..end).step_by(part.bar as usize));
        let visible = self.visible();
        let bars: Vec<_> = (1..).zip(starts).filter(|(_, start)| visible.contains(start)).collect();
        for selector in ["#tune-bar-numbers", "#tune-bar-lines"] {
            let elements =
                dom::children(&dom::find(selector), bars.len(), |list| _ = dom::append(list, "div"));
            for (element, (number, start)) in elements.iter().zip(&bars) {
                dom::set_style(element, &format!("--start:{start}"));
                _ = element.set_attribute("data-number", &number.to_string());
            }
        }
    }

    fn show_notes(&mut self, view: &View) {
        // A touch is lost if the element under it goes, so during a drag each element keeps its note.
        if self.drag.is_none() {
            let visible = self.visible();
            let is_visible =
                |note: &&SongNote| note.pulses.start < visible.end && note.pulses.end > visible.start;
            self.shown = view.notes().iter().filter(is_visible).cloned().collect();
        }
        let elements =
            dom::children(&dom::find("#tune-notes"), self.shown.len(), |list| _ = dom::append(list, "div"));
        for (element, written) in elements.iter().zip(&self.shown) {
            let note =
                self.drag.as_ref().filter(|drag| drag.from == *written).map_or(written, |drag| &drag.to);
            let channel = note.channel;
            let is_muted = view.muted[note.channel - 1];
            let classes = [
                ("own", channel == view.channel),
                ("muted", is_muted),
                ("lit", !is_muted && view.pulse.is_some_and(|pulse| note.pulses.contains(&pulse))),
                ("selected", self.selected.as_ref() == Some(written)),
            ];
            let classes: Vec<_> =
                classes.into_iter().filter_map(|(class, is_on)| is_on.then_some(class)).collect();
            dom::set(element, "className", classes.join(" "));
            dom::set(element, "title", format!("{}, channel {channel}", note.pitch.name()));
            let start = note.pulses.start;
            let pulses = note.pulses.len();
            let row = note.pitch.row();
            let style =
                format!("--start:{start};--pulses:{pulses};--row:{row};--colour:var(--channel-{channel})");
            dom::set_style(element, &style);
        }
    }
}
