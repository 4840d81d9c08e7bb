//! What each kind looks like. No two share a symbol, so colour only ever helps.
//!
//! The symbols are one column wide and in any terminal font. Chinese characters appear only when
//! the game speaks Chinese, which needs a font for them anyway.

use app::{Bonus, Locale, Style, TileSet};
use rules::Kind;

use crate::marks;
use crate::theme::{BLUE, GREEN, GREY, HUES, Hue, RED};

/// Each symbol, and its 5 × 5 picture for large tiles. Every eighth has the same hue, so those
/// most alike are kept out of step.
const SYMBOLS: [(char, &str); Kind::COUNT] = [
    ('♥', ".#.#. ##### ##### .###. ..#.."),
    ('●', ".###. ##### ##### ##### .###."),
    ('♣', ".###. .###. ##### ##.## ..#.."),
    ('♪', "..##. ..#.# ..#.. ###.. ###.."),
    ('★', "..#.. ##### .###. .#.#. #...#"),
    ('▲', "..#.. ..#.. .###. .###. #####"),
    ('@', ".###. #...# #.### #.##. .#..."),
    ('#', ".#.#. ##### .#.#. ##### .#.#."),
    ('A', ".###. #...# ##### #...# #...#"),
    ('Ω', ".###. #...# #...# .#.#. ##.##"),
    ('$', ".#### #.#.. .###. ..#.# ####."),
    ('&', ".##.. .##.. .##.# #..#. .##.#"),
    ('■', "##### ##### ##.## ##### #####"),
    ('?', ".###. #...# ..##. ..... ..#.."),
    ('X', "#...# .#.#. ..#.. .#.#. #...#"),
    ('7', "##### ....# ...#. ..#.. ..#.."),
    ('4', "#..#. #..#. ##### ...#. ...#."),
    ('K', "#...# #..#. ###.. #..#. #...#"),
    ('Y', "#...# .#.#. ..#.. ..#.. ..#.."),
    ('E', "##### #.... ####. #.... #####"),
    ('%', "##..# ##.#. ..#.. .#.## #..##"),
    ('U', "#...# #...# #...# #...# .###."),
    ('T', "##### ..#.. ..#.. ..#.. ..#.."),
    ('M', "#...# ##.## #.#.# #...# #...#"),
    ('+', "..#.. ..#.. ##### ..#.. ..#.."),
    ('Z', "##### ...#. ..#.. .#... #####"),
    ('H', "#...# #...# ##### #...# #...#"),
    ('3', "####. ....# .###. ....# ####."),
    ('π', "##### .#.#. .#.#. .#.#. .#.##"),
    ('R', "####. #...# ####. #..#. #...#"),
    ('=', "..... ##### ..... ##### ....."),
    ('J', "..### ....# ....# #...# .###."),
    ('G', ".#### #.... #..## #...# .###."),
    ('!', ".###. .###. ..#.. ..... ..#.."),
    ('L', "#.... #.... #.... #.... #####"),
    ('W', "#...# #...# #.#.# ##.## #...#"),
    ('8', ".###. #...# .###. #...# .###."),
    ('♦', "..#.. .###. ##### .###. ..#.."),
    ('«', "..#.# .#.#. #.#.. .#.#. ..#.#"),
    ('C', ".#### #.... #.... #.... .####"),
    ('☼', "#.#.# .###. ##.## .###. #.#.#"),
    ('F', "##### #.... ####. #.... #...."),
    ('∞', "..... ##.## #.#.# ##.## ....."),
    ('N', "#...# ##..# #.#.# #..## #...#"),
    ('▼', "##### .###. .###. ..#.. ..#.."),
    ('9', ".###. #...# .#### ....# .###."),
    ('O', ".###. #...# #...# #...# .###."),
    ('P', "####. #...# ####. #.... #...."),
    ('Σ', "##### .#... ..#.. .#... #####"),
    ('V', "#...# #...# .#.#. .#.#. ..#.."),
    ('2', "####. ....# .###. #.... #####"),
    ('/', "....# ...#. ..#.. .#... #...."),
    ('D', "####. #...# #...# #...# ####."),
    ('≈', ".##.# #..#. ..... .##.# #..#."),
    ('6', ".###. #.... ####. #...# .###."),
    ('♠', "..#.. .###. ##### ##### ..#.."),
    ('B', "####. #...# ####. #...# ####."),
    ('5', "##### #.... ####. ....# ####."),
    ('Q', ".###. #...# #.#.# #..#. .##.#"),
    ('÷', "..#.. ..... ##### ..... ..#.."),
    ('£', "..### .#... ####. .#... #####"),
    ('λ', "##... ..#.. ..#.. .#.#. #...#"),
    ('¶', ".#### ###.# .##.# ..#.# ..#.#"),
    ('S', ".#### #.... .###. ....# ####."),
];

