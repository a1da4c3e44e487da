//! What the fuzz targets share: a house over storage in memory. See scripts/fuzz.

use std::collections::{BTreeMap, VecDeque};

use alquerque::{
    house::{Arrived, Export, House, Launch, Order},
    platform::storage::{Change, Effect, Expected, Job, News, Receipt, Storage, StorageEntries},
    play::{Intent, Moment},
    text::Words,
};

#[derive(Default)]
struct Memory {
    texts: BTreeMap<String, String>,
    news: VecDeque<News>,
}

impl Memory {
    fn make(&mut self, Change { key, expected, effect }: Change) -> Receipt {
        let found = self.texts.get(&key).cloned();
        if ![Expected::Anything, Expected::Exactly(found.clone())].contains(&expected) {
            return Receipt::Found(found);
        }
        match effect {
            Effect::Put(text) => self.texts.insert(key, text),
            Effect::Remove | Effect::SetAside => self.texts.remove(&key),
        };
        Receipt::Done
    }
}

impl Storage for Memory {
    fn read_now(&self, place: &str) -> StorageEntries {
        self.texts.clone().into_iter().filter(|(key, _)| key.starts_with(place)).collect()
    }

    fn send(&mut self, job: Job) {
        let news = match job {
            Job::Read(places) => {
                News::Read(Ok(places.iter().flat_map(|place| self.read_now(place)).collect()))
            }
            Job::Change(changes) => {
                let receipts = changes.into_iter().map(|change| self.make(change)).collect();
                News::Changed { receipts, failure: None }
            }
        };
        self.news.push_back(news);
    }

    fn poll(&mut self) -> Option<News> {
        self.news.pop_front()
    }

    fn wait(&mut self) -> Option<News> {
        self.poll()
    }
}

pub fn house_with(texts: impl IntoIterator<Item = (String, String)>) -> House {
    House::open(
        Box::new(Memory { texts: texts.into_iter().collect(), ..Memory::default() }),
        None,
        0,
    )
}

/// As a dropped file or pasted text.
pub fn receive(house: &mut House, bytes: &[u8]) {
    match house.read(bytes) {
        Ok(Arrived::Game(launch)) => order(house, Order::Start(launch)),
        Ok(Arrived::Backup(backup)) => order(house, Order::Restore(backup)),
        Ok(Arrived::Games(_)) | Err(_) => {}
    }
}

/// Opens, words, undoes and exports whatever the house has come to hold.
pub fn use_everything(house: &mut House) {
    thread_local!(static WORDS: Words = Words::english());
    order(house, Order::ReadLibrary);
    let games = house.store().library().map(|library| library.games().to_vec());
    for game in games.unwrap_or_default() {
        order(house, Order::Start(Launch::Stored(game.slot)));
        for intent in [Intent::Redo, Intent::Undo] {
            WORDS.with(|words| house.table().narration().map(|message| words.show(message)));
            order(house, intent.into());
        }
        house.export(&Export::GameOnBoard);
    }
    house.scene();
    house.store().profile().honours();
    house.export(&Export::Backup);
}

fn order(house: &mut House, order: Order) {
    house.apply(order);
    for _ in 0..3 {
        house.tick(Moment::default());
    }
}
