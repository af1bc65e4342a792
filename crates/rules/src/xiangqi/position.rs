//! A Xiangqi position, and which moves are legal in it.

use super::no_capture::NoCapture;
use super::{Move, Piece, Role, Rule, Square, ending, fen, notation};
use crate::game::sealed::Sealed;
use crate::{
    BadPosition, BySide, Cells, Game, GameKind, Illegal, Line, Marks, MoveError, Notation, Outcome,
    Side,
};

/// The pieces, the side to move, and FEN's two counters. Two are equal if their FENs are.
#[derive(Clone, Debug)]
pub struct Position {
    board: [Option<Piece>; 90],
    /// `None` once taken, which only the `capture` rule allows.
    generals: BySide<Option<Square>>,
    turn: Side,
    no_capture: NoCapture,
    move_number: u32,
}

impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        let counters = |it: &Position| (it.counted_plies(), it.move_number);
        self.repeats(other) && counters(self) == counters(other)
    }
}

impl Eq for Position {}

impl Position {
    pub(super) fn new(
        board: [Option<Piece>; 90],
        turn: Side,
        quiet_plies: u32,
        move_number: u32,
    ) -> Position {
        let general = |side| {
            Square::all().find(|at| board[at.index()] == Some(Piece { side, role: Role::General }))
        };
        let no_capture = NoCapture::from_counter(quiet_plies);
        Position { board, generals: BySide(Side::ALL.map(general)), turn, no_capture, move_number }
    }

    /// A board to practise a piece's moves on, which need have no generals.
    #[doc(hidden)]
    pub fn read_without_generals(text: &str) -> Result<Position, BadPosition> {
        fen::read_pieces(text)
    }

    /// The piece on `square`.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board[square.index()]
    }

    /// Every piece with its square.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + '_ {
        Square::all().filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// The plies since the last capture.
    pub fn quiet_plies(&self) -> u32 {
        self.no_capture.plies
    }

    /// Those of them that count toward a draw, which is the counter in a FEN: all but a side's
    /// checks after its tenth, and the replies to those.
    pub fn counted_plies(&self) -> u32 {
        self.no_capture.counted_plies
    }

    /// How often each side has checked since the last capture.
    #[doc(hidden)]
    pub fn quiet_checks(&self) -> BySide<u8> {
        self.no_capture.checks
    }

    /// Whether the side to move is in check.
    pub fn is_check(&self) -> bool {
        self.danger_to(self.turn).is_some()
    }

    /// The position if the side to move gives up its turn, as in a handicap game. A side that is
    /// in check cannot.
    #[doc(hidden)]
    pub fn after_pass(&self) -> Option<Position> {
        (!self.is_check()).then(|| Position { turn: !self.turn, ..self.clone() })
    }

    /// The same board, so many `plies` after the last capture.
    #[doc(hidden)]
    pub fn with_quiet_plies(&self, plies: u32) -> Position {
        Position { no_capture: NoCapture::from_counter(plies), ..self.clone() }
    }

    /// Every legal move that `text` can stand for. Written games often leave it to legality, or
    /// even to later moves, to tell two like pieces apart.
    #[doc(hidden)]
    pub fn fitting_moves(&self, rule: Rule, text: &str) -> Result<Vec<Move>, MoveError> {
        let mut moves = notation::read(self, text)?;
        let mut refusal = None;
        moves.retain(|&mv| {
            self.check_move(rule, mv).map_err(|why| refusal.get_or_insert(why)).is_ok()
        });
        match refusal {
            Some(why) if moves.is_empty() => Err(why.into()),
            _ => Ok(moves),
        }
    }

    /// Whether there is a legal move, which the first piece or two usually tell.
    pub(super) fn can_move(&self, rule: Rule) -> bool {
        if rule == Rule::Capture {
            return !self.legal_moves(rule).is_empty();
        }
        let mut moves = Vec::with_capacity(17);
        self.pieces().filter(|(_, piece)| piece.side == self.turn).any(|(from, piece)| {
            self.add_moves(piece, from, &mut moves);
            moves.drain(..).any(|mv| self.after(mv).danger_to(self.turn).is_none())
        })
    }

    pub(super) fn move_number(&self) -> u32 {
        self.move_number
    }

    pub(super) fn general(&self, side: Side) -> Option<Square> {
        self.generals[side]
    }

    pub(super) fn squares_of(&self, side: Side) -> impl Iterator<Item = Square> + '_ {
        self.pieces().filter(move |(_, piece)| piece.side == side).map(|(square, _)| square)
    }

    /// Whether this counts as the same position in a repetition.
    pub(super) fn repeats(&self, other: &Position) -> bool {
        self.turn == other.turn && self.board == other.board
    }

    /// The position after `mv`, but for its counters.
    pub(super) fn after(&self, mv: Move) -> Position {
        let mut next = self.clone();
        next.shift(mv);
        next
    }

    /// Moves the piece and passes the turn. Returns what was taken.
    fn shift(&mut self, mv: Move) -> Option<Piece> {
        let piece = self.board[mv.from.index()].take();
        let taken = std::mem::replace(&mut self.board[mv.to.index()], piece);
        if let Some(Piece { side, role: Role::General }) = taken {
            self.generals[side] = None;
        }
        if let Some(Piece { side, role: Role::General }) = piece {
            self.generals[side] = Some(mv.to);
        }
        self.turn = !self.turn;
        taken
    }

    /// Whether the piece on `mv.from` could make `mv` under the WXF rules, were it that side's turn.
    pub(super) fn could_play(&self, mv: Move) -> bool {
        self.piece_at(mv.from).is_some_and(|piece| {
            self.check_movement(piece, mv).is_ok() && self.after(mv).danger_to(piece.side).is_none()
        })
    }
}

