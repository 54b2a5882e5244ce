"""Bounds on a service's arguments, since student code can call it with anything."""


def text(value: str, name: str, longest: int = 200) -> str:
    if not 0 < len(value.strip()) <= longest:
        raise ValueError(f"The {name} must have from 1 to {longest} characters.")
    return value.strip()


def count(value: int, name: str, most: int) -> int:
    if not 1 <= value <= most:
        raise ValueError(f"The number of {name} must be from 1 to {most}.")
    return value
