"""What every package may import: errors, messages, data files and the handling of text."""

import os

# ONNX Runtime, which reading, speech, search and text recognition all load, would otherwise report on its use.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
