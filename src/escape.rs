//! Keeping a user's text as text in the files that history exports.

#[derive(Clone, Copy, Debug)]
pub(crate) enum Cell<'a> {
    Text(&'a str),
    Number(Option<i64>),
}

/// One line of CSV. Text that a spreadsheet would run as a formula gets a leading apostrophe.
pub(crate) fn csv_row(cells: &[Cell]) -> String {
    let field = |cell: &Cell| match *cell {
        Cell::Number(number) => number.map(|number| number.to_string()).unwrap_or_default(),
        Cell::Text(text) => {
            let is_formula = text.starts_with(['\t', '\r'])
                || text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
            // Always quoted, since some locales split on semicolons.
            format!("\"{}{}\"", if is_formula { "'" } else { "" }, text.replace('"', "\"\""))
        }
    };
    cells.iter().map(field).collect::<Vec<_>>().join(",") + "\r\n"
}

/// Text for the middle of a line of Markdown.
pub(crate) fn markdown(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if "\\`*_[]<>&~|$".contains(character) {
            escaped.push('\\');
        }
        escaped.push(if character.is_control() { ' ' } else { character });
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_never_becomes_a_formula_and_numbers_stay_numbers() {
        let cells = [
            Cell::Text("=SUM(A1)"),
            Cell::Text(" @x"),
            Cell::Text("-2+3"),
            Cell::Number(Some(-2)),
            Cell::Number(None),
            Cell::Text("a \"b\",\nc"),
        ];
        assert_eq!(csv_row(&cells), "\"'=SUM(A1)\",\"' @x\",\"'-2+3\",-2,,\"a \"\"b\"\",\nc\"\r\n");
    }

    #[test]
    fn markup_is_escaped_and_stays_on_its_line() {
        assert_eq!(markdown("<b>*x*</b>\n# [a](b)"), r"\<b\>\*x\*\</b\> # \[a\](b)");
    }
}
