//! The files that a run writes, with or without a window.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};

use super::failure::Failure;
use super::files::{Claims, Format};
use super::options::Options;
use crate::runner::{Session, Trace};
use crate::{Canvas, Color};

const TRACE: Format = Format {
    option: "--trace",
    extension: "csv",
    first_bytes: b"tick,",
};
const SCREENSHOT: Format = Format {
    option: "--screenshot",
    extension: "png",
    first_bytes: b"\x89PNG",
};

pub struct Outputs {
    trace: Option<(PathBuf, Trace<Box<dyn Write>>)>,
    screenshot: Option<PathBuf>,
}

impl Outputs {
    /// Finds any fault with the files that `options` names, before one of them is changed.
    pub fn check(options: &Options) -> Result<(), String> {
        let mut claims = Claims::default();
        if let Some(path) = &options.replay {
            claims.claim(path, "--replay")?;
        }
        if let Some(path) = options.trace.as_deref().filter(|path| !is_stdout(path)) {
            claims.claim_output(path, &TRACE)?;
        }
        if let Some(path) = &options.screenshot {
            claims.claim_output(path, &SCREENSHOT)?;
        }
        Ok(())
    }

    /// Begins the outputs, with the game as it starts.
    pub fn open(options: &Options, session: &mut Session) -> Result<Outputs, Failure> {
        let mut outputs = Outputs {
            trace: None,
            screenshot: options.screenshot.clone(),
        };
        if let Some(path) = &options.trace {
            let trace = create(path).and_then(|out| Trace::new(out, session.values()));
            let trace = trace.map_err(|error| Failure::writing(path, error))?;
            outputs.trace = Some((path.clone(), trace));
        }
        outputs.after_tick(session)?;
        Ok(outputs)
    }

    pub fn after_tick(&mut self, session: &mut Session) -> Result<(), Failure> {
        if let Some((path, trace)) = &mut self.trace {
            let written = trace.write_row(session.tick(), session.values());
            written.map_err(|error| Failure::writing(path, error))?;
        }
        Ok(())
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        if let Some((path, trace)) = &mut self.trace {
            trace
                .flush()
                .map_err(|error| Failure::writing(path, error))?;
        }
        Ok(())
    }

    pub fn finish(mut self, session: &Session, canvas: &mut Canvas) -> Result<(), Failure> {
        if let Some(path) = &self.screenshot {
            session.draw(canvas);
            save_png(path, canvas).map_err(|error| Failure::writing(path, error))?;
        }
        self.flush()
    }
}

fn is_stdout(path: &Path) -> bool {
    path == Path::new("-")
}

fn create(path: &Path) -> io::Result<Box<dyn Write>> {
    if is_stdout(path) {
        return Ok(Box::new(io::stdout()));
    }
    Ok(Box::new(File::create(path)?))
}

fn save_png(path: &Path, canvas: &Canvas) -> io::Result<()> {
    let colors = canvas
        .pixels()
        .iter()
        .map(|&pixel| Color::from_pixel(pixel));
    let bytes: Vec<u8> = colors
        .flat_map(|color| [color.r, color.g, color.b])
        .collect();
    let (width, height) = (canvas.width() as u32, canvas.height() as u32);
    let mut png = Vec::new();
    PngEncoder::new(&mut png)
        .write_image(&bytes, width, height, ExtendedColorType::Rgb8)
        .map_err(io::Error::other)?;
    fs::write(path, png)
}
