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

# Words that only deny another. Two sentences that differ in these alone are opposites.
negations: [
  "no", not, without, denies, denied, deny, never, neither, nor, negative, absent, absence, cannot, t,
  无, 未, 没, 不, 否, 阴,
]

# A sentence that holds one of these is not part of the physical examination.
tests: [
  angiography, biopsy, ct, culture, ecg, echocardiogram, echocardiography, eeg, ekg, electrocardiogram,
  endoscopy, laboratory, mri, radiograph, radiography, serum, smear, ultrasonography, ultrasound, urinalysis,
  x-ray, histology, histopathology, pathology, imaging, scan, 提示, b超, 彩超, 超声, 尿常规, 血常规, 核磁, 磁共振, 病理, 肌酐, psa,
]

# A disease of infants stays possible for an older patient's case if the case has one of these.
infancy: [neonatal, neonate, newborn, infant, baby, delivers, delivered, delivery]
# A patient's sex is left in doubt if the case names one of these parts or states of the other sex.
female: [
  adenomyosis, cervical cancer, cervix, chorioamnionitis, eclampsia, endometrial, endometriosis, gestation,
  gestational, gravida, gravidarum, hellp, hydatidiform, menses, menstrual, miscarriage, ovarian, ovaries, ovary,
  pelvic inflammatory, placenta, placental, postpartum, preeclampsia, pregnancy, pregnant, uterine, uterus,
  vagina, vaginal, vaginosis, vulvovaginal,
]
male: [
  balanitis, cryptorchidism, epididymal, epididymitis, erectile, hydrocele, orchitis, penile, penis, phimosis,
  priapism, prostate, prostatic, prostatitis, scrotal, scrotum, testes, testicle, testicular, testis, varicocele,
]
# So it is if the case has a word for a person of the other sex, or one of `sex_in_doubt`.
female_person: [woman, female, girl, lady, she, her]
male_person: [man, male, boy, gentleman, he, his]
sex_in_doubt: [transgender, trans, transsexual, nonbinary, intersex, afab, amab, ftm, mtf, karyotype]

# A note must not put one of these for another of its kind.
contrasts:
  side: [left, right, bilateral, 左, 右, 双]
  level: [upper, lower, 上, 下]
  severity: [mild, moderate, severe, 轻, 重]

number_words: [two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, twice]

# A note may use these words to frame a finding, though the case does not.
note_words: [
  a, admitted, age, aged, any, associated, auxiliary, brought, clinical, complains, complaint, consistent,
  current, currently, demonstrates, exam, examination, experienced, experiencing, feature, female, finding,
  found, history, imaging, include, including, investigation, lab, laboratory, male, medical, medication, noted,
  observed, other, past, patient, physical, present, presented, presenting, recorded, reported, reports,
  result, revealed, reveals, showed, showing, shown, shows, sign, significant, studies, symptom, taking, test,
  vital, 患者, 检查, 提示, 示, 病史, 既往, 查体, 未记录,
]
