//! Numbers as Life's reports show them.

use hravo_support::i18n::{self, Language};
use serde_json::Value;
use std::fmt::Display;

/// A whole number with commas between thousands.
pub fn grouped(number: impl Display) -> String {
    i18n::number(number, Language::English)
}

/// A whole number for JSON: a string where readers that use doubles would round it.
pub fn exact(number: impl Display) -> Value {
    let text = number.to_string();
    text.parse::<i64>()
        .ok()
        .filter(|small| small.unsigned_abs() < 1 << 53)
        .map_or(text.into(), Value::from)
}
