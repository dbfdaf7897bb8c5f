//! Every name and label of this crate, in English, Simplified Chinese and Traditional Chinese.

deck_display::translations! {
    // Reasons why a complete hand may not win.
    NO_YAKU: "The hand has no yaku", "无役，不能和牌", "無役，不能和牌";
    BELOW_MINIMUM: "The hand has fewer than 8 fan without flowers",
        "不计花牌不足8番，不能和牌", "不計花牌不足8番，不能和牌";
    THREE_SUITS: "The hand holds all three suits", "三门花色齐全，不能胡牌", "三門花色齊全，不能胡牌";
    VOID_SUIT: "The hand holds a tile of its void suit", "手中还有定缺的牌，不能胡牌", "手中還有定缺的牌，不能胡牌";

    // Scores.
    HAN_COUNT: "{0} han", "{0}番", "{0}飜";
    FU_COUNT: "{0} fu", "{0}符", "{0}符";
    FAN_COUNT: "{0} fan", "{0}番", "{0}番";
    HAN_AND_FU: "{0} han {1} fu", "{0}番{1}符", "{0}飜{1}符";
    /// The arguments are the han and fu, and the limit.
    VALUE_WITH_LIMIT: "{0} ({1})", "{0}（{1}）", "{0}（{1}）";
    /// The arguments are the fan and the cap.
    CAPPED_FAN: "{0} fan, capped at {1}", "{0}番，{1}番封顶", "{0}番，{1}番封頂";
    /// The arguments are the hand's value and the points received.
    TOTAL_POINTS: "{0}: the winner receives {1}", "{0}：共得{1}分", "{0}：共得{1}分";
    DISCARDER_PAYS: "The discarder pays {0}", "点炮者付{0}分", "放槍者付{0}分";
    DEALER_PAYS: "The dealer pays {0}", "庄家付{0}分", "莊家付{0}分";
    OPPONENT_PAYS: "The other player pays {0}", "另一家付{0}分", "另一家付{0}分";
    OPPONENTS_PAY: "The other {1} players pay {0} each", "其余{1}家各付{0}分", "其餘{1}家各付{0}分";
    STICKS_ADD: "The riichi sticks add {0}", "立直棒{0}分", "立直棒{0}分";
    DRAWN_WINNING_TILE: "Self-drawn", "自摸", "自摸";
    CLAIMED_WINNING_TILE: "Claimed", "点和", "食胡";
    DORA_INDICATORS: "Dora indicators", "宝牌指示牌", "寶牌指示牌";
    URA_INDICATORS: "Ura-dora indicators", "里宝牌指示牌", "裏寶牌指示牌";
    OPEN_MELD: "Open", "副露", "副露";
    CONCEALED_KONG: "Concealed kong", "暗杠", "暗槓";
    PATTERNS_HEADING: "Patterns", "番种", "番種";
    FU_HEADING: "Fu", "符数", "符數";

    // Riichi limits.
    MANGAN: "Mangan", "满贯", "滿貫";
    HANEMAN: "Haneman", "跳满", "跳滿";
    BAIMAN: "Baiman", "倍满", "倍滿";
    SANBAIMAN: "Sanbaiman", "三倍满", "三倍滿";
    COUNTED_YAKUMAN: "Counted yakuman", "累计役满", "累計役滿";
    YAKUMAN: "Yakuman", "役满", "役滿";
    MULTIPLE_YAKUMAN: "{0}× yakuman", "{0}倍役满", "{0}倍役滿";

    // Riichi fu items.
    FU_BASE: "Base", "底符", "底符";
    FU_SEVEN_PAIRS: "Seven pairs", "七对子", "七對子";
    FU_CLOSED_CLAIM: "Closed hand, claimed win", "门前清荣和", "門前清榮和";
    FU_SELF_DRAW: "Self-draw", "自摸", "自摸";
    FU_OPEN_PUNG: "Open pung", "明刻", "明刻";
    FU_CONCEALED_PUNG: "Concealed pung", "暗刻", "暗刻";
    FU_OPEN_KONG: "Open kong", "明杠", "明槓";
    FU_VALUE_PAIR: "Value pair", "役牌雀头", "役牌雀頭";
    FU_EDGE_WAIT: "Edge wait", "边张听牌", "邊張聽牌";
    FU_MIDDLE_WAIT: "Middle wait", "嵌张听牌", "嵌張聽牌";
    FU_PAIR_WAIT: "Pair wait", "单骑听牌", "單騎聽牌";
    FU_OPEN_MINIMUM: "Open hand minimum", "副露平和形", "副露平和形";

    // Riichi yaku.
    YAKU_RIICHI: "Riichi", "立直", "立直";
    YAKU_DOUBLE_RIICHI: "Double riichi", "两立直", "兩立直";
    YAKU_IPPATSU: "Ippatsu", "一发", "一發";
    YAKU_MENZEN_TSUMO: "Menzen tsumo", "门前清自摸和", "門前清自摸和";
    YAKU_HAITEI: "Haitei", "海底摸月", "海底摸月";
    YAKU_HOUTEI: "Houtei", "河底捞鱼", "河底撈魚";
    YAKU_RINSHAN: "Rinshan kaihou", "岭上开花", "嶺上開花";
    YAKU_CHANKAN: "Chankan", "抢杠", "搶槓";
    YAKU_PINFU: "Pinfu", "平和", "平和";
    YAKU_TANYAO: "Tanyao", "断幺九", "斷么九";
    YAKU_IIPEIKOU: "Iipeikou", "一杯口", "一盃口";
    YAKU_HAKU: "Haku", "役牌白", "役牌白";
    YAKU_HATSU: "Hatsu", "役牌发", "役牌發";
    YAKU_CHUN: "Chun", "役牌中", "役牌中";
    YAKU_SEAT_WIND: "Seat wind", "自风", "自風";
    YAKU_ROUND_WIND: "Round wind", "场风", "場風";
    YAKU_CHIITOITSU: "Chiitoitsu", "七对子", "七對子";
    YAKU_SANSHOKU_DOUJUN: "Sanshoku doujun", "三色同顺", "三色同順";
    YAKU_SANSHOKU_DOUKOU: "Sanshoku doukou", "三色同刻", "三色同刻";
    YAKU_ITTSU: "Ittsu", "一气通贯", "一氣通貫";
    YAKU_CHANTA: "Chanta", "混全带幺九", "混全帶么九";
    YAKU_HONROUTOU: "Honroutou", "混老头", "混老頭";
    YAKU_TOITOI: "Toitoi", "对对和", "對對和";
    YAKU_SANANKOU: "Sanankou", "三暗刻", "三暗刻";
    YAKU_SANKANTSU: "Sankantsu", "三杠子", "三槓子";
    YAKU_SHOUSANGEN: "Shousangen", "小三元", "小三元";
    YAKU_RYANPEIKOU: "Ryanpeikou", "二杯口", "二盃口";
    YAKU_JUNCHAN: "Junchan", "纯全带幺九", "純全帶么九";
    YAKU_HONITSU: "Honitsu", "混一色", "混一色";
    YAKU_CHINITSU: "Chinitsu", "清一色", "清一色";
    YAKU_RENHOU: "Renhou", "人和", "人和";
    YAKU_KOKUSHI: "Kokushi musou", "国士无双", "國士無雙";
    YAKU_KOKUSHI_13: "Kokushi musou, 13-sided wait", "国士无双十三面", "國士無雙十三面";
    YAKU_SUUANKOU: "Suuankou", "四暗刻", "四暗刻";
    YAKU_SUUANKOU_TANKI: "Suuankou tanki", "四暗刻单骑", "四暗刻單騎";
    YAKU_CHUUREN: "Chuuren poutou", "九莲宝灯", "九蓮寶燈";
    YAKU_JUNSEI_CHUUREN: "Junsei chuuren poutou", "纯正九莲宝灯", "純正九蓮寶燈";
    YAKU_DAISANGEN: "Daisangen", "大三元", "大三元";
    YAKU_SHOUSUUSHII: "Shousuushii", "小四喜", "小四喜";
    YAKU_DAISUUSHII: "Daisuushii", "大四喜", "大四喜";
    YAKU_TSUUIISOU: "Tsuuiisou", "字一色", "字一色";
    YAKU_CHINROUTOU: "Chinroutou", "清老头", "清老頭";
    YAKU_RYUUIISOU: "Ryuuiisou", "绿一色", "綠一色";
    YAKU_SUUKANTSU: "Suukantsu", "四杠子", "四槓子";
    YAKU_TENHOU: "Tenhou", "天和", "天和";
    YAKU_CHIIHOU: "Chiihou", "地和", "地和";
    YAKU_DORA: "Dora", "宝牌", "寶牌";
    YAKU_URA_DORA: "Ura-dora", "里宝牌", "裏寶牌";
    YAKU_AKA_DORA: "Red five", "赤宝牌", "赤寶牌";
    YAKU_NUKI_DORA: "North set aside", "拔北宝牌", "拔北寶牌";

    // MCR fan.
    MCR_BIG_FOUR_WINDS: "Big four winds", "大四喜", "大四喜";
    MCR_BIG_THREE_DRAGONS: "Big three dragons", "大三元", "大三元";
    MCR_ALL_GREEN: "All green", "绿一色", "綠一色";
    MCR_NINE_GATES: "Nine gates", "九莲宝灯", "九蓮寶燈";
    MCR_FOUR_KONGS: "Four kongs", "四杠", "四槓";
    MCR_SEVEN_SHIFTED_PAIRS: "Seven shifted pairs", "连七对", "連七對";
    MCR_THIRTEEN_ORPHANS: "Thirteen orphans", "十三幺", "十三么";
    MCR_ALL_TERMINALS: "All terminals", "清幺九", "清么九";
    MCR_LITTLE_FOUR_WINDS: "Little four winds", "小四喜", "小四喜";
    MCR_LITTLE_THREE_DRAGONS: "Little three dragons", "小三元", "小三元";
    MCR_ALL_HONORS: "All honors", "字一色", "字一色";
    MCR_FOUR_CONCEALED_PUNGS: "Four concealed pungs", "四暗刻", "四暗刻";
    MCR_PURE_TERMINAL_CHOWS: "Pure terminal chows", "一色双龙会", "一色雙龍會";
    MCR_QUADRUPLE_CHOW: "Quadruple chow", "一色四同顺", "一色四同順";
    MCR_FOUR_PURE_SHIFTED_PUNGS: "Four pure shifted pungs", "一色四节高", "一色四節高";
    MCR_FOUR_PURE_SHIFTED_CHOWS: "Four pure shifted chows", "一色四步高", "一色四步高";
    MCR_THREE_KONGS: "Three kongs", "三杠", "三槓";
    MCR_ALL_TERMINALS_AND_HONORS: "All terminals and honors", "混幺九", "混么九";
    MCR_SEVEN_PAIRS: "Seven pairs", "七对", "七對";
    MCR_GREATER_HONORS_AND_KNITTED_TILES: "Greater honors and knitted tiles", "七星不靠", "七星不靠";
    MCR_ALL_EVEN_PUNGS: "All even pungs", "全双刻", "全雙刻";
    MCR_FULL_FLUSH: "Full flush", "清一色", "清一色";
    MCR_PURE_TRIPLE_CHOW: "Pure triple chow", "一色三同顺", "一色三同順";
    MCR_PURE_SHIFTED_PUNGS: "Pure shifted pungs", "一色三节高", "一色三節高";
    MCR_UPPER_TILES: "Upper tiles", "全大", "全大";
    MCR_MIDDLE_TILES: "Middle tiles", "全中", "全中";
    MCR_LOWER_TILES: "Lower tiles", "全小", "全小";
    MCR_PURE_STRAIGHT: "Pure straight", "清龙", "清龍";
    MCR_THREE_SUITED_TERMINAL_CHOWS: "Three suited terminal chows", "三色双龙会", "三色雙龍會";
    MCR_PURE_SHIFTED_CHOWS: "Pure shifted chows", "一色三步高", "一色三步高";
    MCR_ALL_FIVES: "All fives", "全带五", "全帶五";
    MCR_TRIPLE_PUNG: "Triple pung", "三同刻", "三同刻";
    MCR_THREE_CONCEALED_PUNGS: "Three concealed pungs", "三暗刻", "三暗刻";
    MCR_LESSER_HONORS_AND_KNITTED_TILES: "Lesser honors and knitted tiles", "全不靠", "全不靠";
    MCR_KNITTED_STRAIGHT: "Knitted straight", "组合龙", "組合龍";
    MCR_UPPER_FOUR: "Upper four", "大于五", "大於五";
    MCR_LOWER_FOUR: "Lower four", "小于五", "小於五";
    MCR_BIG_THREE_WINDS: "Big three winds", "三风刻", "三風刻";
    MCR_MIXED_STRAIGHT: "Mixed straight", "花龙", "花龍";
    MCR_REVERSIBLE_TILES: "Reversible tiles", "推不倒", "推不倒";
    MCR_MIXED_TRIPLE_CHOW: "Mixed triple chow", "三色三同顺", "三色三同順";
    MCR_MIXED_SHIFTED_PUNGS: "Mixed shifted pungs", "三色三节高", "三色三節高";
    MCR_CHICKEN_HAND: "Chicken hand", "无番和", "無番和";
    MCR_LAST_TILE_DRAW: "Last tile draw", "妙手回春", "妙手回春";
    MCR_LAST_TILE_CLAIM: "Last tile claim", "海底捞月", "海底撈月";
    MCR_OUT_WITH_REPLACEMENT_TILE: "Out with replacement tile", "杠上开花", "槓上開花";
    MCR_ROBBING_THE_KONG: "Robbing the kong", "抢杠和", "搶槓和";
    MCR_ALL_PUNGS: "All pungs", "碰碰和", "碰碰和";
    MCR_HALF_FLUSH: "Half flush", "混一色", "混一色";
    MCR_MIXED_SHIFTED_CHOWS: "Mixed shifted chows", "三色三步高", "三色三步高";
    MCR_ALL_TYPES: "All types", "五门齐", "五門齊";
    MCR_MELDED_HAND: "Melded hand", "全求人", "全求人";
    MCR_TWO_CONCEALED_KONGS: "Two concealed kongs", "双暗杠", "雙暗槓";
    MCR_TWO_DRAGON_PUNGS: "Two dragon pungs", "双箭刻", "雙箭刻";
    MCR_CONCEALED_AND_MELDED_KONGS: "Concealed and melded kongs", "明暗杠", "明暗槓";
    MCR_OUTSIDE_HAND: "Outside hand", "全带幺", "全帶么";
    MCR_FULLY_CONCEALED_HAND: "Fully concealed hand", "不求人", "不求人";
    MCR_TWO_MELDED_KONGS: "Two melded kongs", "双明杠", "雙明槓";
    MCR_LAST_TILE: "Last tile", "和绝张", "和絕張";
    MCR_DRAGON_PUNG: "Dragon pung", "箭刻", "箭刻";
    MCR_PREVALENT_WIND: "Prevalent wind", "圈风刻", "圈風刻";
    MCR_SEAT_WIND: "Seat wind", "门风刻", "門風刻";
    MCR_CONCEALED_HAND: "Concealed hand", "门前清", "門前清";
    MCR_ALL_CHOWS: "All chows", "平和", "平和";
    MCR_TILE_HOG: "Tile hog", "四归一", "四歸一";
    MCR_DOUBLE_PUNG: "Double pung", "双同刻", "雙同刻";
    MCR_TWO_CONCEALED_PUNGS: "Two concealed pungs", "双暗刻", "雙暗刻";
    MCR_CONCEALED_KONG: "Concealed kong", "暗杠", "暗槓";
    MCR_ALL_SIMPLES: "All simples", "断幺", "斷么";
    MCR_PURE_DOUBLE_CHOW: "Pure double chow", "一般高", "一般高";
    MCR_MIXED_DOUBLE_CHOW: "Mixed double chow", "喜相逢", "喜相逢";
    MCR_SHORT_STRAIGHT: "Short straight", "连六", "連六";
    MCR_TWO_TERMINAL_CHOWS: "Two terminal chows", "老少副", "老少副";
    MCR_PUNG_OF_TERMINALS_OR_HONORS: "Pung of terminals or honors", "幺九刻", "么九刻";
    MCR_MELDED_KONG: "Melded kong", "明杠", "明槓";
    MCR_ONE_VOIDED_SUIT: "One voided suit", "缺一门", "缺一門";
    MCR_NO_HONORS: "No honors", "无字", "無字";
    MCR_EDGE_WAIT: "Edge wait", "边张", "邊張";
    MCR_CLOSED_WAIT: "Closed wait", "坎张", "坎張";
    MCR_SINGLE_WAIT: "Single wait", "单钓将", "單釣將";
    MCR_SELF_DRAWN: "Self drawn", "自摸", "自摸";
    MCR_FLOWER_TILES: "Flower tiles", "花牌", "花牌";

    // Sichuan fan.
    SICHUAN_ALL_PUNGS: "All pungs", "大对子", "大對子";
    SICHUAN_GOLDEN_WAIT: "Golden wait", "金钩钓", "金鉤釣";
    SICHUAN_SEVEN_PAIRS: "Seven pairs", "七对", "七對";
    SICHUAN_FULL_FLUSH: "Full flush", "清一色", "清一色";
    SICHUAN_KONG: "Kong", "杠", "槓";
    SICHUAN_ROOT: "Root", "根", "根";
    SICHUAN_WIN_AFTER_KONG: "Win after kong", "杠上花", "槓上花";
    SICHUAN_SHOOT_AFTER_KONG: "Shoot after kong", "杠上炮", "槓上炮";
    SICHUAN_ROBBING_THE_KONG: "Robbing the kong", "抢杠", "搶槓";
    SICHUAN_UNDER_THE_SEA: "Under the sea", "海底", "海底";
}
