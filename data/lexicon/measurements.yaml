# What a measurement amounts to, for matching a case with key points. It never enters a note.
# Each finding has its least and greatest value, for an adult. A second range is for another unit.
# Model-written and not reviewed by a clinician.

- names: [pulse, heart rate]
  findings: {tachycardia: [[105, 300]], bradycardia: [[15, 54]]}
- names: [respirations, respiratory rate]
  findings: {tachypnea: [[24, 90]]}
- names: [temperature]
  findings: {fever: [[38, 44], [100.4, 111]], hypothermia: [[20, 35], [68, 95]]}
- names: [blood pressure]
  findings: {hypotension: [[30, 90]], hypertension: [[160, 300]]}
- names: [oxygen saturation, spo2]
  findings: {hypoxemia: [[30, 91]]}
- names: [hemoglobin, haemoglobin]
  findings: {anemia: [[2, 11], [30, 110]]}
- names: [leukocyte count, white cell count, wbc]
  findings: {leukocytosis: [[12, 300], [12000, 900000]], leukopenia: [[0, 3.5], [400, 3500]]}
- names: [platelet count, platelets]
  findings: {thrombocytopenia: [[1, 130], [2000, 130000]]}
- names: [sodium, na+]
  findings: {hyponatremia: [[95, 132]], hypernatremia: [[148, 200]]}
- names: [potassium, k+]
  findings: {hypokalemia: [[1, 3.3]], hyperkalemia: [[5.5, 10]]}
- names: [calcium, ca2+]
  findings: {hypocalcemia: [[4, 8]], hypercalcemia: [[10.8, 20]]}
