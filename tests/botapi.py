"""A stand-in for the Telegram Bot API on loopback, and a real `pca-bot run` process pointed at it."""

import asyncio
import itertools
import json
import math
import os
import random
import re
import subprocess
import sys
import time
from collections import defaultdict, deque
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from xml.etree import ElementTree

import psutil
from aiohttp import web

TOKEN = "700000001:loopback-only-not-a-real-token"
USERNAME = "pca_test_bot"
ME = {"id": 700000001, "is_bot": True, "first_name": "PCA", "username": USERNAME}
# What getMe says besides. aiogram, which the benchmark runs, insists on each.
ABILITIES = """can_join_groups can_read_all_group_messages supports_guest_queries supports_inline_queries
    needs_inline_query_location can_connect_to_business has_main_web_app has_topics_enabled
    allows_users_to_create_topics has_topic_sidebar can_manage_bots supports_join_request_queries"""
GROUP = -1001000000000
QUESTION = "3.2, 1.8, 0.9, 0.1 | 2"
PCA_BOT = [sys.executable, "-c", "from bot.cli import main; main()"]


class Refused(Exception):
    def __init__(self, code, description, **parameters):
        self.body = {"ok": False, "error_code": code, "description": description, "parameters": parameters}


def visible(html, limit=4096):
    """What a reader sees of a text, if it keeps to Telegram's markup and limits."""
    root = ElementTree.fromstring(f"<root>{html}</root>")
    text, tags = "".join(root.itertext()), [element.tag for element in root.iter()][1:]
    assert set(tags) <= {"b", "code", "pre", "a"}
    assert len(tags) <= 100
    assert 0 < len(text.encode("utf-16-le")) // 2 <= limit
    assert not re.search("\u200e\u200e|[\u202a-\u202e\u2066-\u2069]", text)
    return text


@dataclass
class Call:
    method: str
    params: dict
    message: dict | None = None
    at: float = field(default_factory=time.perf_counter)

    @property
    def text(self):
        return (self.message or {}).get("text", self.params.get("text") or "").replace("\u200e", "")

    @property
    def headline(self):
        return self.text.partition("\n")[0]

    @property
    def buttons(self):
        rows = self.params.get("reply_markup", {}).get("inline_keyboard", [])
        return {button["text"].replace("\u200e", ""): button for row in rows for button in row}


