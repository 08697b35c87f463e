"""Where the lessons are served, and so which link to one of their pages other people can open."""

from dataclasses import dataclass
from urllib.parse import quote, urljoin, urlsplit

BINDER_PAGES = "voila/render/lessons/"


def binder_link(launch: str, page: str) -> str:
    """`launch` names a BinderHub and a repository. `page` starts from the folder of the lessons."""
    return f"{launch}?urlpath={quote(BINDER_PAGES + page, safe='/')}"


@dataclass(kw_only=True)
class Site:
    join_address: str | None = None
    """A class's."""
    binder: str | None = None
    """The BinderHub that launched this server, ending in a slash."""
    binder_request: str = ""
    hub: str | None = None
    """A JupyterHub's own pages: a whole address, or a path."""
    origin: str = ""
    """The scheme and host by which the browser reached us, once it has said."""

    @property
    def launch(self) -> str | None:
        """The address that launches another server like this one.

        mybinder.org hands a launch to one of several hosts, each with its own image and its own browser storage. A
        host's servers are at "hub." and its name, so this names the one in use.
        """
        if self.binder is None:
            return None
        binder, here = urlsplit(self.binder), urlsplit(self.origin).netloc
        if here.startswith("hub.") and (member := here.removeprefix("hub.")).endswith(f".{binder.netloc}"):
            binder = binder._replace(netloc=member)
        return binder.geturl() + self.binder_request

    def link_to(self, page: str) -> str | None:
        """None on a server that only this computer can reach."""
        if self.join_address:
            return f"{self.join_address}?to={quote(page, safe='/')}"
        if self.launch:
            return binder_link(self.launch, page)
        if self.hub:
            return urljoin(self.origin, f"{self.hub}user-redirect/voila/render/{page}")
        return None
