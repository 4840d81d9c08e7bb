//! What a board needs from the program around it.

use alloc::string::String;

use i18n::{Locale, Text};
use rules::{Cell, Mark, Pos};

use crate::{Bonus, Notices, Sound};

/// Whether tiles glide and shake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Tiles glide and shake.
    Animated,
    /// The player has asked for reduced motion.
    Still,
}

/// The program around a board: the app, or the handheld's shell.
pub trait Shell {
    /// Milliseconds, on a clock that never goes back.
    fn now(&self) -> u64;

    /// The language of notices.
    fn locale(&self) -> Locale;

    /// Whether tiles glide and shake.
    fn pace(&self) -> Pace;

    /// The width and height that a board has on the screen.
    fn board_area(&self) -> (u32, u32);

    /// Whether the cursor shows. It is in the way of someone who points.
    fn shows_cursor(&self) -> bool;

    /// Whether each flower and season of a Mahjong set shows its own picture.
    fn shows_bonuses(&self) -> bool;

    /// Whether the player has asked for no countdowns.
    fn is_relaxed(&self) -> bool;

    /// A fresh seed for a deal or a shuffle.
    fn seed(&mut self) -> u64;

    /// Plays a sound.
    fn sound(&mut self, sound: Sound);

    /// Tells a screen reader.
    fn speak(&mut self, speech: Speech);

    /// The passing message.
    fn notices(&mut self) -> &mut Notices;

    /// Shows and speaks a message, until it has been read or its screen is left.
    fn notify(&mut self, message: &str) {
        let now = self.now();
        self.speak(Speech::Sentence(message));
        self.notices().remark(message, now);
    }

    /// Shows and speaks a message that stays up whatever screen follows.
    fn warn(&mut self, message: &str) {
        let now = self.now();
        self.speak(Speech::Sentence(message));
        self.notices().warn(message, now);
    }

    /// Answers a request that cannot be met.
    fn refuse(&mut self, reason: Text) {
        self.sound(Sound::Refuse);
        self.notify(self.say(reason));
    }

    /// Takes down this notice, if it is the one showing.
    fn withdraw(&mut self, notice: Text) {
        let message = self.say(notice);
        self.notices().withdraw(message);
    }

    /// A text in the player's language.
    fn say(&self, text: Text) -> &'static str {
        text.get(self.locale())
    }
}

/// Something for a screen reader to say. The shell words it, as only it knows the pictures' names.
#[derive(Clone, Debug)]
pub enum Speech<'a> {
    /// A sentence that is translated already.
    Sentence(&'a str),
    /// A text of the catalogue.
    Text(Text),
    /// A cell that the cursor has reached, or whose fuse is short.
    Cell(CellInfo),
    /// The first tile of a pair was chosen.
    Chosen(CellInfo),
    /// A word tile was pressed, whose text the player may want to hear.
    Word(&'a crate::WordTile),
    /// A hint points at these two.
    Hint([CellInfo; 2]),
    /// A veil was lifted from this tile.
    Unveiled(CellInfo),
    /// A pair was removed.
    Matched {
        /// What it scored.
        points: u32,
        /// How many pairs are still on the board.
        pairs_left: usize,
        /// Its place in its combo, from 1.
        combo: u32,
    },
}

/// What the player can see in a cell.
#[derive(Clone, Debug)]
pub struct CellInfo {
    /// Its place, as on the screen.
    pub pos: Pos,
    /// What it holds, unless a veil hides that.
    pub cell: Option<Cell>,
    /// The mark on it.
    pub mark: Option<Mark>,
    /// The flower or season that its tile shows.
    pub bonus: Option<Bonus>,
    /// The text that its tile shows, on a board of word pairs.
    pub word: Option<String>,
}
