//! Says what an import would do, and does it.

use play::Shell;

use crate::Page;
use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::{Export, StoreError};
use crate::route::{Next, Route};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::{self, errors, menu};

pub(crate) struct ImportPage {
    export: Export,
    consequences: Vec<String>,
}

impl ImportPage {
    pub(crate) fn new(export: Export, cx: &mut Context) -> Result<Self, Route> {
        let plan = cx.profile.plan_import(&export).map_err(|it| refusal(it, cx))?;
        let list = |names: &[String]| (!names.is_empty()).then(|| text::list(names, cx.locale()));
        let mut consequences = Vec::from([cx.say(menu::IMPORT_BODY).into()]);
        if let Some(names) = list(&cx.profile.replaced_by(&plan, cx.locale())) {
            consequences.push(cx.fill(menu::IMPORT_REPLACES, &[&names]));
            consequences.push(cx.say(menu::CAN_BRING_BACK).into());
        }
        let unknown = list(&export.unknown);
        consequences.extend(unknown.map(|names| cx.fill(errors::IMPORT_UNKNOWN, &[&names])));
        consequences.extend(plan.drops_records.then(|| cx.say(errors::IMPORT_IMPOSSIBLE).into()));
        let photos = cx.profile.photos_left_out(&export);
        consequences.extend((photos > 0).then(|| cx.count(i18n::photos::IMPORT_NO_ROOM, photos)));
        Ok(Self { export, consequences })
    }
}

fn refusal(error: StoreError, cx: &Context) -> Route {
    let cause = match error {
        StoreError::CannotSave(error) => cx.fill(errors::CANNOT_WRITE, &[&text::plain(&error.0)]),
        error => error.words(cx.locale()),
    };
    Route::Message(errors::NOT_IMPORTED, [cause].into())
}

impl Scene for ImportPage {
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
        let plan = cx.profile.plan_import(&self.export);
        match plan.and_then(|plan| cx.profile.import(plan)) {
            Ok(()) => {
                cx.notify(cx.say(menu::IMPORTED));
                Next::Home
            }
            Err(error) => Next::Swap(refusal(error, cx)),
        }
    }
}
