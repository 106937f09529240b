format: 2
source: model-written
reviewed: false
diseases:
  - name: Rheumatoid arthritis
    synonyms: [rheumatoid disease]
    subtypes: [seropositive rheumatoid arthritis, seronegative rheumatoid arthritis]
    chinese_names: [类风湿关节炎, 类风湿性关节炎]
    ages: [25, 75]
    frequency: common
    key_points:
      history:
        - Symmetric pain and swelling of the hands, wrists and feet for at least 6 weeks
        - Morning stiffness lasting over an hour, typically in a middle-aged woman
      examination:
        - Boggy metacarpophalangeal and proximal interphalangeal synovitis sparing the distal joints; later ulnar deviation and nodules
      tests:
        - Anti-cyclic citrullinated peptide antibody (more specific) or rheumatoid factor positive in about 70 percent
        - Radiographs show periarticular osteopenia and marginal erosions
    hallmarks: [symmetric small joint swelling / swollen MCP and PIP joints / swollen metacarpophalangeal joints / bilateral hand joint swelling, prolonged morning stiffness / morning stiffness over an hour, anti-CCP antibodies / cyclic citrullinated peptide antibody]
    findings: [positive rheumatoid factor, marginal erosions, rheumatoid nodules / subcutaneous elbow nodules, ulnar deviation, swan neck deformity, wrist synovitis, elevated ESR / elevated CRP, fatigue, periarticular osteopenia]
    against: [distal interphalangeal predominance]
    differentials:
      Septic arthritis: one disproportionately hot joint
      Psoriatic arthritis: dactylitis and nail pitting
      Systemic lupus erythematosus: rash and nephritis without erosions
      Osteoarthritis: bony swelling with brief stiffness
      Viral arthritis: resolves within about 6 weeks
  - name: Osteoarthritis
    synonyms: [degenerative joint disease, osteoarthrosis, degenerative arthritis, wear-and-tear arthritis, DJD, OA]
    subtypes: [knee osteoarthritis, hip osteoarthritis, hand osteoarthritis]
    chinese_names: [骨关节炎, 骨性关节炎, 退行性关节炎]
    ages: [48, 90]
    frequency: common
    key_points:
      history:
        - Gradual knee, hip or hand pain after age 45, worse with use and eased by rest
        - Morning stiffness absent or under 30 minutes
      examination:
        - Crepitus, bony enlargement and restricted motion with little warmth
        - Heberden and Bouchard nodes, squared thumb base
      tests:
        - Radiographs show asymmetric joint space narrowing, osteophytes, subchondral sclerosis and cysts
        - Normal inflammatory markers; synovial fluid has under 2,000 leukocytes/µL
    hallmarks: [joint pain worse with activity / relieved by rest / knee pain worse at end of day, osteophytes / bone spurs, Heberden nodes / Bouchard nodes / bony joint enlargement / hard nodules on distal interphalangeal joints]
    findings: [joint space narrowing, crepitus, brief morning stiffness, subchondral sclerosis, obesity, knee pain / hip pain, reduced range of motion, normal ESR]
    against: [fever, prolonged morning stiffness]
    differentials:
      Rheumatoid arthritis: symmetric synovitis with long stiffness
      Calcium pyrophosphate deposition disease: acute flares with chondrocalcinosis
      Osteonecrosis of the femoral head: steroid use with subchondral collapse
      Meniscal tear: locking after a twist
  - name: Gout
    synonyms: [gouty arthritis, monosodium urate crystal arthropathy]
    subtypes: [tophaceous gout, podagra, acute gouty arthritis]
    chinese_names: [痛风, 痛风性关节炎]
    ages: [30, 85]
    frequency: common
    key_points:
      history:
        - Abrupt, often nocturnal attacks of severe monoarthritis that peak within 24 hours
        - Provoked by alcohol, meat, seafood, diuretics or renal impairment
      examination:
        - Red, hot, exquisitely tender first metatarsophalangeal joint, midfoot or knee; tophi in longstanding disease
      tests:
        - Needle-shaped, negatively birefringent crystals in synovial fluid with negative culture
        - Serum urate usually above 6.8 mg/dL but may be normal during a flare
        - Double contour sign on ultrasound
    hallmarks: [first metatarsophalangeal joint pain / swollen great toe / painful big toe, negatively birefringent crystals / needle-shaped crystals, tophi / chalky nodules]
    findings: [elevated uric acid, sudden nighttime onset, red hot swollen joint, alcohol binge / red meat, thiazide diuretic, prior similar attacks, punched-out erosions, chronic kidney disease]
    against: [positive synovial culture]
    differentials:
      Septic arthritis: organisms in joint fluid
      Calcium pyrophosphate deposition disease: rhomboid crystals
      Cellulitis: joint moves freely
  - name: Calcium pyrophosphate deposition disease
    synonyms: [pseudogout, CPPD, pyrophosphate arthropathy, acute calcium pyrophosphate crystal arthritis, calcium pyrophosphate dihydrate crystal deposition disease]
    subtypes: [crowned dens syndrome, tophaceous pseudogout]
    chinese_names: [焦磷酸钙沉积病, 假性痛风]
    ages: [60, 92]
    frequency: common
    key_points:
      history:
        - Acute knee or wrist arthritis after age 60, often following illness or surgery
        - Younger onset suggests hemochromatosis, hyperparathyroidism or hypomagnesemia
      examination:
        - Warm, tender large-joint effusion, or chronic bony swelling of wrists and metacarpophalangeal joints
      tests:
        - Rhomboid, weakly positively birefringent crystals in sterile synovial fluid
        - Radiographs show chondrocalcinosis of the menisci or triangular fibrocartilage
    hallmarks: [chondrocalcinosis / meniscal calcification / calcified articular cartilage, rhomboid crystals / positively birefringent crystals]
    findings: [acute knee swelling, wrist arthritis, warm joint effusion, recent surgery or illness, hyperparathyroidism, hemochromatosis, hypomagnesemia, inflammatory synovial fluid]
    against: [needle-shaped crystals]
    differentials:
      Septic arthritis: organisms in joint fluid
      Gout: needle-shaped urate crystals
      Osteoarthritis: noninflammatory fluid
  - name: Ankylosing spondylitis
    synonyms: [radiographic axial spondyloarthritis, Bechterew disease, Marie-Strümpell disease]
    chinese_names: [强直性脊柱炎]
    ages: [16, 45]
    frequency: uncommon
    key_points:
      history:
        - Back and buttock pain for over 3 months, starting before age 45
        - Night pain and morning stiffness improve with exercise, not rest; episodes of anterior uveitis
      examination:
        - Reduced lumbar flexion on Schober test, limited chest expansion, sacroiliac and heel tenderness
      tests:
        - Radiographic sacroiliitis, later syndesmophytes and bamboo spine; MRI shows sacroiliac marrow edema earlier
        - HLA-B27 positive in about 90 percent
    hallmarks: [back pain improves with exercise / stiffness improves with activity, sacroiliitis / sacroiliac joint fusion / tender sacroiliac joints / sacroiliac erosions, bamboo spine / syndesmophytes / fused vertebrae, HLA-B27 positive]
    findings: [morning back stiffness, reduced lumbar flexion, night back pain, buttock pain, anterior uveitis, reduced chest expansion, heel pain / enthesitis, elevated ESR]
    differentials:
      Lumbar strain: eased by rest
      Psoriatic arthritis: psoriasis with asymmetric disease
      Reactive arthritis: follows gut or genital infection
      Osteomyelitis: fever with focal vertebral destruction
  - name: Psoriatic arthritis
    synonyms: [psoriatic arthropathy, arthropathic psoriasis, psoriasis arthropathica]
    chinese_names: [银屑病关节炎]
    ages: [25, 65]
    frequency: uncommon
    key_points:
      history:
        - Inflammatory joint or back pain with personal or family history of psoriasis, which usually comes first
      examination:
        - Asymmetric oligoarthritis or polyarthritis, often distal interphalangeal, with sausage digits and enthesitis
        - Nail pitting or onycholysis; plaques may hide in the scalp, umbilicus or gluteal cleft
      tests:
        - Rheumatoid factor usually negative
        - Radiographs show erosions with adjacent new bone and pencil-in-cup deformity
    hallmarks: [dactylitis / sausage digits / diffusely swollen finger, nail pitting / onycholysis, psoriasis / silvery scaly plaques / scaly plaques on elbows, pencil-in-cup deformity]
    findings: [distal interphalangeal arthritis, asymmetric oligoarthritis, morning stiffness, enthesitis, negative rheumatoid factor, sacroiliitis]
    differentials:
      Rheumatoid arthritis: symmetric, with anti-CCP antibodies
      Reactive arthritis: recent gut or genital infection
      Gout: urate crystals
      Osteoarthritis: bony nodes without inflammation
  - name: Reactive arthritis
    synonyms: [Reiter syndrome, Fiessinger-Leroy syndrome]
    subtypes: [sexually acquired reactive arthritis]
    chinese_names: [反应性关节炎, 赖特综合征]
    ages: [16, 45]
    frequency: uncommon
    key_points:
      history:
        - Joint pain 1 to 4 weeks after chlamydial urethritis or bacterial diarrhea in a young adult
        - Dysuria and red eyes accompany it, though the full triad is uncommon
      examination:
        - Asymmetric lower-limb oligoarthritis with heel enthesitis or dactylitis
        - Conjunctivitis, circinate balanitis, keratoderma blennorrhagicum or painless oral ulcers
      tests:
        - Inflammatory but sterile, crystal-free synovial fluid
        - Chlamydia nucleic acid test or stool culture may identify the trigger; HLA-B27 is supportive
    hallmarks: [recent diarrhea / recent chlamydia infection / recent urethritis / recent gastroenteritis, asymmetric lower limb oligoarthritis / swollen knee / swollen ankle, conjunctivitis / red eyes / conjunctival injection]
    findings: [urethritis / dysuria, heel pain / enthesitis, keratoderma blennorrhagicum / scaly lesions on soles, circinate balanitis, HLA-B27 positive, sterile synovial fluid, oral ulcers, dactylitis]
    against: [positive synovial culture]
    differentials:
      Septic arthritis: organisms in joint fluid
      Disseminated gonococcal infection: pustules and tenosynovitis
      Psoriatic arthritis: chronic plaques with nail pitting
      Ankylosing spondylitis: mainly chronic axial disease
  - name: Systemic lupus erythematosus
    synonyms: [SLE, lupus, systemic lupus, disseminated lupus erythematosus]
    subtypes: [neuropsychiatric lupus, lupus enteritis]
    chinese_names: [系统性红斑狼疮]
    ages: [14, 55]
    frequency: uncommon
    key_points:
      history:
        - Relapsing fatigue, fever, arthralgia, photosensitivity and pleuritic pain, typically in a woman of childbearing age
      examination:
        - Malar rash sparing the nasolabial folds, discoid lesions, painless oral ulcers, alopecia and nonerosive arthritis
      tests:
        - Antinuclear antibody at least 1:80 is sensitive; anti-double-stranded DNA and anti-Smith antibodies are specific
        - Low C3 and C4, leukopenia, thrombocytopenia or hemolysis
        - Proteinuria over 0.5 g/day or red cell casts suggests nephritis
    hallmarks: [malar rash / butterfly rash / rash over cheeks / rash sparing nasolabial folds, anti-dsDNA antibodies / anti-Smith antibodies / anti-double-stranded DNA, low complement / low C3]
    findings: [positive ANA, photosensitivity, arthralgia / symmetric arthritis, painless oral ulcers, proteinuria, leukopenia, thrombocytopenia, pleuritic pain / pericarditis, fatigue, fever, hair loss, hemolytic anemia]
    against: [negative ANA]
    differentials:
      Infective endocarditis: bacteremia with vegetations
      Drug-induced lupus: culprit drug, sparing the kidneys
      Rheumatoid arthritis: erosions with anti-CCP antibodies
      Mixed connective tissue disease: puffy hands with high anti-U1 RNP
      Dermatomyositis: Gottron papules with weakness
  - name: Antiphospholipid syndrome
    synonyms: [antiphospholipid antibody syndrome, Hughes syndrome, anticardiolipin syndrome, APLS]
    subtypes: [catastrophic antiphospholipid syndrome]
    chinese_names: [抗磷脂综合征]
    ages: [18, 55]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Unprovoked venous or arterial thrombosis in a young adult, with or without lupus
        - Three consecutive early miscarriages, fetal death after 10 weeks, or early severe preeclampsia
      examination:
        - Livedo racemosa, digital ischemia or a murmur from sterile valve vegetations
      tests:
        - Lupus anticoagulant, or moderate-to-high anticardiolipin or anti-beta-2 glycoprotein I titers, twice at least 12 weeks apart
        - Prolonged partial thromboplastin time uncorrected by mixing; mild thrombocytopenia
    hallmarks: [recurrent miscarriages / multiple spontaneous abortions / recurrent pregnancy loss, lupus anticoagulant / anticardiolipin antibodies / anti-beta-2 glycoprotein antibodies, prolonged PTT / uncorrected mixing study]
    findings: [deep vein thrombosis, stroke at young age, livedo reticularis, thrombocytopenia, false-positive VDRL, systemic lupus, sterile valve vegetations]
    differentials:
      Heparin-induced thrombocytopenia: platelet fall after heparin
      Thrombotic thrombocytopenic purpura: schistocytes with low ADAMTS13
      Factor V Leiden: venous clots with normal PTT
  - name: Sjögren syndrome
    synonyms: [Sjögren disease, Sjoegren syndrome, Gougerot-Sjögren syndrome]
    subtypes: [primary Sjögren syndrome]
    chinese_names: [干燥综合征]
    ages: [35, 72]
    frequency: uncommon
    key_points:
      history:
        - Daily gritty eyes and dry mouth for over 3 months, usually in a middle-aged woman
      examination:
        - Absent salivary pooling, extensive dental caries and bilateral parotid enlargement
      tests:
        - Anti-Ro/SSA antibodies, often with anti-La/SSB and rheumatoid factor
        - Schirmer test wetting of 5 mm or less in 5 minutes
        - Lip biopsy shows focal lymphocytic sialadenitis with a focus score of at least 1
    hallmarks: [dry eyes / gritty eyes / sandy sensation in eyes, dry mouth / xerostomia / difficulty swallowing dry food, anti-Ro antibodies / anti-La antibodies / anti-SSA antibodies / anti-SSB antibodies]
    findings: [parotid enlargement, dental caries, abnormal Schirmer test, lymphocytic sialadenitis, arthralgia, vaginal dryness, positive ANA, positive rheumatoid factor, fatigue]
    differentials:
      IgG4-related disease: gland masses with IgG4 plasma cells
      Sarcoidosis: hilar nodes and granulomas
      Dry eye disease: no oral or systemic features
      Systemic lupus erythematosus: rash, nephritis and anti-dsDNA
  - name: Systemic sclerosis
    synonyms: [scleroderma, systemic scleroderma, progressive systemic sclerosis, SSc]
    subtypes: [CREST syndrome, limited cutaneous systemic sclerosis, diffuse cutaneous systemic sclerosis, scleroderma renal crisis]
    chinese_names: [系统性硬化症, 硬皮病]
    ages: [30, 68]
    frequency: uncommon
    key_points:
      history:
        - Raynaud phenomenon followed by puffy fingers, tightening skin, reflux, dysphagia and exertional dyspnea
      examination:
        - Sclerodactyly; skin thickening proximal to the metacarpophalangeal joints is sufficient but not required
        - Fingertip ulcers or pits, telangiectasias, calcinosis and a narrowed mouth
      tests:
        - Anticentromere (limited), anti-Scl-70 or anti-RNA polymerase III (diffuse) antibodies
        - Giant nailfold capillaries with dropout; chest CT may show basal interstitial disease
    hallmarks: [skin thickening / sclerodactyly / tight shiny skin / taut skin over fingers, Raynaud phenomenon / fingers turn white in cold / fingers turn blue in cold, anti-Scl-70 antibodies / anticentromere antibodies / anti-topoisomerase antibodies]
    findings: [dysphagia / heartburn, telangiectasias, calcinosis, digital ulcers, interstitial lung disease, pulmonary hypertension, small mouth opening, abnormal nailfold capillaries, anti-RNA polymerase III]
    differentials:
      Mixed connective tissue disease: myositis and arthritis with anti-U1 RNP
      Raynaud phenomenon: normal skin and nailfold capillaries
      Dermatomyositis: Gottron papules with weakness
      Eosinophilic fasciitis: spares the fingers, without Raynaud phenomenon
  - name: Dermatomyositis
    synonyms: [Wagner-Unverricht syndrome]
    subtypes: [juvenile dermatomyositis, amyopathic dermatomyositis]
    chinese_names: [皮肌炎]
    ages: [5, 75]
    frequency: rare
    key_points:
      history:
        - Weeks to months of difficulty climbing stairs or raising the arms, with a photosensitive rash
        - Adult onset may herald an occult cancer
      examination:
        - Symmetric proximal weakness with heliotrope eyelids, Gottron papules and shawl sign
      tests:
        - Raised creatine kinase and aldolase, except in amyopathic disease
        - Anti-Mi-2, anti-MDA5, anti-TIF1-gamma or anti-NXP2 antibodies
        - Muscle biopsy shows perifascicular atrophy and perimysial inflammation
    hallmarks: [heliotrope rash / violaceous eyelids / purple periorbital rash, Gottron papules / scaly papules over knuckles / erythematous papules over finger joints, proximal muscle weakness / difficulty climbing stairs / difficulty combing hair / difficulty rising from chair]
    findings: [elevated creatine kinase, shawl sign / photosensitive chest rash, perifascicular atrophy, anti-Mi-2 / anti-Jo-1 / anti-MDA5, mechanic's hands, dysphagia, interstitial lung disease, underlying malignancy]
    differentials:
      Polymyositis: no rash
      Systemic lupus erythematosus: rash spares the knuckles
      Drug-induced myopathy: culprit drug without rash
      Polymyalgia rheumatica: stiffness with normal strength
  - name: Polymyalgia rheumatica
    synonyms: [PMR, rhizomelic pseudopolyarthritis]
    chinese_names: [风湿性多肌痛]
    ages: [55, 88]
    frequency: common
    key_points:
      history:
        - New bilateral shoulder and hip girdle aching after age 50, with morning stiffness over 45 minutes
        - Headache, jaw claudication or visual symptoms signal coexisting giant cell arteritis
      examination:
        - Pain limits active shoulder elevation, but muscle strength is preserved
      tests:
        - Raised C-reactive protein and sedimentation rate, usually above 40 mm/h
        - Normal creatine kinase, negative rheumatoid serology; ultrasound shows bilateral subdeltoid bursitis
    hallmarks: [bilateral shoulder stiffness / shoulder and hip aching / pain in both shoulders / hip girdle stiffness, elevated ESR / elevated CRP, prolonged morning stiffness]
    findings: [normal muscle strength, normal creatine kinase, rapid response to prednisone, fatigue, weight loss, low-grade fever, difficulty dressing]
    against: [elevated creatine kinase]
    differentials:
      Giant cell arteritis: headache, jaw claudication or visual symptoms
      Polymyositis: weakness with high creatine kinase
      Rheumatoid arthritis: small joint synovitis
      Fibromyalgia: normal inflammatory markers
  - name: Giant cell arteritis
    synonyms: [temporal arteritis, GCA, cranial arteritis, Horton arteritis]
    chinese_names: [巨细胞动脉炎, 颞动脉炎]
    ages: [55, 90]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - New temporal headache, scalp tenderness and jaw claudication after age 50
        - Transient or permanent visual loss, diplopia, fever or polymyalgic stiffness
      examination:
        - Tender, thickened or pulseless temporal artery; chalky swollen optic disc if vision is affected
      tests:
        - Sedimentation rate usually at least 50 mm/h, with raised C-reactive protein; normal values do not exclude it
        - Ultrasound shows a halo sign, or biopsy granulomatous arteritis; skip lesions can make a biopsy negative
    hallmarks: [jaw claudication / jaw pain when chewing, new temporal headache / new unilateral headache, temporal artery tenderness / scalp tenderness / pain when combing hair / tender temple, elevated ESR]
    findings: [sudden vision loss / amaurosis fugax, shoulder stiffness, fever, weight loss, pale swollen optic disc, granulomatous arteritis, halo sign on ultrasound, anemia]
    differentials:
      Acute angle-closure glaucoma: red eye with a fixed pupil
      Central retinal artery occlusion: embolic source with normal inflammatory markers
      Polymyalgia rheumatica: no cranial symptoms
      Temporomandibular disorder: clicking jaw with normal inflammatory markers
  - name: Takayasu arteritis
    synonyms: [Takayasu disease, pulseless disease, nonspecific aortoarteritis, occlusive thromboaortopathy]
    chinese_names: [大动脉炎, 多发性大动脉炎]
    ages: [12, 42]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever and weight loss, then arm claudication or dizziness, usually in a woman under 40
      examination:
        - Weak or absent arm pulses, with an interarm systolic difference of 20 mmHg or more
        - Subclavian, carotid or abdominal bruits; renovascular hypertension
      tests:
        - CT or MR angiography shows concentric wall thickening and stenoses of the aorta and its main branches
        - Inflammatory markers usually rise during active disease
    hallmarks: [diminished arm pulses / absent radial pulse / weak brachial pulses, blood pressure difference between arms / unequal arm pressures, aortic wall thickening / arch branch stenosis]
    findings: [arm claudication, subclavian bruit / carotid bruit, elevated ESR, fever, weight loss, hypertension, dizziness, Asian ancestry]
    differentials:
      Aortic dissection: abrupt severe pain with an intimal flap
      Giant cell arteritis: onset after 50
      Coarctation of the aorta: weak femoral pulses without inflammation
      Fibromuscular dysplasia: beaded arteries without inflammation
  - name: Polyarteritis nodosa
    synonyms: [periarteritis nodosa, panarteritis nodosa, Kussmaul-Maier disease, PAN]
    chinese_names: [结节性多动脉炎]
    ages: [35, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever, weight loss, myalgia, postprandial abdominal pain and testicular pain, sparing the lungs
      examination:
        - Mononeuritis multiplex with foot or wrist drop, livedo, tender skin nodules and new hypertension
      tests:
        - Angiography shows renal or mesenteric microaneurysms alternating with stenoses
        - Biopsy shows necrotizing inflammation of medium-sized arteries without granulomas
        - Antineutrophil cytoplasmic antibodies and glomerulonephritis are absent; some patients have hepatitis B
    hallmarks: [microaneurysms on angiography / renal artery aneurysms / beaded mesenteric arteries, mononeuritis multiplex / foot drop / wrist drop, hepatitis B]
    findings: [postprandial abdominal pain, livedo reticularis, tender skin nodules / leg ulcers, new hypertension, testicular pain, weight loss, fever, transmural fibrinoid necrosis, negative ANCA, elevated creatinine]
    against: [lung involvement, red cell casts]
    differentials:
      Infective endocarditis: bacteremia with vegetations
      Microscopic polyangiitis: glomerulonephritis with ANCA
      Cholesterol embolization syndrome: follows arterial catheterization
      Eosinophilic granulomatosis with polyangiitis: asthma and eosinophilia
  - name: Granulomatosis with polyangiitis
    synonyms: [Wegener granulomatosis, Wegener disease, GPA]
    chinese_names: [肉芽肿性多血管炎, 韦格纳肉芽肿]
    ages: [35, 75]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Refractory sinusitis or otitis with bloody nasal discharge, then cough, hemoptysis and weight loss
      examination:
        - Nasal crusting, septal perforation, saddle nose, scleritis or palpable purpura
      tests:
        - Cytoplasmic antineutrophil antibodies (c-ANCA) directed against proteinase 3, which may be absent in limited disease
        - Cavitating lung nodules on CT; hematuria with red cell casts
        - Biopsy shows necrotizing granulomatous vasculitis or pauci-immune crescentic glomerulonephritis
    hallmarks: [c-ANCA / proteinase 3 antibodies / PR3-ANCA / cytoplasmic antineutrophil antibodies, chronic sinusitis / bloody nasal discharge / nasal crusting / nasal ulcers / recurrent epistaxis, cavitary lung nodules / multiple pulmonary nodules]
    findings: [saddle nose / septal perforation, hemoptysis, hematuria / red cell casts, elevated creatinine, necrotizing granulomas, otitis media, scleritis, palpable purpura, weight loss]
    differentials:
      Anti-glomerular basement membrane disease: linear IgG without sinus disease
      Microscopic polyangiitis: no granulomas or destructive sinus disease
      Eosinophilic granulomatosis with polyangiitis: asthma and eosinophilia
      Tuberculosis: acid-fast bacilli
  - name: Eosinophilic granulomatosis with polyangiitis
    synonyms: [Churg-Strauss syndrome, EGPA, allergic granulomatous angiitis, allergic granulomatosis]
    chinese_names: [嗜酸性肉芽肿性多血管炎, 变应性肉芽肿性血管炎]
    ages: [30, 68]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Years of difficult adult-onset asthma and rhinosinusitis, followed by fever, neuropathy or cardiac symptoms
      examination:
        - Wheeze, nasal polyps, purpura and asymmetric sensorimotor deficits of mononeuritis multiplex
      tests:
        - Eosinophils at least 1,000/µL, with migratory lung infiltrates
        - Antineutrophil cytoplasmic antibodies against myeloperoxidase in only 30 to 40 percent
        - Biopsy shows small-vessel vasculitis with extravascular eosinophils and granulomas
    hallmarks: [adult-onset asthma / history of asthma, marked eosinophilia / eosinophilia, mononeuritis multiplex / foot drop / wrist drop]
    findings: [sinusitis / nasal polyps, migratory lung infiltrates, palpable purpura, p-ANCA / myeloperoxidase antibodies, elevated IgE, cardiomyopathy, eosinophilic granulomas, fever]
    differentials:
      Granulomatosis with polyangiitis: cavities without asthma
      Hypereosinophilic syndrome: no asthma or vasculitis
      Allergic bronchopulmonary aspergillosis: central bronchiectasis without neuropathy
      Eosinophilic pneumonia: confined to the lungs
  - name: Behçet disease
    synonyms: [Behçet syndrome, Adamantiades-Behçet disease, Silk Road disease]
    subtypes: [neuro-Behçet disease]
    chinese_names: [白塞病, 贝赫切特病]
    ages: [18, 45]
    frequency: rare
    key_points:
      history:
        - Painful oral aphthae at least three times a year, with recurrent genital ulcers
        - Young adult, often of Mediterranean or Asian ancestry; sometimes venous thrombosis or arthritis
      examination:
        - Scarring scrotal or vulvar ulcers, uveitis with hypopyon, erythema nodosum and acneiform pustules
      tests:
        - Pathergy test produces a papule or pustule 24 to 48 hours after a needle prick
        - Ulcer swabs are negative for herpes; HLA-B51 is only supportive
    hallmarks: [recurrent oral ulcers / painful mouth sores / aphthous ulcers, recurrent genital ulcers / scrotal ulcers / vulvar ulcers, uveitis / hypopyon, pathergy / pustule at needle site]
    findings: [erythema nodosum, acneiform lesions, arthralgia, venous thrombosis, Turkish ancestry / Middle Eastern ancestry, HLA-B51]
    differentials:
      Crohn disease: granulomatous bowel and perianal disease
      Genital herpes: vesicles with positive PCR
      Aphthous stomatitis: mouth ulcers alone
      Reactive arthritis: painless ulcers after infection
  - name: Fibromyalgia
    synonyms: [fibromyalgia syndrome, fibrositis, FMS]
    chinese_names: [纤维肌痛, 纤维肌痛综合征]
    ages: [25, 62]
    frequency: common
    key_points:
      history:
        - Widespread pain in at least four of five body regions for 3 months or more
        - Fatigue, unrefreshing sleep and poor concentration, often with headaches or irritable bowel
      examination:
        - Diffuse soft tissue tenderness without synovitis, true weakness or neurologic deficit
      tests:
        - Normal blood count, C-reactive protein, creatine kinase and thyrotropin argue against inflammatory, muscle and thyroid mimics
    hallmarks: [widespread pain / diffuse muscle pain, multiple tender points / tenderness at multiple sites, unrefreshing sleep]
    findings: [fatigue, poor concentration / brain fog, normal ESR, normal creatine kinase, depression / anxiety, headaches, irritable bowel, normal strength]
    against: [synovitis, elevated ESR]
    differentials:
      Polymyalgia rheumatica: older, with high inflammatory markers
      Hypothyroidism: high TSH
      Chronic fatigue syndrome: postexertional crashes dominate
      Rheumatoid arthritis: swollen joints
  - name: Marfan syndrome
    synonyms: [Marfan disease, Marfan syndrome type 1]
    chinese_names: [马方综合征, 马凡综合征]
    ages: [5, 45]
    frequency: rare
    key_points:
      history:
        - Autosomal dominant family history of aortic dissection or sudden death; myopia or spontaneous pneumothorax
      examination:
        - Tall, long-limbed build with arachnodactyly, positive wrist and thumb signs, pectus deformity and scoliosis
        - Upward lens dislocation; murmur of aortic regurgitation or mitral prolapse
      tests:
        - Echocardiography shows aortic root dilation with a Z-score of at least 2
        - Pathogenic FBN1 variant; normal homocysteine excludes homocystinuria
    hallmarks: [tall stature / arm span exceeds height, arachnodactyly / long fingers, upward lens dislocation / lens subluxation / ectopia lentis, aortic root dilation]
    findings: [pectus excavatum / pectus carinatum, joint hypermobility, mitral valve prolapse, scoliosis, high-arched palate, spontaneous pneumothorax, FBN1 mutation, family history of aortic dissection]
    against: [intellectual disability, downward lens dislocation]
    differentials:
      Homocystinuria: thrombosis and downward lens dislocation
      Ehlers-Danlos syndrome: stretchy fragile skin
      Multiple endocrine neoplasia type 2B: mucosal neuromas
      Klinefelter syndrome: small testes
  - name: Ehlers-Danlos syndrome
    synonyms: [Ehlers-Danlos disease, cutis hyperelastica]
    subtypes: [hypermobile Ehlers-Danlos syndrome, classical Ehlers-Danlos syndrome, vascular Ehlers-Danlos syndrome]
    chinese_names: [埃勒斯-当洛斯综合征]
    ages: [5, 45]
    frequency: rare
    key_points:
      history:
        - Lifelong joint dislocations, easy bruising and poor wound healing, often familial
        - Spontaneous arterial, bowel or uterine rupture in the vascular type
      examination:
        - Generalized joint hypermobility, with a Beighton score of at least 5 in adults up to 50
        - Velvety hyperextensible skin with atrophic scars, or thin translucent skin
      tests:
        - COL5A1 or COL5A2 variant (classical) or COL3A1 variant (vascular); the hypermobile type has no genetic test
    hallmarks: [hyperextensible skin / stretchy skin / elastic skin, joint hypermobility / hyperflexible joints, atrophic scars / cigarette paper scars]
    findings: [recurrent dislocations, easy bruising, poor wound healing, translucent skin, arterial rupture / bowel rupture, mitral valve prolapse, hernias, collagen gene mutation]
    against: [lens dislocation]
    differentials:
      Marfan syndrome: tall, with lens dislocation
      Osteogenesis imperfecta: fractures with blue sclerae
      Von Willebrand disease: mucosal bleeding with normal joints
  - name: Polymyositis
    synonyms: [idiopathic polymyositis]
    chinese_names: [多发性肌炎]
    ages: [30, 70]
    frequency: rare
    key_points:
      history:
        - Symmetric hip and shoulder weakness over weeks to months, without rash
      examination:
        - Proximal and neck flexor weakness with normal sensation
      tests:
        - High creatine kinase with endomysial CD8 inflammation; antibodies and biopsy exclude commoner myopathies
    hallmarks: [symmetric proximal weakness / difficulty climbing stairs / difficulty rising from chair / difficulty combing hair, elevated creatine kinase, endomysial CD8 infiltrate]
    findings: [elevated aldolase, anti-Jo-1 antibodies, myopathic EMG, dysphagia, myalgia, interstitial lung disease, positive ANA, normal sensation]
    against: [heliotrope rash, Gottron papules]
    differentials:
      Dermatomyositis: characteristic rash
      Inclusion body myositis: finger flexor weakness over years
      Drug-induced myopathy: statin or steroid exposure
      Hypothyroidism: high TSH
      Polymyalgia rheumatica: normal strength and creatine kinase
      Immune-mediated necrotizing myopathy: very high creatine kinase with little inflammation
      Antisynthetase syndrome: lung disease and mechanic's hands
  - name: Inclusion body myositis
    synonyms: [sporadic inclusion body myositis]
    chinese_names: [包涵体肌炎]
    ages: [50, 85]
    frequency: rare
    key_points:
      history:
        - Years of falls, weak grip and dysphagia, unresponsive to steroids
      examination:
        - Asymmetric weakness and wasting of quadriceps and finger flexors
      tests:
        - Biopsy shows endomysial inflammation with rimmed vacuoles; creatine kinase is modestly raised
    hallmarks: [finger flexor weakness / weak grip, quadriceps atrophy / knees buckle, rimmed vacuoles]
    findings: [asymmetric weakness, progression over years, dysphagia, falls, mildly elevated creatine kinase, unresponsive to steroids, anti-cN1A antibodies]
    against: [fasciculations, hyperreflexia]
    differentials:
      Amyotrophic lateral sclerosis: fasciculations and brisk reflexes
      Polymyositis: faster symmetric proximal weakness
      Myotonic dystrophy: myotonia and cataracts
  - name: Drug-induced myopathy
    synonyms: [toxic myopathy, medication-induced myopathy]
    subtypes: [statin myopathy, statin-induced myopathy, steroid myopathy, glucocorticoid-induced myopathy, colchicine myopathy]
    chinese_names: [药物性肌病]
    ages: [40, 85]
    frequency: common
    key_points:
      history:
        - Muscle aching or weakness after a statin, glucocorticoid, colchicine or interacting drug
      examination:
        - Symmetric proximal weakness or tenderness, without rash
      tests:
        - Creatine kinase can rise with statins but is normal with steroids; recovery on withdrawal supports it
    hallmarks: [statin use / atorvastatin / simvastatin, long-term glucocorticoids / long-term prednisone, proximal weakness / difficulty rising from chair]
    findings: [myalgia, elevated creatine kinase, fibrate / macrolide added, normal ESR, improves after drug withdrawal, cushingoid appearance, colchicine, normal sensation]
    against: [heliotrope rash]
    differentials:
      Rhabdomyolysis: dark urine with very high creatine kinase
      Polymyositis: progresses off the drug
      Hypothyroidism: high TSH
      Polymyalgia rheumatica: stiffness with high inflammatory markers
  - name: Mixed connective tissue disease
    synonyms: [MCTD, Sharp syndrome]
    chinese_names: [混合性结缔组织病]
    ages: [16, 55]
    frequency: rare
    key_points:
      history:
        - Raynaud phenomenon with overlapping features of lupus, scleroderma and myositis
      examination:
        - Puffy hands, synovitis, sclerodactyly and proximal weakness
      tests:
        - High-titer anti-U1 RNP antibody is required; echocardiography screens for pulmonary hypertension
    hallmarks: [anti-U1 RNP antibodies, puffy hands / swollen fingers, Raynaud phenomenon]
    findings: [arthritis, myositis / elevated creatine kinase, sclerodactyly, speckled ANA, dysphagia, pulmonary hypertension, fatigue]
    against: [anti-dsDNA antibodies]
    differentials:
      Systemic lupus erythematosus: nephritis with anti-dsDNA
      Systemic sclerosis: proximal skin thickening with specific antibodies
      Polymyositis: weakness without overlap features
  - name: Drug-induced lupus
    synonyms: [drug-induced lupus erythematosus]
    subtypes: [hydralazine-induced lupus, procainamide-induced lupus]
    chinese_names: [药物性狼疮]
    ages: [35, 80]
    frequency: rare
    key_points:
      history:
        - Joint pain, fever and pleurisy after months of hydralazine, procainamide, isoniazid or a TNF inhibitor
      examination:
        - Arthritis or serositis, with kidney and brain usually spared
      tests:
        - Antinuclear and usually antihistone antibodies, with resolution after withdrawal
    hallmarks: [hydralazine / procainamide / isoniazid / minocycline, antihistone antibodies]
    findings: [arthralgia, positive ANA, pleuritic pain / pericarditis, fever, myalgia, rash, normal complement, resolves after drug withdrawal, TNF inhibitor]
    against: [glomerulonephritis]
    differentials:
      Systemic lupus erythematosus: nephritis and low complement
      Serum sickness: hives within 2 weeks of exposure
      Rheumatoid arthritis: erosions with anti-CCP antibodies
  - name: Microscopic polyangiitis
    synonyms: [microscopic polyarteritis]
    chinese_names: [显微镜下多血管炎]
    ages: [50, 82]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Weight loss and fever with rapid kidney failure, sometimes hemoptysis
      examination:
        - Purpura, crackles or mononeuritis, without destructive nasal disease
      tests:
        - Myeloperoxidase ANCA in most; biopsy shows pauci-immune necrotizing vasculitis without granulomas
    hallmarks: [p-ANCA / myeloperoxidase antibodies / MPO-ANCA / perinuclear antineutrophil antibodies, pauci-immune crescentic glomerulonephritis, hematuria / red cell casts]
    findings: [hemoptysis / alveolar hemorrhage, elevated creatinine, palpable purpura, mononeuritis multiplex, weight loss, fever, lung fibrosis]
    against: [granulomas, saddle nose, asthma]
    differentials:
      Anti-glomerular basement membrane disease: linear IgG
      Granulomatosis with polyangiitis: sinus destruction and cavities
      Infective endocarditis: bacteremia with low complement
      Polyarteritis nodosa: microaneurysms without glomerulonephritis
  - name: Cryoglobulinemic vasculitis
    synonyms: [mixed cryoglobulinemia, cryoglobulinemia, mixed cryoglobulinemia syndrome]
    chinese_names: [冷球蛋白血症性血管炎, 冷球蛋白血症]
    ages: [40, 75]
    frequency: rare
    key_points:
      history:
        - Recurrent leg purpura, joint pain and weakness, usually with hepatitis C
      examination:
        - Palpable purpura, ulcers and distal neuropathy
      tests:
        - Cryoglobulins in a sample kept warm, usually with positive rheumatoid factor and low C4
    hallmarks: [hepatitis C, palpable purpura, serum cryoglobulins / proteins precipitate in cold]
    findings: [low C4 / low complement, arthralgia, peripheral neuropathy, positive rheumatoid factor, hematuria / proteinuria, membranoproliferative pattern, Raynaud phenomenon, weakness]
    differentials:
      Infective endocarditis: bacteremia with vegetations
      IgA vasculitis: IgA deposits and normal complement
      Microscopic polyangiitis: ANCA with normal complement
      Cold agglutinin disease: hemolysis without purpura
  - name: Adult-onset Still disease
    synonyms: [adult Still disease, AOSD]
    chinese_names: [成人斯蒂尔病, 成人Still病]
    ages: [16, 50]
    frequency: rare
    key_points:
      history:
        - Daily fever spikes with sore throat, joint pain and a fleeting rash
      examination:
        - Salmon-colored rash during fever, with arthritis, nodes and splenomegaly
      tests:
        - Neutrophilia and very high ferritin support it; infection and cancer must be excluded
    hallmarks: [daily spiking fever / quotidian fever, evanescent salmon-colored rash / transient rash with fever, markedly elevated ferritin]
    findings: [arthritis / arthralgia, sore throat, neutrophilic leukocytosis, lymphadenopathy, splenomegaly, elevated transaminases, negative ANA, negative rheumatoid factor, negative cultures]
    differentials:
      Infective endocarditis: positive blood cultures
      Hemophagocytic lymphohistiocytosis: cytopenias with low fibrinogen
      Non-Hodgkin lymphoma: clonal node histology
      Systemic lupus erythematosus: leukopenia with antinuclear antibody
  - name: Familial Mediterranean fever
    synonyms: [FMF, familial paroxysmal polyserositis]
    chinese_names: [家族性地中海热]
    ages: [3, 30]
    frequency: rare
    key_points:
      history:
        - Recurrent 1 to 3 day attacks of fever with abdominal, chest or joint pain
      examination:
        - Peritonism, monoarthritis or a red ankle patch during attacks, and normal between
      tests:
        - Clinical diagnosis supported by MEFV variants and colchicine response; urinalysis screens for amyloid
    hallmarks: [recurrent self-limited fever / recurrent episodes of fever, recurrent abdominal pain / sterile peritonitis, Armenian ancestry / Turkish ancestry / Sephardic ancestry]
    findings: [pleuritic pain, monoarthritis, erysipelas-like rash, well between attacks, responds to colchicine, MEFV mutation, prior negative appendectomy, proteinuria / AA amyloid]
    differentials:
      Acute appendicitis: progressive first episode
      Acute intermittent porphyria: neuropathy with high porphobilinogen
      Hereditary angioedema: afebrile swelling with low C4
  - name: Relapsing polychondritis
    synonyms: [chronic atrophic polychondritis]
    chinese_names: [复发性多软骨炎]
    ages: [35, 68]
    frequency: rare
    key_points:
      history:
        - Recurrent painful ear or nose swelling, with hoarseness, joint pain or red eyes
      examination:
        - Red tender pinna sparing the lobe; later saddle nose or stridor
      tests:
        - Clinical diagnosis; dynamic CT assesses airway thickening and collapse
    hallmarks: [red swollen ear sparing lobe / auricular chondritis / painful swollen pinna / bilateral ear redness, saddle nose / nasal cartilage pain, tracheal wall thickening / tracheomalacia]
    findings: [hoarseness / stridor, nonerosive arthritis, scleritis, recurrent episodes, floppy ears, hearing loss, aortic regurgitation, elevated ESR]
    differentials:
      Granulomatosis with polyangiitis: lung cavities, nephritis and ANCA
      Cellulitis: involves the earlobe
      Otitis externa: swollen canal with discharge
      VEXAS syndrome: older man with macrocytic anemia
  - name: IgG4-related disease
    synonyms: [IgG4-related systemic disease, IgG4-RD]
    subtypes: [Mikulicz disease, IgG4-related sclerosing cholangitis, IgG4-related sialadenitis, Küttner tumor, IgG4-related kidney disease, IgG4-related lung disease]
    chinese_names: [IgG4相关性疾病]
    ages: [45, 78]
    frequency: rare
    key_points:
      history:
        - Painless swelling or masses in several organs over months, without fever
      examination:
        - Enlarged salivary or lacrimal glands, nodes or jaundice
      tests:
        - Biopsy shows IgG4 plasma cells with storiform fibrosis; serum IgG4 is only supportive
    hallmarks: [elevated serum IgG4, storiform fibrosis, IgG4-positive plasma cells / dense lymphoplasmacytic infiltrate]
    findings: [submandibular gland swelling / lacrimal gland swelling, obliterative phlebitis, diffusely enlarged pancreas, retroperitoneal fibrosis, painless jaundice, lymphadenopathy, responds to steroids, orbital mass]
    against: [high fever]
    differentials:
      Non-Hodgkin lymphoma: clonal lymphocytes
      Pancreatic cancer: focal mass with malignant cytology
      Sjögren syndrome: severe dryness with anti-Ro
      Sarcoidosis: granulomas
  - name: Felty syndrome
    synonyms: [rheumatoid arthritis with neutropenia and splenomegaly]
    chinese_names: [费尔蒂综合征]
    ages: [48, 78]
    frequency: rare
    key_points:
      history:
        - Recurrent infections after years of severe seropositive rheumatoid arthritis
      examination:
        - Deforming arthritis with nodules, splenomegaly and leg ulcers
      tests:
        - Persistent neutropenia after excluding drugs and large granular lymphocytic leukemia
    hallmarks: [longstanding rheumatoid arthritis, neutropenia, splenomegaly]
    findings: [recurrent bacterial infections, rheumatoid nodules, high rheumatoid factor, leg ulcers, hand deformities, anemia]
    differentials:
      Agranulocytosis: abrupt fall after a drug
      Systemic lupus erythematosus: nonerosive arthritis with anti-dsDNA
      Non-Hodgkin lymphoma: clonal cells with adenopathy
  - name: Viral arthritis
    synonyms: [viral polyarthritis]
    subtypes: [parvovirus arthritis, parvovirus B19 arthropathy]
    chinese_names: [病毒性关节炎]
    ages: [15, 55]
    frequency: uncommon
    key_points:
      history:
        - Abrupt symmetric joint pain with a viral illness, usually clearing within 6 weeks
      examination:
        - Mild hand, wrist and knee synovitis, sometimes with a rash
      tests:
        - Parvovirus, hepatitis or travel-directed serology identifies the cause; radiographs show no erosions
    hallmarks: [acute symmetric polyarthritis, contact with sick children / daycare worker, parvovirus IgM]
    findings: [recent febrile illness, lacy rash, hand stiffness, resolves within weeks, negative anti-CCP, normal radiographs]
    against: [joint erosions]
    differentials:
      Disseminated gonococcal infection: pustules and tenosynovitis
      Rheumatoid arthritis: persists, with anti-CCP antibodies
      Systemic lupus erythematosus: nephritis with anti-dsDNA
  - name: Charcot arthropathy
    synonyms: [Charcot foot, neuropathic arthropathy, Charcot joint, Charcot neuroarthropathy]
    chinese_names: [夏科关节病, 神经性关节病, 夏科足]
    ages: [42, 75]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Swollen foot with surprisingly little pain in longstanding neuropathy
      examination:
        - Warm red foot with good pulses, later a collapsed arch
      tests:
        - MRI shows early marrow edema; later radiographs show fragmentation and dislocation
    hallmarks: [rocker-bottom foot / midfoot collapse, diabetic neuropathy / loss of foot sensation, bone fragmentation / joint disorganization]
    findings: [warm swollen foot, minimal pain, bounding pulses, minor trauma, intact skin, redness fades with elevation, afebrile]
    differentials:
      Osteomyelitis: ulcer that probes to bone
      Deep vein thrombosis: noncompressible vein
      Cellulitis: fever with an entry wound
      Gout: severe pain with crystals
  - name: Chronic fatigue syndrome
    synonyms: [myalgic encephalomyelitis, ME/CFS, systemic exertion intolerance disease]
    chinese_names: [慢性疲劳综合征]
    ages: [16, 58]
    frequency: uncommon
    key_points:
      history:
        - Over 6 months of disabling fatigue, postexertional malaise and unrefreshing sleep
      examination:
        - Usually normal, sometimes with orthostatic intolerance
      tests:
        - Clinical diagnosis, also requiring cognitive or orthostatic symptoms; routine tests exclude alternatives
    hallmarks: [postexertional malaise / crashes after activity, fatigue over six months, unrefreshing sleep]
    findings: [brain fog / poor concentration, orthostatic dizziness, onset after viral illness, normal laboratory tests, myalgia, sore throat, tender lymph nodes]
    against: [weight loss, anemia]
    differentials:
      Primary adrenal insufficiency: weight loss with low cortisol
      Hypothyroidism: high TSH
      Major depressive disorder: anhedonia and guilt
      Obstructive sleep apnea: snoring with apneas
      Fibromyalgia: widespread pain dominates
  - name: Eosinophilic fasciitis
    synonyms: [Shulman syndrome]
    chinese_names: [嗜酸性筋膜炎]
    ages: [25, 65]
    frequency: rare
    key_points:
      history:
        - Painful swelling, then hardening of the limbs, often after hard exercise
      examination:
        - Woody dimpled skin with grooves over veins, sparing the fingers
      tests:
        - MRI and full-thickness biopsy show inflamed thick fascia; eosinophilia is early
    hallmarks: [grooves along superficial veins, fascial thickening on MRI, woody induration of forearms / symmetric limb induration]
    findings: [eosinophilia, peau d'orange, joint contractures, recent strenuous exercise, hypergammaglobulinemia]
    against: [Raynaud phenomenon, sclerodactyly]
    differentials:
      Systemic sclerosis: Raynaud phenomenon with finger involvement
      Hypereosinophilic syndrome: organ damage
  - name: Immune-mediated necrotizing myopathy
    synonyms: [necrotizing autoimmune myopathy, IMNM]
    subtypes: [anti-HMGCR myopathy, anti-SRP myopathy, statin-induced necrotizing autoimmune myopathy]
    chinese_names: [免疫介导坏死性肌病]
    ages: [30, 80]
    frequency: rare
    key_points:
      history:
        - Severe proximal weakness over weeks that continues after any statin is stopped
      examination:
        - Symmetric hip and shoulder weakness without rash
      tests:
        - Very high creatine kinase with HMGCR or SRP antibodies; biopsy shows necrosis with few lymphocytes
    hallmarks: [anti-HMGCR antibodies / anti-SRP antibodies, weakness persists after stopping statin, myofiber necrosis with minimal inflammation]
    findings: [markedly elevated creatine kinase, proximal weakness, statin use, dysphagia]
    against: [heliotrope rash]
    differentials:
      Drug-induced myopathy: recovers after withdrawal
      Dermatomyositis: rash
      Rhabdomyolysis: brief course with a trigger
  - name: Antisynthetase syndrome
    synonyms: [anti-Jo-1 syndrome]
    chinese_names: [抗合成酶综合征]
    ages: [30, 70]
    frequency: rare
    key_points:
      history:
        - Dyspnea with weakness, joint pain, fever or Raynaud phenomenon
      examination:
        - Cracked fingertips and basal crackles
      tests:
        - An aminoacyl-tRNA synthetase antibody with lung, muscle or joint disease
    hallmarks: [anti-Jo-1 antibodies / anti-PL-7 antibodies / anti-PL-12 antibodies, mechanic's hands / fissured hyperkeratotic fingers, interstitial lung disease]
    findings: [proximal weakness, elevated creatine kinase, arthritis, Raynaud phenomenon, fever, ground-glass opacities]
    differentials:
      Dermatomyositis: heliotrope rash and Gottron papules
      Rheumatoid arthritis: erosions with anti-CCP antibodies
      Idiopathic pulmonary fibrosis: no autoimmune features
  - name: VEXAS syndrome
    synonyms: [UBA1-related autoinflammatory syndrome]
    chinese_names: [VEXAS综合征]
    ages: [50, 85]
    frequency: rare
    key_points:
      history:
        - Steroid-dependent fever, rash and chondritis, almost always in an older man
      examination:
        - Tender plaques with ear or nose inflammation
      tests:
        - Macrocytic anemia with vacuolated marrow precursors; a somatic UBA1 variant confirms it
    hallmarks: [UBA1 mutation, vacuoles in myeloid precursors, macrocytic anemia]
    findings: [recurrent fever, auricular chondritis, neutrophilic dermatosis, pulmonary infiltrates, venous thrombosis]
    differentials:
      Relapsing polychondritis: normal blood count
      Myelodysplastic syndrome: no systemic inflammation
      Sweet syndrome: no vacuoles
  - name: SAPHO syndrome
    synonyms: [synovitis-acne-pustulosis-hyperostosis-osteitis syndrome]
    chinese_names: [SAPHO综合征]
    ages: [20, 60]
    frequency: rare
    key_points:
      history:
        - Relapsing anterior chest wall pain with pustules or severe acne
      examination:
        - Swollen sternoclavicular joints and palmoplantar pustules
      tests:
        - Imaging shows sterile osteitis and hyperostosis
    hallmarks: [sternoclavicular hyperostosis / bull's head sign, palmoplantar pustulosis / pustules on palms]
    findings: [anterior chest wall pain, severe acne, sterile osteitis, vertebral sclerosis, sacroiliitis]
    differentials:
      Osteomyelitis: positive cultures
      Bone metastases: known cancer
      Psoriatic arthritis: dactylitis with plaques
  - name: RS3PE syndrome
    synonyms: [remitting seronegative symmetrical synovitis with pitting edema]
    chinese_names: [缓和性血清阴性对称性滑膜炎伴凹陷性水肿]
    ages: [60, 90]
    frequency: rare
    key_points:
      history:
        - Abrupt painful swelling of both hands in an older adult, sometimes with cancer
      examination:
        - Pitting edema of the backs of the hands and feet
      tests:
        - High inflammatory markers without rheumatoid factor or erosions
    hallmarks: [pitting edema of both hands, extensor tenosynovitis, rapid response to prednisone]
    findings: [symmetric synovitis, negative rheumatoid factor, elevated CRP, morning stiffness]
    against: [joint erosions]
    differentials:
      Rheumatoid arthritis: erosions with autoantibodies
      Polymyalgia rheumatica: girdle stiffness without edema
      Heart failure: dependent edema with congestion
  - name: Cogan syndrome
    synonyms: [oculovestibuloauditory syndrome]
    chinese_names: [科根综合征]
    ages: [15, 45]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Red painful eyes with vertigo and rapid hearing loss in a young adult
      examination:
        - Interstitial keratitis, sometimes with aortic regurgitation
      tests:
        - Clinical diagnosis after syphilis is excluded
    hallmarks: [interstitial keratitis, bilateral sensorineural hearing loss]
    findings: [vertigo, tinnitus, red eyes, aortitis, elevated ESR, negative syphilis serology]
    differentials:
      Syphilis: reactive serology
      Ménière disease: normal eyes
      Granulomatosis with polyangiitis: sinus and kidney disease
