"""Allocation, a participant's way through a study, rehearsals and exports."""

import csv
import json
import random
import shutil
import ssl
import subprocess
import time
import urllib.error
import urllib.request
from collections import Counter
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from urllib.parse import urlsplit

import pyreadstat
import pytest
from hypothesis import given
from hypothesis import strategies as st
from stage import get
from studying import (
    FIGHTS,
    VILLAGES,
    begun,
    heard,
    hosting,
    messages,
    notify,
    people,
    running,
    skip_to,
    written,
)
from support import need, refusal, run
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from evenhand import InputError, StoreError
from evenhand.stats import kruskal_wallis
from evenhand.store import open_study_records
from evenhand.study import Results, export_files, find_study, rehearse
from evenhand.study.allocation import Member, allocate, williams_orders
from evenhand.study.catalogue import stored_studies
from evenhand.web.study import participant_session
from evenhand.web.study.study_server import NOT_SAVED

FIGHT = 3  # the first step of FIGHTS that has a condition


def rows_of(path):
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    with path.open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def set_back(study, pseudonym, **span):
    with open_study_records(study.store.path, writes=True) as records:
        participant = records.find("pseudonym", pseudonym)
        participant.seen_at = participant.step_began_at = (datetime.now(UTC) - timedelta(**span)).isoformat()
        records.update(participant)
    return participant


def page_of(address, participant, page="study"):
    return connect(f"ws://{address}/p/{participant.token}/_socket?page={page}")


def closing_of(socket):
    with pytest.raises(ConnectionClosed) as closed:
        list(messages(socket))
    return closed.value.rcvd.code, closed.value.rcvd.reason


@pytest.mark.parametrize("count", range(1, 9))
def test_each_condition_has_each_place_and_each_forerunner_equally_often(count):
    orders = williams_orders(count)
    places = Counter(place for order in orders for place in enumerate(order))
    follows = Counter(pair for order in orders for pair in pairwise(order))
    assert (len(places), len(set(places.values()))) == (count**2, 1)
    assert (len(follows), len(set(follows.values()))) == (count * (count - 1), count > 1)


@given(
    st.integers(2, 6), st.lists(st.tuples(st.integers(-150, 150), st.booleans()), max_size=40), st.randoms()
)
def test_those_who_stay_are_in_groups_of_one_size(groups, arrivals, rng):
    members = []
    for score, stays in arrivals:
        group = allocate(groups, members, score, [each for each, _ in arrivals], rng)
        members += [Member(group, score)] * stays
        sizes = [sum(member.group == number for member in members) for number in range(groups)]
        assert max(sizes) - min(sizes) <= 1


def test_matched_groups_differ_far_less_often_than_by_lot():
    rng, p_values = random.Random(1), []
    for _ in range(200):
        scores, members = [rng.gauss(0, 60) for _ in range(18)], []
        for score in scores:
            members.append(Member(allocate(2, members, score, scores, rng), score))
        p_values.append(
            kruskal_wallis([[each.score for each in members if each.group == group] for group in (0, 1)]).p
        )
    assert min(p_values) > 0.05
    assert sum(p < 0.3 for p in p_values) < 0.1 * len(p_values)


@pytest.mark.parametrize("leaving", ["drop_out", "withdraw", "lapse"])
def test_whoever_leaves_is_replaced_in_their_group(tmp_path, leaving):
    study = begun(tmp_path, FIGHTS.replace("participants = 2", "participants = 8"))
    groups = [skip_to(study, f"P00{number}", FIGHT).group_number for number in range(1, 5)]
    for pseudonym in (f"P00{number}" for number, group in enumerate(groups, 1) if group == 1):
        if leaving == "drop_out":
            study.drop_out(pseudonym, dropped=True)
        elif leaving == "withdraw":
            study.withdraw(pseudonym)
        else:
            set_back(study, pseudonym, days=4)
    assert [skip_to(study, name, FIGHT).group_number for name in ("P005", "P006")] == [1, 1]


def test_answers_are_checked_and_a_step_is_left_once(tmp_path):
    study = begun(tmp_path)
    with pytest.raises(InputError, match="Only the participant can give consent"):
        study.move_on(people(study)[0])
    participant = skip_to(study, "P001", 1)
    for item, answer in (("age", 100), ("age", "20"), ("remark", 1), ("remark", "x" * 1001), ("other", 1)):
        with pytest.raises(InputError, match="not a possible answer"):
            study.answer(participant, item, answer)
    with pytest.raises(InputError, match="not answered yet"):
        study.proceed(participant)
    study.answer(participant, "age", 20)
    study.proceed(participant)
    with pytest.raises(InputError, match="no longer at that step"):
        study.proceed(participant)


