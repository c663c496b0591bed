//! What version 2 stored and linked opens with the numbers that its release showed.

use serde_json::Value;

use super::table::*;
use crate::text::signed;

const STORE: &str = include_str!("../../../tests/fixtures/v2/store.json");
const BACKUP: &[u8] = include_bytes!("../../../tests/fixtures/v2/backup.json");
const LINKS: &str = include_str!("../../../tests/fixtures/v2/links.json");
const SHOWN: &str = include_str!("../../../tests/fixtures/v2/shown.json");

/// That release added Mystic Armor to the item bonus of Imre's AC, which the rules do not.
fn shown() -> Value {
    SHOWN.replace("\"AC 19\"", "\"AC 18\"").parse().unwrap()
}

fn lines(shown: &Value) -> Vec<String> {
    serde_json::from_value(shown.clone()).unwrap()
}

fn assert_pools(who: &InPlay, shown: &Value) {
    assert_eq!(who.gauges().len(), lines(&shown["hitPoints"]).len());
    for (gauge, line) in who.gauges().iter().zip(lines(&shown["hitPoints"])) {
        let Gauge { name, current, maximum, temporary, .. } = gauge;
        assert!(line.starts_with(&format!("{name}: {current} of {maximum}")), "{line}: {gauge:?}");
        assert!(line.contains(&format!("{temporary} temporary")) || !line.contains("temporary"));
    }
    // A line also says how long a condition lasts.
    let (titles, conditions) = (who.titles(), lines(&shown["conditions"]));
    // That release had Pathfinder's word in every system.
    let is_listed = |title: &String| {
        conditions.iter().any(|line| line.starts_with(&title.replace("ongoing", "persistent")))
    };
    assert!(titles.len() == conditions.len() && titles.iter().all(is_listed), "{titles:?}");
}

fn assert_as_shown(who: &InPlay, shown: &Value) {
    assert_pools(who, shown);
    let (mut stats, counters) = (lines(&shown["stats"]), lines(&shown["counters"]));
    // It gave PSR and Open 4E no initiative, defenses or pools.
    let is_new = |stat: &Stat| stat.origin == crate::rules::Origin::Stock;
    for stat in listed_stats(who, &BTreeSet::new()).into_iter().filter(|stat| !is_new(stat)) {
        let SheetLine { total, attack_totals, .. } = SheetLine::new(who, stat);
        let ending = match (stat.usage, attack_totals) {
            (_, Some(totals)) => format!(" {}", totals.map(signed).join(" ")),
            (Usage::Rolled, _) => format!(" {}", signed(total)),
            (Usage::Fixed, _) => format!(" {total}"),
            _ => String::new(),
        };
        let is_it = |line: &String| line.starts_with(&stat.name) && line.ends_with(&ending);
        let place = stats.iter().position(is_it);
        stats.remove(place.unwrap_or_else(|| panic!("{}{ending} in {stats:?}", stat.name)));
    }
    // The recovery check has a place of its own on the screen.
    let due = who.due().into_iter().filter(|&due| due != Due::Recovery);
    assert_eq!((stats.len(), due.count()), (0, lines(&shown["due"]).len()));
    let uses = |CounterLeft { counter, left }| format!("{}: {left}/{}", counter.name, counter.most);
    let points = who.creature.points.map(|pool| format!("{}: {}", pool.name, who.points()));
    let is_old = |own: &CounterLeft| !who.fight().terms().tallies.contains(&&*own.counter.name);
    assert!(
        who.counters()
            .into_iter()
            .filter(is_old)
            .map(uses)
            .chain(points)
            .all(|own| counters.contains(&own))
    );
}

fn assert_whole(tab: &Tab) {
    let (store, shown) = (tab.store(), &shown()["store"]);
    assert_eq!(store.characters().len(), 11);
    for (_, own) in store.characters() {
        assert_as_shown(&own.in_play, &shown["characters"][&own.character.name]);
    }
    assert_eq!(tab.roll_ids().len(), lines(&shown["rolls"]).len());
    for (id, line) in tab.roll_ids().into_iter().zip(lines(&shown["rolls"])) {
        let (mut roll, cells) = (tab.record(id), Vec::from_iter(line.split(" | ")));
        roll.judge();
        let damage = roll.damage_total(roll.verdict().as_ref());
        let total = Some(roll.total).filter(|_| !roll.secret);
        assert_eq!([total, damage], [3, 5].map(|cell| cells[cell].parse().ok()), "{line}");
    }
    let encounters = store.ids::<crate::play::encounter::Encounter>().rev();
    for (id, shown) in encounters.zip(shown["encounters"].as_array().unwrap()) {
        for (place, participant) in store.order(id).participants.iter().enumerate() {
            let shown = &shown["combatants"][place];
            assert_eq!(participant.name, shown["name"]);
            store.combatant(participant).in_play.inspect(|who| assert_pools(who, shown));
        }
    }
    assert!(tab.records().iter().all(|(key, text)| fault_of(key, text).is_none()));
}

