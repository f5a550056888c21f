//! The server of `vblank run --web`, for this computer only. It tells its pages of each build.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::{Duration, SystemTime};
use std::{fs, io, thread};

use percent_encoding::percent_decode_str;
use walkdir::WalkDir;

use crate::report::{Refusal, refuse};

const USUAL_PORT: u16 = 8080;
const LONGEST_REQUEST: u64 = 1 << 16;
const LONGEST_WAIT: Duration = Duration::from_secs(20);

/// The last good build. It is held in memory, so that a page never meets half of the next.
#[derive(Default)]
struct Site {
    files: HashMap<String, Vec<u8>>,
    /// Its time, by which a page can tell it from the builds of an earlier server too.
    build: u128,
    last_failed: bool,
}

impl Site {
    fn state(&self) -> String {
        format!("{}-{}", self.build, if self.last_failed { "failed" } else { "good" })
    }
}

#[derive(Clone, Default)]
pub struct Server(Arc<(Mutex<Site>, Condvar)>);

impl Server {
    /// Gives the server and its address. With no port, it takes the usual one or else any.
    pub fn start(port: Option<u16>) -> Result<(Self, String), Refusal> {
        let listen = |port| TcpListener::bind(("127.0.0.1", port));
        let listener = match port {
            Some(port) => listen(port).map_err(|error| refuse(format!("port {port}: {error}")))?,
            None => listen(USUAL_PORT).or_else(|_| listen(0)).map_err(refuse)?,
        };
        let address = format!("http://{}/", listener.local_addr().map_err(refuse)?);
        let server = Self::default();
        let shared = server.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let shared = shared.clone();
                // An error is only a page that has hung up.
                thread::spawn(move || shared.answer(stream));
            }
        });
        Ok((server, address))
    }

    pub fn publish(&self, folder: &Path) -> io::Result<()> {
        let mut files = HashMap::new();
        for entry in WalkDir::new(folder) {
            let entry = entry?;
            if let (true, Ok(relative)) = (entry.file_type().is_file(), entry.path().strip_prefix(folder)) {
                let name = relative.iter().map(|part| format!("/{}", part.to_string_lossy())).collect();
                files.insert(name, fs::read(entry.path())?);
            }
        }
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
        self.change(|site| {
            site.last_failed = false;
            if files != site.files {
                site.files = files;
                site.build = now;
            }
        });
        Ok(())
    }

    pub fn report_failure(&self) {
        self.change(|site| site.last_failed = true);
    }

    fn change(&self, change: impl FnOnce(&mut Site)) {
        let (site, changed) = &*self.0;
        change(&mut site.lock().unwrap_or_else(PoisonError::into_inner));
        changed.notify_all();
    }

    /// One request to a connection, so that a page which waits for news holds up no other.
    fn answer(&self, mut stream: TcpStream) -> io::Result<()> {
        let lines = BufReader::new((&stream).take(LONGEST_REQUEST)).lines().map_while(Result::ok);
        let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        let address = head.first().and_then(|line| line.split([' ', '?']).nth(1)).unwrap_or_default();
        let mut path = percent_decode_str(address).decode_utf8_lossy().into_owned();
        if path.ends_with('/') {
            path += "index.html";
        }
        let (status, kind, body) = match self.contents(&path) {
            Some(body) => ("200 OK", media_type(&path), body),
            None => ("404 Not Found", "text/plain", b"Not found\n".to_vec()),
        };
        let headers =
            format!("Content-Type: {kind}\r\nContent-Length: {}\r\nCache-Control: no-store", body.len());
        stream
            .write_all(format!("HTTP/1.1 {status}\r\n{headers}\r\nConnection: close\r\n\r\n").as_bytes())?;
        stream.write_all(&body)
    }

    fn contents(&self, path: &str) -> Option<Vec<u8>> {
        let (site, changed) = &*self.0;
        let site = site.lock().ok()?;
        if let Some(known) = path.strip_prefix("/.vblank/") {
            let (site, _) =
                changed.wait_timeout_while(site, LONGEST_WAIT, |site| site.state() == known).ok()?;
            return Some(site.state().into_bytes());
        }
        let mut bytes = match site.files.get(path) {
            Some(bytes) => bytes.clone(),
            None if path == "/index.html" => {
                b"<!doctype html><body><br><p>Nothing has been built yet.".to_vec()
            }
            None => return None,
        };
        if path.ends_with(".html") {
            let script =
                format!(r#"<script data-state="{}">{}</script>"#, site.state(), include_str!("reload.js"));
            bytes.extend(script.bytes());
        }
        Some(bytes)
    }
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next().unwrap_or_default() {
        "css" => "text/css",
        "html" => "text/html; charset=utf-8",
        "js" | "mjs" => "text/javascript",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        "wasm" => "application/wasm",
        _ => "application/octet-stream",
    }
}
