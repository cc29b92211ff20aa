"""The one function that decides a reply, for a chat, a guest mention, an inline query or the terminal."""

import re
from dataclasses import dataclass, replace
from random import getrandbits

from bot.conversation import parts
from bot.conversation.choice import Choice
from bot.conversation.follow import FollowUp
from bot.conversation.memory import Memory, Topic
from bot.conversation.payload import Payload, View, decode
from bot.conversation.practice import quiz
from bot.conversation.replies import Reply, first_reply
from bot.conversation.sources import GoneError, Sources
from bot.conversation.turn import Outside, Said, Turn
from bot.view import guide
from bot.view.marking import marked_count
from bot.view.refusals import refusal
from bot.view.report import Line
from core.errors import Fault, InputError
from core.problem import Paste, Reach
from core.question import Mode, Question, Request
from core.reading.columns.selection import may_pick_columns, numbers_columns
from core.reading.second.standing import is_retyped, quiz_answer, stands_alone
from core.reading.text.message import read_text


async def respond(turn: Turn, memory: Memory, outside: Outside) -> Reply | None:
    """None where the best reply is silence."""
    said = turn.content if isinstance(turn.content, Said) else None
    exchange = _Exchange(turn, memory, outside, memory.topic_for(turn))
    if said and said.file and turn.private:  # what is typed while it is read is about it
        memory.move_on(turn, exchange.topic, Topic(Payload(said.pointer(Mode.ANY), view=View.QUESTION), since=said.id))
        memory.keep(turn.chat, said)
    try:
        reply = await exchange.reply()
    except GoneError as error:
        return Reply([Line(str(error))])
    except InputError as error:  # from the workers
        return Reply(refusal(error))
    if reply and said and _was_just_told(memory, turn, said, reply):
        return None
    if reply and turn.private and (reply.payload or reply.awaits):
        # A new question replaces the last, even a refused one: `2` must not go back to the values before it.
        since = said.id if said and (exchange.about is None or reply.before) else exchange.topic.since
        before = reply.before or (exchange.topic.before if exchange.about else None)
        topic = Topic(reply.payload, reply.awaits or Mode.ANY, since, before, reply.poll and reply.payload)
        is_drawn = reply.poll and not (said and said.words.command == "quiz" and said.words.text)
        if is_drawn and exchange.topic.payload:  # the student's own question stays until the quiz is answered
            topic = exchange.topic._replace(quiz=reply.payload)
        memory.move_on(turn, exchange.topic, topic)
    return reply and replace(reply, about=reply.payload or exchange.about)


def _was_just_told(memory: Memory, turn: Turn, said: Said, reply: Reply) -> bool:
    """One hint does for all of an album's photos, and one prompt or help for all of a class that taps the menu."""
    from_the_menu = said.id and not (turn.private or said.words.text or said.file or reply.payload)
    if reply.buttons or not (said.album or from_the_menu):
        return False
    told, key = (
        memory.albums if said.album else memory.prompted,
        (said.album or (turn.chat, turn.thread), str(reply.report)),
    )
    was_told = key in told
    told.setdefault(key, True)
    return was_told


