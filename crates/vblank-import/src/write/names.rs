//! Names for C arrays, which differ from each other and from all that C, C++ and their headers define.

use std::collections::{HashMap, HashSet};

use crate::Picture;

/// The keywords, and what the standard headers of C and C++ declare with the GNU C library.
/// A final `*` stands for anything, and a final `+` for one of `NUMBER_TYPES`.
const TAKEN: &str = include_str!("taken_names.txt");

/// The endings that give a mathematical function for each type of number.
const NUMBER_TYPES: [&str; 8] = ["", "f", "l", "f32", "f64", "f128", "f32x", "f64x"];

fn is_taken(name: &str) -> bool {
    let matches = |taken: &str| match (taken.strip_suffix('*'), taken.strip_suffix('+')) {
        (Some(start), _) => name.starts_with(start),
        (_, Some(function)) => name.strip_prefix(function).is_some_and(|end| NUMBER_TYPES.contains(&end)),
        _ => name == taken,
    };
    name.ends_with("_t") || TAKEN.split_ascii_whitespace().any(matches)
}

fn free_name(name: String) -> String {
    let is_for_compilers = matches!(name.as_bytes(), [b'_', b'_' | b'A'..=b'Z', ..]);
    if !is_for_compilers && !is_taken(&name) {
        return name;
    }
    let suffixed = format!("{name}_sprite");
    if is_for_compilers || is_taken(&suffixed) {
        format!("sprite_{}", suffixed.trim_start_matches('_'))
    } else {
        suffixed
    }
}

fn spelled(name: Option<&str>) -> String {
    let safe = |character: char| if character.is_ascii_alphanumeric() { character } else { '_' };
    let name: String = name.unwrap_or("").chars().map(safe).collect();
    match name.chars().next() {
        Some('0'..='9') => format!("sprite_{name}"),
        _ if name.chars().all(|character| character == '_') => "sprite".to_owned(),
        _ => name,
    }
}

pub(super) fn identifier(name: Option<&str>) -> String {
    free_name(spelled(name))
}

/// For each picture, a name for each frame.
pub(super) fn of_frames(pictures: &[Picture]) -> Vec<Vec<String>> {
    let wanted = |picture: &Picture| -> Vec<String> {
        match picture.frame_count() {
            1 => vec![identifier(picture.name())],
            count => {
                // Only the first few could be taken, and all frames must be named alike.
                let stem = spelled(picture.name());
                let is_free = (0..count.min(10))
                    .map(|frame| format!("{stem}_{frame}"))
                    .all(|name| free_name(name.clone()) == name);
                let stem = if is_free { stem } else { format!("sprite_{}", stem.trim_start_matches('_')) };
                (0..count).map(|frame| format!("{stem}_{frame}")).collect()
            }
        }
    };
    let mut names: Vec<Vec<String>> = pictures.iter().map(wanted).collect();
    // A picture whose own name will do keeps it, wherever it stands.
    let mut owners: HashMap<String, usize> = HashMap::new();
    for (number, (picture, names)) in pictures.iter().zip(&names).enumerate() {
        if picture.name() == Some(&names[0]) {
            owners.entry(names[0].clone()).or_insert(number);
        }
    }
    let mut given: HashSet<String> = names.iter().flatten().cloned().collect();
    let mut serial = 1;
    for (number, names) in names.iter_mut().enumerate() {
        for name in names {
            if *owners.entry(name.clone()).or_insert(number) == number {
                continue;
            }
            let stem = std::mem::take(name);
            while name.is_empty() || !given.insert(name.clone()) {
                serial += 1;
                *name = free_name(format!("{stem}_{serial}"));
            }
        }
    }
    names
}
