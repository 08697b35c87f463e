"""Set up the lessons and open them. It needs only Python 3.11 or later.

python start.py [--port N] [--no-browser] [--lang es]    open the lessons
python start.py lab [FOLDER]                             open them in JupyterLab
python start.py test [PYTEST ARGUMENTS]                  run the tests
"""

import hashlib
import os
import re
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LESSON_PINS = ROOT / "binder" / "requirements.txt"
TEST_PINS = ROOT / "tests" / "requirements.txt"
WIDGETS = ROOT / "widgets" / "tablegames_widgets"
OLDEST_PYTHON = (3, 11)
# The catalogs cannot be read until the set-up is done, so these few words carry their own translations.
WORDS = {
    "en": {
        "help": __doc__ or "",
        "too old": "The lessons need Python 3.11 or later, and this is {version}.",
        "making": "==> Making an environment in {folder}. The first start takes a few minutes.",
        "not made": "Could not make the environment: {error}\nOn Debian and Ubuntu, install python3-venv first.",
        "installing": "==> Installing {what}",
        "not installed": "Could not install {what}. pip's message is above.",
        "offline": "The first start needs the internet, and pip could not reach it.",
        "no wheel": "A package has no ready-made build (a wheel) for Python {version} on {system}.\n"
        "Install a 64-bit Python from 3.12 to 3.14, delete the folder {folder}, and start again.",
        "lessons": "Jupyter and Voilà",
        "uv": "uv",
        "tests": "the test tools",
        "project": "the lessons",
        "stopped": "Stopped. Run the same command to carry on.",
    },
    "es": {
        "help": """Prepara las lecciones y las abre. Solo necesita Python 3.11 o posterior.

python start.py [--port N] [--no-browser] [--lang es]    abrir las lecciones
python start.py lab [CARPETA]                            abrirlas en JupyterLab
python start.py test [ARGUMENTOS DE PYTEST]              ejecutar las pruebas
""",
        "too old": "Las lecciones necesitan Python 3.11 o posterior, y este es el {version}.",
        "making": "==> Creando un entorno en {folder}. La primera vez tarda unos minutos.",
        "not made": "No se ha podido crear el entorno: {error}\nEn Debian y Ubuntu, instala antes python3-venv.",
        "installing": "==> Instalando {what}",
        "not installed": "No se han podido instalar {what}. pip lo explica arriba.",
        "offline": "La primera vez hace falta internet, y pip no ha podido conectarse.",
        "no wheel": "Un paquete no viene ya compilado (como wheel) para Python {version} en {system}.\n"
        "Instala un Python de 64 bits, del 3.12 al 3.14, borra la carpeta {folder} y vuelve a empezar.",
        "lessons": "Jupyter y Voilà",
        "uv": "los archivos de uv",
        "tests": "las herramientas de prueba",
        "project": "las lecciones",
        "stopped": "Detenido. Repite la misma orden para continuar.",
    },
}
LANGUAGE_FLAG = re.compile(r"--lang[ =](\w+)")
# What pip says. When it is offline it finds no distribution either, so that comes first.
CAUSES = {
    "offline": r"connection broken|ConnectionError|ProxyError|SSLError|timed out",
    "no wheel": r"No matching distribution|Failed to build|metadata-generation-failed|build(ing)? wheel",
}


def words(key: str, **facts: object) -> str:
    asked = LANGUAGE_FLAG.findall(" ".join(sys.argv[1:]).lower())
    return WORDS.get(asked[-1] if asked else "en", WORDS["en"])[key].format(**facts)


def fingerprint(paths: "list[Path]") -> str:
    return hashlib.sha256(b"".join([str(ROOT).encode(), *(path.read_bytes() for path in paths)])).hexdigest()


def installed_by_uv(arguments: "list[str]") -> bool:
    """The tests bring uv, which is many times quicker than pip, but does not read pip's settings."""
    command = [str(PYTHON), "-m", "uv", "pip", "install", "--python", str(PYTHON), *arguments]
    return subprocess.run(command, capture_output=True, check=False).returncode == 0


