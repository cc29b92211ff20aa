"""The words of files: their cells and their headings. Entries are written as in the text's."""

# The cells of a file that hold no answer, each matched whole.
MISSING = """na, n/a, nan, null, none, missing, #n/a, #null!, not applicable, no answer, prefer not to say,
    sans objet, non applicable, مفقود, مفقودة, لا يوجد, لا ينطبق, لا تنطبق, بلا اجابة, بدون اجابة"""
DO_NOT_KNOW = """dont know, don t know, i don t know, do not know, ne sais pas, je ne sais pas, لا اعرف, لا ادري,
    لا اعلم"""

# Rating scales. A word's place on its scale, which the words below then move or turn over.
SCALES: dict[str, dict[float, str]] = {
    "agreement": {
        2: """agree, accord, satisfied, satisfait, satisfaite, important, importante, likely, probable, true,
            useful, موافق, موافقة, اوافق, متفق, اتفق, راض, راضي, راضية, مهم, مهمة, مناسب, اؤيد, مؤيد""",
        3: "تنطبق, ينطبق",  # so that «لا تنطبق» is below «تنطبق نادرًا»
        -2: """disagree, desaccord, dissatisfied, unsatisfied, insatisfait, unimportant, unlikely, untrue, معارض,
            معارضة, اعارض, ارفض, رافض, مستاء""",
    },
    "frequency": {
        4: "always, toujours, دائما, دايما, دوما, باستمرار",
        3: "almost always, usually, presque toujours, معظم الوقت",
        2: "often, frequently, souvent, غالبا, كثيرا",
        1: "عادة",
        0: "sometimes, parfois, quelquefois, احيانا",
        -1: "occasionally",
        -2: "rarely, seldom, rarement, نادرا",
        -3: "almost never, hardly ever, presque jamais",
        -4: "never, jamais",
    },
    "degree": {
        2: """high, large, great, a lot, much, eleve, elevee, fort, beaucoup, كبير, كبيرة, عال, عالي, عالية, مرتفع,
            مرتفعة""",
        -2: "low, small, little, faible, قليل, قليلة, منخفض, منخفضة, صغيرة, بسيطة",
        -4: "منعدمة, معدومة, معدوم",
    },
    "quality": {
        4: "excellent, excellente, ممتاز, ممتازة, امتياز",
        2: "good, bon, bonne, bien, جيد, جيدة",
        -0.5: "fair, acceptable, passable, مقبول, مقبولة",
        -2: "poor, bad, mauvais, mauvaise, ضعيف, ضعيفة, سيء, سيئ, سيئة",
    },
}
MIDPOINTS = """neutral, neither, undecided, unsure, not sure, uncertain, no opinion, average, medium, moderate,
    neutre, ni, indifferent, sans opinion, moyen, moyenne, محايد, محايدة, حيادي, متردد, غير متاكد, لا راي,
    بدون راي, متوسط, متوسطة"""
YES_AND_NO = {4: "yes, oui, نعم", -4: "no, non, لا, كلا"}  # the ends of «نعم، أحيانًا، لا»
NEGATIONS = "not, no, non, don t, pas, غير, لا, لست, مش"
STRENGTHS = {
    1.8: "extremely, completely, totally, extremement, totalement, completement",
    1.4: """strongly, very, highly, at all, tres, tout a fait, du tout, fortement, بشدة, جدا, تماما, اطلاقا, مطلقا,
        ابدا, على الاطلاق, بقوة""",
    0.75: "moderately, mostly, fairly, quite, assez, moyennement",
    0.5: "slightly, somewhat, partly, a little, not very, plutot, un peu, قليلا, الى حد ما, لحد ما, نوعا ما, جزئيا",
}
SCALE_FILLER = "i, am, to, a, extent, degree, d, en, je, suis, انا, درجة, شكل, على, عليها, يحدث"

