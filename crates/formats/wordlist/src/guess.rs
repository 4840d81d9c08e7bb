//! Guesses the language of each side of a list.
//!
//! Libraries for this are trained on sentences, and a list is bare words: `whatlang` took about half
//! of the samples of thirty English nouns for another language. So the script decides where it can,
//! and then each language's own letters, articles and spellings.

use alloc::string::String;
use core::ops::RangeInclusive;

use crate::{LanguageTag, List};

/// More rows would change no guess.
const SAMPLE_ROWS: usize = 100;

/// Scripts beside Latin, each by the language that most lists in it have.
const SCRIPTS: [(RangeInclusive<char>, &str); 20] = [
    ('\u{370}'..='\u{3ff}', "el"),
    ('\u{400}'..='\u{52f}', "ru"),
    ('\u{530}'..='\u{58f}', "hy"),
    ('\u{590}'..='\u{5ff}', "he"),
    ('\u{600}'..='\u{6ff}', "ar"),
    ('\u{900}'..='\u{97f}', "hi"),
    ('\u{980}'..='\u{9ff}', "bn"),
    ('\u{a00}'..='\u{a7f}', "pa"),
    ('\u{a80}'..='\u{aff}', "gu"),
    ('\u{b80}'..='\u{bff}', "ta"),
    ('\u{c00}'..='\u{c7f}', "te"),
    ('\u{c80}'..='\u{cff}', "kn"),
    ('\u{d00}'..='\u{d7f}', "ml"),
    ('\u{e00}'..='\u{e7f}', "th"),
    ('\u{10a0}'..='\u{10ff}', "ka"),
    ('\u{1200}'..='\u{137f}', "am"),
    ('\u{1780}'..='\u{17ff}', "km"),
    (KANA, "ja"),
    ('\u{3400}'..='\u{9fff}', "zh"),
    ('\u{ac00}'..='\u{d7a3}', "ko"),
];
const KANA: RangeInclusive<char> = '\u{3041}'..='\u{30fa}';

/// Languages that share one of those scripts, and letters that its usual language lacks.
const RELATIVES: [(&str, &str, &str); 4] =
    [("ru", "uk", "іїєґ"), ("ru", "sr", "ђјљњћџ"), ("ar", "ur", "ٹڈڑںے"), ("ar", "fa", "پچژگکی")];

/// Common characters that only Simplified Chinese has.
const SIMPLIFIED: &str = "们这说话语读书车东门问间见观长马鸟鱼鸡鸭龙飞风电视脑时对开关买卖饭馆汉爱欢乐为么个吗妈爷儿师课习题红绿蓝颜头发岁钟钱铅笔热气阳园场桥动运远进过还边认识请谢谁给样业亲养兴难树汤肠苹龟虾";
/// Those that Traditional Chinese has, and Japanese does not use.
const TRADITIONAL: &str =
    "們這說讀國學會來對關賣樂歡麼嗎媽爺兒綠發歲錢氣邊樣體點寫號雞貓蘋龜腦灣醫圖廣聽變覺當從經";
/// Those that only Japanese has.
const JAPANESE: &str = "々円駅図気広読楽売絵駄様鉄発県歳働込畑桜薬験実対関転帰歩黒緑渋沢変続経済営労両悪亜仏払辺窓姉毎児乗戦単伝価険検観権齢歯脳顔鶏亀竜氷";
/// Those that both forms of Chinese use far more than Japanese does.
const CHINESE: &str = "你您她它呢吧哪很爸哥姐";

/// For each language in Latin letters: its letters beyond ASCII, its commonest short words, and
/// spellings that are frequent in it, with `_` for the edge of a word.
#[rustfmt::skip]
const LATIN: [[&str; 4]; 18] = [
    ["en", "", "the to of an and is my you it with", "th sh wh ck ght ing_ ee oo ea y_ ow aw ay w ed_ er_ e_ t_ d_ g_ k_ p_ tion_ ai"],
    ["fr", "àâçèéêëîïôœùû", "le la les un une des du de au aux et est je tu il se à", "eau ou oi eu ais ain on_ ette ille gn qu _l' _d' aux_ ien ier ée ch e_"],
    ["de", "äöüß", "der die das ein eine und ist ich du sich zu nicht", "sch ch ei tz pf ung_ en_ eit z k hl hr ff au el_ w tag_"],
    ["es", "ñáéíóúü", "el la los las un una de y es yo con", "ción ll ue ie j o_ a_ os_ as_ ar_ dad_ rr z"],
    ["pt", "ãõçáâéêíóôú", "o a os as um uma de do da e é eu com", "ão lh nh o_ a_ os_ as_ ar_ eir ou x m_"],
    ["it", "àèéìòù", "il lo la gli le un uno una di e è io con", "zz cc gg tt ll gli cch zion o_ a_ i_ are_ ere_ ia"],
    ["nl", "ëï", "de het een en is ik van", "ij aa oe ui sch oo ee je_ en_ z k w"],
    ["id", "", "dan yang di ke saya itu", "ng ang_ an_ k ah_ uh_ ber _me _pe _ke ny nj u_ i_ ak_ ap ung_"],
    ["vi", "àáâãèéêìíòóôõùúýăđĩũơưạảấầẩẫậắằẳẵặẹẻẽếềểễệỉịọỏốồổỗộớờởỡợụủứừửữựỳỵỷỹ", "con cái", "ng_ nh"],
    ["pl", "ąćęłńóśźż", "się", "cz sz rz dz w k y"],
    ["cs", "áčďéěíňóřšťúůýž", "", "k v"],
    ["tr", "âçğıöşü", "bir ve", "mek_ mak_ k"],
    ["sv", "åäö", "en ett att och", "tt k"],
    ["da", "åæø", "en et at og", "k"],
    ["fi", "äö", "", "aa ää kk ii uu nen_ k i_"],
    ["hu", "áéíóöőúüű", "az egy", "sz gy cs ny k"],
    ["ro", "ăâîșțşţ", "și", "ul_"],
    // Pinyin.
    ["zh-Latn", "āáǎàēéěèīíǐìōóǒòūúǔùüǖǘǚǜ", "", "zh x ng"],
];

