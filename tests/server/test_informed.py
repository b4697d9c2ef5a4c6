"""Being informed belongs to a person and a case."""

from sqlalchemy import delete

from moot.storage.tables import secrets_seen
from tests.server.belongings import got
from tests.server.school import APPEAL, finish, school


async def reviewed(student):
    branch = await student.do(await student.open(**APPEAL), "end")
    await got(student.get(f"/api/branches/{branch['id']}/review"))
    return branch


async def test_a_review_informs_all_later_play_on_the_case_even_once_its_hearing_is_deleted(launch):
    it = await school(launch)
    earlier, assignment = await it.ann.open(**APPEAL), await it.assign()
    await it.ann.delete(f"/api/hearings/{(await reviewed(it.ann))['hearing']}")
    assert not (await it.ann.again(earlier))["informed"] and (await it.ann.delegate(earlier, 1))["informed"]
    assert not (await it.ann.open("trail-map"))["informed"]
    for student in (it.ann, it.bob):
        await finish(student, assignment)
    assert [each["counted"]["informed"] for each in (await it.results(assignment)).values()] == [True, False]


async def test_playing_the_other_side_informs_and_playing_one_s_own_again_does_not(launch):
    api = launch()
    first = await api.open(**APPEAL)
    assert not (await api.open(**APPEAL))["informed"]
    assert (await api.open("ferry-office", "appellee"))["informed"] and (await api.delegate(first, 1))["informed"]


async def test_reading_a_classmate_s_shared_review_informs(launch):
    it = await school(launch)
    link = await got(it.ann.post(f"/api/branches/{(await reviewed(it.ann))['id']}/shares", json={"with_review": True}))
    await got(it.bob.get(f"/api/shared/{link['token']}"))
    assert not (await it.bob.open(**APPEAL))["informed"]
    await got(it.bob.get(f"/api/shared/{link['token']}/review"))
    assert (await it.bob.open(**APPEAL))["informed"]


async def test_a_review_that_was_read_under_an_earlier_release_counts(launch):
    api = launch()
    branch = await reviewed(api)
    with api.services.database.begin() as connection:
        connection.execute(delete(secrets_seen))
    await api.delete(f"/api/hearings/{branch['hearing']}")
    assert (await api.open(**APPEAL))["informed"]
