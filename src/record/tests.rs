use std::collections::BTreeMap;

use super::*;
use crate::character::Character;
use crate::play::{Ledger, Purse, Status};
use crate::testing::{entry, rerolled};
use crate::{Check, Reroll, System};

type Store = BTreeMap<String, String>;

fn store(records: &[(&str, &str)]) -> Store {
    records.iter().map(|&(name, text)| (key(name, ""), text.into())).collect()
}

fn backup(store: &Store) -> Backup {
    Backup { saved: 5, records: store.clone().into_iter().collect() }
}

fn plan(from: &Store, onto: &Store, replace: bool) -> Plan {
    Plan::new(&backup(from), &|key| onto.get(key).cloned(), replace)
}

fn restored(from: &Store, onto: &Store, replace: bool, writes: usize) -> Store {
    onto.clone()
        .into_iter()
        .chain(plan(from, onto, replace).writes.into_iter().take(writes))
        .collect()
}

fn character(name: &str) -> String {
    encode(&Character { name: name.into(), ..Character::sample(System::Psr) })
}

/// A roll, and the same after a hero point.
fn revisions() -> [String; 2] {
    let first = entry(&Check::blank(System::Pf2e), &[2]);
    [encode(&first), encode(&rerolled(&first, Reroll::HeroPoint, 9))]
}

/// A ledger, and the same after more play.
fn ledgers() -> [String; 2] {
    let mut ledger = Ledger::default();
    [2, 3].map(|points| {
        ledger.set(Status { points, ..Status::default() }, Purse::HERO_POINTS, &|_| None);
        encode(&ledger)
    })
}

#[test]
fn a_record_says_whether_it_is_damaged_or_newer() {
    assert_eq!(encode(&Session { started: 7 }), r#"{"v":1,"started":7}"#);
    assert_eq!(decode::<Session>(r#"{"v":2,"started":7}"#), Err(Unreadable::Newer));
    for text in ["", "{", "[]", r#"{"started":7}"#, r#"{"v":1,"started":"soon"}"#] {
        assert_eq!(decode::<Session>(text), Err(Unreadable::Damaged), "{text}");
    }
}

#[test]
fn ids_sort_in_the_order_made_although_the_clock_stalls_or_goes_back() {
    let mut id = Id::default();
    let ids = [(1_000, u64::MAX), (1_000, 7), (900, 0), (40_000, 3)]
        .map(|(now, random)| id.next(now, random));
    assert!(ids.is_sorted() && ids.iter().all(|id| id.len() == Id::DIGITS));
    assert_eq!(ids.map(|id| Id::time_of(&id)), [1_000, 1_001, 1_002, 40_000]);
}

#[test]
fn a_backup_carries_any_text_and_a_cut_one_is_refused() {
    let saved = backup(&store(&[("roll:a", "{\"v\":9}"), ("odd\"", "\\ not\n\u{1} json")]));
    let text = saved.to_json();
    assert_eq!(Backup::read(&format!("\u{feff}{}", text.replace('\n', "\r\n"))), Ok(saved));
    for end in r#"{"app":"rollcall"#.len()..text.trim_end().len() {
        assert_eq!(Backup::read(&text[..end]), Err(BackupError::CutOff), "{end}");
    }
}

#[test]
fn what_is_no_backup_is_told_why() {
    let cases = [
        ("\n", BackupError::Empty),
        (&" ".repeat(LARGEST_BACKUP + 1), BackupError::TooLarge),
        ("a,b\n1,2", BackupError::Foreign),
        (r#"{"success":true}"#, BackupError::Foreign),
        (r#"{"app":"rollcall","version":2}"#, BackupError::Newer),
        (r#"{"app":"rollcall",,}"#, BackupError::Damaged),
        (r#"{"app":"rollcall","version":1}"#, BackupError::Damaged),
        (r#"{"app":"rollcall","version":1,"records":{"other:key":""}}"#, BackupError::Damaged),
        (r#"{"app":"rollcall","version":1,"records":{"rollcall:seat":1}}"#, BackupError::Damaged),
    ];
    for (text, error) in cases {
        assert_eq!(Backup::read(text), Err(error));
    }
}

#[test]
fn the_later_state_of_a_record_wins_on_either_side() {
    let sessions = [1, 2].map(|started| encode(&Session { started }));
    for (name, [earlier, later]) in
        [("roll:a", revisions()), ("ledger:a", ledgers()), ("session", sessions)]
    {
        let (earlier, later) = (store(&[(name, &earlier)]), store(&[(name, &later)]));
        assert_eq!(restored(&later, &earlier, false, usize::MAX), later);
        assert_eq!(restored(&earlier, &later, false, usize::MAX), later);
    }
}

#[test]
fn a_character_that_differs_is_kept_beside_the_stored_one_unless_replaced() {
    let [here, saved] = ["Ode", "Odile"].map(|name| store(&[("character:a", &character(name))]));
    assert_eq!(plan(&saved, &here, false).differing, ["Odile"]);
    let both = restored(&saved, &here, false, usize::MAX);
    let mut names: Vec<_> =
        both.values().map(|text| decode::<Character>(text).unwrap().name).collect();
    names.sort();
    assert_eq!(names, ["Ode", "Odile (from backup)"]);
    assert_eq!(restored(&saved, &here, true, usize::MAX), saved);
}

#[test]
fn an_unreadable_record_is_never_overwritten_and_never_overwrites() {
    let [first, second] = revisions();
    let [_, ledger] = ledgers();
    let good = [
        ("roll:a", first),
        ("roll:a", second),
        ("character:a", character("Ode")),
        ("ledger:a", ledger),
    ];
    for (name, text) in good {
        for bad in [
            "{",
            r#"{"v":2,"revision":9}"#,
            r#"{"v":1,"events":0}"#,
            r#"{"v":1,"revision":9,"events":0}"#,
        ] {
            for (from, onto) in [(&*text, bad), (bad, &*text)] {
                let after =
                    restored(&store(&[(name, from)]), &store(&[(name, onto)]), true, usize::MAX);
                assert_eq!(after[&key(name, "")], onto);
            }
        }
    }
}

#[test]
fn a_restore_stopped_at_any_point_and_run_again_ends_the_same() {
    let ([first, second], [ledger, later_ledger]) = (revisions(), ledgers());
    let here = store(&[
        ("character:a", &character("Ode")),
        ("character:b", "{"),
        ("ledger:a", &ledger),
        ("roll:a", &first),
    ]);
    let saved = store(&[
        ("character:a", &character("Odile")),
        ("character:b", &character("Bram")),
        ("character:c", &character("Cass")),
        ("ledger:a", &later_ledger),
        ("ledger:b", &ledger),
        ("roll:a", &second),
        ("roll:b", &first),
        ("saved:a", "{\"v\":2}"),
    ]);
    assert_eq!(restored(&saved, &Store::new(), false, usize::MAX), saved);
    for replace in [false, true] {
        let whole = restored(&saved, &here, replace, usize::MAX);
        assert_eq!(plan(&saved, &whole, replace).writes, []);
        for writes in 0..plan(&saved, &here, replace).writes.len() {
            let stopped = restored(&saved, &here, replace, writes);
            assert_eq!(restored(&saved, &stopped, replace, usize::MAX), whole);
        }
    }
}
