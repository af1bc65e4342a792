//! Decides what each line is (a tag, a position, moves or prose) and where each game ends.

use qishe_rules::GameKind;

use super::lists::Layout;
use super::position::{self, Setup};
use super::prose::{Certainty, Ending, ending, others, points};
use super::sheet::{Heading, Item, Number, Sheet};
use super::{header, link, order, words};
use crate::characters::after_prefix;
use crate::tags::usual_name;
use crate::{Cause, MOST_TAGS};

/// PGN adds tags of its own to a record's, and fewer than this.
const SPARE_TAGS: usize = 16;

#[derive(Default)]
pub(super) struct Splitter {
    layout: Layout,
    pub(super) sheet: Sheet,
    /// The number of the line in hand, from 1.
    pub(super) line: usize,
    /// Whether the last piece was only part of its line.
    in_line: bool,
    /// A comment whose closing brace has not come yet.
    pub(super) comment: Option<String>,
    after_blank: bool,
    /// How the last line ended, if that was in a remark.
    pub(super) after_remark: Option<Ending>,
    /// Whether this game's moves came after a label, as in `Game 1: f5d6`.
    pub(super) after_label: bool,
    /// The sheet's plies when the heading of the last variation came.
    pub(super) plies_before_branch: usize,
    /// The ranks so far of a board that is drawn in text.
    drawn_ranks: Vec<String>,
    pub(super) finished: Vec<Sheet>,
}

impl Splitter {
    pub(super) fn new(layout: Layout) -> Splitter {
        Splitter { layout, ..Splitter::default() }
    }

    pub(super) fn end_game(&mut self) {
        let mut sheet = std::mem::take(&mut self.sheet);
        (self.after_label, self.plies_before_branch) = (false, 0);
        if let Some(comment) = self.comment.take() {
            sheet.fail(Cause::Truncated.about(&format!("{{{comment}")));
        } else if sheet.depth > 0 {
            sheet.fail(Cause::Truncated.about("("));
        }
        if sheet.is_record() && sheet.fault.is_none() {
            order::settle(&mut sheet);
        }
        // A drawn board does not say whose move it is.
        let first = sheet.entries.iter().find(|it| matches!(it.item, Item::Number(_)));
        if let Some(Item::Number(Number { is_second: true, .. })) = first.map(|it| &it.item)
            && let Some(setup) = &mut sheet.setup
        {
            setup.give_turn_to_second();
        }
        if sheet.is_record() || sheet.is_over_limit() {
            self.finished.push(sheet);
        }
    }

    /// `ends_line` is false for a piece of a very long line.
    pub(super) fn feed(&mut self, line: &str, ends_line: bool) {
        let begins_line = !std::mem::replace(&mut self.in_line, !ends_line);
        self.line += usize::from(begins_line);
        if self.sheet.is_over_limit() {
            return self.pass_over(line, begins_line);
        }
        let is_blank = line.trim().is_empty();
        let mut rest = self.continue_comment(line).unwrap_or_default();
        while !rest.is_empty() {
            let untagged = self.tags(rest.trim_start());
            let part;
            (part, rest) = untagged.split_at(header::before_tag(untagged));
            let moves = self.heading(part.trim());
            if !moves.is_empty() {
                self.moves(&part[part.trim_end().len() - moves.len()..]);
            }
        }
        let ends_unit =
            self.layout == Layout::Lines || (self.layout == Layout::Paragraphs && is_blank);
        if ends_unit && ends_line && self.sheet.plies > 0 {
            self.end_game();
        }
        self.after_blank = is_blank;
        self.after_remark.take_if(|ending| is_blank && *ending != Ending::Unfinished);
    }

    /// Looks only for the start of the next game.
    fn pass_over(&mut self, line: &str, begins_line: bool) {
        let start = line.trim_start();
        let is_move_one = start.starts_with("1.") && !start.starts_with("1..");
        let is_heading = || header::tag(start).is_some() || position::read(start).is_some();
        if begins_line && (self.layout == Layout::Lines || is_move_one || is_heading()) {
            self.end_game();
            self.line -= 1;
            let ends_line = !std::mem::take(&mut self.in_line);
            self.feed(line, ends_line);
        }
    }

