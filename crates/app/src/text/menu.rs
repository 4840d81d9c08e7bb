//! The words of the menus.

texts! {
    NAME = "Lianliankan", "连连看";
    TAGLINE = "Every board can be won.", "每一局，都有解。";
    BACK = "Back", "返回";
    CANCEL = "Cancel", "取消";
    OK = "OK", "知道了";
    ON = "On", "开";
    OFF = "Off", "关";
    OF = "{0} / {1}", "{0} / {1}";
    LIST = "{0}, {1}", "{0}，{1}";
    FULL_STOP = ".", "。";
    PAGE = "Page", "页码";

    WELCOME_BODY = "Join equal tiles with a line that turns at most twice. Four moves teach you all of it.", "用最多拐两个弯的线连起相同的牌。走四步，就全学会了。";
    LEARN = "Learn to play", "学习玩法";
    SKIP = "Skip", "跳过";

    CONTINUE = "Continue", "继续游戏";
    NEW_GAME = "New game", "新游戏";
    DIFFICULTY = "Difficulty", "难度";
    MORE = "More ways to play", "更多玩法";
    SETTINGS = "Settings", "设置";
    HOW_TO_PLAY = "How to play", "玩法说明";
    ABOUT = "About", "关于";
    QUIT = "Quit", "退出";
    LEAVE_HANDHELD = "Leave handheld", "退出掌机";
    HANDHELD_HOW = "Use the pad and A. B leaves.", "用方向键和 A 操作，按 B 退出。";
    MAIN_MENU = "Main menu", "主菜单";

    EASY = "Easy", "简单";
    NORMAL = "Normal", "普通";
    HARD = "Hard", "困难";
    POCKET = "Handheld", "掌机";

    CAMPAIGN = "Campaign", "闯关";
    ARCADE = "Arcade", "街机";
    DAILY = "Daily board", "每日一局";
    SHISEN = "Shisen-Sho", "四川省";
    PUZZLES = "Puzzles", "谜题";
    FREE_PLAY = "Free play", "自由模式";
    HANDHELD = "Handheld", "掌机";
    EDITOR = "Editor", "编辑器";
    SHARED = "Shared board", "分享的棋盘";
    RACE = "Ghost race", "幽灵赛";
    TRIAL = "Your board", "你的棋盘";
    OPEN = "Open a shared board", "打开分享";
    RECORDS = "Records", "记录";
    DAILY_IS = "One board for everyone", "每天一局，人人相同";
    SHISEN_IS = "Mahjong tiles, no shuffles", "麻将牌，不洗牌";
    PUZZLES_IS = "Find the right order", "找出正确的顺序";
    FREE_PLAY_IS = "Your own size and rules", "大小和规则由你定";
    ARCADE_IS = "Beat the countdown", "和倒计时赛跑";
    HANDHELD_IS = "The game in pixels", "像素版连连看";
    EDITOR_IS = "Draw a board of your own", "画一个自己的棋盘";
    OPEN_IS = "From a code, a link or a file", "分享码、链接或文件";
    RECORDS_IS = "Your bests and your streak", "最好成绩和连续天数";
    IN_PROGRESS = "In progress", "进行中";
    DONE_TODAY = "Done today", "今日已完成";
    STREAK_DAYS = "{0}-day streak", "连续 {0} 天";
    WITH_HELP = "{0}, helped", "{0} 有辅助";
    BEST_IS = "Best {0}", "最佳 {0}";

    START = "Start", "开始";
    SIZE = "Size", "大小";
    COLUMNS = "Columns", "列数";
    ROWS = "Rows", "行数";
    KINDS = "Kinds", "牌的种类";
    GRAVITY = "Gravity", "重力";
    EDGE = "Edge", "边界";
    EDGE_OPEN = "Open", "开放";
    EDGE_CLOSED = "Closed", "封闭";
    TIME_LIMIT = "Time limit", "限时";
    AUTO_SHUFFLE = "Shuffle when stuck", "无路时自动洗牌";
    SHISEN_BODY = "The classic: Mahjong tiles, no shuffles, and a clock that counts up.", "经典玩法：麻将牌，不洗牌，正计时。";

    REPLACE = "You have a game in progress", "你有一局还没玩完";
    REPLACE_BODY = "A new game replaces it: {0}.", "开始新的一局会取代它：{0}。";
    KEEP_SAVED = "Continue that game", "继续那一局";
    START_ANYWAY = "Start the new one", "开始新的一局";

    LANGUAGE = "Language", "语言";
    OWN_NAME = "English", "简体中文";
    VOLUME = "Volume", "音量";
    SOUND = "Sound", "声音";
    VOLUME_IS = "Volume {0} / {1}", "音量 {0} / {1}";
    MUTED = "Sound off", "已静音";
    TILES = "Tiles", "牌面";
    TILES_BY_MODE = "By mode", "随模式";
    TILES_PICTURES = "Pictures", "图案";
    TILES_MAHJONG = "Mahjong", "麻将";
    INDICATOR = "Show if winnable", "显示是否有解";
    REDUCED_MOTION = "Reduced motion", "减少动画";
    HIGH_CONTRAST = "High contrast", "高对比度";
    FULL_SCREEN = "Full screen", "全屏";
    EXPORT = "Export progress", "导出进度";
    IMPORT = "Import progress", "导入进度";
    IMPORT_BODY = "Records are merged with yours. Settings and saved games come from the file, and the games they replace are kept aside.", "记录会与现有记录合并。设置和存档改用文件中的，被取代的存档会另行保留。";
    IMPORTED = "Progress imported.", "进度已导入。";

    OPEN_BODY = "Paste a code or a link from a friend.", "粘贴朋友发来的分享码或链接。";
    OPEN_PROMPT = "Code or link", "分享码或链接";
    OPEN_CODE = "Open", "打开";
    OPEN_FILE = "Open a file", "打开文件";
    INVITATION = "A run to beat", "等你来挑战";
    INVITATION_BODY = "Play the same board against this run's pace.", "玩同一个棋盘，和这次记录比比速度。";
    RACE_IT = "Race it", "开始比赛";
    WATCH = "Watch replay", "观看回放";

    SHARE = "Share", "分享";
    SHARE_BODY = "A code holds the whole board. Your friend needs no account, and nothing is uploaded.", "分享码里就是整个棋盘。朋友不用注册，也不会上传任何东西。";
    SHARE_RUN_BODY = "In a ghost race, a friend plays this board against your pace. Nothing is uploaded.", "在幽灵赛里，朋友会玩同一个棋盘，和你比速度。不会上传任何东西。";
    COPY_RESULT = "Copy result", "复制成绩";
    COPY_RACE = "Copy ghost race", "复制幽灵赛";
    COPY_BOARD = "Copy board", "复制棋盘";
    SAVE_REPLAY = "Save replay file", "保存回放文件";
    SAVE_BOARD = "Save board file", "保存棋盘文件";
    AS_LINK = "as a link", "链接形式";
    AS_CODE = "as a code", "分享码形式";
    COPIED = "Copied.", "已复制。";
    SENT_TO_TERMINAL = "Sent to the terminal's clipboard. If pasting gives nothing, save a file.", "已发给终端的剪贴板。如果粘贴不出来，请保存成文件。";
    SAVED_TO = "Saved: {0}", "已保存：{0}";
    RESULT_LINE = "Lianliankan · {0}: {1} points in {2} ({3})", "连连看 · {0}：{1} 分，用时 {2}（{3}）";

    PLAYED = "Played", "局数";
    WON = "Won", "获胜";
    STREAK = "Daily streak", "连续天数";
    LONGEST_STREAK = "Longest streak", "最长连续";
    SHOW = "Show", "查看";
    OVERVIEW = "Overview", "总览";
    MODE = "Mode", "模式";
    BEST = "Best", "最佳";
    RANK = "#", "名次";
    LEVELS = "Levels", "过关";
    DATE = "Date", "日期";
    NO_RECORDS = "Your best results will show here.", "你的最好成绩会显示在这里。";
}
