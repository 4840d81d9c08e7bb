//! The lesson, the help pages and the credits.

texts! {
    LESSON = "Lesson", "教学";
    LESSON_STRAIGHT = "Choose the two glowing tiles. A straight line joins them: 10 points.", "选中两张发光的牌。一条直线连起它们，得 10 分。";
    LESSON_ONE_TURN = "A line may turn once, through empty cells: 20 points.", "连线可以在空格里拐一个弯，得 20 分。";
    LESSON_TWO_TURNS = "It may turn twice, but no more: 30 points. Stones and other tiles block it.", "最多可以拐两个弯，得 30 分。石头和别的牌会挡路。";
    LESSON_OUTSIDE = "It may even run around the outside of the board.", "连线还可以从棋盘外面绕过去。";
    LESSON_GLOWING = "Try the two glowing tiles first.", "先试试那两张发光的牌。";
    LESSON_DONE = "That is all there is to it", "这就学会了";
    LESSON_DONE_BODY = "Clear every tile to win. Each board you are dealt can be won, and hints never lead you astray.", "消除所有的牌就赢了。发给你的每一局都有解，提示也绝不会带你走进死路。";
    TAKE_LESSON = "Take the lesson", "开始教学";

    LINKS = "Join equal tiles", "连起相同的牌";
    LINKS_BODY = "The line runs through empty cells and turns at most twice. It scores 10, 20 or 30 points for 0, 1 or 2 turns.", "连线只走空格，最多拐两个弯。不拐弯得 10 分，一个弯 20 分，两个弯 30 分。";
    SLIDING = "Tiles slide", "牌会滑动";
    SLIDING_BODY = "Each of the twelve levels has its own gravity and six minutes. Clearing one earns a hint and a shuffle.", "十二关各有不同的重力，每关六分钟。每过一关，奖励一次提示和一次洗牌。";
    FAIR = "Always fair", "永远公平";
    FAIR_DEALS = "Every deal and every shuffle can be won, and a hint is always a step toward winning.", "每次发牌和洗牌都有解，每个提示都通向胜利。";
    FAIR_REWIND = "A wrong order can still lead to a dead end. Rewind takes you back to the last position known to be winnable.", "顺序不对仍可能走进死路。“回退”会带你回到最近一个确定有解的局面。";
    FAIR_UNDO = "Undo takes back moves and their points, but never time, hints or shuffles.", "“撤销”会收回走法和得分，但不退还时间、提示和洗牌。";
    CONTROLS = "Controls", "操作";
    CONTROLS_BODY = "Right-click a tile, or press and hold it, to mark all of its kind.", "右键点击或长按一张牌，可以标出所有同样的牌。";
    CONTROLS_BODY_MOUSE = "Right-click a tile to mark all of its kind.", "右键点击一张牌，可以标出所有同样的牌。";
    KEY = "Key", "按键";
    KEYPAD = "Keypad", "数字键盘";
    DOES = "Action", "作用";
    MOVE = "Move", "移动";
    CHOOSE = "Choose", "选择";
    MARK = "Mark a kind", "标出同类";
    MUTE = "Mute", "静音";
    POCKET_LINKS = "Join equal tiles with a line of at most two turns.", "用最多拐两个弯的线连起相同的牌。";
    POCKET_BUTTONS = "A chooses. B pauses, for hints and shuffles.", "A 键选牌。B 键暂停，可用提示和洗牌。";

    ABOUT_BODY = "Version {0}. Free software under the MIT licence, with no ads, accounts or tracking.", "版本 {0}。以 MIT 许可发布的自由软件，没有广告，不用注册，不做跟踪。";
    CREDIT_PICTURES = "Pictures: Twemoji, by Twitter, Inc. and other contributors (CC BY 4.0).", "图案：Twemoji，由 Twitter, Inc. 及其他贡献者创作（CC BY 4.0）。";
    CREDIT_FONTS = "Type: Nunito, Noto Sans CJK, LXGW WenKai and Fusion Pixel (SIL Open Font License).", "字体：Nunito、Noto Sans CJK、LXGW WenKai 和 Fusion Pixel（SIL 开放字体许可）。";
    CREDIT_CODE = "Made in Rust with egui, ratatui and embedded-graphics.", "用 Rust、egui、ratatui 和 embedded-graphics 制作。";
}
