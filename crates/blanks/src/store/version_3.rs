//! The part of the upgrade to version 3 that SQL cannot do. Until then a seat
//! was a pupil's if it had their name, in any case.

use anyhow::Result;
use blanks_app::records::Pupil;
use blanks_core::alphabet::Lettering;
use jiff::Timestamp;
use rusqlite::{Connection, params};

/// Gives each pupil a key, and each of their seats that key. A register that
/// is damaged is left as it is.
pub fn give_pupils_keys(connection: &Connection) -> Result<()> {
    let sql = "SELECT id, touched, pupils FROM registers";
    let registers: Vec<(String, i64, String)> = connection
        .prepare(sql)?
        .query_map([], |row| row.try_into())?
        .collect::<Result<_, _>>()?;
    for (register, touched, pupils) in registers {
        let Ok(mut pupils) = serde_json::from_str::<Vec<Pupil>>(&pupils)
        else {
            continue;
        };
        let changed = touched;
        let touched = Timestamp::from_microsecond(touched).unwrap_or_default();
        for pupil in &mut pupils {
            pupil.id = first_key(&register, &pupil.name);
            pupil.named = touched;
            if !pupil.support.is_none() {
                pupil.supported = touched;
            }
        }
        // None says when it was added, so this is their order everywhere.
        pupils.sort_by(|one, other| one.id.cmp(&other.id));
        let update = "UPDATE registers SET pupils = ? WHERE id = ?";
        connection
            .execute(update, [&serde_json::to_string(&pupils)?, &register])?;
        seat(connection, &register, &pupils, changed)?;
    }
    Ok(())
}

/// A seat counts as changed when its register was, so that of two copies the
/// one with the later rename decides whose it is.
fn seat(
    connection: &Connection,
    register: &str,
    pupils: &[Pupil],
    changed: i64,
) -> Result<()> {
    let sql =
        "SELECT seats.id, nickname FROM seats JOIN rooms ON room = rooms.id
        WHERE iif(json_valid(options), options ->> 'register', '') = ?";
    let seats: Vec<(String, String)> = connection
        .prepare(sql)?
        .query_map([register], |row| row.try_into())?
        .collect::<Result<_, _>>()?;
    for (seat, nickname) in seats {
        let key = first_key(register, &nickname);
        if pupils.iter().any(|it| it.id == key) {
            let update =
                "UPDATE seats SET pupil = ?, changed = ? WHERE id = ?";
            connection
                .prepare_cached(update)?
                .execute(params![key, changed, seat])?;
        }
    }
    Ok(())
}

/// A key that each machine which upgrades a copy of the register arrives at:
/// the 64-bit FNV-1a hash of the register's key and the name.
fn first_key(register: &str, name: &str) -> String {
    let name = Lettering::default().caseless(name);
    let mix = |hash: u64, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    };
    let hash =
        register.bytes().chain(name.bytes()).fold(0xcbf2_9ce4_8422_2325, mix);
    format!("{hash:016x}")
}
