//! What a record says about its game, under one set of names whatever the format.

use std::collections::BTreeMap;

use qishe_rules::{Colour, GameKind, Side};

use crate::characters::{half_width, tidy_line};
use crate::date;

/// How a record says that its game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    /// This side won.
    Win(Side),
    /// Neither did.
    Draw,
}

impl GameResult {
    /// `1-0` when the first mover won, `0-1` when the other did, or `1/2-1/2`.
    pub const fn as_str(self) -> &'static str {
        match self {
            GameResult::Win(Side::First) => "1-0",
            GameResult::Win(Side::Second) => "0-1",
            GameResult::Draw => "1/2-1/2",
        }
    }

    /// The result that gives the first mover this lead.
    pub(crate) fn from_lead(lead: f64) -> GameResult {
        if lead == 0.0 {
            return GameResult::Draw;
        }
        GameResult::Win(if lead > 0.0 { Side::First } else { Side::Second })
    }

    pub(crate) fn read(game: GameKind, text: &str) -> Option<GameResult> {
        let black =
            if game.colour(Side::First) == Colour::Black { Side::First } else { Side::Second };
        let plain = text.chars().map(half_width).filter(|c| !matches!(c, ' ' | '先' | '方' | '棋'));
        let plain = plain.collect::<String>().to_ascii_lowercase();
        Some(match plain.replace('勝', "胜").replace('紅', "红").replace('負', "负").as_str()
        {
            "1-0" | "1:0" | "红胜" | "胜" | "手胜" => GameResult::Win(Side::First),
            "0-1" | "0:1" | "红负" | "负" | "白胜" | "后手胜" => {
                GameResult::Win(Side::Second)
            }
            "黑胜" => GameResult::Win(black),
            "黑负" => GameResult::Win(!black),
            "1/2-1/2" | "1/2" | "½-½" | "0.5-0.5" | "draw" | "和" | "和局" | "红和" | "平局" => {
                GameResult::Draw
            }
            _ => return None,
        })
    }
}

/// Each usual name, then the labels that Chinese programs write for it.
const NAMES: [&[&str]; 28] = [
    &["Event", "赛事", "賽事", "比赛", "比賽"],
    &["Site", "地点", "地點"],
    &["Date", "日期"],
    &["Round", "轮次", "輪次"],
    &["Red", "红方", "紅方"],
    &["Black", "黑方"],
    &["White", "白方"],
    &["Result", "结果", "結果"],
    &["Title", "标题", "標題"],
    &["RedTeam", "红队", "紅隊"],
    &["BlackTeam", "黑队", "黑隊"],
    &["WhiteTeam"],
    &["RedElo", "红等级分"],
    &["BlackElo", "黑等级分"],
    &["WhiteElo"],
    &["RedTime", "红方用时"],
    &["BlackTime", "黑方用时"],
    &["TimeControl", "时间规则"],
    &["Termination", "结束方式"],
    &["Annotator", "解说", "评论", "評論"],
    &["Author", "录入", "作者"],
    &["Source", "来源", "來源"],
    &["Category", "分类", "分類"],
    &["Group", "组别", "組別"],
    &["Board", "台次"],
    &["Opening", "开局", "開局"],
    &["Score"],
    &["ECCO"],
];

/// The usual spelling of a tag's name or label, if it is one of the usual tags.
pub(crate) fn usual_name(name: &str) -> Option<&'static str> {
    let is_it = |names: &&&[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
    NAMES.iter().find(is_it).map(|names| names[0])
}

/// The tag that names the player of `side`.
pub(crate) const fn player_tag(game: GameKind, side: Side) -> &'static str {
    match game.colour(side) {
        Colour::Red => "Red",
        Colour::Black => "Black",
        Colour::White => "White",
    }
}

/// Names and values of one line each. A value that says nothing is not kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tags {
    game: GameKind,
    pub(crate) values: BTreeMap<String, String>,
}

impl Tags {
    pub(crate) fn new(game: GameKind) -> Tags {
        Tags { game, values: BTreeMap::new() }
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(String::as_str)
    }

    pub(crate) fn result(&self) -> Option<GameResult> {
        GameResult::read(self.game, self.get("Result")?)
    }

    pub(crate) fn bytes(&self) -> usize {
        self.values.iter().map(|(name, value)| name.len() + value.len()).sum()
    }

    /// Sets a tag unless it is set already.
    pub(crate) fn add(&mut self, name: &str, value: &str) {
        if !value.is_empty() && self.get(&self.spelling(name)).is_none() {
            self.set(name, value);
        }
    }

    pub(crate) fn set(&mut self, name: &str, value: &str) {
        let name = self.spelling(name);
        let value = tidy_line(value);
        let value = match name.as_str() {
            "Date" => date::iso(&value).unwrap_or(value),
            "Result" => self.result_text(value),
            _ => value,
        };
        if name.is_empty() || value == "-" || value.chars().all(|c| matches!(c, '?' | '.')) {
            self.values.remove(&name);
        } else {
            self.values.insert(name, value);
        }
    }

    /// A name that every format can carry: letters, digits and underscores.
    pub(crate) fn spelling(&self, name: &str) -> String {
        let name = name.replace(|c: char| !c.is_alphanumeric() && c != '_', "");
        let name = usual_name(&name).map_or(name, str::to_owned);
        match name.strip_prefix("White") {
            // Chess programs that play Xiangqi call Red White.
            Some(rest) if self.game.colour(Side::First) == Colour::Red => format!("Red{rest}"),
            _ => name,
        }
    }

    fn result_text(&mut self, text: String) -> String {
        if let Some(result) = GameResult::read(self.game, &text) {
            return result.as_str().to_owned();
        }
        match score(&text) {
            Some((first, second)) if first > 0 || second > 0 => {
                self.values.insert("Score".into(), format!("{first}-{second}"));
                GameResult::from_lead(f64::from(first) - f64::from(second)).as_str().to_owned()
            }
            _ if matches!(text.as_str(), "*" | "未知") => String::new(),
            _ => text,
        }
    }
}

/// The two sides' points in `47-17`.
pub(crate) fn score(text: &str) -> Option<(u8, u8)> {
    let (first, second) = text.split_once(['-', ':'])?;
    first.trim().parse().ok().zip(second.trim().parse().ok())
}
