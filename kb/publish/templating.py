"""Jinja2 for the site and for posts. A base's `templates/` overrides the bundled files.

People clone each other's bases, so an override runs in the sandbox and reads only its own folder.
Give templates plain data: they can call the public methods of any object that they are given.
"""

import os
import traceback
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from jinja2 import (
    BaseLoader,
    Environment,
    StrictUndefined,
    TemplateNotFound,
    TemplateSyntaxError,
    select_autoescape,
)
from jinja2.exceptions import SecurityError
from jinja2.loaders import split_template_path
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from kb.catalog.labels import label
from kb.files.decoding import read_text
from kb.files.locations import bundled
from kb.model.errors import FileError, KbError, Place, Problem

# `{% extends "bundled/site/page.html" %}` lets an override build on the file that it replaces.
BUNDLED_PREFIX = "bundled/"
_LARGEST_PRODUCT = 1_000_000
_REMEDY = "fix the template, or delete it to use the bundled one"


class Templates:
    """Compiles each template once, so keep one for a whole run.

    `.html` and `.xml` templates escape their values. All of them can call `label`.
    """

    def __init__(
        self,
        base_root: Path,
        *,
        filters: Mapping[str, Callable[..., Any]] | None = None,
        shared: Mapping[str, Any] | None = None,
    ) -> None:
        self._loader = _Loader(base_root.resolve() / "templates")
        self._environment = _Sandbox(
            loader=self._loader,
            autoescape=select_autoescape(),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
        )
        self._environment.filters.update(filters or {})
        self._environment.globals.update({"label": _label, **(shared or {})})

    def render(self, template: str, /, **values: Any) -> str:
        """`template` is a path within templates/, such as "posts/ruling.j2"."""
        try:
            return self._environment.get_template(template).render(values)
        except KbError:
            raise
        except TemplateSyntaxError as error:
            place = Place(Path(error.filename or template), error.lineno)
            raise FileError(Problem(place, f"bad template: {error.message}", _REMEDY)) from error
        # A template is the user's program: it can raise anything.
        except Exception as error:
            place = self._failing_line(error) or Place(Path(template))
            raise FileError(Problem(place, _cause(error), _REMEDY)) from error

    def _failing_line(self, error: Exception) -> Place | None:
        """The innermost line of an override, which the user can fix; else of any template."""
        places = [
            Place(Path(frame.f_code.co_filename), line)
            for frame, line in traceback.walk_tb(error.__traceback__)
            if frame.f_code.co_filename in self._loader.loaded
        ]
        own = [place for place in places if place.path.is_relative_to(self._loader.overrides)]
        return next(reversed(own or places), None)


class _Loader(BaseLoader):
    def __init__(self, overrides: Path) -> None:
        self.overrides = overrides
        self.loaded: set[str] = set()

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        pieces = split_template_path(template.removeprefix(BUNDLED_PREFIX))
        original = bundled("templates").joinpath(*pieces)
        override = self.overrides.joinpath(*pieces)
        if not template.startswith(BUNDLED_PREFIX) and override != original and override.is_file():
            if not override.resolve().is_relative_to(self.overrides):
                cause = "a link leads out of the base's templates folder"
                raise FileError(Problem(Place(override), cause, "replace it with a copy"))
            path, source = override, read_text(override).text
        elif original.is_file():
            path, source = original, original.read_text("utf-8")
        else:
            raise TemplateNotFound(template)
        self.loaded.add(str(path))
        return source, str(path), None


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**"})

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        # Entries of the model carry the path of their file, whose methods read and write.
        return not isinstance(obj, os.PathLike) and super().is_safe_attribute(obj, attr, value)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        sizes = [
            abs(side) if isinstance(side, int | float) else len(side) for side in (left, right)
        ]
        if operator == "**" or sizes[0] * sizes[1] > _LARGEST_PRODUCT:
            raise SecurityError(f"powers, and products over {_LARGEST_PRODUCT:,}, are refused")
        return left * right


def _label(key: str, lang: str, **values: object) -> str:
    if not key.partition(".")[0].replace("-", "_").isidentifier():
        raise KeyError(key)
    return label(key, lang, **values)


def _cause(error: Exception) -> str:
    if isinstance(error, TemplateNotFound):
        return f"there is no template '{error.name}'"
    if isinstance(error, SecurityError):
        return f"a template may not do this ({error})"
    if isinstance(error, KeyError):
        return f"the template asks for {error}, which does not exist"
    return f"the template failed ({error or type(error).__name__})"
