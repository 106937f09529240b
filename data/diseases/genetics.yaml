format: 2
source: model-written
reviewed: false
diseases:
  - name: Phenylketonuria
    synonyms: [PKU, phenylalanine hydroxylase deficiency]
    chinese_names: [苯丙酮尿症]
    ages: [0, 5]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Unscreened infant, normal at birth, develops delay, seizures and eczema
      examination:
        - Fair hair and skin, small head and a musty odor
      tests:
        - High plasma phenylalanine with low or normal tyrosine; pterin testing identifies cofactor defects
    hallmarks: [musty odor / mousy odor, elevated phenylalanine, fair skin / light hair / pale skin with blond hair]
    findings: [developmental delay / intellectual disability, eczema, seizures, microcephaly, missed newborn screening, blue eyes, vomiting, hyperactivity]
    differentials:
      Congenital hypothyroidism: large tongue and high thyrotropin
      Homocystinuria: lens dislocation and tall build
      Maple syrup urine disease: neonatal encephalopathy with a sweet odor
  - name: Maple syrup urine disease
    synonyms: [MSUD, branched-chain ketoaciduria, branched-chain alpha-ketoacid dehydrogenase deficiency]
    chinese_names: [枫糖尿症, 枫糖尿病]
    ages: [0, 0.2]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Poor feeding, vomiting and lethargy in the first week or two
      examination:
        - Alternating tone, opisthotonus and sweet-smelling urine or earwax
      tests:
        - Raised leucine, isoleucine and valine, with diagnostic alloisoleucine
    hallmarks: [sweet-smelling urine / burnt sugar odor / sweet odor in diapers / maple syrup odor, elevated branched-chain amino acids / elevated leucine]
    findings: [poor feeding, vomiting, lethargy, hypertonia / opisthotonus, seizures, ketonuria, irritability, consanguinity / Mennonite ancestry, cerebral edema]
    differentials:
      Neonatal sepsis: positive cultures without odor or ketosis
      Ornithine transcarbamylase deficiency: extreme ammonia with respiratory alkalosis
      Phenylketonuria: gradual delay with a musty odor
  - name: Homocystinuria
    synonyms: [cystathionine beta-synthase deficiency, classic homocystinuria]
    chinese_names: [同型胱氨酸尿症, 高胱氨酸尿症]
    ages: [3, 30]
    frequency: rare
    key_points:
      history:
        - Learning difficulty, severe myopia and thrombosis at a young age
      examination:
        - Tall thin build with downward lens dislocation and stiff joints
      tests:
        - Very high total homocysteine with high methionine; CBS variants confirm it
    hallmarks: [downward lens dislocation / ectopia lentis / inferior lens subluxation, elevated homocysteine, thrombosis at young age / early stroke]
    findings: [marfanoid habitus / tall with long limbs, intellectual disability, osteoporosis, elevated methionine, myopia, pectus deformity, fair complexion, kyphoscoliosis, arachnodactyly]
    against: [upward lens dislocation, aortic root dilation]
    differentials:
      Marfan syndrome: upward lens shift, aortic dilation and normal intellect
      Vitamin B12 deficiency: macrocytosis with high methylmalonic acid
      Factor V Leiden: thrombosis without skeletal or eye signs
  - name: Alkaptonuria
    synonyms: [homogentisate oxidase deficiency, black urine disease, endogenous ochronosis, ochronosis]
    chinese_names: [尿黑酸尿症, 黑尿酸症, 褐黄病]
    ages: [20, 65]
    frequency: rare
    key_points:
      history:
        - Urine that blackens on standing, then spinal and large-joint arthritis in adulthood
      examination:
        - Blue-black ear cartilage and scleral spots, with a stiff spine
      tests:
        - Large amounts of urinary homogentisic acid; radiographs show calcified discs
    hallmarks: [urine turns black on standing / dark-stained diapers / urine darkens in air, blue-black ear cartilage / bluish discoloration of ears, elevated homogentisic acid]
    findings: [scleral pigmentation, chronic back pain, large joint arthritis, intervertebral disc calcification, black cartilage, aortic stenosis, kidney stones]
    differentials:
      Ankylosing spondylitis: sacroiliitis without pigment
      Osteoarthritis: later onset with normal urine
      Hemochromatosis: bronze skin and iron overload
  - name: Tyrosinemia type 1
    synonyms: [hepatorenal tyrosinemia, fumarylacetoacetate hydrolase deficiency]
    chinese_names: [酪氨酸血症1型, 肝肾型酪氨酸血症]
    ages: [0, 2]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Infant with liver failure, poor growth, rickets or painful neurologic crises
      examination:
        - Hepatomegaly, bleeding and a cabbage-like odor
      tests:
        - Succinylacetone in blood or urine is diagnostic; alpha-fetoprotein is very high
    hallmarks: [elevated succinylacetone, cabbage-like odor, elevated tyrosine]
    findings: [liver failure / coagulopathy, hepatomegaly, failure to thrive, elevated alpha-fetoprotein / elevated AFP, Fanconi syndrome / rickets, jaundice, vomiting, neuropathic crises]
    differentials:
      Galactosemia: cataracts after milk feeds
      Hereditary fructose intolerance: begins with fruit or sucrose
      Biliary atresia: pale stools with initially normal clotting
  - name: Ornithine transcarbamylase deficiency
    synonyms: [OTC deficiency, ornithine carbamoyltransferase deficiency]
    chinese_names: [鸟氨酸氨甲酰转移酶缺乏症]
    ages: [0, 45]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Newborn boy with vomiting and coma, or later episodes after protein or illness
      examination:
        - Lethargy and hyperventilation with signs of cerebral edema
      tests:
        - High ammonia and urinary orotic acid with low citrulline; an OTC variant confirms it
    hallmarks: [hyperammonemia / elevated ammonia, elevated orotic acid, low citrulline]
    findings: [low urea nitrogen, lethargy / coma, vomiting, respiratory alkalosis / tachypnea, triggered by protein intake, seizures, poor feeding, male relatives died as newborns, normal glucose]
    against: [megaloblastic anemia, anion gap metabolic acidosis]
    differentials:
      Neonatal sepsis: positive cultures with near-normal ammonia
      Maple syrup urine disease: ketosis and a sweet odor
      Medium-chain acyl-CoA dehydrogenase deficiency: hypoketotic hypoglycemia
      Reye syndrome: aspirin during a viral illness
      Organic acidemia: anion gap acidosis with ketosis
  - name: Galactosemia
    subtypes: [classic galactosemia, galactose-1-phosphate uridyltransferase deficiency, galactokinase deficiency]
    chinese_names: [半乳糖血症]
    ages: [0, 0.2]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Vomiting, jaundice and weight loss within days of starting milk
      examination:
        - Hepatomegaly, lethargy and oil-drop cataracts
      tests:
        - Low red cell uridyltransferase activity with high galactose-1-phosphate in classic disease
    hallmarks: [infantile cataracts / bilateral lens clouding, vomiting after milk feeds / vomiting after breastfeeding, reducing substances in urine]
    findings: [Escherichia coli sepsis, jaundice, hepatomegaly, failure to thrive, lethargy, hypoglycemia, elevated galactose-1-phosphate, diarrhea, elevated transaminases]
    differentials:
      Neonatal sepsis: no cataracts or reducing sugars
      Hereditary fructose intolerance: starts at weaning without cataracts
      Biliary atresia: thriving infant with pale stools
      Tyrosinemia type 1: succinylacetone in urine
  - name: Hereditary fructose intolerance
    synonyms: [aldolase B deficiency, fructose-1-phosphate aldolase deficiency]
    chinese_names: [遗传性果糖不耐受症]
    ages: [0.3, 3]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Vomiting and lethargy once fruit, juice or sucrose is introduced
      examination:
        - Hepatomegaly, jaundice and poor growth, without cataracts
      tests:
        - Hypoglycemia and urinary reducing sugars after fructose; ALDOB variants confirm it
    hallmarks: [symptoms after fruit juice / onset at weaning / after introducing solid foods, hypoglycemia, reducing substances in urine]
    findings: [vomiting, hepatomegaly, jaundice, lethargy, failure to thrive, aversion to sweets, hypophosphatemia, sweating / seizures, well while exclusively breastfed]
    against: [cataracts]
    differentials:
      Galactosemia: begins with milk in the newborn
      Von Gierke disease: hypoglycemia on fasting
      Tyrosinemia type 1: succinylacetone in urine
  - name: Von Gierke disease
    synonyms: [glycogen storage disease type I, glucose-6-phosphatase deficiency, GSD I]
    chinese_names: [糖原贮积症Ⅰ型, 糖原累积病Ⅰ型, 冯·吉尔克病]
    ages: [0.2, 2]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Irritability or seizures when feeds are spaced out at 3 to 6 months
      examination:
        - Doll-like face, thin limbs and a very large liver
      tests:
        - Fasting hypoglycemia with high lactate, urate and triglycerides; gene testing confirms it
    hallmarks: [severe fasting hypoglycemia, hepatomegaly / protuberant abdomen, lactic acidosis]
    findings: [hyperuricemia, hypertriglyceridemia, doll-like face / fat cheeks, seizures, growth retardation, enlarged kidneys, glucose unresponsive to glucagon, thin extremities, hepatic adenomas]
    against: [cardiomegaly, normal lactate]
    differentials:
      Medium-chain acyl-CoA dehydrogenase deficiency: raised octanoylcarnitine and well between episodes
      Hereditary fructose intolerance: follows fructose intake
      Pompe disease: cardiomegaly with normal glucose
      Cori disease: normal fasting lactate with muscle involvement
  - name: Pompe disease
    synonyms: [glycogen storage disease type II, acid maltase deficiency, acid alpha-glucosidase deficiency]
    subtypes: [infantile-onset Pompe disease, late-onset Pompe disease]
    chinese_names: [庞贝病, 糖原贮积症Ⅱ型]
    ages: [0, 50]
    frequency: rare
    key_points:
      history:
        - Floppy infant with heart failure, or later limb-girdle and breathing weakness
      examination:
        - Hypotonia, large tongue and cardiomegaly in infants
      tests:
        - Low acid alpha-glucosidase activity with GAA variants; creatine kinase is usually raised
    hallmarks: [cardiomegaly / hypertrophic cardiomyopathy, hypotonia / floppy infant, lysosomal glycogen / low acid alpha-glucosidase]
    findings: [macroglossia, feeding difficulty, hepatomegaly, elevated creatine kinase, short PR interval, proximal muscle weakness, respiratory insufficiency, normal glucose]
    against: [hypoglycemia]
    differentials:
      Spinal muscular atrophy: tongue fasciculations with a normal heart
      Von Gierke disease: hypoglycemia with lactic acidosis
      Becker muscular dystrophy: calf hypertrophy with abnormal dystrophin
  - name: McArdle disease
    synonyms: [glycogen storage disease type V, myophosphorylase deficiency, muscle glycogen phosphorylase deficiency]
    chinese_names: [麦卡德尔病, 糖原贮积症Ⅴ型]
    ages: [10, 40]
    frequency: rare
    key_points:
      history:
        - Cramps early in exercise that ease after a short rest, sometimes with dark urine
      examination:
        - Usually normal at rest
      tests:
        - Raised creatine kinase and flat lactate on forearm exercise; PYGM variants confirm it
    hallmarks: [exercise-induced muscle cramps / muscle cramps with exercise, second wind / improves after brief rest, flat lactate with exercise / lactate does not rise]
    findings: [myoglobinuria / dark urine after exercise, exercise intolerance, elevated creatine kinase, subsarcolemmal glycogen, normal glucose, symptoms since childhood, ammonia rises with exercise]
    against: [hepatomegaly, hypoglycemia]
    differentials:
      Rhabdomyolysis: single episode with a clear trigger
      Pompe disease: fixed proximal and respiratory weakness
      Becker muscular dystrophy: progressive weakness with large calves
      Carnitine palmitoyltransferase II deficiency: attacks after long exercise or fasting
  - name: Medium-chain acyl-CoA dehydrogenase deficiency
    synonyms: [MCAD deficiency, MCADD]
    chinese_names: [中链酰基辅酶A脱氢酶缺乏症]
    ages: [0.1, 3]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Well infant becomes lethargic or seizes after fasting or a vomiting illness
      examination:
        - Drowsiness with mild hepatomegaly
      tests:
        - Hypoketotic hypoglycemia with raised octanoylcarnitine; ACADM variants confirm it
    hallmarks: [hypoketotic hypoglycemia / hypoglycemia with absent ketones / low ketones, triggered by fasting / poor intake during illness, elevated octanoylcarnitine / dicarboxylic aciduria]
    findings: [lethargy, vomiting, seizures, hepatomegaly, hyperammonemia, elevated transaminases, sibling with sudden infant death, low carnitine]
    against: [large ketones]
    differentials:
      Reye syndrome: aspirin exposure with normal acylcarnitines
      Von Gierke disease: huge liver and lactic acidosis
      Ornithine transcarbamylase deficiency: extreme ammonia with normal glucose
  - name: Gaucher disease
    synonyms: [glucocerebrosidase deficiency, acid beta-glucosidase deficiency]
    chinese_names: [戈谢病, 高雪病]
    ages: [2, 55]
    frequency: rare
    key_points:
      history:
        - Fatigue, bruising and bone pain, more often with Ashkenazi ancestry
      examination:
        - Marked splenomegaly with hepatomegaly
      tests:
        - Low leukocyte glucocerebrosidase activity; marrow may show wrinkled macrophages
    hallmarks: [crumpled tissue paper macrophages / Gaucher cells / macrophages with wrinkled cytoplasm, massive splenomegaly / hepatosplenomegaly, bone pain / bone crises]
    findings: [Erlenmeyer flask deformity, thrombocytopenia / easy bruising, anemia / pancytopenia, Ashkenazi Jewish ancestry, avascular necrosis of femur, low glucocerebrosidase activity, pathologic fracture, fatigue]
    against: [cherry-red macula / cherry-red spot]
    differentials:
      Chronic myeloid leukemia: marked leukocytosis
      Niemann-Pick disease: foam cells and a cherry-red spot
      Primary myelofibrosis: teardrop cells with marrow fibrosis
  - name: Niemann-Pick disease
    subtypes: [acid sphingomyelinase deficiency, Niemann-Pick disease type A, Niemann-Pick disease type B, Niemann-Pick disease type C]
    chinese_names: [尼曼-匹克病]
    ages: [0.2, 15]
    frequency: rare
    key_points:
      history:
        - Infant with a swelling abdomen and loss of milestones; later ataxia in type C
      examination:
        - Hepatosplenomegaly, hypotonia and a cherry-red macula, or vertical gaze palsy
      tests:
        - Low acid sphingomyelinase in types A and B; oxysterols and gene testing in type C
    hallmarks: [hepatosplenomegaly, cherry-red macula / red spot on macula / cherry-red spot, foam cells / lipid-laden macrophages / foamy macrophages]
    findings: [developmental regression / loss of milestones, low sphingomyelinase activity, hypotonia, failure to thrive, Ashkenazi Jewish ancestry, areflexia, vertical gaze palsy, interstitial lung disease]
    differentials:
      Tay-Sachs disease: cherry-red spot without organomegaly
      Gaucher disease: bone crises and wrinkled macrophages
      Hurler syndrome: coarse face and cloudy corneas
  - name: Tay-Sachs disease
    synonyms: [hexosaminidase A deficiency, GM2 gangliosidosis type 1]
    chinese_names: [泰-萨克斯病, 家族性黑矇性痴呆]
    ages: [0.3, 2]
    frequency: rare
    key_points:
      history:
        - Loss of milestones from about 6 months, with exaggerated startle
      examination:
        - Cherry-red macula, hypotonia and brisk reflexes, with normal liver and spleen
      tests:
        - Deficient hexosaminidase A activity with HEXA variants
    hallmarks: [cherry-red macula / red spot on macula / cherry-red spot, exaggerated startle / hyperacusis / startles easily with noise, developmental regression / loss of milestones / no longer able to sit]
    findings: [low hexosaminidase A, Ashkenazi Jewish ancestry, hypotonia, hyperreflexia, macrocephaly, seizures, vision loss, onion-skin lysosomes, normal liver size]
    against: [hepatosplenomegaly]
    differentials:
      Niemann-Pick disease: hepatosplenomegaly
      Krabbe disease: irritability, neuropathy and optic atrophy
      Spinal muscular atrophy: alert and areflexic with normal fundi
  - name: Fabry disease
    synonyms: [alpha-galactosidase A deficiency, Anderson-Fabry disease, angiokeratoma corporis diffusum]
    chinese_names: [法布雷病, 法布里病]
    ages: [8, 50]
    frequency: rare
    key_points:
      history:
        - Burning hands and feet with poor sweating, later kidney disease, cardiomyopathy or stroke
      examination:
        - Dark red papules in the bathing-trunk area and whorled corneas
      tests:
        - Low alpha-galactosidase A in males; females need GLA gene testing
    hallmarks: [angiokeratomas / dark red papules on trunk, burning pain in extremities / acroparesthesia / burning hands and feet, hypohidrosis / reduced sweating]
    findings: [corneal verticillata / whorled corneal opacities, proteinuria, kidney failure, left ventricular hypertrophy, early stroke, low alpha-galactosidase A, zebra bodies, heat intolerance, affected maternal uncle]
    differentials:
      Hypertrophic cardiomyopathy: no skin, nerve or kidney features
      Amyloidosis: older adult with Congo red deposits
      Alport syndrome: hematuria and deafness without limb pain
  - name: Krabbe disease
    synonyms: [globoid cell leukodystrophy, galactocerebrosidase deficiency]
    chinese_names: [克拉伯病, 球形细胞脑白质营养不良]
    ages: [0.2, 2]
    frequency: rare
    key_points:
      history:
        - Extreme irritability, stiffness and regression before 6 months
      examination:
        - Spasticity, optic atrophy and fading reflexes, without organomegaly
      tests:
        - Low galactocerebrosidase activity with high psychosine and white matter disease
    hallmarks: [globoid cells, low galactocerebrosidase, extreme irritability / inconsolable crying]
    findings: [developmental regression, optic atrophy, spasticity / stiff limbs, peripheral neuropathy, unexplained fevers, seizures, white matter demyelination, elevated CSF protein, feeding difficulty]
    against: [hepatosplenomegaly]
    differentials:
      Metachromatic leukodystrophy: onset after walking, with low arylsulfatase A
      Tay-Sachs disease: cherry-red spot with startle
      Cerebral palsy: no loss of skills
  - name: Metachromatic leukodystrophy
    synonyms: [arylsulfatase A deficiency, sulfatide lipidosis]
    chinese_names: [异染性脑白质营养不良]
    ages: [1, 25]
    frequency: rare
    key_points:
      history:
        - Toddler loses walking and speech; older patients show behavioral decline
      examination:
        - Ataxia and spasticity with reduced reflexes
      tests:
        - Low arylsulfatase A with raised urinary sulfatides and symmetric white matter disease
    hallmarks: [low arylsulfatase A, sulfatide accumulation / metachromatic granules, loss of walking / motor regression]
    findings: [ataxia, peripheral neuropathy / reduced reflexes, periventricular demyelination, cognitive decline, hypotonia, spasticity, behavioral change, optic atrophy, slow nerve conduction]
    against: [hepatosplenomegaly]
    differentials:
      Krabbe disease: earlier onset with irritability
      Adrenoleukodystrophy: adrenal failure and raised very-long-chain fatty acids
      Cerebral palsy: static course
  - name: Adrenoleukodystrophy
    synonyms: [X-linked adrenoleukodystrophy, X-ALD]
    subtypes: [adrenomyeloneuropathy, childhood cerebral adrenoleukodystrophy]
    chinese_names: [肾上腺脑白质营养不良]
    ages: [4, 40]
    frequency: rare
    key_points:
      history:
        - Boy with school decline and failing vision, or a man with progressive stiff legs
      examination:
        - Spasticity and ataxia with hyperpigmented skin
      tests:
        - Raised very-long-chain fatty acids and an ABCD1 variant; MRI shows posterior demyelination in cerebral disease
    hallmarks: [elevated very-long-chain fatty acids, adrenal insufficiency / hyperpigmentation, parieto-occipital demyelination]
    findings: [declining school performance, behavioral change, vision loss, hearing difficulty, spastic gait, ataxia, affected maternal male relatives, seizures]
    differentials:
      Metachromatic leukodystrophy: low arylsulfatase A with normal adrenals
      Primary adrenal insufficiency: no neurologic disease
      Multiple sclerosis: relapses with scattered lesions
      Attention-deficit/hyperactivity disorder: no regression
  - name: Hurler syndrome
    synonyms: [mucopolysaccharidosis type I, MPS I, alpha-L-iduronidase deficiency]
    chinese_names: [黏多糖贮积症Ⅰ型, Hurler综合征, 赫尔勒综合征]
    ages: [0.5, 3]
    frequency: rare
    key_points:
      history:
        - Developmental slowing, noisy breathing and hernias in the first two years
      examination:
        - Coarse face, cloudy corneas, stiff joints and hepatosplenomegaly
      tests:
        - Urinary dermatan and heparan sulfate with low alpha-L-iduronidase activity
    hallmarks: [corneal clouding / cloudy corneas, coarse facial features, low alpha-L-iduronidase]
    findings: [hepatosplenomegaly, developmental delay, urinary heparan sulfate / dermatan sulfate, dysostosis multiplex / gibbus, joint stiffness, umbilical hernia, macroglossia, recurrent ear infections / airway obstruction, short stature]
    against: [clear corneas]
    differentials:
      Hunter syndrome: boy with clear corneas
      I-cell disease: earlier onset with high plasma lysosomal enzymes
      Congenital hypothyroidism: high thyrotropin without organomegaly
  - name: Hunter syndrome
    synonyms: [mucopolysaccharidosis type II, MPS II, iduronate-2-sulfatase deficiency]
    chinese_names: [黏多糖贮积症Ⅱ型, 亨特综合征, Hunter综合征]
    ages: [1, 8]
    frequency: rare
    sex: male
    key_points:
      history:
        - Boy with coarsening features, hearing loss and aggressive or hyperactive behavior
      examination:
        - Stiff joints, hepatosplenomegaly and pebbly skin, with clear corneas
      tests:
        - Urinary dermatan and heparan sulfate with low iduronate-2-sulfatase activity
    hallmarks: [coarse facial features, clear corneas, aggressive behavior / hyperactivity]
    findings: [low iduronate sulfatase, hepatosplenomegaly, developmental delay, joint stiffness, hearing loss, urinary heparan sulfate / dermatan sulfate, pebbly skin papules, affected maternal uncle, macrocephaly]
    against: [corneal clouding]
    differentials:
      Hurler syndrome: corneal clouding and earlier onset
      I-cell disease: gum hypertrophy from birth
      Fragile X syndrome: long face without organomegaly
  - name: I-cell disease
    synonyms: [inclusion cell disease, mucolipidosis type II]
    chinese_names: [I细胞病, 黏脂贮积症Ⅱ型]
    ages: [0, 2]
    frequency: rare
    key_points:
      history:
        - Growth failure and severe delay from early infancy
      examination:
        - Coarse face, thick gums, stiff joints and tight skin
      tests:
        - Lysosomal enzymes are very high in plasma; GNPTAB variants confirm it
    hallmarks: [elevated plasma lysosomal enzymes, gingival hyperplasia, coarse facial features]
    findings: [absent mannose-6-phosphate tagging, restricted joint movement, corneal clouding, developmental delay, failure to thrive, cytoplasmic inclusions in fibroblasts, claw hands, skeletal dysplasia / kyphoscoliosis, hepatomegaly]
    differentials:
      Hurler syndrome: later onset with a single enzyme deficiency
      Hunter syndrome: older boy with high urinary glycosaminoglycans
      Congenital hypothyroidism: high thyrotropin
  - name: Lesch-Nyhan syndrome
    synonyms: [HGPRT deficiency, HPRT deficiency, hypoxanthine-guanine phosphoribosyltransferase deficiency]
    chinese_names: [莱施-奈恩综合征, 自毁容貌综合征]
    ages: [0.3, 8]
    frequency: rare
    sex: male
    key_points:
      history:
        - Boy with motor delay, orange diaper crystals and compulsive self-biting
      examination:
        - Dystonia and choreoathetosis with mutilated lips and fingers
      tests:
        - Hyperuricemia with near-absent HPRT activity or an HPRT1 variant
    hallmarks: [self-mutilation / bites lips and fingers / self-injurious behavior / chews fingers, hyperuricemia, orange crystals in diaper / orange sand in diaper]
    findings: [dystonia / choreoathetosis, developmental delay / intellectual disability, gout, uric acid stones, spasticity, aggression, hypotonia in infancy, macrocytosis]
    differentials:
      Cerebral palsy: normal urate without self-biting
      Autism spectrum disorder: no dystonia or hyperuricemia
      Rett syndrome: girl with hand wringing
  - name: MELAS syndrome
    synonyms: [MELAS, mitochondrial encephalomyopathy with lactic acidosis and stroke-like episodes]
    chinese_names: [线粒体脑肌病伴高乳酸血症和卒中样发作, MELAS综合征]
    ages: [4, 40]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Young person with stroke-like episodes, seizures and migraine, with affected maternal relatives
      examination:
        - Short stature, deafness, proximal weakness and hemianopia
      tests:
        - High lactate and cortical lesions crossing vascular territories; m.3243A>G is found in most
    hallmarks: [stroke-like episodes, elevated lactate / lactate peak on spectroscopy, ragged red fibers]
    findings: [maternal inheritance / mother similarly affected, seizures, migraine-like headache, sensorineural hearing loss, short stature, muscle weakness / exercise intolerance, diabetes, vomiting, lesions crossing vascular territories]
    differentials:
      Ischemic stroke: lesion within one arterial territory
      Herpes simplex encephalitis: fever with spinal fluid pleocytosis
      Cerebral venous thrombosis: occluded sinus on venography
  - name: Fragile X syndrome
    synonyms: [Martin-Bell syndrome, FXS]
    chinese_names: [脆性X综合征, 脆性X染色体综合征]
    ages: [2, 18]
    frequency: uncommon
    key_points:
      history:
        - Speech delay, intellectual disability and autistic traits, with affected maternal relatives
      examination:
        - Long face, large ears, lax joints and large testes after puberty
      tests:
        - Over 200 CGG repeats in FMR1, with methylation
    hallmarks: [large protruding ears / large ears, macroorchidism / enlarged testes / large testicles, long face / prominent jaw]
    findings: [CGG repeat expansion, intellectual disability, speech delay, autistic behavior / poor eye contact, hyperactivity, hand flapping, joint hypermobility, mitral valve prolapse, affected maternal uncle]
    against: [small testes]
    differentials:
      Autism spectrum disorder: no dysmorphism and normal FMR1
      Klinefelter syndrome: small testes
      Fetal alcohol syndrome: smooth philtrum and microcephaly
  - name: Rett syndrome
    synonyms: [Rett disorder]
    chinese_names: [雷特综合征, Rett综合征]
    ages: [0.5, 5]
    frequency: rare
    key_points:
      history:
        - Girl loses speech and hand skills at 6 to 18 months after normal early development
      examination:
        - Repetitive hand wringing, slowing head growth and an unsteady gait
      tests:
        - Clinical criteria; a MECP2 variant is found in about 95% of typical cases
    hallmarks: [hand wringing / stereotyped hand movements / repetitive hand rubbing, loss of purposeful hand use, decelerating head growth / acquired microcephaly]
    findings: [loss of speech / developmental regression, normal early development, gait ataxia, seizures, episodic hyperventilation / breath holding, social withdrawal, scoliosis, MECP2 mutation]
    differentials:
      Autism spectrum disorder: hand use and head growth are preserved
      Angelman syndrome: happy demeanor without regression
      Metachromatic leukodystrophy: white matter disease on MRI
  - name: Prader-Willi syndrome
    synonyms: [Prader-Labhart-Willi syndrome]
    chinese_names: [普拉德-威利综合征, Prader-Willi综合征, 小胖威利综合征]
    ages: [0, 15]
    frequency: rare
    key_points:
      history:
        - Floppy, poorly feeding newborn who later develops insatiable appetite
      examination:
        - Obesity, short stature, almond eyes, small hands and hypogonadism
      tests:
        - Methylation testing shows loss of paternal expression at 15q11-q13
    hallmarks: [hyperphagia / insatiable appetite / constantly seeking food / excessive eating, neonatal hypotonia, hypogonadism / undescended testes]
    findings: [obesity, almond-shaped eyes, small hands / small feet, short stature, intellectual disability, poor suck in infancy, temper tantrums, skin picking, paternal 15q deletion / maternal uniparental disomy, thin upper lip]
    differentials:
      Spinal muscular atrophy: tongue fasciculations and progressive weakness
      Angelman syndrome: laughter, ataxia and seizures
      Craniopharyngioma: acquired obesity with visual loss
      Cushing syndrome: striae and high cortisol
  - name: Angelman syndrome
    chinese_names: [天使综合征, 安格尔曼综合征, Angelman综合征]
    ages: [1, 10]
    frequency: rare
    key_points:
      history:
        - Severe delay with almost no speech, seizures and frequent laughter
      examination:
        - Jerky ataxic gait, hand flapping, wide mouth and small head
      tests:
        - Methylation testing or UBE3A sequencing shows loss of maternal expression
    hallmarks: [inappropriate laughter / happy demeanor / frequent smiling / bursts of laughter, ataxic gait / jerky movements, absent speech]
    findings: [seizures, severe intellectual disability, microcephaly, hand flapping, fascination with water, wide mouth / protruding tongue, maternal 15q deletion / UBE3A mutation, sleep disturbance]
    differentials:
      Rett syndrome: regression with hand wringing
      Prader-Willi syndrome: hyperphagia and hypogonadism
      Cerebral palsy: perinatal injury with spasticity
  - name: Williams syndrome
    synonyms: [Williams-Beuren syndrome, 7q11.23 deletion syndrome]
    chinese_names: [威廉姆斯综合征, 威廉斯综合征]
    ages: [0.2, 12]
    frequency: rare
    key_points:
      history:
        - Developmental delay with striking friendliness and fluent speech
      examination:
        - Broad forehead, wide mouth, starry irises and a systolic murmur
      tests:
        - Microarray shows a 7q11.23 deletion including elastin
    hallmarks: [elfin facies, overly friendly with strangers / very sociable, supravalvular aortic stenosis]
    findings: [hypercalcemia, intellectual disability, strong verbal skills, stellate iris, wide mouth / full lips, long philtrum / upturned nose, elastin deletion, short stature, sensitivity to sound]
    against: [hypocalcemia]
    differentials:
      DiGeorge syndrome: hypocalcemia and conotruncal defects
      Noonan syndrome: webbed neck and pulmonary valve stenosis
      Fetal alcohol syndrome: smooth philtrum and thin lip
  - name: Noonan syndrome
    chinese_names: [努南综合征, Noonan综合征]
    ages: [0, 16]
    frequency: rare
    key_points:
      history:
        - Short stature, heart disease and easy bruising in either sex
      examination:
        - Wide-set downslanting eyes, low ears, webbed neck and chest deformity
      tests:
        - Normal karyotype; a RAS-pathway variant, most often PTPN11, confirms it
    hallmarks: [pulmonary valve stenosis, webbed neck, hypertelorism / downslanting palpebral fissures]
    findings: [short stature, normal karyotype, pectus deformity, low-set ears, cryptorchidism, hypertrophic cardiomyopathy, easy bruising, ptosis, PTPN11 mutation]
    against: ["45,X karyotype"]
    differentials:
      Turner syndrome: 45,X with left-sided heart lesions
      Williams syndrome: supravalvular aortic stenosis and hypercalcemia
      Neurofibromatosis type 1: café-au-lait macules and neurofibromas
  - name: Edwards syndrome
    synonyms: [trisomy 18]
    chinese_names: [18三体综合征, 爱德华兹综合征]
    ages: [0, 0.2]
    frequency: rare
    key_points:
      history:
        - Growth-restricted newborn with heart disease, often born to an older mother
      examination:
        - Clenched overlapping fingers, small jaw, prominent occiput and rocker-bottom feet
      tests:
        - Karyotype shows an extra chromosome 18
    hallmarks: [clenched fists with overlapping fingers / overlapping fingers, prominent occiput, micrognathia / small jaw]
    findings: [rocker-bottom feet / convex soles, low-set ears, low birth weight / growth restriction, ventricular septal defect, hypertonia, short sternum, low maternal hCG / low estriol, choroid plexus cysts, horseshoe kidney, advanced maternal age]
    against: [polydactyly, holoprosencephaly]
    differentials:
      Patau syndrome: clefts, polydactyly and small eyes
      Down syndrome: hypotonia with a flat face
      Cri-du-chat syndrome: mewing cry
  - name: Patau syndrome
    synonyms: [trisomy 13]
    chinese_names: [13三体综合征, 帕陶综合征]
    ages: [0, 0.2]
    frequency: rare
    key_points:
      history:
        - Newborn with multiple midline defects, apnea and seizures
      examination:
        - Cleft lip and palate, small eyes, scalp defects and extra digits
      tests:
        - Karyotype shows an extra chromosome 13
    hallmarks: [polydactyly / extra digits, holoprosencephaly / fused cerebral hemispheres, cutis aplasia / scalp defect, microphthalmia / small eyes]
    findings: [cleft lip / cleft palate, microcephaly, rocker-bottom feet, congenital heart defect, omphalocele, polycystic kidneys, low-set ears, advanced maternal age]
    differentials:
      Edwards syndrome: overlapping fingers and prominent occiput
      DiGeorge syndrome: hypocalcemia with absent thymus
      Down syndrome: flat face without major clefts
  - name: Cri-du-chat syndrome
    synonyms: [5p deletion syndrome, cat cry syndrome, 5p minus syndrome]
    chinese_names: [猫叫综合征, 5p缺失综合征]
    ages: [0, 3]
    frequency: rare
    key_points:
      history:
        - High mewing cry, poor feeding and developmental delay
      examination:
        - Small head, round face, wide-set eyes and hypotonia
      tests:
        - Karyotype or microarray shows a deletion of 5p
    hallmarks: [high-pitched cat-like cry / mewing cry, 5p deletion]
    findings: [microcephaly, round face, hypertelorism / wide-set eyes, epicanthal folds, intellectual disability, hypotonia, low birth weight, ventricular septal defect, micrognathia]
    differentials:
      Down syndrome: upslanting eyes with trisomy 21
      Edwards syndrome: clenched hands and hypertonia
      Fetal alcohol syndrome: smooth philtrum with a normal cry
  - name: Beckwith-Wiedemann syndrome
    synonyms: [exomphalos-macroglossia-gigantism syndrome, Beckwith-Wiedemann spectrum]
    chinese_names: [贝克威思-威德曼综合征, 脐膨出-巨舌-巨体综合征, Beckwith-Wiedemann综合征]
    ages: [0, 4]
    frequency: rare
    key_points:
      history:
        - Large newborn with hypoglycemia and later risk of embryonal tumors
      examination:
        - Large tongue, abdominal wall defect, asymmetric overgrowth and ear creases
      tests:
        - Clinical score, supported by an imprinting defect at 11p15
    hallmarks: [macroglossia / enlarged tongue, hemihypertrophy / one limb larger / hemihyperplasia, omphalocele / umbilical hernia]
    findings: [macrosomia / large for gestational age, neonatal hypoglycemia, ear creases / ear pits, visceromegaly, Wilms tumor, hepatoblastoma, polyhydramnios, 11p15 abnormality]
    differentials:
      Congenital hypothyroidism: large tongue with high thyrotropin
      Omphalocele: isolated defect without overgrowth
      Hurler syndrome: later coarsening with cloudy corneas
  - name: Achondroplasia
    synonyms: [achondroplastic dwarfism]
    chinese_names: [软骨发育不全]
    ages: [0, 10]
    frequency: rare
    key_points:
      history:
        - Short limbs from birth with normal intellect, often with an older father
      examination:
        - Short upper arms and thighs, large head, flat midface and trident hands
      tests:
        - Radiographs are characteristic; an FGFR3 variant confirms it
    hallmarks: [short proximal limbs / rhizomelic shortening, macrocephaly / frontal bossing, FGFR3 mutation]
    findings: [short stature, normal trunk length, midface hypoplasia / flat nasal bridge, trident hands, lumbar lordosis, bowed legs, normal intelligence, advanced paternal age, foramen magnum stenosis]
    differentials:
      Growth hormone deficiency: proportionate short stature
      Rickets: frayed metaphyses with abnormal chemistry
      Osteogenesis imperfecta: fractures and blue sclerae
  - name: Osteopetrosis
    synonyms: [marble bone disease]
    subtypes: [Albers-Schönberg disease, malignant infantile osteopetrosis]
    chinese_names: [石骨症, 骨硬化症, 大理石骨病]
    ages: [0, 40]
    frequency: rare
    key_points:
      history:
        - Fractures with anemia, infections, or failing vision and hearing
      examination:
        - Large head, hepatosplenomegaly and cranial nerve palsies in severe forms
      tests:
        - Radiographs show uniformly dense bone with bone-in-bone appearance; gene testing defines the type
    hallmarks: [diffusely dense bones / generalized osteosclerosis, endobones / sandwich vertebrae]
    findings: [recurrent fractures, pancytopenia / anemia, hepatosplenomegaly, vision loss / hearing loss, cranial nerve palsy, Erlenmeyer flask deformity, obliterated marrow cavity, macrocephaly, hypocalcemia, defective osteoclasts]
    against: [osteopenia]
    differentials:
      Osteogenesis imperfecta: thin bones and blue sclerae
      Paget disease of bone: focal disease in an older adult
      Primary myelofibrosis: adult with teardrop cells
  - name: Neurofibromatosis type 1
    synonyms: [NF1, von Recklinghausen disease, peripheral neurofibromatosis]
    chinese_names: [神经纤维瘤病1型, 1型神经纤维瘤病]
    ages: [1, 35]
    frequency: uncommon
    key_points:
      history:
        - Brown patches from infancy and skin lumps from puberty, often with an affected parent
      examination:
        - Six or more café-au-lait macules, skinfold freckles, neurofibromas and iris nodules
      tests:
        - Two diagnostic criteria, which can include an NF1 variant or optic glioma
    hallmarks: [café-au-lait macules / multiple light brown patches / multiple hyperpigmented macules, axillary freckling / inguinal freckling / freckles in armpits, neurofibromas / soft fleshy skin nodules]
    findings: [Lisch nodules / iris hamartomas / pigmented iris nodules, optic glioma, scoliosis, tibial bowing / pseudarthrosis, learning disability, affected parent, macrocephaly, hypertension / pheochromocytoma, seizures]
    against: [bilateral vestibular schwannomas]
    differentials:
      Neurofibromatosis type 2: bilateral vestibular schwannomas
      McCune-Albright syndrome: jagged patches with early puberty
      Tuberous sclerosis: pale macules and facial angiofibromas
  - name: Neurofibromatosis type 2
    synonyms: [NF2, NF2-related schwannomatosis, central neurofibromatosis, bilateral acoustic neurofibromatosis]
    chinese_names: [神经纤维瘤病2型, 2型神经纤维瘤病]
    ages: [15, 40]
    frequency: rare
    key_points:
      history:
        - Young adult with progressive hearing loss, tinnitus and imbalance
      examination:
        - Bilateral sensorineural deafness, early cataracts and a few skin tumors
      tests:
        - MRI shows bilateral vestibular schwannomas; an NF2 variant supports it
    hallmarks: [bilateral vestibular schwannomas / bilateral cerebellopontine angle masses, bilateral sensorineural hearing loss]
    findings: [tinnitus, imbalance, juvenile cataracts, meningiomas, spinal ependymoma, affected parent, facial weakness, skin schwannomas, merlin mutation / chromosome 22]
    against: [Lisch nodules, axillary freckling]
    differentials:
      Vestibular schwannoma: single tumor in middle age
      Neurofibromatosis type 1: many café-au-lait macules and Lisch nodules
      Ménière disease: episodic vertigo with normal MRI
  - name: Tuberous sclerosis
    synonyms: [tuberous sclerosis complex, Bourneville disease]
    chinese_names: [结节性硬化症, 结节性硬化]
    ages: [0, 25]
    frequency: rare
    key_points:
      history:
        - Infantile spasms or epilepsy with developmental delay or autism
      examination:
        - Ash-leaf macules, facial angiofibromas, shagreen patch and nail fibromas
      tests:
        - Two major clinical or imaging features, or a TSC1 or TSC2 variant
    hallmarks: [ash-leaf spots / hypopigmented macules, facial angiofibromas / adenoma sebaceum / reddish papules on nose and cheeks, subependymal nodules / cortical tubers]
    findings: [seizures / infantile spasms, shagreen patch / leathery patch lower back, cardiac rhabdomyoma, renal angiomyolipoma, intellectual disability, periungual fibromas, giant cell astrocytoma, retinal hamartoma, autism]
    differentials:
      Neurofibromatosis type 1: brown macules and neurofibromas
      Sturge-Weber syndrome: facial port-wine stain
      Von Hippel-Lindau disease: hemangioblastomas without skin signs
  - name: Sturge-Weber syndrome
    synonyms: [encephalotrigeminal angiomatosis]
    chinese_names: [斯特奇-韦伯综合征, 脑面血管瘤病, 脑三叉神经血管瘤病]
    ages: [0, 10]
    frequency: rare
    key_points:
      history:
        - Facial birthmark with focal seizures from infancy
      examination:
        - Port-wine stain over forehead and eyelid, glaucoma and opposite hemiparesis
      tests:
        - Contrast MRI shows leptomeningeal angiomatosis; CT may show gyral calcification
    hallmarks: [facial port-wine stain / nevus flammeus / purple facial birthmark / red patch over forehead, leptomeningeal angioma, tram-track calcifications / gyral calcification]
    findings: [seizures, glaucoma / enlarged eye, hemiparesis, intellectual disability, hemianopia, cerebral hemiatrophy, GNAQ mutation]
    differentials:
      Infantile hemangioma: raised lesion that grows then involutes
      Tuberous sclerosis: pale macules and subependymal nodules
      Cerebral arteriovenous malformation: nidus without a facial stain
  - name: Von Hippel-Lindau disease
    synonyms: [VHL, von Hippel-Lindau syndrome]
    chinese_names: [希佩尔-林道病, VHL综合征, VHL病]
    ages: [15, 50]
    frequency: rare
    key_points:
      history:
        - Headache, ataxia, visual loss or hypertensive spells, with familial kidney cancer
      examination:
        - Retinal angiomas, cerebellar signs or hypertension
      tests:
        - Imaging shows hemangioblastomas and visceral tumors; a VHL variant confirms it
    hallmarks: [cerebellar hemangioblastoma / cystic cerebellar mass with nodule, retinal angioma / retinal hemangioblastoma, bilateral renal cell carcinoma]
    findings: [pheochromocytoma, pancreatic cysts, renal cysts, family history of kidney cancer, ataxia, polycythemia, hearing loss / endolymphatic sac tumor, chromosome 3p deletion]
    differentials:
      Hemangioblastoma: single sporadic tumor
      Tuberous sclerosis: angiomyolipomas, seizures and skin signs
      Multiple endocrine neoplasia type 2A: medullary thyroid cancer
      Autosomal dominant polycystic kidney disease: cysts without solid tumors
  - name: Li-Fraumeni syndrome
    synonyms: [heritable TP53-related cancer syndrome, SBLA syndrome]
    chinese_names: [李-佛美尼综合征, Li-Fraumeni综合征]
    ages: [1, 45]
    frequency: rare
    key_points:
      history:
        - Several cancers at young ages in the patient and close relatives
      examination:
        - Signs of the presenting tumor, without dysmorphism
      tests:
        - A germline TP53 variant confirms it
    hallmarks: [TP53 mutation, multiple primary cancers at young age, relatives with early cancers / mother had breast cancer young]
    findings: [osteosarcoma / soft tissue sarcoma, early breast cancer, adrenocortical carcinoma, brain tumor, leukemia, choroid plexus carcinoma]
    differentials:
      Lynch syndrome: colorectal and endometrial cancers
      Retinoblastoma: eye tumor preceding osteosarcoma
      Neurofibromatosis type 1: café-au-lait macules with nerve sheath tumors
  - name: Fetal alcohol syndrome
    synonyms: [alcohol embryopathy, FAS]
    chinese_names: [胎儿酒精综合征]
    ages: [0, 12]
    frequency: uncommon
    key_points:
      history:
        - Poor growth with learning and behavior problems after prenatal alcohol exposure
      examination:
        - Smooth philtrum, thin upper lip, short palpebral fissures and small head
      tests:
        - Clinical diagnosis from face, growth and neurodevelopment; microarray looks for genetic mimics
    hallmarks: [smooth philtrum / flat philtrum / indistinct philtrum, thin upper lip / thin vermilion border, short palpebral fissures / small eye openings]
    findings: [maternal alcohol use, microcephaly, growth restriction, intellectual disability / learning difficulty, hyperactivity, ventricular septal defect, flat midface, adopted / little prenatal care]
    differentials:
      Williams syndrome: full lips and supravalvular aortic stenosis
      Fragile X syndrome: long face and large ears
      Down syndrome: upslanting eyes with trisomy 21
      Attention-deficit/hyperactivity disorder: normal face and growth
  - name: Cowden syndrome
    synonyms: [Cowden disease, multiple hamartoma syndrome]
    chinese_names: [Cowden综合征]
    ages: [15, 55]
    frequency: rare
    key_points:
      history:
        - Early breast, thyroid or endometrial tumors with bowel polyps, often familial
      examination:
        - Large head, facial papules and cobblestone gums
      tests:
        - Clinical criteria or a germline PTEN variant
    hallmarks: [trichilemmomas / multiple facial papules, oral papillomas / cobblestone gingiva, PTEN mutation, macrocephaly]
    findings: [hamartomatous polyps, breast cancer, multinodular goiter / thyroid cancer, acral keratoses, Lhermitte-Duclos disease, esophageal glycogenic acanthosis]
    differentials:
      Peutz-Jeghers syndrome: lip pigmentation
      Juvenile polyposis syndrome: no skin signs
      Birt-Hogg-Dubé syndrome: lung cysts
  - name: Gorlin syndrome
    synonyms: [nevoid basal cell carcinoma syndrome, Gorlin-Goltz syndrome, basal cell nevus syndrome]
    chinese_names: [痣样基底细胞癌综合征]
    ages: [8, 45]
    frequency: rare
    key_points:
      history:
        - Jaw cysts and many basal cell cancers from a young age
      examination:
        - Large head, wide-set eyes and palmar pits
      tests:
        - Clinical and radiographic criteria, or a PTCH1 variant
    hallmarks: [multiple odontogenic keratocysts / multiple jaw cysts, multiple basal cell carcinomas, calcified falx cerebri, palmar pits]
    findings: [bifid ribs, macrocephaly / frontal bossing, hypertelorism, medulloblastoma, ovarian fibroma, PTCH1 mutation]
    differentials:
      Basal cell carcinoma: sporadic, in an older adult
      Xeroderma pigmentosum: severe sun sensitivity
      Gardner syndrome: osteomas with polyposis
  - name: Birt-Hogg-Dubé syndrome
    synonyms: [BHD syndrome]
    chinese_names: [Birt-Hogg-Dubé综合征]
    ages: [22, 65]
    frequency: rare
    key_points:
      history:
        - Recurrent or familial pneumothorax, with kidney tumors
      examination:
        - Small white domed papules on the face and neck
      tests:
        - CT shows basal lung cysts; an FLCN variant confirms it
    hallmarks: [fibrofolliculomas / white dome-shaped facial papules, basal lung cysts / multiple thin-walled pulmonary cysts, family history of pneumothorax]
    findings: [recurrent pneumothorax, chromophobe renal carcinoma / oncocytoma, FLCN mutation, skin tags]
    differentials:
      Lymphangioleiomyomatosis: uniform diffuse cysts
      Langerhans cell histiocytosis: upper lobe cysts in a smoker
      Tuberous sclerosis: angiofibromas with seizures
  - name: Xeroderma pigmentosum
    subtypes: [xeroderma pigmentosum variant]
    chinese_names: [着色性干皮病]
    ages: [0.5, 25]
    frequency: rare
    key_points:
      history:
        - Severe sunburn and freckling from infancy, with childhood skin cancers
      examination:
        - Dry mottled sun-exposed skin with photophobia
      tests:
        - Gene testing shows defective DNA repair
    hallmarks: [severe sunburn after minimal exposure, freckling in infancy / mottled pigmentation on sun-exposed skin, skin cancers in childhood]
    findings: [photophobia, consanguinity, defective nucleotide excision repair, corneal opacity, actinic keratoses]
    differentials:
      Gorlin syndrome: jaw cysts and palmar pits
      Oculocutaneous albinism: little pigment from birth
  - name: Oculocutaneous albinism
    synonyms: [OCA]
    chinese_names: [眼皮肤白化病]
    ages: [0, 30]
    frequency: rare
    key_points:
      history:
        - Very pale skin and poor vision from birth
      examination:
        - White hair, translucent irises and nystagmus
      tests:
        - Foveal hypoplasia supports it; gene testing defines the type
    hallmarks: [white hair and skin since birth / generalized hypopigmentation, iris transillumination / translucent irises, nystagmus]
    findings: [photophobia, foveal hypoplasia, reduced visual acuity, tyrosinase deficiency, normal melanocyte number, sunburns]
    differentials:
      Chédiak-Higashi syndrome: infections with giant granules
      Vitiligo: acquired patches
      Phenylketonuria: developmental delay
  - name: Kearns-Sayre syndrome
    synonyms: [oculocraniosomatic syndrome]
    chinese_names: [Kearns-Sayre综合征]
    ages: [5, 30]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Drooping lids and limited eye movement before age 20, later syncope
      examination:
        - Ptosis, ophthalmoplegia, pigmented retina and short stature
      tests:
        - A large mitochondrial DNA deletion confirms it; ECG seeks heart block
    hallmarks: [progressive external ophthalmoplegia / bilateral progressive ptosis, pigmentary retinopathy, heart block]
    findings: [ragged red fibers, short stature, ataxia, hearing loss, elevated CSF protein, mitochondrial DNA deletion, elevated lactate]
    differentials:
      Myasthenia gravis: fatigable with a normal retina
      MELAS syndrome: stroke-like episodes
      Myotonic dystrophy: grip myotonia
  - name: Leigh syndrome
    synonyms: [subacute necrotizing encephalomyelopathy, Leigh disease]
    chinese_names: [Leigh综合征]
    ages: [0.2, 6]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Loss of milestones in infancy, in steps after infections
      examination:
        - Hypotonia, dystonia, abnormal eye movements and irregular breathing
      tests:
        - Symmetric basal ganglia and brainstem lesions with high lactate; gene testing confirms it
    hallmarks: [symmetric basal ganglia lesions / bilateral putaminal hyperintensity, elevated lactate, regression after infection]
    findings: [hypotonia, dystonia, nystagmus / ophthalmoplegia, apnea, seizures, failure to thrive, brainstem lesions]
    differentials:
      MELAS syndrome: later cortical lesions
      Organic acidemia: ketoacidosis with high ammonia
      Wernicke encephalopathy: responds to thiamine
  - name: Organic acidemia
    synonyms: [organic aciduria]
    subtypes: [methylmalonic acidemia, propionic acidemia, isovaleric acidemia]
    chinese_names: [有机酸血症]
    ages: [0, 3]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Vomiting and lethargy days after birth, or in crises during illness
      examination:
        - Hypotonia, dehydration and deep breathing
      tests:
        - Anion gap ketoacidosis with high ammonia; urine organic acids and acylcarnitines identify the type
    hallmarks: [anion gap acidosis with ketosis, hyperammonemia / elevated ammonia, elevated urine organic acids / elevated methylmalonic acid / elevated propionic acid]
    findings: [poor feeding, vomiting, lethargy, hypotonia, hypoglycemia, neutropenia, sweaty feet odor, consanguinity]
    against: [respiratory alkalosis]
    differentials:
      Neonatal sepsis: positive cultures
      Ornithine transcarbamylase deficiency: alkalosis without ketosis
      Maple syrup urine disease: sweet odor with high leucine
  - name: Carnitine palmitoyltransferase II deficiency
    synonyms: [CPT II deficiency, CPT2 deficiency]
    chinese_names: [肉碱棕榈酰转移酶II缺乏症]
    ages: [6, 45]
    frequency: rare
    key_points:
      history:
        - Recurrent muscle pain and dark urine after long exercise, fasting or fever
      examination:
        - Normal between attacks
      tests:
        - Raised long-chain acylcarnitines; CPT2 variants confirm it
    hallmarks: [recurrent rhabdomyolysis / recurrent myoglobinuria, triggered by prolonged exercise / triggered by fasting, elevated long-chain acylcarnitines]
    findings: [myalgia, elevated creatine kinase, normal strength between attacks, elevated creatinine]
    against: [second wind]
    differentials:
      McArdle disease: early cramps with a second wind
      Rhabdomyolysis: single episode with a clear cause
  - name: Cori disease
    synonyms: [glycogen storage disease type III, debranching enzyme deficiency, Forbes disease]
    chinese_names: [糖原贮积病III型]
    ages: [0.5, 15]
    frequency: rare
    key_points:
      history:
        - Fasting hypoglycemia and poor growth, with later muscle weakness
      examination:
        - Large liver, hypotonia and normal-sized kidneys
      tests:
        - Ketotic hypoglycemia with normal fasting lactate and raised creatine kinase; AGL variants confirm it
    hallmarks: [limit dextrin / glycogen with short outer branches, hepatomegaly, hypoglycemia with normal lactate]
    findings: [ketosis, elevated creatine kinase, muscle weakness, elevated transaminases, growth retardation, cardiomyopathy]
    against: [lactic acidosis]
    differentials:
      Von Gierke disease: high lactate and urate
      Pompe disease: normal glucose with severe cardiomegaly
  - name: Abetalipoproteinemia
    synonyms: [Bassen-Kornzweig syndrome]
    chinese_names: [无β脂蛋白血症]
    ages: [0, 20]
    frequency: rare
    key_points:
      history:
        - Fatty stools and poor growth in infancy, then ataxia and night blindness
      examination:
        - Wasting, areflexia and pigmented retina
      tests:
        - Absent apolipoprotein B with acanthocytes; MTTP variants confirm it
    hallmarks: [acanthocytes / spiculated red cells, very low cholesterol / absent apolipoprotein B, lipid-laden enterocytes]
    findings: [steatorrhea, failure to thrive, ataxia, retinitis pigmentosa, low vitamin E, absent reflexes]
    differentials:
      Celiac disease: villous atrophy
      Cystic fibrosis: high sweat chloride
      Friedreich ataxia: normal lipids
