"""Vectors kept by the digest of their text, in one append-only file per model."""

import hashlib
import logging
import threading
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from filelock import FileLock

KEY_BYTES = 16

log = logging.getLogger(__name__)


def key_of(text: str) -> bytes:
    return hashlib.blake2b(text.encode(errors="surrogatepass"), digest_size=KEY_BYTES).digest()


class VectorCache:
    """Half-precision unit vectors, in memory and, given a folder, on disk for other runs and processes.

    The file is named for the vectors' width and holds fixed-size records. A writer that was killed leaves part of
    a record at the end: readers ignore it and the next writer cuts it off. After a failed write it is memory alone.
    """

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._vectors: dict[bytes, np.ndarray] = {}
        self._records_read = 0
        self._lock = threading.Lock()

    def missing(self, keys: Sequence[bytes]) -> set[bytes]:
        with self._lock:
            if any(key not in self._vectors for key in keys):
                self._read_new_records()
            return {key for key in keys if key not in self._vectors}

    def get(self, keys: Sequence[bytes]) -> np.ndarray:
        return np.array([self._vectors[key] for key in keys], dtype=np.float32)

    def put(self, keys: Sequence[bytes], vectors: np.ndarray) -> None:
        records = np.empty(len(keys), _record(vectors.shape[1]))
        records["key"], records["vector"] = keys, vectors
        with self._lock:
            self._vectors.update(zip(keys, records["vector"], strict=True))
        if self._folder is None:
            return
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self._folder / "lock"), (self._folder / f"{vectors.shape[1]}.vectors").open("ab") as file:
                file.truncate(file.tell() - file.tell() % records.itemsize)
                file.write(records.tobytes())
        except OSError as error:
            log.warning("Vectors cannot be kept in %s: %s. Check the disk's free space.", self._folder, error.strerror)
            self._folder = None

    def _read_new_records(self) -> None:
        path = next(self._folder.glob("*.vectors"), None) if self._folder else None
        if path is None:
            return
        record = _record(int(path.stem))
        count = path.stat().st_size // record.itemsize - self._records_read
        if count <= 0:
            return
        records = np.fromfile(path, record, count, offset=self._records_read * record.itemsize)
        self._records_read += len(records)
        # A power cut can leave zeros in place of a record's end.
        records = records[records["vector"][:, -4:].any(axis=1)]
        self._vectors.update(zip(records["key"].tolist(), records["vector"], strict=True))


def _record(width: int) -> np.dtype[np.void]:
    return np.dtype([("key", f"V{KEY_BYTES}"), ("vector", "<f2", (width,))])
