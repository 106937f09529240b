format: 1
extends: bundled
diseases:
- name: Myocardial infarction
  synonyms:
  - heart attack
  - acute myocardial infarction
  - STEMI
  - NSTEMI
  - ST-elevation myocardial infarction
  - non-ST-elevation myocardial infarction
  chinese_names: []
  key_points:
    history:
    - Our own point
    examination: []
    tests:
    - Our own test
    general: []
  differentials:
  - Gout
  standard_note:
    medical_history: As we take it.
  source: model-written, revised by the site
  reviewed: true
- name: Dilated cardiomyopathy
  synonyms:
  - DCM
  - congestive cardiomyopathy
  - nonischemic dilated cardiomyopathy
  chinese_names: []
  key_points:
    history:
    - Our own point
    examination: []
    tests:
    - Our own test
    general: []
  differentials:
  - Gout
  standard_note:
    medical_history: As we take it.
  source: model-written, revised by the site
  reviewed: true
- name: Primary adrenal insufficiency
  synonyms:
  - Addison disease
  - primary adrenocortical insufficiency
  - primary hypoadrenalism
  - primary adrenal failure
  chinese_names: []
  key_points:
    history:
    - Our own point
    examination: []
    tests:
    - Our own test
    general: []
  differentials:
  - Gout
  standard_note:
    medical_history: As we take it.
  source: model-written, revised by the site
  reviewed: true
