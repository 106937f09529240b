# One line and the list of values, as a user would first write it.
variables:
  negation:
    description: Whether the sentence says that the concept is present or absent.
    values: [affirmed, negated]
  temporality:
    description: Whether the concept belongs to this visit, to the patient's past history, or might happen later.
    values: [recent, historical, hypothetical]
