use proptest::prelude::*;

use super::{Json, Node, NotJson, write};
use crate::System;
use crate::character::Character;
use crate::choice::Choice;

#[test]
fn a_document_cut_at_any_point_is_called_cut_off() {
    let whole = r#"{"a": [true, false, null, -1.5e3, "x\u00e9\ud83c\udfb2\n"], "b": {}}"#;
    assert!(Json::parse(whole).is_ok());
    for end in 1..whole.len() {
        assert_eq!(Json::parse(&whole[..end]).err(), Some(NotJson::CutOff), "{}", &whole[..end]);
    }
}

#[test]
fn other_faults_name_their_line() {
    let deep = "[".repeat(100_000);
    for (text, line) in [("abc", 1), ("{\n\"a\": oops\n}", 2), ("{}\n\nx", 3), (&deep, 1)] {
        assert_eq!(Json::parse(text).err(), Some(NotJson::AtLine(line)));
    }
}

#[test]
fn only_whole_numbers_are_integers() {
    let json = Json::parse(r#"[18, -2, 18.00, 18.5, 1e3, 99999999999999999999, "7"]"#).unwrap();
    let read: Vec<_> = json.root().items().map(Node::as_integer).collect();
    assert_eq!(read, [Some(18), Some(-2), Some(18), None, None, None, None]);
}

#[test]
fn every_kind_of_sheet_is_written_and_read_as_serde_json_does() {
    for &system in System::ALL {
        let character = Character::sample(system);
        let text = serde_json::to_string(&character).unwrap();
        assert_eq!(write(&character), text);
        assert_eq!(Json::parse(&text).unwrap().root().read(), Ok(character));
    }
}

#[test]
fn a_value_of_another_shape_is_refused() {
    for text in [r#"[1]"#, r#"[1, "a", 2]"#, r#"["a", 1]"#, r#"[-1, "a"]"#, r#"{"0": 1}"#, "null"] {
        assert!(Json::parse(text).unwrap().root().read::<(u32, String)>().is_err(), "{text}");
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(256))]

    #[test]
    fn any_text_and_number_pass_to_and_from_serde_json(value: Vec<(String, Option<i64>, bool)>, control in "[\\x00-\\x7f]*") {
        let value = (value, control);
        prop_assert_eq!(&serde_json::from_str::<(Vec<_>, String)>(&write(&value)).unwrap(), &value);
        let text = serde_json::to_string_pretty(&value).unwrap();
        prop_assert_eq!(Json::parse(&text).unwrap().root().read(), Ok(value));
    }
}
