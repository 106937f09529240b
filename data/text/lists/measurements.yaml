# Common measurements, by the names that notes give them. Model-written and not reviewed by a clinician.
# A name with a capital letter counts only as written, or in capitals.
#
#   labels       Other words that its number follows, and that are not names for it.
#   assumed      The unit of a variable that names none.
#   unit, range  A number in this unit and range is taken for the measurement even without its name.
#   pair, place  The measurement is this number of a pair such as 120/80, which goes by those names.
#   mass         Grams a mole, to convert between mass and molar units.
#   valence      The charge, to convert between equivalents and moles.

measurements:
  - {names: [age, aged], assumed: years}
  - {names: [weight, weighs, weighed, weighing, body weight, Wt, BW], unit: kg, range: [1.5, 350]}
  - {names: [height, tall, stature, body length, crown heel length, Ht], unit: cm, range: [120, 225]}
  - {names: [body mass index, BMI]}
  - {names: [body surface area, BSA]}
  - {names: [weight loss, weight gain], labels: [lost, losing, gained]}
  - {names: [birth weight, birthweight]}
  - {names: [gestational age, gestation, EGA]}
  - {names: [head circumference, OFC]}
  - {names: [heart rate, pulse, pulse rate, HR, ventricular rate],
      labels: [P, PR, tachycardia, tachycardic, bradycardia, bradycardic], unit: bpm, range: [35, 260]}
  - {names: [respiratory rate, respirations, respiration, breathing rate, RR, resp], labels: [R, tachypnea, tachypneic]}
  - {names: [temperature, temp, Tmax], labels: [T, fever, febrile, afebrile], unit: °C, range: [30, 43]}
  - {names: [oxygen saturation, saturation, saturating, sats, sat, SpO2, SaO2, pulse oximetry, pulse ox]}
  - {names: [systolic blood pressure, systolic pressure, systolic BP, systolic, SBP], place: 0,
      pair: &pressure [blood pressure, BP, NIBP, hypotension, hypotensive, hypertensive], unit: mmHg, range: [40, 300]}
  - {names: [diastolic blood pressure, diastolic pressure, diastolic BP, diastolic, DBP], place: 1,
      pair: *pressure, unit: mmHg, range: [15, 180]}
  - {names: [mean arterial pressure, MAP]}
  - {names: [glasgow coma scale, glasgow coma score, GCS]}
  - {names: [pain score, VAS], labels: [pain]}
  - {names: [nih stroke scale, NIHSS]}
  - {names: [ejection fraction, EF, LVEF]}
  - {names: [blood loss, blood lost, EBL, QBL], labels: [blood was lost]}
  - {names: [urine output, UOP]}
  - {names: [operative time, operating time, operation time, duration of surgery, skin to skin]}
  - {names: [length of stay, LOS], labels: [stayed]}
  - {names: [tumor size, size, diameter, greatest dimension, maximum dimension]}
  - {names: [sodium, Na], labels: [hyponatremia, hypernatremia], mass: 22.99, valence: 1}
  - {names: [potassium, K], labels: [hypokalemia, hyperkalemia], mass: 39.10, valence: 1}
  - {names: [chloride, Cl], mass: 35.45, valence: 1}
  - {names: [bicarbonate, bicarb, HCO3, tCO2], mass: 61.02, valence: 1}
  - {names: [calcium, Ca], labels: [hypocalcemia, hypercalcemia], mass: 40.08, valence: 2}
  - {names: [magnesium, Mg], mass: 24.31, valence: 2}
  - {names: [phosphate, phosphorus, phos], mass: 30.97}
  - {names: [creatinine, creat, Cr, SCr, sCr, Scr, Cre], mass: 113.12}
  - {names: [blood urea nitrogen, urea nitrogen, BUN], mass: 28.01}
  - {names: [urea], mass: 60.06}
  - {names: [uric acid, urate], mass: 168.11}
  - {names: [glucose, blood glucose, blood sugar, glycemia, BG, BSL], mass: 180.16}
  - {names: [lactate, lactic acid], mass: 90.08, valence: 1}
  - {names: [bilirubin, total bilirubin, bili, TBil], mass: 584.66}
  - {names: [direct bilirubin, conjugated bilirubin], mass: 584.66}
  - {names: [cholesterol, total cholesterol], mass: 386.65}
  - {names: [ldl cholesterol, LDL], mass: 386.65}
  - {names: [hdl cholesterol, HDL], mass: 386.65}
  - {names: [triglycerides], mass: 885.7}
  - {names: [albumin, alb], labels: [hypoalbuminemia]}
  - {names: [total protein, protein]}
  - {names: [hemoglobin, Hb, Hgb]}
  - {names: [hemoglobin a1c, glycated hemoglobin, hba1c, a1c]}
  - {names: [hematocrit, Hct]}
  - {names: [white blood cell count, white cell count, white count, leukocyte count, leukocytes, white blood cells,
      WBC, WCC]}
  - {names: [platelet count, platelets, Plt]}
  - {names: [neutrophil count, neutrophils, ANC]}
  - {names: [international normalized ratio, INR]}
  - {names: [prothrombin time, PT]}
  - {names: [partial thromboplastin time, PTT, aptt]}
  - {names: [alanine aminotransferase, alanine transaminase, ALT, sgpt]}
  - {names: [aspartate aminotransferase, aspartate transaminase, AST, sgot]}
  - {names: [alkaline phosphatase, alk phos, ALP]}
  - {names: [lactate dehydrogenase, LDH]}
  - {names: [creatine kinase, creatinine kinase, creatinine phosphokinase, CK, CPK]}
  - {names: [c reactive protein, CRP]}
  - {names: [sedimentation rate, ESR]}
  - {names: [troponin, trop, TnI, TnT]}
  - {names: [natriuretic peptide, BNP, probnp]}
  - {names: [thyroid stimulating hormone, thyrotropin, TSH]}
  - {names: [prostate specific antigen, PSA]}
  - {names: [carcinoembryonic antigen, CEA]}
  - {names: [glomerular filtration rate, GFR, egfr]}
  - {names: [creatinine clearance, CrCl]}
  - {names: [osmolality, osmolarity]}
  - {names: [anion gap]}
  - {names: [ferritin]}
  - {names: [lipase]}
  - {names: [amylase]}
  - {names: [pH]}
  - {names: [pao2, po2]}
  - {names: [paco2, pco2]}
  - {names: [fio2]}

# Before or after a name, these make it another measurement, unless the variable has the word too.
before: [ascites, ascitic, birth, bone, cerebrospinal, csf, dry, fetal, fluid, gained, goal, graft, ideal, losing, lost,
  molecular, pleural, target, urinary, urine]
after: [bearing, bicarbonate, channel, chloride, clearance, deficit, excretion, gain, gluconate, gradient, infusion,
  loss, pressure, ratio, reduction, transfusion]
# After one of these comes what is normal, and not what was measured.
reference: [normal, normal range, ref, reference, reference range, range, rr, n, nl, nv, uln, upper limit, goal, target]
# These date a measurement to before the present illness.
earlier: [baseline, ago, previous, previously, earlier, usual, year before, years before]
