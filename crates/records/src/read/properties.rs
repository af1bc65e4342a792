//! The syntax that SGF and GGF share: `(;NAME[value]…)`, with brackets for variations.

use super::games::{Games, Stop};
use super::text::Text;
use super::{ggf, sgf};
use crate::{Cause, MOST_MOVES, size};

/// Enough for the largest record: a move may have brackets, a node, a comment and marks.
const MOST_TOKENS: usize = 7 * MOST_MOVES;

pub(super) enum Token {
    Open,
    Close,
    /// A semicolon.
    Node,
    /// A name in capitals and one value. A list of values repeats the name.
    Property(String, String),
}

/// The first value of the property `name`.
pub(super) fn find<'a>(tokens: &'a [Token], name: &str) -> Option<&'a str> {
    tokens.iter().find_map(|token| match token {
        Token::Property(found, value) if found == name => Some(value.trim()),
        _ => None,
    })
}

pub(super) fn begins(text: &str) -> bool {
    text[1..].trim_start().strip_prefix(';').is_some_and(|rest| {
        let rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == ';');
        rest.trim_start_matches(|c: char| c.is_ascii_alphabetic())
            .trim_start()
            .starts_with(['[', ')'])
    })
}

pub(super) fn read(text: &mut Text, games: &mut Games) -> Result<(), Stop> {
    let mut scanner = Scanner::default();
    let mut piece = String::new();
    while text.through_at_most(')', &mut piece, 0)? {
        for c in piece.drain(..) {
            let Some(tokens) = scanner.feed(c) else { continue };
            games.give(match &tokens {
                Err(cause) => Err(cause.clone().into()),
                Ok(tokens) if ggf::is_ggf(tokens) => ggf::draft(tokens),
                Ok(tokens) => sgf::draft(tokens, games.wanted),
            })?;
            text.next_game();
        }
    }
    let cause = scanner.over_limit.unwrap_or(Cause::Truncated);
    if scanner.depth > 0 { games.give(Err(cause.into())) } else { Ok(()) }
}

#[derive(Default)]
struct Scanner {
    tokens: Vec<Token>,
    depth: usize,
    /// The plies of the line so far, and of the line at each open bracket.
    plies: usize,
    branch_plies: Vec<usize>,
    /// Once it is set, the rest of the game is passed over.
    over_limit: Option<Cause>,
    name: String,
    /// Whether `name` has had a value, so that the next letter begins another.
    name_is_used: bool,
    value: Option<String>,
    escaped: bool,
}

impl Scanner {
    /// Gives a game's tokens when `c` ends it, or why they cannot be read.
    fn feed(&mut self, c: char) -> Option<Result<Vec<Token>, Cause>> {
        if let Some(value) = &mut self.value {
            match (std::mem::take(&mut self.escaped), c) {
                (true, '\n') => {}
                (false, '\\') => self.escaped = true,
                (false, ']') => return self.end_value(),
                _ => value.push(c),
            }
            return None;
        }
        let just_opened = self.depth == 1 && self.tokens.len() == 1;
        match c {
            _ if c.is_whitespace() => {}
            // Brackets in a title between games open nothing.
            _ if just_opened && c != ';' && c != '(' => *self = Scanner::default(),
            '(' if just_opened => {}
            '(' => {
                self.depth += 1;
                self.push(Token::Open);
            }
            _ if self.depth == 0 => {}
            ')' if self.depth == 1 => {
                let Scanner { tokens, over_limit, .. } = std::mem::take(self);
                return Some(over_limit.map_or(Ok(tokens), Err));
            }
            ')' => {
                self.depth -= 1;
                self.push(Token::Close);
            }
            ';' => self.push(Token::Node),
            '[' => self.value = Some(String::new()),
            'A'..='Z' | 'a'..='z' => {
                if std::mem::take(&mut self.name_is_used) {
                    self.name.clear();
                }
                self.name.extend((self.name.len() < 16).then_some(c));
            }
            _ => {}
        }
        None
    }

    fn push(&mut self, token: Token) {
        if self.over_limit.is_some() {
            return;
        }
        match &token {
            Token::Open => self.branch_plies.push(self.plies),
            Token::Close => self.plies = self.branch_plies.pop().unwrap_or(0),
            Token::Property(name, _) if name == "B" || name == "W" => self.plies += 1,
            _ => {}
        }
        self.tokens.push(token);
        let too_many = Cause::TooManyMoves { limit: MOST_MOVES as u64 };
        let too_many = (self.tokens.len() > MOST_TOKENS).then_some(too_many);
        self.over_limit = size::check_plies(self.plies).err().or(too_many);
    }

    fn end_value(&mut self) -> Option<Result<Vec<Token>, Cause>> {
        let value = self.value.take().filter(|_| self.over_limit.is_none());
        self.name_is_used = true;
        let value = value?;
        // Old files spell names out, as in `AddBlack`; others have no capitals at all.
        let capitals = self.name.replace(|c: char| c.is_ascii_lowercase(), "");
        let spelt_out = self.name.len() > 2 && !capitals.is_empty();
        let name = if spelt_out { capitals } else { self.name.to_ascii_uppercase() };
        let begins_game = name == "GM" && self.depth > 1;
        self.push(Token::Property(name, value));
        if !begins_game {
            return None;
        }
        // Only a game's first node names the game, so the one before it was never closed.
        let open = self.tokens.iter().rposition(|token| matches!(token, Token::Open))?;
        let tokens = self.tokens.split_off(open);
        *self = Scanner { tokens, depth: 1, ..Scanner::default() };
        Some(Err(Cause::Truncated))
    }
}
