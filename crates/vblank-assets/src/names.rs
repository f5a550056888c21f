//! Any text as a name in Rust.

use std::collections::HashSet;

use heck::{ToSnakeCase, ToUpperCamelCase};
use unicode_ident::{is_xid_continue, is_xid_start};

const KEYWORDS: &[&str] = &[
    "Self", "abstract", "as", "async", "await", "become", "box", "break", "const", "continue", "crate", "do",
    "dyn", "else", "enum", "extern", "false", "final", "fn", "for", "gen", "if", "impl", "in", "let", "loop",
    "macro", "match", "mod", "move", "mut", "override", "priv", "pub", "ref", "return", "self", "static",
    "struct", "super", "trait", "true", "try", "type", "typeof", "unsafe", "unsized", "use", "virtual",
    "where", "while", "yield",
];

/// The name of a function or a module.
pub fn snake(text: &str) -> String {
    legal(text.to_snake_case(), "unnamed")
}

/// The name of a variant.
pub fn camel(text: &str) -> String {
    legal(text.to_upper_camel_case(), "Unnamed")
}

fn legal(mut name: String, otherwise: &str) -> String {
    name.retain(is_xid_continue);
    if name.trim_matches('_').is_empty() {
        otherwise.to_owned()
    } else if !name.starts_with(is_xid_start) {
        format!("_{name}")
    } else if KEYWORDS.contains(&&*name) {
        name + "_"
    } else {
        name
    }
}

/// The names in one module.
pub struct Names(HashSet<String>);

impl Names {
    pub fn besides(taken: &[&str]) -> Self {
        Self(taken.iter().map(|&name| name.to_owned()).collect())
    }

    /// A name for `text`, with a number from 2 if it is taken.
    pub fn add(&mut self, text: &str) -> String {
        let wanted = snake(text);
        let mut name = wanted.clone();
        for number in 2.. {
            if self.0.insert(name.clone()) {
                break;
            }
            name = format!("{}_{number}", wanted.trim_end_matches('_'));
        }
        name
    }
}
