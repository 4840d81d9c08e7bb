//! What each page of the handheld says and offers.

use alloc::format;
use alloc::string::{String, ToString};

use i18n::{Text, game, help, menu};
use play::{
    Category, Difficulty, Ending, Mode, NextGame, Orientation, Pace, Phase, Session, SoloGame,
    Source, Volume, text,
};
use rules::Edge;

use crate::Host;
use crate::menu::{BANNER_SCROLL_MS, Command, Control, Fact, Menu, Page, Setting};

pub(crate) fn title(host: &dyn Host) -> Menu {
    let mut page = Menu::new(Page::Title, host.say(menu::NAME));
    if let Some(mode) = host.latest() {
        // There is no room for the word "level".
        let (name, number) = (host.say(mode.spec().name), mode.spec().number.unwrap_or(0));
        page.add(host.say(menu::CONTINUE), Command::Continue(mode)).value =
            format!("{name} {number}");
    }
    for (mode, category) in [
        (Mode::Arcade(0), Category::Arcade),
        (Mode::Campaign(Difficulty::Handheld, 0), Category::Campaign(Difficulty::Handheld)),
    ] {
        let best = host.records(false).best(category).or(host.records(true).best(category));
        let best = best.map(|best| menu::BEST_IS.fill(host.locale(), &[&best.totals.score]));
        page.add(host.say(mode.spec().name), Command::NewGame(mode)).value =
            best.unwrap_or_default();
    }
    page.add(host.say(menu::SETTINGS), Command::OpenSettings);
    page.add(host.say(menu::HOW_TO_PLAY), Command::OpenHelp);
    if host.is_embedded() {
        page.add(host.say(menu::LEAVE_HANDHELD), Command::Close);
    }
    page
}

pub(crate) fn settings(host: &dyn Host) -> Menu {
    let now = host.settings();
    let volume = menu::OF.fill(host.locale(), &[&now.volume.step(), &Volume::MAX_STEP]);
    let stepper = |value: &str| (Control::Stepper, String::from(value));
    let switch = |on| (Control::Switch(on), host.say(if on { menu::ON } else { menu::OFF }).into());
    let mut page = Menu::new(Page::Plain, host.say(menu::SETTINGS));
    for (label, setting, (control, value)) in [
        (menu::LANGUAGE, Setting::Language, stepper(now.locale.name())),
        (menu::RELAXED, Setting::Relaxed, switch(now.relaxed)),
        (menu::SOUND, Setting::Sound, switch(!now.muted)),
        (menu::VOLUME, Setting::Volume, stepper(&volume)),
        (menu::INDICATOR, Setting::Indicator, switch(now.indicator)),
        (menu::REDUCED_MOTION, Setting::ReducedMotion, switch(now.reduced_motion)),
    ] {
        if setting != Setting::Relaxed || host.is_embedded() {
            let row = page.add(host.say(label), Command::Change(setting));
            (row.control, row.value) = (control, value);
        }
    }
    page
}

pub(crate) fn help(host: &dyn Host) -> Menu {
    let mut page = Menu::new(Page::Plain, host.say(menu::HOW_TO_PLAY));
    page.body = [help::POCKET_LINKS, help::POCKET_BUTTONS].map(|it| host.say(it).into()).into();
    page.add(host.say(menu::OK), Command::Close);
    page
}

/// Asks before a new game takes the slot of one in progress.
pub(crate) fn replace(new: &Session, saved_name: &str, host: &dyn Host) -> Menu {
    let mut page = Menu::new(Page::Plain, host.say(menu::REPLACE));
    page.body.push(menu::REPLACE_BODY.fill(host.locale(), &[&saved_name]));
    // A saved board from the rest of the app may be too large for this screen.
    if new.spec().level.is_some() {
        page.add(host.say(menu::KEEP_SAVED), Command::Continue(new.mode));
    }
    page.add(host.say(menu::START_ANYWAY), Command::Replace);
    page
}

/// The page of a game, unless its board shows.
pub(crate) fn of_game(game: &SoloGame, host: &dyn Host) -> Option<Menu> {
    Some(match game.phase() {
        Phase::Playing | Phase::Lingering { .. } => return None,
        Phase::Intro(demo) => {
            let figure = game.has_demo().then(|| demo.view(Orientation::AsDealt, host));
            Menu { figure, ..intro(game, host) }
        }
        Phase::Paused => paused(game, host),
        Phase::DeadEnd => dead_end(game, host),
        Phase::Over { .. } => {
            Menu { banner_left_ms: banner_left_ms(game, host), ..result(game.session(), host) }
        }
    })
}

