import json
import shutil

import pytest

from edusynth import exports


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
