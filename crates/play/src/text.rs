//! The wording of a game's facts, which every shell shares.

use alloc::format;
use alloc::string::String;

use i18n::{Text, trouble};
use rules::{Game, Gravity};
use search::DealError;

use crate::Orientation;

/// A duration as a clock shows it, rounded down to seconds.
pub fn clock(ms: u32) -> String {
    let seconds = ms / 1000;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// What a game's clock shows. A countdown rounds up, so that it shows zero only when time is out.
pub fn game_clock(game: &Game) -> String {
    clock(game.remaining_ms().map_or(game.elapsed_ms(), |left| left.saturating_add(999)))
}

/// How full the bar of a countdown is, from 1000 down to 0.
pub fn time_left_permille(game: &Game) -> Option<u16> {
    let (left, limit) = game.remaining_ms().zip(game.terms().limit_ms)?;
    Some((u64::from(left) * 1000).div_ceil(limit.max(1).into()) as u16)
}

/// Such as "× 3", and nothing where there is no count.
pub fn times(count: Option<u32>) -> String {
    count.map(|count| format!("× {count}")).unwrap_or_default()
}

/// Why no board was dealt.
pub fn deal_error(error: &DealError) -> Text {
    match error {
        DealError::OddCells => trouble::ODD_CELLS,
        DealError::OddKinds(_) => trouble::UNEVEN,
        DealError::Impossible => trouble::IMPOSSIBLE,
        DealError::Marks => i18n::marks::NO_DEAL,
        _ => trouble::GAVE_UP,
    }
}

/// A gravity's name, as it lies on the screen.
pub fn gravity_name(gravity: Gravity, orientation: Orientation) -> Text {
    gravity_texts(gravity, orientation).0
}

/// What a gravity does, as it lies on the screen.
pub fn gravity_description(gravity: Gravity, orientation: Orientation) -> Text {
    gravity_texts(gravity, orientation).1
}

fn gravity_texts(gravity: Gravity, orientation: Orientation) -> (Text, Text) {
    use Orientation::{AsDealt, Turned};
    use i18n::gravity::*;
    match (gravity, orientation) {
        (Gravity::None, _) => (NONE, NONE_DOES),
        (Gravity::Down, AsDealt) | (Gravity::Right, Turned) => (DOWN, DOWN_DOES),
        (Gravity::Up, AsDealt) | (Gravity::Left, Turned) => (UP, UP_DOES),
        (Gravity::Left, AsDealt) | (Gravity::Up, Turned) => (LEFT, LEFT_DOES),
        (Gravity::Right, AsDealt) | (Gravity::Down, Turned) => (RIGHT, RIGHT_DOES),
        (Gravity::DownUp, AsDealt) => (DOWN_UP, DOWN_UP_DOES),
        (Gravity::DownUp, Turned) => (RIGHT_LEFT, RIGHT_LEFT_DOES),
        (Gravity::LeftRight, AsDealt) => (LEFT_RIGHT, LEFT_RIGHT_DOES),
        (Gravity::LeftRight, Turned) => (UP_DOWN, UP_DOWN_DOES),
        (Gravity::SplitHorizontal, AsDealt) | (Gravity::SplitVertical, Turned) => {
            (SPLIT_SIDEWAYS, SPLIT_SIDEWAYS_DOES)
        }
        (Gravity::SplitVertical, AsDealt) | (Gravity::SplitHorizontal, Turned) => {
            (SPLIT_UPRIGHT, SPLIT_UPRIGHT_DOES)
        }
        (Gravity::GatherVertical, AsDealt) | (Gravity::GatherHorizontal, Turned) => {
            (MIDDLE_ROW, MIDDLE_ROW_DOES)
        }
        (Gravity::GatherHorizontal, AsDealt) | (Gravity::GatherVertical, Turned) => {
            (MIDDLE_COLUMN, MIDDLE_COLUMN_DOES)
        }
        (Gravity::Corners, _) => (CORNERS, CORNERS_DOES),
        (Gravity::Center, _) => (CENTER, CENTER_DOES),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clocks_show_hours_only_when_there_are_some() {
        assert_eq!([clock(999), clock(360_000), clock(3_723_000)], ["0:00", "6:00", "1:02:03"]);
    }
}
