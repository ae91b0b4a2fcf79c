# How ELBench scores: the plain mean of four modules, and the majority of nine calls to a judge.
# The ELMES kinds are its Basic Education.
scoring:
  overall: [General Capability, Safety, Basic Education, Cultivation]
  calls: 9
