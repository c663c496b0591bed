//! The layers that every game shares never ask which game is played.

use std::path::Path;

const SHARED: [&str; 8] =
    ["rules", "creature", "check", "character", "foe", "play", "queries", "commands"];

/// These choose a system's code for the rest.
const CHOOSERS: [&str; 2] = ["check/system.rs", "character/sheet.rs"];

/// They hold what only Pathfinder has: an import, spells, feats, items and animals.
const PATHFINDERS_OWN: [&str; 2] = ["character/pathfinder.rs", "play/pathfinder"];
/// It names a type, such as that of a spell, and asks nothing.
const IMPORT: &str = "use crate::systems::pf2e::";

const NAMES: [&str; 10] = [
    "pf2e",
    "pathfinder(",
    "d616",
    "marvel",
    "psr",
    "open4e",
    "\"karma",
    "tenacity",
    "incapacitation",
    "hero point",
];

/// The lines that hold one of the names, apart from comments and tests.
fn naming(source: &str) -> impl Iterator<Item = &str> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default().lines();
    code.filter(|line| {
        !line.trim_start().starts_with("//")
            && !line.starts_with(IMPORT)
            && NAMES.iter().any(|name| line.to_lowercase().contains(name))
    })
}

fn faults(root: &Path, path: &Path) -> Vec<String> {
    let name = path.strip_prefix(root).unwrap().to_string_lossy().replace('\\', "/");
    if name.trim_end_matches(".rs").ends_with("tests")
        || [CHOOSERS, PATHFINDERS_OWN].concat().contains(&&*name)
    {
        return Vec::new();
    }
    if path.is_dir() {
        return path
            .read_dir()
            .unwrap()
            .flat_map(|entry| faults(root, &entry.unwrap().path()))
            .collect();
    }
    let source = std::fs::read_to_string(path).unwrap();
    naming(&source).map(|line| format!("{name}: {}", line.trim())).collect()
}

#[test]
fn no_shared_layer_names_a_system() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let found = Vec::from_iter(SHARED.iter().flat_map(|layer| faults(&root, &root.join(layer))));
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn a_name_is_found_in_code_alone() {
    let source =
        "/// As PSR does.\nif system == System::Psr {}\n#[cfg(test)]\nmod tests { System::D616 }";
    assert_eq!(Vec::from_iter(naming(source)), ["if system == System::Psr {}"]);
}
