//! Registers of pupils.

use anyhow::Result;
use rusqlite::params;

use super::tables::{Tables, json, time};
use blanks_app::records::Register;

impl Tables {
    pub fn put_register(&self, register: &Register) -> Result<()> {
        let Register { id, touched, name, pupils } = register;
        let pupils = serde_json::to_string(pupils)?;
        let values = params![id, touched.as_microsecond(), name, pupils];
        self.run("REPLACE INTO registers VALUES (?, ?, ?, ?)", values)
            .map(drop)
    }

    pub fn registers(&self) -> Result<Vec<Register>> {
        self.rows(("register", "SELECT * FROM registers"), [], |row| {
            Ok(Register {
                id: row.get("id")?,
                touched: time(row, "touched")?,
                name: row.get("name")?,
                pupils: json(row, "pupils")?,
            })
        })
    }
}
