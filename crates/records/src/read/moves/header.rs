//! The lines that come before the moves: tags in their several spellings, and headings.

/// The longest label before a colon that can be a tag's name, in characters.
const LONGEST_LABEL: usize = 12;

/// The name and value of the PGN tag that `text` begins with, and the text after it.
pub(super) fn tag(text: &str) -> Option<(&str, String, &str)> {
    let inside = text.strip_prefix('[')?.trim_start();
    let (name, rest) = inside.split_at(inside.find(|c: char| !c.is_alphanumeric() && c != '_')?);
    let quoted = rest.trim_start().strip_prefix(['"', '“']).filter(|_| !name.is_empty())?;
    let is_curly = rest.trim_start().starts_with('“');
    // Real files leave quotes unescaped, so only a quote before the bracket ends the value.
    let closes_line =
        |rest: &str| rest.strip_prefix("\"]").is_some_and(|it| it.trim_start().is_empty());
    let mut value = String::new();
    let mut chars = quoted.chars();
    while let Some(c) = chars.next() {
        let rest = chars.as_str();
        match c {
            '\\' if rest.starts_with(['"', '\\']) && !closes_line(rest) => {
                value.extend(chars.next())
            }
            '"' | '”' if rest.trim_start().starts_with(']') && (c == '"' || is_curly) => {
                return Some((name, value, &rest.trim_start()[1..]));
            }
            _ => value.push(c),
        }
    }
    // A value that was cut short by a line end is still worth having.
    Some((name, value.trim_end().trim_end_matches(['"', ']']).to_owned(), ""))
}

/// How much of `line` comes before a tag, as where files were joined without a line end.
pub(super) fn before_tag(line: &str) -> usize {
    let mut in_comment = false;
    for (at, c) in line.match_indices(['{', '}', ';', '[']) {
        match c {
            "{" | "}" => in_comment = c == "{",
            ";" if !in_comment => break,
            "[" if !in_comment && tag(&line[at..]).is_some() => return at,
            _ => {}
        }
    }
    line.len()
}

/// The label and value of a line such as `红方：胡荣华`.
pub(super) fn labelled(line: &str) -> Option<(&str, &str)> {
    let (at, colon) =
        line.char_indices().take(LONGEST_LABEL).find(|(_, c)| matches!(c, ':' | '：'))?;
    let label = line[..at].trim();
    label.starts_with(char::is_alphabetic).then(|| (label, line[at + colon.len_utf8()..].trim()))
}

/// The keyword and value of a header line in a WXF file, such as `RED  Hu Ronghua;;;`.
pub(super) fn keyword(line: &str) -> (&str, &str) {
    let (keyword, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (keyword, value.split(';').next().unwrap_or_default().trim())
}

/// The number of the variation that a heading of 东萍's opens, and of the one that it leaves:
/// `【变2-1-7】` or `变②接变①第7回合`. The main line is 0.
pub(super) fn branch(line: &str) -> Option<(usize, usize)> {
    if let Some(inside) = line.strip_prefix("【变").and_then(|rest| rest.strip_suffix('】')) {
        let mut numbers = inside.split('-').map(|number| number.parse().ok());
        return numbers.next()?.zip(numbers.next()?);
    }
    let (own, parent) = line.strip_prefix('变')?.split_once('第')?.0.split_once('接')?;
    let number = |name: &str| match name.trim().trim_matches('变').parse::<char>().ok()? {
        '主' => Some(0),
        circled @ '①'..='⑳' => Some(circled as usize - '①' as usize + 1),
        _ => None,
    };
    number(own).zip(number(parent))
}
