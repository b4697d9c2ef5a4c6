"""Turns the publisher's Whisper checkpoint into the form that CTranslate2 runs, in eight bits.

CTranslate2's own converter needs torch and transformers.
"""

import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from moot.models.local.weights import Checkpoint

PARTS = "model.bin", "config.json", "vocabulary.json"
_HEAD_WIDTH = 64


class _Tensors:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self._checkpoint, self.shapes = checkpoint, checkpoint.shapes()

    def __getitem__(self, name: str) -> NDArray[np.float16]:
        """Whisper was trained in sixteen bits, so nothing is lost by holding it so."""
        return self._checkpoint.whole(f"model.{name}").astype(np.float16).reshape(self.shapes[f"model.{name}"])

    def layers(self, half: str) -> int:
        return sum(name.startswith(f"model.{half}.") and name.endswith("fc1.bias") for name in self.shapes)

    def norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self[f"{name}.weight"], self[f"{name}.bias"]

    def linear(self, spec: Any, *names: str) -> None:
        """Several projections of one input become one. A key's has no bias."""
        weights = [self[f"{name}.weight"] for name in names]
        spec.weight = np.concatenate(weights)
        zeros = np.zeros(len(weights[0]), np.float16)
        spec.bias = np.concatenate([zeros if name.endswith("k_proj") else self[f"{name}.bias"] for name in names])

    def attention(self, spec: Any, name: str, *groups: str) -> None:
        self.norm(spec.layer_norm, f"{name}_layer_norm")
        for linear, group in zip(spec.linear, groups, strict=True):
            self.linear(linear, *(f"{name}.{part}_proj" for part in group.split()))

    def half(self, spec: Any, half: str) -> None:
        spec.position_encodings.encodings = self[f"{half}.embed_positions.weight"]
        self.norm(spec.layer_norm, f"{half}.layer_norm")
        for number, layer in enumerate(spec.layer):
            name = f"{half}.layers.{number}"
            self.attention(layer.self_attention, f"{name}.self_attn", "q k v", "out")
            if half == "decoder":
                self.attention(layer.attention, f"{name}.encoder_attn", "q", "k v", "out")
            self.norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
            self.linear(layer.ffn.linear_0, f"{name}.fc1")
            self.linear(layer.ffn.linear_1, f"{name}.fc2")


def convert(checkpoint: Path, tokenizer: Path, target: Path) -> None:
    from ctranslate2.specs import WhisperSpec  # noqa: PLC0415

    with checkpoint.open("rb") as file:
        tensors = _Tensors(Checkpoint(file))
        heads = tensors.shapes["model.encoder.layer_norm.weight"][0] // _HEAD_WIDTH
        spec = WhisperSpec(tensors.layers("encoder"), heads, tensors.layers("decoder"), heads)
        tensors.half(spec.encoder, "encoder")
        tensors.half(spec.decoder, "decoder")
        tensors.linear(spec.encoder.conv1, "encoder.conv1")
        tensors.linear(spec.encoder.conv2, "encoder.conv2")
        spec.decoder.embeddings.weight = spec.decoder.projection.weight = tensors["decoder.embed_tokens.weight"]
    published = json.loads(tokenizer.read_text(encoding="utf-8"))
    ids = published["model"]["vocab"] | {each["content"]: each["id"] for each in published["added_tokens"]}
    spec.register_vocabulary(sorted(ids, key=ids.__getitem__))
    spec.config.lang_ids = list(range(ids["<|startoftranscript|>"] + 1, ids["<|translate|>"]))
    spec.config.suppress_ids, spec.config.suppress_ids_begin = [], [ids["Ġ"], ids["<|endoftext|>"]]
    spec.config.alignment_heads = []
    spec.validate()
    spec.optimize("int8_float32")
    spec.save(str(target))
