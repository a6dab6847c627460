//! Draws the consequences of a supposition as a graph that holds only what its conclusion rests on.
//! The solver's nets and those that people write are both drawn here.

use super::argument::Deadly;
use super::graph::{Because, Graph, NodeRole, SetRole, State};
use lens_grid::{CandidateSet, CellSet, Member, Position};

/// Why one of some options is true.
#[derive(Clone)]
pub enum Ground {
    /// They are all that a cell or a house has.
    Member(Member),
    /// They are two digits of this almost locked set.
    Set(CellSet),
    /// They are this pattern's guardians.
    Guardians(Box<Deadly>),
    /// These members have no option to spare without some, and then need one of the others.
    Lock(Vec<Member>),
}

/// Options that are false, with the number of the fact that excludes them.
pub type Blocker = (CandidateSet, usize);

/// How a fact came to be known.
pub enum Source<'a, Facts> {
    /// It is only supposed.
    Supposed,
    /// The ground's other options are false.
    Forced(Ground, Vec<Blocker>),
    /// Its candidate is false.
    Refuted {
        /// The earlier facts, then the candidate as a supposition, and its clash.
        lemma: &'a Facts,
        /// The number of that supposition there.
        supposed: usize,
        /// Earlier facts to draw first, so that they outlive the lemma.
        outer: Vec<usize>,
    },
}

/// A ground that is left with no option.
pub struct Clash {
    /// What needed one.
    pub ground: Ground,
    /// All but the last of its options.
    pub blockers: Vec<Blocker>,
    /// It is drawn as forced, although a true fact excludes it.
    pub last: Blocker,
}

/// What follows from a supposition. Facts are numbered in order, and the first is the supposition.
pub trait Consequences: Sized {
    /// What the fact is about, and how it is known.
    fn fact(&self, number: usize) -> (CandidateSet, Source<'_, Self>);
    /// Whether the fact shows its candidate false, and not true.
    fn is_refutation(&self, number: usize) -> bool;
    /// The contradiction, if they end in one.
    fn clash(&self) -> Option<Clash>;
}

/// The nodes that later ones may rest on.
#[derive(Clone, Default)]
struct Scope {
    /// By the fact's number.
    facts: Vec<(usize, usize)>,
    false_nodes: Vec<(CandidateSet, usize)>,
}

fn look_up<Key: PartialEq>(known: &[(Key, usize)], wanted: Key) -> Option<usize> {
    known.iter().find(|(key, _)| *key == wanted).map(|&(_, node)| node)
}

/// Adds facts to a graph depth first, so that each line of argument is told to its end.
pub struct NetBuilder<'a> {
    /// What is drawn so far.
    pub graph: Graph,
    /// The pattern that the net rests on.
    pub deadly: Option<Deadly>,
    /// Single cells are lettered as sets, as a Death Blossom's are.
    pub has_petals: bool,
    /// Past this it draws no more lemmas, and its graph proves nothing.
    pub most_nodes: usize,
    position: &'a Position,
    scope: Scope,
}

impl<'a> NetBuilder<'a> {
    /// With an empty graph.
    pub fn new(position: &'a Position) -> Self {
        let (graph, scope) = Default::default();
        Self { graph, deadly: None, has_petals: false, most_nodes: usize::MAX, position, scope }
    }

    /// Adds one case as far as the fact `end`, and gives that fact's node.
    pub fn case(&mut self, facts: &impl Consequences, end: usize) -> usize {
        self.scope = Scope::default();
        self.fact(facts, 0, NodeRole::Case);
        let node = self.fact(facts, end, NodeRole::Case);
        self.graph.nodes[node].role.get_or_insert(NodeRole::End);
        node
    }

    /// Adds the supposition and its clash, as the cause of `victims`. `None` if there is no clash.
    pub fn contradiction(&mut self, facts: &impl Consequences, victims: CandidateSet) -> Option<()> {
        let supposition = self.fact(facts, 0, NodeRole::Assumption);
        let clash = self.clash(facts)?;
        self.graph.add_cause(victims, &[supposition, clash], &[]);
        Some(())
    }

