//! Reads the crate's types out of parsed JSON, in about a third of the code that serde_json takes.
//!
//! Names are looked up here, once, so a struct reaches its derived code as a sequence and a variant
//! as an index, and the error carries no message. That leaves out the name matching and error
//! formatting that serde would otherwise compile for each type. A field that is absent must have
//! `#[serde(default)]`, even an `Option`.

use serde::de::{self, DeserializeSeed, Visitor};
use serde_json::Value;

use super::Unreadable;

type Read<T> = Result<T, Unreadable>;

impl de::Error for Unreadable {
    fn custom<T: std::fmt::Display>(_: T) -> Self {
        Self::Damaged
    }
}

#[derive(Clone, Copy)]
pub(super) struct Reader<'a>(pub(super) &'a Value);

impl<'de> de::Deserializer<'de> for Reader<'_> {
    type Error = Unreadable;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_i64(self.0.as_i64().ok_or(Unreadable::Damaged)?)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_bool(self.0.as_bool().ok_or(Unreadable::Damaged)?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_str(self.0.as_str().ok_or(Unreadable::Damaged)?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_seq(Parts::Items(self.0.as_array().ok_or(Unreadable::Damaged)?))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Read<V::Value> {
        let items = self.0.as_array().filter(|items| items.len() == length);
        visitor.visit_seq(Parts::Items(items.ok_or(Unreadable::Damaged)?))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        if self.0.is_object() {
            visitor.visit_seq(Parts::Fields(self.0, fields))
        } else {
            Err(Unreadable::Damaged)
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        visitor.visit_enum(Variant::of(self.0, variants).ok_or(Unreadable::Damaged)?)
    }

    // Of these, stored types use only the integers.
    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str bytes byte_buf unit unit_struct
        newtype_struct tuple_struct map identifier ignored_any
    }
}

enum Parts<'a> {
    Items(&'a [Value]),
    Fields(&'a Value, &'static [&'static str]),
}

impl<'a> Parts<'a> {
    /// For an absent field this is `None`, and the fields after it still follow.
    #[inline(never)]
    fn next(&mut self) -> Option<&'a Value> {
        match self {
            Self::Items(items) => items.split_off_first(),
            Self::Fields(object, names) => object.get(names.split_off_first()?),
        }
    }
}

impl<'de> de::SeqAccess<'de> for Parts<'_> {
    type Error = Unreadable;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<Option<T::Value>> {
        self.next().map(|value| seed.deserialize(Reader(value))).transpose()
    }
}

struct Variant<'a> {
    index: u32,
    content: Option<&'a Value>,
}

impl<'a> Variant<'a> {
    /// `"Name"`, or `{"Name": content}`.
    #[inline(never)]
    fn of(value: &'a Value, variants: &[&str]) -> Option<Self> {
        let (name, content) = match value {
            Value::Object(fields) if fields.len() == 1 => {
                fields.iter().map(|(name, content)| (name.as_str(), Some(content))).next()?
            }
            other => (other.as_str()?, None),
        };
        Some(Self { index: variants.iter().position(|variant| *variant == name)? as u32, content })
    }
}

impl<'de> de::EnumAccess<'de> for Variant<'_> {
    type Error = Unreadable;
    type Variant = Self;

    fn variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Read<(T::Value, Self)> {
        Ok((seed.deserialize(de::value::U32Deserializer::new(self.index))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_> {
    type Error = Unreadable;

    fn unit_variant(self) -> Read<()> {
        self.content.map_or(Ok(()), |_| Err(Unreadable::Damaged))
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Read<T::Value> {
        seed.deserialize(Reader(self.content.ok_or(Unreadable::Damaged)?))
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Read<V::Value> {
        de::Deserializer::deserialize_tuple(
            Reader(self.content.ok_or(Unreadable::Damaged)?),
            length,
            visitor,
        )
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        de::Deserializer::deserialize_struct(
            Reader(self.content.ok_or(Unreadable::Damaged)?),
            "",
            fields,
            visitor,
        )
    }
}
