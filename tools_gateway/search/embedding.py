"""What an embedder is, and the one that a user may name: a model that fastembed runs, or a provider that litellm calls.

`named_embedder(config)` is cheap; the model is loaded, and if need be downloaded, when it first embeds.
"""

import json
import os
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from tools_gateway.config import GatewayConfig
from tools_gateway.litellm_loading import load_litellm
from tools_gateway.registry import ToolError

REMOTE_BATCH = 10
"""The most texts that DashScope takes in a call. It can be reached under any provider's name, so all get this."""

Embed = Callable[[list[str]], Any]


class EmbeddingError(ToolError):
    """The model could not be loaded or reached."""


class Embedder(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def ready(self) -> bool:
        """Whether it may be used now, unasked."""

    def embed(self, texts: Sequence[str], *, query: bool = False) -> NDArray[np.float32]:
        """One row of unit length for each text. Raises `EmbeddingError`."""


class _Model:
    ready = True

    def __init__(self, name: str, config: GatewayConfig) -> None:
        self.name = name
        self._config = config
        self._loading = threading.Lock()
        self._embed: Embed | None = None

    def embed(self, texts: Sequence[str], *, query: bool = False) -> NDArray[np.float32]:
        try:
            with self._loading:
                self._embed = self._embed or _local(self.name, self._config) or _remote(self.name, self._config)
            prefix = _prefix(self.name, query)
            vectors = np.array(list(self._embed([prefix + text for text in texts])), np.float32)
        except EmbeddingError:
            raise
        except Exception as error:
            cause = str(error).replace(self._config.embedding_api_key or "\0", "…").partition("\n")[0][:300]
            raise EmbeddingError("embedding-failed", model=self.name, cause=cause) from error
        if vectors.ndim != 2 or len(vectors) != len(texts) or not np.isfinite(vectors).all():
            raise EmbeddingError("embedding-count", model=self.name)
        unit: NDArray[np.float32] = vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(min=1e-12)
        return unit


class NoEmbedder:
    """For a gateway that was handed no model."""

    name, ready = "none", False

    def embed(self, texts: Sequence[str], *, query: bool = False) -> NDArray[np.float32]:
        raise EmbeddingError("reading-models-absent")


def named_embedder(config: GatewayConfig) -> Embedder | None:
    return _Model(config.embedding_model, config) if config.embedding_model else None


def _prefix(model: str, query: bool) -> str:
    """The E5 models were trained to tell a question from a passage by these words."""
    return ("query: " if query else "passage: ") if "e5-" in model.lower() else ""


def runs_here(name: str) -> bool:
    """False for a model that a provider serves, and to which texts are therefore sent."""
    return Path(name).expanduser().is_dir() or name.lower() in _listed()


def _listed() -> set[str]:
    from fastembed import TextEmbedding  # noqa: PLC0415

    return {model["model"].lower() for model in TextEmbedding.list_supported_models()}


def _local(name: str, config: GatewayConfig) -> Embed | None:
    """A model on fastembed's list, or a folder that holds `model.onnx` with its tokeniser."""
    folder, listed = Path(name).expanduser(), _listed()
    from fastembed import TextEmbedding  # noqa: PLC0415

    if folder.is_dir():
        if name.lower() not in listed:
            _register(name, folder)
        model = TextEmbedding(name, specific_model_path=str(folder), threads=_threads())
    elif name.lower() in listed:
        cache = str(config.home / "models")
        try:
            model = TextEmbedding(name, cache_dir=cache, threads=_threads(), local_files_only=config.offline)
        except ValueError as error:
            raise EmbeddingError(f"embedding-missing{'.offline' * config.offline}", model=name) from error
    else:
        return None
    return lambda texts: model.embed(texts, batch_size=16)


def _threads() -> int:
    """Half the cores, so that a hearing stays responsive while vectors are built."""
    return max(1, (os.cpu_count() or 1) // 2)


def _register(name: str, folder: Path) -> None:
    from fastembed import TextEmbedding  # noqa: PLC0415
    from fastembed.common.model_description import ModelSource, PoolingType  # noqa: PLC0415

    files = sorted((*folder.glob("*.onnx"), *folder.glob("onnx/*.onnx")))
    if not files:
        raise EmbeddingError("embedding-no-onnx", folder=folder)
    pooling = folder / "1_Pooling" / "config.json"
    first_token = pooling.exists() and json.loads(pooling.read_bytes()).get("pooling_mode_cls_token")
    TextEmbedding.add_custom_model(
        name,
        PoolingType.CLS if first_token else PoolingType.MEAN,
        True,
        ModelSource(hf=name),
        json.loads((folder / "config.json").read_bytes())["hidden_size"],
        files[0].relative_to(folder).as_posix(),
    )


def _remote(name: str, config: GatewayConfig) -> Embed:
    if config.offline and not config.embedding_api_base:
        raise EmbeddingError("embedding-offline", model=name)
    litellm = load_litellm()
    # A local server needs no key, but the OpenAI client will not start without one.
    key = config.embedding_api_key or ("none" if config.embedding_api_base else None)

    def embed(texts: list[str]) -> list[list[float]]:
        reply = litellm.embedding(model=name, input=texts, api_base=config.embedding_api_base, api_key=key, timeout=30)
        return [row["embedding"] for row in sorted(reply.data, key=lambda row: row["index"])]

    return lambda texts: [
        row for at in range(0, len(texts), REMOTE_BATCH) for row in embed(texts[at : at + REMOTE_BATCH])
    ]
