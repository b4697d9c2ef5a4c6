"""A loopback server that stands in for every U.S. law service, replaying the recorded replies."""

import json
import re
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote_plus

from tests.us import invented

SERVICES = ("govinfo", "govinfo_links", "ecfr", "federal_register", "courtlistener", "cap", "congress", "olrc")


@dataclass
class Answer:
    body: object = b""
    status: int = 200
    headers: dict = field(default_factory=dict)
    hangs: bool = False


@dataclass
class Request:
    line: str
    """The path, the decoded query and the body, which is what a route's pattern is matched against."""
    target: str
    headers: dict


class Replay:
    def __init__(self):
        self.requests, self._routes, self._closing = [], [], threading.Event()
        replay = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
                request = Request(f"{unquote_plus(self.path)} {body}".strip(), self.path, dict(self.headers))
                replay.requests.append(request)
                answer = replay._answer(request.line)
                if answer.hangs:
                    replay._closing.wait()
                    return
                content = invented.as_bytes(answer.body)
                self.send_response(answer.status)
                for name, value in {"Content-Length": len(content), **answer.headers}.items():
                    self.send_header(name, str(value))
                self.end_headers()
                self.wfile.write(content)

            do_POST = do_GET

            def log_message(self, *arguments):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def close(self):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def endpoints(self, *names):
        return {name: f"{self.url}/{name}" for name in names or SERVICES}

    def on(self, pattern, *answers):
        """Later routes win. Several answers are given in turn, and the last one from then on."""
        self._routes.insert(0, (pattern, [each if isinstance(each, Answer) else Answer(each) for each in answers]))

    def forget_last_route(self):
        del self._routes[0]

    def asked(self, pattern):
        return [request for request in self.requests if re.search(pattern, request.line)]

    def _answer(self, line):
        for pattern, answers in self._routes:
            if re.search(pattern, line):
                return answers.pop(0) if len(answers) > 1 else answers[0]
        return Answer(status=404)


RECORDED = {
    r"^/govinfo/search .*collection:BILLS": "govinfo/search-bills.json",
    # The one recorded section page is the Law Revision Counsel's, which has govinfo's markup.
    r"^/govinfo/packages/USCODE-.*/htm": "olrc/section-page-42-1396w-5.html",
    r"^/govinfo_links/content/pkg/USCODE-": "olrc/section-page-42-1396w-5.html",
    r"^/ecfr/versioner/v1/titles.json": "ecfr/titles.json",
    r"^/ecfr/versioner/v1/full/.*/title-1.xml\?part=51(&section=51.(1|3|5|7|9|11))?$": (
        "ecfr/full-title-1-part-51-2024-05-17.xml"
    ),
    r"^/ecfr/versioner/v1/full/.*/title-3.xml\?part=101": "ecfr/full-title-3-part-101-2024-05-17.xml",
    r"^/ecfr/versioner/v1/structure/.*/title-3.json": "ecfr/structure-title-3.json",
    r"^/ecfr/versioner/v1/versions/title-15.json": "ecfr/versions-15-cfr-744.3.json",
    r"^/ecfr/search/v1/results": "ecfr/search-drone.json",
    r"^/ecfr/admin/v1/agencies.json": "ecfr/agencies.json",
    r"^/federal_register/api/v1/documents(.json)?\?": "federal-register/search-term.json",
    r"^/federal_register/api/v1/documents/2026-13726.json": "federal-register/document-2026-13726.json",
    r"^/courtlistener/search/": "courtlistener/search-miranda-cal.json",
    r"^/courtlistener/citation-lookup/ .*556 U.S. 662": "courtlistener/lookup-found-iqbal.json",
    r"^/courtlistener/citation-lookup/ .*601 U.S. 346": "courtlistener/lookup-duplicates-muldrow.json",
    r"^/courtlistener/citation-lookup/ .*266 F.3d 979": "courtlistener/lookup-shared-page-sprewell.json",
    r"^/courtlistener/citation-lookup/ .*144 S. Ct. 967": "courtlistener/lookup-real-but-404-muldrow.json",
    r"^/courtlistener/citation-lookup/ .*50 F.4th 432": "courtlistener/lookup-unparsed-typo.json",
    r"^/cap/ReportersMetadata.json": "cap/ReportersMetadata.json",
    r"^/cap/alaska/1/CasesMetadata.json": "cap/alaska/1/CasesMetadata.json",
    r"^/cap/alaska/1/cases/0001-01.json": "cap/alaska/1/cases/0001-01.json",
    r"^/cap/va-app/1/cases/0226-01.json": "cap/va-app/1/cases/0226-01.json",
    r"^/congress/bill/117/hr/3076\?": "congress/bill-117-hr-3076.json",
    r"^/congress/bill/117/hr/3076/actions": "congress/bill-117-hr-3076-actions.json",
    r"^/congress/bill/117/hr/3076/summaries": "congress/bill-117-hr-3076-summaries.json",
    r"^/congress/bill/117/hr/3076/text": "congress/bill-117-hr-3076-text.json",
    r"^/congress/law/118/pub/108": "congress/law-118-pub-108.json",
}