class BotApi:
    """`delay` is each call's round trip. `flood` enforces each chat's send rate, and `cap` 30 sends a second."""

    def __init__(self, delay=0.0, flood=False, cap=False, failure_rate=0.0):
        self.delay, self.flood, self.cap, self.failure_rate = delay, flood, cap, failure_rate
        self.down, self.token = False, TOKEN
        self.page = None  # a proxy's answer to every call
        self.upgraded, self.throttled, self._direct = {}, set(), set()
        self.local_folder = None  # where a self-hosted server keeps its files; it serves none
        self.refuse = {}  # method → what to refuse it with
        self.calls = defaultdict(list)  # by chat, by query id, or else by method
        self.messages = {}
        self.pending = deque()
        self.polling = asyncio.Event()
        self._wake, self._poller = asyncio.Event(), None
        self._ids, self._update_ids = itertools.count(1), itertools.count(1)
        self._files, self._sent, self._random = {}, defaultdict(deque), random.Random(0)

    async def __aenter__(self):
        app = web.Application(client_max_size=64 << 20)
        app.router.add_post("/bot{token}/{method}", self._serve)
        app.router.add_get("/file/{token}/{file:.*}", self._download)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.05)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    # What people do

    def message(self, chat, text=None, user=None, **extra):
        message = {"message_id": next(self._ids), "date": int(time.time()), "chat": _chat(chat)}
        message |= {"from": _user(user or abs(chat)), **({"text": text} if text else {}), **extra}
        if "direct_messages_topic" in message:
            self._direct.add(chat)
        if "reply_to_message" in message:
            message["reply_to_message"] = _unnested(message["reply_to_message"])
        self.messages[message["message_id"]] = message
        return message

    def push(self, **update):
        self.pending.append({"update_id": next(self._update_ids), **update})
        self._wake.set()

    def say(self, chat, text=None, user=None, **extra):
        message = self.message(chat, text, user, **extra)
        self.push(message=message)
        return message

    def edit(self, message, text):
        self.messages[message["message_id"]] = edited = {**message, "text": text}
        self.push(edited_message={**edited, "edit_date": next(self._ids)})

    def document(self, name, data):
        self._files[file := f"file{next(self._ids)}"] = data
        return {"file_id": file, "file_unique_id": file, "file_name": name, "file_size": len(data)}

    def photo(self, data):
        small = {**self.document("", b""), "width": 90, "height": 60}
        return [small, {**self.document("", data), "width": 1280, "height": 720}]

    def press(self, call, label, user=None):
        """The message arrives as it is now, with its question as that is now."""
        message = _unnested(self.messages[call.message["message_id"]])
        if question := self.messages.get(call.message.get("reply_to_message", {}).get("message_id")):
            message["reply_to_message"] = _unnested(question)
        query = {
            "id": f"press{next(self._ids)}",
            "from": _user(user or abs(message["chat"]["id"])),
            "chat_instance": "1",
        }
        data = call.buttons[label]["callback_data"] if label in call.buttons else label
        self.push(callback_query={**query, "message": message, "data": data})
        return query["id"]

    def inline(self, text):
        query = f"inline{next(self._ids)}"
        self.push(inline_query={"id": query, "from": _user(next(self._ids)), "query": text, "offset": ""})
        return query

    async def call(self, where, index=0, timeout=20):
        await until(lambda: len(self.calls[where]) > index, timeout)
        return self.calls[where][index]

    async def ask(self, chat, text=None, user=None, **extra):
        before = len(self.calls[chat])
        self.say(chat, text, user, **extra)
        return await self.call(chat, before)

    async def tap(self, call, label, user=None):
        """Presses a button, waits for its spinner to stop, and returns what it led to."""
        chat = call.message["chat"]["id"]
        before = len(self.calls[chat])
        await self.call(self.press(call, label, user))
        return await self.call(chat, before)

    # What the bot calls

    async def _download(self, request):
        file = request.match_info["file"]
        return (
            web.Response(status=404)
            if self.local_folder or file not in self._files
            else web.Response(body=self._files[file])
        )

    async def _serve(self, request):
        if self.down:
            return web.Response(status=502, text="<html>Bad Gateway</html>")
        if self.page:
            return web.Response(status=self.page, text="<html>proxy</html>")
        method = request.match_info["method"]
        try:
            params = await _params(request)
            if request.match_info["token"] != self.token:
                raise Refused(401, "Unauthorized")
            if method == "getUpdates":
                result = await self._updates(params)
            else:
                await asyncio.sleep(self.delay / 2)
                result = self._answer(method, params)
            body = {"ok": True, "result": result}
        except Refused as refusal:
            body = refusal.body
        except ConnectionResetError:  # the bot was killed
            return web.Response(status=499)
        await asyncio.sleep(self.delay / 2)
        return web.json_response(body, status=body.get("error_code", 200))

    async def _updates(self, params):
        self._poller = me = object()
        self._wake.set()  # ends another poller's wait
        self._wake = wake = asyncio.Event()
        self.polling.set()
        while self.pending and self.pending[0]["update_id"] < int(params.get("offset", 0)):
            self.pending.popleft()
        if not self.pending:
            with suppress(TimeoutError):
                await asyncio.wait_for(wake.wait(), float(params.get("timeout", 0)))
        if self._poller is not me:
            raise Refused(409, "Conflict: terminated by other getUpdates request")
        return list(itertools.islice(self.pending, 100))

    def _answer(self, method, params):
        if method in self.refuse:
            raise self.refuse[method]
        if method.startswith(("send", "edit")) and method != "sendChatAction":
            return self._deliver(method, params)
        where = next((value for name, value in params.items() if name.endswith("_query_id")), method)
        self.calls[where].append(Call(method, params))
        for result in params.get("results", [params["result"]] if "result" in params else []):
            visible(result["input_message_content"]["message_text"])
        hooks = self.calls["setWebhook"]
        hook = {"url": hooks[-1].params["url"] if hooks else "", "has_custom_certificate": False}
        file = params.get("file_id")
        return {
            "getMe": ME | dict.fromkeys(ABILITIES.split(), False),
            "getFile": {
                "file_id": file,
                "file_unique_id": file,
                "file_path": f"{self.local_folder}/{file}" if self.local_folder else file,
            },
            "getWebhookInfo": {**hook, "pending_update_count": 0},
            "answerGuestQuery": {"inline_message_id": "1"},
        }.get(method, True)

    def _admit(self, method, params, chat):
        if self._random.random() < self.failure_rate:
            raise Refused(502, "Bad Gateway")
        if chat in self.upgraded:
            raise Refused(400, "Bad Request: group chat was upgraded", migrate_to_chat_id=self.upgraded[chat])
        if chat in self.throttled:
            raise Refused(429, "Too Many Requests", retry_after=3600)
        if chat in self._direct and method.startswith("send") and "direct_messages_topic_id" not in params:
            raise Refused(400, "Bad Request: channel direct messages topic must be specified")
        if self.flood:
            self._spend(chat)

    def _deliver(self, method, params):
        self._admit(method, params, chat := int(params["chat_id"]))
        if method == "editMessageText":
            if not (old := self.messages.get(int(params["message_id"]))):
                raise Refused(400, "Bad Request: message to edit not found")
            message = {name: value for name, value in old.items() if name != "reply_markup"}
        else:
            message = {"message_id": next(self._ids), "date": int(time.time()), "chat": _chat(chat), "from": ME}
            if question := self.messages.get(params.get("reply_parameters", {}).get("message_id")):
                message["reply_to_message"] = _unnested(question)
        if "text" in params or "caption" in params:
            message["text"] = visible(params["text"]) if "text" in params else visible(params["caption"], 1024)
        call = Call(method, params, message)
        assert all(len(button.get("callback_data", "").encode()) <= 64 for button in call.buttons.values())
        if call.buttons:
            message["reply_markup"] = params["reply_markup"]
        self.messages[message["message_id"]] = message
        self.calls[chat].append(call)
        return _unnested(message) if method.startswith("edit") else message

    def _spend(self, chat):
        now = time.monotonic()
        rules = [(chat, 20, 60) if chat < 0 else (chat, 5, 5), *[(0, 30, 1)] * self.cap]
        for key, most, window in rules:
            sent = self._sent[key]
            while sent and sent[0] <= now - window:
                sent.popleft()
            if len(sent) >= most:
                raise Refused(429, "Too Many Requests", retry_after=math.ceil(sent[0] + window - now))
        for key, _, _ in rules:
            self._sent[key].append(now)


