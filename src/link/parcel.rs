//! JSON in a link: an LZ4 block, then base64url. Deflate would cost five times the code.

use base64ct::{Base64UrlUnpadded, Encoding};
use lz4_flex::block::{DecompressError, compress_with_dict, decompress_with_dict};

use super::LinkError;
use super::query::Query;
use crate::character::LONGEST_LIST;
use crate::json::{Json, Node};

const LARGEST_UNPACKED: usize = 256 * 1024;

/// Text that most links would repeat. Links refer to it by position, so it can never change.
const DICTIONARY: &[u8] = include_bytes!("dictionary.txt");

pub(super) fn pack(json: &str) -> String {
    Base64UrlUnpadded::encode_string(&compress_with_dict(json.as_bytes(), DICTIONARY))
}

pub(super) fn unpack<T: serde::de::DeserializeOwned>(query: &Query) -> Result<T, LinkError> {
    let text = decompress(query)?;
    let json = Json::parse(&text).map_err(|_| LinkError::Altered)?;
    if !is_modest(json.root()) {
        return Err(LinkError::Invalid(
            "data",
            "holds a number, text or list past what a sheet takes",
        ));
    }
    json.root().read().map_err(|_| LinkError::Altered)
}

fn decompress(query: &Query) -> Result<String, LinkError> {
    let packed =
        Base64UrlUnpadded::decode_vec(query.required("data")?).map_err(|_| LinkError::Altered)?;
    let json =
        decompress_with_dict(&packed, LARGEST_UNPACKED, DICTIONARY).map_err(
            |error| match error {
                DecompressError::OutputTooSmall { .. } => LinkError::TooLargeUnpacked,
                _ => LinkError::Altered,
            },
        )?;
    String::from_utf8(json).map_err(|_| LinkError::Altered)
}

/// Anyone can work out a checksum, so no number, text or list may be much past what the app makes.
fn is_modest(node: Node) -> bool {
    let is_small = |number: i64| number.unsigned_abs() <= 1_000_000;
    (node.as_digits().is_none() || node.as_integer().is_some_and(is_small))
        && node.as_str().is_none_or(|text| text.len() <= 2_000)
        && node.items().count() <= 2 * LONGEST_LIST
        && node.items().all(is_modest)
        && node.entries().all(|(_, value)| is_modest(value))
}
