import pytest

from edusynth.evaluation.instructions import UncheckableError, follows


@pytest.mark.parametrize(
    "instruction",
    [
        {"id": "no:such_check"},
        {"id": "length_constraints:number_words", "arguments": {"relation": "at least"}},
        {"id": "punctuation:no_comma", "arguments": {"colour": "red"}},
    ],
)
def test_an_instruction_that_cannot_be_checked_is_neither_passed_nor_failed(instruction):
    with pytest.raises(UncheckableError):
        follows("Some words", [instruction])
