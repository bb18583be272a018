//! A candidate that both colours rule out is false, and so is a colour that breaks a rule.

mod cluster;

use cluster::Cluster;

use super::prelude::*;

/// Colours are numbered through the clusters: 0 and 1 in the first, 2 and 3 in the second.
struct Colouring {
    clusters: Vec<Cluster>,
    argument: Argument,
}

#[derive(Clone, Copy)]
enum Argument {
    /// Both colours rule out the targets.
    Trap,
    /// The colour holds two candidates that exclude each other.
    Wrap(usize),
    /// The colour leaves a cell with no digit.
    Empties(usize, Cell),
    /// Two colours exclude each other, so one of their opposites is true.
    Wing(usize, usize),
    /// The colour excludes both colours of the second cluster.
    SeesBoth(usize),
}

fn colouring(clusters: &[&Cluster], argument: Argument) -> Colouring {
    Colouring { clusters: clusters.iter().copied().cloned().collect(), argument }
}

fn single_digit_clusters(cache: &PositionCache) -> impl Iterator<Item = Vec<Cluster>> {
    let promising = Digit::all().filter(|&digit| !cache.unplaceable(digit).is_empty());
    promising.map(|digit| Cluster::all(cache, digit.into()))
}

pub(crate) fn simple(cache: &PositionCache, sink: &mut Sink) -> Flow {
    let clusters = single_digit_clusters(cache).flatten().filter(|cluster| cluster.links.len() > 1);
    sink.smallest_first(clusters.flat_map(|cluster| within(cache, &cluster)).collect())
}

pub(crate) fn medusa(cache: &PositionCache, sink: &mut Sink) -> Flow {
    let mut clusters = Cluster::all(cache, DigitSet::ALL);
    clusters.retain(|cluster| cluster.links.len() > 1 && cluster.members().digits().len() > 1);
    sink.smallest_first(clusters.iter().flat_map(|cluster| within(cache, cluster)).collect())
}

fn within(position: &Position, cluster: &Cluster) -> Vec<(CandidateSet, Colouring)> {
    let Cluster { colours, rivals, .. } = cluster;
    let mut found = Vec::new();
    for colour in 0..2 {
        let spared = (*position.all_candidates() - rivals[colour]).cells();
        let emptied = (position.open() - spared - cluster.members().cells()).first();
        if colours[colour].intersects(&rivals[colour]) {
            found.push((colours[colour], colouring(&[cluster], Argument::Wrap(colour))));
        } else if let Some(cell) = emptied {
            found.push((colours[colour], colouring(&[cluster], Argument::Empties(colour, cell))));
        }
    }
    let trapped = (rivals[0] & rivals[1]) - cluster.members();
    if trapped.intersects(position.all_candidates()) {
        found.push((trapped, colouring(&[cluster], Argument::Trap)));
    }
    found
}

pub(crate) fn multi(cache: &PositionCache, sink: &mut Sink) -> Flow {
    let mut found = Vec::new();
    for clusters in single_digit_clusters(cache) {
        for (first, second) in clusters.iter().flat_map(|a| clusters.iter().map(move |b| (a, b))) {
            for own in (0..2).filter(|_| !std::ptr::eq(first, second)) {
                let seen = second.colours.map(|colour| colour.intersects(&first.rivals[own]));
                let (targets, argument) = match seen {
                    [false, false] => continue,
                    [true, true] => (first.colours[own], Argument::SeesBoth(own)),
                    [_, is_second] => {
                        let other = usize::from(is_second);
                        let targets = first.rivals[1 - own] & second.rivals[1 - other];
                        (
                            targets - first.members() - second.members(),
                            Argument::Wing(own, 2 + other),
                        )
                    }
                };
                if sink.wants(&targets) {
                    found.push((targets, colouring(&[first, second], argument)));
                }
            }
        }
    }
    sink.smallest_first(found)
}

impl Colouring {
    fn colour(&self, index: usize) -> CandidateSet {
        self.clusters[index / 2].colours[index % 2]
    }

    fn links(&self) -> impl Iterator<Item = &(Candidate, Candidate, Region)> {
        self.clusters.iter().flat_map(|cluster| &cluster.links)
    }

    /// "The 5 in r1c1 (A) and the 5 in r1c7 (C) cannot both be true."
    fn conflict(&self, one: usize, other: usize) -> Passage {
        let pairs = self.colour(one).iter().flat_map(|first| {
            (first.rivals() & self.colour(other)).iter().map(move |second| (first, second))
        });
        let passages = pairs.map(|(first, second)| {
            let words = say!(
                "{first} ({one}) and {second} ({other}) cannot both be true.",
                first = the(first),
                one = letter(one),
                second = the(second),
                other = letter(other),
            );
            let marks = Shape::marks(CandidateSet::from_iter([first, second]), Role::Clash);
            Passage::lighting(words.capitalised(), vec![marks, Shape::weak(first, second)])
        });
        passages.into_iter().next().unwrap_or_default()
    }

