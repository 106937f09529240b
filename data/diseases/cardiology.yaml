format: 2
source: model-written
reviewed: false
diseases:
  - name: Myocardial infarction
    synonyms: [MI, coronary thrombosis, heart attack, acute myocardial infarction]
    subtypes: [STEMI, NSTEMI, ST-elevation myocardial infarction, non-ST-elevation myocardial infarction, inferior myocardial infarction, anterior myocardial infarction, lateral myocardial infarction, posterior myocardial infarction, inferior wall myocardial infarction, anterior wall myocardial infarction, perioperative myocardial infarction, anterolateral myocardial infarction, anteroseptal myocardial infarction, inferolateral myocardial infarction, MINOCA, coronary stent thrombosis]
    chinese_names: [心肌梗死, 急性心肌梗死, 心梗]
    ages: [40, 90]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Retrosternal pressure lasting over 20 minutes, radiating to arm or jaw, with sweating or nausea
        - May present as dyspnea or epigastric discomfort in women, older adults and diabetes
      examination:
        - Diaphoresis and fourth heart sound; crackles or a new murmur signal complications
      tests:
        - Troponin rises or falls with at least one value above the 99th percentile
        - ECG shows ST elevation in contiguous leads, ST depression, T inversion or new Q waves
    hallmarks: [elevated troponin / elevated CK-MB / elevated cardiac enzymes, ST elevation in contiguous leads / ST-segment elevation, crushing substernal chest pain / chest pressure at rest / severe retrosternal chest pain / squeezing chest pain / chest heaviness]
    findings: [pain radiating to left arm / pain radiating to jaw / pain radiating to left shoulder, diaphoresis / sweating, nausea, dyspnea, ST depression / T-wave inversion, pathologic Q waves, regional wall motion abnormality, coronary artery occlusion, smoking, diabetes, hypertension, hyperlipidemia]
    against: [normal serial troponin, diffuse PR depression]
    differentials:
      Aortic dissection: tearing pain, pulse deficit and wide mediastinum
      Pulmonary embolism: pleuritic pain, hypoxemia and right heart strain
      Unstable angina: no troponin rise
      Acute pericarditis: positional pain, rub and diffuse ST elevation
      Takotsubo cardiomyopathy: apical ballooning without a culprit artery
      Esophageal rupture: pain after vomiting, with mediastinal air
  - name: Unstable angina
    synonyms: [unstable angina pectoris, crescendo angina, preinfarction angina]
    chinese_names: [不稳定型心绞痛]
    ages: [45, 85]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Ischemic chest pain at rest, or of new onset and markedly limiting activity
        - Established angina becoming more frequent, longer or provoked by less effort
      examination:
        - Often normal; a transient gallop or mitral murmur may accompany pain
      tests:
        - Serial high-sensitivity troponin shows no acute rise or fall, excluding infarction
        - ECG is normal or shows transient ST depression or T inversion, without persistent ST elevation
    hallmarks: [chest pain at rest / chest pain watching television, increasingly frequent chest pain / angina with less exertion / worsening exertional chest pain / pain unrelieved by nitroglycerin, normal troponin / negative cardiac enzymes]
    findings: [substernal pressure / chest tightness, ST depression / T-wave inversion, pain radiating to left arm, history of angina / known coronary disease, diaphoresis, dyspnea, smoking, diabetes, hyperlipidemia]
    against: [elevated troponin, persistent ST elevation]
    differentials:
      Myocardial infarction: troponin rises and falls
      Aortic dissection: abrupt tearing pain with unequal pulses
      Pulmonary embolism: pleuritic pain with hypoxemia
      Stable angina: unchanged exertional pattern
      Vasospastic angina: nocturnal attacks with transient ST elevation
  - name: Stable angina
    synonyms: [angina pectoris, stable angina pectoris, exertional angina, effort angina, chronic stable angina]
    chinese_names: [稳定型心绞痛, 劳力性心绞痛]
    ages: [45, 85]
    frequency: common
    key_points:
      history:
        - Substernal tightness predictably provoked by exertion or emotion, with an unchanged pattern over months
        - Relieved within about 5 minutes by rest or nitroglycerin
      examination:
        - Pain is not reproduced by palpation; listen for aortic stenosis and arterial bruits
      tests:
        - Stress testing induces horizontal ST depression of at least 1 mm or a reversible perfusion defect
        - CT or invasive coronary angiography shows obstructive stenosis
    hallmarks: [exertional chest pain / chest tightness climbing stairs / chest pain when walking / chest pain with exercise / chest pressure uphill, relieved by rest / resolves with rest / subsides after stopping]
    findings: [relieved by nitroglycerin, episodes lasting a few minutes, substernal pressure, unchanged pattern for months, ST depression on stress test / reversible perfusion defect, normal resting ECG, hyperlipidemia, hypertension, smoking, diabetes]
    against: [chest pain at rest, elevated troponin, chest wall tenderness]
    differentials:
      Unstable angina: rest pain or an accelerating pattern
      Aortic stenosis: ejection murmur radiating to the carotids
      Microvascular angina: ischemia with unobstructed coronary arteries
      Gastroesophageal reflux disease: burning after meals or lying down
      Costochondritis: pain reproduced by palpation
      Myocardial infarction: prolonged pain with a troponin rise
  - name: Vasospastic angina
    synonyms: [Prinzmetal angina, variant angina, coronary vasospasm, coronary artery spasm, Prinzmetal variant angina]
    chinese_names: [血管痉挛性心绞痛, 变异型心绞痛]
    ages: [30, 70]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Recurrent nitrate-responsive rest pain between midnight and early morning, with preserved exercise tolerance
        - Often a younger smoker; triggers include cocaine, triptans and hyperventilation
      examination:
        - Normal between attacks; bradycardia or ventricular arrhythmia may occur during spasm
      tests:
        - Transient ST elevation or depression during pain that resolves with the episode
        - Acetylcholine or ergonovine provokes over 90% coronary constriction with pain and ischemic ECG changes
    hallmarks: [transient ST elevation / ST elevation resolves, chest pain at night / early morning chest pain / chest pain awakens from sleep, coronary spasm with acetylcholine / ergonovine provocation]
    findings: [recurrent chest pain at rest, relieved by nitroglycerin, normal coronary angiogram, normal exercise tolerance, normal troponin, smoking, triptan use / cocaine use, migraine / Raynaud phenomenon]
    against: [pathologic Q waves, persistent ST elevation]
    differentials:
      Myocardial infarction: persistent ECG changes with a troponin rise
      Unstable angina: obstructive plaque on angiography
      Acute pericarditis: positional pain and diffuse lasting ST elevation
      Diffuse esophageal spasm: dysphagia, with a normal ECG during pain
  - name: Heart failure
    synonyms: [congestive cardiac failure, congestive heart failure, CHF, cardiac failure]
    subtypes: [acute decompensated heart failure, HFrEF, HFpEF, heart failure with reduced ejection fraction, heart failure with preserved ejection fraction, systolic heart failure, diastolic heart failure, left heart failure, right heart failure, chronic heart failure, congestive heart failure exacerbation]
    chinese_names: [心力衰竭, 心衰, 充血性心力衰竭]
    ages: [50, 95]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Exertional dyspnea, orthopnea, paroxysmal nocturnal dyspnea and weight gain, often after infarction or longstanding hypertension
      examination:
        - Raised jugular venous pressure, third heart sound, basal crackles and pitting edema
      tests:
        - B-type natriuretic peptide over 100 pg/mL acutely, or over 35 pg/mL in outpatients (NT-proBNP 300 and 125)
        - Echocardiography shows reduced ejection fraction, or preserved ejection fraction with raised filling pressures
        - Chest radiograph shows cardiomegaly, Kerley B lines and effusions
    hallmarks: [orthopnea / sleeps on several pillows / dyspnea lying flat / sleeps in recliner, paroxysmal nocturnal dyspnea / wakes up breathless / wakes at night short of breath / wakes gasping for air, elevated BNP / elevated natriuretic peptide / elevated NT-proBNP, S3 gallop / third heart sound / extra early diastolic sound]
    findings: [exertional dyspnea, jugular venous distention, bilateral pitting edema / leg swelling, bibasilar crackles / crackles at lung bases, weight gain, reduced ejection fraction, cardiomegaly, pulmonary vascular congestion / Kerley B lines, bilateral pleural effusions, prior myocardial infarction, hypertension, fatigue]
    against: [normal BNP]
    differentials:
      Pulmonary embolism: sudden dyspnea with clear lungs
      Pneumonia: fever and focal consolidation
      Chronic obstructive pulmonary disease: wheeze, hyperinflation and low BNP
      Constrictive pericarditis: pericardial knock and calcification
      Nephrotic syndrome: heavy proteinuria with normal jugular pressure
      Myocardial infarction: ischemic ECG changes with a troponin rise
      Cardiac tamponade: effusion with pulsus paradoxus
  - name: Dilated cardiomyopathy
    synonyms: [DCM, congestive cardiomyopathy, nonischemic dilated cardiomyopathy]
    subtypes: [alcoholic cardiomyopathy, anthracycline-induced cardiomyopathy, doxorubicin-induced cardiomyopathy, familial dilated cardiomyopathy, idiopathic dilated cardiomyopathy, tachycardia-induced cardiomyopathy]
    chinese_names: [扩张型心肌病]
    ages: [20, 70]
    frequency: uncommon
    key_points:
      history:
        - Progressive breathlessness, fatigue or arrhythmia, typically at age 20 to 60
        - Affected relatives, heavy alcohol use, anthracyclines, prior myocarditis or recent pregnancy
      examination:
        - Diffuse, laterally displaced apex with a third heart sound and functional mitral regurgitation
      tests:
        - Echocardiography shows left ventricular dilation and global hypokinesis with ejection fraction below 50%
        - Coronary disease, hypertension and valve lesions are absent or insufficient to explain the dysfunction
    hallmarks: [dilated left ventricle / four-chamber dilation / dilated ventricles / enlarged cardiac chambers, global hypokinesis / reduced ejection fraction / left ventricular systolic dysfunction, displaced apical impulse / displaced point of maximal impulse]
    findings: [S3 gallop, exertional dyspnea, orthopnea, leg edema, cardiomegaly, heavy alcohol use, doxorubicin / anthracycline chemotherapy, family history of cardiomyopathy, apical holosystolic murmur, normal coronary arteries]
    against: [asymmetric septal hypertrophy, normal ejection fraction]
    differentials:
      Myocarditis: acute onset with raised troponin and myocardial edema
      Coronary artery disease: obstructive stenoses with regional scar
      Peripartum cardiomyopathy: onset around delivery
      Mitral regurgitation: primary leaflet disease precedes the dilation
  - name: Hypertrophic cardiomyopathy
    synonyms: [HCM]
    subtypes: [hypertrophic obstructive cardiomyopathy, HOCM, idiopathic hypertrophic subaortic stenosis, apical hypertrophic cardiomyopathy]
    chinese_names: [肥厚型心肌病]
    ages: [12, 65]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Exertional syncope, dyspnea or chest pain, often young, with sudden death in the family
      examination:
        - Harsh left sternal systolic murmur, louder with Valsalva or standing and softer with squatting
      tests:
        - Unexplained left ventricular wall thickness of at least 15 mm, or 13 mm with an affected relative
        - Asymmetric septal hypertrophy with systolic anterior mitral motion; outflow gradient at least 30 mmHg defines obstruction
    hallmarks: [murmur louder with Valsalva / murmur softer with squatting / murmur increases with Valsalva / murmur increases on standing / murmur decreases with handgrip, asymmetric septal hypertrophy / thickened interventricular septum / septal thickening / left ventricular outflow obstruction, family history of sudden death / relative died suddenly / father died suddenly / uncle died suddenly]
    findings: [systolic anterior motion, exertional syncope / collapse during sports / fainted while playing / collapsed while running, young athlete, left sternal border systolic murmur, S4 gallop, exertional dyspnea, chest pain, left ventricular hypertrophy, deep narrow Q waves, myofiber disarray, bifid carotid pulse]
    against: [delayed carotid upstroke]
    differentials:
      Aortic stenosis: slow carotid upstroke; murmur softens with Valsalva
      Long QT syndrome: syncope with a structurally normal heart
      Cardiac amyloidosis: thick walls with low ECG voltage
      Essential hypertension: mild concentric hypertrophy with high pressure
      Anomalous coronary artery: exertional collapse with normal wall thickness
  - name: Restrictive cardiomyopathy
    synonyms: [restrictive myocardial disease]
    subtypes: [idiopathic restrictive cardiomyopathy, endomyocardial fibrosis, Loeffler endocarditis]
    chinese_names: [限制型心肌病]
    ages: [30, 85]
    frequency: rare
    key_points:
      history:
        - Gradual exercise intolerance and edema, often with amyloidosis, sarcoidosis, iron overload or chest irradiation
      examination:
        - Jugular distention, Kussmaul sign, hepatomegaly and ascites, with a palpable apex and no pericardial knock
      tests:
        - Biatrial enlargement with nondilated ventricles, near-normal ejection fraction and restrictive filling
        - Reduced mitral annular early diastolic velocity and markedly raised natriuretic peptides, unlike constriction
        - Cardiac MRI or endomyocardial biopsy identifies infiltration or fibrosis
    hallmarks: [biatrial enlargement / dilated atria, restrictive filling pattern / severe diastolic dysfunction / impaired ventricular filling]
    findings: [preserved ejection fraction, normal ventricular size, Kussmaul sign, jugular venous distention, peripheral edema, ascites / hepatomegaly, exertional dyspnea, elevated BNP, low voltage ECG, amyloidosis / sarcoidosis / hemochromatosis, chest radiation]
    against: [pericardial calcification, pericardial knock, dilated left ventricle]
    differentials:
      Constrictive pericarditis: knock, septal bounce and thick pericardium
      Hypertrophic cardiomyopathy: asymmetric hypertrophy with high voltage
      Dilated cardiomyopathy: large, poorly contracting ventricle
  - name: Takotsubo cardiomyopathy
    synonyms: [takotsubo syndrome, stress cardiomyopathy, stress-induced cardiomyopathy, broken heart syndrome, apical ballooning syndrome]
    chinese_names: [应激性心肌病, 心尖球形综合征]
    ages: [50, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Acute chest pain or dyspnea after intense emotional or physical stress, usually in a postmenopausal woman
      examination:
        - May show pulmonary edema, hypotension or a dynamic outflow murmur
      tests:
        - Apical ballooning with basal hyperkinesis, extending beyond one coronary territory and recovering within weeks
        - ST elevation or deep T inversion with long QT, yet only modest troponin rise
        - Angiography shows no culprit coronary lesion
    hallmarks: [apical ballooning / apical akinesis / apical hypokinesis / basal hyperkinesis, recent emotional stress / death of a spouse / husband died / stressful event, normal coronary angiogram / unobstructed coronary arteries]
    findings: [acute chest pain, dyspnea, postmenopausal, ST elevation, deep T-wave inversion, mildly elevated troponin, reduced ejection fraction, prolonged QT, recovery of ventricular function]
    against: [coronary artery occlusion]
    differentials:
      Myocardial infarction: culprit artery matching the wall motion defect
      Myocarditis: viral prodrome and late gadolinium enhancement
      Pheochromocytoma: hypertensive spells with raised metanephrines
      Spontaneous coronary artery dissection: long smooth narrowing on angiography
  - name: Myocarditis
    synonyms: [acute myocarditis, inflammation of the heart muscle]
    subtypes: [viral myocarditis, giant cell myocarditis, eosinophilic myocarditis, fulminant myocarditis, lymphocytic myocarditis, immune checkpoint inhibitor myocarditis]
    chinese_names: [心肌炎]
    ages: [1, 55]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Chest pain, dyspnea or palpitations within weeks of a viral illness or checkpoint inhibitor, often in young adults
      examination:
        - Tachycardia out of proportion to fever, with gallop or congestion when severe
      tests:
        - Raised troponin with ST-T changes, arrhythmia or block, unexplained by coronary disease
        - Cardiac MRI shows edema and subepicardial or midwall late gadolinium enhancement
        - Endomyocardial biopsy shows inflammatory infiltrate with myocyte injury
    hallmarks: [recent viral illness / flu-like prodrome / recent upper respiratory infection, elevated troponin, subepicardial late gadolinium enhancement / lymphocytic myocardial infiltrate / myocardial edema on MRI / myocyte necrosis with lymphocytes]
    findings: [chest pain, dyspnea, tachycardia, fever, new reduced ejection fraction / global hypokinesis, S3 gallop, palpitations / ventricular arrhythmia, normal coronary arteries, cardiomegaly, checkpoint inhibitor]
    against: [coronary artery occlusion]
    differentials:
      Myocardial infarction: territorial changes with a culprit artery
      Acute pericarditis: normal troponin and ventricular function
      Dilated cardiomyopathy: chronic course without inflammation
      Takotsubo cardiomyopathy: apical ballooning after stress
      Cardiac tamponade: effusion with chamber collapse
  - name: Acute pericarditis
    synonyms: [pericarditis]
    subtypes: [viral pericarditis, acute idiopathic pericarditis, uremic pericarditis, purulent pericarditis, tuberculous pericarditis, fibrinous pericarditis, peri-infarction pericarditis, myopericarditis]
    chinese_names: [急性心包炎, 心包炎]
    ages: [15, 70]
    frequency: common
    key_points:
      history:
        - Sharp pleuritic pain, worse supine and eased by leaning forward, radiating to the trapezius ridge
        - Recent viral illness, infarction, cardiac surgery, uremia or autoimmune disease
      examination:
        - Scratchy pericardial friction rub at the left sternal border, often intermittent
      tests:
        - Widespread concave ST elevation with PR depression, reciprocal only in aVR and V1
        - New or enlarging pericardial effusion and raised C-reactive protein
    hallmarks: [relieved by leaning forward / pain worse lying flat / pain relieved sitting up / pain worse supine, pericardial friction rub / scratchy sound at sternal border / scratching sound on auscultation / triphasic rub, diffuse ST elevation / ST elevation in all leads / widespread concave ST elevation, PR depression]
    findings: [sharp pleuritic chest pain / chest pain worse with inspiration, recent viral illness, fever, pain radiating to trapezius, small pericardial effusion, elevated CRP / elevated ESR, uremia / missed dialysis]
    against: [reciprocal ST depression, regional wall motion abnormality]
    differentials:
      Myocardial infarction: territorial ST elevation with reciprocal depression
      Aortic dissection: abrupt tearing pain with pulse deficit
      Pulmonary embolism: hypoxemia and thrombotic risk
      Myocarditis: raised troponin with ventricular dysfunction
      Dressler syndrome: onset weeks after cardiac injury
      Cardiac tamponade: hypotension with pulsus paradoxus
  - name: Constrictive pericarditis
    synonyms: [pericardial constriction, chronic constrictive pericarditis, pericarditis constrictiva]
    chinese_names: [缩窄性心包炎]
    ages: [30, 80]
    frequency: rare
    key_points:
      history:
        - Slowly progressive edema, ascites and fatigue after pericarditis, tuberculosis, cardiac surgery or mediastinal radiation
      examination:
        - Raised jugular pressure with steep y descent, Kussmaul sign and an early diastolic pericardial knock
      tests:
        - Echocardiography shows septal bounce, respiratory septal shift and preserved medial annular velocity
        - CT or MRI shows thickened or calcified pericardium
        - Catheterization shows dip-and-plateau filling and discordant ventricular systolic pressures with respiration
    hallmarks: [pericardial calcification / thickened pericardium / calcified heart border, pericardial knock / early diastolic sound, Kussmaul sign / neck veins rise on inspiration / jugular distention increases with inspiration]
    findings: [jugular venous distention, ascites, peripheral edema, hepatomegaly, prior tuberculosis, prior chest radiation / prior cardiac surgery, septal bounce, square root sign / prominent y descent, exertional dyspnea, clear lungs]
    against: [normal jugular venous pressure]
    differentials:
      Cardiac tamponade: effusion with chamber collapse and hypotension
      Restrictive cardiomyopathy: normal pericardium, high BNP and low annular velocity
      Cirrhosis: ascites with normal jugular pressure
      Tricuspid regurgitation: large v waves and a holosystolic murmur
  - name: Cardiac tamponade
    synonyms: [tamponade, pericardial tamponade, heart tamponade]
    chinese_names: [心脏压塞, 心包填塞]
    ages: [15, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Dyspnea or collapse with malignancy, pericarditis, uremia, chest trauma or a recent cardiac procedure
      examination:
        - Hypotension, distended neck veins and muffled heart sounds, with tachycardia and clear lungs
        - Pulsus paradoxus over 10 mmHg
      tests:
        - Echocardiography shows pericardial effusion with right atrial and diastolic right ventricular collapse and a plethoric vena cava
        - ECG shows low voltage and electrical alternans
    hallmarks: [muffled heart sounds / distant heart sounds / faint heart sounds / heart sounds barely audible, pulsus paradoxus / systolic pressure falls on inspiration / blood pressure decreases during inspiration / pulse disappears on inspiration, right ventricular diastolic collapse / right atrial collapse, electrical alternans / alternating QRS amplitude / beat-to-beat QRS variation]
    findings: [hypotension, jugular venous distention / distended neck veins, tachycardia, dyspnea, pericardial effusion, low voltage QRS, clear lungs, penetrating chest trauma / recent cardiac procedure, malignancy, enlarged cardiac silhouette]
    against: [tracheal deviation, unilateral absent breath sounds]
    differentials:
      Tension pneumothorax: one silent hyperresonant hemithorax
      Pulmonary embolism: dilated right ventricle without effusion
      Cardiogenic shock: poor contraction with pulmonary edema
      Constrictive pericarditis: chronic course with Kussmaul sign and knock
      Pericardial effusion: fluid without hemodynamic compromise
  - name: Infective endocarditis
    synonyms: [bacterial endocarditis, infectious endocarditis, endocarditis]
    subtypes: [subacute bacterial endocarditis, acute bacterial endocarditis, prosthetic valve endocarditis, tricuspid valve endocarditis, fungal endocarditis, culture-negative endocarditis, cardiac device endocarditis]
    chinese_names: [感染性心内膜炎]
    ages: [20, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Persistent fever, sweats or embolic events with a prosthetic or damaged valve, cardiac device or injection drug use
      examination:
        - New regurgitant murmur
        - Splinter hemorrhages, Janeway lesions, Osler nodes, Roth spots or splenomegaly
      tests:
        - Two or more blood culture sets grow a typical organism, such as Staphylococcus aureus, viridans streptococci or enterococci
        - Echocardiography, most sensitively transesophageal, shows vegetation, abscess or prosthetic dehiscence
    hallmarks: [valvular vegetation / mobile mass on valve / mitral vegetation / aortic vegetation / tricuspid vegetation, new murmur, Janeway lesions / painless macules on palms / Osler nodes / tender fingertip nodules / nontender macules on soles / painful nodules on fingers, positive blood cultures / blood cultures grew streptococcus / blood cultures grew staphylococcus]
    findings: [fever, splinter hemorrhages / linear nail bed hemorrhages / streaks under fingernails, Roth spots / retinal hemorrhages, injection drug use / track marks / intravenous drug use, prosthetic valve, recent dental procedure, night sweats, septic emboli / embolic stroke, splenomegaly, microscopic hematuria, elevated ESR, holosystolic murmur]
    differentials:
      Nonbacterial thrombotic endocarditis: sterile vegetations with cancer or lupus
      Acute rheumatic fever: migratory arthritis after pharyngitis, sterile cultures
      Cardiac myxoma: pedunculated atrial mass
      Sepsis: another source, without valve involvement
      Systemic lupus erythematosus: autoantibodies with sterile cultures
  - name: Acute rheumatic fever
    synonyms: [rheumatic fever, acute articular rheumatism]
    subtypes: [rheumatic carditis]
    chinese_names: [急性风湿热, 风湿热]
    ages: [5, 20]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever and migratory large-joint arthritis 2 to 4 weeks after pharyngitis, usually at age 5 to 15
      examination:
        - Major Jones criteria are carditis, arthritis, Sydenham chorea, erythema marginatum and subcutaneous nodules
        - A first episode requires two major criteria, or one major and two minor; chorea alone can suffice
      tests:
        - Preceding streptococcal infection shown by throat culture or raised antistreptolysin O titer
        - Raised inflammatory markers, prolonged PR interval and mitral regurgitation on echocardiography
    hallmarks: [migratory polyarthritis / joint pain moving between joints / migratory joint pain, recent sore throat / untreated pharyngitis, erythema marginatum / ring-shaped trunk rash / pink rings on trunk / serpiginous rash, chorea / involuntary jerky movements / purposeless limb movements]
    findings: [elevated antistreptolysin O, fever, new apical holosystolic murmur, subcutaneous nodules / painless nodules over elbows, prolonged PR interval, elevated ESR, recent immigration, Aschoff bodies]
    against: [positive blood cultures]
    differentials:
      Infective endocarditis: bacteremia with vegetations
      Septic arthritis: one joint with purulent fluid
      Juvenile idiopathic arthritis: persistent arthritis for over six weeks
      Reactive arthritis: follows enteric or genital infection
  - name: Aortic stenosis
    synonyms: [aortic valve stenosis, valvular aortic stenosis]
    subtypes: [calcific aortic stenosis, congenital aortic stenosis]
    chinese_names: [主动脉瓣狭窄]
    ages: [55, 90]
    frequency: common
    key_points:
      history:
        - Exertional dyspnea, angina or syncope in an older adult, or earlier with a bicuspid valve
      examination:
        - Crescendo-decrescendo systolic murmur at the right upper sternal border radiating to the carotids
        - Weak, delayed carotid upstroke and soft second heart sound
      tests:
        - Echocardiography shows calcified cusps with restricted opening
        - Severe if velocity reaches 4 m/s, mean gradient reaches 40 mmHg, or area is 1.0 cm2 or less
    hallmarks: [crescendo-decrescendo systolic murmur / right upper sternal ejection murmur / systolic murmur right second intercostal space / late-peaking systolic murmur, murmur radiating to carotids / murmur radiates to neck, delayed carotid upstroke / pulsus parvus et tardus / weak delayed pulses / slow-rising pulse]
    findings: [exertional syncope, exertional dyspnea, exertional chest pain, soft S2 / single S2, S4 gallop, left ventricular hypertrophy, calcified aortic valve / reduced aortic valve area, narrow pulse pressure, bicuspid valve]
    against: [murmur louder with Valsalva]
    differentials:
      Hypertrophic cardiomyopathy: murmur louder with Valsalva, brisk carotids
      Mitral regurgitation: holosystolic murmur radiating to the axilla
      Stable angina: no significant valve gradient
      Pulmonary valve stenosis: left-sided murmur, louder on inspiration
  - name: Aortic regurgitation
    synonyms: [aortic insufficiency, aortic incompetence, aortic valve regurgitation]
    chinese_names: [主动脉瓣关闭不全, 主动脉瓣反流]
    ages: [25, 85]
    frequency: uncommon
    key_points:
      history:
        - Pounding heartbeat and gradual dyspnea with bicuspid valve or root dilation; abrupt edema with endocarditis or dissection
      examination:
        - Decrescendo early diastolic murmur at the left sternal border, loudest leaning forward in expiration
        - Wide pulse pressure, collapsing pulse and displaced apex when chronic
      tests:
        - Doppler shows diastolic backflow through the aortic valve
        - Vena contracta over 6 mm or holodiastolic descending aortic flow reversal indicates severe disease
    hallmarks: [early diastolic decrescendo murmur / blowing diastolic murmur / diastolic murmur left sternal border / diastolic murmur right sternal border, wide pulse pressure, bounding pulses / water-hammer pulse / rapid rise and fall of pulse / collapsing pulse]
    findings: [head bobbing, nail bed pulsations / capillary pulsations / Quincke sign, displaced apical impulse, exertional dyspnea, pounding heartbeat, aortic root dilation, bicuspid valve / Marfan syndrome, Austin Flint murmur, dilated left ventricle]
    against: [opening snap]
    differentials:
      Aortic dissection: sudden tearing pain with a new diastolic murmur
      Mitral stenosis: opening snap and apical rumble
      Pulmonary regurgitation: louder on inspiration, normal pulse pressure
      Patent ductus arteriosus: continuous infraclavicular murmur
  - name: Mitral stenosis
    synonyms: [mitral valve stenosis]
    subtypes: [rheumatic mitral stenosis]
    chinese_names: [二尖瓣狭窄]
    ages: [22, 70]
    frequency: uncommon
    key_points:
      history:
        - Dyspnea, hemoptysis or embolism decades after rheumatic fever, often unmasked by pregnancy or atrial fibrillation
      examination:
        - Loud first heart sound, opening snap and low-pitched apical mid-diastolic rumble
      tests:
        - Echocardiography shows commissural fusion and a hockey-stick anterior leaflet; area 1.5 cm2 or less is severe
        - Left atrial enlargement on ECG or radiograph with a normal-sized left ventricle
    hallmarks: [opening snap / snap after S2, apical diastolic rumble / mid-diastolic murmur at apex / low-pitched diastolic murmur / rumbling diastolic murmur, history of rheumatic fever]
    findings: [loud S1, left atrial enlargement, exertional dyspnea, atrial fibrillation, hemoptysis, orthopnea, malar flush, immigrant, worsening in pregnancy, hoarseness / dysphagia, reduced mitral valve area]
    differentials:
      Cardiac myxoma: positional symptoms with a tumor plop
      Mitral regurgitation: apical holosystolic murmur
      Aortic regurgitation: early diastolic murmur and wide pulse pressure
      Tricuspid stenosis: rumble louder on inspiration, clear lungs
  - name: Mitral regurgitation
    synonyms: [mitral insufficiency, mitral incompetence, mitral valve regurgitation]
    chinese_names: [二尖瓣关闭不全, 二尖瓣反流]
    ages: [35, 90]
    frequency: common
    key_points:
      history:
        - Gradual exertional dyspnea with degenerative, rheumatic or ventricular disease
        - Sudden pulmonary edema after chordal or papillary muscle rupture
      examination:
        - Blowing apical holosystolic murmur radiating to the axilla, louder with handgrip
      tests:
        - Doppler shows a systolic jet into the left atrium, which dilates when chronic
        - Severe at regurgitant volume of 60 mL or orifice area of 0.4 cm2 and above
    hallmarks: [apical holosystolic murmur / pansystolic murmur at apex / holosystolic murmur at apex / holosystolic murmur midclavicular line / blowing systolic murmur at apex, murmur radiating to axilla]
    findings: [murmur louder with handgrip, exertional dyspnea, S3 gallop, soft S1, displaced apical impulse, left atrial enlargement, atrial fibrillation, orthopnea, flail leaflet / mitral regurgitant jet, prior myocardial infarction / rheumatic fever]
    against: [murmur louder with inspiration]
    differentials:
      Papillary muscle rupture: abrupt pulmonary edema days after infarction
      Aortic stenosis: ejection murmur radiating to the carotids
      Ventricular septal defect: harsh left sternal murmur with thrill
      Tricuspid regurgitation: murmur louder on inspiration
      Mitral valve prolapse: midsystolic click and late murmur
  - name: Mitral valve prolapse
    synonyms: [MVP, Barlow syndrome, floppy mitral valve, click-murmur syndrome]
    chinese_names: [二尖瓣脱垂]
    ages: [15, 60]
    frequency: common
    key_points:
      history:
        - Usually incidental, or palpitations and atypical chest pain; associated with Marfan and Ehlers-Danlos syndromes
      examination:
        - Midsystolic click, often followed by a late systolic apical murmur
        - Click moves earlier with standing or Valsalva and later with squatting
      tests:
        - Long-axis echocardiography shows systolic leaflet displacement at least 2 mm beyond the annulus, often with myxomatous thickening
    hallmarks: [midsystolic click / mid-systolic click / systolic click at apex, late systolic murmur]
    findings: [click earlier with standing / click later with squatting, palpitations, atypical chest pain, anxiety, Marfan syndrome / Ehlers-Danlos syndrome, thin build / pectus excavatum, myxomatous leaflets, leaflet billowing into left atrium]
    differentials:
      Hypertrophic cardiomyopathy: ejection murmur without a click, thick septum
      Mitral regurgitation: holosystolic murmur without a click
      Bicuspid aortic valve: early click that does not move with posture
      Panic disorder: attacks with normal auscultation
  - name: Atrial fibrillation
    synonyms: [AFib, AF, auricular fibrillation]
    subtypes: [paroxysmal atrial fibrillation, persistent atrial fibrillation, permanent atrial fibrillation, atrial fibrillation with rapid ventricular response, postoperative atrial fibrillation]
    chinese_names: [心房颤动, 房颤]
    ages: [50, 95]
    frequency: common
    key_points:
      history:
        - Irregular palpitations, fatigue or dyspnea, or first found after an embolic stroke
        - Older age, hypertension, mitral disease, thyrotoxicosis, sleep apnea or an alcohol binge
      examination:
        - Irregularly irregular pulse with apical-radial deficit and variable first heart sound
      tests:
        - Irregular RR intervals without distinct P waves on a 12-lead ECG or 30-second tracing
        - Ambulatory monitoring captures paroxysmal episodes
    hallmarks: [irregularly irregular pulse / irregularly irregular rhythm / irregular pulse / irregular heartbeat, absent P waves / fibrillatory waves / no discernible P waves]
    findings: [irregular RR intervals, palpitations, tachycardia, fatigue, dyspnea, lightheadedness, hypertension, alcohol binge, hyperthyroidism, left atrial enlargement, embolic stroke]
    against: [sawtooth waves, three P-wave morphologies]
    differentials:
      Atrial flutter: sawtooth waves with regular conduction
      Multifocal atrial tachycardia: three or more P-wave shapes
      Wolff-Parkinson-White syndrome: very fast, broad, irregular complexes
      Premature atrial contractions: early beats within sinus rhythm
      Hyperthyroidism: weight loss and tremor with suppressed thyrotropin
  - name: Atrial flutter
    synonyms: [auricular flutter]
    subtypes: [typical atrial flutter, cavotricuspid isthmus-dependent flutter, atypical atrial flutter]
    chinese_names: [心房扑动, 房扑]
    ages: [50, 90]
    frequency: common
    key_points:
      history:
        - Sustained palpitations or breathlessness, often with lung disease, heart failure or prior atrial surgery or ablation
      examination:
        - Regular pulse fixed near 150 per minute, or irregular with variable block
      tests:
        - Sawtooth waves near 300 per minute in II, III and aVF, commonly conducted two to one
        - Vagal maneuvers or adenosine expose flutter waves without ending the arrhythmia
    hallmarks: [sawtooth waves / flutter waves / saw-tooth pattern, 2:1 atrioventricular conduction]
    findings: [regular narrow-complex tachycardia, palpitations, dyspnea, fatigue, lightheadedness, chronic lung disease, prior cardiac surgery / prior ablation, adenosine unmasks atrial activity]
    against: [terminated by adenosine]
    differentials:
      Ventricular tachycardia: broad complexes with atrioventricular dissociation
      Atrial fibrillation: irregular without organized atrial waves
      Paroxysmal supraventricular tachycardia: stops with adenosine
  - name: Paroxysmal supraventricular tachycardia
    synonyms: [PSVT, supraventricular tachycardia, SVT]
    subtypes: [atrioventricular nodal reentrant tachycardia, AVNRT, atrioventricular reentrant tachycardia, AVRT, focal atrial tachycardia]
    chinese_names: [阵发性室上性心动过速, 室上速]
    ages: [12, 70]
    frequency: common
    key_points:
      history:
        - Rapid regular palpitations that start and stop abruptly, often in a young adult without structural heart disease
      examination:
        - Regular pulse of 150 to 250 per minute, sometimes with visible neck pulsation
      tests:
        - Regular narrow-complex tachycardia with hidden or retrograde P waves, or a pseudo-R prime in V1
        - Abrupt termination with vagal maneuvers or adenosine supports reentry through the atrioventricular node
    hallmarks: [regular narrow-complex tachycardia / regular tachycardia with narrow QRS, abrupt onset palpitations / racing heart stops suddenly, terminated by adenosine / terminated by vagal maneuvers / resolves with carotid massage / stops with Valsalva]
    findings: [retrograde P waves / hidden P waves, tachycardia, lightheadedness, neck pounding, chest discomfort, dyspnea, previous similar episodes, caffeine]
    against: [irregularly irregular rhythm, sawtooth waves]
    differentials:
      Ventricular tachycardia: broad complexes with structural heart disease
      Wolff-Parkinson-White syndrome: delta wave in sinus rhythm
      Atrial flutter: sawtooth waves persist after adenosine
      Panic disorder: sinus tachycardia with gradual offset
  - name: Wolff-Parkinson-White syndrome
    synonyms: [ventricular preexcitation syndrome, WPW, WPW syndrome]
    chinese_names: [预激综合征]
    ages: [5, 45]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Episodic palpitations or syncope from childhood or early adulthood, rarely cardiac arrest
      examination:
        - Normal between episodes, unless Ebstein anomaly coexists
      tests:
        - Sinus-rhythm ECG shows PR under 120 ms, a delta wave and widened QRS
        - Preexcited atrial fibrillation is very fast, broad and irregular with varying QRS shape
        - Electrophysiology study locates an accessory atrioventricular pathway
    hallmarks: [delta wave / slurred QRS upstroke / slurred initial QRS / ventricular preexcitation, short PR interval / shortened PR interval]
    findings: [widened QRS, episodic palpitations, syncope / lightheadedness, accessory pathway, supraventricular tachycardia, irregular wide-complex tachycardia, Ebstein anomaly, worsening after nodal blockers]
    differentials:
      Ventricular tachycardia: atrioventricular dissociation, no baseline preexcitation
      Paroxysmal supraventricular tachycardia: normal resting ECG
      Hypertrophic cardiomyopathy: murmur with a thick septum
      Long QT syndrome: normal PR with prolonged QT
  - name: Ventricular tachycardia
    synonyms: [VT, V-tach]
    subtypes: [monomorphic ventricular tachycardia, sustained ventricular tachycardia, nonsustained ventricular tachycardia, catecholaminergic polymorphic ventricular tachycardia]
    chinese_names: [室性心动过速, 室速]
    ages: [35, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Sudden palpitations, syncope or arrest, usually with prior infarction or cardiomyopathy
      examination:
        - Rapid pulse with intermittent cannon A waves; preserved blood pressure does not exclude it
      tests:
        - Three or more ventricular beats above 100 per minute with QRS at least 120 ms
        - Atrioventricular dissociation, capture or fusion beats, precordial concordance or extreme axis favor it over aberrant conduction
    hallmarks: [regular wide-complex tachycardia / broad QRS tachycardia / monomorphic wide QRS complexes, atrioventricular dissociation, fusion beats / capture beats]
    findings: [prior myocardial infarction, palpitations, syncope, hypotension, cannon A waves, reduced ejection fraction, chest pain, dyspnea]
    against: [narrow QRS complexes]
    differentials:
      Torsades de pointes: twisting complexes with long QT
      Hyperkalemia: peaked T waves and very wide, slower complexes
      Tricyclic antidepressant overdose: anticholinergic signs, terminal R in aVR
      Paroxysmal supraventricular tachycardia: narrow complexes or typical bundle branch aberrancy
  - name: Long QT syndrome
    synonyms: [LQTS, prolonged QT syndrome]
    subtypes: [Romano-Ward syndrome, Jervell and Lange-Nielsen syndrome, congenital long QT syndrome, acquired long QT syndrome, drug-induced QT prolongation]
    chinese_names: [长QT综合征]
    ages: [3, 50]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Syncope or apparent seizures with exercise, swimming, startling noise or sleep
        - Young sudden death in relatives, or exposure to QT-prolonging drugs
      examination:
        - Normal cardiac findings; congenital deafness marks the recessive form
      tests:
        - Corrected QT repeatedly at least 480 ms, or 460 ms with arrhythmic syncope; torsades de pointes during events
        - KCNQ1, KCNH2 or SCN5A variant if congenital; low potassium, magnesium or calcium suggests acquired disease
    hallmarks: [prolonged QT interval / prolonged QTc, family history of sudden death / relative died suddenly / sibling drowned, syncope while swimming / syncope after startle]
    findings: [exertional syncope, congenital deafness, torsades de pointes, QT-prolonging drug, seizure-like episodes, palpitations, normal echocardiogram, KCNQ1 mutation / KCNH2 mutation]
    differentials:
      Hypertrophic cardiomyopathy: murmur with a thick septum
      Brugada syndrome: coved ST elevation in V1 and V2
      Epilepsy: postictal confusion with a normal QT
      Vasovagal syncope: typical prodrome and a normal ECG
  - name: Complete heart block
    synonyms: [third-degree atrioventricular block, third-degree heart block, complete atrioventricular block, third-degree AV block]
    subtypes: [congenital complete heart block]
    chinese_names: [三度房室传导阻滞, 完全性房室传导阻滞]
    ages: [55, 95]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Fatigue, dizziness or abrupt syncope with older age, infarction, Lyme carditis or nodal-blocking drugs
      examination:
        - Regular bradycardia with intermittent cannon A waves and a varying first heart sound
      tests:
        - P waves and QRS complexes are independent, with the atrial rate faster than the ventricular
        - Escape rhythm is narrow at 40 to 60 or wide at 20 to 40 per minute
    hallmarks: [P waves independent of QRS / atrioventricular dissociation / P waves unrelated to QRS / P waves dissociated from QRS, bradycardia, cannon A waves / intermittent large jugular pulsations]
    findings: [syncope, dizziness, fatigue, escape rhythm, hypotension, variable S1, inferior myocardial infarction, Lyme disease, maternal anti-Ro antibodies]
    against: [tachycardia]
    differentials:
      Hyperkalemia: peaked T waves and raised potassium
      Digoxin toxicity: nausea and visual change on digoxin
      Mobitz type II atrioventricular block: conducted beats keep a fixed PR
      Sick sinus syndrome: pauses without P waves
  - name: Sick sinus syndrome
    synonyms: [sinus node dysfunction, sinoatrial node disease]
    subtypes: [tachycardia-bradycardia syndrome, tachy-brady syndrome]
    chinese_names: [病态窦房结综合征]
    ages: [60, 95]
    frequency: uncommon
    key_points:
      history:
        - Intermittent dizziness, syncope and exercise intolerance in an older adult, sometimes alternating with palpitations
      examination:
        - Slow pulse or pauses, with little acceleration on exertion
      tests:
        - Symptoms coincide with sinus bradycardia, sinoatrial exit block or pauses over 3 seconds on monitoring
        - Long pauses follow termination of atrial fibrillation
        - Rate-slowing drugs, hypothyroidism and athletic conditioning do not explain the bradycardia
    hallmarks: [sinus pauses / sinus arrest, alternating bradycardia with tachycardia]
    findings: [sinus bradycardia, dizziness, syncope, fatigue, chronotropic incompetence / heart rate fails to rise, palpitations, paroxysmal atrial fibrillation, exercise intolerance]
    against: [atrioventricular dissociation]
    differentials:
      Complete heart block: P waves march through independently
      Beta-blocker overdose: drug exposure with hypotension
      Carotid sinus hypersensitivity: pauses provoked by neck pressure
      Hypothyroidism: cold intolerance with high TSH
  - name: Vasovagal syncope
    synonyms: [neurocardiogenic syncope, vasovagal attack, common faint, vasodepressor syncope]
    chinese_names: [血管迷走性晕厥]
    ages: [10, 60]
    frequency: common
    key_points:
      history:
        - Faint triggered by prolonged standing, heat, pain, fear or the sight of blood
        - Prodrome of warmth, nausea and dimming vision, then brief unconsciousness without postictal confusion
      examination:
        - Pallor, sweating and slow pulse during the event; no murmur or focal deficit afterward
      tests:
        - ECG shows no conduction disease, preexcitation or long QT
        - Tilt testing reproduces symptoms with reflex hypotension or bradycardia in doubtful cases
    hallmarks: [fainting after prolonged standing / passed out while standing, fainting at sight of blood / fainting during venipuncture / fainted during blood draw, prodrome of warmth / nausea before fainting / felt warm and lightheaded]
    findings: [brief loss of consciousness, rapid full recovery, pallor, diaphoresis, tunnel vision / lightheadedness, hot crowded room, emotional trigger, normal ECG, positive tilt test]
    against: [postictal confusion, syncope during exertion, lateral tongue bite]
    differentials:
      Long QT syndrome: abrupt syncope with prolonged QT
      Hypertrophic cardiomyopathy: exertional syncope with a murmur
      Epilepsy: tongue biting and postictal confusion
      Orthostatic hypotension: pressure falls promptly on standing
      Situational syncope: follows voiding, coughing or swallowing
      Complete heart block: abrupt syncope with a slow pulse
  - name: Orthostatic hypotension
    synonyms: [orthostatic syncope, postural hypotension, orthostatic drop in blood pressure]
    subtypes: [neurogenic orthostatic hypotension]
    chinese_names: [直立性低血压, 体位性低血压]
    ages: [50, 95]
    frequency: common
    key_points:
      history:
        - Lightheadedness, blurred vision or falls soon after standing, relieved by lying down
        - Volume loss, antihypertensives, diabetes or parkinsonism
      examination:
        - Sustained fall of at least 20 mmHg systolic or 10 mmHg diastolic within 3 minutes of standing
        - Heart rate rise under 15 per minute suggests autonomic failure
      tests:
        - Tilt testing confirms equivocal cases; blood count and chemistry look for bleeding or dehydration
    hallmarks: [blood pressure drop on standing / blood pressure lower standing / orthostatic blood pressure fall, lightheadedness on standing / dizzy getting out of bed / dizziness when standing / dizzy rising from chair]
    findings: [syncope after standing up, relieved by lying down, antihypertensive use / alpha-blocker, diuretic use, volume depletion, falls, diabetes / autonomic neuropathy, parkinsonism, blurred vision]
    against: [syncope while supine]
    differentials:
      Hemorrhagic shock: blood loss with resting tachycardia
      Primary adrenal insufficiency: pigmentation, hyponatremia and hyperkalemia
      Vasovagal syncope: delayed faint with a trigger and prodrome
      Postural orthostatic tachycardia syndrome: pulse rises while pressure holds
  - name: Essential hypertension
    synonyms: [primary hypertension, hypertension, high blood pressure, HTN, idiopathic hypertension]
    subtypes: [isolated systolic hypertension, chronic hypertension]
    chinese_names: [原发性高血压, 高血压, 高血压病]
    ages: [30, 85]
    frequency: common
    key_points:
      history:
        - Usually asymptomatic, developing gradually in adulthood with family history, obesity or high salt intake
      examination:
        - Repeated office pressure at least 130/80 mmHg by US or 140/90 mmHg by European criteria
        - No abdominal bruit, radiofemoral delay or cushingoid features
      tests:
        - Home or ambulatory readings confirm elevation and exclude white-coat effect
        - Potassium, creatinine and urinalysis suggest no secondary cause
    hallmarks: [elevated blood pressure on repeated visits / persistently high blood pressure]
    findings: [asymptomatic / routine checkup, family history of hypertension, obesity, high salt intake, sedentary lifestyle, normal potassium, normal creatinine, left ventricular hypertrophy, arteriovenous nicking]
    against: [hypokalemia, abdominal bruit, radiofemoral delay]
    differentials:
      Pheochromocytoma: spells of headache, sweating and palpitations
      Primary aldosteronism: suppressed renin, sometimes with hypokalemia
      Renal artery stenosis: bruit, or creatinine rise on ACE inhibition
      Chronic kidney disease: albuminuria or low filtration rate
      Obstructive sleep apnea: snoring and daytime sleepiness
  - name: Hypertensive emergency
    subtypes: [malignant hypertension, accelerated-malignant hypertension, hypertensive encephalopathy]
    chinese_names: [高血压急症]
    ages: [30, 80]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Headache, confusion, visual loss, chest pain or dyspnea, often after stopping antihypertensives or using stimulants
      examination:
        - Pressure usually above 180/120 mmHg together with acute organ damage; high readings alone are insufficient
        - Retinal hemorrhages, papilledema, encephalopathy or pulmonary edema
      tests:
        - Rising creatinine, hematuria, schistocytes or raised troponin document acute injury
        - Brain imaging may show posterior vasogenic edema or hemorrhage
    hallmarks: [severely elevated blood pressure / severe hypertension, papilledema / blurred optic disc margins / optic disc swelling, confusion / altered mental status]
    findings: [headache, blurred vision, flame hemorrhages / cotton-wool spots, elevated creatinine, chest pain, pulmonary edema, stopped antihypertensives / medication nonadherence, hematuria / proteinuria, schistocytes, vomiting]
    differentials:
      Aortic dissection: tearing pain with unequal pulses
      Intracerebral hemorrhage: focal deficit with blood on CT
      Preeclampsia: beyond 20 weeks of pregnancy or postpartum
      Pheochromocytoma: paroxysms with raised metanephrines
      Hypertensive urgency: no acute organ damage
  - name: Cardiac myxoma
    synonyms: [myxoma of the heart]
    subtypes: [left atrial myxoma, right atrial myxoma, atrial myxoma]
    chinese_names: [心脏黏液瘤, 心房黏液瘤]
    ages: [30, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Positional dyspnea or syncope, systemic emboli, fever and weight loss, often in a middle-aged woman
      examination:
        - Early diastolic tumor plop and an apical rumble that changes with posture
      tests:
        - Echocardiography shows a mobile pedunculated mass, usually left atrial and attached near the fossa ovalis
        - Raised inflammatory markers with sterile blood cultures; histology shows stellate cells in myxoid stroma
    hallmarks: [pedunculated left atrial mass / mobile atrial mass / left atrial mass / mass attached to interatrial septum, tumor plop / early diastolic plop / low-pitched early diastolic sound, murmur changes with position / symptoms relieved lying down]
    findings: [dyspnea varies with posture, syncope, embolic stroke / systemic emboli, fever, weight loss, apical diastolic rumble, elevated ESR, gelatinous tumor / myxoid stroma]
    against: [positive blood cultures]
    differentials:
      Infective endocarditis: bacteremia with a valve vegetation
      Mitral stenosis: opening snap and fused commissures
      Nonbacterial thrombotic endocarditis: small valve vegetations with cancer or lupus
      Left ventricular thrombus: nonenhancing mass over an akinetic wall
      Cardiac sarcoma: broad-based mass that invades the wall
  - name: Atrial septal defect
    synonyms: [interatrial septal defect]
    subtypes: [ostium secundum defect, secundum ASD, sinus venosus defect, ostium secundum atrial septal defect]
    chinese_names: [房间隔缺损]
    ages: [1, 55]
    frequency: uncommon
    key_points:
      history:
        - Often silent in childhood; adult exertional dyspnea, atrial arrhythmia or paradoxical embolism
      examination:
        - Wide fixed splitting of the second heart sound, pulmonary flow murmur and right ventricular heave
      tests:
        - Echocardiography shows an interatrial gap with left-to-right flow and right heart dilation
        - ECG shows incomplete right bundle branch block, with right axis in secundum and left axis in primum defects
    hallmarks: [fixed split S2 / wide fixed splitting / S2 split unchanged with respiration / widely split second heart sound, interatrial left-to-right shunt / defect in interatrial septum]
    findings: [left upper sternal ejection murmur, right ventricular heave, right heart dilation, incomplete right bundle branch block, exertional dyspnea, atrial arrhythmia, paradoxical embolism, increased pulmonary vascular markings, oxygen step-up in right atrium]
    differentials:
      Ventricular septal defect: harsh holosystolic murmur
      Pulmonary valve stenosis: ejection click with variable splitting
      Patent foramen ovale: no murmur or right heart dilation
      Atrioventricular septal defect: superior axis and abnormal atrioventricular valves
  - name: Ventricular septal defect
    synonyms: [VSD, interventricular septal defect]
    subtypes: [maladie de Roger, perimembranous ventricular septal defect, muscular ventricular septal defect]
    chinese_names: [室间隔缺损]
    ages: [0, 10]
    frequency: uncommon
    key_points:
      history:
        - Small defects are asymptomatic; large ones cause tachypnea, sweaty feeds and poor growth by 4 to 8 weeks
      examination:
        - Harsh holosystolic murmur at the left lower sternal border, often with a thrill, louder in small defects
      tests:
        - Color Doppler shows left-to-right flow across the membranous or muscular septum
        - Large shunts cause left heart enlargement and pulmonary plethora on radiograph
    hallmarks: [harsh holosystolic murmur / harsh pansystolic murmur, left lower sternal border murmur, interventricular left-to-right shunt / oxygen step-up in right ventricle / defect in interventricular septum]
    findings: [palpable thrill, sweating with feeds, poor weight gain, tachypnea, recurrent respiratory infections, acyanotic, cardiomegaly, increased pulmonary vascular markings, murmur louder with handgrip]
    against: [fixed split S2, continuous murmur]
    differentials:
      Tetralogy of Fallot: cyanosis with oligemic lungs
      Atrial septal defect: fixed splitting with a soft ejection murmur
      Patent ductus arteriosus: continuous murmur and bounding pulses
      Mitral regurgitation: apical murmur radiating to the axilla
  - name: Patent ductus arteriosus
    synonyms: [PDA, persistent ductus arteriosus, patent arterial duct]
    chinese_names: [动脉导管未闭]
    ages: [0, 5]
    frequency: uncommon
    key_points:
      history:
        - Prematurity or congenital rubella, with poor feeding, tachypnea or difficulty weaning from ventilation
      examination:
        - Continuous machinery murmur below the left clavicle, sometimes only systolic in preterm infants
        - Bounding pulses, wide pulse pressure and hyperactive precordium
      tests:
        - Doppler shows flow from the descending aorta into the pulmonary artery, with left heart dilation if significant
    hallmarks: [continuous machine-like murmur / continuous machinery murmur / continuous murmur / murmur throughout systole and diastole, left infraclavicular murmur / murmur below left clavicle]
    findings: [bounding pulses, wide pulse pressure, prematurity, maternal rubella, hyperdynamic precordium, tachypnea, poor feeding, cardiomegaly, aorta to pulmonary artery flow]
    differentials:
      Ventricular septal defect: holosystolic lower sternal murmur
      Truncus arteriosus: cyanosis with a single second sound
      Coarctation of the aorta: weak femoral pulses
      Aortic regurgitation: early diastolic murmur
  - name: Tetralogy of Fallot
    synonyms: [Fallot tetralogy, TOF]
    chinese_names: [法洛四联症]
    ages: [0, 6]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Cyanosis in infancy with hypercyanotic spells on crying or feeding; older children squat for relief
      examination:
        - Harsh left upper sternal ejection murmur that softens during spells, with a single second heart sound
      tests:
        - Echocardiography shows ventricular septal defect, overriding aorta, right ventricular outflow obstruction and right ventricular hypertrophy
        - Radiograph shows a boot-shaped heart with reduced pulmonary vascular markings
    hallmarks: [cyanotic spells / turns blue when crying / bluish lips during feeding / cyanosis when crying, squatting relieves symptoms / improves with knee-chest position / squats during play, boot-shaped heart / upturned cardiac apex, overriding aorta]
    findings: [harsh left upper sternal murmur, cyanosis, right ventricular hypertrophy, decreased pulmonary vascular markings, single S2, clubbing, 22q11 deletion, right ventricular outflow obstruction]
    against: [increased pulmonary vascular markings]
    differentials:
      Transposition of the great arteries: first-day cyanosis with a narrow mediastinum
      Tricuspid atresia: left axis with a small right ventricle
      Truncus arteriosus: pulmonary plethora and heart failure
      Ventricular septal defect: acyanotic with a holosystolic murmur
  - name: Coarctation of the aorta
    synonyms: [aortic coarctation, coarctation of aorta, aortic isthmus stenosis]
    chinese_names: [主动脉缩窄]
    ages: [0, 35]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Neonatal shock at ductal closure, or early hypertension with headache and leg fatigue
        - Associated with Turner syndrome and bicuspid aortic valve
      examination:
        - Weak, delayed femoral pulses and arm systolic pressure at least 20 mmHg above the legs
        - Interscapular systolic murmur
      tests:
        - Echocardiography, CT or MRI shows narrowing just beyond the left subclavian artery
        - Radiograph shows rib notching and a figure-3 sign
    hallmarks: [weak femoral pulses / radiofemoral delay / delayed femoral pulses / diminished lower extremity pulses / brachial-femoral delay, arm pressure higher than legs / upper extremity hypertension / lower blood pressure in legs, rib notching / erosions of inferior ribs]
    findings: [interscapular murmur, leg claudication / cold feet, headache, epistaxis, Turner syndrome, bicuspid aortic valve, figure 3 aortic contour, neonatal shock, left ventricular hypertrophy, lower body cyanosis]
    differentials:
      Hypoplastic left heart syndrome: all pulses weak, with a tiny left ventricle
      Neonatal sepsis: shock without an arm-leg gradient
      Takayasu arteritis: inflammation with weak arm pulses
      Essential hypertension: normal femoral pulses
  - name: Cardiogenic shock
    synonyms: [cardiac shock, shock from cardiac pump failure]
    chinese_names: [心源性休克]
    ages: [45, 90]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Deterioration after a large infarction, fulminant myocarditis, acute valve failure or advanced cardiomyopathy
      examination:
        - Systolic pressure below 90 mmHg for 30 minutes, with cold mottled limbs, oliguria or confusion
        - Distended neck veins and usually pulmonary crackles
      tests:
        - Lactate over 2 mmol/L with severe ventricular dysfunction or a mechanical lesion on echocardiography
        - Cardiac index 2.2 L/min/m2 or less with wedge pressure over 15 mmHg
    hallmarks: [hypotension, cool clammy extremities / mottled skin / cold extremities, elevated wedge pressure / elevated pulmonary capillary pressure, low cardiac index / severely reduced ejection fraction / low cardiac output]
    findings: [jugular venous distention, pulmonary crackles / pulmonary edema, recent myocardial infarction, oliguria, confusion, elevated lactate, tachycardia, high systemic vascular resistance, S3 gallop]
    against: [flat neck veins, warm extremities]
    differentials:
      Cardiac tamponade: effusion with pulsus paradoxus and clear lungs
      Pulmonary embolism: dilated right ventricle with clear lungs
      Sepsis: infection with warm vasodilated limbs
      Hemorrhagic shock: bleeding with flat neck veins
  - name: Acute coronary syndrome
    synonyms: [ACS]
    subtypes: [non-ST-elevation acute coronary syndrome, NSTE-ACS]
    chinese_names: [急性冠脉综合征, 急性冠状动脉综合征]
    ages: [40, 90]
    frequency: common
    dangerous: true
    key_points:
      history:
        - New, worsening or resting chest pressure with sweating, nausea or dyspnea
      examination:
        - Often normal; sweating, a gallop or crackles mark higher risk
      tests:
        - Serial ECG and troponin separate infarction from unstable angina; one normal ECG excludes neither
    hallmarks: [substernal chest pressure at rest / crushing chest pain, ischemic ECG changes / ST depression]
    findings: [pain radiating to arm / pain radiating to jaw, diaphoresis, dyspnea, nausea, elevated troponin, known coronary disease, diabetes, smoking, hypertension]
    differentials:
      Aortic dissection: tearing pain with pulse deficit
      Pulmonary embolism: pleuritic pain with hypoxemia
      Acute pericarditis: positional pain and a rub
      Gastroesophageal reflux disease: postprandial burning with negative cardiac tests
  - name: Coronary artery disease
    synonyms: [CAD, coronary heart disease, ischemic heart disease, coronary atherosclerosis, atherosclerotic heart disease]
    subtypes: [chronic coronary syndrome, silent myocardial ischemia, ischemic cardiomyopathy, triple-vessel disease]
    chinese_names: [冠心病, 冠状动脉粥样硬化性心脏病]
    ages: [45, 90]
    frequency: common
    key_points:
      history:
        - Exertional chest discomfort or dyspnea, or no symptoms, with atherosclerotic risk factors
      examination:
        - Often normal; bruits or xanthomas suggest wider atherosclerosis
      tests:
        - Stress testing shows ischemia; CT or invasive angiography demonstrates plaque and stenosis
    hallmarks: [coronary stenosis on angiography / coronary plaque, positive stress test]
    findings: [exertional chest discomfort, exertional dyspnea, coronary calcification, hyperlipidemia, diabetes, smoking, hypertension, family history of early infarction, old Q waves]
    against: [normal coronary angiogram]
    differentials:
      Acute coronary syndrome: new or resting pain
      Aortic stenosis: ejection murmur with slow carotid upstroke
      Microvascular angina: unobstructed epicardial arteries
      Gastroesophageal reflux disease: burning related to meals
  - name: Microvascular angina
    synonyms: [cardiac syndrome X, coronary microvascular dysfunction, coronary microvascular disease]
    chinese_names: [微血管性心绞痛, 心脏X综合征]
    ages: [40, 70]
    frequency: uncommon
    key_points:
      history:
        - Exertional chest pain that lingers after rest, often in a postmenopausal woman
      examination:
        - Cardiac examination is usually normal
      tests:
        - Ischemia with unobstructed coronary arteries; reduced coronary flow reserve or microvascular spasm confirms it
    hallmarks: [normal coronary angiogram / nonobstructive coronary arteries, reduced coronary flow reserve, exertional chest pain]
    findings: [ST depression on stress test, poor response to nitrates, prolonged pain after exertion, postmenopausal, normal troponin, hypertension, diabetes]
    against: [obstructive coronary stenosis]
    differentials:
      Stable angina: obstructive epicardial stenosis
      Vasospastic angina: rest pain with epicardial spasm
      Hypertrophic cardiomyopathy: thick septum on echocardiography
  - name: Spontaneous coronary artery dissection
    synonyms: [SCAD, coronary artery dissection]
    chinese_names: [自发性冠状动脉夹层]
    ages: [30, 62]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Acute chest pain in a younger or postpartum woman with few atherosclerotic risks
      examination:
        - Often normal, or sweating and signs of heart failure
      tests:
        - Troponin rises; angiography shows a flap or long smooth narrowing from intramural hematoma
    hallmarks: [coronary intimal flap / coronary intramural hematoma, postpartum, fibromuscular dysplasia]
    findings: [acute chest pain, elevated troponin, ST elevation, long smooth coronary narrowing, few cardiovascular risk factors, intense exertion / emotional stress, dyspnea]
    differentials:
      Myocardial infarction: atherosclerotic plaque rupture with thrombus
      Aortic dissection: tearing pain with an aortic flap
      Takotsubo cardiomyopathy: apical ballooning with normal arteries
      Pulmonary embolism: hypoxemia and right heart strain
  - name: Right ventricular infarction
    synonyms: [right ventricular myocardial infarction, RV infarction]
    chinese_names: [右心室梗死, 右室心肌梗死]
    ages: [45, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Chest pain of inferior infarction, with collapse after nitroglycerin
      examination:
        - Hypotension and distended neck veins with clear lungs, often with bradycardia
      tests:
        - ST elevation in V4R accompanies inferior changes; echocardiography shows right ventricular hypokinesis
    hallmarks: [ST elevation in V4R / right-sided lead ST elevation, hypotension after nitroglycerin, "inferior ST elevation / ST elevation II, III, aVF"]
    findings: [clear lungs, jugular venous distention, hypotension, chest pain, bradycardia, Kussmaul sign, right coronary artery occlusion, elevated troponin, right ventricular hypokinesis]
    against: [pulmonary edema]
    differentials:
      Pulmonary embolism: hypoxemia without a coronary occlusion
      Cardiac tamponade: effusion with muffled sounds
      Ventricular septal rupture: new harsh holosystolic murmur
  - name: Papillary muscle rupture
    synonyms: [ruptured papillary muscle, postinfarction papillary muscle rupture]
    chinese_names: [乳头肌断裂]
    ages: [55, 85]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Sudden severe dyspnea 2 to 7 days after infarction, usually inferior
      examination:
        - Pulmonary edema and shock with a new, sometimes soft, apical systolic murmur
      tests:
        - Echocardiography shows a flail mitral leaflet, severed papillary head and severe regurgitation
    hallmarks: [days after myocardial infarction, new apical systolic murmur / murmur radiating to axilla / new holosystolic murmur at apex, flail mitral leaflet / acute severe mitral regurgitation]
    findings: [acute pulmonary edema / bilateral crackles, sudden dyspnea, hypotension, inferior infarction, tachycardia, large wedge V waves, hypoxemia]
    against: [oxygen step-up in right ventricle]
    differentials:
      Ventricular septal rupture: sternal thrill with oxygen step-up
      Ventricular free wall rupture: tamponade and pulseless electrical activity
      Infective endocarditis: fever with a vegetation
  - name: Ventricular septal rupture
    synonyms: [interventricular septal rupture, postinfarction ventricular septal defect, interventricular septum rupture]
    chinese_names: [室间隔穿孔, 室间隔破裂]
    ages: [55, 88]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Abrupt dyspnea and shock within about a week of a transmural infarction
      examination:
        - New harsh holosystolic murmur with a thrill at the left sternal border
      tests:
        - Doppler shows a septal shunt; oxygen saturation steps up in the right ventricle
    hallmarks: [days after myocardial infarction, new harsh holosystolic murmur / left sternal border murmur, oxygen step-up in right ventricle / left-to-right shunt]
    findings: [palpable thrill, hypotension, jugular venous distention, sudden dyspnea, recurrent chest pain, anterior infarction, tachycardia]
    against: [flail mitral leaflet]
    differentials:
      Papillary muscle rupture: apical murmur without thrill, flail leaflet
      Ventricular free wall rupture: tamponade without a murmur
      Right ventricular infarction: shock without a murmur or shunt
  - name: Ventricular free wall rupture
    synonyms: [left ventricular free wall rupture, cardiac rupture, myocardial rupture, ventricular wall rupture]
    chinese_names: [心室游离壁破裂, 心脏破裂]
    ages: [55, 90]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Sudden chest pain and collapse within two weeks of a transmural infarction
      examination:
        - Profound shock with distended neck veins and muffled sounds, or pulseless electrical activity
      tests:
        - Echocardiography shows hemopericardium with tamponade
    hallmarks: [days after myocardial infarction, pulseless electrical activity, hemopericardium / new pericardial effusion / blood in pericardial sac]
    findings: [sudden collapse / sudden death, hypotension, jugular venous distention, muffled heart sounds, recurrent chest pain, anterior infarction, low voltage QRS]
    against: [new holosystolic murmur]
    differentials:
      Ventricular septal rupture: harsh new murmur with a thrill
      Papillary muscle rupture: pulmonary edema with mitral regurgitation
      Aortic dissection: aortic flap with hemopericardium
      Pulmonary embolism: dilated right ventricle without effusion
  - name: Left ventricular aneurysm
    synonyms: [ventricular aneurysm, postinfarction ventricular aneurysm]
    chinese_names: [左心室室壁瘤, 室壁瘤]
    ages: [50, 85]
    frequency: uncommon
    key_points:
      history:
        - Heart failure, arrhythmia or embolism weeks to months after anterior infarction
      examination:
        - Diffuse displaced apical impulse with a third heart sound
      tests:
        - Persistent ST elevation with Q waves; imaging shows a thin, wide-necked dyskinetic segment
    hallmarks: [persistent ST elevation, dyskinetic thinned ventricular wall / apical outpouching / paradoxical wall motion / dyskinetic apex, weeks after myocardial infarction]
    findings: [deep anterior Q waves, mural thrombus, exertional dyspnea, displaced apical impulse, ventricular tachycardia, systemic embolism, S3 gallop, bulging left heart border]
    differentials:
      Myocardial infarction: new pain with a dynamic troponin rise
      Ventricular free wall rupture: hemopericardium or a narrow-necked pseudoaneurysm
      Dressler syndrome: fever, pleuritic pain and a rub
      Takotsubo cardiomyopathy: ballooning resolves within weeks
      Left ventricular pseudoaneurysm: narrow neck with no myocardium in the wall
  - name: Dressler syndrome
    synonyms: [post-myocardial infarction syndrome, post-cardiac injury syndrome]
    subtypes: [postpericardiotomy syndrome]
    chinese_names: [心肌梗死后综合征, 德雷斯勒综合征]
    ages: [40, 80]
    frequency: rare
    key_points:
      history:
        - Fever and pleuritic chest pain weeks after infarction or cardiac surgery
      examination:
        - Pericardial rub, sometimes with a pleural rub or basal dullness
      tests:
        - Raised inflammatory markers with pericardial or pleural effusion support the clinical diagnosis
    hallmarks: [weeks after myocardial infarction / weeks after cardiac surgery, pericardial friction rub, pleuritic chest pain / chest pain worse with inspiration]
    findings: [relieved by leaning forward, fever, diffuse ST elevation, pericardial effusion, pleural effusion, elevated ESR, leukocytosis, malaise]
    differentials:
      Myocardial infarction: territorial changes with a new troponin rise
      Pulmonary embolism: hypoxemia with a filling defect
      Acute pericarditis: no cardiac injury, or within days of infarction
  - name: Pericardial effusion
    synonyms: [fluid around the heart, hydropericardium]
    subtypes: [malignant pericardial effusion]
    chinese_names: [心包积液]
    ages: [20, 85]
    frequency: common
    key_points:
      history:
        - Incidental, or dyspnea and chest fullness with pericarditis, cancer, uremia or hypothyroidism
      examination:
        - Quiet heart sounds and an impalpable apex with preserved blood pressure
      tests:
        - Echocardiography shows pericardial fluid and assesses for tamponade
    hallmarks: [pericardial fluid on echocardiography / echo-free space around heart / fluid surrounding heart, water bottle heart / globular cardiac silhouette]
    findings: [distant heart sounds / muffled heart sounds, low voltage QRS, dyspnea, chest fullness, electrical alternans, clear lungs, recent viral illness, malignancy, uremia / hypothyroidism]
    differentials:
      Cardiac tamponade: hypotension, pulsus paradoxus and chamber collapse
      Dilated cardiomyopathy: enlarged chambers without fluid
      Constrictive pericarditis: thick pericardium and a knock
  - name: Cardiogenic pulmonary edema
    synonyms: [acute pulmonary edema, pulmonary edema, acute left ventricular failure, hydrostatic pulmonary edema]
    subtypes: [flash pulmonary edema]
    chinese_names: [心源性肺水肿, 急性左心衰竭]
    ages: [50, 95]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Rapid severe breathlessness, worse supine, with ischemia, hypertension, valve disease or fluid loading
      examination:
        - Upright, sweating and hypoxemic, with diffuse crackles and a gallop
      tests:
        - Perihilar edema or diffuse B-lines, with raised BNP and cardiac dysfunction on echocardiography
    hallmarks: [pink frothy sputum, bat-wing opacities / Kerley B lines / perihilar opacities / cephalization of vessels, diffuse bilateral crackles]
    findings: [acute dyspnea, orthopnea, hypoxemia, S3 gallop, jugular venous distention, elevated BNP, cardiomegaly, elevated wedge pressure, severe hypertension, tachypnea]
    against: [normal wedge pressure, normal BNP]
    differentials:
      Acute respiratory distress syndrome: inflammatory trigger with normal filling pressures
      Pulmonary embolism: clear lung fields
      Pneumonia: fever with focal consolidation
      Diffuse alveolar hemorrhage: falling hemoglobin and bloody lavage
  - name: Cor pulmonale
    synonyms: [pulmonary heart disease, chronic cor pulmonale]
    chinese_names: [肺源性心脏病, 肺心病]
    ages: [50, 85]
    frequency: common
    key_points:
      history:
        - Increasing edema and breathlessness with chronic lung disease or hypoventilation
      examination:
        - Raised jugular pressure, loud P2, parasternal heave, hepatomegaly and edema
      tests:
        - Echocardiography shows right ventricular enlargement and pulmonary hypertension without left heart disease
    hallmarks: [COPD / chronic lung disease, right ventricular hypertrophy / dilated right ventricle / right ventricular enlargement, jugular venous distention]
    findings: [peripheral edema, loud P2, hepatomegaly / hepatojugular reflux, parasternal heave, hypoxemia / cyanosis, exertional dyspnea, right axis deviation / peaked P waves, normal left ventricular function, polycythemia]
    against: [elevated wedge pressure]
    differentials:
      Pulmonary embolism: abrupt onset with a filling defect
      Heart failure: left ventricular disease with pulmonary congestion
      Constrictive pericarditis: knock and pericardial calcification
      Cirrhosis: normal jugular pressure
  - name: High-output heart failure
    synonyms: [high-output cardiac failure, high-output failure]
    chinese_names: [高输出量心力衰竭, 高排血量心力衰竭]
    ages: [25, 85]
    frequency: rare
    key_points:
      history:
        - Dyspnea and edema with a fistula, severe anemia, thyrotoxicosis, beriberi or Paget disease
      examination:
        - Congestion despite warm limbs, bounding pulses and a wide pulse pressure
      tests:
        - Cardiac index above about 4 L/min/m2 with low vascular resistance and raised filling pressures
    hallmarks: [increased cardiac output, arteriovenous fistula / dialysis fistula, warm extremities]
    findings: [wide pulse pressure, bounding pulses, dyspnea, peripheral edema, tachycardia, jugular venous distention, severe anemia, hyperthyroidism / thiamine deficiency, preserved ejection fraction]
    against: [cool extremities]
    differentials:
      Sepsis: infection with hypotension
      Dilated cardiomyopathy: low output and poor contraction
      Aortic regurgitation: early diastolic murmur
  - name: Arrhythmogenic right ventricular cardiomyopathy
    synonyms: [ARVC, arrhythmogenic right ventricular dysplasia, ARVD, arrhythmogenic cardiomyopathy]
    subtypes: [Naxos disease]
    chinese_names: [致心律失常性右室心肌病]
    ages: [15, 50]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Exertional palpitations, syncope or arrest in a young athlete, often familial
      examination:
        - Usually normal until right heart failure develops
      tests:
        - Task Force criteria combine right ventricular imaging, ECG, arrhythmia, histology and genetics
    hallmarks: [epsilon waves, fibrofatty right ventricular replacement / fatty infiltration of right ventricle, right ventricular dilation / right ventricular dyskinesia]
    findings: [T-wave inversion V1-V3, ventricular tachycardia with LBBB morphology, exertional syncope, palpitations, family history of sudden death, athlete, desmosomal mutation / plakophilin mutation]
    differentials:
      Brugada syndrome: coved ST elevation with a normal ventricle
      Hypertrophic cardiomyopathy: thick left ventricular septum
      Sarcoidosis: heart block with hilar adenopathy
      Myocarditis: viral prodrome with left ventricular edema
  - name: Peripartum cardiomyopathy
    synonyms: [postpartum cardiomyopathy, PPCM, pregnancy-associated cardiomyopathy]
    chinese_names: [围产期心肌病, 围生期心肌病]
    ages: [18, 45]
    frequency: rare
    sex: female
    dangerous: true
    key_points:
      history:
        - Dyspnea, orthopnea and edema in late pregnancy or the months after delivery
      examination:
        - Raised jugular pressure, third heart sound and crackles
      tests:
        - Ejection fraction below 45% without prior heart disease or another cause
    hallmarks: [postpartum / last month of pregnancy / weeks after delivery / recently gave birth, reduced ejection fraction, orthopnea / paroxysmal nocturnal dyspnea]
    findings: [exertional dyspnea, leg edema, S3 gallop, bibasilar crackles, jugular venous distention, elevated BNP, dilated left ventricle / cardiomegaly, twin pregnancy / preeclampsia]
    against: [normal ejection fraction]
    differentials:
      Pulmonary embolism: clear lungs with right heart strain
      Preeclampsia: hypertension and proteinuria with preserved contraction
      Amniotic fluid embolism: collapse and coagulopathy during delivery
      Mitral stenosis: opening snap and diastolic rumble
  - name: Cardiac amyloidosis
    synonyms: [amyloid cardiomyopathy, amyloid heart disease]
    subtypes: [transthyretin amyloid cardiomyopathy, transthyretin cardiac amyloidosis, senile cardiac amyloidosis, AL cardiac amyloidosis]
    chinese_names: [心脏淀粉样变性, 心肌淀粉样变]
    ages: [55, 90]
    frequency: uncommon
    key_points:
      history:
        - Progressive heart failure in an older adult, often after bilateral carpal tunnel syndrome
      examination:
        - Raised jugular pressure, edema and postural hypotension; macroglossia suggests light-chain disease
      tests:
        - Biopsy confirms it; strong bone-tracer uptake establishes transthyretin disease only when monoclonal protein is absent
    hallmarks: [low voltage ECG, thickened ventricular walls / speckled myocardium / concentric ventricular thickening / granular sparkling myocardium, apical sparing strain / cardiac pyrophosphate uptake, Congo red positive / apple-green birefringence]
    findings: [carpal tunnel syndrome, diastolic dysfunction, exertional dyspnea, peripheral edema, biatrial enlargement, macroglossia / periorbital purpura, proteinuria, monoclonal light chains, orthostatic hypotension, diffuse subendocardial late enhancement]
    differentials:
      Hypertrophic cardiomyopathy: high voltage with asymmetric hypertrophy
      Constrictive pericarditis: normal walls and thick pericardium
      Fabry disease: angiokeratomas with low alpha-galactosidase
  - name: Rheumatic heart disease
    synonyms: [chronic rheumatic heart disease, rheumatic valvular disease, RHD]
    chinese_names: [风湿性心脏病, 风心病]
    ages: [12, 60]
    frequency: uncommon
    key_points:
      history:
        - Dyspnea or palpitations years after rheumatic fever, usually in an endemic region
      examination:
        - Mitral stenotic or regurgitant murmurs, often with aortic involvement
      tests:
        - Echocardiography shows thickened restricted leaflets, commissural fusion and shortened chordae
    hallmarks: [childhood rheumatic fever / childhood fever with joint pains, commissural fusion / fish-mouth valve]
    findings: [apical diastolic murmur, opening snap, apical holosystolic murmur, multiple valve involvement, exertional dyspnea, atrial fibrillation, left atrial enlargement, immigrant, recurrent childhood sore throats]
    differentials:
      Infective endocarditis: fever with bacteremia and vegetations
      Acute rheumatic fever: active arthritis, fever and carditis
      Mitral valve prolapse: click with redundant leaflets
      Cardiac myxoma: mobile atrial mass
  - name: Nonbacterial thrombotic endocarditis
    synonyms: [marantic endocarditis, NBTE, noninfective endocarditis]
    subtypes: [Libman-Sacks endocarditis]
    chinese_names: [非细菌性血栓性心内膜炎]
    ages: [25, 80]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Recurrent systemic emboli with advanced cancer, lupus or antiphospholipid syndrome
      examination:
        - Embolic deficits, usually without fever and with little or no murmur
      tests:
        - Echocardiography shows small left-sided vegetations; cultures and tests for fastidious organisms are negative
    hallmarks: [sterile vegetations / platelet-fibrin vegetations / bland thrombi on valve, negative blood cultures, advanced adenocarcinoma / pancreatic cancer / metastatic cancer]
    findings: [lupus / antiphospholipid antibodies, mitral valve vegetations, embolic stroke / multiple infarcts, afebrile, weight loss, splenic infarct / renal infarct, venous thrombosis, vegetations on both leaflet surfaces]
    against: [positive blood cultures]
    differentials:
      Infective endocarditis: fever, bacteremia and valve destruction
      Cardiac myxoma: pedunculated septal mass
      Atrial fibrillation: emboli without vegetations
  - name: Bicuspid aortic valve
    synonyms: [congenital bicuspid aortic valve, bicommissural aortic valve]
    chinese_names: [二叶式主动脉瓣, 主动脉瓣二叶畸形]
    ages: [10, 65]
    frequency: uncommon
    key_points:
      history:
        - Incidental murmur or premature aortic valve disease, sometimes familial or with Turner syndrome
      examination:
        - Early ejection click, with or without an aortic systolic or diastolic murmur
      tests:
        - Echocardiography shows two cusps opening in systole, often with a dilated ascending aorta
    hallmarks: [early systolic ejection click / systolic click right upper sternal border, two aortic cusps / fused aortic leaflets]
    findings: [right upper sternal systolic murmur, premature aortic valve calcification, ascending aortic dilation, early diastolic murmur, Turner syndrome, coarctation, family history of valve disease, asymptomatic]
    differentials:
      Hypertrophic cardiomyopathy: murmur louder with Valsalva, no click
      Mitral valve prolapse: midsystolic click that moves with posture
      Pulmonary valve stenosis: click softens on inspiration
      Rheumatic heart disease: mitral valve also affected
  - name: Tricuspid regurgitation
    synonyms: [tricuspid insufficiency, tricuspid valve regurgitation, tricuspid incompetence]
    chinese_names: [三尖瓣关闭不全, 三尖瓣反流]
    ages: [25, 90]
    frequency: common
    key_points:
      history:
        - Edema and abdominal fullness with pulmonary hypertension, pacemaker leads, endocarditis or carcinoid
      examination:
        - Lower sternal holosystolic murmur louder on inspiration, large v waves and pulsatile liver
      tests:
        - Doppler shows systolic flow into the right atrium, with hepatic vein reversal when severe
    hallmarks: [murmur louder with inspiration / murmur increases with inspiration, left lower sternal holosystolic murmur, pulsatile liver / pulsating liver]
    findings: [prominent jugular v waves, jugular venous distention, peripheral edema, ascites, injection drug use / intravenous drug use, pacemaker lead, pulmonary hypertension, right atrial enlargement]
    against: [murmur radiating to axilla]
    differentials:
      Mitral regurgitation: apical murmur radiating to the axilla
      Ventricular septal defect: harsh murmur unchanged by breathing
      Constrictive pericarditis: knock without a murmur
  - name: Tricuspid stenosis
    synonyms: [tricuspid valve stenosis]
    chinese_names: [三尖瓣狭窄]
    ages: [20, 65]
    frequency: rare
    key_points:
      history:
        - Fatigue, edema and abdominal swelling with rheumatic or carcinoid disease
      examination:
        - Lower sternal diastolic rumble louder on inspiration, with giant a waves
      tests:
        - Echocardiography shows restricted tricuspid leaflets and a mean gradient of 5 mmHg or more
    hallmarks: [left lower sternal diastolic rumble, murmur louder with inspiration / murmur increases with inspiration]
    findings: [giant jugular a waves, slow y descent, hepatomegaly, ascites, peripheral edema, right atrial enlargement, clear lungs, rheumatic fever / carcinoid syndrome, fatigue]
    differentials:
      Mitral stenosis: apical rumble with pulmonary congestion
      Cardiac myxoma: right atrial mass
      Constrictive pericarditis: steep y descent and a knock
  - name: Pulmonary valve stenosis
    synonyms: [pulmonic stenosis, pulmonary stenosis, pulmonic valve stenosis]
    chinese_names: [肺动脉瓣狭窄]
    ages: [0, 35]
    frequency: uncommon
    key_points:
      history:
        - Incidental childhood murmur or exertional dyspnea; critical stenosis causes neonatal cyanosis
      examination:
        - Left upper sternal ejection murmur with a click and widely split second sound
      tests:
        - Doppler shows a doming valve; a peak gradient over 64 mmHg is severe
    hallmarks: [left upper sternal ejection murmur / systolic murmur left second intercostal space, ejection click softer on inspiration, doming pulmonary valve / transpulmonary valve gradient]
    findings: [murmur louder with inspiration, widely split S2, right ventricular hypertrophy, right ventricular heave, poststenotic pulmonary artery dilation, Noonan syndrome, exertional dyspnea]
    against: [fixed split S2]
    differentials:
      Tetralogy of Fallot: cyanosis with a septal defect
      Atrial septal defect: fixed splitting without a click
      Aortic stenosis: murmur radiates to the carotids
  - name: Pulmonary regurgitation
    synonyms: [pulmonic regurgitation, pulmonary valve regurgitation, pulmonic insufficiency, pulmonary valve insufficiency]
    chinese_names: [肺动脉瓣关闭不全, 肺动脉瓣反流]
    ages: [15, 70]
    frequency: uncommon
    key_points:
      history:
        - Reduced exercise capacity after tetralogy repair or valvotomy, or with pulmonary hypertension
      examination:
        - Left upper sternal diastolic decrescendo murmur that increases on inspiration
      tests:
        - Doppler shows diastolic pulmonary backflow; MRI measures it and right ventricular volume
    hallmarks: [left upper sternal diastolic murmur / Graham Steell murmur, repaired tetralogy of Fallot]
    findings: [murmur louder with inspiration, right ventricular dilation, exertional dyspnea, parasternal heave, pulmonary hypertension, prior pulmonary valvotomy, right bundle branch block, peripheral edema]
    against: [wide pulse pressure]
    differentials:
      Aortic regurgitation: wide pulse pressure and collapsing pulse
      Mitral stenosis: apical rumble with an opening snap
      Tricuspid regurgitation: holosystolic murmur
  - name: Prosthetic valve thrombosis
    synonyms: [mechanical valve thrombosis, thrombosed prosthetic valve, stuck valve]
    chinese_names: [人工瓣膜血栓形成]
    ages: [25, 80]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - New dyspnea or embolism with a prosthetic valve and interrupted anticoagulation
      examination:
        - Muffled valve clicks with a new murmur, pulmonary edema or shock
      tests:
        - Raised valve gradient; transesophageal echocardiography, CT or fluoroscopy shows thrombus or restricted leaflets
    hallmarks: [mechanical heart valve / prior valve replacement, subtherapeutic INR / stopped warfarin, muffled valve click / absent valve click]
    findings: [restricted leaflet motion, increased transvalvular gradient, acute dyspnea, pulmonary edema, new murmur, embolic stroke, hypotension]
    against: [positive blood cultures]
    differentials:
      Infective endocarditis: fever with bacteremia
      Pulmonary embolism: clear lungs and normal valve function
      Heart failure: normal leaflet motion and gradient
  - name: Brugada syndrome
    synonyms: [sudden unexplained nocturnal death syndrome]
    chinese_names: [Brugada综合征, 布鲁加达综合征]
    ages: [20, 60]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Syncope or arrest at rest, asleep or during fever, typically in a man
      examination:
        - Cardiac examination is normal
      tests:
        - Coved ST elevation of at least 2 mm with T inversion in V1 or V2
    hallmarks: [coved ST elevation V1-V2 / downsloping ST elevation V1 / ST elevation right precordial leads, family history of sudden death / relative died during sleep]
    findings: [pseudo right bundle branch block, syncope at rest, nocturnal agonal breathing / arrest during sleep, triggered by fever, Southeast Asian ancestry, ventricular fibrillation, normal echocardiogram, SCN5A mutation]
    differentials:
      Myocardial infarction: chest pain with reciprocal changes and troponin rise
      Long QT syndrome: prolonged QT without coved elevation
      Arrhythmogenic right ventricular cardiomyopathy: epsilon waves and an abnormal ventricle
      Hyperkalemia: peaked T waves and high potassium
  - name: Torsades de pointes
    synonyms: [TdP, torsades]
    chinese_names: [尖端扭转型室性心动过速]
    ages: [20, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Sudden palpitations or syncope on QT-prolonging drugs or with electrolyte loss
      examination:
        - Bursts of very rapid, weak or absent pulse
      tests:
        - Polymorphic ventricular tachycardia twists around the baseline, with long QT between episodes
    hallmarks: [QRS twisting around baseline / polymorphic ventricular tachycardia / QRS amplitude and axis vary, prolonged QT interval, QT-prolonging drug / methadone / sotalol / macrolide / antipsychotic]
    findings: [hypomagnesemia, hypokalemia, syncope, palpitations, hypotension, preceding bradycardia, alcohol use disorder, response to magnesium]
    differentials:
      Ventricular fibrillation: chaotic and not self-terminating
      Ventricular tachycardia: uniform complexes, or polymorphic with normal QT
      Wolff-Parkinson-White syndrome: irregular broad tachycardia with baseline delta wave
  - name: Ventricular fibrillation
    synonyms: [VF, V-fib, ventricular fibrillation arrest]
    chinese_names: [心室颤动, 室颤]
    ages: [35, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Sudden collapse, often during acute ischemia or with cardiomyopathy
      examination:
        - Unresponsive and pulseless, with absent or agonal breathing
      tests:
        - ECG shows chaotic deflections without identifiable QRS complexes
    hallmarks: [chaotic rhythm without QRS complexes / disorganized irregular waveform, pulseless / cardiac arrest]
    findings: [sudden collapse, unresponsive, shockable rhythm / defibrillation, agonal breathing, acute myocardial infarction, preceding chest pain, cardiomyopathy, sudden death]
    against: [palpable pulse]
    differentials:
      Ventricular tachycardia: organized broad complexes
      Torsades de pointes: twisting complexes after a long QT
      Ventricular free wall rupture: organized rhythm without a pulse
  - name: Multifocal atrial tachycardia
    synonyms: [chaotic atrial tachycardia, multiform atrial tachycardia]
    chinese_names: [多源性房性心动过速, 紊乱性房性心动过速]
    ages: [60, 90]
    frequency: uncommon
    key_points:
      history:
        - Rapid irregular pulse during a flare of lung disease, often on bronchodilators
      examination:
        - Irregularly irregular tachycardia with wheeze or respiratory distress
      tests:
        - Rate over 100 with at least three P-wave shapes and varying PR intervals
    hallmarks: [three P-wave morphologies / varying P-wave shapes / different P wave morphologies, COPD exacerbation]
    findings: [variable PR intervals, irregular narrow-complex tachycardia, hypoxemia, dyspnea, wheezing, theophylline / beta-agonist, hypokalemia / hypomagnesemia, palpitations]
    against: [absent P waves]
    differentials:
      Atrial fibrillation: no discrete P waves
      Atrial flutter: uniform sawtooth waves
      Premature atrial contractions: dominant sinus rhythm
  - name: Premature atrial contractions
    synonyms: [atrial premature beats, premature atrial complexes, atrial ectopic beats, atrial extrasystoles, supraventricular premature beats]
    chinese_names: [房性期前收缩, 房性早搏]
    ages: [20, 85]
    frequency: common
    key_points:
      history:
        - Occasional skipped beats or no symptoms, increased by stress, alcohol or stimulants
      examination:
        - Isolated early beats within a regular pulse
      tests:
        - Early abnormal P wave, usually with a narrow QRS and incomplete compensatory pause
    hallmarks: [early abnormal P wave / premature P waves, noncompensatory pause]
    findings: [skipped beats, palpitations, narrow QRS, caffeine, alcohol, stress / poor sleep, smoking, normal echocardiogram]
    differentials:
      Atrial fibrillation: continuously irregular without P waves
      Premature ventricular contractions: broad beats without a preceding P wave
      Mobitz type II atrioventricular block: blocked P waves arrive on time
  - name: Premature ventricular contractions
    synonyms: [ventricular premature beats, premature ventricular complexes, PVC, ventricular ectopic beats, ventricular extrasystoles]
    subtypes: [ventricular bigeminy, ventricular trigeminy]
    chinese_names: [室性期前收缩, 室性早搏]
    ages: [20, 85]
    frequency: common
    key_points:
      history:
        - Skipped or forceful beats, most noticeable at rest
      examination:
        - Early weak beats followed by a pause
      tests:
        - Early broad QRS without a preceding P wave; ambulatory monitoring measures the burden
    hallmarks: [early wide QRS complexes / premature wide beats, compensatory pause]
    findings: [skipped beats / flip-flop sensation, palpitations, bigeminy / trigeminy, caffeine / stimulants, stress, hypokalemia, suppressed by exercise, normal echocardiogram]
    differentials:
      Ventricular tachycardia: three or more rapid consecutive beats
      Premature atrial contractions: early P wave with a narrow QRS
      Atrial fibrillation: continuously irregular without P waves
  - name: First-degree atrioventricular block
    synonyms: [first-degree heart block, first-degree AV block]
    chinese_names: [一度房室传导阻滞]
    ages: [20, 90]
    frequency: common
    key_points:
      history:
        - Usually incidental, in athletes, older adults or users of nodal-blocking drugs
      examination:
        - Regular pulse, sometimes with a soft first heart sound
      tests:
        - PR interval exceeds 200 ms and every P wave conducts
    hallmarks: [prolonged PR interval, every P wave conducted]
    findings: [constant PR interval, asymptomatic, regular rhythm, athlete, beta-blocker / calcium channel blocker, soft S1, bradycardia]
    against: [dropped QRS complexes]
    differentials:
      Mobitz type II atrioventricular block: sudden dropped beats
      Complete heart block: P waves unrelated to QRS complexes
      Mobitz type I atrioventricular block: PR lengthens before a dropped beat
      Hyperkalemia: peaked T waves with a widening QRS
  - name: Mobitz type I atrioventricular block
    synonyms: [Wenckebach block, Mobitz I, second-degree AV block type I, second-degree atrioventricular block Mobitz type I, Wenckebach phenomenon, Mobitz type I]
    chinese_names: [二度Ⅰ型房室传导阻滞, 文氏型房室传导阻滞]
    ages: [18, 85]
    frequency: uncommon
    key_points:
      history:
        - Usually silent, with high vagal tone, nodal-blocking drugs or inferior infarction
      examination:
        - Regularly irregular pulse with grouped beats
      tests:
        - PR lengthens progressively until a P wave is blocked, then shortens
    hallmarks: [progressive PR prolongation / PR interval progressively lengthens, dropped QRS complex / dropped beat]
    findings: [grouped beating / regularly irregular pulse, narrow QRS, bradycardia, improves with atropine / improves with exercise, athlete, inferior myocardial infarction, beta-blocker / digoxin, lightheadedness]
    against: [constant PR interval]
    differentials:
      Mobitz type II atrioventricular block: fixed PR before the dropped beat
      Complete heart block: no conducted beats
      First-degree atrioventricular block: no dropped beats
  - name: Mobitz type II atrioventricular block
    synonyms: [Mobitz II, second-degree AV block type II, second-degree atrioventricular block Mobitz type II, Mobitz type II]
    chinese_names: [二度Ⅱ型房室传导阻滞, 莫氏Ⅱ型房室传导阻滞]
    ages: [55, 90]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Dizziness or abrupt syncope with conduction fibrosis or anterior infarction
      examination:
        - Slow pulse with sudden missed beats
      tests:
        - P waves block intermittently without PR lengthening, often with a broad QRS
    hallmarks: [constant PR interval, intermittent nonconducted P waves / sudden dropped QRS]
    findings: [wide QRS / bundle branch block, bradycardia, syncope, dizziness, fatigue, anterior myocardial infarction, worsens with exercise, irregular pulse]
    against: [progressive PR prolongation]
    differentials:
      Complete heart block: complete atrioventricular dissociation
      Mobitz type I atrioventricular block: PR lengthens before the drop
      Sick sinus syndrome: pauses contain no P waves
  - name: Carotid sinus hypersensitivity
    synonyms: [carotid sinus syndrome, carotid sinus syncope, hypersensitive carotid sinus]
    chinese_names: [颈动脉窦过敏, 颈动脉窦综合征]
    ages: [55, 90]
    frequency: uncommon
    key_points:
      history:
        - Syncope or falls on shaving, turning the head or wearing a tight collar
      examination:
        - Usually normal between episodes; avoid massage with a bruit, known stenosis or recent stroke
      tests:
        - Carotid massage reproduces symptoms with a pause over 3 seconds or systolic fall over 50 mmHg
    hallmarks: [syncope while shaving / dizzy while shaving, syncope with tight collar / fainting while tying necktie / lightheaded buttoning shirt collar, pause with carotid massage]
    findings: [syncope on head turning, unexplained falls, brief loss of consciousness, rapid recovery, lightheadedness, normal resting ECG, prior neck surgery]
    differentials:
      Complete heart block: atrioventricular dissociation on ECG
      Sick sinus syndrome: spontaneous pauses
      Orthostatic hypotension: pressure falls on standing
      Subclavian steal syndrome: symptoms with arm exercise
  - name: Situational syncope
    subtypes: [micturition syncope, cough syncope, defecation syncope, swallow syncope, postmicturition syncope]
    chinese_names: [情境性晕厥]
    ages: [18, 85]
    frequency: common
    key_points:
      history:
        - Brief faint during or just after urinating, coughing, defecating or swallowing
      examination:
        - Prompt recovery with normal cardiac and neurologic findings
      tests:
        - A consistent trigger with a normal ECG supports the clinical diagnosis
    hallmarks: [fainting while urinating / fainting after coughing / fainting during defecation, same trigger each episode]
    findings: [brief loss of consciousness, rapid full recovery, getting up at night, straining, lightheadedness, diaphoresis, normal ECG, alcohol intake]
    against: [postictal confusion]
    differentials:
      Pulmonary embolism: syncope with dyspnea and hypoxemia
      Vasovagal syncope: triggered by emotion or prolonged standing
      Orthostatic hypotension: measured pressure fall on standing
      Epilepsy: convulsion with postictal confusion
      Complete heart block: slow pulse with atrioventricular dissociation
  - name: Postural orthostatic tachycardia syndrome
    synonyms: [POTS, postural tachycardia syndrome]
    chinese_names: [体位性心动过速综合征]
    ages: [13, 45]
    frequency: uncommon
    key_points:
      history:
        - Months of lightheadedness, palpitations and fatigue when upright, usually in a young woman
      examination:
        - Pulse rises markedly on standing without a pressure fall
      tests:
        - Sustained rise of 30 beats per minute (40 in adolescents) within 10 minutes upright
    hallmarks: [heart rate rises on standing / orthostatic tachycardia, stable blood pressure on standing]
    findings: [lightheadedness on standing, palpitations, fatigue, brain fog, relieved by lying down, exercise intolerance, preceding viral illness, joint hypermobility, dependent acrocyanosis]
    against: [blood pressure drop on standing]
    differentials:
      Orthostatic hypotension: sustained pressure fall
      Dehydration: recent fluid loss, resolving with repletion
      Hyperthyroidism: resting tachycardia with low TSH
      Vasovagal syncope: episodic faints with bradycardia
  - name: Hypertensive urgency
    synonyms: [severe asymptomatic hypertension, asymptomatic markedly elevated blood pressure]
    chinese_names: [高血压亚急症]
    ages: [35, 85]
    frequency: common
    key_points:
      history:
        - Very high readings with at most mild headache, often after missed medication
      examination:
        - Pressure above 180/120 mmHg with normal mentation, lungs and optic discs
      tests:
        - Any creatinine, urinalysis and ECG obtained show no acute organ injury
    hallmarks: [severely elevated blood pressure / severe hypertension, normal fundoscopy]
    findings: [missed antihypertensives / ran out of medication, mild headache, asymptomatic, normal neurologic examination, normal creatinine, normal troponin, anxiety, history of hypertension]
    against: [papilledema, confusion, pulmonary edema]
    differentials:
      Hypertensive emergency: acute brain, heart, kidney or retinal injury
      Aortic dissection: tearing chest or back pain
      Pheochromocytoma: paroxysmal sweating and palpitations
      Preeclampsia: pregnancy beyond 20 weeks or postpartum
  - name: Transposition of the great arteries
    synonyms: [transposition of the great vessels, d-TGA, dextro-transposition of the great arteries, complete transposition, TGA]
    chinese_names: [大动脉转位, 完全性大动脉转位]
    ages: [0, 0.1]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Deep cyanosis within hours of birth, commoner with maternal diabetes
      examination:
        - Cyanosis unrelieved by oxygen, with a single loud second sound and little murmur
      tests:
        - Echocardiography shows the aorta arising from the right ventricle and pulmonary artery from the left
    hallmarks: [egg on a string / narrow mediastinum / egg-shaped heart, cyanosis within hours of birth / cyanotic newborn, aorta arises from right ventricle / parallel great arteries]
    findings: [cyanosis unresponsive to oxygen, single loud S2, maternal diabetes, tachypnea, increased pulmonary vascular markings, improves with prostaglandin, large for gestational age]
    against: [boot-shaped heart]
    differentials:
      Total anomalous pulmonary venous return: pulmonary edema or a snowman silhouette
      Tetralogy of Fallot: harsh murmur with oligemic lungs
      Tricuspid atresia: left axis deviation
      Persistent pulmonary hypertension of the newborn: normal anatomy, lower postductal saturation
  - name: Ebstein anomaly
    synonyms: [Ebstein malformation, Ebstein anomaly of the tricuspid valve]
    chinese_names: [三尖瓣下移畸形, 埃布斯坦畸形]
    ages: [0, 40]
    frequency: rare
    key_points:
      history:
        - Neonatal cyanosis or later palpitations and dyspnea, sometimes after prenatal lithium exposure
      examination:
        - Tricuspid regurgitant murmur with widely split, multiple heart sounds
      tests:
        - Echocardiography shows apically displaced tricuspid leaflets and an atrialized right ventricle
    hallmarks: [apically displaced tricuspid valve / tricuspid leaflets displaced into ventricle, atrialized right ventricle, maternal lithium use / maternal bipolar disorder]
    findings: [massive cardiomegaly, right atrial enlargement / tall P waves, tricuspid regurgitation / lower sternal holosystolic murmur, cyanosis, preexcitation / delta wave, right bundle branch block, palpitations]
    differentials:
      Tricuspid atresia: absent valve with left axis deviation
      Tetralogy of Fallot: boot-shaped heart of normal size
      Tricuspid regurgitation: normally attached leaflets
  - name: Tricuspid atresia
    synonyms: [tricuspid valve atresia]
    chinese_names: [三尖瓣闭锁]
    ages: [0, 0.5]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Cyanosis and poor feeding in the first days or weeks
      examination:
        - Central cyanosis with a single second sound and a holosystolic murmur
      tests:
        - Echocardiography shows no tricuspid orifice and a small right ventricle; ECG shows left axis deviation
    hallmarks: [left axis deviation, absent tricuspid valve, hypoplastic right ventricle]
    findings: [neonatal cyanosis, decreased pulmonary vascular markings, single S2, holosystolic murmur, tall peaked P waves, left ventricular hypertrophy, atrial septal defect, poor feeding]
    against: [right ventricular hypertrophy]
    differentials:
      Transposition of the great arteries: narrow mediastinum and right axis
      Tetralogy of Fallot: right ventricular hypertrophy
      Ebstein anomaly: huge heart with a displaced valve
  - name: Truncus arteriosus
    synonyms: [persistent truncus arteriosus, common arterial trunk]
    chinese_names: [永存动脉干, 共同动脉干]
    ages: [0, 0.3]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Mild cyanosis and heart failure in the first weeks, often with 22q11 deletion
      examination:
        - Bounding pulses, ejection click, systolic murmur and a single second sound
      tests:
        - Echocardiography shows one arterial trunk overriding a ventricular septal defect
    hallmarks: [single arterial trunk / single vessel from both ventricles, 22q11 deletion / DiGeorge syndrome]
    findings: [mild cyanosis, bounding pulses / wide pulse pressure, single S2, ejection click, increased pulmonary vascular markings, cardiomegaly, tachypnea, poor feeding, ventricular septal defect, right aortic arch]
    differentials:
      Transposition of the great arteries: deep cyanosis with two parallel arteries
      Tetralogy of Fallot: reduced pulmonary flow
      Patent ductus arteriosus: continuous murmur without cyanosis
  - name: Total anomalous pulmonary venous return
    synonyms: [TAPVR, total anomalous pulmonary venous connection, TAPVC, total anomalous pulmonary venous drainage]
    chinese_names: [完全性肺静脉异位引流]
    ages: [0, 0.5]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Severe neonatal cyanosis and distress if obstructed; otherwise infant heart failure
      examination:
        - Cyanosis, tachypnea, right ventricular heave and a widely split second sound
      tests:
        - Echocardiography shows no pulmonary vein entering the left atrium, with a right-to-left atrial shunt
    hallmarks: [snowman sign / figure-of-8 heart, pulmonary veins drain into systemic veins / vertical vein]
    findings: [cyanosis, respiratory distress, pulmonary edema, fixed split S2, right heart enlargement, right-to-left atrial shunt, small left atrium, poor feeding, hepatomegaly]
    differentials:
      Transposition of the great arteries: discordant arteries and a narrow mediastinum
      Persistent pulmonary hypertension of the newborn: normal venous connections
      Neonatal respiratory distress syndrome: prematurity, responding to surfactant
  - name: Hypoplastic left heart syndrome
    synonyms: [HLHS, hypoplastic left heart]
    chinese_names: [左心发育不良综合征]
    ages: [0, 0.1]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - A newborn who seemed well collapses as the ductus closes
      examination:
        - Gray and poorly perfused, with all pulses weak and a single second sound
      tests:
        - Echocardiography shows a tiny left ventricle and ascending aorta with mitral or aortic atresia or stenosis
    hallmarks: [small left ventricle / hypoplastic ascending aorta, shock after ductal closure, weak pulses in all extremities]
    findings: [gray skin / cyanosis, single S2, metabolic acidosis, tachypnea, poor feeding, hepatomegaly, right ventricular hypertrophy, cardiomegaly, improves with prostaglandin]
    differentials:
      Coarctation of the aorta: strong arm and weak leg pulses
      Neonatal sepsis: infection risk with normal cardiac anatomy
      Congenital adrenal hyperplasia: hyponatremia and hyperkalemia
  - name: Atrioventricular septal defect
    synonyms: [endocardial cushion defect, atrioventricular canal defect, AVSD]
    subtypes: [complete atrioventricular septal defect, ostium primum atrial septal defect]
    chinese_names: [房室间隔缺损, 心内膜垫缺损]
    ages: [0, 2]
    frequency: rare
    key_points:
      history:
        - Breathless feeding and poor growth in an infant, often with Down syndrome
      examination:
        - Active precordium, loud P2 and a holosystolic murmur
      tests:
        - Echocardiography shows a common atrioventricular junction with primum or inlet defects; ECG axis is superior
    hallmarks: [Down syndrome / trisomy 21, common atrioventricular valve, superior QRS axis / left axis deviation]
    findings: [holosystolic murmur, fixed split S2, sweating with feeds, poor weight gain, tachypnea, cardiomegaly, increased pulmonary vascular markings, primum defect]
    differentials:
      Ventricular septal defect: separate normal atrioventricular valves
      Atrial septal defect: secundum defect with right axis
      Tricuspid atresia: left axis with marked cyanosis
  - name: Eisenmenger syndrome
    synonyms: [Eisenmenger physiology, Eisenmenger reaction]
    subtypes: [Eisenmenger complex]
    chinese_names: [艾森曼格综合征]
    ages: [8, 50]
    frequency: rare
    key_points:
      history:
        - Late cyanosis, dyspnea and syncope with an unrepaired congenital shunt
      examination:
        - Central cyanosis, clubbing, loud P2 and a fading shunt murmur
      tests:
        - Severe pulmonary hypertension with reversed or bidirectional shunting, and secondary erythrocytosis
    hallmarks: [unrepaired congenital heart defect / childhood murmur, late-onset cyanosis / bluish lips with exertion, right-to-left shunt / shunt reversal]
    findings: [clubbing, polycythemia, loud P2, pulmonary hypertension, right ventricular hypertrophy, exertional dyspnea, hemoptysis, syncope, cyanosis of toes only]
    differentials:
      Pulmonary hypertension: no causative congenital shunt
      Tetralogy of Fallot: outflow obstruction with low pulmonary pressure
      Cor pulmonale: primary lung disease
  - name: Vascular ring
    synonyms: [aortic ring]
    subtypes: [double aortic arch]
    chinese_names: [血管环, 先天性血管环]
    ages: [0, 3]
    frequency: rare
    key_points:
      history:
        - Noisy breathing from infancy, with recurrent infections and difficulty swallowing solids
      examination:
        - Biphasic stridor that eases with neck extension
      tests:
        - CT or MR angiography shows arch vessels encircling the trachea and esophagus
    hallmarks: [biphasic stridor, stridor improves with neck extension, posterior esophageal indentation]
    findings: [right aortic arch / double aortic arch, dysphagia with solids, tracheal compression, recurrent respiratory infections, wheeze unresponsive to bronchodilators, barking cough, vomiting with feeds]
    differentials:
      Foreign body aspiration: sudden onset after choking
      Laryngomalacia: inspiratory stridor that improves prone
      Croup: acute viral illness
  - name: Patent foramen ovale
    synonyms: [PFO, persistent foramen ovale]
    chinese_names: [卵圆孔未闭]
    ages: [18, 60]
    frequency: common
    key_points:
      history:
        - Usually silent; found after cryptogenic stroke, decompression sickness or migraine with aura
      examination:
        - Normal heart sounds without a murmur
      tests:
        - Agitated saline reaches the left atrium within three beats, especially with Valsalva
    hallmarks: [positive bubble study / microbubbles in left atrium / bubbles cross interatrial septum, cryptogenic stroke / paradoxical embolism]
    findings: [deep vein thrombosis, recent long flight, onset with straining, migraine with aura, atrial septal aneurysm, normal cardiac examination, platypnea, normal carotid arteries]
    against: [fixed split S2]
    differentials:
      Atrial septal defect: fixed splitting and right heart dilation
      Atrial fibrillation: embolic source on rhythm monitoring
      Hereditary hemorrhagic telangiectasia: late bubbles from a pulmonary shunt
      Cervical artery dissection: neck pain before the stroke
  - name: Kounis syndrome
    synonyms: [allergic angina, allergic acute coronary syndrome]
    subtypes: [allergic myocardial infarction]
    chinese_names: [Kounis综合征]
    ages: [30, 80]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Chest pain during an allergic reaction to a drug, sting, food or contrast
      examination:
        - Hives, flushing or wheeze, often with hypotension
      tests:
        - Ischemic ECG changes, with spasm or thrombus on angiography; raised tryptase supports it
    hallmarks: [chest pain during allergic reaction / chest pain after wasp sting, ST elevation with anaphylaxis / ST elevation after antibiotic injection, urticaria / generalized itchy rash]
    findings: [elevated tryptase, coronary vasospasm, elevated troponin, hypotension, normal coronary arteries, wheezing]
    differentials:
      Myocardial infarction: no allergic trigger
      Anaphylaxis: no myocardial ischemia
      Takotsubo cardiomyopathy: apical ballooning beyond one territory
  - name: Left ventricular noncompaction
    synonyms: [noncompaction cardiomyopathy, spongy myocardium, left ventricular hypertrabeculation]
    chinese_names: [左心室心肌致密化不全]
    ages: [1, 65]
    frequency: rare
    key_points:
      history:
        - Heart failure, arrhythmia or embolism, sometimes with affected relatives
      examination:
        - Normal, or a gallop and congestion
      tests:
        - Imaging shows a thick trabeculated layer over a thin compact wall; athletes and pregnant women can look similar
    hallmarks: [prominent ventricular trabeculations / hypertrabeculation, deep intertrabecular recesses, two-layered myocardium / noncompacted layer]
    findings: [reduced ejection fraction, exertional dyspnea, palpitations, ventricular thrombus, embolic stroke, family history of cardiomyopathy]
    differentials:
      Dilated cardiomyopathy: dilation without deep recesses
      Hypertrophic cardiomyopathy: thick compact wall
      Left ventricular thrombus: avascular mass over an akinetic wall
  - name: Left ventricular thrombus
    synonyms: [LV thrombus, left ventricular mural thrombus]
    chinese_names: [左心室血栓]
    ages: [40, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Stroke or limb ischemia after anterior infarction or with severe cardiomyopathy; often silent
      examination:
        - Signs of heart failure or embolism
      tests:
        - Contrast echocardiography or MRI shows a nonenhancing mass against an akinetic wall
    hallmarks: [left ventricular apical mass / apical filling defect, akinetic apex, nonenhancing intracardiac mass]
    findings: [recent anterior infarction, reduced ejection fraction, embolic stroke, acute limb ischemia, resolves with anticoagulation]
    differentials:
      Cardiac myxoma: enhancing pedunculated atrial mass
      Infective endocarditis: bacteremia with valve vegetations
      Cardiac sarcoma: invasive enhancing mass
  - name: Papillary fibroelastoma
    synonyms: [cardiac papillary fibroelastoma, cardiac fibroelastoma]
    chinese_names: [乳头状弹力纤维瘤]
    ages: [45, 85]
    frequency: rare
    key_points:
      history:
        - Incidental, or stroke or infarction from embolism
      examination:
        - Afebrile, usually without a murmur
      tests:
        - Echocardiography shows a small, stalked, shimmering valve mass; histology shows avascular fronds
    hallmarks: [small mobile mass on aortic valve / pedunculated valve mass, frond-like projections / sea anemone appearance]
    findings: [embolic stroke / transient ischemic attack, negative blood cultures, afebrile, normal valve function, avascular papillary fronds]
    against: [positive blood cultures]
    differentials:
      Infective endocarditis: fever, bacteremia and valve destruction
      Cardiac myxoma: larger mass on the atrial septum
      Nonbacterial thrombotic endocarditis: sessile vegetations with cancer or lupus
  - name: Cardiac sarcoma
    synonyms: [primary cardiac sarcoma]
    subtypes: [cardiac angiosarcoma, cardiac intimal sarcoma]
    chinese_names: [心脏肉瘤]
    ages: [20, 65]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Weeks of dyspnea, chest pain and weight loss, or recurrent bloody pericardial effusion
      examination:
        - Distended neck veins, edema or tamponade
      tests:
        - Imaging shows a broad-based invasive mass; biopsy confirms it, and fluid cytology is often negative
    hallmarks: [right atrial mass / infiltrative cardiac mass, hemorrhagic pericardial effusion / recurrent pericardial effusion]
    findings: [dyspnea, chest pain, pulmonary nodules, hemoptysis, weight loss, malignant spindle cells, CD31 positive, heterogeneous enhancement]
    differentials:
      Cardiac myxoma: stalked mass that does not invade
      Non-Hodgkin lymphoma: homogeneous mass of lymphoid cells
      Acute pericarditis: no mass
  - name: Cardiac rhabdomyoma
    synonyms: [rhabdomyoma of the heart]
    chinese_names: [心脏横纹肌瘤]
    ages: [0, 3]
    frequency: rare
    key_points:
      history:
        - Found before birth or in infancy, often with tuberous sclerosis
      examination:
        - Normal, or a murmur, arrhythmia and pale skin macules
      tests:
        - Echocardiography shows several bright ventricular masses that tend to regress
    hallmarks: [multiple echogenic ventricular masses / ventricular mass in infant, tuberous sclerosis / hypopigmented macules]
    findings: [seizures, murmur, arrhythmia, outflow obstruction, spontaneous regression, spider cells]
    differentials:
      Cardiac myxoma: single atrial mass in an adult
      Hypertrophic cardiomyopathy: diffuse septal thickening
  - name: Sinus of Valsalva aneurysm
    synonyms: [aortic sinus aneurysm]
    subtypes: [ruptured sinus of Valsalva aneurysm]
    chinese_names: [主动脉窦瘤]
    ages: [20, 65]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Silent until rupture causes sudden chest pain and dyspnea
      examination:
        - Loud continuous murmur with bounding pulses after rupture
      tests:
        - Echocardiography or CT shows a dilated aortic sinus, often shunting to the right heart
    hallmarks: [dilated coronary sinus of Valsalva / windsock deformity, new continuous murmur, shunt from aorta to right ventricle / shunt from aorta to right atrium]
    findings: [sudden dyspnea, chest pain, wide pulse pressure, aortic regurgitation, ventricular septal defect, right heart failure]
    differentials:
      Aortic dissection: intimal flap
      Infective endocarditis: fever and vegetations
      Patent ductus arteriosus: lifelong murmur below the clavicle
  - name: Anomalous coronary artery
    synonyms: [coronary artery anomaly, anomalous origin of a coronary artery]
    subtypes: [anomalous aortic origin of a coronary artery, ALCAPA, Bland-White-Garland syndrome]
    chinese_names: [冠状动脉起源异常]
    ages: [0, 55]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Exertional chest pain, syncope or arrest in youth, or distress with feeds in infancy
      examination:
        - Usually normal; heart failure in infants
      tests:
        - CT angiography shows the origin and course; a normal stress test does not exclude it
    hallmarks: [coronary artery from opposite sinus / coronary artery from pulmonary artery, interarterial course / between aorta and pulmonary artery, exertional syncope]
    findings: [young athlete, exertional chest pain, normal resting ECG, cardiac arrest during exercise, anterolateral Q waves, slit-like ostium]
    differentials:
      Hypertrophic cardiomyopathy: thick septum with a murmur
      Long QT syndrome: prolonged QT
      Myocarditis: viral prodrome with myocardial edema
  - name: Left ventricular pseudoaneurysm
    synonyms: [ventricular pseudoaneurysm, false aneurysm of the left ventricle]
    chinese_names: [左心室假性室壁瘤]
    ages: [50, 85]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Dyspnea or chest pain after infarction, cardiac surgery or trauma
      examination:
        - To-and-fro murmur or heart failure
      tests:
        - Imaging shows a narrow-necked sac with no myocardium in its wall
    hallmarks: [narrow-necked ventricular outpouching, myocardial wall discontinuity / contained rupture, to-and-fro flow through neck]
    findings: [prior myocardial infarction, prior mitral valve surgery, dyspnea, chest pain, mural thrombus, pericardial effusion]
    differentials:
      Left ventricular aneurysm: wide neck with thinned myocardium
      Ventricular free wall rupture: sudden tamponade
  - name: Innocent heart murmur
    synonyms: [innocent murmur, functional murmur, physiologic murmur]
    subtypes: [Still murmur, cervical venous hum]
    chinese_names: [生理性心脏杂音]
    ages: [1, 18]
    frequency: common
    key_points:
      history:
        - Murmur heard by chance in a thriving child, often during fever
      examination:
        - Soft, short, musical systolic murmur that fades on sitting up, with normal pulses and splitting
      tests:
        - Clinical; echocardiography is for symptoms or a loud, diastolic or holosystolic murmur
    hallmarks: [soft vibratory systolic murmur / musical midsystolic murmur, murmur disappears on standing / hum disappears with jugular compression]
    findings: [asymptomatic, normal growth, normal S2 splitting, well-child visit, louder when supine]
    against: [holosystolic murmur, palpable thrill, cyanosis]
    differentials:
      Hypertrophic cardiomyopathy: louder on standing
      Atrial septal defect: fixed splitting
      Ventricular septal defect: harsh holosystolic murmur
