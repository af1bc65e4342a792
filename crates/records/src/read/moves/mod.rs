//! Moves written as text: PGN, WXF, PlayOK, transcripts, move lists, positions, and whatever was
//! pasted from a page. They differ only in their headers, so one parser reads them all.
//!
//! [`words`], [`header`], [`position`], [`link`] and [`prose`] read a line. [`splitter`] and
//! [`body`] gather lines into a [`sheet`] for each game, and [`order`] and [`main_line`] tell its
//! moves from its commentary. [`identity`] finds which game it is, and [`game`] drafts it.

mod body;
mod game;
mod header;
mod identity;
mod link;
mod lists;
mod main_line;
mod order;
mod position;
mod prose;
mod sheet;
mod splitter;
mod words;

pub(super) use self::game::points;
use self::splitter::Splitter;
use super::games::{Games, Stop};
use super::text::Text;

/// A longer line is read in pieces, so that one which is past a limit is never held whole. No
/// comment or tag within the limits is this long.
const PIECE: usize = 448 << 10;

/// Whether `text` begins with a PGN tag.
pub(super) fn begins(text: &str) -> bool {
    header::tag(text.lines().next().unwrap_or_default()).is_some()
}

pub(super) fn read(text: &mut Text, games: &mut Games) -> Result<(), Stop> {
    let mut splitter = Splitter::new(lists::layout(text.head()?, games.wanted));
    let mut line = String::new();
    let mut previous = None;
    loop {
        let more = text.through_at_most('\n', &mut line, PIECE)? || !line.is_empty();
        let is_cut = line.len() >= PIECE && !line.ends_with('\n');
        let end = line.rfind(' ').filter(|_| is_cut).map_or(line.len(), |at| at + 1);
        if more {
            splitter.feed(&line[..end], !is_cut)
        } else {
            splitter.end_game()
        }
        line.drain(..end);
        for sheet in splitter.finished.drain(..) {
            let game = identity::identify(&sheet, games.wanted, previous);
            previous = Some(game);
            games.give_judged(game::judge(&sheet, game))?;
            text.next_game();
        }
        if !more {
            return Ok(());
        }
    }
}
