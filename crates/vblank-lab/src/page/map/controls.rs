//! The map editor's controls and keys: the command that each gives, and the state that each shows.

use vblank::{Error, Point, Size, TileFlags, TileMap};
use vblank_lab::map::{Map, MapCommand, MapTool, Mover, marker_name};
use vblank_lab::sprite::{Flip, Step};
use vblank_lab::{DocumentId, Kind, Lab, whole_number};
use web_sys::KeyboardEvent;

use super::picker;
use crate::page::dom::{self, control, find};
use crate::page::{Page, Shared, gestures, lists, report, shell};

/// Each with the value of its radio button, and its key.
const TOOLS: [(MapTool, &str, &str); 6] = [
    (MapTool::Stamp, "stamp", "b"),
    (MapTool::Eraser, "eraser", "e"),
    (MapTool::Fill, "fill", "g"),
    (MapTool::Picker, "picker", "i"),
    (MapTool::Rectangle, "rectangle", "r"),
    (MapTool::Marker, "marker", "m"),
];
const FLAGS: [(TileFlags, &str); 3] =
    [(TileFlags::SOLID, "solid"), (TileFlags::ONE_WAY, "one-way"), (TileFlags::LADDER, "ladder")];
const USUAL_FRAME_MS: u32 = 150;
const MOST_MARKERS_LISTED: usize = 2000;

pub fn listen(shared: &Shared) {
    gestures::listen(shared, "#mapping");
    picker::listen(shared);
    dom::set(&control("animate-tiles"), "checked", !dom::prefers_reduced_motion());
    for (name, command) in [
        ("flip-stamp-across", MapCommand::FlipStamp(Flip::LeftToRight)),
        ("flip-stamp-down", MapCommand::FlipStamp(Flip::UpsideDown)),
        ("turn-stamp", MapCommand::TurnStamp),
        ("edit-tile", MapCommand::EditTile),
        ("add-layer", MapCommand::AddLayer),
        ("delete-layer", MapCommand::DeleteLayer),
        ("raise-layer", MapCommand::MoveLayer(Step::Forward)),
        ("lower-layer", MapCommand::MoveLayer(Step::Back)),
        ("rename-marker", MapCommand::RenameMarker),
        ("delete-marker", MapCommand::DeleteMarker),
    ] {
        shared.button(name, command);
    }
    shared.on_change("map-tool", |page, value| {
        page.map.stop_walk();
        if let Some(&(tool, ..)) = TOOLS.iter().find(|(_, name, _)| *name == value) {
            page.run(MapCommand::ChooseTool(tool));
        }
    });
    for (flag, name) in FLAGS {
        shared.toggle(name, move |is_set| MapCommand::SetFlag(flag, is_set));
    }
    for name in ["tile-frames", "tile-time"] {
        shared.field(name, |_| {
            let frames = whole_number(&dom::field("tile-frames"), "the number of frames", 1..=4096)? as usize;
            Ok(MapCommand::Animate {
                frames,
                millis: whole_number(&dom::field("tile-time"), "the time", 1..=60_000)? as u32,
            })
        });
    }
    shared.choice("tile-set", |id| MapCommand::UseTileSet(DocumentId(id as u32)));
    shared.choice("layer", MapCommand::ChooseLayer);
    shared.field("layer-name", |name| Ok(MapCommand::RenameLayer(name.to_owned())));
    shared.toggle("layer-shown", MapCommand::ShowLayer);
    shared.toggle("layer-collides", MapCommand::SetLayerCollides);
    shared.field("marker-name", |name| Ok(MapCommand::NameNextMarker(name.to_owned())));
    shared.on_change("marker", |page, value| page.go_to_marker(value));
    shared.on_click("resize-map", |page, _| {
        report(typed_size().map(|size| page.run(MapCommand::Resize(size))))
    });
    ["show-flags", "animate-tiles"].into_iter().for_each(|name| shared.on_change(name, |_, _| {}));

    shared.on_click("walk", |page, _| page.toggle_walk());
    shared.on_change("hero", |page, id| {
        page.change_walk(id.parse().ok().map(|id| MapCommand::ChooseHero(DocumentId(id))))
    });
    shared.on_change("mover", |page, name| {
        page.change_walk(Some(MapCommand::ChooseMover(if name == "top-down" {
            Mover::TopDown
        } else {
            Mover::Platformer
        })));
    });
}

fn typed_size() -> Result<Size, Error> {
    let side = |name, what| whole_number(&dom::field(name), what, 1..=TileMap::MAX_CELLS_A_SIDE);
    Ok(Size::new(side("map-width", "the width")?, side("map-height", "the height")?))
}

pub fn show(lab: &Lab, map: &Map, is_walking: bool) {
    let tools = lab.map_tools();
    if !dom::get(&find("#mapping [value=hand]"), "checked").is_truthy() {
        show_tool(tools.tool);
    }
    let sprites: Vec<_> =
        lab.work().of_kind(Kind::Sprite).map(|each| (each.id.0.to_string(), &*each.name)).collect();
    for (name, chosen) in [("tile-set", Some(map.tile_set)), ("hero", lab.hero())] {
        lists::show_options(name, &sprites);
        dom::set(&control(name), "value", chosen.map(|id| id.0.to_string()));
    }
    dom::set_text(&control("walk"), if is_walking { "■ Stop" } else { "▶ Walk" });
    lists::show_size(["map-width", "map-height"], lab.work().current().id, map.tiles.size());
    show_tile(lab, map);
    show_layers(map, tools.layer);

    let objects = map.tiles.objects().iter().take(MOST_MARKERS_LISTED);
    let caption =
        |object| format!("{} at {}", marker_name(object), cell_name(map.tiles.cell_at(object.position)));
    let captions: Vec<_> = objects.map(caption).collect();
    let listed = (0..).map(|number| number.to_string()).zip(captions.iter().map(String::as_str));
    lists::show_options(
        "marker",
        &[(String::new(), "Go to a marker…")].into_iter().chain(listed).collect::<Vec<_>>(),
    );
    dom::set(&control("marker"), "value", tools.marker.map(|number| number.to_string()).unwrap_or_default());
    dom::show_value(&control("marker-name"), &tools.marker_name);
    ["rename-marker", "delete-marker"].into_iter().for_each(|name| dom::enable(name, tools.marker.is_some()));
}

