//! Classifies column names, JSON keys and the captions of hands by their keywords.

use poker_cards::Suit;

use crate::game::{HandName, Role};
use crate::translations as phrases;

/// Keywords separated by spaces. An ASCII keyword matches a whole word or its plural; any other matches a substring.
pub(crate) type Keywords = &'static str;

pub(crate) const CARDS: Keywords = "card tile hole pocket hand deck shoe order shuffle ball draw haipai tehai \
    north east south west 手牌 配牌 起手";
const BOARD: Keywords = "board flop turn river community starter cut 公共 翻牌 转牌 轉牌 河牌";
const STOCK: Keywords = "kitty stock talon skat widow crib burn burned burnt stub rest remaining undealt bottom \
    upcard 底牌 余牌 餘牌";
const WALL: Keywords = "wall yama 牌墙 牌牆 牌山";
/// Cards that the play selects, or that repeat dealt cards.
pub(crate) const PLAY: Keywords = "win winner winning won loser losing lost best show shown showed showdown muck \
    mucked play played lead led trick discard discarded keep kept held thrown passed final action result indicator \
    dora flower trump wait meld kicker contract bid auction 定约 定約 听 聽 和牌 胡牌 副露 弃牌 棄牌 摊牌 攤牌 \
    最终 最終 最佳 出牌 打出 赢 贏 花牌 宝牌 寶牌";
/// Cards that a player removed from the dealt hand.
pub(crate) const DISCARDS: Keywords = "discard discarded thrown passed 弃牌 棄牌";
/// Quantities such as `5s`, `7m` and `2c`, which also parse as cards or tiles.
pub(crate) const QUANTITIES: Keywords = "time duration elapsed took length latency ante stake 用时 用時 时长 時長";
/// Roles that the bidding assigns.
pub(crate) const BIDDING: Keywords = "landlord farmer peasant declarer dummy bidder 地主 农民 農民";
pub(crate) const METADATA: Keywords = "id no time timestamp date day year pot score stack bet ante blind stake chip \
    point amount total count table room seed note comment name user session dice seat position index version \
    duration length latency 时间 時間 日期 得分 备注 備註";
pub(crate) const DEAL: Keywords = "deal board hand game round match shuffle kyoku honba 局 副 盘 盤";
pub(crate) const IDENTIFIER: Keywords = "id no number # 编号 編號 序号 序號";
pub(crate) const SESSION: Keywords = "date day session event 日期";
pub(crate) const PLAYER: Keywords = "player name user username nick nickname who 玩家 姓名 昵称 暱稱 用户 用戶";
pub(crate) const SEAT: Keywords = "seat position pos direction wind role 座位 方位";
/// The seat that deals. Chinese 庄 is absent, because in several card games the bidding assigns it.
pub(crate) const DEALER: Keywords = "dealer button oya";
pub(crate) const STREET: Keywords = "street stage phase type kind event";
pub(crate) const DICE: Keywords = "dice die 骰";
pub(crate) const SUIT: Keywords = "suit 花色";
pub(crate) const SUIT_NAMES: [(Suit, Keywords); 4] = [
    (Suit::Spades, "spade ♠ 黑桃"),
    (Suit::Hearts, "heart ♥ 红桃 紅桃 红心 紅心"),
    (Suit::Diamonds, "diamond ♦ 方块 方塊 方片"),
    (Suit::Clubs, "club ♣ 梅花 草花"),
];
pub(crate) const LOTTERY_NUMBERS: Keywords = "number ball 号码 號碼";
/// Descriptions of a hand or its result.
pub(crate) const OUTCOMES: Keywords = "pair flush straight kind trip suited offsuit bust blackjack win won lose \
    lost loss fold folded 对子 對子 一对 一對 同花 顺子 順子 高牌 赢 贏 输 輸";
pub(crate) const RESULTS: Keywords = "result outcome place finish rank won win winner 名次 结果 結果";
pub(crate) const RANK: Keywords = "rank value face 点数 點數";
pub(crate) const COUNT: Keywords = "count time frequency freq observed dealt seen tally 次";
/// Words that distinguish the cards of one hand, as numbers do.
const ORDINALS: Keywords = "a b first second third fourth fifth sixth seventh one two three four five six seven \
    high middle mid low hi lo";

