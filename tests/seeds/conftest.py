import pytest

from tests.seeds.quiz import make_collection


@pytest.fixture
def quiz(tmp_path):
    return make_collection(tmp_path)
