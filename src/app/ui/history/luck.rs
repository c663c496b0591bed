//! Whether the dice have been fair.

use crate::app::App;
use crate::app::state::Scan;
use crate::app::ui::kit::{Bar, Element, bar_chart, disclosure, div, el, hint, para};
use crate::app::ui::words::tenths;
use crate::play::{FaceCounts, Luck, Standing};
use crate::text::counted;

pub(super) fn view(app: App, scan: &Scan) -> Element {
    let sources = ["The app's dice", "Real dice"]
        .into_iter()
        .zip(&scan.luck)
        .filter(|(_, luck)| luck.dice.iter().any(|die| die.throws() > 0));
    let source = |(title, luck): (&str, &Luck)| {
        let mut rolled: Vec<_> = luck.dice.iter().filter(|die| die.throws() > 0).collect();
        let first = rolled.remove(0);
        let others = (!rolled.is_empty()).then(|| {
            disclosure(app, title, "Other dice", "", &|| {
                div("stack").children(rolled.iter().map(|die| faces(die)))
            })
        });
        div("item padded stack")
            .child(el("h3", "").text(title))
            .maybe((luck.checks > 0).then(|| para("", &successes(luck))))
            .child(faces(first))
            .maybe(others)
    };
    el("section", "section luck")
        .child(el("h2", "").text("Luck"))
        .children(sources.map(source))
        .maybe((!scan.is_done).then(|| hint("Counting…")))
}

fn successes(luck: &Luck) -> String {
    let judgement = match luck.standing() {
        Standing::Within => "That is ordinary luck.",
        Standing::Above => "That is lucky: fair dice do this well in about 1 run of 40.",
        Standing::Below => "That is unlucky: fair dice do this badly in about 1 run of 40.",
    };
    format!(
        "{} of {} succeeded before rerolls, against {} expected. {judgement}",
        luck.successes,
        counted(luck.checks, "check"),
        tenths(luck.expected)
    )
}

fn faces(counts: &FaceCounts) -> Element {
    let (fair, outliers, sides) = (counts.fair_range(), counts.outliers(), counts.0.len());
    let tallest =
        f64::from(counts.0.iter().fold(*fair.end(), |tallest, &count| tallest.max(count)).max(1));
    let bars: Vec<_> = (1..)
        .zip(&counts.0)
        .map(|(face, &count)| Bar {
            height: f64::from(count) / tallest,
            is_marked: outliers.contains(&face),
        })
        .collect();
    let labels: Vec<_> = (1..=sides).map(|face| face.to_string()).collect();
    let in_words: Vec<_> =
        (1..).zip(&counts.0).map(|(face, count): (u32, _)| format!("{face}: {count}")).collect();
    let outside: Vec<_> = outliers.iter().map(u32::to_string).collect();
    let finding = if outside.is_empty() {
        "Every face is within it.".into()
    } else {
        format!("Outside it: {}. Fair dice do that in under 1 run of 20.", outside.join(", "))
    };
    let sentence = format!(
        "{} of a d{sides}. The band is what fair dice give each face, {} to {}. {finding}",
        counted(counts.throws() as usize, "throw"),
        fair.start(),
        fair.end()
    );
    let band = (f64::from(*fair.start()) / tallest, f64::from(*fair.end()) / tallest);
    div("")
        .child(
            bar_chart(
                &bars,
                Some(band),
                &labels,
                &format!("Times that each face came up. {}.", in_words.join(", ")),
            )
            .class("small"),
        )
        .child(hint(&sentence))
}