pub(crate) fn is_keyword(word: &str, keywords: Keywords) -> bool {
    let singular = word.strip_suffix('s').unwrap_or(word);
    keywords.split_ascii_whitespace().any(|keyword| match keyword.is_ascii() {
        true => keyword.eq_ignore_ascii_case(word) || keyword.eq_ignore_ascii_case(singular),
        false => word.contains(keyword),
    })
}

pub(crate) fn has_keyword(name: &str, keywords: Keywords) -> bool {
    split_name(name).iter().any(|word| is_keyword(word, keywords))
}

/// Tests the last non-numeric word of `name`, which identifies the content of a column: `stack` in `players.1.stack`.
pub(crate) fn ends_with_keyword(name: &str, keywords: Keywords) -> bool {
    split_name(name).iter().rfind(|word| !word.starts_with(is_numeral)).is_some_and(|word| is_keyword(word, keywords))
}

/// Returns whether `word` can occur between a player's name and the cards, as in `Ann was dealt As Kd`.
pub(crate) fn is_filler(word: &str) -> bool {
    is_keyword(word, "card tile hole hand dealt get got has hold receive received is was to with")
        || ["手牌", "起手", "起手牌", "配牌", "拿到", "得到", "获得", "獲得"].contains(&word)
}

/// Returns the name and role of the hand that `name` denotes, if it belongs to no seat.
pub(crate) fn find_shared_hand(name: &str) -> Option<(HandName, Role)> {
    if has_keyword(name, WALL) {
        return Some((HandName::Phrase(phrases::WALL), Role::Stock));
    }
    let role = if has_keyword(name, STOCK) { Role::Stock } else { has_keyword(name, BOARD).then_some(Role::Board)? };
    let phrase = match &*name.to_ascii_lowercase() {
        "board" => phrases::BOARD,
        "burned" => phrases::BURNED,
        "kitty" => phrases::KITTY,
        "crib" => phrases::CRIB,
        "starter" => phrases::STARTER,
        "stock" => phrases::STOCK,
        _ => return Some((HandName::Text(name.into()), role)),
    };
    Some((HandName::Phrase(phrase), role))
}

/// Returns the name that the single-card columns of one hand share: `p 2 c` for `p2c1`. Seats such as `player1` differ.
pub(crate) fn find_stem(name: &str) -> String {
    let mut words = split_name(name);
    words.dedup_by(|word, previous| previous.starts_with(is_numeral) && is_keyword(word, "st nd rd th"));
    let follows_keyword = |index: usize, keywords| index > 0 && is_keyword(&words[index - 1], keywords);
    let is_card_number = |&index: &usize| {
        let word = &words[index];
        let is_card_letter = word.len() == 1 && follows_keyword(index, "card tile ball");
        let is_ordinal = word.starts_with(is_numeral) || is_keyword(word, ORDINALS) || is_card_letter;
        is_ordinal && !follows_keyword(index, "player seat 玩家")
    };
    let card_numbers = (0..words.len()).filter(is_card_number);
    if let Some(index) = card_numbers.max_by_key(|&index| follows_keyword(index, "card c tile hole")) {
        words.remove(index);
    }
    let card_parts = [SUIT, RANK].into_iter().chain(SUIT_NAMES.map(|(_, keywords)| keywords));
    words.retain(|word| !card_parts.clone().any(|keywords| is_keyword(word, keywords)));
    words.join(" ")
}

fn is_numeral(c: char) -> bool {
    c.is_numeric() || "一二三四五六七八九十".contains(c)
}

/// Splits `name` into lower-case words and numbers, as `holeCard_1` into `hole`, `card` and `1`.
fn split_name(name: &str) -> Vec<String> {
    let is_word_char = |c: char| c.is_alphanumeric() || "#♠♥♦♣".contains(c);
    let continues_word = |&previous: &char, &next: &char| {
        let changes_case = previous.is_lowercase() && next.is_uppercase();
        is_word_char(previous) && is_word_char(next) && is_numeral(previous) == is_numeral(next) && !changes_case
    };
    let chars: Vec<char> = name.chars().collect();
    let words = chars.chunk_by(continues_word).filter(|word| is_word_char(word[0]));
    words.map(|word| word.iter().map(char::to_ascii_lowercase).collect()).collect()
}
