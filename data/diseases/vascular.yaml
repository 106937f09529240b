format: 2
source: model-written
reviewed: false
diseases:
  - name: Aortic dissection
    synonyms: [acute aortic dissection, dissecting aortic aneurysm, dissection of the aorta, thoracic aortic dissection]
    subtypes: [type A aortic dissection, type B aortic dissection, ascending aortic dissection, descending aortic dissection, Stanford type A aortic dissection, Stanford type B aortic dissection]
    chinese_names: [主动脉夹层]
    ages: [40, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Abrupt tearing chest or interscapular pain, maximal at onset and sometimes migrating
        - Hypertension, Marfan syndrome, bicuspid aortic valve or cocaine use
      examination:
        - Pulse deficit, arm pressure difference over 20 mmHg, new diastolic murmur or focal neurologic deficit
      tests:
        - CT angiography or transesophageal echocardiography shows an intimal flap separating true and false lumens
        - Radiograph may show a widened mediastinum, but a normal film does not exclude it
    hallmarks: [tearing chest pain / ripping pain radiating to back / tearing back pain, unequal arm blood pressures / pulse deficit / blood pressure difference between arms / asymmetric radial pulses, widened mediastinum, intimal flap / false lumen]
    findings: [sudden severe chest pain, interscapular pain, hypertension, new diastolic murmur, Marfan syndrome, cocaine use, syncope, focal neurologic deficit, diaphoresis]
    differentials:
      Myocardial infarction: building pressure with territorial ECG changes, equal pulses
      Pulmonary embolism: pleuritic pain with hypoxemia
      Esophageal rupture: follows vomiting, with mediastinal air
      Ruptured abdominal aortic aneurysm: pulsatile abdominal mass and shock
      Acute pericarditis: positional pain with a rub
  - name: Abdominal aortic aneurysm
    synonyms: [AAA, aneurysm of the abdominal aorta]
    subtypes: [infrarenal aortic aneurysm, inflammatory abdominal aortic aneurysm]
    chinese_names: [腹主动脉瘤]
    ages: [60, 90]
    frequency: common
    key_points:
      history:
        - Usually silent, in a man over 65 who has smoked or has an affected relative
        - Sudden abdominal, back or flank pain with syncope suggests rupture
      examination:
        - Expansile pulsatile mass above the umbilicus; hypotension or flank bruising when ruptured
      tests:
        - Ultrasound shows an aortic diameter of at least 3 cm
        - CT angiography defines extent and shows retroperitoneal hematoma after rupture
    hallmarks: [pulsatile abdominal mass, dilated abdominal aorta / infrarenal aortic dilation]
    findings: [smoking, hypertension, dull back pain / vague abdominal pain, abdominal bruit, family history of aneurysm, atherosclerosis, incidental finding / screening ultrasound, curvilinear aortic calcification, mural thrombus]
    against: [normal aortic diameter]
    differentials:
      Ruptured abdominal aortic aneurysm: sudden pain with hypotension
      Aortic dissection: tearing pain with an intimal flap
      Pancreatic pseudocyst: transmitted pulsation after pancreatitis
      Ureteral stone: colic with a normal aorta
      Mycotic aneurysm: fever with a fast-growing saccular aneurysm
  - name: Peripheral artery disease
    synonyms: [peripheral vascular disease, peripheral arterial disease, PAD, peripheral arterial occlusive disease, arteriosclerosis obliterans]
    subtypes: [femoropopliteal occlusive disease, superficial femoral artery stenosis, intermittent claudication, vascular claudication]
    chinese_names: [外周动脉疾病, 下肢动脉硬化闭塞症]
    ages: [50, 90]
    frequency: common
    key_points:
      history:
        - Calf, thigh or buttock cramping at a reproducible walking distance, relieved within 10 minutes of standing still
        - Smoking or diabetes; nocturnal forefoot pain when advanced
      examination:
        - Weak pedal pulses, femoral bruit, cool hairless skin, dependent rubor or punched-out toe ulcers
      tests:
        - Ankle-brachial index 0.90 or less, or toe-brachial index 0.70 or less with noncompressible arteries
        - Duplex ultrasound or angiography locates the stenoses
    hallmarks: [calf pain with walking / intermittent claudication / leg cramping after walking blocks, low ankle-brachial index, diminished pedal pulses / weak dorsalis pedis pulse]
    findings: [leg pain relieved by rest, shiny hairless legs, cool feet, smoking, diabetes, hyperlipidemia, femoral bruit, delayed capillary refill, coronary artery disease]
    against: [relieved by bending forward]
    differentials:
      Acute limb ischemia: sudden cold, pulseless, numb limb
      Chronic limb-threatening ischemia: rest pain, ulcer or gangrene
      Lumbar spinal stenosis: eased by flexion, with normal pulses
      Thromboangiitis obliterans: young smoker with distal and hand disease
      Diabetic neuropathy: burning numbness unrelated to walking
      Popliteal artery entrapment syndrome: young athlete without risk factors
  - name: Acute limb ischemia
    synonyms: [acute arterial occlusion, acute peripheral arterial occlusion, acute lower limb ischemia, acutely ischemic limb]
    subtypes: [peripheral arterial embolism, femoral artery embolism, acute arterial thrombosis of the limb]
    chinese_names: [急性肢体缺血, 急性下肢缺血]
    ages: [50, 90]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Sudden limb pain and numbness of under 2 weeks, with atrial fibrillation, recent infarction or prior bypass
      examination:
        - Cold, pale or mottled, pulseless limb; sensory loss and weakness mean it is threatened
        - Normal opposite pulses without prior claudication favor embolism over thrombosis
      tests:
        - Distal arterial Doppler signals are absent or markedly reduced
        - CT angiography shows abrupt arterial cutoff
    hallmarks: [sudden severe limb pain / sudden leg pain, absent distal pulses / pulseless limb / nonpalpable pedal pulses, cold pale limb / mottled leg / cool pale foot]
    findings: [paresthesia / numb foot, limb weakness, atrial fibrillation, recent myocardial infarction, absent Doppler signal, abrupt arterial cutoff, delayed capillary refill, prior bypass graft]
    against: [palpable distal pulses, warm swollen leg]
    differentials:
      Aortic dissection: accompanying chest or back pain
      Acute compartment syndrome: tense compartment after injury, pulses preserved
      Deep vein thrombosis: warm swollen limb with pulses
      Chronic limb-threatening ischemia: symptoms for over two weeks
  - name: Deep vein thrombosis
    synonyms: [DVT, deep venous thrombosis, deep vein thrombophlebitis]
    subtypes: [iliofemoral deep vein thrombosis, upper extremity deep vein thrombosis, phlegmasia cerulea dolens, Paget-Schroetter syndrome]
    chinese_names: [深静脉血栓形成, 下肢深静脉血栓]
    ages: [20, 90]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Unilateral leg swelling and aching after surgery, immobility or travel, or with cancer, pregnancy or estrogen
      examination:
        - Calf at least 3 cm larger than the other, with warmth, pitting edema and deep venous tenderness
      tests:
        - Ultrasound shows a noncompressible deep vein containing thrombus
        - Normal D-dimer excludes it when the Wells score makes it unlikely
    hallmarks: [unilateral leg swelling / swollen calf / left leg swelling / right leg swelling, noncompressible vein / venous thrombus on ultrasound, calf tenderness / calf pain]
    findings: [recent surgery, immobilization / long flight, oral contraceptives / pregnancy, active cancer, elevated D-dimer, leg warmth, pitting edema, pain on dorsiflexion / Homans sign, prior thrombosis]
    against: [normal D-dimer]
    differentials:
      Acute compartment syndrome: tense limb with pain on passive stretch
      Cellulitis: fever and spreading erythema with compressible veins
      Baker cyst: popliteal fluid on ultrasound
      Superficial thrombophlebitis: tender subcutaneous cord
      Lymphedema: chronic painless swelling including the toes
      May-Thurner syndrome: left iliac vein compressed by the artery, as the cause
  - name: Superficial thrombophlebitis
    synonyms: [superficial vein thrombosis, superficial venous thrombosis, superficial phlebitis]
    subtypes: [migratory thrombophlebitis, Mondor disease, infusion phlebitis]
    chinese_names: [血栓性浅静脉炎]
    ages: [25, 85]
    frequency: common
    key_points:
      history:
        - Localized pain and redness along a varicose vein or recent intravenous cannula site
        - Recurrent migratory episodes suggest occult cancer or thromboangiitis obliterans
      examination:
        - Tender, warm, palpable subcutaneous cord with linear erythema and little swelling of the whole limb
      tests:
        - Duplex ultrasound shows thrombus in a superficial vein and checks for extension into deep veins
    hallmarks: [tender palpable cord / cord-like vein / tender indurated vein, erythema along a vein]
    findings: [varicose veins, recent intravenous catheter, localized warmth, localized pain, induration, migratory episodes, superficial vein thrombus, patent deep veins]
    differentials:
      Deep vein thrombosis: whole-limb swelling with deep thrombus
      Cellulitis: diffuse erythema without a cord
      Lymphangitis: red streak toward tender nodes
      Erythema nodosum: bilateral shin nodules
  - name: Chronic venous insufficiency
    synonyms: [venous insufficiency, venous stasis disease, chronic venous stasis]
    subtypes: [post-thrombotic syndrome, postphlebitic syndrome]
    chinese_names: [慢性静脉功能不全]
    ages: [40, 90]
    frequency: common
    key_points:
      history:
        - Leg heaviness, itching and swelling, worse after prolonged standing and eased by elevation
        - Prior leg thrombosis, obesity or multiple pregnancies
      examination:
        - Varicosities, pitting ankle edema, brown pigmentation, stasis eczema and lipodermatosclerosis
        - Shallow irregular ulcer above the medial malleolus with preserved foot pulses
      tests:
        - Duplex reflux lasts over 0.5 seconds in superficial or 1 second in femoropopliteal veins
    hallmarks: [brown ankle pigmentation / hemosiderin staining, leg swelling worse by evening / swelling improves with elevation, venous reflux on duplex]
    findings: [leg heaviness / aching legs, varicose veins, pitting ankle edema, prolonged standing, medial malleolus ulcer, lipodermatosclerosis, itchy scaly legs, prior deep vein thrombosis, obesity, normal pedal pulses]
    against: [jugular venous distention]
    differentials:
      Deep vein thrombosis: acute one-sided swelling
      Heart failure: raised jugular pressure and orthopnea
      Cellulitis: acute unilateral heat and fever
      Lymphedema: firm swelling with a Stemmer sign
  - name: Thromboangiitis obliterans
    synonyms: [Buerger disease, Winiwarter-Buerger disease]
    chinese_names: [血栓闭塞性脉管炎]
    ages: [20, 48]
    frequency: rare
    key_points:
      history:
        - Smoker under 50 with foot or hand claudication and digital rest pain
        - Raynaud phenomenon or migratory superficial phlebitis
      examination:
        - Finger or toe ulcers and gangrene, with absent distal but normal proximal pulses and abnormal Allen test
      tests:
        - Angiography shows segmental distal occlusions with corkscrew collaterals and no proximal atherosclerosis
        - No diabetes, autoantibodies, thrombophilia or embolic source
    hallmarks: [heavy smoking, digital ulcers / gangrene of fingertips, corkscrew collaterals]
    findings: [foot claudication / hand claudication, migratory superficial thrombophlebitis, Raynaud phenomenon, absent distal pulses, normal proximal pulses, abnormal Allen test, rest pain, negative autoantibodies, segmental thrombosing vasculitis]
    against: [never smoked, diabetes]
    differentials:
      Peripheral artery disease: older, with proximal atherosclerosis
      Systemic sclerosis: sclerodactyly and autoantibodies
      Antiphospholipid syndrome: persistent antiphospholipid antibodies
      Cholesterol embolization syndrome: blue toes with intact pulses after catheterization
  - name: Lymphedema
    synonyms: [lymphatic edema]
    subtypes: [primary lymphedema, secondary lymphedema, Milroy disease, lymphedema praecox, postmastectomy lymphedema]
    chinese_names: [淋巴水肿]
    ages: [12, 85]
    frequency: common
    key_points:
      history:
        - Gradual painless limb swelling after node dissection, radiation or filariasis, or arising around puberty
        - Little relief from elevation, with recurrent cellulitis
      examination:
        - Swelling includes the dorsum of foot or hand, pitting early and becoming firm with thickened skin
        - Skin at the base of the second toe cannot be pinched (Stemmer sign)
      tests:
        - Lymphoscintigraphy shows delayed transport and dermal backflow; duplex excludes venous obstruction
    hallmarks: [nonpitting limb swelling, lymph node dissection / prior mastectomy, Stemmer sign / cannot pinch toe skin]
    findings: [prior radiation, thickened skin / hyperkeratosis, dorsal foot swelling, limb heaviness, painless swelling, recurrent cellulitis, little relief with elevation, normal venous duplex]
    differentials:
      Deep vein thrombosis: acute painful swelling with thrombus
      Chronic venous insufficiency: pigmentation and varicosities
      Heart failure: bilateral pitting with raised jugular pressure
      Lymphatic filariasis: endemic exposure with positive antigen
  - name: Renal artery stenosis
    synonyms: [renovascular hypertension, renovascular disease, renal arterial stenosis]
    subtypes: [atherosclerotic renal artery stenosis, bilateral renal artery stenosis]
    chinese_names: [肾动脉狭窄, 肾血管性高血压]
    ages: [45, 85]
    frequency: uncommon
    key_points:
      history:
        - Resistant hypertension or flash pulmonary edema with atherosclerosis, or hypertension in a young woman with fibromuscular dysplasia
      examination:
        - Systolic-diastolic bruit over the epigastrium or flank
      tests:
        - Creatinine rises over 30% after renin-angiotensin blockade; renin and aldosterone may both be high
        - Duplex shows renal artery peak velocity over 200 cm/s, often with asymmetric kidneys
        - Angiography shows ostial narrowing or a string of beads
    hallmarks: [abdominal bruit / flank bruit, creatinine rise after ACE inhibitor / creatinine rose after lisinopril, resistant hypertension / hypertension despite three medications]
    findings: [asymmetric kidney size / unilateral small kidney, flash pulmonary edema, elevated renin, elevated aldosterone, hypokalemia, atherosclerosis, smoking, renal artery narrowing]
    against: [low renin]
    differentials:
      Pheochromocytoma: paroxysms with raised metanephrines
      Primary aldosteronism: suppressed renin
      Fibromuscular dysplasia: young woman with beaded mid-artery
      Essential hypertension: responsive to treatment, with symmetric kidneys
  - name: Superior vena cava syndrome
    synonyms: [SVC syndrome, superior vena cava obstruction, SVCO, superior vena caval obstruction]
    chinese_names: [上腔静脉综合征]
    ages: [30, 80]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Facial swelling, head fullness and dyspnea, worse bending forward or lying flat
        - Lung cancer, lymphoma, a central venous catheter or pacemaker leads
      examination:
        - Plethora and edema of face and arms, with nonpulsatile distended neck veins and chest wall collaterals
      tests:
        - Contrast chest CT shows caval compression or thrombosis with collateral veins, often beside a mediastinal mass
    hallmarks: [facial swelling / facial plethora / swelling of face, dilated chest wall veins / prominent veins over chest, distended neck veins]
    findings: [arm swelling, head fullness worse bending forward, dyspnea, mediastinal mass, lung cancer / lymphoma, central venous catheter, smoking, cough, headache, Pemberton sign]
    against: [leg edema]
    differentials:
      Cardiac tamponade: hypotension with pulsus paradoxus
      Drug-induced angioedema: abrupt lip swelling without venous distention
      Constrictive pericarditis: ascites and leg edema
      Heart failure: pulsatile neck veins and dependent edema
  - name: Ruptured abdominal aortic aneurysm
    synonyms: [ruptured AAA, leaking abdominal aortic aneurysm, abdominal aortic aneurysm rupture]
    chinese_names: [腹主动脉瘤破裂]
    ages: [60, 90]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Sudden severe abdominal, back or flank pain with collapse in an older smoker
      examination:
        - Hypotension with a tender pulsatile abdominal mass; the full triad is often absent
      tests:
        - Bedside ultrasound shows the aneurysm but may miss leakage; CT shows retroperitoneal blood
    hallmarks: [pulsatile abdominal mass, sudden severe back pain / sudden abdominal pain, hypotension, retroperitoneal hematoma]
    findings: [syncope, known aortic aneurysm, tachycardia, flank pain, flank ecchymosis, smoking, pallor / diaphoresis, weak femoral pulses]
    against: [normal aortic diameter]
    differentials:
      Aortic dissection: chest pain with an intimal flap
      Acute mesenteric ischemia: pain beyond the signs, normal aortic caliber
      Perforated peptic ulcer: rigidity with free air
      Ureteral stone: colic without shock or aneurysm
  - name: Thoracic aortic aneurysm
    synonyms: [aneurysm of the thoracic aorta]
    subtypes: [ascending aortic aneurysm, aortic root aneurysm, aortic arch aneurysm, descending thoracic aortic aneurysm, syphilitic aortic aneurysm]
    chinese_names: [胸主动脉瘤]
    ages: [40, 85]
    frequency: uncommon
    key_points:
      history:
        - Usually incidental; large aneurysms cause chest or back ache, hoarseness or dysphagia
      examination:
        - Often normal, or an aortic regurgitant murmur or marfanoid build
      tests:
        - CT or MR angiography shows thoracic aortic dilation without a flap
    hallmarks: [dilated ascending aorta / dilated thoracic aorta, widened mediastinum / enlarged aortic knob]
    findings: [hoarseness, dysphagia, dull chest pain / upper back ache, early diastolic murmur, Marfan syndrome, bicuspid aortic valve, hypertension, tertiary syphilis, cough, tracheal deviation]
    against: [intimal flap]
    differentials:
      Aortic dissection: abrupt tearing pain with a flap
      Lung cancer: solid mass separate from the aorta
      Thymoma: anterior mediastinal soft tissue mass
  - name: Popliteal artery aneurysm
    synonyms: [popliteal aneurysm]
    chinese_names: [腘动脉瘤]
    ages: [55, 85]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Lump behind the knee, claudication or sudden foot ischemia in an older man
      examination:
        - Expansile popliteal pulsation, often bilateral
      tests:
        - Duplex shows arterial dilation with mural thrombus; the aorta also needs imaging
    hallmarks: [pulsatile popliteal mass / pulsatile mass behind knee, dilated popliteal artery]
    findings: [prominent popliteal pulse, claudication, blue toes / distal emboli, abdominal aortic aneurysm, smoking, mural thrombus, bilateral involvement, posterior knee fullness]
    differentials:
      Deep vein thrombosis: swollen calf with a noncompressible vein
      Baker cyst: nonpulsatile cyst without flow
      Pseudoaneurysm: follows injury, with a to-and-fro neck
  - name: Femoral artery aneurysm
    synonyms: [femoral aneurysm, common femoral artery aneurysm]
    chinese_names: [股动脉瘤]
    ages: [60, 85]
    frequency: rare
    key_points:
      history:
        - Slowly enlarging groin lump, sometimes with anterior thigh pain, in an older smoker
      examination:
        - Expansile pulsatile mass below the inguinal ligament
      tests:
        - Duplex shows dilation of all wall layers; aortic and popliteal aneurysms often coexist
    hallmarks: [pulsatile groin mass, fusiform femoral artery dilation]
    findings: [anterior thigh pain, smoking, hypertension, abdominal aortic aneurysm, groin bruit, distal emboli, leg swelling, mural thrombus]
    against: [recent femoral catheterization]
    differentials:
      Pseudoaneurysm: recent puncture with to-and-fro flow
      Femoral hernia: nonpulsatile lump medial to the vessels
      Arteriovenous fistula: continuous bruit and thrill
  - name: Pseudoaneurysm
    synonyms: [false aneurysm, arterial pseudoaneurysm]
    subtypes: [femoral artery pseudoaneurysm, femoral pseudoaneurysm, splenic artery pseudoaneurysm, anastomotic pseudoaneurysm, hepatic artery pseudoaneurysm, gastroduodenal artery pseudoaneurysm]
    chinese_names: [假性动脉瘤]
    ages: [25, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Painful swelling after arterial puncture or injury; visceral ones bleed after pancreatitis or surgery
      examination:
        - Tender pulsatile mass with a systolic bruit
      tests:
        - Duplex or CT angiography shows a perfused sac joined to the artery by a neck
    hallmarks: [tender pulsatile mass, recent arterial catheterization / femoral puncture, yin-yang sign / to-and-fro flow]
    findings: [systolic bruit, groin swelling, contrast-filled sac beside artery, ecchymosis, anticoagulation, penetrating trauma, sentinel bleed, falling hemoglobin, recent pancreatitis / pancreatic surgery]
    against: [continuous bruit]
    differentials:
      Retroperitoneal hematoma: back pain and hypotension without a mass
      Arteriovenous fistula: continuous bruit with arterialized venous flow
      Femoral artery aneurysm: true dilation without a puncture
      Skin abscess: fluctuant collection without flow
  - name: Arteriovenous fistula
    synonyms: [AV fistula]
    subtypes: [traumatic arteriovenous fistula, iatrogenic arteriovenous fistula, femoral arteriovenous fistula, aortocaval fistula]
    chinese_names: [动静脉瘘]
    ages: [18, 85]
    frequency: uncommon
    key_points:
      history:
        - Limb swelling or breathlessness after penetrating injury or catheterization
      examination:
        - Continuous bruit and thrill; compression slows the pulse
      tests:
        - Duplex shows arterialized venous flow; angiography shows early venous filling
    hallmarks: [continuous bruit / machinery bruit, palpable thrill, early venous filling / arterialized venous flow]
    findings: [prior stab wound / gunshot wound, recent catheterization, warm swollen limb, dilated superficial veins, wide pulse pressure, high-output heart failure, pulse slows with compression, diminished distal pulses]
    differentials:
      Pseudoaneurysm: pulsatile sac with a systolic bruit
      Deep vein thrombosis: swelling without a bruit
      Varicose veins: nonpulsatile veins with reflux
  - name: Chronic limb-threatening ischemia
    synonyms: [critical limb ischemia, CLTI, ischemic rest pain]
    subtypes: [arterial ulcer, ischemic leg ulcer, arterial insufficiency ulcer, dry gangrene of the foot]
    chinese_names: [慢性肢体威胁性缺血, 严重肢体缺血]
    ages: [55, 90]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Over two weeks of forefoot rest pain, eased by dangling, or a nonhealing wound
      examination:
        - Cool pulseless foot with dependent rubor, punched-out ulcers or gangrene
      tests:
        - Ankle pressure below 50 or toe pressure below 30 mmHg supports it; angiography maps disease
    hallmarks: [foot pain at night / forefoot rest pain, relieved by dangling leg / hangs leg over bed, punched-out toe ulcer / toe gangrene]
    findings: [absent pedal pulses, dependent rubor, pallor on elevation, low ankle-brachial index, prior claudication, shiny hairless skin, smoking, diabetes]
    against: [normal pedal pulses]
    differentials:
      Acute limb ischemia: sudden onset with sensory or motor loss
      Diabetic foot ulcer: painless plantar ulcer with callus
      Venous leg ulcer: moist gaiter ulcer with pulses
      Thromboangiitis obliterans: young smoker with hand involvement
  - name: Aortoiliac occlusive disease
    synonyms: [Leriche syndrome, aortoiliac disease, aortoiliac occlusion]
    subtypes: [iliac artery stenosis]
    chinese_names: [主髂动脉闭塞症, 勒里什综合征]
    ages: [45, 80]
    frequency: uncommon
    key_points:
      history:
        - Buttock and thigh claudication with erectile dysfunction in a smoker
      examination:
        - Weak or absent femoral pulses with leg wasting
      tests:
        - Low ankle-brachial indices; CT angiography shows distal aortic or iliac obstruction
    hallmarks: [buttock claudication / hip pain with walking, erectile dysfunction, diminished femoral pulses]
    findings: [thigh pain with walking, relieved by rest, low ankle-brachial index, smoking, leg muscle atrophy, iliac bruit, hyperlipidemia, cool legs]
    against: [normal femoral pulses]
    differentials:
      Lumbar spinal stenosis: posture-dependent pain with normal pulses
      Osteoarthritis: groin pain with restricted hip rotation
      Coarctation of the aorta: young, with arm hypertension
  - name: Cholesterol embolization syndrome
    synonyms: [cholesterol embolism, atheroembolism, cholesterol crystal embolism, atheroembolic disease]
    subtypes: [blue toe syndrome, atheroembolic renal disease]
    chinese_names: [胆固醇结晶栓塞综合征, 胆固醇栓塞]
    ages: [58, 88]
    frequency: uncommon
    key_points:
      history:
        - Painful blue toes and kidney decline days to weeks after aortic instrumentation
      examination:
        - Livedo reticularis and cyanotic toes with preserved pulses
      tests:
        - Eosinophilia and low complement support it; biopsy shows arteriolar cholesterol clefts
    hallmarks: [recent cardiac catheterization / recent angiography / coronary stent placement, livedo reticularis / lacy purple rash / mottled reticular rash, blue toes / purple toes, cholesterol clefts / needle-shaped clefts]
    findings: [intact pedal pulses, elevated creatinine, eosinophilia, low complement, Hollenhorst plaques, abdominal pain, atherosclerosis]
    differentials:
      Acute limb ischemia: absent pulses
      Contrast-induced nephropathy: earlier rise that recovers, without skin signs
      Infective endocarditis: fever with bacteremia
      Polyarteritis nodosa: neuropathy and microaneurysms
  - name: Carotid artery stenosis
    synonyms: [carotid stenosis, carotid artery disease, carotid atherosclerosis, internal carotid artery stenosis]
    chinese_names: [颈动脉狭窄]
    ages: [55, 88]
    frequency: common
    key_points:
      history:
        - Silent, or transient monocular blindness or opposite-sided weakness
      examination:
        - Carotid bruit, which may be absent with very tight stenosis
      tests:
        - Duplex shows plaque with raised velocities; CT or MR angiography grades the narrowing
    hallmarks: [carotid bruit, amaurosis fugax / transient monocular vision loss, internal carotid narrowing / carotid plaque]
    findings: [transient unilateral weakness, transient aphasia, Hollenhorst plaque, smoking, hypertension, hyperlipidemia, diabetes]
    differentials:
      Cervical artery dissection: neck pain and Horner syndrome
      Giant cell arteritis: headache, jaw claudication and high ESR
      Atrial fibrillation: cardiac source with clear carotids
      Aortic stenosis: murmur transmitted to both carotids
  - name: Subclavian steal syndrome
    synonyms: [subclavian steal, subclavian-vertebral steal]
    chinese_names: [锁骨下动脉盗血综合征]
    ages: [50, 80]
    frequency: rare
    key_points:
      history:
        - Dizziness or syncope with arm exercise, with fatigue of that arm
      examination:
        - Lower pressure and weaker pulse in one arm, with a supraclavicular bruit
      tests:
        - Duplex shows reversed vertebral flow beyond a proximal subclavian stenosis
    hallmarks: [dizziness with arm exercise / lightheaded when using arm, unequal arm blood pressures / blood pressure lower in left arm, retrograde vertebral artery flow]
    findings: [arm claudication / arm fatigue, weak radial pulse, supraclavicular bruit, vertigo / diplopia, syncope, cool hand, smoking]
    differentials:
      Aortic dissection: sudden pain with unequal pressures
      Takayasu arteritis: young woman with raised inflammatory markers
      Thoracic outlet syndrome: positional arm symptoms without vertigo
      Transient ischemic attack: deficits unrelated to arm use
  - name: Thoracic outlet syndrome
    synonyms: [thoracic outlet compression syndrome]
    subtypes: [neurogenic thoracic outlet syndrome, arterial thoracic outlet syndrome, venous thoracic outlet syndrome, cervical rib syndrome, scalenus anticus syndrome]
    chinese_names: [胸廓出口综合征]
    ages: [18, 55]
    frequency: uncommon
    key_points:
      history:
        - Arm aching, tingling or swelling provoked by overhead activity
      examination:
        - Elevation reproduces symptoms; hand wasting or pulse loss occurs in some
      tests:
        - Largely clinical; radiographs seek a cervical rib, and duplex vascular compression
    hallmarks: [symptoms with overhead activity, cervical rib, radial pulse disappears with maneuver / positive Adson test]
    findings: [medial forearm paresthesia / ulnar hand numbness, arm pain, intrinsic hand atrophy, weak grip, arm swelling, overhead athlete, supraclavicular tenderness, prior clavicle fracture]
    differentials:
      Pancoast tumor: smoker with Horner syndrome and an apical mass
      Cervical radiculopathy: dermatomal pain with a positive Spurling test
      Cubital tunnel syndrome: provoked by elbow flexion
      Carpal tunnel syndrome: nocturnal median tingling
  - name: Fibromuscular dysplasia
    synonyms: [FMD, fibromuscular hyperplasia]
    subtypes: [renal artery fibromuscular dysplasia, medial fibroplasia]
    chinese_names: [纤维肌性发育不良]
    ages: [20, 65]
    frequency: uncommon
    key_points:
      history:
        - Early or resistant hypertension, headache or pulsatile tinnitus, usually in a woman
      examination:
        - Abdominal or cervical bruit
      tests:
        - Angiography shows beading or focal stenosis of mid-to-distal renal or cervical arteries
    hallmarks: [string of beads / beaded renal artery, early-onset hypertension / resistant hypertension, abdominal bruit]
    findings: [pulsatile tinnitus, carotid bruit, headache, elevated renin, hypokalemia, arterial dissection, transient ischemic attack, normal inflammatory markers]
    against: [low renin]
    differentials:
      Renal artery stenosis: atherosclerotic ostial plaque in an older patient
      Takayasu arteritis: aortic wall thickening with inflammation
      Primary aldosteronism: suppressed renin
      Polyarteritis nodosa: systemic illness with microaneurysms
  - name: Chronic mesenteric ischemia
    synonyms: [intestinal angina, abdominal angina, mesenteric angina]
    chinese_names: [慢性肠系膜缺血]
    ages: [55, 88]
    frequency: uncommon
    key_points:
      history:
        - Dull pain within an hour of meals, causing food avoidance and weight loss
      examination:
        - Thin patient with a soft abdomen and sometimes an epigastric bruit
      tests:
        - Duplex or CT angiography usually shows tight stenosis of two or more mesenteric arteries
    hallmarks: [postprandial abdominal pain / pain after eating, fear of eating / food avoidance, mesenteric artery stenosis / celiac artery stenosis]
    findings: [weight loss, abdominal bruit, smoking, peripheral artery disease / coronary artery disease, soft nontender abdomen, normal endoscopy, early satiety]
    differentials:
      Acute mesenteric ischemia: sudden unrelenting pain
      Pancreatic cancer: mass, jaundice or back pain
      Peptic ulcer disease: ulcer at endoscopy
      Chronic pancreatitis: calcification and steatorrhea
  - name: Portal vein thrombosis
    synonyms: [portal venous thrombosis, extrahepatic portal vein obstruction]
    subtypes: [pylephlebitis, portal cavernoma]
    chinese_names: [门静脉血栓形成]
    ages: [20, 78]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Abdominal pain or variceal bleeding with cirrhosis, thrombophilia, pancreatitis or abdominal infection
      examination:
        - Splenomegaly, with little ascites unless the liver is diseased
      tests:
        - Doppler or contrast CT shows portal thrombus or cavernous transformation
    hallmarks: [portal vein filling defect / absent portal flow, cavernous transformation]
    findings: [splenomegaly, abdominal pain, esophageal varices / hematemesis, cirrhosis, thrombophilia / myeloproliferative neoplasm, normal liver tests, recent splenectomy / abdominal infection, neonatal umbilical catheter, thrombocytopenia]
    differentials:
      Acute mesenteric ischemia: severe pain with bowel wall changes
      Budd-Chiari syndrome: tender hepatomegaly with blocked hepatic veins
      Hepatocellular carcinoma: enhancing tumor thrombus
      Schistosomiasis: periportal fibrosis with a patent vein
  - name: Varicose veins
    synonyms: [varicosities, lower limb varicose veins, varicosis]
    subtypes: [great saphenous varicose veins]
    chinese_names: [下肢静脉曲张, 大隐静脉曲张]
    ages: [25, 80]
    frequency: common
    key_points:
      history:
        - Visible leg veins with aching or heaviness after standing
      examination:
        - Dilated tortuous subcutaneous veins that fill upright and empty on elevation
      tests:
        - Duplex shows superficial reflux and checks deep vein patency
    hallmarks: [dilated tortuous leg veins / bulging leg veins, saphenous reflux / incompetent venous valves]
    findings: [aching after prolonged standing, leg heaviness, relieved by elevation, mild ankle swelling, multiple pregnancies, family history, itching, obesity]
    differentials:
      Deep vein thrombosis: acute swelling and calf tenderness
      Superficial thrombophlebitis: red tender cord
      Chronic venous insufficiency: persistent edema and skin damage
      Arteriovenous fistula: thrill and bruit
  - name: Venous leg ulcer
    synonyms: [venous ulcer, venous stasis ulcer, stasis ulcer, varicose ulcer]
    chinese_names: [下肢静脉性溃疡]
    ages: [50, 90]
    frequency: common
    key_points:
      history:
        - Slow-healing, weeping ankle wound with longstanding swelling, eased by elevation
      examination:
        - Shallow irregular gaiter ulcer in pigmented skin, with palpable pulses
      tests:
        - Duplex shows reflux or obstruction; ankle-brachial index checks for arterial disease
    hallmarks: [ulcer above medial malleolus, shallow irregular ulcer, surrounding hyperpigmentation / stasis dermatitis]
    findings: [leg edema, varicose veins, granulating exudative base, palpable pedal pulses, prior deep vein thrombosis, mild aching, lipodermatosclerosis, obesity]
    against: [absent pedal pulses]
    differentials:
      Chronic limb-threatening ischemia: painful punched-out ulcer without pulses
      Diabetic foot ulcer: painless plantar ulcer
      Pyoderma gangrenosum: violaceous undermined edge
      Cutaneous squamous cell carcinoma: everted edge in a chronic wound
  - name: Diabetic foot ulcer
    synonyms: [diabetic foot, diabetic ulcer]
    subtypes: [neuropathic foot ulcer, neuropathic ulcer, diabetic foot infection, mal perforans]
    chinese_names: [糖尿病足溃疡, 糖尿病足]
    ages: [40, 85]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Painless foot wound after unnoticed pressure or trauma in longstanding diabetes
      examination:
        - Callus-rimmed ulcer at a pressure point with loss of monofilament sensation
      tests:
        - Probe-to-bone testing and imaging seek osteomyelitis; toe pressures assess perfusion
    hallmarks: [painless plantar ulcer / ulcer under metatarsal head, longstanding diabetes / elevated HbA1c, loss of monofilament sensation / numb feet]
    findings: [surrounding callus, foot deformity / claw toes, absent ankle reflexes, purulent drainage, ill-fitting shoes, dry cracked skin, nonhealing wound]
    differentials:
      Necrotizing fasciitis: rapid spread, crepitus and toxicity
      Osteomyelitis: probe reaches bone, with marrow changes
      Chronic limb-threatening ischemia: painful distal ulcer without pulses
      Charcot arthropathy: hot swollen collapsed midfoot
  - name: Raynaud phenomenon
    synonyms: [Raynaud syndrome]
    subtypes: [Raynaud disease, primary Raynaud phenomenon, secondary Raynaud phenomenon]
    chinese_names: [雷诺现象, 雷诺综合征]
    ages: [15, 55]
    frequency: common
    key_points:
      history:
        - Cold or stress turns fingers white, then blue, then red, for minutes
      examination:
        - Normal pulses and, in primary disease, no ulcers or skin thickening
      tests:
        - Clinical; abnormal nailfold capillaries or antinuclear antibodies suggest a secondary cause
    hallmarks: [fingers turn white then blue / triphasic color change / fingers turn white / fingers turn blue, triggered by cold]
    findings: [resolves with warming, finger numbness / tingling, symmetric attacks, triggered by stress, normal radial pulses, normal nailfold capillaries, negative ANA, vibrating tools]
    against: [sclerodactyly]
    differentials:
      Systemic sclerosis: skin thickening, digital pits and autoantibodies
      Thromboangiitis obliterans: smoker with ulcers and lost pulses
      Cold agglutinin disease: acrocyanosis with hemolysis
      Frostbite: persistent injury after freezing
  - name: Hereditary hemorrhagic telangiectasia
    synonyms: [Osler-Weber-Rendu syndrome, Osler-Weber-Rendu disease, Rendu-Osler-Weber disease, HHT]
    chinese_names: [遗传性出血性毛细血管扩张症]
    ages: [10, 65]
    frequency: rare
    key_points:
      history:
        - Recurrent spontaneous nosebleeds and anemia, with similarly affected relatives
      examination:
        - Blanching telangiectases on the lips, tongue and fingertips
      tests:
        - Three of epistaxis, telangiectases, visceral malformations and an affected first-degree relative establish it
    hallmarks: [recurrent epistaxis / frequent nosebleeds, telangiectasias on lips / red spots on tongue, pulmonary arteriovenous malformation]
    findings: [family history of nosebleeds, iron deficiency anemia, gastrointestinal bleeding, fingertip telangiectasias, hypoxemia / clubbing, brain abscess / stroke, normal coagulation studies, hepatic vascular malformations]
    differentials:
      Von Willebrand disease: mucosal bleeding without telangiectases
      Systemic sclerosis: telangiectases with sclerodactyly
      Peutz-Jeghers syndrome: pigmented nonblanching lip macules
      Angiodysplasia: older, with isolated bowel lesions
  - name: Aortoenteric fistula
    synonyms: [aortointestinal fistula, graft-enteric fistula]
    subtypes: [aortoduodenal fistula, aortoesophageal fistula]
    chinese_names: [主动脉肠瘘, 主动脉消化道瘘]
    ages: [58, 88]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - A small herald bleed, then massive hemorrhage, after aortic grafting or with an aneurysm
      examination:
        - Pallor or shock, sometimes with fever or a pulsatile mass
      tests:
        - CT angiography shows perigraft gas or bowel adherent to the aorta; negative endoscopy does not exclude it
    hallmarks: [prior aortic graft / prior aneurysm repair, herald bleed / massive hematemesis, perigraft gas / contrast leak into duodenum]
    findings: [melena / hematochezia, hypotension, abdominal pain / back pain, fever, pulsatile abdominal mass, anemia, nondiagnostic endoscopy]
    differentials:
      Ruptured abdominal aortic aneurysm: shock without gastrointestinal bleeding
      Esophageal varices: portal hypertension
      Peptic ulcer disease: bleeding ulcer with a normal graft
      Ischemic colitis: bloody diarrhea soon after aortic surgery
  - name: Lymphangitis
    synonyms: [acute lymphangitis, bacterial lymphangitis, ascending lymphangitis]
    chinese_names: [淋巴管炎, 急性淋巴管炎]
    ages: [5, 75]
    frequency: uncommon
    key_points:
      history:
        - Fever and a painful streak spreading up a limb from a wound
      examination:
        - Tender red lines run toward enlarged regional nodes
      tests:
        - Clinical; wound or blood cultures most often grow group A streptococci
    hallmarks: [red streaks extending proximally / linear erythema up the arm, tender regional lymph nodes]
    findings: [distal wound / puncture, fever, chills, limb pain, leukocytosis, malaise, adjacent cellulitis, rapid spread]
    differentials:
      Necrotizing fasciitis: extreme pain, bullae and shock
      Superficial thrombophlebitis: palpable cord without nodes
      Cellulitis: confluent erythema without streaks
      Sporotrichosis: indolent chain of nodules
  - name: Median arcuate ligament syndrome
    synonyms: [celiac artery compression syndrome, Dunbar syndrome]
    chinese_names: [正中弓状韧带综合征]
    ages: [18, 55]
    frequency: rare
    key_points:
      history:
        - Postprandial epigastric pain and weight loss, usually in a thin young woman
      examination:
        - Epigastric bruit that is louder on expiration
      tests:
        - Imaging shows hooked celiac narrowing, which is often incidental; other causes must be excluded
    hallmarks: [hooked celiac artery narrowing / celiac artery compression, celiac velocity rises on expiration, postprandial epigastric pain]
    findings: [weight loss, epigastric bruit, nausea, normal endoscopy]
    differentials:
      Chronic mesenteric ischemia: atherosclerosis of several arteries
      Superior mesenteric artery syndrome: duodenal obstruction
      Peptic ulcer disease: ulcer at endoscopy
  - name: Mycotic aneurysm
    synonyms: [infected aneurysm, infectious aneurysm]
    subtypes: [mycotic aortic aneurysm, infected aortic aneurysm]
    chinese_names: [感染性动脉瘤]
    ages: [35, 85]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever with back, abdominal or limb pain after bacteremia or endocarditis
      examination:
        - Tender pulsatile mass in a febrile patient
      tests:
        - CT shows a fast-growing saccular aneurysm with surrounding inflammation; cultures can be negative
    hallmarks: [saccular aneurysm with periaortic stranding / periaortic gas, rapidly enlarging aneurysm, Salmonella bacteremia / positive blood cultures]
    findings: [fever, back pain, elevated CRP, endocarditis, injection drug use]
    differentials:
      Ruptured abdominal aortic aneurysm: shock without infection
      Osteomyelitis: vertebral destruction with a normal aorta
      Retroperitoneal fibrosis: afebrile, with encased ureters
  - name: Popliteal artery entrapment syndrome
    synonyms: [popliteal entrapment]
    chinese_names: [腘动脉陷迫综合征]
    ages: [15, 40]
    frequency: rare
    key_points:
      history:
        - Calf claudication in a young athlete without vascular risk factors
      examination:
        - Foot pulses fade with forceful plantar flexion
      tests:
        - Provocative duplex and MRI show compression by muscle
    hallmarks: [pulses disappear with plantar flexion, medial deviation of popliteal artery, calf claudication in athlete]
    findings: [foot numbness with exercise, relieved by rest, anomalous gastrocnemius insertion]
    differentials:
      Thromboangiitis obliterans: smoker with distal disease
      Stress fracture: focal bone tenderness
      Peripheral artery disease: older, with atherosclerosis
  - name: May-Thurner syndrome
    synonyms: [iliac vein compression syndrome, Cockett syndrome]
    chinese_names: [髂静脉压迫综合征]
    ages: [18, 55]
    frequency: uncommon
    key_points:
      history:
        - Swelling or thrombosis of the whole left leg, often in a young woman
      examination:
        - Left leg edema with varicosities
      tests:
        - Venography or intravascular ultrasound shows the right iliac artery compressing the left iliac vein
    hallmarks: [left common iliac vein compression, left iliofemoral thrombosis, left leg swelling]
    findings: [pelvic venous collaterals, oral contraceptives / postpartum, venous claudication, varicose veins]
    differentials:
      Deep vein thrombosis: clot without iliac compression
      Lymphedema: patent veins
  - name: Klippel-Trenaunay syndrome
    synonyms: [capillary-lymphatic-venous malformation, angio-osteohypertrophy syndrome]
    chinese_names: [静脉畸形骨肥大综合征]
    ages: [0, 35]
    frequency: rare
    key_points:
      history:
        - One limb is stained and larger from birth
      examination:
        - Port-wine stain, lateral varicosities and limb overgrowth
      tests:
        - Clinical diagnosis; MRI shows slow-flow malformations
    hallmarks: [port-wine stain on limb, limb hypertrophy / limb overgrowth, lateral varicose veins]
    findings: [leg length discrepancy, rectal bleeding, venous thrombosis, PIK3CA mutation]
    differentials:
      Arteriovenous fistula: thrill with fast flow
      Sturge-Weber syndrome: facial stain with seizures
      Lymphedema: no stain
  - name: Venous malformation
    synonyms: [slow-flow venous malformation]
    subtypes: [intramuscular venous malformation]
    chinese_names: [静脉畸形]
    ages: [0, 45]
    frequency: uncommon
    key_points:
      history:
        - Soft swelling that grows with the child and aches after activity
      examination:
        - Bluish compressible mass that fills when dependent, without a thrill
      tests:
        - MRI shows bright T2 channels with slow flow and phleboliths
    hallmarks: [phleboliths, bluish compressible mass, enlarges when dependent / swells with Valsalva]
    findings: [slow flow on Doppler, present since childhood, elevated D-dimer, intermittent pain]
    against: [palpable thrill]
    differentials:
      Infantile hemangioma: fast flow and involution
      Lymphatic malformation: noncompressible cysts
      Arteriovenous fistula: thrill
  - name: Epithelioid hemangioendothelioma
    synonyms: [intravascular bronchioloalveolar tumor]
    subtypes: [hepatic epithelioid hemangioendothelioma, pulmonary epithelioid hemangioendothelioma]
    chinese_names: [上皮样血管内皮瘤]
    ages: [20, 62]
    frequency: rare
    key_points:
      history:
        - Incidental or painful nodules of liver, lung, bone or soft tissue
      examination:
        - Often normal, or hepatomegaly
      tests:
        - Biopsy shows cords of endothelial cells in myxohyaline stroma, usually with a CAMTA1 fusion
    hallmarks: [CAMTA1 positive, epithelioid cells with intracytoplasmic lumina, peripheral liver nodules with capsular retraction]
    findings: [CD31 positive, multiple lung nodules, normal tumor markers, myxohyaline stroma]
    differentials:
      Angiosarcoma: marked atypia with vascular channels
      Liver metastases: known primary, keratin positive
      Cholangiocarcinoma: gland-forming tumor
  - name: Air embolism
    synonyms: [gas embolism]
    subtypes: [venous air embolism, arterial gas embolism, cerebral air embolism]
    chinese_names: [空气栓塞]
    ages: [15, 85]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Sudden dyspnea, collapse or stroke during line handling, surgery, lung biopsy or ascent from a dive
      examination:
        - Hypotension and hypoxemia, sometimes with a churning murmur
      tests:
        - Clinical diagnosis; echocardiography or CT may show gas, which can disappear quickly
    hallmarks: [collapse after central line removal / disconnected central line, mill wheel murmur, air in right ventricle / intravascular air, sudden fall in end-tidal carbon dioxide]
    findings: [sudden dyspnea, hypotension, hypoxemia, focal neurologic deficit, sitting craniotomy]
    differentials:
      Tension pneumothorax: one silent hemithorax
      Pulmonary embolism: thrombus on CT
      Anaphylaxis: hives and wheeze
  - name: Nutcracker syndrome
    synonyms: [left renal vein entrapment syndrome, left renal vein compression]
    chinese_names: [胡桃夹综合征]
    ages: [10, 45]
    frequency: rare
    key_points:
      history:
        - Hematuria and left flank or pelvic pain in a thin young person
      examination:
        - Left varicocele or pelvic varices
      tests:
        - Imaging shows the left renal vein compressed by the mesenteric artery, which is incidental without symptoms
    hallmarks: [compressed left renal vein, narrow aortomesenteric angle, dilated left gonadal vein]
    findings: [hematuria, left flank pain, left varicocele, orthostatic proteinuria, thin build]
    against: [red cell casts]
    differentials:
      Renal cell carcinoma: renal mass
      IgA nephropathy: dysmorphic red cells
      Ureteral stone: calculus
