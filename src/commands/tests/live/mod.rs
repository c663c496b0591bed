//! A live table of several phones, around a relay that behaves as ntfy does.

mod aiming;
mod calls;
mod evening;
mod faults;
mod fights;
mod mishaps;
mod secrets;
mod storm;
mod turns;

use super::{encounter::typed_foe, table::*};
use crate::commands::table::{Arrival, Heard, Outgoing};
use crate::play::table::*;
use crate::queries::WaitingRoll;

pub(super) const GM: usize = 0;
const NAMES: [&str; 4] = ["Ash", "Bree", "Cato", "Dara"];

type Carried = (Stamp, Vec<u8>);

struct Phone {
    tab: Tab,
    character: Option<CharacterId>,
    /// How many of the relay's messages its connection has passed. `None` while it is offline.
    read: Option<usize>,
    /// It had nothing to say, and has done nothing since.
    is_silent: bool,
}

#[derive(Default)]
pub(super) struct Game {
    /// Otherwise what a phone does reaches the others at once.
    is_slow: bool,
    phones: Vec<Phone>,
    /// What the relay still has.
    cache: Vec<Carried>,
    /// All that it ever took.
    traffic: Vec<Carried>,
    now: u64,
}

impl Game {
    pub(super) fn new(system: System, players: usize) -> Self {
        Self::on("localhost".parse().unwrap(), system, players)
    }

    /// Each player has the system's sample, with 40 hit points.
    fn on(relay: Relay, system: System, players: usize) -> Self {
        let mut game = Self { now: START, ..Self::default() };
        game.add_phone();
        game.run(GM, |device| table::start(device, relay));
        game.connect(GM);
        for &name in &NAMES[..players] {
            let sample = Character::sample(system);
            game.seat("", Some(Character { name: name.into(), maxima: [Some(40); 2], ..sample }));
        }
        game
    }

    fn add_phone(&mut self) -> usize {
        let tab = Tab::holding(Texts::new(), self.phones.len() as u64 + 1);
        self.phones.push(Phone { tab, character: None, read: None, is_silent: false });
        self.phones.len() - 1
    }

    pub(super) fn seat(&mut self, name: &str, character: Option<Character>) -> usize {
        let (phone, invitation) =
            (self.add_phone(), queries::table(self.store(GM)).unwrap().invitation);
        let who = character.map(|own| self.run(phone, |device| characters::add(device, &own)));
        self.phones[phone].character = who;
        self.run(phone, |device| table::join(device, &invitation, name, who)).unwrap();
        self.connect(phone);
        self.act(phone, |_| phone)
    }

    pub(super) fn store(&self, phone: usize) -> &Store {
        self.phones[phone].tab.store()
    }

    pub(super) fn tab(&mut self, phone: usize) -> &mut Tab {
        self.phones[phone].is_silent = false;
        &mut self.phones[phone].tab
    }

    pub(super) fn who(&self, phone: usize) -> CharacterId {
        self.phones[phone].character.unwrap()
    }

    pub(super) fn run<T>(&mut self, phone: usize, command: impl FnOnce(&mut Device) -> T) -> T {
        self.now += 1;
        let Phone { tab, is_silent, .. } = &mut self.phones[phone];
        *is_silent = false;
        tab.phone.now.set(self.now);
        tab.device.run(command).value
    }

    pub(super) fn act<T>(&mut self, phone: usize, command: impl FnOnce(&mut Device) -> T) -> T {
        let value = self.run(phone, command);
        (!self.is_slow).then(|| self.settle());
        value
    }

    pub(super) fn gm<T>(&mut self, command: impl FnOnce(&mut Device) -> Result<T, RollError>) -> T {
        self.act(GM, command).unwrap()
    }

    fn hear(&mut self, phone: usize, messages: &[Carried], heard: Heard) -> bool {
        let arrival =
            |(stamp, bytes): &Carried| Arrival { stamp: stamp.clone(), content: Ok(bytes.clone()) };
        let arrivals: Vec<_> = messages.iter().map(arrival).collect();
        let has_ended =
            self.run(phone, |device| table::receive(device, &arrivals, heard, &mut Always(4)));
        self.catch_up(phone);
        has_ended
    }

    /// As the app does after each change. Damage that it rolls shows 3 on every die.
    fn catch_up(&mut self, phone: usize) {
        while self.run(phone, |device| table::follow(device, &mut Always(3))) {}
        self.run(phone, table::refresh);
    }

