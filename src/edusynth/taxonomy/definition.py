"""A kind's own file in taxonomy/: all that is said of the kind in words and numbers rather than in code."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import Field, NonNegativeInt

from edusynth.core.errors import InputError
from edusynth.core.settings import Settings, YamlFile
from edusynth.core.text import Language, Localized
from edusynth.taxonomy.attributes import ProfileFile
from edusynth.taxonomy.labels import LabelError, Named
from edusynth.taxonomy.profiles import Profiles
from edusynth.taxonomy.tree import Tree, TreeFile


class TextField(Named):
    """A field of the content that holds prose. In a list or an object, each text is checked by itself."""

    length: dict[Language, tuple[NonNegativeInt, NonNegativeInt]] = Field(default_factory=dict)
    sentences: bool = True  # false for options, names and answers, which need not read as sentences of the language
    hides_profile: bool = False
    judge_only: bool = False


class Criterion(Named):
    """A reason that a reviewer can give. The name says what is wrong."""


class Metric(Named):
    """One line of the rubric by which a judge scores a reply."""

    description: Localized = Field(default_factory=Localized)
    scale: tuple[float, float]


class Definition(Settings):
    """`categories` and `profile` name files beside this one. A recipe's `options` override `settings`."""

    title: Localized
    categories: Path
    profile: Path | None = None
    axes: tuple[str, ...] = ()
    fields: tuple[TextField, ...] = Field(min_length=1)
    variety: dict[str, dict[Language, tuple[str, ...]]] = Field(default_factory=dict)
    max_tokens: int = Field(600, gt=0)
    templates: dict[str, Localized] = Field(default_factory=dict)
    criteria: tuple[Criterion, ...] = ()
    rubric: tuple[Metric, ...] = ()
    settings: dict[str, Any] = Field(default_factory=dict)


@dataclass(frozen=True)
class Taxonomy:
    """A definition with the files that it names. `files` starts with the definition's own."""

    definition: Definition
    tree: Tree
    profiles: Profiles
    axes: tuple[str, ...]
    files: tuple[Path, ...]


def load_taxonomy(path: Path) -> Taxonomy:
    """Raises InputError with every problem that it finds."""
    source = YamlFile(path)
    definition = source.parse(Definition)
    files = [path, path.parent / definition.categories]
    tree = Tree(YamlFile(files[-1]).parse(TreeFile).categories)
    profiles = Profiles((), tree)
    if definition.profile:
        files.append(path.parent / definition.profile)
        profiles = _load_profiles(YamlFile(files[-1]), tree)
    try:
        axes = tuple(profiles.attribute(axis).id for axis in definition.axes)
    except LabelError as error:
        raise InputError(source.problem(["axes"], str(error))) from error
    return Taxonomy(definition, tree, profiles, axes, tuple(file.resolve() for file in files))


def _load_profiles(source: YamlFile, tree: Tree) -> Profiles:
    stated = source.parse(ProfileFile)
    profiles = Profiles(stated.attributes, tree)
    problems = []
    for index, constraint in enumerate(stated.constraints):
        try:
            profiles.constrain(constraint)
        except LabelError as error:
            problems.append(source.problem(["constraints", index], f"constraint {constraint.id}: {error}"))
    if problems:
        raise InputError(*problems)
    return profiles
