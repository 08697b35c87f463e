"""What `app/voila_adapter` takes for granted. After an upgrade, a failure here names the part to look at again."""

import inspect
import re
from pathlib import Path

import pytest
from jupyter_client.manager import KernelManager
from jupyter_core.paths import jupyter_path
from jupyter_server.services.kernels.kernelmanager import MappingKernelManager
from nbconvert import Exporter
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.execute import VoilaExecutor
from voila.handler import VoilaHandler
from voila.notebook_renderer import NotebookRenderer
from voila.tornado.handler import TornadoVoilaHandler

from tablegames_widgets.app.voila_adapter.application import PageServer, configuration

VOILA_SCRIPTS = "voila/templates/base/static"
WIDGET_MANAGER = "labextensions/@jupyter-widgets/jupyterlab-manager/static"
VOILA_MANAGER = "labextensions/@voila-dashboards/widgets-manager8/static"


def test_each_setting_is_one_that_is_read():
    """traitlets passes over a setting that it does not know, and some of these keep files private."""
    owners = (Voila, VoilaConfiguration, VoilaExecutor, MappingKernelManager, KernelManager)
    known = {owner.__name__: set(owner.class_trait_names(config=True)) for owner in owners}
    assert [
        (owner, name) for owner, names in configuration().items() for name in names if name not in known[owner]
    ] == []


def test_the_routes_are_these_and_no_others(tmp_path):
    server = PageServer(tmp_path, [], {}, limit=1)
    server.voila_configuration = VoilaConfiguration(parent=server)
    server.init_settings()
    assert [route[1].__name__ for route in server.init_handlers()] == [
        "RedirectHandler",
        "PageHandler",
        "KernelHandler",
        "VoilaKernelWebsocketHandler",
        "MultiStaticFileHandler",
        "VoilaShutdownKernelHandler",
        "FileFindHandler",
        "NoticeHandler",
    ]


def test_the_method_that_our_page_handler_replaces_does_nothing_more():
    assert " ".join(inspect.getsource(TornadoVoilaHandler.get).split()) == (
        "@tornado.web.authenticated async def get(self, path=None): gen = self.get_generator(path=path) "
        "async for html in gen: self.write(html) self.flush()"
    )


@pytest.mark.parametrize(
    ("function", "pattern"),
    [
        # The page handler counts a visitor until the first piece of the page, by when there must be a kernel.
        (VoilaHandler.get_generator, r"(?s)start_kernel\(.*yield time_out"),
        (VoilaHandler.get_generator, r"window\.voila_heartbeat\(\)"),
        (NotebookRenderer.generate_content_generator, r'(?s)"main_js".*"kernel_start".*"cell_generator".*page_config='),
        (NotebookRenderer.initialize, r"self\.exporter = VoilaExporter\("),
        (Exporter.from_notebook_node, r"self\._preprocess\(nb_copy, resources\)"),
        # If this order is turned round, `PageServer.stop` can go.
        (Voila.stop, r"(?s)rmtree.*shutdown_all"),
    ],
    ids=["kernel first", "heartbeat", "the template's names", "the exporter", "its steps", "stopping"],
)
def test_voila_still_works_this_way(function, pattern):
    assert re.search(pattern, inspect.getsource(function))


@pytest.mark.parametrize(
    ("folder", "patterns"),
    [
        (VOILA_SCRIPTS, [r"window\.jupyterapp=", r"set widgetManager\("]),
        (VOILA_MANAGER, [r'getOption\("kernelId"\)', r'"beforeunload".{0,200}_xsrf.{0,200}voila/api/shutdown/']),
        (WIDGET_MANAGER, [r"get restoredStatus\(", r"get restored\("]),
    ],
    ids=["Voilà", "its widget manager", "Jupyter's widget manager"],
)
def test_the_scripts_still_offer_what_the_page_uses(folder, patterns):
    places = [Path(each, above, folder) for each in jupyter_path() for above in ("", "voila")]
    scripts = [path.read_text(encoding="utf-8") for path in next(filter(Path.is_dir, places)).glob("*.js")]
    assert [each for each in patterns if not any(re.search(each, script) for script in scripts)] == []