class Bot:
    """A process that can be killed and started again on the same data folder."""

    def __init__(self, api, folder, command=None, **settings):
        self.api, self.folder, self.command = api, folder, command or [*PCA_BOT, "run"]
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(("PCA_BOT", "TELEGRAM"))}
        self.env |= {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": api.url, "PCA_BOT_DATA_DIR": str(folder / "data")}
        self.env |= {"no_proxy": "127.0.0.1", **settings}

    def launch(self):
        self.api.polling.clear()
        self.folder.mkdir(exist_ok=True)
        with (self.folder / "log").open("ab") as log:
            self.process = psutil.Popen(
                self.command, env=self.env, cwd=self.folder, stdin=subprocess.DEVNULL, stderr=log
            )
        return self

    async def start(self):
        self.launch()
        await until(self.api.polling.is_set)
        return self

    async def exit_code(self, timeout=20):
        await until(lambda: self.process.poll() is not None, timeout)
        return self.process.returncode

    def kill(self):
        with suppress(psutil.NoSuchProcess):
            for process in [*self.process.children(recursive=True), self.process]:
                process.kill()
        self.process.wait()

    def stored(self):
        return b"".join(path.read_bytes() for path in (self.folder / "data").iterdir())

    @property
    def log(self):
        return (self.folder / "log").read_text()


@asynccontextmanager
async def running(folder, command=None, **conditions):
    async with BotApi(**conditions) as api:
        bot = Bot(api, folder, command)
        try:
            yield api, await bot.start()
        finally:
            bot.kill()


async def until(condition, timeout=20):
    async with asyncio.timeout(timeout):
        while not condition():
            await asyncio.sleep(0.002)


async def _params(request):
    if request.content_type == "application/json":
        return await request.json()
    form = await request.post()
    return {
        name: value.file.read()
        if isinstance(value, web.FileField)
        else json.loads(value)
        if name.startswith("reply_")
        else value
        for name, value in form.items()
    }


def _unnested(message):
    return {name: value for name, value in message.items() if name != "reply_to_message"}


def _user(user):
    return {"id": user, "is_bot": False, "first_name": f"<b>طالب {user}"}


def _chat(chat):
    return {"id": chat, "type": "supergroup", "title": "إحصاء"} if chat < 0 else {"id": chat, "type": "private"}
