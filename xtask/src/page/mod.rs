//! Tests the page of `puzzles assign` in a real browser.
//!
//! A copy of the page gets a script that uses it as a person would and writes down what it saw.
//! Screenshots and PDFs are left in `target/page` to be looked at.

mod browser;

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use browser::Browser;
use serde_json::{Value, json};

use crate::project;

const PROBE: &str = include_str!("probe.js");
const MARKUP: &str = "<img src=x onerror=document.title='run'></script><b>Bold</b>";

/// Makes pages with `binary` and checks them. Fails if there is no Chromium.
pub fn run(binary: &Path) -> Result<()> {
    let folder = project::root().join("target/page");
    fs::create_dir_all(&folder)?;
    let browser = Browser::find(&folder)?;
    let line = |row: char, columns| {
        (101..101 + columns).map(|seat| format!("{row}{seat}")).collect::<Vec<_>>().join(",") + "\n"
    };
    fs::write(folder.join("wide.csv"), ('F'..='M').map(|row| line(row, 50)).collect::<String>())?;
    fs::write(folder.join("deep.txt"), "............\n".repeat(33))?;
    let others: String = (10..40).map(|id| format!("{id},Student {id},,\n")).collect();
    let roster = format!(
        "id,name,room,seat\n007,\"Érable, Zoë\",wide,M150\n008,{MARKUP},deep,A1\n009,홍길동,deep,C5\n{others}"
    );
    fs::write(folder.join("class.csv"), roster)?;
    let page = |name: &str, flags: &[&str]| -> Result<String> {
        let files =
            ["assign", "--room", "wide.csv", "deep.txt", "--roster", "class.csv", "-o", name];
        let options = ["--seed", "1", "--versions", "2", "--spare", "2"];
        project::output_of(
            Command::new(binary).current_dir(&folder).args(files).args(options).args(flags),
        )?;
        Ok(fs::read_to_string(folder.join(name))?)
    };

    let named = page("named.html", &[])?;
    let seen = probe(&browser, &named, &["zoe erable", "008", "홍길", "nobody at all"])?;
    expect(
        "a search by name, accents aside",
        &seen["searches"][0],
        json!({"lines": ["wide · M150Érable, Zoë · 007"], "marked": ["M150"]}),
    )?;
    expect(
        "a search by ID shows markup as text",
        &seen["searches"][1],
        json!({"lines": [format!("deep · A1{MARKUP} · 008")], "marked": ["A1"]}),
    )?;
    expect("a search in Korean", &seen["searches"][2]["marked"], json!(["C5"]))?;
    expect(
        "a search that finds nobody",
        &seen["searches"][3],
        json!({"lines": ["Nobody matches."], "marked": []}),
    )?;
    expect("no markup ran", &json!([seen["title"], seen["images"]]), json!(["Exam seating", 0]))?;
    expect("nothing is fetched", &seen["links"], json!([]))?;
    expect("every chart marks its front", &seen["fronts"], json!(["FRONT", "FRONT"]))?;
    expect("all text stays inside its seat", &seen["overflowing"], json!([]))?;
    browser.screenshot(&named, "named.png")?;

    let hidden = page("hidden.html", &["--hide-names"])?;
    let names: Vec<_> = ["rable", "Bold", "홍", "Student 1"]
        .into_iter()
        .filter(|name| hidden.contains(name))
        .collect();
    expect("--hide-names leaves no name in the file", &json!(names), json!([]))?;
    expect(
        "a search without names",
        &probe(&browser, &hidden, &["007"])?["searches"][0]["marked"],
        json!(["M150"]),
    )?;

    for paper in ["A4", "letter"] {
        let sized = format!("{named}<style>@page {{ size: {paper} landscape }}</style>");
        let pages = browser.print(&sized, &format!("{paper}.pdf"))?;
        expect(
            &format!("{paper}: two charts, the door list and two proctor's lists"),
            &json!(pages),
            json!(5),
        )?;
    }
    println!("the pictures and PDFs are in {}", folder.display());
    Ok(())
}

fn probe(browser: &Browser, page: &str, queries: &[&str]) -> Result<Value> {
    let document = browser
        .document(&format!("{page}<script>const QUERIES = {};{PROBE}</script>", json!(queries)))?;
    let report =
        document.split_once("<pre id=\"report\">").and_then(|(_, rest)| rest.split_once("</pre>"));
    Ok(serde_json::from_str(report.context("the test script did not run to its end")?.0)?)
}

fn expect(what: &str, found: &Value, expected: Value) -> Result<()> {
    ensure!(*found == expected, "{what}: expected {expected}, found {found}");
    println!("ok  {what}");
    Ok(())
}
