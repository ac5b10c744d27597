from unittest.mock import patch

from starlette.responses import Response


def server_down(web_app, status):
    """Within this, every request gets the empty reply of a proxy that can't reach the server."""
    return patch.object(web_app, "middleware_stack", Response(status_code=status))
