//! The pixel art. Each letter is a colour of the [palette](super::palette).

use rules::Direction;

use super::palette::Colour;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Sprite {
    colours: &'static [Colour],
    width: usize,
}

impl Sprite {
    pub(crate) fn width(self) -> i32 {
        self.width as i32
    }

    pub(crate) fn height(self) -> i32 {
        (self.colours.len() / self.width) as i32
    }

    pub(crate) fn rows(self) -> impl Iterator<Item = &'static [Colour]> {
        self.colours.chunks_exact(self.width)
    }
}

const fn colours<const COUNT: usize>(letters: &str) -> [Colour; COUNT] {
    let mut colours = [Colour::CLEAR; COUNT];
    let mut index = 0;
    while index < COUNT {
        colours[index] = Colour::of(letters.as_bytes()[index]);
        index += 1;
    }
    colours
}

macro_rules! sprite {
    ($first:literal $($row:literal)*) => {{
        const LETTERS: &str = concat!($first, $($row),*);
        const COLOURS: [Colour; LETTERS.len()] = colours(LETTERS);
        $(assert!($row.len() == $first.len());)*
        Sprite { colours: &COLOURS, width: $first.len() }
    }};
}

/// Each kind's picture.
pub(crate) static PICTURES: [Sprite; 7] = [HEART, STAR, FISH, PINE, PANDA, MOON, BUTTERFLY];

/// The same, for the tiles of a menu's figure.
pub(crate) static SMALL_PICTURES: [Sprite; 7] = [
    sprite![".rr.rr." "rrrrrrr" "rrrrrrr" ".rrrrr." "..rrr.." "...r..."],
    sprite!["...y..." "..yyy.." "YyyyyyY" ".yyyyy." ".yyYyy." ".Y...Y."],
    sprite!["..bb..b" ".bbbb.b" "bkbbbbb" "bbbbbbb" ".bbbb.b" "..bb..b"],
    sprite!["...g..." "..ggg.." ".ggggg." "..ggg.." "GGGGGGG" "...Y..."],
    sprite!["kk...kk" "kkwwwkk" ".kwwwk." "kwkwkwk" "kwwkwwk" ".kkkkk."],
    sprite!["..vvv.." ".vvv..." "vvv...." "vvv...v" ".vvvvv." "..vvv.."],
    sprite!["pp.k.pp" "pppkppp" ".ppkpp." "..PkP.." ".ppkpp." ".pp.pp."],
];

pub(crate) fn arrow(direction: Direction) -> Sprite {
    match direction {
        Direction::Up => UP,
        Direction::Down => DOWN,
        Direction::Left => LEFT,
        Direction::Right => RIGHT,
    }
}

const HEART: Sprite = sprite![
    "............."
    "..RRR...RRR.."
    ".RrrrR.RrrrR."
    "RrwqrrRrrrrrR"
    "RrqrrrrrrrrrR"
    "RrrrrrrrrrrrR"
    ".RrrrrrrrrrR."
    "..RrrrrrrrR.."
    "...RrrrrrR..."
    "....RrrrR...."
    ".....RrR....."
    "......R......"
];

pub(crate) const STAR: Sprite = sprite![
    "......Y......"
    ".....YyY....."
    ".....YlY....."
    "....YylyY...."
    "YYYYYylyYYYYY"
    "YyllyyyyyyyyY"
    ".YyyylwlyyyY."
    "..YyyylyyyY.."
    "...YyyyyyY..."
    "..YyyyYyyyY.."
    "..YyYY.YYyY.."
    "..YY.....YY.."
];

const FISH: Sprite = sprite![
    "............."
    "....BBB......"
    "...BBBBB...BB"
    "..BbbbbbB.BbB"
    ".BbbbbcbbBbbB"
    "BbwkbbbcbbbB."
    "BbkkbbbcbbbB."
    "BbbbbbcbbBbbB"
    ".BcccccbB.BbB"
    "..BBBBBB...BB"
    ".....BB......"
    "............."
];

