//! Reads the crate's types out of parsed JSON, with little code for each type.
//!
//! Names are looked up here, once, so a struct reaches its derived code as a sequence and a variant
//! as an index, and the error carries no message. That leaves out the name matching and error
//! formatting that serde would otherwise compile for each type. A field that is absent must have
//! `#[serde(default)]`, even an `Option`.

use serde::de::{self, DeserializeSeed, Visitor};

use super::{Node, Tree};

/// The JSON is not of the shape that the type has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the JSON has another shape")]
pub(crate) struct Mismatch;

type Read<T> = Result<T, Mismatch>;

impl de::Error for Mismatch {
    fn custom<T: std::fmt::Display>(_: T) -> Self {
        Self
    }
}

impl<'de> de::Deserializer<'de> for Node<'_> {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_i64(self.as_integer().ok_or(Mismatch)?)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_bool(self.as_bool().ok_or(Mismatch)?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_str(self.as_str().ok_or(Mismatch)?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if self.exists() { visitor.visit_some(self) } else { visitor.visit_none() }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_seq(Parts::Items(self.as_list().ok_or(Mismatch)?))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Read<V::Value> {
        let items = self.as_list().filter(|items| items.len() == length);
        visitor.visit_seq(Parts::Items(items.ok_or(Mismatch)?))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        if self.is_object() {
            visitor.visit_seq(Parts::Fields(self, fields))
        } else {
            Err(Mismatch)
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        visitor.visit_enum(Variant::of(self, variants).ok_or(Mismatch)?)
    }

    // Of these, stored types use only the integers.
    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str bytes byte_buf unit unit_struct
        newtype_struct tuple_struct map identifier ignored_any
    }
}

enum Parts<'a> {
    Items(&'a [Tree<'a>]),
    Fields(Node<'a>, &'static [&'static str]),
}

impl<'a> Parts<'a> {
    /// For an absent field this is `None`, and the fields after it still follow.
    #[inline(never)]
    fn next(&mut self) -> Option<Node<'a>> {
        match self {
            Self::Items(items) => Some(Node(Some(items.split_off_first()?))),
            Self::Fields(object, names) => {
                Some(object.field(names.split_off_first()?)).filter(|node| node.0.is_some())
            }
        }
    }
}

impl<'de> de::SeqAccess<'de> for Parts<'_> {
    type Error = Mismatch;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<Option<T::Value>> {
        self.next().map(|value| seed.deserialize(value)).transpose()
    }
}

struct Variant<'a> {
    index: u32,
    content: Option<Node<'a>>,
}

impl<'a> Variant<'a> {
    /// `"Name"`, or `{"Name": content}`.
    #[inline(never)]
    fn of(value: Node<'a>, variants: &[&str]) -> Option<Self> {
        let (name, content) = match value.as_object() {
            Some([(name, content)]) => (name.as_ref(), Some(Node(Some(content)))),
            _ => (value.as_str()?, None),
        };
        Some(Self { index: variants.iter().position(|variant| *variant == name)? as u32, content })
    }
}

impl<'de> de::EnumAccess<'de> for Variant<'_> {
    type Error = Mismatch;
    type Variant = Self;

    fn variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Read<(T::Value, Self)> {
        Ok((seed.deserialize(de::value::U32Deserializer::new(self.index))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_> {
    type Error = Mismatch;

    fn unit_variant(self) -> Read<()> {
        self.content.map_or(Ok(()), |_| Err(Mismatch))
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Read<T::Value> {
        seed.deserialize(self.content.ok_or(Mismatch)?)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Read<V::Value> {
        de::Deserializer::deserialize_tuple(self.content.ok_or(Mismatch)?, length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        de::Deserializer::deserialize_struct(self.content.ok_or(Mismatch)?, "", fields, visitor)
    }
}
