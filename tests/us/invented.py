"""INVENTED replies, for endpoints of which no recording exists.

Each follows the service's documentation or a recorded sibling. None shows that the live service answers so:
`moot law services` does that.
"""

import json


def govinfo_sections(*years):
    results = [
        {
            "title": "Addressing health care disparities",
            "packageId": f"USCODE-{year}-title42",
            "granuleId": f"USCODE-{year}-title42-chap7-subchapXIX-sec1396w-5",
            "download": {"txtLink": f"https://api.govinfo.gov/packages/USCODE-{year}-title42/granules/sec1396w-5/htm"},
        }
        for year in years
    ]
    return {"count": len(results), "offsetMark": "end" if results else None, "results": results}


PUBLIC_LAW = """<html><body><pre>
[118th Congress Public Law 108]
[[Page 138 STAT. 1591]]
Public Law 118-108
An Act
To designate a facility of the United States Postal Service. &lt;&lt;NOTE: Nov. 25, 2024&gt;&gt;
SECTION 1. DESIGNATION.
Approved November 25, 2024.
</pre></body></html>"""
LII_PAGE = """<html><h1 id="page_title">42 U.S. Code § 1396w–5 - Addressing health care disparities</h1><text>
<div class="subsection"><span class="num">(a)</span><span class="heading">Evaluating approaches</span>
<div class="content">The Secretary shall evaluate approaches.</div></div>
<div class="sourceCredit">(Pub. L. 111–148, Mar. 23, 2010, 124 Stat. 581.)</div></text><notes></notes></html>"""
ERROR_PAGE = "<!DOCTYPE html><html><head><title>Error</title></head><body><h1>Down for maintenance</h1></body></html>"
REGISTER_TEXT = (
    "<html><body><pre>[FR Doc No: 2026-13726]\nThis correction is effective July 7, 2026.</pre></body></html>"
)
REGISTER_MISS = {"count": 0, "results": [], "errors": {"not_found": ["88 FR 1"]}}
EMPTY_CASE_SEARCH = {"count": 0, "next": None, "results": []}
EMPTY_CFR_SEARCH = {"results": [], "meta": {"total_count": 0, "total_pages": 0}}
POPULAR_NAMES = """<html><div class='popular-name-table-entry'>
<p class='popular-name'>Servicemembers Civil Relief Act</p>
<p class='popular-name-information' content-type='cite' usckey='50:3901'>50 U.S.C. 3901</p></div></html>"""
RULES_XML = """<uscDoc xmlns="http://xml.house.gov/schemas/uslm/1.0"><meta><docNumber>28a</docNumber>
<docPublicationName>Online@119-134</docPublicationName></meta><appendix>
<courtRules><heading>FEDERAL RULES OF CIVIL PROCEDURE</heading>
<courtRule identifier="/us/usc/t28a/courtRules/Civil/rule1"><num value="1">Rule 1.</num><heading>Scope</heading>
<subdivision><num>(a)</num><content>These rules govern.</content></subdivision></courtRule>
<level><heading>SUPPLEMENTAL RULES FOR SOCIAL SECURITY ACTIONS</heading>
<courtRule identifier="/us/usc/t28a/courtRules/Civil/rule1"><num value="1">Rule 1.</num><heading>Review</heading>
</courtRule></level></courtRules></appendix></uscDoc>"""


def cap_volumes(*numbers):
    return [{"volume_number": number, "volume_folder": number} for number in numbers]


def cfr_versions(*rows, pages=None):
    versions = [
        {"identifier": section, "amendment_date": day, "substantive": True, "removed": removed}
        for section, day, removed in rows
    ]
    return {"content_versions": versions, "meta": {"total_pages": str(pages)} if pages else {}}


def case_search(*results, following=None):
    """An envelope for recorded results, which were saved without one."""
    return {"count": len(results), "next": following, "results": list(results)}


def case_hit(cluster, name, cite, court_id, filed, snippet):
    return {
        "cluster_id": cluster,
        "caseName": name,
        "citation": [cite],
        "court": court_id,
        "court_id": court_id,
        "dateFiled": filed,
        "absolute_url": f"/opinion/{cluster}/x/",
        "opinions": [{"id": cluster, "snippet": snippet}],
    }


def as_bytes(body):
    return body if isinstance(body, bytes) else (body if isinstance(body, str) else json.dumps(body)).encode()
