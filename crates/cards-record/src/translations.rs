//! The words that describe the terms of a game, an announcement and a verdict.

deck_display::translations! {
    SEPARATOR: ", ", "，", "，";
    SHUFFLE_OF_DECK: "Shuffle of the {0} deck", "洗牌（{0}）", "洗牌（{0}）";
    SHUFFLE_OF_DECKS: "Shuffle of {1} {0} decks", "洗牌（{1}副，每副{0}）", "洗牌（{1}副，每副{0}）";
    DECK_SIZE: "{0}-card", "{0}张", "{0}張";
    TOP: "top {0}", "取前{0}张", "取前{0}張";
    PLAYER: "{0} player", "{0}人", "{0}人";
    PLAYERS: "{0} players", "{0}人", "{0}人";
    HOLE_CARDS: "{0} hole cards", "{0}张底牌", "{0}張底牌";
    CRIBBAGE: "Cribbage", "克里比奇", "克里比奇";
    DEAL_TITLE: "{0}: deal {1}", "{0}：第{1}局", "{0}：第{1}局";

    ANNOUNCEMENT: "Announcement", "公告", "公告";
    GAME: "Game", "游戏", "遊戲";
    RANKING: "Ranking", "比牌规则", "比牌規則";
    NO_SHOWDOWN: "none (the records have no showdown)", "无（记录不含摊牌）", "無（記錄不含攤牌）";
    RULES_IN_FULL: "Rules in full", "完整规则", "完整規則";
    DECK: "Deck", "牌组", "牌組";
    DEAL_COUNT: "Deal count", "局数", "局數";
    HOUSE: "House", "主办方", "主辦方";
    SEAT: "Seat {0}", "座位{0}", "座位{0}";
    CONTRIBUTIONS: "Contributions", "玩家输入", "玩家輸入";
    NO_CONTRIBUTIONS: "none, so the house chose the seed alone", "无，种子由主办方独自选定", "無，種子由主辦方獨自選定";
    DEALS_MATCHED: "Deals matched", "相符的牌局", "相符的牌局";
    RANGE: "{0} to {1}", "第{0}至{1}局", "第{0}至{1}局";
}
