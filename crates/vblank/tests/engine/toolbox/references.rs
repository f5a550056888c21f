//! The loops that work on 16 pixels at once, against references that decide one at a time. The canvas is
//! wide enough for several runs and stencil words, and has a clip and an origin.

use vblank::{
    Angle, Axis, Blend, Canvas, Fixed, Flip, Font, Frame, Ink, Paint, Pixmap, Point, Rect, Remap, Rng,
    TextStyle, Transform, line_points, polygon_contains,
};

use super::{noise, pixels_of, seeds};

const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

fn rank(at: Point) -> u8 {
    BAYER[at.y as usize & 3][at.x as usize & 3]
}

/// Colours from a ramp that is short or long, so that both ways of looking them up are taken.
fn speckled(rng: &mut Rng, size: (i32, i32), holes: i32) -> Pixmap {
    let (first, length) = (rng.range(0..256), *rng.pick(&[3, 16, 33, 256]).unwrap());
    let colour = |_, _| if rng.chance(holes, 4) { 0 } else { (first + rng.range(0..length)) as u8 };
    Pixmap::from_fn(size, colour).unwrap()
}

fn scene(rng: &mut Rng, size: (i32, i32)) -> Canvas {
    let mut canvas = Canvas::from(speckled(rng, size, 0));
    canvas.set_origin(rng.point_in((-5, -5, 10, 10)));
    if rng.chance(1, 2) {
        canvas.set_clip(Rect::at(rng.point_in((0, 0, 9, 5)), (size.0 - 12, size.1 - 7)));
    }
    canvas
}

/// `expected` is given each visible pixel's place and its colour before.
#[track_caller]
fn assert_paints(
    seed: u64,
    before: &Canvas,
    draw: impl FnOnce(&mut Canvas),
    expected: impl Fn(Point, u8) -> u8,
) {
    let (mut drawn, mut wanted) = (before.clone(), before.pixmap().clone());
    draw(&mut drawn);
    for at in pixels_of(before.visible()) {
        let colour = expected(at, before.get(at).unwrap());
        assert_eq!(drawn.get(at), Some(colour), "seed {seed}, {at:?}");
        wanted.set(at + before.origin(), colour);
    }
    assert!(*drawn.pixmap() == wanted, "seed {seed}: drew outside the clip");
}

fn tables() -> (Remap, Blend) {
    let remap = Remap::from_fn(|colour| colour.wrapping_mul(37).wrapping_add(11));
    (remap, Blend::from_fn(|over, under| over.wrapping_mul(3) ^ under.wrapping_add(1)))
}

#[test]
fn every_paint_on_spans_of_every_length_and_on_points() {
    let (remap, blend) = tables();
    for (seed, mut rng) in seeds(1200) {
        let canvas = scene(&mut rng, (230, 12));
        let area = Rect::at(rng.point_in((-9, -3, 40, 12)), (seed as i32 / 6 + 1, rng.range(1..6)));
        let level = rng.range(0..18) as u8;
        let either = move |at, chosen, other| if rank(at) < level { chosen } else { other };
        let (paint, mix): (Paint, &dyn Fn(Point, u8) -> u8) = match seed % 6 {
            0 => (Paint::Solid(7), &|_, _| 7),
            1 => (Paint::Dither(1, 2, level), &|at, _| either(at, 2, 1)),
            2 => (Paint::Stipple(3, level), &|at, under| either(at, 3, under)),
            3 => (Paint::Remap(&remap), &|_, under| remap.get(under)),
            4 => (Paint::Blend(200, &blend), &|_, under| blend.get(200, under)),
            _ => (Paint::StippledRemap(&remap, level), &|at, under| either(at, remap.get(under), under)),
        };
        let expected = |at, under| if area.contains(at) { mix(at, under) } else { under };
        assert_paints(seed, &canvas, |canvas| canvas.fill_rect(area, paint), expected);
        assert_paints(
            seed,
            &canvas,
            |canvas| pixels_of(area).for_each(|at| canvas.point(at, paint)),
            expected,
        );
    }
}

