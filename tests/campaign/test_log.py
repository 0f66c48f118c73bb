import itertools

import pytest

from companion import packs
from companion.campaign.live import Campaign
from companion.table import PUBLIC, statistics
from tests.support.playing import GM, do


def totals(entries):
    return [entry.get("total") for entry in entries]


async def test_the_log_is_filtered_first_and_then_paged(campaign):
    for number in range(1, 56):
        await do(campaign, "roll", formula=str(number))
        await do(campaign, "roll", formula="0", mode="gm")
    newest = campaign.log.page(PUBLIC, campaign.now)
    older = campaign.log.page(PUBLIC, campaign.now, before=newest["entries"][0]["id"])
    assert (totals(newest["entries"]), newest["more"]) == (list(range(6, 56)), True)
    assert (totals(older["entries"]), older["more"]) == ([1, 2, 3, 4, 5], False)
    assert len(campaign.entries(GM)) == 110


async def test_paging_from_a_hidden_entry_is_like_paging_from_a_missing_one(campaign):
    hidden = await do(campaign, "roll", formula="1", mode="gm")
    assert [campaign.log.page(PUBLIC, campaign.now, before=entry) for entry in (hidden, "missing")] == [None, None]


async def test_a_revealed_roll_takes_its_old_place_in_the_public_log(campaign):
    hidden = await do(campaign, "roll", formula="1", mode="gm")
    await do(campaign, "roll", formula="2")
    await do(campaign, "entry.reveal", entry=hidden)
    assert totals(campaign.entries(PUBLIC))[:2] == [1, 2]


@pytest.mark.parametrize("work", ["command", "undo", "reconnect"])
async def test_the_work_does_not_grow_with_the_log(tmp_path, work):
    """Counted in SQLite's own steps, behind a run of secret rolls that a scan would have to wade through."""

    async def steps(secrets):
        campaign = Campaign.create(tmp_path / str(secrets), packs.load("krawedz"), name="X", language="en")
        await do(campaign, "character.create", character="mara", name="Mara")
        harm = await do(campaign, "harm", character="mara", amount=1, suffer=False)
        for _ in range(secrets):
            await do(campaign, "roll", formula="1", mode="gm")
        counted = []
        campaign._connection.set_progress_handler(lambda: counted.append(1), 1)
        if work == "command":
            await do(campaign, "move", character="mara", move="act_under_pressure", faces=[6, 6])
        elif work == "undo":
            await do(campaign, "undo", entry=harm)
        else:
            campaign.view(PUBLIC)
        await campaign.close()
        return len(counted)

    assert await steps(280) <= 1.1 * await steps(70)


async def test_a_session_is_found_however_its_start_was_undone_and_redone(campaign):
    steps = "roll start roll end start roll undo roll redo roll undo roll start roll end start roll"
    for number, step in enumerate(steps.split()):
        if step == "roll":
            await do(campaign, "roll", formula=str(number), mode="gm" if number % 3 else "public")
        elif step == "start":
            start = await do(campaign, "session.start")
        elif step == "end":
            await do(campaign, "session.end")
        else:
            await do(campaign, step, entry=start)
        for seat, session in itertools.product((GM, PUBLIC), range(5)):
            whole = campaign.entries(seat)
            assert campaign.entries(seat, session) == [entry for entry in whole if entry["session"] == session]
            since = itertools.takewhile(lambda entry, session=session: entry["session"] >= session, reversed(whole))
            counted = statistics(campaign.game.pack, [entry for entry in since if entry["session"] == session][::-1])
            assert campaign.statistics(seat, campaign.now, session) == counted


@pytest.mark.parametrize("work", ["recap", "statistics"])
async def test_one_session_is_read_without_the_others(tmp_path, work):
    async def steps(others):
        campaign = Campaign.create(tmp_path / str(others), packs.load("krawedz"), name="X", language="en")
        for rolls in (others, 5, others):
            await do(campaign, "session.start")
            for _ in range(rolls):
                await do(campaign, "roll", formula="1")
            await do(campaign, "session.end")
        counted = []
        campaign._connection.set_progress_handler(lambda: counted.append(1), 1)
        campaign.entries(GM, 2) if work == "recap" else campaign.statistics(GM, campaign.now, 2)
        await campaign.close()
        return len(counted)

    assert await steps(210) <= 1.1 * await steps(70)
