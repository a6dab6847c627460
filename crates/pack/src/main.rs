//! Writes FILE.xz for each FILE. Many static hosts compress with gzip at best, and xz is a sixth smaller.

use std::fs::File;
use std::io;

use lzma_rust2::{CheckType, XzOptions, XzWriter};

/// Higher presets only ask the reader for more memory.
const PRESET: u32 = 6;

fn main() -> io::Result<()> {
    for path in std::env::args().skip(1) {
        let mut options = XzOptions::with_preset(PRESET);
        options.set_check_sum_type(CheckType::Crc32);
        let mut packed = XzWriter::new(File::create(format!("{path}.xz"))?, options)?;
        io::copy(&mut File::open(path)?, &mut packed)?;
        packed.finish()?;
    }
    Ok(())
}
