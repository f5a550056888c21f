//! Turns the devices into a command each tick for each saucer.
//!
//! A player alone may use anything. Of a pair, the first has the mouse and WASD, and the second the arrows. A
//! single gamepad is the second's; of two, each has one. A finger takes the nearest saucer that no finger holds.

use vblank::{Input, Key, Mouse, Pad, Point, Vec2};

use crate::rules::{Command, Posse};

const ARROWS: [Key; 4] = [Key::Left, Key::Right, Key::Up, Key::Down];
const WASD: [Key; 4] = [Key::A, Key::D, Key::W, Key::S];
const CROSS: [Pad; 4] = [Pad::Left, Pad::Right, Pad::Up, Pad::Down];
const PADS: usize = 4;

/// The players at the controls.
#[derive(Default)]
pub struct Crew {
    /// The finger that each saucer follows.
    fingers: [Option<u32>; 2],
}

/// What a pointer or a finger is doing.
#[derive(Clone, Copy)]
enum Pointing {
    Pressed(Point),
    Held(Point),
    Nowhere,
}

fn way([left, right, up, down]: [bool; 4]) -> Vec2 {
    Vec2::new(i32::from(right) - i32::from(left), i32::from(down) - i32::from(up))
}

fn pad_way(pad: &Input) -> Vec2 {
    let cross = way(CROSS.map(|button| pad.held(button)));
    if cross == Vec2::ZERO { pad.stick() } else { cross }
}

fn pointer(input: &Input) -> Pointing {
    match input.click() {
        Some(at) => Pointing::Pressed(at),
        None if input.held(Mouse::Left) => Pointing::Held(input.pointer()),
        None => Pointing::Nowhere,
    }
}

/// A press, then the first of `ways` that is held, then a held pointer.
fn command(pointing: Pointing, ways: [Vec2; 2]) -> Command {
    match (pointing, ways.into_iter().find(|&way| way != Vec2::ZERO)) {
        (Pointing::Pressed(at), _) | (Pointing::Held(at), None) => Command::FlyTo(at),
        (Pointing::Held(_) | Pointing::Nowhere, Some(way)) => Command::steer(way),
        (Pointing::Nowhere, None) => Command::Wait,
    }
}

impl Crew {
    /// What a tick's input asks of each saucer. Unless `may_point`, the mouse and fingers are ignored.
    pub fn commands(&mut self, input: &Input, posse: &Posse, may_point: bool) -> [Command; 2] {
        let held = |keys: [Key; 4]| keys.map(|key| input.held(key));
        let arrows = held(ARROWS);
        let wasd = held(WASD);
        if posse.saucers().len() == 1 {
            let keys = way(std::array::from_fn(|side| arrows[side] || wasd[side]));
            let pointing = if may_point { pointer(input) } else { Pointing::Nowhere };
            return [command(pointing, [keys, pad_way(input)]), Command::Wait];
        }
        let pointing = match input.fingers().next() {
            _ if !may_point => [Pointing::Nowhere; 2],
            Some(_) => self.follow_fingers(input, posse),
            None => {
                self.fingers = [None; 2];
                [pointer(input), Pointing::Nowhere]
            }
        };
        let mut pads =
            (0..PADS).filter(|&pad| input.has_pad(pad as _)).map(|pad| pad_way(&input.pad(pad as _)));
        let pads = match (pads.next(), pads.next()) {
            (Some(first), Some(second)) => [first, second],
            _ => [Vec2::ZERO, pad_way(input)],
        };
        [command(pointing[0], [way(wasd), pads[0]]), command(pointing[1], [way(arrows), pads[1]])]
    }

    fn follow_fingers(&mut self, input: &Input, posse: &Posse) -> [Pointing; 2] {
        self.fingers =
            self.fingers.map(|id| id.filter(|&id| input.fingers().any(|finger| finger.id() == id)));
        for finger in input.fingers().filter(|finger| finger.pressed()) {
            let distance = |&player: &usize| Vec2::from(posse.saucers()[player].at).distance(finger.at());
            let free = (0..2).filter(|&player| self.fingers[player].is_none_or(|id| id == finger.id()));
            if let Some(player) = free.min_by_key(distance) {
                self.fingers[player] = Some(finger.id());
            }
        }
        self.fingers.map(|id| match input.fingers().find(|finger| Some(finger.id()) == id) {
            Some(finger) if finger.pressed() => Pointing::Pressed(finger.at()),
            Some(finger) if !finger.released() => Pointing::Held(finger.at()),
            _ => Pointing::Nowhere,
        })
    }
}