/// A plain colour takes paths of its own. `shapes.rs` checks the pixels that a table is applied to.
#[test]
fn a_plain_colour_covers_what_a_table_does() {
    let to_nine = Remap::from_fn(|_| 9);
    for (seed, mut rng) in seeds(1500) {
        let canvas = scene(&mut rng, (70, 40));
        let reach = *rng.pick(&[30, 60, 500, 1_000_000_000]).unwrap();
        let mut points: Vec<_> = (0..4).map(|_| rng.point_in(Rect::new(35, 20, 1, 1).grown(reach))).collect();
        points[1] = rng.point_in((0, 0, 140, 80)) - points[0];
        let draw = |paint: Paint| {
            let mut canvas = canvas.clone();
            canvas.line(points[0], points[1], paint);
            canvas.polygon(&points[1..], paint);
            canvas.ellipse(Rect::at(points[2], (seed as i32 % 90, 33)), paint);
            canvas
        };
        assert!(draw(Paint::Solid(9)) == draw(Paint::Remap(&to_nine)), "seed {seed}");
    }
}

#[test]
fn large_polygons_are_their_outline_and_what_it_surrounds() {
    let count = Remap::from_fn(|colour| colour.wrapping_add(1));
    for (seed, mut rng) in seeds(120) {
        let canvas = scene(&mut rng, (150, 90));
        let corners = *rng.pick(&[3, 3, 4, 5, 18]).unwrap();
        let points: Vec<_> = (0..corners).map(|_| rng.point_in((-20, -20, 190, 130))).collect();
        let edges = || points.iter().zip(points.iter().cycle().skip(1)).map(|(&a, &b)| (a, b));
        let outline: std::collections::HashSet<_> = edges().flat_map(|(a, b)| line_points(a, b)).collect();
        let to_the_left = |at: Point, (a, b): (Point, Point)| {
            let (a, b) = if a.y < b.y { (a, b) } else { (b, a) };
            (a.y..b.y).contains(&at.y) && (b.x - a.x) * (at.y - a.y) < (at.x - a.x) * (b.y - a.y)
        };
        let inside =
            |at| outline.contains(&at) || edges().filter(|&edge| to_the_left(at, edge)).count() % 2 == 1;
        let expected = |at, under: u8| under.wrapping_add(inside(at).into());
        assert_paints(seed, &canvas, |canvas| canvas.fill_polygon(&points, &count), expected);
    }
}

/// The polygon is the same with a corner repeated, but then has too many for the quick way.
#[test]
fn triangles_are_exact_up_to_the_size_where_floats_stop() {
    let blank = Canvas::new((1030, 24)).unwrap();
    for (seed, mut rng) in seeds(2500) {
        let side = *rng.pick(&[3, 9, 60, 1025, 1025]).unwrap();
        let mut corners: Vec<_> = (0..3).map(|_| rng.point_in((0, 0, side, side))).collect();
        if seed % 2 == 0 {
            corners[0] = Point::new(rng.range(0..3), rng.range(0..3));
            corners[1] = Point::new(side - rng.range(1..4), side - rng.range(1..4));
        }
        let mut canvas = blank.clone();
        canvas.set_origin((0, -rng.range(0..(side - 20).max(1))));
        let mut stencilled = canvas.clone();
        canvas.fill_polygon(&corners, 1);
        corners.extend([corners[2]; 20]);
        stencilled.fill_polygon(&corners, 1);
        assert!(canvas == stencilled, "seed {seed}");
    }
}

