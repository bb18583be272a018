//! Following a game turn by turn.

use ninefold_engine::generate::Puzzle;
use ninefold_grid::{Candidate, CandidateSet, CellSet, Setup};
use ninefold_protocol::{
    AppliedStep, Moment, MomentKind, Record, Replayed, Review, ReviewGame, Turn,
};
use ninefold_step::{Step, hardest};

use crate::{reasoning::Reasoner, replay::replay_move};

/// None unless the clues have exactly one solution.
pub fn review(ReviewGame { turns }: &ReviewGame) -> Option<Review> {
    let (start, present) = (turns.first()?.before, turns.last()?.before);
    let truth: CandidateSet = Puzzle::new(start.givens())?.solution.entries().collect();
    let mut reviewer = Reviewer {
        truth,
        known: start.removed() - truth,
        judged: start.digits().entries().collect::<CandidateSet>() & truth,
        clock: start.is_unplayed().then_some(0),
        ..Reviewer::default()
    };
    // A game from a photograph or a link may bring its slips with it.
    for wrong in reviewer.wrong_digits(&start).iter() {
        reviewer.slip(MomentKind::Slip, wrong, &start);
    }
    turns.iter().for_each(|turn| reviewer.follow(turn));
    Some(reviewer.finish(&present))
}

#[derive(Default)]
struct Reviewer {
    reasoner: Reasoner,
    truth: CandidateSet,
    /// Eliminations that are accounted for, so that no later digit is credited with them. The
    /// player's own are not among them: a struck candidate says nothing of the reason.
    known: CandidateSet,
    /// Right digits that have a moment, or came with the game.
    judged: CandidateSet,
    /// The digits that hints gave or led to.
    hinted: CandidateSet,
    /// Where a wrong digit has been tried.
    tried: CellSet,
    /// True candidates that the player has struck out.
    struck: CandidateSet,
    moments: Vec<Moment>,
    /// The moment of the hint since the last digit. All hints for one digit count as one.
    hint: Option<usize>,
    /// The time of the last digit, if it is known.
    clock: Option<u32>,
    /// The position since the last digit, before any hint.
    waiting_at: Option<Setup>,
    /// The longest so far, with the number of moments before it. It has no steps yet.
    pause: Option<(usize, Moment)>,
}

impl Reviewer {
    fn follow(&mut self, Turn { before, entered, struck, records }: &Turn) {
        self.waiting_at.get_or_insert(self.sound(before));
        let (mut help, mut own, mut time) = (Vec::new(), Vec::new(), None);
        for record in records {
            match record {
                Record::Applied(step) if step.is_own => own.push(step.clone()),
                Record::Applied(step) | Record::Seen(step) => help.push(step.clone()),
                Record::Undone(digits) => self.follow_detour(digits, before),
                &Record::Time(seconds) => time = Some(seconds),
            }
        }
        if !entered.is_empty() {
            self.note_pause(time, before);
        }
        self.note_hint(&help, before);
        let proved = self.note_own_step(&own, before);

        // Beside a wrong digit, a true candidate may well look false.
        let is_sound = self.wrong_digits(before).is_empty();
        for mark in (*struck & self.truth).iter().filter(|_| is_sound) {
            self.struck.insert(mark);
            self.slip(MomentKind::StruckOut, mark, before);
        }
        let in_order = help.iter().flat_map(|step| (step.effects.placements & *entered).iter());
        let mut board = *before;
        for digit in in_order.chain((*entered - proved).iter()) {
            if board.digits()[digit.cell] != Some(digit.digit) {
                self.judge(digit, &board);
                board.place(digit.cell, digit.digit);
            }
        }
        if !entered.is_empty() {
            self.hint = None;
        }
    }

    /// Digits that were entered and then undone. What came after the first wrong one rested on it.
    fn follow_detour(&mut self, digits: &[Candidate], board: &Setup) {
        self.clock = None;
        let mut board = *board;
        for &digit in digits {
            if !self.truth.contains(digit) {
                return self.judge(digit, &board);
            }
            board.place(digit.cell, digit.digit);
        }
    }

    fn judge(&mut self, digit: Candidate, board: &Setup) {
        let mut board = *board;
        // A digit may be written over another.
        board.set_given(digit.cell, None);
        let is_astray = !(self.wrong_digits(&board) | (board.removed() & self.struck)).is_empty();
        let is_misled = is_astray && board.candidates().has_single(digit);
        if !self.truth.contains(digit) {
            let has_no_right_digit =
                !(board.candidates() & self.truth).cells().contains(digit.cell);
            let is_knock_on = is_misled || (is_astray && has_no_right_digit);
            return self.slip(
                if is_knock_on { MomentKind::Misled } else { MomentKind::Slip },
                digit,
                &board,
            );
        }
        if self.judged.contains(digit) {
            return;
        }
        self.judged.insert(digit);
        let mut moment = self.moment(MomentKind::Found, digit, &board);
        let is_leap = !moment.easier.is_empty();
        moment.kind = match () {
            () if self.hinted.contains(digit) => MomentKind::Helped,
            () if self.tried.contains(digit.cell) => MomentKind::Retried,
            () if is_leap && is_misled => MomentKind::Misled,
            () if is_leap => MomentKind::Leap,
            () => MomentKind::Found,
        };
        if moment.kind == MomentKind::Found {
            self.known |= moment.steps.iter().map(|step| step.effects.eliminations).collect();
        }
        self.moments.push(moment);
    }

