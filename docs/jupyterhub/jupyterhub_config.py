"""JupyterHub on one Linux machine, landing each learner on the lessons' home page. See ../hosting.md."""

import sys

c = get_config()  # noqa: F821

# Put a web server with HTTPS in front of this address.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"

# Your hub's address. Each learner gets a host under it, which keeps their scripts from the others' pages and cookies.
c.JupyterHub.subdomain_host = "https://hub.example.org"
c.JupyterHub.cookie_host_prefix_enabled = True

# Members of this Unix group log in with their system password, and each server runs under its learner's account.
c.PAMAuthenticator.allowed_groups = {"tablegames"}

# Copies the notebooks that the learner lacks from the installed package, and then starts the usual server.
c.Spawner.cmd = [sys.executable, "-m", "tablegames_widgets.app.hub"]
c.Spawner.notebook_dir = "~/tablegames-lessons"
c.Spawner.default_url = "/voila/render/index.ipynb"
c.Spawner.environment = {"TABLEGAMES_LANGUAGE": "en"}
# A whole class logs in within the same minute, and the last server waits for the others' share of the processor.
c.Spawner.http_timeout = 180

# Stop a server after half an hour without activity. Progress is in the learner's home folder, so none is lost.
c.JupyterHub.services = [
    {
        "name": "idle-culler",
        "command": [sys.executable, "-m", "jupyterhub_idle_culler", "--timeout=1800", "--cull-every=300"],
    }
]
c.JupyterHub.load_roles = [
    {
        "name": "idle-culler",
        "services": ["idle-culler"],
        "scopes": ["list:users", "read:users:activity", "read:servers", "delete:servers"],
    }
]
