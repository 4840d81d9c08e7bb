//! Which other sites may show this one in a frame.

use std::str::FromStr;

use axum::http::HeaderValue;

/// A scheme, a host and perhaps a port. It holds nothing that means more in a header or a page.
#[derive(Clone, Debug)]
pub(crate) struct Origin(pub(crate) String);

#[derive(Debug, thiserror::Error)]
#[error("an origin is a scheme and a host with no path, such as https://moodle.example.org")]
pub(crate) struct NotAnOrigin;

impl FromStr for Origin {
    type Err = NotAnOrigin;

    fn from_str(text: &str) -> Result<Self, NotAnOrigin> {
        let origin = text.strip_suffix('/').unwrap_or(text).to_ascii_lowercase();
        let Some(("http" | "https", authority)) = origin.split_once("://") else {
            return Err(NotAnOrigin);
        };
        let (host, port) = authority.split_once(':').unwrap_or((authority, "0"));
        let is_label = |label: &str| {
            !label.is_empty() && label.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-')
        };
        let is_port = is_label(port) && port.parse::<u16>().is_ok();
        if is_port && host.split('.').all(is_label) { Ok(Self(origin)) } else { Err(NotAnOrigin) }
    }
}

/// The site's policy is in its page, where it holds on any host. A page cannot state this part.
pub(crate) fn policy(allowed: &[Origin]) -> HeaderValue {
    let origins = Vec::from_iter(allowed.iter().map(|origin| origin.0.as_str())).join(" ");
    let ancestors = if origins.is_empty() { "'none'" } else { &origins };
    format!("frame-ancestors {ancestors}").try_into().expect("an origin is plain ASCII")
}