/// How long the banner of a victory that shows has still to scroll.
pub(crate) fn banner_left_ms(game: &SoloGame, host: &dyn Host) -> u32 {
    let is_victory = || game.session().is_won() && game.session().spec().is_finale;
    match game.phase() {
        Phase::Over { since } if is_victory() && host.pace() == Pace::Animated => {
            u64::from(BANNER_SCROLL_MS).saturating_sub(host.now() - since) as u32
        }
        _ => 0,
    }
}

fn fact(label: Text, value: String, host: &dyn Host) -> Fact {
    Fact { label: host.say(label), value }
}

fn intro(game: &SoloGame, host: &dyn Host) -> Menu {
    let session = game.session();
    let (board, source) = (session.game.start(), session.spec().source);
    let mut page = Menu::new(Page::Intro, session.heading(host.locale()));
    let paragraphs = [
        if let Source::Designed(_, name) = source { Some(name) } else { None },
        game.has_demo().then(|| text::gravity_description(board.gravity(), Orientation::AsDealt)),
        (board.edge() == Edge::Closed).then_some(game::CLOSED_EDGE),
    ];
    page.body = paragraphs.into_iter().flatten().map(|it| host.say(it).into()).collect();
    if source != Source::Dealt {
        let limit = session.game.terms().limit_ms.filter(|_| !host.is_relaxed());
        page.facts.push(fact(game::PAIRS, session.pairs_left().to_string(), host));
        page.facts.extend(limit.map(|limit| fact(game::TIME, text::clock(limit), host)));
    }
    page.add(host.say(menu::START), Command::Resume);
    page
}

/// Two buttons are too few for the aids, so they are on this page.
fn paused(game: &SoloGame, host: &dyn Host) -> Menu {
    let mut page = Menu::new(Page::Paused, host.say(game::PAUSED));
    page.add(host.say(game::RESUME), Command::Resume);
    for offer in game.aids(host.settings().indicator) {
        let row = page.add(host.say(offer.aid.name()), Command::Use(offer.aid));
        (row.value, row.enabled) = (text::times(offer.count), offer.enabled);
    }
    add_restart(&mut page, game.session(), host);
    page.add(host.say(menu::SETTINGS), Command::OpenSettings);
    page.add(host.say(menu::MAIN_MENU), Command::Close);
    page
}

fn dead_end(game: &SoloGame, host: &dyn Host) -> Menu {
    let (title, paragraphs) = game.dead_end();
    let mut page = Menu::new(Page::Plain, host.say(title));
    page.body = paragraphs.into_iter().map(|it| host.say(it).into()).collect();
    for (aid, remark) in game.ways_out(host) {
        page.add(host.say(aid.name()), Command::Use(aid)).value = remark;
    }
    add_restart(&mut page, game.session(), host);
    page.add(host.say(game::TO_BOARD), Command::Resume);
    page
}

fn add_restart(page: &mut Menu, session: &Session, host: &dyn Host) {
    if session.spec().can_restart() {
        page.add(host.say(game::RESTART), Command::PlayOn(NextGame::Again));
    }
}

fn result(session: &Session, host: &dyn Host) -> Menu {
    let summary = session.summary(host.locale());
    let kind = match summary.ending {
        Ending::Lost => Page::Lost,
        Ending::Cleared => Page::Cleared,
        Ending::Victory => Page::Victory,
    };
    let mut page = Menu::new(kind, summary.title);
    page.body.extend(summary.remark);
    if !session.can_continue() {
        page.body.extend(host.records(session.flags.relaxed).honour(session, host.locale()));
    }
    page.facts.push(fact(game::SCORE, summary.totals.score.to_string(), host));
    page.facts.push(fact(game::TIME, text::clock(summary.totals.ms), host));
    if !session.is_won() {
        page.facts.push(fact(game::PAIRS, session.pairs_left().to_string(), host));
    }
    for (next, label) in session.next_games() {
        page.add(host.say(label), Command::PlayOn(next));
    }
    page.add(host.say(menu::MAIN_MENU), Command::Close);
    page
}
