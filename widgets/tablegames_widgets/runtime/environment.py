"""The variables through which a server tells its kernels where they run, and the host that they describe."""

import json
import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path, PurePosixPath

from jupyter_core.paths import jupyter_data_dir

from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.pupil import Pupil
from tablegames.core.errors import BadInput
from tablegames.core.games import GAMES
from tablegames.core.sqlite_store import SqliteStore
from tablegames.core.store import Folder
from tablegames.core.text import Message
from tablegames_widgets.runtime.host import Host
from tablegames_widgets.runtime.links import OWN_FOLDER, Link
from tablegames_widgets.runtime.site import Site

LANGUAGE_VARIABLE = "TABLEGAMES_LANGUAGE"
WITHOUT_VARIABLE = "TABLEGAMES_WITHOUT"
PROGRESS_VARIABLE = "TABLEGAMES_PROGRESS"
CLASS_VARIABLE = "TABLEGAMES_CLASS"
JOIN_VARIABLE = "TABLEGAMES_JOIN_ADDRESS"
NOTEBOOKS_VARIABLE = "TABLEGAMES_NOTEBOOKS"
VISITOR_HEADER = "X-Tablegames-Visitor"
VISITOR_VARIABLE = "HTTP_X_TABLEGAMES_VISITOR"
TEACHER = "teacher"


def data_folder() -> Path:
    return Path(jupyter_data_dir(), "tablegames")


def offered_games(variables: Mapping[str, str]) -> list[str]:
    """The games that a server has not been told to leave out."""
    return [game for game in GAMES if game not in variables.get(WITHOUT_VARIABLE, "").split(",")]


@cache
def own_host() -> Host:
    """This kernel's host, for a notebook that passes none."""
    return host_from(os.environ, data_folder())


def host_from(variables: Mapping[str, str], folder: Path) -> Host:
    class_file = ClassFile(variables[CLASS_VARIABLE]) if CLASS_VARIABLE in variables else None
    visitor = variables.get(VISITOR_VARIABLE, "")
    address = variables.get("SCRIPT_NAME", "")
    is_own_page = f"/render/{OWN_FOLDER}/" in address
    page = OWN_FOLDER if is_own_page else PurePosixPath(address).stem
    pupil = Pupil(class_file, int(visitor), page) if class_file and visitor.isdecimal() else None
    hub = variables.get("JUPYTERHUB_HOST", "") + variables.get("JUPYTERHUB_BASE_URL", "")
    site = Site(
        join_address=variables.get(JOIN_VARIABLE),
        binder=variables.get("BINDER_LAUNCH_HOST") or None,
        binder_request=variables.get("BINDER_REQUEST", ""),
        hub=f"{hub}hub/" if hub else None,
    )
    progress: Folder | None = None
    problem: Message | None = None
    if pupil:
        progress = pupil.class_file.places.progress_of(pupil.number)
    elif not (site.binder or "BINDER_REPO_URL" in variables or variables.get(PROGRESS_VARIABLE) == "browser"):
        try:
            progress = Folder(SqliteStore.open(folder / "progress.sqlite"))
        except BadInput as error:
            problem = error.message
    return Host(
        data_folder=folder,
        progress=progress,
        progress_problem=problem,
        # Voilà passes the address to each kernel. JupyterLab has none.
        link=Link.of(variables.get("QUERY_STRING", "")),
        site=site,
        language=variables.get(LANGUAGE_VARIABLE),
        games=offered_games(variables),
        class_file=class_file,
        pupil=pupil,
        is_teacher=class_file is None or visitor == TEACHER,
        dashboard="VOILA_REQUEST_URL" in variables,
        notebooks=json.loads(variables.get(NOTEBOOKS_VARIABLE, "{}")),
        is_own_page=is_own_page,
    )
