// The integral of a tail that swings without end, like that of sin(x)/x. With a step that is short beside the swings,
// the integral is the sum of its samples less a correction at the start.
import { type Ball, magnitude, makeBall } from "../number/ball.ts";
import {
  divide,
  integer,
  multiply,
  power,
  type Real,
  rational,
  root,
  subtract,
  toBall,
  withExtraBits,
} from "../number/index.ts";
import { widen } from "../number/interval.ts";
import { wantedBits } from "../number/precision.ts";
import { sizeInBits } from "../number/real.ts";
import { octaveStart } from "./approach.ts";
import { averagedSum } from "./averaged-sum.ts";
import { sumLessIntegral } from "./euler-maclaurin.ts";
import type { Formula } from "./pieces.ts";
import { DENSE, REGULAR, type Stretch, type Survey } from "./survey.ts";

/** Over fewer, the pace of the swings cannot be measured closely. */
const FEW_OCTAVES = 12;

/** The last stretches, where f swings ever more often in them while its height falls slowly, as sin(x)/x does. */
export function swingsOf({ stretches }: Survey): readonly Stretch[] | undefined {
  const quickening = (index: number): number =>
    (stretches[index]?.roughness ?? Number.NaN) - (stretches[index - 1]?.roughness ?? Number.NaN);
  // A peak among the swings shows as a break in the pattern.
  const follows = (next: Stretch, index: number): boolean => {
    const last = stretches[index - 1];
    const isSteady = Math.abs(quickening(index) - quickening(stretches.length - 1)) <= 0.6;
    return last?.to === next.from && isSteady && next.mass <= last.mass + 3;
  };
  const start = stretches.findLastIndex((stretch, index) => !follows(stretch, index));
  const run = stretches.slice(start + 1).filter(({ roughness }) => roughness > REGULAR + 1);
  const isDense = ({ roughness, mass }: Stretch): boolean =>
    roughness > DENSE && mass > (run[0] as Stretch).mass - wantedBits();
  return run.slice(2).some(isDense) ? run : undefined;
}

/** The integral of g(s) from the first of the stretches on, to within about 2^tolerance. */
export function swingingArea(g: Formula, swings: readonly Stretch[], tolerance: number, checkWork: () => void): Ball {
  const [first, last] = [swings[0], swings.at(-1)] as [Stretch, Stretch];
  // Swings that quicken or slow down, as those of sin(s²) and sin(√s) do, are even in t = s^degree.
  const quickening = (last.roughness - first.roughness) / (last.from - first.from);
  const halves = Math.max(1, swings.length > FEW_OCTAVES ? Math.round(2 * quickening) : 2 * Math.round(quickening));
  const degree = rational(BigInt(halves), 2n);
  const even: Formula = (t) => {
    const s = root(t, degree);
    return halves === 2 ? g(t) : divide(multiply(g(s), s), multiply(degree, t));
  };
  const start = power(octaveStart(first.from), degree);
  const margin = makeBall(1n, 0, tolerance + 3);

  let previous: Real | undefined;
  // The start is this many steps from t = 0, and a step is at first about a third of a swing.
  for (
    let steps = 2 ** Math.max(4, Math.ceil(last.roughness - (halves / 2) * (last.to - first.from)) + 1);
    ;
    steps *= 2
  ) {
    const step = withExtraBits(64, () => toBall(divide(start, integer(steps))));
    const sample: Formula = (k) => multiply(even(multiply(k, step)), step);
    const total = averagedSum(sample, steps, tolerance, checkWork);
    const area = toBall(subtract(total, sumLessIntegral(sample, integer(steps))));
    if (previous && sizeInBits(subtract(area, previous)) < magnitude(margin)) return widen(area, margin);
    previous = area;
  }
}
