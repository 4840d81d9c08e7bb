//! The static site: where it is, and the headers that it goes out with.

use std::env;
use std::path::{Path, PathBuf};

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tower_http::compression::CompressionLayer;
use tower_http::services::ServeDir;

use crate::embedding::{self, Origin};
use crate::{Error, link_preview};

/// Where the site may be: how many steps up from the program, and the way down from there.
const PLACES: [(usize, &str); 4] = [
    (1, "site"),                   // Windows
    (2, "Resources/site"),         // macOS
    (2, "share/lianliankan/site"), // Linux
    (2, "site"),                   // a checkout
];
/// Small, so that compressing a piece does not hold up the rooms.
const PIECE: usize = 16 << 10;
const NO_SITE: &str = "\
This Lianliankan server has rooms, but no web page.
To join a room, paste this link into the game on a computer.

这个连连看服务器只有房间，没有网页。
请把这个链接粘贴到电脑上的游戏里，就能加入房间。
";

pub(crate) fn find(named: Option<&Path>) -> Result<Option<PathBuf>, Error> {
    let is_site = |folder: &Path| folder.join("index.html").is_file();
    match named {
        Some(folder) if is_site(folder) => Ok(Some(folder.into())),
        Some(folder) => Err(Error::NoSite(folder.into())),
        None => {
            let program =
                env::current_exe().and_then(|path| path.canonicalize()).unwrap_or_default();
            let mut places = PLACES
                .iter()
                .filter_map(|&(up, down)| Some(program.ancestors().nth(up)?.join(down)));
            // Only ours: a folder called `site` may be anyone's.
            Ok(places.find(|folder| is_site(folder) && folder.join("licences.txt").is_file()))
        }
    }
}

pub(crate) fn router(folder: Option<&Path>, embedders: &[Origin]) -> Router {
    let Some(folder) = folder else {
        tracing::info!("serving rooms only, since no site was found; --site names one");
        return Router::new().route("/", get(NO_SITE));
    };
    tracing::info!(?folder, "serving the site");
    let files =
        ServeDir::new(folder).precompressed_br().precompressed_gzip().with_buf_chunk_size(PIECE);
    Router::new()
        .fallback_service(files)
        .layer(from_fn(link_preview::complete))
        .layer(CompressionLayer::new())
        .layer(from_fn_with_state(embedding::policy(embedders), guard))
}

async fn guard(State(policy): State<HeaderValue>, request: Request, next: Next) -> Response {
    let path = request.uri().path();
    // No file of the site is hidden, or has a name that needs escaping.
    if path.contains("/.") || path.contains(['%', '\\']) || path.contains("//") {
        return StatusCode::NOT_FOUND.into_response();
    }
    // A release's files lie in a folder named after their content.
    let is_lasting = path.split('/').nth(1).is_some_and(|folder| {
        folder.len() == 16 && folder.bytes().all(|byte| byte.is_ascii_hexdigit())
    });
    let mut response = next.run(request).await;
    let keeps = is_lasting && response.status().is_success();
    let headers = [
        (header::CACHE_CONTROL, if keeps { "max-age=31536000, immutable" } else { "no-cache" }),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    response
        .headers_mut()
        .extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, policy);
    response
}
