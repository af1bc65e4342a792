//! A tournament's files, and the moves of its games.

use std::sync::Arc;

use qishe_play::JudgeRequest;
use qishe_records::{Format, GameResult, Reader, Record};
use qishe_rules::Side;
use qishe_store::date_at;
use qishe_table::{Seat, TournamentId};
use qishe_tournament::view::Names;
use qishe_tournament::{Command, GameRef, Language, Moves, Tournament, TournamentCode};

use super::Tournaments;
use super::admission::is_shown;
use crate::accounts::Caller;
use crate::library::{Download, require_collection, safe_name};
use crate::tournaments::wire::{GameQuery, NewMoves, TournamentPage};
use crate::workers::compute;
use crate::{ClubCode, Error};

/// A tournament's games, a record at a time.
pub struct AllGames {
    room: Arc<Tournaments>,
    tournament: Arc<Tournament>,
    names: Names,
    format: Format,
    games: std::vec::IntoIter<GameRef>,
}

fn file_name(it: &Tournament, extension: &str) -> String {
    safe_name(it.plan().variant.game().name(), &it.plan().name, extension)
}

fn bad_moves(why: impl ToString) -> Error {
    TournamentCode::BadMoves.because(why.to_string()).into()
}

fn read_one_game(text: &str, it: &Tournament) -> Result<Record, Error> {
    let mut games =
        Reader::new().with_game(Some(it.plan().variant.game())).read_all("moves", text.as_bytes());
    match (games.pop(), games.len()) {
        (Some(game), 0) => {
            let game = game.map_err(bad_moves)?;
            game.warnings.first().map_or(Ok(game.record), |dropped| Err(bad_moves(dropped)))
        }
        _ => Err(bad_moves("give the moves of one game")),
    }
}

impl Tournaments {
    async fn with_names(
        &self,
        id: TournamentId,
        viewer: &Caller,
    ) -> Result<(Arc<Tournament>, Names), Error> {
        let (live, it) = self.open(id, viewer).await?;
        let names = self.names(&it, self.people(&live, &it).await?.values());
        Ok((it, names))
    }

    pub async fn csv(
        &self,
        id: TournamentId,
        viewer: &Caller,
        language: Language,
    ) -> Result<Download, Error> {
        let (it, names) = self.with_names(id, viewer).await?;
        compute(move || {
            Ok(Download { name: file_name(&it, "csv"), bytes: it.csv(&names, language)? })
        })
        .await
    }

    pub async fn trf(&self, id: TournamentId, viewer: &Caller) -> Result<Download, Error> {
        let (it, names) = self.with_names(id, viewer).await?;
        compute(move || Ok(Download { name: file_name(&it, "trf"), bytes: it.trf(&names)?.into() }))
            .await
    }

    /// With the file's name.
    pub async fn games(
        self: &Arc<Self>,
        id: TournamentId,
        viewer: &Caller,
        format: Format,
    ) -> Result<(String, AllGames), Error> {
        let (tournament, names) = self.with_names(id, viewer).await?;
        require_collection(format, Some(tournament.plan().variant.game()))?;
        let (name, games) =
            (file_name(&tournament, format.extension()), tournament.games_with_moves());
        let games = games.collect::<Vec<_>>().into_iter();
        Ok((name, AllGames { room: self.clone(), tournament, names, format, games }))
    }

    /// With the result that the tournament has for it, whatever its table's was. `None` if it has
    /// no moves, or a player who has since become a pupil.
    async fn record(
        &self,
        it: &Tournament,
        at: GameRef,
        names: &Names,
    ) -> Result<Option<Record>, Error> {
        let game = it.exported_game(at, names).ok_or(TournamentCode::NoSuchBoard)?;
        let directory = self.accounts.directory();
        if !game.users.0.iter().flatten().all(|&user| is_shown(user, it.plan().class, &directory)) {
            return Ok(None);
        }
        let played = match game.table.filter(|_| game.attached.is_none()) {
            Some(table) => self.replay(table).await?.map(|(_, table)| table),
            None => None,
        };
        let played = played.filter(|table| table.ending().is_some());
        let mut record = match (&game.attached, &played) {
            (Some(Moves { start, moves }), _) => {
                Record::new(it.plan().variant, Some(start), moves)?
            }
            (None, Some(table)) => {
                Record::new(it.plan().variant, Some(table.start()), table.moves())?
            }
            (None, None) => return Ok(None),
        };
        for (name, value) in played.iter().flat_map(|table| table.opening_tags()) {
            record.set_tag(name, &value);
        }
        record.set_tag("Event", &it.plan().name);
        record.set_tag("Date", &date_at(game.paired_at));
        record.set_tag("Round", &at.round.to_string());
        record.set_tag("Board", &at.board.to_string());
        for (seat, usual) in Seat::BOTH.into_iter().zip(Side::ALL) {
            let side = played.as_ref().map_or(usual, |table| table.side(seat));
            record.set_player(side, &game.names[seat]);
            match game.half_points.map(|it| it[seat]) {
                Some(2) => record.set_tag("Result", GameResult::Win(side).as_str()),
                Some(1) => record.set_tag("Result", GameResult::Draw.as_str()),
                _ => {}
            }
        }
        Ok(Some(record).filter(|record| record.move_count() > 0))
    }

    /// The moves of a game that has its result.
    pub async fn moves(
        &self,
        id: TournamentId,
        viewer: &Caller,
        query: GameQuery,
    ) -> Result<JudgeRequest, Error> {
        let (_, it) = self.open(id, viewer).await?;
        let record =
            self.record(&it, query.into(), &Names::new()).await?.ok_or(ClubCode::NoSuchRecord)?;
        let variant = record.variant();
        Ok(JudgeRequest {
            game: variant.game(),
            rule: Some(variant.rule_name().to_owned()),
            fouls: variant.fouls(),
            position: Some(record.start()),
            moves: record.moves(),
        })
    }

    /// The tournament keeps its own copy of the main line.
    pub async fn attach(
        self: &Arc<Self>,
        id: TournamentId,
        caller: &Caller,
        new: NewMoves,
    ) -> Result<TournamentPage, Error> {
        let user = caller.known()?;
        let (_, it) = self.open(id, caller).await?;
        let filed = match (new.record, &new.text) {
            (Some(record), None) => Some(self.library.filed(record, Some(user.id)).await?),
            (None, Some(_)) => None,
            _ => return Err(bad_moves("give either a record or the text of the moves")),
        };
        let at = GameRef::from(new.at);
        let read = move || {
            let record = match filed {
                Some(filed) => filed.record()?,
                None => read_one_game(&new.text.unwrap_or_default(), &it)?,
            };
            let moves = Moves { start: record.start(), moves: record.moves() };
            if record.game() != it.plan().variant.game() || moves.moves.is_empty() {
                return Err(TournamentCode::BadMoves.into());
            }
            Record::new(it.plan().variant, Some(&moves.start), &moves.moves).map_err(bad_moves)?;
            Ok(moves)
        };
        self.command(id, caller, Command::Attach { at, moves: compute(read).await? }).await
    }
}

impl AllGames {
    /// The next record's part of the file.
    pub async fn next(&mut self) -> Result<Option<Vec<u8>>, Error> {
        for at in self.games.by_ref() {
            if let Some(record) = self.room.record(&self.tournament, at, &self.names).await? {
                let written =
                    record.write(self.format).map_err(|why| ClubCode::BadFormat.because(why))?;
                return Ok(Some(written.bytes));
            }
        }
        Ok(None)
    }
}
