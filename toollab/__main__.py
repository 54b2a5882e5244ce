import sys

from toollab.cli import main

sys.exit(main())
