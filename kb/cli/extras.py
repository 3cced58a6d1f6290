"""Commands whose libraries the default install leaves out."""

from importlib.util import find_spec

from kb.model.errors import KbError


def require_extra(extra: str, library: str) -> None:
    if find_spec(library) is None:
        raise KbError(
            f"`kb {extra}` needs the {library} package, which is optional; install it with"
            f" `pip install 'judge-kb[{extra}]'`, or `pip install '.[{extra}]'` in a checkout"
        )