impl Default for Position {
    fn default() -> Position {
        const START: &str = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w";
        fen::read(START, Rule::Wxf).expect("the usual start is sound")
    }
}

impl Sealed for Position {}

impl Game for Position {
    type Move = Move;
    type Rule = Rule;

    const KIND: GameKind = GameKind::Xiangqi;

    fn read(text: &str, rule: Rule) -> Result<Position, BadPosition> {
        fen::read(text, rule)
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn legal_moves(&self, rule: Rule) -> Vec<Move> {
        let mut moves = Vec::with_capacity(64);
        for (from, piece) in self.pieces().filter(|(_, piece)| piece.side == self.turn) {
            self.add_moves(piece, from, &mut moves);
        }
        match rule {
            Rule::Wxf => {
                let is_check = self.is_check();
                let is_risky = |mv| is_check || self.bears_on_general(mv);
                moves.retain(|&mv| !is_risky(mv) || self.after(mv).danger_to(self.turn).is_none());
            }
            Rule::Capture => moves.extend(self.flying_general()),
        }
        moves
    }

    fn check_move(&self, rule: Rule, mv: Move) -> Result<(), Illegal> {
        let piece = self.piece_at(mv.from).ok_or(Illegal::NoPiece)?;
        if piece.side != self.turn {
            return Err(Illegal::NotYourPiece);
        }
        match rule {
            Rule::Capture if self.flying_general() == Some(mv) => Ok(()),
            Rule::Capture => self.check_movement(piece, mv),
            Rule::Wxf => {
                self.check_movement(piece, mv)?;
                self.after(mv).danger_to(self.turn).map_or(Ok(()), Err)
            }
        }
    }

    fn read_move(&self, rule: Rule, text: &str) -> Result<Move, MoveError> {
        match self.fitting_moves(rule, text)?[..] {
            [mv] => Ok(mv),
            _ => Err(MoveError::Ambiguous),
        }
    }

    fn play_unchecked(&mut self, mv: Move) {
        let mover = self.turn;
        match self.shift(mv) {
            Some(_) => self.no_capture = NoCapture::default(),
            None => self.no_capture.count(mover, self.is_check()),
        }
        self.move_number = self.move_number.saturating_add(u32::from(mover == Side::Second));
    }

    fn outcome(line: &Line<Position>) -> Option<Outcome> {
        ending::outcome(line)
    }

    fn dimensions(&self) -> (u8, u8) {
        (9, 10)
    }

    fn cells(&self) -> Cells {
        Cells::new(self.pieces().map(|(square, piece)| (square, piece.letter())))
    }

    fn changes(&self, mv: Move) -> Cells {
        let letter = self.piece_at(mv.from).map_or('-', Piece::letter);
        Cells::new([(mv.from, '-'), (mv.to, letter)])
    }

    fn notation(&self, mv: Move) -> Option<Notation> {
        notation::write(self, mv)
    }

    fn marks(line: &Line<Position>) -> Marks {
        ending::marks(line)
    }
}
