"""A player who is deleted while the controller or FightingICE runs."""

import pytest

from evenhand.store import Store, WorkoutRecorder
from tests.store.test_workouts import workout
from tests.support.waiting import wait_until

DELETED = "The player A has been deleted, so none of this play is saved."


@pytest.mark.parametrize(("before", "after"), [(0, 2), (1, 2), (1, 0)])
@pytest.mark.parametrize("is_name_taken", [False, True])
def test_it_is_said_once_and_the_player_stays_deleted(before, after, is_name_taken):
    store, told = Store(), []
    store.add_player("A")
    recorder = WorkoutRecorder("A", told.append)
    if before:
        recorder.save(workout())
        wait_until(lambda: store.workouts("A"))
    store.delete("A")
    if is_name_taken:
        store.add_player("A")
    for number in range(after):
        recorder.save(workout(number=before + number + 1))
        wait_until(lambda: told)
    recorder.close()
    assert told == [DELETED]
    assert (store.players(), store.workouts("A")) == (["A"] * is_name_taken, [])


def test_a_run_that_saves_nothing_creates_no_player():
    told = []
    WorkoutRecorder("A", told.append).close()
    assert (Store().players(), told) == ([], [])
