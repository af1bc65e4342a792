//! Cuts a line into runs of moves and the remarks between them, and says how surely each run's
//! place on the line makes it part of the game. A word that may be a damaged move counts as one,
//! so that the damage is reported.

use std::ops::Range;

use super::sheet::Sheet;
use super::words::{Kind, Shape, Word, resembles_move};
use crate::characters::half_width;

/// A run of this many points is a game wherever it stands.
const TRANSCRIPT: usize = 10;

/// How words end that lead up to a quoted move.
const LEADS_TO_QUOTE: [&str; 24] = [
    "走",
    "若",
    "如",
    "如果",
    "则",
    "則",
    "应",
    "應",
    "改",
    "可",
    "可以",
    "或",
    "以",
    "有",
    "下",
    "是",
    "为",
    "為",
    "再",
    "宜",
    "变化：",
    "变着：",
    "變化：",
    "變著：",
];
const LEADS_TO_QUOTE_IN_ENGLISH: [&str; 12] =
    ["if", "or", "after", "then", "not", "is", "was", "better", "instead", "by", "with", "and"];
/// How words begin that go on about a quoted move.
const FOLLOWS_QUOTE: [char; 11] =
    ['也', '亦', '则', '則', '更', '较', '較', '是', '的', '后', '後'];

/// What the layout says of a move or a number, from the least sure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Certainty {
    /// Part of a sentence. It is played only where the numbers leave a gap for it.
    Quoted,
    /// It could be either. Unless the numbers decide, the game is refused.
    Doubtful,
    /// It is played unless another has a better claim to its place.
    Likely,
    /// It begins a line, set apart from the remark that follows.
    Leading,
    /// On a line without prose.
    Alone,
}

/// How a remark ends, which tells whether what follows belongs to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Sentence,
    /// With no punctuation.
    Bare,
    Colon,
    /// With a comma, or a word that leads up to a move.
    Unfinished,
}

pub(super) enum Part {
    /// Which of the line's words.
    Moves(Range<usize>, Certainty),
    /// Which of its bytes.
    Remark(Range<usize>),
}

pub(super) fn ending(remark: &str) -> Ending {
    let remark = remark.trim_end_matches(|c: char| c.is_whitespace() || "\"”’）)】」".contains(c));
    let words = remark.trim_end_matches([':', '：']);
    let last_word = words.rsplit(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
    let leads_on =
        LEADS_TO_QUOTE.iter().any(|word| remark.ends_with(word) || words.ends_with(word))
            && !words.ends_with("如下")
            || LEADS_TO_QUOTE_IN_ENGLISH.iter().any(|word| word.eq_ignore_ascii_case(last_word));
    match remark.chars().next_back().map(half_width) {
        _ if leads_on => Ending::Unfinished,
        Some('.') if remark.trim_end_matches(['.', '．']).ends_with(char::is_numeric) => {
            Ending::Bare
        }
        Some('。' | '.' | '!' | '?') => Ending::Sentence,
        Some(',' | '、' | ';') => Ending::Unfinished,
        Some(':') => Ending::Colon,
        _ => Ending::Bare,
    }
}

fn is_comma(c: char) -> bool {
    matches!(half_width(c), ',' | '、' | ';')
}

/// A line with what came before it.
pub(super) struct Line<'a> {
    pub(super) text: &'a str,
    pub(super) words: &'a [Word<'a>],
    pub(super) sheet: &'a Sheet,
    /// How the line before ended, if that was in a remark.
    pub(super) after: Option<Ending>,
}

