//! All progress as one file: a heading, then a line for each slot with its name and its codes.

use alloc::string::String;
use alloc::vec::Vec;

use rules::CodeError;

use super::{Progress, Records, Settings, Stored};
use crate::Slot;
use crate::editor::Draft;
use crate::game::Session;

const HEADING: &str = "lianliankan progress ";
const VERSION: &str = "1";
/// Shows that no whole line is missing from the end.
const END: &str = "end";

/// Whether a text is meant as exported progress, which [`Input::Open`](crate::Input::Open) offers to
/// import.
pub fn is_exported_progress(text: &str) -> bool {
    text.trim_start().starts_with(HEADING)
}

/// Exported progress, every part of which has been checked.
#[derive(Clone, Debug)]
pub(crate) struct Bundle(Vec<(Slot, String)>);

impl Bundle {
    pub(crate) fn read(text: &str) -> Result<Self, CodeError> {
        let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        if lines.next().and_then(|line| line.strip_prefix(HEADING)) != Some(VERSION) {
            return Err(CodeError::Newer);
        }
        if lines.next_back() != Some(END) {
            return Err(CodeError::CutOff);
        }
        let part = |line: &str| {
            let (name, codes) = line.split_once(' ').ok_or(CodeError::Damaged)?;
            let slot = Slot::all().find(|slot| slot.name() == name).ok_or(CodeError::Newer)?;
            match slot {
                Slot::SETTINGS => _ = Settings::open(codes)?,
                Slot::RECORDS => _ = Records::open(codes)?,
                Slot::DRAFT => _ = Draft::decode(codes)?,
                _ if Session::decode(codes)?.mode.slot() == slot => {}
                _ => return Err(CodeError::Damaged),
            }
            Ok((slot, codes.replace(' ', "\n")))
        };
        lines.map(part).collect::<Result<_, _>>().map(Self)
    }
}

impl Progress {
    pub(crate) fn export(&mut self) -> String {
        self.refresh();
        let mut file = [HEADING, VERSION, "\n"].concat();
        for slot in Slot::all().filter(|&slot| !self.vault.text(slot).is_empty()) {
            let codes: Vec<&str> = self.vault.text(slot).split_whitespace().collect();
            file += &[slot.name(), " ", &codes.join(" "), "\n"].concat();
        }
        file + END + "\n"
    }

    pub(crate) fn import(&mut self, bundle: Bundle) {
        self.refresh();
        for (slot, text) in bundle.0 {
            if slot == Slot::RECORDS {
                self.update_records(|records| {
                    records.merge(Records::open(&text).unwrap_or_default())
                });
                continue;
            }
            let ours = self.vault.text(slot);
            if slot != Slot::SETTINGS && !ours.is_empty() && ours != text {
                self.vault.keep_aside(slot);
            }
            self.vault.put(slot, text);
            self.take_up(slot);
        }
        self.vault.flush();
    }
}
