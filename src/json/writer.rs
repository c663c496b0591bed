//! Writes the crate's types as JSON, as serde_json does, without its I/O error paths in each type.

use serde::ser::{self, Impossible, Serialize};

use super::Mismatch;

type Written = Result<(), Mismatch>;

/// Stored types hold no float, map or byte string, which are all that could fail.
pub(crate) fn write(value: &(impl Serialize + ?Sized)) -> String {
    let mut writer = Writer(String::new());
    value.serialize(&mut writer).map_or(String::new(), |()| writer.0)
}

impl ser::Error for Mismatch {
    fn custom<T: std::fmt::Display>(_: T) -> Self {
        Self
    }
}

struct Writer(String);

impl Writer {
    /// Writes the start of a value or key, after a comma if another came before it.
    #[inline(never)]
    fn begin(&mut self, text: &str) -> Result<&mut Self, Mismatch> {
        if !self.0.is_empty() && !self.0.ends_with(['[', '{', ':']) {
            self.0.push(',');
        }
        self.append(text).map(|()| self)
    }

    #[inline(never)]
    fn append(&mut self, text: &str) -> Written {
        self.0 += text;
        Ok(())
    }

    #[inline(never)]
    fn key(&mut self, name: &str) -> Written {
        ser::Serializer::serialize_str(&mut *self, name)?;
        self.append(":")
    }
}

macro_rules! displayed {
    ($($method:ident $type:ty),+) => {$(
        fn $method(self, value: $type) -> Written {
            self.begin(&value.to_string()).map(drop)
        }
    )+};
}

macro_rules! refused {
    ($($method:ident($($argument:ty),*) -> $output:ty),+ $(,)?) => {$(
        fn $method(self, $(_: $argument),*) -> Result<$output, Mismatch> {
            Err(Mismatch)
        }
    )+};
}

type Name = &'static str;
type Never = Impossible<(), Mismatch>;

impl ser::Serializer for &mut Writer {
    type Ok = ();
    type Error = Mismatch;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeStruct = Self;
    type SerializeMap = Never;
    type SerializeTupleStruct = Never;
    type SerializeTupleVariant = Never;
    type SerializeStructVariant = Never;

    displayed!(serialize_bool bool, serialize_i8 i8, serialize_i16 i16, serialize_i32 i32, serialize_i64 i64);
    displayed!(serialize_u8 u8, serialize_u16 u16, serialize_u32 u32, serialize_u64 u64);

    refused! {
        serialize_f32(f32) -> (),
        serialize_f64(f64) -> (),
        serialize_char(char) -> (),
        serialize_bytes(&[u8]) -> (),
        serialize_unit() -> (),
        serialize_unit_struct(Name) -> (),
        serialize_map(Option<usize>) -> Never,
        serialize_tuple_struct(Name, usize) -> Never,
        serialize_tuple_variant(Name, u32, Name, usize) -> Never,
        serialize_struct_variant(Name, u32, Name, usize) -> Never,
    }

    /// hifijson's own escaping lets the control characters from U+0014 up through.
    fn serialize_str(self, text: &str) -> Written {
        self.begin("\"")?;
        for character in text.chars() {
            match character {
                '"' | '\\' => self.0.extend(['\\', character]),
                ..' ' => self.0 += &format!("\\u{:04x}", u32::from(character)),
                _ => self.0.push(character),
            }
        }
        self.append("\"")
    }

    fn serialize_none(self) -> Written {
        self.begin("null").map(drop)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_unit_variant(self, _: Name, _: u32, variant: Name) -> Written {
        self.serialize_str(variant)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: Name, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: Name,
        _: u32,
        variant: Name,
        value: &T,
    ) -> Written {
        ser::SerializeStruct::serialize_field(&mut self.begin("{")?, variant, value)?;
        self.append("}")
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Self, Mismatch> {
        self.begin("[")
    }

    fn serialize_tuple(self, _: usize) -> Result<Self, Mismatch> {
        self.begin("[")
    }

    fn serialize_struct(self, _: Name, _: usize) -> Result<Self, Mismatch> {
        self.begin("{")
    }
}

macro_rules! list {
    ($($kind:ident),+) => {$(
        impl ser::$kind for &mut Writer {
            type Ok = ();
            type Error = Mismatch;

            fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
                value.serialize(&mut **self)
            }

            fn end(self) -> Written {
                self.append("]")
            }
        }
    )+};
}
list!(SerializeSeq, SerializeTuple);

impl ser::SerializeStruct for &mut Writer {
    type Ok = ();
    type Error = Mismatch;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: Name, value: &T) -> Written {
        self.key(name)?;
        value.serialize(&mut **self)
    }

    fn end(self) -> Written {
        self.append("}")
    }
}
