import time

from krypto.cli import console


def test_only_slow_work_says_that_it_is_going_on(capsys, monkeypatch):
    monkeypatch.setattr(console, "SLOW_SECONDS", 600)
    with console.progress_bar("Quick"):
        pass
    monkeypatch.setattr(console, "SLOW_SECONDS", 0)
    said = ""
    with console.progress_bar("Slow"):
        for _ in range(1000):
            if said := capsys.readouterr().err:
                break
            time.sleep(0.01)
    assert said == "Slow...\n"
