# Two people judge each item without seeing each other's verdict. Where they differ, a third decides.
stages:
  - id: review
    reviewers: 2
    rule: unanimous
    adjudicators: adjudicators  # a panel in the roster

rounds: 2
gold_share: 0.05  # up to one gold item, from gold/, for every twenty real ones
