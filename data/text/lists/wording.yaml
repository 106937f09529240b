# Words of a codebook that say how a question is meant, or say nothing of where its answer is. Model-written.

# These are never searched for in a note.
general: [a, about, admission, all, also, an, and, any, applicable, are, as, at, be, been, body, both, by, case,
  category, chart, class, clinical, current, currently, date, day, describe, did, do, document, documented, does,
  done, during, each, estimated, ever, evidence, final, first, flag, for, found, from, give, given, gives, had, has,
  have, her, highest, his, history, how, if, in, initial, is, it, its, kind, last, latest, level, lowest, main,
  many, measured, mention, mentioned, most, much, name, no, none, not, note, noted, number, occur, occurred, of,
  on, one, only, or, other, patient, peak, per, performed, person, placed, presence, present, presentation,
  received, record, recorded, report, reported, result, s, say, says, scale, score, seen, serum, plasma, show, shows, stated,
  states, status, such, taken, takes, taking, text, that, the, their, there, this, time, to, total, type, use, used,
  value, visit, was, were, what, when, where, whether, which, who, with, without, yes, yn]

# A variable with one of these asks about the present, so a past mention does not answer it.
now: [active, at this visit, current, currently, during, intraoperative, now, occurred, taking, takes, this
  admission, this operation, this procedure, today]
# A variable with one of these asks about the past.
past: [ever, former, has had, history, past, previous, prior]
relatives: [family, father, mother, parent, relative, sibling]
allergies: [allergic, allergy]
possibilities: [consent, discussed, plan, planned, prophylaxis, recommended, risk]

# A description with one of these asks for a value that the note need not name.
inference: [assign, classify, decide, derive, determine, estimate it, infer, judge, whether, work it out, work out]

# Which of several measurements is wanted.
last: [discharge, final, last, latest, most recent]
highest: [greatest, highest, largest, longest, max, maximum, peak, upper]
lowest: [least, lower, lowest, min, minimum, nadir, smallest]

counts: [count of, how many, num, number of]
# Such a count is of a part, as the 2 of "2 of 13".
parts: [abnormal, affected, failed, involved, malignant, metastasis, metastatic, positive, with]
# Such a count is of the whole.
wholes: [examined, found, harvested, identified, removed, retrieved, sampled]

# What may be found in some of the things counted, and the words that say that it was found in none.
findings: [abnormal, affected, carcinoma, adenocarcinoma, involved, malignancy, malignant, metastasis, metastases,
  metastatic, neoplasia, neoplasm, positive, tumor]
clear: [benign, free, negative, reactive, uninvolved]
# A number after one of these is a name, and counts nothing.
numbered: [block, cassette, grade, level, levels, page, part, pg, score, specimen, station, zone]

# A short note has no headings, and what follows one of these sums it up.
conclusions: [diagnosis, dx, impression]

# Values that a long note also uses as plain words.
everyday: [anterior, bilateral, bilaterally, both, both sides, central, closed, complete, deep, distal, general, high, l, large,
  lateral, left, left side, local, low, lower, medial, mild, moderate, normal, open, partial, posterior, primary,
  proximal, r, right, right side, severe, simple, small, spinal, superficial, upper]

# After "to", these are verbs, and name no thing.
verbs: [bleed, clip, cough, drain, graft, leak, smoke, staple, stent, suture, vomit]

# These only look like a form of another word. A drained bladder has no drain, and "several" is not severe.
unstemmed: [centralizer, closely, colonized, digital, drained, draining, elected, generalized, generally, handed,
  localization, localized, lowered, marginal, organism, organized, position, positioned, positioning, several,
  severed, toothed, tubing]

# What follows one of these in a question is only the setting: "a drain in the wound".
settings: [after, at, before, during, from, in, into, through]

# Values that say how the variable's subject is asserted.
statuses:
  affirmed: [yes, present, positive, affirmed, identified, detected, current, "true"]
  negated: [no, absent, negative, negated, none, never, not identified, not detected, not present, "false"]
  uncertain: [possible, probable, suspected, suspicious, equivocal, uncertain, indeterminate]
  past: [past, former, previous, historical, resolved]
