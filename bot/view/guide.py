"""The fixed texts: welcome, help, prompts and notices."""

from bot.view.grammar import MINUTE, counted, first_components
from bot.view.report import GAP, Example, Line, Report, ltr, title
from core.question import Mode
from core.reading.second.phrasings import Wish

EXAMPLE = "3.2, 1.8, 0.9, 0.1 | 2"
TOTAL_EXAMPLE = "5, 3 | 2 | total=10"
MATRIX_EXAMPLE = "[[4, 2], [2, 3]] | 1"

ABOUT = "أحسب نسبة التباين المفسَّر في تحليل المكوّنات الرئيسية، وأعرض خطوات الحل."
DESCRIPTION = f"{ABOUT}\nأرسل القيم الذاتية، أو ناتج برنامجك الإحصائي، أو صورةً له، أو مصفوفة، أو ملف بيانات."
COMMANDS = {
    "pca": "احسب نسبة التباين المفسَّر",
    "matrix": "ابدأ من مصفوفة تغاير أو ارتباط",
    "data": "ابدأ من مشاهدات",
    "quiz": "تدرّب على سؤال، أو اطرح سؤالك اختبارًا",
    "help": "أمثلة على ما أقرؤه",
    "privacy": "ما يُحفظ من رسائلك",
}

_HOW: Report = [Line("أرسل القيم الذاتية كلها، ثم عدد المكوّنات:"), Example(EXAMPLE)]
_MORE = Line(f"للمزيد من الأمثلة: {ltr('/help')}")
HINT: Report = [*_HOW, _MORE]
START: Report = [
    title("أهلًا بك!"),
    Line(ABOUT),
    GAP,
    *_HOW,
    GAP,
    Line("وأقرأ أيضًا نواتج البرامج وصورها، والمصفوفات وملفات البيانات."),
    _MORE,
]


def help_for(bot_name: str) -> Report:
    """Under privacy mode, only a command with the bot's name is sure to reach it."""
    command = ltr(f"/pca@{bot_name}" if bot_name else "/pca")
    return [
        title("القيم ثم عدد المكوّنات، أو نسبة"),
        Example(EXAMPLE),
        Example("3.2, 1.8, 0.9, 0.1 | 90%"),
        title("أو بالكلمات"),
        Example("10 5 3 2 1 المكون الثاني وحده"),
        title("أو مصفوفة"),
        Example(MATRIX_EXAMPLE),
        Line("تمرينًا بنصّه، أو ناتج برنامجك، أو صورةً له، أو ملف بيانات.", "أو أرسل"),
        Line("«ارسم»، «اشرح»، «خليها 3»، «الثانية 1.5»، «جوابي 80 صح؟».", "وبعد الإجابة:"),
        Line(f"ابدأ بالأمر {command}", "في المجموعات:"),
        Line(f"{ltr('/data')}، وللتدريب {ltr('/quiz')}", "للمشاهدات:"),
    ]


