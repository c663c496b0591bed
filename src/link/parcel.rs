//! JSON in a link: an LZ4 block, then base64url. Deflate would cost five times the code.

use base64ct::{Base64UrlUnpadded, Encoding};
use lz4_flex::block::{DecompressError, compress_with_dict, decompress_with_dict};
use serde_json::Value;

use super::LinkError;
use super::query::Query;
use crate::character::LONGEST_LIST;

const LARGEST_UNPACKED: usize = 256 * 1024;

/// Text that most links would repeat. Links refer to it by position, so it can never change.
const DICTIONARY: &[u8] = include_bytes!("dictionary.txt");

pub(super) fn pack(json: &str) -> String {
    Base64UrlUnpadded::encode_string(&compress_with_dict(json.as_bytes(), DICTIONARY))
}

pub(super) fn unpack(query: &Query) -> Result<Value, LinkError> {
    let packed =
        Base64UrlUnpadded::decode_vec(query.required("data")?).map_err(|_| LinkError::Altered)?;
    let json =
        decompress_with_dict(&packed, LARGEST_UNPACKED, DICTIONARY).map_err(
            |error| match error {
                DecompressError::OutputTooSmall { .. } => LinkError::TooLargeUnpacked,
                _ => LinkError::Altered,
            },
        )?;
    let json = str::from_utf8(&json).map_err(|_| LinkError::Altered)?;
    let value = serde_json::from_str(json).map_err(|_| LinkError::Altered)?;
    if is_modest(&value) {
        Ok(value)
    } else {
        Err(LinkError::Invalid("data", "holds a number, text or list past what a sheet takes"))
    }
}

/// Anyone can work out a checksum, so no number, text or list may be much past what the app makes.
fn is_modest(value: &Value) -> bool {
    match value {
        Value::Number(number) => {
            number.as_i64().is_some_and(|number| number.unsigned_abs() <= 1_000_000)
        }
        Value::String(text) => text.len() <= 2_000,
        Value::Array(items) => items.len() <= 2 * LONGEST_LIST && items.iter().all(is_modest),
        Value::Object(fields) => fields.values().all(is_modest),
        Value::Null | Value::Bool(_) => true,
    }
}
