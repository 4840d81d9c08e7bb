//! The handheld's game: which page or board shows, and what each button does there.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::mem::{Discriminant, discriminant};

use i18n::Locale;
use play::{
    Again, Aid, Arrival, BoardInput, Difficulty, Mode, NextGame, Orientation, Phase, PressGuard,
    Session, SoloGame, Sound, Source, Turning, Volume,
};
use rules::{Direction, Edge, Title};

use crate::draw::Screen;
use crate::menu::{Command, Control, Menu, Setting};
use crate::{Button, Host, pages};

/// A page that lies over the title screen or a paused game.
enum Overlay {
    Settings,
    Help,
    /// A new game, and the name of the saved one that it would replace.
    Replace(Box<Session>, String),
}

/// Differs between any two screens that follow each other.
type ScreenId = (Option<Discriminant<Overlay>>, Option<(Discriminant<Phase>, u32)>);

/// The game and its picture. A host ticks it, presses its buttons, lets it think, and has it draw.
#[derive(Default)]
pub struct Handheld {
    /// Without one, the title screen shows.
    game: Option<SoloGame>,
    overlay: Option<Overlay>,
    selected: usize,
    /// The row to come back to when the overlay closes.
    selected_below: usize,
    guard: PressGuard,
    has_been_left: bool,
    screen: Screen,
}

impl Handheld {
    /// Lets time pass.
    pub fn tick(&mut self, ms: u64, host: &mut dyn Host) {
        self.with_game(Arrival::Unasked, host, |game, host| game.tick(ms, host));
    }

    /// Acts on a button.
    pub fn press(&mut self, button: Button, host: &mut dyn Host) {
        if self.screen.scrolls(button) {
            return;
        }
        self.change(Arrival::Asked, host, |this, host| match (this.menu(host), &mut this.game) {
            (Some(menu), _) => this.press_on_menu(button, &menu, host),
            (None, Some(game)) => match button.direction() {
                Some(direction) => game.handle(BoardInput::Step(direction), host),
                None if button == Button::A => game.handle(BoardInput::Confirm, host),
                None if button == Button::B => game.back(host),
                None => game.pause(host),
            },
            (None, None) => {}
        });
    }

    /// Pauses, or closes what shows. Unlike B, it never resumes a game.
    pub fn go_back(&mut self, host: &mut dyn Host) {
        self.change(Arrival::Asked, host, |this, host| match &mut this.game {
            Some(game) if game.shows_board() => game.pause(host),
            _ => this.close(host),
        });
    }

    /// Stops the clock, as when the window is hidden.
    pub fn pause(&mut self, host: &mut dyn Host) {
        self.with_game(Arrival::Asked, host, |game, host| game.pause(host));
    }

    /// Gives help for a key of a keyboard, if a board shows.
    pub fn use_aid(&mut self, aid: Aid, host: &mut dyn Host) {
        if self.game.as_ref().is_some_and(SoloGame::shows_board) {
            self.with_game(Arrival::Asked, host, |game, host| game.use_aid(aid, host));
        }
    }

    /// Starts a game that came from outside, but never over a saved one without asking.
    pub fn open(&mut self, session: Session, host: &mut dyn Host) {
        self.change(Arrival::Asked, host, |this, host| this.offer(session, host));
    }

    /// Shows a saved game, in place of whatever shows.
    pub fn show_saved(&mut self, session: Session, host: &mut dyn Host) {
        self.change(Arrival::Unasked, host, |this, host| this.load(session, host));
    }

    /// Gives the solver one short slice of time, if it has work.
    pub fn think(&mut self, host: &mut dyn Host) {
        if self.is_thinking() {
            let budget = host.solver_budget();
            self.with_game(Arrival::Unasked, host, |game, host| _ = game.think(budget, host));
        }
    }

    /// Whether [`Handheld::think`] has work to do.
    pub fn is_thinking(&self) -> bool {
        self.game.as_ref().is_some_and(SoloGame::is_thinking)
    }

    /// When the picture next changes by itself, leaving notices aside.
    pub fn wake_at(&self, host: &dyn Host) -> Option<u64> {
        let game = self.game.as_ref().filter(|_| self.overlay.is_none())?;
        let is_scrolling = pages::banner_left_ms(game, host) > 0;
        if is_scrolling { Some(host.now()) } else { game.wake_at(host) }
    }

    /// Whether the player has asked to leave it for the rest of the app.
    pub fn has_been_left(&self) -> bool {
        self.has_been_left
    }

