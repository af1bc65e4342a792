//! Writes a line of moves and prose into the sheet.

use std::ops::Range;

use qishe_rules::Colour;

use super::order;
use super::prose::{self, Certainty, Ending, Line, Part, points};
use super::sheet::{Heading, Item, Number, Sheet};
use super::splitter::Splitter;
use super::words::{self, Kind, Shape, Word};
use crate::{Cause, size};

/// The words of a main line that are no plies, such as PlayOK's choices, are fewer than this.
const SPARE_WORDS: usize = 8;

/// A line as it is being written into a sheet.
struct Body<'a> {
    text: &'a str,
    words: &'a [Word<'a>],
    /// How much of `text` lies before what the sheet has of it, and where that is in its source.
    kept: Option<(usize, usize)>,
}

impl Body<'_> {
    /// Whether dots after `number` stand for its round's first move.
    fn is_second(&self, number: Word) -> bool {
        self.text[number.span.1..].trim_start().starts_with(['.', '…', '．', '·', '⋯'])
    }
}

impl Splitter {
    pub(super) fn body(&mut self, text: &str, is_pgn: bool) {
        let mut words = words::scan(text, is_pgn);
        if self.sheet.heading != Heading::Pgn {
            words::name_colours(&mut words);
        }
        let line = Line { text, words: &words, sheet: &self.sheet, after: self.after_remark };
        let may_be_labelled = self.after_label || !self.sheet.is_under_way();
        let labelled = may_be_labelled.then(|| line.labelled_moves()).flatten();
        let parts = match &labelled {
            Some(run) => vec![Part::Moves(run.clone(), Certainty::Leading)],
            None => line.parts(),
        };
        let has_commas = parts.iter().find_map(|part| match part {
            Part::Moves(run, certainty) if *certainty > Certainty::Quoted => {
                (points(&words[run.clone()]) > 0).then(|| line.has_commas(run.clone()))
            }
            _ => None,
        });
        if labelled.is_some() {
            if self.sheet.plies > 0 {
                self.end_game();
            }
            self.after_label = true;
        }
        let mut body = Body { text, words: &words, kept: None };
        for part in parts {
            match part {
                Part::Moves(run, certainty) => self.play(&mut body, run, certainty),
                Part::Remark(span) => self.remark(&mut body, span),
            }
        }
        self.sheet.has_commas = self.sheet.has_commas.or(has_commas);
    }

    /// Where `span` of the line is in the sheet's source, which is given the line up to its end.
    fn keep(&mut self, body: &mut Body, span: Range<usize>) -> Range<usize> {
        let source = &mut self.sheet.source;
        if source.is_empty() || body.kept.is_none() {
            source.extend((!source.is_empty()).then_some('\n'));
            let skipped = if body.kept.is_some() { span.start } else { 0 };
            body.kept = Some((skipped, source.len()));
        }
        let (skipped, start) = body.kept.unwrap_or_default();
        let next = body.words.partition_point(|word| word.span.0 < span.end);
        let end = body.words.get(next).map_or(body.text.trim_end().len(), |word| word.span.0);
        source.push_str(
            body.text.get(skipped + source.len() - start..end.max(span.end)).unwrap_or(""),
        );
        start + span.start - skipped..start + span.end - skipped
    }

    fn push(&mut self, body: &mut Body, item: Item, word: Word, certainty: Certainty) {
        let span = self.keep(body, word.span.0..word.span.1);
        self.sheet.push(item, span, self.line, certainty);
    }

    /// A title above a game is passed over.
    fn remark(&mut self, body: &mut Body, span: Range<usize>) {
        let text = body.text[span.clone()].trim_end();
        let ending = prose::ending(text);
        if self.sheet.plies > 0 || self.sheet.heading != Heading::None || ending == Ending::Sentence
        {
            let span = self.keep(body, span.start..span.start + text.len());
            self.sheet.push(Item::Remark, span, self.line, Certainty::Quoted);
        }
        self.after_remark = Some(ending);
    }

