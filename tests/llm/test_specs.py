import shutil

import pytest

from edusynth.core.errors import EdusynthError, InputError
from edusynth.llm import choose_generators, load_models, require_prices
from edusynth.suites import starter_folder
from tests.llm.calling import GOOD, call, spec
from tests.provider import StandIn

ENTRY = "models:\n  - name: mine\n    provider: openai\n    model: some-model\n"


@pytest.fixture
def starter(workspace):
    shutil.copy(starter_folder() / "generators/models.yaml", workspace.models_file)
    return load_models(workspace)


def chosen(models, named=(), local=False):
    return [each.name for each in choose_generators(models, named, local)]


def test_every_starter_model_has_a_price_and_a_family_of_its_own(starter):
    require_prices(starter.values())
    families = ["gpt", "claude", "gemini", "deepseek", "qwen", "granite", "smollm"]
    assert [each.family for each in starter.values()] == families


def test_with_no_key_the_local_models_are_chosen(starter, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", " ")
    assert chosen(starter) == ["granite", "smollm"]


def test_every_remote_model_with_a_key_is_chosen_unless_the_run_is_local(starter, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "key")
    monkeypatch.setenv("DEEPSEEK_API_KEY", "key")
    assert chosen(starter) == ["claude", "deepseek"]
    assert chosen(starter, ["Claude", "claude"]) == ["claude"]
    assert chosen(starter, ["gpt"], local=True) == ["granite", "smollm"]
    assert chosen(starter, ["gpt", "smollm"], local=True) == ["smollm"]


@pytest.mark.parametrize(
    ("name", "message"), [("gpt", "OPENAI_API_KEY is not set"), ("claud", "Did you mean 'claude'")]
)
def test_a_named_model_must_exist_and_be_ready(starter, name, message):
    with pytest.raises(EdusynthError, match=message):
        chosen(starter, [name])


def test_no_call_goes_to_a_provider_whose_key_is_unset(ledger, api):
    with StandIn(lambda _: GOOD) as server, pytest.raises(EdusynthError, match="UNSET_KEY is not set"):
        call(ledger, spec(server, api, api_key_env="UNSET_KEY"))
    assert not server.requests


def test_an_entry_is_read_as_people_type_it(workspace):
    workspace.models_file.write_text(
        "Models:\n- Name: mine\n  Provider: OpenAI\n  model: 'qwen3:8b '\n"
        "  base-url: http://127.0.0.1:8000/v1/chat/completions/\n  API key env: ${MY_KEY}\n"
        "  languages: Chinese\n  prices: {input: $0.50, output: 2}\n  parameters: {Temperature: 0.7}\n"
    )
    mine = load_models(workspace)["mine"]
    assert (mine.provider, mine.model, mine.base_url) == ("openai", "qwen3:8b", "http://127.0.0.1:8000/v1")
    assert (mine.api_key_env, mine.languages, mine.prices.input) == ("MY_KEY", ("zh",), 0.5)
    assert mine.parameters == {"temperature": 0.7}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("concurency: 4", "Did you mean 'concurrency'"),
        ("concurrency: 0", "greater than 0"),
        ("base_url: 127.0.0.1:8000", "whole address"),
        ("base_url: http://me:hunter2secret@127.0.0.1/v1", "Leave passwords"),
        ("api_key_env: sk-hunter2secret", "never the key itself"),
        ("api_key_env: AIzaSyhunter2secret0123456789abc", "never the key itself"),
        ("api_key: sk-hunter2secret", "Did you mean 'api_key_env'"),
        ("prices: -1", "greater than or equal to 0"),
        ("prices: {input: 1}", "output: This key is required"),
        ("parameters: {n: 3}", "n is set by edusynth"),
    ],
)
def test_a_wrong_setting_is_named_with_its_line_and_no_secret(workspace, line, message):
    workspace.models_file.write_text(f"{ENTRY}    {line}\n")
    with pytest.raises(InputError, match=f"line 5: .*{message}") as raised:
        load_models(workspace)
    assert "hunter2secret" not in str(raised.value)


def test_two_models_cannot_share_a_name(workspace):
    workspace.models_file.write_text(ENTRY + ENTRY.removeprefix("models:\n").replace("mine", "Mine"))
    with pytest.raises(InputError, match="line 5: Two models are named"):
        load_models(workspace)
