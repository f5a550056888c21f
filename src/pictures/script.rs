//! Large pictures are kept as the strokes that paint them, as adventure games kept theirs: a few hundred
//! bytes instead of 64,000. `docs/pictures.md` lists the commands.

use vblank::Error;

use super::brush::{Brush, Easel};
use crate::cast::ramps;

/// Where a part is put: its origin, its size in percent, and tenths of a shade added to all its colours.
type Placing = [i32; 4];

/// A painted plane, and its speed to the left in pixels a second.
pub struct Plane {
    pub easel: Easel,
    pub speed: i32,
}

/// The whole numbers in a line, whether spaces or commas separate them.
pub fn numbers(line: &str) -> Vec<i32> {
    line.split([' ', ',']).filter_map(|word| word.parse().ok()).collect()
}

/// The part of some name, painted a line of the script at a time.
pub struct Painting<'a> {
    script: &'a str,
    lines: std::vec::IntoIter<(&'a str, usize)>,
    planes: Vec<Plane>,
}

impl<'a> Painting<'a> {
    pub fn begin(script: &'a str, name: &str) -> Result<Self, Error> {
        let lines = lines_of(script, name)?.collect::<Vec<_>>().into_iter();
        Ok(Self { script, lines, planes: vec![Plane { easel: Easel::new(), speed: 0 }] })
    }

    /// Paints the next line. Returns whether there was one.
    pub fn advance(&mut self) -> Result<bool, Error> {
        let Some((line, number)) = self.lines.next() else { return Ok(false) };
        paint_line(self.script, line, number, [0, 0, 100, 0], &mut self.planes)?;
        Ok(true)
    }

    /// Paints the rest, and returns the planes from back to front.
    pub fn finish(mut self) -> Result<Vec<Plane>, Error> {
        while self.advance()? {}
        Ok(self.planes)
    }
}

/// The lines of a part, with their numbers.
fn lines_of<'a>(
    script: &'a str,
    name: &str,
) -> Result<impl Iterator<Item = (&'a str, usize)> + use<'a>, Error> {
    let mut lines = script.lines().zip(1..);
    lines.find(|(line, _)| line.strip_prefix("part ") == Some(name)).ok_or(Error::new("no such part"))?;
    Ok(lines.take_while(|(line, _)| !line.starts_with("part ")))
}

fn put(script: &str, name: &str, placing: Placing, planes: &mut Vec<Plane>) -> Result<(), Error> {
    lines_of(script, name)?.try_for_each(|(line, number)| paint_line(script, line, number, placing, planes))
}

fn paint_line(
    script: &str,
    line: &str,
    number: usize,
    placing: Placing,
    planes: &mut Vec<Plane>,
) -> Result<(), Error> {
    for command in line.split(';').next().unwrap_or("").split('|').map(str::trim) {
        let mut words = command.split(' ');
        let verb = words.next().unwrap_or("");
        let noun = words.next().unwrap_or("");
        let mut values = numbers(command);
        match verb {
            "" => {}
            "plane" => planes.push(Plane { easel: Easel::new(), speed: *values.first().unwrap_or(&0) }),
            "put" => {
                let [x, y, size, shade] = placing;
                for at in values.as_chunks::<4>().0 {
                    let (x, y) = (x + at[0] * size / 100, y + at[1] * size / 100);
                    put(script, noun, [x, y, at[2] * size / 100, shade + at[3]], planes)?;
                }
            }
            _ => planes
                .last_mut()
                .and_then(|plane| stroke(&mut plane.easel, verb, noun, &mut values, placing))
                .ok_or_else(|| Error::new("not a stroke").at(number, 1))?,
        }
    }
    Ok(())
}

fn stroke(easel: &mut Easel, verb: &str, noun: &str, values: &mut [i32], placing: Placing) -> Option<()> {
    let [x, y, size, shade] = placing;
    let [a, b, c, d, e] = std::array::from_fn(|index| *values.get(index).unwrap_or(&0));
    let scale = |length: i32| (length * size + 50).div_euclid(100);
    let place = |[left, top, width, height]: [i32; 4]| {
        [x + scale(left), y + scale(top), scale(width).max(1), scale(height).max(1)]
    };
    match verb {
        "ink" => {
            let ramp = Some(ramps::NAMED.iter().find(|ramp| ramp.0 == noun)?.1);
            easel.brush = Brush { ramp, shades: [a + shade, b + shade, c], ..Brush::default() };
        }
        "light" => easel.brush = Brush { shades: [a, b, c], ..Brush::default() },
        "grain" => easel.brush.grain = [a, b, c],
        "seams" => easel.brush.seams = [a, b, c],
        "veil" => easel.brush.veil = [a, b],
        "onto" => easel.brush.onto = true,
        "outline" => easel.outline(),
        "hills" => easel.hills([a, b, c, d]),
        "peaks" => easel.peaks([a, b, c, d]),
        "curtain" => easel.curtain([a, b, c, d]),
        "specks" => easel.specks(place([a, b, c, d]), e),
        "poly" | "line" => {
            for (value, origin) in values.iter_mut().zip([x, y].into_iter().cycle()) {
                *value = origin + scale(*value);
            }
            if verb == "line" { easel.line(values) } else { easel.polygon(values) }
        }
        _ => {
            let (areas @ [_, ..], []) = values.as_chunks::<4>() else { return None };
            for &area in areas {
                easel.solid(verb, place(area))?;
            }
        }
    }
    Some(())
}