#[test]
fn ellipses_are_exact_on_both_sides_of_the_size_where_the_walk_stops() {
    for (seed, mut rng) in seeds(300) {
        let canvas = scene(&mut rng, (40, 30));
        let (width, height) = (rng.range(800..1200), rng.range(800..1200));
        let area = Rect::new(20 - width / 5, 15 - height / 10, width, height);
        let inside = |at: Point| {
            let (width, height) = (i64::from(width), i64::from(height));
            let (across, down) =
                (2 * i64::from(at.x - area.x) + 1 - width, 2 * i64::from(at.y - area.y) + 1 - height);
            (across * height).pow(2) + (down * width).pow(2) <= (width * height).pow(2)
        };
        assert_paints(
            seed,
            &canvas,
            |canvas| canvas.fill_ellipse(area, 5),
            |at, under| if inside(at) { 5 } else { under },
        );
    }
}

#[test]
fn a_gradient_dithers_each_pixel_by_its_place() {
    for (seed, mut rng) in seeds(200) {
        let canvas = scene(&mut rng, (50, 30));
        let area = Rect::at(rng.point_in((-9, -9, 30, 20)), (rng.range(2..60), rng.range(2..40)));
        let (ramp, axis) = ([9, 4, 200, 31], *rng.pick(&[Axis::Horizontal, Axis::Vertical]).unwrap());
        let colour = |at: Point| {
            let (along, last) = if axis == Axis::Vertical {
                (at.y - area.y, area.height - 1)
            } else {
                (at.x - area.x, area.width - 1)
            };
            ramp[((48 * along + last / 2) / last + 15 - i32::from(rank(at))) as usize / 16]
        };
        let expected = |at, under| if area.contains(at) { colour(at) } else { under };
        assert_paints(seed, &canvas, |canvas| canvas.gradient(area, &ramp, axis), expected);
    }
}

/// The colour under the centre of the pixel at `offset`, for a hotspot that is not the picture's middle.
fn sample(frame: &Frame, offset: Point, scale: (Fixed, Fixed), flip: Flip, angle: Angle) -> Option<u8> {
    let bits = |value: Fixed| i64::from(value.to_bits());
    let across = bits(scale.0) * if matches!(flip, Flip::Horizontal | Flip::Both) { -1 } else { 1 };
    let down = bits(scale.1) * if matches!(flip, Flip::Vertical | Flip::Both) { -1 } else { 1 };
    let (sin, cos) = (bits(angle.sin()) << 24, bits(angle.cos()) << 24);
    let (x, y) = (2 * i64::from(offset.x) + 1, 2 * i64::from(offset.y) + 1);
    let column = (x * (cos / across) + y * (sin / across)) >> 25;
    let row = (x * (-sin / down) + y * (cos / down)) >> 25;
    let pixmap = frame.pixmap();
    pixmap
        .get(frame.hotspot() + Point::new(column as i32, row as i32))
        .filter(|&colour| colour != 0 || pixmap.is_opaque())
}

