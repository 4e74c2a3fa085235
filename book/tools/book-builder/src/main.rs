//! Builds the book: `cargo course book` runs this, and so does `mdbook serve book`.

mod links;
mod preprocess;
mod repository;
mod search;
mod students;

use std::fs::{self, File};
use std::process::ExitCode;
use std::{env, io};

use course::Course;
use game_compiler::target_folder;
use lexopt::prelude::*;
use mdbook_driver::MDBook;
use mdbook_driver::config::Config;
use mdbook_driver::errors::{Error, Result};
use mdbook_html::HtmlHandlebars;
use mdbook_renderer::RenderContext;
use preprocess::Blocks;

const USAGE: &str = "cargo course book [--open] [--students] [--repository URL] [--only PAGE]";

#[derive(Default)]
struct Options {
    open: bool,
    students: bool,
    /// The commands that clone the course.
    clone: Option<String>,
    /// One page, such as `lessons/03-gravity`, to build for a quick look.
    only: Option<String>,
}

fn main() -> ExitCode {
    let words: Vec<String> = env::args().skip(1).collect();
    let outcome = match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        // mdBook asks this first, and then sends the book through standard input.
        ["preprocess", "supports", renderer] => return u8::from(renderer != "html").into(),
        ["preprocess"] => preprocess_for_mdbook(),
        _ => match read_options() {
            Ok(options) => build(&options),
            Err(error) => {
                eprintln!("error: {error}; use {USAGE}");
                return 2.into();
            }
        },
    };
    if let Err(error) = &outcome {
        eprintln!("error: {error:#}");
    }
    u8::from(outcome.is_err()).into()
}

fn read_options() -> Result<Options, lexopt::Error> {
    let mut options = Options::default();
    let mut parser = lexopt::Parser::from_env();
    while let Some(arg) = parser.next()? {
        match arg {
            Long("open") => options.open = true,
            Long("students") => options.students = true,
            Long("repository") => {
                options.clone = Some(repository::commands(&parser.value()?.string()?)?);
            }
            Long("only") => options.only = Some(parser.value()?.string()?),
            _ => return Err(arg.unexpected()),
        }
    }
    if options.students && options.only.is_some() {
        return Err("--students is for the whole book, so it cannot go with --only".into());
    }
    Ok(options)
}

/// The course, and a lock that makes any other build of the book wait for this one.
fn take_turn() -> Result<(Course, File)> {
    let course = Course::around(&env::current_dir()?).map_err(Error::msg)?;
    let target = target_folder(&course).map_err(Error::msg)?;
    fs::create_dir_all(&target)?;
    let lock = File::create(target.join("book.lock"))?;
    lock.lock()?;
    Ok((course, lock))
}

fn preprocess_for_mdbook() -> Result<()> {
    let (_, book) = mdbook_preprocessor::parse_input(io::stdin())?;
    let (course, _lock) = take_turn()?;
    let book = Blocks {
        course,
        whole_book: true,
    }
    .replace(book)?;
    Ok(serde_json::to_writer(io::stdout().lock(), &book)?)
}

fn build(options: &Options) -> Result<()> {
    let (course, _lock) = take_turn()?;
    let folder = course.root.join("book");
    let mut config = Config::from_disk(folder.join("book.toml"))?;
    let mut first_page = "index.html".to_owned();
    let mut book = match &options.only {
        None => MDBook::load_with_config(folder, config)?,
        Some(page) => {
            let page = page.replace('\\', "/");
            let page = page.trim_start_matches("book/src/").trim_end_matches(".md");
            config.build.build_dir = target_folder(&course)
                .map_err(Error::msg)?
                .join("preview")
                .join(page.replace(['/', '.', ':'], "-"));
            first_page = format!("{page}.html");
            let summary = mdbook_summary::parse_summary(&format!("- [{page}]({page}.md)"))?;
            MDBook::load_with_config_and_summary(folder, config, summary)?
        }
    };
    let whole_book = options.only.is_none();
    // Before the blocks are replaced, so that no picture is kept for what is left out.
    if options.students {
        students::leave_out_teaching(&mut book.book);
    }
    book.with_preprocessor(Blocks { course, whole_book });
    let (mut pages, _) = book.preprocess_book(&HtmlHandlebars::new())?;
    if options.students {
        students::unlink(&mut pages)?;
    }
    if let Some(commands) = &options.clone {
        repository::fill_in(&mut pages, commands);
    }
    let site = book.build_dir_for("html");
    search::render(RenderContext::new(book.root, pages, book.config, &site))?;
    if options.students {
        students::remove_files(&site)?;
    }
    if whole_book {
        links::check(&site)?;
    }
    let first_page = site.join(first_page);
    println!("Open {}", first_page.display());
    if options.open {
        opener::open(first_page)?;
    }
    Ok(())
}
