import openpyxl


def test_a_template_lands_among_the_seeds_in_the_language_asked_for(workspace, cli):
    assert cli("template", "Castle.Query", "--language", "中文").code == 0
    workbook = openpyxl.load_workbook(workspace.root / "seeds/castle.query.zh.xlsx")
    assert (workbook.sheetnames[:2], workbook["种子"]["A1"].value) == (["种子", "填写说明"], "类别")


def test_an_experts_workbook_is_never_overwritten(workspace, cli):
    (workspace.root / "mine.xlsx").write_bytes(b"a week of work")
    result = cli("template", "castle.query", "--out", "mine.xlsx")
    assert (result.code, (workspace.root / "mine.xlsx").read_bytes()) == (2, b"a week of work")
    assert "--out" in result.err


def test_a_recipes_own_taxonomy_fills_the_lists(workspace, cli):
    (workspace.root / "ours.yaml").write_text("title: Ours\ncategories: topics.yaml\nfields: [question]\n")
    (workspace.root / "topics.yaml").write_text("categories: [Rivers, Hills]\n")
    recipe = "count: 2\nkinds: [{kind: elbench.benign, taxonomy: ours.yaml}]\n"
    (workspace.root / "flows/ours.yaml").write_text(recipe)
    assert cli("template", "elbench.benign", "--recipe", "ours", "--out", "t.xlsx").code == 0
    assert [cell.value for cell in openpyxl.load_workbook("t.xlsx")["Lists"]["A"]] == ["Rivers", "Hills"]


def test_a_misspelt_kind_gets_a_suggestion(workspace, cli):
    result = cli("template", "castle.qeury")
    assert (result.code, "Did you mean 'castle.query'?" in result.err) == (2, True)
