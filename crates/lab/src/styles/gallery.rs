//! `qishe-lab styles gallery`: who is in the gallery, and whose games they are learned from.

use std::fs;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Context;
use qishe_bots::{Example, Kind, Style, learn, taught_by};
use qishe_rules::{AnyLine, GameKind};
use qishe_styles::gallery_file;

use super::collection::Archives;
use crate::collection::each_record;

/// An id, which must never change; the name on the card; and the name in Latin letters, or for
/// those who have no other, in the collection.
type Member = (&'static str, &'static str, &'static str);

const XIANGQI: [Member; 16] = [
    ("hu-ronghua", "胡荣华", "Hu Ronghua"),
    ("xu-yinchuan", "许银川", "Xu Yinchuan"),
    ("lu-qin", "吕钦", "Lü Qin"),
    ("yang-guanlin", "杨官璘", "Yang Guanlin"),
    ("li-laiqun", "李来群", "Li Laiqun"),
    ("liu-dahua", "柳大华", "Liu Dahua"),
    ("zhao-guorong", "赵国荣", "Zhao Guorong"),
    ("wang-tianyi", "王天一", "Wang Tianyi"),
    ("xu-tianhong", "徐天红", "Xu Tianhong"),
    ("tao-hanming", "陶汉明", "Tao Hanming"),
    ("yu-youhua", "于幼华", "Yu Youhua"),
    ("wang-jialiang", "王嘉良", "Wang Jialiang"),
    ("hong-zhi", "洪智", "Hong Zhi"),
    ("jiang-chuan", "蒋川", "Jiang Chuan"),
    ("zhao-xinxin", "赵鑫鑫", "Zhao Xinxin"),
    ("tang-dan", "唐丹", "Tang Dan"),
];

/// Each with its folder.
const MANUALS: [(Member, &str); 2] = [
    (("ju-zhong-mi", "橘中秘", "Secret in the Tangerine"), "古谱篇/03《橘中秘》朱晋桢"),
    (("mei-hua-pu", "梅花谱", "Plum Flower Manual"), "古谱篇/01《梅花谱》王再越"),
];
/// A record with fewer pieces at the start is an endgame problem.
const WHOLE_ARMIES: usize = 29;

const GOMOKU: [Member; 12] = [
    ("embryo", "Embryo", "EMBRYO"),
    ("yixin", "Yixin", "YIXIN"),
    ("rapfi", "Rapfi", "RAPFI"),
    ("katagomo", "KataGomo", "KATAGOMO"),
    ("pentazen", "PentaZen", "PENTAZEN"),
    ("renjusolver", "RenjuSolver", "RENJUSOLVER"),
    ("slowrenju", "SlowRenju", "SLOWRENJU"),
    ("whose", "Whose", "WHOSE"),
    ("gofive", "GoFive", "GOFIVE"),
    ("xl", "XL", "XL"),
    ("carbon", "Carbon", "CARBON"),
    ("pela", "Pela", "PELA"),
];

const OTHELLO: [Member; 12] = [
    ("tamenori", "Hideshi Tamenori", "Tamenori Hideshi"),
    ("murakami", "Takeshi Murakami", "Murakami Takeshi"),
    ("feldborg", "Karsten Feldborg", "Feldborg Karsten"),
    ("suekuni", "Makoto Suekuni", "Suekuni Makoto"),
    ("tastet", "Marc Tastet", "Tastet Marc"),
    ("caspard", "Emmanuel Caspard", "Caspard Emmanuel"),
    ("kashiwabara", "Takuji Kashiwabara", "Kashiwabara Takuji"),
    ("leader", "Imre Leader", "Leader Imre"),
    ("brightwell", "Graham Brightwell", "Brightwell Graham"),
    ("shaman", "David Shaman", "Shaman David"),
    ("seeley", "Ben Seeley", "Seeley Ben"),
    ("borassi", "Michele Borassi", "Borassi Michele"),
];

/// Learn a game's styles that ship, with the model that this program was built with
#[derive(clap::Args)]
pub(super) struct Gallery {
    game: GameKind,
    #[command(flatten)]
    archives: Archives,
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Gallery {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let (game, mut styles) = (self.game, Vec::new());
        let masters = "CCPD (Yu-Han Tseng, CC BY 4.0), chinese-chess-android, wxf.ca";
        let (members, manuals, kind, source) = match game {
            GameKind::Xiangqi => (&XIANGQI[..], &MANUALS[..], Kind::Person, masters),
            GameKind::Gomoku => (&GOMOKU[..], &[][..], Kind::Engine, "Gomocup 2019, 2021"),
            GameKind::Othello => {
                (&OTHELLO[..], &[][..], Kind::Person, "WTHOR (Fédération Française d'Othello)")
            }
        };
        let roster = self.archives.read(game)?.roster;
        for &member in members {
            let name = match game {
                GameKind::Xiangqi => member.1,
                GameKind::Gomoku | GameKind::Othello => member.2,
            };
            styles.push(learn_member(member, kind, source, &roster.examples(name, Some(game)))?);
        }
        for &(member, folder) in manuals {
            let examples = self.manual(folder)?;
            styles.push(learn_member(member, Kind::Manual, "chinese-chess-android", &examples)?);
        }
        let file = gallery_file(&styles)?;
        fs::write(&self.output, file).with_context(|| format!("cannot write {:?}", self.output))
    }

    /// What the whole games in a `folder` of the Xiangqi classics teach.
    fn manual(&self, folder: &str) -> anyhow::Result<Vec<Example>> {
        let classics = self.archives.unpack(GameKind::Xiangqi, "xqf-classics.tar.xz")?;
        let mut examples = Vec::new();
        each_record(&[classics.join(folder)], GameKind::Xiangqi, &mut |record| {
            if let AnyLine::Xiangqi(line) = record.main_line()
                && line.start().pieces().count() >= WHOLE_ARMIES
            {
                examples.extend(taught_by(&record));
            }
        })?;
        Ok(examples)
    }
}

fn learn_member(
    (id, name, other_name): Member,
    kind: Kind,
    source: &str,
    examples: &[Example],
) -> anyhow::Result<(&'static str, Style)> {
    let mut style =
        learn(name, source, examples, &mut |_| ControlFlow::Continue(())).context(name)?;
    style.introduce((!name.is_ascii()).then_some(other_name), kind);
    eprintln!("{name}: {} games, {} bytes", style.card().games, style.to_bytes().len());
    Ok((id, style))
}
