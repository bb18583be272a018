use ninefold_step::{
    Claimed, Feedback,
    catalogue::{Family, Technique},
};

use super::{
    fault::Faults,
    instances::{self, makes},
    pattern::Search,
};
use crate::{Assessment, Techniques};

impl Assessment {
    /// Any instance of the technique is right. If the drill does not name it, so is any other
    /// technique up to its level. None unless there is one solution, and the candidate is there.
    pub fn judge(
        &self,
        claimed: Claimed,
        technique: &'static Technique,
        is_named: bool,
    ) -> Option<Feedback> {
        let position = &self.position;
        let solution = self.verdict.solution().filter(|_| position.has(claimed.candidate))?;
        let wanted = Techniques::all().filter(|it| {
            it == technique || (!is_named && it.is_default && it.level <= technique.level)
        });
        let has_pattern = !claimed.pattern.is_empty() && technique.family != Family::Singles;
        let all =
            if has_pattern { instances::every(&wanted, position, solution) } else { Vec::new() };
        if let Some(simplest) = instances::making(&claimed, &wanted, position, solution) {
            let own = all
                .iter()
                .find(|it| it.is_marked(&claimed) && makes(&it.finding, &claimed, position));
            return Some(Feedback::Right(own.unwrap_or(&simplest).step.clone().into()));
        }

        let is_true = solution[claimed.candidate.cell] == Some(claimed.candidate.digit);
        let truth = Claimed { is_placed: is_true, ..claimed };
        // A net settles nearly anything, and is no news to someone who is learning singles.
        let is_in_sight = |it: &Technique| it.level as u8 <= technique.level as u8 + 1;
        let any = Techniques::default().filter(|it| is_in_sight(it) && !it.is_last_resort);
        let settled_by = instances::making(&truth, &any, position, solution);
        let search = Search { claimed, technique, is_named, wanted: &wanted, position, solution };
        let faults = Faults {
            claimed,
            wanted: is_named.then_some(technique),
            is_true,
            settled_by: settled_by.map(|instance| instance.finding.technique),
            pattern: if has_pattern { Some(search.fault_among(&all)) } else { search.near_miss() },
        };
        Some(Feedback::Wrong(faults.explain()))
    }
}
