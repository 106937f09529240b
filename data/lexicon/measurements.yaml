# What a measurement amounts to, for matching a case with the knowledge base's findings.
# Model-written and not reviewed by a clinician.
#
# A value in one of a finding's ranges makes it present, and one in a `normal` range makes it absent.
# A second range is for a unit that the size of the number gives away. `units` converts the others.
# `adult` marks limits that do not hold under the age of 12.

- names: [pulse, heart rate, hr, 心率, 脉搏]
  adult: true
  normal: [[60, 99]]
  findings: {tachycardia / 心动过速: [[105, 300]], bradycardia / 心动过缓: [[15, 54]]}
- names: [respirations, respiratory rate, rr]
  adult: true
  normal: [[12, 20]]
  findings: {tachypnea: [[24, 90]], respiratory depression / bradypnea: [[2, 9]]}
- names: [temperature, temp, 体温]
  normal: [[36, 37.4], [96.8, 99.4]]
  findings:
    fever / 发热: [[37.9, 44], [100.2, 111]]
    high fever: [[39, 44], [102.2, 111]]
    hypothermia: [[20, 35], [68, 95]]
- names: [blood pressure, bp, 血压]
  adult: true
  normal: [[105, 135]]
  findings:
    hypotension / 低血压: [[30, 92]]
    hypertension / 高血压: [[150, 300]]
    severe hypertension: [[180, 300]]
- names: [oxygen saturation, pulse oximetry, spo2]
  normal: [[95, 100]]
  findings: {hypoxemia / hypoxia: [[30, 91]]}
- names: [bmi, body mass index]
  adult: true
  normal: [[19, 25]]
  findings: {obesity: [[30, 90]], underweight / low BMI: [[8, 17.9]]}
- names: [hemoglobin, haemoglobin, hb, hgb, 血红蛋白]
  normal: [[13, 16], [130, 160]]
  findings: {anemia / 贫血: [[2, 11], [30, 110]], polycythemia / elevated hemoglobin: [[18, 26], [180, 260]]}
- names: [mean corpuscular volume, mcv]
  normal: [[82, 98]]
  findings: {low MCV / microcytic / microcytosis: [[40, 78]], high MCV / macrocytic / macrocytosis: [[101, 150]]}
- names: [reticulocyte count, reticulocytes]
  findings: {reticulocytosis / elevated reticulocytes: [[3, 40]], low reticulocytes: [[0, 0.4]]}
- names: [leukocyte count, leukocytes, white cell count, white blood cell count, wbc count, wbc]
  normal: [[4500, 10500]]
  findings: {leukocytosis / elevated leukocytes: [[12, 300], [12000, 900000]], leukopenia: [[0.1, 3.5], [400, 3500]]}
- names: [eosinophils]
  findings: {eosinophilia / elevated eosinophils: [[7, 90]]}
- names: [platelet count, platelets]
  normal: [[150, 450], [150000, 450000]]
  findings:
    thrombocytopenia / low platelets: [[1, 130], [2000, 130000]]
    thrombocytosis / elevated platelets: [[500, 1900], [500000, 3000000]]
- names: [erythrocyte sedimentation rate, esr]
  normal: [[0, 20]]
  findings: {elevated ESR: [[30, 200]]}
- names: [c-reactive protein, crp]
  findings: {elevated CRP: [[15, 600]]}
- names: [partial thromboplastin time, aptt, ptt]
  normal: [[24, 39]]
  findings: {prolonged PTT / prolonged aPTT: [[44, 200]]}
- names: [prothrombin time, pt]
  normal: [[10.5, 14.5]]
  findings: {prolonged PT: [[17, 100]]}
- names: [bleeding time]
  normal: [[2, 7]]
  findings: {prolonged bleeding time: [[9, 40]]}
- names: [sodium, na+, na]
  normal: [[135, 145]]
  findings: {hyponatremia / 低钠血症: [[95, 132]], hypernatremia / 高钠血症: [[148, 200]]}
- names: [potassium, k+, 血钾]
  normal: [[3.6, 5]]
  findings: {hypokalemia / 低钾血症: [[1, 3.3]], hyperkalemia / 高钾血症: [[5.5, 10]]}
- names: [bicarbonate, hco3-, hco3]
  normal: [[22, 28]]
  findings: {low bicarbonate / metabolic acidosis: [[2, 18]], high bicarbonate / metabolic alkalosis: [[31, 60]]}
- names: [calcium, ca2+]
  units: {mmol/l: 4}
  normal: [[8.6, 10.2]]
  findings: {hypocalcemia / low calcium: [[4, 8]], hypercalcemia / elevated calcium: [[10.8, 20]]}
