import type { Toolset } from "../../tool/toolset.ts";
import { componentCode } from "./component-code.ts";
import { ledResistor } from "./led-resistor.ts";
import { ne555Astable } from "./ne555-astable.ts";
import { ne555Monostable } from "./ne555-monostable.ts";
import { rcFilter } from "./rc-filter.ts";
import { standardValue } from "./standard-value.ts";
import { traceWidth } from "./trace-width.ts";
import { voltageDivider } from "./voltage-divider.ts";

export const toolset: Toolset = {
  tools: [
    ledResistor,
    ne555Astable,
    ne555Monostable,
    rcFilter,
    voltageDivider,
    standardValue,
    componentCode,
    traceWidth,
  ],
};
