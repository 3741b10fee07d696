// What the stand-in for the place search knows. Figures are rounded, and a few hamlets are invented.

export interface Town {
  readonly name: string;
  readonly latitude: number;
  readonly longitude: number;
  readonly timezone: string;
  readonly feature_code: string;
  readonly country_code: string;
  readonly country?: string;
  readonly admin1?: string;
  readonly admin2?: string;
  readonly population?: number;
  readonly postcodes?: readonly string[];
  /** The rest is searched, and never shown. */
  readonly alias?: string;
  readonly abbreviation?: string;
  readonly names?: Record<string, string>;
}

const countryNames = new Intl.DisplayNames("en", { type: "region" });

/** From "name|region|country|latitude|longitude|population|zone". */
export function town(line: string, more: Partial<Town> = {}): Town {
  const [name = "", admin1, country_code = "", latitude, longitude, population, timezone = "UTC"] = line.split("|");
  const figures = { latitude: Number(latitude), longitude: Number(longitude), population: Number(population) };
  return {
    name,
    admin1,
    country_code,
    country: countryNames.of(country_code),
    timezone,
    feature_code: "PPL",
    ...figures,
    ...more,
  };
}

const capital = { feature_code: "PPLC" };

export const TOWNS: readonly Town[] = [
  town("Auckland|Auckland|NZ|-36.85|174.76|417910|Pacific/Auckland"),
  town("Bali|Bali|ID|-8.33|115|4225000", { feature_code: "ISL", names: { ja: "バリ島" } }),
  town("Beverly Hills|California|US|34.07|-118.4|34869", { postcodes: ["90209", "90210"] }),
  town("Bodo|Alberta|CA|52.15|-110.08|20"),
  town("Bodø|Nordland|NO|67.28|14.38|34073|Europe/Oslo"),
  town("Bombay|New York|US|44.94|-74.57|1357"),
  town("Boston|England|GB|52.98|-0.03|41340|Europe/London"),
  town("Boston|Massachusetts|US|42.36|-71.06|675647|America/New_York", { postcodes: ["02108"] }),
  town("California|Maryland|US|38.3|-76.51|11857"),
  town("Campinas|Goiás|BR|-16.67|-49.29|10918", { abbreviation: "GO" }),
  town("Campinas|São Paulo|BR|-22.91|-47.06|1031554", { abbreviation: "SP" }),
  town("France||FR|46|2|66987244", { feature_code: "PCLI" }),
  town("Frankfurt|Bavaria|DE|49.68|10.53|150"),
  town("Frankfurt (Oder)|Brandenburg|DE|52.35|14.55|57107"),
  town("Frankfurt am Main|Hesse|DE|50.12|8.68|650000"),
  town("Greenwich|England|GB|51.48|0|30578"),
  town("Ibaraki|Osaka|JP|34.82|135.57|280562"),
  town("Karuizawa|Nagano|JP|36.35|138.6|19000", { names: { ja: "軽井沢町" } }),
  town("Kyiv|Kyiv City|UA|50.45|30.52|2797553", { ...capital, names: { ru: "Киев" } }),
  town("London|England|GB|51.51|-0.13|8961989", { ...capital, alias: "Lundenwic", postcodes: ["SW1A"] }),
  town("London|Ontario|CA|42.98|-81.23|422324"),
  town("Lund|Skåne County|SE|55.71|13.19|87244"),
  town("Madrid|Madrid|ES|40.42|-3.7|3255944|Europe/Madrid", capital),
  town("Mexico|Central Luzon|PH|15.06|120.72|92000"),
  town("Mexico City|Mexico City|MX|19.43|-99.13|12294193", capital),
  town("Mumbai|Maharashtra|IN|19.07|72.88|12691836|Asia/Kolkata", { alias: "Bombay" }),
  town("New York|New York|US|40.71|-74.01|8804190|America/New_York", { alias: "NYC", postcodes: ["10001"] }),
  town("Nnewi|Anambra|NG|6.02|6.92|193987", { alias: "New" }),
  town("Osaka|Osaka|JP|34.69|135.5|2753862|Asia/Tokyo", { names: { ja: "大阪市" } }),
  town("Ōsaka|Kochi|JP|33.3|133.2|0|Asia/Tokyo", { names: { ja: "大阪" } }),
  town("Paris|Île-de-France Region|FR|48.85|2.35|2138551|Europe/Paris", { ...capital, postcodes: ["75001"] }),
  town("Paris|Texas|US|33.66|-95.56|24782|America/Chicago"),
  town("Portland|Maine|US|43.66|-70.26|66881|America/New_York"),
  town("Portland|Oregon|US|45.52|-122.68|652503|America/Los_Angeles"),
  town("Richmond|British Columbia|CA|49.17|-123.14|209937"),
  town("Richmond|California|US|37.94|-122.35|109708"),
  town("Richmond|Virginia|US|37.55|-77.46|226610"),
  town("Salt Lake City|Utah|US|40.76|-111.89|200567"),
  town("San Juan|San Juan|PR|18.47|-66.11|418140", { country: undefined }),
  town("San Juan|San Juan|AR|-31.54|-68.54|447048"),
  town("Springfield|Pennsylvania|US|39.93|-75.32|23363", { admin2: "Delaware County" }),
  town("Springfield|Pennsylvania|US|41.85|-76.75|1100", { admin2: "Bradford County" }),
  town("St. Louis|Missouri|US|38.63|-90.2|315685"),
  town("Tsuma|Shimane|JP|36.19|133.24|0", { names: { ja: "都万" } }),
  town("Tsuman|Niigata|JP|37.01|138.66|9000", { names: { ja: "都万町" } }),
  town("Washington|District of Columbia|US|38.9|-77.04|689545", { ...capital, alias: "Washington DC" }),
  town("Winston-Salem|North Carolina|US|36.1|-80.24|241218"),
];
