# Word lists for matching and searching clinical text. Model-written and not reviewed by a clinician.

# Left out of case retrieval. Negations, single letters and digits are never listed here.
stop_words: [
  about, after, also, an, and, are, as, at, be, been, but, by, during, for, from, had, has, have, he, her,
  his, in, into, is, it, its, of, "on", or, she, that, the, their, there, these, they, this, to, was, were,
  which, who, with,
]

# Ontology terms that are everyday words, or too broad to say anything about a case.
not_entities: [
  abnormality, acquired, cold, common, condition, conditions, disease, diseases, disorder, disorders,
  fit, fits, growth, inherited, isolated, mass, medical condition, rare, syndrome, syndromes,
]

# A web query may hold these words beside clinical terms. Everything else is removed from it.
search_words: [
  acute, adult, bilateral, causes, child, chronic, complications, criteria, diagnosis, diagnostic,
  differential, elderly, elevated, findings, guideline, infant, low, pregnancy, progressive, raised,
  recurrent, signs, sudden, symptoms, tests, unilateral, versus,
]

# British spellings, as parts of words, and the American ones that they are matched as.
spellings: {ae: e, oe: e, tumour: tumor, behaviour: behavior, colour: color, isation: ization, ised: ized}
