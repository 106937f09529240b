format: 2
source: model-written
reviewed: false
diseases:
  - name: X-linked agammaglobulinemia
    synonyms: [Bruton agammaglobulinemia, Bruton disease, XLA, BTK deficiency]
    chinese_names: [X连锁无丙种球蛋白血症, 布鲁顿无丙种球蛋白血症]
    ages: [0.4, 5]
    frequency: rare
    sex: male
    key_points:
      history:
        - Boy with repeated bacterial ear, sinus and lung infections from about 6 months
      examination:
        - Tiny or absent tonsils and lymph nodes
      tests:
        - All immunoglobulins are very low with B cells under 2%; a BTK variant confirms it
    hallmarks: [absent B cells / low CD19 cells, absent tonsils / scant lymphoid tissue / small tonsils, low immunoglobulins of all classes / hypogammaglobulinemia]
    findings: [recurrent sinopulmonary infections, recurrent otitis media, onset after six months, normal T cells, giardiasis, enteroviral infection, affected maternal uncle, encapsulated bacteria, absent germinal centers]
    against: [normal B cell count, elevated IgM]
    differentials:
      Severe combined immunodeficiency: absent T cells with thrush and wasting
      Common variable immunodeficiency: later onset with B cells present
      Hyper-IgM syndrome: normal or high IgM
  - name: Common variable immunodeficiency
    synonyms: [CVID, common variable hypogammaglobulinemia]
    chinese_names: [普通变异型免疫缺陷病, 常见变异型免疫缺陷病]
    ages: [10, 50]
    frequency: rare
    key_points:
      history:
        - Years of sinus and lung infections, diarrhea or autoimmunity in a young adult
      examination:
        - Crackles, splenomegaly or enlarged nodes
      tests:
        - Low IgG with low IgA or IgM and poor vaccine responses, other causes excluded
    hallmarks: [low IgG / hypogammaglobulinemia, recurrent sinopulmonary infections, poor vaccine response]
    findings: [normal B cell count, low IgA, bronchiectasis, chronic diarrhea / giardiasis, autoimmune cytopenia, splenomegaly / lymphadenopathy, few plasma cells, granulomas]
    against: [normal IgG, absent B cells]
    differentials:
      X-linked agammaglobulinemia: infant boy without B cells
      Selective IgA deficiency: normal IgG
      Cystic fibrosis: high sweat chloride
      Chronic lymphocytic leukemia: clonal lymphocytosis
  - name: Selective IgA deficiency
    synonyms: [IgA deficiency, isolated IgA deficiency]
    chinese_names: [选择性IgA缺乏症]
    ages: [4, 50]
    frequency: uncommon
    key_points:
      history:
        - Often silent; otherwise mucosal infections, allergy, autoimmunity or anaphylaxis to blood products
      examination:
        - Usually normal, sometimes with eczema or sinusitis
      tests:
        - IgA under 7 mg/dL with normal IgG and IgM after age 4
    hallmarks: [undetectable IgA / low IgA, anaphylaxis during transfusion, normal IgG]
    findings: [recurrent sinopulmonary infections, giardiasis / chronic diarrhea, celiac disease, atopy / asthma / eczema, autoimmune disease, normal IgM, anti-IgA antibodies]
    against: [low IgG]
    differentials:
      Common variable immunodeficiency: IgG is also low
      Ataxia-telangiectasia: ataxia with ocular telangiectasia
      Cystic fibrosis: high sweat chloride with steatorrhea
  - name: Severe combined immunodeficiency
    synonyms: [SCID]
    subtypes: [adenosine deaminase deficiency, X-linked severe combined immunodeficiency, Omenn syndrome]
    chinese_names: [重症联合免疫缺陷病, 严重联合免疫缺陷]
    ages: [0, 1]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Persistent thrush, diarrhea, pneumonia and failure to thrive in the first months
      examination:
        - Wasted infant without tonsils or palpable nodes
      tests:
        - Very low T cells and T-cell receptor excision circles; gene testing defines the type
    hallmarks: [absent T lymphocytes / absent CD3 cells / severe lymphopenia, absent thymic shadow / absent thymus, persistent thrush / oral candidiasis]
    findings: [failure to thrive, chronic diarrhea, Pneumocystis pneumonia, recurrent viral infections, low immunoglobulins, low T-cell receptor excision circles, disseminated BCG infection, absent lymph nodes, low adenosine deaminase]
    against: [hypocalcemia]
    differentials:
      HIV infection: maternal infection and positive PCR
      DiGeorge syndrome: heart defect and hypocalcemia
      X-linked agammaglobulinemia: normal T cells
  - name: DiGeorge syndrome
    synonyms: [22q11.2 deletion syndrome, velocardiofacial syndrome, CATCH-22, congenital thymic aplasia]
    chinese_names: [迪格奥尔格综合征, 22q11.2缺失综合征, 先天性胸腺发育不全, DiGeorge综合征]
    ages: [0, 10]
    frequency: rare
    key_points:
      history:
        - Newborn with heart disease and hypocalcemic seizures, later infections and nasal speech
      examination:
        - Cleft palate, low-set ears, small jaw and a murmur
      tests:
        - Microarray or FISH shows a 22q11.2 deletion in most
    hallmarks: [hypocalcemia / neonatal tetany, absent thymic shadow / absent thymus / thymic hypoplasia, truncus arteriosus / tetralogy of Fallot / interrupted aortic arch]
    findings: [22q11 deletion, cleft palate, low-set ears, micrognathia, low T cells, recurrent viral infections / recurrent fungal infections, low parathyroid hormone / low PTH, seizures, developmental delay]
    against: [hypercalcemia]
    differentials:
      Severe combined immunodeficiency: normal heart, face and calcium
      Hypoparathyroidism: isolated hypocalcemia
      Williams syndrome: hypercalcemia with supravalvular aortic stenosis
  - name: Wiskott-Aldrich syndrome
    synonyms: [eczema-thrombocytopenia-immunodeficiency syndrome]
    chinese_names: [湿疹-血小板减少-免疫缺陷综合征, Wiskott-Aldrich综合征]
    ages: [0, 5]
    frequency: rare
    sex: male
    key_points:
      history:
        - Infant boy with bleeding, eczema and recurrent infections
      examination:
        - Petechiae with eczema and draining ears
      tests:
        - Few, small platelets with low IgM and high IgA and IgE; a WAS variant confirms it
    hallmarks: [thrombocytopenia / petechiae, eczema / eczematous rash / scaly itchy patches, small platelets / low mean platelet volume]
    findings: [recurrent infections / recurrent otitis media, bloody diarrhea, bleeding after circumcision, elevated IgE, elevated IgA, low IgM, affected maternal uncle, autoimmune disease]
    against: [normal platelet count]
    differentials:
      Immune thrombocytopenia: large platelets without infections
      Hyper-IgE syndrome: cold abscesses with normal platelets
      Atopic dermatitis: normal platelets
  - name: Hyper-IgM syndrome
    synonyms: [hyperimmunoglobulin M syndrome]
    subtypes: [CD40 ligand deficiency, X-linked hyper-IgM syndrome]
    chinese_names: [高IgM综合征]
    ages: [0.3, 5]
    frequency: rare
    key_points:
      history:
        - Young child, usually a boy, with bacterial and opportunistic infections
      examination:
        - Poor growth, oral ulcers and signs of pneumonia
      tests:
        - Normal or high IgM with very low IgG and IgA; CD40 ligand is most often defective
    hallmarks: [elevated IgM, low IgG, absent CD40 ligand / defective class switching]
    findings: [low IgA, low IgE, recurrent sinopulmonary infections, Pneumocystis pneumonia, Cryptosporidium diarrhea, neutropenia, normal B cell count, absent germinal centers, failure to thrive]
    against: [absent B cells]
    differentials:
      Severe combined immunodeficiency: absent T cells
      X-linked agammaglobulinemia: absent B cells and low IgM
      Common variable immunodeficiency: later onset without opportunistic infections
  - name: Hyper-IgE syndrome
    synonyms: [Job syndrome, hyperimmunoglobulin E syndrome, Buckley syndrome]
    subtypes: [STAT3 deficiency, DOCK8 deficiency]
    chinese_names: [高IgE综合征, Job综合征]
    ages: [0.2, 20]
    frequency: rare
    key_points:
      history:
        - Eczema from birth with recurrent staphylococcal abscesses and pneumonias
      examination:
        - Cool abscesses, coarse face, retained baby teeth and scoliosis
      tests:
        - IgE usually above 2,000 IU/mL with eosinophilia; a STAT3 variant confirms the classic form
    hallmarks: [markedly elevated IgE, cold abscesses / noninflamed staphylococcal abscesses, retained primary teeth / two rows of teeth]
    findings: [eczema, coarse facial features / broad nose, eosinophilia, recurrent pneumonia / pneumatoceles, fractures after minor trauma, scoliosis, candidiasis, STAT3 mutation]
    against: [thrombocytopenia]
    differentials:
      Wiskott-Aldrich syndrome: few small platelets
      Chronic granulomatous disease: abnormal oxidative burst
      Atopic dermatitis: no deep infections or skeletal signs
  - name: Ataxia-telangiectasia
    synonyms: [Louis-Bar syndrome]
    chinese_names: [共济失调毛细血管扩张症]
    ages: [1, 12]
    frequency: rare
    key_points:
      history:
        - Worsening unsteadiness from toddler age with recurrent sinus and lung infections
      examination:
        - Cerebellar ataxia, oculomotor apraxia and conjunctival telangiectasia
      tests:
        - High alpha-fetoprotein and often low IgA; ATM variants confirm it
    hallmarks: [progressive ataxia / unsteady gait, conjunctival telangiectasia / dilated vessels in eyes / dilated scleral vessels / spider angiomas on face, elevated alpha-fetoprotein / elevated AFP]
    findings: [recurrent sinopulmonary infections, low IgA, oculomotor apraxia, cerebellar atrophy, radiation sensitivity, lymphoma / leukemia, slurred speech, lymphopenia]
    differentials:
      Friedreich ataxia: later onset with cardiomyopathy and pes cavus
      Cerebral palsy: nonprogressive
      Medulloblastoma: headache with a posterior fossa mass
  - name: Chronic granulomatous disease
    synonyms: [CGD, NADPH oxidase deficiency]
    chinese_names: [慢性肉芽肿病]
    ages: [0.2, 12]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Recurrent skin, node, lung and liver abscesses with catalase-positive organisms, usually in a boy
      examination:
        - Suppurating nodes, abscess scars and hepatosplenomegaly
      tests:
        - Dihydrorhodamine testing shows an absent or reduced neutrophil oxidative burst
    hallmarks: [abnormal dihydrorhodamine test / negative nitroblue tetrazolium test / absent respiratory burst / decreased dihydrorhodamine fluorescence, recurrent abscesses, Serratia / Burkholderia / Aspergillus / Nocardia]
    findings: [Staphylococcus aureus infections, suppurative lymphadenitis, recurrent pneumonia, liver abscess, granulomas, osteomyelitis, normal neutrophil count, affected maternal uncle, colitis]
    against: [normal oxidative burst]
    differentials:
      Leukocyte adhesion deficiency: no pus and late cord separation
      Hyper-IgE syndrome: eczema and retained teeth
      Chédiak-Higashi syndrome: albinism with giant granules
      Severe congenital neutropenia: very low neutrophil count
  - name: Chédiak-Higashi syndrome
    synonyms: [Chédiak-Steinbrinck-Higashi syndrome]
    chinese_names: [白细胞异常色素减退综合征, 契-东综合征, Chediak-Higashi综合征]
    ages: [0.2, 10]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Recurrent pyogenic infections and easy bruising in a pale, light-sensitive child
      examination:
        - Silvery hair, partial albinism, nystagmus and later neuropathy
      tests:
        - Giant granules in leukocytes on smear; LYST variants confirm it
    hallmarks: [giant granules in neutrophils / large cytoplasmic granules, partial albinism / silvery hair / light skin and hair]
    findings: [recurrent pyogenic infections, peripheral neuropathy, nystagmus / photophobia, easy bruising, neutropenia / pancytopenia, hepatosplenomegaly, gingivitis, LYST mutation]
    differentials:
      Hemophagocytic lymphohistiocytosis: fever and cytopenias without albinism
      Chronic granulomatous disease: normal pigment with absent oxidative burst
      Wiskott-Aldrich syndrome: eczema and small platelets
  - name: Leukocyte adhesion deficiency
    synonyms: [leukocyte adhesion defect]
    subtypes: [leukocyte adhesion deficiency type 1, CD18 deficiency]
    chinese_names: [白细胞黏附缺陷症]
    ages: [0, 5]
    frequency: rare
    key_points:
      history:
        - Late cord separation, then recurrent skin and mucosal infections that heal poorly
      examination:
        - Omphalitis, necrotic ulcers without pus and severe gum disease
      tests:
        - Persistent neutrophilia; flow cytometry shows absent or reduced CD18 in type 1
    hallmarks: [delayed umbilical cord separation / umbilical stump still attached, infections without pus / absent neutrophils in wounds / nonpurulent infections, marked neutrophilia]
    findings: [absent CD18, omphalitis, recurrent skin infections, poor wound healing, periodontitis / gingivitis, perirectal infection]
    against: [neutropenia]
    differentials:
      Severe congenital neutropenia: low neutrophil count
      Chronic granulomatous disease: purulent abscesses with absent oxidative burst
      Hyper-IgE syndrome: eczema with very high IgE
  - name: Terminal complement deficiency
    synonyms: [late complement component deficiency, membrane attack complex deficiency, C5-C9 deficiency]
    chinese_names: [末端补体缺陷, 补体终末成分缺乏症]
    ages: [8, 35]
    frequency: rare
    key_points:
      history:
        - Repeated meningococcal or disseminated gonococcal infection in an otherwise healthy person
      examination:
        - Normal between infections
      tests:
        - Very low CH50 and AH50 with normal C3; component assays identify the defect
    hallmarks: [recurrent Neisseria infections / recurrent meningococcal meningitis, low CH50]
    findings: [disseminated gonococcal infection, relative with meningitis, normal immunoglobulins, normal C3, gram-negative diplococci, petechial rash, otherwise healthy]
    differentials:
      Common variable immunodeficiency: low IgG with sinopulmonary infections
      Sickle cell disease: asplenia with Howell-Jolly bodies
      Basilar skull fracture: spinal fluid leak with pneumococcal meningitis
  - name: Serum sickness
    subtypes: [serum sickness-like reaction]
    chinese_names: [血清病]
    ages: [2, 65]
    frequency: uncommon
    key_points:
      history:
        - Fever, rash and joint pain 1 to 2 weeks after antiserum, biologics or antibiotics
      examination:
        - Urticarial rash, tender joints and lymphadenopathy, sparing mucosa
      tests:
        - Clinical diagnosis; complement is low in true immune-complex disease
    hallmarks: [recent antivenom / antithymocyte globulin / monoclonal antibody, arthralgia / polyarthritis, urticarial rash]
    findings: [onset one to two weeks after drug, fever, lymphadenopathy, low complement, recent cefaclor / penicillin, proteinuria, pruritus, elevated ESR, facial edema]
    against: [mucosal erosions]
    differentials:
      Stevens-Johnson syndrome: mucosal erosions and skin detachment
      Drug reaction with eosinophilia and systemic symptoms: later onset with hepatitis
      Anaphylaxis: within minutes, with wheeze or shock
      Acute rheumatic fever: carditis after streptococcal infection
  - name: Graft-versus-host disease
    synonyms: [GVHD, graft-versus-host reaction]
    subtypes: [acute graft-versus-host disease, chronic graft-versus-host disease, transfusion-associated graft-versus-host disease]
    chinese_names: [移植物抗宿主病]
    ages: [5, 70]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Rash, diarrhea and jaundice weeks to months after allogeneic stem cell transplantation
      examination:
        - Maculopapular rash involving palms and soles; sclerosis and dry eyes when chronic
      tests:
        - Skin or gut biopsy shows epithelial apoptosis, with infection and drugs excluded
    hallmarks: [allogeneic stem cell transplant / bone marrow transplant / hematopoietic cell transplantation, maculopapular rash / rash on palms and soles, diarrhea]
    findings: [jaundice / elevated bilirubin, abdominal cramps, elevated alkaline phosphatase, crypt apoptosis, nausea, dry eyes / dry mouth, skin thickening, oral lichenoid lesions, desquamation]
    differentials:
      Cytomegalovirus infection: viral inclusions on gut biopsy
      Clostridioides difficile infection: positive stool toxin
      Morbilliform drug eruption: rash without gut or liver disease
      Transplant rejection: dysfunction limited to the graft
  - name: Systemic mastocytosis
    synonyms: [mastocytosis, systemic mast cell disease]
    subtypes: [indolent systemic mastocytosis, aggressive systemic mastocytosis]
    chinese_names: [系统性肥大细胞增多症, 肥大细胞增多症]
    ages: [25, 75]
    frequency: rare
    key_points:
      history:
        - Flushing, itching, cramps and fainting triggered by stings, alcohol or drugs
      examination:
        - Red-brown macules that urticate when rubbed
      tests:
        - Marrow shows mast cell aggregates, usually with KIT D816V and tryptase above 20 ng/mL
    hallmarks: [elevated tryptase, urticaria pigmentosa / Darier sign / brown macules that wheal / lesions urticate when stroked, mast cell aggregates / KIT mutation]
    findings: [flushing, pruritus, recurrent anaphylaxis / hypotensive episodes, diarrhea, abdominal pain, peptic ulcer, osteoporosis / bone pain, hepatosplenomegaly]
    differentials:
      Anaphylaxis: tryptase returns to normal between attacks
      Carcinoid syndrome: high 5-HIAA without itch
      Pheochromocytoma: hypertensive spells with pallor
  - name: Immune reconstitution inflammatory syndrome
    synonyms: [IRIS, immune restoration disease, immune reconstitution syndrome]
    chinese_names: [免疫重建炎症综合征]
    ages: [20, 60]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Paradoxical worsening of an infection weeks after starting antiretroviral therapy
      examination:
        - Fever with enlarging nodes, lung signs or meningism
      tests:
        - Falling viral load and usually rising CD4 count, with treatment failure and new infection excluded
    hallmarks: [recently started antiretroviral therapy, paradoxical worsening, rising CD4 count]
    findings: [falling viral load, low baseline CD4 count, treated tuberculosis / treated cryptococcal meningitis, fever, enlarging lymph nodes, worsening pulmonary infiltrates, negative cultures, headache]
    against: [rising viral load]
    differentials:
      Tuberculosis: positive cultures from resistance or missed doses
      Drug reaction with eosinophilia and systemic symptoms: rash, eosinophilia and hepatitis
      Non-Hodgkin lymphoma: clonal cells on node biopsy
  - name: Systemic capillary leak syndrome
    synonyms: [Clarkson disease, idiopathic systemic capillary leak syndrome]
    chinese_names: [系统性毛细血管渗漏综合征]
    ages: [30, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Recurrent sudden shock and swelling, often after a viral illness
      examination:
        - Hypotension with generalized edema and tense muscles
      tests:
        - Hemoconcentration with low albumin and no other cause; most have a monoclonal protein
    hallmarks: [hemoconcentration / elevated hematocrit, hypoalbuminemia, recurrent hypotension with edema / shock with anasarca]
    findings: [monoclonal gammopathy, compartment syndrome, rhabdomyolysis, elevated creatinine, negative cultures, viral prodrome]
    against: [heavy proteinuria]
    differentials:
      Sepsis: infectious source
      Anaphylaxis: hives with raised tryptase
      Nephrotic syndrome: heavy proteinuria
      Polycythemia vera: persistent high hematocrit
  - name: Cytokine release syndrome
    subtypes: [CAR T-cell cytokine release syndrome]
    chinese_names: [细胞因子释放综合征]
    ages: [5, 80]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever within days of CAR T cells or a T-cell engaging antibody
      examination:
        - Tachycardia, with hypotension and hypoxemia when severe
      tests:
        - Clinical; inflammatory markers cannot separate it from sepsis, so cultures are needed
    hallmarks: [recent chimeric antigen receptor therapy / CAR-T infusion / blinatumomab, high fever, elevated interleukin-6]
    findings: [hypotension, hypoxemia, elevated ferritin, elevated CRP, negative cultures, responds to tocilizumab]
    differentials:
      Sepsis: positive cultures or a source
      Tumor lysis syndrome: high urate, potassium and phosphate
      Hemophagocytic lymphohistiocytosis: later cytopenias with low fibrinogen