    /// The graph, with a node for any deadly pattern.
    pub fn finish(mut self) -> Graph {
        self.deadly.iter().for_each(|deadly| deadly.add_node(self.position, &mut self.graph));
        self.graph
    }

    /// Whether it has gone past `most_nodes`.
    pub fn is_full(&self) -> bool {
        self.graph.nodes.len() > self.most_nodes
    }

    /// The node of a fact, added with all that it rests on unless it is there. `role` is a supposition's.
    fn fact<Facts: Consequences>(&mut self, facts: &Facts, number: usize, role: NodeRole) -> usize {
        if let Some(node) = look_up(&self.scope.facts, number) {
            return node;
        }
        let (candidates, source) = facts.fact(number);
        let node = match source {
            Source::Supposed => self.graph.add_node(candidates, State::On, role),
            Source::Forced(ground, blockers) => self.force(facts, ground, &blockers, candidates, None),
            Source::Refuted { .. } if self.is_full() => 0,
            Source::Refuted { lemma, supposed, outer } => {
                for earlier in outer {
                    self.fact(facts, earlier, role);
                }
                self.lemma(lemma, supposed);
                self.graph.add_node(candidates, State::Off, NodeRole::Refuted)
            }
        };
        self.scope.facts.push((number, node));
        node
    }

    /// Adds an inner supposition and its clash. Nothing later may rest on any of that.
    fn lemma(&mut self, lemma: &impl Consequences, supposed: usize) {
        let outer = self.scope.clone();
        // The lemma numbers its own facts from there on, so later outer ones are hidden from it.
        self.scope.facts.retain(|&(number, _)| number < supposed);
        self.fact(lemma, supposed, NodeRole::Assumption);
        self.clash(lemma);
        self.scope = outer;
    }

    fn false_node(&mut self, facts: &impl Consequences, (candidates, excluder): Blocker) -> usize {
        if let Some(node) = look_up(&self.scope.false_nodes, candidates) {
            return node;
        }
        let source = self.fact(facts, excluder, NodeRole::Assumption);
        if facts.is_refutation(excluder) {
            return source;
        }
        let node = self.graph.add_node(candidates, State::Off, None);
        self.graph.add_weak(source, node);
        self.scope.false_nodes.push((candidates, node));
        node
    }

    /// Adds what is `left` of the ground's options once its `blockers` are false.
    fn force(
        &mut self,
        facts: &impl Consequences,
        ground: Ground,
        blockers: &[Blocker],
        left: CandidateSet,
        role: Option<NodeRole>,
    ) -> usize {
        let sources: Vec<usize> = blockers.iter().map(|&blocker| self.false_node(facts, blocker)).collect();
        let because = match ground {
            Ground::Member(Member::Cell(cell)) if self.has_petals => {
                Because::Set(self.graph.add_lettered_set(SetRole::Als, cell.into()))
            }
            Ground::Member(member) => Because::Member(member),
            Ground::Set(cells) => Because::Set(self.graph.add_lettered_set(SetRole::Als, cells)),
            Ground::Guardians(deadly) => {
                self.deadly.get_or_insert(*deadly);
                let listed = self.graph.sets_with(SetRole::Deadly).next();
                Because::Set(listed.unwrap_or_else(|| deadly.add_set(&mut self.graph)))
            }
            Ground::Lock(members) => return self.graph.add_lock(self.position, &members, &sources, left),
        };
        let to = self.graph.add_node(left, State::On, role);
        self.graph.add_forcing(&sources, to, because);
        to
    }

    fn clash(&mut self, facts: &impl Consequences) -> Option<usize> {
        let Clash { ground, blockers, last: (last, excluder) } = facts.clash()?;
        let source = self.fact(facts, excluder, NodeRole::Assumption);
        let node = self.force(facts, ground, &blockers, last, Some(NodeRole::Contradiction));
        self.graph.add_weak(source, node);
        Some(node)
    }
}
