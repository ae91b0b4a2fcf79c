"""How often one round of the pilot is right, on simulated scores from noisy judges.

python -m perf.pilot_noise
"""

from tests.evaluation.pilot.noise import arbitrary, fates, good, modest, useless

TRIES = 1000
CASES = [
    (good, useless),
    (modest, useless),
    (useless, good),
    (useless, useless),
    (arbitrary, good),
    (arbitrary, arbitrary),
]


def main():
    print(f"{'indicator':<10}{'rewrite':<10}{'replies':>8}{'stays':>8}{'rewritten':>10}{'dropped':>8}")
    for old, new in CASES:
        for draws in (1, 3):
            seen = fates(old, new, draws, TRIES)
            rewritten, dropped = seen["rewritten"], seen["dropped"]
            shares = f"{1 - rewritten - dropped:8.1%}{rewritten:10.1%}{dropped:8.1%}"
            print(f"{old.__name__:<10}{new.__name__:<10}{9 * draws:8}{shares}")


if __name__ == "__main__":
    main()
