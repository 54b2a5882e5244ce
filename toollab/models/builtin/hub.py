"""Downloads one of the model's original files from the Hugging Face hub, or from a mirror.

`hf_hub_download` throws away a download that was cut off. 3.4 GB is too much to lose, so this
uses the library's addresses and connection, and asks only for the bytes that are missing.
"""

import os
from pathlib import Path

from huggingface_hub import get_session, hf_hub_url
from huggingface_hub.errors import OfflineModeIsEnabled
from huggingface_hub.utils import httpx  # type: ignore[attr-defined]

from toollab.models.builtin.files import KnownFile, Report, size_of
from toollab.models.builtin.release import REPOSITORY, REVISION, HubRefused
from toollab.text.phrase import LabError

_HUB = "https://huggingface.co"
_FRUITLESS_TRIES = 3
_PATIENCE_SECONDS = 30


def address(mirror: str | None) -> str:
    chosen = (mirror or "").strip() or os.environ.get("HF_ENDPOINT", "").strip() or _HUB
    return (chosen if "://" in chosen else f"https://{chosen}").rstrip("/")


def download(file: KnownFile, hub: str, target: Path, report: Report) -> None:
    """Complete `target`, reconnecting for as long as that brings more of it."""
    tries_left = _FRUITLESS_TRIES
    while (size_before := size_of(target)) < file.size:
        report(size_before, file.size)
        reason = "incomplete file"
        try:
            _append_rest(file, hub, target, report)
        except (httpx.HTTPError, httpx.InvalidURL, OfflineModeIsEnabled, UnicodeError) as error:
            reason = str(error).partition("\n")[0] or type(error).__name__
        if size_of(target) <= size_before:
            tries_left -= 1
        if tries_left == 0:
            raise LabError(
                "The download from {hub} failed ({reason}). Try again to carry on where it "
                "stopped, or use a mirror or a file from a USB stick.",
                hub=hub,
                reason=reason,
            )


def _append_rest(file: KnownFile, hub: str, target: Path, report: Report) -> None:
    url = hf_hub_url(REPOSITORY, file.name, revision=REVISION, endpoint=hub)
    # These are all the headers. The model is public, and a mirror must never see a token.
    headers = {"Range": f"bytes={size_of(target)}-", "Accept-Encoding": "identity"}
    with get_session().stream("GET", url, headers=headers, timeout=_PATIENCE_SECONDS) as response:
        if response.status_code in (401, 403, 404):
            raise HubRefused(
                "{hub} refused to give the model (HTTP {status}). "
                "Try another mirror, or a file from a USB stick.",
                hub=hub,
                status=response.status_code,
            )
        response.raise_for_status()
        resumed = response.status_code == 206  # Otherwise the server starts from the beginning.
        with target.open("ab" if resumed else "wb") as output:
            for chunk in response.iter_bytes():
                output.write(chunk)
                if output.tell() > file.size:
                    return  # It is some other file, which must not fill the disk.
                report(output.tell(), file.size)
