//! The order of work in a batch: first the queries that share a search, and then the others.

use solve_control::{Progress, Watch};

use super::finding::{Finding, Query};
use super::schedule::answer_in_order;
use super::searcher::Scratch;
use super::sharing::Group;
use super::{Planner, RouteError, Watches};

/// Numbers take so little memory that a round of them is only as short as progress needs.
const NUMBERS_PER_ROUND: usize = 2048;
/// The answers of a shared search wait for their turn. So searches are shared only within a part
/// of the batch whose answers take about this many words.
const MOST_WORDS_WAITING: usize = 1 << 25;
/// The work of reading one answer off a shared search, as a meter counts it.
const WORK_PER_FINDING: usize = 1000;

/// Reports how many queries of a batch have been answered.
struct Counter<'a> {
    watch: &'a Watch,
    count: usize,
    total: usize,
}

impl Counter<'_> {
    fn add(&mut self, count: usize) {
        self.count += count;
        let (count, total) = (self.count as u64, Some(self.total as u64));
        self.watch.report(Progress::Finished { count, total });
    }
}

impl Planner<'_> {
    /// Answers `queries` on the threads of rayon's current pool, and hands `take` each finding in
    /// order.
    pub(super) fn find_each<T: Finding>(
        &mut self,
        queries: &[Query],
        watches: &Watches,
        mut take: impl FnMut(T) -> Result<(), RouteError>,
    ) -> Result<(), RouteError> {
        for (start, goal) in queries {
            self.field().ends(Some(*start), &[], std::slice::from_ref(goal))?;
        }
        let (size, watch) = (self.field().size(), &watches.routing);
        let words = if T::HAS_ROUTE { 32 + (size.height + size.width) / 2 } else { 4 };
        let parts = queries.chunks((MOST_WORDS_WAITING / words).max(1 << 10));
        let parts =
            parts.map(|part| self.searcher.groups(part, watch).map(|groups| (part, groups)));
        let parts: Vec<_> = parts.collect::<Result<_, _>>()?;
        let lone = parts.iter().flat_map(|(part, groups)| outside_groups(part, groups));
        self.searcher.prepare(&lone.collect::<Vec<_>>(), watch)?;

        let per_thread = if T::HAS_ROUTE || !self.searcher.goes_by_steps() || self.options().clear {
            self.searcher.routes_per_round()
        } else {
            NUMBERS_PER_ROUND
        };
        let mut counter = Counter { watch, count: 0, total: queries.len() };
        self.with_scratches(rayon::current_num_threads(), |scratches| {
            for scratch in scratches.iter_mut() {
                scratch.expects_routes = true;
            }
            for (part, groups) in &parts {
                let shared = self.find_shared(part, groups, scratches, &mut counter)?;
                let open = part.iter().zip(&shared).filter(|(_, finding)| finding.is_none());
                let open: Vec<_> = open.map(|(&query, _)| query).collect();
                let mut slots = shared.into_iter();
                let alone = |scratch: &mut _, &query: &_| T::alone(self, scratch, query, watches);
                answer_in_order(&open, scratches, per_thread, watch, alone, |findings| {
                    let count = findings.len();
                    for finding in findings {
                        // The empty slot that ends this run is the finding's own.
                        slots.by_ref().map_while(|slot| slot).try_for_each(&mut take)?;
                        take(finding)?;
                    }
                    counter.add(count);
                    Ok(())
                })?;
                slots.flatten().try_for_each(&mut take)?;
            }
            Ok(())
        })
    }

    /// A slot for each of `queries`, which is filled if the search of its group has answered it.
    fn find_shared<T: Finding>(
        &self,
        queries: &[Query],
        groups: &[Group],
        scratches: &mut [Scratch],
        counter: &mut Counter,
    ) -> Result<Vec<Option<T>>, RouteError> {
        let watch = counter.watch;
        let search = |scratch: &mut Scratch, Group { root, members }: &Group| {
            let far = |(start, goal): Query| if start == *root { goal } else { start };
            let targets: Vec<_> = members.iter().map(|&number| far(queries[number])).collect();
            let mut meter = watch.meter();
            let mut tree = self.searcher.tree(scratch, *root, Some(&targets), &mut meter)?;
            let mut findings = Vec::new();
            for (&number, far) in members.iter().zip(targets) {
                meter.add(WORK_PER_FINDING)?;
                let finding = T::shared(self, &mut tree, queries[number], far);
                findings.extend(finding.map(|finding| (number, finding)));
            }
            Ok(findings)
        };
        let mut slots: Vec<_> = queries.iter().map(|_| None).collect();
        answer_in_order(groups, scratches, 4, watch, search, |rounds| {
            counter.add(rounds.iter().map(Vec::len).sum());
            for (number, finding) in rounds.into_iter().flatten() {
                slots[number] = Some(finding);
            }
            Ok(())
        })?;
        Ok(slots)
    }
}

/// The queries that are in none of `groups`.
fn outside_groups(queries: &[Query], groups: &[Group]) -> impl Iterator<Item = Query> {
    let mut is_grouped = vec![false; queries.len()];
    for &number in groups.iter().flat_map(|group| &group.members) {
        is_grouped[number] = true;
    }
    queries.iter().zip(is_grouped).filter(|(_, is_grouped)| !is_grouped).map(|(&query, _)| query)
}
