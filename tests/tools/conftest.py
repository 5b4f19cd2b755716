from tests.scenes.conftest import home  # noqa: F401
