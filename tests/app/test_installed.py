import os
import re
import subprocess
import sys
from pathlib import Path

import httpx

CHECKOUT = Path(__file__).resolve().parents[2]


def test_a_wheel_installed_elsewhere_serves_the_front_end_and_the_cases(tmp_path):
    site = tmp_path / "site"
    install = [
        sys.executable,
        "-m",
        "uv",
        "pip",
        "install",
        "--quiet",
        "--no-deps",
        "--reinstall",
        "--python",
        sys.executable,
    ]
    subprocess.run([*install, "--target", site, CHECKOUT], check=True)
    environment = os.environ | {"PYTHONPATH": str(site), "MOOT_HOME": str(tmp_path / "home")}
    where = "import moot.case_library as c, moot.api.web as w; print(c.SCENARIOS, w.BUILT, sep='\\n')"
    found = subprocess.run([sys.executable, "-c", where], env=environment, cwd=tmp_path, capture_output=True, text=True)
    assert [Path(line).parent for line in found.stdout.splitlines()] == [site / "moot"] * 2

    command = [sys.executable, "-m", "moot", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, env=environment, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://[\d.]+:\d+", server.stderr.readline())[0]
            with httpx.Client(base_url=address, timeout=60, trust_env=False) as client:
                script = re.search(r'src="(/assets/[^"]+)"', client.get("/some/page").text)[1]
                assert "javascript" in client.get(script).headers["content-type"]
                branch = client.post(
                    "/api/hearings", json={"case": "ferry-office", "side": "appellant", "auto": True}
                ).json()
                with client.stream("GET", f"/api/branches/{branch['id']}/events") as stream:
                    assert any("PER CURIAM" in line for line in stream.iter_lines())
        finally:
            server.terminate()
