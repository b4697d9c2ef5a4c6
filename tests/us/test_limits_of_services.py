"""Where a service holds less, or answers otherwise, than its interface suggests. The replies here are INVENTED."""

import pytest

from tests.us import invented
from tests.us.replay import Answer
from tools_gateway.registry import ToolError
from tools_gateway.us.services.federal_register import on_a_part


def test_a_case_that_a_regional_reporters_volume_lacks_is_not_called_invented(online, server):
    server.on(
        r"^/cap/ne2d/1/CasesMetadata.json", Answer(status=302, headers={"Location": "/cap/alaska/1/CasesMetadata.json"})
    )
    assert online.one("Doe v. Roe, 1 N.E.2d 998 (Ill. 1936)")["verdict"] == "UNVERIFIED"
    assert server.asked("^/cap/ne2d/1/CasesMetadata")


def test_a_section_that_the_structure_lacks_is_refuted_without_downloading_its_part(online, server):
    server.on(r"section=101\.99", Answer(status=404))
    assert online.one("3 C.F.R. § 101.99")["verdict"] == "NOT_FOUND"
    assert not server.asked(r"title-3.xml\?part=101$")


def test_a_full_page_of_versions_is_followed_by_the_next(online, server):
    server.on("/versions/title-1", invented.cfr_versions(*[("51.1", "2017-01-01", False)] * 1000))
    server.on("/versions/title-1.*page=2", invented.cfr_versions(("51.1", "2023-01-01", False)))
    online("legal_analysis", mode="applicable_law", citation="1 CFR 51.1", date="2020-01-01")
    assert server.asked("/versions/title-1.*page=2") and not server.asked("/versions/title-1.*page=3")


def test_one_failing_address_does_not_pause_the_rest_of_its_service(online, server):
    server.on("agencies.json", Answer(status=503, headers={"Retry-After": 600}))
    with pytest.raises(ToolError):
        online("list_agencies")
    assert online.one("1 CFR 51.1")["verdict"] == "OK"


@pytest.mark.parametrize("part", ["60-741", "1b"])
def test_a_hyphenated_or_lettered_part_is_searched_for_by_its_words(part):
    assert on_a_part("41", part) == {"[cfr][title]": "41", "[term]": f'"41 CFR part {part}"'}
