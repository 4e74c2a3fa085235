//! A private X server, with real windows on it and a real mouse and keyboard.
//!
//! It needs Xvfb, xdotool, ImageMagick's `import` and `kill`, openbox for title bars, and setxkbmap
//! for other keyboard layouts.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use image::RgbImage;
use tempfile::TempDir;

use crate::{Lesson, Row, Trace, stdout_of};

/// Long enough for a busy machine. Only a failing test waits it out.
const PATIENCE: Duration = Duration::from_secs(30);

/// Asks `attempt` again and again until it has an answer, or gives up.
pub fn keep_trying<T>(mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(answer) = attempt() {
            return Some(answer);
        }
        thread::sleep(Duration::from_millis(20));
    }
    None
}

/// A child process that ends with the test, even a failed one.
struct Process(Child);

impl Process {
    fn start(command: &mut Command) -> Process {
        let child = command.spawn();
        Process(child.unwrap_or_else(|error| panic!("cannot start {command:?}: {error}")))
    }

    fn signal(&self, name: &str) {
        stdout_of(Command::new("kill").args(["-s", name, &self.0.id().to_string()]));
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A screen that no other test shares.
pub struct Desktop {
    display: String,
    manager: Option<Process>,
    server: Process,
}

impl Desktop {
    /// A bare screen: with no window manager, nothing stands between xdotool and the game.
    pub fn start() -> Desktop {
        let mut xvfb = Command::new("Xvfb");
        // It picks a free display, and prints the number once it is ready.
        xvfb.args("-displayfd 1 -screen 0 1920x1200x24 -nolisten tcp -noreset".split(' '));
        let mut server = Process::start(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut number = String::new();
        let mut output = BufReader::new(server.0.stdout.as_mut().unwrap());
        output.read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "{xvfb:?} ended at once");
        Desktop {
            display: format!(":{}", number.trim()),
            manager: None,
            server,
        }
    }

    /// A screen whose windows have title bars, and close on Alt+F4.
    pub fn with_window_manager() -> Desktop {
        let mut desktop = Desktop::start();
        let folder = tempfile::tempdir().unwrap();
        let ready = folder.path().join("ready");
        let mut openbox = desktop.command("openbox");
        openbox.args(["--sm-disable", "--startup"]);
        openbox.arg(format!("touch '{}'", ready.display()));
        openbox.stdout(Stdio::null()).stderr(Stdio::null());
        desktop.manager = Some(Process::start(&mut openbox));
        keep_trying(|| ready.exists().then_some(())).expect("openbox did not start");
        desktop
    }

    /// Opens a lesson with these options, which have spaces between them.
    pub fn open(&self, lesson: &Lesson, options: &str) -> Window<'_> {
        let mut command = lesson.command();
        command.args(options.split_whitespace());
        self.open_game(command, &lesson.name)
    }

    /// Opens a game that `common::run` runs, and waits for its first tick.
    pub fn open_game(&self, mut command: Command, title: &str) -> Window<'_> {
        command.args(["--trace", "-"]);
        let window = self.open_program(command, title);
        let started = || (window.printed().lines().count() > 2).then_some(());
        keep_trying(started).expect("the game never ticked");
        window
    }

    /// Opens a game with its trace in a file, which follows rewinds: [`Window::tick`] is then the
    /// tick on the screen. It waits for row 0 only, since the game may start paused.
    pub fn open_rewindable(&self, mut command: Command, title: &str) -> Window<'_> {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("trace.csv");
        command.arg("--trace").arg(&file);
        let mut window = self.open_in(folder, command, title);
        window.trace_file = file;
        let started = || (window.printed().lines().count() > 1).then_some(());
        keep_trying(started).expect("the game never started");
        window
    }

    /// Starts any program, waits for a window whose whole title matches the regular expression
    /// `title`, and gives it the keyboard.
    pub fn open_program(&self, command: Command, title: &str) -> Window<'_> {
        self.open_in(tempfile::tempdir().unwrap(), command, title)
    }

    fn open_in(&self, folder: TempDir, mut command: Command, title: &str) -> Window<'_> {
        let trace_file = folder.path().join("stdout");
        command.env("DISPLAY", &self.display);
        // A test must not meet, or change, the best scores of whoever runs it.
        if command.get_envs().all(|(name, _)| name != "XDG_DATA_HOME") {
            command.env("XDG_DATA_HOME", folder.path());
        }
        command.stdout(File::create(&trace_file).unwrap());
        let mut process = Process::start(&mut command);
        let mut search = self.command("xdotool");
        search.args(["search", "--onlyvisible", "--name", &format!("^{title}$")]);
        let id = keep_trying(|| {
            assert_eq!(process.0.try_wait().unwrap(), None, "{title} ended");
            let found = String::from_utf8(search.output().unwrap().stdout).unwrap();
            found.lines().next().map(String::from)
        });
        let window = Window {
            desktop: self,
            id: id.unwrap_or_else(|| panic!("no window is titled {title}")),
            process,
            trace_file,
            _folder: folder,
        };
        window.focus();
        window
    }

    /// Runs a chain of xdotool commands, such as `keydown a sleep 0.1 keyup a`.
    pub fn xdotool(&self, script: &str) -> Vec<u8> {
        stdout_of(self.command("xdotool").args(script.split_whitespace()))
    }

    /// Taps keys, which have spaces between them, too briefly for any of them to repeat.
    pub fn tap(&self, keys: &str) {
        self.xdotool(&format!("key --delay 0 {keys}"));
    }

    /// Changes the keyboard's layout to one such as `ru`.
    pub fn set_layout(&self, layout: &str) {
        // The keyboard that xdotool types on brings its own layout with its first key.
        self.tap("Shift_L");
        stdout_of(self.command("setxkbmap").arg(layout));
    }

    /// A command whose windows open on this screen.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display);
        command
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        self.manager = None;
        // Asked politely, Xvfb removes its socket.
        self.server.signal("TERM");
        let _ = self.server.0.wait();
    }
}

