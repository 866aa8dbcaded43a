"""The engine against rounds recorded from FightingICE itself."""

import csv
import gzip

import pytest

import evenhand
from tests.support.project import shared

NOT_STATE = {"frame", "p1_keys", "p2_keys", "p1_call", "p2_call"}


@pytest.mark.parametrize("rules", ["7.0", "7.1"])
@pytest.mark.slow
def test_every_frame_and_column_of_every_keys_trace(rules):
    folder = shared("fightingice/traces")
    with (folder / "index.csv").open() as index:
        traces = [row for row in csv.DictReader(index) if row["family"] == "keys" and row["rules"] == rules]
    assert traces
    for trace in traces:
        p1, p2 = (shared(f"fightingice/characters/{trace[f'p{n}_character']}") for n in (1, 2))
        fight = evenhand.Fight(
            evenhand.load_character(p1), evenhand.load_character(p2), rules=rules, hp=int(trace["hp_limit"])
        )
        with gzip.open(folder / trace["file"], "rt") as file:
            for row in csv.DictReader(file):
                if row["frame"] != "-1":
                    assert not fight.over
                    fight.step(int(row["p1_keys"]), int(row["p2_keys"]))
                recorded = {
                    name: text if name == "projectiles" else int(text)
                    for name, text in row.items()
                    if name not in NOT_STATE
                }
                assert fight.snapshot() == recorded, f"{trace['file']}, frame {row['frame']}"
        assert fight.over
        assert fight.frame == int(trace["frames"])
