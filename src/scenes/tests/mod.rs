//! The scenes, driven through ordinary input by a player who has only one device.

mod fairness;
mod flow;
mod layout;
mod modes;
mod monkey;
mod racing;

use vblank::{Control, Event, Key, Machine, MemoryStorage, Mouse, Pad, Point, Rng, Storage, Vec2};

use super::{SECOND, Scene, Shown, Snapshot, StarRustler};
use crate::save::{KEY, Save};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Device {
    Mouse,
    Touch,
    Keys,
    Cross,
    Stick,
}

struct Player {
    machine: Machine<StarRustler>,
    storage: MemoryStorage,
    device: Device,
    rng: Rng,
}

fn storage_with(text: &str) -> MemoryStorage {
    let mut storage = MemoryStorage::new();
    storage.set(KEY, text).unwrap();
    storage
}

/// A save with every level open.
fn veteran() -> MemoryStorage {
    storage_with("star-rustler-save 1\nlevel 23 *-- 100\nend")
}

impl Player {
    fn new(device: Device, game: StarRustler, storage: &MemoryStorage) -> Self {
        let machine = Machine::new(game).with_storage(storage.clone());
        Self { machine, storage: storage.clone(), device, rng: Rng::new(5) }
    }

    fn at_title(device: Device, storage: &MemoryStorage) -> Self {
        let mut player = Self::new(device, StarRustler::new(), storage);
        player.press_anything();
        player.reach("title");
        player
    }

    fn show(&mut self, scene: impl Scene) {
        self.machine.game_mut().scene = Some(Shown::boxed(scene));
    }

    fn sees(&self) -> Snapshot {
        self.machine.game().snapshot()
    }

    fn stored(&self) -> Save {
        Save::read(self.storage.get(KEY).unwrap().expect("nothing is saved").as_bytes()).unwrap()
    }

    /// Waits for a scene, and until it listens.
    #[track_caller]
    fn reach(&mut self, scene: &str) {
        let there = (0..5 * SECOND).any(|_| {
            self.machine.step();
            self.machine.game().scene().name() == scene && self.machine.game().scene().is_listening()
        });
        assert!(there, "{:?} got to {} instead of {scene}", self.device, self.sees().scene);
        // Long enough for the next press to be no double tap.
        self.machine.run(if ["playing", "opening"].contains(&scene) { 0 } else { SECOND / 2 });
    }

    /// A mouse hovers before it clicks. A finger appears from nowhere and stays for a while.
    fn point(&mut self, at: Point) {
        if self.device == Device::Touch {
            self.machine.touch(1, at);
            self.machine.run(5);
            self.machine.lift(1);
        } else {
            self.machine.point_at(at);
            self.machine.step();
            self.machine.press_once(Mouse::Left);
        }
        self.machine.step();
    }

    fn press(&mut self, at: Point, key: Key, pad: Pad) {
        match self.device {
            Device::Mouse | Device::Touch => return self.point(at),
            Device::Keys => self.machine.press_once(key),
            Device::Cross | Device::Stick => self.machine.press_once(pad),
        }
        self.machine.step();
    }

    fn press_anything(&mut self) {
        self.press(Point::new(160, 100), Key::Space, Pad::A);
    }

    fn pause(&mut self) {
        self.press(crate::view::PAUSE_BUTTON.centre(), Key::Escape, Pad::Start);
        self.reach("paused");
    }

    /// Holds a direction for one tick.
    fn lean(&mut self, x: i32, y: i32) {
        let controls: [Control; 4] = match self.device {
            Device::Keys => [Key::Left, Key::Right, Key::Up, Key::Down].map(Into::into),
            _ => [Pad::Left, Pad::Right, Pad::Up, Pad::Down].map(Into::into),
        };
        if self.device == Device::Stick {
            self.machine.send(Event::Stick(Vec2::new(x, y)));
        } else {
            for (control, down) in controls.into_iter().zip([x < 0, x > 0, y < 0, y > 0]) {
                self.machine.send(if down { Event::Down(control) } else { Event::Up(control) });
            }
        }
        self.machine.step();
    }

    /// Moves the focus to a button by wandering, which shows that it can be reached from anywhere.
    #[track_caller]
    fn focus(&mut self, name: &str) -> Point {
        let Snapshot { buttons, scene, .. } = self.sees();
        let index = buttons.iter().position(|button| button.0 == name);
        let index = index.unwrap_or_else(|| panic!("{scene} has no {name}"));
        if !matches!(self.device, Device::Mouse | Device::Touch) {
            let found = (0..3000).any(|_| {
                self.lean(0, 0);
                let there = self.machine.game_mut().scene_state().menu.focus() == index;
                let &(x, y) = self.rng.pick(&[(1, 0), (-1, 0), (0, 1), (0, -1)]).unwrap();
                if !there {
                    self.lean(x, y);
                }
                there
            });
            assert!(found, "{:?} cannot get to {name} in {scene}", self.device);
        }
        buttons[index].1.centre()
    }

    #[track_caller]
    fn choose(&mut self, name: &str) {
        let at = self.focus(name);
        self.press(at, Key::Enter, Pad::A);
    }

    #[track_caller]
    fn go(&mut self, name: &str, scene: &str) {
        self.choose(name);
        self.reach(scene);
    }

    fn has_button(&self, name: &str) -> bool {
        self.sees().buttons.iter().any(|button| button.0 == name)
    }

    /// Leaves from the pause or the results, and says yes.
    #[track_caller]
    fn leave(&mut self, scene: &str) {
        self.go("Leave", "leaving");
        self.go("Leave", scene);
    }

    fn is_flying(&self) -> bool {
        self.machine.game().scene().play().is_some_and(|play| play.finish().is_none())
    }

    fn fly_to(&mut self, to: Point) {
        let to = vblank::Rect::new(4, 4, 312, 176).clamp(to);
        // Not into the corner where a finger pauses.
        let to = if to.x < 36 && to.y > 163 { Point::new(to.x, 163) } else { to };
        let pointing = matches!(self.device, Device::Mouse | Device::Touch);
        if pointing && self.is_flying() {
            self.point(to);
        }
        for _ in 0..SECOND {
            let gap = to - self.sees().saucer;
            let way = [gap.x, gap.y].map(|gap| (gap / 3).signum());
            if way == [0, 0] || !self.is_flying() {
                break;
            }
            if pointing { self.machine.step() } else { self.lean(way[0], way[1]) }
        }
        if !pointing {
            self.lean(0, 0);
        }
        self.machine.step();
    }

    /// Flies boxes round one animal after another, until the round ends.
    fn rustle(&mut self) {
        while self.is_flying() {
            self.box_an_animal();
        }
    }

    fn box_an_animal(&mut self) {
        let herd = self.sees().herd;
        let Some(&animal) = self.rng.pick(&herd) else { return self.fly_to(Point::new(160, 100)) };
        for (x, y) in [(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)] {
            self.fly_to(Point::new(animal.x + x * 26, animal.y + y * 26));
        }
    }

    /// Flies into every threat, until the round ends.
    fn crash(&mut self) {
        // Nothing comes for a player who has not yet moved.
        self.fly_to(Point::new(160, 170));
        while self.is_flying() {
            match self.sees().threats.first() {
                Some(threat) => self.fly_to(Point::new(threat.x, threat.y)),
                None => self.fly_to(Point::new(160, 100)),
            }
        }
    }
}
