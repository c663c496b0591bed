//! The layers of docs/architecture.md: each uses only those above it.

mod imports;
mod systems;

use std::collections::{BTreeMap, BTreeSet};

use imports::Imports;

/// Top first. Modules side by side, at any depth, may use each other, but not in a circle.
const LAYERS: &[&[&str]] = &[
    &["text", "facts", "choice"],
    &["dice", "id"],
    &["rules"],
    &["creature"],
    &["systems"],
    &["check", "character", "pathbuilder", "foe", "bestiary", "stat_block", "pasted"],
    &["play"],
    &["format"],
    &["storage"],
    &["queries"],
    &["commands"],
    &["app::platform"],
    &["app::context"],
    &["app::components"],
    &["app::systems"],
    &["app::features"],
    &["app::screens"],
    &["app::frame"],
    &["app::start"],
];

/// These only gather what others define.
const FRONTS: [&str; 3] = ["", "app", "pf2e"];

/// The top-level module, or the app's, that a path is in.
fn part(path: &[String]) -> String {
    let depth = if path.first().is_some_and(|first| first == "app") { 2 } else { 1 };
    path[..depth.min(path.len())].join("::")
}

fn layer(part: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&part))
}

fn faults(read: impl Fn(&str) -> Option<String>) -> BTreeSet<String> {
    let mut faults = BTreeSet::new();
    let mut uses = BTreeMap::<_, BTreeSet<_>>::new();
    let imports = Imports::of_crate(&read);
    for (module, path) in imports.uses() {
        let (user, used) = (part(module), part(&path));
        if FRONTS.contains(&&*user) || FRONTS.contains(&&*used) {
            continue;
        }
        let is_other_screen = [&user, &used] == ["app::screens"; 2]
            && module.get(2).zip(path.get(2)).is_some_and(|(own, other)| own != other);
        if let Some(part) = [&user, &used].into_iter().find(|part| layer(part).is_none()) {
            faults.insert(format!("{part} is in no layer"));
        } else if layer(&used) > layer(&user) || is_other_screen {
            faults.insert(format!("{} uses {}", module.join("::"), path.join("::")));
        }
        let shared = module.iter().zip(&path).take_while(|(own, other)| own == other).count();
        if let (Some(user), Some(used)) = (module.get(..=shared), path.get(..=shared)) {
            uses.entry(user.join("::")).or_default().insert(used.join("::"));
        }
    }
    let circular = uses.keys().filter(|part| reaches_itself(part, &uses));
    faults.extend(circular.map(|part| format!("{part} is in a circle")));
    faults
}

fn reaches_itself(part: &String, uses: &BTreeMap<String, BTreeSet<String>>) -> bool {
    let (mut reached, mut next) = (BTreeSet::new(), vec![part]);
    while let Some(user) = next.pop() {
        next.extend(uses.get(user).into_iter().flatten().filter(|&used| reached.insert(used)));
    }
    reached.contains(part)
}

#[test]
fn each_layer_uses_only_those_above_it() {
    let read = |file: &str| {
        std::fs::read_to_string(format!("{}/src/{file}", env!("CARGO_MANIFEST_DIR"))).ok()
    };
    assert_eq!(faults(read), BTreeSet::new());
}

#[test]
fn every_kind_of_fault_is_found() {
    let files = BTreeMap::from([
        (
            "lib.rs",
            "mod app; mod character; mod check; mod dice; mod rules; mod stray;
            pub use check::Check as Test; #[cfg(test)] mod absent;",
        ),
        ("check.rs", "use crate::{dice::Die, character::{self, Sheet}};"),
        ("character/mod.rs", "fn check() -> super::check::Check {}"),
        ("rules.rs", "mod inner { use crate::Test; }"),
        (
            "dice.rs",
            r#"// crate::check::Check
            const TEXT: &str = "crate::check::Check";
            #[cfg(test)] mod tests { use crate::check::Check; }
            fn odds() { call!(crate::rules::Odds) }"#,
        ),
        ("stray.rs", "use crate::dice::*;"),
        ("app/mod.rs", "mod screens;"),
        ("app/screens/mod.rs", "mod gm; mod play; pub(super) use play::PlayScreen;"),
        ("app/screens/gm.rs", "use super::PlayScreen;"),
        ("app/screens/play.rs", "mod sheet { use super::PlayScreen; }"),
    ]);
    let expected = [
        "app::screens::gm uses app::screens::play::PlayScreen",
        "character is in a circle",
        "check is in a circle",
        "dice is in a circle",
        "dice uses rules::Odds",
        "rules is in a circle",
        "rules::inner uses check::Check",
        "stray is in no layer",
    ];
    let found = faults(|file| files.get(file).map(|&source| source.into()));
    assert_eq!(found, expected.map(String::from).into());
}
