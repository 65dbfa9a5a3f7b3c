import asyncio
from types import SimpleNamespace

import pytest

from grader.common.messages import Refusal
from tui.server.ssh import requests


@pytest.mark.parametrize("sent", [b"", b"1.1:\n"])
async def test_an_upload_that_falls_silent_is_no_file(monkeypatch, sent):
    monkeypatch.setattr(requests, "SILENT_SECONDS", 0.01)
    stdin = asyncio.StreamReader()
    stdin.feed_data(sent)
    process = SimpleNamespace(term_type=None, stdin=stdin, is_closing=lambda: False)
    with pytest.raises(Refusal) as refusal:
        await requests.Request(None, process, None, "en", None).upload("submit < answers.yaml")
    assert "submit < answers.yaml" in refusal.value.message.text("en")