def test_the_second_day_waits_and_is_recorded(tmp_path):
    study = begun(tmp_path, FIGHTS.replace('kind = "fight"', 'kind = "next_day"\n[[stages]]\nkind = "fight"'))
    participant = skip_to(study, "P001", 3)
    with hosting(study) as (address, _), page_of(address, participant) as socket:
        assert heard(socket, "form")["wait"] == pytest.approx(8 * 3600, abs=60)
        notify(socket, "proceed", step=3)
        assert heard(socket, "problem")["message"] == "It is not time yet."
    assert not study.has_lapsed(set_back(study, "P001", hours=79))
    with hosting(study) as (address, _), page_of(address, participant) as socket:
        assert heard(socket, "form")["wait"] == 0
        notify(socket, "proceed", step=3)
        assert closing_of(socket) == (4001, "")
    assert [each.kind for each in Results(study).events][-3:] == ["next_day", "completed", "allocated"]


def test_withdrawal_leaves_no_trace_and_a_late_save_brings_nothing_back(tmp_path, home):
    study = begun(tmp_path)
    rehearse(study, lambda _: None)
    (late,) = study.invite(1)
    study.answer(skip_to(study, late.pseudonym, 1), "remark", "Unmistakable")
    session = study.store.sessions("P001", 1)[0]
    for pseudonym in ("P001", late.pseudonym):
        study.withdraw(pseudonym)
    session.id = None
    with pytest.raises(StoreError, match="has withdrawn"):
        study.store.save(session)
    on_disk = b"".join(path.read_bytes() for path in (home / "studies").iterdir())
    assert b"Unmistakable" not in on_disk
    assert late.token.encode() not in on_disk
    assert study.store.players() == ["P002"]
    assert [name for name, content in export_files(Results(study)).items() if b"P001" in content] == []
    assert Results(study).flow()["withdrawn"] == 2


def test_a_link_opens_its_own_pages_alone(tmp_path):
    study = begun(tmp_path, VILLAGES)
    one, two = (skip_to(study, name, 1) for name in ("P001", "P002"))
    with hosting(study) as (address, study_server):
        for path in (
            "/",
            "/p/P001",
            "/monitor/",
            "/monitor/x/export",
            "/progress?player=P001",
            "/_record/json?player=P001",
        ):
            assert get(address, path).status == 404
        assert (
            get(address, f"{study_server.monitor_path}/export", Origin="http://elsewhere.test").status == 403
        )
        with pytest.raises(InvalidStatus):
            connect(f"ws://{address}/monitor/x/_socket")
        with page_of(address, one, "werewolf") as first, page_of(address, two, "werewolf") as second:
            notify(first, "start", rate=0.5, seats=15)
            while not (game := heard(first, "village")["game"]):
                pass
            assert len(game["seats"]) == 5
            notify(second, "join", language="en", game=game["id"], key="")
            view = heard(second, "village")
            assert (view["game"], view["console"]) == (None, None)
            notify(first, "leave")
            assert "not the time" in heard(first, "problem")["message"]
            with page_of(address, two, "werewolf"):
                assert "another tab" in closing_of(second)[1]


def test_a_fight_beyond_the_limit_waits_politely(tmp_path, monkeypatch):
    monkeypatch.setattr("evenhand.web.study.capacity.USUAL_PLACES", 1)
    study = begun(tmp_path)
    one, two = (skip_to(study, name, 2) for name in ("P001", "P002"))
    with hosting(study) as (address, _):
        with page_of(address, one, "play") as first:
            heard(first, "frame")
            with page_of(address, two, "play") as second:
                assert closing_of(second) == (4002, participant_session._BUSY)
        with page_of(address, two, "play") as second:
            assert heard(second, "game")["opponent"] == "Opponent"
    assert Results(study).interruptions == {}


@pytest.mark.parametrize("delays", [(), (0.3, 0.2, 0.1)], ids=["a quick disk", "earlier links found later"])
def test_of_many_tabs_opened_at_once_the_last_gets_the_only_place(tmp_path, monkeypatch, delays):
    def find_slowly(*arguments):
        time.sleep(next(waits, 0))
        return find(*arguments)

    monkeypatch.setattr("evenhand.web.study.capacity.USUAL_PLACES", 1)
    study = begun(tmp_path)
    participant, find, waits = skip_to(study, "P001", 2), study.find, iter(delays)
    monkeypatch.setattr(study, "find", find_slowly)
    with hosting(study) as (address, _), ExitStack() as stack:
        *earlier, last = [stack.enter_context(page_of(address, participant, "play")) for _ in range(4)]
        assert heard(last, "game")["opponent"] == "Opponent"
        assert all("another tab" in closing_of(page)[1] for page in earlier)


def test_a_fault_of_the_records_is_told_to_the_experimenter_alone(tmp_path, capsys):
    study = begun(tmp_path, VILLAGES)
    with hosting(study) as (address, _), page_of(address, skip_to(study, "P001", 1), "werewolf") as page:
        notify(page, "join", language="en")
        heard(page, "village")
        study.store.path.write_bytes(b"no database" * 100)
        notify(page, "join", language="en")
        assert heard(page, "problem")["message"] == NOT_SAVED
    assert str(study.store.path) in capsys.readouterr().out


