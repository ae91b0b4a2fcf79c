import gzip
import hashlib
import json

import pyarrow as pa
import pytest
import zstandard
from pyarrow import parquet

from edusynth.core.errors import InputError
from edusynth.core.recipe.similarity import SimilaritySettings
from edusynth.similarity import find_references
from tests.similarity.texts import BAKER, BAKER_REPHRASED, PASSAGE, TANK, UNRELATED

ROWS = [{"id": "a", "question": TANK, "answer": "15"}, {"id": "b", "question": BAKER, "answer": "40"}]
LINES = "".join(json.dumps(row) + "\n" for row in ROWS).encode()
CHAT = {"input": [{"role": "system", "content": "Be brief."}, {"role": "user", "content": BAKER}]}


def as_parquet(rows):
    sink = pa.BufferOutputStream()
    parquet.write_table(pa.Table.from_pylist(rows), sink)
    return sink.getvalue().to_pybytes()


FILES = {
    "plain.jsonl": (LINES, "b"),
    "windows.JSONL": (b"\xef\xbb\xbf" + LINES.replace(b"\n", b"\r\n\r\n"), "b"),
    "packed.jsonl.gz": (gzip.compress(LINES), "b"),
    "two-frames.jsonl.zst": (zstandard.compress(LINES[:99]) + zstandard.compress(LINES[99:]), "b"),
    "lines.json.gz": (gzip.compress(LINES), "b"),
    "broken-line.jsonl": (b'{"text": "cut \n{"text": "\\ud83d"}\n' + LINES, "b"),
    "list.json": (json.dumps(ROWS, indent=1).encode(), "b"),
    "list.jsonl": (json.dumps(ROWS, indent=1).encode(), "b"),
    "wrapped.json": (json.dumps({"examples": ROWS}).encode(), "b"),
    "chat.jsonl": (json.dumps(CHAT).encode(), "1"),
    "nested.jsonl": (json.dumps({"task": {"wording": {"en": BAKER}}, "level": 3}).encode(), "1"),
    "table.parquet": (as_parquet(ROWS), "b"),
    "titled.csv": (f"Problems, 2025\n\nID;Question\na;{TANK}\nb;{BAKER}\nc;Why?\n".encode(), "b"),
    "no-header.csv": (f'{TANK},15\n"{BAKER}",40\n'.encode(), "2"),
    "list.txt": ("\n".join([*UNRELATED, BAKER]).encode(), "5"),
    "wrapped.txt": (f"{TANK}\n\n{BAKER[:30]}\n{BAKER[31:]}\n".encode(), "3"),
}


@pytest.mark.parametrize("name", FILES)
def test_the_text_of_a_reference_is_found_in_any_format(check, tmp_path, name):
    content, source_id = FILES[name]
    (tmp_path / name).write_bytes(content)
    verdicts = check([BAKER, BAKER_REPHRASED], tmp_path / name)
    assert [(verdict.status, verdict.matches[0].source_id) for verdict in verdicts] == [("contaminated", source_id)] * 2


def test_an_item_across_two_blocks_of_plain_text_is_found_on_its_line(check, tmp_path):
    lines = (2**20 - 20) // 100
    filler = (PASSAGE[:99] + "\n") * lines
    (tmp_path / "book.txt").write_text(filler.ljust(2**20 - 20) + BAKER.replace(" ", "\n") + "\n" + filler)
    (verdict,) = check([BAKER], tmp_path / "book.txt", large_reference_mb=0)
    assert (verdict.status, verdict.matches[0].source_id) == ("contaminated", str(lines + 1))


def test_a_folder_gives_each_file_once_with_its_checksum(tmp_path, write):
    (tmp_path / "inner").mkdir()
    files = [write("a.jsonl", [BAKER]), write("inner/b.jsonl", [TANK])]
    write(".hidden.jsonl", [BAKER])
    found = find_references([tmp_path, files[0]], SimilaritySettings())
    assert [(one.path, one.sha256) for one in found] == [(f, hashlib.sha256(f.read_bytes()).hexdigest()) for f in files]


def test_size_is_judged_unpacked_and_shards_add_up(tmp_path, write):
    settings = SimilaritySettings(large_reference_mb=0.005)
    (tmp_path / "packed.txt.gz").write_bytes(gzip.compress(PASSAGE.encode() * 3))
    (tmp_path / "shards").mkdir()
    shards = [write(f"shards/{number}.jsonl", [PASSAGE]) for number in range(20)]
    assert [one.large for one in find_references([tmp_path / "packed.txt.gz", shards[0]], settings)] == [True, False]
    assert all(one.large for one in find_references([tmp_path / "shards"], settings))


BAD = {
    "absent.jsonl": (None, "no such reference"),
    "empty.jsonl": (b"", "is empty"),
    "header-only.csv": (b"id,text\n", "is empty"),
    "slides.pdf": (b"%PDF", "this type of file"),
    "gbk.csv": (TANK.encode("gbk"), "not UTF-8"),
    "gbk.jsonl": (f'"{TANK}"'.encode("gbk"), "not UTF-8"),
    "cut.jsonl.gz": (gzip.compress(LINES)[:-20], "cannot be read"),
    "cut.jsonl.zst": (zstandard.compress(LINES)[:-20], "cannot be read"),
    "text.parquet": (LINES, "cannot be read"),
    "cut.json": (json.dumps(ROWS).encode()[:-20], "cannot be read"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_reference_that_cannot_be_read_is_never_taken_for_clean(check, tmp_path, name):
    content, cause = BAD[name]
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        check([BAKER], tmp_path / name, lexical_only=True)
