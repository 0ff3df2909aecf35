import pytest

import scenesim
from seed_kit import record, rose


@pytest.fixture(scope="session")
def doomed():
    return record(rose())


@pytest.fixture(scope="session")
def chancy():
    return scenesim.seeds(rose("90 min"), futures=40)[0]


@pytest.fixture(scope="session")
def generated():
    return scenesim.seeds(count=4, futures=10)
