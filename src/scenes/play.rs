//! A run's present contest: who is flying it, the ghost beside it, and its recording.

use vblank::{Moment, Screen};

use super::SECOND;
use super::arena::Arena;
use super::run::{Run, Stakes};
use crate::cast::palette;
use crate::contest::{Entry, Finish, Venue};
use crate::flight::{Flight, Recorder};
use crate::rules::{Autopilot, Command, Control, Difficulty, Players};
use crate::stampede;
use crate::ui::dim;
use crate::view::Ghost;

/// The levels that the attract demo shows, in turn.
const DEMOS: [u8; 4] = [2, 7, 13, 19];
/// A stampede's extra life stops here.
const MOST_LIVES: u8 = 9;

pub struct Play {
    pub run: Run,
    pub arena: Arena,
    pub ghost: Option<Ghost>,
    /// The contest as it was flown, once it has ended, if it can be shared.
    pub flight: Option<Flight>,
    /// Whether it beat the record that the save held.
    pub broke_record: bool,
    /// Ticks for which its results have been on show.
    pub tallied: u32,
    recorder: Option<Recorder>,
    /// Clicks made while the field stood still, kept for the next step.
    waiting: [Command; 2],
    /// Ticks for which the field stands still after a pause, so that the player can find the saucer.
    breather: u32,
    /// Ticks since the contest ended.
    afterwards: u32,
}

impl Play {
    pub fn new(run: Run) -> Self {
        Self::after(None, run)
    }

    pub fn after(previous: Option<Self>, run: Run) -> Self {
        let (last_arena, last_recorder) = previous.map(|play| (play.arena, play.recorder)).unzip();
        let arena = Arena::new(&run.entry, run.score, last_arena);
        let shareable = run.entry.players == Players::One && run.entry.venue != Venue::Endless;
        Self {
            recorder: (shareable && run.stakes != Stakes::Demo)
                .then(|| Recorder::after(last_recorder.flatten(), arena.contest())),
            ghost: run.rival.as_ref().map(|rival| Ghost::new(&rival.track)),
            run,
            arena,
            flight: None,
            broke_record: false,
            tallied: 0,
            waiting: [Command::Wait; 2],
            breather: 0,
            afterwards: 0,
        }
    }

    /// The nth level that the attract demo shows.
    pub fn demo(count: usize) -> Self {
        let entry = Entry::new(Venue::Level(DEMOS[count % DEMOS.len()]), Difficulty::Easy, count as u32);
        Self::new(Run::new(entry, Stakes::Demo))
    }

    /// The run's score now.
    pub fn score(&self) -> u32 {
        self.run.score.saturating_add(self.arena.contest().points())
    }

    /// The score that the run goes down with, if it ends now.
    pub fn final_score(&self) -> u32 {
        self.run.best.max(self.score())
    }

    /// The run's lives now, with the one that a finished stampede pays.
    pub fn lives(&self) -> u8 {
        let lives = self.run.entry.lives;
        match &self.arena {
            Arena::Level(round, _) => round.status().lives,
            Arena::Stampede(stampede, _)
                if stampede.is_over() && self.run.is_campaign() && lives < MOST_LIVES =>
            {
                lives + 1
            }
            Arena::Stampede(..) => lives,
        }
    }

    /// The level, or in Endless the wave.
    pub fn reached(&self) -> u32 {
        match (&self.run.entry.venue, self.arena.round()) {
            (Venue::Level(level), _) => (*level).into(),
            (_, Some(round)) => round.status().wave,
            (_, None) => self.arena.world().boss_level().into(),
        }
    }

    pub fn finish(&self) -> Option<Finish> {
        self.arena.contest().finish()
    }

    /// The run, with what this contest has added to it.
    pub fn run_so_far(&self) -> Run {
        let mut run = Run { score: self.score(), best: self.final_score(), ..self.run.clone() };
        run.entry.lives = self.lives();
        run.haul.extend(self.arena.haul());
        run
    }

