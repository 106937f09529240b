format: 2
source: model-written
reviewed: false
diseases:
  - name: Iron deficiency anemia
    synonyms: [IDA, sideropenic anemia]
    chinese_names: [缺铁性贫血]
    ages: [1, 85]
    frequency: common
    key_points:
      history:
        - Fatigue, exertional dyspnea, ice craving or restless legs
        - Heavy periods, gastrointestinal blood loss, pregnancy, poor diet or malabsorption
      examination:
        - Conjunctival pallor, spoon nails, angular cheilitis and a smooth tongue
      tests:
        - Microcytic hypochromic anemia with high red cell distribution width, often with thrombocytosis
        - Ferritin under 30 ng/mL (under 100 with inflammation), transferrin saturation under 20% and high iron-binding capacity
    hallmarks: [low ferritin, low MCV / microcytic hypochromic anemia / microcytosis, elevated total iron-binding capacity / elevated TIBC]
    findings: [pica / ice craving / chews ice, heavy periods, occult blood in stool / gastrointestinal blood loss, fatigue, pallor, koilonychia / spoon nails / concave nails, low serum iron / low transferrin saturation, elevated RDW, exertional dyspnea, excess cow milk intake, thrombocytosis, glossitis]
    against: [elevated ferritin, high MCV]
    differentials:
      Colorectal cancer: occult bleeding in an older adult
      Thalassemia: high red cell count with normal ferritin
      Anemia of chronic disease: high ferritin with low binding capacity
      Sideroblastic anemia: iron overload with ring sideroblasts
      Lead poisoning: basophilic stippling and raised lead
      Celiac disease: malabsorption with positive serology
  - name: Anemia of chronic disease
    synonyms: [anemia of inflammation, anemia of chronic inflammation]
    chinese_names: [慢性病贫血, 炎症性贫血]
    ages: [30, 90]
    frequency: common
    key_points:
      history:
        - Mild, stable anemia accompanying chronic infection, autoimmune disease or cancer, without blood loss
      examination:
        - Mild pallor with signs of the underlying illness, such as synovitis, and no koilonychia
      tests:
        - Normocytic or mildly microcytic cells, hemoglobin usually over 8 g/dL and few reticulocytes
        - Low serum iron and low iron-binding capacity with normal or high ferritin
        - Raised C-reactive protein with normal soluble transferrin receptor
    hallmarks: [low total iron-binding capacity / low TIBC, elevated ferritin, chronic inflammatory disease / rheumatoid arthritis]
    findings: [low serum iron, normocytic anemia, elevated ESR / elevated CRP, low reticulocyte count, fatigue, pallor, chronic infection / cancer, elevated hepcidin]
    against: [low ferritin, elevated total iron-binding capacity]
    differentials:
      Iron deficiency anemia: low ferritin and high binding capacity
      Anemia of chronic kidney disease: markedly reduced filtration
      Myelodysplastic syndrome: dysplasia and other cytopenias
      Thalassemia: lifelong marked microcytosis
  - name: Vitamin B12 deficiency
    synonyms: [cobalamin deficiency, B12 deficiency, hypocobalaminemia]
    subtypes: [subacute combined degeneration, vitamin B12 deficiency anemia]
    chinese_names: [维生素B12缺乏症, 钴胺素缺乏症]
    ages: [30, 90]
    frequency: common
    key_points:
      history:
        - Fatigue, symmetric tingling feet, unsteadiness or memory loss
        - Autoimmune gastritis, gastric or ileal surgery, vegan diet, metformin or nitrous oxide
      examination:
        - Glossitis, lost vibration and position sense, positive Romberg sign and extensor plantar responses
      tests:
        - Oval macrocytes and hypersegmented neutrophils; neurologic disease can occur without anemia
        - Serum B12 under 200 pg/mL, or borderline with raised methylmalonic acid
        - Intrinsic factor antibodies identify pernicious anemia
    hallmarks: [low vitamin B12, elevated methylmalonic acid, loss of vibration sense / impaired proprioception / decreased vibratory sensation / decreased position sense]
    findings: [macrocytic anemia / high MCV, hypersegmented neutrophils / multilobed neutrophils, paresthesia / tingling feet, gait ataxia / positive Romberg sign, vegan diet, gastrectomy / ileal resection, metformin / nitrous oxide, glossitis, memory loss, elevated homocysteine, fatigue, dorsal column hyperintensity]
    against: [normal methylmalonic acid]
    differentials:
      Folate deficiency: normal methylmalonic acid and no cord signs
      Myelodysplastic syndrome: dysplasia with normal vitamins
      Neurosyphilis: Argyll Robertson pupils and positive serology
      Diabetic neuropathy: no macrocytosis or upper motor signs
      Copper deficiency: the same cord signs with normal B12
  - name: Folate deficiency
    synonyms: [folic acid deficiency, vitamin B9 deficiency, folate deficiency anemia]
    chinese_names: [叶酸缺乏症, 叶酸缺乏性贫血]
    ages: [18, 85]
    frequency: uncommon
    key_points:
      history:
        - Anemia developing over months with alcohol excess, poor diet, pregnancy, malabsorption, methotrexate or phenytoin
      examination:
        - Pallor, sore red tongue and mouth ulcers, without dorsal column signs
      tests:
        - Megaloblastic anemia with mean cell volume over 100 fL and hypersegmented neutrophils
        - Serum folate under 3 ng/mL with normal vitamin B12
        - Homocysteine is raised but methylmalonic acid is normal
    hallmarks: [low serum folate, macrocytic anemia / high MCV, normal methylmalonic acid]
    findings: [hypersegmented neutrophils, elevated homocysteine, heavy alcohol use, poor diet / tea and toast diet, methotrexate / phenytoin / trimethoprim, glossitis, fatigue, pallor, pregnancy, normal neurologic examination]
    against: [elevated methylmalonic acid, loss of vibration sense]
    differentials:
      Vitamin B12 deficiency: cord signs and high methylmalonic acid
      Myelodysplastic syndrome: dysplasia with normal vitamins
      Hypothyroidism: high thyrotropin without hypersegmentation
  - name: Thalassemia
    synonyms: [Mediterranean anemia]
    subtypes: [beta thalassemia, thalassemia trait, thalassemia minor, thalassemia intermedia, hemoglobin E-beta thalassemia]
    chinese_names: [地中海贫血, 珠蛋白生成障碍性贫血, 地贫]
    ages: [0.5, 45]
    frequency: common
    key_points:
      history:
        - Mediterranean, Asian or African ancestry with lifelong microcytosis; severe anemia from infancy in major forms
      examination:
        - Normal in trait; hepatosplenomegaly, frontal bossing and maxillary overgrowth in severe disease
      tests:
        - Marked microcytosis with target cells, preserved red cell count and normal or high ferritin; Mentzer index under 13
        - Hemoglobin A2 over 3.5% in beta trait; mostly hemoglobin F in beta major
        - Alpha trait has normal electrophoresis and needs gene testing
    hallmarks: [low MCV / microcytic anemia, target cells, normal iron studies / normal ferritin]
    findings: [anemia unresponsive to iron, Mediterranean ancestry / Southeast Asian ancestry, high red cell count, normal RDW, family history of anemia, abnormal hemoglobin electrophoresis, splenomegaly, pallor]
    against: [low ferritin, high MCV]
    differentials:
      Iron deficiency anemia: low ferritin and high distribution width
      Sideroblastic anemia: ring sideroblasts
      Anemia of chronic disease: inflammation with earlier normal indices
      Lead poisoning: raised blood lead
  - name: Sickle cell disease
    synonyms: [drepanocytosis]
    subtypes: [sickle cell anemia, hemoglobin SS disease, hemoglobin SC disease, sickle beta thalassemia, vaso-occlusive crisis, sickle cell crisis, sickle cell pain crisis]
    chinese_names: [镰状细胞病, 镰状细胞贫血]
    ages: [0.5, 45]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Recurrent severe bone, chest or abdominal pain from childhood, triggered by cold, dehydration or infection
        - Often African ancestry, with previous acute chest syndrome, stroke or priapism
      examination:
        - Jaundice and pallor; dactylitis and splenomegaly in infants, leg ulcers in adults
      tests:
        - Hemolytic anemia with sickled cells, Howell-Jolly bodies and reticulocytosis
        - Electrophoresis shows predominant hemoglobin S with little or no A, or S with C
    hallmarks: [sickled cells on smear / crescent-shaped red cells, recurrent pain crises / severe bone pain, dactylitis / painful swollen hands and feet / tender swollen fingers, hemoglobin S on electrophoresis]
    findings: [African ancestry, anemia, reticulocytosis, jaundice, Howell-Jolly bodies, priapism, childhood stroke, pigment gallstones, avascular necrosis, triggered by dehydration]
    differentials:
      Acute chest syndrome: new infiltrate with hypoxemia
      Osteomyelitis: persistent focal pain with fever and positive cultures
      Acute lymphoblastic leukemia: bone pain with blasts
      Sickle cell trait: more hemoglobin A than S, without anemia
  - name: Hereditary spherocytosis
    synonyms: [congenital spherocytosis, Minkowski-Chauffard syndrome, congenital spherocytic anemia, familial acholuric jaundice]
    chinese_names: [遗传性球形红细胞增多症]
    ages: [0, 40]
    frequency: uncommon
    key_points:
      history:
        - Neonatal or intermittent jaundice, early gallstones and a family history of anemia or splenectomy
        - Parvovirus B19 may provoke an aplastic crisis
      examination:
        - Splenomegaly with mild scleral icterus
      tests:
        - Spherocytes, reticulocytosis and mean cell hemoglobin concentration of 36 g/dL or more
        - Negative direct antiglobulin test, with reduced eosin-5-maleimide binding or increased osmotic fragility
    hallmarks: [spherocytes / red cells lacking central pallor / small round red cells, elevated MCHC / elevated mean corpuscular hemoglobin concentration, increased osmotic fragility / reduced eosin-5-maleimide binding]
    findings: [family history of splenectomy / parent with anemia, splenomegaly, jaundice, negative Coombs test, reticulocytosis, pigment gallstones, anemia, indirect hyperbilirubinemia / elevated indirect bilirubin, Northern European ancestry]
    against: [positive Coombs test]
    differentials:
      Autoimmune hemolytic anemia: positive antiglobulin test
      Glucose-6-phosphate dehydrogenase deficiency: episodic, with bite cells
      Pyruvate kinase deficiency: echinocytes with normal fragility
      Gilbert syndrome: no anemia or reticulocytosis
  - name: Glucose-6-phosphate dehydrogenase deficiency
    synonyms: [G6PD deficiency]
    subtypes: [favism, 蚕豆病]
    chinese_names: [葡萄糖-6-磷酸脱氢酶缺乏症, G6PD缺乏症]
    ages: [0, 55]
    frequency: uncommon
    key_points:
      history:
        - Male of African, Mediterranean or Asian ancestry with sudden dark urine and back pain, or neonatal jaundice
        - Follows infection, fava beans, primaquine, dapsone or nitrofurantoin by 1 to 3 days
      examination:
        - Jaundice and pallor during attacks, normal between them
      tests:
        - Antiglobulin-negative hemolysis with bite cells, blister cells and Heinz bodies
        - Low enzyme activity; it can be falsely normal during hemolysis, so repeat after 3 months
    hallmarks: [bite cells, Heinz bodies / denatured hemoglobin inclusions, recent primaquine / dapsone / sulfonamide / nitrofurantoin / trimethoprim-sulfamethoxazole / antimalarial drug, fava beans]
    findings: [dark urine, sudden jaundice, back pain, anemia, reticulocytosis, negative Coombs test, African ancestry / Mediterranean ancestry, low haptoglobin, recent infection, neonatal jaundice]
    against: [positive Coombs test]
    differentials:
      Drug-induced immune hemolytic anemia: positive antiglobulin test
      Malaria: fever with parasites on smear
      Hereditary spherocytosis: chronic splenomegaly with spherocytes
      Paroxysmal nocturnal hemoglobinuria: cytopenias and thrombosis
  - name: Autoimmune hemolytic anemia
    synonyms: [AIHA]
    subtypes: [warm autoimmune hemolytic anemia, paroxysmal cold hemoglobinuria, Evans syndrome]
    chinese_names: [自身免疫性溶血性贫血]
    ages: [15, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Acquired fatigue, dyspnea and dark urine, alone or with lupus, lymphoid malignancy, drugs or Mycoplasma infection
      examination:
        - Pallor, jaundice and modest splenomegaly; acrocyanosis in the cold type
      tests:
        - Raised reticulocytes, lactate dehydrogenase and indirect bilirubin with low haptoglobin
        - Direct antiglobulin test positive for IgG in warm disease, or C3 alone in cold disease
        - Smear shows spherocytes or red cell agglutination rather than schistocytes
    hallmarks: [positive direct Coombs test / positive direct antiglobulin test, spherocytes]
    findings: [anemia, jaundice, reticulocytosis, elevated lactate dehydrogenase / elevated LDH, low haptoglobin, indirect hyperbilirubinemia / elevated indirect bilirubin, splenomegaly, lupus / chronic lymphocytic leukemia, fatigue / dyspnea, dark urine]
    against: [schistocytes, negative Coombs test]
    differentials:
      Thrombotic thrombocytopenic purpura: schistocytes with low platelets
      Delayed hemolytic transfusion reaction: recent transfusion and a new alloantibody
      Drug-induced immune hemolytic anemia: follows a culprit drug
      Hereditary spherocytosis: familial and antiglobulin-negative
  - name: Paroxysmal nocturnal hemoglobinuria
    synonyms: [PNH, Marchiafava-Micheli syndrome]
    chinese_names: [阵发性睡眠性血红蛋白尿症, 阵发性睡眠性血红蛋白尿]
    ages: [20, 60]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fatigue, episodic dark morning urine, abdominal pain and dysphagia
        - Thrombosis of hepatic, mesenteric or cerebral veins, or previous aplastic anemia
      examination:
        - Pallor and mild icterus; tender hepatomegaly with ascites suggests hepatic vein thrombosis
      tests:
        - Antiglobulin-negative intravascular hemolysis with very high lactate dehydrogenase and hemosiderinuria, often with other cytopenias
        - Flow cytometry shows loss of CD55, CD59 or fluorescent aerolysin binding in at least two cell lineages
    hallmarks: [dark morning urine / red urine on waking, absent CD55 / absent CD59, hepatic vein thrombosis / thrombosis at unusual site / portal vein thrombosis]
    findings: [pancytopenia, hemolytic anemia, negative Coombs test, hemoglobinuria / hemosiderinuria, elevated lactate dehydrogenase / elevated LDH, low haptoglobin, abdominal pain, fatigue, iron deficiency, previous aplastic anemia]
    against: [positive Coombs test]
    differentials:
      Autoimmune hemolytic anemia: positive antiglobulin test
      Aplastic anemia: cytopenias without hemolysis
      Antiphospholipid syndrome: thrombosis with antiphospholipid antibodies
      Glucose-6-phosphate dehydrogenase deficiency: oxidant trigger and bite cells
  - name: Aplastic anemia
    synonyms: [acquired aplastic anemia, bone marrow aplasia]
    subtypes: [severe aplastic anemia, drug-induced aplastic anemia]
    chinese_names: [再生障碍性贫血, 再障]
    ages: [5, 75]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fatigue, bleeding and infections, usually idiopathic, sometimes after drugs, benzene, radiation or hepatitis
      examination:
        - Pallor and petechiae without splenomegaly or lymphadenopathy
      tests:
        - Pancytopenia with very low reticulocytes and no abnormal circulating cells
        - Biopsy shows fatty hypocellular marrow without excess blasts, fibrosis or infiltration
        - Severe when cellularity is under 25%, with two of neutrophils under 500, platelets under 20,000, reticulocytes under 60,000/microL
    hallmarks: [pancytopenia, hypocellular marrow / fatty marrow / marrow replaced by adipocytes, low reticulocyte count]
    findings: [petechiae / easy bruising, fatigue, pallor, recurrent infections / fever, mucosal bleeding, chloramphenicol / carbamazepine / benzene, recent hepatitis, normal cell morphology, normal spleen size]
    against: [splenomegaly, blasts, lymphadenopathy]
    differentials:
      Acute myeloid leukemia: blasts in blood or marrow
      Myelodysplastic syndrome: cellular dysplastic marrow
      Fanconi anemia: short stature and thumb anomalies
      Paroxysmal nocturnal hemoglobinuria: hemolysis and thrombosis
      Vitamin B12 deficiency: megaloblastic cellular marrow
  - name: Immune thrombocytopenia
    synonyms: [ITP, idiopathic thrombocytopenic purpura, immune thrombocytopenic purpura, Werlhof disease]
    chinese_names: [免疫性血小板减少症, 特发性血小板减少性紫癜, 原发免疫性血小板减少症]
    ages: [2, 80]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Bruising, nosebleeds or heavy periods in an otherwise well person; abrupt after viral illness in children
      examination:
        - Nonpalpable petechiae and oral blood blisters, with normal spleen and lymph nodes
      tests:
        - Isolated platelet count under 100,000/microL with normal clotting times
        - Smear shows large platelets without clumps, schistocytes or blasts
        - Drugs, HIV, hepatitis C and lupus are excluded in primary disease
    hallmarks: [isolated thrombocytopenia / thrombocytopenia, petechiae / pinpoint red spots]
    findings: [recent viral infection, easy bruising / purpura, epistaxis / gum bleeding, large platelets, normal PT, normal hemoglobin, normal white cell count, increased megakaryocytes, heavy periods, well-appearing child / playful, HIV / hepatitis C]
    against: [schistocytes, splenomegaly, blasts]
    differentials:
      Thrombotic thrombocytopenic purpura: hemolysis with schistocytes
      Acute lymphoblastic leukemia: bone pain, organomegaly and blasts
      Disseminated intravascular coagulation: ill patient with prolonged clotting times
      Drug-induced thrombocytopenia: follows a new drug
      IgA vasculitis: palpable purpura with normal platelets
      Meningococcemia: fever with spreading purpura
  - name: Thrombotic thrombocytopenic purpura
    synonyms: [TTP, Moschcowitz disease, Moschcowitz syndrome]
    chinese_names: [血栓性血小板减少性紫癜]
    ages: [20, 60]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Adult, more often a woman, with days of fatigue, headache, confusion or transient focal deficits
      examination:
        - Petechiae, pallor and fluctuating neurologic signs; the full pentad with fever and kidney failure is uncommon
      tests:
        - Schistocytes and antiglobulin-negative hemolysis, with platelets usually under 30,000/microL
        - Normal clotting times and at most modestly raised creatinine
        - ADAMTS13 activity under 10%, usually with an inhibitor
    hallmarks: [schistocytes / fragmented red cells / helmet cells / fragmented erythrocytes, thrombocytopenia, confusion / fluctuating neurologic deficits, low ADAMTS13 activity]
    findings: [fever, anemia, elevated lactate dehydrogenase / elevated LDH, normal PT / normal coagulation tests, petechiae / purpura, mildly elevated creatinine, headache, jaundice / indirect hyperbilirubinemia / elevated indirect bilirubin, negative Coombs test]
    against: [prolonged PT, low fibrinogen]
    differentials:
      Disseminated intravascular coagulation: prolonged clotting times and low fibrinogen
      Hemolytic uremic syndrome: dominant kidney failure after diarrhea
      HELLP syndrome: late pregnancy with raised aminotransferases
      Hypertensive emergency: extreme pressure with retinopathy
      Immune thrombocytopenia: no hemolysis
  - name: Hemolytic uremic syndrome
    synonyms: [HUS, Gasser syndrome]
    subtypes: [atypical hemolytic uremic syndrome, Shiga toxin-associated hemolytic uremic syndrome, complement-mediated hemolytic uremic syndrome]
    chinese_names: [溶血尿毒综合征, 溶血性尿毒症综合征]
    ages: [0.5, 50]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Young child with lethargy and falling urine output 5 to 10 days after bloody diarrhea begins
        - Complement-mediated forms often lack diarrhea and may recur
      examination:
        - Marked pallor, edema and hypertension, with little purpura
      tests:
        - Schistocytic hemolytic anemia, thrombocytopenia and prominent acute kidney injury
        - Stool positive for Shiga toxin or Escherichia coli O157:H7
        - Normal clotting times and ADAMTS13 activity over 10%
    hallmarks: [recent bloody diarrhea, schistocytes / fragmented red cells / helmet cells / fragmented erythrocytes, elevated creatinine / acute kidney injury]
    findings: [thrombocytopenia, anemia / pallor, oliguria, undercooked beef, Escherichia coli O157 / Shiga toxin, hematuria, hypertension, elevated lactate dehydrogenase / elevated LDH, normal PT, edema]
    against: [prolonged PT, normal platelet count]
    differentials:
      Thrombotic thrombocytopenic purpura: neurologic signs with ADAMTS13 under 10%
      Disseminated intravascular coagulation: prolonged clotting times
      IgA vasculitis: palpable purpura with normal platelets
      Poststreptococcal glomerulonephritis: no hemolysis or thrombocytopenia
  - name: Heparin-induced thrombocytopenia
    synonyms: [HIT, heparin-induced thrombocytopenia and thrombosis, white clot syndrome]
    chinese_names: [肝素诱导的血小板减少症]
    ages: [40, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Platelets fall 5 to 10 days after starting heparin, or within a day after recent exposure
        - New venous or arterial thrombosis rather than bleeding
      examination:
        - Necrosis at injection sites, or a swollen or ischemic limb
      tests:
        - Platelet fall over 50%, rarely below 20,000/microL, with a 4Ts score of 4 or more
        - Positive platelet factor 4-heparin immunoassay, confirmed by serotonin release assay
    hallmarks: [recent heparin exposure / enoxaparin / heparin infusion / subcutaneous heparin, falling platelet count / thrombocytopenia, platelet factor 4 antibodies / positive serotonin release assay / anti-PF4 antibodies]
    findings: [new thrombosis on heparin, onset about a week after heparin, skin necrosis at injection site, recent cardiac surgery / recent orthopedic surgery, leg swelling, limb ischemia, pulmonary embolism, normal PT]
    against: [schistocytes, mucosal bleeding]
    differentials:
      Disseminated intravascular coagulation: bleeding with low fibrinogen
      Thrombotic thrombocytopenic purpura: schistocytes and confusion
      Drug-induced thrombocytopenia: very low platelets with bleeding
      Antiphospholipid syndrome: persistent antiphospholipid antibodies
  - name: Disseminated intravascular coagulation
    synonyms: [DIC, consumptive coagulopathy, defibrination syndrome, disseminated intravascular coagulopathy]
    chinese_names: [弥散性血管内凝血, 弥漫性血管内凝血]
    ages: [15, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Bleeding or organ failure complicating sepsis, major trauma, obstetric emergency, cancer or promyelocytic leukemia
      examination:
        - Oozing from puncture sites and wounds, widespread ecchymoses, purpura fulminans or ischemic digits
      tests:
        - Falling platelets with prolonged prothrombin and partial thromboplastin times
        - Markedly raised D-dimer and low or falling fibrinogen, often with schistocytes
        - Low factor VIII helps separate it from liver disease
    hallmarks: [oozing from venipuncture sites / bleeding from IV sites / bleeding around catheter, low fibrinogen, elevated D-dimer / elevated fibrin degradation products / elevated fibrin split products]
    findings: [prolonged PT, prolonged PTT, thrombocytopenia, schistocytes, sepsis, placental abruption / major trauma, ecchymoses / petechiae, hypotension, digital ischemia]
    against: [normal PT, normal D-dimer]
    differentials:
      Thrombotic thrombocytopenic purpura: normal clotting times
      Acute liver failure: jaundice with preserved factor VIII
      Heparin-induced thrombocytopenia: thrombosis with normal fibrinogen
      Vitamin K deficiency: normal platelets and fibrinogen
  - name: Hemophilia A
    synonyms: [congenital factor VIII deficiency, classic hemophilia, factor VIII deficiency]
    chinese_names: [血友病A, 甲型血友病]
    ages: [0, 25]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Boy with joint and muscle bleeds or prolonged bleeding after circumcision or dental work
        - Affected maternal male relatives, though a third are sporadic
      examination:
        - Warm swollen knee, elbow or ankle and deep hematomas, without petechiae
      tests:
        - Prolonged partial thromboplastin time that corrects on mixing, with normal prothrombin time and platelets
        - Factor VIII under 40%, severe under 1%, with normal von Willebrand factor
    hallmarks: [hemarthrosis / swollen joint after minor trauma / bleeding into joints / knee swelling after minor fall, prolonged PTT, low factor VIII]
    findings: [maternal uncle with bleeding, prolonged bleeding after circumcision / bleeding after dental extraction, muscle hematoma, normal PT, normal platelet count, PTT corrects with mixing, easy bruising, normal bleeding time]
    against: [petechiae, prolonged PT, thrombocytopenia]
    differentials:
      Hemophilia B: low factor IX
      Von Willebrand disease: mucosal bleeding in both sexes
      Acquired hemophilia: adult onset without correction on mixing
      Child physical abuse: patterned injuries with normal clotting
      Septic arthritis: fever with purulent joint fluid
  - name: Von Willebrand disease
    synonyms: [VWD, von Willebrand factor deficiency, von Willebrand disorder]
    chinese_names: [血管性血友病]
    ages: [3, 45]
    frequency: uncommon
    key_points:
      history:
        - Lifelong nosebleeds, heavy periods and prolonged bleeding after extractions or childbirth, in relatives of both sexes
      examination:
        - Scattered bruises and gum bleeding; hemarthrosis only in severe types
      tests:
        - Von Willebrand factor antigen or activity under 30 IU/dL, or under 50 with abnormal bleeding
        - Activity-to-antigen ratio under 0.7 suggests type 2
        - Platelets usually normal; partial thromboplastin time prolonged only if factor VIII is low
    hallmarks: [heavy menstrual bleeding / menorrhagia / heavy periods, low von Willebrand factor / reduced ristocetin cofactor activity / abnormal ristocetin assay, prolonged bleeding after dental extraction]
    findings: [recurrent epistaxis / frequent nosebleeds, easy bruising, family history of bleeding, prolonged bleeding time, normal platelet count, mildly prolonged PTT, normal PT, gum bleeding, postpartum hemorrhage, low factor VIII]
    against: [prolonged PT]
    differentials:
      Hemophilia A: joint bleeds in males with normal von Willebrand factor
      Immune thrombocytopenia: acquired with low platelets
      Bernard-Soulier syndrome: giant platelets
      Glanzmann thrombasthenia: aggregation only with ristocetin
  - name: Acute myeloid leukemia
    synonyms: [AML, acute myelogenous leukemia, acute myeloblastic leukemia, acute nonlymphocytic leukemia]
    subtypes: [acute monocytic leukemia, acute myelomonocytic leukemia, acute megakaryoblastic leukemia, therapy-related acute myeloid leukemia, leukemia cutis]
    chinese_names: [急性髓系白血病, 急性髓细胞白血病, 急性非淋巴细胞白血病]
    ages: [25, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Weeks of fatigue, infection and bleeding, usually in an older adult, sometimes after myelodysplasia or chemotherapy
      examination:
        - Pallor, bruising and fever; gum hypertrophy or skin infiltrates in monocytic types
      tests:
        - At least 20% myeloid blasts in marrow or blood, or fewer with a defining genetic abnormality
        - Auer rods, and blasts expressing myeloperoxidase, CD13, CD33 or CD117
        - Translocation t(15;17), often with coagulopathy, marks promyelocytic leukemia
    hallmarks: [Auer rods / needle-like cytoplasmic inclusions, myeloblasts / circulating blasts / blasts on smear, myeloperoxidase positive]
    findings: [anemia, thrombocytopenia, fatigue, fever / recurrent infections, bruising / petechiae, gingival hypertrophy / bleeding gums, leukocytosis, previous chemotherapy / previous myelodysplasia, neutropenia, pallor]
    against: [TdT-positive lymphoblasts]
    differentials:
      Acute promyelocytic leukemia: coagulopathy with t(15;17)
      Acute lymphoblastic leukemia: lymphoid markers without myeloperoxidase
      Myelodysplastic syndrome: under 20% blasts
      Chronic myeloid leukemia: maturing granulocytes with basophilia
      Aplastic anemia: empty marrow without blasts
  - name: Acute lymphoblastic leukemia
    synonyms: [ALL, acute lymphocytic leukemia, acute lymphoid leukemia]
    subtypes: [B-cell acute lymphoblastic leukemia, T-cell acute lymphoblastic leukemia, precursor B-cell lymphoblastic leukemia, lymphoblastic lymphoma]
    chinese_names: [急性淋巴细胞白血病, 急淋]
    ages: [1, 30]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Child, typically aged 2 to 5, with weeks of fever, tiredness, bruising and bone pain or limp
      examination:
        - Pallor, petechiae, lymphadenopathy and hepatosplenomegaly; occasionally testicular enlargement
      tests:
        - Anemia and thrombocytopenia with any white count; marrow has at least 20% lymphoblasts
        - Blasts express terminal deoxynucleotidyl transferase with CD19 and CD10, or cytoplasmic CD3, but not myeloperoxidase
        - An anterior mediastinal mass suggests T-cell disease
    hallmarks: [lymphoblasts / circulating blasts, TdT positive / CD10 positive / terminal deoxynucleotidyl transferase, bone pain / refusal to walk]
    findings: [fever, pallor / anemia, petechiae / bruising, thrombocytopenia, hepatosplenomegaly, lymphadenopathy, fatigue, anterior mediastinal mass, Down syndrome, testicular enlargement]
    against: [Auer rods, myeloperoxidase positive]
    differentials:
      Acute myeloid leukemia: Auer rods and myeloperoxidase
      Aplastic anemia: no organomegaly or blasts
      Immune thrombocytopenia: isolated low platelets in a well child
      Infectious mononucleosis: pharyngitis with reactive lymphocytes
      Juvenile idiopathic arthritis: morning stiffness without cytopenias
  - name: Chronic myeloid leukemia
    synonyms: [CML, chronic myelogenous leukemia, chronic granulocytic leukemia]
    chinese_names: [慢性髓系白血病, 慢性粒细胞白血病, 慢粒]
    ages: [35, 80]
    frequency: uncommon
    key_points:
      history:
        - Middle-aged or older adult with incidental leukocytosis, or fatigue, sweats and early satiety
      examination:
        - Splenomegaly, sometimes massive, with little lymphadenopathy
      tests:
        - Marked leukocytosis spanning all granulocyte stages, with basophilia and few blasts in chronic phase
        - BCR::ABL1 fusion or the Philadelphia chromosome t(9;22) is required
        - Low leukocyte alkaline phosphatase, unlike a leukemoid reaction
    hallmarks: ["BCR-ABL fusion / Philadelphia chromosome / t(9;22)", marked leukocytosis with myelocytes / immature granulocytes / myelocytes and metamyelocytes, basophilia]
    findings: [splenomegaly, low leukocyte alkaline phosphatase, early satiety / left upper quadrant fullness, fatigue, night sweats, weight loss, thrombocytosis, few blasts, eosinophilia]
    against: [high leukocyte alkaline phosphatase, smudge cells]
    differentials:
      Acute myeloid leukemia: at least 20% blasts
      Leukemoid reaction: infection with toxic granulation and no basophilia
      Primary myelofibrosis: teardrop cells without BCR::ABL1
      Chronic lymphocytic leukemia: mature lymphocytosis
  - name: Chronic lymphocytic leukemia
    synonyms: [small lymphocytic lymphoma, CLL, B-cell chronic lymphocytic leukemia, chronic lymphatic leukemia]
    chinese_names: [慢性淋巴细胞白血病, 慢淋]
    ages: [55, 90]
    frequency: uncommon
    key_points:
      history:
        - Older adult with incidental lymphocytosis, recurrent infections or autoimmune hemolysis
      examination:
        - Symmetric, painless, mobile lymph nodes and splenomegaly, or no signs early on
      tests:
        - At least 5,000/microL clonal B lymphocytes in blood for 3 months
        - Small mature lymphocytes with smudge cells
        - Flow cytometry shows CD5, CD19 and CD23 with dim CD20 and light-chain restriction
    hallmarks: [marked lymphocytosis / small mature lymphocytes, smudge cells / fragile disrupted lymphocytes, CD5 and CD23 positive B cells]
    findings: [painless lymphadenopathy, splenomegaly, incidental finding, fatigue, recurrent infections, autoimmune hemolytic anemia, hypogammaglobulinemia, thrombocytopenia, weight loss]
    against: [blasts, cyclin D1 positive]
    differentials:
      Mantle cell lymphoma: cyclin D1 positive and usually CD23 negative
      Hairy cell leukemia: pancytopenia with hairy cells
      Acute lymphoblastic leukemia: blasts with marrow failure
      Chronic myeloid leukemia: granulocytosis with basophilia
  - name: Myelodysplastic syndrome
    synonyms: [myelodysplasia, MDS, myelodysplastic neoplasm, preleukemia]
    subtypes: [refractory anemia with excess blasts, 5q deletion syndrome, therapy-related myelodysplastic syndrome]
    chinese_names: [骨髓增生异常综合征]
    ages: [60, 90]
    frequency: uncommon
    key_points:
      history:
        - Older adult with slowly worsening fatigue, infections or bruising, sometimes years after chemotherapy or radiation
      examination:
        - Pallor and purpura; splenomegaly is unusual
      tests:
        - Persistent cytopenia, often macrocytic anemia with hypolobated neutrophils, despite normal B12, folate and copper
        - Usually cellular marrow with dysplasia in at least 10% of a lineage and under 20% blasts
        - Ring sideroblasts, 5q deletion, monosomy 7 or SF3B1 mutation support it
    hallmarks: [dysplastic marrow cells / multilineage dysplasia, pseudo-Pelger-Huët cells / bilobed neutrophils / hypolobulated neutrophils, macrocytic anemia with normal B12]
    findings: [pancytopenia, hypercellular marrow, ring sideroblasts, previous chemotherapy / previous radiation, fatigue, easy bruising, recurrent infections, low reticulocyte count, 5q deletion, hypogranular neutrophils]
    against: [hypersegmented neutrophils, massive splenomegaly]
    differentials:
      Acute myeloid leukemia: at least 20% blasts
      Vitamin B12 deficiency: hypersegmented neutrophils and low B12
      Aplastic anemia: empty marrow without dysplasia
      Primary myelofibrosis: large spleen and teardrop cells
      Copper deficiency: zinc excess or gastric surgery, with low copper
  - name: Polycythemia vera
    synonyms: [polycythemia rubra vera, primary polycythemia, Vaquez disease]
    chinese_names: [真性红细胞增多症]
    ages: [45, 85]
    frequency: uncommon
    key_points:
      history:
        - Headache, itching after warm water, burning extremities or thrombosis, typically around age 60
      examination:
        - Ruddy face, injected conjunctivae and splenomegaly, with normal oxygen saturation
      tests:
        - Hemoglobin over 16.5 g/dL in men or 16 in women, or hematocrit over 49% or 48%
        - JAK2 V617F or exon 12 mutation, with low erythropoietin
        - Hypercellular marrow with growth of all three lineages, often with leukocytosis and thrombocytosis
    hallmarks: [elevated hematocrit / elevated hemoglobin / polycythemia / erythrocytosis, itching after hot shower / aquagenic pruritus / itching after bathing, low erythropoietin, JAK2 mutation]
    findings: [facial plethora / ruddy complexion, splenomegaly, headache / dizziness, erythromelalgia / burning red hands, thrombosis, thrombocytosis, leukocytosis, gout, blurred vision, hypertension]
    against: [elevated erythropoietin, hypoxemia]
    differentials:
      Secondary polycythemia: hypoxia or tumor with unsuppressed erythropoietin
      Essential thrombocythemia: high platelets with normal hematocrit
      Chronic myeloid leukemia: BCR::ABL1 with marked leukocytosis
      Dehydration: hematocrit corrects with fluids
      Renal cell carcinoma: renal mass with high erythropoietin
  - name: Essential thrombocythemia
    synonyms: [essential thrombocytosis, primary thrombocythemia, primary thrombocytosis]
    chinese_names: [原发性血小板增多症]
    ages: [30, 80]
    frequency: uncommon
    key_points:
      history:
        - Often incidental; otherwise headache, transient visual symptoms, thrombosis or paradoxical bleeding
      examination:
        - Red, warm, painful fingers or toes, with at most mild splenomegaly
      tests:
        - Platelets persistently 450,000/microL or more without iron deficiency, inflammation or splenectomy
        - JAK2, CALR or MPL mutation in about 90%, with no BCR::ABL1
        - Marrow shows large mature megakaryocytes with hyperlobulated nuclei and little fibrosis
    hallmarks: [persistent thrombocytosis / markedly elevated platelets / thrombocytosis, enlarged hyperlobulated megakaryocytes, JAK2 mutation / CALR mutation]
    findings: [erythromelalgia / burning red hands, headache, thrombosis, transient visual disturbance, mucosal bleeding, mild splenomegaly, normal hematocrit, normal ferritin, giant platelets]
    against: [low ferritin, BCR-ABL fusion, elevated hematocrit]
    differentials:
      Iron deficiency anemia: reactive thrombocytosis with low ferritin
      Polycythemia vera: raised hematocrit
      Chronic myeloid leukemia: BCR::ABL1
      Primary myelofibrosis: anemia and marrow fibrosis
  - name: Primary myelofibrosis
    synonyms: [myelofibrosis, chronic idiopathic myelofibrosis, agnogenic myeloid metaplasia, myelofibrosis with myeloid metaplasia, idiopathic myelofibrosis]
    chinese_names: [原发性骨髓纤维化, 骨髓纤维化]
    ages: [50, 85]
    frequency: rare
    key_points:
      history:
        - Older adult with profound fatigue, night sweats, weight loss, bone pain and abdominal fullness
      examination:
        - Massive firm splenomegaly, often with hepatomegaly
      tests:
        - Anemia with teardrop cells, nucleated red cells and immature granulocytes
        - Dry marrow tap; biopsy shows clustered atypical megakaryocytes with reticulin or collagen fibrosis
        - Usually a JAK2, CALR or MPL mutation, without BCR::ABL1 or preceding polycythemia vera or thrombocythemia
    hallmarks: [teardrop cells / dacrocytes / teardrop-shaped erythrocytes, dry tap / marrow fibrosis / unsuccessful marrow aspiration / reticulin fibrosis, massive splenomegaly]
    findings: [leukoerythroblastic smear / nucleated red cells, anemia, fatigue, early satiety, weight loss, night sweats, JAK2 mutation, hepatomegaly, extramedullary hematopoiesis]
    against: [BCR-ABL fusion]
    differentials:
      Chronic myeloid leukemia: BCR::ABL1 with basophilia
      Hairy cell leukemia: hairy lymphocytes and monocytopenia
      Myelodysplastic syndrome: dysplasia without a large spleen
      Bone metastases: carcinoma cells in the marrow
  - name: Hodgkin lymphoma
    synonyms: [Hodgkin disease]
    subtypes: [classic Hodgkin lymphoma, classical Hodgkin lymphoma, nodular sclerosis Hodgkin lymphoma, mixed cellularity Hodgkin lymphoma, nodular lymphocyte-predominant Hodgkin lymphoma]
    chinese_names: [霍奇金淋巴瘤, 霍奇金病]
    ages: [15, 70]
    frequency: uncommon
    key_points:
      history:
        - Young adult, or one over 55, with a persistent painless neck lump
        - Fever, drenching sweats, weight loss, itching or node pain after alcohol
      examination:
        - Rubbery cervical or supraclavicular nodes involving contiguous groups
      tests:
        - Excised node shows Reed-Sternberg cells, CD30 and usually CD15 positive, in a mixed inflammatory background
        - Chest imaging often shows an anterior mediastinal mass
    hallmarks: [Reed-Sternberg cells / binucleate owl-eye cells / large cells with bilobed nuclei, painless cervical lymphadenopathy / rubbery supraclavicular node / nontender enlarged cervical nodes, CD15 and CD30 positive]
    findings: [mediastinal mass, night sweats, fever / cyclical fever, weight loss, pruritus, node pain after alcohol, eosinophilia, elevated ESR, cough]
    differentials:
      Non-Hodgkin lymphoma: noncontiguous or extranodal disease without Reed-Sternberg cells
      Tuberculosis: caseating granulomas
      Infectious mononucleosis: pharyngitis with tender nodes
      Sarcoidosis: symmetric hilar nodes with granulomas
  - name: Non-Hodgkin lymphoma
    synonyms: [NHL]
    subtypes: [B-cell lymphoma, T-cell lymphoma, peripheral T-cell lymphoma, marginal zone lymphoma, primary thyroid lymphoma, primary cardiac lymphoma, primary bone lymphoma, primary pulmonary lymphoma, primary hepatic lymphoma, plasmablastic lymphoma, primary effusion lymphoma, hepatosplenic T-cell lymphoma, enteropathy-associated T-cell lymphoma]
    chinese_names: [非霍奇金淋巴瘤]
    ages: [35, 85]
    frequency: uncommon
    key_points:
      history:
        - Painless nodes waxing and waning for months, or a rapidly growing mass with fever, sweats and weight loss
        - Older age, HIV, immunosuppression or autoimmune disease
      examination:
        - Firm nodes in noncontiguous regions, splenomegaly or extranodal masses in tonsil, gut, skin or testis
      tests:
        - Biopsy shows architecture effaced by clonal lymphocytes, usually CD20-positive B cells; immunophenotype defines the subtype
        - Lactate dehydrogenase is often raised in aggressive forms
    hallmarks: [painless generalized lymphadenopathy, monoclonal lymphocytes on biopsy / effaced nodal architecture / atypical lymphoid infiltrate]
    findings: [night sweats, weight loss, fever, elevated lactate dehydrogenase / elevated LDH, splenomegaly, extranodal mass, CD20 positive, HIV / immunosuppression, Sjögren syndrome / Hashimoto thyroiditis, fatigue]
    against: [Reed-Sternberg cells]
    differentials:
      Hodgkin lymphoma: contiguous nodes with Reed-Sternberg cells
      Chronic lymphocytic leukemia: blood lymphocytosis with smudge cells
      Tuberculosis: caseating granulomas
      Sarcoidosis: noncaseating granulomas
  - name: Multiple myeloma
    synonyms: [myeloma, plasma cell myeloma, Kahler disease, myelomatosis]
    subtypes: [light chain myeloma, smoldering myeloma, myeloma kidney, myeloma cast nephropathy]
    chinese_names: [多发性骨髓瘤, 浆细胞骨髓瘤]
    ages: [50, 85]
    frequency: uncommon
    key_points:
      history:
        - Older adult with persistent back or rib pain, pathologic fractures, fatigue and recurrent infections
      examination:
        - Pallor and focal bone tenderness, usually without enlarged nodes or spleen
      tests:
        - Monoclonal protein in serum or urine, or abnormal free light-chain ratio; rouleaux on smear
        - At least 10% clonal marrow plasma cells, or a biopsy-proven plasmacytoma
        - Plus hypercalcemia, kidney impairment, anemia, lytic lesions or a defining biomarker such as 60% plasma cells
    hallmarks: [lytic bone lesions / punched-out lesions / osteolytic lesions / lucent skull lesions, monoclonal protein / M spike / monoclonal spike / paraprotein, clonal plasma cells in marrow / sheets of plasma cells]
    findings: [back pain / bone pain, hypercalcemia, anemia, elevated creatinine, rouleaux / stacked red cells, Bence Jones protein / urine light chains, elevated total protein, pathologic fracture, recurrent infections, elevated ESR, fatigue]
    against: [osteoblastic lesions]
    differentials:
      Bone metastases: known carcinoma without a monoclonal protein
      Monoclonal gammopathy of undetermined significance: no organ damage and under 10% plasma cells
      Waldenström macroglobulinemia: IgM with hyperviscosity and nodes
      Primary hyperparathyroidism: raised parathyroid hormone
      Osteoporosis: normal blood count and calcium
      Solitary plasmacytoma: one lesion with normal marrow
  - name: Amyloidosis
    synonyms: [systemic amyloidosis]
    subtypes: [AL amyloidosis, AA amyloidosis, light chain amyloidosis, primary amyloidosis, secondary amyloidosis, transthyretin amyloidosis, dialysis-related amyloidosis, renal amyloidosis, localized amyloidosis, amyloidoma, gastrointestinal amyloidosis, hepatic amyloidosis]
    chinese_names: [淀粉样变性, 系统性淀粉样变性]
    ages: [45, 85]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Unexplained heart failure, nephrotic proteinuria, neuropathy or bilateral carpal tunnel syndrome
        - Plasma cell disorder, chronic inflammation, advanced age or family history
      examination:
        - Macroglossia and periorbital purpura in light-chain disease; hepatomegaly, edema and postural hypotension
      tests:
        - Biopsy shows Congo red deposits with apple-green birefringence; a negative fat sample does not exclude it
        - With heart involvement, walls are thick and ECG voltage is often low
        - Tissue typing identifies the protein, since a monoclonal protein may be incidental
    hallmarks: [apple-green birefringence / Congo red positive / amorphous eosinophilic deposits, macroglossia / enlarged tongue, periorbital purpura]
    findings: [nephrotic-range proteinuria, restrictive cardiomyopathy / thick ventricular walls, low voltage ECG, hepatomegaly, bilateral carpal tunnel syndrome, peripheral neuropathy, orthostatic hypotension, monoclonal light chains, chronic inflammatory disease, edema, waxy skin]
    differentials:
      Multiple myeloma: lytic lesions and hypercalcemia
      Hypertrophic cardiomyopathy: high ECG voltage without systemic features
      Membranous nephropathy: Congo red negative immune deposits
      Diabetic neuropathy: long-standing diabetes
  - name: Febrile neutropenia
    synonyms: [neutropenic fever, neutropenic sepsis, fever with neutropenia]
    chinese_names: [中性粒细胞减少伴发热, 发热性中性粒细胞减少症, 粒缺伴发热]
    ages: [5, 80]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Fever typically 7 to 14 days after cytotoxic chemotherapy, often the only symptom
      examination:
        - One oral temperature of at least 38.3 C, or 38.0 C sustained for an hour
        - Inflammation is muted; mouth, catheter sites, lungs and perianal skin may reveal a source
      tests:
        - Neutrophils under 500/microL, or expected to fall below that within 48 hours
        - Peripheral and catheter blood cultures are positive in only a minority
    hallmarks: [fever, neutropenia / low absolute neutrophil count, recent chemotherapy]
    findings: [known cancer / leukemia, chills, oral mucositis, central venous catheter, tachycardia, hypotension, few localizing signs, positive blood cultures / Pseudomonas]
    against: [normal neutrophil count]
    differentials:
      Central line-associated bloodstream infection: catheter cultures turn positive first
      Invasive aspergillosis: persistent fever with haloed lung nodules
      Agranulocytosis: idiosyncratic reaction to a noncytotoxic drug
      Febrile nonhemolytic transfusion reaction: brief fever during transfusion
      Neutropenic enterocolitis: abdominal pain with a thick cecum
  - name: Tumor lysis syndrome
    synonyms: [TLS, acute tumor lysis syndrome]
    chinese_names: [肿瘤溶解综合征]
    ages: [3, 80]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Nausea, cramps, oliguria or seizures 12 to 72 hours into treatment of bulky lymphoma or leukemia; occasionally spontaneous
      examination:
        - Tetany, irregular pulse and fluid overload
      tests:
        - Two or more of high uric acid, high potassium, high phosphate and low calcium
        - Thresholds are urate 8 mg/dL, potassium 6 mmol/L, phosphate 4.5 mg/dL (adults) and calcium 7 mg/dL
        - Creatinine 1.5 times the upper limit, arrhythmia or seizure defines the clinical syndrome
    hallmarks: [recently started chemotherapy, hyperuricemia, hyperphosphatemia]
    findings: [hyperkalemia, hypocalcemia, elevated creatinine, bulky lymphoma / acute leukemia, oliguria, elevated lactate dehydrogenase / elevated LDH, arrhythmia / peaked T waves, tetany / muscle cramps, uric acid crystals, nausea]
    against: [hypercalcemia]
    differentials:
      Sepsis: fever and shock with a source
      Rhabdomyolysis: very high creatine kinase
      Acute tubular necrosis: nephrotoxin without a marked urate rise
  - name: Acute hemolytic transfusion reaction
    synonyms: [AHTR, immediate hemolytic transfusion reaction, ABO-incompatible transfusion reaction]
    chinese_names: [急性溶血性输血反应]
    ages: [15, 85]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever, rigors, flank pain and burning at the infusion site within minutes to 24 hours of transfusion
      examination:
        - Hypotension, red-brown urine and oozing from line sites, usually without hives or wheeze
      tests:
        - Pink plasma, hemoglobinuria, low haptoglobin and raised lactate dehydrogenase
        - Direct antiglobulin test usually positive; identity check and repeat crossmatch reveal incompatibility, most often ABO
    hallmarks: [onset within minutes of transfusion / during blood transfusion, flank pain / back pain, hemoglobinuria / red-brown urine / dark urine]
    findings: [fever / chills, hypotension, positive direct Coombs test / positive direct antiglobulin test, ABO mismatch / clerical error, oozing from IV sites, pink plasma, burning at infusion site, tachycardia, oliguria, low haptoglobin]
    against: [urticaria, wheezing]
    differentials:
      Anaphylaxis: hives and wheeze without fever
      Sepsis: contaminated unit with positive cultures
      Transfusion-related acute lung injury: hypoxemia with bilateral infiltrates
      Febrile nonhemolytic transfusion reaction: fever without hemolysis or shock
  - name: Alpha thalassemia
    subtypes: [alpha thalassemia trait, alpha thalassemia minor, hemoglobin H disease, hemoglobin Bart hydrops fetalis]
    chinese_names: [α地中海贫血, α珠蛋白生成障碍性贫血]
    ages: [0, 45]
    frequency: uncommon
    key_points:
      history:
        - Lifelong microcytosis with Southeast Asian or African ancestry; hydrops when all four genes are lost
      examination:
        - Normal in trait; jaundice and splenomegaly in hemoglobin H disease
      tests:
        - Normal iron and hemoglobin A2; gene testing confirms, and severe forms show hemoglobin H or Bart
    hallmarks: [low MCV / microcytic anemia, normal hemoglobin electrophoresis / normal hemoglobin A2, hemoglobin H / hemoglobin Bart]
    findings: [Southeast Asian ancestry / African ancestry, normal ferritin, target cells, high red cell count, anemia unresponsive to iron, hydrops fetalis, splenomegaly, alpha-globin gene deletion]
    against: [elevated hemoglobin A2, low ferritin]
    differentials:
      Beta thalassemia minor: raised hemoglobin A2
      Iron deficiency anemia: low ferritin
      Hemolytic disease of the newborn: hydrops with maternal antibodies
  - name: Beta thalassemia minor
    synonyms: [beta thalassemia trait, heterozygous beta thalassemia]
    chinese_names: [轻型β地中海贫血, β地中海贫血轻型]
    ages: [2, 55]
    frequency: common
    key_points:
      history:
        - Incidental mild anemia that does not respond to iron
      examination:
        - Normal or slightly pale
      tests:
        - Hemoglobin A2 above 3.5% with marked microcytosis and normal iron stores
    hallmarks: [elevated hemoglobin A2, low MCV / mild microcytic anemia, normal ferritin / normal iron studies]
    findings: [target cells, Mediterranean ancestry, high red cell count, normal RDW, asymptomatic, anemia unresponsive to iron, basophilic stippling, family history of anemia]
    against: [low ferritin, transfusion dependence]
    differentials:
      Iron deficiency anemia: low ferritin and low red cell count
      Alpha thalassemia: normal hemoglobin A2
      Lead poisoning: raised blood lead
  - name: Beta thalassemia major
    synonyms: [Cooley anemia, thalassemia major, transfusion-dependent beta thalassemia]
    chinese_names: [重型β地中海贫血, 库利贫血]
    ages: [0.4, 5]
    frequency: rare
    key_points:
      history:
        - Severe pallor and poor growth from about 6 months, needing regular transfusion
      examination:
        - Hepatosplenomegaly, jaundice, frontal bossing and prominent maxilla
      tests:
        - Severe microcytic anemia with mostly hemoglobin F and little or no hemoglobin A
    hallmarks: [markedly elevated hemoglobin F / elevated fetal hemoglobin, chipmunk facies / frontal bossing, severe microcytic anemia]
    findings: [hepatosplenomegaly, transfusion dependence, hair-on-end skull / crew cut skull, failure to thrive, jaundice, target cells, nucleated red cells, Mediterranean ancestry, iron overload]
    differentials:
      Sickle cell disease: pain crises with hemoglobin S
      Iron deficiency anemia: low ferritin without organomegaly
      Diamond-Blackfan anemia: macrocytosis with absent erythroid precursors
  - name: Sideroblastic anemia
    subtypes: [X-linked sideroblastic anemia, acquired sideroblastic anemia]
    chinese_names: [铁粒幼细胞贫血, 铁粒幼细胞性贫血]
    ages: [10, 85]
    frequency: rare
    key_points:
      history:
        - Anemia with alcohol, isoniazid, copper deficiency, myelodysplasia or affected male relatives
      examination:
        - Pallor, sometimes with hepatosplenomegaly from iron overload
      tests:
        - Prussian blue staining of marrow shows ring sideroblasts; iron and ferritin are usually high
    hallmarks: [ring sideroblasts / ringed sideroblasts / iron-laden mitochondria, elevated serum iron / high transferrin saturation, isoniazid / heavy alcohol use]
    findings: [microcytic anemia, elevated ferritin, basophilic stippling, Pappenheimer bodies, dimorphic red cells, responds to pyridoxine, fatigue, low-normal total iron-binding capacity]
    against: [low ferritin]
    differentials:
      Iron deficiency anemia: low iron and ferritin
      Lead poisoning: colic, neuropathy and raised lead
      Thalassemia: target cells with abnormal hemoglobin studies
      Myelodysplastic syndrome: clonal dysplasia with other cytopenias
  - name: Pernicious anemia
    synonyms: [Addisonian anemia, Biermer disease]
    chinese_names: [恶性贫血]
    ages: [40, 85]
    frequency: uncommon
    key_points:
      history:
        - Gradual fatigue, sore tongue and tingling, often with other autoimmune disease
      examination:
        - Lemon-yellow pallor, smooth tongue and reduced vibration sense
      tests:
        - Low B12 with intrinsic factor antibodies, which are specific but found in only about half
    hallmarks: [intrinsic factor antibodies / parietal cell antibodies, low vitamin B12, atrophic gastritis]
    findings: [macrocytic anemia / high MCV, autoimmune thyroid disease / vitiligo, hypersegmented neutrophils, glossitis / smooth tongue / beefy red tongue, paresthesia, loss of vibration sense, elevated gastrin, elevated methylmalonic acid, mild jaundice]
    differentials:
      Folate deficiency: normal B12 and methylmalonic acid
      Myelodysplastic syndrome: dysplasia with normal vitamins
      Small intestinal bacterial overgrowth: bloating and diarrhea without antibodies
  - name: Anemia of chronic kidney disease
    synonyms: [renal anemia, anemia of renal failure, erythropoietin deficiency anemia]
    chinese_names: [肾性贫血]
    ages: [45, 90]
    frequency: common
    key_points:
      history:
        - Gradual fatigue as kidney function falls, usually below 30 mL/min
      examination:
        - Sallow pallor with hypertension or edema
      tests:
        - Normocytic anemia with few reticulocytes, after iron deficiency and other causes are excluded
    hallmarks: [chronic kidney disease / dialysis, normocytic anemia, low erythropoietin]
    findings: [elevated creatinine, low reticulocyte count, normal iron studies, fatigue, pallor, burr cells, long-standing diabetes, exertional dyspnea]
    against: [normal creatinine, reticulocytosis]
    differentials:
      Multiple myeloma: bone pain and a monoclonal protein
      Iron deficiency anemia: low ferritin and microcytosis
      Anemia of chronic disease: inflammation with preserved kidney function
  - name: Sickle cell trait
    synonyms: [hemoglobin AS, sickle cell carrier]
    chinese_names: [镰状细胞性状, 镰状细胞特征]
    ages: [10, 45]
    frequency: common
    key_points:
      history:
        - Usually silent; painless hematuria, or splenic infarction at altitude
      examination:
        - Normal examination
      tests:
        - Electrophoresis shows about 40% hemoglobin S and more hemoglobin A, with normal counts
    hallmarks: [more hemoglobin A than S, painless hematuria, relative with sickle cell disease]
    findings: [African ancestry, normal hemoglobin, normal blood smear, impaired urine concentration / nocturia, left upper quadrant pain at altitude, exertional collapse, asymptomatic]
    against: [recurrent pain crises, hemolytic anemia]
    differentials:
      Sickle cell disease: anemia and pain crises
      IgA nephropathy: glomerular hematuria with infections
      Renal cell carcinoma: renal mass on imaging
  - name: Acute chest syndrome
    synonyms: [sickle chest syndrome, sickle cell acute chest syndrome]
    chinese_names: [急性胸部综合征, 急性胸综合征]
    ages: [2, 40]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Chest pain, fever and dyspnea in sickle cell disease, often during a pain crisis
      examination:
        - Tachypnea, hypoxemia and crackles
      tests:
        - A new pulmonary infiltrate with fever or respiratory symptoms defines it
    hallmarks: [sickle cell disease, new pulmonary infiltrate, chest pain]
    findings: [hypoxemia, fever, dyspnea / tachypnea, cough, recent pain crisis, falling hemoglobin, leukocytosis, crackles / wheezing]
    differentials:
      Pulmonary embolism: filling defect on CT angiography
      Pneumonia: infiltrate without sickle cell disease
      Transfusion-associated circulatory overload: hypertension and edema after transfusion
  - name: Splenic sequestration crisis
    synonyms: [acute splenic sequestration, splenic sequestration]
    chinese_names: [脾隔离危象, 脾滞留危象]
    ages: [0.4, 6]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Young child with sickle cell disease becomes suddenly pale and weak
      examination:
        - Rapidly enlarging tender spleen with tachycardia or shock
      tests:
        - Hemoglobin falls at least 2 g/dL, with high reticulocytes and often low platelets
    hallmarks: [rapidly enlarging spleen / tender splenomegaly, sickle cell disease, acute drop in hemoglobin]
    findings: [reticulocytosis, hypotension, tachycardia, thrombocytopenia, left upper quadrant pain, pallor, lethargy]
    against: [low reticulocyte count]
    differentials:
      Sepsis: fever and shock without splenic enlargement
      Aplastic crisis: absent reticulocytes and unchanged spleen
      Splenic rupture: trauma with free fluid
  - name: Aplastic crisis
    synonyms: [transient aplastic crisis, parvovirus-induced aplastic crisis]
    chinese_names: [再生障碍危象, 再障危象]
    ages: [2, 25]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Sudden pallor and fatigue after a febrile illness in someone with chronic hemolysis
      examination:
        - Pallor and tachycardia without new splenic enlargement or deeper jaundice
      tests:
        - Hemoglobin falls with almost no reticulocytes; parvovirus B19 PCR is usually positive
    hallmarks: [very low reticulocyte count, sickle cell disease / hereditary spherocytosis, parvovirus B19 / recent viral illness]
    findings: [acute drop in hemoglobin, pallor, fatigue, tachycardia, normal platelet count, giant pronormoblasts, fever, flow murmur]
    against: [reticulocytosis, rapidly enlarging spleen]
    differentials:
      Splenic sequestration crisis: large spleen with high reticulocytes
      Aplastic anemia: persistent pancytopenia
      Delayed hemolytic transfusion reaction: jaundice after recent transfusion
  - name: Pyruvate kinase deficiency
    synonyms: [erythrocyte pyruvate kinase deficiency]
    chinese_names: [丙酮酸激酶缺乏症]
    ages: [0, 20]
    frequency: rare
    key_points:
      history:
        - Neonatal jaundice and lifelong hemolysis without triggers, with unaffected parents
      examination:
        - Pallor, jaundice and splenomegaly
      tests:
        - Low red cell pyruvate kinase activity with PKLR variants; antiglobulin test is negative
    hallmarks: [echinocytes / burr cells, low pyruvate kinase activity, chronic hemolytic anemia since birth]
    findings: ["elevated 2,3-BPG", neonatal jaundice, splenomegaly, reticulocytosis, negative Coombs test, normal osmotic fragility, pigment gallstones, Amish ancestry / consanguinity]
    against: [spherocytes, Heinz bodies]
    differentials:
      Hereditary spherocytosis: spherocytes and dominant inheritance
      Glucose-6-phosphate dehydrogenase deficiency: episodic with oxidant triggers
      Hemolytic disease of the newborn: positive antiglobulin test
  - name: Cold agglutinin disease
    synonyms: [cold agglutinin syndrome, cold autoimmune hemolytic anemia, cold agglutinin hemolytic anemia]
    chinese_names: [冷凝集素病, 冷凝集素综合征]
    ages: [20, 85]
    frequency: rare
    key_points:
      history:
        - Anemia and blue digits in the cold, with Mycoplasma, mononucleosis or a B-cell clone
      examination:
        - Acrocyanosis, livedo and mild jaundice
      tests:
        - Antiglobulin test positive for C3d, with a cold agglutinin titer of at least 64
    hallmarks: [acrocyanosis in cold / blue fingers in cold / painful purple fingers in cold, red cell agglutination / clumped red cells, Coombs test positive for C3]
    findings: [high cold agglutinin titer, recent Mycoplasma pneumonia / recent mononucleosis, hemolytic anemia, dark urine after cold exposure, jaundice, livedo reticularis, IgM antibody, spuriously high MCV, elevated lactate dehydrogenase / elevated LDH]
    differentials:
      Autoimmune hemolytic anemia: IgG coating with spherocytes in the warm type
      Cryoglobulinemic vasculitis: purpura and nephritis without hemolysis
      Raynaud phenomenon: color changes without anemia
  - name: Drug-induced immune hemolytic anemia
    synonyms: [drug-induced autoimmune hemolytic anemia, drug-induced immune hemolysis]
    chinese_names: [药物性免疫性溶血性贫血, 药物诱发的免疫性溶血性贫血]
    ages: [10, 85]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Jaundice and dark urine hours to weeks after a cephalosporin, penicillin or methyldopa
      examination:
        - Pallor, jaundice and tachycardia
      tests:
        - Hemolysis with a positive antiglobulin test that resolves after stopping the drug
    hallmarks: [recent ceftriaxone / penicillin / piperacillin / methyldopa, positive direct Coombs test / positive direct antiglobulin test]
    findings: [anemia, jaundice, dark urine, reticulocytosis, spherocytes, low haptoglobin, elevated lactate dehydrogenase / elevated LDH, fatigue, improves after stopping drug]
    against: [bite cells, negative Coombs test]
    differentials:
      Glucose-6-phosphate dehydrogenase deficiency: bite cells and negative antiglobulin test
      Autoimmune hemolytic anemia: no drug link
      Delayed hemolytic transfusion reaction: recent transfusion
  - name: Fanconi anemia
    synonyms: [Fanconi pancytopenia]
    chinese_names: [范可尼贫血, 范科尼贫血]
    ages: [3, 15]
    frequency: rare
    key_points:
      history:
        - School-age child with bruising, infections and congenital anomalies
      examination:
        - Short stature, abnormal thumbs, café-au-lait macules and small head
      tests:
        - Chromosomes break excessively with diepoxybutane or mitomycin C
    hallmarks: [hypoplastic thumbs / absent radius / absent thumb / malformed thumbs, pancytopenia, increased chromosomal breakage]
    findings: [short stature, café-au-lait macules / hypopigmented patches, macrocytosis, microcephaly, hypocellular marrow, renal malformation, easy bruising, hypogonadism, hearing loss]
    differentials:
      Aplastic anemia: no anomalies and normal breakage test
      Diamond-Blackfan anemia: isolated anemia in infancy
      Acute lymphoblastic leukemia: blasts and organomegaly
  - name: Diamond-Blackfan anemia
    synonyms: [congenital pure red cell aplasia, congenital hypoplastic anemia]
    chinese_names: [先天性纯红细胞再生障碍性贫血, Diamond-Blackfan贫血]
    ages: [0, 1.5]
    frequency: rare
    key_points:
      history:
        - Progressive pallor and poor feeding in the first year
      examination:
        - Short stature, triphalangeal thumbs or craniofacial anomalies in half
      tests:
        - Macrocytic anemia with few reticulocytes and erythroid precursors; red cell adenosine deaminase is usually high
    hallmarks: [macrocytic anemia in infancy, triphalangeal thumbs, very low reticulocyte count]
    findings: [absent erythroid precursors, normal platelet count, normal white cell count, elevated hemoglobin F, elevated erythrocyte adenosine deaminase, cleft palate, short stature, webbed neck, pallor]
    against: [pancytopenia, hypersegmented neutrophils]
    differentials:
      Fanconi anemia: later pancytopenia with chromosome breakage
      Aplastic crisis: transient, with underlying hemolysis
      Beta thalassemia major: microcytosis and splenomegaly
  - name: Hemophilia B
    synonyms: [Christmas disease, factor IX deficiency]
    chinese_names: [血友病B, 乙型血友病]
    ages: [0, 25]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Boy with joint, muscle or postoperative bleeding and affected maternal relatives
      examination:
        - Hemarthroses and deep hematomas without petechiae
      tests:
        - Prolonged partial thromboplastin time that corrects on mixing, with factor IX under 40%
    hallmarks: [low factor IX, hemarthrosis, prolonged PTT]
    findings: [normal factor VIII, maternal uncle with bleeding, muscle hematoma, bleeding after circumcision, normal PT, normal platelet count, PTT corrects with mixing]
    against: [low factor VIII, prolonged PT]
    differentials:
      Hemophilia A: low factor VIII
      Von Willebrand disease: mucosal bleeding in both sexes
      Vitamin K deficiency: prolonged prothrombin time
  - name: Acquired hemophilia
    synonyms: [acquired hemophilia A, acquired factor VIII inhibitor, acquired factor VIII deficiency]
    chinese_names: [获得性血友病, 获得性血友病A]
    ages: [25, 90]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - New spontaneous bleeding in an older or postpartum patient with no bleeding history
      examination:
        - Extensive ecchymoses and muscle hematomas; joint bleeds are unusual
      tests:
        - Prolonged partial thromboplastin time uncorrected by incubated mixing, low factor VIII and an inhibitor
    hallmarks: [PTT fails to correct with mixing / mixing study does not correct, factor VIII inhibitor / positive Bethesda assay, new extensive ecchymoses]
    findings: [prolonged PTT, low factor VIII, muscle hematoma, normal PT, normal platelet count, postpartum, autoimmune disease / cancer, previous uneventful surgery]
    against: [lifelong bleeding]
    differentials:
      Disseminated intravascular coagulation: low platelets and fibrinogen
      Hemophilia A: lifelong and corrects on mixing
      Antiphospholipid syndrome: thrombosis rather than bleeding
  - name: Vitamin K deficiency
    subtypes: [vitamin K deficiency bleeding, hemorrhagic disease of the newborn, 新生儿出血症]
    chinese_names: [维生素K缺乏症]
    ages: [0, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Bleeding in a newborn without prophylaxis, or with malabsorption, antibiotics or poor intake
      examination:
        - Bruising with umbilical, gastrointestinal or intracranial bleeding
      tests:
        - Prolonged prothrombin time with normal platelets and fibrinogen, correcting after vitamin K
    hallmarks: [prolonged PT / elevated INR, home birth / missed vitamin K injection, corrects with vitamin K]
    findings: [normal platelet count, umbilical stump bleeding, easy bruising, prolonged antibiotics, fat malabsorption / cholestasis, exclusive breastfeeding, prolonged PTT, low factor VII, normal fibrinogen, gastrointestinal bleeding, intracranial hemorrhage]
    against: [thrombocytopenia, normal PT]
    differentials:
      Disseminated intravascular coagulation: low platelets and fibrinogen
      Acute liver failure: low factor V with no response to vitamin K
      Hemophilia A: normal prothrombin time
      Child physical abuse: injuries with normal clotting
  - name: Bernard-Soulier syndrome
    synonyms: [glycoprotein Ib deficiency, hemorrhagiparous thrombocytic dystrophy]
    chinese_names: [巨大血小板综合征, 巨血小板综合征]
    ages: [0, 25]
    frequency: rare
    key_points:
      history:
        - Lifelong nosebleeds, bruising and heavy periods, often with related parents
      examination:
        - Petechiae and mucosal bleeding without splenomegaly
      tests:
        - Giant platelets fail to agglutinate with ristocetin despite normal plasma; glycoprotein Ib is reduced
    hallmarks: [giant platelets, absent ristocetin aggregation, reduced glycoprotein Ib]
    findings: [mild thrombocytopenia, not corrected by normal plasma, epistaxis, easy bruising, heavy periods, prolonged bleeding time, normal von Willebrand factor, normal PTT, consanguinity]
    differentials:
      Von Willebrand disease: ristocetin response corrects with normal plasma
      Glanzmann thrombasthenia: normal count and ristocetin response
      Immune thrombocytopenia: acquired, with earlier normal counts
  - name: Glanzmann thrombasthenia
    synonyms: [glycoprotein IIb/IIIa deficiency, Glanzmann disease]
    chinese_names: [血小板无力症]
    ages: [0, 20]
    frequency: rare
    key_points:
      history:
        - Mucosal bleeding and bruising from infancy
      examination:
        - Purpura and gum bleeding without hemarthrosis
      tests:
        - Platelets aggregate only with ristocetin; flow cytometry usually shows reduced glycoprotein IIb/IIIa
    hallmarks: [absent aggregation with ADP, reduced glycoprotein IIb/IIIa, normal ristocetin aggregation]
    findings: [normal platelet count, prolonged bleeding time, epistaxis, gum bleeding, petechiae / easy bruising, heavy periods, isolated unclumped platelets on smear, normal PTT, consanguinity]
    against: [giant platelets, thrombocytopenia]
    differentials:
      Bernard-Soulier syndrome: giant platelets without a ristocetin response
      Von Willebrand disease: low von Willebrand factor
      Immune thrombocytopenia: low platelet count
  - name: Factor V Leiden
    synonyms: [activated protein C resistance, factor V Leiden thrombophilia, factor V Leiden mutation]
    chinese_names: [因子V Leiden突变, 凝血因子V莱顿突变, 活化蛋白C抵抗]
    ages: [18, 60]
    frequency: uncommon
    key_points:
      history:
        - Early or recurrent venous thrombosis, often on estrogen, with affected relatives
      examination:
        - Normal, or a swollen leg during thrombosis
      tests:
        - Activated protein C resistance, confirmed by the F5 variant
    hallmarks: [activated protein C resistance / PTT unchanged by activated protein C, recurrent deep vein thrombosis, family history of blood clots / mother had pulmonary embolism]
    findings: [unprovoked thrombosis at young age, pulmonary embolism, oral contraceptive use, European ancestry, normal PT, normal PTT, cerebral vein thrombosis, pregnancy loss]
    against: [prolonged PTT]
    differentials:
      Antiphospholipid syndrome: arterial events and antiphospholipid antibodies
      Protein C deficiency: low activity and warfarin necrosis
      Paroxysmal nocturnal hemoglobinuria: hemolysis with cytopenias
  - name: Protein C deficiency
    synonyms: [hereditary protein C deficiency]
    chinese_names: [蛋白C缺乏症, 遗传性蛋白C缺陷症]
    ages: [0, 55]
    frequency: rare
    key_points:
      history:
        - Early venous thrombosis, skin necrosis on starting warfarin or neonatal purpura fulminans
      examination:
        - Swollen leg, or painful necrotic patches over fatty areas
      tests:
        - Low protein C activity measured away from warfarin and acute thrombosis
    hallmarks: [skin necrosis after starting warfarin, low protein C activity]
    findings: [recurrent deep vein thrombosis, family history of blood clots, neonatal purpura fulminans, pulmonary embolism, thrombosis at young age, hemorrhagic bullae, normal platelet count]
    differentials:
      Heparin-induced thrombocytopenia: necrosis with falling platelets
      Factor V Leiden: activated protein C resistance with normal levels
      Antiphospholipid syndrome: antiphospholipid antibodies
  - name: Drug-induced thrombocytopenia
    synonyms: [drug-induced immune thrombocytopenia]
    subtypes: [quinine-induced thrombocytopenia, vancomycin-induced thrombocytopenia]
    chinese_names: [药物性血小板减少症, 药源性血小板减少症]
    ages: [20, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Abrupt bleeding about a week after a new drug, or within hours of re-exposure
      examination:
        - Petechiae and oral blood blisters
      tests:
        - Isolated severe thrombocytopenia recovering after withdrawal; drug-dependent antibodies support it
    hallmarks: [recent quinine / trimethoprim-sulfamethoxazole / vancomycin / abciximab, abrupt severe thrombocytopenia, platelets recover after stopping drug]
    findings: [petechiae, purpura, epistaxis / gum bleeding, normal PT, normal hemoglobin, drug-dependent platelet antibodies]
    against: [schistocytes, new thrombosis]
    differentials:
      Heparin-induced thrombocytopenia: moderate fall with thrombosis
      Thrombotic thrombocytopenic purpura: schistocytes and hemolysis
      Immune thrombocytopenia: persists without any drug
  - name: Agranulocytosis
    synonyms: [drug-induced agranulocytosis, drug-induced neutropenia]
    subtypes: [clozapine-induced agranulocytosis, methimazole-induced agranulocytosis]
    chinese_names: [粒细胞缺乏症, 粒细胞缺乏]
    ages: [20, 85]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever and sore throat within months of starting clozapine, an antithyroid drug or another culprit
      examination:
        - Necrotic oral ulcers and pharyngitis with little pus
      tests:
        - Neutrophils under 500/microL with preserved hemoglobin and platelets
    hallmarks: [severe neutropenia / very low neutrophil count, clozapine / methimazole / propylthiouracil, sore throat]
    findings: [fever, oral ulcers, leukopenia, normal platelet count, normal hemoglobin, carbamazepine / sulfasalazine / dapsone, chills, absent myeloid precursors]
    against: [blasts, pancytopenia]
    differentials:
      Acute myeloid leukemia: blasts with other cytopenias
      Aplastic anemia: all three lineages are low
      Febrile neutropenia: expected after cytotoxic chemotherapy
      Streptococcal pharyngitis: neutrophilia
  - name: Severe congenital neutropenia
    synonyms: [Kostmann syndrome, infantile genetic agranulocytosis, congenital agranulocytosis]
    chinese_names: [重型先天性中性粒细胞减少症, Kostmann综合征]
    ages: [0, 2]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Omphalitis, abscesses and pneumonia from the first months of life
      examination:
        - Mouth ulcers, gingivitis and skin infections with little pus
      tests:
        - Neutrophils persistently under 500/microL with promyelocyte arrest; ELANE variants are commonest
    hallmarks: [persistent severe neutropenia, promyelocyte maturation arrest]
    findings: [recurrent bacterial infections since birth, omphalitis, skin abscesses, oral ulcers / gingivitis, monocytosis, ELANE mutation, normal platelet count, fever]
    against: [neutrophilia]
    differentials:
      Leukocyte adhesion deficiency: very high neutrophil count
      Chronic granulomatous disease: normal count with absent oxidative burst
      Severe combined immunodeficiency: lymphopenia
  - name: Leukemoid reaction
    synonyms: [reactive leukocytosis, neutrophilic leukemoid reaction]
    chinese_names: [类白血病反应]
    ages: [15, 85]
    frequency: uncommon
    key_points:
      history:
        - Extreme leukocytosis during severe infection, cancer or steroid or growth factor treatment
      examination:
        - Signs of the underlying illness, without marked splenomegaly
      tests:
        - White count above 50,000/microL with toxic neutrophils, no basophilia and no BCR::ABL1
    hallmarks: [marked leukocytosis, high leukocyte alkaline phosphatase, toxic granulation / Döhle bodies]
    findings: [severe infection, left shift / increased bands, fever, mature neutrophil predominance, Clostridioides difficile colitis, resolves with treatment, negative BCR-ABL]
    against: [basophilia, BCR-ABL fusion, Auer rods]
    differentials:
      Acute myeloid leukemia: blasts with cytopenias
      Chronic myeloid leukemia: basophilia, splenomegaly and BCR::ABL1
      Primary myelofibrosis: teardrop cells and a large spleen
  - name: Secondary polycythemia
    synonyms: [secondary erythrocytosis]
    subtypes: [high-altitude polycythemia, smoker's polycythemia]
    chinese_names: [继发性红细胞增多症]
    ages: [35, 80]
    frequency: uncommon
    key_points:
      history:
        - Headache with lung disease, sleep apnea, altitude, testosterone or an erythropoietin-secreting tumor
      examination:
        - Plethora or cyanosis without splenomegaly
      tests:
        - High hematocrit with normal or high erythropoietin and no JAK2 variant
    hallmarks: [elevated hematocrit / elevated hemoglobin, elevated erythropoietin, chronic hypoxemia / low oxygen saturation]
    findings: [COPD / heavy smoking, sleep apnea, high altitude, testosterone use, renal mass, normal platelet count, normal white cell count, headache, facial plethora]
    against: [low erythropoietin, JAK2 mutation, splenomegaly]
    differentials:
      Polycythemia vera: low erythropoietin with a JAK2 variant
      Dehydration: corrects with fluids
      Carbon monoxide poisoning: raised carboxyhemoglobin
  - name: Acute promyelocytic leukemia
    synonyms: [APL, APML, AML M3]
    chinese_names: [急性早幼粒细胞白血病]
    ages: [20, 65]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Days to weeks of bleeding and fatigue in a young or middle-aged adult
      examination:
        - Widespread ecchymoses and mucosal oozing
      tests:
        - Abnormal promyelocytes with Auer rod bundles and coagulopathy; PML::RARA confirms it
    hallmarks: ["PML-RARA fusion / t(15;17)", promyelocytes with Auer rods / bundles of Auer rods, disseminated intravascular coagulation / low fibrinogen]
    findings: [bleeding gums / epistaxis, ecchymoses, pancytopenia, thrombocytopenia, prolonged PT, elevated D-dimer, fatigue, myeloperoxidase positive, responds to all-trans retinoic acid]
    differentials:
      Acute myeloid leukemia: other subtypes lack PML::RARA
      Disseminated intravascular coagulation: septic or obstetric trigger without promyelocytes
      Thrombotic thrombocytopenic purpura: normal clotting times
      Aplastic anemia: empty marrow
  - name: Hairy cell leukemia
    synonyms: [leukemic reticuloendotheliosis]
    chinese_names: [毛细胞白血病]
    ages: [40, 75]
    frequency: rare
    key_points:
      history:
        - Middle-aged man with fatigue, infections and abdominal fullness
      examination:
        - Large spleen without lymphadenopathy
      tests:
        - Hairy B cells expressing CD11c, CD25 and CD103, with BRAF V600E
    hallmarks: [lymphocytes with hairlike projections / cytoplasmic projections, TRAP positive / tartrate-resistant acid phosphatase, massive splenomegaly]
    findings: [pancytopenia, dry tap, monocytopenia, BRAF mutation, CD103 positive / CD11c positive, fatigue, early satiety, recurrent infections]
    against: [lymphadenopathy]
    differentials:
      Primary myelofibrosis: teardrop cells and a myeloid mutation
      Chronic lymphocytic leukemia: lymphocytosis with nodes and CD5
      Aplastic anemia: no splenomegaly
  - name: Diffuse large B-cell lymphoma
    synonyms: [DLBCL, diffuse large cell lymphoma]
    subtypes: [primary mediastinal large B-cell lymphoma, Richter transformation, primary testicular lymphoma, primary breast lymphoma]
    chinese_names: [弥漫大B细胞淋巴瘤, 弥漫性大B细胞淋巴瘤]
    ages: [45, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Nodal or extranodal mass growing over weeks, often with fever and sweats
      examination:
        - Large firm painless nodes or a mass in gut, testis or tonsil
      tests:
        - Biopsy shows sheets of large CD20-positive B cells
    hallmarks: [rapidly enlarging mass / rapidly growing lymph node, sheets of large B cells / large atypical lymphoid cells / diffuse large lymphoid cells, CD20 positive]
    findings: [night sweats, weight loss, fever, elevated lactate dehydrogenase / elevated LDH, extranodal mass, HIV / immunosuppression, BCL6 rearrangement, previous indolent lymphoma]
    against: [Reed-Sternberg cells]
    differentials:
      Burkitt lymphoma: medium cells with MYC translocation and starry sky
      Hodgkin lymphoma: Reed-Sternberg cells
      Follicular lymphoma: slow course with a nodular pattern
  - name: Burkitt lymphoma
    synonyms: [Burkitt tumor, small noncleaved cell lymphoma]
    subtypes: [endemic Burkitt lymphoma, sporadic Burkitt lymphoma]
    chinese_names: [伯基特淋巴瘤, Burkitt淋巴瘤]
    ages: [3, 40]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Jaw or abdominal mass doubling within days, in a child or with HIV
      examination:
        - Facial swelling or a large abdominal mass with ascites
      tests:
        - Starry-sky histology with Ki-67 near 100% and a MYC translocation
    hallmarks: [starry sky appearance / interspersed tingible body macrophages, "MYC translocation / t(8;14) / c-myc", jaw mass]
    findings: [rapidly growing abdominal mass / ileocecal mass, Epstein-Barr virus, African origin, very high Ki-67, elevated lactate dehydrogenase / elevated LDH, hyperuricemia, HIV, vacuolated basophilic cells, intussusception]
    differentials:
      Diffuse large B-cell lymphoma: larger pleomorphic cells in an older adult
      Acute lymphoblastic leukemia: TdT-positive blasts
      Neuroblastoma: calcified mass with raised catecholamine metabolites
      Dental abscess: painful carious tooth
  - name: Follicular lymphoma
    synonyms: [follicle center lymphoma]
    chinese_names: [滤泡性淋巴瘤, 滤泡淋巴瘤]
    ages: [45, 80]
    frequency: uncommon
    key_points:
      history:
        - Painless nodes that wax and wane over months to years
      examination:
        - Generalized rubbery lymphadenopathy in a well patient
      tests:
        - Biopsy shows crowded BCL2-positive follicles of cleaved cells, usually with t(14;18)
    hallmarks: [waxing and waning lymphadenopathy, "BCL2 overexpression / t(14;18)", crowded follicles / small cleaved cells]
    findings: [painless lymphadenopathy, CD10 positive, CD20 positive, indolent course, splenomegaly, paratrabecular marrow infiltrate, fatigue]
    against: [cyclin D1 positive]
    differentials:
      Diffuse large B-cell lymphoma: rapid growth with sheets of large cells
      Mantle cell lymphoma: CD5 and cyclin D1
      Chronic lymphocytic leukemia: CD5 and CD23 with lymphocytosis
  - name: Mantle cell lymphoma
    synonyms: [centrocytic lymphoma]
    chinese_names: [套细胞淋巴瘤]
    ages: [55, 85]
    frequency: rare
    key_points:
      history:
        - Older man with widespread nodes and often bowel involvement
      examination:
        - Generalized lymphadenopathy and splenomegaly
      tests:
        - CD5-positive B cells with cyclin D1 overexpression and t(11;14)
    hallmarks: [cyclin D1 positive, CCND1 translocation]
    findings: [CD5 positive, CD23 negative, generalized lymphadenopathy, splenomegaly, lymphomatous polyposis, lymphocytosis, SOX11 positive, night sweats, weight loss]
    differentials:
      Chronic lymphocytic leukemia: CD23 positive without cyclin D1
      Follicular lymphoma: CD10 with t(14;18)
      MALT lymphoma: localized and CD5 negative
  - name: MALT lymphoma
    synonyms: [MALToma, extranodal marginal zone lymphoma, mucosa-associated lymphoid tissue lymphoma]
    subtypes: [gastric MALT lymphoma]
    chinese_names: [黏膜相关淋巴组织淋巴瘤, MALT淋巴瘤]
    ages: [45, 80]
    frequency: rare
    key_points:
      history:
        - Dyspepsia with Helicobacter pylori, or a persistent gland swelling in Sjögren syndrome
      examination:
        - Often normal; a firm salivary, orbital or thyroid mass
      tests:
        - Biopsy shows clonal marginal zone B cells forming lymphoepithelial lesions
    hallmarks: [lymphoepithelial lesions / dense mucosal lymphoid infiltrate, Helicobacter pylori]
    findings: [Sjögren syndrome / Hashimoto thyroiditis, epigastric pain, thickened gastric folds, persistent parotid swelling, CD20 positive, MALT1 translocation, regresses after eradication therapy, weight loss]
    against: [cyclin D1 positive]
    differentials:
      Gastric cancer: malignant glands or signet cells
      Diffuse large B-cell lymphoma: sheets of large cells
      Gastritis: polyclonal inflammation
  - name: Adult T-cell leukemia/lymphoma
    synonyms: [ATLL, adult T-cell leukemia, adult T-cell lymphoma]
    chinese_names: [成人T细胞白血病/淋巴瘤, 成人T细胞白血病]
    ages: [35, 75]
    frequency: rare
    key_points:
      history:
        - Skin lesions and hypercalcemia in an adult from Japan, the Caribbean or West Africa
      examination:
        - Lymphadenopathy, hepatosplenomegaly and skin plaques or nodules
      tests:
        - Clonal CD4 and CD25 flower cells with HTLV-1 infection
    hallmarks: [HTLV-1 positive, flower cells / multilobated lymphocyte nuclei, hypercalcemia]
    findings: [skin lesions, lytic bone lesions, Japanese origin / Caribbean origin, lymphadenopathy, hepatosplenomegaly, lymphocytosis, CD4 positive, injection drug use / intravenous drug use, elevated lactate dehydrogenase / elevated LDH]
    differentials:
      Mycosis fungoides: years of patches without HTLV-1
      Multiple myeloma: monoclonal protein without rash
      Chronic lymphocytic leukemia: B cells with normal calcium
  - name: Mycosis fungoides
    synonyms: [cutaneous T-cell lymphoma, CTCL]
    subtypes: [Sézary syndrome]
    chinese_names: [蕈样肉芽肿, 蕈样霉菌病, 皮肤T细胞淋巴瘤]
    ages: [40, 80]
    frequency: rare
    key_points:
      history:
        - Years of itchy patches on covered skin that resist eczema treatment
      examination:
        - Scaly patches, plaques and tumors on buttocks and trunk, or erythroderma
      tests:
        - Biopsy shows epidermotropic cerebriform CD4 cells; repeat biopsies are often needed
    hallmarks: [cerebriform nuclei / Sézary cells, Pautrier microabscesses / epidermotropism / atypical lymphocytes in epidermis, chronic scaly patches on buttocks / plaques on sun-protected skin]
    findings: [pruritus, unresponsive to topical steroids, skin tumors / nodules, erythroderma, lymphadenopathy, atypical CD4 T cells, slow progression over years]
    differentials:
      Psoriasis: silvery extensor plaques without atypia
      Atopic dermatitis: flexural disease from childhood
      Adult T-cell leukemia/lymphoma: HTLV-1 with hypercalcemia
      Tinea corporis: hyphae on scraping
  - name: Waldenström macroglobulinemia
    synonyms: [lymphoplasmacytic lymphoma, primary macroglobulinemia]
    chinese_names: [华氏巨球蛋白血症, 淋巴浆细胞淋巴瘤]
    ages: [55, 85]
    frequency: rare
    key_points:
      history:
        - Fatigue, nosebleeds, blurred vision and neuropathy in an older adult
      examination:
        - Sausage-shaped retinal veins, lymphadenopathy and splenomegaly
      tests:
        - Monoclonal IgM with lymphoplasmacytic marrow infiltration, usually with MYD88 L265P
    hallmarks: [monoclonal IgM / IgM spike, hyperviscosity / blurred vision with headache, sausage-link retinal veins / dilated tortuous retinal veins]
    findings: [lymphoplasmacytic infiltrate, epistaxis, peripheral neuropathy, anemia, lymphadenopathy, hepatosplenomegaly, Raynaud phenomenon, MYD88 mutation, rouleaux]
    against: [lytic bone lesions, hypercalcemia]
    differentials:
      Multiple myeloma: IgG or IgA with lytic lesions
      Monoclonal gammopathy of undetermined significance: no symptoms and little infiltration
      Chronic lymphocytic leukemia: CD5 lymphocytosis
  - name: Monoclonal gammopathy of undetermined significance
    synonyms: [MGUS, benign monoclonal gammopathy]
    chinese_names: [意义未明的单克隆丙种球蛋白病, 意义未明单克隆免疫球蛋白血症]
    ages: [55, 90]
    frequency: common
    key_points:
      history:
        - Incidental paraprotein in an older adult without related symptoms
      examination:
        - Normal examination
      tests:
        - Monoclonal protein under 3 g/dL, marrow plasma cells under 10% and no attributable organ damage
    hallmarks: [small monoclonal spike / low-level M protein, few marrow plasma cells]
    findings: [asymptomatic, normal calcium, normal creatinine, normal hemoglobin, normal skeletal survey, incidental finding, elevated total protein]
    against: [lytic bone lesions, hypercalcemia]
    differentials:
      Multiple myeloma: anemia, kidney injury, hypercalcemia or bone lesions
      Amyloidosis: proteinuria, cardiomyopathy or neuropathy
      Waldenström macroglobulinemia: IgM with marrow infiltration
  - name: Langerhans cell histiocytosis
    synonyms: [histiocytosis X, LCH]
    subtypes: [eosinophilic granuloma of bone, Hand-Schüller-Christian disease, Letterer-Siwe disease, pulmonary Langerhans cell histiocytosis]
    chinese_names: [朗格汉斯细胞组织细胞增生症, 朗格汉斯细胞组织细胞增多症]
    ages: [0.3, 35]
    frequency: rare
    key_points:
      history:
        - Child with a painful bone lump, stubborn rash, draining ears or polyuria
      examination:
        - Skull swelling, seborrheic papules and sometimes hepatosplenomegaly
      tests:
        - Biopsy shows grooved histiocytes positive for CD1a and langerin
    hallmarks: [Birbeck granules / tennis racket granules / rod-shaped granules, CD1a positive / langerin positive, lytic skull lesion / punched-out skull lesion]
    findings: [seborrheic rash / scaly scalp rash, diabetes insipidus / polyuria, recurrent otitis media / mastoid mass, bone pain, S100 positive, exophthalmos, hepatosplenomegaly, upper lobe cysts in smoker, vertebra plana, grooved nuclei with eosinophils / coffee bean nuclei]
    differentials:
      Ewing sarcoma: permeative lesion with small round blue cells
      Neuroblastoma: adrenal mass with catecholamine metabolites
      Osteomyelitis: fever with positive cultures
      Seborrheic dermatitis: no petechiae or bone lesions
      Erdheim-Chester disease: symmetric bone sclerosis, negative for CD1a
  - name: Hemophagocytic lymphohistiocytosis
    synonyms: [HLH, hemophagocytic syndrome]
    subtypes: [macrophage activation syndrome, familial hemophagocytic lymphohistiocytosis]
    chinese_names: [噬血细胞性淋巴组织细胞增多症, 噬血细胞综合征]
    ages: [0, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Unremitting fever with Epstein-Barr virus, lymphoma, Still disease or an inherited defect
      examination:
        - Ill patient with hepatosplenomegaly, jaundice or confusion
      tests:
        - Five of eight HLH-2004 criteria or a genetic diagnosis; hemophagocytosis alone is not specific
    hallmarks: [extremely elevated ferritin / hyperferritinemia / elevated ferritin, hemophagocytosis / macrophages engulfing blood cells, persistent high fever, hypertriglyceridemia]
    findings: [splenomegaly, pancytopenia, low fibrinogen, elevated soluble IL-2 receptor, elevated transaminases, Epstein-Barr virus, low natural killer activity, lymphadenopathy]
    against: [normal ferritin]
    differentials:
      Sepsis: bacterial source with a lesser ferritin rise
      Acute lymphoblastic leukemia: blasts in marrow
      Visceral leishmaniasis: amastigotes after travel
      Adult-onset Still disease: high neutrophils and platelets
  - name: Castleman disease
    synonyms: [angiofollicular lymph node hyperplasia, giant lymph node hyperplasia]
    subtypes: [unicentric Castleman disease, multicentric Castleman disease, TAFRO syndrome]
    chinese_names: [卡斯尔曼病, Castleman病, 巨大淋巴结增生症]
    ages: [20, 65]
    frequency: rare
    key_points:
      history:
        - One silent enlarged node, or widespread nodes with fever and sweats
      examination:
        - Localized mass, or lymphadenopathy with splenomegaly and edema
      tests:
        - Excision shows hyaline-vascular or plasma cell changes; HHV-8 testing classifies multicentric disease
    hallmarks: [onion-skin mantle zones / lollipop follicles / hyaline vascular follicles / regressed germinal centers, hypervascular nodal mass / intensely enhancing mass, HHV-8 positive]
    findings: [lymphadenopathy, elevated interleukin-6, fever, night sweats, splenomegaly, polyclonal hypergammaglobulinemia, anemia, elevated CRP, HIV, mediastinal mass]
    differentials:
      Non-Hodgkin lymphoma: clonal cells effacing the node
      Hodgkin lymphoma: Reed-Sternberg cells
      IgG4-related disease: storiform fibrosis with little fever
  - name: Kikuchi disease
    synonyms: [Kikuchi-Fujimoto disease, histiocytic necrotizing lymphadenitis]
    chinese_names: [组织细胞坏死性淋巴结炎, 菊池病]
    ages: [15, 40]
    frequency: rare
    key_points:
      history:
        - Young adult with weeks of fever and painful neck nodes that resolve spontaneously
      examination:
        - Tender, usually one-sided posterior cervical nodes
      tests:
        - Biopsy shows necrosis with nuclear debris and histiocytes but no neutrophils
    hallmarks: [tender cervical lymphadenopathy, necrosis without neutrophils / karyorrhectic debris / necrotizing lymphadenitis, crescentic histiocytes]
    findings: [fever, leukopenia, Asian ancestry, unresponsive to antibiotics / no improvement with antibiotics, night sweats, rash, elevated ESR, negative antinuclear antibody, spontaneous resolution]
    against: [caseating granulomas]
    differentials:
      Non-Hodgkin lymphoma: clonal atypical cells
      Tuberculosis: caseating granulomas
      Systemic lupus erythematosus: autoantibodies and organ disease
      Cat-scratch disease: cat contact with suppurative granulomas
  - name: Rosai-Dorfman disease
    synonyms: [sinus histiocytosis with massive lymphadenopathy, Rosai-Dorfman-Destombes disease]
    chinese_names: [罗道病, 窦组织细胞增生伴巨大淋巴结病, Rosai-Dorfman病]
    ages: [5, 55]
    frequency: rare
    key_points:
      history:
        - Massive painless neck nodes, or skin, sinus or dural masses
      examination:
        - Bulky bilateral cervical lymphadenopathy
      tests:
        - Biopsy shows S100-positive, CD1a-negative histiocytes with emperipolesis
    hallmarks: [emperipolesis / intact lymphocytes within histiocytes, massive painless cervical lymphadenopathy]
    findings: [S100 positive histiocytes, CD1a negative, CD68 positive, fever, elevated ESR, polyclonal hypergammaglobulinemia, skin nodules, dural mass, nasal obstruction]
    against: [CD1a positive]
    differentials:
      Hodgkin lymphoma: Reed-Sternberg cells
      Langerhans cell histiocytosis: CD1a and langerin positive
      IgG4-related disease: storiform fibrosis without emperipolesis
  - name: Hypereosinophilic syndrome
    synonyms: [idiopathic hypereosinophilic syndrome]
    subtypes: [myeloid hypereosinophilic syndrome, lymphocytic variant hypereosinophilic syndrome]
    chinese_names: [高嗜酸性粒细胞综合征, 嗜酸性粒细胞增多综合征]
    ages: [20, 65]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Months of itch, cough, neuropathy or heart failure without parasites or culprit drugs
      examination:
        - Rash, splenomegaly or signs of restrictive cardiomyopathy
      tests:
        - Eosinophils persistently at least 1,500/microL with attributable organ damage
    hallmarks: [persistent marked eosinophilia / eosinophilia, eosinophilic tissue infiltration]
    findings: [endomyocardial fibrosis / restrictive cardiomyopathy, FIP1L1-PDGFRA fusion, pruritic rash, cough / dyspnea, peripheral neuropathy, splenomegaly, ventricular thrombus, negative parasite studies, elevated vitamin B12, diarrhea]
    against: [positive ANCA]
    differentials:
      Eosinophilic granulomatosis with polyangiitis: asthma with vasculitis
      Strongyloidiasis: exposure and positive serology
      Drug reaction with eosinophilia and systemic symptoms: recent culprit drug
      Chronic myeloid leukemia: BCR::ABL1
  - name: Febrile nonhemolytic transfusion reaction
    synonyms: [FNHTR, febrile transfusion reaction]
    chinese_names: [非溶血性发热性输血反应, 发热性非溶血性输血反应]
    ages: [10, 90]
    frequency: common
    key_points:
      history:
        - Fever and chills during or within 4 hours of transfusion
      examination:
        - Temperature rises at least 1 C, with stable pressure and clear lungs
      tests:
        - Diagnosis of exclusion, with a negative antiglobulin test and no hemolysis
    hallmarks: [fever within hours of transfusion / fever during transfusion, chills / rigors]
    findings: [negative Coombs test, normal blood pressure, headache, malaise, clear urine, previous transfusions / multiparity, resolves with acetaminophen, clear lungs]
    against: [hypotension, hemoglobinuria, flank pain]
    differentials:
      Acute hemolytic transfusion reaction: flank pain, shock and hemoglobinuria
      Sepsis: high fever and shock from a contaminated unit
      Transfusion-related acute lung injury: hypoxemia with infiltrates
  - name: Delayed hemolytic transfusion reaction
    synonyms: [DHTR, delayed transfusion reaction]
    chinese_names: [迟发性溶血性输血反应]
    ages: [15, 80]
    frequency: rare
    key_points:
      history:
        - Fatigue and jaundice days to weeks after transfusion in a previously sensitized patient
      examination:
        - Pallor, mild jaundice and low fever
      tests:
        - Falling hemoglobin with a newly positive antiglobulin test and new alloantibody
    hallmarks: [transfusion days to weeks earlier, new red cell alloantibody / anti-Kidd antibody, falling hemoglobin]
    findings: [jaundice, positive direct Coombs test / positive direct antiglobulin test, low-grade fever, indirect hyperbilirubinemia / elevated indirect bilirubin, elevated lactate dehydrogenase / elevated LDH, previous transfusions / previous pregnancy, sickle cell disease, dark urine, spherocytes]
    differentials:
      Acute hemolytic transfusion reaction: onset within 24 hours
      Autoimmune hemolytic anemia: panreactive autoantibody
      Drug-induced immune hemolytic anemia: culprit antibiotic without alloantibody
  - name: Transfusion-related acute lung injury
    synonyms: [TRALI]
    chinese_names: [输血相关急性肺损伤]
    ages: [20, 85]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Sudden breathlessness during or within 6 hours of transfusion
      examination:
        - Hypoxemia, crackles, fever and hypotension, with flat neck veins
      tests:
        - New bilateral infiltrates without left atrial hypertension as the main cause
    hallmarks: [dyspnea within hours of transfusion / respiratory distress after transfusion, bilateral pulmonary infiltrates, normal jugular venous pressure / normal wedge pressure]
    findings: [hypoxemia, hypotension, fever, plasma transfusion / platelet transfusion, normal BNP, normal heart size, transient leukopenia, frothy secretions, unresponsive to diuretics]
    against: [jugular venous distension, elevated BNP]
    differentials:
      Transfusion-associated circulatory overload: hypertension and raised venous pressure
      Anaphylaxis: hives and wheeze with clear lung fields
      Acute hemolytic transfusion reaction: flank pain and hemoglobinuria
  - name: Transfusion-associated circulatory overload
    synonyms: [TACO]
    chinese_names: [输血相关循环超负荷]
    ages: [55, 95]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Dyspnea within 12 hours of transfusion, especially with heart or kidney disease
      examination:
        - Hypertension, distended neck veins, crackles and a third heart sound
      tests:
        - Pulmonary edema with raised natriuretic peptide, improving with diuresis
    hallmarks: [dyspnea within hours of transfusion, jugular venous distension, hypertension]
    findings: [elevated BNP, pulmonary edema, crackles, orthopnea, history of heart failure / kidney failure, multiple units transfused, third heart sound, improves with diuretics, hypoxemia]
    against: [hypotension, urticaria]
    differentials:
      Transfusion-related acute lung injury: fever and hypotension with normal filling pressure
      Anaphylaxis: hives, wheeze and shock
      Pulmonary embolism: hypoxemia with clear lungs
  - name: Erdheim-Chester disease
    synonyms: [polyostotic sclerosing histiocytosis]
    chinese_names: [Erdheim-Chester病]
    ages: [40, 75]
    frequency: rare
    key_points:
      history:
        - Leg bone pain with polyuria, kidney, heart or brain symptoms over years
      examination:
        - Xanthelasma, proptosis or ataxia
      tests:
        - Symmetric long-bone sclerosis with foamy CD68-positive, CD1a-negative histiocytes, often with BRAF V600E
    hallmarks: [symmetric osteosclerosis of long bones / bilateral femoral and tibial uptake, hairy kidney / perinephric soft tissue infiltration, foamy histiocytes, coated aorta / periaortic infiltration]
    findings: [BRAF mutation, CD68 positive, CD1a negative, diabetes insipidus, bone pain, xanthelasma, exophthalmos, pericardial effusion, Touton giant cells]
    differentials:
      Langerhans cell histiocytosis: lytic lesions with CD1a
      IgG4-related disease: storiform fibrosis without bone sclerosis
      Retroperitoneal fibrosis: spares the perinephric fat and bones
  - name: Kimura disease
    synonyms: [eosinophilic lymphogranuloma]
    chinese_names: [木村病]
    ages: [12, 55]
    frequency: rare
    key_points:
      history:
        - Slowly growing painless head or neck swelling, typically in a young Asian man
      examination:
        - Deep subcutaneous mass near the parotid with regional nodes
      tests:
        - Eosinophilia and high IgE; biopsy shows lymphoid follicles with eosinophilic abscesses
    hallmarks: [painless postauricular mass / painless parotid region swelling, eosinophilia, elevated IgE, lymphoid follicles with eosinophils / eosinophilic microabscesses]
    findings: [Asian ancestry, cervical lymphadenopathy, itching, nephrotic syndrome, recurrent swelling, proliferating venules]
    differentials:
      Hodgkin lymphoma: Reed-Sternberg cells
      IgG4-related disease: storiform fibrosis
      Pleomorphic adenoma: discrete tumor without eosinophilia
  - name: POEMS syndrome
    synonyms: [Crow-Fukase syndrome, osteosclerotic myeloma, Takatsuki syndrome]
    chinese_names: [POEMS综合征]
    ages: [35, 70]
    frequency: rare
    key_points:
      history:
        - Progressive numb weak legs with swelling and hormonal failure
      examination:
        - Neuropathy, organomegaly, edema, darkened hairy skin and papilledema
      tests:
        - Demyelinating neuropathy with a lambda plasma cell clone, and sclerotic lesions or high VEGF
    hallmarks: [demyelinating polyneuropathy, monoclonal lambda protein, elevated VEGF / elevated vascular endothelial growth factor, sclerotic bone lesions]
    findings: [hyperpigmentation / hypertrichosis, hepatosplenomegaly, edema / ascites, papilledema, thrombocytosis, hypogonadism / hypothyroidism, lymphadenopathy, glomeruloid hemangiomas]
    differentials:
      Chronic inflammatory demyelinating polyneuropathy: no systemic features
      Amyloidosis: Congo red deposits
      Multiple myeloma: lytic lesions with anemia
  - name: Solitary plasmacytoma
    synonyms: [plasmacytoma]
    subtypes: [extramedullary plasmacytoma, solitary bone plasmacytoma, solitary plasmacytoma of bone]
    chinese_names: [孤立性浆细胞瘤]
    ages: [40, 78]
    frequency: rare
    key_points:
      history:
        - One painful bone lesion, or a mass in the nose or throat
      examination:
        - Local tenderness or a smooth submucosal mass
      tests:
        - Biopsy shows clonal plasma cells; marrow and whole-body imaging show no myeloma
    hallmarks: [sheets of monoclonal plasma cells / CD138 positive, solitary lytic lesion / single soft tissue mass, normal bone marrow biopsy]
    findings: [light chain restriction, localized bone pain, nasal obstruction, normal calcium, normal creatinine, small M protein, eccentric nuclei]
    against: [multiple lytic lesions, hypercalcemia]
    differentials:
      Multiple myeloma: several lesions or organ damage
      Bone metastases: carcinoma on biopsy
      Non-Hodgkin lymphoma: CD20-positive lymphoid cells
  - name: Myeloid sarcoma
    synonyms: [granulocytic sarcoma, chloroma, extramedullary myeloid tumor]
    chinese_names: [髓系肉瘤]
    ages: [2, 75]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fast-growing mass before, during or after myeloid leukemia
      examination:
        - Firm mass in skin, orbit, bone, node or viscera
      tests:
        - Biopsy shows sheets of myeloid blasts; the marrow may be normal
    hallmarks: [myeloperoxidase positive mass / mass of immature myeloid cells, history of myeloid leukemia]
    findings: [CD117 positive / CD34 positive, CD43 positive / lysozyme positive, greenish tumor, proptosis, rapidly growing mass, CD20 negative, circulating blasts]
    differentials:
      Diffuse large B-cell lymphoma: CD20 positive
      Ewing sarcoma: EWSR1 fusion without myeloid markers
      Rhabdomyosarcoma: desmin positive
  - name: Intravascular large B-cell lymphoma
    synonyms: [intravascular lymphoma, angiotropic lymphoma, IVLBCL]
    chinese_names: [血管内大B细胞淋巴瘤]
    ages: [55, 85]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Unexplained fever with strokes, confusion or hypoxemia in an older adult
      examination:
        - Skin plaques or splenomegaly, usually without enlarged nodes
      tests:
        - Very high lactate dehydrogenase; deep skin or organ biopsy shows large B cells inside small vessels
    hallmarks: [large lymphoid cells within vessels / intravascular atypical lymphocytes, fever of unknown origin, elevated LDH / elevated lactate dehydrogenase, random skin biopsy]
    findings: [multifocal infarcts, cognitive decline, unexplained hypoxemia, elevated soluble IL-2 receptor, thrombocytopenia, splenomegaly, CD20 positive, elevated ferritin]
    against: [lymphadenopathy]
    differentials:
      Infective endocarditis: bacteremia with vegetations
      Hemophagocytic lymphohistiocytosis: no clonal cells in vessels
      Adult-onset Still disease: arthritis with neutrophilia
  - name: Extranodal NK/T-cell lymphoma
    synonyms: [nasal NK/T-cell lymphoma, nasal-type NK/T-cell lymphoma, angiocentric lymphoma]
    chinese_names: [结外NK/T细胞淋巴瘤]
    ages: [25, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Months of nasal blockage, bleeding and fever despite antibiotics
      examination:
        - Necrotic nasal mass, palatal perforation or facial swelling
      tests:
        - Biopsy shows angiodestructive CD56-positive cells containing Epstein-Barr RNA; repeats are often needed
    hallmarks: [destructive midline nasal lesion / palatal perforation / necrotic nasal mass, CD56 positive, EBER positive / Epstein-Barr encoded RNA]
    findings: [nasal obstruction, epistaxis, facial swelling, fever, angiocentric necrosis, unresponsive to antibiotics / no improvement with antibiotics, Asian ancestry, granzyme B positive]
    differentials:
      Granulomatosis with polyangiitis: ANCA with lung or kidney disease
      Mucormycosis: broad hyphae
      Nasopharyngeal carcinoma: cytokeratin-positive cells
  - name: Anaplastic large cell lymphoma
    synonyms: [ALCL]
    subtypes: [ALK-positive anaplastic large cell lymphoma, primary cutaneous anaplastic large cell lymphoma, breast implant-associated anaplastic large cell lymphoma]
    chinese_names: [间变性大细胞淋巴瘤]
    ages: [8, 70]
    frequency: rare
    key_points:
      history:
        - Fever and growing nodes or skin tumors, or late swelling around a breast implant
      examination:
        - Lymphadenopathy, ulcerated nodules or a seroma
      tests:
        - Biopsy or fluid shows large, uniformly CD30-positive cells, with or without ALK
    hallmarks: [CD30 positive large cells, hallmark cells / horseshoe-shaped nuclei, ALK positive, late seroma around breast implant]
    findings: [lymphadenopathy, fever, ulcerated skin nodule, weight loss, EMA positive, CD15 negative]
    differentials:
      Hodgkin lymphoma: scattered cells with CD15 and PAX5
      Lymphomatoid papulosis: self-healing papules
      Diffuse large B-cell lymphoma: CD20 positive
  - name: Angioimmunoblastic T-cell lymphoma
    synonyms: [AITL, angioimmunoblastic lymphadenopathy]
    chinese_names: [血管免疫母细胞性T细胞淋巴瘤]
    ages: [55, 85]
    frequency: rare
    key_points:
      history:
        - Fever, itchy rash and widespread nodes in an older adult, often mistaken for a drug reaction
      examination:
        - Generalized lymphadenopathy, hepatosplenomegaly and effusions
      tests:
        - Node shows follicular helper T cells with branching venules and expanded dendritic meshworks
    hallmarks: [arborizing high endothelial venules, PD-1 positive / CXCL13 positive, generalized lymphadenopathy with rash]
    findings: [polyclonal hypergammaglobulinemia, fever, positive Coombs test, eosinophilia, hepatosplenomegaly, pleural effusion, weight loss]
    differentials:
      Drug reaction with eosinophilia and systemic symptoms: culprit drug without a clone
      Hodgkin lymphoma: Reed-Sternberg cells
      Castleman disease: regressed follicles
  - name: Subcutaneous panniculitis-like T-cell lymphoma
    synonyms: [SPTCL]
    chinese_names: [皮下脂膜炎样T细胞淋巴瘤]
    ages: [15, 60]
    frequency: rare
    key_points:
      history:
        - Recurrent deep nodules with fever that resist antibiotics
      examination:
        - Subcutaneous nodules or plaques on limbs and trunk, usually without nodes
      tests:
        - Deep biopsy shows atypical CD8 cells rimming fat cells
    hallmarks: [atypical lymphocytes rimming adipocytes, multiple subcutaneous nodules / lobular panniculitis, CD8 positive]
    findings: [fever, cytopenias, elevated ferritin, hemophagocytosis, elevated LDH / elevated lactate dehydrogenase, weight loss]
    differentials:
      Erythema nodosum: septal inflammation
      Cutaneous lupus erythematosus: plasma cells and lymphoid follicles
      Cellulitis: responds to antibiotics
  - name: Post-transplant lymphoproliferative disorder
    synonyms: [PTLD, post-transplant lymphoproliferative disease]
    chinese_names: [移植后淋巴增殖性疾病]
    ages: [3, 75]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever, weight loss or a mass months to years after transplantation
      examination:
        - Enlarged nodes or tonsils, or an extranodal mass
      tests:
        - Biopsy confirms it; a rising Epstein-Barr viral load only supports it
    hallmarks: [transplant recipient with mass / lymphadenopathy after transplant, elevated Epstein-Barr viral load / EBER positive, atypical lymphoid proliferation]
    findings: [tacrolimus / immunosuppression, fever, weight loss, elevated LDH / elevated lactate dehydrogenase, CD20 positive, bowel ulcers, graft dysfunction]
    differentials:
      Transplant rejection: graft inflammation without a clone
      Cytomegalovirus infection: viral inclusions
      Tuberculosis: acid-fast bacilli
  - name: Chronic myelomonocytic leukemia
    synonyms: [CMML]
    chinese_names: [慢性粒单核细胞白血病]
    ages: [60, 90]
    frequency: rare
    key_points:
      history:
        - Fatigue, sweats or autoimmune symptoms in an older adult
      examination:
        - Splenomegaly and pallor
      tests:
        - Monocytes persist at 10% or more of leukocytes, with dysplasia or a clone, under 20% blasts and no BCR::ABL1
    hallmarks: [persistent monocytosis, marrow dysplasia]
    findings: [splenomegaly, anemia, thrombocytopenia, TET2 mutation / SRSF2 mutation, negative BCR-ABL, weight loss, leukocytosis]
    against: [BCR-ABL fusion]
    differentials:
      Chronic myeloid leukemia: BCR::ABL1
      Myelodysplastic syndrome: no monocytosis
      Acute myeloid leukemia: at least 20% blasts
  - name: Acquired pure red cell aplasia
    synonyms: [acquired PRCA]
    chinese_names: [获得性纯红细胞再生障碍]
    ages: [25, 85]
    frequency: rare
    key_points:
      history:
        - Worsening anemia with thymoma, lymphoid disease, immunosuppression or erythropoietin therapy
      examination:
        - Pallor without jaundice or bleeding
      tests:
        - Very few reticulocytes and marrow erythroblasts, with normal leukocytes and platelets
    hallmarks: [absent erythroid precursors / erythroid hypoplasia, very low reticulocyte count, thymoma / anterior mediastinal mass]
    findings: [severe normocytic anemia, normal platelet count, normal white cell count, parvovirus B19, transfusion dependence, transplant recipient]
    against: [pancytopenia]
    differentials:
      Aplastic anemia: all lineages are low
      Myelodysplastic syndrome: dysplasia
      Aplastic crisis: transient, with chronic hemolysis
  - name: Antithrombin deficiency
    synonyms: [antithrombin III deficiency]
    chinese_names: [抗凝血酶缺乏症]
    ages: [15, 55]
    frequency: rare
    key_points:
      history:
        - Early or familial venous thrombosis that responds poorly to heparin
      examination:
        - Normal, or signs of thrombosis
      tests:
        - Low antithrombin activity, measured away from acute thrombosis and heparin
    hallmarks: [PTT unchanged despite heparin / heparin resistance, low antithrombin activity]
    findings: [recurrent deep vein thrombosis, family history of blood clots, pulmonary embolism, nephrotic syndrome, thrombosis in pregnancy]
    differentials:
      Factor V Leiden: activated protein C resistance
      Protein C deficiency: low protein C
      Antiphospholipid syndrome: persistent antibodies
