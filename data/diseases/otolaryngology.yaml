format: 2
source: model-written
reviewed: false
diseases:
  - name: Acute otitis media
    synonyms: [otitis media, AOM, acute suppurative otitis media, acute purulent otitis media, middle ear infection]
    chinese_names: [急性中耳炎]
    ages: [0.4, 10]
    frequency: common
    key_points:
      history:
        - Rapid onset of earache, fever and irritability after a cold, most often at 6 to 24 months
      examination:
        - Bulging, opaque, red or yellow tympanic membrane; redness alone is insufficient
        - New purulent discharge through a perforation, without tragal tenderness
      tests:
        - Reduced mobility on pneumatic otoscopy or a flat tympanogram confirms middle ear effusion
    hallmarks: [bulging tympanic membrane / bulging eardrum, ear pain / ear tugging / pulling at ear / earache]
    findings: [erythematous tympanic membrane, reduced eardrum mobility, fever, recent upper respiratory infection, irritability, purulent otorrhea, daycare attendance, decreased hearing, smoke exposure]
    against: [pain on pulling the pinna, postauricular swelling]
    differentials:
      Acute mastoiditis: postauricular swelling with a protruding ear
      Otitis media with effusion: fluid without pain or bulging
      Otitis externa: tragal pain with a swollen canal
      Bacterial meningitis: lethargy or neck stiffness
  - name: Otitis externa
    synonyms: [swimmer's ear, external otitis, acute otitis externa, outer ear infection]
    subtypes: [otomycosis, fungal otitis externa]
    chinese_names: [外耳道炎]
    ages: [5, 65]
    frequency: common
    key_points:
      history:
        - Ear pain, itch and discharge after swimming, cotton swab use or wearing hearing aids
      examination:
        - Pain on pressing the tragus or pulling the pinna
        - Swollen, red canal containing debris, with an intact, mobile eardrum
      tests:
        - Culture in refractory cases usually grows Pseudomonas aeruginosa or Staphylococcus aureus
        - Temporal bone CT seeks necrotizing infection when diabetic patients have canal granulation or cranial neuropathy
    hallmarks: [pain on pulling the pinna / tragal tenderness / pain on manipulation of auricle, swollen red ear canal / edematous external auditory canal, recent swimming / swimmer / swim team]
    findings: [ear pain, ear discharge, ear itching, canal debris, normal tympanic membrane, cotton swab use / hearing aid, ear fullness, afebrile]
    against: [canal granulation tissue, facial palsy]
    differentials:
      Malignant otitis externa: diabetic, with granulation and severe night pain
      Acute mastoiditis: postauricular swelling
      Acute otitis media: bulging drum with a normal canal
      Ramsay Hunt syndrome: vesicles with facial palsy
  - name: Acute mastoiditis
    synonyms: [mastoiditis, coalescent mastoiditis, acute otomastoiditis]
    chinese_names: [急性乳突炎]
    ages: [0.5, 13]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Persistent fever and worsening pain behind the ear during or after otitis media, usually in a young child
      examination:
        - Red, tender, sometimes fluctuant postauricular swelling that pushes the pinna outward and forward
        - Bulging or perforated eardrum with a sagging posterosuperior canal wall
      tests:
        - Contrast CT shows opacified mastoid cells with septal destruction or subperiosteal abscess; fluid alone is nonspecific
    hallmarks: [postauricular swelling / redness behind ear, protruding auricle / ear displaced outward, mastoid tenderness]
    findings: [recent otitis media, fever, ear pain, bulging tympanic membrane, otorrhea, opacified mastoid air cells, leukocytosis, irritability]
    differentials:
      Acute otitis media: normal mastoid
      Otitis externa: tragal pain with a normal drum
      Malignant otitis externa: older diabetic with canal granulation
      Mumps: swelling in front of and below the ear
  - name: Cholesteatoma
    synonyms: [middle ear cholesteatoma, aural cholesteatoma, middle ear keratoma]
    subtypes: [attic cholesteatoma, congenital cholesteatoma, acquired cholesteatoma]
    chinese_names: [中耳胆脂瘤, 胆脂瘤]
    ages: [5, 60]
    frequency: uncommon
    key_points:
      history:
        - Painless, foul-smelling ear discharge that recurs despite antibiotics, with gradual unilateral hearing loss
        - Previous recurrent otitis, eustachian tube dysfunction or cleft palate
      examination:
        - Attic or posterosuperior retraction pocket filled with keratin, or a pearly mass behind the eardrum
      tests:
        - Audiometry shows conductive loss
        - CT shows soft tissue eroding the scutum or ossicles; MRI shows restricted diffusion
    hallmarks: [pearly white middle ear mass / keratin debris / white plaque behind tympanic membrane, chronic foul-smelling otorrhea / persistent ear discharge, retraction pocket]
    findings: [conductive hearing loss, recurrent ear infections, unresponsive to antibiotics, painless discharge, ossicular erosion / scutum erosion, eardrum perforation, vertigo, cleft palate]
    differentials:
      Malignant otitis externa: severe pain in a diabetic
      Otitis externa: tender canal with a normal drum
      Otosclerosis: conductive loss with a normal drum
      Otitis media with effusion: fluid without keratin
  - name: Benign paroxysmal positional vertigo
    synonyms: [BPPV, benign positional vertigo, benign paroxysmal positioning vertigo, canalithiasis]
    chinese_names: [良性阵发性位置性眩晕, 耳石症]
    ages: [40, 85]
    frequency: common
    key_points:
      history:
        - Spinning spells under a minute on rolling over in bed, looking up or bending
        - No hearing loss, tinnitus or neurologic symptoms
      examination:
        - Dix-Hallpike maneuver provokes transient upbeating torsional nystagmus after a brief latency, fatiguing on repetition
        - Supine roll test provokes horizontal nystagmus in the lateral canal variant
      tests:
        - MRI is reserved for central features such as persistent or downbeating positional nystagmus
    hallmarks: [vertigo on rolling over in bed / vertigo with head movement / room spins when turning head / dizziness on lying down, episodes lasting seconds / vertigo under a minute, positive Dix-Hallpike / nystagmus on head turning supine]
    findings: [fatigable torsional nystagmus, normal hearing, nausea, vertigo on looking up, normal neurologic examination, recent head trauma, resolves with Epley maneuver]
    against: [hearing loss, tinnitus, continuous vertigo]
    differentials:
      Ischemic stroke: persistent vertigo with central signs
      Vestibular neuritis: continuous for days
      Ménière disease: longer attacks with hearing loss
      Orthostatic hypotension: faintness only on rising
  - name: Ménière disease
    synonyms: [endolymphatic hydrops, Ménière syndrome, idiopathic endolymphatic hydrops]
    chinese_names: [梅尼埃病]
    ages: [28, 65]
    frequency: uncommon
    key_points:
      history:
        - At least two spontaneous vertigo attacks, each lasting 20 minutes to 12 hours
        - Fluctuating hearing loss, roaring tinnitus and fullness in the affected ear
      examination:
        - Nystagmus during attacks; between them, normal otoscopy with Weber lateralizing to the better ear
      tests:
        - Audiometry documents low- to mid-frequency sensorineural loss in that ear
        - MRI excludes a retrocochlear tumor
    hallmarks: [recurrent vertigo lasting hours / episodic vertigo / recurrent spinning episodes, fluctuating hearing loss / low-frequency sensorineural loss, aural fullness / ear fullness]
    findings: [tinnitus / ringing in ear, unilateral ear symptoms, nausea / vomiting, nystagmus during attacks, Weber lateralizes to unaffected ear, normal otoscopy, well between attacks]
    against: [focal neurologic deficit]
    differentials:
      Transient ischemic attack: diplopia, dysarthria or weakness
      Vestibular schwannoma: steadily progressive loss
      Migraine: vertigo with photophobia and normal hearing
      Benign paroxysmal positional vertigo: seconds, on moving the head
      Labyrinthitis: one prolonged attack
  - name: Vestibular neuritis
    synonyms: [vestibular neuronitis, acute unilateral vestibulopathy, acute peripheral vestibulopathy]
    chinese_names: [前庭神经炎]
    ages: [25, 68]
    frequency: common
    key_points:
      history:
        - Continuous severe vertigo and vomiting lasting days, sometimes after a viral illness, with hearing preserved
      examination:
        - Unidirectional horizontal-torsional nystagmus beating away from the affected ear, suppressed by fixation
        - Corrective saccade on head impulse toward the affected side, no skew deviation, and able to stand
      tests:
        - Caloric or video head impulse testing shows unilateral hypofunction
        - MRI seeks stroke when signs are central, but can miss a small infarct in the first two days
    hallmarks: [continuous vertigo for days / persistent spinning sensation, abnormal head impulse test / corrective saccade, recent viral illness / recent upper respiratory infection]
    findings: [unidirectional horizontal nystagmus, normal hearing, nausea / vomiting, unsteady gait, nystagmus suppressed by fixation, falls toward one side, reduced caloric response]
    against: [hearing loss, skew deviation, direction-changing nystagmus]
    differentials:
      Ischemic stroke: normal head impulse, skew or direction-changing nystagmus
      Cerebellar hemorrhage: headache with inability to stand
      Labyrinthitis: hearing is also lost
      Benign paroxysmal positional vertigo: brief positional spells
  - name: Vestibular schwannoma
    synonyms: [acoustic neuroma, acoustic schwannoma, acoustic neurinoma, acoustic neurilemmoma]
    chinese_names: [前庭神经鞘瘤, 听神经瘤]
    ages: [35, 72]
    frequency: uncommon
    key_points:
      history:
        - Slowly progressive one-sided hearing loss and tinnitus, with unsteadiness more than vertigo
        - Bilateral tumors indicate NF2-related schwannomatosis (neurofibromatosis type 2)
      examination:
        - Weber lateralizes to the opposite ear; large tumors cause facial numbness, reduced corneal reflex or ataxia
      tests:
        - Asymmetric sensorineural loss with disproportionately poor speech discrimination
        - Gadolinium MRI shows an enhancing internal auditory canal mass, often extending into the cerebellopontine angle
    hallmarks: [progressive unilateral hearing loss / asymmetric sensorineural loss, cerebellopontine angle mass / internal auditory canal mass]
    findings: [unilateral tinnitus, imbalance, facial numbness, reduced corneal reflex, poor speech discrimination, Weber lateralizes to unaffected ear, facial weakness, neurofibromatosis type 2, S100 positive spindle cells]
    against: [conductive hearing loss]
    differentials:
      Meningioma: dural tail without canal widening
      Ménière disease: fluctuating loss with vertigo attacks
      Sudden sensorineural hearing loss: abrupt, with normal MRI
      Presbycusis: symmetric loss
  - name: Sudden sensorineural hearing loss
    synonyms: [sudden deafness, SSNHL, idiopathic sudden sensorineural hearing loss, sudden sensorineural deafness]
    chinese_names: [突发性聋, 突发性耳聋]
    ages: [30, 72]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Painless hearing loss in one ear developing within 72 hours, often noticed on waking, with tinnitus or fullness
      examination:
        - Clear canal and normal eardrum
        - Weber lateralizes to the good ear, and air conduction exceeds bone conduction
      tests:
        - Audiometry shows sensorineural loss of at least 30 dB across three consecutive frequencies
        - MRI of the brain and internal auditory canals looks for schwannoma or infarction
    hallmarks: [sudden unilateral hearing loss / woke up deaf in one ear, Weber lateralizes to unaffected ear]
    findings: [normal otoscopy, sensorineural loss on audiometry, tinnitus, aural fullness, air conduction exceeds bone conduction, painless, mild dizziness, recent viral illness]
    against: [conductive hearing loss, cerumen impaction]
    differentials:
      Ischemic stroke: vertigo with brainstem or cerebellar signs
      Vestibular schwannoma: enhancing mass on MRI
      Ménière disease: recurrent fluctuating attacks
      Otitis media with effusion: conductive loss with fluid
  - name: Acute sinusitis
    synonyms: [sinusitis, acute rhinosinusitis, sinus infection]
    subtypes: [acute bacterial rhinosinusitis, acute bacterial sinusitis, acute maxillary sinusitis, acute viral rhinosinusitis, acute frontal sinusitis, acute ethmoid sinusitis]
    chinese_names: [急性鼻窦炎]
    ages: [5, 68]
    frequency: common
    key_points:
      history:
        - Under 4 weeks of purulent nasal discharge with obstruction, facial pressure or upper tooth pain
        - Bacterial infection is likely if unimproved after 10 days or worsening after initial recovery
      examination:
        - Maxillary or frontal tenderness with pus in the middle meatus
      tests:
        - CT, reserved for suspected orbital or intracranial spread, shows sinus opacification or air-fluid levels
    hallmarks: [purulent nasal discharge / green nasal discharge, facial pain / maxillary sinus tenderness / facial pressure / tenderness over cheeks, worsening after initial improvement / cold lasting over ten days]
    findings: [nasal congestion, pain worse bending forward, upper tooth pain, fever, headache, postnasal drip / cough, reduced smell, sinus air-fluid level]
    against: [proptosis, black nasal eschar]
    differentials:
      Orbital cellulitis: proptosis with painful eye movement
      Mucormycosis: black eschar with diabetes or neutropenia
      Common cold: improving within ten days
      Allergic rhinitis: itch with clear discharge
      Migraine: recurrent, with nausea and photophobia
      Pott puffy tumor: doughy forehead swelling
  - name: Allergic rhinitis
    synonyms: [hay fever, pollinosis, nasal allergy]
    subtypes: [seasonal allergic rhinitis, perennial allergic rhinitis]
    chinese_names: [变应性鼻炎, 过敏性鼻炎]
    ages: [4, 50]
    frequency: common
    key_points:
      history:
        - Sneezing, watery rhinorrhea, congestion and itchy nose and eyes, without fever
        - Seasonal or tied to dust mites or animals, often with asthma or eczema
      examination:
        - Pale, boggy turbinates, dark infraorbital circles, a transverse nasal crease and pharyngeal cobblestoning
      tests:
        - Skin prick or serum specific IgE tests are positive for allergens that match the exposure history
    hallmarks: [sneezing, pale boggy turbinates / pale nasal mucosa, seasonal symptoms / pollen exposure / symptoms every spring]
    findings: [clear rhinorrhea, itchy nose, itchy watery eyes, nasal congestion, allergic shiners / transverse nasal crease, pharyngeal cobblestoning, asthma / eczema, pet exposure / dust exposure, positive skin prick test]
    against: [fever, purulent nasal discharge]
    differentials:
      Common cold: sore throat, resolving within ten days
      Acute sinusitis: pus with facial pain
      Nasal polyps: persistent blockage with anosmia
  - name: Streptococcal pharyngitis
    synonyms: [strep throat, group A streptococcal pharyngitis, streptococcal tonsillitis, streptococcal sore throat, strep pharyngitis]
    chinese_names: [链球菌性咽炎]
    ages: [4, 30]
    frequency: common
    key_points:
      history:
        - Abrupt sore throat and fever, most often at age 5 to 15
        - No cough, coryza, hoarseness or conjunctivitis
      examination:
        - Swollen tonsils with exudate, palatal petechiae and tender anterior cervical nodes
      tests:
        - Rapid antigen or nucleic acid test is positive for group A streptococcus
        - Throat culture backs up a negative antigen test in children
    hallmarks: [tonsillar exudates / white patches on tonsils, tender anterior cervical nodes / tender cervical lymphadenopathy, positive rapid strep test / group A Streptococcus on culture]
    findings: [sudden sore throat, fever, absence of cough, palatal petechiae, painful swallowing, swollen red tonsils, headache, abdominal pain / vomiting, sick contact at school]
    against: [cough, rhinorrhea, splenomegaly]
    differentials:
      Epiglottitis: drooling and stridor
      Peritonsillar abscess: trismus with a deviated uvula
      Infectious mononucleosis: posterior nodes and splenomegaly
      Viral pharyngitis: cough and coryza
      Diphtheria: adherent gray membrane
  - name: Peritonsillar abscess
    synonyms: [quinsy, paratonsillar abscess]
    chinese_names: [扁桃体周脓肿]
    ages: [12, 42]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Worsening one-sided sore throat with fever, painful swallowing and referred earache in an adolescent or young adult
      examination:
        - Trismus, drooling and a muffled hot-potato voice
        - Bulging soft palate displacing the tonsil medially and the uvula to the opposite side
      tests:
        - Needle aspiration yields pus; intraoral ultrasound or contrast CT distinguishes a collection from cellulitis
    hallmarks: [uvular deviation / uvula displaced to one side, trismus / difficulty opening mouth, muffled voice / hot potato voice]
    findings: [unilateral tonsillar swelling / bulging soft palate, severe one-sided sore throat, fever, drooling, odynophagia, referred ear pain, tender cervical nodes, recent tonsillitis]
    differentials:
      Epiglottitis: stridor with a normal oropharynx
      Retropharyngeal abscess: stiff neck with prevertebral swelling
      Lemierre syndrome: jugular thrombosis with lung emboli
      Infectious mononucleosis: symmetric tonsils with splenomegaly
  - name: Retropharyngeal abscess
    synonyms: [retropharyngeal space abscess, postpharyngeal abscess]
    chinese_names: [咽后脓肿]
    ages: [0.5, 7]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever, dysphagia and neck pain in a child under 5 after respiratory infection, or after pharyngeal trauma
      examination:
        - Refusal to extend the neck, torticollis, drooling and muffled voice
        - Bulging posterior pharyngeal wall, sometimes with stridor
      tests:
        - Lateral neck radiograph shows prevertebral soft tissue wider than 7 mm at C2
        - Contrast CT shows a rim-enhancing collection behind the pharynx
    hallmarks: [widened prevertebral space / prevertebral soft tissue swelling, pain on neck extension / neck stiffness / unable to extend neck, posterior pharyngeal wall bulge]
    findings: [fever, drooling, dysphagia / odynophagia, muffled voice, recent upper respiratory infection, fish bone injury / pharyngeal trauma, torticollis, stridor, cervical lymphadenopathy]
    differentials:
      Epiglottitis: abrupt onset with a thumb sign
      Bacterial meningitis: pain on flexion with altered mentation
      Peritonsillar abscess: deviated uvula
      Croup: barking cough
  - name: Epiglottitis
    synonyms: [acute epiglottitis, supraglottitis, acute supraglottitis]
    chinese_names: [急性会厌炎, 会厌炎]
    ages: [2, 65]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - High fever, severe sore throat and dysphagia progressing over hours, with little cough
        - Adult, or child not immunized against Haemophilus influenzae type b
      examination:
        - Toxic appearance, tripod posture, drooling, muffled voice and stridor, despite an unremarkable oropharynx
      tests:
        - Laryngoscopy in a controlled airway setting shows a swollen, cherry-red epiglottis
        - Lateral neck radiograph may show the thumb sign, but can be normal and must not delay securing the airway
    hallmarks: [drooling / unable to swallow secretions, tripod position / leaning forward with neck extended / sitting leaning forward, thumb sign / swollen cherry-red epiglottis]
    findings: [inspiratory stridor, high fever, muffled voice, severe sore throat, dysphagia, unvaccinated, toxic appearance, rapid onset, anterior neck tenderness]
    against: [barking cough]
    differentials:
      Croup: barking cough with a viral prodrome
      Retropharyngeal abscess: stiff neck with prevertebral swelling
      Foreign body aspiration: sudden choking without fever
      Anaphylaxis: hives after an allergen
      Peritonsillar abscess: trismus with a deviated uvula
  - name: Acute laryngitis
    synonyms: [laryngitis, acute catarrhal laryngitis]
    subtypes: [viral laryngitis]
    chinese_names: [急性喉炎]
    ages: [15, 62]
    frequency: common
    key_points:
      history:
        - Hoarseness or voice loss with dry cough after a cold or vocal strain
        - Resolves within 3 weeks, usually in one
      examination:
        - Raspy voice without stridor, drooling, respiratory distress or neck mass
      tests:
        - Laryngoscopy, needed if hoarseness persists, shows diffusely red, swollen vocal folds with normal movement and no mass
    hallmarks: [hoarseness / loss of voice, recent upper respiratory infection]
    findings: [voice overuse, dry cough, sore throat, throat clearing, red swollen vocal folds, rhinorrhea, normal vocal fold movement, resolves within weeks]
    against: [stridor, neck mass, weight loss]
    differentials:
      Epiglottitis: severe odynophagia with drooling
      Laryngeal cancer: persistent hoarseness in a smoker
      Recurrent laryngeal nerve injury: immobile vocal fold
      Gastroesophageal reflux disease: chronic hoarseness with heartburn
  - name: Laryngeal cancer
    synonyms: [laryngeal carcinoma, cancer of the larynx, voice box cancer]
    subtypes: [glottic carcinoma, supraglottic carcinoma, laryngeal squamous cell carcinoma]
    chinese_names: [喉癌]
    ages: [50, 82]
    frequency: uncommon
    key_points:
      history:
        - Progressive hoarseness for over 3 weeks in an older smoker or heavy drinker
        - Dysphagia, referred earache, hemoptysis or weight loss
      examination:
        - Laryngoscopy shows an irregular or ulcerated mass, sometimes fixing a vocal fold
        - Hard cervical nodes or stridor when advanced
      tests:
        - Endoscopic biopsy shows squamous cell carcinoma; neck CT or MRI shows cartilage invasion and nodal spread
    hallmarks: [persistent hoarseness, vocal cord mass / ulcerated laryngeal lesion, long smoking history]
    findings: [heavy alcohol use, dysphagia, referred ear pain, hard cervical node, weight loss, hemoptysis, stridor, squamous carcinoma on biopsy]
    differentials:
      Lung cancer: paralyzed fold without a laryngeal mass
      Acute laryngitis: resolves within three weeks
      Gastroesophageal reflux disease: diffuse edema without a mass
      Tuberculosis: granulomas with lung disease
  - name: Nasopharyngeal carcinoma
    synonyms: [nasopharyngeal cancer, cancer of the nasopharynx, nasopharyngeal lymphoepithelioma, postnasal space carcinoma]
    chinese_names: [鼻咽癌]
    ages: [30, 68]
    frequency: uncommon
    key_points:
      history:
        - Painless neck lump, blood-stained postnasal discharge, nasal obstruction or one blocked ear in an adult
        - Southern Chinese, Southeast Asian or North African ancestry
      examination:
        - Upper cervical nodes, unilateral middle ear effusion, or fifth or sixth cranial nerve palsy
      tests:
        - Endoscopy and MRI show a mass, usually in the fossa of Rosenmüller
        - Biopsy usually shows nonkeratinizing carcinoma positive for Epstein-Barr virus; plasma viral DNA is raised
    hallmarks: [nasopharyngeal mass, southern Chinese ancestry / immigrated from China, Epstein-Barr virus positive]
    findings: [painless upper neck mass, unilateral middle ear effusion / unilateral hearing loss, epistaxis / bloody postnasal discharge, nasal obstruction, diplopia / facial numbness, headache, salted fish diet, undifferentiated carcinoma]
    differentials:
      Non-Hodgkin lymphoma: lymphoid markers on biopsy
      Granulomatosis with polyangiitis: crusting with kidney and lung disease
      Nasal polyps: bilateral pale masses without nodes
      Otitis media with effusion: clear nasopharynx
  - name: Otitis media with effusion
    synonyms: [serous otitis media, glue ear, secretory otitis media, OME, middle ear effusion]
    chinese_names: [分泌性中耳炎]
    ages: [0.5, 9]
    frequency: common
    key_points:
      history:
        - Painless muffled hearing after a cold or ear infection
      examination:
        - Dull retracted drum with fluid or bubbles and poor mobility
      tests:
        - Flat tympanogram with conductive loss
    hallmarks: [air-fluid level behind eardrum / bubbles behind eardrum, dull retracted tympanic membrane / amber tympanic membrane]
    findings: [reduced eardrum mobility, conductive hearing loss, ear fullness / popping, afebrile, recent otitis media, flat tympanogram, speech delay, adenoid hypertrophy / cleft palate, Weber lateralizes to affected ear]
    against: [fever, bulging tympanic membrane]
    differentials:
      Nasopharyngeal carcinoma: one-sided effusion in an adult with a mass
      Acute otitis media: pain with a bulging drum
      Cholesteatoma: keratin with foul discharge
  - name: Malignant otitis externa
    synonyms: [necrotizing otitis externa, malignant external otitis, necrotizing external otitis]
    chinese_names: [坏死性外耳道炎, 恶性外耳道炎]
    ages: [58, 88]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Relentless nocturnal earache and discharge in an older diabetic or immunocompromised patient
      examination:
        - Granulation on the canal floor, sometimes with facial palsy
      tests:
        - High ESR, bone erosion on CT and usually Pseudomonas on culture
    hallmarks: [granulation tissue in ear canal, diabetes, severe ear pain at night]
    findings: [purulent otorrhea, facial nerve palsy, Pseudomonas, temporal bone erosion, elevated ESR, unresponsive to ear drops, pain with chewing, recent ear irrigation]
    differentials:
      Otitis externa: responds to drops, without bone erosion
      Cutaneous squamous cell carcinoma: malignant canal biopsy
      Ramsay Hunt syndrome: vesicles with facial palsy
      Cholesteatoma: painless, with keratin debris
  - name: Otosclerosis
    synonyms: [otospongiosis, stapedial otosclerosis]
    chinese_names: [耳硬化症]
    ages: [18, 48]
    frequency: uncommon
    key_points:
      history:
        - Gradual, often bilateral and familial hearing loss, sometimes worsening in pregnancy
      examination:
        - Normal eardrums with bone conduction exceeding air conduction
      tests:
        - Air-bone gap with a 2 kHz notch and absent stapedial reflexes
    hallmarks: [progressive conductive hearing loss / bone conduction exceeds air conduction / negative Rinne test, normal tympanic membrane, hears better in noise]
    findings: [family history of hearing loss, worsens in pregnancy, tinnitus, stapes fixation, Carhart notch, absent stapedial reflex, reddish promontory / Schwartze sign]
    against: [otorrhea]
    differentials:
      Cholesteatoma: retraction pocket with discharge
      Otitis media with effusion: fluid with a flat tympanogram
      Presbycusis: older, with sensorineural loss
  - name: Presbycusis
    synonyms: [age-related hearing loss, presbyacusis]
    chinese_names: [老年性聋, 老年性耳聋]
    ages: [60, 95]
    frequency: common
    key_points:
      history:
        - Gradual difficulty following speech, especially in noise
      examination:
        - Normal eardrums with a midline Weber test
      tests:
        - Audiometry shows symmetric, downsloping high-frequency sensorineural loss
    hallmarks: [bilateral high-frequency hearing loss / symmetric sensorineural loss, difficulty hearing in crowded rooms / trouble hearing with background noise]
    findings: [gradual progression, turns television up, bilateral tinnitus, normal otoscopy, air conduction exceeds bone conduction, midline Weber, social withdrawal]
    against: [unilateral hearing loss, vertigo]
    differentials:
      Vestibular schwannoma: asymmetric loss
      Noise-induced hearing loss: exposure with a 4 kHz notch
      Otosclerosis: conductive loss
  - name: Noise-induced hearing loss
    synonyms: [noise deafness, occupational hearing loss]
    subtypes: [acoustic trauma]
    chinese_names: [噪声性聋, 噪声性听力损失]
    ages: [20, 68]
    frequency: common
    key_points:
      history:
        - Hearing loss and tinnitus after machinery, gunfire or loud music
      examination:
        - Normal eardrums with air conduction exceeding bone conduction
      tests:
        - Audiometry shows a sensorineural notch at 3 to 6 kHz
    hallmarks: [loud noise exposure / factory noise / loud concerts / gunfire, audiometric notch / 4000 Hz dip]
    findings: [bilateral high-frequency hearing loss, tinnitus, difficulty hearing in crowded rooms, normal otoscopy, without hearing protection, air conduction exceeds bone conduction, gradual progression]
    against: [vertigo]
    differentials:
      Vestibular schwannoma: progressive one-sided loss
      Presbycusis: downsloping loss without a notch
      Otosclerosis: conductive loss
  - name: Labyrinthitis
    synonyms: [acute labyrinthitis, otitis interna]
    subtypes: [viral labyrinthitis, suppurative labyrinthitis]
    chinese_names: [迷路炎]
    ages: [25, 65]
    frequency: uncommon
    key_points:
      history:
        - Days of continuous vertigo with one-sided hearing loss after viral or ear infection
      examination:
        - Unidirectional nystagmus with an abnormal head impulse
      tests:
        - Audiometry shows sensorineural loss; imaging is needed if stroke is possible
    hallmarks: [continuous vertigo for days, acute unilateral hearing loss, recent viral illness / recent otitis media]
    findings: [tinnitus, nausea / vomiting, horizontal nystagmus, abnormal head impulse test, unsteady gait, sensorineural loss on audiometry]
    against: [skew deviation, focal neurologic deficit]
    differentials:
      Ischemic stroke: vascular risk with central eye signs
      Vestibular neuritis: hearing preserved
      Ménière disease: recurrent attacks lasting hours
      Ramsay Hunt syndrome: vesicles with facial palsy
  - name: Ramsay Hunt syndrome
    synonyms: [herpes zoster oticus, geniculate herpes]
    chinese_names: [耳带状疱疹, 拉姆齐·亨特综合征]
    ages: [35, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Severe earache followed by one-sided facial weakness, sometimes with vertigo
      examination:
        - Vesicles on the ear or palate with a lower motor neuron facial palsy
      tests:
        - Clinical; vesicle PCR confirms varicella-zoster virus
    hallmarks: [vesicles in ear canal / vesicles on auricle, unilateral facial paralysis]
    findings: [severe ear pain, hearing loss, vertigo, tinnitus, loss of taste, unable to close eye, hyperacusis, palatal vesicles, immunosuppression]
    differentials:
      Ischemic stroke: forehead spared, or other brainstem signs
      Malignant otitis externa: canal granulation in a diabetic
      Bell palsy: no vesicles or hearing loss
  - name: Chronic rhinosinusitis
    synonyms: [chronic sinusitis]
    subtypes: [allergic fungal rhinosinusitis, chronic maxillary sinusitis]
    chinese_names: [慢性鼻窦炎]
    ages: [18, 68]
    frequency: common
    key_points:
      history:
        - At least 12 weeks of blockage, discharge, facial pressure or reduced smell
      examination:
        - Edema or mucopus in the middle meatus
      tests:
        - Endoscopy or CT must show inflammation
    hallmarks: [nasal congestion for months, sinus mucosal thickening / sinus opacification]
    findings: [mucopurulent discharge, facial pressure, reduced smell, postnasal drip, chronic cough, asthma / allergic rhinitis, repeated antibiotic courses, afebrile]
    differentials:
      Granulomatosis with polyangiitis: bloody crusts with systemic disease
      Nasopharyngeal carcinoma: one-sided bleeding with a neck mass
      Allergic rhinitis: itch and sneezing with clear sinuses
      Acute sinusitis: under four weeks
  - name: Nasal polyps
    synonyms: [nasal polyposis, sinonasal polyps, chronic rhinosinusitis with nasal polyps]
    subtypes: [antrochoanal polyp]
    chinese_names: [鼻息肉]
    ages: [25, 68]
    frequency: common
    key_points:
      history:
        - Persistent bilateral blockage with loss of smell
      examination:
        - Pale, glistening, insensitive masses in the middle meatus
      tests:
        - Endoscopy shows them; one-sided lesions need imaging and histology
    hallmarks: [pale glistening nasal masses / gray grape-like masses, anosmia / reduced smell]
    findings: [bilateral nasal obstruction, rhinorrhea, postnasal drip, asthma, aspirin sensitivity, recurrent sinusitis, mouth breathing / snoring, cystic fibrosis]
    differentials:
      Nasopharyngeal carcinoma: bleeding mass with nodes
      Allergic rhinitis: swollen turbinates that are sensitive to touch
      Aspirin-exacerbated respiratory disease: polyps with asthma and drug reactions
      Inverted papilloma: one-sided cerebriform mass
  - name: Epistaxis
    synonyms: [nosebleed, nasal hemorrhage, nasal bleeding]
    subtypes: [anterior epistaxis, posterior epistaxis]
    chinese_names: [鼻出血]
    ages: [3, 88]
    frequency: common
    key_points:
      history:
        - Nasal bleeding with picking, dry air, trauma or anticoagulants
      examination:
        - Anterior septal bleeding point, or blood running down the pharynx if posterior
      tests:
        - Rhinoscopy locates it; blood count and clotting tests are for heavy or recurrent bleeds
    hallmarks: [bleeding from nose, anterior septal bleeding point / Kiesselbach plexus]
    findings: [nose picking, dry air, stops with pressure, anticoagulant use, hypertension, blood in posterior pharynx, nasal trauma, nasal steroid spray]
    differentials:
      Nasopharyngeal carcinoma: one-sided obstruction with a neck mass
      Immune thrombocytopenia: petechiae with low platelets
      Von Willebrand disease: bleeding at other sites
      Hereditary hemorrhagic telangiectasia: lip telangiectases with a family history
      Juvenile nasopharyngeal angiofibroma: adolescent boy with a vascular mass
  - name: Viral pharyngitis
    synonyms: [viral sore throat]
    subtypes: [viral tonsillitis]
    chinese_names: [病毒性咽炎]
    ages: [2, 50]
    frequency: common
    key_points:
      history:
        - Sore throat with cough, coryza or hoarseness
      examination:
        - Red pharynx, usually with little exudate
      tests:
        - Clinical; streptococcal testing is negative or unnecessary
    hallmarks: [sore throat with cough, rhinorrhea, negative rapid strep test]
    findings: [pharyngeal erythema, low-grade fever, hoarseness, conjunctivitis, malaise, sick contacts, oral ulcers]
    against: [trismus, drooling]
    differentials:
      Epiglottitis: severe pain with drooling
      Streptococcal pharyngitis: exudate and tender nodes without cough
      Infectious mononucleosis: posterior nodes and splenomegaly
      HIV infection: rash and ulcers after exposure
  - name: Ludwig angina
    synonyms: [submandibular space infection, submandibular cellulitis]
    chinese_names: [口底蜂窝织炎, 路德维希咽峡炎]
    ages: [20, 68]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Rapid neck swelling and dysphagia after a lower molar infection
      examination:
        - Woody bilateral submandibular swelling with a raised tongue and drooling
      tests:
        - Clinical; CT shows spread once the airway is safe
    hallmarks: [bilateral submandibular swelling / woody neck induration / firm swelling under jaw, elevated tongue / raised floor of mouth / swollen floor of mouth, lower molar infection / recent tooth extraction]
    findings: [drooling, fever, dysphagia, muffled voice, stridor, trismus, poor dentition, neck crepitus]
    differentials:
      Epiglottitis: normal floor of mouth
      Drug-induced angioedema: soft swelling without fever
      Peritonsillar abscess: deviated uvula
      Dental abscess: localized swelling
  - name: Lemierre syndrome
    synonyms: [postanginal sepsis, septic internal jugular thrombophlebitis, necrobacillosis]
    chinese_names: [勒米埃综合征, Lemierre综合征]
    ages: [14, 32]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Rigors, neck pain and pleurisy about a week after a sore throat
      examination:
        - Toxic, with tenderness along one sternocleidomastoid
      tests:
        - CT shows jugular thrombosis and septic lung emboli; cultures usually grow Fusobacterium
    hallmarks: [internal jugular vein thrombosis, recent pharyngitis / recent sore throat / recent tonsillitis, septic pulmonary emboli / cavitating lung nodules, Fusobacterium]
    findings: [unilateral neck pain / neck swelling, high fever / rigors, pleuritic chest pain, dyspnea, leukocytosis, previously healthy]
    differentials:
      Infective endocarditis: valve vegetation
      Peritonsillar abscess: local collection without emboli
      Infectious mononucleosis: symmetric nodes with atypical lymphocytes
  - name: Acute bacterial parotitis
    synonyms: [suppurative parotitis, acute suppurative parotitis, bacterial parotitis]
    subtypes: [postoperative parotitis, parotid abscess]
    chinese_names: [急性化脓性腮腺炎]
    ages: [55, 92]
    frequency: uncommon
    key_points:
      history:
        - Sudden painful cheek swelling in a dehydrated, frail or postoperative patient
      examination:
        - Firm red tender parotid with pus from its duct
      tests:
        - Duct culture usually grows Staphylococcus aureus; imaging seeks a stone or abscess
    hallmarks: [pus from Stensen duct / pus expressed from parotid duct, tender unilateral parotid swelling / painful preauricular swelling / tender swelling at angle of jaw]
    findings: [dehydration, recent surgery, fever, poor oral hygiene, overlying skin erythema, pain with chewing, leukocytosis, elevated amylase, anticholinergic drugs]
    differentials:
      Mumps: usually bilateral, without pus
      Sialolithiasis: recurrent mealtime swelling
      Dental abscess: tender tooth
  - name: Sialolithiasis
    synonyms: [salivary stone, salivary calculus, salivary duct stone, salivary gland stone]
    subtypes: [submandibular sialolithiasis]
    chinese_names: [涎石病, 唾液腺结石]
    ages: [28, 65]
    frequency: uncommon
    key_points:
      history:
        - Painful swelling under the jaw at meals that subsides afterward
      examination:
        - Hard nodule along the duct, with reduced saliva
      tests:
        - Ultrasound or CT shows the stone
    hallmarks: [swelling with meals / pain when eating, submandibular swelling, stone in Wharton duct / hard nodule in floor of mouth]
    findings: [subsides between meals, recurrent episodes, reduced salivary flow, dehydration, salivary calcification, afebrile]
    differentials:
      Acute bacterial parotitis: fever with pus
      Pleomorphic adenoma: painless constant mass
      Sjögren syndrome: bilateral swelling with dry eyes
  - name: Pleomorphic adenoma
    synonyms: [benign mixed tumor of salivary gland, salivary mixed tumor, parotid pleomorphic adenoma]
    chinese_names: [多形性腺瘤, 腮腺混合瘤]
    ages: [28, 65]
    frequency: uncommon
    key_points:
      history:
        - Painless lump near the jaw angle growing over years
      examination:
        - Firm mobile parotid mass with normal facial movement
      tests:
        - Needle sampling shows epithelial and myoepithelial cells in chondromyxoid stroma
    hallmarks: [painless parotid mass / lump at angle of jaw / slow-growing palatal mass / preauricular mass, chondromyxoid stroma]
    findings: [slow growth, firm mobile mass, intact facial nerve, well-circumscribed lesion, mixed epithelial and myoepithelial cells, recurrence after excision, prior radiation]
    against: [facial nerve palsy]
    differentials:
      Non-Hodgkin lymphoma: multiple nodes or Sjögren syndrome
      Sialolithiasis: painful mealtime swelling
      Branchial cleft cyst: cystic mass along the sternocleidomastoid
      Mucoepidermoid carcinoma: pain, fixation or facial weakness
      Warthin tumor: older smoker with a cystic mass
  - name: Aphthous stomatitis
    synonyms: [canker sores, aphthous ulcers, recurrent aphthous stomatitis, recurrent aphthous ulcers]
    chinese_names: [复发性阿弗他溃疡, 复发性口腔溃疡]
    ages: [8, 42]
    frequency: common
    key_points:
      history:
        - Recurrent painful mouth ulcers healing in one to two weeks
      examination:
        - Round yellow-gray ulcers with a red halo on movable mucosa
      tests:
        - Clinical; frequent attacks prompt tests for deficiencies and celiac disease
    hallmarks: [painful shallow oral ulcers, yellow-gray base with red halo]
    findings: [recurrent episodes, buccal mucosa / inner lip, heals within two weeks, afebrile, triggered by stress, minor oral trauma, otherwise healthy]
    against: [genital ulcers, fever, vesicles]
    differentials:
      Oral cancer: indurated ulcer that does not heal
      Behçet disease: genital ulcers and uveitis
      Herpetic gingivostomatitis: fever with inflamed gums
      Crohn disease: diarrhea and weight loss
  - name: Oral candidiasis
    synonyms: [oral thrush, thrush, oropharyngeal candidiasis]
    subtypes: [pseudomembranous candidiasis, denture stomatitis]
    chinese_names: [口腔念珠菌病, 鹅口疮]
    ages: [0, 88]
    frequency: common
    key_points:
      history:
        - Sore coated mouth in infancy or with steroids, antibiotics, dentures or HIV
      examination:
        - White plaques that scrape off, leaving red mucosa
      tests:
        - Clinical; microscopy shows yeast and pseudohyphae
    hallmarks: [white plaques that scrape off / white plaques easily removed, pseudohyphae / budding yeast]
    findings: [erythematous base, white patches on tongue, inhaled corticosteroids, recent antibiotics, HIV / immunosuppression, diabetes, dentures, cottony mouth / altered taste, angular cheilitis]
    against: [plaque cannot be scraped off]
    differentials:
      Oral leukoplakia: patch does not wipe away
      Lichen planus: lacy white striae
      Diphtheria: adherent gray throat membrane with toxicity
  - name: Herpetic gingivostomatitis
    synonyms: [primary herpetic gingivostomatitis, herpetic stomatitis, herpes gingivostomatitis]
    chinese_names: [疱疹性龈口炎]
    ages: [0.5, 8]
    frequency: common
    key_points:
      history:
        - Fever, drooling and refusal to drink in a young child
      examination:
        - Swollen bleeding gums with anterior oral and lip vesicles
      tests:
        - Clinical; PCR confirms herpes simplex virus
    hallmarks: [swollen bleeding gums, vesicles on lips / anterior oral ulcers]
    findings: [high fever, drooling, refusal to eat, perioral vesicles, cervical lymphadenopathy, irritability, halitosis, multinucleated giant cells, contact with cold sores]
    against: [vesicles on palms and soles]
    differentials:
      Stevens-Johnson syndrome: drug exposure with skin and eye lesions
      Herpangina: posterior ulcers sparing the gums
      Hand, foot and mouth disease: palm and sole vesicles
      Aphthous stomatitis: few ulcers without fever
  - name: Oral leukoplakia
    synonyms: [leukoplakia, leukoplakia of the mouth]
    chinese_names: [口腔白斑病, 口腔白斑]
    ages: [40, 78]
    frequency: uncommon
    key_points:
      history:
        - Persistent painless white patch in a tobacco or alcohol user
      examination:
        - Well-defined plaque that cannot be wiped off
      tests:
        - Biopsy shows hyperkeratosis with or without dysplasia, and excludes other diseases
    hallmarks: [white patch cannot be scraped off / adherent white plaque, chewing tobacco / smoking]
    findings: [painless oral plaque, buccal mucosa / lateral tongue, alcohol use, hyperkeratosis, epithelial dysplasia, persists for months, betel nut]
    against: [plaques scrape off]
    differentials:
      Oral cancer: ulceration, induration or invasion
      Oral candidiasis: plaques wipe away
      Lichen planus: bilateral lacy striae
  - name: Oral cancer
    synonyms: [mouth cancer, oral cavity cancer, oral carcinoma]
    subtypes: [oral squamous cell carcinoma, tongue cancer, squamous cell carcinoma of the tongue, floor of mouth cancer, buccal carcinoma, lip cancer]
    chinese_names: [口腔癌]
    ages: [45, 82]
    frequency: uncommon
    key_points:
      history:
        - Nonhealing mouth ulcer or lump with tobacco, alcohol or betel use
      examination:
        - Indurated ulcer with raised edges, sometimes with hard neck nodes
      tests:
        - Biopsy usually shows invasive squamous carcinoma
    hallmarks: [nonhealing oral ulcer / indurated tongue ulcer, tobacco use / betel nut]
    findings: [heavy alcohol use, hard cervical node, oral mass, bleeding lesion, referred ear pain, loose teeth, weight loss, red-white patch, keratin pearls]
    differentials:
      Aphthous stomatitis: heals within two weeks
      Oral leukoplakia: flat patch without invasion
      Syphilis: chancre with positive serology
  - name: Dental abscess
    synonyms: [tooth abscess, dentoalveolar abscess, odontogenic abscess]
    subtypes: [periapical abscess, periodontal abscess]
    chinese_names: [牙槽脓肿, 牙源性脓肿]
    ages: [6, 68]
    frequency: common
    key_points:
      history:
        - Throbbing toothache, worse with biting, followed by swelling
      examination:
        - Carious tooth tender to percussion, with a fluctuant gum swelling
      tests:
        - Dental radiograph may show a periapical lucency
    hallmarks: [throbbing toothache, tooth tender to percussion, fluctuant gum swelling]
    findings: [dental caries, facial swelling, fever, pain with chewing, foul taste / draining pus, periapical lucency, tender submandibular nodes]
    differentials:
      Ludwig angina: bilateral woody swelling with a raised tongue
      Acute sinusitis: several upper teeth ache, with nasal pus
      Trigeminal neuralgia: brief electric pains
  - name: Temporomandibular disorder
    synonyms: [temporomandibular joint disorder, temporomandibular joint dysfunction, TMJ syndrome, TMJ disorder, TMD]
    chinese_names: [颞下颌关节紊乱病]
    ages: [18, 50]
    frequency: common
    key_points:
      history:
        - Jaw, ear or temple ache that worsens with chewing, often with clenching
      examination:
        - Tender joint or masticatory muscles, with clicking or limited opening
      tests:
        - Clinical; MRI shows disc displacement when needed
    hallmarks: [jaw clicking / jaw popping, jaw pain with chewing, teeth grinding / bruxism]
    findings: [preauricular tenderness, limited mouth opening / jaw locking, ear pain with normal otoscopy, morning temporal headache, masseter tenderness, worn teeth, stress]
    against: [elevated ESR]
    differentials:
      Giant cell arteritis: older, with jaw claudication and high ESR
      Dental abscess: one tender tooth
      Trigeminal neuralgia: electric paroxysms
      Acute otitis media: bulging drum
  - name: Thyroglossal duct cyst
    synonyms: [thyroglossal cyst, thyroglossal duct remnant]
    chinese_names: [甲状舌管囊肿]
    ages: [2, 30]
    frequency: uncommon
    key_points:
      history:
        - Painless midline neck lump, often noticed after a cold
      examination:
        - Cyst near the hyoid that rises with swallowing and tongue protrusion
      tests:
        - Ultrasound shows the cyst and checks for a normal thyroid
    hallmarks: [midline neck mass, moves with tongue protrusion / rises when sticking out tongue]
    findings: [moves with swallowing, near hyoid bone, painless cystic mass, enlarges after respiratory infection, normal thyroid function, draining midline sinus, normal thyroid on ultrasound]
    against: [lateral neck mass]
    differentials:
      Branchial cleft cyst: lateral, and still on tongue protrusion
      Thyroid nodule: lower, moving only with swallowing
      Epidermoid cyst: attached to the skin
      Ectopic thyroid: solid mass with no gland in the usual place
  - name: Branchial cleft cyst
    synonyms: [branchial cyst, lateral cervical cyst, pharyngeal cleft cyst]
    subtypes: [second branchial cleft cyst]
    chinese_names: [鳃裂囊肿]
    ages: [4, 38]
    frequency: uncommon
    key_points:
      history:
        - Lateral neck swelling that enlarges after a respiratory infection
      examination:
        - Smooth fluctuant mass at the anterior sternocleidomastoid border
      tests:
        - Imaging shows a cyst; after age 40 cystic nodal metastasis must be excluded
    hallmarks: [lateral neck mass, anterior to sternocleidomastoid]
    findings: [enlarges after respiratory infection, fluctuant painless mass, immobile with swallowing, draining neck pit, cholesterol crystals in aspirate, squamous-lined cyst with lymphoid tissue, below angle of mandible]
    against: [midline neck mass]
    differentials:
      Hodgkin lymphoma: solid rubbery nodes
      Papillary thyroid carcinoma: cystic nodal metastasis
      Thyroglossal duct cyst: midline, rising with the tongue
      Lymphatic malformation: posterior, transilluminating mass in infancy
  - name: Lymphatic malformation
    synonyms: [lymphangioma]
    subtypes: [cystic hygroma, cavernous lymphangioma, lymphangioma circumscriptum]
    chinese_names: [淋巴管畸形, 淋巴管瘤]
    ages: [0, 3]
    frequency: rare
    key_points:
      history:
        - Soft neck or axillary swelling found prenatally or in infancy
      examination:
        - Compressible painless mass that transilluminates
      tests:
        - Ultrasound or MRI shows multiloculated cysts without flow
    hallmarks: [transilluminating neck mass, posterior triangle mass / posterior neck mass, multiloculated cystic mass]
    findings: [soft compressible swelling, present at birth, Turner syndrome / trisomy, painless, increased nuchal translucency, enlarges with infection, airway compression]
    differentials:
      Infantile hemangioma: solid, with high flow
      Branchial cleft cyst: single cyst in an older child
      Thyroglossal duct cyst: midline, rising with the tongue
  - name: Laryngospasm
    synonyms: [laryngeal spasm, glottic spasm]
    subtypes: [postextubation laryngospasm]
    chinese_names: [喉痉挛]
    ages: [0.5, 60]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Sudden airway closure at induction or extubation, or with reflux
      examination:
        - Stridor or silent effort with retractions and rapid desaturation
      tests:
        - Clinical; laryngoscopy shows closed vocal folds
    hallmarks: [immediately after extubation / during anesthetic induction, sudden inspiratory stridor, closed vocal cords]
    findings: [rapid desaturation, difficult mask ventilation, suprasternal retractions, paradoxical chest movement, recent upper respiratory infection, absent capnography trace, relieved by positive pressure / relieved by succinylcholine]
    differentials:
      Anaphylaxis: hives, wheeze and hypotension
      Foreign body aspiration: object in the airway
      Recurrent laryngeal nerve injury: persistent fold paralysis after neck surgery
      Hypocalcemia: tetany with low calcium
  - name: Recurrent laryngeal nerve injury
    synonyms: [recurrent laryngeal nerve palsy, recurrent laryngeal nerve paralysis, recurrent laryngeal nerve damage]
    subtypes: [bilateral recurrent laryngeal nerve injury, unilateral recurrent laryngeal nerve injury]
    chinese_names: [喉返神经损伤, 喉返神经麻痹]
    ages: [25, 78]
    frequency: uncommon
    key_points:
      history:
        - Hoarseness after thyroid, neck or chest surgery; bilateral injury causes stridor
      examination:
        - Breathy voice with a weak cough
      tests:
        - Laryngoscopy shows an immobile vocal fold
    hallmarks: [hoarseness after thyroidectomy / hoarseness after neck surgery, immobile vocal cord / paramedian vocal cord]
    findings: [breathy voice, weak cough, choking on liquids, stridor after extubation, recent thoracic surgery, mediastinal mass / aortic aneurysm, vocal fatigue, normal calcium]
    differentials:
      Postoperative hemorrhage: tense neck swelling
      Hypocalcemia: tingling with tetany
      Laryngeal cancer: mass on the fold
      Acute laryngitis: mobile inflamed folds
  - name: Eagle syndrome
    synonyms: [elongated styloid process syndrome, stylohyoid syndrome]
    chinese_names: [茎突综合征]
    ages: [30, 65]
    frequency: rare
    key_points:
      history:
        - One-sided throat and ear pain on swallowing or turning the head, sometimes after tonsillectomy
      examination:
        - Pressing the tonsillar fossa reproduces the pain
      tests:
        - CT shows a styloid process over 3 cm, which is often incidental without symptoms
    hallmarks: [elongated styloid process / calcified stylohyoid ligament, throat pain on turning head]
    findings: [foreign body sensation in throat, referred ear pain, odynophagia, prior tonsillectomy]
    differentials:
      Oropharyngeal cancer: mucosal mass
      Glossopharyngeal neuralgia: brief shocks
      Temporomandibular disorder: tender clicking joint
  - name: Oropharyngeal cancer
    synonyms: [oropharyngeal carcinoma, oropharyngeal squamous cell carcinoma]
    subtypes: [tonsil cancer, tonsillar squamous cell carcinoma, base of tongue cancer]
    chinese_names: [口咽癌]
    ages: [45, 75]
    frequency: uncommon
    key_points:
      history:
        - Painless neck mass or persistent one-sided sore throat, with papillomavirus or tobacco exposure
      examination:
        - Enlarged or ulcerated tonsil or tongue base, with upper neck nodes
      tests:
        - Biopsy shows squamous carcinoma; p16 marks papillomavirus-related disease
    hallmarks: [ulcerated tonsillar mass / tongue base mass, p16 positive, cystic neck node]
    findings: [persistent sore throat, referred ear pain, dysphagia, smoking, weight loss]
    differentials:
      Non-Hodgkin lymphoma: smooth enlargement with lymphoid markers
      Branchial cleft cyst: young patient with a normal pharynx
      Peritonsillar abscess: acute fever
  - name: Pott puffy tumor
    synonyms: [frontal subperiosteal abscess]
    chinese_names: [波特头皮肿胀]
    ages: [8, 40]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Forehead swelling, headache and fever after frontal sinusitis or injury
      examination:
        - Tender doughy swelling over the frontal bone
      tests:
        - Contrast CT shows bone erosion and an abscess; MRI seeks intracranial spread
    hallmarks: [fluctuant forehead swelling, frontal sinusitis, frontal bone erosion]
    findings: [headache, fever, purulent nasal discharge, periorbital edema, epidural collection]
    differentials:
      Brain abscess: focal deficits or seizures
      Orbital cellulitis: proptosis
      Skin abscess: normal bone and sinus
  - name: Inverted papilloma
    synonyms: [sinonasal inverted papilloma, inverted Schneiderian papilloma]
    chinese_names: [鼻内翻性乳头状瘤]
    ages: [40, 72]
    frequency: rare
    key_points:
      history:
        - One-sided nasal blockage, sometimes with bleeding
      examination:
        - Fleshy lobulated mass on the lateral nasal wall
      tests:
        - MRI shows a cerebriform pattern; histology confirms it and seeks carcinoma
    hallmarks: [unilateral polypoid nasal mass, cerebriform pattern, endophytic epithelial growth]
    findings: [unilateral nasal obstruction, epistaxis, focal hyperostosis, recurrence after excision]
    differentials:
      Olfactory neuroblastoma: cribriform mass
      Nasal polyps: bilateral and translucent
  - name: Juvenile nasopharyngeal angiofibroma
    synonyms: [nasopharyngeal angiofibroma, juvenile angiofibroma]
    chinese_names: [鼻咽纤维血管瘤]
    sex: male
    ages: [10, 25]
    frequency: rare
    key_points:
      history:
        - Adolescent boy with one-sided blockage and heavy repeated nosebleeds
      examination:
        - Smooth red mass at the back of the nose
      tests:
        - Contrast imaging shows a vascular mass at the sphenopalatine foramen; clinic biopsy risks hemorrhage
    hallmarks: [recurrent profuse epistaxis, hypervascular nasopharyngeal mass, widened pterygopalatine fossa]
    findings: [unilateral nasal obstruction, bowing of posterior maxillary wall, cheek swelling, anemia]
    differentials:
      Rhabdomyosarcoma: destructive and less vascular
      Nasopharyngeal carcinoma: neck nodes
      Nasal polyps: pale and avascular
  - name: Olfactory neuroblastoma
    synonyms: [esthesioneuroblastoma]
    chinese_names: [嗅神经母细胞瘤]
    ages: [20, 70]
    frequency: rare
    key_points:
      history:
        - One-sided nasal blockage, bleeding and loss of smell
      examination:
        - Red polypoid mass high in the nose
      tests:
        - Imaging shows a mass crossing the cribriform plate; biopsy shows neuroendocrine lobules
    hallmarks: [mass crossing cribriform plate / superior nasal cavity mass, small round cells with neurofibrillary matrix]
    findings: [anosmia, epistaxis, unilateral nasal obstruction, synaptophysin positive, proptosis]
    differentials:
      Inverted papilloma: lateral wall origin
      Meningioma: dural origin
      Non-Hodgkin lymphoma: lymphoid markers
  - name: Paranasal sinus mucocele
    synonyms: [sinus mucocele]
    subtypes: [frontal sinus mucocele, sphenoid sinus mucocele, ethmoid mucocele]
    chinese_names: [鼻窦黏液囊肿]
    ages: [25, 70]
    frequency: uncommon
    key_points:
      history:
        - Slowly progressive pressure or eye displacement, often after sinus surgery or injury
      examination:
        - Nontender swelling above the eye, with proptosis
      tests:
        - CT shows an airless expanded sinus with thinned walls
    hallmarks: [expanded opacified sinus / expansile sinus lesion, smooth bony remodeling]
    findings: [proptosis, frontal headache, diplopia, prior sinus surgery, vision loss]
    against: [fever]
    differentials:
      Pott puffy tumor: fever with osteomyelitis
      Inverted papilloma: solid enhancement
  - name: Mucoepidermoid carcinoma
    synonyms: [mucoepidermoid tumor]
    chinese_names: [黏液表皮样癌]
    ages: [15, 70]
    frequency: rare
    key_points:
      history:
        - Enlarging parotid or palatal lump, painful if high grade
      examination:
        - Firm or bluish mass, sometimes with facial weakness
      tests:
        - Histology shows mucous, intermediate and epidermoid cells, often with MAML2 rearrangement
    hallmarks: [mucous cells with epidermoid cells, MAML2 rearrangement, bluish palatal swelling]
    findings: [parotid mass, facial nerve weakness, cystic spaces, prior radiation, cervical lymphadenopathy]
    differentials:
      Pleomorphic adenoma: chondromyxoid stroma
      Adenoid cystic carcinoma: cribriform pattern
      Warthin tumor: oncocytes with lymphoid stroma
  - name: Adenoid cystic carcinoma
    synonyms: [adenocystic carcinoma]
    chinese_names: [腺样囊性癌]
    ages: [35, 75]
    frequency: rare
    key_points:
      history:
        - Slow-growing painful salivary, palatal, lacrimal or airway mass
      examination:
        - Firm fixed mass with numbness or nerve palsy
      tests:
        - Histology shows cribriform basaloid nests with perineural invasion
    hallmarks: [cribriform basaloid cells / Swiss cheese pattern, perineural invasion, painful salivary mass]
    findings: [palatal mass, facial numbness, MYB rearrangement, tracheal mass, late lung metastases]
    differentials:
      Pleomorphic adenoma: painless and encapsulated
      Mucoepidermoid carcinoma: mucous and epidermoid cells
  - name: Warthin tumor
    synonyms: [papillary cystadenoma lymphomatosum, adenolymphoma]
    chinese_names: [腺淋巴瘤]
    ages: [50, 80]
    frequency: uncommon
    key_points:
      history:
        - Painless lump at the parotid tail in an older smoker, sometimes bilateral
      examination:
        - Soft mobile mass with normal facial movement
      tests:
        - Cytology shows oncocytes and lymphocytes in cystic debris
    hallmarks: [cystic parotid tail mass, oncocytic epithelium with lymphoid stroma]
    findings: [smoking, bilateral parotid masses, painless slow growth]
    against: [facial nerve palsy]
    differentials:
      Pleomorphic adenoma: firm and solid
      Mucoepidermoid carcinoma: infiltrative
      Non-Hodgkin lymphoma: clonal lymphocytes
  - name: Ectopic thyroid
    synonyms: [ectopic thyroid tissue, thyroid ectopia]
    subtypes: [lingual thyroid]
    chinese_names: [异位甲状腺]
    ages: [0, 55]
    frequency: rare
    key_points:
      history:
        - Tongue base or midline neck mass, with dysphagia or hypothyroidism
      examination:
        - Smooth vascular mass, often with no palpable thyroid
      tests:
        - Scintigraphy shows uptake in the mass; it may be the only thyroid tissue
    hallmarks: [mass at base of tongue, empty thyroid bed, radionuclide uptake in mass]
    findings: [dysphagia, hypothyroidism, midline neck mass, foreign body sensation]
    differentials:
      Thyroglossal duct cyst: cystic, with a normal gland
      Papillary thyroid carcinoma: nodal metastasis
  - name: Ameloblastoma
    synonyms: [adamantinoma of the jaw]
    subtypes: [unicystic ameloblastoma]
    chinese_names: [成釉细胞瘤]
    ages: [20, 60]
    frequency: rare
    key_points:
      history:
        - Painless, slowly growing swelling of the back of the lower jaw
      examination:
        - Hard jaw expansion with loose teeth
      tests:
        - Multilocular lucency with root resorption; histology shows palisaded odontogenic epithelium
    hallmarks: [multilocular mandibular radiolucency / soap bubble jaw lesion, stellate reticulum / peripheral palisading with reverse polarity, root resorption]
    findings: [painless jaw swelling, buccal cortical expansion, loose teeth, facial asymmetry]
    differentials:
      Odontogenic keratocyst: little expansion
      Dentigerous cyst: surrounds a crown
      Central giant cell granuloma: anterior, with giant cells
  - name: Odontogenic keratocyst
    synonyms: [keratocystic odontogenic tumor]
    chinese_names: [牙源性角化囊肿]
    ages: [10, 50]
    frequency: uncommon
    key_points:
      history:
        - Incidental or mildly swollen jaw lesion that tends to recur
      examination:
        - Little expansion for its size
      tests:
        - Histology shows thin parakeratinized lining with a palisaded basal layer
    hallmarks: [corrugated parakeratinized lining, scalloped radiolucency along mandible, cheesy keratin aspirate]
    findings: [posterior mandible lesion, minimal expansion, impacted tooth, Gorlin syndrome]
    differentials:
      Ameloblastoma: expansion with root resorption
      Dentigerous cyst: nonkeratinized lining
  - name: Dentigerous cyst
    synonyms: [follicular cyst of the jaw]
    chinese_names: [含牙囊肿]
    ages: [10, 40]
    frequency: uncommon
    key_points:
      history:
        - Unerupted tooth with a painless swelling or incidental lucency
      examination:
        - Missing tooth, sometimes with jaw expansion
      tests:
        - Unilocular lucency attached at the neck of an unerupted tooth; histology confirms it
    hallmarks: [radiolucency around crown of unerupted tooth / pericoronal radiolucency, impacted third molar / impacted canine]
    findings: [painless jaw swelling, straw-colored aspirate, nonkeratinized lining, displaced tooth]
    differentials:
      Ameloblastoma: multilocular
      Odontogenic keratocyst: parakeratinized lining
  - name: Central giant cell granuloma
    synonyms: [central giant cell lesion, giant cell reparative granuloma]
    chinese_names: [中心性巨细胞肉芽肿]
    ages: [8, 35]
    frequency: rare
    key_points:
      history:
        - Painless expansion of the front of the jaw in a young person
      examination:
        - Bony swelling with displaced teeth
      tests:
        - Histology shows giant cells in hemorrhagic stroma; calcium and parathyroid hormone exclude brown tumor
    hallmarks: [anterior mandibular radiolucency, giant cells in hemorrhagic stroma]
    findings: [jaw swelling, displaced teeth, wispy septa, normal parathyroid hormone]
    against: [hypercalcemia]
    differentials:
      Primary hyperparathyroidism: brown tumor with hypercalcemia
      Ameloblastoma: posterior, with odontogenic epithelium
      Aneurysmal bone cyst: fluid-fluid levels
  - name: Ossifying fibroma
    synonyms: [cemento-ossifying fibroma]
    subtypes: [juvenile ossifying fibroma]
    chinese_names: [骨化性纤维瘤]
    ages: [8, 45]
    frequency: rare
    key_points:
      history:
        - Painless, slowly enlarging jaw or sinus swelling
      examination:
        - Hard expansion with facial asymmetry
      tests:
        - Well-demarcated mixed-density lesion; histology shows bone rimmed by osteoblasts in fibrous stroma
    hallmarks: [well-defined mixed radiolucent-radiopaque jaw lesion, cementum-like calcifications / psammomatoid ossicles]
    findings: [painless jaw swelling, facial asymmetry, displaced teeth, cortical expansion]
    differentials:
      Fibrous dysplasia: blends into normal bone
      Osteosarcoma: destructive, with numbness
  - name: Medication-related osteonecrosis of the jaw
    synonyms: [MRONJ, bisphosphonate-related osteonecrosis of the jaw]
    chinese_names: [药物相关性颌骨坏死]
    ages: [50, 88]
    frequency: uncommon
    key_points:
      history:
        - Nonhealing socket or jaw pain during bisphosphonate or denosumab treatment
      examination:
        - Bone exposed or probed through a fistula for over 8 weeks
      tests:
        - Clinical diagnosis without prior jaw radiation; CT shows sequestra
    hallmarks: [exposed jaw bone / exposed necrotic bone, bisphosphonate / zoledronic acid / alendronate / denosumab, recent tooth extraction]
    findings: [jaw pain, gingival swelling, purulent drainage, loose teeth, sequestrum]
    differentials:
      Oral cancer: malignant biopsy
      Osteomyelitis: no culprit drug
      Bone metastases: tumor in the jaw
  - name: Ranula
    synonyms: [sublingual mucocele]
    subtypes: [plunging ranula]
    chinese_names: [舌下腺囊肿]
    ages: [5, 40]
    frequency: uncommon
    key_points:
      history:
        - Painless swelling under the tongue, sometimes extending into the neck
      examination:
        - Translucent bluish fluctuant mass to one side of the frenulum
      tests:
        - Imaging shows a sublingual cyst; aspiration yields saliva
    hallmarks: [bluish translucent swelling in floor of mouth, sublingual cyst with tail sign]
    findings: [painless submandibular swelling, elevated tongue, viscous amylase-rich aspirate]
    against: [fever]
    differentials:
      Ludwig angina: febrile woody swelling
      Lymphatic malformation: multiloculated
      Sialolithiasis: painful with meals
  - name: Vocal cord dysfunction
    synonyms: [paradoxical vocal fold motion, inducible laryngeal obstruction]
    chinese_names: [声带功能障碍]
    ages: [12, 50]
    frequency: uncommon
    key_points:
      history:
        - Abrupt throat tightness and noisy inspiration with exercise or stress, unhelped by inhalers
      examination:
        - Stridor loudest over the neck, with normal oxygen saturation
      tests:
        - Laryngoscopy during symptoms shows inspiratory closure of the folds
    hallmarks: [vocal cord adduction during inspiration, flattened inspiratory loop, episodic inspiratory stridor]
    findings: [throat tightness, unresponsive to bronchodilators, triggered by exercise, normal oxygen saturation, anxiety]
    differentials:
      Anaphylaxis: hives or hypotension
      Asthma: expiratory wheeze with reversible obstruction
      Foreign body aspiration: choking history
