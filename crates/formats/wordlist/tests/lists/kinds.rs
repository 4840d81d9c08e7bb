//! Texts that a plain split would misread.

use lianliankan_wordlist::{Choice, Doubt, Layout, ListError};

use crate::{all_read_as, each_reads_as, notes, read, read_with, sketch};

#[test]
fn a_number_or_a_time_is_never_cut() {
    each_reads_as(&[
        ("0,1 = 1/10\n0,75 = 3/4\n2,5 = 5/2", "0,1=1/10 0,75=3/4 2,5=5/2"),
        ("0,1 - 1/10\n0,75 - 3/4\n0,4 - 2/5", "0,1=1/10 0,75=3/4 0,4=2/5"),
        ("1/10 = 0,1\n3/4 = 0,75", "1/10=0,1 3/4=0,75"),
        (
            "1,000 - a thousand\n25,000 - twenty-five thousand",
            "1,000=a thousand 25,000=twenty-five thousand",
        ),
        (
            "1,000 one thousand\n2,500 two and a half thousand",
            "1,000=one thousand 2,500=two and a half thousand",
        ),
        ("1,000,mille\n20,000,vingt mille", "1,000=mille 20,000=vingt mille"),
        ("6:45 viertel vor sieben\n8:30 halb neun", "6:45=viertel vor sieben 8:30=halb neun"),
        ("half past two 2:30\nnoon 12:00", "half past two=2:30 noon=12:00"),
        (
            "6:45: quarter to seven\n8:30: half past eight",
            "6:45=quarter to seven 8:30=half past eight",
        ),
        ("6:45 pm quarter to seven\n8:00 am eight", "6:45 pm=quarter to seven 8:00 am=eight"),
        ("1/2 one half\n3/4 three quarters", "1/2=one half 3/4=three quarters"),
        ("9 - 3,6\n7 - 4,3", "9 - 3=6 7 - 4=3"),
        ("1,3+5,8\n2,4+5,9\n3,1+1,2", "3+5=8 4+5=9 1+1=2"),
    ]);
}

#[test]
fn a_comma_may_stand_in_a_meaning() {
    each_reads_as(&[
        ("holen,to get, to fetch\nessen,to eat", "holen=to get, to fetch essen=to eat"),
        (
            "holen,to get, to fetch\nrufen,to call, to shout",
            "holen=to get, to fetch rufen=to call, to shout",
        ),
        (
            "holen,get,fetch\nessen,eat\nrufen,call,shout,cry",
            "holen=get,fetch essen=eat rufen=call,shout,cry",
        ),
        ("calm adj.平静的,镇定的\ncut v.切,割", "calm=adj.平静的,镇定的 cut=v.切,割"),
        ("calm 平静的，镇定的\ncut 切；割", "calm=平静的，镇定的 cut=切；割"),
        ("calm,平静的;镇定的\ncut,切;割", "calm=平静的;镇定的 cut=切;割"),
        ("big, large - groß\nsmall, little - klein", "big, large=groß small, little=klein"),
        (
            "go (went,gone) - gehen\nsee (saw,seen) - sehen",
            "go (went,gone)=gehen see (saw,seen)=sehen",
        ),
        ("дом house, home\nмир peace, world", "дом=house, home мир=peace, world"),
    ]);
}

#[test]
fn a_definition_may_have_two_lines() {
    let reading = read("holen\tto get\nto fetch\nessen\tto eat\nrufen\tto call");
    assert_eq!(sketch(&reading), "holen=to get to fetch essen=to eat rufen=to call");
    assert_eq!(notes(&reading), ["line 2 is read as part of the answer above"]);
    each_reads_as(&[
        ("cut\tv. 切\nn. 伤口\ncalm\t平静", "cut=v. 切 n. 伤口 calm=平静"),
        (
            "ice\tFrozen water.\nIt floats.\nfog\tLow cloud.",
            "ice=Frozen water. It floats. fog=Low cloud.",
        ),
        ("cut\t切\nUnit 2\nowl\ncalm\t平静", "cut=切 calm=平静"),
        ("cat - chat\nUnit 2: Birds\nowl - hibou\nhen - poule", "cat=chat owl=hibou hen=poule"),
    ]);
}

