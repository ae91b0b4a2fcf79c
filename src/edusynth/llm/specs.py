"""generators/models.yaml: the models there are, and which of them a run uses."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from pydantic import (
    BeforeValidator,
    Field,
    NonNegativeInt,
    PositiveInt,
    StringConstraints,
    ValidationInfo,
    field_validator,
    model_validator,
)

from edusynth.core.errors import EdusynthError, InputError, suggest
from edusynth.core.settings import Settings, YamlFile
from edusynth.core.text import LANGUAGES, Language
from edusynth.core.workspace import Workspace

TOKEN_LIMITS = ("max_tokens", "max_completion_tokens")
SAMPLING = {"temperature": 0.8, "top_p": 0.95, "top_k": 50, "repetition_penalty": 1.05}
"""The parameters of a local model, with their defaults."""
_SET_PER_CALL = {"model", "messages", "system", "n", "stream", "response_format", "tools", "api_key"}

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Dollars = Annotated[float, Field(ge=0, allow_inf_nan=False), BeforeValidator(lambda v: str(v).removeprefix("$"))]
Structure = Literal["schema", "json", "none"]
_lower = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)


class Prices(Settings):
    """US dollars per million tokens. A single number stands for both."""

    input: Dollars
    output: Dollars

    @model_validator(mode="before")
    @classmethod
    def _from_number(cls, value: Any) -> Any:
        return {"input": value, "output": value} if isinstance(value, str | int | float) else value


class ModelSpec(Settings):
    name: Name
    provider: Annotated[Literal["openai", "anthropic", "local"], _lower]
    model: Name
    base_url: Name | None = None
    api_key_env: Name | None = None
    stated_family: Name | None = Field(None, alias="family")
    languages: tuple[Language, ...] = Field(LANGUAGES, min_length=1)
    concurrency: PositiveInt = Field(16, le=4096)
    requests_per_minute: PositiveInt | None = None
    tokens_per_minute: PositiveInt | None = None
    timeout: float = Field(180, gt=0, allow_inf_nan=False)
    prices: Prices | None = None
    reasoning_tokens: NonNegativeInt | None = None
    structured_output: Annotated[Structure, _lower] = "schema"
    batch_size: NonNegativeInt = Field(5000, le=50_000)
    parameters: dict[str, Any] = Field(default_factory=dict)

    @field_validator("base_url")
    @classmethod
    def _plain_address(cls, url: str) -> str:
        parts = urlsplit(url)
        if parts.scheme not in {"http", "https"} or not parts.hostname or parts.port == 0:
            raise ValueError("Give the whole address, such as http://127.0.0.1:8000/v1")
        if parts.username or parts.password or parts.query:
            raise ValueError("Leave passwords and queries out of the address. A key goes in the api_key_env variable")
        return url.rstrip("/").removesuffix("/chat/completions").removesuffix("/messages")

    @field_validator("api_key_env")
    @classmethod
    def _variable_name(cls, name: str) -> str:
        name = name.strip("${}")
        looks_like_key = len(name) >= 24 and re.search(r"[a-z]", name) and re.search(r"\d", name)
        if looks_like_key or not re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII):
            raise ValueError("Give the name of an environment variable, such as OPENAI_API_KEY, never the key itself")
        return name

    @field_validator("parameters")
    @classmethod
    def _usable(cls, given: dict[str, Any], info: ValidationInfo) -> dict[str, Any]:
        parameters = {key.strip().lower(): value for key, value in given.items() if value is not None}
        for key, value in parameters.items():
            if key in _SET_PER_CALL:
                raise ValueError(f"{key} is set by edusynth for each call. Remove it")
            if key in TOKEN_LIMITS:
                if type(value) is not int or value < 1:
                    raise ValueError(f"{key} must be a whole number above 0")
            elif info.data.get("provider") == "local":
                if key not in SAMPLING:
                    raise ValueError(f"A local model has no {key}. {suggest(key, [*SAMPLING, 'max_tokens'])}")
                if not isinstance(value, int | float) or value < 0 or (value == 0 and key != "temperature"):
                    raise ValueError(f"{key} must be a number above 0")
        return parameters

    @property
    def local(self) -> bool:
        return self.provider == "local"

    @property
    def family(self) -> str:
        """Models of one family share their habits. Unless stated, it is the first word of the model's id."""
        first_word = re.split(r"[\W\d_]", self.model.rstrip("/").rpartition("/")[2])[0]
        return (self.stated_family or first_word or self.name).lower()

    @property
    def key_variable(self) -> str | None:
        """A provider's usual key is never sent to another address unless the entry says so."""
        if self.local:
            return None
        return self.api_key_env or (None if self.base_url else f"{self.provider.upper()}_API_KEY")

    @property
    def ready(self) -> bool:
        return not self.key_variable or bool(os.environ.get(self.key_variable, "").strip())

    def batches(self, wanted: bool) -> bool:
        return wanted and not self.local and self.batch_size > 0

    def answer_tokens(self, requested: int) -> int:
        """The limit on the answer itself, which the entry's parameters may override."""
        return next((self.parameters[key] for key in TOKEN_LIMITS if key in self.parameters), requested)


class _ModelsFile(Settings):
    models: tuple[ModelSpec, ...] = Field(min_length=1)


def load_models(workspace: Workspace) -> Mapping[str, ModelSpec]:
    file = YamlFile(workspace.models_file)
    models: dict[str, ModelSpec] = {}
    for index, spec in enumerate(file.parse(_ModelsFile).models):
        if spec.name.casefold() in map(str.casefold, models):
            raise InputError(file.problem(("models", index), f"Two models are named {spec.name!r}. Rename one."))
        models[spec.name] = spec
    return models


def require_ready(models: Mapping[str, ModelSpec], names: Iterable[str]) -> list[ModelSpec]:
    specs = _named(models, names)
    if waiting := [spec for spec in specs if not spec.ready]:
        raise EdusynthError(
            " ".join(f"The model {spec.name} needs a key, and {spec.key_variable} is not set." for spec in waiting),
            "Set the variable where the run starts, or name another model.",
        )
    return specs


def choose_generators(models: Mapping[str, ModelSpec], named: Sequence[str], local: bool) -> list[ModelSpec]:
    """The named models, else every remote one that is ready, else the local ones. All local means a trial."""
    if local:
        chosen = [spec for spec in _named(models, named) if spec.local]
    else:
        chosen = require_ready(models, named) or [spec for spec in models.values() if spec.ready and not spec.local]
    if chosen := chosen or [spec for spec in models.values() if spec.local]:
        return chosen
    if local:
        raise EdusynthError("generators/models.yaml has no local model.", "Add one with `provider: local`.")
    variables = ", ".join(dict.fromkeys(str(spec.key_variable) for spec in models.values()))
    raise EdusynthError(
        "No model in generators/models.yaml is ready.",
        f"Set a key ({variables}), or add a model with `provider: local`.",
    )


def _named(models: Mapping[str, ModelSpec], names: Iterable[str]) -> list[ModelSpec]:
    known = {name.casefold(): spec for name, spec in models.items()}
    found = {}
    for name in names:
        if not (spec := known.get(name.strip().casefold())):
            raise EdusynthError(f"generators/models.yaml has no model named {name!r}.", suggest(name, models))
        found[spec.name] = spec
    return list(found.values())
