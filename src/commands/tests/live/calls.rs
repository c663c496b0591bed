use super::*;

#[test]
fn in_every_system_players_appear_and_answer() {
    for &system in System::ALL {
        let mut game = Game::new(system, 2);
        let named = game.seat(" Zed ", None);
        let names: Vec<_> =
            queries::guests(game.store(1)).into_iter().map(|(_, own)| own.name).collect();
        assert_eq!(names, ["Ash", "Bree", "Zed"]);

        let call = game.call(Mode::Open, 12);
        for (place, phone) in [1, 2, named].into_iter().enumerate() {
            let roll = game.answer(phone, 5).unwrap();
            let (own, row) = (game.tab(phone).record(roll), game.rows(call).remove(place).record);
            assert_eq!(
                (&row.name, row.total, row.outcome),
                (&names[place], own.total, own.outcome)
            );
            assert_eq!(queries::waiting_calls(game.store(phone)), []);
        }
        assert_eq!(game.rows(call).len(), 3);
    }
}

#[test]
fn a_call_reaches_only_those_it_is_for() {
    let mut game = Game::new(System::Pf2e, 2);
    let [ash, bree] = [1, 2].map(|phone| queries::table(game.store(phone)).unwrap().me);
    let waiting = |game: &Game| [1, 2].map(|phone| queries::waiting_calls(game.store(phone)).len());
    game.run(GM, |device| table::aim_next_call(device, |to| to.push(bree)));
    let call = game.call(Mode::Open, 12);
    assert_eq!(waiting(&game), [0, 1]);

    game.run(GM, |device| table::address_call(device, call, |to| to.push(ash)));
    game.call(Mode::Open, 13);
    assert_eq!(waiting(&game), [2, 2]);

    game.run(GM, |device| gm::delete_call(device, call));
    let just_in_time = game.seat("Zed", None);
    game.now += 120_000;
    let late = game.seat("Yara", None);
    assert_eq!(waiting(&game), [1, 1]);
    assert_eq!(
        [just_in_time, late].map(|phone| queries::waiting_calls(game.store(phone)).len()),
        [1, 0]
    );
}

#[test]
fn a_hidden_target_gives_only_a_verdict_which_follows_a_hero_point() {
    let mut game = Game::new(System::Pf2e, 1);
    let call = game.call(Mode::Hidden, 23);
    let roll = game.answer(1, 8).unwrap();
    assert_eq!(queries::ruling(game.store(1), roll), None);

    game.act(GM, |device| table::send_verdicts(device, call));
    assert_eq!(queries::ruling(game.store(1), roll), Some(Outcome::Failure));

    game.tab(1).reroll(roll, Reroll::HeroPoint, 19).unwrap();
    game.run(1, table::refresh);
    assert_eq!(queries::ruling(game.store(1), roll), None);
    game.settle();
    assert_eq!(queries::ruling(game.store(1), roll), Some(Outcome::Success));
    assert_eq!((game.rows(call).len(), game.party_copy(1).points()), (1, 0));
    let overheard = format!("{:?}", game.overheard());
    assert!(!overheard.contains("target=") && !overheard.contains("Some(23)"));

    game.void(1, roll);
    assert!(game.rows(call)[0].record.is_void());
}

#[test]
fn a_hidden_basic_save_offers_its_damage_and_a_reroll_corrects_that() {
    let mut game = Game::new(System::Pf2e, 1);
    let call = Call { mode: Mode::Hidden, ..call_for(System::Pf2e, "Reflex", 23) };
    let call = game.tab(GM).send(&call.against(basic("12"))).call.id;
    game.act(GM, |device| table::send_verdicts(device, call));
    let roll = game.answer(1, 8).unwrap();
    game.accept(1);
    assert_eq!(game.hit_points(1), 28);

    game.spend_hero_point(1, roll, 17);
    game.accept(1);
    assert_eq!(game.hit_points(1), 34);
}

