//! Boards and runs on their way to a friend, and on their way in.

use alloc::format;
use alloc::string::{String, ToString};

use rules::{Board, Game, Title};

use super::title::continue_row;
use crate::context::Context;
use crate::form::{Command, Form, Step};
use crate::game::{self, Session, help_taken, outcome_facts};
use crate::mode::Mode;
use crate::progress::Tally;
use crate::replay::Replay;
use crate::scene::{Next, Scene};
use crate::text::{self, menu, play};
use crate::{Effect, Entry, Input, Page, Slot, opening};

/// A way to pass something on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Offering {
    CopyResult,
    CopyRace,
    CopyBoard,
    SaveReplay,
    SaveBoard,
}

pub(crate) struct Sharing {
    title: Title,
    board: Board,
    /// A finished game, and its result in words.
    run: Option<(Game, String)>,
}

/// A file name that holds nothing of a title but its letters and digits.
pub(crate) fn file_name(title: &Title, ending: &str) -> String {
    let mut name = String::from("lianliankan");
    for word in title
        .as_str()
        .split(|symbol: char| !symbol.is_alphanumeric())
        .filter(|word| !word.is_empty())
    {
        name.push('-');
        name += word;
    }
    name + ending
}

impl Sharing {
    pub(crate) fn of_board(title: Title, board: Board) -> Self {
        Self { title, board, run: None }
    }

    pub(crate) fn of_session(session: &Session, cx: &Context) -> Self {
        let Session { mode, title, game, .. } = session;
        let name = mode.full_name(title, cx.language());
        let aids = if mode.level().is_some() { game.aids() } else { session.tally().aids };
        let (time, help) = (text::clock(game.elapsed_ms()), help_taken(aids, cx));
        let mut result = cx.fill(menu::RESULT_LINE, &[&name, &game.score(), &time, &help]);
        if !game.board().is_won() {
            result = format!("{result} · {}", cx.fill(play::PAIRS_LEFT, &[&session.pairs_left()]));
        } else if matches!(mode, Mode::Daily(_)) {
            let streak = cx.progress.records.streak.days_on(cx.config.today);
            result = format!("{result} · {}", cx.fill(menu::STREAK_DAYS, &[&streak]));
        }
        let title = if matches!(mode, Mode::Shared | Mode::Race | Mode::Trial) {
            title.clone()
        } else {
            Title::new(&name)
        };
        Self {
            title,
            board: game.start().clone(),
            run: game.outcome().map(|_| (game.clone(), result)),
        }
    }
}

impl Scene for Sharing {
    fn form(&self, cx: &Context) -> Option<Form> {
        let mut form = Form::titled(menu::SHARE, cx);
        let form_of_code =
            cx.say(if cx.config.site.is_some() { menu::AS_LINK } else { menu::AS_CODE });
        if let Some((_, result)) = &self.run {
            form.menu.body.push(result.clone());
            form.lead(menu::COPY_RACE, Command::Share(Offering::CopyRace)).value =
                form_of_code.into();
            form.button(menu::COPY_RESULT, Command::Share(Offering::CopyResult));
        }
        form.paragraph(if self.run.is_some() { menu::SHARE_RUN_BODY } else { menu::SHARE_BODY });
        form.lead(menu::COPY_BOARD, Command::Share(Offering::CopyBoard)).value =
            form_of_code.into();
        if self.run.is_some() {
            form.button(menu::SAVE_REPLAY, Command::Share(Offering::SaveReplay));
        }
        form.button(menu::SAVE_BOARD, Command::Share(Offering::SaveBoard));
        Some(form)
    }

