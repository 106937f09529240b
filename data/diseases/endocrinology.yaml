format: 2
source: model-written
reviewed: false
diseases:
  - name: Type 1 diabetes mellitus
    synonyms: [diabetes mellitus type 1, type 1 diabetes, T1DM, insulin-dependent diabetes mellitus, juvenile-onset diabetes, IDDM, autoimmune diabetes]
    subtypes: [latent autoimmune diabetes in adults, LADA, fulminant type 1 diabetes]
    chinese_names: [1型糖尿病, 胰岛素依赖型糖尿病]
    ages: [2, 40]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Weeks of polyuria, thirst and weight loss, often in a child or young adult; may present in ketoacidosis
      examination:
        - Usually lean and dehydrated, without acanthosis nigricans
      tests:
        - Symptomatic glucose at least 200 mg/dL, fasting glucose at least 126 mg/dL or HbA1c at least 6.5%
        - Autoantibodies to glutamic acid decarboxylase, islet antigen 2, insulin or zinc transporter 8
        - Low C-peptide despite hyperglycemia, often with ketones
    hallmarks: [islet autoantibodies / anti-GAD antibodies, low C-peptide, weight loss despite good appetite / weight loss despite increased appetite / polyphagia, polyuria / frequent urination]
    findings: [hyperglycemia, polydipsia / excessive thirst, new bedwetting, ketonuria, glycosuria, lean build, fatigue, elevated HbA1c, other autoimmune disease]
    against: [acanthosis nigricans, high C-peptide]
    differentials:
      Diabetic ketoacidosis: vomiting and deep breathing with acidosis
      Type 2 diabetes mellitus: obesity, preserved C-peptide and no antibodies
      Central diabetes insipidus: dilute urine with normal glucose
      Graves disease: weight loss with goiter and tremor
  - name: Type 2 diabetes mellitus
    synonyms: [diabetes mellitus type 2, type 2 diabetes, T2DM, non-insulin-dependent diabetes mellitus, adult-onset diabetes, NIDDM]
    chinese_names: [2型糖尿病, 非胰岛素依赖型糖尿病]
    ages: [30, 85]
    frequency: common
    key_points:
      history:
        - Overweight adult with family history or past gestational diabetes; often asymptomatic, or gradual thirst and polyuria
      examination:
        - Central obesity and acanthosis nigricans; neuropathy or retinopathy may already be present
      tests:
        - HbA1c at least 6.5% or fasting glucose at least 126 mg/dL (7.0 mmol/L), confirmed if asymptomatic
        - Alternatively, glucose at least 200 mg/dL 2 hours after a 75 g load, or randomly with symptoms
        - Preserved C-peptide and no islet autoantibodies
    hallmarks: [elevated HbA1c, hyperglycemia / elevated fasting glucose, obesity]
    findings: [acanthosis nigricans / velvety dark neck folds, polyuria / nocturia, polydipsia / excessive thirst / increased thirst, family history of diabetes, blurred vision, fatigue, recurrent yeast infections, numb feet, glycosuria, sedentary lifestyle, islet amyloid]
    against: [islet autoantibodies]
    differentials:
      Hyperosmolar hyperglycemic state: confusion with extreme glucose and osmolality
      Type 1 diabetes mellitus: lean, ketotic and antibody-positive
      Cushing syndrome: purple striae and proximal weakness
      Pancreatic cancer: new diabetes with weight loss in an older adult
      Hemochromatosis: bronze skin and high transferrin saturation
  - name: Diabetic ketoacidosis
    synonyms: [DKA, diabetic acidosis]
    subtypes: [euglycemic diabetic ketoacidosis]
    chinese_names: [糖尿病酮症酸中毒]
    ages: [4, 65]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Vomiting, abdominal pain and polyuria over about a day, after missed insulin, infection or new diabetes
      examination:
        - Deep Kussmaul breathing, fruity breath, dehydration and drowsiness
      tests:
        - Glucose at least 200 mg/dL or known diabetes; may be near normal with gliflozins
        - Beta-hydroxybutyrate at least 3.0 mmol/L or urine ketones 2+ or more
        - pH under 7.3 or bicarbonate under 18 mmol/L, with a raised anion gap
    hallmarks: [hyperglycemia, ketonuria / elevated beta-hydroxybutyrate / urine ketones / serum ketones, Kussmaul respirations / deep rapid breathing / deep labored breathing, fruity breath / fruity odor / acetone breath]
    findings: [anion gap metabolic acidosis / low bicarbonate, abdominal pain, nausea / vomiting, polyuria, polydipsia, missed insulin doses / type 1 diabetes, dry mucous membranes, lethargy / confusion, weight loss, tachycardia, hyperkalemia]
    against: [negative ketones, normal anion gap]
    differentials:
      Hyperosmolar hyperglycemic state: extreme glucose with little ketosis
      Alcoholic ketoacidosis: recent binge with normal or low glucose
      Salicylate poisoning: tinnitus and respiratory alkalosis
      Lactic acidosis: high lactate without ketones
      Sepsis: fever and hypotension with a source
      Acute pancreatitis: persistent pain with pancreatic swelling on imaging
  - name: Hyperosmolar hyperglycemic state
    synonyms: [HHS, hyperosmolar hyperglycemic syndrome, hyperosmolar nonketotic coma, HONK, hyperosmolar hyperglycemic nonketotic syndrome]
    chinese_names: [高渗高血糖综合征, 高血糖高渗状态, 糖尿病高渗性昏迷]
    ages: [50, 90]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Older adult with type 2 diabetes and days of polyuria and confusion, often with infection or poor intake
      examination:
        - Profound dehydration with stupor, focal deficits or seizures, without Kussmaul breathing
      tests:
        - Glucose at least 600 mg/dL (33.3 mmol/L)
        - Effective osmolality over 300 mOsm/kg or total osmolality over 320
        - pH at least 7.3, bicarbonate at least 15 mmol/L and beta-hydroxybutyrate under 3.0 mmol/L
    hallmarks: [extreme hyperglycemia / markedly elevated glucose / hyperglycemia, high serum osmolality, confusion / obtundation]
    findings: [negative ketones / trace ketones, severe dehydration / dry mucous membranes, type 2 diabetes, polyuria, polydipsia, recent infection, elevated creatinine, near-normal bicarbonate / normal pH, hypotension, seizure]
    against: [Kussmaul respirations, large ketones]
    differentials:
      Diabetic ketoacidosis: marked ketosis with acidosis
      Hypoglycemia: sweating with low glucose
      Sepsis: hypotension and a source without hyperosmolality
      Ischemic stroke: persistent focal deficit
  - name: Hypoglycemia
    synonyms: [low blood sugar, low blood glucose, insulin reaction]
    subtypes: [sulfonylurea-induced hypoglycemia, insulin-induced hypoglycemia, reactive hypoglycemia, hypoglycemic coma]
    chinese_names: [低血糖症, 低血糖]
    ages: [10, 90]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Sudden sweating, tremor, hunger and palpitations, progressing to confusion, seizure or coma
        - Insulin or sulfonylurea use, missed meals, alcohol or kidney failure
      examination:
        - Pale, clammy and tachycardic; focal deficits can mimic stroke
      tests:
        - Glucose under 70 mg/dL in diabetes, clinically significant under 54 mg/dL (3.0 mmol/L)
        - Whipple triad of symptoms, low plasma glucose and relief once glucose rises
    hallmarks: [low blood glucose / hypoglycemia, improves with glucose / relieved by eating / resolves with dextrose, insulin use / sulfonylurea use / glipizide / glyburide / glimepiride]
    findings: [diaphoresis / sweating, tremor / shakiness, confusion, palpitations, hunger, missed meal, loss of consciousness, seizure, recent exercise / alcohol intake, pallor]
    against: [normal glucose during symptoms]
    differentials:
      Ischemic stroke: focal deficit with normal glucose
      Adrenal crisis: shock with hyponatremia
      Alcohol intoxication: drowsiness with normal glucose
      Epilepsy: seizures with normal glucose
      Panic disorder: fear and palpitations with normal glucose
      Sepsis: infection with organ dysfunction
  - name: Insulinoma
    synonyms: [pancreatic beta-cell tumor, insulin-secreting tumor, insulin-producing pancreatic neuroendocrine tumor]
    chinese_names: [胰岛素瘤, 胰岛β细胞瘤]
    ages: [25, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Recurrent confusion, odd behavior or sweating with fasting or exercise, relieved by eating, often with weight gain
      examination:
        - Neurologically normal between spells, with no palpable tumor
      tests:
        - Supervised fast of up to 72 hours lowers glucose under 55 mg/dL
        - Simultaneous insulin at least 3 microU/mL, C-peptide at least 0.6 ng/mL and negative sulfonylurea screen
        - CT, MRI or endoscopic ultrasound shows a small hypervascular pancreatic tumor
    hallmarks: [fasting hypoglycemia / recurrent hypoglycemia, elevated C-peptide, episodes relieved by eating / symptoms resolve after eating / improves with juice]
    findings: [elevated insulin, recurrent confusion / odd behavior, sweating, palpitations, tremor, weight gain, negative sulfonylurea screen, pancreatic mass, elevated proinsulin, confusion after exercise]
    against: [low C-peptide, positive sulfonylurea screen]
    differentials:
      Factitious hypoglycemia: low C-peptide or a positive sulfonylurea screen
      Primary adrenal insufficiency: weight loss, pigmentation and low cortisol
      Dumping syndrome: after meals following gastric surgery
      Epilepsy: spells with normal glucose
      Insulin autoimmune syndrome: extreme insulin levels with insulin antibodies
  - name: Graves disease
    synonyms: [Basedow disease, diffuse toxic goiter, exophthalmic goiter, Graves hyperthyroidism]
    chinese_names: [格雷夫斯病, 毒性弥漫性甲状腺肿, Graves病]
    ages: [15, 65]
    frequency: common
    key_points:
      history:
        - Weight loss despite good appetite, heat intolerance, palpitations and anxiety, typically in a young or middle-aged woman
      examination:
        - Diffuse painless goiter, sometimes with a bruit, plus tremor and tachycardia
        - Proptosis and pretibial myxedema are specific
      tests:
        - Suppressed thyrotropin with raised free thyroxine or triiodothyronine
        - Positive thyrotropin receptor antibodies, or diffusely increased radioiodine uptake
    hallmarks: [exophthalmos / proptosis / bulging eyes / protruding eyes / lid retraction, diffuse goiter / diffusely enlarged thyroid / symmetric thyroid enlargement, TSH receptor antibodies / thyroid-stimulating immunoglobulin / thyrotropin receptor antibodies, diffusely increased radioiodine uptake]
    findings: [pretibial myxedema / thickened skin over shins, low TSH, elevated free T4 / elevated thyroxine, weight loss, heat intolerance / sweating, palpitations / tachycardia, tremor, thyroid bruit, anxiety, lid lag, frequent stools, oligomenorrhea]
    against: [low radioiodine uptake, tender thyroid, elevated TSH]
    differentials:
      Thyroid storm: fever, delirium and heart failure
      Toxic multinodular goiter: nodular gland without eye disease
      Painless thyroiditis: low uptake and negative receptor antibodies
      Subacute thyroiditis: tender gland after a viral illness
      Generalized anxiety disorder: normal thyrotropin
  - name: Toxic multinodular goiter
    synonyms: [toxic multinodular goitre, Plummer disease]
    chinese_names: [毒性多结节性甲状腺肿, 结节性甲状腺肿伴甲亢]
    ages: [50, 85]
    frequency: uncommon
    key_points:
      history:
        - Older adult with long-standing goiter and gradual weight loss, palpitations or atrial fibrillation
        - May be unmasked by iodinated contrast or amiodarone
      examination:
        - Irregular, lumpy, nontender thyroid without proptosis or dermopathy
      tests:
        - Low thyrotropin with high or normal thyroid hormones and negative receptor antibodies
        - Scintigraphy shows several hot nodules with suppressed tissue between them
    hallmarks: [multiple thyroid nodules / lumpy goiter / nodular enlarged thyroid, patchy radioiodine uptake / multiple hot nodules / multiple areas increased uptake, low TSH]
    findings: [elevated free T4 / elevated thyroxine, long-standing goiter, atrial fibrillation, weight loss, palpitations, heat intolerance, recent iodine load, dysphagia / neck pressure, iodine-deficient region]
    against: [exophthalmos, TSH receptor antibodies]
    differentials:
      Graves disease: diffuse goiter with eye signs
      Toxic adenoma: a single hot nodule
      Thyroid cancer: hard cold nodule with normal thyrotropin
      Subacute thyroiditis: tender gland with low uptake
  - name: Thyroid storm
    synonyms: [thyrotoxic crisis, thyroid crisis, thyrotoxic storm]
    chinese_names: [甲状腺危象, 甲亢危象]
    ages: [20, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Hyperthyroid patient deteriorates after infection, surgery, childbirth, iodine load or stopping antithyroid drugs
        - Vomiting, diarrhea and agitation progressing to delirium or coma
      examination:
        - High fever, drenching sweats and marked tachycardia or atrial fibrillation, often with goiter, heart failure or jaundice
      tests:
        - Undetectable thyrotropin and raised thyroid hormones, not necessarily higher than in uncomplicated thyrotoxicosis
        - Burch-Wartofsky score of 45 or more is highly suggestive
    hallmarks: [high fever, known hyperthyroidism / goiter / Graves disease / enlarged thyroid, agitation / delirium]
    findings: [marked tachycardia, atrial fibrillation, low TSH, elevated free T4 / elevated thyroxine, recent surgery / recent infection / childbirth, stopped antithyroid drugs, vomiting / diarrhea, profuse sweating, tremor, exophthalmos / lid lag, heart failure, jaundice]
    against: [normal TSH, muscle rigidity]
    differentials:
      Sepsis: infectious source with normal thyroid hormones
      Malignant hyperthermia: rigidity and rising carbon dioxide under anesthesia
      Serotonin syndrome: clonus after serotonergic drugs
      Heat stroke: heat exposure or exertion
      Pheochromocytoma: paroxysmal hypertension with pallor
  - name: Hypothyroidism
    synonyms: [underactive thyroid, myxedema, thyroid hormone deficiency]
    subtypes: [primary hypothyroidism, subclinical hypothyroidism, central hypothyroidism, iatrogenic hypothyroidism]
    chinese_names: [甲状腺功能减退症, 甲减, 甲状腺功能减退]
    ages: [20, 85]
    frequency: common
    key_points:
      history:
        - Gradual fatigue, cold intolerance, weight gain, constipation and heavy periods
        - Autoimmune disease, thyroidectomy, radioiodine, lithium or amiodarone
      examination:
        - Bradycardia, dry skin, puffy face, hoarseness and slowly relaxing ankle reflexes
      tests:
        - High thyrotropin with low free thyroxine; normal free thyroxine makes it subclinical
        - Low free thyroxine with low or normal thyrotropin indicates a central cause
    hallmarks: [elevated TSH, cold intolerance / always feels cold / unable to tolerate cold / sensitive to cold, delayed relaxation of reflexes / delayed deep tendon reflexes / slow ankle jerks]
    findings: [low free T4 / low thyroxine, fatigue, weight gain, constipation, dry skin, hair loss / coarse hair, bradycardia, puffy face / nonpitting edema, heavy periods / irregular periods / irregular menses, depressed mood, hoarseness, hypercholesterolemia, myalgia / elevated creatine kinase, lithium / amiodarone / previous thyroidectomy]
    against: [heat intolerance, elevated free T4 / elevated thyroxine]
    differentials:
      Myxedema coma: hypothermia with stupor
      Hypopituitarism: other hormone deficits with unraised thyrotropin
      Major depressive disorder: normal thyroid tests
      Euthyroid sick syndrome: low triiodothyronine during acute illness
      Iron deficiency anemia: pallor with low ferritin
  - name: Hashimoto thyroiditis
    synonyms: [chronic lymphocytic thyroiditis, chronic autoimmune thyroiditis, Hashimoto disease, struma lymphomatosa]
    subtypes: [hashitoxicosis]
    chinese_names: [桥本甲状腺炎, 慢性淋巴细胞性甲状腺炎, 桥本病]
    ages: [15, 70]
    frequency: common
    key_points:
      history:
        - Woman with painless neck fullness or slowly emerging hypothyroid symptoms, often with personal or family autoimmunity
      examination:
        - Firm, rubbery, nontender diffuse goiter, or an atrophic gland
      tests:
        - Thyroid peroxidase antibodies in over 90%, often with thyroglobulin antibodies
        - Thyrotropin is normal or raised, occasionally after transient thyrotoxicosis
        - Diffusely hypoechoic heterogeneous gland; histology shows lymphoid germinal centers and Hürthle cells
    hallmarks: [thyroid peroxidase antibodies / antithyroglobulin antibodies / anti-TPO antibodies / antimicrosomal antibodies, firm nontender goiter / painless diffuse thyroid enlargement / diffusely enlarged nontender thyroid, Hürthle cells / lymphocytic infiltrate with germinal centers]
    findings: [elevated TSH, low free T4 / low thyroxine, fatigue, weight gain, cold intolerance, constipation, dry skin, other autoimmune disease, heterogeneous hypoechoic thyroid]
    against: [tender thyroid, exophthalmos]
    differentials:
      Non-Hodgkin lymphoma: rapidly enlarging goiter
      Subacute thyroiditis: painful gland with high sedimentation rate
      Riedel thyroiditis: rock-hard fixed gland
      Painless thyroiditis: transient course, often postpartum
      Graves disease: sustained thyrotoxicosis with high uptake
  - name: Subacute thyroiditis
    synonyms: [de Quervain thyroiditis, subacute granulomatous thyroiditis, giant cell thyroiditis, painful subacute thyroiditis]
    chinese_names: [亚急性甲状腺炎, 亚甲炎, 亚急性肉芽肿性甲状腺炎]
    ages: [25, 60]
    frequency: uncommon
    key_points:
      history:
        - Anterior neck pain radiating to the jaw or ear, with fever, weeks after a viral illness
        - Transient thyrotoxicosis, then often hypothyroidism, with recovery over months
      examination:
        - Exquisitely tender, firm, mildly enlarged thyroid
      tests:
        - Erythrocyte sedimentation rate usually over 50 mm/h, with suppressed thyrotropin early
        - Very low radioiodine uptake and patchy hypoechoic areas with reduced Doppler flow
    hallmarks: [tender thyroid / anterior neck pain / painful thyroid enlargement, recent viral illness / recent upper respiratory infection, low radioiodine uptake / decreased iodine uptake]
    findings: [elevated ESR, pain radiating to jaw, fever, low TSH, elevated free T4 / elevated thyroxine, palpitations, heat intolerance, multinucleated giant cells, elevated thyroglobulin]
    against: [nontender thyroid, increased radioiodine uptake, exophthalmos]
    differentials:
      Graves disease: painless goiter with high uptake
      Painless thyroiditis: nontender with a normal sedimentation rate
      Streptococcal pharyngitis: tonsillar exudate and a nontender thyroid
      Anaplastic thyroid carcinoma: fast-growing fixed mass in an older adult
      Acute suppurative thyroiditis: red skin with a collection
  - name: Thyroid cancer
    synonyms: [thyroid carcinoma]
    subtypes: [differentiated thyroid cancer, poorly differentiated thyroid carcinoma]
    chinese_names: [甲状腺癌, 甲状腺恶性肿瘤]
    ages: [20, 75]
    frequency: uncommon
    key_points:
      history:
        - Painless growing neck lump, sometimes with hoarseness; childhood neck irradiation or familial endocrine neoplasia
      examination:
        - Hard or fixed thyroid nodule, with enlarged cervical nodes
      tests:
        - Ultrasound shows a solid hypoechoic, taller-than-wide nodule with irregular margins or microcalcifications
        - Fine-needle cytology identifies most types; follicular carcinoma requires capsular or vascular invasion on histology
        - Thyrotropin is usually normal; calcitonin is raised in medullary carcinoma
    hallmarks: [hard fixed thyroid nodule, microcalcifications, malignant cells on aspiration]
    findings: [painless neck mass, cervical lymphadenopathy, hoarseness, childhood neck irradiation, hypoechoic nodule with irregular margins, cold nodule, normal TSH, dysphagia, family history of thyroid cancer]
    against: [hot nodule]
    differentials:
      Thyroid nodule: benign ultrasound pattern and cytology
      Non-Hodgkin lymphoma: rapid growth within Hashimoto thyroiditis
      Riedel thyroiditis: woody gland with fibrosis on biopsy
      Thyroglossal duct cyst: midline cyst that rises with the tongue
  - name: Primary hyperparathyroidism
    synonyms: [PHPT, primary HPT]
    subtypes: [parathyroid adenoma, primary parathyroid hyperplasia, ectopic parathyroid adenoma, brown tumor of hyperparathyroidism]
    chinese_names: [原发性甲状旁腺功能亢进症, 原发性甲旁亢]
    ages: [40, 80]
    frequency: common
    key_points:
      history:
        - Often incidental hypercalcemia in a postmenopausal woman; otherwise kidney stones, bone pain, constipation or low mood
      examination:
        - Neck is usually normal; a palpable mass suggests parathyroid carcinoma or a thyroid nodule
      tests:
        - High calcium with raised or inappropriately normal parathyroid hormone and low or low-normal phosphate
        - Calcium-to-creatinine clearance ratio over 0.02 argues against familial hypocalciuric hypercalcemia
        - Sestamibi scan or ultrasound localizes an adenoma but does not make the diagnosis
    hallmarks: [hypercalcemia, elevated parathyroid hormone / elevated PTH, hypophosphatemia]
    findings: [kidney stones, bone pain, constipation, fatigue / depressed mood, polyuria, hypercalciuria, subperiosteal resorption / brown tumor, osteoporosis, abdominal pain, focal sestamibi uptake / parathyroid nodule, elevated alkaline phosphatase]
    against: [suppressed parathyroid hormone / low PTH, low urine calcium]
    differentials:
      Hypercalcemia of malignancy: rapid onset with suppressed parathyroid hormone
      Familial hypocalciuric hypercalcemia: low urine calcium and affected relatives
      Secondary hyperparathyroidism: low or normal calcium
      Sarcoidosis: high calcitriol with suppressed parathyroid hormone
      Multiple endocrine neoplasia type 1: added pituitary or pancreatic tumors
      Parathyroid carcinoma: extreme levels with a palpable mass
  - name: Hypoparathyroidism
    synonyms: [parathyroid hormone deficiency, parathyroid insufficiency, underactive parathyroid glands]
    subtypes: [postsurgical hypoparathyroidism, autoimmune hypoparathyroidism]
    chinese_names: [甲状旁腺功能减退症, 甲旁减]
    ages: [15, 75]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Perioral and finger tingling, cramps or seizures, most often after thyroid or parathyroid surgery
        - Otherwise autoimmune disease or 22q11.2 deletion
      examination:
        - Chvostek and Trousseau signs, carpopedal spasm or stridor
      tests:
        - Low corrected or ionized calcium with low or inappropriately normal parathyroid hormone
        - High phosphate with normal magnesium and kidney function
        - Prolonged QT interval; basal ganglia calcification when chronic
    hallmarks: [hypocalcemia, low parathyroid hormone / low PTH, recent thyroidectomy / neck surgery]
    findings: [hyperphosphatemia, perioral numbness / tingling fingers, Chvostek sign / facial twitch on tapping / tapping cheek causes twitching, Trousseau sign / carpopedal spasm / hand spasm with cuff inflation, muscle cramps / tetany, prolonged QT interval, seizure, basal ganglia calcification, cataracts]
    against: [elevated parathyroid hormone / elevated PTH, hypophosphatemia]
    differentials:
      Hypomagnesemia: low magnesium, reversing with replacement
      Pseudohypoparathyroidism: high parathyroid hormone and short metacarpals
      Osteomalacia: low phosphate with high parathyroid hormone
      Chronic kidney disease: high creatinine and parathyroid hormone
  - name: Hypercalcemia of malignancy
    synonyms: [malignancy-associated hypercalcemia, malignant hypercalcemia]
    subtypes: [humoral hypercalcemia of malignancy, osteolytic hypercalcemia]
    chinese_names: [恶性肿瘤相关性高钙血症, 恶性肿瘤高钙血症]
    ages: [45, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Confusion, constipation, vomiting and polyuria developing over days to weeks
        - Usually advanced squamous, breast or kidney cancer, myeloma or lymphoma
      examination:
        - Dehydrated, lethargic and often cachectic, with bone tenderness
      tests:
        - Corrected calcium often over 13 mg/dL with suppressed parathyroid hormone
        - Raised parathyroid hormone-related peptide in about 80%; otherwise osteolytic metastases or raised calcitriol
    hallmarks: [hypercalcemia, elevated PTH-related peptide / PTHrP, known cancer / lung mass]
    findings: [suppressed parathyroid hormone / low PTH, confusion / lethargy, constipation, polyuria, weight loss, lytic bone lesions / bone pain, smoking, dehydration, nausea, short QT interval]
    against: [elevated parathyroid hormone / elevated PTH]
    differentials:
      Primary hyperparathyroidism: mild, chronic and with raised parathyroid hormone
      Brain metastases: focal signs with normal calcium
      Sarcoidosis: hilar nodes with granulomas
      Milk-alkali syndrome: calcium carbonate intake with alkalosis
  - name: Cushing syndrome
    synonyms: [hypercortisolism, hyperadrenocorticism, glucocorticoid excess]
    subtypes: [Cushing disease, ectopic ACTH syndrome, iatrogenic Cushing syndrome, exogenous Cushing syndrome, adrenal Cushing syndrome, ACTH-secreting pituitary adenoma]
    chinese_names: [库欣综合征, 皮质醇增多症]
    ages: [20, 65]
    frequency: uncommon
    key_points:
      history:
        - Progressive central weight gain with new diabetes, hypertension or fractures; glucocorticoid use is the commonest cause
      examination:
        - Wide purple striae, easy bruising, plethoric round face and proximal weakness
      tests:
        - Endogenous disease needs two abnormal tests among late-night salivary cortisol, 24-hour urinary free cortisol and dexamethasone suppression
        - Morning cortisol over 1.8 mcg/dL after 1 mg dexamethasone is abnormal
        - Low corticotropin indicates an adrenal or exogenous source; normal or high, pituitary or ectopic
    hallmarks: [purple striae / violaceous abdominal striae / purple stretch marks, moon facies / round face / facial plethora / facial fullness, elevated urinary free cortisol / elevated late-night cortisol / elevated cortisol, cortisol not suppressed by dexamethasone]
    findings: [dorsocervical fat pad / buffalo hump / fat pad on upper back, central obesity / weight gain, easy bruising / thin skin, proximal muscle weakness, hypertension, hyperglycemia, long-term glucocorticoids, hirsutism / acne, osteoporosis, hypokalemia, irregular periods / irregular menses]
    differentials:
      Adrenocortical carcinoma: rapid virilization with a large adrenal mass
      Metabolic syndrome: obesity without bruising or myopathy
      Polycystic ovary syndrome: hirsutism with normal cortisol
      Alcohol use disorder: cortisol normalizes with abstinence
  - name: Primary adrenal insufficiency
    synonyms: [Addison disease, primary adrenocortical insufficiency, primary hypoadrenalism, primary adrenal failure]
    subtypes: [autoimmune adrenalitis, tuberculous adrenalitis]
    chinese_names: [原发性肾上腺皮质功能减退症, 艾迪生病, Addison病]
    ages: [15, 65]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Months of fatigue, weight loss, nausea and salt craving; illness may precipitate shock
      examination:
        - Hyperpigmented palmar creases, scars and gums, with postural hypotension
      tests:
        - Morning cortisol under 5 mcg/dL with corticotropin over twice the upper limit
        - Peak cortisol after cosyntropin under 18 mcg/dL, or about 14 with newer assays
        - Hyponatremia, hyperkalemia and high renin; 21-hydroxylase antibodies if autoimmune
    hallmarks: [hyperpigmentation / darkened palmar creases / darkening skin / tanned skin / pigmented buccal mucosa, low morning cortisol / poor cosyntropin response / low cortisol, elevated ACTH]
    findings: [hyperkalemia, hyponatremia, orthostatic hypotension, salt craving, fatigue / weakness, weight loss, nausea / abdominal pain, hypoglycemia, eosinophilia, vitiligo / autoimmune thyroid disease]
    against: [low ACTH, hypertension]
    differentials:
      Adrenal crisis: shock with vomiting
      Secondary adrenal insufficiency: pale skin, normal potassium and low corticotropin
      Syndrome of inappropriate antidiuretic hormone secretion: euvolemia with normal cortisol
      Hemochromatosis: bronze skin with iron overload
      Anorexia nervosa: fear of weight gain with normal or high cortisol
  - name: Primary aldosteronism
    synonyms: [Conn syndrome, primary hyperaldosteronism]
    subtypes: [aldosterone-producing adenoma, aldosteronoma, idiopathic hyperaldosteronism]
    chinese_names: [原发性醛固酮增多症, 原醛症]
    ages: [30, 65]
    frequency: uncommon
    key_points:
      history:
        - Resistant or early-onset hypertension, sometimes with cramps, weakness and nocturia
      examination:
        - Sustained high blood pressure without edema or abdominal bruit
      tests:
        - Suppressed renin, aldosterone at least 10 ng/dL and aldosterone-to-renin ratio over 20 (ng/dL per ng/mL/h)
        - Aldosterone fails to suppress with salt loading; hypokalemic alkalosis occurs in a minority
        - Adrenal CT and vein sampling separate unilateral adenoma from bilateral hyperplasia
    hallmarks: [resistant hypertension / hypertension / hypertension despite three medications, hypokalemia, low renin, elevated aldosterone / high aldosterone-to-renin ratio]
    findings: [metabolic alkalosis, muscle weakness / cramps, adrenal nodule, headache, polyuria / nocturia, high-normal sodium, paresthesia]
    against: [elevated renin activity, low aldosterone, hyperkalemia]
    differentials:
      Renal artery stenosis: high renin with a bruit
      Pheochromocytoma: spells with raised metanephrines
      Cushing syndrome: striae and high cortisol
      Liddle syndrome: low aldosterone
      Essential hypertension: normal aldosterone-to-renin ratio
      Apparent mineralocorticoid excess: licorice use with low aldosterone
  - name: Pheochromocytoma
    synonyms: [adrenal paraganglioma, adrenal chromaffin cell tumor]
    chinese_names: [嗜铬细胞瘤, 肾上腺嗜铬细胞瘤]
    ages: [20, 65]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Spells of pounding headache, sweating and palpitations, sometimes provoked by anesthesia or exertion
        - Associated with multiple endocrine neoplasia type 2, von Hippel-Lindau disease and neurofibromatosis
      examination:
        - Paroxysmal or sustained hypertension with pallor, tremor and a postural drop
      tests:
        - Plasma free or urinary fractionated metanephrines raised, typically over twice the upper limit
        - Vascular adrenal mass over 10 Hounsfield units unenhanced, often bright on T2 MRI
    hallmarks: [paroxysmal hypertension / episodic high blood pressure / labile blood pressure, elevated metanephrines / elevated catecholamines / elevated normetanephrine / elevated vanillylmandelic acid, episodic headache / episodes of pounding headache, adrenal mass]
    findings: [episodic sweating / diaphoresis / episodes of sweating, palpitations, pallor during spells, anxiety, tremor, weight loss, hyperglycemia, hypertensive surge during anesthesia, orthostatic hypotension, family history of endocrine tumors]
    against: [normal metanephrines]
    differentials:
      Cocaine intoxication: dilated pupils and a positive drug screen
      Hyperthyroidism: sustained symptoms with low thyrotropin
      Panic disorder: normal metanephrines
      Carcinoid syndrome: flushing and diarrhea
      Essential hypertension: no spells
      Paraganglioma: tumor outside the adrenal
  - name: Congenital adrenal hyperplasia
    synonyms: [CAH, congenital adrenogenital syndrome]
    subtypes: [21-hydroxylase deficiency, 11-beta-hydroxylase deficiency, nonclassic congenital adrenal hyperplasia, salt-wasting congenital adrenal hyperplasia, 3-beta-hydroxysteroid dehydrogenase deficiency]
    chinese_names: [先天性肾上腺皮质增生症, 先天性肾上腺增生]
    ages: [0, 25]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Vomiting, weight loss and shock at 1 to 3 weeks of age in the salt-wasting form
        - Milder forms cause early pubic hair, hirsutism or irregular periods
      examination:
        - Virilized genitalia without palpable gonads in girls; boys may show only scrotal hyperpigmentation
      tests:
        - 17-hydroxyprogesterone over 1,000 ng/dL, at baseline or after cosyntropin, in 21-hydroxylase deficiency
        - Raised androgens; hyponatremia, hyperkalemia and high renin with salt wasting
    hallmarks: [elevated 17-hydroxyprogesterone, ambiguous genitalia / clitoromegaly / enlarged clitoris / fused labia, neonatal salt wasting / vomiting newborn with dehydration]
    findings: [hyponatremia, hyperkalemia, hypotension, hypoglycemia, early pubic hair, advanced bone age, hirsutism / acne, irregular periods / irregular menses, genital hyperpigmentation, elevated androgens, labial fusion]
    differentials:
      Neonatal sepsis: shock with normal genitalia and steroids
      Hypertrophic pyloric stenosis: hypokalemic alkalosis
      Polycystic ovary syndrome: normal 17-hydroxyprogesterone
      Aromatase deficiency: mother virilized during pregnancy
      Adrenocortical carcinoma: rapid virilization with a mass
  - name: Acromegaly
    synonyms: [somatotroph adenoma, growth hormone-secreting pituitary adenoma, adult growth hormone excess]
    subtypes: [pituitary gigantism]
    chinese_names: [肢端肥大症]
    ages: [25, 65]
    frequency: rare
    key_points:
      history:
        - Increasing ring and shoe size over years, with sweating, headache, arthralgia, snoring and carpal tunnel symptoms
      examination:
        - Coarse features, prognathism, spaced teeth, large tongue and broad doughy hands; sometimes bitemporal field loss
      tests:
        - Insulin-like growth factor 1 raised for age
        - Growth hormone stays above 1 ng/mL (0.4 with sensitive assays) after 75 g oral glucose
        - MRI shows a pituitary adenoma, usually over 1 cm
    hallmarks: [increasing shoe size / rings no longer fit / enlarged hands / large hands and feet / increased hat size / ring too tight, coarse facial features / frontal bossing / prominent supraorbital ridges / enlarged jaw, elevated IGF-1 / elevated insulin-like growth factor]
    findings: [prognathism / widely spaced teeth, macroglossia, excessive sweating, headache, arthralgia, carpal tunnel syndrome, snoring / sleep apnea, hyperglycemia, hypertension, bitemporal hemianopia, growth hormone unsuppressed by glucose, pituitary mass]
    differentials:
      Hypothyroidism: puffy face with high thyrotropin
      Prolactinoma: galactorrhea without acral growth
      Paget disease of bone: skull growth with high alkaline phosphatase
  - name: Prolactinoma
    synonyms: [lactotroph adenoma, prolactin-secreting pituitary adenoma]
    subtypes: [microprolactinoma, macroprolactinoma]
    chinese_names: [泌乳素瘤, 催乳素瘤, 垂体泌乳素腺瘤]
    ages: [18, 55]
    frequency: uncommon
    key_points:
      history:
        - Amenorrhea, galactorrhea or infertility in women; low libido, erectile dysfunction or headache in men
      examination:
        - Expressible milky nipple discharge; bitemporal hemianopia with large tumors
      tests:
        - Prolactin rises with tumor size; over 200 ng/mL strongly favors prolactinoma over stalk compression
        - Pregnancy, dopamine antagonists, hypothyroidism, kidney failure and macroprolactin are excluded
        - Contrast MRI shows a pituitary adenoma
    hallmarks: [galactorrhea / milky nipple discharge / white breast discharge, elevated prolactin / hyperprolactinemia, pituitary mass / sellar mass / pituitary adenoma]
    findings: [amenorrhea / irregular periods / irregular menses, decreased libido, erectile dysfunction, infertility, headache, bitemporal hemianopia / loss of peripheral vision, low gonadotropins, vaginal dryness, gynecomastia]
    against: [positive pregnancy test, normal prolactin]
    differentials:
      Normal pregnancy: positive hCG
      Nonfunctioning pituitary adenoma: large mass with only mildly raised prolactin
      Hypothyroidism: high thyrotropin
      Polycystic ovary syndrome: hirsutism without a pituitary mass
      Craniopharyngioma: calcified cystic suprasellar mass
  - name: Hypopituitarism
    synonyms: [pituitary insufficiency, anterior pituitary failure, Simmonds disease]
    subtypes: [panhypopituitarism]
    chinese_names: [垂体功能减退症, 腺垂体功能减退症, 垂体前叶功能减退症]
    ages: [15, 75]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fatigue, amenorrhea, low libido, cold intolerance or failed lactation; poor growth in children
        - Pituitary tumor, surgery, irradiation, head injury or postpartum hemorrhage
      examination:
        - Pale, finely wrinkled skin and sparse body hair, without hyperpigmentation
      tests:
        - Low cortisol, free thyroxine or sex steroids with low or inappropriately normal tropic hormones
        - Blunted growth hormone response to stimulation; hyponatremia with normal potassium
        - MRI may show a sellar mass or empty sella
    hallmarks: [low free T4 with low TSH / central hypothyroidism, low gonadotropins / low LH, pituitary surgery / cranial irradiation / sellar mass]
    findings: [low cortisol, fatigue, amenorrhea, decreased libido / erectile dysfunction, loss of body hair, cold intolerance, pale skin, hyponatremia, low IGF-1, hypotension]
    against: [hyperpigmentation, elevated FSH]
    differentials:
      Pituitary apoplexy: sudden headache and ophthalmoplegia
      Primary adrenal insufficiency: pigmentation and high corticotropin
      Hypothyroidism: high thyrotropin alone
      Anorexia nervosa: low weight with normal or high cortisol
  - name: Pituitary apoplexy
    synonyms: [pituitary tumor apoplexy, hypophyseal apoplexy, pituitary adenoma apoplexy]
    chinese_names: [垂体卒中, 垂体瘤卒中]
    ages: [30, 75]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Sudden severe retro-orbital headache with vomiting, diplopia or visual loss
        - Often an unrecognized macroadenoma; triggered by anticoagulation, major surgery or pregnancy
      examination:
        - Bitemporal field loss, reduced acuity and third nerve palsy, sometimes with hypotension or drowsiness
      tests:
        - MRI shows hemorrhage or infarction in an enlarged pituitary; CT may miss it
        - Low cortisol and other anterior pituitary deficits, often with hyponatremia
    hallmarks: [sudden severe headache, bitemporal hemianopia / sudden visual loss / loss of peripheral vision, hemorrhagic sellar mass / pituitary hemorrhage / enlarged sella with hemorrhage]
    findings: [ophthalmoplegia / diplopia, known pituitary adenoma, hypotension, vomiting, ptosis, altered consciousness, low cortisol, hyponatremia, preceding low libido / preceding amenorrhea]
    differentials:
      Subarachnoid hemorrhage: cisternal blood with a normal sella
      Bacterial meningitis: fever with purulent spinal fluid
      Cavernous sinus thrombosis: fever, proptosis and chemosis
      Sheehan syndrome: follows obstetric hemorrhage, without a tumor
  - name: Central diabetes insipidus
    synonyms: [arginine vasopressin deficiency, cranial diabetes insipidus, neurogenic diabetes insipidus, AVP deficiency]
    chinese_names: [中枢性尿崩症, 垂体性尿崩症]
    ages: [5, 70]
    frequency: uncommon
    key_points:
      history:
        - Abrupt polyuria, nocturia and craving for cold water, often after pituitary surgery, head injury or hypothalamic disease
      examination:
        - Hydration is preserved while able to drink; field defects suggest a suprasellar mass
      tests:
        - Urine over 3 L/day and under 300 mOsm/kg, with high-normal or high serum sodium
        - Urine stays dilute on water deprivation, but osmolality rises over 50% after desmopressin
        - Copeptin 4.9 pmol/L or less after hypertonic saline
    hallmarks: [urine concentrates after desmopressin / urine osmolality increases after desmopressin / urine osmolality increases after vasopressin, polyuria / large urine volumes, head trauma / pituitary surgery]
    findings: [low urine osmolality / low specific gravity, polydipsia / craves cold water, hypernatremia, high serum osmolality, urine stays dilute on water deprivation, nocturia, low vasopressin / low copeptin, suprasellar mass, normal glucose]
    against: [hyponatremia, glycosuria, lack of desmopressin response]
    differentials:
      Nephrogenic diabetes insipidus: no response to desmopressin
      Primary polydipsia: low sodium and concentration on water deprivation
      Type 1 diabetes mellitus: hyperglycemia and glycosuria
      Hypercalcemia: high calcium with constipation
  - name: Nephrogenic diabetes insipidus
    synonyms: [arginine vasopressin resistance, vasopressin-resistant diabetes insipidus, renal diabetes insipidus, AVP resistance]
    subtypes: [lithium-induced nephrogenic diabetes insipidus, congenital nephrogenic diabetes insipidus]
    chinese_names: [肾性尿崩症]
    ages: [0, 75]
    frequency: uncommon
    key_points:
      history:
        - Gradual polyuria and thirst with long-term lithium, hypercalcemia or hypokalemia
        - Hereditary forms cause fever, vomiting and poor growth, mostly in infant boys
      examination:
        - Copious pale urine continues despite signs of dehydration
      tests:
        - Urine remains under 300 mOsm/kg after water deprivation, with little or no response to desmopressin
        - Unstimulated copeptin over 21.4 pmol/L, with high-normal or raised sodium
    hallmarks: [urine stays dilute after desmopressin / urine osmolality unchanged after desmopressin, lithium use / bipolar disorder, polyuria / frequent urination]
    findings: [polydipsia, low urine osmolality / low specific gravity, hypernatremia, high serum osmolality, elevated vasopressin / elevated copeptin, nocturia, hypercalcemia, demeclocycline, dehydration, normal glucose]
    against: [hyponatremia, urine concentrates after desmopressin]
    differentials:
      Central diabetes insipidus: urine concentrates with desmopressin
      Primary polydipsia: low sodium and concentration on water deprivation
      Type 2 diabetes mellitus: hyperglycemia and glycosuria
  - name: Syndrome of inappropriate antidiuretic hormone secretion
    synonyms: [syndrome of inappropriate antidiuretic hormone, SIADH, syndrome of inappropriate antidiuresis, SIAD, Schwartz-Bartter syndrome]
    chinese_names: [抗利尿激素分泌不当综合征, 抗利尿激素分泌失调综合征]
    ages: [40, 90]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Nausea, unsteadiness or confusion with small cell lung cancer, lung or brain disease, antidepressants or carbamazepine
      examination:
        - Euvolemic, with no edema, dry mucosa or postural hypotension
      tests:
        - Hyponatremia with serum osmolality under 275 mOsm/kg and low uric acid
        - Urine osmolality over 100 mOsm/kg and urine sodium over 30 mmol/L
        - Normal adrenal, thyroid and kidney function, without recent diuretics
    hallmarks: [hyponatremia, concentrated urine / high urine osmolality / inappropriately concentrated urine, euvolemia / moist mucous membranes]
    findings: [low serum osmolality, high urine sodium, small cell lung cancer / lung mass, SSRI / carbamazepine / cyclophosphamide, confusion / lethargy, nausea, low uric acid, recent head injury / pneumonia, seizure]
    against: [peripheral edema, orthostatic hypotension, low urine osmolality]
    differentials:
      Secondary adrenal insufficiency: low cortisol
      Cerebral salt wasting: hypovolemia after brain injury
      Primary polydipsia: maximally dilute urine
      Heart failure: edema with low urine sodium
      Hypothyroidism: markedly high thyrotropin
  - name: Carcinoid syndrome
    synonyms: [malignant carcinoid syndrome, Thorson-Biörck syndrome]
    subtypes: [carcinoid heart disease]
    chinese_names: [类癌综合征]
    ages: [45, 80]
    frequency: rare
    key_points:
      history:
        - Episodic dry flushing, watery diarrhea and wheeze, provoked by alcohol, food or stress
      examination:
        - Facial telangiectasia, nodular hepatomegaly and murmurs of tricuspid regurgitation or pulmonary stenosis
      tests:
        - Raised 24-hour urinary or plasma 5-hydroxyindoleacetic acid
        - CT or somatostatin receptor imaging shows a neuroendocrine tumor, usually small-bowel with liver metastases
        - Echocardiography may show thickened, retracted right-sided valves
    hallmarks: [episodic flushing / facial flushing / episodes of facial redness, elevated urinary 5-HIAA / elevated hydroxyindoleacetic acid, watery diarrhea]
    findings: [wheezing, tricuspid regurgitation / right-sided murmur, liver metastases / hepatomegaly, ileal mass, abdominal cramps, facial telangiectasia, weight loss, elevated chromogranin A, triggered by alcohol]
    differentials:
      Pheochromocytoma: pallor with hypertension
      Systemic mastocytosis: itchy brown macules and high tryptase
      VIPoma: massive diarrhea with hypokalemia and no valve disease
      Irritable bowel syndrome: no flushing or weight loss
      Menopause: sweaty flushes without diarrhea
  - name: Osteoporosis
    subtypes: [postmenopausal osteoporosis, senile osteoporosis, age-related osteoporosis, glucocorticoid-induced osteoporosis]
    chinese_names: [骨质疏松症, 骨质疏松]
    ages: [55, 90]
    frequency: common
    key_points:
      history:
        - Silent until a hip, spine or wrist fracture after a fall from standing height
        - Menopause, old age, glucocorticoids, low weight, smoking or parental hip fracture
      examination:
        - Height loss over 4 cm and thoracic kyphosis
      tests:
        - T-score of -2.5 or lower, or a hip or vertebral fragility fracture without another bone disease
        - Calcium and phosphate are usually normal; alkaline phosphatase may rise after a fracture
    hallmarks: [low bone mineral density / low T-score / decreased bone density, fragility fracture / fracture after minor fall / fracture after fall from standing, height loss]
    findings: [kyphosis, vertebral compression fracture, postmenopausal, long-term glucocorticoids, low body weight, smoking, normal calcium, normal alkaline phosphatase, parental hip fracture, back pain]
    against: [hypercalcemia, lytic bone lesions]
    differentials:
      Multiple myeloma: anemia, lytic lesions and a monoclonal protein
      Bone metastases: focal destruction with known cancer
      Osteomalacia: low phosphate and high alkaline phosphatase
      Primary hyperparathyroidism: hypercalcemia
  - name: Osteomalacia
    synonyms: [adult rickets, bone softening]
    subtypes: [vitamin D deficiency osteomalacia, tumor-induced osteomalacia]
    chinese_names: [骨软化症, 骨质软化症]
    ages: [25, 85]
    frequency: uncommon
    key_points:
      history:
        - Diffuse bone pain and difficulty climbing stairs, with little sunlight, malabsorption, anticonvulsants or renal phosphate wasting
      examination:
        - Tender sternum and shins, proximal weakness and a waddling gait
      tests:
        - Raised alkaline phosphatase with low phosphate and low or normal calcium
        - In nutritional disease, 25-hydroxyvitamin D usually under 12 ng/mL with raised parathyroid hormone
        - Looser pseudofractures of the femoral neck, pubic rami or scapula
    hallmarks: [Looser zones / pseudofractures, low vitamin D / low 25-hydroxyvitamin D, diffuse bone pain / bone tenderness]
    findings: [elevated alkaline phosphatase, hypophosphatemia / elevated FGF23, hypocalcemia, elevated parathyroid hormone / elevated PTH, proximal muscle weakness, waddling gait, malabsorption / gastric bypass / celiac disease, little sun exposure, anticonvulsant use, unmineralized osteoid]
    against: [hypercalcemia]
    differentials:
      Multiple myeloma: lytic lesions and a monoclonal protein
      Osteoporosis: painless between fractures with normal chemistry
      Primary hyperparathyroidism: hypercalcemia
      Polymyalgia rheumatica: girdle stiffness with a high sedimentation rate
  - name: Paget disease of bone
    synonyms: [osteitis deformans, Paget bone disease]
    chinese_names: [佩吉特骨病, 畸形性骨炎, Paget骨病]
    ages: [55, 90]
    frequency: uncommon
    key_points:
      history:
        - Adult over 55, often asymptomatic; deep localized bone pain, hearing loss or increasing hat size
      examination:
        - Enlarged skull or bowed tibia or femur, with overlying warmth
      tests:
        - Raised alkaline phosphatase with normal calcium, phosphate and liver tests
        - Radiographs show expanded bone, thick cortex, coarse trabeculae and mixed lysis and sclerosis
        - Bone scan shows intense uptake in affected bones
    hallmarks: [isolated elevated alkaline phosphatase / elevated alkaline phosphatase, increasing hat size / skull enlargement / hats no longer fit, cortical thickening / mixed lytic-sclerotic bone / thickened cortex with sclerosis]
    findings: [hearing loss, bone pain, bowed tibia / bowed femur, normal calcium, cotton wool skull, mosaic lamellar bone, warmth over bone, headache, focal bone scan uptake, normal GGT]
    differentials:
      Osteosarcoma: new severe pain with a destructive mass
      Bone metastases: sclerotic foci without bone expansion
      Osteomalacia: low phosphate and vitamin D
      Fibrous dysplasia: ground-glass lesion in a young person
  - name: Acute intermittent porphyria
    synonyms: [porphobilinogen deaminase deficiency, hydroxymethylbilane synthase deficiency, Swedish porphyria]
    chinese_names: [急性间歇性卟啉病]
    ages: [16, 50]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Young woman with attacks of severe abdominal pain, constipation, anxiety, confusion or seizures
        - Triggered by enzyme-inducing drugs, fasting, alcohol or the luteal phase
      examination:
        - Soft abdomen despite the pain, tachycardia, hypertension and proximal motor weakness, without skin lesions
      tests:
        - Markedly raised spot urine porphobilinogen during an attack; urine darkens on standing
        - Hyponatremia is common; an HMBS variant confirms the type
    hallmarks: [elevated urinary porphobilinogen / elevated aminolevulinic acid, port-wine urine / urine darkens on standing / reddish-brown urine, severe abdominal pain with soft abdomen]
    findings: [confusion / hallucinations / anxiety, motor neuropathy / limb weakness, recent barbiturate / anticonvulsant / sulfonamide, triggered by fasting / triggered by alcohol, constipation, vomiting, tachycardia, hypertension, hyponatremia, seizure, recurrent attacks with normal imaging]
    against: [blistering photosensitivity, rebound tenderness]
    differentials:
      Small bowel obstruction: dilated loops with a transition point
      Lead poisoning: microcytic anemia with basophilic stippling
      Guillain-Barré syndrome: weakness without abdominal crises
      Porphyria cutanea tarda: blisters without neurovisceral attacks
  - name: Hyperthyroidism
    synonyms: [overactive thyroid, thyrotoxicosis]
    subtypes: [subclinical hyperthyroidism, iodine-induced hyperthyroidism, amiodarone-induced thyrotoxicosis, apathetic hyperthyroidism]
    chinese_names: [甲状腺功能亢进症, 甲亢, 甲状腺功能亢进, 甲状腺毒症]
    ages: [18, 80]
    frequency: common
    key_points:
      history:
        - Weight loss despite appetite, heat intolerance, palpitations and nervousness
      examination:
        - Tachycardia, fine tremor, warm moist skin and lid lag
      tests:
        - Low thyrotropin with raised free thyroxine or triiodothyronine; antibodies and uptake find the cause
    hallmarks: [low TSH, elevated free T4 / elevated T3 / elevated thyroxine, heat intolerance / always feels hot / unable to tolerate heat / sensitive to heat]
    findings: [weight loss despite good appetite, palpitations / tachycardia, fine tremor, warm moist skin / sweating, anxiety / insomnia, frequent stools, atrial fibrillation, lid lag, hyperreflexia, goiter, oligomenorrhea]
    against: [cold intolerance, bradycardia]
    differentials:
      Thyroid storm: fever with delirium
      Pheochromocytoma: paroxysmal hypertension with normal thyrotropin
      Generalized anxiety disorder: normal thyroid tests
      Menopause: flushes without weight loss
      Hydatidiform mole: very high hCG with vaginal bleeding
  - name: Toxic adenoma
    synonyms: [toxic thyroid adenoma, autonomously functioning thyroid nodule, hyperfunctioning thyroid nodule, toxic thyroid nodule]
    chinese_names: [甲状腺高功能腺瘤, 毒性甲状腺腺瘤, 自主性高功能甲状腺结节]
    ages: [30, 70]
    frequency: uncommon
    key_points:
      history:
        - Gradual thyrotoxic symptoms with a slowly growing neck lump
      examination:
        - Single smooth nontender nodule without eye disease
      tests:
        - Low thyrotropin; scintigraphy shows one hot nodule with the remaining gland suppressed
    hallmarks: [single hot nodule / focal radioiodine uptake / single area increased uptake, solitary thyroid nodule, low TSH]
    findings: [elevated free T4 / elevated T3 / elevated thyroxine, suppressed surrounding thyroid, palpitations, weight loss, heat intolerance, tremor, negative TSH receptor antibodies]
    against: [exophthalmos, diffusely increased radioiodine uptake]
    differentials:
      Graves disease: diffuse uptake and eye signs
      Toxic multinodular goiter: several hot nodules
      Thyroid cancer: cold nodule with normal thyrotropin
  - name: Factitious thyrotoxicosis
    synonyms: [thyrotoxicosis factitia, exogenous thyrotoxicosis, exogenous hyperthyroidism, factitious hyperthyroidism, surreptitious levothyroxine use]
    chinese_names: [人为甲状腺毒症, 外源性甲状腺毒症, 药物性甲亢]
    ages: [18, 60]
    frequency: rare
    key_points:
      history:
        - Thyrotoxic symptoms with access to thyroid hormone or slimming supplements
      examination:
        - Tremor and tachycardia with a small or impalpable thyroid
      tests:
        - Low thyrotropin with low radioiodine uptake and low thyroglobulin
    hallmarks: [low thyroglobulin, low radioiodine uptake, weight-loss supplements / access to levothyroxine]
    findings: [low TSH, elevated free T4 / elevated T3 / elevated thyroxine, nonpalpable thyroid / small thyroid, health care worker, weight loss, palpitations, tremor, preoccupation with weight]
    against: [goiter, exophthalmos, elevated thyroglobulin]
    differentials:
      Painless thyroiditis: high thyroglobulin
      Graves disease: goiter with high uptake
      Subacute thyroiditis: tender gland
  - name: Painless thyroiditis
    synonyms: [silent thyroiditis, subacute lymphocytic thyroiditis]
    subtypes: [postpartum thyroiditis, 产后甲状腺炎]
    chinese_names: [无痛性甲状腺炎, 寂静性甲状腺炎]
    ages: [20, 55]
    frequency: uncommon
    key_points:
      history:
        - Weeks of mild thyrotoxicosis, then hypothyroidism, often within a year of delivery
      examination:
        - Small nontender goiter without proptosis
      tests:
        - Low radioiodine uptake in the toxic phase, with high thyroglobulin and often peroxidase antibodies
    hallmarks: [months after delivery / postpartum, low radioiodine uptake, small nontender goiter]
    findings: [thyroid peroxidase antibodies, low TSH, elevated free T4 / elevated thyroxine, palpitations, anxiety, later hypothyroid phase, normal ESR, elevated thyroglobulin, lymphocytic infiltrate]
    against: [tender thyroid, exophthalmos, increased radioiodine uptake]
    differentials:
      Graves disease: high uptake and receptor antibodies
      Subacute thyroiditis: painful gland
      Factitious thyrotoxicosis: low thyroglobulin
      Postpartum depression: normal thyroid tests
  - name: Riedel thyroiditis
    synonyms: [Riedel struma, invasive fibrous thyroiditis, fibrous thyroiditis]
    chinese_names: [木样甲状腺炎, 慢性纤维性甲状腺炎, Riedel甲状腺炎]
    ages: [30, 65]
    frequency: rare
    key_points:
      history:
        - Slowly growing painless goiter with dysphagia, hoarseness or dyspnea
      examination:
        - Stony hard thyroid fixed to surrounding structures
      tests:
        - Open or core biopsy shows fibrosis beyond the capsule, often with IgG4 plasma cells
    hallmarks: [rock-hard fixed thyroid / woody goiter, fibrosis extending beyond thyroid]
    findings: [IgG4 plasma cells, painless goiter, dysphagia, hoarseness, dyspnea / stridor, hypothyroidism, retroperitoneal fibrosis, hypocalcemia]
    against: [malignant cells on biopsy]
    differentials:
      Anaplastic thyroid carcinoma: rapid growth in an older adult
      Non-Hodgkin lymphoma: clonal lymphocytes on biopsy
      Hashimoto thyroiditis: mobile rubbery gland
  - name: Myxedema coma
    synonyms: [myxedema crisis, decompensated hypothyroidism]
    chinese_names: [黏液性水肿昏迷, 甲减危象]
    ages: [55, 90]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Hypothyroid patient becomes drowsy after infection, cold, sedatives or stopping levothyroxine
      examination:
        - Hypothermia, bradycardia, hypoventilation and puffy skin with slow reflexes
      tests:
        - Very low free thyroxine, usually with high thyrotropin, supports the clinical diagnosis
    hallmarks: [hypothermia, known hypothyroidism / thyroidectomy scar, stupor / obtundation / unresponsive / lethargy]
    findings: [bradycardia, nonpitting edema / puffy face, elevated TSH, low free T4 / low thyroxine, hypoventilation / hypercapnia, hyponatremia, hypotension, hypoglycemia, delayed relaxation of reflexes, dry coarse skin, pericardial effusion]
    against: [tachycardia, normal free T4]
    differentials:
      Sepsis: infectious source without marked thyroid failure
      Adrenal crisis: shock with hyperkalemia
      Hypothermia: cold exposure with normal thyroid tests
      Opioid overdose: pinpoint pupils reversing with naloxone
  - name: Euthyroid sick syndrome
    synonyms: [nonthyroidal illness syndrome, sick euthyroid syndrome, low T3 syndrome]
    chinese_names: [正常甲状腺病态综合征, 低T3综合征, 非甲状腺疾病综合征]
    ages: [35, 90]
    frequency: common
    key_points:
      history:
        - Abnormal thyroid tests during critical illness or starvation, without earlier thyroid disease
      examination:
        - Signs of the acute illness, with no goiter
      tests:
        - Low triiodothyronine with normal or low thyroxine and thyrotropin, normalizing after recovery
    hallmarks: [low T3, critical illness / intensive care, elevated reverse T3]
    findings: [normal TSH, normal free T4 / low-normal T4, sepsis, recent major surgery, starvation, normal thyroid examination, normalizes after recovery]
    against: [goiter, markedly elevated TSH]
    differentials:
      Myxedema coma: hypothermia with very low thyroxine
      Hypothyroidism: persistently high thyrotropin
      Hypopituitarism: other pituitary deficits
  - name: Congenital hypothyroidism
    synonyms: [cretinism, neonatal hypothyroidism]
    subtypes: [thyroid dysgenesis, thyroid dyshormonogenesis]
    chinese_names: [先天性甲状腺功能减退症, 先天性甲减, 呆小病, 克汀病]
    ages: [0, 1]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Sleepy infant with poor feeding, constipation and prolonged jaundice, often unscreened
      examination:
        - Large tongue, umbilical hernia, wide fontanelles and hypotonia
      tests:
        - High thyrotropin with low free thyroxine on serum testing
    hallmarks: [macroglossia / protruding tongue / enlarged tongue, umbilical hernia / reducible umbilical bulge, elevated TSH]
    findings: [prolonged jaundice, hypotonia, constipation, hoarse cry, large fontanelle, poor feeding, lethargy / sleepy infant, puffy face, dry mottled skin, missed newborn screening, developmental delay]
    differentials:
      Down syndrome: upslanting fissures and a single palmar crease
      Beckwith-Wiedemann syndrome: macrosomia and hypoglycemia
      Hirschsprung disease: delayed meconium with explosive stool
      Botulism: acute descending weakness
  - name: Thyroid nodule
    synonyms: [benign thyroid nodule]
    subtypes: [colloid nodule, thyroid cyst, follicular adenoma of the thyroid, nontoxic multinodular goiter, thyroid adenoma]
    chinese_names: [甲状腺结节, 甲状腺良性结节]
    ages: [25, 80]
    frequency: common
    key_points:
      history:
        - Painless neck lump noticed by chance or on imaging
      examination:
        - Smooth mobile nodule that rises on swallowing, without enlarged nodes
      tests:
        - Thyrotropin and ultrasound come first; size and pattern decide on fine-needle aspiration
    hallmarks: [thyroid nodule on ultrasound / palpable thyroid nodule, neck lump moves with swallowing]
    findings: [normal TSH, incidental finding, smooth mobile nodule, spongiform nodule / cystic nodule, benign cytology / abundant colloid, nontender, neck pressure]
    against: [cervical lymphadenopathy, microcalcifications, hoarseness]
    differentials:
      Thyroid cancer: hard nodule with suspicious ultrasound or cytology
      Toxic adenoma: low thyrotropin and a hot nodule
      Thyroglossal duct cyst: midline and rises with tongue protrusion
  - name: Papillary thyroid carcinoma
    synonyms: [papillary thyroid cancer, papillary carcinoma of the thyroid]
    subtypes: [papillary thyroid microcarcinoma, follicular variant of papillary thyroid carcinoma]
    chinese_names: [甲状腺乳头状癌, 乳头状甲状腺癌]
    ages: [20, 65]
    frequency: uncommon
    key_points:
      history:
        - Painless thyroid or lateral neck lump, sometimes after childhood irradiation
      examination:
        - Firm nodule with enlarged cervical nodes
      tests:
        - Cytology or histology shows clear grooved nuclei with pseudoinclusions, often with psammoma bodies
    hallmarks: [Orphan Annie nuclei / ground-glass nuclei / empty-appearing nuclei / optically clear nuclei, psammoma bodies / concentric calcifications / laminated calcifications, nuclear grooves / intranuclear inclusions]
    findings: [painless thyroid nodule, childhood neck irradiation, cervical lymphadenopathy, microcalcifications, hypoechoic taller-than-wide nodule, BRAF mutation, normal TSH, papillae with fibrovascular cores]
    against: [elevated calcitonin]
    differentials:
      Medullary thyroid carcinoma: calcitonin and amyloid stroma
      Follicular thyroid carcinoma: capsular invasion without papillary nuclei
      Thyroid nodule: benign cytology
  - name: Follicular thyroid carcinoma
    synonyms: [follicular thyroid cancer, follicular carcinoma of the thyroid]
    chinese_names: [甲状腺滤泡癌, 甲状腺滤泡状癌]
    ages: [35, 75]
    frequency: rare
    key_points:
      history:
        - Slowly growing thyroid nodule, sometimes presenting with bone or lung metastases
      examination:
        - Firm solitary nodule, usually without enlarged nodes
      tests:
        - Excision shows capsular or vascular invasion; cytology cannot separate it from adenoma
    hallmarks: [capsular invasion, vascular invasion, uniform microfollicles / follicular neoplasm on aspiration]
    findings: [solitary thyroid nodule, cold nodule, lytic bone metastases, lung metastases, iodine deficiency, RAS mutation, elevated thyroglobulin, normal TSH]
    against: [psammoma bodies, elevated calcitonin]
    differentials:
      Papillary thyroid carcinoma: grooved clear nuclei and nodal spread
      Thyroid nodule: intact capsule without invasion
      Medullary thyroid carcinoma: raised calcitonin
  - name: Medullary thyroid carcinoma
    synonyms: [medullary thyroid cancer, medullary carcinoma of the thyroid, C-cell carcinoma]
    chinese_names: [甲状腺髓样癌]
    ages: [20, 70]
    frequency: rare
    key_points:
      history:
        - Thyroid lump, sometimes with diarrhea, flushing or familial endocrine tumors
      examination:
        - Firm upper-pole nodule, often with cervical nodes
      tests:
        - Raised calcitonin; biopsy shows calcitonin-positive cells in amyloid, and RET testing finds inherited disease
    hallmarks: [elevated calcitonin, amyloid stroma / Congo red positive thyroid deposits / sheets of cells in amyloid, RET mutation]
    findings: [thyroid nodule, diarrhea, flushing, cervical lymphadenopathy, elevated CEA, family history of thyroid cancer, parafollicular cells / polygonal spindle cells, pheochromocytoma]
    differentials:
      Multiple endocrine neoplasia type 2A: added pheochromocytoma or hyperparathyroidism
      Papillary thyroid carcinoma: psammoma bodies with normal calcitonin
      Carcinoid syndrome: high 5-HIAA without a thyroid mass
  - name: Anaplastic thyroid carcinoma
    synonyms: [anaplastic thyroid cancer, undifferentiated thyroid carcinoma]
    chinese_names: [甲状腺未分化癌, 甲状腺间变性癌]
    ages: [60, 90]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Older adult with a neck mass growing over weeks, hoarseness and dysphagia
      examination:
        - Large, hard, fixed mass, sometimes with stridor
      tests:
        - Biopsy shows undifferentiated pleomorphic spindle and giant cells; CT shows local invasion
    hallmarks: [rapidly enlarging neck mass, pleomorphic giant cells / undifferentiated spindle cells]
    findings: [hard fixed thyroid mass, hoarseness, dysphagia, dyspnea / stridor, tracheal invasion, weight loss, long-standing goiter, cervical lymphadenopathy, lung metastases]
    differentials:
      Non-Hodgkin lymphoma: Hashimoto background with lymphoid cells
      Riedel thyroiditis: younger patient with benign fibrosis
      Papillary thyroid carcinoma: slow growth
  - name: Secondary hyperparathyroidism
    subtypes: [renal hyperparathyroidism, secondary hyperparathyroidism of renal origin]
    chinese_names: [继发性甲状旁腺功能亢进症, 继发性甲旁亢]
    ages: [35, 85]
    frequency: common
    key_points:
      history:
        - Bone pain or itching with chronic kidney disease, vitamin D deficiency or malabsorption
      examination:
        - Bone tenderness, proximal weakness or soft-tissue calcification
      tests:
        - High parathyroid hormone with low or normal calcium; phosphate is high in kidney failure
    hallmarks: [elevated parathyroid hormone / elevated PTH, chronic kidney disease / dialysis, hypocalcemia]
    findings: [hyperphosphatemia, low calcitriol / low vitamin D, bone pain, elevated alkaline phosphatase, elevated creatinine, subperiosteal resorption, rugger jersey spine, vascular calcification, pruritus]
    against: [hypercalcemia]
    differentials:
      Primary hyperparathyroidism: high calcium with low phosphate
      Pseudohypoparathyroidism: high phosphate with normal kidneys
      Osteoporosis: normal mineral chemistry
      Osteomalacia: low phosphate with pseudofractures
  - name: Familial hypocalciuric hypercalcemia
    synonyms: [familial benign hypercalcemia, FHH]
    chinese_names: [家族性低尿钙性高钙血症]
    ages: [5, 60]
    frequency: rare
    key_points:
      history:
        - Lifelong mild hypercalcemia without symptoms, also present in relatives
      examination:
        - Normal examination
      tests:
        - Calcium-to-creatinine clearance ratio usually under 0.01; a CASR variant confirms most cases
    hallmarks: [low urine calcium, mild hypercalcemia, relatives with hypercalcemia]
    findings: [asymptomatic, high-normal parathyroid hormone / mildly elevated parathyroid hormone, calcium-sensing receptor mutation, mild hypermagnesemia, failed parathyroidectomy, normal bone density]
    against: [hypercalciuria, kidney stones, suppressed parathyroid hormone / low PTH]
    differentials:
      Primary hyperparathyroidism: normal or high urine calcium and earlier normal levels
      Multiple endocrine neoplasia type 1: pituitary or pancreatic tumors
      Hypercalcemia of malignancy: suppressed parathyroid hormone
  - name: Pseudohypoparathyroidism
    synonyms: [parathyroid hormone resistance]
    subtypes: [pseudohypoparathyroidism type 1A, pseudohypoparathyroidism type 1B, Albright hereditary osteodystrophy]
    chinese_names: [假性甲状旁腺功能减退症, 假性甲旁减]
    ages: [2, 25]
    frequency: rare
    key_points:
      history:
        - Childhood tetany or seizures, often with learning difficulty and affected relatives
      examination:
        - Short stocky build, round face and short fourth and fifth metacarpals in type 1A
      tests:
        - Low calcium and high phosphate despite high parathyroid hormone and normal kidneys; GNAS defect
    hallmarks: [short fourth metacarpals / shortened fingers / short fourth and fifth digits, hypocalcemia, elevated parathyroid hormone / elevated PTH]
    findings: [hyperphosphatemia, short stature, round face, obesity, tetany / muscle cramps, developmental delay, subcutaneous ossification, basal ganglia calcification, normal creatinine, seizure]
    against: [low parathyroid hormone / low PTH]
    differentials:
      Hypoparathyroidism: low parathyroid hormone
      Secondary hyperparathyroidism: kidney failure or vitamin D deficiency
      Turner syndrome: short metacarpals with normal calcium
  - name: Milk-alkali syndrome
    synonyms: [calcium-alkali syndrome, Burnett syndrome]
    chinese_names: [乳碱综合征]
    ages: [40, 85]
    frequency: uncommon
    key_points:
      history:
        - Nausea, polyuria and confusion while taking large amounts of calcium carbonate
      examination:
        - Dehydration and lethargy
      tests:
        - Hypercalcemia, metabolic alkalosis and kidney injury, with suppressed parathyroid hormone
    hallmarks: [heavy antacid use / calcium carbonate supplements, hypercalcemia, metabolic alkalosis / elevated bicarbonate]
    findings: [elevated creatinine, suppressed parathyroid hormone / low PTH, nausea / vomiting, polyuria, constipation, confusion, heartburn, thiazide use]
    against: [elevated parathyroid hormone / elevated PTH]
    differentials:
      Hypercalcemia of malignancy: cancer with raised PTH-related peptide
      Primary hyperparathyroidism: raised parathyroid hormone
      Multiple myeloma: anemia and lytic lesions
  - name: Adrenal crisis
    synonyms: [acute adrenal insufficiency, Addisonian crisis]
    chinese_names: [肾上腺危象, 急性肾上腺皮质功能减退症]
    ages: [15, 80]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Vomiting, abdominal pain and collapse after illness, surgery or stopping long-term steroids
      examination:
        - Shock that responds poorly to fluids and vasopressors, often with fever
      tests:
        - Low cortisol drawn before hydrocortisone supports it; treatment must not await the result
    hallmarks: [hypotension refractory to fluids / vasopressor-resistant shock / hypotension despite fluids, stopped steroids abruptly / long-term prednisone, known Addison disease / hyperpigmentation]
    findings: [hyponatremia, hyperkalemia, hypoglycemia, vomiting, abdominal pain, fever, confusion / lethargy, low cortisol, recent surgery / recent infection, eosinophilia]
    against: [hypertension]
    differentials:
      Sepsis: infectious source with an appropriate cortisol
      Hypovolemic shock: responds to fluids
      Diabetic ketoacidosis: hyperglycemia with ketones
      Myxedema coma: hypothermia and bradycardia
  - name: Secondary adrenal insufficiency
    synonyms: [central adrenal insufficiency, ACTH deficiency, corticotropin deficiency]
    subtypes: [glucocorticoid-induced adrenal insufficiency, tertiary adrenal insufficiency, isolated ACTH deficiency]
    chinese_names: [继发性肾上腺皮质功能减退症, 中枢性肾上腺皮质功能减退症]
    ages: [25, 80]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Fatigue, nausea and weight loss after glucocorticoid withdrawal, pituitary disease or checkpoint inhibitors
      examination:
        - Pale skin without hyperpigmentation; mild postural hypotension
      tests:
        - Low morning cortisol with low or normal corticotropin; aldosterone is preserved
    hallmarks: [low ACTH, low morning cortisol, recent glucocorticoid withdrawal / long-term steroid use]
    findings: [pituitary disease, fatigue, anorexia / weight loss, hyponatremia, normal potassium, hypoglycemia, normal aldosterone, nausea, dizziness on standing]
    against: [hyperpigmentation, hyperkalemia, elevated ACTH]
    differentials:
      Adrenal crisis: shock
      Primary adrenal insufficiency: pigmentation, hyperkalemia and high corticotropin
      Syndrome of inappropriate antidiuretic hormone secretion: normal cortisol
  - name: Waterhouse-Friderichsen syndrome
    synonyms: [hemorrhagic adrenalitis]
    chinese_names: [沃-弗综合征, 华-佛综合征]
    ages: [0.2, 30]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fulminant sepsis, usually meningococcal, with collapse within hours
      examination:
        - Spreading purpura and shock that resists fluids and vasopressors
      tests:
        - CT shows bilateral adrenal hemorrhage, with low cortisol and consumptive coagulopathy
    hallmarks: [bilateral adrenal hemorrhage, purpuric rash / petechial rash, refractory shock / hypotension]
    findings: [meningococcal infection / gram-negative diplococci, fever, hyponatremia, hyperkalemia, hypoglycemia, disseminated intravascular coagulation / thrombocytopenia, neck stiffness, flank pain, asplenia]
    differentials:
      Meningococcemia: purpuric sepsis with intact adrenals
      Toxic shock syndrome: diffuse blanching erythroderma
      Adrenal crisis: steroid withdrawal without purpura
  - name: Adrenocortical carcinoma
    synonyms: [adrenal cortical carcinoma, adrenal carcinoma, adrenocortical cancer]
    chinese_names: [肾上腺皮质癌, 肾上腺皮质腺癌]
    ages: [2, 70]
    frequency: rare
    key_points:
      history:
        - Rapidly developing cortisol excess or virilization, or flank pain and weight loss
      examination:
        - Cushingoid or virilized appearance, sometimes with an abdominal mass
      tests:
        - CT shows a large heterogeneous adrenal mass; histology after resection confirms it
    hallmarks: [large heterogeneous adrenal mass, rapid virilization / deepening voice, markedly elevated DHEA-S]
    findings: [cushingoid features, elevated cortisol, low ACTH, hirsutism, flank pain / abdominal pain, hypertension, weight loss, hypokalemia, vena cava invasion / liver metastases]
    against: [elevated metanephrines]
    differentials:
      Pheochromocytoma: raised metanephrines
      Adrenal adenoma: small, homogeneous and lipid-rich
      Sertoli-Leydig cell tumor: ovarian mass with normal DHEA sulfate
      Neuroblastoma: young child with raised urinary catecholamine metabolites
  - name: 17-alpha-hydroxylase deficiency
    synonyms: [17-hydroxylase deficiency, CYP17A1 deficiency]
    chinese_names: [17α-羟化酶缺乏症, 17α-羟化酶缺陷症]
    ages: [10, 25]
    frequency: rare
    key_points:
      history:
        - Phenotypic girl with absent puberty and hypertension
      examination:
        - No breast development or pubic hair; a blind vagina if 46,XY
      tests:
        - Low cortisol and sex steroids with high deoxycorticosterone, progesterone and gonadotropins, and low renin
    hallmarks: [hypertension, absent secondary sexual characteristics / delayed puberty, hypokalemia]
    findings: [primary amenorrhea, absent pubic hair, low cortisol, low sex hormones / low androgens, elevated deoxycorticosterone, low renin, blind vaginal pouch, undescended testes / ambiguous genitalia]
    against: [virilization, elevated 17-hydroxyprogesterone]
    differentials:
      Androgen insensitivity syndrome: breasts develop and pressure is normal
      Turner syndrome: short stature with normal potassium
      Primary aldosteronism: high aldosterone with normal puberty
  - name: Nonfunctioning pituitary adenoma
    synonyms: [nonsecreting pituitary adenoma, nonfunctional pituitary adenoma, clinically nonfunctioning pituitary tumor]
    subtypes: [gonadotroph adenoma, null cell adenoma]
    chinese_names: [垂体无功能腺瘤, 无功能性垂体瘤]
    ages: [35, 80]
    frequency: uncommon
    key_points:
      history:
        - Gradual peripheral visual loss, headache or hypogonadism; often incidental
      examination:
        - Bitemporal field loss without acromegalic or cushingoid features
      tests:
        - MRI shows a sellar mass; hormones show no excess beyond mild stalk-effect hyperprolactinemia
    hallmarks: [sellar mass / pituitary macroadenoma, bitemporal hemianopia / loss of peripheral vision]
    findings: [headache, mildly elevated prolactin, decreased libido, amenorrhea, low gonadotropins, fatigue, optic chiasm compression, normal IGF-1, central hypothyroidism]
    against: [markedly elevated prolactin, elevated IGF-1]
    differentials:
      Pituitary apoplexy: sudden headache and ophthalmoplegia
      Prolactinoma: prolactin above 200 ng/mL
      Craniopharyngioma: calcified cystic suprasellar mass
      Meningioma: dural tail with a separate normal gland
      Hypophysitis: symmetric swelling with a thick stalk
  - name: Sheehan syndrome
    synonyms: [postpartum pituitary necrosis, postpartum hypopituitarism]
    chinese_names: [席汉综合征, 希恩综合征]
    ages: [20, 50]
    frequency: rare
    sex: female
    dangerous: true
    key_points:
      history:
        - Failed lactation and persistent amenorrhea after severe obstetric hemorrhage
      examination:
        - Pallor, breast atrophy, sparse pubic hair and low blood pressure
      tests:
        - Multiple anterior pituitary deficits; MRI later shows an empty sella
    hallmarks: [postpartum hemorrhage / delivery complicated by bleeding, failure to lactate / unable to breastfeed / inability to produce milk / difficulty breastfeeding, amenorrhea since delivery]
    findings: [fatigue, cold intolerance, loss of pubic hair, hypotension, low prolactin, low cortisol, low TSH, hyponatremia, empty sella]
    against: [galactorrhea, hyperpigmentation]
    differentials:
      Pituitary apoplexy: sudden headache with a hemorrhagic adenoma
      Asherman syndrome: amenorrhea after curettage with normal hormones
      Painless thyroiditis: isolated primary thyroid dysfunction
      Postpartum depression: normal lactation and hormones
  - name: Growth hormone deficiency
    synonyms: [pituitary dwarfism, somatotropin deficiency, GHD]
    subtypes: [adult growth hormone deficiency, isolated growth hormone deficiency]
    chinese_names: [生长激素缺乏症, 垂体性侏儒症]
    ages: [2, 15]
    frequency: uncommon
    key_points:
      history:
        - Slow growth crossing height percentiles, sometimes after neonatal hypoglycemia or cranial irradiation
      examination:
        - Proportionate short stature with truncal fat and an immature face
      tests:
        - Low IGF-1, delayed bone age and a poor growth hormone response to stimulation
    hallmarks: [slow growth velocity / falling height percentiles, low IGF-1, poor growth hormone response to stimulation]
    findings: [proportionate short stature, delayed bone age, truncal obesity / preserved weight, doll-like face, micropenis, neonatal hypoglycemia, cranial irradiation, midline facial defect]
    against: [normal growth velocity]
    differentials:
      Craniopharyngioma: headache and field loss with a calcified mass
      Constitutional delay of growth and puberty: normal growth velocity
      Hypothyroidism: high thyrotropin
      Turner syndrome: girl with webbed neck and 45,X
      Celiac disease: weight falls before height
  - name: Kallmann syndrome
    synonyms: [hypogonadotropic hypogonadism with anosmia, olfactogenital dysplasia]
    chinese_names: [卡尔曼综合征, Kallmann综合征]
    ages: [13, 30]
    frequency: rare
    key_points:
      history:
        - Absent puberty with a lifelong poor sense of smell
      examination:
        - Prepubertal genitalia and long limbs, sometimes with mirror movements or cleft palate
      tests:
        - Low sex steroids with low or normal gonadotropins; MRI often shows absent olfactory bulbs
    hallmarks: [anosmia / poor sense of smell / unable to smell / decreased smell, delayed puberty / absent secondary sexual characteristics, low LH / low FSH]
    findings: [low testosterone / low estradiol, small testes, primary amenorrhea, micropenis / cryptorchidism, absent olfactory bulbs, unilateral renal agenesis, cleft palate, infertility, normal karyotype]
    against: [elevated FSH]
    differentials:
      Craniopharyngioma: headache and field loss
      Constitutional delay of growth and puberty: normal smell and eventual puberty
      Klinefelter syndrome: high gonadotropins
      Turner syndrome: short stature with high gonadotropins
  - name: Androgen insensitivity syndrome
    synonyms: [testicular feminization, androgen resistance syndrome, Morris syndrome]
    subtypes: [complete androgen insensitivity syndrome, partial androgen insensitivity syndrome]
    chinese_names: [雄激素不敏感综合征, 睾丸女性化综合征]
    ages: [0, 22]
    frequency: rare
    key_points:
      history:
        - Primary amenorrhea despite breast development, or inguinal hernias in a girl
      examination:
        - Scant pubic and axillary hair, a short blind vagina and groin gonads
      tests:
        - 46,XY karyotype, male-range testosterone and no uterus; an androgen receptor variant confirms it
    hallmarks: [scant pubic hair / absent axillary hair / sparse pubic hair / minimal pubic hair, absent uterus, "46,XY karyotype"]
    findings: [primary amenorrhea / never menstruated, normal breast development, blind vaginal pouch / short vagina / vagina ends blindly, inguinal masses / undescended testes, elevated testosterone, elevated LH, tall stature, female external genitalia]
    against: [normal pubic hair, uterus on ultrasound]
    differentials:
      Müllerian agenesis: normal pubic hair and 46,XX
      5-alpha-reductase deficiency: virilizes at puberty without breasts
      Turner syndrome: short, with a uterus and no breasts
  - name: 5-alpha-reductase deficiency
    synonyms: [steroid 5-alpha-reductase type 2 deficiency, pseudovaginal perineoscrotal hypospadias]
    chinese_names: [5α-还原酶缺乏症, 5α-还原酶2缺乏症]
    ages: [0, 18]
    frequency: rare
    key_points:
      history:
        - Child raised as a girl, or with ambiguous genitalia, who virilizes at puberty
      examination:
        - Phallic growth, deep voice and palpable testes without breast development
      tests:
        - 46,XY with a high testosterone-to-dihydrotestosterone ratio; SRD5A2 variants confirm it
    hallmarks: [virilization at puberty / clitoral enlargement at puberty / clitoromegaly, high testosterone-to-DHT ratio / low dihydrotestosterone, "46,XY karyotype"]
    findings: [ambiguous genitalia, primary amenorrhea, absent breast development, deepening voice, labial masses / undescended testes, absent uterus, blind vaginal pouch, hypospadias, normal male testosterone]
    against: [normal breast development, uterus on ultrasound]
    differentials:
      Congenital adrenal hyperplasia: 46,XX with high 17-hydroxyprogesterone
      Androgen insensitivity syndrome: breasts with scant body hair
      Aromatase deficiency: 46,XX with a uterus
  - name: Aromatase deficiency
    synonyms: [estrogen synthetase deficiency, CYP19A1 deficiency, placental aromatase deficiency]
    chinese_names: [芳香化酶缺乏症]
    ages: [0, 25]
    frequency: rare
    key_points:
      history:
        - Mother virilized in pregnancy; ambiguous genitalia in a girl, then failed puberty
      examination:
        - Clitoromegaly, acne, absent breasts and tall stature
      tests:
        - Very low estrogen with high androgens and gonadotropins; CYP19A1 variants confirm it
    hallmarks: [maternal virilization during pregnancy / mother developed hirsutism while pregnant / mother had acne during pregnancy, undetectable estrogen, ambiguous genitalia / clitoromegaly]
    findings: [elevated testosterone, primary amenorrhea, absent breast development, multicystic ovaries, osteoporosis / fractures, tall stature, delayed bone age, "46,XX karyotype", elevated FSH, acne]
    differentials:
      Congenital adrenal hyperplasia: high 17-hydroxyprogesterone with an unaffected mother
      5-alpha-reductase deficiency: 46,XY with no uterus
      Polycystic ovary syndrome: normal breasts and estrogen
  - name: Central precocious puberty
    synonyms: [gonadotropin-dependent precocious puberty, true precocious puberty]
    subtypes: [idiopathic central precocious puberty]
    chinese_names: [中枢性性早熟, 真性性早熟]
    ages: [3, 9]
    frequency: uncommon
    key_points:
      history:
        - Progressive puberty before 8 in girls or 9 in boys, with a growth spurt
      examination:
        - Breast development or enlargement of both testes, with tall stature
      tests:
        - Pubertal basal or stimulated LH with advanced bone age; MRI seeks a brain lesion
    hallmarks: [early breast development / early testicular enlargement, elevated LH / pubertal response to GnRH, advanced bone age]
    findings: [growth spurt / tall for age, early pubic hair, early menarche, elevated estradiol / elevated testosterone, hypothalamic hamartoma, body odor / acne]
    against: [suppressed LH, normal bone age]
    differentials:
      McCune-Albright syndrome: café-au-lait patches with suppressed LH
      Congenital adrenal hyperplasia: pubic hair without breast or testicular growth
      Granulosa cell tumor: ovarian mass with suppressed LH
  - name: McCune-Albright syndrome
    synonyms: [Albright syndrome]
    chinese_names: [麦丘恩-奥尔布赖特综合征, McCune-Albright综合征]
    ages: [1, 12]
    frequency: rare
    key_points:
      history:
        - Early vaginal bleeding or breast growth in a child with fractures or limp
      examination:
        - Large jagged café-au-lait patches respecting the midline, with bone deformity
      tests:
        - Ground-glass bone lesions and autonomous hormone excess; mosaic GNAS variant in affected tissue
    hallmarks: [irregular café-au-lait macules / coast of Maine border / hyperpigmented macules with jagged borders, polyostotic fibrous dysplasia / ground-glass bone lesions, precocious puberty / early vaginal bleeding]
    findings: [recurrent fractures, suppressed LH, ovarian cysts, hyperthyroidism, advanced bone age, facial asymmetry, GNAS mutation]
    against: [axillary freckling]
    differentials:
      Neurofibromatosis type 1: smooth-edged macules and axillary freckling
      Central precocious puberty: pubertal LH
      Fibrous dysplasia: bone lesions alone
  - name: Constitutional delay of growth and puberty
    synonyms: [constitutional growth delay, constitutional delay of puberty, constitutional delayed puberty]
    chinese_names: [体质性青春期发育延迟, 体质性生长发育延迟]
    ages: [8, 17]
    frequency: common
    key_points:
      history:
        - Healthy short child with late puberty and a parent who matured late
      examination:
        - Proportionate and prepubertal, with normal prepubertal growth velocity
      tests:
        - Delayed bone age with normal screening tests; spontaneous puberty eventually confirms it
    hallmarks: [delayed bone age / bone age younger than chronologic, parent with late puberty / late bloomer, normal growth velocity]
    findings: [short stature, delayed puberty, otherwise healthy, normal sense of smell, normal thyroid tests, prepubertal gonadotropins, normal birth size, parents of normal height]
    against: [anosmia, elevated FSH]
    differentials:
      Growth hormone deficiency: falling growth velocity
      Kallmann syndrome: anosmia
      Turner syndrome: high gonadotropins
      Celiac disease: poor weight gain with positive serology
  - name: Anabolic steroid use
    synonyms: [anabolic steroid abuse, anabolic-androgenic steroid use, exogenous testosterone use, androgen abuse]
    chinese_names: [合成代谢类固醇滥用, 雄激素滥用]
    ages: [16, 45]
    frequency: uncommon
    key_points:
      history:
        - Athlete or bodybuilder with rapid muscle gain, irritability or infertility
      examination:
        - Muscular build with acne, gynecomastia and small testes; virilization in women
      tests:
        - Suppressed gonadotropins, low HDL and high hematocrit; urine testing identifies the drug
    hallmarks: [bodybuilder / weightlifter / competitive athlete, testicular atrophy / small testes, rapid muscle gain]
    findings: [acne on back, gynecomastia, aggression / irritability, low LH, low sperm count / infertility, elevated hematocrit, low HDL, hypertension, injection marks, hirsutism / deepening voice]
    against: [elevated LH]
    differentials:
      Klinefelter syndrome: high gonadotropins and little muscle
      Leydig cell tumor: testicular nodule
      Bipolar disorder: mood episodes without androgenic signs
  - name: Multiple endocrine neoplasia type 1
    synonyms: [MEN1, MEN type 1, Wermer syndrome]
    chinese_names: [多发性内分泌腺瘤病1型, 多发性内分泌肿瘤1型]
    ages: [15, 55]
    frequency: rare
    key_points:
      history:
        - Kidney stones, refractory ulcers or pituitary symptoms, with similarly affected relatives
      examination:
        - Facial angiofibromas, lipomas, galactorrhea or field defects
      tests:
        - Two of parathyroid, pituitary and enteropancreatic tumors, or a MEN1 variant
    hallmarks: [hyperparathyroidism / hypercalcemia, pituitary adenoma / elevated prolactin, gastrinoma / insulinoma / pancreatic neuroendocrine tumor]
    findings: [family history of endocrine tumors, recurrent peptic ulcers, kidney stones, galactorrhea, bitemporal hemianopia, hypoglycemia, facial angiofibromas, menin mutation]
    against: [medullary thyroid carcinoma]
    differentials:
      Multiple endocrine neoplasia type 2A: medullary thyroid cancer and pheochromocytoma
      Primary hyperparathyroidism: single adenoma without other tumors
      Zollinger-Ellison syndrome: sporadic gastrinoma with normal calcium
  - name: Multiple endocrine neoplasia type 2A
    synonyms: [MEN2A, MEN type 2A, Sipple syndrome]
    chinese_names: [多发性内分泌腺瘤病2A型, 多发性内分泌肿瘤2A型]
    ages: [10, 50]
    frequency: rare
    key_points:
      history:
        - Thyroid lump, hypertensive spells or stones, with familial thyroid cancer
      examination:
        - Thyroid nodule and hypertension, with normal habitus
      tests:
        - Germline RET variant, with raised calcitonin, metanephrines or parathyroid hormone
    hallmarks: [medullary thyroid carcinoma / elevated calcitonin, pheochromocytoma / elevated metanephrines, hyperparathyroidism / hypercalcemia]
    findings: [RET mutation, family history of thyroid cancer, thyroid nodule, episodic headache, hypertension, kidney stones, cutaneous lichen amyloidosis]
    against: [mucosal neuromas, marfanoid habitus, pituitary adenoma]
    differentials:
      Multiple endocrine neoplasia type 2B: mucosal neuromas with normal calcium
      Multiple endocrine neoplasia type 1: pituitary and pancreatic tumors
      Von Hippel-Lindau disease: hemangioblastomas and renal cancer
  - name: Multiple endocrine neoplasia type 2B
    synonyms: [MEN2B, MEN type 2B, mucosal neuroma syndrome, multiple endocrine neoplasia type 3]
    chinese_names: [多发性内分泌腺瘤病2B型, 多发性内分泌肿瘤2B型]
    ages: [2, 30]
    frequency: rare
    key_points:
      history:
        - Early thyroid cancer with constipation from infancy and later hypertensive spells
      examination:
        - Nodules on tongue and thick lips, with a marfanoid build
      tests:
        - Germline RET variant, usually M918T, with raised calcitonin
    hallmarks: [mucosal neuromas / nodules on tongue / bumpy lips, marfanoid habitus / tall with long limbs, medullary thyroid carcinoma / elevated calcitonin]
    findings: [pheochromocytoma / elevated metanephrines, thyroid nodule, RET mutation, chronic constipation / intestinal ganglioneuromas, joint laxity, episodic hypertension, normal calcium]
    against: [hyperparathyroidism, lens dislocation]
    differentials:
      Multiple endocrine neoplasia type 2A: hyperparathyroidism without neuromas
      Marfan syndrome: aortic dilation and lens dislocation
      Neurofibromatosis type 1: café-au-lait macules
  - name: Autoimmune polyendocrine syndrome
    synonyms: [autoimmune polyglandular syndrome, polyglandular autoimmune syndrome]
    subtypes: [autoimmune polyendocrine syndrome type 1, autoimmune polyendocrine syndrome type 2, APECED, Schmidt syndrome]
    chinese_names: [自身免疫性多内分泌腺综合征, 自身免疫性多内分泌腺病综合征]
    ages: [3, 50]
    frequency: rare
    key_points:
      history:
        - Several endocrine glands fail over years, with chronic candidiasis in the childhood form
      examination:
        - Hyperpigmentation, vitiligo, thrush, tetany or goiter
      tests:
        - Hormone deficits with organ-specific antibodies; AIRE variants confirm type 1
    hallmarks: [adrenal insufficiency / Addison disease, chronic mucocutaneous candidiasis / recurrent thrush, hypoparathyroidism / hypocalcemia]
    findings: [autoimmune thyroid disease, type 1 diabetes, vitiligo, alopecia, pernicious anemia, premature ovarian failure, AIRE mutation, enamel hypoplasia, hyperpigmentation]
    differentials:
      Primary adrenal insufficiency: only the adrenals are affected
      Hypopituitarism: low tropic hormones
      DiGeorge syndrome: heart defect and absent thymus
  - name: Glucagonoma
    synonyms: [glucagonoma syndrome, pancreatic alpha-cell tumor]
    chinese_names: [胰高血糖素瘤, 胰高糖素瘤]
    ages: [40, 75]
    frequency: rare
    key_points:
      history:
        - Migrating rash, weight loss and mild diabetes, sometimes with venous thrombosis
      examination:
        - Crusted erosive plaques in groin and around the mouth, with glossitis
      tests:
        - Glucagon usually above 500 pg/mL, with a pancreatic tumor on imaging
    hallmarks: [necrolytic migratory erythema / migrating crusted erythematous plaques / erythematous plaques with central clearing / blistering rash in groin, elevated glucagon, new diabetes / hyperglycemia]
    findings: [weight loss, pancreatic tail mass, glossitis / angular cheilitis, diarrhea, deep vein thrombosis, depression, normocytic anemia, liver metastases]
    against: [hypoglycemia]
    differentials:
      Zinc deficiency: similar rash with low zinc and no tumor
      Pellagra: sun-exposed rash with dementia
      Somatostatinoma: gallstones and steatorrhea without rash
  - name: VIPoma
    synonyms: [Verner-Morrison syndrome, WDHA syndrome, pancreatic cholera, vasoactive intestinal peptide-secreting tumor]
    chinese_names: [血管活性肠肽瘤, 胰性霍乱]
    ages: [30, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Liters of watery diarrhea daily that continues during fasting
      examination:
        - Dehydration and weakness, sometimes with flushing
      tests:
        - Raised vasoactive intestinal peptide with hypokalemia, a low stool osmotic gap and usually a pancreatic mass
    hallmarks: [profuse watery diarrhea / tea-colored stools, elevated vasoactive intestinal peptide, achlorhydria / low gastric acid]
    findings: [hypokalemia, diarrhea persists with fasting, pancreatic mass, flushing, dehydration, low stool osmotic gap, hypercalcemia, hyperglycemia, metabolic acidosis, muscle weakness]
    against: [peptic ulcers, bloody stool]
    differentials:
      Carcinoid syndrome: wheeze, valve disease and high 5-HIAA
      Zollinger-Ellison syndrome: ulcers with acid excess
      Laxative abuse: positive laxative screen
      Cholera: acute illness after exposure
  - name: Somatostatinoma
    synonyms: [somatostatin-secreting tumor, pancreatic delta-cell tumor]
    chinese_names: [生长抑素瘤]
    ages: [40, 70]
    frequency: rare
    key_points:
      history:
        - Diabetes, gallstones and fatty stools with weight loss
      examination:
        - Wasting; jaundice with periampullary tumors
      tests:
        - Raised fasting somatostatin with a pancreatic or duodenal neuroendocrine tumor
    hallmarks: [elevated somatostatin, gallstones, steatorrhea / greasy stools]
    findings: [new diabetes / hyperglycemia, pancreatic mass / duodenal mass, hypochlorhydria, weight loss, abdominal pain, neurofibromatosis, psammoma bodies]
    differentials:
      Pancreatic cancer: hypovascular mass with ductal histology
      Chronic pancreatitis: calcifications with alcohol history
      Glucagonoma: migratory rash
  - name: Factitious hypoglycemia
    synonyms: [surreptitious insulin use, exogenous insulin administration, surreptitious sulfonylurea use]
    chinese_names: [人为性低血糖, 外源性胰岛素所致低血糖]
    ages: [18, 60]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Unexplained recurrent hypoglycemia in someone with access to diabetes drugs
      examination:
        - Sweating and confusion during attacks, sometimes with injection marks
      tests:
        - High insulin with suppressed C-peptide, or a positive sulfonylurea screen; some assays miss analogs
    hallmarks: [low C-peptide, elevated insulin, health care worker / relative with diabetes]
    findings: [recurrent hypoglycemia, positive sulfonylurea screen, injection marks, sweating / tremor, confusion, psychiatric history, normal pancreatic imaging, low proinsulin]
    against: [pancreatic mass]
    differentials:
      Insulinoma: high C-peptide with a negative drug screen
      Primary adrenal insufficiency: low insulin and cortisol
      Dumping syndrome: follows meals after gastric surgery
  - name: Metabolic syndrome
    synonyms: [insulin resistance syndrome, dysmetabolic syndrome]
    chinese_names: [代谢综合征]
    ages: [25, 75]
    frequency: common
    key_points:
      history:
        - Central weight gain and inactivity, usually without symptoms
      examination:
        - Large waist, raised blood pressure and acanthosis nigricans
      tests:
        - Three of large waist, high triglycerides, low HDL, raised pressure and raised fasting glucose
    hallmarks: [increased waist circumference / central obesity, hypertriglyceridemia, low HDL]
    findings: [hypertension, impaired fasting glucose, acanthosis nigricans, sedentary lifestyle, fatty liver, hyperinsulinemia, skin tags]
    against: [purple striae]
    differentials:
      Cushing syndrome: bruising, striae and myopathy
      Hypothyroidism: high thyrotropin
      Polycystic ovary syndrome: hirsutism and irregular periods
  - name: Familial hypercholesterolemia
    synonyms: [type IIa hyperlipoproteinemia, LDL receptor deficiency]
    subtypes: [heterozygous familial hypercholesterolemia, homozygous familial hypercholesterolemia]
    chinese_names: [家族性高胆固醇血症]
    ages: [5, 55]
    frequency: uncommon
    key_points:
      history:
        - Premature coronary disease in the patient or close relatives
      examination:
        - Tendon xanthomas, xanthelasma and early corneal arcus
      tests:
        - Untreated LDL usually above 190 mg/dL; an LDLR, APOB or PCSK9 variant confirms it
    hallmarks: [tendon xanthomas / Achilles tendon nodules / thickened Achilles tendons / nodules on extensor tendons, markedly elevated LDL, family history of early myocardial infarction]
    findings: [xanthelasma / yellow eyelid plaques, corneal arcus, normal triglycerides, premature coronary disease, elevated total cholesterol, LDL receptor mutation]
    against: [markedly elevated triglycerides]
    differentials:
      Familial chylomicronemia syndrome: extreme triglycerides with pancreatitis
      Hypothyroidism: high thyrotropin
      Nephrotic syndrome: edema and proteinuria
  - name: Familial chylomicronemia syndrome
    synonyms: [type I hyperlipoproteinemia, familial hyperchylomicronemia]
    subtypes: [lipoprotein lipase deficiency, apolipoprotein C-II deficiency]
    chinese_names: [家族性乳糜微粒血症综合征, 家族性高乳糜微粒血症]
    ages: [0, 30]
    frequency: rare
    key_points:
      history:
        - Recurrent abdominal pain and pancreatitis from childhood
      examination:
        - Eruptive xanthomas, lipemia retinalis and hepatosplenomegaly
      tests:
        - Fasting triglycerides above 880 mg/dL with creamy plasma; biallelic LPL-pathway variants confirm it
    hallmarks: [markedly elevated triglycerides, creamy supernatant / milky plasma / lipemic serum / creamy layer on blood, recurrent pancreatitis]
    findings: [eruptive xanthomas / yellow papules on buttocks, lipemia retinalis, hepatosplenomegaly, abdominal pain, low lipoprotein lipase activity, elevated chylomicrons, consanguinity]
    against: [tendon xanthomas]
    differentials:
      Familial hypercholesterolemia: high LDL with normal triglycerides
      Metabolic syndrome: obese adult with moderate triglycerides
      Von Gierke disease: fasting hypoglycemia and lactic acidosis
  - name: Rickets
    synonyms: [rachitis]
    subtypes: [nutritional rickets, vitamin D deficiency rickets, vitamin D-dependent rickets]
    chinese_names: [佝偻病, 维生素D缺乏性佝偻病]
    ages: [0.3, 5]
    frequency: uncommon
    key_points:
      history:
        - Late walking and poor growth with unsupplemented breastfeeding or little sunlight
      examination:
        - Bowed legs, wide wrists, beaded ribs and soft skull
      tests:
        - Cupped frayed metaphyses with high alkaline phosphatase; vitamin D is low in nutritional disease
    hallmarks: [bowed legs / genu varum / bowing of legs, rachitic rosary / costochondral beading / bead-like rib prominences, metaphyseal cupping / frayed metaphyses]
    findings: [low vitamin D, widened wrists, craniotabes / soft skull, frontal bossing, delayed fontanelle closure, exclusive breastfeeding, little sun exposure / dark skin, elevated alkaline phosphatase, hypophosphatemia, elevated parathyroid hormone / elevated PTH, hypocalcemia]
    differentials:
      Child physical abuse: fractures with normal mineralization
      X-linked hypophosphatemia: phosphate wasting with normal vitamin D
      Osteogenesis imperfecta: blue sclerae and normal chemistry
      Scurvy: bleeding gums and subperiosteal hemorrhage
  - name: X-linked hypophosphatemia
    synonyms: [X-linked hypophosphatemic rickets, familial hypophosphatemic rickets, vitamin D-resistant rickets, XLH]
    chinese_names: [X连锁低磷血症, 低磷性佝偻病, 低血磷性抗维生素D佝偻病]
    ages: [1, 10]
    frequency: rare
    key_points:
      history:
        - Leg bowing once walking begins, unresponsive to vitamin D, often with an affected parent
      examination:
        - Short stature, bowed legs and dental abscesses
      tests:
        - Renal phosphate wasting with normal calcium and unsuppressed FGF23; a PHEX variant confirms it
    hallmarks: [hypophosphatemia, renal phosphate wasting / high urine phosphate, rickets unresponsive to vitamin D]
    findings: [bowed legs, short stature, affected parent, normal calcium, normal vitamin D, elevated FGF23, dental abscesses, elevated alkaline phosphatase, waddling gait]
    against: [glycosuria, hypocalcemia]
    differentials:
      Rickets: low vitamin D and very high parathyroid hormone in nutritional disease
      Fanconi syndrome: added glycosuria and acidosis
      Achondroplasia: short proximal limbs with normal phosphate
  - name: Scurvy
    synonyms: [vitamin C deficiency, ascorbic acid deficiency]
    chinese_names: [坏血病, 维生素C缺乏症]
    ages: [2, 85]
    frequency: rare
    key_points:
      history:
        - Fatigue, bruising and leg pain after months without fruit or vegetables
      examination:
        - Perifollicular hemorrhages, corkscrew hairs and swollen bleeding gums
      tests:
        - Low plasma ascorbate with normal clotting; rapid response to vitamin C
    hallmarks: [swollen bleeding gums / gingival bleeding / gingival swelling, perifollicular hemorrhages / perifollicular petechiae, corkscrew hairs / coiled hairs]
    findings: [diet lacking fruit / tea and toast diet / restrictive diet / picky eater, easy bruising, poor wound healing, leg pain / refusal to walk, hemarthrosis / subperiosteal hemorrhage, alcohol use / homelessness, anemia, loose teeth, normal coagulation tests]
    against: [thrombocytopenia, prolonged PT]
    differentials:
      Acute myeloid leukemia: blasts and cytopenias
      Vitamin K deficiency: prolonged prothrombin time
      Immune thrombocytopenia: low platelets
      IgA vasculitis: palpable purpura with normal gums
  - name: Pellagra
    synonyms: [niacin deficiency, vitamin B3 deficiency, nicotinic acid deficiency]
    chinese_names: [烟酸缺乏症, 糙皮病, 癞皮病]
    ages: [25, 75]
    frequency: rare
    key_points:
      history:
        - Sun-provoked rash, diarrhea and mental change with alcoholism, a maize diet or isoniazid
      examination:
        - Symmetric pigmented scaly rash on hands and neck, with a red tongue
      tests:
        - Clinical diagnosis supported by low urinary niacin metabolites and rapid response to niacin
    hallmarks: [photosensitive dermatitis / scaly rash on sun-exposed skin / hyperpigmented scaly rash on hands, Casal necklace / rash around the neck, diarrhea]
    findings: [dementia / confusion, glossitis, heavy alcohol use, corn-based diet, isoniazid / carcinoid syndrome / Hartnup disease, malnutrition, irritability / depression, hyperpigmentation]
    differentials:
      Wernicke encephalopathy: ophthalmoplegia and ataxia without rash
      Porphyria cutanea tarda: blisters without diarrhea
      Zinc deficiency: periorificial rash with alopecia
      Systemic lupus erythematosus: arthritis and autoantibodies
  - name: Beriberi
    synonyms: [thiamine deficiency, vitamin B1 deficiency]
    subtypes: [wet beriberi, dry beriberi, Shoshin beriberi, infantile beriberi]
    chinese_names: [维生素B1缺乏症, 脚气病, 硫胺素缺乏症]
    ages: [20, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Numb weak legs or breathlessness with alcoholism, polished rice diet or bariatric surgery
      examination:
        - Symmetric distal neuropathy, or edema with warm limbs and bounding pulses
      tests:
        - Low blood thiamine or transketolase activity; prompt response to thiamine supports it
    hallmarks: [high-output heart failure / warm extremities with edema, symmetric peripheral neuropathy / burning numb feet, low thiamine / low transketolase activity]
    findings: [heavy alcohol use, polished rice diet, bariatric surgery, malnutrition, dyspnea, cardiomegaly, wide pulse pressure, distal muscle wasting, absent ankle reflexes, elevated lactate]
    differentials:
      Wernicke encephalopathy: confusion, ophthalmoplegia and ataxia
      Dilated cardiomyopathy: low output with cool limbs
      Guillain-Barré syndrome: follows infection with high spinal fluid protein
      Vitamin B12 deficiency: macrocytosis and dorsal column loss
  - name: Vitamin A deficiency
    synonyms: [hypovitaminosis A, retinol deficiency]
    subtypes: [xerophthalmia, keratomalacia]
    chinese_names: [维生素A缺乏症]
    ages: [1, 65]
    frequency: rare
    key_points:
      history:
        - Poor night vision and dry eyes with malnutrition or fat malabsorption
      examination:
        - Foamy conjunctival patches, dry cornea and follicular hyperkeratosis
      tests:
        - Serum retinol under 20 mcg/dL, with improvement on replacement
    hallmarks: [night blindness / difficulty driving at night / poor vision in dim light, Bitot spots / foamy conjunctival patches / gray conjunctival plaques]
    findings: [dry eyes / conjunctival xerosis, corneal ulceration / corneal softening, follicular hyperkeratosis / dry rough skin, fat malabsorption / steatorrhea, malnutrition, bariatric surgery / cystic fibrosis, frequent infections, low serum retinol]
    differentials:
      Retinitis pigmentosa: bone-spicule pigment with normal retinol
      Sjögren syndrome: dry mouth and autoantibodies
      Zinc deficiency: periorificial rash and alopecia
  - name: Vitamin B6 deficiency
    synonyms: [pyridoxine deficiency]
    subtypes: [isoniazid-induced neuropathy]
    chinese_names: [维生素B6缺乏症, 吡哆醇缺乏症]
    ages: [20, 80]
    frequency: rare
    key_points:
      history:
        - Tingling feet, sore mouth or seizures with isoniazid, alcohol or malnutrition
      examination:
        - Cheilosis, glossitis, seborrheic rash and distal sensory loss
      tests:
        - Low plasma pyridoxal phosphate, sometimes with microcytic sideroblastic anemia
    hallmarks: [isoniazid use / tuberculosis treatment, peripheral neuropathy / tingling feet]
    findings: [cheilosis / cracked mouth corners, glossitis, microcytic anemia / ringed sideroblasts, seizure, seborrheic dermatitis, irritability / depression, heavy alcohol use, low pyridoxal phosphate, elevated homocysteine]
    against: [elevated methylmalonic acid]
    differentials:
      Vitamin B12 deficiency: macrocytosis and high methylmalonic acid
      Pellagra: photosensitive rash and diarrhea
      Diabetic neuropathy: long-standing hyperglycemia
  - name: Vitamin E deficiency
    synonyms: [tocopherol deficiency]
    chinese_names: [维生素E缺乏症]
    ages: [3, 55]
    frequency: rare
    key_points:
      history:
        - Progressive unsteadiness with long-standing fat malabsorption
      examination:
        - Ataxia, lost position and vibration sense, and absent reflexes
      tests:
        - Low alpha-tocopherol relative to lipids, with mild hemolysis and normal vitamin B12
    hallmarks: [ataxia, hemolytic anemia / acanthocytes, fat malabsorption / cystic fibrosis / abetalipoproteinemia]
    findings: [loss of proprioception, reduced vibration sense, absent reflexes, muscle weakness, pigmented retinopathy, low tocopherol, normal methylmalonic acid, steatorrhea]
    against: [hypersegmented neutrophils]
    differentials:
      Vitamin B12 deficiency: megaloblastic anemia
      Friedreich ataxia: cardiomyopathy with normal tocopherol
      Neurosyphilis: lightning pains and positive serology
  - name: Zinc deficiency
    synonyms: [hypozincemia]
    subtypes: [acrodermatitis enteropathica, 肠病性肢端皮炎]
    chinese_names: [锌缺乏症, 缺锌]
    ages: [0.2, 75]
    frequency: uncommon
    key_points:
      history:
        - Rash, diarrhea and blunted taste with parenteral feeding, malabsorption or weaning
      examination:
        - Crusted erosive plaques around mouth, anus and extremities, with hair loss
      tests:
        - Low plasma zinc and alkaline phosphatase, with rapid response to zinc
    hallmarks: [perioral rash / periorificial dermatitis / perianal and perioral rash, impaired taste / dysgeusia / food tastes bland, alopecia / hair loss]
    findings: [poor wound healing, diarrhea, total parenteral nutrition, acral dermatitis, Crohn disease / malabsorption, hypogonadism, anosmia, low alkaline phosphatase, low serum zinc, growth retardation]
    differentials:
      Glucagonoma: diabetes with a pancreatic mass
      Pellagra: sun-exposed rash with confusion
      Atopic dermatitis: itchy flexural rash without diarrhea
  - name: Kwashiorkor
    synonyms: [edematous malnutrition, protein malnutrition]
    chinese_names: [夸希奥科病, 恶性营养不良, 蛋白质缺乏型营养不良]
    ages: [0.5, 5]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Recently weaned child on a starchy, protein-poor diet becomes swollen and apathetic
      examination:
        - Bilateral pitting edema, large liver, peeling skin and pale brittle hair
      tests:
        - Clinical diagnosis from nutritional edema; albumin is low without heavy proteinuria
    hallmarks: [bilateral pitting edema, protein-poor diet / recently weaned, flaky paint dermatosis / peeling hyperpigmented skin]
    findings: [distended abdomen, hepatomegaly / fatty liver, depigmented hair / flag sign, hypoalbuminemia, apathy / irritability, famine / refugee, growth failure, muscle wasting, anemia]
    against: [heavy proteinuria]
    differentials:
      Nephrotic syndrome: heavy proteinuria
      Beriberi: high-output heart failure
      Celiac disease: adequate diet with positive serology
  - name: Refeeding syndrome
    synonyms: [refeeding hypophosphatemia]
    chinese_names: [再喂养综合征]
    ages: [14, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Weakness, breathlessness or confusion within 5 days of feeding after starvation
      examination:
        - Edema, arrhythmia and muscle weakness in a wasted patient
      tests:
        - Phosphate, potassium or magnesium falls after calories are restarted
    hallmarks: [hypophosphatemia, nutrition recently restarted / started tube feeding / after nutritional rehabilitation / started parenteral nutrition, anorexia nervosa / prolonged starvation]
    findings: [hypokalemia, hypomagnesemia, muscle weakness, arrhythmia, edema / heart failure, confusion / seizure, chronic alcohol use, low body mass index, rhabdomyolysis, respiratory failure]
    against: [hyperphosphatemia]
    differentials:
      Wernicke encephalopathy: ophthalmoplegia and ataxia
      Alcohol withdrawal: tremor and sweating after stopping drinking
      Sepsis: fever with a source
  - name: Paraganglioma
    synonyms: [extra-adrenal pheochromocytoma, extra-adrenal paraganglioma]
    subtypes: [retroperitoneal paraganglioma, bladder paraganglioma, mediastinal paraganglioma]
    chinese_names: [副神经节瘤]
    ages: [20, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Spells of headache, sweating and palpitations, or a silent mass; often hereditary
      examination:
        - Hypertension, which may surge when the mass is handled
      tests:
        - Measure metanephrines before any biopsy; imaging shows a vascular mass outside the adrenal
    hallmarks: [hypervascular para-aortic mass / enhancing retroperitoneal mass, elevated normetanephrine / elevated catecholamines, zellballen / nests with sustentacular cells]
    findings: [paroxysmal hypertension, headache, palpitations, sweating, headache during urination / palpitations after voiding, chromogranin positive, SDHB mutation, normal adrenal glands, hypertensive surge during surgery]
    differentials:
      Pheochromocytoma: arises in the adrenal
      Schwannoma: spindle cells with normal metanephrines
      Castleman disease: enhancing lymphoid mass
  - name: Hypophysitis
    synonyms: [pituitary inflammation]
    subtypes: [lymphocytic hypophysitis, autoimmune hypophysitis, immune checkpoint inhibitor hypophysitis, granulomatous hypophysitis, IgG4-related hypophysitis]
    chinese_names: [垂体炎]
    ages: [22, 75]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Headache and fatigue around childbirth or on checkpoint inhibitors
      examination:
        - Hypotension, with field defects when the gland is large
      tests:
        - Low cortisol and other deficits; MRI shows a symmetric swollen gland and stalk, but can be normal
    hallmarks: [thickened pituitary stalk / symmetric pituitary enlargement, ipilimumab / nivolumab / pembrolizumab / checkpoint inhibitor, low ACTH with low cortisol]
    findings: [headache, fatigue, hyponatremia, postpartum / late pregnancy, polyuria / diabetes insipidus, central hypothyroidism, loss of posterior bright spot, shrinks with steroids]
    differentials:
      Pituitary apoplexy: sudden headache with hemorrhage
      Nonfunctioning pituitary adenoma: asymmetric mass with a thin stalk
      Sheehan syndrome: follows obstetric hemorrhage
  - name: Thyrotropin-secreting pituitary adenoma
    synonyms: [TSHoma, thyrotropinoma, TSH-secreting pituitary adenoma]
    chinese_names: [垂体促甲状腺激素腺瘤]
    ages: [25, 70]
    frequency: rare
    key_points:
      history:
        - Gradual thyrotoxic symptoms, sometimes with headache
      examination:
        - Diffuse goiter without eye disease; field defects when large
      tests:
        - High free hormones with unsuppressed thyrotropin and a pituitary mass, once assay interference is excluded
    hallmarks: [elevated T4 with elevated TSH / inappropriately normal TSH, pituitary macroadenoma / sellar mass]
    findings: [palpitations, weight loss, goiter, elevated alpha subunit, headache, bitemporal hemianopia, elevated free T4 / elevated thyroxine]
    against: [low TSH, exophthalmos]
    differentials:
      Graves disease: suppressed thyrotropin
      Nonfunctioning pituitary adenoma: normal or low thyroid hormones
  - name: Parathyroid carcinoma
    synonyms: [parathyroid cancer]
    chinese_names: [甲状旁腺癌]
    ages: [35, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Severe hypercalcemic symptoms with both bone and kidney disease
      examination:
        - Firm palpable neck mass, sometimes with hoarseness
      tests:
        - Calcium often over 14 mg/dL with very high parathyroid hormone; invasion or metastasis confirms it, and needle biopsy is avoided
    hallmarks: [severe hypercalcemia, markedly elevated parathyroid hormone / markedly elevated PTH, palpable neck mass / large parathyroid mass]
    findings: [capsular and vascular invasion, bone pain / brown tumors, kidney stones, hoarseness, elevated creatinine, CDC73 mutation]
    differentials:
      Primary hyperparathyroidism: mild disease without invasion
      Hypercalcemia of malignancy: suppressed parathyroid hormone
      Thyroid cancer: normal calcium
  - name: Acute suppurative thyroiditis
    synonyms: [infectious thyroiditis, acute bacterial thyroiditis]
    subtypes: [thyroid abscess]
    chinese_names: [急性化脓性甲状腺炎]
    ages: [3, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever and one-sided neck pain, recurrent in children with a pyriform sinus fistula
      examination:
        - Hot, red, tender thyroid swelling, usually on the left
      tests:
        - Ultrasound or CT shows a collection; aspiration yields pus
    hallmarks: [tender erythematous thyroid swelling, fluid collection in thyroid lobe / pus on thyroid aspiration, pyriform sinus fistula]
    findings: [fever, leukocytosis, painful swallowing, left neck swelling, normal TSH, immunosuppression]
    differentials:
      Subacute thyroiditis: thyrotoxicosis without pus
      Anaplastic thyroid carcinoma: hard invasive mass
      Retropharyngeal abscess: collection behind the pharynx
  - name: Adrenal myelolipoma
    synonyms: [myelolipoma]
    chinese_names: [肾上腺髓样脂肪瘤]
    ages: [35, 75]
    frequency: uncommon
    key_points:
      history:
        - Incidental; large tumors cause flank pain or bleed
      examination:
        - Usually normal
      tests:
        - CT shows an adrenal mass containing macroscopic fat
    hallmarks: [fat-containing adrenal mass / adrenal mass with macroscopic fat, mature fat with hematopoietic elements]
    findings: [incidental finding, flank pain, normal adrenal hormones, well circumscribed, congenital adrenal hyperplasia]
    differentials:
      Liposarcoma: invasive fatty mass outside the adrenal
      Renal angiomyolipoma: arises from the kidney
      Adrenocortical carcinoma: heterogeneous mass with hormone excess
  - name: Adrenal hemorrhage
    synonyms: [adrenal hematoma, adrenal apoplexy]
    subtypes: [bilateral adrenal hemorrhage]
    chinese_names: [肾上腺出血]
    ages: [0, 85]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Flank or abdominal pain after surgery, anticoagulation, sepsis or with antiphospholipid syndrome
      examination:
        - Fever and tenderness, with shock when bilateral
      tests:
        - CT shows dense, nonenhancing adrenal enlargement; cortisol assesses adrenal failure
    hallmarks: [bilateral adrenal enlargement / hyperdense nonenhancing adrenal mass, anticoagulation / heparin / antiphospholipid syndrome, hypotension refractory to fluids]
    findings: [flank pain / abdominal pain, hyponatremia, hyperkalemia, low cortisol, falling hemoglobin, recent surgery, fever]
    differentials:
      Sepsis: infectious source with normal adrenals
      Pheochromocytoma: enhancing mass with raised metanephrines
      Waterhouse-Friderichsen syndrome: purpuric sepsis
  - name: Pancreatic neuroendocrine tumor
    synonyms: [islet cell tumor, PanNET, pancreatic endocrine tumor]
    subtypes: [nonfunctioning pancreatic neuroendocrine tumor]
    chinese_names: [胰腺神经内分泌肿瘤]
    ages: [35, 78]
    frequency: rare
    key_points:
      history:
        - Incidental, or abdominal pain and weight loss; some secrete hormones
      examination:
        - Often normal; hepatomegaly with metastases
      tests:
        - CT shows an arterially enhancing mass; biopsy shows synaptophysin-positive cells, graded by Ki-67
    hallmarks: [hypervascular pancreatic mass / arterially enhancing pancreatic lesion, synaptophysin positive / chromogranin positive]
    findings: [somatostatin receptor uptake / DOTATATE uptake, well circumscribed, liver metastases, abdominal pain, normal CA 19-9, salt-and-pepper chromatin, MEN1]
    differentials:
      Pancreatic cancer: hypoenhancing mass with duct obstruction
      Pancreatic cystic neoplasm: cystic lesion
      Insulinoma: fasting hypoglycemia
  - name: Insulin autoimmune syndrome
    synonyms: [Hirata disease]
    chinese_names: [胰岛素自身免疫综合征]
    ages: [30, 80]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Hypoglycemia hours after meals without insulin use, often after methimazole or lipoic acid
      examination:
        - Sweating and confusion during attacks
      tests:
        - Extremely high insulin with insulin autoantibodies and no pancreatic tumor
    hallmarks: [insulin autoantibodies, extremely elevated insulin, methimazole / alpha-lipoic acid]
    findings: [postprandial hypoglycemia, recurrent hypoglycemia, elevated C-peptide, normal pancreatic imaging, Graves disease, sweating]
    against: [pancreatic mass]
    differentials:
      Insulinoma: fasting attacks without antibodies
      Factitious hypoglycemia: low C-peptide or a positive drug screen
  - name: Non-islet cell tumor hypoglycemia
    synonyms: [NICTH, IGF-2-mediated hypoglycemia]
    subtypes: [Doege-Potter syndrome]
    chinese_names: [非胰岛细胞肿瘤性低血糖]
    ages: [45, 85]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Recurrent fasting confusion in a patient with a large tumor
      examination:
        - Chest or abdominal mass
      tests:
        - Hypoglycemia with suppressed insulin, C-peptide and ketones, and a high IGF-2 to IGF-1 ratio
    hallmarks: [hypoglycemia with suppressed insulin, elevated IGF-2 ratio, large pleural mass / solitary fibrous tumor / large retroperitoneal mass]
    findings: [recurrent hypoglycemia, low C-peptide, low IGF-1, hypokalemia, resolves after resection, weight loss]
    against: [elevated insulin]
    differentials:
      Insulinoma: unsuppressed insulin
      Primary adrenal insufficiency: low cortisol
      Factitious hypoglycemia: high insulin
  - name: Congenital hyperinsulinism
    synonyms: [persistent hyperinsulinemic hypoglycemia of infancy]
    chinese_names: [先天性高胰岛素血症]
    ages: [0, 1]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Persistent jitteriness or seizures in a large newborn
      examination:
        - Macrosomia, lethargy and hypotonia
      tests:
        - Detectable insulin with low ketones during hypoglycemia, and a glucose rise after glucagon
    hallmarks: [persistent neonatal hypoglycemia, elevated insulin, high glucose infusion requirement]
    findings: [low ketones, macrosomia, seizures, glucose rises after glucagon, ABCC8 mutation, responds to diazoxide]
    differentials:
      Beckwith-Wiedemann syndrome: large tongue and omphalocele
      Medium-chain acyl-CoA dehydrogenase deficiency: suppressed insulin
      Hypopituitarism: micropenis with low cortisol
  - name: Maturity-onset diabetes of the young
    synonyms: [MODY]
    subtypes: [glucokinase MODY, HNF1A MODY]
    chinese_names: [青少年起病的成人型糖尿病]
    ages: [10, 35]
    frequency: rare
    key_points:
      history:
        - Mild diabetes before about 25 in successive generations
      examination:
        - Lean, without acanthosis nigricans
      tests:
        - Preserved C-peptide without islet antibodies; gene testing confirms it
    hallmarks: [diabetes in three generations / parent with early diabetes, mild fasting hyperglycemia, negative islet autoantibodies]
    findings: [normal weight, normal C-peptide, glycosuria, sensitive to sulfonylureas, glucokinase mutation / HNF1A mutation]
    against: [ketoacidosis, acanthosis nigricans]
    differentials:
      Type 1 diabetes mellitus: antibodies and low C-peptide
      Type 2 diabetes mellitus: obesity with insulin resistance
  - name: Apparent mineralocorticoid excess
    synonyms: [syndrome of apparent mineralocorticoid excess]
    subtypes: [licorice-induced pseudoaldosteronism, licorice toxicity]
    chinese_names: [表观盐皮质激素过多综合征]
    ages: [2, 85]
    frequency: rare
    key_points:
      history:
        - Hypertension and weakness with licorice, herbal remedies or posaconazole, or from childhood
      examination:
        - High blood pressure with muscle weakness
      tests:
        - Hypokalemic alkalosis with low renin, low aldosterone and a high cortisol-to-cortisone ratio
    hallmarks: [licorice consumption / glycyrrhizin / herbal tea, low aldosterone, low renin, hypokalemia]
    findings: [hypertension, metabolic alkalosis, muscle weakness, elevated cortisol-to-cortisone ratio, rhabdomyolysis, edema]
    against: [elevated aldosterone]
    differentials:
      Primary aldosteronism: high aldosterone
      Liddle syndrome: normal cortisol-to-cortisone ratio
      Cushing syndrome: high cortisol
  - name: Swyer syndrome
    synonyms: [XY gonadal dysgenesis, complete XY gonadal dysgenesis]
    chinese_names: [Swyer综合征]
    ages: [12, 25]
    frequency: rare
    key_points:
      history:
        - Girl with absent puberty and primary amenorrhea
      examination:
        - Normal or tall stature, female genitalia and little breast growth
      tests:
        - 46,XY karyotype with high gonadotropins, a uterus and streak gonads at risk of tumor
    hallmarks: [XY karyotype with uterus / XY karyotype, streak gonads, primary amenorrhea]
    findings: [elevated FSH, absent breast development, small uterus, tall stature, low testosterone, gonadoblastoma / dysgerminoma, SRY mutation]
    against: [absent uterus]
    differentials:
      Androgen insensitivity syndrome: breasts without a uterus
      Turner syndrome: short stature and 45,X
      Kallmann syndrome: low gonadotropins
  - name: Copper deficiency
    synonyms: [hypocupremia]
    subtypes: [copper deficiency myelopathy, zinc-induced copper deficiency]
    chinese_names: [铜缺乏症]
    ages: [30, 80]
    frequency: rare
    key_points:
      history:
        - Unsteady numb legs and fatigue after gastric surgery or excess zinc
      examination:
        - Sensory ataxia with spasticity and pallor
      tests:
        - Low copper and ceruloplasmin, with anemia, neutropenia and normal vitamin B12
    hallmarks: [low serum copper, excess zinc / denture cream / zinc supplements, anemia with neutropenia]
    findings: [gastric bypass, sensory ataxia, loss of vibration sense, normal vitamin B12, low ceruloplasmin, vacuolated marrow precursors, ring sideroblasts, dorsal column hyperintensity]
    differentials:
      Vitamin B12 deficiency: high methylmalonic acid
      Myelodysplastic syndrome: clonal changes with normal copper
      Wilson disease: high urinary copper
