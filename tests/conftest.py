import os
from unittest.mock import patch

import pytest

from tablegames.core.exploration import Exploration
from tablegames.core.odds import cached_work
from tablegames.rummy.explorations import opening


@pytest.fixture(autouse=True)
def own_environment():
    """The command passes its flags to kernels through the environment, where later tests would inherit them."""
    with patch.dict(os.environ):
        yield


@pytest.fixture(scope="module")
def small_studies():
    """Estimate answers from a tenth of the usual trials, and keep them out of the caches that other tests read."""
    study = Exploration.study
    with pytest.MonkeyPatch.context() as patched:
        patched.setattr(Exploration, "study", lambda exploration, trials: study(exploration, trials // 10))
        for name in ("RACKS", "WAITS"):
            patched.setattr(opening, name, getattr(opening, name) // 10)
        for owner, name in ((Exploration, "answer_work"), (opening, "survey")):
            patched.setattr(owner, name, cached_work(getattr(owner, name).__wrapped__))
        yield
