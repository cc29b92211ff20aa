"""A picture's bytes → its pieces of text, and where each stands. Runs in a worker only, on one thread."""

import os
import re
from bisect import bisect
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from io import BytesIO
from itertools import accumulate
from math import dist, sqrt
from statistics import median
from typing import Any

from PIL import Image, ImageOps

from core.errors import MAX_MEGAPIXELS, Fault, InputError
from core.reading.picture.lines import Piece, filled

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # onnxruntime reports to its maker unless it finds this when it loads

Box = list[list[float]]  # corners, clockwise from the top left
Region = tuple[int, int, int, int]

_NUMBERS = re.compile(r"(?=.*\d)\W*\w?[\d\W]+")
_DIGIT = re.compile(r"(?<![^\W\d])(?<!\.\d{5})(?<!\d{6})\d(?!.{0,2}=)")  # neither a subscript nor a far decimal
_SIDE, _DETECTED_PIXELS = 2000, 400_000  # text is found in a small copy, and read from the large one
_MAX_TEXT = 800  # the pieces' lengths, in line heights. It bounds the time
_TRIED = 5  # lines, to tell which way is up


def looks(data: bytes) -> Iterator[list[Piece]]:
    """At the whole picture, and then closer at its numbers, since small print and lone digits are easily missed."""
    image = _decoded(data)
    boxes = _detected(image, (0, 0, *image.size))
    if turn := _turn(image, boxes):
        image = image.rotate(turn, expand=True)
        boxes = _detected(image, (0, 0, *image.size))
    boxes.sort(key=lambda box: dist(box[0], (image.width / 2, image.height / 2)))
    spent = list(accumulate(map(_length, boxes)))
    pieces = _read_all(image, boxes[: bisect(spent, _MAX_TEXT)])
    yield pieces
    if spent and spent[-1] > _MAX_TEXT:
        raise InputError(Fault.PICTURE_CROWDED)
    if numbers := [each for each in pieces if _NUMBERS.fullmatch(each.text)]:
        closer = _detected(image, _around(numbers))
        if spent[-1] + sum(map(_length, closer)) <= _MAX_TEXT:
            again = _read_all(image, closer)
            yield from (
                filled(pieces, again),
                filled([each for each in again if _NUMBERS.fullmatch(each.text)], pieces),
            )


def _decoded(data: bytes) -> Image.Image:
    try:
        image: Image.Image = Image.open(BytesIO(data), formats=["JPEG", "PNG", "WEBP"])
        if image.width * image.height > MAX_MEGAPIXELS * 10**6:
            raise Image.DecompressionBombError
        image = image.point(lambda grey: grey / 257).convert("L") if image.mode == "I;16" else image
        image.thumbnail((_SIDE, _SIDE), reducing_gap=1)
        image = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise InputError(Fault.PICTURE_TOO_LARGE) from None
    except OSError, ValueError, SyntaxError:  # each is one of Pillow's ways to say so
        raise InputError(Fault.PICTURE_DAMAGED) from None
    # A margin, since text that touches an edge is missed and a thin strip is enlarged without bound.
    page = Image.new("RGB", (image.width + 32, image.height + 32), "white")
    page.paste(image, (16, 16), image)
    return page


def _detected(image: Image.Image, region: Region) -> list[Box]:
    part = image.crop(region)
    scale = min(sqrt(_DETECTED_PIXELS / (part.width * part.height)), 2)
    size = [max(round(side * scale / 32), 1) * 32 for side in part.size]
    found = _engine()(part.resize((size[0], size[1])), use_det=True, use_rec=False).boxes
    return [] if found is None else list((found * part.size / size + region[:2]).tolist())


def _turn(image: Image.Image, boxes: list[Box]) -> int:
    """The degrees that set a sideways picture upright: its lines stand tall, and read better one way."""
    tall = [box for box in boxes if dist(box[0], box[3]) > 1.5 * dist(box[0], box[1])]
    if len(tall) <= 2 * sum(_length(box) > 2.5 for box in boxes):
        return 0
    tall = sorted(tall, key=lambda box: -dist(box[0], box[3]))[:_TRIED]

    def legibility(corner: int) -> float:
        return sum(_recognised(image, box[corner:] + box[:corner]).scores[0] for box in tall)

    return 90 if legibility(1) > legibility(3) else 270


def _around(pieces: list[Piece]) -> Region:
    margin = 3 * median(each.height for each in pieces)
    across = [each.x + side * (each.width / 2 + margin) for each in pieces for side in (-1, 1)]
    down = [each.y + side * margin for each in pieces for side in (-1, 1)]
    return int(min(across)), int(min(down)), int(max(across)), int(max(down))


def _length(box: Box) -> float:
    return dist(box[0], box[1]) / max(dist(box[0], box[3]), 1) + 1


def _read_all(image: Image.Image, boxes: list[Box]) -> list[Piece]:
    return [piece for box in boxes if (piece := _read(image, box)).text]


def _recognised(image: Image.Image, box: Box) -> Any:
    a, b, c, d = box
    size = int(dist(a, b)) + 1, int(max(dist(a, d), 1)) + 1
    crop = image.transform(size, Image.Transform.QUAD, [*a, *d, *c, *b], Image.Resampling.BICUBIC)
    return _engine()(crop, use_det=False, use_rec=True, return_word_box=True)


def _read(image: Image.Image, box: Box) -> Piece:
    a, b, c, d = box
    width, height, found = dist(a, b), max(dist(a, d), 1), _recognised(image, box)
    text, scores = found.txts[0], found.word_results[0].confs
    weakest = min((scores[digit.start()] for digit in _DIGIT.finditer(text)), default=1)
    centre, slope = ((a[0] + c[0]) / 2, (a[1] + c[1]) / 2), (b[1] - a[1]) / max(b[0] - a[0], 1)
    return Piece(text.strip(), weakest, *centre, width, height, slope)


@cache
def _engine() -> Any:
    """With the paths of the models in its own package, it never looks for them elsewhere."""
    from rapidocr import RapidOCR

    models = files("rapidocr") / "models"
    return RapidOCR(
        params={
            "Global.log_level": "critical",
            "Global.use_cls": False,
            "Global.use_preprocess_img": False,
            "Global.use_vertical_padding": False,
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,
            "EngineConfig.onnxruntime.inter_op_num_threads": 1,
            "Det.model_path": str(models / "PP-OCRv6_det_small.onnx"),
            "Det.limit_type": "max",
            "Det.limit_side_len": _SIDE * 4,  # out of reach: `_detected` has set the size already
            "Rec.model_path": str(models / "PP-OCRv6_rec_small.onnx"),
            "Rec.rec_img_shape": [3, 48, 64],
        }
    )
