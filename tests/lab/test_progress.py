from scenesim.cli import many_runs


def test_the_time_left_leaves_out_the_wait_for_workers_to_start(monkeypatch, capsys):
    clock = [0]
    monkeypatch.setattr(many_runs, "monotonic", lambda: clock[0])
    with many_runs.watched("runs") as progress:
        for clock[0], done in ((0, 0), (12, 1), (13, 50), (17, 251), (32, 1001)):
            progress(done, 1001)
    assert capsys.readouterr().err.splitlines() == [
        "251 of 1,001 runs, about 15 s left.",
        "1,001 of 1,001 runs, in 32 s.",
    ]
