//! Plays a game's wasm, which can do nothing but call the functions here.
//!
//! Its work is counted as *fuel*, about one for each instruction, so no clock decides a mark. The
//! other half is `common/src/host/marked.rs`.

use std::mem;

use common::Canvas;
use course::Result;
use exercise_checker::{Program, Run, Shot};
use wasmi::{
    Caller, CompilationMode, Config, Engine, Error, Linker, Module, Store, StoreLimits,
    StoreLimitsBuilder, TrapCode,
};

/// For starting, for each tick, and for the picture.
const TICK_FUEL: u64 = 1_000_000_000;
const RUN_FUEL: u64 = 20 * TICK_FUEL;
const MEMORY_MIB: usize = 512;
/// How many numbers a trace may have, and how many bytes a name or a message.
const TRACE_LIMIT: usize = 8 << 20;
const TEXT_LIMIT: u32 = 2000;

pub struct Interpreted(Module);

struct State {
    replay: String,
    ticks: u32,
    shot: Option<Shot>,
    run: Run,
    /// What is left for the ticks after this one.
    fuel: u64,
    limits: StoreLimits,
}

type Game<'a> = Caller<'a, State>;

impl Interpreted {
    pub fn new(wasm: &[u8]) -> Result<Interpreted> {
        let mut config = Config::default();
        config
            .consume_fuel(true)
            .compilation_mode(CompilationMode::LazyTranslation);
        config
            .set_max_recursion_depth(100_000)
            .set_max_stack_height(64 << 20);
        let module = Module::new(&Engine::new(&config), wasm);
        Ok(Interpreted(module.map_err(|error| {
            format!("its wasm cannot be played: {error}")
        })?))
    }

    fn play(&self, store: &mut Store<State>) -> Result<(), Error> {
        let mut linker = Linker::new(self.0.engine());
        linker
            .func_wrap("marker", "ticks", |game: Game| game.data().ticks)?
            .func_wrap("marker", "wanted_picture", |game: Game| {
                game.data().shot.map_or(0, |shot| shot as u32 + 1)
            })?
            .func_wrap("marker", "replay", replay)?
            .func_wrap("marker", "name", name)?
            .func_wrap("marker", "row", row)?
            .func_wrap("marker", "picture", picture)?
            .func_wrap("marker", "exit", exit)?;
        store.limiter(|state| &mut state.limits);
        store.set_fuel(TICK_FUEL)?;
        let game = linker.instantiate_and_start(&mut *store, &self.0)?;
        let main = game.get_typed_func::<(i32, i32), i32>(&*store, "main")?;
        main.call(store, (0, 0)).map(drop)
    }
}

impl Program for Interpreted {
    fn run(&self, replay: &str, ticks: usize, shot: Option<Shot>) -> Result<Run> {
        let limits = StoreLimitsBuilder::new()
            .memory_size(MEMORY_MIB << 20)
            .table_elements(1 << 20);
        let mut state = State {
            replay: replay.into(),
            ticks: ticks as u32,
            shot,
            run: Run::default(),
            fuel: RUN_FUEL,
            limits: limits.trap_on_grow_failure(true).build(),
        };
        state.run.trace.names.push("tick".into());
        let mut store = Store::new(self.0.engine(), state);
        let ending = self.play(&mut store);
        let mut run = mem::take(&mut store.data_mut().run);
        let Err(error) = ending else {
            return Ok(Run {
                status: Some(0),
                ..run
            });
        };
        run.status = error.i32_exit_status().or(Some(1));
        match error.as_trap_code() {
            Some(TrapCode::OutOfFuel) => run.status = None,
            // The stack lies first in memory, so one that is too deep runs off its start.
            Some(TrapCode::StackOverflow | TrapCode::MemoryOutOfBounds) => {
                run.stderr = "it overflowed its stack".into()
            }
            Some(TrapCode::GrowthOperationLimited) => {
                run.stderr = format!("it needs more than {MEMORY_MIB} MiB of memory")
            }
            Some(TrapCode::UnreachableCodeReached) => {
                run.stderr = "it called `exit` or `abort`".into()
            }
            _ if error.i32_exit_status().is_none() => run.stderr = error.to_string(),
            _ => {}
        }
        Ok(run)
    }
}

