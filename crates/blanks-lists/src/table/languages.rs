//! The names of languages, as headers give them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

/// Each language's code, then how its name begins in the languages that
/// lists are commonly written in. A stem that ends in `.` is a whole name.
const LANGUAGES: [&str; 36] = [
    "en englis engels inglés inglês ingles inglese anglais angielsk angli \
     angol englanti ingilizce inggris anh. англ αγγλικ 英语 英語 英文 영어 \
     อังกฤษ الإنجليزية אנגלית eng.",
    "de german. germana deutsch. deutsche alemán aleman alemão allemand \
     tedesco duits. tysk. tyska niemieck němč német saksa almanca немец \
     німец γερμανικ 德语 ドイツ語 독일어",
    "fr french français francais francés frances francês französisch frans. \
     fransk francusk francouz ranska fransızca француз γαλλικ 法语 \
     フランス語 프랑스어",
    "es spanish español espanol espanhol espagnol spanisch spagnolo spaans \
     spansk hiszpańsk španěl castellano ispanyolca испанск іспанськ 西班牙语 \
     スペイン語 스페인어",
    "it italian italien. italienisch italiaans italiensk włosk итальянск",
    "pt portugu portugais portugiesisch portoghese португальск",
    "nl dutch nederlands niederländisch néerlandais holand olandese",
    "sv swedish svensk schwedisch suédois sueco ruotsi szwedzk шведск",
    "da danish dansk dänisch danois danés",
    "nb norwegian norsk norwegisch norvégien noruego bokmål",
    "fi finnish suomi finnisch finnois finlandês finlandés finsk финск",
    "pl polish polsk polnisch polonais polaco польск",
    "cs czech česk češtin tschechisch tchèque checo чешск",
    "sk slovak slovenčin slovensk",
    "hu hungarian magyar ungarisch hongrois húngaro",
    "ro romanian român rumänisch roumain rumano",
    "hr croatian hrvatski kroatisch serbian srpski српски bosnian bosanski",
    "ru russian русск russisch russe. ruso. russo. rosyjsk rusça 俄语",
    "uk ukrainian українськ украинск ukrainisch ukraińsk",
    "bg bulgarian българск",
    "el greek ελληνικ griechisch grec. griego greco grego",
    "la latin. latein latín latino latijn łacin латын",
    "tr turkish türkçe türkisch turc. turco турецк",
    "ar arabic arabisch arabe. árabe arabo العربية عربي арабск",
    "he hebrew hebräisch hébreu hebreo עברית иврит",
    "fa persian farsi فارسی",
    "hi hindi हिन्दी हिंदी",
    "th thai. ไทย ภาษาไทย",
    "vi vietnamese vietnamesisch việt",
    "ms malay. melayu indonesian",
    "zh chinese mandarin chinesisch chinois chino. cinese китайск 中文 汉语 \
     漢語 中国語 중국어",
    "ja japanese japanisch japonais japonés giapponese японск 日本語 日语 일본어",
    "ko korean koreanisch coréen coreano корейск 한국어 韩语 韓国語",
    "ca catalan català catalán",
    "cy welsh cymraeg",
    "ga irish gaeilge",
];

/// Each code, whole name and stem, with the code of its language.
static CODES: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
    let names = LANGUAGES
        .into_iter()
        .flat_map(|it| it.split(' ').map(|name| (name, &it[..2])));
    names.collect()
});

/// The code of the language that a caseless word names, or is the code of.
pub fn named(word: &str) -> Option<&'static str> {
    let stems = (3..word.len()).filter_map(|end| word.get(..end));
    let whole = format!("{word}.");
    stems.chain([word, &whole]).find_map(|it| CODES.get(it).copied())
}
