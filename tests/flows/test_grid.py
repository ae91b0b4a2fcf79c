from tests.flows.grid import run_grid


def test_a_grid_of_scenarios_survives_a_kill_and_its_release_is_evaluated(workspace, prefect_api, cli, monkeypatch):
    monkeypatch.setenv("PREFECT_API_URL", prefect_api)

    def edusynth(*arguments):
        ran = cli(*arguments, "--json")
        assert ran.code == 0, ran.err
        return ran.json

    assert run_grid(workspace, 6, edusynth)["faults rewritten"] >= 2
