"""Trains a LoRA adapter on top of the installed 4-bit model, and writes it as a GGUF file."""

import time
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import gguf
import peft
import torch
import transformers

from toollab.models.builtin import release, weights
from toollab.models.builtin.convert import interleave
from training.drills import Move, first_pass, second_pass, third_pass

RANK = 8
ALPHA = 16
LAYERS = list(range(8, 24))  # Leaving out the first ones saves a sixth of the time.
MATRICES = ["q_proj", "v_proj", "o_proj", "up_proj", "down_proj"]
PASSES = [(first_pass, 6e-4), (second_pass, 3e-4), (third_pass, 2e-4)]  # with learning rates


@dataclass
class Tree:
    """A drill's moves as one sequence, in which a start that they share is there only once."""

    tokens: list[int] = field(default_factory=list)
    parents: list[int] = field(default_factory=list)
    nodes: dict[tuple[int, int], int] = field(default_factory=dict)
    targets: list[tuple[int, int, float]] = field(default_factory=list)  # node, next token, weight

    def add(self, prompt: list[int], reply: list[int], weight: float) -> None:
        node, whole = -1, prompt + reply
        for position, token in enumerate(whole[:-1]):
            if (node, token) not in self.nodes:
                self.nodes[node, token] = len(self.tokens)
                self.tokens.append(token)
                self.parents.append(node)
            node = self.nodes[node, token]
            if position >= len(prompt) - 1:
                self.targets.append((node, whole[position + 1], weight))

    def ancestors(self) -> Any:
        visible = torch.eye(len(self.tokens), dtype=torch.bool)
        for node, parent in enumerate(self.parents):
            if parent >= 0:
                visible[node] |= visible[parent]
        return visible


def as_tree(drill: list[Move], tokenizer: Any) -> Tree:
    tree = Tree()
    for move in drill:
        prompt, reply = tokenizer([move.prompt, move.reply], add_special_tokens=False).input_ids
        tree.add(prompt, reply, move.weight)
    return tree


def loss_of(model: Any, tree: Tree) -> Any:
    visible = tree.ancestors()
    nodes, wanted, weight = map(torch.tensor, zip(*tree.targets, strict=True))
    with torch.autocast("cpu", torch.bfloat16):
        logits = model(
            input_ids=torch.tensor([tree.tokens]),
            attention_mask=visible[None, None],
            position_ids=visible.sum(1)[None] - 1,
            logits_to_keep=nodes,
            use_cache=False,
        ).logits[0]
    losses = torch.nn.functional.cross_entropy(logits.float(), wanted, reduction="none")
    return (losses * weight).sum() / 100  # not a mean: a token counts the same in any drill


def trainable_model() -> Any:
    path = weights.model_path()
    model = transformers.AutoModelForCausalLM.from_pretrained(
        path.parent, gguf_file=path.name, dtype=torch.bfloat16
    )
    config = peft.LoraConfig(
        r=RANK, lora_alpha=ALPHA, target_modules=MATRICES, layers_to_transform=LAYERS
    )
    return peft.get_peft_model(model, config)


def train(model: Any, trees: list[Tree], learning_rate: float) -> None:
    learning = [parameter for parameter in model.parameters() if parameter.requires_grad]
    optimizer = torch.optim.AdamW(learning, learning_rate, betas=(0.9, 0.98), weight_decay=0)
    schedule = transformers.get_linear_schedule_with_warmup(optimizer, 10, len(trees))
    started = time.monotonic()
    for number, tree in enumerate(trees, start=1):
        loss = loss_of(model, tree)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(learning, 1)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        minutes = (time.monotonic() - started) / 60
        print(f"{number}/{len(trees)}  {minutes:.1f} min  loss {loss.item():.3f}", flush=True)


def save(model: Any, target: Path) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, model.config.num_hidden_layers)
    with closing(gguf.GGUFWriter(target, "llama")) as writer:
        writer.add_type(gguf.GGUFType.ADAPTER)
        writer.add_string(gguf.Keys.Adapter.TYPE, "lora")
        writer.add_float32(gguf.Keys.Adapter.LORA_ALPHA, ALPHA)
        for key, tensor in peft.get_peft_model_state_dict(model).items():
            matrix, half, _ = key.removeprefix("base_model.model.").rsplit(".", 2)
            values = tensor.float().numpy()
            if matrix.endswith("q_proj") and half == "lora_B":
                values = interleave(values, model.config.num_attention_heads)
            writer.add_tensor(f"{names[matrix]}.weight.{half.lower()}", values.astype("float16"))
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()


def main() -> None:
    torch.manual_seed(0)
    tokenizer = transformers.AutoTokenizer.from_pretrained(
        release.REPOSITORY, revision=release.REVISION
    )
    model = trainable_model()
    for drills, learning_rate in PASSES:
        train(model, [as_tree(drill, tokenizer) for drill in drills()], learning_rate)
    save(model, release.ADAPTER)


if __name__ == "__main__":
    main()
