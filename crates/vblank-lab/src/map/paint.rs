//! One stroke on a map, from the pointer going down to its coming up.

use std::collections::BTreeMap;

use vblank::{Error, MapTile, Point, Rect, TileMap};

use super::{MapTool, Stamp, no_map};
use crate::{Lab, Pen};

/// A stamp is shown under the pointer, so it cannot be a whole large map.
const MAX_STAMP_SIDE: i32 = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Freehand,
    Rectangle,
    Pick,
    DragMarker(usize),
    /// It did all that it does as the pointer went down.
    Done,
}

pub(crate) struct MapStroke {
    action: Action,
    /// `None` erases.
    stamp: Option<Stamp>,
    layer: usize,
    /// How far the layer's cells are from the map's.
    shift: Point,
    start: Point,
    last: Point,
    before: TileMap,
    pub touched: Rect,
}

fn between(from: Point, to: Point) -> Rect {
    Rect::at(from, (1, 1)).union(Rect::at(to, (1, 1)))
}

fn cells(area: Rect) -> impl Iterator<Item = Point> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| Point::new(x, y)))
}

impl MapStroke {
    pub fn begin(lab: &mut Lab, at: Point, pen: Pen) -> Result<Self, Error> {
        let before = lab.work.map().ok_or_else(no_map)?.tiles.clone();
        let tools = &lab.map_tools;
        let layer = tools.layer;
        let tool = if pen == Pen::Pick { MapTool::Picker } else { tools.tool };
        let settings = before.layer(layer).ok_or_else(no_map)?;
        if !settings.visible && tool != MapTool::Marker {
            return Err(Error::new(format!("the layer `{}` is hidden", settings.name)));
        }
        let shift = before.cell_at(settings.offset + before.cell_rect(Point::ZERO).centre());
        let stamp = (pen != Pen::Erase && tool != MapTool::Eraser).then(|| tools.stamp.clone());
        let mut stroke = Self {
            action: Action::Done,
            stamp,
            layer,
            shift,
            start: at,
            last: at,
            before,
            touched: Rect::at(at, (1, 1)),
        };
        match tool {
            MapTool::Stamp | MapTool::Eraser => stroke.action = Action::Freehand,
            MapTool::Rectangle => stroke.action = Action::Rectangle,
            MapTool::Picker => stroke.action = Action::Pick,
            MapTool::Fill => stroke.fill(lab.work.tiles_mut()?)?,
            MapTool::Marker => {
                stroke.action = lab.press_marker(at, pen)?.map_or(Action::Done, Action::DragMarker)
            }
        }
        Ok(stroke)
    }

    pub fn reach(&mut self, lab: &mut Lab, to: Point) -> Result<(), Error> {
        match self.action {
            Action::Freehand => self.draw_line(lab.work.tiles_mut()?, to)?,
            Action::Rectangle => {
                let mut tiles = self.before.clone();
                let area = between(self.start, to);
                self.lay(&mut tiles, area, area.top_left())?;
                *lab.work.tiles_mut()? = tiles;
            }
            Action::Pick => lab.map_tools.picking = Some(between(self.start, to).intersection(self.bounds())),
            Action::DragMarker(number) => {
                let bounds = Rect::from(self.before.size());
                lab.move_marker(number, bounds.clamp(to) - bounds.clamp(self.last))?;
            }
            Action::Done => {}
        }
        self.last = to;
        Ok(())
    }

    pub fn end(self, lab: &mut Lab) {
        let Some(area) = lab.map_tools.picking.take().filter(|area| !area.is_empty()) else { return };
        if area.width.max(area.height) > MAX_STAMP_SIDE {
            return lab.say(format!("A stamp has at most {MAX_STAMP_SIDE} cells a side."));
        }
        let stamp = Stamp::from_fn(area.size(), |cell| self.tile(area.top_left() + cell));
        if stamp.numbers().next().is_none() {
            return lab.say("This layer has no tile there to pick.");
        }
        lab.map_tools.stamp = stamp;
        if lab.map_tools.tool == MapTool::Picker {
            lab.map_tools.tool = MapTool::Stamp;
        }
    }

    pub fn cancel(self, lab: &mut Lab) {
        lab.map_tools.picking = None;
    }

    /// The layer, in the map's cells.
    fn bounds(&self) -> Rect {
        Rect::at(self.shift, self.before.layer_grid(self.layer).map(|(size, _)| size).unwrap_or_default())
    }

    fn tile(&self, cell: Point) -> Option<MapTile> {
        self.before.tile(self.layer, cell - self.shift)
    }

    /// Covers an area with the stamp's pattern, whose corner is at `origin`.
    fn lay(&mut self, tiles: &mut TileMap, area: Rect, origin: Point) -> Result<(), Error> {
        let area = area.intersection(self.bounds());
        if !area.is_empty() {
            self.touched = self.touched.union(area);
        }
        for cell in cells(area) {
            match self.stamp.as_ref().map(|stamp| stamp.at(cell - origin)) {
                None => tiles.clear_tile(self.layer, cell - self.shift)?,
                Some(Some(tile)) => tiles.set_tile(self.layer, cell - self.shift, tile)?,
                Some(None) => {}
            }
        }
        Ok(())
    }

    /// A quick pointer skips cells, so the stamp is laid all along the way.
    fn draw_line(&mut self, tiles: &mut TileMap, to: Point) -> Result<(), Error> {
        let size = self.stamp.as_ref().map_or((1, 1).into(), Stamp::size);
        let way = to - self.last;
        let steps = i64::from(way.x.abs().max(way.y.abs()).max(1));
        for step in 0..=steps {
            let part = |length: i32| (2 * i64::from(length) * step + steps).div_euclid(2 * steps) as i32;
            self.lay(tiles, Rect::at(self.last + Point::new(part(way.x), part(way.y)), size), self.start)?;
        }
        Ok(())
    }

    /// Covers the cells that are joined to the first by others like it, a run of a row at a time.
    fn fill(&mut self, tiles: &mut TileMap) -> Result<(), Error> {
        let bounds = self.bounds();
        let wanted = self.tile(self.start);
        let is_like = |x, y| bounds.contains((x, y)) && self.tile(Point::new(x, y)) == wanted;
        let mut seeds = vec![self.start];
        let mut runs = BTreeMap::new();
        while let Some(Point { x, y }) = seeds.pop() {
            let Some(left) = (bounds.x..=x).rev().take_while(|&x| is_like(x, y)).last() else { continue };
            if runs.contains_key(&(y, left)) {
                continue;
            }
            let length = (left..).take_while(|&x| is_like(x, y)).count() as i32;
            runs.insert((y, left), length);
            for y in [y - 1, y + 1] {
                let begins_run = |&x: &i32| is_like(x, y) && (x == left || !is_like(x - 1, y));
                seeds.extend((left..left + length).filter(begins_run).map(|x| Point::new(x, y)));
            }
        }
        runs.into_iter()
            .try_for_each(|((y, left), length)| self.lay(tiles, Rect::new(left, y, length, 1), self.start))
    }
}