#[test]
fn frames_turned_scaled_and_inked() {
    let (remap, blend) = tables();
    let inks = [
        Ink::Plain,
        Ink::Solid(9),
        Ink::Tint(remap.clone()),
        Ink::Shade(remap),
        Ink::Blend(blend),
        Ink::Outline(3),
    ];
    for (seed, mut rng) in seeds(1200) {
        let canvas = scene(&mut rng, (90, 30));
        let longest = *rng.pick(&[10, 40, 40, 150]).unwrap();
        let size = (2 * rng.range(1..longest), 2 * rng.range(1..longest / 2));
        let picture = speckled(&mut rng, size, 1);
        let picture = if rng.chance(1, 5) { picture.opaque() } else { picture };
        let frame = Frame::new(picture, rng.point_in((0, 0, size.0, size.1)));
        let mut scale = || Fixed::ratio(*rng.pick(&[3, 8, 31, 45, 64, 64, 100, 128, 500]).unwrap(), 64);
        let scale = if seed % 4 == 0 { (Fixed::ONE, Fixed::ONE) } else { (scale(), scale()) };
        let angles = [Angle::ZERO, Angle::ZERO, Angle::QUARTER, Angle::HALF, rng.angle(), rng.angle()];
        let angle = *rng.pick(&angles).unwrap();
        let flip = *rng.pick(&[Flip::None, Flip::Horizontal, Flip::Vertical, Flip::Both]).unwrap();
        let (place, ink) = (rng.point_in((0, 0, 90, 30)), rng.pick(&inks).unwrap());

        let shown = |at: Point| sample(&frame, at - place, scale, flip, angle);
        let beside = |at: Point| {
            [(1, 0), (-1, 0), (0, 1), (0, -1)].iter().any(|&side| shown(at + side.into()).is_some())
        };
        let expected = |at, under| match (shown(at), ink) {
            (None, Ink::Outline(colour)) if beside(at) => *colour,
            (None, _) => under,
            (Some(_), Ink::Solid(colour)) => *colour,
            (Some(over), Ink::Tint(table)) => table.get(over),
            (Some(_), Ink::Shade(table)) => table.get(under),
            (Some(over), Ink::Blend(table)) => table.get(over, under),
            (Some(over), _) => over,
        };
        let transform = Transform::new().flipped(flip).stretched(scale.0, scale.1).rotated(angle);
        assert_paints(
            seed,
            &canvas,
            |canvas| canvas.draw_frame_with(&frame, place, transform, ink),
            expected,
        );
    }
}

#[test]
fn wrapped_pictures_of_every_width() {
    for (seed, mut rng) in seeds(600) {
        let canvas = scene(&mut rng, (260, 10));
        let size = (1 + seed as i32 % if seed < 400 { 40 } else { 300 }, rng.range(1..5));
        let picture = speckled(&mut rng, size, 1);
        let picture = if rng.chance(1, 2) { picture.opaque() } else { picture };
        let area = Rect::at(rng.point_in((-9, -3, 30, 6)), (rng.range(1..280), 12));
        let (corner, slant) = (rng.point_in((-500, -500, 1000, 1000)), rng.range(-3..4));
        let expected = |at: Point, under| {
            let from = at - corner - Point::new(slant * at.y, 1);
            let colour = picture.get((from.x.rem_euclid(size.0), from.y.rem_euclid(size.1))).unwrap();
            if area.contains(at) && (colour != 0 || picture.is_opaque()) { colour } else { under }
        };
        let draw = |canvas: &mut Canvas| canvas.blit_wrapped_with(&picture, area, corner, |y| (slant * y, 1));
        assert_paints(seed, &canvas, draw, expected);
    }
}

#[test]
fn glyphs_in_every_style() {
    let (remap, bands) = (tables().0, [21, 22, 23]);
    for (seed, mut rng) in seeds(1000) {
        let canvas = scene(&mut rng, (44, 24));
        let character = *rng.pick(&['A', '╬', '█', 'g', '€']).unwrap();
        let (glyph, font) = if seed % 2 == 0 {
            // Enlarged text is drawn a square at a time, and shares no loop with text of its own size.
            let mut large = Canvas::new((16, 16)).unwrap();
            large.text_with(&character.to_string(), (0, 0), TextStyle::new(15).scale(2));
            (Pixmap::from_fn((8, 8), |x, y| large.get((2 * x, 2 * y)).unwrap()).unwrap(), Font::default())
        } else {
            let size = (rng.range(1..36), rng.range(1..12));
            let glyph = speckled(&mut rng, size, 3).opaque();
            (glyph.clone(), Font::from_pixmaps([(character, glyph)]).unwrap())
        };
        let (place, scale) = (rng.point_in((-9, -9, 50, 30)), *rng.pick(&[1, 1, 1, 3]).unwrap());
        let (colouring, outlined, shadowed) = (rng.range(0..4), rng.chance(1, 2), rng.chance(1, 2));
        let own = TextStyle::coloured(&font).scale(scale);
        let style = [own, own.colour(0), own.tint(&remap), own.gradient(&bands)][colouring as usize];
        let style = if outlined { style.outline(5) } else { style };
        let style = if shadowed { style.shadow(6) } else { style };

        let cell =
            |at: Point| Point::new((at.x - place.x).div_euclid(scale), (at.y - place.y).div_euclid(scale));
        let face = |at: Point| glyph.get(cell(at)).filter(|&colour| colour != 0);
        let grown =
            |at: Point| pixels_of(Rect::at(at, (1, 1)).grown(outlined.into())).any(|at| face(at).is_some());
        let expected = |at: Point, under| match face(at) {
            Some(own) => [own, 0, remap.get(own), bands[(cell(at).y * 3 / glyph.height()) as usize]]
                [colouring as usize],
            None if outlined && grown(at) => 5,
            None if shadowed && grown(at - Point::new(scale, scale)) => 6,
            None => under,
        };
        assert_paints(
            seed,
            &canvas,
            |canvas| canvas.text_with(&character.to_string(), place, style),
            expected,
        );
    }
}

