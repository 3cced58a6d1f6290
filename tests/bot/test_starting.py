"""What stops the bot, and what it then says."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.bot.fake_discord import TOKEN, FakeDiscord, running_bot


@pytest.fixture
def discord():
    with FakeDiscord() as fake:
        yield fake


@pytest.fixture
def refusal(discord, front_end_base, monkeypatch):
    """In this process, which is quicker, and must keep its own signal and log handlers."""
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr("logging.root.handlers", [])

    def run(token, *options):
        env = {"KB_DISCORD_TOKEN": token}
        command = ("bot", "--api-url", discord.url, *options)
        # After a browser test, Playwright's event loop holds the main thread.
        with ThreadPoolExecutor() as threads:
            return threads.submit(front_end_base, *command, env=env, status=2).result().output

    return run


@pytest.mark.parametrize(
    ("token", "cause"),
    [
        ("", "has no token"),
        ("the-client-secret", "does not hold a bot's token"),
        (f"{TOKEN}\nsecond line", "does not hold a bot's token"),
        (f"{TOKEN}-wrong", "Discord refused the token"),
    ],
)
def test_a_wrong_token_is_explained_and_never_printed(refusal, token, cause):
    output = refusal(token)
    assert cause in output and "Reset Token" in output
    assert TOKEN not in output and "the-client-secret" not in output


def test_a_long_rate_limit_at_the_start_says_how_long(refusal, discord):
    discord.refusals = [(429, {"retry_after": 3600, "global": False})]
    assert "Discord limits this bot for 3600 more seconds" in refusal(TOKEN)


def test_a_file_that_cannot_keep_questions_is_refused_at_once(refusal, tmp_path):
    assert "check the path" in refusal(TOKEN, "--unanswered", tmp_path / "no" / "folder.txt")


def test_a_pasted_token_works_until_it_is_reset_and_nothing_is_kept_unasked(
    discord, front_end_base
):
    with running_bot(discord, front_end_base.root, token=f' "Bot {TOKEN}"\n') as bot:
        bot.wait_for("client_id=")
        assert "kept" not in discord.command("ask", question="zxqv").text
        discord.revoke_token()
        assert bot.status() == 2
    assert "Discord refused the token" in bot.output
    assert TOKEN not in bot.output and "Traceback" not in bot.output
