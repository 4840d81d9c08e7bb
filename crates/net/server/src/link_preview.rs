//! Gives the page's picture for chat apps a whole address, where the site was built without one.

use axum::body::to_bytes;
use axum::extract::Request;
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::embedding::Origin;

const RELATIVE: &str = r#"content="preview.jpg""#;
const LONGEST_PAGE: usize = 1 << 20;

pub(crate) async fn complete(request: Request, next: Next) -> Response {
    let is_page = matches!(request.uri().path(), "/" | "/index.html");
    let origin = origin(request.headers()).filter(|_| is_page);
    let response = next.run(request).await;
    let is_whole_text = response.status() == StatusCode::OK
        && !response.headers().contains_key(header::CONTENT_ENCODING);
    let Some(Origin(origin)) = origin.filter(|_| is_whole_text) else { return response };

    let (mut head, body) = response.into_parts();
    let Ok(page) = to_bytes(body, LONGEST_PAGE).await else {
        return StatusCode::INTERNAL_SERVER_ERROR.into_response();
    };
    head.headers.remove(header::CONTENT_LENGTH);
    let absolute = format!(r#"content="{origin}/preview.jpg""#);
    Response::from_parts(head, String::from_utf8_lossy(&page).replace(RELATIVE, &absolute).into())
}

/// A visitor who lies in these headers misleads only themselves, since the page is never cached unchecked.
fn origin(headers: &HeaderMap) -> Option<Origin> {
    let is_secure = headers.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
    let host = headers.get(header::HOST)?.to_str().ok()?;
    format!("{}://{host}", if is_secure { "https" } else { "http" }).parse().ok()
}
