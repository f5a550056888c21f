//! The feedback for each event of the rules: which effects it leaves, how hard it shakes the field, and
//! how long it stops the action.

use vblank::{Burst, Point, Rect, Rgb};

use super::WIDTH;
use super::beam::{GOOD, GREAT, HUGE, Riser, Shimmer};
use super::effects::{Effect, Effects};
use super::marks::{Label, around, orbit};
use super::posse::colours;
use crate::cast::ramps::{
    BLUE, CREAM, CYAN, GOLD, ICE, LIME, MAGENTA, ORANGE, PURPLE, RED, SAND, SOIL, TEAL, WHITE,
};
use crate::cast::{Figure, Ramp};
use crate::rules::{Actor, Event, Miss, Player, Role, Round, World};

const fn embers(ramp: Ramp) -> [u8; 6] {
    [WHITE, ramp.at(7), ramp.at(6), ramp.at(5), ramp.at(4), ramp.at(3)]
}

const SPARKS: &[u8] = &embers(GOLD);
const FIRE: &[u8] = &embers(ORANGE);
const MINT: &[u8] = &embers(TEAL);
const GLASS: &[u8] = &embers(CYAN);
const SLIME: &[u8] = &embers(LIME);
const ROSE: &[u8] = &embers(MAGENTA);

/// Reacts to the events of the last tick, and says for how many ticks the action should stop.
pub fn react(effects: &mut Effects, round: &Round) -> u32 {
    let dust = dust(round.level().world);
    let title = if round.clock() < TITLE_TICKS { 40 } else { 0 };
    effects.keep_clear[2] = Rect::new(0, 0, WIDTH, title);
    for saucer in round.posse().saucers() {
        effects.keep_clear[saucer.player.index()] = around(saucer.at + Point::new(0, 4), 18, 15);
    }
    let mut hold = 0;
    let mut turn = 0;
    let mut bright = false;
    let mut tagged = false;
    let caught = round.events().iter().filter(|event| matches!(event, Event::Caught { .. })).count() as i32;
    for event in round.events() {
        match *event {
            Event::Sent { to, by } => effects.add(Effect::Ring(to, 8, colours(by))),
            Event::Joined { at } => say(effects, "POSSE x2", LIME, at),
            Event::Missed { why, ref outline } => {
                say(effects, miss_text(why), ORANGE, outline.last().copied().unwrap_or(BANNER));
                effects.add(Effect::Miss(outline.clone()));
            }
            Event::Strayed { at, .. } => say(effects, "WAIT FOR ME!", TEAL, at),
            Event::LoopClosed { ref outline, count } => {
                bright = count > 0 && effects.flash(None);
                effects.add(Effect::Shimmer(Shimmer::new(outline, count as i32, bright)));
            }
            Event::Caught { actor, by } => {
                let riser = Riser { actor, by, turn, count: caught, thief: None, bright };
                effects.add_after(riser.life(), Effect::Puff(actor.position.round(), TEAL));
                effects.add(Effect::Riser(riser));
                turn += 1;
            }
            Event::Stolen { actor, by } => {
                effects.add(Effect::Riser(Riser {
                    actor,
                    by: Player::First,
                    turn: 0,
                    count: 1,
                    thief: Some(by),
                    bright: false,
                }));
            }
            Event::Scored { at, points, count, multiplier, one_kind } => {
                celebrate(effects, at, points, count as i32, multiplier, one_kind);
                hold = hold.max(if count as i32 >= GOOD { count.min(7) } else { 0 });
            }
            Event::Spoiled { at } => {
                say(effects, "PEE-YEW!", LIME, at);
                (0..8).for_each(|n| {
                    effects.add_after(n * 50, Effect::Puff(orbit(at, n * 96, 6 + n * 2), LIME))
                });
            }
            Event::Tagged { at } => {
                if !std::mem::replace(&mut tagged, true) {
                    say(effects, "ONCE MORE!", TEAL, at);
                }
                effects.add(Effect::Ring(at, 20, TEAL));
            }
            Event::Bumped { at, .. } => spray(effects, SPARKS, 3, 30, at),
            Event::LassoCut { at, ref piece } => {
                effects.add(Effect::Fray(piece.clone()));
                spray(effects, SPARKS, 16, 80, at);
                effects.shake(90);
            }
            Event::Warned { at, .. } => effects.add(Effect::Ring(at, 18, RED)),
            Event::Attacked { at, .. } => spray(effects, FIRE, 8, 60, at),
            Event::Dazed { at, .. } => {
                spray(effects, SPARKS, 14, 70, at);
                effects.shake(150);
            }
            Event::Hopped { at, .. } => effects.add(Effect::Puff(at + Point::new(0, 6), dust)),
            Event::Dived { at, figure } | Event::Surfaced { at, figure } if figure != Figure::Ghost => {
                spray(effects, GLASS, 10, 40, at);
            }
            Event::Whisked { from, to } => {
                effects.add(Effect::Puff(from + Point::new(0, 5), dust));
                effects.add(Effect::Ring(to, 14, MAGENTA));
            }
            Event::Split { at, .. } => spray(effects, SLIME, 14, 50, at),
            Event::Exploded { at, radius } => blow_up(effects, at, radius),
            Event::Spawned { at, .. } | Event::Vanished { at, .. } => {
                effects.add(Effect::Puff(at + Point::new(0, 7), dust));
            }
            Event::PickedUp { figure, at } => {
                say(effects, gift_name(figure), CYAN, at);
                effects.add(Effect::Ring(at, 24, GOLD));
                spray(effects, SPARKS, 18, 70, at);
            }
            Event::ShieldBroke { at } => {
                effects.add(Effect::Ring(at, 34, CYAN));
                spray(effects, GLASS, 36, 110, at);
                effects.shake(180);
                hold = 5;
            }
            Event::LifeLost { at, .. } => {
                effects.flash(Some(Rgb::hex(0xff3020)));
                blow_up(effects, at, 18);
                spray(effects, GLASS, 30, 130, at);
                effects.shake(400);
                hold = 9;
            }
            Event::Respawned { at } => {
                (0..3).for_each(|n| effects.add_after(n * 90, Effect::Ring(at, 28, CYAN)))
            }
            Event::WaveBegan { wave } if wave > 1 && round.status().waves == 0 => {
                effects.pop(Label::default().text("WAVE ").number(wave, 1), BLUE, true, BANNER);
            }
            Event::HunterCame => effects.pop(Label::default().text("HUNTER!"), RED, true, BANNER),
            Event::BossHurt { at, .. } => {
                blow_up(effects, at, 16);
                hold = 7;
            }
            Event::BossPhase { .. } => effects.shake(450),
            Event::BossBeaten { actor } => {
                wreck(effects, actor);
                hold = 14;
            }
            _ => {}
        }
    }
    kick_up_dust(effects, round, dust);
    hold
}

