//! The XML inside a workbook. Changed bytes of a zip file would only ever fail its checksums, so
//! the input is split at zero bytes into the parts of a sound archive.

#![no_main]

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

/// Each part, and what it holds if the input has nothing for it.
const PARTS: [(&str, &str); 6] = [
    ("xl/worksheets/sheet1.xml", ""),
    ("xl/sharedStrings.xml", "<sst><si><t>id</t></si></sst>"),
    (
        "xl/styles.xml",
        r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>"#,
    ),
    (
        "xl/workbook.xml",
        r#"<workbook><sheets><sheet name="S" sheetId="1" r:id="r1"/></sheets></workbook>"#,
    ),
    (
        "xl/_rels/workbook.xml.rels",
        r#"<Relationships><Relationship Id="r1" Type="a/worksheet" Target="worksheets/sheet1.xml"/></Relationships>"#,
    ),
    (
        "_rels/.rels",
        r#"<Relationships><Relationship Id="r1" Type="a/relationships/officeDocument" Target="xl/workbook.xml"/></Relationships>"#,
    ),
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut given = bytes.split(|&byte| byte == 0);
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, default) in PARTS {
        archive.start_file(name, options).unwrap();
        archive.write_all(given.next().unwrap_or(default.as_bytes())).unwrap();
    }
    let workbook = archive.finish().unwrap().into_inner();
    let mut reader = exam_roster::Reader::new();
    let _ = (reader.halls("hall", &workbook[..]), reader.roster("class", &workbook[..]));
});
