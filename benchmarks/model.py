"""The built-in model's speed against stock llama.cpp, and how often it is right.

python -m benchmarks.model [--bfcl FOLDER] [--every N] [--tuning] [PART ...]
"""

import argparse
import json
from collections.abc import Callable
from pathlib import Path

from benchmarks import model_obeys, model_quality, model_speed, model_why
from toollab.models.builtin import weights

BFCL_TUNING_CASES = 15  # The first of each category were looked at while tuning, and are left out.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    names = "speed, steering, grounded, chained, obeys, bfcl, bfcl_published, why"
    parser.add_argument("parts", nargs="*", help=names)
    parser.add_argument("--bfcl", type=Path, default=Path("../shared/bfcl"), metavar="FOLDER")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="sample BFCL's cases")
    parser.add_argument("--tuning", action="store_true", help="ask obeys' tuning questions")
    options = parser.parse_args()
    cases = slice(BFCL_TUNING_CASES, None, options.every)
    parts: dict[str, Callable[[], dict[str, float]]] = {
        "speed": model_speed.measure,
        "steering": model_quality.steering,
        "grounded": model_quality.grounded,
        "chained": model_quality.chained,
        "obeys": lambda: model_obeys.measure(options.tuning),
        "bfcl_published": lambda: model_quality.bfcl_published(options.bfcl, cases),
        "bfcl": lambda: model_quality.bfcl_share(options.bfcl, cases),
        "why": model_why.measure,
    }
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no part is called {unknown.pop()}")
    if not options.bfcl.is_dir() and {"bfcl", "bfcl_published"} & set(options.parts or parts):
        parser.error(
            f"{options.bfcl} is not a folder: name BFCL's with --bfcl, or list other parts"
        )
    weights.require_installed()
    figures = {}
    for name in options.parts or parts:
        for figure, value in parts[name]().items():
            figures[figure] = round(value, 3)
            print(f"{figure:30}{value:.3f}", flush=True)
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
