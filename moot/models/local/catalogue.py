"""The published models that Moot reads and hears with, each file pinned by revision and hash."""

from dataclasses import dataclass
from typing import Literal, NamedTuple


@dataclass(frozen=True)
class PublishedFile:
    name: str
    size: int
    sha256: str


@dataclass(frozen=True)
class LocalModel:
    repository: str
    revision: str
    task: Literal["embedding", "entailment", "speech"]
    weights: PublishedFile
    tokenizer: PublishedFile

    @property
    def name(self) -> str:
        return self.repository.partition("/")[2]

    @property
    def files(self) -> tuple[PublishedFile, ...]:
        return self.tokenizer, self.weights

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)


class ModelPair(NamedTuple):
    embedding: LocalModel
    entailment: LocalModel


READING: dict[str, ModelPair] = {
    "en": ModelPair(
        LocalModel(
            "sentence-transformers/all-MiniLM-L12-v2",
            "a50ef00143b4d5391434df20ae11632588ac25be",
            "embedding",
            PublishedFile(
                "model.safetensors", 133_466_304, "d2d541e5f101695ae495eacd867a8d025ecfe8f9674fb23aa6cf93cdb60a5542"
            ),
            PublishedFile(
                "tokenizer.json", 466_247, "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037"
            ),
        ),
        LocalModel(
            "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli",
            "b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7",
            "entailment",
            PublishedFile(
                "model.safetensors", 870_182_606, "c03cd208bf920b4fbbb182a0535859a566e8acc3477d2b536bf87b769978524b"
            ),
            PublishedFile(
                "tokenizer.json", 8_648_889, "7aa118770f066a74530d161c7d0b994d0629cc0ff3a0df213f184192773f960a"
            ),
        ),
    ),
    "zh": ModelPair(
        LocalModel(
            "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
            "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
            "embedding",
            PublishedFile(
                "model.safetensors", 470_641_600, "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b"
            ),
            PublishedFile(
                "tokenizer.json", 9_081_518, "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8"
            ),
        ),
        LocalModel(
            "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7",
            "b5113eb38ab63efdd7f280f8c144ea8b13f978ce",
            "entailment",
            PublishedFile(
                "model.safetensors", 557_652_046, "7c8e29f1115986d032e92b0fbaa0bdef1062a46f658b08705f237c05014a8541"
            ),
            PublishedFile(
                "tokenizer.json", 16_316_151, "e23095eb61ba944c7be3a5d3e8ec19e37ce7ced0daa03550bde03e83c21b3f8a"
            ),
        ),
    ),
}

SPEECH = "speech"
WHISPER = LocalModel(
    "openai/whisper-small",
    "973afd24965f72e36ca33b3055d56a652f456b4d",
    "speech",
    PublishedFile("model.safetensors", 966_995_080, "1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b"),
    PublishedFile("tokenizer.json", 2_480_466, "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566"),
)


def models_in(group: str) -> tuple[LocalModel, ...]:
    """A group is what is fetched together: one language's reading models, or `SPEECH`."""
    return (WHISPER,) if group == SPEECH else READING[group]
