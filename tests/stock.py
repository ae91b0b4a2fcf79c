"""Items for tests of the later stages, made from seeds with no model and no screening."""

from itertools import chain, cycle, islice, zip_longest

from edusynth.core.item import Provenance, State
from edusynth.seeds import load_seeds


def stock(collection, ledger, count, state=State.SCREENED, kinds=None, language=None):
    """Takes the kinds in turn. Past the number of seeds, texts repeat."""
    by_kind = [load_seeds(collection, kind).seeds for kind in kinds or collection.kinds]
    seeds = [seed for seed in chain(*zip_longest(*by_kind)) if seed and language in (None, seed.body.language)]
    items = []
    with ledger.transaction():
        for seed, generator in islice(zip(cycle(seeds), cycle(["alpha", "beta", "gamma"])), count):
            cell = collection.kinds[seed.body.kind].cell(seed.body)
            provenance = Provenance(origin="generated", generator=generator, family=generator, seeds=(seed.id,))
            item = ledger.items.add(collection.name, cell, seed.body, provenance)
            items.append(ledger.items.move(item, state, "screening", "passed"))
    return items
