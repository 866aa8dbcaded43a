"""The saver that tries again."""

import threading

import pytest

from evenhand import StoreError
from evenhand.store import Saver


@pytest.fixture(autouse=True)
def hurried(monkeypatch):
    monkeypatch.setattr("evenhand.store.saver.RETRY_SECONDS", 0.001)


def refusing(times, saved, what):
    def save():
        if times:
            raise StoreError(times.pop())
        saved.append(what)

    return save


def test_saves_keep_their_order_and_a_failure_is_reported_once():
    saver, saved, complaints = Saver(), [], []
    saver.add(refusing(["third", "second", "first"], saved, 1), complaints.append)
    saver.add(refusing([], saved, 2), complaints.append)
    saver.add(refusing(["again"], saved, 3), complaints.append)
    saver.caught_up().result(10)
    assert (saved, list(map(str, complaints)), saver.close()) == ([1, 2, 3], ["first", "again"], True)


def test_a_newer_state_replaces_one_that_waits_and_follows_one_that_is_being_saved():
    saver, saved, begun, may_end = Saver(), [], threading.Event(), threading.Event()
    saver.add(lambda: (begun.set(), may_end.wait(10), saved.append(1)), print, key="game")
    begun.wait(10)
    for state in (2, 3):
        saver.add(refusing([], saved, state), print, key="game")
    may_end.set()
    assert (saver.close(), saved) == (True, [1, 3])


def test_closing_gives_up_on_a_disk_that_stays_full():
    saver, saved = Saver(), []
    saver.add(refusing(["full"] * 100_000, saved, 1), lambda _: None)
    assert (saver.close(), saved) == (False, [])


def test_what_is_discarded_is_never_saved():
    saver, saved, failures, failed = Saver(), [], ["full"] * 100_000, threading.Event()
    saver.add(refusing(failures, saved, 1), lambda _: failed.set())
    failed.wait(10)
    saver.discard()
    saver.caught_up().result(10)
    failures.clear()
    assert (saver.close(), saved) == (True, [])


def test_a_bug_shows_and_holds_up_nothing(capsys):
    saver, saved = Saver(), []
    broken = saver.add(lambda: 1 / 0, print)
    saver.add(refusing([], saved, 2), print).result(10)
    assert (type(broken.exception()), saved) == (ZeroDivisionError, [2])
    assert "ZeroDivisionError" in capsys.readouterr().err
