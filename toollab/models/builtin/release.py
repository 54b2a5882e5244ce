"""Exactly which model is built in. Changing the conversion changes `CONVERTED`."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class KnownFile:
    name: str
    size: int
    sha256: str


REPOSITORY = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
REVISION = "31b70e2e869a7173562077fd711b654946d38674"

# The smallest comes first, so that a wrong mirror is found out at once.
ORIGINALS = (
    KnownFile(
        "config.json",
        908,
        "994f50b16abb4ae00880baefe03c10260b5bd608d2bf586f7056ca05a534feea",
    ),
    KnownFile(
        "tokenizer.json",
        2_104_556,
        "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c",
    ),
    KnownFile(
        "model.safetensors",
        3_422_777_952,
        "f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8",
    ),
)
CONVERTED = KnownFile(
    "smollm2-1.7b-instruct-q4_0.gguf",
    1_015_107_232,
    "e0c6e43a299d965d7bd22f781f94df3e14baa7541ec3d2da324c11141a31c03c",
)
ADAPTER = Path(__file__).with_name("adapter.gguf")  # made by training
