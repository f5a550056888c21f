//! JSON, opened one level at a time. No tree is built, so memory stays near the size of the file, and every value
//! knows its place.

use std::collections::BTreeMap;

use serde_json::value::RawValue;
use vblank::Error;

const MAX_VALUES: usize = 1 << 24;

#[derive(Clone)]
pub(crate) struct Json<'a> {
    file: &'a str,
    raw: &'a str,
    fields: BTreeMap<String, &'a RawValue>,
}

impl<'a> Json<'a> {
    pub fn parse(file: &'a str) -> Result<Self, Error> {
        // Opening a list or an object takes memory for each of its values.
        if file.bytes().filter(|&byte| byte == b',').count() > MAX_VALUES {
            return Err(Error::new("the JSON is past the limit of 16 million values"));
        }
        match serde_json::from_str::<&RawValue>(file) {
            Ok(raw) => Ok(Self::new(file, raw)),
            Err(error) => {
                let message = error.to_string();
                let cause = message.split(" at line ").next().unwrap_or_default();
                Err(Error::new(format!("this is not valid JSON: {cause}"))
                    .at(error.line().max(1), error.column().max(1)))
            }
        }
    }

    fn new(file: &'a str, raw: &'a RawValue) -> Self {
        let raw = raw.get();
        let fields = if raw.starts_with('{') {
            serde_json::from_str(raw).unwrap_or_default()
        } else {
            BTreeMap::new()
        };
        Self { file, raw, fields }
    }

    /// A field that is there and is not null.
    pub fn get(&self, name: &str) -> Option<Self> {
        self.fields.get(name).filter(|raw| raw.get() != "null").map(|raw| Self::new(self.file, raw))
    }

    pub fn need(&self, name: &str) -> Result<Self, Error> {
        self.get(name).ok_or_else(|| self.place(Error::new(format!("`{name}` is missing"))))
    }

    /// An object's fields, in file order.
    pub fn fields(&self) -> impl Iterator<Item = (&str, Self)> {
        let mut fields: Vec<_> = self.fields.iter().collect();
        fields.sort_by_key(|(_, raw)| raw.get().as_ptr());
        fields.into_iter().map(|(name, raw)| (name.as_str(), Self::new(self.file, raw)))
    }

    /// The items of an array; none of anything else.
    pub fn items(&self) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + use<'a> {
        let file = self.file;
        let items = serde_json::from_str::<Vec<&RawValue>>(self.raw).unwrap_or_default();
        items.into_iter().map(move |raw| Self::new(file, raw))
    }

    /// The items of a field; none if it is missing.
    pub fn list(&self, name: &str) -> impl DoubleEndedIterator<Item = Self> + use<'a> {
        self.get(name).into_iter().flat_map(|list| list.items())
    }

    /// What stands between the brackets of an array, for long lists of numbers.
    pub fn inside(&self) -> Option<&'a str> {
        self.raw.strip_prefix('[')?.strip_suffix(']')
    }

    /// A string's text, or a number, `true` or `false` as it is written.
    pub fn scalar(&self) -> Option<String> {
        match self.raw.as_bytes().first()? {
            b'"' => serde_json::from_str(self.raw).ok(),
            b'[' | b'{' | b'n' => None,
            _ => Some(self.raw.to_owned()),
        }
    }

    /// The first `N` items of a field, if they are numbers.
    pub fn numbers<const N: usize>(&self, name: &str) -> Option<[f64; N]> {
        let mut items = self.fields.get(name)?.get().strip_prefix('[')?.split([',', ']']);
        let numbers = [(); N].map(|()| parse_number(items.next()?));
        numbers.iter().all(Option::is_some).then(|| numbers.map(Option::unwrap_or_default))
    }
}

fn parse_number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

/// Named values, which JSON has as fields and XML as attributes.
pub(crate) trait Record {
    fn text(&self, name: &str) -> Option<String>;

    /// Gives an error that has no place this record's.
    fn place(&self, error: Error) -> Error;

    fn refuse<T>(&self, cause: impl Into<String>) -> Result<T, Error> {
        Err(self.place(Error::new(cause)))
    }

    fn number(&self, name: &str) -> Result<Option<f64>, Error> {
        match self.text(name).map(|text| parse_number(&text)) {
            Some(None) => self.refuse(format!("`{name}` must be a number")),
            number => Ok(number.flatten()),
        }
    }

    fn number_or(&self, name: &str, default: f64) -> Result<f64, Error> {
        Ok(self.number(name)?.unwrap_or(default))
    }

    fn int_or(&self, name: &str, default: i32) -> Result<i32, Error> {
        Ok(self.number(name)?.map_or(default, rounded))
    }

    fn int(&self, name: &str) -> Result<i32, Error> {
        self.number(name)?
            .map_or_else(|| self.refuse(format!("`{name}` is missing")), |number| Ok(rounded(number)))
    }

    fn flag(&self, name: &str) -> Option<bool> {
        self.text(name).map(|text| matches!(text.trim(), "true" | "1"))
    }
}

/// Halves go up, as in the editors. The result is small enough that a few can be added.
pub(crate) fn rounded(number: f64) -> i32 {
    ((number + 0.5).floor() as i32).clamp(-(1 << 28), 1 << 28)
}

impl Record for Json<'_> {
    fn text(&self, name: &str) -> Option<String> {
        self.get(name)?.scalar()
    }

    fn place(&self, error: Error) -> Error {
        if error.line().is_some() {
            return error;
        }
        let before = &self.file[..self.raw.as_ptr().addr() - self.file.as_ptr().addr()];
        let line = before.rsplit('\n').next().unwrap_or_default();
        error.at(before.matches('\n').count() + 1, line.chars().count() + 1)
    }
}
