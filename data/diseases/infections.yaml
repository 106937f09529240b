format: 2
source: model-written
reviewed: false
diseases:
  - name: Sepsis
    synonyms: [septicemia]
    subtypes: [septic shock, severe sepsis, gram-negative sepsis]
    chinese_names: [脓毒症, 败血症, 脓毒血症]
    ages: [0, 95]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Rapid deterioration during a lung, urinary, abdominal, skin or catheter infection, with falling urine output
      examination:
        - Fever or hypothermia, tachycardia, mottling and slow capillary refill
        - Altered mentation, respiratory rate 22 or more or systolic pressure 100 mmHg or less; none is required
      tests:
        - Sequential Organ Failure Assessment score rises by 2 or more; blood cultures may be negative
        - Lactate over 2 mmol/L with vasopressor dependence despite adequate volume defines septic shock
    hallmarks: [hypotension / requires vasopressors / hypotension despite fluids, elevated lactate, positive blood cultures / bacteremia]
    findings: [fever / chills, tachycardia, tachypnea, confusion / altered mental status, leukocytosis / bandemia, warm flushed extremities / low systemic vascular resistance, oliguria / elevated creatinine, elevated procalcitonin, thrombocytopenia, mottled skin, indwelling catheter]
    differentials:
      Cardiogenic shock: raised venous pressure and poor ventricular function
      Hemorrhagic shock: blood loss with falling hemoglobin
      Adrenal crisis: steroid withdrawal, hyponatremia and low cortisol
      Pulmonary embolism: sudden dyspnea with right heart strain
      Acute pancreatitis: epigastric pain with high lipase
  - name: Influenza
    synonyms: [flu, seasonal influenza, grippe]
    subtypes: [influenza A, influenza B, H1N1 influenza]
    chinese_names: [流行性感冒, 流感]
    ages: [1, 85]
    frequency: common
    key_points:
      history:
        - Abrupt fever, chills, headache, marked myalgia and prostration with dry cough and sore throat
        - Winter outbreak or a sick contact 1 to 4 days earlier
      examination:
        - Flushed, febrile patient with a red throat without exudate and usually clear lungs
      tests:
        - Nasopharyngeal PCR detects influenza A or B; a negative rapid antigen test does not exclude it
        - Chest radiograph is clear unless viral or secondary bacterial pneumonia develops
    hallmarks: [abrupt high fever / sudden fever with chills, myalgia / body aches / diffuse muscle aches, positive influenza test]
    findings: [dry cough, headache, sore throat, malaise / fatigue, rhinorrhea, sick contacts, winter season, unvaccinated]
    against: [tonsillar exudate, lobar consolidation]
    differentials:
      Pneumonia: focal crackles and consolidation
      COVID-19: anosmia or a positive SARS-CoV-2 test
      Common cold: mainly nasal symptoms with little fever
      Malaria: fever after endemic travel
      Meningococcemia: purpura, limb pain or shock
  - name: COVID-19
    synonyms: [coronavirus disease 2019, SARS-CoV-2 infection, COVID, 2019-nCoV infection]
    subtypes: [COVID-19 pneumonia, 新冠肺炎, 新型冠状病毒肺炎]
    chinese_names: [新型冠状病毒感染, 新冠病毒感染]
    ages: [5, 90]
    frequency: common
    key_points:
      history:
        - Fever, sore throat, cough and fatigue 2 to 14 days after exposure, sometimes losing smell or taste
        - Dyspnea worsening after about a week, especially in older, obese or immunocompromised patients
      examination:
        - Severe cases show tachypnea, crackles and hypoxemia that may exceed the apparent distress
      tests:
        - Positive SARS-CoV-2 PCR or antigen test on a respiratory sample
        - Lymphopenia and bilateral peripheral ground-glass opacities on CT when the lungs are involved
    hallmarks: [positive SARS-CoV-2 test, loss of smell / loss of taste / anosmia / ageusia, peripheral ground-glass opacities]
    findings: [fever, dry cough, dyspnea, fatigue, myalgia, sore throat, hypoxemia, lymphopenia, sick contacts]
    differentials:
      Pulmonary embolism: abrupt pleuritic pain with an arterial filling defect
      Influenza: positive influenza test
      Pneumonia: lobar consolidation with purulent sputum
      Pneumocystis pneumonia: immunosuppression with raised beta-D-glucan
  - name: Common cold
    synonyms: [viral upper respiratory infection, upper respiratory tract infection, viral URI, acute nasopharyngitis, acute coryza, head cold, viral rhinitis]
    subtypes: [rhinovirus infection]
    chinese_names: [普通感冒, 感冒, 急性上呼吸道感染]
    ages: [0.5, 75]
    frequency: common
    key_points:
      history:
        - Scratchy throat followed by sneezing, runny or blocked nose and cough, with little or no fever
        - Peaks on day 2 or 3 and improves within 10 days without a second worsening
      examination:
        - Swollen red nasal mucosa with clear or colored discharge; no tonsillar exudate, crackles or tachypnea
      tests:
        - Clinical diagnosis; swabs serve only to detect influenza, SARS-CoV-2 or group A streptococcus when suspected
    hallmarks: [runny nose / rhinorrhea, nasal congestion / stuffy nose]
    findings: [sneezing, sore throat / scratchy throat, cough, low-grade fever, sick contacts, erythematous nasal mucosa, clear lungs, mild headache]
    against: [high fever, tonsillar exudate, crackles]
    differentials:
      Influenza: abrupt high fever with myalgia
      COVID-19: positive SARS-CoV-2 test
      Acute sinusitis: facial pain beyond 10 days or second worsening
      Allergic rhinitis: itchy eyes and seasonal recurrence
  - name: Tuberculosis
    synonyms: [Mycobacterium tuberculosis infection, TB, active tuberculosis, Koch disease]
    subtypes: [pulmonary tuberculosis, pulmonary TB, miliary tuberculosis, reactivation tuberculosis, primary tuberculosis, tuberculous lymphadenitis, tuberculous pleurisy, Pott disease, intestinal tuberculosis, tuberculous peritonitis, 肺结核, disseminated tuberculosis, extrapulmonary tuberculosis, abdominal tuberculosis, tuberculous spondylitis, tuberculous osteomyelitis, tuberculous arthritis, scrofula, hepatic tuberculosis, pancreatic tuberculosis, laryngeal tuberculosis, tuberculous mastitis, ocular tuberculosis, spinal tuberculosis]
    chinese_names: [结核病]
    ages: [15, 80]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Cough beyond 2 to 3 weeks with fever, night sweats, weight loss or hemoptysis
        - Close contact, endemic residence, incarceration, HIV or tumor necrosis factor inhibitor use
      examination:
        - Wasting, apical crackles or matted cervical nodes
      tests:
        - Sputum nucleic acid test or culture confirms; acid-fast smear and caseating granulomas support
        - Upper-lobe cavitation, hilar adenopathy or miliary nodules on imaging
        - Tuberculin and interferon-gamma release tests cannot separate latent from active infection
    hallmarks: [acid-fast bacilli / Ziehl-Neelsen positive / GeneXpert positive, upper lobe cavity / apical infiltrate / cavitary lesion upper lobe, night sweats, caseating granulomas / necrotizing granulomas / Langhans giant cells]
    findings: [chronic cough, hemoptysis / blood-tinged sputum, weight loss, fever, immigrant from endemic country, incarceration / homeless shelter, HIV infection / TNF inhibitor, positive interferon-gamma release assay / positive tuberculin test, hilar lymphadenopathy, miliary nodules, elevated adenosine deaminase]
    differentials:
      Lung cancer: spiculated mass in a smoker, with malignant cytology
      Lung abscess: foul sputum and an air-fluid level
      Sarcoidosis: symmetric hilar nodes and noncaseating granulomas
      Histoplasmosis: bird or bat exposure and yeast in macrophages
      Nontuberculous mycobacterial infection: nodular bronchiectasis with negative tuberculosis PCR
  - name: Pertussis
    synonyms: [whooping cough, Bordetella pertussis infection, hundred-day cough]
    chinese_names: [百日咳]
    ages: [0, 50]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - One to two weeks of coryza, then weeks of coughing fits with inspiratory whoop or post-tussive vomiting
        - Incomplete or waning vaccination; young infants may present with apnea and cyanosis
      examination:
        - Afebrile with a clear chest between paroxysms; subconjunctival hemorrhages or facial petechiae
      tests:
        - Nasopharyngeal PCR or culture early in the cough; pertussis toxin IgG later
        - Marked absolute lymphocytosis in infants and unvaccinated children
    hallmarks: [paroxysmal cough / coughing fits / bouts of violent coughing / coughing spells, inspiratory whoop / gasps after coughing, post-tussive vomiting / vomits after coughing]
    findings: [lymphocytosis, unvaccinated / incomplete immunizations, preceding runny nose, cough for weeks, apnea, cyanosis during coughing, subconjunctival hemorrhage, clear lungs]
    against: [high fever]
    differentials:
      Foreign body aspiration: choking episode with unilateral wheeze
      Bronchiolitis: continuous wheeze and crackles in an infant
      Acute bronchitis: cough without paroxysms or whoop
      Croup: barking cough with stridor
  - name: Legionnaires disease
    synonyms: [Legionella infection, Legionella pneumonia, Legionella pneumophila pneumonia]
    chinese_names: [军团菌肺炎, 军团病]
    ages: [40, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - High fever and cough with diarrhea, headache or confusion in an older smoker or immunosuppressed patient
        - Hotel, cruise, hot tub or cooling tower exposure within the past 2 weeks
      examination:
        - Crackles or consolidation, sometimes with a pulse slow for the fever
      tests:
        - Urinary antigen detects serogroup 1; sputum PCR or buffered charcoal yeast extract culture detects the others
        - Patchy infiltrates with hyponatremia, hypophosphatemia and raised aminotransferases
    hallmarks: [hyponatremia, diarrhea, hotel stay / cruise / hot tub exposure / air conditioning exposure, positive Legionella urinary antigen / buffered charcoal yeast extract]
    findings: [high fever, cough, dyspnea, confusion, patchy infiltrates, relative bradycardia, elevated transaminases, smoker, neutrophils without organisms]
    differentials:
      Pneumonia: pneumococcus in sputum, without gut or neurologic features
      Psittacosis: bird exposure
      Influenza: positive influenza test
      Q fever: contact with birthing livestock
  - name: Pneumocystis pneumonia
    synonyms: [Pneumocystis jirovecii pneumonia, Pneumocystis carinii pneumonia, PJP, pneumocystosis, PCP pneumonia]
    chinese_names: [肺孢子菌肺炎, 卡氏肺囊虫肺炎]
    ages: [20, 75]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Progressive dyspnea, dry cough and fever over days to weeks
        - HIV with CD4 count under 200 cells/µL, transplantation or prolonged glucocorticoids
      examination:
        - Tachypnea and exertional desaturation despite near-normal auscultation; often oral thrush
      tests:
        - Bilateral perihilar ground-glass opacities, sometimes with cysts; raised lactate dehydrogenase and beta-D-glucan
        - Silver stain, immunofluorescence or PCR identifies the organism in induced sputum or bronchoalveolar lavage
    hallmarks: [HIV infection / low CD4 count, bilateral ground-glass opacities / diffuse interstitial infiltrates / bilateral interstitial opacities, cysts on silver stain / disc-shaped organisms]
    findings: [elevated lactate dehydrogenase / elevated LDH, elevated beta-D-glucan, progressive dyspnea, dry cough, fever, hypoxemia / exertional desaturation, oral thrush, prolonged corticosteroids / transplant recipient]
    against: [lobar consolidation, pleural effusion]
    differentials:
      Tuberculosis: cavities, adenopathy and acid-fast bacilli
      Cytomegalovirus infection: owl-eye inclusions
      Pneumonia: abrupt onset with lobar consolidation
      COVID-19: positive SARS-CoV-2 test
  - name: Histoplasmosis
    synonyms: [Histoplasma capsulatum infection, Darling disease, Ohio Valley disease]
    subtypes: [pulmonary histoplasmosis, disseminated histoplasmosis]
    chinese_names: [组织胞浆菌病]
    ages: [15, 75]
    frequency: uncommon
    key_points:
      history:
        - Fever, cough and chest pain after bird or bat droppings exposure, classically in Ohio or Mississippi valleys
        - Dissemination with weight loss in advanced HIV or other immunosuppression
      examination:
        - Erythema nodosum in acute infection; oral ulcers and hepatosplenomegaly when disseminated
      tests:
        - Positive urine or serum Histoplasma antigen, serology or fungal culture
        - Small narrow-budding yeasts inside macrophages
        - Lung nodules or infiltrates with hilar adenopathy that later calcifies
    hallmarks: [cave exploration / bat droppings / bird droppings / spelunking / chicken coop, yeast within macrophages / intracellular oval yeast, Ohio River valley / Mississippi River valley, positive Histoplasma antigen]
    findings: [fever, cough, hilar lymphadenopathy, calcified lung nodules, hepatosplenomegaly, oral ulcers, pancytopenia, weight loss, erythema nodosum]
    differentials:
      Tuberculosis: acid-fast bacilli
      Blastomycosis: broad-based budding yeast and warty skin lesions
      Coccidioidomycosis: desert exposure and spherules
      Sarcoidosis: negative fungal stains and antigen
  - name: Invasive aspergillosis
    synonyms: [invasive Aspergillus infection]
    subtypes: [invasive pulmonary aspergillosis, angioinvasive aspergillosis, 侵袭性肺曲霉病, cerebral aspergillosis, invasive sinus aspergillosis]
    chinese_names: [侵袭性曲霉病]
    ages: [15, 80]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Prolonged neutropenia, transplantation or high-dose glucocorticoids
        - Fever persisting despite antibacterial drugs, with pleuritic pain, cough or hemoptysis
      examination:
        - Few chest signs; nasal eschar, necrotic skin lesions or focal deficits indicate sinus disease or spread
      tests:
        - CT shows nodules with a ground-glass halo, wedge-shaped infarcts or a later air crescent
        - Positive serum or lavage galactomannan; tissue invasion by septate, acute-angle branching hyphae with positive culture confirms
    hallmarks: [neutropenia, halo sign / nodules with surrounding ground-glass, septate hyphae / acute-angle branching, positive galactomannan]
    findings: [fever despite antibiotics, hemoptysis, pleuritic chest pain, cough, chemotherapy / stem cell transplant, high-dose corticosteroids, air crescent sign / cavitary nodule]
    differentials:
      Mucormycosis: broad nonseptate hyphae and negative galactomannan
      Nocardiosis: branching weakly acid-fast filaments
      Aspergilloma: mobile ball in an old cavity
      Tuberculosis: acid-fast bacilli in sputum
  - name: Infectious mononucleosis
    synonyms: [Epstein-Barr virus infection, EBV infection, glandular fever, mono, mononucleosis, Epstein-Barr virus mononucleosis, kissing disease]
    chinese_names: [传染性单核细胞增多症]
    ages: [5, 30]
    frequency: common
    key_points:
      history:
        - Adolescent or young adult with fever, severe sore throat and prolonged fatigue
        - Maculopapular rash may follow amoxicillin or ampicillin
      examination:
        - Exudative tonsillitis, palatal petechiae, posterior cervical lymphadenopathy and splenomegaly
      tests:
        - Lymphocytosis with over 10% atypical lymphocytes and mildly raised aminotransferases
        - Positive heterophile antibody or Epstein-Barr viral capsid IgM; heterophile tests often miss the first week and young children
    hallmarks: [posterior cervical lymphadenopathy / enlarged posterior neck nodes, atypical lymphocytes, positive heterophile antibody / positive Monospot / agglutinates horse erythrocytes, splenomegaly / palpable spleen tip]
    findings: [sore throat, tonsillar exudate / enlarged tonsils, fever, fatigue, rash after amoxicillin / rash after ampicillin, palatal petechiae, elevated transaminases, lymphocytosis]
    differentials:
      HIV infection: mucosal ulcers, rash and detectable HIV RNA
      Streptococcal pharyngitis: anterior nodes without splenomegaly
      Cytomegalovirus infection: little pharyngitis and negative heterophile test
      Acute lymphoblastic leukemia: blasts with cytopenias
      Peritonsillar abscess: trismus with a deviated uvula
  - name: HIV infection
    synonyms: [HIV, human immunodeficiency virus infection, HIV/AIDS]
    subtypes: [AIDS, acquired immunodeficiency syndrome, acute HIV infection, acute retroviral syndrome, primary HIV infection, 艾滋病]
    chinese_names: [人类免疫缺陷病毒感染, 艾滋病病毒感染]
    ages: [16, 65]
    frequency: common
    key_points:
      history:
        - Fever, sore throat and rash 2 to 4 weeks after sexual or needle exposure
        - Years later, weight loss, chronic diarrhea and opportunistic infections
      examination:
        - Generalized lymphadenopathy, mucosal ulcers, thrush or oral hairy leukoplakia
      tests:
        - Reactive antigen-antibody immunoassay confirmed by differentiation assay; HIV RNA detects infection before seroconversion
        - CD4 count under 200 cells/µL or a defining opportunistic illness establishes AIDS
    hallmarks: [positive HIV test / detectable HIV RNA, low CD4 count, unprotected sex / multiple sexual partners / inconsistent condom use]
    findings: [injection drug use / intravenous drug use, generalized lymphadenopathy, oral thrush / oral hairy leukoplakia / white plaques on tongue, fever, weight loss, night sweats, chronic diarrhea, maculopapular rash, sore throat, oral ulcers, lymphopenia]
    differentials:
      Infectious mononucleosis: tonsillar exudate and heterophile antibody
      Syphilis: palm and sole rash with reactive serology
      Non-Hodgkin lymphoma: bulky nodes with clonal cells
      Tuberculosis: cavitation and acid-fast bacilli
  - name: Hepatitis A
    synonyms: [viral hepatitis A, hepatitis A infection, hepatitis A virus infection, HAV infection, acute hepatitis A, hep A]
    chinese_names: [甲型病毒性肝炎, 甲肝, 甲型肝炎]
    ages: [3, 55]
    frequency: uncommon
    key_points:
      history:
        - Abrupt fever, nausea and anorexia followed by dark urine and pale stools; never becomes chronic
        - Travel, raw shellfish or fecal-oral contact 15 to 50 days earlier in an unvaccinated person
      examination:
        - Jaundice with tender hepatomegaly; young children are often anicteric
      tests:
        - IgM antibody to hepatitis A virus confirms; IgG alone indicates immunity
        - Aminotransferases often exceed 1000 U/L and peak before bilirubin
    hallmarks: [positive hepatitis A IgM / anti-HAV IgM, recent travel / raw shellfish / returned from Mexico, markedly elevated transaminases]
    findings: [jaundice / scleral icterus, dark urine, nausea / vomiting, fever, anorexia, tender hepatomegaly, right upper quadrant pain, pale stools, aversion to smoking]
    differentials:
      Acetaminophen poisoning: overdose history with a raised INR
      Hepatitis B: surface antigen and core IgM
      Hepatitis E: hepatitis E IgM or RNA
      Autoimmune hepatitis: high IgG with smooth muscle antibody
      Acute cholangitis: rigors with dilated bile ducts
  - name: Hepatitis B
    synonyms: [viral hepatitis B, hepatitis B virus infection, HBV infection, hep B]
    subtypes: [acute hepatitis B, chronic hepatitis B, chronic hepatitis B infection, acute hepatitis B infection]
    chinese_names: [乙型病毒性肝炎, 乙肝, 乙型肝炎]
    ages: [15, 70]
    frequency: common
    key_points:
      history:
        - Perinatal, sexual or blood exposure without vaccination; chronic infection is often silent
        - Malaise, sometimes with rash and arthralgia, 1 to 6 months after exposure
      examination:
        - Jaundice and a tender liver acutely; spider angiomas and splenomegaly in advanced disease
      tests:
        - Surface antigen with core IgM indicates acute infection; core IgM may stand alone in the window period
        - Surface antigen beyond 6 months defines chronic infection; viral DNA measures replication
    hallmarks: [positive hepatitis B surface antigen / HBsAg positive, anti-HBc IgM / HBeAg positive / HBV DNA]
    findings: [ground-glass hepatocytes, elevated transaminases, jaundice, unprotected sex, injection drug use / needlestick / intravenous drug use, fatigue, nausea, arthralgia, tender hepatomegaly, dark urine]
    differentials:
      Hepatitis C: detectable hepatitis C RNA
      Hepatitis A: fecal-oral exposure and hepatitis A IgM
      Autoimmune hepatitis: high IgG with autoantibodies
      Drug-induced liver injury: new drug with negative serology
  - name: Hepatitis C
    synonyms: [viral hepatitis C, hepatitis C infection, hepatitis C virus infection, HCV infection, hep C]
    subtypes: [chronic hepatitis C, acute hepatitis C]
    chinese_names: [丙型病毒性肝炎, 丙肝, 丙型肝炎]
    ages: [20, 75]
    frequency: common
    key_points:
      history:
        - Injection drug use, hemodialysis, unsterile procedures or transfusion before 1992
        - Usually asymptomatic or merely fatigued for decades
      examination:
        - Often normal; look for cirrhosis, cryoglobulinemic purpura, lichen planus or porphyria cutanea tarda
      tests:
        - Detectable hepatitis C RNA proves current infection; antibody alone may reflect cleared infection
        - Antibody can be negative in the first months; aminotransferases fluctuate and may be normal
    hallmarks: [positive hepatitis C antibody / HCV RNA, injection drug use / intravenous drug use]
    findings: [remote blood transfusion, elevated transaminases, fatigue, tattoos, cryoglobulins, palpable purpura, arthralgia, portal lymphoid aggregates, hepatomegaly]
    differentials:
      Hepatitis B: surface antigen positive
      Alcoholic liver disease: heavy drinking with AST twice ALT
      Metabolic dysfunction-associated steatotic liver disease: obesity and negative serology
      Autoimmune hepatitis: high IgG with autoantibodies
  - name: Viral gastroenteritis
    synonyms: [stomach flu, acute viral gastroenteritis, viral enteritis]
    chinese_names: [病毒性胃肠炎, 病毒性肠炎]
    ages: [0.5, 80]
    frequency: common
    key_points:
      history:
        - Sudden vomiting and watery, nonbloody diarrhea with cramps, settling within 1 to 7 days
        - Similar illness in household, daycare, nursing home or cruise contacts
      examination:
        - Soft abdomen with active bowel sounds and no focal tenderness; variable dehydration and low-grade fever
      tests:
        - Usually clinical; stool lacks blood and leukocytes, and PCR can identify norovirus or rotavirus
    hallmarks: [watery diarrhea / nonbloody diarrhea, vomiting, sick contacts / similar illness in family / classmates with similar symptoms]
    findings: [nausea, abdominal cramps, low-grade fever, dry mucous membranes, hyperactive bowel sounds, soft abdomen, daycare attendance]
    against: [bloody stool, rebound tenderness, fecal leukocytes]
    differentials:
      Acute appendicitis: pain localizing to the right lower quadrant
      Diabetic ketoacidosis: hyperglycemia with ketones
      Bacterial gastroenteritis: high fever and bloody stool
      Staphylococcal food poisoning: vomiting within hours of a shared meal
      Small bowel obstruction: bilious vomiting and distension without diarrhea
  - name: Bacterial gastroenteritis
    synonyms: [bacterial enteritis, bacterial diarrhea]
    subtypes: [traveler's diarrhea, enterotoxigenic Escherichia coli infection, enterohemorrhagic Escherichia coli infection, Clostridium perfringens food poisoning]
    chinese_names: [细菌性胃肠炎, 细菌性肠炎]
    ages: [1, 80]
    frequency: common
    key_points:
      history:
        - Acute diarrhea, often with blood or mucus, fever, severe cramps and tenesmus
        - Undercooked poultry, eggs or beef, raw milk or travel in the preceding days
      examination:
        - Febrile and dehydrated, with diffuse or lower abdominal tenderness but no peritonism
      tests:
        - Stool culture or PCR identifies Campylobacter, Salmonella, Shigella, Yersinia, Vibrio or pathogenic Escherichia coli
        - Fecal leukocytes suggest invasion; Shiga toxin is sought when stools are bloody
    hallmarks: [bloody diarrhea / mucus in stool, undercooked meat / street food, fecal leukocytes / positive stool culture]
    findings: [fever, abdominal cramps, watery diarrhea, recent travel, tenesmus, vomiting, dehydration, Shiga toxin]
    differentials:
      Acute appendicitis: focal right lower quadrant peritonism
      Ischemic colitis: older vascular patient with segmental colitis
      Clostridioides difficile infection: recent antibiotics and stool toxin
      Viral gastroenteritis: prominent vomiting without blood
      Ulcerative colitis: weeks of bleeding with negative cultures
      Hemolytic uremic syndrome: pallor and oliguria after bloody diarrhea
  - name: Clostridioides difficile infection
    synonyms: [Clostridium difficile infection, C. difficile colitis, C. diff, Clostridium difficile colitis, C. difficile infection]
    subtypes: [pseudomembranous colitis, 假膜性肠炎]
    chinese_names: [艰难梭菌感染, 难辨梭状芽孢杆菌感染]
    ages: [30, 90]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Three or more unformed stools in 24 hours without laxatives, with cramps
        - Antibiotics or hospitalization within 3 months, especially in older adults
      examination:
        - Fever and lower abdominal tenderness; distension with ileus warns of toxic megacolon
      tests:
        - Stool toxin with glutamate dehydrogenase antigen or PCR; PCR alone may reflect colonization
        - Leukocytosis, 15,000/µL or more in severe disease; yellow pseudomembranes at endoscopy
    hallmarks: [recent antibiotics / clindamycin / recently treated with antibiotics, watery diarrhea, positive stool toxin, pseudomembranes / yellow-white colonic plaques]
    findings: [recent hospitalization / nursing home, leukocytosis, fever, abdominal cramps, lower abdominal tenderness, proton pump inhibitor, colonic wall thickening]
    differentials:
      Toxic megacolon: colonic dilation with systemic toxicity
      Ischemic colitis: sudden pain followed by bleeding
      Ulcerative colitis: chronic bloody diarrhea with negative toxin
      Bacterial gastroenteritis: food exposure and a positive culture
  - name: Giardiasis
    synonyms: [Giardia infection, Giardia lamblia infection, Giardia duodenalis infection, lambliasis, beaver fever]
    chinese_names: [贾第虫病, 蓝氏贾第鞭毛虫病]
    ages: [1, 55]
    frequency: uncommon
    key_points:
      history:
        - Weeks of foul, greasy, nonbloody diarrhea with bloating, flatulence and weight loss
        - Begins 1 to 2 weeks after untreated stream water, daycare contact or travel
      examination:
        - Afebrile with mild gaseous distension; poor growth in chronically infected children
      tests:
        - Stool antigen or PCR is positive; microscopy shows cysts or pear-shaped binucleate trophozoites
        - No fecal leukocytes or blood eosinophilia
    hallmarks: [camping / drank stream water / hiking trip / drank lake water, greasy foul-smelling stools / steatorrhea / fatty floating stools, pear-shaped trophozoites / Giardia antigen / flagellated binucleate protozoa]
    findings: [bloating, flatulence, watery diarrhea, abdominal cramps, weight loss, recent travel, IgA deficiency, cysts in stool]
    against: [bloody stool, high fever, eosinophilia]
    differentials:
      Celiac disease: transglutaminase antibodies
      Cryptosporidiosis: acid-fast oocysts
      Lactose intolerance: symptoms follow dairy
      Amebiasis: bloody stool with ingested red cells
  - name: Amebiasis
    synonyms: [Entamoeba histolytica infection]
    subtypes: [amebic dysentery, amebic colitis, 阿米巴痢疾, 肠阿米巴病, ameboma]
    chinese_names: [阿米巴病]
    ages: [5, 65]
    frequency: uncommon
    key_points:
      history:
        - Bloody mucoid diarrhea and abdominal pain building over weeks, often without fever
        - Tropical residence or travel, poor sanitation or oral-anal contact
      examination:
        - Tenderness over the colon; fever with tender hepatomegaly suggests spread to the liver
      tests:
        - Stool PCR or specific antigen distinguishes Entamoeba histolytica from harmless look-alikes
        - Flask-shaped colonic ulcers with trophozoites containing red cells; serology supports invasive disease
    hallmarks: [trophozoites with ingested erythrocytes / trophozoites containing red cells, flask-shaped ulcers, bloody diarrhea / mucoid stools]
    findings: [travel to tropics / immigrant, abdominal pain, tenesmus, weight loss, gradual onset over weeks, positive Entamoeba antigen, right upper quadrant pain, anchovy paste aspirate]
    differentials:
      Shigellosis: abrupt high fever with a positive culture
      Ulcerative colitis: continuous colitis without trophozoites
      Crohn disease: skip lesions and granulomas
      Giardiasis: greasy stool without blood
  - name: Typhoid fever
    synonyms: [typhoid, enteric fever, Salmonella Typhi infection, typhus abdominalis]
    subtypes: [paratyphoid fever]
    chinese_names: [伤寒, 肠伤寒]
    ages: [3, 50]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Stepwise rising fever with headache, abdominal pain and constipation or diarrhea
        - Starts 1 to 3 weeks after unsafe food or water, especially in South Asia
      examination:
        - Relative bradycardia, coated tongue, truncal rose spots and hepatosplenomegaly
      tests:
        - Blood culture grows Salmonella Typhi; marrow culture is most sensitive and the Widal test unreliable
        - Normal or low leukocyte count with eosinopenia and mildly raised aminotransferases
    hallmarks: [rose spots / salmon-colored macules on trunk / faint pink macules on abdomen, relative bradycardia, stepwise rising fever / prolonged fever, Salmonella Typhi in blood]
    findings: [travel to South Asia, abdominal pain, constipation, diarrhea, hepatosplenomegaly, headache, leukopenia, coated tongue]
    differentials:
      Malaria: parasites on the smear
      Dengue: retro-orbital pain with rising hematocrit
      Scrub typhus: eschar
      Brucellosis: raw dairy with sweats and back pain
  - name: Malaria
    synonyms: [Plasmodium infection, paludism]
    subtypes: [falciparum malaria, vivax malaria, cerebral malaria, ovale malaria]
    chinese_names: [疟疾]
    ages: [1, 65]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Paroxysms of rigors, fever and sweats with headache, not always periodic
        - At least a week after endemic exposure; vivax and ovale can relapse months later
      examination:
        - Pallor, jaundice and splenomegaly without rash; impaired consciousness or respiratory distress marks severe disease
      tests:
        - Thick and thin smears or rapid antigen test show Plasmodium; exclusion needs three negative smear sets
        - Thrombocytopenia and hemolytic anemia without leukocytosis
    hallmarks: [travel to Africa / travel to endemic area, cyclic fever / fever every other day / intermittent fevers with chills, ring forms in erythrocytes / parasites on blood smear / intraerythrocytic trophozoites / Plasmodium]
    findings: [shaking chills / rigors, sweats, splenomegaly, anemia, thrombocytopenia, jaundice, headache, missed chemoprophylaxis, mosquito bites, banana-shaped gametocytes]
    against: [rash, lymphadenopathy]
    differentials:
      Dengue: rash and retro-orbital pain with negative smears
      Typhoid fever: stepwise fever with rose spots
      Babesiosis: tick exposure and Maltese cross forms
      Leptospirosis: conjunctival suffusion and calf pain
      Bacterial meningitis: neck stiffness with purulent spinal fluid
  - name: Dengue
    synonyms: [dengue fever, breakbone fever, dengue virus infection]
    subtypes: [dengue hemorrhagic fever, dengue shock syndrome, severe dengue]
    chinese_names: [登革热]
    ages: [3, 65]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Sudden fever, retro-orbital pain and severe muscle and joint aches within 14 days of tropical mosquito exposure
        - Abdominal pain, persistent vomiting or bleeding as fever falls warns of plasma leakage
      examination:
        - Blanching rash with islands of spared skin, petechiae and positive tourniquet test
      tests:
        - NS1 antigen or PCR in the first week; IgM from about day 5
        - Leukopenia, thrombocytopenia and rising hematocrit
    hallmarks: [retro-orbital pain / pain behind the eyes, positive tourniquet test / petechiae / petechiae after cuff inflation, thrombocytopenia, positive NS1 antigen]
    findings: [high fever, severe myalgia / bone pain, tropical travel, mosquito bites, leukopenia, maculopapular rash, elevated hematocrit, gum bleeding / epistaxis, elevated transaminases]
    differentials:
      Malaria: parasites on the smear
      Chikungunya: disabling symmetric arthritis with near-normal platelets
      Zika virus infection: conjunctivitis and itchy rash with little fever
      Leptospirosis: conjunctival suffusion, jaundice and kidney injury
  - name: Leptospirosis
    synonyms: [Leptospira infection]
    subtypes: [Weil disease, canicola fever]
    chinese_names: [钩端螺旋体病]
    ages: [15, 65]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Abrupt, sometimes biphasic fever with headache and severe calf or back myalgia
        - Floodwater, freshwater sports or rodent and livestock urine exposure within a month
      examination:
        - Conjunctival suffusion without discharge and calf tenderness; jaundice or pulmonary hemorrhage when severe
      tests:
        - Blood or urine PCR, or a fourfold rise in microscopic agglutination titer
        - Hypokalemic kidney injury, thrombocytopenia, raised creatine kinase and bilirubin disproportionate to aminotransferases
    hallmarks: [conjunctival suffusion / red eyes without discharge / bilateral conjunctival injection, calf pain / calf tenderness, freshwater exposure / floodwater / rat urine / swimming in lake / surfing in Hawaii / rodent exposure]
    findings: [fever, headache, jaundice, elevated creatinine, thrombocytopenia, elevated creatine kinase, sewer worker / farmer, hemoptysis, photophobia]
    differentials:
      Malaria: parasites on the smear
      Dengue: leukopenia with hemoconcentration
      Hepatitis A: aminotransferases above 1000 without kidney injury
      Scrub typhus: eschar
      Hantavirus infection: rodent dust exposure with hemoconcentration
  - name: Lyme disease
    synonyms: [Lyme borreliosis, Borrelia burgdorferi infection]
    subtypes: [erythema migrans, Lyme arthritis, Lyme carditis, neuroborreliosis]
    chinese_names: [莱姆病]
    ages: [4, 75]
    frequency: uncommon
    key_points:
      history:
        - Ixodes tick exposure in an endemic area, then rash and malaise within 3 to 30 days
      examination:
        - Erythema migrans, an expanding red patch of at least 5 cm, with or without central clearing
        - Facial palsy, radiculitis or heart block after weeks; a swollen knee after months
      tests:
        - Typical rash is diagnostic without serology, which is often negative early
        - Later disease requires positive two-tier serology; IgM alone is unreliable after 30 days
    hallmarks: [erythema migrans / expanding rash with central clearing / bull's-eye rash / expanding red annular patch / target-shaped rash, tick bite / hiking in woods / camping in Connecticut, positive Borrelia serology]
    findings: [northeastern United States / New England, facial palsy / facial droop, atrioventricular block, swollen knee, migratory arthralgia, fatigue, fever, headache]
    differentials:
      Rocky Mountain spotted fever: petechiae spreading from wrists and ankles
      Septic arthritis: very painful joint with positive culture
      Cellulitis: tender, rapidly spreading erythema
      Babesiosis: hemolysis with parasites in red cells
      Bell palsy: no exposure, rash or antibodies
  - name: Rocky Mountain spotted fever
    synonyms: [RMSF, Rickettsia rickettsii infection, Brazilian spotted fever]
    chinese_names: [落基山斑点热]
    ages: [3, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever, severe headache, myalgia and vomiting 3 to 12 days after an often unnoticed tick bite
      examination:
        - Macules appear around days 2 to 5 on wrists and ankles, spread centrally and turn petechial
        - Palms and soles are involved later; rash is absent in about 10%
      tests:
        - Thrombocytopenia, hyponatremia and raised aminotransferases
        - Fourfold immunofluorescent IgG rise or skin biopsy PCR confirms; first-week serology is usually negative
    hallmarks: [rash beginning on wrists / rash beginning on ankles / rash spread to trunk from wrists, rash on palms / rash on soles, tick bite / camping]
    findings: [fever, severe headache, petechiae, myalgia, thrombocytopenia, hyponatremia, elevated transaminases, North Carolina / southeastern United States, confusion]
    differentials:
      Meningococcemia: purpura and shock within hours
      Ehrlichiosis: leukopenia and morulae, with rash less often
      Thrombotic thrombocytopenic purpura: schistocytes
      Measles: cough, coryza and rash descending from the face
  - name: Cat-scratch disease
    synonyms: [cat-scratch fever, Bartonella henselae lymphadenitis, benign inoculation lymphoreticulosis]
    subtypes: [Parinaud oculoglandular syndrome, Bartonella neuroretinitis]
    chinese_names: [猫抓病]
    ages: [2, 40]
    frequency: uncommon
    key_points:
      history:
        - Child or young adult with swollen nodes and mild fever 1 to 3 weeks after a kitten scratch
      examination:
        - Papule or pustule at the inoculation site
        - Tender unilateral axillary, epitrochlear or cervical nodes draining that site, occasionally suppurating
      tests:
        - Bartonella henselae IgG titer of 1:256 or more, or positive node PCR
        - Biopsy shows stellate necrotizing granulomas with bacilli on Warthin-Starry stain
    hallmarks: [cat scratch / kitten exposure / new pet cat, tender axillary lymphadenopathy / tender regional lymphadenopathy, positive Bartonella serology]
    findings: [papule at scratch site, low-grade fever, malaise, epitrochlear lymphadenopathy, stellate necrotizing granulomas, Warthin-Starry stain, macular star]
    differentials:
      Hodgkin lymphoma: painless rubbery nodes with night sweats
      Tularemia: ulcer after rabbit or tick contact
      Tuberculosis: matted nodes with acid-fast bacilli
      Sporotrichosis: nodules ascending along lymphatics
  - name: Toxoplasmosis
    synonyms: [Toxoplasma gondii infection, Toxoplasma infection]
    subtypes: [cerebral toxoplasmosis, toxoplasmic encephalitis, ocular toxoplasmosis]
    chinese_names: [弓形虫病]
    ages: [15, 65]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Cat feces or undercooked meat exposure; mild or silent in healthy hosts
        - Headache, confusion or seizures with CD4 count under 100 cells/µL
      examination:
        - Nontender cervical nodes, focal neurologic deficits or necrotizing retinochoroiditis
      tests:
        - IgM with low-avidity IgG suggests recent infection; PCR of cerebrospinal or amniotic fluid confirms
        - In encephalitis, MRI shows multiple ring-enhancing lesions favoring the basal ganglia, with positive IgG
        - Congenital infection shows hydrocephalus and scattered intracranial calcifications
    hallmarks: [multiple ring-enhancing lesions, HIV infection / low CD4 count, positive Toxoplasma serology / tachyzoites]
    findings: [cat litter / undercooked meat, headache, seizure, confusion, hemiparesis, fever, basal ganglia lesions, chorioretinitis, cervical lymphadenopathy]
    differentials:
      Primary central nervous system lymphoma: periventricular mass with Epstein-Barr DNA
      Brain abscess: central restricted diffusion with a septic source
      Progressive multifocal leukoencephalopathy: nonenhancing lesions without mass effect
      Neurocysticercosis: cysts with a scolex
  - name: Syphilis
    synonyms: [lues, Treponema pallidum infection]
    subtypes: [primary syphilis, secondary syphilis, latent syphilis, tertiary syphilis, cardiovascular syphilis, ocular syphilis, syphilitic hepatitis, syphilitic aortitis, malignant syphilis]
    chinese_names: [梅毒]
    ages: [17, 65]
    frequency: uncommon
    key_points:
      history:
        - Ulcer about 3 weeks after sexual exposure, rash weeks later, then latency
      examination:
        - Painless indurated chancre with nontender regional nodes
        - Secondary stage shows rash involving palms and soles, condylomata lata and mucous patches
        - Late disease shows gummas, aortitis, sensory ataxia or Argyll Robertson pupils
      tests:
        - Reactive treponemal and nontreponemal tests together; both can be negative in early chancre
        - Reactive cerebrospinal fluid VDRL establishes neurosyphilis
    hallmarks: [painless genital ulcer / indurated chancre / nontender penile ulcer / ulcer with clean base, rash on palms / rash on soles, reactive RPR / positive VDRL / positive treponemal test / rapid plasma reagin / FTA-ABS, condylomata lata / moist flat perineal plaques / wart-like genital plaques]
    findings: [unprotected sex, nontender lymphadenopathy, diffuse maculopapular rash, spirochetes on darkfield, patchy alopecia, mucous patches, gumma]
    differentials:
      Genital herpes: painful grouped vesicles
      Chancroid: painful ragged ulcer with tender buboes
      Pityriasis rosea: herald patch, sparing palms and soles
      HIV infection: detectable HIV antigen or RNA
  - name: Gonorrhea
    synonyms: [gonococcal infection, Neisseria gonorrhoeae infection, the clap]
    subtypes: [gonococcal urethritis, gonococcal cervicitis]
    chinese_names: [淋病]
    ages: [15, 45]
    frequency: common
    key_points:
      history:
        - Dysuria and profuse discharge 2 to 7 days after unprotected sex
        - Cervical, rectal and pharyngeal infections are often silent
      examination:
        - Thick purulent urethral or endocervical discharge
        - Tenosynovitis, sparse pustules and migratory arthralgia or purulent arthritis when disseminated
      tests:
        - Nucleic acid amplification or culture from exposed sites detects Neisseria gonorrhoeae
        - Gram-negative diplococci within neutrophils on a male urethral smear
    hallmarks: [purulent urethral discharge / purulent cervical discharge / thick yellow penile discharge, gram-negative intracellular diplococci, positive gonococcal NAAT]
    findings: [dysuria, unprotected sex / new sexual partner, friable cervix, pyuria, Thayer-Martin growth, rectal discharge]
    differentials:
      Pelvic inflammatory disease: pelvic pain with cervical motion tenderness
      Chlamydia infection: scant discharge without organisms on Gram stain
      Trichomoniasis: frothy discharge with motile organisms
      Cystitis: frequency with positive urine culture
  - name: Chlamydia infection
    synonyms: [chlamydia, Chlamydia trachomatis infection, chlamydial infection, genital chlamydia]
    subtypes: [chlamydial urethritis, chlamydial cervicitis]
    chinese_names: [沙眼衣原体感染, 生殖道衣原体感染]
    ages: [15, 35]
    frequency: common
    key_points:
      history:
        - Sexually active person, often under 25 with a new partner, and usually asymptomatic
        - Mild dysuria, discharge or postcoital bleeding 1 to 3 weeks after exposure
      examination:
        - Friable cervix with mucopus, or scant watery urethral discharge
      tests:
        - Nucleic acid amplification of a vaginal swab, first-catch urine or rectal swab detects Chlamydia trachomatis
        - Pyuria with negative routine culture and no organisms on Gram stain
    hallmarks: [positive chlamydia NAAT, mucopurulent cervical discharge / watery urethral discharge, sterile pyuria / neutrophils without organisms]
    findings: [dysuria, friable cervix, postcoital bleeding, new sexual partner / unprotected sex, intermenstrual bleeding, cytoplasmic inclusions]
    differentials:
      Pelvic inflammatory disease: pelvic pain with cervical motion tenderness
      Gonorrhea: profuse pus with diplococci
      Trichomoniasis: frothy discharge with motile organisms
      Cystitis: positive urine culture
  - name: Genital herpes
    synonyms: [herpes genitalis, genital herpes simplex, genital HSV infection, anogenital herpes]
    chinese_names: [生殖器疱疹]
    ages: [16, 50]
    frequency: common
    key_points:
      history:
        - Painful genital blisters and dysuria 2 to 12 days after sexual contact, with fever in first episodes
        - Milder recurrences in the same area, heralded by tingling or burning
      examination:
        - Grouped vesicles on a red base becoming shallow tender ulcers, with tender bilateral inguinal nodes
      tests:
        - Lesion swab PCR detects and types herpes simplex virus; type-specific IgG shows established infection
    hallmarks: [painful genital ulcers / shallow tender ulcers / painful vulvar ulcers / painful penile ulcers, grouped genital vesicles / vesicles on labia / vesicles on penis, positive HSV PCR / multinucleated giant cells]
    findings: [tender inguinal lymphadenopathy, dysuria, tingling prodrome, fever, new sexual partner, recurrent episodes, erythematous base]
    against: [painless ulcer]
    differentials:
      Syphilis: single painless indurated ulcer
      Chancroid: deep ragged purulent ulcer with buboes
      Behçet disease: oral aphthae and uveitis
      Mpox: firm umbilicated pustules
  - name: Tetanus
    synonyms: [Clostridium tetani infection, lockjaw]
    subtypes: [generalized tetanus, neonatal tetanus, cephalic tetanus]
    chinese_names: [破伤风]
    ages: [0, 85]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Jaw stiffness and dysphagia 3 to 21 days after a contaminated wound, with incomplete immunization
        - Painful generalized spasms set off by noise or touch, with awareness preserved
      examination:
        - Trismus, risus sardonicus, rigid abdomen and opisthotonus
        - Labile blood pressure, tachycardia and sweating
      tests:
        - Clinical diagnosis, as wound culture is unreliable; calcium and toxicology exclude hypocalcemia and strychnine poisoning
    hallmarks: [trismus / unable to open mouth / jaw stiffness / locked jaw, painful muscle spasms / spasms triggered by noise, puncture wound / rusty nail / stepped on nail]
    findings: [opisthotonus / arched back, risus sardonicus / fixed grin, unvaccinated, neck stiffness, dysphagia, rigid abdomen, diaphoresis, contaminated umbilical stump]
    against: [flaccid paralysis]
    differentials:
      Rabies: hydrophobia after an animal bite
      Acute dystonic reaction: follows a dopamine blocker, eased by anticholinergics
      Hypocalcemia: carpopedal spasm and low calcium
      Neuroleptic malignant syndrome: antipsychotic use with altered consciousness
  - name: Botulism
    synonyms: [botulinum toxin poisoning]
    subtypes: [foodborne botulism, infant botulism, wound botulism]
    chinese_names: [肉毒中毒, 肉毒杆菌中毒]
    ages: [0, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Diplopia, dry mouth, dysarthria and dysphagia after home-canned food or injection drug use
        - Infant with constipation, weak cry and poor feeding after honey or soil exposure
      examination:
        - Symmetric descending flaccid paralysis with ptosis and often dilated, sluggish pupils
        - Afebrile and alert with intact sensation
      tests:
        - Toxin in serum, stool or food, or Clostridium botulinum in stool or wound
        - Incremental response to rapid repetitive nerve stimulation; normal cerebrospinal fluid
    hallmarks: [descending paralysis / descending weakness, home-canned food / honey, dilated pupils / sluggish pupils / poorly reactive pupils]
    findings: [diplopia / blurred vision, ptosis, dysphagia, dysarthria, dry mouth, constipation, hypotonia / floppy infant, poor feeding / weak cry, black tar heroin]
    against: [sensory loss, hyperreflexia]
    differentials:
      Guillain-Barré syndrome: ascending weakness with paresthesia
      Myasthenia gravis: fatigability with normal pupils
      Basilar artery occlusion: sudden onset with long-tract signs
      Spinal muscular atrophy: tongue fasciculations with normal eye movements
  - name: Rabies
    synonyms: [rabies encephalitis, rabies virus infection]
    subtypes: [furious rabies, paralytic rabies]
    chinese_names: [狂犬病]
    ages: [3, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Dog, bat or wild carnivore bite, usually 1 to 3 months earlier, without prophylaxis
        - Fever and tingling at the bite site, progressing to coma within days
      examination:
        - Hydrophobia, aerophobia, hypersalivation and agitation with lucid intervals; ascending paralysis in about a fifth
      tests:
        - Viral RNA in saliva, antigen in nuchal skin biopsy or antibody in cerebrospinal fluid
        - Negri bodies in neurons at autopsy
    hallmarks: [hydrophobia / throat spasms when drinking / refuses to drink water, bat exposure / dog bite / animal bite, hypersalivation / drooling / foaming at mouth]
    findings: [aerophobia, agitation, fever, paresthesia at bite site, confusion / hallucinations, dysphagia, Negri bodies, ascending paralysis]
    differentials:
      Herpes simplex encephalitis: temporal lobe lesions and positive PCR
      Tetanus: trismus with clear consciousness
      Guillain-Barré syndrome: afebrile without encephalopathy
      Delirium tremens: recent cessation of heavy drinking
  - name: Toxic shock syndrome
    synonyms: [TSS]
    subtypes: [staphylococcal toxic shock syndrome, menstrual toxic shock syndrome, streptococcal toxic shock syndrome]
    chinese_names: [中毒性休克综合征]
    ages: [10, 60]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Abrupt fever, vomiting, diarrhea and myalgia with tampon use, nasal packing, recent surgery or soft tissue infection
      examination:
        - Temperature 38.9 °C or more, hypotension, diffuse sunburn-like erythema and mucosal hyperemia
        - Palms and soles peel 1 to 2 weeks later
      tests:
        - Multiorgan involvement with raised creatinine, creatine kinase and liver enzymes, and low platelets
        - Blood cultures are usually negative in staphylococcal cases; streptococcal cases are often bacteremic and lack the rash
    hallmarks: [tampon use / nasal packing, diffuse erythroderma / sunburn-like rash / diffuse macular erythematous rash, hypotension]
    findings: [high fever, desquamation of palms / peeling palms and soles, vomiting, diarrhea, myalgia, confusion, elevated creatinine, thrombocytopenia, conjunctival hyperemia]
    differentials:
      Meningococcemia: nonblanching purpura
      Necrotizing fasciitis: severe focal pain with skin necrosis
      Kawasaki disease: young child with prolonged fever and coronary changes
      Staphylococcal scalded skin syndrome: superficial blistering without shock
      Scarlet fever: sandpaper rash without organ failure
  - name: Meningococcemia
    synonyms: [meningococcal septicemia, meningococcal sepsis, Neisseria meningitidis bacteremia]
    chinese_names: [脑膜炎球菌败血症, 脑膜炎球菌血症]
    ages: [0.2, 30]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever, vomiting and severe limb pain progressing to collapse within hours
        - Infant, adolescent or dormitory resident, or a patient with asplenia or terminal complement deficiency
      examination:
        - Rapidly spreading nonblanching petechiae and purpura with cold extremities and shock; neck stiffness may be absent
      tests:
        - Blood culture or PCR detects Neisseria meningitidis, a gram-negative diplococcus
        - Thrombocytopenia, consumptive coagulopathy and lactic acidosis
    hallmarks: [petechial rash / nonblanching purpura / purpuric rash, gram-negative diplococci / Neisseria meningitidis, college dormitory / military barracks]
    findings: [fever, hypotension, headache, neck stiffness, lethargy, leg pain / myalgia, thrombocytopenia, prolonged PT, asplenia / complement deficiency]
    differentials:
      Rocky Mountain spotted fever: tick exposure, with rash after several days
      Toxic shock syndrome: blanching erythroderma
      Thrombotic thrombocytopenic purpura: schistocytes with normal clotting times
      IgA vasculitis: well child with dependent palpable purpura
  - name: Measles
    synonyms: [rubeola, morbilli, red measles]
    chinese_names: [麻疹]
    ages: [0.5, 35]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Unvaccinated patient with high fever, cough, coryza and conjunctivitis for 2 to 4 days before the rash
        - Outbreak contact or travel about 2 weeks before the rash
      examination:
        - Bluish-white Koplik spots on the buccal mucosa
        - Maculopapular rash spreading down from the hairline and becoming confluent
      tests:
        - Measles RNA on throat or nasopharyngeal swab, or serum IgM, which can be negative early
    hallmarks: [Koplik spots / white spots on buccal mucosa / bluish-gray buccal spots, rash spreading from face downward / rash began at hairline / rash began behind ears, conjunctivitis]
    findings: [unvaccinated / not immunized, high fever, cough, coryza / runny nose, confluent maculopapular rash, recent international travel, photophobia]
    differentials:
      Kawasaki disease: strawberry tongue and swollen hands
      Rubella: mild illness with postauricular nodes
      Roseola: rash appears as fever ends
      Scarlet fever: sandpaper rash with pharyngitis
  - name: Mumps
    synonyms: [epidemic parotitis, mumps parotitis, mumps virus infection]
    chinese_names: [流行性腮腺炎]
    ages: [2, 30]
    frequency: uncommon
    key_points:
      history:
        - Fever and malaise, then earache and jaw swelling worse with chewing, 16 to 18 days after exposure
        - Undervaccination or a campus outbreak; testicular pain, meningitis or pancreatitis may follow
      examination:
        - Tender, usually bilateral parotid swelling that lifts the earlobe and hides the jaw angle, without ductal pus
      tests:
        - Buccal swab PCR confirms; IgM may be negative in vaccinated people
        - Raised salivary amylase
    hallmarks: [parotid swelling / bilateral jaw swelling / swelling in front of ears, unvaccinated]
    findings: [testicular pain / orchitis, fever, pain with chewing, earache, elevated amylase, headache, malaise, campus outbreak, positive mumps IgM]
    against: [pus from Stensen duct]
    differentials:
      Acute bacterial parotitis: unilateral swelling with ductal pus
      Sialolithiasis: recurrent swelling at meals
      Sjögren syndrome: chronic dry eyes and mouth
      Testicular torsion: sudden testicular pain with absent blood flow
  - name: Varicella
    synonyms: [chickenpox, primary varicella-zoster virus infection]
    chinese_names: [水痘]
    ages: [1, 30]
    frequency: uncommon
    key_points:
      history:
        - Fever and intensely itchy rash 10 to 21 days after exposure in a nonimmune person
      examination:
        - Successive crops of macules, papules, thin-walled vesicles and crusts, all present at once
        - Densest on trunk, face and scalp, crossing dermatomes, sometimes with mouth ulcers
      tests:
        - Usually recognized by the rash; PCR of vesicle fluid or scabs confirms atypical or breakthrough cases
    hallmarks: [lesions in different stages / successive crops / macules papules and crusted vesicles, pruritic vesicular rash / vesicles on erythematous base]
    findings: [fever, crusted lesions, rash beginning on trunk, unvaccinated, sick contact at school, malaise, scalp lesions, multinucleated giant cells]
    differentials:
      Eczema herpeticum: uniform punched-out erosions on eczema
      Mpox: firm deep pustules with lymphadenopathy
      Herpes zoster: confined to a dermatome
      Hand, foot and mouth disease: vesicles on palms, soles and mouth
  - name: Cytomegalovirus infection
    synonyms: [CMV infection, cytomegalovirus disease]
    subtypes: [CMV colitis, cytomegalovirus colitis, CMV pneumonitis, CMV mononucleosis]
    chinese_names: [巨细胞病毒感染]
    ages: [15, 70]
    frequency: uncommon
    key_points:
      history:
        - Prolonged fever and fatigue, or diarrhea or dyspnea after transplantation or in advanced HIV
      examination:
        - Fever with little pharyngitis or adenopathy, sometimes splenomegaly
      tests:
        - Blood PCR or IgM supports it; tissue inclusions or immunostaining confirm organ disease
    hallmarks: [owl-eye inclusions / intranuclear inclusions / enlarged cells with inclusions, transplant recipient / low CD4 count, positive CMV PCR]
    findings: [negative heterophile test, fever, fatigue, atypical lymphocytes, elevated transaminases, leukopenia, bloody diarrhea, linear ulcers, interstitial infiltrates]
    differentials:
      Infectious mononucleosis: exudative tonsillitis and heterophile antibody
      HIV infection: rash, mouth ulcers and HIV RNA
      Pneumocystis pneumonia: cysts on silver stain
      Graft-versus-host disease: rash with crypt apoptosis
  - name: Adenovirus infection
    synonyms: [adenoviral infection]
    subtypes: [pharyngoconjunctival fever]
    chinese_names: [腺病毒感染]
    ages: [0.5, 25]
    frequency: common
    key_points:
      history:
        - Several days of fever, sore throat and red eyes after daycare, camp or pool exposure
      examination:
        - Follicular conjunctivitis with pharyngitis and preauricular or cervical nodes
      tests:
        - Usually clinical; PCR of a throat or eye swab identifies the virus
    hallmarks: [conjunctivitis / red watery eyes, pharyngitis / sore throat, positive adenovirus PCR]
    findings: [fever, preauricular lymphadenopathy, swimming pool / summer camp, cough, rhinorrhea, diarrhea, hematuria, sick contacts]
    differentials:
      Kawasaki disease: cracked lips, swollen hands and coronary changes
      Measles: Koplik spots and descending rash
      Streptococcal pharyngitis: no conjunctivitis or cough
  - name: Norovirus infection
    synonyms: [norovirus gastroenteritis, Norwalk virus infection, winter vomiting disease]
    chinese_names: [诺如病毒感染, 诺如病毒胃肠炎]
    ages: [1, 90]
    frequency: common
    key_points:
      history:
        - Abrupt vomiting and watery diarrhea 12 to 48 hours after exposure, lasting up to 3 days
      examination:
        - Mild dehydration with a soft abdomen and little fever
      tests:
        - Usually clinical in an outbreak; stool PCR confirms it
    hallmarks: [cruise ship / institutional outbreak, vomiting, positive norovirus PCR]
    findings: [watery diarrhea, nausea, abdominal cramps, sick contacts, raw oysters, low-grade fever, myalgia]
    against: [bloody stool, fecal leukocytes]
    differentials:
      Staphylococcal food poisoning: onset within 6 hours of eating
      Rotavirus infection: unvaccinated infant with longer diarrhea
      Salmonellosis: fever with inflammatory stool
  - name: Rotavirus infection
    synonyms: [rotavirus gastroenteritis, rotavirus enteritis]
    chinese_names: [轮状病毒感染, 轮状病毒肠炎]
    ages: [0.3, 5]
    frequency: common
    key_points:
      history:
        - Vomiting and fever, then up to a week of watery diarrhea in a young child
      examination:
        - Dry mouth, sunken eyes and a soft abdomen
      tests:
        - Stool antigen or PCR identifies it; stool lacks blood and leukocytes
    hallmarks: [profuse watery diarrhea, positive rotavirus antigen / double-stranded RNA virus, daycare attendance]
    findings: [vomiting, fever, unvaccinated, winter season, sunken fontanelle / sunken eyes, fewer wet diapers, dry mucous membranes]
    against: [bloody stool]
    differentials:
      Intussusception: episodic screaming with currant jelly stool
      Norovirus infection: brief illness affecting all ages
      Bacterial gastroenteritis: blood or leukocytes in stool
  - name: Hepatitis E
    synonyms: [hepatitis E virus infection, HEV infection]
    chinese_names: [戊型病毒性肝炎, 戊肝, 戊型肝炎]
    ages: [15, 70]
    frequency: uncommon
    key_points:
      history:
        - Jaundice 2 to 10 weeks after unsafe water or undercooked pork, severe in pregnancy
      examination:
        - Jaundice and a tender liver; encephalopathy signals liver failure
      tests:
        - Hepatitis E IgM supports it and RNA confirms it, especially in the immunosuppressed
    hallmarks: [positive hepatitis E IgM / HEV RNA, pregnant, contaminated water / travel to South Asia]
    findings: [jaundice, markedly elevated transaminases, nausea / vomiting, fever, dark urine, tender hepatomegaly, undercooked pork, prolonged PT]
    differentials:
      Acute fatty liver of pregnancy: hypoglycemia with modest aminotransferase rise
      Hepatitis A: hepatitis A IgM
      Hepatitis B: surface antigen and core IgM
      Drug-induced liver injury: new drug with negative serology
  - name: Rubella
    synonyms: [German measles, three-day measles]
    chinese_names: [风疹]
    ages: [2, 35]
    frequency: rare
    key_points:
      history:
        - Mild fever and a three-day rash in an unvaccinated person, with joint pain in women
      examination:
        - Pink macules spreading down from the face, with postauricular and suboccipital nodes
      tests:
        - Rubella PCR or a fourfold IgG rise confirms; IgM can be falsely positive
    hallmarks: [postauricular lymphadenopathy / suboccipital lymphadenopathy / tender nodes behind ears, pink rash spreading from face]
    findings: [low-grade fever, unvaccinated, arthralgia, Forchheimer spots / palatal petechiae, mild conjunctivitis, rash fading in three days, positive rubella IgM]
    against: [Koplik spots]
    differentials:
      Measles: high fever, cough and Koplik spots
      Erythema infectiosum: slapped cheeks and lacy rash
      Roseola: rash after high fever ends
      Scarlet fever: sandpaper rash and strawberry tongue
  - name: Poliomyelitis
    synonyms: [polio, poliovirus infection, infantile paralysis]
    chinese_names: [脊髓灰质炎, 小儿麻痹症]
    ages: [0.5, 30]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Febrile illness with muscle pain, then rapid limb weakness in an unvaccinated person
      examination:
        - Asymmetric flaccid paralysis with lost reflexes and intact sensation
      tests:
        - Stool culture or PCR identifies poliovirus; spinal fluid shows pleocytosis
    hallmarks: [asymmetric flaccid paralysis / asymmetric leg weakness, unvaccinated, poliovirus in stool]
    findings: [fever, absent reflexes, intact sensation, muscle atrophy, fasciculations, neck stiffness, CSF pleocytosis, anterior horn lesions, endemic country]
    against: [sensory level, hyperreflexia]
    differentials:
      Guillain-Barré syndrome: symmetric weakness without pleocytosis
      Transverse myelitis: sensory level and sphincter loss
      West Nile virus infection: mosquito exposure and specific IgM
      Botulism: descending weakness with dilated pupils
  - name: Zika virus infection
    synonyms: [Zika, Zika fever, Zika virus disease]
    chinese_names: [寨卡病毒病, 寨卡病毒感染]
    ages: [10, 60]
    frequency: rare
    key_points:
      history:
        - Mild fever, itchy rash and joint pain within 2 weeks of mosquito or sexual exposure
      examination:
        - Maculopapular rash with nonpurulent conjunctivitis and swollen hands or feet
      tests:
        - Serum or urine PCR confirms; IgM cross-reacts with dengue
    hallmarks: [nonpurulent conjunctivitis, pruritic maculopapular rash, positive Zika PCR]
    findings: [travel to Brazil / travel to Caribbean, mosquito bites, low-grade fever, arthralgia, headache, myalgia, fetal microcephaly]
    differentials:
      Dengue: high fever with thrombocytopenia and bleeding
      Chikungunya: high fever with disabling arthritis
      Measles: cough and Koplik spots
  - name: Chikungunya
    synonyms: [chikungunya fever, chikungunya virus infection]
    chinese_names: [基孔肯雅热]
    ages: [10, 75]
    frequency: rare
    key_points:
      history:
        - Abrupt high fever and disabling joint pain within 12 days of tropical mosquito exposure
      examination:
        - Symmetric swelling of hands, wrists and ankles with a maculopapular rash
      tests:
        - PCR in the first week, then IgM; platelets are usually near normal
    hallmarks: [severe polyarthralgia / symmetric joint swelling, tropical travel / travel to Caribbean, positive chikungunya serology]
    findings: [high fever, mosquito bites, maculopapular rash, headache, myalgia, lymphopenia, persistent joint stiffness]
    differentials:
      Dengue: marked thrombocytopenia and plasma leakage
      Malaria: parasites on the smear
      Zika virus infection: conjunctivitis with little fever
      Rheumatoid arthritis: gradual onset with anti-CCP antibodies
  - name: Yellow fever
    synonyms: [yellow fever virus infection]
    chinese_names: [黄热病]
    ages: [10, 65]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever and backache after tropical African or South American exposure, remitting briefly before jaundice and bleeding
      examination:
        - Jaundice, mucosal bleeding and a pulse slow for the fever
      tests:
        - PCR early, or IgM with neutralization testing; AST exceeds ALT
    hallmarks: [jaundice, black vomit / hematemesis, travel to Amazon / travel to Africa, Councilman bodies]
    findings: [high fever, relative bradycardia, back pain / myalgia, mosquito bites, unvaccinated, elevated transaminases, proteinuria, prolonged PT]
    differentials:
      Malaria: parasites on the smear
      Leptospirosis: calf pain with only modest aminotransferase rise
      Ebola virus disease: body fluid contact and profuse diarrhea
      Dengue: plasma leakage with little jaundice
  - name: Ebola virus disease
    synonyms: [Ebola, Ebola hemorrhagic fever]
    chinese_names: [埃博拉病毒病, 埃博拉出血热]
    ages: [5, 65]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever, then profuse vomiting and diarrhea, within 21 days of body fluid contact in an outbreak
      examination:
        - Dehydration, red eyes and shock, with bleeding in a minority
      tests:
        - Blood PCR confirms, but can be negative in the first 3 days
    hallmarks: [travel to West Africa / travel to Congo, contact with body fluids / funeral attendance, mucosal bleeding / oozing from puncture sites]
    findings: [fever, profuse diarrhea, vomiting, myalgia, thrombocytopenia, elevated transaminases, hypotension, hiccups, positive Ebola PCR]
    differentials:
      Malaria: parasites on the smear
      Meningococcemia: early purpura with diplococci
      Yellow fever: prominent jaundice after mosquito exposure
      Typhoid fever: stepwise fever and positive blood culture
  - name: West Nile virus infection
    synonyms: [West Nile virus disease]
    subtypes: [West Nile fever, West Nile encephalitis, West Nile neuroinvasive disease, 西尼罗热]
    chinese_names: [西尼罗病毒感染]
    ages: [30, 85]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Summer fever and headache after mosquito bites, with confusion or weakness in older adults
      examination:
        - Tremor, neck stiffness or asymmetric flaccid weakness, sometimes with a rash
      tests:
        - Virus-specific IgM in serum or spinal fluid, with pleocytosis in neuroinvasive disease
    hallmarks: [mosquito bites, asymmetric flaccid paralysis, positive West Nile IgM]
    findings: [fever, headache, confusion, tremor / parkinsonism, maculopapular rash, late summer, neck stiffness, lymphocytic pleocytosis, dead birds]
    differentials:
      Herpes simplex encephalitis: temporal lobe lesions and positive PCR
      Bacterial meningitis: low spinal fluid glucose with bacteria
      Guillain-Barré syndrome: afebrile symmetric weakness without pleocytosis
  - name: Mpox
    synonyms: [monkeypox, monkeypox virus infection]
    chinese_names: [猴痘]
    ages: [15, 55]
    frequency: rare
    key_points:
      history:
        - Fever and painful skin or anogenital lesions within 3 weeks of close or sexual contact
      examination:
        - Firm, deep, umbilicated pustules with tender lymphadenopathy
      tests:
        - PCR of a lesion swab confirms it
    hallmarks: [umbilicated pustules / firm deep-seated vesicles, positive orthopoxvirus PCR, tender lymphadenopathy]
    findings: [anogenital lesions, fever, sex with men, rectal pain / proctitis, lesions on palms, myalgia, lesions in same stage]
    differentials:
      Varicella: superficial itchy vesicles in mixed stages
      Genital herpes: small grouped vesicles
      Syphilis: painless chancre with reactive serology
      Molluscum contagiosum: painless papules without fever
  - name: Diphtheria
    synonyms: [Corynebacterium diphtheriae infection]
    chinese_names: [白喉]
    ages: [1, 50]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Sore throat, hoarseness and modest fever in an unvaccinated person, later myocarditis or neuropathy
      examination:
        - Adherent gray pharyngeal membrane that bleeds when scraped, with a swollen neck
      tests:
        - Culture on tellurite medium with an Elek test demonstrates a toxigenic strain
    hallmarks: [gray pseudomembrane / adherent gray membrane / grayish-white pharyngeal membrane, bull neck / marked neck swelling, unvaccinated]
    findings: [bleeds when scraped, sore throat, low-grade fever, cervical lymphadenopathy, stridor / hoarseness, myocarditis, palatal paralysis, club-shaped gram-positive rods, recent immigrant]
    differentials:
      Epiglottitis: drooling with a swollen epiglottis
      Streptococcal pharyngitis: exudate wipes off without bleeding
      Infectious mononucleosis: splenomegaly and atypical lymphocytes
      Peritonsillar abscess: trismus and a deviated uvula
  - name: Anthrax
    synonyms: [Bacillus anthracis infection]
    subtypes: [cutaneous anthrax, inhalational anthrax, woolsorter disease, gastrointestinal anthrax]
    chinese_names: [炭疽]
    ages: [15, 65]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Painless skin sore, or influenza-like illness then collapse, after handling livestock, hides or spores
      examination:
        - Black eschar ringed by marked edema, or respiratory distress with shock
      tests:
        - Culture or PCR identifies Bacillus anthracis; inhalation widens the mediastinum
    hallmarks: [painless black eschar / painless ulcer with necrotic center, widened mediastinum / hemorrhagic mediastinitis, animal hides / wool / livestock exposure]
    findings: [surrounding edema, large gram-positive rods / boxcar chains, fever, dyspnea, bloody pleural effusion, regional lymphadenopathy, medusa head colonies]
    differentials:
      Plague: very tender bubo after flea exposure
      Tularemia: painful ulcer after rabbit contact
      Spider bite: painful necrosis with little edema
      Ecthyma gangrenosum: neutropenia with Pseudomonas bacteremia
  - name: Plague
    synonyms: [Yersinia pestis infection]
    subtypes: [bubonic plague, pneumonic plague, septicemic plague]
    chinese_names: [鼠疫]
    ages: [5, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Abrupt fever and painful swollen nodes within a week of flea or rodent exposure
      examination:
        - Exquisitely tender groin or axillary bubo; sometimes shock, acral gangrene or pneumonia
      tests:
        - Culture or PCR of aspirate, blood or sputum identifies Yersinia pestis
    hallmarks: [bubo / very tender swollen lymph node, flea bites / prairie dogs / rodent exposure, bipolar staining / safety pin appearance]
    findings: [high fever, chills, New Mexico / southwestern United States, headache, hypotension, acral gangrene, hemoptysis, leukocytosis]
    differentials:
      Tularemia: skin ulcer and a slower course
      Meningococcemia: purpura without a bubo
      Cat-scratch disease: mild illness after a kitten scratch
      Anthrax: painless eschar or a wide mediastinum
  - name: Tularemia
    synonyms: [rabbit fever, Francisella tularensis infection]
    subtypes: [ulceroglandular tularemia]
    chinese_names: [兔热病, 土拉菌病]
    ages: [5, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Abrupt fever days after skinning rabbits or a tick or deer fly bite
      examination:
        - Ulcer at the entry site with tender regional nodes
      tests:
        - Rising antibody titer, PCR or culture on cysteine-enriched medium confirms it
    hallmarks: [rabbit exposure / skinning animals, ulcer at inoculation site, tender regional lymphadenopathy]
    findings: [fever, chills, tick bite, hunter, headache, gram-negative coccobacilli, pulmonary infiltrates, unilateral conjunctivitis]
    differentials:
      Plague: fulminant bubo, usually without an ulcer
      Anthrax: painless eschar with marked edema
      Cat-scratch disease: kitten contact and mild illness
      Sporotrichosis: afebrile with nodules along lymphatics
  - name: Brucellosis
    synonyms: [undulant fever, Malta fever, Brucella infection]
    subtypes: [neurobrucellosis, Brucella spondylitis]
    chinese_names: [布鲁氏菌病, 布鲁菌病, 布病]
    ages: [10, 65]
    frequency: uncommon
    key_points:
      history:
        - Weeks of fluctuating fever, sweats and joint pain after raw dairy or livestock contact
      examination:
        - Hepatosplenomegaly with sacroiliac or spinal tenderness, sometimes orchitis
      tests:
        - Blood or marrow culture confirms; agglutination serology supports it
    hallmarks: [unpasteurized milk / unpasteurized goat cheese / raw milk, undulating fever, positive Brucella serology]
    findings: [sheep exposure / slaughterhouse worker, drenching sweats / malodorous sweat, arthralgia, back pain / sacroiliitis, hepatosplenomegaly, weight loss, orchitis, leukopenia, gram-negative coccobacilli]
    differentials:
      Infective endocarditis: murmur with vegetations
      Tuberculosis: lung lesions and acid-fast bacilli
      Q fever: pneumonia or hepatitis with Coxiella antibodies
      Typhoid fever: rose spots and Salmonella in blood
  - name: Q fever
    synonyms: [Coxiella burnetii infection, query fever]
    chinese_names: [Q热]
    ages: [20, 70]
    frequency: rare
    key_points:
      history:
        - Fever, severe headache and cough 2 to 3 weeks after exposure to birthing livestock
      examination:
        - Few chest signs with hepatomegaly; a murmur in chronic infection
      tests:
        - Early PCR or rising phase II antibodies; high phase I IgG suggests chronic infection
    hallmarks: [birthing livestock / sheep exposure / cattle exposure, positive Coxiella serology, elevated transaminases]
    findings: [high fever, severe headache, dry cough, pulmonary infiltrate, myalgia, farmer / veterinarian, culture-negative endocarditis, fibrin ring granulomas, thrombocytopenia]
    differentials:
      Brucellosis: raw dairy and sacroiliitis
      Psittacosis: bird exposure
      Legionnaires disease: diarrhea, hyponatremia and urinary antigen
  - name: Psittacosis
    synonyms: [parrot fever, ornithosis, Chlamydia psittaci infection]
    chinese_names: [鹦鹉热]
    ages: [20, 70]
    frequency: rare
    key_points:
      history:
        - Fever, severe headache and dry cough 5 to 14 days after bird contact
      examination:
        - Sparse crackles, sometimes with splenomegaly or relative bradycardia
      tests:
        - Respiratory PCR or a fourfold antibody rise identifies Chlamydia psittaci
    hallmarks: [parrot exposure / pet birds / poultry worker, severe headache, positive Chlamydia psittaci test]
    findings: [fever, dry cough, pulmonary infiltrate, myalgia, splenomegaly, relative bradycardia, elevated transaminases, normal white cell count]
    differentials:
      Legionnaires disease: water aerosol exposure and urinary antigen
      Hypersensitivity pneumonitis: recurs hours after each exposure
      Q fever: livestock exposure
  - name: Listeriosis
    synonyms: [Listeria infection, Listeria monocytogenes infection]
    subtypes: [Listeria meningitis, Listeria rhombencephalitis, granulomatosis infantiseptica]
    chinese_names: [李斯特菌病]
    ages: [0, 90]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever after deli meat or soft cheese in pregnancy, old age or immunosuppression; also newborn sepsis
      examination:
        - Fever alone, or meningism, confusion and brainstem signs
      tests:
        - Blood or spinal fluid culture grows motile, beta-hemolytic gram-positive rods
    hallmarks: [deli meat / soft cheese / unpasteurized dairy, gram-positive rods / Listeria monocytogenes, tumbling motility]
    findings: [pregnant, immunosuppression, fever, myalgia, diarrhea, headache, neck stiffness, confusion, preterm labor / stillbirth]
    differentials:
      Herpes simplex encephalitis: temporal lesions and positive PCR
      Tuberculous meningitis: weeks of illness with basal enhancement
      Cryptococcosis: positive cryptococcal antigen
      Influenza: respiratory symptoms with sterile blood cultures
  - name: Leprosy
    synonyms: [Hansen disease, Mycobacterium leprae infection]
    subtypes: [lepromatous leprosy, tuberculoid leprosy, borderline leprosy, erythema nodosum leprosum, pure neuritic leprosy]
    chinese_names: [麻风, 麻风病]
    ages: [10, 70]
    frequency: rare
    key_points:
      history:
        - Years of numb skin patches and painless injuries after endemic residence or armadillo contact
      examination:
        - Anesthetic pale patches or nodules with thickened peripheral nerves
      tests:
        - Skin biopsy shows nerve involvement; bacilli are plentiful in lepromatous and scant in tuberculoid disease
    hallmarks: [hypopigmented anesthetic patches / numb skin lesions / patches with decreased sensation, thickened peripheral nerves / thickened ulnar nerve, leonine facies / loss of eyebrows]
    findings: [acid-fast bacilli in skin, earlobe nodules, sensory loss, claw hand, painless burns, endemic country, armadillo exposure, foamy macrophages]
    differentials:
      Vitiligo: depigmentation with normal sensation
      Tinea corporis: itchy scaly edge with hyphae
      Sarcoidosis: hilar adenopathy with normal lesion sensation
      Cutaneous leishmaniasis: ulcer containing amastigotes
  - name: Actinomycosis
    synonyms: [Actinomyces infection, lumpy jaw]
    subtypes: [cervicofacial actinomycosis, pelvic actinomycosis, abdominal actinomycosis, pulmonary actinomycosis, thoracic actinomycosis]
    chinese_names: [放线菌病]
    ages: [20, 70]
    frequency: rare
    key_points:
      history:
        - Slowly enlarging mass after dental work, aspiration or long intrauterine device use
      examination:
        - Woody swelling crossing tissue planes, with sinuses draining yellow granules
      tests:
        - Histology or anaerobic culture shows branching gram-positive filaments that are not acid-fast
    hallmarks: [sulfur granules / yellow granules in pus / grainy yellow discharge, draining sinus tracts, indurated jaw mass, branching gram-positive filaments]
    findings: [dental extraction / poor dentition, intrauterine device, anaerobic growth, slow growth over months, low-grade fever, chest wall invasion]
    against: [acid-fast organisms]
    differentials:
      Nocardiosis: aerobic, weakly acid-fast filaments
      Oral cancer: ulcer with malignant histology
      Tuberculosis: caseating granulomas
      Dental abscess: acute toothache with fluctuance
  - name: Nocardiosis
    synonyms: [Nocardia infection]
    subtypes: [pulmonary nocardiosis, disseminated nocardiosis, cutaneous nocardiosis, cerebral nocardiosis]
    chinese_names: [诺卡菌病, 奴卡菌病]
    ages: [25, 80]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Weeks of cough and fever, sometimes with seizures, during glucocorticoid or transplant immunosuppression
      examination:
        - Chest signs with subcutaneous abscesses or focal neurologic deficits
      tests:
        - Aerobic culture grows beaded, branching, weakly acid-fast filaments; brain imaging seeks abscesses
    hallmarks: [weakly acid-fast filaments / partially acid-fast, branching gram-positive filaments / beaded filamentous rods, corticosteroids / transplant recipient]
    findings: [cavitary lung nodules, ring-enhancing brain lesion, cough, fever, weight loss, night sweats, subcutaneous abscesses, soil exposure]
    differentials:
      Tuberculosis: unbranched, strongly acid-fast rods
      Invasive aspergillosis: septate hyphae and galactomannan
      Actinomycosis: anaerobic filaments with sulfur granules
  - name: Gas gangrene
    synonyms: [clostridial myonecrosis]
    chinese_names: [气性坏疽]
    ages: [15, 80]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Sudden severe pain hours to days after a deep contaminated wound, or with colon cancer
      examination:
        - Tense bronze skin, hemorrhagic bullae, crepitus and shock
      tests:
        - Exploration finds dead muscle, with large gram-positive rods and few neutrophils
    hallmarks: [crepitus / crackling on palpation, gas within muscle / soft tissue gas, large gram-positive rods / Clostridium perfringens]
    findings: [contaminated wound / crush injury, severe pain, hemorrhagic bullae, bronze skin discoloration, foul-smelling discharge, fever, tachycardia, hemolysis, double zone of hemolysis]
    differentials:
      Necrotizing fasciitis: fascial necrosis with viable muscle
      Acute compartment syndrome: tense limb without gas or sepsis
      Cellulitis: superficial erythema without crepitus
  - name: Cholera
    synonyms: [Vibrio cholerae infection]
    chinese_names: [霍乱]
    ages: [2, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Sudden painless, voluminous watery diarrhea after unsafe water in an outbreak area
      examination:
        - Sunken eyes, poor turgor and hypotension, usually without fever
      tests:
        - Stool culture or PCR identifies toxigenic Vibrio cholerae O1 or O139
    hallmarks: [rice-water stools / cloudy watery stool with flecks, profuse watery diarrhea, comma-shaped gram-negative rods]
    findings: [contaminated water / refugee camp, severe dehydration / sunken eyes, vomiting, muscle cramps, hypotension, hypokalemia, metabolic acidosis, endemic travel]
    against: [bloody stool, high fever]
    differentials:
      Shigellosis: fever with small bloody stools
      Rotavirus infection: febrile infant with stool antigen
      VIPoma: months of secretory diarrhea
  - name: Shigellosis
    synonyms: [bacillary dysentery, Shigella infection, Shigella gastroenteritis]
    chinese_names: [细菌性痢疾, 菌痢, 志贺菌病]
    ages: [1, 50]
    frequency: uncommon
    key_points:
      history:
        - High fever and cramps, then frequent small bloody stools, 1 to 3 days after contact
      examination:
        - Febrile with lower abdominal tenderness; young children can have seizures
      tests:
        - Stool culture or PCR identifies Shigella
    hallmarks: [bloody mucoid diarrhea, tenesmus, nonmotile gram-negative rods / Shigella in stool]
    findings: [high fever, abdominal cramps, daycare outbreak, fecal leukocytes, seizure, non-lactose-fermenting, bandemia]
    differentials:
      Hemolytic uremic syndrome: pallor, oliguria and schistocytes
      Amebiasis: gradual onset with trophozoites
      Campylobacter enteritis: poultry exposure and curved rods
      Salmonellosis: motile rods producing hydrogen sulfide
  - name: Salmonellosis
    synonyms: [Salmonella gastroenteritis, nontyphoidal Salmonella infection, Salmonella enteritis]
    chinese_names: [沙门菌感染, 沙门菌肠炎]
    ages: [0.3, 75]
    frequency: common
    key_points:
      history:
        - Diarrhea, cramps and fever 6 to 72 hours after eggs, poultry or reptile contact
      examination:
        - Fever and dehydration with diffuse abdominal tenderness
      tests:
        - Stool culture or PCR identifies nontyphoidal Salmonella; blood cultures detect invasion
    hallmarks: [raw eggs / undercooked poultry, pet turtle / reptile exposure, hydrogen sulfide production / Salmonella in stool / black colonies on Hektoen agar]
    findings: [diarrhea, fever, abdominal cramps, vomiting, bloody stool, fecal leukocytes, non-lactose-fermenting]
    differentials:
      Typhoid fever: prolonged fever after travel
      Campylobacter enteritis: curved oxidase-positive rods
      Shigellosis: tenesmus and nonmotile rods
  - name: Campylobacter enteritis
    synonyms: [campylobacteriosis, Campylobacter jejuni infection, Campylobacter gastroenteritis]
    chinese_names: [弯曲菌肠炎, 空肠弯曲菌感染]
    ages: [1, 70]
    frequency: common
    key_points:
      history:
        - Fever, severe cramps and diarrhea 2 to 5 days after undercooked poultry or raw milk
      examination:
        - Periumbilical or right lower quadrant tenderness without peritonism
      tests:
        - Stool PCR or microaerophilic culture identifies curved gram-negative rods
    hallmarks: [undercooked chicken, curved gram-negative rods / growth at 42 degrees, bloody diarrhea]
    findings: [severe abdominal cramps, fever, puppy exposure, unpasteurized milk, fecal leukocytes, oxidase positive, myalgia]
    differentials:
      Acute appendicitis: focal peritonism with little diarrhea
      Salmonellosis: eggs or reptiles, and Salmonella on culture
      Shigellosis: person-to-person spread with tenesmus
      Ulcerative colitis: weeks of bleeding with negative cultures
  - name: Yersiniosis
    synonyms: [Yersinia enterocolitica infection, Yersinia enterocolitis]
    chinese_names: [耶尔森菌肠炎, 小肠结肠炎耶尔森菌感染]
    ages: [0.5, 40]
    frequency: rare
    key_points:
      history:
        - Fever, diarrhea and right lower abdominal pain after undercooked pork or raw milk
      examination:
        - Right lower quadrant tenderness, sometimes with pharyngitis or later erythema nodosum
      tests:
        - Stool culture or PCR identifies Yersinia; imaging shows ileitis with a normal appendix
    hallmarks: [undercooked pork / chitterlings, right lower quadrant pain, Yersinia in stool]
    findings: [diarrhea, fever, mesenteric lymphadenopathy, terminal ileitis, normal appendix, pharyngitis, iron overload, erythema nodosum]
    differentials:
      Acute appendicitis: dilated inflamed appendix
      Crohn disease: chronic course with strictures or fistulas
      Campylobacter enteritis: poultry exposure and curved rods
  - name: Vibrio infection
    synonyms: [vibriosis, noncholera Vibrio infection]
    subtypes: [Vibrio vulnificus infection, Vibrio parahaemolyticus infection]
    chinese_names: [弧菌感染, 非霍乱弧菌感染]
    ages: [20, 80]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Diarrhea or sepsis after raw shellfish, or wound infection after seawater, worst in liver disease
      examination:
        - Dehydration, or rapidly spreading cellulitis with hemorrhagic bullae and shock
      tests:
        - Blood, wound or stool culture grows curved, salt-requiring gram-negative rods
    hallmarks: [raw oysters / raw shellfish, seawater wound exposure, hemorrhagic bullae]
    findings: [cirrhosis / hemochromatosis, fever, watery diarrhea, abdominal cramps, hypotension, rapidly spreading cellulitis, curved gram-negative rods]
    differentials:
      Gas gangrene: soil-contaminated wound with crepitus
      Cholera: afebrile rice-water diarrhea
      Cellulitis: slower spread without seawater exposure or bullae
      Norovirus infection: mainly vomiting, with no skin lesions
  - name: Staphylococcal food poisoning
    synonyms: [staphylococcal gastroenteritis, Staphylococcus aureus food poisoning]
    chinese_names: [葡萄球菌食物中毒, 金黄色葡萄球菌食物中毒]
    ages: [3, 70]
    frequency: uncommon
    key_points:
      history:
        - Abrupt vomiting 30 minutes to 8 hours after unrefrigerated food, settling within a day
      examination:
        - Usually afebrile with a soft abdomen and mild dehydration
      tests:
        - Clinical diagnosis; enterotoxin in the food confirms an outbreak
    hallmarks: [vomiting within hours of eating, potato salad / mayonnaise / cream pastries]
    findings: [picnic / buffet, others ill after same meal, nausea, abdominal cramps, watery diarrhea, afebrile, resolves within a day]
    against: [bloody stool, high fever]
    differentials:
      Norovirus infection: onset after 12 to 48 hours
      Salmonellosis: later onset with fever
      Scombroid poisoning: flushing and headache after fish
  - name: Ehrlichiosis
    synonyms: [human monocytic ehrlichiosis, Ehrlichia infection]
    chinese_names: [埃立克体病]
    ages: [20, 80]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever, headache and myalgia 1 to 2 weeks after a lone star tick bite
      examination:
        - Febrile and sometimes confused; most adults have no rash
      tests:
        - Blood PCR confirms; cytopenias, raised aminotransferases and monocyte morulae support it
    hallmarks: [morulae in monocytes / mulberry-like inclusions / intracytoplasmic inclusions in monocytes, tick bite, leukopenia]
    findings: [thrombocytopenia, elevated transaminases, fever, headache, myalgia, confusion, southeastern United States / Arkansas / Missouri]
    differentials:
      Rocky Mountain spotted fever: petechial rash from wrists and ankles
      Babesiosis: hemolysis with parasites in red cells
      Lyme disease: erythema migrans with normal counts
      Thrombotic thrombocytopenic purpura: schistocytes
      Anaplasmosis: morulae in neutrophils after an Ixodes bite
  - name: Scrub typhus
    synonyms: [tsutsugamushi disease, Orientia tsutsugamushi infection]
    chinese_names: [恙虫病]
    ages: [5, 75]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever and headache 6 to 21 days after mite exposure in rural Asia or the Pacific
      examination:
        - Painless eschar in a skin fold, with lymphadenopathy and a truncal rash
      tests:
        - Eschar or blood PCR, or rising antibody titer, confirms it
    hallmarks: [eschar / black crusted lesion, rural Asia / chigger bite, positive Orientia serology]
    findings: [fever, headache, lymphadenopathy, maculopapular rash, myalgia, thrombocytopenia, elevated transaminases, splenomegaly]
    differentials:
      Malaria: parasites on the smear
      Leptospirosis: calf pain after water exposure
      Dengue: hemoconcentration without an eschar
      Typhoid fever: positive blood culture
  - name: Bacillary angiomatosis
    synonyms: [epithelioid angiomatosis]
    chinese_names: [杆菌性血管瘤病]
    ages: [20, 60]
    frequency: rare
    key_points:
      history:
        - Fever and bleeding skin nodules in advanced HIV, after cat or body louse exposure
      examination:
        - Friable red to purple papules and nodules, sometimes with hepatomegaly
      tests:
        - Biopsy shows lobular capillary growth with neutrophils and bacilli on Warthin-Starry stain
    hallmarks: [red friable papules / vascular nodules, Warthin-Starry positive bacilli / Bartonella, HIV infection / low CD4 count]
    findings: [cat exposure, fever, neutrophilic infiltrate, lobular capillary proliferation, homelessness, peliosis hepatis, weight loss]
    against: [HHV-8 positive]
    differentials:
      Kaposi sarcoma: spindle cells positive for HHV-8
      Pyogenic granuloma: single lesion in a well patient
      Cherry angioma: small stable papules without fever
  - name: Disseminated gonococcal infection
    synonyms: [arthritis-dermatitis syndrome, gonococcemia, disseminated gonorrhea]
    subtypes: [gonococcal arthritis]
    chinese_names: [播散性淋球菌感染]
    ages: [15, 45]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Fever and migrating joint pain in a sexually active adult, often without genital symptoms
      examination:
        - Wrist or ankle tenosynovitis with a few acral pustules, or purulent arthritis
      tests:
        - Mucosal nucleic acid tests are often positive when blood and joint cultures are not
    hallmarks: [tenosynovitis / pain along tendon sheaths, pustules on extremities / vesiculopustular lesions / pustules on hands, migratory polyarthralgia / migratory joint pain]
    findings: [unprotected sex / new sexual partner, fever, swollen knee, wrist pain, purulent synovial fluid, gram-negative diplococci, recent menses, complement deficiency]
    differentials:
      Meningococcemia: spreading purpura with shock
      Infective endocarditis: murmur with sustained bacteremia
      Reactive arthritis: conjunctivitis and enthesitis after infection
      Septic arthritis: one joint growing staphylococci, without pustules
  - name: Neurosyphilis
    subtypes: [tabes dorsalis, general paresis, meningovascular syphilis, syphilitic meningitis]
    chinese_names: [神经梅毒]
    ages: [30, 75]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Meningitis or stroke early, or dementia, lightning pains and unsteadiness decades after untreated syphilis
      examination:
        - Small pupils that accommodate but do not react, with sensory ataxia and areflexia
      tests:
        - Reactive spinal fluid VDRL confirms it, but a negative result does not exclude it
    hallmarks: [Argyll Robertson pupils / pupils accommodate without reacting / pupils constrict with accommodation only, reactive CSF VDRL / positive syphilis serology, lancinating leg pains / shooting leg pains]
    findings: [sensory ataxia / broad-based gait, positive Romberg sign, loss of proprioception, absent reflexes, personality change, memory loss, prior genital ulcer, urinary incontinence, lymphocytic pleocytosis]
    differentials:
      Vitamin B12 deficiency: macrocytosis with normal pupils
      HIV-associated dementia: low CD4 count with negative syphilis tests
      Frontotemporal dementia: lobar atrophy with normal spinal fluid
      Diabetic neuropathy: stocking sensory loss with longstanding diabetes
  - name: Chancroid
    synonyms: [soft chancre, Haemophilus ducreyi infection]
    chinese_names: [软下疳]
    ages: [16, 50]
    frequency: rare
    key_points:
      history:
        - Painful genital ulcers 4 to 10 days after sexual contact in an endemic area
      examination:
        - Soft, deep, ragged ulcers with a purulent base and tender suppurating groin nodes
      tests:
        - Culture or PCR identifies Haemophilus ducreyi; herpes and syphilis can coexist and need testing
    hallmarks: [painful genital ulcer, ragged undermined edges / gray purulent base, suppurative inguinal lymphadenopathy / tender bubo]
    findings: [school of fish pattern, gram-negative coccobacilli, unprotected sex, sex worker contact, tropical travel, ulcer bleeds easily]
    against: [painless ulcer, grouped vesicles]
    differentials:
      Genital herpes: shallow ulcers after grouped vesicles
      Syphilis: painless indurated ulcer
      Lymphogranuloma venereum: ulcer heals before buboes appear
  - name: Lymphogranuloma venereum
    synonyms: [LGV, Nicolas-Favre disease]
    chinese_names: [性病性淋巴肉芽肿]
    ages: [18, 55]
    frequency: rare
    key_points:
      history:
        - Fleeting painless genital ulcer, then painful groin swelling or proctitis weeks later
      examination:
        - Tender matted nodes above and below the inguinal ligament, sometimes draining
      tests:
        - Chlamydia nucleic acid test with typing for serovars L1 to L3
    hallmarks: [painful inguinal lymphadenopathy / buboes, healed painless ulcer, groove sign]
    findings: [positive chlamydia NAAT, proctitis / rectal discharge, sex with men, fever, draining sinuses, tenesmus, genital lymphedema]
    differentials:
      Chancroid: painful ulcer present with the bubo
      Syphilis: indurated chancre with painless nodes
      Granuloma inguinale: beefy ulcer without true adenopathy
      Crohn disease: proctitis with negative chlamydia tests
  - name: Granuloma inguinale
    synonyms: [donovanosis, Klebsiella granulomatis infection]
    chinese_names: [腹股沟肉芽肿]
    ages: [18, 50]
    frequency: rare
    key_points:
      history:
        - Slowly spreading painless genital ulcer after sexual contact in the tropics
      examination:
        - Beefy red ulcer that bleeds on touch, without true lymphadenopathy
      tests:
        - Crush preparation or biopsy shows Donovan bodies in macrophages
    hallmarks: [beefy red ulcer, Donovan bodies / intracytoplasmic rods in macrophages, painless genital ulcer]
    findings: [bleeds on contact, rolled edges, slowly enlarging, tropical residence, unprotected sex, pseudobuboes]
    against: [tender lymphadenopathy]
    differentials:
      Penile cancer: malignant cells on biopsy
      Syphilis: clean chancre with reactive serology
      Chancroid: painful ulcer with buboes
  - name: Genital warts
    synonyms: [condyloma acuminatum, condylomata acuminata, anogenital warts, venereal warts]
    chinese_names: [尖锐湿疣, 生殖器疣]
    ages: [16, 50]
    frequency: common
    key_points:
      history:
        - Painless or itchy anogenital growths weeks to months after sexual contact
      examination:
        - Soft, flesh-colored papillary or cauliflower-like papules
      tests:
        - Clinical diagnosis; biopsy of atypical lesions shows koilocytes
    hallmarks: [cauliflower-like lesions / verrucous genital papules / soft fleshy genital growths, koilocytes]
    findings: [flesh-colored papules, perianal growths / vulvar growths, painless, multiple sexual partners, HPV 6 / HPV 11, whitening with acetic acid, mild itching]
    differentials:
      Syphilis: flat moist plaques with reactive serology
      Molluscum contagiosum: smooth umbilicated papules
      Vulvar cancer: indurated or ulcerated lesion
      Penile cancer: indurated or ulcerated lesion
  - name: Blastomycosis
    synonyms: [Blastomyces infection, North American blastomycosis, Gilchrist disease]
    chinese_names: [芽生菌病]
    ages: [20, 70]
    frequency: rare
    key_points:
      history:
        - Persistent pneumonia with skin or bone lesions after exposure near Great Lakes or midwestern waterways
      examination:
        - Warty or ulcerated plaques with heaped borders, and focal chest signs
      tests:
        - Microscopy shows thick-walled, broad-based budding yeast; culture confirms it
    hallmarks: [broad-based budding yeast, verrucous skin lesions / warty plaques with raised borders, Great Lakes / Wisconsin]
    findings: [cough, fever, weight loss, lung consolidation / lung mass, lytic bone lesions, outdoor soil exposure, prostatitis, unresponsive to antibiotics / no improvement with antibiotics]
    differentials:
      Lung cancer: malignant cytology
      Tuberculosis: acid-fast bacilli
      Histoplasmosis: small yeast inside macrophages
      Coccidioidomycosis: desert exposure and spherules
  - name: Coccidioidomycosis
    synonyms: [valley fever, San Joaquin Valley fever, Coccidioides infection]
    subtypes: [disseminated coccidioidomycosis, coccidioidal meningitis]
    chinese_names: [球孢子菌病]
    ages: [15, 75]
    frequency: uncommon
    key_points:
      history:
        - Cough, fever and joint pain 1 to 3 weeks after southwestern desert dust exposure
      examination:
        - Focal crackles with erythema nodosum; meningism or skin lesions when disseminated
      tests:
        - Serology supports it; spherules in tissue or a culture confirm it
    hallmarks: [Arizona / southwestern desert / Central Valley California / New Mexico / travel to California, spherules with endospores, erythema nodosum / tender shin nodules]
    findings: [cough, fever, arthralgia, pleuritic chest pain, eosinophilia, hilar lymphadenopathy, thin-walled cavity, dust exposure, fatigue]
    differentials:
      Pneumonia: responds to antibacterial drugs
      Tuberculosis: acid-fast bacilli
      Histoplasmosis: bat or bird exposure and intracellular yeast
      Sarcoidosis: negative fungal tests
  - name: Paracoccidioidomycosis
    synonyms: [South American blastomycosis, Paracoccidioides infection]
    chinese_names: [副球孢子菌病]
    ages: [25, 65]
    frequency: rare
    key_points:
      history:
        - Chronic cough and mouth sores in a rural Latin American worker, usually male
      examination:
        - Mulberry-like oral ulcers with cervical lymphadenopathy
      tests:
        - Microscopy shows yeast with multiple buds, like a ship's wheel
    hallmarks: [captain's wheel yeast / multiple budding yeast, Brazil / rural Latin America, oral ulcers / mulberry-like stomatitis]
    findings: [cervical lymphadenopathy, chronic cough, weight loss, farmer, bilateral lung infiltrates, adrenal insufficiency]
    differentials:
      Tuberculosis: acid-fast bacilli
      Oral cancer: malignant histology
      Histoplasmosis: small intracellular yeast
  - name: Cryptococcosis
    synonyms: [Cryptococcus infection, Cryptococcus neoformans infection]
    subtypes: [cryptococcal meningitis, cryptococcal meningoencephalitis, pulmonary cryptococcosis, 隐球菌性脑膜炎, disseminated cryptococcosis, cutaneous cryptococcosis, cryptococcoma]
    chinese_names: [隐球菌病]
    ages: [20, 70]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Weeks of headache, fever and confusion in advanced HIV or after transplantation
      examination:
        - Often little neck stiffness; papilledema, sixth nerve palsy or umbilicated papules
      tests:
        - Cryptococcal antigen or culture of spinal fluid or blood; opening pressure is often high
    hallmarks: [encapsulated yeast / India ink positive / yeast with thick capsule, positive cryptococcal antigen, HIV infection / low CD4 count]
    findings: [elevated opening pressure, headache, fever, confusion, lymphocytic pleocytosis, low CSF glucose, pigeon droppings, soap bubble lesions, lung nodules, mucicarmine positive]
    differentials:
      Tuberculous meningitis: basal exudate with negative antigen
      Bacterial meningitis: onset over hours with neutrophils
      Toxoplasmosis: ring-enhancing masses
  - name: Mucormycosis
    synonyms: [zygomycosis]
    subtypes: [rhinocerebral mucormycosis, rhino-orbital-cerebral mucormycosis, pulmonary mucormycosis, Rhizopus infection, cutaneous mucormycosis, gastrointestinal mucormycosis]
    chinese_names: [毛霉病, 毛霉菌病]
    ages: [20, 75]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Rapid facial pain, fever and visual loss with ketoacidosis, neutropenia or iron overload
      examination:
        - Black nasal or palatal eschar with proptosis and ophthalmoplegia
      tests:
        - Biopsy shows broad, sparsely septate hyphae branching at wide angles and invading vessels
    hallmarks: [black eschar on palate / necrotic turbinates / black necrotic nasal lesion, broad nonseptate hyphae / right-angle branching / aseptate ribbon-like hyphae, diabetic ketoacidosis / poorly controlled diabetes]
    findings: [facial pain, periorbital swelling, proptosis, ophthalmoplegia, fever, bloody nasal discharge, sinus bone erosion, neutropenia, reverse halo sign]
    differentials:
      Invasive aspergillosis: narrow septate hyphae and galactomannan
      Orbital cellulitis: bacterial sinusitis without necrosis
      Cavernous sinus thrombosis: sinus filling defect without eschar
  - name: Sporotrichosis
    synonyms: [rose gardener disease, Sporothrix schenckii infection]
    chinese_names: [孢子丝菌病]
    ages: [15, 70]
    frequency: rare
    key_points:
      history:
        - Nodule weeks after a thorn prick or cat scratch, followed by others up the limb
      examination:
        - Minimally tender ulcerating nodules in a line along lymphatics
      tests:
        - Tissue culture grows Sporothrix; cigar-shaped yeasts are sometimes seen
    hallmarks: [gardener / rose thorn injury / landscaper / florist, nodules along lymphatics / ascending nodules on forearm / nodules spreading up arm, cigar-shaped yeast]
    findings: [ulcerated papule on finger, painless nodules, afebrile, unresponsive to antibiotics / no improvement with antibiotics, dimorphic fungus, granulomatous inflammation]
    differentials:
      Nocardiosis: branching weakly acid-fast filaments
      Nontuberculous mycobacterial infection: fish tank exposure
      Cutaneous leishmaniasis: sandfly exposure and amastigotes
  - name: Invasive candidiasis
    synonyms: [systemic candidiasis, disseminated candidiasis]
    subtypes: [candidemia, hepatosplenic candidiasis, 念珠菌血症]
    chinese_names: [侵袭性念珠菌病]
    ages: [0, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Fever despite antibiotics with a central line, parenteral nutrition, abdominal surgery or neutropenia
      examination:
        - Sepsis, sometimes with white retinal lesions or scattered skin papules
      tests:
        - Sterile-site culture confirms it; blood cultures miss about half, and beta-D-glucan only supports it
    hallmarks: [yeast in blood culture, central venous catheter / parenteral nutrition, pseudohyphae / germ tubes]
    findings: [fever despite antibiotics, broad-spectrum antibiotics, neutropenia, elevated beta-D-glucan, fluffy white retinal lesions, intensive care stay, recent abdominal surgery, hepatosplenic microabscesses]
    differentials:
      Invasive aspergillosis: haloed lung nodules and galactomannan
      Intra-abdominal abscess: drainable collection growing bacteria
      Cryptococcosis: encapsulated yeast with positive antigen
  - name: Babesiosis
    synonyms: [Babesia infection, Babesia microti infection]
    chinese_names: [巴贝虫病]
    ages: [30, 85]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever, sweats and dark urine after Ixodes tick exposure, severe without a spleen
      examination:
        - Pallor, mild jaundice and splenomegaly, without rash
      tests:
        - Smear shows ring forms or tetrads in red cells; PCR is more sensitive
    hallmarks: [Maltese cross / tetrads in erythrocytes, tick bite, hemolytic anemia / elevated lactate dehydrogenase / elevated LDH]
    findings: [intraerythrocytic ring forms, New England / Nantucket / Long Island, fever, chills, splenectomy, thrombocytopenia, jaundice, dark urine, fatigue]
    differentials:
      Malaria: tropical travel and pigment-bearing parasites
      Ehrlichiosis: leukopenia with morulae and no hemolysis
      Lyme disease: erythema migrans without anemia
  - name: Chagas disease
    synonyms: [American trypanosomiasis, Trypanosoma cruzi infection]
    subtypes: [Chagas cardiomyopathy]
    chinese_names: [恰加斯病, 美洲锥虫病]
    ages: [5, 70]
    frequency: rare
    key_points:
      history:
        - Heart failure, dysphagia or constipation decades after living in rural Latin America
      examination:
        - One swollen eyelid acutely; later cardiomegaly, arrhythmia or abdominal distension
      tests:
        - Smear or PCR in acute infection; two different positive antibody tests in chronic disease
    hallmarks: [Latin American origin / Bolivia / Brazil, apical aneurysm / dilated cardiomyopathy, megaesophagus / megacolon / dilated esophagus / dilated colon, Romaña sign / unilateral periorbital swelling]
    findings: [reduviid bug / kissing bug, right bundle branch block, dysphagia, constipation, dyspnea, trypomastigotes, positive Trypanosoma cruzi serology]
    differentials:
      Dilated cardiomyopathy: negative trypanosome serology
      Achalasia: no endemic exposure or heart disease
      Preseptal cellulitis: tender eyelid that responds to antibiotics
  - name: African trypanosomiasis
    synonyms: [sleeping sickness, African sleeping sickness, Trypanosoma brucei infection]
    chinese_names: [非洲锥虫病, 非洲昏睡病]
    ages: [10, 65]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Relapsing fever after a tsetse bite, then daytime sleepiness and behavior change
      examination:
        - Bite chancre and posterior cervical nodes, later tremor and stupor
      tests:
        - Trypanosomes in blood, node aspirate or spinal fluid confirm it
    hallmarks: [tsetse fly bite / African safari, daytime somnolence / reversed sleep cycle, trypomastigotes in blood]
    findings: [posterior cervical lymphadenopathy, intermittent fever, painful chancre, headache, confusion / personality change, CSF pleocytosis, elevated IgM]
    differentials:
      Malaria: parasites within red cells
      Tuberculous meningitis: basal enhancement and low spinal fluid glucose
      HIV infection: positive HIV test
  - name: Cutaneous leishmaniasis
    synonyms: [oriental sore, Baghdad boil]
    subtypes: [mucocutaneous leishmaniasis]
    chinese_names: [皮肤利什曼病]
    ages: [5, 60]
    frequency: rare
    key_points:
      history:
        - Slowly enlarging painless sore weeks after sandfly bites in Latin America or the Middle East
      examination:
        - Ulcer with a raised firm border on exposed skin
      tests:
        - Scraping, biopsy or PCR shows amastigotes in macrophages
    hallmarks: [painless ulcer with raised border / volcano-like ulcer, sandfly bites, amastigotes in macrophages]
    findings: [travel to Middle East / travel to Central America, exposed skin lesion, slowly enlarging papule, unresponsive to antibiotics / no improvement with antibiotics, satellite nodules, kinetoplast]
    differentials:
      Cutaneous squamous cell carcinoma: atypical keratinocytes
      Sporotrichosis: thorn injury and fungal growth
      Pyoderma gangrenosum: painful ulcer with an undermined violet edge
  - name: Visceral leishmaniasis
    synonyms: [kala-azar, Leishmania donovani infection]
    chinese_names: [内脏利什曼病, 黑热病]
    ages: [1, 55]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Months of fever and wasting after living in South Asia, East Africa, Brazil or the Mediterranean
      examination:
        - Massive splenomegaly with hepatomegaly, pallor and sometimes darkened skin
      tests:
        - Marrow or spleen amastigotes or PCR confirm it; rK39 antibody supports it
    hallmarks: [massive splenomegaly, amastigotes in macrophages / Leishman-Donovan bodies, pancytopenia]
    findings: [prolonged fever, weight loss, sandfly bites, India / Sudan, hepatomegaly, hypergammaglobulinemia, skin darkening, positive rK39]
    differentials:
      Malaria: parasites in red cells
      Non-Hodgkin lymphoma: clonal cells on biopsy
      Histoplasmosis: budding yeast without kinetoplasts
  - name: Cryptosporidiosis
    synonyms: [Cryptosporidium infection]
    chinese_names: [隐孢子虫病]
    ages: [1, 55]
    frequency: uncommon
    key_points:
      history:
        - Watery diarrhea after pool or calf exposure, chronic and profuse in advanced HIV
      examination:
        - Dehydration and wasting with little abdominal tenderness
      tests:
        - Stool antigen, PCR or modified acid-fast stain shows small oocysts
    hallmarks: [acid-fast oocysts, chronic watery diarrhea, HIV infection / low CD4 count]
    findings: [swimming pool / contaminated water, weight loss, abdominal cramps, dehydration, nausea, low-grade fever, organisms on brush border]
    against: [bloody stool]
    differentials:
      Giardiasis: greasy stool with flagellated trophozoites
      Cytomegalovirus infection: bloody colitis with inclusions
      Clostridioides difficile infection: recent antibiotics and stool toxin
  - name: Echinococcosis
    synonyms: [hydatid disease, hydatid cyst, Echinococcus infection]
    subtypes: [hepatic hydatid cyst, cystic echinococcosis, alveolar echinococcosis, pulmonary hydatid cyst, 肝包虫病, cardiac hydatid cyst, cerebral hydatid cyst, renal hydatid cyst, splenic hydatid cyst, muscular hydatid cyst]
    chinese_names: [棘球蚴病, 包虫病]
    ages: [10, 70]
    frequency: rare
    key_points:
      history:
        - Slowly growing abdominal fullness or cough after living with dogs in sheep country
      examination:
        - Smooth hepatomegaly without fever; rupture can cause anaphylaxis
      tests:
        - Imaging shows daughter cysts or a detached membrane; negative serology does not exclude it
    hallmarks: [daughter cysts / multiseptated liver cyst / cyst with internal membranes / cyst with detached membrane, sheep farming / dog exposure, eggshell calcification / calcified cyst wall]
    findings: [right upper quadrant pain, hepatomegaly, eosinophilia, positive Echinococcus serology, water lily sign, lung cyst, protoscolices / hooklets]
    differentials:
      Liver abscess: fever with a tender liver
      Hepatocellular carcinoma: solid enhancing mass in cirrhosis
      Choledochal cyst: cystic dilation of the bile duct
  - name: Neurocysticercosis
    synonyms: [cerebral cysticercosis]
    chinese_names: [脑囊虫病, 脑囊尾蚴病]
    ages: [10, 60]
    frequency: uncommon
    key_points:
      history:
        - New seizures or headache in someone from an area with pork tapeworm
      examination:
        - Usually normal; papilledema when cysts block the ventricles
      tests:
        - Imaging shows cysts with a scolex or small calcifications; immunoblot serology supports it
    hallmarks: [cyst with scolex / cystic brain lesions / cyst with eccentric dot, new-onset seizure, parenchymal calcifications / calcified brain lesions]
    findings: [immigrant from Latin America, pig farming / Taenia solium, headache, ring-enhancing lesion, hydrocephalus, afebrile, eosinophilia]
    differentials:
      Brain abscess: fever and central restricted diffusion
      Toxoplasmosis: advanced HIV with basal ganglia lesions
      Brain metastases: known cancer with marked edema
  - name: Schistosomiasis
    synonyms: [bilharzia, Schistosoma infection]
    subtypes: [Katayama fever, urinary schistosomiasis, hepatosplenic schistosomiasis]
    chinese_names: [血吸虫病]
    ages: [6, 60]
    frequency: rare
    key_points:
      history:
        - Freshwater exposure in an endemic area, then fever, or later hematuria or variceal bleeding
      examination:
        - Hepatosplenomegaly with few signs of liver failure; hives in acute infection
      tests:
        - Eggs in urine, stool or biopsy confirm it; serology helps in travelers
    hallmarks: [freshwater swimming / swam in African lake, eggs with terminal spine / eggs with lateral spine, eosinophilia]
    findings: [terminal hematuria, hepatosplenomegaly, periportal fibrosis, bladder wall calcification, Egypt / sub-Saharan Africa, portal hypertension, swimmer's itch, fever, bloody diarrhea]
    differentials:
      Bladder cancer: mass with malignant cytology
      Cirrhosis: impaired liver synthesis with nodular regeneration
      Malaria: parasites on the smear without eosinophilia
      Genitourinary tuberculosis: sterile pyuria with mycobacteria
  - name: Strongyloidiasis
    synonyms: [Strongyloides infection, Strongyloides stercoralis infection]
    subtypes: [Strongyloides hyperinfection syndrome]
    chinese_names: [粪类圆线虫病]
    ages: [15, 80]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Years of intermittent abdominal pain, itch and cough after soil exposure; glucocorticoids provoke hyperinfection
      examination:
        - Fast-moving serpiginous wheals on buttocks or trunk, sometimes with wheeze
      tests:
        - Larvae in stool or sputum confirm it; serology is more sensitive in chronic infection
    hallmarks: [rhabditiform larvae in stool / larvae in sputum, larva currens / serpiginous urticarial rash, eosinophilia]
    findings: [walking barefoot, tropical residence, epigastric pain, diarrhea, cough / wheezing, corticosteroids, gram-negative bacteremia, HTLV-1 infection]
    differentials:
      Hookworm infection: iron deficiency with eggs in stool
      Ascariasis: large worms and knobby eggs
      Eosinophilic gastroenteritis: negative parasite tests
  - name: Ascariasis
    synonyms: [Ascaris infection, Ascaris lumbricoides infection, giant roundworm infection]
    chinese_names: [蛔虫病]
    ages: [2, 40]
    frequency: uncommon
    key_points:
      history:
        - Transient cough, then colic or passage of a large worm, where sanitation is poor
      examination:
        - Often normal; distension or jaundice when worms obstruct bowel or bile duct
      tests:
        - Stool microscopy shows knobby oval eggs; eosinophilia accompanies lung migration
    hallmarks: [passed a large worm / long roundworm, knobby-coated eggs / mammillated eggs]
    findings: [eosinophilia, colicky abdominal pain, bowel obstruction, cough / wheezing, transient lung infiltrates, poor sanitation, tubular structure in bile duct, poor growth]
    differentials:
      Intussusception: target sign with currant jelly stool
      Hookworm infection: iron deficiency and thin-shelled eggs
      Strongyloidiasis: larvae in stool and migrating rash
  - name: Hookworm infection
    synonyms: [ancylostomiasis, hookworm disease]
    subtypes: [Necator americanus infection]
    chinese_names: [钩虫病]
    ages: [3, 65]
    frequency: uncommon
    key_points:
      history:
        - Itchy feet after walking barefoot in the tropics, then fatigue and epigastric discomfort
      examination:
        - Pallor, sometimes with edema or poor growth
      tests:
        - Thin-shelled eggs in stool, with iron deficiency and eosinophilia
    hallmarks: [walking barefoot, microcytic anemia / iron deficiency, eosinophilia]
    findings: [thin-shelled eggs in stool, ground itch / itchy rash on feet, fatigue, pallor, abdominal pain, occult blood in stool, rural tropics, hypoalbuminemia]
    differentials:
      Strongyloidiasis: larvae in fresh stool
      Ascariasis: large worms without blood loss
      Celiac disease: transglutaminase antibodies without eosinophilia
  - name: Enterobiasis
    synonyms: [pinworm infection, pinworms, Enterobius vermicularis infection, oxyuriasis]
    chinese_names: [蛲虫病]
    ages: [2, 14]
    frequency: common
    key_points:
      history:
        - Nighttime anal itching and restless sleep in a child, often with affected siblings
      examination:
        - Perianal scratch marks, sometimes with small white worms
      tests:
        - Morning tape test shows eggs flattened on one side
    hallmarks: [perianal itching / anal itching at night / scratching anus, eggs on tape test]
    findings: [small white worms, perianal excoriations, disturbed sleep, vulvar itching, siblings affected, daycare / school attendance, otherwise well]
    differentials:
      Scabies: burrows on hands and wrists
      Contact dermatitis: rash after wipes or soap
      Lichen sclerosus: white atrophic anogenital skin
  - name: Trichinellosis
    synonyms: [trichinosis, Trichinella infection]
    chinese_names: [旋毛虫病]
    ages: [15, 65]
    frequency: rare
    key_points:
      history:
        - Diarrhea days after undercooked pork or game, then fever and muscle pain weeks later
      examination:
        - Periorbital edema, tender muscles and splinter hemorrhages
      tests:
        - Eosinophilia and raised creatine kinase; serology or larvae in muscle confirm it
    hallmarks: [undercooked pork / bear meat / wild game, periorbital edema, eosinophilia, myalgia / muscle tenderness]
    findings: [fever, elevated creatine kinase, splinter hemorrhages, preceding diarrhea, encysted larvae in muscle, subconjunctival hemorrhage]
    differentials:
      Dermatomyositis: Gottron papules without eosinophilia
      Eosinophilic granulomatosis with polyangiitis: asthma and neuropathy
      Leptospirosis: jaundice after water exposure
  - name: Lymphatic filariasis
    synonyms: [filarial elephantiasis]
    subtypes: [Wuchereria bancrofti infection, bancroftian filariasis]
    chinese_names: [淋巴丝虫病, 丝虫病]
    ages: [15, 65]
    frequency: rare
    key_points:
      history:
        - Recurrent febrile lymphangitis, then lasting limb or scrotal swelling, after years in the tropics
      examination:
        - Nonpitting edema with thickened skin, or a hydrocele
      tests:
        - Filarial antigen or microfilariae in night blood; both can be negative in late disease
    hallmarks: [elephantiasis / massive leg swelling, microfilariae on night smear, tropical residence]
    findings: [hydrocele / scrotal swelling, nonpitting edema, eosinophilia, mosquito bites, inguinal lymphadenopathy, recurrent fever, chyluria / milky urine, thickened skin]
    differentials:
      Deep vein thrombosis: acute swelling with a noncompressible vein
      Lymphedema: node surgery or radiation without endemic exposure
      Chronic venous insufficiency: pitting edema with varicosities
  - name: Onchocerciasis
    synonyms: [river blindness, Onchocerca volvulus infection]
    chinese_names: [盘尾丝虫病, 河盲症]
    ages: [10, 65]
    frequency: rare
    key_points:
      history:
        - Severe itch and failing sight after blackfly bites near African rivers
      examination:
        - Nodules over bony prominences, patchy shin depigmentation and keratitis
      tests:
        - Skin snips or slit lamp examination show microfilariae
    hallmarks: [blackfly bites / lives near African river, microfilariae in skin snip, subcutaneous nodules]
    findings: [vision loss, severe pruritus, leopard skin / patchy depigmentation, sclerosing keratitis, eosinophilia, thickened skin]
    differentials:
      Trachoma: eyelid scarring with inturned lashes
      Scabies: burrows without eye disease
      Leprosy: anesthetic patches and thick nerves
  - name: Melioidosis
    synonyms: [Burkholderia pseudomallei infection, Whitmore disease]
    chinese_names: [类鼻疽]
    ages: [25, 75]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever with pneumonia or abscesses after wet soil exposure in Southeast Asia or northern Australia, often with diabetes
      examination:
        - Sepsis with chest signs, or skin, joint or parotid infection
      tests:
        - Culture confirms it; automated systems can misidentify the organism
    hallmarks: [Burkholderia pseudomallei / bipolar gram-negative bacilli, multiple splenic and liver abscesses / honeycomb abscess, rice farmer / Thailand / northern Australia / Malaysia]
    findings: [diabetes, fever, cavitary pneumonia, rainy season, prostatic abscess, septic arthritis, wrinkled colonies]
    differentials:
      Tuberculosis: acid-fast bacilli
      Liver abscess: enteric organisms or amebae
      Leptospirosis: jaundice with calf pain
  - name: Hantavirus infection
    synonyms: [hantavirus disease]
    subtypes: [hantavirus pulmonary syndrome, hemorrhagic fever with renal syndrome, nephropathia epidemica, 肾综合征出血热, 流行性出血热]
    chinese_names: [汉坦病毒感染]
    ages: [15, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever and myalgia weeks after rodent exposure, then sudden dyspnea or oliguria
      examination:
        - Flushing, petechiae and shock, with lung edema or flank tenderness
      tests:
        - Thrombocytopenia with hemoconcentration; IgM or PCR confirms it
    hallmarks: [rodent droppings / mouse-infested cabin, thrombocytopenia, positive hantavirus serology]
    findings: [fever, myalgia, noncardiogenic pulmonary edema, elevated hematocrit, elevated creatinine, proteinuria, back pain, oliguria, immunoblasts, transient blurred vision]
    differentials:
      Leptospirosis: jaundice and calf pain
      Dengue: mosquito exposure with leukopenia
      Influenza: normal platelets
  - name: Anaplasmosis
    synonyms: [human granulocytic anaplasmosis, Anaplasma phagocytophilum infection]
    chinese_names: [人粒细胞无形体病]
    ages: [35, 85]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever and headache 1 to 2 weeks after an Ixodes tick bite
      examination:
        - Febrile, usually without a rash
      tests:
        - Blood PCR confirms it; treatment should not await the result
    hallmarks: [morulae in neutrophils / inclusions in granulocytes, tick bite, leukopenia]
    findings: [thrombocytopenia, elevated transaminases, fever, headache, myalgia, New England / Minnesota / Wisconsin]
    differentials:
      Ehrlichiosis: morulae in monocytes
      Babesiosis: hemolysis
      Rocky Mountain spotted fever: petechial rash
  - name: Murine typhus
    synonyms: [endemic typhus, flea-borne typhus, Rickettsia typhi infection]
    chinese_names: [地方性斑疹伤寒]
    ages: [10, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever and headache after contact with fleas, rats, cats or opossums
      examination:
        - Truncal rash in about half, without an eschar
      tests:
        - Rising antibody titer or PCR confirms it; early serology is often negative
    hallmarks: [flea bites / opossum exposure / rat exposure, positive Rickettsia typhi serology, maculopapular rash on trunk]
    findings: [fever, severe headache, thrombocytopenia, elevated transaminases, hyponatremia, Texas / southern California, responds to doxycycline]
    against: [eschar]
    differentials:
      Rocky Mountain spotted fever: rash starts at wrists and ankles
      Scrub typhus: eschar
      Typhoid fever: positive blood culture
  - name: Rat-bite fever
    synonyms: [Streptobacillus moniliformis infection, Haverhill fever, sodoku]
    chinese_names: [鼠咬热]
    ages: [3, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever and migrating joint pain days after a rat bite or handling
      examination:
        - Petechiae or pustules on hands and feet, with polyarthritis
      tests:
        - Culture or sequencing identifies a fastidious gram-negative rod
    hallmarks: [pet rat / rat bite, petechial rash on hands and feet / pustules on palms, migratory polyarthritis]
    findings: [fever, vomiting, myalgia, pleomorphic gram-negative rods, leukocytosis]
    differentials:
      Disseminated gonococcal infection: sexual exposure
      Rocky Mountain spotted fever: tick exposure
      Infective endocarditis: vegetations
  - name: Pasteurellosis
    synonyms: [Pasteurella multocida infection, Pasteurella infection]
    chinese_names: [巴斯德菌病]
    ages: [3, 88]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Pain and swelling within a day of a cat or dog bite
      examination:
        - Rapidly spreading cellulitis with purulent drainage or tenosynovitis
      tests:
        - Wound or blood culture grows small gram-negative coccobacilli
    hallmarks: [cat bite / dog bite, cellulitis within hours of bite, gram-negative coccobacilli]
    findings: [purulent wound drainage, hand swelling, fever, tenosynovitis, pet licks wound, cirrhosis]
    differentials:
      Cat-scratch disease: nodes weeks later
      Necrotizing fasciitis: necrosis with disproportionate pain
      Cellulitis: no animal contact
  - name: Severe fever with thrombocytopenia syndrome
    synonyms: [SFTS, Dabie bandavirus infection]
    chinese_names: [发热伴血小板减少综合征]
    ages: [45, 85]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever, vomiting and diarrhea after tick exposure in rural East Asia
      examination:
        - Tender nodes, with confusion and bleeding when severe
      tests:
        - Blood PCR confirms it; leukocytes and platelets fall while C-reactive protein stays low
    hallmarks: [tick bite in China / tick bite in Korea / tick bite in Japan, thrombocytopenia, leukopenia]
    findings: [fever, diarrhea, farmer, elevated transaminases, elevated LDH / elevated lactate dehydrogenase, elevated ferritin, lymphadenopathy, confusion]
    differentials:
      Scrub typhus: eschar and response to doxycycline
      Hantavirus infection: kidney injury with leukocytosis
      Anaplasmosis: morulae
  - name: Crimean-Congo hemorrhagic fever
    synonyms: [CCHF]
    chinese_names: [克里米亚-刚果出血热]
    ages: [15, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Abrupt fever and myalgia after a tick bite or livestock blood contact, then bleeding
      examination:
        - Facial flushing, large ecchymoses and mucosal bleeding
      tests:
        - Blood PCR or IgM confirms it
    hallmarks: [livestock slaughter / Hyalomma tick bite, large ecchymoses / mucosal bleeding, Turkey / Iran / Pakistan / Afghanistan]
    findings: [fever, thrombocytopenia, leukopenia, elevated transaminases, prolonged PTT, myalgia, headache]
    differentials:
      Malaria: parasites on the smear
      Dengue: mosquito exposure
      Meningococcemia: diplococci in blood
  - name: Herpes labialis
    synonyms: [cold sore, fever blister, orolabial herpes]
    chinese_names: [唇疱疹]
    ages: [8, 70]
    frequency: common
    key_points:
      history:
        - Recurrent lip tingling then blisters, after sun, fever or stress
      examination:
        - Grouped vesicles at the lip border that crust
      tests:
        - Clinical; PCR confirms doubtful cases
    hallmarks: [grouped vesicles on lip / vesicles at vermilion border, tingling before lip lesions]
    findings: [recurrent episodes, triggered by sun, crusting, multinucleated giant cells]
    differentials:
      Impetigo: spreading honey crusts
      Aphthous stomatitis: ulcers inside the mouth without vesicles
      Herpes zoster: dermatomal
  - name: Cutaneous tuberculosis
    synonyms: [skin tuberculosis]
    subtypes: [lupus vulgaris, scrofuloderma, tuberculosis verrucosa cutis]
    chinese_names: [皮肤结核]
    ages: [10, 70]
    frequency: rare
    key_points:
      history:
        - Slowly spreading plaque or draining nodule over months to years
      examination:
        - Red-brown plaque with scarring, a warty lesion, or sinuses over nodes
      tests:
        - Biopsy shows tuberculoid granulomas; culture and PCR are often negative when bacilli are few
    hallmarks: [reddish-brown plaque with scarring / apple-jelly nodules, tuberculoid granulomas in dermis / Langhans giant cells, positive tuberculin test / positive Mantoux]
    findings: [draining sinus over lymph node, verrucous plaque, unresponsive to antibiotics / no improvement with antibiotics, endemic country, responds to antituberculous therapy]
    differentials:
      Cutaneous leishmaniasis: amastigotes
      Sarcoidosis: naked granulomas
      Leprosy: numb lesions
      Sporotrichosis: fungal growth
  - name: Mycetoma
    synonyms: [Madura foot, maduromycosis]
    subtypes: [eumycetoma, actinomycetoma]
    chinese_names: [足菌肿]
    ages: [18, 65]
    frequency: rare
    key_points:
      history:
        - Painless foot swelling over years after a thorn injury in the tropics
      examination:
        - Firm swelling with sinuses that discharge grains
      tests:
        - Grain microscopy, histology and culture separate fungi from bacteria
    hallmarks: [painless foot swelling with sinuses / multiple discharging sinuses, black grains / grains in discharge, dot-in-circle sign]
    findings: [barefoot farmer, thorn injury, slow growth over years, bone destruction, Sudan / India / Mexico]
    differentials:
      Osteomyelitis: painful, without grains
      Actinomycosis: jaw, chest or abdominal site
      Chromoblastomycosis: warty plaques with sclerotic bodies
  - name: Chromoblastomycosis
    synonyms: [chromomycosis]
    chinese_names: [着色芽生菌病]
    ages: [30, 75]
    frequency: rare
    key_points:
      history:
        - Slowly spreading limb lesion years after a splinter injury in the tropics
      examination:
        - Warty plaque dotted with black specks
      tests:
        - Scraping or biopsy shows brown thick-walled muriform cells
    hallmarks: [sclerotic bodies / muriform cells / copper penny bodies / Medlar bodies, verrucous plaque with black dots]
    findings: [farmer, lower limb lesion, slow growth over years, pseudoepitheliomatous hyperplasia, Fonsecaea]
    differentials:
      Cutaneous squamous cell carcinoma: invasive keratinocytes
      Cutaneous tuberculosis: no pigmented fungi
      Sporotrichosis: nodules along lymphatics
  - name: Talaromycosis
    synonyms: [penicilliosis, Talaromyces marneffei infection, Penicillium marneffei infection]
    chinese_names: [马尔尼菲篮状菌病]
    ages: [20, 60]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever and wasting with advanced HIV in Southeast Asia or southern China
      examination:
        - Umbilicated facial papules with nodes and hepatosplenomegaly
      tests:
        - Smear shows yeast with a central septum; cultures make a red pigment
    hallmarks: [umbilicated papules with central necrosis, yeast with transverse septum / red diffusible pigment, Vietnam / Thailand / southern China]
    findings: [HIV infection / low CD4 count, fever, weight loss, lymphadenopathy, hepatosplenomegaly, anemia]
    differentials:
      Histoplasmosis: budding yeast
      Cryptococcosis: encapsulated yeast
      Tuberculosis: acid-fast bacilli
  - name: Myiasis
    synonyms: [fly larva infestation]
    subtypes: [furuncular myiasis, botfly infestation, wound myiasis, ophthalmomyiasis, oral myiasis, nasal myiasis]
    chinese_names: [蝇蛆病]
    ages: [3, 85]
    frequency: rare
    key_points:
      history:
        - Boil-like lesion with a sense of movement after tropical travel, or maggots in a wound
      examination:
        - Nodule with a central pore and serous discharge
      tests:
        - Seeing or extracting the larva confirms it
    hallmarks: [larvae extracted / maggots, nodule with central pore, sensation of movement under skin]
    findings: [travel to Central America / travel to Africa, serosanguineous discharge, stabbing pain, unresponsive to antibiotics / no improvement with antibiotics, neglected wound]
    differentials:
      Skin abscess: pus without a larva
      Cutaneous leishmaniasis: painless ulcer
      Epidermoid cyst: keratin contents
  - name: Cutaneous larva migrans
    synonyms: [creeping eruption, hookworm-related cutaneous larva migrans]
    chinese_names: [皮肤幼虫移行症]
    ages: [2, 60]
    frequency: uncommon
    key_points:
      history:
        - Very itchy track days after bare skin touches tropical sand
      examination:
        - Raised winding red line advancing millimeters to centimeters a day
      tests:
        - Diagnosed by inspection
    hallmarks: [serpiginous track / winding raised red line, barefoot on beach]
    findings: [intense itching, foot lesion / buttock lesion, tropical vacation, migrates daily, dog or cat feces]
    differentials:
      Strongyloidiasis: track moves centimeters an hour
      Scabies: short burrows
      Tinea corporis: scaly ring
  - name: Toxocariasis
    synonyms: [Toxocara infection]
    subtypes: [visceral larva migrans, ocular toxocariasis, ocular larva migrans]
    chinese_names: [弓首蛔虫病]
    ages: [1, 60]
    frequency: rare
    key_points:
      history:
        - Fever, cough or one-sided visual loss after puppies, soil eating or raw liver
      examination:
        - Hepatomegaly and wheeze, or a retinal granuloma
      tests:
        - Eosinophilia with positive serology; stool contains no eggs
    hallmarks: [positive Toxocara serology, eosinophilia, puppy exposure / eats dirt]
    findings: [hepatomegaly, small liver nodules, wheezing, migratory lung nodules, retinal granuloma, elevated IgE, fever]
    differentials:
      Ascariasis: eggs in stool
      Hypereosinophilic syndrome: negative serology
      Retinoblastoma: calcified retinal mass
  - name: Fascioliasis
    synonyms: [Fasciola hepatica infection, sheep liver fluke infection]
    chinese_names: [片形吸虫病]
    ages: [10, 70]
    frequency: rare
    key_points:
      history:
        - Fever and right upper pain after raw water plants; later biliary colic
      examination:
        - Tender hepatomegaly, sometimes with hives
      tests:
        - Eosinophilia and branching liver tracts; serology is positive before eggs appear
    hallmarks: [ate watercress / raw aquatic plants, eosinophilia, branching subcapsular liver lesions / tunnel-like hypodense tracts, leaf-shaped fluke in bile duct]
    findings: [right upper quadrant pain, fever, positive Fasciola serology, elevated alkaline phosphatase, sheep-raising area, urticaria]
    differentials:
      Liver abscess: neutrophilia with one cavity
      Cholangiocarcinoma: malignant stricture
      Clonorchiasis: raw freshwater fish
  - name: Clonorchiasis
    synonyms: [Clonorchis sinensis infection, Chinese liver fluke infection]
    chinese_names: [华支睾吸虫病]
    ages: [25, 75]
    frequency: rare
    key_points:
      history:
        - Vague right upper pain or cholangitis after years of raw freshwater fish in East Asia
      examination:
        - Often normal; hepatomegaly or jaundice
      tests:
        - Stool or bile shows small operculated eggs
    hallmarks: [raw freshwater fish, small operculated eggs / flukes in bile, diffuse intrahepatic duct dilation]
    findings: [eosinophilia, jaundice, right upper quadrant pain, China / Korea / Vietnam, pigment stones]
    differentials:
      Cholangiocarcinoma: obstructing mass
      Choledocholithiasis: stone without eggs
      Fascioliasis: water plants and liver tracts
  - name: Paragonimiasis
    synonyms: [lung fluke infection, Paragonimus infection]
    chinese_names: [并殖吸虫病, 肺吸虫病]
    ages: [6, 65]
    frequency: rare
    key_points:
      history:
        - Chronic cough with rusty sputum after raw crab or crayfish
      examination:
        - Pleural effusion or migrating skin nodules in a fairly well patient
      tests:
        - Eggs in sputum or stool confirm it; serology supports it
    hallmarks: [raw crab / raw crayfish, eosinophilia / eosinophilic pleural effusion, operculated eggs in sputum]
    findings: [hemoptysis, chronic cough, cavitary lung nodules, pneumothorax, negative acid-fast smear, migratory subcutaneous nodules]
    differentials:
      Tuberculosis: acid-fast bacilli
      Lung cancer: malignant cells
      Eosinophilic pneumonia: negative parasite tests
  - name: Anisakiasis
    synonyms: [Anisakis infection, herring worm disease]
    subtypes: [gastric anisakiasis, intestinal anisakiasis]
    chinese_names: [异尖线虫病]
    ages: [20, 70]
    frequency: rare
    key_points:
      history:
        - Severe abdominal pain hours to days after raw sea fish
      examination:
        - Epigastric tenderness, sometimes with hives or obstruction
      tests:
        - Endoscopy shows a larva entering the mucosa; CT shows marked submucosal edema
    hallmarks: [ate sushi / sashimi / raw fish, white worm penetrating mucosa, severe epigastric pain after meal]
    findings: [vomiting, submucosal edema, segmental small bowel thickening, urticaria, eosinophilia, ascites]
    differentials:
      Peptic ulcer disease: ulcer without a larva
      Acute appendicitis: inflamed appendix
      Eosinophilic gastroenteritis: chronic course
  - name: Intestinal tapeworm infection
    synonyms: [tapeworm infection, intestinal cestode infection]
    subtypes: [taeniasis, Taenia saginata infection, diphyllobothriasis, fish tapeworm infection]
    chinese_names: [肠绦虫病]
    ages: [8, 70]
    frequency: rare
    key_points:
      history:
        - Passing flat segments after undercooked beef, pork or freshwater fish
      examination:
        - Usually normal
      tests:
        - Stool shows proglottids or eggs; fish tapeworm can lower vitamin B12
    hallmarks: [proglottids in stool / flat white segments in stool, raw beef / undercooked pork / raw salmon]
    findings: [vague abdominal discomfort, weight loss, low vitamin B12, mild eosinophilia, ribbon-like worm]
    differentials:
      Ascariasis: round worms
      Enterobiasis: tiny threads with night itch
      Pernicious anemia: intrinsic factor antibodies
  - name: Dirofilariasis
    synonyms: [Dirofilaria infection]
    subtypes: [subcutaneous dirofilariasis, ocular dirofilariasis, pulmonary dirofilariasis]
    chinese_names: [恶丝虫病]
    ages: [20, 75]
    frequency: rare
    key_points:
      history:
        - Solitary, sometimes migrating, nodule after mosquito exposure where dogs are infected
      examination:
        - Subcutaneous or subconjunctival nodule, or a visible worm
      tests:
        - Excision shows a nematode with a thick ridged cuticle
    hallmarks: [worm within nodule / subconjunctival worm, migrating subcutaneous nodule, nematode with ridged cuticle]
    findings: [periorbital swelling, coiled tubular structure on ultrasound, coin lesion in lung, mosquito bites, dog exposure, eosinophilic inflammation]
    differentials:
      Epidermoid cyst: keratin contents
      Onchocerciasis: microfilariae in skin
      Lung cancer: malignant cells
  - name: Primary amebic meningoencephalitis
    synonyms: [Naegleria fowleri infection, naegleriasis]
    chinese_names: [原发性阿米巴脑膜脑炎]
    ages: [4, 40]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Headache and fever about five days after warm freshwater enters the nose, with rapid coma
      examination:
        - Meningism and raised intracranial pressure
      tests:
        - Spinal fluid is purulent without bacteria; wet mount or PCR shows the ameba
    hallmarks: [swimming in warm freshwater / nasal irrigation with tap water, motile amebae in CSF / trophozoites on wet mount]
    findings: [severe headache, fever, neck stiffness, altered smell, neutrophilic pleocytosis, negative Gram stain, cerebral edema, coma]
    differentials:
      Bacterial meningitis: bacteria in spinal fluid
      Herpes simplex encephalitis: temporal lesions with lymphocytes
  - name: Bacillus cereus food poisoning
    synonyms: [Bacillus cereus gastroenteritis, fried rice syndrome]
    chinese_names: [蜡样芽孢杆菌食物中毒]
    ages: [3, 70]
    frequency: uncommon
    key_points:
      history:
        - Vomiting within 6 hours of reheated rice, or diarrhea 6 to 15 hours after other food
      examination:
        - Afebrile with mild dehydration
      tests:
        - Clinical; culture of the food supports it in outbreaks
    hallmarks: [reheated rice / fried rice / leftover pasta, vomiting within hours of eating]
    findings: [nausea, abdominal cramps, watery diarrhea, afebrile, resolves within a day]
    against: [bloody stool]
    differentials:
      Staphylococcal food poisoning: cream, ham or salads
      Norovirus infection: onset after 12 to 48 hours
