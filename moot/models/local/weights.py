"""Fills a graph's weights from the publisher's checkpoint, a few rows at a time, so that it takes little memory.

A graph ships without weights. It refers to places in one file, and its layout lists what belongs in each place.
"""

import json
import math
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, TypeAdapter

BLOCK = 64
"""How many neighbouring weights of a matrix share one scale."""
POSITIONS_EPSILON = 1e-7
_ROWS_AT_ONCE = 1024
_DTYPES = {"F16": "<f2", "F32": "<f4"}


class Placement(BaseModel):
    """Where one tensor of the checkpoint goes.

    A `matrix` is stored as bytes with a scale for each block, and a `table` with a scale for each row. For
    `positions`, what is stored is the tensor's projection of DeBERTa's table of relative positions.
    """

    tensor: str
    form: Literal["float", "matrix", "table", "positions"]
    offset: int
    scales_offset: int = 0


Layout = TypeAdapter(list[Placement])


class Checkpoint:
    """A safetensors file. It is read, not mapped: a mapped file would count, whole, as memory of the process."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._header = json.loads(file.read(int.from_bytes(file.read(8), "little")))
        self._start = file.tell()

    def rows(self, tensor: str) -> Iterator[NDArray[np.float32]]:
        entry = self._header[tensor]
        dtype, width, height = np.dtype(_DTYPES[entry["dtype"]]), entry["shape"][-1], math.prod(entry["shape"][:-1])
        self._file.seek(self._start + entry["data_offsets"][0])
        for row in range(0, height, _ROWS_AT_ONCE):
            data = self._file.read(min(_ROWS_AT_ONCE, height - row) * width * dtype.itemsize)
            yield np.frombuffer(data, dtype).astype(np.float32).reshape(-1, width)

    def whole(self, tensor: str) -> NDArray[np.float32]:
        return np.concatenate(list(self.rows(tensor)))

    def shapes(self) -> dict[str, list[int]]:
        return {name: entry["shape"] for name, entry in self._header.items() if name != "__metadata__"}


def fill(layout: list[Placement], checkpoint: Path, target: Path) -> None:
    with checkpoint.open("rb") as file, target.open("wb") as out:
        source = Checkpoint(file)
        for place in layout:
            out.seek(place.offset)
            if place.form == "float":
                out.writelines(rows.tobytes() for rows in source.rows(place.tensor))
            elif place.form == "positions":
                out.write(_projected_positions(source, place.tensor).tobytes())
            else:
                scales = []
                for rows in source.rows(place.tensor):
                    levels, scale = _quantised(rows.reshape(-1, BLOCK) if place.form == "matrix" else rows)
                    out.write(levels.tobytes())
                    scales.append(scale.tobytes())
                out.seek(place.scales_offset)
                out.writelines(scales)


def _projected_positions(source: Checkpoint, weight: str) -> NDArray[np.float32]:
    table = source.whole("deberta.encoder.rel_embeddings.weight")
    table = (table - table.mean(1, keepdims=True)) / np.sqrt(table.var(1, keepdims=True) + POSITIONS_EPSILON)
    table = table * source.whole("deberta.encoder.LayerNorm.weight") + source.whole("deberta.encoder.LayerNorm.bias")
    bias = source.whole(weight.removesuffix("weight") + "bias")
    return np.asarray(source.whole(weight) @ table.T + bias.T, np.float32)


def _quantised(rows: NDArray[np.float32]) -> tuple[NDArray[np.uint8], NDArray[np.float32]]:
    """Each row as bytes, with 128 for zero, and the scale that restores it."""
    scale = np.maximum(np.abs(rows).max(axis=1, keepdims=True), np.float32(1e-12)) / np.float32(127)
    return (np.rint(rows / scale) + 128).astype(np.uint8), scale
