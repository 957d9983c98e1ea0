//! Keeps the page's `types.d.ts` the same as the Rust types of the requests and replies.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

use super::{Request, edit, finding, notices, output, read, review, rooms, solve};

const FILE: &str = "web/exam/model/types.d.ts";
const COMMAND: &str = "UPDATE_TYPES=1 cargo test -p puzzles-app --lib";

/// The declarations of the types that it visits, and of all that those refer to.
#[derive(Default)]
struct Declarations {
    seen: HashSet<TypeId>,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Types that TypeScript has built in have no path.
        if T::output_path().is_none() || !self.seen.insert(TypeId::of::<T>()) {
            return;
        }
        let config = Config::new();
        let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
        let namesake = self.by_name.insert(T::ident(&config), declaration);
        assert!(namesake.is_none(), "two types are called {}", T::ident(&config));
        T::visit_dependencies(self);
    }
}

fn generated() -> String {
    let mut all = Declarations::default();
    all.visit::<Request>();
    all.visit::<exam_roster::Attendance>();
    all.visit::<exam_roster::Change>();
    all.visit::<edit::Applied>();
    all.visit::<edit::Requests>();
    all.visit::<finding::Finding>();
    all.visit::<notices::NoticesCheck>();
    all.visit::<output::Difference>();
    all.visit::<output::PageCheck>();
    all.visit::<read::FileKind>();
    all.visit::<read::Reading<()>>();
    all.visit::<review::Review>();
    all.visit::<rooms::Capacity>();
    all.visit::<solve::Fit>();
    all.visit::<solve::Outcome>();
    let declarations: Vec<String> = all.by_name.into_values().collect();
    format!("// Generated from the Rust types by `{COMMAND}`.\n\n{}", declarations.join("\n"))
}

#[test]
fn the_types_of_the_page_are_up_to_date() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(FILE);
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(&path, generated()).unwrap();
    }
    let committed = fs::read_to_string(path).unwrap();
    assert!(committed.lines().eq(generated().lines()), "{FILE} is stale; run `{COMMAND}`");
}
