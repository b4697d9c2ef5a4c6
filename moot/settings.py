"""Settings, from the environment first and then from `config.toml` in the data folder."""

import os
from pathlib import Path
from typing import Annotated, Literal, get_args
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PositiveFloat, SecretStr, field_validator
from pydantic_settings import (
    BaseSettings,
    NoDecode,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
    TomlConfigSettingsSource,
)

from projections.memory.weights import Weights

ModelSeat = Literal["judge", "opponent", "assistant", "witness", "reviewer", "checker", "reader", "consultant"]
"""`checker` is the output check's reviewer, `reader` reads speech into moves, and `consultant` answers questions."""
MODEL_SEATS: tuple[ModelSeat, ...] = get_args(ModelSeat)
LocalServer = Literal["ollama", "lm_studio", "llama_server"]

LOOPBACK = {"localhost", "127.0.0.1", "::1"}
USUAL_TIMEOUT = 120.0


def _split(given: object) -> object:
    return given.replace(",", " ").split() if isinstance(given, str) else given


Listed = Annotated[list[str], NoDecode, BeforeValidator(_split)]
"""In the environment, parted by commas."""


class Endpoint(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    model: str | None = None
    api_base: str | None = None
    api_key: SecretStr | None = None

    @property
    def provider(self) -> str:
        return (self.model or "").partition("/")[0]

    @property
    def server(self) -> tuple[str, str] | None:
        """Who receives the key. Another path at the same scheme, host and port is the same server."""
        parts = urlsplit(self.api_base or "")
        return (parts.scheme, parts.netloc.lower()) if self.api_base else None

    @property
    def on_this_machine(self) -> bool:
        host = urlsplit(self.api_base or "").hostname
        return host in LOOPBACK if host else self.provider.startswith("ollama")


def default_home() -> Path:
    return Path(os.environ.get("MOOT_HOME") or user_data_path("moot", appauthor=False)).expanduser()


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="MOOT_", env_ignore_empty=True, extra="ignore", frozen=True, populate_by_name=True
    )

    home: Path = Field(default_factory=default_home)
    offline: bool = False
    model: str | None = None
    api_base: str | None = None
    api_key: SecretStr | None = None
    model_timeout: float = Field(USUAL_TIMEOUT, gt=0)
    seats: dict[ModelSeat, Endpoint] = {}
    tool_calls: Literal["native", "json"] = "native"
    max_reply_tokens: int = Field(4096, gt=0)
    ollama_context: int = Field(16_384, ge=4096)
    local_ports: dict[LocalServer, int] = {"ollama": 11434, "lm_studio": 1234, "llama_server": 8080}
    """Where on loopback Settings looks for model servers, when it is asked to."""
    check_timeout: float = Field(45, gt=0)
    max_cost: float = Field(5, gt=0)
    max_tokens: int = Field(3_000_000, gt=0)
    reading: Literal["local", "words"] = "local"
    """`words` reads by shared words even if the local models are installed, and fetches nothing."""
    models_dir: Path | None = None
    """Where the local models are kept, if not in the user's cache."""
    record_replies: Path | None = None
    memory_budget: int = Field(3000, ge=400)
    memory_embeddings: bool = False
    memory_weights: Weights = Weights()
    database_url: str | None = Field(None, repr=False)
    lease_seconds: float = Field(15, ge=1)
    accounts: bool = False
    """Requires signing in on loopback too. So does having an account, or serving on any other address."""
    sign_up: bool = False
    """Lets whoever has a class's code, or an invitation to a hearing, make their own account."""
    objection_seconds: float = Field(15, gt=0)
    """How long a person has to object to a question, in a hearing that several play."""
    trusted_proxies: Listed = []
    cors_origins: Listed = []
    address_rate: int = Field(6000, gt=0)
    user_rate: int = Field(900, gt=0)
    sign_in_rate: int = Field(120, gt=0)
    log_format: Literal["plain", "json"] = "plain"
    log_level: Literal["debug", "info", "warning", "error"] = "warning"
    qdrant_url: str | None = None
    qdrant_api_key: SecretStr | None = None
    embedding_model: str | None = None
    embedding_api_base: str | None = None
    embedding_api_key: SecretStr | None = None
    send_citations: bool | None = None
    """Whether citations that the library cannot settle may go to the public services. None until the user is asked."""
    endpoints: dict[str, str] = {}
    service_timeout: float = Field(20, gt=0)
    rate_factors: dict[str, PositiveFloat] = {}
    govinfo_api_key: SecretStr | None = Field(None, validation_alias="GOVINFO_API_KEY")
    courtlistener_token: SecretStr | None = Field(None, validation_alias="COURTLISTENER_TOKEN")
    congress_api_key: SecretStr | None = Field(None, validation_alias="CONGRESS_API_KEY")
    qichacha_api_key: SecretStr | None = Field(None, validation_alias="QICHACHA_API_KEY")
    searxng_url: str | None = None
    us_law_enable_lii_fallback: bool = Field(True, validation_alias="US_LAW_ENABLE_LII_FALLBACK")

    @field_validator("database_url")
    @classmethod
    def _is_postgresql(cls, url: str | None) -> str | None:
        scheme, _, rest = (url or "").partition("://")
        if url and scheme.partition("+")[0] not in ("postgresql", "postgres"):
            raise ValueError("give a URL such as postgresql://moot:password@host/moot, or none to use SQLite")
        return f"postgresql://{rest}" if url else None

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        home = Path(init_settings().get("home") or default_home())
        return init_settings, env_settings, TomlConfigSettingsSource(settings_cls, home / "config.toml")

    def endpoint(self, seat: ModelSeat | None = None) -> Endpoint:
        """A seat shares the default address and key only if it names neither another provider nor another address."""
        default = Endpoint(model=self.model, api_base=self.api_base, api_key=self.api_key)
        own = self.seats.get(seat, Endpoint()) if seat else Endpoint()
        own = own.model_copy(update={"model": own.model or self.model})
        if own.model in (None, "rules"):
            return Endpoint() if seat else default.model_copy(update={"model": None})
        if own.provider != default.provider or own.server not in (None, default.server):
            return own
        address, key = own.api_base or default.api_base, own.api_key or default.api_key
        return Endpoint(model=own.model, api_base=address, api_key=key)

    def service_keys(self) -> dict[str, str]:
        keys = {
            "GOVINFO_API_KEY": self.govinfo_api_key,
            "COURTLISTENER_TOKEN": self.courtlistener_token,
            "CONGRESS_API_KEY": self.congress_api_key,
            "QICHACHA_API_KEY": self.qichacha_api_key,
        }
        return {name: key.get_secret_value() for name, key in keys.items() if key}
