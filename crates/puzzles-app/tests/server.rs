//! The guards of the server. Each test talks only to the server that it has started.

use std::io::{Read, Write};
use std::net::TcpStream;

use puzzles_app::Server;

const VERSION: &str = r#"{"shell":{"version":{}}}"#;

struct Running {
    host: String,
    token: String,
}

impl Running {
    fn start(server: Server) -> Self {
        let address = server.address();
        let parts: Vec<&str> = address.split('/').collect();
        std::thread::spawn(|| server.run());
        Self { host: parts[2].into(), token: parts[3].into() }
    }

    fn plain() -> Self {
        Self::start(Server::bind(0).unwrap())
    }

    fn send(&self, line: &str, headers: &str, body: &str) -> String {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let request = format!("{line} HTTP/1.1\r\nConnection: close\r\n{headers}\r\n\r\n{body}");
        stream.write_all(request.as_bytes()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    fn get(&self, path: &str) -> String {
        self.send(&format!("GET /{}/{path}", self.token), &format!("Host: {}", self.host), "")
    }

    fn ask(&self, token: &str, headers: &str) -> String {
        let headers = format!("{headers}\r\nContent-Length: {}", VERSION.len());
        self.send(&format!("POST /{token}/engine"), &headers, VERSION)
    }
}

fn status(response: &str) -> &str {
    response.split(' ').nth(1).unwrap()
}

#[test]
fn the_engine_answers_only_with_the_token() {
    let app = Running::plain();
    let host = format!("Host: {}", app.host);
    assert!(app.ask(&app.token, &host).contains(env!("CARGO_PKG_VERSION")));
    for wrong in ["", &app.token[1..], &"0".repeat(32), &Running::plain().token] {
        assert_eq!(status(&app.ask(wrong, &host)), "403", "{wrong}");
    }
}

#[test]
fn a_foreign_host_or_origin_is_refused() {
    let app = Running::plain();
    let own = &app.host;
    let port = own.split_once(':').unwrap().1;
    for (headers, expected) in [
        (format!("Host: {own}\r\nOrigin: http://{own}"), "200"),
        (format!("Host: localhost:{port}"), "200"),
        (format!("Host: other.example:{port}"), "403"),
        (format!("Host: {own}\r\nOrigin: http://other.example"), "403"),
        (format!("Host: {own}\r\nOrigin: http://127.0.0.1:1"), "403"),
        (format!("Host: {own}\r\nOrigin: null"), "403"),
        ("Accept: */*".into(), "403"),
    ] {
        assert_eq!(status(&app.ask(&app.token, &headers)), expected, "{headers}");
    }
}

#[test]
fn a_body_past_the_limit_is_refused_before_it_is_sent() {
    let app = Running::plain();
    let headers = format!("Host: {}\r\nContent-Length: {}", app.host, (192 << 20) + 1);
    let response = app.send(&format!("POST /{}/engine", app.token), &headers, "");
    assert_eq!(status(&response), "413");
    assert!(response.contains("192 MB"));
}

#[test]
fn only_the_page_is_served_and_under_a_strict_policy() {
    let app = Running::plain();
    let page = app.get("");
    assert!(page.contains("<!doctype html>") && page.contains("default-src 'none'"));
    assert!(!page.contains("unsafe-"));
    assert_eq!(status(&app.get("../Cargo.toml")), "404");
}

#[test]
fn the_file_to_open_is_handed_to_the_page() {
    let app = Running::start(Server::bind(0).unwrap().opening("a.csv", b"A1".to_vec()));
    assert!(app.get("opened").ends_with(r#"{"ok":[{"name":"a.csv","bytes":"QTE="}]}"#));
}
