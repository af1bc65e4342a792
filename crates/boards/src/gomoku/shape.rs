//! What a stone would make along one line, looked up by the five points on each side of it.
//!
//! No shape is listed by hand. Each is defined by what one more stone could turn it into, down to
//! the five, so every goal's quirks follow from its own idea of a five.

use std::sync::LazyLock;

use qishe_rules::Side;
use qishe_rules::gomoku::Goal;

/// How far a point looks each way: over a five, to the point that may spoil it.
pub const SIGHT: usize = 5;

/// Weakest first. Shapes of one kind are told apart by how many ways they have to grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// Can never be part of a five.
    Dead,
    One,
    OpenOne,
    WideOne,
    Two,
    WideTwo,
    SplitTwo,
    OpenTwo,
    WideOpenTwo,
    Three,
    /// Has one way to an open four.
    SplitThree,
    OpenThree,
    /// An overline or two fours in this one line, by Black in renju.
    Foul,
    Four,
    /// A four that no one stone can stop.
    OpenFour,
    Five,
}

impl Shape {
    #[inline]
    pub fn from_nibble(nibble: u8) -> Shape {
        match nibble & 15 {
            0 => Shape::Dead,
            1 => Shape::One,
            2 => Shape::OpenOne,
            3 => Shape::WideOne,
            4 => Shape::Two,
            5 => Shape::WideTwo,
            6 => Shape::SplitTwo,
            7 => Shape::OpenTwo,
            8 => Shape::WideOpenTwo,
            9 => Shape::Three,
            10 => Shape::SplitThree,
            11 => Shape::OpenThree,
            12 => Shape::Foul,
            13 => Shape::Four,
            14 => Shape::OpenFour,
            _ => Shape::Five,
        }
    }

    /// Whether it threatens an open four.
    #[inline]
    pub fn is_open_three(self) -> bool {
        matches!(self, Shape::SplitThree | Shape::OpenThree)
    }
}

/// What a point sees one way, up to the first enemy stone or the edge.
#[derive(Clone, Copy)]
pub struct HalfLine {
    /// A bit for each friendly stone, the nearest lowest.
    friends: u32,
    room: u32,
    ends_at_enemy: bool,
}

impl HalfLine {
    const COUNT: usize = 4 << SIGHT;

    /// Each argument has a bit for each point, the nearest lowest. The edge is in both.
    #[inline]
    pub fn new(friends: u32, enemies: u32) -> HalfLine {
        let room = (enemies | 1 << SIGHT).trailing_zeros();
        let ends_at_enemy = room < SIGHT as u32 && friends >> room & 1 == 0;
        HalfLine { friends: friends & ((1 << room) - 1), room, ends_at_enemy }
    }

    fn index(self) -> usize {
        usize::from(self.ends_at_enemy) << (SIGHT + 1) | (1 << self.room | self.friends) as usize
    }

    /// The unbroken friends next to the point.
    fn run(self) -> u32 {
        self.friends.trailing_ones()
    }

    /// For each empty point, the half with a friend there and the half with an enemy.
    fn futures(self) -> impl Iterator<Item = [HalfLine; 2]> {
        let empties = (0..self.room).filter(move |place| self.friends >> place & 1 == 0);
        empties.map(move |place| {
            [
                HalfLine { friends: self.friends | 1 << place, ..self },
                HalfLine::new(self.friends, 1 << place),
            ]
        })
    }
}

/// Which rows win.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Five {
    OrMore,
    Exact,
    ExactWithFouls,
    NotShutIn,
}

/// The shape between any two halves, under one idea of a five.
pub struct Shapes {
    five: Five,
    known: Vec<Option<Shape>>,
}

