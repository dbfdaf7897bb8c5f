//! The headings and labels of text, some of which pictures share.

deck_display::translations! {
    // Deals.
    SEAT: "Seat {0}", "座位{0}", "座位{0}";
    DEALER: "Dealer", "庄家", "莊家";
    BOARD: "Board", "公共牌", "公共牌";
    KITTY: "Kitty", "底牌", "底牌";
    WINS: "Wins", "获胜", "獲勝";
    SPLITS: "Splits", "平分", "平分";
    PONE: "Pone", "闲家", "閒家";
    LEFT_SEAT: "Left", "下家", "下家";
    PARTNER_SEAT: "Partner", "对家", "對家";
    RIGHT_SEAT: "Right", "上家", "上家";
    CRIB: "Crib", "庄池", "莊池";
    STARTER: "Starter", "切牌", "切牌";

    // Poker.
    POKER_NO_LOW: "No low", "无低牌", "無低牌";
    POKER_FOLDED: "Folded", "弃牌", "棄牌";
    WINS_HIGH: "Wins high", "赢高牌", "贏高牌";
    SPLITS_HIGH: "Splits high", "平分高牌", "平分高牌";
    WINS_LOW: "Wins low", "赢低牌", "贏低牌";
    SPLITS_LOW: "Splits low", "平分低牌", "平分低牌";
    POTS: "Pots", "底池", "底池";
    MAIN_POT: "Main pot", "主池", "主池";
    SIDE_POT: "Side pot {0}", "边池{0}", "邊池{0}";
    POT_SEATS: "Seats {0}", "座位{0}", "座位{0}";
    POT_HALVES: "High: {0}; low: {1}", "高牌：{0}；低牌：{1}", "高牌：{0}；低牌：{1}";
    POKER_BET: "Bet", "下注", "下注";
    POKER_UNCALLED: "Uncalled", "退回", "退回";
    POKER_PAYOUT: "Payout", "获得", "獲得";
    SHOWDOWN: "Showdown", "摊牌", "攤牌";
    POKER_CLASS_SUFFIX: " (class {0} of 7462)", "（7462级中的第{0}级）", "（7462級中的第{0}級）";

    // Equity.
    EQUITY: "Equity", "胜率", "勝率";
    EQUITY_OUTS: "Outs", "补牌", "補牌";
    EQUITY_DEAD_CARDS: "Dead", "死牌", "死牌";
    EQUITY_RANDOM_HAND: "random", "随机手牌", "隨機手牌";
    EQUITY_EXACT: "Exact, over every deal", "精确计算，涵盖所有发牌结果", "精確計算，涵蓋所有發牌結果";
    EQUITY_SAMPLED: "Sampled from {0} deals", "随机模拟{0}局", "隨機模擬{0}局";
    EQUITY_SAMPLED_ONE: "Sampled from {0} deal", "随机模拟{0}局", "隨機模擬{0}局";
    EQUITY_BY_CATEGORY: "Final hand", "最终牌型", "最終牌型";
    EQUITY_PLAYER: "Player", "玩家", "玩家";
    EQUITY_WIN: "Win", "独赢", "獨贏";
    EQUITY_TIE: "Tie", "平分", "平分";
    EQUITY_SCOOP: "Scoop", "通吃", "通吃";
    EQUITY_HIGH: "High", "高牌", "高牌";
    EQUITY_LOW: "Low", "低牌", "低牌";
    EQUITY_STD_ERROR: "Std error", "标准误差", "標準誤差";
    EQUITY_WEIGHT: "Weight", "权重", "權重";
    EQUITY_NEXT_CARD: "Next card", "下一张牌", "下一張牌";

    // Cribbage.
    CRIBBAGE_POINTS_ONE: "{0} point", "{0}分", "{0}分";
    CRIBBAGE_POINTS: "{0} points", "{0}分", "{0}分";
    CRIBBAGE_HAND: "Hand", "手牌", "手牌";
    CRIBBAGE_KEEP: "Keep", "保留", "保留";
    CRIBBAGE_DISCARD: "Discard", "弃牌", "棄牌";
    ITEM_POINTS: "{0} for {1}", "{0}得{1}分", "{0}得{1}分";
    HEELS_NOTE: "The dealer also pegs {0} for his heels.", "切牌为J，庄家另得{0}分。", "切牌為J，莊家另得{0}分。";
    AS_CRIB_DEALER: "As dealer, to your crib", "作为庄家，弃入己方庄池", "作為莊家，棄入己方莊池";
    AS_CRIB_PONE: "As pone, to their crib", "作为闲家，弃入对方庄池", "作為閒家，棄入對方莊池";
    RUNNING_COUNT: "Count {0}", "累计{0}点", "累計{0}點";
    MUST_SAY_GO: "You have no card that fits: say go.", "你没有能出的牌，只能过。", "你沒有能出的牌，只能過。";
    RANKS_ONLY_NOTE: "No suits were given, so no flush or nobs is counted.",
        "未给出花色，不计同花和同花色J。", "未給出花色，不計同花和同花色J。";
    CRIBBAGE_BEST_MARK: "best", "最佳", "最佳";
    SHOW_WITH_STARTER_LINE: "{0} {1}, starter {2}: {3}", "{0} {1}，切牌 {2}：{3}", "{0} {1}，切牌 {2}：{3}";
    SHOW_LINE: "{0} {1}, no starter: {2}", "{0} {1}，尚未切牌：{2}", "{0} {1}，尚未切牌：{2}";
    SKILLED_TABLE: "{0} players, skilled opponent", "{0}人，对手为高手", "{0}人，對手為高手";
    UNIFORM_TABLE: "{0} players, uniform opponent", "{0}人，对手随机弃牌", "{0}人，對手隨機棄牌";
    CRIB_ADVICE_HEADING: "{0} ({1})", "{0}（{1}）", "{0}（{1}）";
    BEST_CUTS_LINE: "Keep {0} and hope to cut {1} for {2}.",
        "保留 {0}；切到 {1} 可得{2}分。", "保留 {0}；切到 {1} 可得{2}分。";
    CRIBBAGE_POINTS_COLUMN: "Points", "得分", "得分";
    HAND_MIN_COLUMN: "Least", "最低", "最低";
    HAND_MAX_COLUMN: "Most", "最高", "最高";
    NET_COLUMN: "Net", "净得分", "淨得分";
    NET_COST_COLUMN: "Cost", "损失", "損失";
    PEGGING_COLUMN: "Pegging", "出牌净分", "出牌淨分";
    WIN_PROBABILITY_COLUMN: "Win", "胜率", "勝率";
    PEG_CARD_COLUMN: "Card", "牌", "牌";
    PEG_COUNT_COLUMN: "Count", "累计", "累計";
    PEG_ITEMS_COLUMN: "For", "得分项", "得分項";
    PEG_ITEM_SEPARATOR: " and ", "、", "、";
    PEG_GO: "go", "过", "過";
    PEG_GO_POINT: "the go, to the player of {0}", "无人能跟，出{0}者得分", "無人能跟，出{0}者得分";

    // Dou Dizhu.
    PLAY_COUNT_ONE: "{0} play", "{0}种出法", "{0}種出法";
    PLAY_COUNT: "{0} plays", "{0}种出法", "{0}種出法";
    TURN_COUNT_ONE: "{0} turn", "{0}手出完", "{0}手出完";
    TURN_COUNT: "{0} turns", "{0}手出完", "{0}手出完";

    // A game of cribbage.
    HUMAN_PLAYER: "You", "你", "你";
    COMPUTER_PLAYER: "Computer", "电脑", "電腦";
    PLAYER_LINE: "{0}: {1}", "{0}：{1}", "{0}：{1}";
    HUMAN_DEALS: "Deal {0}: you deal, and the crib is yours", "第{0}局：你坐庄，庄池归你", "第{0}局：你坐莊，莊池歸你";
    COMPUTER_DEALS: "Deal {0}: the computer deals, and the crib is theirs",
        "第{0}局：电脑坐庄，庄池归电脑", "第{0}局：電腦坐莊，莊池歸電腦";
    DISCARD_TWO_PROMPT: "You hold {0}. Discard two> ", "你的手牌 {0}。弃两张> ", "你的手牌 {0}。棄兩張> ";
    PLAY_CARD_PROMPT: "[{0}-{1}] Count {2}. You hold {3}. Play> ",
        "[{0}比{1}] 累计{2}点。你的手牌 {3}。出牌> ", "[{0}比{1}] 累計{2}點。你的手牌 {3}。出牌> ";
    DISCARD_TWO_RETRY: "Type two of your cards, such as {0}.",
        "请输入手中的两张牌，例如 {0}。", "請輸入手中的兩張牌，例如 {0}。";
    AMBIGUOUS_RANK_RETRY: "You hold several cards of that rank; add the suit.",
        "这个点数的牌不止一张，请加上花色。", "這個點數的牌不只一張，請加上花色。";
    PLAY_CARD_RETRY: "Type one card that keeps the count within 31: {0}.",
        "请出一张不使累计超过31点的牌：{0}。", "請出一張不使累計超過31點的牌：{0}。";
    CARD_AND_COUNT: "{0} makes {1}", "{0}，累计{1}点", "{0}，累計{1}點";
    WITH_ITEMS: "{0}, {1}", "{0}，{1}", "{0}，{1}";
    HUMAN_WINS: "You win, {0} to {1}.", "你以{0}比{1}获胜。", "你以{0}比{1}獲勝。";
    COMPUTER_WINS: "The computer wins, {0} to {1}.", "电脑以{0}比{1}获胜。", "電腦以{0}比{1}獲勝。";
    SINGLE_SKUNK: "That is a skunk.", "大胜（领先超过30分）。", "大勝（領先超過30分）。";
    DOUBLE_SKUNK: "That is a double skunk.", "完胜（领先超过60分）。", "完勝（領先超過60分）。";
    GAME_ABANDONED: "You left the game at {0} to {1}.", "你在{0}比{1}时离开了牌局。", "你在{0}比{1}時離開了牌局。";

    // Audits.
    SKIPPED_TESTS: "Skipped, as {0}: {1}.", "未运行（{0}）：{1}。", "未執行（{0}）：{1}。";
}
