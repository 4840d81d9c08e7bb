//! Says what an import would do, and does it.

use play::Shell;

use crate::Page;
use crate::context::Context;
use crate::form::{Command, Form};
use crate::progress::{Bundle, StoreProblem};
use crate::route::{Next, Route};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::{self, menu, trouble};

pub(crate) struct Import {
    bundle: Bundle,
    consequences: Vec<String>,
}

impl Import {
    pub(crate) fn new(bundle: Bundle, cx: &mut Context) -> Result<Self, Route> {
        let import = cx.progress.prepare(&bundle, cx.config.today).map_err(|it| refusal(it, cx))?;
        let list = |names: Vec<String>| {
            names.into_iter().reduce(|list, next| cx.fill(menu::LIST, &[&list, &next]))
        };
        let mut consequences = Vec::from([cx.say(menu::IMPORT_BODY).into()]);
        if let Some(names) = list(cx.progress.replaced_by(&import, cx.locale())) {
            consequences.push(cx.fill(menu::IMPORT_REPLACES, &[&names]));
            consequences.push(cx.say(menu::CAN_BRING_BACK).into());
        }
        let unknown = list(bundle.unknown.clone());
        consequences.extend(unknown.map(|names| cx.fill(trouble::IMPORT_UNKNOWN, &[&names])));
        consequences
            .extend(import.drops_records.then(|| cx.say(trouble::IMPORT_IMPOSSIBLE).into()));
        let photos = cx.progress.photos_left_out(&bundle);
        consequences.extend((photos > 0).then(|| cx.count(i18n::photos::IMPORT_NO_ROOM, photos)));
        Ok(Self { bundle, consequences })
    }
}

fn refusal(trouble: StoreProblem, cx: &Context) -> Route {
    let cause = match trouble {
        StoreProblem::CannotSave(error) => {
            cx.fill(trouble::CANNOT_WRITE, &[&text::plain(&error.0)])
        }
        trouble => trouble.words(cx.locale()),
    };
    Route::Message(trouble::NOT_IMPORTED, [cause].into())
}

impl Scene for Import {
    type Choice = ();

    fn show(&self, cx: &Context) -> Shown<()> {
        let mut form = Form::new(Page::Plain, cx.say(menu::IMPORT).into(), cx);
        form.menu.body.clone_from(&self.consequences);
        form.lead(menu::IMPORT, Command::Own(()));
        form.button(menu::CANCEL, Command::Back);
        form.into()
    }

    fn choose(&mut self, (): (), _: Step, cx: &mut Context) -> Next {
        // Worked out again, since another copy may have saved meanwhile.
        let import = cx.progress.prepare(&self.bundle, cx.config.today);
        match import.and_then(|import| cx.progress.import(import)) {
            Ok(()) => {
                cx.notify(cx.say(menu::IMPORTED));
                Next::Home
            }
            Err(trouble) => Next::Swap(refusal(trouble, cx)),
        }
    }
}
