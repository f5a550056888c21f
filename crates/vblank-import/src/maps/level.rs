//! One level as the readers leave it, and how it becomes one of the engine's tile maps.

use std::collections::HashSet;

use vblank::{
    Error, MapObject, MapProperties, MapTile, Palette, Pixmap, Point, Rgb, Sheet, Size, TileKind, TileLayer,
    TileMap,
};

use super::image::Image;
use crate::limits::Shape;
use crate::linked::Links;
use crate::{Dither, Picture, reduce};

/// As many as a map's text can hold.
const MAX_PROPERTIES: usize = 4096;

/// A level of a [`MapImport`](crate::MapImport), in its own colours.
#[derive(Clone, Debug)]
pub struct MapLevel {
    name: String,
    pub(super) size: Size,
    pub(super) tile_size: Size,
    /// In LDtk it need not be a whole number of cells.
    pub(super) pixel_size: Size,
    /// What the frames of the kinds refer to.
    pub(super) images: Vec<Image>,
    pub(super) kinds: Vec<TileKind>,
    pub(super) layers: Vec<Layer>,
    pub(super) objects: Vec<MapObject>,
    pub(super) properties: MapProperties,
}

#[derive(Clone, Debug)]
pub(super) struct Layer {
    pub settings: TileLayer,
    pub size: Size,
    pub tile_size: Size,
    pub tiles: Vec<Laid>,
    /// A level's background, which is in its tile map but not in its picture.
    pub is_background: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Laid {
    pub cell: Point,
    pub level: u8,
    pub tile: MapTile,
}

impl Layer {
    pub fn new(settings: TileLayer, size: Size, tile_size: Size) -> Result<Self, Error> {
        check_grid(size, tile_size)?;
        Ok(Self { settings, size, tile_size, tiles: Vec::new(), is_background: false })
    }
}

fn check_grid(size: Size, tile_size: Size) -> Result<(), Error> {
    let check = |Size { width, height }, what: &str, limit: i32| match [width, height]
        .map(|side| (1..=limit).contains(&side))
    {
        [true, true] => Ok(()),
        _ => Err(Error::new(format!("{what} cannot be {width}x{height}: the limit is 1 to {limit} a side"))),
    };
    check(size, "a grid of tiles", TileMap::MAX_CELLS_A_SIDE)?;
    check(tile_size, "a tile", Pixmap::MAX_SIDE)
}

fn memory_of(properties: &MapProperties) -> usize {
    properties.iter().map(|(name, value)| 96 + name.len() + value.len()).sum()
}

pub(super) fn set_property(properties: &mut MapProperties, name: &str, value: String) -> Result<(), Error> {
    if properties.iter().len() == MAX_PROPERTIES || name.len() > 1024 {
        return Err(Error::new(format!(
            "properties are past the limit of {MAX_PROPERTIES}, or of 1024 bytes a name"
        )));
    }
    properties.set(name, value);
    Ok(())
}

/// Adds what the editor knows, unless the author has a property of that name.
pub(super) fn offer_property(
    properties: &mut MapProperties,
    name: &str,
    value: Option<String>,
) -> Result<(), Error> {
    value
        .filter(|_| properties.get(name).is_none())
        .map_or(Ok(()), |value| set_property(properties, name, value))
}

impl MapLevel {
    pub(super) fn new(name: String, size: Size, tile_size: Size) -> Result<Self, Error> {
        check_grid(size, tile_size)?;
        let pixel_size = Size::new(size.width * tile_size.width, size.height * tile_size.height);
        Ok(Self {
            name,
            size,
            tile_size,
            pixel_size,
            images: Vec::new(),
            kinds: Vec::new(),
            layers: Vec::new(),
            objects: Vec::new(),
            properties: MapProperties::default(),
        })
    }