@dataclass
class _Exchange(Sources):
    topic: Topic
    about: Payload | None = None  # the question that the message turned out to follow

    async def reply(self) -> Reply | None:
        said, replied = self.turn.content, self.turn.replied
        if isinstance(said, Payload):
            return await self.recall(said)
        words = said.words
        if words.command == "start" and (payload := decode(words.text)):  # a deep link
            return await self.recall(self._brought_here(payload, said))
        if words.command == "quiz":
            return await self._quiz(said)
        if words.command and not words.mode:
            fixed = guide.FIXED.get(words.command, guide.UNKNOWN_COMMAND)
            return Reply(guide.help_for(self.turn.bot_name) if "help" in (words.command, words.text) else fixed)
        if said.file or words.text:
            return await self._message(said)
        if not (words.mode or words.mentions_me):
            return Reply(guide.RICH_TEXT if said.rich else guide.NOT_TEXT)
        if replied and not replied.mine and (about := self._subject(said)):
            return await self.recall(about)
        return Reply(guide.PROMPTS[words.mode or Mode.ANY], awaits=words.mode or Mode.ANY, prompts=True)

    async def _quiz(self, said: Said) -> Reply:
        """On its own values, or on those that it replies to."""
        question, replied = read_text(said.words.text, Mode.ANY), self.turn.replied
        if not question.gives_values and replied and not (replied.mine or replied.file):
            said, question = replied, read_text(replied.words.text, Mode.ANY).asking(question.request)
        self.memory.keep(self.turn.chat, said)
        return quiz(getrandbits(64), question, said.pointer(Mode.ANY) if said.id else None)

    async def _marked(self, about: Payload, text: str) -> Reply | None:
        """A number alone, after a quiz, is the student's answer to it."""
        claim = quiz_answer(text)
        if claim is None or (claim.denominator == 1 and claim < 10 and not isinstance(about.goal, Reach)):
            return None
        question, pointer = await self.resolve(about)
        reply = first_reply(question.asking(Request(claim=claim)), pointer, self.turn.owner)
        if reply.solution and isinstance(about.goal, Reach) and claim <= reply.solution.count:
            return replace(reply, report=marked_count(reply.solution, int(claim)))
        return reply

    def _brought_here(self, link: Payload, start: Said) -> Payload:
        """A link may point at a question in a group. From here on, the /start that it sent stands for that question."""
        payload = link if link.view is View.QUESTION else replace(link, view=View.ANSWER)
        if isinstance(pointer := payload.question, str):
            return payload
        if not (said := self.memory.linked(pointer)):
            raise GoneError(guide.LINK_EXPIRED)
        self.memory.keep(self.turn.chat, replace(said, id=start.id, elsewhere=True))
        return replace(payload, question=replace(pointer, message_id=start.id))

    async def _message(self, said: Said) -> Reply | None:
        if head := parts.head_before(self.memory, self.turn, said):
            return self._rest_of(head.said, said) if head.said else None
        mode, text = self._mode_for(said), said.words.text
        question = parts.watch(self.memory, self.turn, said, await self.read(said, said.pointer(mode)))
        about = None if said.file else self._subject(said)
        is_new = question.gives_values and (not about or mode is not Mode.ANY or stands_alone(text, question))
        may_choose = about and (not is_new or may_pick_columns(text))
        is_whole = may_choose and is_new and question.request.goal and not numbers_columns(text)
        choice = Choice(self.turn, self.memory, self.outside, said)
        if about and may_choose and (reply := await choice.reply(about, guessing=not is_whole)):
            self.about = about
            return reply
        if self.topic.quiz and about == self.topic.payload and (reply := await self._marked(self.topic.quiz, text)):
            self.about = self.topic.quiz
            return reply
        if not is_new:
            follow_up = FollowUp(self.turn, self.memory, self.outside, self.topic.before, about, said, question)
            if not isinstance(outcome := await follow_up.reply(), Question):
                self.about = about
                return outcome
        is_a_pair = [len(each.values) for each in question.readings if not (each.origin or each.goal)] == [2]
        if is_a_pair and not (said.file or stands_alone(text, question)):
            return replace(self._first_reply(question, said, mode), payload=None)  # its table, and it is no question
        if about and not question.request.goals and is_retyped(text):  # the goal stays
            question = replace(question, readings=tuple(replace(each, goal=about.goal) for each in question.readings))
        return self._first_reply(question, said, mode)

    def _subject(self, said: Said) -> Payload | None:
        """What words with no values are about: what they quote or reply to, or a private chat's last question."""
        replied, quoted = self.turn.replied, said.quoted
        if quoted and (not replied or read_text(quoted.words.text, said.words.mode or Mode.ANY).readings):
            self.memory.keep(self.turn.chat, replied := quoted)
        if not replied or (replied.prompted and self.turn.private):
            return self.topic.payload
        if replied.mine:
            return replied.about or self.memory.subjects.get((self.turn.chat, replied.id))
        asked = said.words.mode if said.words.mode is not Mode.ANY else None
        mode = asked or self.memory.modes.get((self.turn.chat, replied.id)) or replied.words.mode
        return Payload(replied.pointer(mode or Mode.ANY), view=View.QUESTION)

    def _mode_for(self, said: Said) -> Mode:
        """The message's own command, else the prompt that it replies to, else the prompt before it if it suits."""
        own, replied = said.words.mode, self.turn.replied
        if own and own is not Mode.ANY:
            return own
        if replied:
            moved_on = self.topic.payload and self.topic.since > replied.id and self.topic.mode is Mode.ANY
            return Mode.ANY if moved_on else replied.prompted or Mode.ANY  # an app may attach an old prompt again
        if self.topic.mode is Mode.ANY or own or _is_plainly_a_list(said.words.text):
            return Mode.ANY
        return self.topic.mode

    def _first_reply(self, question: Question, said: Said, mode: Mode) -> Reply:
        pointer = said.pointer(mode) if said.id else None
        reply = first_reply(question, pointer, self.turn.owner)
        if pointer and reply.payload and (question.lookalikes or not isinstance(reply.payload.question, str)):
            self.memory.keep(self.turn.chat, said)
        if mode is Mode.ANY or not pointer:
            return reply
        self.memory.modes[self.turn.chat, said.id] = mode
        if question.readings:
            return reply
        return replace(reply, report=[*reply.report, guide.SEND_AGAIN[mode]], awaits=mode)

    def _rest_of(self, head: Said, said: Said) -> Reply:
        """The parts carry no mark, so the student says whether they belong together."""
        whole, mode = parts.join(head, said), head.words.mode or Mode.ANY
        question = parts.watch(self.memory, self.turn, said, read_text(whole.words.text, mode), whole)
        if question.readings and not question.doubt:
            question = replace(question, doubt=InputError(Fault.JOINED, details=(len(question.readings[0].values),)))
        reply = self._first_reply(question, whole, mode)
        self.memory.keep(self.turn.chat, said)
        alone = Payload(said.pointer(Mode.ANY), view=View.QUESTION, owner=self.turn.owner)
        return reply.offering(guide.ON_ITS_OWN, alone)


def _is_plainly_a_list(text: str) -> bool:
    """One line of values or a program's table, sent in place of the rows that the bot asked for."""
    origins = [each.origin for each in read_text(text, Mode.ANY).readings]
    one_line = not re.search(r"\d.*[\n;].*\d[ ,]+-?\d", text)
    return any(origin.checked if isinstance(origin, Paste) else origin is None and one_line for origin in origins)
