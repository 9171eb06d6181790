use crate::rules::Advice;
use crate::words::{Advised, Arabic};

impl Arabic for Advised {
    fn arabic(&self) -> String {
        let (purpose, without_setting) = match self.advice {
            Advice::ReadAsEpd => ("وإن كان هذا EPD", "فاقرأه بصيغة EPD".to_owned()),
            Advice::ReadAsText => ("وإن كان FEN ضمن نص آخر", "فابحث عنه في النص".to_owned()),
            Advice::ReadAsChess960 => ("وإن كان هذا شطرنج 960", "فاختر ذلك النوع".to_owned()),
            Advice::AllowFewerFields(1) => ("وإن أردت فحص الرقعة وحدها", "فاخفض الحد الأدنى إلى حقل واحد".to_owned()),
            Advice::AllowFewerFields(count) => {
                ("وإن أردت قبوله كما هو", format!("فاخفض الحد الأدنى للحقول إلى {count}"))
            }
        };
        match (self.setting(), self.function()) {
            (Some(setting), Some(function)) => format!("{purpose} فاستدعِ `{function}` مع `{setting}`"),
            (Some(setting), None) => format!("{purpose} فاستعمل `{setting}`"),
            (None, _) => format!("{purpose} {without_setting}"),
        }
    }
}
