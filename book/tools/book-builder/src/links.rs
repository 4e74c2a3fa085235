//! Finds the dead links and missing pictures that mdBook lets through.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use mdbook_driver::errors::{Error, Result};
use regex::Regex;

/// Fails unless every link and picture in `site` that isn't on the web leads to something in it.
pub fn check(site: &Path) -> Result<()> {
    let site = site.canonicalize()?;
    let mut pages = BTreeMap::new();
    read_pages(&site, &mut pages)?;
    let link = Regex::new(r#"<[a-z]+ (?:[^<>]* )?(href|src)="([^"]*)""#)?;
    let mut faults = Vec::new();
    for path in pages.keys() {
        for (_, [attribute, address]) in link
            .captures_iter(&pages[path])
            .map(|found| found.extract())
        {
            if address.contains(':') && (attribute == "href" || address.starts_with("data:")) {
                continue;
            }
            let (file, anchor) = address.split_once('#').unwrap_or((address, ""));
            let target = if file.is_empty() {
                path.clone()
            } else {
                path.with_file_name(file)
            };
            let has_anchor = |target: &PathBuf| {
                anchor.is_empty()
                    || pages
                        .get(target)
                        .is_some_and(|html| html.contains(&format!(" id=\"{anchor}\"")))
            };
            if !target
                .canonicalize()
                .is_ok_and(|target| target.starts_with(&site) && has_anchor(&target))
            {
                let page = path.strip_prefix(&site)?.display();
                faults.push(format!(
                    "{page} points to {address}, which is not in the book"
                ));
            }
        }
    }
    if faults.is_empty() {
        Ok(())
    } else {
        Err(Error::msg(faults.join("\n")))
    }
}

fn read_pages(folder: &Path, pages: &mut BTreeMap<PathBuf, String>) -> Result<()> {
    for path in course::list(folder).map_err(Error::msg)? {
        if path.is_dir() {
            read_pages(&path, pages)?;
        } else if path
            .extension()
            .is_some_and(|extension| extension == "html")
        {
            pages.insert(path.clone(), fs::read_to_string(path)?);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_missing_is_named() {
        let site = std::env::temp_dir().join(format!("course-links-{}", std::process::id()));
        let write = |name, html| course::write_if_changed(&site.join(name), html).unwrap();
        write("b.html", r#"<h2 id="here">"#);
        write(
            "in/a.html",
            r#"<a href="../b.html#here"> <a class="x" href="https://example.com">"#,
        );
        check(&site).unwrap();
        write(
            "c.html",
            r#"<a href="b.html#gone"> <a href="d.html"> <img alt="" src="e.png">"#,
        );
        let faults = check(&site).unwrap_err().to_string();
        fs::remove_dir_all(site).unwrap();
        let named: Vec<&str> = faults
            .lines()
            .filter_map(|line| line.split(' ').nth(3))
            .collect();
        assert_eq!(named, ["b.html#gone,", "d.html,", "e.png,"]);
    }
}