    pub(super) fn add_image(&mut self, image: Image) -> Result<u32, Error> {
        if self.images.len() == Sheet::MAX_FRAMES {
            return Err(Error::new(format!(
                "the tiles are past the limit of {} pictures",
                Sheet::MAX_FRAMES
            )));
        }
        self.images.push(image);
        Ok(self.images.len() as u32 - 1)
    }

    pub(super) fn add_kind(&mut self, kind: TileKind, links: &mut Links) -> Result<u32, Error> {
        if self.kinds.len() == TileMap::MAX_KINDS as usize {
            return Err(Error::new(format!("the tiles are past the limit of {} kinds", TileMap::MAX_KINDS)));
        }
        let shape = kind
            .shape
            .as_ref()
            .map_or(0, |shape| (shape.size().width as usize / 8 + 8) * shape.size().height as usize);
        links.reserve(
            size_of::<TileKind>()
                + kind.class.len()
                + 8 * kind.frames.len()
                + shape
                + memory_of(&kind.properties),
        )?;
        self.kinds.push(kind);
        Ok(self.kinds.len() as u32 - 1)
    }

    pub(super) fn add_layer(&mut self, layer: Layer, links: &mut Links) -> Result<(), Error> {
        if self.layers.len() == TileMap::MAX_LAYERS {
            return Err(Error::new(format!("the layers are past the limit of {}", TileMap::MAX_LAYERS)));
        }
        // The engine keeps a kilobyte for each block of 16x16 cells that has a tile.
        let blocks: HashSet<_> =
            layer.tiles.iter().map(|laid| (laid.cell.x / 16, laid.cell.y / 16, laid.level)).collect();
        links.reserve(1024 * blocks.len() + memory_of(&layer.settings.properties))?;
        self.layers.push(layer);
        Ok(())
    }

    /// Adds a layer that is one picture.
    pub(super) fn add_backdrop(
        &mut self,
        settings: TileLayer,
        image: Image,
        links: &mut Links,
    ) -> Result<(), Error> {
        let tile_size = image.size;
        // Each use of a picture is a frame of its own in the engine.
        links.reserve((tile_size.width * tile_size.height) as usize)?;
        let frame = self.add_image(image)?;
        let tile = self.add_kind(TileKind::new(frame), links)?.into();
        let tiles = vec![Laid { cell: Point::ZERO, level: 0, tile }];
        self.add_layer(Layer { tiles, ..Layer::new(settings, Size::new(1, 1), tile_size)? }, links)
    }

    pub(super) fn add_object(&mut self, object: MapObject, links: &mut Links) -> Result<(), Error> {
        let names = object.name.len() + object.class.len() + object.layer.len();
        links.reserve(
            size_of::<MapObject>() + names + size_of_val(object.points()) + memory_of(&object.properties),
        )?;
        self.objects.push(object);
        Ok(())
    }

    pub(super) fn warn_of_mixed_alpha(&self, links: &mut Links) {
        if self.laid_images().any(Image::has_mixed_alpha) {
            links.warn(
                "some tiles have pixels of differing alpha: in a tile map, each is either there or clear",
            );
        }
    }

    /// The pictures of the tiles that a layer or an object has.
    pub(super) fn laid_images(&self) -> impl Iterator<Item = &Image> {
        let mut is_laid = vec![false; self.kinds.len()];
        let in_layers = self.layers.iter().flat_map(|layer| &layer.tiles).map(|laid| laid.tile);
        for tile in in_layers.chain(self.objects.iter().filter_map(|object| object.tile)) {
            is_laid[tile.number() as usize] = true;
        }
        let mut is_shown = vec![false; self.images.len()];
        for (kind, _) in self.kinds.iter().zip(is_laid).filter(|(_, is_laid)| *is_laid) {
            kind.frames.iter().for_each(|&(frame, _)| is_shown[frame as usize] = true);
        }
        self.images.iter().zip(is_shown).filter(|(_, is_shown)| *is_shown).map(|(image, _)| image)
    }

