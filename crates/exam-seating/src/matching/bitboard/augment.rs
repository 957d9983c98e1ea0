//! Matching by shortest augmenting paths, a whole breadth-first layer at a time.

use super::word::Word;

/// Each layer of a search holds a new bit of a lane, and one more layer finds nothing.
const MAX_LAYERS: usize = 129;

/// Where a neighbour sits. Each row has two of the six directions: right, and then left.
#[derive(Clone, Copy)]
pub(super) enum Row {
    Same,
    Below,
    Above,
}

/// One breadth-first layer: its even seats, and a free odd seat beside one of them, if any.
#[derive(Clone, Copy)]
pub(super) struct Layer<W> {
    even: W,
    path_end: W,
}

#[inline(always)]
pub(super) fn layers<W: Word>(empty: W) -> [Layer<W>; MAX_LAYERS] {
    [Layer { even: empty, path_end: empty }; MAX_LAYERS]
}

pub(super) struct Matching<W> {
    /// The bits in each row.
    pub(super) stride: W,
    pub(super) odd: W,
    pub(super) free_even: W,
    pub(super) free_odd: W,
    /// For each direction, the even seats that are matched that way.
    pub(super) matched: [W; 6],
}

impl<W: Word> Matching<W> {
    /// The empty matching of a room with these `even` and `odd` seats.
    #[inline(always)]
    pub(super) fn empty(stride: W, even: W, odd: W) -> Self {
        Self { stride, odd, free_even: even, free_odd: odd, matched: [odd.filled_with(0); 6] }
    }

    /// Matches each free one of the `even` seats with a free neighbour in `row`, if it has one.
    #[inline(always)]
    pub(super) fn match_greedily(&mut self, even: W, row: Row) {
        self.match_along(even, 2 * row as usize);
        self.match_along(even, 2 * row as usize + 1);
    }

    #[inline(always)]
    fn match_along(&mut self, even: W, direction: usize) {
        let matched = even & self.free_even & self.to_even(self.free_odd, direction);
        self.matched[direction] = self.matched[direction] | matched;
        self.free_even = self.free_even ^ matched;
        self.free_odd = self.free_odd ^ self.to_odd(matched, direction);
    }

    /// Makes the matching maximum. Returns the odd seats that alternating paths then reach.
    #[inline(always)]
    pub(super) fn maximise(&mut self, layers: &mut [Layer<W>]) -> W {
        loop {
            if let Some(reached) = self.augment(layers, |_, _| {}) {
                return reached;
            }
        }
    }

    /// Grows each lane's matching along a shortest augmenting path, and shows `on_pair` each new
    /// pair, even seat first. If no lane has such a path, returns the odd seats that were reached.
    #[inline(always)]
    pub(super) fn augment(
        &mut self,
        layers: &mut [Layer<W>],
        on_pair: impl FnMut(W, W),
    ) -> Option<W> {
        let (mut even, mut unseen) = (self.free_even, self.odd);
        let (mut depth, mut longest_path) = (0, 0);
        while !even.is_empty() {
            let mut odd = self.no_seats();
            for direction in 0..6 {
                odd = odd | self.to_odd(even, direction) & unseen;
            }
            let path_end = (odd & self.free_odd).lowest_bit();
            layers[depth] = Layer { even, path_end };
            depth += 1;
            longest_path = if path_end.is_empty() { longest_path } else { depth };
            unseen = unseen ^ odd;
            even = self.mates(odd).unless(path_end);
        }
        self.flip_paths(&layers[..longest_path], on_pair);
        (longest_path == 0).then_some(self.odd ^ unseen)
    }

    /// Walks back from the end of each lane's path, giving every odd seat a mate one layer nearer.
    #[inline(always)]
    fn flip_paths(&mut self, layers: &[Layer<W>], mut on_pair: impl FnMut(W, W)) {
        let mut odd = self.no_seats();
        for layer in layers.iter().rev() {
            odd = odd | layer.path_end;
            self.free_odd = self.free_odd ^ layer.path_end;
            let mut beside = self.no_seats();
            for direction in 0..6 {
                beside = beside | self.to_even(odd, direction);
            }
            let (even, mut old_mate) = ((beside & layer.even).lowest_bit(), self.no_seats());
            for direction in 0..6 {
                let matched = self.matched[direction];
                old_mate = old_mate | self.to_odd(even & matched, direction);
                self.matched[direction] = matched & !even | even & self.to_even(odd, direction);
            }
            self.free_even = self.free_even & !even;
            on_pair(even, odd);
            odd = old_mate;
        }
    }

    #[inline(always)]
    pub(super) fn mates(&self, odd: W) -> W {
        let mut even = self.no_seats();
        for direction in 0..6 {
            even = even | self.to_even(odd, direction) & self.matched[direction];
        }
        even
    }

    #[inline(always)]
    fn no_seats(&self) -> W {
        self.odd.filled_with(0)
    }

    /// Where even seats lead, in each direction.
    #[inline(always)]
    fn to_odd(&self, even: W, direction: usize) -> W {
        let beside = even >> (direction as u32 % 2);
        match direction / 2 {
            0 => beside,
            1 => beside << self.stride,
            _ => beside >> self.stride,
        }
    }

    /// The inverse of `to_odd`.
    #[inline(always)]
    fn to_even(&self, odd: W, direction: usize) -> W {
        let level = match direction / 2 {
            0 => odd,
            1 => odd >> self.stride,
            _ => odd << self.stride,
        };
        level << (direction as u32 % 2)
    }
}
