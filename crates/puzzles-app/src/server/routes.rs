//! What the server has: the files of the page, the engine, and the files to open at the start.

use std::convert::Infallible;

use http_body_util::channel::Channel;
use http_body_util::combinators::BoxBody;
use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::{Method, Request, StatusCode};
use rust_embed::Embed;
use solve_control::CancelToken;
use tokio::sync::mpsc;

use super::guard::Guard;
use crate::bytes::NamedFile;
use crate::engine::respond;
use crate::reply::{self, Failure};

type Response = hyper::Response<BoxBody<Bytes, Infallible>>;

/// Room for the largest file that a reader takes, as Base64, beside a document.
const MAX_BODY_BYTES: usize = 192 << 20;

const HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; \
         img-src data: blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::CACHE_CONTROL, "no-store"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

/// The front end. A debug build reads it from the source folder at each request.
#[derive(Embed)]
#[folder = "web"]
struct Page;

pub(super) struct Site {
    pub(super) guard: Guard,
    pub(super) opened: Vec<NamedFile>,
}

impl Site {
    pub(super) async fn answer(&self, request: Request<Incoming>, token: &CancelToken) -> Response {
        match (request.method(), self.guard.admit(&request)) {
            (_, Err(why)) => refusal(StatusCode::FORBIDDEN, why),
            (&Method::POST, Ok("engine")) => engine(request.into_body(), token.clone()).await,
            (&Method::GET, Ok("opened")) => {
                response("application/json", Full::from(reply::line(reply::ok(&self.opened))))
            }
            (&Method::GET, Ok("")) => page_file("index.html"),
            (&Method::GET, Ok(path)) => page_file(path),
            _ => refusal(StatusCode::METHOD_NOT_ALLOWED, "The app takes no such request."),
        }
    }
}

fn page_file(path: &str) -> Response {
    let media_type = match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        _ => "application/octet-stream",
    };
    match Page::get(path) {
        Some(file) => response(media_type, Full::from(file.data)),
        None => refusal(StatusCode::NOT_FOUND, "The app has no such file."),
    }
}

async fn engine(body: Incoming, token: CancelToken) -> Response {
    let too_large = || {
        let why = format!("The app takes at most {} MB at a time.", MAX_BODY_BYTES >> 20);
        refusal(StatusCode::PAYLOAD_TOO_LARGE, &why)
    };
    if body.size_hint().lower() > MAX_BODY_BYTES as u64 {
        return too_large();
    }
    let request = match Limited::new(body, MAX_BODY_BYTES).collect().await {
        Ok(body) => String::from_utf8(body.to_bytes().into()),
        Err(error) if error.is::<LengthLimitError>() => return too_large(),
        Err(_) => return refusal(StatusCode::BAD_REQUEST, "The request broke off."),
    };
    match request {
        Ok(request) => response("application/x-ndjson", lines_for(request, token)),
        Err(_) => refusal(StatusCode::BAD_REQUEST, "The request is not UTF-8."),
    }
}

/// Runs the engine on a thread of its own. Gives its lines of progress, and then its response.
fn lines_for(request: String, token: CancelToken) -> Channel<Bytes> {
    let (sender, mut progress) = mpsc::unbounded_channel();
    let work = tokio::task::spawn_blocking(move || {
        respond(&request, token, move |line| drop(sender.send(line)))
    });
    let (mut lines, body) = Channel::new(1);
    tokio::spawn(async move {
        while let Some(line) = progress.recv().await {
            lines.send_data((line + "\n").into()).await?;
        }
        let crashed = |_| reply::line(Err(Failure::new("the engine failed on this input")));
        lines.send_data((work.await.unwrap_or_else(crashed) + "\n").into()).await
    });
    body
}

fn refusal(status: StatusCode, why: &str) -> Response {
    let mut response = response("text/plain; charset=utf-8", Full::from(why.to_owned()));
    *response.status_mut() = status;
    response
}

fn response(
    media_type: &'static str,
    body: impl Body<Data = Bytes, Error = Infallible> + Send + Sync + 'static,
) -> Response {
    let mut response = Response::new(body.boxed());
    for (name, value) in HEADERS.into_iter().chain([(header::CONTENT_TYPE, media_type)]) {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
