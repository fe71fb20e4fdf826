import pytest
from fastapi.testclient import TestClient

from krypto.web.app import create_app
from krypto.web.rooms.store import Store


@pytest.fixture
def client(tmp_path):
    with TestClient(create_app(Store(tmp_path))) as running:
        yield running


@pytest.fixture
def skip_ahead(client):
    """Moves one room's clock on."""

    def skip(seat, seconds):
        client.app.state.rooms._live[seat.code]._since -= seconds

    return skip
