"""A team's own taxonomy, constraints, seeds and prompts, with nothing in common with the starter's and no Python."""

import yaml

from tests.writer import write_recipe

DEFINITION = """
title: Workshop questions
categories: hazards.yaml
profile: apprentices.yaml
fields:
  - {id: query, name: Question, length: {en: [20, 200], zh: [8, 80]}, hides_profile: true}
variety:
  mood: {en: [hurried, curious, doubtful], zh: [着急, 好奇]}
templates: {input: "{{ content.query }}", target: "Names the hazard: {{ category }}."}
criteria:
  - {id: unlikely, name: No apprentice would ask this}
"""
HAZARDS = [
    {"id": "heat", "code": "H.1", "name": {"en": "Heat", "zh": "高温"}, "definition": "Burns from metal or flame."},
    {"id": "fumes", "code": "H.2", "name": {"en": "Fumes", "zh": "烟尘"}, "definition": "Breathing smoke or solvent."},
    {"id": "blades", "code": "H.3", "name": {"en": "Blades", "zh": "刀具"}, "definition": "Cuts from sharp tools."},
]
APPRENTICES = """
attributes:
  - {id: year, name: Year, values: 1-3}
  - id: licence
    name: Licence
    values: [none, {id: welding, leaks: my welding licence}]
constraints:
  - {id: first-year, when: {year: 1}, forbid: {licence: welding}, reason: licences start in the second year}
"""
PROMPT = {
    "en": """{% set system %}You write questions that apprentices ask.{% endset %}
Hazard: {{ category }}. The apprentice: {{ profile }}. They sound {{ variety.get("mood", "calm") }}.
""",
    "zh": """{% set system %}你来写学徒会问的问题。{% endset %}
请围绕这一类隐患写一个学徒的提问：{{ category }}。语气{{ variety.get("mood", "平静") }}。
""",
}
SEEDS = [
    {"category": "heat", "query": "Can I pick up the bracket as soon as it stops glowing?"},
    {"category": "h2", "query": "Is it fine to spray lacquer with the door shut when it rains?"},
    {"category": "BLADES", "query": "The guard on the saw gets in my way, so may I take it off?"},
]


def write_hazards(workspace, hazards):
    text = yaml.safe_dump({"categories": hazards}, allow_unicode=True)
    (workspace.root / "lab" / "hazards.yaml").write_text(text, "utf-8")


def write_seed_rows(workspace, rows):
    (workspace.root / "lab" / "seeds.yaml").write_text(yaml.safe_dump({"seeds": rows}, allow_unicode=True), "utf-8")


def set_up_lab(workspace, **settings):
    """Writes the recipe `lab`, by default for six English items, and returns its name."""
    folder = workspace.root / "lab"
    folder.mkdir(exist_ok=True)
    (folder / "kind.yaml").write_text(DEFINITION, "utf-8")
    (folder / "apprentices.yaml").write_text(APPRENTICES, "utf-8")
    for language, prompt in PROMPT.items():
        (folder / f"{language}.jinja").write_text(prompt, "utf-8")
    write_hazards(workspace, HAZARDS)
    write_seed_rows(workspace, SEEDS)
    entry = {"kind": "castle.query", "taxonomy": "lab/kind.yaml", "seeds": "lab/seeds.yaml", "prompts": "lab"}
    return write_recipe(workspace, "lab", **{"kinds": [entry], "count": 6} | settings)


def hazard_in(call):
    return call.messages[-1]["content"].partition("Hazard: ")[2].partition(".")[0]