/// For how long the level's name and hint are shown over the top of the field.
const TITLE_TICKS: u32 = 250;
/// Where words that belong to no place appear.
const BANNER: Point = Point::new(160, 12);

fn dust(world: World) -> Ramp {
    [SOIL, SAND, ICE, PURPLE][world as usize]
}

fn miss_text(why: Miss) -> &'static str {
    match why {
        Miss::TooLong => "LASSO TOO SHORT",
        Miss::TooSmallToFreeze => "TOO SMALL TO FREEZE",
        Miss::TooTight => "LOOP WIDER",
        Miss::NotDazed => "WAIT TILL DAZED",
        Miss::OutOfReach => "OUT OF REACH",
        Miss::Armoured => "TOO HEAVY",
    }
}

fn gift_name(figure: Figure) -> &'static str {
    match figure {
        Figure::Rope => "LONG LASSO",
        Figure::Freeze => "FREEZE",
        Figure::Decoy => "DECOY",
        Figure::Shield => "SHIELD",
        _ => "EXTRA LIFE",
    }
}

fn say(effects: &mut Effects, words: &str, ramp: Ramp, at: Point) {
    effects.pop(Label::default().text(words), ramp, false, at - Point::new(0, 16));
}

fn spray(effects: &mut Effects, colours: &'static [u8], count: i32, speed: i32, at: Point) {
    let burst =
        Burst::new(colours).count(count as u16).speed(speed / 3..=speed).gravity(110).slowing().size(2, 1);
    effects.burst(&burst.life(200..=300 + 4 * speed as u16), at);
}

fn celebrate(effects: &mut Effects, at: Point, points: u32, count: i32, multiplier: u32, one_kind: bool) {
    effects.pop(
        Label::default().number(points, 1),
        GOLD,
        count >= GOOD || points >= 2000,
        at + Point::new(0, if count >= GOOD { 16 } else { 21 }),
    );
    let below = at + Point::new(0, 30);
    if count >= GREAT {
        let cheer = if count >= HUGE + 3 {
            "HOLY COW!"
        } else if count >= HUGE {
            "ROUND-UP!"
        } else {
            "YEE-HAW!"
        };
        effects.pop(Label::default().text(cheer), MAGENTA, true, BANNER);
        effects.shake(count.min(12) * 16);
        [SPARKS, ROSE, GLASS]
            .into_iter()
            .for_each(|colours| spray(effects, colours, count.min(12) * 3, 150, at));
    }
    if one_kind && count > 1 {
        effects.pop(Label::default().text("ALL ALIKE x2"), CREAM, false, below);
    }
    if multiplier > 1 {
        effects.pop(Label::default().text("COMBO x").number(multiplier, 1), ORANGE, false, below);
    }
    spray(effects, MINT, count.min(12) * 5, 80, at);
}

fn blow_up(effects: &mut Effects, at: Point, radius: i32) {
    effects.add(Effect::Blast(at, radius));
    effects.add(Effect::Ring(at, radius + 10, ORANGE));
    spray(effects, FIRE, 20, 110, at);
    effects.shake(200);
}

fn wreck(effects: &mut Effects, boss: Actor) {
    let at = boss.position.round();
    effects.flash(Some(Rgb::WHITE));
    effects.add(Effect::Wreck(boss));
    for n in 0..9 {
        effects.add_after(n * 110, Effect::Blast(orbit(at, n * 97, 16), 9));
    }
    effects.add_after(Effect::WRECK - 80, Effect::Blast(at, 36));
    (0..3).for_each(|n| effects.add_after(Effect::WRECK + n * 80, Effect::Ring(at, 110, GOLD)));
    spray(effects, FIRE, 70, 170, at);
    effects.shake(Effect::WRECK + 300);
}

/// Whatever rushes over the ground leaves a trail.
fn kick_up_dust(effects: &mut Effects, round: &Round, dust: Ramp) {
    for actor in round.actors().filter(|actor| matches!(actor.role, Role::Herd | Role::Threat | Role::Boss)) {
        let stride = (actor.position - actor.previous) * 8;
        if stride.length().round() > 7 && (round.tick() + actor.id).is_multiple_of(6) {
            let heels = (actor.position - stride.with_length(8)).round() + Point::new(0, 6);
            effects.add(Effect::Puff(heels, dust));
        }
    }
}