#[test]
fn a_secret_check_is_rolled_once_by_the_gm_and_never_sent() {
    for &system in System::ALL {
        let mut game = Game::new(system, 1);
        let named = game.seat("Zed", None);
        game.run(GM, |device| table::change_options(device, |own| own.shows_all = true));
        let call = game.call(Mode::Secret, 14);
        assert_eq!([1, named].map(|phone| game.answer(phone, 0)), [None; 2]);
        game.hear(GM, &game.traffic.clone(), Heard::Live);
        let rolled = game.phones[GM].tab.roll_ids();
        game.act(GM, |device| table::show_roll(device, rolled[0]));

        assert_eq!((rolled.len(), game.rows(call).len()), (2, 2));
        assert_eq!(queries::waiting_calls(game.store(1)), []);
        let mut posts = game.overheard().into_iter().flat_map(|message| message.posts);
        assert!(posts.all(|post| match post.body {
            Body::Reply(reply) => reply.roll.check_roll().unwrap().faces.is_empty(),
            body => body.roll().is_none(),
        }));
    }
}

#[test]
fn a_hero_point_for_a_secret_roll_is_asked_of_its_player() {
    let mut game = Game::new(System::Pf2e, 1);
    let call = game.call(Mode::Secret, 14);
    game.answer(1, 0);
    let roll = game.rows(call)[0].rolled.unwrap();
    game.spend_hero_point(GM, roll, 9);
    game.accept(1);
    assert_eq!((game.phones[1].tab.points(game.who(1)), game.party_copy(1).points()), (0, 0));
    assert_eq!(queries::waiting_offers(game.store(1)), []);
}

#[test]
fn other_rolls_go_only_when_shown_or_from_when_all_are() {
    let mut game = Game::new(System::Psr, 2);
    let shown = |game: &Game| -> Vec<_> {
        queries::table_rolls(game.store(2), 9)
            .into_iter()
            .map(|(_, _, record)| record.total)
            .collect()
    };
    let roll = |game: &mut Game, face| {
        game.act(1, |device| rolls::roll_notation(device, "", "1d20", always(face))).unwrap()
    };
    let before = game.traffic.len();
    let (first, _) = (roll(&mut game, 3), roll(&mut game, 4));
    assert_eq!(game.traffic.len(), before);

    game.run(1, |device| table::show_roll(device, first));
    game.act(GM, |device| table::change_options(device, |own| own.shows_all = true));
    roll(&mut game, 5);
    assert_eq!(shown(&game), [5, 3]);
}

#[test]
fn leaving_and_ending_leave_nothing_but_the_rolls_and_the_party() {
    let mut game = Game::new(System::Open4e, 2);
    let call = game.call(Mode::Open, 12);
    game.is_slow = true;
    game.answer(1, 5);
    game.run(1, table::leave);
    assert_eq!(queries::table(game.store(1)), None);
    game.settle();
    assert_eq!((queries::guests(game.store(GM)).len(), game.rows(call).len()), (1, 1));

    let who = game.who(1);
    game.run(GM, |device| party::change(device, who, &Change::Temporary(5)));
    assert_eq!(game.party_copy(1).state.temporary, 5);

    game.run(GM, table::leave);
    game.settle();
    assert!((0..3).all(|phone| !game.store(phone).has::<Table>(())));
    // One who left earlier keeps what they would need to come back, until their next table.
    assert_eq!([GM, 2].map(|phone| game.store(phone).ids::<Post>().count()), [0; 2]);
    assert_eq!(game.store(1).ids::<RollRecord>().count(), 1);
}

#[test]
fn an_invitation_is_a_short_link_and_no_backup_holds_its_key() {
    let mut game = Game::on(Relay::public(), System::Pf2e, 1);
    let invitation = queries::table(game.store(GM)).unwrap().invitation;
    let link = invitation.to_fragment();
    assert!(60 + link.len() <= 213, "{link}");
    let found = Link::find_in(&format!("Join us: https://a.example/{link}.")).map(Link::read);
    assert_eq!(found, Ok(Ok(Link::Invitation(invitation.clone()))));
    assert_eq!(Link::read(&link[..link.len() - 20]), Err(LinkError::CutShort));
    assert!(!game.phones[GM].tab.backup().to_json().contains(&invitation.topic));

    game.run(GM, |device| table::start(device, Relay::public()));
    let next = queries::table(game.store(GM)).unwrap().invitation;
    assert!(next.key != invitation.key && next.topic != invitation.topic);
    assert!(game.run(1, |device| table::join(device, &next, " ", None)).is_err());
}
