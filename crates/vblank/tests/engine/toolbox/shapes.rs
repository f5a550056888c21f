//! Shapes against references that decide one pixel at a time.

use vblank::{Axis, Blend, Canvas, Paint, Point, Rect, Remap, Rng, line_points};

use super::{assert_draws, noise, pixels_of, seeds};

const SIZE: (i32, i32) = (24, 20);

fn nearby(rng: &mut Rng) -> Point {
    rng.point_in((-12, -12, 48, 44))
}

/// Draws with a table that counts, so a pixel painted twice is caught as well as a wrong one.
#[track_caller]
fn assert_covers(seed: u64, draw: impl FnOnce(&mut Canvas, &Remap), inside: impl Fn(Point) -> bool) {
    let mut canvas = Canvas::new(SIZE).unwrap();
    draw(&mut canvas, &Remap::from_fn(|count| count.wrapping_add(1)));
    for at in pixels_of(canvas.size()) {
        assert_eq!(canvas.get(at), Some(inside(at).into()), "seed {seed}, {at:?}");
    }
}

fn neighbours(at: Point) -> [Point; 4] {
    [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|side| at + side.into())
}

fn on_edge(at: Point, inside: impl Fn(Point) -> bool) -> bool {
    inside(at) && !neighbours(at).into_iter().all(inside)
}

/// Whether the true line passes within half a pixel, measured across its longer axis.
fn on_line(at: Point, from: Point, to: Point) -> bool {
    let steep = from.y.abs_diff(to.y) > from.x.abs_diff(to.x);
    let [at, from, to] = [at, from, to].map(|p| if steep { [p.y, p.x] } else { [p.x, p.y] }.map(i128::from));
    let (from, to) = (from.min(to), from.max(to));
    let (run, rise) = (to[0] - from[0], to[1] - from[1]);
    let miss = 2 * ((at[1] - from[1]) * run - (at[0] - from[0]) * rise) * if rise < 0 { -1 } else { 1 };
    at == from || (from[0]..=to[0]).contains(&at[0]) && -run < miss && miss <= run
}

fn in_ellipse(at: Point, area: Rect) -> bool {
    let (width, height) = (i128::from(area.width), i128::from(area.height));
    let across = 2 * (i128::from(at.x) - i128::from(area.x)) + 1 - width;
    let down = 2 * (i128::from(at.y) - i128::from(area.y)) + 1 - height;
    let on_axis = across.abs() <= 1 || down.abs() <= 1;
    area.contains(at)
        && (on_axis || (across * height).pow(2) + (down * width).pow(2) <= (width * height).pow(2))
}

/// A point up to two thousand million pixels away, and its mirror image through the canvas.
fn far_pair(rng: &mut Rng) -> [Point; 2] {
    let far = rng.point_in((-1_000_000_000, -1_000_000_000, 2_000_000_000, 2_000_000_000)) * 2;
    [far, nearby(rng) - far]
}

#[test]
fn lines_match_the_reference_from_near_and_far() {
    for (seed, mut rng) in seeds(1500) {
        let [from, to] =
            if seed % 3 == 0 { far_pair(&mut rng) } else { [nearby(&mut rng), nearby(&mut rng)] };
        assert_covers(seed, |canvas, count| canvas.line(from, to, count), |at| on_line(at, from, to));
    }
}

#[test]
fn line_points_walk_the_drawn_line_in_order() {
    for (seed, mut rng) in seeds(500) {
        let (from, to) = (nearby(&mut rng), nearby(&mut rng));
        let points: Vec<_> = line_points(from, to).collect();
        assert_eq!((points[0], points[points.len() - 1]), (from, to));
        assert!(points.windows(2).all(|p| p[0].x.abs_diff(p[1].x).max(p[0].y.abs_diff(p[1].y)) == 1));
        assert!(line_points(to, from).rev().eq(points.iter().copied()), "seed {seed}");
        assert_covers(seed, |canvas, count| canvas.line(from, to, count), |at| points.contains(&at));
    }
}

#[test]
fn rectangles_and_ellipses_match_the_reference() {
    for (seed, mut rng) in seeds(1000) {
        let area = Rect::at(rng.point_in((-8, -8, 24, 20)), (rng.range(-2..30), rng.range(-2..30)));
        assert_covers(seed, |canvas, count| canvas.rect(area, count), |at| on_edge(at, |p| area.contains(p)));
        assert_covers(seed, |canvas, count| canvas.fill_ellipse(area, count), |at| in_ellipse(at, area));
        assert_covers(
            seed,
            |canvas, count| canvas.ellipse(area, count),
            |at| on_edge(at, |p| in_ellipse(p, area)),
        );
    }
}

#[test]
fn the_rim_of_a_huge_circle_is_exact() {
    for (seed, mut rng) in seeds(100) {
        let scale = rng.range(1..200_000_000);
        let (centre, radius) = (Point::new(12 - 3 * scale, 10 + 4 * scale), 5 * scale);
        let inside = |at| in_ellipse(at, Rect::at(centre, (1, 1)).grown(radius));
        assert!(inside(Point::new(12, 10)) && !inside(Point::new(14, 8)));
        assert_covers(seed, |canvas, count| canvas.fill_circle(centre, radius, count), inside);
        assert_covers(seed, |canvas, count| canvas.circle(centre, radius, count), |at| on_edge(at, inside));
    }
}

