//! How risky a flight looks: the threats as last seen are carried forward in straight lines, and the flight is
//! laid against them, against every warning on the screen and against the tall obstacles.

use vblank::Rect;

use super::SAUCER_SPEED;
use super::senses::{CLICK_GAP, DELAY, Sight};
use super::spot::Spot;
use crate::cast::Figure;
use crate::rules::{Role, Shape, TICKS_PER_SECOND};

/// How old a sight is when it is acted on, in seconds.
pub(super) const LAG: f32 = DELAY as f32 / TICKS_PER_SECOND as f32;
/// The least time between two corners of a flight, in seconds.
const PAUSE: f32 = CLICK_GAP as f32 / TICKS_PER_SECOND as f32;
/// Half the saucer, and a little room for error.
const BERTH: Spot = Spot::new(14.0, 10.0);
/// How far ahead a flight is judged, and in what steps, in seconds.
const HORIZON: f32 = 1.2;
const STEP: f32 = 0.08;

/// The seconds that a flight through these corners takes.
pub(super) fn duration(mut from: Spot, corners: &[Spot]) -> f32 {
    corners.iter().map(|&to| (std::mem::replace(&mut from, to).distance(to) / SAUCER_SPEED).max(PAUSE)).sum()
}

/// Whether a flight would run into a tall obstacle.
pub(super) fn is_blocked(obstacles: &[Rect], mut from: Spot, corners: &[Spot]) -> bool {
    !obstacles.is_empty()
        && corners.iter().any(|&to| {
            let start = std::mem::replace(&mut from, to);
            let steps = (start.distance(to) / 8.0) as i32 + 1;
            (1..=steps).any(|step| {
                let pixel = (start + (to - start) * (step as f32 / steps as f32)).pixel();
                obstacles.iter().any(|obstacle| obstacle.contains(pixel))
            })
        })
}

/// Zero for a flight that looks safe; more, the deeper and the sooner it runs into trouble.
pub(super) fn risk(sight: &Sight, from: Spot, corners: &[Spot]) -> f32 {
    let mut at = from;
    let mut next = 0;
    let mut leg_began = 0.0;
    let mut total = 0.0;
    for step in 1..=(HORIZON / STEP) as i32 {
        let seconds = step as f32 * STEP;
        if let Some(&corner) = corners.get(next) {
            at = at.towards(corner, SAUCER_SPEED * STEP);
            if at == corner && seconds - leg_began >= PAUSE {
                next += 1;
                leg_began = seconds;
            }
        } else if seconds - leg_began > PAUSE {
            // By now there has been time to think again.
            break;
        }
        total += peril(sight, at, seconds) * (1.0 - 0.6 * seconds / HORIZON);
    }
    total
}

fn peril(sight: &Sight, at: Spot, seconds: f32) -> f32 {
    let depth = |distance: f32, reach: f32| if distance < reach { 1.5 - distance / reach } else { 0.0 };
    let mut total = 0.0;
    for thing in sight.things.iter().filter(|thing| thing.dangerous) {
        let gap = at - thing.after(LAG + seconds);
        let turns = thing.role != Role::Shot && thing.figure != Figure::Searchlight;
        let reach = thing.half + BERTH + Spot::new(6.0, 6.0) * if turns { seconds } else { 0.0 };
        if gap.x.abs() < reach.x && gap.y.abs() < reach.y {
            total += 2.0 * depth((gap.x.abs() / reach.x).max(gap.y.abs() / reach.y), 1.0);
        }
    }
    for warning in &sight.warnings {
        // A warning lasts about a second, and its ground is safe until it is nearly over.
        let due = seconds + LAG + f32::from(warning.progress) / 255.0 > 0.7;
        total += match warning.shape {
            Shape::Line { from, to, width } if due => {
                depth(at.distance_to_line(from.into(), to.into()), width as f32 / 2.0 + BERTH.x)
            }
            Shape::Circle { centre, radius } if due => {
                depth(at.distance(centre.into()), radius as f32 + BERTH.x)
            }
            Shape::Arrival { at: spot, .. } if due => depth(at.distance(spot.into()), 12.0 + BERTH.x),
            _ => 0.0,
        };
    }
    total
}
