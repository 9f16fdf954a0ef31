//! The languages that have a stop list.

/// The codes and name of a language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LanguageInfo {
    /// The ISO 639-1 code, such as `de`.
    pub code: &'static str,
    /// The ISO 639-3 code, such as `deu`.
    pub iso_639_3: &'static str,
    /// The English name, such as `German`.
    pub name: &'static str,
}

impl LanguageInfo {
    const fn new(code: &'static str, iso_639_3: &'static str, name: &'static str) -> Self {
        Self { code, iso_639_3, name }
    }

    /// The entry of [`LANGUAGES`] whose ISO 639-1 code is `code`.
    pub fn from_code(code: &str) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.code == code)
    }
}

/// The languages that have a stop list, sorted by name.
pub const LANGUAGES: &[LanguageInfo] = &[
    LanguageInfo::new("af", "afr", "Afrikaans"),
    LanguageInfo::new("ar", "ara", "Arabic"),
    LanguageInfo::new("hy", "hye", "Armenian"),
    LanguageInfo::new("az", "aze", "Azerbaijani"),
    LanguageInfo::new("be", "bel", "Belarusian"),
    LanguageInfo::new("bn", "ben", "Bengali"),
    LanguageInfo::new("bg", "bul", "Bulgarian"),
    LanguageInfo::new("ca", "cat", "Catalan"),
    LanguageInfo::new("zh", "cmn", "Chinese"),
    LanguageInfo::new("hr", "hrv", "Croatian"),
    LanguageInfo::new("cs", "ces", "Czech"),
    LanguageInfo::new("da", "dan", "Danish"),
    LanguageInfo::new("nl", "nld", "Dutch"),
    LanguageInfo::new("en", "eng", "English"),
    LanguageInfo::new("eo", "epo", "Esperanto"),
    LanguageInfo::new("et", "est", "Estonian"),
    LanguageInfo::new("fi", "fin", "Finnish"),
    LanguageInfo::new("fr", "fra", "French"),
    LanguageInfo::new("de", "deu", "German"),
    LanguageInfo::new("el", "ell", "Greek"),
    LanguageInfo::new("gu", "guj", "Gujarati"),
    LanguageInfo::new("he", "heb", "Hebrew"),
    LanguageInfo::new("hi", "hin", "Hindi"),
    LanguageInfo::new("hu", "hun", "Hungarian"),
    LanguageInfo::new("id", "ind", "Indonesian"),
    LanguageInfo::new("it", "ita", "Italian"),
    LanguageInfo::new("ja", "jpn", "Japanese"),
    LanguageInfo::new("ko", "kor", "Korean"),
    LanguageInfo::new("la", "lat", "Latin"),
    LanguageInfo::new("lv", "lav", "Latvian"),
    LanguageInfo::new("lt", "lit", "Lithuanian"),
    LanguageInfo::new("mr", "mar", "Marathi"),
    LanguageInfo::new("ne", "nep", "Nepali"),
    LanguageInfo::new("no", "nob", "Norwegian"),
    LanguageInfo::new("fa", "pes", "Persian"),
    LanguageInfo::new("pl", "pol", "Polish"),
    LanguageInfo::new("pt", "por", "Portuguese"),
    LanguageInfo::new("ro", "ron", "Romanian"),
    LanguageInfo::new("ru", "rus", "Russian"),
    LanguageInfo::new("sk", "slk", "Slovak"),
    LanguageInfo::new("sl", "slv", "Slovenian"),
    LanguageInfo::new("es", "spa", "Spanish"),
    LanguageInfo::new("sv", "swe", "Swedish"),
    LanguageInfo::new("tl", "tgl", "Tagalog"),
    LanguageInfo::new("ta", "tam", "Tamil"),
    LanguageInfo::new("th", "tha", "Thai"),
    LanguageInfo::new("tr", "tur", "Turkish"),
    LanguageInfo::new("uk", "ukr", "Ukrainian"),
    LanguageInfo::new("ur", "urd", "Urdu"),
    LanguageInfo::new("uz", "uzb", "Uzbek"),
    LanguageInfo::new("vi", "vie", "Vietnamese"),
    LanguageInfo::new("zu", "zul", "Zulu"),
];
