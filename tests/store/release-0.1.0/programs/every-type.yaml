variables:
  anesthesia:
    description: The type of anesthesia used.
    values: {Local: with or without sedation, General: the patient is intubated}
    examples:
      - {text: "Lidocaine to the groin, sedation for comfort.", reasoning: There is no airway., value: Local}
  passes: {description: Attempts made to retrieve the clot., type: integer, min: 0}
  stent: {description: A stent was placed., type: boolean}
  done: {description: The date of the procedure., type: date}
  dose: {description: Heparin dose., type: decimal, unit: mg}
  devices: {description: Devices used., type: multiple, values: [Balloon, Aspiration]}
