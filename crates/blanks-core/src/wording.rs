//! Numbers in the English of reports and of the host's own texts.

/// A number with commas between its thousands: `12,500`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A number and the words that agree with it: `1 miss`, `2 misses`.
pub fn counted(number: usize, one: &str, many: &str) -> String {
    let noun = if number == 1 { one } else { many };
    format!("{} {noun}", grouped(number as u64))
}

/// A chance as a whole percentage, which is 0 or 100 only for a certainty.
pub fn whole_percent(chance: f64) -> u8 {
    let rounded = (chance * 100.0).round() as u8;
    let doubtful = chance > 0.0 && chance < 1.0;
    if doubtful { rounded.clamp(1, 99) } else { rounded }
}

/// The same, with its sign: `50%`.
pub fn percent(chance: f64) -> String {
    format!("{}%", whole_percent(chance))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_english() {
        assert_eq!(counted(1, "miss", "misses"), "1 miss");
        assert_eq!(counted(1_002_030, "miss", "misses"), "1,002,030 misses");
        let chances = [0.0, 0.001, 0.5, 0.999, 1.0].map(percent);
        assert_eq!(chances, ["0%", "1%", "50%", "99%", "100%"]);
    }
}
