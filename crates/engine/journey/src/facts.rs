//! What is known of a level from its number alone, without reading or dealing its board.

use rules::{Colour, Mark};

use crate::{DESIGNED, endless, word};

const GRAVITIES: usize = 1;
const PARS: usize = 3;

/// The time to beat for the third star. It comes from a model, and is not checked against people.
pub fn par_ms(number: u32) -> u32 {
    let seconds = word(PARS, endless::pattern(number).max(1)).parse::<u32>();
    seconds.expect("the build script read this level") * 1000
}

/// The sort of mark that a level is the first to have.
pub fn new_mark(number: u32) -> Option<Mark> {
    match number {
        6 => Some(Mark::Ice),
        11 => Some(Mark::Crate),
        121 => Some(Mark::Lock(Colour::ALL[0])),
        151 => Some(Mark::Veil),
        181 => Some(Mark::Bomb(8)),
        _ => None,
    }
}

/// Whether a level's tiles slide as those of no earlier level do.
pub fn has_new_gravity(number: u32) -> bool {
    (2..=DESIGNED).contains(&number) && {
        let own = word(GRAVITIES, number);
        crate::column(GRAVITIES).take(number as usize - 1).all(|earlier| earlier != own)
    }
}