    fn run(&mut self, command: Command, _: Step, cx: &mut Context) -> Option<Next> {
        let Command::Share(offering) = command else { return None };
        let link = |code: String| {
            cx.config.site.as_ref().map_or(code.clone(), |site| format!("{site}#{code}"))
        };
        let replay = || self.run.as_ref().map(|(game, _)| game.code(&self.title));
        let effect = match offering {
            Offering::CopyResult => Effect::Copy(self.run.as_ref()?.1.clone()),
            Offering::CopyRace => Effect::Copy(link(replay()?)),
            Offering::CopyBoard => Effect::Copy(link(self.board.code(&self.title))),
            Offering::SaveReplay => Effect::SaveFile {
                name: file_name(&self.title, "-replay.txt"),
                text: replay()? + "\n",
            },
            Offering::SaveBoard => Effect::SaveFile {
                name: file_name(&self.title, ".txt"),
                text: opening::file_of(self.title.clone(), &self.board).to_string(),
            },
        };
        if matches!(effect, Effect::Copy(_)) {
            // Some terminals ignore the request, and none says so.
            cx.notify(cx.say(if cx.is_graphical() {
                menu::COPIED
            } else {
                menu::SENT_TO_TERMINAL
            }));
        }
        cx.emit(effect);
        Some(Next::Stay)
    }
}

/// The page that takes a pasted code or link.
#[derive(Default)]
pub(super) struct Open {
    text: String,
    problem: Option<String>,
}

impl Scene for Open {
    fn form(&self, cx: &Context) -> Option<Form> {
        let mut form = Form::titled(menu::OPEN, cx);
        form.menu.body.push(self.problem.clone().unwrap_or_else(|| cx.say(menu::OPEN_BODY).into()));
        form.menu.entry =
            Some(Entry { text: self.text.clone(), prompt: cx.say(menu::OPEN_PROMPT).into() });
        form.lead(menu::OPEN_CODE, Command::Accept).enabled = !self.text.trim().is_empty();
        if cx.is_graphical() {
            form.button(menu::OPEN_FILE, Command::PickFile);
        }
        for slot in [Slot::SHARED, Slot::RACE] {
            continue_row(&mut form, menu::CONTINUE, cx.progress.saved(slot), cx);
        }
        Some(form)
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Option<Next> {
        let Input::Text(text) = input else { return None };
        let kept = &text[..text.floor_char_boundary(boardfile::MAX_BYTES)];
        *self = Self { text: text::plain(kept), problem: None };
        Some(Next::Stay)
    }

    fn run(&mut self, command: Command, _: Step, cx: &mut Context) -> Option<Next> {
        (command == Command::Accept).then(|| {
            opening::open_typed(&self.text, cx).unwrap_or_else(|problem| {
                cx.announce(&problem);
                self.problem = Some(problem);
                Next::Stay
            })
        })
    }
}

/// A friend's run, to race or to watch. Its figures come from replaying its moves.
pub(crate) struct Invitation {
    pub(crate) title: Title,
    pub(crate) game: Game,
}

impl Scene for Invitation {
    fn form(&self, cx: &Context) -> Option<Form> {
        let mut form = Form::new(Page::Intro, cx.say(menu::INVITATION).into(), cx).with_back();
        if !self.title.as_str().is_empty() {
            form.menu.body.push(self.title.to_string());
        }
        form.menu.body.push(cx.fill(play::PLAYED_WITH, &[&help_taken(self.game.aids(), cx)]));
        form.paragraph(menu::INVITATION_BODY);
        form.menu.facts = outcome_facts(Tally::default().plus(&self.game), &self.game, cx);
        form.lead(menu::RACE_IT, Command::Accept);
        form.button(menu::WATCH, Command::Watch);
        Some(form)
    }

    fn run(&mut self, command: Command, _: Step, cx: &mut Context) -> Option<Next> {
        Some(match command {
            Command::Watch => Next::push(Replay::new(
                Mode::Shared.heading(&self.title, cx.language()),
                self.game.clone(),
            )),
            _ => {
                Next::Push(game::begin(Session::against(self.title.clone(), self.game.clone()), cx))
            }
        })
    }
}
