//! Work on the stage that must cost no more for each sprite when there are many.

use vblank::{
    Angle, Groups, Mask, Moment, Pixmap, Response, Rng, Sheet, Sprite, SpriteId, Stage, TickRate, Transform,
    Vec2,
};
use wasm_bindgen::prelude::*;

const SHOTS: Groups = Groups::new(1);

#[wasm_bindgen]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Chore {
    /// Asks of each sprite in a row whether it stands.
    IsBlocked,
    /// Asks what each met.
    Met,
    ContactsOf,
    /// Removes each, oldest first.
    Remove,
    /// Asks what one sensor met, in a pile of shots.
    MetByOne,
    /// A step of shots that ignore each other, all on one spot.
    Shots,
    /// A step of solids on one spot.
    Pile,
    /// A step of patrolling walkers.
    Walkers,
    /// A step of bars that have all turned against the floor.
    Turning,
}

#[wasm_bindgen]
#[derive(Clone)]
pub struct Growth {
    chore: Chore,
    stage: Stage,
    ids: Vec<SpriteId>,
    ticks: i32,
}

#[wasm_bindgen]
impl Growth {
    #[wasm_bindgen(constructor)]
    pub fn new(chore: Chore, count: i32) -> Result<Self, JsError> {
        let mut stage = Stage::new((32_000, 32_000));
        let mut rng = Rng::new(1);
        let block = Sheet::new(Pixmap::from_fn((8, 4), |_, _| 1)?);
        let floor = Mask::filled((2000, 1))?;
        for row in 1..=(count + 99) / 100 {
            stage.add(Sprite::from_mask(floor.clone()).at((0, 60 * row)));
        }
        let mut ids = vec![stage.add(Sprite::new(&block).at((5000, 10)).sensing(SHOTS))];
        for n in 0..count {
            let in_a_row = Sprite::new(&block).at((10 + n % 100 * 20, 58 + n / 100 * 60));
            let flying = Sprite::new(&block).at((5000, 100)).with_velocity(Vec2::polar(rng.angle(), 80));
            ids.push(stage.add(match chore {
                Chore::IsBlocked | Chore::Met | Chore::ContactsOf | Chore::Remove | Chore::Turning => {
                    in_a_row.with_acceleration((0, 9000)).solid(Response::Slide)
                }
                Chore::Walkers => in_a_row.patrolling(70),
                Chore::MetByOne => flying.at((5000, 10)).in_groups(SHOTS),
                Chore::Shots => flying.in_groups(SHOTS),
                Chore::Pile => flying.solid(Response::Bounce),
            }));
        }
        let mut growth = Self { chore, stage, ids, ticks: 0 };
        growth.step();
        Ok(growth)
    }

    /// Puts back what [`work`](Self::work) used up. It is not timed.
    pub fn prepare(&mut self) -> Result<(), JsError> {
        if self.chore == Chore::Remove {
            *self = Self::new(self.chore, self.ids.len() as i32 - 1)?;
        }
        Ok(())
    }

    /// Does the chore once, and gives a count that shows it was done.
    pub fn work(&mut self) -> usize {
        let stage = &mut self.stage;
        let ids = self.ids.iter();
        match self.chore {
            Chore::IsBlocked => ids.filter(|&&id| stage.is_blocked(id, (0, 1))).count(),
            Chore::Met => ids.map(|&id| stage.met(id, Groups::ALL).len()).sum(),
            Chore::ContactsOf => ids.map(|&id| stage.contacts_of(id).count()).sum(),
            Chore::Remove => ids.filter_map(|&id| stage.remove(id)).count(),
            Chore::MetByOne => stage.met(self.ids[0], SHOTS).len(),
            Chore::Shots | Chore::Pile => {
                ids.skip(1).for_each(|&id| stage[id].set_position((5000, 100)));
                self.step()
            }
            Chore::Walkers => self.step(),
            Chore::Turning => {
                let turn = Transform::new().rotated(Angle::degrees(self.ticks * 18));
                ids.for_each(|&id| stage[id].set_transform(turn));
                self.step()
            }
        }
    }

    fn step(&mut self) -> usize {
        self.ticks += 1;
        self.stage.step(Moment::at(self.ticks as u64, TickRate::VGA));
        self.stage.sprites().len()
    }
}
