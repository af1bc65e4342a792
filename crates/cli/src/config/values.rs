//! Values that are checked as they are read, so that a complaint can name their line.

use std::net::IpAddr;

use ipnet::IpNet;
use jiff::tz::TimeZone;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use toml::Value;

use super::VERSION;

/// One address, or a network of them.
pub(crate) fn network(text: &str) -> Result<IpNet, String> {
    let network = text.parse::<IpAddr>().map(IpNet::from).or_else(|_| text.parse());
    network.map_err(|_| format!("{text:?} is neither an IP address nor IP/BITS"))
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Network(IpNet);

impl TryFrom<String> for Network {
    type Error = String;

    fn try_from(text: String) -> Result<Network, String> {
        network(&text).map(Network)
    }
}

pub(super) fn networks<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<IpNet>, D::Error> {
    Ok(Vec::<Network>::deserialize(from)?.into_iter().map(|network| network.0).collect())
}

/// Only the form is checked. A host's name is looked up when the club starts.
pub(super) fn address<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    let text = match Value::deserialize(from)? {
        Value::String(text) => text,
        Value::Integer(port) => port.to_string(),
        _ => String::new(),
    };
    match text.rsplit(':').next().map(str::parse::<u16>) {
        Some(Ok(_)) => Ok(Some(text)),
        _ => Err(Error::custom("expected \"HOST:PORT\", or a port from 0 to 65535")),
    }
}

pub(super) fn count<'de, D: Deserializer<'de>>(from: D) -> Result<Option<usize>, D::Error> {
    match Value::deserialize(from)?.as_integer().map(usize::try_from) {
        Some(Ok(count @ 1..)) => Ok(Some(count)),
        _ => Err(Error::custom("expected a whole number, 1 or more")),
    }
}

pub(super) fn time_zone<'de, D: Deserializer<'de>>(from: D) -> Result<Option<TimeZone>, D::Error> {
    match Value::deserialize(from)?.as_str().map(TimeZone::get) {
        Some(Ok(zone)) => Ok(Some(zone)),
        _ => Err(Error::custom("expected the name of a time zone, such as \"Asia/Shanghai\"")),
    }
}

pub(super) fn version<'de, D: Deserializer<'de>>(from: D) -> Result<(), D::Error> {
    match Value::deserialize(from)?.as_integer() {
        Some(VERSION) => Ok(()),
        Some(VERSION..) => Err(Error::custom("this file is for a newer version of Qishe")),
        _ => Err(Error::custom(format!("expected version {VERSION}"))),
    }
}
