import { expect, test } from "vitest";
import { refusal, shown } from "../../../test/support/shown.ts";
import { calculate } from "../calculate.ts";
import { AREAS } from "./areas.ts";
import { type Builtin, signature } from "./builtin.ts";
import { CONSTANTS } from "./constants.ts";
import { takesFormula } from "./registry.ts";

const builtins = AREAS.flatMap((area) => area.builtins);

test.each(builtins)("the example of $name gives what it says", ({ example: [expression, result] }) => {
  expect(shown(expression)).toBe(result);
});

test("a name means one function, unless one of two takes a formula", () => {
  const names = builtins.flatMap((declared) =>
    [declared.name, ...(declared.aliases ?? [])].map((name) => `${name} ${takesFormula(declared)}`),
  );
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

test("help() names every function, and each of its pages fits in a reply", () => {
  const overview = calculate("help()");
  expect(overview.value).toBeUndefined();
  expect(overview.text.split(/\s/)).toEqual(expect.arrayContaining(builtins.map(({ name }) => name)));
  for (const topic of [...AREAS.map(({ name }) => name), "units", "constants", "syntax"]) {
    expect(calculate(`help("${topic}")`).answer.exact).toBe(true);
  }
});

test("help finds a function by an alias, by a word of its description, or not at all", () => {
  expect(shown('help("AVERAGE")')).toContain("mean(values…)");
  expect(shown('help("hypotenuse")')).toContain("hypot(");
  expect(refusal('help("medain")').message).toContain('help("median")');
});

const code = (text: string) => (text.includes("`") ? `\`\` ${text} \`\`` : `\`${text}\``);
const row = (...cells: string[]) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
const table = (header: string[], rows: string[]) =>
  [row(...header), `|${"---|".repeat(header.length)}`, ...rows].join("\n");

function functionRow(declared: Builtin) {
  const { help, example, aliases = [] } = declared;
  return row(code(signature(declared)), help, example.map(code).join(" → "), aliases.map(code).join(", "));
}

test("the reference page is fresh (npm test -- --update rewrites it)", async () => {
  const constants = CONSTANTS.flatMap(({ name, help, aliases }) =>
    help ? row(code(name), help, aliases.map(code).join(", ")) : [],
  );
  const page = [
    "# Functions and constants",
    "<!-- Generated from the declarations by src/math/functions/areas.test.ts. -->",
    "A function's name may be in any letter case, and may follow `Math.`, `math.`, `np.`, `numpy.` or `statistics.`.\n" +
      "Arguments in square brackets may be left out, and any may be given by name: `round(2.567, places=2)`.\n" +
      "`values…` takes several values, lists, or both. A function of one value, given a list, gives a list.\n" +
      "The syntax is in [language.md](language.md).",
    ...AREAS.flatMap((area) => [
      `## ${area.name}`,
      table(["Function", "Gives", "Example", "Also called"], area.builtins.map(functionRow)),
    ]),
    "## Constants",
    table(["Name", "Is", "Also called"], constants),
  ];
  await expect(`${page.join("\n\n")}\n`).toMatchFileSnapshot("../../../docs/functions.md");
});
