//! A live table's message before it is sealed: a version byte, then compressed JSON.

use serde_json::Value;

use super::link::deflate::{deflate, inflate};
use super::link::{Link, payload};
use super::shape::Shape;
use super::shapes;
use crate::play::table::{Body, Fault, Message};

const VERSION: u8 = 4;
/// The same shapes as a character link packs them, for a message that LZ4 leaves too large.
const DEFLATED: u8 = 3;
/// Sealing adds 28 bytes and base64 a third, and ntfy takes less than 4,096.
const LARGEST_MESSAGE: usize = 3_040;

impl Message {
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let json = serde_json::to_string(&shapes::Message::of(self.clone())).unwrap_or_default();
        let quick = [vec![VERSION], payload::compress(&json)].concat();
        if quick.len() <= LARGEST_MESSAGE {
            quick
        } else {
            [vec![DEFLATED], deflate(&json)].concat()
        }
    }

    /// Anyone at the table can write one, so it is trusted no more than a link.
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, Fault> {
        let json = match bytes {
            _ if bytes.len() > LARGEST_MESSAGE => return Err(Fault::TooLarge),
            [1 | 2 | VERSION, packed @ ..] => payload::decompress(packed, 2),
            [DEFLATED, packed @ ..] => inflate(packed, payload::LARGEST_UNPACKED),
            [version, ..] if *version > VERSION => return Err(Fault::Newer),
            _ => return Err(Fault::Damaged),
        };
        let json = json.map_err(|_| Fault::Damaged)?;
        let value: Value = serde_json::from_str(&json).map_err(|_| Fault::Damaged)?;
        let mut posts = value["notes"].as_array().into_iter().flatten();
        if !posts.all(|post| payload::is_modest(&post["body"])) {
            return Err(Fault::TooLarge);
        }
        let message: shapes::Message = serde_json::from_str(&json).map_err(|_| Fault::Damaged)?;
        let message = message.into_domain();
        let is_sound = message.posts.iter().all(|post| is_sound(&post.body));
        is_sound.then_some(message).ok_or(Fault::Damaged)
    }
}

fn is_sound(body: &Body) -> bool {
    match body {
        Body::Call(addressed) => matches!(Link::read(&addressed.link), Ok(Link::Call(_))),
        Body::Reply(reply) => reply.is_sound() && reply.rolled.is_none(),
        _ => true,
    }
}