#[test]
fn a_polygon_contains_the_points_that_it_winds_round() {
    for (seed, mut rng) in seeds(300) {
        let corners: Vec<_> = (0..rng.range(0..8)).map(|_| rng.point_in((0, 0, 20, 20))).collect();
        // Scaled to the ends of the range of coordinates, the answers are the same.
        let far = |at: Point| (at - Point::new(10, 10)) * 200_000_000;
        let far_corners: Vec<_> = corners.iter().map(|&at| far(at)).collect();
        for at in pixels_of((0, 0, 20, 20)) {
            // Seen from just right of the point and still less below it, which settles those on an edge.
            let bearing = |to: Point| (f64::from(to.y - at.y) - 1e-7).atan2(f64::from(to.x - at.x) - 1e-4);
            let turn = |(&a, &b): (&Point, &Point)| {
                let turn = bearing(b) - bearing(a);
                turn.sin().atan2(turn.cos())
            };
            let swept: f64 = corners.iter().zip(corners.iter().cycle().skip(1)).map(turn).sum();
            assert_eq!(polygon_contains(&corners, at), swept.abs() > 1.0, "seed {seed}, {at:?}");
            assert_eq!(polygon_contains(&far_corners, far(at)), swept.abs() > 1.0, "seed {seed}, {at:?}");
        }
    }
}

#[test]
fn convex_polygons_allocate_nothing() {
    let mut canvas = Canvas::from(noise(&mut Rng::new(1), 200, 200, 9));
    let kite = [(100, -20), (190, 60), (100, 230), (10, 60)];
    assert_eq!(allocation_counter::measure(|| canvas.fill_polygon(&kite, 3)).count_total, 0);
    assert_eq!(canvas.get((100, 199)), Some(3));
}

#[test]
fn a_picture_that_changes_between_tints_is_tinted_afresh() {
    let table = || Remap::from_fn(|colour| colour.wrapping_mul(37).max(1));
    let (remap, mut rng) = (table(), Rng::new(1));
    let ink = Ink::Tint(remap.clone());
    // Between them these are more than a table keeps, and the last is too large to be kept at all.
    let mut pictures: Vec<_> = (1..26).map(|n| speckled(&mut rng, (5 * n, 3 * n), 1)).collect();
    for seed in 0..1500 {
        let picture = &mut pictures[rng.range(0..25) as usize];
        picture.set(rng.point_in(picture.size()), rng.bits() as u8);
        let (canvas, place) = (scene(&mut rng, (40, 80)), rng.point_in((-19, -3, 28, 6)));
        let flip = *rng.pick(&[Flip::None, Flip::Both]).unwrap();
        let mut expected = canvas.clone();
        expected.blit_with(&picture.tinted(&remap), place, flip, &Ink::Plain);
        let mut drawn = canvas;
        drawn.blit_with(picture, place, flip, &ink);
        assert!(drawn == expected, "seed {seed}");
    }
    assert_eq!(remap, table());
}
