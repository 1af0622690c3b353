"""Checks stored JSON against the dataclass or TypedDict that describes it."""

from collections.abc import Callable
from functools import cache
from types import GenericAlias
from typing import TYPE_CHECKING, Any, TypeVar, get_args, get_origin

from chemforest.core.messages import Bilingual

if TYPE_CHECKING:
    from cattrs import Converter

T = TypeVar("T")


class ShapeError(ValueError):
    """`path` leads to the first faulty value, such as ("decks", 0, 3). It is empty where the whole is faulty."""

    def __init__(self, path: tuple[str | int, ...]) -> None:
        super().__init__(path)
        self.path = path


def shaped(stored: object, shape: type[T]) -> T:
    """`stored` as a `shape`, or ShapeError. Nothing is coerced, so "3" is no number. Unknown keys are ignored."""
    try:
        return _converter().structure(stored, shape)
    except Exception as fault:
        raise ShapeError(_path_to(fault)) from fault


def _path_to(fault: BaseException) -> tuple[str | int, ...]:
    from cattrs import ClassValidationError, IterableValidationError

    if isinstance(fault, ClassValidationError):
        for inner, field in fault.group_exceptions()[0]:
            return (field.name, *_path_to(inner))
    if isinstance(fault, IterableValidationError):
        for inner, item in fault.group_exceptions()[0]:
            return (item.index, *_path_to(inner))
    return ()


@cache
def _converter() -> "Converter":
    """Made late, since most commands read nothing that is stored."""
    from cattrs import Converter
    from cattrs.cols import list_structure_factory
    from cattrs.strategies import configure_union_passthrough

    converter = Converter()
    configure_union_passthrough(str | bool | int | float | None, converter)
    for kind in (str, int, bool):
        converter.register_structure_hook(kind, _exactly(kind))
    converter.register_structure_hook(float, _exactly(float, int))
    converter.register_structure_hook(
        Bilingual, lambda text, _: Bilingual.of(text if isinstance(text, str) else shaped(text, dict[str, str]))
    )

    # Left alone, cattrs takes a string or an object for a list of its characters or keys.
    def only_from_lists(shape: Any) -> Callable[[Any, Any], Any]:
        container = get_origin(shape)
        each: Any = GenericAlias(list, get_args(shape)[:1])
        usual, check = list_structure_factory(each, converter), _exactly(list, tuple)
        return lambda value, _: container(usual(check(value, shape), each))

    converter.register_structure_hook_factory(
        lambda shape: getattr(shape, "__origin__", None) is list or get_args(shape)[1:] == (...,), only_from_lists
    )
    return converter


def _exactly(*kinds: type) -> Callable[[Any, Any], Any]:
    def check(value: Any, _: Any) -> Any:
        if type(value) not in kinds:
            raise TypeError(value)
        return value

    return check
