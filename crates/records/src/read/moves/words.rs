//! Cuts a line of moves into words, without knowing the game.

use qishe_rules::{Colour, GameKind};

use crate::characters::{after_prefix, half_width};
use crate::read::algebraic::is_algebraic;
use crate::{GameResult, vietnamese};

/// The longest remark in round brackets that is looked for, in characters.
const LONGEST_ASIDE: usize = 200;

/// What a move's text looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// Chinese, WXF or Vietnamese notation.
    Relative,
    /// One point or more, with or without passes: `h8`, `h2e2`, `f5d6--c3`.
    Points,
    /// `Che2`.
    Algebraic,
    /// PlayOK's choice of a colour.
    Choice,
    /// It stands where a move should.
    Unreadable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Move(Shape),
    /// A move number, and whether a dot or the like marks it as one.
    Number(usize, bool),
    Result,
    /// A comment in braces, and whether it is closed on this line.
    Comment(bool),
    /// Prose in brackets.
    Aside,
    Open,
    Close,
    Colon,
    /// Whose move comes next.
    Colour(Colour),
    Other,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Word<'a> {
    pub(super) kind: Kind,
    pub(super) text: &'a str,
    /// Where it begins and ends in its line, with any brackets.
    pub(super) span: (usize, usize),
}

impl Word<'_> {
    /// The dot or the like that marks it as a move number.
    pub(super) fn number_mark(&self) -> Option<char> {
        let last = self.text.chars().next_back().map(half_width);
        last.filter(|_| matches!(self.kind, Kind::Number(_, true)))
    }
}

/// The words of `line`. In PGN a semicolon begins a comment; elsewhere it only separates.
pub(super) fn scan(line: &str, is_pgn: bool) -> Vec<Word<'_>> {
    let mut words = Vec::with_capacity(8);
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        let start = line.len() - rest.len();
        let (kind, text, beyond) = if first == '{' {
            let closed = after.split_once('}');
            let (comment, beyond) = closed.unwrap_or((after, ""));
            (Some(Kind::Comment(closed.is_some())), comment, beyond)
        } else if first == ';' && is_pgn {
            (Some(Kind::Comment(true)), after, "")
        } else if let Some((text, beyond)) = aside(half_width(first), after) {
            (Some(Kind::Aside), text, beyond)
        } else {
            let (kind, length) = word(rest, half_width(first));
            (kind, &rest[..length], &rest[length..])
        };
        rest = beyond;
        words.extend(kind.map(|kind| Word { kind, text, span: (start, line.len() - rest.len()) }));
    }
    words
}

/// Takes `Black`, `White`, `Red` and their initials for colours, where one is before each move.
pub(super) fn name_colours(words: &mut [Word]) {
    let named = |word: &Word| {
        let names = [("black", Colour::Black), ("white", Colour::White), ("red", Colour::Red)];
        let is_it =
            |name: &str| [name, &name[..1]].iter().any(|it| it.eq_ignore_ascii_case(word.text));
        names.into_iter().find(|(name, _)| is_it(name)).map(|(_, colour)| colour)
    };
    let mut colours = Vec::new();
    let mut last = None;
    for (at, word) in words.iter().enumerate() {
        match (word.kind, named(word)) {
            (Kind::Number(..) | Kind::Colon, _) => {}
            (_, Some(colour)) => last = Some((at, colour)),
            (Kind::Move(_), _) if last.is_none() => return,
            (Kind::Move(_), _) => colours.extend(last.take()),
            _ => last = None,
        }
    }
    colours.into_iter().for_each(|(at, colour)| words[at].kind = Kind::Colour(colour));
}

/// The bytes at the start of `text` whose characters, at half width, are `wanted`.
fn run(text: &str, wanted: impl Fn(char) -> bool) -> usize {
    text.find(|c| !wanted(half_width(c))).unwrap_or(text.len())
}

pub(super) fn folded(text: &str) -> String {
    text.chars().map(half_width).collect()
}

/// The kind and length of the word that begins with `first`. Separators have no kind.
fn word(text: &str, first: char) -> (Option<Kind>, usize) {
    let single = text.chars().next().map_or(0, char::len_utf8);
    if first.is_whitespace() {
        return (None, single);
    }
    let in_vietnamese = || first.is_ascii_alphabetic().then(|| vietnamese::length(text)).flatten();
    if let Some(length) = relative(text, first).or_else(in_vietnamese) {
        return (Some(Kind::Move(Shape::Relative)), length);
    }
    match first {
        '(' => (Some(Kind::Open), single),
        ')' => (Some(Kind::Close), single),
        ':' => (Some(Kind::Colon), single),
        '*' => {
            let length = run(text, |c| c == '*');
            ((length == single).then_some(Kind::Result), length)
        }
        '$' => (None, single + run(&text[single..], |c| c.is_ascii_digit())),
        '0'..='9' => numeric(text),
        'A'..='Z' | 'a'..='z' => latin(text),
        '-' if run(text, |c| c == '-') == 2 * single => latin(text),
        '-' | '=' => (None, run(text, |c| c == first)),
        '●' => (Some(Kind::Colour(Colour::Black)), single),
        '○' => (Some(Kind::Colour(Colour::White)), single),
        '①'..='⑳' => (None, single),
        _ if ".,;!?+#|>\"'、。·…⋯→".contains(first) => (None, single),
        _ => other(text),
    }
}

