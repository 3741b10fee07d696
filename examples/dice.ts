// The smallest own tool. Try it: sangi call roll_die sides=20 --tools examples/dice.ts
import { randomInt } from "node:crypto";
import { defineTool, z } from "sangi-mcp";

export const rollDie = defineTool({
  name: "roll_die",
  description: "Rolls a fair die. Use it whenever the user wants a random number.",
  input: { sides: z.int().min(2).max(1_000_000).default(6) },
  run: ({ sides }) => ({ roll: randomInt(sides) + 1 }),
});
