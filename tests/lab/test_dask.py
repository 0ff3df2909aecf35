import json
import subprocess
import sys
import time

import pytest

import scenesim
from scenesim.lab import executors

distributed = pytest.importorskip("distributed")


@pytest.fixture
def cluster(start, tmp_path):
    """A real scheduler and two workers, all on loopback."""
    about = tmp_path / "scheduler.json"
    local = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"
    quiet = {"module": "dask", "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    scheduler = start("scheduler", *local, "--port", 0, "--scheduler-file", about, **quiet)
    own = "--nthreads", 1, "--no-nanny", "--local-directory", tmp_path, "--scheduler-file", about
    workers = [start("worker", *local, *own, **quiet) for _ in range(2)]
    while not (about.exists() and about.read_text().endswith("}")):
        assert scheduler.poll() is None
        time.sleep(0.05)
    address = json.loads(about.read_text())["address"]
    with distributed.Client(address, set_as_default=False) as client:
        client.wait_for_workers(2, timeout=60)
    return address, scheduler, workers


def test_a_cluster_gives_the_same_runs_and_survives_losses(command, cluster, scene, tmp_path):
    address, scheduler, workers = cluster
    scenario, far = scenesim.load(scene), tmp_path / "far.db"
    assert command("batch", scene, "--runs", 60, "--scheduler", address, "--out", far)[0] == 0

    def killing(process, after):
        return lambda done, total: process.kill() if done > after else None

    scenesim.batch(scenario, 900, far, executor=address, progress=killing(workers[0], 60))
    here = scenesim.batch(scenario, 900, tmp_path / "here.db")
    assert list(scenesim.open_batch(far).export("jsonl")) == list(here.export("jsonl"))

    with pytest.raises(scenesim.StoppedError, match="finished runs are saved"):
        scenesim.batch(scenario, 10**6, far, executor=address, progress=killing(scheduler, 900))
    assert len(scenesim.open_batch(far)) > 900


def test_a_batch_stops_when_every_worker_has_died(cluster, scene, out, monkeypatch):
    address, _, workers = cluster
    monkeypatch.setattr(executors, "_SECONDS_FOR_A_WORKER_TO_RETURN", 0)
    scenario, reported = scenesim.load(scene), []

    def killing(done, total):
        reported.append(done)
        for worker in workers if done > 20 else ():
            worker.kill()

    with pytest.raises(scenesim.StoppedError, match=r"no workers.*finished runs are saved"):
        scenesim.batch(scenario, 10**6, out, executor=address, progress=killing)
    assert [run.seed for run in scenesim.open_batch(out).runs()] == list(range(reported[-1]))
    assert len(scenesim.batch(scenario, reported[-1] + 5, out)) == reported[-1] + 5


def test_without_dask_the_flag_says_what_to_install(command, scene, out, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    status, _, error = command("batch", scene, "--scheduler", "unused", "--out", out)
    assert status == 2 and "'dask' extra" in error and not out.exists()