# Words of a column's heading.
HEADINGS = {
    "identifier": """no, num, number, serial, case, phone, n°, #, uuid, unnamed, rownames, respondent,
        participant, matricule, م, ت, رقم, تسلسل, مسلسل, هاتف, جوال""",
    "key": "id, nr, code, zip, كود, رمز",
    "summary": """total, subtotal, sum, mean, average, median, std, sd, min, max, count, moyenne, moy, somme, مجموع,
        اجمالي, متوسط, معدل, وسيط, انحراف, الدرجة الكلية""",
    "derived": "score, rank, ranking, percentage, gpa, rang, classement, نسبة, مئوية, ترتيب, رتبة",
    "platform": """timestamp, horodateur, startdate, enddate, recordeddate, start time, completion time,
        submission time, progress, duration in seconds, finished, response id, location latitude,
        location longitude, ip address, collector id, total points, lastpage, طابع زمني, الطابع الزمني, وقت البدء,
        وقت الاكمال""",
    "demographic": """age, ageyr, agey, agemo, agem, educ, sex, gender, education, income, salary, experience,
        marital, race, ethnicity, nationality, country, religion, occupation, job, grade, school, major, degree,
        city, region, department, sexe, genre, niveau, revenu, anciennete, diplome, جنس, نوع, عمر, سن, عمرية, مؤهل,
        خبرة, دخل, راتب, وظيفة, وظيفي, تخصص, جنسية, اجتماعية, تعليمي, دراسي, دراسية, كلية, قسم, سكن, اقامة, منطقة,
        دورات""",
    "measure": "index number, الرقم القياسي, الرقم العام, الرقم الهيدروجيني, رقم الاعمال",  # no serial numbers
    "variable": """variable, variables, indicator, indicators, indicateur, parameter, parametre, ratio, ratios, trait,
        oxide, oxides, element, elements, متغير, متغيرات, مؤشر, مؤشرات, صفة, صفات, عنصر, عناصر, اكسيد, اكاسيد, النسب""",
    "latitude": "latitude, latitud, lati, lat, northing, خط العرض, دائرة العرض, الاحداثي الصادي, شماليات",
    "longitude": "longitude, longitud, long, lon, lng, easting, خط الطول, الاحداثي السيني, شرقيات",
    "design": """class, classe, grp, group, groupe, type, label, status, target, outcome, cluster, species, cultivar,
        variety, genotype, treatment, trt, block, rep, replicate, replication, plot, site, year, yr, month, day, time,
        wave, condition, مجموعة, فئة, صنف, مكرر, تكرار, معاملة, قطاع, موقع, سنة, شعبة""",
}
COUNTING = "no, num, number"  # before another word, these count things

# Words of a row's label. A "summary" must head it; a "whole" must be all of it, at either end of the sheet.
ROWS = {
    "summary": """total, totals, subtotal, total general, sum, mean, average, avg, median, std, stdev, std dev,
        deviation, variance, moyenne, ecart type, lsd, p value, who, oms, norme, limit, limits, points possible,
        مجموع, اجمالي, جملة, متوسط, معدل, الوسط الحسابي, وسيط, انحراف, تباين, الخطا المعياري, الخطا القياسي, ا ف م,
        اقل فرق, مواصفة, مواصفات, محددات, الحد المسموح, الحدود المسموح, منظمة الصحة, النهاية العظمى, النهاية الصغرى,
        الاهمية النسبية, الوزن النسبي""",
    "whole": """world, national, overall, annual, all, ensemble, العالم, الدول العربية, الجمهورية, المملكة, السلطنة,
        السنوي, الكل, الكلي, حضر, ريف,
        arab world, target, benchmark, reference, background, guideline, lod, loq, ucc, tel, pel, average shale,
        المستهدف, القيمة الطبيعية, النسبة المعيارية, القيمة المعيارية""",
    "hint": """min, max, minimum, maximum, count, n, sd, s d, se, s e, sem, cv, c v, range, rank, weight, standard,
        coef, coefficient, somme, ادنى, اعلى, اقل, اكبر, اصغر, اقصى, عظمى, مدى, حد, حدود, معيار, معامل, درجة, علامة,
        عدد, نسبة, وزن, ترتيب, كلي, كلية""",
}
