"""A message that chooses among what the last reply offered: one of its readings, or a file's columns or rows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from bot.conversation.columns import choosing, either_way, turning, with_rows
from bot.conversation.payload import Payload, Pointer, View, decode
from bot.conversation.replies import Reply, first_reply
from bot.conversation.sources import Sources
from bot.conversation.turn import Said
from bot.view import guide
from bot.view.refusals import refusal
from core.errors import Fault, InputError
from core.problem import Field, Keep, Pick, Problem
from core.question import Question, Request
from core.reading.columns.selection import may_pick_columns, pick_columns, without_in_rows
from core.reading.second.phrasings import Wish
from core.reading.second.standing import named_reading
from core.reading.second.wishes import is_about_reversal, is_other_wish
from core.reading.text.message import read_caption

_LIGHT = 3000  # letters times columns: some 10 ms, which others in the chat would wait


@dataclass
class Choice(Sources):
    said: Said

    async def reply(self, about: Payload, guessing: bool) -> Reply | None:
        """None where the words choose nothing. Only if `guessing` may it ask what they mean."""
        text, (place, rest) = self.said.words.text, named_reading(self.said.words.text)
        readings = (await self.recall(about)).readings if place and about.view is View.QUESTION else ()
        if len(readings) < max(place, 2):
            return await self._of_a_file(about, text, guessing)
        reading = readings[place - 1]  # «القراءة الثانية، بس بدون العمر»
        return await self._of_a_file(reading, rest, guessing) or await self._answer(reading, read_caption(rest), about)

    async def _of_a_file(self, about: Payload, text: str, guessing: bool) -> Reply | None:
        if not isinstance(about.question, Pointer):
            return None
        kept, in_columns = self.memory.question_at(about.question, self.turn), without_in_rows(text)
        if not (kept.file if kept else may_pick_columns(text) or in_columns != text):
            return None
        question, _ = await self.resolve(about)
        if not (question.readings and (problem := question.readings[-1]).fields):
            return None
        goal = None if isinstance(problem.goal, Pick) else problem.goal  # other columns have other components
        about = replace(about, goal=goal, view=View.ANSWER)
        if in_columns != text:
            return await self._answer(turning(about, problem), read_caption(in_columns), about)
        rows = problem.sample.named_rows if problem.sample and not question.readings[1:] else ()
        return await self._with_columns(about, problem, rows, text, guessing)

    async def _with_columns(
        self, about: Payload, problem: Problem, rows: Sequence[Field], text: str, guessing: bool
    ) -> Reply | None:
        is_another_wish, words = is_other_wish(text), self.said.words
        work = partial(pick_columns, text, problem.fields, guessing and not is_another_wish, rows)
        is_heavy = len(text) * (len(problem.fields) + len(text) // 10) > _LIGHT
        columns, request, named, lines = await self.outside.compute(work) if is_heavy else work()
        may_ask = guessing and (self.turn.private or words.mode or words.mentions_me)
        is_idle = (
            is_another_wish
            and lines is None
            and columns == tuple(each.position for each in problem.fields if each.used)
        )
        if is_idle or (request.unknown_columns and not may_ask) or is_about_reversal(text):
            return None
        if columns is None and not request.unknown_columns:
            is_about_loadings = named and request.goals and may_ask  # «ليش س3 في المكون الأول؟»
            return await self.recall(replace(about, view=View.LOADINGS)) if is_about_loadings else None
        if lines is not None and request.unknown_columns and not (columns or named):
            return Reply(guide.HOW_TO[Wish.ROWS])
        if columns is None:
            assert isinstance(about.question, Pointer)
            reply = first_reply(Question((problem,), request), about.question, self.turn.owner)
            return replace(reply, buttons=[*either_way(problem, about, named), *reply.buttons])
        chosen = choosing(about, problem, columns)
        if len(columns) < 2 or not replace(chosen, goal=Keep(1000)).fits:
            return Reply(refusal(InputError(Fault.FEW_COLUMNS if len(columns) < 2 else Fault.COLUMNS_SCATTERED)))
        chosen = chosen if lines is None else with_rows(chosen, rows, lines)
        if not decode(replace(chosen, goal=Keep(1000)).encode()):  # more rows than a button holds
            return Reply(guide.HOW_TO[Wish.ROWS])
        return await self._answer(chosen, request, about)

    async def _answer(self, chosen: Payload, request: Request, before: Payload) -> Reply:
        """Or the switches, set to what was understood, where some of the words were not."""
        question, source = await self.resolve(chosen)
        question = replace(question, request=request) if request.unknown_columns else question.asking(request)
        return replace(first_reply(question, source, self.turn.owner), before=before)
