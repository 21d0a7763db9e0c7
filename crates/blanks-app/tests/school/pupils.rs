//! A pupil is a person, whatever they are called.

use serde_json::{Value, json};

use crate::rig::{Class, School, rows, text};

fn door(school: &School, class: &Class) -> Value {
    school.get(&format!("doors/{}", class.code))["names"].take()
}

#[test]
fn a_pasted_spreadsheet_is_shown_first_and_only_its_names_are_kept() {
    let school = School::new();
    let names =
        "Name\tNeeds\nAda Reed\tDyslexia\nAda Marsh\t\nBo Lind\tGlasses";
    let reading = school.post("registers/read", json!({ "names": names }));
    assert_eq!(
        reading["pupils"][0],
        json!({ "name": "Ada Reed", "label": "Ada R" })
    );
    assert!(text(&reading["notes"][0]).contains("Needs"));
    assert_eq!(school.get("registers"), json!([]));
    let class = school.lesson(&school.register(names), &["one"]);
    assert_eq!(door(&school, &class), json!(["Ada M", "Ada R", "Bo"]));
    assert!(!school.file("backup").contains("Dyslexia"));
}

#[test]
fn two_children_of_one_name_and_one_with_a_long_name_have_their_own_marks() {
    let school = School::new();
    let long = "Maximiliana-Wilhelmina-Alexandra Featherstonehaugh";
    let register = school.register(&format!("Sam Lee\nSam Lee\n{long}"));
    let class = school.lesson(&register, &["guard"]);
    let labels = door(&school, &class);
    for (label, typed) in rows(&labels).iter().zip(["guard", "guard", "gard"])
    {
        school.spell(&school.join(&class, &text(label)), &[typed]);
    }
    assert_eq!(
        school.term(&register),
        [&format!("{long} 1/1"), "Sam Lee 1/1", "Sam Lee 2 0/1"]
    );
}

#[test]
fn a_closed_door_shows_no_names_and_keeps_out_only_newcomers() {
    let school = School::new();
    let class = school.lesson(&school.register("Ann\nBen"), &["one"]);
    let seat = school.join(&class, "Ann");
    let turn = |open: bool| {
        school.post(&class.path, json!({ "command": "door", "open": open }))
    };
    turn(false);
    assert_eq!(door(&school, &class), json!([]));
    let why = school.try_joining(&class, "Ben").unwrap_err().to_string();
    assert!(why.contains("open the door"), "{why}");
    assert_eq!(school.spell(&seat, &["one"])["status"], "won");
    turn(true);
    school.join(&class, "Ben");
}

#[test]
fn the_teacher_sees_a_device_that_takes_a_second_name() {
    let school = School::new();
    let class = school.lesson(&school.register("Ann\nBen\nCy"), &["one"]);
    for (name, device) in [("Ann", "a"), ("Ben", "a"), ("Cy", "c")] {
        let device = device.repeat(32);
        let asked =
            json!({ "code": class.code, "nickname": name, "device": device });
        school.post("seats", asked);
    }
    let results = school.get(&class.path);
    let shared = rows(&results["seats"]).iter().map(|it| &it["same_device"]);
    assert_eq!(json!(Vec::from_iter(shared)), json!([["Ben"], ["Ann"], []]));
}

#[test]
fn a_mistaken_seat_is_reassigned_or_removed_after_the_class() {
    let school = School::new();
    let register = school.register("Ann\nBen\nCy");
    let class = school.lesson(&register, &["guard"]);
    school.spell(&school.join(&class, "Ann"), &["guard"]);
    school.spell(&school.join(&class, "Cy"), &["gard"]);
    school.close(&class);
    let results = school.get(&class.path);
    let [anns, cys] = [0, 1].map(|it| &results["seats"][it]["id"]);
    let ben = &results["listed"][1]["id"];
    school.post(
        &class.path,
        json!({ "command": "assign", "seat": anns, "pupil": ben }),
    );
    school.post(&class.path, json!({ "command": "remove", "nickname": cys }));
    assert_eq!(school.term(&register), ["Ann absent", "Ben 1/1", "Cy absent"]);
}

#[test]
fn an_edit_outlives_an_exchange_both_ways() {
    let support = json!({ "extra_misses": 3 });
    for (edit, term) in [
        (
            json!({ "command": "rename", "pupil": "Bo", "to": "Boris" }),
            vec!["Ada absent", "Bobo 0/1", "Boris 1/1"],
        ),
        (
            json!({ "command": "merge", "pupil": "Bobo", "into": "Bo" }),
            vec!["Ada absent", "Bo 1/1"],
        ),
        (
            json!({ "command": "remove", "pupil": "Bo" }),
            vec!["Ada absent", "Bobo 0/1"],
        ),
        (
            json!({ "command": "support", "pupil": "Bo", "support": support }),
            vec!["Ada absent", "Bo 1/1", "Bobo 0/1"],
        ),
    ] {
        let school = School::new();
        let home = school.another();
        let register = school.register("Bo\nBobo");
        let class = school.lesson(&register, &["guard"]);
        school.spell(&school.join(&class, "Bo"), &["guard"]);
        school.spell(&school.join(&class, "Bobo"), &["gard"]);
        home.restore(&school.file("backup"));
        let edited = school.edit(&register, edit);
        home.edit(&register, json!({ "command": "add", "names": "Ada" }));
        school.restore(&home.file("backup"));
        home.restore(&school.file("backup"));
        for side in [&school, &home] {
            assert_eq!(side.term(&register), term);
            let now = side.get(&format!("registers/{register}"));
            assert_eq!(&rows(&now["pupils"])[1..], rows(&edited["pupils"]));
        }
    }
}

#[test]
fn a_seat_that_was_reassigned_outlives_its_first_pupils_deletion_elsewhere() {
    let school = School::new();
    let home = school.another();
    let register = school.register("Bob\nDan");
    let class = school.lesson(&register, &["guard"]);
    school.spell(&school.join(&class, "Bob"), &["guard"]);
    home.restore(&school.file("backup"));
    let assign = json!({ "command": "assign", "seat": "Bob", "pupil": "Dan" });
    school.post(&class.path, assign);
    home.edit(&register, json!({ "command": "remove", "pupil": "Bob" }));
    school.restore(&home.file("backup"));
    home.restore(&school.file("backup"));
    assert_eq!([school, home].map(|it| it.term(&register)), [["Dan 1/1"]; 2]);
}

#[test]
fn another_register_does_not_make_one_child_of_two() {
    let school = School::new();
    let own = school.register("Ann Lee\nAnn Moss");
    let class = school.lesson(&own, &["guard"]);
    school.spell(&school.join(&class, "Ann L"), &["gard"]);
    school.spell(&school.join(&class, "Ann"), &["guard"]);
    let before = school.term(&own);
    for register in [&school.register("Ann Lee"), &own] {
        let command = json!({ "command": "register", "register": register });
        school.post(&class.path, command);
    }
    assert_eq!(school.term(&own), before);
}
