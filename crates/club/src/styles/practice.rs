//! After a game: which of an imitation's moves its player really made.

use qishe_bots::{Practice, Precedent};
use qishe_records::Record;
use qishe_rules::{AnyLine, Game, Notation, Side, each_game};
use qishe_store::Origin;
use qishe_table::{Holder, RecordId, Table, UserId};

use crate::Error;
use crate::catalog::{Disclosed, imitation};
use crate::styles::Styles;
use crate::styles::wire::{
    CitedGame, FollowedMove, PracticeDeparture, PracticeSource, PracticeView, PrecedentView,
};
use crate::workers::compute;

impl Styles {
    /// For each imitation in a game that was played here. Other records have none, since anyone can
    /// write what they like in those.
    pub async fn practice(
        &self,
        id: RecordId,
        viewer: Option<UserId>,
    ) -> Result<Vec<PracticeView>, Error> {
        let filed = self.library.filed(id, viewer).await?;
        let (card, mut imitations) = (&filed.card, Vec::new());
        for side in Side::ALL.into_iter().filter(|_| card.label.origin == Origin::Played) {
            let seated = card.label.holders[side].and_then(Holder::style);
            if let Some((style, called)) = seated.zip(card.styles[side].clone()) {
                let disclosed = self.catalog.disclose(style.current(), viewer).await?;
                imitations.push((side, imitation(called), disclosed));
            }
        }
        let compare = move || {
            let record = filed.record()?;
            let line = record.main_line();
            let view = |(side, style, disclosed)| {
                let (source, Practice { followed, departure }) =
                    compare(&record, &line, side, disclosed);
                let followed = followed.into_iter().map(|(ply, precedent)| FollowedMove {
                    ply: ply + 1,
                    precedent: precedent_view(&line, ply, precedent),
                });
                let departure = departure.map(|it| PracticeDeparture {
                    ply: it.ply + 1,
                    instead: it
                        .instead
                        .into_iter()
                        .map(|mv| precedent_view(&line, it.ply, mv))
                        .collect(),
                });
                let side = record.game().colour(side);
                PracticeView { side, style, source, followed: followed.collect(), departure }
            };
            Ok(imitations.into_iter().map(view).collect())
        };
        compute(compare).await
    }
}

fn compare(
    record: &Record,
    line: &AnyLine,
    side: Side,
    style: Option<Disclosed>,
) -> (PracticeSource, Practice) {
    let (source, mut practice) = match style {
        Some(Disclosed::Whole(style)) if style.has_games() => {
            (PracticeSource::Games, style.practice(line, side))
        }
        Some(Disclosed::Whole(style)) => (PracticeSource::Book, style.practice(line, side)),
        Some(Disclosed::WithoutGames(style)) => {
            // Told what else was played, someone could follow a private game move by move.
            let mut practice = style.practice(line, side);
            practice.departure.iter_mut().for_each(|departure| departure.instead.clear());
            (PracticeSource::Withheld, practice)
        }
        None => (PracticeSource::Gone, Practice::default()),
    };
    // The moves from before the table was opened were not the imitation's.
    let earlier = record.tag(Table::EARLIER_PLIES_TAG).and_then(|plies| plies.parse().ok());
    practice.followed.retain(|&(ply, _)| ply >= earlier.unwrap_or(0));
    (source, practice)
}

fn notation(line: &AnyLine, ply: usize, mv: &str) -> Option<Notation> {
    each_game!(line, line => line.history().nth(ply)?.0.notation(mv.parse().ok()?))
}

fn precedent_view(line: &AnyLine, ply: usize, precedent: Precedent) -> PrecedentView {
    let Precedent { mv, games, cited } = precedent;
    let cited = cited.into_iter().map(|it| CitedGame { year: it.year, opponent: it.opponent });
    PrecedentView {
        notation: notation(line, ply, &mv),
        mv,
        games: games.map(|(games, _)| games),
        out_of: games.map(|(_, reached)| reached),
        cited: cited.collect(),
    }
}
