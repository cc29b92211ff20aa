import pandas as pd
import pytest

from bot.terminal import Terminal


@pytest.fixture
def upload(tmp_path):
    def upload(data, names, caption="| 2"):
        pd.DataFrame(data, columns=names).to_csv(tmp_path / "a.csv", index=False)
        return (terminal := Terminal()), terminal.say(caption, tmp_path / "a.csv")

    return upload
