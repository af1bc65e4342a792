//! The fixed tables of the formats that are both read and written.

use crate::MarkShape;

/// The order in which XQF and DhtmlXQ list the 32 pieces, by their FEN letters.
pub(crate) const PIECE_ORDER: &str = "RNBAKABNRCCPPPPPrnbakabnrccppppp";

/// XQF's 1,024-byte header.
pub(crate) mod xqf {
    pub(crate) const LENGTH: usize = 1024;
    /// The last version that is not scrambled.
    pub(crate) const PLAIN_VERSION: u8 = 10;
    pub(crate) const PIECES: usize = 16;
    pub(crate) const FIRST_MOVER: usize = 50;
    pub(crate) const RESULT: usize = 51;
    pub(crate) const RESULTS: [&str; 4] = ["*", "1-0", "0-1", "1/2-1/2"];
    /// What is added to a move's first point and to its second.
    pub(crate) const POINT_OFFSETS: [u8; 2] = [24, 32];
    /// Each text's tag, offset and size. A text begins with its length.
    pub(crate) const TEXTS: [(&str, usize, usize); 11] = [
        ("Title", 80, 64),
        ("Event", 208, 64),
        ("Date", 272, 16),
        ("Site", 288, 16),
        ("Red", 304, 16),
        ("Black", 320, 16),
        ("TimeControl", 336, 64),
        ("RedTime", 400, 16),
        ("BlackTime", 416, 16),
        ("Annotator", 464, 16),
        ("Author", 480, 16),
    ];
}

/// DhtmlXQ's fields, each with its tag.
pub(crate) const DHTMLXQ_TAGS: [(&str, &str); 21] = [
    ("title", "Title"),
    ("event", "Event"),
    ("date", "Date"),
    ("place", "Site"),
    ("round", "Round"),
    ("table", "Board"),
    ("group", "Group"),
    ("class", "Category"),
    ("red", "Red"),
    ("redteam", "RedTeam"),
    ("redrating", "RedElo"),
    ("redtime", "RedTime"),
    ("black", "Black"),
    ("blackteam", "BlackTeam"),
    ("blackrating", "BlackElo"),
    ("blacktime", "BlackTime"),
    ("timerule", "TimeControl"),
    ("endtype", "Termination"),
    ("open", "Opening"),
    ("remark", "Annotator"),
    ("author", "Author"),
];

/// SGF's properties, each with its tag. Other tags go in a private `TG[name:value]`.
pub(crate) const SGF_TAGS: [(&str, &str); 17] = [
    ("PB", "Black"),
    ("PW", "White"),
    ("BR", "BlackElo"),
    ("WR", "WhiteElo"),
    ("BT", "BlackTeam"),
    ("WT", "WhiteTeam"),
    ("EV", "Event"),
    ("RO", "Round"),
    ("DT", "Date"),
    ("PC", "Site"),
    ("GN", "Title"),
    ("ON", "Opening"),
    ("TM", "TimeControl"),
    ("AN", "Annotator"),
    ("US", "Author"),
    ("SO", "Source"),
    ("CP", "Copyright"),
];

/// SGF's properties that draw on the board.
pub(crate) const SGF_MARKS: [(&str, MarkShape); 7] = [
    ("LB", MarkShape::Label),
    ("TR", MarkShape::Triangle),
    ("SQ", MarkShape::Square),
    ("CR", MarkShape::Circle),
    ("MA", MarkShape::Cross),
    ("AR", MarkShape::Arrow),
    ("LN", MarkShape::Line),
];

/// GGF's properties, each with its tag.
pub(crate) const GGF_TAGS: [(&str, &str); 8] = [
    ("PC", "Site"),
    ("DT", "Date"),
    ("PB", "Black"),
    ("PW", "White"),
    ("RB", "BlackElo"),
    ("RW", "WhiteElo"),
    ("TI", "TimeControl"),
    ("KM", "Komi"),
];

/// The letters with which GGF's result says how a game ended, each with its `Termination`.
pub(crate) const GGF_ENDINGS: [(&str, &str); 3] =
    [("r", "resignation"), ("t", "timeout"), ("s", "agreement")];

/// PGN's tags that describe the file, and are not kept with the game.
pub(crate) const PGN_FILE_TAGS: [&str; 8] =
    ["FEN", "SetUp", "Game", "Variant", "Format", "GameType", "Rule", "PlyCount"];