#[test]
fn a_phrase_ends_where_another_script_or_a_dictionarys_label_starts() {
    each_reads_as(&[
        ("thank you ευχαριστώ πολύ\nyes ναι", "thank you=ευχαριστώ πολύ yes=ναι"),
        ("صباح الخير good morning\nماء water", "صباح الخير=good morning ماء=water"),
        ("see you 또 봐요\nwell-known 유명한", "see you=또 봐요 well-known=유명한"),
        (
            "thin [θɪn] adj. 1. 薄的 2. 瘦的\nsit down [sɪt daʊn] 坐下",
            "thin [θɪn]=adj. 1. 薄的 2. 瘦的 sit down [sɪt daʊn]=坐下",
        ),
        (
            "thin /θɪn/ adj. dünn, mager\nsit /sɪt/ v. sitzen",
            "thin /θɪn/=adj. dünn, mager sit /sɪt/=v. sitzen",
        ),
        ("give up v. aufgeben\nthin adj. dünn", "give up=v. aufgeben thin=adj. dünn"),
        ("melt vt. & vi. (使)融化\nmeat n.肉", "melt=vt. & vi. (使)融化 meat=n.肉"),
        ("苹果 píng guǒ apple\n你好 nǐhǎo good day", "苹果=apple 你好=good day"),
        ("a b – c\nd - e f\ng — h", "a b=c d=e f g=h"),
        ("It's 7:15 il est tôt\nIt's 9:30 il est tard", "Unclear(Separator)"),
        ("Hund dog\nlaufen to run", "Hund=dog laufen=to run"),
    ]);
}

#[test]
fn a_card_may_take_two_lines() {
    all_read_as(
        "Red planet?=Mars Ringed planet?=Saturn",
        &[
            "Q: Red planet?\nA: Mars\nQ: Ringed planet?\nA: Saturn",
            "Planets\n\nFrage 1: Red planet?\nAntwort: Mars\n\nFrage 2: Ringed planet?\nAntwort: Saturn",
            "Red planet?\nMars\n\nRinged planet?\nSaturn\n",
            "Red planet?\nMars\nRinged planet?\nSaturn",
            "1. Red planet?\nMars\n2. Ringed planet?\nSaturn",
        ],
    );
    // A table that is pasted cell by cell.
    all_read_as(
        "cat=猫 dog=狗",
        &["cat\n猫\ndog\n狗", "cat\n\n猫\n\ndog\n\n狗", "cat \t猫 \ndog \t狗 "],
    );
    all_read_as("cat=chat dog=chien", &["English\nFrench\ncat\nchat\ndog\nchien"]);
}

#[test]
fn a_line_may_hold_several_pairs() {
    all_read_as(
        "2+1=3 2+2=4 3+2=5 3+3=6",
        &["2+1=3 2+2=4\n3+2=5 3+3=6", "2+1=3\t2+2=4\n3+2=5\t3+3=6", "2+1=3, 2+2=4, 3+2=5\n3+3=6"],
    );
    all_read_as("2 × 3=6 2 × 4=8 3 × 3=9", &["2 × 3 = 6 2 × 4 = 8\n3 × 3 = 9"]);
    all_read_as(
        "cat=猫 ice cream=冰淇淋 owl=鸮 hen=母鸡",
        &[
            "cat 猫 ice cream 冰淇淋\nowl 鸮 hen 母鸡",
            "cat - 猫; ice cream - 冰淇淋\nowl - 鸮; hen - 母鸡",
            "1. cat 猫 2. ice cream 冰淇淋\n3. owl 鸮 4. hen 母鸡",
        ],
    );
    all_read_as("2x = 10=x = 5 y + 1 = 3=y = 2", &["2x = 10\tx = 5\ny + 1 = 3\ty = 2"]);
}

