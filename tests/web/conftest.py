import pytest
from fastapi.testclient import TestClient

from krypto.web.app import create_app
from krypto.web.rooms.store import Store


@pytest.fixture
def client(tmp_path):
    with TestClient(create_app(Store(tmp_path))) as running:
        yield running
