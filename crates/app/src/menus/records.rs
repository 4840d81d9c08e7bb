//! The records page: totals, an overview of every mode and size, and the ten best of each.

use std::mem::discriminant;

use i18n::{rated, shisen, together};
use play::{Category, Difficulty, Shell};

use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::{Record, RecordTable};
use crate::route::{Destination, Next};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::{self, Text, game, menu};
use crate::widgets::{help_taken, merit, puzzles_solved, streak};
use crate::{Fact, TextTable};

const OVERVIEW_LINES: usize = 10;

#[derive(Default)]
pub(crate) struct RecordsPage {
    /// Which sheet shows. The overview's come first, then one for each ranked table.
    shown: usize,
}

/// Whether a table is of relaxed play, and the table.
type Listed = (bool, RecordTable);

/// The tables, with all puzzles as one, and likewise all trials and all steps of the ladder: each
/// shows its own result where it is chosen.
fn listed(cx: &Context) -> Vec<Listed> {
    let is_in_series = |table: &RecordTable| {
        matches!(table.category, Category::Puzzle(_) | Category::Trial(_) | Category::Ladder(_))
    };
    let mut listed: Vec<Listed> = Vec::new();
    for (relaxed, table) in cx.profile.results.all_tables() {
        let is_like = |last: &&mut Listed| {
            last.0 == relaxed && discriminant(&last.1.category) == discriminant(&table.category)
        };
        match listed.last_mut().filter(is_like).filter(|_| is_in_series(table)) {
            Some((_, series)) => {
                series.played = series.played.saturating_add(table.played);
                series.won = series.won.saturating_add(table.won);
            }
            None if is_in_series(table) => {
                listed.push((relaxed, RecordTable { best: Vec::new(), ..*table }))
            }
            None => listed.push((relaxed, table.clone())),
        }
    }
    listed
}

/// How many sheets the overview takes, and the tables that have best results to list.
fn sheets(listed: &[Listed]) -> (usize, Vec<&Listed>) {
    let ranked = listed.iter().filter(|(_, table)| !table.best.is_empty()).collect();
    (listed.len().div_ceil(OVERVIEW_LINES).max(1), ranked)
}

fn name((relaxed, table): &Listed, cx: &Context) -> String {
    let sized = |name, long, short, band: Option<play::Band>| {
        let size = text::size(long, short);
        let details =
            [table.category.has_gravity().then_some(shisen::GRAVITY), band.map(play::band_name)];
        let name = format!("{} {size}", cx.say(name));
        details.into_iter().flatten().fold(name, |name, it| format!("{name} · {}", cx.say(it)))
    };
    let name = match table.category {
        Category::Campaign(Difficulty::Handheld) => cx.say(menu::POCKET).into(),
        Category::Campaign(difficulty) => {
            format!("{} · {}", cx.say(menu::CAMPAIGN), cx.say(difficulty.name()))
        }
        Category::Arcade => cx.say(menu::ARCADE).into(),
        Category::Daily => cx.say(menu::DAILY).into(),
        Category::Shisen { long, short, .. } => sized(menu::SHISEN, long, short, None),
        Category::RatedShisen { long, short, band, .. } => {
            sized(menu::SHISEN, long, short, Some(band))
        }
        Category::Free(long, short) => sized(menu::FREE_PLAY, long, short, None),
        Category::RatedFree(long, short, band) => sized(menu::FREE_PLAY, long, short, Some(band)),
        Category::Trial(_) => cx.say(rated::TRIAL).into(),
        Category::Puzzle(_) => cx.say(menu::PUZZLES).into(),
        Category::Ladder(_) => cx.say(together::LADDER).into(),
        Category::ComputerRace => cx.say(together::COMPUTER).into(),
        Category::FriendRace => cx.say(together::FRIENDS).into(),
        Category::Shared => cx.say(menu::SHARED).into(),
        Category::Journey => cx.say(i18n::journey::JOURNEY).into(),
    };
    if *relaxed { format!("{name} · {}", cx.say(menu::RELAXED)) } else { name }
}

fn header(columns: &[Text], cx: &Context) -> Vec<String> {
    columns.iter().map(|&column| cx.say(column).into()).collect()
}

fn overview(tables: &[Listed], cx: &Context) -> TextTable {
    let line = |listed @ (_, table): &Listed| {
        let best = table.best_merit().map_or("–".into(), |best| merit(best, table.category));
        Vec::from([name(listed, cx), best, table.played.to_string(), table.won.to_string()])
    };
    TextTable {
        header: header(&[menu::MODE, menu::BEST, menu::PLAYED, menu::WON], cx),
        lines: tables.iter().map(line).collect(),
    }
}