def test_other_machines_are_served_only_over_tls_and_by_name(tmp_path):
    need(shutil.which("openssl"), "needs openssl on PATH")
    cert, key, file = tmp_path / "cert.pem", tmp_path / "key.pem", written(tmp_path, VILLAGES)
    subject = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"]
    request = [
        "openssl",
        "req",
        "-x509",
        "-newkey",
        "rsa:2048",
        "-nodes",
        "-keyout",
        key,
        "-out",
        cert,
        *subject,
    ]
    subprocess.run(request, check=True, capture_output=True)
    local = "--serve", "localhost", "--bind", "127.0.0.1", "--port", 0
    assert "needs --cert" in refusal("study", "run", file, *local)
    assert "must be PEM" in refusal("study", "run", file, *local, "--cert", key, "--key", cert)
    trust = ssl.create_default_context(cafile=cert)
    with running(file, *local, "--cert", cert, "--key", key) as (_, monitor):
        site = f"https://{urlsplit(monitor).netloc}"
        with connect(f"wss{monitor[5:]}/_socket", ssl=trust, origin=site) as socket:
            path = heard(socket, "monitor")["participants"][0]["path"]
        opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({}), urllib.request.HTTPSHandler(context=trust)
        )
        assert opener.open(site + path).status == 200
        with pytest.raises(urllib.error.HTTPError, match="403"):
            opener.open(urllib.request.Request(site + path, headers={"Host": "elsewhere.test"}))


def test_a_rehearsal_is_marked_kept_apart_and_exported(tmp_path):
    text = (
        FIGHTS.replace('"keyboard"', '"body"')
        .replace("seconds = 2", "seconds = 8")
        .replace("guess-6", "guess-21")
    )
    file, out = written(tmp_path, text), tmp_path / "out"
    found = json.loads(run("study", "rehearse", file, "--participants", 8, "--out", out, "--json").stdout)
    assert found["simulated"]
    assert stored_studies() == {}
    assert [group["statuses"]["finished"] for group in found["flow"]["groups"]] == [4, 4]
    assert sum(group["statuses"].get("dropped_out", 0) for group in found["flow"]["groups"]) == 1
    assert 0 <= found["flow"]["kruskal_wallis"]["p"] <= 1
    report = (out / "report.html").read_text()
    assert report.count("<caption>") == report.count("Simulated participants, not people.</caption>") > 8

    again = json.loads(run("stats", out / "long.csv", "--json").stdout)["measures"]
    for name, measure in found["measures"].items():
        assert again[name]["wilcoxon"]["p_exact"] == pytest.approx(measure["wilcoxon"]["p_exact"])
    wide = rows_of(out / "wide.csv")
    assert {
        row["source"] for path in out.glob("*.csv") if path.stem != "codebook" for row in rows_of(path)
    } == {"simulated participants, not people"}
    answers = [int(wide[0][f"enjoyment_{number}_clever"]) for number in range(1, 6)]
    assert float(wide[0]["enjoyment_clever"]) == pytest.approx((sum(answers) + 8 - 2 * answers[2]) / 5)
    codebook = {row["variable"]: row for row in rows_of(out / "codebook.csv")}
    assert list(codebook) == list(wide[0])
    assert "not yet reversed" in codebook["enjoyment_3_gentle"]["note"]
    assert codebook["enjoyment_3_gentle"]["ja"] == "退屈で、長く感じた。"
    data, about = pyreadstat.read_sav(out / "wide.sav")
    assert data["bal_clever"].tolist() == pytest.approx([float(row["bal_clever"]) for row in wide])
    assert data["remark"][0] == "simulated"
    assert about.variable_value_labels["enjoyment_1_clever"][7] == "Strongly agree"
    assert about.column_names_to_labels["enjoyment_3_gentle"] == "It dragged. [gentle]"

    assert (
        Results(find_study("trial", simulated=True)).findings()["measures"]["bal"]["t"]["p"]
        == found["measures"]["bal"]["t"]["p"]
    )
    begun(tmp_path, text)
    assert "holds a rehearsal" in refusal("study", "export", "trial", "--out", out)
    assert run("study", "export", "trial", "--out", tmp_path / "real").returncode == 0
    assert "There are no scores yet" in (tmp_path / "real/report.html").read_text()


def test_three_groups_with_one_condition_each_and_the_same_seed_twice(tmp_path):
    text = VILLAGES.replace("seed = 7", 'design = "between"').replace(
        "[conditions]", "[conditions]\nnatural = {}"
    )
    arguments = "study", "rehearse", written(tmp_path, text), "--participants", 6, "--json"
    found = json.loads(run(*arguments).stdout)
    assert [each["n"] for each in found["measures"]["self_efficacy"]["conditions"].values()] == [2, 2, 2]
    assert found["measures"]["prevailed"]["kruskal_wallis"]["df"] == 2
    assert json.loads(run(*arguments).stdout) == found
