//! One parser for each format. A parser follows its spec strictly, and passes the parsed hands to a collector.

pub(crate) mod json;
mod json_fields;
pub(crate) mod line;
pub(crate) mod mahjong;
pub(crate) mod pbn;
pub(crate) mod poker;
mod regroup;
pub(crate) mod rows;
pub(crate) mod table;
pub(crate) mod tally;
pub(crate) mod text;
