# For sets too large to read in full. People review a random sample of each lot, and the rest follow it:
# a release marks them `sampled` and states the bound.
stages:
  - id: review
    reviewers: 1

sampling:
  defect_limit: 0.05   # a lot with this share of bad items...
  consumer_risk: 0.05  # ...passes with at most this chance
  producer_risk: 0.10  # a lot with a fifth of that share fails with at most this chance
  lot_size: 5000
  failed_lot: review   # or: retire

rounds: 2
gold_share: 0.05