fn cell_name(Point { x, y }: Point) -> String {
    format!("{x},{y}")
}

fn show_tool(chosen: MapTool) {
    TOOLS
        .iter()
        .filter(|(tool, ..)| *tool == chosen)
        .for_each(|(_, name, _)| lists::choose("map-tool", name));
}

fn show_tile(lab: &Lab, map: &Map) {
    let kinds = || lab.map_tools().stamp.numbers().filter_map(|number| map.tiles.kind(number));
    for (flag, name) in FLAGS {
        dom::set(&control(name), "checked", kinds().all(|kind| kind.flags.contains(flag)));
    }
    let frames = kinds().next().map_or(&[][..], |kind| &kind.frames);
    dom::show_value(&control("tile-frames"), &frames.len().max(1).to_string());
    let millis = if frames.len() > 1 { frames[0].1 } else { USUAL_FRAME_MS };
    dom::show_value(&control("tile-time"), &millis.to_string());
    dom::enable("tile-time", frames.len() > 1);
}

fn show_layers(map: &Map, chosen: usize) {
    let count = map.tiles.layer_count();
    let labels = dom::children(&find("#layers"), count, |list| {
        _ = dom::append(&lists::add_radio(list, "layer"), "span")
    });
    // The front one comes first.
    for (label, number) in labels.iter().zip((0..count).rev()) {
        let (Some(radio), Some(caption), Some(layer)) =
            (label.first_element_child(), label.last_element_child(), map.tiles.layer(number))
        else {
            continue;
        };
        dom::set(&radio, "value", number.to_string());
        dom::set_text(&caption, if layer.name.is_empty() { "(no name)" } else { &layer.name });
        dom::set(label, "className", if layer.visible { "" } else { "unseen" });
        if number == chosen {
            dom::show_value(&control("layer-name"), &layer.name);
            dom::set(&control("layer-shown"), "checked", layer.visible);
            dom::set(&control("layer-collides"), "checked", layer.collides);
        }
    }
    lists::choose("layer", chosen);
    dom::enable("delete-layer", count > 1);
    dom::enable("raise-layer", chosen + 1 < count);
    dom::enable("lower-layer", chosen > 0);
}

impl Page {
    /// Runs a command that puts something in hand, which also puts down the Pan tool and ends a walk.
    pub(super) fn take_up(&mut self, command: MapCommand) {
        self.run(command);
        self.map.stop_walk();
        show_tool(self.lab.map_tools().tool);
    }

    fn toggle_walk(&mut self) {
        if self.map.walk.is_some() { self.map.stop_walk() } else { self.map.start_walk(&self.lab) }
    }

    fn change_walk(&mut self, command: Option<MapCommand>) {
        command.into_iter().for_each(|command| self.run(command));
        if self.map.walk.take().is_some() {
            self.map.start_walk(&self.lab);
        }
    }

    fn go_to_marker(&mut self, value: &str) {
        let Ok(number) = value.parse() else { return };
        self.take_up(MapCommand::ChooseMarker(number));
        if let Some(map) = self.lab.work().map()
            && let Some(object) = map.tiles.objects().get(number)
        {
            self.map.desk.follow(map.tiles.cell_at(object.position));
        }
    }

    /// Whether the key was the editor's.
    pub(in crate::page) fn on_map_key(&mut self, key: &KeyboardEvent) -> bool {
        let name = key.key().to_lowercase();
        if (name == "escape" && self.map.walk.is_some()) || (name == "enter" && shell::is_shortcut(key)) {
            self.toggle_walk();
            _ = dom::call(&find(if self.map.walk.is_some() { "#walk" } else { "#chart" }), "focus", &[]);
            return true;
        }
        if shell::is_taken(key) || shell::is_shortcut(key) || key.alt_key() {
            return false;
        }
        let step = match &*name {
            "," => Some(Point::new(-1, 0)),
            "." => Some(Point::new(1, 0)),
            _ => gestures::arrow(key).filter(|_| dom::closest(key, "#tiles").is_some()),
        };
        if let Some(step) = step {
            let stamp = self.map.picker.neighbour(&self.lab.map_tools().stamp, step);
            stamp.into_iter().for_each(|stamp| self.take_up(MapCommand::ChooseStamp(stamp)));
            return true;
        }
        match &*name {
            "x" => self.run(MapCommand::FlipStamp(Flip::LeftToRight)),
            "y" => self.run(MapCommand::FlipStamp(Flip::UpsideDown)),
            "z" => self.run(MapCommand::TurnStamp),
            "h" => lists::choose("map-tool", "hand"),
            letter => match TOOLS.iter().find(|(.., key)| *key == letter) {
                Some(&(tool, ..)) => self.take_up(MapCommand::ChooseTool(tool)),
                None => return self.map.desk.on_key(&mut self.lab, key),
            },
        }
        true
    }
}