const PINE: Sprite = sprite![
    "......G......"
    ".....GgG....."
    "....GgggG...."
    "...GgwgggG..."
    "....GgggG...."
    "...GgggggG..."
    "..GgwgggggG.."
    "...GGgggGG..."
    "..GgggggggG.."
    ".GgggggggggG."
    ".GGGGGYGGGGG."
    ".....YYY....."
];

const PANDA: Sprite = sprite![
    ".kkk.....kkk."
    "kkkkkkkkkkkkk"
    "kkkwwwwwwwkkk"
    ".kwwwwwwwwwk."
    "kwwkkwwwkkwwk"
    "kwkkwkwkwkkwk"
    "kwkkkkwkkkkwk"
    "kwwkkwwwkkwwk"
    "kwwwwkkkwwwwk"
    ".kwwwwkwwwwk."
    "..kkwwwwwkk.."
    "....kkkkk...."
];

const MOON: Sprite = sprite![
    "....VVVV....."
    "..VVvvV......"
    ".VvwvV....V.."
    ".VwvV....VvV."
    "VvvvV.....V.."
    "VvvvV........"
    "VvvvV........"
    "VvvvvV......V"
    ".VvvvvVV..VVV"
    ".VvvvvvvVVvV."
    "..VVvvvvvVV.."
    "....VVVVV...."
];

const BUTTERFLY: Sprite = sprite![
    "....k...k...."
    "PPP..k.k..PPP"
    "PppP..k..PppP"
    "PpwpP.k.PpwpP"
    "PppppPkPppppP"
    ".PppppkppppP."
    "..PPPPkPPPP.."
    "..PpppkpppP.."
    ".PpwpPkPpwpP."
    ".PpppPkPpppP."
    ".PppP.k.PppP."
    "..PP.....PP.."
];

pub(crate) const STONE: Sprite = sprite![
    "..SSSSSSSSSSS.."
    ".SsssssssssssS."
    "SswwsssssssssSS"
    "SswssssssSsssSS"
    "SssssssssSsssSS"
    "SsssssssSssssSS"
    "SssssssSsSSssSS"
    "SssssssssssssSS"
    "SsSSsssssssssSS"
    "SsssSssssssssSS"
    "SsssSssssssssSS"
    "SssssssssssSSSS"
    "SSsssssssSSSSSS"
    ".SSSSSSSSSSSSS."
    "..kkkkkkkkkkk.."
];

/// The cursor's corners, in reading order. It differs from the red box in shape too.
pub(crate) static CURSOR: [Sprite; 4] = [
    sprite!["kkkkkk." "kbbbbbk" "kbBBBBk" "kbB...." "kbB...." "kbB...." ".kk...."],
    sprite![".kkkkkk" "kbbbbbk" "kBBBBbk" "....Bbk" "....Bbk" "....Bbk" "....kk."],
    sprite![".kk...." "kbB...." "kbB...." "kbB...." "kbBBBBk" "kbbbbbk" "kkkkkk."],
    sprite!["....kk." "....Bbk" "....Bbk" "....Bbk" "kBBBBbk" "kbbbbbk" ".kkkkkk"],
];

/// The ground of menus and the floor of boards, with a diamond for each cell. As the two are equal,
/// less has to be sent to a panel when one follows the other.
pub(crate) const LATTICE: Sprite = sprite![
    "2222223232222222"
    "2222232223222222"
    "2222322222322222"
    "2223222222232222"
    "2232222222223222"
    "2322222222222322"
    "3222222322222232"
    "2222223332222223"
    "3222222322222232"
    "2322222222222322"
    "2232222222223222"
    "2223222222232222"
    "2222322222322222"
    "2222232223222222"
    "2222223232222222"
    "2222222322222222"
];

pub(crate) const SPARK: Sprite = sprite![
    "..w.."
    "..w.."
    "wwwww"
    "..w.."
    "..w.."
];

pub(crate) const HOURGLASS: Sprite = sprite![
    "55555"
    ".5y5."
    "..y.."
    "..5.."
    ".5y5."
    "5yyy5"
];

