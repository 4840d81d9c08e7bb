//! The name of each gravity, and what it does, as it lies on the screen.

use i18n::gravity::*;
use rules::Gravity;

use super::Text;
use crate::orientation::Orientation;

pub(crate) fn name(gravity: Gravity, orientation: Orientation) -> Text {
    words(gravity, orientation).0
}

pub(crate) fn description(gravity: Gravity, orientation: Orientation) -> Text {
    words(gravity, orientation).1
}

fn words(gravity: Gravity, orientation: Orientation) -> (Text, Text) {
    use Orientation::{AsDealt, Turned};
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
