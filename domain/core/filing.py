"""Rules filed under the type that one of their parameters is annotated with."""

import inspect
import pkgutil
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any, Generic, TypeVar, get_args, get_type_hints

import msgspec

from domain.core.values import tagged_kinds

F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")


def code_in(folder: Path, *suffixes: str) -> list[Path]:
    """Its modules, which may have been shipped as bytecode, and any files with these suffixes."""
    files = (file for file in folder.rglob("*") if file.parent.name != "__pycache__")
    wanted = (".py", ".pyc", *suffixes)
    return sorted((file for file in files if file.suffix in wanted), key=Path.as_posix)


def import_modules_of(package: str) -> None:
    """Import every file of a package, in alphabetical order, so that none is listed by hand."""
    for module in pkgutil.iter_modules(import_module(package).__path__):
        import_module(f"{package}.{module.name}")


def subjects_of(rule: Callable[..., Any], parameter: int = 1) -> tuple[type[Any], ...]:
    """The type, or each type of the union, that a rule's parameter is annotated with."""
    name = list(inspect.signature(rule).parameters)[parameter]
    annotation = rule.__annotations__.get(name)
    if isinstance(annotation, str):
        annotation = get_type_hints(rule)[name]
    kinds: tuple[Any, ...] = get_args(annotation) or (annotation,)
    if not all(isinstance(kind, type) and issubclass(kind, msgspec.Struct) for kind in kinds):
        raise TypeError(f"{rule.__qualname__}: annotate `{name}` with what the rule is for")
    return kinds


class Index(dict[type, T]):
    """One rule for each type. A second is a mistake, and fails when its file is imported."""

    def file(self, kinds: tuple[type, ...], rule: T) -> None:
        for kind in kinds:
            if kind in self:
                raise TypeError(f"{kind.__name__} already has such a rule: {self[kind]!r}")
            self[kind] = rule


class ByKind(Generic[T]):
    """A function with a rule for each type of its first argument, and itself for the others."""

    def __init__(self, otherwise: Callable[..., T]) -> None:
        self._otherwise, self._rules = otherwise, Index[Callable[..., T]]()

    def register(self, rule: F) -> F:
        """A rule for a base class is also for each of its tagged kinds."""
        for kind in subjects_of(rule, 0):
            self._rules.file(tuple({kind, *tagged_kinds(kind)}), rule)
        return rule

    def __call__(self, subject: Any, *others: Any) -> T:
        return self._rules.get(type(subject), self._otherwise)(subject, *others)
