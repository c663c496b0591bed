//! What a key on the tray's keypad does to the text.

/// A die joins the last term if that is the same die, and a digit after a die starts a bonus.
pub(crate) fn press(text: &str, key: &str) -> String {
    let text = text.trim_end();
    let (sum, ending) = [" adv", " dis"]
        .into_iter()
        .find_map(|word| Some((text.strip_suffix(word)?, word)))
        .unwrap_or((text, ""));
    let term = sum.rsplit(is_operator).next().unwrap_or_default().trim_start();
    let before = &sum[..sum.len() - term.len()];
    let is_count = term.bytes().all(|byte| byte.is_ascii_digit());
    let count_of_this_die = term
        .strip_suffix(key)
        .filter(|_| key.starts_with('d'))
        .and_then(|count| if count.is_empty() { Some(1) } else { count.parse::<u16>().ok() });

    let sum = match count_of_this_die {
        Some(count) => format!("{before}{}{key}", u32::from(count) + 1),
        None if key.starts_with(is_operator) => {
            format!("{}{key}", sum.trim_end_matches(['+', '-', '−']))
        }
        None if term.is_empty() && key.starts_with('d') => format!("{sum}1{key}"),
        None if is_count => format!("{sum}{key}"),
        None if key.starts_with('d') => format!("{sum}+1{key}"),
        None => format!("{sum}+{key}"),
    };
    sum + ending
}

fn is_operator(character: char) -> bool {
    "+-−*×/(".contains(character)
}

#[cfg(test)]
mod tests {
    use super::press;

    #[test]
    fn keys_build_what_a_thumb_means() {
        let cases = [
            ("", "d6 d6 d6", "3d6"),
            ("", "d20 5", "1d20+5"),
            ("", "d20 + 1 2", "1d20+12"),
            ("", "8 d6", "8d6"),
            ("", "d8 d6 d6 − 1", "1d8+2d6−1"),
            ("", "d10 d100", "1d10+1d100"),
            ("", "d20 + − d4", "1d20−1d4"),
            ("d6", "d6", "2d6"),
            ("4d6kh3", "d6", "4d6kh3+1d6"),
            ("2d6 adv", "d6 2", "3d6+2 adv"),
        ];
        for (start, keys, text) in cases {
            assert_eq!(
                keys.split(' ').fold(start.to_owned(), |text, key| press(&text, key)),
                text,
                "{keys}"
            );
        }
    }
}
