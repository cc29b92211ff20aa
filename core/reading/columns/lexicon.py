"""The words of a choice of columns. Entries are written as in the text's, but an Arabic verb is its bare stem."""

from enum import StrEnum, auto

from core.problem import Reason


class Tag(StrEnum):
    """Each value is one character, so that a message's tags form a string that a pattern can search."""

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[str]) -> str:
        return chr(0x400 + count)

    FILLER = auto()  # leaves no word
    WORD = auto()  # it may describe a column
    TERM = auto()  # so may this, unless it is part of a goal: «النسبة»
    HEAD = auto()  # a WORD that starts a new phrase
    COMPONENT = auto()
    GOAL = auto()  # left to the text reader
    BAR = auto()

    AND = auto()
    TOO = auto()
    COMMA = auto()
    STOP = auto()
    COLON = auto()
    OPEN = auto()
    CLOSE = auto()

    COLUMN = auto()
    ITEM = auto()
    AXIS = auto()
    NUMBER = auto()
    COUNT = auto()  # «التسعة»: so many, and not the ninth
    ORDINAL = auto()
    FIRST = auto()
    LAST = auto()
    ALL = auto()
    REST = auto()
    FROM = auto()
    TO = auto()
    BETWEEN = auto()
    BEFORE = auto()
    AFTER = auto()
    STARTS = auto()
    ENDS = auto()
    HOLDS = auto()

    KEEP = auto()
    ADD = auto()
    DROP = auto()
    EXCEPT = auto()
    OUT = auto()  # said of what is not wanted
    LEAVE = auto()  # leave in, or leave out?
    NOT = auto()
    INSTEAD = auto()
    ONLY = auto()
    IS = auto()
    BECAUSE = auto()
    ASK = auto()
    ROWS = auto()  # what it chooses is not columns

    # Phrases
    SURE = auto()  # columns by their headings or their places
    LOOSE = auto()  # columns by a description, which may have found none
    SPARE = auto()  # "don't drop"
    DOUBT = auto()  # perhaps a verb that is not known
    REMARK = auto()
    COURTESY = auto()  # or other words that do not look as if they named anything


VERBS = (Tag.KEEP, Tag.ADD, Tag.DROP, Tag.LEAVE, Tag.STARTS, Tag.ENDS, Tag.HOLDS)
NOUNS = (Tag.FILLER, Tag.COLUMN, Tag.ITEM, Tag.AXIS, Tag.NUMBER, Tag.ORDINAL, Tag.FIRST, Tag.LAST, Tag.ALL, Tag.REST)
WITH_AN_ARTICLE = (*NOUNS, Tag.OUT, Tag.STARTS, Tag.ENDS, Tag.ROWS)

# The text reader's senses that belong to a goal.
SENSES = {
    Tag.COMPONENT: "COMPONENT COMPONENTS PERCENT",
    Tag.GOAL: """COUNTED KAY KAISER CORRELATION COVARIANCE STANDARDISED PERCENTAGE DECIMAL VARIANCE EXPLAIN EIGENVALUES
        CHART DIVIDE""",
    Tag.TERM: "SHARE TOTAL MEAN VALUES CUMULATIVE CUMULATED MATRIX NUMBER_OF MORE_THAN LESS_THAN",
}

