//! Tiled writes one model as XML or as JSON, with nearly the same names. A `Node` is a part of either.

use vblank::{Error, MapProperties};

use crate::linked::MAX_DEPTH;
use crate::linked::json::{Json, Record};
use crate::maps::level::set_property;
use crate::picture::Rgba;

/// A tile written as an element is two nodes, with the white space before it.
const MAX_XML_NODES: u32 = 4 << 20;

#[derive(Clone)]
pub(super) enum Node<'a> {
    Xml(roxmltree::Node<'a, 'a>),
    Json(Json<'a>),
}

pub(super) fn with_root<T>(text: &str, read: impl FnOnce(Node) -> Result<T, Error>) -> Result<T, Error> {
    if !text.trim_start().starts_with('<') {
        return read(Node::Json(Json::parse(text)?));
    }
    // The parser sets memory aside for each of these before it counts nodes.
    let marks = text.bytes().filter(|byte| matches!(byte, b'<' | b'=')).count();
    if marks > MAX_XML_NODES as usize {
        return Err(Error::new("the XML is past the limit of 4 million parts: save its layers as CSV"));
    }
    // Old maps have a document type. None declares entities, which can make a small file huge.
    if text.contains("<!ENTITY") {
        return Err(Error::new("XML entities cannot be declared in a map"));
    }
    let options =
        roxmltree::ParsingOptions { allow_dtd: true, nodes_limit: MAX_XML_NODES, ..Default::default() };
    let text = if text.trim_start().starts_with("<?xml") { text.trim_start() } else { text };
    match roxmltree::Document::parse_with_options(text, options) {
        Ok(document) => read(Node::Xml(document.root_element())),
        Err(error) => Err(Error::new(format!("this is not valid XML: {error}"))
            .at(error.pos().row as usize, error.pos().col as usize)),
    }
}

impl Record for Node<'_> {
    fn text(&self, name: &str) -> Option<String> {
        match self {
            Self::Xml(element) => element.attribute(name).map(str::to_owned),
            Self::Json(object) => object.text(name),
        }
    }

    fn place(&self, error: Error) -> Error {
        match self {
            Self::Xml(_) if error.line().is_some() => error,
            Self::Xml(element) => {
                let place = element.document().text_pos_at(element.range().start);
                error.at(place.row as usize, place.col as usize)
            }
            Self::Json(object) => object.place(error),
        }
    }
}

impl<'a> Node<'a> {
    /// The element or the field of this name.
    pub fn child(&self, name: &str) -> Option<Self> {
        match self {
            Self::Xml(element) => element.children().find(|child| child.has_tag_name(name)).map(Self::Xml),
            Self::Json(object) => object.get(name).map(Self::Json),
        }
    }

    /// The elements with one of these tags, or the items of this field.
    pub fn children(&self, tags: &'a [&str], field: &str) -> Box<dyn Iterator<Item = Self> + 'a> {
        match self {
            Self::Xml(element) => Box::new(
                element.children().filter(|child| tags.contains(&child.tag_name().name())).map(Self::Xml),
            ),
            Self::Json(object) => Box::new(object.list(field).map(Self::Json)),
        }
    }

    /// The text within an element, or a string's.
    pub fn content(&self) -> Option<String> {
        match self {
            Self::Xml(element) => Some(
                element.children().filter(|child| child.is_text()).filter_map(|child| child.text()).collect(),
            ),
            Self::Json(value) => value.scalar(),
        }
    }

    /// What kind of node it is, such as `map` or `imagelayer`.
    pub fn kind(&self) -> String {
        match self {
            Self::Xml(element) => element.tag_name().name().to_owned(),
            Self::Json(object) => object.text("type").unwrap_or_default(),
        }
    }

    /// The class of a tile or an object, which most versions call its type.
    pub fn class(&self) -> Option<String> {
        ["class", "type"].into_iter().filter_map(|name| self.text(name)).find(|class| !class.is_empty())
    }

    /// `RRGGBB` or `AARRGGBB`, with or without a `#`.
    pub fn colour(&self, name: &str) -> Result<Option<Rgba>, Error> {
        let Some(text) = self.text(name).filter(|text| !text.is_empty()) else { return Ok(None) };
        let digits = text.trim_start_matches('#');
        match (digits.len(), u32::from_str_radix(digits, 16).map(u32::to_be_bytes)) {
            (6, Ok([_, red, green, blue])) => Ok(Some([red, green, blue, 255])),
            (8, Ok([alpha, red, green, blue])) => Ok(Some([red, green, blue, alpha])),
            _ => self.refuse(format!("`{name}` must be a colour such as #ff8000")),
        }
    }

    /// Adds its properties to those that it inherits.
    pub fn properties(&self, mut inherited: MapProperties) -> Result<MapProperties, Error> {
        self.add_properties(&mut inherited, "", 0).map_err(|error| self.place(error))?;
        Ok(inherited)
    }

    fn add_properties(
        &self,
        properties: &mut MapProperties,
        prefix: &str,
        depth: usize,
    ) -> Result<(), Error> {
        self.child("properties").map_or(Ok(()), |list| list.add_list(properties, prefix, depth))
    }

    /// Adds the properties that it is the list of.
    pub fn add_list(&self, properties: &mut MapProperties, prefix: &str, depth: usize) -> Result<(), Error> {
        match self {
            Self::Xml(_) => self.children(&["property"], "").try_for_each(|property| {
                let name = format!("{prefix}{}", property.text("name").unwrap_or_default());
                property.add_value(properties, &name, depth)
            }),
            Self::Json(list) => {
                // Before version 1.2 they were the fields of one object.
                let old = list.fields().map(|(name, value)| (name.to_owned(), value));
                let new = list.items().filter_map(|item| Some((item.text("name")?, item.get("value")?)));
                old.chain(new)
                    .try_for_each(|(name, value)| Self::Json(value).add_value(properties, &name, depth))
            }
        }
    }

    fn add_value(&self, properties: &mut MapProperties, name: &str, depth: usize) -> Result<(), Error> {
        if depth > MAX_DEPTH {
            return self.refuse(format!("properties are nested past the limit of {MAX_DEPTH}"));
        }
        let items: Box<dyn Iterator<Item = Self>> = match self {
            Self::Xml(_) => match self.text("type").as_deref() {
                Some("class") => return self.add_properties(properties, &format!("{name}."), depth + 1),
                Some("list") => self.children(&["item"], ""),
                _ => {
                    return set_property(
                        properties,
                        name,
                        self.text("value").or_else(|| self.content()).unwrap_or_default(),
                    );
                }
            },
            Self::Json(value) => {
                if let Some(text) = value.scalar() {
                    return set_property(properties, name, text);
                }
                for (member, value) in value.fields() {
                    Self::Json(value).add_value(properties, &format!("{name}.{member}"), depth + 1)?;
                }
                Box::new(value.items().map(|item| Self::Json(item.get("value").unwrap_or(item))))
            }
        };
        items
            .enumerate()
            .try_for_each(|(index, item)| item.add_value(properties, &format!("{name}.{index}"), depth + 1))
    }
}
