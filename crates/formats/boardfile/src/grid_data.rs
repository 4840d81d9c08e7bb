//! A grid as serialised data: the sketch that it prints as, and parses from.

use alloc::string::String;

use rules::Grid;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

pub(crate) fn serialize<S: Serializer>(grid: &Grid, out: S) -> Result<S::Ok, S::Error> {
    out.collect_str(grid)
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(data: D) -> Result<Grid, D::Error> {
    String::deserialize(data)?.parse().map_err(|_| D::Error::custom("no grid"))
}
