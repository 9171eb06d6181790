"""The message for an optional package that is not installed."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def extra(name: str) -> Iterator[None]:
    """Surround the imports that the extra called `name` provides."""
    try:
        yield
    except ModuleNotFoundError as error:
        package = (error.name or name).partition(".")[0]
        message = f"this part of fenlint needs {package}: run `pip install {package}`, or install fenlint[{name}]"
        raise ModuleNotFoundError(message, name=package) from error