impl Shapes {
    pub fn of(goal: Goal, side: Side) -> &'static Shapes {
        static OR_MORE: LazyLock<Shapes> = LazyLock::new(|| Shapes::new(Five::OrMore));
        static EXACT: LazyLock<Shapes> = LazyLock::new(|| Shapes::new(Five::Exact));
        static WITH_FOULS: LazyLock<Shapes> = LazyLock::new(|| Shapes::new(Five::ExactWithFouls));
        static NOT_SHUT_IN: LazyLock<Shapes> = LazyLock::new(|| Shapes::new(Five::NotShutIn));
        match (goal, side) {
            (Goal::Freestyle, _) | (Goal::Renju, Side::Second) => &OR_MORE,
            (Goal::Standard, _) => &EXACT,
            (Goal::Renju, Side::First) => &WITH_FOULS,
            (Goal::Caro, _) => &NOT_SHUT_IN,
        }
    }

    #[inline]
    pub fn between(&self, left: HalfLine, right: HalfLine) -> Shape {
        self.known[left.index() * HalfLine::COUNT + right.index()].unwrap_or(Shape::Dead)
    }

    fn new(five: Five) -> Shapes {
        let mut shapes = Shapes { five, known: vec![None; HalfLine::COUNT * HalfLine::COUNT] };
        let up_to_an_edge = || (0..=SIGHT).map(|room| HalfLine::new(1 << room, 1 << room));
        for left in up_to_an_edge() {
            for right in up_to_an_edge() {
                shapes.learn(left, right);
            }
        }
        shapes
    }

    /// Works out a shape, after those of all that can grow from it.
    fn learn(&mut self, left: HalfLine, right: HalfLine) -> Shape {
        let index = left.index() * HalfLine::COUNT + right.index();
        if let Some(shape) = self.known[index] {
            return shape;
        }
        let on_the_left = left.futures().map(|halves| halves.map(|left| (left, right)));
        let on_the_right = right.futures().map(|halves| halves.map(|right| (left, right)));
        let (mut ways, mut can_be_stopped) = ([0; 16], false);
        for [grown, blocked] in on_the_left.chain(on_the_right) {
            ways[self.learn(grown.0, grown.1) as usize] += 1;
            can_be_stopped |= self.learn(blocked.0, blocked.1) < Shape::Foul;
        }
        let row = left.run() + 1 + right.run();
        let is_shut_in = [left, right].iter().all(|it| it.ends_at_enemy && it.run() == it.room);
        let shape = match (row, self.five) {
            (5, Five::NotShutIn) if is_shut_in => Shape::Dead,
            (5, _) | (6.., Five::OrMore) => Shape::Five,
            (6.., Five::ExactWithFouls) => Shape::Foul,
            (6.., _) => Shape::Dead,
            _ if ways[Shape::Five as usize] == 0 => short_of_four(ways),
            _ if can_be_stopped => Shape::Four,
            (..=3, Five::ExactWithFouls) => Shape::Foul,
            _ => Shape::OpenFour,
        };
        self.known[index] = Some(shape);
        shape
    }
}

/// The shape that has this many `ways` to grow into each shape, and none to a five.
fn short_of_four(ways: [u8; 16]) -> Shape {
    let to = |least: Shape, most: Shape| ways[least as usize..=most as usize].iter().sum::<u8>();
    let ladder = [
        (
            to(Shape::OpenFour, Shape::OpenFour),
            [(2, Shape::OpenThree), (1, Shape::SplitThree)].as_slice(),
        ),
        (to(Shape::Four, Shape::Four), &[(1, Shape::Three)]),
        (
            to(Shape::SplitThree, Shape::OpenThree),
            &[(4, Shape::WideOpenTwo), (3, Shape::OpenTwo), (1, Shape::SplitTwo)],
        ),
        (to(Shape::Three, Shape::Three), &[(4, Shape::WideTwo), (1, Shape::Two)]),
        (to(Shape::SplitTwo, Shape::WideOpenTwo), &[(6, Shape::WideOne), (1, Shape::OpenOne)]),
        (to(Shape::Two, Shape::WideTwo), &[(1, Shape::One)]),
    ];
    let reached = ladder.iter().find_map(|(ways, rungs)| rungs.iter().find(|rung| rung.0 <= *ways));
    reached.map_or(Shape::Dead, |rung| rung.1)
}
