//! Opening the databases that earlier releases made.

use crate::common::Sandbox;

/// The fixture as the user's own database, and then as an import.
pub fn opened(fixture: &[u8]) -> [Sandbox; 2] {
    let (own, importer) = (Sandbox::new(), Sandbox::new());
    std::fs::create_dir(own.home()).unwrap();
    own.file("home/blanks.db", fixture);
    importer.file("old.db", fixture);
    importer.output(&["history", "--import", "old.db"], "");
    [own, importer]
}

/// Dates the rows that expire from today, however old the fixture has grown.
pub fn refresh(sandbox: &Sandbox) {
    let path = sandbox.home().join("blanks.db");
    let database = rusqlite::Connection::open(path).unwrap();
    for table in ["rooms", "sittings", "challenges"] {
        let sql =
            format!("UPDATE {table} SET touched = unixepoch() * 1000000");
        database.execute(&sql, []).unwrap();
    }
}