fn is_role(c: char) -> bool {
    matches!(
        c,
        '车' | '車' | '俥' | '伡' | '马' | '馬' | '傌' | '㐷' | '炮' | '砲' | '包' | '兵' | '卒'
    ) || matches!(c, '相' | '象' | '仕' | '士' | '帅' | '帥' | '将' | '將')
}

fn is_numeral(c: char) -> bool {
    matches!(c, '1'..='9' | '一' | '二' | '三' | '四' | '五' | '六' | '七' | '八' | '九')
}

fn is_place(c: char) -> bool {
    matches!(c, '前' | '中' | '后' | '後')
}

fn is_verb(c: char) -> bool {
    matches!(c, '进' | '進' | '退' | '平')
}

fn is_sign(c: char) -> bool {
    matches!(c, '+' | '-' | '=' | '.')
}

/// The length of the Chinese or WXF move that `text` begins with.
fn relative(text: &str, first: char) -> Option<usize> {
    let mut chars = text.char_indices().map(|(at, c)| (at + c.len_utf8(), half_width(c)));
    if first.is_ascii() {
        let is_letter = |c: char| "KABEHNRCP".contains(c.to_ascii_uppercase());
        let [(_, a), (_, b), (_, sign), (end, amount)] =
            [chars.next()?, chars.next()?, chars.next()?, chars.next()?];
        let fits = is_sign(sign)
            && is_numeral(amount)
            && chars.next().is_none_or(|(_, next)| !next.is_ascii_digit())
            && match a {
                // A pawn by its place and file. Pawns never retreat, so 58-6 is a score.
                '1'..='5' => is_numeral(b) && sign != '-',
                '+' | '-' | '=' => is_letter(b) || is_numeral(b),
                _ => is_letter(a) && (is_numeral(b) || is_sign(b)),
            };
        return fits.then_some(end);
    }
    let mut chars = chars.take(10).filter(|&(_, c)| c != ' ');
    let (mut names_piece, mut has_role) = (false, false);
    for (_, c) in chars.by_ref().take(4) {
        if names_piece && (is_verb(c) || is_sign(c)) {
            return chars.next().filter(|&(_, amount)| is_numeral(amount)).map(|(end, _)| end);
        }
        if is_role(c) && std::mem::replace(&mut has_role, true) {
            break;
        } else if is_role(c) || is_place(c) {
            names_piece = true;
        } else if !is_numeral(c) {
            break;
        }
    }
    None
}

/// A move number or a result.
fn numeric(text: &str) -> (Option<Kind>, usize) {
    let digits = run(text, |c| c.is_ascii_digit());
    let next = text[digits..].chars().next().map(|c| (half_width(c), digits + c.len_utf8()));
    let number =
        || text[..digits].parse().or_else(|_| folded(&text[..digits]).parse()).unwrap_or(0);
    match next {
        Some(('-' | '/' | ':', end)) if run(&text[end..], |c| c.is_ascii_digit()) > 0 => {
            let length = run(text, |c| c.is_ascii_digit() || matches!(c, '-' | '/' | ':'));
            let text = folded(&text[..length]);
            let is_result = text.starts_with("1/2") || crate::tags::score(&text).is_some();
            (Some(if is_result { Kind::Result } else { Kind::Other }), length)
        }
        Some(('.' | '、' | ':' | ')', end)) => (Some(Kind::Number(number(), true)), end),
        Some((c, _)) if c.is_ascii_alphabetic() => {
            (Some(Kind::Other), run(text, |c| c.is_ascii_alphanumeric()))
        }
        _ => (Some(Kind::Number(number(), false)), digits),
    }
}

fn latin(text: &str) -> (Option<Kind>, usize) {
    let length = run(text, |c| c.is_ascii_alphanumeric() || c == '-');
    let word = folded(&text[..length]);
    let mut rest = word.as_str();
    while let Some((_, beyond)) = split_point(rest) {
        rest = beyond;
    }
    let kind = if rest.is_empty() {
        Kind::Move(Shape::Points)
    } else if is_algebraic(&word) {
        Kind::Move(Shape::Algebraic)
    } else if word.eq_ignore_ascii_case("black") || word.eq_ignore_ascii_case("white") {
        Kind::Move(Shape::Choice)
    } else {
        Kind::Other
    };
    (Some(kind), length)
}

/// The first point or pass of a run such as `f5d6--c3` or `h2-e2`, and the rest of the run.
pub(super) fn split_point(text: &str) -> Option<(&str, &str)> {
    let after_letter = text.strip_prefix(|c: char| c.is_ascii_alphabetic());
    let digits = after_letter.map_or(0, |rest| run(rest, |c| c.is_ascii_digit()));
    let (point, rest) = if matches!(digits, 1 | 2) {
        text.split_at(1 + digits)
    } else {
        let rest = ["pass", "pa", "--"].iter().find_map(|pass| after_prefix(text, pass))?;
        (if text.starts_with('-') { "--" } else { "pass" }, rest)
    };
    Some((point, rest.strip_prefix('-').filter(|rest| !rest.starts_with('-')).unwrap_or(rest)))
}