    /// Names the candidate of each colour that rules each target out.
    fn trap(&self, why: &mut Explanation, colours: [usize; 2], mut targets: CandidateSet) -> Words {
        while let Some(target) = targets.iter().next() {
            let rival = |colour| (target.rivals() & self.colour(colour)).iter().next();
            let [Some(first), Some(second)] = colours.map(rival) else { break };
            let trapped = targets & first.rivals() & second.rivals();
            targets -= trapped;
            let [one, other] = colours.map(letter);
            let words = say!(
                "{first} ({one}) and {second} ({other}) would each rule out {trapped}.",
                first = the(first),
                one,
                second = the(second),
                other,
                trapped = and(trapped.iter().map(the)),
            );
            let arrows =
                trapped.iter().flat_map(|to| [first, second].map(|from| Shape::weak(from, to)));
            let mut lit = Vec::from_iter(arrows);
            lit.push(Shape::marks(first, Role::of_set(colours[0])));
            lit.push(Shape::marks(second, Role::of_set(colours[1])));
            why.say(Passage::lighting(words.capitalised(), lit));
        }
        say!("Whichever colour is true,")
    }

    fn argue(&self, why: &mut Explanation, targets: CandidateSet) -> Words {
        let is_false = |colour| say!("So colour {colour} is false:", colour = letter(colour));
        match self.argument {
            Argument::Trap => self.trap(why, [0, 1], targets),
            Argument::Wrap(colour) => {
                why.say(self.conflict(colour, colour));
                is_false(colour)
            }
            Argument::Empties(colour, cell) => {
                let name = letter(colour);
                why.say(say!("Colour {name} would rule out every digit of {cell}.", name, cell));
                why.draw([Shape::cells(cell, Role::Clash)]);
                is_false(colour)
            }
            Argument::SeesBoth(colour) => {
                why.say(self.conflict(colour, 2)).say(self.conflict(colour, 3));
                say!("One of C and D is true.").then(is_false(colour))
            }
            Argument::Wing(one, other) => {
                why.say(self.conflict(one, other));
                let colours = or([one ^ 1, other ^ 1].map(letter));
                why.say(say!("So {colours} is true.", colours));
                self.trap(why, [one ^ 1, other ^ 1], targets)
            }
        }
    }
}

impl Pattern for Colouring {
    fn prove(&self, prover: &mut Prover, effects: &Effects) {
        let mut regions: Vec<Region> = self.links().map(|&(.., region)| region).collect();
        if let Argument::Empties(_, cell) = self.argument {
            regions.push(Region::Cell(cell));
        }
        prover.each_from_regions(effects, &regions);
    }

    fn explain(&self, _: &Position, effects: &Effects) -> Explanation {
        let colours = (0..self.clusters.len() * 2).map(|index| (index, self.colour(index)));
        let notation = |(index, members): (usize, CandidateSet)| {
            let nodes = members.digits().iter().map(|d| format!("({d}){}", members[d].shorthand()));
            format!("{} {}", letter(index), nodes.collect::<Vec<_>>().join(" "))
        };
        let mut why =
            Explanation::new(colours.clone().map(notation).collect::<Vec<_>>().join(" / "));
        let only_digit = self.clusters[0].members().digits().single();
        why.say(match only_digit {
            Some(digit) => say!(
                "Where a row, column or box has just two places for {digit}, exactly one is true, so give them opposite colours.",
                digit
            ),
            None => say!(
                "Where a cell has just two digits, or a row, column or box just two places for a digit, exactly one is true, so give them opposite colours."
            ),
        });
        for (index, members) in colours {
            let listed = match only_digit {
                Some(_) => members.cells().into(),
                None => and(members.iter().map(the)),
            };
            let mut words = say!("Colour {name}: {listed}.", name = letter(index), listed);
            if index % 2 == 1 {
                let one = letter(index - 1);
                let other = letter(index);
                words =
                    words.then(say!("Either all of {one} is true, or all of {other}.", one, other));
            }
            let marks = Shape::marks(members, Role::of_set(index));
            why.say(Passage::lighting(words, vec![marks.clone()])).draw([marks]);
        }
        why.draw(self.links().map(|&(from, to, _)| Shape::strong(from, to)));
        let verdict = self.argue(&mut why, effects.eliminations);
        why.say(verdict.then(say!("{outcome}.", outcome = outcome(effects))));
        why
    }

    fn size(&self) -> usize {
        self.links().count()
    }
}
