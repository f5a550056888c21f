//! Each asset as data in the game's palette, and the code that makes the engine's value from it.

use std::collections::BTreeMap;
use std::path::Path;

use vblank::{Canvas, Error, Palette, Pixmap, Rgb, Sheet, SoundFile, TextStyle, TileMap};
use vblank_import::{Dither, MapImport, Picture, Tag, keyed_palette};

use crate::code::{self, getter};
use crate::read::{Asset, Content, Image, has_extension};
use crate::report::Report;
use crate::{clips, names};

const CLIP: &str = "::vblank::Clip";
const MAP: &str = "::vblank::TileMap";
const TUNE: &str = "::vblank::Tune";

pub struct Converter<'a> {
    palette: &'a Palette,
    report: &'a mut Report,
    data: Vec<Vec<u8>>,
    classes: BTreeMap<String, String>,
}

impl<'a> Converter<'a> {
    pub fn new(palette: &'a Palette, report: &'a mut Report) -> Self {
        Self { palette, report, data: Vec::new(), classes: BTreeMap::new() }
    }

    /// The source of `mod assets`.
    pub fn module(&mut self, assets: &[Asset]) -> String {
        let items = self.folder(assets);
        let palette = self.include_palette(self.palette);
        code::root(&items, &palette, &self.classes)
    }

    /// The contents of `0.bin`, `1.bin` and so on, which the source includes.
    pub fn into_data(self) -> Vec<Vec<u8>> {
        self.data
    }

    /// An expression for these bytes.
    fn include(&mut self, bytes: Vec<u8>) -> String {
        let number = self.data.iter().position(|other| *other == bytes).unwrap_or_else(|| {
            self.data.push(bytes);
            self.data.len() - 1
        });
        format!("include_bytes!(\"{number}.bin\")")
    }

    fn include_palette(&mut self, palette: &Palette) -> String {
        self.include(palette.colours().iter().flat_map(|colour| [colour.r, colour.g, colour.b]).collect())
    }

    /// An expression for this sheet.
    fn include_sheet(&mut self, sheet: &Sheet) -> String {
        let mut bytes = Vec::new();
        for frame in sheet.frames() {
            let pixmap = frame.pixmap();
            let hotspot = frame.hotspot();
            let is_opaque = pixmap.is_opaque() || !pixmap.pixels().contains(&0);
            let header = [pixmap.width(), pixmap.height(), hotspot.x, hotspot.y, is_opaque.into()];
            bytes.extend(header.into_iter().flat_map(|number| (number as i16).to_le_bytes()));
            bytes.extend(pixmap.pixels());
        }
        format!("_load::sheet({}, {})", self.include(bytes), sheet.period())
    }

    fn folder(&mut self, assets: &[Asset]) -> String {
        let convert = |asset: &Asset| {
            let items = self.asset(asset, assets);
            self.report.check(&asset.path, items)
        };
        assets.iter().filter_map(convert).collect()
    }

    fn asset(&mut self, asset: &Asset, neighbours: &[Asset]) -> Result<String, Error> {
        let Asset { name, path, .. } = asset;
        Ok(match &asset.content {
            Content::Folder(inner) => code::module(name, &self.folder(inner)),
            Content::Images(images) => match &images[..] {
                [image] => self.image(name, path, image)?,
                several => {
                    let titles = several.iter().map(|image| image.picture.name().unwrap_or_default());
                    let named = several.iter().zip(names::distinct(titles, &[]));
                    let items = named.map(|(image, name)| self.image(&name, path, image));
                    code::module(name, &items.collect::<Result<String, _>>()?)
                }
            },
            Content::EditorMap(import) => self.editor_map(name, path, import)?,
            Content::TextMap(text) => self.text_map(asset, text, neighbours)?,
            Content::Sound(sound) => self.sound(name, path, sound),
            Content::Palette(colours) => {
                let value = format!("_load::palette({})", self.include_palette(&keyed_palette(colours)));
                getter(name, path, "::vblank::Palette", &value)
            }
            Content::GamePalette(_) => String::new(),
            Content::Font(font) => self.font(name, path, font)?,
        })
    }

    fn fitted(&self, Image { picture, keeps_indices }: &Image) -> Picture {
        if *keeps_indices { picture.clone() } else { picture.fit_to(self.palette, Dither::None) }
    }

    fn warn_of_lost(&mut self, path: &Path, lost: &[Rgb]) {
        if let Some(Rgb { r, g, b }) = lost.first() {
            let count = lost.len();
            let cause = format!("the palette lacks {count} of its colours, such as #{r:02x}{g:02x}{b:02x}");
            self.report.warn(path, cause + "; the nearest are used");
        }
    }

    fn image(&mut self, name: &str, path: &Path, image: &Image) -> Result<String, Error> {
        let picture = self.fitted(image);
        self.warn_of_lost(path, &image.picture.colours_lost_in(&picture));
        // What the game will do must not fail there.
        picture.to_clip()?;
        let sheet = picture.to_sheet()?;
        let mut items = getter("sheet", path, "::vblank::Sheet", &self.include_sheet(&sheet));
        items += "/// The first frame.\npub fn pixmap() -> &'static ::vblank::Pixmap { sheet().frames()[0].pixmap() }\n";
        let functions = names::distinct(picture.tags().iter().map(Tag::name), &["sheet", "pixmap"]);
        for (tag, function) in picture.tags().iter().zip(functions) {
            items += &getter(&function, path, CLIP, &clips::of_tag(&picture, tag, sheet.period()));
        }
        let whole = clips::whole(&picture, &format!("{name}::sheet()"));
        Ok(getter(name, path, CLIP, &whole) + &code::module(name, &items))
    }

