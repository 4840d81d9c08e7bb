//! The handheld, drawn inside a window or a page. It is the firmware's own shell, on the app's profile.

use handheld::{Button, Handheld, Host, Settings};
use i18n::{Locale, menu};
use play::{
    Changes, Difficulty, Mode, Notices, Pace, RecordTables, Session, Shell, Slot, SolverBudget,
    Sound, Speech,
};
use rules::{Board, Direction, Kind, Pair};

use crate::context::Context;
use crate::opening::{self, Content};
use crate::route::Next;
use crate::scene::{Nothing, Scene, Shown};
use crate::setting::Setting;
use crate::step::Step;
use crate::text::errors;
use crate::{Action, HandheldScreen, Input};

pub(crate) struct EmbeddedHandheld {
    handheld: Handheld,
    /// The heading and the selected row that a screen reader heard last.
    spoken: (String, String),
    wake_at: Option<u64>,
}

impl EmbeddedHandheld {
    pub(crate) fn new(cx: &mut Context) -> Self {
        cx.notify(menu::HANDHELD_HOW.get(cx.locale().or_built_in()));
        let mut scene =
            Self { handheld: Handheld::default(), spoken: <_>::default(), wake_at: None };
        scene.with_host(cx, |_, _| {});
        scene
    }

    /// Lets the handheld act, and then draws and speaks what it shows.
    fn with_host(&mut self, cx: &mut Context, act: impl FnOnce(&mut Handheld, &mut dyn Host)) {
        let slot = self.handheld.game().map(|game| game.session().spec().slot);
        match slot.and_then(|slot| cx.profile.session_from_elsewhere(slot)) {
            Some(theirs) => {
                cx.warn(errors::TAKEN_UP.get(cx.locale().or_built_in()));
                self.handheld.show_saved(theirs, &mut AppHost(cx));
            }
            None => act(&mut self.handheld, &mut AppHost(cx)),
        }
        let host = &mut AppHost(cx);
        self.handheld.draw(host);
        self.wake_at = self.handheld.wake_at(host);
        let Some(page) = self.handheld.menu(host) else {
            let heading = self.handheld.game().map(|game| game.session().heading(host.locale()));
            self.spoken = (heading.unwrap_or_default(), String::new());
            return;
        };
        let row = &page.rows[page.selected];
        let row = format!("{} {}", row.label, row.value);
        if self.spoken.0 != page.title {
            [&page.title].into_iter().chain(&page.body).for_each(|words| cx.announce(words));
        }
        if (&self.spoken.0, &self.spoken.1) != (&page.title, &row) {
            cx.announce(row.trim_end());
        }
        self.spoken = (page.title, row);
    }
}

fn button_for(input: &Input) -> Option<Button> {
    Some(match input {
        Input::Direction(Direction::Up) => Button::Up,
        Input::Direction(Direction::Down) => Button::Down,
        Input::Direction(Direction::Left) => Button::Left,
        Input::Direction(Direction::Right) => Button::Right,
        Input::Confirm => Button::A,
        Input::Back => Button::B,
        Input::Action(Action::Pause) => Button::Menu,
        _ => return None,
    })
}

/// The board in the handheld's seven pictures, if it fits that screen.
fn fitted(board: &Board) -> Option<Board> {
    let (grid, (columns, rows, kinds)) = (board.grid(), Difficulty::Handheld.board());
    let used: Vec<Kind> = Kind::all().filter(|&kind| grid.tiles().any(|it| it.1 == kind)).collect();
    let fits = grid.columns() <= columns && grid.rows() <= rows && used.len() <= kinds;
    let picture = |kind| used.iter().position(|&other| other == kind).and_then(Kind::new);
    (fits && !board.has_marks()).then(|| play::relabel(board, |it| picture(it).unwrap_or_default()))
}

impl Scene for EmbeddedHandheld {
    type Choice = Nothing;

    fn show(&self, _: &Context) -> Shown {
        let pixels = self.handheld.screen().indices().into();
        Shown::Handheld(HandheldScreen { title: self.spoken.0.clone(), pixels })
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        self.with_host(cx, |handheld, host| match (button_for(input), input) {
            (Some(button), _) => handheld.press(button, host),
            (None, Input::Leave) => handheld.go_back(host),
            (None, Input::Hidden) => handheld.pause(host),
            (None, Input::Action(action)) => {
                action.aid().into_iter().for_each(|aid| handheld.use_aid(aid, host));
            }
            (None, _) => {}
        });
        Some(if self.handheld.has_been_left() { Next::Home } else { Next::Stay })
    }

