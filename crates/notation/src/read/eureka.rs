//! Eureka: `(2=8)r1c4 - (8=5)r1c9 - r4c9 = (5)r4c3`, with branches on lines of their own, chains in
//! brackets, and a digit that is given only once.

use super::cursor::Cursor;
use super::{Context, Readings};
use crate::tree::{Line, Node, Reasoning, Saying};
use lens_grid::Digit;
use lens_proof::graph::{LinkKind, State};

const LOOP_WORDS: &[&str] =
    &["loop", "(loop)", "continuous loop", "continuous", "closed loop", "ring", "cycle", "@"];
const DEEPEST_BRACKET: usize = 3;

/// Whether a term begins here that is part of a link, or that is a branch by itself.
pub(super) fn starts(cursor: Cursor) -> bool {
    let is_inside_term = matches!(cursor.text[..cursor.at], [.., '(' | '=' | '≠'] | [.., '<', '>']);
    let mut ahead = cursor;
    let opens_bracket = ahead.take(&["("]).is_some() && starts_link(ahead);
    !is_inside_term && (starts_link(cursor) || opens_bracket || is_lone_branch(cursor))
}

fn starts_link(mut cursor: Cursor) -> bool {
    let prefix = digit_prefix(&mut cursor).unwrap_or_default();
    cursor.attempt(|cursor| cursor.take(&["("]).filter(|_| !prefix.is_empty()));
    match cursor.term(&prefix) {
        Some(nodes) => {
            nodes.len() > 1 || (!cursor.is_at_line_end() || continues(cursor)) && cursor.sees(Cursor::sign)
        }
        // The digit may be only in the conclusion.
        None => {
            cursor.cells().is_some() && cursor.sign() == Some(LinkKind::Strong) && cursor.sees(Cursor::cells)
        }
    }
}

/// Whether a sign and another term come next.
fn continues(mut cursor: Cursor) -> bool {
    cursor.sign().is_some() && {
        cursor.label();
        cursor.take(&["("]).is_some() || cursor.sees(Cursor::cells) || cursor.sees(|it| it.term(&[]))
    }
}

fn is_lone_branch(mut cursor: Cursor) -> bool {
    let before = cursor.text[..cursor.at].iter().rfind(|&&it| it != ' ');
    let Some(nodes) = cursor.term(&[]) else { return false };
    let has_one_digit = nodes[0].saying.named().digits().len() == 1;
    let stands_alone = match before {
        Some('|') => true,
        None | Some('\n') => has_one_digit,
        Some(':') if cursor.peek() == Some(';') => has_one_digit,
        _ => has_one_digit && cursor.faces(&["||"]) && !cursor.is_at_line_end(),
    };
    stands_alone && opens_branch(&mut cursor)
}

/// Takes what parts two branches, if another term follows it.
fn opens_branch(cursor: &mut Cursor) -> bool {
    let parted = |cursor: &mut Cursor| {
        let mut is_parted = cursor.is_at_line_end();
        for _ in 0..4 {
            is_parted |= cursor.take(&["||", "|", ";"]).is_some();
        }
        cursor.list_marker();
        let mut ahead = *cursor;
        ahead.label();
        ahead.term(&[]).filter(|_| is_parted)
    };
    cursor.attempt(parted).is_some()
}

/// The `(1):` of `(1): r5c4=…`.
fn digit_prefix(cursor: &mut Cursor) -> Option<Vec<Digit>> {
    cursor.attempt(|cursor| {
        let digits = cursor.digit_set()?.iter().collect();
        let is_bracket = cursor.peek() == Some('(') && !cursor.sees(|it| it.maybe_bracketed(Cursor::cells));
        (is_bracket || cursor.take(&[":"]).is_some()).then_some(())?;
        let mut ahead = *cursor;
        ahead.take(&["("]);
        ahead.cells().filter(|_| ahead.peek() != Some('('))?;
        ahead.sign().map(|_| digits)
    })
}

pub(super) fn read(cursor: &mut Cursor, context: &Context) -> Readings {
    let mut reader = Reader { carried: context.claimed.iter().collect(), depth: 0 };
    let mut lines = vec![reader.line(cursor)?];
    while opens_branch(cursor) {
        lines.push(reader.line(cursor)?);
    }
    if lines.len() > 1 {
        pass_stem_remark(cursor);
    }
    let mut readings = Vec::new();
    for remembers in [false, true].into_iter().filter(|&remembers| context.has_stars || !remembers) {
        let lines: Vec<Line> = lines.iter().map(|line| Line { remembers, ..line.clone() }).collect();
        // A pattern with one fin or one guardian has one branch.
        if lines.len() > 1 || (context.names_a_stem && lines[0].nodes[0].state == State::On) {
            readings.extend(as_cases(&lines));
        }
        if let [line] = &lines[..] {
            readings.push(Reasoning::Chain(line.clone()));
        }
    }
    Ok(readings)
}

/// YZF says after a bar what the branches cover: `| r9c2 has no candidates =>`. The judge finds that itself.
fn pass_stem_remark(cursor: &mut Cursor) {
    cursor.attempt(|cursor| {
        cursor.take(&["|"])?;
        let line_end = cursor.at + cursor.rest().iter().take_while(|&&it| it != '\n').count();
        cursor.at = (cursor.at..line_end)
            .find(|&at| cursor.text[at] != ' ' && Cursor { at, ..*cursor }.sees(Cursor::therefore))?;
        Some(())
    });
}

