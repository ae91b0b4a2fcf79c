"""Everything between a request and its stored reply. No other package calls a model."""

from edusynth.llm.budget import BudgetError, require_amount
from edusynth.llm.dispatch import WorkerLostError, await_earlier_workers
from edusynth.llm.exchange import ChatMessage, Reply, Request
from edusynth.llm.parsing import ReplyError, parse_reply
from edusynth.llm.pool import Pool
from edusynth.llm.prices import Estimate, estimate, require_prices
from edusynth.llm.retries import OutOfServiceError, RetryPolicy
from edusynth.llm.specs import ModelSpec, choose_generators, load_models, require_ready
from edusynth.store.calls import Outcome

__all__ = [
    "BudgetError",
    "ChatMessage",
    "Estimate",
    "ModelSpec",
    "OutOfServiceError",
    "Outcome",
    "Pool",
    "Reply",
    "ReplyError",
    "Request",
    "RetryPolicy",
    "WorkerLostError",
    "await_earlier_workers",
    "choose_generators",
    "estimate",
    "load_models",
    "parse_reply",
    "require_amount",
    "require_prices",
    "require_ready",
]
