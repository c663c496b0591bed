//! JSON in a link: deflated, then base64url.

use data_encoding::BASE64URL_NOPAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use serde_json::Value;

use super::LinkError;
use super::query::Query;
use crate::character::LONGEST_LIST;

const LARGEST_UNPACKED: usize = 256 * 1024;

pub(super) fn pack(json: &str) -> String {
    BASE64URL_NOPAD.encode(&miniz_oxide::deflate::compress_to_vec(json.as_bytes(), 9))
}

pub(super) fn unpack(query: &Query) -> Result<Value, LinkError> {
    let packed = BASE64URL_NOPAD
        .decode(query.required("data")?.as_bytes())
        .map_err(|_| LinkError::Altered)?;
    let json =
        decompress_to_vec_with_limit(&packed, LARGEST_UNPACKED).map_err(|error| {
            match error.status {
                TINFLStatus::HasMoreOutput => LinkError::TooLargeUnpacked,
                _ => LinkError::Altered,
            }
        })?;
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
