//! Where a room is: its server, and the link that leads to it.

use alloc::format;
use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use crate::Code;
use crate::code::narrow;

const ROOM: &str = "#room=";
const SERVER: &str = "&server=";
const LONGEST: usize = 255;

/// A server of rooms. It prints as its `ws://` or `wss://` address.
///
/// An address with no scheme is `wss` if it is a public name, and else `ws`, on port 8080 unless
/// it gives one.
///
/// ```
/// # use lianliankan_room::Server;
/// let address = |text: &str| text.parse::<Server>().map(|server| server.to_string());
/// assert_eq!(address("https://example.org/play/")?, "wss://example.org/play");
/// assert_eq!(address("192.168.1.5")?, "ws://192.168.1.5:8080");
/// # Ok::<(), lianliankan_room::ParseServerError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server {
    is_secure: bool,
    /// The host, and any port and path.
    place: String,
}

/// The text is not a [`Server`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a server's address is like 192.168.1.5:8080 or wss://example.org")]
pub struct ParseServerError;

impl Server {
    /// What to call it in front of a player: its address with no scheme. It is plain ASCII.
    pub fn name(&self) -> &str {
        &self.place
    }

    /// The address of a room's WebSocket.
    pub fn socket(&self, code: Code) -> String {
        format!("{self}/rooms/{code}")
    }

    /// A link to a room, through the page of `site` or else the server's own.
    pub fn link(&self, code: Code, site: Option<&str>) -> String {
        // A page on HTTPS may not open a plain socket, such as that of a game on the local network.
        let reaches = |site: Self| site != *self && (self.is_secure || !site.is_secure);
        match site.filter(|site| site.parse().ok().is_none_or(reaches)) {
            Some(site) => format!("{site}{ROOM}{code}{SERVER}{self}"),
            None => format!("http{}://{}/{ROOM}{code}", self.scheme_suffix(), self.place),
        }
    }

    /// What makes `wss` of `ws`, and `https` of `http`.
    fn scheme_suffix(&self) -> &'static str {
        if self.is_secure { "s" } else { "" }
    }
}

impl fmt::Display for Server {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "ws{}://{}", self.scheme_suffix(), self.place)
    }
}

impl FromStr for Server {
    type Err = ParseServerError;

    fn from_str(text: &str) -> Result<Self, ParseServerError> {
        let text: String = text.trim().chars().map(narrow).collect();
        let text = text.split(['#', '?']).next().unwrap_or_default();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let rest = rest.trim_end_matches("/index.html").trim_end_matches('/');
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let (host, port) = match authority.rsplit_once(':').filter(|_| !authority.ends_with(']')) {
            Some((host, port)) => (host, Some(port.parse::<u16>().map_err(|_| ParseServerError)?)),
            None => (authority, None),
        };
        let holds_only = |text: &str, signs: &[u8]| {
            text.bytes().all(|byte| byte.is_ascii_alphanumeric() || signs.contains(&byte))
        };
        let is_host = match host.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            Some(numbers) => holds_only(numbers, b":."),
            None => holds_only(host, b".-_"),
        };
        if host.is_empty() || !is_host || !holds_only(path, b"/.-_~%") || rest.len() > LONGEST {
            return Err(ParseServerError);
        }
        let host = host.to_ascii_lowercase();
        let is_public = host.rsplit_once('.').is_some_and(|(_, last)| {
            last.starts_with(|first: char| first.is_ascii_alphabetic()) && last != "local"
        });
        let (is_secure, port) = match &*scheme.to_ascii_lowercase() {
            "ws" | "http" => (false, port),
            "wss" | "https" => (true, port),
            "" if port.map_or(is_public, |port| port == 443) => (true, None),
            "" => (false, port.or(Some(8080))),
            _ => return Err(ParseServerError),
        };
        let place = match port.filter(|&port| port != if is_secure { 443 } else { 80 }) {
            Some(port) => format!("{host}:{port}{path}"),
            None => format!("{host}{path}"),
        };
        Ok(Self { is_secure, place })
    }
}

/// A room that someone was asked into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// The room's server.
    pub server: Server,
    /// The room.
    pub code: Code,
}

impl Invitation {
    /// Finds a [link](Server::link) anywhere in a text, or reads a [socket's](Server::socket) address.
    ///
    /// ```
    /// # use lianliankan_room::Invitation;
    /// let found = Invitation::read("Come and play (https://example.org/#room=k70112).").unwrap();
    /// assert_eq!(found.server.socket(found.code), "wss://example.org/rooms/K70112");
    /// ```
    pub fn read(text: &str) -> Option<Self> {
        let ends_link = |symbol: char| !symbol.is_ascii_graphic() || "\"'<>(),;!".contains(symbol);
        let Some(link) = text.split(ends_link).find(|word| word.contains(ROOM)) else {
            let (server, code) = text.trim().rsplit_once("/rooms/")?;
            return Some(Self { server: server.parse().ok()?, code: code.parse().ok()? });
        };
        let (site, rest) = link.trim_end_matches(['.', '?']).split_once(ROOM)?;
        let site = &site[site.find("http").filter(|_| site.contains("://")).unwrap_or(0)..];
        let server = rest.split_once(SERVER).map_or(site, |(_, server)| server);
        let first = |text| str::split(text, '&').next();
        Some(Self { server: first(server)?.parse().ok()?, code: first(rest)?.parse().ok()? })
    }
}
