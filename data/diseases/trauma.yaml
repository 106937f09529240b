format: 2
source: model-written
reviewed: false
diseases:
  - name: Hemothorax
    synonyms: [blood in the pleural space]
    subtypes: [massive hemothorax, traumatic hemothorax, hemopneumothorax, retained hemothorax]
    chinese_names: [血胸]
    ages: [16, 80]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Dyspnea and chest pain after trauma or a thoracic procedure
      examination:
        - One-sided dullness and reduced breath sounds, with shock if massive
      tests:
        - Imaging shows pleural fluid; drainage yields blood with at least half the circulating hematocrit
    hallmarks: [chest trauma / stab wound to chest, dullness to percussion / dull percussion note, bloody chest tube output]
    findings: [unilateral decreased breath sounds, opacified hemithorax / pleural fluid, hypotension, flat neck veins, tachycardia, rib fractures, dyspnea, falling hemoglobin]
    against: [hyperresonance]
    differentials:
      Tension pneumothorax: hyperresonance with distended neck veins
      Traumatic aortic injury: wide mediastinum
      Diaphragmatic rupture: abdominal viscera in the chest
      Pulmonary contusion: patchy parenchymal opacity
  - name: Pulmonary contusion
    synonyms: [lung contusion, bruised lung]
    chinese_names: [肺挫伤]
    ages: [10, 70]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Dyspnea worsening over the first day after blunt chest trauma
      examination:
        - Hypoxemia and local crackles beneath a bruised chest wall
      tests:
        - Patchy nonlobar opacities at the impact site; early radiographs may be normal
    hallmarks: [blunt chest trauma / motor vehicle collision / steering wheel injury, patchy nonlobar infiltrate / irregular alveolar opacity / patchy alveolar infiltrates, hypoxemia hours after injury]
    findings: [worsens after intravenous fluids, dyspnea, tachypnea, chest wall bruising, rib fractures, hemoptysis, crackles, chest pain]
    differentials:
      Hemothorax: dullness with pleural fluid
      Pneumothorax: hyperresonance with a pleural line
      Acute respiratory distress syndrome: later, diffuse and bilateral
      Fat embolism syndrome: petechiae and confusion after fractures
  - name: Flail chest
    synonyms: [flail segment, stove-in chest]
    chinese_names: [连枷胸]
    ages: [25, 82]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Severe pain and breathlessness after high-energy chest impact
      examination:
        - A chest wall segment moves inward on inspiration
      tests:
        - Imaging shows at least three adjacent ribs each broken in two places
    hallmarks: [paradoxical chest wall movement / segment moves inward on inspiration / chest wall retracts during inspiration, multiple segmental rib fractures]
    findings: [blunt chest trauma, respiratory distress, severe chest pain, shallow rapid breathing, bony crepitus, hypoxemia, chest wall bruising, underlying lung contusion]
    differentials:
      Tension pneumothorax: shock with one silent hemithorax
      Rib fracture: stable chest wall
      Pulmonary contusion: hypoxemia without paradoxical motion
  - name: Tracheobronchial injury
    synonyms: [tracheobronchial rupture, tracheobronchial disruption]
    subtypes: [bronchial rupture, tracheal rupture, tracheal laceration, bronchial injury, tracheal injury]
    chinese_names: [气管支气管损伤]
    ages: [15, 62]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Dyspnea and hemoptysis after major chest trauma or difficult intubation
      examination:
        - Extensive subcutaneous emphysema with a continuous chest tube air leak
      tests:
        - CT shows mediastinal air or a fallen lung; bronchoscopy confirms the tear
    hallmarks: [persistent pneumothorax despite chest tube / lung fails to re-expand, large continuous air leak, extensive subcutaneous emphysema / crepitus over neck]
    findings: [pneumomediastinum, blunt chest trauma, hemoptysis, respiratory distress, fallen lung sign, hoarseness / stridor, difficult intubation]
    differentials:
      Tension pneumothorax: resolves with drainage
      Esophageal rupture: contrast leak with a contaminated effusion
      Pneumomediastinum: stable patient with intact airways
  - name: Traumatic aortic injury
    synonyms: [traumatic aortic rupture, aortic transection, blunt aortic injury, blunt thoracic aortic injury, traumatic aortic disruption]
    chinese_names: [创伤性主动脉损伤, 创伤性主动脉破裂]
    ages: [16, 72]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Chest or back pain after a high-speed collision or fall
      examination:
        - May be deceptively normal, or show arm hypertension with weak femoral pulses
      tests:
        - CT angiography shows a tear, usually at the isthmus; a normal radiograph does not exclude it
    hallmarks: [high-speed deceleration / fall from height / high-speed motor vehicle collision, widened mediastinum, aortic isthmus tear / aortic pseudoaneurysm]
    findings: [obscured aortic knob, left hemothorax / apical cap, rightward tracheal deviation, depressed left main bronchus, chest pain / interscapular pain, weak femoral pulses, hypotension, first rib fracture / sternal fracture]
    differentials:
      Cardiac tamponade: pericardial fluid with distended neck veins
      Aortic dissection: spontaneous, with a long flap
      Blunt cardiac injury: arrhythmia with a normal aorta
      Hemothorax: pleural blood with a normal mediastinum
  - name: Blunt cardiac injury
    synonyms: [myocardial contusion, cardiac contusion, blunt myocardial injury]
    chinese_names: [钝性心脏损伤, 心肌挫伤]
    ages: [16, 78]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Chest pain or palpitations after a blow to the sternum
      examination:
        - Sternal bruising with unexplained tachycardia, arrhythmia or hypotension
      tests:
        - Normal ECG and troponin together make it very unlikely; echocardiography assesses function
    hallmarks: [blunt anterior chest trauma / steering wheel injury, new arrhythmia / new bundle branch block, elevated troponin]
    findings: [sternal fracture / sternal bruising, persistent tachycardia, hypotension despite fluids, right ventricular hypokinesis, elevated central venous pressure, chest pain, premature ventricular beats]
    differentials:
      Cardiac tamponade: pericardial fluid with chamber collapse
      Traumatic aortic injury: wide mediastinum
      Myocardial infarction: culprit coronary occlusion
      Hemorrhagic shock: low filling pressures
  - name: Diaphragmatic rupture
    synonyms: [diaphragmatic injury, traumatic diaphragmatic hernia, ruptured diaphragm, traumatic diaphragmatic rupture]
    chinese_names: [膈肌破裂, 创伤性膈疝]
    ages: [16, 68]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Dyspnea or obstruction soon or years after thoracoabdominal trauma
      examination:
        - Reduced breath sounds with bowel sounds in the chest, usually left
      tests:
        - CT shows a diaphragmatic gap or herniated viscera; small tears need laparoscopy
    hallmarks: [bowel loops in chest / stomach in left hemithorax / gastric bubble in thorax, nasogastric tube in chest, bowel sounds in chest]
    findings: [blunt abdominal trauma / prior thoracoabdominal stab wound, elevated left hemidiaphragm, decreased left breath sounds, dyspnea, mediastinal shift, left shoulder pain, vomiting]
    differentials:
      Tension pneumothorax: pleural air without viscera
      Hemothorax: uniform fluid opacity
      Hiatal hernia: retrocardiac stomach without trauma
  - name: Liver laceration
    synonyms: [hepatic laceration, liver injury from trauma, hepatic trauma, liver trauma, traumatic liver rupture]
    chinese_names: [肝破裂, 肝裂伤]
    ages: [10, 62]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Right upper pain after blunt or penetrating trauma
      examination:
        - Right subcostal tenderness and bruising, with shock if bleeding continues
      tests:
        - Ultrasound may show free fluid but cannot exclude injury; contrast CT grades the injury in stable patients
    hallmarks: [abdominal trauma / motor vehicle collision, right upper quadrant tenderness, fluid in Morison pouch / hepatic laceration on CT]
    findings: [right lower rib fractures, right shoulder pain, hypotension, tachycardia, elevated aminotransferases, falling hemoglobin, abdominal distention]
    differentials:
      Splenic rupture: left-sided pain
      Renal trauma: flank pain with hematuria
      Gastrointestinal perforation: free air with peritonitis
  - name: Pancreatic injury
    synonyms: [pancreatic trauma, traumatic pancreatic injury]
    subtypes: [pancreatic transection, pancreatic laceration, pancreatic contusion, traumatic pancreatic duct injury]
    chinese_names: [胰腺损伤]
    ages: [6, 52]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Increasing epigastric pain after a handlebar or steering wheel blow
      examination:
        - Epigastric bruising with initially mild tenderness
      tests:
        - CT can miss it early; rising lipase supports it and pancreatography assesses the duct
    hallmarks: [handlebar injury / epigastric blunt trauma, rising amylase / elevated lipase, pancreatic laceration on CT / peripancreatic fluid]
    findings: [epigastric pain radiating to back, delayed worsening pain, vomiting, epigastric bruising, fever, initially normal CT, lumbar Chance fracture]
    differentials:
      Gastrointestinal perforation: free or retroperitoneal gas
      Duodenal hematoma: obstruction with a mural mass
      Splenic rupture: hemoperitoneum with left shoulder pain
  - name: Duodenal hematoma
    synonyms: [intramural duodenal hematoma, duodenal wall hematoma]
    chinese_names: [十二指肠壁内血肿, 十二指肠血肿]
    ages: [2, 25]
    frequency: rare
    key_points:
      history:
        - Bilious vomiting a day or two after an epigastric blow, usually in a child
      examination:
        - Epigastric tenderness or fullness without peritonitis
      tests:
        - CT shows an intramural mass narrowing the duodenum without extraluminal gas
    hallmarks: [bilious vomiting days after trauma, handlebar injury / blunt epigastric trauma, duodenal wall mass / coiled spring sign]
    findings: [epigastric pain, distended stomach, epigastric mass, abdominal bruising, little distal bowel gas, child abuse, anticoagulation / recent duodenal biopsy]
    against: [free air, retroperitoneal air]
    differentials:
      Gastrointestinal perforation: extraluminal gas
      Pancreatic injury: gland laceration with rising lipase
      Midgut volvulus: malrotation with a whirl
  - name: Pelvic fracture
    synonyms: [fractured pelvis, pelvic ring fracture, pelvic ring injury]
    subtypes: [open-book pelvic fracture, pubic ramus fracture, acetabular fracture, sacral fracture]
    chinese_names: [骨盆骨折]
    ages: [16, 90]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Pelvic pain after a collision or crush, or a simple fall in frailty
      examination:
        - Pelvic tenderness or instability with perineal bruising, sometimes shock
      tests:
        - Radiograph shows most ring injuries; CT defines them and any bleeding
    hallmarks: [pelvic instability / pain on pelvic compression, widened pubic symphysis / pubic rami fractures]
    findings: [high-energy trauma / crush injury, unable to bear weight, perineal ecchymosis / scrotal hematoma, hypotension, blood at urethral meatus, groin pain, leg length discrepancy, pelvic hematoma]
    differentials:
      Splenic rupture: intraperitoneal source of shock
      Hip fracture: shortened externally rotated leg with an intact ring
      Posterior hip dislocation: flexed, adducted, internally rotated leg
  - name: Basilar skull fracture
    synonyms: [skull base fracture, basal skull fracture, base of skull fracture]
    subtypes: [temporal bone fracture, petrous bone fracture]
    chinese_names: [颅底骨折]
    ages: [5, 75]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Head injury followed by clear nasal or ear drainage, deafness or anosmia
      examination:
        - Periorbital or mastoid bruising, hemotympanum or facial palsy
      tests:
        - Thin-section CT shows the fracture; beta-2 transferrin identifies leaking cerebrospinal fluid
    hallmarks: [raccoon eyes / bilateral periorbital ecchymosis, Battle sign / bruising behind ear / mastoid ecchymosis, clear rhinorrhea / clear otorrhea / clear fluid from nose, hemotympanum / blood behind tympanic membrane]
    findings: [head trauma, hearing loss, facial nerve palsy, anosmia, pneumocephalus, halo sign / beta-2 transferrin, headache]
    differentials:
      Epidural hematoma: lucid interval with a lens-shaped bleed
      Orbital floor fracture: restricted upgaze with cheek numbness
      Concussion: no fracture signs
  - name: Diffuse axonal injury
    synonyms: [DAI, traumatic axonal injury, axonal shear injury]
    chinese_names: [弥漫性轴索损伤]
    ages: [14, 58]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Immediate prolonged coma after high-speed rotational or deceleration injury
      examination:
        - Deep coma, often with posturing, out of proportion to CT findings
      tests:
        - MRI shows punctate lesions at gray-white junctions, corpus callosum or brainstem
    hallmarks: [immediate persistent coma, punctate hemorrhages at gray-white junction / corpus callosum lesions, near-normal head CT]
    findings: [high-speed collision, low Glasgow Coma Scale, decerebrate posturing, blurred gray-white interface, axonal swellings / retraction balls, autonomic storms]
    against: [lucid interval]
    differentials:
      Epidural hematoma: lens-shaped collection
      Subdural hematoma: crescentic collection with shift
      Fat embolism syndrome: delayed coma with petechiae
      Concussion: rapid recovery
  - name: Cervical spine fracture
    synonyms: [broken neck, cervical vertebral fracture, C-spine fracture]
    subtypes: [odontoid fracture, Jefferson fracture, hangman fracture, cervical burst fracture, cervical fracture-dislocation]
    chinese_names: [颈椎骨折]
    ages: [16, 90]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Neck pain after a collision, dive or fall
      examination:
        - Midline cervical tenderness, with or without limb deficits
      tests:
        - CT shows the fracture; MRI assesses the cord and ligaments
    hallmarks: [midline cervical tenderness, neck trauma / diving injury, cervical vertebral fracture on CT]
    findings: [neck pain, limited neck rotation, limb weakness / quadriparesis, paresthesias, prevertebral swelling, palpable step-off, ankylosing spondylitis / osteoporosis]
    differentials:
      Central cord syndrome: arm-predominant weakness, often without fracture
      Cervical artery dissection: Horner syndrome or stroke
      Muscle strain: paraspinal tenderness with normal imaging
  - name: Neurogenic shock
    synonyms: [neurogenic hypotension after spinal cord injury]
    chinese_names: [神经源性休克]
    ages: [16, 72]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Hypotension after spinal cord injury above about T6
      examination:
        - Bradycardia, warm dry skin and flaccid paralysis
      tests:
        - Clinical, once bleeding is excluded; imaging shows the spinal injury
    hallmarks: [hypotension with bradycardia, warm dry skin / warm extremities, cervical spinal cord injury / high thoracic injury]
    findings: [flaccid paralysis, absent reflexes, sensory level, priapism, poor response to fluids, low systemic vascular resistance, decreased rectal tone, hypothermia]
    against: [tachycardia, cool clammy skin]
    differentials:
      Hemorrhagic shock: tachycardia with cold skin
      Tension pneumothorax: one silent hemithorax
      Cardiac tamponade: distended neck veins
      Sepsis: fever with tachycardia
  - name: Orbital floor fracture
    synonyms: [orbital blowout fracture, blowout fracture]
    subtypes: [trapdoor orbital fracture]
    chinese_names: [眶底骨折, 眼眶爆裂性骨折]
    ages: [10, 60]
    frequency: uncommon
    key_points:
      history:
        - Double vision after a fist or ball strikes the eye
      examination:
        - Restricted upgaze, cheek numbness and enophthalmos
      tests:
        - CT shows a floor defect with orbital tissue in the maxillary sinus
    hallmarks: [blunt eye trauma / punched in eye / ball to eye, diplopia on upward gaze / restricted upgaze / unable to look up, infraorbital numbness / numb cheek]
    findings: [enophthalmos, periorbital ecchymosis, teardrop sign / fat herniating into maxillary sinus, orbital emphysema, inferior rectus entrapment, maxillary sinus fluid, bradycardia / vomiting]
    differentials:
      Open globe injury: peaked pupil with poor vision
      Basilar skull fracture: bilateral bruising with fluid leak
      Oculomotor nerve palsy: ptosis with a down-and-out eye
  - name: Thermal burn
    synonyms: [burn, burn injury, thermal injury]
    subtypes: [scald, first-degree burn, second-degree burn, third-degree burn, partial-thickness burn, full-thickness burn, superficial burn, flame burn]
    chinese_names: [烧伤, 热烧伤]
    ages: [1, 75]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Skin injury from flame, hot liquid or a hot object
      examination:
        - Red and painful, blistered, or leathery and numb, according to depth
      tests:
        - Depth and body surface area are judged clinically
    hallmarks: [flame exposure / hot liquid spill, blistered skin / moist red painful skin, leathery eschar / charred skin]
    findings: [painless white skin, blanching erythema, house fire, singed hair, limb edema, circumferential involvement, hypovolemia]
    differentials:
      Child physical abuse: sharp immersion lines or an inconsistent story
      Electrical injury: small wounds with deep damage
      Toxic epidermal necrolysis: drug exposure with mucosal erosions
      Staphylococcal scalded skin syndrome: fever without heat exposure
  - name: Smoke inhalation injury
    synonyms: [inhalation injury, smoke inhalation, inhalational burn, airway burn]
    chinese_names: [吸入性损伤, 烟雾吸入性损伤]
    ages: [3, 80]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Cough, hoarseness or dyspnea after a fire in an enclosed space
      examination:
        - Facial burns, singed nasal hair, oral soot and stridor or wheeze
      tests:
        - Bronchoscopy shows soot and edema; early radiographs are often normal
    hallmarks: [enclosed-space fire / house fire, carbonaceous sputum / soot in oropharynx, singed nasal hairs]
    findings: [facial burns, hoarseness, stridor, wheezing, dyspnea, oropharyngeal blistering / airway edema, elevated carboxyhemoglobin, hypoxemia]
    differentials:
      Carbon monoxide poisoning: headache and confusion with high carboxyhemoglobin
      Cyanide poisoning: shock with very high lactate
      Acute respiratory distress syndrome: later diffuse opacities
  - name: Electrical injury
    synonyms: [electric shock, electrocution, electrical burn]
    subtypes: [lightning injury, lightning strike, high-voltage electrical injury]
    chinese_names: [电击伤, 电烧伤]
    ages: [2, 58]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Contact with current or lightning, sometimes with collapse or a fall
      examination:
        - Small entry and exit burns overlying deeper muscle injury
      tests:
        - ECG detects arrhythmia; creatine kinase and urinalysis show muscle damage
    hallmarks: [contact with power line / electrical contact / struck by lightning, entry and exit wounds / exit wound on foot / entry burn on hand]
    findings: [arrhythmia / cardiac arrest, elevated creatine kinase, dark urine / myoglobinuria, loss of consciousness, tense swollen limb, fern-like skin marks / Lichtenberg figures, oral commissure burn, posterior shoulder dislocation, ruptured eardrum]
    differentials:
      Thermal burn: injury matches the visible surface
      Acute compartment syndrome: tense limb, which may also complicate it
      Epilepsy: collapse without contact wounds
  - name: Frostbite
    synonyms: [freezing cold injury, congelation]
    chinese_names: [冻伤]
    ages: [15, 70]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Numb fingers, toes, ears or nose after freezing exposure, painful on rewarming
      examination:
        - Hard waxy skin, later forming clear or hemorrhagic blisters
      tests:
        - Clinical; bone scan or angiography assesses viability in deep injury
    hallmarks: [freezing cold exposure, hard waxy white skin]
    findings: [numb fingers / numb toes, blisters after rewarming, hemorrhagic bullae, burning pain on rewarming, black eschar, mottled blue digits, homelessness / mountaineering, alcohol intoxication]
    differentials:
      Hypothermia: low core temperature
      Acute limb ischemia: absent proximal pulses without freezing
      Raynaud phenomenon: brief reversible attacks
