import json
import shutil

import pytest

from edusynth import evaluation, exports
from edusynth.core.errors import EdusynthError


@pytest.fixture
def folder(team, tmp_path, monkeypatch):
    """A copy of a release, far from its workspace."""
    team.queries(4)
    copy = shutil.copytree(team.release().folder, tmp_path / "elsewhere" / "set")
    monkeypatch.chdir(copy.parent)
    return copy


def faults(folder):
    return [(fault.problem, fault.path) for fault in exports.verify(folder).faults]


def test_one_flipped_byte_in_any_file_is_found(folder):
    files = [path for path in folder.rglob("*") if path.is_file()]
    assert len(files) == exports.verify(folder).files > 8
    for file in files:
        original = file.read_bytes()
        for at in {0, 30, len(original) // 2, len(original) - 1}:
            file.write_bytes(original[:at] + bytes([original[at] ^ 1]) + original[at + 1 :])
            assert faults(folder) == [("changed", file.relative_to(folder).as_posix())]
        file.write_bytes(original)
    assert faults(folder) == []


def test_missing_and_added_files_are_all_named(folder, cli):
    (folder / "README.md").unlink()
    (folder / "items" / ".hidden").write_text("x")
    (folder / "native" / "link").symlink_to(folder / "items")
    (folder / "private").mkdir()

    done = cli("verify", folder)

    assert done.code == 1
    assert [line.split() for line in done.out.splitlines()[:-1]] == [
        ["missing", "README.md"],
        ["added", "items/.hidden"],
        ["added", "native/link"],
        ["added", "private"],
    ]


def test_a_manifest_that_was_edited_or_removed_fails(folder, cli):
    manifest = json.loads((folder / "manifest.json").read_text())
    (folder / "manifest.json").write_text(json.dumps(manifest | {"licence": "mit"}, indent=2))
    assert faults(folder) == [("changed", "manifest.json")]

    (folder / "manifest.json").unlink()
    assert cli("verify", folder, "--json").json["faults"] == [{"path": "manifest.json", "problem": "missing"}]


def test_a_folder_that_is_no_release_is_bad_input(folder, cli):
    done = cli("verify", folder.parent)

    assert done.code == 2
    assert "Name one of its versions: set" in done.err
    assert cli("verify", "nowhere").code == 2


def test_a_newer_format_is_refused_by_its_number_and_not_called_damaged(folder, cli):
    assert json.loads((folder / "manifest.json").read_text())["format"] == 1
    (folder / "manifest.json").write_text('{"format":2,"sealed":"in another way"}')

    for done in (cli("verify", folder), cli("diff", folder, folder)):
        assert done.code == 2
        assert "is in format 2, and this edusynth reads formats up to 1. Upgrade edusynth." in done.err
    with pytest.raises(EdusynthError, match="is in format 2"):
        evaluation.read_release(folder)


def test_the_manifest_does_not_list_the_items_that_failed_a_gate(team):
    repeats = [team.query("Why is ice slippery?"), team.query("why is ice  slippery?", seed=1)]
    manifest = (team.release(None).folder / "manifest.json").read_text()

    assert "1 of 2 items repeat" in manifest
    assert not any(item.id in manifest for item in repeats)