/// Each branch supposes its first node true, or else each is written from its far end.
fn as_cases(lines: &[Line]) -> Vec<Reasoning> {
    let cases = |turned: &dyn Fn(&Line) -> Vec<Node>| {
        let case =
            |line: &Line| Line { remembers: line.remembers, ..Line::alternating(turned(line), State::On) };
        Reasoning::Cases(lines.iter().map(case).collect())
    };
    let forwards = cases(&|line| line.nodes.clone());
    let opens_strongly = |line: &Line| line.nodes.get(1).is_none_or(|it| it.sign == Some(LinkKind::Strong));
    if lines.iter().all(opens_strongly) { vec![forwards, cases(&reversed)] } else { vec![forwards] }
}

fn reversed(line: &Line) -> Vec<Node> {
    let mut nodes = line.nodes.clone();
    let mut sign = None;
    for node in nodes.iter_mut().rev() {
        sign = std::mem::replace(&mut node.sign, sign);
    }
    nodes.reverse();
    nodes
}

struct Reader {
    /// The digits of a term that has none of its own.
    carried: Vec<Digit>,
    /// The brackets that are open.
    depth: usize,
}

impl Reader {
    fn line(&mut self, cursor: &mut Cursor) -> Result<Line, usize> {
        let (mut nodes, mut sign) = (Vec::<Node>::new(), None);
        let mut closing = loop {
            let start = cursor.at;
            let mut more = self.nodes(cursor, sign)?;
            more[0].sign = sign;
            if cursor.text[start..cursor.at].contains(&'\\') {
                nodes.extend(nodes.last().and_then(|set| lost_to_fish(set, &more[0])));
            }
            nodes.append(&mut more);
            cursor.attempt(|cursor| {
                cursor.remark();
                cursor.sees(Cursor::sign).then_some(())
            });
            // A dash that opens a line may open a conclusion, or an item of a list.
            let ends_here = cursor.is_at_line_end() && is_signed_claim(*cursor);
            sign = if ends_here { None } else { cursor.sign() };
            let says_loop = cursor.attempt(|cursor| {
                cursor.take(&[",", ";"]);
                cursor.take(LOOP_WORDS)
            });
            // A weak link that leads nowhere closes the loop, as forums write it.
            if says_loop.is_some() || (sign == Some(LinkKind::Weak) && cursor.sees(Cursor::therefore)) {
                break Some(sign);
            } else if sign.is_none() {
                break None;
            }
        };
        // A chain may open on the candidate that it removes.
        let opens_weakly = nodes.get(1).is_some_and(|node| node.sign == Some(LinkKind::Weak));
        // A loop that opens weakly closes with a strong link to its first node.
        if opens_weakly
            && nodes.len().is_multiple_of(2)
            && let Some(sign) = closing.take()
        {
            let at = nodes[nodes.len() - 1].at;
            nodes.push(Node { sign, at, ..nodes[0].clone() });
        }
        let closing = closing.map(|sign| sign.unwrap_or(LinkKind::Weak));
        Ok(Line { closing, ..Line::alternating(nodes, if opens_weakly { State::On } else { State::Off }) })
    }

    /// The nodes of one term, or of one bracket of terms. There is at least one.
    fn nodes(&mut self, cursor: &mut Cursor, sign: Option<LinkKind>) -> Result<Vec<Node>, usize> {
        let is_unfamiliar = cursor.label() == Some(false);
        let prefix = digit_prefix(cursor);
        let has_prefix = prefix.is_some();
        self.carried = prefix.unwrap_or(std::mem::take(&mut self.carried));
        if let Some(mut nodes) = cursor.term(&self.carried) {
            nodes.iter_mut().for_each(|node| node.is_unfamiliar |= is_unfamiliar);
            if let Some(Node { saying: Saying::Digits(digits, cells), is_half, .. }) = nodes.last() {
                let carries_all = cells.len() == 1 && !is_half;
                self.carried = digits[if carries_all { 0 } else { digits.len() - 1 }..].to_vec();
            }
            return Ok(nodes);
        }
        let at = cursor.at;
        cursor.take(&["("]).filter(|_| self.depth < DEEPEST_BRACKET).ok_or(at)?;
        self.depth += 1;
        let inner =
            self.line(cursor).map_err(|stop| if stop == cursor.at && stop <= at + 2 { at } else { stop })?;
        self.depth -= 1;
        cursor.take(&[")"]).ok_or(cursor.at)?;
        // Beside a strong link a bracket is one node. Elsewhere it only groups its terms.
        let is_one_node = [sign, { *cursor }.sign()].contains(&Some(LinkKind::Strong)) && !has_prefix;
        if is_one_node && inner.nodes.len() > 1 {
            Ok(vec![Node { is_unfamiliar, ..Node::new(Saying::Chain(inner), State::On, at) }])
        } else {
            Ok(inner.nodes)
        }
    }
}

/// In `(4=12)r1c19 = 4r5c1(c19\r158)` a node is left out: the set has no room for the fish's digit.
fn lost_to_fish(set: &Node, fish: &Node) -> Option<Node> {
    let is_left_out = set.is_half && [set.sign, fish.sign] == [Some(LinkKind::Strong); 2];
    let digit = fish.saying.named().digits().single().filter(|_| is_left_out)?;
    let saying = Saying::of(digit, set.saying.named().cells());
    Some(Node { sign: Some(LinkKind::Weak), ..Node::new(saying, State::Off, fish.at) })
}

/// Whether `-2 r1c3` comes next, with no link after it.
fn is_signed_claim(mut cursor: Cursor) -> bool {
    let is_claim = cursor.take(&["-"]).and_then(|_| cursor.digits()).and_then(|_| cursor.cells()).is_some();
    is_claim && !continues(cursor)
}
