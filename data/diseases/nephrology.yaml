format: 2
source: model-written
reviewed: false
diseases:
  - name: Acute kidney injury
    synonyms: [acute renal insufficiency, acute renal injury, AKI, acute renal failure, acute kidney failure]
    subtypes: [postrenal acute kidney injury, postrenal azotemia, intrinsic acute kidney injury]
    chinese_names: [急性肾损伤, 急性肾衰竭, 急性肾功能衰竭, 急性肾功能不全]
    ages: [25, 90]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Falling urine output after fluid loss, sepsis, surgery, nephrotoxic drugs or urinary obstruction
      examination:
        - Dry mucosa and hypotension suggest a prerenal cause, a distended bladder a postrenal one
      tests:
        - Creatinine rises at least 0.3 mg/dL in 48 hours or 1.5-fold in 7 days
        - Alternatively, urine output under 0.5 mL/kg/h for 6 hours
        - Fractional sodium excretion under 1% with urea nitrogen-to-creatinine ratio over 20 favors prerenal injury
    hallmarks: [acute rise in creatinine / elevated creatinine / 肌酐急剧升高 / 肌酐升高, oliguria / decreased urine output / 少尿 / 尿量减少]
    findings: [anuria / 无尿, elevated urea nitrogen / elevated BUN / 尿素氮升高, hyperkalemia / 血钾升高, metabolic acidosis / 代谢性酸中毒, edema / 水肿, hypotension / 低血压, nephrotoxic drug / 肾毒性药物, recent surgery / 近期手术, nausea / 恶心]
    against: [small shrunken kidneys / 双肾萎缩]
    differentials:
      Urinary retention: full bladder that drains with a catheter
      Chronic kidney disease: abnormal for over 3 months, with small kidneys
      Rapidly progressive glomerulonephritis: red cell casts and proteinuria
      Hepatorenal syndrome: cirrhosis with ascites, unresponsive to volume
      Rhabdomyolysis: myalgia with very high creatine kinase
  - name: Acute tubular necrosis
    synonyms: [ATN, acute tubular injury]
    subtypes: [ischemic acute tubular necrosis, nephrotoxic acute tubular necrosis, aminoglycoside nephrotoxicity, pigment nephropathy]
    chinese_names: [急性肾小管坏死, 急性肾小管损伤]
    ages: [25, 85]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Creatinine climbs days after shock, sepsis, aminoglycosides, cisplatin, iodinated contrast or pigment release
        - Oliguric phase of 1 to 3 weeks, then polyuric recovery
      examination:
        - Oliguria persists despite restored volume and blood pressure, often with edema
      tests:
        - Muddy brown granular casts and renal tubular epithelial cells in the sediment
        - Fractional sodium excretion over 2%, urine sodium over 40 mmol/L and osmolality under 350 mOsm/kg
    hallmarks: [muddy brown casts / granular casts / pigmented casts / 泥棕色管型 / 颗粒管型, recent hypotension / recent shock / 休克后, high fractional sodium excretion / high urine sodium / 尿钠升高]
    findings: [aminoglycoside / gentamicin / cisplatin / 庆大霉素, oliguria / decreased urine output / 少尿, elevated creatinine / 肌酐升高, renal tubular epithelial cells / 肾小管上皮细胞, isosthenuria / low urine osmolality / 等渗尿, unresponsive to fluids / 补液无效, hyperkalemia / 血钾升高, recent major surgery / sepsis / 大手术后]
    against: [red cell casts / RBC casts / erythrocyte casts / 红细胞管型, low fractional sodium excretion / 钠排泄分数降低]
    differentials:
      Prerenal azotemia: low urine sodium, bland sediment, corrects with fluids
      Acute interstitial nephritis: new drug with rash and white cell casts
      Rhabdomyolysis: myalgia and very high creatine kinase
      Rapidly progressive glomerulonephritis: dysmorphic hematuria and red cell casts
  - name: Acute interstitial nephritis
    synonyms: [acute tubulointerstitial nephritis, AIN]
    subtypes: [drug-induced interstitial nephritis, allergic interstitial nephritis, 药物性间质性肾炎]
    chinese_names: [急性间质性肾炎, 急性肾小管间质性肾炎]
    ages: [20, 85]
    frequency: uncommon
    key_points:
      history:
        - Creatinine rises days to months after starting antibiotics, nonsteroidal anti-inflammatories, proton pump inhibitors or checkpoint inhibitors
      examination:
        - Fever or maculopapular rash in a minority; both with eosinophilia in only about 10%
      tests:
        - Sterile pyuria, white cell casts and subnephrotic proteinuria; urine eosinophils are unreliable
        - Biopsy shows interstitial edema, lymphocytes, eosinophils and tubulitis, sparing the glomeruli
    hallmarks: [recently started antibiotic / new NSAID / proton pump inhibitor / 近期使用抗生素, white cell casts / leukocyte casts / WBC casts / 白细胞管型, eosinophiluria / urine eosinophils / 尿嗜酸性粒细胞]
    findings: [maculopapular rash / 皮疹, eosinophilia / 嗜酸性粒细胞增多, fever / 发热, elevated creatinine / 肌酐升高, sterile pyuria / 无菌性白细胞尿, arthralgia / 关节痛, mild proteinuria / 轻度蛋白尿, interstitial inflammatory infiltrate / 间质炎细胞浸润]
    against: [red cell casts / RBC casts / erythrocyte casts / 红细胞管型, positive urine culture / 尿培养阳性]
    differentials:
      Acute tubular necrosis: muddy brown casts after shock or a toxin
      Acute pyelonephritis: flank pain with a positive urine culture
      Drug reaction with eosinophilia and systemic symptoms: facial edema, lymphadenopathy and hepatitis
      Cholesterol embolization syndrome: livedo and blue toes after catheterization
  - name: Chronic kidney disease
    synonyms: [chronic renal disease, CKD, chronic renal failure, chronic renal insufficiency, chronic kidney failure]
    subtypes: [end-stage renal disease, end-stage kidney disease, ESRD, 终末期肾病]
    chinese_names: [慢性肾脏病, 慢性肾衰竭, 慢性肾功能不全, 慢性肾功能衰竭]
    ages: [35, 90]
    frequency: common
    key_points:
      history:
        - Long-standing diabetes, hypertension or glomerular disease; silent until fatigue, nocturia, nausea and itching develop
      examination:
        - Hypertension, edema and sallow pallor; asterixis or pericardial rub in advanced uremia
      tests:
        - Glomerular filtration rate under 60 mL/min/1.73 m2 for at least 3 months
        - Alternatively, equally persistent kidney damage, such as urine albumin-to-creatinine ratio of 30 mg/g or more
        - Small echogenic kidneys, normocytic anemia and raised parathyroid hormone support chronicity
    hallmarks: [persistently elevated creatinine / reduced glomerular filtration rate / 肌酐持续升高 / 肾小球滤过率下降, small echogenic kidneys / bilateral shrunken kidneys / 双肾萎缩 / 双肾实质回声增强]
    findings: [long-standing hypertension / 高血压多年, long-standing diabetes / 糖尿病多年, proteinuria / 蛋白尿, normocytic anemia / 贫血, hyperphosphatemia / 血磷升高, elevated parathyroid hormone / elevated PTH / 甲状旁腺激素升高, hypocalcemia / 血钙降低, edema / 下肢水肿, fatigue / 乏力, pruritus / 皮肤瘙痒, nocturia / 夜尿增多, waxy casts / 蜡样管型]
    differentials:
      Acute kidney injury: recently normal creatinine and normal-sized kidneys
      Multiple myeloma: bone pain, hypercalcemia and a monoclonal protein
      Renal artery stenosis: bruit and asymmetric kidneys
      Hydronephrosis: dilated collecting systems on ultrasound
  - name: Diabetic nephropathy
    synonyms: [diabetic kidney disease, diabetic glomerulosclerosis, Kimmelstiel-Wilson disease, DKD]
    chinese_names: [糖尿病肾病, 糖尿病肾脏病, 糖尿病肾脏疾病]
    ages: [35, 80]
    frequency: common
    key_points:
      history:
        - Slowly increasing proteinuria after about 10 years of type 1 diabetes, or any time in type 2
      examination:
        - Hypertension and ankle edema, usually with diabetic retinopathy
      tests:
        - Albumin-to-creatinine ratio at least 30 mg/g in two of three samples over 3 to 6 months
        - Gradually falling filtration with bland sediment and preserved kidney size
        - Biopsy in atypical cases shows thick basement membranes, mesangial expansion and Kimmelstiel-Wilson nodules
    hallmarks: [long-standing diabetes / poorly controlled diabetes / 糖尿病多年, albuminuria / microalbuminuria / proteinuria / 微量白蛋白尿 / 蛋白尿, Kimmelstiel-Wilson nodules / nodular glomerulosclerosis / 结节性肾小球硬化]
    findings: [diabetic retinopathy / 糖尿病视网膜病变, elevated HbA1c / 糖化血红蛋白升高, hypertension / 高血压, leg edema / 下肢水肿, foamy urine / 泡沫尿, elevated creatinine / 肌酐升高, mesangial expansion / 系膜基质增多, peripheral neuropathy / 肢端麻木]
    against: [red cell casts / RBC casts / erythrocyte casts / 红细胞管型, low complement / 补体降低]
    differentials:
      Membranous nephropathy: abrupt nephrosis with phospholipase A2 receptor antibodies
      Amyloidosis: Congo red deposits and monoclonal light chains
      Hypertensive nephrosclerosis: small kidneys with little proteinuria
      Focal segmental glomerulosclerosis: segmental scars without diabetic changes
  - name: Nephrotic syndrome
    synonyms: [nephrosis]
    subtypes: [primary nephrotic syndrome, 原发性肾病综合征, steroid-resistant nephrotic syndrome, congenital nephrotic syndrome]
    chinese_names: [肾病综合征, 肾病综合症]
    ages: [2, 80]
    frequency: uncommon
    key_points:
      history:
        - Frothy urine, weight gain and swelling over days to months
        - May present with venous thrombosis or infection
      examination:
        - Morning periorbital puffiness, pitting leg edema, ascites or effusions without raised jugular venous pressure
      tests:
        - Proteinuria at least 3.5 g/day, or protein-to-creatinine ratio at least 3 g/g (2 in children)
        - Serum albumin under 3.0 g/dL with hyperlipidemia
        - Oval fat bodies and fatty casts without red cell casts
    hallmarks: [nephrotic-range proteinuria / heavy proteinuria / 大量蛋白尿, hypoalbuminemia / 低白蛋白血症 / 低蛋白血症, periorbital edema / facial puffiness / swelling around eyes / 眼睑水肿]
    findings: [pitting leg edema / 双下肢凹陷性水肿, frothy urine / foamy urine / 泡沫尿, hyperlipidemia / 高脂血症, fatty casts / oval fat bodies / 脂肪管型, weight gain / 体重增加, ascites / 腹水, venous thrombosis / 静脉血栓]
    against: [red cell casts / RBC casts / erythrocyte casts / 红细胞管型, jugular venous distension / 颈静脉怒张]
    differentials:
      Preeclampsia: hypertension after 20 weeks of pregnancy
      Heart failure: orthopnea and raised jugular venous pressure
      Cirrhosis: liver stigmata without heavy proteinuria
      Poststreptococcal glomerulonephritis: hematuria, hypertension and low C3
  - name: Minimal change disease
    synonyms: [minimal change nephropathy, minimal change nephrotic syndrome, lipoid nephrosis, nil disease]
    chinese_names: [微小病变型肾病, 微小病变肾病, 微小病变性肾病, 微小病变病]
    ages: [1, 50]
    frequency: uncommon
    key_points:
      history:
        - Abrupt nephrotic swelling in a child aged 2 to 8, often after a respiratory infection
        - In adults, associated with nonsteroidal anti-inflammatories or Hodgkin lymphoma
      examination:
        - Eyelid, scrotal and leg edema, usually with normal blood pressure
      tests:
        - Heavy selective albuminuria with normal complement and usually normal creatinine
        - Normal glomeruli on light microscopy, negative immunofluorescence and diffuse foot process effacement on electron microscopy
    hallmarks: [periorbital edema / puffy eyes / swelling around eyes / 眼睑水肿, foot process effacement / podocyte effacement / 足突融合, normal glomeruli on light microscopy / 光镜下肾小球正常]
    findings: [heavy proteinuria / selective albuminuria / 大量蛋白尿, hypoalbuminemia / 低白蛋白血症, recent respiratory infection / 近期上呼吸道感染, frothy urine / 泡沫尿, hyperlipidemia / 高脂血症, leg edema / scrotal edema / 下肢水肿, rapid response to steroids / 激素敏感, normal blood pressure / 血压正常, fatty casts / 脂肪管型]
    against: [red cell casts / RBC casts / erythrocyte casts / 红细胞管型, low complement / 补体降低, gross hematuria / 肉眼血尿]
    differentials:
      Focal segmental glomerulosclerosis: hypertension, steroid resistance and segmental scars
      Membranous nephropathy: older adult with subepithelial deposits
      Poststreptococcal glomerulonephritis: cola urine, hypertension and low C3
  - name: Membranous nephropathy
    synonyms: [membranous glomerulonephritis, membranous glomerulopathy, membranous glomerulonephropathy]
    subtypes: [primary membranous nephropathy, 特发性膜性肾病, 原发性膜性肾病, secondary membranous nephropathy]
    chinese_names: [膜性肾病, 膜性肾小球肾炎]
    ages: [30, 80]
    frequency: uncommon
    key_points:
      history:
        - Insidious nephrotic syndrome in a middle-aged or older adult
        - Primary, or secondary to solid cancer, hepatitis B, lupus or drugs
      examination:
        - Dependent edema; new flank pain and tenderness suggest renal vein thrombosis
      tests:
        - Serum phospholipase A2 receptor antibodies in about 70% of primary cases
        - Biopsy shows thick capillary walls with spikes, granular IgG and C3, and subepithelial deposits
    hallmarks: [phospholipase A2 receptor antibodies / anti-PLA2R / 抗磷脂酶A2受体抗体, subepithelial deposits / spike and dome / 上皮下沉积物 / 钉突, diffuse capillary wall thickening / thickened basement membrane / 基底膜弥漫增厚]
    findings: [nephrotic-range proteinuria / 大量蛋白尿, leg edema / 下肢水肿, hypoalbuminemia / 低白蛋白血症, frothy urine / 泡沫尿, hyperlipidemia / 高脂血症, hepatitis B / 乙肝, solid cancer / 实体肿瘤, renal vein thrombosis / 肾静脉血栓, granular IgG deposits / IgG颗粒样沉积]
    against: [red cell casts / RBC casts / erythrocyte casts / 红细胞管型]
    differentials:
      Focal segmental glomerulosclerosis: segmental scars without immune deposits
      Minimal change disease: abrupt onset with normal light microscopy
      Lupus nephritis: antinuclear antibodies and full-house staining
      Diabetic nephropathy: long diabetes with retinopathy
      Amyloidosis: Congo red positive deposits
  - name: Focal segmental glomerulosclerosis
    synonyms: [FSGS, focal glomerulosclerosis, focal and segmental glomerulosclerosis]
    subtypes: [collapsing glomerulopathy, HIV-associated nephropathy]
    chinese_names: [局灶节段性肾小球硬化, 局灶节段性肾小球硬化症, 局灶性节段性肾小球硬化]
    ages: [10, 65]
    frequency: uncommon
    key_points:
      history:
        - Nephrotic syndrome or progressive proteinuria, often unresponsive to steroids
        - Associated with APOL1 risk variants, HIV, heroin, obesity or reduced nephron mass
      examination:
        - Hypertension is common; edema is marked in primary but slight in adaptive forms
      tests:
        - Nonselective proteinuria, often with microscopic hematuria and raised creatinine
        - Biopsy shows sclerosis and hyalinosis in parts of some glomeruli, with foot process effacement
    hallmarks: [segmental sclerosis / segmental hyalinosis / 节段性硬化, HIV infection / heroin use / 艾滋病 / 海洛因]
    findings: [nephrotic-range proteinuria / 大量蛋白尿, African ancestry / 非洲裔, obesity / 肥胖, sickle cell disease / 镰状细胞病, edema / 水肿, hypertension / 高血压, elevated creatinine / 肌酐升高, steroid resistance / 激素抵抗, hypoalbuminemia / 低白蛋白血症, foot process effacement / 足突融合]
    against: [low complement / 补体降低, subepithelial deposits / 上皮下沉积物]
    differentials:
      Minimal change disease: normal light microscopy and prompt steroid response
      Membranous nephropathy: thick capillary walls with subepithelial deposits
      Diabetic nephropathy: long diabetes with nodular sclerosis
      Alport syndrome: familial hematuria with deafness
  - name: IgA nephropathy
    synonyms: [Berger disease, immunoglobulin A nephropathy, IgAN, IgA glomerulonephritis]
    chinese_names: [IgA肾病, 免疫球蛋白A肾病]
    ages: [10, 50]
    frequency: uncommon
    key_points:
      history:
        - Young adult with recurrent visible hematuria during or within 1 to 3 days of respiratory infection
        - Often found as persistent microscopic hematuria with proteinuria
      examination:
        - Normal or hypertensive, without the purpura and arthritis of IgA vasculitis
      tests:
        - Dysmorphic red cells and red cell casts with normal serum complement
        - Biopsy is required and shows mesangial proliferation with dominant IgA deposits
    hallmarks: [hematuria during respiratory infection / hematuria with sore throat / dark urine with sore throat / 感冒后肉眼血尿, mesangial IgA deposits / 系膜区IgA沉积, recurrent gross hematuria / episodes of dark urine / 反复肉眼血尿]
    findings: [microscopic hematuria / 镜下血尿, red cell casts / RBC casts / erythrocyte casts / 红细胞管型, dysmorphic red cells / 畸形红细胞, normal complement / 补体正常, proteinuria / 蛋白尿, hypertension / 高血压, mesangial proliferation / 系膜增生, flank pain / 腰痛]
    against: [low C3 / 补体C3降低, palpable purpura / 皮肤紫癜]
    differentials:
      Poststreptococcal glomerulonephritis: onset weeks after infection with low C3
      IgA vasculitis: purpura, arthralgia and abdominal pain
      Alport syndrome: deafness and familial kidney failure
      Thin basement membrane disease: familial isolated microscopic hematuria
      Lupus nephritis: antinuclear antibodies and low complement
  - name: Poststreptococcal glomerulonephritis
    synonyms: [PSGN, acute poststreptococcal glomerulonephritis, APSGN, poststreptococcal nephritis]
    chinese_names: [急性链球菌感染后肾小球肾炎, 链球菌感染后肾小球肾炎, 链球菌感染后肾炎]
    ages: [3, 20]
    frequency: uncommon
    key_points:
      history:
        - Child with cola-colored urine 1 to 3 weeks after pharyngitis or 3 to 6 weeks after impetigo
      examination:
        - Periorbital edema and hypertension with oliguria
      tests:
        - Red cell casts with raised antistreptolysin O or anti-DNase B titers
        - Low C3 that recovers within 8 weeks, with usually normal C4
        - Biopsy, rarely needed, shows diffuse proliferation, granular C3 and IgG, and subepithelial humps
    hallmarks: [sore throat weeks earlier / impetigo weeks earlier / recent skin infection / recent sore throat / 两周前咽痛 / 前驱感染, cola-colored urine / tea-colored urine / dark brown urine / 浓茶色尿 / 洗肉水样尿, low C3 / 补体C3降低, elevated antistreptolysin O / anti-DNase B / 抗O升高]
    findings: [periorbital edema / facial swelling / 眼睑水肿, hypertension / 高血压, red cell casts / RBC casts / erythrocyte casts / 红细胞管型, hematuria / 血尿, oliguria / 少尿, proteinuria / 蛋白尿, subepithelial humps / lumpy-bumpy deposits / 驼峰状沉积物]
    against: [normal complement / 补体正常]
    differentials:
      IgA nephropathy: hematuria during the infection with normal complement
      Hemolytic uremic syndrome: schistocytes and thrombocytopenia after diarrhea
      Membranoproliferative glomerulonephritis: C3 stays low beyond 8 weeks
      Lupus nephritis: anti-double-stranded DNA antibodies with low C4
      Minimal change disease: heavy proteinuria with bland sediment
  - name: Anti-glomerular basement membrane disease
    synonyms: [anti-GBM disease, Goodpasture disease, Goodpasture syndrome, anti-GBM glomerulonephritis]
    chinese_names: [抗肾小球基底膜病, 抗GBM病, Goodpasture综合征, 肺出血肾炎综合征]
    ages: [18, 75]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Hematuria and kidney failure over days to weeks, in young men or older adults
        - Hemoptysis and dyspnea in about half, especially smokers
      examination:
        - Pallor, lung crackles and edema, without sinus, skin or joint disease
      tests:
        - Serum antibodies to the alpha-3 chain of type IV collagen, with normal complement
        - Biopsy shows crescentic glomerulonephritis with linear IgG along the glomerular basement membrane
    hallmarks: [hemoptysis / coughing up blood / blood-tinged sputum / 咯血, anti-GBM antibodies / antibodies to type IV collagen / 抗肾小球基底膜抗体, linear IgG deposits / linear immunofluorescence / IgG线样沉积]
    findings: [hematuria / dark urine / 血尿, red cell casts / RBC casts / erythrocyte casts / 红细胞管型, rapidly rising creatinine / 肌酐迅速升高, dyspnea / 呼吸困难, bilateral pulmonary infiltrates / 双肺浸润影, crescents / 新月体, smoking / 吸烟, anemia / 贫血, oliguria / 少尿]
    against: [chronic sinusitis / 慢性鼻窦炎, low complement / 补体降低]
    differentials:
      Granulomatosis with polyangiitis: sinus disease, lung cavities and PR3-ANCA
      Microscopic polyangiitis: MPO-ANCA with pauci-immune biopsy
      Lupus nephritis: low complement and granular deposits
      Poststreptococcal glomerulonephritis: recent streptococcal infection and low C3
  - name: Alport syndrome
    synonyms: [hereditary nephritis, hereditary nephritis with deafness]
    chinese_names: [Alport综合征, 奥尔波特综合征, 遗传性肾炎, 眼-耳-肾综合征]
    ages: [3, 35]
    frequency: rare
    key_points:
      history:
        - Persistent hematuria from childhood, progressing to proteinuria and kidney failure
        - Relatives with hematuria, deafness or early dialysis, most often in an X-linked pattern
      examination:
        - Bilateral high-frequency sensorineural hearing loss, anterior lenticonus and retinal flecks
      tests:
        - Pathogenic variant in COL4A3, COL4A4 or COL4A5
        - Electron microscopy shows irregular thinning, thickening and basket-weave splitting of the glomerular basement membrane
    hallmarks: [sensorineural hearing loss / hearing aids / difficulty hearing / 感音神经性耳聋 / 听力下降, family history of kidney failure / uncle on dialysis / 肾衰竭家族史, basket-weave basement membrane / split basement membrane / lamellated basement membrane / 基底膜分层撕裂]
    findings: [anterior lenticonus / 前圆锥形晶状体, persistent microscopic hematuria / 持续镜下血尿, recurrent gross hematuria / 反复肉眼血尿, proteinuria / 蛋白尿, retinal flecks / blurred vision / 视网膜斑点, hypertension / 高血压, elevated creatinine / 肌酐升高, type IV collagen mutation / COL4A5 / IV型胶原基因突变]
    against: [low complement / 补体降低]
    differentials:
      Thin basement membrane disease: isolated hematuria with normal hearing and function
      IgA nephropathy: mesangial IgA without deafness
      Poststreptococcal glomerulonephritis: single episode with low C3
      Fabry disease: burning extremities and angiokeratomas
  - name: Autosomal dominant polycystic kidney disease
    synonyms: [polycystic kidney disease, ADPKD, adult polycystic kidney disease]
    chinese_names: [常染色体显性多囊肾病, 常染色体显性遗传性多囊肾病, 成人型多囊肾, 多囊肾]
    ages: [20, 65]
    frequency: uncommon
    key_points:
      history:
        - Early hypertension, flank pain, hematuria or stones, with an affected parent or familial intracranial aneurysm
      examination:
        - Bilateral enlarged, knobby kidneys, sometimes with hepatomegaly
      tests:
        - Imaging shows enlarged kidneys with numerous cysts, often with liver cysts
        - With family history, ultrasound showing 3 cysts in total at 15 to 39, or 2 per kidney at 40 to 59, suffices
        - A PKD1 or PKD2 variant confirms uncertain cases
    hallmarks: [multiple bilateral renal cysts / 双肾多发囊肿 / 双肾布满囊肿, bilateral flank masses / enlarged kidneys / palpable kidneys / 双肾增大, parent with kidney disease / family history of kidney failure / father had kidney failure / 多囊肾家族史]
    findings: [hypertension / 高血压, flank pain / 腰痛 / 腰部胀痛, hematuria / 血尿, liver cysts / 多囊肝 / 肝多发囊肿, berry aneurysm / relative with brain hemorrhage / 颅内动脉瘤, elevated creatinine / 肌酐升高, mitral valve prolapse / 二尖瓣脱垂, recurrent urinary infections / 反复尿路感染]
    against: [small kidneys / 双肾萎缩]
    differentials:
      Renal cyst: a few cysts in normal-sized kidneys
      Renal cell carcinoma: solid enhancing mass
      Hydronephrosis: fluid spaces that communicate with the pelvis
      Autosomal recessive polycystic kidney disease: infant with hepatic fibrosis and unaffected parents
      Von Hippel-Lindau disease: hemangioblastomas and solid renal tumors
  - name: Renal tubular acidosis
    subtypes: [distal renal tubular acidosis, proximal renal tubular acidosis, type 1 renal tubular acidosis, type 2 renal tubular acidosis, type 4 renal tubular acidosis, hyperkalemic renal tubular acidosis]
    chinese_names: [肾小管酸中毒, 肾小管性酸中毒]
    ages: [0.3, 75]
    frequency: uncommon
    key_points:
      history:
        - Weakness, stones or poor growth, with Sjögren syndrome, myeloma, diabetes or a causative drug
      examination:
        - Short stature, rickets or hypokalemic muscle weakness
      tests:
        - Normal anion gap metabolic acidosis without diarrhea or advanced kidney failure
        - Distal type has urine pH over 5.5, positive urine anion gap, hypokalemia and nephrocalcinosis
        - Proximal type wastes bicarbonate, often with Fanconi syndrome; type 4 has hyperkalemia from aldosterone deficiency or resistance
    hallmarks: [normal anion gap metabolic acidosis / hyperchloremic acidosis / 高氯性代谢性酸中毒, high urine pH / alkaline urine / 尿pH升高, positive urine anion gap / 尿阴离子间隙阳性]
    findings: [low bicarbonate / 碳酸氢根降低, hypokalemia / 低血钾, nephrocalcinosis / 肾钙质沉着, recurrent kidney stones / 反复肾结石, muscle weakness / 肌无力, Sjögren syndrome / 干燥综合征, poor growth / 生长迟缓, polyuria / 多尿, hyperkalemia in diabetes / 糖尿病伴高血钾]
    against: [high anion gap / 阴离子间隙升高, metabolic alkalosis / 代谢性碱中毒]
    differentials:
      Primary adrenal insufficiency: hypotension, pigmentation and low cortisol
      Chronic kidney disease: markedly reduced filtration
      Laxative abuse: diarrhea with a negative urine anion gap
      Fanconi syndrome: added glycosuria, phosphaturia and aminoaciduria
      Gitelman syndrome: hypokalemia with alkalosis
  - name: Rhabdomyolysis
    synonyms: [rhabdo]
    subtypes: [exertional rhabdomyolysis, traumatic rhabdomyolysis, statin-induced rhabdomyolysis]
    chinese_names: [横纹肌溶解症, 横纹肌溶解综合征, 横纹肌溶解]
    ages: [15, 85]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Myalgia, weakness and tea-colored urine after crush, prolonged immobility, extreme exertion, seizures, statins or stimulants
      examination:
        - Tender, swollen muscles, especially thighs, calves and lower back
      tests:
        - Creatine kinase over 1,000 U/L or five times the upper limit, often far higher
        - Dipstick positive for blood with few or no red cells on microscopy
        - Hyperkalemia, hyperphosphatemia, early hypocalcemia and rising creatinine
    hallmarks: [markedly elevated creatine kinase / elevated CK / 肌酸激酶显著升高, dark urine / tea-colored urine / cola-colored urine / 酱油色尿, dipstick blood without red cells / myoglobinuria / 肌红蛋白尿]
    findings: [myalgia / muscle tenderness / 肌肉酸痛, strenuous exercise / 剧烈运动, crush injury / found lying on floor / 挤压伤, statin / 他汀, muscle weakness / 肌无力, hyperkalemia / 血钾升高, elevated creatinine / 肌酐升高, hyperphosphatemia / 血磷升高, recent seizure / cocaine use / 抽搐后]
    against: [normal creatine kinase / 肌酸激酶正常, red cell casts / RBC casts / erythrocyte casts / 红细胞管型]
    differentials:
      Acute compartment syndrome: tense limb with pain on passive stretch
      Neuroleptic malignant syndrome: rigidity and fever on antipsychotics
      Polymyositis: weeks of proximal weakness
      Glucose-6-phosphate dehydrogenase deficiency: dark urine with hemolysis and normal creatine kinase
  - name: Hyperkalemia
    synonyms: [hyperpotassemia, high blood potassium]
    chinese_names: [高钾血症, 高血钾]
    ages: [35, 90]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Kidney failure, missed dialysis, renin-angiotensin blockers, potassium-sparing diuretics, acidosis or cell breakdown
        - Often silent until weakness, palpitations or syncope
      examination:
        - Bradycardia; ascending flaccid weakness when severe
      tests:
        - Potassium 5.5 mmol/L or more in a nonhemolyzed sample; severe from 6.5
        - Peaked T waves, then flattened P waves, wide QRS and sine wave; a normal ECG does not exclude it
    hallmarks: [elevated potassium / hyperkalemia / 血钾升高, peaked T waves / tall tented T waves / T波高尖]
    findings: [wide QRS / sine wave / QRS波增宽, missed dialysis / 未按时透析, kidney failure / 肾功能不全, spironolactone / ACE inhibitor / 螺内酯, muscle weakness / 四肢无力, bradycardia / 心动过缓, palpitations / 心悸, flattened P waves / P波低平, paresthesia / 肢体麻木]
    against: [U waves / U波]
    differentials:
      Myocardial infarction: regional ST changes with chest pain
      Digoxin toxicity: nausea, visual changes and a raised drug level
      Complete heart block: atrioventricular dissociation with normal potassium
      Hypokalemia: flat T waves and U waves
  - name: Hypokalemia
    synonyms: [hypopotassemia, low blood potassium]
    chinese_names: [低钾血症, 低血钾]
    ages: [18, 90]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Cramps, weakness, constipation or palpitations with diuretics, vomiting, diarrhea, insulin or beta-agonists
      examination:
        - Proximal leg weakness, reduced reflexes and quiet bowel sounds; hypertension suggests mineralocorticoid excess
      tests:
        - Potassium under 3.5 mmol/L, severe under 2.5, often with low magnesium
        - ECG shows flat T waves, ST depression and prominent U waves
        - Urine potassium over 30 mmol/day despite low serum levels indicates renal loss
    hallmarks: [low potassium / hypokalemia / 血钾降低, U waves / U波]
    findings: [flattened T waves / T波低平, muscle weakness / 四肢无力, muscle cramps / 肌肉痉挛, diuretic use / furosemide / 利尿剂, vomiting / diarrhea / 呕吐 / 腹泻, palpitations / 心悸, hyporeflexia / 腱反射减弱, constipation / ileus / 腹胀, metabolic alkalosis / 代谢性碱中毒]
    against: [peaked T waves / T波高尖]
    differentials:
      Guillain-Barré syndrome: ascending weakness with normal potassium
      Periodic paralysis: recurrent attacks with normal potassium between them
      Hypomagnesemia: tetany and potassium that resists replacement
      Hyperkalemia: peaked T waves
  - name: Hyponatremia
    synonyms: [low blood sodium]
    subtypes: [hypovolemic hyponatremia, hypervolemic hyponatremia, thiazide-induced hyponatremia, exercise-associated hyponatremia]
    chinese_names: [低钠血症, 低血钠]
    ages: [30, 95]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Nausea, headache, falls, confusion or seizures, worse when onset is within 48 hours
        - Thiazides, gastrointestinal losses, excess water intake, heart failure or cirrhosis
      examination:
        - Volume status separates hypovolemic, euvolemic and edematous causes
      tests:
        - Sodium under 135 mmol/L; serum osmolality under 275 mOsm/kg confirms it is hypotonic
        - Urine osmolality under 100 mOsm/kg suggests water excess; urine sodium under 30 mmol/L, low effective volume
    hallmarks: [low serum sodium / hyponatremia / 血钠降低, low serum osmolality / 血浆渗透压降低]
    findings: [confusion / 意识模糊, thiazide / hydrochlorothiazide / 噻嗪类利尿剂, nausea / vomiting / 恶心呕吐, headache / 头痛, lethargy / 嗜睡, seizure / 抽搐, falls / unsteady gait / 步态不稳, excess water intake / hypotonic fluids / 大量饮水]
    differentials:
      Hypoglycemia: sweating with low glucose
      Primary adrenal insufficiency: hypotension, hyperkalemia and low cortisol
      Syndrome of inappropriate antidiuretic hormone secretion: euvolemia with concentrated urine and no other cause
      Hyperosmolar hyperglycemic state: very high glucose and high osmolality
  - name: Prerenal azotemia
    synonyms: [prerenal acute kidney injury, prerenal failure, prerenal renal failure, prerenal AKI]
    chinese_names: [肾前性氮质血症, 肾前性急性肾损伤, 肾前性肾衰竭]
    ages: [25, 95]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Falling urine output after vomiting, diarrhea, bleeding, diuretics or low cardiac output
      examination:
        - Dry mucosa, tachycardia and postural hypotension, or signs of heart failure
      tests:
        - Fractional sodium excretion under 1% supports it; creatinine recovers once perfusion is restored
    hallmarks: [high BUN-to-creatinine ratio / 尿素氮肌酐比值升高, low fractional sodium excretion / low urine sodium / 尿钠降低, dry mucous membranes / poor skin turgor / 黏膜干燥]
    findings: [vomiting / diarrhea / 呕吐 / 腹泻, poor oral intake / 进食少, diuretic use / 利尿剂, hypotension / 低血压, oliguria / 少尿, elevated creatinine / 肌酐升高, hyaline casts / 透明管型, concentrated urine / high urine osmolality / 尿比重升高, improves with fluids / 补液后好转]
    against: [muddy brown casts / 泥棕色管型, hydronephrosis / 肾积水]
    differentials:
      Acute tubular necrosis: granular casts and high urine sodium
      Hepatorenal syndrome: cirrhosis with no response to volume
      Urinary retention: distended bladder
  - name: Contrast-induced nephropathy
    synonyms: [contrast nephropathy, contrast-induced acute kidney injury, contrast-associated acute kidney injury, radiocontrast nephropathy]
    chinese_names: [造影剂肾病, 对比剂肾病, 对比剂急性肾损伤]
    ages: [50, 90]
    frequency: uncommon
    key_points:
      history:
        - Creatinine rises 1 to 2 days after iodinated contrast, usually with prior kidney disease
      examination:
        - Usually normal urine output, without livedo or rash
      tests:
        - Creatinine peaks at 3 to 5 days and then recovers; other causes must be excluded
    hallmarks: [recent iodinated contrast / recent contrast CT / 近期使用造影剂 / 增强CT后, creatinine rise after angiography / 造影后肌酐升高]
    findings: [recent cardiac catheterization / 冠脉造影术后, chronic kidney disease / 慢性肾脏病, diabetes / 糖尿病, granular casts / 颗粒管型, dehydration / 脱水, elevated creatinine / 肌酐升高, recovery within a week / 一周内恢复]
    against: [livedo reticularis / 网状青斑, eosinophilia / 嗜酸性粒细胞增多]
    differentials:
      Cholesterol embolization syndrome: later onset with livedo and eosinophilia
      Prerenal azotemia: corrects promptly with fluids
      Acute interstitial nephritis: new drug with pyuria and rash
  - name: Analgesic nephropathy
    synonyms: [analgesic abuse nephropathy, phenacetin nephropathy, analgesic-induced chronic interstitial nephritis]
    chinese_names: [镇痛剂肾病, 止痛药肾病]
    ages: [40, 80]
    frequency: rare
    key_points:
      history:
        - Years of daily combination analgesics for headache or back pain, with slow kidney decline
      examination:
        - Hypertension and pallor, with little edema
      tests:
        - Noncontrast CT shows small bumpy kidneys with papillary calcification; urine shows sterile pyuria
    hallmarks: [years of daily analgesics / chronic NSAID use / 长期服用止痛药, papillary calcification / 肾乳头钙化]
    findings: [sterile pyuria / 无菌性白细胞尿, chronic headache / chronic back pain / 慢性头痛, elevated creatinine / 肌酐升高, small irregular kidneys / 双肾缩小, mild proteinuria / 轻度蛋白尿, hematuria / 血尿, nocturia / 夜尿增多, anemia / 贫血, hypertension / 高血压]
    against: [red cell casts / RBC casts / erythrocyte casts / 红细胞管型]
    differentials:
      Upper tract urothelial carcinoma: enhancing filling defect with positive cytology
      Chronic pyelonephritis: asymmetric scars after repeated infection
      Acute interstitial nephritis: abrupt decline after a new drug
      Genitourinary tuberculosis: mycobacteria in the urine
  - name: Renal papillary necrosis
    synonyms: [papillary necrosis, necrotizing papillitis, renal medullary necrosis]
    chinese_names: [肾乳头坏死, 坏死性肾乳头炎]
    ages: [20, 80]
    frequency: rare
    key_points:
      history:
        - Gross hematuria and flank pain with sickle hemoglobin, diabetes, analgesics or pyelonephritis
      examination:
        - Flank tenderness; fever if infected
      tests:
        - CT urography shows papillary cavities or ring shadows; tissue may pass in the urine
    hallmarks: [tissue fragments in urine / sloughed papillae / 尿中坏死组织, sickle cell trait / sickle cell disease / 镰状细胞, hyperattenuating ring sign / ball-on-tee sign / blunted calyces / 肾乳头环形征]
    findings: [gross hematuria / 肉眼血尿, flank pain / 腰痛, heavy analgesic use / NSAID use / 长期服用止痛药, diabetes / 糖尿病, recent pyelonephritis / 肾盂肾炎, elevated creatinine / 肌酐升高, clubbed calyces / 肾盏杵状变形, proteinuria / 蛋白尿]
    against: [red cell casts / RBC casts / erythrocyte casts / 红细胞管型]
    differentials:
      Ureteral stone: calculus on CT
      Acute pyelonephritis: fever with intact papillae
      Upper tract urothelial carcinoma: enhancing filling defect
      Renal infarction: wedge-shaped cortical defect and high lactate dehydrogenase
  - name: Renal infarction
    synonyms: [renal infarct, kidney infarction, acute renal infarction]
    subtypes: [renal artery embolism, renal artery thrombosis, 肾动脉栓塞]
    chinese_names: [肾梗死, 肾梗塞, 急性肾梗死]
    ages: [35, 85]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Sudden constant flank pain and vomiting with atrial fibrillation, endocarditis or arterial injury
      examination:
        - Flank tenderness and new hypertension, often with an irregular pulse
      tests:
        - Contrast CT shows a wedge-shaped perfusion defect; lactate dehydrogenase is high
    hallmarks: [wedge-shaped renal perfusion defect / 肾楔形低密度灶, atrial fibrillation / irregular pulse / 房颤, elevated lactate dehydrogenase / elevated LDH / 乳酸脱氢酶升高]
    findings: [sudden flank pain / 突发腰痛, hematuria / 血尿, nausea / vomiting / 恶心呕吐, hypertension / 血压升高, fever / 发热, leukocytosis / 白细胞升高, cortical rim sign / 皮质边缘征, endocarditis / 心内膜炎]
    against: [ureteral calculus / 输尿管结石]
    differentials:
      Aortic dissection: tearing pain with an intimal flap
      Acute mesenteric ischemia: central abdominal pain with high lactate
      Ureteral stone: colic with a calculus and dilation
      Acute pyelonephritis: pyuria and a positive culture
  - name: Renal vein thrombosis
    synonyms: [thrombosis of the renal vein, renal venous thrombosis]
    chinese_names: [肾静脉血栓形成, 肾静脉血栓]
    ages: [20, 75]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Flank pain and hematuria in nephrotic syndrome, cancer or a dehydrated newborn; often silent
      examination:
        - Tender enlarged kidney, edema or a new left varicocele
      tests:
        - CT or MR venography shows thrombus in the renal vein
    hallmarks: [renal vein filling defect / thrombus in renal vein / 肾静脉充盈缺损, nephrotic syndrome / membranous nephropathy / 肾病综合征]
    findings: [flank pain / 腰痛, gross hematuria / 肉眼血尿, enlarged kidney / 患肾增大, worsening proteinuria / 蛋白尿加重, elevated creatinine / 肌酐升高, new left varicocele / 左侧精索静脉曲张, edema / 水肿, elevated lactate dehydrogenase / elevated LDH / 乳酸脱氢酶升高, hypoalbuminemia / 低白蛋白血症]
    differentials:
      Renal infarction: arterial wedge defect with an embolic source
      Renal cell carcinoma: solid mass with enhancing tumor thrombus
      Ureteral stone: calculus with hydronephrosis
      Acute pyelonephritis: fever and bacteriuria
  - name: Hypertensive nephrosclerosis
    synonyms: [hypertensive nephropathy, hypertensive kidney disease, arteriolar nephrosclerosis]
    subtypes: [benign nephrosclerosis, malignant nephrosclerosis]
    chinese_names: [高血压肾硬化症, 高血压肾病, 高血压肾损害, 高血压性肾病]
    ages: [45, 90]
    frequency: common
    key_points:
      history:
        - Many years of hypertension preceding a slow rise in creatinine
      examination:
        - High blood pressure with retinal arteriolar narrowing and a heaving apex
      tests:
        - Bland sediment, proteinuria usually under 1 g/day and small kidneys, with other causes excluded
    hallmarks: [long-standing hypertension / poorly controlled hypertension / 高血压多年, hyaline arteriolosclerosis / 小动脉玻璃样变]
    findings: [slowly rising creatinine / 肌酐缓慢升高, mild proteinuria / 轻度蛋白尿, small kidneys / 双肾缩小, left ventricular hypertrophy / 左室肥厚, arteriovenous nicking / hypertensive retinopathy / 眼底动脉硬化, nocturia / 夜尿增多, bland urine sediment / 尿沉渣正常]
    against: [nephrotic-range proteinuria / 大量蛋白尿, red cell casts / RBC casts / erythrocyte casts / 红细胞管型]
    differentials:
      Renal artery stenosis: bruit and creatinine rise on ACE inhibitors
      Diabetic nephropathy: heavy albuminuria with diabetic retinopathy
      IgA nephropathy: glomerular hematuria preceding hypertension
  - name: Lupus nephritis
    synonyms: [lupus glomerulonephritis, SLE nephritis]
    subtypes: [diffuse proliferative lupus nephritis, membranous lupus nephritis, focal lupus nephritis]
    chinese_names: [狼疮性肾炎, 狼疮肾炎]
    ages: [12, 55]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Edema and foamy or dark urine in a young woman with rash and arthralgia
      examination:
        - Hypertension and edema with malar rash, oral ulcers or synovitis
      tests:
        - Proteinuria with anti-double-stranded DNA and low complement; biopsy confirms and assigns the class
    hallmarks: [anti-dsDNA antibodies / 抗双链DNA抗体阳性, known lupus / malar rash / 红斑狼疮 / 蝶形红斑, wire-loop lesions / full-house immunofluorescence / 白金耳 / 满堂亮, proteinuria / 蛋白尿]
    findings: [low complement / 补体降低, red cell casts / RBC casts / erythrocyte casts / 红细胞管型, hematuria / 血尿, positive antinuclear antibody / 抗核抗体阳性, edema / 水肿, hypertension / 高血压, elevated creatinine / 肌酐升高, arthralgia / 关节痛]
    against: [negative antinuclear antibody / 抗核抗体阴性]
    differentials:
      Microscopic polyangiitis: ANCA with normal complement
      Preeclampsia: onset after 20 weeks with bland sediment
      Poststreptococcal glomerulonephritis: recent streptococcal infection without autoantibodies
      Membranoproliferative glomerulonephritis: hepatitis C or isolated C3 deposits
  - name: Membranoproliferative glomerulonephritis
    synonyms: [MPGN, mesangiocapillary glomerulonephritis]
    subtypes: [dense deposit disease, C3 glomerulonephritis, immune complex membranoproliferative glomerulonephritis, C3 glomerulopathy]
    chinese_names: [膜增生性肾小球肾炎, 系膜毛细血管性肾小球肾炎, 膜增生性肾炎]
    ages: [7, 70]
    frequency: rare
    key_points:
      history:
        - Mixed nephritic and nephrotic illness with hepatitis C, gammopathy or complement dysregulation
      examination:
        - Edema and hypertension; sometimes purpura or partial lipodystrophy
      tests:
        - Biopsy shows lobular glomeruli with double-contoured capillary walls; C3 is often persistently low
    hallmarks: [tram-track basement membrane / double contours / splitting of basement membrane / 双轨征, persistently low C3 / 补体C3持续降低, hepatitis C / 丙肝]
    findings: [C3 nephritic factor / C3肾炎因子, subendothelial deposits / 内皮下沉积物, intramembranous dense deposits / 致密物沉积, heavy proteinuria / 大量蛋白尿, hematuria / 血尿, edema / 水肿, hypertension / 高血压, cryoglobulins / 冷球蛋白, red cell casts / RBC casts / erythrocyte casts / 红细胞管型]
    differentials:
      Lupus nephritis: anti-double-stranded DNA with full-house staining
      Poststreptococcal glomerulonephritis: C3 recovers within 8 weeks
      IgA nephropathy: normal complement and mesangial IgA
      Membranous nephropathy: subepithelial spikes without proliferation
  - name: Rapidly progressive glomerulonephritis
    synonyms: [RPGN, crescentic glomerulonephritis]
    subtypes: [pauci-immune crescentic glomerulonephritis, ANCA-associated glomerulonephritis]
    chinese_names: [急进性肾小球肾炎, 新月体性肾小球肾炎, 急进性肾炎, 新月体肾炎]
    ages: [18, 80]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Malaise, dark urine and falling output, with kidney function lost over days to weeks
      examination:
        - Edema and hypertension, sometimes with purpura or lung crackles
      tests:
        - Biopsy shows extensive crescents; ANCA, anti-GBM antibodies and complement point to the cause
    hallmarks: [glomerular crescents / crescent formation / 新月体形成, rapidly rising creatinine / 肌酐迅速升高, red cell casts / RBC casts / erythrocyte casts / 红细胞管型]
    findings: [hematuria / 血尿, oliguria / 少尿, proteinuria / 蛋白尿, positive ANCA / ANCA阳性, edema / 水肿, hypertension / 高血压, fatigue / 乏力, anemia / 贫血, fibrin in Bowman space / 肾小囊纤维素沉积]
    against: [small kidneys / 双肾萎缩]
    differentials:
      Acute tubular necrosis: granular casts after shock or toxins
      Hemolytic uremic syndrome: schistocytes and thrombocytopenia
      Acute interstitial nephritis: drug exposure with white cell casts
      Poststreptococcal glomerulonephritis: low C3 and recovery within weeks
  - name: Thin basement membrane disease
    synonyms: [thin basement membrane nephropathy, benign familial hematuria]
    chinese_names: [薄基底膜肾病, 良性家族性血尿, 薄基底膜病]
    ages: [5, 55]
    frequency: uncommon
    key_points:
      history:
        - Incidental persistent microscopic hematuria, with similarly affected relatives who keep kidney function
      examination:
        - Normal blood pressure, hearing and eyes
      tests:
        - Electron microscopy shows uniformly thin membranes; a heterozygous COL4A3 or COL4A4 variant is common
    hallmarks: [persistent microscopic hematuria / 持续镜下血尿, family history of hematuria / 血尿家族史, thin glomerular basement membrane / 基底膜弥漫变薄]
    findings: [asymptomatic / 无症状, normal creatinine / 肾功能正常, normal hearing / 听力正常, dysmorphic red cells / 畸形红细胞, normal blood pressure / 血压正常, normal complement / 补体正常]
    against: [sensorineural hearing loss / 听力下降, heavy proteinuria / 大量蛋白尿]
    differentials:
      Alport syndrome: deafness and familial kidney failure
      IgA nephropathy: gross hematuria with infections and mesangial IgA
      Bladder cancer: older smoker with nonglomerular bleeding
  - name: Medullary sponge kidney
    synonyms: [Cacchi-Ricci disease, precalyceal canalicular ectasia, sponge kidney]
    chinese_names: [髓质海绵肾, 海绵肾]
    ages: [20, 60]
    frequency: rare
    key_points:
      history:
        - Recurrent calcium stones, hematuria or urinary infections; often found incidentally
      examination:
        - Normal, or flank tenderness while passing a stone
      tests:
        - Urography shows brush-like dilated papillary ducts with clustered medullary calculi
    hallmarks: [paintbrush papillae / dilated collecting ducts / 集合管扩张 / 毛刷状, medullary nephrocalcinosis / echogenic renal pyramids / 肾髓质钙化 / 锥体放射状强回声]
    findings: [recurrent kidney stones / 反复肾结石, hematuria / 血尿, recurrent urinary infections / 反复尿路感染, flank pain / 腰痛, hypercalciuria / 高尿钙, normal creatinine / 肾功能正常, hypocitraturia / 尿枸橼酸降低]
    against: [hypercalcemia / 血钙升高]
    differentials:
      Renal tubular acidosis: systemic acidosis with alkaline urine
      Primary hyperparathyroidism: hypercalcemia with raised parathyroid hormone
      Renal papillary necrosis: sloughed papillae with analgesics or sickling
      Kidney stone: calyceal stones without duct ectasia
  - name: Autosomal recessive polycystic kidney disease
    synonyms: [ARPKD, infantile polycystic kidney disease]
    chinese_names: [常染色体隐性多囊肾病, 婴儿型多囊肾, 常染色体隐性遗传性多囊肾病]
    ages: [0, 10]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Oligohydramnios and neonatal respiratory distress, or childhood portal hypertension, with unaffected parents
      examination:
        - Bilateral flank masses, hypertension and sometimes Potter facies
      tests:
        - Ultrasound shows huge echogenic kidneys and hepatic fibrosis; PKHD1 variants confirm it
    hallmarks: [bilateral enlarged echogenic kidneys / 双肾增大回声增强, congenital hepatic fibrosis / 先天性肝纤维化, oligohydramnios / 羊水过少]
    findings: [bilateral flank masses / 双侧腹部包块, pulmonary hypoplasia / respiratory distress at birth / 肺发育不良, Potter facies / flattened nose / 波特面容, hypertension / 高血压, portal hypertension / hepatosplenomegaly / 门静脉高压, elevated creatinine / 肌酐升高, clubfeet / 马蹄内翻足, PKHD1 mutation / PKHD1突变]
    differentials:
      Posterior urethral valves: thick distended bladder with hydroureters
      Autosomal dominant polycystic kidney disease: affected parent and discrete large cysts
      Wilms tumor: solid, usually unilateral mass
  - name: Fanconi syndrome
    synonyms: [renal Fanconi syndrome, De Toni-Debré-Fanconi syndrome]
    chinese_names: [范可尼综合征, 范科尼综合征, Fanconi综合征]
    ages: [0.5, 75]
    frequency: rare
    key_points:
      history:
        - Polyuria, bone pain or poor growth with cystinosis, myeloma, tenofovir or ifosfamide
      examination:
        - Dehydration, proximal weakness and rickets in children
      tests:
        - Urine wastes glucose, amino acids, phosphate and bicarbonate despite normal or low blood levels
    hallmarks: [glycosuria with normal blood glucose / 肾性糖尿, aminoaciduria / 氨基酸尿, hypophosphatemia / phosphaturia / 低血磷]
    findings: [normal anion gap acidosis / 高氯性酸中毒, hypokalemia / 低血钾, polyuria / 多尿, rickets / bone pain / 佝偻病 / 骨痛, failure to thrive / 生长迟缓, tenofovir / ifosfamide / expired tetracycline / 替诺福韦 / 阿德福韦, low uric acid / 低尿酸, cystinosis / multiple myeloma / 胱氨酸病]
    against: [hyperglycemia / 血糖升高, metabolic alkalosis / 代谢性碱中毒]
    differentials:
      Type 1 diabetes mellitus: glycosuria with hyperglycemia
      Renal tubular acidosis: isolated acidification defect without glycosuria
      X-linked hypophosphatemia: phosphate wasting alone
      Bartter syndrome: alkalosis with hypercalciuria
  - name: Bartter syndrome
    subtypes: [antenatal Bartter syndrome, classic Bartter syndrome]
    chinese_names: [巴特综合征, Bartter综合征]
    ages: [0, 10]
    frequency: rare
    key_points:
      history:
        - Polyhydramnios, prematurity, polyuria and poor growth from infancy
      examination:
        - Dehydrated small child with normal or low blood pressure
      tests:
        - Hypokalemic alkalosis with high renin, urine chloride and often urine calcium; gene testing confirms
    hallmarks: [hypokalemia / 低血钾, metabolic alkalosis / 代谢性碱中毒, hypercalciuria / nephrocalcinosis / 高尿钙]
    findings: [polyhydramnios / 羊水过多, polyuria / 多尿, failure to thrive / 生长迟缓, normal blood pressure / 血压正常, elevated renin / 肾素升高, elevated aldosterone / 醛固酮升高, high urine chloride / 尿氯升高, salt craving / 嗜盐]
    against: [hypertension / 高血压, low urine chloride / 尿氯降低]
    differentials:
      Hypertrophic pyloric stenosis: projectile vomiting with low urine chloride
      Gitelman syndrome: later onset with hypocalciuria and low magnesium
      Liddle syndrome: hypertension with suppressed renin
      Cystic fibrosis: sweat salt loss with low urine chloride
  - name: Gitelman syndrome
    synonyms: [familial hypokalemia-hypomagnesemia]
    chinese_names: [吉特曼综合征, Gitelman综合征]
    ages: [10, 50]
    frequency: rare
    key_points:
      history:
        - Adolescent or adult with cramps, fatigue and salt craving, taking no diuretics
      examination:
        - Normal or low blood pressure, sometimes with tetany
      tests:
        - Hypokalemic alkalosis with low magnesium and low urine calcium; SLC12A3 variants confirm it
    hallmarks: [hypokalemia / 低血钾, hypomagnesemia / 低血镁, hypocalciuria / low urine calcium / 低尿钙]
    findings: [metabolic alkalosis / 代谢性碱中毒, muscle cramps / tetany / 手足抽搐, weakness / fatigue / 乏力, salt craving / 嗜盐, normal blood pressure / 血压正常, elevated renin / 肾素升高, high urine chloride / 尿氯升高, nocturia / 夜尿增多, chondrocalcinosis / 软骨钙化]
    against: [hypertension / 高血压, hypercalciuria / 高尿钙]
    differentials:
      Bartter syndrome: infantile onset with hypercalciuria
      Bulimia nervosa: dental erosion and low urine chloride
      Primary aldosteronism: hypertension with low renin
      Periodic paralysis: normal potassium between attacks
  - name: Liddle syndrome
    synonyms: [hereditary pseudoaldosteronism]
    chinese_names: [利德尔综合征, Liddle综合征]
    ages: [5, 35]
    frequency: rare
    key_points:
      history:
        - Early resistant hypertension with affected relatives, responding to amiloride but not spironolactone
      examination:
        - High blood pressure without edema or virilization
      tests:
        - Low renin and low aldosterone with hypokalemic alkalosis; an epithelial sodium channel variant confirms
    hallmarks: [early-onset hypertension / 早发高血压, low aldosterone / 醛固酮降低, low renin / 肾素降低]
    findings: [hypokalemia / 低血钾, metabolic alkalosis / 代谢性碱中毒, family history of early hypertension / 高血压家族史, responds to amiloride / 阿米洛利有效, unresponsive to spironolactone / 螺内酯无效, muscle weakness / 肌无力]
    against: [elevated aldosterone / 醛固酮升高, elevated renin / 肾素升高]
    differentials:
      Primary aldosteronism: high aldosterone
      Renal artery stenosis: high renin and a bruit
      17-alpha-hydroxylase deficiency: absent puberty with low cortisol
      Cushing syndrome: striae and high cortisol
  - name: Cystinuria
    synonyms: [cystine-lysinuria]
    subtypes: [cystine stones, cystine nephrolithiasis, 胱氨酸结石]
    chinese_names: [胱氨酸尿症, 胱氨酸尿]
    ages: [3, 35]
    frequency: rare
    key_points:
      history:
        - Recurrent kidney stones from childhood or adolescence, often with an affected sibling
      examination:
        - Flank tenderness during colic; otherwise normal
      tests:
        - Hexagonal crystals or stone analysis, with raised urinary cystine and dibasic amino acids
    hallmarks: [hexagonal crystals / six-sided crystals / 六角形结晶, positive cyanide-nitroprusside test / 硝普钠试验阳性, recurrent stones since childhood / 自幼反复结石]
    findings: [elevated urinary cystine / 尿胱氨酸升高, family history of stones / 结石家族史, flank pain / 腰痛, hematuria / 血尿, staghorn calculus / 鹿角形结石, faintly radiopaque stones / 结石显影淡, acidic urine / 酸性尿]
    differentials:
      Kidney stone: calcium or urate stones with normal urinary cystine
      Primary hyperparathyroidism: hypercalcemia
      Renal tubular acidosis: acidosis with nephrocalcinosis
      Homocystinuria: lens dislocation and thrombosis without stones
  - name: Uremia
    synonyms: [uremic syndrome]
    subtypes: [uremic encephalopathy, uremic platelet dysfunction]
    chinese_names: [尿毒症, 尿毒症综合征]
    ages: [30, 90]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Anorexia, nausea, itching and mental slowing in advanced kidney failure or after missed dialysis
      examination:
        - Asterixis, sallow skin, urine-like breath or a pericardial rub
      tests:
        - Very high urea and creatinine with compatible symptoms that improve with dialysis
    hallmarks: [markedly elevated urea nitrogen / elevated BUN / 尿素氮显著升高, advanced kidney failure / missed dialysis / 肾衰竭, asterixis / 扑翼样震颤]
    findings: [pericardial friction rub / 心包摩擦音, confusion / lethargy / 意识模糊, nausea / vomiting / 恶心呕吐, anorexia / metallic taste / 食欲减退, pruritus / 皮肤瘙痒, uremic fetor / uremic frost / 口中氨味, elevated creatinine / 肌酐显著升高, easy bruising / prolonged bleeding time / 出血倾向, metabolic acidosis / 代谢性酸中毒, anemia / 贫血]
    against: [normal creatinine / 肌酐正常]
    differentials:
      Hepatic encephalopathy: asterixis with cirrhosis
      Hypertensive emergency: extreme pressure with papilledema
      Sepsis: fever and hypotension with a source
      Hypercalcemia: constipation and polyuria with high calcium
  - name: Hypernatremia
    synonyms: [high blood sodium]
    subtypes: [hypernatremic dehydration, hypovolemic hypernatremia, salt poisoning]
    chinese_names: [高钠血症, 高血钠]
    ages: [50, 95]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Thirst and lethargy in someone unable to obtain water, or with large water losses
      examination:
        - Dry mucosa, irritability or drowsiness, with twitching when severe
      tests:
        - Sodium above 145 mmol/L; urine osmolality separates renal from extrarenal water loss
    hallmarks: [elevated serum sodium / hypernatremia / 血钠升高, poor water intake / limited access to water / 饮水不足]
    findings: [high serum osmolality / 血浆渗透压升高, lethargy / confusion / 嗜睡, thirst / 口渴, dry mucous membranes / 黏膜干燥, dementia / nursing home resident / 长期卧床, diarrhea / 腹泻, tube feeding / 鼻饲, seizure / muscle twitching / 抽搐]
    differentials:
      Hyperosmolar hyperglycemic state: glucose above 600 mg/dL
      Central diabetes insipidus: dilute polyuria responding to desmopressin
      Hypercalcemia: constipation and high calcium
      Hyponatremia: similar confusion with low sodium
  - name: Hypercalcemia
    synonyms: [high blood calcium]
    subtypes: [hypercalcemic crisis, thiazide-induced hypercalcemia, immobilization hypercalcemia, vitamin D intoxication, hypervitaminosis D]
    chinese_names: [高钙血症, 高血钙]
    ages: [35, 90]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Constipation, thirst, polyuria, stones and confusion
      examination:
        - Dehydration, lethargy and muscle weakness
      tests:
        - Raised corrected or ionized calcium; parathyroid hormone level divides the causes
    hallmarks: [elevated serum calcium / hypercalcemia / 血钙升高, short QT interval / QT间期缩短]
    findings: [constipation / 便秘, polyuria / 多尿, polydipsia / 烦渴, confusion / lethargy / 意识模糊, nausea / 恶心, abdominal pain / 腹痛, kidney stones / 肾结石, bone pain / 骨痛, muscle weakness / 肌无力, thiazide / vitamin D excess / 维生素D过量]
    against: [tetany / 手足搐搦]
    differentials:
      Hypercalcemia of malignancy: known cancer with suppressed parathyroid hormone
      Primary hyperparathyroidism: raised or unsuppressed parathyroid hormone
      Hyperosmolar hyperglycemic state: polyuria and confusion with high glucose
      Milk-alkali syndrome: calcium carbonate intake with alkalosis
  - name: Hypocalcemia
    synonyms: [low blood calcium]
    subtypes: [hypocalcemic tetany, neonatal hypocalcemia, hungry bone syndrome]
    chinese_names: [低钙血症, 低血钙]
    ages: [15, 85]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Perioral tingling, cramps or seizures after neck surgery, transfusion, pancreatitis or vitamin D deficiency
      examination:
        - Chvostek and Trousseau signs, carpopedal spasm and brisk reflexes
      tests:
        - Low ionized or corrected calcium; magnesium, phosphate and parathyroid hormone point to the cause
    hallmarks: [low serum calcium / hypocalcemia / 血钙降低, Chvostek sign / facial twitch on tapping / tapping cheek causes twitching / 面神经叩击征阳性, Trousseau sign / carpal spasm with cuff / 束臂征阳性]
    findings: [perioral numbness / 口周麻木, tingling fingers / 指端麻木, tetany / muscle cramps / 手足搐搦, prolonged QT interval / QT间期延长, seizure / 抽搐, recent thyroidectomy / 甲状腺术后, massive transfusion / 大量输血, hyperreflexia / 腱反射亢进, laryngospasm / 喉痉挛]
    differentials:
      Hypomagnesemia: low magnesium with refractory hypokalemia
      Tetanus: trismus after a wound with normal calcium
      Panic disorder: hyperventilation with normal total calcium
      Hypoparathyroidism: high phosphate with low parathyroid hormone
  - name: Hypomagnesemia
    synonyms: [magnesium deficiency, low blood magnesium]
    chinese_names: [低镁血症, 低血镁]
    ages: [25, 85]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Cramps, tremor or palpitations with alcohol, diarrhea, diuretics or proton pump inhibitors
      examination:
        - Tremor, hyperreflexia and tetany
      tests:
        - Magnesium under 1.7 mg/dL, often with potassium and calcium that resist replacement
    hallmarks: [low serum magnesium / hypomagnesemia / 血镁降低, refractory hypokalemia / 难以纠正的低血钾, refractory hypocalcemia / 难以纠正的低血钙]
    findings: [heavy alcohol use / 酗酒, proton pump inhibitor / 质子泵抑制剂, diuretic use / cisplatin / 利尿剂, chronic diarrhea / 慢性腹泻, tremor / 震颤, tetany / muscle cramps / 手足搐搦, prolonged QT interval / torsades de pointes / QT间期延长, hyperreflexia / 腱反射亢进, seizure / 抽搐]
    differentials:
      Hypocalcemia: tetany with normal magnesium
      Alcohol withdrawal: sweating and agitation after stopping drinking
      Refeeding syndrome: low phosphate after feeding resumes
      Hypokalemia: corrects with potassium alone
  - name: Primary polydipsia
    synonyms: [psychogenic polydipsia, compulsive water drinking]
    subtypes: [dipsogenic diabetes insipidus]
    chinese_names: [原发性烦渴, 精神性多饮, 精神性烦渴, 原发性多饮]
    ages: [18, 65]
    frequency: uncommon
    key_points:
      history:
        - Drinking many liters daily, often with schizophrenia or drugs that dry the mouth
      examination:
        - Well hydrated; confusion or seizures if water intoxicated
      tests:
        - Low-normal or low sodium with dilute urine that concentrates on water deprivation
    hallmarks: [excessive water drinking / drinks water constantly / 大量饮水, urine concentrates with water deprivation / 禁水后尿渗透压升高, schizophrenia / psychiatric illness / 精神分裂症]
    findings: [hyponatremia / 血钠降低, low urine osmolality / dilute urine / 尿比重降低, polyuria / 多尿, low serum osmolality / 血浆渗透压降低, confusion / 意识模糊, normal glucose / 血糖正常]
    against: [hypernatremia / 血钠升高, hyperglycemia / 血糖升高]
    differentials:
      Central diabetes insipidus: high-normal sodium; concentrates only after desmopressin
      Nephrogenic diabetes insipidus: lithium use and no response to desmopressin
      Syndrome of inappropriate antidiuretic hormone secretion: hyponatremia with concentrated urine
      Type 2 diabetes mellitus: hyperglycemia and glycosuria
  - name: Cerebral salt wasting
    synonyms: [cerebral salt wasting syndrome, renal salt wasting syndrome]
    chinese_names: [脑性耗盐综合征, 脑耗盐综合征, 脑性盐耗综合征]
    ages: [20, 75]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Polyuria and falling sodium within days of subarachnoid hemorrhage, head injury or neurosurgery
      examination:
        - Hypovolemia with tachycardia, dry mucosa and postural hypotension
      tests:
        - Hyponatremia with high urine sodium despite volume depletion; no single test separates it from SIADH
    hallmarks: [recent subarachnoid hemorrhage / recent brain injury / 蛛网膜下腔出血后 / 颅脑损伤后, hyponatremia / 血钠降低, volume depletion / orthostatic hypotension / 血容量不足]
    findings: [high urine sodium / 尿钠升高, polyuria / 多尿, negative fluid balance / 液体负平衡, low central venous pressure / 中心静脉压降低, hemoconcentration / 血液浓缩, confusion / 意识模糊, low uric acid / 低尿酸]
    against: [euvolemia / 血容量正常, hypernatremia / 血钠升高]
    differentials:
      Secondary adrenal insufficiency: low cortisol
      Syndrome of inappropriate antidiuretic hormone secretion: euvolemia without polyuria
      Central diabetes insipidus: dilute polyuria with rising sodium
  - name: Tubulointerstitial nephritis and uveitis syndrome
    synonyms: [TINU syndrome, Dobrin syndrome]
    chinese_names: [肾小管间质性肾炎-葡萄膜炎综合征]
    ages: [9, 50]
    frequency: rare
    key_points:
      history:
        - Fatigue and weight loss with painful red eyes, often in an adolescent
      examination:
        - Bilateral anterior uveitis
      tests:
        - Raised creatinine and urinary beta-2 microglobulin; biopsy shows interstitial nephritis
    hallmarks: [bilateral anterior uveitis / painful red eyes, interstitial nephritis on biopsy, elevated urinary beta-2 microglobulin]
    findings: [elevated creatinine, glycosuria with normal glucose, sterile pyuria, fever, weight loss, elevated ESR, photophobia]
    differentials:
      Sarcoidosis: hilar nodes with granulomas
      Acute interstitial nephritis: culprit drug without uveitis
      Sjögren syndrome: dryness with autoantibodies
  - name: Oxalate nephropathy
    synonyms: [calcium oxalate nephropathy]
    subtypes: [secondary oxalate nephropathy, vitamin C-induced oxalate nephropathy]
    chinese_names: [草酸盐肾病]
    ages: [40, 80]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Kidney failure with fat malabsorption, high-dose vitamin C or an oxalate-rich diet
      examination:
        - Few signs, or fluid overload
      tests:
        - Biopsy shows birefringent crystals in injured tubules
    hallmarks: [birefringent tubular crystals / calcium oxalate deposits in tubules, high-dose vitamin C / star fruit / spinach smoothies, gastric bypass / pancreatic insufficiency]
    findings: [elevated creatinine, elevated urinary oxalate, bland sediment, kidney stones, orlistat]
    differentials:
      Ethylene glycol poisoning: acidosis with an osmolar gap
      Acute tubular necrosis: shock or toxin without crystals
      Acute interstitial nephritis: new drug with pyuria
