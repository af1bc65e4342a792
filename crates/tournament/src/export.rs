//! A tournament as files: a spreadsheet, a TRF, and what its games' records are made from.

use qishe_pairing::standings::TieBreak;
use qishe_pairing::{Bye, Cell, Crosstable, Outcome, Side, trf};
use qishe_table::{BySeat, TableId, UserId};

use crate::round::{Game, in_game};
use crate::sheet::{self, Language, as_text};
use crate::view::{Names, Standing, named};
use crate::{GameRef, Moves, Refusal, Tournament, TournamentCode};

/// A game that has moves. Its players and points are by seat, so whoever began comes first.
#[derive(Clone, Debug)]
pub struct ExportedGame {
    pub at: GameRef,
    pub paired_at: i64,
    pub names: BySeat<String>,
    pub users: BySeat<Option<UserId>>,
    pub half_points: Option<BySeat<u8>>,
    /// They take the place of the table's.
    pub attached: Option<Moves>,
    pub table: Option<TableId>,
}

impl Language {
    fn tie_break(self, tie_break: TieBreak) -> &'static str {
        self.pick(match tie_break {
            TieBreak::Buchholz => ["Buchholz", "对手分"],
            TieBreak::MedianBuchholz => ["Median Buchholz", "中间对手分"],
            TieBreak::SonnebornBerger => ["Sonneborn-Berger", "小分"],
            TieBreak::Progressive => ["Progressive", "累进分"],
            TieBreak::Wins => ["Wins", "胜局"],
            TieBreak::WinsAsSecond => ["Wins as second", "后走胜局"],
            TieBreak::GamesAsSecond => ["Games as second", "后走局数"],
            TieBreak::DirectEncounter => ["Direct encounter", "直胜"],
            TieBreak::Brightwell => ["Brightwell", "Brightwell 系数"],
            TieBreak::Discs => ["Discs", "子数"],
        })
    }

    /// In words, since a spreadsheet takes `1-0` for a date.
    fn cell(self, cell: Cell<'_>) -> String {
        let (opponent, seat) = match cell {
            Cell::Absent => return String::new(),
            Cell::Bye(Bye::Allocated) => return self.pick(["bye", "轮空"]).into(),
            Cell::Bye(_) => return self.pick(["sat out", "未出场"]).into(),
            Cell::Board { opponent, seat, .. } => (opponent, seat),
        };
        let outcomes = cell.games().map(|game| {
            self.pick(match (game.outcome, game.is_played) {
                (Outcome::Win, true) => ["won", "胜"],
                (Outcome::Draw, _) => ["drew", "和"],
                (Outcome::Loss, true) => ["lost", "负"],
                (Outcome::Win, false) => ["won by forfeit", "对方弃权"],
                (Outcome::Loss, false) => ["forfeited", "弃权"],
            })
        });
        let seat =
            self.pick(if seat == Side::First { ["first", "先"] } else { ["second", "后"] });
        let against = format!("{seat} {}{opponent}", self.pick(["v ", "对"]));
        [against.as_str()].into_iter().chain(outcomes).collect::<Vec<_>>().join(" ")
    }
}

impl Tournament {
    /// The crosstable in the order of the standings.
    pub fn csv(&self, names: &Names, language: Language) -> Result<Vec<u8>, Refusal> {
        let event = self.as_event();
        let table = Crosstable::new(&event)?;
        let headings = [
            ["Rank", "名次"],
            ["No.", "编号"],
            ["Name", "姓名"],
            ["Team", "单位"],
            ["Rating", "等级分"],
            ["Points", "积分"],
        ];
        let headings = headings.into_iter().map(|it| language.pick(it));
        let headings = headings.chain(self.columns().iter().map(|&it| language.tie_break(it)));
        let rounds = (1..=event.rounds.len())
            .map(|round| language.pick(["Round #", "第#轮"]).replace('#', &round.to_string()));
        let line = |it: Standing| {
            let start = [
                it.rank.to_string(),
                it.number.to_string(),
                as_text(&it.who.name),
                as_text(it.team.as_deref().unwrap_or_default()),
                it.rating.map(|it| it.to_string()).unwrap_or_default(),
                it.points.to_string(),
            ];
            let figures = self.columns().iter().filter_map(|name| it.tiebreaks.get(name));
            let cells = table.row(it.number).into_iter().flat_map(|row| &row.cells);
            let rest = figures.map(f64::to_string).chain(cells.map(|&cell| language.cell(cell)));
            start.into_iter().chain(rest).collect::<Vec<_>>()
        };
        let mut lines = vec![headings.map(str::to_owned).chain(rounds).collect()];
        lines.extend(self.standings(&table, names).0.into_iter().map(line));

        Ok(sheet::write(&lines))
    }

    pub fn trf(&self, names: &Names) -> Result<String, Refusal> {
        if self.plan.system.is_arena() {
            return Err(
                TournamentCode::BadPlan.because("an arena has no rounds, which a TRF needs")
            );
        }
        let mut event = self.as_event();
        let placings = self.placings(&Crosstable::new(&event)?);
        for standing in self.standings(&Crosstable::new(&event)?, names).0 {
            event.entrants.entry(standing.number).and_modify(|it| {
                (it.name, it.team, it.rating) = (standing.who.name, standing.team, standing.rating);
            });
        }
        let mut text = trf::write(
            &self.plan.name,
            &Crosstable::new(&event)?,
            &self.swiss_options(&[]),
            &placings,
        );
        let (round, games) = (self.rounds.len() + 1, event.games.count());
        for (number, _, player) in self.field().into_iter().filter(|it| !it.2.is_withdrawn()) {
            let kind = match player.byes.get(&round) {
                None => continue,
                Some(Bye::Full) => 'F',
                Some(Bye::Half) => 'H',
                Some(Bye::Zero | Bye::Allocated) => 'Z',
            };
            text += &format!("240 {kind} {:03} {number:4}\r\n", (round - 1) * games + 1);
        }
        Ok(text)
    }

    /// Every game that has its result and may have moves, in order.
    pub fn games_with_moves(&self) -> impl Iterator<Item = GameRef> {
        let boards = (1..).zip(&self.rounds).flat_map(|(round, it)| {
            (1..).zip(&it.boards).map(move |(board, it)| (round, board, it))
        });
        boards.flat_map(|(round, board, it)| {
            let has_moves = |(_, it): &(_, &Game)| it.table.is_some() || it.moves.is_some();
            (1..).zip(&it.games).filter(has_moves).map(move |(game, _)| GameRef {
                round,
                board,
                game,
            })
        })
    }

    pub fn exported_game(&self, at: GameRef, names: &Names) -> Option<ExportedGame> {
        let board = self.published_board(at.round, at.board).ok()?;
        let game = board.games.get(at.game.checked_sub(1)?)?;
        let [first, second] = in_game(board.players, at.game).map(|it| self.numbered(it));
        let entrants = [&first?.entrant, &second?.entrant];
        Some(ExportedGame {
            at,
            paired_at: board.paired_at,
            users: BySeat(entrants.map(|it| it.who.user())),
            names: BySeat(entrants.map(|it| named(&it.who, names).name)),
            half_points: game.verdict.in_game(at.game).score.half_points().map(BySeat),
            attached: game.moves.as_deref().cloned(),
            table: game.table,
        })
    }
}
