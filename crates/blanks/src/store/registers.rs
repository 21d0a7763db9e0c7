//! Registers of pupils.

use anyhow::Result;
use rusqlite::params;
use serde_json::to_string;

use super::tables::{Tables, json, time};
use blanks_app::records::Register;

impl Tables {
    pub fn put_register(&self, register: &Register) -> Result<()> {
        let values = params![
            register.id,
            register.touched.as_microsecond(),
            register.name,
            to_string(&register.pupils)?,
            register.named.as_microsecond(),
            to_string(&register.markers)?,
        ];
        self.run("REPLACE INTO registers VALUES (?, ?, ?, ?, ?, ?)", values)
            .map(drop)
    }

    pub fn registers(&self) -> Result<Vec<Register>> {
        self.rows(("register", "SELECT * FROM registers"), [], |row| {
            Ok(Register {
                id: row.get("id")?,
                touched: time(row, "touched")?,
                name: row.get("name")?,
                named: time(row, "named")?,
                pupils: json(row, "pupils")?,
                markers: json(row, "markers")?,
            })
        })
    }
}
