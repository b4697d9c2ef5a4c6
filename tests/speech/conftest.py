from tests.app.conftest import api, connect  # noqa: F401
