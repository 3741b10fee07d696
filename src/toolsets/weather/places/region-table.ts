// The regions that people name by an abbreviation or in Japanese. Each line is the name that GeoNames uses, then the
// other spellings.

const UNITED_STATES = `Alabama,AL,Ala,アラバマ
Alaska,AK,アラスカ
Arizona,AZ,Ariz,アリゾナ
Arkansas,AR,Ark,アーカンソー
California,CA,Calif,Cal,カリフォルニア
Colorado,CO,Colo,コロラド
Connecticut,CT,Conn,コネチカット
Delaware,DE,Del,デラウェア
District of Columbia,DC,Washington DC,コロンビア特別区
Florida,FL,Fla,フロリダ
Georgia,GA,ジョージア
Hawaii,HI,ハワイ
Idaho,ID,アイダホ
Illinois,IL,Ill,イリノイ
Indiana,IN,Ind,インディアナ
Iowa,IA,アイオワ
Kansas,KS,Kan,カンザス
Kentucky,KY,ケンタッキー
Louisiana,LA,ルイジアナ
Maine,ME,メイン
Maryland,MD,メリーランド
Massachusetts,MA,Mass,マサチューセッツ
Michigan,MI,Mich,ミシガン
Minnesota,MN,Minn,ミネソタ
Mississippi,MS,Miss,ミシシッピ
Missouri,MO,ミズーリ
Montana,MT,Mont,モンタナ
Nebraska,NE,Neb,ネブラスカ
Nevada,NV,Nev,ネバダ
New Hampshire,NH,ニューハンプシャー
New Jersey,NJ,ニュージャージー
New Mexico,NM,ニューメキシコ
New York,NY,ニューヨーク
North Carolina,NC,ノースカロライナ
North Dakota,ND,ノースダコタ
Ohio,OH,オハイオ
Oklahoma,OK,Okla,オクラホマ
Oregon,OR,Ore,オレゴン
Pennsylvania,PA,Penn,ペンシルベニア
Rhode Island,RI,ロードアイランド
South Carolina,SC,サウスカロライナ
South Dakota,SD,サウスダコタ
Tennessee,TN,Tenn,テネシー
Texas,TX,Tex,テキサス
Utah,UT,ユタ
Vermont,VT,バーモント
Virginia,VA,バージニア
Washington,WA,Wash,ワシントン
West Virginia,WV,WVa,ウェストバージニア
Wisconsin,WI,Wis,ウィスコンシン
Wyoming,WY,Wyo,ワイオミング`;

const CANADA = `Alberta,AB,アルバータ
British Columbia,BC,ブリティッシュコロンビア
Manitoba,MB,マニトバ
New Brunswick,NB,ニューブランズウィック
Newfoundland and Labrador,NL,Newfoundland,ニューファンドランド
Northwest Territories,NT,ノースウェスト準州
Nova Scotia,NS,ノバスコシア
Nunavut,NU,ヌナブト
Ontario,ON,Ont,オンタリオ
Prince Edward Island,PE,PEI,プリンスエドワードアイランド
Quebec,QC,ケベック
Saskatchewan,SK,Sask,サスカチュワン
Yukon,YT,ユーコン`;

const AUSTRALIA = `Australian Capital Territory,ACT
New South Wales,NSW,ニューサウスウェールズ
Northern Territory,NT,ノーザンテリトリー
Queensland,QLD,クイーンズランド
South Australia,SA,南オーストラリア
Tasmania,TAS,タスマニア
Victoria,VIC,ビクトリア
Western Australia,WA,西オーストラリア`;

const UNITED_KINGDOM = `England,イングランド
Northern Ireland,北アイルランド
Scotland,スコットランド
Wales,ウェールズ`;

const JAPAN = `Hokkaido,北海道 Aomori,青森県 Iwate,岩手県 Miyagi,宮城県 Akita,秋田県 Yamagata,山形県 Fukushima,福島県
Ibaraki,茨城県 Tochigi,栃木県 Gunma,群馬県 Saitama,埼玉県 Chiba,千葉県 Tokyo,東京都 Kanagawa,神奈川県
Niigata,新潟県 Toyama,富山県 Ishikawa,石川県 Fukui,福井県 Yamanashi,山梨県 Nagano,長野県 Gifu,岐阜県
Shizuoka,静岡県 Aichi,愛知県 Mie,三重県 Shiga,滋賀県 Kyoto,京都府 Osaka,大阪府 Hyōgo,兵庫県 Nara,奈良県
Wakayama,和歌山県 Tottori,鳥取県 Shimane,島根県 Okayama,岡山県 Hiroshima,広島県 Yamaguchi,山口県
Tokushima,徳島県 Kagawa,香川県 Ehime,愛媛県 Kochi,高知県 Fukuoka,福岡県 Saga,佐賀県 Nagasaki,長崎県
Kumamoto,熊本県 Oita,大分県 Miyazaki,宮崎県 Kagoshima,鹿児島県 Okinawa,沖縄県`;

export const REGION_LINES: Readonly<Record<string, readonly string[]>> = {
  US: UNITED_STATES.split("\n"),
  CA: CANADA.split("\n"),
  AU: AUSTRALIA.split("\n"),
  GB: UNITED_KINGDOM.split("\n"),
  JP: JAPAN.split(/\s/),
};

/** Names in use that `Intl.DisplayNames` does not give. */
export const OTHER_COUNTRY_NAMES: Readonly<Record<string, readonly string[]>> = {
  AE: ["UAE"],
  AU: ["豪州"],
  CD: ["DRC", "DR Congo", "Democratic Republic of the Congo"],
  CG: ["Congo", "Republic of the Congo"],
  CI: ["Ivory Coast"],
  CZ: ["Czech Republic"],
  GB: ["Great Britain", "Britain", "英国"],
  KR: ["Korea", "Republic of Korea", "韓国"],
  MM: ["Burma"],
  NL: ["The Netherlands", "Holland"],
  RU: ["Russian Federation"],
  TR: ["Turkey"],
  US: ["USA", "America", "United States of America", "アメリカ", "米国"],
};
