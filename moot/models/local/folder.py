"""The folder in which models are installed, which any number of processes share."""

import gzip
import shutil
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from moot.models.local.catalogue import LocalModel

GRAPHS = Path(__file__).parent / "graphs"
GRAPH, WEIGHTS, TOKENIZER = "graph.onnx", "weights.bin", "tokenizer.json"
_FORMAT = 1
"""Raised when the graphs or the form of the weights change, so that an older installation is not mistaken for it."""


@dataclass(frozen=True)
class ModelFolder:
    root: Path

    @classmethod
    def at(cls, chosen: Path | None) -> "ModelFolder":
        return cls(chosen.expanduser() if chosen else user_cache_path("moot", appauthor=False) / "models")

    def installed(self, model: LocalModel) -> Path:
        return self.root / "installed" / f"{model.name}-{model.revision[:8]}-{_FORMAT}"

    def has(self, model: LocalModel) -> bool:
        return self.installed(model).is_dir()

    def install(self, model: LocalModel, checkpoint: Path, tokenizer: Path) -> None:
        """The model appears whole or not at all."""
        from moot.models.local.weights import Layout, fill

        draft = self.installed(model).with_name(f"{model.name}.partial")
        draft.mkdir(parents=True, exist_ok=True)
        try:
            fill(Layout.validate_json(_shipped(f"{model.name}.layout.json.gz")), checkpoint, draft / WEIGHTS)
            (draft / GRAPH).write_bytes(_shipped(f"{model.name}.onnx.gz"))
            shutil.copyfile(tokenizer, draft / TOKENIZER)
            draft.rename(self.installed(model))
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def _shipped(name: str) -> bytes:
    return gzip.decompress((GRAPHS / name).read_bytes())