    /// The game that is open, if one is.
    pub fn game(&self) -> Option<&SoloGame> {
        self.game.as_ref()
    }

    /// The page that shows, unless a board does.
    pub fn menu(&self, host: &dyn Host) -> Option<Menu> {
        let menu = match (&self.overlay, &self.game) {
            (Some(Overlay::Settings), _) => pages::settings(host),
            (Some(Overlay::Help), _) => pages::help(host),
            (Some(Overlay::Replace(new, saved)), _) => pages::replace(new, saved, host),
            (None, Some(game)) => pages::of_game(game, host)?,
            (None, None) => pages::title(host),
        };
        Some(Menu { selected: self.selected.min(menu.rows.len() - 1), ..menu })
    }

    /// Paints what shows now.
    pub fn draw(&mut self, host: &mut dyn Host) {
        let now = host.now();
        let notice = host.notices().text(now).map(String::from);
        match (self.menu(host), &self.game) {
            (Some(menu), _) => self.screen.draw_menu(&menu, notice.as_deref(), host),
            (None, Some(game)) => self.screen.draw_game(game, notice.as_deref(), host),
            (None, None) => {}
        }
    }

    /// The latest picture.
    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    fn screen_id(&self) -> ScreenId {
        let phase = |game: &SoloGame| match game.phase() {
            Phase::Lingering { .. } => discriminant(&Phase::Playing),
            phase => discriminant(phase),
        };
        let game = self.game.as_ref().map(|game| (phase(game), game.session().run));
        (self.overlay.as_ref().map(discriminant), game)
    }

    fn with_game(
        &mut self,
        arrival: Arrival,
        host: &mut dyn Host,
        act: impl FnOnce(&mut SoloGame, &mut dyn Host),
    ) {
        self.change(arrival, host, |this, host| {
            if let Some(game) = &mut this.game {
                act(game, host);
            }
        });
    }

    /// Does something, stores what that changed, and notices if another screen shows.
    fn change(
        &mut self,
        arrival: Arrival,
        host: &mut dyn Host,
        act: impl FnOnce(&mut Self, &mut dyn Host),
    ) {
        let before = self.screen_id();
        act(self, host);
        if let Some(game) = &mut self.game {
            let changes = game.take_changes(host.next_stamp());
            host.store(game.session(), changes);
        }
        let after = self.screen_id();
        if after != before {
            let has_closed_overlay = after == (None, before.1);
            let below = core::mem::replace(&mut self.selected_below, self.selected);
            self.selected = if has_closed_overlay { below } else { 0 };
            self.guard = PressGuard::new(arrival, host.now());
            host.notices().leave_screen();
        }
        host.notices().tie_to_screen();
    }

    fn press_on_menu(&mut self, button: Button, menu: &Menu, host: &mut dyn Host) {
        let (row, count, now) = (&menu.rows[menu.selected], menu.rows.len(), host.now());
        let game = self.game.as_mut().filter(|_| self.overlay.is_none());
        let has_timed_out = game.as_ref().is_some_and(|game| game.has_just_timed_out(now));
        let waiting = game.filter(|game| matches!(game.phase(), Phase::Paused | Phase::DeadEnd));
        if button.direction().is_some() {
            self.guard.note_steering();
        }
        match (button, waiting) {
            (Button::Up, _) => self.selected = (menu.selected + count - 1) % count,
            (Button::Down, _) => self.selected = (menu.selected + 1) % count,
            (Button::B | Button::Menu, Some(game)) => game.resume(host),
            (Button::B, None) => self.close(host),
            (Button::Menu, None) => {}
            (Button::Left | Button::Right, _) if row.control == Control::Button => {}
            (Button::A, _) if has_timed_out || self.guard.blocks(now) => {}
            _ if !row.enabled => host.sound(Sound::Refuse),
            (Button::A | Button::Left | Button::Right, _) => {
                self.run(row.command, button.direction(), host);
                host.sound(Sound::Choose);
            }
        }
    }