    fn connect(&mut self, phone: usize) {
        let since = queries::reception(self.store(phone)).since().unwrap_or(0);
        let mut replay = self.cache.clone();
        replay.retain(|(stamp, _)| stamp.time >= since);
        self.hear(phone, &replay, Heard::Replay);
        self.phones[phone].read = Some(self.cache.len());
    }

    fn reload(&mut self, phone: usize) {
        self.phones[phone].tab = self.phones[phone].tab.reopened();
        self.phones[phone].read = None;
    }

    /// With no cache file.
    fn restart_relay(&mut self) {
        self.cache.clear();
        self.phones.iter_mut().for_each(|phone| phone.read = None);
    }

    fn publish(&mut self, bytes: Vec<u8>) {
        let stamp = Stamp { time: self.now / 1000, id: self.traffic.len().to_string() };
        self.cache.push((stamp.clone(), bytes.clone()));
        self.traffic.push((stamp, bytes));
    }

    fn outgoing(&mut self, phone: usize) -> Outgoing {
        self.catch_up(phone);
        self.run(phone, table::outgoing)
    }

    /// Lets every connected phone send and hear, until none has more to say.
    pub(super) fn settle(&mut self) {
        let mut is_busy = true;
        while std::mem::take(&mut is_busy) {
            for phone in 0..self.phones.len() {
                let Some(read) = self.phones[phone].read else { continue };
                let news = self.cache[read..].to_vec();
                self.phones[phone].read = Some(self.cache.len());
                if !news.is_empty() {
                    self.hear(phone, &news, Heard::Live);
                }
                if self.phones[phone].is_silent {
                    continue;
                }
                match self.outgoing(phone) {
                    Outgoing::Nothing => self.phones[phone].is_silent = true,
                    Outgoing::Wait(time) => self.now += time,
                    Outgoing::Send(message) => {
                        self.publish(message.to_bytes());
                        self.run(phone, |device| table::delivered(device, &message));
                    }
                }
                is_busy = true;
            }
        }
    }

    /// Every phone comes back to a relay that behaves, and asks for whatever it still lacks.
    fn mend(&mut self) {
        self.now += 20_000;
        (0..self.phones.len()).for_each(|phone| self.connect(phone));
        self.settle();
        for phone in 0..self.phones.len() {
            if !queries::unasked_gaps(self.store(phone)).is_empty() {
                self.hear(phone, &self.cache.clone(), Heard::Live);
                self.run(phone, table::ask_again);
                self.settle();
            }
        }
    }

    /// All that anyone with the invitation could ever read.
    fn overheard(&self) -> Vec<Message> {
        self.traffic.iter().map(|(_, bytes)| Message::read(bytes).unwrap()).collect()
    }

    /// The first post that holds a target, apart from the players' own sheets.
    fn overheard_numbers(&self) -> String {
        let posts = self.overheard().into_iter().flat_map(|message| message.posts);
        let mut texts =
            posts.filter(|post| post.sort != PostKind::Sheet).map(|post| format!("{post:?}"));
        texts.find(|text| text.contains("target: Some")).unwrap_or_default()
    }

    fn call(&mut self, mode: Mode, target: i32) -> CallId {
        let system = queries::system_last_run(self.store(GM)).unwrap_or(System::Pf2e);
        let call = Call { mode, ..call_for(system, system.game().key_stats[0], target) };
        self.act(GM, |device| gm::issue_call(device, &call, false)).unwrap()
    }

    /// Answers the newest call that is waiting, as its one tap does. A secret one gives no roll.
    pub(super) fn answer(&mut self, phone: usize, face: u32) -> Option<RollId> {
        let (store, who) = (self.store(phone), self.phones[phone].character);
        let call = queries::waiting_calls(store).into_iter().next()?.call;
        let first = answers::first_answer(store, &call, who, self.now);
        let roller = store.roller(first.who, call.system());
        let next = NextRoll::new(&roller, &first.setup).for_call(&call, "");
        if call.mode == Mode::Secret {
            let reply = Reply::secret(&call, &next, roller.id.map(|_| &roller.in_play));
            self.act(phone, |device| table::send_secret_reply(device, &reply));
            return None;
        }
        self.act(phone, |device| rolls::roll(device, &next, Some(&call), always(face))).ok()
    }

    fn spend_hero_point(&mut self, phone: usize, roll: RollId, face: u32) {
        let dice = &mut Always(face);
        self.act(phone, |device| rolls::reroll(device, roll, Reroll::HeroPoint, dice)).unwrap();
    }

    fn void(&mut self, phone: usize, roll: RollId) {
        self.act(phone, |device| rolls::void(device, roll)).unwrap();
    }

    fn rows(&self, call: CallId) -> Vec<ReplyRow> {
        queries::reply_rows(self.store(GM), call)
    }

