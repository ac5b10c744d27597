"""Hints, undo, second tries and the counting aid, over HTTP."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from cassino.cli.verifier import check_record
from cassino.game.errors import CassinoError
from cassino.game.match import NO_SEED, Match
from cassino.game.record import read_record
from cassino.game.rules import Rules
from cassino.game.shuffle import computer_seed
from cassino.hosting.errors import BusyError
from cassino.hosting.matches.practice import try_again
from cassino.hosting.people.profile import profile_of
from cassino.store import luck
from tests.playing import finished_match
from tests.web.playing import finish, look, offered_moves, refusal, send, start
from tests.web.reviewing import review_address, second_try


def ask(client, view, aid, **changes):
    return client.post(f"/api/matches/{view['id']}/{aid}", json={"ply": view["ply"], **changes})


def play(client, view, which=0):
    return send(client, view, offered_moves(view)[which]).json()


def position(view):
    return {name: view[name] for name in ("hand", "table", "builds", "piles", "scores", "events", "unseen")}


def player_of(client, host):
    return host.people.holder(client.cookies["cassino_player"])


def test_a_hint_is_legal_and_makes_the_match_practice_only_if_it_is_given(client, host, seeds, monkeypatch):
    view, asked = start(client), []

    def think_here(function, seen, seed, search):
        asked.append(seed)
        if len(asked) == 1:
            raise BusyError("The computer is busy.")
        return function(seen, seed, search)

    monkeypatch.setattr(host.thinker, "run", think_here)
    assert ask(client, view, "hint", ply=2).status_code == 409
    assert ask(client, view, "hint").status_code == 429
    assert look(client, view).json() == view
    hint = ask(client, view, "hint").json()
    assert hint["move"] in offered_moves(view)
    assert hint["why"].endswith(".")
    assert computer_seed(seeds.numbered(0)) not in asked
    after = look(client, view).json()
    assert after["version"] > view["version"]
    assert after == {**view, "practice": True, "standard": False, "version": after["version"]}


@pytest.mark.parametrize("aid", ["hint", "undo"])
def test_the_daily_has_no_aids_and_strangers_get_none(client, new_client, aid):
    view = play(client, start(client, mode="daily"))
    assert (view["aids"], view["unseen"]) == (None, None)
    status, sentence = refusal(ask(client, view, aid))
    assert (status, "solo and archive" in sentence) == (403, True)
    assert look(client, view).json() == view
    assert ask(new_client(), play(client, start(client)), aid).status_code == 404


def test_undo_goes_back_through_deals_and_rounds_while_the_ply_goes_on(client):
    views = [start(client, level="medium")]
    while views[-1]["round"] == 1:
        views.append(play(client, views[-1]))
    view = views.pop()
    for earlier in reversed(views):
        undone = ask(client, view, "undo").json()
        assert position(undone) == position(earlier)
        assert (undone["ply"], undone["practice"]) == (view["ply"] + 1, True)
        view = undone
    assert view["aids"] == {"hint": True, "undo": False}
    assert refusal(ask(client, view, "undo")) == (409, "You have no move to undo.")


def test_no_old_request_replays_over_an_undo(client):
    first = start(client)
    second = play(client, first)
    third = play(client, second)
    with ThreadPoolExecutor(4) as taps:
        undone, *repeats = taps.map(lambda _: ask(client, third, "undo").json(), range(4))
    assert repeats == [undone] * 3
    assert position(undone) == position(second)
    assert play(client, second) == undone
    assert send(client, second, offered_moves(second)[-1]).status_code == 409
    assert send(client, third, offered_moves(second)[0]).status_code == 409
    assert [ask(client, first, "undo", ply=ply).status_code for ply in (0, 2, 6, 10**30)] == [409] * 4
    assert send(client, undone, "undo").status_code == 422
    assert look(client, first).json() == undone
    onward = play(client, undone, -1)
    assert ask(client, third, "undo").json() == onward


def test_only_the_moves_that_stand_count_and_practice_is_no_best_score(client, host, seeds):
    view = finish(client, ask(client, play(client, start(client), -1), "undo").json())
    assert refusal(ask(client, view, "undo")) == (409, "This match is over.")
    player = player_of(client, host)
    assert host.matches.find(view["id"], player).plies == list(range(3, 51))
    profile = profile_of(host.database, host.daily, player)
    assert (profile.levels["easy"].best, profile.levels["easy"].played, profile.counted) == (None, 0, [])
    page = client.get("/me").text
    assert "Score over time" not in page
    assert "Only practice so far" in page
    assert "· Practice" in page

    seeds.choose(0)
    plain = finish(client, start(client))
    practised, unaided = (client.get(f"/api/matches/{each['id']}/record").text for each in (view, plain))
    assert practised != unaided
    assert practised.replace('[Practice "yes"]\n', "") == unaided
    assert [match.id for match in profile_of(host.database, host.daily, player).best] == [plain["id"]]


def test_a_move_can_be_tried_again_by_its_step(client, new_client, host):
    undone = ask(client, play(client, start(client)), "undo").json()
    chosen = play(client, play(client, undone))
    assert client.get(f"/api/matches/{chosen['id']}/review").status_code == 409
    over = finish(client, chosen)
    review = review_address(host, client, over)
    again = second_try(client, review, 4)
    assert position(again) == position(chosen)
    assert (again["ply"], again["practice"], again["players"][1]["level"]) == (4, True, "easy")
    assert finish(client, again)["scores"] == over["scores"]
    assert look(client, over).json() == over
    # The computer's move, the end of the match, and moves that were never made.
    for step in (1, 48, 99, 10**30):
        assert client.post(f"{review}/tries", json={"step": step}).status_code == 422
    assert new_client().post(f"{review}/tries", json={"step": 4}).status_code == 404


def test_a_second_try_verifies_though_its_level_never_chose_the_copied_moves(client, host):
    start(client)
    match = finished_match(Rules.named(target=None), 1)
    view = look(
        client, {"id": try_again(host.matches, player_of(client, host), match, 0, 20, [None, "easy"]).id}
    )
    undone = ask(client, view.json(), "undo").json()
    record = read_record(client.get(f"/api/matches/{finish(client, undone)['id']}/record").text)
    assert record.copied == 18
    assert {finding.outcome for finding in check_record(record)} == {"ok"}


def test_a_second_try_adds_nothing_to_the_tally_of_what_was_dealt(client, host):
    view = finish(client, start(client))
    finish(client, second_try(client, review_address(host, client, view), 0))
    client.get("/me")
    player = player_of(client, host)
    assert luck.untallied_matches(host.database, player, ["classic"]) == []
    tallies = luck.totals(host.database, player, ["classic"])
    assert [tally.rounds for tally in tallies] == [view["round"]] * 2


def test_a_daily_is_tried_again_only_once_it_has_closed_and_unranked(client, host, clock):
    view = start(client, mode="daily")
    finish(client, view)
    review = review_address(host, client, view)
    status, sentence = refusal(client.post(f"{review}/tries", json={"step": 0}))
    assert (status, "this daily has closed" in sentence) == (409, True)
    clock.advance(days=1)
    again = second_try(client, review, 0)
    assert (again["mode"], again["daily"]["ranked"], again["hand"]) == ("archive", False, view["hand"])
    assert ask(client, play(client, again), "undo").status_code == 200


def test_either_seat_of_any_match_with_a_seed_can_be_tried_again(client, host):
    view = finish(client, start(client))
    player = player_of(client, host)
    match = host.matches.find(view["id"], player).match
    again = look(client, {"id": try_again(host.matches, player, match, 1, 1, ["easy", None]).id}).json()
    assert (again["seat"], again["turn"], again["aids"]["undo"]) == (1, 1, False)
    assert position(ask(client, play(client, again), "undo").json()) == position(again)
    real_cards = Match(match.rules, NO_SEED, dealings=[match.rounds[0].dealing])
    with pytest.raises(CassinoError, match="not dealt from a seed"):
        try_again(host.matches, player, real_cards, 0, 0)


@pytest.mark.parametrize("rules", ["classic", "twenty-one"])
def test_the_unseen_cards_are_the_other_hand_and_the_deals_to_come(client, host, rules):
    rng, view = random.Random(1), start(client, rules=rules)
    while not view["over"] and view["round"] == 1:
        current = host.matches.find(view["id"], player_of(client, host)).match.rounds[-1]
        to_come = current.dealing.deals[len(current.dealing.deals) - view["deals_left"] :]
        hidden = [*current.view(1).hand, *(card for deal in to_come for hand in deal for card in hand)]
        ranks = [card.rank for card in hidden]
        assert view["unseen"] == {rank: ranks.count(rank) for rank in "A23456789TJQK"}
        view = send(client, view, rng.choice(offered_moves(view))).json()
