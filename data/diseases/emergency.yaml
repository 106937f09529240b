format: 2
source: model-written
reviewed: false
diseases:
  - name: Anaphylaxis
    synonyms: [anaphylactic reaction, acute systemic anaphylaxis]
    subtypes: [anaphylactic shock, anaphylactic transfusion reaction, food-induced anaphylaxis, perioperative anaphylaxis]
    chinese_names: [严重过敏反应, 过敏性休克]
    ages: [1, 75]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Itching, throat tightness, dyspnea, vomiting or faintness within minutes to hours of a food, drug or sting
      examination:
        - Hives, flushing or angioedema together with wheeze, stridor or hypotension
        - Hypotension or airway compromise after a known allergen suffices even without skin signs
      tests:
        - Acute tryptase above 1.2 times baseline plus 2 ng/mL supports it; a normal level does not exclude it
    hallmarks: [urticaria / hives / raised itchy wheals, onset minutes after exposure, bee sting / peanut ingestion / new antibiotic dose / stung by wasp / after eating shellfish / after contrast injection, wheezing, hypotension]
    findings: [lip swelling / tongue swelling, stridor / throat tightness, dyspnea, flushing / pruritus, tachycardia, vomiting / abdominal cramps, elevated tryptase, response to epinephrine, IgA deficiency with transfusion]
    differentials:
      Hereditary angioedema: slower swelling without hives
      Asthma: wheeze without skin signs or hypotension
      Scombroid poisoning: flushing after fish, shared by other diners
      Vasovagal syncope: pallor and bradycardia
      Urticaria: skin only
  - name: Hereditary angioedema
    synonyms: [HAE, hereditary angio-oedema, hereditary angioneurotic edema, hereditary C1 inhibitor deficiency, C1 esterase inhibitor deficiency]
    chinese_names: [遗传性血管性水肿]
    ages: [4, 40]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Recurrent swelling or severe abdominal colic lasting 2 to 5 days, starting in childhood or adolescence
        - Often familial, triggered by trauma, dental work or estrogen, and unresponsive to antihistamines
      examination:
        - Nonpitting, nonitchy swelling of face, limbs, genitals or larynx, without hives
      tests:
        - Low C4 with reduced C1 inhibitor level or function in types 1 and 2; rarer forms have normal values
        - Normal C1q argues against acquired deficiency
    hallmarks: [recurrent swelling without hives / nonpruritic facial swelling / recurrent facial swelling / episodes of lip swelling, low C4, low C1 inhibitor / low C1 esterase inhibitor]
    findings: [family history of swelling, recurrent colicky abdominal pain, triggered by dental procedure / triggered by minor trauma, unresponsive to antihistamines, lip swelling, hand swelling / genital swelling, laryngeal edema, bowel wall edema]
    against: [urticaria, pruritus]
    differentials:
      Anaphylaxis: rapid hives, wheeze and hypotension
      Drug-induced angioedema: ACE inhibitor use with normal C4
      Acute intermittent porphyria: pain with neuropathy, no swelling
      Urticaria: itchy wheals
  - name: Alcohol withdrawal
    synonyms: [alcohol withdrawal syndrome, ethanol withdrawal]
    subtypes: [alcohol withdrawal seizure]
    chinese_names: [酒精戒断综合征, 酒精戒断]
    ages: [25, 70]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Anxiety, insomnia and nausea 6 to 24 hours after stopping or reducing prolonged heavy drinking
        - Seizures or hallucinations within 48 hours; delirium tremens typically at 48 to 96 hours
      examination:
        - Tremor, sweating, tachycardia, hypertension and agitation, with fever and disorientation when severe
      tests:
        - Clinical Institute Withdrawal Assessment grades severity; detectable blood alcohol does not exclude it
        - Glucose, electrolytes and, when indicated, head CT look for other causes of seizure or confusion
    hallmarks: [heavy alcohol use / drinks vodka daily / drinks beers daily, recently stopped drinking / last drink hours ago, tremor / tremulous / shaky hands]
    findings: [diaphoresis, anxiety / agitation, tachycardia, hypertension, insomnia, nausea / vomiting, generalized seizure, recent hospital admission, elevated GGT / macrocytosis]
    differentials:
      Hypoglycemia: low glucose
      Delirium tremens: disorientation and fever after two to four days
      Wernicke encephalopathy: ophthalmoplegia and ataxia
      Benzodiazepine withdrawal: recently stopped sedatives
      Thyroid storm: goiter with suppressed TSH
  - name: Opioid overdose
    synonyms: [opioid-induced respiratory depression, narcotic overdose, opioid intoxication, opioid toxicity, opioid poisoning, opiate overdose]
    subtypes: [heroin overdose, fentanyl overdose, methadone overdose, morphine overdose, heroin intoxication]
    chinese_names: [阿片类药物中毒, 阿片类药物过量]
    ages: [16, 70]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Found unresponsive after heroin, fentanyl or prescription opioids, often with sedatives or after a period of abstinence
      examination:
        - Depressed consciousness, pinpoint pupils and shallow breathing under 12 per minute
        - Reduced bowel sounds, needle marks or transdermal patches
      tests:
        - Prompt return of breathing with naloxone supports the diagnosis
        - Blood gas shows respiratory acidosis; routine opiate screens miss fentanyl and methadone
    hallmarks: [pinpoint pupils / miosis / constricted pupils / small pupils, slow shallow breathing / bradypnea / respiratory depression, response to naloxone]
    findings: [unresponsive / somnolence, needle track marks / puncture marks antecubital fossa, heroin use / opioid prescription, decreased bowel sounds, respiratory acidosis, cyanosis / hypoxemia, bradycardia, hypotension, hypothermia]
    against: [dilated pupils, tachypnea]
    differentials:
      Hypoglycemia: low glucose with normal breathing
      Intracerebral hemorrhage: pontine signs, unresponsive to naloxone
      Organophosphate poisoning: miosis with secretions and fasciculations
      Benzodiazepine overdose: normal pupils and near-normal breathing
      Carbon monoxide poisoning: raised carboxyhemoglobin with normal pupils
  - name: Opioid withdrawal
    synonyms: [opiate withdrawal, opioid withdrawal syndrome, opioid abstinence syndrome]
    subtypes: [heroin withdrawal, precipitated opioid withdrawal]
    chinese_names: [阿片类药物戒断综合征]
    ages: [18, 60]
    frequency: common
    key_points:
      history:
        - Craving, muscle aches, cramps, vomiting and diarrhea after stopping regular opioids
        - Begins about 12 hours after heroin, 1 to 3 days after methadone, or minutes after an antagonist
      examination:
        - Dilated pupils, yawning, tearing, rhinorrhea, gooseflesh and hyperactive bowel sounds, with a clear sensorium
      tests:
        - Clinical Opiate Withdrawal Scale score of 5 to 12 is mild, and 13 or more at least moderate
    hallmarks: [yawning, piloerection / goosebumps, lacrimation / rhinorrhea / watery eyes / runny nose]
    findings: [dilated pupils, diarrhea, abdominal cramps, myalgia, recently stopped opioids / heroin use, nausea / vomiting, diaphoresis, restlessness, hyperactive bowel sounds, needle track marks]
    against: [pinpoint pupils, seizure]
    differentials:
      Alcohol withdrawal: tremor, seizures or delirium
      Serotonin syndrome: clonus and fever
      Viral gastroenteritis: normal pupils without yawning
      Stimulant withdrawal: sleepiness and hunger
  - name: Cocaine intoxication
    synonyms: [cocaine toxicity, cocaine overdose, cocaine poisoning, crack cocaine intoxication]
    chinese_names: [可卡因中毒]
    ages: [18, 55]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Euphoria, agitation, paranoia, chest pain or seizure shortly after snorting, smoking or injecting cocaine
      examination:
        - Dilated pupils, sweating, tachycardia, hypertension and hyperthermia
        - Nasal septal erosion or pipe burns with habitual use
      tests:
        - Urine benzoylecgonine shows use within about 3 days but does not prove current intoxication
        - ECG, troponin and creatine kinase may show ischemia, QRS widening or muscle breakdown
    hallmarks: [cocaine use / positive benzoylecgonine, dilated pupils / mydriasis, nasal septal perforation / inflamed nasal mucosa / nasal septum erythema / atrophic nasal mucosa]
    findings: [chest pain, agitation, tachycardia, hypertension, diaphoresis, euphoria, paranoia, hyperthermia, tactile hallucinations / bugs crawling on skin, seizure]
    against: [pinpoint pupils, dry skin]
    differentials:
      Serotonin syndrome: clonus on serotonergic drugs
      Thyroid storm: goiter with suppressed TSH
      Amphetamine intoxication: lasts many hours longer
      Anticholinergic toxicity: dry skin and urinary retention
      Phencyclidine intoxication: nystagmus with analgesia
      Myocardial infarction: ischemic ECG changes with a troponin rise
      Aortic dissection: tearing pain with unequal pulses
  - name: Acetaminophen poisoning
    synonyms: [acetaminophen hepatotoxicity, acetaminophen-induced liver injury, acetaminophen ingestion, acetaminophen overdose, acetaminophen toxicity, paracetamol overdose, paracetamol poisoning, Tylenol overdose]
    chinese_names: [对乙酰氨基酚中毒]
    ages: [13, 60]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Ingestion above 150 mg/kg or 7.5 g, or repeated supratherapeutic doses; only nausea or no symptoms initially
      examination:
        - Right upper quadrant tenderness after 24 hours; jaundice or encephalopathy at 72 to 96 hours
      tests:
        - Level above the Rumack-Matthew line, 150 µg/mL at 4 hours; the nomogram applies only to timed acute ingestions
        - Aminotransferases rise into the thousands with prolonged INR; late drug levels may be undetectable
    hallmarks: [acetaminophen ingestion / empty Tylenol bottle / paracetamol ingestion, elevated acetaminophen level, aminotransferases in the thousands / markedly elevated transaminases]
    findings: [suicide attempt, nausea / vomiting, right upper quadrant pain, elevated INR, jaundice, initially asymptomatic, chronic alcohol use, confusion, centrilobular necrosis]
    against: [tinnitus]
    differentials:
      Ischemic hepatitis: preceding shock
      Salicylate poisoning: tinnitus and hyperventilation
      Hepatitis A: prodrome with positive IgM
      Alcoholic hepatitis: aminotransferases under 400
  - name: Salicylate poisoning
    synonyms: [aspirin overdose, aspirin poisoning, salicylate toxicity, salicylate overdose, salicylism]
    chinese_names: [水杨酸盐中毒, 阿司匹林中毒]
    ages: [13, 82]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Tinnitus and vomiting after aspirin or oil of wintergreen; unexplained confusion in older chronic users
      examination:
        - Deep rapid breathing, sweating, fever and tachycardia; altered mentation or pulmonary edema when severe
      tests:
        - Primary respiratory alkalosis combined with high anion gap metabolic acidosis
        - Serum salicylate over 30 mg/dL, measured serially because absorption is delayed; chronic toxicity is severe at lower levels
    hallmarks: [tinnitus / ringing in ears, respiratory alkalosis with metabolic acidosis / mixed acid-base disorder, aspirin ingestion / oil of wintergreen / empty aspirin bottle]
    findings: [hyperventilation / tachypnea, anion gap metabolic acidosis, nausea / vomiting, fever, diaphoresis, confusion, elevated salicylate level, suicide attempt, pulmonary edema]
    differentials:
      Sepsis: infection with an undetectable salicylate level
      Diabetic ketoacidosis: marked hyperglycemia with ketones
      Methanol poisoning: visual loss with an osmolar gap
      Iron poisoning: hematemesis with radiopaque tablets
  - name: Tricyclic antidepressant overdose
    synonyms: [tricyclic antidepressant poisoning, tricyclic antidepressant toxicity, TCA overdose, tricyclic overdose]
    subtypes: [amitriptyline overdose, nortriptyline overdose, imipramine overdose]
    chinese_names: [三环类抗抑郁药中毒]
    ages: [15, 65]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Drowsiness progressing rapidly to seizures or coma within 6 hours of ingesting amitriptyline or a related drug
      examination:
        - Tachycardia and hypotension with dilated pupils, dry flushed skin, quiet bowel and urinary retention
      tests:
        - QRS over 100 ms predicts seizures, and over 160 ms ventricular arrhythmia
        - Terminal R wave of 3 mm or more in aVR; serum levels predict toxicity poorly
    hallmarks: [widened QRS / QRS prolongation / wide QRS complexes, amitriptyline / nortriptyline / imipramine / tricyclic antidepressant / doxepin / clomipramine, terminal R wave in aVR]
    findings: [seizure, hypotension, drowsiness / coma, dilated pupils, dry flushed skin, tachycardia, urinary retention, decreased bowel sounds, depression / suicide attempt, response to sodium bicarbonate]
    against: [diaphoresis, pinpoint pupils]
    differentials:
      Hyperkalemia: peaked T waves with high potassium
      Anticholinergic toxicity: delirium with usually narrow QRS and preserved pressure
      Serotonin syndrome: clonus and sweating
      Cocaine intoxication: sweating with hypertension
  - name: Digoxin toxicity
    synonyms: [cardiac glycoside toxicity, digitalis toxicity, digoxin poisoning, digoxin overdose, digitalis intoxication]
    chinese_names: [地高辛中毒, 洋地黄中毒]
    ages: [60, 92]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Anorexia, vomiting, confusion and yellow-green vision or halos in a patient taking digoxin
        - Precipitated by renal impairment, hypokalemia, amiodarone, verapamil or macrolides
      examination:
        - Slow or irregular pulse with lethargy
      tests:
        - Ventricular ectopy, atrial tachycardia with block or bidirectional ventricular tachycardia; scooped ST segments show only exposure
        - Level usually over 2 ng/mL at least 6 hours after dosing; hyperkalemia marks severe acute poisoning
    hallmarks: [digoxin use / elevated digoxin level, yellow vision / halos around lights / yellow-green tinted vision / color vision changes, atrial tachycardia with block / bidirectional ventricular tachycardia]
    findings: [nausea / vomiting, anorexia, confusion, bradycardia / heart block, premature ventricular beats, scooped ST segments, hyperkalemia, renal impairment, new amiodarone / new diuretic, foxglove / oleander]
    differentials:
      Beta-blocker overdose: hypotension and hypoglycemia
      Calcium channel blocker overdose: shock with hyperglycemia
      Hyperkalemia: peaked T waves without digoxin exposure
      Sick sinus syndrome: no gastrointestinal or visual symptoms
  - name: Lithium toxicity
    synonyms: [lithium poisoning, lithium intoxication, lithium overdose]
    chinese_names: [锂中毒]
    ages: [20, 78]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Vomiting and diarrhea after acute overdose; gradual confusion and unsteadiness with chronic accumulation
        - Precipitated by dehydration, kidney injury, thiazides, anti-inflammatory drugs or angiotensin-converting enzyme inhibitors
      examination:
        - Coarse tremor, ataxia, dysarthria, nystagmus and hyperreflexia, progressing to myoclonus and seizures
      tests:
        - Serum lithium usually over 1.5 mmol/L; chronic neurotoxicity can occur at lower levels
        - Raised creatinine, and T wave flattening or QT prolongation on ECG
    hallmarks: [lithium use / bipolar disorder, coarse tremor, elevated lithium level]
    findings: [ataxia, confusion, slurred speech, vomiting / diarrhea, new thiazide / NSAID use / ACE inhibitor, hyperreflexia / myoclonus, elevated creatinine, polyuria, dehydration, seizure]
    differentials:
      Serotonin syndrome: fever and clonus after a serotonergic drug
      Neuroleptic malignant syndrome: fever with lead-pipe rigidity
      Wernicke encephalopathy: ophthalmoplegia with malnutrition
      Alcohol withdrawal: autonomic overactivity after stopping drinking
  - name: Organophosphate poisoning
    synonyms: [organophosphate insecticide poisoning, organophosphate toxicity, organophosphorus poisoning, organophosphate intoxication, organophosphorus pesticide poisoning]
    subtypes: [nerve agent poisoning, sarin poisoning, malathion poisoning, parathion poisoning]
    chinese_names: [有机磷中毒, 有机磷农药中毒]
    ages: [2, 68]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Vomiting, diarrhea, incontinence and breathlessness within minutes to hours of insecticide ingestion, spraying or skin contact
      examination:
        - Pinpoint pupils, salivation, tearing, sweating, bronchorrhea, wheeze and often bradycardia, sometimes with a garlic odor
        - Fasciculations and weakness progressing to respiratory paralysis
      tests:
        - Depressed red cell acetylcholinesterase or plasma butyrylcholinesterase activity supports it, but treatment must not await the result
        - A test dose of atropine fails to produce anticholinergic signs
    hallmarks: [pesticide exposure / insecticide spraying / working in fields / crop dusting, excessive salivation / drooling, pinpoint pupils / miosis / constricted pupils, muscle fasciculations / muscle twitching]
    findings: [lacrimation, bronchorrhea / wheezing, diaphoresis, diarrhea / vomiting, bradycardia, urinary incontinence, farm worker, garlic odor, low cholinesterase activity, muscle weakness]
    against: [dry skin, dilated pupils]
    differentials:
      Opioid overdose: miosis without secretions
      Myasthenia gravis: weakness with normal pupils
      Botulism: dry mouth and dilated pupils
      Cardiogenic pulmonary edema: no miosis or fasciculations
  - name: Carbon monoxide poisoning
    synonyms: [CO poisoning, carbon monoxide toxicity, carbon monoxide intoxication]
    chinese_names: [一氧化碳中毒, 煤气中毒]
    ages: [3, 82]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Headache, dizziness, nausea or syncope without fever, affecting cohabitants and easing away from home
        - Exposure to a faulty heater, generator, engine exhaust or fire in an enclosed space
      examination:
        - Confusion or ataxia with falsely normal pulse oximetry; cherry-red skin is rare
      tests:
        - Carboxyhemoglobin on co-oximetry over 3% in nonsmokers or 10% in smokers, with normal arterial oxygen tension
        - Lactic acidosis, raised troponin or globus pallidus lesions when severe
    hallmarks: [elevated carboxyhemoglobin, faulty heater / indoor generator / car running in garage / wood stove / kerosene heater / charcoal grill indoors, household members with same symptoms / family also has headaches]
    findings: [headache, dizziness, nausea, confusion, normal pulse oximetry, cherry-red skin, winter, house fire, loss of consciousness, globus pallidus lesions, elevated lactate]
    against: [fever]
    differentials:
      Cyanide poisoning: shock with extreme lactate
      Methemoglobinemia: cyanosis with brown blood
      Influenza: fever and cough
      Migraine: recurrent, unrelated to place
  - name: Methanol poisoning
    synonyms: [methanol toxicity, methanol intoxication, methyl alcohol poisoning, wood alcohol poisoning]
    chinese_names: [甲醇中毒]
    ages: [18, 65]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Blurred or snowfield vision, headache and vomiting 6 to 24 hours after illicit spirits or windshield fluid
      examination:
        - Deep rapid breathing, dilated sluggish pupils and hyperemic swollen optic discs
      tests:
        - Early raised osmolal gap gives way to severe anion gap acidosis, without oxalate crystals
        - Serum methanol over 20 mg/dL; putaminal necrosis on CT or MRI in severe cases
    hallmarks: [blurred vision / snowfield vision, optic disc hyperemia, moonshine / windshield washer fluid / homemade liquor]
    findings: [anion gap metabolic acidosis, osmolar gap, tachypnea, headache, vomiting / abdominal pain, confusion, dilated sluggish pupils, putaminal necrosis, alcohol use disorder]
    against: [calcium oxalate crystals]
    differentials:
      Ethylene glycol poisoning: oxalate crystals and kidney injury
      Diabetic ketoacidosis: hyperglycemia with ketones
      Salicylate poisoning: tinnitus and respiratory alkalosis
      Alcoholic ketoacidosis: ketones with normal vision
  - name: Lead poisoning
    synonyms: [lead toxicity, plumbism, saturnism, lead intoxication]
    chinese_names: [铅中毒]
    ages: [1, 58]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Exposure to old paint, battery work, firing ranges or traditional remedies
        - Colic, constipation, fatigue and irritability; developmental delay or encephalopathy in children
      examination:
        - Pallor, a blue gingival line, or wrist or foot drop with heavy exposure
      tests:
        - Venous lead at or above the 3.5 µg/dL reference value; overt symptoms usually need far higher levels
        - Microcytic anemia with basophilic stippling and raised zinc protoporphyrin; dense metaphyseal bands in children
    hallmarks: [basophilic stippling / blue granules in erythrocytes, old house with peeling paint / battery factory work / renovating old house / shooting range / Ayurvedic medicine, elevated blood lead, blue gingival line / bluish line on gums / Burton line]
    findings: [microcytic anemia, colicky abdominal pain, constipation, wrist drop / foot drop, irritability / developmental regression, memory problems, pica, dense metaphyseal bands, elevated zinc protoporphyrin, gout / hypertension]
    differentials:
      Iron deficiency anemia: low ferritin with normal lead
      Acute intermittent porphyria: attacks with high porphobilinogen, no anemia
      Arsenic poisoning: painful sensory neuropathy with skin changes
      Thalassemia: lifelong microcytosis without exposure
  - name: Serotonin syndrome
    synonyms: [serotonin toxicity, serotonin toxidrome, serotonergic syndrome]
    chinese_names: [5-羟色胺综合征, 血清素综合征]
    ages: [16, 75]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Agitation and diarrhea within 24 hours of starting, increasing or combining serotonergic drugs
        - Typically an antidepressant with a monoamine oxidase inhibitor, linezolid, tramadol or ecstasy
      examination:
        - Spontaneous, inducible or ocular clonus, with hyperreflexia and tremor greatest in the legs
        - Sweating, dilated pupils, tachycardia, active bowel sounds and fever
      tests:
        - Hunter criteria establish it at the bedside; serum serotonin is unhelpful, and creatine kinase rises in severe cases
    hallmarks: [clonus / ocular clonus, hyperreflexia / brisk reflexes / increased deep tendon reflexes, SSRI with tramadol / MAO inhibitor / linezolid / multiple serotonergic drugs]
    findings: [agitation, hyperthermia, diaphoresis, tremor, diarrhea / hyperactive bowel sounds, dilated pupils, tachycardia, hypertension, onset within hours, antidepressant use / sertraline / fluoxetine / paroxetine / venlafaxine]
    against: [hyporeflexia, dry skin]
    differentials:
      Neuroleptic malignant syndrome: slow onset with lead-pipe rigidity
      Malignant hyperthermia: anesthetic trigger with hypercapnia
      Anticholinergic toxicity: dry skin with normal reflexes
      Bacterial meningitis: neck stiffness with abnormal spinal fluid
  - name: Neuroleptic malignant syndrome
    synonyms: [NMS, malignant neuroleptic syndrome, antipsychotic malignant syndrome]
    chinese_names: [神经阻滞剂恶性综合征, 抗精神病药恶性综合征]
    ages: [18, 78]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Confusion and stiffness evolving over 1 to 3 days on a dopamine-blocking antipsychotic or antiemetic, or after levodopa withdrawal
      examination:
        - Generalized lead-pipe rigidity with temperature over 38 °C and stupor or mutism, without clonus
        - Labile blood pressure, tachycardia and profuse sweating
      tests:
        - Creatine kinase at least four times normal, often over 1000 U/L, with leukocytosis and low serum iron
    hallmarks: [lead-pipe rigidity / generalized muscle rigidity / diffuse rigidity / rigid extremities, antipsychotic use / haloperidol / risperidone / fluphenazine / olanzapine, elevated creatine kinase]
    findings: [high fever, confusion / mutism, labile blood pressure, diaphoresis, tachycardia, leukocytosis, onset over days, schizophrenia, levodopa withdrawal, myoglobinuria]
    against: [clonus, hyperreflexia]
    differentials:
      Serotonin syndrome: rapid onset with clonus
      Malignant hyperthermia: follows anesthesia
      Catatonia: posturing that precedes antipsychotics
      Herpes simplex encephalitis: seizures with abnormal spinal fluid
      Heat stroke: heat exposure without rigidity
  - name: Malignant hyperthermia
    synonyms: [malignant hyperpyrexia, anesthetic-induced malignant hyperthermia, malignant hyperthermia of anaesthesia]
    chinese_names: [恶性高热]
    ages: [2, 50]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Onset during or just after volatile anesthesia or succinylcholine, sometimes with similar reactions in relatives
      examination:
        - Masseter spasm, generalized rigidity and tachycardia; the rapid temperature rise often comes later
      tests:
        - End-tidal carbon dioxide climbs despite increased ventilation
        - Mixed respiratory and metabolic acidosis, hyperkalemia, raised creatine kinase and myoglobinuria
        - Caffeine-halothane contracture test or a pathogenic RYR1 or CACNA1S variant confirms susceptibility
    hallmarks: [succinylcholine / volatile anesthetic / sevoflurane / isoflurane / halothane / desflurane, rising end-tidal CO2 / elevated end-tidal carbon dioxide, masseter rigidity / generalized muscle rigidity / clenched jaw]
    findings: [rapidly rising temperature, tachycardia, during general anesthesia, hyperkalemia, elevated creatine kinase, mixed acidosis, dark urine, family history of anesthetic reaction, RYR1 mutation]
    differentials:
      Thyroid storm: no rigidity or marked hypercapnia
      Neuroleptic malignant syndrome: days of antipsychotic exposure
      Serotonin syndrome: clonus on serotonergic drugs
      Pheochromocytoma: hypertensive surges without rigidity
  - name: Heat stroke
    synonyms: [sunstroke]
    subtypes: [exertional heat stroke, classic heat stroke, nonexertional heat stroke]
    chinese_names: [热射病]
    ages: [14, 90]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Collapse during strenuous exertion in heat, or an elderly or medicated person found during a heat wave
      examination:
        - Rectal temperature over 40 °C with confusion, seizure or coma, unlike the preserved mentation of heat exhaustion
        - Hot skin, dry in classic cases but often sweaty in exertional ones, without rigidity
      tests:
        - Raised creatine kinase, creatinine, aminotransferases and lactate, with coagulopathy, reflect thermal organ injury
    hallmarks: [very high core temperature / hyperthermia, confusion / altered mental status, heat wave / exertion in hot weather / hot summer day / running a marathon / working in sun]
    findings: [hot dry skin, collapse, tachycardia, hypotension, seizure, elevated creatine kinase, elevated creatinine, elevated aminotransferases / elevated transaminases, coagulopathy, anticholinergic drugs / diuretics]
    against: [muscle rigidity, normal mental status]
    differentials:
      Sepsis: infection without heat exposure
      Bacterial meningitis: neck stiffness
      Neuroleptic malignant syndrome: rigidity on antipsychotics
      Thyroid storm: goiter with suppressed TSH
      Heat exhaustion: normal mentation
  - name: Hypothermia
    synonyms: [accidental hypothermia, environmental hypothermia, systemic hypothermia]
    chinese_names: [低体温症, 失温]
    ages: [18, 92]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Cold exposure or immersion, often with old age, intoxication, homelessness or immobility
      examination:
        - Core temperature under 35 °C, with shivering, slurred speech and ataxia when mild
        - Below about 32 °C shivering fades and bradycardia and stupor develop; under 28 °C is severe
      tests:
        - ECG shows Osborn J waves, prolonged intervals or slow atrial fibrillation
        - Glucose, thyroid tests, cortisol and cultures seek a cause when exposure is insufficient
    hallmarks: [low core temperature / hypothermia, cold exposure / cold water immersion / found outside in snow, Osborn waves / J waves]
    findings: [bradycardia, confusion / lethargy, shivering, cold skin, slurred speech, slow breathing, hypotension, homelessness / alcohol intoxication, hyporeflexia, atrial fibrillation]
    differentials:
      Sepsis: infection with slow rewarming
      Myxedema coma: hypothyroid features with little cold exposure
      Hypoglycemia: low glucose
      Opioid overdose: pinpoint pupils, responding to naloxone
  - name: Ethylene glycol poisoning
    synonyms: [antifreeze poisoning, ethylene glycol ingestion, ethylene glycol toxicity, ethylene glycol intoxication]
    chinese_names: [乙二醇中毒]
    ages: [15, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Drunkenness and vomiting after drinking antifreeze, then flank pain and oliguria at 1 to 3 days
      examination:
        - Drowsy, with deep rapid breathing and normal optic discs
      tests:
        - High anion gap acidosis with an early osmolar gap; oxalate crystals support it and a serum level confirms it
    hallmarks: [antifreeze, calcium oxalate crystals / envelope-shaped crystals, anion gap metabolic acidosis]
    findings: [osmolar gap, urine fluorescence / urine glows under Wood lamp, flank pain, oliguria, elevated creatinine, hypocalcemia, confusion / slurred speech, tachypnea, hematuria, suicide attempt]
    against: [visual loss, optic disc hyperemia]
    differentials:
      Methanol poisoning: blurred vision and disc hyperemia, without crystals
      Diabetic ketoacidosis: hyperglycemia with ketones
      Salicylate poisoning: tinnitus and respiratory alkalosis
      Alcohol intoxication: no marked acidosis, and clears within hours
  - name: Alcohol intoxication
    synonyms: [ethanol intoxication, acute alcohol intoxication, alcohol poisoning, drunkenness, ethanol poisoning]
    chinese_names: [急性酒精中毒, 酒精中毒]
    ages: [15, 65]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Disinhibition, unsteadiness and drowsiness after drinking
      examination:
        - Slurred speech, nystagmus and ataxia, progressing to coma
      tests:
        - Blood ethanol matches the impairment; check glucose and look for head injury
    hallmarks: [alcohol on breath, elevated blood alcohol level, slurred speech]
    findings: [binge drinking / party, unsteady gait, nystagmus, disinhibition, vomiting, drowsiness / stupor, memory blackout, flushed face, improves over hours]
    against: [focal neurologic deficit]
    differentials:
      Hypoglycemia: low glucose
      Subdural hematoma: fails to improve, or focal signs
      Methanol poisoning: acidosis with visual loss
      Wernicke encephalopathy: persists when sober
      Benzodiazepine overdose: sedation with negative ethanol
  - name: Cyanide poisoning
    synonyms: [cyanide toxicity, cyanide intoxication, hydrogen cyanide poisoning]
    subtypes: [nitroprusside-induced cyanide toxicity]
    chinese_names: [氰化物中毒]
    ages: [18, 75]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Rapid confusion and collapse after fire smoke, ingestion or prolonged nitroprusside
      examination:
        - Tachypnea, then seizures and shock, without cyanosis
      tests:
        - Marked lactic acidosis with high venous oxygen saturation; levels return too late to guide care
    hallmarks: [severe lactic acidosis / markedly elevated lactate, nitroprusside infusion / burning plastics / apricot kernels, high venous oxygen saturation / bright red venous blood]
    findings: [bitter almond odor, confusion / coma, seizure, flushed pink skin, headache, normal pulse oximetry, hypotension, house fire, electroplating / jewelry work]
    differentials:
      Carbon monoxide poisoning: high carboxyhemoglobin with lower lactate
      Methemoglobinemia: cyanosis with brown blood
      Methanol poisoning: delayed visual loss with an osmolar gap
  - name: Methemoglobinemia
    subtypes: [acquired methemoglobinemia, congenital methemoglobinemia, benzocaine-induced methemoglobinemia, dapsone-induced methemoglobinemia]
    chinese_names: [高铁血红蛋白血症]
    ages: [0, 75]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Cyanosis and dyspnea after benzocaine, dapsone, nitrites or well water
      examination:
        - Slate-blue skin with oximetry stuck near 85% despite oxygen
      tests:
        - Co-oximetry shows raised methemoglobin while arterial oxygen tension is normal
    hallmarks: [chocolate-brown blood / dark brown blood / elevated methemoglobin, cyanosis unresponsive to oxygen / saturation unchanged despite oxygen, benzocaine spray / dapsone / nitrites / topical anesthetic / poppers]
    findings: [normal PaO2 / saturation gap, low pulse oximetry, dyspnea, headache, recent endoscopy, clear lungs, well water, confusion, response to methylene blue]
    differentials:
      Pulmonary embolism: low arterial oxygen tension
      Carbon monoxide poisoning: normal oximetry without cyanosis
      Cyanide poisoning: pink skin with severe lactic acidosis
  - name: Iron poisoning
    synonyms: [iron overdose, acute iron toxicity, iron toxicity, ferrous sulfate overdose]
    chinese_names: [急性铁中毒, 铁中毒]
    ages: [1, 30]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Bloody vomiting and diarrhea after iron tablets, then a deceptive lull before shock
      examination:
        - Abdominal tenderness, lethargy and poor perfusion
      tests:
        - Anion gap acidosis; serum iron over 500 µg/dL at 4 to 6 hours marks severe poisoning
    hallmarks: [prenatal vitamins / iron tablets, radiopaque tablets on radiograph / radiopaque pills in stomach, hematemesis / vomiting blood]
    findings: [bloody diarrhea / dark green stools, anion gap metabolic acidosis, abdominal pain, hypotension, lethargy, elevated serum iron, elevated aminotransferases / elevated transaminases, unsupervised toddler]
    differentials:
      Salicylate poisoning: tinnitus and respiratory alkalosis
      Acetaminophen poisoning: early mild symptoms without bleeding
      Caustic ingestion: oral burns and drooling
      Arsenic poisoning: watery diarrhea with long QT
  - name: Arsenic poisoning
    synonyms: [arsenic toxicity, arsenicosis, arsenic intoxication]
    chinese_names: [砷中毒]
    ages: [15, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Acute vomiting and profuse diarrhea, or chronic painful neuropathy, after contaminated water or pesticides
      examination:
        - Raindrop pigmentation, palmoplantar keratoses and transverse white nail lines
      tests:
        - Raised speciated urinary arsenic confirms exposure
    hallmarks: [garlic breath / garlic odor, Mees lines / transverse white nail lines / white bands on nails, palmoplantar hyperkeratosis / thickened palms and soles]
    findings: [rice-water diarrhea, painful stocking-glove neuropathy, raindrop hyperpigmentation, prolonged QT, vomiting, well water / pressure-treated wood / pesticide, pancytopenia, elevated urine arsenic]
    differentials:
      Organophosphate poisoning: miosis with secretions
      Guillain-Barré syndrome: weakness without skin changes
      Lead poisoning: motor neuropathy with constipation
      Cholera: outbreak with a positive stool culture
  - name: Mercury poisoning
    synonyms: [mercury toxicity, mercurialism, hydrargyria]
    subtypes: [methylmercury poisoning, Minamata disease, acrodynia]
    chinese_names: [汞中毒]
    ages: [2, 65]
    frequency: rare
    key_points:
      history:
        - Tremor, irritability and sore gums after vapor exposure; numbness after contaminated fish
      examination:
        - Intention tremor and gingivitis; children develop painful pink extremities
      tests:
        - Urine mercury shows elemental or inorganic exposure; blood shows organic exposure
    hallmarks: [mercury exposure / broken thermometers / gold mining, intention tremor, irritability / pathologic shyness]
    findings: [gingivitis / excessive salivation, heavy fish consumption, perioral paresthesia, constricted visual fields, ataxia, pink peeling hands, proteinuria, hypertension / sweating, elevated urine mercury]
    differentials:
      Lead poisoning: colic with stippled red cells
      Wilson disease: corneal rings and low ceruloplasmin
      Pheochromocytoma: adrenal mass without rash or exposure
  - name: Caustic ingestion
    synonyms: [corrosive ingestion, corrosive poisoning, caustic injury]
    subtypes: [corrosive esophagitis, caustic esophagitis, alkali ingestion, acid ingestion, lye ingestion]
    chinese_names: [腐蚀性物质摄入, 消化道腐蚀伤]
    ages: [1, 55]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Mouth and chest pain after swallowing drain cleaner, lye or acid
      examination:
        - Drooling and oral burns; a normal mouth does not exclude deeper injury
      tests:
        - Endoscopy within 24 hours or CT grades the injury
    hallmarks: [drain cleaner / lye / oven cleaner, oral burns / white oropharyngeal ulcers, drooling]
    findings: [odynophagia, dysphagia, chest pain, vomiting / hematemesis, stridor / hoarseness, refusal to drink, suicide attempt, esophageal necrosis]
    differentials:
      Esophageal rupture: mediastinal air
      Epiglottitis: fever without exposure
      Foreign body aspiration: choking with focal wheeze
  - name: Anticholinergic toxicity
    synonyms: [anticholinergic toxidrome, anticholinergic poisoning, anticholinergic syndrome, antimuscarinic toxicity, anticholinergic overdose]
    subtypes: [diphenhydramine overdose, atropine poisoning, jimsonweed poisoning, antihistamine overdose]
    chinese_names: [抗胆碱能药物中毒, 抗胆碱能综合征]
    ages: [2, 88]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Delirium after antihistamines, antispasmodics, scopolamine or jimsonweed
      examination:
        - Dilated pupils, hot dry flushed skin, quiet bowel and a full bladder
      tests:
        - Clinical; ECG checks for QRS widening, and reversal with physostigmine supports it
    hallmarks: [dry flushed skin / warm dry skin, dilated pupils / mydriasis, urinary retention / distended bladder]
    findings: [diphenhydramine / jimsonweed / scopolamine / atropine, delirium / agitation, dry mouth, hyperthermia, tachycardia, decreased bowel sounds, visual hallucinations / picking at clothes, blurred vision, mumbling speech]
    against: [diaphoresis, pinpoint pupils]
    differentials:
      Tricyclic antidepressant overdose: wide QRS with hypotension
      Serotonin syndrome: clonus and sweating
      Amphetamine intoxication: sweating with active bowel sounds
      Heat stroke: heat exposure without urinary retention
  - name: Benzodiazepine overdose
    synonyms: [benzodiazepine intoxication, benzodiazepine toxicity, benzodiazepine poisoning]
    subtypes: [diazepam overdose, alprazolam overdose]
    chinese_names: [苯二氮䓬类药物中毒, 安定中毒]
    ages: [15, 82]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Drowsiness after sedative tablets; respiratory failure suggests a coingestant
      examination:
        - Slurred speech and ataxia, with normal pupils and near-normal vital signs
      tests:
        - Clinical; urine screens miss several benzodiazepines
    hallmarks: [alprazolam / diazepam / lorazepam / clonazepam, somnolence with normal vital signs]
    findings: [slurred speech, ataxia, normal pupils, unresponsive to naloxone, response to flumazenil, anxiety disorder / insomnia, hyporeflexia, amnesia, empty pill bottle]
    against: [pinpoint pupils]
    differentials:
      Opioid overdose: miosis and slow breathing
      Hypoglycemia: low glucose
      Tricyclic antidepressant overdose: wide QRS
      Alcohol intoxication: raised ethanol
  - name: Benzodiazepine withdrawal
    synonyms: [benzodiazepine withdrawal syndrome, benzodiazepine discontinuation syndrome]
    subtypes: [alprazolam withdrawal]
    chinese_names: [苯二氮䓬类药物戒断综合征]
    ages: [22, 80]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Anxiety, insomnia or seizures days after stopping regular benzodiazepines
      examination:
        - Tremor, sweating, tachycardia and heightened sensory sensitivity
      tests:
        - Clinical, from the medication history
    hallmarks: [stopped alprazolam / ran out of benzodiazepine, rebound anxiety]
    findings: [tremor, insomnia, seizure, diaphoresis, tachycardia, perceptual disturbances / sensitivity to sound, agitation, hypertension, recent hospital admission]
    differentials:
      Alcohol withdrawal: recently stopped heavy drinking
      Hyperthyroidism: suppressed TSH
      Opioid withdrawal: yawning and diarrhea without seizures
      Panic disorder: brief attacks without drug cessation
  - name: Beta-blocker overdose
    synonyms: [beta-blocker toxicity, beta-blocker poisoning]
    subtypes: [propranolol overdose, metoprolol overdose]
    chinese_names: [β受体阻滞剂中毒]
    ages: [15, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Dizziness or collapse within hours of ingestion
      examination:
        - Bradycardia and hypotension, sometimes with wheeze, confusion or seizures
      tests:
        - ECG shows bradycardia or block; glucose is normal or low
    hallmarks: [metoprolol / propranolol / atenolol, bradycardia]
    findings: [hypotension, prolonged PR interval / heart block, wheezing, confusion, seizure, cold extremities, response to glucagon, suicide attempt, hypoglycemia]
    against: [hyperglycemia, tachycardia]
    differentials:
      Calcium channel blocker overdose: hyperglycemia with preserved alertness
      Digoxin toxicity: vomiting, visual change and ectopy
      Hyperkalemia: peaked T waves
      Complete heart block: no drug exposure
  - name: Calcium channel blocker overdose
    synonyms: [calcium channel blocker toxicity, calcium channel blocker poisoning]
    subtypes: [verapamil overdose, diltiazem overdose, amlodipine overdose]
    chinese_names: [钙通道阻滞剂中毒]
    ages: [15, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Dizziness and collapse after ingestion, delayed with extended-release tablets
      examination:
        - Hypotension with bradycardia, or early reflex tachycardia with dihydropyridines
      tests:
        - Hyperglycemia, lactic acidosis and conduction block support it
    hallmarks: [verapamil / diltiazem / amlodipine, hyperglycemia, refractory hypotension]
    findings: [bradycardia, heart block / junctional rhythm, preserved alertness, elevated lactate, warm extremities, suicide attempt, response to calcium / high-dose insulin]
    against: [hypoglycemia]
    differentials:
      Beta-blocker overdose: normal or low glucose
      Digoxin toxicity: ectopy and hyperkalemia
      Myocardial infarction: inferior ST elevation
  - name: Amphetamine intoxication
    synonyms: [amphetamine toxicity, amphetamine overdose]
    subtypes: [methamphetamine intoxication, MDMA intoxication, ecstasy intoxication, MDMA toxicity, methamphetamine toxicity]
    chinese_names: [苯丙胺类中毒, 苯丙胺中毒]
    ages: [15, 50]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Many hours of agitation, sleeplessness and paranoia after stimulant use
      examination:
        - Sweating, dilated pupils, tachycardia, hypertension and fever
      tests:
        - Clinical; urine screening supports exposure, and sodium and creatine kinase detect complications
    hallmarks: [methamphetamine / ecstasy / amphetamine use, dilated pupils, severe tooth decay / bruxism]
    findings: [agitation, paranoia, diaphoresis, tachycardia, hypertension, hyperthermia, skin picking / excoriations, sleepless for days, rave / dance party, hyponatremia, weight loss]
    against: [dry skin, pinpoint pupils]
    differentials:
      Serotonin syndrome: prominent clonus
      Thyroid storm: goiter with suppressed TSH
      Cocaine intoxication: shorter course, positive benzoylecgonine
      Anticholinergic toxicity: dry skin
      Bipolar disorder: mania persists without drug use
  - name: Phencyclidine intoxication
    synonyms: [PCP intoxication, angel dust intoxication, phencyclidine toxicity]
    chinese_names: [苯环己哌啶中毒, 苯环利定中毒]
    ages: [16, 45]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Abrupt violent, bizarre or detached behavior after drug use
      examination:
        - Vertical or rotary nystagmus, hypertension and indifference to pain
      tests:
        - Clinical; urine testing supports it, and creatine kinase may rise
    hallmarks: [rotary nystagmus / vertical nystagmus / horizontal and vertical nystagmus, violent behavior / combative / aggressive and agitated / required physical restraints, insensitivity to pain]
    findings: [unusual strength, hypertension, tachycardia, ataxia, hallucinations, blank stare / dissociation, muscle rigidity, elevated creatine kinase]
    differentials:
      Cocaine intoxication: dilated pupils without nystagmus
      Hallucinogen intoxication: perceptual change with little aggression
      Autoimmune encephalitis: subacute course with seizures
      Schizophrenia: chronic, without nystagmus
  - name: Cannabis intoxication
    synonyms: [marijuana intoxication, THC intoxication, cannabis toxicity]
    chinese_names: [大麻中毒]
    ages: [13, 45]
    frequency: common
    key_points:
      history:
        - Euphoria or anxiety, hunger and slowed time after smoking or edibles
      examination:
        - Red conjunctivae, dry mouth and tachycardia
      tests:
        - Clinical; urine metabolites persist for weeks and show only exposure
    hallmarks: [conjunctival injection / red eyes / injected conjunctivae / bloodshot eyes, increased appetite / eating constantly, marijuana use / edibles]
    findings: [dry mouth, tachycardia, euphoria / inappropriate laughter, slowed reaction time, distorted time perception, anxiety / paranoia, impaired coordination, poor short-term memory]
    differentials:
      Hypoglycemia: low glucose with sweating
      Hallucinogen intoxication: dilated pupils and vivid illusions
      Alcohol intoxication: slurring with nystagmus
      Panic disorder: attacks without drug use
  - name: Hallucinogen intoxication
    synonyms: [psychedelic intoxication]
    subtypes: [LSD intoxication, psilocybin intoxication, lysergic acid diethylamide intoxication, mescaline intoxication]
    chinese_names: [致幻剂中毒]
    ages: [15, 38]
    frequency: uncommon
    key_points:
      history:
        - Hours of vivid perceptual distortion or panic after LSD or mushrooms
      examination:
        - Alert and usually oriented, with dilated pupils and mild tachycardia
      tests:
        - Clinical; routine drug screens miss these agents
    hallmarks: [visual hallucinations / vivid colors, synesthesia / hearing colors, LSD / magic mushrooms]
    findings: [dilated pupils, depersonalization, anxiety / panic, tachycardia, diaphoresis, tremor, preserved orientation, music festival / party]
    against: [nystagmus]
    differentials:
      Serotonin syndrome: clonus with fever
      Anticholinergic toxicity: delirium with dry skin
      Phencyclidine intoxication: violence and nystagmus
      Brief psychotic disorder: lasts days without drug use
  - name: Inhalant intoxication
    synonyms: [inhalant abuse, solvent abuse, glue sniffing, volatile substance abuse, huffing]
    subtypes: [toluene toxicity]
    chinese_names: [吸入剂中毒, 挥发性溶剂中毒]
    ages: [11, 25]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Brief drunken episodes in an adolescent, resolving within an hour
      examination:
        - Chemical odor, paint stains and a rash around the nose and mouth
      tests:
        - Clinical; toluene causes hypokalemic acidosis, and routine screens are negative
    hallmarks: [perioral rash / rash around nose / perioral erythema / paint on face, glue / spray paint / chemical odor, rapidly resolving intoxication]
    findings: [slurred speech, ataxia, euphoria, dizziness, lethargy, nystagmus, negative urine drug screen, hypokalemia, declining school performance, arrhythmia]
    differentials:
      Alcohol intoxication: lasts longer, with raised ethanol
      Cannabis intoxication: red eyes and hunger
      Carbon monoxide poisoning: raised carboxyhemoglobin
  - name: Stimulant withdrawal
    synonyms: [stimulant crash, psychostimulant withdrawal]
    subtypes: [cocaine withdrawal, amphetamine withdrawal, methamphetamine withdrawal]
    chinese_names: [兴奋剂戒断综合征]
    ages: [18, 52]
    frequency: common
    key_points:
      history:
        - Low mood, exhaustion and hunger after stopping cocaine or amphetamines
      examination:
        - Sleepy and slowed, with normal vital signs
      tests:
        - Clinical; suicide risk needs assessment
    hallmarks: [stopped cocaine / after stimulant binge, hypersomnia, increased appetite]
    findings: [depressed mood / dysphoria, fatigue, vivid unpleasant dreams, drug craving, psychomotor slowing, irritability, suicidal ideation, normal vital signs]
    differentials:
      Major depressive disorder: persists for weeks of abstinence
      Opioid withdrawal: diarrhea, yawning and gooseflesh
      Hypothyroidism: high TSH
  - name: Local anesthetic systemic toxicity
    synonyms: [local anesthetic toxicity, local anesthetic overdose]
    subtypes: [lidocaine toxicity, bupivacaine toxicity]
    chinese_names: [局部麻醉药全身毒性, 局麻药中毒]
    ages: [15, 82]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Mouth numbness, metallic taste and tinnitus minutes after a block or infiltration
      examination:
        - Twitching and seizures, then bradycardia, arrhythmia or arrest
      tests:
        - Clinical, from the timing; ECG shows widening QRS or ventricular arrhythmia
    hallmarks: [nerve block / epidural injection / bupivacaine / lidocaine, perioral numbness, metallic taste]
    findings: [tinnitus, seizure, muscle twitching, agitation / confusion, bradycardia, widened QRS / ventricular arrhythmia, hypotension, response to lipid emulsion]
    against: [urticaria]
    differentials:
      Anaphylaxis: hives and bronchospasm
      Methemoglobinemia: cyanosis with brown blood
      Vasovagal syncope: brief faint with prompt recovery
  - name: Delirium tremens
    synonyms: [alcohol withdrawal delirium, DTs]
    chinese_names: [震颤谵妄]
    ages: [30, 72]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Confusion and hallucinations 2 to 4 days after stopping heavy drinking
      examination:
        - Disoriented and agitated, with fever, drenching sweats, tremor and tachycardia
      tests:
        - Clinical; tests seek infection, head injury and electrolyte loss
    hallmarks: [days after last drink / confusion days after admission, disorientation / fluctuating consciousness / not oriented to place, heavy alcohol use]
    findings: [visual hallucinations / tactile hallucinations / sees insects, agitation, coarse tremor, fever, diaphoresis, tachycardia, hypertension, prior withdrawal seizure, hypomagnesemia]
    against: [clear sensorium]
    differentials:
      Sepsis: infectious source
      Wernicke encephalopathy: ophthalmoplegia and ataxia
      Hepatic encephalopathy: drowsiness with asterixis
      Alcoholic hallucinosis: oriented, with near-normal vital signs
  - name: Alcoholic hallucinosis
    synonyms: [alcohol hallucinosis, alcohol withdrawal hallucinosis]
    chinese_names: [酒精性幻觉症]
    ages: [30, 65]
    frequency: uncommon
    key_points:
      history:
        - Hallucinations begin 12 to 48 hours after reducing heavy drinking
      examination:
        - Alert and oriented, with near-normal vital signs
      tests:
        - Clinical, with preserved attention and no other cause
    hallmarks: [hallucinations with clear sensorium / hallucinating but fully oriented, recently stopped drinking]
    findings: [heavy alcohol use, auditory hallucinations, visual hallucinations, tactile hallucinations, normal vital signs, anxiety, mild tremor]
    against: [disorientation, fever]
    differentials:
      Delirium tremens: disorientation with autonomic storm
      Schizophrenia: chronic and unrelated to drinking
      Amphetamine intoxication: dilated pupils with tachycardia
  - name: Alcoholic ketoacidosis
    synonyms: [alcoholic ketosis, alcohol-induced ketoacidosis]
    chinese_names: [酒精性酮症酸中毒]
    ages: [25, 65]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Vomiting and abdominal pain after a binge followed by fasting
      examination:
        - Dehydrated and tachypneic but usually alert
      tests:
        - Anion gap acidosis with high beta-hydroxybutyrate and low or near-normal glucose
    hallmarks: [recent alcohol binge, ketones with normal glucose / ketosis with low glucose, anion gap metabolic acidosis]
    findings: [poor oral intake, vomiting, abdominal pain, elevated beta-hydroxybutyrate, tachypnea, dehydration, low blood alcohol level, hypomagnesemia / hypophosphatemia]
    against: [marked hyperglycemia]
    differentials:
      Methanol poisoning: visual loss with a large osmolar gap
      Ethylene glycol poisoning: oxalate crystals and kidney injury
      Diabetic ketoacidosis: diabetes with hyperglycemia
      Acute pancreatitis: high lipase
  - name: Lactic acidosis
    synonyms: [lactate acidosis]
    subtypes: [metformin-associated lactic acidosis, type A lactic acidosis, type B lactic acidosis, D-lactic acidosis]
    chinese_names: [乳酸酸中毒, 乳酸性酸中毒]
    ages: [25, 88]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Weakness and rapid breathing with shock, seizures, liver failure or metformin accumulation
      examination:
        - Deep breathing, often with poor perfusion
      tests:
        - Lactate over about 4 mmol/L with anion gap metabolic acidosis
    hallmarks: [elevated lactate, anion gap metabolic acidosis]
    findings: [metformin use, hypotension / hypoperfusion, Kussmaul breathing / tachypnea, renal impairment, recent seizure, nausea / vomiting, confusion, negative ketones, low bicarbonate]
    differentials:
      Diabetic ketoacidosis: ketones explain the gap
      Ethylene glycol poisoning: osmolar gap with crystals
      Salicylate poisoning: tinnitus and respiratory alkalosis
      Uremia: high urea with normal lactate
  - name: Scombroid poisoning
    synonyms: [histamine fish poisoning, scombroid fish poisoning, scombrotoxism]
    chinese_names: [鲭鱼中毒, 鱼类组胺中毒]
    ages: [12, 70]
    frequency: rare
    key_points:
      history:
        - Flushing and headache within an hour of eating tuna, mackerel or mahi-mahi
      examination:
        - Upper body erythema and tachycardia, usually without wheals
      tests:
        - Clinical; high histamine in the fish confirms it
    hallmarks: [ate tuna / mackerel / mahi-mahi, facial flushing, peppery taste / oral burning]
    findings: [onset within an hour, throbbing headache, palpitations, diarrhea / abdominal cramps, other diners affected, response to antihistamines, previously tolerated fish, normal tryptase]
    differentials:
      Anaphylaxis: one person, with hives and airway swelling
      Staphylococcal food poisoning: vomiting without flushing
      Carcinoid syndrome: recurrent flushing over months
  - name: Snakebite envenomation
    synonyms: [snakebite, snake envenomation, venomous snakebite]
    subtypes: [rattlesnake bite, pit viper envenomation, coral snake envenomation, cobra bite, viper bite]
    chinese_names: [毒蛇咬伤, 蛇咬伤]
    ages: [5, 68]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Bite followed by spreading pain and swelling, bleeding or paralysis
      examination:
        - Fang marks with edema and bruising, or ptosis and bulbar weakness
      tests:
        - Serial platelets, fibrinogen and clotting tests track envenomation
    hallmarks: [bitten by snake, fang marks / paired puncture wounds]
    findings: [progressive limb swelling, severe local pain, ecchymosis / hemorrhagic bullae, coagulopathy / low fibrinogen, thrombocytopenia, bleeding gums, ptosis / diplopia, hiking / farm work, vomiting, hypotension]
    differentials:
      Necrotizing fasciitis: fever and crepitus without a bite
      Spider bite: cramps or a slowly necrotic lesion
      Botulism: descending paralysis after food or a wound
  - name: Spider bite
    synonyms: [spider envenomation, arachnidism]
    subtypes: [black widow spider bite, latrodectism, brown recluse spider bite, loxoscelism]
    chinese_names: [蜘蛛咬伤, 毒蜘蛛咬伤]
    ages: [5, 68]
    frequency: uncommon
    key_points:
      history:
        - Widow bites cause spreading cramps within hours; recluse bites ulcerate over days
      examination:
        - Sweating and abdominal rigidity, or a dusky blister becoming an eschar
      tests:
        - Clinical, and secure only if the spider was seen
    hallmarks: [bitten by spider, woodpile / shed / attic, necrotic ulcer with eschar / dusky central blister]
    findings: [severe muscle cramps, abdominal rigidity, diaphoresis, hypertension, target-like bite mark, burning local pain, bite while dressing, hemolysis]
    differentials:
      Necrotizing fasciitis: rapid spread with toxicity
      Skin abscess: fluctuant pus
      Anthrax: painless eschar with marked edema
      Acute appendicitis: focal tenderness without diffuse cramps
  - name: Heat exhaustion
    synonyms: [heat prostration]
    chinese_names: [热衰竭]
    ages: [12, 85]
    frequency: common
    key_points:
      history:
        - Weakness, headache and nausea during heat exposure, improving with rest and cooling
      examination:
        - Sweaty and tachycardic with normal mentation; core temperature is usually under 40 °C
      tests:
        - Clinical; sodium and creatine kinase check for complications
    hallmarks: [exertion in hot weather, profuse sweating, normal mental status]
    findings: [mildly elevated temperature, weakness / fatigue, dizziness, headache, nausea, muscle cramps, tachycardia, thirst, improves with cooling]
    against: [confusion, seizure]
    differentials:
      Heat stroke: brain dysfunction with extreme temperature
      Hyponatremia: overdrinking with confusion
      Hypoglycemia: low glucose
      Rhabdomyolysis: dark urine with high creatine kinase
  - name: High-altitude illness
    synonyms: [altitude sickness, altitude illness, mountain sickness]
    subtypes: [acute mountain sickness, high-altitude pulmonary edema, high-altitude cerebral edema, HAPE, HACE]
    chinese_names: [高原病, 急性高原病]
    ages: [15, 68]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Headache, nausea or breathlessness within days of ascent above 2,500 meters
      examination:
        - Crackles and cyanosis signal pulmonary edema; ataxia or confusion signals cerebral edema
      tests:
        - Clinical; radiographs show patchy edema with a normal heart in the pulmonary form
    hallmarks: [recent ascent to high altitude / mountain climbing / ski trip, improves with descent]
    findings: [headache, nausea, fatigue, insomnia, dizziness, dyspnea at rest, cough / pink frothy sputum, crackles, hypoxemia, ataxia / confusion, patchy infiltrates]
    differentials:
      Carbon monoxide poisoning: stove use in a closed tent
      Pulmonary embolism: pleuritic pain with clear lungs
      Pneumonia: high fever and purulent sputum
      Migraine: prior similar attacks at sea level
  - name: Decompression sickness
    synonyms: [the bends, caisson disease, diver's disease]
    chinese_names: [减压病]
    ages: [18, 60]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Deep joint pain, numbness or weakness within hours of a dive
      examination:
        - Marbled skin or spinal deficits; painful joints look normal
      tests:
        - Clinical; recompression should not await tests
    hallmarks: [recent scuba diving, rapid ascent / flying after diving, deep joint pain]
    findings: [mottled skin rash / cutis marmorata, paresthesias, leg weakness, urinary retention, vertigo, dyspnea, pruritus, improves with hyperbaric oxygen]
    differentials:
      Pneumothorax: one-sided loss of breath sounds after ascent
      Ischemic stroke: arterial territory deficit unrelated to the dive profile
      Muscle strain: tenderness that worsens with movement
  - name: Drug-induced angioedema
    synonyms: [medication-induced angioedema]
    subtypes: [ACE inhibitor-induced angioedema, ACE inhibitor angioedema, NSAID-induced angioedema]
    chinese_names: [药物性血管性水肿]
    ages: [40, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Lip or tongue swelling days to years after starting an ACE inhibitor or related drug
      examination:
        - Nonpitting, nonitchy swelling without hives, sometimes with stridor
      tests:
        - Clinical; C4 is normal
    hallmarks: [ACE inhibitor use / lisinopril / enalapril, lip swelling / tongue swelling, swelling without hives / nonpruritic swelling]
    findings: [facial swelling, muffled voice / stridor, unresponsive to antihistamines, hypertension, African American, normal C4, bowel wall edema, sacubitril / alteplase]
    against: [urticaria, low C4]
    differentials:
      Anaphylaxis: hives, wheeze or hypotension
      Hereditary angioedema: early onset with low C4
      Ludwig angina: fever with a woody submandibular swelling
      Superior vena cava syndrome: persistent swelling with distended veins
  - name: Dehydration
    synonyms: [volume depletion, hypovolemia, fluid depletion]
    chinese_names: [脱水]
    ages: [0.1, 92]
    frequency: common
    key_points:
      history:
        - Thirst, dizziness and little urine after vomiting, diarrhea, heat or poor intake
      examination:
        - Dry mouth, reduced turgor and tachycardia; infants have a sunken fontanelle
      tests:
        - Clinical; concentrated urine and a high urea-to-creatinine ratio support it
    hallmarks: [dry mucous membranes, decreased skin turgor / skin tenting / poor skin turgor, sunken eyes / sunken fontanelle]
    findings: [decreased urine output / fewer wet diapers, vomiting / diarrhea, poor fluid intake, thirst, tachycardia, orthostatic dizziness, elevated BUN-to-creatinine ratio, concentrated urine, absent tears]
    against: [peripheral edema, jugular venous distention]
    differentials:
      Hypovolemic shock: hypotension with organ hypoperfusion
      Sepsis: infection with organ dysfunction
      Diabetic ketoacidosis: polyuria with hyperglycemia
      Adrenal crisis: hyponatremia and hyperkalemia
  - name: Amatoxin poisoning
    synonyms: [Amanita phalloides poisoning, death cap poisoning, amatoxin mushroom poisoning]
    chinese_names: [鹅膏毒肽中毒]
    ages: [5, 80]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Profuse vomiting and diarrhea 6 to 24 hours after wild mushrooms, then a false recovery
      examination:
        - Dehydration, followed by jaundice and encephalopathy
      tests:
        - Aminotransferases and INR rise after a day; early normal values do not exclude it
    hallmarks: [ate wild mushrooms / foraged mushrooms, delayed vomiting and diarrhea, elevated transaminases]
    findings: [elevated INR, jaundice, abdominal cramps, elevated creatinine, hypoglycemia, family members also ill]
    differentials:
      Acetaminophen poisoning: drug ingestion
      Bacterial gastroenteritis: no liver failure
      Hepatitis A: positive IgM
  - name: Valproate-induced hyperammonemic encephalopathy
    synonyms: [valproate encephalopathy, valproic acid-induced hyperammonemia]
    chinese_names: [丙戊酸相关高氨血症性脑病]
    ages: [5, 75]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Drowsiness, vomiting or more seizures while taking valproate, often with topiramate
      examination:
        - Lethargy, ataxia and asterixis
      tests:
        - Ammonia is raised, often with normal liver tests and a therapeutic drug level
    hallmarks: [valproate use / valproic acid / divalproex, elevated ammonia / hyperammonemia]
    findings: [lethargy / confusion, normal liver enzymes, vomiting, topiramate, triphasic waves, improves with carnitine, asterixis]
    differentials:
      Hepatic encephalopathy: cirrhosis
      Ornithine transcarbamylase deficiency: high orotic acid
      Status epilepticus: seizure activity on EEG
  - name: Phenytoin toxicity
    synonyms: [phenytoin poisoning, phenytoin overdose, phenytoin intoxication]
    chinese_names: [苯妥英中毒]
    ages: [10, 85]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Unsteadiness after a dose increase or an interacting drug
      examination:
        - Nystagmus, ataxia and slurred speech, with gum overgrowth after long use
      tests:
        - Total level over 20 mcg/mL; measure the free level when albumin is low
    hallmarks: [phenytoin use / elevated phenytoin level, horizontal nystagmus, ataxia / unsteady gait]
    findings: [slurred speech, diplopia, gingival hyperplasia, lethargy, epilepsy, low albumin]
    differentials:
      Cerebellar hemorrhage: sudden headache with blood on CT
      Wernicke encephalopathy: malnutrition
      Alcohol intoxication: raised ethanol
  - name: Methotrexate toxicity
    synonyms: [methotrexate poisoning, methotrexate overdose]
    subtypes: [methotrexate-induced pancytopenia]
    chinese_names: [甲氨蝶呤中毒]
    ages: [45, 88]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Mouth sores and fever after daily rather than weekly dosing, kidney injury or trimethoprim
      examination:
        - Oral ulcers, skin erosions and bruising
      tests:
        - Pancytopenia supports it; a low drug level does not exclude it
    hallmarks: [methotrexate use / methotrexate taken daily, oral mucositis / painful oral ulcers, pancytopenia]
    findings: [ulceration of psoriatic plaques, elevated creatinine, rheumatoid arthritis, fever, macrocytosis, elevated transaminases, responds to folinic acid]
    differentials:
      Stevens-Johnson syndrome: target lesions with preserved counts
      Acute myeloid leukemia: blasts
      Felty syndrome: splenomegaly with isolated neutropenia
  - name: Methylxanthine toxicity
    synonyms: [methylxanthine poisoning]
    subtypes: [theophylline toxicity, caffeine intoxication, caffeine overdose]
    chinese_names: [甲基黄嘌呤类中毒]
    ages: [15, 85]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Vomiting and palpitations after excess caffeine, or theophylline with an interacting drug
      examination:
        - Tremor, agitation and tachyarrhythmia, progressing to seizures
      tests:
        - Hypokalemia, hyperglycemia and high lactate support it; a drug level confirms it
    hallmarks: [theophylline use / caffeine pills / energy drinks, tremor, tachyarrhythmia / tachycardia]
    findings: [persistent vomiting, seizure, hypokalemia, hyperglycemia, insomnia / restlessness, recent ciprofloxacin, elevated lactate]
    differentials:
      Thyroid storm: goiter with suppressed thyrotropin
      Cocaine intoxication: positive drug screen
      Salicylate poisoning: tinnitus
  - name: Baclofen toxicity
    synonyms: [baclofen overdose, baclofen poisoning, baclofen-induced encephalopathy]
    chinese_names: [巴氯芬中毒]
    ages: [15, 85]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Drowsiness or coma after overdose, or usual doses in kidney failure
      examination:
        - Flaccid and areflexic with slow breathing; it can mimic brain death
      tests:
        - Clinical; routine drug screens miss it
    hallmarks: [baclofen use, coma with flaccid limbs / hypotonia with drowsiness, kidney failure / hemodialysis]
    findings: [hyporeflexia, respiratory depression, bradycardia, seizure, burst suppression, normal head CT, improves after dialysis]
    differentials:
      Opioid overdose: responds to naloxone
      Basilar artery occlusion: occlusion on angiography
      Uremia: asterixis with very high urea
  - name: Anticoagulant rodenticide poisoning
    synonyms: [superwarfarin poisoning, long-acting anticoagulant rodenticide poisoning]
    subtypes: [brodifacoum poisoning, bromadiolone poisoning]
    chinese_names: [抗凝血类灭鼠药中毒]
    ages: [1, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Unexplained bleeding days after rat poison or tainted synthetic cannabinoids
      examination:
        - Bruising, gum bleeding and hematuria
      tests:
        - Very high INR with low vitamin K-dependent factors that relapses after treatment; a specific assay confirms it
    hallmarks: [rat poison / rodenticide / synthetic cannabinoids, markedly prolonged PT / elevated INR, coagulopathy recurs after vitamin K]
    findings: [hematuria, ecchymoses, gum bleeding, prolonged PTT, normal platelet count, normal liver enzymes, corrects with mixing]
    differentials:
      Vitamin K deficiency: lasting correction after one dose
      Disseminated intravascular coagulation: low platelets and fibrinogen
      Acquired hemophilia: normal prothrombin time
  - name: Ciguatera poisoning
    synonyms: [ciguatera, ciguatera fish poisoning]
    chinese_names: [雪卡毒素中毒]
    ages: [15, 70]
    frequency: rare
    key_points:
      history:
        - Vomiting and diarrhea hours after reef fish, then tingling and cold that feels hot
      examination:
        - Bradycardia and hypotension when severe
      tests:
        - Clinical; no routine test confirms it
    hallmarks: [ate barracuda / grouper / reef fish, hot-cold reversal / cold allodynia, perioral paresthesia]
    findings: [vomiting, diarrhea, itching, teeth feel loose, bradycardia, myalgia, tropical travel]
    differentials:
      Scombroid poisoning: flushing within an hour
      Botulism: descending paralysis without tingling
      Guillain-Barré syndrome: ascending weakness
