"""The services, their addresses, keys and published allowances."""

from dataclasses import dataclass

from tools_gateway.http.state import Limits

MINUTE, HOUR, DAY = 60, 3600, 86400


@dataclass(frozen=True)
class Service:
    name: str
    """Its name in the `endpoints` and `rate_factors` settings."""
    title: str
    base: str
    limits: Limits
    """Without a key."""
    key_name: str = ""
    key_header: tuple[str, str] = ("X-Api-Key", "")
    """The header that carries the key, and what goes before it. A key never goes in an address."""
    keyed_limits: Limits = ()
    shared_key: str = ""
    """The key that the service publishes for those who have none."""


GOVINFO = Service(
    "govinfo",
    "govinfo",
    "https://api.govinfo.gov",
    ((10, HOUR),),
    "GOVINFO_API_KEY",
    keyed_limits=((40, 1), (1200, MINUTE), (36000, HOUR)),
    shared_key="DEMO_KEY",
)
GOVINFO_LINKS = Service("govinfo_links", "govinfo's link service", "https://www.govinfo.gov", ((5, 1),))
ECFR = Service("ecfr", "eCFR", "https://www.ecfr.gov/api", ((5, 1),))
FEDERAL_REGISTER = Service("federal_register", "The Federal Register", "https://www.federalregister.gov", ((5, 1),))
COURTLISTENER = Service(
    "courtlistener",
    "CourtListener",
    "https://www.courtlistener.com/api/rest/v4",
    ((5, MINUTE), (50, HOUR), (100, DAY)),
    "COURTLISTENER_TOKEN",
    ("Authorization", "Token "),
    keyed_limits=((5, MINUTE), (50, HOUR), (125, DAY)),
)
CAP = Service("cap", "The Caselaw Access Project", "https://static.case.law", ((10, 1),))
CONGRESS = Service(
    "congress",
    "Congress.gov",
    "https://api.congress.gov/v3",
    ((10, HOUR),),
    "CONGRESS_API_KEY",
    keyed_limits=((5000, HOUR),),
    shared_key="DEMO_KEY",
)
OLRC = Service("olrc", "The Office of the Law Revision Counsel", "https://uscode.house.gov", ((1, 1),))
# Cornell asks crawlers to leave ten seconds between requests.
LII = Service("lii", "Cornell LII", "https://www.law.cornell.edu", ((1, 10),))