    fn play(&mut self, body: &mut Body, run: Range<usize>, certainty: Certainty) {
        let next = body.words.get(run.end);
        let words = &body.words[run];
        let has_moves = points(words) > 0;
        let is_firm = certainty >= Certainty::Leading;
        let in_sentence = next.is_some() || body.text.trim_end().ends_with(['。', '.']);
        let is_introduction =
            self.sheet.plies == 0 && certainty == Certainty::Likely && in_sentence;
        let follows_title = certainty == Certainty::Likely
            && !in_sentence
            && self.after_remark == Some(Ending::Colon);
        let (mut is_numbered, mut colour) = (false, None);
        for (index, &word) in words.iter().enumerate() {
            let Word { kind, text, span } = word;
            let sheet = &self.sheet;
            let is_move_one =
                kind == Kind::Number(1, true) && sheet.depth == 0 && !body.is_second(word);
            let begins_game = match (is_move_one, &sheet.result) {
                (true, None) => (is_firm || follows_title) && sheet.firm_plies > 1,
                (true, Some(_)) => certainty >= Certainty::Likely,
                (false, result) => result.is_some() && is_firm && matches!(kind, Kind::Move(_)),
            };
            if begins_game {
                self.drop_title();
                self.end_game();
            }
            let sheet = &mut self.sheet;
            match kind {
                _ if sheet.is_over_limit() => return,
                Kind::Other if sheet.result.is_some() => {}
                Kind::Move(_) | Kind::Other => {
                    let shape =
                        if let Kind::Move(shape) = kind { shape } else { Shape::Unreadable };
                    let counts = certainty == Certainty::Alone || (is_numbered && !is_introduction);
                    // In `3.兵三进一 卒7进1为妥` the last move may be the remark's first word.
                    let joins_remark = next.is_some_and(|next| next.span.0 == span.1)
                        && points(&words[..index]) > 0;
                    let most = if joins_remark { Certainty::Doubtful } else { certainty };
                    self.push_move(body, word, (shape, colour.take()), certainty.min(most), counts);
                }
                Kind::Colour(named) => colour = Some(named),
                Kind::Number(..) if sheet.depth == 0 && (has_moves || sheet.awaits_moves()) => {
                    is_numbered |= self.number(body, &words[index..], certainty, has_moves);
                }
                Kind::Result
                    if sheet.depth == 0
                        && certainty >= Certainty::Likely
                        && sheet.awaits_moves()
                        && (sheet.plies > 0 || words.len() <= 2) =>
                {
                    sheet.result = Some(words::folded(text));
                    sheet.result_entry = Some(sheet.entries.len());
                    self.push(body, Item::Remark, word, certainty);
                }
                Kind::Comment(false) => self.comment = Some(text.to_owned()),
                Kind::Comment(true) => {
                    self.push(body, Item::Comment(text.to_owned()), word, certainty)
                }
                Kind::Aside if sheet.plies > 0 && certainty < Certainty::Likely => {
                    self.push(body, Item::Remark, word, certainty)
                }
                Kind::Aside if sheet.plies > 0 => {
                    self.push(body, Item::Comment(text.to_owned()), word, certainty)
                }
                Kind::Open if sheet.is_under_way() => {
                    sheet.depth += 1;
                    self.push(body, Item::Open, word, certainty);
                }
                Kind::Close if sheet.depth > 0 => {
                    self.push(body, Item::Close, word, certainty);
                    self.sheet.depth -= 1;
                }
                Kind::Close if sheet.is_under_way() && self.after_remark.is_none() && is_firm => {
                    sheet.fail(Cause::Malformed.about(text));
                }
                _ => {}
            }
        }
        // Moves that are only quoted leave the remark unfinished.
        let is_prose = certainty < Certainty::Likely && has_moves && next.is_none();
        self.after_remark = is_prose.then(|| prose::ending(body.text));
    }

    /// Takes the title of the game that begins from the end of the one before it.
    fn drop_title(&mut self) {
        let Sheet { entries, source, .. } = &mut self.sheet;
        let line_before = entries.iter().nth_back(1).map(|entry| entry.line);
        entries.pop_if(|last| {
            let text = &source[last.span.clone()];
            let is_title = prose::ending(text) != Ending::Sentence && !order::quotes_moves(text);
            matches!(last.item, Item::Remark) && line_before != Some(last.line) && is_title
        });
    }

    /// Takes the number that `words` begin with, and says whether it is a move's.
    fn number(
        &mut self,
        body: &mut Body,
        words: &[Word],
        certainty: Certainty,
        has_moves: bool,
    ) -> bool {
        let [word @ Word { kind: Kind::Number(value, marked), .. }, rest @ ..] = words else {
            return false;
        };
        let (sheet, value) = (&mut self.sheet, *value);
        let has_move =
            matches!(rest.first().map(|it| it.kind), Some(Kind::Move(_) | Kind::Colour(_)));
        sheet.has_bare_numbers |= !marked && has_move && value == 1 && sheet.plies == 0;
        let is_number = *marked || (has_move && sheet.has_bare_numbers);
        let is_next = value == sheet.last_number || value == sheet.last_number + 1;
        let is_stray =
            !is_number && !is_next && ![sheet.plies + 1, sheet.plies / 2 + 1].contains(&value);
        if certainty >= Certainty::Likely {
            // What looked like the result was a word of the commentary.
            if is_number && is_next && has_move && sheet.result_entry.take().is_some() {
                sheet.result = None;
            }
            sheet.last_number = value.min(usize::MAX - 1);
            sheet.number_mark = sheet.number_mark.or(word.number_mark());
        }
        if is_stray && sheet.is_under_way() && has_moves {
            self.push_move(body, *word, (Shape::Unreadable, None), certainty, false);
        } else if is_number {
            let number = Number { value, is_second: body.is_second(*word) };
            self.push(body, Item::Number(number), *word, certainty);
        }
        is_number
    }

    fn push_move(
        &mut self,
        body: &mut Body,
        word: Word,
        (shape, colour): (Shape, Option<Colour>),
        certainty: Certainty,
        is_firm: bool,
    ) {
        let sheet = &mut self.sheet;
        if sheet.depth == 0 && certainty > Certainty::Quoted {
            sheet.plies += 1;
            sheet.firm_plies += usize::from(is_firm && certainty >= Certainty::Likely);
        }
        // A run of points has at most seven characters to a ply.
        let in_run = if shape == Shape::Points { word.text.chars().count() / 7 } else { 0 };
        let plies = (sheet.firm_plies - self.plies_before_branch).saturating_sub(SPARE_WORDS);
        if let Err(cause) = size::check_plies(plies.max(in_run)) {
            return sheet.fail(cause.into());
        }
        let item = Item::Move(shape, sheet.keep_text(shape, word.text), colour);
        self.push(body, item, word, certainty);
    }
}
