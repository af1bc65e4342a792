//! A position and a move of any of the games, so that the tree and its checks are written once.

use std::fmt;

use qishe_rules::{
    AnyLine, BadPosition, Game, GameKind, Illegal, Line, MoveError, Side, Variant, gomoku, othello,
    xiangqi,
};

/// A move in coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Xiangqi(xiangqi::Move),
    Stone(gomoku::Point),
    Disc(othello::Square),
    Pass,
}

impl Move {
    pub(crate) fn read(game: GameKind, text: &str) -> Result<Move, MoveError> {
        Ok(match game {
            GameKind::Xiangqi => Move::Xiangqi(text.parse()?),
            GameKind::Gomoku => match text.parse()? {
                gomoku::Move::Place(point) => Move::Stone(point),
                gomoku::Move::Pass => Move::Pass,
            },
            GameKind::Othello => match text.parse()? {
                othello::Move::Place(square) => Move::Disc(square),
                othello::Move::Pass => Move::Pass,
            },
        })
    }

    fn gomoku(self) -> gomoku::Move {
        if let Move::Stone(point) = self { gomoku::Move::Place(point) } else { gomoku::Move::Pass }
    }

    fn othello(self) -> othello::Move {
        if let Move::Disc(at) = self { othello::Move::Place(at) } else { othello::Move::Pass }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Xiangqi(mv) => mv.fmt(f),
            Move::Stone(point) => point.fmt(f),
            Move::Disc(square) => square.fmt(f),
            Move::Pass => f.write_str("pass"),
        }
    }
}

/// A position with the rule that it is played under.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Board {
    Xiangqi(xiangqi::Position, xiangqi::Rule),
    Gomoku(gomoku::Position, gomoku::Rule),
    Othello(othello::Position),
}

impl Board {
    /// The position that `text` describes, or else the game's usual start.
    pub(crate) fn new(variant: Variant, text: Option<&str>) -> Result<Board, BadPosition> {
        AnyLine::new(variant, text).map(|line| Board::start_of(&line))
    }

    /// The usual start under the default rule.
    pub(crate) fn usual(game: GameKind) -> Board {
        match game {
            GameKind::Xiangqi => Board::Xiangqi(Default::default(), Default::default()),
            GameKind::Gomoku => Board::Gomoku(Default::default(), Default::default()),
            GameKind::Othello => Board::Othello(Default::default()),
        }
    }

    fn start_of(line: &AnyLine) -> Board {
        match line {
            AnyLine::Xiangqi(line) => Board::Xiangqi(line.start().clone(), line.rule()),
            AnyLine::Gomoku(line) => Board::Gomoku(line.start().clone(), line.rule()),
            AnyLine::Othello(line) => Board::Othello(line.start().clone()),
        }
    }

    pub(crate) fn variant(&self) -> Variant {
        match *self {
            Board::Xiangqi(_, rule) => Variant::Xiangqi { rule },
            Board::Gomoku(_, rule) => Variant::Gomoku(rule),
            Board::Othello(_) => Variant::Othello,
        }
    }

    pub(crate) fn game(&self) -> GameKind {
        self.variant().game()
    }

    /// Whether this is the game's usual start, whatever the rule.
    pub(crate) fn is_usual(&self) -> bool {
        match self {
            Board::Xiangqi(position, _) => *position == Default::default(),
            Board::Gomoku(position, _) => *position == Default::default(),
            Board::Othello(position) => *position == Default::default(),
        }
    }

    pub(crate) fn turn(&self) -> Side {
        match self {
            Board::Xiangqi(position, _) => position.turn(),
            Board::Gomoku(position, _) => position.turn(),
            Board::Othello(position) => position.turn(),
        }
    }

    /// The name of the point that `text` names, in its one spelling.
    pub(crate) fn point_name(&self, text: &str) -> Option<String> {
        match self {
            Board::Xiangqi(..) => {
                let mut names = xiangqi::Square::all().map(|it| it.to_string());
                names.find(|name| name.eq_ignore_ascii_case(text))
            }
            Board::Gomoku(..) | Board::Othello(_) => self.point(text).map(|it| it.to_string()),
        }
    }

    /// The point of a Gomoku or Othello board that `text` names, as the move that plays there.
    pub(crate) fn point(&self, text: &str) -> Option<Move> {
        let is_on_board = |mv: &Move| match self {
            Board::Xiangqi(..) => false,
            Board::Gomoku(position, _) => {
                matches!(mv, Move::Stone(at) if at.file.max(at.rank) < position.size())
            }
            Board::Othello(_) => *mv != Move::Pass,
        };
        Move::read(self.game(), text).ok().filter(is_on_board)
    }

    /// Judges `mv` by the position alone, so no rule that needs the history ends a record.
    pub(crate) fn check(&self, mv: Move) -> Result<(), Illegal> {
        match (self, mv) {
            (Board::Xiangqi(position, rule), Move::Xiangqi(mv)) => position.check_move(*rule, mv),
            (Board::Xiangqi(..), _) => Err(Illegal::CannotPass),
            (Board::Gomoku(position, rule), _) => position.check_move(*rule, mv.gomoku()),
            (Board::Othello(position), _) => position.check_move((), mv.othello()),
        }
    }

    pub(crate) fn play(&mut self, mv: Move) {
        match (self, mv) {
            (Board::Xiangqi(position, _), Move::Xiangqi(mv)) => position.play_unchecked(mv),
            (Board::Xiangqi(..), _) => {}
            (Board::Gomoku(position, _), _) => position.play_unchecked(mv.gomoku()),
            (Board::Othello(position), _) => position.play_unchecked(mv.othello()),
        }
    }

    /// Whether the side to move has only Othello's pass, which most formats leave out.
    pub(crate) fn must_pass(&self) -> bool {
        matches!(self, Board::Othello(position) if position.automatic_move().is_some())
    }

    /// Whether this is an Othello position in which neither side can move.
    pub(crate) fn is_played_out(&self) -> bool {
        matches!(self, Board::Othello(position) if position.legal_moves(()).is_empty())
    }

    /// The line that `moves` make from here.
    pub(crate) fn line(&self, moves: impl Iterator<Item = Move>) -> AnyLine {
        fn play<G: Game>(rule: G::Rule, at: &G, moves: impl Iterator<Item = G::Move>) -> Line<G> {
            let mut line = Line::new(rule, at.clone());
            moves.for_each(|mv| line.play_unchecked(mv));
            line
        }
        match self {
            Board::Xiangqi(at, rule) => {
                let own = |mv| if let Move::Xiangqi(mv) = mv { Some(mv) } else { None };
                AnyLine::Xiangqi(play(*rule, at, moves.filter_map(own)))
            }
            Board::Gomoku(at, rule) => AnyLine::Gomoku(play(*rule, at, moves.map(Move::gomoku))),
            Board::Othello(at) => AnyLine::Othello(play((), at, moves.map(Move::othello))),
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Board::Xiangqi(position, _) => position.fmt(f),
            Board::Gomoku(position, _) => position.fmt(f),
            Board::Othello(position) => position.fmt(f),
        }
    }
}
