//! The name of each gravity, and what it does, as it lies on the screen.

use rules::Gravity;

use super::Text;
use crate::stage::Facing;

texts! {
    NONE = "No gravity", "无重力";
    NONE_DOES = "Tiles stay where they are.", "牌留在原处不动。";
    DOWN = "Down", "向下";
    DOWN_DOES = "Tiles fall down.", "牌向下落。";
    UP = "Up", "向上";
    UP_DOES = "Tiles rise up.", "牌向上升。";
    LEFT = "Left", "向左";
    LEFT_DOES = "Tiles slide left.", "牌向左滑。";
    RIGHT = "Right", "向右";
    RIGHT_DOES = "Tiles slide right.", "牌向右滑。";
    DOWN_UP = "Down and up", "左下右上";
    DOWN_UP_DOES = "The left half falls and the right half rises.", "左半边向下，右半边向上。";
    UP_DOWN = "Up and down", "左上右下";
    UP_DOWN_DOES = "The left half rises and the right half falls.", "左半边向上，右半边向下。";
    LEFT_RIGHT = "Left and right", "上左下右";
    LEFT_RIGHT_DOES = "The top half slides left and the bottom half right.", "上半边向左，下半边向右。";
    RIGHT_LEFT = "Right and left", "上右下左";
    RIGHT_LEFT_DOES = "The top half slides right and the bottom half left.", "上半边向右，下半边向左。";
    SPLIT_SIDEWAYS = "To the sides", "左右分离";
    SPLIT_SIDEWAYS_DOES = "Tiles part to the left and the right.", "牌向左右两边分开。";
    SPLIT_UPRIGHT = "Top and bottom", "上下分离";
    SPLIT_UPRIGHT_DOES = "Tiles part to the top and the bottom.", "牌向上下两边分开。";
    MIDDLE_ROW = "Middle row", "上下集中";
    MIDDLE_ROW_DOES = "Tiles gather from the top and the bottom.", "牌从上下向中间靠拢。";
    MIDDLE_COLUMN = "Middle column", "左右集中";
    MIDDLE_COLUMN_DOES = "Tiles gather from the left and the right.", "牌从左右向中间靠拢。";
    CORNERS = "Corners", "四角分散";
    CORNERS_DOES = "Tiles scatter into the four corners.", "牌向四个角散开。";
    CENTER = "Centre", "中心集中";
    CENTER_DOES = "Tiles gather in the centre.", "牌向正中心靠拢。";
}

pub(crate) fn name(gravity: Gravity, facing: Facing) -> Text {
    words(gravity, facing).0
}

pub(crate) fn description(gravity: Gravity, facing: Facing) -> Text {
    words(gravity, facing).1
}

fn words(gravity: Gravity, facing: Facing) -> (Text, Text) {
    use Facing::{AsDealt, Turned};
    match (gravity, facing) {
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
