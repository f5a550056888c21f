//! Draws up loops: the corners to click to go round a set of targets, and what each such loop would bring in.

use std::f32::consts::TAU;

use super::caution::{LAG, duration};
use super::senses::{Sight, Thing};
use super::spot::Spot;
use crate::cast::{Figure, Pose};
use crate::rules::Role;

/// Something worth a loop, where it should be when the loop closes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    pub thing: Thing,
    pub at: Spot,
    /// How wide of it to fly.
    pub berth: f32,
}

impl Target {
    pub fn is_urgent(&self) -> bool {
        self.thing.is_urgent()
    }
}

/// What there is to loop. A faded ghost counts, as its beat can be foreseen.
pub(super) fn targets(sight: &Sight, from: Spot) -> Vec<Target> {
    let wanted =
        |thing: &&Thing| thing.role != Role::PickUp && (thing.catchable || thing.pose == Pose::Phased);
    let target = |&thing: &Thing| {
        let drift = thing.velocity * (LAG + 0.4 + from.distance(thing.at) / 320.0);
        let at = thing.at.towards(thing.at + drift, 18.0);
        let berth = match thing.figure {
            Figure::Mine => 32.0,
            Figure::Farmer | Figure::Bear => 37.0,
            _ if thing.role == Role::Boss => 26.0,
            _ => 15.0 + (thing.velocity.length() / 6.0).min(6.0),
        };
        Target { thing, at: Spot::new(at.x.clamp(18.0, 302.0), at.y.clamp(26.0, 168.0)), berth }
    };
    sight.things.iter().filter(wanted).map(target).collect()
}

/// One way round some targets.
#[derive(Clone, Debug)]
pub(super) struct Circuit {
    /// The corners of the loop.
    pub outline: Vec<Spot>,
    /// The clicks, from where the saucer is.
    pub clicks: Vec<Spot>,
    pub perimeter: f32,
    pub seconds: f32,
    /// Whether the way to its first corner lies across it, so that it would close too soon.
    crosses_itself: bool,
}

impl Circuit {
    /// The polygon of `sides` sides that hugs the targets, whose first side faces `facing`, flown one way round.
    pub fn new(from: Spot, targets: &[Target], sides: usize, mut facing: Spot, clockwise: bool) -> Self {
        let turn = Spot::at_angle(if clockwise { TAU } else { -TAU } / sides as f32);
        let support = |normal: Spot| {
            targets.iter().map(|target| target.at.dot(normal) + target.berth).fold(f32::MIN, f32::max)
        };
        let mut reach = support(facing);
        let mut outline = Vec::with_capacity(sides);
        for _ in 0..sides {
            let next = facing.turned(turn);
            let next_reach = support(next);
            let meeting =
                Spot::new(reach * next.y - next_reach * facing.y, next_reach * facing.x - reach * next.x);
            outline.push((meeting * (1.0 / facing.cross(next))).on_field());
            facing = next;
            reach = next_reach;
        }
        let (first, last) = (outline[0], outline[sides - 1]);
        let mut clicks = Vec::with_capacity(sides + 1);
        // No click is needed to begin a loop whose first side lies along the way there.
        if last.distance_to_line(from, first) > 5.0 {
            clicks.push(last);
        }
        clicks.extend(&outline[..sides - 1]);
        clicks.push((last + (last - outline[sides - 2]).unit() * 5.0).on_field());
        let perimeter =
            outline.windows(2).map(|side| side[0].distance(side[1])).sum::<f32>() + first.distance(last);
        let crosses_itself = [15.0, 35.0].into_iter().any(|back| last.towards(from, back).inside(&outline))
            && clicks[0] == last;
        Self { crosses_itself, seconds: duration(from, &clicks), outline, clicks, perimeter }
    }

    /// A few ways round the targets: setting off along either tangent, or square to the field.
    pub fn round(from: Spot, targets: &[Target], sides: usize) -> impl Iterator<Item = Self> {
        let middle = targets.iter().fold(Spot::default(), |sum, target| sum + target.at)
            * (1.0 / targets.len() as f32);
        let ahead = (middle - from).unit();
        [true, false].into_iter().flat_map(move |clockwise| {
            let sign = if clockwise { 1.0 } else { -1.0 };
            let clear_of = |target: &Target| {
                let gap = target.at - from;
                (-sign * ahead.cross(gap)).atan2(ahead.dot(gap))
                    + (target.berth / gap.length().max(1.0)).min(1.0).asin()
            };
            let swerve = targets.iter().map(clear_of).fold(0.0, f32::max);
            let tangent = ahead.turned(Spot::at_angle(-sign * (swerve + TAU / 4.0)));
            let square = if tangent.x.abs() > tangent.y.abs() {
                Spot::new(tangent.x.signum(), 0.0)
            } else {
                Spot::new(0.0, tangent.y.signum())
            };
            [tangent, square].map(|facing| Self::new(from, targets, sides, facing, clockwise))
        })
    }

    /// The seconds it takes, and as many again if it may well go wrong.
    pub fn cost(&self) -> f32 {
        self.seconds * if self.crosses_itself { 2.0 } else { 1.0 }
    }

    /// Whether a skunk may be inside when it closes.
    pub fn would_be_spoilt(&self, sight: &Sight) -> bool {
        let mut skunks = sight.things.iter().filter(|thing| thing.figure == Figure::Skunk);
        skunks.any(|skunk| skunk.after(1.0).inside(&self.outline))
    }

    /// Roughly the points it would win, in hundreds, before any multiplier.
    pub fn worth(&self, targets: &[Target]) -> f32 {
        let mut count = 0.0;
        let mut urgent = 0.0;
        let mut kind = None;
        let mut one_kind = true;
        for target in targets.iter().filter(|target| target.at.inside(&self.outline)) {
            urgent += f32::from(u8::from(target.is_urgent()));
            count += if target.thing.role == Role::Threat { 1.5 } else { 1.0 };
            one_kind &= target.thing.role != Role::Herd
                || *kind.get_or_insert(target.thing.figure) == target.thing.figure;
        }
        urgent * 500.0 + count * count * if one_kind && count > 1.0 { 2.0 } else { 1.0 }
    }
}

/// The largest groups that a lasso might go round: from each target, its nearest neighbours for as long as
/// they fit in a box that it can, and the same less the farthest.
pub(super) fn groups(targets: &[Target], lasso_length: f32) -> Vec<Vec<Target>> {
    let mut found: Vec<u64> = Vec::new();
    let targets = &targets[..targets.len().min(64)];
    for (seed, first) in targets.iter().enumerate() {
        let mut order: Vec<(f32, usize)> =
            targets.iter().map(|target| target.at.distance(first.at)).zip(0..).collect();
        order.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        let (mut low, mut high, mut sets) = (first.at, first.at, [1 << seed; 3]);
        for (_, index) in order {
            let at = targets[index].at;
            let wider_low = Spot::new(low.x.min(at.x), low.y.min(at.y));
            let wider_high = Spot::new(high.x.max(at.x), high.y.max(at.y));
            let size = wider_high - wider_low;
            if 1.8 * (size.x + size.y) + 100.0 < lasso_length {
                low = wider_low;
                high = wider_high;
                sets = [sets[0] | 1 << index, sets[0], sets[1]];
            }
        }
        for set in sets {
            if !found.contains(&set) {
                found.push(set);
            }
        }
    }
    let members = |set: u64| {
        targets
            .iter()
            .zip(0..)
            .filter(|(_, index)| set >> index & 1 == 1)
            .map(|(&target, _)| target)
            .collect()
    };
    found.into_iter().map(members).collect()
}
