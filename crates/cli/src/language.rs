//! The language of what a club says as it starts, which people who are no programmers must read.

/// Chinese if that is the system's language.
pub(crate) fn pick<T>(english: T, chinese: T) -> T {
    let is_chinese = sys_locale::get_locale().is_some_and(|it| it.starts_with("zh"));
    if is_chinese { chinese } else { english }
}
