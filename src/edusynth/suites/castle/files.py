"""CASTLE's own files: one JSON array for each language, with nested profiles."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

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

    def claims(self, path: Path, row: Mapping[str, Any]) -> bool:
        return len({_COLUMN_OF.get(fold(key)) for key in row} - {None}) > 1

    def read(self, row: Mapping[str, Any]) -> Sequence[Mapping[str, Any]]:
        known = {key: value for key, value in row.items() if fold(key) in _COLUMN_OF}
        ours = {_COLUMN_OF[fold(key)]: value for key, value in known.items()}
        profile = ours.pop("profile", None)
        attributes = {self._attribute_id(key): value for key, value in _flattened(profile)}
        return [attributes | ours | {"language": "en" if all(map(str.isascii, known)) else "zh"}]

    def write(self, items: Sequence[Item]) -> Native:
        rows: dict[Language, list[dict[str, Any]]] = {language: [] for language in LANGUAGES}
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
                rows[body.language].append(dict(zip(KEYS[body.language], values, strict=True)))
        files = {
            f"castle/data/CASTLE_{language}.json": f"{json.dumps(written, ensure_ascii=False, indent=2)}\n".encode()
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
        """A team's own attributes, for which CASTLE has no place, stand at the top level under their names."""
        paths = {fold(path.rpartition("/")[2]): path.split("/") for path in PROFILE_PATHS[body.language]}
        profile: dict[str, Any] = {}
        for key, attribute in self._taxonomy.profiles.attributes.items():
            if value := attribute.by_id.get(body.attributes.get(key, "")):
                places = [path for label, path in paths.items() if label in attribute.labels]
                *groups, name = places[0] if places else [attribute.name[body.language]]
                group = profile
                for step in groups:
                    group = group.setdefault(step, {})
                group[name] = (value.upstream or value.name)[body.language]
        return profile


def _flattened(profile: object) -> Iterator[tuple[str, object]]:
    if isinstance(profile, Mapping):
        for key, value in profile.items():
            yield from _flattened(value) if isinstance(value, Mapping) else [(key, value)]
