// Tails that swing without end, like that of sin(x)/x.
import type { Ball } from "../number/ball.ts";
import { divide, multiply, power, rational, root } from "../number/index.ts";
import { wantedBits } from "../number/precision.ts";
import { octaveStart } from "./approach.ts";
import { summedArea } from "./euler-maclaurin.ts";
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
  // The first step is about a third of a swing.
  const steps = 2 ** Math.ceil(last.roughness - (halves / 2) * (last.to - first.from) + 1);
  return summedArea(even, power(octaveStart(first.from), degree), steps, tolerance, checkWork);
}
