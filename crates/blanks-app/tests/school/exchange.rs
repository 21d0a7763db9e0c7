//! Two computers are used at random and exchange backups at random. In the
//! end they agree, and every answer is counted once.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::rig::{Class, School, rows, text};

const WORDS: [&str; 3] = ["heart", "guard", "bicycle"];

struct Year {
    sides: [School; 2],
    register: String,
    classes: Vec<Class>,
    seats: Vec<String>,
    /// Each misspelling that was accepted, none like another, with its seat.
    typed: Vec<(String, String)>,
    /// The seats that either side has deleted, with the answers that it had.
    deleted: Vec<String>,
    /// How many names and misspellings have been made up.
    made_up: usize,
    chance: ChaCha8Rng,
}

impl Year {
    fn new(seed: u64) -> Self {
        let school = School::new();
        let home = school.another();
        let register = school.register("Ann\nBen\nCy\nDi");
        let classes = vec![school.lesson(&register, &WORDS)];
        home.restore(&school.file("backup"));
        Self {
            sides: [school, home],
            register,
            classes,
            seats: Vec::new(),
            typed: Vec::new(),
            deleted: Vec::new(),
            made_up: 0,
            chance: ChaCha8Rng::seed_from_u64(seed),
        }
    }

    /// Whatever one side has not heard of yet is refused there.
    fn step(&mut self) {
        let side = self.chance.random_range(0..2);
        match self.chance.random_range(0..20) {
            0 => self.open(side),
            1..=4 => self.join(side),
            5..=13 => self.answer(side),
            14..=16 => self.edit(side),
            17 => self.move_a_seat(side),
            _ => _ = self.carry(side),
        }
    }

    fn open(&mut self, side: usize) {
        self.classes.push(self.sides[side].lesson(&self.register, &WORDS));
    }

    fn join(&mut self, side: usize) {
        let name = text(&self.any_pupil(side)["label"]);
        let class = self.classes.choose(&mut self.chance).unwrap();
        self.seats.extend(self.sides[side].try_joining(class, &name));
    }

    fn answer(&mut self, side: usize) {
        let misspelling = self.new_word();
        let Some(seat) = self.seats.choose(&mut self.chance) else { return };
        if self.chance.random_bool(0.3) {
            let word = WORDS.choose(&mut self.chance).unwrap();
            self.sides[side].try_typing(seat, word).ok();
        } else if self.sides[side].try_typing(seat, &misspelling).is_ok() {
            self.typed.push((misspelling, seat.clone()));
        }
    }

    fn edit(&mut self, side: usize) {
        let [pupil, other] =
            [(); 2].map(|()| self.any_pupil(side)["id"].take());
        let support =
            json!({ "extra_misses": self.chance.random_range(0..3) });
        let name = self.new_word();
        let commands = [
            json!({ "command": "add", "names": name }),
            json!({ "command": "title", "name": name }),
            json!({ "command": "rename", "pupil": pupil, "to": name }),
            json!({ "command": "merge", "pupil": pupil, "into": other }),
            json!({ "command": "support", "pupil": pupil, "support": support }),
            json!({ "command": "remove", "pupil": pupil }),
        ];
        let command = commands.choose(&mut self.chance).unwrap();
        self.watching(side, |year| {
            year.sides[side].edit(&year.register, command.clone())
        });
    }

    fn move_a_seat(&mut self, side: usize) {
        let pupil = self.any_pupil(side)["id"].take();
        let class = self.classes.choose(&mut self.chance).unwrap();
        let Ok(results) = self.sides[side].send("GET", &class.path, "") else {
            return;
        };
        let results: Value = serde_json::from_str(&results).unwrap();
        if let Some(seat) = rows(&results["seats"]).choose(&mut self.chance) {
            let command = json!({ "command": "assign", "seat": seat["id"], "pupil": pupil });
            self.sides[side].post(&class.path, command);
        }
    }

    fn carry(&mut self, from: usize) -> Value {
        let backup = self.sides[from].file("backup");
        self.watching(1 - from, |year| year.sides[1 - from].restore(&backup))
    }

    /// Does something to one side, and notes the seats that it deletes.
    fn watching(
        &mut self,
        side: usize,
        act: impl Fn(&Self) -> Value,
    ) -> Value {
        let mut had = self.seats.clone();
        had.retain(|seat| self.has(side, seat));
        let reply = act(self);
        had.retain(|seat| !self.has(side, seat));
        self.deleted.extend(had);
        reply
    }

    fn has(&self, side: usize, seat: &str) -> bool {
        self.sides[side].send("GET", seat, "").is_ok()
    }

    /// A pupil on one side's register, which is never left empty.
    fn any_pupil(&mut self, side: usize) -> Value {
        let mut term = self.term(side);
        if rows(&term["pupils"]).is_empty() {
            let command =
                json!({ "command": "add", "names": self.new_word() });
            term = self.sides[side].edit(&self.register, command);
        }
        rows(&term["pupils"]).choose(&mut self.chance).unwrap().clone()
    }

    fn new_word(&mut self) -> String {
        self.made_up += 1;
        let letter = |digit: u8| char::from(digit - b'0' + b'A');
        let letters = self.made_up.to_string().into_bytes().into_iter();
        format!("Q{}Q", String::from_iter(letters.map(letter)))
    }

    fn term(&self, side: usize) -> Value {
        self.sides[side].get(&format!("registers/{}", self.register))
    }

    /// The term as its page has it, and as its spreadsheet does.
    fn all_of(&self, side: usize) -> (Value, String) {
        let csv = format!("registers/{}/csv", self.register);
        (self.term(side), self.sides[side].file(&csv))
    }
}

#[test]
fn two_computers_agree_in_the_end_and_count_every_answer_once() {
    let mut counted = 0;
    for seed in 0..30 {
        let mut year = Year::new(seed);
        (0..120).for_each(|_| year.step());
        year.carry(0);
        year.carry(1);
        let (term, csv) = year.all_of(0);
        assert_eq!((term, csv.clone()), year.all_of(1), "seed {seed}");
        for side in [0, 1] {
            let told = text(&year.carry(side));
            assert!(told.contains("here already"), "seed {seed}: {told}");
        }
        // Each made-up word is a name or a misspelling, and never both.
        for (typed, seat) in &year.typed {
            let count = csv.matches(typed).count();
            let is_deleted = year.deleted.contains(seat) || !year.has(0, seat);
            assert!(count == 1 || count == 0 && is_deleted, "{seed}: {typed}");
            counted += count;
        }
    }
    assert!(counted > 300, "{counted}");
}
