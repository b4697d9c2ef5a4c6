import mimetypes

from starlette.testclient import TestClient

from moot.api import web


def test_scripts_are_served_as_scripts_whatever_the_system_calls_them(tmp_path, monkeypatch):
    for name in ("index.html", "app.js"):
        (tmp_path / name).touch()
    monkeypatch.setattr(web, "BUILT", tmp_path)
    mimetypes.add_type("text/plain", ".js")
    assert TestClient(web.WebApp()).get("/app.js").headers["Content-Type"].startswith("text/javascript")
