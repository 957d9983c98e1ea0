//! The order in which seats are decided. A diagram grows exponentially with the number of undecided
//! seats that touch decided ones, so each connected block is crossed its narrow way.

use independent_set::{Graph, components, narrow_order};

use crate::search::conflict_graph::ConflictGraph;

/// One seat's turn. Every seat on the frontier has a bit of the state, which is set once the seat
/// is ruled out, and which passes to another seat after its turn.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub vertex: usize,
    /// The seat's own bit, or none if nothing can have ruled it out.
    pub own: u128,
    /// The bits of the later seats that it rules out.
    pub rules_out: u128,
    frontier: u32,
}

/// The connected blocks among `vertices`.
pub(super) fn blocks(graph: &ConflictGraph, vertices: &[usize]) -> Vec<Vec<usize>> {
    let renumbered = |block: Vec<usize>| block.into_iter().map(|index| vertices[index]).collect();
    components(&graph.graph.induced(vertices)).into_iter().map(renumbered).collect()
}

/// The cheapest way through a block, or `None` if every frontier is too wide for a state.
pub(super) fn turns(graph: &ConflictGraph, block: &[usize]) -> Option<Vec<Turn>> {
    /// Beyond this the order by the graph costs more to find than it saves.
    const MOST_EDGES: usize = 2000;
    /// It does so too where rows or columns already have no wider a frontier than this.
    const NARROW: u32 = 12;
    let inner = graph.graph.induced(block);
    let by_lines = [false, true].map(|by_column| {
        let mut order: Vec<usize> = (0..block.len()).collect();
        order.sort_by_key(|&index| line_and_place(graph, block[index], by_column));
        order
    });
    let mut ways: Vec<_> =
        by_lines.iter().filter_map(|order| turns_in(&inner, block, order)).collect();
    let is_narrow = |turns: &Vec<Turn>| turns.iter().all(|turn| turn.frontier <= NARROW);
    if inner.edge_count() <= MOST_EDGES && !ways.iter().any(is_narrow) {
        ways.extend(turns_in(&inner, block, &narrow_order(&inner)));
    }
    let cost = |turns: &Vec<Turn>| turns.iter().map(|turn| u64::from(turn.frontier).pow(4)).sum();
    ways.into_iter().min_by_key::<u64, _>(cost)
}

fn turns_in(inner: &Graph, block: &[usize], order: &[usize]) -> Option<Vec<Turn>> {
    let (mut bit_of, mut is_decided) = (vec![0u128; block.len()], vec![false; block.len()]);
    let mut in_use = 0u128;
    let turn = |&index: &usize| {
        is_decided[index] = true;
        in_use &= !bit_of[index];
        let mut rules_out = 0;
        for later in inner.neighbours(index).iter().map(|&other| other as usize) {
            if !is_decided[later] {
                if bit_of[later] == 0 {
                    bit_of[later] = 1u128.checked_shl(in_use.trailing_ones())?;
                    in_use |= bit_of[later];
                }
                rules_out |= bit_of[later];
            }
        }
        let frontier = in_use.count_ones();
        Some(Turn { vertex: block[index], own: bit_of[index], rules_out, frontier })
    };
    order.iter().map(turn).collect()
}

/// Cuts a block of two or more vertices along its length, which halves its width.
pub(super) fn halves(graph: &ConflictGraph, block: &[usize]) -> [Vec<usize>; 2] {
    let lines = |by_column| {
        let key = |&vertex: &usize| line_and_place(graph, vertex, by_column);
        let mut order = block.to_vec();
        order.sort_by_key(key);
        order.chunk_by(|a, b| key(a).0 == key(b).0).map(<[usize]>::to_vec).collect::<Vec<_>>()
    };
    let lines = match (lines(false), lines(true)) {
        (rows, columns) if rows.len() + columns.len() == 2 => {
            block.chunks(1).map(Vec::from).collect()
        }
        (rows, columns) if columns.len() == 1 || (2..columns.len()).contains(&rows.len()) => rows,
        (_, columns) => columns,
    };
    // Common rules take every other line, so an even cut loses least.
    let cut = if lines.len() > 2 { (lines.len() / 2).next_multiple_of(2) } else { 1 };
    [lines[..cut].concat(), lines[cut..].concat()]
}

fn line_and_place(graph: &ConflictGraph, vertex: usize, by_column: bool) -> (usize, usize) {
    let cell = graph.cell(vertex);
    if by_column { (cell.col, cell.row) } else { (cell.row, cell.col) }
}
