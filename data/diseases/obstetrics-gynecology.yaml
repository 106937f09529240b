format: 2
source: model-written
reviewed: false
diseases:
  - name: Ectopic pregnancy
    synonyms: [extrauterine pregnancy, ectopic gestation]
    subtypes: [tubal pregnancy, ruptured ectopic pregnancy, interstitial pregnancy, cervical pregnancy, cesarean scar pregnancy, ovarian pregnancy, abdominal pregnancy, heterotopic pregnancy]
    chinese_names: [异位妊娠, 宫外孕]
    ages: [16, 44]
    frequency: common
    sex: female
    dangerous: true
    key_points:
      history:
        - One-sided pelvic pain and spotting 6 to 8 weeks after the last period
        - Previous ectopic, tubal surgery, pelvic infection or conception with an intrauterine device
      examination:
        - Adnexal and cervical motion tenderness; peritonism and shock after rupture
      tests:
        - Transvaginal ultrasound shows an adnexal mass or tubal ring separate from the ovary, sometimes with free fluid
        - Empty uterus with beta-hCG above 3,500 IU/L, or an inadequate 48-hour rise, is suggestive
    hallmarks: [positive pregnancy test / elevated hCG, empty uterus on ultrasound / no intrauterine pregnancy / no intrauterine gestational sac, adnexal mass / tubal ring]
    findings: [unilateral pelvic pain / lower abdominal pain, vaginal spotting / vaginal bleeding, missed period / amenorrhea / last menstrual period weeks ago, previous pelvic inflammatory disease / tubal surgery, adnexal tenderness, free pelvic fluid, hypotension / syncope, shoulder tip pain, slowly rising hCG, cervical motion tenderness, intrauterine device]
    against: [negative pregnancy test, intrauterine pregnancy on ultrasound]
    differentials:
      Miscarriage: intrauterine tissue with falling hCG
      Ovarian torsion: enlarged ovary with a twisted pedicle
      Ruptured ovarian cyst: negative test or an intrauterine pregnancy
      Acute appendicitis: migrating pain with an inflamed appendix
  - name: Miscarriage
    synonyms: [spontaneous abortion, early pregnancy loss]
    subtypes: [missed abortion, incomplete abortion, inevitable abortion, complete abortion, anembryonic pregnancy, recurrent pregnancy loss]
    chinese_names: [自然流产, 流产]
    ages: [18, 45]
    frequency: common
    sex: female
    key_points:
      history:
        - Vaginal bleeding, midline cramps or passage of tissue before 20 weeks of gestation
      examination:
        - Open cervical os or visible tissue; the os is closed in missed or complete loss
      tests:
        - Ultrasound shows crown-rump length of at least 7 mm without heartbeat, or an empty sac at least 25 mm
        - Falling beta-hCG with disappearance of a previously seen intrauterine pregnancy
    hallmarks: [vaginal bleeding in early pregnancy / first trimester bleeding, open cervical os / dilated cervix, passage of tissue / products of conception in os, absent fetal cardiac activity / no fetal heartbeat]
    findings: [pelvic cramping, positive pregnancy test, falling hCG, empty gestational sac, passing clots, loss of pregnancy symptoms, uterus small for dates]
    against: [adnexal mass]
    differentials:
      Ectopic pregnancy: adnexal mass with no proven intrauterine pregnancy
      Septic abortion: fever with foul discharge
      Threatened abortion: closed os and a live embryo
      Hydatidiform mole: very high hCG with cystic placenta
  - name: Hydatidiform mole
    synonyms: [molar pregnancy, vesicular mole]
    subtypes: [complete mole, partial mole, complete hydatidiform mole, partial hydatidiform mole]
    chinese_names: [葡萄胎, 水泡状胎块]
    ages: [15, 48]
    frequency: uncommon
    sex: female
    dangerous: true
    key_points:
      history:
        - Early pregnancy bleeding, sometimes with grape-like vesicles, and severe vomiting
        - Hyperthyroid symptoms or preeclampsia before 20 weeks
      examination:
        - Uterus large for dates without fetal heart tones; bilateral theca lutein cysts
      tests:
        - Beta-hCG often above 100,000 IU/L, with a snowstorm of intrauterine cystic spaces on ultrasound
        - Histology shows hydropic villi and trophoblastic proliferation; complete moles are diploid and p57-negative, partial moles triploid
    hallmarks: [snowstorm appearance / intrauterine cystic spaces / bunch of grapes appearance / heterogeneous intrauterine mass, markedly elevated hCG, uterus large for dates / uterus larger than expected]
    findings: [vaginal bleeding in early pregnancy, passage of grape-like vesicles, severe vomiting, theca lutein cysts / bilateral ovarian cysts, absent fetal heart tones, hypertension before 20 weeks, hyperthyroidism, hydropic villi]
    differentials:
      Choriocarcinoma: metastases and no villi
      Ectopic pregnancy: empty uterus with an adnexal mass
      Miscarriage: lower, falling hCG
      Hyperemesis gravidarum: normal fetus on ultrasound
  - name: Hyperemesis gravidarum
    synonyms: [pernicious vomiting of pregnancy, intractable vomiting of pregnancy, hyperemesis of pregnancy]
    chinese_names: [妊娠剧吐]
    ages: [16, 42]
    frequency: common
    sex: female
    key_points:
      history:
        - Relentless vomiting beginning before 16 weeks of gestation that prevents normal eating and drinking
        - Loss of over 5 percent of prepregnancy weight
      examination:
        - Dry mucosa and postural tachycardia without fever, goiter or abdominal tenderness
      tests:
        - Hypokalemia, hypochloremic alkalosis or transiently suppressed thyrotropin; ketonuria is common but not required
        - Ultrasound confirms a viable pregnancy and looks for twins or a mole
    hallmarks: [persistent vomiting in early pregnancy / severe nausea at weeks gestation / vomiting in first trimester, weight loss, ketonuria / ketones in urine]
    findings: [first trimester, dry mucous membranes, hypokalemia, metabolic alkalosis, orthostatic dizziness / tachycardia, unable to tolerate fluids, twin pregnancy, low TSH, viable intrauterine pregnancy]
    against: [fever, abdominal tenderness]
    differentials:
      Hydatidiform mole: bleeding with a cystic uterine mass
      Diabetic ketoacidosis: hyperglycemia with acidosis
      Acute pyelonephritis: fever and flank tenderness
      Viral gastroenteritis: brief illness with diarrhea
  - name: Preeclampsia
    synonyms: [pre-eclamptic toxaemia, toxemia of pregnancy, EPH gestosis]
    subtypes: [preeclampsia with severe features, severe preeclampsia, superimposed preeclampsia, postpartum preeclampsia]
    chinese_names: [子痫前期, 先兆子痫]
    ages: [16, 45]
    frequency: common
    sex: female
    dangerous: true
    key_points:
      history:
        - Onset after 20 weeks of gestation or postpartum, sometimes with headache, visual disturbance or epigastric pain
        - First pregnancy, twins, chronic hypertension, diabetes or previous preeclampsia
      examination:
        - New systolic pressure at least 140 or diastolic 90 mmHg twice, 4 hours apart; severe at 160 or 110
      tests:
        - Proteinuria at least 300 mg/day or protein-creatinine ratio at least 0.3
        - Without proteinuria, platelets under 100,000/µL, creatinine above 1.1 mg/dL, doubled aminotransferases, pulmonary edema or cerebral or visual symptoms suffice
    hallmarks: [new hypertension in pregnancy / elevated blood pressure at weeks gestation, proteinuria / protein on urine dipstick, third trimester / after 20 weeks of gestation / weeks pregnant]
    findings: [headache, visual disturbance / scotomata, facial edema / hand swelling, right upper quadrant pain, first pregnancy, hyperreflexia / clonus, elevated creatinine, rapid weight gain, fetal growth restriction, thrombocytopenia]
    against: [seizure, normal blood pressure]
    differentials:
      Eclampsia: seizure
      HELLP syndrome: hemolysis with high enzymes and low platelets
      Gestational hypertension: no proteinuria or organ dysfunction
      Essential hypertension: present before 20 weeks
      Lupus nephritis: red cell casts and low complement
  - name: HELLP syndrome
    synonyms: [HELLP, "hemolysis, elevated liver enzymes and low platelets syndrome"]
    chinese_names: [HELLP综合征, 溶血肝酶升高血小板减少综合征]
    ages: [18, 45]
    frequency: uncommon
    sex: female
    dangerous: true
    key_points:
      history:
        - Right upper quadrant or epigastric pain, vomiting and malaise in the third trimester or early postpartum
      examination:
        - Tenderness over the liver; hypertension is usual but absent in about 15 percent
      tests:
        - Hemolysis with schistocytes, low haptoglobin and lactate dehydrogenase at least 600 U/L
        - Aminotransferases at least twice the upper limit of normal
        - Platelets under 100,000/µL
    hallmarks: [thrombocytopenia, elevated transaminases, schistocytes / hemolysis, third trimester / pregnant / weeks gestation]
    findings: [right upper quadrant pain / epigastric pain, hypertension, proteinuria, elevated lactate dehydrogenase, nausea / vomiting, anemia, headache, elevated bilirubin, subcapsular liver hematoma]
    against: [normal platelet count, hypoglycemia]
    differentials:
      Acute fatty liver of pregnancy: hypoglycemia, coagulopathy and encephalopathy
      Thrombotic thrombocytopenic purpura: ADAMTS13 under 10% with near-normal enzymes
      Preeclampsia: no hemolysis
      Acute cholecystitis: gallstones with normal platelets
  - name: Gestational diabetes mellitus
    synonyms: [gestational diabetes, GDM, pregnancy-induced diabetes]
    chinese_names: [妊娠期糖尿病, 妊娠糖尿病]
    ages: [20, 45]
    frequency: common
    sex: female
    key_points:
      history:
        - Usually asymptomatic, found on screening at 24 to 28 weeks without diabetes before pregnancy
        - Obesity, family history of diabetes or a previous macrosomic baby
      examination:
        - Fundal height may exceed dates from macrosomia or polyhydramnios
      tests:
        - 75-g test reaches any of 92 mg/dL fasting, 180 at 1 hour or 153 at 2 hours
        - Alternatively, 100-g test reaches two of 95, 180, 155 and 140 mg/dL (fasting, then hourly)
    hallmarks: [abnormal glucose tolerance test / elevated glucose challenge, pregnant at 24 to 28 weeks / second half of pregnancy]
    findings: [hyperglycemia, obesity, previous macrosomic baby, fetal macrosomia, polyhydramnios, fundal height large for dates, family history of diabetes, glycosuria, asymptomatic]
    against: [diabetes before pregnancy]
    differentials:
      Type 2 diabetes mellitus: diabetic values before or early in pregnancy
      Type 1 diabetes mellitus: ketosis with islet antibodies
      Normal pregnancy: glycosuria with normal glucose tolerance
  - name: Placenta previa
    subtypes: [complete placenta previa, major placenta praevia, marginal placenta previa]
    chinese_names: [前置胎盘]
    ages: [22, 45]
    frequency: uncommon
    sex: female
    dangerous: true
    key_points:
      history:
        - Painless, bright red, often recurrent vaginal bleeding after 20 weeks of gestation
        - Previous cesarean delivery, multiparity or multiple gestation
      examination:
        - Soft, nontender uterus with a high presenting part or malpresentation; fetal heart rate usually reassuring
        - Digital vaginal examination can provoke hemorrhage and is avoided
      tests:
        - Transvaginal ultrasound shows placenta covering the internal cervical os
    hallmarks: [painless vaginal bleeding / bright red bleeding without pain, placenta covering cervical os / placenta overlying internal os, third trimester / weeks gestation]
    findings: [previous cesarean, soft nontender uterus, reassuring fetal heart tracing, multiparity, malpresentation / transverse lie, bleeding after intercourse, smoking, little prenatal care]
    against: [rigid tender uterus]
    differentials:
      Placental abruption: painful bleeding with a tense uterus
      Vasa previa: fetal bradycardia as membranes rupture
      Uterine rupture: pain with loss of station
      Normal labor: scant bloody mucus with contractions
  - name: Placental abruption
    synonyms: [placenta abruption, abruptio placentae, premature separation of the placenta, ablatio placentae, abruption]
    chinese_names: [胎盘早剥, 胎盘早期剥离]
    ages: [18, 44]
    frequency: uncommon
    sex: female
    dangerous: true
    key_points:
      history:
        - Sudden constant abdominal or back pain after 20 weeks, with dark bleeding that may be concealed
        - Hypertension, abdominal trauma, cocaine or smoking
      examination:
        - Tender, rigid uterus with frequent contractions; shock may exceed the visible blood loss
      tests:
        - Fetal monitoring shows late decelerations or bradycardia; low fibrinogen marks severe separation
        - Ultrasound may show retroplacental hematoma, but a normal scan does not exclude it
    hallmarks: [painful vaginal bleeding / dark vaginal bleeding, rigid tender uterus / hypertonic uterus / firm tender uterus / tense uterus, retroplacental hematoma]
    findings: [third trimester, sudden abdominal pain / back pain, hypertension, cocaine use / smoking, abdominal trauma / motor vehicle collision, frequent contractions, late decelerations / fetal distress, low fibrinogen, hypotension]
    against: [placenta covering cervical os, soft nontender uterus]
    differentials:
      Uterine rupture: previous scar with loss of station
      Placenta previa: painless bleeding with a soft uterus
      Vasa previa: painless bleeding at membrane rupture
      Preterm labor: uterus relaxes between contractions
  - name: Uterine rupture
    synonyms: [ruptured uterus, rupture of the gravid uterus, hysterorrhexis]
    chinese_names: [子宫破裂]
    ages: [22, 45]
    frequency: rare
    sex: female
    dangerous: true
    key_points:
      history:
        - Sudden tearing abdominal pain in labor after previous cesarean or myomectomy, especially with induction
      examination:
        - Loss of fetal station, cessation of contractions and fetal parts easily felt through the abdomen
        - Maternal tachycardia and hypotension with variable vaginal bleeding
      tests:
        - Abrupt fetal bradycardia or prolonged decelerations are the most consistent finding
        - Laparotomy confirms a full-thickness uterine tear with hemoperitoneum
    hallmarks: [loss of fetal station / presenting part recedes / fetal head no longer palpable / fetal head retracted, previous cesarean / previous myomectomy / prior cesarean section / trial of labor, palpable fetal parts]
    findings: [sudden severe abdominal pain in labor, fetal bradycardia, contractions cease, vaginal bleeding, hypotension, tachycardia, oxytocin / labor induction, hemoperitoneum]
    differentials:
      Placental abruption: tense uterus with unchanged station
      Amniotic fluid embolism: hypoxia and coagulopathy
      Umbilical cord prolapse: cord felt in the vagina
      Placenta previa: painless bleeding
  - name: Chorioamnionitis
    synonyms: [intraamniotic infection, amnionitis, amniotic infection syndrome, triple I]
    chinese_names: [绒毛膜羊膜炎, 羊膜腔感染]
    ages: [16, 44]
    frequency: uncommon
    sex: female
    dangerous: true
    key_points:
      history:
        - Fever before delivery, after prolonged membrane rupture, long labor or repeated vaginal examinations
      examination:
        - Temperature at least 39 °C, or 38 °C with another supporting sign
        - Fetal heart rate above 160/min, uterine tenderness or purulent fluid from the cervix
      tests:
        - Maternal leukocytes above 15,000/µL
        - Amniotic fluid with bacteria and low glucose, or neutrophils in the placental membranes, confirms it
    hallmarks: [maternal fever in labor / intrapartum fever / fever at weeks gestation, prolonged rupture of membranes / leaking fluid for days, fetal tachycardia]
    findings: [uterine tenderness / fundal tenderness, foul-smelling amniotic fluid / purulent fluid, maternal tachycardia, leukocytosis, prolonged labor, multiple vaginal examinations, group B streptococcus, preterm contractions]
    differentials:
      Placental abruption: bleeding without fever
      Acute pyelonephritis: flank tenderness with pyuria
      Acute appendicitis: right-sided pain with a nontender uterus
      Postpartum endometritis: begins after delivery
  - name: Postpartum hemorrhage
    synonyms: [PPH]
    subtypes: [primary postpartum hemorrhage, secondary postpartum hemorrhage]
    chinese_names: [产后出血]
    ages: [16, 45]
    frequency: common
    sex: female
    dangerous: true
    key_points:
      history:
        - At least 1,000 mL lost (traditionally 500 mL vaginally), or bleeding with hypovolemia, within 24 hours of birth
        - Prolonged labor, overdistended uterus, instrumental delivery or abnormal placentation
      examination:
        - A boggy, enlarged uterus indicates atony, the commonest cause
        - With a firm uterus, look for lacerations, hematoma or an incomplete placenta
      tests:
        - Ultrasound may show retained tissue; fibrinogen under 200 mg/dL predicts severe bleeding, and hemoglobin falls late
    hallmarks: [heavy bleeding after delivery / profuse vaginal bleeding postpartum, large estimated blood loss / soaking pads]
    findings: [tachycardia, hypotension, boggy uterus, genital tract laceration, incomplete placenta, prolonged labor, macrosomia / twins, instrumental delivery, pallor / dizziness, falling hemoglobin]
    differentials:
      Uterine rupture: scarred uterus with shock beyond visible loss
      Amniotic fluid embolism: collapse and hypoxia before bleeding
      Postpartum endometritis: fever with foul lochia
      Von Willebrand disease: lifelong mucosal bleeding
      Uterine inversion: fundus absent from the abdomen
  - name: Postpartum endometritis
    synonyms: [endometritis, puerperal endometritis, postpartum endomyometritis, puerperal metritis, postcesarean endometritis]
    chinese_names: [产后子宫内膜炎, 产褥期子宫内膜炎]
    ages: [16, 44]
    frequency: uncommon
    sex: female
    dangerous: true
    key_points:
      history:
        - Fever and lower abdominal pain, usually within 10 days of delivery
        - Cesarean birth is the main risk, followed by prolonged membrane rupture and manual placental removal
      examination:
        - Temperature at least 38 °C with a tender, poorly involuted uterus and foul-smelling lochia
      tests:
        - Clinical diagnosis; a rising neutrophil count is supportive, and urine culture looks for urinary infection
        - Pelvic imaging looks for retained products, abscess or septic thrombophlebitis when fever persists
    hallmarks: [postpartum fever / fever days after delivery / fever after cesarean, uterine tenderness / tender fundus, foul-smelling lochia / malodorous vaginal discharge]
    findings: [cesarean delivery, prolonged rupture of membranes, lower abdominal pain, leukocytosis, tachycardia, prolonged labor, subinvoluted uterus, chills]
    differentials:
      Toxic shock syndrome: shock with erythroderma
      Retained products of conception: bleeding with a vascular endometrial mass
      Surgical site infection: red, draining incision
      Acute pyelonephritis: flank tenderness and pyuria
      Mastitis: tender red breast
      Ovarian vein thrombosis: fever persists despite antibiotics
  - name: Ovarian torsion
    synonyms: [adnexal torsion, twisted ovary, torsion of the ovary, ovarian cyst torsion]
    chinese_names: [卵巢扭转, 卵巢囊肿蒂扭转, 附件扭转]
    ages: [10, 45]
    frequency: uncommon
    sex: female
    dangerous: true
    key_points:
      history:
        - Sudden, severe, sometimes intermittent one-sided pelvic pain with nausea and vomiting
        - Ovarian mass over 5 cm, often a dermoid, or recent ovulation induction
      examination:
        - Unilateral tender adnexal mass, usually without fever
      tests:
        - Ultrasound shows an enlarged edematous ovary, peripheral follicles and whirlpool sign; preserved flow does not exclude it
        - Laparoscopy confirms the twisted pedicle
    hallmarks: [sudden unilateral pelvic pain / sudden severe lower quadrant pain, reduced ovarian Doppler flow / absent ovarian flow / decreased blood flow to ovary, enlarged edematous ovary]
    findings: [whirlpool sign, nausea / vomiting, tender adnexal mass, known ovarian cyst / dermoid, onset during exercise, intermittent pain episodes, negative pregnancy test, ovulation induction, peripheral follicles]
    differentials:
      Ectopic pregnancy: positive test with an empty uterus
      Acute appendicitis: migrating pain with normal ovaries
      Ruptured ovarian cyst: free fluid with a collapsed cyst
      Tubo-ovarian abscess: fever and discharge
      Ureteral stone: flank pain with hematuria
  - name: Ruptured ovarian cyst
    synonyms: [ovarian cyst rupture, burst ovarian cyst]
    subtypes: [ruptured corpus luteum cyst, ruptured hemorrhagic ovarian cyst, 黄体破裂]
    chinese_names: [卵巢囊肿破裂]
    ages: [15, 45]
    frequency: common
    sex: female
    key_points:
      history:
        - Sharp unilateral pelvic pain, maximal at onset, during intercourse or exercise at midcycle or in the luteal phase
      examination:
        - Afebrile with localized lower abdominal tenderness; rebound and hypotension indicate significant hemoperitoneum
      tests:
        - A negative pregnancy test makes ectopic pregnancy very unlikely; hemoglobin may fall
        - Free fluid beside a collapsed or hemorrhagic cyst supports it; normal flow does not exclude torsion
    hallmarks: [sudden unilateral pelvic pain / sudden lower quadrant pain, free pelvic fluid / fluid in cul-de-sac / fluid in pouch of Douglas, onset during intercourse / onset during exercise]
    findings: [collapsed ovarian cyst / hemorrhagic cyst, negative pregnancy test, midcycle / luteal phase, normal ovarian Doppler flow, adnexal tenderness, rebound tenderness, falling hemoglobin, afebrile, anticoagulant use]
    against: [absent ovarian flow, fever]
    differentials:
      Ectopic pregnancy: positive test with an empty uterus
      Ovarian torsion: vomiting with an enlarged edematous ovary
      Acute appendicitis: gradual migrating pain with fever
      Pelvic inflammatory disease: bilateral pain with discharge
  - name: Pelvic inflammatory disease
    synonyms: [PID, adnexitis]
    subtypes: [salpingitis, acute salpingitis, salpingo-oophoritis, Fitz-Hugh-Curtis syndrome]
    chinese_names: [盆腔炎性疾病, 盆腔炎, 急性盆腔炎]
    ages: [15, 40]
    frequency: common
    sex: female
    dangerous: true
    key_points:
      history:
        - Bilateral lower abdominal pain, discharge, deep dyspareunia or intermenstrual bleeding in a sexually active young woman
      examination:
        - Cervical motion, uterine or adnexal tenderness, often with mucopurulent cervicitis and fever
      tests:
        - Abundant leukocytes on wet mount, with a negative pregnancy test
        - Positive chlamydia or gonorrhea tests support it; negative results do not exclude it
        - Ultrasound may show thickened fluid-filled tubes or a tubo-ovarian abscess
    hallmarks: [cervical motion tenderness / pain on moving cervix, mucopurulent cervical discharge / purulent cervical discharge / yellow discharge from os, bilateral lower abdominal pain]
    findings: [adnexal tenderness, fever, multiple sexual partners / unprotected sex, chlamydia / gonorrhea, dyspareunia, intermenstrual bleeding, leukocytosis, negative pregnancy test, right upper quadrant pain, onset after menses]
    differentials:
      Ectopic pregnancy: positive pregnancy test
      Tubo-ovarian abscess: complex adnexal mass
      Acute appendicitis: migrating right-sided pain without discharge
      Ovarian torsion: sudden one-sided pain
      Endometriosis: cyclic pain without fever
  - name: Endometriosis
    synonyms: [pelvic endometriosis, endometriosis externa]
    subtypes: [deep infiltrating endometriosis, endometrioma, ovarian endometrioma, chocolate cyst, abdominal wall endometriosis, scar endometriosis, intestinal endometriosis, thoracic endometriosis, umbilical endometriosis, bladder endometriosis]
    chinese_names: [子宫内膜异位症, 内异症]
    ages: [18, 45]
    frequency: common
    sex: female
    key_points:
      history:
        - Worsening dysmenorrhea, deep dyspareunia, cyclic painful defecation or infertility in the reproductive years
      examination:
        - Tender uterosacral nodules, a fixed retroverted uterus of normal size, or an adnexal mass
      tests:
        - Ultrasound or MRI shows ground-glass ovarian cysts or deep nodules but misses superficial disease
        - Laparoscopy shows powder-burn implants, with endometrial glands and stroma outside the uterus on biopsy
    hallmarks: [progressive dysmenorrhea / pelvic pain before menses / painful periods / cyclic pelvic pain, deep dyspareunia / pain during intercourse, uterosacral nodularity / cul-de-sac nodules / rectovaginal tenderness / nodular rectovaginal septum]
    findings: [dyschezia / painful defecation, infertility, fixed retroverted uterus, chocolate cyst / ground-glass ovarian cyst, powder-burn lesions, chronic pelvic pain, normal-sized uterus, pain unresponsive to NSAIDs, mass painful during menses]
    against: [fever]
    differentials:
      Adenomyosis: bulky tender uterus with heavy periods
      Primary dysmenorrhea: first-day cramps with a normal examination
      Pelvic inflammatory disease: fever and discharge
      Ovarian cancer: solid vascular mass with ascites
      Irritable bowel syndrome: pain tied to stools rather than menses
  - name: Adenomyosis
    synonyms: [uterine adenomyosis, adenomyosis uteri, endometriosis interna]
    chinese_names: [子宫腺肌病, 子宫腺肌症]
    ages: [33, 52]
    frequency: common
    sex: female
    key_points:
      history:
        - Heavy, increasingly painful periods, typically in a parous woman aged 35 to 50
      examination:
        - Uniformly enlarged, globular, boggy and tender uterus
      tests:
        - Ultrasound shows asymmetric heterogeneous myometrium with small cysts and fan-shaped shadowing
        - MRI shows a junctional zone of 12 mm or more
        - Histology shows endometrial glands and stroma within the myometrium
    hallmarks: [uniformly enlarged uterus / globular uterus / symmetrically enlarged uterus / diffusely enlarged uterus, boggy tender uterus / soft tender uterus, dysmenorrhea / painful periods]
    findings: [heavy menstrual bleeding, multiparity, thickened junctional zone, myometrial cysts / heterogeneous myometrium, endometrial glands in myometrium, chronic pelvic pain, previous uterine surgery, anemia]
    against: [irregularly enlarged uterus]
    differentials:
      Endometrial cancer: malignant endometrial biopsy
      Uterine fibroids: firm irregular uterus with discrete masses
      Endometriosis: normal-sized fixed uterus with nodules
  - name: Uterine fibroids
    synonyms: [leiomyomata, uterine leiomyoma, fibroids, uterine myoma, leiomyomata uteri, fibroid uterus]
    subtypes: [submucosal fibroid, intramural fibroid, subserosal fibroid, degenerating fibroid]
    chinese_names: [子宫肌瘤, 子宫平滑肌瘤]
    ages: [28, 52]
    frequency: common
    sex: female
    key_points:
      history:
        - Heavy, prolonged periods with pelvic pressure, urinary frequency or subfertility, regressing after menopause
      examination:
        - Enlarged, firm, irregular, mobile and usually nontender uterus
      tests:
        - Ultrasound shows well-circumscribed hypoechoic myometrial masses with shadowing
        - Saline sonography or hysteroscopy reveals submucosal lesions; iron deficiency anemia is common
    hallmarks: [irregularly enlarged uterus / firm lumpy uterus / asymmetric nodular uterus / irregular uterine contour, heavy menstrual bleeding / menorrhagia / heavy periods, hypoechoic myometrial masses]
    findings: [pelvic pressure, urinary frequency, iron deficiency anemia, constipation, infertility / recurrent miscarriage, whorled smooth muscle, nontender uterus, African ancestry, prolonged periods]
    differentials:
      Leiomyosarcoma: growing necrotic mass after menopause
      Endometrial cancer: postmenopausal bleeding with a thick lining
      Adenomyosis: uniformly enlarged tender uterus
      Endometrial polyp: intermenstrual bleeding with a normal-sized uterus
  - name: Polycystic ovary syndrome
    synonyms: [PCOS, polycystic ovarian syndrome, Stein-Leventhal syndrome, polycystic ovarian disease, PCOD]
    chinese_names: [多囊卵巢综合征]
    ages: [15, 40]
    frequency: common
    sex: female
    key_points:
      history:
        - Infrequent or absent periods since adolescence, with subfertility and weight gain
      examination:
        - Hirsutism, acne and acanthosis nigricans without frank virilization
      tests:
        - Adults need two of ovulatory dysfunction, clinical or biochemical hyperandrogenism, and polycystic ovarian morphology
        - Ovary with at least 20 follicles or 10 mL volume; raised anti-Müllerian hormone can replace ultrasound in adults
        - Normal thyrotropin, prolactin and 17-hydroxyprogesterone exclude the main mimics
    hallmarks: [oligomenorrhea / irregular periods / irregular menses, hirsutism / excess facial hair / coarse hair on chin / hair on upper lip, polycystic ovaries / multiple peripheral follicles / enlarged ovaries with multiple cysts]
    findings: [obesity, acne, infertility, acanthosis nigricans / insulin resistance, elevated testosterone, high LH-to-FSH ratio, scalp hair thinning, withdrawal bleed after progestin]
    against: [clitoromegaly, elevated FSH, elevated 17-hydroxyprogesterone]
    differentials:
      Sertoli-Leydig cell tumor: rapid virilization with very high testosterone
      Congenital adrenal hyperplasia: raised 17-hydroxyprogesterone
      Cushing syndrome: striae and proximal weakness
      Prolactinoma: galactorrhea with high prolactin
      Functional hypothalamic amenorrhea: low weight and low estrogen
  - name: Primary ovarian insufficiency
    synonyms: [premature ovarian insufficiency, premature ovarian failure, premature menopause, POF]
    chinese_names: [早发性卵巢功能不全, 卵巢早衰]
    ages: [18, 40]
    frequency: uncommon
    sex: female
    key_points:
      history:
        - Absent or irregular periods for at least 4 months before age 40, with hot flashes or infertility
        - Previous chemotherapy, pelvic irradiation, autoimmune disease or familial fragile X
      examination:
        - Atrophic, dry vaginal mucosa without signs of androgen excess
      tests:
        - Follicle-stimulating hormone above 25 IU/L with low estradiol and a negative pregnancy test
        - Karyotype, FMR1 premutation and adrenal antibody tests seek the cause
    hallmarks: [elevated FSH, amenorrhea / irregular periods, hot flashes]
    findings: [low estradiol, vaginal dryness, infertility, previous chemotherapy / pelvic radiation, autoimmune disease, fragile X premutation, low anti-Müllerian hormone, negative pregnancy test, night sweats]
    against: [low FSH, positive pregnancy test]
    differentials:
      Normal pregnancy: positive hCG
      Functional hypothalamic amenorrhea: low or normal gonadotropins
      Prolactinoma: high prolactin
      Polycystic ovary syndrome: hirsutism with normal FSH
      Turner syndrome: short stature with 45,X
  - name: Bacterial vaginosis
    synonyms: [BV, Gardnerella vaginitis, nonspecific vaginitis, anaerobic vaginosis]
    chinese_names: [细菌性阴道病, 细菌性阴道炎]
    ages: [15, 50]
    frequency: common
    sex: female
    key_points:
      history:
        - Fishy-smelling discharge, stronger after intercourse or menses, with little itch or soreness
      examination:
        - Thin, homogeneous, gray-white discharge coating vaginal walls that are not inflamed
      tests:
        - Three of typical discharge, pH above 4.5, positive whiff test and at least 20 percent clue cells
        - Gram stain shows loss of lactobacilli, with a Nugent score of 7 to 10
    hallmarks: [clue cells / epithelial cells coated with bacteria, fishy odor / positive whiff test / amine odor with potassium hydroxide, thin gray discharge / off-white homogeneous discharge / grayish vaginal discharge]
    findings: [elevated vaginal pH, odor after intercourse, douching, new sexual partner, noninflamed vaginal mucosa, few lactobacilli, Gardnerella]
    against: [pseudohyphae, motile trichomonads, vulvar erythema]
    differentials:
      Trichomoniasis: frothy discharge with inflamed mucosa
      Vulvovaginal candidiasis: itch with curds and normal pH
      Chlamydia infection: friable cervix with mucopus
      Physiologic leukorrhea: odorless with normal pH
  - name: Vulvovaginal candidiasis
    synonyms: [vaginal yeast infection, vaginal thrush, candidal vulvovaginitis, vaginal candidiasis, Candida vaginitis, monilial vaginitis]
    chinese_names: [外阴阴道假丝酵母菌病, 霉菌性阴道炎, 念珠菌性阴道炎]
    ages: [15, 55]
    frequency: common
    sex: female
    key_points:
      history:
        - Intense vulvar itch, burning and external dysuria
        - Recent antibiotics, pregnancy, diabetes or immunosuppression
      examination:
        - Thick, white, odorless, curd-like discharge with vulvar erythema, edema and fissures
      tests:
        - Vaginal pH remains normal at 4.5 or less
        - Potassium hydroxide microscopy shows budding yeast and pseudohyphae; culture identifies Candida when microscopy is negative
    hallmarks: [thick white discharge / cottage cheese discharge / curd-like discharge / clumpy white discharge, vulvar itching / vaginal pruritus, pseudohyphae / budding yeast]
    findings: [normal vaginal pH, vulvar erythema, recent antibiotics, diabetes, external dysuria, dyspareunia, odorless discharge, pregnancy]
    against: [fishy odor, clue cells]
    differentials:
      Bacterial vaginosis: fishy thin discharge with high pH
      Trichomoniasis: frothy discharge with motile organisms
      Genital herpes: painful vesicles or ulcers
      Lichen sclerosus: white atrophic plaques
  - name: Trichomoniasis
    synonyms: [Trichomonas vaginalis infection, trichomonal vaginitis, Trichomonas vaginitis]
    chinese_names: [滴虫性阴道炎, 阴道毛滴虫病, 滴虫病]
    ages: [16, 55]
    frequency: common
    key_points:
      history:
        - Malodorous discharge, vulvar irritation and dysuria after unprotected sex; male partners are often asymptomatic
      examination:
        - Frothy yellow-green discharge and inflamed vagina, occasionally with a punctate strawberry cervix
      tests:
        - Saline wet mount shows motile flagellated protozoa and leukocytes, with pH above 4.5
        - Nucleic acid amplification for Trichomonas vaginalis is the most sensitive test
    hallmarks: [frothy yellow-green discharge / greenish vaginal discharge, motile flagellated organisms / motile trichomonads / motile protozoa on wet mount, strawberry cervix / punctate cervical hemorrhages / erythematous friable cervix]
    findings: [malodorous discharge, elevated vaginal pH, vulvar itching, vaginal erythema, dysuria, dyspareunia, unprotected sex / new partner, postcoital bleeding]
    against: [pseudohyphae]
    differentials:
      Bacterial vaginosis: clue cells without inflammation
      Vulvovaginal candidiasis: curds with normal pH
      Gonorrhea: cervical pus with a positive nucleic acid test
      Chlamydia infection: cervicitis without vaginitis
  - name: Cervical cancer
    synonyms: [cervical carcinoma, carcinoma of the cervix, cancer of the uterine cervix]
    subtypes: [squamous cell carcinoma of the cervix, adenocarcinoma of the cervix]
    chinese_names: [宫颈癌, 子宫颈癌]
    ages: [28, 70]
    frequency: uncommon
    sex: female
    key_points:
      history:
        - Postcoital or irregular bleeding and watery, foul discharge
        - Persistent high-risk human papillomavirus, missed screening, smoking or HIV
      examination:
        - Friable, exophytic or ulcerated cervical lesion that bleeds on contact; parametrial induration when advanced
      tests:
        - Colposcopic or cone biopsy shows invasive squamous carcinoma or adenocarcinoma; cytology only screens
        - Pelvic MRI defines local spread and may reveal hydronephrosis
    hallmarks: [postcoital bleeding / bleeding after intercourse, friable cervical mass / exophytic cervical lesion / ulcerated cervical lesion, invasive carcinoma on cervical biopsy]
    findings: [high-risk HPV, missed Pap screening / abnormal Pap smear, foul watery discharge, irregular vaginal bleeding, multiple sexual partners, smoking, pelvic pain, hydronephrosis, HIV, weight loss]
    differentials:
      Endometrial cancer: bleeding through a normal cervix
      Chlamydia infection: cervicitis without a mass
      Endometrial polyp: smooth benign lesion
      Atrophic vaginitis: thin pale mucosa without a mass
  - name: Endometrial cancer
    synonyms: [uterine cancer, endometrial carcinoma, endometrial adenocarcinoma, carcinoma of the endometrium, womb cancer]
    subtypes: [endometrioid adenocarcinoma of the endometrium, uterine serous carcinoma]
    chinese_names: [子宫内膜癌, 子宫体癌]
    ages: [50, 80]
    frequency: uncommon
    sex: female
    key_points:
      history:
        - Postmenopausal bleeding, or persistent abnormal uterine bleeding after age 45
        - Obesity, chronic anovulation, unopposed estrogen, tamoxifen or Lynch syndrome
      examination:
        - Blood comes through a normal-looking cervix; uterine size is often normal
      tests:
        - Postmenopausal endometrium thicker than 4 mm on transvaginal ultrasound; a thin lining can miss serous tumors
        - Endometrial biopsy or hysteroscopic curettage shows carcinoma, usually endometrioid
    hallmarks: [postmenopausal bleeding / vaginal bleeding after menopause, thickened endometrium / thick endometrial stripe, adenocarcinoma on endometrial biopsy]
    findings: [obesity, nulliparity, unopposed estrogen, tamoxifen, diabetes, chronic anovulation, late menopause, Lynch syndrome, myometrial invasion]
    differentials:
      Endometrial hyperplasia: crowded glands without invasion
      Cervical cancer: visible cervical lesion
      Atrophic vaginitis: thin lining and fragile mucosa
      Endometrial polyp: focal benign lesion with a feeding vessel
  - name: Ovarian cancer
    synonyms: [ovarian carcinoma, carcinoma of the ovary]
    subtypes: [epithelial ovarian cancer, high-grade serous ovarian carcinoma, serous cystadenocarcinoma of the ovary, mucinous ovarian carcinoma, clear cell ovarian carcinoma]
    chinese_names: [卵巢癌, 卵巢恶性肿瘤]
    ages: [45, 80]
    frequency: uncommon
    sex: female
    key_points:
      history:
        - Months of bloating, early satiety, pelvic pain and urinary urgency, usually after menopause
        - BRCA variant or family history of breast or ovarian cancer
      examination:
        - Fixed, irregular adnexal mass with ascites or cul-de-sac nodules
      tests:
        - Imaging shows a solid-cystic mass with thick septa and papillary projections, often with omental caking
        - CA-125 above 35 U/mL is supportive after menopause; histology confirms
    hallmarks: [complex adnexal mass / solid-cystic ovarian mass / multiloculated ovarian mass with septations, elevated CA-125, ascites / increasing abdominal girth / shifting dullness / fluid wave]
    findings: [bloating, early satiety, pelvic pain, weight loss, omental caking / peritoneal nodules, BRCA mutation / family history of breast cancer, postmenopausal, nulliparity, psammoma bodies, pleural effusion]
    differentials:
      Colorectal cancer: bowel primary with raised CEA
      Ovarian fibroma: benign solid mass with effusions
      Cirrhosis: high-gradient ascites without a mass
      Endometriosis: ground-glass cyst with cyclic pain
      Irritable bowel syndrome: long history with normal imaging
      Krukenberg tumor: bilateral solid masses with signet ring cells
  - name: Normal pregnancy
    synonyms: [pregnancy, intrauterine pregnancy, uncomplicated pregnancy, physiologic changes of pregnancy]
    chinese_names: [正常妊娠, 宫内妊娠, 早孕]
    ages: [15, 45]
    frequency: common
    sex: female
    key_points:
      history:
        - Missed period with nausea, breast tenderness, fatigue and urinary frequency
      examination:
        - Soft enlarged uterus matching dates, with a bluish cervix
      tests:
        - Positive hCG; ultrasound confirms an intrauterine sac with yolk sac or embryo
    hallmarks: [missed period / amenorrhea, positive pregnancy test, intrauterine gestational sac / fetal heartbeat]
    findings: [morning nausea, breast tenderness, fatigue, urinary frequency, uterus consistent with dates, unprotected intercourse, bluish cervix, normal blood pressure, mild dilutional anemia]
    against: [negative pregnancy test, vaginal bleeding]
    differentials:
      Ectopic pregnancy: pain or bleeding with an empty uterus
      Hydatidiform mole: very high hCG with a cystic mass
      Hyperemesis gravidarum: weight loss and dehydration
      Functional hypothalamic amenorrhea: negative pregnancy test
  - name: Normal labor
    synonyms: [spontaneous labor, term labor, labor at term]
    subtypes: [latent labor, active labor, spontaneous vaginal delivery]
    chinese_names: [正常分娩, 足月临产]
    ages: [16, 44]
    frequency: common
    sex: female
    key_points:
      history:
        - Regular, strengthening painful contractions at 37 weeks or later
      examination:
        - Progressive cervical effacement and dilation, with the uterus soft between contractions
      tests:
        - Clinical diagnosis from cervical change; the fetal heart tracing is reassuring
    hallmarks: [regular painful contractions / contractions every few minutes, progressive cervical dilation / cervical effacement, term gestation]
    findings: [bloody mucus discharge, rupture of membranes with clear fluid, reassuring fetal heart tracing / moderate variability, vertex presentation, fetal descent, early decelerations]
    against: [late decelerations, heavy vaginal bleeding, fever]
    differentials:
      Placental abruption: constant pain with bleeding
      Uterine rupture: fetal bradycardia with loss of station
      Preterm labor: before 37 weeks
      Prelabor rupture of membranes: fluid loss without contractions
  - name: Preterm labor
    synonyms: [premature labor]
    subtypes: [threatened preterm labor, 先兆早产]
    chinese_names: [早产临产, 早产]
    ages: [16, 44]
    frequency: common
    sex: female
    dangerous: true
    key_points:
      history:
        - Regular contractions, pelvic pressure or backache between 20 and 37 weeks
      examination:
        - Palpable contractions with cervical dilation or effacement
      tests:
        - Cervical change defines it; a short cervix and positive fetal fibronectin raise the likelihood
    hallmarks: [regular contractions before 37 weeks / preterm contractions / contractions every few minutes, cervical dilation / cervical effacement]
    findings: [positive fetal fibronectin, short cervix, previous preterm birth, pelvic pressure, low back pain, bloody mucus discharge, twin pregnancy, urinary infection, intact membranes]
    against: [closed long cervix]
    differentials:
      Placental abruption: bleeding with a tense uterus
      Chorioamnionitis: fever and uterine tenderness
      Cervical insufficiency: painless dilation in midpregnancy
      Prelabor rupture of membranes: fluid leak before contractions
  - name: Prelabor rupture of membranes
    synonyms: [premature rupture of membranes, PROM]
    subtypes: [preterm prelabor rupture of membranes, preterm premature rupture of membranes, PPROM]
    chinese_names: [胎膜早破]
    ages: [16, 44]
    frequency: common
    sex: female
    dangerous: true
    key_points:
      history:
        - Gush or steady trickle of fluid before contractions begin
      examination:
        - Sterile speculum shows fluid pooling or leaking from the os
      tests:
        - Ferning, alkaline pH or amniotic protein tests support it; ultrasound may show oligohydramnios
    hallmarks: [gush of clear fluid / leaking vaginal fluid / water broke, vaginal pooling / fluid in posterior fornix, ferning / fern pattern on microscopy]
    findings: [positive nitrazine test / nitrazine paper turns blue, oligohydramnios, pregnant, absent contractions, previous preterm birth, genital tract infection, closed cervix]
    differentials:
      Chorioamnionitis: fever with fetal tachycardia
      Umbilical cord prolapse: palpable cord with bradycardia
      Stress urinary incontinence: no pooling or ferning
      Physiologic leukorrhea: acidic discharge without ferning
  - name: Threatened abortion
    synonyms: [threatened miscarriage]
    chinese_names: [先兆流产]
    ages: [17, 44]
    frequency: common
    sex: female
    key_points:
      history:
        - Light bleeding, with or without cramps, before 20 weeks
      examination:
        - Closed cervical os with a uterus appropriate for dates
      tests:
        - Ultrasound shows a live intrauterine pregnancy, sometimes with a subchorionic hematoma
    hallmarks: [vaginal bleeding in early pregnancy / first trimester spotting, closed cervical os / cervix is closed, fetal cardiac activity present / viable intrauterine pregnancy / fetal heartbeat on ultrasound]
    findings: [mild cramping, positive pregnancy test, subchorionic hematoma, uterus consistent with dates, light spotting, appropriately rising hCG]
    against: [open cervical os, passage of tissue, absent fetal cardiac activity]
    differentials:
      Ectopic pregnancy: no intrauterine pregnancy
      Miscarriage: open os or no heartbeat
      Hydatidiform mole: cystic mass with very high hCG
  - name: Septic abortion
    synonyms: [septic miscarriage, infected abortion, postabortal sepsis]
    chinese_names: [感染性流产, 流产合并感染]
    ages: [15, 44]
    frequency: rare
    sex: female
    dangerous: true
    key_points:
      history:
        - Fever, pain and bleeding after miscarriage or an unsafe termination
      examination:
        - Tender boggy uterus with foul discharge from an open os
      tests:
        - Clinical diagnosis; ultrasound often shows retained tissue, and cultures guide antibiotics
    hallmarks: [recent abortion / recent pregnancy termination, fever, foul-smelling vaginal discharge / purulent cervical discharge]
    findings: [uterine tenderness, vaginal bleeding, retained products on ultrasound, open cervical os, lower abdominal pain, hypotension, tachycardia, leukocytosis, positive pregnancy test]
    differentials:
      Ectopic pregnancy: afebrile with an adnexal mass
      Pelvic inflammatory disease: no recent pregnancy
      Miscarriage: no fever or pus
      Gastrointestinal perforation: free air after instrumentation
  - name: Intrauterine fetal demise
    synonyms: [stillbirth, intrauterine fetal death, fetal demise, IUFD]
    chinese_names: [死胎, 胎死宫内]
    ages: [17, 45]
    frequency: uncommon
    sex: female
    key_points:
      history:
        - Fetal movements stop at or after 20 weeks
      examination:
        - No fetal heart tones; the uterus may be small for dates
      tests:
        - Ultrasound confirms absent cardiac activity
    hallmarks: [absent fetal movement / decreased fetal movement / has not felt baby move, absent fetal cardiac activity / absent fetal heart tones / no fetal heartbeat]
    findings: [second half of pregnancy, fundal height small for dates, overlapping skull bones, diabetes / hypertension, fetal growth restriction, macerated fetus, low fibrinogen]
    against: [fetal heartbeat present]
    differentials:
      Placental abruption: pain and bleeding with a tense uterus
      Placental insufficiency: small but living fetus
      Miscarriage: loss before 20 weeks
  - name: Cervical insufficiency
    synonyms: [cervical incompetence, incompetent cervix]
    chinese_names: [宫颈机能不全, 宫颈功能不全]
    ages: [20, 42]
    frequency: uncommon
    sex: female
    dangerous: true
    key_points:
      history:
        - Painless second-trimester losses, often after conization or cervical trauma
      examination:
        - Dilated cervix with bulging membranes and no contractions
      tests:
        - Clinical diagnosis; a cervix under 25 mm before 24 weeks with earlier preterm birth supports it
    hallmarks: [painless cervical dilation, previous second-trimester loss, short cervix / cervical funneling]
    findings: [bulging membranes, previous cone biopsy / LEEP, pelvic pressure, absent contractions, increased vaginal discharge, second trimester, Ehlers-Danlos syndrome]
    against: [regular painful contractions]
    differentials:
      Preterm labor: painful regular contractions
      Chorioamnionitis: fever and uterine tenderness
      Prelabor rupture of membranes: pooling and ferning
  - name: Placental insufficiency
    synonyms: [uteroplacental insufficiency, placental dysfunction]
    chinese_names: [胎盘功能不全, 胎盘功能减退]
    ages: [18, 45]
    frequency: common
    sex: female
    dangerous: true
    key_points:
      history:
        - Slow fetal growth or fewer movements with hypertension, smoking or post-term pregnancy
      examination:
        - Fundal height lags behind dates
      tests:
        - Small fetus with low fluid and abnormal umbilical artery Doppler; late decelerations in labor
    hallmarks: [fetal growth restriction / fundal height small for dates, late decelerations, absent end-diastolic umbilical flow / abnormal umbilical artery Doppler]
    findings: [oligohydramnios, maternal hypertension, smoking, decreased fetal movement, head-sparing growth / asymmetric growth, post-term pregnancy, low biophysical profile score, antiphospholipid syndrome]
    differentials:
      Placental abruption: acute pain and bleeding
      Intrauterine fetal demise: no cardiac activity
      Congenital cytomegalovirus infection: early symmetric restriction with calcifications
      Prelabor rupture of membranes: low fluid from leakage
  - name: Gestational hypertension
    synonyms: [pregnancy-induced hypertension, transient hypertension of pregnancy]
    chinese_names: [妊娠期高血压, 妊娠高血压]
    ages: [17, 45]
    frequency: common
    sex: female
    key_points:
      history:
        - New high pressure after 20 weeks without symptoms, resolving by 12 weeks postpartum
      examination:
        - Pressure at least 140 systolic or 90 diastolic on two occasions
      tests:
        - No proteinuria, with normal platelets, creatinine and liver enzymes
    hallmarks: [new hypertension in pregnancy, urine negative for protein, after 20 weeks of gestation / third trimester]
    findings: [normal blood pressure before pregnancy, asymptomatic, normal platelet count, normal liver enzymes, normal creatinine, first pregnancy]
    against: [proteinuria, thrombocytopenia, seizure]
    differentials:
      Preeclampsia: proteinuria or organ dysfunction
      HELLP syndrome: hemolysis with low platelets
      Essential hypertension: present before 20 weeks
  - name: Eclampsia
    synonyms: [eclamptic seizure]
    subtypes: [postpartum eclampsia]
    chinese_names: [子痫]
    ages: [15, 44]
    frequency: rare
    sex: female
    dangerous: true
    key_points:
      history:
        - Convulsion in late pregnancy or postpartum, often after headache and visual symptoms
      examination:
        - Hypertension, hyperreflexia and postictal drowsiness
      tests:
        - Clinical diagnosis, usually with proteinuria; image the brain if focal or atypical
    hallmarks: [generalized tonic-clonic seizure, hypertension, third trimester / recently delivered]
    findings: [proteinuria, severe headache, visual disturbance, hyperreflexia / clonus, edema, postictal confusion, known preeclampsia, first pregnancy]
    against: [known epilepsy]
    differentials:
      Intracerebral hemorrhage: persistent focal deficit with blood on CT
      Cerebral venous thrombosis: sinus occlusion on venography
      Epilepsy: earlier seizures with normal pressure
      Preeclampsia: no seizure
  - name: Acute fatty liver of pregnancy
    synonyms: [AFLP, acute yellow atrophy of pregnancy]
    chinese_names: [妊娠期急性脂肪肝, 妊娠急性脂肪肝]
    ages: [18, 44]
    frequency: rare
    sex: female
    dangerous: true
    key_points:
      history:
        - Third-trimester vomiting, abdominal pain and thirst progressing to jaundice
      examination:
        - Jaundice, right upper abdominal tenderness and confusion
      tests:
        - Hypoglycemia, coagulopathy, raised bilirubin and kidney injury; six Swansea criteria support it
    hallmarks: [third trimester / weeks gestation, hypoglycemia, prolonged PT / low fibrinogen]
    findings: [jaundice, nausea / vomiting, right upper quadrant pain, elevated transaminases, confusion / encephalopathy, elevated ammonia, elevated creatinine, leukocytosis, microvesicular steatosis, polydipsia]
    differentials:
      HELLP syndrome: hemolysis and hypertension with normal glucose
      Hepatitis E: very high aminotransferases with positive serology
      Intrahepatic cholestasis of pregnancy: itch in a well woman
  - name: Intrahepatic cholestasis of pregnancy
    synonyms: [obstetric cholestasis, cholestasis of pregnancy]
    chinese_names: [妊娠期肝内胆汁淤积症]
    ages: [20, 44]
    frequency: uncommon
    sex: female
    dangerous: true
    key_points:
      history:
        - Intense itching of palms and soles, worse at night, in late pregnancy
      examination:
        - Scratch marks without a primary rash
      tests:
        - Raised serum bile acids, often with raised aminotransferases, resolving after delivery
    hallmarks: [itching of palms and soles / itchy palms / pruritus of soles, elevated bile acids, third trimester / weeks gestation]
    findings: [pruritus worse at night, excoriations without rash, mildly elevated transaminases, mild jaundice, itching in previous pregnancy, normal liver ultrasound, twin pregnancy]
    against: [blisters, hypoglycemia, thrombocytopenia]
    differentials:
      Acute fatty liver of pregnancy: hypoglycemia and coagulopathy
      HELLP syndrome: hemolysis and low platelets
      Pemphigoid gestationis: periumbilical plaques and blisters
      Choledocholithiasis: pain with dilated ducts
  - name: Pemphigoid gestationis
    synonyms: [herpes gestationis, gestational pemphigoid]
    chinese_names: [妊娠性类天疱疮, 妊娠疱疹]
    ages: [20, 42]
    frequency: rare
    sex: female
    key_points:
      history:
        - Intensely itchy eruption starting at the navel in mid or late pregnancy
      examination:
        - Urticarial plaques and tense blisters that involve the umbilicus and spare mucosa
      tests:
        - Direct immunofluorescence shows linear C3 along the basement membrane
    hallmarks: [periumbilical urticarial plaques / itchy rash around umbilicus, tense blisters / vesicles, pregnant]
    findings: [linear C3 at basement membrane, intense pruritus, BP180 antibodies, spreads to limbs, mucosal sparing, flare at delivery, subepidermal blister with eosinophils]
    against: [umbilical sparing]
    differentials:
      Intrahepatic cholestasis of pregnancy: itch without a rash
      Urticaria: fleeting wheals without blisters
      Erythema multiforme: acral target lesions
      Polymorphic eruption of pregnancy: starts in striae and spares the navel
  - name: Vasa previa
    synonyms: [ruptured vasa previa]
    chinese_names: [前置血管, 血管前置]
    ages: [22, 45]
    frequency: rare
    sex: female
    dangerous: true
    key_points:
      history:
        - Painless bleeding as the membranes rupture, with abrupt fetal compromise
      examination:
        - Stable mother with a soft uterus and fetal bradycardia
      tests:
        - Transvaginal color Doppler shows unprotected fetal vessels over or near the os
    hallmarks: [bleeding at rupture of membranes / bleeding after amniotomy, fetal bradycardia / sinusoidal tracing, fetal vessels over cervical os]
    findings: [painless vaginal bleeding, velamentous cord insertion, succenturiate lobe / bilobed placenta, normal maternal vital signs, in vitro fertilization, soft nontender uterus, low-lying placenta]
    differentials:
      Placental abruption: painful tense uterus
      Placenta previa: maternal bleeding with a reassuring tracing
      Umbilical cord prolapse: bradycardia without bleeding
  - name: Placenta accreta
    synonyms: [placenta accreta spectrum, morbidly adherent placenta]
    subtypes: [placenta increta, placenta percreta]
    chinese_names: [胎盘植入, 胎盘植入性疾病]
    ages: [25, 45]
    frequency: rare
    sex: female
    dangerous: true
    key_points:
      history:
        - Previous cesarean with placenta previa; the placenta fails to separate after birth
      examination:
        - No cleavage plane, with torrential bleeding on attempted removal
      tests:
        - Ultrasound shows lacunae and a lost clear zone; histology shows villi attached to myometrium
    hallmarks: [placenta fails to separate / adherent placenta / placenta not delivered, previous cesarean, placental lacunae / loss of retroplacental clear zone]
    findings: [placenta previa, massive bleeding on manual removal, placenta removed in pieces, previous curettage, villi attached to myometrium, cord avulsion, thin myometrium, hematuria]
    differentials:
      Uterine atony: soft uterus after a complete placenta
      Retained products of conception: separable fragments
      Placenta previa: low placenta with a normal interface
  - name: Umbilical cord prolapse
    synonyms: [cord prolapse, prolapsed umbilical cord]
    chinese_names: [脐带脱垂]
    ages: [18, 44]
    frequency: rare
    sex: female
    dangerous: true
    key_points:
      history:
        - Sudden fetal heart slowing after membrane rupture with a high or breech presentation
      examination:
        - Pulsating cord felt or seen below the presenting part
      tests:
        - Clinical diagnosis; the tracing shows bradycardia or severe variable decelerations
    hallmarks: [palpable pulsating cord / cord in vagina, fetal bradycardia after membrane rupture]
    findings: [severe variable decelerations, amniotomy, breech presentation / transverse lie, unengaged head, polyhydramnios, preterm labor, second twin]
    against: [heavy vaginal bleeding]
    differentials:
      Vasa previa: bleeding at membrane rupture
      Placental abruption: painful bleeding
      Uterine rupture: pain with loss of station
  - name: Amniotic fluid embolism
    synonyms: [anaphylactoid syndrome of pregnancy]
    chinese_names: [羊水栓塞]
    ages: [20, 45]
    frequency: rare
    sex: female
    dangerous: true
    key_points:
      history:
        - Sudden breathlessness and collapse in labor or within 30 minutes of delivery
      examination:
        - Cyanosis, shock and seizures, followed by diffuse bleeding
      tests:
        - Clinical diagnosis from cardiorespiratory collapse with coagulopathy and no other cause
    hallmarks: [sudden collapse during labor / collapse just after delivery / unresponsive after delivery, acute hypoxemia / sudden dyspnea, disseminated intravascular coagulation / oozing from IV sites]
    findings: [hypotension, cardiac arrest, seizure, cyanosis, low fibrinogen, pulmonary edema, fetal squamous cells in pulmonary vessels, agitation, cesarean delivery]
    differentials:
      Pulmonary embolism: no early coagulopathy
      Eclampsia: seizure with hypertension
      Anaphylaxis: hives and wheeze after a drug
      Postpartum hemorrhage: bleeding precedes the shock
      Local anesthetic systemic toxicity: follows an epidural dose
  - name: Uterine atony
    synonyms: [atonic postpartum hemorrhage, atonic uterus, postpartum uterine atony]
    chinese_names: [产后子宫收缩乏力, 宫缩乏力性产后出血, 子宫收缩乏力]
    ages: [17, 45]
    frequency: common
    sex: female
    dangerous: true
    key_points:
      history:
        - Heavy bleeding just after birth, following overdistension, long labor or chorioamnionitis
      examination:
        - Soft boggy uterus, often above the umbilicus, that firms with massage
      tests:
        - Clinical diagnosis after checking for tears, retained tissue and coagulopathy
    hallmarks: [soft boggy uterus / soft enlarged uterus, heavy bleeding after delivery / profuse vaginal bleeding postpartum]
    findings: [fundus above umbilicus, prolonged labor, macrosomia / twins / polyhydramnios, prolonged oxytocin, grand multiparity, placenta appears complete, improves with uterine massage, tachycardia, magnesium sulfate, chorioamnionitis]
    against: [firm contracted uterus]
    differentials:
      Uterine rupture: pain and shock with a scarred uterus
      Retained products of conception: incomplete placenta
      Placenta accreta: placenta will not separate
      Disseminated intravascular coagulation: oozing from puncture sites
      Uterine inversion: fundus absent from the abdomen
  - name: Retained products of conception
    synonyms: [retained placental tissue, retained placental fragments, RPOC]
    subtypes: [retained placenta, 胎盘滞留]
    chinese_names: [妊娠物残留, 宫内残留, 胎盘残留]
    ages: [17, 45]
    frequency: uncommon
    sex: female
    key_points:
      history:
        - Persistent or heavy bleeding after delivery, miscarriage or termination
      examination:
        - Enlarged uterus with an open os
      tests:
        - A vascular endometrial mass on ultrasound supports it; villi on histology confirm it
    hallmarks: [persistent bleeding after delivery / bleeding after abortion, echogenic endometrial mass / vascular intrauterine tissue, incomplete placenta / missing cotyledon]
    findings: [subinvoluted uterus, open cervical os, pelvic cramping, persistently positive hCG, thickened endometrium, manual placental removal, succenturiate lobe]
    against: [thin endometrial stripe]
    differentials:
      Choriocarcinoma: rising hCG with metastases
      Postpartum endometritis: fever with an empty cavity
      Uterine atony: immediate bleeding with a complete placenta
  - name: Choriocarcinoma
    synonyms: [chorionepithelioma]
    subtypes: [gestational choriocarcinoma]
    chinese_names: [绒毛膜癌, 绒癌]
    ages: [18, 48]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Irregular bleeding or hemoptysis weeks to months after a mole or other pregnancy
      examination:
        - Enlarged uterus, sometimes with purple vaginal nodules
      tests:
        - High or rising hCG without pregnancy; histology shows malignant trophoblast without villi
    hallmarks: [persistently elevated hCG / rising hCG, recent molar pregnancy / recent delivery / months postpartum, multiple lung nodules / cannonball metastases]
    findings: [irregular vaginal bleeding, hemoptysis / dyspnea, enlarged uterus, trophoblast without villi, vascular vaginal nodule, hemorrhagic uterine mass, brain metastases, theca lutein cysts]
    against: [chorionic villi, negative hCG]
    differentials:
      Ectopic pregnancy: adnexal mass without metastases
      Hydatidiform mole: hydropic villi
      Retained products of conception: falling hCG with normal villi
  - name: Primary dysmenorrhea
    synonyms: [menstrual cramps, functional dysmenorrhea]
    chinese_names: [原发性痛经, 痛经]
    ages: [12, 25]
    frequency: common
    sex: female
    key_points:
      history:
        - Midline cramps during the first days of each period, beginning in adolescence
      examination:
        - Normal pelvic examination
      tests:
        - Clinical diagnosis; ultrasound is for pain that resists anti-inflammatories or hormones
    hallmarks: [cramping at onset of menses / painful periods / crampy pain during menses, normal pelvic examination]
    findings: [pain lasts first days of period, began soon after menarche, relieved by NSAIDs, nausea / diarrhea with menses, radiates to back / radiates to thighs, regular cycles, pain-free between periods, misses school]
    against: [deep dyspareunia, uterosacral nodularity, enlarged uterus]
    differentials:
      Endometriosis: worsening pain with dyspareunia
      Adenomyosis: bulky uterus with heavy periods
      Pelvic inflammatory disease: fever and discharge
      Ectopic pregnancy: late period with a positive pregnancy test
  - name: Functional hypothalamic amenorrhea
    synonyms: [hypothalamic amenorrhea]
    subtypes: [exercise-induced amenorrhea, athletic amenorrhea, female athlete triad]
    chinese_names: [功能性下丘脑性闭经, 下丘脑性闭经]
    ages: [14, 35]
    frequency: uncommon
    sex: female
    key_points:
      history:
        - Periods stop with weight loss, heavy training or stress
      examination:
        - Lean build without hirsutism or galactorrhea
      tests:
        - Low estradiol with low or normal gonadotropins, after excluding pregnancy and pituitary or thyroid disease
    hallmarks: [amenorrhea / missed periods, intense exercise / competitive athlete / long-distance runner / ballet dancer / gymnast, low LH / low FSH]
    findings: [low body weight / weight loss, low estradiol, calorie restriction, psychological stress, stress fracture / low bone density, negative pregnancy test, normal prolactin, absent withdrawal bleed after progestin]
    against: [elevated FSH, hirsutism, galactorrhea]
    differentials:
      Normal pregnancy: positive hCG
      Anorexia nervosa: fear of weight gain with very low weight
      Prolactinoma: high prolactin
      Primary ovarian insufficiency: high FSH
      Polycystic ovary syndrome: androgen excess
  - name: Menopause
    synonyms: [climacteric, menopausal syndrome, natural menopause]
    subtypes: [perimenopause, menopausal transition, surgical menopause]
    chinese_names: [绝经, 绝经综合征, 更年期综合征, 围绝经期综合征]
    ages: [44, 58]
    frequency: common
    sex: female
    key_points:
      history:
        - Periods become irregular and stop, with hot flashes, sweats and poor sleep
      examination:
        - Normal, or thin dry vaginal mucosa
      tests:
        - Twelve months without periods at the expected age; FSH is high but seldom needed
    hallmarks: [hot flashes / episodes of warmth with sweating / hot flushes, irregular periods / cessation of menses]
    findings: [night sweats, elevated FSH, vaginal dryness, insomnia, mood swings / irritability, low estradiol, dyspareunia, decreased libido, normal TSH]
    against: [positive pregnancy test]
    differentials:
      Hyperthyroidism: weight loss and low thyrotropin
      Normal pregnancy: positive hCG
      Primary ovarian insufficiency: onset before 40
      Carcinoid syndrome: dry flushing with diarrhea
  - name: Atrophic vaginitis
    synonyms: [genitourinary syndrome of menopause, vulvovaginal atrophy, vaginal atrophy, senile vaginitis]
    chinese_names: [萎缩性阴道炎, 老年性阴道炎]
    ages: [50, 85]
    frequency: common
    sex: female
    key_points:
      history:
        - Dryness, burning and painful intercourse after menopause or during lactation
      examination:
        - Pale, thin, smooth mucosa with petechiae and a narrow introitus
      tests:
        - Clinical diagnosis; pH above 5 and parabasal cells support it
    hallmarks: [vaginal dryness, thin pale vaginal mucosa / loss of rugae / thin friable vaginal epithelium, postmenopausal]
    findings: [dyspareunia, postcoital spotting, vaginal burning / itching, elevated vaginal pH, narrow introitus, dysuria / recurrent urinary infections, vaginal petechiae, sparse pubic hair, parabasal cells]
    against: [thickened endometrium]
    differentials:
      Endometrial cancer: uterine bleeding with a thick lining
      Lichen sclerosus: white vulvar plaques sparing the vagina
      Vulvovaginal candidiasis: curdy discharge with yeast
  - name: Asherman syndrome
    synonyms: [intrauterine adhesions, intrauterine synechiae, uterine synechiae]
    chinese_names: [宫腔粘连, 阿谢曼综合征]
    ages: [22, 44]
    frequency: uncommon
    sex: female
    key_points:
      history:
        - Scanty or absent periods and infertility after curettage or uterine infection
      examination:
        - Normal pelvic examination
      tests:
        - Hysteroscopy shows adhesions; hormone levels are normal
    hallmarks: [previous dilation and curettage / prior curettage, amenorrhea / scant periods, absent bleeding after estrogen-progestin challenge / no withdrawal bleeding]
    findings: [intrauterine adhesions on hysteroscopy / uterine filling defects, infertility, cyclic pelvic pain, normal FSH, thin endometrium, recurrent miscarriage, previous endometritis, negative pregnancy test]
    against: [elevated FSH]
    differentials:
      Normal pregnancy: positive hCG
      Sheehan syndrome: failed lactation with low pituitary hormones
      Primary ovarian insufficiency: hot flashes with high FSH
  - name: Müllerian agenesis
    synonyms: [Mayer-Rokitansky-Küster-Hauser syndrome, MRKH syndrome, müllerian aplasia, vaginal agenesis]
    chinese_names: [苗勒管发育不全, MRKH综合征, 先天性无子宫无阴道]
    ages: [14, 20]
    frequency: rare
    sex: female
    key_points:
      history:
        - Primary amenorrhea despite normal puberty
      examination:
        - Normal breasts and pubic hair with a short blind vagina
      tests:
        - Imaging shows an absent or rudimentary uterus with ovaries; karyotype is 46,XX
    hallmarks: [absent uterus / rudimentary uterus, primary amenorrhea / has not had menarche / never menstruated, normal pubic hair]
    findings: [normal breast development, short vagina / blind vaginal pouch, "46,XX karyotype", normal ovaries, normal female testosterone, renal agenesis, normal FSH, vertebral anomalies]
    against: ["46,XY karyotype", scant pubic hair]
    differentials:
      Androgen insensitivity syndrome: scant pubic hair and 46,XY
      Imperforate hymen: cyclic pain with a bulging membrane
      Turner syndrome: short, with a uterus and high FSH
  - name: Imperforate hymen
    synonyms: [hymenal atresia]
    chinese_names: [处女膜闭锁, 无孔处女膜]
    ages: [11, 17]
    frequency: rare
    sex: female
    key_points:
      history:
        - Monthly pelvic pain without menstruation in a girl with normal puberty
      examination:
        - Bulging bluish membrane at the introitus with a suprapubic mass
      tests:
        - Diagnosed on inspection; ultrasound shows a blood-filled vagina
    hallmarks: [bulging bluish membrane / bulging vaginal mass / blue bulge at introitus, cyclic pelvic pain / monthly abdominal pain, primary amenorrhea / has not had menarche]
    findings: [hematocolpos / blood-filled vagina, normal breast development, suprapubic mass, urinary retention, back pain / painful defecation, uterus on ultrasound]
    against: [absent uterus]
    differentials:
      Müllerian agenesis: no uterus and usually no pain
      Ovarian torsion: acute pain with a patent vagina
      Normal pregnancy: positive hCG
      Herlyn-Werner-Wunderlich syndrome: menstruates, with one absent kidney
  - name: Endometrial polyp
    synonyms: [uterine polyp]
    chinese_names: [子宫内膜息肉]
    ages: [30, 65]
    frequency: common
    sex: female
    key_points:
      history:
        - Spotting between regular periods, postmenopausal bleeding or infertility
      examination:
        - Normal-sized nontender uterus
      tests:
        - Saline sonography or hysteroscopy shows a focal lesion; histology checks for malignancy
    hallmarks: [intermenstrual bleeding / spotting between periods, focal endometrial mass / pedunculated intracavitary lesion]
    findings: [feeding vessel on Doppler, regular cycles, normal-sized uterus, tamoxifen, postmenopausal bleeding, infertility, obesity, heavy periods]
    differentials:
      Endometrial cancer: irregular invasive lesion with malignant histology
      Endometrial hyperplasia: diffuse thickening
      Uterine fibroids: hypoechoic shadowing myometrial mass
  - name: Endometrial hyperplasia
    subtypes: [atypical endometrial hyperplasia, endometrial intraepithelial neoplasia, endometrial hyperplasia without atypia]
    chinese_names: [子宫内膜增生, 子宫内膜增生症]
    ages: [38, 70]
    frequency: uncommon
    sex: female
    key_points:
      history:
        - Heavy, irregular or postmenopausal bleeding with obesity, anovulation or unopposed estrogen
      examination:
        - Usually a normal pelvic examination in an obese woman
      tests:
        - Biopsy shows crowded glands, with or without atypia, and no invasion
    hallmarks: [thickened endometrium, increased gland-to-stroma ratio / crowded endometrial glands, unopposed estrogen / chronic anovulation]
    findings: [abnormal uterine bleeding, postmenopausal bleeding, obesity, polycystic ovary syndrome, tamoxifen, nulliparity, granulosa cell tumor]
    against: [myometrial invasion]
    differentials:
      Endometrial cancer: invasive carcinoma on histology
      Endometrial polyp: focal lesion with a feeding vessel
      Atrophic vaginitis: thin endometrium
  - name: Tubo-ovarian abscess
    synonyms: [TOA, adnexal abscess]
    subtypes: [pyosalpinx, ruptured tubo-ovarian abscess]
    chinese_names: [输卵管卵巢脓肿]
    ages: [16, 48]
    frequency: uncommon
    sex: female
    dangerous: true
    key_points:
      history:
        - Fever and pelvic pain, often after untreated pelvic infection
      examination:
        - Tender adnexal mass with cervical motion tenderness
      tests:
        - Ultrasound or CT shows a thick-walled multiloculated adnexal collection
    hallmarks: [multiloculated adnexal mass / thick-walled adnexal collection / complex adnexal mass, fever, cervical motion tenderness]
    findings: [lower abdominal pain, purulent vaginal discharge, tender adnexal mass, leukocytosis, previous pelvic inflammatory disease, multiple sexual partners, intrauterine device, negative pregnancy test, elevated CRP]
    differentials:
      Ectopic pregnancy: positive pregnancy test
      Ovarian torsion: sudden pain without infection
      Acute appendicitis: inflamed appendix with normal adnexa
      Pelvic inflammatory disease: no collection
  - name: Functional ovarian cyst
    synonyms: [physiologic ovarian cyst]
    subtypes: [follicular cyst of the ovary, corpus luteum cyst, theca lutein cyst, hemorrhagic ovarian cyst]
    chinese_names: [卵巢功能性囊肿, 卵巢生理性囊肿]
    ages: [14, 48]
    frequency: common
    sex: female
    key_points:
      history:
        - Incidental finding or mild one-sided pelvic ache in a menstruating woman
      examination:
        - Smooth mobile adnexal fullness
      tests:
        - Ultrasound shows a thin-walled cyst without solid parts that resolves within a few cycles
    hallmarks: [simple thin-walled ovarian cyst / unilocular anechoic cyst, resolves on repeat ultrasound]
    findings: [mild unilateral pelvic pain, mobile adnexal mass, incidental finding, normal ovarian Doppler flow, negative pregnancy test, delayed period, ovulation induction]
    against: [solid components, ascites]
    differentials:
      Ectopic pregnancy: positive test with an empty uterus
      Ovarian torsion: sudden severe pain with vomiting
      Ovarian cancer: solid areas, septa or ascites
      Mature cystic teratoma: fat and calcification
  - name: Mature cystic teratoma
    synonyms: [ovarian dermoid cyst, ovarian dermoid, benign cystic teratoma, mature ovarian teratoma, ovarian teratoma]
    subtypes: [struma ovarii]
    chinese_names: [卵巢成熟性囊性畸胎瘤, 卵巢畸胎瘤, 卵巢皮样囊肿]
    ages: [12, 45]
    frequency: common
    sex: female
    key_points:
      history:
        - Young woman with an incidental mass or dull pelvic ache
      examination:
        - Mobile nontender adnexal mass
      tests:
        - Imaging shows fat, hair or teeth in an ovarian cyst; histology shows mature tissues
    hallmarks: [ovarian mass with calcifications / teeth in ovarian mass / echogenic ovarian cyst with calcification, fat-containing ovarian mass / sebaceous material and hair / cyst containing hair]
    findings: [hyperechoic nodule with shadowing, mobile adnexal mass, tissue from three germ layers, incidental finding, pelvic pressure, normal tumor markers, fat-fluid level]
    against: [elevated alpha-fetoprotein, ascites]
    differentials:
      Ovarian torsion: sudden pain with an edematous ovary
      Dysgerminoma: solid mass with raised lactate dehydrogenase
      Endometriosis: ground-glass cyst with dysmenorrhea
      Functional ovarian cyst: anechoic and transient
  - name: Granulosa cell tumor
    synonyms: [ovarian granulosa cell tumor, granulosa-theca cell tumor]
    subtypes: [adult granulosa cell tumor, juvenile granulosa cell tumor]
    chinese_names: [卵巢颗粒细胞瘤, 颗粒细胞瘤]
    ages: [5, 70]
    frequency: rare
    sex: female
    key_points:
      history:
        - Postmenopausal or irregular bleeding, or precocious puberty, with a pelvic mass
      examination:
        - Unilateral adnexal mass with breast tenderness
      tests:
        - Raised inhibin and estradiol; histology shows grooved nuclei and Call-Exner bodies
    hallmarks: [Call-Exner bodies / coffee-bean nuclei / cells around eosinophilic fluid / grooved nuclei, elevated inhibin, elevated estradiol]
    findings: [adnexal mass, postmenopausal bleeding, thickened endometrium, precocious puberty, breast tenderness, irregular bleeding, low FSH, yellow ovarian tumor]
    differentials:
      Ovarian cancer: high CA-125 without estrogen excess
      Endometrial cancer: bleeding without an ovarian mass
      Sertoli-Leydig cell tumor: virilization
  - name: Sertoli-Leydig cell tumor
    synonyms: [arrhenoblastoma, ovarian androblastoma]
    chinese_names: [卵巢支持-间质细胞瘤, 卵巢男性母细胞瘤]
    ages: [12, 40]
    frequency: rare
    sex: female
    key_points:
      history:
        - Young woman with amenorrhea and virilization over months
      examination:
        - Hirsutism, deep voice, clitoromegaly and an adnexal mass
      tests:
        - Very high testosterone with normal DHEA sulfate; histology confirms it
    hallmarks: [rapid virilization / deepening voice, markedly elevated testosterone, solid ovarian mass / adnexal mass]
    findings: [clitoromegaly, hirsutism, amenorrhea, normal DHEA-S, temporal balding, acne, breast atrophy, Reinke crystals]
    against: [elevated DHEA-S]
    differentials:
      Adrenocortical carcinoma: high DHEA sulfate with an adrenal mass
      Polycystic ovary syndrome: gradual mild androgen excess
      Congenital adrenal hyperplasia: high 17-hydroxyprogesterone
  - name: Ovarian fibroma
    synonyms: [fibroma of the ovary]
    subtypes: [Meigs syndrome, ovarian fibrothecoma, 梅格斯综合征]
    chinese_names: [卵巢纤维瘤]
    ages: [40, 70]
    frequency: uncommon
    sex: female
    key_points:
      history:
        - Pelvic heaviness in middle age, sometimes with distension and dyspnea
      examination:
        - Hard mobile adnexal mass, occasionally with ascites and pleural effusion
      tests:
        - Solid mass, dark on T2 MRI; histology shows bland spindle cells in collagen
    hallmarks: [solid ovarian mass, bundles of spindle cells / spindle-shaped fibroblasts, ascites with pleural effusion]
    findings: [pelvic pressure / pulling sensation in groin, effusions resolve after removal, benign fluid cytology, hypoechoic mass with shadowing, dyspnea, unilateral mass]
    against: [virilization, peritoneal nodules]
    differentials:
      Ovarian cancer: peritoneal nodules with malignant cytology
      Uterine fibroids: mass arises from the uterus
      Granulosa cell tumor: estrogen excess with high inhibin
  - name: Dysgerminoma
    synonyms: [ovarian dysgerminoma]
    chinese_names: [卵巢无性细胞瘤, 无性细胞瘤]
    ages: [10, 30]
    frequency: rare
    sex: female
    key_points:
      history:
        - Adolescent with a rapidly enlarging pelvic mass, sometimes with gonadal dysgenesis
      examination:
        - Firm lobulated abdominal or adnexal mass
      tests:
        - Raised lactate dehydrogenase; histology shows sheets of clear cells with lymphocytic septa
    hallmarks: [elevated lactate dehydrogenase, fried-egg cells / uniform cells with clear cytoplasm, solid ovarian mass]
    findings: [abdominal enlargement, pelvic pain, mildly elevated hCG, normal alpha-fetoprotein, gonadal dysgenesis, lymphocytic septa, placental alkaline phosphatase]
    against: [elevated alpha-fetoprotein]
    differentials:
      Ectopic pregnancy: tubal mass with a missed period
      Mature cystic teratoma: cystic with fat
      Granulosa cell tumor: estrogen excess with high inhibin
      Ovarian yolk sac tumor: high alpha-fetoprotein
  - name: Bartholin duct cyst
    synonyms: [Bartholin cyst, Bartholin gland cyst]
    subtypes: [Bartholin abscess, Bartholin gland abscess, 前庭大腺脓肿]
    chinese_names: [前庭大腺囊肿, 巴氏腺囊肿]
    ages: [18, 45]
    frequency: common
    sex: female
    key_points:
      history:
        - One-sided vulvar lump, painful on sitting or walking if infected
      examination:
        - Fluctuant swelling at 4 or 8 o'clock beside the introitus
      tests:
        - Clinical diagnosis; biopsy if solid, fixed or arising after 40
    hallmarks: [unilateral labial swelling / mass at posterior introitus / mass in labium majus / swelling at vestibule, mass at 4 o'clock / mass at 8 o'clock]
    findings: [fluctuant mass, discomfort on sitting / pain on walking, dyspareunia, soft mobile nontender cyst, erythema with tenderness, purulent drainage, sexually active]
    differentials:
      Vulvar cancer: hard or ulcerated lesion in an older woman
      Epidermoid cyst: superficial nodule with a punctum
      Urethral diverticulum: anterior vaginal wall mass
  - name: Vulvar cancer
    synonyms: [vulvar carcinoma, carcinoma of the vulva]
    subtypes: [vulvar squamous cell carcinoma]
    chinese_names: [外阴癌, 外阴恶性肿瘤]
    ages: [55, 90]
    frequency: rare
    sex: female
    key_points:
      history:
        - Long-standing vulvar itch with a lump or sore that bleeds
      examination:
        - Firm plaque, ulcer or warty mass, sometimes with groin nodes
      tests:
        - Biopsy shows invasive carcinoma, usually squamous
    hallmarks: [vulvar ulcer / vulvar mass / raised labial plaque, chronic vulvar pruritus]
    findings: [lichen sclerosus, human papillomavirus, vulvar bleeding, inguinal lymphadenopathy, smoking, postmenopausal, keratin pearls / squamous carcinoma on biopsy, unresponsive to topical treatment]
    differentials:
      Lichen sclerosus: flat white plaques without induration
      Genital warts: soft multiple papules
      Syphilis: healing chancre with positive serology
      Bartholin duct cyst: smooth cystic swelling
  - name: Pelvic organ prolapse
    synonyms: [genital prolapse, urogenital prolapse, vaginal prolapse]
    subtypes: [cystocele, rectocele, uterine prolapse, enterocele, vaginal vault prolapse, procidentia, 子宫脱垂, 膀胱膨出]
    chinese_names: [盆腔器官脱垂]
    ages: [45, 85]
    frequency: common
    sex: female
    key_points:
      history:
        - Vaginal bulge and heaviness, worse on standing, after vaginal births
      examination:
        - Vaginal wall or cervix descends on straining
      tests:
        - Staged on examination; postvoid residual checks emptying
    hallmarks: [vaginal bulge / mass protruding from vagina / bulging anterior vaginal wall / bulging posterior vaginal wall, pelvic pressure / pelvic heaviness / sensation of vaginal fullness, descends with Valsalva]
    findings: [multiple vaginal deliveries, worse on standing, postmenopausal, urinary incontinence, incomplete bladder emptying, splinting to defecate, obesity, previous hysterectomy, chronic constipation]
    differentials:
      Urethral diverticulum: tender mass that expresses fluid
      Rectal prolapse: protrudes through the anus
      Uterine fibroids: firm mass passing through the cervix
      Bartholin duct cyst: one-sided labial swelling
  - name: Genito-pelvic pain/penetration disorder
    synonyms: [genitopelvic pain disorder, penetration disorder]
    subtypes: [vaginismus, 阴道痉挛]
    chinese_names: [生殖器-盆腔痛/插入障碍, 生殖器盆腔疼痛插入障碍]
    ages: [17, 45]
    frequency: uncommon
    sex: female
    key_points:
      history:
        - At least 6 months of pain, fear or tightening with attempted vaginal penetration
      examination:
        - Pelvic floor tightens on examination, with normal anatomy
      tests:
        - Clinical diagnosis after infection, dermatosis and pelvic disease are excluded
    hallmarks: [pain with vaginal penetration / unable to have intercourse, involuntary pelvic floor spasm / vaginal tightening, unable to tolerate speculum]
    findings: [fear of penetration, unable to insert tampon, normal external genitalia, avoids intercourse, history of sexual trauma, normal libido, relationship distress]
    against: [vaginal discharge, vaginal atrophy]
    differentials:
      Endometriosis: deep pain with dysmenorrhea
      Atrophic vaginitis: thin dry mucosa
      Vulvovaginal candidiasis: itch and discharge
      Lichen sclerosus: white scarred plaques
  - name: Physiologic leukorrhea
    synonyms: [physiologic vaginal discharge, normal vaginal discharge]
    chinese_names: [生理性白带, 生理性白带增多]
    ages: [10, 45]
    frequency: common
    sex: female
    key_points:
      history:
        - Clear or white discharge around puberty, ovulation or pregnancy, without itch or odor
      examination:
        - Healthy vulva, vagina and cervix
      tests:
        - pH of 4.5 or less, with epithelial cells, lactobacilli and few leukocytes
    hallmarks: [clear odorless discharge / white odorless discharge, normal wet mount / epithelial cells with rare leukocytes]
    findings: [normal vaginal pH, midcycle increase, normal vaginal mucosa, negative whiff test, abundant lactobacilli, approaching menarche, otherwise asymptomatic]
    against: [vulvar itching, fishy odor, cervical motion tenderness]
    differentials:
      Bacterial vaginosis: fishy odor and clue cells
      Vulvovaginal candidiasis: itch with yeast
      Chlamydia infection: friable cervix with mucopus
      Trichomoniasis: frothy discharge
  - name: Uterine inversion
    synonyms: [inverted uterus, inversion of the uterus]
    subtypes: [puerperal uterine inversion]
    chinese_names: [子宫内翻]
    sex: female
    ages: [17, 45]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Pain, hemorrhage and shock during delivery of the placenta, often after cord traction
      examination:
        - Round mass in the vagina, with no fundus felt in the abdomen
      tests:
        - Clinical diagnosis; imaging must not delay replacement
    hallmarks: [fundus not palpable, round mass protruding from vagina, traction on umbilical cord]
    findings: [heavy bleeding after delivery, hypotension, severe lower abdominal pain, fundal placenta]
    differentials:
      Uterine atony: soft high fundus
      Uterine rupture: scarred uterus with intra-abdominal bleeding
      Uterine fibroids: prolapsed mass with a normal fundus
  - name: Ovarian vein thrombosis
    synonyms: [ovarian vein thrombophlebitis]
    subtypes: [septic pelvic thrombophlebitis, postpartum ovarian vein thrombosis]
    chinese_names: [卵巢静脉血栓形成]
    sex: female
    ages: [18, 50]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever and right-sided pain that persist despite antibiotics after delivery or pelvic surgery
      examination:
        - Lower quadrant or flank tenderness, rarely a rope-like mass
      tests:
        - CT or MRI shows an enlarged vein with a filling defect; deep pelvic thrombi may be invisible
    hallmarks: [postpartum fever despite antibiotics, ovarian vein filling defect / dilated gonadal vein]
    findings: [right lower quadrant pain, cesarean delivery, spiking fevers, negative cultures, flank pain]
    differentials:
      Acute appendicitis: inflamed appendix
      Postpartum endometritis: responds to antibiotics
      Ovarian torsion: enlarged ovary
  - name: Krukenberg tumor
    synonyms: [metastatic signet ring cell carcinoma of the ovary]
    chinese_names: [库肯勃瘤]
    sex: female
    ages: [30, 60]
    frequency: rare
    key_points:
      history:
        - Bloating and weight loss, sometimes with known stomach or colon cancer
      examination:
        - Bilateral firm adnexal masses, often with ascites
      tests:
        - Histology shows mucin-filled signet ring cells; endoscopy seeks the primary
    hallmarks: [bilateral solid ovarian masses, signet ring cells, gastric cancer / gastric wall thickening]
    findings: [ascites, weight loss, early satiety, epigastric pain, elevated CEA]
    differentials:
      Ovarian cancer: serous histology without a gut primary
      Ovarian fibroma: one-sided and benign
  - name: Polymorphic eruption of pregnancy
    synonyms: [pruritic urticarial papules and plaques of pregnancy, PUPPP]
    chinese_names: [妊娠多形疹]
    sex: female
    ages: [18, 42]
    frequency: common
    key_points:
      history:
        - Itchy abdominal rash late in a first pregnancy
      examination:
        - Urticarial papules within striae, sparing the navel
      tests:
        - Clinical diagnosis; immunofluorescence is negative
    hallmarks: [itchy papules within striae, umbilical sparing, third trimester]
    findings: [first pregnancy, twin pregnancy, spreads to thighs, urticarial plaques]
    against: [tense blisters]
    differentials:
      Pemphigoid gestationis: involves the navel and blisters
      Intrahepatic cholestasis of pregnancy: itch without a rash
      Scabies: burrows
  - name: Herlyn-Werner-Wunderlich syndrome
    synonyms: [OHVIRA syndrome, obstructed hemivagina and ipsilateral renal anomaly]
    chinese_names: [阴道斜隔综合征]
    sex: female
    ages: [11, 25]
    frequency: rare
    key_points:
      history:
        - Worsening period pain soon after menarche despite regular bleeding
      examination:
        - Bulge in one side of the vagina, or a pelvic mass
      tests:
        - MRI shows a double uterus, a blocked hemivagina and an absent kidney on that side
    hallmarks: [uterus didelphys / double uterus, obstructed hemivagina / hematocolpos, unilateral renal agenesis / solitary kidney]
    findings: [progressive dysmenorrhea, pelvic mass, regular menses, vaginal discharge]
    differentials:
      Imperforate hymen: no menstruation
      Endometriosis: normal uterine anatomy
  - name: Ovarian yolk sac tumor
    synonyms: [ovarian endodermal sinus tumor, yolk sac tumor of the ovary]
    chinese_names: [卵巢卵黄囊瘤]
    sex: female
    ages: [5, 30]
    frequency: rare
    key_points:
      history:
        - Abdominal pain and a mass growing over weeks in a girl or young woman
      examination:
        - Large one-sided pelvic mass
      tests:
        - Alpha-fetoprotein is high; histology shows a reticular pattern, often with Schiller-Duval bodies
    hallmarks: [elevated alpha-fetoprotein, Schiller-Duval bodies / glomerulus-like structures, rapidly growing ovarian mass]
    findings: [abdominal pain, solid-cystic adnexal mass, ascites, abdominal distension]
    differentials:
      Dysgerminoma: normal alpha-fetoprotein
      Ovarian torsion: sudden pain
      Mature cystic teratoma: fat with normal markers
  - name: Ovarian hyperstimulation syndrome
    synonyms: [OHSS]
    chinese_names: [卵巢过度刺激综合征]
    sex: female
    ages: [20, 44]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Bloating, vomiting and dyspnea within two weeks of ovulation induction
      examination:
        - Ascites with rapid weight gain and low urine output
      tests:
        - Ultrasound shows enlarged multicystic ovaries; the hematocrit is high
    hallmarks: [recent ovulation induction / in vitro fertilization / hCG injection, bilaterally enlarged multicystic ovaries, ascites]
    findings: [hemoconcentration, pleural effusion, abdominal distension, rapid weight gain, oliguria, vomiting]
    differentials:
      Ectopic pregnancy: tubal mass with hemoperitoneum
      Ovarian torsion: sudden one-sided pain
      Pulmonary embolism: hypoxemia without an effusion
  - name: Ovarian cystadenoma
    synonyms: [cystadenoma of the ovary]
    subtypes: [ovarian serous cystadenoma, ovarian mucinous cystadenoma]
    chinese_names: [卵巢囊腺瘤]
    sex: female
    ages: [20, 65]
    frequency: common
    key_points:
      history:
        - Slowly increasing girth or pelvic pressure
      examination:
        - Smooth mobile mass, sometimes filling the abdomen
      tests:
        - Imaging shows a thin-walled cyst without solid parts; histology confirms it is benign
    hallmarks: [large multilocular ovarian cyst / large cystic pelvic mass, thin septations, single layer of benign epithelium]
    findings: [abdominal distension, pelvic pressure, normal CA-125, mucinous fluid]
    against: [peritoneal nodules, solid components]
    differentials:
      Ovarian cancer: solid areas with ascites
      Functional ovarian cyst: small and transient
      Mesenteric cyst: separate from the ovaries
  - name: Aggressive angiomyxoma
    synonyms: [deep angiomyxoma]
    chinese_names: [侵袭性血管黏液瘤]
    ages: [20, 55]
    frequency: rare
    key_points:
      history:
        - Slowly growing vulvar or perineal swelling, usually in a woman, that recurs after excision
      examination:
        - Soft mass that extends deeper than it appears
      tests:
        - MRI shows a swirled bright T2 mass; histology shows bland myxoid tissue with many vessels
    hallmarks: [soft vulvar mass / perineal mass, swirled pattern on MRI, myxoid stroma with prominent vessels]
    findings: [painless slow growth, estrogen receptor positive, recurrence after excision, desmin positive]
    differentials:
      Bartholin duct cyst: superficial cyst
      Liposarcoma: lipoblasts
      Lipoma: uniform fat
