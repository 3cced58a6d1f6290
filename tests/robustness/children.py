"""Commands in a process of their own, which can be killed, starved of disk or paused."""

import multiprocessing
import os
import resource
import signal
import sys
import warnings
from itertools import count

from kb.files.atomic import RETIRED_PREFIX, STAGING_PREFIX

KILLED = (-signal.SIGKILL, -signal.SIGXFSZ)
_FORKING = multiprocessing.get_context("fork")
_CHANGES = ("os.rename", "os.remove", "os.mkdir", "os.rmdir", "shutil.rmtree", "sqlite3.connect")
Event = _FORKING.Event


def start(kb, *arguments, prepare=lambda: None):
    """Forked, so that it starts at once and keeps the test's patches. A traceback exits 70."""

    def run():
        try:
            prepare()
            os._exit(kb(*arguments, status=None).exit_code)
        except BaseException:
            sys.excepthook(*sys.exc_info())
            os._exit(70)

    child = _FORKING.Process(target=run, daemon=True)
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        child.start()
    return child


def status(child):
    child.join(120)
    return child.exitcode


def at_change(folder, number, action):
    """Makes a `prepare` that calls `action` just before the Nth change to the disk in `folder`.

    Changes inside one staged folder are all alike, so only its first two count.
    """
    changes = count()
    inside = {}

    def hook(event, arguments):
        is_write = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        path = str(arguments[0]) if is_write or event in _CHANGES else ""
        if not path.startswith(str(folder)) or (event == "os.mkdir" and os.path.isdir(path)):  # noqa: PTH112
            return
        for name in path.split(os.sep)[:-1]:  # noqa: PTH206
            is_staged = name.startswith((STAGING_PREFIX, RETIRED_PREFIX))
            if is_staged and next(inside.setdefault(name, count())) >= 2:
                return
        if next(changes) == number:
            action()

    return lambda: sys.addaudithook(hook)


def kill():
    os.kill(os.getpid(), signal.SIGKILL)


def fill_the_disk():
    """From now on, no file takes more than its first bytes."""
    resource.setrlimit(resource.RLIMIT_FSIZE, (8, 8))


def kill_within_the_next_write():
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    fill_the_disk()
