//! The designed boards. Each is a board file under `levels/`, which the commands read too.

#[cfg(test)]
mod tests;

use crate::text::Text;

/// A level of the arcade: 10 × 7, with seven kinds, a closed edge and no gravity.
pub(crate) struct Level {
    pub(crate) name: Text,
    /// The countdown.
    pub(crate) seconds: u32,
    /// The text of its board file.
    pub(crate) file: &'static str,
}

/// An untimed board on which the order of moves matters.
pub(crate) struct Puzzle {
    /// Stored in players' records, so never changed or reused.
    pub(crate) id: u16,
    pub(crate) name: Text,
    /// The text of its board file.
    pub(crate) file: &'static str,
}

impl Puzzle {
    pub(crate) fn with_id(id: u16) -> Option<&'static Self> {
        PUZZLES.iter().find(|puzzle| puzzle.id == id)
    }
}

macro_rules! level {
    ($seconds:literal, $file:literal, $english:literal, $chinese:literal) => {
        Level {
            name: Text($english, $chinese),
            seconds: $seconds,
            file: include_str!(concat!("../levels/arcade/", $file, ".txt")),
        }
    };
}

macro_rules! puzzle {
    ($id:literal, $file:literal, $english:literal, $chinese:literal) => {
        Puzzle {
            id: $id,
            name: Text($english, $chinese),
            file: include_str!(concat!("../levels/puzzles/", $file, ".txt")),
        }
    };
}

/// In the order of play.
pub(crate) const ARCADE: &[Level] = &[
    level!(240, "gem", "Gem", "宝石"),
    level!(230, "crab", "Crab", "螃蟹"),
    level!(220, "heart", "Heart", "爱心"),
    level!(210, "moth", "Moth", "飞蛾"),
    level!(200, "cat", "Cat", "小猫"),
    level!(190, "crown", "Crown", "王冠"),
    level!(180, "temple", "Temple", "寺庙"),
    level!(170, "coin", "Coin", "铜钱"),
    level!(160, "castle", "Castle", "城堡"),
    level!(150, "palace", "Palace", "宫殿"),
];

/// From the lowest [difficulty](search::difficulty) to the highest.
pub(crate) const PUZZLES: &[Puzzle] = &[
    puzzle!(1, "first-steps", "First steps", "第一步"),
    puzzle!(2, "stairs", "Stairs", "台阶"),
    puzzle!(3, "well", "Well", "水井"),
    puzzle!(4, "teacup", "Teacup", "茶杯"),
    puzzle!(5, "mooncake", "Mooncake", "月饼"),
    puzzle!(6, "flag", "Flag", "旗帜"),
    puzzle!(7, "sailboat", "Sailboat", "帆船"),
    puzzle!(8, "key", "Key", "钥匙"),
    puzzle!(9, "balloon", "Balloon", "热气球"),
    puzzle!(10, "mushroom", "Mushroom", "蘑菇"),
    puzzle!(11, "lantern", "Lantern", "灯笼"),
    puzzle!(12, "bridge", "Bridge", "拱桥"),
    puzzle!(13, "umbrella", "Umbrella", "雨伞"),
    puzzle!(14, "arrow", "Arrow", "箭头"),
    puzzle!(15, "pine", "Pine", "松树"),
    puzzle!(16, "kite", "Kite", "风筝"),
    puzzle!(17, "fish", "Fish", "鲤鱼"),
    puzzle!(18, "escalator", "Escalator", "扶梯"),
    puzzle!(19, "fan", "Fan", "折扇"),
    puzzle!(20, "moon-gate", "Moon gate", "月洞门"),
    puzzle!(21, "teapot", "Teapot", "茶壶"),
    puzzle!(22, "hourglass", "Hourglass", "沙漏"),
    puzzle!(23, "turtle", "Turtle", "乌龟"),
    puzzle!(24, "icicles", "Icicles", "冰凌"),
    puzzle!(25, "butterfly", "Butterfly", "蝴蝶"),
    puzzle!(26, "rabbit", "Rabbit", "玉兔"),
    puzzle!(27, "lotus", "Lotus", "莲花"),
    puzzle!(28, "maze", "Maze", "迷宫"),
    puzzle!(29, "two-rivers", "Two rivers", "两条河"),
    puzzle!(30, "lucky-knot", "Lucky knot", "中国结"),
    puzzle!(31, "pagoda", "Pagoda", "宝塔"),
    puzzle!(32, "mountains", "Mountains", "群山"),
    puzzle!(33, "panda", "Panda", "熊猫"),
    puzzle!(34, "tigers-jaws", "Tiger's jaws", "虎口"),
    puzzle!(35, "great-wall", "Great Wall", "长城"),
    puzzle!(36, "dragon", "Dragon", "神龙"),
];
