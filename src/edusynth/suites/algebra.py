"""math-verify, in a child process.

Its own time limits use signals, which work in the main thread alone and cannot stop one huge multiplication.
A child can always be killed.
"""

import atexit
import json
import logging
import subprocess
import sys
from functools import cache, lru_cache
from threading import Lock, Timer

SECONDS = 10


class _Child:
    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", __file__], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        assert self._process.stdin and self._process.stdout
        self._questions, self._replies = self._process.stdin, self._process.stdout
        self._replies.readline()  # its imports do not count against the first comparison
        atexit.register(self.stop)

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def compare(self, a: str, b: str) -> bool | None:
        limit = Timer(SECONDS, self._process.kill)
        limit.start()
        try:
            print(json.dumps([a, b]), file=self._questions, flush=True)
            reply = self._replies.readline()
        finally:
            limit.cancel()
        if not reply:
            self.stop()
        return {"True": True, "False": False}.get(reply.strip())

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()
        self._replies.close()
        self._questions.close()


_lock = Lock()
_child = cache(_Child)


@lru_cache(maxsize=4096)
def equivalent(a: str, b: str) -> bool | None:
    """Of two LaTeX formulas. None where one cannot be read, or the comparison takes too long."""
    with _lock:
        if not _child().alive:
            _child.cache_clear()
        return _child().compare(a, b)


def _serve() -> None:
    from math_verify import LatexExtractionConfig, parse, verify

    logging.disable()
    print(flush=True)
    for line in sys.stdin:
        a, b = (
            parse(f"${formula}$", [LatexExtractionConfig()], fallback_mode="no_fallback", parsing_timeout=None)
            for formula in json.loads(line)
        )
        same = (verify(a, b, timeout_seconds=None) or verify(b, a, timeout_seconds=None)) if a and b else None
        print(same, flush=True)


if __name__ == "__main__":
    _serve()