#[test]
fn polygons_match_the_even_odd_rule() {
    for (seed, mut rng) in seeds(700) {
        let mut points: Vec<_> = (0..rng.range(1..8)).map(|_| nearby(&mut rng)).collect();
        if seed % 4 == 0 {
            points.extend(far_pair(&mut rng));
        }
        let edges: Vec<_> = (0..points.len()).map(|n| (points[n], points[(n + 1) % points.len()])).collect();
        let on =
            |edges: &[(Point, Point)], at| at == points[0] || edges.iter().any(|&(a, b)| on_line(at, a, b));
        let to_the_left = |at: Point, (a, b): (Point, Point)| {
            let [at, a, b] = [at, a, b].map(|p| [p.y, p.x].map(i128::from));
            let (a, b) = (a.min(b), a.max(b));
            (a[0]..b[0]).contains(&at[0]) && (b[1] - a[1]) * (at[0] - a[0]) < (at[1] - a[1]) * (b[0] - a[0])
        };
        let inside =
            |at| on(&edges, at) || edges.iter().filter(|&&edge| to_the_left(at, edge)).count() % 2 == 1;
        assert_covers(
            seed,
            |canvas, count| canvas.polyline(&points, count),
            |at| on(&edges[..edges.len() - 1], at),
        );
        assert_covers(seed, |canvas, count| canvas.polygon(&points, count), |at| on(&edges, at));
        assert_covers(seed, |canvas, count| canvas.fill_polygon(&points, count), inside);
    }
}

#[test]
fn a_flood_reaches_what_a_walk_reaches() {
    for (seed, mut rng) in seeds(400) {
        let maze = noise(&mut rng, SIZE.0, SIZE.1, 3).tinted(&Remap::from_fn(|_| 1));
        let (start, mut expected) = (rng.point_in(maze.size()), maze.clone());
        let (patch, mut queue) = (maze.get(start), vec![start]);
        while let Some(at) = queue.pop() {
            if expected.get(at) == patch {
                expected.set(at, 9);
                queue.extend(neighbours(at));
            }
        }
        let mut canvas = Canvas::from(maze);
        canvas.flood_fill(start, 9);
        assert_eq!(*canvas.pixmap(), expected, "seed {seed}");
    }
}

#[test]
fn a_flood_ends_when_its_paint_holds_the_colour_it_replaces() {
    assert_draws(&["2.21", ".21.", "21..", "1..."], |canvas| {
        canvas.line((3, 0), (0, 3), 1);
        canvas.flood_fill((0, 0), Paint::Dither(0, 2, 8));
    });
}

#[test]
fn a_dither_level_counts_pixels_in_sixteen() {
    for level in 0..=20 {
        let mut canvas = Canvas::new((4, 4)).unwrap();
        canvas.fill_circle((0, 0), 9, Paint::Dither(1, 2, level));
        let dithered = canvas.clone();
        assert_eq!(canvas.pixmap().pixels().iter().filter(|&&c| c == 2).count(), level.min(16).into());
        canvas.clear(1);
        canvas.fill_circle((0, 0), 9, Paint::Stipple(2, level));
        assert_eq!(canvas, dithered);
    }
}

#[test]
fn a_blend_gets_the_paint_over_the_canvas() {
    assert_draws(&["35"], |canvas| {
        canvas.clear(3);
        canvas.point((1, 0), Paint::Blend(8, &Blend::from_fn(|over, under| over.wrapping_sub(under))));
    });
}

#[test]
fn a_gradient_averages_to_the_straight_line_between_its_ends() {
    for (axis, size) in [(Axis::Vertical, (4, 129)), (Axis::Horizontal, (129, 4))] {
        let mut canvas = Canvas::new(size).unwrap();
        canvas.gradient(canvas.size(), &[0, 16, 32], axis);
        let corner = |along| if axis == Axis::Vertical { (0, along) } else { (along, 0) };
        for along in 0..126 {
            let sum: i32 =
                pixels_of(Rect::at(corner(along), (4, 4))).map(|at| i32::from(canvas.get(at).unwrap())).sum();
            assert!((sum / 16 - along / 4).abs() <= 2, "{axis:?} at {along}: {sum}");
        }
        assert_eq!((canvas.get(corner(0)), canvas.get(corner(128))), (Some(0), Some(32)));
    }
}

#[test]
fn round_gradients_run_from_the_centre_to_the_rim() {
    let (mut ball, centre) = (Canvas::new((41, 41)).unwrap(), Point::new(20, 20));
    let mut lit = ball.clone();
    ball.radial_gradient(centre, 19, &[4, 3, 2, 1]);
    lit.glow(centre, 19, &[3, 2, 1].map(|gain| Remap::from_fn(|colour| colour.wrapping_add(gain))));
    for at in pixels_of(ball.size()) {
        let out = f64::from(at.x - 20).hypot(f64::from(at.y - 20)) / 19.5;
        let colour = ball.get(at).unwrap();
        assert!(
            if out > 1.0 { colour == 0 } else { (f64::from(colour) - (4.0 - 3.0 * out)).abs() < 1.0 },
            "{at:?}"
        );
        assert_eq!(lit.get(at), Some(colour.saturating_sub(1)));
    }
}
