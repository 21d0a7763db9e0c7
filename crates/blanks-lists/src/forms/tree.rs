//! A value from JSON, a script or YAML. `serde_json::Value` would lose all but
//! the last of a repeated key, such as a word that comes twice.

use std::borrow::Cow;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

pub enum Tree {
    /// `null`, `true` or `false`.
    Nothing,
    Number(f64),
    Text(Box<str>),
    Array(Box<[Tree]>),
    Object(Box<[Field]>),
}

pub type Field = (Box<str>, Tree);

impl Tree {
    /// The one value of a file, or an array of its several.
    pub fn of_all(mut values: Vec<Self>) -> Self {
        match values.len() {
            1 => values.remove(0),
            _ => Self::Array(values.into()),
        }
    }

    /// It as one cell. Of several hints, the first will do.
    pub fn cell(&self) -> Cow<'_, str> {
        match self {
            Self::Text(text) => crate::shape::trimmed(text).into(),
            Self::Number(number) => number.to_string().into(),
            Self::Array(items) => {
                items.first().map(Self::cell).unwrap_or_default()
            }
            Self::Nothing | Self::Object(_) => "".into(),
        }
    }

    /// Whether it is an array or an object with nothing in it.
    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Array(it) if it.is_empty())
            || matches!(self, Self::Object(it) if it.is_empty())
    }

    pub fn is_container(&self) -> bool {
        matches!(self, Self::Array(_) | Self::Object(_))
    }

    pub fn depth(&self) -> usize {
        let deepest = match self {
            Self::Array(items) => items.iter().map(Self::depth).max(),
            Self::Object(fields) => fields.iter().map(|it| it.1.depth()).max(),
            _ => return 0,
        };
        1 + deepest.unwrap_or(0)
    }
}

impl<'de> Deserialize<'de> for Tree {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(TreeVisitor)
    }
}

struct TreeVisitor;

impl<'de> Visitor<'de> for TreeVisitor {
    type Value = Tree;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("any JSON value")
    }

    fn visit_unit<E>(self) -> Result<Tree, E> {
        Ok(Tree::Nothing)
    }

    fn visit_bool<E>(self, _: bool) -> Result<Tree, E> {
        Ok(Tree::Nothing)
    }

    fn visit_i64<E>(self, number: i64) -> Result<Tree, E> {
        Ok(Tree::Number(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Tree, E> {
        Ok(Tree::Number(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Tree, E> {
        Ok(if number.is_finite() {
            Tree::Number(number)
        } else {
            Tree::Nothing
        })
    }

    fn visit_str<E>(self, text: &str) -> Result<Tree, E> {
        Ok(Tree::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(
        self,
        mut from: A,
    ) -> Result<Tree, A::Error> {
        let items = std::iter::from_fn(|| from.next_element().transpose());
        items.collect::<Result<_, _>>().map(Tree::Array)
    }

    fn visit_map<A: MapAccess<'de>>(
        self,
        mut from: A,
    ) -> Result<Tree, A::Error> {
        let fields = std::iter::from_fn(|| from.next_entry().transpose());
        fields.collect::<Result<_, _>>().map(Tree::Object)
    }
}
