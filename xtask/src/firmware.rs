//! Builds the handheld's firmware and packs it as a UF2 file.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};
use object::elf::PT_LOAD;
use object::read::elf::{ElfFile32, ProgramHeader};

use crate::pixel_font;
use crate::shell::{cargo, has_target, root, run};

pub(crate) const TARGET: &str = "thumbv7em-none-eabihf";
/// The first address after the bootloader.
const START: u32 = 0x4000;
/// Up to the second bank, where code would stall during a save.
const FLASH_BUDGET: usize = 0x40000 - START as usize;

const UF2_MAGIC: [u32; 3] = [0x0a32_4655, 0x9e5d_5157, 0x0ab1_6f30];
const UF2_HAS_FAMILY: u32 = 0x2000;
const UF2_SAMD51: u32 = 0x5511_4460;
const UF2_BLOCK: usize = 512;
const UF2_PAYLOAD: usize = 256;

#[derive(clap::Args, Default)]
pub(crate) struct Options {
    /// Compile Rust's own `library` folder from here, where `rustup target add` cannot be used
    #[arg(long, value_name = "FOLDER")]
    pub(crate) library_source: Option<PathBuf>,
    /// Run Clippy on the firmware first
    #[arg(long)]
    pub(crate) lint: bool,
    /// First remake the font for the texts that the firmware holds (needs Python and npm)
    #[arg(long)]
    pub(crate) font: bool,
}

pub(crate) fn make(options: &Options) -> Result<()> {
    ensure!(
        options.library_source.is_some() || has_target(TARGET),
        "Rust's Cortex-M4 target is missing: run `rustup target add {TARGET}`"
    );
    if options.lint {
        run(firmware_cargo("clippy", options)?.args(["--", "-D", "warnings"]))?;
    }
    if options.font {
        pixel_font::make_for(&build(options)?)?;
    }
    let image = build(options)?;
    pixel_font::check_against(&image)?;
    let path = root().join("target/lianliankan.uf2");
    fs::write(&path, pack(&image)).with_context(|| format!("writing {}", path.display()))?;
    println!("{} uses {} of {FLASH_BUDGET} bytes of flash", path.display(), image.len());
    Ok(())
}

fn build(options: &Options) -> Result<Vec<u8>> {
    run(&mut firmware_cargo("build", options)?)?;
    let program = root().join("target/firmware").join(TARGET).join("release/firmware");
    flatten(&fs::read(program).context("reading the linked firmware")?)
}

fn firmware_cargo(verb: &str, options: &Options) -> Result<Command> {
    let mut cargo = cargo();
    cargo.current_dir(root().join("firmware"));
    cargo.args([verb, "--release", "--target-dir", "../target/firmware"]);
    if let Some(source) = &options.library_source {
        cargo.arg("-Zbuild-std=core,alloc").env("RUSTC_BOOTSTRAP", "1");
        cargo.env("__CARGO_TESTS_ONLY_SRC_ROOT", std::path::absolute(source)?);
    }
    Ok(cargo)
}

/// The bytes of flash from [`START`] on. Nothing may lie in the bootloader or past the budget.
fn flatten(program: &[u8]) -> Result<Vec<u8>> {
    let elf =
        ElfFile32::<object::LittleEndian>::parse(program).map_err(|error| anyhow!("{error}"))?;
    let endian = elf.endian();
    let mut image = Vec::new();
    for segment in elf.elf_program_headers() {
        if segment.p_type(endian) != PT_LOAD || segment.p_filesz(endian) == 0 {
            continue;
        }
        let bytes = segment.data(endian, program).ok().context("a segment is cut short")?;
        let offset = segment.p_paddr(endian).checked_sub(START);
        let offset = offset.context("a segment lies in the bootloader")? as usize;
        let end = offset + bytes.len();
        ensure!(end <= FLASH_BUDGET, "the firmware needs {end} bytes of flash");
        image.resize(image.len().max(end), 0xff);
        image[offset..end].copy_from_slice(bytes);
    }
    Ok(image)
}

fn pack(image: &[u8]) -> Vec<u8> {
    let [first_magic, second_magic, last_magic] = UF2_MAGIC;
    let (size, count) = (UF2_PAYLOAD as u32, image.len().div_ceil(UF2_PAYLOAD) as u32);
    let blocks = (0..).zip(image.chunks(UF2_PAYLOAD)).map(|(number, payload)| {
        let address = START + number * size;
        let header =
            [first_magic, second_magic, UF2_HAS_FAMILY, address, size, number, count, UF2_SAMD51];
        let mut block = [header.map(u32::to_le_bytes).as_flattened(), payload].concat();
        block.resize(UF2_BLOCK - 4, 0);
        block.extend(last_magic.to_le_bytes());
        block
    });
    blocks.flatten().collect()
}
