// Times two things in turn, and prints their ratio.

/** Interpolates between the two nearest values. */
function quantile(values, fraction) {
  const sorted = values.toSorted((a, b) => a - b);
  const rank = (sorted.length - 1) * fraction;
  const below = sorted[Math.floor(rank)];
  return below + (sorted[Math.ceil(rank)] - below) * (rank % 1);
}

export const median = (values) => quantile(values, 0.5);

export function printRow(title, ...cells) {
  console.log(title.padEnd(52) + cells.map((cell) => cell.padStart(19)).join(""));
}

/** The arguments name the two sides. */
export function comparison(base, other) {
  return {
    /**
     * Measures both sides in each round, and returns a pair of results a round. They take turns to
     * go first, so that a change in the machine's load favours neither.
     */
    async inTurn(rounds, measure) {
      const pairs = [];
      for (let round = 0; round < rounds; round++) {
        const pair = {};
        for (const side of round % 2 ? [other, base] : [base, other]) {
          pair[side] = await measure(side, round);
        }
        pairs.push(pair);
      }
      return pairs;
    },

    printHeading() {
      console.log(`Times are in ms: median (most). Ratios are over ${base}: median (quartiles).\n`);
      printRow("", base, other, "ratio");
    },

    /** The ratio is taken within each pair, because its two runs met much the same load. */
    report(title, pairs, timeOf = (time) => time) {
      const summary = (side) => {
        const times = pairs.map((pair) => timeOf(pair[side]));
        return `${median(times).toFixed(1)} (${Math.max(...times).toFixed(1)})`;
      };
      const ratios = pairs.map((pair) => timeOf(pair[other]) / timeOf(pair[base]));
      const ratio = (fraction) => quantile(ratios, fraction).toFixed(2);
      printRow(
        title,
        summary(base),
        summary(other),
        `${ratio(0.5)} (${ratio(0.25)}-${ratio(0.75)})`,
      );
    },
  };
}
