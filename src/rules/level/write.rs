//! Writes a level as the text that `read` reads.

use vblank::Point;

use super::words::one_line;
use super::{Group, Level, SIGNATURE, VERSION, Wave};

impl Level {
    /// Its text, with a version. A level within the [`limits`](super::limits) reads back equal, but that its
    /// name and hint lose their line ends and the spaces round them.
    pub fn to_text(&self) -> String {
        let mut lines = vec![
            format!("{} {VERSION}", SIGNATURE.join(" ")),
            format!("name {}", one_line(&self.name)),
            format!("hint {}", one_line(&self.hint)),
            format!("kind {}", self.kind.keyword()),
            format!("world {}", self.world.keyword()),
            format!("scenery {}", self.scenery),
            format!("par {}", self.par_seconds),
            format!("big {}", self.big_catch),
            format!("menace {}", self.menace),
            format!("start {}", point(self.start)),
        ];
        lines.extend(self.guide.map(|at| format!("guide {}", point(at))));
        for landmark in &self.landmarks {
            lines.push(format!(
                "landmark {} {} {}",
                landmark.kind.name(),
                point(landmark.from),
                point(landmark.to)
            ));
        }
        lines.extend(self.props.iter().map(|&(prop, at)| format!("prop {} {}", prop.name(), point(at))));
        lines.extend(self.waves.iter().map(wave));
        lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
    }
}

fn point(at: Point) -> String {
    format!("{} {}", at.x, at.y)
}

fn wave(wave: &Wave) -> String {
    let mut items = Vec::new();
    items.extend(wave.calm.then(|| "calm".to_owned()));
    items.extend(wave.gusts.map(|seconds| format!("gusts {seconds}")));
    items.extend(wave.groups.iter().map(group));
    format!("wave {}", items.join(", "))
}

fn group(group: &Group) -> String {
    let mut text = format!("{} {}", group.count, group.figure.name());
    if let Some((centre, spread)) = group.around {
        text += &format!(" at {}", point(centre));
        if spread != Group::usual_spread(group.count) {
            text += &format!(" within {spread}");
        }
    }
    if let Some(route) = group.route {
        let shape = if route.eight { "eight" } else { "ring" };
        text += &format!(" on {shape} {} {}", point(route.centre), point(route.reach));
    }
    text
}
