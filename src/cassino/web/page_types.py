"""Print the JSON Schema of every route's answer, the private ones too. The page's types are made from it."""

import json
from functools import reduce
from operator import or_
from typing import Any

from fastapi.routing import APIRoute
from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from cassino.web.app import routers


class _AsSent(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        """A title would make a type of each field."""
        return False

    def field_is_required(self, field: Any, total: bool) -> bool:
        """A field with a default is still sent."""
        return bool(field.get("required", True))


if __name__ == "__main__":
    routes = [route for router in routers() for route in router.routes if isinstance(route, APIRoute)]
    answers = reduce(or_, (route.response_model for route in routes if route.response_model))
    schema = TypeAdapter(answers).json_schema(mode="serialization", schema_generator=_AsSent)
    for shape in schema["$defs"].values():
        shape.pop("additionalProperties", None)  # Or a misspelt field would pass the type check.
    print(json.dumps({"title": "Answer", **schema}))
