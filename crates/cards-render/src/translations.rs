//! The headings and labels of pictures. Those that text shares come from `cards-text`.

pub use cards_text::translations::*;

deck_display::translations! {
    // Documents and deals.
    NO_HANDS: "No hands", "没有手牌", "沒有手牌";
    AND_MORE: "{0}, and {1} more", "{0}，另有{1}项", "{0}，另有{1}項";
    CARD_COUNT_ONE: "{0} card", "{0}张牌", "{0}張牌";
    CARD_COUNT: "{0} cards", "{0}张牌", "{0}張牌";
    NAMED_SEAT: "Seat {0} ({1})", "座位{0}（{1}）", "座位{0}（{1}）";
    FLOP: "Flop", "翻牌", "翻牌";
    TURN: "Turn", "转牌", "轉牌";
    RIVER: "River", "河牌", "河牌";
    CRIBBAGE: "Cribbage", "克里比奇", "克里比奇";
    TILE_COUNT_ONE: "{0} tile", "{0}张", "{0}張";
    TILE_COUNT: "{0} tiles", "{0}张", "{0}張";
    DICE: "Dice", "骰子", "骰子";
    DIE: "die showing {0}", "骰子{0}点", "骰子{0}點";

    // Poker.
    POKER_CLASS: "Class {0} of 7462", "7462级中的第{0}级", "7462級中的第{0}級";
    POKER_UNUSED: "Unused", "未使用", "未使用";

    // Equity.
    EQUITY_SUMMARY: "Equity {0} · win {1} · tie {2}", "胜率{0} · 独赢{1} · 平分{2}", "勝率{0} · 獨贏{1} · 平分{2}";
    EQUITY_HI_LO_SUMMARY: "Equity {0} · scoop {1} · high {2} · low {3}",
        "胜率{0} · 通吃{1} · 高牌{2} · 低牌{3}", "勝率{0} · 通吃{1} · 高牌{2} · 低牌{3}";
    EQUITY_BY_HAND: "Equity by hand, in percent", "各手牌的胜率（%）", "各手牌的勝率（%）";
    EQUITY_GRID_LEGEND: "A bar shows the weight of a class, if below 100%.",
        "横条表示该类手牌的权重。", "橫條表示該類手牌的權重。";

    // Cribbage.
    CRIBBAGE_BEST: "Best", "最佳", "最佳";
    COMBOS_TITLE_ONE: "{0} way to keep", "{0}种留法", "{0}種留法";
    COMBOS_TITLE: "{0} ways to keep", "{0}种留法", "{0}種留法";
    COMBOS_HEADING: "Kept, and discarded (faded)", "保留的牌与弃牌（淡色）", "保留的牌與棄牌（淡色）";
    SHOW_TITLE: "{0}: {1}", "{0}：{1}", "{0}：{1}";
    SHOW_HEADING: "The count", "计分", "計分";
    SHOW_SUBTOTAL: "{0} so far", "累计{0}分", "累計{0}分";
    SHOW_WITHOUT_STARTER: "No starter", "尚未切牌", "尚未切牌";
    CRIB_ADVICE_TITLE: "What to discard", "弃牌建议", "棄牌建議";
    CRIB_ADVICE_NOTE: "Each chart shows how many cuts give each score of the hand kept.",
        "柱状图显示所留手牌的每种得分对应多少张切牌。", "長條圖顯示所留手牌的每種得分對應多少張切牌。";
    CUTS_BY_SCORE: "Cuts by score: {0}", "各得分的切牌数：{0}", "各得分的切牌數：{0}";
    CUT_COUNT: "{0} for {1}", "{1}分{0}张", "{1}分{0}張";
    CRIB_ADVICE_MEANS: "Hand {0} ({1} to {2}) {3} crib {4}",
        "手牌{0}（{1}至{2}）{3} 庄池{4}", "手牌{0}（{1}至{2}）{3} 莊池{4}";
    NET_LABEL: "Net {0}", "净得分{0}", "淨得分{0}";
    PEGGING_LABEL: "{0}, pegging {1}", "{0}，出牌{1}", "{0}，出牌{1}";
    WIN_PROBABILITY_LABEL: "Win {0}%", "胜率{0}%", "勝率{0}%";
    PLAY_ADVICE_TITLE: "What to play", "出牌建议", "出牌建議";

    // Audits.
    AUDIT_PAGE_TITLE: "Audit of {0} deals: {1}", "{0}局牌的发牌检验：{1}", "{0}局牌的發牌檢定：{1}";
    AUDIT_MAP_TITLE: "{0} deals: {1}", "{0}局牌：{1}", "{0}局牌：{1}";
    AUDIT_MAP_HEADING: "Card by position", "各牌位置分布", "各牌位置分布";
    AUDIT_MAP_EXPLANATION:
        "A fair shuffle gives faint, uniform noise. Bands, diagonals and strong spots indicate bias. \
         Some flaws are not visible here, and only the other tests detect them.",
        "公平洗牌只会留下浅而均匀的斑点。条带、斜线和深色斑块表示存在偏差。\
         有些缺陷在图上看不出来，只能由其他检验发现。",
        "公平洗牌只會留下淺而均勻的斑點。條帶、斜線和深色斑塊表示存在偏差。\
         有些缺陷在圖上看不出來，只能由其他檢定發現。";
    AUDIT_TESTS_HEADING: "Tests", "各项检验", "各項檢定";
}
