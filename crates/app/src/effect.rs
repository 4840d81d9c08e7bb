//! What the app asks its frontend to do.

use play::{Sound, Volume};

/// A request to the frontend. One that a frontend cannot meet may be dropped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Play a sound. It comes even when muted, since a handheld's motor follows it too.
    Sound(Sound, Volume),
    /// Say this to a screen reader.
    Announce(String),
    /// Put this on the clipboard, and answer with [`Input::Copied`](crate::Input::Copied) if the
    /// result is known.
    Copy(String),
    /// Offer this in the system's share sheet, or failing that copy it.
    Share(String),
    /// Give the player a file, and answer with [`Input::FileSaved`](crate::Input::FileSaved).
    SaveFile {
        /// A safe name, with its ending and no folder.
        name: String,
        /// The content.
        text: String,
    },
    /// The same for a list together with the game, where
    /// [`Abilities::bundles`](crate::Abilities::bundles) is set.
    SaveBundle {
        /// A safe name, with its ending and no folder.
        name: String,
        /// What to write.
        bundle: bundle::Bundle,
    },
    /// Print this HTML, the content of a body, where [`Abilities::print`](crate::Abilities::print)
    /// is set.
    Print(String),
    /// A pupil has finished a try at a list, which a course around the page may record.
    Finished {
        /// The list's id. A course records only its own list.
        list: u32,
        /// How many pairs were asked.
        pairs: u32,
        /// How many of them were in no mistake.
        right: u32,
    },
    /// Let the player pick a file, and answer with [`Input::Open`](crate::Input::Open).
    PickFile,
    /// Let the player pick photos, and answer with `Input::Photos`.
    PickPhotos,
    /// Vibrate for this many milliseconds.
    Buzz(u16),
    /// Say these tiles' texts aloud, one after another, where
    /// [`Abilities::speech`](crate::Abilities::speech) is set.
    Speak(Vec<crate::WordTile>),
    /// Fetch the file of rated puzzles, and answer with `App::add_puzzles`.
    FetchPuzzles,
    /// Load the texts of this language, if they are not at hand.
    LoadLanguage(crate::Locale),
    /// Fetch a file of pictures or their words, and [load](emoji::File::load) it. Only a page lacks any.
    FetchEmoji(emoji::File),
    /// Fetch the code that [`App::without_deferred`](crate::App::without_deferred) left out. Answer with
    /// `App::add_deferred` or `App::fail_deferred`.
    FetchDeferred,
    /// End the program. All is saved, or the player has chosen to lose what is not.
    Quit,
}
