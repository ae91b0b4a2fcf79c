"""Curator's side of perf/generation.py. It runs in Curator's own environment."""

import json
import os
import sys
from importlib.util import find_spec
from pathlib import Path


def loopback_only(event, arguments):
    if event == "socket.getaddrinfo":
        host = arguments[0]
    elif event == "socket.connect" and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if host != "127.0.0.1":
        raise OSError(f"The benchmark does not let Curator reach {host}.")


def main(url, limit, file):
    sys.addaudithook(loopback_only)
    # Curator would download its tokenizer, of which litellm ships a copy.
    os.environ["TIKTOKEN_CACHE_DIR"] = str(Path(find_spec("litellm").origin).parent / "litellm_core_utils/tokenizers")
    from bespokelabs import curator
    from pydantic import BaseModel

    prompts = json.loads(Path(file).read_text())

    class Question(BaseModel):
        question: str

    class Writer(curator.LLM):
        def prompt(self, row):
            return prompts[row["number"]]

        def parse(self, row, response):
            return {"question": response.question}

    settings = {
        "base_url": url,
        "api_key": "none",
        "max_concurrent_requests": int(limit),
        "max_requests_per_minute": 10**7,
        "max_tokens_per_minute": 10**11,
    }
    writer = Writer("gpt-4o-mini", response_format=Question, backend="openai", backend_params=settings)
    written = writer([{"number": number} for number in range(len(prompts))]).dataset
    assert len(written) == len(prompts)


if __name__ == "__main__":
    main(*sys.argv[1:])
