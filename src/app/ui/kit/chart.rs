use super::{Element, div, el, span};

pub(crate) struct Bar {
    /// From 0 to 1.
    pub(crate) height: f64,
    pub(crate) is_marked: bool,
}

fn plot(width: usize, class: &str) -> Element {
    el("svg", class)
        .attr("viewBox", &format!("0 0 {width} 100"))
        .attr("preserveAspectRatio", "none")
        .unspoken()
}

fn block(left: usize, width: usize, from: f64, to: f64) -> String {
    let level = |height: f64| 100 - (height.clamp(0.0, 1.0) * 100.0).ceil() as usize;
    format!("M{left} {}V{}h{width}V{}z", level(from), level(to), level(from))
}

/// Bars over evenly spread `labels`, with an optional band of heights behind them.
pub(crate) fn bar_chart(
    bars: &[Bar],
    band: Option<(f64, f64)>,
    labels: &[String],
    in_words: &str,
) -> Element {
    let path = |class, marked: bool| {
        let chosen = bars.iter().enumerate().filter(|(_, bar)| bar.is_marked == marked);
        el("path", class).attr(
            "d",
            &chosen
                .map(|(index, bar)| block(index * 10 + 1, 8, 0.0, bar.height))
                .collect::<String>(),
        )
    };
    let width = bars.len() * 10;
    let band = band.map(|(low, high)| el("path", "band").attr("d", &block(0, width, low, high)));
    div("chart")
        .attr("role", "img")
        .label(in_words)
        .child(plot(width, "").maybe(band).child(path("bars", false)).child(path("marked", true)))
        .child(
            div("axis")
                .class_if("each", labels.len() == bars.len())
                .children(labels.iter().map(|label| span("", label))),
        )
}

/// One bar split into shares, each with a class. Its caller gives the figures in text.
pub(crate) fn share_bar(shares: &mut dyn Iterator<Item = (&'static str, f64)>) -> Element {
    let mut left = 0.0;
    plot(1000, "share-bar").children(shares.map(|(class, share)| {
        let start = left as usize;
        left += share * 1000.0;
        // A gap between shares, and a sliver for the least of them.
        el("path", class).attr(
            "d",
            &block(start.min(996), (left as usize - start).saturating_sub(4).max(4), 0.0, 1.0),
        )
    }))
}
