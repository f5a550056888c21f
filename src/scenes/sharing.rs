//! Passing a flight on: the buttons beside the results, and what they send.

use vblank::Tick;

use super::flow::Origin;
use super::initials::{AfterSigning, Poster};
use super::notice::Tone;
use super::play::Play;
use super::run::Stakes;
use super::scene::{Context, Next, open};
use super::scorecard::Scorecard;
use super::visit::{PageRequest, Visit};
use crate::contest::{Finish, Venue};
use crate::flight::{Delivery, Flight};
use crate::link;
use crate::save::spell;
use crate::ui::Page;

#[derive(Clone, Copy)]
pub enum Sharing {
    Share,
    Gif,
    Name,
}

/// The flight that may be passed on. An author must clear a level before sharing it.
fn shareable(play: &Play) -> Option<&Flight> {
    play.flight.as_ref().filter(|flight| play.run.stakes != Stakes::Trial || flight.finish == Finish::Cleared)
}

/// The whole address of the flight just finished.
pub fn address(play: &Play, visit: &Visit) -> Option<String> {
    let flight = Flight { initials: visit.initials(), ..shareable(play)?.clone() };
    let home = visit.site.as_ref().map_or("", |site| &site.home);
    Some(format!("{home}#{}", link::fragment(&flight)))
}

/// Adds the buttons, down the right of the screen.
pub fn buttons<A>(page: &mut Page<A>, play: &Play, visit: &Visit, choice: fn(Sharing) -> A) {
    let Some(flight) = shareable(play) else { return };
    page.key("Share", choice(Sharing::Share), [277, 40, 42, 33]);
    page.switch("Name", ["Name", spell(&visit.initials())], choice(Sharing::Name), [277, 77, 42, 33]);
    if visit.has_tools() && flight.track.points() > 0 {
        page.switch("GIF", ["Save", "GIF"], choice(Sharing::Gif), [277, 114, 42, 33]);
    }
}

/// The few lines that go before a daily's link.
fn share_text(play: &Play, visit: &Visit) -> Option<String> {
    let Venue::Daily(date) = play.run.entry.venue else { return None };
    let goals = Scorecard::of(play).map_or([false; 3], |card| card.goals.map(|goal| goal.won));
    let stars: String = goals.map(|won| if won { '★' } else { '☆' }).iter().collect();
    let streak = match visit.save().dailies.streak(date) {
        days @ 2.. if play.run.on_the_day => format!(", {days} days running"),
        _ => String::new(),
    };
    let name = &play.arena.round()?.level().name;
    Some(format!("Star Rustler daily {date}: {name}\n{stars} {} points{streak}\n", play.score()))
}

impl Sharing {
    /// Carries it out for the results that `wrap` makes of a play.
    pub fn perform<S>(
        self,
        play: Play,
        wrap: fn(Play) -> S,
        Context { tick, visit, .. }: &mut Context,
    ) -> Next<S> {
        match (self, address(&play, visit)) {
            (Self::Name, _) => return open(Poster::new(play, Origin::Results, AfterSigning::Return, visit)),
            (_, None) => {}
            (Self::Gif, Some(address)) => {
                visit.tell(Tone::Good, "Filming your best catch...");
                visit.ask_page(PageRequest::SaveGif(address));
            }
            (Self::Share, Some(address)) => {
                let share_text = share_text(&play, visit).unwrap_or_default();
                visit.outbox.send(tick.host(), &share_text, &address);
            }
        }
        Next::Stay(wrap(play))
    }
}

/// Says how sharing went, once the browser knows.
pub fn follow_up(visit: &mut Visit, tick: &mut Tick) {
    match visit.outbox.poll(tick.host()) {
        Some(Delivery::Done(news)) => visit.tell(Tone::Good, news),
        Some(Delivery::ByHand(text)) => visit.ask_page(PageRequest::ShowText(text)),
        None => {}
    }
}
