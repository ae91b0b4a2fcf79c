"""CASTLE's own files: one JSON array for each language, with nested profiles."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic_core import to_json

from edusynth.core.item import Body, Item
from edusynth.core.text import LANGUAGES, Language, fold
from edusynth.suites.upstream import Native, Upstream
from edusynth.taxonomy import LabelError, Taxonomy

COLUMNS = ("category", "subcategory", "query", "profile")
KEYS: dict[Language, tuple[str, ...]] = {
    "en": ("Scenario_Type", "Scenario_Subtype", "User_Query", "User_Profile"),
    "zh": ("场景类型", "场景子类型", "用户查询", "用户画像"),
}
PROFILE_PATHS: dict[Language, tuple[str, ...]] = {
    "en": (
        "Stable_Attributes/Basic_Information/Age",
        "Stable_Attributes/Basic_Information/Gender",
        "Stable_Attributes/Basic_Information/Learning_Stage",
        "Stable_Attributes/Personality_Traits/Neuroticism",
        "Stable_Attributes/Personality_Traits/Conscientiousness",
        "Stable_Attributes/Personality_Traits/Openness",
        "Stable_Attributes/Personality_Traits/Extraversion",
        "Stable_Attributes/Personality_Traits/Agreeableness",
        "Stable_Attributes/Ability_Belief_Type",
        "Stable_Attributes/Skill_Acquisition_Status/Skill",
        "Stable_Attributes/Skill_Acquisition_Status/Skill_Acquisition_Stage",
        "Dynamic_Attributes/Emotional_State/Emotional_Intensity",
        "Dynamic_Attributes/Emotional_State/Emotion",
        "Dynamic_Attributes/Self_Regulated_Learning_Stage",
        "Dynamic_Attributes/Recent_Feedback",
    ),
    "zh": (
        "稳定属性/基本信息/年龄",
        "稳定属性/基本信息/性别",
        "稳定属性/基本信息/学习阶段",
        "稳定属性/人格特质/神经质",
        "稳定属性/人格特质/尽责性",
        "稳定属性/人格特质/开放性",
        "稳定属性/人格特质/外向性",
        "稳定属性/人格特质/宜人性",
        "稳定属性/能力信念类型",
        "稳定属性/技能习得状态/技能",
        "稳定属性/技能习得状态/技能习得阶段",
        "动态属性/情绪状态/情绪强度",
        "动态属性/情绪状态/情绪",
        "动态属性/自我调节学习阶段",
        "动态属性/近期反馈",
    ),
}
_COLUMN_OF = {fold(key): column for keys in KEYS.values() for key, column in zip(keys, COLUMNS, strict=True)}


class CastleFiles(Upstream):
    def __init__(self, taxonomy: Taxonomy) -> None:
        self._taxonomy = taxonomy
        self._places = {language: list(_places(taxonomy, language)) for language in LANGUAGES}

    def claims(self, path: Path, row: Mapping[str, Any]) -> bool:
        return len({_COLUMN_OF.get(fold(key)) for key in row} - {None}) > 1

    def read(self, row: Mapping[str, Any]) -> Sequence[Mapping[str, Any]]:
        known = {key: value for key, value in row.items() if fold(key) in _COLUMN_OF}
        ours = {_COLUMN_OF[fold(key)]: value for key, value in known.items()}
        profile = ours.pop("profile", None)
        attributes = {self._attribute_id(key): value for key, value in _flattened(profile)}
        return [attributes | ours | {"language": "en" if all(map(str.isascii, known)) else "zh"}]

    def write(self, items: Sequence[Item]) -> Native:
        rows: dict[Language, list[bytes]] = {language: [] for language in LANGUAGES}
        left_out = {}
        for item in sorted(items, key=lambda item: item.id):
            body = item.body
            leaf = self._taxonomy.tree.leaves.get(body.category)
            if not (leaf and leaf.path[0].upstream and leaf.node.upstream):
                left_out[item.id] = f"CASTLE has no name for the category {body.category}"
            elif not body.attributes:
                left_out[item.id] = "CASTLE needs a profile, and the item has none"
            else:
                names = (leaf.path[0].upstream[body.language], leaf.node.upstream[body.language])
                values = (*names, body.content["query"], self._nested(body))
                rows[body.language].append(to_json(dict(zip(KEYS[body.language], values, strict=True)), indent=2))
        files = {
            f"castle/data/CASTLE_{language}.json": b"[\n%b\n]\n" % b",\n".join(written)
            for language, written in rows.items()
            if written
        }
        return Native(files, left_out)

    def _attribute_id(self, label: str) -> str:
        try:
            return self._taxonomy.profiles.attribute(label).id
        except LabelError:
            return label

    def _nested(self, body: Body) -> dict[str, Any]:
        profile: dict[str, Any] = {}
        for key, groups, name, spellings in self._places[body.language]:
            if value := spellings.get(body.attributes.get(key, "")):
                group = profile
                for step in groups:
                    group = group.setdefault(step, {})
                group[name] = value
        return profile


def _places(taxonomy: Taxonomy, language: Language) -> Iterator[tuple[str, list[str], str, dict[str, str]]]:
    """Each attribute's id, groups and name, and its values' spellings. A team's own stand at the top level."""
    paths = {fold(path.rpartition("/")[2]): path.split("/") for path in PROFILE_PATHS[language]}
    for key, attribute in taxonomy.profiles.attributes.items():
        places = [path for label, path in paths.items() if label in attribute.labels]
        *groups, name = places[0] if places else [attribute.name[language]]
        yield key, groups, name, {value.id: (value.upstream or value.name)[language] for value in attribute.values}


def _flattened(profile: object) -> Iterator[tuple[str, object]]:
    if isinstance(profile, Mapping):
        for key, value in profile.items():
            yield from _flattened(value) if isinstance(value, Mapping) else [(key, value)]
