//! The words on and around a game.

texts! {
    LEVEL = "Level {0}", "第 {0} 关";
    LEVEL_OF = "Level {0} of {1}", "第 {0} 关，共 {1} 关";
    SCORE = "Score", "得分";
    PAIRS = "Pairs", "剩余对数";
    TIME = "Time", "时间";
    TIME_LEFT = "Time left", "剩余时间";
    HELP_USED = "Help", "辅助";
    NO_HELP = "no help", "无辅助";
    HINTS_USED = "{0} hint{s}", "提示 {0} 次";
    SHUFFLES_USED = "{0} shuffle{s}", "洗牌 {0} 次";
    UNDOS_USED = "{0} undo{s}", "撤销 {0} 次";
    PLAYED_WITH = "Played with {0}.", "本局：{0}。";
    PAIRS_LEFT = "{0} pair{s} left", "还剩 {0} 对";

    HINT = "Hint", "提示";
    SHUFFLE = "Shuffle", "洗牌";
    UNDO = "Undo", "撤销";
    REDO = "Redo", "重做";
    REWIND = "Rewind", "回退";
    PAUSE = "Pause", "暂停";
    CLOSE = "Close", "关闭";

    WINNABLE = "Winnable", "有解";
    DEAD_END = "Dead end ahead", "前方是死路";
    LOST = "Cannot be won", "已经无解";
    NOT_KNOWN = "Not known", "尚不确定";

    CLOSED_EDGE = "This board has a wall: lines must stay inside.", "这个棋盘有围墙，连线不能走到外面。";
    ORDER_MATTERS = "No time limit. The order of your moves matters.", "不限时。消除的顺序很重要。";
    PAUSED = "Paused", "已暂停";
    RESUME = "Resume", "继续";
    RESTART = "Restart", "重新开始";
    TO_PUZZLES = "Back to puzzles", "返回谜题";
    TO_EDITOR = "Back to editor", "返回编辑器";
    EDIT = "Open in editor", "在编辑器中打开";

    STUCK = "No moves left", "没有可连的牌了";
    STUCK_BODY = "Go back and try another order.", "退回去，换个顺序试试。";
    LOST_BODY = "No order of moves wins from here. No hint was spent.", "从这里怎么走都赢不了。没有扣除提示。";
    UNKNOWN = "No safe move is known", "没找到稳妥的走法";
    UNKNOWN_BODY = "It may still be winnable, but not for sure. No hint was spent.", "也许还有解，但无法确定。没有扣除提示。";
    MOVES = "{0} move{s}", "{0} 步";
    TO_BOARD = "Back to the board", "回到棋盘";

    LEVEL_CLEARED = "Level {0} cleared", "第 {0} 关通过";
    CLEARED = "Board cleared", "全部消除";
    REWARD = "+1 hint, +1 shuffle", "提示 +1，洗牌 +1";
    NEXT_LEVEL = "Next level", "下一关";
    NEXT_PUZZLE = "Next puzzle", "下一题";
    NEW_BOARD = "New board", "再来一局";
    PLAY_AGAIN = "Play again", "再玩一次";
    OUT_OF_TIME = "Out of time", "时间到";
    GAME_OVER = "Game over", "游戏结束";
    RETRY = "Retry", "重试";
    NEW_BEST = "A new best!", "新纪录！";
    VICTORY = "Congratulations!", "恭喜通关！";
    VICTORY_BODY = "You cleared all {0} levels.", "你通过了全部 {0} 关。";
    BANNER = "Victory!", "大获全胜！";
    GRAND_BANNER = "Grand Master of Lianliankan!", "连连看一代宗师！";

    YOU = "You", "你";
    GHOST = "Ghost", "幽灵";
    AHEAD = "{0} pair{s} ahead", "领先 {0} 对";
    BEHIND = "{0} pair{s} behind", "落后 {0} 对";
    NECK_AND_NECK = "Neck and neck", "不相上下";
    RACE_WON = "You won the race", "你赢了比赛";
    RACE_LOST = "The ghost won", "幽灵赢了";
    RACE_TIED = "A dead heat", "平局";

    NO_LINE = "No line fits.", "连不上。";
    NO_HINTS = "No hints left.", "提示用完了。";
    NO_SHUFFLES = "No shuffles left.", "洗牌次数用完了。";
    NEVER_SHUFFLES = "There are no shuffles in this mode.", "这个模式不能洗牌。";
    NOTHING_TO_UNDO = "Nothing to undo.", "没有可撤销的。";
    UNDO_ENDS_AT_SHUFFLE = "Undo goes back only as far as the last shuffle.", "撤销最多退到上一次洗牌。";
    NOTHING_TO_REDO = "Nothing to redo.", "没有可重做的。";
    STILL_WINNABLE = "No need: this board can still be won.", "不用回退，现在仍然有解。";
    NOWHERE_TO_REWIND = "No earlier position is known to be winnable.", "之前没有确定有解的局面。";
    REWOUND = "Rewound {0} move{s}.", "已回退 {0} 步。";
    LOOKING = "Looking for a safe move…", "正在寻找稳妥的走法…";
    RESCUED = "No moves left: shuffled for free.", "没有可连的牌，已免费洗牌。";

    SAID_CHOSEN = "{0} chosen.", "已选中{0}。";
    SAID_RELEASED = "Released.", "已取消选择。";
    SAID_MATCH = "Matched, {0} points. {1} pair{s} left.", "消除，得 {0} 分。还剩 {1} 对。";
    SAID_HINT = "Hint: {0} and {1}.", "提示：{0} 和 {1}。";
    SAID_SHUFFLED = "Shuffled.", "已洗牌。";
    SAID_UNDONE = "Taken back.", "已撤销。";
    SAID_TEN_SECONDS = "Ten seconds left.", "还剩十秒。";
    EMPTY = "empty", "空格";
    STONE = "stone", "石头";

    REPLAY = "Replay", "回放";
    RUN = "Play", "播放";
    STEP_BACK = "Previous", "上一步";
    STEP_FORWARD = "Next", "下一步";
    SPEED = "Speed", "倍速";
}
