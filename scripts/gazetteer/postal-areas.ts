/** Each value is a name or a municipality's code, alone or at the head of a list. */
type Table = Readonly<Record<string, string | number | readonly (string | number)[]>>;

/** Each municipality of Japan, with the runs of postal codes that belong to it. */
export function postalRows(prefectures: Table, cities: Table, byFiveDigits: Table, bySevenDigits: Table): string[][] {
  const runs: { area: string; first: string; last: string }[] = [];
  for (const code of Object.keys(bySevenDigits).sort()) {
    const own = head(bySevenDigits, code);
    const city = (/^\d+$/.test(own) ? own : head(byFiveDigits, code.slice(0, 5))).padStart(5, "0");
    const area = head(prefectures, city.slice(0, 2)) + municipality(head(cities, city));
    const run = runs.at(-1);
    // A run stays within one three-digit district, so that an unused district belongs to nobody.
    if (run?.area === area && run.first.slice(0, 3) === code.slice(0, 3)) run.last = code;
    else runs.push({ area, first: code, last: code });
  }
  const areas = new Map<string, string[]>();
  for (const { area, first, last } of runs) areas.set(area, [...(areas.get(area) ?? []), `${first}-${last.slice(3)}`]);
  return [...areas].map(([area, ranges]) => [area, ranges.join(" ")]);
}

function head(table: Table, key: string): string {
  const [value] = [table[key]].flat();
  if (value === undefined) throw new Error(`The source has no entry for ${key}.`);
  return String(value);
}

/** Without the county before a town or the ward after a city. */
function municipality(name: string): string {
  return name.replace(/^.+?郡(?=.+[町村]$)|(?<=.市).+区$/, "");
}
