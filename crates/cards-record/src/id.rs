//! The id of an announcement: a SHA-256 of its parsed values.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use serde_json::Value;

/// Identifies an announcement. It changes with every term, seat and commitment, and not with the JSON's formatting.
#[derive(Clone, Copy, PartialEq, Eq, Hash, serde_with::SerializeDisplay, serde_with::DeserializeFromStr)]
pub struct AnnouncementId([u8; 32]);

/// The text is not an announcement id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("invalid announcement id: expected 64 hex digits")]
#[non_exhaustive]
pub struct ParseIdError;

impl AnnouncementId {
    pub(crate) fn compute(content: &Value) -> Self {
        let mut fields = vec!["cards announcement".into()];
        append_fields(&mut fields, content);
        Self(deck_core::hash_fields(fields))
    }

    /// Returns the first 12 hex digits, which are enough to distinguish two announcements in a message.
    pub fn abbreviate(&self) -> String {
        hex::encode(&self.0[..6])
    }
}

/// Appends the type of `value`, its text or length, and then the fields of its children.
fn append_fields(fields: &mut Vec<String>, value: &Value) {
    let (type_name, text) = match value {
        Value::Null => ("null", String::new()),
        Value::Bool(flag) => ("boolean", flag.to_string()),
        Value::Number(number) => ("number", number.to_string()),
        Value::String(text) => ("string", text.clone()),
        Value::Array(items) => ("array", items.len().to_string()),
        Value::Object(object) => ("object", object.len().to_string()),
    };
    fields.extend([type_name.into(), text]);
    for item in value.as_array().into_iter().flatten() {
        append_fields(fields, item);
    }
    // Sorted explicitly, because a dependent may enable serde_json's `preserve_order`.
    for (key, item) in value.as_object().into_iter().flatten().sorted_by_key(|&(key, _)| key) {
        fields.push(key.clone());
        append_fields(fields, item);
    }
}

impl FromStr for AnnouncementId {
    type Err = ParseIdError;

    fn from_str(text: &str) -> Result<Self, ParseIdError> {
        hex::FromHex::from_hex(text).map(Self).map_err(|_| ParseIdError)
    }
}

impl fmt::Display for AnnouncementId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&hex::encode(self.0))
    }
}

impl fmt::Debug for AnnouncementId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "AnnouncementId({self})")
    }
}
