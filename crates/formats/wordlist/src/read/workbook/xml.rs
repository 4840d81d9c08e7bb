//! Streams the XML parts of a zipped workbook, within one limit on all that they unpack to.

use std::io::{BufReader, Cursor, Read};

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use zip::ZipArchive;

use crate::{ListError, MAX_UNPACKED_BYTES};

pub(super) struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    bytes_left: u64,
}

/// Names are without their prefixes.
pub(super) enum Item<'a> {
    Start(&'a str, Attributes<'a>),
    End(&'a str),
    Text(&'a str),
}

#[derive(Clone, Copy)]
pub(super) struct Attributes<'a>(&'a BytesStart<'a>);

impl Attributes<'_> {
    pub(super) fn get(self, name: &str) -> Option<String> {
        let mut all = self.0.attributes();
        let found =
            all.with_checks(false).flatten().find(|it| it.key.local_name().as_ref() == name)?;
        Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
    }

    pub(super) fn number(self, name: &str) -> Option<usize> {
        self.get(name)?.parse::<u32>().ok().map(|number| number as usize)
    }

    pub(super) fn is_set(self, name: &str) -> bool {
        matches!(self.get(name).as_deref(), Some("1" | "true"))
    }
}

impl<'a> Archive<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, ListError> {
        let zip = ZipArchive::new(Cursor::new(bytes)).or(Err(ListError::BrokenWorkbook))?;
        Ok(Self { zip, bytes_left: MAX_UNPACKED_BYTES })
    }

    pub(super) fn has(&self, part: &str) -> bool {
        self.zip.index_for_name(part).is_some()
    }

    /// Visits each item of a part, until the visitor returns `false`.
    pub(super) fn read(
        &mut self,
        part: &str,
        mut visit: impl FnMut(Item) -> Result<bool, ListError>,
    ) -> Result<(), ListError> {
        let file = self.zip.by_name(part).or(Err(ListError::BrokenWorkbook))?;
        if file.size() >= self.bytes_left {
            return Err(ListError::TooManyCells);
        }
        // The archive's own figure may be false.
        let mut reader = Reader::from_reader(BufReader::new(file.take(self.bytes_left)));
        let mut buffer = Vec::new();
        let result = loop {
            buffer.clear();
            let goes_on = match reader.read_event_into(&mut buffer) {
                Ok(Event::Start(tag)) => {
                    visit(Item::Start(tag.local_name().as_ref(), Attributes(&tag)))?
                }
                Ok(Event::Empty(tag)) => {
                    visit(Item::Start(tag.local_name().as_ref(), Attributes(&tag)))?
                        && visit(Item::End(tag.local_name().as_ref()))?
                }
                Ok(Event::End(tag)) => visit(Item::End(tag.local_name().as_ref()))?,
                Ok(Event::Text(text)) => visit(Item::Text(&text))?,
                Ok(Event::CData(text)) => visit(Item::Text(&text))?,
                Ok(Event::GeneralRef(name)) => match name.resolve_char_ref() {
                    Ok(Some(symbol)) => visit(Item::Text(symbol.encode_utf8(&mut [0; 4])))?,
                    _ => visit(Item::Text(resolve_predefined_entity(&name).unwrap_or_default()))?,
                },
                Ok(Event::Eof) => false,
                Ok(_) => true,
                Err(_) => break Err(ListError::BrokenWorkbook),
            };
            if !goes_on {
                break Ok(());
            }
        };
        self.bytes_left = reader.into_inner().into_inner().limit();
        if self.bytes_left == 0 { Err(ListError::TooManyCells) } else { result }
    }
}