/// So many of the game's bytes. They cost fuel too, or a loop of calls would be work for free.
fn bytes<'a>(game: &'a mut Game, start: u32, length: u64) -> Result<&'a mut [u8], Error> {
    let fuel = game.get_fuel()?.checked_sub(1000 + length);
    game.set_fuel(fuel.ok_or(TrapCode::OutOfFuel)?)?;
    let memory = game.get_export("memory").and_then(|it| it.into_memory());
    let memory = memory.ok_or(TrapCode::MemoryOutOfBounds)?.data_mut(game);
    let bytes = memory
        .get_mut(start as usize..)
        .and_then(|rest| rest.get_mut(..length as usize));
    Ok(bytes.ok_or(TrapCode::MemoryOutOfBounds)?)
}

fn text(game: &mut Game, start: u32, length: u32) -> Result<String, Error> {
    Ok(String::from_utf8_lossy(bytes(game, start, length.min(TEXT_LIMIT).into())?).into())
}

fn replay(mut game: Game, start: u32, room: u32) -> Result<u32, Error> {
    let length = game.data().replay.len();
    if length <= room as usize {
        let text = game.data().replay.clone();
        bytes(&mut game, start, length as u64)?.copy_from_slice(text.as_bytes());
    }
    Ok(length as u32)
}

fn name(mut game: Game, start: u32, length: u32) -> Result<(), Error> {
    let name = text(&mut game, start, length)?;
    let trace = &mut game.data_mut().run.trace;
    if trace.end() > 0 || trace.names.len() > 10_000 {
        return Err(Error::new("`inspect` lists too many values"));
    }
    trace.names.push(name);
    Ok(())
}

/// A tick is over.
fn row(mut game: Game, start: u32, count: u32) -> Result<(), Error> {
    let State { run, ticks, .. } = game.data();
    let (tick, columns) = (run.trace.end(), run.trace.names.len());
    if count as usize + 1 != columns {
        return Err(Error::new(format!(
            "`inspect` must list the same names every time, but at tick {tick} it changed"
        )));
    } else if tick > *ticks as usize || tick * columns > TRACE_LIMIT {
        return Err(Error::new(
            "`inspect` lists too many values for so long a play",
        ));
    }
    let numbers = bytes(&mut game, start, 8 * u64::from(count))?
        .as_chunks()
        .0
        .iter();
    let row = [tick as f64]
        .into_iter()
        .chain(numbers.map(|bytes| f64::from_le_bytes(*bytes)))
        .collect();
    let used = TICK_FUEL - game.get_fuel()?;
    let state = game.data_mut();
    state.run.trace.rows.push(row);
    state.fuel = state.fuel.checked_sub(used).ok_or(TrapCode::OutOfFuel)?;
    game.set_fuel(TICK_FUEL)
}

fn picture(mut game: Game, start: u32, width: u32, height: u32) -> Result<(), Error> {
    let [width, height] = [width, height].map(|side| side.clamp(1, 4096) as usize);
    let pixels = bytes(&mut game, start, (4 * width * height) as u64)?
        .as_chunks()
        .0;
    let mut canvas = Canvas::new(width, height);
    for (pixel, bytes) in canvas.pixels_mut().iter_mut().zip(pixels) {
        *pixel = u32::from_le_bytes(*bytes) & 0xFF_FF_FF;
    }
    game.data_mut().run.frame = Some(canvas);
    Ok(())
}

fn exit(mut game: Game, status: i32, start: u32, length: u32) -> Result<(), Error> {
    game.data_mut().run.stderr = text(&mut game, start, length)?.replace("./src", "src");
    Err(Error::i32_exit(status))
}
