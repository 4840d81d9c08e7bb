//! What each function and each piece of data in a linked program refers to.
//!
//! The linker's relocations record every call, every function pointer and every address, in code
//! and in data such as vtables. The linker follows the same records to drop what is unused.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use anyhow::{Context, Result, bail, ensure};
use wasmparser::{
    DataKind, ExternalKind, KnownCustom, Linking, Name, Operator, Parser, Payload, RelocationType,
    SymbolInfo, TypeRef,
};

/// The segment of data that nothing writes to.
const CONSTANTS: &str = ".rodata";

/// The part of a program that some of its exports have no way to.
pub(crate) struct Unreached {
    /// The names of functions.
    pub(crate) functions: HashSet<String>,
    /// The addresses of constant data, in order.
    pub(crate) constants: Vec<Range<usize>>,
}

/// Functions and data are known by where their bytes lie in the file.
type Span = Range<usize>;

struct Segment {
    span: Span,
    address: usize,
}

#[derive(Default)]
pub(crate) struct References<'a> {
    /// By index. An imported one has no bytes.
    functions: Vec<Span>,
    names: HashMap<usize, &'a str>,
    exports: Vec<(&'a str, usize)>,
    segments: Vec<Segment>,
    constants: Option<usize>,
    symbols: Vec<SymbolInfo<'a>>,
    /// A place in the file and the index of the symbol that it refers to, in order.
    relocations: Vec<(usize, usize)>,
}

impl<'a> References<'a> {
    /// Reads a program that was linked with `--emit-relocs`.
    pub(crate) fn read(program: &'a [u8]) -> Result<Self> {
        let mut found = Self::default();
        let (mut code_start, mut data_start) = (0, 0);
        for payload in Parser::new(0).parse_all(program) {
            match payload? {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        if matches!(import?.ty, TypeRef::Func(_)) {
                            found.functions.push(0..0);
                        }
                    }
                }
                Payload::ExportSection(exports) => {
                    for export in exports {
                        let export = export?;
                        if export.kind == ExternalKind::Func {
                            found.exports.push((export.name, export.index as usize));
                        }
                    }
                }
                Payload::CodeSectionStart { range, .. } => code_start = range.start,
                Payload::CodeSectionEntry(body) => found.functions.push(body.range()),
                Payload::DataSection(segments) => {
                    data_start = segments.range().start;
                    for segment in segments {
                        found.segments.push(Segment::read(&segment?)?);
                    }
                }
                Payload::CustomSection(section) => match (section.name(), section.as_known()) {
                    ("reloc.CODE", KnownCustom::Reloc(list)) => {
                        found.relocate(&list, code_start)?
                    }
                    ("reloc.DATA", KnownCustom::Reloc(list)) => {
                        found.relocate(&list, data_start)?
                    }
                    (_, KnownCustom::Linking(linking)) => found.read_symbols(linking)?,
                    (_, KnownCustom::Name(names)) => found.read_names(names)?,
                    _ => {}
                },
                _ => {}
            }
        }
        ensure!(!found.relocations.is_empty(), "the program was linked without --emit-relocs");
        found.relocations.sort_unstable();
        Ok(found)
    }

    fn relocate(&mut self, list: &wasmparser::RelocSectionReader, start: usize) -> Result<()> {
        for entry in list.entries() {
            let entry = entry?;
            // Only this kind names a type, and not a symbol.
            if entry.ty != RelocationType::TypeIndexLeb {
                self.relocations.push((start + entry.offset as usize, entry.index as usize));
            }
        }
        Ok(())
    }

    fn read_symbols(&mut self, linking: wasmparser::LinkingSectionReader<'a>) -> Result<()> {
        for part in linking {
            match part? {
                Linking::SymbolTable(table) => {
                    self.symbols = table.into_iter().collect::<Result<_, _>>()?;
                }
                Linking::SegmentInfo(segments) => {
                    let mut segments = segments.into_iter();
                    self.constants =
                        segments.position(|it| it.is_ok_and(|it| it.name == CONSTANTS));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn read_names(&mut self, names: wasmparser::NameSectionReader<'a>) -> Result<()> {
        for part in names {
            let Name::Function(namings) = part? else { continue };
            for naming in namings {
                let naming = naming?;
                self.names.insert(naming.index as usize, naming.name);
            }
        }
        Ok(())
    }

    /// All that cannot run or be read for as long as one export is not called. `entry` is the
    /// start of its name.
    pub(crate) fn only_through(&self, entry: &str) -> Result<Unreached> {
        let others = self.exports.iter().filter(|(name, _)| !name.starts_with(entry));
        let matches = self.exports.len() - others.clone().count();
        ensure!(matches == 1, "{matches} exports are named {entry}");
        let reached = self.reach(others.map(|&(_, index)| self.functions[index].clone()).collect());

        // Names need not be unique, and then one that is reached counts for all.
        let named = |is_reached| -> HashSet<&str> {
            let has_state = |index: usize| {
                let span = &self.functions[index];
                is_reached == (span.is_empty() || reached.contains(span))
            };
            self.names.iter().filter(|(index, _)| has_state(**index)).map(|(_, it)| *it).collect()
        };
        let functions = named(false).difference(&named(true)).map(|&name| name.into()).collect();
        Ok(Unreached { functions, constants: self.constants_outside(&reached)? })
    }

    fn reach(&self, mut unread: Vec<Span>) -> HashSet<Span> {
        let mut reached = HashSet::new();
        while let Some(span) = unread.pop() {
            if reached.insert(span.clone()) {
                let first = self.relocations.partition_point(|&(place, _)| place < span.start);
                let within = self.relocations[first..].iter().take_while(|it| it.0 < span.end);
                unread.extend(within.filter_map(|&(_, symbol)| self.span(&self.symbols[symbol])));
            }
        }
        reached
    }

    fn span(&self, symbol: &SymbolInfo) -> Option<Span> {
        match symbol {
            SymbolInfo::Func { index, .. } => Some(self.functions[*index as usize].clone()),
            SymbolInfo::Data { symbol: Some(data), .. } => {
                // Data that starts as zeros has no segment in the file.
                let start = self.segments.get(data.index as usize)?.span.start;
                let start = start + data.offset as usize;
                Some(start..start + data.size as usize)
            }
            _ => None,
        }
    }

    /// Equal strings share their bytes, so this goes byte by byte.
    fn constants_outside(&self, reached: &HashSet<Span>) -> Result<Vec<Range<usize>>> {
        let segment = self.constants.and_then(|index| self.segments.get(index));
        let Segment { span: whole, address } = segment.context("there is no constant data")?;
        let mut is_reached = vec![false; whole.len()];
        for span in reached.iter().filter(|span| whole.contains(&span.start)) {
            is_reached[span.start - whole.start..span.end - whole.start].fill(true);
        }
        let mut end = *address;
        let runs = is_reached.chunk_by(PartialEq::eq).filter_map(|run| {
            end += run.len();
            (!run[0]).then(|| end - run.len()..end)
        });
        Ok(runs.collect())
    }
}

impl Segment {
    fn read(segment: &wasmparser::Data) -> Result<Self> {
        if let DataKind::Active { offset_expr, .. } = &segment.kind
            && let Operator::I32Const { value } = offset_expr.get_operators_reader().read()?
        {
            let end = segment.range.end;
            return Ok(Self { span: end - segment.data.len()..end, address: value.try_into()? });
        }
        bail!("a segment of data has no fixed address")
    }
}
