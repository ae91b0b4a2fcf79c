from tests.compatibility.surface import recorded, surface


def test_no_public_name_is_gone_and_every_new_one_is_recorded():
    offered, promised = surface(), recorded()

    assert sorted(promised - offered) == [], "Users rely on these. Keep them working."
    assert sorted(offered - promised) == [], "To promise these, run `python -m tests.compatibility.surface`."
