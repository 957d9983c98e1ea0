//! quick-xml's events without namespaces, for the two walks that find what calamine leaves out.

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::sheets::damaged;
use crate::document::diagnostic::{Diagnostic, Origin};

/// One step of the walk. Elements are named without their prefix.
pub(super) enum Step<'a> {
    Open(&'a str, Attributes<'a>),
    Close(&'a str),
    Text(&'a str),
}

#[derive(Clone, Copy)]
pub(super) struct Attributes<'a>(&'a BytesStart<'a>);

impl Attributes<'_> {
    pub(super) fn text(self, name: &str) -> Option<String> {
        let mut all = self.0.attributes();
        let mut sound = all.with_checks(false).map_while(Result::ok);
        let found = sound.find(|attribute| attribute.key.local_name().as_ref() == name)?;
        Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
    }

    /// A count or an index, which has the same range on every machine.
    pub(super) fn number(self, name: &str) -> Option<usize> {
        Some(self.text(name)?.parse::<u32>().ok()? as usize)
    }

    pub(super) fn is_true(self, name: &str) -> bool {
        matches!(self.text(name).as_deref(), Some("1" | "true"))
    }
}

pub(super) fn walk(
    origin: &Origin,
    xml: &str,
    mut visit: impl FnMut(Step) -> Result<(), Diagnostic>,
) -> Result<(), Diagnostic> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().check_end_names = false;
    loop {
        match reader.read_event().map_err(|error| damaged(origin, error))? {
            Event::Start(tag) => visit(Step::Open(tag.local_name().as_ref(), Attributes(&tag)))?,
            Event::End(tag) => visit(Step::Close(tag.local_name().as_ref()))?,
            Event::Text(text) => visit(Step::Text(&text.xml10_content()))?,
            Event::CData(text) => visit(Step::Text(&text.xml10_content()))?,
            Event::GeneralRef(entity) => match entity.resolve_char_ref() {
                Ok(Some(character)) => visit(Step::Text(character.encode_utf8(&mut [0; 4])))?,
                _ => {
                    let text = resolve_predefined_entity(&entity.xml10_content());
                    visit(Step::Text(text.ok_or_else(|| damaged(origin, "an unknown entity"))?))?;
                }
            },
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}
