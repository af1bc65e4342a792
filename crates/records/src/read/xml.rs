//! XML as the formats that use it need it: elements with their attributes and their text.

use std::collections::HashMap;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::text::Text;
use crate::problem::Fault;
use crate::{Cause, MOST_PLIES, MOST_TAGS};

/// PFC nests an element for each ply, and no format nests deeper.
const DEEPEST: usize = MOST_PLIES + 8;

/// Attributes by their names in lower case.
pub(super) type Attributes = HashMap<String, String>;

/// Each has the element's name in lower case.
pub(super) enum Element {
    Start(String, Attributes),
    /// With the text since the last start.
    End(String, String),
}

pub(super) struct Xml<'a, 'b> {
    reader: quick_xml::Reader<&'a mut Text<'b>>,
    buffer: Vec<u8>,
    depth: usize,
}

impl<'a, 'b> Xml<'a, 'b> {
    pub(super) fn new(text: &'a mut Text<'b>) -> Xml<'a, 'b> {
        let mut reader = quick_xml::Reader::from_reader(text);
        reader.config_mut().expand_empty_elements = true;
        reader.config_mut().allow_dangling_amp = true;
        Xml { reader, buffer: Vec::new(), depth: 0 }
    }

    pub(super) fn next_game(&mut self) {
        self.reader.get_mut().next_game();
    }

    pub(super) fn next(&mut self) -> Result<Option<Element>, Fault> {
        let mut inner = String::new();
        loop {
            self.buffer.clear();
            match self.reader.read_event_into(&mut self.buffer).map_err(fault)? {
                Event::Start(_) if self.depth >= DEEPEST => {
                    return Err(Cause::TooManyPlies { limit: MOST_PLIES as u64 }.into());
                }
                Event::Start(element) => {
                    self.depth += 1;
                    let name = element.name().as_ref().to_ascii_lowercase();
                    return Ok(Some(Element::Start(name, attributes(&element))));
                }
                Event::End(element) => {
                    self.depth = self.depth.saturating_sub(1);
                    let name = element.name().as_ref().to_ascii_lowercase();
                    return Ok(Some(Element::End(name, inner)));
                }
                Event::Text(part) => inner.push_str(&part.xml10_content()),
                Event::CData(part) => inner.push_str(&part.xml10_content()),
                Event::GeneralRef(name) => {
                    inner.push_str(&unescaped(&format!("&{};", name.xml10_content())))
                }
                Event::Eof if self.depth > 0 => return Err(Cause::Truncated.into()),
                Event::Eof => return Ok(None),
                _ => {}
            }
        }
    }
}

fn fault(error: quick_xml::Error) -> Fault {
    match error {
        quick_xml::Error::Io(error) => Fault::from(&*error),
        _ => Cause::Malformed.about(&error.to_string()),
    }
}

fn unescaped(text: &str) -> String {
    unescape(text).map_or_else(|_| text.to_owned(), Into::into)
}

fn attributes(element: &BytesStart) -> Attributes {
    let mut attributes = element.attributes();
    let attributes = attributes.with_checks(false).map_while(Result::ok).take(MOST_TAGS);
    attributes.map(|it| (it.key.as_ref().to_ascii_lowercase(), unescaped(&it.value))).collect()
}
