//! The names and sentences of an audit's report, in every [`Language`](crate::Language).

deck_display::translations! {
    SEAT: "hand {0}", "第{0}手牌", "第{0}手牌";
    BOARD: "the board", "公共牌", "公共牌";
    BURNED: "the burned cards", "烧牌", "燒牌";
    KITTY: "the kitty", "底牌", "底牌";
    CRIB: "the crib", "篮牌", "籃牌";
    STARTER: "the starter", "切牌", "切牌";
    STOCK: "the stock", "余牌", "餘牌";
    WALL: "the wall", "牌墙", "牌牆";
    NORTH: "North", "北家", "北家";
    EAST: "East", "东家", "東家";
    SOUTH: "South", "南家", "南家";
    WEST: "West", "西家", "西家";
    RANDOM_HAND: "a random opponent", "随机对手", "隨機對手";
    DEALER: "the dealer", "庄家", "莊家";
    COUNTED_HAND: "each counted hand", "每手计入的牌", "每手計入的牌";
    ITEM: "the {0}", "{0}", "{0}";
    NUMBERED_CARD: "card {0}", "{0}号牌", "{0}號牌";
    JOKERS: "jokers", "王", "王";
    HONOURS: "honours", "字牌", "字牌";
    FLOWERS: "flowers", "花牌", "花牌";
    SHOWDOWN_HAND: "showdown hand", "摊牌牌力", "攤牌牌力";
    STARTING_HAND: "starting hand", "起手牌", "起手牌";
    HIGH_CARD_POINTS: "high-card point count", "大牌点", "大牌點";
    BOMBS: "bombs and high cards", "炸弹与大牌", "炸彈與大牌";
    CRIBBAGE_POINTS: "cribbage hand", "克里比奇手牌得分", "克里比奇手牌得分";
    SHANTEN: "starting shanten", "起手向听数", "起手向聽數";
    VALUE_TILES: "red fives and honours", "赤五与字牌", "赤五與字牌";
    BY_DEALER: "{0} (dealer against the others)", "{0}（庄家对闲家）", "{0}（莊家對閒家）";
    CARD_TOTAL: "card total", "点数总和", "點數總和";
    FORMAT: "Format: {0}.", "格式：{0}。", "格式：{0}。";
    DECK: "Deck: {0} cards of {1} kinds, {2} to {3}.",
        "牌组：共{0}张，{1}种，从{2}到{3}。", "牌組：共{0}張，{1}種，從{2}到{3}。";
    HANDS: "Each deal shows {0}.", "每局记录：{0}。", "每局記錄：{0}。";
    DEALT_HAND: "{0} ({1}, as dealt)", "{0}（{1}张，按发牌顺序）", "{0}（{1}張，按發牌順序）";
    SORTED_HAND: "{0} ({1}, sorted)", "{0}（{1}张，已理牌）", "{0}（{1}張，已理牌）";
    LIST_SEPARATOR: ", ", "、", "、";
    GROUPED_BY_COUNT: "Every {0} lines are one deal.", "每{0}行为一局。", "每{0}行為一局。";
    GROUPED_BY_NUMBER: "Lines with one deal number are one deal.", "局号相同的各行为一局。", "局號相同的各行為一局。";
    GROUPED_BY_BLOCK: "Blank lines or titles separate the deals.", "各局以空行或标题分隔。", "各局以空行或標題分隔。";
    GROUPED_BY_SEAT: "A deal ends before the first repeated seat or player.",
        "座位或玩家再次出现时开始新的一局。", "座位或玩家再次出現時開始新的一局。";
    SKIPPED_COLUMNS: "Columns not read as dealt cards: {0}.",
        "未作为所发的牌读取的列：{0}。", "未作為所發的牌讀取的欄：{0}。";
    OMITTED_HANDS: "Left out, because only some deals show them: {0}.",
        "仅部分牌局亮出，未作检验：{0}。", "僅部分牌局亮出，未作檢驗：{0}。";
    DROPPED_FLOWERS: "Flowers are left out, because players replace them.",
        "花牌会被补花换走，不作检验。", "花牌會被補花換走，不作檢驗。";
    MIXED_RED_FIVES: "Some deals have no red five in the set, so only who receives the red fives is tested.",
        "部分牌局不含赤五，因此只检验赤五发给了谁。", "部分牌局不含赤五，因此只檢驗赤五發給了誰。";
    OUT_OF_ORDER: "No deal is compared with the one before, because the lines were sorted or share a shuffle.",
        "各行已排序或出自同一次洗牌，因此不与上一局比较。", "各行已排序或出自同一次洗牌，因此不與上一局比較。";
    SKIPPED_LINES: "Lines skipped because they hold no deal: {0}, starting at line {1}.",
        "不含牌局而跳过的行：{0}行，始于第{1}行。", "不含牌局而跳過的行：{0}行，始於第{1}行。";
    REPEATED_DEALS: "Repeats counted once, because they have the number of an earlier deal: {0}.",
        "局号与之前相同而只计一次的重复记录：{0}条。", "局號與之前相同而只計一次的重複記錄：{0}筆。";
    PLAYED_HANDS: "Groups of cards skipped as play, not deal: {0}.",
        "属于打牌过程而跳过的牌：{0}组。", "屬於打牌過程而跳過的牌：{0}組。";
    UNTESTED_CARDS: "Cards outside these hands, which were not tested: {0}.",
        "不在上述各手牌之内而未检验的牌：{0}张。", "不在上述各手牌之內而未檢驗的牌：{0}張。";
    NEVER_SEEN: "Never dealt: {0}.", "从未发出：{0}。", "從未發出：{0}。";
}