    /// Each colour that a translucent layer lays, with that layer's opacity.
    pub(super) fn translucent_colours(&self) -> Vec<(Rgb, u8)> {
        let mut frames = HashSet::new();
        let mut known = HashSet::new();
        let mut colours = Vec::new();
        for layer in
            self.layers.iter().filter(|layer| layer.settings.visible && layer.settings.opacity < u8::MAX)
        {
            let opacity = layer.settings.opacity;
            let shown =
                layer.tiles.iter().filter_map(|laid| self.kinds[laid.tile.number() as usize].frames.first());
            for &(frame, _) in shown.filter(|(frame, _)| frames.insert((*frame, opacity))) {
                let pixels = self.images[frame as usize].solid_pixels().filter(|pixel| pixel[3] > 0);
                let translucent = pixels.map(|[red, green, blue, _]| (Rgb::new(red, green, blue), opacity));
                colours.extend(translucent.filter(|&colour| known.insert(colour)).take(256));
            }
        }
        colours
    }

    /// LDtk's name for it, or the name of Tiled's file without its ending.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The engine's tile map, with its tiles in the nearest colours of `palette`, through which its translucent
    /// layers also mix. Time and memory go by the number of tiles, not by the level's pixels.
    pub fn to_tile_map(&self, palette: &Palette) -> Result<TileMap, Error> {
        let choices = crate::mapping::choices_in(palette);
        let pixmap = |image: &Image| {
            let picture = solid_picture(image).map_among(palette.colours(), choices.clone(), Dither::None);
            Pixmap::from_pixels(image.size, picture.pixels)
        };
        let pixmaps = self.images.iter().map(pixmap).collect::<Result<Vec<_>, _>>()?;
        let sheet =
            if pixmaps.is_empty() { Sheet::new(Pixmap::new((1, 1))?) } else { Sheet::from_pixmaps(pixmaps)? };
        let opacities: Vec<u8> = self.images.iter().map(Image::opacity).collect();
        let mut map = TileMap::with_grid(&sheet, self.size, self.tile_size)?;
        for mut kind in self.kinds.iter().cloned() {
            let opacity =
                kind.frames.iter().map(|&(frame, _)| opacities[frame as usize]).max().unwrap_or(u8::MAX);
            if opacity == 0 {
                // A blank tile is how authors paint collision, which needs its whole cell.
                kind.frames.clear();
            } else {
                kind.opacity = (u32::from(kind.opacity) * u32::from(opacity) / 255) as u8;
            }
            map.add_kind(kind)?;
        }
        for layer in &self.layers {
            let number = map.add_layer_with_grid(layer.settings.clone(), layer.size, layer.tile_size)?;
            layer
                .tiles
                .iter()
                .try_for_each(|laid| map.set_stacked_tile(number, laid.cell, laid.level.into(), laid.tile))?;
        }
        map.objects_mut().clone_from(&self.objects);
        map.properties_mut().clone_from(&self.properties);
        map.build_blend_tables(palette);
        Ok(map)
    }

    /// The colours of the tiles that are laid which `palette` cannot draw, and which
    /// [`to_tile_map`](Self::to_tile_map) therefore changes.
    pub fn colours_lost_in(&self, palette: &Palette) -> Vec<Rgb> {
        let mut known: HashSet<Rgb> = palette.colours()[1..].iter().copied().collect();
        let pixels = self.laid_images().flat_map(Image::solid_pixels).filter(|pixel| pixel[3] > 0);
        pixels
            .map(|[red, green, blue, _]| Rgb::new(red, green, blue))
            .filter(|&colour| known.insert(colour))
            .collect()
    }
}

fn solid_picture(image: &Image) -> Picture {
    let shape = Shape { width: image.size.width as usize, height: image.size.height as usize, frames: 1 };
    reduce::from_rgba(shape, &image.solid_pixels().collect::<Vec<_>>(), &mut Vec::new())
}
