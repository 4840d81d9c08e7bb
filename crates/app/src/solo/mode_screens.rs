//! What a mode may add to, or change in, the screens of a solo game.

use i18n::{Text, menu};
use play::{Mode, Session, SoloGame, Sound, Source, Turning};
use rules::{Board, Pair, Title};

use super::{Choice, result};
use crate::context::Context;
use crate::form::Form;
use crate::route::{Next, Shareable};
use crate::{BoardScreen, SoloParts, World};

/// Gives a mode's screens. The site has one for a first game, and another that reaches all modes.
pub(crate) type ScreensOf = fn(Mode) -> Box<dyn ModeScreens>;

/// A new game on a board that is the same each time, and that the player may have seen.
pub(crate) fn on_fixed_board(mode: Mode, board: Board, line: Vec<Pair>, cx: &Context) -> Session {
    let mut session = Session::new(mode, Title::default(), board, line);
    session.flags.seen = session.category().is_some_and(|it| cx.profile.results.has_played(it));
    session
}

/// A mode's boards and screens. Its rules are in its [`play::ModeSpec`].
pub(crate) trait ModeScreens {
    /// A new game, unless the mode's boards come from the player or from another scene.
    fn deal(&self, mode: Mode, cx: &mut Context) -> Option<Session> {
        let Source::Designed(file, _) = mode.spec().source else { return None };
        Some(on_fixed_board(mode, play::levels::built_in(file), Vec::new(), cx))
    }

    /// The page that leads to its games, unless one starts at once.
    fn setup_page(&self, _cx: &Context) -> Option<Form> {
        None
    }

    /// The label of the row that leaves a game, and where it leads.
    fn exit(&self) -> (Text, Next) {
        (menu::MAIN_MENU, Next::Home)
    }

    /// When its boards may be shown turned.
    fn turning(&self, _cx: &Context) -> Turning {
        Turning::ToFit
    }

    /// The world whose look a game has, whatever look the player chose.
    fn world(&self, _session: &Session) -> Option<World> {
        None
    }

    /// Whether a page comes before the clock starts.
    fn has_intro(&self, session: &Session, _cx: &Context) -> bool {
        session.has_intro()
    }

    /// Adds to that page, whose first row is Start.
    fn add_to_intro(&self, _form: &mut Form<Choice>, _session: &Session, _cx: &Context) {}

    /// Adds to the pause.
    fn add_to_pause(&self, _form: &mut Form<Choice>, _session: &Session, _cx: &Context) {}

    /// Adds to the page that says that the board is lost.
    fn add_to_dead_end(&self, _form: &mut Form<Choice>, _session: &Session, _cx: &Context) {}

    /// What its bar shows besides the score, the clock and the pairs.
    fn bar_parts(&self, _game: &SoloGame, _cx: &Context) -> SoloParts {
        SoloParts::default()
    }

    /// Changes the caption or the clock around the board.
    fn add_to_board(&self, _screen: &mut BoardScreen, _game: &SoloGame, _cx: &Context) {}

    /// The label that offers the next level without clearing this one, if it may be had.
    fn skip_label(&self, _session: &Session, _cx: &Context) -> Option<Text> {
        None
    }

    /// The player has taken that offer.
    fn on_skip(&self, _session: &Session, _cx: &mut Context) {}

    /// The player has met a dead end, or has given up a lost board.
    fn on_loss(&self, _session: &Session, _cx: &mut Context) {}

    /// The board has just ended.
    fn on_end(&mut self, _session: &Session, _cx: &mut Context) {}

    /// The page at the end, which has shown for so long.
    fn result(&self, session: &Session, shown_ms: u64, cx: &Context) -> Form<Choice> {
        result::page(session, shown_ms, cx)
    }

    /// What that page sounds, and how long after it came.
    fn result_sounds(&self, _session: &Session, _cx: &Context) -> Vec<(u64, Sound)> {
        Vec::new()
    }

    /// Adds to what is shared of a game.
    fn add_to_shared(&self, _shareable: &mut Shareable, _session: &Session, _cx: &Context) {}
}
