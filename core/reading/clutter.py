"""Takes out the digits that are not values: numbering, component names, code and programs' remarks."""

import re

from core.reading.spelling import has_words, pattern

COMPONENT = r"مكونه?|مركبه?|عامل|محور|بعد|comp(?:onent|osante)?|factor|facteur|axe|dim(?:ension)?|pc"
_ORDINALS = ["اول", "ثاني", "ثالث", "رابع", "خامس", "سادس", "سابع", "ثامن", "تاسع", "عاشر"]
ORDINAL = rf"ال(?:{'|'.join(_ORDINALS)})(?:ه|ي)?"

_BULLET = " • "
_REMARKS = pattern(
    "|".join(
        [
            r"\(1, \.\., p ?= ?\d+\)",  # R
            r"\(n x k\) = \(\d+ x \d+\)",
            r"(?<=first )k=\d+",
            r"\d{1,9} +variables and +\d+ observations\.?",
            r"^ *columns? \d+(?: (?:through|and|to) \d+)?:?",  # MATLAB
            r"(?:^|(?<==)) *\d+ ?[x×] ?\d+(?: [a-z].*|$)|\(?\b(?P<size>\d)[x×](?P=size)\b\)?",
            r"\[\d+ rows x \d+ columns\]",  # NumPy and pandas
            r"(?:,? ?\b(?:dtype|shape|length|name) ?[:=] ?(?:\([\d, ]*\)|[\w.]+))+",
            r"(?<=\]\)), *array\(\[\[[^|]*",  # the eigenvectors in what np.linalg.eig returns
            r"^ *out ?\[\d+\]:",
            r"\b(?:number of \w+\.?|rho|average) *= *[\d.]+",  # Stata and SAS
            r"\b\d{1,9} (?:components?|factors?) extracted",  # SPSS
            r"\b(?:(?:ال)?(?:سؤال|تمرين|مثال|جدول)(?: رقم)?|question|exerci[sc]e|table) ?\(?\d+\)?(?= ?[:\n]| [^\W\d])",
            r"\b(?:مرحبا|اهلا|(?:ال)?سلام|شكرا|رجاء|بليز|hi|hello|salut|bonjour|please|pl[sz]|thanks|merci|svp)\b",
            r"^\[[\d/.]{8,10},? \d\d?:\d\d[^\]]{0,6}\] [^:\n]{1,40}:|\bQ\d+[.):]",  # a copied chat message
            r"\b\d (?:منازل|خانات|ارقام|decimals?|d[ée]cimales)\b",
            r",? ?\b(?:nrow|ncol|byrow) ?= ?\w+",
            r"(?<=\.\d\d)\*+(?!\S)|(?<=\.\d{3})\*+(?!\S)",  # a paper's stars of significance
            r"\b(?:explains|explique|يفسر|تفسر)(?= [\d.,]+ ?%)",
            r"(?<=\d%) (?:of (?:the )?(?:total )?variance|de la variance|من التباين(?: الكلي)?)",
            r"^ *[-*] (?=.*\d)(?!.* - )",  # bullets
        ]
    )
)
_LATEX = [
    (r"\\lambda_?\{?(\d*)\}?", r"λ\1"),
    (r"\\begin\{.?matrix\}", "["),
    (r"\\end\{.?matrix\}", "]"),
    (r"\\\\", ";"),
    (r"\$", " "),
]
_WRAPPER = re.compile(r"np\.\w+\d\(([^()]*)\)")
_R_POSITION = re.compile(r"(?:^|\n) *\[\d+\] +(?=[-.\d])")
_R_INDEX = re.compile(r"\[(?:(\d+),|, ?\d+)\]")
_COMMON_FACTOR = re.compile(r"^ *1\.0+(e[-+]\d+) +\*((?:\s+-?\d+(?:\.\d+)?)+)", re.MULTILINE)
_NAMED = pattern(
    r"\b(?:λ|lambda|pc|cp|rc|prin|comp\.?|dim\.?|factor|ev|f)_?[\d₀-₉]{1,4}(?!\.?\d)|\bλ(?= ?[:=]|\s)"
    rf"|(?:(?<![\w.])[a-z]{{1,12}}_?|\b(?:ال)?(?:{COMPONENT}) )\d{{1,4}}(?= ?[:=])"
)
# These mark a position only where they count 1, 2, 3…
_NUMBERED = [
    pattern(rf"\b(?:ال)?(?:{COMPONENT}|eigenvalue|lambda|λ|قيمه|لامدا|لمدا)\.? ?(\d{{1,4}})(?![.,]?\d)"),
    pattern(r"(?<![\w.,])\(?(\d{1,4})\)(?= ?[.,]?\d)"),
    pattern(r"^ *(\d{1,4})(?:\. |-| - | ?:)(?= *[.,]?\d)(?! *\d+\.(?!\d))"),
]
_ORDINAL_NAME = pattern(rf"\bو?(?:ال(?:{COMPONENT}|قيمه) (?:الذاتيه )?)?{ORDINAL}(?: هو| هي)?(?= *[:=]? ?[-(]?[.,]?\d)")
_CODE = re.compile(
    r" *(?:>|In \[\d*\]:|\. [a-z])"
    r"|(?!.*[\[(] ?-?[\d.]+[ ,;]).*(?:[a-z_]\( ?[A-Za-z_].*[)\];]|[a-z_)] ?(?:\*\*?|\^) ?\d+) *$"
)


def declutter(text: str) -> str:
    """`λ1=3.2 λ2=1.8` and `1) 3.2 2) 1.8` both come out as a bulleted 3.2 and 1.8."""
    for latex, meaning in _LATEX if "\\" in text else ():
        text = re.sub(latex, meaning, text)
    text = _WRAPPER.sub(r"\1", text)
    text = _REMARKS.sub(" ", text)
    text = _COMMON_FACTOR.sub(lambda found: re.sub(r"(?<=\d)(?=\s|$)", found[1], found[2]), text)
    text = _R_POSITION.sub(lambda found: "\n" if "[1]" in found[0] else " ", text)
    text = _R_INDEX.sub(r" row\1 ", text)
    for numbering in _NUMBERED:
        positions = {int(position) for position in numbering.findall(text)}
        if len(positions) > 1 and max(positions) == len(positions) and min(positions) == 1:
            text = numbering.sub(_BULLET, text)
    if len(_ORDINAL_NAME.findall(text)) > 1:
        text = _ORDINAL_NAME.sub(_BULLET, text)
    return _NAMED.sub(_BULLET, text)


def ordinal_value(word: str) -> int:
    return next(n for n, stem in enumerate(_ORDINALS, 1) if pattern(stem).search(word))


def silence_code(text: str) -> str:
    """An echoed command such as `> round(pca$sdev^2, 3)` labels the output under it, but holds no values."""
    if not has_words(text):
        return text
    lines = [(line, len(line) < 200 and bool(_CODE.match(line))) for line in text.split("\n")]
    if not any(re.search(r"\d", line) for line, code in lines if not code):
        return text
    return "\n".join(
        re.sub(r"\d", "#", re.sub(r" ?(?:\^|\*\*) ?2\b", "^squared", line)) if code else line for line, code in lines
    )
