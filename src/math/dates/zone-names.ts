import { MathError } from "../errors.ts";

// biome-ignore format: related names share a line
const ALIASES: ReadonlyMap<string, string> = new Map(Object.entries({
  z: "UTC", gmt: "UTC", 協定世界時: "UTC",
  jst: "Asia/Tokyo", 日本: "Asia/Tokyo", 日本時間: "Asia/Tokyo", 東京: "Asia/Tokyo", osaka: "Asia/Tokyo", 大阪: "Asia/Tokyo",
  kst: "Asia/Seoul", ソウル: "Asia/Seoul", beijing: "Asia/Shanghai", 北京: "Asia/Shanghai", 上海: "Asia/Shanghai",
  台北: "Asia/Taipei", 香港: "Asia/Hong_Kong", シンガポール: "Asia/Singapore", バンコク: "Asia/Bangkok",
  india: "Asia/Kolkata", delhi: "Asia/Kolkata", mumbai: "Asia/Kolkata", kolkata: "Asia/Kolkata", インド: "Asia/Kolkata",
  シドニー: "Australia/Sydney", ロンドン: "Europe/London", パリ: "Europe/Paris", ベルリン: "Europe/Berlin",
  et: "America/New_York", ニューヨーク: "America/New_York", シカゴ: "America/Chicago",
  pt: "America/Los_Angeles", san_francisco: "America/Los_Angeles", ロサンゼルス: "America/Los_Angeles",
  hawaii: "Pacific/Honolulu", ハワイ: "Pacific/Honolulu", ホノルル: "Pacific/Honolulu",
}));

/** People write EST in July too, and IST is three places. */
// biome-ignore format: related names share a line
const UNCLEAR: ReadonlyMap<string, string> = new Map(Object.entries({
  est: '"America/New_York" or "-05:00"', edt: '"America/New_York" or "-04:00"',
  cst: '"America/Chicago" or "Asia/Shanghai"', cdt: '"America/Chicago" or "-05:00"',
  mst: '"America/Denver" or "America/Phoenix"', mdt: '"America/Denver" or "-06:00"',
  pst: '"America/Los_Angeles" or "-08:00"', pdt: '"America/Los_Angeles" or "-07:00"',
  cet: '"Europe/Paris" or "+01:00"', cest: '"Europe/Paris" or "+02:00"', bst: '"Europe/London" or "Asia/Dhaka"',
  ist: '"Asia/Kolkata", "Asia/Jerusalem" or "Europe/Dublin"',
}));

/** What Temporal calls the zone that a user names by alias, by city or as UTC+9. Other names pass through. */
export function zoneIdentifier(name: string): string {
  const key = name.normalize("NFKC").trim().replaceAll(" ", "_").toLowerCase();
  const choices = UNCLEAR.get(key);
  if (choices) throw new MathError("ambiguous_zone", `${name} is used for more than one clock. Write ${choices}.`);
  const [, sign, hours, minutes = "00"] = /^(?:utc|gmt)?([+-])(\d\d?)(?::?(\d\d))?$/.exec(key) ?? [];
  if (hours) return `${sign}${hours.padStart(2, "0")}:${minutes}`;
  if (key.includes("/") || key === "utc") return key;
  return (
    ALIASES.get(key) ?? Intl.supportedValuesOf("timeZone").find((zone) => zone.toLowerCase().endsWith(`/${key}`)) ?? key
  );
}
