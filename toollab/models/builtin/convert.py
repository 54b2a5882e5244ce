"""Turns the published weights into one 4-bit GGUF file, which is what llama.cpp runs.

The same input gives the same bytes, so a checksum can vouch for a copy made elsewhere.
"""

import json
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from gguf.utility import LocalTensor, SafetensorsLocal
from numpy.typing import NDArray

Config = dict[str, Any]


def convert(originals: Path, target: Path, report: Callable[[int, int], None]) -> None:
    config = json.loads((originals / "config.json").read_bytes())
    tokenizer = json.loads((originals / "tokenizer.json").read_bytes())
    tensors = SafetensorsLocal(originals / "model.safetensors").tensors
    gguf_names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    with closing(gguf.GGUFWriter(target, "llama")) as writer:
        _describe_network(writer, config)
        _describe_tokenizer(writer, tokenizer, config)
        for done, (original_name, tensor) in enumerate(tensors.items()):
            report(done, len(tensors))
            name = gguf_names[original_name.removesuffix(".weight")] + ".weight"
            _add_tensor(writer, name, _read(tensor), config)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()


def _describe_network(writer: gguf.GGUFWriter, config: Config) -> None:
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q4_0)


def _describe_tokenizer(writer: gguf.GGUFWriter, tokenizer: Config, config: Config) -> None:
    ids = tokenizer["model"]["vocab"]
    tokens = sorted(ids, key=ids.get)
    control = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in control else gguf.TokenType.NORMAL for token in tokens]
    )
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)


def _read(tensor: LocalTensor) -> NDArray[np.float32]:
    # Read, not mapped: Windows cannot delete a file while a map of it lives.
    place = tensor.data_range
    halves = np.fromfile(place.filename, "<u2", count=place.size // 2, offset=place.offset)
    # numpy has no bfloat16, which is the upper half of a float32.
    return (halves.astype(np.uint32) << 16).view(np.float32).reshape(tensor.shape)


def _add_tensor(
    writer: gguf.GGUFWriter, name: str, values: NDArray[np.float32], config: Config
) -> None:
    if name.endswith("attn_q.weight"):
        values = interleave(values, config["num_attention_heads"])
    elif name.endswith("attn_k.weight"):
        values = interleave(values, config["num_key_value_heads"])
    if values.ndim == 1:
        kind = gguf.GGMLQuantizationType.F32
    elif name == "token_embd.weight":  # It also scores every next token, so it keeps more bits.
        kind = gguf.GGMLQuantizationType.Q8_0
    else:
        kind = gguf.GGMLQuantizationType.Q4_0
    writer.add_tensor(name, gguf.quantize(values, kind), raw_dtype=kind)


def interleave(rows: NDArray[np.float32], heads: int) -> NDArray[np.float32]:
    """Reorders each head's rows: llama.cpp rotates neighbours together, the original halves."""
    return rows.reshape(heads, 2, -1, rows.shape[1]).swapaxes(1, 2).reshape(rows.shape)
