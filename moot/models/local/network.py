"""One installed model, run on the CPU."""

from pathlib import Path

from moot.models.local.folder import GRAPH, TOKENIZER


class Network:
    """Reads one text, or one pair, at a time: padding a batch would let its other members change the figures."""

    def __init__(self, folder: Path, most_tokens: int) -> None:
        import onnxruntime  # noqa: PLC0415
        from tokenizers import Tokenizer  # noqa: PLC0415

        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        self._tokenizer.no_padding()
        # Otherwise someone who types "[SEP]" would end the premise there.
        self._tokenizer.encode_special_tokens = True
        self._tokenizer.enable_truncation(most_tokens)
        self._most_characters = most_tokens * 16
        options = onnxruntime.SessionOptions()
        options.log_severity_level = 3
        # A spinning thread takes a core from the server while it waits for work.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        # Memory kept for the longest input ever read would never be given back.
        options.enable_cpu_mem_arena = False
        options.enable_mem_pattern = False
        self._session = onnxruntime.InferenceSession(folder / GRAPH, options, providers=["CPUExecutionProvider"])

    def run(self, text: str, second: str | None = None) -> list[float]:
        tokens = self._tokenizer.encode(self._readable(text), second and self._readable(second)).ids
        figures: list[float] = self._session.run(None, {"tokens": [tokens]})[0].tolist()
        return figures

    def _readable(self, text: str) -> str:
        """The tokenizer reads the whole text before it truncates, and refuses half of a surrogate pair."""
        return text[: self._most_characters].encode(errors="replace").decode()