def stock(replay, folder):
    """The recorded replies, and under them invented ones where there is no recording."""

    def recorded(name):
        return json.loads((folder / name).read_bytes())

    replay.on(r"^/govinfo/search ", invented.govinfo_sections())
    replay.on(r"^/govinfo/search .*(1396w-5|disparities)", invented.govinfo_sections(2024, 2023))
    replay.on(
        r"^/govinfo/search .*front matter", {"count": 1, "results": [{"title": "", "packageId": "USCODE-2024-title17"}]}
    )
    replay.on(r"^/govinfo/packages/PLAW-118publ108/htm|^/govinfo_links/link/plaw/118/public/108", invented.PUBLIC_LAW)
    for link, place in (
        ("uscode/42/1396w-5", "content/pkg/USCODE-2024-title42/x.htm"),
        ("statute/94/public/553", "app/details/STATUTE-90/STATUTE-90-Pg2541"),
        ("statute/90/2541", "app/STATUTE-90"),
    ):
        replay.on(rf"^/govinfo_links/link/{link}", Answer(status=302, headers={"Location": f"/govinfo_links/{place}"}))
    replay.on(r"^/govinfo_links/app/", "<html></html>")
    replay.on(r"^/ecfr/versioner/v1/versions/", invented.cfr_versions())
    replay.on(r"^/federal_register/api/v1/documents/\d+ FR ", invented.REGISTER_MISS)
    document = recorded("federal-register/document-2026-13726.json")
    replay.on(r"^/federal_register/api/v1/documents/91 FR 41591", {"count": 1, "results": [document]})
    replay.on(r"^/federal_register/documents/full_text/", invented.REGISTER_TEXT)
    replay.on(r"^/cap/.*/VolumesMetadata.json", invented.cap_volumes("1"))
    replay.on(r"^/cap/va-app/1/CasesMetadata.json", [recorded("cap/va-app/1/cases/0226-01.json")])
    replay.on(r"^/courtlistener/citation-lookup/", [])
    opinion = recorded("courtlistener/opinion-2673149-oracle-v-google.json")
    replay.on(r"^/courtlistener/opinions/\?cluster=2673149", {"next": None, "results": [opinion]})
    replay.on(r"^/olrc/download.html", '<a href="download/releasepoints/us/pl/119/134/xml_usc17@119-134.zip">XML</a>')
    for pattern, name in RECORDED.items():
        replay.on(pattern, (folder / name).read_bytes())
    iqbal = invented.case_search(*recorded("courtlistener/search-iqbal.results.json"))
    replay.on(r"^/courtlistener/search/.*(556 U.S. 662|id:145875|Iqbal)", iqbal)
