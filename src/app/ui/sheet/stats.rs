use crate::app::App;
use crate::app::state::Hand;
use crate::app::ui::kit::{Element, bare_button, div, hint, section, span};
use crate::app::ui::systems;
use crate::character::{Character, Stat, Usage, toggle};
use crate::text::{fold, number, signed};

pub(super) fn list(app: App, hand: &Hand, character: &Character, search: &str) -> Element {
    let search = fold(search);
    let mut stats = character.stats();
    stats.retain(|stat| {
        stat.usage != Usage::Unlisted && (search.is_empty() || fold(&stat.name).contains(&search))
    });
    let heading =
        |stat: &Stat| if character.pinned.contains(&stat.name) { "Pinned" } else { stat.group };
    let mut headings = vec!["Pinned"];
    for stat in &stats {
        if !headings.contains(&stat.group) {
            headings.push(stat.group);
        }
    }
    headings.retain(|&title| stats.iter().any(|stat| heading(stat) == title));
    let under = |title| {
        let cells = stats
            .iter()
            .filter(|stat| heading(stat) == title)
            .map(|stat| cell(app, hand, character, stat));
        section(title).key(title).child(div("stats").children(cells))
    };
    div("")
        .children(headings.into_iter().map(under))
        .maybe(stats.is_empty().then(|| hint("No stat has that in its name.")))
}

fn cell(app: App, hand: &Hand, character: &Character, stat: &Stat) -> Element {
    let total = character.total(stat);
    let shown = match stat.usage {
        Usage::Fixed => number(total),
        Usage::Flat | Usage::Unlisted => {
            stat.check.target.map(|dc| format!("DC {dc}")).unwrap_or_default()
        }
        Usage::Rolled => signed(total),
    };
    let change = if stat.has_total() { total - stat.check.bonus() } else { 0 };
    let value =
        span("value", &shown).class_if("raised", change > 0).class_if("lowered", change < 0);
    if app.is_open("pins") {
        let (who, name) = (hand.who.clone(), stat.name.clone());
        let pin = move || {
            app.store.edit_character(&who, &|character| toggle(&mut character.pinned, name.clone()))
        };
        return labelled(bare_button("stat pinning"), stat)
            .child(value)
            .pressed(character.pinned.contains(&stat.name))
            .on_click(pin);
    }
    if stat.usage == Usage::Fixed {
        return labelled(div("stat fixed"), stat).child(value);
    }
    systems::stat_cell(app, hand, stat).unwrap_or_else(|| {
        let chosen = stat.clone();
        // The same stat again keeps its target and modifiers.
        let is_chosen = hand.setup.stat == stat.name
            && hand.prepared.ends.is_none()
            && !hand.prepared.is_moot(hand.status);
        let choose = move || {
            app.choose(&|setup| {
                if !is_chosen || setup.stat != chosen.name {
                    setup.choose(&chosen)
                }
            })
        };
        stat_button(labelled(bare_button("stat"), stat).child(value), is_chosen).on_click(choose)
    })
}

pub(in crate::app::ui) fn stat_button(control: Element, is_chosen: bool) -> Element {
    control.pressed(is_chosen).class_if("chosen", is_chosen)
}

pub(in crate::app::ui) fn labelled(cell: Element, stat: &Stat) -> Element {
    let detail = crate::app::ui::words::joined(
        &[&stat.detail, if stat.derived.is_some() { "overridden" } else { "" }],
        " · ",
    );
    cell.child(div("what").child(span("name", &stat.name)).text(" ").child(span("aside", &detail)))
        .text(" ")
}
