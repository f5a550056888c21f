//! The template's level can be won: a search finds keys to press that reach the rocket with no life lost.

#[path = "../vblank-cli/templates/platformer/src/world.rs"]
mod world;

use std::collections::{BinaryHeap, HashSet};

use vblank::{ActionMap, Game, Key, Machine, Moment, Screen, Tick};
use world::World;

include!(env!("VBLANK_ASSETS"));

/// Each is held for a fifth of a second, which a player can do.
const MOVES: [&[Key]; 5] = [&[], &[Key::Right], &[Key::Right, Key::Space], &[Key::Up], &[Key::Left]];

#[derive(Clone)]
struct Level(World, ActionMap);

impl Game for Level {
    fn update(&mut self, tick: &mut Tick) {
        self.0.update(tick, &self.1);
    }

    fn draw(&self, _: &mut Screen, _: Moment) {}
}

#[test]
fn the_rocket_can_be_reached_unhurt() {
    let controls =
        ActionMap::new().with_steering([Key::Up, Key::Left, Key::Down, Key::Right]).with("jump", Key::Space);
    let mut machine = Machine::new(Level(World::new(), controls));
    let mut states = vec![machine.snapshot()];
    let mut furthest = BinaryHeap::from([(0, 0)]);
    let mut seen = HashSet::new();
    while let Some((x, state)) = furthest.pop() {
        assert!(states.len() < 20_000, "stuck near x = {x}");
        for keys in MOVES {
            machine.restore(&states[state]);
            for key in [Key::Right, Key::Space, Key::Up, Key::Left] {
                if keys.contains(&key) { machine.press(key) } else { machine.release(key) }
            }
            machine.run(14);
            let world = &machine.game().0;
            if world.won {
                return assert!(world.lives == 3 && world.score > 300);
            }
            let at = world.stage[world.hero].pixel();
            if world.lives == 3 && seen.insert((at.x / 8, at.y / 8, machine.now().ticks())) {
                furthest.push((at.x, states.len()));
                states.push(machine.snapshot());
            }
        }
    }
    panic!("every way costs a life");
}