#[test]
fn a_store_and_its_backup_open_as_they_were_shown() {
    let mut restored = Tab::new();
    assert!(restored.restore(&Backup::read(BACKUP).unwrap()));
    assert_whole(&restored);
    assert_whole(&Tab::holding(serde_json::from_str(STORE).unwrap(), 1));
}

#[test]
fn a_store_opens_whole_with_any_room_and_wherever_packing_is_cut_off() {
    let store: Texts = serde_json::from_str(STORE).unwrap();
    let cuts = [0, 1, 2, 20, 60, 120, 200].map(|writes| (Some(writes), 90_000));
    for (writes, room) in [(None, 0), (None, 5_000), (None, 90_000)].into_iter().chain(cuts) {
        let mut tab = Tab::holding(store.clone(), 1);
        tab.leave_room(room);
        tab.phone.writes_left.set(writes);
        tab.phone.loses_removals.set(true);
        tab.tidy();
        tab.phone.writes_left.set(None);
        let mut tab = tab.reopened();
        assert_whole(&tab);
        tab.tidy();
        assert!(tab.restore(&Backup::read(BACKUP).unwrap()) || room < 90_000);
        assert_whole(&tab.reopened());
    }
}

#[test]
fn a_running_fight_can_be_undone_to_its_start() {
    let mut tab = Tab::holding(serde_json::from_str(STORE).unwrap(), 1);
    tab.tidy();
    for id in tab.store().unfinished_encounters() {
        let is_hurt = |tab: &Tab, each| {
            tab.store()
                .combatant(each)
                .in_play
                .is_some_and(|who| who.creature.is_foe && who.state.lost != [0, 0])
        };
        let participants = tab.store().order(id).participants;
        assert!(participants.iter().any(|each| is_hurt(&tab, each)));
        while tab.store().order(id).phase() != Phase::Prepared {
            tab.run(|device| undo_last(device, id)).unwrap();
        }
        assert!(!participants.iter().any(|each| is_hurt(&tab, each)));
    }
}

#[test]
fn links_open_as_they_were_shown() {
    let links: BTreeMap<String, Texts> = serde_json::from_str(LINKS).unwrap();
    let shown = shown();
    for (system, links) in links {
        let (characters, replies) = (&shown["links"][&system], &shown["replies"][&system]);
        for (kind, link) in &links {
            match Link::read(link).unwrap() {
                Link::Character(own) => assert_as_shown(&own.in_play(), &characters[kind]),
                Link::Call(call) => assert_eq!(call.to_fragment().as_ref(), Ok(link)),
                Link::Reply(reply) if reply.roll.secret => {
                    let bonus = reply.roll.check_roll().unwrap().check.bonus();
                    assert_eq!(signed(bonus), replies["secret"][0]);
                }
                Link::Reply(own) => assert_eq!(own.roll.total.to_string(), replies["hidden"][1]),
                Link::Invitation(_) => panic!("none was pinned"),
            }
        }
    }
}

#[test]
fn what_the_store_lacks_reads_too_and_comes_back_the_same() {
    fn upgraded<T: Record + std::fmt::Debug>(fields: &str) -> T {
        let record = T::decode(&format!(r#"{{"v":2,{fields}}}"#)).expect(fields);
        assert_eq!(T::decode(&record.encode()).as_ref(), Ok(&record));
        record
    }
    let call =
        r##""link":"#/call?system=pf2e&check=Will","target":22,"made":5,"earlier_targets":[21]"##;
    assert_eq!(upgraded::<SentCall>(call).targets(), [Some(21), Some(22)]);
    let setup = r#""setup":{"situation":{"rules":{"Psr":{}},"base":2},"stat":"stealth"}"#;
    let rider = r#"{"Rider":["smite",{"caster":"font","spell":"Heal","listed":1,"rank":3}]}"#;
    for intent in [rider, r#"{"Action":"Trip"}"#, r#"{"Power":"blast"}"#] {
        assert!(upgraded::<LastOpen>(&format!(r#"{setup},"intent":{intent}"#)).intent.is_some());
    }
    let struck = Event::decode(r#"{"v":2,"is":{"Change":{"Pf2e":{"Struck":true}}}}"#).unwrap();
    assert_eq!(struck, Event::Change(Change::Struck(true)));
}