    /// What is left of `line` after an open comment has had its part.
    fn continue_comment<'a>(&mut self, line: &'a str) -> Option<&'a str> {
        let Some(comment) = &mut self.comment else { return Some(line) };
        if self.after_blank && header::tag(line).is_some() {
            self.end_game();
            return Some(line);
        }
        // The writer indents such a line, so that it cannot be taken for a tag.
        let is_guarded = line.trim_start_matches(' ').starts_with(['[', '%']);
        let line = line.strip_prefix(' ').filter(|_| is_guarded).unwrap_or(line);
        let (text, rest) =
            line.split_once('}').map_or((line, None), |(text, rest)| (text, Some(rest)));
        comment.push_str(text);
        if let Some(comment) = self.comment.take_if(|_| rest.is_some()) {
            self.sheet.push_comment(comment, self.line);
        }
        rest
    }

    /// Takes the PGN tags at the start of `line`, and returns the rest.
    fn tags<'a>(&mut self, mut line: &'a str) -> &'a str {
        while let Some((name, value, rest)) = header::tag(line) {
            if self.tag_begins_game(name) {
                self.end_game();
            }
            self.add_tag(Heading::Pgn, name, &value);
            line = rest.trim_start();
        }
        line
    }

    /// Takes a position or any other kind of header from `line`, and returns the rest.
    fn heading<'a>(&mut self, line: &'a str) -> &'a str {
        if line.starts_with(char::is_numeric)
            && !line.contains(['/', ':'])
            && !line.starts_with("8 ")
        {
            return line;
        }
        let (keyword, value) = header::keyword(line);
        if keyword.eq_ignore_ascii_case("FORMAT") && value.eq_ignore_ascii_case("WXF") {
            self.end_game();
            self.sheet.heading = Heading::Wxf;
        } else if let Some(rest) =
            after_prefix(line, "START").and_then(|it| it.trim_start().strip_prefix('{'))
        {
            return rest;
        } else if let Some((setup, rest)) = position::read(line) {
            self.set_up(setup, rest);
        } else if let Some((number, parent)) = header::branch(line).filter(|_| self.sheet.plies > 0)
        {
            let end = self.sheet.source.len();
            self.sheet.push(Item::Branch { number, parent }, end..end, self.line, Certainty::Alone);
            (self.plies_before_branch, self.after_remark) = (self.sheet.firm_plies, None);
        } else if self.sheet.heading == Heading::Wxf
            && self.sheet.plies == 0
            && usual_name(keyword).is_some()
        {
            self.add_tag(Heading::Wxf, keyword, value);
        } else if !line.starts_with('%')
            && !self.drawing(line)
            && !self.link(line)
            && !self.labelled(line)
            && !line.eq_ignore_ascii_case("GAME")
        {
            return line;
        }
        ""
    }

    /// Takes `line` if it is part of a Xiangqi board that is drawn in text.
    fn drawing(&mut self, line: &str) -> bool {
        // Among the moves, a diagram shows a position that they have reached.
        let rank = position::drawn_rank(line);
        let is_drawing = rank.is_some() || position::is_drawing(line);
        self.drawn_ranks.extend(rank.filter(|_| !self.sheet.is_under_way()));
        if self.drawn_ranks.len() == 10 {
            let text = std::mem::take(&mut self.drawn_ranks).join("/");
            if self.sheet.setup.is_none() || self.sheet.plies > 0 {
                self.set_up(Setup { game: GameKind::Xiangqi, text }, "");
            }
        }
        is_drawing
    }

    /// Takes `line` if it has a link with a position or moves, and is not part of a game.
    fn link(&mut self, line: &str) -> bool {
        let is_free = self.sheet.heading == Heading::None && !self.sheet.is_under_way();
        let Some(link) = link::find(line).filter(|_| is_free) else { return false };
        let Some(contents) = link::contents(link) else { return false };
        self.end_game();
        match position::read(&contents) {
            Some((setup, moves)) => {
                self.sheet
                    .tags
                    .extend(link.contains("renju").then(|| ("Rule".into(), "renju".into())));
                self.set_up(setup, moves);
            }
            None => self.body(&contents, false),
        }
        true
    }

    fn tag_begins_game(&self, name: &str) -> bool {
        let sheet = &self.sheet;
        let is_it = |tag: Option<&(String, String)>| {
            tag.is_some_and(|tag| tag.0.eq_ignore_ascii_case(name))
        };
        // A game without moves ends where a tag comes again. Edax writes Date twice in a row.
        let comes_again = is_it(sheet.tags.first())
            || (self.after_blank && sheet.tag(name).is_some() && !is_it(sheet.tags.last()));
        sheet.heading != Heading::Pgn || sheet.plies > 0 || sheet.result.is_some() || comes_again
    }

    fn add_tag(&mut self, heading: Heading, name: &str, value: &str) {
        self.sheet.heading = heading;
        self.after_remark = None;
        if self.sheet.tags.len() < MOST_TAGS + SPARE_TAGS {
            self.sheet.tags.push((name.to_owned(), value.to_owned()));
        } else {
            self.sheet.fail(Cause::TooManyTags { limit: MOST_TAGS as u64 }.into());
        }
    }

    /// Takes a line such as `红方：胡荣华` if it is a tag.
    fn labelled(&mut self, line: &str) -> bool {
        let Some((label, value)) = header::labelled(line) else { return false };
        let (sheet, name) = (&self.sheet, usual_name(label));
        let words = words::scan(value, false);
        let is_moves = points(&words) > 0 && others(&words) == 0;
        let is_repeated = name.is_some_and(|name| name != "Annotator" && sheet.tag(name).is_some());
        let in_heading = sheet.heading == Heading::Labelled && sheet.plies == 0;
        if name == Some("Result") && sheet.plies > 0 && !is_repeated {
            self.add_tag(sheet.heading, "Result", value);
            return true;
        }
        let names_mover = matches!(name, None | Some("Red" | "Black" | "White"));
        let is_remark =
            points(&words) > 0 || value.contains('，') || ending(value) == Ending::Sentence;
        let is_tag = if sheet.is_under_way() {
            is_repeated && !is_remark
        } else {
            name.is_some() || in_heading
        };
        if !is_tag
            || (is_moves && names_mover)
            || (sheet.heading == Heading::Pgn && sheet.result.is_none())
        {
            return false;
        }
        if sheet.plies > 0 || sheet.result.is_some() || is_repeated {
            self.end_game();
        }
        self.add_tag(Heading::Labelled, name.unwrap_or(label), value);
        true
    }

    fn set_up(&mut self, setup: Setup, rest: &str) {
        if self.sheet.plies > 0 || self.sheet.setup.is_some() || self.sheet.result.is_some() {
            self.end_game();
        }
        let scores = match setup.game {
            // OBF follows a position with each move's score.
            GameKind::Othello => rest.strip_prefix(';'),
            GameKind::Xiangqi | GameKind::Gomoku => None,
        };
        (self.sheet.setup, self.after_remark) = (Some(setup), None);
        match scores {
            Some(scores) => self.sheet.push_comment(scores.to_owned(), self.line),
            None => self.body(rest, true),
        }
        if self.sheet.plies > 0 && self.sheet.heading == Heading::None && !self.in_line {
            self.end_game();
        }
    }

    /// Takes a line of moves or prose. In a WXF file, `}END` closes them.
    fn moves(&mut self, line: &str) {
        let is_pgn = self.sheet.heading == Heading::Pgn;
        let closed = line.trim_end().len().checked_sub(4).and_then(|at| line.split_at_checked(at));
        let moves =
            closed.filter(|(_, end)| !is_pgn && end.trim_end().eq_ignore_ascii_case("}END"));
        self.body(moves.map_or(line, |(moves, _)| moves), is_pgn);
        if moves.is_some() {
            self.sheet.result.get_or_insert_default();
        }
    }
}