WORDS = {
    Tag.FILLER: """together, اي, مع بعض, ورقة, the, a, an, of, in, on, at, for, i, my, me, we, you, it, them, they,
        these, those, this, that, which, whose, there, here, please, pls, plz, thanks, thank you, hi, hello, ok, can,
        could, would, do, so, now, again, pca, data, dataset, file, sheet, excel, scale, subscale, letter, word, name,
        named, called, about, title, heading, header, inclusive, included, both, ones, re, s, d, l, j, le, la, les, des,
        du, un, une, je, qui, que, sur, par, dans, en, pour, moi, ces, svp, stp, merci, bonjour, salut, acp, fichier,
        el, al, ال, ب, في, فى, ف, عن, على, علي, ع, عند, اللي, الي, يلي, التي, الذي, الذين, لي, ليا, لنا, انا, انت, احنا,
        عندي, ان, انه, انو, قد, كان, يكون, تكون, يا, لو, اذا, لكن, طيب, خلاص, يعني هو, بعدين, هيك, هكذا, جدا, ممكن,
        رجاء, رجاءا, ارجو, يرجى, نامل, نرجو, سمحت, تكرمت, من فضلك, فضلا, بعد اذنك, اذا بتريد, شكرا, شكر, لكم, لك, مشكور,
        متشكر, تسلم, الله, جزاك, خيرا, خير, يعطيك, عافية, يخليك, يحفظك, يسعدك, يرضى عليك, بارك, فيك, سلام, عليكم, مرحبا,
        اهلا, هلا, صباح الخير, مساء الخير, مسا الخير, دكتور, استاذ, اخي, اخوي, خويا, عافاك, عفاك, يعيشك, بربي, عيني,
        طال عمرك, لوالديك, رحمة, فدوة, صحيت, ملف, جدول, اكسل, شيت, بيانات, داتا, مقياس, استبيان, استبانة, مباشرة,
        بالطبع, بتوع, بعدها, كل واحد, اي واحد, والو, اكيد, ياه, ياها, ياهم, ياهن, عنه, عنها, عنهم, عليهما, بليز, ريت,
        نازل, مرة ثانية, مرة تانية, مرة اخرى, عاللي, بنوعيه, بنوعيها, تبع, تبعات, تاعي, نعيد, فينا, راه, موجود, salam,
        3afak, elly, كل وحدة, يسلمو, حرف, كلمة, اسمه, اسمها, اسمهم, اسمو, اسمائها, اساميها, خاص, خاصة, متعلقة, متعلقتين,
        متعلقين, يخص, تخص, واقعة, موجودة, تالية, اتية, مرقمة, ديال, ديالها, حق, حقت, حقته, حقها, مال, مالت, بتاع, بتاعة,
        بتاعت, تاع, متاع, التحليل, حسب, ترتيب الملف, متل ما هو, زي ما هو, كما هو, كما هي, طبعا, حاجة, شي, شيء, نفسه,
        نفسها, نفسهم, ذاته, اعد, عيد, تعيد, اعادة, حساب, مكونات رئيسية, المكونات الرئيسية, وريني, شوف, اعرض, تزويدي,
        ابعثلي, كمل, ابعت, ارسل, سوي, اعمل, نعمل, تعمل, دير, ندير, اجراء, اجر, معا, ضمنا, له, لها, لهم, اله, الها, الهم,
        منه, منها, منهم, عليه, عليها, ما يلي, ذلك, المطلوبة, المطلوب, mais, قلت, قلت عليهم, قلت عليها, ذكرتها, ذكرتهم,
        الحين, دلوقتي, هلق, هسه, الان""",
    Tag.AND: """and, or, plus, then, nor, et, ou, puis, ni, w, و, او, ثم, زائد, معه, معها, معهم, معهن, معاه, معاها,
        معاهم, وياها, وياهم, وياه, wala""",
    Tag.TOO: "also, too, as well, aussi, كمان, برضه, برضو, ايضا, كذلك",
    Tag.COMMA: "whereas, اما",
    Tag.COLON: "namely, ie, يعني, وهي, اقصد بها",
    Tag.ALL: """all, every, everything, any, each, whole, tous, toutes, tout, kol, kolo, كل ما, كل, كلش, كلشي, كل شي,
        كل شيء, كل حاجة, جميع, كافة, كامل, كاملة, كاع, اي شي, اي شيء, اي حاجة""",
    Tag.REST: """rest, remaining, other, everything else, reste, autre, ba2y, ba9i, lba9i, باقي, باقية, بقية, متبقي,
        متبقية, لباقي, باقيين, باقين, بقاو, بقا, بقى, اخرى, ما تبقى, ما عداها, ما عداه, ما عداهما, ما سواها, غيرها,
        غيرهم, غيرهن, غير هيك, غير كده, غير ذلك""",
    Tag.FROM: "from, de, depuis, men, mn, min, من, ابتداء من, بدءا من, بداية من",
    Tag.TO: """to, up to, till, until, through, thru, jusqu, jusqu a, jusqu au, au, lel, le7ad, الى, إلي, ل, حتى, حتى ل,
        لغاية, لغايه, لحد, لحدي, لعند, لين, الين, لحتى""",
    Tag.BETWEEN: "between, entre, بين, ما بين",
    Tag.BEFORE: "before, avant, قبل, يسبق, تسبق, ما قبل",
    Tag.AFTER: "after, apres, بعد, عقب, ورا, ما بعد, اللي بعد, يلي بعد, التي بعد, الذي بعد, تلي, بعد ذلك",
    Tag.STARTS: """start, starting, begin, beginning, prefix, commence, commencent, commencant, بدا, بتدي, بتدا, بدو,
        بدوا, بلش, بلشو, ستهل, بادئة, بادية, باولها, في اولها, في اوله, اولها, اوله, اولهم, اولهن, بدايتها, بدايته""",
    Tag.ENDS: """ending, ends, suffix, terminent, terminant, finissent, نتهي, نته, خلص, منتهية, باخرها, باخره, في اخرها,
        في اخره, اخرها, اخره, اخرهم, اخرهن, نهايتها, نهايته, سالي""",
    Tag.HOLDS: """contain, containing, have, having, contiennent, contenant, حتوي, تضمن, فيها, فيه, فيهم, فيهن, بيها,
        بيهم, بيه, في اسمه, في اسمها, في اسمهم, في اسمو, باسمه, باسمها, اللي وحدتها, التي وحدتها""",
    Tag.KEEP: """stay, use, using, keep, take, want, need, include, analyse, analyze, analysis, run, select, choose,
        mean to, carry out, perform, fine, garde, garder, utilise, utiliser, prends, veux, khalli, 5od, 3ayez, حلل, جرب,
        تحليل, ستخدم, ستعمل, استخدام, عتمد, شغل, شتغل, خدم, طبق, خلي, خل, خذ, خد, خود, خلنا, خلينا, دايرين, عايزين, اخذ,
        اخد, khod, دخل, ادخال, داخل, داخلة, حط, حسب, ابق, ابقي, ابقاء, حتفظ, قتصر, اقتصار, كتف, كتفي, ختار, ركز, قصد,
        قصدي, ريد, رغب, اود, عوزة, ابغى, بغا, بغي, بغيت, ابي, ابا, نبي, عايز, عايزة, عايزا, عاوزا, عاوز, عاوزة, داير,
        دايرة, بدي, بدنا, نحب, حاب, حابب, اشتي, ودي, حتاج, محتاج, محتاجة, لزم, لازم, لازمة, مطلوب, مطلوبة, مهم, مهمة,
        يهم, داعي, معانا, معنا, تمام, اوكي, زين, كافي, يكفي, needed, wanted""",
    Tag.ADD: """back, put, نسيت, with, add, including, along with, avec, ajoute, مع, ويا, عليهم, عليهن, ضيف, ضف, اضافة,
        بالاضافة الى, زيد, زود, رجع, بما فيها, بما فيهم, لا تنسى, لا تنس, ما تنسى, اضافة الى, علاوة على, فوقهم,
        فوقها""",
    Tag.DROP: """عوف, ماريد, شلنا, without, drop, remove, delete, exclude, excluding, ignore, skip, omit, minus,
        leave out, take out, get rid, sans, enleve, enlever, supprime, supprimer, retire, exclus, exclure, sheel, shil,
        na7i, bedoon, دون, بدون, بلا, بلاش, من غير, من دون, خلي عليك, سيبك من, مابي, ma bade, ذب, الغيه, الغيها, الغيهم,
        الغيهن, الغها, الغهم, سحب, حذف, شيل, شل, ستبعد, استبعاد, ستثن, ستثني, مسح, امح, لغي, الغ, الغاء, حيد, نحي, نح,
        زيل, ازل, ازالة, طلع, خرج, اخراج, طير, بعد عن, ابعد, تجاهل, همل, سقط, فكك, فوت, نط, تخطى, كنسل, رمي, ارم, وخر,
        ستغن, ستغني""",
    Tag.EXCEPT: """except, except for, but, apart from, other than, sauf, hormis, ma3ada, عدا, ما عدا, ماعدا, الا,
        استثناء""",
    Tag.OUT: """out, missing, empty, irrelevant, dependent, vide, برا, بره, خارج, نقص, ناقص, ناقصة, فاضي, فاضية, فارغ,
        فارغة, مفقود, مفقودة, تابع, مجرد, مستبعد, مستبعدة, مش تبع, مو تبع, ما تبع, مالهاش, ملهاش, ملوش, مالوش, ملهمش,
        مالها, ماله, مالهم""",
    Tag.LEAVE: "let, عوفلي, leave, laisse, سيب, ترك, دع",
    Tag.NOT: "not, no, don t, dont, isn t, aren t, pas, ne, لا, ما, مش, مو, مب, ماشي, موش, ليس, ليست, لست, لم",
    Tag.INSTEAD: """in place of, مكان, instead of, rather than, replace, swap, remplace, au lieu, بدل, بدلا, بدال,
        استبدل, عوض""",
    Tag.ONLY: """only, just, alone, juste, seulement, uniquement, bas, bes, فقط, بس, برك, فحسب, لا غير, غير, وحدها,
        لحالها, لحالهم, لحاله, لوحده, لوحدها, لوحدهم, وحده, ghir""",
    Tag.IS: """same as, نفس, is, are, it s, its, est, sont, c est, هو, هي, هم, هما, هن, ده, دي, دا, دول, هذا, هذه, هذي,
        هذول, هاد, هاي, هاذ, هادي, هدول, هذوما, هادو, هادوك, عبارة عن, ديل, ذني, هذني, ذول, محسوب, محسوبة, محسوبين,
        مشتق, مشتقة, طالع, طالعة""",
    Tag.BECAUSE: """because, since, بسبب, نظرا, لضعف, لكثرة, لقلة, لنقص, لعدم, لكونه, لكونها, parce, car, لان, لانه,
        لانها, لانهم, لانهما, لانهن, لاني, لانو, بما ان, بما انه, عشان, علشان, حيت, خاطر, حتى لو, حتى وان, even if""",
    Tag.ASK: """why, what, how, pourquoi, comment, ليش, ليه, لماذا, علاش, هل, كم, كيف, شلون, ازاي, شو, ايش, وش, واش,
        شنو, شنوة, ماذا, فرق, الفرق, معنى, معناها, قارن""",
    Tag.ROWS: """cases, respondents, individus, استمارات, استبيانات, عينات, حالات, مشاهدات,
        مبحوثين, مستجيبين, من العينة, outliers, شاذة, متطرفة, القيم المفقودة, missing values""",
}
NUMBERED = {  # one, two, and several
    Tag.COLUMN: {
        1: "column, col, colonne, عمود, عامود, كولون, كولوم, خانة",
        2: "عمودين, عمودان, عمودي, عامودين",
        3: "columns, cols, colonnes, اعمدة, عواميد, كولونات, كولمز, خانات",
    },
    Tag.ITEM: {
        1: "item, question, variable, فقرة, عبارة, سؤال, بند, متغير, قياس",
        2: "فقرتين, فقرتان, فقرتي, عبارتين, جملتين, سؤالين, بندين, متغيرين",
        3: """items, questions, variables, features, measurements, indicators, indicateurs, mesures, فقرات, عبارات,
            اسئلة, بنود, متغيرات, قياسات, مؤشرات""",
    },
    Tag.ROWS: {1: "row, ligne, صف, سطر", 2: "صفين, سطرين", 3: "rows, lignes, صفوف, اسطر, سطور"},
    Tag.ALL: {1: "numeric, numerical, quantitative, numerique, رقمية, رقمي, عددية, الكمية, الارقام"},  # to the letter
    Tag.AXIS: {1: "محور, البعد, مجال", 3: "محاور, الابعاد"},
    Tag.FIRST: {1: "first, premier, premiere, awel, awal, اول, اولى, اولين, اوائل, اولاني, اولانية, لول, لولين, بداية"},
    Tag.LAST: {1: "last, end, dernier, derniere, fin, اخر, اخير, اخيرة, اخيرين, اخيرتين, لخر, لخرين, اخراني, نهاية"},
    Tag.NUMBER: {
        8: "ثمن",
        11: "حداشر, احدعش",
        12: "اتناشر, اطنعش, اثنعش",
        13: "thirteen",
        14: "fourteen",
        16: "sixteen",
    },
    Tag.ORDINAL: {1: "حادي, حادية", 8: "تامن, تامنة"},
}
SIGNS = {
    Tag.AND: "+&/",
    Tag.COMMA: ",;",
    Tag.STOP: ".?!\n",
    Tag.COLON: ":",
    Tag.OPEN: "([",
    Tag.CLOSE: ")]",
    Tag.TO: "-→",
    Tag.BAR: "|",
    Tag.ROWS: "=<>",
}
RESPELLINGS = [
    (r"\b(?:لا|no),?\ (?=قصدي|[اأ]قصد|خل|خذ|خد|حلل|استخدم|احذف|شيل|رجع|[اأ]بغ|[اأ]بي|بدي|عايز|use|keep|drop|i\ )", ""),
    (r"\bيا\ [ء-ي]+(?:\ ال[ء-ي]+(?=\ *(?:[|.!]|$)))?", ""),  # whoever is addressed
    (r"\bب?دون\ استثناء", ""),
    (r"(?:(?<=عمدة|عمود|فقرة|سؤال))\ (?:رقم|[اأ]رقام)(?=\ *\d)", ""),
    (r"(?<=\w\ )(?:à|le(?=\ (?-i:[A-Z])))(?=\ ) | (?<=[a-z\d]\ )l(?=\ [a-z\d])", "to"),
    (r"\bفما\ (?:بعد|يلي)\w* | onwards? | فصاعدا | وطالع", " إلى الآخر "),
    (r"(?:\b|(?<=\bو))(?:ما|اللي|يلي|التي|الذي|شي|شيء|حاجة)\ (?:بعده|[يت]ليه|وراه)\w*", "الأعمدة بعد ذلك"),
    (r"صفر\ ?(?:و|[اأ]و)\ ?واحد | \b0\ ?[/و]\ ?1\b | نعم\ ?(?:/|و|[اأ]و)\ ?لا", "الثنائية"),
    (r"^.{0,20}\bقالت?(?:لي|\ لي)?\ ", ""),  # who said so
    (r"\b[اأ]?[وت]قف\ عند", "خذ إلى"),
    (r"^\W*(?:طيب\ |لا\ )?رجعه?ا?\b(?=\ و|\W*$) | \bبدا?لها?\b(?=\W*$)", "أضف عمود المحذوف"),
    (r"^\W*(?:طيب\ |لا\ )?رجعه[من]\b", "أضف المحذوف"),
    (r"(?<=\w\ )سوى\b", "عدا"),  # folded, it would be «سوّي»
    (r"(?<=\w\ )طلع(?:ت|و|وا)?\ (?!ال|برا|بره|[a-z]|من|لي|عمود|[اآأ](?:ول|خر)|س\d|كل)", "هو "),  # "turned out"
]

