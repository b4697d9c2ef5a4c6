"""Settings, from the environment first and then from `config.toml` in the data folder."""

import os
from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, PositiveFloat, SecretStr
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict, TomlConfigSettingsSource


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
    model_timeout: float = Field(120, gt=0)
    database_url: str | None = None
    qdrant_url: str | None = None
    qdrant_api_key: SecretStr | None = None
    embedding_model: str | None = None
    embedding_api_base: str | None = None
    embedding_api_key: SecretStr | None = None
    endpoints: dict[str, str] = {}
    service_timeout: float = Field(20, gt=0)
    rate_factors: dict[str, PositiveFloat] = {}
    govinfo_api_key: SecretStr | None = Field(None, validation_alias="GOVINFO_API_KEY")
    courtlistener_token: SecretStr | None = Field(None, validation_alias="COURTLISTENER_TOKEN")
    congress_api_key: SecretStr | None = Field(None, validation_alias="CONGRESS_API_KEY")
    us_law_enable_lii_fallback: bool = Field(True, validation_alias="US_LAW_ENABLE_LII_FALLBACK")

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

    def service_keys(self) -> dict[str, str]:
        keys = {
            "GOVINFO_API_KEY": self.govinfo_api_key,
            "COURTLISTENER_TOKEN": self.courtlistener_token,
            "CONGRESS_API_KEY": self.congress_api_key,
        }
        return {name: key.get_secret_value() for name, key in keys.items() if key}
