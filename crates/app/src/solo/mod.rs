//! The scene of a solo game in any mode: it gives [`SoloGame`] its pages, its inputs and its saves.

mod board;
mod coaching;
mod ghost;
mod mode_screens;
mod own_puzzle;
mod pages;
mod replace;
pub(crate) mod result;

use coaching::Coaching;
use i18n::{coach, menu};
pub(crate) use mode_screens::{ModeScreens, ScreensOf, on_fixed_board};
use play::{
    Again, Aid, Mode, NextGame, Phase, Session, Shell, SoloGame, Sound, TileSet, Winnability,
};
pub(crate) use replace::begin;
use rules::{Board, Pair, Title};

use crate::context::Context;
use crate::draft::Draft;
use crate::route::{Next, Route};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::errors;
use crate::{Action, Input, World};

/// A row on one of a game's pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    /// Starts or resumes the clock.
    Resume,
    Use(Aid),
    PlayOn(NextGame),
    /// Another board in place of an unfinished one.
    NewDeal,
    /// The next level, without clearing this one.
    Skip,
    Share,
    Watch,
    Edit,
}

pub(crate) struct SoloScene {
    game: SoloGame,
    screens: Box<dyn ModeScreens>,
    /// The mode of a next game that another scene must deal.
    awaited: Option<Mode>,
    coaching: Coaching,
    /// The game has met a dead end, whose position is kept once the losing move is known.
    owes_own_puzzle: bool,
}

fn open(session: Session, screens: &dyn ModeScreens, cx: &Context) -> SoloGame {
    let mut game = SoloGame::new(session, screens.turning(cx), cx.now);
    game.speaks_hints = !coaching::has_stepped_hints(game.session());
    game
}

impl SoloScene {
    /// A saved game, on its intro, its pause or its result.
    pub(crate) fn resume(session: Session, screens: ScreensOf, cx: &Context) -> Self {
        let screens = screens(session.mode);
        Self {
            coaching: Coaching::new(&session, cx),
            game: open(session, &*screens, cx),
            screens,
            awaited: None,
            owes_own_puzzle: false,
        }
    }

    /// A new run, which takes its slot once it starts.
    pub(crate) fn start(mut session: Session, screens: ScreensOf, cx: &mut Context) -> Self {
        session.run = cx.seed() as u32;
        let mut scene = Self::resume(session, screens, cx);
        scene.enter(cx);
        scene.store(cx);
        scene
    }

    /// A position from a replay, with the pair that lost it there.
    pub(crate) fn practice(
        board: Board,
        losing: Option<Pair>,
        screens: ScreensOf,
        cx: &mut Context,
    ) -> Self {
        let session = Session::new(Mode::Practice, Title::default(), board, Vec::new());
        let mut scene = Self::start(session, screens, cx);
        cx.notify(cx.say(i18n::game::UNRANKED));
        losing.into_iter().for_each(|pair| scene.coaching.challenge(pair, &scene.game, cx));
        scene
    }

    fn session(&self) -> &Session {
        self.game.session()
    }

    fn load(&mut self, session: Session, cx: &Context) {
        self.coaching = Coaching::new(&session, cx);
        self.game = open(session, &*self.screens, cx);
    }

    /// Starts the clock of a new board, unless a page comes first.
    fn enter(&mut self, cx: &mut Context) {
        if !self.screens.has_intro(self.session(), cx) {
            self.game.resume(cx);
        } else if self.session().is_worth_keeping() {
            // Looking at a mode starts no game. A later level is progress, and a link is read once.
            self.game.request_save();
        }
    }

    /// Saves and records what has changed.
    fn store(&mut self, cx: &mut Context) {
        let changes = self.game.take_changes(cx.profile.next_stamp());
        changes.losing_pair.into_iter().for_each(|it| self.coaching.challenge(it, &self.game, cx));
        if changes.is_losing_move_unknown {
            cx.notify(cx.say(coach::LOSING_MOVE_NOT_KNOWN));
        }
        self.coaching.follow(&self.game, cx);
        let session = self.game.session();
        // What a board earned goes before its save, so that a kill between the two loses nothing.
        if changes.has_ended {
            self.screens.on_end(session, cx);
        }
        if changes.is_stuck {
            self.screens.on_loss(session, cx);
            self.owes_own_puzzle = true;
        }
        let lost_on = match changes.losing_pair {
            Some(_) => Some(session.game.board()),
            None => self.owes_own_puzzle.then(|| own_puzzle::before_losing_move(session)).flatten(),
        };
        if let Some(board) = lost_on {
            own_puzzle::keep(board, session, cx);
        }
        self.owes_own_puzzle &= lost_on.is_none() && session.winnability() == Winnability::Lost;
        if cx.store_game(session, changes) {
            cx.notify(cx.say(menu::KEPT_FOR_LATER));
        }
    }

