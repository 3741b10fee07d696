import { divide, type Real, square } from "../../math/number/index.ts";
import { powerWarning } from "./power-rating.ts";
import { isAbove, isBelow } from "./report.ts";
import { engineering } from "./values/notation.ts";

export interface Timer {
  readonly supply: Real | undefined;
  /** From the supply to the discharge pin. */
  readonly pullUp: Real;
  /** All that the capacitor charges through. */
  readonly charging: Real;
  readonly c: Real;
}

/** The bipolar NE555's limits, and rules of thumb for its timing parts. */
export function timerLimits({ supply, pullUp, charging, c }: Timer): (string | false | undefined)[] {
  return [
    supply && isBelow(supply, 4.5) && "The NE555 needs at least 4.5 V: use a CMOS 555 such as the TLC555 or LMC555.",
    supply && isAbove(supply, 16) && "The NE555 is rated for 16 V, and 18 V is its absolute limit: lower the supply.",
    isBelow(pullUp, 1e3) &&
      `With ${engineering(pullUp, "Ω")} from the supply, the discharge pin sinks a large current${supply ? ` (${engineering(divide(supply, pullUp), "A")})` : ""}: use 1 kΩ or more.`,
    supply && powerWarning("The resistor to the discharge pin", divide(square(supply), pullUp)),
    isAbove(charging, 3.4e6) &&
      "Above 3.4 MΩ the NE555's input current upsets the timing at 5 V: use a CMOS 555 or a larger capacitor.",
    isBelow(c, 1e-10) && "Under 100 pF, stray capacitance upsets the timing.",
    (isAbove(c, 1e-4) || (isAbove(c, 1e-6) && !isBelow(charging, 1e6))) &&
      "An electrolytic's leakage lengthens this timing and may stop it: use a low-leakage capacitor, or a counter such as the CD4060.",
  ];
}
