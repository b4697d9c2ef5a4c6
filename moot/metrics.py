"""This process's figures for Prometheus. No label holds an id, a name or any text of a user's."""

from prometheus_client import Counter, Gauge, Histogram

SECONDS = (0.005, 0.02, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 30, 60, 120)

requests = Histogram(
    "moot_request_seconds", "Time to the start of a reply.", ["method", "route", "status"], buckets=SECONDS
)
listeners = Gauge("moot_listeners", "Open event streams.")
leases = Gauge("moot_leases_held", "Hearings and consultations that this process is working on.")
_turns = Histogram("moot_turn_seconds", "Time that a seat took for its turn.", ["brain", "fallback"], buckets=SECONDS)
_tokens = Counter("moot_model_tokens", "Tokens sent to and received from models.", ["direction"])
_tools = Histogram("moot_tool_seconds", "Time of gateway calls.", ["tool", "outcome"], buckets=SECONDS)


def turn_taken(brain: str, fell_back: bool, seconds: float) -> None:
    _turns.labels(brain, str(fell_back).lower()).observe(seconds)


def tokens_spent(sent: int, received: int) -> None:
    _tokens.labels("input").inc(max(0, sent))
    _tokens.labels("output").inc(max(0, received))


def tool_called(tool: str, outcome: str, seconds: float) -> None:
    """A refused call may name a tool that does not exist."""
    _tools.labels("" if outcome == "refused" else tool, outcome).observe(seconds)
