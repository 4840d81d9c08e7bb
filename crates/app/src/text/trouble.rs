//! What went wrong, in the player's words.

use alloc::string::String;

use boardfile::{Cause, ReadError};
use rules::CodeError;
use search::DealError;

use super::{Text, plain};
use crate::context::Context;
use crate::progress::Trouble;

texts! {
    CANNOT_SAVE = "Progress cannot be saved ({0}). You can play on.", "无法保存进度（{0}）。游戏可以继续。";
    SAVED_DATA = "Some saved data could not be opened", "有存档无法打开";
    DATA_DAMAGED = "The save “{0}” is damaged.", "存档“{0}”已损坏。";
    DATA_NEWER = "The save “{0}” is from a newer release of the game.", "存档“{0}”来自更新版本的游戏。";
    KEPT_ASIDE = "{0} It was kept aside: {1}", "{0}已另行保留：{1}";
    LEFT_ALONE = "{0} It was left as it is.", "{0}已原样保留。";
    DISPLACED = "Another save was in the way. It was kept aside: {0}", "原处已有另一份存档，已另行保留：{0}";
    TAKEN_UP = "This game went on in another window. Here is where it stands.", "这一局在另一个窗口里继续过，已同步到最新进度。";
    FILE_NOT_SAVED = "The file was not saved: {0}", "文件未能保存：{0}";

    CANNOT_OPEN = "That cannot be opened", "无法打开";
    NOT_A_CODE = "This is not a share code. Codes start with LLK.", "这不是分享码。分享码以 LLK 开头。";
    CUT_OFF = "It is cut off. Copy all of it.", "内容不完整，请全部复制。";
    TYPO = "The code has a typo. Copy it again.", "分享码里有错字，请重新复制。";
    NEWER = "It is from a newer release. Update the game to open it.", "它来自更新的版本，请升级游戏后再打开。";
    OTHER_CONTENT = "The code holds neither a board nor a replay.", "这个码里既不是棋盘，也不是回放。";
    DAMAGED = "Its content is damaged.", "内容已损坏。";
    ILLEGAL = "Step {0} of the replay breaks the rules.", "回放的第 {0} 步不符合规则。";
    NO_TILES = "The board has no tiles.", "棋盘上没有牌。";
    ODD_KINDS = "It cannot be won: these kinds have an odd number of tiles: {0}.", "这一局无解，以下几种牌是单数：{0}。";
    TOO_BIG_FOR_HANDHELD = "This board needs more room than the handheld has.", "这个棋盘在掌机上放不下。";

    ODD_CELLS = "Pairs need an even number of tiles: add one or erase one.", "牌的总数必须是双数，请添加或擦掉一张。";
    UNEVEN = "Each kind needs an even number of tiles.", "每种牌的张数都必须是双数。";
    IMPOSSIBLE = "The stones leave no way to win, whatever the tiles.", "石头挡住了去路，怎么摆都无解。";
    GAVE_UP = "No winnable arrangement was found among these stones.", "在这些石头之间没找到有解的摆法。";

    AT_LINE = "Line {0}: {1}", "第 {0} 行：{1}";
    TOO_LARGE = "The file is too large for a board. The limit is 1 MiB.", "文件太大，棋盘文件最多 1 MiB。";
    NOT_TEXT = "This is not text. Save it as plain text or CSV.", "这不是文本文件，请另存为纯文本或 CSV。";
    NO_BOARD = "There is no board here. Write one row a line.", "里面没有棋盘。请每行写一排牌。";
    RAGGED = "Row {0} has {1} cell{s}, but the others have {2}.", "第 {0} 排有 {1} 格，其他排却有 {2} 格。";
    TOO_WIDE = "A board has at most 40 columns.", "棋盘最多 40 列。";
    TOO_TALL = "A board has at most 40 rows.", "棋盘最多 40 行。";
    TOO_MANY_KINDS = "A board has at most 64 kinds.", "棋盘最多 64 种牌。";
    UNKNOWN_GRAVITY = "“{0}” is not a gravity.", "没有叫“{0}”的重力。";
    UNKNOWN_EDGE = "“{0}” is not an edge. Use open or closed.", "没有叫“{0}”的边界，请用 open 或 closed。";
    UNKNOWN_SETTING = "“{0}” is not a setting. Use title, gravity or edge.", "没有叫“{0}”的设置，请用 title、gravity 或 edge。";
    REPEATED_SETTING = "“{0}” is set twice. Keep one.", "“{0}”设置了两次，请只保留一个。";
    SPLIT_GRID = "A blank line splits the grid. Remove it, or write it as dots.", "空行把棋盘断开了。请删掉它，或者用点表示空格。";
    SEVERAL_BOARDS = "A second board starts here. Keep one board in a file.", "这里出现了第二个棋盘，一个文件只能放一个。";
    UNCLOSED = "A bracket is never closed. Is the file cut off?", "有括号没有闭合，文件可能不完整。";
    BROKEN_JSON = "The JSON is broken at column {0}.", "JSON 在第 {0} 列有错。";
    BAD_ROWS = "“rows” must be a list of rows of cells.", "“rows”必须是由各排组成的列表。";
}

