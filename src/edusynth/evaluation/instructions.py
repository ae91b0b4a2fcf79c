"""IFEval's checks, as lm-evaluation-harness keeps them."""

import random
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from edusynth.core.workspace import user_cache

ABBREVIATIONS = {"a.m", "dr", "e.g", "i.e", "jr", "mr", "mrs", "ms", "p.m", "prof", "st", "u.k", "u.s", "vs"}


class UncheckableError(Exception):
    """An instruction is unknown, or lacks a usable argument."""


def follows(reply: str, instructions: Sequence[Mapping[str, Any]]) -> bool:
    """Prompt-level strict accuracy: the reply, as it stands, meets every instruction."""
    checks = [_check(one["id"], one.get("arguments", {})) for one in instructions]
    return bool(reply.strip()) and all(check.check_following(reply) for check in checks)


def _check(name: str, arguments: Mapping[str, Any]) -> Any:
    if name not in checkers():
        raise UncheckableError(f"IFEval has no instruction {name}")
    check, before = checkers()[name](name), random.getstate()
    try:
        check.build_description(**{key: value for key, value in arguments.items() if value is not None})
    except (AttributeError, TypeError, ValueError) as error:
        raise UncheckableError(f"IFEval cannot use the arguments of {name}") from error
    if random.getstate() != before:  # it makes up whatever is missing, and would check the reply against that
        raise UncheckableError(f"IFEval cannot use the arguments of {name}")
    return check


@cache
def checkers() -> Mapping[str, Any]:
    """By instruction id. The first call takes some seconds."""
    from langdetect import DetectorFactory

    DetectorFactory.seed = 0
    _provide_sentence_model()
    from lm_eval.tasks.ifeval.instructions_registry import INSTRUCTION_DICT

    return dict(INSTRUCTION_DICT)


def _provide_sentence_model() -> None:
    """The checks download NLTK's sentence model unless they find one. This one is found after any that is installed."""
    import nltk
    from nltk.tokenize.punkt import PunktParameters, save_punkt_params

    root = user_cache() / "nltk"
    folder = root / "tokenizers" / "punkt_tab" / "english"
    folder.mkdir(parents=True, exist_ok=True)
    nltk.data.path.append(str(root))
    if not (folder / "ortho_context.tab").exists():  # the last to be written
        parameters = PunktParameters()
        parameters.abbrev_types = ABBREVIATIONS
        save_punkt_params(parameters, str(folder))