#[test]
fn a_sign_or_a_number_that_belongs_to_a_question_stays() {
    each_reads_as(&[
        ("- 4 + 6 = 2\n- 1 - 1 = -2", "- 4 + 6=2 - 1 - 1=-2"),
        ("- 4 + 6\t2\n5 + 1\t6\n- 2 × 2\t- 4", "- 4 + 6=2 5 + 1=6 - 2 × 2=- 4"),
        ("- 4 + 6 = 10\n- 1 + 1 = 2", "4 + 6=10 1 + 1=2"),
        ("1.\tfirst\n2.\tsecond\n3.\tthird", "1.=first 2.=second 3.=third"),
        ("1.\tcat - chat\n2.\tdog - chien", "cat=chat dog=chien"),
        ("1. Mai - May 1st\n2. Juni - June 2nd", "1. Mai=May 1st 2. Juni=June 2nd"),
        (
            "1. Mai\tthe first of May\n2. Mai\tthe second of May",
            "1. Mai=the first of May 2. Mai=the second of May",
        ),
        ("1. Januar - January\n2. Februar - February", "Januar=January Februar=February"),
        ("1. Januar\tNeujahr\n2. Oktober\tErntedank", "1. Januar=Neujahr 2. Oktober=Erntedank"),
        ("1. apple\n2. pear\n3. plum", "Unclear(RowNumbers)"),
        ("1 x 2 = 2\n2 x 2 = 4\n3 x 2 = 6", "1 x 2=2 2 x 2=4 3 x 2=6"),
        ("1wall n.墙\n2warm a.暖", "wall=n.墙 warm=a.暖"),
        ("1st first\n2nd second", "1st=first 2nd=second"),
        ("1 one\n2 two\n3 three", "1=one 2=two 3=three"),
    ]);
}

#[test]
fn columns_that_are_no_side_are_passed_over_and_named() {
    all_read_as(
        "猫=cat 水=water 学校=school",
        &[
            "猫\tmāo\tcat\n水\tshuǐ\twater\n学校\txuéxiào\tschool",
            "猫,貓,mao1,cat\n水,水,shui3,water\n学校,學校,xue2xiao4,school",
            "猫,ねこ,neko,cat\n水,みず,mizu,water\n学校,がっこう,gakkou,school",
            "猫 - mao - cat\n水 - shui - water\n学校 - xuexiao - school",
            "Lesson 1,猫,cat\nLesson 1,水,water\nLesson 2,学校,school",
            "things,猫,cat\n,水,water\n,学校,school",
            "812,猫,cat\n77,水,water\n140,学校,school",
            "猫,我家的猫很可爱,cat\n水,我每天喝很多水,water\n学校,我们的学校很大,school",
        ],
    );
    all_read_as(
        "run=laufen thin=dünn cat=Katze",
        &[
            "run;/rʌn/;laufen\nthin;/θɪn/;dünn\ncat;/kæt/;Katze",
            "run,verb,laufen\nthin,adjective,dünn\ncat,noun,Katze",
            "Topic,Word,Origin,Meaning\nsport,run,Norse,laufen\nbody,thin,Saxon,dünn\npets,cat,Latin,Katze",
            "run,laufen,courir\nthin,dünn,mince\ncat,Katze,chat",
        ],
    );
    all_read_as(
        "はい=yes みず=water ねこ=cat パン=bread",
        &["Kana,Kanji,English\nはい,,yes\nみず,水,water\nねこ,猫,cat\nパン,,bread"],
    );
    all_read_as("قلم=pen كتاب=book", &["قلم,qalam,pen\nكتاب,kitab,book"]);
    all_read_as(
        "bank=Ufer bank=Bank",
        &["Word,Meaning,Origin\nbank,Ufer,Norse\nbank,Bank,Italian"],
    );
    all_read_as("dog=Hund cat=Katze egg=Ei", &["Pets,dog,Hund\nPets,cat,Katze\nFood,egg,Ei"]);
    all_read_as("вода=water кошка=cat", &["вода\tvoda\twater\nкошка\tkoshka\tcat"]);
    assert_eq!(notes(&read("a,n.,b,x\nc,v.,d,y")), ["columns 2, 4 are left out"]);
}

#[test]
fn a_list_may_run_across_or_stand_beside_another() {
    all_read_as(
        "one=un two=deux six=six! ten=dix",
        &[
            "one,two,six,ten\nun,deux,six!,dix",
            "English,one,two,six,ten\nFrench,un,deux,six!,dix",
            "one,un,,six,six!\ntwo,deux,,ten,dix",
            "English,French,English,French\none,un,six,six!\ntwo,deux,ten,dix",
        ],
    );
    all_read_as(
        "cat=猫 dog=狗 owl=鸮",
        &["cat,dog,owl\n猫,狗,鸮", "cat,猫,owl,鸮\ndog,狗,,", "1,cat,猫,3,owl,鸮\n2,dog,狗,,,"],
    );
    all_read_as(
        "cat=猫 dog=狗",
        &["cat,猫,The cat sleeps.,猫在睡觉。\ndog,狗,The dog barks.,狗在叫呢。"],
    );
}

