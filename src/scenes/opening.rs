//! The picture that opens a world.

use vblank::{Moment, Screen};

use super::play::Play;
use super::playing::Playing;
use super::scene::{Context, Controls, Next, Scene, Transition, View, open};
use super::{GRACE, SECOND};
use crate::audio::{self, Cue};
use crate::pictures;
use crate::ui::{Page, Plate, Style};

const BRIEFINGS: [&str; 4] = [
    "The mothership wants cows. The farmer has other ideas.",
    "Officially, nothing here exists. Especially not you.",
    "Forty below, and every one of them dressed for dinner.",
    "Home at last. But somebody is rustling YOUR herd.",
];

pub struct Opening(pub Play);

impl Scene for Opening {
    type Choice = ();
    const NAME: &'static str = "opening";
    const CONTROLS: Controls = Controls::Own;

    fn enter(&mut self, context: &mut Context) {
        audio::music(context.tick.sounds(), self.0.arena.music());
        audio::cue(context.tick.sounds(), Cue::WorldOpens);
    }

    fn update(&mut self, context: &mut Context) -> Option<()> {
        let skipped = context.tick.input().any_pressed()
            && context.visit.attention.may_point()
            && context.age > GRACE / 2;
        (skipped || context.age > 3 * SECOND).then_some(())
    }

    fn backdrop(&self, screen: &mut Screen, view: View, _: Moment) {
        pictures::opening(screen, self.0.arena.world(), view.age_millis(), view.visit.reduced_effects());
    }

    fn page(&self, page: &mut Page<()>, _: View) {
        let world = self.0.arena.world();
        page.centred(Style::Chrome, &format!("WORLD {}", world as u8 + 1), [0, 5, 320, 14]);
        page.centred(Style::Banner, &world.name().to_ascii_uppercase(), [0, 20, 320, 28]);
        page.plate(Plate::Glass, [0, 184, 320, 16]);
        page.centred(Style::Plain, BRIEFINGS[world as usize], [0, 185, 320, 15]);
    }

    fn transition((): ()) -> Transition {
        Transition::fade(Cue::MenuSelect)
    }

    fn perform(self, (): (), _: &mut Context) -> Next<Self> {
        open(Playing::new(self.0))
    }

    fn play(&self) -> Option<&Play> {
        Some(&self.0)
    }
}
