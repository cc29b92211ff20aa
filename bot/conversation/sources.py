"""A payload or a message → the Question that it stands for: from the payload itself, from memory, or read again."""

from dataclasses import dataclass, replace
from functools import partial
from random import getrandbits

from bot.conversation.memory import Memory
from bot.conversation.payload import Payload, Pointer, View, from_literal, mark_of
from bot.conversation.practice import quiz
from bot.conversation.replies import Reply, first_reply, reply_to
from bot.conversation.turn import Outside, Said, Selection, Turn
from bot.view import guide
from core.correction import Total, corrected
from core.errors import Fault, InputError, successes
from core.exact import spell
from core.problem import Problem
from core.question import Mode, Question
from core.reading.text.message import read_text
from core.retention import is_heavy

_PASSING = (Fault.FILE_UNREACHABLE, Fault.FILE_OUT_OF_REACH, Fault.TOO_HEAVY, Fault.CRASHED, Fault.PICTURES_BUSY)


class GoneError(Exception):
    """A button's question cannot be had as it was. The message is for the student."""


@dataclass
class Sources:
    turn: Turn
    memory: Memory
    outside: Outside

    async def resolve(self, payload: Payload) -> tuple[Question, Pointer | None]:
        """The one reading that the payload names, with its goal; or the whole question, if none was chosen yet."""
        source = payload.question
        if isinstance(source, str):
            try:
                problem = from_literal(source).by_matrix(correlation=payload.reading == 1)
            except InputError:
                raise GoneError(guide.STALE_BUTTON) from None
            return Question((replace(problem, goal=payload.goal),)), None
        said = await self.find(source)
        question = await self.read(said, source)
        if source.edits:
            question = _corrected(question, said, source)
        if payload.view is View.QUESTION or not question.readings:
            return question, source
        return Question((replace(_meant(question, said, source, payload.reading), goal=payload.goal),)), source

    async def recall(self, payload: Payload) -> Reply:
        """What a button stands for."""
        if payload.view is View.QUIZ:
            return quiz(getrandbits(64))
        if payload.view is View.HELP:
            return Reply(guide.help_for(self.turn.bot_name))
        question, pointer = await self.resolve(payload)
        if payload.view is View.QUESTION or not question.readings:
            return first_reply(question, pointer, self.turn.owner)
        problem = question.readings[0]
        work = partial(reply_to, problem, replace(payload, owner=self.turn.owner))
        simulates = payload.view in (View.ADVICE, View.PARAGRAPH) and problem.sample and is_heavy(problem)
        return await self.outside.compute(work) if simulates else work()

    async def find(self, pointer: Pointer) -> Said:
        found = self.memory.question_at(pointer, self.turn) or await self.outside.fetch(pointer.message_id)
        if not (said := found and found.at(pointer)):
            raise GoneError(guide.QUESTION_CHANGED if found else guide.QUESTION_GONE)
        self.memory.keep(self.turn.chat, said)
        return said

    async def read(self, said: Said, pointer: Pointer) -> Question:
        if not said.file:
            overheard = self.memory.overheard.pop(said.words.text, None) if pointer.mode is Mode.ANY else None
            return overheard or read_text(said.words.text, pointer.mode)
        key = (
            said.file.key,
            Selection(said.words.text, pointer.sheet, pointer.columns, pointer.in_rows, pointer.switched),
        )
        try:
            question = self.memory.files.get(key) or await self.outside.read(said.file, key[1])
        except InputError as error:
            question = Question(doubt=replace(error))  # without its traceback, which holds the file
        if not (question.doubt and question.doubt.fault in _PASSING):  # a refusal too is read only once
            self.memory.files[key] = question
        return question


def _corrected(question: Question, said: Said, pointer: Pointer) -> Question:
    """A list that was refused for want of its total is read again with it."""
    if question.doubt and not said.file and isinstance(total := pointer.edits[0], Total):
        question = read_text(f"total={spell(total.value)}\n{said.words.text}", pointer.mode)
    try:
        problems = (*question.lookalikes, *question.readings)
        readings = successes(partial(corrected, each, pointer.edits) for each in problems) if problems else []
    except InputError:
        readings = []
    if not readings:
        raise GoneError(guide.STALE_BUTTON)
    return Question(tuple(readings), question.request)


def _meant(question: Question, said: Said, pointer: Pointer, index: int) -> Problem:
    """By its mark. A button without one counts the readings, and then their twins."""
    usual = [each.by_matrix(correlation=bool(said.file)) for each in (*question.lookalikes, *question.readings)]
    problems = [*usual, *(each.by_matrix(correlation=not said.file) for each in usual if each.twin)]
    problems += [each.by_divisor(not each.sample.population) for each in problems if each.sample]
    matches = [each for each in problems if mark_of(each) == pointer.mark] if pointer.mark else problems[index:]
    if not matches:
        raise GoneError(guide.STALE_BUTTON)
    return matches[0]
