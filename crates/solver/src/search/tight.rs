//! The pigeonhole argument behind subsets and basic fish: when n things that must be filled have
//! only n options between them, they use up all n.

use std::ops::{BitAnd, BitOr};

use lens_model::{CellSet, DigitSet, HouseSet};

/// What an item could take: digits, cells or houses.
pub(super) trait BitSet: Copy + Default + BitOr<Output = Self> + BitAnd<Output = Self> {
    fn count(self) -> usize;
}

macro_rules! bit_sets {
    ($($set:ty),*) => {$(
        impl BitSet for $set {
            fn count(self) -> usize {
                self.len()
            }
        }
    )*};
}

bit_sets!(CellSet, DigitSet, HouseSet);

/// Visits each `size` of the `items` that have `size` options between them, with those options.
/// Groups that fall apart into unrelated smaller ones are left out.
pub(super) fn each_tight_group<Item: Copy, Set: BitSet>(
    items: impl Iterator<Item = (Item, Set)> + Clone,
    size: usize,
    mut visit: impl FnMut(&mut dyn Iterator<Item = Item>, Set),
) {
    let is_small = |(_, options): &(Item, Set)| (1..=size).contains(&options.count());
    if items.clone().filter(is_small).count() < size {
        return;
    }
    let mut small = Vec::with_capacity(9);
    small.extend(items.filter(is_small));
    extend(&small, size, &mut Vec::with_capacity(size), Set::default(), &mut |group, options| {
        if hangs_together(group) {
            visit(&mut group.iter().map(|&(item, _)| item), options);
        }
    });
}

fn extend<Item: Copy, Set: BitSet>(
    rest: &[(Item, Set)],
    size: usize,
    group: &mut Vec<(Item, Set)>,
    options: Set,
    visit: &mut impl FnMut(&[(Item, Set)], Set),
) {
    if group.len() == size {
        return visit(group, options);
    }
    for (index, &next) in rest.iter().enumerate().take((rest.len() + group.len() + 1).saturating_sub(size)) {
        if (options | next.1).count() <= size {
            group.push(next);
            extend(&rest[index + 1..], size, group, options | next.1, visit);
            group.pop();
        }
    }
}

fn hangs_together<Item, Set: BitSet>(group: &[(Item, Set)]) -> bool {
    let touches = |reached: Set, options: Set| (reached & options).count() > 0;
    let spread = |reached: Set| {
        group.iter().fold(reached, |all, &(_, it)| if touches(all, it) { all | it } else { all })
    };
    let reached = group.iter().fold(group[0].1, |reached, _| spread(reached));
    group.iter().all(|&(_, options)| touches(reached, options))
}
