//! `--trace`: rows go out as they come, and a file takes them back when the game is rewound.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;

use output::Trace;

use crate::runner::Session;

/// For this many ticks each row goes out at once, so that a game which hangs or is killed shows how
/// far it got. After that they go in batches, which is much faster.
const PROMPT_TICKS: u64 = 3600;

pub struct TraceFile {
    trace: Trace,
    /// If rows may have to be taken back: the file, and where each row ends in it.
    rows: Option<(File, Vec<u64>)>,
}

pub fn is_stdout(path: &Path) -> bool {
    path == Path::new("-")
}

impl TraceFile {
    /// Begins with the header and row 0.
    pub fn create(path: &Path, session: &mut Session, may_rewind: bool) -> io::Result<TraceFile> {
        let file = (!is_stdout(path)).then(|| File::create(path)).transpose()?;
        let out: Box<dyn Write> = match &file {
            Some(file) => Box::new(file.try_clone()?),
            None => Box::new(io::stdout()),
        };
        let names: Vec<String> = session.values().iter().map(ToString::to_string).collect();
        let mut trace = Trace::new(out, &names)?;
        write_row(&mut trace, session)?;
        trace.flush()?;
        let mut rows = None;
        if let Some(mut file) = file.filter(|_| may_rewind && path.is_file()) {
            let end = file.stream_position()?;
            rows = Some((file, vec![end]));
        }
        Ok(TraceFile { trace, rows })
    }

    /// Writes the row of the tick that has just run.
    pub fn write_row(&mut self, session: &mut Session) -> io::Result<()> {
        self.end_at(session.tick() - 1)?;
        write_row(&mut self.trace, session)?;
        if session.tick() <= PROMPT_TICKS {
            self.trace.flush()?;
        }
        if let Some((_, ends)) = &mut self.rows {
            ends.push(ends[ends.len() - 1] + self.trace.row_length() as u64);
        }
        Ok(())
    }

    /// Takes back the rows after `tick`, where that can be done.
    pub fn end_at(&mut self, tick: u64) -> io::Result<()> {
        if let Some((file, ends)) = &mut self.rows
            && tick + 1 < ends.len() as u64
        {
            self.trace.flush()?;
            ends.truncate(tick as usize + 1);
            let end = file.seek(SeekFrom::Start(ends[tick as usize]))?;
            file.set_len(end)?;
        }
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.trace.flush()
    }
}

fn write_row(trace: &mut Trace, session: &mut Session) -> io::Result<()> {
    let (tick, values) = (session.tick(), session.values());
    trace.write_row(tick, values.len(), &|column| values[column].number)
}
