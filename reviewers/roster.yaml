# Whose verdicts count.
#
# While `people` is empty, EVERYONE who can sign in to Label Studio counts, on every panel. On the server that
# `edusynth up` starts, that is you and whoever has the link from `edusynth review invite`.
# Once `people` lists anybody, only those listed count, and that goes for earlier verdicts too.
#
# An entry is an address, or:
#
#   - email: ADDRESS             the one they sign in with
#     languages: [en, zh]        default: both
#     subjects: [mathematics]    suites, kinds, categories or profile values; default: everything
#     panels: [reviewers]        as the policy names them, such as adjudicators; default: reviewers
#     opt_out: [distressing]     tags of items that are kept out of their projects
#     away: true                 gets no new work; verdicts already given stand
people: []

# Addresses whose verdicts never count. The next sync decides their items again without them.
excluded: []
