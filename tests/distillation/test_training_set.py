from tests.distillation.school import FRESH, question
from tests.exports.team import AWKWARD
from tests.provider import Answer


def test_datasets_loads_the_folder_and_a_chat_template_takes_its_rows(school, cli, tmp_path, monkeypatch):
    from datasets import load_dataset
    from transformers import AutoTokenizer

    monkeypatch.setattr("datasets.config.HF_UPDATE_DOWNLOAD_COUNTS", False)
    replies = {FRESH[0]: f"See {AWKWARD}.", "三角形的内角和为什么不变？": "因为三个角能拼成一个平角。"}
    items = [
        school.ask(question(text, language="en" if text.isascii() else "zh"), said) for text, said in replies.items()
    ]
    school.ask(FRESH[1], Answer("No.", finish="refusal"))
    assert school.distill().code == 0

    loaded = load_dataset(str(school.training), cache_dir=tmp_path / "cache")

    assert {split: rows.column_names for split, rows in loaded.items()} == {"train": ["messages"]}
    assert loaded["train"].to_list() == school.rows("train")
    assert school.kept() == items
    tokenizer = AutoTokenizer.from_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct")
    sent = [call.messages for call in school.server.requests]
    for row, origin, reply in zip(loaded["train"], school.rows("provenance"), replies.values(), strict=True):
        assert row["messages"][:-1] in sent
        assert school.ledger.calls.get(origin["answer"]["call"]).text == reply
        chat = tokenizer.apply_chat_template(row["messages"], tokenize=False)
        assert chat.endswith(f"<|im_start|>assistant\n{reply}<|im_end|>\n")

    school.add(question(FRESH[0]))
    school.distill()
    assert load_dataset(str(school.training), cache_dir=tmp_path / "cache")["train"].to_list() == school.rows("train")
    assert school.kept() == items[1:]

    assert cli("verify", school.training).code == 0
    (school.training / "train.jsonl").write_text("")
    assert "changed  train.jsonl" in cli("verify", school.training).out


def test_faulty_and_repeated_answers_are_left_out_with_their_reasons(school):
    said = "Gravity pulls it inwards while its speed carries it onwards, so it keeps falling around us."
    first, repeat = school.ask(FRESH[0], said), school.ask(FRESH[1], said.upper())
    private = school.ask(FRESH[2], "As an AI, I suggest that you write to anna.berg@school.org.")
    cut = school.ask(FRESH[3], Answer("It is the", finish="length"))

    done = school.distill("--json")

    assert (done.code, done.json["samples"]) == (0, 1)
    assert school.left_out() == {repeat: "duplicate", private: "personal_data", cut: "cut_off"}
    assert school.left_out("evidence")[repeat]["source_id"] == first
    assert "anna" not in (school.training / "left_out.jsonl").read_text()