    /// Anything but a board that fits is left to the rest of the app.
    fn open(&mut self, bytes: &[u8], cx: &mut Context) -> Option<Next> {
        let Ok(Content::Board(file)) = opening::read(bytes, import::Wanted::default(), cx) else {
            return None;
        };
        opening::check_playable(&file, cx).ok()?;
        let Some(board) = fitted(&file.board()) else {
            cx.warn(cx.say(errors::TOO_BIG_FOR_HANDHELD));
            return None;
        };
        let session = Session::new(Mode::Shared, file.title.clone(), board, Vec::new());
        self.with_host(cx, |handheld, host| handheld.open(session, host));
        Some(opening::notes(&file, cx).map_or(Next::Stay, Next::Push))
    }

    fn tick(&mut self, ms: u64, cx: &mut Context) {
        self.with_host(cx, |handheld, host| handheld.tick(ms, host));
    }

    fn is_thinking(&self) -> bool {
        self.handheld.is_thinking()
    }

    fn think(&mut self, cx: &mut Context) {
        self.handheld.think(&mut AppHost(cx));
        if !self.is_thinking() {
            self.with_host(cx, |_, _| {});
        }
    }

    fn wake_at(&self, _: &Context) -> Option<u64> {
        self.wake_at
    }

    fn safe_pair(&self, cx: &Context) -> Option<Pair> {
        self.handheld.game()?.safe_pair(cx)
    }
}

/// The app, as the handheld's host: two languages, a fixed screen, and always a cursor.
struct AppHost<'a>(&'a mut Context);

impl Shell for AppHost<'_> {
    fn now(&self) -> u64 {
        self.0.now
    }

    fn locale(&self) -> Locale {
        self.0.locale().or_built_in()
    }

    fn pace(&self) -> Pace {
        self.0.pace()
    }

    fn board_area(&self) -> (u32, u32) {
        (handheld::WIDTH as u32, handheld::HEIGHT as u32)
    }

    fn shows_cursor(&self) -> bool {
        true
    }

    fn shows_bonuses(&self) -> bool {
        false
    }

    fn is_relaxed(&self) -> bool {
        self.0.is_relaxed()
    }

    fn seed(&mut self) -> u64 {
        self.0.seed()
    }

    fn sound(&mut self, sound: Sound) {
        self.0.sound(sound);
    }

    fn speak(&mut self, speech: Speech) {
        self.0.speak(speech);
    }

    fn notices(&mut self) -> &mut Notices {
        self.0.notices()
    }
}

impl Host for AppHost<'_> {
    fn is_embedded(&self) -> bool {
        true
    }

    fn wants_high_contrast(&self) -> bool {
        self.0.profile.settings.high_contrast
    }

    fn solver_budget(&self) -> SolverBudget {
        self.0.solver_budget()
    }

    fn settings(&self) -> Settings {
        let settings = &self.0.profile.settings;
        Settings {
            locale: self.locale(),
            volume: settings.volume,
            muted: settings.muted,
            indicator: settings.indicator,
            reduced_motion: self.pace() == Pace::Still,
            relaxed: self.is_relaxed(),
        }
    }

    /// Only what changed is stored, so that the rest goes on following the system.
    fn set_settings(&mut self, new: Settings) {
        let (old, cx) = (self.settings(), &mut *self.0);
        if new.locale != old.locale {
            cx.profile.update_settings(|all| all.locale = Some(new.locale));
        }
        if new.reduced_motion != old.reduced_motion {
            Setting::ReducedMotion.turn(Step::Forward, cx);
        }
        cx.profile.update_settings(|all| {
            (all.volume, all.muted, all.indicator) = (new.volume, new.muted, new.indicator);
            all.relaxed = new.relaxed;
        });
    }

    fn latest(&self) -> Option<Mode> {
        self.0.profile.latest(|slot| handheld::SLOTS.contains(&slot)).map(|saved| saved.mode)
    }

    fn next_stamp(&self) -> u32 {
        self.0.profile.next_stamp()
    }

    fn load(&mut self, slot: Slot) -> Option<Session> {
        self.0.profile.session(slot)
    }

    fn store(&mut self, session: &Session, changes: Changes) {
        self.0.store_game(session, changes);
    }

    fn flush(&mut self) {
        self.0.profile.flush();
    }

    fn records(&self, relaxed: bool) -> &RecordTables {
        self.0.profile.results.tables(relaxed)
    }
}
