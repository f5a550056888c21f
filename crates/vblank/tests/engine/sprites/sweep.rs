//! The stage's sweep against a plain one: sets of pixels, every pair, no boxes, no grid, no queue.

use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;
use vblank::{Groups, Pixmap, Point, Rect, Response, Rng, Sheet, Sprite, Stage, Vec2};

use super::{run, seeded};

struct Plain {
    pixels: Vec<Point>,
    at: Point,
    travel: [i32; 2],
    response: Response,
    group: Groups,
    blocked_by: Groups,
    senses: Groups,
}

impl Plain {
    fn pixels_at(&self, at: Point) -> impl Iterator<Item = Point> {
        self.pixels.iter().map(move |&pixel| pixel + at)
    }

    fn hits(&self, at: Point, other: &Self) -> bool {
        self.pixels_at(at).any(|pixel| other.pixels.contains(&(pixel - other.at)))
    }
}

/// Who was stopped by whom (`None` is a wall) going which way, and who overlapped whom.
type Meetings = BTreeSet<(usize, Option<usize>, Option<(i32, i32)>)>;

fn plain_sweep(bodies: &mut [Plain], walls: Rect) -> Meetings {
    let mut steps = Vec::new();
    for (index, body) in bodies.iter().enumerate() {
        for (axis, count) in body.travel.map(i32::abs).into_iter().enumerate() {
            steps.extend((0..count).map(|step| (2 * step + 1, count, index, axis)));
        }
    }
    steps.sort_by(|a, b| (a.0 * b.1, a.2, a.3).cmp(&(b.0 * a.1, b.2, b.3)));

    let (mut meetings, mut ended) = (Meetings::new(), HashSet::new());
    for (_, _, index, axis) in steps {
        if ended.contains(&(index, axis)) {
            continue;
        }
        let body = &bodies[index];
        let step = [Point::new(1, 0), Point::new(0, 1)][axis] * body.travel[axis].signum();
        let to = body.at + step;
        let touched = (0..bodies.len()).filter(|&other| other != index && body.hits(to, &bodies[other]));
        let (blockers, passed): (Vec<_>, Vec<_>) =
            touched.partition(|&other| body.blocked_by.meets(bodies[other].group));
        let walled =
            body.blocked_by.meets(Groups::WALLS) && body.pixels_at(to).any(|pixel| !walls.contains(pixel));
        if walled {
            meetings.insert((index, None, Some((step.x, step.y))));
        }
        for &other in &blockers {
            meetings.extend([
                (index, Some(other), Some((step.x, step.y))),
                (other, Some(index), Some((-step.x, -step.y))),
            ]);
        }
        if walled || !blockers.is_empty() {
            match body.response {
                Response::Stop => ended.extend([(index, 0), (index, 1)]),
                Response::Slide => {}
                _ => ended.extend([(index, axis)]),
            }
            continue;
        }
        for other in passed {
            let its = &bodies[other];
            if body.senses.meets(its.group) || (its.senses | its.blocked_by).meets(body.group) {
                meetings.extend([(index, Some(other), None), (other, Some(index), None)]);
            }
        }
        bodies[index].at = to;
    }
    meetings
}

/// Bodies of scattered pixels, none overlapping. Blocking is mutual, so none can come to overlap a blocker.
fn scatter(rng: &mut Rng, count: usize, walls: Rect, fastest: i32) -> Vec<(Plain, Sprite)> {
    let mut bodies: Vec<(Plain, Sprite)> = Vec::new();
    for _ in 0..count {
        let size =
            if rng.chance(1, 12) { (rng.range(60..75), 2) } else { (rng.range(1..7), rng.range(1..7)) };
        let pixmap =
            Pixmap::from_fn(size, |x, y| u8::from((x, y) == (size.0 / 2, 0) || rng.chance(1, 3))).unwrap();
        let all = (0..size.1).flat_map(|y| (0..size.0).map(move |x| Point::new(x, y)));
        let (group, other_group) = if rng.chance(3, 4) {
            (Groups::new(1), Groups::new(2))
        } else {
            (Groups::new(2), Groups::new(1))
        };
        let body = Plain {
            pixels: all.filter(|&at| pixmap.get(at) != Some(0)).collect(),
            at: rng.point_in(walls),
            travel: [(); 2].map(|()| if rng.chance(1, 4) { 0 } else { rng.range(-fastest..fastest + 1) }),
            response: *rng
                .pick(&[Response::Stop, Response::Slide, Response::Bounce, Response::Perturb])
                .unwrap(),
            group,
            blocked_by: if rng.chance(5, 6) { group | Groups::WALLS } else { group },
            senses: if rng.chance(1, 2) { other_group } else { Groups::NONE },
        };
        if body.pixels_at(body.at).all(|pixel| walls.contains(pixel))
            && !bodies.iter().any(|(other, _)| body.hits(body.at, other))
        {
            let sprite =
                Sprite::new(Sheet::new(pixmap).with_hotspot((0, 0))).at(body.at).solid(body.response);
            let sprite = sprite.with_velocity(Vec2::new(body.travel[0], body.travel[1]) * 70);
            let sprite = sprite.in_groups(group).blocked_by(body.blocked_by).sensing(body.senses);
            bodies.push((body, sprite));
        }
    }
    bodies
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_sweep_matches_the_plain_one(seed: u64, count in 1..70_usize, fastest in prop_oneof![1..4, 4..60], corner in (-90..40, -60..40)) {
        let walls = Rect::at(corner, (90, 40));
        let (mut plain, sprites): (Vec<_>, Vec<_>) = scatter(&mut Rng::new(seed), count, walls, fastest).into_iter().unzip();
        let mut stage = Stage::new((1, 1));
        stage.set_walls(walls);
        let ids: Vec<_> = sprites.into_iter().map(|sprite| stage.add(sprite)).collect();
        run(&mut stage, 1);

        let expected = plain_sweep(&mut plain, walls);
        let places: Vec<_> = stage.sprites().map(Sprite::pixel).collect();
        prop_assert_eq!(places, plain.iter().map(|body| body.at).collect::<Vec<_>>());
        let index = |id| ids.binary_search(&id).unwrap();
        let reported: Meetings = stage.contacts().iter().map(|contact| {
            let direction = (!contact.is_overlap()).then(|| (contact.direction().x, contact.direction().y));
            (index(contact.sprite()), contact.other().map(index), direction)
        }).collect();
        prop_assert_eq!(reported.len(), stage.contacts().len(), "a contact was reported twice");
        prop_assert_eq!(reported, expected);
    }
}
