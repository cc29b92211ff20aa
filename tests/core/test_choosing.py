"""Words that choose columns. A heading has `-` if the bot left it out, `~` if the student did, and `?` if binary."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.problem import Field, Keep, Reach, Reason
from core.reading.columns.selection import may_pick_columns, pick_columns
from core.subsets import namesakes, possible_outcomes

REASONS = {"id": Reason.SERIAL, "name": Reason.TEXT, "القطاع": Reason.TEXT, "age": Reason.DEMOGRAPHIC}


def file(text):
    fields, number = [], 0
    for position, written in enumerate(text.split(", "), 1):
        name, is_out = written.lstrip("-~").removesuffix("?"), written[0] == "-"
        number += not is_out
        family = f"{name.rstrip('0123456789_').lower()}#" * name[-1].isdigit()
        reason, is_binary = REASONS.get(name, Reason.COMPUTED) if is_out else None, written.endswith("?")
        field = Field(position, name, written[0] not in "-~", reason, family, number=number * (not is_out))
        fields.append(field._replace(may_be_a_code=is_binary, is_binary=is_binary))
    return fields


def names(fields, columns):
    return columns and " ".join(each.name for each in fields if each.position in columns)


BIRDS = file("-id, -name, BillLength, bill_depth, winglen, wgt, tarsus, eggs, tagged?, nesting?, -total")
TOWNS = file("-name, pop, pop_growth, motheduc, fatheduc, educ, airTemp, waterTemp, Xq, Zk, rate, Cholesterol")
MONTHS = file("-id, Jan, Feb, Mar, Apr, May, Cd, Pb, Zn, NO2, K, rain")
LAB = file("week, G.alt, G.ast, Glob, alt_se, ast_se, glob_se, hp, hp_rpm, trq, Br Cd x, Br Cd y")
FORM = file("-id, -age, A1, A2, A3, -A, B1, B2, B3, -B, C1, C2, C3, -total")
ITEMS = file("-id, -age, q1, q2, q3, q4, -mean, q5, q6, q7, q8, -total")
DROPPED = file("-id, q1, ~q2, q3, q4, q5, q6")
NARROWED = file("A1, A2, A3, ~B1, ~B2, ~B3, ~C1, ~C2, ~C3")
FIRMS = file(
    "-القطاع, العمر, الديون إلى الأصول, دخل الأسرة, التربية الرياضية, الرياضيات, طول الثمرة, طول النواة, وزن النواة"
)
TESTS = file("السرعة قبلي, السرعة بعدي, القوة قبلي, القوة بعدي, واجب 1, واجب 2, واجب 3, الحضور")
FOOD = file("-name, fat_a, fat_b, fat_c, relwt, glufast, glutest, brdth, difficulty, target, stp, p95, P95, N, E, O")
SAID = file(
    "أتابع شرح الأستاذ دائمًا, يرد الأستاذ على أسئلتي, أذاكر الفيزياء مع زملائي, أحب الكيمياء كثيرًا, نسبة حضوري عالية"
)
YEARS = file("-name, 2001, 2002, 2003, 2004, x_1990, y_1990, z_1990")

ONLY = [
    (file("BMI7, bw, BMI8, BMIadult, sbp"), "بس اعمدة ال BMI كلها", "BMI7 BMI8 BMIadult"),
    (BIRDS, "راحت اغلب الصفوف! خليها من wgt لين eggs بس", "wgt tarsus eggs"),
    (file("pop, area, PctOld, PctPoor, PctRural"), "خلي بس اعمدة Pct الثلاثة", "PctOld PctPoor PctRural"),
    (BIRDS, "الأعمدة 3 و4 فقط الباقي فئات", "BillLength bill_depth"),
    (BIRDS, "wgt, tarsus, eggs هذي الثلاثة فقط", "wgt tarsus eggs"),
    (BIRDS, "كتير كده، عايز بس wgt و eggs", "wgt eggs"),
    (BIRDS, "طول المنقار وعمق المنقار والوزن", "BillLength bill_depth wgt"),
    (BIRDS, "bill length, bill depth and eggs", "BillLength bill_depth eggs"),
    (BIRDS, "خذ طول الجناح والرسغ وعدد البيض ومتشكر جدا", "winglen tarsus eggs"),
    (BIRDS, "الوزن، الرسغ، البيض", "wgt tarsus eggs"),
    (BIRDS, "wgt، tarsus، eggs هذول اللي أبغاهم", "wgt tarsus eggs"),
    (BIRDS, "أبغى المنقار والزعنفة والوزن", "BillLength bill_depth winglen wgt"),
    (BIRDS, "من 3 إلى 7", "BillLength bill_depth winglen wgt tarsus"),
    (BIRDS, "خذ 3 و5 و8", "BillLength winglen eggs"),
    (BIRDS, "من الثالث للسادس", "BillLength bill_depth winglen wgt"),
    (BIRDS, "من الثامن للأخير", "eggs tagged nesting"),
    (BIRDS, "الأعمدة رقم 3 و4", "BillLength bill_depth"),
    (BIRDS, "de wgt à eggs", "wgt tarsus eggs"),
    (BIRDS, "من wgt لي eggs", "wgt tarsus eggs"),
    (BIRDS, "تبدأ بالوزن وتنتهي بالبيض", "wgt tarsus eggs"),
    (BIRDS, "من eggs فما بعد", "eggs tagged nesting"),
    (BIRDS, "وقف عند winglen", "BillLength bill_depth winglen"),
    (BIRDS, "كل الأعمدة اللي قبل wgt ما عدا id", "BillLength bill_depth winglen"),
    (BIRDS, "الثلاثة اللي بعد winglen", "wgt tarsus eggs"),
    (BIRDS, "احذف wgt وكل شي بعده", "BillLength bill_depth winglen"),
    (BIRDS, "ما أبغى إلا wgt و eggs", "wgt eggs"),
    (BIRDS, "احذف كل شي ما عدا wgt و eggs", "wgt eggs"),
    (BIRDS, "القياسات الكبيرة بس: wgt و eggs", "wgt eggs"),
    (BIRDS, "صفات الطير: الوزن والبيض والرسغ", "wgt tarsus eggs"),
    (BIRDS, "خذ wgt و eggs، بدون الريش", "wgt eggs"),
    (BIRDS, "من wgt إلى eggs، والريش ما أحتاجه", "wgt tarsus eggs"),
    (BIRDS, "من BillLength إلى tarsus يعطيك ألف صحة", "BillLength bill_depth winglen wgt tarsus"),
    (BIRDS, "خذ من wgt إلى eggs، الباقي بيانات مساعدة ومجاميع", "wgt tarsus eggs"),
    (BIRDS, "wgt و eggs وضيف عليهم tarsus", "wgt tarsus eggs"),
    (BIRDS, "من الوزن لي البيض", "wgt tarsus eggs"),
    (BIRDS, "خذ الوزن (wgt مو total) والبيض", "wgt eggs"),
    (BIRDS, "خذ wgt مو total، و eggs", "wgt eggs"),
    (BIRDS, "الصفات المدروسة هي الثقيلتان wgt و eggs", "wgt eggs"),
    (BIRDS, "ليش حذفت نص الصفوف؟ خذ wgt و eggs", "wgt eggs"),
    (file("r.a, r.b2, r2.a, r2.b, single"), "أعمدة r2 و single فقط", "r2.a r2.b single"),
    (BIRDS, "بيانات الجسم فقط، يعني wgt و tarsus", "wgt tarsus"),
    (BIRDS, "أبعاد المنقار فقط", "BillLength bill_depth"),
    (BIRDS, "خذ 3،5،8", "BillLength winglen eggs"),
    (BIRDS, "cols 3-4, 6 and 8 thanks", "BillLength bill_depth wgt eggs"),
    (BIRDS, "الأعمدة رقم 3، 4، 6", "BillLength bill_depth wgt"),
    (BIRDS, "خذ wgt، tarsus، عمودين المنقار، eggs", "BillLength bill_depth wgt tarsus eggs"),
    (BIRDS, "الوزن، وبعدها من eggs إلى nesting", "wgt eggs tagged nesting"),
    (BIRDS, "مكونات الجسم الثلاثة: wgt و tarsus و eggs", "wgt tarsus eggs"),
    (BIRDS, "أول ثلاثة أعمدة بعد name", "BillLength bill_depth winglen"),
    (BIRDS, "كل اللي بعد eggs عدا total", "tagged nesting"),
    (BIRDS, "احذف الكل إلا الوزن والبيض", "wgt eggs"),
    (BIRDS, "الصفات الثقيلة فقط، وأبغى wgt و eggs", "wgt eggs"),
    (LAB, "اللي تبدأ ب hp او trq، ومعهم week", "week hp hp_rpm trq"),
    (LAB, "أي عمود فيه كلمة alt.", "G.alt alt_se"),
    (LAB, "hp.* and G.ast please", "G.ast hp"),
    (FOOD, "أعمدة الدهون الثلاثة فقط", "fat_a fat_b fat_c"),
    (FOOD, "الوزن النسبي وسكر الصائم وسكر الاختبار والعرض", "relwt glufast glutest brdth"),
    (FOOD, "N E O", "N E O"),
    (FOOD, "P95 و stp فقط", "stp P95"),
    (MONTHS, "الشهور بس، من جانفي لأفريل", "Jan Feb Mar Apr"),
    (MONTHS, "من Mar للزنك", "Mar Apr May Cd Pb Zn"),
    (SAID, "فيزيا وكيميا بس", "أذاكر الفيزياء مع زملائي أحب الكيمياء كثيرًا"),
    (FORM, "الفقرة الأولى من B والفقرة 8 من C", "B1 C2"),
    (TESTS, "آخر اثنين واجبات بس", "واجب 2 واجب 3"),
    (file(", ".join(f"v{n}x" for n in range(30))), "من العمود العشرين إلى الحادي والعشرين", "v19x v20x"),
    (TOWNS, "السكان وتعليم الأم وتعليم الأب", "pop motheduc fatheduc"),
    (TOWNS, "نمو السكان وحرارة الهواء والكوليستيرول", "pop_growth airTemp Cholesterol"),
    (TOWNS, "العمود الحادي عشر والثاني عشر", "rate Cholesterol"),
    (TOWNS, "la 2e colonne et les 2 dernières", "pop rate Cholesterol"),
    (MONTHS, "الشهور فقط", "Jan Feb Mar Apr May"),
    (MONTHS, "من كانون الثاني لنيسان", "Jan Feb Mar Apr"),
    (MONTHS, "المعادن الثقيلة وثاني أكسيد النيتروجين", "Cd Pb Zn NO2"),
    (LAB, "اللي تبدأ بـ G. بس", "G.alt G.ast"),
    (LAB, "الأعمدة المنتهية بـ _se", "alt_se ast_se glob_se"),
    (LAB, "اللي بيبدوا بحرف hp أو trq", "hp hp_rpm trq"),
    (LAB, "كل عمود في اسمه G", "G.alt G.ast"),
    (LAB, "اللي تبدأ بـ Br Cd فقط", "Br Cd x Br Cd y"),
    (LAB, "أبغى الأخطاء والانحرافات بس، اللي آخرها se", "alt_se ast_se glob_se"),
    (LAB, "اللي آخرها se مو الأصلية", "alt_se ast_se glob_se"),
    (FORM, "فقرات A فقط", "A1 A2 A3"),
    (FORM, "المحور 1 و3", "A1 A2 A3 C1 C2 C3"),
    (FORM, "B والثالث", "B1 B2 B3 C1 C2 C3"),
    (FORM, "المحور الأخير بدون الفقرة الأولى", "C2 C3"),
    (FORM, "المتوسطات فقط", "A B total"),
    (FORM, "فقرات C من 2 إلى 3", "C2 C3"),
    (ITEMS, "من q3 إلى q6", "q3 q4 q5 q6"),
    (ITEMS, "من q7 إلى النهاية", "q7 q8"),
    (ITEMS, "من 5 إلى 8", "q5 q6 q7 q8"),
    (ITEMS, "الأسئلة الأربعة الأولى عدا الثاني", "q1 q3 q4"),
    (NARROWED, "والمحور الثاني؟", "B1 B2 B3"),
    (NARROWED, "والمحور الثاني كمان", "A1 A2 A3 B1 B2 B3"),
    (TESTS, "القبلي فقط", "السرعة قبلي القوة قبلي"),
    (TESTS, "أول اثنين واجبات بس", "واجب 1 واجب 2"),
    (TESTS, "السرعة في كل المرات والحضور فقط", "السرعة قبلي السرعة بعدي الحضور"),
    (FIRMS, "العمر الرياضيات فقط", "العمر الرياضيات"),
    (YEARS, "من 2002 إلى 2004", "2002 2003 2004"),
    (YEARS, "أعمدة 1990 فقط", "x_1990 y_1990 z_1990"),
]
WITHOUT = [
    (FORM, "طلع B كله برا التحليل", "B1 B2 B3"),
    (BIRDS, "بدون المتغيرات الثنائية", "tagged nesting"),
    (BIRDS, "شيل الأعمدة اللي صفر وواحد", "tagged nesting"),
    (BIRDS, "احذف الرموز والأعمدة النصية", "tagged nesting"),
    (BIRDS, "القياسات الستة بدون tagged و nesting", "tagged nesting"),
    (BIRDS, "كل الصفات ما عدا eggs", "eggs"),
    (BIRDS, "كل الأعمدة بدون استثناء إلا eggs", "eggs"),
    (BIRDS, "احذف eggs ومعاه wgt", "wgt eggs"),
    (BIRDS, "ما أبغى eggs ولا wgt", "wgt eggs"),
    (BIRDS, "احذف eggs ولا تحذف wgt", "eggs"),
    (BIRDS, "drop eggs but keep wgt", "eggs"),
    (BIRDS, "eggs out, wgt stays", "eggs"),
    (BIRDS, "شيل eggs أما wgt فاتركه", "eggs"),
    (BIRDS, "شيل eggs والوزن خليه", "eggs"),
    (BIRDS, "احذف من wgt إلى eggs ما عدا tarsus", "wgt eggs"),
    (BIRDS, "البيض مش صفة جسمية فاحذفه", "eggs"),
    (BIRDS, "البيض مش الوزن، فاحذفه", "eggs"),
    (BIRDS, "البيض مالوش لازمة", "eggs"),
    (BIRDS, "البيض ما يدخل في الدراسة", "eggs"),
    (BIRDS, "البيض فيه نقص كثير", "eggs"),
    (BIRDS, "eggs طلع ضعيف، شيله", "eggs"),
    (BIRDS, "eggs نتيجة و tagged علامة، فلا تدخل هذه الحاجات", "eggs tagged"),
    (BIRDS, "eggs هو الناتج، حلل الباقي", "eggs"),
    (BIRDS, "eggs مرتبط بـ wgt فاحذف eggs", "eggs"),
    (BIRDS, "احذف eggs، و name للتعريف", "eggs"),
    (BIRDS, "بما أن wgt موجود احذف eggs", "eggs"),
    (BIRDS, "احذف eggs (مش wgt) لأنه ضعيف في المكون الأول", "eggs"),
    (BIRDS, "المشرف قال احذف eggs يا صاحبي", "eggs"),
    (BIRDS, "احذف eggs بدل الصفوف", "eggs"),
    (BIRDS, "شيل العمود العاشر بعد", "nesting"),
    (BIRDS, "أعد التحليل بعد حذف eggs", "eggs"),
    (BIRDS, "كم النسبة بدون eggs؟", "eggs"),
    (BIRDS, "احذف eggs وخلي wgt و tarsus والباقي", "eggs"),
    (BIRDS, "البيض بس عدد، ما بدي ياه", "eggs"),
    (BIRDS, "wgt و tarsus خليهم، امسح eggs بس", "eggs"),
    (BIRDS, "أبغى الكل، بس البيض لا", "eggs"),
    (BIRDS, "احذف eggs واترك wgt", "eggs"),
    (BIRDS, "eggs محسوب من wgt و tarsus فشيله", "eggs"),
    (BIRDS, "eggs هو مجموع الوزن والرسغ فشيله", "eggs"),
    (DROPPED, "و5 كمان", "q2 q5"),
    (DROPPED, "رجع 2", ""),
    (BIRDS, "كل الأعمدة ما عدا الرابع والثامن", "bill_depth eggs"),
    (BIRDS, "شيل eggs و tagged، كلها محسوبة من غيرها", "eggs tagged"),
    (BIRDS, "لا تحذف إلا eggs", "eggs"),
    (BIRDS, "أبغى أحذف بس eggs", "eggs"),
    (BIRDS, "البيض مش من قياسات الجسم", "eggs"),
    (BIRDS, "احذف eggs مش wgt", "eggs"),
    (BIRDS, "احذف الأعمدة الناقصة wgt eggs", "wgt eggs"),
    (BIRDS, "شيل البيض وهو متغير تابع", "eggs"),
    (BIRDS, "احذف كل اللي بعد eggs", "tagged nesting"),
    (BIRDS, "البيض عدد سيبه وخذ السبعة الباقيين", "eggs"),
    (BIRDS, "الصفات الشكلية والوزنية السبع بس، من غير eggs", "eggs"),
    (BIRDS, "eggs راه غير عدد ما تحسبوش، وخلي الباقي", "eggs"),
    (BIRDS, "ما تحسبش البيض", "eggs"),
    (BIRDS, "شيل eggs ورقم العينة اللي في الأول", "eggs"),
    (BIRDS, "احذف العمود قبل الأخير", "nesting"),
    (FOOD, "sauf la difficulté", "difficulty"),
    (FOOD, "بدون التارقت", "target"),
    (FOOD, "بدون أسعار الدهون", "fat_a fat_b fat_c"),
    (SAID, "احذف فقرات الأستاذ", "أتابع شرح الأستاذ دائمًا يرد الأستاذ على أسئلتي"),
    (SAID, "الأستاذ قال احذف الفقرة 4", "أحب الكيمياء كثيرًا"),
    (FIRMS, "احذف العمر والديون الى الاصول الكلية", "العمر الديون إلى الأصول"),
    (file("q1, ~q2, ~q3, q4, q5"), "رجعهم", ""),
    (TOWNS, "بدون المعدل", "rate"),
    (TOWNS, "شيل نصيب الأم من التعليم", "motheduc"),
    (MONTHS, "بدون K و k=2", "K"),
    (LAB, "احذف week وكل عمود يحتوي اسمه على rpm", "week hp_rpm"),
    (ITEMS, "احذف 3 و7", "q3 q7"),
    (DROPPED, "و q3 كمان", "q2 q3"),
    (DROPPED, "q3 too", "q2 q3"),
    (DROPPED, "q3 مو q2", "q3"),
    (DROPPED, "swap q3 for q2", "q3"),
    (DROPPED, "رجعه واحذف q4", "q4"),
    (DROPPED, "جرب بدون q5 بداله", "q5"),
    (DROPPED, "خلي q2", ""),
    (FIRMS, "بدون الرياضة والسن", "العمر التربية الرياضية"),
    (FIRMS, "احذف الديون إلى الأصول ودخل الأسرة", "الديون إلى الأصول دخل الأسرة"),
    (FIRMS, "احذف نسبة الديون إلى الأصول الكلية", "الديون إلى الأصول"),
    (FIRMS, "احذف طول ووزن النواة", "طول النواة وزن النواة"),
    (TESTS, "احذف السرعة قبلي وبعدي", "السرعة قبلي السرعة بعدي"),
    (TESTS, "لا تدخل الواجب الثالث", "واجب 3"),
    (TESTS, "السرعة مهارة، فاحذفها", "السرعة قبلي السرعة بعدي"),
]


def cases(table):
    return [pytest.param(*each, id=str(n)) for n, each in enumerate(table)]


@pytest.mark.parametrize(("fields", "text", "wanted"), cases(ONLY))
def test_columns_are_kept(fields, text, wanted):
    columns, request, *_ = pick_columns(text, fields)
    assert (names(fields, columns), request.unread) == (wanted, ())


@pytest.mark.parametrize(("fields", "text", "unwanted"), cases(WITHOUT))
def test_columns_are_dropped(fields, text, unwanted):
    columns, request, *_ = pick_columns(text, fields)
    gone = [each.position for each in fields if not each.reason and each.position not in columns]
    assert (names(fields, gone) or "", request.unread, request.goal in (None, Keep(2))) == (unwanted, (), True)


@pytest.mark.parametrize(
    "text", ["احذف الأعمدة الناقصة", "بدون المتغيرات اللي فيها قيم مفقودة", "drop columns with missing values"]
)
@pytest.mark.parametrize(("missing", "left"), [((0, 0.02, 0.3, 0), "a b d"), ((0, 0.02, 0, 0), "a c d")])
def test_incomplete_columns_are_the_worst_or_else_any(text, missing, left):
    fields = [each._replace(missing=share) for each, share in zip(file("a, b, c, d"), missing, strict=True)]
    assert names(fields, pick_columns(text, fields).columns) == left
    assert pick_columns("احذف الأعمدة الشاذة", fields).columns is None


def test_numeric_is_taken_to_the_letter():
    assert names(ITEMS, pick_columns("كل الأعمدة الرقمية ما عدا q1 إلى q7", ITEMS).columns) == "age mean q8 total"


@pytest.mark.parametrize(
    ("fields", "text"),
    cases(
        [
            (BIRDS, "بدون eggs والريش"),
            (BIRDS, "من wgt إلى eggs بدون الريش"),
            (BIRDS, "الأعمدة بين wgt و tagged"),
            (BIRDS, "احذف الأعمدة الأخيرة"),
            (BIRDS, "احذف 4"),
            (BIRDS, "زحلق wgt و eggs"),
            (BIRDS, "زحلق الوزن والبيض"),
            (BIRDS, "wgt و eggs عندي فيهم شك"),
            (BIRDS, "من wgt إلى eggs بس الإناث"),
            (BIRDS, "بدون eggs للإناث"),
            (BIRDS, "الصغار فقط بدون eggs"),
            (BIRDS, "احذف الطيور اللي وزنها أقل من 3"),
            (BIRDS, "خذ tagged = 1 فقط"),
            (BIRDS, "أعمدة المنقار الثلاثة فقط"),
            (BIRDS, "و eggs كمان"),
            (TOWNS, "احذف حرارة التربة"),
            (TOWNS, "احذف معدل الجريمة والسكان والريش"),
            (TOWNS, "السكان والتعليم وتعليم الجد"),
            (ITEMS, "احذف الصف 3"),
            (ITEMS, "احذف البئر 7"),
            (BIRDS, "احذف، wgt و eggs"),
            (ITEMS, "q1 إلى q4 للذكور فقط"),
            (BIRDS, "سيب أول ستة أعمدة"),
            (BIRDS, "من الريش إلى eggs"),
            (BIRDS, "احذف اللي بعد wgt"),
            (BIRDS, "بدون Babybel"),
            (BIRDS, "remove feathers"),
            (BIRDS, "الريش والمنقار والعرف والوزن والذيل"),
            (BIRDS, "البيض والريش والوزن"),
            (BIRDS, "كل الأعمدة بدون الريش"),
            (FOOD, "احذف دهون الكبد"),
            (TOWNS, "النسبة فقط"),
            (FIRMS, "بدون العمر وبدون قطاعات البنوك"),
            (ITEMS, "الفقرات العشر كلها"),
            (BIRDS, "احذف لون المنقار"),
            (BIRDS, "شيل القيم المتطرفة في wgt"),
            (BIRDS, "birds after 1945 without eggs"),
            (BIRDS, "شيل وزن وبيض وزعرور"),
            (BIRDS, "الطيور ضعاف في wgt و eggs"),
            (MONTHS, "from May to Feb"),
            (ITEMS, "تباين المتغير الأول 8 مش 5"),
            (ITEMS, "احذف الاستمارات من 1 إلى 6"),
            (FORM, "احذف آخر فقرة من كل محور"),
            (FIRMS, "القطاع الصناعي بدون العمر"),
            (FIRMS, "بدون قطاع البنوك"),
            (TESTS, "احذف السرعة والقوة القبلي"),
        ]
    ),
)
def test_what_is_unclear_or_chooses_rows_is_asked_about(fields, text):
    assert pick_columns(text, fields).request.unknown_columns


@pytest.mark.parametrize(
    ("fields", "text"),
    cases(
        [
            (BIRDS, "ليش wgt تشبعه سالب؟"),
            (BIRDS, "هل الوزن والبيض في مكون واحد"),
            (BIRDS, "ما الفرق بين wgt و eggs؟"),
            (BIRDS, "ملف قياسات المنقار والجناح"),
            (BIRDS, "حلل بيانات المنقار"),
            (BIRDS, "أول ثلاثة"),
            (BIRDS, "الأول والثاني والثالث"),
            (BIRDS, "الأعشاش 3 و5 و9"),
            (FORM, "كم يفسر المحور الثاني؟"),
            (BIRDS, "ليش حذفت total؟"),
            (BIRDS, "هل الوزن والبيض طلعو بنفس المكون"),
            (BIRDS, "ليه الوزن والبيض مش في عامل واحد"),
            (BIRDS, "حجم العينة 45 عصفور فقط يكفي؟"),
            (BIRDS, "المحور 1 و3"),
            (ITEMS, "و5 كمان"),
            (ITEMS, "حيد 0.8 و زيد 0.3"),
            (ITEMS, "كتبت 85% صح ولا غلط"),
            (ITEMS, "كم مركبة باش نفوت 80 بالمية"),
            (ITEMS, "جميع المكونات مع بعض"),
            (ITEMS, "نفس الأرقام بس أول 3"),
            (ITEMS, "عاوزة فقرة صغيرة للعرض"),
            (BIRDS, "بيانات طيور فيها wgt و tarsus و eggs"),
        ]
    ),
)
def test_a_question_or_a_title_chooses_nothing(fields, text):
    columns, request, *_ = pick_columns(text, fields)
    assert (columns, request.unknown_columns) == (None, False)


@pytest.mark.parametrize(
    ("text", "goal"),
    [
        ("بدون B 3 مكونات", Keep(3)),
        ("احذف B وخليها 3 مكونات", Keep(3)),
        ("| 3 بدون B", Keep(3)),
        ("بدون B | الأول والثاني", Keep(2)),
        ("بدون B المكون الأول والثاني", Keep(2)),
        ("كم مكون أحتاج لـ 70% بدون B", Reach(70)),
    ],
)
def test_the_other_words_still_ask(text, goal):
    columns, request, *_ = pick_columns(text, FORM)
    assert (names(FORM, columns), request.goal) == ("A1 A2 A3 C1 C2 C3", goal)


@pytest.mark.parametrize(
    "text", ["6, 3, 1", "1, 3, 6", "5 و6", "من 5 إلى 6", "9 و5 و2", "2 و5 و9 | 2", "القيم 2 و5 و9 مكونين"]
)
def test_values_are_not_places(text):
    assert not may_pick_columns(text)


@pytest.mark.parametrize("text", ["2 و5 و9", "colonnes 7, 8, 10", "المتصلة، يعني العمود 1 و4 و5"])
def test_rising_places_may_be(text):
    assert may_pick_columns(text)


def test_headings_that_start_or_end_alike_are_a_group():
    fields = file("hip.girth, neck.girth, arm.girth, calf.girth, percA, percB, percC, percD, percE, x1, x2")
    assert {shared: len(members) for shared, members in namesakes(fields).items()} == {"perc…": 5, "…girth": 4}
    assert not namesakes(fields[:4])


def test_an_outcome_stands_at_an_end_and_is_no_item():
    assert [each.name for each in possible_outcomes(file("price, a, b, c, q1, q2, q3"))] == ["price"]
    assert not possible_outcomes(file("a, b, c, d")) + possible_outcomes(file("percA, percB, x, percC, percD"))


PIECES = sorted({word for _, text, _ in ONLY + WITHOUT for word in text.split()} | {"الصف", "صفوف", "الطالب"})


@given(st.sampled_from([BIRDS, FORM, FIRMS, DROPPED, []]), st.lists(st.sampled_from([*PIECES, *"()|-=."]), max_size=12))
def test_any_words_get_usable_columns_or_none(fields, words):
    rows = [each._replace(position=each.position + 1) for each in TOWNS]
    columns, *_, lines = pick_columns(" ".join(words), fields, rows=rows)
    assert (lines or set()) <= {each.position for each in rows}
    assert set(columns or ()) <= {each.position for each in fields if each.reason is not Reason.TEXT}


@given(st.sets(st.sampled_from([each for each in BIRDS if each.used]), min_size=2, max_size=6), st.data())
def test_what_is_kept_and_what_is_dropped_complete_each_other(fields, data):
    listed = data.draw(st.sampled_from([" و ", "، ", " "])).join(each.name for each in fields)
    kept, rest = (pick_columns(f"{verb} {listed}", BIRDS).columns for verb in ("خذ", "احذف"))
    assert set(kept) == {each.position for each in fields}
    assert sorted(kept + rest) == [each.position for each in BIRDS if each.used]
