//! Stops a compiler that a hand-in has sent into an endless job.

use std::io;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Of the processor's time, which a busy machine does not stretch. A lesson takes under a second.
const SECONDS: u64 = 30;
const MEMORY_MIB: u64 = 1024;
/// For one that waits for ever, and so takes no time.
const PATIENCE: Duration = Duration::from_secs(300);

/// Answers whether the command succeeded, or which limit it passed.
pub fn run(command: &mut Command) -> io::Result<Result<bool, String>> {
    let (mut child, start) = (command.spawn()?, Instant::now());
    let (mut system, id) = (System::new(), Pid::from_u32(child.id()));
    loop {
        if let Some(status) = child.try_wait()? {
            return Ok(Ok(status.success()));
        }
        let wanted = ProcessRefreshKind::nothing()
            .with_cpu()
            .with_memory()
            .without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), true, wanted);
        let used = system
            .process(id)
            .map(|it| (it.accumulated_cpu_time(), it.memory()));
        let (milliseconds, bytes) = used.unwrap_or_default();
        let limit = if bytes > MEMORY_MIB << 20 {
            format!("{MEMORY_MIB} MiB of memory")
        } else if milliseconds > SECONDS * 1000 {
            format!("{SECONDS} seconds")
        } else if start.elapsed() > PATIENCE {
            format!("{} seconds of waiting", PATIENCE.as_secs())
        } else {
            sleep(Duration::from_millis(10));
            continue;
        };
        child.kill()?;
        child.wait()?;
        return Ok(Err(format!("compiling it takes more than {limit}")));
    }
}
