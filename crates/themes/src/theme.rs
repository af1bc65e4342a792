//! Every theme, with its names. `docs/puzzles.md` says how each is recognised.

use serde::{Deserialize, Serialize};

macro_rules! themes {
    ($($theme:ident: $chinese:literal, $english:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
        #[serde(rename_all = "snake_case")]
        pub enum Theme {
            $($theme,)*
        }

        impl Theme {
            pub const fn chinese(self) -> &'static str {
                [$($chinese),*][self as usize]
            }

            pub const fn english(self) -> &'static str {
                [$($english),*][self as usize]
            }
        }
    };
}

themes! {
    // Xiangqi's mates.
    HorseCannon: "马后炮", "Horse and cannon";
    DoubleCannons: "重炮", "Double cannons";
    SmotheredPalace: "闷宫", "Smothered palace";
    Smothered: "闷杀", "Smothered mate";
    IronBolt: "铁门栓", "Iron bolt";
    DoubleChariots: "双车错", "Double chariots";
    ElbowHorse: "卧槽马", "Elbow horse";
    PalaceCornerHorse: "挂角马", "Palace-corner horse";
    OctagonHorse: "八角马", "Octagon horse";
    AnglerHorse: "钓鱼马", "Angler horse";
    FlankingTiger: "侧面虎", "Flanking tiger";
    SpringHorse: "拔簧马", "Spring horse";
    DoubleHorses: "双马饮泉", "Double horses";
    ThroatCutting: "大刀剜心", "Throat-cutting";
    MoonScooping: "海底捞月", "Scooping the moon";
    HeavenAndEarth: "天地炮", "Heaven and earth cannons";
    FlankingTrio: "夹车炮", "Flanking trio";
    TwoGhosts: "二鬼拍门", "Two ghosts at the door";
    FacingGenerals: "对面笑", "Facing generals";
    DoubleCheck: "双将", "Double check";
    Stalemate: "困毙", "Stalemate";

    // Xiangqi's tactics.
    FreePiece: "白吃", "Free piece";
    Fork: "捉双", "Fork";
    Discovery: "闪击", "Discovered attack";
    CheckAndTake: "抽吃", "Check and take";
    Sacrifice: "弃子", "Sacrifice";
    QuietMove: "停着", "Quiet move";

    // Gomoku's shapes.
    DoubleFour: "双四", "Double four";
    FourThree: "四三", "Four-three";
    DoubleThree: "双三", "Double three";
    ForcedFoul: "抓禁手", "Forcing a foul";
    OpenFour: "活四", "Open four";
    CounterFour: "反四", "Counter-four";

    // Othello's.
    Corner: "占角", "Taking a corner";
    CornerSacrifice: "弃角", "Corner sacrifice";
    Wedge: "楔入", "Wedge";
    Parity: "奇偶", "Parity";
    ForcedPass: "逼停", "Forcing a pass";
    WipeOut: "吃光", "Wipe-out";

    // The kinds of puzzle.
    MateInOne: "一步杀", "Mate in 1";
    MateInTwo: "两步杀", "Mate in 2";
    MateInThree: "三步杀", "Mate in 3";
    LongMate: "多步杀", "Long mate";
    Material: "得子", "Winning material";
    Five: "连五", "Making five";
    Fours: "连续冲四胜", "Win by fours";
    Threats: "连续进攻胜", "Win by threats";
    Defence: "防守", "Defence";
    Endgame: "残局", "Endgame";
}