/// The colour that `text` begins with, if a move or its number follows, and the length of its name.
fn colour(text: &str) -> Option<(Colour, usize)> {
    let colour = match text.chars().next()? {
        '红' | '紅' => Colour::Red,
        '黑' => Colour::Black,
        '白' => Colour::White,
        _ => return None,
    };
    let rest = &text['黑'.len_utf8()..];
    let rest = rest.strip_prefix(['方', '棋', '子']).unwrap_or(rest);
    let after = rest.trim_start_matches(|c: char| half_width(c).is_ascii_digit());
    let is_end = |c: char| {
        c.is_whitespace()
            || c.is_ascii_alphabetic()
            || ":.(".contains(c)
            || relative(after, c).is_some()
    };
    let dot = after.strip_prefix('.').filter(|_| after.len() < rest.len()).unwrap_or(after);
    after
        .chars()
        .next()
        .map(half_width)
        .is_none_or(is_end)
        .then_some((colour, text.len() - dot.len()))
}

/// A word that is not Latin, up to the next separator or Chinese move, or through a full stop.
fn other(text: &str) -> (Option<Kind>, usize) {
    if let Some((colour, length)) = colour(text) {
        return (Some(Kind::Colour(colour)), length);
    }
    let mut before = text.chars().next().unwrap_or_default();
    let ends = |&(at, c): &(usize, char)| {
        let c = half_width(c);
        matches!(std::mem::replace(&mut before, c), '。' | '!' | '?')
            || c.is_whitespace()
            || "(){[:【".contains(c)
            || (!c.is_ascii() && relative(&text[at..], c).is_some())
    };
    let length = text.char_indices().skip(1).find(ends).map_or(text.len(), |(at, _)| at);
    let word = &text[..length];
    let counts_round = word.starts_with('第') && word.ends_with("回合") && word.len() < 20;
    let round = word.strip_prefix('第').and_then(|rest| rest.strip_suffix("回合"));
    if let Some(number) = round.and_then(|digits| folded(digits).parse().ok()) {
        return (Some(Kind::Number(number, true)), length);
    }
    let is_result = word.len() < 16 && GameResult::read(GameKind::Xiangqi, word).is_some();
    let kind = if is_result { Kind::Result } else { Kind::Other };
    ((!counts_round).then_some(kind), length)
}

/// The prose in the brackets that `opening` opens and the text after them, unless `text` is a
/// variation.
fn aside(opening: char, text: &str) -> Option<(&str, &str)> {
    let closing = [('(', ')'), ('【', '】'), ('〔', '〕')].iter().find(|it| it.0 == opening)?.1;
    let mut near = text.char_indices().take(LONGEST_ASIDE);
    let ends = |c| c == opening || c == closing || c == '{';
    let (end, close) = near.find(|&(_, c)| ends(half_width(c)))?;
    let inside = (half_width(close) == closing).then_some(&text[..end])?;
    let is_variation = || {
        let words = scan(inside, false);
        let is_move = |word: &Word| match word.kind {
            Kind::Move(shape) => shape != Shape::Choice,
            _ => resembles_move(word.text),
        };
        let is_prose =
            |word: &Word| matches!(word.kind, Kind::Other | Kind::Result) && !is_move(word);
        words.first().is_some_and(|first| {
            matches!(first.kind, Kind::Number(_, true))
                || (is_move(first) && !words.iter().any(is_prose))
        })
    };
    (opening != '(' || !is_variation()).then_some((inside, &text[end + close.len_utf8()..]))
}

/// Whether a word that is no move looks like a damaged one, rather than like prose.
pub(super) fn resembles_move(word: &str) -> bool {
    let word = folded(word);
    if word.is_ascii() {
        let begins_as_run = split_point(&word).and_then(|(_, rest)| split_point(rest)).is_some();
        let has = |class: fn(&char) -> bool| word.chars().any(|c| class(&c));
        return begins_as_run
            || (word.len() <= 5 && has(char::is_ascii_digit) && has(char::is_ascii_alphabetic));
    }
    let signs: Vec<char> =
        word.trim_end_matches([',', ';', '。', '!', '?']).chars().take(6).collect();
    let is_sign = |&c: &char| is_role(c) || is_place(c) || is_verb(c) || is_numeral(c);
    let places: [fn(char) -> bool; 4] =
        [|c| is_role(c) || is_place(c), |c| is_numeral(c) || is_role(c), is_verb, is_numeral];
    let in_place = signs.iter().zip(places).filter(|&(&c, fits)| fits(c)).count();
    // One character is wrong, or one or two are missing or in the wrong order.
    let is_cut = signs.iter().all(is_sign)
        && signs.first().is_some_and(|&c| is_role(c))
        && signs.iter().any(|&c| is_numeral(c));
    signs.len() <= 5 && (in_place >= 3 || is_cut)
}
