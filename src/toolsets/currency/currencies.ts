// ISO 4217, without its funds and test codes. The table is ours because CLDR's minor units differ from the standard's
// for HUF, IDR and others, and from one Node to the next.

const codes = (list: string): string[] => list.split(/\s+/);

const CURRENT =
  codes(`AED AFN ALL AMD AOA ARS AUD AWG AZN BAM BBD BDT BHD BIF BMD BND BOB BRL BSD BTN BWP BYN BZD CAD CDF
  CHF CLP CNY COP CRC CUP CVE CZK DJF DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GNF GTQ GYD HKD HNL HTG HUF
  IDR ILS INR IQD IRR ISK JMD JOD JPY KES KGS KHR KMF KPW KRW KWD KYD KZT LAK LBP LKR LRD LSL LYD MAD MDL MGA MKD MMK MNT
  MOP MRU MUR MVR MWK MXN MYR MZN NAD NGN NIO NOK NPR NZD OMR PAB PEN PGK PHP PKR PLN PYG QAR RON RSD RUB RWF SAR SBD SCR
  SDG SEK SGD SHP SLE SOS SRD SSP STN SVC SYP SZL THB TJS TMT TND TOP TRY TTD TWD TZS UAH UGX USD UYU UZS VES VND VUV WST
  XAF XCD XCG XOF XPF YER ZAR ZMW ZWG`);

/** Quoted by the markets, though not in the standard: the offshore yuan and the pounds of the Crown Dependencies. */
const UNOFFICIAL = codes("CNH GGP IMP JEP");

/** By the troy ounce, dearest first. */
export const METALS = codes("XAU XPT XPD XAG");

/** By the currency that replaced them. */
const RETIRED: Readonly<Record<string, string>> = {
  EUR: "ATS BEF BGN CYP DEM EEK ESP FIM FRF GRD HRK IEP ITL LTL LUF LVL MTL NLG PTE SIT SKK",
  AZN: "AZM",
  BYN: "BYR",
  CUP: "CUC",
  GHS: "GHC",
  MRU: "MRO",
  MZN: "MZM",
  RON: "ROL",
  SLE: "SLL",
  STN: "STD",
  TMT: "TMM",
  TRY: "TRL",
  VES: "VEB VEF",
  XCG: "ANG",
  ZMW: "ZMK",
  ZWG: "ZWD ZWL",
};

/** Every other currency has two. */
const MINOR_UNITS: readonly [places: number, codes: string[]][] = [
  [0, codes("BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF BEF BYR ESP GRD ITL LUF PTE TRL")],
  [3, codes("BHD IQD JOD KWD LYD OMR TND")],
  [4, ["CLF"]],
  // The standard gives these none.
  [6, [...METALS, "XDR"]],
];

export interface Currency {
  readonly code: string;
  /** The decimal places of an amount. */
  readonly minorUnits: number;
  /** Only for a retired currency. */
  readonly replacedBy?: string;
}

function describe(code: string, replacedBy?: string): [string, Currency] {
  return [code, { code, minorUnits: MINOR_UNITS.find(([, list]) => list.includes(code))?.[0] ?? 2, replacedBy }];
}

export const CURRENCIES: ReadonlyMap<string, Currency> = new Map([
  ...[...CURRENT, ...UNOFFICIAL, ...METALS, "CLF", "XDR"].map((code) => describe(code)),
  ...Object.entries(RETIRED).flatMap(([successor, list]) => codes(list).map((code) => describe(code, successor))),
]);