/// Dots, bamboos and characters, in English and in Chinese, with `n` for the rank.
const SUITS: [(&str, &str, Hue); 3] =
    [("(n)", "n筒", BLUE), ("|n|", "n条", GREEN), ("=n=", "n万", RED)];

/// The four winds and the three dragons.
const HONOURS: [(&str, &str, Hue); 7] = [
    ("·E·", "东", GREY),
    ("·S·", "南", GREY),
    ("·W·", "西", GREY),
    ("·N·", "北", GREY),
    ("Φ", "中", RED),
    ("F", "发", GREEN),
    ("[ ]", "白", BLUE),
];

/// The four flowers and the four seasons. Each four share a hue and their outer signs.
const BONUSES: [(&str, &str, Hue); 8] = [
    ("*1*", "梅", RED),
    ("*2*", "兰", RED),
    ("*3*", "菊", RED),
    ("*4*", "竹", RED),
    ("~1~", "春", BLUE),
    ("~2~", "夏", BLUE),
    ("~3~", "秋", BLUE),
    ("~4~", "冬", BLUE),
];

/// The look of one kind.
pub(crate) struct Face {
    /// At most three columns, unless it is a back.
    pub(crate) text: String,
    /// The same in 5 × 5 pixels, where that is legible.
    pub(crate) picture: Option<&'static str>,
    pub(crate) hue: Hue,
}

impl Face {
    /// The back of a tile this many columns wide, the same for every kind.
    pub(crate) fn down(columns: i32) -> Self {
        let lattice = "#.#.# .#.#. #.#.# .#.#. #.#.#";
        Self { text: marks::VEIL.repeat(columns as usize), picture: Some(lattice), hue: GREY }
    }

    pub(crate) fn of_bonus(bonus: Bonus, style: Style) -> Self {
        let (english, chinese, hue) = BONUSES[bonus.index()];
        let text = if style.locale.or_built_in() == Locale::CHINESE { chinese } else { english };
        Self { text: text.into(), picture: None, hue }
    }

    pub(crate) fn of(kind: Kind, style: Style) -> Self {
        let index = kind.index();
        let symbol = |index: usize| (SYMBOLS[index].0.into(), HUES[index % HUES.len()]);
        if style.tile_set == TileSet::Pictures {
            let (text, hue) = symbol(index);
            return Self { text, picture: Some(SYMBOLS[index].1), hue };
        }

        let spoken = |(english, chinese, hue): (&str, &str, Hue), rank: &str| {
            let name =
                if style.locale.or_built_in() == Locale::CHINESE { chinese } else { english };
            (name.replace('n', rank), hue)
        };
        let (text, hue) = match index {
            0..27 => spoken(SUITS[index / 9], &(index % 9 + 1).to_string()),
            27..34 => spoken(HONOURS[index - 27], ""),
            _ => symbol(index - 34),
        };
        Self { text, picture: None, hue }
    }
}
