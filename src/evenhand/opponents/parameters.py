"""Validating the parameters that users set, with a clear message for an impossible value."""

from collections.abc import Mapping
from functools import cache
from typing import Any, ClassVar, TypeVar, get_origin, get_type_hints

from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from evenhand.common import InputError

_Model = TypeVar("_Model", bound=BaseModel)

CHECKED = ConfigDict(extra="forbid", allow_inf_nan=False, frozen=True)


@cache
def parameters_of(kind: type) -> type[BaseModel]:
    """A class's parameters are its public attributes that have both an annotation and a default."""
    fields: dict[str, Any] = {
        name: (hint, getattr(kind, name))
        for name, hint in get_type_hints(kind, include_extras=True).items()
        if not name.startswith("_") and get_origin(hint) is not ClassVar and hasattr(kind, name)
    }
    return create_model(kind.__name__, __config__=CHECKED, **fields)


def checked(model: type[_Model], values: Mapping[str, object], owner: str) -> _Model:
    """Validate `values`, converting text to the declared types. An error message begins with `owner`."""
    try:
        return model.model_validate(values)
    except ValidationError as error:
        first = error.errors()[0]
    name = str(first["loc"][0])
    if first["type"] == "extra_forbidden":
        choices = f"Choose from {', '.join(model.model_fields)}." if model.model_fields else "It has none."
        raise InputError(f"{owner}: there is no setting {name[:40]!r}. {choices}")
    expected = first["msg"].replace("Input should", "It should", 1)
    if first["type"] == "list_type" and len(first["loc"]) > 1:
        name += f".{first['loc'][1]}"
    raise InputError(f"{owner}: {name} cannot be {repr(first['input'])[:40]}. {expected}.")
