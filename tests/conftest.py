import itertools

import pytest
from hypothesis import HealthCheck, settings

from tests.botapi import GROUP, running

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
_chats = itertools.count(1000)


@pytest.fixture(scope="session")
async def api(tmp_path_factory):
    """One real bot process for all the tests that only talk to it."""
    async with running(tmp_path_factory.mktemp("bot")) as (api, bot):
        yield api
        assert "Traceback" not in bot.log


@pytest.fixture
def chat():
    return next(_chats)


@pytest.fixture
def group():
    return GROUP - next(_chats)
