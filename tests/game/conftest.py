import pytest


@pytest.fixture
def own_content(tmp_path):
    """Writes a designer's content file from text or bytes, and gives its path."""

    def written(data):
        (path := tmp_path / "mine.toml").write_bytes(data.encode() if isinstance(data, str) else data)
        return path

    return written
