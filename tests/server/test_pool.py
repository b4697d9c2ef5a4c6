import subprocess
import sys

OWNER = """
import sys
from moot.pool import apart_from_thread
print(apart_from_thread(abs, -7), flush=True)
sys.stdin.read()
"""


def test_play_outs_end_when_their_server_is_killed():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", OWNER], text=True, **pipes) as server:
        assert server.stdout.readline() == "7\n"
        server.kill()
        # The pool's processes share this output, so it ends only when the last of them has.
        assert server.communicate(timeout=60)[0] == ""


def test_a_closed_pool_leaves_no_semaphore_behind_an_exit_by_signal():
    ending = "import os, signal; from moot.pool import close_pool; close_pool(); os.kill(os.getpid(), signal.SIGTERM)"
    ended = subprocess.run([sys.executable, "-c", OWNER + ending], input="", capture_output=True, text=True, timeout=60)
    assert (ended.stdout, ended.stderr) == ("7\n", "")
