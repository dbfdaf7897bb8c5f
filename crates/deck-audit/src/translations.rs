//! The text of reports and heat maps, in English, Simplified Chinese and Traditional Chinese.
//!
//! The English title of a test is its identifier.

deck_display::translations! {
    // Headings and verdicts.
    TEST: "Test", "检验", "檢定";
    P_VALUE: "p-value", "p值", "p值";
    RESULT: "Result", "结果", "結果";
    PASSED: "passed", "通过", "通過";
    FAILED: "failed", "未通过", "未通過";
    SKIPPED: "Skipped", "未运行", "未執行";
    LIKELY_CAUSES: "Likely causes", "可能原因", "可能原因";
    BIASED: "Biased", "存在偏差", "存在偏差";
    NO_BIAS_FOUND: "No bias found", "未发现偏差", "未發現偏差";
    BIASED_HEADLINE: "{0}: {1} deals failed {4} of {2} tests at alpha {3}.",
        "{0}：{1}局牌在{2}项检验中有{4}项未通过（显著性水平{3}）。",
        "{0}：{1}局牌在{2}項檢定中有{4}項未通過（顯著水準{3}）。";
    NO_BIAS_HEADLINE: "{0} in {1} deals: all {2} tests passed at alpha {3}.",
        "{0}：{1}局牌通过了全部{2}项检验（显著性水平{3}）。", "{0}：{1}局牌通過了全部{2}項檢定（顯著水準{3}）。";
    SUMMARY: "{0} in {1} deals (alpha {2})", "{1}局牌{0}（显著性水平{2}）", "{1}局牌{0}（顯著水準{2}）";
    THRESHOLD_NOTE: "A test fails below {0}.", "p值低于{0}的检验判为未通过。", "p值低於{0}的檢定判為未通過。";
    LABELLED_VALUE: "{0}: {1}", "{0}：{1}", "{0}：{1}";
    SENTENCE: "{0}.", "{0}。", "{0}。";
    LIST_SEPARATOR: ", ", "、", "、";
    DETECTION_LIMIT: "With {0} deals, one card could be in one position {1}, and go unnoticed.",
        "只有{0}局牌时，即使某张牌出现在某个位置的次数{1}，也可能检验不出。",
        "只有{0}局牌時，即使某張牌出現在某個位置的次數{1}，也可能檢定不出。";
    UNPREDICTABILITY_NOTE: "No test can show that deals are unpredictable: a guessable seed passes them all.",
        "任何检验都不能证明发牌不可预测：可被猜中的种子也能通过全部检验。",
        "任何檢定都不能證明發牌不可預測：可被猜中的種子也能通過全部檢定。";
    SORTED_HANDS_NOTE: "The cards of {0} appear to be sorted, but were declared to be in the order dealt. \
        If the log sorts hands, declare them as sorted and repeat the audit.",
        "{0}的牌似乎理过牌，却被声明为按发牌顺序记录。如果记录前理过牌，请声明为已排序后重新检验。",
        "{0}的牌似乎理過牌，卻被宣告為按發牌順序記錄。如果記錄前理過牌，請宣告為已排序後重新檢定。";
    UNSEEN_NOTE: "The log omits up to {0}% of the positions. They were filled at random from the remaining \
        cards, and the counts include them.",
        "记录缺少至多{0}%的位置。这些位置已用剩余的牌随机补齐，并计入各项次数。",
        "記錄缺少至多{0}%的位置。這些位置已用剩餘的牌隨機補齊，並計入各項次數。";

    // The heat map.
    HEAT_MAP_DESCRIPTION: "{0}: a heat map of {1} items in {2} positions",
        "{0}：{1}种牌在{2}个位置上的热力图", "{0}：{1}種牌在{2}個位置上的熱度圖";
    POSITION: "position", "位置", "位置";
    TOO_OFTEN: "too often", "偏多", "偏多";
    TOO_SELDOM: "too seldom", "偏少", "偏少";
    STANDARD_DEVIATIONS: "standard deviations from fair", "偏离公平值的标准差数", "偏離公平值的標準差數";

    // Cards, positions and patterns.
    THE_DECK: "the deck", "整副牌", "整副牌";
    THE_HAND: "the hand", "手牌", "手牌";
    CARD_NUMBER: "card {0}", "{0}号牌", "{0}號牌";
    CARD_FROM: "a card from {0}", "原在{0}的牌", "原在{0}的牌";
    POSITION_NUMBER: "position {0}", "第{0}张", "第{0}張";
    POSITION_IN_HAND: "position {0} of {1}", "{1}的第{0}张", "{1}的第{0}張";
    PAIR: "a pair", "对子", "對子";
    TRIPLE: "a triple", "三张相同", "三張相同";
    FOUR_OF_A_KIND: "four of a kind", "四张相同", "四張相同";
    LONG_SUIT: "{0} or more of a suit", "同一花色至少{0}张", "同一花色至少{0}張";
    VOID_SUIT: "a void suit", "缺门", "缺門";

    // Observed and expected values.
    TOO_OFTEN_BY_FACTOR: "too often, by a factor of {0}", "达到期望值的{0}倍", "達到期望值的{0}倍";
    TOO_OFTEN_BY_PERCENT: "too often, by {0}%", "偏多{0}%", "偏多{0}%";
    TOO_SELDOM_BY_PERCENT: "too seldom, by {0}%", "偏少{0}%", "偏少{0}%";
    COUNT_AND_EXPECTED: "{0} ({1} times, against {2} expected)",
        "{0}（实际{1}次，期望{2}次）", "{0}（實際{1}次，期望{2}次）";
    MEAN_AND_EXPECTED: "{0} on average, against {1} expected", "平均{0}，期望{1}", "平均{0}，期望{1}";

    // Frames.
    PREVIOUS_SUFFIX: "/previous", "（相对上一局）", "（相對上一局）";
    OTHER_ORDER_SUFFIX: "/other-order", "（相对另一牌序）", "（相對另一牌序）";
    RELATIVE_TO_PREVIOUS: "relative to the previous deal, {0}", "相对于上一局，{0}", "相對於上一局，{0}";
    RELATIVE_TO_OTHER_ORDER: "relative to the other order of the deck, {0}",
        "相对于另一种初始牌序，{0}", "相對於另一種初始牌序，{0}";

    // Tests of positions and counts.
    BY_POSITION: "card-by-position", "各牌位置分布", "各牌位置分布";
    BY_POSITION_DETECTS: "Cards that favour some positions, anywhere in the deck.",
        "整副牌中有些牌偏向某些位置。", "整副牌中有些牌偏向某些位置。";
    BY_POSITION_CAUSES: "swapping each card with any position, a random comparator, or too little shuffling",
        "每张牌都与任意位置交换、用随机比较函数排序，或洗牌不足",
        "每張牌都與任意位置交換、用隨機比較函式排序，或洗牌不足";
    WORST_CELL: "worst-cell", "单牌单位置", "單牌單位置";
    WORST_CELL_DETECTS: "One card that is in one position too often or too seldom.",
        "某张牌出现在某个位置的次数过多或过少。", "某張牌出現在某個位置的次數過多或過少。";
    WORST_CELL_CAUSES: "a planted or withheld card, or a loop that is off by one",
        "有牌被预先安排或扣下，或循环边界差一", "有牌被預先安排或扣下，或迴圈邊界差一";
    BY_HAND: "card-by-hand", "各家得牌分布", "各家得牌分布";
    BY_HAND_DETECTS: "Cards that reach one hand too often or too seldom, at any position in it.",
        "某些牌发到某一家的次数过多或过少。", "某些牌發到某一家的次數過多或過少。";
    BY_HAND_CAUSES: "a card that is withheld, or directed to one seat",
        "有牌被扣下，或被指定发给某一家", "有牌被扣下，或被指定發給某一家";
    CARD_COUNTS: "card-counts", "各牌次数分布", "各牌次數分布";
    CARD_COUNTS_DETECTS: "Counts that do not match their weights, over the whole tally.",
        "各项次数整体上与应有比例不符。", "各項次數整體上與應有比例不符。";
    WORST_COUNT: "worst-count", "单项次数", "單項次數";
    WORST_COUNT_DETECTS: "One count that is too high or too low.",
        "某一项的次数过多或过少。", "某一項的次數過多或過少。";
    CELL_FINDING: "{0} is in {1} {2}", "{0}出现在{1}的次数{2}", "{0}出現在{1}的次數{2}";
    TABLE_FINDING: "over the whole table, the largest deviation is that {0}",
        "全表偏差最大的是{0}", "全表偏差最大的是{0}";

    // Tests of order.
    ADJACENCY: "adjacent-pairs", "相邻牌", "相鄰牌";
    ADJACENCY_DETECTS: "Cards that follow one another, or share a sorted hand, too often or too seldom.",
        "两张牌相邻或同在一手的次数过多或过少。", "兩張牌相鄰或同在一手的次數過多或過少。";
    ADJACENCY_CAUSES: "cuts or packets that keep cards together, or a generator whose outputs depend on each other",
        "切牌或成叠洗牌没有把牌分开，或随机数前后相关", "切牌或成疊洗牌沒有把牌分開，或亂數前後相關";
    SUCCESSOR_FINDING: "over all pairs of cards, the largest deviation is that {0} is followed by {1} {2}",
        "所有两张牌的组合中偏差最大的是{0}之后紧接{1}的次数{2}",
        "所有兩張牌的組合中偏差最大的是{0}之後緊接{1}的次數{2}";
    SAME_HAND_FINDING: "over all pairs of cards, the largest deviation is that {0} occurs with {1} {2}",
        "所有两张牌的组合中偏差最大的是{0}与{1}同时出现的次数{2}",
        "所有兩張牌的組合中偏差最大的是{0}與{1}同時出現的次數{2}";
    INVERSIONS: "inversions", "逆序数", "逆序數";
    INVERSIONS_DETECTS: "Cards that stay towards their own end of the deck, or move to the other.",
        "牌倾向于留在原来的一端，或移到另一端。", "牌傾向於留在原來的一端，或移到另一端。";
    INVERSIONS_CAUSES: "swapping each card with any position, a random comparator, or overhand shuffles",
        "每张牌都与任意位置交换、用随机比较函数排序，或只用过手洗牌",
        "每張牌都與任意位置交換、用隨機比較函式排序，或只用過手洗牌";
    INVERSIONS_FINDING: "pairs of cards out of order per deal: {0}", "每局的逆序对数{0}", "每局的逆序對數{0}";
    DESCENTS: "descents", "相邻降序", "相鄰降序";
    DESCENTS_DETECTS: "Adjacent cards that are in ascending order too often or too seldom.",
        "相邻两张牌呈升序的次数过多或过少。", "相鄰兩張牌呈升序的次數過多或過少。";
    DESCENTS_CAUSES: "sorting by random keys so short that they tie, or dealing into piles",
        "排序用的随机键太短而出现相同值，或分堆洗牌", "排序用的隨機鍵太短而出現相同值，或分堆洗牌";
    DESCENTS_FINDING: "cards followed by a lower one per deal: {0}",
        "每局后一张比前一张小的次数{0}", "每局後一張比前一張小的次數{0}";
    RISING: "rising-sequences", "上升序列", "上升序列";
    RISING_DETECTS: "Runs of the unshuffled deck that remain, interleaved with each other.",
        "洗牌前的连续牌段彼此交错地保留了下来。", "洗牌前的連續牌段彼此交錯地保留了下來。";
    RISING_CAUSES: "too few riffles", "交错洗牌的次数太少", "交錯洗牌的次數太少";
    RISING_FINDING: "breaks between rising sequences per deal: {0}",
        "每局上升序列之间的断点数{0}", "每局上升序列之間的斷點數{0}";
    KEPT_PAIRS: "kept-pairs", "未洗开的相邻牌", "未洗開的相鄰牌";
    KEPT_PAIRS_DETECTS: "Cards that are still followed by the card that followed them before the shuffle.",
        "洗牌前相邻的牌在洗牌后仍然相邻。", "洗牌前相鄰的牌在洗牌後仍然相鄰。";
    KEPT_PAIRS_CAUSES: "cuts or packets that keep cards together, or shuffling only part of the deck",
        "切牌或成叠洗牌没有把牌分开，或只洗了一部分牌", "切牌或成疊洗牌沒有把牌分開，或只洗了一部分牌";
    KEPT_PAIRS_FINDING: "neighbours that stayed together per deal: {0}",
        "每局未洗开的相邻牌对数{0}", "每局未洗開的相鄰牌對數{0}";
    FIXED_POINTS: "fixed-points", "不动点", "不動點";
    FIXED_POINTS_DETECTS: "Cards that keep their position too often or too seldom.",
        "牌留在原位的次数过多或过少。", "牌留在原位的次數過多或過少。";
    FIXED_POINTS_CAUSES: "too few swaps, a card that may not swap with itself, or random numbers used twice",
        "交换次数太少、不允许牌与自身交换，或随机数被重复使用", "交換次數太少、不允許牌與自身交換，或亂數被重複使用";
    FIXED_POINTS_FINDING: "cards that did not move per deal: {0}", "每局留在原位的牌数{0}", "每局留在原位的牌數{0}";
    PARITY: "parity", "奇偶性", "奇偶性";
    PARITY_DETECTS: "Odd permutations in more or fewer than half of the deals.",
        "奇排列所占的比例不是一半。", "奇排列所佔的比例不是一半。";
    PARITY_CAUSES: "a fixed number of swaps, none of which may swap a card with itself",
        "交换次数固定，且不允许牌与自身交换", "交換次數固定，且不允許牌與自身交換";
    PARITY_FINDING: "odd permutations per deal: {0}", "奇排列的比例{0}", "奇排列的比例{0}";
    SHARED_CARDS: "shared-cards", "连续发出的牌", "連續發出的牌";
    SHARED_CARDS_DETECTS: "Cards that are in two consecutive deals too often or too seldom.",
        "同一张牌连续两局被发出的次数过多或过少。", "同一張牌連續兩局被發出的次數過多或過少。";
    SHARED_CARDS_CAUSES: "a deck that is barely shuffled between deals, or dealt cards that are not returned to it",
        "两局之间几乎没有洗牌，或发出的牌没有放回", "兩局之間幾乎沒有洗牌，或發出的牌沒有放回";
    SHARED_CARDS_FINDING: "cards dealt again per deal: {0}", "每局再次发出的牌数{0}", "每局再次發出的牌數{0}";

    // Tests of shuffle indices.
    INDEX_MEAN: "index-mean", "随机下标均值", "隨機索引平均值";
    INDEX_MEAN_DETECTS: "Random indices of a Fisher-Yates shuffle that are too low or too high on average.",
        "洗牌算法的随机下标整体偏小或偏大。", "洗牌演算法的隨機索引整體偏小或偏大。";
    INDEX_MEAN_CAUSES: "swapping each card with any position, or a small random number modulo the cards left",
        "每张牌都与任意位置交换，或用位数太少的随机数对剩余张数取模",
        "每張牌都與任意位置交換，或用位數太少的亂數對剩餘張數取餘數";
    INDEX_MEAN_FINDING: "swap distance in a loop {0}: {1}", "{0}的循环中的交换距离{1}", "{0}的迴圈中的交換距離{1}";
    INDEX_TABLE: "index-table", "随机下标分布", "隨機索引分布";
    INDEX_TABLE_DETECTS: "Steps of a Fisher-Yates shuffle that favour some indices.",
        "洗牌算法的某些步骤偏向某些下标。", "洗牌演算法的某些步驟偏向某些索引。";
    INDEX_TABLE_CAUSES: "a missing step, rounding a random fraction, or the low bits of a weak generator",
        "少了一步、对随机小数四舍五入，或使用了弱随机数生成器的低位",
        "少了一步、對隨機小數四捨五入，或使用了弱亂數產生器的低位元";
    INDEX_TABLE_FINDING: "in a loop {0}, with {1} cards left, the swap distance is {2} {3}",
        "在{0}的循环中，剩余{1}张时交换距离为{2}的次数{3}", "在{0}的迴圈中，剩餘{1}張時交換距離為{2}的次數{3}";
    CYCLES: "cycles", "轮换数", "輪換數";
    CYCLES_DETECTS: "Permutations with too many or too few cycles.",
        "排列分解出的轮换过多或过少。", "排列分解出的輪換過多或過少。";
    CYCLES_CAUSES: "a card that may not swap with itself, a missing step, or too few swaps",
        "不允许牌与自身交换、少了一步，或交换次数太少", "不允許牌與自身交換、少了一步，或交換次數太少";
    CYCLES_FINDING: "cycles per deal: {0}", "每局的轮换数{0}", "每局的輪換數{0}";
    LOOP_TOP_DOWN: "from the top down", "自顶向下", "由上而下";
    LOOP_BOTTOM_UP: "from the bottom up", "自底向上", "由下而上";
    LOOP_FROM_END: "that deals from the end", "从末尾发牌", "從末尾發牌";
    LOOP_GROWING_TOP: "over a growing top", "从顶部逐张扩大", "從頂部逐張擴大";
    LOOP_GROWING_BOTTOM: "over a growing bottom", "从底部逐张扩大", "從底部逐張擴大";

    // Tests of whole deals.
    REPEATS: "repeated-deals", "重复牌局", "重複牌局";
    REPEATS_DETECTS: "Whole deals that recur more often than chance allows.",
        "完全相同的牌局出现得过多。", "完全相同的牌局出現得過多。";
    REPEATS_CAUSES: "a seed of 32 bits or fewer, a seed from the clock, or lines that were logged twice",
        "种子不超过32位、用时钟作种子，或同一行被记录了两次", "種子不超過32位元、用時鐘作種子，或同一行被記錄了兩次";
    REPEATS_FINDING: "{0} of {1} deals repeat an earlier one, against up to {2} expected",
        "{1}局中有{0}局与之前的牌局相同，期望至多{2}局", "{1}局中有{0}局與之前的牌局相同，期望至多{2}局";
    REPEATS_FINDING_NONE_EXPECTED: "{0} of {1} deals repeat an earlier one, against none expected",
        "{1}局中有{0}局与之前的牌局相同，期望为零", "{1}局中有{0}局與之前的牌局相同，期望為零";
    EVERY_DEAL: "every-deal", "全部牌局分布", "全部牌局分布";
    EVERY_DEAL_DETECTS: "Unequal frequencies of the possible deals, where there are few enough to count each.",
        "可能的牌局不多时，各种牌局出现的频率不均。", "可能的牌局不多時，各種牌局出現的頻率不均。";
    EVERY_DEAL_CAUSES: "any flaw in the shuffle", "洗牌中的任何缺陷", "洗牌中的任何缺陷";
    EVERY_DEAL_FINDING: "{0} of the {1} possible deals occur; counts range from {2} to {3}",
        "{1}种可能的牌局中出现了{0}种，次数从{2}到{3}", "{1}種可能的牌局中出現了{0}種，次數從{2}到{3}";

    // Tests of hands.
    HAND_SETS: "hand-sets", "同点牌型", "同點牌型";
    HAND_SETS_DETECTS: "A seat that gets too many or too few pairs, triples or fours of a kind.",
        "某一家拿到对子、三张或四张相同的次数过多或过少。", "某一家拿到對子、三張或四張相同的次數過多或過少。";
    HAND_SETS_CAUSES: "hands that are improved or dealt again, or sets left together from the last game",
        "手牌被改好或重发，或上一局的牌组没有洗开", "手牌被改好或重發，或上一局的牌組沒有洗開";
    HAND_SUITS: "hand-suits", "花色分布", "花色分布";
    HAND_SUITS_DETECTS: "A seat that gets too many or too few long suits or voids.",
        "某一家拿到长套或缺门的次数过多或过少。", "某一家拿到長門或缺門的次數過多或過少。";
    HAND_SUITS_CAUSES: "hands that are balanced or dealt again, or tricks left together from the last game",
        "手牌被调匀或重发，或上一局的各墩牌没有洗开", "手牌被調勻或重發，或上一局的各墩牌沒有洗開";
    HAND_SHARES: "hand-shares", "点数与花色占比", "點數與花色佔比";
    HAND_SHARES_DETECTS: "A seat that gets too much or too little of one rank or suit.",
        "某一家拿到某个点数或花色的牌过多或过少。", "某一家拿到某個點數或花色的牌過多或過少。";
    HAND_SHARES_CAUSES: "good cards that are directed to or from one seat",
        "好牌被指定发给某一家，或避开某一家", "好牌被指定發給某一家，或避開某一家";
    HAND_FINDING: "{0} gets {1} {2}", "{0}拿到{1}的次数{2}", "{0}拿到{1}的次數{2}";
    SEAT_STRENGTH: "seat-strength", "各座位牌力", "各座位牌力";
    SEAT_STRENGTH_DETECTS: "A seat whose hands are stronger or weaker than the others at the table.",
        "某个座位的牌比同桌其他座位强或弱。", "某個座位的牌比同桌其他座位強或弱。";
    PLAYER_STRENGTH: "player-strength", "各玩家牌力", "各玩家牌力";
    PLAYER_STRENGTH_DETECTS: "A player whose hands are stronger or weaker than the others at the table, in any seat.",
        "某位玩家无论坐在哪里，牌都比同桌其他玩家强或弱。", "某位玩家無論坐在哪裡，牌都比同桌其他玩家強或弱。";
    STRENGTH_CAUSES: "hands that are assigned by their strength or dealt again, or a log that keeps only some deals",
        "按牌力分配手牌或重发，或记录只保留了部分牌局", "按牌力分配手牌或重發，或記錄只保留了部分牌局";
    WIN_FINDING: "{0} has the best {1} {2}, in {3} deals with unequal hands",
        "在分出高下的{3}局中，{0}的{1}全桌最好的次数{2}", "在分出高下的{3}局中，{0}的{1}全桌最好的次數{2}";
    RANK_FINDING: "{0} has a better {1} than {2}% of the other hands, against 50% expected, \
        in {3} deals with unequal hands",
        "在分出高下的{3}局中，{0}的{1}胜过{2}%的其他手牌，期望为50%",
        "在分出高下的{3}局中，{0}的{1}勝過{2}%的其他手牌，期望為50%";

    // The test of dice.
    DICE: "dice", "骰子", "骰子";
    DICE_DETECTS: "Dice that favour some faces, or depend on each other.",
        "骰子偏向某些点数，或彼此相关。", "骰子偏向某些點數，或彼此相關。";
    DICE_CAUSES: "a range that is off by one, or one random number used for two dice",
        "取值范围差一，或两颗骰子用了同一个随机数", "取值範圍差一，或兩顆骰子用了同一個亂數";
    DIE_FINDING: "die {0} shows {1} {2}", "第{0}颗骰子掷出{1}点的次数{2}", "第{0}顆骰子擲出{1}點的次數{2}";
    DICE_PAIR_FINDING: "dice {0} and {1} show {2} and {3} {4}",
        "第{0}、{1}颗骰子掷出{2}点和{3}点的次数{4}", "第{0}、{1}顆骰子擲出{2}點和{3}點的次數{4}";

    // Reasons why a test is skipped.
    NEEDS_ORDER: "it needs cards in the order dealt", "需要按发牌顺序记录的牌", "需要按發牌順序記錄的牌";
    NEEDS_FULL_PERMUTATION: "it needs a whole deck of different cards, in the order dealt",
        "需要按发牌顺序记录、各张互不相同的整副牌", "需要按發牌順序記錄、各張互不相同的整副牌";
    NEEDS_WHOLE_DECK: "it needs the whole deck", "需要整副牌", "需要整副牌";
    NEEDS_UNDEALT_CARDS: "every deal contains every card", "每局都发出了全部的牌", "每局都發出了全部的牌";
    NEEDS_CONSECUTIVE_DEALS: "the deals are not in chronological order",
        "牌局没有按时间顺序排列", "牌局沒有按時間順序排列";
    NEEDS_TWO_CARDS: "it needs at least two cards in a deal", "每局至少需要两张牌", "每局至少需要兩張牌";
    NEEDS_FOUR_CARDS: "it needs a deck of at least four cards", "整副牌至少需要四张", "整副牌至少需要四張";
    NEEDS_FEW_OUTCOMES: "it needs at most 400,000 possible deals, all equally likely",
        "可能的牌局须不超过40万种，且概率相等", "可能的牌局須不超過40萬種，且機率相等";
    NEEDS_HANDS: "the deals are not split into hands", "牌局没有分成各家手牌", "牌局沒有分成各家手牌";
    NEEDS_GROUPING: "the cards have no known ranks or suits", "牌没有已知的点数或花色", "牌沒有已知的點數或花色";
    NEEDS_VARIATION: "the hands cannot differ in this way", "手牌在这方面不可能有差别", "手牌在這方面不可能有差別";
    NEEDS_DICE: "there are no dice", "没有骰子", "沒有骰子";
    NEEDS_SCORES: "it needs hands that can be compared by strength", "需要可以比较牌力的手牌", "需要可以比較牌力的手牌";
    NEEDS_PLAYERS: "it needs named players whose hands can be compared by strength",
        "需要玩家名称和可以比较牌力的手牌", "需要玩家名稱和可以比較牌力的手牌";
    COVERED_BY_POSITION: "card-by-position already tests each hand as a whole",
        "各牌位置分布已把每手牌作为整体检验", "各牌位置分布已把每手牌作為整體檢定";
}
