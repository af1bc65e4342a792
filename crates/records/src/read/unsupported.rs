//! Formats that are recognised and not read, so that a refusal can name them.

use crate::Cause;
use crate::problem::Fault;

const OURGAME: &str = "CHN/XQI (联众)";
const MXQ: &str = "MXQ (弈天)";
const CHE: &str = "CHE (QQ象棋)";

/// Records, and archives that have to be unpacked first, by how their files begin.
const MARKS: [(&[u8], &str); 7] = [
    (b"Rar!\x1A", "rar archive"),
    (b"7z\xBC\xAF", "7z archive"),
    (b"\x1F\x8B\x08", "gzip archive"),
    (b"\xFD7zXZ", "xz archive"),
    (b"BZh91AY", "bzip2 archive"),
    (b"GL\xD0\x07", OURGAME),
    (b"\x00\x02\x20\x17", "XQR"),
];

/// Files that often lie beside records, and are none.
const DOCUMENTS: [(&[u8], &str); 6] = [
    (b"%PDF-", "PDF"),
    (b"\xD0\xCF\x11\xE0", "Microsoft Office"),
    (b"{\\rtf", "RTF"),
    (b"\x89PNG", "PNG"),
    (b"\xFF\xD8\xFF", "JPEG"),
    (b"GIF8", "GIF"),
];

const EXTENSIONS: [(&str, &str); 11] = [
    ("mxq", MXQ),
    ("che", CHE),
    ("chn", OURGAME),
    ("xqi", OURGAME),
    ("ccm", "CCM (中游)"),
    ("xgf", "XGF (XieXie)"),
    ("obk", "OBK (兵河五四)"),
    ("yfk", "YFK (勇芳)"),
    ("pfbook", "pfBook (鹏飞)"),
    ("bdt", "BDT (RenjuBase)"),
    ("egbk3", "Egaroucid book"),
];

/// The refusal of a file that begins with `head`.
pub(super) fn by_mark(head: &[u8]) -> Option<Fault> {
    let find = |marks: &[(&[u8], &'static str)]| {
        marks.iter().find(|(mark, _)| head.starts_with(mark)).map(|&(_, name)| name)
    };
    let record = find(&MARKS).map(|name| Cause::Unsupported.about(name));
    record.or_else(|| find(&DOCUMENTS).map(|name| Cause::NotARecord.about(name)))
}

/// The refusal of a text that begins with `head`, and has the mark of no format that is read.
pub(super) fn by_text(head: &str) -> Option<Fault> {
    let head = head.trim_start();
    let words: Vec<&str> = head.split_ascii_whitespace().take(12).collect();
    let is_che = words.len() == 12
        && words[3] == "32"
        && words.iter().all(|word| word.parse::<u16>().is_ok());
    let name = if head.starts_with("[DHJHtmlXQ") {
        "DHJHtmlXQ (打虎将)"
    } else if head.starts_with("{[C6]") {
        "C6 (Connect6)"
    } else if head.contains("EndsComments") {
        MXQ
    } else if is_che {
        CHE
    } else {
        return None;
    };
    Some(Cause::Unsupported.about(name))
}

/// The refusal of a file in which no game was found.
pub(super) fn by_extension(extension: &str) -> Option<Fault> {
    let found = EXTENSIONS.iter().find(|(known, _)| *known == extension);
    found.map(|(_, name)| Cause::Unsupported.about(name))
}