    /// Whether another try would be a new run: without a life, and in Endless.
    pub fn retry_ends_the_run(&self) -> bool {
        self.finish() == Some(Finish::Lost) || self.run.entry.venue == Venue::Endless
    }

    pub fn pause(&mut self) {
        self.arena.freeze();
        self.breather = SECOND * 2 / 5;
    }

    /// Plays a tick of the demo. Returns whether it is over.
    pub fn demonstrate(&mut self, pilot: &mut Autopilot) -> bool {
        let round = self.arena.round().filter(|_| !self.is_held());
        let command = round.map_or(Command::Wait, |round| pilot.command(round));
        self.step([command, Command::Wait]);
        self.is_over()
    }

    /// Whether the contest will stand still in the next tick.
    pub fn is_held(&self) -> bool {
        self.finish().is_some() || self.breather > 0 || self.arena.is_holding()
    }

    /// Plays a tick. Returns whether the contest moved on.
    pub fn step(&mut self, mut commands: [Command; 2]) -> bool {
        for (command, waiting) in commands.iter_mut().zip(std::mem::take(&mut self.waiting)) {
            if *command == Command::Wait {
                *command = waiting;
            }
        }
        let held = self.is_held();
        self.breather = self.breather.saturating_sub(1);
        self.afterwards += u32::from(self.finish().is_some());
        if held {
            self.waiting =
                commands.map(|command| if let Command::FlyTo(_) = command { command } else { Command::Wait });
            self.arena.idle();
        } else {
            self.advance(commands);
        }
        !held
    }

    fn advance(&mut self, commands: [Command; 2]) {
        self.arena.step(commands);
        let contest = self.arena.contest();
        if let (Some(ghost), Some(rival)) = (&mut self.ghost, &self.run.rival) {
            // The ghost waits for the player's first move, as the threats do.
            ghost.follow(&rival.track, rival.track.start + contest.running_ticks());
        }
        if let Some(recorder) = &mut self.recorder {
            recorder.note(commands[0], contest);
            self.flight = recorder.finish(&self.run.entry, contest);
        }
    }

    /// Whether the contest has ended, and has been seen to.
    pub fn is_over(&self) -> bool {
        self.afterwards > if self.arena.is_settled() { SECOND * 2 / 3 } else { 3 * SECOND }
    }

    pub fn draw(&self, screen: &mut Screen, moment: Moment) {
        // The field cycles the palette from its start, by a clock that stops in a pause.
        screen.palette_mut().clone_from(palette());
        self.arena.draw(screen, moment);
        if let Some(ghost) = &self.ghost {
            ghost.draw(screen, self.arena.contest().riders().saucers()[0].at);
        }
    }

    /// Draws the field as it lies behind a panel.
    pub fn draw_dimmed(&self, screen: &mut Screen, moment: Moment) {
        self.draw(screen, moment);
        dim(screen, (0, 0, 320, 200).into());
    }

    /// "3. Sheep Shape", or "Endless".
    pub fn title(&self) -> String {
        let name = self.arena.round().map_or(stampede::name(self.arena.world()), |round| &round.level().name);
        match &self.run.entry.venue {
            Venue::Level(number) => format!("{number}. {name}"),
            Venue::Endless => "Endless".into(),
            Venue::Daily(_) => format!("Daily: {name}"),
            Venue::Stampede(_) | Venue::Custom(_) => name.into(),
        }
    }

    /// The line that gives away the contest's idea.
    pub fn hint(&self, control: Control) -> String {
        match self.arena.round() {
            Some(round) => round.level().hint_for(control),
            None => "Lay the lasso across the herd to dam it, then close it".into(),
        }
    }

    /// Points as this contest counts them: a stampede counts heads.
    pub fn tally(&self, points: u32) -> u32 {
        if self.arena.round().is_some() { points } else { points / stampede::POINTS_A_HEAD }
    }
}
