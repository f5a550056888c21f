//! Reads a map's text, and in particular version 2: a line for each kind, layer, row and object.

use super::cells::CHUNK_CELLS;
use super::object::parse_decimal;
use super::words::{Line, Words, lines};
use super::{MapObject, MapProperties, MapShape, MapTile, TileFlags, TileKind, TileLayer, TileMap};
use crate::{Angle, Error, Fixed, Flip, Mask, Point, Rect, Sheet, Vec2};

/// Runs let a short text ask for any number of tiles, so the memory for them is limited: 64 MB.
const MAX_CHUNKS: usize = (1 << 24) / CHUNK_CELLS;
const MAX_PROPERTIES: usize = 4096;

impl TileMap {
    /// Reads a map whose tiles are the frames of `sheet`: either what [`to_text`](Self::to_text) wrote, or a
    /// typed map, whose frames must all be one size. An error gives the line and the column.
    ///
    /// A typed map is a legend, a blank line, then one row of symbols for each row of tiles. A legend line is
    /// a symbol (any one character but white space) followed by:
    ///
    /// | Words | Meaning |
    /// |---|---|
    /// | `3` | It shows frame 3 of the sheet, counted from 0 |
    /// | `4 5 6 5` | It shows these frames in turn, for the sheet's period each |
    /// | `every 150` | Each frame lasts 150 ms instead |
    /// | `solid`, `one-way`, `ladder` | It has that [flag](TileFlags) |
    /// | `empty` | It shows nothing: a marker to [`find`](Self::find) |
    ///
    /// `.` is empty unless the legend says otherwise. Indentation is ignored, and so are legend lines that
    /// start with `//`. It is refused if its rows differ in length or it passes [`MAX_SIDE`](Self::MAX_SIDE)
    /// or [`MAX_SYMBOLS`](Self::MAX_SYMBOLS).
    pub fn from_text(text: &str, sheet: &Sheet) -> Result<Self, Error> {
        let mut lines = lines(text).filter(|line| !line.says_nothing());
        let Some(first) = lines.next() else { return Self::from_legend(text, sheet) };
        let mut words = Words::new(first);
        if (words.next(), words.next()) != (Some("vblank"), Some("map")) {
            return Self::from_legend(text, sheet);
        }
        if words.next() != Some("2") {
            return Err(words.expected("version 2, the newest that this program reads"));
        }
        words.finish()?;
        read_version_2(first, &mut lines, sheet)
    }
}

fn read_version_2<'a>(
    first: Line<'a>,
    lines: &mut dyn Iterator<Item = Line<'a>>,
    sheet: &Sheet,
) -> Result<TileMap, Error> {
    let mut last = lines.next().unwrap_or(first);
    let mut words = Words::new(last);
    words.read("'grid', then columns, rows, and a cell's width and height", |word| {
        (word == "grid").then_some(())
    })?;
    let map =
        TileMap::with_grid(sheet, words.size()?, words.size()?).map_err(|error| last.blame(0, error))?;
    words.finish()?;
    let mut reader = Reader { map, subject: Subject::Map, level: 0, next_row: 0, chunks: 0 };
    while let Some(line) = lines.next() {
        last = line;
        // What the map itself refuses has no place yet.
        let place = |error: Error| if error.line().is_some() { error } else { line.blame(0, error) };
        if line.text == "end" {
            reader.begin(Subject::Map).map_err(place)?;
            return lines.next().map_or(Ok(reader.map), |line| line.refuse(0, "nothing may follow 'end'"));
        }
        reader.read_line(&mut Words::new(line)).map_err(place)?;
    }
    last.refuse(0, "the map is cut short: its last line must be 'end'")
}

/// What the lines that follow describe.
enum Subject {
    Map,
    Kind(TileKind),
    Layer(usize),
    Object(MapObject),
}

struct Reader {
    map: TileMap,
    subject: Subject,
    level: usize,
    next_row: i32,
    chunks: usize,
}