# Columns that go by what they are.
KINDS = {
    Reason.DEMOGRAPHIC: "demographics, ديموغرافية, شخصية",
    Reason.COORDINATE: "coordinates, coordonnees, احداثيات",
    Reason.SERIAL: "ids, identifier, row numbers, ترقيم, تسلسل, معرف, رقم, ارقام, كود",
    Reason.COMPUTED: "totals, مجموع, مجاميع, متوسطات",
    Reason.TEXT: "text, names, نصية, نصوص, اسم, اسماء, وصفية",
}
# What a row may be, besides whatever heads the column of names.
OBSERVED = """استمارة, استبانة, مبحوث, مستجيب, مشارك, عينة, مشاهدة, حالة, طالب, طلاب, طلبة, مريض, مرضى, لاعب, sample,
    case, respondent, participant, observation, student, patient"""
REMOVED = "removed, dropped, محذوف, محذوفة, محذوفات"
MEANS = "totals, مجاميع, متوسطات"
INCOMPLETE = "missing, نقص, ناقص, مفقود"
BINARY = "binary, dummy, dummies, binaire, ثنائية, ثنائيين, وهمية"
CODES = "categorical, codes, فئوية, فئات, رموز, مرمزة, ترميز, اسمية, نوعية, تصنيفية, تصنيفات"
# Heads of a phrase that say little about which column is meant: «نسبة البطالة».
LIGHT = """عدد, اعداد, نسبة, نسب, معدل, درجة, قيمة, قيم, مستوى, متوسط, مؤشر, اسم, رقم, نوع, كمية, حجم, سنة,
    سنوات, تركيز, اختبار, تقييم, نتيجة, حالة, مجموع, اجمالي, عام, number, rate, score, value"""
# What may stand between «تبدأ» and the letters that headings start with.
BEFORE_LETTERS = r"""(?: \ * (?: ب?(?:ال)?(?:حرف|كلمة|رقم|اسم\w*) | بال | ال | ب | على ) (?![ء-ي])
    | \ * (?:with|by|par|in|the|letter|word)\b )*"""
# How a caption starts that only says what the file is.
TITLE = r"\W*(?:(?:هذا|هذه|هاد|هذي|ده|دي) )?(?:ملف|بيانات|استبيان|استبانة|نتائج|دراسة|بحث) "
IN_ROWS = r"""(?:ال)?متغيرات\w*\ (?:\w+\ )?(?:في\ |ب|هي\ |على\ )?(?:ال)?(?:صفوف|[اأ]سطر|سطور)
    | كل\ (?:صف|سطر)\ (?:\w+\ )?متغير | (?:اقلب|اعكس)\ (?:ال)?(?:جدول|صفوف|ملف)(?:\ وال[اأ]عمدة)?
    | variables\ (?:are\ |sont\ )?(?:in|as|en)\ (?:the\ )?(?:rows|lignes?) | transpos\w+"""
