"""The linter's rules for parameters that look fine, and that LangChain drops, renames or breaks."""

import ast
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from toollab.text.phrase import Phrase, phrase
from toollab.toolfile import known
from toollab.toolfile.editing.places import ParameterPlace, Places
from toollab.toolfile.linter import Finding
from toollab.toolfile.names import callee, config_settings, is_true, with_defaults
from toollab.toolfile.schemas import Schema

INJECTED = {*known.INJECTED, "ToolRuntime"}
PYDANTIC_REFUSES = {"Config", "model_config", "model_dump", "model_dump_json", "model_validate"}
PYDANTIC_REFUSES |= {"model_validate_json", "model_validate_strings"}
PYDANTIC_REPLACES = {"model_extra", "model_fields_set"}
SIGNATURE_FIELDS = {"v__args", "v__kwargs", "v__duplicate_kwargs", "v__positional_only"}
SAYS_TYPE = {"type", "anyOf", "oneOf", "allOf", "enum", "const", "$ref"}


def traps(places: Places, properties: Schema) -> Iterator[Finding]:
    """Applies these rules. `properties` are the schema's, and empty if the tool has none."""
    yield from _in_types(places, properties)
    maker = places.maker and places.source.short_name(callee(places.maker))
    # A Tool passes its one argument by position, and a bare pydantic class is never called.
    if places.function and maker not in known.PLAIN_TOOLS:
        yield from _in_names(places, places.function.args, properties)
        yield from _in_signature(places, places.function.args)
    if places.function or places.option("args_schema"):
        yield from _in_fields(places)


def _in_names(places: Places, arguments: ast.arguments, properties: Schema) -> Iterator[Finding]:
    for arg, default in with_defaults(arguments)[1 if places.tool_classes else 0 :]:
        place = ParameterPlace(places.source, arg.arg, arg, default)
        types = _type_names(places, arg.annotation)
        if types & INJECTED:
            continue
        if "RunnableConfig" in types:
            is_union = isinstance(place.type, ast.BinOp)
            if is_union or _type_names(places, place.type) != {"RunnableConfig"}:
                yield Finding(
                    "reserved-parameter",
                    phrase(
                        "LangChain fills in {name} only if its type is exactly RunnableConfig.",
                        name=place.name,
                    ),
                    phrase("Write {name}: RunnableConfig, with no Optional.", name=place.name),
                )
        elif reason := _langchain_name(places, place, properties) or _pydantic_name(places, place):
            yield Finding("reserved-parameter", reason, phrase("Give it another name."))


def _langchain_name(places: Places, place: ParameterPlace, properties: Schema) -> Phrase | None:
    name, hint = place.name, place.node.annotation
    is_inferred, is_subclass = not places.option("args_schema"), bool(places.tool_classes)
    wants_data = hint is not None and "Callback" not in str(_type_names(places, hint))
    is_taken = {
        "self": True,
        "config": not is_subclass,
        "callbacks": wants_data and (is_inferred or not is_subclass),
        "run_manager": wants_data or not (is_subclass or place.value),
    }
    if is_taken.get(name):
        return phrase(
            "LangChain keeps the name {name} for itself, so the model cannot fill it in.", name=name
        )
    if name == "runtime":
        return phrase(
            "create_agent puts its ToolRuntime in runtime, in place of the model's value."
        )
    if name in ("args", "kwargs") and is_inferred:
        return phrase("The schema turns {name} into v__{name}, and loses its type.", name=name)
    is_built = is_inferred or places.schema_classes
    if name.startswith("_") and is_built and name not in properties:
        return phrase("{name} starts with _, so it is left out of the schema.", name=name)
    return None


def _pydantic_name(places: Places, place: ParameterPlace) -> Phrase | None:
    name, is_inferred = place.name, not places.option("args_schema")
    if not (is_inferred or name in places.parameters):
        return None
    if name in PYDANTIC_REFUSES or (name in SIGNATURE_FIELDS and is_inferred):
        return phrase("pydantic needs the name {name}, so it cannot build the schema.", name=name)
    if name in PYDANTIC_REPLACES and not (is_inferred and places.tool_classes):
        return phrase("The function gets pydantic's own {name}, not the model's value.", name=name)
    if name.startswith(("model_dump", "model_validate")) or hasattr(BaseModel, name):
        return phrase("pydantic warns that {name} clashes with a name of its own.", name=name)
    return None


def _in_signature(places: Places, arguments: ast.arguments) -> Iterator[Finding]:
    fix = phrase("Give the function only ordinary, named parameters.")
    for arg in arguments.posonlyargs[1 if places.tool_classes else 0 :]:
        yield Finding(
            "unnamed-parameter",
            phrase("LangChain passes {name} by name, which the / forbids.", name=arg.arg),
            fix,
        )
    for stars, rest in (("*", arguments.vararg), ("**", arguments.kwarg)):
        if rest and not places.option("args_schema"):
            yield Finding(
                "unnamed-parameter",
                phrase(
                    "The model sees {stars}{name} as one parameter called {name}.",
                    stars=stars,
                    name=rest.arg,
                ),
                fix,
            )