impl Reader {
    fn read_line(&mut self, words: &mut Words) -> Result<(), Error> {
        match words.next() {
            Some("tile") => {
                self.begin(Subject::Map)?;
                let next = self.map.kind_count();
                if words.number::<u32>("the tile's number")? != next {
                    return Err(words.expected(&format!("tile {next}: they are numbered in order")));
                }
                self.subject = Subject::Kind(read_kind(words, self.map.sheet())?);
            }
            Some("layer") => {
                let layer = read_layer(words, &mut self.map)?;
                self.begin(Subject::Layer(layer))?;
            }
            Some("object") => self.begin(Subject::Object(read_object(words)?))?,
            Some("property") => {
                let properties = self.properties();
                if properties.iter().len() == MAX_PROPERTIES {
                    return Err(Error::new(format!("nothing has more than {MAX_PROPERTIES} properties")));
                }
                properties.set(&words.quoted()?, words.quoted()?);
            }
            Some("row") => self.read_row(words)?,
            Some("stack") => {
                self.level += 1;
                self.next_row = 0;
            }
            _ => return Err(words.expected("'tile', 'layer', 'row', 'stack', 'object', 'property' or 'end'")),
        }
        words.finish()
    }

    /// Hands the last subject to the map, now that all its properties are known.
    fn begin(&mut self, subject: Subject) -> Result<(), Error> {
        self.level = 0;
        self.next_row = 0;
        match std::mem::replace(&mut self.subject, subject) {
            Subject::Map | Subject::Layer(_) => {}
            Subject::Kind(kind) => drop(self.map.add_kind(kind)?),
            Subject::Object(object) => self.map.objects_mut().push(object),
        }
        Ok(())
    }

    fn properties(&mut self) -> &mut MapProperties {
        match &mut self.subject {
            Subject::Map => self.map.properties_mut(),
            Subject::Kind(kind) => &mut kind.properties,
            Subject::Layer(layer) => &mut self.map.settings_mut(*layer).properties,
            Subject::Object(object) => &mut object.properties,
        }
    }

    fn read_row(&mut self, words: &mut Words) -> Result<(), Error> {
        let Subject::Layer(layer) = self.subject else {
            return Err(words.expected("a layer before its rows"));
        };
        let y: i32 = words.number("the row's number")?;
        if y < self.next_row {
            return Err(words.expected(&format!("row {} or a later one", self.next_row)));
        }
        self.next_row = y.saturating_add(1);
        let mut x = 0_i32;
        while let Some(word) = words.next() {
            let (tile, count) = word.split_once('*').unwrap_or((word, "1"));
            let end = x.saturating_add(
                count.parse::<u16>().map_err(|_| words.expected("a count after '*'"))?.into(),
            );
            if tile != "." {
                let tile =
                    parse_tile(tile).ok_or_else(|| words.expected("'.', or a tile such as 12 or 12h"))?;
                for x in x..end {
                    self.put(layer, Point::new(x, y), tile).map_err(|error| words.blame(error))?;
                }
            }
            x = end;
        }
        Ok(())
    }

    fn put(&mut self, layer: usize, cell: Point, tile: MapTile) -> Result<(), Error> {
        if !self.map.layers[layer].levels.get(self.level).is_some_and(|cells| cells.has_chunk(cell)) {
            self.chunks += 1;
            if self.chunks > MAX_CHUNKS {
                return Err(Error::new("a map's text holds at most 16 million tiles, in blocks of 16x16"));
            }
        }
        self.map.set_stacked_tile(layer, cell, self.level, tile)
    }
}

fn parse_tile(word: &str) -> Option<MapTile> {
    let mut rest = word;
    let mut ends_in = |letter: char| rest.strip_suffix(letter).inspect(|before| rest = before).is_some();
    let upended = ends_in('v');
    let mirrored = ends_in('h');
    let transposed = ends_in('d');
    Some(MapTile::new(rest.parse().ok()?).transposed(transposed).flipped(Flip::of_axes(mirrored, upended)))
}