    fn add_classes(&mut self, path: &Path, map: &TileMap) {
        for object in map.objects() {
            let class = if object.class.is_empty() { &object.name } else { &object.class };
            if class.is_empty() || self.classes.contains_key(class) {
                continue;
            }
            let variant = names::camel(class);
            let mut sharing = self.classes.iter().filter(|(_, other)| **other == variant);
            if let Some((other, _)) = sharing.find(|(other, _)| !names::are_alike(class, other)) {
                self.report.warn(path, format!("`{class}` and `{other}` are both `Class::{variant}`"));
            }
            self.classes.insert(class.clone(), variant);
        }
    }

    /// An expression for the map, with the tiles that the expression `sheet` gives.
    fn include_map(&mut self, map: &TileMap, text: String, sheet: &str) -> String {
        let value = format!("_load::map({}, {sheet})", self.include(text.into_bytes()));
        let layers = (0..map.layer_count()).filter_map(|number| Some(map.layer(number)?.opacity));
        let kinds = (0..map.kind_count()).filter_map(|number| Some(map.kind(number)?.opacity));
        if layers.chain(kinds).any(|opacity| opacity < u8::MAX) {
            format!("_load::blended({value})")
        } else {
            value
        }
    }

    fn editor_map(&mut self, name: &str, path: &Path, import: &MapImport) -> Result<String, Error> {
        let mut values = Vec::new();
        let mut lost = Vec::new();
        for level in import.levels() {
            let map = level.to_tile_map(self.palette)?;
            let text = map.to_text();
            // What the game will do must not fail there.
            TileMap::from_text(&text, map.sheet())?;
            self.add_classes(path, &map);
            let sheet = format!("&{}", self.include_sheet(map.sheet()));
            values.push((level.name(), self.include_map(&map, text, &sheet)));
            lost.extend(level.colours_lost_in(self.palette));
        }
        lost.sort_by_key(|colour| (colour.r, colour.g, colour.b));
        lost.dedup();
        self.warn_of_lost(path, &lost);
        Ok(match &values[..] {
            [(_, value)] if !has_extension(path, "ldtk") => getter(name, path, MAP, value),
            levels => several(name, path, MAP, levels),
        })
    }

    fn text_map(&mut self, asset: &Asset, text: &str, neighbours: &[Asset]) -> Result<String, Error> {
        let tile_set = |stem: &str| {
            neighbours.iter().filter(|other| other.stem == stem).find_map(|other| match &other.content {
                Content::Images(images) if images.len() == 1 => Some((&other.name, self.fitted(&images[0]))),
                _ => None,
            })
        };
        let (tiles_name, tiles) = tile_set(&asset.stem).or_else(|| tile_set("tiles")).ok_or_else(|| {
            Error::new(format!(
                "its tiles are missing: put {}.16x16.png or tiles.16x16.png beside it",
                asset.stem
            ))
        })?;
        let map = TileMap::from_text(text, &tiles.to_sheet()?)?;
        self.add_classes(&asset.path, &map);
        let value = self.include_map(&map, text.to_owned(), &format!("{tiles_name}::sheet()"));
        Ok(getter(&asset.name, &asset.path, MAP, &value))
    }

    fn font(&mut self, name: &str, path: &Path, picture: &Picture) -> Result<String, Error> {
        let font = picture.to_font()?;
        let style = TextStyle::coloured(&font);
        // A font does not give its glyphs back, so each is drawn.
        let glyph = |character: char| {
            let text = character.to_string();
            let mut canvas = Canvas::new(style.measure(&text))?;
            canvas.text_with(&text, (0, 0), style);
            Pixmap::from_pixels(canvas.size(), canvas.pixmap().pixels().to_vec())
        };
        let characters: String = picture.characters().filter(|character| !character.is_control()).collect();
        let glyphs = characters.chars().map(glyph).collect::<Result<Vec<_>, _>>()?;
        let sheet = self.include_sheet(&Sheet::from_pixmaps(glyphs)?);
        let value = format!("_load::checked(::vblank::Font::from_sheet(&{sheet}, {characters:?}))");
        Ok(getter(name, path, "::vblank::Font", &value))
    }

    fn sound(&mut self, name: &str, path: &Path, sound: &SoundFile) -> String {
        let baked = sound.bake();
        // The compiler shows this line if the function is not there.
        let need = baked
            .feature
            .map(|feature| format!("/* Turn on vblank's feature \"{feature}\" in Cargo.toml. */"));
        let need = need.unwrap_or_default();
        let bytes = self.include(baked.bytes);
        let tunes = format!("\n_load::checked(::vblank::sound_tools::{}({bytes})) {need}\n", baked.loader);
        let value = |number| format!("{tunes}.swap_remove({number})");
        match sound.tunes() {
            [_] => getter(name, path, TUNE, &value(0)),
            all => {
                let named = all.iter().enumerate().map(|(number, tune)| (tune.name(), value(number)));
                several(name, path, TUNE, &named.collect::<Vec<_>>())
            }
        }
    }
}

/// A module with a function for each named value, and a function that gives them all in order.
fn several(name: &str, path: &Path, kind: &str, values: &[(&str, String)]) -> String {
    let functions = names::distinct(values.iter().map(|(title, _)| *title), &[]);
    let mut items = String::new();
    let mut calls = String::new();
    for ((_, value), function) in values.iter().zip(functions) {
        items += &getter(&function, path, kind, value);
        calls += &format!("{name}::{function}(),");
    }
    let list = format!("[&'static {kind}; {}]", values.len());
    getter(name, path, &list, &format!("[{calls}]")) + &code::module(name, &items)
}