PRIVACY: Report = [
    title("ما يُحفظ من رسائلك"),
    Line(
        "أحفظ على القرص رسالتك الموجّهة إليّ كما تصلني (نصّها، واسمك ومعرّفك، والمحادثة، والرسالة التي رددتَ عليها) "
        "إلى أن أجيب عنها، ثم أحذفها."
    ),
    Line("تبقى بعدها بصمة رقمية لا تكشف النص، يومًا على الأكثر، كي لا أكرّر الإجابة."),
    Line("لا أحفظ أحاديث المجموعات، ولا أكتب ملفاتك وصورك على القرص، ولا أنسخ رسائلك إلى سجلّ التشغيل."),
    Line("أقرأ الصور على خادمي نفسه، ولا أرسلها إلى أي جهة."),
    Line(
        "وفي الذاكرة وحدها، يومًا على الأكثر، يبقى آخر سؤال في محادثتك الخاصة وتصحيحاته لتتابعه دون إعادته، "
        "ونصوص الأسئلة الطويلة ونتائج الملفات والصور لتعمل أزرارها، ومعرّفات آخر الإجابات. "
        "ويُمحى ذلك كله عند إعادة تشغيلي."
    ),
]
PROMPTS: dict[Mode, Report] = {
    Mode.ANY: [Line("أرسل القيم الذاتية ردًّا على هذه الرسالة، ثم عدد المكوّنات. مثال:"), Example(EXAMPLE)],
    Mode.MATRIX: [
        Line("أرسل المصفوفة أو مثلثها السفلي ردًّا على هذه الرسالة، كل صف في سطر. مثال:"),
        Example("4\n2 3\n| 1"),
    ],
    Mode.DATA: [Line("أرسل المشاهدات ردًّا على هذه الرسالة، كل مشاهدة في سطر. مثال:"), Example("2 1\n3 5\n4 3\n| 1")],
}
# Under a refusal. A correction that replies to it is read in the same way, even after a restart.
SEND_AGAIN = {
    Mode.MATRIX: Line("أرسل المصفوفة مصحَّحةً ردًّا على هذه الرسالة."),
    Mode.DATA: Line("أرسل المشاهدات مصحَّحةً ردًّا على هذه الرسالة."),
}
SWITCHING: Report = [GAP, Line("اضغط عمودًا لإدخاله أو استبعاده، أو اكتب مثلًا: «بدون العمود 3».")]
WELCOME: Report = [Line("على الرحب والسعة، وبالتوفيق!")]
UNSURE: Report = [title("لم أفهم طلبك. هل تقصد أحد هذه الخيارات؟"), Line("وسؤالك الأخير باقٍ كما هو.")]
NOT_NOW: dict[Wish, Report] = {
    Wish.OTHER: [
        title("لا أستطيع المساعدة في هذا."),
        Line("عملي تحليل المكوّنات الرئيسية. ولك أن تطلب عن سؤالك الأخير:"),
    ],
    Wish.MORE: [title("ليس بعد هذه مكوّن آخر."), Line("إن كانت لديك قيمة أخرى فاكتب مثلًا: «أضف القيمة 0.4».")],
    Wish.FEWER: [title("لا أستطيع إنقاص المكوّنات هنا."), Line("أرسل العدد الذي تريده، وأقلّه 1.")],
    Wish.LOST: [title("يُحسب المفقود بعد ترك بعض المكوّنات."), Line("أرسل عدد ما تُبقيه منها، ثم اسأل عن المفقود.")],
    Wish.LOADINGS: [
        title("التدوير يحتاج إلى ملف البيانات."),
        Line("لم أدوّر شيئًا هنا. والتدوير يغيّر نصيب كل مكوّن، ولا يغيّر مجموع ما تفسّره المكوّنات المحتفَظ بها."),
    ],
    Wish.ADEQUACY: [
        title(f"مقياس {ltr('KMO')} واختبار بارتليت يحتاجان إلى ملف البيانات."),
        Line("أرسل ملفك، أو اختر من هذه:"),
    ],
    Wish.COLUMNS: [title("اختيار الأعمدة خاص بملفات البيانات."), Line("أرسل ملفك، أو اختر من هذه:")],
}
UNDO = "تراجَع عن التصحيح"
WISHES = {
    Wish.TABLE: "الجدول",
    Wish.CHART: "الرسم",
    Wish.PDF: "ملف الحل",
    Wish.WORD: "ملف وورد",
    Wish.ADVICE: "كم أُبقي؟",
    Wish.PARAGRAPH: "فقرة بحث",
    Wish.VECTORS: "المتجهات",
    Wish.LOADINGS: "التشبّعات",
    Wish.ADEQUACY: "ملاءمة البيانات",
    Wish.COLUMNS: "الأعمدة",
    Wish.FORMULA: "القانون",
    Wish.REASONS: "اشرح الخطوات",
    Wish.QUIZ: "اختبرني",
    Wish.MORE: "مكوّن أكثر",
    Wish.FEWER: "مكوّن أقل",
    Wish.LOST: "النسبة المفقودة",
    Wish.EVERY: "المكوّنات كلها",
    Wish.UNDO: UNDO,
    Wish.HELP: "ما الذي تستطيعه؟",
}
QUIZ_UNCLEAR: Report = [title("لم يتّضح لي السؤال الذي تريد طرحه."), Line("اكتبه هكذا:"), Example("/quiz 6, 3, 1 | 2")]
AS_NEW = "أعدادي هذه سؤال جديد"
WHICH_CHANGE: Report = [title("أيّ تصحيح تقصد؟"), Line("اختر، أو اكتب القيمة الجديدة والقديمة، مثل: «1.2 بدل 0.8».")]
UNCHANGED = Line("بقي السؤال كما كان.")
HOW_TO: dict[Wish, Report] = {
    Wish.HELP_MATRIX: [
        title("لإرسال مصفوفة تغاير أو ارتباط"),
        Line("اكتب كل صف في سطر، ثم عدد المكوّنات:"),
        Example("4 2\n2 3\n| 1"),
        Line("أو في سطر واحد:"),
        Example(MATRIX_EXAMPLE),
        Line(f"ويكفي مثلثها السفلي بعد الأمر {ltr('/matrix')}"),
    ],
    Wish.HELP_FILE: [
        title("لإرسال بياناتك"),
        Line(f"أرفق ملف {ltr('Excel')} أو {ltr('CSV')} أو {ltr('SPSS')}، فيه كل متغيّر في عمود وكل مشاهدة في صف."),
        Line("تُقبل الإجابات اللفظية مثل «موافق». واكتب في وصف الملف عدد المكوّنات إن شئت."),
        Line("والمشاهدات القليلة تُكتب هكذا:"),
        Example("/data 2 1\n3 5\n4 3\n| 1"),
    ],
    Wish.HELP_PHOTO: [
        title("لإرسال صورة"),
        Line("أرسل لقطة واضحة لجدول التباين أو للقيم أو للمصفوفة، واكتب في وصفها عدد المكوّنات."),
        Line("أقرأ المطبوع بأرقام لاتينية فقط، لا خط اليد ولا الأرقام الهندية. وكتابة الأعداد أسرع."),
    ],
    Wish.REVERSAL: [
        title("لا حاجة إلى عكس الفقرات هنا."),
        Line("عكس ترميز فقرة يقلب إشارة تشبّعها فقط، ولا يغيّر القيم الذاتية ولا نسب التباين."),
    ],
    Wish.ROWS: [
        title("لا أستطيع اختيار الصفوف بشرط."),
        Line("احفظ نسخة من الملف فيها الصفوف المطلوبة وحدها، ثم أرسلها."),
        Line("ولحذف صفوف قليلة سمِّها، أو اكتب أرقامها في الملف: «احذف الصف 3 و7»."),
    ],
    Wish.EARLIER: [
        title("للرجوع إلى سؤال سابق"),
        Line("ردَّ على إجابته بطلبك، أو اضغط أحد أزرارها. وما تكتبه دون ردّ يخصّ آخر سؤال."),
    ],
    Wish.HELP_SOURCE: [
        title("من أين تأتي القيم الذاتية؟"),
        Line("تُحسب من مصفوفة التغاير أو الارتباط. أرسل المصفوفة أو ملف بياناتك، فأحسبها لك:"),
        Example(MATRIX_EXAMPLE),
        Line(
            f"وفي {ltr('SPSS')} تجدها في جدول {ltr('Total Variance Explained')}، "
            f"وفي {ltr('R')} انسخ ناتج {ltr('summary')}."
        ),
    ],
}
NOT_TEXT: Report = [Line("أقرأ النصوص والصور وملفات البيانات فقط."), *_HOW]
RICH_TEXT: Report = [
    Line("لا أقرأ الرسائل المنسَّقة بجداول أو معادلات. انسخ الأعداد وأرسلها نصًّا عاديًا:"),
    Example(EXAMPLE),
]
FIXED = {"start": START, "privacy": PRIVACY}
UNKNOWN_COMMAND: Report = [Line("لا أعرف هذا الأمر."), *HINT]
APOLOGY: Report = [Line("عذرًا، حدث خطأ من جهتي ولم أتمكّن من الإجابة. أعد المحاولة بعد قليل.")]
DROPPED: Report = [Line("عذرًا، تعذّرت عليّ الإجابة عن هذا مرارًا فتركتُه. جرّب إرساله بصيغة أخرى.")]
FLOOD: Report = [
    Line("وصلتني منك رسائل كثيرة دفعة واحدة. سأجيب عن أوائلها، فأعد إرسال الباقي بعد وصول الإجابات من فضلك.")
]
WORKING: Report = [Line("لحظة، أعيد قراءة السؤال…")]
CUT_OFF: Report = [
    title("السؤال أطول مما يتّسع له هذا المربع."),
    Line("قد يكون آخره مقطوعًا، فأرسله إليّ في المحادثة الخاصة."),
]
NO_RIGHTS: Report = [Line("لا أملك صلاحية إرسال هذا هنا. اطلبها من مشرف المجموعة، أو اسألني في المحادثة الخاصة.")]
JUST_SENT = "طلب أحدهم هذا قبل قليل، فانظر في آخر رسائل المجموعة."
CROWD = "الأسئلة كثيرة الآن، فهذه إجابات مختصرة. اضغط اسمك لترى التفاصيل."
QUESTION_CHANGED = "عُدِّل السؤال الأصلي بعد هذه الإجابة، فأرسله من جديد."
QUESTION_GONE = "لم أستطع الوصول إلى رسالة السؤال. ردَّ عليها بطلبك إن كانت موجودة، أو أرسلها من جديد."
LINK_EXPIRED = "لم يعد هذا السؤال في ذاكرتي. حوّل رسالته إليّ هنا لترى التفاصيل."
STALE_BUTTON = "لم يعد هذا الزر صالحًا، فأرسل سؤالك من جديد."
ON_ITS_OWN = "بل هي سؤال مستقل"
OPEN_CHAT = "افتح المحادثة لترى الأمثلة"


def greeting(text: str, has_asked: bool) -> Report:
    returned = "وعليكم السلام ورحمة الله." if "عليكم" in text else "أهلًا بك!"
    return [Line(returned), *([Line("تابع سؤالك الأخير، أو أرسل سؤالًا جديدًا.")] if has_asked else HINT)]


def with_count(k: int) -> str:
    return f"نسبة {first_components(k)}"


def waiting(seconds: float) -> Report:
    wait = counted(round(seconds / 60), MINUTE, genitive=True) if seconds > 45 else "نصف دقيقة"
    return [Line(f"لحظة، قبل صورتك صور أخرى، وأقرؤها خلال نحو {wait}. وإن كتبتَ الأعداد أجبتُ فورًا.")]
