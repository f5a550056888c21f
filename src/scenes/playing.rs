//! The player at the controls.

use vblank::{Align, Key, Moment, Pad, Rect, Screen};

use super::SECOND;
use super::flow::Origin;
use super::notice::Tone;
use super::play::Play;
use super::scene::{Context, Controls, Next, Scene, Transition, View};
use crate::audio::{self, Cue};
use crate::contest::Venue;
use crate::crew::Crew;
use crate::rules::{Command, Control, Players, Posse};
use crate::ui::{FINGER, Label, Layout, Page, Plate, Style};
use crate::view::PAUSE_BUTTON;

/// How long the name and the hint stay after the first move.
const BANNER_TICKS: u32 = 2 * SECOND;
/// With two lines of hint.
const BANNER_HEIGHT: i32 = 40;
/// From a saucer's middle to its edge.
const SAUCER_REACH: i32 = 14;

pub struct Playing {
    play: Play,
    crew: Crew,
}

#[derive(Clone, Copy)]
pub enum Choice {
    Pause,
    Finish,
}

impl Playing {
    pub fn new(play: Play) -> Self {
        Self { play, crew: Crew::default() }
    }

    fn commands(&mut self, context: &mut Context) -> [Command; 2] {
        let posse = self.play.arena.contest().riders();
        let mut commands =
            self.crew.commands(&context.tick.input(), posse, context.visit.attention.may_point());
        // A click lasts several ticks. Saying it once keeps a link short.
        for (command, saucer) in commands.iter_mut().zip(posse.saucers()) {
            if saucer.target.is_some_and(|target| *command == Command::FlyTo(target)) {
                *command = Command::Wait;
            }
        }
        commands
    }
}

/// Where a press pauses. For a finger it reaches into the corner of the field.
fn pause_area(control: Control) -> Rect {
    let corner = Rect::new(PAUSE_BUTTON.x, PAUSE_BUTTON.bottom() - FINGER, FINGER, FINGER);
    if control == Control::Touch { corner } else { PAUSE_BUTTON }
}

/// The contest's name and hint. They stay until the first move, and then slide away.
fn banner(page: &mut Page<Choice>, play: &Play, control: Control) {
    let running = play.arena.contest().running_ticks();
    let stay = if play.arena.round().is_some() { BANNER_TICKS } else { 2 * BANNER_TICKS };
    let top = -(running.saturating_sub(stay).min(BANNER_HEIGHT as u32) as i32);
    if top > -BANNER_HEIGHT {
        let hint = play.hint(control);
        let lines = Style::Plain.height(&hint, 320) + 2;
        page.plate(Plate::Glass, [0, top, 320, 19 + lines]);
        page.heading(&play.title(), [0, top + 2, 320, 14]);
        page.centred(Style::Plain, &hint, [0, top + 17, 320, lines]);
    }
    if running == 0 && play.arena.round().is_some() {
        let prompt = match (play.run.entry.players, control) {
            (Players::One, _) => control.prompt(),
            (Players::Two, Control::Touch) => "Put a finger near each saucer to start",
            (Players::Two, Control::Pad) => "Push either stick to start",
            (Players::Two, Control::Mouse | Control::Keys) => "One: mouse or WASD.  Two: arrows or a pad.",
        };
        page.centred(Style::Gold, prompt, [0, 170, 320, 11]);
        if let Some(label) = page.labels.last_mut() {
            lift_over_saucers(label, play.arena.contest().riders());
        }
    }
}

/// A player must be able to find the saucer, wherever the level starts it.
fn lift_over_saucers(label: &mut Label, posse: &Posse) {
    for saucer in posse.saucers() {
        let body = Rect::at(saucer.at, (0, 0)).grown(SAUCER_REACH);
        if label.bounds().overlaps(body) {
            label.room.y = body.y - label.room.height;
        }
    }
}

/// The running lead over the ghost.
fn lead(page: &mut Layout, play: &Play) {
    let (Some(ghost), Some(rival)) = (&play.ghost, &play.run.rival) else { return };
    let (ours, theirs) = (play.tally(play.arena.contest().points()), play.tally(ghost.points()));
    let (style, text) = match ours.checked_sub(theirs) {
        Some(0) => (Style::Plain, format!("Level with {}", rival.pilot())),
        Some(ahead) => (Style::Ahead, format!("{ahead} ahead of {}", rival.pilot())),
        None => (Style::Behind, format!("{} behind {}", theirs - ours, rival.pilot())),
    };
    page.aligned(Align::Right, style, &text, [110, 3, 206, 11]);
}

impl Scene for Playing {
    type Choice = Choice;
    const NAME: &'static str = "playing";
    const CONTROLS: Controls = Controls::Own;

    fn enter(&mut self, context: &mut Context) {
        let run = &mut self.play.run;
        run.on_the_day |= run.entry.venue == Venue::Daily(context.tick.host().date());
        context.visit.players = run.entry.players;
        // Good news from a menu would lie over the hint.
        context.visit.notice.take_if(|notice| notice.tone == Tone::Good);
        audio::music(context.tick.sounds(), self.play.arena.music());
    }

    fn update(&mut self, context: &mut Context) -> Option<Choice> {
        let input = context.tick.input();
        let attention = &context.visit.attention;
        let clicked = input.click().is_some_and(|at| pause_area(attention.control).contains(at))
            && attention.may_point();
        let keyed = input.pressed(Key::Escape) || input.pressed(Key::P) || input.pressed(Pad::Start);
        let running = self.play.finish().is_none();
        if running && (attention.away || clicked || keyed) {
            return Some(Choice::Pause);
        }
        let commands = self.commands(context);
        let play = &mut self.play;
        play.arena.set_reduced_effects(context.visit.reduced_effects());
        if play.step(commands) {
            play.arena.sound(context.tick.sounds());
            match play.finish() {
                None => play.record_score(context.visit, context.tick),
                Some(_) => play.record_finish(context.visit, context.tick),
            }
        }
        play.is_over().then_some(Choice::Finish)
    }

    fn backdrop(&self, screen: &mut Screen, _: View, moment: Moment) {
        self.play.draw(screen, moment);
    }

    fn page(&self, page: &mut Page<Choice>, view: View) {
        let control = view.visit.attention.control;
        page.hotspot("Pause", Choice::Pause, pause_area(control));
        banner(page, &self.play, control);
        if page.labels.is_empty() {
            lead(page, &self.play);
        }
    }

    fn transition(choice: Choice) -> Transition {
        match choice {
            Choice::Pause => Transition::cut(Cue::Pause),
            Choice::Finish => Transition::SILENT,
        }
    }

    fn perform(self, choice: Choice, _: &mut Context) -> Next<Self> {
        match choice {
            Choice::Pause => Origin::Paused.reopen(self.play),
            Choice::Finish => Origin::Results.reopen(self.play),
        }
    }

    fn play(&self) -> Option<&Play> {
        Some(&self.play)
    }
}
