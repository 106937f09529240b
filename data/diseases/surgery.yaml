format: 2
source: model-written
reviewed: false
diseases:
  - name: Acute appendicitis
    synonyms: [appendicitis, inflamed appendix]
    subtypes: [perforated appendicitis, ruptured appendicitis, gangrenous appendicitis, retrocecal appendicitis, appendiceal abscess, stump appendicitis]
    chinese_names: [急性阑尾炎, 阑尾炎]
    ages: [6, 55]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Periumbilical pain that moves to the right lower quadrant within a day
        - Anorexia, nausea and low-grade fever after the pain begins
      examination:
        - Tenderness and guarding at McBurney point, with rebound, Rovsing or psoas sign
      tests:
        - Neutrophilic leukocytosis and raised C-reactive protein are usual, but may be absent early
        - Ultrasound or CT shows a non-compressible appendix over 6 mm with fat stranding
    hallmarks: [periumbilical pain migrating to right lower quadrant / pain moved to right lower quadrant, McBurney point tenderness / right lower quadrant tenderness / right iliac fossa tenderness, dilated noncompressible appendix / periappendiceal fat stranding]
    findings: [anorexia, nausea / vomiting, fever, rebound tenderness / guarding, Rovsing sign / right-sided pain on left palpation, psoas sign / obturator sign, leukocytosis, appendicolith]
    against: [prior appendectomy, normal appendix on imaging]
    differentials:
      Ectopic pregnancy: positive pregnancy test with an empty uterus
      Ovarian torsion: sudden pain with an enlarged ovary
      Testicular torsion: tender high-riding testis
      Ureteral stone: loin-to-groin colic with hematuria
      Mesenteric adenitis: enlarged nodes with a normal appendix
      Appendiceal mucinous neoplasm: mucin-filled appendix without inflammation
  - name: Cholelithiasis
    synonyms: [gallstones, gallbladder stones, cholecystolithiasis, gallstone disease]
    subtypes: [symptomatic cholelithiasis, biliary colic]
    chinese_names: [胆囊结石, 胆石症]
    ages: [25, 80]
    frequency: common
    key_points:
      history:
        - Often silent; otherwise steady right upper quadrant pain after meals, lasting 30 minutes to under 6 hours
        - Female sex, obesity, pregnancy, rapid weight loss or chronic hemolysis
      examination:
        - Afebrile and anicteric, with a negative Murphy sign
      tests:
        - Ultrasound shows mobile echogenic foci with acoustic shadowing in a thin-walled gallbladder
        - Leukocyte count, liver tests and lipase are normal
    hallmarks: [right upper quadrant pain after fatty meals / postprandial right upper quadrant pain, gallstones on ultrasound / echogenic foci with shadowing, episodes resolving within hours]
    findings: [pain radiating to right shoulder, nausea, obesity, multiparity / pregnancy, afebrile, normal liver tests, normal gallbladder wall, rapid weight loss, chronic hemolysis]
    against: [fever, jaundice, positive Murphy sign]
    differentials:
      Myocardial infarction: ECG changes and a troponin rise
      Acute cholecystitis: lasting pain, fever and a thick wall
      Choledocholithiasis: jaundice with a dilated duct
      Peptic ulcer disease: daily burning epigastric pain
      Acute pancreatitis: lipase over three times normal
  - name: Acute cholecystitis
    synonyms: [cholecystitis, gallbladder inflammation]
    subtypes: [acute calculous cholecystitis, gangrenous cholecystitis, gallbladder empyema]
    chinese_names: [急性胆囊炎]
    ages: [28, 85]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Right upper quadrant pain persisting over 6 hours, radiating to the scapula, with fever and vomiting
      examination:
        - Inspiratory arrest on right subcostal palpation (Murphy sign), with local guarding
      tests:
        - Ultrasound shows gallbladder distention, wall over 3 mm, pericholecystic fluid and usually stones
        - Leukocytosis with normal or only mildly raised bilirubin
        - Gallbladder fails to fill on cholescintigraphy when ultrasound is equivocal
    hallmarks: [Murphy sign / inspiratory arrest on palpation / stops inhaling on palpation, gallbladder wall thickening / pericholecystic fluid, persistent right upper quadrant pain]
    findings: [fever, gallstones, leukocytosis, nausea / vomiting, pain after fatty meal, pain radiating to right scapula, gallbladder nonvisualization on HIDA, prior biliary colic, obesity]
    against: [prior cholecystectomy, dilated common bile duct]
    differentials:
      Acute cholangitis: jaundice and rigors with dilated ducts
      Myocardial infarction: ECG changes and a troponin rise
      Acute pancreatitis: lipase over three times normal
      Perforated peptic ulcer: rigidity with free air
      Cholelithiasis: brief pain without inflammation
      Gallbladder volvulus: floating horizontal gallbladder in a thin older woman
  - name: Choledocholithiasis
    synonyms: [common bile duct stone, bile duct stones, CBD stone, common duct calculus]
    subtypes: [retained common bile duct stone]
    chinese_names: [胆总管结石]
    ages: [28, 88]
    frequency: common
    key_points:
      history:
        - Prolonged biliary pain with fluctuating jaundice, dark urine and pale stools, even after cholecystectomy
      examination:
        - Icterus and right upper quadrant tenderness without fever; gallbladder usually impalpable
      tests:
        - Raised conjugated bilirubin and alkaline phosphatase, often after an early aminotransferase spike
        - Common bile duct over 6 mm on ultrasound
        - MR cholangiography or endoscopic ultrasound shows a stone within the duct
    hallmarks: [dilated common bile duct, stone in common bile duct, jaundice / scleral icterus]
    findings: [right upper quadrant pain, elevated alkaline phosphatase, elevated direct bilirubin, dark urine / pale stools, gallstones, prior cholecystectomy, afebrile, elevated aminotransferases, nausea / vomiting]
    against: [high fever]
    differentials:
      Acute cholangitis: fever and rigors
      Pancreatic cancer: painless progressive jaundice
      Mirizzi syndrome: cystic duct stone compresses the hepatic duct
      Acute cholecystitis: Murphy sign with normal ducts
  - name: Acute cholangitis
    synonyms: [cholangitis, ascending cholangitis, bacterial cholangitis]
    subtypes: [acute suppurative cholangitis, recurrent pyogenic cholangitis]
    chinese_names: [急性胆管炎]
    ages: [45, 90]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Fever with rigors, right upper quadrant pain and jaundice (Charcot triad)
        - Known duct stones, biliary stricture, stent or recent instrumentation
      examination:
        - Febrile, icteric and tender over the liver; hypotension and confusion mark severe disease
      tests:
        - Leukocytosis with bilirubin at least 2 mg/dL or cholestatic enzymes; blood cultures often grow enteric organisms
        - Imaging usually shows biliary dilation or an obstructing lesion; normal ultrasound does not exclude it
    hallmarks: [fever with rigors / high fever, jaundice / scleral icterus, right upper quadrant pain, dilated bile ducts / dilated common bile duct]
    findings: [hypotension, confusion, leukocytosis, elevated alkaline phosphatase, elevated direct bilirubin, gallstones / common duct stone, biliary stent / recent ERCP, gram-negative bacteremia]
    differentials:
      Acute cholecystitis: thick gallbladder with little jaundice
      Liver abscess: hepatic collection
      Choledocholithiasis: obstruction without infection
      Alcoholic hepatitis: heavy drinking with normal ducts
  - name: Cholangiocarcinoma
    synonyms: [bile duct cancer, bile duct carcinoma, cholangiocellular carcinoma]
    subtypes: [Klatskin tumor, hilar cholangiocarcinoma, intrahepatic cholangiocarcinoma, distal cholangiocarcinoma]
    chinese_names: [胆管癌]
    ages: [50, 85]
    frequency: uncommon
    key_points:
      history:
        - Progressive painless jaundice, pruritus, pale stools and weight loss
        - Primary sclerosing cholangitis, liver flukes, choledochal cyst or intrahepatic stones
      examination:
        - Deep jaundice and hepatomegaly; gallbladder is palpable only with distal tumors
      tests:
        - MRI shows an irregular biliary stricture with upstream dilation, or a liver mass with delayed enhancement
        - Brush cytology or biopsy shows adenocarcinoma; CA 19-9 is often raised with normal alpha-fetoprotein
    hallmarks: [painless jaundice, hilar biliary stricture / bile duct mass, primary sclerosing cholangitis / liver fluke infection]
    findings: [dilated intrahepatic ducts, pruritus, weight loss, pale stools / dark urine, elevated CA 19-9, elevated alkaline phosphatase, normal alpha-fetoprotein, delayed enhancement, raw freshwater fish]
    against: [pancreatic mass]
    differentials:
      Pancreatic cancer: head mass with both ducts dilated
      Choledocholithiasis: pain with a stone
      Gallbladder cancer: mass centered on the gallbladder
      Primary sclerosing cholangitis: stable multifocal strictures
  - name: Liver abscess
    synonyms: [hepatic abscess]
    subtypes: [pyogenic liver abscess, bacterial liver abscess, Klebsiella liver abscess]
    chinese_names: [肝脓肿]
    ages: [30, 82]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Days to weeks of swinging fever, chills and right upper quadrant pain
        - Biliary disease, recent abdominal infection, diabetes or tropical travel
      examination:
        - Tender enlarged liver, sometimes with right basal lung signs
      tests:
        - Rim-enhancing hepatic fluid collection on CT, with leukocytosis and raised alkaline phosphatase
        - Aspirate or blood grows Klebsiella, Escherichia coli, streptococci or anaerobes; Entamoeba serology identifies amebic cases
    hallmarks: [rim-enhancing liver collection / hypoechoic liver lesion / hypodense liver lesion with enhancing rim, fever with chills, tender hepatomegaly]
    findings: [right upper quadrant pain, leukocytosis, elevated alkaline phosphatase, diabetes, recent biliary infection / recent diverticulitis, elevated right hemidiaphragm / right pleural effusion, purulent aspirate, Klebsiella bacteremia, weight loss]
    differentials:
      Acute cholangitis: jaundice with dilated ducts
      Amebiasis: travel with positive Entamoeba serology
      Echinococcosis: calcified cyst with daughter cysts
      Liver metastases: solid lesions without sepsis
  - name: Small bowel obstruction
    synonyms: [SBO, small intestinal obstruction, mechanical small bowel obstruction]
    subtypes: [adhesive small bowel obstruction, closed-loop obstruction, strangulated small bowel obstruction]
    chinese_names: [小肠梗阻]
    ages: [25, 88]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Colicky central pain, bilious vomiting and failure to pass flatus, usually with prior abdominal surgery or hernia
      examination:
        - Distention with high-pitched bowel sounds; check for scars and incarcerated hernias
        - Fever, tachycardia and focal peritonism suggest strangulation
      tests:
        - CT shows small bowel over 3 cm with a transition point and collapsed distal loops
        - Radiograph shows stepped air-fluid levels with little colonic gas
    hallmarks: [dilated small bowel loops / multiple air-fluid levels / distended loops of small intestine, prior abdominal surgery / history of appendectomy / history of hysterectomy / midline scar, high-pitched bowel sounds / hyperactive bowel sounds / tinkling bowel sounds, transition point]
    findings: [colicky abdominal pain, bilious vomiting, abdominal distention, obstipation / unable to pass flatus, tympany, collapsed colon, dehydration, hernia]
    against: [diffuse colonic dilation]
    differentials:
      Acute mesenteric ischemia: constant pain beyond the signs
      Strangulated hernia: tender irreducible lump
      Large bowel obstruction: dilated colon with late vomiting
      Paralytic ileus: silent abdomen without a transition point
  - name: Paralytic ileus
    synonyms: [ileus, adynamic ileus, functional ileus]
    subtypes: [postoperative ileus]
    chinese_names: [麻痹性肠梗阻]
    ages: [25, 90]
    frequency: common
    key_points:
      history:
        - Bloating, nausea and absent flatus without colic, after abdominal surgery, opioids or severe illness
      examination:
        - Distended tympanitic abdomen with quiet or absent bowel sounds and little tenderness
      tests:
        - Imaging shows uniform gaseous dilation of small bowel and colon with no transition point
        - Chemistry may reveal contributing hypokalemia, hypomagnesemia or uremia
    hallmarks: [absent bowel sounds / hypoactive bowel sounds / decreased bowel sounds, days after abdominal surgery / postoperative day, diffuse dilation without transition point / gas throughout small bowel and colon / uniformly dilated bowel loops]
    findings: [abdominal distention, unable to pass flatus, nausea / vomiting, opioid use, hypokalemia, mild diffuse discomfort, tympany, afebrile]
    against: [high-pitched bowel sounds, transition point]
    differentials:
      Anastomotic leak: fever, tachycardia and peritonism
      Small bowel obstruction: colic with a transition point
      Acute mesenteric ischemia: severe pain and high lactate
      Acute colonic pseudo-obstruction: isolated massive colonic dilation
  - name: Sigmoid volvulus
    synonyms: [volvulus of the sigmoid colon, sigmoid colon torsion]
    chinese_names: [乙状结肠扭转]
    ages: [55, 92]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Progressive distention, pain and obstipation with late vomiting
        - Older, institutionalized or neurologically impaired patient with chronic constipation
      examination:
        - Massive asymmetric tympanitic distention and an empty rectum
      tests:
        - Radiograph shows an ahaustral coffee-bean loop rising from the pelvis toward the right upper quadrant
        - CT shows a mesenteric whirl with beak-like tapering of the sigmoid
    hallmarks: [coffee bean sign / inverted U-shaped loop, massive abdominal distention, sigmoid whirl sign / bird beak on enema]
    findings: [chronic constipation, nursing home resident, obstipation, crampy abdominal pain, tympany, empty rectum, antipsychotic use / Parkinson disease, late vomiting]
    differentials:
      Cecal volvulus: displaced cecum with a collapsed distal colon
      Toxic megacolon: colitis with fever
      Colorectal cancer: obstructing mass
      Acute colonic pseudo-obstruction: no twist or blockage
  - name: Acute mesenteric ischemia
    synonyms: [bowel infarction, intestinal infarction, mesenteric infarction, acute intestinal ischemia]
    subtypes: [superior mesenteric artery embolism, superior mesenteric artery thrombosis, acute superior mesenteric artery occlusion, mesenteric venous thrombosis, nonocclusive mesenteric ischemia]
    chinese_names: [急性肠系膜缺血]
    ages: [55, 90]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Sudden severe periumbilical pain with vomiting or bowel emptying, later bloody stool
        - Atrial fibrillation, atherosclerosis, low-flow state or thrombophilia
      examination:
        - Pain far out of proportion to tenderness; peritonitis appears once bowel infarcts
      tests:
        - CT angiography shows mesenteric occlusion or spasm, poor bowel enhancement, pneumatosis or portal gas
        - Leukocytosis and lactic acidosis, though normal early lactate does not exclude it
    hallmarks: [pain out of proportion to examination / severe pain with minimal tenderness, atrial fibrillation / irregularly irregular pulse, superior mesenteric artery occlusion / mesenteric vein thrombus]
    findings: [sudden severe periumbilical pain, elevated lactate / metabolic acidosis, bloody stool, vomiting, leukocytosis, pneumatosis intestinalis / portal venous gas, recent myocardial infarction, atherosclerosis, prior postprandial pain, vasopressor use]
    differentials:
      Ruptured abdominal aortic aneurysm: pulsatile mass with shock
      Perforated peptic ulcer: early rigidity with free air
      Small bowel obstruction: colic with a transition point
      Acute pancreatitis: lipase over three times normal
      Ischemic colitis: milder left-sided pain with early bleeding
  - name: Perforated peptic ulcer
    synonyms: [peptic ulcer perforation]
    subtypes: [perforated duodenal ulcer, perforated gastric ulcer]
    chinese_names: [消化性溃疡穿孔, 胃十二指肠溃疡穿孔]
    ages: [30, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Abrupt severe epigastric pain that rapidly generalizes, sometimes reaching the shoulder
        - Prior dyspepsia, anti-inflammatory drugs, corticosteroids or smoking
      examination:
        - Patient lies still with board-like rigidity, absent bowel sounds and loss of liver dullness
      tests:
        - Upright chest radiograph usually shows free subdiaphragmatic air
        - CT shows pneumoperitoneum and fluid beside a gastric or duodenal wall defect
    hallmarks: [free air under the diaphragm / pneumoperitoneum / subdiaphragmatic free air, sudden severe epigastric pain, board-like rigidity / rigid abdomen]
    findings: [NSAID use, history of peptic ulcer / prior dyspepsia, rebound tenderness, absent bowel sounds, shoulder pain, lying motionless, tachycardia, leukocytosis, loss of liver dullness]
    differentials:
      Myocardial infarction: ECG changes with a soft abdomen
      Ruptured abdominal aortic aneurysm: pulsatile mass with shock
      Acute pancreatitis: high lipase without free air
      Acute mesenteric ischemia: pain beyond the signs
      Esophageal rupture: vomiting, then mediastinal air
  - name: Diverticulitis
    synonyms: [acute diverticulitis, colonic diverticulitis]
    subtypes: [sigmoid diverticulitis, perforated diverticulitis, diverticular abscess, complicated diverticulitis, cecal diverticulitis]
    chinese_names: [憩室炎, 结肠憩室炎]
    ages: [42, 88]
    frequency: common
    key_points:
      history:
        - Days of constant left lower quadrant pain with fever and altered bowel habit, usually after age 50
        - Pneumaturia suggests a colovesical fistula; significant bleeding is unusual
      examination:
        - Localized left iliac fossa tenderness and guarding, sometimes with a mass
      tests:
        - CT shows diverticula with colonic wall thickening and pericolic fat stranding, with or without abscess
        - Raised C-reactive protein and leukocyte count
    hallmarks: [left lower quadrant pain / left iliac fossa pain, pericolic fat stranding / sigmoid wall thickening, colonic diverticula]
    findings: [fever, left lower quadrant tenderness, leukocytosis, constipation / change in bowel habits, nausea, low-fiber diet, tender mass, pneumaturia / sterile pyuria]
    against: [massive rectal bleeding]
    differentials:
      Colorectal cancer: shouldered mass with weight loss
      Ischemic colitis: bloody diarrhea
      Acute appendicitis: migrating right-sided pain
      Tubo-ovarian abscess: adnexal mass with cervical tenderness
      Epiploic appendagitis: afebrile, with an oval fatty lesion
  - name: Inguinal hernia
    subtypes: [indirect inguinal hernia, direct inguinal hernia, inguinoscrotal hernia, incarcerated inguinal hernia, Amyand hernia]
    chinese_names: [腹股沟疝]
    ages: [0, 85]
    frequency: common
    key_points:
      history:
        - Groin bulge or dragging ache on standing or lifting that recedes when supine, mostly in males
      examination:
        - Swelling emerges above and medial to the pubic tubercle with a cough impulse, and may enter the scrotum
        - A tender irreducible lump with vomiting suggests strangulation
      tests:
        - Ultrasound during Valsalva shows fat or bowel entering the inguinal canal when examination is equivocal
    hallmarks: [groin bulge / inguinal swelling / mass in groin, enlarges with coughing / bulges with straining, reducible mass / disappears lying down]
    findings: [above inguinal ligament, extends into scrotum, heavy lifting, dragging groin discomfort, cough impulse at inguinal ring, bowel sounds in scrotum, chronic cough / constipation]
    against: [transilluminates]
    differentials:
      Strangulated hernia: tender irreducible lump with vomiting
      Testicular torsion: sudden pain with a high testis
      Femoral hernia: below and lateral to the pubic tubercle
      Hydrocele: transilluminates, with a normal cord above
      Varicocele: bag of worms
  - name: Femoral hernia
    synonyms: [crural hernia, femorocele]
    subtypes: [De Garengeot hernia]
    chinese_names: [股疝]
    ages: [45, 90]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Small groin or upper thigh lump, typically in an older woman
        - Often first presents with strangulation or bowel obstruction
      examination:
        - Firm, often irreducible swelling below the inguinal ligament, inferolateral to the pubic tubercle, frequently without cough impulse
      tests:
        - Ultrasound or CT shows a sac medial to the femoral vein, often compressing it
    hallmarks: [mass below inguinal ligament / upper thigh lump, medial to femoral vein / lateral to pubic tubercle]
    findings: [irreducible groin lump, groin pain, enlarges with straining, vomiting, bowel obstruction, multiparity, thin build, nonpulsatile mass]
    differentials:
      Strangulated hernia: red tender lump with toxicity
      Inguinal hernia: above and medial to the pubic tubercle
      Femoral artery aneurysm: expansile pulsation
      Non-Hodgkin lymphoma: multiple rubbery nodes
      Obturator hernia: obstruction with inner thigh pain and no lump
  - name: Hemorrhoids
    synonyms: [piles, hemorrhoidal disease]
    subtypes: [internal hemorrhoids, external hemorrhoids, thrombosed external hemorrhoid, prolapsed hemorrhoids, mixed hemorrhoids]
    chinese_names: [痔, 痔疮]
    ages: [25, 75]
    frequency: common
    key_points:
      history:
        - Painless bright red blood coating stool or on paper, with itching or prolapse
        - Straining, constipation or pregnancy; sudden pain indicates thrombosis
      examination:
        - Soft prolapsing anal cushions, or a tender bluish perianal lump when thrombosed
      tests:
        - Anoscopy shows engorged cushions, above the dentate line if internal and below it if external
        - Colonoscopy excludes a proximal source with anemia, changed bowel habit or age 45 and over
    hallmarks: [painless bright red rectal bleeding / blood on toilet paper, prolapsing anal lump / bluish perianal nodule, engorged anal cushions on anoscopy]
    findings: [straining / constipation, anal itching, blood coating stool, pregnancy, prolonged sitting, sudden painful anal lump, mucus soiling]
    against: [weight loss]
    differentials:
      Colorectal cancer: changed bowel habit or anemia
      Anal cancer: hard or ulcerated mass
      Anal fissure: tearing pain with defecation
      Perianal abscess: fever with fluctuant swelling
      Rectal prolapse: concentric mucosal folds
  - name: Anal fissure
    synonyms: [fissure-in-ano]
    subtypes: [chronic anal fissure, acute anal fissure]
    chinese_names: [肛裂]
    ages: [15, 60]
    frequency: common
    key_points:
      history:
        - Sharp tearing pain on defecation that lingers for hours, with a little bright blood, after hard stools
      examination:
        - Linear anodermal split, usually in the posterior midline, with sphincter spasm
        - Sentinel skin tag and exposed sphincter fibers when chronic
      tests:
        - Inspection suffices; lateral or multiple fissures prompt testing for Crohn disease, HIV, syphilis, tuberculosis or cancer
    hallmarks: [tearing pain with defecation / sharp anal pain / severe pain during bowel movements, posterior midline anal tear]
    findings: [bright red blood on toilet paper, hard stools / constipation, sentinel skin tag, sphincter spasm, pain lingering after defecation, fear of defecation, rectal examination too painful, postpartum]
    against: [fever, fluctuant mass]
    differentials:
      Perianal abscess: constant pain with swelling
      Anal cancer: indurated ulcer
      Crohn disease: lateral or multiple fissures
      Hemorrhoids: painless bleeding
  - name: Perianal abscess
    synonyms: [anorectal abscess, perirectal abscess, anal abscess]
    subtypes: [ischiorectal abscess, intersphincteric abscess, supralevator abscess]
    chinese_names: [肛周脓肿]
    ages: [18, 65]
    frequency: common
    key_points:
      history:
        - Constant throbbing anal pain building over days, worse sitting, with fever or purulent discharge
        - Diabetes, Crohn disease or immunosuppression
      examination:
        - Red, tender, fluctuant swelling beside the anal verge; deeper collections are felt only on rectal examination
      tests:
        - MRI, CT or endoanal ultrasound shows an occult collection or fistula; superficial abscesses need no imaging
    hallmarks: [fluctuant perianal mass / tender perianal swelling, constant throbbing anal pain]
    findings: [perianal erythema, fever, pain worse sitting, purulent drainage, induration, leukocytosis, diabetes, Crohn disease]
    against: [crepitus]
    differentials:
      Fournier gangrene: spreading necrosis, crepitus and toxicity
      Hemorrhoids: bluish thrombosed lump without fever
      Anal fistula: chronic draining opening
      Pilonidal disease: natal cleft pits
  - name: Splenic rupture
    synonyms: [splenic injury, splenic trauma, ruptured spleen, rupture of the spleen]
    subtypes: [splenic laceration, spontaneous splenic rupture, delayed splenic rupture, subcapsular splenic hematoma]
    chinese_names: [脾破裂, 脾损伤]
    ages: [10, 65]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Left upper quadrant pain after blunt trauma, sometimes delayed, or with splenomegaly from mononucleosis
        - Pain referred to the left shoulder tip (Kehr sign)
      examination:
        - Left subcostal guarding and lower rib tenderness, with tachycardia or hypotension
      tests:
        - Bedside ultrasound may show perisplenic or pelvic free fluid; a negative scan does not exclude injury
        - Contrast CT in stable patients shows splenic laceration, hematoma or active extravasation
    hallmarks: [left upper quadrant pain, left shoulder pain / Kehr sign, perisplenic fluid / splenic laceration on CT / fluid in splenorenal space]
    findings: [blunt abdominal trauma / motor vehicle collision, left lower rib fractures, hypotension, tachycardia, free intraperitoneal fluid / free fluid on FAST, recent mononucleosis, falling hemoglobin, guarding]
    differentials:
      Liver laceration: right-sided pain and rib fractures
      Ectopic pregnancy: positive pregnancy test
      Renal trauma: flank pain with hematuria
      Splenic infarction: wedge defect without hemoperitoneum
  - name: Hemorrhagic shock
    synonyms: [hypovolemic shock due to blood loss, shock from blood loss]
    chinese_names: [失血性休克]
    ages: [15, 85]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Major trauma, gastrointestinal or obstetric bleeding, aneurysm rupture or recent surgery
      examination:
        - Tachycardia, narrow pulse pressure, cool pale skin, flat neck veins, oliguria and agitation
        - Hypotension typically appears only after about 30% of blood volume is lost
      tests:
        - Raised lactate and base deficit; initial hemoglobin may be normal
        - Ultrasound, CT or endoscopy locates the bleeding
    hallmarks: [major blood loss / active bleeding, hypotension, flat neck veins]
    findings: [tachycardia, cool clammy skin, pallor, major trauma / penetrating injury, narrow pulse pressure, confusion / agitation, oliguria, elevated lactate, falling hemoglobin, free intraperitoneal fluid]
    against: [distended neck veins, warm extremities]
    differentials:
      Tension pneumothorax: silent hemithorax with distended neck veins
      Cardiac tamponade: muffled sounds with distended neck veins
      Neurogenic shock: bradycardia with warm skin
      Sepsis: infection with vasodilation
  - name: Breast cancer
    synonyms: [breast carcinoma, carcinoma of the breast, mammary carcinoma]
    subtypes: [invasive ductal carcinoma of the breast, invasive ductal carcinoma, infiltrating ductal carcinoma, triple-negative breast cancer, HER2-positive breast cancer, male breast cancer, metastatic breast cancer, medullary breast carcinoma, mucinous breast carcinoma, metaplastic breast carcinoma]
    chinese_names: [乳腺癌]
    ages: [35, 85]
    frequency: common
    key_points:
      history:
        - Painless enlarging lump or bloody single-duct discharge, usually after age 40
        - Family history, BRCA variant, chest irradiation or prolonged estrogen exposure
      examination:
        - Hard irregular fixed mass, skin dimpling, nipple retraction, peau d'orange or axillary nodes
      tests:
        - Spiculated mass or pleomorphic microcalcifications on mammography; irregular taller-than-wide mass on ultrasound
        - Core biopsy confirms carcinoma and gives hormone receptor and HER2 status
    hallmarks: [hard irregular breast mass / fixed breast lump / firm immobile breast mass, spiculated mass on mammography, skin dimpling / nipple retraction]
    findings: [painless lump, axillary lymphadenopathy, upper outer quadrant, microcalcifications, family history of breast cancer / BRCA mutation, postmenopausal, nulliparity / hormone therapy, bloody nipple discharge, malignant ductal cells in stroma]
    differentials:
      Fibroadenoma: smooth mobile lump in a young woman
      Fat necrosis of the breast: prior trauma with an oil cyst
      Fibrocystic breast changes: cyclical bilateral nodularity
      Phyllodes tumor: large, smooth and fast-growing
  - name: Fibroadenoma
    synonyms: [breast fibroadenoma, fibroadenoma of the breast, breast mouse]
    subtypes: [giant fibroadenoma, juvenile fibroadenoma]
    chinese_names: [乳腺纤维腺瘤]
    ages: [15, 38]
    frequency: common
    sex: female
    key_points:
      history:
        - Painless, stable or slowly growing lump at age 15 to 35, sometimes enlarging in pregnancy
      examination:
        - Smooth, rubbery, highly mobile mass of 1 to 3 cm without skin change or adenopathy
      tests:
        - Ultrasound shows a circumscribed oval hypoechoic solid mass lying parallel to the skin
        - Core biopsy of growing or atypical lesions shows benign stromal and epithelial proliferation
    hallmarks: [rubbery mobile breast mass / firm mobile breast lump, well-circumscribed solid mass / oval hypoechoic mass]
    findings: [painless lump, solitary small mass, size varies with menses, enlarges in pregnancy, smooth margins, normal overlying skin, benign stromal and glandular proliferation, popcorn calcification]
    against: [skin dimpling, axillary lymphadenopathy]
    differentials:
      Breast cancer: hard, irregular or fixed
      Phyllodes tumor: older, with rapid growth
      Fibrocystic breast changes: multiple tender cysts
  - name: Fibrocystic breast changes
    synonyms: [fibrocystic breast disease, fibrocystic change, fibroadenosis, diffuse cystic mastopathy]
    subtypes: [simple breast cyst, breast cyst]
    chinese_names: [乳腺纤维囊性改变, 乳腺囊性增生病, 乳腺增生]
    ages: [25, 52]
    frequency: common
    sex: female
    key_points:
      history:
        - Bilateral breast pain and lumpiness peaking before menses and easing afterward, at age 30 to 50
      examination:
        - Diffuse tender ropy nodularity, mainly in the upper outer quadrants, varying across the cycle
      tests:
        - Ultrasound shows simple cysts and dense fibroglandular tissue without a suspicious solid mass
        - Aspirated cysts yield nonbloody fluid and disappear completely
    hallmarks: [premenstrual breast pain / cyclical breast tenderness, bilateral lumpy breasts / diffuse nodularity]
    findings: [improves after menses, multiple breast cysts / anechoic cyst, lumps fluctuate in size, upper outer quadrants, nonbloody aspirate, greenish nipple discharge, apocrine metaplasia / blue-domed cysts, caffeine]
    against: [skin dimpling, bloody nipple discharge]
    differentials:
      Breast cancer: persistent hard dominant mass
      Fibroadenoma: single solid mobile lump
      Mastitis: fever and redness
  - name: Mastitis
    synonyms: [acute mastitis]
    subtypes: [lactational mastitis, puerperal mastitis, periductal mastitis]
    chinese_names: [乳腺炎, 急性乳腺炎]
    ages: [18, 42]
    frequency: common
    key_points:
      history:
        - One painful breast with fever and myalgia, usually in the first 3 months of breastfeeding
        - Cracked nipples, oversupply or missed feeds
      examination:
        - Hot, red, firm wedge-shaped area; fluctuance suggests abscess
      tests:
        - Ultrasound looks for a collection in persistent cases; milk culture most often grows Staphylococcus aureus
        - Redness that does not resolve needs imaging and core biopsy; a negative skin biopsy does not exclude carcinoma
    hallmarks: [breastfeeding, wedge-shaped breast erythema / red tender breast / warm erythematous breast]
    findings: [fever, unilateral breast pain, cracked nipple, myalgia / malaise, breast warmth, induration, missed feeds / engorgement, weeks postpartum, tender axillary nodes]
    against: [fluctuant mass]
    differentials:
      Inflammatory breast cancer: peau d'orange unresponsive to antibiotics
      Breast abscess: fluctuant collection
      Galactocele: painless lump without fever
      Idiopathic granulomatous mastitis: sterile mass with sinuses, years after childbirth
  - name: Anastomotic leak
    synonyms: [anastomotic leakage, anastomotic dehiscence, anastomotic breakdown, anastomotic failure]
    subtypes: [staple line leak, colorectal anastomotic leak, esophageal anastomotic leak, duodenal stump leak]
    chinese_names: [吻合口漏, 吻合口瘘]
    ages: [35, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Worsening pain and fever about 3 to 7 days after a gastrointestinal anastomosis
      examination:
        - Persistent tachycardia, peritonism or enteric fluid in a drain
      tests:
        - CT shows contrast leak or perianastomotic gas and fluid; a negative scan does not exclude it
    hallmarks: [recent bowel resection / recent gastrectomy / recent esophagectomy / recent gastric bypass, feculent drain output / enteric fluid in drain, contrast extravasation at anastomosis / perianastomotic gas]
    findings: [fever, tachycardia, worsening abdominal pain, guarding / peritonitis, leukocytosis, rising CRP, prolonged ileus, new atrial fibrillation, hypotension]
    differentials:
      Pulmonary embolism: hypoxemia with a benign abdomen
      Postoperative hemorrhage: falling hemoglobin with bloody drains
      Intra-abdominal abscess: walled-off collection without a leak
      Paralytic ileus: distention without sepsis
  - name: Surgical site infection
    synonyms: [postoperative wound infection, surgical wound infection, wound infection, SSI]
    subtypes: [superficial incisional infection, deep incisional infection, sternal wound infection]
    chinese_names: [手术部位感染, 切口感染]
    ages: [18, 85]
    frequency: common
    key_points:
      history:
        - Increasing wound pain and fever, usually 5 to 10 days after surgery
      examination:
        - Red, warm, indurated incision with pus
      tests:
        - Clinical; culture guides antibiotics, and imaging seeks a deep collection
    hallmarks: [purulent wound drainage / pus from incision, erythema around incision, days after surgery]
    findings: [incisional pain, wound warmth / induration, fever, fluctuance, leukocytosis, diabetes / obesity, contaminated operation, Staphylococcus aureus]
    against: [crepitus]
    differentials:
      Necrotizing fasciitis: extreme pain, gray drainage and crepitus
      Wound dehiscence: salmon-colored gush with fascial separation
      Enterocutaneous fistula: bowel contents from the wound
      Seroma: clear fluid without inflammation
  - name: Wound dehiscence
    synonyms: [surgical wound dehiscence, wound disruption, wound separation]
    subtypes: [fascial dehiscence, burst abdomen, abdominal evisceration, sternal dehiscence]
    chinese_names: [切口裂开, 伤口裂开]
    ages: [35, 88]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - A popping sensation and gush of pink fluid about a week after surgery
      examination:
        - Separated wound edges, with a fascial gap or exposed bowel
      tests:
        - Wound exploration shows the depth; CT helps when the skin is intact
    hallmarks: [salmon-colored drainage / copious serosanguineous drainage, separated wound edges / fascial gap, popping sensation on coughing]
    findings: [recent laparotomy, protruding bowel, incisional bulge, obesity, corticosteroid use, malnutrition / low albumin, chronic cough, wound infection]
    differentials:
      Surgical site infection: pus with intact fascia
      Seroma: contained fluid with intact fascia
      Incisional hernia: late bulge beneath healed skin
  - name: Seroma
    synonyms: [postoperative seroma, wound seroma]
    chinese_names: [血清肿, 术后皮下积液]
    ages: [25, 80]
    frequency: common
    key_points:
      history:
        - Painless swelling under the wound after mastectomy, node dissection or hernia repair
      examination:
        - Soft fluctuant collection without heat or redness
      tests:
        - Ultrasound shows anechoic fluid; aspirate is straw-colored and sterile
    hallmarks: [fluctuant swelling under incision, straw-colored fluid / clear serous drainage]
    findings: [recent mastectomy / recent hernia repair, after drain removal, nontender, afebrile, anechoic collection, normal overlying skin, normal white cell count, intact fascia]
    against: [purulent drainage, fever]
    differentials:
      Postoperative hemorrhage: tense bruised swelling
      Surgical site infection: redness and pus
      Incisional hernia: cough impulse with a fascial defect
  - name: Postoperative hemorrhage
    synonyms: [postoperative bleeding, postsurgical bleeding]
    subtypes: [postoperative hematoma, wound hematoma, post-thyroidectomy hematoma, postoperative neck hematoma, post-tonsillectomy hemorrhage, postpancreatectomy hemorrhage, anastomotic bleeding]
    chinese_names: [术后出血]
    ages: [18, 85]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Faintness, swelling or bloody drainage within hours to days of surgery
      examination:
        - Tachycardia and pallor; a neck hematoma can obstruct the airway
      tests:
        - Falling hemoglobin, which lags early; CT angiography or reoperation finds the source
    hallmarks: [hours after surgery, bloody drain output, falling hemoglobin, expanding wound swelling / tense neck swelling]
    findings: [tachycardia, hypotension, oliguria, pallor, abdominal distention, anticoagulant use, soaked dressing, ecchymosis, stridor]
    differentials:
      Pulmonary embolism: hypoxemia with stable hemoglobin
      Myocardial infarction: ECG changes and a troponin rise
      Anastomotic leak: fever and enteric drainage
      Disseminated intravascular coagulation: oozing from every site with low fibrinogen
  - name: Intra-abdominal abscess
    synonyms: [abdominal abscess, intraperitoneal abscess]
    subtypes: [subphrenic abscess, pelvic abscess, subhepatic abscess, interloop abscess, subdiaphragmatic abscess]
    chinese_names: [腹腔脓肿]
    ages: [15, 85]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Swinging fever a week or more after abdominal surgery or perforation
      examination:
        - Local tenderness, or a boggy mass on rectal examination
      tests:
        - CT shows a rim-enhancing collection, often with gas; drainage yields pus
    hallmarks: [rim-enhancing fluid collection, spiking fevers, recent abdominal surgery / recent perforated appendicitis]
    findings: [localized abdominal pain, leukocytosis, prolonged ileus, tender rectal mass, diarrhea / tenesmus, hiccups / shoulder pain, elevated hemidiaphragm, anorexia, elevated CRP]
    differentials:
      Anastomotic leak: contrast escapes from the join
      Surgical site infection: pus confined to the wound
      Clostridioides difficile infection: diarrhea with positive toxin
      Retained surgical item: radiopaque marker within the mass
  - name: Enterocutaneous fistula
    synonyms: [intestinal cutaneous fistula, external intestinal fistula]
    subtypes: [colocutaneous fistula, enteroatmospheric fistula]
    chinese_names: [肠外瘘, 肠皮肤瘘]
    ages: [25, 80]
    frequency: uncommon
    key_points:
      history:
        - Bowel contents drain through a wound after surgery, Crohn disease or radiation
      examination:
        - Skin opening with enteric effluent and excoriation
      tests:
        - CT or fistulography shows the tract and any abscess
    hallmarks: [bowel contents draining from wound / bilious wound drainage, tract from bowel to skin]
    findings: [recent laparotomy, Crohn disease, skin excoriation, output increases after eating, dehydration, electrolyte loss, malnutrition, gas from wound, prior radiation]
    differentials:
      Anastomotic leak: uncontained leak with peritonitis
      Surgical site infection: pus without enteric contents
      Postoperative pancreatic fistula: amylase-rich nonenteric drainage
  - name: Bile duct injury
    synonyms: [iatrogenic bile duct injury, common bile duct injury]
    subtypes: [bile leak, postoperative bile leak, biloma, cystic duct stump leak, postoperative biliary stricture]
    chinese_names: [胆管损伤, 医源性胆管损伤]
    ages: [25, 78]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Pain, fever or jaundice in the days after cholecystectomy or liver surgery
      examination:
        - Right upper tenderness, distention or bile in the drain
      tests:
        - Imaging shows a collection or dilated ducts; scintigraphy or cholangiography locates the injury
    hallmarks: [recent cholecystectomy / recent hepatectomy, bilious drain output / high drain bilirubin, bile leak on HIDA / contrast leak on ERCP]
    findings: [subhepatic fluid collection, right upper quadrant pain, jaundice, fever, elevated bilirubin, elevated alkaline phosphatase, abdominal distention, abrupt duct cutoff, nausea / vomiting]
    differentials:
      Gastrointestinal perforation: free gas with enteric contents
      Choledocholithiasis: retained stone in an intact duct
      Intra-abdominal abscess: pus rather than bile
      Postoperative hemorrhage: falling hemoglobin
  - name: Postoperative pancreatic fistula
    synonyms: [POPF, pancreatic fistula, pancreatic leak, pancreatic anastomotic leak]
    chinese_names: [术后胰瘘, 胰瘘]
    ages: [45, 82]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Persistent murky drainage after pancreatic resection or splenectomy
      examination:
        - Upper abdominal tenderness with gray-brown drain fluid, sometimes fever
      tests:
        - Drain amylase over three times the upper serum limit from day 3, with clinical consequences
    hallmarks: [elevated drain amylase, recent pancreaticoduodenectomy / recent distal pancreatectomy]
    findings: [cloudy gray drain fluid, persistent drain output, peripancreatic fluid collection, fever, abdominal pain, leukocytosis, delayed gastric emptying, soft pancreas / small pancreatic duct, normal anion gap acidosis]
    differentials:
      Pseudoaneurysm: sentinel blood in the drain
      Bile duct injury: high drain bilirubin
      Anastomotic leak: enteric contents in the drain
      Intra-abdominal abscess: pus with low amylase
  - name: Dumping syndrome
    synonyms: [rapid gastric emptying, postgastrectomy dumping]
    subtypes: [early dumping syndrome, late dumping syndrome]
    chinese_names: [倾倒综合征]
    ages: [28, 75]
    frequency: uncommon
    key_points:
      history:
        - Cramps, diarrhea and flushing soon after meals, or later hypoglycemia, following gastric surgery
      examination:
        - Postprandial tachycardia and sweating; normal between meals
      tests:
        - Clinical; oral glucose provokes an early pulse rise or late hypoglycemia
    hallmarks: [prior gastrectomy / prior gastric bypass / Roux-en-Y / bariatric surgery, symptoms shortly after meals, triggered by sugary foods]
    findings: [palpitations, flushing, diaphoresis, diarrhea, abdominal cramps, lightheadedness, postprandial hypoglycemia, nausea]
    differentials:
      Internal hernia: severe colic with a mesenteric swirl
      Insulinoma: fasting hypoglycemia
      Afferent loop syndrome: pain relieved by bilious vomiting
      Carcinoid syndrome: flushing with high 5-HIAA
  - name: Afferent loop syndrome
    synonyms: [afferent loop obstruction, afferent limb syndrome]
    chinese_names: [输入袢综合征, 输入袢梗阻]
    ages: [45, 80]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Postprandial pain relieved by bilious vomiting after gastrojejunostomy; complete blockage gives constant pain
      examination:
        - Upper abdominal fullness, sometimes with jaundice
      tests:
        - CT shows a dilated, fluid-filled afferent limb
    hallmarks: [prior Billroth II / prior Whipple procedure, pain relieved by bilious vomiting, dilated afferent limb / distended duodenal loop]
    findings: [postprandial epigastric pain, vomit without food, jaundice, elevated amylase, dilated bile ducts, steatorrhea, weight loss]
    differentials:
      Internal hernia: mesenteric swirl
      Acute pancreatitis: no obstructed limb
      Dumping syndrome: flushing and diarrhea after meals
  - name: Internal hernia
    synonyms: [internal abdominal hernia, internal herniation]
    subtypes: [Petersen hernia, paraduodenal hernia, transmesenteric hernia]
    chinese_names: [腹内疝]
    ages: [25, 75]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Intermittent or sudden severe colic, often after gastric bypass and weight loss
      examination:
        - Few signs until strangulation, and no external hernia
      tests:
        - CT shows a mesenteric swirl or clustered loops; a normal scan does not exclude it
    hallmarks: [prior Roux-en-Y gastric bypass, mesenteric swirl sign, clustered small bowel loops / closed loop]
    findings: [intermittent colicky pain, postprandial pain, major weight loss, nausea / vomiting, dilated small bowel, pain radiating to back, elevated lactate]
    differentials:
      Acute mesenteric ischemia: vascular occlusion without a twist
      Small bowel obstruction: adhesive transition without a swirl
      Peptic ulcer disease: marginal ulcer at endoscopy
      Cholelithiasis: right upper pain with stones
  - name: Abdominal compartment syndrome
    synonyms: [intra-abdominal compartment syndrome]
    chinese_names: [腹腔间隔室综合征]
    ages: [20, 80]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Organ failure after massive resuscitation for trauma, burns, pancreatitis or aortic surgery
      examination:
        - Tense abdomen with oliguria and high ventilator pressures
      tests:
        - Sustained bladder pressure over 20 mmHg with new organ dysfunction
    hallmarks: [elevated bladder pressure, tense distended abdomen, massive fluid resuscitation]
    findings: [oliguria, high peak airway pressures, hypotension, elevated central venous pressure, elevated creatinine, recent laparotomy / severe pancreatitis / major burns, elevated lactate, elevated diaphragms]
    differentials:
      Tension pneumothorax: one silent hemithorax
      Postoperative hemorrhage: falling hemoglobin with flat veins
      Acute tubular necrosis: oliguria with a soft abdomen
      Paralytic ileus: distention without organ failure
  - name: Retained surgical item
    synonyms: [retained surgical foreign body, retained foreign body after surgery]
    subtypes: [gossypiboma, textiloma, retained surgical sponge, retained surgical instrument]
    chinese_names: [手术异物遗留, 术后异物残留]
    ages: [22, 78]
    frequency: rare
    key_points:
      history:
        - Unexplained pain, fever or a mass days to years after an operation
      examination:
        - Tender mass or a persistently draining sinus
      tests:
        - Radiograph shows a marker; CT shows a spongiform gas-containing mass
    hallmarks: [radiopaque marker / radiopaque thread, spongiform mass with gas bubbles / whorled mass]
    findings: [prior emergency surgery, incorrect sponge count, persistent abdominal pain, palpable mass, fever, draining sinus, bowel obstruction, obesity]
    differentials:
      Intra-abdominal abscess: collection without foreign material
      Small bowel obstruction: adhesions without a mass
      Gastrointestinal stromal tumor: solid enhancing mass
  - name: Mediastinitis
    synonyms: [acute mediastinitis, mediastinal infection]
    subtypes: [poststernotomy mediastinitis, descending necrotizing mediastinitis, deep sternal wound infection, mediastinal abscess]
    chinese_names: [纵隔炎]
    ages: [35, 82]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever and chest pain after sternotomy, esophageal perforation or deep neck infection
      examination:
        - Toxic, with an unstable draining sternum or neck swelling and crepitus
      tests:
        - CT shows mediastinal fluid and gas; operative cultures confirm infection
    hallmarks: [recent sternotomy / recent cardiac surgery, purulent sternal drainage / sternal instability, mediastinal fluid with gas]
    findings: [fever, chest pain, widened mediastinum, tachycardia, leukocytosis, deep neck infection / dental infection, esophageal perforation, crepitus, dysphagia]
    differentials:
      Cardiac tamponade: hypotension with an effusion
      Surgical site infection: superficial, with a stable sternum
      Dressler syndrome: rub with a clean wound
      Hospital-acquired pneumonia: infiltrate with purulent sputum
  - name: Central line-associated bloodstream infection
    synonyms: [CLABSI, catheter-related bloodstream infection, central line infection, line sepsis, central venous catheter infection]
    chinese_names: [中心静脉导管相关血流感染, 导管相关血流感染]
    ages: [1, 85]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Fever or rigors with a central catheter and no other source
      examination:
        - The exit site may be red or purulent but is often normal
      tests:
        - Catheter and peripheral cultures match; catheter positivity two hours earlier implicates the line
    hallmarks: [central venous catheter / PICC line / dialysis catheter, positive blood cultures, erythema at catheter site / pus at exit site]
    findings: [fever, rigors with line flushing, coagulase-negative staphylococci / Staphylococcus aureus, parenteral nutrition, leukocytosis, hypotension, positive catheter tip culture, clear chest radiograph]
    differentials:
      Infective endocarditis: persistent bacteremia with a vegetation
      Hospital-acquired pneumonia: new infiltrate
      Urinary tract infection: pyuria with the same organism
      Superficial thrombophlebitis: tender cord with sterile cultures
  - name: Transplant rejection
    synonyms: [graft rejection, allograft rejection, organ rejection]
    subtypes: [acute transplant rejection, hyperacute rejection, chronic transplant rejection, acute cellular rejection, antibody-mediated rejection, renal allograft rejection, liver transplant rejection, acute rejection, chronic rejection]
    chinese_names: [移植排斥反应]
    ages: [15, 72]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Declining graft function minutes to years after transplantation, often after missed immunosuppression
      examination:
        - Often few signs; fever, graft tenderness or oliguria may occur
      tests:
        - Graft biopsy confirms it; drug levels, Doppler and viral tests seek mimics
    hallmarks: [organ transplant / kidney transplant / liver transplant, lymphocytic graft infiltrate / tubulitis / endotheliitis / mononuclear infiltrate on graft biopsy, graft tenderness]
    findings: [rising creatinine, elevated liver enzymes, missed immunosuppressants / low tacrolimus level, fever, oliguria, donor-specific antibodies / C4d staining, hypertension, mottled graft on reperfusion, graft arteriosclerosis]
    differentials:
      Renal vein thrombosis: absent venous flow on Doppler
      Cytomegalovirus infection: viremia with inclusions
      Acute tubular necrosis: delayed function without inflammation
      Graft-versus-host disease: rash and diarrhea after stem cell transplantation
  - name: Secondary peritonitis
    synonyms: [secondary bacterial peritonitis, acute peritonitis, generalized peritonitis, peritonitis]
    subtypes: [fecal peritonitis, biliary peritonitis]
    chinese_names: [继发性腹膜炎, 急性腹膜炎]
    ages: [18, 88]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Severe spreading pain, worse with movement, after perforation, ischemia or surgery
      examination:
        - Lies still with fever, rigidity, rebound and a silent abdomen
      tests:
        - CT shows the source with free fluid or gas; fluid cultures are often polymicrobial
    hallmarks: [diffuse rebound tenderness, abdominal rigidity / involuntary guarding, polymicrobial peritoneal fluid]
    findings: [severe generalized abdominal pain, pain worse with movement, fever, absent bowel sounds, tachycardia, leukocytosis, free intraperitoneal fluid / free air, low ascitic glucose, hypotension]
    differentials:
      Acute mesenteric ischemia: early pain without peritonism
      Acute pancreatitis: high lipase
      Spontaneous bacterial peritonitis: cirrhotic ascites with one organism
      Diabetic ketoacidosis: hyperglycemia and ketones
  - name: Gastrointestinal perforation
    synonyms: [bowel perforation, intestinal perforation, perforated viscus, hollow viscus perforation, perforated bowel]
    subtypes: [colonic perforation, small bowel perforation, cecal perforation, rectal perforation, iatrogenic colonic perforation, stercoral perforation, hollow viscus injury]
    chinese_names: [消化道穿孔, 胃肠穿孔]
    ages: [20, 88]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Sudden severe pain after endoscopy, trauma, obstruction or bowel inflammation
      examination:
        - Rigid tender abdomen with fever and tachycardia
      tests:
        - CT shows extraluminal gas or contrast; a normal radiograph does not exclude it
    hallmarks: [free air under the diaphragm / pneumoperitoneum, rigid abdomen / rebound tenderness, sudden severe abdominal pain]
    findings: [recent colonoscopy / polypectomy, abdominal trauma / seat belt sign, fever, tachycardia, abdominal distention, absent bowel sounds, leukocytosis, extraluminal contrast, corticosteroid use]
    differentials:
      Ruptured abdominal aortic aneurysm: pulsatile mass with shock
      Perforated peptic ulcer: epigastric onset with a gastroduodenal defect
      Acute mesenteric ischemia: pain beyond the signs
      Acute pancreatitis: high lipase without free gas
  - name: Large bowel obstruction
    synonyms: [colonic obstruction, LBO, large intestinal obstruction]
    subtypes: [malignant colonic obstruction]
    chinese_names: [结肠梗阻, 大肠梗阻]
    ages: [52, 90]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Progressive distention and obstipation with late vomiting, often after changed bowel habit
      examination:
        - Distended tympanitic abdomen with an empty rectum
      tests:
        - CT shows dilated colon up to a transition point and usually its cause
    hallmarks: [dilated colon with haustra, colonic transition point / obstructing colonic mass, obstipation / unable to pass flatus]
    findings: [marked abdominal distention, crampy lower abdominal pain, late feculent vomiting, change in bowel habits, empty rectum, absent rectal gas, weight loss, high-pitched bowel sounds]
    differentials:
      Sigmoid volvulus: coffee bean loop with a whirl
      Toxic megacolon: bloody diarrhea and fever
      Acute colonic pseudo-obstruction: no mechanical blockage
      Small bowel obstruction: early vomiting with a collapsed colon
  - name: Cecal volvulus
    synonyms: [volvulus of the cecum, cecal torsion]
    subtypes: [cecal bascule]
    chinese_names: [盲肠扭转]
    ages: [28, 72]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Acute colic, distention and vomiting, sometimes after earlier self-limited attacks
      examination:
        - Asymmetric tympanitic distention
      tests:
        - CT shows a displaced dilated cecum with an ileocolic whirl
    hallmarks: [dilated cecum in left upper quadrant / kidney-shaped loop, ileocolic whirl sign]
    findings: [colicky abdominal pain, abdominal distention, vomiting, obstipation, dilated small bowel, collapsed distal colon, prior similar episodes, pregnancy / prior abdominal surgery]
    differentials:
      Sigmoid volvulus: ahaustral loop with dilated proximal colon
      Small bowel obstruction: normal cecum
      Acute colonic pseudo-obstruction: no twist
  - name: Gastric volvulus
    synonyms: [stomach volvulus, volvulus of the stomach]
    subtypes: [organoaxial gastric volvulus, mesenteroaxial gastric volvulus]
    chinese_names: [胃扭转]
    ages: [50, 90]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Sudden epigastric or chest pain with unproductive retching, often with a paraesophageal hernia
      examination:
        - Upper abdominal distention; a nasogastric tube will not pass
      tests:
        - CT shows a distended, rotated stomach
    hallmarks: [retching without vomiting / unproductive retching, unable to pass nasogastric tube, rotated stomach / upside-down stomach]
    findings: [severe epigastric pain, paraesophageal hernia / hiatal hernia, retrocardiac air-fluid level, upper abdominal distention, chest pain, hematemesis, dysphagia]
    differentials:
      Myocardial infarction: ischemic ECG changes
      Esophageal rupture: mediastinal air
      Gastric outlet obstruction: copious vomiting without rotation
      Hiatal hernia: no obstruction
  - name: Acute colonic pseudo-obstruction
    synonyms: [Ogilvie syndrome, colonic pseudo-obstruction, colonic ileus]
    chinese_names: [急性结肠假性梗阻, 奥吉尔维综合征]
    ages: [55, 92]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Progressive distention in an inpatient after orthopedic surgery, cesarean delivery or severe illness
      examination:
        - Very distended tympanitic abdomen with little tenderness
      tests:
        - CT shows colonic dilation without a blockage; a cecum over 12 cm risks perforation
    hallmarks: [colonic dilation without mechanical obstruction, dilated cecum, recent orthopedic surgery / bedridden inpatient]
    findings: [marked abdominal distention, opioids / anticholinergics, hypokalemia, tympany, mild abdominal discomfort, constipation, gas in rectum, response to neostigmine]
    against: [obstructing colonic mass]
    differentials:
      Large bowel obstruction: mechanical transition point
      Toxic megacolon: colitis with toxicity
      Sigmoid volvulus: coffee bean loop
      Paralytic ileus: small bowel equally dilated
  - name: Gallstone ileus
    synonyms: [gallstone bowel obstruction]
    subtypes: [Bouveret syndrome]
    chinese_names: [胆石性肠梗阻]
    ages: [62, 92]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Intermittent obstructive symptoms over days in an older woman with gallstones
      examination:
        - Distended and dehydrated, with active bowel sounds
      tests:
        - CT shows small bowel obstruction, pneumobilia and an ectopic stone
    hallmarks: [pneumobilia / air in biliary tree, ectopic gallstone in ileum, dilated small bowel loops]
    findings: [history of gallstones, intermittent crampy pain, vomiting, abdominal distention, cholecystoduodenal fistula, obstipation, high-pitched bowel sounds]
    differentials:
      Acute mesenteric ischemia: peripheral portal gas with severe pain
      Small bowel obstruction: adhesions without biliary air
      Emphysematous cholecystitis: gallbladder wall gas without obstruction
  - name: Superior mesenteric artery syndrome
    synonyms: [SMA syndrome, Wilkie syndrome, cast syndrome, aortomesenteric duodenal compression]
    chinese_names: [肠系膜上动脉综合征]
    ages: [12, 40]
    frequency: rare
    key_points:
      history:
        - Postprandial pain and bilious vomiting after rapid weight loss or scoliosis surgery
      examination:
        - Very thin, with epigastric distention eased prone or on the left side
      tests:
        - CT shows a compressed third duodenal part with an aortomesenteric angle under about 25 degrees
    hallmarks: [narrow aortomesenteric angle, third part duodenal compression / duodenum compressed by mesenteric artery, recent rapid weight loss]
    findings: [bilious vomiting, postprandial epigastric pain, relieved lying prone / relieved in knee-chest position, dilated stomach / dilated proximal duodenum, low body mass index, early satiety, scoliosis surgery]
    differentials:
      Midgut volvulus: malrotation with a whirl
      Gastric outlet obstruction: nonbilious vomiting
      Gastroparesis: no duodenal compression
      Median arcuate ligament syndrome: hooked celiac artery without duodenal obstruction
  - name: Acalculous cholecystitis
    synonyms: [acute acalculous cholecystitis]
    chinese_names: [急性非结石性胆囊炎, 无结石性胆囊炎]
    ages: [40, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Unexplained fever during critical illness, burns, prolonged fasting or parenteral nutrition
      examination:
        - Right upper tenderness, easily masked by sedation
      tests:
        - Ultrasound shows a distended thick-walled gallbladder without stones
    hallmarks: [thickened gallbladder without stones, critically ill / intensive care stay, parenteral nutrition / prolonged fasting]
    findings: [fever, right upper quadrant tenderness, pericholecystic fluid, distended gallbladder / sludge, leukocytosis, major burns / major trauma, mechanical ventilation, mildly elevated bilirubin]
    against: [gallstones]
    differentials:
      Acute cholangitis: dilated ducts with jaundice
      Acute cholecystitis: obstructing stone
      Intra-abdominal abscess: separate collection
  - name: Emphysematous cholecystitis
    synonyms: [gas-forming cholecystitis, clostridial cholecystitis]
    chinese_names: [气肿性胆囊炎]
    ages: [52, 85]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Rapidly worsening right upper pain and fever, typically in an older diabetic man
      examination:
        - Toxic and tender, occasionally with abdominal wall crepitus
      tests:
        - CT shows gas in the gallbladder wall or lumen without a fistula
    hallmarks: [gas in gallbladder wall / air within gallbladder, diabetes]
    findings: [right upper quadrant pain, fever, leukocytosis, nausea / vomiting, abdominal wall crepitus, hypotension, Clostridium / Escherichia coli, mildly elevated bilirubin]
    differentials:
      Acute cholecystitis: no gas
      Gallstone ileus: biliary air with bowel obstruction
      Liver abscess: gas within a hepatic collection
  - name: Chronic cholecystitis
    synonyms: [chronic calculous cholecystitis]
    subtypes: [porcelain gallbladder, xanthogranulomatous cholecystitis]
    chinese_names: [慢性胆囊炎]
    ages: [30, 78]
    frequency: common
    key_points:
      history:
        - Repeated biliary pain after meals over months or years
      examination:
        - Afebrile, with at most mild right upper tenderness
      tests:
        - Ultrasound shows a contracted thick-walled gallbladder with stones; histology confirms chronic inflammation
    hallmarks: [recurrent postprandial right upper quadrant pain, contracted thick-walled gallbladder / calcified gallbladder wall]
    findings: [gallstones, fatty food intolerance, bloating, nausea, afebrile, normal white cell count, Rokitansky-Aschoff sinuses, reduced gallbladder ejection fraction]
    against: [fever]
    differentials:
      Gallbladder cancer: irregular wall or mass
      Acute cholecystitis: fever with a distended gallbladder
      Cholelithiasis: stones with a normal wall
      Peptic ulcer disease: ulcer at endoscopy
  - name: Mirizzi syndrome
    synonyms: [extrinsic bile duct compression syndrome]
    chinese_names: [Mirizzi综合征, 米里齐综合征]
    ages: [40, 82]
    frequency: rare
    key_points:
      history:
        - Jaundice with biliary pain or fever in longstanding gallstone disease
      examination:
        - Icterus and right upper tenderness
      tests:
        - Cholangiography shows an impacted gallbladder neck stone compressing the common hepatic duct
    hallmarks: [stone impacted in cystic duct / stone in gallbladder neck, common hepatic duct compression, dilated intrahepatic ducts]
    findings: [normal distal bile duct, jaundice, right upper quadrant pain, fever, elevated alkaline phosphatase, contracted gallbladder, dark urine]
    differentials:
      Cholangiocarcinoma: malignant stricture without an impacted stone
      Gallbladder cancer: invasive mass
      Choledocholithiasis: stone lies within the duct
  - name: Gallbladder cancer
    synonyms: [gallbladder carcinoma, gallbladder adenocarcinoma, carcinoma of the gallbladder]
    chinese_names: [胆囊癌]
    ages: [55, 88]
    frequency: uncommon
    key_points:
      history:
        - Constant right upper pain, weight loss or jaundice, or found at cholecystectomy
      examination:
        - Hard right subcostal mass when advanced
      tests:
        - Imaging shows a mass or irregular wall invading the liver; histology confirms adenocarcinoma
    hallmarks: [gallbladder mass / irregular gallbladder wall thickening, porcelain gallbladder / calcified gallbladder wall]
    findings: [longstanding gallstones, weight loss, right upper quadrant pain, jaundice, hard palpable gallbladder, liver invasion, large gallbladder polyp, elevated CA 19-9, chronic typhoid carriage]
    differentials:
      Cholangiocarcinoma: tumor centered on the duct
      Chronic cholecystitis: smooth thickening without invasion
      Pancreatic cancer: head mass with a smooth distended gallbladder
  - name: Choledochal cyst
    synonyms: [biliary cyst, congenital bile duct cyst, congenital biliary dilatation]
    subtypes: [Caroli disease, choledochocele]
    chinese_names: [胆总管囊肿, 先天性胆管扩张症]
    ages: [0, 35]
    frequency: rare
    key_points:
      history:
        - Intermittent jaundice, pain or pancreatitis, usually in a girl
      examination:
        - Right upper quadrant mass in a minority
      tests:
        - Ultrasound and MR cholangiography show cystic or fusiform duct dilation without an obstructing lesion
    hallmarks: [cystic dilation of bile duct / fusiform bile duct dilation, right upper quadrant mass]
    findings: [intermittent jaundice, recurrent abdominal pain, elevated direct bilirubin, pale stools, recurrent pancreatitis / cholangitis, anomalous pancreaticobiliary junction, Asian ancestry, normal gallbladder]
    differentials:
      Biliary atresia: absent gallbladder without dilated ducts
      Choledocholithiasis: dilation above a stone
      Pancreatic pseudocyst: separate from the bile duct
  - name: Infected pancreatic necrosis
    synonyms: [infected necrotizing pancreatitis]
    subtypes: [pancreatic abscess, infected walled-off necrosis]
    chinese_names: [感染性胰腺坏死]
    ages: [30, 78]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - New fever and deterioration 1 to 4 weeks into severe pancreatitis
      examination:
        - Septic, with upper abdominal tenderness and distention
      tests:
        - Gas within necrosis on CT, or a positive aspirate, establishes infection
    hallmarks: [gas within pancreatic collection, weeks after severe pancreatitis, nonenhancing pancreas / pancreatic necrosis]
    findings: [new fever, worsening abdominal pain, leukocytosis, hypotension, elevated procalcitonin, positive aspirate culture, new organ failure]
    differentials:
      Acute pancreatitis: early sterile inflammation
      Pancreatic pseudocyst: clear fluid without sepsis
      Acute cholangitis: jaundice with dilated ducts
  - name: Splenic abscess
    synonyms: [abscess of the spleen, spleen abscess]
    chinese_names: [脾脓肿]
    ages: [25, 75]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Persistent fever and left upper pain with endocarditis or immunosuppression
      examination:
        - Tender splenomegaly with left basal dullness
      tests:
        - CT shows a low-density splenic collection; blood or aspirate cultures identify the organism
    hallmarks: [splenic fluid collection / rim-enhancing splenic lesion, left upper quadrant pain, fever with chills]
    findings: [infective endocarditis / injection drug use, splenomegaly, left pleural effusion, leukocytosis, left pleuritic pain, positive blood cultures, immunosuppression]
    differentials:
      Splenic infarction: peripheral wedge without liquefaction
      Intra-abdominal abscess: subphrenic collection outside the spleen
      Acute pyelonephritis: flank tenderness with pyuria
  - name: Splenic infarction
    synonyms: [splenic infarct, infarction of the spleen]
    chinese_names: [脾梗死]
    ages: [20, 80]
    frequency: uncommon
    key_points:
      history:
        - Sudden left upper pain with atrial fibrillation, sickling, thrombophilia or splenomegaly
      examination:
        - Left subcostal tenderness, sometimes with a rub
      tests:
        - Contrast CT shows a peripheral wedge-shaped nonenhancing area
    hallmarks: [wedge-shaped splenic hypodensity, acute left upper quadrant pain]
    findings: [atrial fibrillation, sickle cell trait / high altitude, myeloproliferative neoplasm, left shoulder pain, splenomegaly, elevated LDH, low-grade fever, endocarditis, nausea]
    against: [hemoperitoneum]
    differentials:
      Splenic rupture: shock with free blood
      Splenic abscess: persistent fever with a collection
      Renal infarction: flank pain with a renal wedge defect
  - name: Psoas abscess
    synonyms: [iliopsoas abscess, psoas muscle abscess]
    chinese_names: [腰大肌脓肿]
    ages: [18, 78]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever, back or flank pain and a limp over days to weeks
      examination:
        - Hip held flexed, with pain on extension
      tests:
        - CT or MRI shows a psoas collection; culture identifies the organism
    hallmarks: [pain on hip extension / psoas sign, psoas muscle collection, hip held in flexion]
    findings: [fever, back pain / flank pain, limp, pain radiating to groin, leukocytosis, Crohn disease, injection drug use / diabetes, spinal tuberculosis / recent skin infection, weight loss]
    differentials:
      Septic arthritis: all hip movements hurt, with an effusion
      Spinal epidural abscess: spinal tenderness with neurologic deficit
      Acute appendicitis: short history with an inflamed appendix
      Retroperitoneal hematoma: anticoagulation with falling hemoglobin
  - name: Rectus sheath hematoma
    synonyms: [rectus abdominis hematoma, rectus hematoma]
    chinese_names: [腹直肌鞘血肿]
    ages: [48, 88]
    frequency: uncommon
    key_points:
      history:
        - Sudden abdominal wall pain after coughing or injections, usually on anticoagulants
      examination:
        - Tender mass that stays palpable and hurts more on tensing the abdomen
      tests:
        - CT shows blood within the rectus sheath
    hallmarks: [abdominal wall mass / mass persists on tensing, anticoagulant use, onset after coughing]
    findings: [rectus muscle collection, positive Carnett sign, acute lower abdominal pain, abdominal wall ecchymosis, falling hemoglobin, mass limited by midline, abdominal heparin injections]
    differentials:
      Strangulated hernia: fascial defect with obstruction
      Retroperitoneal hematoma: back pain without a wall mass
      Acute appendicitis: fever, with tenderness eased by tensing
  - name: Retroperitoneal hematoma
    synonyms: [retroperitoneal hemorrhage, retroperitoneal bleeding]
    subtypes: [iliopsoas hematoma, psoas hematoma]
    chinese_names: [腹膜后血肿]
    ages: [45, 88]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Back or flank pain after femoral catheterization, trauma or anticoagulation
      examination:
        - Tachycardia and hypotension, sometimes with femoral neuropathy or flank bruising
      tests:
        - CT shows retroperitoneal blood, with falling hemoglobin
    hallmarks: [recent femoral catheterization / anticoagulant use, sudden back pain / flank pain, retroperitoneal fluid collection]
    findings: [falling hemoglobin, hypotension, tachycardia, flank ecchymosis, thigh weakness / anterior thigh numbness, elevated INR, flat neck veins, lower quadrant fullness]
    differentials:
      Ruptured abdominal aortic aneurysm: aneurysm is the source
      Cardiac tamponade: hypotension with distended neck veins
      Pseudoaneurysm: pulsatile groin mass
      Psoas abscess: fever with stable hemoglobin
  - name: Epiploic appendagitis
    synonyms: [appendicitis epiploica, epiploic appendage torsion]
    chinese_names: [肠脂垂炎]
    ages: [25, 62]
    frequency: uncommon
    key_points:
      history:
        - Abrupt, sharply localized lower abdominal pain, usually left-sided, in a well patient
      examination:
        - Fingertip tenderness without fever
      tests:
        - CT shows a small oval pericolic fat lesion with a dense rim
    hallmarks: [oval fat-density pericolic lesion, hyperattenuating ring sign / central dot sign]
    findings: [focal left lower quadrant pain, point tenderness, afebrile, normal white cell count, normal colonic wall, obesity, preserved appetite]
    differentials:
      Acute appendicitis: migrating pain with a swollen appendix
      Diverticulitis: fever with colonic wall thickening
      Ovarian torsion: enlarged ovary with vomiting
  - name: Mesenteric adenitis
    synonyms: [mesenteric lymphadenitis, acute mesenteric lymphadenitis]
    chinese_names: [肠系膜淋巴结炎]
    ages: [3, 16]
    frequency: common
    key_points:
      history:
        - Abdominal pain and fever with or after a sore throat or gastroenteritis
      examination:
        - Shifting right lower tenderness with little guarding
      tests:
        - Ultrasound shows clustered enlarged nodes and a normal appendix
    hallmarks: [enlarged mesenteric lymph nodes, normal appendix on imaging, recent upper respiratory infection]
    findings: [right lower quadrant pain, fever, shifting tenderness, pharyngitis, cervical lymphadenopathy, mild diarrhea, nausea]
    against: [rigid abdomen]
    differentials:
      Acute appendicitis: fixed tenderness with a swollen appendix
      Intussusception: episodic colic with a target sign
      Crohn disease: chronic symptoms with poor growth
  - name: Incisional hernia
    synonyms: [postoperative ventral hernia]
    subtypes: [port-site hernia, trocar site hernia]
    chinese_names: [切口疝]
    ages: [35, 82]
    frequency: common
    key_points:
      history:
        - Enlarging bulge at an old surgical scar, worse with straining
      examination:
        - Reducible swelling with a cough impulse and a palpable fascial edge
      tests:
        - Clinical; CT defines the defect and its contents
    hallmarks: [bulge at surgical scar, palpable fascial defect]
    findings: [enlarges with straining, reducible mass, prior laparotomy, obesity, prior wound infection, dragging discomfort, disappears lying down, smoking]
    differentials:
      Strangulated hernia: tender and irreducible
      Wound dehiscence: early separation with drainage
      Seroma: fluid without a fascial defect
      Desmoid tumor: solid mass without a defect
  - name: Umbilical hernia
    synonyms: [navel hernia]
    subtypes: [paraumbilical hernia]
    chinese_names: [脐疝]
    ages: [0, 70]
    frequency: common
    key_points:
      history:
        - Navel bulge on crying or straining, in infants or with obesity or ascites
      examination:
        - Soft, reducible, skin-covered umbilical swelling
      tests:
        - Clinical; ultrasound shows the defect when uncertain
    hallmarks: [umbilical bulge / protruding navel, reducible mass]
    findings: [enlarges with crying / enlarges with straining, covered by skin, nontender, palpable umbilical ring defect, prematurity, congenital hypothyroidism / Down syndrome, ascites, obesity / multiparity]
    differentials:
      Strangulated hernia: tender, discolored and irreducible
      Omphalocele: membrane-covered viscera at birth
      Patent urachus: urine drains from the navel
  - name: Strangulated hernia
    synonyms: [hernia strangulation]
    subtypes: [strangulated inguinal hernia, strangulated femoral hernia, strangulated umbilical hernia, strangulated incisional hernia, Richter hernia]
    chinese_names: [绞窄性疝]
    ages: [35, 90]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - A hernia becomes suddenly painful and irreducible, with vomiting
      examination:
        - Tense tender lump with red or dusky skin and no cough impulse
      tests:
        - Clinical and urgent; CT may show poorly enhancing trapped bowel, and lactate can be normal
    hallmarks: [tender irreducible mass / nonreducible groin bulge, overlying skin erythema / dusky overlying skin]
    findings: [known hernia, severe constant pain, vomiting, abdominal distention, obstipation, fever, tachycardia, leukocytosis, elevated lactate, dilated small bowel]
    against: [easily reducible mass]
    differentials:
      Testicular torsion: tender high testis with a normal groin
      Inguinal hernia: reducible or painless
      Small bowel obstruction: hernial orifices are clear
      Skin abscess: fluctuance without obstruction
  - name: Anal fistula
    synonyms: [fistula-in-ano, perianal fistula, anorectal fistula]
    chinese_names: [肛瘘]
    ages: [20, 62]
    frequency: common
    key_points:
      history:
        - Persistent or recurrent perianal discharge after an abscess
      examination:
        - External opening with a cord-like tract toward the anal canal
      tests:
        - MRI or examination under anesthesia maps the tract
    hallmarks: [perianal draining opening, prior perianal abscess, cord-like tract]
    findings: [intermittent purulent discharge, stained underwear, perianal itching, pain relieved by drainage, pain with defecation, Crohn disease, granulation tissue at opening]
    differentials:
      Perianal abscess: acute fluctuant swelling
      Crohn disease: complex tracts with diarrhea
      Hidradenitis suppurativa: multiple sinuses without an anal connection
      Pilonidal disease: natal cleft pits
  - name: Anal cancer
    synonyms: [anal carcinoma, anal canal cancer, carcinoma of the anus]
    subtypes: [anal squamous cell carcinoma]
    chinese_names: [肛管癌, 肛门癌]
    ages: [45, 80]
    frequency: uncommon
    key_points:
      history:
        - Anal bleeding, pain or a lump, with papillomavirus, HIV or smoking
      examination:
        - Hard or ulcerated anal mass, sometimes with inguinal nodes
      tests:
        - Biopsy usually shows squamous carcinoma
    hallmarks: [ulcerated anal mass / firm anal mass, human papillomavirus / anal warts]
    findings: [rectal bleeding, anal pain, HIV infection, receptive anal intercourse, inguinal lymphadenopathy, anal itching, squamous carcinoma on biopsy, smoking, weight loss]
    differentials:
      Colorectal cancer: adenocarcinoma above the anal canal
      Hemorrhoids: soft compressible cushions
      Anal fissure: midline tear without a mass
      Genital warts: soft noninvasive papules
  - name: Rectal prolapse
    synonyms: [rectal procidentia, prolapse of the rectum, prolapsed rectum]
    chinese_names: [直肠脱垂]
    ages: [50, 90]
    frequency: uncommon
    key_points:
      history:
        - A mass protrudes on straining, with mucus and incontinence; also seen in toddlers
      examination:
        - Red protrusion with concentric folds and a lax sphincter
      tests:
        - Seen on straining; defecography shows occult prolapse
    hallmarks: [concentric mucosal rings, mass protruding from anus]
    findings: [appears with straining, fecal incontinence, mucus discharge, chronic constipation, manual reduction, decreased anal tone, multiparity, incomplete evacuation, cystic fibrosis]
    differentials:
      Hemorrhoids: radial folds between cushions
      Colorectal polyp: discrete stalked mass
      Pelvic organ prolapse: bulge comes through the vagina
  - name: Pilonidal disease
    synonyms: [pilonidal sinus, pilonidal cyst]
    subtypes: [pilonidal abscess]
    chinese_names: [藏毛窦, 藏毛病]
    ages: [15, 38]
    frequency: common
    key_points:
      history:
        - Painful swelling or drainage over the tailbone in a young hairy adult
      examination:
        - Midline natal cleft pits, sometimes with hair or an abscess
      tests:
        - Diagnosed by inspection
    hallmarks: [natal cleft swelling / sacrococcygeal mass / mass in intergluteal cleft / swelling over coccyx, midline pits / hair protruding from sinus]
    findings: [purulent drainage, pain when sitting, prolonged sitting, coarse body hair, obesity, fluctuance, recurrent episodes]
    differentials:
      Perianal abscess: swelling at the anal verge
      Anal fistula: tract leads to the anal canal
      Hidradenitis suppurativa: axillary and groin lesions too
  - name: Hypovolemic shock
    synonyms: [hypovolemic circulatory failure]
    subtypes: [nonhemorrhagic hypovolemic shock]
    chinese_names: [低血容量性休克]
    ages: [0.5, 90]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Collapse after severe diarrhea, vomiting, burns, diuresis or other volume loss
      examination:
        - Tachycardia and hypotension with cold limbs and flat neck veins
      tests:
        - Raised lactate with a collapsed vena cava, improving with volume
    hallmarks: [hypotension, profuse diarrhea / severe vomiting / major fluid loss / severe dehydration, flat neck veins / low central venous pressure]
    findings: [tachycardia, cool extremities, dry mucous membranes, oliguria, delayed capillary refill, elevated lactate, elevated BUN-to-creatinine ratio, low wedge pressure, high systemic vascular resistance, lethargy]
    against: [distended neck veins, pulmonary edema]
    differentials:
      Sepsis: infection with warm limbs
      Cardiogenic shock: congestion with distended neck veins
      Adrenal crisis: refractory shock with hyponatremia
      Hemorrhagic shock: blood loss is the cause
  - name: Breast abscess
    synonyms: [mammary abscess]
    subtypes: [lactational breast abscess, subareolar abscess]
    chinese_names: [乳腺脓肿, 乳房脓肿]
    ages: [18, 50]
    frequency: uncommon
    key_points:
      history:
        - Painful lump with fever, usually after unresolved mastitis
      examination:
        - Red, tender, fluctuant breast mass
      tests:
        - Ultrasound shows a collection and aspiration yields pus
    hallmarks: [fluctuant breast mass, breast fluid collection / purulent aspirate]
    findings: [breastfeeding, mastitis unresponsive to antibiotics, fever, breast erythema, breast pain, leukocytosis, tender axillary nodes, smoking / nipple piercing]
    differentials:
      Inflammatory breast cancer: diffuse edema without pus
      Mastitis: no collection
      Galactocele: painless and milk-filled
  - name: Fat necrosis of the breast
    synonyms: [breast fat necrosis, mammary fat necrosis, traumatic fat necrosis of the breast]
    chinese_names: [乳房脂肪坏死]
    ages: [35, 72]
    frequency: uncommon
    key_points:
      history:
        - Lump after breast trauma, surgery or radiation
      examination:
        - Firm irregular mass, sometimes with bruising or skin tethering
      tests:
        - Rim-calcified oil cyst is typical; biopsy shows foamy macrophages when imaging is suspicious
    hallmarks: [prior breast trauma / seat belt injury / prior breast surgery, oil cyst / rim calcification, foamy macrophages / necrotic adipocytes]
    findings: [firm irregular breast mass, ecchymosis, skin retraction, painless lump, multinucleated giant cells, hyperechoic mass, large breasts]
    differentials:
      Breast cancer: malignant cells on biopsy
      Fibroadenoma: smooth mobile solid mass
      Breast abscess: fever and fluctuance
  - name: Intraductal papilloma
    synonyms: [breast papilloma, duct papilloma, intraductal papilloma of the breast]
    chinese_names: [乳腺导管内乳头状瘤]
    ages: [30, 58]
    frequency: uncommon
    key_points:
      history:
        - Spontaneous bloody or serous discharge from one nipple
      examination:
        - Single-duct discharge, usually without a palpable mass
      tests:
        - Ultrasound shows an intraductal nodule; biopsy shows fibrovascular cores with myoepithelium
    hallmarks: [unilateral bloody nipple discharge / serosanguineous nipple discharge, fibrovascular cores / papillary intraductal mass]
    findings: [single duct discharge, dilated subareolar duct, normal mammogram, small subareolar nodule, premenopausal, normal overlying skin, intact myoepithelial layer]
    against: [axillary lymphadenopathy]
    differentials:
      Breast cancer: hard mass or suspicious imaging
      Ductal carcinoma in situ: pleomorphic calcifications
      Mammary duct ectasia: thick green multiduct discharge
      Prolactinoma: bilateral milky discharge
  - name: Mammary duct ectasia
    synonyms: [duct ectasia, ductal ectasia of the breast]
    chinese_names: [乳腺导管扩张症]
    ages: [42, 70]
    frequency: uncommon
    key_points:
      history:
        - Thick green or creamy nipple discharge around menopause, often in a smoker
      examination:
        - Slit-like nipple retraction with subareolar thickening
      tests:
        - Ultrasound shows dilated debris-filled ducts without a solid mass
    hallmarks: [thick green nipple discharge / sticky nipple discharge, dilated subareolar ducts]
    findings: [nipple inversion, periareolar mass, smoking, perimenopausal, multiple duct discharge, periareolar tenderness, periductal plasma cells, rod-like calcifications]
    differentials:
      Breast cancer: hard mass with suspicious imaging
      Intraductal papilloma: bloody single-duct discharge
      Breast abscess: fluctuant collection
  - name: Phyllodes tumor
    synonyms: [cystosarcoma phyllodes, phyllodes tumor of the breast]
    subtypes: [malignant phyllodes tumor, benign phyllodes tumor]
    chinese_names: [乳腺叶状肿瘤]
    ages: [35, 60]
    frequency: rare
    key_points:
      history:
        - Painless breast lump that grows quickly to a large size
      examination:
        - Large, smooth, lobulated mobile mass stretching the skin
      tests:
        - Histology shows leaf-like fronds with cellular stroma; excision grades it
    hallmarks: [rapidly growing breast mass, leaf-like architecture / leaf-like projections, large lobulated mass]
    findings: [mobile mass, painless lump, shiny stretched skin, hypercellular stroma, cystic clefts, well-circumscribed margins, recurrence after excision]
    against: [axillary lymphadenopathy]
    differentials:
      Breast cancer: irregular fixed mass with nodes
      Fibroadenoma: small and stable in a younger woman
      Angiosarcoma: purple skin after radiation
  - name: Sclerosing adenosis
    synonyms: [sclerosing adenosis of the breast]
    chinese_names: [乳腺硬化性腺病]
    ages: [30, 55]
    frequency: uncommon
    sex: female
    key_points:
      history:
        - Usually a mammographic finding; sometimes a small tender lump
      examination:
        - Normal, or an ill-defined firm nodule
      tests:
        - Core biopsy shows crowded acini in fibrous stroma with intact myoepithelium
    hallmarks: [increased acini with stromal fibrosis / compressed lobular acini, intact myoepithelial layer]
    findings: [microcalcifications, architectural distortion, screening mammogram, cyclical breast pain, small firm nodule, preserved lobular architecture]
    differentials:
      Breast cancer: invasive glands lacking myoepithelium
      Ductal carcinoma in situ: atypical cells fill the ducts
      Fibrocystic breast changes: cysts predominate
  - name: Galactocele
    synonyms: [milk cyst, lacteal cyst, milk retention cyst]
    chinese_names: [积乳囊肿, 乳汁潴留囊肿]
    ages: [20, 42]
    frequency: uncommon
    key_points:
      history:
        - Painless lump during lactation or soon after weaning
      examination:
        - Soft mobile mass without redness or fever
      tests:
        - Imaging shows a cyst with a fat-fluid level; aspiration yields milk
    hallmarks: [recently stopped breastfeeding / breastfeeding, milky aspirate, fat-fluid level]
    findings: [soft mobile breast mass, subareolar location, painless lump, afebrile, well-circumscribed cyst, normal overlying skin]
    against: [fever, breast erythema]
    differentials:
      Breast cancer: solid persistent mass
      Breast abscess: painful, red and febrile
      Fibroadenoma: solid on ultrasound
  - name: Ductal carcinoma in situ
    synonyms: [DCIS, intraductal carcinoma of the breast, noninvasive ductal carcinoma]
    subtypes: [comedocarcinoma, comedo ductal carcinoma in situ]
    chinese_names: [乳腺导管原位癌, 导管原位癌]
    ages: [42, 78]
    frequency: common
    key_points:
      history:
        - Usually found on screening mammography
      examination:
        - Typically no palpable mass
      tests:
        - Core biopsy shows malignant ductal cells confined by the basement membrane
    hallmarks: [clustered microcalcifications / linear branching calcifications, intact basement membrane / malignant cells confined to ducts, comedo necrosis / central necrosis]
    findings: [screening mammogram, nonpalpable lesion, asymptomatic, cribriform pattern, bloody nipple discharge, postmenopausal]
    against: [stromal invasion, axillary lymphadenopathy]
    differentials:
      Breast cancer: invasion through the basement membrane
      Sclerosing adenosis: benign crowded acini
      Intraductal papilloma: benign fibrovascular fronds
  - name: Invasive lobular carcinoma
    synonyms: [infiltrating lobular carcinoma, invasive lobular breast cancer, lobular breast cancer]
    chinese_names: [乳腺浸润性小叶癌, 浸润性小叶癌]
    ages: [45, 82]
    frequency: uncommon
    key_points:
      history:
        - Vague breast thickening, often multifocal and sometimes bilateral
      examination:
        - Ill-defined firmness rather than a discrete lump
      tests:
        - Biopsy shows discohesive cells in single file, lacking E-cadherin; mammography may miss it
    hallmarks: [single-file cells / cells in linear rows, loss of E-cadherin]
    findings: [ill-defined breast thickening, bilateral lesions / multifocal lesions, subtle mammogram / architectural distortion, estrogen receptor positive, postmenopausal, targetoid growth, signet ring cells, peritoneal metastases]
    differentials:
      Breast cancer: the usual ductal type forms a discrete cohesive mass
      Ductal carcinoma in situ: calcifications without invasion
      Fibrocystic breast changes: cyclical tenderness with benign biopsy
  - name: Inflammatory breast cancer
    synonyms: [inflammatory breast carcinoma, inflammatory carcinoma of the breast]
    chinese_names: [炎性乳腺癌]
    ages: [38, 72]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Rapid swelling and redness of one breast that antibiotics do not clear
      examination:
        - Erythema and peau d'orange over at least a third of the breast, with nodes
      tests:
        - Clinical features plus invasive carcinoma on biopsy; dermal lymphatic emboli support it
    hallmarks: [peau d'orange / pitted thickened breast skin / edematous dimpled breast skin, diffuse breast erythema, unresponsive to antibiotics]
    findings: [dermal lymphatic tumor emboli, rapid breast enlargement, axillary lymphadenopathy, breast warmth, afebrile, nipple retraction, breast itching / heaviness]
    against: [fluctuant mass]
    differentials:
      Mastitis: lactation and fever, responding to antibiotics
      Breast abscess: drainable pus
      Paget disease of the breast: eczema starting at the nipple
  - name: Paget disease of the breast
    synonyms: [mammary Paget disease, Paget disease of the nipple]
    chinese_names: [乳头佩吉特病, 乳头湿疹样癌]
    ages: [48, 82]
    frequency: rare
    key_points:
      history:
        - Persistent itchy or burning rash of one nipple, unresponsive to creams
      examination:
        - Scaly, crusted or ulcerated nipple spreading to the areola
      tests:
        - Nipple biopsy shows large pale intraepidermal cells; most have underlying ductal carcinoma
    hallmarks: [eczematous nipple rash / scaly crusted nipple, large pale intraepidermal cells / Paget cells / intraepidermal cells with clear halo]
    findings: [unresponsive to topical steroids, unilateral involvement, nipple itching / burning, nipple ulceration, spreads to areola, bloody nipple discharge, underlying breast mass, microcalcifications]
    differentials:
      Contact dermatitis: bilateral and steroid-responsive
      Bowen disease: atypical keratinocytes on biopsy
      Inflammatory breast cancer: diffuse edema and redness
  - name: Gynecomastia
    synonyms: [male breast enlargement]
    subtypes: [pubertal gynecomastia, physiologic gynecomastia, drug-induced gynecomastia]
    chinese_names: [男性乳房发育, 男性乳腺发育症]
    ages: [11, 80]
    frequency: common
    sex: male
    key_points:
      history:
        - Tender breast enlargement at puberty or with drugs, liver disease or hypogonadism
      examination:
        - Rubbery concentric disc beneath the areola, on one or both sides
      tests:
        - Clinical; hCG, testosterone, estradiol and liver tests seek a cause when unexplained
    hallmarks: [rubbery subareolar disc / firm tissue beneath nipple, breast enlargement]
    findings: [breast tenderness, puberty, spironolactone / antiandrogen, bilateral involvement, cirrhosis, anabolic steroids / cannabis, normal testes, mobile concentric mass]
    against: [skin dimpling, bloody nipple discharge]
    differentials:
      Breast cancer: hard eccentric mass
      Testicular cancer: testicular mass with raised hCG
      Klinefelter syndrome: small firm testes
      Lipoma: soft eccentric fatty lump
  - name: Appendiceal mucinous neoplasm
    synonyms: [mucinous neoplasm of the appendix]
    subtypes: [low-grade appendiceal mucinous neoplasm, appendiceal mucocele]
    chinese_names: [阑尾黏液性肿瘤]
    ages: [40, 78]
    frequency: rare
    key_points:
      history:
        - Incidental finding or chronic right lower abdominal pain
      examination:
        - Normal, or a right lower quadrant mass
      tests:
        - CT shows a fluid-filled appendix over 15 mm; histology grades it
    hallmarks: [cystic dilation of appendix / mucin-filled appendix, curvilinear mural calcification, onion skin sign]
    findings: [right lower quadrant mass, right lower quadrant pain, elevated CEA, gelatinous ascites]
    differentials:
      Acute appendicitis: narrower appendix with fat stranding
      Ovarian cystadenoma: arises from the ovary
      Colorectal cancer: solid cecal mass
  - name: Gallbladder volvulus
    synonyms: [gallbladder torsion]
    chinese_names: [胆囊扭转]
    ages: [65, 95]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Sudden right upper pain and vomiting in a thin older woman
      examination:
        - Tender palpable gallbladder with little fever or jaundice
      tests:
        - CT shows a distended, poorly enhancing gallbladder outside its fossa; surgery confirms it
    hallmarks: [floating gallbladder outside fossa / horizontal gallbladder, twisted cystic pedicle]
    findings: [sudden right upper quadrant pain, markedly distended gallbladder, kyphosis, vomiting, palpable mass]
    differentials:
      Acute cholecystitis: gallbladder stays in its fossa
      Acute appendicitis: inflamed appendix
  - name: Obturator hernia
    synonyms: [obturator canal hernia]
    chinese_names: [闭孔疝]
    ages: [68, 95]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Bowel obstruction with inner thigh pain in a thin older woman
      examination:
        - No visible lump; hip extension or internal rotation provokes thigh pain
      tests:
        - CT shows bowel between the pectineus and obturator muscles
    hallmarks: [bowel in obturator foramen, medial thigh pain / Howship-Romberg sign, emaciated / thin build]
    findings: [dilated small bowel, vomiting, abdominal distention, multiparity]
    differentials:
      Femoral hernia: groin lump
      Small bowel obstruction: adhesions after surgery
  - name: Spigelian hernia
    synonyms: [semilunar line hernia]
    chinese_names: [半月线疝]
    ages: [45, 80]
    frequency: rare
    key_points:
      history:
        - Localized pain or a bulge beside the lower rectus muscle
      examination:
        - Tender spot or mass that is clearer on standing
      tests:
        - Ultrasound or CT shows a defect beneath an intact external oblique
    hallmarks: [defect at semilunar line, bulge lateral to rectus muscle]
    findings: [lower quadrant pain, enlarges with straining, obesity, bowel obstruction]
    differentials:
      Strangulated hernia: tender and irreducible
      Rectus sheath hematoma: anticoagulation without a defect
      Inguinal hernia: lower, in the groin
  - name: Idiopathic granulomatous mastitis
    synonyms: [granulomatous lobular mastitis, granulomatous mastitis]
    chinese_names: [特发性肉芽肿性乳腺炎]
    ages: [22, 45]
    frequency: rare
    key_points:
      history:
        - Painful breast mass within a few years of childbirth that antibiotics do not clear
      examination:
        - Firm mass with abscesses or draining sinuses
      tests:
        - Core biopsy shows lobular granulomas; tuberculosis and fungi must be excluded
    hallmarks: [lobulocentric granulomas / noncaseating granulomas in breast, recurrent sterile breast abscesses, breast sinus tracts]
    findings: [tender breast mass, unresponsive to antibiotics, erythema nodosum, responds to steroids, Corynebacterium]
    differentials:
      Inflammatory breast cancer: malignant biopsy
      Breast abscess: resolves with drainage
      Tuberculosis: caseation with bacilli
  - name: Wandering spleen
    synonyms: [ectopic spleen, floating spleen]
    subtypes: [splenic torsion, torsion of a wandering spleen]
    chinese_names: [游走脾]
    ages: [1, 45]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Intermittent or sudden abdominal pain in a child or young woman
      examination:
        - Mobile notched abdominal or pelvic mass
      tests:
        - Imaging shows a displaced spleen; a whirled pedicle with poor enhancement means torsion
    hallmarks: [spleen absent from left upper quadrant, whirled splenic pedicle, mobile abdominal mass]
    findings: [intermittent abdominal pain, splenomegaly, thrombocytopenia, vomiting]
    differentials:
      Ovarian torsion: spleen in its usual place
      Splenic infarction: wedge defect without displacement
  - name: Mesenteric cyst
    synonyms: [cyst of the mesentery]
    subtypes: [chylous mesenteric cyst, omental cyst]
    chinese_names: [肠系膜囊肿]
    ages: [1, 55]
    frequency: rare
    key_points:
      history:
        - Painless distension or intermittent abdominal pain
      examination:
        - Smooth mass that moves from side to side
      tests:
        - Imaging shows a thin-walled cyst separate from solid organs
    hallmarks: [cystic mass in mesentery, transversely mobile abdominal mass]
    findings: [abdominal distention, vague abdominal pain, chylous fluid, bowel obstruction]
    differentials:
      Ovarian cystadenoma: arises from the ovary
      Pancreatic pseudocyst: follows pancreatitis
      Echinococcosis: daughter cysts
  - name: Adult intussusception
    synonyms: [intussusception in adults]
    chinese_names: [成人肠套叠]
    ages: [20, 85]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Intermittent colic and vomiting over days to weeks, usually from a tumor or polyp
      examination:
        - Distention, sometimes with a mass
      tests:
        - CT shows bowel within bowel; short incidental small bowel cases are often transient
    hallmarks: [bowel within bowel on CT / target-shaped bowel mass, lead point mass]
    findings: [intermittent colicky pain, vomiting, dilated small bowel, rectal bleeding, weight loss]
    differentials:
      Small bowel obstruction: adhesive transition without telescoping
      Colorectal cancer: mass, often as the lead point
      Acute mesenteric ischemia: vascular occlusion
  - name: Morgagni hernia
    synonyms: [foramen of Morgagni hernia, retrosternal diaphragmatic hernia]
    chinese_names: [胸骨后疝]
    ages: [1, 80]
    frequency: rare
    key_points:
      history:
        - Incidental finding, or dyspnea and postprandial discomfort
      examination:
        - Often normal; bowel sounds may be heard in the chest
      tests:
        - CT shows omentum or colon passing behind the sternum, usually on the right
    hallmarks: [anterior diaphragmatic defect, right cardiophrenic angle mass, colon in chest]
    findings: [dyspnea, epigastric discomfort, recurrent chest infections, obesity]
    differentials:
      Diaphragmatic rupture: previous trauma
      Hiatal hernia: stomach behind the heart
  - name: Sclerosing mesenteritis
    synonyms: [mesenteric panniculitis, retractile mesenteritis, mesenteric lipodystrophy]
    chinese_names: [硬化性肠系膜炎]
    ages: [45, 80]
    frequency: rare
    key_points:
      history:
        - Vague abdominal pain and weight loss, or an incidental finding
      examination:
        - Normal, or an ill-defined central mass
      tests:
        - CT shows hazy mesenteric fat that spares the vessels; biopsy if lymphoma is possible
    hallmarks: [misty mesentery / hazy mesenteric fat, fat ring sign / tumoral pseudocapsule]
    findings: [mesenteric mass, chronic abdominal pain, weight loss, elevated CRP, fat necrosis]
    differentials:
      Non-Hodgkin lymphoma: bulky nodes
      Desmoid tumor: solid mass with nuclear beta-catenin
      Carcinoid syndrome: flushing with a calcified mesenteric mass
  - name: Bezoar
    synonyms: [gastrointestinal bezoar]
    subtypes: [trichobezoar, phytobezoar, Rapunzel syndrome, gastric bezoar]
    chinese_names: [胃石症]
    ages: [5, 80]
    frequency: rare
    key_points:
      history:
        - Early satiety and vomiting with hair eating, persimmons, gastric surgery or gastroparesis
      examination:
        - Firm mobile epigastric mass, sometimes with patchy hair loss
      tests:
        - CT shows a mottled intraluminal mass; endoscopy confirms it
    hallmarks: [mottled intraluminal mass with gas, eats hair / persimmon ingestion, mobile epigastric mass]
    findings: [vomiting, early satiety, weight loss, patchy alopecia, prior gastric surgery, bowel obstruction]
    differentials:
      Gastric cancer: mass fixed to the wall
      Gallstone ileus: air in the bile ducts
  - name: Pneumatosis cystoides intestinalis
    synonyms: [intestinal gas cysts, pneumatosis coli]
    chinese_names: [肠气囊肿症]
    ages: [35, 80]
    frequency: rare
    key_points:
      history:
        - Mild bloating or an incidental finding, with lung disease, systemic sclerosis or steroids
      examination:
        - Soft abdomen, even with free gas
      tests:
        - CT shows gas cysts in the bowel wall; ischemia must be excluded first
    hallmarks: [gas-filled cysts in bowel wall, pneumoperitoneum without peritonitis]
    findings: [abdominal distention, diarrhea, normal lactate, systemic sclerosis, corticosteroid use]
    against: [elevated lactate, rebound tenderness]
    differentials:
      Acute mesenteric ischemia: severe pain with poor bowel enhancement
      Gastrointestinal perforation: peritonitis
  - name: Enteric duplication cyst
    synonyms: [gastrointestinal duplication cyst, alimentary tract duplication]
    subtypes: [ileal duplication cyst, gastric duplication cyst, esophageal duplication cyst]
    chinese_names: [消化道重复畸形]
    ages: [0, 30]
    frequency: rare
    key_points:
      history:
        - Vomiting, pain or bleeding, usually in early childhood
      examination:
        - Smooth mobile abdominal mass
      tests:
        - Ultrasound shows a cyst with a layered gut wall; histology confirms it
    hallmarks: [cyst with double wall / gut signature sign, cyst sharing muscular wall with bowel]
    findings: [abdominal mass, vomiting, intussusception, ectopic gastric mucosa, rectal bleeding]
    differentials:
      Mesenteric cyst: thin single wall
      Meckel diverticulum: antimesenteric pouch
      Choledochal cyst: joins the bile duct
  - name: Peritoneal carcinomatosis
    synonyms: [peritoneal metastases, carcinomatosis peritonei]
    chinese_names: [腹膜转移癌]
    ages: [40, 85]
    frequency: uncommon
    key_points:
      history:
        - Increasing girth, early satiety and weight loss with ovarian or gut cancer
      examination:
        - Ascites with abdominal masses or an umbilical nodule
      tests:
        - CT shows nodular peritoneum; cytology or biopsy confirms it, and negative cytology does not exclude it
    hallmarks: [omental caking, peritoneal nodules, malignant cells in ascitic fluid]
    findings: [ascites, weight loss, known cancer, bowel obstruction, umbilical nodule, elevated CA-125]
    differentials:
      Tuberculosis: fever with granulomas
      Cirrhosis: high-gradient ascites
      Mesothelioma: calretinin positive
  - name: Pseudomyxoma peritonei
    synonyms: [jelly belly, gelatinous ascites]
    chinese_names: [腹膜假黏液瘤]
    ages: [40, 75]
    frequency: rare
    key_points:
      history:
        - Slowly increasing girth or a new hernia, usually from an appendiceal tumor
      examination:
        - Distended abdomen with little shifting dullness
      tests:
        - CT shows mucin indenting the liver and spleen; histology grades it
    hallmarks: [scalloping of liver surface, gelatinous material in peritoneum / mucinous ascites]
    findings: [abdominal distention, appendiceal mass, elevated CEA, ovarian mass, new inguinal hernia]
    differentials:
      Peritoneal carcinomatosis: solid nodules
      Ovarian cancer: serous histology
      Cirrhosis: free-flowing ascites
  - name: Ampullary carcinoma
    synonyms: [carcinoma of the ampulla of Vater, ampullary cancer, ampullary adenocarcinoma]
    chinese_names: [壶腹癌]
    ages: [50, 82]
    frequency: rare
    key_points:
      history:
        - Painless, sometimes fluctuating jaundice with occult bleeding
      examination:
        - Jaundice with a palpable gallbladder
      tests:
        - Duodenoscopy shows a papillary tumor; surface biopsy can miss invasion
    hallmarks: [mass at ampulla / ulcerated duodenal papilla, fluctuating painless jaundice, double duct sign]
    findings: [melena, anemia, weight loss, pruritus, pancreatitis, familial adenomatous polyposis]
    differentials:
      Pancreatic cancer: mass in the head
      Cholangiocarcinoma: duct stricture with a normal papilla
      Choledocholithiasis: stone with pain
