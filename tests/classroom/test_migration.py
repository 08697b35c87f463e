"""An older class is copied, and then brought up to date whole or not at all."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tablegames.classroom.class_file import ClassFile
from tablegames.classroom.schema import SCHEMA_VERSION, copies_of
from tablegames_widgets.app.command import main
from tests.test_samples import restored

DIES_AT = """
import os, sqlite3, sys
from tablegames.classroom import class_file, schema

def connect(path, usual=schema.connect):
    database = usual(path)
    database.set_trace_callback(lambda statement: statement.startswith(sys.argv[2]) and os._exit(9))
    return database

class_file.connect = schema.connect = connect
class_file.ClassFile(sys.argv[1])
"""


def dump(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("PRAGMA user_version").fetchone()[0], sorted(database.iterdump())


@pytest.mark.parametrize("sample", ["class-1.sql", "class-2.sql"])
@pytest.mark.parametrize("statement", ["VACUUM", "CREATE UNIQUE INDEX", "COMMIT"])
def test_a_migration_that_is_killed_changes_nothing_and_the_next_one_finishes(tmp_path, sample, statement):
    before = dump(path := restored(sample, tmp_path / "3B.sqlite"))
    assert subprocess.run([sys.executable, "-c", DIES_AT, path, statement], check=False).returncode == 9
    assert dump(path) == before
    with closing(ClassFile(path)) as room:
        (pupil,) = room.places.everyone()
        assert (pupil.name, room.places.pupil_with(room.places.key_for(pupil.code))) == ("Ñu", 1)
    assert (dump(path)[0], [dump(each) for each in copies_of(path)]) == (SCHEMA_VERSION, [before])


def test_erasing_takes_the_copy_too(tmp_path):
    with closing(ClassFile(path := restored("class-1.sql", tmp_path / "3[B].sqlite"))) as room:
        assert copies_of(path)
        room.erase_pupil(1)
        assert not copies_of(path)
    assert main(["class", str(restored("class-2.sql", tmp_path / "4A.sqlite")), "--delete"]) == 0
    assert list(tmp_path.iterdir()) == [path]
