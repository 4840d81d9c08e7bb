//! All progress as one file: a heading, then a line for each slot with its name and its codes.

use std::collections::BTreeSet;

use import::EXPORT_HEADING as HEADING;
use play::Session;
use rules::CodeError;
use rules::envelope::TooLong;

use super::migrate::OldData;
use super::{Profile, ProfileData, StoreError};
use crate::draft::Draft;
use crate::storage::slots;
use crate::text::{editor, plain_start};
use crate::{Locale, Slot};

const VERSION: &str = "1";
/// Shows that no whole line is missing from the end.
const END: &str = "end";
/// Far more than the game has.
const MOST_SLOTS: usize = 100;

/// Exported progress, every part of which has been checked.
#[derive(Clone, Default)]
pub(crate) struct Export {
    data: ProfileData,
    /// The slots of the parts that the file has.
    parts: Vec<Slot>,
    /// What it has under the slot names of older releases.
    old: OldData,
    /// The draft and the games, and whether each has anything left to do.
    games: Vec<(Slot, String, bool)>,
    /// The names of the parts that only a newer release can read.
    pub(crate) unknown: Vec<String>,
}

impl Export {
    pub(crate) const FILE_NAME: &str = "lianliankan-progress.txt";

    pub(crate) fn read(text: &str) -> Result<Self, CodeError> {
        let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        if lines.next().and_then(|line| line.strip_prefix(HEADING)) != Some(VERSION) {
            return Err(CodeError::Newer);
        }
        if lines.next_back() != Some(END) {
            return Err(CodeError::CutOff);
        }
        let (mut export, mut names) = (Self::default(), BTreeSet::new());
        for line in lines {
            let (name, codes) = line.split_once(' ').ok_or(CodeError::Damaged)?;
            if !names.insert(name) || names.len() > MOST_SLOTS {
                return Err(CodeError::Damaged);
            }
            match export.add(name, codes) {
                Err(CodeError::Newer) => export.unknown.push(plain_start(name, 20)),
                Err(CodeError::OtherContent | CodeError::NotACode) => {
                    return Err(CodeError::Damaged);
                }
                read => read?,
            }
        }
        Ok(export)
    }

    fn add(&mut self, name: &str, codes: &str) -> Result<(), CodeError> {
        let mut parts = self.data.all().into_iter();
        if let Some((slot, part)) = parts.find(|(slot, _)| slot.name() == name) {
            return part.read(codes).map(|()| self.parts.push(slot));
        }
        if let Some(read) = self.old.read(name, codes) {
            return read;
        }
        let (slot, is_live) = if name == slots::DRAFT.name() {
            (slots::DRAFT, Draft::decode(codes)?.is_worth_keeping())
        } else {
            let slot = *Slot::GAMES.iter().find(|it| it.name() == name).ok_or(CodeError::Newer)?;
            let session = Session::decode(codes)?;
            if session.spec().slot != slot {
                return Err(CodeError::Damaged);
            }
            (slot, session.can_continue())
        };
        self.games.push((slot, codes.replace(' ', "\n"), is_live));
        Ok(())
    }
}

/// What an import would do.
pub(crate) struct ImportPlan {
    data: ProfileData,
    texts: Vec<(Slot, String)>,
    /// The slots whose game or drawing would be replaced.
    replaces: Vec<Slot>,
    pub(crate) drops_records: bool,
}

impl Profile {
    /// `seed` names this device, if nothing has yet.
    pub(crate) fn export(&mut self, seed: u32) -> String {
        self.refresh();
        if self.results.all_tables().next().is_some() {
            self.update_results(|results| _ = results.device.get_or_insert(seed));
        }
        let mut file = [HEADING, VERSION, "\n"].concat();
        for slot in self.slots() {
            let text = match self.data.get(slot) {
                // A part that is stored is within the limit, and its export is no larger.
                Some(part) => part.exported_text().unwrap_or_default(),
                None => self.store.text(slot).into(),
            };
            let codes: Vec<&str> = text.split_whitespace().collect();
            if !codes.is_empty() {
                file += &[slot.name(), " ", &codes.join(" "), "\n"].concat();
            }
        }
        file + END + "\n"
    }

    /// Works out what importing a file would do, and changes nothing.
    pub(crate) fn plan_import(&mut self, export: &Export) -> Result<ImportPlan, StoreError> {
        self.refresh();
        let (mut data, mut theirs) = (self.data.clone(), export.data.clone());
        let converted = export.old.convert(&mut theirs, &self.settings);
        let drops_records = theirs.results.drop_impossible();
        data.merge(theirs, &[&export.parts[..], &converted].concat());
        let (mut games, mut replaces) = (Vec::new(), Vec::new());
        for (slot, text, is_live) in &export.games {
            match self.at_stake(*slot, text) {
                // A finished game is no reason to give up one in progress.
                Some(_) if !is_live => continue,
                Some(ours) => {
                    data.replaced.keep(ours);
                    replaces.push(*slot);
                }
                None => {}
            }
            games.push((*slot, text.clone()));
        }
        // What is replaced is kept first, in case the program is killed midway.
        let mut texts = Vec::new();
        for (slot, part) in data.all() {
            texts.push((slot, part.text().map_err(|TooLong| StoreError::TooLarge(slot))?));
        }
        texts.extend(games);
        texts.retain(|(slot, text)| self.store.text(*slot) != text);
        Ok(ImportPlan { data, texts, replaces, drops_records })
    }

    /// How many of its photos an import would find no room for.
    pub(crate) fn photos_left_out(&self, export: &Export) -> usize {
        self.album.clone().add_all(&export.data.album)
    }

    /// The names of what an import would replace.
    pub(crate) fn replaced_by(&self, plan: &ImportPlan, locale: Locale) -> Vec<String> {
        let name = |slot: &Slot| match self.saved(*slot) {
            Some(saved) => saved.name(locale),
            None => editor::DRAWING.get(locale).into(),
        };
        plan.replaces.iter().map(name).collect()
    }

    /// Stores all of it or, failing that, none.
    pub(crate) fn import(&mut self, plan: ImportPlan) -> Result<(), StoreError> {
        self.store.put_all(&plan.texts)?;
        self.data = plan.data;
        plan.texts.iter().for_each(|(slot, _)| self.take_up(*slot));
        self.store.flush();
        Ok(())
    }
}
