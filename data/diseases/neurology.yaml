format: 2
source: model-written
reviewed: false
diseases:
  - name: Ischemic stroke
    synonyms: [acute ischemic stroke, cerebral infarction, brain infarction, cerebral infarct, ischaemic cerebrovascular accident]
    subtypes: [cardioembolic stroke, embolic stroke, thrombotic stroke, watershed infarct, cerebellar infarction]
    chinese_names: [缺血性脑卒中, 脑梗死, 脑梗, 缺血性卒中]
    ages: [45, 90]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Sudden, persisting unilateral weakness, numbness, speech difficulty, visual loss or imbalance
        - Older patient with hypertension, atrial fibrillation, diabetes or smoking
      examination:
        - Deficit fits one arterial territory, such as hemiparesis with aphasia or neglect, or crossed brainstem signs
      tests:
        - Noncontrast CT excludes hemorrhage but may be normal early; glucose excludes hypoglycemia
        - MRI shows restricted diffusion; CT angiography identifies large-vessel occlusion
    hallmarks: [sudden unilateral weakness / hemiparesis / right-sided weakness / left-sided weakness, restricted diffusion / hypodense vascular territory / acute infarct on MRI, facial droop / facial asymmetry]
    findings: [aphasia, slurred speech / dysarthria, unilateral numbness, atrial fibrillation, hypertension, diabetes, carotid bruit, Babinski sign, visual field loss, arterial occlusion on angiography, pronator drift]
    against: [hyperdense hematoma on CT, hypoglycemia]
    differentials:
      Intracerebral hemorrhage: blood on CT
      Hypoglycemia: low glucose, reversing with correction
      Aortic dissection: chest pain with unequal pulses
      Transient ischemic attack: full recovery without infarction
      Focal seizure: jerking before the weakness
      Cervical artery dissection: neck pain in a younger patient
  - name: Transient ischemic attack
    synonyms: [TIA, mini-stroke]
    subtypes: [amaurosis fugax]
    chinese_names: [短暂性脑缺血发作]
    ages: [50, 90]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Abrupt focal weakness, aphasia or monocular blindness that resolves fully, usually within an hour
        - Loss of function maximal at onset, without a spreading march, jerking or loss of consciousness
      examination:
        - No residual deficit; a carotid bruit or irregular pulse suggests the source
      tests:
        - Diffusion-weighted MRI shows no acute infarct
        - Vascular imaging and rhythm monitoring may reveal carotid stenosis or atrial fibrillation
    hallmarks: [symptoms resolved completely / resolved within an hour / episode lasted minutes / weakness has resolved, transient unilateral weakness / episode of arm weakness, transient speech difficulty / episode of slurred speech]
    findings: [transient monocular vision loss / curtain over one eye, normal neurologic examination, carotid bruit, atrial fibrillation, hypertension, hyperlipidemia, smoker, normal brain imaging]
    against: [persistent deficit, restricted diffusion]
    differentials:
      Ischemic stroke: lasting deficit or infarct on MRI
      Hypoglycemia: low glucose during symptoms
      Migraine: spreading positive symptoms, then headache
      Focal seizure: brief stereotyped jerking or tingling
      Giant cell arteritis: visual loss with jaw claudication
  - name: Intracerebral hemorrhage
    synonyms: [intraparenchymal hemorrhage, cerebral hemorrhage, intracerebral hematoma]
    subtypes: [hypertensive intracerebral hemorrhage, basal ganglia hemorrhage, thalamic hemorrhage, pontine hemorrhage, lobar hemorrhage]
    chinese_names: [脑出血, 脑溢血]
    ages: [45, 90]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Sudden focal deficit worsening over minutes to hours, with headache, vomiting and drowsiness
        - Chronic hypertension, anticoagulation, stimulant use or advanced age
      examination:
        - Markedly raised blood pressure with hemiplegia, gaze deviation or ataxia and declining consciousness
      tests:
        - Noncontrast CT shows a hyperdense hematoma within the brain parenchyma
        - Basal ganglia, thalamic, pontine or cerebellar sites suggest hypertension; lobar sites in the elderly suggest amyloid angiopathy
    hallmarks: [hyperdense parenchymal lesion / intraparenchymal blood on CT / hyperdensity in basal ganglia / intraparenchymal hematoma, severe hypertension / uncontrolled hypertension, decreased consciousness / somnolent / obtunded]
    findings: [sudden headache, vomiting, hemiparesis, basal ganglia hematoma, anticoagulant use, gaze deviation, progressive worsening over hours, cocaine use, midline shift]
    differentials:
      Ischemic stroke: no blood on CT
      Subarachnoid hemorrhage: thunderclap headache with cisternal blood
      Subdural hematoma: crescentic extra-axial collection
      Cerebral venous thrombosis: hemorrhagic infarct with sinus occlusion
  - name: Subarachnoid hemorrhage
    synonyms: [SAH, subarachnoid bleed]
    subtypes: [aneurysmal subarachnoid hemorrhage, ruptured berry aneurysm, ruptured cerebral aneurysm]
    chinese_names: [蛛网膜下腔出血]
    ages: [30, 75]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Thunderclap headache peaking within a minute, often with exertion, vomiting or brief collapse
        - Smoking, hypertension, polycystic kidneys or a family history of aneurysm
      examination:
        - Neck stiffness developing over hours, sometimes with drowsiness, subhyaloid hemorrhage or third nerve palsy
      tests:
        - Noncontrast CT shows cisternal or sulcal blood, with near-complete sensitivity within 6 hours
        - Cerebrospinal fluid xanthochromia when later CT is negative; angiography locates the aneurysm
    hallmarks: [thunderclap headache / worst headache of life / sudden severe headache / sudden excruciating headache, blood in basal cisterns / hyperdense cisterns / blood in sulci, xanthochromia / yellow CSF]
    findings: [neck stiffness / nuchal rigidity, vomiting, photophobia, loss of consciousness, onset during exertion, hypertension, polycystic kidney disease, saccular aneurysm, smoker, sentinel headache]
    differentials:
      Bacterial meningitis: fever with neutrophilic spinal fluid
      Reversible cerebral vasoconstriction syndrome: repeated thunderclaps with beaded arteries
      Pituitary apoplexy: field loss with a sellar mass
      Cervical artery dissection: neck pain with Horner syndrome
      Migraine: familiar headache building gradually
  - name: Subdural hematoma
    synonyms: [subdural hemorrhage, SDH]
    subtypes: [acute subdural hematoma, chronic subdural hematoma]
    chinese_names: [硬膜下血肿, 硬脑膜下血肿]
    ages: [45, 95]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Headache, confusion or unsteadiness over days to weeks after a minor or forgotten fall
        - Old age, alcohol misuse or anticoagulation; acute cases follow major head trauma
      examination:
        - Fluctuating alertness, cognitive slowing and mild hemiparesis; coma or a dilated pupil with large acute bleeds
      tests:
        - CT shows a crescentic extra-axial collection that crosses sutures but not the falx
        - The collection is hyperdense when acute, isodense when subacute and hypodense when chronic
    hallmarks: [crescent-shaped collection / crosses suture lines / crescentic hyperdensity / crescentic hypodensity / concave collection, recent fall / head trauma weeks ago / frequent falls, progressive confusion / increasing confusion]
    findings: [headache, anticoagulant use / warfarin, alcohol use disorder, drowsiness, hemiparesis, unsteady gait, midline shift, brain atrophy]
    against: [biconvex collection]
    differentials:
      Epidural hematoma: biconvex collection under a fracture
      Ischemic stroke: abrupt territorial deficit
      Normal pressure hydrocephalus: enlarged ventricles with magnetic gait
      Alzheimer disease: decline over years
  - name: Epidural hematoma
    synonyms: [extradural hematoma, epidural hemorrhage, extradural haemorrhage, EDH]
    chinese_names: [硬膜外血肿, 硬脑膜外血肿]
    ages: [5, 50]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Young patient with a blow to the temple, sometimes with brief unconsciousness and a lucid interval
        - Headache, vomiting and drowsiness escalate within hours
      examination:
        - Boggy temporal swelling, ipsilateral dilated pupil and contralateral hemiparesis; bradycardia with hypertension signals herniation
      tests:
        - CT shows a biconvex hyperdense collection limited by sutures, usually beneath a fracture crossing the middle meningeal artery
    hallmarks: [lucid interval / initially recovered then deteriorated / regained consciousness, biconvex collection / lens-shaped hyperdensity / lentiform collection, temporal bone fracture / blow to the temple / struck on side of head]
    findings: [brief loss of consciousness, unilateral dilated pupil / fixed dilated pupil, headache, vomiting, declining consciousness, contralateral hemiparesis, bradycardia, hypertension]
    against: [crescent-shaped collection]
    differentials:
      Subdural hematoma: crescent crossing sutures
      Diffuse axonal injury: immediate lasting coma with little on CT
      Concussion: steady improvement with normal CT
  - name: Concussion
    synonyms: [mild traumatic brain injury, mTBI, cerebral concussion, commotio cerebri]
    chinese_names: [脑震荡]
    ages: [5, 70]
    frequency: common
    key_points:
      history:
        - Head impact or jolt followed by confusion, headache, dizziness, fogginess or light sensitivity
        - Any unconsciousness lasts under 30 minutes and amnesia under 24 hours
      examination:
        - Glasgow Coma Scale 13 to 15 with impaired attention, balance or eye tracking but no lateralizing signs
      tests:
        - CT is normal and serves to exclude bleeding after repeated vomiting, deterioration, anticoagulation or suspected fracture
    hallmarks: [blow to the head / head injury during sport / hit head / helmet collision, brief confusion / dazed, amnesia for the event / does not remember injury]
    findings: [normal head CT, headache, dizziness, brief loss of consciousness, nausea, poor concentration, light sensitivity, normal neurologic examination]
    against: [hemiparesis, dilated pupil]
    differentials:
      Epidural hematoma: deterioration after a lucid interval
      Subdural hematoma: progressive drowsiness or weakness
      Cervical spine fracture: midline neck tenderness
      Diffuse axonal injury: prolonged coma
  - name: Cerebral venous thrombosis
    synonyms: [cerebral venous sinus thrombosis, CVST, dural venous sinus thrombosis, cerebral vein thrombosis]
    subtypes: [superior sagittal sinus thrombosis, transverse sinus thrombosis]
    chinese_names: [颅内静脉窦血栓形成, 脑静脉血栓形成]
    ages: [18, 55]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Headache progressing over days, often with seizures or blurred vision
        - Pregnancy, puerperium, estrogen use, thrombophilia, cancer or ear and sinus infection
      examination:
        - Papilledema, sixth nerve palsy, focal deficits or encephalopathy
      tests:
        - CT or MR venography shows a sinus or vein filling defect, such as the empty delta sign
        - Edema or hemorrhagic infarction crosses arterial territories; normal plain CT or D-dimer does not exclude it
    hallmarks: [empty delta sign / sinus filling defect on venography / absent flow in sagittal sinus / hyperdense venous sinus, oral contraceptives / postpartum, progressive headache / worsening headache]
    findings: [papilledema, seizure, vomiting, blurred vision, focal weakness, thrombophilia, hemorrhagic infarct, elevated D-dimer]
    differentials:
      Subarachnoid hemorrhage: cisternal blood
      Eclampsia: hypertension and proteinuria with seizures
      Idiopathic intracranial hypertension: patent sinuses on venography
      Ischemic stroke: infarct within an arterial territory
  - name: Cervical artery dissection
    synonyms: [cervicocephalic arterial dissection]
    subtypes: [carotid artery dissection, vertebral artery dissection, internal carotid artery dissection, 颈动脉夹层, 椎动脉夹层]
    chinese_names: [颈部动脉夹层]
    ages: [25, 60]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - New unilateral neck, face or head pain in a younger adult, often after minor trauma or manipulation
        - Sometimes pulsatile tinnitus; cerebral or retinal ischemia may follow within hours to weeks
      examination:
        - Painful partial Horner syndrome with carotid involvement; lateral medullary or cerebellar signs with vertebral involvement
      tests:
        - CT or MR angiography shows tapered stenosis, intimal flap or pseudoaneurysm
        - Fat-suppressed T1 MRI shows a crescentic mural hematoma
    hallmarks: [unilateral neck pain, neck manipulation / minor neck trauma / chiropractic treatment / roller coaster / whiplash, intimal flap / tapered arterial narrowing / string sign / intramural hematoma / flame-shaped occlusion]
    findings: [ptosis with miosis / partial Horner syndrome, unilateral headache, pulsatile tinnitus, vertigo, ataxia, hemiparesis, transient monocular vision loss]
    differentials:
      Subarachnoid hemorrhage: thunderclap headache with cisternal blood
      Cluster headache: recurrent short attacks with tearing
      Migraine: familiar attacks with normal vessels
      Vestibular neuritis: painless vertigo with abnormal head impulse
  - name: Migraine
    synonyms: [migraine headache]
    subtypes: [migraine with aura, migraine without aura, classic migraine, common migraine, chronic migraine, hemiplegic migraine, vestibular migraine, menstrual migraine, migraine with brainstem aura, status migrainosus]
    chinese_names: [偏头痛]
    ages: [10, 55]
    frequency: common
    key_points:
      history:
        - Recurrent 4 to 72 hour attacks of disabling, often unilateral throbbing headache worsened by activity
        - Nausea or vomiting, or both photophobia and phonophobia
        - Aura in some, with spreading zigzags, scotoma or tingling lasting 5 to 60 minutes
      examination:
        - Scalp allodynia during attacks, without fever, papilledema or persisting deficit
      tests:
        - Five typical attacks, or two with aura, establish it; imaging only excludes secondary causes when red flags appear
    hallmarks: [unilateral throbbing headache / pulsating headache / one-sided pounding headache, photophobia / phonophobia / sensitivity to light / worse with loud noise, visual aura / zigzag lines / flashing lights / scintillating scotoma / shimmering spots]
    findings: [nausea / vomiting, recurrent episodes, relieved in dark room / lies in quiet room, worse with activity, family history of headaches, triggered by menses, lasts hours, normal neurologic examination]
    against: [papilledema, fever, thunderclap onset]
    differentials:
      Subarachnoid hemorrhage: peaks within a minute
      Transient ischemic attack: sudden deficit without spread
      Tension-type headache: mild bilateral pressure without nausea
      Cluster headache: short orbital attacks with restlessness
      Idiopathic intracranial hypertension: papilledema
      Bacterial meningitis: fever with neck stiffness
  - name: Tension-type headache
    synonyms: [tension headache, TTH, muscle contraction headache, stress headache]
    chinese_names: [紧张型头痛, 紧张性头痛]
    ages: [15, 65]
    frequency: common
    key_points:
      history:
        - Bilateral pressing or band-like, mild to moderate pain lasting 30 minutes to 7 days
        - Not worsened by routine activity; no vomiting, and at most one of photophobia and phonophobia
      examination:
        - Pericranial and neck muscle tenderness is the only abnormality
      tests:
        - A headache diary shows the pattern; new headache after 50 warrants inflammatory markers and imaging for other causes
    hallmarks: [band-like headache / tight pressure around head / squeezing headache / vise-like headache, bilateral dull headache / bifrontal pressure / holocranial dull pain]
    findings: [stress, pericranial muscle tenderness / neck muscle tightness, worse late in day, continues daily activities, normal neurologic examination, poor sleep, recurrent episodes]
    against: [vomiting, aura, papilledema]
    differentials:
      Giant cell arteritis: new headache after 50 with high inflammatory markers
      Migraine: throbbing with nausea
      Medication overuse headache: analgesics on most days
      Subarachnoid hemorrhage: sudden onset, peaking within a minute
  - name: Cluster headache
    synonyms: [Horton headache, migrainous neuralgia, histamine cephalalgia]
    chinese_names: [丛集性头痛]
    ages: [20, 55]
    frequency: uncommon
    key_points:
      history:
        - Excruciating, strictly unilateral orbital or temporal pain lasting 15 to 180 minutes, up to eight times daily
        - Bouts lasting weeks, with clockwork nocturnal attacks and alcohol triggering, typically in male smokers
      examination:
        - Restless pacing with ipsilateral tearing, red eye, rhinorrhea, ptosis or miosis during attacks
      tests:
        - Five typical attacks meet the criteria; MRI excludes a pituitary or cavernous sinus lesion
    hallmarks: [severe unilateral periorbital pain / pain behind one eye / stabbing retro-orbital pain / severe pain around eye, ipsilateral lacrimation / watery eye / lacrimation / watery eye, attacks at same time daily / wakes from sleep nightly / headache awakens from sleep]
    findings: [rhinorrhea / nasal congestion, conjunctival injection, restlessness / pacing, ptosis, miosis, lasts about an hour, alcohol trigger, relieved by oxygen]
    differentials:
      Acute angle-closure glaucoma: hazy cornea and fixed mid-dilated pupil
      Cervical artery dissection: continuous pain with lasting Horner syndrome
      Trigeminal neuralgia: touch-triggered shocks lasting seconds
      Migraine: longer attacks, preferring to lie still
      Paroxysmal hemicrania: briefer, more frequent attacks abolished by indomethacin
  - name: Trigeminal neuralgia
    synonyms: [tic douloureux, Fothergill disease, trifacial neuralgia]
    chinese_names: [三叉神经痛]
    ages: [45, 85]
    frequency: uncommon
    key_points:
      history:
        - Unilateral electric-shock facial pain lasting up to 2 minutes, usually in the maxillary or mandibular division
        - Provoked by light touch, chewing, talking, toothbrushing or wind, typically after age 50
      examination:
        - Trigger zones reproduce pain; facial sensation and corneal reflex are preserved unless a secondary cause exists
      tests:
        - MRI may show vascular compression of the trigeminal root and excludes demyelination or a cerebellopontine tumor
    hallmarks: [electric shock-like facial pain / stabbing cheek pain / shooting facial pain / lancinating jaw pain, triggered by chewing / triggered by brushing teeth / triggered by light touch / triggered by shaving / pain when washing face]
    findings: [lasts seconds, unilateral jaw pain, recurrent paroxysms, normal facial sensation, triggered by cold wind, vascular loop on MRI, response to carbamazepine]
    against: [vesicular rash]
    differentials:
      Giant cell arteritis: jaw claudication with high inflammatory markers
      Multiple sclerosis: young patient with bilateral pain or sensory loss
      Dental abscess: continuous ache with a tender tooth
      Cluster headache: longer orbital attacks with tearing
      Glossopharyngeal neuralgia: throat pain on swallowing
  - name: Idiopathic intracranial hypertension
    synonyms: [IIH, pseudotumor cerebri, benign intracranial hypertension]
    chinese_names: [特发性颅内压增高, 假性脑瘤]
    ages: [15, 45]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Woman of childbearing age with obesity or recent weight gain
        - Daily headache, pulsatile tinnitus, transient visual obscurations or diplopia
      examination:
        - Bilateral papilledema and enlarged blind spots, with no focal signs except sixth nerve palsy
      tests:
        - Opening pressure 25 cm of water or more in adults, with normal cerebrospinal fluid composition
        - MRI with venography shows no mass, hydrocephalus or thrombosis; empty sella and flattened globes support it
    hallmarks: [papilledema / bilateral optic disc swelling / blurred optic disc margins, elevated opening pressure, obesity / recent weight gain]
    findings: [daily headache, pulsatile tinnitus / whooshing sound in ears, transient visual obscurations, diplopia / sixth nerve palsy, isotretinoin / tetracycline / vitamin A / acne medication, enlarged blind spot, empty sella, normal brain imaging]
    against: [intracranial mass, CSF pleocytosis]
    differentials:
      Cerebral venous thrombosis: sinus occlusion on venography
      Glioblastoma: mass on imaging
      Hypertensive emergency: disc swelling with very high blood pressure
      Migraine: normal optic discs
  - name: Epilepsy
    synonyms: [seizure disorder]
    subtypes: [focal epilepsy, generalized epilepsy, Lennox-Gastaut syndrome, Dravet syndrome]
    chinese_names: [癫痫]
    ages: [1, 80]
    frequency: common
    key_points:
      history:
        - Two unprovoked seizures over 24 hours apart, or one with at least 60% recurrence risk
        - Brief stereotyped episodes of aura, staring, automatisms or convulsion, often with confusion afterward
      examination:
        - Lateral tongue bite or transient postictal weakness; usually normal between seizures
      tests:
        - EEG shows spikes or spike-wave discharges, but a normal recording does not exclude it
        - MRI may show hippocampal sclerosis or a cortical lesion; glucose and electrolytes exclude provocation
    hallmarks: [recurrent unprovoked seizures / several previous seizures, tonic-clonic movements / rhythmic jerking of limbs / generalized convulsions / whole body shaking, postictal confusion / confused after episode, epileptiform discharges on EEG]
    findings: [tongue biting / tongue laceration, urinary incontinence, loss of consciousness, preceding aura, missed antiseizure medication, sleep deprivation]
    differentials:
      Long QT syndrome: abrupt collapse with a prolonged QT
      Hypoglycemia: low glucose during the event
      Vasovagal syncope: pallor, a trigger and rapid recovery
      Psychogenic nonepileptic seizures: closed eyes and no ictal EEG change
  - name: Status epilepticus
    synonyms: [epileptic status]
    subtypes: [convulsive status epilepticus, nonconvulsive status epilepticus]
    chinese_names: [癫痫持续状态]
    ages: [0.5, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Convulsion lasting 5 minutes or more, or repeated seizures without recovery between them
        - Missed antiseizure medication, alcohol withdrawal, acute brain injury, infection or metabolic disturbance
      examination:
        - Unresponsive with ongoing tonic-clonic movements, or only eyelid twitching, eye deviation or nystagmus when nonconvulsive
      tests:
        - EEG shows continuous or recurring ictal activity and is required to diagnose nonconvulsive status
        - Glucose, sodium, drug levels and head CT identify the precipitant
    hallmarks: [prolonged seizure / continuous seizure activity / still seizing on arrival, repeated seizures without regaining consciousness, continuous ictal EEG activity]
    findings: [tonic-clonic movements, missed antiseizure medication, known epilepsy, unresponsive, seizing despite benzodiazepine, elevated lactate, eye deviation]
    differentials:
      Hypoglycemia: low glucose
      Eclampsia: pregnancy or puerperium with hypertension
      Herpes simplex encephalitis: fever with temporal lesions
      Psychogenic nonepileptic seizures: closed eyes and no ictal EEG change
  - name: Bacterial meningitis
    synonyms: [acute bacterial meningitis, pyogenic meningitis, purulent meningitis]
    subtypes: [pneumococcal meningitis, meningococcal meningitis, Haemophilus influenzae meningitis, group B streptococcal meningitis]
    chinese_names: [细菌性脑膜炎, 化脓性脑膜炎]
    ages: [0, 80]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Fever, severe headache, vomiting and confusion evolving over hours to 2 days
      examination:
        - Toxic appearance, neck stiffness and reduced alertness, sometimes with Kernig or Brudzinski sign
        - Irritability and a bulging fontanelle in infants; petechiae or purpura suggest meningococcus
      tests:
        - Cloudy cerebrospinal fluid with neutrophilic pleocytosis, often over 1000/µL, high protein and fluid-to-serum glucose ratio under 0.4
        - Gram stain, culture or PCR identifies the organism; blood cultures are often positive
    hallmarks: [neck stiffness / nuchal rigidity / pain on neck flexion, neutrophilic pleocytosis / cloudy CSF / neutrophil-predominant CSF, low CSF glucose]
    findings: [fever, severe headache, altered mental status / lethargy, Kernig sign / Brudzinski sign / neck flexion causes hip flexion, photophobia, elevated CSF protein, bacteria on CSF Gram stain / diplococci in CSF, bulging fontanelle, petechiae, vomiting]
    differentials:
      Subarachnoid hemorrhage: thunderclap onset with xanthochromia
      Herpes simplex encephalitis: temporal lesions with lymphocytes
      Viral meningitis: alert, with normal spinal fluid glucose
      Tuberculous meningitis: weeks of illness with cranial neuropathies
  - name: Viral meningitis
    synonyms: [aseptic meningitis, acute viral meningitis, viral aseptic meningitis]
    subtypes: [enteroviral meningitis, enterovirus meningitis, Mollaret meningitis]
    chinese_names: [病毒性脑膜炎]
    ages: [0.1, 45]
    frequency: uncommon
    key_points:
      history:
        - Fever, headache and photophobia in a child or young adult, often in summer or fall
      examination:
        - Neck stiffness with clear mentation and no focal deficits; sometimes an exanthem or genital vesicles
      tests:
        - Clear cerebrospinal fluid with lymphocytic pleocytosis, usually under 500/µL, normal glucose and mildly raised protein
        - Gram stain and culture are negative; PCR detects enterovirus, herpes simplex type 2 or varicella-zoster virus
    hallmarks: [lymphocytic pleocytosis / lymphocyte-predominant CSF, normal CSF glucose, neck stiffness / nuchal rigidity]
    findings: [headache, fever, photophobia, negative CSF Gram stain, alert mental status, positive enterovirus PCR, summer season, nausea, recent viral illness]
    against: [low CSF glucose, focal deficit]
    differentials:
      Bacterial meningitis: neutrophils and low spinal fluid glucose
      Herpes simplex encephalitis: confusion or seizures
      Subarachnoid hemorrhage: thunderclap onset
      Tuberculous meningitis: slow course with high protein
      Cryptococcosis: immunosuppression with a positive antigen
  - name: Herpes simplex encephalitis
    synonyms: [herpes encephalitis, HSV encephalitis, herpes simplex virus encephalitis, herpetic encephalitis]
    chinese_names: [单纯疱疹病毒性脑炎]
    ages: [5, 85]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever and headache with confusion, personality change or seizures over a few days
      examination:
        - Altered consciousness with aphasia, amnesia or hemiparesis
      tests:
        - Cerebrospinal fluid PCR detects herpes simplex virus, with lymphocytes and often red cells; very early PCR can be negative
        - MRI shows asymmetric medial temporal, insular and orbitofrontal edema sparing the basal ganglia
        - EEG shows lateralized periodic temporal discharges
    hallmarks: [temporal lobe hyperintensity / temporal lobe edema / temporal lobe enhancement / hemorrhagic temporal lesion, positive CSF HSV PCR, personality change / bizarre behavior / strange behavior]
    findings: [fever, confusion, seizure, headache, lymphocytic pleocytosis, red cells in CSF, aphasia, periodic temporal discharges, olfactory hallucinations]
    differentials:
      Bacterial meningitis: neutrophils and low spinal fluid glucose
      Autoimmune encephalitis: weeks of psychiatric change with neuronal antibodies
      Brain abscess: ring-enhancing collection
      Viral meningitis: normal mentation
  - name: Brain abscess
    synonyms: [cerebral abscess, intracerebral abscess]
    subtypes: [cerebellar abscess, pyogenic brain abscess, bacterial brain abscess]
    chinese_names: [脑脓肿]
    ages: [5, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Worsening headache over days to weeks, sometimes with seizures; fever in only about half
        - Ear, sinus or dental infection, endocarditis, right-to-left shunt, neurosurgery or immunosuppression
      examination:
        - Focal deficit matching the site, with drowsiness or papilledema as pressure rises
      tests:
        - MRI shows a smooth ring-enhancing lesion with central restricted diffusion and surrounding edema
        - Aspiration yields pus, often growing streptococci, staphylococci or anaerobes
    hallmarks: [ring-enhancing lesion / rim-enhancing brain lesion, central restricted diffusion, recent sinusitis / otitis media / dental infection / mastoiditis / tooth extraction]
    findings: [headache, fever, focal weakness, seizure, papilledema, vomiting, cyanotic heart disease, surrounding edema, leukocytosis]
    differentials:
      Glioblastoma: thick irregular rim without central restriction
      Brain metastases: multiple lesions with known cancer
      Toxoplasmosis: advanced HIV with deep lesions
      Bacterial meningitis: meningism without a mass
      Neurocysticercosis: small cysts with a scolex
  - name: Glioblastoma
    synonyms: [glioblastoma multiforme, IDH-wildtype glioblastoma, GBM]
    subtypes: [gliosarcoma]
    chinese_names: [胶质母细胞瘤]
    ages: [45, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Adult, usually over 50, with weeks of progressive headache, personality change, weakness or new seizures
      examination:
        - Hemiparesis, aphasia, visual field loss or cognitive decline, sometimes with papilledema
      tests:
        - MRI shows an infiltrating mass with thick irregular ring enhancement and central necrosis, sometimes crossing the corpus callosum
        - Biopsy shows isocitrate dehydrogenase wild-type astrocytic glioma with pseudopalisading necrosis or microvascular proliferation
    hallmarks: [butterfly lesion / mass crossing corpus callosum, irregular ring-enhancing mass / central necrosis / heterogeneously enhancing brain mass, pseudopalisading necrosis / necrosis bordered by palisading cells]
    findings: [progressive headache / morning headache, new-onset seizure, personality change, hemiparesis, papilledema, GFAP positive, microvascular proliferation, vasogenic edema]
    differentials:
      Brain abscess: smooth rim with central restricted diffusion
      Brain metastases: multiple circumscribed lesions
      Primary central nervous system lymphoma: uniform periventricular enhancement
      Meningioma: extra-axial mass with a dural tail
  - name: Meningioma
    synonyms: [intracranial meningioma, meningothelial tumor]
    subtypes: [spinal meningioma, atypical meningioma]
    chinese_names: [脑膜瘤]
    ages: [35, 85]
    frequency: uncommon
    key_points:
      history:
        - Often incidental, or headache, seizures or deficit developing over months to years
        - Middle-aged or older woman, previous cranial irradiation or neurofibromatosis type 2
      examination:
        - Compressive signs by site, such as leg weakness, anosmia, visual loss or proptosis
      tests:
        - Extra-axial, uniformly enhancing mass with a dural tail, often with calcification or adjacent hyperostosis
        - Histology shows meningothelial whorls and psammoma bodies
    hallmarks: [dural tail / dural-based mass / mass attached to dura, extra-axial homogeneously enhancing mass, psammoma bodies / whorled cells / concentric laminated calcifications]
    findings: [slowly progressive headache, seizure, leg weakness, parasagittal mass, hyperostosis, calcified mass, anosmia, prior cranial radiation]
    differentials:
      Brain metastases: multiple lesions with known cancer
      Glioblastoma: necrotic mass within the brain
      Vestibular schwannoma: extends into the internal auditory canal
  - name: Brain metastases
    synonyms: [brain metastasis, cerebral metastases, metastatic brain tumor, secondary brain tumour, brain mets]
    chinese_names: [脑转移瘤]
    ages: [40, 85]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Subacute headache, seizures, weakness or cognitive change with lung, breast or kidney cancer or melanoma
      examination:
        - Deficits referable to one or several brain sites, with weight loss or signs of a primary tumor
      tests:
        - Contrast MRI shows circumscribed, often multiple enhancing lesions at the gray-white junction with disproportionate vasogenic edema
        - Body imaging finds the primary; biopsy settles solitary or uncertain lesions
    hallmarks: [multiple enhancing brain lesions / multiple ring-enhancing lesions, gray-white junction lesions, known cancer / lung mass / history of melanoma / history of breast cancer]
    findings: [headache, seizure, focal weakness, vasogenic edema, weight loss, confusion, smoker, vomiting]
    differentials:
      Brain abscess: fever and central restricted diffusion
      Glioblastoma: single infiltrating mass
      Toxoplasmosis: advanced HIV
      Primary central nervous system lymphoma: uniform periventricular enhancement
  - name: Multiple sclerosis
    synonyms: [disseminated sclerosis]
    subtypes: [relapsing-remitting multiple sclerosis, RRMS, primary progressive multiple sclerosis, secondary progressive multiple sclerosis, tumefactive multiple sclerosis]
    chinese_names: [多发性硬化]
    ages: [18, 50]
    frequency: uncommon
    key_points:
      history:
        - Young adult with separate episodes of visual loss, diplopia, numbness or weakness lasting over 24 hours
        - Worsening with heat, Lhermitte phenomenon and urinary urgency
      examination:
        - Internuclear ophthalmoplegia, optic disc pallor, spasticity or ataxia, not explained by one lesion
      tests:
        - MRI shows ovoid periventricular, juxtacortical, infratentorial or short spinal lesions, typically of different ages
        - Oligoclonal bands restricted to cerebrospinal fluid, or a raised kappa free light chain index
    hallmarks: [periventricular white matter lesions / periventricular plaques / Dawson fingers, oligoclonal bands, prior episode of vision loss / optic neuritis / painful monocular vision loss / afferent pupillary defect, internuclear ophthalmoplegia / impaired adduction with nystagmus / eye fails to adduct]
    findings: [relapsing neurologic episodes, worse with heat / worse after hot shower, Lhermitte sign / electric sensation on neck flexion, numbness / paresthesia, spasticity / hyperreflexia, urinary urgency, ataxia / intention tremor, diplopia, fatigue, scanning speech]
    against: [aquaporin-4 antibody]
    differentials:
      Neuromyelitis optica: long cord lesion with aquaporin-4 antibody
      Acute disseminated encephalomyelitis: single postinfectious episode with encephalopathy
      Spinal cord compression: compressive lesion on MRI
      Vitamin B12 deficiency: symmetric dorsal column loss with macrocytosis
  - name: Transverse myelitis
    synonyms: [acute transverse myelitis]
    subtypes: [idiopathic transverse myelitis, postinfectious myelitis]
    chinese_names: [横贯性脊髓炎, 急性脊髓炎]
    ages: [10, 60]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Bilateral weakness, numbness and sphincter dysfunction peaking between 4 hours and 21 days, often after an infection
      examination:
        - Truncal sensory level with limbs initially flaccid, later spastic with extensor plantar responses
      tests:
        - MRI shows an intramedullary T2 lesion, often enhancing, without cord compression
        - Cerebrospinal fluid pleocytosis or raised IgG index; aquaporin-4 and myelin oligodendrocyte glycoprotein antibodies identify specific causes
    hallmarks: [sensory level / sensory loss below umbilicus / decreased sensation below nipples, intramedullary T2 hyperintensity / enhancing cord lesion / spinal cord hyperintensity, bilateral leg weakness / paraparesis]
    findings: [urinary retention, recent viral infection, band-like trunk tightness, progression over days, Babinski sign, CSF pleocytosis, back pain]
    against: [cord compression on MRI]
    differentials:
      Spinal cord compression: extrinsic mass on MRI
      Spinal epidural abscess: fever and spinal tenderness
      Guillain-Barré syndrome: areflexia without a sensory level
      Anterior spinal artery syndrome: abrupt onset sparing proprioception
      Neuromyelitis optica: aquaporin-4 antibody
      Spinal dural arteriovenous fistula: older man with flow voids on the cord
  - name: Guillain-Barré syndrome
    synonyms: [acute idiopathic polyneuritis, Landry ascending paralysis, GBS]
    subtypes: [acute inflammatory demyelinating polyneuropathy, acute inflammatory demyelinating polyradiculoneuropathy, AIDP, Miller Fisher syndrome, acute motor axonal neuropathy]
    chinese_names: [吉兰-巴雷综合征, 格林-巴利综合征]
    ages: [5, 80]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Symmetric ascending weakness with tingling and back pain, reaching its worst within 4 weeks
        - Diarrheal or respiratory illness in the preceding 6 weeks, classically Campylobacter
      examination:
        - Flaccid weakness and areflexia without a sensory level; facial, respiratory or autonomic involvement
      tests:
        - High cerebrospinal fluid protein with few cells; protein may be normal in the first week
        - Nerve conduction shows delayed F waves, slowing or block, or an axonal pattern
    hallmarks: [ascending weakness / symmetric leg weakness spreading upward / weakness started in feet / progressive lower extremity weakness, absent reflexes / areflexia / diminished deep tendon reflexes, albuminocytologic dissociation / elevated CSF protein]
    findings: [recent diarrhea / recent respiratory infection, tingling in feet, bilateral facial weakness, reduced vital capacity, autonomic instability, back pain, slowed nerve conduction, progression over days]
    against: [sensory level, hyperreflexia]
    differentials:
      Spinal cord compression: sensory level and early sphincter loss
      Botulism: descending weakness with dilated pupils
      Transverse myelitis: sensory level with a cord lesion
      Hypokalemia: low potassium without sensory symptoms
      Chronic inflammatory demyelinating polyneuropathy: progression beyond 8 weeks
      Tick paralysis: attached tick with normal spinal fluid
  - name: Myasthenia gravis
    synonyms: [autoimmune myasthenia, Erb-Goldflam disease]
    subtypes: [generalized myasthenia gravis, ocular myasthenia gravis, myasthenic crisis]
    chinese_names: [重症肌无力]
    ages: [15, 80]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Fluctuating ptosis, diplopia, chewing, speech or limb weakness, worse with use and late in the day
      examination:
        - Ptosis increases on sustained upgaze and improves with ice; pupils, reflexes and sensation are normal
      tests:
        - Acetylcholine receptor or muscle-specific kinase antibodies; negative tests do not exclude it, especially in ocular disease
        - Over 10% decrement on slow repetitive stimulation, or increased jitter on single-fiber electromyography
        - Chest CT may show thymoma or thymic hyperplasia
    hallmarks: [fatigable weakness / worse at end of day / worse in the evening / worsens with sustained upgaze, ptosis / drooping eyelids, acetylcholine receptor antibodies]
    findings: [diplopia / double vision, improves with rest, difficulty chewing / dysphagia, nasal speech, thymoma / anterior mediastinal mass, positive ice pack test / improves with edrophonium, decremental response, normal reflexes, anti-MuSK antibodies]
    against: [sensory loss, dilated pupils]
    differentials:
      Botulism: dilated pupils and rapid descent
      Lambert-Eaton myasthenic syndrome: weak reflexes improving with exercise
      Amyotrophic lateral sclerosis: wasting and fasciculations, sparing eyes
      Oculomotor nerve palsy: fixed deficit in one nerve
  - name: Lambert-Eaton myasthenic syndrome
    synonyms: [LEMS, Lambert-Eaton syndrome, Eaton-Lambert syndrome]
    chinese_names: [兰伯特-伊顿肌无力综合征, 肌无力综合征]
    ages: [40, 80]
    frequency: rare
    key_points:
      history:
        - Gradual proximal leg weakness with dry mouth, constipation or erectile dysfunction, often in an older smoker
      examination:
        - Depressed reflexes and strength that improve after brief maximal contraction; ocular signs are mild
      tests:
        - P/Q-type voltage-gated calcium channel antibodies
        - Low compound muscle action potentials increase by at least 60% after brief exercise or rapid stimulation
        - Chest imaging reveals small cell lung cancer in about half
    hallmarks: [strength improves with repeated use / reflexes improve after exercise / strength improves with activity, incremental response on stimulation, voltage-gated calcium channel antibodies]
    findings: [proximal leg weakness / difficulty rising from chair, diminished reflexes, dry mouth, smoker, lung mass / small cell carcinoma, erectile dysfunction, constipation]
    differentials:
      Myasthenia gravis: early eye weakness with normal reflexes
      Botulism: acute descending paralysis
      Polymyositis: high creatine kinase
  - name: Amyotrophic lateral sclerosis
    synonyms: [ALS, Lou Gehrig disease, motor neurone disease]
    subtypes: [progressive bulbar palsy]
    chinese_names: [肌萎缩侧索硬化, 渐冻症]
    ages: [45, 80]
    frequency: uncommon
    key_points:
      history:
        - Painless asymmetric limb or bulbar weakness spreading steadily over months, usually after age 50
      examination:
        - Wasting and fasciculations, including the tongue, alongside spasticity and brisk reflexes
        - Sensation, eye movements and sphincters are spared
      tests:
        - Electromyography shows active denervation and chronic reinnervation in several regions, with normal sensory conduction and no block
        - Brain and cervical MRI exclude a structural cause
    hallmarks: [fasciculations / muscle twitching, hyperreflexia / Babinski sign / brisk reflexes / extensor plantar response, muscle atrophy / hand wasting / thenar atrophy]
    findings: [progressive asymmetric weakness, tongue atrophy / tongue fasciculations, dysarthria, dysphagia, intact sensation, spasticity, foot drop, widespread denervation on EMG, inappropriate laughing or crying]
    against: [sensory loss, ophthalmoplegia]
    differentials:
      Cervical spondylotic myelopathy: sensory loss and no bulbar signs
      Myasthenia gravis: fatigable ptosis without wasting
      Inclusion body myositis: finger flexor weakness without brisk reflexes
      Multifocal motor neuropathy: conduction block without brisk reflexes
  - name: Parkinson disease
    synonyms: [idiopathic Parkinson disease, paralysis agitans, primary parkinsonism]
    chinese_names: [帕金森病]
    ages: [50, 85]
    frequency: common
    key_points:
      history:
        - Gradual one-sided tremor, slowness and small handwriting, with clear levodopa responsiveness and no dopamine-blocking drugs
        - Hyposmia, constipation and dream enactment often come years earlier
      examination:
        - Decrementing bradykinesia with asymmetric 4 to 6 Hz rest tremor or cogwheel rigidity
        - Masked face and shuffling gait with reduced arm swing; early falls or vertical gaze palsy suggest alternatives
      tests:
        - Dopamine transporter imaging, when doubt remains, shows reduced putaminal uptake
    hallmarks: [resting tremor / pill-rolling tremor / tremor improves with movement, bradykinesia / slow movements, cogwheel rigidity / ratchety resistance to passive movement]
    findings: [shuffling gait / short steps, masked face / reduced facial expression, micrographia / small handwriting, reduced arm swing, stooped posture, asymmetric onset, soft voice, response to levodopa, loss of smell, postural instability]
    against: [vertical gaze palsy, antipsychotic use]
    differentials:
      Drug-induced parkinsonism: symmetric signs on a dopamine blocker
      Essential tremor: action tremor without slowness
      Progressive supranuclear palsy: early falls and vertical gaze palsy
      Multiple system atrophy: early severe autonomic failure
      Dementia with Lewy bodies: early dementia with hallucinations
  - name: Essential tremor
    synonyms: [benign essential tremor, familial tremor, hereditary essential tremor]
    chinese_names: [特发性震颤, 原发性震颤]
    ages: [25, 85]
    frequency: common
    key_points:
      history:
        - At least 3 years of shaking of both hands when writing, eating or drinking
        - Often familial and temporarily eased by alcohol
      examination:
        - Bilateral postural and kinetic arm tremor, sometimes involving head or voice, without bradykinesia, dystonia or ataxia
      tests:
        - Thyroid tests and drug review exclude enhanced physiologic tremor; dopamine transporter imaging is normal if done
    hallmarks: [action tremor / tremor when holding a cup / tremor worse with reaching / postural tremor, improves with alcohol / better after drinking wine, family history of tremor / father had similar tremor]
    findings: [bilateral hand tremor, tremor with outstretched arms, head tremor, voice tremor, shaky handwriting, worse with stress, normal gait]
    against: [bradykinesia, rigidity]
    differentials:
      Parkinson disease: rest tremor with bradykinesia
      Hyperthyroidism: weight loss and low TSH
      Wilson disease: young patient with liver disease
  - name: Huntington disease
    synonyms: [Huntington chorea]
    chinese_names: [亨廷顿病, 亨廷顿舞蹈病]
    ages: [30, 60]
    frequency: rare
    key_points:
      history:
        - Irritability, depression, executive decline and involuntary movements, usually starting between 30 and 50
        - Autosomal dominant inheritance, with earlier onset after paternal transmission
      examination:
        - Generalized chorea, slow saccade initiation and inability to sustain grip or tongue protrusion
      tests:
        - HTT gene CAG expansion of 40 or more repeats; 36 to 39 has reduced penetrance
        - Caudate atrophy with enlarged frontal horns on MRI
    hallmarks: [chorea / involuntary jerky movements / dance-like movements / irregular involuntary limb movements, caudate atrophy / enlarged frontal horns, CAG repeat expansion, parent with similar illness / father had abnormal movements / father died with dementia]
    findings: [irritability / personality change, depression, cognitive decline, motor impersistence, slow saccades, grimacing, family history of suicide]
    differentials:
      Wilson disease: Kayser-Fleischer rings and low ceruloplasmin
      Tardive dyskinesia: mouth movements after antipsychotics
      Frontotemporal dementia: behavior change without chorea
      Creutzfeldt-Jakob disease: decline over months with myoclonus
  - name: Alzheimer disease
    synonyms: [Alzheimer dementia, dementia of the Alzheimer type]
    subtypes: [posterior cortical atrophy]
    chinese_names: [阿尔茨海默病, 老年性痴呆]
    ages: [62, 95]
    frequency: common
    key_points:
      history:
        - Insidious loss of recent memory over years, then word-finding and navigation problems that erode independence
      examination:
        - Poor delayed recall unaided by cues, with normal alertness and no early motor signs
      tests:
        - MRI shows hippocampal and temporoparietal atrophy; vitamin B12 and thyroid tests look for reversible causes
        - Positive amyloid PET, low cerebrospinal amyloid-beta 42/40 ratio or raised phosphorylated tau shows the pathology, which can also be present without symptoms
    hallmarks: [progressive memory loss / forgets recent events / increasing forgetfulness / short-term memory loss, gets lost in familiar places / got lost driving home, hippocampal atrophy / temporoparietal atrophy]
    findings: [gradual decline over years, repeats questions, word-finding difficulty, unable to manage finances, low cognitive score, poor delayed recall, normal motor examination, amyloid plaques / neurofibrillary tangles, leaves stove on, misplaces objects]
    against: [stepwise decline, acute onset]
    differentials:
      Delirium: acute fluctuating inattention
      Vascular dementia: stepwise decline with infarcts
      Dementia with Lewy bodies: hallucinations and parkinsonism
      Pseudodementia: depression with poor effort
      Mild cognitive impairment: independence preserved
  - name: Vascular dementia
    synonyms: [major vascular neurocognitive disorder]
    subtypes: [multi-infarct dementia, subcortical ischemic vascular dementia, Binswanger disease]
    chinese_names: [血管性痴呆]
    ages: [60, 90]
    frequency: common
    key_points:
      history:
        - Stepwise cognitive decline after strokes, or gradual slowing with longstanding hypertension and diabetes
        - Early gait disturbance, urinary urgency and apathy
      examination:
        - Executive function and processing speed are worse than memory
        - Asymmetric reflexes, hemiparesis or pseudobulbar signs
      tests:
        - MRI shows multiple or strategic infarcts, lacunes or confluent white matter disease sufficient to explain the impairment
    hallmarks: [stepwise cognitive decline / sudden declines in cognition, prior strokes / history of stroke, multiple infarcts on imaging / confluent white matter changes / multiple lacunar infarcts]
    findings: [executive dysfunction, hypertension, focal weakness / asymmetric reflexes, memory loss, gait disturbance, diabetes, urinary urgency, emotional lability]
    differentials:
      Subdural hematoma: collection on CT
      Alzheimer disease: gradual amnesia without focal signs
      Normal pressure hydrocephalus: disproportionately large ventricles
      Dementia with Lewy bodies: hallucinations and fluctuation
  - name: Dementia with Lewy bodies
    synonyms: [DLB, Lewy body dementia, diffuse Lewy body disease]
    chinese_names: [路易体痴呆]
    ages: [60, 90]
    frequency: uncommon
    key_points:
      history:
        - Fluctuating alertness, recurrent well-formed visual hallucinations and dream enactment, with severe antipsychotic sensitivity
        - Dementia begins before or within a year of parkinsonism
      examination:
        - Bradykinesia and rigidity, often with orthostatic hypotension
        - Attention and visuospatial skills are worse than memory
      tests:
        - Reduced striatal dopamine transporter uptake, or rapid eye movement sleep without atonia on polysomnography
        - Medial temporal lobes are relatively preserved on MRI
    hallmarks: [visual hallucinations / sees people or animals / sees small children / sees animals, fluctuating cognition / fluctuating alertness / episodes of staring / varying alertness, parkinsonism / rigidity / bradykinesia / shuffling gait]
    findings: [acts out dreams, antipsychotic sensitivity, progressive cognitive decline, visuospatial impairment, recurrent falls, orthostatic hypotension, alpha-synuclein inclusions]
    differentials:
      Delirium: acute onset with a precipitant
      Parkinson disease: motor signs precede dementia by over a year
      Alzheimer disease: amnesia without early hallucinations
  - name: Frontotemporal dementia
    synonyms: [FTD]
    subtypes: [behavioral variant frontotemporal dementia, Pick disease, semantic dementia, primary progressive aphasia]
    chinese_names: [额颞叶痴呆]
    ages: [45, 72]
    frequency: uncommon
    key_points:
      history:
        - Progressive disinhibition, apathy, lost empathy, compulsions or sweet craving, usually beginning between 45 and 65
        - Language variants start with effortful speech or loss of word meaning
      examination:
        - Poor insight and executive function with relatively spared memory and visuospatial skills; sometimes grasp reflexes
      tests:
        - Frontal or anterior temporal atrophy on MRI, or hypometabolism on PET
        - C9orf72, GRN or MAPT variants in familial cases
    hallmarks: [disinhibition / socially inappropriate behavior / inappropriate sexual comments / rude remarks, personality change, frontal lobe atrophy / anterior temporal atrophy]
    findings: [apathy, hyperorality / craving for sweets / overeating, loss of empathy, compulsive behavior, poor insight, relatively preserved memory, progressive aphasia, grasp reflex, Pick bodies]
    differentials:
      Meningioma: frontal mass on imaging
      Alzheimer disease: memory fails first
      Bipolar disorder: episodic course with reduced need for sleep
      Neurosyphilis: reactive serology
  - name: Creutzfeldt-Jakob disease
    synonyms: [CJD, Jakob-Creutzfeldt disease, subacute spongiform encephalopathy]
    subtypes: [sporadic Creutzfeldt-Jakob disease, variant Creutzfeldt-Jakob disease]
    chinese_names: [克雅病]
    ages: [50, 80]
    frequency: rare
    key_points:
      history:
        - Dementia advancing over weeks to months with unsteadiness or visual disturbance, typically around age 60 to 70
      examination:
        - Startle myoclonus with cerebellar, pyramidal or extrapyramidal signs, ending in akinetic mutism
      tests:
        - Diffusion MRI shows cortical ribboning and caudate or putaminal hyperintensity
        - Positive cerebrospinal real-time quaking-induced conversion assay without pleocytosis; 14-3-3 protein is less specific
        - Periodic sharp wave complexes on EEG
    hallmarks: [rapidly progressive dementia / rapid cognitive decline, startle myoclonus / myoclonic jerks / jerks with loud noise, periodic sharp wave complexes / triphasic sharp waves, 14-3-3 protein / positive RT-QuIC]
    findings: [cortical ribboning, ataxia, behavior change, akinetic mutism, visual disturbance, spongiform change, corneal transplant]
    against: [fever, CSF pleocytosis]
    differentials:
      Autoimmune encephalitis: seizures, pleocytosis and neuronal antibodies
      Wernicke encephalopathy: malnutrition with ophthalmoplegia
      Dementia with Lewy bodies: slower course with hallucinations
      Alzheimer disease: decline over years
  - name: Normal pressure hydrocephalus
    synonyms: [Hakim-Adams syndrome, normotensive hydrocephalus, NPH]
    subtypes: [idiopathic normal pressure hydrocephalus, iNPH]
    chinese_names: [正常压力脑积水, 正常颅压脑积水]
    ages: [60, 88]
    frequency: uncommon
    key_points:
      history:
        - Older adult with gait difficulty first, followed by urinary urgency or incontinence and cognitive slowing
      examination:
        - Broad-based, short-stepped magnetic gait with multistep turns and relatively normal arm movement
      tests:
        - Ventriculomegaly out of proportion to atrophy, with Evans index over 0.3 and tight high-convexity sulci
        - Normal opening pressure, and gait improves after removing 30 to 50 mL of cerebrospinal fluid
    hallmarks: [magnetic gait / feet stuck to floor / short shuffling steps / difficulty lifting feet, urinary incontinence / wets himself / urinary urgency, ventriculomegaly / enlarged ventricles / dilated lateral ventricles]
    findings: [cognitive decline, broad-based gait, normal opening pressure, gait improves after lumbar puncture, falls, apathy]
    against: [papilledema]
    differentials:
      Subdural hematoma: collection on CT
      Vascular dementia: infarcts with stepwise decline
      Parkinson disease: rest tremor and narrow-based gait
      Alzheimer disease: memory fails long before gait
  - name: Wernicke encephalopathy
    synonyms: [Wernicke disease, Gayet-Wernicke encephalopathy, thiamine deficiency encephalopathy]
    chinese_names: [韦尼克脑病]
    ages: [25, 75]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Acute confusion with alcohol misuse, malnutrition, persistent vomiting or bariatric surgery, sometimes precipitated by glucose loading
      examination:
        - Nystagmus or ophthalmoplegia, gait ataxia and altered mentation; the full triad appears in a minority
      tests:
        - Clinical diagnosis from two of dietary deficiency, eye signs, cerebellar dysfunction and altered mentation or memory
        - Symmetric mammillary, medial thalamic and periaqueductal MRI signal supports it; normal MRI or blood thiamine cannot exclude it
    hallmarks: [ophthalmoplegia / nystagmus / lateral gaze palsy, ataxia / wide-based gait / unsteady gait, alcohol use disorder / chronic alcoholism / smells of alcohol]
    findings: [confusion, malnutrition, bariatric surgery / persistent vomiting, mammillary body lesions / periaqueductal hyperintensity / medial thalamic hyperintensity, worse after glucose infusion, improves with thiamine, low transketolase activity, hypothermia]
    differentials:
      Hypoglycemia: low glucose
      Basilar artery occlusion: abrupt onset with limb weakness
      Hepatic encephalopathy: asterixis with liver failure
      Delirium tremens: tremor and autonomic overactivity
      Korsakoff syndrome: alert with lasting amnesia
  - name: Bell palsy
    synonyms: [idiopathic facial paralysis, idiopathic facial nerve palsy, idiopathic facial palsy]
    chinese_names: [贝尔麻痹, 特发性面神经麻痹, 面神经炎]
    ages: [15, 75]
    frequency: common
    key_points:
      history:
        - One-sided facial weakness peaking within 72 hours, often with pain behind the ear, altered taste or hyperacusis
      examination:
        - Weakness includes the forehead, with incomplete eye closure and a flattened nasolabial fold
        - No ear vesicles, parotid mass, limb weakness or other cranial neuropathy
      tests:
        - Clinical diagnosis; Lyme serology after exposure, and MRI if progressive or unrecovered at 3 months
    hallmarks: [unable to wrinkle forehead / forehead weakness / cannot raise eyebrow, unable to close eye / incomplete eye closure, unilateral facial droop / drooping corner of mouth]
    findings: [hyperacusis, loss of taste, pain behind ear, flattened nasolabial fold, onset over hours, dry eye, recent viral illness, normal limb strength]
    against: [forehead sparing, ear vesicles, limb weakness]
    differentials:
      Ischemic stroke: forehead spared, with other deficits
      Ramsay Hunt syndrome: vesicles in the ear
      Lyme disease: tick exposure or bilateral palsy
      Sarcoidosis: uveitis and parotid swelling
  - name: Diabetic neuropathy
    synonyms: [diabetic peripheral neuropathy, diabetic polyneuropathy, diabetic sensorimotor polyneuropathy, diabetic distal symmetric polyneuropathy]
    subtypes: [diabetic autonomic neuropathy, diabetic amyotrophy]
    chinese_names: [糖尿病周围神经病变, 糖尿病神经病变]
    ages: [40, 85]
    frequency: common
    key_points:
      history:
        - Longstanding diabetes with symmetric numbness, tingling or burning that ascends from the toes, worse at night
      examination:
        - Stocking loss of pinprick, vibration and 10 g monofilament sensation, with absent ankle reflexes
        - Calluses, painless plantar ulcers or Charcot deformity
      tests:
        - Nerve conduction shows length-dependent axonal neuropathy but is normal in pure small-fiber disease
        - Vitamin B12, thyroid tests and protein electrophoresis look for other causes
    hallmarks: [longstanding diabetes / elevated HbA1c / poorly controlled diabetes, stocking-glove sensory loss / decreased sensation in both feet, burning feet / tingling in feet / numbness in feet]
    findings: [reduced vibration sense, abnormal monofilament test, absent ankle reflexes, worse at night, symmetric numbness, painless foot ulcer, retinopathy]
    against: [hyperreflexia]
    differentials:
      Vitamin B12 deficiency: macrocytosis with extensor plantars
      Peripheral artery disease: claudication with absent pulses
      Chronic inflammatory demyelinating polyneuropathy: proximal weakness with slow conduction
      Lumbar spinal stenosis: leg pain eased by bending forward
  - name: Spinal cord compression
    synonyms: [compressive myelopathy]
    subtypes: [metastatic spinal cord compression, malignant spinal cord compression, MSCC, epidural spinal cord compression]
    chinese_names: [脊髓压迫症]
    ages: [40, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Progressive back or neck pain, often nocturnal or band-like, with cancer, trauma or spondylosis
        - Limb weakness and unsteady walking follow, with bladder and bowel dysfunction late
      examination:
        - Sensory level with bilateral weakness, hyperreflexia and Babinski signs below it; tone may be flaccid acutely
      tests:
        - Whole-spine MRI shows tumor, bone or disc deforming the cord, sometimes with cord edema
    hallmarks: [epidural mass on MRI / epidural tumor / mass compressing thecal sac, known cancer / history of prostate cancer / history of breast cancer, bilateral leg weakness / paraparesis, sensory level]
    findings: [back pain worse at night, hyperreflexia, Babinski sign, urinary retention, spinal tenderness, gait difficulty, vertebral collapse]
    differentials:
      Spinal epidural abscess: fever with high inflammatory markers
      Cauda equina syndrome: saddle anesthesia with lost reflexes
      Transverse myelitis: cord lesion without compression
      Guillain-Barré syndrome: areflexia without a sensory level
      Spinal epidural hematoma: sudden pain on anticoagulants
  - name: Spinal epidural abscess
    synonyms: [spinal extradural abscess, spinal epidural empyema, epidural abscess of the spine]
    chinese_names: [椎管内硬膜外脓肿, 硬脊膜外脓肿]
    ages: [30, 80]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Severe focal back pain progressing over days to root pain, weakness and sphincter loss
        - Injection drug use, diabetes, bacteremia or a recent spinal procedure
      examination:
        - Spinal percussion tenderness; fever and neurologic deficit are often absent early
      tests:
        - Gadolinium MRI shows a rim-enhancing epidural collection, often with discitis or vertebral osteomyelitis
        - Markedly raised sedimentation rate and C-reactive protein; cultures most often grow Staphylococcus aureus
    hallmarks: [focal spinal tenderness / tenderness over spinous processes, fever, rim-enhancing epidural collection]
    findings: [injection drug use / heroin use / track marks, severe back pain, leg weakness, elevated ESR / elevated CRP, recent epidural procedure, urinary retention, Staphylococcus aureus bacteremia, diabetes, leukocytosis]
    differentials:
      Spinal cord compression: cancer without infection
      Osteomyelitis: vertebral infection without an epidural collection
      Transverse myelitis: lesion within the cord
      Lumbar disc herniation: afebrile with normal inflammatory markers
  - name: Cauda equina syndrome
    synonyms: [cauda equina compression, cauda syndrome]
    chinese_names: [马尾综合征, 马尾神经综合征]
    ages: [25, 75]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Low back pain and often bilateral sciatica with new urinary retention, incontinence or sexual dysfunction
      examination:
        - Saddle anesthesia and reduced anal tone
        - Asymmetric flaccid leg weakness with absent ankle reflexes and no Babinski sign
      tests:
        - Lumbar MRI shows compression of the lumbosacral roots, usually by a large central disc
        - Postvoid residual over 200 mL supports it, but a lower volume does not exclude it
    hallmarks: [saddle anesthesia / perineal numbness / decreased perianal sensation, urinary retention / overflow incontinence / unable to urinate, reduced anal tone / decreased rectal tone]
    findings: [bilateral sciatica / severe radicular pain, low back pain, asymmetric leg weakness, absent ankle reflexes, fecal incontinence, large central disc herniation, erectile dysfunction]
    against: [hyperreflexia, Babinski sign]
    differentials:
      Conus medullaris syndrome: symmetric signs with upper motor neuron features
      Spinal epidural abscess: fever and spinal tenderness
      Spinal cord compression: truncal level with hyperreflexia
      Lumbar disc herniation: one root, with normal sphincters
  - name: Narcolepsy
    synonyms: [Gélineau syndrome]
    subtypes: [narcolepsy type 1, narcolepsy with cataplexy, narcolepsy type 2]
    chinese_names: [发作性睡病]
    ages: [10, 40]
    frequency: rare
    key_points:
      history:
        - Irresistible daytime sleep for at least 3 months despite adequate nights, with refreshing naps
        - Laughter-triggered cataplexy (type 1 only), sleep paralysis and hallucinations on falling asleep
      examination:
        - Witnessed cataplexy shows brief atonia and areflexia with preserved consciousness
      tests:
        - Mean sleep latency 8 minutes or less with at least two sleep-onset rapid eye movement periods
        - Cerebrospinal hypocretin-1 of 110 pg/mL or less in type 1
    hallmarks: [cataplexy / weakness when laughing / knees buckle when laughing / collapses with emotion, sudden sleep attacks / excessive daytime sleepiness / falls asleep during day, sleep-onset REM periods]
    findings: [sleep paralysis / unable to move on waking, hypnagogic hallucinations / hallucinations when falling asleep, refreshing naps, low CSF hypocretin, short sleep latency, adequate nighttime sleep]
    differentials:
      Obstructive sleep apnea: snoring with witnessed apneas
      Circadian rhythm sleep disorder: normal sleep on a preferred schedule
      Epilepsy: impaired awareness with epileptiform EEG
  - name: Middle cerebral artery stroke
    synonyms: [MCA stroke, middle cerebral artery infarction, middle cerebral artery occlusion]
    chinese_names: [大脑中动脉梗死, 大脑中动脉闭塞]
    ages: [50, 90]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Sudden one-sided face and arm weakness with language loss or neglect
      examination:
        - Contralateral face and arm weakness exceeding leg weakness, with gaze toward the lesion
      tests:
        - CT excludes hemorrhage; angiography shows the occlusion and diffusion MRI the infarct
    hallmarks: [arm weaker than leg / face and arm weakness / right arm weakness / left arm weakness, aphasia / nonfluent speech / impaired comprehension / unable to speak, hemineglect / ignores left side / hemispatial neglect]
    findings: [gaze deviation, sudden onset, lower facial droop, hemisensory loss, homonymous hemianopia, atrial fibrillation, hyperdense MCA sign, hypertension]
    differentials:
      Intracerebral hemorrhage: blood on CT
      Hypoglycemia: low glucose
      Anterior cerebral artery stroke: leg weaker than arm
      Lacunar stroke: no aphasia, neglect or field loss
  - name: Anterior cerebral artery stroke
    synonyms: [ACA stroke, anterior cerebral artery infarction, anterior cerebral artery occlusion]
    chinese_names: [大脑前动脉梗死]
    ages: [50, 90]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Sudden weakness of one leg with apathy or urinary incontinence
      examination:
        - Contralateral leg weakness exceeding arm weakness, with abulia and a grasp reflex
      tests:
        - Diffusion MRI shows a medial frontal or parietal infarct
    hallmarks: [leg weaker than arm / sudden unilateral leg weakness / lower extremity weaker than upper, medial frontal infarct, abulia / apathy]
    findings: [urinary incontinence, leg sensory loss, grasp reflex, Babinski sign, sudden onset, hypertension, atrial fibrillation]
    differentials:
      Intracerebral hemorrhage: blood on CT
      Middle cerebral artery stroke: face and arm weakest
      Meningioma: slowly progressive leg weakness
  - name: Posterior cerebral artery stroke
    synonyms: [PCA stroke, posterior cerebral artery infarction, occipital infarction]
    chinese_names: [大脑后动脉梗死]
    ages: [50, 90]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Sudden loss of one side of vision, with bumping into objects or inability to read
      examination:
        - Contralateral homonymous hemianopia, often sparing the macula, with little weakness
      tests:
        - Diffusion MRI shows an occipital, medial temporal or thalamic infarct
    hallmarks: [homonymous hemianopia / bumps into objects / loss of left visual field / loss of right visual field, macular sparing, occipital infarct]
    findings: [alexia without agraphia, sudden vision loss, visual agnosia / cannot recognize faces, hemisensory loss, normal pupillary reflexes, atrial fibrillation, headache]
    differentials:
      Posterior reversible encephalopathy syndrome: seizures with bilateral vasogenic edema
      Central retinal artery occlusion: one eye, with a pale retina
      Migraine: spreading shimmer that clears within an hour
      Middle cerebral artery stroke: hemiparesis with aphasia or neglect
  - name: Lacunar stroke
    synonyms: [lacunar infarct, lacunar infarction, small vessel stroke]
    subtypes: [pure motor stroke, pure sensory stroke, ataxic hemiparesis, dysarthria-clumsy hand syndrome]
    chinese_names: [腔隙性脑梗死, 腔梗]
    ages: [50, 90]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Sudden or stuttering one-sided weakness or numbness with longstanding hypertension or diabetes
      examination:
        - Face, arm and leg affected together, without cortical signs
      tests:
        - Diffusion MRI shows a small deep infarct; early CT is often normal
    hallmarks: [pure motor hemiparesis / equal face arm leg weakness, pure sensory loss on one side / numbness of entire side, small internal capsule infarct / small deep infarct / thalamic lacune]
    findings: [hypertension, diabetes, dysarthria, clumsy hand, normal initial CT, lipohyalinosis, intact language]
    against: [aphasia, neglect, hemianopia]
    differentials:
      Intracerebral hemorrhage: deep hematoma on CT
      Middle cerebral artery stroke: aphasia or neglect
      Transient ischemic attack: recovery without infarction
  - name: Lateral medullary syndrome
    synonyms: [Wallenberg syndrome, posterior inferior cerebellar artery syndrome, lateral medullary infarction, PICA stroke]
    chinese_names: [延髓背外侧综合征]
    ages: [35, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Sudden vertigo, hoarseness, dysphagia and hiccups, sometimes after neck pain
      examination:
        - Ipsilateral Horner syndrome and ataxia; pinprick is lost on that side's face and the opposite body
      tests:
        - MRI shows a lateral medullary infarct but can miss it early; angiography assesses the vertebral artery
    hallmarks: [crossed sensory loss / ipsilateral face contralateral body numbness / decreased facial pinprick sensation, hoarseness / dysphagia / difficulty swallowing, Horner syndrome / ptosis with miosis / constricted pupil]
    findings: [vertigo, nystagmus, ipsilateral ataxia, diminished gag reflex, hiccups, loss of pain and temperature, vomiting, vertebral artery occlusion]
    against: [hemiplegia, tongue deviation]
    differentials:
      Cerebellar hemorrhage: blood on CT
      Medial medullary syndrome: tongue weakness with hemiparesis
      Vestibular neuritis: no sensory, bulbar or sympathetic signs
  - name: Medial medullary syndrome
    synonyms: [Dejerine syndrome, medial medullary infarction]
    chinese_names: [延髓内侧综合征]
    ages: [45, 85]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Sudden one-sided limb weakness with slurred speech
      examination:
        - Tongue deviates toward the lesion, with contralateral hemiparesis and loss of position sense
      tests:
        - Diffusion MRI shows a paramedian medullary infarct
    hallmarks: [tongue deviation / tongue deviates on protrusion, contralateral hemiparesis sparing face, contralateral loss of proprioception]
    findings: [dysarthria, sudden onset, reduced vibration sense, preserved pain sensation, vertebral artery occlusion, hypertension]
    against: [Horner syndrome, aphasia]
    differentials:
      Basilar artery occlusion: bilateral signs with reduced consciousness
      Lateral medullary syndrome: crossed pain loss without weakness
      Lacunar stroke: face involved, without crossed signs
  - name: Basilar artery occlusion
    synonyms: [basilar artery thrombosis, basilar artery stroke]
    subtypes: [top of the basilar syndrome]
    chinese_names: [基底动脉闭塞]
    ages: [45, 85]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Vertigo, diplopia and slurred speech progressing abruptly or stepwise to quadriplegia or coma
      examination:
        - Bilateral weakness with abnormal pupils or gaze; sometimes only vertical eye movements remain
      tests:
        - CT or MR angiography shows the occlusion; plain CT is often normal
    hallmarks: [quadriplegia / bilateral limb weakness / unable to move all extremities, locked-in state / only vertical eye movements / communicates by blinking, hyperdense basilar artery / pontine infarct]
    findings: [sudden coma, dysarthria, diplopia, vertigo, horizontal gaze palsy, pinpoint pupils, bilateral Babinski signs, atrial fibrillation]
    differentials:
      Intracerebral hemorrhage: pontine blood on CT
      Osmotic demyelination syndrome: follows rapid sodium correction
      Opioid overdose: slow breathing reversed by naloxone
      Status epilepticus: ictal EEG
  - name: Cerebellar hemorrhage
    synonyms: [cerebellar hematoma, cerebellar bleed]
    chinese_names: [小脑出血]
    ages: [50, 88]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Sudden occipital headache, vomiting and inability to stand, with hypertension or anticoagulation
      examination:
        - Truncal or ipsilateral limb ataxia and nystagmus, usually without hemiparesis
      tests:
        - CT shows a cerebellar hematoma, sometimes compressing the fourth ventricle
    hallmarks: [sudden ataxia / unable to stand / unable to walk / truncal ataxia, occipital headache, hyperdense cerebellar lesion / posterior fossa hemorrhage]
    findings: [vomiting, vertigo, severe hypertension, nystagmus, dysmetria, gaze palsy, declining consciousness, anticoagulant use]
    differentials:
      Subarachnoid hemorrhage: cisternal blood
      Lateral medullary syndrome: crossed sensory loss without blood
      Vestibular neuritis: can stand, and has no headache
  - name: Central post-stroke pain
    synonyms: [thalamic pain syndrome, Dejerine-Roussy syndrome]
    chinese_names: [卒中后中枢性疼痛, 丘脑痛]
    ages: [45, 85]
    frequency: rare
    key_points:
      history:
        - Burning pain on the affected side weeks to months after a stroke
      examination:
        - Allodynia with impaired temperature or pinprick sense in the painful area
      tests:
        - Imaging shows an old thalamic or other spinothalamic pathway lesion matching the pain
    hallmarks: [burning pain on one side / burning pain in paretic limbs, prior stroke / old thalamic infarct, allodynia / pain with light touch]
    findings: [hemisensory loss, onset months after stroke, worse with cold, hyperalgesia, poor response to analgesics, hypertension]
    differentials:
      Complex regional pain syndrome: swelling with color and sweat changes
      Adhesive capsulitis: stiff shoulder painful on movement
      Diabetic neuropathy: symmetric pain in the feet
  - name: Cerebral amyloid angiopathy
    synonyms: [congophilic angiopathy]
    subtypes: [cerebral amyloid angiopathy-related inflammation]
    chinese_names: [脑淀粉样血管病]
    ages: [60, 92]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Recurrent lobar bleeds, transient spreading symptoms or cognitive decline in an older adult
      examination:
        - Cortical deficits by site, often without marked hypertension
      tests:
        - Susceptibility MRI shows strictly lobar hemorrhages, microbleeds or superficial siderosis
    hallmarks: [lobar hemorrhage / parietal lobe hemorrhage / occipital lobe hemorrhage, cortical microbleeds, recurrent brain hemorrhages]
    findings: [superficial siderosis, dementia / cognitive decline, normal blood pressure, headache, focal weakness, transient spreading paresthesia, Congo red positive vessels]
    against: [basal ganglia hemorrhage]
    differentials:
      Intracerebral hemorrhage: deep bleed with chronic hypertension
      Cerebral venous thrombosis: sinus occlusion
      Cerebral arteriovenous malformation: younger patient with a nidus
      Brain metastases: enhancing hemorrhagic masses
  - name: Cerebral arteriovenous malformation
    synonyms: [brain arteriovenous malformation, brain AVM, cerebral AVM]
    chinese_names: [脑动静脉畸形]
    ages: [10, 50]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Brain hemorrhage, seizures or recurrent headache in a child or young adult
      examination:
        - Normal until bleeding, then focal deficits; rarely a cranial bruit
      tests:
        - Angiography shows a nidus with feeding arteries and early draining veins
    hallmarks: [tangle of vessels / vascular nidus / serpiginous vessels, flow voids on MRI, early draining vein]
    findings: [seizure, sudden headache, lobar hemorrhage, focal weakness, cranial bruit, recurrent headaches]
    differentials:
      Subarachnoid hemorrhage: saccular aneurysm with cisternal blood
      Cerebral amyloid angiopathy: older patient with lobar microbleeds
      Cerebral venous thrombosis: sinus filling defect
      Cerebral cavernous malformation: popcorn lesion without feeding arteries
  - name: Cavernous sinus thrombosis
    synonyms: [cavernous sinus thrombophlebitis]
    subtypes: [septic cavernous sinus thrombosis]
    chinese_names: [海绵窦血栓形成]
    ages: [10, 65]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever, headache and eye swelling after a midfacial, sinus or dental infection
      examination:
        - Proptosis, chemosis, ophthalmoplegia and forehead numbness, often becoming bilateral
      tests:
        - Contrast MRI or CT venography shows a filling defect in the cavernous sinus
    hallmarks: [ophthalmoplegia / lateral gaze palsy / restricted eye movements, nasal furuncle / sphenoid sinusitis / squeezed facial pimple / recent sinusitis, bilateral periorbital edema]
    findings: [proptosis, chemosis, fever, severe headache, forehead numbness, ptosis, papilledema, cavernous sinus filling defect]
    differentials:
      Orbital cellulitis: one orbit, with normal facial sensation
      Mucormycosis: ketoacidosis with a black eschar
      Pituitary apoplexy: hemorrhagic sellar mass
      Carotid-cavernous fistula: orbital bruit without fever
      Tolosa-Hunt syndrome: painful ophthalmoplegia without infection
  - name: Posterior reversible encephalopathy syndrome
    synonyms: [PRES, reversible posterior leukoencephalopathy syndrome]
    chinese_names: [可逆性后部脑病综合征]
    ages: [15, 70]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Headache, seizures and visual loss with severe hypertension, preeclampsia, kidney failure or immunosuppressants
      examination:
        - Confusion and cortical visual loss with reactive pupils
      tests:
        - MRI shows bilateral, mainly parieto-occipital vasogenic edema that later resolves
    hallmarks: [parieto-occipital vasogenic edema / posterior white matter hyperintensity / bilateral occipital FLAIR hyperintensity, seizure, cortical blindness / visual disturbance / blurred vision]
    findings: [severe hypertension, headache, confusion, tacrolimus / cyclosporine, preeclampsia, renal failure, chemotherapy]
    differentials:
      Posterior cerebral artery stroke: territorial restricted diffusion
      Cerebral venous thrombosis: sinus occlusion
      Herpes simplex encephalitis: fever with temporal lesions
      Reversible cerebral vasoconstriction syndrome: repeated thunderclap headaches
  - name: Reversible cerebral vasoconstriction syndrome
    synonyms: [RCVS, Call-Fleming syndrome]
    subtypes: [postpartum cerebral angiopathy]
    chinese_names: [可逆性脑血管收缩综合征]
    ages: [20, 60]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Repeated thunderclap headaches over days, after childbirth, exertion or vasoactive drugs
      examination:
        - Usually normal, sometimes with hypertension, seizures or focal deficits
      tests:
        - Angiography shows segmental narrowing that resolves within 3 months; the first study can be normal
    hallmarks: [recurrent thunderclap headaches / repeated sudden severe headaches, segmental arterial narrowing / beaded cerebral arteries / multifocal vasospasm]
    findings: [decongestants / SSRI / cannabis, postpartum, triggered by sex or exertion, normal CSF, convexity subarachnoid blood, nausea, hypertension]
    differentials:
      Subarachnoid hemorrhage: aneurysm with basal cistern blood
      Cervical artery dissection: neck pain with mural hematoma
      Cerebral venous thrombosis: sinus occlusion
      Primary angiitis of the central nervous system: gradual onset with inflamed spinal fluid
  - name: Transient global amnesia
    chinese_names: [短暂性全面性遗忘症]
    ages: [50, 80]
    frequency: uncommon
    key_points:
      history:
        - Sudden inability to form memories, with repeated questions, clearing within 24 hours
      examination:
        - Alert, knows own identity, and has no other deficit
      tests:
        - Clinical diagnosis; delayed MRI can show punctate hippocampal diffusion lesions
    hallmarks: [repeats same questions / repetitive questioning, sudden anterograde amnesia / unable to form new memories, resolves within a day]
    findings: [preserved personal identity, normal neurologic examination, occurs after exertion / after emotional stress, alert, normal head CT, punctate hippocampal lesion]
    against: [focal weakness, head trauma]
    differentials:
      Posterior cerebral artery stroke: field loss or lasting amnesia
      Focal seizure: brief recurrent spells with automatisms
      Dissociative amnesia: loss of autobiographical memory
      Hypoglycemia: low glucose
  - name: Absence seizure
    synonyms: [petit mal seizure, absence epilepsy, petit mal epilepsy]
    subtypes: [childhood absence epilepsy, juvenile absence epilepsy]
    chinese_names: [失神发作, 失神癫痫]
    ages: [4, 14]
    frequency: uncommon
    key_points:
      history:
        - Many daily staring spells lasting seconds, with immediate recovery
      examination:
        - Normal, but hyperventilation provokes a spell with eyelid flutter
      tests:
        - EEG shows generalized 3 Hz spike-and-wave discharges
    hallmarks: [staring spells / daydreaming episodes / blank stare / stares into space, 3 Hz spike-and-wave, provoked by hyperventilation]
    findings: [lasts seconds, eyelid fluttering, immediately resumes activity, many times daily, declining school performance, unresponsive during episodes, unaware of episodes]
    against: [postictal confusion, aura]
    differentials:
      Focal seizure: longer spell with aura and confusion afterward
      Attention-deficit/hyperactivity disorder: inattention interrupted by touch
      Juvenile myoclonic epilepsy: morning jerks in adolescence
  - name: Focal seizure
    synonyms: [partial seizure, focal-onset seizure]
    subtypes: [complex partial seizure, simple partial seizure, focal impaired awareness seizure, focal aware seizure, temporal lobe epilepsy, Jacksonian seizure]
    chinese_names: [局灶性癫痫发作, 部分性发作]
    ages: [3, 80]
    frequency: common
    key_points:
      history:
        - Stereotyped aura, one-sided jerking or unresponsive staring lasting a minute or two
      examination:
        - Automatisms during the event, with confusion or transient weakness afterward
      tests:
        - EEG can show focal discharges, though a normal study does not exclude it; MRI seeks a cause
    hallmarks: [lip smacking / automatisms / picking at clothes / chewing movements, rising epigastric sensation / déjà vu / smell of burning / smells burning rubber, jerking of one limb / rhythmic twitching of hand, focal temporal spikes]
    findings: [postictal confusion, staring episode, lasts minutes, transient postictal weakness, hippocampal sclerosis, childhood febrile seizures, head turning]
    against: [3 Hz spike-and-wave]
    differentials:
      Transient ischemic attack: loss of function without a march
      Absence seizure: seconds long, without aura or confusion
      Psychogenic nonepileptic seizures: long variable events with closed eyes
      Panic disorder: longer attacks with full awareness
  - name: Juvenile myoclonic epilepsy
    synonyms: [Janz syndrome, JME]
    chinese_names: [青少年肌阵挛癫痫]
    ages: [12, 25]
    frequency: uncommon
    key_points:
      history:
        - Arm jerks soon after waking, then convulsions after sleep loss or alcohol
      examination:
        - Normal neurologic examination and intellect
      tests:
        - EEG shows generalized 4 to 6 Hz polyspike-and-wave, often with photosensitivity
    hallmarks: [morning myoclonic jerks / drops things after waking / arm jerks in the morning, polyspike-and-wave, sleep deprivation]
    findings: [generalized tonic-clonic seizure, awareness during jerks, alcohol trigger, photosensitivity, family history of epilepsy, normal brain MRI]
    differentials:
      Absence seizure: staring spells in a younger child
      Focal seizure: aura or one-sided onset
      Tourette syndrome: suppressible movements with an urge
  - name: Psychogenic nonepileptic seizures
    synonyms: [PNES, pseudoseizures, functional seizures, dissociative seizures, nonepileptic attack disorder]
    chinese_names: [心因性非癫痫性发作, 假性癫痫发作]
    ages: [14, 55]
    frequency: uncommon
    key_points:
      history:
        - Long, variable, involuntary attacks that resist antiseizure drugs, often after psychological trauma
      examination:
        - Closed eyes, side-to-side head movement and asynchronous thrashing with quick reorientation
      tests:
        - Video EEG records a typical event without epileptic activity
    hallmarks: [eyes closed during episode / resists eye opening / eyes tightly shut, normal EEG during episode, asynchronous thrashing / pelvic thrusting / flailing limbs]
    findings: [side-to-side head movements, waxing and waning course, recalls the episode, rapid recovery, history of abuse, emotional trigger, normal prolactin, unresponsive to antiseizure drugs]
    against: [lateral tongue bite, ictal EEG discharges]
    differentials:
      Status epilepticus: ongoing ictal EEG activity
      Epilepsy: open eyes, stereotyped events and postictal confusion
      Vasovagal syncope: pallor with brief limp collapse
      Malingering: deliberate performance for gain
  - name: Medication overuse headache
    synonyms: [rebound headache, analgesic overuse headache, analgesic rebound headache]
    chinese_names: [药物过度使用性头痛]
    ages: [25, 65]
    frequency: common
    key_points:
      history:
        - Headache on 15 or more days monthly, with over 3 months of frequent acute medication
      examination:
        - Normal neurologic examination and optic discs
      tests:
        - Diary shows triptans, opioids or combinations on at least 10 days monthly, or simple analgesics on 15
    hallmarks: [daily analgesic use / frequent triptan use / takes ibuprofen daily / takes painkillers every day, daily headache]
    findings: [history of migraine, headache on waking, returns as medication wears off, escalating doses, butalbital / caffeine combination, normal neurologic examination, unchanged for months]
    against: [papilledema]
    differentials:
      Idiopathic intracranial hypertension: papilledema
      Migraine: discrete attacks with infrequent medication
      Tension-type headache: no frequent analgesic use
  - name: Spontaneous intracranial hypotension
    synonyms: [spontaneous spinal CSF leak, spontaneous low CSF pressure headache]
    chinese_names: [自发性低颅压, 自发性颅内低压]
    ages: [25, 65]
    frequency: rare
    key_points:
      history:
        - Headache on standing that eases lying flat, without a recent dural puncture
      examination:
        - Usually normal, sometimes with neck stiffness or sixth nerve palsy
      tests:
        - MRI shows smooth dural enhancement and brain sag; opening pressure is low in only some
    hallmarks: [orthostatic headache / headache relieved lying down / headache worse when upright / postural headache, diffuse pachymeningeal enhancement / diffuse dural enhancement, brain sagging]
    findings: [low opening pressure, neck pain, tinnitus / muffled hearing, nausea, diplopia, subdural hygromas, joint hypermobility]
    against: [papilledema, fever]
    differentials:
      Subarachnoid hemorrhage: cisternal blood
      Postural orthostatic tachycardia syndrome: standing tachycardia with normal MRI
      Chiari I malformation: cough headache without dural enhancement
      Post-dural puncture headache: recent spinal needle
  - name: Glossopharyngeal neuralgia
    synonyms: [vagoglossopharyngeal neuralgia]
    chinese_names: [舌咽神经痛]
    ages: [40, 80]
    frequency: rare
    key_points:
      history:
        - Brief one-sided stabs in the throat or ear on swallowing, sometimes with fainting
      examination:
        - Normal throat, although touching the tonsil can trigger pain
      tests:
        - Clinical diagnosis; MRI seeks vascular compression or a tumor
    hallmarks: [stabbing throat pain / shock-like tonsillar pain, triggered by swallowing]
    findings: [radiates to ear, lasts seconds, unilateral pain, tongue base pain, triggered by coughing / triggered by yawning, syncope with pain, normal throat examination]
    differentials:
      Nasopharyngeal carcinoma: constant pain with a mass
      Trigeminal neuralgia: cheek or jaw pain on touch
      Peritonsillar abscess: fever with tonsillar swelling
      Eagle syndrome: elongated styloid process
  - name: Autoimmune encephalitis
    synonyms: [antibody-mediated encephalitis]
    subtypes: [anti-NMDA receptor encephalitis, limbic encephalitis, anti-LGI1 encephalitis, paraneoplastic limbic encephalitis]
    chinese_names: [自身免疫性脑炎]
    ages: [10, 75]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Psychiatric change, memory loss and seizures developing over less than 3 months
      examination:
        - Confusion with orofacial dyskinesia, catatonia or autonomic instability
      tests:
        - Neuronal antibodies, best sought in spinal fluid and serum; normal MRI does not exclude it
    hallmarks: [NMDA receptor antibodies / LGI1 antibodies, new psychosis / subacute behavior change / agitation with hallucinations / new paranoia, orofacial dyskinesia / involuntary mouth movements, ovarian teratoma]
    findings: [seizures, short-term memory loss, autonomic instability, lymphocytic pleocytosis, medial temporal hyperintensity, faciobrachial dystonic seizures, negative HSV PCR, extreme delta brush, mutism]
    differentials:
      Herpes simplex encephalitis: acute fever with positive PCR
      Neuroleptic malignant syndrome: rigidity and high creatine kinase after antipsychotics
      Creutzfeldt-Jakob disease: cortical ribboning without pleocytosis
      Brief psychotic disorder: no seizures or neurologic signs
      Hashimoto encephalopathy: thyroid antibodies without neuronal ones
  - name: Acute disseminated encephalomyelitis
    synonyms: [ADEM, postinfectious encephalomyelitis]
    chinese_names: [急性播散性脑脊髓炎]
    ages: [2, 30]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Confusion and several neurologic deficits days to weeks after an infection, usually in a child
      examination:
        - Encephalopathy with ataxia, weakness or optic neuritis
      tests:
        - MRI shows large, poorly defined white matter lesions of similar age; MOG antibody is frequent
    hallmarks: [recent viral infection / recent vaccination, encephalopathy / lethargy, multifocal white matter lesions / bilateral asymmetric T2 hyperintensities]
    findings: [ataxia, limb weakness, fever, headache, seizure, bilateral optic neuritis, MOG antibody, lymphocytic pleocytosis]
    differentials:
      Herpes simplex encephalitis: temporal cortex lesions and positive PCR
      Multiple sclerosis: relapses without encephalopathy
      Neuromyelitis optica: aquaporin-4 antibody
  - name: Neuromyelitis optica
    synonyms: [Devic disease, neuromyelitis optica spectrum disorder, NMOSD]
    chinese_names: [视神经脊髓炎, 视神经脊髓炎谱系疾病]
    ages: [20, 65]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Attacks of severe visual loss, myelitis or intractable hiccups and vomiting, mostly in women
      examination:
        - Poor vision in one or both eyes, with paraparesis and a sensory level
      tests:
        - Serum aquaporin-4 antibody in most; cord lesions typically span three or more segments
    hallmarks: [aquaporin-4 antibody / NMO-IgG / AQP4 antibody, longitudinally extensive cord lesion / cord lesion spanning multiple segments, severe optic neuritis / bilateral vision loss]
    findings: [intractable hiccups / intractable vomiting, paraparesis, sensory level, urinary retention, relapsing course, normal brain MRI, painful tonic spasms]
    differentials:
      Spinal cord compression: extrinsic mass on MRI
      Multiple sclerosis: short cord lesions and ovoid periventricular plaques
      Acute disseminated encephalomyelitis: single episode with encephalopathy
      MOG antibody-associated disease: swollen discs with MOG antibody
  - name: Progressive multifocal leukoencephalopathy
    synonyms: [JC virus leukoencephalopathy, PML]
    chinese_names: [进行性多灶性白质脑病]
    ages: [25, 75]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Weeks of worsening focal deficits in advanced HIV or on natalizumab or rituximab
      examination:
        - Afebrile with hemiparesis, field loss, ataxia or cognitive decline
      tests:
        - Asymmetric white matter lesions without mass effect, with JC virus DNA in spinal fluid
    hallmarks: [nonenhancing white matter lesions / asymmetric demyelination / subcortical lesions without enhancement, JC virus PCR, low CD4 count / natalizumab / rituximab / AIDS / untreated HIV]
    findings: [progressive hemiparesis, visual field loss, cognitive decline, ataxia, speech difficulty, afebrile, oligodendrocyte inclusions]
    against: [mass effect, ring enhancement]
    differentials:
      Toxoplasmosis: ring-enhancing masses
      Primary central nervous system lymphoma: enhancing mass
      HIV-associated dementia: symmetric changes without focal deficits
      Multiple sclerosis: small ovoid plaques with remissions
  - name: Subacute sclerosing panencephalitis
    synonyms: [SSPE, Dawson encephalitis]
    chinese_names: [亚急性硬化性全脑炎]
    ages: [5, 22]
    frequency: rare
    key_points:
      history:
        - Failing schoolwork and behavior change, then jerks, years after early measles
      examination:
        - Dementia with periodic myoclonus, progressing to rigidity and coma
      tests:
        - High spinal fluid measles antibody with periodic high-voltage EEG complexes
    hallmarks: [measles in infancy, myoclonic jerks, measles antibodies in CSF]
    findings: [declining school performance, personality change, periodic EEG complexes, progressive dementia, unvaccinated, seizures, oligoclonal bands, vision loss]
    differentials:
      Autoimmune encephalitis: neuronal antibodies
      Adrenoleukodystrophy: adrenal failure with very long-chain fatty acids
      Juvenile myoclonic epilepsy: normal cognition
  - name: Tuberculous meningitis
    synonyms: [TB meningitis, meningeal tuberculosis]
    chinese_names: [结核性脑膜炎]
    ages: [1, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - One to several weeks of fever, headache and drowsiness with tuberculosis exposure or HIV
      examination:
        - Neck stiffness with cranial nerve palsies and confusion
      tests:
        - Lymphocytic spinal fluid with low glucose and high protein; negative PCR does not exclude it
    hallmarks: [basal meningeal enhancement / basilar exudate / enhancement of basal cisterns, low CSF glucose, lymphocytic pleocytosis, acid-fast bacilli in CSF / elevated CSF adenosine deaminase]
    findings: [headache for weeks, fever, cranial nerve palsy, neck stiffness, markedly elevated CSF protein, hydrocephalus, tuberculosis exposure, night sweats, hyponatremia]
    differentials:
      Bacterial meningitis: onset over hours with neutrophils
      Cryptococcosis: positive cryptococcal antigen
      Viral meningitis: normal glucose and quick recovery
  - name: HIV-associated dementia
    synonyms: [AIDS dementia complex, HIV encephalopathy, HIV dementia]
    chinese_names: [HIV相关性痴呆, 艾滋病痴呆综合征]
    ages: [28, 65]
    frequency: rare
    key_points:
      history:
        - Months of mental slowing, apathy and clumsiness in untreated advanced HIV
      examination:
        - Slow thought and movement with poor attention and unsteady gait
      tests:
        - MRI shows atrophy and symmetric white matter change; opportunistic infections must be excluded
    hallmarks: [untreated HIV / low CD4 count / AIDS / nonadherent to antiretroviral therapy, progressive cognitive decline, psychomotor slowing]
    findings: [apathy, poor concentration, diffuse cerebral atrophy, symmetric white matter hyperintensity, unsteady gait, microglial nodules / multinucleated giant cells]
    against: [ring-enhancing lesion, fever]
    differentials:
      Cryptococcosis: headache with positive antigen
      Progressive multifocal leukoencephalopathy: focal deficits with asymmetric lesions
      Neurosyphilis: reactive spinal fluid VDRL
  - name: Osmotic demyelination syndrome
    synonyms: [osmotic myelinolysis]
    subtypes: [central pontine myelinolysis, extrapontine myelinolysis, 脑桥中央髓鞘溶解症]
    chinese_names: [渗透性脱髓鞘综合征]
    ages: [30, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Dysarthria, dysphagia and weakness 2 to 6 days after rapid correction of chronic hyponatremia
      examination:
        - Spastic quadriparesis with pseudobulbar palsy, sometimes locked in
      tests:
        - MRI shows a symmetric central pontine lesion, sometimes only after weeks
    hallmarks: [rapid sodium correction / hypertonic saline / hyponatremia was corrected, quadriparesis / weakness of all limbs, central pontine hyperintensity / trident-shaped pontine lesion]
    findings: [recent severe hyponatremia, dysarthria, dysphagia, alcohol use disorder, malnutrition, locked-in state, hyperreflexia, deterioration after initial improvement]
    differentials:
      Basilar artery occlusion: abrupt onset with an occluded artery
      Wernicke encephalopathy: ophthalmoplegia and ataxia without paralysis
      Guillain-Barré syndrome: areflexia
  - name: Korsakoff syndrome
    synonyms: [Korsakoff psychosis, alcohol amnestic disorder, Korsakoff amnesia]
    chinese_names: [柯萨可夫综合征, 科尔萨科夫综合征]
    ages: [40, 75]
    frequency: uncommon
    key_points:
      history:
        - Lasting inability to form memories after thiamine deficiency, usually with heavy drinking
      examination:
        - Alert and attentive, with dense amnesia, confabulation and poor insight
      tests:
        - Clinical diagnosis; mammillary body atrophy on MRI supports it
    hallmarks: [confabulation / makes up stories / fabricates answers / invents details, anterograde amnesia / cannot recall recent events, chronic alcohol use / alcohol use disorder]
    findings: [mammillary body atrophy, retrograde amnesia, prior Wernicke encephalopathy, poor insight, apathy, preserved attention, malnutrition]
    differentials:
      Wernicke encephalopathy: acute confusion with eye signs
      Delirium: fluctuating inattention
      Alzheimer disease: progressive loss across several domains
  - name: Mild cognitive impairment
    synonyms: [mild neurocognitive disorder]
    subtypes: [amnestic mild cognitive impairment]
    chinese_names: [轻度认知障碍]
    ages: [60, 90]
    frequency: common
    key_points:
      history:
        - Noticeable decline in memory or thinking while remaining independent
      examination:
        - Modest deficit on cognitive testing with a normal neurologic examination
      tests:
        - Neuropsychological testing documents it; vitamin B12, thyroid and mood assessment seek reversible causes
    hallmarks: [independent in daily activities / manages own finances, mild forgetfulness / memory complaints, mildly reduced cognitive score]
    findings: [misplaces items, forgets appointments, uses reminder lists, word-finding difficulty, normal neurologic examination, gradual onset]
    against: [loss of independence]
    differentials:
      Alzheimer disease: decline impairs daily independence
      Pseudodementia: prominent depression
      Hypothyroidism: high TSH
  - name: Multiple system atrophy
    synonyms: [Shy-Drager syndrome]
    subtypes: [striatonigral degeneration, sporadic olivopontocerebellar atrophy]
    chinese_names: [多系统萎缩]
    ages: [50, 75]
    frequency: rare
    key_points:
      history:
        - Fainting, urinary and erectile failure with rapidly progressive slowness or unsteadiness
      examination:
        - Orthostatic hypotension with parkinsonism or cerebellar ataxia, sometimes stridor
      tests:
        - Clinical diagnosis, supported by putaminal or pontocerebellar atrophy and a hot cross bun sign
    hallmarks: [orthostatic hypotension / lightheaded on standing / syncope on standing, parkinsonism / rigidity / bradykinesia, poor levodopa response]
    findings: [urinary incontinence, erectile dysfunction, cerebellar ataxia, hot cross bun sign, stridor, acts out dreams, anhidrosis, falls]
    differentials:
      Parkinson disease: sustained levodopa response
      Progressive supranuclear palsy: vertical gaze palsy
      Dementia with Lewy bodies: early dementia and hallucinations
  - name: Progressive supranuclear palsy
    synonyms: [Steele-Richardson-Olszewski syndrome]
    chinese_names: [进行性核上性麻痹]
    ages: [55, 80]
    frequency: rare
    key_points:
      history:
        - Early backward falls with trouble looking down, slurred speech and apathy
      examination:
        - Vertical gaze palsy overcome by head movement, with axial rigidity
      tests:
        - Clinical diagnosis, supported by midbrain atrophy on MRI
    hallmarks: [vertical gaze palsy / cannot look down / impaired downward gaze / slow vertical saccades, early backward falls / falls backward / frequent falls, midbrain atrophy / hummingbird sign]
    findings: [axial rigidity, bradykinesia, poor levodopa response, dysarthria, dysphagia, staring expression, apathy / executive dysfunction]
    differentials:
      Parkinson disease: asymmetric rest tremor with late falls
      Multiple system atrophy: severe autonomic failure
      Normal pressure hydrocephalus: large ventricles with normal gaze
      Corticobasal degeneration: one stiff, apraxic limb
  - name: Drug-induced parkinsonism
    synonyms: [neuroleptic-induced parkinsonism, antipsychotic-induced parkinsonism, pseudoparkinsonism]
    chinese_names: [药源性帕金森综合征]
    ages: [20, 85]
    frequency: uncommon
    key_points:
      history:
        - Slowness and stiffness within weeks to months of starting a dopamine-blocking drug
      examination:
        - Usually symmetric bradykinesia and rigidity, with or without tremor
      tests:
        - Improves over months after withdrawal; dopamine transporter imaging is normal
    hallmarks: [antipsychotic use / haloperidol / risperidone / metoclopramide, symmetric bradykinesia, cogwheel rigidity]
    findings: [tremor, masked face, shuffling gait, recent dose increase, drooling, improves after drug withdrawal]
    against: [high fever]
    differentials:
      Neuroleptic malignant syndrome: fever, confusion and high creatine kinase
      Parkinson disease: asymmetric and progressive off the drug
      Tardive dyskinesia: excess mouth movements
  - name: Restless legs syndrome
    synonyms: [Willis-Ekbom disease, RLS]
    chinese_names: [不宁腿综合征, 不安腿综合征]
    ages: [25, 80]
    frequency: common
    key_points:
      history:
        - Urge to move the legs at rest, worst in the evening and relieved by walking
      examination:
        - Normal unless a neuropathy coexists
      tests:
        - Clinical diagnosis; ferritin and transferrin saturation detect iron deficiency
    hallmarks: [urge to move legs / uncomfortable sensation in legs, relieved by movement / relieved by walking, worse at night / symptoms at bedtime]
    findings: [crawling sensation in legs, difficulty falling asleep, low ferritin, kicking during sleep, pregnancy, chronic kidney disease, normal neurologic examination, discomfort when sitting still]
    differentials:
      Akathisia: all-day restlessness on a dopamine blocker
      Diabetic neuropathy: numbness unrelieved by movement
      Peripheral artery disease: pain brought on by walking
  - name: Friedreich ataxia
    synonyms: [Friedreich disease, FRDA]
    chinese_names: [弗里德赖希共济失调]
    ages: [5, 25]
    frequency: rare
    key_points:
      history:
        - Progressive clumsiness and slurred speech from childhood or adolescence
      examination:
        - Ataxia with absent leg reflexes, extensor plantars, lost position sense, scoliosis and high arches
      tests:
        - Biallelic FXN variants, usually GAA expansions, confirm it; echocardiography seeks cardiomyopathy
    hallmarks: [progressive gait ataxia / staggering gait / increasing clumsiness, hypertrophic cardiomyopathy / left ventricular hypertrophy, GAA repeat expansion / frataxin]
    findings: [pes cavus / high-arched feet, kyphoscoliosis, absent reflexes, Babinski sign, loss of proprioception / loss of vibration sense, dysarthria, diabetes, nystagmus]
    differentials:
      Vitamin E deficiency: fat malabsorption with low vitamin E
      Ataxia-telangiectasia: ocular telangiectasia and infections
      Charcot-Marie-Tooth disease: distal wasting without cerebellar signs
      Spinocerebellar ataxia: dominant inheritance with later onset
  - name: Spinal muscular atrophy
    synonyms: [5q spinal muscular atrophy]
    subtypes: [Werdnig-Hoffmann disease, Kugelberg-Welander disease, spinal muscular atrophy type 1]
    chinese_names: [脊髓性肌萎缩症]
    ages: [0, 15]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Progressive floppiness, weak feeding or missed motor milestones in an alert infant
      examination:
        - Symmetric proximal weakness, areflexia and tongue fasciculations, with normal eye movements
      tests:
        - Biallelic SMN1 deletion or mutation confirms it
    hallmarks: [tongue fasciculations, hypotonia / floppy infant / poor head control, SMN1 deletion]
    findings: [absent reflexes, symmetric proximal weakness, frog-leg posture, alert expression, weak cry / poor feeding, paradoxical breathing / bell-shaped chest, delayed motor milestones, anterior horn degeneration]
    against: [hyperreflexia]
    differentials:
      Botulism: acute constipation, ptosis and sluggish pupils
      Pompe disease: cardiomegaly
      Duchenne muscular dystrophy: large calves and very high creatine kinase
      Prader-Willi syndrome: hypogonadism with improving tone
  - name: Charcot-Marie-Tooth disease
    synonyms: [hereditary motor and sensory neuropathy, peroneal muscular atrophy]
    chinese_names: [腓骨肌萎缩症]
    ages: [5, 45]
    frequency: rare
    key_points:
      history:
        - Years of tripping and ankle sprains, often with similarly affected relatives
      examination:
        - High arches, hammer toes, distal leg wasting and absent ankle reflexes
      tests:
        - Nerve conduction shows uniform slowing or axonal loss; PMP22 duplication is the commonest cause
    hallmarks: [pes cavus / high-arched feet, distal leg atrophy / stork legs / thin calves / inverted champagne bottle legs, family history of foot deformity]
    findings: [foot drop / steppage gait, hammer toes, absent ankle reflexes, distal sensory loss, slowed nerve conduction, PMP22 duplication, onion bulb formation, frequent ankle sprains]
    differentials:
      Chronic inflammatory demyelinating polyneuropathy: acquired proximal weakness with conduction block
      Friedreich ataxia: dysarthria, extensor plantars and cardiomyopathy
      Diabetic neuropathy: later sensory loss with diabetes
  - name: Chronic inflammatory demyelinating polyneuropathy
    synonyms: [CIDP, chronic inflammatory demyelinating polyradiculoneuropathy]
    chinese_names: [慢性炎性脱髓鞘性多发性神经根神经病]
    ages: [30, 78]
    frequency: rare
    key_points:
      history:
        - Symmetric limb weakness and numbness progressing or relapsing for over 8 weeks
      examination:
        - Proximal and distal weakness with areflexia and reduced vibration sense
      tests:
        - Nerve conduction shows acquired demyelination; high spinal fluid protein supports it
    hallmarks: [weakness progressing over months, absent reflexes / areflexia, conduction block / slowed nerve conduction / demyelinating neuropathy / prolonged distal latencies]
    findings: [elevated CSF protein, proximal and distal weakness, symmetric numbness, loss of vibration sense, relapsing course, sensory ataxia, enlarged nerve roots, responds to steroids]
    against: [hyperreflexia, sensory level]
    differentials:
      Guillain-Barré syndrome: worst within 4 weeks
      Charcot-Marie-Tooth disease: lifelong course with high arches
      Diabetic neuropathy: distal, mainly sensory axonal loss
  - name: Myotonic dystrophy
    synonyms: [dystrophia myotonica, myotonic muscular dystrophy]
    subtypes: [Steinert disease, myotonic dystrophy type 1, myotonic dystrophy type 2]
    chinese_names: [强直性肌营养不良]
    ages: [12, 55]
    frequency: rare
    key_points:
      history:
        - Trouble releasing grip with slowly progressive weakness, appearing earlier in each generation in type 1
      examination:
        - Grip and percussion myotonia, a long wasted face, ptosis and frontal balding
      tests:
        - DMPK CTG or CNBP CCTG expansion confirms it; ECG seeks conduction block
    hallmarks: [delayed grip release / cannot release handshake / difficulty releasing grip / delayed muscle relaxation, frontal balding, early cataracts, CTG repeat expansion]
    findings: [temporal wasting / long narrow face, distal weakness, percussion myotonia, ptosis, testicular atrophy, cardiac conduction block, myotonic discharges, daytime sleepiness]
    differentials:
      Myasthenia gravis: fatigability without myotonia
      Becker muscular dystrophy: proximal weakness with large calves
      Inclusion body myositis: later onset without myotonia
  - name: Becker muscular dystrophy
    synonyms: [Becker dystrophy, benign pseudohypertrophic muscular dystrophy]
    chinese_names: [贝克型肌营养不良]
    ages: [6, 35]
    frequency: rare
    sex: male
    key_points:
      history:
        - Slowly progressive hip weakness and cramps, with walking preserved beyond age 16
      examination:
        - Enlarged calves and proximal weakness, sometimes with heart failure
      tests:
        - High creatine kinase with a usually in-frame DMD variant and reduced or shortened dystrophin
    hallmarks: [calf pseudohypertrophy / enlarged calves, reduced dystrophin / truncated dystrophin, still walking in adolescence]
    findings: [proximal weakness / difficulty climbing stairs, elevated creatine kinase, Gowers sign, dilated cardiomyopathy, affected maternal uncle, exercise cramps, in-frame deletion]
    against: [absent dystrophin]
    differentials:
      Duchenne muscular dystrophy: onset before 5 with absent dystrophin
      Polymyositis: subacute onset with inflammation
      Spinal muscular atrophy: fasciculations with denervation
  - name: Periodic paralysis
    subtypes: [familial periodic paralysis, hypokalemic periodic paralysis, hyperkalemic periodic paralysis, thyrotoxic periodic paralysis]
    chinese_names: [周期性瘫痪, 周期性麻痹]
    ages: [8, 45]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Attacks of painless weakness lasting hours, after rest following exercise or a carbohydrate meal
      examination:
        - Flaccid proximal weakness with reduced reflexes and normal sensation, recovering between attacks
      tests:
        - Potassium during an attack, thyroid tests and CACNA1S or SCN4A testing define the type
    hallmarks: [episodic flaccid weakness / wakes unable to move / sudden weakness on waking / recurrent episodes of paralysis, after carbohydrate meal / after strenuous exercise, hypokalemia]
    findings: [complete recovery between attacks, diminished reflexes, intact sensation, family history of attacks, low TSH, proximal weakness, U waves]
    against: [sensory loss]
    differentials:
      Guillain-Barré syndrome: progression over days with paresthesia
      Renal tubular acidosis: persistent potassium loss with acidosis
      Myasthenia gravis: fatigable eye weakness
      Primary aldosteronism: hypertension with persistent hypokalemia
  - name: Syringomyelia
    synonyms: [spinal cord syrinx, syrinx]
    chinese_names: [脊髓空洞症]
    ages: [15, 55]
    frequency: rare
    key_points:
      history:
        - Slowly progressive hand weakness and painless burns, with Chiari malformation or past cord injury
      examination:
        - Cape-like loss of pain and temperature with preserved touch, and wasted hands
      tests:
        - MRI shows a fluid cavity within the cord
    hallmarks: [cape-like sensory loss / bilateral arm pain and temperature loss / decreased temperature sensation in arms, painless burns on hands / burned hand without noticing, central cord cavity / fluid-filled cavity in spinal cord]
    findings: [preserved light touch / preserved proprioception, hand muscle atrophy, absent arm reflexes, Chiari malformation, scoliosis, remote whiplash injury, leg spasticity]
    differentials:
      Amyotrophic lateral sclerosis: no sensory loss
      Central cord syndrome: acute onset after hyperextension
      Cervical spondylotic myelopathy: degenerative canal narrowing
      Ependymoma: enhancing cord mass
  - name: Chiari I malformation
    synonyms: [Chiari malformation type 1, type I Chiari malformation]
    chinese_names: [小脑扁桃体下疝畸形, Chiari畸形I型]
    ages: [10, 45]
    frequency: uncommon
    key_points:
      history:
        - Occipital headache on coughing or straining, with neck pain and imbalance
      examination:
        - Often normal; downbeat nystagmus, ataxia or signs of a syrinx
      tests:
        - MRI shows cerebellar tonsils at least 5 mm below the foramen magnum
    hallmarks: [low-lying cerebellar tonsils / tonsillar herniation / tonsils below foramen magnum, occipital headache with coughing / headache with Valsalva / headache worse with straining]
    findings: [neck pain, syrinx, ataxia, downbeat nystagmus, dizziness, hand numbness, scoliosis, dysphagia]
    against: [myelomeningocele]
    differentials:
      Spontaneous intracranial hypotension: upright headache with dural enhancement
      Idiopathic intracranial hypertension: papilledema
      Chiari II malformation: infant with myelomeningocele
  - name: Anterior spinal artery syndrome
    synonyms: [anterior cord syndrome, anterior spinal artery infarction, anterior spinal artery occlusion, spinal cord infarction]
    chinese_names: [脊髓前动脉综合征]
    ages: [40, 85]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Abrupt back pain and paralysis after aortic surgery, dissection or profound hypotension
      examination:
        - Bilateral weakness and loss of pain and temperature, with vibration and position sense spared
      tests:
        - MRI excludes compression and shows anterior cord ischemia, sometimes only later
    hallmarks: [sudden paraplegia / bilateral flaccid weakness, preserved proprioception / preserved vibration sense / intact proprioception, recent aortic surgery / aortic aneurysm repair]
    findings: [bilateral loss of pain and temperature / loss of pinprick sensation, urinary retention, sensory level, acute back pain, absent reflexes, owl-eye cord signal, intraoperative hypotension]
    against: [loss of proprioception]
    differentials:
      Aortic dissection: tearing pain with unequal pulses, as the cause
      Spinal cord compression: mass or hematoma on MRI
      Transverse myelitis: evolves over days with pleocytosis
      Guillain-Barré syndrome: ascends over days without a sensory level
      Brown-Séquard syndrome: weakness and pinprick loss on opposite sides
  - name: Brown-Séquard syndrome
    synonyms: [spinal cord hemisection, hemicord syndrome]
    chinese_names: [脊髓半切综合征]
    ages: [15, 65]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - One weak leg and numbness of the other after a stab wound or lateral cord lesion
      examination:
        - Ipsilateral weakness and position sense loss, with contralateral pain and temperature loss
      tests:
        - MRI shows a lesion of one half of the cord
    hallmarks: [contralateral loss of pain and temperature / decreased pinprick in opposite leg / contralateral loss of pinprick, ipsilateral weakness, ipsilateral loss of proprioception / ipsilateral loss of vibration]
    findings: [stab wound to back / penetrating spinal injury, unilateral Babinski sign, sensory level, unilateral hyperreflexia, Horner syndrome, hemicord lesion on MRI]
    differentials:
      Anterior spinal artery syndrome: bilateral weakness sparing proprioception
      Central cord syndrome: both arms weaker than legs
      Ischemic stroke: face involved, with no sensory level
  - name: Central cord syndrome
    synonyms: [acute traumatic central cord syndrome, central cervical cord syndrome]
    chinese_names: [脊髓中央损伤综合征, 中央脊髓综合征]
    ages: [45, 88]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Weak burning hands after neck hyperextension, usually in an older adult with spondylosis
      examination:
        - Arms weaker than legs, with sacral sensation spared
      tests:
        - MRI shows central cervical cord signal change, often without a fracture
    hallmarks: [arms weaker than legs / bilateral hand weakness / upper extremities weaker than lower, hyperextension injury / fall onto face]
    findings: [cervical spondylosis, burning hands, arm pain and temperature loss, sacral sparing, urinary retention, central cord edema, rear-end collision]
    differentials:
      Cervical spine fracture: bony injury on CT
      Anterior spinal artery syndrome: legs at least as weak as arms
      Syringomyelia: slow course with a cord cavity
  - name: Conus medullaris syndrome
    synonyms: [conus syndrome]
    chinese_names: [脊髓圆锥综合征]
    ages: [20, 75]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Sudden back pain with early bladder, bowel and sexual failure
      examination:
        - Symmetric saddle anesthesia with mild leg weakness and mixed upper and lower motor signs
      tests:
        - MRI shows a lesion of the cord tip near T12 to L2
    hallmarks: [symmetric perianal numbness / saddle anesthesia, early urinary retention, lesion at L1 / thoracolumbar fracture]
    findings: [mild symmetric leg weakness, hyperreflexia / Babinski sign, fecal incontinence, erectile dysfunction, absent ankle reflexes, preserved knee reflexes, sudden back pain]
    differentials:
      Cauda equina syndrome: asymmetric root pain and flaccid weakness
      Spinal epidural abscess: fever with spinal tenderness
      Transverse myelitis: higher sensory level with inflammation
  - name: Cervical spondylotic myelopathy
    synonyms: [degenerative cervical myelopathy, cervical myelopathy]
    chinese_names: [脊髓型颈椎病]
    ages: [48, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Gradual hand clumsiness, neck stiffness and unsteady walking
      examination:
        - Hoffmann sign, brisk legs and spastic gait, sometimes with hand wasting
      tests:
        - MRI shows degenerative canal narrowing that compresses the cord
    hallmarks: [clumsy hands / difficulty buttoning / loss of hand dexterity, Hoffmann sign / hyperreflexia, cervical canal stenosis / cervical cord compression]
    findings: [spastic gait / unsteady gait, neck pain, hand numbness, Babinski sign, Lhermitte sign, hand muscle atrophy, urinary urgency, osteophytes]
    against: [tongue fasciculations]
    differentials:
      Amyotrophic lateral sclerosis: bulbar signs without sensory loss
      Vitamin B12 deficiency: macrocytosis with low vitamin B12
      Multiple sclerosis: brain plaques and relapses
      Cervical radiculopathy: one root, without long-tract signs
  - name: Horner syndrome
    synonyms: [oculosympathetic palsy, Bernard-Horner syndrome]
    chinese_names: [霍纳综合征]
    ages: [20, 80]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Slight eyelid droop, sometimes with neck pain, arm pain or reduced facial sweating
      examination:
        - Mild ptosis with a small pupil that dilates slowly in darkness
      tests:
        - Apraclonidine or cocaine drops confirm it; imaging from brain to upper chest seeks the cause
    hallmarks: [miosis / constricted pupil, mild unilateral ptosis / drooping eyelid, facial anhidrosis / reduced facial sweating]
    findings: [anisocoria greater in dark, dilation lag, apparent enophthalmos, neck pain, apical lung mass, normal eye movements]
    against: [dilated pupil]
    differentials:
      Cervical artery dissection: new neck or face pain, as the cause
      Pancoast tumor: smoker with arm pain and an apical mass
      Oculomotor nerve palsy: marked ptosis with a deviated eye
      Myasthenia gravis: variable ptosis with normal pupils
      Cluster headache: recurrent orbital pain with tearing
  - name: Oculomotor nerve palsy
    synonyms: [third nerve palsy, cranial nerve III palsy, third cranial nerve palsy]
    chinese_names: [动眼神经麻痹]
    ages: [35, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Sudden double vision and a drooping lid, sometimes with pain
      examination:
        - Eye rests down and out with ptosis; a dilated pupil suggests compression
      tests:
        - CT or MR angiography seeks a posterior communicating aneurysm, even if the pupil is spared
    hallmarks: [eye down and out / eye deviated inferolaterally / eye depressed abducted, unilateral ptosis, dilated pupil / mydriasis]
    findings: [diplopia, impaired adduction, impaired upgaze, diabetes, posterior communicating artery aneurysm, periorbital pain, pupil sparing]
    against: [miosis]
    differentials:
      Subarachnoid hemorrhage: thunderclap headache from a ruptured aneurysm
      Cavernous sinus thrombosis: fever, proptosis and several nerves involved
      Giant cell arteritis: jaw claudication and high inflammatory markers
      Myasthenia gravis: fatigable, with normal pupils
      Horner syndrome: small pupil with full eye movements
  - name: Complex regional pain syndrome
    synonyms: [CRPS]
    subtypes: [reflex sympathetic dystrophy, causalgia, Sudeck atrophy]
    chinese_names: [复杂性区域疼痛综合征]
    ages: [20, 70]
    frequency: uncommon
    key_points:
      history:
        - Disproportionate burning limb pain persisting weeks after a fracture, sprain or operation
      examination:
        - Allodynia with swelling and altered color, temperature, sweating, hair or nails
      tests:
        - Clinical diagnosis by the Budapest criteria; patchy osteopenia supports it
    hallmarks: [allodynia / pain with light touch, burning limb pain after injury / pain out of proportion to injury, skin color change / temperature asymmetry / mottled limb]
    findings: [limb swelling, increased sweating, shiny skin, altered hair growth / nail changes, recent fracture / cast removal, stiffness, patchy osteopenia]
    against: [fever]
    differentials:
      Acute compartment syndrome: tense limb within hours of injury
      Deep vein thrombosis: noncompressible vein
      Cellulitis: fever with spreading erythema
  - name: Medulloblastoma
    synonyms: [cerebellar medulloblastoma]
    chinese_names: [髓母细胞瘤]
    ages: [2, 16]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Weeks of morning headache, vomiting and unsteadiness in a child
      examination:
        - Truncal ataxia with papilledema
      tests:
        - MRI shows a diffusion-restricting, usually midline cerebellar mass; histology shows small blue cells
    hallmarks: [cerebellar vermis mass / midline posterior fossa mass, Homer Wright rosettes / small round blue cells, truncal ataxia / wide-based gait]
    findings: [morning headache, vomiting, papilledema, hydrocephalus, drop metastases, frequent falls, nystagmus]
    differentials:
      Pilocytic astrocytoma: cyst with a mural nodule
      Ependymoma: fourth ventricle mass with perivascular pseudorosettes
      Brain abscess: fever with an ear infection
  - name: Pilocytic astrocytoma
    synonyms: [juvenile pilocytic astrocytoma]
    chinese_names: [毛细胞型星形细胞瘤]
    ages: [3, 20]
    frequency: rare
    key_points:
      history:
        - Months of headache, clumsiness or visual loss in a child
      examination:
        - Limb ataxia on one side, with papilledema
      tests:
        - MRI shows a cyst with an enhancing nodule; histology shows Rosenthal fibers
    hallmarks: [cystic cerebellar mass with mural nodule / cystic lesion with enhancing nodule, Rosenthal fibers / eosinophilic corkscrew fibers]
    findings: [GFAP positive, hair-like processes, headache, vomiting, limb ataxia / dysmetria, papilledema, neurofibromatosis type 1, BRAF fusion]
    differentials:
      Medulloblastoma: solid midline mass with restricted diffusion
      Ependymoma: fourth ventricle mass
      Hemangioblastoma: adult with a very vascular nodule
  - name: Ependymoma
    synonyms: [ependymal tumor]
    subtypes: [myxopapillary ependymoma, spinal ependymoma]
    chinese_names: [室管膜瘤]
    ages: [1, 50]
    frequency: rare
    key_points:
      history:
        - Headache and vomiting in a child, or back pain with slowly progressive weakness in an adult
      examination:
        - Papilledema and ataxia, or spinal cord signs
      tests:
        - MRI shows a fourth ventricle or central cord mass; histology shows perivascular pseudorosettes
    hallmarks: [fourth ventricle mass, perivascular pseudorosettes]
    findings: [hydrocephalus, headache, vomiting, ataxia, papilledema, intramedullary spinal mass, extension through foramen of Luschka, neurofibromatosis type 2, GFAP positive]
    differentials:
      Medulloblastoma: vermis mass with Homer Wright rosettes
      Pilocytic astrocytoma: cyst with a mural nodule
      Syringomyelia: cord cavity without enhancement
  - name: Oligodendroglioma
    synonyms: [oligodendroglial tumor]
    chinese_names: [少突胶质细胞瘤]
    ages: [28, 60]
    frequency: rare
    key_points:
      history:
        - Seizures, sometimes for years, with headache or personality change in an adult
      examination:
        - Often normal, or mild frontal signs
      tests:
        - Calcified cortical mass with IDH mutation and 1p/19q codeletion
    hallmarks: [calcified frontal lobe mass, fried egg cells / perinuclear halos / round nuclei with clear cytoplasm, 1p/19q codeletion]
    findings: [seizure, chicken-wire capillaries, IDH mutation, headache, slow progression, personality change]
    differentials:
      Glioblastoma: rapid course with necrotic ring enhancement
      Meningioma: extra-axial mass with a dural tail
      Neurocysticercosis: small cysts and scattered calcifications
      Diffuse astrocytoma: no 1p/19q codeletion
  - name: Craniopharyngioma
    synonyms: [Rathke pouch tumor]
    chinese_names: [颅咽管瘤]
    ages: [4, 70]
    frequency: rare
    key_points:
      history:
        - Headache, visual loss and growth failure or thirst, in childhood or late middle age
      examination:
        - Bitemporal field loss with short stature or delayed puberty
      tests:
        - Imaging shows a cystic suprasellar mass, usually calcified in children
    hallmarks: [calcified suprasellar mass / cystic suprasellar mass, bitemporal hemianopia / loss of peripheral vision, motor oil fluid / cholesterol crystals]
    findings: [short stature / growth failure, headache, polyuria, delayed puberty, hypopituitarism, wet keratin, papilledema]
    differentials:
      Nonfunctioning pituitary adenoma: solid sellar mass without calcification
      Prolactinoma: very high prolactin
      Meningioma: solid mass with a dural tail
      Rathke cleft cyst: thin-walled cyst without calcium
  - name: Pineal tumor
    synonyms: [pinealoma, pineal region tumor, pineal gland tumor]
    subtypes: [pineal germinoma, pineoblastoma, pineocytoma]
    chinese_names: [松果体区肿瘤, 松果体瘤]
    ages: [5, 35]
    frequency: rare
    key_points:
      history:
        - Headache, vomiting and double vision, sometimes with early puberty in a boy
      examination:
        - Upgaze palsy, light-near dissociation and convergence-retraction nystagmus
      tests:
        - MRI shows a pineal mass with hydrocephalus; hCG and alpha-fetoprotein help identify germ cell tumors
    hallmarks: [upward gaze palsy / Parinaud syndrome / unable to look up, pineal mass]
    findings: [light-near dissociation, convergence-retraction nystagmus, obstructive hydrocephalus, headache, vomiting, papilledema, precocious puberty, elevated hCG, eyelid retraction]
    differentials:
      Craniopharyngioma: suprasellar mass with bitemporal field loss
      Medulloblastoma: cerebellar mass with truncal ataxia
      Multiple sclerosis: plaques without a mass
  - name: Hemangioblastoma
    synonyms: [Lindau tumor]
    subtypes: [cerebellar hemangioblastoma]
    chinese_names: [血管母细胞瘤]
    ages: [20, 60]
    frequency: rare
    key_points:
      history:
        - Headache and imbalance in an adult, sometimes with von Hippel-Lindau disease
      examination:
        - Cerebellar ataxia, sometimes with retinal vascular tumors
      tests:
        - MRI shows a cyst with a brightly enhancing nodule; histology shows capillaries and foamy stromal cells
    hallmarks: [cerebellar cyst with enhancing nodule, polycythemia / elevated hematocrit, foamy stromal cells / dense thin-walled capillaries]
    findings: [von Hippel-Lindau disease, ataxia, headache, retinal angioma, renal mass, flow voids, vomiting]
    differentials:
      Brain metastases: multiple lesions with known cancer
      Pilocytic astrocytoma: child, with Rosenthal fibers
      Cerebral arteriovenous malformation: nidus without a tumor nodule
  - name: Primary central nervous system lymphoma
    synonyms: [primary CNS lymphoma, PCNSL, primary cerebral lymphoma, CNS lymphoma]
    chinese_names: [原发性中枢神经系统淋巴瘤]
    ages: [30, 82]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Weeks of cognitive change or focal deficits in an older or immunosuppressed patient
      examination:
        - Confusion and focal signs, sometimes with vitreous cells
      tests:
        - Biopsy, ideally before steroids, shows large B cells; MRI shows a periventricular enhancing mass
    hallmarks: [periventricular enhancing mass / solitary enhancing lesion / homogeneously enhancing brain lesion, EBV DNA in CSF, low CD4 count / immunosuppression / AIDS]
    findings: [failed toxoplasmosis treatment, confusion, personality change, headache, hemiparesis, seizure, perivascular CD20 positive cells, shrinks with steroids]
    differentials:
      Toxoplasmosis: multiple lesions that respond to treatment
      Glioblastoma: necrotic, irregularly enhancing mass
      Progressive multifocal leukoencephalopathy: no enhancement or mass effect
  - name: Schwannoma
    synonyms: [neurilemmoma, neurinoma]
    subtypes: [spinal schwannoma, ancient schwannoma, trigeminal schwannoma, facial nerve schwannoma]
    chinese_names: [神经鞘瘤, 施万细胞瘤]
    ages: [20, 65]
    frequency: uncommon
    key_points:
      history:
        - Slow-growing lump or root pain, with tingling when it is pressed
      examination:
        - Firm mass that moves across but not along a nerve, with a Tinel sign
      tests:
        - MRI shows an encapsulated eccentric nerve mass; histology shows S100-positive palisading spindle cells
    hallmarks: [Antoni A and B areas / Verocay bodies, S100 positive spindle cells / palisading spindle cells, encapsulated mass along nerve / well-circumscribed encapsulated mass]
    findings: [slow-growing lump, tingling on percussion, radicular pain, dumbbell-shaped mass, intradural extramedullary mass, neurofibromatosis type 2]
    differentials:
      Meningioma: broad dural base with calcification
      Neurofibromatosis type 1: many neurofibromas with café-au-lait macules
      Lipoma: soft fatty mass without tingling
      Ganglion cyst: transilluminates near a joint
      Malignant peripheral nerve sheath tumor: rapid painful growth
      Neurofibroma: unencapsulated, with the nerve running through it
  - name: Paroxysmal hemicrania
    synonyms: [chronic paroxysmal hemicrania, Sjaastad syndrome]
    chinese_names: [阵发性偏侧头痛]
    ages: [20, 60]
    frequency: rare
    key_points:
      history:
        - More than five one-sided orbital headaches a day, each lasting 2 to 30 minutes
      examination:
        - Tearing, red eye and nasal congestion on the painful side during attacks
      tests:
        - Complete response to indomethacin is required; MRI seeks a pituitary lesion
    hallmarks: [complete response to indomethacin, many brief headaches daily]
    findings: [unilateral orbital pain, lacrimation, nasal congestion, conjunctival injection, ptosis]
    differentials:
      Cluster headache: fewer, longer attacks
      Trigeminal neuralgia: touch-triggered shocks lasting seconds
  - name: Spinal dural arteriovenous fistula
    synonyms: [spinal dural AV fistula, Foix-Alajouanine syndrome]
    chinese_names: [硬脊膜动静脉瘘]
    ages: [45, 80]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Months of leg weakness and sphincter trouble in an older man, worse after exertion or steroids
      examination:
        - Mixed upper and lower motor neuron signs in the legs
      tests:
        - MRI shows lower cord edema with surface flow voids; spinal angiography confirms it
    hallmarks: [perimedullary flow voids / dilated perimedullary veins, worsened after corticosteroids, thoracic cord edema extending to conus]
    findings: [progressive leg weakness, urinary retention, worse with walking, leg numbness, longitudinally extensive cord lesion]
    differentials:
      Transverse myelitis: faster onset with pleocytosis
      Spinal cord compression: extrinsic mass on MRI
      Lumbar spinal stenosis: normal cord signal
  - name: Tick paralysis
    synonyms: [tick toxicosis]
    chinese_names: [蜱瘫痪]
    ages: [1, 60]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Unsteadiness, then ascending weakness over hours to days after outdoor exposure
      examination:
        - Afebrile flaccid weakness with normal sensation, and an attached tick, often on the scalp
      tests:
        - Spinal fluid is normal; recovery after tick removal confirms it
    hallmarks: [attached engorged tick, ascending paralysis, recent hiking / recent camping]
    findings: [ataxia, absent reflexes, normal sensation, normal CSF, afebrile]
    against: [fever, elevated CSF protein]
    differentials:
      Guillain-Barré syndrome: slower, with high spinal fluid protein
      Botulism: descending weakness
  - name: Multifocal motor neuropathy
    synonyms: [multifocal motor neuropathy with conduction block]
    chinese_names: [多灶性运动神经病]
    ages: [25, 65]
    frequency: rare
    key_points:
      history:
        - Slowly progressive asymmetric hand or foot weakness without numbness
      examination:
        - Weakness in the territory of single nerves, with little early wasting
      tests:
        - Motor conduction block outside entrapment sites; anti-GM1 IgM in about half
    hallmarks: [motor conduction block, anti-GM1 antibodies, asymmetric distal arm weakness]
    findings: [wrist drop / finger drop, normal sensation, fasciculations, responds to immunoglobulin]
    against: [Babinski sign, dysphagia]
    differentials:
      Amyotrophic lateral sclerosis: brisk reflexes and bulbar signs
      Chronic inflammatory demyelinating polyneuropathy: symmetric, with sensory loss
  - name: Spinal epidural hematoma
    synonyms: [spinal extradural hematoma]
    subtypes: [spontaneous spinal epidural hematoma]
    chinese_names: [椎管内硬膜外血肿]
    ages: [35, 85]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Sudden neck or back pain followed by weakness, often with anticoagulants or a spinal procedure
      examination:
        - Paraparesis, quadriparesis or hemiparesis that spares the face
      tests:
        - Urgent MRI shows an epidural blood collection compressing the cord
    hallmarks: [sudden severe neck pain / sudden severe back pain, posterior epidural collection, anticoagulant use / warfarin]
    findings: [rapidly progressive weakness, sensory level, urinary retention, recent epidural anesthesia]
    against: [facial droop]
    differentials:
      Spinal epidural abscess: fever with high inflammatory markers
      Aortic dissection: unequal pulses
      Ischemic stroke: face involved, without neck pain
  - name: Cerebral cavernous malformation
    synonyms: [cerebral cavernoma, brain cavernoma, cerebral cavernous angioma]
    chinese_names: [脑海绵状血管畸形]
    ages: [15, 60]
    frequency: rare
    key_points:
      history:
        - Seizures, headache or a focal deficit from small repeated bleeds
      examination:
        - Normal, or signs of one cortical or brainstem site
      tests:
        - MRI shows a mixed-signal lesion with a dark rim; angiography is usually normal
    hallmarks: [popcorn lesion on MRI / mulberry lesion, hemosiderin rim / blooming artifact]
    findings: [seizure, headache, brainstem hemorrhage, normal angiogram, developmental venous anomaly]
    differentials:
      Cerebral arteriovenous malformation: nidus with early draining veins
      Brain metastases: enhancement with marked edema
  - name: Carotid-cavernous fistula
    synonyms: [caroticocavernous fistula, carotid-cavernous sinus fistula]
    chinese_names: [颈动脉海绵窦瘘]
    ages: [20, 80]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Red bulging eye with a whooshing noise, after head injury or spontaneously in an older woman
      examination:
        - Proptosis, corkscrew conjunctival vessels and an orbital bruit
      tests:
        - Imaging shows a dilated superior ophthalmic vein; catheter angiography confirms it
    hallmarks: [pulsatile proptosis / orbital bruit, dilated superior ophthalmic vein, corkscrew conjunctival vessels / dilated episcleral vessels]
    findings: [chemosis, diplopia, elevated intraocular pressure, pulsatile tinnitus, prior head trauma, proptosis]
    against: [fever]
    differentials:
      Cavernous sinus thrombosis: fever with a filling defect
      Orbital cellulitis: fever and sinusitis
      Graves disease: lid retraction with enlarged muscles
  - name: Tolosa-Hunt syndrome
    synonyms: [idiopathic cavernous sinus inflammation]
    chinese_names: [痛性眼肌麻痹综合征]
    ages: [25, 70]
    frequency: rare
    key_points:
      history:
        - Steady pain behind one eye, followed within two weeks by double vision
      examination:
        - Third, fourth or sixth nerve palsy, sometimes with forehead numbness
      tests:
        - MRI shows enhancing cavernous sinus tissue; tumor, infection and aneurysm must be excluded
    hallmarks: [painful ophthalmoplegia, cavernous sinus enhancement, rapid response to corticosteroids]
    findings: [retro-orbital pain, diplopia, ptosis, forehead numbness, unilateral headache]
    against: [fever]
    differentials:
      Cavernous sinus thrombosis: fever and proptosis
      Mucormycosis: diabetes with sinus necrosis
      Oculomotor nerve palsy: aneurysm on angiography
  - name: Primary angiitis of the central nervous system
    synonyms: [primary CNS vasculitis, PACNS, primary central nervous system vasculitis]
    chinese_names: [原发性中枢神经系统血管炎]
    ages: [30, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Weeks of headache, cognitive decline and repeated strokes without systemic illness
      examination:
        - Multifocal neurologic deficits
      tests:
        - Inflamed spinal fluid and beaded arteries suggest it; biopsy confirms it but can miss it
    hallmarks: [infarcts in multiple vascular territories, concentric vessel wall enhancement / beaded cerebral arteries, vasculitis on brain biopsy]
    findings: [subacute headache, cognitive decline, lymphocytic pleocytosis, elevated CSF protein, seizure]
    against: [thunderclap headache]
    differentials:
      Reversible cerebral vasoconstriction syndrome: thunderclaps with normal spinal fluid
      Infective endocarditis: bacteremia with emboli
      Neurosyphilis: reactive serology
  - name: Post-dural puncture headache
    synonyms: [post-lumbar puncture headache, spinal headache, PDPH]
    chinese_names: [硬膜穿刺后头痛]
    ages: [15, 55]
    frequency: uncommon
    key_points:
      history:
        - Upright headache within 5 days of lumbar puncture or spinal or epidural anesthesia
      examination:
        - Afebrile, with a normal neurologic examination
      tests:
        - Clinical diagnosis; image the brain if the headache stops being postural
    hallmarks: [recent lumbar puncture / recent epidural anesthesia / recent spinal anesthesia, headache worse when upright / headache relieved lying down]
    findings: [neck stiffness, nausea, tinnitus, photophobia, postpartum]
    against: [fever, seizure]
    differentials:
      Bacterial meningitis: fever
      Cerebral venous thrombosis: constant headache with seizures
      Preeclampsia: hypertension
  - name: Hashimoto encephalopathy
    synonyms: [steroid-responsive encephalopathy associated with autoimmune thyroiditis, SREAT]
    chinese_names: [桥本脑病]
    ages: [20, 75]
    frequency: rare
    key_points:
      history:
        - Subacute fluctuating confusion, seizures or stroke-like episodes, mostly in women
      examination:
        - Encephalopathy with myoclonus or tremor
      tests:
        - Thyroid antibodies are required but nonspecific; other causes, including neuronal antibodies, must be excluded
    hallmarks: [elevated thyroid peroxidase antibodies, fluctuating confusion, rapid response to corticosteroids]
    findings: [myoclonus, seizures, psychosis, elevated CSF protein, diffuse EEG slowing, normal brain MRI]
    differentials:
      Autoimmune encephalitis: neuronal antibodies
      Creutzfeldt-Jakob disease: cortical ribboning
      Myxedema coma: severe hypothyroidism
  - name: MOG antibody-associated disease
    synonyms: [MOGAD, myelin oligodendrocyte glycoprotein antibody-associated disease]
    chinese_names: [MOG抗体相关疾病]
    ages: [3, 55]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Attacks of optic neuritis, myelitis or encephalitis, often after an infection
      examination:
        - Swollen optic discs, often bilateral, or cord signs with early sphincter loss
      tests:
        - Serum MOG IgG by cell-based assay; a low titer needs supporting features
    hallmarks: [MOG antibody / myelin oligodendrocyte glycoprotein antibody, bilateral optic neuritis, optic nerve sheath enhancement]
    findings: [optic disc edema, pain on eye movement, longitudinally extensive cord lesion, seizure, responds to steroids]
    against: [aquaporin-4 antibody]
    differentials:
      Neuromyelitis optica: aquaporin-4 antibody
      Multiple sclerosis: ovoid plaques with oligoclonal bands
  - name: Corticobasal degeneration
    synonyms: [corticobasal ganglionic degeneration, corticobasal syndrome]
    chinese_names: [皮质基底节变性]
    ages: [50, 80]
    frequency: rare
    key_points:
      history:
        - One limb grows stiff and useless over years, without benefit from levodopa
      examination:
        - Asymmetric rigidity, dystonia, apraxia and cortical sensory loss
      tests:
        - Clinical diagnosis, supported by asymmetric frontoparietal atrophy
    hallmarks: [alien limb, limb apraxia, markedly asymmetric rigidity]
    findings: [limb dystonia, myoclonus, cortical sensory loss, poor levodopa response, asymmetric parietal atrophy]
    differentials:
      Progressive supranuclear palsy: vertical gaze palsy with early falls
      Parkinson disease: rest tremor and levodopa response
  - name: Spinocerebellar ataxia
    synonyms: [autosomal dominant cerebellar ataxia]
    subtypes: [Machado-Joseph disease, spinocerebellar ataxia type 3]
    chinese_names: [脊髓小脑性共济失调]
    ages: [20, 65]
    frequency: rare
    key_points:
      history:
        - Years of worsening imbalance and slurred speech, with an affected parent
      examination:
        - Gait and limb ataxia with abnormal eye movements
      tests:
        - MRI shows cerebellar atrophy; genetic testing identifies the type
    hallmarks: [slowly progressive ataxia, family history of ataxia, cerebellar atrophy]
    findings: [dysarthria, nystagmus, slow saccades, dysmetria, CAG repeat expansion]
    differentials:
      Friedreich ataxia: recessive, with cardiomyopathy
      Multiple system atrophy: sporadic, with autonomic failure
      Paraneoplastic cerebellar degeneration: onset over weeks
  - name: Paraneoplastic cerebellar degeneration
    synonyms: [paraneoplastic cerebellar ataxia, paraneoplastic cerebellar syndrome]
    chinese_names: [副肿瘤性小脑变性]
    ages: [45, 78]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Severe imbalance developing over weeks, often before a cancer is found
      examination:
        - Truncal and limb ataxia with dysarthria and nystagmus
      tests:
        - Yo, Hu or Tr antibodies support it; early MRI is usually normal
    hallmarks: [anti-Yo antibodies / anti-Hu antibodies, rapidly progressive ataxia, ovarian cancer / breast cancer / small cell lung cancer]
    findings: [dysarthria, downbeat nystagmus, dysmetria, normal brain MRI, weight loss, vertigo]
    differentials:
      Brain metastases: cerebellar mass
      Wernicke encephalopathy: malnutrition with confusion
      Spinocerebellar ataxia: familial, over years
  - name: Diffuse astrocytoma
    synonyms: [IDH-mutant astrocytoma]
    subtypes: [anaplastic astrocytoma, low-grade astrocytoma]
    chinese_names: [弥漫性星形细胞瘤]
    ages: [20, 55]
    frequency: rare
    key_points:
      history:
        - New seizures or slowly progressive headache in a young adult
      examination:
        - Often normal, or a mild focal deficit
      tests:
        - MRI shows an infiltrating mass with little enhancement; histology and IDH testing confirm it
    hallmarks: [nonenhancing infiltrative brain mass, T2-FLAIR mismatch, IDH mutation / ATRX loss]
    findings: [seizure, headache, GFAP positive, frontal lobe lesion]
    differentials:
      Glioblastoma: necrosis with ring enhancement
      Oligodendroglioma: calcification and 1p/19q codeletion
      Herpes simplex encephalitis: acute fever
  - name: Rathke cleft cyst
    synonyms: [Rathke pouch cyst]
    chinese_names: [拉克囊肿]
    ages: [15, 65]
    frequency: uncommon
    key_points:
      history:
        - Usually incidental; large cysts cause headache, visual loss or pituitary failure
      examination:
        - Normal, or bitemporal field loss
      tests:
        - MRI shows a midline sellar cyst without calcification or solid enhancement
    hallmarks: [nonenhancing sellar cyst / cystic sellar lesion, intracystic waxy nodule, ciliated columnar epithelium]
    findings: [headache, bitemporal hemianopia, hypopituitarism, mildly elevated prolactin]
    against: [calcified suprasellar mass]
    differentials:
      Craniopharyngioma: calcified, with solid enhancement
      Nonfunctioning pituitary adenoma: solid mass
      Pituitary apoplexy: sudden headache with hemorrhage
  - name: Malignant peripheral nerve sheath tumor
    synonyms: [MPNST, neurofibrosarcoma, malignant schwannoma]
    subtypes: [malignant triton tumor]
    chinese_names: [恶性周围神经鞘瘤]
    ages: [18, 65]
    frequency: rare
    key_points:
      history:
        - Painful, rapidly enlarging mass, often with neurofibromatosis type 1 or prior radiation
      examination:
        - Large deep mass with a new nerve deficit
      tests:
        - Biopsy shows a spindle cell sarcoma with patchy S100 and often H3K27me3 loss
    hallmarks: [rapidly enlarging mass along nerve, neurofibromatosis type 1, loss of H3K27me3 / focal S100 positivity]
    findings: [painful mass, spindle cells with mitoses, tumor necrosis, limb weakness, prior radiation]
    differentials:
      Schwannoma: encapsulated, with diffuse S100
      Neurofibroma: stable and painless
      Synovial sarcoma: SS18 fusion
  - name: Neurofibroma
    synonyms: [benign neurofibroma]
    subtypes: [plexiform neurofibroma, solitary neurofibroma, diffuse neurofibroma]
    chinese_names: [神经纤维瘤]
    ages: [10, 55]
    frequency: uncommon
    key_points:
      history:
        - Slowly growing painless skin or nerve lump
      examination:
        - Soft nodule that invaginates on pressure, or a ropy mass if plexiform
      tests:
        - Histology shows unencapsulated wavy spindle cells in collagen
    hallmarks: [wavy spindle cells / shredded carrot collagen, buttonhole sign, target sign on MRI]
    findings: [soft painless nodule, S100 positive, slow growth, café-au-lait macules, fusiform nerve mass]
    differentials:
      Malignant peripheral nerve sheath tumor: painful rapid growth
      Schwannoma: encapsulated and eccentric
      Neurofibromatosis type 1: many lesions with café-au-lait macules
  - name: Moyamoya disease
    synonyms: [spontaneous occlusion of the circle of Willis]
    subtypes: [moyamoya syndrome]
    chinese_names: [烟雾病]
    ages: [3, 50]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Repeated ischemic attacks in a child, often on crying, or brain hemorrhage in a young adult
      examination:
        - Focal deficits that may alternate sides
      tests:
        - Angiography shows terminal carotid narrowing with fine basal collaterals
    hallmarks: [puff of smoke collaterals / basal collateral network, bilateral terminal carotid stenosis, weakness triggered by crying / weakness after hyperventilation]
    findings: [recurrent strokes, intraventricular hemorrhage, headache, seizure, East Asian ancestry, ivy sign]
    differentials:
      Primary angiitis of the central nervous system: inflamed spinal fluid
      Sickle cell disease: hemolysis, as the cause
      Cervical artery dissection: neck pain with mural hematoma
  - name: Stiff person syndrome
    synonyms: [stiff man syndrome, Moersch-Woltman syndrome]
    subtypes: [stiff limb syndrome]
    chinese_names: [僵人综合征]
    ages: [25, 65]
    frequency: rare
    key_points:
      history:
        - Progressive trunk stiffness with painful spasms set off by noise or touch
      examination:
        - Rigid paraspinal and abdominal muscles with exaggerated lordosis
      tests:
        - High-titer GAD65 antibodies and continuous motor unit activity support it
    hallmarks: [anti-GAD antibodies / glutamic acid decarboxylase antibodies, spasms triggered by noise / painful muscle spasms, axial stiffness]
    findings: [lumbar hyperlordosis, continuous motor unit activity, type 1 diabetes, improves with diazepam, falls]
    differentials:
      Tetanus: acute trismus after a wound
      Parkinson disease: bradykinesia with rest tremor
      Ankylosing spondylitis: sacroiliitis
  - name: Neuralgic amyotrophy
    synonyms: [Parsonage-Turner syndrome, brachial neuritis, acute brachial plexus neuritis]
    chinese_names: [神经痛性肌萎缩]
    ages: [20, 65]
    frequency: uncommon
    key_points:
      history:
        - Abrupt severe shoulder pain for days to weeks, followed by weakness, often after infection or surgery
      examination:
        - Patchy shoulder girdle weakness and wasting, often with scapular winging
      tests:
        - Clinical diagnosis; electromyography shows denervation after about 3 weeks
    hallmarks: [sudden severe shoulder pain, weakness as pain subsides, scapular winging]
    findings: [shoulder muscle atrophy, recent vaccination / recent viral illness, denervation on EMG, normal cervical MRI, elevated hemidiaphragm]
    differentials:
      Cervical radiculopathy: one root, provoked by neck movement
      Rotator cuff tear: tendon defect without denervation
      Pancoast tumor: apical mass
  - name: Hypertrophic pachymeningitis
    synonyms: [hypertrophic cranial pachymeningitis]
    subtypes: [idiopathic hypertrophic pachymeningitis]
    chinese_names: [肥厚性硬脑膜炎]
    ages: [40, 75]
    frequency: rare
    key_points:
      history:
        - Chronic headache with progressive cranial nerve deficits
      examination:
        - Visual loss, ophthalmoplegia or hearing loss
      tests:
        - MRI shows thick enhancing dura; ANCA, IgG4, infection tests and biopsy seek the cause
    hallmarks: [thickened enhancing dura / dural thickening, multiple cranial nerve palsies]
    findings: [chronic headache, elevated ESR, vision loss, hearing loss, responds to steroids]
    differentials:
      Spontaneous intracranial hypotension: upright headache with brain sag
      Meningioma: focal dural mass
      Tuberculous meningitis: low spinal fluid glucose
  - name: Susac syndrome
    synonyms: [retinocochleocerebral vasculopathy]
    chinese_names: [Susac综合征]
    ages: [18, 45]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Headache and confusion with patchy visual loss and deafness, usually in a young woman
      examination:
        - Encephalopathy with retinal branch artery occlusions
      tests:
        - MRI shows central callosal lesions; fluorescein angiography shows arteriolar leakage
    hallmarks: [branch retinal artery occlusion, snowball corpus callosum lesions, sensorineural hearing loss]
    findings: [encephalopathy, headache, tinnitus, elevated CSF protein]
    differentials:
      Multiple sclerosis: no retinal artery occlusion
      Acute disseminated encephalomyelitis: large postinfectious lesions
  - name: Leptomeningeal carcinomatosis
    synonyms: [leptomeningeal metastasis, carcinomatous meningitis, neoplastic meningitis, meningeal carcinomatosis]
    chinese_names: [脑膜癌病]
    ages: [35, 80]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Headache with deficits at several levels of the nervous system in a patient with cancer
      examination:
        - Cranial neuropathies, root signs and confusion
      tests:
        - Spinal fluid cytology confirms it but may need repeating; MRI shows pial enhancement
    hallmarks: [leptomeningeal enhancement, malignant cells in CSF, known cancer / history of breast cancer]
    findings: [multiple cranial nerve palsies, headache, vomiting, low CSF glucose, elevated CSF protein, hydrocephalus]
    differentials:
      Tuberculous meningitis: fever with positive PCR
      Cryptococcosis: positive antigen
      Brain metastases: parenchymal masses
  - name: Colloid cyst
    synonyms: [colloid cyst of the third ventricle]
    chinese_names: [第三脑室胶样囊肿]
    ages: [20, 55]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Sudden, sometimes headache triggered by head movements with drop attacks
      examination:
        - Normal between attacks, or papilledema
      tests:
        - CT shows a round dense lesion at the foramen of Monro
    hallmarks: [hyperdense lesion at foramen of Monro / third ventricle cyst, positional headache]
    findings: [obstructive hydrocephalus, drop attacks, vomiting, papilledema, memory loss]
    differentials:
      Subarachnoid hemorrhage: cisternal blood
      Neurocysticercosis: cyst with a scolex
      Craniopharyngioma: calcified suprasellar mass
  - name: Marchiafava-Bignami disease
    synonyms: [primary degeneration of the corpus callosum]
    chinese_names: [原发性胼胝体变性]
    ages: [35, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Confusion, slurred speech or coma with heavy drinking and malnutrition
      examination:
        - Altered consciousness with hypertonia or disconnection signs
      tests:
        - MRI shows symmetric central lesions of the corpus callosum
    hallmarks: [corpus callosum hyperintensity / splenium restricted diffusion, chronic alcohol use]
    findings: [confusion, dysarthria, gait disturbance, malnutrition, seizure]
    differentials:
      Wernicke encephalopathy: eye signs with thalamic lesions
      Osmotic demyelination syndrome: pontine lesion after sodium correction
  - name: Sydenham chorea
    synonyms: [rheumatic chorea, chorea minor, Saint Vitus dance]
    chinese_names: [小舞蹈病]
    ages: [5, 16]
    frequency: rare
    key_points:
      history:
        - Clumsiness, jerky movements and emotional lability months after a streptococcal throat infection
      examination:
        - Chorea with hypotonia and an unsustained grip
      tests:
        - Clinical diagnosis; streptococcal titers may have fallen, and echocardiography seeks carditis
    hallmarks: [involuntary jerky movements / chorea, sore throat months ago, milkmaid grip]
    findings: [emotional lability, hypotonia, facial grimacing, elevated antistreptolysin O, mitral regurgitation murmur, worsening handwriting]
    differentials:
      Wilson disease: liver disease with low ceruloplasmin
      Systemic lupus erythematosus: autoantibodies
      Tourette syndrome: suppressible tics