    /// Takes up the game as another copy left it, rather than play on over that copy's moves.
    fn follow_other_copy(&mut self, cx: &mut Context) -> bool {
        let Some(theirs) = cx.profile.session_from_elsewhere(self.session().spec().slot) else {
            return false;
        };
        let is_same_run = theirs.run == self.session().run;
        self.load(theirs, cx);
        cx.warn(cx.say(if is_same_run { errors::TAKEN_UP } else { errors::TAKEN_OVER }));
        true
    }

    fn play_on(&mut self, next: NextGame, cx: &mut Context) {
        let spec = self.session().spec();
        match (next, spec.again, spec.next) {
            (NextGame::WithoutLimit, ..) => self.game.resume_without_limit(cx),
            (NextGame::Next, _, Some((mode, _))) | (NextGame::Again, Again::From(mode), _) => {
                self.deal(mode, cx);
            }
            (NextGame::Next, _, None) | (NextGame::Again, Again::Never, _) => {}
            (NextGame::Again, ..) => {
                if self.session().winnability() == Winnability::Lost {
                    self.screens.on_loss(self.game.session(), cx);
                }
                self.load(self.session().retried(cx.seed() as u32), cx);
                self.game.resume(cx);
            }
        }
    }

    fn deal(&mut self, mode: Mode, cx: &mut Context) {
        let Some(next) = self.screens.deal(mode, cx) else {
            self.awaited = Some(mode);
            return;
        };
        self.load(self.session().followed_by(next, cx.seed() as u32), cx);
        self.enter(cx);
    }

    fn onward(&mut self) -> Next {
        self.awaited.take().map_or(Next::Stay, |mode| Next::Swap(Route::Deal(mode)))
    }

    /// Asks nothing, since the game that it replaces can be brought back.
    fn deal_anew(&mut self, cx: &mut Context) {
        self.game.request_save();
        self.store(cx);
        self.play_on(NextGame::Next, cx);
        cx.sound(Sound::Shuffle);
    }

    /// Says whether the input was one for the game, and not for the page that shows.
    fn take(&mut self, input: &Input, cx: &mut Context) -> bool {
        let game = &mut self.game;
        let aid = if let Input::Action(action) = input { action.aid() } else { None };
        match (game.phase(), input, aid) {
            (_, Input::Action(Action::NewDeal), _) if game.session().spec().deals_anew() => {
                self.deal_anew(cx);
            }
            (Phase::Playing, _, Some(Aid::Hint)) => self.coaching.ask_hint(game, cx),
            (Phase::Playing, _, Some(aid))
            | (
                Phase::Lingering { .. } | Phase::DeadEnd,
                _,
                Some(aid @ (Aid::Undo | Aid::Rewind | Aid::Shuffle)),
            ) => game.use_aid(aid, cx),
            (Phase::Playing | Phase::Lingering { .. }, ..) => match input {
                Input::Back => game.back(cx),
                Input::Leave | Input::Hidden | Input::Action(Action::Pause) => game.pause(cx),
                _ => input.on_board().into_iter().for_each(|input| game.handle(input, cx)),
            },
            (Phase::Paused | Phase::DeadEnd, Input::Back | Input::Action(Action::Pause), _) => {
                game.resume(cx);
            }
            (_, Input::Confirm | Input::Row(_), _) if game.has_just_timed_out(cx.now) => {}
            _ => return false,
        }
        true
    }

    /// The sounds of the result that shows, each with its time.
    fn result_sounds(&self, cx: &Context) -> Vec<(u64, Sound)> {
        let &Phase::Over { since } = self.game.phase() else { return Vec::new() };
        let sounds = self.screens.result_sounds(self.session(), cx);
        sounds.into_iter().map(|(ms, sound)| (since + ms, sound)).collect()
    }
}

impl Scene for SoloScene {
    type Choice = Choice;

    fn screen(&self) -> u32 {
        match self.game.phase() {
            Phase::Playing | Phase::Lingering { .. } => 0,
            Phase::Intro(_) => 1,
            Phase::Paused => 2,
            Phase::DeadEnd => 3,
            Phase::Over { .. } => 4,
        }
    }

