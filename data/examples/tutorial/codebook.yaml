# The tutorial's variables. They, the notes and the answers are model-written, and describe no real patient.
variables:
  anesthesia:
    description: The main type of anesthesia.
    values: [General, Spinal, Local]
  blood_loss:
    description: The estimated blood loss.
    type: integer
    unit: mL
  drain:
    description: Whether a drain was placed.
    type: boolean
