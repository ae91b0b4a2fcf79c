"""The generation stage: plan quotas, and have rotating models fill them."""

from edusynth.generators.estimate import Forecast, forecast
from edusynth.generators.generation import Generation, Result
from edusynth.generators.harvest import harvest, retire_trial_items, stands_aside
from edusynth.generators.orders import Orders
from edusynth.generators.plan import Shortfall, plan_quotas
from edusynth.generators.preview import Preview, preview
from edusynth.generators.variety import varieties

__all__ = [
    "Forecast",
    "Generation",
    "Orders",
    "Preview",
    "Result",
    "Shortfall",
    "forecast",
    "harvest",
    "plan_quotas",
    "preview",
    "retire_trial_items",
    "stands_aside",
    "varieties",
]
