"""Choosing a port that no other server on this computer has."""

import errno
import os
import socket

LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"
PORTS_TRIED = 50


def free_port(host: str, wanted: int) -> int:
    """`wanted`, or the first free port after it; 0 asks the system for any. Raises `OSError` if there is none."""
    for port in range(wanted, min(wanted + PORTS_TRIED, 65536)) if wanted else [0] * PORTS_TRIED:
        try:
            # macOS and Windows let a server on one address share its port with a server on all, and the first then
            # gets the second's visitors. They refuse only the very same address, so each is tried.
            for address in (host, LOOPBACK, EVERY_ADDRESS):
                port = _try_binding(address, port)
        except OSError as error:
            # Windows keeps ranges of ports for itself, and refuses them as if for want of permission.
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
            refusal = error
        else:
            return port
    raise refusal


def _try_binding(address: str, port: int) -> int:
    with socket.socket(socket.AF_INET6 if ":" in address else socket.AF_INET) as probe:
        if os.name == "posix":  # as the server will, so that one just stopped does not hold the port
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        probe.bind((address, port))
        return int(probe.getsockname()[1])
