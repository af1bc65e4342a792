//! The order in which people number things: 2 before 10, 第九局 before 第十局, and 上, 中, 下.

use qishe_records::text_key;

const DIGITS: [&str; 10] = ["0〇零", "1一", "2二", "3三", "4四", "5五", "6六", "7七", "8八", "9九"];
const UNITS: [(char, u64); 3] = [('十', 10), ('百', 100), ('千', 1_000)];

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Token {
    Number(u64),
    Part(usize),
    Letter(char),
}

fn digit(letter: char) -> Option<u64> {
    DIGITS.iter().position(|it| it.contains(letter)).map(|it| it as u64)
}

fn unit(letter: char) -> Option<u64> {
    UNITS.iter().find(|it| it.0 == letter).map(|it| it.1)
}

fn number(numerals: &[char]) -> u64 {
    let (mut sum, mut digits) = (0_u64, 0_u64);
    for &numeral in numerals {
        match unit(numeral) {
            Some(unit) => {
                (sum, digits) = (sum.saturating_add(digits.max(1).saturating_mul(unit)), 0)
            }
            None => digits = digits.saturating_mul(10).saturating_add(digit(numeral).unwrap_or(0)),
        }
    }
    sum.saturating_add(digits)
}

pub(super) fn natural_key(name: &str) -> Vec<Token> {
    let is_chinese_numeral = |it: char| !it.is_ascii() && digit(it).or(unit(it)).is_some();
    // A problem's name may begin with a numeral, as in 12七星聚会.
    let are_one_number = |&one: &char, &next: &char| {
        [one, next].iter().all(char::is_ascii_digit)
            || [one, next].into_iter().all(is_chinese_numeral)
    };
    let token = |run: &[char]| match run[0] {
        first if first.is_ascii_digit() || is_chinese_numeral(first) => Token::Number(number(run)),
        first => {
            "上中下".chars().position(|it| it == first).map_or(Token::Letter(first), Token::Part)
        }
    };
    let words = name.split_whitespace().map(|word| Vec::from_iter(text_key(word).chars()));
    words.flat_map(|word| Vec::from_iter(word.chunk_by(are_one_number).map(token))).collect()
}

#[cfg(test)]
mod tests {
    use super::natural_key;

    #[test]
    fn names_are_in_the_order_of_their_numbers() {
        for names in [
            &["Game 2", "game 010", "Game １１", "Game 100"][..],
            &["第二局", "第九局", "第十局", "第十一局", "第20局", "第一百零一局", "第一〇二局"],
            &["1 9", "12七星聚会", "13一马化龙"],
            &["卷上", "卷中", "卷下"],
        ] {
            assert!(names.is_sorted_by(|a, b| natural_key(a) < natural_key(b)), "{names:?}");
        }
    }
}
