//! The teacher's class tables: who did each race and homework on a list, and what they missed.

mod browser;
mod manage;
mod names;
mod overview;
mod pupil;
pub(crate) mod race;
mod table;

use homework::{Class, ClassTable, Day, Printout, TableId, Task, Wording};
use import::Wanted;
pub(crate) use overview::Overview;
use play::Shell;
use rules::Title;

use self::pupil::{PupilPage, Showing};
use crate::context::Context;
use crate::route::{Destination, Next, ReportRoute};
use crate::scene::AnyScene;
use crate::text;
use crate::{Effect, Input, opening};

/// `None` if another copy of the game has deleted the task.
pub(crate) fn scene(route: ReportRoute, cx: &Context) -> Option<Box<dyn AnyScene>> {
    let anchor = |task| Anchor::new(task, cx);
    Some(match route {
        ReportRoute::Table(task) => Box::new(table::TablePage::new(anchor(task)?)),
        ReportRoute::Pupil(task, name) => {
            Box::new(PupilPage::new(anchor(task)?, name, Showing::Missed))
        }
        ReportRoute::WhoIs(task, name) => {
            Box::new(PupilPage::new(anchor(task)?, name, Showing::Names))
        }
        ReportRoute::Names(task) => Box::new(names::NamesPage::new(anchor(task)?)),
        ReportRoute::Manage(task) => Box::new(manage::ManagePage::new(anchor(task)?)),
        ReportRoute::Add => Box::new(overview::AddResults::default()),
    })
}

/// A table, known by one of its tasks, so that it is still found once it has been given a class.
#[derive(Clone, Copy)]
struct Anchor {
    task: u64,
    /// For when that task has been deleted.
    table: TableId,
}

impl Anchor {
    fn new(task: u64, cx: &Context) -> Option<Self> {
        Some(Self { task, table: cx.profile.gradebook.task(task)?.table() })
    }

    fn id(self, cx: &Context) -> TableId {
        cx.profile.gradebook.task(self.task).map_or(self.table, Task::table)
    }

    fn table(self, cx: &Context) -> ClassTable<'_> {
        cx.profile.gradebook.table(self.id(cx))
    }

    fn latest_task(self, cx: &Context) -> Option<&Task> {
        let table = self.id(cx);
        cx.profile.gradebook.tasks.iter().rfind(|task| task.table() == table)
    }

    /// Leaves a table that another copy has deleted.
    fn leave_if_gone(self, input: &Input, cx: &Context) -> Option<Next> {
        (*input == Input::Shown && self.latest_task(cx).is_none()).then(|| after_deleting(cx))
    }

    fn class(self, cx: &Context) -> Option<&Class> {
        cx.profile.gradebook.class(self.id(cx).class)
    }

    fn title(self, cx: &Context) -> String {
        self.latest_task(cx).map(|task| title(task, cx)).unwrap_or_default()
    }
}

fn wording(cx: &Context) -> Wording {
    Wording { locale: cx.locale(), side: crate::words::shown }
}

fn list_title(task: &Task, cx: &Context) -> String {
    crate::words::scenes::list_name(&Title::new(&task.title), cx)
}

fn date(day: Option<Day>) -> String {
    day.map(|day| day.to_string()).unwrap_or_default()
}

/// That of a task's table: its list's, and its class's if the teacher has given one.
fn title(task: &Task, cx: &Context) -> String {
    let class = cx.profile.gradebook.class(task.class).map(|class| text::plain(&class.name));
    crate::widgets::with_remark(list_title(task, cx), class.filter(|name| !name.is_empty()))
}

fn file_name(task: &Task, ending: &str) -> String {
    let date = task.day.map(|day| format!("-{day}")).unwrap_or_default();
    boardfile::file_name(&Title::new(&task.title), &format!("-report{date}.{ending}"))
}

fn csv_file(task: &Task, printouts: &[Printout]) -> Effect {
    // Excel reads UTF-8 only after a byte order mark.
    let text = format!("\u{feff}{}", homework::csv_file(printouts));
    Effect::SaveFile { name: file_name(task, "csv"), text }
}

/// On these screens any text is searched for results, unless it is one of the game's own links.
fn open_as_results(bytes: &[u8], cx: &mut Context) -> Option<Next> {
    Some(opening::follow(opening::read(bytes, Wanted::Results, cx), cx))
}

/// Where to go from a table that is no more.
fn after_deleting(cx: &Context) -> Next {
    let is_empty = cx.profile.gradebook.is_empty();
    Next::Visit(if is_empty { Destination::Pairs } else { Destination::ClassReports }.into())
}
