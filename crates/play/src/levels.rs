//! The designed boards. Each is a board file under `levels/`, which the commands read too.

#[cfg(test)]
mod tests;

use alloc::string::String;

use i18n::Text;
use rules::Board;

/// A level of the arcade: 10 × 7, with seven kinds, a closed edge and no gravity.
pub struct ArcadeLevel {
    /// Its name.
    pub name: Text,
    /// The countdown.
    pub seconds: u32,
    /// The text of its board file.
    pub file: &'static str,
}

/// An untimed board on which the order of moves matters.
pub struct Puzzle {
    /// Stored in players' records, so never changed or reused.
    pub id: u16,
    /// Its name.
    pub name: Text,
    /// Its title in share codes, in English and Chinese, which never changes either.
    pub shared_as: [&'static str; 2],
    /// The text of its board file.
    pub file: &'static str,
}

/// Reads a title, a gravity, an edge and rows. The firmware has no room for the whole reader.
pub fn built_in(file: &str) -> Board {
    let read = || {
        let mut lines = file.lines().skip(1);
        let gravity = lines.next()?.strip_prefix("gravity: ")?.parse().ok()?;
        let edge = lines.next()?.strip_prefix("edge: ")?.parse().ok()?;
        let rows = lines.flat_map(|row| row.chars().step_by(2).chain([' ']));
        Some(Board::new(String::from_iter(rows).parse().ok()?, gravity, edge))
    };
    read().expect("tests read every built-in board")
}

impl Puzzle {
    /// The puzzle with this id, if the game has it.
    pub fn with_id(id: u16) -> Option<&'static Self> {
        PUZZLES.iter().find(|puzzle| puzzle.id == id)
    }
}

macro_rules! level {
    ($seconds:literal, $file:literal, $name:ident) => {
        ArcadeLevel {
            name: i18n::levels::$name,
            seconds: $seconds,
            file: include_str!(concat!("../levels/arcade/", $file, ".txt")),
        }
    };
}

macro_rules! puzzle {
    ($id:literal, $file:literal, $name:ident, $english:literal, $chinese:literal) => {
        Puzzle {
            id: $id,
            name: i18n::levels::$name,
            shared_as: [$english, $chinese],
            file: include_str!(concat!("../levels/puzzles/", $file, ".txt")),
        }
    };
}

/// In the order of play.
pub const ARCADE: &[ArcadeLevel] = &[
    level!(240, "gem", GEM),
    level!(230, "crab", CRAB),
    level!(220, "heart", HEART),
    level!(210, "moth", MOTH),
    level!(200, "cat", CAT),
    level!(190, "crown", CROWN),
    level!(180, "temple", TEMPLE),
    level!(170, "coin", COIN),
    level!(160, "castle", CASTLE),
    level!(150, "palace", PALACE),
];

/// From the lowest [difficulty](search::difficulty) to the highest.
pub const PUZZLES: &[Puzzle] = &[
    puzzle!(1, "first-steps", FIRST_STEPS, "First steps", "第一步"),
    puzzle!(2, "stairs", STAIRS, "Stairs", "台阶"),
    puzzle!(3, "well", WELL, "Well", "水井"),
    puzzle!(4, "teacup", TEACUP, "Teacup", "茶杯"),
    puzzle!(5, "mooncake", MOONCAKE, "Mooncake", "月饼"),
    puzzle!(6, "flag", FLAG, "Flag", "旗帜"),
    puzzle!(7, "sailboat", SAILBOAT, "Sailboat", "帆船"),
    puzzle!(8, "key", KEY, "Key", "钥匙"),
    puzzle!(9, "balloon", BALLOON, "Balloon", "热气球"),
    puzzle!(10, "mushroom", MUSHROOM, "Mushroom", "蘑菇"),
    puzzle!(11, "lantern", LANTERN, "Lantern", "灯笼"),
    puzzle!(12, "bridge", BRIDGE, "Bridge", "拱桥"),
    puzzle!(13, "umbrella", UMBRELLA, "Umbrella", "雨伞"),
    puzzle!(14, "arrow", ARROW, "Arrow", "箭头"),
    puzzle!(15, "pine", PINE, "Pine", "松树"),
    puzzle!(16, "kite", KITE, "Kite", "风筝"),
    puzzle!(17, "fish", FISH, "Fish", "鲤鱼"),
    puzzle!(18, "escalator", ESCALATOR, "Escalator", "扶梯"),
    puzzle!(19, "fan", FAN, "Fan", "折扇"),
    puzzle!(20, "moon-gate", MOON_GATE, "Moon gate", "月洞门"),
    puzzle!(21, "teapot", TEAPOT, "Teapot", "茶壶"),
    puzzle!(22, "hourglass", HOURGLASS, "Hourglass", "沙漏"),
    puzzle!(23, "turtle", TURTLE, "Turtle", "乌龟"),
    puzzle!(24, "icicles", ICICLES, "Icicles", "冰凌"),
    puzzle!(25, "butterfly", BUTTERFLY, "Butterfly", "蝴蝶"),
    puzzle!(26, "rabbit", RABBIT, "Rabbit", "玉兔"),
    puzzle!(27, "lotus", LOTUS, "Lotus", "莲花"),
    puzzle!(28, "maze", MAZE, "Maze", "迷宫"),
    puzzle!(29, "two-rivers", TWO_RIVERS, "Two rivers", "两条河"),
    puzzle!(30, "lucky-knot", LUCKY_KNOT, "Lucky knot", "中国结"),
    puzzle!(31, "pagoda", PAGODA, "Pagoda", "宝塔"),
    puzzle!(32, "mountains", MOUNTAINS, "Mountains", "群山"),
    puzzle!(33, "panda", PANDA, "Panda", "熊猫"),
    puzzle!(34, "tigers-jaws", TIGERS_JAWS, "Tiger's jaws", "虎口"),
    puzzle!(35, "great-wall", GREAT_WALL, "Great Wall", "长城"),
    puzzle!(36, "dragon", DRAGON, "Dragon", "神龙"),
];
