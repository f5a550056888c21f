//! Named markers: the map's objects. A new one is a point in the middle of a cell, whose class is its name.

use vblank::{Error, MapObject, MapShape, Point, Rect};

use super::MapTool;
use crate::{Lab, Pen};

/// Its class, or its own name if it has none.
pub fn marker_name(object: &MapObject) -> &str {
    if object.class.is_empty() { &object.name } else { &object.class }
}

/// Puts every pixel that an object names somewhere else.
pub(super) fn move_object(object: &mut MapObject, new_place: impl Fn(Point) -> Point) {
    let corner = new_place(object.area.top_left());
    let size = new_place(Point::new(object.area.right(), object.area.bottom())) - corner;
    object.area = Rect::at(corner, (size.x, size.y));
    object.position = new_place(object.position);
    if let MapShape::Polygon(points) | MapShape::Polyline(points) = &mut object.shape {
        points.iter_mut().for_each(|point| *point = new_place(*point));
    }
}

fn no_marker() -> Error {
    Error::new("no marker is chosen")
}

impl Lab {
    /// Erases the marker in a cell, takes hold of it, or puts one there. Gives the one that is held.
    pub(super) fn press_marker(&mut self, cell: Point, pen: Pen) -> Result<Option<usize>, Error> {
        let tiles = self.work.tiles_mut()?;
        let found = tiles.objects().iter().rposition(|object| tiles.cell_at(object.position) == cell);
        match (found, pen) {
            (Some(number), Pen::Erase) => {
                tiles.objects_mut().remove(number);
                self.map_tools.marker = None;
            }
            (Some(number), Pen::Tool | Pen::Pick) => self.choose_marker(number),
            (None, Pen::Tool) if Rect::from(tiles.size()).contains(cell) => {
                let middle = tiles.cell_rect(cell).centre();
                let mut object = MapObject::new(self.next_marker_name()?, middle);
                let tiles = self.work.tiles_mut()?;
                object.id =
                    tiles.objects().iter().map(|object| object.id).max().unwrap_or(0).saturating_add(1);
                self.map_tools.marker = Some(tiles.objects().len());
                tiles.objects_mut().push(object);
            }
            (None, _) => self.map_tools.marker = None,
        }
        Ok(self.map_tools.marker)
    }

    fn next_marker_name(&self) -> Result<String, Error> {
        let name = self.map_tools.marker_name.trim();
        if name.is_empty() { Err(Error::new("a marker needs a name")) } else { Ok(name.to_owned()) }
    }

    pub(super) fn choose_marker(&mut self, number: usize) {
        if let Some(object) = self.work.map().and_then(|map| map.tiles.objects().get(number)) {
            self.map_tools.marker = Some(number);
            self.map_tools.marker_name = marker_name(object).to_owned();
            self.map_tools.tool = MapTool::Marker;
        }
    }

    pub(super) fn move_marker(&mut self, number: usize, cells: Point) -> Result<(), Error> {
        let tiles = self.work.tiles_mut()?;
        let offset = tiles.cell_rect(cells).top_left();
        move_object(tiles.objects_mut().get_mut(number).ok_or_else(no_marker)?, |point| point + offset);
        Ok(())
    }

    pub(super) fn rename_marker(&mut self) -> Result<(), Error> {
        let number = self.map_tools.marker.ok_or_else(no_marker)?;
        let name = self.next_marker_name()?;
        let object = &mut self.work.tiles_mut()?.objects_mut()[number];
        if object.class.is_empty() && !object.name.is_empty() {
            object.name = name;
        } else {
            object.class = name;
        }
        Ok(())
    }

    pub(super) fn delete_marker(&mut self) -> Result<(), Error> {
        let number = self.map_tools.marker.take().ok_or_else(no_marker)?;
        self.work.tiles_mut()?.objects_mut().remove(number);
        Ok(())
    }
}