def install(name: str, inputs: "list[Path]", arguments: "list[str]", *, try_uv: bool = False) -> None:
    """Run pip, unless it has already succeeded with these inputs. So an interrupted set-up carries on next time."""
    stamp = ENVIRONMENT / f"{name}.installed"
    if stamp.exists() and stamp.read_text() == fingerprint(inputs):
        return
    print("\n" + words("installing", what=words(name)), flush=True)
    if try_uv and installed_by_uv(arguments):
        stamp.write_text(fingerprint(inputs))
        return
    # Most of what is installed is never imported, so compiling it all would only lengthen the wait.
    flags = ["--disable-pip-version-check", "--no-compile"]
    command = [str(PYTHON), "-m", "pip", "install", *flags, *arguments]
    pip = subprocess.run(command, stderr=subprocess.PIPE, text=True, errors="replace", check=False)
    print(pip.stderr, end="", file=sys.stderr)
    if pip.returncode:
        sys.exit("\n" + words("not installed", what=words(name)) + "\n" + cause_of(pip.stderr))
    stamp.write_text(fingerprint(inputs))


def cause_of(complaint: str) -> str:
    """Why pip failed, if its words tell."""
    facts = {"version": sys.version.split()[0], "system": sysconfig.get_platform(), "folder": ENVIRONMENT}
    return next((words(cause, **facts) for cause, signs in CAUSES.items() if re.search(signs, complaint)), "")


def environment_works() -> bool:
    """False if it is missing, half made, or was made by a Python that has since gone."""
    try:
        return subprocess.run([str(PYTHON), "-c", "import pip"], capture_output=True, check=False).returncode == 0
    except OSError:
        return False


def set_up(testing: bool) -> None:
    if not environment_works():
        print(words("making", folder=ENVIRONMENT), flush=True)
        try:
            venv.create(ENVIRONMENT, clear=True, with_pip=True, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(words("not made", error=error))
    if testing:
        install("uv", [TEST_PINS], re.findall(r"^uv==\S+", TEST_PINS.read_text(encoding="utf-8"), re.MULTILINE))
    install("lessons", [LESSON_PINS], ["-r", str(LESSON_PINS)], try_uv=testing)
    if testing:
        install("tests", [LESSON_PINS, TEST_PINS], ["-r", str(LESSON_PINS), "-r", str(TEST_PINS)], try_uv=True)
    # An editable install still copies the Voilà template and the JupyterLab extension: a change needs another.
    copied = [*WIDGETS.glob("app/voila_adapter/template/*.*"), *WIDGETS.glob("app/lab_extension/installed/*.*")]
    project = ["--no-deps", "--force-reinstall", "--editable", str(ROOT)]
    install("project", [ROOT / "pyproject.toml", *sorted(copied)], project, try_uv=testing)


def run(arguments: "list[str]", folder: "Path | None") -> int:
    command = [str(PYTHON), *arguments]
    # The environment's own programs come first, as if it had been activated.
    os.environ["PATH"] = str(PYTHON.parent) + os.pathsep + os.environ.get("PATH", "")
    # pip compiled nothing, so what Python compiles must be kept, or every start would compile it again.
    if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
        os.environ.setdefault("PYTHONPYCACHEPREFIX", str(ENVIRONMENT / "bytecode"))
    if folder:
        os.chdir(folder)
    if os.name != "nt":
        os.execv(command[0], command)
    child = subprocess.Popen(command)
    while True:
        try:
            return child.wait()
        except KeyboardInterrupt:
            continue  # the child got the same Ctrl-C, and is closing its kernels


def main(arguments: "list[str]") -> int:
    if sys.version_info[:2] < OLDEST_PYTHON:
        sys.exit(words("too old", version=sys.version.split()[0]))
    if LANGUAGE_FLAG.sub("", " ".join(arguments)).strip() in ("-h", "--help"):
        print(words("help"))
        return 0
    testing = arguments[:1] == ["test"]
    set_up(testing)
    if testing:
        # A notebook's cells must stay in one process, and the slow browser tests should not be left until last.
        # Those spend some of their time waiting, so three processes keep two cores busy.
        sharing = ["--numprocesses=3", "--dist=loadfile", "--no-loadscope-reorder"]
        return run(["-m", "pytest", *sharing, *arguments[1:]], ROOT)
    return run(["-m", "tablegames_widgets", *arguments], None)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("\n" + words("stopped"))
