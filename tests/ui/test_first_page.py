"""The first page opens without LangChain, which takes a second to import."""

import subprocess
import sys

from scripts.app_server import ROOT


def test_the_app_starts_without_langchain():
    code = "import sys, app; sys.exit('langchain_core' in sys.modules or 'pydantic' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True, timeout=60)
