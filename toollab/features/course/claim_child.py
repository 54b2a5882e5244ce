"""The child process: runs one snippet, and prints an uncaught error without its traceback."""

import faulthandler
import runpy
import sys

GRACE_SECONDS = 5


def main(path: str, seconds: str) -> None:
    # In case the app ends before it can stop us. This timer fires even in the middle of 9**9**9.
    faulthandler.dump_traceback_later(float(seconds) + GRACE_SECONDS, exit=True)
    try:
        runpy.run_path(path, run_name="__main__")
    except Exception as error:
        print(f"{type(error).__name__}: {error}")


if __name__ == "__main__":
    main(*sys.argv[1:])
