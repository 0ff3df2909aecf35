"""Starting the studio."""

import os
import socket
import threading
import webbrowser
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from scenesim.api.batches import seed_range
from scenesim.errors import InputError
from scenesim.studio.opening import starting_point

LOOPBACK = "127.0.0.1"


def open_studio(
    source: str | Path | None = None,
    *,
    folder: str | Path | None = None,
    seed: int = 1,
    port: int = 0,
    browser: bool = True,
    on_ready: Callable[[str], object] = print,
    set: Mapping[str, object] | None = None,
) -> None:
    """Serve the studio on this machine alone, until Ctrl+C. `on_ready` is given its address.

    It reads and saves only in `folder`, which is by default that of `source`, or the current one.
    With `set`, as for `load`, it opens a changed copy, which has yet to be saved.
    """
    from scenesim.studio.server import serve  # Few commands need Starlette.

    seed_range(seed, 1)
    home, first = starting_point(source, folder, set or {})
    with _listen(port) as listener:
        address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
        on_ready(address)
        if browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            serve(listener, home, first | {"seed": seed})


def _listen(port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise InputError("a port is a number from 0 to 65535")
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise InputError(f"cannot use port {port}: {reason}. Leave out --port.") from None
    # Without this, each reply waits some 40 ms between its header and its body.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
