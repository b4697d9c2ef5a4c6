import json
import subprocess
import sys


def test_calls_are_answered_even_if_the_input_has_already_closed():
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "pipe", "version": "1"}}
    check = {"name": "legal_analysis", "arguments": {"mode": "verify_citations", "text": "17 U.S.C. § 107"}}
    messages = [
        {"id": 1, "method": "initialize", "params": hello},
        {"method": "notifications/initialized"},
        {"id": 2, "method": "tools/call", "params": check},
    ]
    typed = "".join(json.dumps({"jsonrpc": "2.0", **message}) + "\n" for message in messages)
    done = subprocess.run(
        [sys.executable, "-m", "moot", "mcp"], input=typed, capture_output=True, text=True, timeout=100
    )
    replies = {reply["id"]: reply for reply in map(json.loads, done.stdout.splitlines())}
    assert done.returncode == 0
    assert "UNVERIFIED" in json.dumps(replies[2]["result"])
