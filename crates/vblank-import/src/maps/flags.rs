//! The words by which authors say that a tile is solid, one-way or a ladder. Neither editor has a setting for it.

use vblank::{MapProperties, TileFlags};

/// In small letters, without separators or a plural.
pub(super) fn plain(name: &str) -> String {
    let letters: String = name.chars().filter(char::is_ascii_alphabetic).collect();
    let letters = letters.to_ascii_lowercase();
    letters.strip_suffix('s').unwrap_or(&letters).to_owned()
}

/// The flag that the name of a property, a class or a layer stands for.
pub(super) fn of_name(name: &str) -> TileFlags {
    let name = plain(name);
    match name.strip_prefix("is").unwrap_or(&name) {
        "solid" | "collide" | "collision" | "collidable" | "collider" | "blocked" => TileFlags::SOLID,
        "oneway" | "onewayplatform" | "jumpthrough" | "jumpthru" | "semisolid" => TileFlags::ONE_WAY,
        "ladder" | "climbable" => TileFlags::LADDER,
        _ => TileFlags::NONE,
    }
}

/// What a class and properties say together; `None` if they do not speak of flags at all.
pub(super) fn of_properties(class: &str, properties: &MapProperties) -> Option<TileFlags> {
    let said = std::iter::once((class, "true")).chain(properties.iter());
    let said = said.map(|(name, value)| (of_name(name), value)).filter(|(flag, _)| *flag != TileFlags::NONE);
    let is_on = |value: &str| ["true", "1", "yes"].iter().any(|word| value.eq_ignore_ascii_case(word));
    let flags = said
        .map(|(flag, value)| if is_on(value) { flag } else { TileFlags::NONE })
        .reduce(|all, flag| all | flag)?;
    // Many engines need `collides` beside `one-way`, which there narrows it.
    let is_narrowed = flags.contains(TileFlags::SOLID | TileFlags::ONE_WAY);
    let ladder = if flags.contains(TileFlags::LADDER) { TileFlags::LADDER } else { TileFlags::NONE };
    Some(if is_narrowed { TileFlags::ONE_WAY | ladder } else { flags })
}