fn read_kind(words: &mut Words, sheet: &Sheet) -> Result<TileKind, Error> {
    let mut kind = TileKind::default();
    while let Some(word) = words.next() {
        match word {
            "frames" => {
                while words.next_is_number() {
                    let (frame, millis): (u32, u32) =
                        words.read("a frame, or frame:milliseconds", |word| {
                            let (frame, millis) = word.split_once(':').unwrap_or((word, "0"));
                            Some((frame.parse().ok()?, millis.parse().ok()?))
                        })?;
                    if frame as usize >= sheet.frames().len() {
                        return Err(words.blame(super::tileset::no_such_frame(frame, sheet)));
                    }
                    kind.frames.push((frame, millis));
                }
            }
            "user" => {
                let flag = |word: &str| word.parse().ok().filter(|&number| number < TileFlags::USER_COUNT);
                kind.flags |= TileFlags::user(words.read("a flag from 0 to 15", flag)?);
            }
            "offset" => kind.offset = words.point()?,
            "opacity" => kind.opacity = words.number("an opacity from 0 to 255")?,
            "class" => kind.class = words.quoted()?,
            "symbol" => {
                kind.symbol = Some(words.quoted()?.parse().map_err(|_| words.expected("one character"))?);
            }
            "shape" => kind.shape = Some(read_shape(words)?),
            _ => kind.flags |= TileFlags::named(word).ok_or_else(|| words.expected("a setting of a tile"))?,
        }
    }
    Ok(kind)
}

/// A size, then a word of hexadecimal digits for each row, with the leftmost pixel in the highest bit.
fn read_shape(words: &mut Words) -> Result<Mask, Error> {
    let size = words.size()?;
    let digits = (size.width as usize).div_ceil(4);
    let is_row = |word: &&str| word.len() == digits && word.bytes().all(|digit| digit.is_ascii_hexdigit());
    let mut rows = Vec::new();
    for _ in 0..size.height {
        rows.push(words.read("a row of the shape: a hex digit for every four pixels", |word| {
            Some(word).filter(is_row)
        })?);
    }
    Mask::from_fn(size, |x, y| {
        let digit = char::from(rows[y as usize].as_bytes()[x as usize / 4]).to_digit(16).unwrap_or(0);
        digit & 8 >> (x % 4) != 0
    })
}

fn read_layer(words: &mut Words, map: &mut TileMap) -> Result<usize, Error> {
    let mut layer = TileLayer::new(words.quoted()?);
    let mut grid = (map.size, map.tile_size);
    while let Some(word) = words.next() {
        match word {
            "grid" => grid = (words.size()?, words.size()?),
            "offset" => layer.offset = words.point()?,
            "parallax" => layer.parallax = Vec2::new(read_decimal(words)?, read_decimal(words)?),
            "anchor" => layer.anchor = Some(words.point()?),
            "opacity" => layer.opacity = words.number("an opacity from 0 to 255")?,
            "hidden" => layer.visible = false,
            "no-collision" => layer.collides = false,
            "wrap-across" => layer.wrap.0 = true,
            "wrap-down" => layer.wrap.1 = true,
            "leftwards" => layer.draw_order = Flip::of_axes(true, layer.draw_order.axes().1),
            "upwards" => layer.draw_order = Flip::of_axes(layer.draw_order.axes().0, true),
            _ => return Err(words.expected("a setting of a layer")),
        }
    }
    map.add_layer_with_grid(layer, grid.0, grid.1)
}

fn read_object(words: &mut Words) -> Result<MapObject, Error> {
    let mut object = MapObject::new(words.quoted()?, words.point()?);
    while let Some(word) = words.next() {
        match word {
            "id" => object.id = words.number("a whole number")?,
            "name" => object.name = words.quoted()?,
            "layer" => object.layer = words.quoted()?,
            "area" => object.area = Rect::at(words.point()?, words.size()?),
            "angle" => {
                let degrees = i64::from(read_decimal(words)?.to_bits());
                object.angle = Angle::from_bits((degrees + 180).div_euclid(360) as u16);
            }
            "tile" => object.tile = Some(words.read("a tile such as 12 or 12h", parse_tile)?),
            "hidden" => object.visible = false,
            "rectangle" => object.shape = MapShape::Rectangle,
            "ellipse" => object.shape = MapShape::Ellipse,
            "polygon" => object.shape = MapShape::Polygon(read_corners(words)?),
            "polyline" => object.shape = MapShape::Polyline(read_corners(words)?),
            _ => return Err(words.expected("a setting of an object")),
        }
    }
    Ok(object)
}

fn read_corners(words: &mut Words) -> Result<Vec<Point>, Error> {
    let mut corners = Vec::new();
    while words.next_is_number() {
        corners.push(words.point()?);
    }
    Ok(corners)
}

fn read_decimal(words: &mut Words) -> Result<Fixed, Error> {
    words.read("a number such as 0.5", parse_decimal)
}