- names: [phosphorus, phosphate]
  adult: true
  units: {mmol/l: 3.1}
  findings: {hypophosphatemia / low phosphate: [[0.3, 2.4]], hyperphosphatemia: [[5, 20]]}
- names: [glucose, blood sugar]
  units: {mmol/l: 18}
  normal: [[70, 125]]
  findings: {hypoglycemia: [[16, 58]], hyperglycemia: [[180, 2000]]}
- names: [creatinine, 肌酐]
  normal: [[0.4, 1.2], [40, 105]]
  findings: {elevated creatinine / 肌酐升高: [[1.5, 25], [133, 2000]]}
- names: [urea nitrogen, bun]
  units: {mmol/l: 2.8}
  findings: {elevated BUN: [[28, 300]]}
- names: [uric acid, 尿酸]
  findings: {hyperuricemia / elevated uric acid / 尿酸升高: [[8, 30], [450, 1800]]}
- names: [alanine aminotransferase, aspartate aminotransferase, alanine transaminase, alt, ast]
  normal: [[5, 40]]
  findings: {elevated transaminases / elevated liver enzymes: [[70, 30000]]}
- names: [alkaline phosphatase, alp]
  adult: true
  normal: [[20, 110]]
  findings: {elevated alkaline phosphatase: [[150, 5000]]}
- names: [bilirubin]
  units: {µmol/l: 0.058, μmol/l: 0.058, umol/l: 0.058}
  findings: {hyperbilirubinemia / elevated bilirubin: [[1.8, 50]]}
- names: [albumin]
  findings: {hypoalbuminemia / low albumin: [[0.8, 3], [10, 30]]}
- names: [lipase, amylase]
  findings: {elevated lipase / elevated amylase: [[300, 50000]]}
- names: [lactate dehydrogenase, ldh]
  findings: {elevated LDH: [[300, 30000]]}
- names: [creatine kinase, creatine phosphokinase, cpk, ck]
  findings: {elevated creatine kinase / elevated CK: [[350, 500000]]}
- names: [ferritin]
  findings: {low ferritin: [[0, 14]], elevated ferritin: [[400, 100000]]}
- names: [thyroid-stimulating hormone, thyroid stimulating hormone, tsh]
  normal: [[0.5, 4.5]]
  findings: {low TSH: [[0, 0.3]], elevated TSH: [[6, 500]]}
- names: [prostate-specific antigen, psa, tpsa, 前列腺特异性抗原]
  normal: [[0, 3.9]]
  findings: {elevated PSA / PSA升高: [[4.1, 10000]]}
- names: [inr, international normalized ratio]
  normal: [[0.8, 1.2]]
  findings: {elevated INR / prolonged PT: [[1.5, 20]]}
- names: [fibrinogen]
  findings: {low fibrinogen: [[0.1, 1.4], [15, 145]]}
- names: [hematocrit, haematocrit, hct]
  adult: true
  findings: {elevated hematocrit: [[55, 85]]}
- names: [direct bilirubin, conjugated bilirubin]
  units: {µmol/l: 0.058, μmol/l: 0.058, umol/l: 0.058}
  findings: {elevated direct bilirubin / conjugated hyperbilirubinemia: [[1.2, 50]]}
- names: [indirect bilirubin, unconjugated bilirubin]
  units: {µmol/l: 0.058, μmol/l: 0.058, umol/l: 0.058}
  findings: {elevated indirect bilirubin / unconjugated hyperbilirubinemia: [[1.6, 50]]}
- names: [anion gap]
  findings: {anion gap metabolic acidosis / elevated anion gap: [[18, 60]]}
- names: [pco2, paco2]
  findings: {hypercapnia: [[50, 150]]}
- names: [po2, pao2]
  findings: {hypoxemia / hypoxia: [[25, 62]]}
- names: [hba1c, hemoglobin a1c]
  findings: {elevated HbA1c: [[6.5, 18]]}
- names: [ejection fraction, lvef]
  normal: [[55, 75]]
  findings: {reduced ejection fraction: [[5, 40]]}
- names: [cd4 count, cd4+ count, cd4 cell count, cd4+ t-lymphocyte count, cd4+ t-cell count]
  findings: {low CD4 count: [[0, 200]]}
- names: [triglycerides]
  units: {mmol/l: 88.6}
  findings: {hypertriglyceridemia / elevated triglycerides: [[300, 20000]]}
- names: [total iron-binding capacity, total iron binding capacity, tibc]
  findings: {elevated total iron-binding capacity: [[430, 900]], low total iron-binding capacity: [[100, 235]]}
- names: [transferrin saturation]
  findings: {low transferrin saturation: [[1, 15]], elevated transferrin saturation: [[55, 100]]}
- names: [opening pressure]
  findings: {elevated opening pressure: [[26, 60], [260, 700]]}
