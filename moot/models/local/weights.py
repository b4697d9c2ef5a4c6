"""Fills a graph's weights from the publisher's checkpoint, a piece at a time, so that it takes little memory.

A graph ships without weights. It refers to places in one file, and its layout lists what belongs in each place.
"""

import json
import math
from collections.abc import Iterator
from functools import reduce
from pathlib import Path
from typing import BinaryIO, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, TypeAdapter

_HADAMARD = reduce(np.kron, [np.array([[1, 1], [1, -1]])] * 3)
ROTATION = (_HADAMARD.reshape(-1, 1) * np.kron(_HADAMARD, _HADAMARD) / 8).astype(np.float32)
"""Mixes each 64 neighbouring figures. A matrix and its input are both rotated, which leaves their product as it was.

A few of a model's figures are far larger than the rest. Once they are spread out, a whole row can share one scale, and
products can be taken in whole numbers, which is three times as quick.
"""
_MOST = 64
"""A matrix's largest level. Many processors add two products of bytes in sixteen bits, which more would overflow."""
POSITIONS_EPSILON = 1e-7
_ROWS_AT_ONCE = 1024
_DTYPES = {"F16": "<f2", "F32": "<f4"}


class Placement(BaseModel):
    """Where one tensor of the checkpoint goes.

    A `table` is stored as signed bytes with a scale for each row. So is a `matrix`, which is first rotated and then
    transposed. For `positions`, what is stored is the tensor's projection of DeBERTa's table of relative positions.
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
            elif place.form == "matrix":
                matrix = source.whole(place.tensor)
                levels, scale = _quantised((matrix.reshape(-1, len(ROTATION)) @ ROTATION).reshape(matrix.shape), _MOST)
                out.write(levels.T.tobytes())
                out.seek(place.scales_offset)
                out.write(scale.tobytes())
            else:
                scales = []
                for rows in source.rows(place.tensor):
                    levels, scale = _quantised(rows, 127)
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


def _quantised(rows: NDArray[np.float32], most: int) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Each row as signed bytes, and the scale that restores it."""
    scale = np.maximum(np.abs(rows).max(axis=1, keepdims=True), np.float32(1e-12)) / np.float32(most)
    return np.rint(rows / scale).astype(np.int8), scale
