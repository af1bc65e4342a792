//! The name by which a club is known on the internet, and the authority that vouches for it.

use std::str::FromStr;

use hyper::Uri;
use rustls::pki_types::DnsName;
use serde::Deserialize;
use url::Host;

#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Domain {
    /// In lower case, and in Punycode if it is international.
    pub(crate) name: String,
    /// The port that visitors use, if one was given. A router may map it to another.
    pub(crate) port: Option<u16>,
}

impl FromStr for Domain {
    type Err = String;

    /// People paste it from a browser's address bar.
    fn from_str(text: &str) -> Result<Domain, String> {
        let typed = text.trim();
        let typed = typed.split_once("://").map_or(typed, |(_, rest)| rest).trim_end_matches('/');
        if typed.contains(['/', '?', '#']) {
            return Err("give the name alone: the club does not work under a path".to_owned());
        }
        let expected = || "expected one domain name, such as club.example.org".to_owned();
        let (host, port) = match typed.rsplit_once(':') {
            Some((host, port)) => match port.parse() {
                Ok(port @ 1..) => (host, Some(port)),
                _ => return Err(expected()),
            },
            None => (typed, None),
        };
        let Host::Domain(name) = Host::parse(host).map_err(|_| expected())? else {
            return Err(format!("{}, and not an IP address", expected()));
        };
        let name = name.trim_end_matches('.');
        DnsName::try_from(name).map_err(|_| expected())?;
        Ok(Domain { name: name.to_owned(), port })
    }
}

impl TryFrom<String> for Domain {
    type Error = String;

    fn try_from(text: String) -> Result<Domain, String> {
        text.parse()
    }
}

/// The address of an ACME authority's directory.
#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Directory(pub(crate) String);

impl FromStr for Directory {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Directory, &'static str> {
        match text.parse::<Uri>() {
            // It is logged, so it may hold no password.
            Ok(url) if url.scheme_str() == Some("https") && !text.contains('@') => {
                Ok(Directory(url.to_string()))
            }
            _ => Err("expected an address of the form https://HOST/PATH"),
        }
    }
}

impl TryFrom<String> for Directory {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Directory, &'static str> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::Domain;

    #[test]
    fn a_domain_is_read_as_a_browser_would_read_it() {
        for (typed, name, port) in [
            (" HTTPS://Club.Example.org/ ", "club.example.org", None),
            ("club.example.org.:443", "club.example.org", Some(443)),
            ("例子。测试", "xn--fsqu00a.xn--0zwm56d", None),
        ] {
            let domain: Domain = typed.parse().unwrap();
            assert_eq!((domain.name.as_str(), domain.port), (name, port));
        }
        for typed in ["", "..", "*.a.test", "a.test,b.test", "a.test:0", "me@a.test", "[::1]"] {
            assert!(typed.parse::<Domain>().is_err(), "{typed}");
        }
    }
}
