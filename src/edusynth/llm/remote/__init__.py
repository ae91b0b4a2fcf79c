"""Models behind an HTTP API. The SDKs are imported at a model's first call."""

from edusynth.llm.remote.anthropic_api import AnthropicProvider
from edusynth.llm.remote.openai_api import OpenAIProvider
from edusynth.llm.remote.provider import Answers, RemoteProvider

__all__ = ["Answers", "AnthropicProvider", "OpenAIProvider", "RemoteProvider"]
