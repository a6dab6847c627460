//! The solver's steps, written out as other people would write them.

use lens_model::argument::{Argument, Chain};
use lens_model::proving::{Reason, StrongLink};
use lens_model::{Candidate, Group, HouseSet, Member, Position, Step};

/// A step in one notation.
pub struct Spelling {
    pub notation: &'static str,
    /// Without a conclusion.
    pub reasoning: String,
    /// Something that the reasoning removes.
    pub target: Candidate,
}

impl Spelling {
    pub fn claiming(&self, target: Candidate) -> String {
        format!("{}\nso {}<>{}", self.reasoning, target.cell, target.digit)
    }
}

pub fn spellings(position: &Position, step: &Step) -> Vec<Spelling> {
    let Some(target) = step.eliminations.iter().next() else { return Vec::new() };
    let spelled = |(notation, reasoning): (&'static str, String)| Spelling { notation, reasoning, target };
    let own = step.notation.split(" => ").next().unwrap();
    match step.argument(position) {
        Argument::Chain(chain)
            if chain.start().rivals().contains(target) && chain.end().rivals().contains(target) =>
        {
            of_chain(&chain, target).into_iter().map(spelled).collect()
        }
        Argument::Cases(_) if !own.contains("->") => {
            let branches = format!("Kraken\n{}", own.replace(" || ", "\n||\n"));
            let on_one_line = format!("Force Chain: {} | it has no candidates =>", own.replace(" || ", "; "));
            let mut all = vec![("kraken", branches), ("ours", own.to_owned())];
            // YZF has no such form for the fins of a fish.
            all.extend((!own.contains('\\')).then_some(("yzf branches", on_one_line)));
            all.into_iter().map(spelled).collect()
        }
        // A pattern's conclusion stands after an arrow.
        Argument::Count(_) | Argument::Table(_) | Argument::Coloring(_) | Argument::Guardians(_) => {
            vec![spelled(("pattern", format!("{own} =>")))]
        }
        Argument::Single(_) | Argument::Overlay(_) | Argument::Guess | Argument::Unfinished => Vec::new(),
        _ => vec![spelled(("ours", own.to_owned()))],
    }
}

fn of_chain(chain: &Chain, target: Candidate) -> Vec<(&'static str, String)> {
    let links = chain.links();
    let mut all = vec![("eureka", joined(links, " - ", eureka))];
    if links.iter().all(|link| matches!(link.reason, Reason::Member(_))) {
        all.push(("sudokuwiki", joined(links, "", wiki)));
        all.push(("sudorules", format!("biv-chain: {}", joined(links, " - ", |link| rules(link, false)))));
        all.push(("whip", whip(links)));
        let truths = joined(links, " => ", |link| format!("{}={}", link.to.cells, link.to.digit));
        let (cell, digit) = (target.cell, target.digit);
        all.push(("implications", format!("{cell}={digit} => {truths} => {cell}<>{digit}")));
        let facts = joined(links, " ", |link| {
            format!("{}<>{} {}={}", link.from.cells, link.from.digit, link.to.cells, link.to.digit)
        });
        all.push((
            "hodoku forcing chain",
            format!("Forcing Chain\n  {cell}={digit} {facts} {cell}<>{digit}"),
        ));
        all.push(("yzf whip", format!("{digit}{cell} - {}", yzf_whip(links))));
        all.extend((chain.cells().len() > 1).then(|| ("nice loop", nice_loop(chain))));
        let is_outside =
            !chain.cells().contains(cell) && [chain.start().digit, chain.end().digit] == [digit; 2];
        all.extend(is_outside.then(|| {
            let open = nice_loop(chain).replace("AIC: ", "");
            ("discontinuous loop", format!("Discontinuous Nice Loop: {digit} {cell} -{open}- {cell}"))
        }));
    }
    all
}

fn joined(links: &[StrongLink], separator: &str, spell: impl Fn(&StrongLink) -> String) -> String {
    links.iter().map(spell).collect::<Vec<_>>().join(separator)
}

fn eureka(link: &StrongLink) -> String {
    match link.reason.set() {
        Some(cells) => format!("({}={}){cells}", link.from.digit, link.to.digit),
        None => format!("{}{} = {}", link.from.digit, link.from.cells, link.to.cells),
    }
}

fn wiki(link: &StrongLink) -> String {
    let node = |group: Group| {
        let named = |it: Candidate| {
            format!("{}{}", &"ABCDEFGHJ"[it.cell.row().offset()..][..1], it.cell.column().offset() + 1)
        };
        format!("{}[{}]", group.digit, group.candidates().map(named).collect::<Vec<_>>().join("|"))
    };
    format!("-{}+{}", node(link.from), node(link.to))
}

fn rules(link: &StrongLink, is_last: bool) -> String {
    let (member, option): (String, fn(Group) -> String) = match link.reason {
        Reason::Member(Member::House(digit, house)) => {
            (format!("{}n{digit}", HouseSet::from(house)), |end| end.cells.to_string())
        }
        _ => (link.cells().to_string(), |end| format!("n{}", end.digit)),
    };
    format!("{member}{{{} {}}}", option(link.from), if is_last { ".".to_owned() } else { option(link.to) })
}

fn whip(links: &[StrongLink]) -> String {
    let terms: Vec<String> =
        links.iter().enumerate().map(|(at, link)| rules(link, at + 1 == links.len())).collect();
    format!("whip[{}]: {}", links.len(), terms.join(" - "))
}

fn yzf_whip(links: &[StrongLink]) -> String {
    let term = |(at, link): (usize, &StrongLink)| {
        let (member, from, to) = match link.reason {
            Reason::Member(Member::House(digit, house)) => (
                format!("{digit}{}", HouseSet::from(house)),
                link.from.cells.to_string(),
                link.to.cells.to_string(),
            ),
            _ => (link.cells().to_string(), link.from.digit.to_string(), link.to.digit.to_string()),
        };
        format!("{member}({from}={})", if at + 1 == links.len() { "." } else { &to })
    };
    links.iter().enumerate().map(term).collect::<Vec<_>>().join(" - ")
}

fn nice_loop(chain: &Chain) -> String {
    let nodes: Vec<Group> = chain.links().iter().flat_map(|link| [link.from, link.to]).collect();
    let mut text = format!("AIC: {}- {}", nodes[0].digit, nodes[0].cells);
    for (at, pair) in nodes.windows(2).enumerate().filter(|(_, pair)| pair[0].digit == pair[1].digit) {
        let sign = if at % 2 == 0 { '=' } else { '-' };
        text += &format!(" {sign}{}{sign} {}", pair[1].digit, pair[1].cells);
    }
    format!("{text} -{}", chain.end().digit)
}
