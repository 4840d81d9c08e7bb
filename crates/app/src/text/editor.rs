//! The editor's words.

texts! {
    FILL = "Fill", "填充";
    TRY = "Try", "试玩";
    OPTIONS = "Options", "选项";
    GAP = "eraser", "橡皮";
    TITLE = "Title", "标题";
    UNTITLED = "Untitled", "未命名";
    DONE = "Done", "完成";
    NO_TILES_YET = "No tiles yet", "还没有牌";
    COPIES = "Tiles of a kind", "每种牌的张数";
    CLEAR = "Clear the board", "清空棋盘";
    LEAVE = "Leave the editor", "退出编辑器";
    REPLACES_DRAFT = "This board replaces the one that you were drawing.", "这个棋盘会取代你正在画的那个。";
    OPENED = "Opened. Undo brings back what you were drawing.", "已打开。按“撤销”可以找回之前画的。";
    BLANK = "Paint tiles and stones, or press Fill for a whole board.", "画上牌和石头，或者按“填充”铺满棋盘。";
    PAINT = "Paint freely. Fill turns your shape into a winnable deal.", "随意涂画。“填充”会把你的形状变成有解的一局。";
    ODD = "{0} kind{s} with an odd count, marked. Fill mends that.", "有 {0} 种牌是单数，已标出。可用“填充”修正。";
    WILL_SETTLE = "Tiles slide to rest before the first move.", "开局前，牌会先滑到位。";
}
