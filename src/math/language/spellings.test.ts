// What models and people type. Each line is a source, then =>, then its result or the advice that its refusal gives.
import { describe, expect, test } from "vitest";
import { refusal, shown } from "../../../test/support/shown.ts";
import { calculate } from "../calculate.ts";
import { parse } from "./parse/program.ts";
import { plainForm } from "./plain-form.ts";

/** Noon in UTC on Monday 2027-01-04, which is that day in nearly every zone. */
const options = { now: Date.UTC(2027, 0, 4, 12) };

function rows({ raw: [lines = ""] }: TemplateStringsArray) {
  return lines
    .trim()
    .split("\n")
    .map((line) => line.trim().replaceAll("⏎", "\n"))
    .map((line) => [line.slice(0, line.lastIndexOf(" => ")), line.slice(line.lastIndexOf(" => ") + 4)] as const);
}

const READINGS = {
  precedence: rows`
    -2**2 => -4
    2^3^2 => 512
    2^-2^2 => 0.0625
    2^3! => 64
    -7 // 2 => -4
    -7 % 3 => 2
    1 & 3 == 1 => true
    1 | 2 xor 3 & 4 << 1 => 3
    1 < 2 < 3 => true
    ||-3| - 5| => 2
    (1+2)(3+4) => 21
    5!/(3!2!) => 10
    5!! => 15
    2 × [3 + {4 − 1}] => 12
    1⏎+2⏎+3 => 6
    (0in0..-0) => true
    xs = [1, 3]; 3 in xs => true
    solve(product(x - k, k, 1, 3), x) => [1, 2, 3]
    3 in in cm => 7.62 cm`,
  fractions: rows`
    3/4 ÷ 1/2 => 1.5
    6 ÷ 2/3 => 9
    2/3 \div -4/9 => -1.5
    1 ÷ 2 × 4 => 2
    144 ÷ 12 / 4 => 3
    3/4 / 1/2 => 0.375
    1 1/2 + 2 3/4 => 4.25
    1½ ÷ ¼ => 6
    0.1\overline{6} * 6 => 1
    0.\overline{142857} * 7 => 1`,
  percent: rows`
    80 + 10% + 10% => 96.8
    100 + 10% of 50 => 105
    20% off 80 => 64
    $50K + 20% => 60000
    100 kg + 10% => 110 kg
    0.5 in % => 50%
    5‰ * 1000 => 5
    25 basis points * 1e6 => 2500
    20 is what percent of 80? => 25%`,
  numerals: rows`
    1_000_000 / 1 000 => 1000
    1.5x10^3 => 1500
    1.5 million / 12 => 125000
    10⁻³ => 0.001
    1010₂ => 10
    (777)₈ => 511
    FF_{16} => 255
    101101 from binary to decimal => 45
    1010 base 2 + 1 => 11
    ff (hex) to binary => 0b11111111
    2進数の1010 => 10
    255 in base 16 => 0xff
    ₁₀C₃ => 120`,
  Python: rows`
    from math import sqrt, pi; sqrt(16) => 4
    from math import *⏎import numpy as np⏎np.square(3) => 9
    sum([x for x in range(1,101) if x % 3 == 0]) => 1683
    [1 if x > 1 else 0 for x in [1, 2]] => [0, 1]
    10 if 3 < 2 else 20 if True else 30 => 20
    x = 5; x += 2; x *= 1 + 2; x => 21
    def f(x):⏎  return x**2⏎f(3) => 9
    f = lambda x, y: x*y; f(3, 4) => 12
    float("-1.5") * 2 => -3
    np.average([1, 2, 3], weights=[0, 1, 1]) => 2.5
    datetime(2027, 1, 2, 9, 30) + timedelta(hours=36) => 2027-01-03T21:30:00`,
  JavaScript: rows`
    const a = 5; const b = 7; return a * b; => 35
    const f = (x) => x + 1; console.log(f(2)) => 3
    Math.max(...[1, 2, 3]) /* the largest */ => 3
    Math.round(1234.567 * 100) / 100 => 1234.57`,
  spreadsheets: rows`
    =MDETERM({1,2;3,4}) => -2
    =FV(10%,2,-100,,1) => 231
    =IF(AND(1>0,2>1),1,0) => 1
    =10-2^2 => 6
    =PERCENTILE.INC({1,2,3,4},0.25) => 1.75
    =NORM.S.DIST(0,TRUE) => 0.5
    =CONVERT(100,"C","F") => 212 °F
    binompdf(10, 0.5, 7) => 0.1171875
    normalcdf(-1E99, 0) => 0.5`,
  LaTeX: rows`
    \sin^2(30^\circ) + \cos^2(30^\circ) => 1
    \log_{2}{8} + \sqrt[3]{27} => 6
    \sum_{k=1}^{10} (2k+1) => 120
    4 \int_0^1 \frac{dx}{1+x^2} => 3.14159265358979
    {}_{10}\mathrm{C}_{3} - \binom{10}{3} => 0
    \$1{,}200 \times 12 => 14400
    \max\{1, 2\} => 2
    \left\{ 1 + 2 \right\} \cdot 2 => 6
    \det\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix} => -2
    \begin{vmatrix} 1 & 2 \\ 3 & 4 \\ \end{vmatrix} => -2
    \begin{bmatrix} 1 & 2 \end{bmatrix} \begin{bmatrix} 3 \\ 4 \end{bmatrix} => [[11]]
    5 \, \mu\text{m} to nm => 5000 nm
    4.7\,\mathrm{k\Omega} * 2 mA => 9.4 V
    $$\frac{10}{4}$$ => 2.5`,
  English: rows`
    What is 15% of 80? => 12
    convert 5 km to m => 5000 m
    10 divided by 4 multiplied by 2 => 5
    3 squared + 2 cubed => 17
    2 to the power of 10 => 1024
    the square root of 16 => 4
    half of 10 => 5
    20 out of 80 => 0.25
    9.8 meters per second squared * 2 s => 19.6 m/s
    3 days ago => 2027-01-01
    30 days after 2027-01-02 => 2027-02-01
    1 month before 2027-03-31 => 2027-02-28
    days until 2027-01-14 => 10 days
    Jan 2, 2027 + 30 days => 2027-02-01
    25th December 2027 9pm - 2027-12-25T20:00 => 1 h`,
  Japanese: rows`
    １２．５％×８０ => 10
    1兆2000億 / 1億2000万 => 10000
    百二十三 + 四百五十六 => 579
    1000円の2割増し => 1200
    1000円の7掛け => 700
    3割5分 × 200 => 70
    2と4分の1 => 2.25
    3たす5かける2 => 13
    12割る4 => 3
    100を7で割った余り => 2
    2の3乗の2乗 => 64
    1年半 to ヶ月 => 18 months
    3の2乗+4の2乗 => 25
    9の平方根 + 3の階乗 + ルート4 => 11
    ▲500 + 1200 => 700
    3+4は？ => 7
    1万歩 × 70cm to km => 7 km
    5kmは何メートル？ => 5000 m
    100㎡を坪に変換 => 30.25 坪
    時速60km × 30分 => 30 km
    大さじ2 to mL => 30 mL
    大さじ1と1/2 to mL => 22.5 mL
    sin30° + cos60度 => 1`,
  "Japanese dates": rows`
    令和9年 => 2027
    平成元年 to 西暦 => 1989
    令和9年 - 平成2年 => 37
    2027年 - 昭和60年 => 42
    令和9年 - 1990年 => 37
    2019 to 和暦 => 平成31年・令和元年
    2027-01-02 to 和暦 => 令和9年1月2日
    10日後 => 2027-01-14
    今日の3日前 => 2027-01-01
    午後3時半 - 午前9時 => 6.5 h
    10000秒 to 時分秒 => 2 h 46 min 40 s`,
  prices: rows`
    1200円 × 8時間 × 20日 => 192000
    8万円 × 12か月 + 5000円 => 965000
    1200円 × 1時間30分 => 1800
    40 hours * $15 => 600
    時給1200円 × 90分 => 1800
    $15/hour * 90 min => 22.5
    $5/kg to $/g => 0.005 /g
    $0.25 * 2 kW * 8 hours => 4 kWh
    US$5 + $2 => 7`,
  units: rows`
    1 ft-lb / (1 lbf * 1 ft) => 1
    12 in·lb to ft lb => 1 lbf·ft
    1 lbf·ft in ft-lbs => 1 lbf·ft
    1 lb ft^2 to lb in^2 => 144 lb·in^2
    9 sq. ft. to yd^2 => 1 yd^2
    1 light-year to ly => 1 ly
    1h30m to min => 90 min
    2h30 + 15 min => 2.75 h
    3m20s to s => 200 s
    5pm - 3pm => 2 h
    3pm + 2 hours => 17 h
    2 m^-3 => 2 /m^3
    5 pm to fm => 5000 fm
    12.5° to dms => 12 deg 30 arcmin 0 arcsec
    3 kΩ || 6000 Ω => 2 kΩ
    3k || 6k => 2000
    20 dBm to mW => 100 mW
    1 W to dBm => 30 dBm
    -30 dBm + 13 dB - 3 dB to dBW => -50 dBW
    0 dBW - 20 dBm => 10 dB
    20 dBm - 0.2 dB/km * 50 km => 10 dBm
    1 dBW > 30 dBm => true
    2027-03-15 9am America/New_York to Asia/Tokyo => 2027-03-15T22:00:00+09:00[Asia/Tokyo]
    2027-07-01T12:00Z to New York => 2027-07-01T08:00:00-04:00[America/New_York]`,
};