    fn show(&self, cx: &Context) -> Shown<Choice> {
        let (game, screens) = (&self.game, &*self.screens);
        match game.phase() {
            Phase::Playing | Phase::Lingering { .. } => {
                let mut screen = board::screen(game, screens, cx);
                self.coaching.add_to_board(&mut screen, game, cx);
                screen.into()
            }
            Phase::Intro(demo) => pages::intro(game, demo, screens, cx).into(),
            Phase::Paused => pages::paused(game.session(), screens, cx).into(),
            Phase::DeadEnd => pages::dead_end(game, screens, cx).into(),
            Phase::Over { since } => {
                let mut form = screens.result(game.session(), cx.now - since, cx);
                pages::add_exit(&mut form, screens);
                form.into()
            }
        }
    }

    fn choose(&mut self, choice: Choice, _: Step, cx: &mut Context) -> Next {
        let session = self.game.session();
        match choice {
            Choice::Resume => self.game.resume(cx),
            Choice::Use(aid) => self.game.use_aid(aid, cx),
            Choice::PlayOn(next) => self.play_on(next, cx),
            Choice::NewDeal => self.deal_anew(cx),
            Choice::Skip => {
                self.screens.on_skip(session, cx);
                self.play_on(NextGame::Next, cx);
            }
            Choice::Share => {
                let shareable = result::shareable(session, &*self.screens, cx);
                return Next::Push(Route::Share(shareable.into()));
            }
            Choice::Watch => {
                let (heading, game) = (session.heading(cx.locale()), session.game.clone());
                return Next::Push(Route::Replay(heading, game.into(), session.scoring()));
            }
            Choice::Edit => {
                let file = boardfile::BoardFile::of(session.title.clone(), session.game.start());
                return Next::Push(Route::Edit(Draft::of_file(&file).into()));
            }
        }
        self.store(cx);
        self.onward()
    }

    fn back(&mut self, _: &mut Context) -> Next {
        if matches!(self.game.phase(), Phase::Intro(_)) { Next::Pop } else { self.screens.exit().1 }
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        if !matches!(input, Input::Hover(_) | Input::Drag(_)) && self.follow_other_copy(cx) {
            return Some(Next::Stay);
        }
        if *input == Input::Action(Action::Why)
            && self.game.shows_board()
            && let Some(mistake) = self.coaching.mistake(&self.game)
        {
            return Some(Next::Push(Route::Why(mistake.into())));
        }
        let is_taken = self.take(input, cx);
        self.store(cx);
        is_taken.then(|| self.onward())
    }

    fn tick(&mut self, ms: u64, cx: &mut Context) {
        self.game.tick(ms, cx);
        if !(self.game.needs_save() && self.follow_other_copy(cx)) {
            self.store(cx);
        }
        // After a long frame, only the last of the sounds that it passed is played.
        let passed = cx.now - ms + 1..=cx.now;
        let due = self.result_sounds(cx).into_iter().rfind(|(at, _)| passed.contains(at));
        due.into_iter().for_each(|(_, sound)| cx.sound(sound));
    }

    fn is_thinking(&self) -> bool {
        self.game.is_thinking() || self.game.shows_board() && self.coaching.is_thinking()
    }

    fn think(&mut self, cx: &mut Context) {
        if !self.game.is_thinking() {
            self.coaching.think(cx);
        } else if self.game.think(cx.solver_budget(), cx)
            && board::shows_verdict(self.session(), cx)
        {
            cx.announce(cx.say(self.game.verdict()));
        }
        self.store(cx);
    }

    fn wake_at(&self, cx: &Context) -> Option<u64> {
        let &Phase::Over { since } = self.game.phase() else { return self.game.wake_at(cx) };
        let has_banner = self.session().is_won() && self.session().spec().is_finale;
        if has_banner && result::banner_age(cx.now - since, cx).is_some() {
            return Some(cx.now);
        }
        self.result_sounds(cx).into_iter().map(|(at, _)| at).find(|&at| at > cx.now)
    }

    fn usual_tiles(&self) -> Option<TileSet> {
        // Practice keeps the tiles of the replay that it came from.
        (self.session().mode != Mode::Practice).then(|| self.session().spec().tiles)
    }

    fn world(&self, _: &Context) -> Option<World> {
        self.screens.world(self.session())
    }

    fn safe_pair(&self, cx: &Context) -> Option<Pair> {
        self.game.safe_pair(cx)
    }
}