/// One table's counts, averages and trend.
fn figures((relaxed, table): &Listed, cx: &Context) -> Vec<Fact> {
    let category = table.category;
    let mut facts =
        Vec::from([cx.fact(menu::PLAYED, &table.played), cx.fact(menu::WON, &table.won)]);
    let Some(averages) = cx.profile.results.recent.averages((*relaxed, category)) else {
        return facts;
    };
    facts.push(cx.fact(shisen::AVERAGE, &merit(averages.all, category)));
    if let Some((count, latest, before)) = averages.trend {
        let change = merit(latest.abs_diff(before), category);
        let trend = match (category.ranks_by_time(), latest < before) {
            (true, true) => shisen::FASTER,
            (true, false) => shisen::SLOWER,
            (false, true) => shisen::LOWER,
            (false, false) => shisen::HIGHER,
        };
        let trend = if change == merit(0, category) {
            cx.say(shisen::STEADY).into()
        } else {
            cx.fill(trend, &[&change])
        };
        let label =
            if count == 1 { cx.say(shisen::LAST).into() } else { cx.count(shisen::LATEST, count) };
        facts.push(Fact { label, value: merit(latest, category) });
        facts.push(cx.fact(shisen::TREND, &trend));
    }
    facts
}

fn best_ten(table: &RecordTable, cx: &Context) -> TextTable {
    let has_levels = matches!(table.category, Category::Campaign(_) | Category::Arcade);
    let line = |(record, rank): (&Record, u8)| {
        let Record { run, totals, levels_cleared, date } = record;
        let last = if has_levels {
            levels_cleared.to_string()
        } else {
            date.map(|date| date.to_string()).unwrap_or_default()
        };
        Vec::from([
            rank.to_string(),
            totals.score.to_string(),
            text::clock(totals.ms),
            last,
            help_taken(totals.aids, cx.profile.results.was_seen(*run), cx),
        ])
    };
    let last = if has_levels { menu::LEVELS } else { menu::DATE };
    TextTable {
        header: header(&[menu::RANK, game::SCORE, game::TIME, last, game::HELP_USED], cx),
        lines: table.best.iter().zip(1..=10).map(line).collect(),
    }
}

impl Scene for RecordsPage {
    /// Turns to another sheet.
    type Choice = ();

    fn show(&self, cx: &Context) -> Shown<()> {
        let total = |count: fn(&RecordTable) -> u32| {
            cx.profile
                .results
                .all_tables()
                .map(|(_, table)| count(table))
                .fold(0, u32::saturating_add)
        };
        let mut form = Form::titled(menu::RECORDS, cx);
        form.menu.facts = [
            cx.fact(menu::PLAYED, &total(|table| table.played)),
            cx.fact(menu::WON, &total(|table| table.won)),
            cx.fact(menu::PUZZLES, &puzzles_solved(cx)),
            cx.fact(menu::STREAK, &streak(cx)),
            cx.fact(menu::LONGEST_STREAK, &cx.profile.results.calendar.longest()),
        ]
        .into();

        let listed = listed(cx);
        let (parts, ranked) = sheets(&listed);
        let shown = if let Some(listed @ (_, table)) =
            self.shown.checked_sub(parts).and_then(|index| ranked.get(index))
        {
            form.menu.facts = figures(listed, cx);
            form.menu.table = Some(best_ten(table, cx));
            name(listed, cx)
        } else if let Some(part) = listed.chunks(OVERVIEW_LINES).nth(self.shown.min(parts - 1)) {
            form.menu.table = Some(overview(part, cx));
            if parts > 1 {
                format!("{} {}", cx.say(menu::OVERVIEW), self.shown + 1)
            } else {
                cx.say(menu::OVERVIEW).into()
            }
        } else {
            form.paragraph(menu::NO_RECORDS);
            String::new()
        };
        if listed.is_empty() {
            form.lead(menu::OK, Command::Back);
        } else {
            form.stepper(menu::SHOW, &shown, Command::Own(()));
        }
        if cx.profile.has_replaced() {
            form.button(menu::BRING_BACK, Command::Go(Destination::BringBack));
        }
        form.into()
    }

    fn choose(&mut self, (): (), step: Step, cx: &mut Context) -> Next {
        let listed = listed(cx);
        let (parts, ranked) = sheets(&listed);
        self.shown = step.within(self.shown, 0, parts + ranked.len() - 1);
        Next::Stay
    }
}