#[test]
fn two_header_rows_and_a_total_are_no_pairs() {
    all_read_as(
        "cat=chat dog=chien",
        &[
            "English,French\nWord,Translation\ncat,chat\ndog,chien\nTotal,2",
            "Details,Values\nEnglish,French\ncat,chat\ndog,chien",
            "Unit 1,cat,chat\nUnit 1,dog,chien\nTotal,2,2",
            "Vocabulary,Week 3\nEnglish,French\ncat,chat\ndog,chien\nTotal words:,2",
            "English,Tagalog\n(noun),(nom)\ncat,chat\ndog,chien",
        ],
    );
    all_read_as("pi=π times d 2+2=4", &["pi,π times d\n2+2,4"]);
    all_read_as("sum=somme total=total!", &["sum,somme\ntotal,total!"]);
}

#[test]
fn what_is_unclear_is_asked_and_each_answer_settles_it() {
    for (text, doubt, right) in [
        ("ice cream Eis\nbus stop Haltestelle", Doubt::Separator, None),
        ("0,5,1/2\n0,25,1/4\n0,2,1/5", Doubt::Separator, None),
        ("one,two,six\nun,deux,six!", Doubt::Layout, Some("one=un two=deux six=six!")),
        (
            "1066,Hastings,England\n1815,Waterloo,Belgium",
            Doubt::Columns,
            Some("Hastings=England Waterloo=Belgium"),
        ),
    ] {
        let reading = read(text);
        assert_eq!(reading.list, Err(ListError::Unclear(doubt)), "{text}");
        let answers =
            Vec::from_iter(reading.alternatives.iter().map(|it| read_with(text, &it.choice)));
        assert!(!answers.is_empty() && answers.iter().all(|answer| answer.list.is_ok()), "{text}");
        assert!(
            right.is_none_or(|right| answers.iter().any(|answer| sketch(answer) == right)),
            "{text}"
        );
    }
}

#[test]
fn each_guess_can_be_overruled() {
    let open = Choice::default;
    let separator = |name: &str| Choice { separator: name.parse().ok(), ..open() };
    for (text, choice, pairs) in [
        ("a,b;c\nd,e;f", separator("comma"), "a=b;c d=e;f"),
        ("a,b,c\nd,e,f", separator("first-comma"), "a=b,c d=e,f"),
        ("a ~ b\nc ~ d", separator("~"), "a=b c=d"),
        ("cat\nchat\ndog\nchien", separator("lines"), "cat=chat dog=chien"),
        ("front,back\nup,down", Choice { header: Some(false), ..open() }, "front=back up=down"),
        (
            "Tier,Laut\nKuh,muh\nHund,wau",
            Choice { header: Some(true), ..open() },
            "Kuh=muh Hund=wau",
        ),
        (
            "1. Mai - x\n2. Juni - y",
            Choice { row_numbers: Some(false), ..open() },
            "1. Mai=x 2. Juni=y",
        ),
        ("4. a - x\n9. b - y", Choice { row_numbers: Some(true), ..open() }, "a=x b=y"),
        ("1,one,un\n2,two,deux", Choice { row_numbers: Some(false), ..open() }, "1=one 2=two"),
        ("<b>a</b>\tx\nb\ty", Choice { markup: Some(false), ..open() }, "<b>a</b>=x b=y"),
        (
            "a,b,c,d\ne,f,g,h\ni,j,k,l",
            Choice { layout: Some(Layout::SideBySide), ..open() },
            "a=b e=f i=j c=d g=h k=l",
        ),
        ("a,b\nc,d", Choice { layout: Some(Layout::Across), ..open() }, "a=c b=d"),
    ] {
        assert_eq!(sketch(&read_with(text, &choice)), pairs, "{choice:?}");
    }
}
