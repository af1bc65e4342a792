//! Sending files, as a browser's form would.

use std::io::Write;
use std::net::TcpStream;

use serde_json::Value;

use crate::{Caller, Client, Reply};

pub const FORM: (&str, &str) = ("content-type", "multipart/form-data; boundary=QisheForm");

impl Client {
    pub fn upload(
        &self,
        who: &Caller,
        query: &str,
        files: &[(impl AsRef<str>, impl AsRef<[u8]>)],
    ) -> Reply {
        self.upload_to(&format!("/app/records/imports{query}"), who, files)
    }

    pub fn upload_to(
        &self,
        path: &str,
        who: &Caller,
        files: &[(impl AsRef<str>, impl AsRef<[u8]>)],
    ) -> Reply {
        let mut form = Vec::new();
        for (name, bytes) in files {
            let name = name.as_ref();
            let head =
                format!("Content-Disposition: form-data; name=\"file\"; filename=\"{name}\"");
            form.extend(
                [b"--QisheForm\r\n", head.as_bytes(), b"\r\n\r\n", bytes.as_ref(), b"\r\n"]
                    .concat(),
            );
        }
        form.extend(b"--QisheForm--\r\n");
        // As curl does, so that a refusal is heard and does not just break the pipe.
        let mut headers = vec![("authorization", who.0.as_str()), FORM];
        headers.extend((form.len() > 1 << 20).then_some(("expect", "100-continue")));
        self.call("POST", path, &headers, form)
    }

    /// The report of the import that `who` began last, if it has ended.
    pub fn report(&self, who: &Caller) -> Option<Value> {
        Some(self.get(who, "/app/records/imports").ok()["latest"].take()).filter(has_ended)
    }

    pub fn import(&self, who: &Caller, query: &str, files: &[(&str, &str)]) -> Value {
        let begun = self.upload(who, query, files).ok();
        let path = format!("/app/records/imports/{}", begun["id"].as_str().unwrap());
        self.get_until(who, &path, has_ended)
    }

    /// Sends the head of an upload of `length` bytes, and none of them.
    pub fn begin_upload(&self, who: &Caller, length: u64) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let (token, kind) = (&who.0, FORM.1);
        write!(
            stream,
            "POST /app/records/imports HTTP/1.1\r\nhost: localhost\r\nauthorization: {token}\r\n\
             content-type: {kind}\r\ncontent-length: {length}\r\n\r\n"
        )
        .unwrap();
        stream
    }
}

pub fn has_ended(import: &Value) -> bool {
    import["status"] != "waiting" && import["status"] != "reading"
}

/// About `megabytes` of games that differ from everyone else's.
pub fn hoard(owner: usize, megabytes: usize) -> String {
    let comment = "x".repeat(5_000);
    let game = |number| format!("(;GM[4]SZ[15]PB[{owner} {number}];B[hh]C[{comment}])\n");
    (0..200 * megabytes).map(game).collect()
}
