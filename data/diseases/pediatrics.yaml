format: 2
source: model-written
reviewed: false
diseases:
  - name: Bronchiolitis
    synonyms: [acute bronchiolitis, viral bronchiolitis]
    subtypes: [RSV bronchiolitis, respiratory syncytial virus bronchiolitis]
    chinese_names: [毛细支气管炎, 急性细支气管炎]
    ages: [0.05, 2]
    frequency: common
    key_points:
      history:
        - Child under 2 with coryza, then cough, labored breathing and poor feeding, peaking on days 3 to 5
        - Usually a first wheezing episode, in winter; young infants may have apnea
      examination:
        - Tachypnea, retractions and nasal flaring with diffuse wheeze and fine crackles
      tests:
        - Nasal swab most often detects respiratory syncytial virus; radiographs, rarely needed, show hyperinflation and patchy atelectasis
    hallmarks: [diffuse wheezing in infant / diffuse wheezes / expiratory wheezing, preceding runny nose / nasal congestion / rhinorrhea, respiratory syncytial virus / RSV positive]
    findings: [cough, tachypnea, retractions / nasal flaring, fine crackles, low-grade fever, poor feeding, winter season, hyperinflation, apnea, daycare / sick sibling]
    against: [stridor, lobar consolidation]
    differentials:
      Foreign body aspiration: sudden choking with one-sided signs
      Heart failure: murmur, hepatomegaly and sweating with feeds
      Pneumonia: high fever with focal consolidation
      Pertussis: coughing fits without wheeze
      Asthma: recurrent wheeze in an older atopic child
  - name: Croup
    synonyms: [laryngotracheobronchitis, acute laryngotracheitis, viral croup, subglottic laryngitis]
    subtypes: [spasmodic croup]
    chinese_names: [急性喉气管支气管炎, 哮吼, 小儿急性喉炎]
    ages: [0.5, 5]
    frequency: common
    key_points:
      history:
        - Barking cough and hoarseness, worse at night, following coryza at age 6 months to 3 years
      examination:
        - Inspiratory stridor that increases with agitation; retractions and stridor at rest when more severe
        - Low-grade fever without drooling or toxic appearance
      tests:
        - Neck radiographs, needed only in atypical cases, show subglottic narrowing (steeple sign) and a normal epiglottis
    hallmarks: [barking cough / seal-like cough / harsh brassy cough, inspiratory stridor, steeple sign / subglottic narrowing]
    findings: [hoarseness, preceding runny nose, low-grade fever, worse at night, retractions, parainfluenza virus, stridor worse with agitation, improves with cool air]
    against: [drooling, tripod position]
    differentials:
      Epiglottitis: drooling and toxicity without cough
      Foreign body aspiration: sudden choking without coryza
      Retropharyngeal abscess: stiff neck with a muffled voice
      Anaphylaxis: hives and swelling after exposure
      Bacterial tracheitis: toxic, and unresponsive to epinephrine
  - name: Kawasaki disease
    synonyms: [mucocutaneous lymph node syndrome, Kawasaki syndrome]
    subtypes: [incomplete Kawasaki disease]
    chinese_names: [川崎病, 皮肤黏膜淋巴结综合征]
    ages: [0.4, 6]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - High fever for at least 5 days (4 with classic signs) in an irritable child, usually under 5
      examination:
        - Four of nonexudative conjunctivitis, oral changes, polymorphous rash, red swollen extremities and cervical node at least 1.5 cm
        - Cracked lips and strawberry tongue; fingertips peel in the second or third week
      tests:
        - Raised C-reactive protein, sterile pyuria, low albumin and later thrombocytosis support incomplete cases
        - Echocardiography may show coronary aneurysms (Z-score at least 2.5)
    hallmarks: [fever for five days / prolonged fever, bilateral nonexudative conjunctivitis / conjunctival injection / red eyes, swollen red hands and feet / edema of hands / erythema of palms]
    findings: [strawberry tongue, cracked red lips / fissured lips, polymorphous rash, unilateral cervical lymphadenopathy, periungual desquamation / peeling fingertips, coronary artery aneurysm, thrombocytosis, sterile pyuria, elevated CRP, irritability]
    against: [tonsillar exudate, Koplik spots]
    differentials:
      Toxic shock syndrome: hypotension with organ failure
      Scarlet fever: streptococcal pharyngitis without conjunctivitis
      Measles: cough, coryza and Koplik spots
      Adenovirus infection: exudative conjunctivitis and pharyngitis
      Stevens-Johnson syndrome: blisters and mucosal erosions
      Multisystem inflammatory syndrome in children: older child with shock after COVID-19
  - name: IgA vasculitis
    synonyms: [Henoch-Schönlein purpura, immunoglobulin A vasculitis, anaphylactoid purpura, Schönlein-Henoch purpura, IgAV, HSP]
    chinese_names: [IgA血管炎, 过敏性紫癜]
    ages: [3, 15]
    frequency: uncommon
    key_points:
      history:
        - Rash, joint pain and colicky abdominal pain after a respiratory infection, usually at age 3 to 10
      examination:
        - Symmetric palpable purpura on legs and buttocks, with swollen knees or ankles
      tests:
        - Platelet count is not low and coagulation is normal
        - Urinalysis may show hematuria or proteinuria; stool may contain blood
        - Skin biopsy shows leukocytoclastic vasculitis with predominant IgA deposition
    hallmarks: [palpable purpura on legs / purpura on buttocks / nonblanching rash on legs / raised purple lesions on legs, colicky abdominal pain, arthralgia / swollen ankles / knee pain / joint pain]
    findings: [recent upper respiratory infection, hematuria, normal platelet count, IgA deposition, proteinuria, blood in stool, normal coagulation tests, scrotal swelling, intussusception]
    against: [thrombocytopenia]
    differentials:
      Meningococcemia: fever and toxicity with spreading purpura
      Hemolytic uremic syndrome: anemia and low platelets
      Immune thrombocytopenia: flat petechiae with low platelets
      Child physical abuse: patterned bruises at unusual sites
  - name: Scarlet fever
    synonyms: [scarlatina, streptococcal scarlet fever]
    chinese_names: [猩红热]
    ages: [3, 14]
    frequency: uncommon
    key_points:
      history:
        - Fever and sore throat in a school-age child, with rash 1 to 2 days later
      examination:
        - Blanching sandpaper rash accentuated in skin folds (Pastia lines), later peeling from hands and feet
        - Strawberry tongue, circumoral pallor and inflamed tonsils without conjunctivitis
      tests:
        - Throat swab detects group A streptococcus by rapid antigen test or culture
    hallmarks: [sandpaper rash / fine rough papular rash, strawberry tongue / bright red tongue, sore throat / tonsillar exudate]
    findings: [circumoral pallor / perioral pallor, Pastia lines / rash accentuated in skin folds, fever, positive rapid strep test, tender cervical lymphadenopathy, desquamation, palatal petechiae, headache]
    against: [conjunctivitis, cough]
    differentials:
      Kawasaki disease: prolonged fever with conjunctivitis
      Toxic shock syndrome: hypotension
      Measles: cough, coryza and conjunctivitis
      Staphylococcal scalded skin syndrome: tender skin that shears
  - name: Hand, foot and mouth disease
    synonyms: [HFMD, enteroviral vesicular stomatitis with exanthem]
    chinese_names: [手足口病]
    ages: [0.5, 7]
    frequency: common
    key_points:
      history:
        - Low fever, sore mouth and food refusal in a child under 5, often during a daycare outbreak
        - Clears within 7 to 10 days
      examination:
        - Painful vesicles and ulcers on the tongue and buccal mucosa
        - Oval gray vesicles with red halos on palms, soles and buttocks
      tests:
        - Throat, vesicle or stool PCR detects coxsackievirus A16, A6 or enterovirus A71 in atypical or severe cases
    hallmarks: [vesicles on palms and soles / vesicles on hands / rash on palms / rash on soles, oral ulcers / vesicles on tongue]
    findings: [low-grade fever, refusal to eat, rash on buttocks, daycare outbreak, sore throat, drooling, summer season, coxsackievirus, nail shedding]
    differentials:
      Herpangina: posterior mouth ulcers without rash
      Herpetic gingivostomatitis: swollen bleeding gums
      Varicella: itchy truncal vesicles in crops
      Erythema multiforme: target lesions
  - name: Febrile seizure
    synonyms: [febrile convulsion, fever fit]
    subtypes: [simple febrile seizure, complex febrile seizure]
    chinese_names: [热性惊厥, 高热惊厥]
    ages: [0.5, 5]
    frequency: common
    key_points:
      history:
        - Convulsion with fever of at least 38 °C at 6 months to 5 years, without previous afebrile seizures
        - Simple if generalized, under 15 minutes and not repeated within 24 hours; otherwise complex
      examination:
        - Prompt return to baseline without neck stiffness, bulging fontanelle or focal deficit
      tests:
        - Simple seizures need no imaging or electroencephalogram; lumbar puncture excludes meningitis when meningeal signs or drowsiness persist
    hallmarks: [brief generalized seizure / tonic-clonic seizure / jerking of all limbs, fever, rapid return to baseline / now alert]
    findings: [viral illness / otitis media, normal neurologic examination, family history of febrile seizures, normal development, single episode, short postictal drowsiness, supple neck]
    against: [neck stiffness, bulging fontanelle, previous afebrile seizures]
    differentials:
      Bacterial meningitis: meningism or persistent drowsiness
      Herpes simplex encephalitis: focal seizures with altered behavior
      Hypoglycemia: low glucose
      Epilepsy: seizures without fever
  - name: Hypertrophic pyloric stenosis
    synonyms: [pyloric stenosis, infantile hypertrophic pyloric stenosis, congenital pyloric stenosis, IHPS]
    chinese_names: [肥厚性幽门狭窄, 先天性肥厚性幽门狭窄]
    ages: [0.04, 0.25]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Projectile nonbilious vomiting after feeds at 2 to 8 weeks, with hunger immediately afterward
        - More common in firstborn boys and after macrolide exposure
      examination:
        - Olive-shaped epigastric mass, visible gastric peristalsis, dehydration and weight loss
      tests:
        - Ultrasound shows pyloric muscle at least 3 mm thick and a channel at least 15 mm long
        - Hypochloremic, hypokalemic metabolic alkalosis
    hallmarks: [projectile nonbilious vomiting / forceful vomiting after feeds / nonbilious emesis, olive-shaped mass / palpable epigastric mass / small firm epigastric mass, thickened elongated pylorus]
    findings: [hungry after vomiting / eager to feed after vomiting, hypochloremic metabolic alkalosis, visible peristalsis, hypokalemia, weight loss / poor weight gain, dehydration / sunken fontanelle, firstborn, macrolide exposure]
    against: [bilious vomiting, diarrhea]
    differentials:
      Midgut volvulus: bilious vomiting
      Congenital adrenal hyperplasia: hyperkalemia with acidosis
      Gastroesophageal reflux disease: effortless spitting with normal growth
      Cow milk protein allergy: blood in stool and eczema
      Neonatal sepsis: lethargy with poor feeding
  - name: Intussusception
    synonyms: [intestinal invagination, telescoping of the bowel]
    subtypes: [ileocolic intussusception, ileoileal intussusception]
    chinese_names: [肠套叠]
    ages: [0.3, 4]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Bouts of screaming with legs drawn up, vomiting and intervening lethargy, usually at 6 to 36 months
        - Currant jelly stool is a late feature
      examination:
        - Sausage-shaped right upper abdominal mass with an empty right lower quadrant
      tests:
        - Ultrasound shows a target sign of bowel within bowel
        - Air or contrast enema outlines an intraluminal filling defect
    hallmarks: [episodic crying with legs drawn up / intermittent colicky pain / draws knees to chest / episodes of inconsolable crying, currant jelly stool / bloody mucous stool / dark red mucoid stool, target sign / doughnut sign / concentric rings of bowel / bowel within bowel, sausage-shaped mass / cylindrical right upper quadrant mass]
    findings: [vomiting, lethargy, well between episodes, recent viral illness, empty right lower quadrant, rotavirus vaccine, lead point]
    differentials:
      Midgut volvulus: bilious vomiting in a newborn
      Strangulated hernia: tender groin lump
      Meckel diverticulum: painless bleeding
      Bacterial gastroenteritis: fever with frequent diarrhea
  - name: Midgut volvulus
    synonyms: [malrotation with volvulus, intestinal malrotation with midgut volvulus, volvulus neonatorum]
    chinese_names: [中肠扭转, 肠旋转不良伴中肠扭转]
    ages: [0, 5]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Sudden bilious vomiting in a previously well infant, most often in the first month; older patients have intermittent pain
      examination:
        - Abdomen may be soft and flat initially; distension, bloody stool and shock signal ischemia
      tests:
        - Upper gastrointestinal contrast study shows a misplaced duodenojejunal junction and a corkscrew or beaked duodenum
        - Ultrasound shows a whirlpool around the superior mesenteric artery; plain radiographs can be normal
    hallmarks: [bilious vomiting / green vomit, corkscrew duodenum, abnormal ligament of Treitz / right-sided small bowel / duodenojejunal junction on right]
    findings: [whirlpool sign, previously well infant, abdominal distension, bloody stool, Ladd bands, little distal gas, irritability, shock, reversed mesenteric vessels]
    against: [pneumatosis intestinalis]
    differentials:
      Duodenal atresia: first-day double bubble without distal gas
      Necrotizing enterocolitis: preterm infant with pneumatosis
      Hirschsprung disease: delayed meconium with distal obstruction
      Hypertrophic pyloric stenosis: nonbilious vomiting
  - name: Hirschsprung disease
    synonyms: [congenital aganglionic megacolon, congenital megacolon, intestinal aganglionosis, colonic aganglionosis]
    chinese_names: [先天性巨结肠, 肠无神经节细胞症]
    ages: [0, 3]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - No meconium within 48 hours of birth, bilious vomiting, or severe constipation from infancy
        - Commoner in boys and in Down syndrome
      examination:
        - Distended abdomen and tight, empty rectum, with explosive stool when the finger is withdrawn
      tests:
        - Contrast enema usually shows a transition zone, but can be normal in newborns; manometry shows no rectoanal inhibitory reflex
        - Rectal suction biopsy confirms absent ganglion cells with hypertrophic nerves
    hallmarks: [delayed passage of meconium / has not passed meconium, explosive stool after rectal examination / expulsion of stool on rectal examination / squirt sign, absent ganglion cells, transition zone / narrow distal segment with dilated colon]
    findings: [abdominal distension, bilious vomiting, constipation since birth, empty rectum, tight anal sphincter, Down syndrome, failure to thrive, absent rectoanal inhibitory reflex]
    against: [stool-filled rectum]
    differentials:
      Midgut volvulus: sudden bilious vomiting after normal stools
      Meconium ileus: microcolon with cystic fibrosis
      Imperforate anus: no anal opening
      Functional constipation: later onset with a loaded rectum
      Congenital hypothyroidism: hypotonia and high thyrotropin
  - name: Meckel diverticulum
    synonyms: [diverticulum of Meckel, congenital ileal diverticulum]
    subtypes: [bleeding Meckel diverticulum, Meckel diverticulitis]
    chinese_names: [梅克尔憩室, 美克尔憩室]
    ages: [0.5, 20]
    frequency: uncommon
    key_points:
      history:
        - Painless maroon or brick-red rectal bleeding in a young child, often under 2
        - May instead cause obstruction, recurrent intussusception or appendicitis-like pain
      examination:
        - Pallor with a soft, nontender abdomen and no anal fissure
      tests:
        - Technetium-99m pertechnetate scan shows ectopic gastric mucosa in the right lower quadrant; a negative scan does not exclude it
        - Surgery finds an antimesenteric ileal pouch, typically within 60 cm of the ileocecal valve
    hallmarks: [painless rectal bleeding / maroon stools / painless bloody stools, positive technetium pertechnetate scan / ectopic uptake in right lower quadrant, ectopic gastric mucosa]
    findings: [anemia, soft nontender abdomen, ileal outpouching, recurrent intussusception, right lower quadrant pain, vitelline duct remnant, normal colonoscopy]
    against: [diarrhea with fever]
    differentials:
      Intussusception: colic with a target sign
      Acute appendicitis: inflamed appendix on imaging
      Anal fissure: painful streaks of bright blood
      Colorectal polyp: lesion on colonoscopy
  - name: Necrotizing enterocolitis
    synonyms: [necrotising enterocolitis, NEC, neonatal necrotizing enterocolitis]
    chinese_names: [坏死性小肠结肠炎, 新生儿坏死性小肠结肠炎]
    ages: [0, 0.2]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Preterm infant, often formula-fed, develops feeding intolerance, bilious aspirates and bloody stools after the first week
      examination:
        - Distended, tender abdomen with wall discoloration, plus apnea, lethargy and unstable temperature
      tests:
        - Radiograph shows pneumatosis intestinalis or portal venous gas; free air means perforation
        - Thrombocytopenia, metabolic acidosis and hyponatremia accompany advancing necrosis
    hallmarks: [pneumatosis intestinalis / air in bowel wall / intramural gas, premature infant / very low birth weight / born preterm, bloody stools]
    findings: [abdominal distension, feeding intolerance / increased gastric residuals, portal venous gas, formula feeding, bilious vomiting, abdominal wall erythema, lethargy / apnea, temperature instability, thrombocytopenia, metabolic acidosis]
    differentials:
      Midgut volvulus: term infant with a corkscrew duodenum
      Neonatal sepsis: ileus without pneumatosis
      Hirschsprung disease: delayed meconium and a transition zone
      Cow milk protein allergy: well infant with blood-streaked stools
  - name: Biliary atresia
    synonyms: [extrahepatic biliary atresia, congenital biliary atresia, atresia of the bile ducts]
    chinese_names: [胆道闭锁, 先天性胆道闭锁]
    ages: [0.04, 0.3]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Jaundice persisting beyond 2 weeks with pale stools and dark urine in an initially thriving infant
      examination:
        - Firm hepatomegaly, later splenomegaly and poor growth
      tests:
        - Direct bilirubin above 1 mg/dL with high gamma-glutamyl transferase
        - Ultrasound shows a small or absent gallbladder and triangular cord; scintigraphy shows no excretion into bowel
        - Liver biopsy shows ductular proliferation; intraoperative cholangiography confirms obliterated ducts
    hallmarks: [pale stools / acholic stools / clay-colored stools / light-colored stools, conjugated hyperbilirubinemia / elevated direct bilirubin, persistent jaundice in infant]
    findings: [dark urine, hepatomegaly, absent gallbladder / small gallbladder, elevated GGT, triangular cord sign, absent tracer excretion into bowel, bile duct proliferation, initially well]
    against: [normal direct bilirubin]
    differentials:
      Choledochal cyst: cystic duct dilation on ultrasound
      Galactosemia: ill infant with cataracts
      Alpha-1 antitrypsin deficiency: low level with patent ducts
      Breast milk jaundice: unconjugated with normal stools
  - name: Physiologic neonatal jaundice
    synonyms: [physiologic jaundice, physiological jaundice of the newborn, benign neonatal hyperbilirubinemia, physiologic hyperbilirubinemia]
    chinese_names: [新生儿生理性黄疸, 生理性黄疸]
    ages: [0, 0.04]
    frequency: common
    key_points:
      history:
        - Appears after 24 hours of age, peaks on days 3 to 5 and fades within 2 weeks
        - Term baby feeding well, with normally colored stool and urine
      examination:
        - Alert infant with jaundice spreading from the face downward, without pallor or hepatosplenomegaly
      tests:
        - Unconjugated bilirubin usually below 15 mg/dL, rising less than 5 mg/dL a day
        - Normal direct bilirubin, hemoglobin and reticulocytes, with a negative direct antiglobulin test
    hallmarks: [jaundice on second or third day / jaundice after 24 hours / jaundice on third day, mild unconjugated hyperbilirubinemia]
    findings: [well-appearing term newborn, feeding well, negative Coombs test, normal direct bilirubin, normal hemoglobin, normal stool color, resolves within two weeks]
    against: [jaundice in first 24 hours, elevated direct bilirubin, hepatosplenomegaly]
    differentials:
      Hemolytic disease of the newborn: first-day jaundice with a positive antiglobulin test
      Neonatal sepsis: lethargy and temperature instability
      Biliary atresia: conjugated jaundice with pale stools
      Breastfeeding failure jaundice: excess weight loss
      Breast milk jaundice: persists beyond 2 weeks
  - name: Neonatal sepsis
    synonyms: [sepsis neonatorum, sepsis of the newborn, neonatal septicemia]
    subtypes: [early-onset neonatal sepsis, late-onset neonatal sepsis, neonatal group B streptococcal sepsis]
    chinese_names: [新生儿败血症, 新生儿脓毒症]
    ages: [0, 0.1]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Poor feeding, lethargy or apnea within the first 28 days
        - Prematurity, maternal fever or group B streptococcal carriage, or membranes ruptured at least 18 hours
      examination:
        - Fever or hypothermia with grunting, hypotonia, mottling and slow capillary refill
      tests:
        - Blood culture grows a pathogen, typically group B streptococcus or Escherichia coli; spinal fluid identifies accompanying meningitis
        - Neutropenia, immature-to-total neutrophil ratio above 0.2 and rising C-reactive protein are supportive
    hallmarks: [temperature instability / fever in newborn / hypothermia, maternal group B streptococcus / maternal fever, prolonged rupture of membranes / membranes ruptured hours before delivery]
    findings: [lethargy, poor feeding, respiratory distress / grunting, apnea, hypotonia, poor perfusion / mottling, positive blood culture, prematurity, jaundice, neutropenia / elevated bands]
    differentials:
      Coarctation of the aorta: shock with weak femoral pulses
      Congenital adrenal hyperplasia: hyponatremia with hyperkalemia
      Necrotizing enterocolitis: pneumatosis with bloody stools
      Ornithine transcarbamylase deficiency: very high ammonia
      Neonatal respiratory distress syndrome: preterm with negative cultures
      Neonatal herpes: vesicles, seizures or hepatitis
  - name: Neonatal respiratory distress syndrome
    synonyms: [hyaline membrane disease, infant respiratory distress syndrome, respiratory distress syndrome of the newborn, surfactant deficiency disorder, NRDS]
    chinese_names: [新生儿呼吸窘迫综合征, 新生儿肺透明膜病]
    ages: [0, 0.01]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Breathing difficulty within minutes to hours of preterm birth, worsening over 48 hours
        - Maternal diabetes, cesarean without labor or no antenatal corticosteroids
      examination:
        - Tachypnea, expiratory grunting, nasal flaring, retractions and cyanosis
      tests:
        - Radiograph shows low lung volumes, diffuse ground-glass granularity and air bronchograms
        - Blood gas shows hypoxemia and respiratory acidosis; cultures are negative
    hallmarks: [premature birth / born preterm, diffuse ground-glass opacities / reticulogranular pattern / fine granular opacities, grunting]
    findings: [air bronchograms, low lung volumes, respiratory distress soon after birth, retractions / nasal flaring, tachypnea, cyanosis, maternal diabetes, low lecithin-sphingomyelin ratio, improves with surfactant]
    against: [hyperinflation, meconium-stained fluid]
    differentials:
      Neonatal sepsis: maternal risk factors and positive cultures
      Pneumothorax: sudden asymmetry of breath sounds
      Transient tachypnea of the newborn: near term with fluid in fissures
      Meconium aspiration syndrome: post-term with patchy hyperinflated lungs
  - name: Wilms tumor
    synonyms: [nephroblastoma, renal embryoma]
    chinese_names: [肾母细胞瘤, 威尔姆斯瘤]
    ages: [1, 7]
    frequency: rare
    key_points:
      history:
        - Painless abdominal swelling in a well-appearing child aged 2 to 5, sometimes with hematuria
        - Associated with aniridia, hemihypertrophy or Beckwith-Wiedemann syndrome
      examination:
        - Smooth, firm flank mass that seldom crosses the midline, often with hypertension
      tests:
        - Imaging shows a solid intrarenal mass with a claw sign, rarely calcified; urinary catecholamine metabolites are normal
        - Histology shows blastemal, epithelial and stromal components
    hallmarks: [smooth unilateral flank mass / abdominal mass not crossing midline / nontender abdominal mass, intrarenal mass / mass arising from kidney]
    findings: [mass found while bathing, well-appearing child, hematuria, hypertension, aniridia, hemihypertrophy, abdominal pain, WT1 mutation, triphasic histology / blastemal cells, lung metastases]
    against: [elevated urinary catecholamines, opsoclonus]
    differentials:
      Neuroblastoma: calcified mass crossing the midline
      Hydronephrosis: fluid-filled kidney
      Autosomal recessive polycystic kidney disease: both kidneys large and echogenic
      Burkitt lymphoma: fast-growing bowel mass
  - name: Neuroblastoma
    synonyms: [adrenal neuroblastoma, sympathicoblastoma]
    subtypes: [ganglioneuroblastoma]
    chinese_names: [神经母细胞瘤]
    ages: [0, 5]
    frequency: rare
    key_points:
      history:
        - Abdominal swelling, weight loss, fever or bone pain in an unwell child, usually under 5
      examination:
        - Hard, irregular, fixed abdominal mass crossing the midline
        - Periorbital bruising, Horner syndrome or opsoclonus-myoclonus
      tests:
        - Raised urinary homovanillic and vanillylmandelic acids
        - Calcified adrenal or paraspinal mass that encases vessels and takes up metaiodobenzylguanidine
        - Biopsy shows small round blue cells with Homer Wright rosettes, sometimes MYCN-amplified
    hallmarks: [irregular abdominal mass crossing midline, elevated vanillylmandelic acid / elevated homovanillic acid / elevated urinary catecholamines, opsoclonus-myoclonus / dancing eyes / rapid chaotic eye movements]
    findings: [calcified adrenal mass, periorbital ecchymoses / raccoon eyes, Homer Wright rosettes, MYCN amplification, bone pain, weight loss, Horner syndrome, fever, small round blue cells, hypertension]
    differentials:
      Wilms tumor: smooth intrarenal mass in a well child
      Acute lymphoblastic leukemia: marrow lymphoblasts
      Rhabdomyosarcoma: desmin-positive tumor with normal catecholamines
      Child physical abuse: periorbital bruising without a mass
  - name: Juvenile idiopathic arthritis
    synonyms: [JIA, juvenile rheumatoid arthritis, juvenile chronic arthritis, JRA]
    subtypes: [systemic juvenile idiopathic arthritis, oligoarticular juvenile idiopathic arthritis, polyarticular juvenile idiopathic arthritis, enthesitis-related arthritis]
    chinese_names: [幼年特发性关节炎, 幼年类风湿关节炎]
    ages: [1, 16]
    frequency: uncommon
    key_points:
      history:
        - Joint swelling, morning stiffness or limp for at least 6 weeks, starting before age 16
        - Systemic form has daily fever spikes with an evanescent salmon rash
      examination:
        - Warm, swollen, restricted joints, often the knee; slit lamp may reveal silent anterior uveitis
      tests:
        - Antinuclear antibody is often positive in oligoarthritis; rheumatoid factor is usually negative
        - Systemic disease raises ferritin, neutrophils and platelets; cytopenias suggest leukemia or macrophage activation
    hallmarks: [joint swelling for over six weeks / chronic arthritis in child / persistent joint swelling, morning stiffness / morning limp, daily fever spikes / quotidian fever]
    findings: [evanescent salmon-pink rash, anterior uveitis, positive antinuclear antibody, swollen knee, elevated ESR, negative rheumatoid factor, thrombocytosis, hepatosplenomegaly / lymphadenopathy, elevated ferritin, leg length discrepancy]
    against: [blasts, thrombocytopenia]
    differentials:
      Septic arthritis: one acutely hot joint with pus
      Acute lymphoblastic leukemia: night bone pain with cytopenias
      Acute rheumatic fever: migratory arthritis with carditis
      Lyme disease: tick exposure and positive serology
  - name: Transient synovitis
    synonyms: [toxic synovitis, transient synovitis of the hip, irritable hip, coxitis fugax]
    chinese_names: [髋关节一过性滑膜炎, 暂时性滑膜炎]
    ages: [3, 10]
    frequency: common
    key_points:
      history:
        - Acute limp and hip or thigh pain at age 3 to 10, after a viral infection
        - Resolves within 1 to 2 weeks
      examination:
        - Well child, temperature under 38.5 °C, usually bearing weight, with mildly restricted internal rotation
      tests:
        - Leukocytes under 12,000/µL, sedimentation rate under 40 mm/h and C-reactive protein under 20 mg/L
        - Ultrasound shows a hip effusion; radiographs show normal bone
    hallmarks: [acute limp / hip pain, recent viral infection / recent upper respiratory infection / recent cold, able to bear weight]
    findings: [afebrile / low-grade fever, normal ESR / normal CRP, normal white cell count, small hip effusion, mildly limited internal rotation, well-appearing child / playful, normal radiographs, improves with ibuprofen]
    against: [high fever, markedly elevated ESR]
    differentials:
      Septic arthritis: fever, refusal to bear weight and high markers
      Osteomyelitis: focal bone tenderness with fever
      Legg-Calvé-Perthes disease: weeks of limp with a dense epiphysis
      Slipped capital femoral epiphysis: obese adolescent with a displaced epiphysis
      Acute lymphoblastic leukemia: night pain with cytopenias
  - name: Slipped capital femoral epiphysis
    synonyms: [SCFE, slipped upper femoral epiphysis, SUFE, epiphysiolysis capitis femoris]
    chinese_names: [股骨头骨骺滑脱, 股骨头骨骺滑脱症]
    ages: [9, 16]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Limp with dull groin, thigh or knee pain in an obese child aged 10 to 16
        - Younger or short patients may have hypothyroidism or growth hormone deficiency
      examination:
        - Limited internal rotation, with obligatory external rotation as the hip is flexed
      tests:
        - Frog-leg lateral radiograph shows a widened physis and posteroinferior displacement of the epiphysis
        - Klein line intersects less of the epiphysis than on the other side
    hallmarks: [obese adolescent / obesity / overweight / BMI above 95th percentile, external rotation on hip flexion, posteriorly displaced femoral epiphysis / ice cream slipping off cone]
    findings: [limp, groin pain / hip pain, referred knee pain / thigh pain, limited internal rotation, widened physis, foot turned outward, hypothyroidism, afebrile]
    against: [fever]
    differentials:
      Septic arthritis: fever with high inflammatory markers
      Legg-Calvé-Perthes disease: younger child with a flattened head
      Transient synovitis: brief course with normal radiographs
      Osgood-Schlatter disease: tender tibial tubercle with a normal hip
  - name: Legg-Calvé-Perthes disease
    synonyms: [Perthes disease, Legg-Perthes disease, coxa plana, juvenile osteochondrosis of the femoral head]
    chinese_names: [儿童股骨头缺血性坏死, 佩尔特斯病, Perthes病]
    ages: [4, 10]
    frequency: uncommon
    key_points:
      history:
        - Insidious limp over weeks with mild activity-related hip or knee pain, typically a boy aged 4 to 8
      examination:
        - Afebrile, with reduced hip abduction and internal rotation, thigh wasting and Trendelenburg gait
      tests:
        - Radiographs show a small, dense femoral epiphysis that later fragments and flattens
        - MRI shows epiphyseal necrosis before radiographs change; inflammatory markers are normal
    hallmarks: [insidious limp / limp for weeks, flattened femoral head / fragmented femoral epiphysis / collapsed femoral epiphysis]
    findings: [hip pain / referred knee pain, limited abduction, limited internal rotation, thigh atrophy, Trendelenburg gait, worse with activity, afebrile, normal ESR, sclerotic small epiphysis, short leg]
    against: [fever]
    differentials:
      Septic arthritis: acute fever with a rigid hip
      Slipped capital femoral epiphysis: obese adolescent with slippage
      Transient synovitis: resolves within 2 weeks
      Juvenile idiopathic arthritis: morning stiffness in other joints
  - name: Duchenne muscular dystrophy
    synonyms: [DMD, Duchenne dystrophy, pseudohypertrophic muscular dystrophy]
    chinese_names: [杜氏肌营养不良, 杜兴型肌营养不良, 假肥大型肌营养不良]
    ages: [2, 8]
    frequency: rare
    sex: male
    key_points:
      history:
        - Boy aged 2 to 5 with late walking, frequent falls and progressive difficulty on stairs
        - Affected maternal uncles suggest X-linked inheritance
      examination:
        - Proximal weakness with Gowers sign, calf pseudohypertrophy, toe walking and waddling gait
      tests:
        - Creatine kinase 10 to 100 times normal or higher
        - Out-of-frame deletion or other truncating variant of the dystrophin gene; dystrophin is absent on muscle biopsy
    hallmarks: [Gowers sign / uses hands to stand up / pushes on thighs to stand / uses arms to rise from floor, calf pseudohypertrophy / enlarged calves, markedly elevated creatine kinase]
    findings: [absent dystrophin / frameshift mutation, proximal muscle weakness, waddling gait, toe walking, frequent falls, delayed walking, affected maternal uncle, dilated cardiomyopathy, lumbar lordosis, wheelchair by adolescence]
    against: [normal creatine kinase, fasciculations]
    differentials:
      Becker muscular dystrophy: later onset with reduced dystrophin
      Spinal muscular atrophy: fasciculations with near-normal creatine kinase
      Dermatomyositis: rash with acquired weakness
      Cerebral palsy: static spasticity
  - name: Cerebral palsy
    synonyms: [infantile cerebral palsy]
    subtypes: [spastic cerebral palsy, spastic diplegic cerebral palsy, spastic diplegia, Little disease, dyskinetic cerebral palsy, hemiplegic cerebral palsy]
    chinese_names: [脑性瘫痪, 脑瘫]
    ages: [0.5, 8]
    frequency: common
    key_points:
      history:
        - Delayed motor milestones or hand preference before age 1, without loss of acquired skills
        - Prematurity, birth asphyxia, perinatal stroke, infection or kernicterus
      examination:
        - Spasticity, hyperreflexia, scissoring gait and persistent primitive reflexes; less often dystonia or ataxia
      tests:
        - MRI usually shows a static lesion such as periventricular leukomalacia, infarct or malformation
        - Normal imaging or regression prompts genetic and metabolic testing
    hallmarks: [spasticity / increased tone, delayed motor milestones, prematurity / birth asphyxia]
    findings: [scissoring gait, hyperreflexia, nonprogressive course, persistent primitive reflexes, early hand preference, toe walking, periventricular leukomalacia, commando crawl, seizures, contractures]
    against: [developmental regression]
    differentials:
      Metachromatic leukodystrophy: loss of acquired skills
      Spinal cord compression: progressive weakness with a sensory level
      Duchenne muscular dystrophy: large calves and high creatine kinase
      Spinal muscular atrophy: floppy and areflexic
  - name: Down syndrome
    synonyms: [trisomy 21, Langdon Down syndrome]
    chinese_names: [唐氏综合征, 21三体综合征, 先天愚型]
    ages: [0, 10]
    frequency: uncommon
    key_points:
      history:
        - Developmental delay, often with atrioventricular septal defect or duodenal atresia; risk rises with maternal age
      examination:
        - Hypotonia, flat face, upslanting palpebral fissures, epicanthal folds and protruding tongue
        - Single palmar crease, sandal gap and Brushfield spots
      tests:
        - Karyotype shows an extra chromosome 21, free, translocated or mosaic
        - Prenatal screens show positive cell-free DNA, increased nuchal translucency, high hCG and inhibin A, low alpha-fetoprotein and estriol
    hallmarks: [upslanting palpebral fissures / upward slanting eyes, single palmar crease / transverse palmar crease, trisomy 21 on karyotype]
    findings: [flat facial profile / flat nasal bridge, epicanthal folds, hypotonia, protruding tongue, sandal gap / gap between first toes, Brushfield spots, atrioventricular septal defect, duodenal atresia, intellectual disability, advanced maternal age, increased nuchal translucency, small low-set ears]
    differentials:
      Congenital hypothyroidism: large tongue with high thyrotropin
      Edwards syndrome: clenched hands and hypertonia
      Prader-Willi syndrome: hypotonia with hypogonadism
      Fetal alcohol syndrome: smooth philtrum and short fissures
  - name: Turner syndrome
    synonyms: [monosomy X, Ullrich-Turner syndrome, "45,X syndrome", XO syndrome]
    subtypes: [mosaic Turner syndrome]
    chinese_names: [特纳综合征, 先天性卵巢发育不全, Turner综合征]
    ages: [0, 20]
    frequency: uncommon
    sex: female
    key_points:
      history:
        - Girl with short stature, absent puberty or primary amenorrhea; puffy hands and feet at birth
      examination:
        - Webbed neck, low hairline, broad chest with widely spaced nipples, and cubitus valgus
      tests:
        - Karyotype shows 45,X, mosaicism or a structurally abnormal X chromosome
        - High follicle-stimulating hormone with streak ovaries
        - Imaging may show a bicuspid aortic valve, coarctation or horseshoe kidney
    hallmarks: [short stature, webbed neck / broad neck / excess nuchal skin, "45,X karyotype", streak ovaries]
    findings: [primary amenorrhea / has not had menarche, broad chest / widely spaced nipples, absent breast development, elevated FSH, coarctation of the aorta / bicuspid aortic valve, lymphedema of hands and feet, low posterior hairline, cubitus valgus, horseshoe kidney, cystic hygroma, shortened fourth metacarpal, high-arched palate]
    against: [tall stature, absent uterus]
    differentials:
      Noonan syndrome: normal karyotype with pulmonary stenosis
      Constitutional delay of growth and puberty: low gonadotropins
      Growth hormone deficiency: low IGF-1 with normal karyotype
      Kallmann syndrome: anosmia with low gonadotropins
  - name: Klinefelter syndrome
    synonyms: ["47,XXY syndrome", XXY syndrome, "47,XXY"]
    chinese_names: [克兰费尔特综合征, 克氏综合征, 先天性睾丸发育不全]
    ages: [13, 40]
    frequency: uncommon
    sex: male
    key_points:
      history:
        - Male with infertility, incomplete puberty or low libido, often with earlier language or learning difficulties
      examination:
        - Small, firm testes, usually under 4 mL
        - Tall stature with long legs, gynecomastia and sparse facial and body hair
      tests:
        - High follicle-stimulating and luteinizing hormones, low or low-normal testosterone, and azoospermia
        - Karyotype shows 47,XXY or a mosaic form
    hallmarks: [small firm testes / small testicles, gynecomastia / bilateral breast enlargement, "47,XXY karyotype / Barr body"]
    findings: [tall stature / long legs, infertility / azoospermia, elevated FSH / elevated LH, low testosterone, sparse facial hair, learning difficulties, decreased libido, female fat distribution]
    against: [low FSH, anosmia, large testes]
    differentials:
      Kallmann syndrome: anosmia with low gonadotropins
      Prolactinoma: high prolactin with low gonadotropins
      Marfan syndrome: aortic dilation with normal testes
      Anabolic steroid use: muscular with suppressed gonadotropins
  - name: Child physical abuse
    synonyms: [child abuse, non-accidental injury, nonaccidental trauma, battered child syndrome, physical child abuse]
    subtypes: [abusive head trauma, shaken baby syndrome]
    chinese_names: [儿童躯体虐待, 儿童虐待, 受虐儿童综合征]
    ages: [0, 6]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Explanation is absent, changing or incompatible with the injury or developmental stage; care is sought late
      examination:
        - Patterned bruises, bruising of the torso, ears or neck, or any bruise in a nonmobile infant
        - Sharply demarcated immersion burns, torn frenulum or multilayered retinal hemorrhages
      tests:
        - Skeletal survey shows posterior rib, metaphyseal corner or differently aged fractures; neuroimaging may show subdural blood
        - Coagulation and bone studies look for bleeding disorders and bone fragility
    hallmarks: [history inconsistent with injury / changing story / reportedly rolled off couch, fractures in different stages of healing / healing rib fractures, retinal hemorrhages, patterned bruises / bruises of different ages / bruises in various stages of healing]
    findings: [posterior rib fractures, metaphyseal corner fracture, subdural hematoma, immersion burn / cigarette burns, delay in seeking care, injury in nonambulatory infant, spiral fracture, torn frenulum, fearful withdrawn child]
    against: [blue sclerae]
    differentials:
      Osteogenesis imperfecta: blue sclerae and osteopenia
      Hemophilia A: prolonged partial thromboplastin time
      Vitamin K deficiency: prolonged prothrombin time
      Immune thrombocytopenia: low platelets
      Rickets: frayed metaphyses with high alkaline phosphatase
  - name: Osteogenesis imperfecta
    synonyms: [brittle bone disease, fragilitas ossium, Lobstein disease]
    chinese_names: [成骨不全症, 脆骨病]
    ages: [0, 15]
    frequency: rare
    key_points:
      history:
        - Repeated fractures after trivial trauma from early childhood, often with an affected parent
        - Hearing loss in early adulthood
      examination:
        - Blue sclerae, opalescent teeth, lax joints, bowed limbs and short stature
      tests:
        - Radiographs show osteopenia, thin cortices and wormian skull bones; calcium and phosphate are normal
        - Pathogenic COL1A1 or COL1A2 variant in up to 90 percent
    hallmarks: [blue sclerae / bluish sclera, multiple fractures after minimal trauma / history of multiple fractures, opalescent teeth / dentinogenesis imperfecta / discolored teeth]
    findings: [hearing loss, joint hypermobility, affected parent, bowed long bones, osteopenia, wormian bones, short stature, type I collagen mutation, easy bruising, scoliosis]
    against: [retinal hemorrhages]
    differentials:
      Child physical abuse: normal bone with patterned injuries
      Rickets: frayed metaphyses and abnormal chemistry
      Ehlers-Danlos syndrome: stretchy skin without frequent fractures
      Osteopetrosis: dense bones
  - name: Transient tachypnea of the newborn
    synonyms: [TTN, wet lung, retained fetal lung fluid]
    chinese_names: [新生儿暂时性呼吸增快, 新生儿湿肺]
    ages: [0, 0.01]
    frequency: common
    key_points:
      history:
        - Fast breathing within 2 hours of term or late preterm birth, often by cesarean
      examination:
        - Tachypnea with mild retractions and clear lungs
      tests:
        - Radiograph shows fissural fluid and perihilar streaks; recovery within 72 hours confirms it
    hallmarks: [cesarean delivery, fluid in interlobar fissures / fluid in horizontal fissure, tachypnea soon after birth]
    findings: [perihilar streaking / prominent vascular markings, term infant / late preterm, hyperinflation, mild retractions / nasal flaring, resolves within three days, maternal diabetes, clear breath sounds, low oxygen requirement]
    against: [low lung volumes, fever]
    differentials:
      Neonatal sepsis: infection risk factors with poor perfusion
      Neonatal respiratory distress syndrome: preterm with small granular lungs
      Meconium aspiration syndrome: stained fluid and patchy opacities
      Pneumothorax: asymmetric breath sounds
  - name: Meconium aspiration syndrome
    synonyms: [meconium aspiration]
    chinese_names: [胎粪吸入综合征]
    ages: [0, 0.01]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Term or post-term infant with distress after birth through meconium-stained fluid
      examination:
        - Barrel chest, coarse crackles and green-stained nails and cord
      tests:
        - Radiograph shows patchy opacities with hyperinflation, sometimes with air leak
    hallmarks: [meconium-stained amniotic fluid / green amniotic fluid, post-term birth / born at 42 weeks, patchy infiltrates with hyperinflation]
    findings: [respiratory distress at birth, green-stained nails / stained umbilical cord, cyanosis, coarse crackles / rhonchi, barrel chest, fetal distress, low Apgar scores, pneumothorax]
    against: [clear amniotic fluid]
    differentials:
      Neonatal sepsis: maternal fever and positive cultures
      Persistent pulmonary hypertension of the newborn: hypoxemia beyond the lung findings
      Transient tachypnea of the newborn: mild and brief
      Neonatal respiratory distress syndrome: preterm with small lungs
  - name: Bronchopulmonary dysplasia
    synonyms: [chronic lung disease of prematurity, neonatal chronic lung disease]
    chinese_names: [支气管肺发育不良]
    ages: [0.08, 1]
    frequency: uncommon
    key_points:
      history:
        - Very preterm infant who cannot be weaned from oxygen or ventilation
      examination:
        - Tachypnea, retractions, crackles and poor growth
      tests:
        - Defined by oxygen or respiratory support at 36 weeks postmenstrual age
    hallmarks: [persistent oxygen requirement, extreme prematurity, prolonged mechanical ventilation]
    findings: [previous respiratory distress syndrome, coarse cystic lung markings / sponge-like lungs, tachypnea, retractions, wheezing, poor weight gain, hypercapnia, pulmonary hypertension]
    against: [term birth]
    differentials:
      Patent ductus arteriosus: continuous murmur with bounding pulses
      Pneumonia: acute decline with a new infiltrate
      Neonatal respiratory distress syndrome: first days of life
  - name: Persistent pulmonary hypertension of the newborn
    synonyms: [PPHN, persistent fetal circulation]
    chinese_names: [新生儿持续性肺动脉高压]
    ages: [0, 0.01]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Labile severe hypoxemia in a term infant after asphyxia, meconium or sepsis
      examination:
        - Cyanosis, loud second sound and lower saturation in the legs
      tests:
        - Echocardiography shows high pulmonary pressure and right-to-left shunting in a structurally normal heart
    hallmarks: [preductal saturation higher than postductal / differential cyanosis, right-to-left ductal shunt, labile hypoxemia]
    findings: [structurally normal heart, meconium aspiration / birth asphyxia, loud second heart sound, tricuspid regurgitation, tachypnea, responds to inhaled nitric oxide, maternal SSRI / maternal NSAID, term infant]
    differentials:
      Transposition of the great arteries: abnormal connections on echocardiography
      Total anomalous pulmonary venous return: pulmonary veins miss the left atrium
      Congenital diaphragmatic hernia: bowel in the chest
      Neonatal sepsis: shock with positive cultures
  - name: Intraventricular hemorrhage
    synonyms: [germinal matrix hemorrhage, periventricular-intraventricular hemorrhage, IVH]
    chinese_names: [脑室内出血, 脑室周围-脑室内出血, 生发基质出血]
    ages: [0, 0.05]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Very preterm infant deteriorates in the first 3 days, or is found on screening
      examination:
        - Bulging fontanelle, hypotonia, apnea and pallor
      tests:
        - Cranial ultrasound shows germinal matrix or ventricular blood, graded I to IV
    hallmarks: [premature infant / very low birth weight, blood in ventricles on cranial ultrasound, bulging fontanelle]
    findings: [sudden fall in hematocrit, seizures, apnea / bradycardia, hypotonia, lethargy, increasing head circumference, hypotension, ventricular dilation]
    differentials:
      Bacterial meningitis: spinal fluid pleocytosis
      Neonatal sepsis: normal cranial ultrasound
      Subgaleal hemorrhage: boggy scalp after vacuum delivery
  - name: Hemolytic disease of the newborn
    synonyms: [erythroblastosis fetalis, hemolytic disease of the fetus and newborn, HDFN, isoimmune hemolytic disease]
    subtypes: [Rh incompatibility, Rh hemolytic disease, ABO hemolytic disease of the newborn, ABO incompatibility]
    chinese_names: [新生儿溶血病, 母婴血型不合溶血病]
    ages: [0, 0.03]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Jaundice on the first day with an Rh-negative or group O mother
      examination:
        - Jaundice, pallor and hepatosplenomegaly; hydrops when severe
      tests:
        - Blood group mismatch with a positive antiglobulin test, reticulocytosis and rising unconjugated bilirubin
    hallmarks: [jaundice in first 24 hours / jaundice hours after birth, positive direct Coombs test / positive direct antiglobulin test, Rh-negative mother / group O mother]
    findings: [anemia, reticulocytosis, unconjugated hyperbilirubinemia, hydrops fetalis / generalized edema, hepatosplenomegaly, missed anti-D immunoglobulin, second pregnancy, nucleated red cells, spherocytes]
    differentials:
      Neonatal sepsis: ill infant with a negative antiglobulin test
      Glucose-6-phosphate dehydrogenase deficiency: low enzyme without mismatch
      Hereditary spherocytosis: family history with a negative antiglobulin test
      Physiologic neonatal jaundice: starts after 24 hours without anemia
  - name: Breast milk jaundice
    synonyms: [human milk jaundice, late-onset breast milk jaundice]
    chinese_names: [母乳性黄疸]
    ages: [0.02, 0.25]
    frequency: common
    key_points:
      history:
        - Jaundice peaking around 2 weeks in a thriving breastfed infant
      examination:
        - Well hydrated, gaining weight, with normal liver and stools
      tests:
        - Unconjugated hyperbilirubinemia without hemolysis or hypothyroidism
    hallmarks: [jaundice persisting beyond first week, exclusively breastfed, good weight gain]
    findings: [unconjugated hyperbilirubinemia, feeding well, well-appearing child / playful, yellow stools, normal wet diapers, negative Coombs test, normal hemoglobin]
    against: [pale stools, elevated direct bilirubin, excess weight loss]
    differentials:
      Biliary atresia: conjugated jaundice with pale stools
      Congenital hypothyroidism: high thyrotropin
      Breastfeeding failure jaundice: first week with weight loss
      Crigler-Najjar syndrome: very high persistent bilirubin
  - name: Breastfeeding failure jaundice
    synonyms: [breastfeeding jaundice, suboptimal intake jaundice, lactation failure jaundice]
    chinese_names: [母乳喂养性黄疸, 母乳喂养不足性黄疸]
    ages: [0, 0.03]
    frequency: common
    key_points:
      history:
        - First-week jaundice with poor latch and few wet diapers
      examination:
        - Excess weight loss and dry mucosa
      tests:
        - Unconjugated hyperbilirubinemia without hemolysis, improving as intake rises
    hallmarks: [poor latch / infrequent breastfeeding, excess weight loss, jaundice in first week]
    findings: [few wet diapers, infrequent dark stools, dehydration / dry mucous membranes, brick-red urate crystals, unconjugated hyperbilirubinemia, exclusively breastfed, negative Coombs test, first-time mother]
    against: [good weight gain, elevated direct bilirubin]
    differentials:
      Neonatal sepsis: temperature instability and lethargy
      Hemolytic disease of the newborn: first-day jaundice with anemia
      Breast milk jaundice: later and thriving
      Physiologic neonatal jaundice: adequate intake
  - name: Cephalohematoma
    synonyms: [cephalhematoma, neonatal subperiosteal hematoma]
    chinese_names: [头颅血肿, 新生儿头颅血肿]
    ages: [0, 0.05]
    frequency: common
    key_points:
      history:
        - Scalp lump appearing hours after birth, often after forceps or vacuum
      examination:
        - Firm parietal swelling limited by sutures, with normal overlying skin
      tests:
        - Clinical diagnosis; bilirubin is monitored as it resorbs over weeks
    hallmarks: [scalp swelling confined by sutures / does not cross suture lines / swelling limited to one bone, vacuum delivery / forceps delivery]
    findings: [appears hours after birth, firm parietal swelling, normal overlying skin, jaundice, well-appearing newborn, resolves over weeks, calcified rim]
    against: [swelling crosses suture lines, hypotension]
    differentials:
      Subgaleal hemorrhage: spreading boggy swelling with shock
      Caput succedaneum: pitting edema across sutures at birth
      Child physical abuse: new swelling after discharge
  - name: Caput succedaneum
    synonyms: [neonatal scalp edema]
    chinese_names: [产瘤, 先锋头, 胎头水肿]
    ages: [0, 0.01]
    frequency: common
    key_points:
      history:
        - Scalp swelling present at birth after long vertex labor
      examination:
        - Soft pitting swelling that crosses sutures in a well infant
      tests:
        - Clinical diagnosis; it resolves within a few days
    hallmarks: [scalp swelling crosses suture lines, pitting scalp edema]
    findings: [present at birth, prolonged labor, resolves within days, head molding, well-appearing newborn, overlying skin bruising, vertex delivery, stable head circumference]
    against: [hypotension, increasing head circumference]
    differentials:
      Subgaleal hemorrhage: enlarging fluctuant swelling with pallor
      Cephalohematoma: firm and limited by sutures
      Child physical abuse: swelling first appearing after discharge
  - name: Subgaleal hemorrhage
    synonyms: [subgaleal hematoma, subaponeurotic hemorrhage]
    chinese_names: [帽状腱膜下出血, 帽状腱膜下血肿]
    ages: [0, 0.01]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Expanding scalp swelling in the hours after vacuum delivery
      examination:
        - Boggy shifting swelling across sutures, with pallor and tachycardia
      tests:
        - Rising head circumference and falling hematocrit; imaging confirms but must not delay resuscitation
    hallmarks: [vacuum-assisted delivery, diffuse fluctuant scalp swelling / boggy shifting swelling, increasing head circumference]
    findings: [swelling crosses suture lines, pallor, tachycardia, hypotension, falling hematocrit, swelling extends to neck / ears pushed forward, lethargy, coagulopathy]
    against: [scalp swelling confined by sutures]
    differentials:
      Caput succedaneum: shrinks after birth in a stable infant
      Cephalohematoma: limited by sutures
      Intraventricular hemorrhage: preterm with a bulging fontanelle
  - name: Neonatal abstinence syndrome
    synonyms: [neonatal opioid withdrawal syndrome, neonatal drug withdrawal, neonatal withdrawal syndrome]
    chinese_names: [新生儿戒断综合征, 新生儿撤药综合征]
    ages: [0, 0.04]
    frequency: uncommon
    key_points:
      history:
        - Irritability and poor feeding 1 to 5 days after birth following maternal opioid use
      examination:
        - Tremor, high-pitched cry, increased tone, sneezing and sweating
      tests:
        - Clinical diagnosis supported by toxicology, with glucose, calcium and infection checked
    hallmarks: [maternal opioid use / maternal methadone / maternal heroin / mother used drugs in pregnancy, high-pitched cry / inconsolable crying, tremors / jitteriness]
    findings: [sneezing, yawning, diarrhea / loose stools, hypertonia, poor feeding, sweating, exaggerated Moro reflex, tachypnea, poor sleep, little prenatal care]
    differentials:
      Neonatal sepsis: lethargy with poor perfusion
      Hypoglycemia: jitteriness with low glucose
      Hypocalcemia: jitteriness with low calcium
  - name: Erythema toxicum neonatorum
    synonyms: [erythema toxicum, toxic erythema of the newborn]
    chinese_names: [新生儿毒性红斑, 新生儿中毒性红斑]
    ages: [0, 0.04]
    frequency: common
    key_points:
      history:
        - Blotchy rash appearing on days 1 to 3 in a well term infant
      examination:
        - Small papules or pustules on red bases, sparing palms and soles
      tests:
        - Clinical diagnosis; a pustule smear shows eosinophils without organisms
    hallmarks: [pustules on erythematous base / blotchy red macules with papules, well-appearing newborn, eosinophils in pustule]
    findings: [onset in first days, spares palms and soles, trunk rash, lesions come and go, afebrile, feeding well, resolves within a week]
    against: [fever, grouped vesicles]
    differentials:
      Neonatal sepsis: ill infant with unstable temperature
      Impetigo: flaccid bullae with staphylococci
      Staphylococcal scalded skin syndrome: tender peeling skin
      Varicella: vesicles after maternal infection
      Neonatal herpes: grouped vesicles or lethargy
  - name: Infantile hemangioma
    synonyms: [strawberry hemangioma, strawberry nevus, capillary hemangioma of infancy]
    chinese_names: [婴幼儿血管瘤, 草莓状血管瘤]
    ages: [0.03, 1]
    frequency: common
    key_points:
      history:
        - Red mark appearing in the first weeks, growing for months, then slowly fading
      examination:
        - Bright red, raised, compressible plaque or a bluish deep nodule
      tests:
        - Clinical diagnosis; Doppler shows a fast-flow mass, and tissue is GLUT1 positive
    hallmarks: [bright red raised plaque / strawberry-like nodule / raised red lesion / bright red nodule, rapid growth in first months]
    findings: [appeared weeks after birth, compressible / blanching, well-demarcated, head or neck location, gradual involution, prematurity, ulceration, responds to propranolol]
    differentials:
      Sturge-Weber syndrome: flat facial stain present at birth
      Pyogenic granuloma: bleeding pedunculated papule in an older child
      Lymphatic malformation: transilluminating cystic mass
  - name: Congenital cytomegalovirus infection
    synonyms: [congenital CMV, congenital CMV infection, cytomegalic inclusion disease]
    chinese_names: [先天性巨细胞病毒感染]
    ages: [0, 0.5]
    frequency: uncommon
    key_points:
      history:
        - Small newborn with jaundice or failed hearing screen; most have no symptoms
      examination:
        - Microcephaly, petechiae and hepatosplenomegaly
      tests:
        - Urine or saliva PCR within 3 weeks of birth confirms it
    hallmarks: [periventricular calcifications, sensorineural hearing loss / failed hearing screen, microcephaly]
    findings: [petechiae / blueberry muffin rash, hepatosplenomegaly, jaundice, small for gestational age, thrombocytopenia, seizures, chorioretinitis, maternal mononucleosis-like illness, positive urine CMV PCR, ventriculomegaly]
    against: [cataracts]
    differentials:
      Congenital toxoplasmosis: hydrocephalus with scattered calcifications
      Congenital rubella syndrome: cataracts and heart disease
      Congenital syphilis: snuffles and periostitis
      Zika virus infection: travel, with subcortical calcifications
  - name: Congenital toxoplasmosis
    synonyms: [congenital Toxoplasma infection]
    chinese_names: [先天性弓形虫病, 先天性弓形虫感染]
    ages: [0, 1]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Mother exposed to cat feces or undercooked meat; infant has seizures or poor vision
      examination:
        - Large head, chorioretinitis, jaundice and hepatosplenomegaly
      tests:
        - Infant IgM or IgA, positive PCR, or IgG persisting past 12 months
    hallmarks: [diffuse intracranial calcifications / scattered calcifications / basal ganglia calcifications, hydrocephalus / macrocephaly / enlarged ventricles, chorioretinitis]
    findings: [maternal cat exposure / undercooked meat, seizures, hepatosplenomegaly, jaundice, blueberry muffin rash, positive Toxoplasma IgM, thrombocytopenia, developmental delay]
    differentials:
      Congenital cytomegalovirus infection: microcephaly with periventricular calcifications
      Congenital rubella syndrome: cataracts and heart disease
      Congenital syphilis: snuffles with rash on palms and soles
  - name: Congenital rubella syndrome
    synonyms: [congenital rubella, rubella embryopathy, Gregg syndrome, congenital rubella infection]
    chinese_names: [先天性风疹综合征]
    ages: [0, 1]
    frequency: rare
    key_points:
      history:
        - Unvaccinated mother had rash and joint pain in the first trimester
      examination:
        - Cataracts, deafness, a continuous murmur and purpuric spots
      tests:
        - Rubella IgM or viral RNA in the infant confirms it
    hallmarks: [congenital cataracts / white pupils / absent red reflex / cloudy lenses, patent ductus arteriosus / continuous machinery murmur, sensorineural deafness / failed hearing screen]
    findings: [maternal rash in first trimester, unvaccinated mother, blueberry muffin rash, microcephaly, pulmonary artery stenosis, hepatosplenomegaly, low birth weight, salt-and-pepper retinopathy, congenital glaucoma]
    differentials:
      Congenital cytomegalovirus infection: periventricular calcifications with a normal heart
      Congenital toxoplasmosis: hydrocephalus and chorioretinitis
      Galactosemia: cataracts with liver failure after milk
  - name: Congenital syphilis
    synonyms: [prenatal syphilis]
    subtypes: [early congenital syphilis, late congenital syphilis]
    chinese_names: [先天性梅毒, 胎传梅毒]
    ages: [0, 12]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Infant of an untreated mother with persistent nasal discharge and rash
      examination:
        - Peeling palms and soles with hepatosplenomegaly; later notched teeth and saddle nose
      tests:
        - A titer fourfold the mother's or direct detection confirms it; lower titers do not exclude it
    hallmarks: [snuffles / copious nasal discharge / persistent rhinitis, desquamating rash on palms and soles / peeling rash on soles / rash on palms, Hutchinson teeth / notched incisors / peg-shaped teeth]
    findings: [periostitis / metaphyseal lesions, saddle nose, saber shins, hepatosplenomegaly, reactive RPR / reactive VDRL, little prenatal care, interstitial keratitis, sensorineural deafness, jaundice, pseudoparalysis, mulberry molars]
    differentials:
      Neonatal sepsis: positive cultures without bone lesions
      Congenital cytomegalovirus infection: periventricular calcifications
      Congenital rubella syndrome: cataracts and heart disease
      Child physical abuse: fractures with negative serology
  - name: Esophageal atresia
    synonyms: [congenital esophageal atresia]
    subtypes: [esophageal atresia with tracheoesophageal fistula, isolated esophageal atresia]
    chinese_names: [食管闭锁, 先天性食管闭锁]
    ages: [0, 0.01]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Frothy drooling and choking with the first feed, after polyhydramnios
      examination:
        - Excess secretions and cyanotic spells; a gastric tube will not pass
      tests:
        - Radiograph shows the tube coiled in the upper pouch; stomach gas indicates a distal fistula
    hallmarks: [nasogastric tube coils / unable to pass feeding tube / catheter cannot reach stomach, excessive drooling / frothy secretions, choking with first feed / coughing with feeds]
    findings: [polyhydramnios, cyanosis during feeding, gas-distended stomach, aspiration pneumonia, VACTERL anomalies / vertebral anomalies, respiratory distress, absent fetal stomach bubble]
    against: [bilious vomiting]
    differentials:
      Choanal atresia: cyanosis relieved by crying
      Duodenal atresia: bilious vomiting with a double bubble
      Congenital diaphragmatic hernia: bowel in the chest
  - name: Duodenal atresia
    synonyms: [congenital duodenal atresia]
    chinese_names: [十二指肠闭锁, 先天性十二指肠闭锁]
    ages: [0, 0.01]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Vomiting, usually bilious, on the first day, often with Down syndrome
      examination:
        - Epigastric fullness with an otherwise flat abdomen
      tests:
        - Radiograph shows a double bubble without distal gas
    hallmarks: [double bubble sign / dilated stomach and duodenum / two gas bubbles, bilious vomiting on first day / bilious emesis, Down syndrome / trisomy 21]
    findings: [polyhydramnios, absent distal bowel gas, nondistended abdomen / scaphoid abdomen, epigastric fullness, feeding intolerance, dehydration]
    against: [multiple dilated bowel loops]
    differentials:
      Midgut volvulus: distal gas with a corkscrew duodenum
      Jejunal atresia: triple bubble with distension
      Hypertrophic pyloric stenosis: nonbilious vomiting after several weeks
      Annular pancreas: pancreatic ring around the duodenum
  - name: Jejunal atresia
    synonyms: [congenital jejunal atresia]
    subtypes: [apple peel atresia, jejunoileal atresia]
    chinese_names: [空肠闭锁, 先天性空肠闭锁]
    ages: [0, 0.01]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Bilious vomiting in the first 2 days, sometimes after maternal cocaine or smoking
      examination:
        - Upper abdominal distension with little or no meconium
      tests:
        - Radiograph shows a few dilated loops without distal gas; surgery confirms it
    hallmarks: [triple bubble sign / few dilated proximal loops, bilious vomiting, maternal cocaine use / maternal smoking]
    findings: [abdominal distension, gasless colon, apple peel bowel / spiral distal bowel, failure to pass meconium, polyhydramnios, gastroschisis, mesenteric defect]
    differentials:
      Midgut volvulus: sudden onset after normal feeding
      Duodenal atresia: double bubble with a flat abdomen
      Meconium ileus: soap-bubble ileum with cystic fibrosis
      Hirschsprung disease: distal obstruction with a transition zone
  - name: Meconium ileus
    synonyms: [meconium obstruction of the ileum]
    chinese_names: [胎粪性肠梗阻]
    ages: [0, 0.01]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - No meconium and bilious vomiting from birth, usually from cystic fibrosis
      examination:
        - Distended doughy abdomen with a narrow empty rectum
      tests:
        - Contrast enema shows a microcolon with pellets in the terminal ileum
    hallmarks: [failure to pass meconium, microcolon, soap-bubble appearance / inspissated meconium in ileum]
    findings: [cystic fibrosis / family history of cystic fibrosis, abdominal distension, bilious vomiting, dilated small bowel loops, echogenic fetal bowel, empty rectum, peritoneal calcifications]
    against: [explosive stool after rectal examination]
    differentials:
      Midgut volvulus: corkscrew duodenum
      Hirschsprung disease: rectosigmoid transition zone
      Jejunal atresia: few dilated loops with fluid levels
      Imperforate anus: no anal opening
  - name: Imperforate anus
    synonyms: [anal atresia, anorectal malformation]
    chinese_names: [肛门闭锁, 先天性肛门直肠畸形, 先天性无肛]
    ages: [0, 0.02]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - No meconium, or meconium passed through the urine or vestibule
      examination:
        - Absent or misplaced anal opening with increasing distension
      tests:
        - Diagnosed on inspection; imaging defines the level and associated anomalies
    hallmarks: [absent anal opening / anal dimple only, meconium in urine / meconium from vagina]
    findings: [failure to pass meconium, abdominal distension, perineal fistula, VACTERL anomalies / vertebral anomalies, flat perineum, renal anomalies, absent rectal gas, vomiting]
    against: [patent anus]
    differentials:
      Hirschsprung disease: normal anus with explosive stool
      Meconium ileus: patent anus with a microcolon
      Jejunal atresia: patent anus with proximal obstruction
  - name: Gastroschisis
    synonyms: [laparoschisis]
    chinese_names: [腹裂, 先天性腹裂]
    ages: [0, 0.01]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Found on prenatal ultrasound or at birth, often with a young mother
      examination:
        - Uncovered matted bowel protruding to the right of a normal cord
      tests:
        - Diagnosed on inspection; maternal alpha-fetoprotein is high and ultrasound shows free-floating loops
    hallmarks: [exposed bowel without sac / uncovered intestines, defect right of umbilicus]
    findings: [normal cord insertion, elevated maternal alpha-fetoprotein, free-floating bowel loops, matted edematous bowel, young mother, fetal growth restriction, intestinal atresia]
    against: [membrane-covered sac]
    differentials:
      Omphalocele: midline sac with the cord at its apex
      Umbilical hernia: skin-covered and reducible
      Bladder exstrophy: open bladder below the cord
  - name: Omphalocele
    synonyms: [exomphalos]
    chinese_names: [脐膨出, 先天性脐膨出]
    ages: [0, 0.01]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Midline abdominal defect seen prenatally, often with other anomalies
      examination:
        - Membrane-covered bowel or liver with the cord inserting on the sac
      tests:
        - Diagnosed on inspection; karyotype and echocardiography seek associated disease
    hallmarks: [membrane-covered sac / herniated viscera covered by peritoneum, umbilical cord inserts on sac]
    findings: [midline abdominal wall defect, liver in sac, trisomy 18 / trisomy 13, Beckwith-Wiedemann syndrome, congenital heart defect, elevated maternal alpha-fetoprotein, advanced maternal age]
    against: [exposed bowel without sac]
    differentials:
      Gastroschisis: bare bowel beside the cord
      Umbilical hernia: covered by skin
      Bladder exstrophy: open bladder below the cord
  - name: Congenital diaphragmatic hernia
    synonyms: [congenital diaphragmatic defect]
    subtypes: [Bochdalek hernia]
    chinese_names: [先天性膈疝]
    ages: [0, 2]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Severe respiratory distress at birth, worse with mask ventilation; small defects present later
      examination:
        - Scaphoid abdomen, absent left breath sounds and heart displaced rightward
      tests:
        - Radiograph shows bowel in the chest with mediastinal shift
    hallmarks: [bowel loops in chest / air-filled loops in hemithorax, scaphoid abdomen / concave abdomen, bowel sounds in chest]
    findings: [respiratory distress at birth, absent left breath sounds, heart sounds displaced right / mediastinal shift, barrel chest, cyanosis, pulmonary hypoplasia, polyhydramnios, pulmonary hypertension]
    differentials:
      Tension pneumothorax: transilluminating chest with a normal abdomen
      Neonatal respiratory distress syndrome: symmetric granular lungs
      Esophageal atresia: drooling with a coiled tube
      Congenital pulmonary airway malformation: lung cysts with an intact diaphragm
  - name: Myelomeningocele
    synonyms: [meningomyelocele, open spina bifida, spina bifida aperta]
    chinese_names: [脊髓脊膜膨出, 开放性脊柱裂]
    ages: [0, 0.05]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Back lesion at birth, linked to low folate, valproate or maternal diabetes
      examination:
        - Lumbosacral sac with exposed neural tissue, weak legs and a lax anus
      tests:
        - Raised maternal alpha-fetoprotein and ultrasound detect it prenatally; MRI defines the anatomy
    hallmarks: [lumbosacral sac containing neural tissue / open spinal defect, flaccid leg weakness, elevated maternal alpha-fetoprotein]
    findings: [lack of prenatal folate, maternal valproate, hydrocephalus, clubfoot, neurogenic bladder, absent anal wink, elevated amniotic acetylcholinesterase, lemon sign / banana sign]
    differentials:
      Chiari II malformation: hindbrain herniation causing stridor or apnea
      Lipoma: skin-covered fatty mass
      Spinal muscular atrophy: generalized weakness with an intact back
  - name: Chiari II malformation
    synonyms: [Arnold-Chiari malformation, Chiari malformation type 2]
    chinese_names: [Chiari畸形Ⅱ型, 小脑扁桃体下疝畸形Ⅱ型, 阿诺德-基亚里畸形]
    ages: [0, 2]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Infant with myelomeningocele develops stridor, apnea or poor swallowing
      examination:
        - Enlarging head, weak cry and leg paralysis
      tests:
        - MRI shows vermis and brainstem herniating through the foramen magnum, usually with hydrocephalus
    hallmarks: [myelomeningocele, herniation of cerebellar vermis / downward displacement of medulla, hydrocephalus / increasing head circumference]
    findings: [small posterior fossa, stridor, apnea, dysphagia / poor feeding, tectal beaking, leg weakness, bulging fontanelle, syrinx]
    differentials:
      Chiari I malformation: tonsils only, in an older patient
      Intraventricular hemorrhage: preterm hydrocephalus with ventricular blood
      Laryngomalacia: stridor with normal neurology
  - name: Laryngomalacia
    synonyms: [congenital laryngeal stridor, floppy larynx]
    chinese_names: [喉软化症, 先天性喉软骨软化, 先天性喉喘鸣]
    ages: [0.02, 1]
    frequency: common
    key_points:
      history:
        - Noisy inspiration from the first weeks, worse supine and when feeding
      examination:
        - Inspiratory stridor with a normal cry, easing when prone
      tests:
        - Flexible laryngoscopy shows inspiratory supraglottic collapse and an omega-shaped epiglottis
    hallmarks: [inspiratory stridor worse supine / noisy breathing when lying down, omega-shaped epiglottis / supraglottic collapse, improves when prone]
    findings: [stridor since first weeks, worse with feeding / worse with crying, gastroesophageal reflux / spitting up, normal cry, normal growth, afebrile]
    against: [fever, barking cough]
    differentials:
      Vascular ring: biphasic stridor easing with neck extension
      Foreign body aspiration: sudden onset
      Croup: acute barking cough
      Infantile hemangioma: worsening biphasic stridor with beard-area lesions
  - name: Choanal atresia
    synonyms: [congenital choanal atresia, posterior nasal atresia]
    chinese_names: [后鼻孔闭锁, 先天性后鼻孔闭锁]
    ages: [0, 2]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Newborn turns blue at rest or feeding and pink when crying
      examination:
        - No nasal airflow; a catheter will not reach the pharynx
      tests:
        - Nasal endoscopy and CT show a bony or mixed posterior plate
    hallmarks: [cyanosis relieved by crying / turns pink when crying, unable to pass nasal catheter]
    findings: [cyanosis during feeding, noisy breathing, unilateral nasal discharge, CHARGE syndrome / coloboma, mouth breathing, posterior nasal narrowing on CT, retractions]
    against: [cyanosis worse with crying]
    differentials:
      Tetralogy of Fallot: murmur with cyanosis worse on crying
      Esophageal atresia: drooling with a tube that stops in the chest
      Laryngomalacia: stridor with a patent nose
  - name: Cow milk protein allergy
    synonyms: [cow's milk allergy, milk protein allergy, milk protein intolerance, CMPA]
    subtypes: [food protein-induced allergic proctocolitis, allergic proctocolitis, milk protein-induced proctocolitis]
    chinese_names: [牛奶蛋白过敏]
    ages: [0.04, 1]
    frequency: common
    key_points:
      history:
        - Blood-streaked stools, vomiting or eczema in an infant exposed to milk protein
      examination:
        - Usually well, with a soft abdomen and no fissure
      tests:
        - Symptoms clear on elimination and recur on challenge; IgE tests are often negative
    hallmarks: [blood-streaked stools in well infant / painless bloody mucous stools / blood-tinged stools / streaks of blood in stool, cow milk formula / maternal dairy intake, resolves with hydrolyzed formula]
    findings: [eczema, regurgitation / vomiting, loose stools, fussiness after feeds, family history of atopy, eosinophilia, soft abdomen, poor weight gain]
    against: [fever, pneumatosis intestinalis]
    differentials:
      Necrotizing enterocolitis: ill preterm infant with pneumatosis
      Intussusception: colic and lethargy
      Anal fissure: visible tear with hard stools
      Lactose intolerance: watery stools without blood
  - name: Infantile spasms
    synonyms: [West syndrome, infantile epileptic spasms syndrome, epileptic spasms]
    chinese_names: [婴儿痉挛症, West综合征]
    ages: [0.25, 1.2]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Clusters of brief flexor or extensor jerks on waking, with developmental stalling
      examination:
        - Reduced visual attention; ash-leaf macules suggest tuberous sclerosis
      tests:
        - EEG usually shows hypsarrhythmia; MRI and genetic tests seek the cause
    hallmarks: [clusters of flexor spasms / jackknife movements / sudden flexion of neck / symmetric jerks in clusters, hypsarrhythmia / chaotic high-voltage EEG]
    findings: [developmental regression, spasms on waking, head drops, tuberous sclerosis / ash-leaf spots, crying after spasms, perinatal brain injury, responds to ACTH / vigabatrin]
    against: [normal EEG]
    differentials:
      Gastroesophageal reflux disease: arching with feeds and a normal EEG
      Febrile seizure: single convulsion with fever
      Breath-holding spell: provoked by crying or pain
  - name: Breath-holding spell
    synonyms: [breath-holding attack]
    subtypes: [cyanotic breath-holding spell, pallid breath-holding spell, reflex anoxic seizure]
    chinese_names: [屏气发作]
    ages: [0.5, 5]
    frequency: common
    key_points:
      history:
        - Toddler cries after upset or pain, turns blue or pale, and briefly goes limp
      examination:
        - Normal between spells, with prompt recovery
      tests:
        - Clinical diagnosis; check ferritin, and an ECG for long QT
    hallmarks: [triggered by crying / triggered by tantrum, turns blue then limp / stops breathing while crying]
    findings: [brief loss of consciousness, rapid recovery, pallor after minor injury, normal development, normal examination, iron deficiency, brief stiffening, normal EEG]
    against: [prolonged postictal confusion, fever]
    differentials:
      Long QT syndrome: syncope with a prolonged QT interval
      Tetralogy of Fallot: murmur with cyanotic spells
      Epilepsy: unprovoked with postictal drowsiness
  - name: Reye syndrome
    synonyms: [Reye encephalopathy]
    chinese_names: [瑞氏综合征, 雷氏综合征]
    ages: [2, 15]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Vomiting and confusion days after influenza or varicella treated with aspirin
      examination:
        - Drowsiness and hepatomegaly without jaundice
      tests:
        - High aminotransferases and ammonia with near-normal bilirubin; metabolic diseases must be excluded
    hallmarks: [aspirin use, recent influenza / recent chickenpox, confusion / lethargy / coma]
    findings: [profuse vomiting, hyperammonemia, elevated transaminases, hepatomegaly, hypoglycemia, microvesicular steatosis, cerebral edema, prolonged PT, normal bilirubin, seizures]
    against: [jaundice, CSF pleocytosis]
    differentials:
      Bacterial meningitis: fever with purulent spinal fluid
      Medium-chain acyl-CoA dehydrogenase deficiency: abnormal acylcarnitines
      Salicylate poisoning: tinnitus with a toxic level
      Acetaminophen poisoning: overdose with later jaundice
  - name: Roseola
    synonyms: [roseola infantum, exanthem subitum, sixth disease]
    chinese_names: [幼儿急疹, 婴儿玫瑰疹]
    ages: [0.5, 2.5]
    frequency: common
    key_points:
      history:
        - Three to five days of high fever, then a rash as the fever breaks
      examination:
        - Well-looking infant with pink macules spreading from the trunk
      tests:
        - Clinical diagnosis; human herpesvirus 6 testing is seldom needed
    hallmarks: [rash appears as fever resolves / rash after defervescence / rash after fever subsided, high fever for several days]
    findings: [blanching pink maculopapular rash, rash starts on trunk, well-appearing despite fever, febrile seizure, occipital lymphadenopathy, eyelid edema, human herpesvirus 6, Nagayama spots]
    against: [Koplik spots]
    differentials:
      Measles: rash during fever with cough and conjunctivitis
      Rubella: rash begins on the face with low fever
      Morbilliform drug eruption: itchy rash after a new drug
      Urinary tract infection: fever with pyuria
  - name: Erythema infectiosum
    synonyms: [fifth disease, slapped cheek disease, parvovirus B19 infection]
    chinese_names: [传染性红斑, 第五病]
    ages: [3, 14]
    frequency: common
    key_points:
      history:
        - Mild fever and coryza, then red cheeks and a lacy rash
      examination:
        - Bright cheeks with circumoral pallor and reticular erythema on the limbs
      tests:
        - Clinical diagnosis; parvovirus B19 IgM or PCR is used in pregnancy or hemolytic disease
    hallmarks: [slapped cheek rash / bright red cheeks / erythema of both cheeks, lacy reticular rash / lace-like rash]
    findings: [low-grade fever, preceding coryza, circumoral pallor, arthralgia, rash worse with heat, school outbreak, well-appearing child / playful, parvovirus B19 IgM]
    differentials:
      Scarlet fever: sandpaper rash with pharyngitis
      Measles: high fever with cough and conjunctivitis
      Rubella: postauricular nodes with a descending rash
      Systemic lupus erythematosus: persistent malar rash with autoantibodies
  - name: Herpangina
    synonyms: [enteroviral vesicular pharyngitis]
    chinese_names: [疱疹性咽峡炎]
    ages: [1, 10]
    frequency: common
    key_points:
      history:
        - Sudden fever and painful swallowing in a young child, usually in summer
      examination:
        - Small vesicles and ulcers on the soft palate and pillars, sparing the gums
      tests:
        - Clinical diagnosis; throat PCR can detect an enterovirus
    hallmarks: [vesicles on soft palate / ulcers on posterior oropharynx, gray vesicles on tonsillar pillars]
    findings: [high fever, sore throat, drooling, refusal to eat, summer season, daycare, normal gums, coxsackievirus]
    against: [vesicles on palms and soles, swollen bleeding gums]
    differentials:
      Epiglottitis: stridor and toxicity
      Herpetic gingivostomatitis: front of mouth and gums involved
      Hand, foot and mouth disease: rash on hands and feet
      Streptococcal pharyngitis: exudate without vesicles
  - name: Child sexual abuse
    synonyms: [sexual abuse of a child, child molestation]
    chinese_names: [儿童性虐待, 儿童性侵害]
    ages: [2, 16]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Disclosure, sexualized behavior, regression or unexplained genital symptoms
      examination:
        - Usually normal; anogenital tears or bruising are strong evidence
      tests:
        - Forensic interview and infection testing; a normal examination does not exclude it
    hallmarks: [age-inappropriate sexual behavior / precocious sexual knowledge, sexually transmitted infection in child, genital trauma / hymenal tear]
    findings: [disclosure of touching, new bedwetting / regression, nightmares, fear of a particular adult, vaginal discharge / genital bleeding, withdrawal / declining school performance, anal laceration, recurrent abdominal pain]
    differentials:
      Lichen sclerosus: white figure-of-eight plaques with purpura
      Enterobiasis: night perianal itch with eggs
      Normal development: brief curiosity among peers that is easily redirected
      Urinary tract infection: dysuria with bacteriuria
  - name: Normal development
    synonyms: [normal child development, age-appropriate behavior, normal behavior for age, typical development]
    subtypes: [normal adolescent behavior, normal puberty]
    chinese_names: [正常发育, 发育正常]
    ages: [0, 17]
    frequency: common
    key_points:
      history:
        - Caregiver worries about behavior or growth that fits the child's age
      examination:
        - Normal growth, social engagement and neurologic examination
      tests:
        - Milestone screening and growth charts are normal; no tests are needed
    hallmarks: [meets developmental milestones, age-appropriate behavior]
    findings: [normal growth curve, normal examination, good eye contact, plays with peers, doing well at school, parental concern, imaginary friend, occasional tantrums, stranger anxiety]
    against: [developmental regression, functional impairment]
    differentials:
      Autism spectrum disorder: poor reciprocity with restricted interests
      Intellectual disability: delay across several domains
      Attention-deficit/hyperactivity disorder: impairment in more than one setting
      Cerebral palsy: motor delay with abnormal tone
  - name: Bacterial tracheitis
    synonyms: [membranous croup, pseudomembranous croup, bacterial laryngotracheobronchitis]
    chinese_names: [细菌性气管炎]
    ages: [0.5, 10]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - A croup-like illness worsens abruptly with high fever
      examination:
        - Toxic child with stridor and a painful cough, usually without drooling
      tests:
        - Bronchoscopy shows pus and membranes below a normal epiglottis
    hallmarks: [stridor unresponsive to epinephrine, purulent tracheal secretions / tracheal pseudomembranes, high fever]
    findings: [barking cough, toxic appearance, recent viral illness, ragged tracheal outline, Staphylococcus aureus]
    differentials:
      Epiglottitis: drooling without cough
      Croup: responds to epinephrine
      Diphtheria: gray pharyngeal membrane
  - name: Multisystem inflammatory syndrome in children
    synonyms: [MIS-C, pediatric inflammatory multisystem syndrome, PIMS-TS]
    chinese_names: [儿童多系统炎症综合征]
    ages: [2, 18]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever with abdominal pain 2 to 6 weeks after SARS-CoV-2 infection
      examination:
        - Rash and red eyes, often with shock
      tests:
        - High inflammatory markers and cardiac injury, with evidence of recent infection and no other cause
    hallmarks: [recent COVID-19 / positive SARS-CoV-2 antibodies, persistent fever, reduced ejection fraction / elevated troponin]
    findings: [abdominal pain, vomiting, rash, conjunctival injection, hypotension, elevated CRP, lymphopenia, elevated ferritin]
    differentials:
      Sepsis: positive cultures
      Toxic shock syndrome: bacterial focus
      Kawasaki disease: younger, rarely in shock
      Acute appendicitis: inflamed appendix
  - name: Neonatal herpes
    synonyms: [neonatal herpes simplex virus infection, neonatal HSV infection]
    chinese_names: [新生儿单纯疱疹病毒感染]
    ages: [0, 0.12]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Lethargy, seizures or vesicles in the first 6 weeks, often without known maternal herpes
      examination:
        - Grouped vesicles, which are absent in about a third
      tests:
        - PCR of surface swabs, blood and spinal fluid; aminotransferases rise in disseminated disease
    hallmarks: [grouped vesicles in newborn / scalp vesicles, maternal genital herpes, positive HSV PCR]
    findings: [seizures, lethargy, elevated transaminases, fever / hypothermia, keratoconjunctivitis, lymphocytic pleocytosis]
    differentials:
      Neonatal sepsis: positive bacterial cultures
      Erythema toxicum neonatorum: well infant with eosinophilic pustules
  - name: Annular pancreas
    synonyms: [ring pancreas, pancreas annulare]
    chinese_names: [环状胰腺]
    ages: [0, 55]
    frequency: rare
    key_points:
      history:
        - Vomiting in a newborn, or postprandial fullness and pancreatitis in an adult
      examination:
        - Upper abdominal distension
      tests:
        - CT or MRI shows pancreas encircling the second part of the duodenum
    hallmarks: [pancreatic tissue encircling duodenum, narrowing of second part of duodenum]
    findings: [vomiting, double bubble sign, Down syndrome, postprandial fullness, pancreatitis]
    differentials:
      Midgut volvulus: corkscrew duodenum
      Duodenal atresia: no distal gas
      Superior mesenteric artery syndrome: third part compressed
  - name: Congenital pulmonary airway malformation
    synonyms: [congenital cystic adenomatoid malformation, CPAM]
    chinese_names: [先天性肺气道畸形]
    ages: [0, 15]
    frequency: rare
    key_points:
      history:
        - Lung lesion seen before birth, neonatal distress or repeated pneumonia in one lobe
      examination:
        - Normal, or reduced breath sounds on one side
      tests:
        - CT shows a multicystic lobe supplied by the pulmonary artery
    hallmarks: [multicystic lung lesion, echogenic fetal lung mass]
    findings: [respiratory distress, recurrent pneumonia in same lobe, mediastinal shift]
    against: [systemic feeding artery]
    differentials:
      Congenital diaphragmatic hernia: bowel in the chest
      Pulmonary sequestration: systemic artery
      Bronchogenic cyst: single mediastinal cyst
  - name: Hepatoblastoma
    synonyms: [embryonal liver tumor]
    chinese_names: [肝母细胞瘤]
    ages: [0, 4]
    frequency: rare
    key_points:
      history:
        - Enlarging abdomen in a child under 3, sometimes born very small or with an overgrowth syndrome
      examination:
        - Firm right upper abdominal mass
      tests:
        - Liver mass with alpha-fetoprotein high for age; biopsy confirms it
    hallmarks: [liver mass in infant / large hepatic mass, markedly elevated alpha-fetoprotein]
    findings: [abdominal distension, thrombocytosis, Beckwith-Wiedemann syndrome, prematurity, weight loss]
    differentials:
      Neuroblastoma: adrenal mass with raised catecholamines
      Wilms tumor: renal mass
      Hepatocellular carcinoma: older, with liver disease
  - name: PFAPA syndrome
    synonyms: ["periodic fever, aphthous stomatitis, pharyngitis and adenitis"]
    chinese_names: [周期性发热-阿弗他口炎-咽炎-淋巴结炎综合征]
    ages: [1, 8]
    frequency: uncommon
    key_points:
      history:
        - Fevers lasting 3 to 6 days recur every 3 to 6 weeks in a thriving child
      examination:
        - Pharyngitis, mouth ulcers and neck nodes during attacks
      tests:
        - Clinical diagnosis; cultures are negative and neutrophils do not fall
    hallmarks: [fever recurring every month / regularly recurring fever, aphthous ulcers, fever aborted by single steroid dose]
    findings: [pharyngitis, cervical lymphadenopathy, well between episodes, normal growth, negative throat culture]
    against: [neutropenia]
    differentials:
      Familial Mediterranean fever: serositis
      Streptococcal pharyngitis: positive culture
      Severe congenital neutropenia: low neutrophils
