"""Voilà makes an exporter for each visit. This one does not repeat the work that is the same for every visit."""

from collections.abc import MutableMapping
from types import CodeType
from typing import Any

from cachetools import LRUCache
from jinja2 import Environment, PackageLoader, Template, pass_context
from voila import notebook_renderer
from voila.exporter import VoilaExporter

_compiled: dict[str, CodeType] = {}
_prose: LRUCache[str, str] = LRUCache(4000)


class CompiledOnce(PackageLoader):
    """Loads our template into any environment, and compiles it only for the first."""

    def load(self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None) -> Template:
        if name not in _compiled:
            _compiled[name] = environment.compile(self.get_source(environment, name)[0], name, name)
        return environment.template_class.from_code(environment, _compiled[name], globals or {})


class PageExporter(VoilaExporter):  # type: ignore[misc]
    @property
    def extra_loaders(self) -> list[PackageLoader]:
        return [CompiledOnce(__name__.rpartition(".")[0], "template")]

    @pass_context
    def markdown2html(self, context: Any, source: str) -> str:
        # A picture may have changed on the disk, or be attached to its cell.
        if source not in _prose or "![" in source:
            _prose[source] = super().markdown2html(context, source)
        return _prose[source]

    def _preprocess(self, notebook: Any, resources: Any) -> tuple[Any, Any]:
        """Leave the notebook as it is. Our template needs no preprocessor."""
        return notebook, resources


def install() -> None:
    """Have Voilà use it. There is no setting for that."""
    notebook_renderer.VoilaExporter = PageExporter
