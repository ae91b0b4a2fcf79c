# One person's verdict decides each item. The other files here show what else a policy can say.
stages:
  - id: review
    reviewers: 1

rounds: 2  # how often an item can be edited or rewritten before a further request rejects it
