//! What can be asked of the map editor, and what it has in hand.

use vblank::{Error, Rect, Size, TileFlags};

use super::{Mover, Stamp, no_map};
use crate::sprite::{Flip, Step};
use crate::{DocumentId, Lab, Work};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MapTool {
    #[default]
    Stamp,
    Eraser,
    Fill,
    Rectangle,
    /// Makes a block of the map the stamp.
    Picker,
    Marker,
}

pub struct MapTools {
    pub tool: MapTool,
    pub stamp: Stamp,
    pub layer: usize,
    /// The cells that are being picked.
    pub picking: Option<Rect>,
    /// What the next marker is called, and the number of the chosen one.
    pub marker_name: String,
    pub marker: Option<usize>,
    pub hero: Option<DocumentId>,
    pub mover: Mover,
    /// The map, and its tile set, that all this is about.
    map: Option<(DocumentId, DocumentId)>,
}

#[derive(Clone, Debug)]
pub enum MapCommand {
    ChooseTool(MapTool),
    ChooseStamp(Stamp),
    FlipStamp(Flip),
    TurnStamp,

    UseTileSet(DocumentId),
    /// Opens the tile set at the stamp's first tile.
    EditTile,
    /// For every kind of tile in the stamp.
    SetFlag(TileFlags, bool),
    /// Each tile of the stamp shows this many frames of the tile set in turn, from its own on.
    Animate {
        frames: usize,
        millis: u32,
    },

    ChooseLayer(usize),
    AddLayer,
    DeleteLayer,
    /// Forward is towards the viewer.
    MoveLayer(Step),
    RenameLayer(String),
    ShowLayer(bool),
    SetLayerCollides(bool),
    Resize(Size),

    NameNextMarker(String),
    ChooseMarker(usize),
    /// Gives the chosen marker the next one's name.
    RenameMarker,
    DeleteMarker,

    ChooseHero(DocumentId),
    ChooseMover(Mover),
}

impl Default for MapTools {
    fn default() -> Self {
        Self {
            tool: MapTool::default(),
            stamp: Stamp::single(0),
            layer: 0,
            picking: None,
            marker_name: "start".into(),
            marker: None,
            hero: None,
            mover: Mover::default(),
            map: None,
        }
    }
}

impl MapTools {
    pub(crate) fn follow(&mut self, work: &Work) {
        let Some(map) = work.map() else { return };
        let is_other = self.map.replace((work.open, map.tile_set)) != self.map;
        if is_other || self.stamp.numbers().any(|number| number >= map.tiles.kind_count()) {
            self.stamp = Stamp::single(map.choices().first().copied().unwrap_or(0));
            self.marker = None;
        }
        self.layer = self.layer.min(map.tiles.layer_count() - 1);
        self.marker = self.marker.filter(|&number| number < map.tiles.objects().len());
        self.hero = self.hero.filter(|&id| work.get(id).is_some());
    }
}

impl MapCommand {
    pub(crate) fn apply(self, lab: &mut Lab) -> Result<(), Error> {
        lab.work.map().ok_or_else(no_map)?;
        let tools = &mut lab.map_tools;
        match self {
            Self::ChooseTool(tool) => tools.tool = tool,
            Self::ChooseStamp(stamp) => {
                tools.stamp = stamp;
                if matches!(tools.tool, MapTool::Eraser | MapTool::Picker | MapTool::Marker) {
                    tools.tool = MapTool::Stamp;
                }
            }
            Self::FlipStamp(flip) => tools.stamp = tools.stamp.flipped(flip),
            Self::TurnStamp => tools.stamp = tools.stamp.turned(),

            Self::UseTileSet(sprite) => lab.use_tile_set(sprite)?,
            Self::EditTile => lab.edit_tile()?,
            Self::SetFlag(flag, is_set) => lab.set_flag(flag, is_set)?,
            Self::Animate { frames, millis } => lab.animate(frames, millis)?,

            Self::ChooseLayer(layer) => tools.layer = layer,
            Self::AddLayer => lab.add_layer()?,
            Self::DeleteLayer => lab.delete_layer()?,
            Self::MoveLayer(step) => lab.move_layer(step)?,
            Self::RenameLayer(name) => lab.layer_mut()?.name = name,
            Self::ShowLayer(is_shown) => lab.layer_mut()?.visible = is_shown,
            Self::SetLayerCollides(collides) => lab.layer_mut()?.collides = collides,
            Self::Resize(size) => lab.resize_map(size)?,

            Self::NameNextMarker(name) => {
                tools.marker_name = name;
                tools.tool = MapTool::Marker;
            }
            Self::ChooseMarker(number) => lab.choose_marker(number),
            Self::RenameMarker => lab.rename_marker()?,
            Self::DeleteMarker => lab.delete_marker()?,

            Self::ChooseHero(sprite) => tools.hero = Some(sprite),
            Self::ChooseMover(mover) => tools.mover = mover,
        }
        Ok(())
    }
}
