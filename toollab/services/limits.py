"""Bounds on a service's arguments, since student code can call it with anything."""

from toollab.sandbox.wording import t


def text(value: str, name: str, longest: int = 200) -> str:
    if not 0 < len(value.strip()) <= longest:
        raise ValueError(
            t("The {name} must have from 1 to {most} characters.", name=name, most=longest)
        )
    return value.strip()


def count(value: int, name: str, most: int) -> int:
    if not 1 <= value <= most:
        raise ValueError(t("The number of {name} must be from 1 to {most}.", name=name, most=most))
    return value
