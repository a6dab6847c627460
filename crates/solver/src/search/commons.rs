//! Which almost locked sets take a digit from which, as bit sets over their numbers.

use lens_model::{Candidate, Digit};

use super::AlmostLockedSet;
use super::bits::members;
use crate::survey::Survey;

pub(crate) struct Commons {
    /// The words in one bit set.
    width: usize,
    /// For each candidate, the sets that lose its digit when it is true.
    by_candidate: Vec<u64>,
    /// For each set and digit, the sets that lose the digit when that set has it.
    by_set: Vec<u64>,
}

impl Commons {
    pub fn new(sets: &[AlmostLockedSet]) -> Self {
        let width = sets.len().div_ceil(64);
        let mut commons = Self {
            width,
            by_candidate: vec![0; Candidate::COUNT * width],
            by_set: vec![0; sets.len() * 9 * width],
        };
        for (number, set) in sets.iter().enumerate() {
            for digit in set.exposed {
                for cell in set.seen[digit] {
                    commons.by_candidate[digit.at(cell).index() * width + number / 64] |= 1 << (number % 64);
                }
            }
        }
        for (number, set) in sets.iter().enumerate() {
            for digit in set.exposed {
                let row = &mut commons.by_set[(number * 9 + digit.index()) * width..][..width];
                row.fill(u64::MAX);
                for cell in set.candidates[digit] {
                    let seeing = &commons.by_candidate[digit.at(cell).index() * width..][..width];
                    row.iter_mut().zip(seeing).for_each(|(word, other)| *word &= other);
                }
            }
        }
        commons
    }

    fn robbed_by(&self, set: usize, digit: Digit) -> &[u64] {
        &self.by_set[(set * 9 + digit.index()) * self.width..][..self.width]
    }

    /// The later sets that share a restricted common with `set`, and also a second one or a place that
    /// sees another digit in both.
    pub fn partners(&self, number: usize, set: &AlmostLockedSet) -> impl Iterator<Item = usize> {
        (number / 64..self.width)
            .flat_map(move |word| {
                let (mut linked, mut touched, mut touched_twice) = (0, 0, 0);
                for digit in set.exposed {
                    let restricted = self.robbed_by(number, digit)[word];
                    let seen = set.seen[digit]
                        .iter()
                        .map(|cell| self.by_candidate[digit.at(cell).index() * self.width + word]);
                    let related = seen.fold(restricted, |all, sets| all | sets);
                    linked |= restricted;
                    touched_twice |= touched & related;
                    touched |= related;
                }
                let partners = linked & touched_twice;
                (0..if partners == 0 { 0 } else { 64 })
                    .filter(move |bit| partners >> bit & 1 == 1)
                    .map(move |bit| word * 64 + bit)
            })
            .filter(move |&other| other > number)
    }

    /// The sets that lose a digit when `candidate` is true.
    pub fn seeing(&self, candidate: Candidate) -> impl Iterator<Item = usize> {
        members(&self.by_candidate[candidate.index() * self.width..][..self.width])
    }

    /// The fewest sets in a chain that removes something, if that is at most `longest`, and every
    /// set that lies on such a chain.
    ///
    /// Suppose a candidate true. It robs some sets of a digit, those then rob others, and so on. A set
    /// that is robbed of two digits, after m and n sets, is the middle of a chain of m + n - 1.
    pub fn shortest_chains(&self, survey: &Survey, mut longest: usize) -> Option<(usize, Vec<usize>)> {
        let mut flood = Flood::new(self, survey.sets());
        let mut victims = Vec::new();
        for victim in survey.suspects().iter() {
            if let Some(length) = flood.run(victim, longest, false) {
                if length < longest {
                    victims.clear();
                }
                longest = length;
                victims.push(victim);
            }
        }
        let mut on_a_chain = Vec::new();
        for &victim in &victims {
            flood.run(victim, longest, true);
            on_a_chain.extend((0..survey.sets().len()).filter(|&set| flood.through(set) <= longest));
        }
        on_a_chain.sort_unstable();
        on_a_chain.dedup();
        (!victims.is_empty()).then_some((longest, on_a_chain))
    }
}

struct Flood<'a> {
    commons: &'a Commons,
    sets: &'a [AlmostLockedSet],
    /// For each digit, the sets that have lost it.
    robbed: Vec<u64>,
    /// For each set, after how many sets it lost its first and its second digit; 0 for not yet.
    rounds: Vec<[u8; 2]>,
    /// Each loss of a digit, in order.
    queue: Vec<(usize, Digit, u8)>,
}

impl<'a> Flood<'a> {
    fn new(commons: &'a Commons, sets: &'a [AlmostLockedSet]) -> Self {
        Self {
            commons,
            sets,
            robbed: vec![0; 9 * commons.width],
            rounds: vec![[0; 2]; sets.len()],
            queue: Vec::new(),
        }
    }

    fn through(&self, set: usize) -> usize {
        match self.rounds[set] {
            [_, 0] => usize::MAX,
            [first, second] => usize::from(first) + usize::from(second) - 1,
        }
    }

    /// Returns the shortest chain that this finds.
    fn rob(&mut self, sets: &[u64], digit: Digit, round: u8) -> usize {
        let mut shortest = usize::MAX;
        for (word, &bits) in sets.iter().enumerate() {
            let known = &mut self.robbed[digit.index() * sets.len() + word];
            let new = [bits & !*known];
            *known |= bits;
            for set in members(&new).map(|bit| word * 64 + bit) {
                if let Some(free) = self.rounds[set].iter_mut().find(|round| **round == 0) {
                    *free = round;
                    self.queue.push((set, digit, round));
                    shortest = shortest.min(self.through(set));
                }
            }
        }
        shortest
    }

    /// The shortest chain that removes `victim`, if it is at most `longest`. That is known half way
    /// along it; `to_the_end` goes on, so that `through` is right for every set of the chain.
    fn run(&mut self, victim: Candidate, longest: usize, to_the_end: bool) -> Option<usize> {
        self.queue.drain(..).for_each(|(set, ..)| self.rounds[set] = [0; 2]);
        self.robbed.fill(0);
        let commons = self.commons;
        let mut shortest = self.rob(
            &commons.by_candidate[victim.index() * commons.width..][..commons.width],
            victim.digit,
            1,
        );
        let mut next = 0;
        while let Some(&(set, lost, round)) = self.queue.get(next) {
            if usize::from(round) >= if to_the_end { longest } else { longest.min(shortest) / 2 + 1 } {
                break;
            }
            for digit in self.sets[set].exposed.without(lost) {
                shortest = shortest.min(self.rob(commons.robbed_by(set, digit), digit, round + 1));
            }
            next += 1;
        }
        (shortest <= longest).then_some(shortest)
    }
}