describe.each(Object.entries(READINGS))("%s", (_, cases) => {
  test.each(cases)("%j is %s, and so is its plain form", (source, result) => {
    expect(shown(source, options)).toBe(result);
    expect(shown(plainForm(parse(source)), options)).toBe(result);
  });
});

test.each(rows`
  log(100) => log10(100) or ln(100)
  std([1, 2, 3]) => stdev(…) or pstdev(…)
  =VAR(1, 2, 3) => variance(…) or pvariance(…)
  標準偏差(1, 2, 3) => stdev(…) or pstdev(…)
  6/2(1+2) => (6/2)*(1+2) or 6/(2*(1+2))
  1,5 => 1.5 or [1, 5]
  2027-01-02 => date("2027-01-02") or 2027 - 1 - 2
  1 ton to kg => tonne (1000 kg), short ton
  20 degC + 5 degC => 5 deltaC
  max(1,000, 2,000) => 1000 or 1, 000
  $5 + ¥100 => convert_currency
  2\frac{1}{2} => mixed number
  sin pi÷2 => could end after pi
  0xF0 ^ 0x0F => xor
  0.05 + 2% => could be a rate too
  2/3の2乗 => (a/b)^n or a/b^n
  2/3 squared => (a/b)^n or a/b^n
  1010_2 => from_base("1010", 2) or 10102
  [1 -2; 3 -4] => [1, -2] or [1 - 2]
  =-2^2 => (-a)^b or -(a^b)
  =2^3^2 => (a^b)^c or a^(b^c)
  =ATAN2(1, 2) => arctan2(y, x)
  =TINV(0.05, 10) => T.INV.2T or T.INV
  3月5日 - 1月2日 => needs its year
  2027年4月 + 3か月 => Add the day
  昭和70年 => that year is 1995
  10 km / 50:00 => 50 min 00 s or 50 h 00 min
  15:00 JST to UTC => needs its day
  20 dBm + 20 dBm => (x dBm to mW)
  2 * 20 dBm => (x dBm to mW)
  -174 dBm/Hz * 1 MHz => (x dBm to mW)
  3 dB to dBm => to or from a power
  1.5M / 12 => million, or molar
  poissonpdf(2.5, 3) => The order is poissonpdf(k, lambda)
`)("%j is refused with the advice %j", (source, advice) => expect(refusal(source).message).toContain(advice));

test.each(["令和5年", "令和5年度", "三", "ルート1"])("a variable called %s is no spelling", (name) => {
  const { value } = calculate("7");
  expect(shown(`${name} × 2万`, { variables: value && { [name]: value } })).toBe("140000");
});

test("an angle that looks like degrees is doubted, unless a formula's variable passes through it", () => {
  expect(calculate("x = 30; sin(x)").answer.warning).toContain("radians");
  expect(calculate("sum(sin(k), k, 1, 30)").answer.warning).toBeUndefined();
});

test.each(["6 × 7", "6 ÷ 3", "5 − 2", "3 · 7", "√144", "（１＋２）×３", "(15 + 25) × 3 - sqrt(144)"])(
  "%s needs no reading",
  (source) => expect(calculate(source).answer.read_as).toBeUndefined(),
);

test.each(rows`
  √9/3 => sqrt(9) / 3
  3/4 ÷ 1/2 => 3 / 4 / (1 / 2)
  3万5000 => 35000
  $15 * 40 hours => 15 * (40 h / (1 h))
`)("%s is read as %s", (source, reading) => expect(calculate(source).answer.read_as).toBe(reading));
