//! The distribution of a roll.

use std::cell::RefCell;
use std::rc::Rc;

use crate::app::App;
use crate::app::ui::kit::{Bar, Element, bar_chart, bare_button, div, group, hint, para};
use crate::app::ui::words::tenths;
use crate::check::percent;
use crate::dice::{Distribution, Expression, NoDistribution};
use crate::text::number;

const MOST_BARS: u64 = 60;
/// Totals this far into a tail would only be flat line.
const UNSEEN_TAIL: f64 = 1e-4;

type Computed = Rc<Result<Distribution, NoDistribution>>;

/// The tray is redrawn far more often than its notation changes.
fn distribution(expression: &Expression) -> Computed {
    thread_local!(static LAST: RefCell<Option<(String, Computed)>> = const { RefCell::new(None) });
    let text = expression.to_string();
    LAST.with_borrow_mut(|last| {
        last.take_if(|(known, _)| *known != text);
        Rc::clone(&last.get_or_insert_with(|| (text, Rc::new(expression.distribution()))).1)
    })
}

pub(super) fn view(app: App, expression: &Expression, rolled: Option<i64>) -> Element {
    let computed = distribution(expression);
    let distribution = match &*computed {
        Ok(distribution) => distribution,
        Err(why) => return hint(&format!("{why} It still rolls.")),
    };
    let is_cumulative = app.is_open("at-least");
    let (low, high) = visible_range(distribution, rolled);
    let width = high.abs_diff(low) / MOST_BARS + 1;
    let bar_of = |total: i64| (total.abs_diff(low) / width) as usize;
    let mut heights = vec![0.0; bar_of(high) + 1];
    for (total, chance) in distribution.iter().filter(|(total, _)| (low..=high).contains(total)) {
        heights[bar_of(total)] += chance;
    }
    if is_cumulative {
        for index in (1..heights.len()).rev() {
            heights[index - 1] += heights[index];
        }
    }
    let tallest = heights.iter().fold(f64::MIN_POSITIVE, |tallest, &height| tallest.max(height));
    let bars: Vec<_> = heights
        .iter()
        .enumerate()
        .map(|(index, height)| Bar {
            height: height / tallest,
            is_marked: rolled.map(bar_of) == Some(index),
        })
        .collect();

    let (least, most) = distribution.bounds();
    let range = if distribution.is_cut() {
        String::new()
    } else {
        format!(", from {} to {}", number(least), number(most))
    };
    let mut facts = vec![format!("Mean {}{range}.", tenths(distribution.mean()))];
    facts.extend(
        distribution
            .chance_of_target()
            .map(|chance| format!("{} to meet the target.", percent(chance))),
    );
    facts.extend(rolled.map(|total| {
        format!(
            "You rolled {}: {} exactly, {} at least.",
            number(total),
            percent(distribution.exactly(total)),
            percent(distribution.at_least(total))
        )
    }));

    let steps = (0..bars.len())
        .step_by(bars.len() / 8 + 1)
        .map(|bar| low.saturating_add_unsigned(bar as u64 * width));
    let in_words: Vec<_> = steps
        .map(|total| {
            format!("at least {}: {}", number(total), percent(distribution.at_least(total)))
        })
        .collect();
    let labels = if bars.len() <= 13 && width == 1 {
        (low..=high).map(number).collect()
    } else {
        vec![number(low), number(low.midpoint(high)), number(high)]
    };
    let mode = |label, wanted| {
        bare_button("").pressed(is_cumulative == wanted).text(label).on_click(move || {
            if is_cumulative != wanted {
                app.toggle("at-least")
            }
        })
    };
    div("distribution item padded stack")
        .child(para("", &facts.join(" ")))
        .child(bar_chart(
            &bars,
            None,
            &labels,
            &format!("Chances of the totals: {}.", in_words.join(", ")),
        ))
        .child(
            group("segments", "Chart").child(mode("Exactly", false)).child(mode("At least", true)),
        )
}

/// The totals worth drawing, and always the one that was rolled.
fn visible_range(distribution: &Distribution, rolled: Option<i64>) -> (i64, i64) {
    let (mut low, mut high) = rolled.map_or((i64::MAX, i64::MIN), |total| (total, total));
    let mut below = 0.0;
    for (total, chance) in distribution.iter() {
        if below + chance >= UNSEEN_TAIL && below <= 1.0 - UNSEEN_TAIL {
            (low, high) = (low.min(total), high.max(total));
        }
        below += chance;
    }
    (low.min(high), high.max(low))
}