pub(crate) fn of_storage(trouble: &Trouble, cx: &Context) -> String {
    match trouble {
        Trouble::CannotSave(error) => cx.fill(CANNOT_SAVE, &[&plain(&error.0)]),
        Trouble::Displaced { place } => cx.fill(DISPLACED, &[&plain(place)]),
        Trouble::Unreadable { slot, cause, place } => {
            let cause = if *cause == CodeError::Newer { DATA_NEWER } else { DATA_DAMAGED };
            let cause = cx.fill(cause, &[&slot.name()]);
            match place {
                Some(place) => cx.fill(KEPT_ASIDE, &[&cause, &plain(place)]),
                None => cx.fill(LEFT_ALONE, &[&cause]),
            }
        }
    }
}

pub(crate) fn of_code(error: CodeError, cx: &Context) -> String {
    let text = match error {
        CodeError::Illegal { number, .. } => return cx.fill(ILLEGAL, &[&number]),
        CodeError::NotACode => NOT_A_CODE,
        CodeError::CutOff => CUT_OFF,
        CodeError::Typo => TYPO,
        CodeError::Newer => NEWER,
        CodeError::OtherContent => OTHER_CONTENT,
        _ => DAMAGED,
    };
    cx.say(text).into()
}

pub(crate) fn of_deal(error: &DealError) -> Text {
    match error {
        DealError::OddCells => ODD_CELLS,
        DealError::OddKinds(_) => UNEVEN,
        DealError::Impossible => IMPOSSIBLE,
        _ => GAVE_UP,
    }
}

pub(crate) fn of_file(error: &ReadError, cx: &Context) -> String {
    let say = |text| cx.say(text).into();
    let cause = match &error.cause {
        Cause::TooLarge => say(TOO_LARGE),
        Cause::NotText => say(NOT_TEXT),
        Cause::NoBoard => say(NO_BOARD),
        Cause::Ragged { row, found, expected } => cx.fill(RAGGED, &[row, found, expected]),
        Cause::TooWide => say(TOO_WIDE),
        Cause::TooTall => say(TOO_TALL),
        Cause::TooManyKinds => say(TOO_MANY_KINDS),
        Cause::UnknownGravity(name) => cx.fill(UNKNOWN_GRAVITY, &[name]),
        Cause::UnknownEdge(name) => cx.fill(UNKNOWN_EDGE, &[name]),
        Cause::UnknownSetting(name) => cx.fill(UNKNOWN_SETTING, &[name]),
        Cause::RepeatedSetting(name) => cx.fill(REPEATED_SETTING, &[name]),
        Cause::SplitGrid => say(SPLIT_GRID),
        Cause::SeveralBoards => say(SEVERAL_BOARDS),
        Cause::Unclosed => say(UNCLOSED),
        Cause::BrokenJson { column } => cx.fill(BROKEN_JSON, &[column]),
        Cause::BadRows => say(BAD_ROWS),
    };
    match error.line {
        Some(line) => cx.fill(AT_LINE, &[&line, &cause]),
        None => cause,
    }
}
