"""Logging that cannot leak the token or a user's message."""

import logging
import traceback


class DiscreetFormatter(logging.Formatter):
    """Exception messages and other libraries' arguments may quote either, so neither is ever written."""

    def __init__(self, token: str) -> None:
        super().__init__()
        self._secret = token.rpartition(":")[2]

    def format(self, record: logging.LogRecord) -> str:
        ours = record.name.startswith("bot.")
        message = record.getMessage() if ours else str(record.msg).partition("\n")[0]
        text = f"{self.formatTime(record)} {record.levelname} {record.name}: {message}"
        if record.exc_info and (error := record.exc_info[1]):
            text += f"\nTraceback:\n{''.join(traceback.format_tb(error.__traceback__))}{type(error).__name__}"
        return text.replace(self._secret, "<token>")


def start_logging(token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(token))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("bot").setLevel(logging.INFO)