impl List {
    /// Gives a language to each side that has none and is mostly letters. The player's own language,
    /// such as `ja`, settles a close call.
    ///
    /// ```
    /// # use lianliankan_wordlist::List;
    /// let mut list = List::new(Default::default(), [["le château", "城"], ["l'oiseau", "鳥"]])?;
    /// list.guess_languages("ja");
    /// assert_eq!(list.languages, ["fr".parse().ok(), "ja".parse().ok()]);
    /// # Ok::<(), lianliankan_wordlist::ListError>(())
    /// ```
    pub fn guess_languages(&mut self, player: &str) {
        let texts = [0, 1].map(|side| sample(self, side));
        for side in [0, 1] {
            if self.languages[side].is_none() {
                let context = [texts[1 - side].as_str(), self.title.as_str()].concat();
                self.languages[side] = guess(&texts[side], &context, player);
            }
        }
    }
}

/// One side's first cells in lower case, with `_` around each word and no phonetics.
fn sample(list: &List, side: usize) -> String {
    let mut text = String::from('_');
    for pair in list.pairs().iter().take(SAMPLE_ROWS) {
        let cell = pair.sides()[side];
        let cell = cell.split_once(" /").map_or(cell, |(word, _)| word);
        for symbol in cell.split('[').next().unwrap_or(cell).chars().flat_map(char::to_lowercase) {
            text.push(match symbol {
                '\'' | '’' => '\'',
                _ if symbol.is_alphanumeric() => symbol,
                _ => '_',
            });
        }
        text.push('_');
    }
    text
}

/// `context` is the rest of the list.
fn guess(text: &str, context: &str, player: &str) -> Option<LanguageTag> {
    let count = |test: &dyn Fn(char) -> bool| text.chars().filter(|&it| test(it)).count();
    let letters = count(&char::is_alphabetic);
    if letters <= count(&char::is_numeric) / 2 {
        return None;
    }
    let scripts = SCRIPTS.iter().map(|(range, tag)| (count(&|it| range.contains(&it)), *tag));
    let (most, script) = scripts.max()?;
    // Labels such as `adj.` take more letters than the meanings that follow them.
    let tag = match script {
        _ if most * 3 < count(&|it| it.is_ascii_alphabetic()) || most == 0 => {
            latin(text, context, player)
        }
        "zh" => han(text, context, player),
        _ => {
            let is_it = |(usual, _, own): &&(&str, &str, &str)| {
                *usual == script && text.contains(|it| own.contains(it))
            };
            RELATIVES.iter().find(is_it).map_or(script, |&(_, tag, _)| tag)
        }
    };
    tag.parse().ok()
}

fn han<'a>(text: &str, context: &str, player: &'a str) -> &'a str {
    let count = |own: &str| text.chars().filter(|&it| own.contains(it)).count();
    let has_kana = |text: &str| text.contains(|it| KANA.contains(&it));
    let (simplified, traditional) = (count(SIMPLIFIED), count(TRADITIONAL));
    let is_chinese = simplified + traditional + count(CHINESE) > count(JAPANESE);
    let seems_japanese =
        count(JAPANESE) > 0 || player == "ja" || has_kana(context) && !player.starts_with("zh");
    if has_kana(text) || !is_chinese && seems_japanese {
        "ja"
    } else if traditional > simplified || traditional == simplified && player == "zh-Hant" {
        "zh-Hant"
    } else {
        "zh-Hans"
    }
}

fn latin(text: &str, context: &str, player: &str) -> &'static str {
    // Beside another script, Latin letters are nearly always English, even in "pizza, pasta".
    let is_other_script = |symbol| SCRIPTS.iter().any(|(range, _)| range.contains(&symbol));
    let head_start = if context.contains(is_other_script) { 36 } else { 8 };
    let score = |[tag, letters, words, spellings]: &[&str; 4]| {
        let accents = text.chars().filter(|it| !it.is_ascii());
        let accents: isize = accents.map(|it| if letters.contains(it) { 4 } else { -8 }).sum();
        let is_short_word = |word: &&str| words.split_whitespace().any(|it| it == *word);
        let words = text.split('_').filter(is_short_word).count();
        let weight = |it: &str| text.matches(it).count() * it.trim_matches('_').len().min(3);
        let spellings: usize = spellings.split(' ').map(weight).sum();
        let score = accents + (4 * words + spellings) as isize;
        // Most lists have English or the player's language.
        match *tag {
            "en" => score * 5 + head_start,
            _ if player.starts_with(tag) => score * 4 + head_start,
            _ => score * 4,
        }
    };
    LATIN.iter().rev().max_by_key(|language| score(language)).map_or("en", |[tag, ..]| tag)
}
