//! The textbook's messages, in both dialects and both encodings.

use std::str::FromStr;

use qishe_rules::Side;
use qishe_rules::xiangqi::Square;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::pieces::{NumberedMove, Origin, owner};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Dialect {
    /// `move|piece|x|y|`, and no offers.
    Textbook,
    /// `move|piece|row|column|row|column|captured|`, with takebacks and draw offers.
    SevenField,
}

/// The old programs use their Java's default. Only the winner's announcement is not ASCII.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Encoding {
    #[default]
    Gbk,
    Utf8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Takeback,
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    /// Start was pressed. Its receiver is Black.
    Join,
    /// The answer to that. Its receiver is Red.
    Conn,
    Move(NumberedMove),
    /// This side has taken the general.
    Won(Side),
    Resign,
    Quit,
    Ask(Request),
    Agree(Request),
    Refuse(Request),
    /// The sender admits that it is mated.
    Mated,
    /// The sender claims the game for perpetual check.
    PerpetualCheck,
}

const WORDS: [(&str, Message); 12] = [
    ("join", Message::Join),
    ("conn", Message::Conn),
    ("lose", Message::Resign),
    ("quit", Message::Quit),
    ("ask", Message::Ask(Request::Takeback)),
    ("agree", Message::Agree(Request::Takeback)),
    ("refuse", Message::Refuse(Request::Takeback)),
    ("askforpeace", Message::Ask(Request::Draw)),
    ("agreeforpeace", Message::Agree(Request::Draw)),
    ("refuseforpeace", Message::Refuse(Request::Draw)),
    ("beKilled", Message::Mated),
    ("longcheckwin", Message::PerpetualCheck),
];

fn announcement(winner: Side, encoding: Encoding) -> &'static [u8] {
    match (winner, encoding) {
        (Side::First, Encoding::Utf8) => "succ|红方赢了|".as_bytes(),
        (Side::Second, Encoding::Utf8) => "succ|黑方赢了|".as_bytes(),
        (Side::First, Encoding::Gbk) => b"succ|\xBA\xEC\xB7\xBD\xD3\xAE\xC1\xCB|",
        (Side::Second, Encoding::Gbk) => b"succ|\xBA\xDA\xB7\xBD\xD3\xAE\xC1\xCB|",
    }
}

impl Message {
    /// Reads either dialect and either encoding.
    pub fn read(datagram: &[u8]) -> Option<Message> {
        let announces = |&winner: &Side| {
            [Encoding::Gbk, Encoding::Utf8].iter().any(|&it| announcement(winner, it) == datagram)
        };
        if let Some(winner) = Side::ALL.into_iter().find(announces) {
            return Some(Message::Won(winner));
        }
        let text = str::from_utf8(datagram).ok()?;
        // One copy leaves out the closing bar after a move that captures nothing.
        let text = if text.ends_with("|-1") { text } else { text.strip_suffix('|')? };
        match text.strip_prefix("move|") {
            Some(fields) => read_move(fields).map(Message::Move),
            None => WORDS.iter().find(|(word, _)| *word == text).map(|&(_, message)| message),
        }
    }

    /// Always ends with a bar: the old programs split a whole buffer that they never clear, so a
    /// last field without one would run into what an earlier message left there.
    pub fn write(self, dialect: Dialect, encoding: Encoding) -> Vec<u8> {
        match self {
            Message::Move(mv) => write_move(mv, dialect).into_bytes(),
            Message::Won(winner) => announcement(winner, encoding).to_vec(),
            _ => {
                let words = WORDS.iter().filter(|&&(_, message)| message == self);
                words.flat_map(|(word, _)| word.bytes().chain(*b"|")).collect()
            }
        }
    }

    /// The dialect that this can only have come from.
    pub(super) fn dialect(self) -> Option<Dialect> {
        match self {
            Message::Move(NumberedMove { origin: None, .. }) => Some(Dialect::Textbook),
            Message::Join | Message::Conn | Message::Won(_) | Message::Resign | Message::Quit => {
                None
            }
            _ => Some(Dialect::SevenField),
        }
    }

    /// With as much as both dialects say.
    pub(super) fn common_part(self) -> Message {
        match self {
            Message::Move(mv) => Message::Move(NumberedMove { origin: None, ..mv }),
            other => other,
        }
    }

    /// The form in which it is stored, and passed between two Qishes.
    pub(super) fn in_full(self) -> String {
        String::from_utf8_lossy(&self.write(Dialect::SevenField, Encoding::Utf8)).into_owned()
    }
}

/// The wire carries the view of the receiver, who has the mover at the top. Rows and columns count
/// from 0 at its top left, and the textbook's y and x from 1.
fn row_and_column(square: Square, mover: Side) -> (i8, i8) {
    match mover {
        Side::First => (square.rank(), 8 - square.file()),
        Side::Second => (9 - square.rank(), square.file()),
    }
}

fn write_move(NumberedMove { piece, mover, to, origin }: NumberedMove, dialect: Dialect) -> String {
    let (row, column) = row_and_column(to, mover);
    match origin.filter(|_| dialect == Dialect::SevenField) {
        None => format!("move|{piece}|{}|{}|", column + 1, row + 1),
        Some(Origin { from, captured }) => {
            let (from_row, from_column) = row_and_column(from, mover);
            let captured = captured.map_or(-1, i16::from);
            format!("move|{piece}|{row}|{column}|{from_row}|{from_column}|{captured}|")
        }
    }
}

fn read_move(fields: &str) -> Option<NumberedMove> {
    let numbers: Vec<i8> = fields.split('|').map(i8::from_str).collect::<Result<_, _>>().ok()?;
    let (&piece, numbers) = numbers.split_first()?;
    let piece = u8::try_from(piece).ok()?;
    let mover = owner(piece)?;
    let at = |row, column| Square::all().find(|&it| row_and_column(it, mover) == (row, column));
    let (to, origin) = match *numbers {
        [x @ 1..=9, y @ 1..=10] => (at(y - 1, x - 1)?, None),
        [row, column, from_row, from_column, captured @ -1..=31] => {
            let from = at(from_row, from_column)?;
            (at(row, column)?, Some(Origin { from, captured: u8::try_from(captured).ok() }))
        }
        _ => return None,
    };
    Some(NumberedMove { piece, mover, to, origin })
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.in_full())
    }
}

impl<'de> Deserialize<'de> for Message {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Message, D::Error> {
        let text = String::deserialize(deserializer)?;
        Message::read(text.as_bytes()).ok_or_else(|| de::Error::custom("not a message"))
    }
}