    fn run(&mut self, command: Command, direction: Option<Direction>, host: &mut dyn Host) {
        match command {
            Command::NewGame(mode) => self.offer(deal(mode, host), host),
            Command::Continue(mode) => {
                host.load(mode.spec().slot).into_iter().for_each(|saved| self.load(saved, host));
            }
            Command::Replace => {
                if let Some(Overlay::Replace(new, _)) = self.overlay.take() {
                    self.begin(*new, host);
                }
            }
            Command::Resume => self.game.iter_mut().for_each(|game| game.resume(host)),
            Command::Use(aid) => self.game.iter_mut().for_each(|game| game.use_aid(aid, host)),
            Command::PlayOn(next) => self.play_on(next, host),
            Command::OpenSettings => self.overlay = Some(Overlay::Settings),
            Command::OpenHelp => self.overlay = Some(Overlay::Help),
            Command::Change(setting) => step(setting, direction == Some(Direction::Left), host),
            Command::Close => self.close(host),
        }
    }

    fn close(&mut self, host: &mut dyn Host) {
        if self.overlay.take().is_none() && self.game.take().is_none() {
            self.has_been_left = host.is_embedded();
        }
        host.flush();
    }

    fn offer(&mut self, mut new: Session, host: &mut dyn Host) {
        new.run = host.seed() as u32;
        let is_same =
            |saved: &Session| new.spec().level.is_none() && saved.game.start() == new.game.start();
        match host.load(new.spec().slot).filter(Session::is_under_way) {
            Some(saved) if is_same(&saved) => self.load(saved, host),
            Some(saved) => {
                let name = saved.upcoming_mode().spec().full_name(&saved.title, host.locale());
                (self.game, self.overlay) = (None, Some(Overlay::Replace(new.into(), name)));
            }
            None => self.begin(new, host),
        }
    }

    /// Shows a new board's intro. Saves it at once only if it is worth keeping, as a later level or
    /// an imported board is.
    fn begin(&mut self, session: Session, host: &mut dyn Host) {
        self.load(session, host);
        let game = self.game.as_mut().filter(|game| game.session().is_worth_keeping());
        game.into_iter().for_each(SoloGame::request_save);
    }

    fn load(&mut self, session: Session, host: &dyn Host) {
        let game = SoloGame::new(session, Turning::Fixed(Orientation::AsDealt), host.now());
        (self.game, self.overlay) = (Some(game), None);
    }

    fn play_on(&mut self, next: NextGame, host: &mut dyn Host) {
        let Some(game) = &mut self.game else { return };
        let (spec, run) = (game.session().spec(), host.seed() as u32);
        match (next, spec.again, spec.next) {
            (NextGame::WithoutLimit, ..) => game.resume_without_limit(host),
            (NextGame::Next, _, Some((mode, _))) | (NextGame::Again, Again::From(mode), _) => {
                let session = game.session().followed_by(deal(mode, host), run);
                self.begin(session, host);
            }
            (NextGame::Again, ..) => {
                let session = game.session().retried(run);
                self.load(session, host);
                self.run(Command::Resume, None, host);
            }
            (NextGame::Next, _, None) => {}
        }
    }
}

/// A level of the Arcade, or of the handheld's campaign.
fn deal(mode: Mode, host: &mut dyn Host) -> Session {
    let spec = mode.spec();
    let (board, solution) = if let Source::Designed(file, _) = spec.source {
        (play::levels::built_in(file), Vec::new())
    } else {
        let (columns, rows, kinds) = Difficulty::Handheld.board();
        let gravity = play::campaign_gravity(spec.level.map_or(0, |level| level.index));
        play::deal_rectangle((columns, rows), (gravity, Edge::Open), kinds, kinds, host)
    };
    let mut session = Session::new(mode, Title::default(), board, solution);
    let has_played =
        |it| [false, true].iter().any(|&relaxed| host.records(relaxed).find(it).is_some());
    session.flags.seen = spec.source != Source::Dealt && session.category().is_some_and(has_played);
    session
}

fn step(setting: Setting, is_backward: bool, host: &mut dyn Host) {
    let mut all = host.settings();
    match setting {
        Setting::Language => {
            all.locale =
                if all.locale == Locale::CHINESE { Locale::ENGLISH } else { Locale::CHINESE };
        }
        Setting::Relaxed => all.relaxed ^= true,
        Setting::Sound => all.muted ^= true,
        Setting::Volume => {
            // The steps from 1 to the loudest form a ring.
            let ahead = if is_backward { Volume::MAX_STEP - 1 } else { 1 };
            let index = (all.volume.step().max(1) - 1 + ahead) % Volume::MAX_STEP;
            (all.volume, all.muted) = (Volume::new(index + 1), false);
        }
        Setting::Indicator => all.indicator ^= true,
        Setting::ReducedMotion => all.reduced_motion ^= true,
    }
    host.set_settings(all);
}