pub(crate) const COIN: Sprite = sprite![
    ".yyyy."
    "ylyyyY"
    "ylyYyY"
    "yyyYyY"
    "yyyyyY"
    ".YYYY."
];

pub(crate) const TICK: Sprite = sprite![
    "......g"
    ".....gg"
    "g...gg."
    "gg.gg.."
    ".ggg..."
    "..g...."
];

pub(crate) const CROSS: Sprite = sprite![
    ".pp..pp"
    "..pppp."
    "...pp.."
    "..pppp."
    ".pp..pp"
    "......."
];

pub(crate) const DOTS: Sprite = sprite![
    "......."
    "......."
    "......."
    "5..5..5"
    "......."
    "......."
];

pub(crate) const COLON: Sprite = sprite![
    "."
    "k"
    "."
    "."
    "k"
    "."
];

pub(crate) const UP: Sprite = sprite![
    "..k.."
    ".kkk."
    "kkkkk"
];

pub(crate) const DOWN: Sprite = sprite![
    "kkkkk"
    ".kkk."
    "..k.."
];

pub(crate) const LEFT: Sprite = sprite![
    "..k"
    ".kk"
    "kkk"
    ".kk"
    "..k"
];

pub(crate) const RIGHT: Sprite = sprite![
    "k.."
    "kk."
    "kkk"
    "kk."
    "k.."
];

pub(crate) const TROPHY: Sprite = sprite![
    "...YYYYYYYYYYY..."
    "YYYYlwyyyyyyyYYYY"
    "Yy.YlwyyyyyyyY.yY"
    "Yy.YlyyyyyyyyY.yY"
    ".YyYlyyyyyyyyYyY."
    "..YYlyyyyyyyyYY.."
    "....YlyyyyyyY...."
    ".....YyyyyyY....."
    "......YYyYY......"
    ".......YyY......."
    ".......YyY......."
    ".....YYyyyYY....."
    "....RRRRRRRRR...."
    "....RrrlllrrR...."
    "....RRRRRRRRR...."
];

pub(crate) const SPENT_HOURGLASS: Sprite = sprite![
    "IIIIIIIIIII"
    ".YYYYYYYYY."
    ".5.......5."
    ".5.w.....5."
    "..5.w...5.."
    "...5...5..."
    "....5.5...."
    "....5.5...."
    "...5...5..."
    "..5..y..5.."
    ".5..yyy..5."
    ".5yyyyyyy5."
    ".YYYYYYYYY."
    "IIIIIIIIIII"
];

/// Figures that fit the eight-pixel bar.
pub(crate) static DIGITS: [Sprite; 10] = [
    sprite![".kkk." "kk.kk" "kk.kk" "kk.kk" "kk.kk" ".kkk."],
    sprite!["..kk." ".kkk." "..kk." "..kk." "..kk." ".kkkk"],
    sprite!["kkkk." "...kk" "..kk." ".kk.." "kk..." "kkkkk"],
    sprite!["kkkk." "...kk" ".kkk." "...kk" "...kk" "kkkk."],
    sprite!["kk.kk" "kk.kk" "kk.kk" "kkkkk" "...kk" "...kk"],
    sprite!["kkkkk" "kk..." "kkkk." "...kk" "...kk" "kkkk."],
    sprite![".kkk." "kk..." "kkkk." "kk.kk" "kk.kk" ".kkk."],
    sprite!["kkkkk" "...kk" "..kk." "..kk." ".kk.." ".kk.."],
    sprite![".kkk." "kk.kk" ".kkk." "kk.kk" "kk.kk" ".kkk."],
    sprite![".kkk." "kk.kk" "kk.kk" ".kkkk" "...kk" ".kkk."],
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pictures_differ_in_outline_alone() {
        for (index, one) in PICTURES.iter().enumerate() {
            for other in &PICTURES[..index] {
                let pixels = one.colours.iter().zip(other.colours);
                let unshared =
                    pixels.filter(|(a, b)| (**a == Colour::CLEAR) != (**b == Colour::CLEAR));
                assert!(unshared.count() >= 24, "picture {index} has a twin");
            }
        }
    }
}
