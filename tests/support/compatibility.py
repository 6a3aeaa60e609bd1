"""What a later OpenAPI document takes from the clients of an earlier one.

Adding is no break: a route, an optional input, a field in an answer, an enum value or a member of
a union. A schema's name is part of the contract, because generated clients call their classes so.
"""

import math

LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
UPPER_BOUNDS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
ANYTHING = {}


def breaks(old_spec, new_spec):
    """A sentence for each thing that `new_spec` drops or narrows."""
    return list(dict.fromkeys(_Comparison(old_spec, new_spec).documents()))


def _resolved(spec, node):
    while "$ref" in node:
        _, _, section, name = node["$ref"].split("/")
        node = spec["components"][section].get(name, ANYTHING)
    return node


def _alternatives(spec, schema):
    """What a value may be: objects by their schema's name, and anything else by its type."""
    resolved = _resolved(spec, schema)
    if options := resolved.get("anyOf") or resolved.get("oneOf"):
        return {
            key: part for option in options for key, part in _alternatives(spec, option).items()
        }
    if "$ref" in schema and "properties" in resolved:
        return {schema["$ref"].rpartition("/")[2]: resolved}
    kinds = resolved.get("type", "anything")
    return dict.fromkeys(kinds if isinstance(kinds, list) else [kinds], resolved)


def _dropped(where, what, old, new):
    return (f"{where}: {what} {name} is gone" for name in old if name not in new)


def _in_both(old, new):
    return ((name, old[name], new[name]) for name in old if name in new)


class _Comparison:
    """`sent` says that a value is the client's, and not the server's."""

    def __init__(self, old, new):
        self.old, self.new = old, new
        self.named = old["components"]["schemas"] | new["components"]["schemas"]
        self.compared = set()

    def documents(self):
        yield from _dropped("paths", "route", self.old["paths"], self.new["paths"])
        for path, old_methods, new_methods in _in_both(self.old["paths"], self.new["paths"]):
            yield from _dropped(path, "method", old_methods, new_methods)
            for method, old, new in _in_both(old_methods, new_methods):
                yield from self.operations(f"{method.upper()} {path}", old, new)
        old_schemas, new_schemas = (spec["components"]["schemas"] for spec in (self.old, self.new))
        yield from _dropped("components", "schema", old_schemas, new_schemas)
        # No route refers to what a stream carries, and a rule's name may also be any string.
        for name, _, _ in _in_both(old_schemas, new_schemas):
            if (name, True) not in self.compared and {"properties", "enum"} & old_schemas[
                name
            ].keys():
                ref = {"$ref": f"#/components/schemas/{name}"}
                yield from self.schemas(name, ref, ref, sent=False)

    def operations(self, where, old, new):
        if old["operationId"] != new["operationId"]:
            yield f"{where}: operation id {old['operationId']} is gone"
        if old.get("security") == [] and new.get("security") != []:
            yield f"{where}: a token is now required"
        yield from self.parameters(where, old, new)
        old_body, new_body = old.get("requestBody", {}), new.get("requestBody", {})
        if new_body.get("required") and not old_body.get("required"):
            yield f"{where}: a body is now required"
        yield from self.contents(f"{where} body", old_body, new_body, sent=True)
        yield from _dropped(where, "status", old["responses"], new["responses"])
        for status, was, now in _in_both(old["responses"], new["responses"]):
            answer, was, now = (
                f"{where} {status}",
                _resolved(self.old, was),
                _resolved(self.new, now),
            )
            yield from _dropped(answer, "header", was.get("headers", ()), now.get("headers", ()))
            yield from self.contents(answer, was, now, sent=False)

    def parameters(self, where, *operations):
        old, new = (
            {f"{one['name']} in {one['in']}": one for one in operation.get("parameters", ())}
            for operation in operations
        )
        yield from _dropped(where, "parameter", old, new)
        for name, parameter in new.items():
            if parameter.get("required") and not old.get(name, {}).get("required"):
                yield f"{where}: parameter {name} is now required"
        for name, was, now in _in_both(old, new):
            schema = now["schema"]
            if now["in"] == "query" and "items" not in was["schema"]:
                schema = schema.get("items", schema)  # a list of one is written as the value alone
            yield from self.schemas(f"{where} {name}", was["schema"], schema, sent=True)

    def contents(self, where, old, new, sent):
        old, new = old.get("content", {}), new.get("content", {})
        yield from _dropped(where, "media type", old, new)
        for _, was, now in _in_both(old, new):
            yield from self.schemas(where, was["schema"], now["schema"], sent)

    def schemas(self, where, old, new, sent):
        if sent and "default" in old and old["default"] != new.get("default"):
            yield f"{where}: the default is no longer {old['default']!r}"
        were, are = _alternatives(self.old, old), _alternatives(self.new, new)
        if sent and "anything" in are:
            return
        union = old.get("$ref", "").rpartition("/")[2] or where
        yield from _dropped(union, "union member" if len(were) > 1 else "type", were, are)
        if not sent and "anything" not in were:
            widened = (kind for kind in are if kind not in were and kind not in self.named)
            yield from (f"{where}: it may now be {kind}" for kind in widened)
        for kind, was, now in _in_both(were, are):
            if kind not in self.named:
                yield from self.values(where, was, now, sent)
            elif (kind, sent) not in self.compared:
                self.compared.add((kind, sent))
                yield from self.values(kind, was, now, sent)

    def values(self, where, old, new, sent):
        if "enum" in old and "enum" in new:
            yield from _dropped(where, "enum value", old["enum"], new["enum"])
        if sent:
            yield from _tightened(where, old, new)
        fields = old.get("properties", {}), new.get("properties", {})
        yield from _dropped(where, "property", *fields)
        for name, was, now in _in_both(*fields):
            yield from self.schemas(f"{where}.{name}", was, now, sent)
        required, now_required = old.get("required", ()), new.get("required", ())
        for name in fields[1]:
            if sent and name in now_required and name not in required:
                yield f"{where}: {name} is now required"
            elif not sent and name in required and name not in now_required:
                yield f"{where}: {name} is no longer always present"
        for key in ("items", "additionalProperties", "propertyNames"):
            was, now = old.get(key, ANYTHING), new.get(key, ANYTHING)
            if (was or now) and isinstance(was, dict) and isinstance(now, dict) and (was or sent):
                yield from self.schemas(f"{where}[]", was, now, sent)
        pairs = zip(old.get("prefixItems", ()), new.get("prefixItems", ()), strict=False)
        for index, (was, now) in enumerate(pairs):
            yield from self.schemas(f"{where}[{index}]", was, now, sent)


def _tightened(where, old, new):
    tighter = [
        *(key for key in LOWER_BOUNDS if new.get(key, -math.inf) > old.get(key, -math.inf)),
        *(key for key in UPPER_BOUNDS if new.get(key, math.inf) < old.get(key, math.inf)),
        # Whether one pattern admits all that another does is for a person to judge.
        *(key for key in ("pattern", "format") if key in new and new[key] != old.get(key)),
    ]
    if "enum" in new and "enum" not in old:
        tighter.append("enum")
    if new.get("additionalProperties") is False and old.get("additionalProperties") is not False:
        tighter.append("additionalProperties")
    return (f"{where}: {key} is now {new[key]!r}" for key in tighter)
