format: 2
source: model-written
reviewed: false
diseases:
  - name: Septic arthritis
    synonyms: [infectious arthritis, bacterial arthritis, pyogenic arthritis, suppurative arthritis, septic joint]
    chinese_names: [化脓性关节炎, 感染性关节炎]
    ages: [0.5, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - One acutely painful swollen joint, usually knee or hip, often with fever
        - Prosthesis, rheumatoid arthritis, diabetes, injection drug use or recent joint procedure
      examination:
        - Hot effusion with severe pain on slight passive motion and refusal to bear weight
      tests:
        - Synovial leukocytes typically above 50,000/µL, mostly neutrophils; lower counts or crystals do not exclude infection
        - Synovial culture most often grows Staphylococcus aureus; a negative Gram stain does not exclude infection
    hallmarks: [hot swollen joint / acute monoarthritis / warm erythematous swollen knee, purulent synovial fluid / very high synovial leukocytes / cloudy joint aspirate, severe pain with passive motion / limited range of motion from pain]
    findings: [fever, refuses to bear weight, positive synovial culture / gram-positive cocci, joint effusion, elevated ESR / elevated CRP, leukocytosis, injection drug use, hip held flexed]
    differentials:
      Gout: urate crystals with sterile fluid
      Calcium pyrophosphate deposition disease: rhomboid crystals with sterile fluid
      Transient synovitis: well child who bears weight
      Osteomyelitis: bone tenderness with freer joint motion
      Lyme disease: large, less painful effusion after tick exposure
  - name: Osteomyelitis
    synonyms: [bone infection]
    subtypes: [acute osteomyelitis, chronic osteomyelitis, vertebral osteomyelitis, spondylodiscitis, Brodie abscess, acute hematogenous osteomyelitis, discitis, Garré osteomyelitis]
    chinese_names: [骨髓炎]
    ages: [2, 80]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Constant focal bone pain, with fever in children but often not in adults
        - Preceding bacteremia, open fracture, orthopedic hardware or diabetic foot ulcer
      examination:
        - Metaphyseal or vertebral point tenderness, a draining sinus, or an ulcer that probes to bone
      tests:
        - Raised inflammatory markers; MRI shows marrow edema about 2 weeks before radiographs show lysis
        - Bone biopsy with culture confirms infection and identifies the organism
    hallmarks: [focal bone tenderness / point tenderness over tibia / vertebral tenderness, marrow edema on MRI / bone marrow edema, ulcer probes to bone / draining sinus]
    findings: [fever, elevated ESR / elevated CRP, limp, periosteal elevation, sequestrum / lytic bone destruction, diabetes, injection drug use, sickle cell disease, Staphylococcus aureus, vertebral endplate erosion]
    differentials:
      Septic arthritis: effusion with pain on any motion
      Ewing sarcoma: soft tissue mass with small blue cells
      Spinal epidural abscess: back pain with neurologic deficit
      Charcot arthropathy: midfoot collapse with intact skin
      Cellulitis: normal marrow
      Chronic recurrent multifocal osteomyelitis: several sterile lesions
  - name: Acute compartment syndrome
    synonyms: [compartment syndrome, acute limb compartment syndrome, acute extremity compartment syndrome]
    chinese_names: [骨筋膜室综合征, 急性筋膜间室综合征]
    ages: [10, 60]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Escalating, disproportionate limb pain hours after tibial or forearm fracture, crush, reperfusion or a tight cast
      examination:
        - Tense, woody compartment with severe pain on passive stretch of its muscles
        - Paresthesia precedes paralysis; distal pulses usually remain palpable
      tests:
        - Diastolic pressure minus compartment pressure of 30 mmHg or less confirms equivocal cases
        - Rising creatine kinase reflects muscle necrosis
    hallmarks: [pain with passive stretch / pain with passive dorsiflexion / pain on passive finger extension, tense swollen compartment / woody firm limb / tense calf / tense forearm, pain out of proportion / pain despite opioids]
    findings: [tibial fracture / forearm fracture, crush injury, tight cast, paresthesia, elevated compartment pressure, recent revascularization, elevated creatine kinase, weakness]
    differentials:
      Acute limb ischemia: cold pulseless limb with soft muscles
      Necrotizing fasciitis: fever with skin necrosis
      Deep vein thrombosis: noncompressible vein
  - name: Fat embolism syndrome
    synonyms: [fat embolism, fat emboli syndrome, traumatic fat embolism]
    chinese_names: [脂肪栓塞综合征]
    ages: [15, 80]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Dyspnea and confusion 24 to 72 hours after long-bone or pelvic fracture or intramedullary nailing
      examination:
        - Tachypnea, fever and altered consciousness
        - Petechiae of the conjunctivae, neck and axillae are characteristic but often absent
      tests:
        - Hypoxemia with unexplained anemia and thrombocytopenia
        - Chest CT shows bilateral ground-glass opacities without thrombus; diffusion MRI of the brain shows a starfield pattern
    hallmarks: [recent long bone fracture / femur fracture / femoral shaft fracture / tibial fracture, petechiae on chest / axillary petechiae / petechial rash, confusion / altered mental status]
    findings: [hypoxemia, dyspnea / tachypnea, onset days after injury, thrombocytopenia, bilateral infiltrates, fever, tachycardia, intramedullary nailing]
    differentials:
      Pulmonary embolism: filling defect without petechiae
      Pulmonary contusion: focal opacity within hours of chest injury
      Subdural hematoma: collection on head CT
      Pneumonia: purulent sputum with consolidation
  - name: Hip fracture
    synonyms: [proximal femoral fracture, broken hip]
    subtypes: [femoral neck fracture, fractured neck of femur, neck of femur fracture, intertrochanteric fracture, subtrochanteric fracture, 股骨颈骨折, 股骨粗隆间骨折]
    chinese_names: [髋部骨折]
    ages: [62, 95]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Groin pain and inability to stand after a low-energy fall in an older adult with osteoporosis
      examination:
        - Shortened, externally rotated leg when displaced
        - Pain on log roll or axial loading, even when impacted and still walking
      tests:
        - Pelvic and lateral hip radiographs show a femoral neck, intertrochanteric or subtrochanteric break
        - MRI reveals an occult fracture when radiographs are normal
    hallmarks: [shortened externally rotated leg, fall onto hip / fall from standing / fell at home, proximal femur fracture line]
    findings: [groin pain / hip pain, unable to bear weight, osteoporosis, pain on log roll, hip bruising]
    against: [internally rotated leg]
    differentials:
      Posterior hip dislocation: adducted, internally rotated leg
      Pelvic fracture: pubic ramus tenderness with an intact femur
      Septic arthritis: fever with an effusion
      Bone metastases: preceding pain with a lytic lesion
  - name: Vertebral compression fracture
    synonyms: [spinal compression fracture, vertebral wedge fracture, vertebral crush fracture]
    subtypes: [osteoporotic vertebral fracture]
    chinese_names: [椎体压缩性骨折]
    ages: [58, 92]
    frequency: common
    key_points:
      history:
        - Sudden thoracolumbar pain after bending, lifting or a minor fall, worse upright
        - Older age, osteoporosis or long-term glucocorticoid use
      examination:
        - Focal midline percussion tenderness, kyphosis and height loss, usually with intact neurology
      tests:
        - Lateral radiograph shows at least 20 percent loss of vertebral height, typically anterior wedging
        - MRI marrow edema marks a recent fracture; pedicle destruction or a mass suggests malignancy
    hallmarks: [vertebral wedging / loss of vertebral height / wedge-shaped vertebra, sudden back pain after bending / back pain after minor fall, midline spinal tenderness / point tenderness over spine]
    findings: [osteoporosis, long-term corticosteroids, kyphosis, height loss, worse on standing, normal neurologic examination]
    against: [fever]
    differentials:
      Spinal cord compression: weakness or sphincter loss
      Bone metastases: night pain with pedicle destruction
      Multiple myeloma: anemia with a paraprotein
      Lumbar strain: paraspinal tenderness only
  - name: Rib fracture
    synonyms: [broken rib, fractured rib, cracked rib, costal fracture]
    chinese_names: [肋骨骨折]
    ages: [18, 90]
    frequency: common
    key_points:
      history:
        - Sharp, localized chest pain after blunt trauma or violent coughing, worse with breathing and turning
      examination:
        - Point tenderness, crepitus or step-off over a rib, with bruising and shallow breathing
        - Compressing the chest away from the injury reproduces pain at the site
      tests:
        - CT or ultrasound shows the cortical break; radiographs miss about half but reveal pneumothorax or hemothorax
    hallmarks: [point tenderness over rib, blunt chest trauma, rib cortical break on imaging]
    findings: [pain with inspiration, bony crepitus, chest wall bruising, shallow breathing, pain with coughing]
    against: [paradoxical chest movement]
    differentials:
      Pneumothorax: reduced breath sounds with a pleural line
      Flail chest: paradoxical segment
      Splenic rupture: left upper abdominal pain with shock
      Costochondritis: parasternal tenderness without injury
  - name: Costochondritis
    synonyms: [costosternal syndrome, costosternal chondrodynia, parasternal chondrodynia]
    chinese_names: [肋软骨炎]
    ages: [13, 55]
    frequency: common
    key_points:
      history:
        - Sharp or aching parasternal pain, worse with deep breaths and trunk or arm movement
        - Often follows coughing or unaccustomed upper-body exercise
      examination:
        - Pressing the second to fifth costochondral junctions reproduces the pain
        - No swelling, warmth or erythema, unlike Tietze syndrome
      tests:
        - ECG, troponin and chest radiograph are normal; tenderness alone does not exclude coronary disease
    hallmarks: [chest pain reproduced by palpation / reproducible chest wall tenderness, costochondral junction tenderness / parasternal tenderness]
    findings: [sharp chest pain, worse with movement, worse with deep breath, recent exercise / recent coughing, normal ECG, normal troponin]
    against: [elevated troponin, hypoxemia]
    differentials:
      Myocardial infarction: ischemic ECG or troponin rise
      Pulmonary embolism: dyspnea with hypoxemia
      Acute pericarditis: rub with diffuse ST elevation
      Rib fracture: injury with focal bony tenderness
      Pneumothorax: dyspnea with reduced breath sounds
  - name: Lumbar disc herniation
    synonyms: [herniated lumbar disc, lumbar disk herniation, lumbar disc prolapse, lumbar herniated nucleus pulposus, slipped lumbar disc]
    chinese_names: [腰椎间盘突出症, 腰椎间盘突出]
    ages: [25, 60]
    frequency: common
    key_points:
      history:
        - Back pain shooting down one leg below the knee, worse with sitting, bending or coughing
      examination:
        - Straight leg raise reproduces leg pain at 30 to 70 degrees; the crossed test is more specific
        - Weak great toe extension (L5) or reduced ankle jerk (S1), with dermatomal numbness
      tests:
        - MRI shows displaced disc compressing the clinically affected root, usually at L4-L5 or L5-S1
    hallmarks: [back pain radiating down leg / sciatica / shooting pain down posterior thigh, positive straight leg raise / pain on raising extended leg, disc protrusion on MRI]
    findings: [onset after lifting, dermatomal numbness, reduced ankle reflex, weak great toe extension, worse with sitting, worse with coughing]
    against: [saddle anesthesia, fever]
    differentials:
      Cauda equina syndrome: saddle anesthesia or retention
      Spinal epidural abscess: fever with spinal tenderness
      Lumbar spinal stenosis: eased by sitting
      Lumbar strain: no root signs
  - name: Lumbar spinal stenosis
    synonyms: [lumbar stenosis, lumbar canal stenosis]
    subtypes: [degenerative lumbar stenosis]
    chinese_names: [腰椎管狭窄症]
    ages: [55, 88]
    frequency: common
    key_points:
      history:
        - Buttock and leg pain, heaviness or tingling on standing and walking, usually after age 60
        - Relieved by sitting or leaning on a shopping cart; cycling is tolerated
      examination:
        - Stooped, wide-based gait, symptoms on lumbar extension, normal foot pulses and usually negative straight leg raise
      tests:
        - MRI shows canal narrowing from facet hypertrophy, thickened ligamentum flavum and bulging discs
        - Ankle-brachial index is normal unless arterial disease coexists
    hallmarks: [relieved by leaning forward / shopping cart sign / improves when bending forward / better walking uphill, leg pain with standing / neurogenic claudication, narrowed lumbar canal]
    findings: [worse with extension / worse walking downhill, bilateral leg numbness, low back pain, normal pedal pulses, relieved by sitting, ligamentum flavum hypertrophy]
    against: [low ankle-brachial index]
    differentials:
      Cauda equina syndrome: new sphincter loss
      Peripheral artery disease: weak pulses, and relief on standing still
      Lumbar disc herniation: worse sitting, with positive leg raise
  - name: Lumbar strain
    synonyms: [lumbosacral strain, low back strain, lumbar muscle strain, lumbar sprain, pulled back muscle]
    chinese_names: [腰肌劳损, 急性腰扭伤]
    ages: [18, 60]
    frequency: common
    key_points:
      history:
        - Low back ache after lifting or twisting, eased by rest and not radiating below the knee
        - No fever, weight loss, cancer history or sphincter disturbance
      examination:
        - Paraspinal tenderness and spasm without midline bony tenderness
        - Normal leg strength, reflexes and sensation, with negative straight leg raise
      tests:
        - Spine imaging is unnecessary without red flags and shows no fracture or root compression
    hallmarks: [paraspinal tenderness / paraspinal muscle spasm / paravertebral muscle tenderness, back pain after lifting / moving heavy boxes]
    findings: [negative straight leg raise, normal neurologic examination, worse with movement, relieved by rest, nonradiating pain, limited flexion]
    against: [fever, leg weakness, midline tenderness]
    differentials:
      Cauda equina syndrome: saddle anesthesia or retention
      Ruptured abdominal aortic aneurysm: hypotension with a pulsatile mass
      Spinal epidural abscess: fever with focal spinal tenderness
      Lumbar disc herniation: pain below the knee
      Vertebral compression fracture: midline tenderness with osteoporosis
      Bone metastases: night pain with known cancer
  - name: Cervical radiculopathy
    synonyms: [cervical nerve root compression, cervical radicular syndrome, pinched nerve in the neck]
    subtypes: [cervical spondylotic radiculopathy]
    chinese_names: [神经根型颈椎病, 颈神经根病]
    ages: [35, 68]
    frequency: common
    key_points:
      history:
        - Neck pain radiating down one arm with dermatomal tingling, eased by resting the hand on the head
      examination:
        - Spurling maneuver reproduces the arm pain; no long-tract signs
        - Weak triceps with middle finger numbness (C7), or weak wrist extension with thumb numbness (C6)
      tests:
        - MRI shows disc herniation or foraminal osteophytes at the matching level
        - Electromyography shows myotomal denervation with preserved sensory potentials
    hallmarks: [neck pain radiating to arm, positive Spurling test / arm pain on neck extension]
    findings: [dermatomal finger numbness, reduced triceps reflex / reduced biceps reflex, arm weakness, relieved by hand on head, foraminal narrowing / cervical disc herniation, limited neck motion]
    against: [Babinski sign]
    differentials:
      Cervical spondylotic myelopathy: unsteady gait with brisk reflexes
      Pancoast tumor: smoker with Horner syndrome
      Carpal tunnel syndrome: nocturnal hand symptoms without neck pain
      Rotator cuff tear: weakness without sensory change
  - name: Rotator cuff tear
    synonyms: [torn rotator cuff, rotator cuff rupture]
    subtypes: [supraspinatus tear]
    chinese_names: [肩袖撕裂, 肩袖损伤]
    ages: [42, 80]
    frequency: common
    key_points:
      history:
        - Lateral shoulder pain and weakness, worse overhead and when lying on that side
        - Gradual onset after age 40, or sudden after a fall or dislocation
      examination:
        - Weak abduction or external rotation, with positive empty can, drop arm or lag sign
        - Passive motion is preserved despite limited active elevation
      tests:
        - MRI or ultrasound shows a partial- or full-thickness tendon defect, usually of supraspinatus
    hallmarks: [positive drop arm test / cannot lower arm slowly, weak shoulder abduction / weak external rotation / unable to abduct arm, supraspinatus defect on MRI]
    findings: [preserved passive motion, lateral shoulder pain, night pain, fall onto shoulder, positive empty can test, difficulty reaching overhead]
    against: [restricted passive motion]
    differentials:
      Rotator cuff tendinopathy: pain with preserved strength
      Adhesive capsulitis: passive motion is lost
      Cervical radiculopathy: neck pain with numbness
  - name: Adhesive capsulitis
    synonyms: [frozen shoulder, adhesive capsulitis of the shoulder, Duplay disease]
    chinese_names: [肩周炎, 冻结肩, 粘连性肩关节囊炎]
    ages: [40, 68]
    frequency: common
    key_points:
      history:
        - Months of shoulder pain, worse at night, giving way to progressive stiffness
        - Age 40 to 60, often with diabetes, thyroid disease or recent immobilization
      examination:
        - Active and passive motion equally restricted, especially external rotation, with preserved strength
      tests:
        - Radiographs are normal; an axillary view is needed to exclude posterior dislocation
        - MRI may show a thickened coracohumeral ligament and axillary capsule
    hallmarks: [restricted passive shoulder motion / limited passive range of motion, loss of external rotation / restricted external rotation]
    findings: [progressive shoulder stiffness, diabetes, night pain, recent immobilization, hypothyroidism, normal radiograph, difficulty dressing]
    against: [full passive motion]
    differentials:
      Rotator cuff tear: weakness with full passive motion
      Osteoarthritis: joint narrowing on radiographs
      Polymyalgia rheumatica: both shoulders with high inflammatory markers
      Posterior shoulder dislocation: sudden onset after a seizure or shock
  - name: Carpal tunnel syndrome
    synonyms: [CTS, median neuropathy at the wrist, median nerve entrapment at the wrist]
    chinese_names: [腕管综合征]
    ages: [28, 72]
    frequency: common
    key_points:
      history:
        - Nocturnal tingling of the thumb, index and middle fingers, relieved by shaking the hand
        - Associated with pregnancy, obesity, diabetes, hypothyroidism or repetitive gripping
      examination:
        - Phalen, Tinel or carpal compression test reproduces symptoms; sensation over the thenar eminence is spared
        - Weak thumb abduction and thenar wasting when advanced
      tests:
        - Nerve conduction studies show prolonged median sensory and motor latencies across the wrist
    hallmarks: [numbness of thumb and index finger / median distribution tingling / tingling in first three fingers / numb thumb, positive Phalen test / Tinel sign at wrist / tingling on wrist flexion / tingling on tapping wrist, nocturnal hand tingling / hand numbness at night]
    findings: [relieved by shaking hand, thenar atrophy, weak thumb abduction, repetitive hand use / keyboard use / typing at a computer, pregnancy, hypothyroidism, prolonged median latency, drops objects]
    against: [little finger numbness]
    differentials:
      Cervical radiculopathy: neck pain with reflex loss
      Cubital tunnel syndrome: ring and little finger numbness
      De Quervain tenosynovitis: radial wrist pain without numbness
  - name: Anterior cruciate ligament tear
    synonyms: [ACL tear, ACL rupture, anterior cruciate ligament rupture, anterior cruciate ligament injury, torn ACL]
    chinese_names: [前交叉韧带断裂, 前交叉韧带损伤]
    ages: [14, 45]
    frequency: common
    key_points:
      history:
        - A pop in the knee on pivoting, decelerating or landing, usually without contact
        - Marked swelling within hours, then episodes of giving way
      examination:
        - Lachman test shows excess anterior translation with a soft endpoint; positive pivot shift and anterior drawer
      tests:
        - MRI shows disrupted ligament fibers with lateral femoral condyle and posterolateral tibial bone bruises
        - A Segond fracture on radiographs is highly suggestive
    hallmarks: [positive Lachman test / positive anterior drawer / anterior tibial translation, pop while pivoting / popping sound in knee, rapid knee swelling / hemarthrosis]
    findings: [knee gives way, noncontact sports injury, positive pivot shift, unable to continue playing, Segond fracture]
    differentials:
      Meniscal tear: delayed swelling with locking
      Posterior cruciate ligament tear: posterior sag
      Medial collateral ligament tear: valgus laxity
  - name: Meniscal tear
    synonyms: [meniscus tear, torn meniscus, meniscal injury]
    subtypes: [medial meniscus tear, lateral meniscus tear, bucket-handle tear, medial meniscal tear, lateral meniscal tear]
    chinese_names: [半月板撕裂, 半月板损伤]
    ages: [15, 68]
    frequency: common
    key_points:
      history:
        - Knee pain after twisting on a planted foot, or after squatting in older adults
        - Swelling builds over a day, followed by catching or locking
      examination:
        - Joint line tenderness with a painful click on McMurray or Thessaly test; ligaments are stable
        - A block to full extension suggests a bucket-handle tear
      tests:
        - MRI shows abnormal meniscal signal reaching an articular surface
    hallmarks: [joint line tenderness, knee locking / catching, positive McMurray test / click on rotation / click on knee extension]
    findings: [twisting injury, delayed effusion, pain with squatting, unable to fully extend knee, stable ligaments]
    differentials:
      Anterior cruciate ligament tear: immediate swelling with laxity
      Medial collateral ligament tear: pain on valgus stress
      Osteoarthritis: gradual pain with osteophytes
  - name: Osteonecrosis of the femoral head
    synonyms: [avascular necrosis of the femoral head, avascular necrosis of the hip, aseptic necrosis of the femoral head, osteonecrosis of the hip, ONFH]
    chinese_names: [股骨头坏死, 股骨头缺血性坏死]
    ages: [25, 60]
    frequency: uncommon
    key_points:
      history:
        - Progressive groin pain on weight bearing, later at rest, often bilateral in adults under 50
        - Glucocorticoids, heavy alcohol use, sickle cell disease, lupus or previous femoral neck fracture
      examination:
        - Antalgic gait with painful, limited internal rotation and abduction
      tests:
        - MRI shows a serpiginous subchondral band and double-line sign while radiographs are still normal
        - Later radiographs show sclerosis, a crescent sign and collapse
    hallmarks: [corticosteroid use / long-term prednisone, crescent sign / femoral head collapse / subchondral lucency, groin pain on weight bearing]
    findings: [heavy alcohol use, sickle cell disease, limited internal rotation, double-line sign on MRI, normal early radiograph, limp, lupus, prior femoral neck fracture]
    against: [fever]
    differentials:
      Septic arthritis: fever with high inflammatory markers
      Stress fracture: running load with a femoral neck line
      Osteoarthritis: osteophytes with early joint narrowing
  - name: Osteosarcoma
    synonyms: [osteogenic sarcoma]
    subtypes: [conventional osteosarcoma, parosteal osteosarcoma, telangiectatic osteosarcoma, extraskeletal osteosarcoma, osteosarcoma of the jaw]
    chinese_names: [骨肉瘤]
    ages: [9, 28]
    frequency: rare
    key_points:
      history:
        - Months of worsening bone pain, including at night, in an adolescent, usually without fever
        - Predisposed by hereditary retinoblastoma, Li-Fraumeni syndrome, irradiation or Paget disease
      examination:
        - Hard, tender, fixed mass near the knee or at the proximal humerus
      tests:
        - Mixed lytic and sclerotic metaphyseal lesion with sunburst periosteal reaction and Codman triangle
        - Biopsy shows malignant cells producing osteoid; alkaline phosphatase is often raised
    hallmarks: [sunburst periosteal reaction / spiculated periosteal reaction, Codman triangle / elevated periosteum, malignant osteoid / pleomorphic cells producing osteoid]
    findings: [distal femur mass / metaphyseal lesion near knee, progressive bone pain, night pain, elevated alkaline phosphatase, firm tender swelling, prior retinoblastoma, Paget disease, lung metastases]
    differentials:
      Ewing sarcoma: diaphyseal lesion with small blue cells
      Osteomyelitis: fever with positive cultures
      Giant cell tumor of bone: lytic epiphyseal lesion in an adult
      Myositis ossificans: peripheral ossification after a bruise
  - name: Ewing sarcoma
    synonyms: [Ewing tumor, Ewing sarcoma of bone]
    subtypes: [extraskeletal Ewing sarcoma, Askin tumor, peripheral primitive neuroectodermal tumor]
    chinese_names: [尤因肉瘤, 尤文肉瘤]
    ages: [5, 25]
    frequency: rare
    key_points:
      history:
        - Persistent local bone pain in a child or adolescent, often with fever and weight loss mimicking infection
      examination:
        - Warm, tender swelling over a long-bone shaft, the pelvis or a rib
      tests:
        - Permeative lytic diaphyseal lesion with onion-skin periosteal reaction and a large soft tissue mass
        - Biopsy shows CD99-positive small round blue cells with an EWSR1 fusion, usually t(11;22)
    hallmarks: [onion-skin periosteal reaction / lamellated periosteum / concentric layers of periosteal bone, small round blue cells, EWSR1-FLI1 fusion / chromosome 11-22 translocation]
    findings: [diaphyseal lytic lesion, bone pain, fever, soft tissue mass, CD99 positive, elevated ESR, weight loss, pelvic bone lesion]
    differentials:
      Osteomyelitis: pus with positive cultures
      Osteosarcoma: metaphyseal lesion making osteoid
      Langerhans cell histiocytosis: punched-out lesion with CD1a cells
      Neuroblastoma: young child with an adrenal mass
  - name: Scaphoid fracture
    synonyms: [carpal navicular fracture, fractured scaphoid]
    chinese_names: [舟骨骨折, 腕舟骨骨折]
    ages: [14, 45]
    frequency: common
    key_points:
      history:
        - Radial wrist pain after a fall on the outstretched hand
      examination:
        - Tender snuffbox and scaphoid tubercle, with pain on loading the thumb
      tests:
        - Early radiographs can be normal; MRI, CT or repeat films show the fracture
    hallmarks: [anatomical snuffbox tenderness / tenderness at base of thumb, fall on outstretched hand]
    findings: [radial wrist pain, pain on thumb axial loading, normal initial radiograph, weak grip, mild wrist swelling, scaphoid waist lucency]
    differentials:
      Lunate dislocation: displaced lunate with median numbness
      Distal radius fracture: deformity above the wrist
      De Quervain tenosynovitis: gradual pain without injury
  - name: Distal radius fracture
    synonyms: [distal radial fracture]
    subtypes: [Colles fracture, Smith fracture, Barton fracture]
    chinese_names: [桡骨远端骨折]
    ages: [6, 88]
    frequency: common
    key_points:
      history:
        - Painful swollen wrist after a fall on the outstretched hand
      examination:
        - Distal radial tenderness, often with a dinner fork deformity
      tests:
        - Radiographs show the fracture, its angulation and any joint involvement
    hallmarks: [dinner fork deformity, fall on outstretched hand, dorsally displaced distal radius]
    findings: [wrist swelling, distal radius tenderness, osteoporosis, limited wrist motion, ulnar styloid fracture, median nerve tingling]
    differentials:
      Lunate dislocation: carpal malalignment on the lateral view
      Scaphoid fracture: snuffbox tenderness without deformity
      Acute compartment syndrome: escalating pain on finger stretch
  - name: Supracondylar humerus fracture
    synonyms: [supracondylar fracture of the humerus, supracondylar elbow fracture]
    chinese_names: [肱骨髁上骨折]
    ages: [3, 10]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Child with elbow pain after a fall on the outstretched arm
      examination:
        - Swollen elbow, sometimes with a weak radial pulse or inability to pinch
      tests:
        - Lateral radiograph shows a posterior fat pad or a displaced anterior humeral line
    hallmarks: [swollen deformed elbow, posterior fat pad sign / distal humerus fracture line, fall from monkey bars / fall on outstretched arm]
    findings: [refuses to move elbow, diminished radial pulse, cannot make OK sign, antecubital bruising, displaced anterior humeral line]
    differentials:
      Acute compartment syndrome: escalating pain on finger stretch
      Radial head subluxation: pull injury without swelling
      Child physical abuse: nonwalking child or inconsistent history
  - name: Humeral shaft fracture
    synonyms: [midshaft humerus fracture, humeral diaphyseal fracture]
    chinese_names: [肱骨干骨折]
    ages: [18, 85]
    frequency: uncommon
    key_points:
      history:
        - Upper arm pain after a blow, twist or fall
      examination:
        - Swollen unstable mid-arm, sometimes with wrist drop
      tests:
        - Radiographs including shoulder and elbow show the fracture
    hallmarks: [mid-arm deformity, midshaft humerus fracture line]
    findings: [wrist drop, dorsal hand numbness, direct blow to arm / fall, upper arm swelling, bony crepitus, shortened arm]
    differentials:
      Anterior shoulder dislocation: squared shoulder with an empty socket
      Bone metastases: fracture through a lytic lesion
      Biceps tendon rupture: muscle bulge with intact bone
  - name: Clavicle fracture
    synonyms: [broken collarbone, clavicular fracture]
    chinese_names: [锁骨骨折]
    ages: [0, 55]
    frequency: common
    key_points:
      history:
        - Pain after a fall onto the shoulder, or reduced arm movement after a difficult birth
      examination:
        - Tenderness, crepitus or a step over the clavicle
      tests:
        - Radiograph shows the fracture, usually in the middle third
    hallmarks: [clavicular tenderness / crepitus over clavicle, clavicle deformity / skin tenting]
    findings: [fall onto shoulder, supports arm with other hand, shoulder droop, bicycle accident, shoulder dystocia / macrosomia, asymmetric Moro reflex]
    differentials:
      Pneumothorax: dyspnea with reduced breath sounds
      Anterior shoulder dislocation: squared shoulder
      Rotator cuff tear: weakness without bony tenderness
  - name: Ankle fracture
    synonyms: [broken ankle, malleolar fracture]
    subtypes: [lateral malleolus fracture, bimalleolar fracture, trimalleolar fracture]
    chinese_names: [踝关节骨折]
    ages: [14, 80]
    frequency: common
    key_points:
      history:
        - Twisted ankle with immediate inability to walk
      examination:
        - Bony tenderness at the back edge or tip of a malleolus
      tests:
        - Radiographs with a mortise view show the fracture and any talar shift
    hallmarks: [malleolar bony tenderness, unable to bear weight, malleolar fracture line / widened mortise]
    findings: [twisting injury, ankle swelling, ankle deformity, bruising, bony crepitus]
    differentials:
      Ankle sprain: ligament tenderness with normal bone
      Achilles tendon rupture: positive calf squeeze test
      Charcot arthropathy: nearly painless swelling with neuropathy
  - name: Stress fracture
    synonyms: [fatigue fracture]
    subtypes: [march fracture, metatarsal stress fracture, tibial stress fracture]
    chinese_names: [应力性骨折, 疲劳性骨折]
    ages: [14, 45]
    frequency: common
    key_points:
      history:
        - Gradual focal pain with impact after an increase in training
      examination:
        - Point tenderness over bone and pain on hopping
      tests:
        - Early radiographs are often normal; MRI shows marrow edema with a fracture line
    hallmarks: [recent increase in running / military recruit / training for marathon / increased training, focal bony tenderness / metatarsal tenderness]
    findings: [pain with weight bearing, relieved by rest, normal initial radiograph, amenorrhea / low BMI, shin pain, forefoot swelling, periosteal callus, marrow edema]
    against: [fever]
    differentials:
      Osteosarcoma: rest pain with a destructive lesion
      Osteoid osteoma: night pain relieved by NSAIDs
      Morton neuroma: web space pain with tingling
  - name: Anterior shoulder dislocation
    synonyms: [anterior glenohumeral dislocation, shoulder dislocation]
    chinese_names: [肩关节前脱位, 肩关节脱位]
    ages: [15, 75]
    frequency: common
    key_points:
      history:
        - Sudden pain after force on an abducted, externally rotated arm
      examination:
        - Squared shoulder with the arm held slightly out, sometimes with deltoid numbness
      tests:
        - Radiographs in two planes show the humeral head anterior and inferior to the glenoid
    hallmarks: [flattened deltoid / squared-off shoulder / loss of shoulder contour, arm held abducted and externally rotated / arm held in external rotation, humeral head below coracoid]
    findings: [prominent acromion, lateral shoulder numbness, sports collision / fall, unable to move shoulder, prior dislocation, Hill-Sachs lesion / Bankart lesion]
    differentials:
      Clavicle fracture: tenderness over the clavicle
      Humeral shaft fracture: mid-arm deformity
      Rotator cuff tear: normal contour with passive motion
      Posterior shoulder dislocation: arm locked in internal rotation after a seizure
  - name: Posterior hip dislocation
    synonyms: [posterior dislocation of the hip]
    chinese_names: [髋关节后脱位]
    ages: [16, 60]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Severe hip pain after a dashboard injury, or bending after hip replacement
      examination:
        - Short, flexed, adducted and internally rotated leg, sometimes with foot drop
      tests:
        - Radiograph shows the head displaced from the socket; CT seeks acetabular fracture
    hallmarks: [shortened internally rotated leg / adducted internally rotated hip, dashboard injury / motor vehicle collision, femoral head displaced posteriorly]
    findings: [hip flexed and adducted, severe hip pain, foot drop / sciatic nerve injury, unable to move hip, acetabular fracture, hip replacement]
    against: [externally rotated leg]
    differentials:
      Pelvic fracture: unstable ring with shock
      Hip fracture: externally rotated leg
      Septic arthritis: fever without injury
  - name: Lunate dislocation
    synonyms: [volar lunate dislocation]
    chinese_names: [月骨脱位]
    ages: [18, 55]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Wrist pain and finger tingling after forceful hyperextension
      examination:
        - Swollen wrist with volar fullness and median nerve numbness
      tests:
        - Lateral radiograph shows the lunate tipped volarly out of the radial fossa
    hallmarks: [spilled teacup sign / volarly displaced lunate, median nerve numbness after injury]
    findings: [fall on outstretched hand, volar wrist swelling, triangular lunate / piece of pie sign, limited wrist motion, wrist pain, high-energy injury]
    differentials:
      Scaphoid fracture: snuffbox tenderness with aligned carpals
      Distal radius fracture: break in the radial metaphysis
      Carpal tunnel syndrome: gradual onset without injury
  - name: Radial head subluxation
    synonyms: [nursemaid's elbow, pulled elbow, annular ligament displacement]
    chinese_names: [桡骨头半脱位, 牵拉肘]
    ages: [1, 5]
    frequency: common
    key_points:
      history:
        - Toddler stops using an arm after being pulled by the hand
      examination:
        - Arm held pronated and slightly flexed, without swelling
      tests:
        - Clinical diagnosis, supported by prompt use after reduction
    hallmarks: [pulled by the arm / swung by hands / arm was yanked / lifted by the hand, arm held pronated, refuses to use arm / holds arm close to body]
    findings: [resists supination, elbow slightly flexed, click on reduction, normal radiograph, comfortable at rest]
    against: [elbow swelling, fever]
    differentials:
      Supracondylar humerus fracture: fall with swelling
      Septic arthritis: fever with a hot joint
      Clavicle fracture: tenderness over the clavicle
  - name: Ankle sprain
    synonyms: [sprained ankle, ankle ligament injury]
    subtypes: [lateral ankle sprain, anterior talofibular ligament sprain, high ankle sprain]
    chinese_names: [踝关节扭伤]
    ages: [10, 55]
    frequency: common
    key_points:
      history:
        - Pain and swelling after rolling the ankle inward
      examination:
        - Tenderness in front of and below the lateral malleolus, usually with walking possible
      tests:
        - Clinical diagnosis; the Ottawa rules select patients for radiographs
    hallmarks: [inversion injury / rolled ankle, tenderness anterior to lateral malleolus]
    findings: [lateral ankle swelling, able to bear weight, bruising, ankle anterior drawer laxity, normal radiograph, sports injury]
    against: [malleolar bony tenderness]
    differentials:
      Ankle fracture: bony tenderness or inability to walk
      Achilles tendon rupture: positive calf squeeze test
      Stress fracture: gradual focal bone pain
  - name: Muscle strain
    synonyms: [pulled muscle, muscle tear]
    subtypes: [hamstring strain, calf strain, groin strain, quadriceps strain]
    chinese_names: [肌肉拉伤]
    ages: [14, 60]
    frequency: common
    key_points:
      history:
        - Sudden localized muscle pain during sprinting, stretching or lifting
      examination:
        - Tender muscle that hurts on stretch and resisted contraction
      tests:
        - Clinical diagnosis; ultrasound or MRI grades a severe tear
    hallmarks: [sudden pain while sprinting / pain after overexertion, pain with resisted contraction, muscle belly tenderness]
    findings: [pain on stretching, bruising, mild swelling, posterior thigh pain, improves with rest, normal radiograph]
    against: [fever]
    differentials:
      Acute compartment syndrome: tense limb with escalating pain
      Deep vein thrombosis: swelling with a noncompressible vein
      Achilles tendon rupture: tendon gap with positive calf squeeze
  - name: Achilles tendon rupture
    synonyms: [ruptured Achilles tendon, Achilles tendon tear]
    chinese_names: [跟腱断裂]
    ages: [28, 65]
    frequency: uncommon
    key_points:
      history:
        - Sudden pop like a kick behind the ankle when pushing off
      examination:
        - Tendon gap and no plantar flexion on squeezing the calf
      tests:
        - Clinical diagnosis; ultrasound or MRI settles doubtful cases
    hallmarks: [positive Thompson test / calf squeeze without plantar flexion / no plantar flexion on squeezing calf, pop behind ankle / felt kicked in heel, palpable tendon gap]
    findings: [cannot stand on tiptoe, fluoroquinolone use, basketball / tennis, weak plantar flexion, posterior ankle swelling]
    differentials:
      Deep vein thrombosis: gradual swelling with an intact tendon
      Muscle strain: calf belly pain with a normal squeeze test
      Ankle sprain: lateral ligament tenderness
  - name: Biceps tendon rupture
    synonyms: [biceps tendon tear, ruptured biceps tendon]
    chinese_names: [肱二头肌腱断裂]
    ages: [40, 75]
    frequency: uncommon
    key_points:
      history:
        - Sudden pop at the shoulder or elbow while lifting
      examination:
        - Bunched biceps with bruising; distal rupture weakens supination
      tests:
        - Usually clinical; ultrasound or MRI shows the retracted tendon
    hallmarks: [Popeye deformity / bulge in upper arm, pop while lifting]
    findings: [weak supination, anterior arm bruising, anterior shoulder pain, antecubital pain, abnormal hook test, weak elbow flexion]
    differentials:
      Rotator cuff tear: weak abduction with a normal contour
      Muscle strain: intact tendon
      Humeral shaft fracture: bony instability
  - name: Posterior cruciate ligament tear
    synonyms: [PCL tear, posterior cruciate ligament injury, PCL injury]
    chinese_names: [后交叉韧带损伤, 后交叉韧带断裂]
    ages: [16, 50]
    frequency: uncommon
    key_points:
      history:
        - Knee pain after a blow to the front of the flexed shin
      examination:
        - Posterior sag and a positive posterior drawer test
      tests:
        - MRI shows the torn ligament and associated injuries
    hallmarks: [positive posterior drawer / posterior tibial translation, posterior tibial sag, dashboard injury / fall on flexed knee]
    findings: [posterior knee pain, mild effusion, instability on stairs, pretibial bruise]
    against: [positive Lachman test]
    differentials:
      Anterior cruciate ligament tear: anterior laxity after pivoting
      Lateral collateral ligament tear: varus laxity
      Meniscal tear: locking with stable ligaments
  - name: Medial collateral ligament tear
    synonyms: [MCL tear, medial collateral ligament injury, MCL sprain]
    chinese_names: [膝内侧副韧带损伤]
    ages: [14, 50]
    frequency: common
    key_points:
      history:
        - Medial knee pain after a blow to the outer knee
      examination:
        - Medial tenderness with pain or opening on valgus stress at 30 degrees
      tests:
        - Clinical diagnosis; MRI grades it and finds associated tears
    hallmarks: [valgus stress laxity / medial joint opening / laxity with valgus force, blow to lateral knee]
    findings: [medial knee tenderness, medial swelling, football tackle / skiing, knee instability, negative Lachman test]
    differentials:
      Anterior cruciate ligament tear: hemarthrosis with positive Lachman test
      Meniscal tear: locking without laxity
      Pes anserine bursitis: gradual pain below the joint
  - name: Lateral collateral ligament tear
    synonyms: [LCL tear, lateral collateral ligament injury, fibular collateral ligament tear]
    chinese_names: [膝外侧副韧带损伤]
    ages: [15, 50]
    frequency: uncommon
    key_points:
      history:
        - Lateral knee pain after a blow to the inner knee
      examination:
        - Opening on varus stress at 30 degrees, sometimes with peroneal weakness
      tests:
        - MRI shows the tear and any posterolateral corner injury
    hallmarks: [varus stress laxity / lateral joint opening, blow to medial knee]
    findings: [lateral knee tenderness, fibular head tenderness, lateral swelling, knee instability, foot drop]
    differentials:
      Posterior cruciate ligament tear: posterior sag
      Meniscal tear: locking without laxity
      Iliotibial band syndrome: overuse pain with a stable knee
  - name: Patellofemoral pain syndrome
    synonyms: [patellofemoral syndrome, runner's knee]
    chinese_names: [髌股疼痛综合征]
    ages: [13, 40]
    frequency: common
    key_points:
      history:
        - Gradual pain around the kneecap with stairs, squatting or long sitting
      examination:
        - Squatting or patellar compression reproduces pain, without effusion
      tests:
        - Clinical diagnosis; imaging is usually normal
    hallmarks: [anterior knee pain / pain behind kneecap / peripatellar pain, worse with stairs / worse with squatting, pain after prolonged sitting]
    findings: [pain on patellar compression, runner, patellar crepitus, gradual onset, stable ligaments, normal radiograph]
    against: [knee effusion, locking]
    differentials:
      Patellar tendinopathy: tender lower pole of the patella
      Osgood-Schlatter disease: tender tibial tubercle
      Meniscal tear: joint line tenderness with locking
  - name: Patellar tendinopathy
    synonyms: [jumper's knee, patellar tendinitis]
    chinese_names: [髌腱炎, 髌腱病]
    ages: [15, 40]
    frequency: common
    key_points:
      history:
        - Pain just below the kneecap with jumping and landing
      examination:
        - Tender inferior patellar pole with intact knee extension
      tests:
        - Clinical diagnosis; ultrasound shows a thick proximal tendon
    hallmarks: [inferior patellar pole tenderness, jumping sports / volleyball / basketball]
    findings: [anterior knee pain, pain with resisted extension, gradual onset, thickened patellar tendon, improves with rest]
    against: [knee effusion]
    differentials:
      Patellofemoral pain syndrome: diffuse pain around the patella
      Osgood-Schlatter disease: tender tibial tubercle
      Prepatellar bursitis: swelling over the kneecap
  - name: Osgood-Schlatter disease
    synonyms: [tibial tubercle apophysitis, tibial tuberosity apophysitis]
    chinese_names: [胫骨结节骨骺炎, 胫骨结节骨软骨炎]
    ages: [9, 16]
    frequency: common
    key_points:
      history:
        - Activity-related pain below the knee during a growth spurt
      examination:
        - Tender prominent tibial tubercle, painful on resisted extension
      tests:
        - Clinical diagnosis; radiographs can show tubercle fragmentation
    hallmarks: [tibial tubercle tenderness / tender proximal anterior tibia, prominent tibial tuberosity]
    findings: [pain with running / pain with jumping, growth spurt, pain with kneeling, pain with resisted extension, tubercle fragmentation, relieved by rest]
    against: [night pain, knee effusion]
    differentials:
      Osteosarcoma: night pain with a mass
      Slipped capital femoral epiphysis: limited hip rotation
      Patellar tendinopathy: tender lower pole of the patella
  - name: Iliotibial band syndrome
    synonyms: [iliotibial band friction syndrome, IT band syndrome]
    chinese_names: [髂胫束综合征]
    ages: [17, 50]
    frequency: common
    key_points:
      history:
        - Lateral knee pain at a predictable point in a run or ride
      examination:
        - Tender lateral femoral epicondyle, worst near 30 degrees of flexion
      tests:
        - Clinical diagnosis; imaging only if doubt remains
    hallmarks: [lateral knee pain, lateral femoral epicondyle tenderness, runner / cyclist]
    findings: [worse running downhill, positive Noble test, positive Ober test, increased mileage, stable ligaments]
    against: [knee effusion]
    differentials:
      Meniscal tear: joint line tenderness with locking
      Lateral collateral ligament tear: injury with varus laxity
      Patellofemoral pain syndrome: anterior pain
  - name: Prepatellar bursitis
    synonyms: [housemaid's knee, carpet layer's knee]
    chinese_names: [髌前滑囊炎]
    ages: [25, 70]
    frequency: common
    key_points:
      history:
        - Swelling over the kneecap after repeated kneeling or a knock
      examination:
        - Fluctuant swelling in front of the patella with largely preserved motion
      tests:
        - Aspiration tests for infection or crystals when it is hot
    hallmarks: [swelling over kneecap / fluctuant prepatellar swelling, frequent kneeling]
    findings: [anterior knee pain, preserved range of motion, localized tenderness, overlying skin erythema, plumber / gardener / carpet layer]
    against: [intra-articular effusion]
    differentials:
      Septic arthritis: severe pain on any motion
      Gout: crystals in the aspirate
      Cellulitis: no fluid collection
  - name: Pes anserine bursitis
    synonyms: [anserine bursitis, pes anserinus pain syndrome]
    chinese_names: [鹅足滑囊炎]
    ages: [40, 75]
    frequency: common
    key_points:
      history:
        - Medial knee pain on stairs or at night, often with obesity or osteoarthritis
      examination:
        - Tender anteromedial tibia about 5 cm below the joint line
      tests:
        - Clinical diagnosis; radiographs assess coexisting arthritis
    hallmarks: [tenderness below medial joint line / anteromedial tibial tenderness, medial knee pain]
    findings: [worse climbing stairs, obesity, diabetes, knee osteoarthritis, night pain, negative valgus stress test]
    differentials:
      Stress fracture: bone tenderness with marrow edema
      Meniscal tear: tenderness at the joint line
      Medial collateral ligament tear: pain on valgus stress
  - name: Baker cyst
    synonyms: [popliteal cyst]
    subtypes: [ruptured Baker cyst]
    chinese_names: [腘窝囊肿]
    ages: [35, 75]
    frequency: common
    key_points:
      history:
        - Fullness behind an arthritic knee; rupture causes sudden calf pain
      examination:
        - Nonpulsatile popliteal mass that softens on flexion
      tests:
        - Ultrasound shows a cyst between the medial gastrocnemius and semimembranosus
    hallmarks: [popliteal mass / swelling behind knee / fullness in popliteal fossa, popliteal fluid collection on ultrasound]
    findings: [softens with knee flexion, osteoarthritis / rheumatoid arthritis, posterior knee tightness, calf swelling, crescent bruise below malleolus, nonpulsatile]
    against: [pulsatile mass]
    differentials:
      Deep vein thrombosis: noncompressible vein
      Popliteal artery aneurysm: pulsatile mass
      Liposarcoma: solid enlarging mass
  - name: Greater trochanteric pain syndrome
    synonyms: [trochanteric bursitis, greater trochanteric bursitis]
    subtypes: [gluteal tendinopathy]
    chinese_names: [大转子疼痛综合征, 大转子滑囊炎]
    ages: [40, 75]
    frequency: common
    key_points:
      history:
        - Lateral hip pain when lying on that side or climbing stairs
      examination:
        - Tender greater trochanter with preserved hip rotation
      tests:
        - Clinical diagnosis; ultrasound or MRI can show gluteal tendinopathy
    hallmarks: [greater trochanter tenderness, pain lying on affected side]
    findings: [lateral hip pain, pain with resisted abduction, worse on stairs, normal hip motion, obesity, normal radiograph]
    against: [groin pain]
    differentials:
      Hip fracture: fall with inability to bear weight
      Osteoarthritis: groin pain with limited rotation
      Meralgia paresthetica: burning numbness without tenderness
  - name: Rotator cuff tendinopathy
    synonyms: [rotator cuff tendinitis, shoulder impingement syndrome, subacromial impingement, subacromial pain syndrome]
    subtypes: [supraspinatus tendinitis, subacromial bursitis]
    chinese_names: [肩袖肌腱病, 肩峰下撞击综合征]
    ages: [30, 68]
    frequency: common
    key_points:
      history:
        - Gradual lateral shoulder pain with overhead activity and at night
      examination:
        - Painful arc and impingement signs, with preserved strength and passive motion
      tests:
        - Clinical diagnosis; ultrasound or MRI assesses a suspected tear
    hallmarks: [painful arc, positive Neer test / positive Hawkins test, pain with overhead activity]
    findings: [preserved strength, lateral shoulder pain, night pain, painter / swimmer, full passive motion, relief with subacromial lidocaine]
    against: [positive drop arm test]
    differentials:
      Rotator cuff tear: true weakness
      Adhesive capsulitis: lost passive motion
      Cervical radiculopathy: neck pain with numbness
      Myocardial infarction: exertional pain unaffected by arm movement
  - name: Lateral epicondylitis
    synonyms: [tennis elbow, lateral elbow tendinopathy]
    chinese_names: [肱骨外上髁炎, 网球肘]
    ages: [32, 60]
    frequency: common
    key_points:
      history:
        - Outer elbow pain with gripping after repetitive forearm use
      examination:
        - Tender lateral epicondyle with pain on resisted wrist extension
      tests:
        - Clinical diagnosis; imaging only if persistent
    hallmarks: [lateral epicondyle tenderness, pain with resisted wrist extension]
    findings: [lateral elbow pain, racket sport / repetitive tool use, pain with gripping, pain on passive wrist flexion, full elbow motion]
    against: [numbness]
    differentials:
      Cervical radiculopathy: neck pain with numbness
      Radial nerve palsy: weak finger or wrist extension
      Osteoarthritis: restricted elbow motion
  - name: De Quervain tenosynovitis
    synonyms: [de Quervain disease, radial styloid tenosynovitis, de Quervain tendinopathy]
    chinese_names: [桡骨茎突狭窄性腱鞘炎]
    ages: [25, 60]
    frequency: common
    key_points:
      history:
        - Thumb-side wrist pain with gripping or lifting an infant
      examination:
        - Tender radial styloid and a positive Finkelstein test
      tests:
        - Clinical diagnosis; ultrasound shows a thick first extensor compartment
    hallmarks: [positive Finkelstein test / pain on ulnar deviation with thumb flexed / pain when thumb grasped in fist, radial styloid tenderness]
    findings: [lifting infant / postpartum, radial wrist pain, pain with thumb movement, repetitive gripping, swelling at thumb base]
    differentials:
      Scaphoid fracture: fall with snuffbox tenderness
      Osteoarthritis: positive grind test at the thumb base
      Carpal tunnel syndrome: nocturnal numbness
  - name: Trigger finger
    synonyms: [stenosing flexor tenosynovitis, trigger digit]
    subtypes: [trigger thumb]
    chinese_names: [扳机指, 屈指肌腱狭窄性腱鞘炎]
    ages: [42, 72]
    frequency: common
    key_points:
      history:
        - A finger catches or locks when bent, worst in the morning
      examination:
        - Tender nodule at the palmar base of the digit with snapping on extension
      tests:
        - Clinical diagnosis from catching at the first annular pulley; imaging is unnecessary
    hallmarks: [finger locks in flexion / finger catching, painful snap on extension]
    findings: [tender palmar nodule, diabetes, worse in morning, straightens with other hand, repetitive gripping]
    differentials:
      Dupuytren contracture: fixed painless cord
      Rheumatoid arthritis: several swollen joints
      Ganglion cyst: lump without locking
      Pyogenic flexor tenosynovitis: acutely swollen finger after a puncture
  - name: Dupuytren contracture
    synonyms: [Dupuytren disease, palmar fibromatosis]
    chinese_names: [掌腱膜挛缩症]
    ages: [48, 80]
    frequency: common
    key_points:
      history:
        - Painless curling of the ring or little finger over years
      examination:
        - Palmar nodules and cords prevent laying the hand flat
      tests:
        - Clinical diagnosis from palpable cords and a positive tabletop test
    hallmarks: [palmar cord / thickened palmar fascia, fixed flexion of ring finger]
    findings: [painless palmar nodule, cannot lay hand flat, skin puckering, alcohol use, diabetes, northern European ancestry, little finger contracture]
    differentials:
      Trigger finger: catches, then straightens
      Cubital tunnel syndrome: clawing with numbness
      Systemic sclerosis: tight skin of all fingers
  - name: Ganglion cyst
    synonyms: [Bible cyst]
    subtypes: [wrist ganglion]
    chinese_names: [腱鞘囊肿]
    ages: [15, 50]
    frequency: common
    key_points:
      history:
        - Wrist lump that varies in size and aches with use
      examination:
        - Smooth rubbery mass that transilluminates
      tests:
        - Clinical diagnosis; ultrasound or aspiration shows gelatinous fluid
    hallmarks: [dorsal wrist mass, transilluminates]
    findings: [fluctuates in size, smooth rubbery lump, painless, prominent on wrist flexion, clear gelatinous fluid, not attached to skin]
    differentials:
      Pseudoaneurysm: pulsatile with flow on Doppler
      Lipoma: soft and does not transilluminate
      Epidermoid cyst: skin attachment with a punctum
  - name: Cubital tunnel syndrome
    synonyms: [ulnar neuropathy at the elbow, ulnar nerve entrapment at the elbow]
    chinese_names: [肘管综合征]
    ages: [28, 70]
    frequency: common
    key_points:
      history:
        - Tingling ring and little fingers, worse with the elbow bent
      examination:
        - Tinel sign at the elbow, with weak finger abduction when advanced
      tests:
        - Nerve conduction shows ulnar slowing across the elbow
    hallmarks: [ring and little finger numbness / numbness of fifth digit / little finger tingling, worse with elbow flexion / leaning on elbow, Tinel sign at elbow]
    findings: [interosseous wasting, weak finger abduction, Froment sign, ulnar claw hand, medial elbow pain, weak grip]
    against: [thumb numbness]
    differentials:
      Pancoast tumor: Horner syndrome with an apical mass
      Cervical radiculopathy: neck pain with medial forearm numbness
      Carpal tunnel syndrome: thumb and index numbness
  - name: Radial nerve palsy
    synonyms: [radial neuropathy, radial nerve injury]
    subtypes: [Saturday night palsy, crutch palsy, posterior interosseous nerve palsy]
    chinese_names: [桡神经麻痹, 桡神经损伤]
    ages: [20, 70]
    frequency: uncommon
    key_points:
      history:
        - Wrist drop after sleeping on the arm, crutch use or humeral fracture
      examination:
        - Weak wrist and finger extension with numbness of the first dorsal web
      tests:
        - Clinical diagnosis; nerve conduction and electromyography localize it
    hallmarks: [wrist drop / cannot extend wrist / weak wrist extension, dorsal hand numbness / first web space numbness, slept with arm over chair / crutch use]
    findings: [weak finger extension, alcohol intoxication, humeral shaft fracture, reduced brachioradialis reflex, preserved triceps strength]
    differentials:
      Ischemic stroke: wider weakness with brisk reflexes
      Cervical radiculopathy: neck pain with weak wrist flexion too
      Lead poisoning: bilateral motor weakness with anemia
  - name: Common peroneal neuropathy
    synonyms: [common fibular neuropathy, peroneal nerve palsy, common peroneal nerve injury]
    chinese_names: [腓总神经损伤, 腓总神经麻痹]
    ages: [18, 75]
    frequency: uncommon
    key_points:
      history:
        - Foot drop after leg crossing, weight loss, a cast or a fibular neck injury
      examination:
        - Weak dorsiflexion and eversion with normal inversion and ankle reflex
      tests:
        - Nerve conduction shows block or axon loss at the fibular head
    hallmarks: [foot drop / weak dorsiflexion, weak foot eversion, fibular neck injury / leg crossing / tight cast]
    findings: [dorsal foot numbness, steppage gait, preserved inversion, normal ankle reflex, recent weight loss, Tinel sign at fibular head]
    against: [weak inversion]
    differentials:
      Acute compartment syndrome: tense painful leg
      Lumbar disc herniation: back pain with weak inversion
      Amyotrophic lateral sclerosis: spreading weakness without numbness
  - name: Meralgia paresthetica
    synonyms: [lateral femoral cutaneous neuropathy, lateral femoral cutaneous nerve entrapment]
    chinese_names: [股外侧皮神经炎, 感觉异常性股痛]
    ages: [30, 65]
    frequency: uncommon
    key_points:
      history:
        - Burning outer thigh with obesity, pregnancy or tight belts
      examination:
        - Anterolateral thigh sensory loss with normal strength and reflexes
      tests:
        - Clinical diagnosis; relief with a nerve block supports it
    hallmarks: [lateral thigh burning / anterolateral thigh numbness, tight belt / tight clothing]
    findings: [obesity, pregnancy, normal strength, normal reflexes, worse standing, tenderness near anterior iliac spine]
    against: [leg weakness]
    differentials:
      Lumbar disc herniation: back pain with weakness or reflex loss
      Greater trochanteric pain syndrome: tenderness without numbness
      Herpes zoster: dermatomal vesicles
  - name: Plantar fasciitis
    synonyms: [plantar fasciopathy, plantar heel pain syndrome]
    chinese_names: [足底筋膜炎, 跖筋膜炎]
    ages: [30, 65]
    frequency: common
    key_points:
      history:
        - Heel pain with the first steps after rest
      examination:
        - Tender medial calcaneal tubercle, worse with toe dorsiflexion
      tests:
        - Clinical diagnosis; a heel spur is incidental
    hallmarks: [heel pain with first steps / morning heel pain / heel pain getting out of bed, medial calcaneal tenderness / tender plantar heel]
    findings: [pain on toe dorsiflexion, prolonged standing, runner, obesity, flat feet, eases with walking, heel spur]
    against: [numbness]
    differentials:
      Stress fracture: pain on squeezing the heel
      Ankylosing spondylitis: inflammatory back pain
      Diabetic neuropathy: burning numbness in both feet
  - name: Morton neuroma
    synonyms: [interdigital neuroma, Morton metatarsalgia, intermetatarsal neuroma]
    chinese_names: [莫顿神经瘤, 趾间神经瘤]
    ages: [35, 65]
    frequency: common
    key_points:
      history:
        - Burning forefoot pain like a pebble, worse in narrow shoes
      examination:
        - Tender third web space with a click on squeezing the forefoot
      tests:
        - Clinical diagnosis; ultrasound or MRI shows the thickened nerve
    hallmarks: [pain between third and fourth toes / third intermetatarsal space pain, Mulder click / click on forefoot squeeze, feels like walking on pebble]
    findings: [high heels / narrow shoes, burning forefoot pain, toe numbness, relieved by removing shoes, runner]
    differentials:
      Stress fracture: metatarsal shaft tenderness
      Plantar fasciitis: heel pain on first steps
      Diabetic neuropathy: symmetric stocking numbness
  - name: Spondylolisthesis
    synonyms: [vertebral slippage, anterolisthesis]
    subtypes: [isthmic spondylolisthesis, degenerative spondylolisthesis]
    chinese_names: [腰椎滑脱, 脊椎滑脱]
    ages: [10, 78]
    frequency: common
    key_points:
      history:
        - Low back pain on extension in a young athlete or older adult
      examination:
        - Lumbar step-off with tight hamstrings, sometimes with root signs
      tests:
        - Standing lateral radiograph shows one vertebra slipped forward on the next
    hallmarks: [anterior vertebral slip / forward displacement of L5 / anterior displacement of vertebra, palpable lumbar step-off, back pain with extension]
    findings: [gymnast / repetitive hyperextension, pars defect, tight hamstrings, radiating leg pain, increased lordosis]
    differentials:
      Cauda equina syndrome: saddle anesthesia or retention
      Lumbar disc herniation: worse on flexion
      Lumbar strain: normal alignment
  - name: Myositis ossificans
    synonyms: [myositis ossificans traumatica, traumatic heterotopic ossification]
    chinese_names: [骨化性肌炎]
    ages: [12, 40]
    frequency: uncommon
    key_points:
      history:
        - Firm painful lump weeks after a muscle contusion
      examination:
        - Hard mass in the thigh or arm that limits joint motion
      tests:
        - Imaging shows a peripherally ossified mass with a lucent center, separate from the cortex
    hallmarks: [muscle contusion weeks ago, peripherally calcified muscle mass / eggshell ossification]
    findings: [firm intramuscular mass, quadriceps / brachialis, reduced range of motion, contact sport, zonal maturation, intact cortex, pain lessening over time]
    differentials:
      Osteosarcoma: central ossification with cortical destruction
      Osteochondroma: continuous with the marrow cavity
      Muscle strain: no hard mass
  - name: Prosthetic joint infection
    synonyms: [periprosthetic joint infection, infected joint replacement, infected arthroplasty]
    chinese_names: [假体周围感染, 人工关节感染]
    ages: [55, 88]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Persistent or new pain or drainage after joint replacement
      examination:
        - Warm effusion or a sinus tract; fever is often absent
      tests:
        - A communicating sinus or two matching cultures confirms it; synovial cell count supports it
    hallmarks: [knee replacement / hip replacement, sinus tract / persistent wound drainage, prosthetic loosening / periprosthetic lucency]
    findings: [joint pain, warm swollen joint, elevated ESR / elevated CRP, elevated synovial leukocytes, coagulase-negative staphylococci, fever]
    differentials:
      Deep vein thrombosis: calf swelling with a noncompressible vein
      Surgical site infection: confined to the superficial wound
      Gout: crystals with negative cultures
  - name: Developmental dysplasia of the hip
    synonyms: [DDH, congenital hip dislocation, congenital hip dysplasia]
    chinese_names: [发育性髋关节发育不良, 先天性髋关节脱位]
    ages: [0, 2]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Found on infant screening or as a painless limp, especially after breech birth
      examination:
        - Ortolani or Barlow clunk early; later limited abduction and a short thigh
      tests:
        - Ultrasound before about 4 to 6 months, and radiographs afterward
    hallmarks: [hip clunk / positive Ortolani / positive Barlow / clunk on hip abduction, breech presentation, limited hip abduction]
    findings: [asymmetric thigh folds / asymmetric gluteal folds, Galeazzi sign / leg length discrepancy, shallow acetabulum, firstborn, oligohydramnios, waddling gait / Trendelenburg gait]
    against: [fever]
    differentials:
      Septic arthritis: fever with painful motion
      Cerebral palsy: spasticity with motor delay
      Legg-Calvé-Perthes disease: older child with a fragmented femoral head
  - name: Osteoid osteoma
    chinese_names: [骨样骨瘤]
    ages: [7, 28]
    frequency: uncommon
    key_points:
      history:
        - Focal bone pain at night, promptly relieved by NSAIDs
      examination:
        - Local tenderness, a limp or painful scoliosis
      tests:
        - CT shows a lucent nidus under 2 cm within reactive sclerosis
    hallmarks: [night pain relieved by NSAIDs / relieved by aspirin / pain relieved by ibuprofen, small radiolucent nidus / lucent lesion with sclerotic rim]
    findings: [surrounding cortical sclerosis, proximal femur lesion / tibial lesion, pain unrelated to activity, focal tenderness, painful scoliosis, limp, focal uptake on bone scan]
    against: [fever]
    differentials:
      Osteosarcoma: destructive lesion with a mass
      Osteomyelitis: irregular cavity with a sinus tract
      Stress fracture: activity pain with a fracture line
      Osteoblastoma: over 2 cm, often spinal, with little relief from NSAIDs
  - name: Osteochondroma
    synonyms: [osteocartilaginous exostosis]
    subtypes: [hereditary multiple exostoses]
    chinese_names: [骨软骨瘤]
    ages: [8, 28]
    frequency: uncommon
    key_points:
      history:
        - Painless hard lump near a joint that stops growing at maturity
      examination:
        - Fixed bony mass near the knee or shoulder
      tests:
        - Imaging shows a cartilage-capped outgrowth continuous with cortex and marrow
    hallmarks: [bony outgrowth continuous with marrow / pedunculated exostosis / bony projection from metaphysis, cartilage cap, painless hard mass near knee]
    findings: [points away from joint, metaphyseal lesion, slow growth, immobile mass, EXT mutation]
    against: [cortical destruction]
    differentials:
      Chondrosarcoma: adult growth with a thick cap
      Osteosarcoma: painful destructive lesion
      Myositis ossificans: separate from the bone
  - name: Giant cell tumor of bone
    synonyms: [osteoclastoma]
    chinese_names: [骨巨细胞瘤]
    ages: [20, 45]
    frequency: rare
    key_points:
      history:
        - Months of pain and swelling near a joint after skeletal maturity
      examination:
        - Tender swelling at the knee or wrist with limited motion
      tests:
        - Eccentric lytic lesion reaching subchondral bone; biopsy shows evenly spread osteoclast-like giant cells
    hallmarks: [eccentric epiphyseal lytic lesion / expansile lytic lesion of epiphysis, soap bubble appearance, multinucleated giant cells]
    findings: [knee pain, distal femur / proximal tibia / distal radius, local swelling, closed growth plates, pathologic fracture, nonsclerotic margin]
    differentials:
      Osteosarcoma: metaphyseal lesion making osteoid
      Primary hyperparathyroidism: brown tumor with hypercalcemia
      Chondrosarcoma: ring-and-arc calcification
      Aneurysmal bone cyst: fluid-fluid levels in a younger patient
      Chondroblastoma: open growth plates
  - name: Chondrosarcoma
    synonyms: [malignant cartilage tumor]
    chinese_names: [软骨肉瘤]
    ages: [38, 78]
    frequency: rare
    key_points:
      history:
        - Slowly worsening deep pain in the pelvis, thigh or shoulder
      examination:
        - Firm fixed mass or local bone tenderness
      tests:
        - Imaging shows ring-and-arc calcification with cortical erosion; histology shows atypical cartilage
    hallmarks: [ring-and-arc calcification / popcorn calcification / chondroid matrix, atypical chondrocytes / malignant cartilage]
    findings: [pelvic bone mass, endosteal scalloping, dull progressive pain, night pain, lytic lesion, proximal femur / proximal humerus, prior enchondroma]
    differentials:
      Osteosarcoma: malignant osteoid
      Bone metastases: multiple lesions with known cancer
      Osteochondroma: stable, with a thin cap
      Enchondroma: painless, without cortical destruction
  - name: Fibrous dysplasia
    synonyms: [fibrous dysplasia of bone]
    subtypes: [monostotic fibrous dysplasia, polyostotic fibrous dysplasia]
    chinese_names: [骨纤维异常增殖症, 纤维结构不良]
    ages: [5, 35]
    frequency: rare
    key_points:
      history:
        - Incidental lesion, bone ache, deformity or fracture in a young person
      examination:
        - Often normal; limb bowing or facial asymmetry
      tests:
        - Expansile ground-glass lesion; histology shows woven bone without osteoblastic rimming
    hallmarks: [ground-glass bone lesion, shepherd's crook deformity, irregular woven bone trabeculae / Chinese character pattern]
    findings: [expansile medullary lesion, pathologic fracture, facial asymmetry, bone pain, GNAS mutation, rib lesion / proximal femur lesion]
    against: [periosteal reaction]
    differentials:
      Osteosarcoma: cortical destruction with a mass
      McCune-Albright syndrome: café-au-lait patches with precocious puberty
      Paget disease of bone: older patient with thick cortex
  - name: Bone metastases
    synonyms: [metastatic bone disease, skeletal metastases, osseous metastases]
    subtypes: [vertebral metastases, spinal metastases]
    chinese_names: [骨转移瘤, 骨转移癌]
    ages: [45, 88]
    frequency: common
    key_points:
      history:
        - Progressive rest and night pain with breast, prostate, lung, kidney or thyroid cancer
      examination:
        - Focal bony tenderness, sometimes with a pathologic fracture
      tests:
        - Imaging shows lytic or sclerotic lesions; biopsy confirms a solitary lesion or unknown primary
    hallmarks: [known cancer / history of breast cancer / history of prostate cancer, multiple lytic lesions / multiple sclerotic lesions, bone pain at night]
    findings: [pathologic fracture, hypercalcemia, elevated alkaline phosphatase, weight loss, multifocal uptake on bone scan, vertebral tenderness, pedicle destruction]
    against: [monoclonal protein]
    differentials:
      Spinal cord compression: weakness or sphincter loss
      Multiple myeloma: paraprotein with punched-out lesions
      Osteomyelitis: fever with disc involvement
      Paget disease of bone: enlarged bone with thick cortex
  - name: Liposarcoma
    synonyms: [malignant lipomatous tumor]
    subtypes: [well-differentiated liposarcoma, dedifferentiated liposarcoma, myxoid liposarcoma, retroperitoneal liposarcoma]
    chinese_names: [脂肪肉瘤]
    ages: [42, 78]
    frequency: rare
    key_points:
      history:
        - Painless enlarging thigh mass or increasing abdominal girth
      examination:
        - Large, firm mass deep to the fascia
      tests:
        - MRI shows thick septa or nonfatty nodules; core biopsy with molecular testing confirms it
    hallmarks: [large deep fatty mass / fatty mass with thick septa / heterogeneous fat-containing mass, lipoblasts / scalloped nuclei with vacuoles, MDM2 amplification]
    findings: [retroperitoneal mass, thigh mass, painless enlargement, abdominal distension, displaced organs]
    differentials:
      Lipoma: small, superficial and uniformly fatty
      Leiomyosarcoma: no fat, with smooth muscle markers
      Renal angiomyolipoma: arises from a renal cortical defect
  - name: Leiomyosarcoma
    synonyms: [malignant smooth muscle tumor]
    subtypes: [uterine leiomyosarcoma]
    chinese_names: [平滑肌肉瘤]
    ages: [42, 78]
    frequency: rare
    key_points:
      history:
        - Enlarging uterine, retroperitoneal or limb mass, sometimes with postmenopausal bleeding
      examination:
        - Firm deep mass or an enlarged uterus
      tests:
        - Histology shows atypical smooth muscle cells with mitoses and necrosis
    hallmarks: [atypical spindle cells with mitoses, desmin positive / smooth muscle actin positive / h-caldesmon positive, enlarging uterine mass after menopause]
    findings: [tumor necrosis, postmenopausal bleeding, pelvic pain, retroperitoneal mass, inferior vena cava mass, lung metastases, cigar-shaped nuclei]
    against: [KIT positive]
    differentials:
      Uterine fibroids: shrink after menopause, without atypia
      Gastrointestinal stromal tumor: positive for KIT or DOG1
      Liposarcoma: fat with MDM2 amplification
  - name: Rhabdomyosarcoma
    synonyms: [malignant skeletal muscle tumor]
    subtypes: [embryonal rhabdomyosarcoma, alveolar rhabdomyosarcoma, sarcoma botryoides]
    chinese_names: [横纹肌肉瘤]
    ages: [1, 18]
    frequency: rare
    key_points:
      history:
        - Rapidly growing head, neck, genitourinary or limb mass in a child
      examination:
        - Firm mass, proptosis or grape-like vaginal polyps
      tests:
        - Biopsy shows primitive cells positive for desmin and myogenin
    hallmarks: [grape-like vaginal mass / polypoid mass protruding from vagina, desmin positive / myogenin positive / MyoD1 positive, rhabdomyoblasts / cross-striations]
    findings: [rapidly growing mass, proptosis, vaginal bleeding, small round blue cells, paratesticular mass, urinary obstruction, FOXO1 fusion]
    differentials:
      Orbital cellulitis: fever with sinusitis
      Neuroblastoma: adrenal mass with raised catecholamines
      Ewing sarcoma: EWSR1 fusion without myogenin
  - name: Chronic recurrent multifocal osteomyelitis
    synonyms: [CRMO, chronic nonbacterial osteomyelitis]
    chinese_names: [慢性复发性多灶性骨髓炎]
    ages: [5, 17]
    frequency: rare
    key_points:
      history:
        - Months of relapsing bone pain at several sites in a well child
      examination:
        - Tender swelling of a metaphysis, clavicle or jaw
      tests:
        - MRI shows multifocal marrow edema; biopsy, when needed, is sterile and benign
    hallmarks: [multifocal metaphyseal lesions, sterile bone biopsy, clavicle swelling]
    findings: [recurrent bone pain, unresponsive to antibiotics, mildly elevated ESR, improves with NSAIDs]
    differentials:
      Osteomyelitis: one site with positive cultures
      Acute lymphoblastic leukemia: cytopenias
      Ewing sarcoma: soft tissue mass
  - name: Osteoblastoma
    synonyms: [giant osteoid osteoma]
    chinese_names: [骨母细胞瘤]
    ages: [10, 35]
    frequency: rare
    key_points:
      history:
        - Dull back or limb pain that NSAIDs relieve poorly
      examination:
        - Local tenderness or painful scoliosis
      tests:
        - Expansile lesion over 2 cm; histology shows woven bone rimmed by benign osteoblasts
    hallmarks: [expansile lesion of posterior vertebral elements, pain unrelieved by NSAIDs, woven bone rimmed by osteoblasts]
    findings: [back pain, painful scoliosis, lytic lesion with sclerotic rim]
    differentials:
      Osteosarcoma: permeation with atypia
      Osteoid osteoma: small nidus, relieved by NSAIDs
      Aneurysmal bone cyst: fluid-fluid levels
  - name: Aneurysmal bone cyst
    synonyms: [aneurysmal cyst of bone]
    chinese_names: [动脉瘤样骨囊肿]
    ages: [5, 25]
    frequency: rare
    key_points:
      history:
        - Pain and swelling that grow over weeks to months in a young person
      examination:
        - Tender bony swelling
      tests:
        - MRI shows fluid-fluid levels; biopsy must exclude telangiectatic osteosarcoma
    hallmarks: [fluid-fluid levels, expansile multiloculated lytic lesion, blood-filled spaces]
    findings: [cortical thinning, pathologic fracture, multinucleated giant cells, USP6 rearrangement, metaphyseal lesion]
    differentials:
      Osteosarcoma: atypical cells in the septa
      Giant cell tumor of bone: solid and epiphyseal
      Simple bone cyst: central and unilocular
  - name: Simple bone cyst
    synonyms: [unicameral bone cyst, solitary bone cyst]
    chinese_names: [单纯性骨囊肿]
    ages: [4, 20]
    frequency: uncommon
    key_points:
      history:
        - Silent until it fractures after a minor injury
      examination:
        - Normal, or signs of a fracture
      tests:
        - Radiographs show a central, well-defined metaphyseal lucency
    hallmarks: [fallen fragment sign, central lucent lesion of proximal humerus]
    findings: [pathologic fracture, cortical thinning, straw-colored fluid, incidental finding]
    against: [soft tissue mass]
    differentials:
      Aneurysmal bone cyst: eccentric and expansile
      Fibrous dysplasia: ground-glass matrix
  - name: Chondroblastoma
    synonyms: [Codman tumor]
    chinese_names: [软骨母细胞瘤]
    ages: [10, 25]
    frequency: rare
    key_points:
      history:
        - Months of joint pain in an adolescent
      examination:
        - Tenderness with an effusion or stiffness
      tests:
        - Small epiphyseal lucency with surrounding edema; histology confirms it
    hallmarks: [epiphyseal lytic lesion with sclerotic rim, chicken-wire calcification]
    findings: [open growth plates, joint pain, marrow edema, giant cells, grooved nuclei]
    differentials:
      Giant cell tumor of bone: adult, without a sclerotic rim
      Osteomyelitis: abscess with positive cultures
  - name: Enchondroma
    synonyms: [central chondroma]
    subtypes: [Ollier disease, enchondromatosis, Maffucci syndrome]
    chinese_names: [内生软骨瘤]
    ages: [10, 50]
    frequency: uncommon
    key_points:
      history:
        - Incidental lesion or fracture, most often in a finger
      examination:
        - Normal, or painless swelling of a digit
      tests:
        - Radiographs show a medullary lucency with stippled calcium and no cortical destruction
    hallmarks: [lytic lesion of phalanx, stippled calcification, lobules of benign hyaline cartilage]
    findings: [pathologic fracture, incidental finding, painless finger swelling]
    against: [cortical destruction, night pain]
    differentials:
      Chondrosarcoma: pain with deep scalloping
      Simple bone cyst: no matrix
  - name: Chordoma
    synonyms: [notochordal sarcoma]
    subtypes: [sacral chordoma, clival chordoma]
    chinese_names: [脊索瘤]
    ages: [35, 75]
    frequency: rare
    key_points:
      history:
        - Slowly worsening sacral pain, or headache with double vision
      examination:
        - Firm presacral mass, or a sixth nerve palsy
      tests:
        - Destructive midline mass, bright on T2; histology is brachyury positive
    hallmarks: [destructive sacral mass / clival mass, physaliphorous cells / bubbly vacuolated cells, brachyury positive]
    findings: [sacrococcygeal pain, constipation, diplopia, myxoid stroma, urinary dysfunction]
    differentials:
      Chondrosarcoma: off-midline and brachyury negative
      Bone metastases: known cancer
      Giant cell tumor of bone: younger, without myxoid matrix
  - name: Synovial sarcoma
    synonyms: [malignant synovioma]
    subtypes: [monophasic synovial sarcoma, biphasic synovial sarcoma]
    chinese_names: [滑膜肉瘤]
    ages: [12, 45]
    frequency: rare
    key_points:
      history:
        - Slowly growing, often painful deep mass near a joint in a young adult
      examination:
        - Firm deep mass, usually in the leg
      tests:
        - Biopsy shows spindle cells, sometimes with glands, and an SS18 fusion
    hallmarks: [SS18 rearrangement / SYT-SSX fusion, TLE1 positive, deep mass near joint]
    findings: [monomorphic spindle cells, biphasic histology, calcified soft tissue mass, EMA positive, lung metastases]
    differentials:
      Malignant peripheral nerve sheath tumor: arises from a nerve
      Solitary fibrous tumor: STAT6 positive
      Baker cyst: simple fluid
  - name: Undifferentiated pleomorphic sarcoma
    synonyms: [malignant fibrous histiocytoma]
    chinese_names: [未分化多形性肉瘤]
    ages: [50, 85]
    frequency: rare
    key_points:
      history:
        - Rapidly enlarging painless limb mass in an older adult, sometimes after radiation
      examination:
        - Large firm mass deep to the fascia
      tests:
        - Biopsy shows pleomorphic cells with no line of differentiation
    hallmarks: [pleomorphic spindle cells / storiform pleomorphic pattern, rapidly enlarging deep mass]
    findings: [thigh mass, tumor necrosis, atypical mitoses, prior radiation, lung metastases]
    differentials:
      Liposarcoma: MDM2 amplification
      Leiomyosarcoma: smooth muscle markers
      Melanoma: SOX10 positive
  - name: Tenosynovial giant cell tumor
    synonyms: [giant cell tumor of the tendon sheath]
    subtypes: [pigmented villonodular synovitis, PVNS]
    chinese_names: [腱鞘巨细胞瘤]
    ages: [20, 55]
    frequency: uncommon
    key_points:
      history:
        - Slow-growing finger nodule, or recurrent swelling of one knee without injury
      examination:
        - Firm nodule on a tendon, or a boggy effusion
      tests:
        - MRI shows dark synovial masses with blooming; histology confirms it
    hallmarks: [hemosiderin-laden synovium / blooming on gradient echo, recurrent bloody joint effusion, firm nodule along flexor tendon]
    findings: [nodular synovial thickening, multinucleated giant cells, chronic knee swelling, foamy histiocytes, joint locking]
    differentials:
      Synovial sarcoma: malignant spindle cells
      Synovial chondromatosis: calcified loose bodies
      Ganglion cyst: transilluminates
  - name: Synovial chondromatosis
    synonyms: [synovial osteochondromatosis]
    chinese_names: [滑膜软骨瘤病]
    ages: [25, 60]
    frequency: rare
    key_points:
      history:
        - Years of pain, swelling and locking in one joint
      examination:
        - Effusion, crepitus and restricted motion
      tests:
        - Imaging shows many similar intra-articular bodies, usually calcified
    hallmarks: [multiple intra-articular loose bodies / multiple calcified nodules in joint, cartilaginous nodules in synovium]
    findings: [joint locking, joint swelling, limited range of motion, crepitus]
    differentials:
      Chondrosarcoma: marrow invasion
      Tenosynovial giant cell tumor: hemosiderin without calcium
      Osteoarthritis: few bodies of unequal size
  - name: Solitary fibrous tumor
    synonyms: [hemangiopericytoma]
    subtypes: [solitary fibrous tumor of the pleura]
    chinese_names: [孤立性纤维性肿瘤]
    ages: [35, 75]
    frequency: rare
    key_points:
      history:
        - Slow-growing painless mass of pleura, pelvis, dura or soft tissue, rarely with hypoglycemia
      examination:
        - Well-defined mass, or no signs
      tests:
        - Histology shows patternless spindle cells with nuclear STAT6
    hallmarks: [STAT6 positive, staghorn vessels / patternless spindle cells, CD34 positive spindle cells]
    findings: [well-circumscribed hypervascular mass, pleural-based mass, hypoglycemia, slow growth, ropy collagen]
    differentials:
      Synovial sarcoma: SS18 fusion
      Mesothelioma: diffuse pleural rind
      Meningioma: EMA positive
      Gastrointestinal stromal tumor: KIT positive
  - name: Desmoid tumor
    synonyms: [desmoid fibromatosis, aggressive fibromatosis, desmoid-type fibromatosis]
    subtypes: [mesenteric fibromatosis]
    chinese_names: [韧带样纤维瘤]
    ages: [15, 55]
    frequency: rare
    key_points:
      history:
        - Firm growing mass after pregnancy or surgery, or with familial polyposis
      examination:
        - Hard, poorly mobile mass in the abdominal wall, mesentery or limb girdle
      tests:
        - Biopsy shows bland infiltrating spindle cells with nuclear beta-catenin
    hallmarks: [nuclear beta-catenin / CTNNB1 mutation, firm abdominal wall mass, bland spindle cells in long fascicles]
    findings: [familial adenomatous polyposis, recent pregnancy, prior abdominal surgery, mesenteric mass, local recurrence]
    against: [metastases]
    differentials:
      Gastrointestinal stromal tumor: KIT positive
      Endometriosis: scar mass with cyclic pain
      Nodular fasciitis: grows over weeks
  - name: Nodular fasciitis
    synonyms: [pseudosarcomatous fasciitis]
    chinese_names: [结节性筋膜炎]
    ages: [15, 50]
    frequency: uncommon
    key_points:
      history:
        - Tender lump that grows over a few weeks, often on the forearm
      examination:
        - Firm subcutaneous nodule, usually under 3 cm
      tests:
        - Histology shows loose myofibroblasts without atypical mitoses, with USP6 rearrangement
    hallmarks: [rapidly growing subcutaneous nodule, tissue culture-like spindle cells, USP6 rearrangement]
    findings: [extravasated red cells, smooth muscle actin positive, myxoid stroma, forearm mass]
    differentials:
      Undifferentiated pleomorphic sarcoma: large and atypical
      Desmoid tumor: nuclear beta-catenin
      Myositis ossificans: peripheral ossification
  - name: Inflammatory myofibroblastic tumor
    synonyms: [inflammatory fibrosarcoma]
    chinese_names: [炎性肌纤维母细胞瘤]
    ages: [3, 50]
    frequency: rare
    key_points:
      history:
        - Lung, abdominal or bladder mass in a young person, sometimes with fever and weight loss
      examination:
        - Mass effect, or no signs
      tests:
        - Histology shows myofibroblasts among plasma cells; about half express ALK
    hallmarks: [ALK positive spindle cells, spindle cells with plasma cell infiltrate]
    findings: [solitary mass, fever, anemia, elevated ESR, smooth muscle actin positive]
    differentials:
      IgG4-related disease: storiform fibrosis without ALK
      Leiomyosarcoma: marked atypia
      Gastrointestinal stromal tumor: KIT positive
  - name: Tumoral calcinosis
    synonyms: [Teutschlaender disease]
    subtypes: [hyperphosphatemic familial tumoral calcinosis, uremic tumoral calcinosis]
    chinese_names: [肿瘤样钙质沉着症]
    ages: [5, 60]
    frequency: rare
    key_points:
      history:
        - Slowly enlarging masses around large joints, familial or during dialysis
      examination:
        - Firm periarticular lumps that may drain chalky material
      tests:
        - Imaging shows lobulated calcium with fluid levels and intact bone
    hallmarks: [lobulated periarticular calcified mass, hyperphosphatemia, chalky white material]
    findings: [hemodialysis, painless hip mass, limited joint motion, sedimentation sign]
    differentials:
      Osteosarcoma: bone destruction
      Myositis ossificans: zonal ossification after injury
      Gout: urate crystals
  - name: Elastofibroma dorsi
    synonyms: [elastofibroma]
    chinese_names: [背部弹力纤维瘤]
    ages: [50, 80]
    frequency: rare
    key_points:
      history:
        - Slow-growing swelling beneath the shoulder blade with clunking, often bilateral
      examination:
        - Firm mass at the scapular tip, prominent on raising the arm forward
      tests:
        - CT or MRI shows fibrous tissue streaked with fat deep to serratus anterior
    hallmarks: [subscapular mass / mass at inferior scapular angle, alternating fibrous tissue with fat streaks]
    findings: [scapular snapping, bilateral masses, manual labor, fragmented elastic fibers]
    differentials:
      Liposarcoma: enhancing nodules
      Desmoid tumor: no fat streaks
      Lipoma: uniform fat
  - name: Granular cell tumor
    synonyms: [Abrikossoff tumor, granular cell myoblastoma]
    chinese_names: [颗粒细胞肌母细胞瘤]
    ages: [25, 60]
    frequency: rare
    key_points:
      history:
        - Slow-growing painless nodule of the tongue, skin, breast or esophagus
      examination:
        - Firm pale or yellowish nodule
      tests:
        - Histology shows S100-positive polygonal cells with granular cytoplasm
    hallmarks: [polygonal cells with granular eosinophilic cytoplasm, firm tongue nodule / yellowish submucosal nodule]
    findings: [S100 positive, pseudoepitheliomatous hyperplasia, CD68 positive, painless nodule]
    differentials:
      Oral cancer: true invasion with atypia
      Schwannoma: encapsulated spindle cells
      Breast cancer: keratin positive
  - name: Osteochondritis dissecans
    synonyms: [König disease]
    chinese_names: [剥脱性骨软骨炎]
    ages: [10, 25]
    frequency: uncommon
    key_points:
      history:
        - Vague activity-related knee, elbow or ankle pain in a young athlete, later with locking
      examination:
        - Effusion with tenderness over the condyle
      tests:
        - Radiographs show a subchondral fragment; MRI assesses its stability
    hallmarks: [subchondral bone fragment / osteochondral fragment, medial femoral condyle lesion / capitellum lesion]
    findings: [activity-related joint pain, locking, joint effusion, loose body, young athlete]
    differentials:
      Meniscal tear: twisting injury with intact bone
      Patellofemoral pain syndrome: no effusion
  - name: Glomus tumor
    synonyms: [subungual glomus tumor]
    chinese_names: [血管球瘤]
    ages: [20, 60]
    frequency: rare
    key_points:
      history:
        - Years of severe fingertip pain with cold or light pressure
      examination:
        - Pinpoint tenderness with a bluish spot under the nail
      tests:
        - MRI shows a tiny enhancing nodule; histology shows uniform round cells around vessels
    hallmarks: [pinpoint fingertip tenderness, pain with cold exposure, bluish subungual nodule]
    findings: [paroxysmal pain, nail ridging, smooth muscle actin positive]
    differentials:
      Melanoma: painless pigmented band
      Paronychia: red swollen nail fold
      Osteoid osteoma: bony nidus
  - name: Pyomyositis
    synonyms: [tropical pyomyositis, bacterial muscle abscess]
    chinese_names: [化脓性肌炎]
    ages: [2, 65]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever and a deep muscle ache over one to three weeks, after strain or with diabetes or HIV
      examination:
        - Woody tender muscle with little change in the skin
      tests:
        - MRI shows muscle edema and abscess; cultures usually grow Staphylococcus aureus
    hallmarks: [intramuscular abscess / rim-enhancing muscle collection, woody tender muscle swelling, fever]
    findings: [thigh pain, limp, leukocytosis, Staphylococcus aureus, normal creatine kinase]
    differentials:
      Necrotizing fasciitis: rapid spread with shock
      Septic arthritis: joint effusion
      Deep vein thrombosis: noncompressible vein
  - name: Pyogenic flexor tenosynovitis
    synonyms: [infectious flexor tenosynovitis, suppurative flexor tenosynovitis]
    chinese_names: [化脓性屈肌腱鞘炎]
    ages: [15, 75]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Painful swollen finger days after a puncture or bite
      examination:
        - Finger is evenly swollen, held flexed, tender along the sheath and painful to straighten
      tests:
        - Clinical diagnosis; pus at drainage confirms it
    hallmarks: [pain on passive finger extension, tenderness along flexor sheath, fusiform finger swelling]
    findings: [finger held flexed, puncture wound / cat bite, fever, diabetes]
    differentials:
      Septic arthritis: pain centered on one joint
      Herpetic whitlow: grouped vesicles
      Gout: urate crystals
  - name: Posterior shoulder dislocation
    synonyms: [posterior glenohumeral dislocation]
    chinese_names: [肩关节后脱位]
    ages: [20, 65]
    frequency: rare
    key_points:
      history:
        - Shoulder pain after a seizure, electric shock or fall
      examination:
        - Arm held adducted and turned inward, with external rotation blocked
      tests:
        - A frontal radiograph can look normal; an axillary view or CT shows it
    hallmarks: [shoulder pain after seizure, unable to externally rotate arm, light bulb sign]
    findings: [arm held internally rotated, prominent coracoid, flattened anterior shoulder, electric shock]
    differentials:
      Anterior shoulder dislocation: arm held externally rotated
      Adhesive capsulitis: gradual, with a located joint