impl Line<'_> {
    pub(super) fn parts(&self) -> Vec<Part> {
        let has_moves = points(self.words) > 0;
        let is_prose: Vec<bool> =
            (0..self.words.len()).map(|at| self.is_prose(at, has_moves)).collect();
        let (mut parts, mut depth) = (Vec::new(), self.sheet.depth);
        // Where the remark in hand began, and how many words it has.
        let mut remark: Option<(usize, usize)> = None;
        let mut at = 0;
        while at < self.words.len() {
            let next_prose = (at..self.words.len()).find(|&it| is_prose[it]);
            let mut run = at..next_prose.unwrap_or(self.words.len());
            while next_prose.is_some() && !run.is_empty() && self.opens_remark(run.end - 1) {
                run.end -= 1;
            }
            let is_led_by_moves = matches!(parts.first(), Some(Part::Moves(..)));
            let certainty = match remark {
                _ if run.is_empty() => None,
                None => self.leading(run.clone(), depth),
                Some((from, count)) => {
                    let start = self.resumes(from, run.clone(), depth);
                    start.and_then(|start| {
                        let is_one_word = count == 1 && start == run.start;
                        run.start = start;
                        self.resumed(from, is_one_word, run.clone(), is_led_by_moves)
                    })
                }
            };
            if let Some(certainty) = certainty {
                let end = self.words[run.start].span.0;
                parts.extend(remark.take().map(|(from, _)| Part::Remark(from..end)));
                for word in &self.words[run.clone()] {
                    depth += usize::from(word.kind == Kind::Open);
                    depth = depth.saturating_sub(usize::from(word.kind == Kind::Close));
                }
                at = run.end;
                parts.push(Part::Moves(run, certainty));
            }
            let end = next_prose.map_or(self.words.len(), |it| it + 1);
            if at < end {
                let from = if parts.is_empty() { 0 } else { self.words[at].span.0 };
                remark.get_or_insert((from, 0)).1 += end - at;
            }
            at = end;
        }
        parts.extend(remark.map(|(from, _)| Part::Remark(from..self.text.len())));
        parts
    }

    /// The words after a label, as in `Game 1: f5d6`, or the one long run of points in a sentence.
    pub(super) fn labelled_moves(&self) -> Option<Range<usize>> {
        let words = self.words;
        let label = words.iter().rposition(|word| word.kind == Kind::Other)?;
        let is_damaged = |word: &Word| word.kind == Kind::Other && resembles_move(word.text);
        let first = words.iter().find(|word| matches!(word.kind, Kind::Move(_) | Kind::Other))?;
        if words.iter().any(is_damaged) || points(&[*first]) > 0 {
            return None;
        }
        let colon = (label..words.len()).find(|&at| words[at].text.ends_with([':', '：']));
        let after_colon = colon.filter(|&at| {
            points(&words[at + 1..]) >= 2
                && ending(&self.text[..words[at].span.1]) != Ending::Unfinished
        });
        after_colon.map(|at| at + 1..words.len()).or_else(|| {
            let at = words.chunks(1).position(|word| points(word) >= TRANSCRIPT)?;
            (points(&words[at..=at]) == points(words)).then_some(at..at + 1)
        })
    }

    /// Whether commas stand between the moves of `run`, or after them.
    pub(super) fn has_commas(&self, run: Range<usize>) -> bool {
        run.into_iter().any(|at| self.gap_after(at).contains(is_comma))
    }

    fn kind(&self, at: usize) -> Option<Kind> {
        self.words.get(at).map(|word| word.kind)
    }

    fn gap_after(&self, at: usize) -> &str {
        let end = self.words.get(at + 1).map_or(self.text.len(), |next| next.span.0);
        &self.text[self.words[at].span.1..end]
    }

    fn is_prose(&self, at: usize, has_moves: bool) -> bool {
        let (Word { kind, text, .. }, sheet) = (self.words[at], self.sheet);
        let (before, after) = (self.kind(at.wrapping_sub(1)), self.kind(at + 1));
        let beside_prose = before == Some(Kind::Other) || after == Some(Kind::Other);
        match kind {
            Kind::Other => {}
            Kind::Move(Shape::Choice) => {
                return beside_prose || !(has_moves || sheet.is_under_way());
            }
            _ => return false,
        }
        let expects_move = has_moves || sheet.awaits_moves();
        let is_damaged = if resembles_move(text) {
            expects_move || (text.is_ascii() && text.len() >= 9)
        } else {
            let is_numbered = matches!(before, Some(Kind::Number(..1000, true)));
            let is_scrap = sheet.is_under_way() && self.words.len() == 1 && text.len() <= 3;
            let among_moves = has_moves && before.is_some() && !beside_prose;
            let is_remark = ending(text) == Ending::Unfinished;
            let is_next = before == Some(Kind::Number(sheet.last_number + 1, true));
            match text.is_ascii() {
                _ if is_remark => false,
                true => is_scrap || among_moves || (is_numbered && expects_move),
                false => {
                    is_next
                        && sheet.awaits_moves()
                        && text.chars().count() <= 6
                        && !text.contains(['，', '。'])
                }
            }
        };
        !is_damaged
    }

    /// Whether a word just before prose belongs to it.
    fn opens_remark(&self, at: usize) -> bool {
        matches!(self.words[at].kind, Kind::Number(..) | Kind::Colour(_) | Kind::Colon | Kind::Open)
    }

    fn has_move(&self, run: Range<usize>) -> bool {
        self.words[run].iter().any(|word| matches!(word.kind, Kind::Move(_) | Kind::Other))
    }

    fn is_numbered(&self, run: Range<usize>) -> bool {
        let mut kinds = self.words[run].iter().map(|word| word.kind);
        let first = kinds.find(|it| matches!(it, Kind::Number(..) | Kind::Move(_) | Kind::Other));
        matches!(first, Some(Kind::Number(_, marked)) if marked || self.sheet.has_bare_numbers)
    }

    /// Whether the words after `run` go on about it, as in 车一平二也可以.
    fn is_spoken_of(&self, run: &Range<usize>) -> bool {
        let next = self.words.get(run.end).map_or("", |word| word.text);
        let gap = self.gap_after(run.end - 1);
        // In `马8进7 也可以走炮8平5` they are about the move after them.
        let leads_on = !gap.is_empty()
            && !next.is_ascii()
            && matches!(self.kind(run.end + 1), Some(Kind::Move(_) | Kind::Number(..)))
            && !next.contains(is_comma);
        next.starts_with(|c: char| c.is_ascii_lowercase() || FOLLOWS_QUOTE.contains(&c))
            && !leads_on
            && !gap.contains(['.', '。', '!', '！', '?', '？'])
    }

    /// Whether `run` and the remark after it are one sentence.
    fn runs_on(&self, run: &Range<usize>) -> bool {
        let gap = self.gap_after(run.end - 1);
        let is_joined = gap.is_empty() || gap.contains(is_comma);
        run.end < self.words.len() && (is_joined || self.is_spoken_of(run))
    }

    /// The standing of a run that begins the line. `None` if it is only the start of a remark.
    fn leading(&self, run: Range<usize>, depth: usize) -> Option<Certainty> {
        let is_whole_line = run.end == self.words.len();
        let continues_remark = matches!(self.after, Some(Ending::Unfinished | Ending::Colon));
        if !self.has_move(run.clone()) {
            let is_bracket = |word: &Word| matches!(word.kind, Kind::Comment(_) | Kind::Close);
            let counts = (is_whole_line && !continues_remark)
                || self.words[run].iter().any(is_bracket) && (depth > 0 || is_whole_line);
            return counts.then_some(Certainty::Alone);
        }
        let set_apart = if is_whole_line { Certainty::Alone } else { Certainty::Leading };
        if self.is_numbered(run.clone()) {
            let mark = self.words[run.clone()].iter().find_map(Word::number_mark);
            let is_of_a_list = self.sheet.number_mark.is_some_and(|own| mark != Some(own));
            return Some(match self.after {
                _ if is_of_a_list && self.sheet.is_under_way() && !is_whole_line => {
                    Certainty::Quoted
                }
                Some(Ending::Unfinished) if self.sheet.plies > 0 => Certainty::Doubtful,
                _ if self.runs_on(&run) || continues_remark && self.sheet.plies > 0 => {
                    Certainty::Likely
                }
                _ => set_apart,
            });
        }
        if self.sheet.plies == 0 {
            let is_game = points(&self.words[run.clone()]) > others(self.words);
            return match self.runs_on(&run) {
                true if is_game => Some(Certainty::Doubtful),
                true if self.sheet.awaits_moves() => Some(Certainty::Quoted),
                false if is_game || is_whole_line || self.sheet.awaits_moves() => Some(set_apart),
                _ => None,
            };
        }
        let is_sentence = self.sheet.has_commas == Some(false) && self.has_commas(run.clone());
        let is_lone_sentence =
            is_sentence && is_whole_line && self.after.is_none() && self.text.contains('。');
        Some(if (is_sentence && !is_lone_sentence) || self.is_spoken_of(&run) {
            Certainty::Quoted
        } else if is_lone_sentence || self.runs_on(&run) || continues_remark {
            Certainty::Doubtful
        } else {
            set_apart
        })
    }

    /// The first word of `run` that may be the game's again, after a remark that began at `from`.
    fn resumes(&self, from: usize, mut run: Range<usize>, depth: usize) -> Option<usize> {
        let first = run.start;
        let mut brackets = 0usize;
        run.find(|&at| {
            let Word { kind, span, .. } = self.words[at];
            let gap = self.gap_after(at - 1);
            let after_space = gap.ends_with(char::is_whitespace);
            let after_prose = at == first && self.words[at - 1].kind == Kind::Other;
            let after_stop = gap.contains('。') || (gap.contains(". ") && after_space);
            let ending = || ending(&self.text[from.max(self.words[at - 1].span.0)..span.0]);
            match kind {
                Kind::Open => (brackets += 1, false).1,
                Kind::Close if brackets > 0 => (brackets -= 1, false).1,
                Kind::Close => depth > 0,
                Kind::Result => {
                    after_space
                        && at + 1 == self.words.len()
                        && self.kind(0) != Some(Kind::Other)
                        && ending() != Ending::Unfinished
                }
                Kind::Number(1, true) if !self.sheet.is_under_way() => true,
                _ if matches!(self.words[at - 1].kind, Kind::Number(..)) => false,
                _ if after_prose => match ending() {
                    Ending::Sentence => true,
                    Ending::Bare => after_space,
                    _ => false,
                },
                Kind::Number(_, true) => after_stop,
                _ => false,
            }
        })
    }

    /// The standing of a run that follows a remark. `None` if it is part of that remark.
    fn resumed(
        &self,
        from: usize,
        is_one_word: bool,
        run: Range<usize>,
        is_led_by_moves: bool,
    ) -> Option<Certainty> {
        let first = self.words[run.start];
        if matches!(first.kind, Kind::Close | Kind::Result) {
            return Some(Certainty::Likely);
        }
        if !self.has_move(run.clone()) {
            return None;
        }
        if first.kind == Kind::Number(1, true) && !self.sheet.is_under_way() && !is_led_by_moves {
            return (points(&self.words[run]) > 0).then_some(Certainty::Likely);
        }
        if self.sheet.plies == 0 && !is_led_by_moves {
            return None;
        }
        let before = &self.text[from.max(self.words[run.start - 1].span.0)..first.span.0];
        let is_after_end =
            is_one_word || ending(before) == Ending::Sentence || before.contains(". ");
        let is_numbered = self.is_numbered(run.clone());
        let in_sentence = self.runs_on(&run)
            || self.gap_after(run.end - 1).contains(['.', '。'])
            || (self.sheet.has_commas != Some(true) && self.has_commas(run.clone()));
        Some(match (is_after_end, in_sentence) {
            (true, _) if is_led_by_moves && is_numbered && !self.is_spoken_of(&run) => {
                Certainty::Likely
            }
            (_, true) => Certainty::Quoted,
            (true, false) if is_led_by_moves => Certainty::Likely,
            _ => Certainty::Doubtful,
        })
    }
}

/// About how many moves the words hold.
pub(super) fn points(words: &[Word]) -> usize {
    let moves = |word: &Word| match word.kind {
        Kind::Move(Shape::Points) => (word.text.chars().count() / 2).max(1),
        Kind::Move(Shape::Relative | Shape::Algebraic) => 1,
        _ => 0,
    };
    words.iter().map(moves).sum()
}

pub(super) fn others(words: &[Word]) -> usize {
    words.iter().filter(|word| word.kind == Kind::Other).count()
}