    fn slip(&mut self, kind: MomentKind, wrong: Candidate, board: &Setup) {
        if kind != MomentKind::StruckOut {
            self.tried.insert(wrong.cell);
        }
        if !self.moments.iter().any(|it| it.kind == kind && it.candidate == Some(wrong)) {
            let moment = self.moment(kind, wrong, board);
            self.moments.push(moment);
        }
    }

    /// With the way to the true digit of the candidate's cell.
    fn moment(&mut self, kind: MomentKind, candidate: Candidate, board: &Setup) -> Moment {
        let before = self.sound(board);
        let steps = self.reasoner.way_to(candidate.cell, &before);
        let mut sure = before;
        sure.restore(self.known - board.removed());
        let easier = self.reasoner.far_easier(&steps, candidate.cell, &before, &sure);
        Moment { kind, candidate: Some(candidate), before, steps, easier }
    }

    fn note_hint(&mut self, help: &[AppliedStep], board: &Setup) {
        let moment = self.replayed(MomentKind::Hint, help, board);
        self.hinted |= help.iter().map(|step| step.effects.placements).collect();
        let Some(moment) = moment else { return };
        let cost = |moment: &Moment| hardest(&moment.steps).map(|(_, step)| step.cost);
        match self.hint {
            Some(at) if cost(&self.moments[at]) >= cost(&moment) => {}
            Some(at) => self.moments[at] = moment,
            None => {
                self.hint = Some(self.moments.len());
                self.moments.push(moment);
            }
        }
    }

    /// Returns the digit that it places, if it has one.
    fn note_own_step(&mut self, own: &[AppliedStep], board: &Setup) -> CandidateSet {
        let Some(mut moment) = self.replayed(MomentKind::Proved, own, board) else {
            return CandidateSet::EMPTY;
        };
        let placed = moment.steps.iter().flat_map(|step| step.effects.placements.iter());
        moment.candidate = placed.into_iter().find(|&digit| !self.judged.contains(digit));
        let proved = moment.candidate.into_iter().collect();
        self.judged |= proved;
        self.moments.push(moment);
        proved
    }

    /// Steps may rest on the player's own eliminations, so they are found again among those. Steps
    /// that tell nothing new make no moment, and nor do those that rest on a mistake.
    fn replayed(
        &mut self,
        kind: MomentKind,
        steps: &[AppliedStep],
        board: &Setup,
    ) -> Option<Moment> {
        let mut before = self.sound(board);
        before.remove(board.removed() - self.truth);
        let mut replayed = Replayed::default();
        replay_move(&before, steps, &mut replayed);
        let is_true = |step: &Step| {
            step.effects.placements.is_subset(&self.truth)
                && !step.effects.eliminations.intersects(&self.truth)
        };
        let steps =
            Vec::from_iter(replayed.steps.into_iter().map(|it| it.step).take_while(is_true));
        self.known |= steps.iter().map(|step| step.effects.eliminations).collect();
        let easier = Vec::new();
        (!steps.is_empty()).then_some(Moment { kind, candidate: None, before, steps, easier })
    }

    fn note_pause(&mut self, time: Option<u32>, board: &Setup) {
        let seconds = time.zip(self.clock).map_or(0, |(now, then)| now.saturating_sub(then));
        self.clock = time;
        let Some(before) = self.waiting_at.take() else { return };
        let longest = self.pause.as_ref().and_then(|(_, it)| it.kind.seconds()).unwrap_or(0);
        if seconds > longest {
            let candidate =
                (self.wrong_digits(board) | (board.removed() & self.struck)).iter().next();
            let (kind, steps, easier) = (MomentKind::Pause(seconds), Vec::new(), Vec::new());
            self.pause =
                Some((self.moments.len(), Moment { kind, candidate, before, steps, easier }));
        }
    }

    fn finish(mut self, present: &Setup) -> Review {
        if let Some((at, mut pause)) = self.pause.take() {
            pause.steps = self.reasoner.on_offer(None, &pause.before);
            self.moments.insert(at, pause);
        }
        let ahead = self.reasoner.on_offer(None, &self.sound(present));
        Review { moments: self.moments, ahead, unsound: self.reasoner.unsound }
    }

    fn wrong_digits(&self, board: &Setup) -> CandidateSet {
        board.digits().entries().collect::<CandidateSet>() - self.truth
    }

    /// The board's right digits, and what is known of the other cells.
    fn sound(&self, board: &Setup) -> Setup {
        let mut sound = *board;
        self.wrong_digits(board).cells().iter().for_each(|cell| sound.set_given(cell, None));
        sound.restore(CandidateSet::ALL);
        sound.remove(self.known);
        sound
    }
}
