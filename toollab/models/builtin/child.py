"""The child process: llama.cpp's server, for as long as the app holds our stdin open.

It reads its settings from stdin, since other users can see a command line, and prints its address.
"""

import json
import os
import signal
import sys

import xllamacpp


def serve(
    model: str, adapter: str, key: str, context_tokens: int, slots: int, saves: str
) -> xllamacpp.Server:
    params = xllamacpp.CommonParams()
    params.model.path = model
    params.lora_adapters = [xllamacpp.CommonAdapterLoraInfo(adapter)]
    params.hostnames = ["127.0.0.1"]
    params.port = 0  # Any free one.
    params.api_keys = [key]  # Any web page may send requests to loopback.
    params.ui = False
    params.endpoint_slots = False
    params.verbosity = 1  # Errors only.
    params.n_ctx = context_tokens
    params.n_parallel = slots
    params.kv_unified = True  # Any slot may use the whole context.
    params.cache_idle_slots = False
    params.n_batch = params.n_ubatch = 32  # It can only be stopped between two batches.
    params.cache_ram_mib = 0  # The slots are the only cache, so memory does not grow.
    params.slot_save_path = saves + os.sep
    return xllamacpp.Server(params)


def exit_with_parent() -> None:
    """Waits for the app to end. However it does, the system closes its end of the pipe."""
    sys.stdin.read()
    os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the app's to handle.
    if sys.platform != "win32":
        os.nice(5)  # The page that the student is typing in comes first.
    server = serve(**json.loads(sys.stdin.readline()))
    print(server.listening_address, flush=True)
    exit_with_parent()


if __name__ == "__main__":
    main()
