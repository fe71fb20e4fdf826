import pytest
from fastapi.testclient import TestClient

from krypto.web.app import create_app


@pytest.fixture
def client():
    with TestClient(create_app()) as running:
        yield running