def _in_fields(places: Places) -> Iterator[Finding]:
    settings = _model_settings(places.schema_classes)
    by_name = any(is_true(settings.get(key)) for key in ("populate_by_name", "validate_by_name"))
    needs_alias = bool(places.schema_classes) and not by_name
    fix = phrase("Remove the alias, and use one name everywhere.")
    if "alias_generator" in settings and needs_alias:
        yield Finding(
            "alias",
            phrase(
                "The model never sees the names from alias_generator, so it cannot fill in a "
                "field that gets a new one."
            ),
            fix,
        )
    for name, place in places.parameters.items():
        alias = place.option("validation_alias") or place.option("alias")
        spellings = _spellings(alias)
        if spellings and name not in spellings and needs_alias:
            reason = phrase(
                "The model is told to send {name}, but pydantic accepts only its alias.", name=name
            )
            yield Finding("alias", reason, fix)
        elif set(spellings) - {name}:
            reason = phrase("The model sees {name}, and never its alias.", name=name)
            yield Finding("alias", reason, fix)
        yield from _in_options(place)


def _in_options(place: ParameterPlace) -> Iterator[Finding]:
    for option in filter(place.option, ("examples", "json_schema_extra")):
        yield Finding(
            "lost-option",
            phrase(
                "LangChain leaves the {option} of {name} out of the schema.",
                option=option,
                name=place.name,
            ),
            phrase("Say it in the description, or in the type."),
        )
    if isinstance(place.node, ast.AnnAssign) and is_true(place.option("exclude")):
        yield Finding(
            "lost-option",
            phrase("With exclude=True, {name} never reaches the function.", name=place.name),
            phrase("Remove exclude=True. To hide a parameter, use InjectedToolArg."),
        )


def _in_types(places: Places, properties: Schema) -> Iterator[Finding]:
    declared = places.parameters
    for name, detail in properties.items():
        parts = list(_parts(detail))
        if any("prefixItems" in part and "items" not in part for part in parts):
            yield Finding(
                "awkward-type",
                phrase(
                    "The tuple in {name} becomes prefixItems with no items, which OpenAI refuses.",
                    name=name,
                ),
                phrase("Use a list, or one parameter for each part."),
            )
        if name not in declared:  # a hand-written schema, or a name that LangChain made up
            continue
        if any(part.get("uniqueItems") for part in parts):
            yield Finding(
                "awkward-type",
                phrase("The set in {name} drops repeats and order without a word.", name=name),
                phrase("Use a list if either matters."),
            )
        if any(map(_is_open, parts)):
            yield Finding(
                "awkward-type",
                phrase("The schema does not say what type of value {name} holds.", name=name),
                phrase("Give a full type, such as str, list[str] or a pydantic class."),
            )


def _parts(schema: Any) -> Iterator[Schema]:
    """A schema and those inside it. A default that looks like one is not among them."""
    if isinstance(schema, list):
        for each in schema:
            yield from _parts(each)
    elif isinstance(schema, dict):
        yield schema
        for key in ("items", "prefixItems", "anyOf", "oneOf", "allOf", "additionalProperties"):
            yield from _parts(schema.get(key))
        if isinstance(fields := schema.get("properties"), dict):
            yield from _parts(list(fields.values()))


def _is_open(part: Schema) -> bool:
    takes_any_key = part.get("additionalProperties") is True and "properties" not in part
    return takes_any_key or not SAYS_TYPE & part.keys()


def _type_names(places: Places, hint: ast.expr | None) -> set[str]:
    """The names in an annotation, as their package spells them."""
    match hint:
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return {(places.source.library_name(hint) or name).rpartition(".")[2]}
        case ast.Constant(value=str() as text):  # a type in quotes
            return {text.partition("[")[0].rpartition(".")[2]}
    inner = ast.iter_child_nodes(hint) if hint else ()
    return {name for n in inner if isinstance(n, ast.expr) for name in _type_names(places, n)}


def _spellings(alias: ast.expr | None) -> list[str]:
    """The keys that an alias accepts. One that is computed gives none."""
    match alias:
        case ast.Constant(value=str() as key):
            return [key]
        case ast.Call(func=ast.Name(id=kind) | ast.Attribute(attr=kind), args=keys):
            choices = [key for each in keys for key in _spellings(each)]
            return {"AliasChoices": choices, "AliasPath": [".".join(choices)]}.get(kind, [])
    return []


def _model_settings(classes: list[ast.ClassDef]) -> dict[str, ast.expr]:
    """What `model_config`, `class Config` and the class's own keywords set."""
    settings: dict[str, ast.expr] = {}
    for owner in reversed(classes):
        for member in owner.body:
            match member:
                case ast.Assign(targets=[ast.Name(id="model_config")], value=ast.Call() as call):
                    settings |= {str(k.arg): k.value for k in call.keywords}
                case ast.Assign(targets=[ast.Name(id="model_config")], value=ast.Dict() as given):
                    pairs = zip(given.keys, given.values, strict=True)
                    settings |= {str(k.value): v for k, v in pairs if isinstance(k, ast.Constant)}
                case ast.ClassDef(name="Config"):
                    settings |= config_settings(member)
        settings |= {str(k.arg): k.value for k in owner.keywords}
    return settings
