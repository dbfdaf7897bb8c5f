//! The phrases that name an option, an input word or a step of the command.

deck_display::translations! {
    // Fair play.
    YOUR_SEAT: "Your seat", "你的座位", "你的座位";
    YOUR_SEED: "Your seed", "你的种子", "你的種子";
    ACCEPT_ADVICE: "If you agree to these terms, keep the announcement and send your seed to the house.",
        "如同意以上条款，请保存公告，再把种子发给主办方。", "如同意以上條款，請保存公告，再把種子傳給主辦方。";
    VALID: "Valid:", "验证通过：", "驗證通過：";
    NOT_VALID: "Not valid:", "验证未通过：", "驗證未通過：";
    VALID_ANNOUNCED: "the log holds exactly the announced deals.",
        "记录与公告的牌局完全一致。", "記錄與公告的牌局完全一致。";
    VALID_REPLAY: "the seed fits the commitment, and the log replays from it.",
        "种子与承诺相符，记录可由该种子重现。", "種子與承諾相符，記錄可由該種子重現。";
    REPLAY_CAVEAT: "This does not show when the terms were chosen; only an announced game does.",
        "这不能证明条款是何时选定的；只有事先公告的牌局才能证明。",
        "這不能證明條款是何時選定的；只有事先公告的牌局才能證明。";

    // Equity.
    EQUITY_SAMPLED_BY_DEFAULT: "Sampled from {0} deals, since --exact would be slow",
        "精确计算较慢，改为随机模拟{0}局", "精確計算較慢，改為隨機模擬{0}局";

    // Cribbage.
    GAME_WELCOME: "Cribbage to {0}. Type cards as 5h, or just 5.\nType hint for advice, or quit to leave.",
        "克里比奇，先到{0}分者胜。输入牌（如 5h、红桃5 或 5）。\n输入 ? 看提示，输入“退出”离开。",
        "克里比奇，先到{0}分者勝。輸入牌（如 5h、紅桃5 或 5）。\n輸入 ? 看提示，輸入「退出」離開。";

    // Audits.
    REPEAT_OPTIONS: "These options repeat this reading: {0}",
        "用以下选项可按同样方式读取：{0}", "用以下選項可按同樣方式讀取：{0}";
}
