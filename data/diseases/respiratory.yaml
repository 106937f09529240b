format: 2
source: model-written
reviewed: false
diseases:
  - name: Asthma
    synonyms: [bronchial asthma]
    subtypes: [asthma exacerbation, allergic asthma, asthma attack, exercise-induced asthma, exercise-induced bronchoconstriction, cough-variant asthma, occupational asthma, status asthmaticus, atopic asthma]
    chinese_names: [支气管哮喘, 哮喘]
    ages: [3, 65]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Variable wheeze, cough and chest tightness, worse at night or with allergens, exercise, cold air or viruses
        - Personal or family atopy
      examination:
        - Diffuse expiratory wheeze with prolonged expiration, often absent between attacks; a silent chest marks a life-threatening attack
      tests:
        - Airflow obstruction with FEV1 improving at least 12% and 200 mL after bronchodilator
        - Daily peak flow variability over 10% or positive methacholine challenge when spirometry is normal
    hallmarks: [episodic wheezing / expiratory wheezes / wheezing, bronchodilator reversibility / improves with albuterol / FEV1 improves after bronchodilator, nocturnal cough / cough worse at night]
    findings: [chest tightness, dyspnea, triggered by exercise / triggered by cold air, allergen exposure, eczema / allergic rhinitis, prolonged expiration, positive methacholine challenge, reduced FEV1/FVC, family history of atopy, eosinophilia, Curschmann spirals / Charcot-Leyden crystals]
    against: [clubbing, unilateral wheeze]
    differentials:
      Anaphylaxis: hives or hypotension after an allergen
      Foreign body aspiration: sudden choking with one-sided wheeze
      Heart failure: orthopnea, crackles and high BNP
      Chronic obstructive pulmonary disease: older smoker with persistent obstruction
      Bronchiolitis: first viral wheeze in an infant
      Vocal cord dysfunction: inspiratory noise with a flattened inspiratory loop
  - name: Chronic obstructive pulmonary disease
    synonyms: [COPD, chronic obstructive lung disease, chronic obstructive airways disease]
    subtypes: [COPD exacerbation, acute exacerbation of COPD, emphysema, chronic bronchitis, pulmonary emphysema, centriacinar emphysema, centrilobular emphysema]
    chinese_names: [慢性阻塞性肺疾病, 慢阻肺]
    ages: [48, 88]
    frequency: common
    key_points:
      history:
        - Persistent progressive dyspnea, cough and sputum after age 40, with long tobacco or biomass smoke exposure
        - Exacerbations with increased breathlessness and sputum purulence
      examination:
        - Barrel chest, pursed-lip breathing, quiet breath sounds and wheeze, without clubbing
      tests:
        - Post-bronchodilator FEV1/FVC ratio below 0.70
        - Hyperinflation with flat diaphragms on imaging; reduced diffusing capacity when emphysema predominates
    hallmarks: [long smoking history / pack-years / smoked two packs daily, reduced FEV1/FVC / irreversible airflow obstruction, hyperinflation / flattened diaphragms / hyperlucent lungs / increased anteroposterior diameter]
    findings: [chronic productive cough, progressive exertional dyspnea, barrel chest, wheezing, prolonged expiration, decreased breath sounds, pursed-lip breathing, hypercapnia, reduced DLCO, increased sputum purulence, increased total lung capacity]
    against: [normal FEV1/FVC]
    differentials:
      Pulmonary embolism: abrupt hypoxemia without more sputum
      Heart failure: orthopnea, crackles and high BNP
      Asthma: variable obstruction from youth
      Bronchiectasis: copious sputum with dilated airways
      Alpha-1 antitrypsin deficiency: early basal emphysema
      Pneumothorax: sudden pain with one-sided loss of breath sounds
  - name: Pneumonia
    synonyms: [lung infection]
    subtypes: [community-acquired pneumonia, bacterial pneumonia, lobar pneumonia, bronchopneumonia, pneumococcal pneumonia, Klebsiella pneumonia, staphylococcal pneumonia, necrotizing pneumonia]
    chinese_names: [肺炎, 肺部感染]
    ages: [1, 95]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Days of fever, productive cough, dyspnea and pleuritic pain; confusion may dominate in older adults
      examination:
        - Tachypnea with focal crackles, bronchial breathing, egophony, dullness and increased fremitus
      tests:
        - New lobar consolidation or patchy infiltrate on radiograph, ultrasound or CT
        - Leukocytosis and raised C-reactive protein; sputum or blood culture, urinary antigen or viral testing may identify the pathogen
    hallmarks: [lobar consolidation / focal infiltrate / lower lobe consolidation / lower lobe opacity, productive cough / purulent sputum / rust-colored sputum / yellow sputum / green sputum, fever]
    findings: [focal crackles, bronchial breath sounds / egophony, increased tactile fremitus, dullness to percussion, pleuritic chest pain, dyspnea, chills / rigors, tachypnea, leukocytosis, hypoxemia, air bronchograms]
    against: [normal chest radiograph]
    differentials:
      Pulmonary embolism: sudden dyspnea with thrombotic risk, little sputum
      Heart failure: bilateral congestion without fever
      Tuberculosis: weeks of sweats with upper-lobe cavities
      Acute bronchitis: normal vital signs and no infiltrate
      Lung cancer: opacity persists or recurs in one lobe
  - name: Aspiration pneumonia
    synonyms: [deglutition pneumonia, pneumonia due to aspiration]
    chinese_names: [吸入性肺炎]
    ages: [45, 95]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Fever and cough developing over days with dysphagia, stroke, dementia, seizure or intoxication
        - Choking at meals or vomiting while consciousness is impaired
      examination:
        - Crackles over dependent lung, with wet voice, weak cough or poor dentition
      tests:
        - Infiltrate in basal, superior lower lobe or posterior upper lobe segments, more often right-sided
        - Videofluoroscopic or endoscopic swallow study demonstrates aspiration
    hallmarks: [dysphagia / coughing while eating / choking on food / difficulty swallowing, right lower lobe infiltrate / dependent lung infiltrate, impaired consciousness / found unconscious / found unresponsive]
    findings: [prior stroke / dementia, fever, productive cough, foul-smelling sputum, alcohol use disorder, poor dentition, recent vomiting / seizure, crackles, leukocytosis, hypoxemia, nursing home resident]
    differentials:
      Aspiration pneumonitis: onset within hours, improving in two days
      Lung abscess: cavity with an air-fluid level
      Pneumonia: no aspiration risk
      Foreign body aspiration: focal wheeze with air trapping
  - name: Acute bronchitis
    synonyms: [chest cold, acute tracheobronchitis, viral bronchitis]
    chinese_names: [急性支气管炎]
    ages: [5, 75]
    frequency: common
    key_points:
      history:
        - Cough lasting 1 to 3 weeks after upper respiratory symptoms, with or without sputum, absent chronic lung disease
      examination:
        - Scattered wheeze or rhonchi that clear with coughing, without signs of consolidation
        - Pulse under 100, respirations under 24 and temperature under 38 C make pneumonia unlikely
      tests:
        - Chest radiograph, needed only when pneumonia is suspected, shows no infiltrate
    hallmarks: [cough after a cold / cough following upper respiratory infection, normal chest radiograph, rhonchi clearing with cough]
    findings: [productive cough, afebrile, mild wheezing, chest wall soreness, sore throat / rhinorrhea, normal oxygen saturation, malaise]
    against: [consolidation, high fever, hypoxemia]
    differentials:
      Pneumonia: fever, tachypnea and an infiltrate
      Pertussis: paroxysms with whoop or vomiting
      Asthma: recurrent reversible wheeze
      Common cold: nasal symptoms predominate
  - name: Bronchiectasis
    synonyms: [non-cystic fibrosis bronchiectasis, bronchiectasia]
    chinese_names: [支气管扩张症, 支气管扩张]
    ages: [20, 85]
    frequency: common
    key_points:
      history:
        - Years of daily copious purulent sputum, recurrent chest infections and intermittent hemoptysis
        - Prior severe pneumonia or tuberculosis, immunodeficiency or ciliary dysfunction
      examination:
        - Persistent coarse inspiratory crackles and wheeze, occasionally clubbing
      tests:
        - Thin-section CT shows bronchi wider than their accompanying arteries, failing to taper, with thickened walls
        - Sputum often grows Haemophilus influenzae, Pseudomonas aeruginosa or nontuberculous mycobacteria
    hallmarks: [copious purulent sputum / daily thick sputum / large amounts of sputum, dilated bronchi / tram-track opacities / signet ring sign / dilated thickened airways, recurrent respiratory infections / recurrent pneumonia]
    findings: [chronic cough, hemoptysis, coarse crackles, clubbing, Pseudomonas in sputum, bronchial wall thickening, childhood pneumonia / prior tuberculosis, obstructive spirometry, foul-smelling sputum]
    differentials:
      Tuberculosis: sweats, cavities and acid-fast bacilli
      Cystic fibrosis: malabsorption and high sweat chloride
      Chronic obstructive pulmonary disease: smoker without dilated bronchi
      Allergic bronchopulmonary aspergillosis: asthma with very high IgE
      Primary ciliary dyskinesia: neonatal onset, sinusitis and situs inversus
  - name: Lung abscess
    synonyms: [pulmonary abscess, abscess of the lung]
    chinese_names: [肺脓肿]
    ages: [30, 80]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Weeks of fever, night sweats, weight loss and foul-smelling sputum
        - Aspiration risk from alcohol use, seizures or dysphagia
      examination:
        - Periodontal disease and putrid breath, with focal crackles or amphoric breathing
      tests:
        - Round, thick-walled parenchymal cavity with an air-fluid level, usually in a dependent segment
        - Cultures yield mixed oral flora or anaerobes; mycobacterial tests are negative
    hallmarks: [cavity with air-fluid level / cavitary lung lesion, foul-smelling sputum / putrid sputum / malodorous sputum]
    findings: [poor dentition, alcohol use disorder, aspiration / loss of consciousness, fever, weeks of productive cough, night sweats, weight loss, leukocytosis, hemoptysis, thick-walled cavity]
    against: [acid-fast bacilli]
    differentials:
      Tuberculosis: apical cavity with acid-fast bacilli
      Squamous cell carcinoma of the lung: irregular nodular cavity wall
      Empyema: lenticular pleural collection
      Granulomatosis with polyangiitis: multiple cavities with sinus and kidney disease
  - name: Empyema
    synonyms: [pleural empyema, empyema thoracis, pyothorax, thoracic empyema]
    subtypes: [empyema necessitans]
    chinese_names: [脓胸]
    ages: [2, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Persistent fever and pleuritic pain with nonresolving pneumonia, or after chest surgery or trauma
      examination:
        - Toxic appearance with unilateral basal dullness and diminished breath sounds
      tests:
        - Thoracentesis yields frank pus or organisms on Gram stain or culture
        - Pleural pH is typically below 7.2, with low glucose and very high lactate dehydrogenase
        - Septated fluid on ultrasound; lenticular collection with split pleura sign on CT
    hallmarks: [purulent pleural fluid / pus on thoracentesis / turbid pleural fluid, loculated pleural effusion / split pleura sign / septated pleural fluid, persistent fever despite antibiotics]
    findings: [low pleural pH, low pleural glucose, recent pneumonia, pleuritic chest pain, dullness to percussion, decreased breath sounds, leukocytosis, positive pleural Gram stain, recent thoracic surgery / retained hemothorax]
    against: [transudative effusion]
    differentials:
      Esophageal rupture: follows vomiting, with amylase-rich fluid
      Lung abscess: round cavity within the lung
      Pleural effusion: free-flowing sterile fluid
      Tuberculosis: lymphocytic fluid with high adenosine deaminase
  - name: Pleural effusion
    synonyms: [fluid in the pleural space, pleural fluid collection]
    subtypes: [hydrothorax, malignant pleural effusion, parapneumonic effusion, transudative pleural effusion, exudative pleural effusion, hepatic hydrothorax]
    chinese_names: [胸腔积液, 胸水]
    ages: [30, 90]
    frequency: common
    key_points:
      history:
        - Progressive dyspnea, dry cough or pleuritic pain with heart failure, pneumonia, cancer or cirrhosis
      examination:
        - Stony dullness with reduced breath sounds and reduced tactile fremitus
      tests:
        - Blunted costophrenic angle with a meniscus on radiograph; ultrasound confirms fluid
        - Exudate if fluid-to-serum protein ratio exceeds 0.5 or lactate dehydrogenase ratio exceeds 0.6
        - Also exudate if fluid lactate dehydrogenase exceeds two thirds of the upper serum limit
    hallmarks: [blunted costophrenic angle / meniscus sign / blunting of costophrenic angle, dullness to percussion, decreased tactile fremitus]
    findings: [decreased breath sounds at base, dyspnea, pleuritic chest pain, dry cough, layering pleural fluid, heart failure / cirrhosis, malignancy, reduced chest expansion]
    against: [hyperresonance, increased tactile fremitus]
    differentials:
      Hemothorax: trauma with bloody fluid
      Empyema: fever with pus or organisms
      Pneumonia: increased fremitus and air bronchograms
      Atelectasis: volume loss pulls the mediastinum toward it
  - name: Pneumothorax
    synonyms: [collapsed lung]
    subtypes: [spontaneous pneumothorax, primary spontaneous pneumothorax, secondary spontaneous pneumothorax, simple pneumothorax, traumatic pneumothorax, iatrogenic pneumothorax, open pneumothorax, catamenial pneumothorax]
    chinese_names: [气胸]
    ages: [15, 75]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Sudden one-sided pleuritic pain and dyspnea in a tall young smoker, or with emphysema, trauma or a procedure
      examination:
        - Unilateral hyperresonance and reduced breath sounds, with midline trachea and stable circulation
      tests:
        - Radiograph shows a visceral pleural line with no lung markings beyond it; a supine film often misses it
        - Ultrasound shows absent lung sliding and a lung point
    hallmarks: [unilateral decreased breath sounds / decreased breath sounds on right / decreased breath sounds on left, hyperresonance to percussion / hyperresonant / tympanitic chest, visceral pleural line / absent lung markings / collapsed lung on radiograph]
    findings: [sudden pleuritic chest pain, sudden dyspnea, tall thin build, smoking, emphysema / apical blebs, recent central line / chest trauma, absent lung sliding, decreased fremitus, midline trachea]
    against: [hypotension, tracheal deviation]
    differentials:
      Tension pneumothorax: shock with mediastinal shift
      Pulmonary embolism: symmetric breath sounds
      Hemothorax: dull to percussion
      Pneumomediastinum: neck crepitus with expanded lungs
  - name: Tension pneumothorax
    synonyms: [pneumothorax under tension, valvular pneumothorax]
    chinese_names: [张力性气胸]
    ages: [15, 75]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Rapidly worsening respiratory distress after chest trauma, central line insertion or during positive-pressure ventilation
      examination:
        - Hypotension, tachycardia and hypoxemia with one silent, hyperresonant, overexpanded hemithorax
        - Distended neck veins and tracheal deviation away from that side are late signs
      tests:
        - Recognized at the bedside without awaiting imaging; ultrasound shows no pleural sliding
        - Any radiograph shows lung collapse, contralateral mediastinal shift and a depressed hemidiaphragm
    hallmarks: [tracheal deviation away / contralateral mediastinal shift / trachea deviated / tracheal shift, unilateral absent breath sounds / absent breath sounds, hypotension, hyperresonance to percussion / hyperresonant]
    findings: [distended neck veins, severe respiratory distress, tachycardia, hypoxemia, chest trauma / stab wound, mechanical ventilation / rising airway pressures, recent central line, subcutaneous emphysema]
    against: [equal breath sounds, dullness to percussion]
    differentials:
      Cardiac tamponade: equal breath sounds with muffled heart sounds
      Hemothorax: dullness with flat neck veins
      Pulmonary embolism: shock with symmetric air entry
      Pneumothorax: stable circulation
  - name: Pulmonary embolism
    synonyms: [pulmonary embolus, pulmonary thromboembolism, acute pulmonary embolism, blood clot in the lung, PE]
    subtypes: [massive pulmonary embolism, saddle pulmonary embolism, submassive pulmonary embolism, pulmonary infarction]
    chinese_names: [肺栓塞, 肺血栓栓塞症]
    ages: [20, 90]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Sudden dyspnea, pleuritic pain, hemoptysis or syncope
        - Recent surgery, immobility, cancer, pregnancy, estrogen or prior venous thrombosis
      examination:
        - Tachycardia, tachypnea and hypoxemia with clear lungs, sometimes a swollen leg
      tests:
        - CT pulmonary angiography shows a filling defect, or ventilation-perfusion scanning shows mismatched segmental defects
        - Normal age-adjusted D-dimer excludes it unless pretest probability is high
        - Right ventricular strain on ECG or echocardiography with large emboli
    hallmarks: [sudden dyspnea / acute shortness of breath, pulmonary artery filling defect / ventilation-perfusion mismatch / filling defect on CT angiography, unilateral leg swelling / deep vein thrombosis / swollen tender calf, recent surgery / immobilization / long flight / hip replacement / bedridden / long car trip]
    findings: [pleuritic chest pain, dyspnea, tachycardia, hypoxemia, tachypnea, hemoptysis, oral contraceptives / postpartum, active cancer, elevated D-dimer, clear lungs / normal chest radiograph, right heart strain / S1Q3T3, respiratory alkalosis, syncope]
    against: [normal D-dimer]
    differentials:
      Myocardial infarction: pressure-like pain with territorial ST changes
      Aortic dissection: tearing pain and pulse deficit
      Pneumothorax: one-sided hyperresonance
      Pneumonia: fever with purulent sputum and consolidation
      Fat embolism syndrome: petechiae and confusion after fracture
  - name: Pulmonary hypertension
    synonyms: [pulmonary HTN, PHTN]
    subtypes: [pulmonary arterial hypertension, idiopathic pulmonary arterial hypertension, primary pulmonary hypertension, chronic thromboembolic pulmonary hypertension, portopulmonary hypertension, pulmonary veno-occlusive disease]
    chinese_names: [肺动脉高压, 肺高血压]
    ages: [22, 80]
    frequency: uncommon
    key_points:
      history:
        - Insidious exertional dyspnea, then exertional syncope and edema
        - Left heart or lung disease, systemic sclerosis or previous emboli; idiopathic form favors women
      examination:
        - Loud pulmonic second sound, parasternal heave, tricuspid regurgitation and raised jugular pressure
      tests:
        - Echocardiography shows tricuspid regurgitant velocity over 2.8 m/s and right ventricular enlargement
        - Catheterization confirms mean pulmonary pressure over 20 mmHg
        - Precapillary if wedge pressure is 15 mmHg or less and vascular resistance exceeds 2 Wood units
    hallmarks: [loud P2 / accentuated pulmonic sound / loud second heart sound, elevated pulmonary artery pressure, enlarged pulmonary arteries / prominent central pulmonary arteries]
    findings: [progressive exertional dyspnea, right ventricular heave, right ventricular hypertrophy / right axis deviation, exertional syncope, jugular venous distention, peripheral edema, clear lungs, tricuspid regurgitation, systemic sclerosis, BMPR2 mutation / plexiform lesions, fatigue]
    differentials:
      Pulmonary embolism: acute onset with fresh thrombus
      Heart failure: orthopnea and left ventricular disease
      Mitral stenosis: opening snap and diastolic rumble
      Eisenmenger syndrome: cyanosis with a congenital shunt
  - name: Acute respiratory distress syndrome
    synonyms: [ARDS, adult respiratory distress syndrome, shock lung]
    chinese_names: [急性呼吸窘迫综合征]
    ages: [18, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Respiratory failure within one week of sepsis, pneumonia, aspiration, pancreatitis, trauma or transfusion
      examination:
        - Marked tachypnea, diffuse crackles and hypoxemia responding poorly to supplemental oxygen
      tests:
        - Bilateral opacities not explained by effusions, collapse or nodules
        - PaO2/FiO2 300 mmHg or less with at least 5 cmH2O positive end-expiratory pressure or 30 L/min high-flow oxygen
        - Edema is not primarily attributable to cardiac failure or fluid overload
    hallmarks: [bilateral diffuse infiltrates / bilateral opacities / bilateral whiteout, refractory hypoxemia / low PaO2/FiO2 ratio / hypoxemia despite oxygen, normal wedge pressure / normal cardiac function]
    findings: [sepsis, pancreatitis, major trauma / aspiration, acute dyspnea, tachypnea, diffuse crackles, mechanical ventilation, reduced lung compliance, hyaline membranes / diffuse alveolar damage]
    against: [elevated wedge pressure, S3 gallop]
    differentials:
      Cardiogenic pulmonary edema: high filling pressures and cardiomegaly
      Diffuse alveolar hemorrhage: falling hemoglobin with bloody lavage
      Transfusion-related acute lung injury: within six hours of transfusion
      Fat embolism syndrome: petechiae after long-bone fracture
      Pneumocystis pneumonia: subacute course with immunosuppression
  - name: Idiopathic pulmonary fibrosis
    synonyms: [IPF, cryptogenic fibrosing alveolitis, idiopathic usual interstitial pneumonia]
    chinese_names: [特发性肺纤维化]
    ages: [55, 88]
    frequency: uncommon
    key_points:
      history:
        - Months to years of exertional dyspnea and dry cough, typically in a male former smoker over 60
        - No causative exposure, drug or connective tissue disease
      examination:
        - Fine bibasilar Velcro-like inspiratory crackles and finger clubbing
      tests:
        - Thin-section CT shows subpleural, basal reticulation with honeycombing and traction bronchiectasis (usual interstitial pneumonia)
        - Restrictive lung volumes with reduced diffusing capacity
    hallmarks: [honeycombing, fine bibasilar crackles / Velcro crackles / fine inspiratory crackles / dry crackles, subpleural reticular opacities / basal reticular opacities]
    findings: [progressive exertional dyspnea, chronic dry cough, clubbing, restrictive spirometry / reduced total lung capacity, reduced DLCO, traction bronchiectasis, former smoker, fibroblastic foci / usual interstitial pneumonia]
    against: [asbestos exposure, pleural plaques, bird exposure]
    differentials:
      Hypersensitivity pneumonitis: antigen exposure with mosaic air trapping
      Asbestosis: occupational exposure and pleural plaques
      Systemic sclerosis: Raynaud phenomenon and skin thickening
      Drug-induced interstitial lung disease: amiodarone, bleomycin or nitrofurantoin
      Heart failure: orthopnea and high BNP
  - name: Hypersensitivity pneumonitis
    synonyms: [extrinsic allergic alveolitis]
    subtypes: [farmer's lung, bird fancier's lung, pigeon breeder's disease, hot tub lung, bagassosis]
    chinese_names: [过敏性肺炎, 外源性过敏性肺泡炎]
    ages: [30, 75]
    frequency: uncommon
    key_points:
      history:
        - Cough, dyspnea and fever 4 to 8 hours after exposure to birds, moldy hay or hot tubs
        - Improves away from the antigen; chronic exposure causes insidious breathlessness
      examination:
        - Inspiratory crackles and squeaks
      tests:
        - CT shows centrilobular ground-glass nodules and mosaic air trapping, with or without fibrosis
        - Lavage lymphocytosis, often over 30%, and antigen-specific IgG; biopsy shows poorly formed granulomas
    hallmarks: [bird exposure / moldy hay exposure / keeps pigeons / pet parrot / works with hay, symptoms hours after exposure / improves on vacation / improves away from work, poorly formed granulomas]
    findings: [dyspnea, dry cough, recurrent fever, inspiratory crackles, centrilobular ground-glass nodules, mosaic attenuation / air trapping, lavage lymphocytosis, serum precipitins, restrictive spirometry, farmer]
    differentials:
      Atypical pneumonia: single episode unrelated to exposure
      Idiopathic pulmonary fibrosis: basal honeycombing without an antigen
      Sarcoidosis: hilar nodes and well-formed granulomas
      Asthma: reversible obstruction with clear imaging
  - name: Sarcoidosis
    synonyms: [sarcoid, Besnier-Boeck-Schaumann disease]
    subtypes: [pulmonary sarcoidosis, Löfgren syndrome, cardiac sarcoidosis, neurosarcoidosis, cutaneous sarcoidosis, Heerfordt syndrome]
    chinese_names: [结节病]
    ages: [20, 62]
    frequency: uncommon
    key_points:
      history:
        - Dry cough, dyspnea and fatigue at age 20 to 60, or an incidental radiographic finding
      examination:
        - Erythema nodosum, ankle arthritis, uveitis, lupus pernio or facial palsy, often with clear lungs
      tests:
        - Symmetric bilateral hilar lymphadenopathy, with or without upper-zone perilymphatic nodules
        - Biopsy shows noncaseating granulomas, with mycobacteria and fungi excluded
        - Hypercalcemia, hypercalciuria and raised angiotensin-converting enzyme are supportive only
    hallmarks: [bilateral hilar lymphadenopathy / hilar adenopathy / enlarged hilar nodes, noncaseating granulomas / non-necrotizing granulomas, elevated angiotensin-converting enzyme / elevated ACE level]
    findings: [erythema nodosum / tender shin nodules, dry cough, dyspnea, hypercalcemia, uveitis, fatigue, ankle arthritis, lupus pernio / violaceous facial plaques, African American, facial palsy / parotid enlargement, high lavage CD4/CD8 ratio, heart block]
    against: [caseating granulomas, acid-fast bacilli]
    differentials:
      Tuberculosis: caseation with positive mycobacterial tests
      Hodgkin lymphoma: bulky asymmetric nodes with Reed-Sternberg cells
      Histoplasmosis: endemic exposure and positive antigen
      Berylliosis: beryllium exposure with sensitization
  - name: Asbestosis
    synonyms: [pulmonary asbestosis, asbestos pneumoconiosis, asbestos-related pulmonary fibrosis]
    chinese_names: [石棉肺, 石棉沉着病]
    ages: [55, 88]
    frequency: uncommon
    key_points:
      history:
        - Slowly progressive dyspnea 20 or more years after heavy exposure in shipbuilding, insulation or construction
      examination:
        - Fine end-inspiratory basal crackles, with clubbing in advanced disease
      tests:
        - CT shows lower-zone fibrosis with subpleural lines and parenchymal bands, usually alongside calcified pleural plaques
        - Restriction with impaired gas transfer; asbestos bodies in lavage or tissue confirm exposure
    hallmarks: [asbestos exposure / shipyard work / insulation work / shipbuilding, calcified pleural plaques / diaphragmatic plaques, ferruginous bodies / asbestos bodies / dumbbell-shaped bodies]
    findings: [lower lobe fibrosis / basal reticular opacities, progressive dyspnea, bibasilar crackles, dry cough, clubbing, restrictive spirometry, reduced DLCO, construction worker / plumber]
    differentials:
      Mesothelioma: chest pain with nodular pleural rind
      Lung cancer: focal mass and hemoptysis
      Idiopathic pulmonary fibrosis: no exposure or plaques
      Silicosis: upper-lobe nodules and eggshell nodes
  - name: Silicosis
    synonyms: [silica pneumoconiosis, grinder's disease, potter's rot]
    chinese_names: [矽肺, 硅肺]
    ages: [30, 78]
    frequency: uncommon
    key_points:
      history:
        - Cough and dyspnea after years of mining, sandblasting, foundry work or cutting engineered stone
      examination:
        - Chest often sounds normal early; fever or wasting suggests superimposed tuberculosis
      tests:
        - Small rounded upper-lobe nodules that may coalesce into progressive massive fibrosis
        - Eggshell calcification of hilar lymph nodes
        - Biopsy, rarely needed, shows whorled hyaline nodules with weakly birefringent particles
    hallmarks: [sandblasting / stone cutting / foundry work, eggshell calcification of hilar nodes, upper lobe nodules]
    findings: [mining / quarry work, progressive dyspnea, chronic cough, birefringent particles, whorled collagen nodules, progressive massive fibrosis, restrictive spirometry, superimposed tuberculosis]
    against: [pleural plaques]
    differentials:
      Tuberculosis: fever and cavitation with positive sputum
      Coal workers pneumoconiosis: coal dust with pigmented macules
      Sarcoidosis: granulomas without dust exposure
      Asbestosis: basal fibrosis with plaques
  - name: Lung cancer
    synonyms: [bronchial carcinoma, carcinoma of the lung, bronchogenic carcinoma, lung carcinoma]
    subtypes: [non-small cell lung cancer, NSCLC, large cell carcinoma of the lung, large cell lung cancer]
    chinese_names: [肺癌, 支气管肺癌]
    ages: [50, 88]
    frequency: common
    key_points:
      history:
        - New or changed cough, hemoptysis, weight loss or recurrent same-site pneumonia, usually in an older smoker
      examination:
        - Clubbing, fixed focal wheeze, supraclavicular nodes, hoarseness or Horner syndrome
      tests:
        - CT shows a spiculated or growing nodule or hilar mass, often with mediastinal adenopathy
        - Bronchoscopic or needle biopsy confirms malignancy and cell type
        - Paraneoplastic hyponatremia suggests small cell and hypercalcemia squamous histology
    hallmarks: [spiculated lung mass / lung nodule / irregular pulmonary mass, long smoking history / pack-years, hemoptysis / blood-tinged sputum]
    findings: [weight loss, persistent cough, dyspnea, clubbing, recurrent pneumonia in same lobe, mediastinal lymphadenopathy, hoarseness, chest pain, supraclavicular node, pleural effusion]
    differentials:
      Tuberculosis: fever, sweats and acid-fast bacilli
      Pulmonary metastases: multiple round nodules with another primary
      Lung abscess: fever with putrid sputum
      Pulmonary hamartoma: stable nodule containing fat
  - name: Mesothelioma
    synonyms: [malignant mesothelioma]
    subtypes: [pleural mesothelioma, malignant pleural mesothelioma, peritoneal mesothelioma]
    chinese_names: [间皮瘤, 恶性间皮瘤]
    ages: [55, 88]
    frequency: rare
    key_points:
      history:
        - Dull persistent chest wall pain, dyspnea and weight loss 20 to 50 years after asbestos exposure
      examination:
        - Unilateral dullness over a contracted, poorly moving hemithorax
      tests:
        - CT shows nodular circumferential pleural thickening involving the mediastinal surface, with recurrent exudative effusion
        - Pleural biopsy shows invasive tumor positive for calretinin and WT1, often with BAP1 loss; cytology is insensitive
    hallmarks: [asbestos exposure / shipyard work, nodular pleural thickening / pleural rind encasing lung, calretinin positive]
    findings: [unilateral pleural effusion / bloody pleural effusion, dull chest pain, progressive dyspnea, weight loss, pleural plaques, dullness to percussion, contracted hemithorax, long slender microvilli]
    against: [TTF-1 positive]
    differentials:
      Lung adenocarcinoma: parenchymal mass, TTF-1 positive
      Empyema: fever with pleural pus
      Tuberculosis: granulomatous pleuritis
      Asbestosis: basal fibrosis without a pleural tumor
  - name: Obstructive sleep apnea
    synonyms: [OSA, obstructive sleep apnea-hypopnea syndrome, OSAS]
    chinese_names: [阻塞性睡眠呼吸暂停, 阻塞性睡眠呼吸暂停低通气综合征]
    ages: [25, 75]
    frequency: common
    key_points:
      history:
        - Loud snoring, witnessed breathing pauses, nocturnal gasping, morning headache and daytime sleepiness
      examination:
        - Obesity, thick neck, crowded oropharynx, large tonsils or retrognathia, often with resistant hypertension
      tests:
        - Sleep study shows at least 5 obstructive events an hour with symptoms, or 15 regardless of symptoms
        - Respiratory effort persists during apneas, unlike central sleep apnea
    hallmarks: [loud snoring / snores, witnessed apneas / gasping during sleep / stops breathing at night / choking during sleep, daytime sleepiness / falls asleep while driving]
    findings: [obesity, large neck circumference, morning headache, unrefreshing sleep, hypertension, crowded oropharynx / enlarged tonsils, elevated apnea-hypopnea index, poor concentration, nocturia]
    against: [cataplexy, daytime hypercapnia]
    differentials:
      Obesity hypoventilation syndrome: awake hypercapnia
      Central sleep apnea: apneas without respiratory effort
      Narcolepsy: cataplexy and sleep paralysis
      Hypothyroidism: cold intolerance with high TSH
  - name: Cystic fibrosis
    synonyms: [mucoviscidosis, CF, fibrocystic disease of the pancreas]
    chinese_names: [囊性纤维化]
    ages: [0, 25]
    frequency: uncommon
    key_points:
      history:
        - Recurrent sinopulmonary infection, greasy stools and poor growth from childhood
        - Meconium ileus, positive newborn screen or male infertility from absent vas deferens
      examination:
        - Clubbing, nasal polyps, coarse crackles and low weight
      tests:
        - Sweat chloride at least 60 mmol/L, or 30 to 59 with two disease-causing CFTR variants
        - Upper-lobe bronchiectasis, Staphylococcus aureus or Pseudomonas in sputum, and low fecal elastase
    hallmarks: [elevated sweat chloride / salty skin, recurrent pulmonary infections / recurrent pneumonia, greasy foul-smelling stools / steatorrhea / bulky oily stools, meconium ileus]
    findings: [failure to thrive, chronic productive cough, nasal polyps, Pseudomonas in sputum, clubbing, bronchiectasis, chronic sinusitis, absent vas deferens / azoospermia, CFTR mutation, fat-soluble vitamin deficiency]
    against: [situs inversus]
    differentials:
      Primary ciliary dyskinesia: situs inversus with normal pancreatic function
      Common variable immunodeficiency: low immunoglobulins
      Celiac disease: malabsorption without lung disease
      Asthma: wheeze with normal growth
  - name: Alpha-1 antitrypsin deficiency
    synonyms: [AATD, A1AT deficiency, alpha-1 proteinase inhibitor deficiency, AAT deficiency]
    chinese_names: [α1-抗胰蛋白酶缺乏症]
    ages: [25, 60]
    frequency: rare
    key_points:
      history:
        - Emphysema before age 45 or with little smoking, unexplained liver disease, or similarly affected relatives
      examination:
        - Hyperinflated chest, sometimes with signs of cirrhosis or, rarely, panniculitis
      tests:
        - Serum alpha-1 antitrypsin below 11 micromol/L (57 mg/dL) with a deficient genotype, usually ZZ
        - CT shows lower-lobe panacinar emphysema
        - Hepatocytes contain periodic acid-Schiff-positive, diastase-resistant globules
    hallmarks: [lower lobe emphysema / panacinar emphysema / basilar hyperlucency / basilar bullae, low serum alpha-1 antitrypsin, PAS-positive hepatocyte globules]
    findings: [early-onset emphysema, minimal smoking history, elevated aminotransferases / cirrhosis, family history of lung disease / family history of liver disease, exertional dyspnea, wheezing, reduced FEV1/FVC, hyperinflation, neonatal cholestasis]
    differentials:
      Chronic obstructive pulmonary disease: older smoker with apical emphysema
      Asthma: reversible obstruction with normal gas transfer
      Cystic fibrosis: bronchiectasis and malabsorption
      Wilson disease: liver disease with low ceruloplasmin
  - name: Allergic bronchopulmonary aspergillosis
    synonyms: [ABPA, Hinson-Pepys disease]
    chinese_names: [变应性支气管肺曲霉病]
    ages: [12, 65]
    frequency: uncommon
    key_points:
      history:
        - Poorly controlled asthma or cystic fibrosis with recurrent flares and expectoration of brown mucus plugs
      examination:
        - Wheeze and localized coarse crackles, sometimes with low-grade fever
      tests:
        - Aspergillus fumigatus-specific IgE with total IgE at least 500 IU/mL, commonly over 1000
        - Eosinophils at least 500 per microliter and raised Aspergillus-specific IgG
        - CT shows central bronchiectasis, high-attenuation mucus or fleeting infiltrates
    hallmarks: [brown mucus plugs / brownish sputum, markedly elevated IgE, central bronchiectasis, Aspergillus-specific IgE / positive Aspergillus skin test]
    findings: [poorly controlled asthma, cystic fibrosis, eosinophilia, fleeting infiltrates, wheezing, finger-in-glove opacities, low-grade fever, hemoptysis]
    against: [normal IgE]
    differentials:
      Eosinophilic granulomatosis with polyangiitis: neuropathy and purpura
      Invasive aspergillosis: neutropenia with haloed nodules
      Eosinophilic pneumonia: peripheral consolidation without bronchiectasis
      Asthma: no infiltrates or bronchiectasis
  - name: Atelectasis
    synonyms: [pulmonary atelectasis, lobar collapse, postoperative atelectasis]
    chinese_names: [肺不张]
    ages: [20, 88]
    frequency: common
    key_points:
      history:
        - Dyspnea or hypoxemia within days of thoracic or abdominal surgery, or with mucus plugging or bronchial obstruction
      examination:
        - Localized dullness and reduced air entry; trachea pulled toward extensive collapse
      tests:
        - Linear or wedge-shaped opacity with volume loss, displaced fissures and a raised hemidiaphragm
        - CT or bronchoscopy finds an obstructing plug, tumor or object when collapse persists
    hallmarks: [early postoperative period / after abdominal surgery / first postoperative day, lung volume loss / mediastinal shift toward opacity / trachea deviated toward opacity, linear basal opacities / plate-like opacities]
    findings: [shallow breathing / splinting, decreased breath sounds at bases, hypoxemia, dullness to percussion, elevated hemidiaphragm, mucus plug, dyspnea, improves with incentive spirometry]
    against: [purulent sputum, hyperresonance]
    differentials:
      Pulmonary embolism: sudden hypoxemia with clear imaging
      Hospital-acquired pneumonia: fever, purulent sputum and leukocytosis
      Pneumothorax: hyperresonance with a pleural line
      Pleural effusion: meniscus, with shift away if large
  - name: Foreign body aspiration
    synonyms: [inhaled foreign body, airway foreign body, tracheobronchial foreign body, aspirated foreign body]
    chinese_names: [气道异物, 气管支气管异物]
    ages: [0.5, 6]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Sudden choking and coughing while eating or playing, typically under age 3
        - Missed cases present with persistent cough or recurrent pneumonia in one lobe
      examination:
        - Unilateral wheeze and reduced breath sounds, often right-sided; stridor if laryngotracheal
      tests:
        - Expiratory or decubitus radiograph shows one-sided air trapping; most objects are radiolucent and films may be normal
        - Bronchoscopy visualizes the object
    hallmarks: [choking episode / sudden coughing while eating, unilateral wheeze / focal wheeze, unilateral hyperinflation / air trapping on expiration / hyperlucent lung]
    findings: [sudden cough, eating peanuts / playing with small toys, unilateral decreased breath sounds, stridor, unresponsive to bronchodilators, recurrent pneumonia in same lobe, afebrile, respiratory distress]
    differentials:
      Anaphylaxis: hives and swelling after food
      Epiglottitis: fever and drooling
      Croup: viral prodrome with barking cough
      Asthma: bilateral reversible wheeze
  - name: Atypical pneumonia
    synonyms: [walking pneumonia, primary atypical pneumonia]
    subtypes: [Mycoplasma pneumonia, Mycoplasma pneumoniae infection, Mycoplasma pneumoniae pneumonia, Chlamydia pneumoniae pneumonia, Chlamydophila pneumonia]
    chinese_names: [非典型病原体肺炎]
    ages: [5, 45]
    frequency: common
    key_points:
      history:
        - Gradual dry cough, headache and low fever, often in a student or recruit
      examination:
        - Looks fairly well, with few chest signs
      tests:
        - Patchy or interstitial infiltrates exceed the signs; PCR identifies Mycoplasma or Chlamydia pneumoniae
    hallmarks: [persistent dry cough / nonproductive cough, diffuse interstitial infiltrates / patchy infiltrates worse than examination / bilateral patchy infiltrates / reticulonodular infiltrates, cold agglutinins / positive Mycoplasma PCR]
    findings: [low-grade fever, headache, malaise, sore throat, college dormitory / military recruit, normal white cell count, unresponsive to amoxicillin, negative sputum Gram stain, erythema multiforme, hemolytic anemia]
    differentials:
      Legionnaires disease: high fever, diarrhea and hyponatremia
      Viral pneumonia: positive respiratory viral PCR
      Acute bronchitis: no infiltrate
      Pertussis: paroxysms with a clear radiograph
      Psittacosis: bird contact
  - name: Viral pneumonia
    synonyms: [viral pneumonitis]
    subtypes: [influenza pneumonia, respiratory syncytial virus pneumonia, human metapneumovirus pneumonia]
    chinese_names: [病毒性肺炎]
    ages: [0.2, 90]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Coryza, fever and myalgia progressing to dry cough and dyspnea
      examination:
        - Tachypnea and hypoxemia with diffuse crackles or wheeze
      tests:
        - Bilateral ground-glass opacities with positive viral PCR; low procalcitonin does not exclude bacterial coinfection
    hallmarks: [positive respiratory viral PCR, bilateral ground-glass opacities / bilateral interstitial infiltrates]
    findings: [upper respiratory prodrome, fever, dry cough, dyspnea, myalgia, hypoxemia, lymphopenia / normal white cell count, low procalcitonin, sick contacts]
    differentials:
      Pneumocystis pneumonia: immunosuppression with raised beta-D-glucan
      Cardiogenic pulmonary edema: orthopnea and high BNP
      Atypical pneumonia: slower onset with positive Mycoplasma PCR
      Influenza: no infiltrate or hypoxemia when uncomplicated
  - name: Hospital-acquired pneumonia
    synonyms: [nosocomial pneumonia]
    subtypes: [ventilator-associated pneumonia, postoperative pneumonia]
    chinese_names: [医院获得性肺炎]
    ages: [40, 92]
    frequency: common
    dangerous: true
    key_points:
      history:
        - New fever and purulent secretions at least 48 hours after admission
      examination:
        - Focal crackles with a rising oxygen requirement
      tests:
        - New infiltrate with signs of infection; cultures often grow gram-negative rods or Staphylococcus aureus
    hallmarks: [onset days after admission / several days after surgery, new pulmonary infiltrate, purulent tracheal secretions / purulent sputum]
    findings: [mechanical ventilation, fever, leukocytosis, increasing oxygen requirement, crackles, Pseudomonas / MRSA, tachypnea, cough]
    differentials:
      Pulmonary embolism: sudden hypoxemia without purulence
      Acute respiratory distress syndrome: diffuse bilateral opacities
      Atelectasis: early volume loss without infection
      Aspiration pneumonitis: within hours of witnessed aspiration
  - name: Aspiration pneumonitis
    synonyms: [Mendelson syndrome, chemical pneumonitis, gastric acid aspiration]
    chinese_names: [吸入性化学性肺炎, 门德尔松综合征]
    ages: [18, 88]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Abrupt dyspnea within hours of vomiting during anesthesia, seizure or overdose
      examination:
        - Hypoxemia with crackles and wheeze, sometimes with gastric contents in the airway
      tests:
        - Dependent infiltrates appear within hours and often improve within two days without antibiotics
    hallmarks: [witnessed aspiration / vomiting during intubation, hypoxemia within hours]
    findings: [dependent infiltrates, depressed consciousness, general anesthesia, seizure / overdose, sudden dyspnea, crackles, wheezing, low-grade fever, rapid resolution]
    against: [foul-smelling sputum]
    differentials:
      Pulmonary embolism: clear radiograph without aspiration
      Aspiration pneumonia: fever and purulence developing over days
      Cardiogenic pulmonary edema: high filling pressures
      Foreign body aspiration: focal obstruction
  - name: Aspergilloma
    synonyms: [pulmonary aspergilloma, pulmonary fungus ball, pulmonary mycetoma]
    chinese_names: [肺曲霉球, 肺曲菌球]
    ages: [30, 78]
    frequency: rare
    key_points:
      history:
        - Recurrent hemoptysis with an old tuberculous or sarcoid cavity
      examination:
        - Often normal, or localized upper-zone crackles
      tests:
        - CT shows a mobile intracavitary mass with an air crescent; Aspergillus IgG supports it
    hallmarks: [mobile mass within cavity / fungus ball / round mass inside cavity, prior tuberculosis / preexisting lung cavity, hemoptysis]
    findings: [air crescent, upper lobe cavity, Aspergillus IgG / Aspergillus precipitins, chronic cough, septate hyphae, afebrile, sarcoidosis]
    against: [neutropenia]
    differentials:
      Invasive aspergillosis: neutropenia, fever and new nodules
      Tuberculosis: active disease with positive sputum
      Squamous cell carcinoma of the lung: fixed enhancing cavity nodule
      Lung abscess: fever with an air-fluid level
  - name: Nontuberculous mycobacterial infection
    synonyms: [atypical mycobacterial infection, NTM infection, nontuberculous mycobacterial disease]
    subtypes: [Mycobacterium avium complex infection, disseminated Mycobacterium avium complex infection, Lady Windermere syndrome, Mycobacterium marinum infection, Mycobacterium kansasii infection, Mycobacterium abscessus infection, nontuberculous mycobacterial lymphadenitis]
    chinese_names: [非结核分枝杆菌病, 非结核分枝杆菌感染]
    ages: [30, 85]
    frequency: uncommon
    key_points:
      history:
        - Chronic cough in a thin older woman, or fever and wasting in advanced HIV
      examination:
        - Crackles; hepatosplenomegaly if disseminated; nodules or cervical nodes in local forms
      tests:
        - Lung disease needs compatible imaging and two positive sputum cultures or one lavage; blood culture shows dissemination
    hallmarks: [Mycobacterium avium in culture, acid-fast bacilli, middle lobe bronchiectasis / tree-in-bud nodules]
    findings: [negative tuberculosis PCR / negative interferon-gamma assay, chronic cough, weight loss, night sweats, fever, very low CD4 count, diarrhea, hepatosplenomegaly, elevated alkaline phosphatase, fish tank exposure]
    differentials:
      Tuberculosis: positive Mycobacterium tuberculosis PCR
      Histoplasmosis: intracellular yeast and urine antigen
      Bronchiectasis: negative mycobacterial cultures
      Non-Hodgkin lymphoma: malignant nodes on biopsy
  - name: Small cell lung cancer
    synonyms: [small cell lung carcinoma, small cell carcinoma of the lung, oat cell carcinoma, SCLC]
    chinese_names: [小细胞肺癌]
    ages: [52, 82]
    frequency: uncommon
    key_points:
      history:
        - Weeks of cough and weight loss in a heavy smoker, often with a paraneoplastic syndrome
      examination:
        - Supraclavicular nodes, caval obstruction, proximal weakness or cushingoid change
      tests:
        - Central mass with bulky nodes; biopsy shows small molded neuroendocrine cells
    hallmarks: [central hilar mass / perihilar mass, small blue cells / nuclear molding / small cells with scant cytoplasm, hyponatremia / SIADH, chromogranin positive / synaptophysin positive]
    findings: [heavy smoking, weight loss, cough, hemoptysis, bulky mediastinal lymphadenopathy, ectopic ACTH / cushingoid features, Lambert-Eaton syndrome / proximal weakness, facial swelling, brain metastases]
    against: [never smoked, keratin pearls]
    differentials:
      Squamous cell carcinoma of the lung: cavitation, hypercalcemia and keratinization
      Bronchial carcinoid tumor: younger patient, few mitoses
      Non-Hodgkin lymphoma: lymphoid markers on biopsy
      Lung adenocarcinoma: peripheral gland-forming tumor
  - name: Squamous cell carcinoma of the lung
    synonyms: [squamous cell lung cancer, lung squamous cell carcinoma, squamous cell lung carcinoma, pulmonary squamous cell carcinoma]
    chinese_names: [肺鳞状细胞癌, 肺鳞癌]
    ages: [55, 85]
    frequency: common
    key_points:
      history:
        - Cough, hemoptysis and weight loss in a heavy smoker
      examination:
        - Fixed wheeze, lobar collapse or clubbing
      tests:
        - Central, often cavitating mass; biopsy shows keratinization or p40 staining
    hallmarks: [cavitating central mass / cavitary hilar mass / cavitary lung mass, hypercalcemia / elevated PTHrP, keratin pearls / intercellular bridges]
    findings: [heavy smoking, hemoptysis, chronic cough, weight loss, postobstructive pneumonia, p40 positive, low PTH, constipation / confusion]
    differentials:
      Small cell lung cancer: hyponatremia and neuroendocrine cells
      Tuberculosis: apical cavity with acid-fast bacilli
      Lung abscess: fever and putrid sputum
      Lung adenocarcinoma: peripheral, TTF-1 positive
  - name: Lung adenocarcinoma
    synonyms: [adenocarcinoma of the lung, pulmonary adenocarcinoma]
    subtypes: [bronchioloalveolar carcinoma, lung adenocarcinoma in situ, invasive mucinous adenocarcinoma of the lung]
    chinese_names: [肺腺癌]
    ages: [45, 85]
    frequency: common
    key_points:
      history:
        - Cough, weight loss or an incidental nodule; the commonest lung cancer in nonsmokers
      examination:
        - Often normal, or clubbing and an effusion
      tests:
        - Peripheral solid or ground-glass lesion; biopsy shows glands or mucin, usually TTF-1 positive
    hallmarks: [peripheral lung mass / peripheral nodule, gland-forming tumor / mucin-positive cells, TTF-1 positive / EGFR mutation]
    findings: [never smoked, chronic cough, weight loss, malignant pleural effusion, clubbing / hypertrophic osteoarthropathy, persistent ground-glass nodule, lepidic growth, dyspnea]
    against: [keratin pearls]
    differentials:
      Squamous cell carcinoma of the lung: central cavitating mass with hypercalcemia
      Pulmonary metastases: multiple nodules with another primary
      Mesothelioma: pleural rind, calretinin positive
      Pulmonary hamartoma: fat and popcorn calcification
  - name: Pancoast tumor
    synonyms: [superior sulcus tumor, Pancoast syndrome, superior pulmonary sulcus tumor, apical lung tumor]
    chinese_names: [肺上沟瘤, 潘科斯特瘤]
    ages: [48, 80]
    frequency: rare
    key_points:
      history:
        - Unrelenting shoulder pain spreading down the inner arm in a smoker
      examination:
        - Ipsilateral Horner syndrome with wasting of the small hand muscles
      tests:
        - CT or MRI shows an apical mass invading the thoracic inlet; biopsy confirms cancer
    hallmarks: [apical lung mass / mass in lung apex, Horner syndrome / ptosis with miosis / drooping eyelid / constricted pupil, shoulder pain radiating down arm]
    findings: [hand muscle atrophy / hand weakness, ulnar paresthesia, smoking, weight loss, facial anhidrosis, rib destruction, hoarseness, cough]
    differentials:
      Cervical radiculopathy: provoked by neck movement, clear apex
      Thoracic outlet syndrome: positional symptoms without a mass
      Tuberculosis: apical cavity with fever
      Rotator cuff tear: weak abduction without neurologic signs
  - name: Bronchial carcinoid tumor
    synonyms: [bronchial carcinoid, pulmonary carcinoid tumor, lung carcinoid, pulmonary carcinoid]
    chinese_names: [支气管类癌, 肺类癌]
    ages: [20, 68]
    frequency: rare
    key_points:
      history:
        - Hemoptysis, focal wheeze or recurrent same-lobe pneumonia, often in a younger nonsmoker
      examination:
        - Localized wheeze; flushing is uncommon
      tests:
        - Bronchoscopy shows a vascular polyp; biopsy shows uniform neuroendocrine nests with few mitoses
    hallmarks: [vascular endobronchial mass / polypoid bronchial tumor, chromogranin positive / nests of uniform cells]
    findings: [recurrent pneumonia in same lobe, hemoptysis, localized wheeze, never smoked, chronic cough, flushing, diarrhea, elevated 5-HIAA, lobar collapse]
    differentials:
      Small cell lung cancer: smoker, necrosis and many mitoses
      Foreign body aspiration: choking history with a visible object
      Asthma: diffuse reversible wheeze
      Pulmonary hamartoma: peripheral nodule with fat
  - name: Pulmonary hamartoma
    synonyms: [lung hamartoma, chondroid hamartoma of the lung]
    chinese_names: [肺错构瘤]
    ages: [40, 75]
    frequency: uncommon
    key_points:
      history:
        - Incidental solitary nodule in a well adult
      examination:
        - Chest examination is normal
      tests:
        - CT shows a smooth nodule with fat or popcorn calcification
    hallmarks: [popcorn calcification, fat within nodule, disorganized cartilage]
    findings: [solitary pulmonary nodule / coin lesion, well-circumscribed margins, asymptomatic, incidental finding, stable size, peripheral location]
    against: [spiculated margins, weight loss]
    differentials:
      Lung adenocarcinoma: growing spiculated nodule
      Pulmonary metastases: multiple nodules with a known cancer
      Histoplasmosis: granuloma with central or laminated calcium
  - name: Pulmonary metastases
    synonyms: [lung metastases, metastatic cancer to the lung, secondary lung cancer, metastasis to the lung]
    subtypes: [lymphangitic carcinomatosis]
    chinese_names: [肺转移瘤, 肺转移癌]
    ages: [30, 85]
    frequency: common
    key_points:
      history:
        - Cough, dyspnea or no symptoms in a patient with cancer elsewhere
      examination:
        - Often clear lungs, with wasting or signs of the primary
      tests:
        - CT shows multiple round nodules of varying size; biopsy matches the primary tumor
    hallmarks: [multiple bilateral lung nodules / cannonball lesions, history of cancer]
    findings: [nodules of varying size, lower lobe predominance, weight loss, cough, dyspnea, hemoptysis, pleural effusion, nodular septal thickening]
    differentials:
      Infective endocarditis: septic emboli with fever and bacteremia
      Lung cancer: one dominant spiculated mass
      Granulomatosis with polyangiitis: cavitating nodules with ANCA
      Tuberculosis: uniform miliary nodules with fever
  - name: Thymoma
    synonyms: [thymic epithelial tumor, thymus tumor]
    chinese_names: [胸腺瘤]
    ages: [35, 75]
    frequency: rare
    key_points:
      history:
        - Incidental mass, chest pressure or symptoms of myasthenia gravis
      examination:
        - Often normal, or fatigable ptosis or caval obstruction
      tests:
        - CT shows an anterior mediastinal mass; histology shows thymic epithelium with immature lymphocytes
    hallmarks: [anterior mediastinal mass, myasthenia gravis / fatigable ptosis]
    findings: [acetylcholine receptor antibodies, diplopia, chest pressure, cough, pure red cell aplasia, hypogammaglobulinemia, dyspnea, facial swelling, cytokeratin-positive cells among lymphocytes]
    against: [elevated alpha-fetoprotein]
    differentials:
      Hodgkin lymphoma: younger, with fever and other nodes
      Nonseminomatous germ cell tumor: raised alpha-fetoprotein or hCG
      Thoracic aortic aneurysm: mass is the contrast-filled aorta
      Mediastinal teratoma: fat and calcium in a younger patient
  - name: Coal workers pneumoconiosis
    synonyms: [black lung disease, coal miner's lung, coal worker's lung, black lung]
    chinese_names: [煤工尘肺]
    ages: [45, 82]
    frequency: uncommon
    key_points:
      history:
        - Cough and breathlessness after many years of coal mining
      examination:
        - Few signs until massive fibrosis brings right heart failure
      tests:
        - Small round upper-zone nodules, sometimes coalescing, with a compatible exposure
    hallmarks: [coal mining / coal miner, small upper lobe nodules, carbon-laden macrophages / coal macules]
    findings: [black sputum, progressive dyspnea, chronic cough, progressive massive fibrosis, reduced DLCO, focal emphysema, rheumatoid arthritis]
    differentials:
      Tuberculosis: fever and positive sputum
      Silicosis: silica exposure with eggshell nodes
      Asbestosis: basal fibrosis with plaques
      Chronic obstructive pulmonary disease: obstruction without nodules
  - name: Berylliosis
    synonyms: [chronic beryllium disease, beryllium disease]
    chinese_names: [铍病, 慢性铍病]
    ages: [30, 72]
    frequency: rare
    key_points:
      history:
        - Gradual cough and dyspnea after aerospace, nuclear or electronics work
      examination:
        - Crackles, sometimes with skin nodules
      tests:
        - Abnormal beryllium lymphocyte proliferation test with noncaseating lung granulomas
    hallmarks: [beryllium exposure / aerospace work / nuclear industry work, positive beryllium lymphocyte proliferation test]
    findings: [noncaseating granulomas, hilar lymphadenopathy, progressive dyspnea, dry cough, upper lobe reticulonodular opacities, restrictive spirometry, weight loss, electronics manufacturing]
    differentials:
      Sarcoidosis: no beryllium sensitization
      Tuberculosis: caseation and acid-fast bacilli
      Hypersensitivity pneumonitis: organic antigen with loose granulomas
      Silicosis: silica exposure with hyaline nodules
  - name: Cryptogenic organizing pneumonia
    synonyms: [bronchiolitis obliterans organizing pneumonia, BOOP, organizing pneumonia]
    chinese_names: [隐源性机化性肺炎, 机化性肺炎]
    ages: [40, 75]
    frequency: uncommon
    key_points:
      history:
        - Weeks of cough, fever and dyspnea that antibiotics do not help
      examination:
        - Scattered crackles without clubbing
      tests:
        - Patchy migratory peripheral consolidation; biopsy shows fibroblastic plugs in airspaces, with no cause found
    hallmarks: [unresponsive to antibiotics, migratory patchy consolidation / peripheral consolidation, Masson bodies / intra-alveolar granulation plugs]
    findings: [reverse halo sign, dry cough, dyspnea, low-grade fever, malaise / weight loss, crackles, rapid response to corticosteroids, negative cultures]
    against: [honeycombing]
    differentials:
      Pneumonia: responds to antibiotics
      Eosinophilic pneumonia: blood or lavage eosinophilia
      Lung adenocarcinoma: fixed progressive consolidation
      Drug-induced interstitial lung disease: culprit drug
  - name: Drug-induced interstitial lung disease
    synonyms: [drug-induced pneumonitis, drug-induced lung injury, drug-induced pulmonary fibrosis, drug-induced lung disease]
    subtypes: [amiodarone pulmonary toxicity, bleomycin lung toxicity, methotrexate pneumonitis, nitrofurantoin-induced lung injury, checkpoint inhibitor pneumonitis]
    chinese_names: [药物性间质性肺病, 药物性肺损伤]
    ages: [35, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Dry cough and dyspnea after amiodarone, bleomycin, methotrexate, nitrofurantoin or immunotherapy
      examination:
        - Bilateral fine crackles with exertional desaturation
      tests:
        - New interstitial opacities with infection and edema excluded; improvement on withdrawal supports it
    hallmarks: [amiodarone / bleomycin / methotrexate / nitrofurantoin / checkpoint inhibitor / pembrolizumab / nivolumab, bilateral interstitial opacities / ground-glass opacities]
    findings: [progressive dyspnea, dry cough, fine crackles, reduced DLCO, restrictive spirometry, hypoxemia, negative cultures, improves after stopping drug, foamy macrophages]
    differentials:
      Pneumocystis pneumonia: organisms in lavage
      Heart failure: high BNP, responding to diuresis
      Idiopathic pulmonary fibrosis: honeycombing without a culprit drug
      Radiation pneumonitis: opacities follow the treatment field
  - name: Radiation pneumonitis
    synonyms: [radiation-induced lung injury, radiation lung disease]
    subtypes: [radiation pulmonary fibrosis]
    chinese_names: [放射性肺炎]
    ages: [40, 82]
    frequency: uncommon
    key_points:
      history:
        - Dry cough, dyspnea and low fever 1 to 6 months after chest radiotherapy
      examination:
        - Crackles over the treated area, or normal findings
      tests:
        - CT opacities follow the radiation field across lobar boundaries
    hallmarks: [recent chest radiotherapy, opacity within radiation field / straight-edged opacity]
    findings: [dry cough, dyspnea, low-grade fever, ground-glass opacities, breast cancer / lung cancer, pleuritic chest pain, unresponsive to antibiotics, response to corticosteroids]
    differentials:
      Pulmonary embolism: sudden onset with a filling defect
      Pneumonia: purulent sputum with lobar consolidation
      Drug-induced interstitial lung disease: diffuse opacities beyond the field
      Pulmonary metastases: nodules or septal beading
  - name: Eosinophilic pneumonia
    synonyms: [pulmonary eosinophilia, pulmonary infiltrates with eosinophilia]
    subtypes: [acute eosinophilic pneumonia, chronic eosinophilic pneumonia, Löffler syndrome]
    chinese_names: [嗜酸性粒细胞性肺炎]
    ages: [18, 68]
    frequency: rare
    key_points:
      history:
        - Weeks of cough and fever with asthma, or acute respiratory failure after starting smoking
      examination:
        - Crackles or wheeze with hypoxemia
      tests:
        - Lavage eosinophils usually exceed 25%; blood eosinophilia may be absent early in acute disease
    hallmarks: [lavage eosinophilia, peripheral infiltrates / photographic negative of pulmonary edema, eosinophilia]
    findings: [cough, dyspnea, fever, asthma, recently started smoking, daptomycin, night sweats / weight loss, unresponsive to antibiotics, rapid response to corticosteroids]
    differentials:
      Eosinophilic granulomatosis with polyangiitis: neuropathy, purpura or cardiac disease
      Strongyloidiasis: endemic exposure with larvae
      Allergic bronchopulmonary aspergillosis: central bronchiectasis and Aspergillus IgE
      Cryptogenic organizing pneumonia: no marked eosinophilia
  - name: Pulmonary alveolar proteinosis
    synonyms: [alveolar proteinosis, alveolar lipoproteinosis]
    chinese_names: [肺泡蛋白沉积症]
    ages: [25, 62]
    frequency: rare
    key_points:
      history:
        - Insidious dyspnea and cough, often in a smoker
      examination:
        - Few signs despite extensive radiographic disease
      tests:
        - Crazy paving with milky PAS-positive lavage; GM-CSF antibodies identify the autoimmune form
    hallmarks: [crazy paving / ground-glass with septal thickening, milky lavage fluid, PAS-positive alveolar material]
    findings: [anti-GM-CSF antibodies, progressive dyspnea, cough, bilateral perihilar opacities, hypoxemia, elevated LDH, smoking, silica exposure, gelatinous sputum]
    differentials:
      Pneumocystis pneumonia: fever and immunosuppression
      Cardiogenic pulmonary edema: cardiomegaly and effusions
      Diffuse alveolar hemorrhage: bloody lavage and anemia
  - name: Lymphangioleiomyomatosis
    synonyms: [LAM, lymphangiomyomatosis, pulmonary lymphangioleiomyomatosis]
    chinese_names: [淋巴管平滑肌瘤病]
    ages: [20, 52]
    frequency: rare
    key_points:
      history:
        - Progressive dyspnea or recurrent pneumothorax, almost always in a woman of reproductive age
      examination:
        - Often normal, or signs of effusion or tuberous sclerosis
      tests:
        - Diffuse thin-walled cysts plus raised VEGF-D, angiomyolipoma, chylous effusion or HMB-45-positive biopsy
    hallmarks: [diffuse thin-walled lung cysts / multiple bilateral lung cysts, recurrent pneumothorax, chylous effusion]
    findings: [renal angiomyolipoma, tuberous sclerosis, progressive dyspnea, elevated VEGF-D, HMB-45 positive, obstructive spirometry, worsening in pregnancy, hemoptysis]
    differentials:
      Langerhans cell histiocytosis: smoker with irregular upper-lobe cysts and nodules
      Alpha-1 antitrypsin deficiency: basal emphysema without cyst walls
      Pneumothorax: apical blebs in otherwise normal lung
      Birt-Hogg-Dubé syndrome: basal cysts with facial papules and renal tumors
  - name: Bronchiolitis obliterans
    synonyms: [obliterative bronchiolitis, constrictive bronchiolitis, popcorn lung]
    subtypes: [bronchiolitis obliterans syndrome]
    chinese_names: [闭塞性细支气管炎]
    ages: [5, 70]
    frequency: rare
    key_points:
      history:
        - Progressive dyspnea after lung or stem cell transplantation, fume inhalation or severe viral infection
      examination:
        - Inspiratory squeaks or wheeze unresponsive to bronchodilators
      tests:
        - Fixed obstruction with expiratory mosaic air trapping; biopsy shows fibrotic bronchiolar narrowing
    hallmarks: [lung transplant / stem cell transplant, declining FEV1 / irreversible airflow obstruction, mosaic air trapping]
    findings: [progressive dyspnea, dry cough, toxic fume exposure / diacetyl, inspiratory squeaks, clear chest radiograph, bronchiolar fibrosis, prior adenovirus pneumonia]
    differentials:
      Asthma: reversible obstruction
      Cryptogenic organizing pneumonia: consolidation with restriction
      Chronic obstructive pulmonary disease: smoker with emphysema
  - name: Diffuse alveolar hemorrhage
    synonyms: [alveolar hemorrhage, diffuse pulmonary hemorrhage]
    subtypes: [idiopathic pulmonary hemosiderosis]
    chinese_names: [弥漫性肺泡出血]
    ages: [18, 78]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Acute dyspnea with vasculitis, lupus or anticoagulation; hemoptysis is absent in a third
      examination:
        - Pallor, hypoxemia and diffuse crackles
      tests:
        - Sequential lavage samples grow bloodier, with hemosiderin-laden macrophages
    hallmarks: [hemoptysis, progressively bloodier lavage, falling hemoglobin / anemia]
    findings: [diffuse bilateral infiltrates, hemosiderin-laden macrophages, acute dyspnea, hypoxemia, vasculitis / lupus, anticoagulation, increased DLCO, hematuria]
    differentials:
      Cardiogenic pulmonary edema: high BNP with stable hemoglobin
      Acute respiratory distress syndrome: nonbloody lavage
      Pneumonia: purulent sputum and focal consolidation
  - name: Primary ciliary dyskinesia
    synonyms: [immotile cilia syndrome, PCD]
    subtypes: [Kartagener syndrome]
    chinese_names: [原发性纤毛运动障碍]
    ages: [0, 35]
    frequency: rare
    key_points:
      history:
        - Lifelong wet cough, sinusitis and otitis, often after unexplained neonatal respiratory distress
      examination:
        - Crackles and nasal congestion; half have situs inversus
      tests:
        - Low nasal nitric oxide supports it; ciliary ultrastructure or genetic testing confirms it
    hallmarks: [situs inversus / dextrocardia / right-sided heart sounds / apex beat on right, chronic sinusitis / recurrent sinus infections, immotile sperm / absent dynein arms]
    findings: [bronchiectasis, recurrent otitis media, chronic productive cough, infertility, low nasal nitric oxide, normal sweat chloride, neonatal respiratory distress, nasal polyps]
    against: [elevated sweat chloride, steatorrhea]
    differentials:
      Cystic fibrosis: malabsorption with high sweat chloride
      Common variable immunodeficiency: low immunoglobulins
      Allergic bronchopulmonary aspergillosis: asthma with high IgE
  - name: Obesity hypoventilation syndrome
    synonyms: [Pickwickian syndrome, OHS]
    chinese_names: [肥胖低通气综合征]
    ages: [35, 72]
    frequency: uncommon
    key_points:
      history:
        - Sleepiness, morning headache and dyspnea with severe obesity
      examination:
        - Obese and plethoric, with shallow breathing and often edema
      tests:
        - Awake PaCO2 over 45 mmHg with BMI of 30 or more and no other cause
    hallmarks: [severe obesity, daytime hypercapnia / elevated PaCO2, elevated bicarbonate]
    findings: [daytime sleepiness, hypoxemia, morning headache, snoring, polycythemia, peripheral edema, exertional dyspnea, restrictive spirometry, normal A-a gradient]
    against: [normal PaCO2]
    differentials:
      Opioid overdose: pinpoint pupils with slow breathing
      Obstructive sleep apnea: normal awake PaCO2
      Chronic obstructive pulmonary disease: airflow obstruction
      Hypothyroidism: high TSH
  - name: Central sleep apnea
    synonyms: [central sleep apnea syndrome]
    subtypes: [Cheyne-Stokes breathing, Cheyne-Stokes respiration]
    chinese_names: [中枢性睡眠呼吸暂停]
    ages: [45, 88]
    frequency: uncommon
    key_points:
      history:
        - Broken sleep and witnessed pauses with heart failure, stroke, opioids or altitude
      examination:
        - Waxing and waning breathing, often without obesity
      tests:
        - Polysomnography shows at least five central events hourly, making up most events
    hallmarks: [apneas without respiratory effort, Cheyne-Stokes breathing / crescendo-decrescendo breathing]
    findings: [heart failure, chronic opioid use, prior stroke, witnessed apneas, frequent awakenings, daytime sleepiness, nocturnal dyspnea, atrial fibrillation]
    differentials:
      Obstructive sleep apnea: loud snoring with continued effort
      Obesity hypoventilation syndrome: obesity with awake hypercapnia
      Narcolepsy: cataplexy with normal breathing
  - name: Pneumomediastinum
    synonyms: [mediastinal emphysema]
    subtypes: [spontaneous pneumomediastinum, Hamman syndrome]
    chinese_names: [纵隔气肿]
    ages: [12, 45]
    frequency: uncommon
    key_points:
      history:
        - Sudden retrosternal and neck pain after coughing, straining, asthma or drug inhalation
      examination:
        - Neck crepitus and a crunch with each heartbeat in a well-looking patient
      tests:
        - Radiograph or CT shows mediastinal air; esophagography checks for a leak when suspected
    hallmarks: [mediastinal air / air outlining heart, subcutaneous emphysema / neck crepitus / crackling under the skin, Hamman sign / crunching sound with heartbeat]
    findings: [sudden retrosternal pain, neck pain, forceful coughing, asthma exacerbation, inhaled drug use, dyspnea, voice change, stable vital signs]
    against: [esophageal contrast leak]
    differentials:
      Esophageal rupture: vomiting, toxicity and pleural effusion
      Tracheobronchial injury: trauma with a persistent air leak
      Pneumothorax: one-sided loss of breath sounds
      Acute pericarditis: rub and diffuse ST elevation
  - name: Chylothorax
    synonyms: [chylous pleural effusion, chylous effusion, thoracic duct injury, thoracic duct leak]
    chinese_names: [乳糜胸]
    ages: [0, 78]
    frequency: rare
    key_points:
      history:
        - Dyspnea or milky drainage after chest surgery, or with lymphoma
      examination:
        - Basal dullness without fever or pleuritic pain
      tests:
        - Pleural triglycerides over 110 mg/dL support it; chylomicrons confirm it
    hallmarks: [milky pleural fluid / milky chest tube drainage, elevated pleural triglycerides / chylomicrons]
    findings: [recent esophagectomy / recent cardiothoracic surgery, drainage increases after feeding, pleural effusion, lymphocytic exudate, dyspnea, lymphoma, dullness to percussion, afebrile]
    differentials:
      Empyema: fever with neutrophilic pus
      Anastomotic leak: enteric contents with high amylase
      Hemothorax: bloody fluid
  - name: Aspirin-exacerbated respiratory disease
    synonyms: [Samter triad, AERD, aspirin-induced asthma, aspirin-sensitive asthma, NSAID-exacerbated respiratory disease]
    chinese_names: [阿司匹林加重性呼吸系统疾病, 阿司匹林哮喘]
    ages: [20, 55]
    frequency: uncommon
    key_points:
      history:
        - Wheeze and nasal congestion within three hours of aspirin or another anti-inflammatory drug
      examination:
        - Bilateral nasal polyps with expiratory wheeze
      tests:
        - The triad suggests it; supervised aspirin challenge confirms it
    hallmarks: [wheezing after aspirin / wheezing after NSAIDs, nasal polyps, asthma]
    findings: [chronic rhinosinusitis, anosmia, nasal congestion, facial flushing, eosinophilia, triggered by alcohol, elevated urinary leukotrienes]
    differentials:
      Anaphylaxis: hives and hypotension with one specific drug
      Eosinophilic granulomatosis with polyangiitis: neuropathy and infiltrates
      Asthma: tolerates anti-inflammatory drugs
  - name: Pleurisy
    synonyms: [pleuritis, pleural inflammation]
    subtypes: [viral pleurisy, viral pleuritis]
    chinese_names: [胸膜炎]
    ages: [15, 65]
    frequency: common
    key_points:
      history:
        - Sharp localized chest pain on breathing or coughing, often after a viral illness
      examination:
        - Pleural rub that stops when the breath is held
      tests:
        - Clinical, after considering embolism, pneumonia, pneumothorax and cardiac causes
    hallmarks: [pleural friction rub, sharp pain with inspiration / pleuritic chest pain]
    findings: [recent viral illness, pain with coughing, shallow breathing, low-grade fever, dry cough, normal chest radiograph, normal ECG, lupus]
    against: [hypoxemia, consolidation]
    differentials:
      Pulmonary embolism: hypoxemia, tachycardia or thrombotic risk
      Pneumothorax: reduced breath sounds with a pleural line
      Pneumonia: consolidation
      Acute pericarditis: rub persists during breath-holding
      Costochondritis: tender costal cartilages
      Myocardial infarction: ischemic ECG or troponin rise
  - name: Pulmonary sequestration
    synonyms: [bronchopulmonary sequestration, lung sequestration]
    subtypes: [intralobar sequestration, extralobar sequestration]
    chinese_names: [肺隔离症]
    ages: [0, 45]
    frequency: rare
    key_points:
      history:
        - Repeated pneumonia or hemoptysis from the same lower lobe
      examination:
        - Basal crackles, or no signs
      tests:
        - CT angiography shows lung tissue fed by a systemic artery
    hallmarks: [aberrant artery from aorta / systemic feeding artery, recurrent pneumonia in same lobe]
    findings: [left lower lobe mass, hemoptysis, cystic lung lesion, chronic cough]
    differentials:
      Lung cancer: no systemic artery
      Congenital pulmonary airway malformation: pulmonary arterial supply
      Lung abscess: putrid sputum
  - name: Bronchogenic cyst
    synonyms: [bronchial cyst]
    chinese_names: [支气管源性囊肿]
    ages: [0, 55]
    frequency: rare
    key_points:
      history:
        - Incidental mass, or cough and dysphagia from compression
      examination:
        - Usually normal
      tests:
        - Smooth nonenhancing cyst near the carina; histology shows respiratory lining
    hallmarks: [subcarinal cystic mass / middle mediastinal cyst, ciliated epithelium with cartilage]
    findings: [nonenhancing lesion, cough, chest pain, dysphagia, incidental finding]
    differentials:
      Mediastinal teratoma: anterior, with fat
      Lung abscess: thick wall with fever
      Hodgkin lymphoma: solid nodes
  - name: Mediastinal teratoma
    synonyms: [mediastinal dermoid cyst]
    subtypes: [mature mediastinal teratoma]
    chinese_names: [纵隔畸胎瘤]
    ages: [5, 40]
    frequency: rare
    key_points:
      history:
        - Chest pain, cough or an incidental mass in a young person
      examination:
        - Often normal
      tests:
        - CT shows an anterior mass with fat, fluid and calcium; markers are normal when mature
    hallmarks: [anterior mediastinal mass with fat, calcified cystic mediastinal mass, coughing up hair]
    findings: [chest pain, cough, dyspnea, normal alpha-fetoprotein]
    differentials:
      Thymoma: older, with a solid mass
      Hodgkin lymphoma: fever and nodes
      Nonseminomatous germ cell tumor: raised markers
  - name: Lipoid pneumonia
    synonyms: [lipid pneumonia]
    subtypes: [exogenous lipoid pneumonia]
    chinese_names: [类脂性肺炎]
    ages: [1, 85]
    frequency: rare
    key_points:
      history:
        - Chronic cough or an incidental opacity with mineral oil or oily nasal products
      examination:
        - Basal crackles, or no signs
      tests:
        - Fat-density consolidation with lipid-laden macrophages and an exposure
    hallmarks: [mineral oil use / oily nasal drops, fat attenuation consolidation, lipid-laden macrophages]
    findings: [chronic cough, crazy paving, unresponsive to antibiotics, dyspnea]
    differentials:
      Lung adenocarcinoma: malignant biopsy
      Aspiration pneumonia: fever and purulence
      Pulmonary alveolar proteinosis: milky PAS-positive lavage
  - name: Vaping-associated lung injury
    synonyms: [EVALI, e-cigarette or vaping product use-associated lung injury]
    chinese_names: [电子烟相关肺损伤]
    ages: [14, 45]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Days of dyspnea, fever and vomiting in someone who vapes, often cannabis oil
      examination:
        - Tachypnea and hypoxemia
      tests:
        - Bilateral ground-glass opacities with infection excluded
    hallmarks: [vaping / e-cigarette use, bilateral ground-glass opacities with subpleural sparing]
    findings: [dyspnea, hypoxemia, fever, vomiting, negative infectious workup, responds to steroids]
    differentials:
      Viral pneumonia: positive PCR
      Pneumocystis pneumonia: immunosuppression
      Eosinophilic pneumonia: lavage eosinophilia
  - name: Pulmonary arteriovenous malformation
    synonyms: [pulmonary AVM, pulmonary arteriovenous fistula]
    chinese_names: [肺动静脉畸形]
    ages: [10, 65]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Dyspnea, hemoptysis, stroke or brain abscess, often with familial nosebleeds
      examination:
        - Cyanosis and clubbing, with saturation falling when upright
      tests:
        - Bubble echocardiography shows a delayed shunt; CT shows feeding and draining vessels
    hallmarks: [lung nodule with feeding artery, delayed bubbles on contrast echocardiography, orthodeoxia / hypoxemia unresponsive to oxygen]
    findings: [clubbing, cyanosis, polycythemia, recurrent epistaxis, paradoxical embolism]
    differentials:
      Hepatopulmonary syndrome: liver disease
      Patent foramen ovale: early bubbles
      Hereditary hemorrhagic telangiectasia: telangiectases, as the cause
  - name: Nonspecific interstitial pneumonia
    synonyms: [NSIP]
    chinese_names: [非特异性间质性肺炎]
    ages: [35, 70]
    frequency: rare
    key_points:
      history:
        - Months of dyspnea and dry cough, often in a woman with connective tissue disease
      examination:
        - Basal crackles, seldom with clubbing
      tests:
        - CT shows symmetric basal ground glass; biopsy shows uniform inflammation or fibrosis
    hallmarks: [basal ground-glass with subpleural sparing, temporally uniform interstitial fibrosis]
    findings: [progressive dyspnea, dry cough, traction bronchiectasis, restrictive spirometry, positive ANA]
    against: [honeycombing]
    differentials:
      Idiopathic pulmonary fibrosis: honeycombing
      Hypersensitivity pneumonitis: antigen exposure with air trapping
      Drug-induced interstitial lung disease: culprit drug
  - name: Negative pressure pulmonary edema
    synonyms: [postobstructive pulmonary edema]
    chinese_names: [负压性肺水肿]
    ages: [12, 55]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Hypoxemia minutes after laryngospasm or other airway obstruction, often in a fit young patient
      examination:
        - Pink frothy secretions with diffuse crackles
      tests:
        - Bilateral edema with normal cardiac function, clearing within about 48 hours
    hallmarks: [laryngospasm after extubation / bit the endotracheal tube, pink frothy sputum]
    findings: [sudden desaturation, bilateral infiltrates, normal echocardiogram, rapid resolution]
    differentials:
      Aspiration pneumonitis: witnessed regurgitation
      Cardiogenic pulmonary edema: cardiac dysfunction
      Anaphylaxis: hives and hypotension
  - name: Pulmonary artery sarcoma
    synonyms: [pulmonary artery intimal sarcoma]
    chinese_names: [肺动脉肉瘤]
    ages: [35, 72]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Progressive dyspnea and weight loss, treated as embolism without improvement
      examination:
        - Systolic murmur with right heart failure
      tests:
        - An enhancing, PET-avid mass expands the artery; histology confirms it
    hallmarks: [filling defect persists despite anticoagulation, mass expanding main pulmonary artery, FDG-avid filling defect]
    findings: [progressive dyspnea, weight loss, hemoptysis, pulmonary hypertension]
    differentials:
      Pulmonary embolism: nonenhancing clot that resolves
      Takayasu arteritis: concentric wall thickening
