"""`make bench`, or `make bench ARGS=printing` for one part. Needs Linux or macOS."""

import platform
import sys
from importlib import import_module

PARTS = "printing", "pictures", "playing", "preview", "table", "bots", "calibration"

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"No benchmark is called {', '.join(unknown)}. Choose from: {', '.join(PARTS)}.")
print(f"Python {platform.python_version()} on {platform.machine()}")
for part in sys.argv[1:] or PARTS:
    print(f"\n== {part} ==", flush=True)
    import_module(f"benchmarks.{part}").main()