/// A running program and its window.
pub struct Window<'a> {
    desktop: &'a Desktop,
    id: String,
    process: Process,
    trace_file: PathBuf,
    _folder: TempDir,
}

impl Window<'_> {
    pub fn focus(&self) {
        let id = &self.id;
        self.desktop.xdotool(&format!("windowfocus --sync {id}"));
    }

    /// Gives the window a new size at the screen's corner, and lets the game notice.
    pub fn resize(&self, width: u32, height: u32) {
        let id = &self.id;
        let script = format!("windowmove {id} 0 0 windowsize --sync {id} {width} {height}");
        self.desktop.xdotool(&script);
        self.wait_ticks(10);
    }

    /// Moves the pointer to a place counted in screen pixels from the window's top left corner.
    pub fn point_at(&self, x: i32, y: i32) {
        let script = format!("mousemove --window {} -- {x} {y}", self.id);
        self.desktop.xdotool(&script);
    }

    /// Clicks once, holding the button until the trace has a row that is `seen`. The mouse is
    /// sampled, so a busy machine could miss a click of any fixed length.
    #[track_caller]
    pub fn click_until(&self, x: i32, y: i32, seen: impl Fn(Row) -> bool) -> usize {
        self.point_at(x, y);
        let before = self.tick();
        self.desktop.xdotool("mousedown 1");
        let tick = self.wait_for(|row| row.tick() > before && seen(row));
        self.desktop.xdotool("mouseup 1");
        self.wait_ticks(10);
        tick
    }

    /// What the window shows now.
    pub fn screen(&self) -> RgbImage {
        let mut import = self.desktop.command("import");
        import.args(["-silent", "-window", &self.id, "png24:-"]);
        let png = stdout_of(&mut import);
        image::load_from_memory(&png).unwrap().into_rgb8()
    }

    /// The run so far.
    pub fn trace(&self) -> Trace {
        Trace::parse(&self.printed())
    }

    pub fn tick(&self) -> usize {
        self.trace().last().tick()
    }

    /// Waits until some row of the trace is `wanted`, and gives the first such tick.
    #[track_caller]
    pub fn wait_for(&self, wanted: impl Fn(Row) -> bool) -> usize {
        let first = || Some(self.trace().rows().find(|&row| wanted(row))?.tick());
        match keep_trying(first) {
            Some(tick) => tick,
            None => panic!("waited in vain; the last row is {}", self.trace().last()),
        }
    }

    #[track_caller]
    pub fn wait_ticks(&self, count: usize) {
        let end = self.tick() + count;
        self.wait_for(|row| row.tick() >= end);
    }

    /// Waits until the trace ends at exactly this tick.
    #[track_caller]
    pub fn wait_at(&self, tick: usize) {
        keep_trying(|| (self.tick() == tick).then_some(()));
        assert_eq!(self.tick(), tick);
    }

    /// Taps P in a rewindable game that is playing, and gives the tick that it stops on.
    #[track_caller]
    pub fn pause(&self) -> usize {
        self.desktop.tap("p");
        self.settle()
    }

    /// Waits until a paused game has obeyed every key so far, and gives its tick.
    #[track_caller]
    pub fn settle(&self) -> usize {
        // Keys are obeyed in order, so it has once the list of keys has come and gone.
        for wanted in [true, false] {
            self.desktop.tap("h");
            keep_trying(|| (self.lists_keys() == wanted).then_some(())).expect("H did nothing");
        }
        self.tick()
    }

    /// Whether the dark list of keys lies across the middle of a light game.
    pub fn lists_keys(&self) -> bool {
        let screen = self.screen();
        let (width, height) = screen.dimensions();
        let dark = (0..width).filter(|&x| screen[(x, height / 2)][1] < 60);
        dark.count() > width as usize / 3
    }

    /// Does what Ctrl-C in its terminal would.
    pub fn interrupt(&self) {
        self.process.signal("INT");
    }

    /// Stalls the program, as dragging its window does on some systems, while `work` is done.
    pub fn stalled<T>(&self, work: impl FnOnce() -> T) -> T {
        self.process.signal("STOP");
        let result = work();
        self.process.signal("CONT");
        result
    }

    /// Waits for the program to end by itself.
    #[track_caller]
    pub fn exit_status(&mut self) -> ExitStatus {
        keep_trying(|| self.process.0.try_wait().unwrap()).expect("it is still running")
    }

    /// How long the program has spent on a processor so far.
    pub fn processor_time(&self) -> Duration {
        let counts =
            fs::read_to_string(format!("/proc/{}/schedstat", self.process.0.id())).unwrap();
        Duration::from_nanos(counts.split(' ').next().unwrap().parse().unwrap())
    }

    /// The whole lines of the trace so far.
    pub fn printed(&self) -> String {
        let mut text = fs::read_to_string(&self.trace_file).unwrap_or_default();
        text.truncate(text.rfind('\n').map_or(0, |end| end + 1));
        text
    }
}
