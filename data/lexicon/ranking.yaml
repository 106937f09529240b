# How diagnoses are ranked until `medrounds compile diagnose` fits a site's own weights.
# Fitted on public training cases by `python -m benchmarks.ranking`, which prints these numbers.
# Those in its `_CHOSEN` are set by judgement, since the training cases cannot show them.

# Each signal's weight without an encoder, and with one.
signals:
  # For a disease that has an entry:
  has_entry: [-5.26, -5.88]
  bm25: [3.98, 3.35]  # between the case and the whole entry, as a share of the best
  fits_any_case: [-0.79, -0.92]  # BM25 with the terms that many cases have, which usual_terms.json lists
  neighbours: [2.64, 1.98]  # the mean of `bm25` for its differentials
  close_rivals: [-2.70, -2.99]  # `findings` of the third best disease. If many fit, each is less sure
  findings: [2.59, 1.34]  # the root of the sum of its findings whose words are in the case, each by its rarity
  hallmarks: [-0.05, 0.10]  # that sum for its hallmarks
  any_hallmark: [0.66, 0.59]  # its root, so that the first hallmark counts most
  denied_hallmarks: [-0.16, -0.25]  # how many the case denies
  denied_findings: [-0.21, -0.29]
  findings_against: [-2.25, -2.26]  # how many of those that argue against it are present
  long_entry: [0.53, -0.39]  # a long entry, like a long case, matches more by chance
  long_case: [-0.49, -0.45]
  many_tests: [-3.14, -3.21]  # the share of the case that reports tests. A long work-up suggests a disease with no entry
  unusual_age: [-1.14, -1.09]
  wide_age_range: [-0.44, -0.41]  # a usual age says less if the range is wide
  many_subtypes: [-0.14, -0.18]  # a broad entry is less often the exact diagnosis
  distance_in_age: [-0.99, -0.98]
  ruled_out: [-5.00, -5.00]  # by sex, or as a disease of infants
  common_in_chinese: [1.00, 1.00]  # 1 if common and -1 if rare. The English cases are exams, which favour the rare
  findings_by_meaning: [0.00, 1.75]  # as `findings`, where a phrase of like meaning counts too
  case_by_meaning: [0.00, 2.78]  # the similarity of the whole case to what sets the entry apart from the other contenders
  ontology: [0.98, 0.80]  # BM25 with its description and findings in MONDO and Orphanet, as a share of the best
  subtype: [-1.50, -1.49]  # it is named as a subtype of the entry
  # For a disease that has none:
  no_entry: [-7.63, -7.62]
  ontology_alone: [2.50, 2.50]
  stands_out: [4.00, 4.00]  # how far that score is beyond twice the twentieth best
  well_known: [0.03, 0.02]  # the logarithm of its number of synonyms
  bank_is_rare: [1.33, 1.35]  # the share of the bank's diagnoses that have no entry
  # For any:
  named_by_test: [1.00, 1.00]  # the case names it where it reports a test
  named_otherwise: [-1.18, -1.24]  # which is usually as a past illness
  named_in_chinese: [2.50, 2.50]  # which is usually the matter at hand
  near_cases: [2.35, 2.05]  # the root of its share of the nearest bank cases
  trusted_near_cases: [2.72, 2.82]  # that share, more so the more often the bank's own cases agree with their neighbours
  cases_in_bank: [0.37, 0.39]  # the logarithm of their number

# What a first place in each of the model's lists adds, and the power to which its odds are raised.
# These are chosen, and `compile` fits them.
few_steps:
  lists: {soap: 0.1, cases: 0.1, traces: 0.1, kb: 0.1, web: 0.1}
  odds: 0.25
# A large model's lists together outweigh code.
all_steps:
  lists: {soap: 1.0, cases: 1.0, traces: 1.0, kb: 1.0, web: 1.0}
  odds: 0.5

# With these, four first diagnoses in five were right on MedQA's training cases, both with a bank and without one.
# An entry is broad if it lists subtypes.
least_probability_to_verify: {narrow: 0.65, broad: 0.85}