    pub(super) fn hit_points(&self, phone: usize) -> i32 {
        self.phones[phone].tab.left(self.who(phone))
    }

    fn party_copy(&self, phone: usize) -> InPlay {
        self.phones[GM].tab.member(self.who(phone)).in_play()
    }

    pub(super) fn accept(&mut self, phone: usize) {
        let key = queries::waiting_offers(self.store(phone))[0].key;
        self.act(phone, |device| table::accept_offer(device, key, false)).unwrap();
    }

    /// The party acts first, in order, and then so many of a foe.
    pub(super) fn fight(&mut self, foe: &Foe, count: usize) -> (EncounterId, Vec<CombatantId>) {
        self.gm(|device| {
            let id = encounter::create(device, "Ambush", foe.system);
            let party = encounter::add_party(device, id)?;
            let foes = encounter::add_foes(device, id, foe, count, Adjustment::Normal)?;
            for (&who, total) in party.iter().chain(&foes).zip((1..30).rev()) {
                encounter::set_initiative(device, id, &[who], total)?;
            }
            encounter::next_turn(device, id).map(|()| (id, foes))
        })
    }

    fn aim(&mut self, phone: usize, spread: Spread, foes: &[CombatantId]) {
        let foes = foes.to_vec();
        self.run(phone, |device| {
            table::change_aim(device, |aim| (aim.spread, aim.foes) = (spread, foes))
        });
    }

    /// With the character's first attack, and no target.
    fn attack(&mut self, phone: usize, face: u32) -> RollId {
        let character = self.store(phone).in_play(self.who(phone)).unwrap();
        let stat = character.stats().iter().find(|stat| stat.is_in(Scope::Attacks)).unwrap();
        let mut next = self.phones[phone].tab.next_roll(self.who(phone), &stat.name);
        next.pending.aim_at(&queries::conditions_faced(self.store(phone)));
        self.act(phone, |device| rolls::roll(device, &next, None, always(face))).unwrap()
    }

    fn end_turn(&mut self, phone: usize) -> table::EndOfTurn {
        self.act(phone, |device| table::end_turn(device, false))
    }

    /// Some time after any player's End turn.
    fn next_turn(&mut self, fight: EncounterId) {
        self.now += 5_000;
        self.gm(|device| table::next_turn(device, fight));
    }

    /// Deals the oldest roll that waits, at the foes that it was aimed at.
    fn deal(&mut self, fight: EncounterId) {
        let WaitingRoll { key, foes, .. } = queries::waiting_rolls(self.store(GM)).remove(0);
        self.gm(|device| table::deal_hit(device, fight, key, &foes, Pool::Health));
    }

    /// Of a foe with 777 hit points.
    fn lost(&self, foe: CombatantId) -> i64 {
        (777 - self.phones[GM].tab.left(foe.owner())).into()
    }

    fn own(&self, phone: usize) -> InPlay {
        self.phones[phone].tab.character(self.who(phone))
    }

    /// The round, and who is acting.
    fn turn_on(&self, phone: usize) -> Option<(u32, String)> {
        let order = queries::turn_order(self.store(phone))?;
        Some((order.round, order.acting().map(|own| own.name.clone()).unwrap_or_default()))
    }

    fn rejoin(&mut self, phone: usize) {
        let (invitation, who) =
            (queries::table(self.store(GM)).unwrap().invitation, self.phones[phone].character);
        self.run(phone, |device| table::join(device, &invitation, "", who)).unwrap();
        self.connect(phone);
    }

    /// With the character's first attack, and its damage if it hits.
    pub(super) fn strike(&mut self, phone: usize, face: u32) -> RollId {
        let character = self.store(phone).in_play(self.who(phone)).unwrap();
        let stat = character.stats().iter().find(|stat| stat.is_in(Scope::Attacks)).unwrap();
        let mut next = self.phones[phone].tab.next_roll(self.who(phone), &stat.name);
        next.pending.check.target = Some(if face > 1 { next.check().bonus() + 5 } else { 99 });
        self.act(phone, |device| {
            let id = rolls::roll(device, &next, None, always(face)).unwrap();
            let record: RollRecord = device.store.get(id).unwrap();
            if let Some(offer) = record.damage_options(&character).first() {
                rolls::roll_damage(device, id, offer, &mut Always(3)).unwrap();
            }
            id
        })
    }
}

fn thug(system: System) -> Foe {
    let mut foe = Foe { hit_points: Some(777), ..typed_foe(system) };
    foe.defenses.iter_mut().for_each(|defense| defense.value = 11);
    foe
}
