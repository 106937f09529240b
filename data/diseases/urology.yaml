format: 2
source: model-written
reviewed: false
diseases:
  - name: Urinary tract infection
    synonyms: [UTI, urinary infection, urine infection]
    subtypes: [catheter-associated urinary tract infection, complicated urinary tract infection, recurrent urinary tract infection, 复杂性尿路感染, 导管相关尿路感染]
    chinese_names: [尿路感染, 泌尿道感染, 泌尿系感染, 泌尿系统感染, 泌尿感染, 尿感]
    ages: [0.1, 90]
    frequency: common
    key_points:
      history:
        - Dysuria, frequency and urgency; infants may have only fever or poor feeding
        - Favored by female sex, catheters, obstruction, stones, diabetes or pregnancy
      examination:
        - Suprapubic tenderness localizes to the bladder; fever with flank tenderness to the kidney
      tests:
        - Pyuria with positive leukocyte esterase or nitrite
        - Culture grows a uropathogen, classically 100,000 colonies/mL or more; bacteriuria without symptoms does not qualify
    hallmarks: [dysuria / burning on urination / 尿痛 / 排尿灼热 / painful urination, pyuria / positive leukocyte esterase / 尿白细胞升高 / 脓尿, positive urine culture / bacteriuria / 尿培养阳性]
    findings: [urinary frequency / 尿频, urgency / 尿急, positive nitrite / 亚硝酸盐阳性, cloudy urine / foul-smelling urine / 尿液浑浊, suprapubic pain / 下腹痛, fever / 发热, urinary catheter / 留置导尿管, hematuria / 血尿]
    against: [normal urinalysis / 尿常规正常]
    differentials:
      Urosepsis: hypotension or organ dysfunction
      Urethritis: urethral discharge after sexual exposure
      Ureteral stone: colic with a calculus on imaging
      Vulvovaginal candidiasis: itch and curdy discharge
      Genitourinary tuberculosis: persistent sterile pyuria
  - name: Cystitis
    synonyms: [lower urinary tract infection, acute cystitis, bladder infection, bacterial cystitis]
    subtypes: [acute uncomplicated cystitis, recurrent cystitis, emphysematous cystitis]
    chinese_names: [膀胱炎, 急性膀胱炎, 急性细菌性膀胱炎, 下尿路感染]
    ages: [15, 85]
    frequency: common
    key_points:
      history:
        - Sudden burning on voiding, frequency, urgency and sometimes terminal hematuria, usually in a woman
        - No vaginal discharge, chills or flank pain
      examination:
        - Afebrile with mild suprapubic tenderness and nontender costovertebral angles
      tests:
        - Midstream urine shows white cells and bacteria, often nitrite, but no white cell casts
        - Culture usually grows Escherichia coli; 1,000 colonies/mL is significant with typical symptoms
    hallmarks: [dysuria / burning on urination / 尿痛 / painful urination, urinary frequency / 尿频, suprapubic tenderness / suprapubic pain / 耻骨上压痛 / 下腹坠痛]
    findings: [urgency / 尿急, pyuria / positive leukocyte esterase / 尿白细胞升高, positive nitrite / 亚硝酸盐阳性, terminal hematuria / 终末血尿, recent intercourse / 性生活后, afebrile / 无发热, Escherichia coli / 大肠埃希菌, bladder wall thickening / 膀胱壁毛糙]
    against: [high fever / 高热, costovertebral angle tenderness / 肾区叩击痛, vaginal discharge / 阴道分泌物增多]
    differentials:
      Acute pyelonephritis: fever and flank tenderness
      Urethritis: discharge after sexual exposure
      Interstitial cystitis: chronic filling pain with sterile urine
      Bladder cancer: persistent hematuria with a wall mass
  - name: Acute pyelonephritis
    synonyms: [upper urinary tract infection, pyelonephritis, kidney infection, acute bacterial pyelonephritis]
    subtypes: [emphysematous pyelonephritis, 气肿性肾盂肾炎]
    chinese_names: [急性肾盂肾炎, 肾盂肾炎, 上尿路感染]
    ages: [15, 85]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Fever, rigors, flank pain and vomiting over hours to days, often following dysuria
      examination:
        - Temperature of 38 C or more with costovertebral angle tenderness, usually unilateral
      tests:
        - Pyuria, sometimes white cell casts, and positive urine culture, most often Escherichia coli
        - Blood neutrophilia with raised C-reactive protein
        - CT, in complicated cases, shows a swollen kidney with wedge-shaped poor enhancement and perinephric stranding
    hallmarks: [fever / 发热 / 高热, costovertebral angle tenderness / 肾区叩击痛 / flank tenderness / CVA tenderness, white cell casts / 白细胞管型]
    findings: [flank pain / 腰痛, chills / rigors / 寒战 / 畏寒, dysuria / 尿痛, urinary frequency / 尿频, pyuria / 尿白细胞升高, nausea / vomiting / 恶心呕吐, leukocytosis / 血白细胞升高, positive urine culture / positive nitrite / 尿培养阳性, perinephric stranding / 肾周渗出]
    against: [normal urinalysis / 尿常规正常]
    differentials:
      Pyonephrosis: infected, obstructed, dilated collecting system
      Renal abscess: fever beyond 72 hours with a collection
      Ureteral stone: afebrile colic with hematuria
      Acute appendicitis: migrating right lower abdominal pain
      Cystitis: no fever or flank tenderness
  - name: Chronic pyelonephritis
    synonyms: [chronic atrophic pyelonephritis]
    subtypes: [reflux nephropathy, 反流性肾病]
    chinese_names: [慢性肾盂肾炎]
    ages: [10, 75]
    frequency: uncommon
    key_points:
      history:
        - Repeated febrile urinary infections over years, with childhood reflux, stones or obstruction
        - Dull flank ache, nocturia and fatigue
      examination:
        - Hypertension may be the only sign; flank tenderness during flares
      tests:
        - Imaging shows asymmetric shrunken kidneys with cortical scars overlying blunted calyces
        - Intermittent pyuria, mild proteinuria, poor concentrating ability and slowly rising creatinine
    hallmarks: [recurrent urinary infections / 反复尿路感染, renal cortical scarring / 肾皮质瘢痕 / 肾表面凹凸不平, blunted calyces / 肾盏变钝 / dilated deformed calyces]
    findings: [asymmetric shrunken kidney / 双肾大小不等 / 肾萎缩, vesicoureteral reflux / 膀胱输尿管反流, thyroidization of tubules / 肾小管甲状腺样变, dull flank ache / 腰酸, hypertension / 高血压, nocturia / 夜尿增多, pyuria / 尿白细胞升高, elevated creatinine / 肌酐升高, low-grade fever / 低热]
    differentials:
      Genitourinary tuberculosis: sterile pyuria with cavities and strictures
      Acute pyelonephritis: abrupt fever with an unscarred kidney
      Renal artery stenosis: smooth small kidney with normal calyces
      Analgesic nephropathy: years of analgesics with papillary calcification
      Malakoplakia: mass with Michaelis-Gutmann bodies
      Xanthogranulomatous pyelonephritis: enlarged kidney around a staghorn stone
  - name: Renal abscess
    synonyms: [kidney abscess, renal carbuncle, intrarenal abscess]
    subtypes: [renal cortical abscess, renal corticomedullary abscess, renal and perinephric abscess]
    chinese_names: [肾脓肿, 肾皮质脓肿, 肾痈]
    ages: [20, 80]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Fever and flank pain persisting beyond 72 hours of appropriate antibiotics for pyelonephritis
        - Diabetes, obstructing stones or recent staphylococcal bacteremia
      examination:
        - Marked costovertebral tenderness, sometimes a flank mass or pain on hip extension
      tests:
        - Contrast CT shows a rim-enhancing low-density parenchymal collection, sometimes containing gas
        - Aspiration yields pus; urine may be sterile if the cavity does not reach the collecting system
    hallmarks: [fever persisting despite antibiotics / 抗感染后持续发热, rim-enhancing renal collection / 肾内环形强化灶 / 肾内液性包块]
    findings: [flank pain / 腰痛, costovertebral angle tenderness / 肾区叩击痛, chills / 寒战, diabetes / 糖尿病, leukocytosis / 血白细胞升高, recent pyelonephritis / 近期肾盂肾炎, flank mass / 腰部包块, pyuria / 脓尿, weight loss / 消瘦]
    differentials:
      Pyonephrosis: pus in a dilated collecting system
      Acute pyelonephritis: no collection and prompt antibiotic response
      Renal cell carcinoma: solid enhancing mass
      Psoas abscess: collection in the muscle with hip flexion
  - name: Urethritis
    synonyms: [urethral inflammation]
    subtypes: [nongonococcal urethritis, nonspecific urethritis, 非淋菌性尿道炎]
    chinese_names: [尿道炎, 急性尿道炎]
    ages: [16, 55]
    frequency: common
    key_points:
      history:
        - Dysuria, urethral itching and discharge days to weeks after unprotected sex, with little frequency
      examination:
        - Red meatus with mucoid or purulent discharge on milking the urethra
      tests:
        - Urethral smear with at least 2 to 5 white cells per oil-immersion field
        - Alternatively, first-void urine with leukocyte esterase or at least 10 white cells per high-power field
        - Nucleic acid tests identify chlamydia, gonococcus, Mycoplasma genitalium or Trichomonas
    hallmarks: [urethral discharge / penile discharge / 尿道分泌物 / 尿道口流脓, unprotected sex / new sexual partner / 不洁性生活]
    findings: [dysuria / 尿痛 / 尿道灼痛, urethral itching / 尿道瘙痒, red meatus / 尿道口红肿, first-void pyuria / 初段尿白细胞升高, negative urine culture / 尿培养阴性, neutrophils on urethral smear / 分泌物涂片白细胞增多, positive chlamydia test / Mycoplasma genitalium / 衣原体阳性 / 支原体阳性]
    against: [costovertebral angle tenderness / 肾区叩击痛]
    differentials:
      Cystitis: frequency and bacteriuria without discharge
      Acute bacterial prostatitis: fever and a tender prostate
      Genital herpes: painful vesicles
      Reactive arthritis: added conjunctivitis and arthritis
  - name: Genitourinary tuberculosis
    synonyms: [urogenital tuberculosis, genitourinary TB]
    subtypes: [renal tuberculosis, urinary tract tuberculosis, tuberculous epididymitis, bladder tuberculosis, 肾结核, 附睾结核, 膀胱结核, 输尿管结核]
    chinese_names: [泌尿生殖系统结核, 泌尿系结核, 泌尿系统结核]
    ages: [20, 70]
    frequency: rare
    key_points:
      history:
        - Months of worsening frequency, dysuria and hematuria despite ordinary antibiotics, often with past tuberculosis
      examination:
        - Hard nodular epididymis, beaded vas deferens or scrotal sinus in men
      tests:
        - Persistent sterile pyuria in acidic urine
        - Mycobacterium tuberculosis on culture or nucleic acid testing of three early-morning urines
        - CT urography shows moth-eaten calyces, cavities, calcification, ureteral strictures and a contracted bladder
    hallmarks: [sterile pyuria / 无菌性脓尿, acid-fast bacilli in urine / 尿抗酸杆菌阳性, moth-eaten calyces / 肾盏虫蚀样破坏]
    findings: [frequency unresponsive to antibiotics / 顽固性尿频 / 抗生素治疗无效, previous tuberculosis / 肺结核病史, hematuria / 终末血尿, night sweats / 盗汗, low-grade fever / 午后低热, weight loss / 消瘦, renal calcification / 肾钙化, contracted bladder / 膀胱挛缩, beaded vas deferens / hard epididymal nodule / 输精管串珠样 / 附睾硬结, ureteral strictures / 输尿管僵硬狭窄]
    differentials:
      Bladder cancer: wall mass with malignant cytology
      Chronic pyelonephritis: ordinary bacteria on culture
      Interstitial cystitis: filling pain with normal upper tracts
      Schistosomiasis: freshwater exposure and eggs in urine
  - name: Kidney stone
    synonyms: [urolithiasis, nephrolithiasis, renal calculus, renal stone, renal calculi]
    subtypes: [staghorn calculus, calcium oxalate stone, uric acid stone, struvite stone, calcium phosphate stone, 肾盂结石, 肾盏结石, 鹿角形肾结石, 双肾结石]
    chinese_names: [肾结石, 肾脏结石, 肾石症]
    ages: [20, 75]
    frequency: common
    key_points:
      history:
        - Dull flank ache or hematuria after activity; often silent until the stone obstructs
        - Previous stones, low fluid intake, gout, hyperparathyroidism or Proteus infections
      examination:
        - Renal angle percussion tenderness or no findings, with a soft abdomen
      tests:
        - Noncontrast CT shows a dense calculus within a calyx or the renal pelvis, branching through both if staghorn
        - Ultrasound shows an echogenic intrarenal focus with acoustic shadow; urine often contains red cells
    hallmarks: [renal calculus on imaging / echogenic renal focus with shadowing / 肾内强回声伴声影 / 肾盏高密度影 / stone in renal pelvis, flank pain / 腰痛 / 腰部酸胀]
    findings: [hematuria / 血尿 / 活动后血尿, costovertebral angle tenderness / 肾区叩击痛, previous stones / 结石病史, low fluid intake / 饮水少, crystals in urine / 尿结晶, hypercalciuria / 高尿钙, gout / hyperuricemia / 尿酸升高, staghorn calculus / 鹿角形结石, nausea / 恶心, calyceal dilation / 肾盏积水]
    differentials:
      Ruptured abdominal aortic aneurysm: older patient with hypotension and a pulsatile mass
      Ureteral stone: colic to the groin with a ureteral calculus
      Acute pyelonephritis: fever with bacteriuria
      Upper tract urothelial carcinoma: enhancing soft-tissue filling defect
      Pyonephrosis: fever with an obstructed kidney
  - name: Ureteral stone
    synonyms: [ureteric colic, renal colic, ureterolithiasis, ureteral calculus, ureteric stone, ureteric calculus, ureteral calculi]
    subtypes: [ureterovesical junction stone, proximal ureteral stone, distal ureteral stone, 输尿管上段结石, 输尿管中段结石, 输尿管下段结石, 输尿管末端结石]
    chinese_names: [输尿管结石, 输尿管石]
    ages: [20, 70]
    frequency: common
    key_points:
      history:
        - Sudden severe colicky flank pain radiating to the groin or genitals, with vomiting
        - Urgency and frequency as the stone nears the bladder
      examination:
        - Restless patient with flank or ureteral tenderness and no peritoneal signs
      tests:
        - Microscopic or visible hematuria in about 85%
        - Noncontrast CT or ultrasound shows a calculus in the ureter with dilation above it
    hallmarks: [colicky flank pain / sudden severe flank pain / 肾绞痛 / 突发腰腹部绞痛, pain radiating to groin / 向会阴部放射 / 向腹股沟放射 / pain radiating to testicle / pain radiating to labia, ureteral calculus on imaging / 输尿管内强回声 / 输尿管高密度影 / stone in ureter / stone at ureterovesical junction]
    findings: [hematuria / 血尿 / 尿潜血阳性, nausea / vomiting / 恶心呕吐, hydronephrosis / 肾积水, dilated ureter / 输尿管扩张, costovertebral angle tenderness / 肾区叩击痛, restless / unable to lie still / 辗转不安, ureteral tenderness / 输尿管走行区压痛, previous stones / 结石病史, urgency / 尿急]
    against: [rebound tenderness / 反跳痛, pulsatile abdominal mass / 腹部搏动性包块]
    differentials:
      Ectopic pregnancy: missed period with a positive pregnancy test
      Ruptured abdominal aortic aneurysm: older patient with hypotension and a pulsatile mass
      Pyonephrosis: fever with an obstructed kidney
      Ovarian torsion: enlarged tender ovary
      Acute appendicitis: migrating pain with peritoneal signs
  - name: Bladder stone
    synonyms: [vesical stone, vesical calculus, bladder calculus, cystolithiasis, bladder calculi]
    chinese_names: [膀胱结石, 膀胱内结石, 膀胱石]
    ages: [40, 85]
    frequency: uncommon
    key_points:
      history:
        - Stream stops abruptly, with pain at the penile tip, and resumes on changing position
        - Terminal hematuria and frequency with outlet obstruction, neurogenic bladder or long-term catheter
      examination:
        - Suprapubic discomfort, often with an enlarged prostate
      tests:
        - Ultrasound shows a shadowing echogenic focus in the bladder that moves with posture
        - CT or cystoscopy confirms, including uric acid stones invisible on radiographs
    hallmarks: [interrupted urinary stream / stream resumes on changing position / 排尿中断 / 改变体位后可排尿, mobile echogenic bladder focus / bladder calculus on imaging / 膀胱内强回声 / 随体位移动]
    findings: [terminal hematuria / 终末血尿, pain at penile tip / 阴茎头放射痛, dysuria / 尿痛, urinary frequency / 尿频, suprapubic pain / 下腹痛, enlarged prostate / 前列腺增生, difficulty voiding / 排尿困难, long-term catheter / 长期留置导尿]
    differentials:
      Bladder cancer: fixed vascular wall mass
      Benign prostatic hyperplasia: steady weak stream without a calculus
      Cystitis: bacteriuria with normal imaging
      Urethral stone: calculus lodged below the bladder
  - name: Urethral stone
    synonyms: [urethral calculus, urethrolithiasis, urethral calculi]
    subtypes: [前尿道结石, 后尿道结石, impacted urethral stone]
    chinese_names: [尿道结石]
    ages: [20, 75]
    frequency: rare
    key_points:
      history:
        - Man with sudden painful dribbling or retention and penile or perineal pain
        - Recent renal colic, known bladder stone or urethral narrowing
      examination:
        - Hard tender lump along the anterior urethra, or felt rectally in the posterior urethra
        - A catheter meets gritty resistance
      tests:
        - Radiograph, ultrasound or CT extending below the bladder shows the calculus; urethroscopy confirms
    hallmarks: [urethral calculus on imaging / 尿道内强回声 / 尿道高密度影, palpable hard urethral lump / 尿道可触及硬物]
    findings: [sudden inability to void / 突发排尿困难, painful dribbling / 点滴状排尿, penile pain / perineal pain / 尿道疼痛 / 会阴痛, recent renal colic / 近期肾绞痛, hematuria / 血尿, distended bladder / 膀胱充盈, gritty resistance to catheter / 导尿管受阻]
    differentials:
      Urethral stricture: gradual narrowing of the stream
      Bladder stone: mobile calculus within the bladder
      Benign prostatic hyperplasia: enlarged prostate and long history
      Urethritis: discharge without obstruction
  - name: Hydronephrosis
    synonyms: [pelvicalyceal dilatation, pelvicaliectasis]
    subtypes: [hydroureteronephrosis, congenital hydronephrosis, hydronephrosis of pregnancy, 肾盂输尿管积水, 先天性肾积水]
    chinese_names: [肾积水, 肾盂积水, 肾脏积水]
    ages: [0, 85]
    frequency: common
    key_points:
      history:
        - Flank pain if acute, often painless if gradual; oliguria when both sides are blocked
        - Underlying stone, stricture, pelvic tumor, prostatic enlargement or pregnancy
      examination:
        - Smooth ballotable flank mass when severe
      tests:
        - Ultrasound shows a dilated pelvis communicating with dilated calyces, with cortical thinning if long-standing
        - CT urography locates the blockage; diuretic renography separates obstructive from nonobstructive dilation
    hallmarks: [dilated renal pelvis / dilated collecting system / 肾盂扩张 / 集合系统分离, dilated calyces / 肾盏扩张]
    findings: [flank pain / 腰部胀痛, cortical thinning / 肾皮质变薄, dilated ureter / 输尿管扩张, flank mass / 腰腹部包块, elevated creatinine / 肌酐升高, costovertebral angle tenderness / 肾区叩击痛, decreased urine output / 尿量减少, pelvic tumor / 盆腔肿瘤]
    differentials:
      Pyonephrosis: fever with debris in the dilated system
      Renal cyst: fluid that does not communicate with calyces
      Vesicoureteral reflux: retrograde flow on voiding cystography
      Autosomal dominant polycystic kidney disease: many separate cysts in both kidneys
  - name: Ureteropelvic junction obstruction
    synonyms: [UPJ obstruction, pelviureteric junction obstruction, PUJ obstruction, UPJO, ureteropelvic junction stenosis]
    chinese_names: [肾盂输尿管连接部梗阻, 肾盂输尿管连接部狭窄, 肾盂输尿管连接处狭窄, 肾盂输尿管交界处狭窄, 肾盂输尿管连接处梗阻, 肾盂输尿管交界处梗阻]
    ages: [0, 40]
    frequency: uncommon
    key_points:
      history:
        - Antenatal hydronephrosis, or episodic flank pain and vomiting after large drinks in a young person
      examination:
        - Flank mass in infants; older patients are often normal between attacks
      tests:
        - Ballooned renal pelvis and calyces with a normal-caliber ureter and no stone
        - Diuretic renography shows delayed drainage, with half-time over 20 minutes
        - CT or MRI urography shows abrupt junctional narrowing, sometimes with a crossing vessel
    hallmarks: [hydronephrosis with normal ureter / 肾积水而输尿管不扩张 / dilated renal pelvis, flank pain after large drinks / flank pain after alcohol / 大量饮水后腰痛, narrowing at ureteropelvic junction / 肾盂输尿管连接部变窄]
    findings: [antenatal hydronephrosis / 产前发现肾积水, intermittent flank pain / 间歇性腰痛, flank mass / 腹部包块, delayed drainage on renography / 肾图排泄延迟, crossing vessel / 迷走血管压迫, vomiting / 呕吐, cortical thinning / 肾皮质变薄]
    against: [dilated distal ureter / 输尿管全程扩张]
    differentials:
      Posterior urethral valves: bilateral hydroureter and thick bladder in a boy
      Vesicoureteral reflux: reflux on voiding cystography
      Ureteral stone: obstructing calculus
      Ureteral stricture: narrowing lower down with a dilated ureter
  - name: Ureteral stricture
    synonyms: [ureteric stricture, ureteral stenosis, ureteric stenosis]
    subtypes: [ureteroenteric anastomotic stricture, 输尿管瘢痕狭窄, 输尿管上段狭窄, 输尿管下段狭窄]
    chinese_names: [输尿管狭窄]
    ages: [25, 75]
    frequency: uncommon
    key_points:
      history:
        - Flank ache, repeated infection or silent hydronephrosis after ureteroscopy, impacted stone, pelvic surgery, radiation or tuberculosis
      examination:
        - Usually no signs beyond percussion tenderness over the obstructed kidney
      tests:
        - CT urography or retrograde pyelography shows fixed smooth ureteral narrowing with upstream dilation and no stone
        - Ureteroscopy with biopsy looks for tumor; diuretic renography assesses drainage
    hallmarks: [ureteral narrowing on imaging / 输尿管管腔变窄, previous ureteroscopy / previous ureteral surgery / 输尿管镜碎石术后]
    findings: [hydronephrosis / 肾积水, dilated proximal ureter / 上段输尿管扩张, dull flank ache / 腰部胀痛, pelvic radiation / pelvic surgery / 盆腔放疗, recurrent urinary infections / 反复尿路感染, previous ureteral stent / 双J管置入史, elevated creatinine / 肌酐升高]
    differentials:
      Upper tract urothelial carcinoma: irregular enhancing filling defect
      Ureteral stone: calculus at the blockage
      Retroperitoneal fibrosis: periaortic tissue pulling the ureters medially
      Genitourinary tuberculosis: multiple strictures with sterile pyuria
  - name: Vesicoureteral reflux
    synonyms: [VUR, vesicoureteric reflux, ureterovesical reflux]
    chinese_names: [膀胱输尿管反流, 膀胱输尿管返流]
    ages: [0, 10]
    frequency: uncommon
    key_points:
      history:
        - Young child with recurrent febrile urinary infections, antenatal hydronephrosis or an affected sibling
      examination:
        - Usually normal; hypertension or poor growth suggests kidney scarring
      tests:
        - Voiding cystourethrography shows contrast passing back into the ureter, graded I to V
        - Ultrasound may show variable ureteral dilation, but a normal scan does not exclude reflux
        - Dimercaptosuccinic acid scan can reveal cortical scars
    hallmarks: [recurrent febrile urinary infections / 反复发热性尿路感染 / recurrent urinary tract infections, retrograde flow on voiding cystourethrogram / contrast refluxes into ureter / 造影剂反流入输尿管]
    findings: [renal scarring / 肾瘢痕, dilated ureter / 输尿管扩张, hydronephrosis / 肾积水, antenatal hydronephrosis / 产前肾积水, blunted calyces / 肾盏变钝, flank pain on voiding / 排尿时腰痛, hypertension / 高血压, affected sibling / 同胞患病]
    differentials:
      Posterior urethral valves: weak stream and dilated posterior urethra
      Ureteropelvic junction obstruction: dilated pelvis with normal ureter
      Neurogenic bladder: spinal signs and a trabeculated bladder
      Duplicated collecting system: two ureters from one kidney
  - name: Renal cyst
    synonyms: [kidney cyst, simple renal cyst, renal cortical cyst]
    subtypes: [parapelvic cyst, complex renal cyst, 肾盂旁囊肿, 复杂性肾囊肿]
    chinese_names: [肾囊肿, 单纯性肾囊肿, 肾脏囊肿]
    ages: [40, 85]
    frequency: common
    key_points:
      history:
        - Incidental finding after middle age, without familial kidney disease; large cysts cause a dull flank ache
      examination:
        - Impalpable unless very large, then smooth and nontender
      tests:
        - Ultrasound shows a round, anechoic, thin-walled lesion with posterior enhancement, separate from the collecting system
        - CT shows water density without enhancement; thick enhancing septa or nodules (Bosniak III or IV) suggest cancer
    hallmarks: [anechoic thin-walled renal lesion / 肾内无回声区 / 肾囊性暗区, nonenhancing water-density lesion / 无强化囊性低密度灶]
    findings: [incidental finding / 体检发现, posterior acoustic enhancement / 后方回声增强, round well-defined lesion / 类圆形边界清, dull flank ache / 腰部酸胀, avascular on Doppler / 未见血流信号, normal creatinine / 肾功能正常, asymptomatic / 无症状]
    against: [enhancing solid component / 实性成分强化]
    differentials:
      Renal cell carcinoma: enhancing nodules or thick septa
      Autosomal dominant polycystic kidney disease: countless cysts in enlarged kidneys
      Hydronephrosis: fluid communicating with the pelvis
      Renal abscess: fever with a thick enhancing wall
  - name: Renal angiomyolipoma
    synonyms: [renal hamartoma, kidney angiomyolipoma, angiomyolipoma of the kidney]
    chinese_names: [肾血管平滑肌脂肪瘤, 肾错构瘤, 肾脏错构瘤, 肾脏血管平滑肌脂肪瘤]
    ages: [30, 70]
    frequency: uncommon
    key_points:
      history:
        - Usually incidental in a middle-aged woman; multiple and bilateral in tuberous sclerosis
        - Sudden flank pain from hemorrhage, mainly in tumors over 4 cm
      examination:
        - Normal unless bleeding causes a tender flank mass and shock; facial angiofibromas suggest tuberous sclerosis
      tests:
        - Markedly hyperechoic cortical mass on ultrasound
        - CT shows macroscopic fat, under -10 Hounsfield units, without calcification, though about 5% are fat-poor; MRI signal falls with fat suppression
    hallmarks: [fat-containing renal mass / 肾肿块含脂肪密度, hyperechoic renal mass / 肾内高回声结节 / 肾高回声团]
    findings: [incidental finding / 体检发现, tuberous sclerosis / 结节性硬化, flank pain / 腰痛, spontaneous retroperitoneal hemorrhage / 自发性肾周出血, well-defined margins / 边界清晰, vessels with smooth muscle / 血管平滑肌成分, HMB-45 positive / HMB45阳性, hematuria / 血尿]
    against: [calcification in the mass / 肿块内钙化]
    differentials:
      Renal cell carcinoma: enhancing mass without macroscopic fat
      Liposarcoma: perirenal fatty mass without a cortical defect
      Renal oncocytoma: fat-free mass with a central scar
      Renal cyst: anechoic and nonenhancing
  - name: Renal cell carcinoma
    synonyms: [renal cancer, renal carcinoma, RCC, hypernephroma, Grawitz tumor, renal adenocarcinoma, kidney cancer]
    subtypes: [clear cell renal cell carcinoma, papillary renal cell carcinoma, chromophobe renal cell carcinoma, 肾透明细胞癌, 乳头状肾细胞癌, 肾嫌色细胞癌, collecting duct carcinoma, renal medullary carcinoma, sarcomatoid renal cell carcinoma]
    chinese_names: [肾细胞癌, 肾癌, 肾恶性肿瘤, 肾脏恶性肿瘤]
    ages: [45, 85]
    frequency: uncommon
    key_points:
      history:
        - Often incidental at age 50 to 70; otherwise painless hematuria, flank pain, fever or weight loss
        - Smoking, obesity, dialysis or von Hippel-Lindau disease
      examination:
        - Flank mass or a varicocele that stays full when supine, in advanced disease
      tests:
        - CT shows a solid parenchymal mass enhancing over 20 Hounsfield units, without fat, sometimes invading the renal vein
        - Histology is most often clear cell; erythrocytosis or hypercalcemia may occur
    hallmarks: [solid enhancing renal mass / 肾实性占位 / 肾肿块不均匀强化 / heterogeneous kidney mass, painless hematuria / 无痛性肉眼血尿, clear cells on histology / 透明细胞 / polygonal cells with clear cytoplasm]
    findings: [flank pain / 腰痛, palpable flank mass / 腰腹部肿块, weight loss / 消瘦, smoking / 吸烟, polycythemia / 红细胞增多, hypercalcemia / 血钙升高, renal vein tumor thrombus / 肾静脉癌栓, new left varicocele / 左侧精索静脉曲张, fever / 发热, rapid contrast washout / 快进快出, incidental finding / 体检发现]
    against: [macroscopic fat in mass / 肿块含脂肪密度]
    differentials:
      Upper tract urothelial carcinoma: central filling defect preserving the renal contour
      Renal angiomyolipoma: macroscopic fat
      Renal oncocytoma: central scar and benign oncocytes on histology
      Renal cyst: no enhancement
      Renal abscess: fever with a rim-enhancing collection
  - name: Upper tract urothelial carcinoma
    synonyms: [UTUC, upper urinary tract transitional cell carcinoma]
    subtypes: [renal pelvis cancer, ureteral cancer, urothelial carcinoma of the renal pelvis, urothelial carcinoma of the ureter, transitional cell carcinoma of the renal pelvis, 肾盂癌, 输尿管癌, 肾盂恶性肿瘤, 输尿管恶性肿瘤]
    chinese_names: [上尿路尿路上皮癌, 上尿路上皮癌]
    ages: [55, 85]
    frequency: rare
    key_points:
      history:
        - Older adult with painless hematuria, sometimes wormlike clots and clot colic
        - Smoking, aristolochic acid exposure, Lynch syndrome or previous bladder cancer
      examination:
        - Usually unremarkable; a palpable kidney implies obstruction or bulky tumor
      tests:
        - CT urography shows an enhancing filling defect or wall thickening in the renal pelvis or ureter
        - Ureteroscopic biopsy or selective cytology confirms; cystoscopy may show blood from one ureteral orifice
    hallmarks: [renal pelvis filling defect / renal pelvis mass / 肾盂占位 / 肾盂充盈缺损, ureteral soft-tissue mass / 输尿管占位 / 输尿管壁增厚强化, painless gross hematuria / 无痛性肉眼血尿]
    findings: [wormlike clots / 条状血块, positive urine cytology / 尿脱落细胞阳性, hydronephrosis / 肾积水, flank pain / 腰痛, smoking / 吸烟, aristolochic acid / 马兜铃酸, previous bladder cancer / 膀胱癌病史, bleeding from ureteral orifice / 输尿管口喷血]
    differentials:
      Renal cell carcinoma: cortical mass bulging the contour
      Bladder cancer: mass within the bladder
      Ureteral stone: dense nonenhancing calculus
      Ureteral stricture: smooth narrowing without a mass
  - name: Bladder cancer
    synonyms: [bladder carcinoma, malignant neoplasm of the bladder]
    subtypes: [urothelial carcinoma of the bladder, transitional cell carcinoma of the bladder, squamous cell carcinoma of the bladder, adenocarcinoma of the bladder, muscle-invasive bladder cancer, non-muscle-invasive bladder cancer, 膀胱尿路上皮癌, 膀胱移行细胞癌, 膀胱鳞癌]
    chinese_names: [膀胱癌, 膀胱恶性肿瘤]
    ages: [50, 90]
    frequency: common
    key_points:
      history:
        - Intermittent painless visible hematuria throughout the stream, usually after age 55
        - Smoking, aromatic amines, cyclophosphamide or schistosomiasis
      examination:
        - Normal in early disease; a mass on bimanual palpation suggests deep invasion
      tests:
        - Ultrasound or CT shows a vascular bladder wall mass that does not move with posture
        - Cystoscopy with histology confirms and determines whether muscle is invaded; cytology mainly detects high-grade tumors
    hallmarks: [painless gross hematuria / 无痛性肉眼血尿 / 全程血尿 / painless blood in urine, bladder wall mass / papillary bladder tumor / 膀胱占位 / 菜花样肿物]
    findings: [smoking / 吸烟, aniline dye exposure / rubber industry / 染料接触, blood clots in urine / 尿中血块, positive urine cytology / 尿脱落细胞阳性, fixed vascular bladder lesion / 不随体位移动 / 肿物内血流信号, urinary frequency / 尿频, cyclophosphamide / schistosomiasis / 环磷酰胺, weight loss / 消瘦, intermittent hematuria / 间歇性血尿]
    against: [red cell casts / 红细胞管型]
    differentials:
      Upper tract urothelial carcinoma: filling defect in pelvis or ureter
      Cystitis: bacteriuria and bleeding that clears with treatment
      Bladder stone: mobile shadowing focus
      Cystitis glandularis: benign glandular nests on biopsy
      Benign prostatic hyperplasia: median lobe continuous with the prostate
      Urachal carcinoma: calcified midline mass at the dome
  - name: Prostate cancer
    synonyms: [prostatic adenocarcinoma, prostate carcinoma, carcinoma of the prostate, prostatic cancer]
    subtypes: [metastatic prostate cancer, castration-resistant prostate cancer, prostate adenocarcinoma]
    chinese_names: [前列腺癌, 前列腺恶性肿瘤, 前列腺腺癌]
    ages: [55, 90]
    frequency: common
    sex: male
    key_points:
      history:
        - Older man, usually asymptomatic; voiding difficulty or back and pelvic bone pain when advanced
      examination:
        - Hard nodule, asymmetry or fixation of the prostate on rectal examination
      tests:
        - Prostate-specific antigen persistently raised, commonly over 4 ng/mL, with a low free fraction
        - MRI shows a diffusion-restricting lesion, usually peripheral, scored PI-RADS 4 or 5
        - Needle biopsy confirms adenocarcinoma and Gleason grade; bone metastases are osteoblastic
    hallmarks: [elevated PSA / PSA升高 / 前列腺特异性抗原升高, hard prostate nodule / irregular firm prostate / 前列腺硬结 / 前列腺质硬, osteoblastic lesions / sclerotic bone lesions / 成骨性转移]
    findings: [back pain / bone pain / 骨痛, peripheral zone lesion / 外周带低回声结节 / 外周带异常信号, difficulty voiding / 排尿困难, nocturia / 夜尿增多, weight loss / 消瘦, elevated alkaline phosphatase / 碱性磷酸酶升高, Gleason score / Gleason评分, low free PSA ratio / 游离PSA比值降低, hematuria / 血尿]
    differentials:
      Benign prostatic hyperplasia: smooth symmetric rubbery gland
      Acute bacterial prostatitis: fever, tender gland and transient antigen rise
      Bladder cancer: hematuria with a bladder mass
      Paget disease of bone: expanded bones with normal prostate-specific antigen
  - name: Benign prostatic hyperplasia
    synonyms: [BPH, benign prostatic hypertrophy, benign prostatic enlargement, prostatic hyperplasia, benign enlarged prostate]
    chinese_names: [良性前列腺增生, 前列腺增生, 前列腺增生症, 前列腺肥大, 良性前列腺增生症]
    ages: [50, 90]
    frequency: common
    sex: male
    key_points:
      history:
        - Man over 50 with years of increasing nocturia, hesitancy, weak stream and incomplete emptying
      examination:
        - Smooth, rubbery, symmetrically enlarged, nontender prostate with a shallow median sulcus
      tests:
        - Ultrasound shows transition zone enlargement, volume usually over 30 mL, often with residual urine
        - Peak urine flow under 15 mL/s, with obstruction likelier under 10
        - Prostate-specific antigen is normal or mildly raised in proportion to gland size
    hallmarks: [smooth enlarged prostate / symmetrically enlarged prostate / 前列腺增大 / 前列腺体积增大 / diffusely enlarged rubbery prostate, weak stream / 尿线变细 / 尿流无力, nocturia / 夜尿增多 / 起夜 / wakes at night to urinate]
    findings: [hesitancy / 排尿等待 / difficulty starting urination, progressive difficulty voiding / straining to void / 进行性排尿困难, incomplete emptying / 尿不尽, urinary frequency / 尿频, terminal dribbling / 尿后滴沥, increased postvoid residual / 残余尿增多, prostate protruding into bladder / 前列腺突入膀胱, shallow median sulcus / 中央沟变浅, urinary retention / 尿潴留, urgency / 尿急]
    against: [hard prostate nodule / 前列腺硬结]
    differentials:
      Prostate cancer: hard nodule or disproportionate antigen level
      Urethral stricture: previous instrumentation and a plateau flow curve
      Neurogenic bladder: neurologic disease with abnormal urodynamics
      Bladder neck obstruction: tight neck with a small prostate
      Overactive bladder: urgency with normal flow
  - name: Acute bacterial prostatitis
    synonyms: [acute prostatitis, category I prostatitis]
    chinese_names: [急性细菌性前列腺炎, 急性前列腺炎]
    ages: [20, 80]
    frequency: uncommon
    sex: male
    dangerous: true
    key_points:
      history:
        - Abrupt fever, chills, perineal pain and dysuria with poor stream or retention
        - May follow prostate biopsy, catheterization or cystoscopy
      examination:
        - Exquisitely tender, warm, boggy prostate on gentle palpation; fluctuance suggests abscess
      tests:
        - Pyuria and leukocytosis, with urine or blood cultures usually growing gram-negative rods
        - Prostate-specific antigen is transiently raised; transrectal ultrasound or CT looks for abscess if fever persists
    hallmarks: [tender boggy prostate / 前列腺触痛明显 / 前列腺肿胀压痛 / exquisitely tender prostate, perineal pain / 会阴部疼痛, fever / 发热]
    findings: [chills / 寒战, dysuria / 尿痛, urinary frequency / 尿频, difficulty voiding / urinary retention / 排尿困难, pyuria / 尿白细胞升高, leukocytosis / 血白细胞升高, recent prostate biopsy / 前列腺穿刺后, elevated PSA / PSA升高, low back pain / 腰骶痛]
    differentials:
      Prostatic abscess: fluctuant gland and persistent fever
      Acute pyelonephritis: flank tenderness with a nontender prostate
      Cystitis: afebrile with a nontender prostate
      Chronic prostatitis: months of pain without fever
      Perianal abscess: tender swelling beside the anus
  - name: Chronic prostatitis
    subtypes: [chronic bacterial prostatitis, chronic nonbacterial prostatitis, chronic prostatitis/chronic pelvic pain syndrome, CP/CPPS, prostatodynia, 慢性细菌性前列腺炎, 慢性非细菌性前列腺炎, 慢性盆腔疼痛综合征]
    chinese_names: [慢性前列腺炎]
    ages: [20, 60]
    frequency: common
    sex: male
    key_points:
      history:
        - Perineal, penile or ejaculatory pain for at least 3 months, with variable voiding symptoms
        - The bacterial form causes relapsing urinary infections with the same organism
      examination:
        - Afebrile, with a normal or mildly tender prostate and often tender pelvic floor muscles
      tests:
        - Prostatic secretions may show over 10 white cells per high-power field and fewer lecithin bodies
        - Cultures before and after massage localize bacteria to the prostate in only about 10%
    hallmarks: [chronic perineal pain / 会阴部胀痛 / 会阴坠胀, painful ejaculation / 射精痛, leukocytes in prostatic secretions / 前列腺液白细胞增多]
    findings: [urinary frequency / 尿频, incomplete emptying / 尿不尽, white drip after voiding / 尿道滴白, reduced lecithin bodies / 卵磷脂小体减少, mildly tender prostate / 前列腺轻压痛, recurrent urinary infections / 反复尿路感染, prostatic calcification / 前列腺钙化 / 前列腺回声不均, prolonged sitting / 久坐, lumbosacral ache / 腰骶酸痛]
    against: [high fever / 高热]
    differentials:
      Acute bacterial prostatitis: fever and an exquisitely tender gland
      Interstitial cystitis: pain tied to bladder filling
      Benign prostatic hyperplasia: painless obstruction in an older man
      Urethritis: discharge after sexual exposure
  - name: Urinary retention
    synonyms: [retention of urine, ischuria]
    subtypes: [acute urinary retention, chronic urinary retention, postoperative urinary retention, 急性尿潴留, 慢性尿潴留, 术后尿潴留]
    chinese_names: [尿潴留]
    ages: [45, 90]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Painful inability to void if acute; painless overflow dribbling if chronic
        - Precipitated by prostatic enlargement, anesthesia, anticholinergics, opioids or constipation
      examination:
        - Rounded suprapubic swelling, dull to percussion; saddle anesthesia points to a spinal cause
      tests:
        - Bladder scan or catheterization shows a full bladder, often over 500 mL, unlike anuria
        - Postvoid residual persistently over 300 mL indicates chronic retention
    hallmarks: [inability to void / 不能排尿 / 小便解不出 / unable to urinate, distended bladder / palpable suprapubic mass / 膀胱过度充盈 / 下腹膨隆 / suprapubic fullness, large postvoid residual / large volume on catheterization / 大量残余尿]
    findings: [suprapubic pain / 下腹胀痛, suprapubic dullness / 耻骨上叩诊浊音, enlarged prostate / 前列腺增生, anticholinergic drug / antihistamine / opioid / 抗胆碱药, recent anesthesia / 麻醉术后, dribbling / 尿液滴沥, bilateral hydronephrosis / 双肾积水, agitation / 烦躁]
    against: [empty bladder / 膀胱空虚]
    differentials:
      Cauda equina syndrome: saddle anesthesia and leg weakness
      Acute kidney injury: anuria with an empty bladder
      Bladder rupture: trauma with free fluid and hematuria
      Neurogenic bladder: chronic neurologic disease
  - name: Urethral stricture
    synonyms: [urethral stenosis, stricture of the urethra, urethral narrowing]
    subtypes: [bulbar urethral stricture, 外伤性尿道狭窄, 前尿道狭窄, 后尿道狭窄]
    chinese_names: [尿道狭窄]
    ages: [20, 80]
    frequency: uncommon
    key_points:
      history:
        - Progressively thin or spraying stream with straining and postvoid dribbling
        - Previous catheter, transurethral surgery, straddle injury, urethritis or hypospadias repair
      examination:
        - Urethral induration, a narrow meatus or lichen sclerosus; a catheter will not pass
      tests:
        - Uroflowmetry gives a prolonged, low, plateau-shaped curve
        - Retrograde urethrography or urethroscopy shows the site and length of a fixed scarred narrowing
    hallmarks: [narrowing on urethrography / 尿道造影示狭窄, previous urethral trauma / previous urethral instrumentation / 尿道外伤史 / 经尿道手术史, thin stream / spraying stream / 尿线变细 / 尿线分叉]
    findings: [straining to void / 排尿费力, catheter will not pass / 导尿管插入困难, incomplete emptying / 尿不尽, postvoid dribbling / 尿后滴沥, previous gonorrhea / 淋病史, low flat flow curve / 尿流率降低, recurrent urinary infections / 反复尿路感染, previous dilation / 尿道扩张史]
    differentials:
      Benign prostatic hyperplasia: large prostate with an open urethra
      Urethral stone: sudden painful blockage
      Bladder neck obstruction: narrowing at the bladder outlet
      Neurogenic bladder: neurologic signs and easy catheterization
  - name: Overactive bladder
    synonyms: [OAB, overactive bladder syndrome, urgency-frequency syndrome]
    chinese_names: [膀胱过度活动症, 膀胱过度活动综合征]
    ages: [30, 90]
    frequency: common
    key_points:
      history:
        - Sudden hard-to-defer urgency, usually with frequency and nocturia, with or without urge leakage
        - No bladder pain or dysuria
      examination:
        - No palpable bladder, sacral neurologic deficit or immediate leakage on coughing
      tests:
        - Normal urinalysis and low residual volume exclude infection and overflow
        - Diary shows frequent small voids, typically 8 or more daily; urodynamics may show involuntary detrusor contractions
    hallmarks: [urgency / sudden urge to void / 尿急 / 憋不住尿, urinary frequency / 尿频]
    findings: [nocturia / 夜尿增多, small voided volumes / 每次尿量少, normal urinalysis / 尿常规正常, normal postvoid residual / 无残余尿, involuntary detrusor contractions / 逼尿肌不稳定收缩, caffeine intake / 饮咖啡浓茶, urge leakage / 急迫性漏尿]
    against: [dysuria / 尿痛, pyuria / 尿白细胞升高, large postvoid residual / 大量残余尿]
    differentials:
      Bladder cancer: hematuria or abnormal cytology
      Cystitis: dysuria and bacteriuria
      Interstitial cystitis: pain on bladder filling
      Neurogenic bladder: underlying neurologic disease
      Stress urinary incontinence: leaks on coughing without urge
  - name: Stress urinary incontinence
    synonyms: [stress incontinence, SUI, genuine stress incontinence, urodynamic stress incontinence]
    subtypes: [postprostatectomy incontinence, intrinsic sphincter deficiency, 女性压力性尿失禁]
    chinese_names: [压力性尿失禁, 张力性尿失禁]
    ages: [30, 80]
    frequency: common
    key_points:
      history:
        - Small leaks on coughing, laughing, lifting or running, without preceding urge
        - Vaginal deliveries, menopause, obesity or prostatectomy
      examination:
        - Urine escapes at the instant of coughing with a full bladder
        - Urethral hypermobility over 30 degrees, sometimes with cystocele
      tests:
        - Normal postvoid residual; urodynamics shows leakage with raised abdominal pressure and no detrusor contraction
    hallmarks: [leakage with coughing / leakage with sneezing / 咳嗽漏尿 / 打喷嚏漏尿 / loses urine when coughing, leakage with exercise / leakage with laughing / 运动时漏尿 / 大笑漏尿 / leaks urine when lifting]
    findings: [positive cough stress test / 压力试验阳性, urethral hypermobility / positive Q-tip test / 尿道活动度增大, multiple vaginal deliveries / 多次顺产, postmenopausal / 绝经后, obesity / 肥胖, normal postvoid residual / 无残余尿, cystocele / 阴道前壁膨出, dry at night / 夜间不漏尿, previous prostatectomy / 前列腺术后]
    against: [large postvoid residual / 大量残余尿, continuous leakage / 持续漏尿]
    differentials:
      Urge urinary incontinence: leaks follow a sudden urge
      Overflow incontinence: dribbling with a large residual
      Vesicovaginal fistula: continuous vaginal leakage after surgery
      Urethral diverticulum: postvoid dribble with a vaginal wall mass
  - name: Neurogenic bladder
    synonyms: [neurogenic lower urinary tract dysfunction, neuropathic bladder, neurogenic bladder dysfunction]
    subtypes: [diabetic cystopathy, detrusor-sphincter dyssynergia, neurogenic detrusor overactivity, 糖尿病膀胱]
    chinese_names: [神经源性膀胱, 神经源性膀胱功能障碍, 神经源性下尿路功能障碍]
    ages: [5, 85]
    frequency: uncommon
    key_points:
      history:
        - Incontinence, poor emptying or lost bladder sensation, often with bowel dysfunction
        - Spinal injury, spina bifida, multiple sclerosis, stroke, diabetes or radical pelvic surgery
      examination:
        - Abnormal perineal sensation, anal tone, bulbocavernosus reflex or leg reflexes
      tests:
        - Urodynamics shows detrusor overactivity, sphincter dyssynergia, poor compliance or an acontractile detrusor
        - Imaging may show large residuals, a trabeculated pine-cone bladder and bilateral hydronephrosis
    hallmarks: [spinal cord injury / spina bifida / multiple sclerosis / 脊髓损伤 / 脊柱裂, reduced bladder sensation / 膀胱感觉减退, detrusor-sphincter dyssynergia / acontractile detrusor / 逼尿肌收缩无力]
    findings: [large postvoid residual / 残余尿增多, difficulty voiding / 排尿困难, urinary incontinence / 尿失禁, long-standing diabetes / 糖尿病多年, trabeculated bladder / 膀胱小梁形成, bilateral hydronephrosis / 双肾积水, recurrent urinary infections / 反复尿路感染, reduced anal tone / 肛门括约肌松弛, constipation / 便秘]
    differentials:
      Cauda equina syndrome: new back pain with saddle anesthesia
      Benign prostatic hyperplasia: large prostate with normal neurology
      Overactive bladder: urgency without neurologic disease
      Urethral stricture: fixed narrowing on urethrography
  - name: Interstitial cystitis
    synonyms: [bladder pain syndrome, painful bladder syndrome, IC/BPS]
    chinese_names: [间质性膀胱炎, 膀胱疼痛综合征]
    ages: [25, 70]
    frequency: uncommon
    key_points:
      history:
        - Over 6 weeks of bladder pain that builds with filling and eases after voiding, mostly in women
        - Very frequent day and night voiding to relieve pain rather than avoid leakage
      examination:
        - Tender bladder base and levator muscles on pelvic examination
      tests:
        - Repeatedly sterile urine cultures and negative cytology
        - Cystoscopy may show Hunner lesions and reduced capacity; glomerulations are nonspecific
    hallmarks: [pain with bladder filling / 憋尿时疼痛, pain relieved by voiding / 排尿后疼痛缓解, Hunner lesions / glomerulations / Hunner溃疡 / 黏膜点状出血]
    findings: [urinary frequency / 尿频, negative urine culture / 尿培养阴性, chronic suprapubic pain / 长期耻骨上疼痛, urgency / 尿急, nocturia / 夜尿增多, dyspareunia / 性交痛, normal urinalysis / 尿常规正常, small bladder capacity / 膀胱容量减小]
    against: [positive urine culture / 尿培养阳性, fever / 发热]
    differentials:
      Bladder cancer: hematuria with abnormal cytology
      Cystitis: acute onset with bacteriuria
      Overactive bladder: urgency without pain
      Endometriosis: pain cycling with menses
  - name: Testicular torsion
    synonyms: [torsion of the testis, spermatic cord torsion, twisted testicle]
    chinese_names: [睾丸扭转, 精索扭转]
    ages: [10, 25]
    frequency: uncommon
    sex: male
    dangerous: true
    key_points:
      history:
        - Adolescent with sudden severe one-sided scrotal or lower abdominal pain and vomiting, often waking from sleep
      examination:
        - High-riding, horizontal, very tender testis with absent cremasteric reflex
        - Elevating the scrotum gives no relief
      tests:
        - Doppler shows absent or reduced testicular flow and a whirlpool cord; preserved flow does not exclude it
        - Urinalysis is normal; the twisted cord is confirmed at exploration
    hallmarks: [sudden severe testicular pain / 突发睾丸剧痛 / acute scrotal pain, absent cremasteric reflex / 提睾反射消失 / testis does not rise on stroking thigh, high-riding testis / horizontal lie / 睾丸上抬 / 睾丸横位 / elevated testicle, absent testicular blood flow / 睾丸血流消失 / 睾丸血流减少]
    findings: [nausea / vomiting / 恶心呕吐, scrotal swelling / 阴囊肿胀, pain unrelieved by elevation / 托起阴囊疼痛加重, whirlpool sign / 精索漩涡征, onset during sleep / onset after sport / 睡眠中痛醒, lower abdominal pain / 下腹痛, normal urinalysis / 尿常规正常]
    against: [increased testicular blood flow / 睾丸血流丰富, pyuria / 尿白细胞升高]
    differentials:
      Strangulated hernia: irreducible groin mass with obstruction
      Epididymitis: gradual onset with pyuria and increased flow
      Torsion of the testicular appendage: upper pole blue dot with preserved flow
      Orchitis: fever or parotitis with increased flow
  - name: Epididymitis
    synonyms: [acute epididymitis]
    subtypes: [epididymo-orchitis, chronic epididymitis, 附睾睾丸炎, 慢性附睾炎]
    chinese_names: [附睾炎, 急性附睾炎]
    ages: [16, 75]
    frequency: common
    sex: male
    key_points:
      history:
        - One-sided scrotal pain and swelling building over days, often with dysuria or fever
        - Sexual exposure in younger men; outlet obstruction or instrumentation in older men
      examination:
        - Swollen tender epididymis behind a normally positioned testis, with intact cremasteric reflex and sometimes relief on elevation; neither excludes torsion
      tests:
        - Doppler shows an enlarged epididymis with increased blood flow
        - Pyuria, with chlamydia, gonococcus or enteric bacteria identified in urine
    hallmarks: [tender swollen epididymis / posterior testicular tenderness / 附睾肿大压痛, increased epididymal blood flow / 附睾血流丰富, pain relieved by scrotal elevation / Prehn sign / 托起阴囊疼痛减轻 / lifting testicle relieves pain]
    findings: [gradual scrotal pain / 阴囊疼痛, scrotal swelling / scrotal erythema / 阴囊红肿, dysuria / 尿痛, fever / 发热, pyuria / 尿白细胞升高, intact cremasteric reflex / 提睾反射存在, unprotected sex / urethral discharge / 不洁性生活, pain radiating to groin / 向腹股沟放射]
    against: [absent testicular blood flow / 睾丸血流消失, high-riding testis / 睾丸上抬]
    differentials:
      Testicular torsion: sudden pain, high testis and absent flow
      Fournier gangrene: crepitus, necrosis and toxicity
      Testicular cancer: painless intratesticular mass
      Orchitis: the testis itself is swollen, often after mumps
  - name: Orchitis
    synonyms: [acute orchitis, testicular inflammation, orchiditis]
    subtypes: [mumps orchitis, viral orchitis, bacterial orchitis, 腮腺炎性睾丸炎]
    chinese_names: [睾丸炎, 急性睾丸炎]
    ages: [13, 65]
    frequency: uncommon
    sex: male
    key_points:
      history:
        - Testicular pain and swelling with high fever and malaise
        - Typically 4 to 8 days after mumps parotitis in a postpubertal male, or spreading from the epididymis
      examination:
        - Diffusely enlarged, firm, tender testis in normal lie, under red edematous scrotal skin
      tests:
        - Doppler shows a swollen hypoechoic testis with increased flow
        - Mumps IgM or viral RNA supports a viral cause; pyuria suggests a bacterial one
    hallmarks: [diffusely swollen tender testis / 睾丸肿大压痛, increased testicular blood flow / 睾丸血流丰富, recent parotitis / recent mumps / 近期腮腺炎]
    findings: [testicular pain / 睾丸疼痛, fever / 发热, scrotal erythema / 阴囊红肿, malaise / myalgia / 全身不适, heterogeneous testicular echotexture / 睾丸回声不均, reactive hydrocele / 少量鞘膜积液, unvaccinated / 未接种疫苗]
    against: [absent testicular blood flow / 睾丸血流消失]
    differentials:
      Testicular torsion: sudden onset with absent flow
      Epididymitis: tenderness confined behind the testis
      Testicular cancer: painless solid mass
  - name: Testicular cancer
    synonyms: [testicular malignancy, testis cancer, testicular carcinoma]
    subtypes: [testicular germ cell tumor, 睾丸生殖细胞肿瘤]
    chinese_names: [睾丸癌, 睾丸恶性肿瘤]
    ages: [15, 50]
    frequency: uncommon
    sex: male
    key_points:
      history:
        - Painless testicular lump or heaviness at age 15 to 40, sometimes with previous cryptorchidism
      examination:
        - Hard mass within the testis that does not transilluminate; occasionally gynecomastia
      tests:
        - Ultrasound shows a solid, vascular, usually hypoechoic intratesticular mass
        - Alpha-fetoprotein, chorionic gonadotropin or lactate dehydrogenase may be raised; pure seminoma does not raise alpha-fetoprotein
        - Histology of the removed testis confirms; CT seeks retroperitoneal nodes
    hallmarks: [painless testicular mass / firm testicular nodule / 睾丸无痛性肿大 / 睾丸硬块, solid intratesticular mass / 睾丸实性占位]
    findings: [does not transilluminate / 透光试验阴性, scrotal heaviness / 阴囊坠胀, previous cryptorchidism / 隐睾病史, elevated alpha-fetoprotein / 甲胎蛋白升高, elevated hCG / HCG升高, elevated lactate dehydrogenase / 乳酸脱氢酶升高, retroperitoneal lymphadenopathy / 腹膜后淋巴结肿大, gynecomastia / 乳房发育, back pain / 腰背痛]
    against: [transilluminates / 透光试验阳性]
    differentials:
      Testicular torsion: sudden pain with absent flow
      Epididymitis: tender epididymis with pyuria
      Hydrocele: transilluminating fluid around a normal testis
      Epididymal cyst: cyst separate from the testis
      Adenomatoid tumor: small solid mass outside the testis
  - name: Hydrocele
    synonyms: [testicular hydrocele, scrotal hydrocele]
    subtypes: [communicating hydrocele, noncommunicating hydrocele, spermatic cord hydrocele, 交通性鞘膜积液, 精索鞘膜积液]
    chinese_names: [鞘膜积液, 睾丸鞘膜积液]
    ages: [0, 80]
    frequency: common
    sex: male
    key_points:
      history:
        - Painless, slowly enlarging scrotal swelling in an infant or older man
        - Communicating forms enlarge through the day and shrink overnight
      examination:
        - Smooth fluctuant swelling that transilluminates and makes the testis hard to feel
        - Fingers can get above it, and there is no cough impulse
      tests:
        - Ultrasound shows anechoic fluid surrounding the testis within the tunica vaginalis, without bowel or tumor
    hallmarks: [transilluminates / 透光试验阳性, fluid surrounding testis / 睾丸周围液性暗区 / 鞘膜腔无回声区]
    findings: [painless scrotal swelling / 阴囊无痛性肿大, smooth fluctuant swelling / 囊性感, testis difficult to palpate / 睾丸触不清, size varies through the day / 平卧后缩小, scrotal heaviness / 阴囊坠胀, can get above the swelling / 肿物上界可触及, nontender / 无压痛]
    against: [bowel sounds in scrotum / 阴囊内肠管, solid testicular mass / 睾丸实性占位]
    differentials:
      Testicular cancer: solid opaque mass
      Inguinal hernia: cough impulse and no upper border
      Epididymal cyst: testis felt apart from the cyst
      Varicocele: bag of worms that empties when supine
  - name: Varicocele
    synonyms: [scrotal varices, varicose veins of the spermatic cord]
    chinese_names: [精索静脉曲张, 原发性精索静脉曲张]
    ages: [13, 45]
    frequency: common
    sex: male
    key_points:
      history:
        - Young man with infertility or a dragging scrotal ache, usually left-sided, worse standing and relieved lying down
      examination:
        - Bag-of-worms mass above the testis that swells with Valsalva and empties when supine
        - The testis on that side may be smaller
      tests:
        - Doppler shows pampiniform veins of about 3 mm or more with reflux on Valsalva
        - Semen analysis may show reduced count and motility
    hallmarks: [bag of worms / 蚯蚓状团块 / soft tortuous scrotal cords, dilated pampiniform veins / 精索静脉迂曲扩张 / 精索静脉内径增宽, enlarges with Valsalva / venous reflux on Valsalva / 瓦氏试验反流]
    findings: [dull scrotal ache / 阴囊坠胀, worse on standing / 久站加重, decreases when supine / 平卧缓解, left-sided scrotal swelling / 左侧阴囊肿大, infertility / 不育, low sperm motility / 精子活力低, smaller testis / 患侧睾丸变小]
    against: [transilluminates / 透光试验阳性]
    differentials:
      Renal cell carcinoma: new varicocele that stays full when supine
      Inguinal hernia: reducible bulge from the groin
      Hydrocele: smooth transilluminating swelling
      Epididymal cyst: discrete round nodule
  - name: Epididymal cyst
    synonyms: [cyst of the epididymis, spermatic cyst]
    subtypes: [spermatocele, 精液囊肿, 附睾头囊肿]
    chinese_names: [附睾囊肿]
    ages: [20, 70]
    frequency: common
    sex: male
    key_points:
      history:
        - Painless scrotal lump found by chance, stable or growing slowly, usually in middle age
      examination:
        - Smooth, round, transilluminating nodule above and behind the testis
        - The testis is felt separately from the lump
      tests:
        - Ultrasound shows a thin-walled avascular cyst, usually in the epididymal head; internal echoes suggest spermatocele
    hallmarks: [anechoic epididymal lesion / 附睾头无回声区 / 附睾囊性结节, nodule separate from testis / lump above the testis / 睾丸上方小结节]
    findings: [painless scrotal lump / 阴囊无痛性肿物, transilluminates / 透光试验阳性, smooth round nodule / 光滑圆形, incidental finding / 体检发现, nontender / 无压痛, mild scrotal heaviness / 阴囊轻度坠胀, normal testis / 睾丸正常]
    against: [solid testicular mass / 睾丸实性占位]
    differentials:
      Testicular cancer: solid mass within the testis
      Hydrocele: fluid surrounds the testis
      Varicocele: veins that swell with Valsalva
      Epididymitis: tender hyperemic epididymis
  - name: Cryptorchidism
    synonyms: [undescended testis, undescended testicle, cryptorchism, maldescended testis]
    chinese_names: [隐睾, 隐睾症, 睾丸下降不全, 睾丸未降]
    ages: [0, 10]
    frequency: common
    sex: male
    key_points:
      history:
        - Testis absent from the scrotum since birth and still undescended at 6 months; commoner after prematurity
      examination:
        - Empty, underdeveloped hemiscrotum with the testis in the groin or impalpable
        - Unlike a retractile testis, it will not stay in the scrotum when drawn down
      tests:
        - Ultrasound may locate an inguinal testis but cannot exclude an abdominal one; laparoscopy is definitive
        - Bilateral impalpable testes call for karyotype and hormone tests
    hallmarks: [empty scrotum / nonpalpable testis / 阴囊空虚 / 阴囊内未触及睾丸, testis in inguinal canal / 腹股沟区睾丸]
    findings: [absent from scrotum since birth / 出生后即发现, underdeveloped hemiscrotum / 阴囊发育差, prematurity / 早产, groin lump / 腹股沟包块, small testis / 睾丸偏小, cannot be brought into scrotum / 不能推入阴囊, infertility / 不育]
    differentials:
      Congenital adrenal hyperplasia: virilized girl with no gonads and salt wasting
      Testicular torsion: acute pain in groin or scrotum
      Inguinal hernia: reducible bulge with a scrotal testis
      Androgen insensitivity syndrome: undervirilized genitalia with a 46,XY karyotype
  - name: Phimosis
    synonyms: [tight foreskin, nonretractile foreskin, preputial stenosis]
    subtypes: [physiologic phimosis, pathologic phimosis]
    chinese_names: [包茎, 包皮口狭窄]
    ages: [3, 70]
    frequency: common
    sex: male
    key_points:
      history:
        - Foreskin cannot be drawn back, with ballooning on voiding, painful erections or repeated inflammation
        - Nonretractility without scarring is physiologic in young boys
      examination:
        - Narrow preputial opening prevents exposure of the glans
        - A white, thickened, fissured ring indicates pathologic scarring, often lichen sclerosus
      tests:
        - Diagnosed on inspection; glucose testing looks for diabetes when acquired in adulthood
    hallmarks: [foreskin cannot be retracted / 包皮不能上翻, narrow preputial opening / 包皮口狭小]
    findings: [glans cannot be exposed / 龟头不能外露, ballooning on voiding / 排尿时包皮鼓起, recurrent balanitis / 反复包皮红肿, white scarred ring / 包皮口瘢痕, smegma / 包皮垢, painful erections / 勃起疼痛, thin stream / 尿线细, uncircumcised / 未行包皮环切]
    against: [foreskin retracts easily / 包皮可上翻]
    differentials:
      Paraphimosis: retracted foreskin trapped behind a swollen glans
      Penile cancer: hard lump or bloody discharge under the foreskin
      Redundant prepuce: long foreskin that retracts freely
      Balanitis: inflamed glans with a retractile foreskin
  - name: Balanitis
    synonyms: [inflammation of the glans penis]
    subtypes: [candidal balanitis, balanoposthitis, Zoon balanitis, 念珠菌性龟头炎]
    chinese_names: [龟头炎, 包皮龟头炎, 阴茎头炎, 阴茎头包皮炎, 包皮炎]
    ages: [2, 75]
    frequency: common
    sex: male
    key_points:
      history:
        - Sore, itchy glans with odor in an uncircumcised male
        - Diabetes, poor hygiene, irritant soaps or recent antibiotics
      examination:
        - Red, swollen glans with exudate under the foreskin rather than from the meatus
        - Satellite papules and curdy debris suggest Candida
      tests:
        - Subpreputial swab identifies yeast or bacteria; biopsy of a persistent plaque excludes carcinoma in situ
    hallmarks: [red swollen glans / 龟头红肿 / 包皮红肿, discharge under foreskin / 包皮内分泌物]
    findings: [penile itching / 龟头瘙痒, sore glans / 龟头疼痛, uncircumcised / 包皮过长, foul odor / 异味, diabetes / 糖尿病, poor hygiene / smegma / 包皮垢, satellite papules / 龟头红色丘疹, superficial erosions / 糜烂]
    differentials:
      Paraphimosis: constricting band behind the glans
      Penile cancer: persistent indurated lesion
      Genital herpes: grouped painful vesicles
      Psoriasis: well-defined plaques here and elsewhere
  - name: Penile cancer
    synonyms: [penile carcinoma, carcinoma of the penis, penile squamous cell carcinoma]
    chinese_names: [阴茎癌, 阴茎恶性肿瘤, 阴茎鳞状细胞癌]
    ages: [45, 85]
    frequency: rare
    sex: male
    key_points:
      history:
        - Older man with a nonhealing, usually painless penile sore or lump, bleeding or foul discharge
        - Phimosis, human papillomavirus, lichen sclerosus or smoking
      examination:
        - Indurated ulcer or cauliflower-like growth on the glans or foreskin, sometimes with hard inguinal nodes
      tests:
        - Biopsy shows squamous cell carcinoma; MRI or ultrasound assesses invasion of the corpora
    hallmarks: [cauliflower-like penile mass / 阴茎菜花样肿物, nonhealing penile ulcer / 龟头溃疡经久不愈]
    findings: [indurated glans lesion / 龟头硬结, phimosis / uncircumcised / 包茎, foul discharge / 恶臭分泌物, inguinal lymphadenopathy / 腹股沟淋巴结肿大, bleeds on contact / 触之易出血, human papillomavirus / HPV感染, smoking / 吸烟, squamous carcinoma on biopsy / 活检示鳞癌]
    differentials:
      Syphilis: clean chancre that heals, with positive serology
      Genital warts: soft papules without induration
      Balanitis: diffuse redness that clears with treatment
      Bowen disease: red plaque without invasion
  - name: Priapism
    synonyms: [prolonged penile erection]
    subtypes: [ischemic priapism, low-flow priapism, high-flow priapism, nonischemic priapism, stuttering priapism]
    chinese_names: [阴茎异常勃起, 阴茎异常勃起症]
    ages: [8, 65]
    frequency: uncommon
    sex: male
    dangerous: true
    key_points:
      history:
        - Erection lasting over 4 hours without sexual stimulation
        - Sickle cell disease, leukemia, intracavernosal injections or trazodone; perineal trauma in the nonischemic form
      examination:
        - Rigid painful corpora with a soft glans if ischemic; partly rigid and painless if nonischemic
      tests:
        - Ischemic cavernosal blood has oxygen under 30 mmHg, carbon dioxide over 60 mmHg and pH under 7.25
        - Doppler shows absent cavernosal flow if ischemic, otherwise an arterial fistula
    hallmarks: [persistent erection / erection lasting hours / 阴茎持续勃起, rigid corpora with soft glans / 海绵体坚硬而龟头软]
    findings: [penile pain / 阴茎胀痛, unrelated to sexual stimulation / 无性刺激, sickle cell disease / 镰状细胞病, trazodone / sildenafil / 曲唑酮, intracavernosal injection / 海绵体注射, dark acidotic cavernosal blood / 海绵体血暗红, perineal trauma / 会阴外伤, leukemia / 白血病]
    differentials:
      Penile fracture: snap followed by immediate detumescence
      Paraphimosis: swollen glans with a soft shaft
      Peyronie disease: plaque and curvature with normal detumescence
  - name: Erectile dysfunction
    synonyms: [impotence, male erectile disorder, erectile failure]
    subtypes: [psychogenic erectile dysfunction, vasculogenic erectile dysfunction, drug-induced erectile dysfunction]
    chinese_names: [勃起功能障碍, 阴茎勃起功能障碍, 阳痿]
    ages: [30, 80]
    frequency: common
    sex: male
    key_points:
      history:
        - Persistent inability to attain or keep an erection sufficient for intercourse
        - Gradual onset with vascular risk factors suggests organic disease; preserved morning erections suggest a psychogenic cause
      examination:
        - Weak pulses, small testes, penile plaques or neuropathy point to the cause
      tests:
        - Five-item International Index of Erectile Function score of 21 or less
        - Morning testosterone, glucose and lipids; penile Doppler detects arterial insufficiency or venous leak
    hallmarks: [difficulty achieving erection / 勃起困难 / 不能勃起, difficulty maintaining erection / 勃起不坚 / 中途疲软]
    findings: [reduced morning erections / 晨勃减少, diabetes / 糖尿病, hypertension / 高血压, smoking / 吸烟, antidepressant / beta-blocker / 抗抑郁药, performance anxiety / relationship stress / 焦虑, previous prostatectomy / 前列腺术后, low IIEF-5 score / IIEF-5评分低]
    differentials:
      Aortoiliac occlusive disease: buttock claudication and weak femoral pulses
      Prolactinoma: low libido with high prolactin
      Premature ejaculation: erection lost only after early ejaculation
      Major depressive disorder: low mood and loss of interest
      Peyronie disease: plaque with curvature
  - name: Renal trauma
    synonyms: [blunt renal injury, kidney trauma, traumatic renal injury]
    subtypes: [renal laceration, renal contusion, kidney rupture, renal pedicle injury, 肾挫伤, 肾挫裂伤, 肾破裂]
    chinese_names: [肾外伤, 肾脏损伤, 肾损伤, 肾脏外伤]
    ages: [10, 65]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Flank pain and hematuria after a blow, fall, rapid deceleration or penetrating wound
      examination:
        - Flank bruising, tenderness or an expanding mass, often with lower rib fractures or shock
      tests:
        - Contrast CT shows contusion, laceration, perirenal hematoma or devascularization, graded I to V
        - Delayed images reveal urine leakage from the collecting system
        - Hematuria does not track severity and may be absent in pedicle injury
    hallmarks: [blow to the flank / flank trauma / 腰部外伤 / 腰部撞击, hematuria after trauma / 外伤后血尿, perirenal hematoma / renal laceration on CT / 肾周血肿 / 肾实质裂伤]
    findings: [flank pain / 腰痛, flank ecchymosis / 腰部瘀斑, lower rib fractures / 下位肋骨骨折, costovertebral angle tenderness / 肾区叩击痛, motor vehicle collision / fall / 车祸 / 摔伤, hypotension / 低血压, subcapsular hematoma / 包膜下血肿, urine extravasation / 尿外渗]
    differentials:
      Splenic rupture: left shoulder pain with hemoperitoneum
      Liver laceration: right upper abdominal injury on CT
      Bladder rupture: pelvic fracture with a leak on cystography
      Ureteral injury: delayed contrast leak with an intact kidney
  - name: Urethral injury
    synonyms: [urethral trauma, urethral rupture, urethral disruption, urethral tear]
    subtypes: [posterior urethral injury, anterior urethral injury, bulbar urethral injury, membranous urethral injury, 尿道球部损伤, 后尿道损伤, 前尿道损伤]
    chinese_names: [尿道损伤, 尿道外伤, 尿道断裂]
    ages: [15, 65]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Pain and inability to void after pelvic fracture, straddle fall or traumatic catheterization, usually in a man
      examination:
        - Blood at the meatus with a distended bladder
        - Butterfly perineal hematoma in bulbar injury; high-riding prostate in posterior injury
      tests:
        - Retrograde urethrography shows contrast extravasation, with no bladder filling if the rupture is complete
    hallmarks: [blood at urethral meatus / 尿道口滴血 / blood at tip of penis, extravasation on retrograde urethrogram / 尿道造影剂外渗, straddle injury / 骑跨伤]
    findings: [pelvic fracture / 骨盆骨折, inability to void / 不能排尿, high-riding prostate / 前列腺上浮, perineal hematoma / scrotal hematoma / 会阴血肿, distended bladder / 膀胱充盈, catheter will not pass / 导尿管不能插入, traumatic catheterization / 暴力导尿]
    differentials:
      Bladder rupture: normal urethrogram with a leak on cystography
      Penile fracture: snap during intercourse with shaft hematoma
      Renal trauma: flank injury with normal voiding
  - name: Fournier gangrene
    synonyms: [perineal necrotizing fasciitis, necrotizing fasciitis of the genitalia, idiopathic scrotal gangrene]
    chinese_names: [富尼埃坏疽, Fournier坏疽, 阴囊坏疽, 会阴部坏死性筋膜炎]
    ages: [40, 80]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Rapidly worsening genital or perineal pain with fever, typically in a diabetic, alcoholic or immunosuppressed man
      examination:
        - Tenderness beyond the visible scrotal redness, with systemic toxicity
        - Dusky or black skin, crepitus and foul discharge; the testes are usually spared
      tests:
        - CT shows gas and fluid tracking along perineal fascia, but absent gas does not exclude it
        - Exploration confirms necrotic fascia, with polymicrobial cultures
    hallmarks: [perineal crepitus / scrotal crepitus / 捻发音, black scrotal skin / perineal necrosis / 阴囊皮肤发黑坏死, gas in perineal tissues / 会阴皮下积气]
    findings: [severe perineal pain / pain out of proportion / 会阴剧痛, rapidly spreading scrotal swelling / 阴囊红肿迅速扩散, fever / 高热, diabetes / 糖尿病, foul discharge / 恶臭分泌物, hypotension / 低血压, leukocytosis / 血白细胞升高, SGLT2 inhibitor / 列净类药物]
    differentials:
      Testicular torsion: high testis with absent flow and healthy skin
      Cellulitis: no necrosis, gas or disproportionate pain
      Perianal abscess: localized fluctuant swelling
      Epididymitis: tenderness confined to the epididymis
  - name: Adrenal adenoma
    synonyms: [adrenocortical adenoma, adrenal cortical adenoma, adenoma of the adrenal gland]
    subtypes: [nonfunctioning adrenal adenoma, 肾上腺无功能腺瘤]
    chinese_names: [肾上腺腺瘤, 肾上腺皮质腺瘤]
    ages: [35, 80]
    frequency: common
    key_points:
      history:
        - Usually found incidentally on abdominal imaging; most are nonfunctioning
      examination:
        - Normal unless secretion causes hypertension or cushingoid features
      tests:
        - Homogeneous, well-defined adrenal nodule, usually under 4 cm, measuring 10 Hounsfield units or less unenhanced
        - Absolute contrast washout over 60% or signal loss on opposed-phase MRI supports it
        - Dexamethasone suppression and aldosterone-to-renin ratio assess secretion; normal metanephrines argue against pheochromocytoma
    hallmarks: [small homogeneous adrenal nodule / 肾上腺结节 / 肾上腺占位, low attenuation adrenal mass / lipid-rich adrenal mass / 肾上腺低密度结节]
    findings: [incidental finding / 体检发现, well-defined margins / 边界清晰, rapid contrast washout / 造影剂快速廓清, signal loss on opposed-phase MRI / 反相位信号减低, hypertension / 高血压, normal metanephrines / 儿茶酚胺正常, hypoechoic adrenal lesion / 肾上腺区低回声, hypokalemia / 低血钾]
    against: [elevated metanephrines / 甲氧基肾上腺素升高, local invasion / 侵犯周围组织]
    differentials:
      Pheochromocytoma: spells with raised metanephrines
      Adrenocortical carcinoma: large, irregular, necrotic mass
      Primary aldosteronism: hypertension with a high aldosterone-to-renin ratio
      Cushing syndrome: striae and unsuppressed cortisol
  - name: Paraphimosis
    synonyms: [trapped foreskin]
    chinese_names: [嵌顿包茎, 包皮嵌顿, 嵌顿性包茎]
    ages: [3, 85]
    frequency: uncommon
    sex: male
    dangerous: true
    key_points:
      history:
        - Painful swelling after the foreskin is left retracted, often after catheterization or intercourse
      examination:
        - Tight band behind a congested glans, with an edematous collar of foreskin
      tests:
        - Diagnosed on inspection; a dusky or black glans indicates ischemia
    hallmarks: [retracted foreskin cannot be reduced / 包皮上翻后不能复位, constricting band behind glans / 冠状沟狭窄环]
    findings: [swollen glans / 龟头肿胀, edematous foreskin / 包皮水肿, penile pain / 阴茎疼痛, recent catheterization / 近期导尿, uncircumcised / 未行包皮环切, dusky glans / 龟头青紫, difficulty voiding / 排尿困难]
    against: [circumcised / 包皮环切术后]
    differentials:
      Phimosis: foreskin cannot be drawn back
      Balanitis: inflammation without a constricting ring
      Priapism: rigid shaft with a soft glans
  - name: Penile fracture
    synonyms: [fracture of the penis, rupture of the tunica albuginea of the penis, corpus cavernosum rupture]
    chinese_names: [阴茎折断, 阴茎海绵体破裂, 阴茎白膜破裂]
    ages: [20, 55]
    frequency: rare
    sex: male
    dangerous: true
    key_points:
      history:
        - A crack and sudden pain during intercourse, with immediate loss of erection
      examination:
        - Swollen purple shaft bending away from the tear
      tests:
        - Clinical diagnosis; ultrasound or MRI locates the tear, and urethrography assesses any bleeding
    hallmarks: [snapping sound during intercourse / popping sound / 性交时听到响声, immediate detumescence / 阴茎立即疲软, eggplant deformity / penile hematoma / 阴茎青紫肿胀]
    findings: [sudden penile pain / 阴茎剧痛, penile deviation / 阴茎偏曲, tunica albuginea tear / 白膜连续性中断, forceful bending when erect / 勃起时受暴力, blood at meatus / 尿道口出血, palpable shaft defect / 可触及缺损]
    differentials:
      Urethral injury: meatal blood after a straddle or pelvic injury
      Priapism: erection persists
      Peyronie disease: gradual curvature with a plaque
  - name: Peyronie disease
    synonyms: [induratio penis plastica, penile fibromatosis]
    chinese_names: [阴茎硬结症, 佩罗尼病, 阴茎纤维性海绵体炎]
    ages: [40, 70]
    frequency: uncommon
    sex: male
    key_points:
      history:
        - Acquired curvature and painful erections developing over months
      examination:
        - Firm plaque in the shaft, usually dorsal
      tests:
        - Clinical diagnosis; ultrasound shows tunical thickening or calcification
    hallmarks: [penile curvature on erection / 勃起时阴茎弯曲, palpable penile plaque / 阴茎硬结]
    findings: [painful erections / 勃起疼痛, difficulty with penetration / 性交困难, erectile dysfunction / 勃起不坚, penile shortening / 阴茎缩短, Dupuytren contracture / 掌腱膜挛缩, calcified tunical plaque / 白膜钙化斑, hourglass deformity / 沙漏样畸形]
    differentials:
      Penile fracture: sudden snap with hematoma
      Penile cancer: ulcer or growth on the glans
      Hypospadias: congenital curvature with a ventral meatus
  - name: Hypospadias
    subtypes: [glanular hypospadias, penoscrotal hypospadias, perineal hypospadias]
    chinese_names: [尿道下裂, 先天性尿道下裂]
    ages: [0, 5]
    frequency: uncommon
    sex: male
    key_points:
      history:
        - Misplaced urinary opening seen at birth, with a downward or spraying stream
      examination:
        - Ventral meatus, dorsal hooded foreskin and ventral curvature
      tests:
        - Clinical diagnosis; karyotype and hormone tests are needed if a testis is impalpable
    hallmarks: [ventral urethral opening / meatus on underside of penis / 尿道口位于阴茎腹侧 / 尿道开口异常, dorsal hooded foreskin / 包皮帽状堆积]
    findings: [chordee / ventral penile curvature / 阴茎下弯, downward urinary stream / 尿线向下, sits to urinate / 蹲位排尿, present since birth / 出生即发现, undescended testis / 隐睾, bifid scrotum / 阴囊分裂, inguinal hernia / 腹股沟疝]
    against: [dorsal urethral opening / 尿道口位于背侧]
    differentials:
      Congenital adrenal hyperplasia: virilized girl without palpable gonads
      5-alpha-reductase deficiency: ambiguous genitalia with low dihydrotestosterone
      Bladder exstrophy: dorsal urethral defect with an open bladder
  - name: Posterior urethral valves
    synonyms: [congenital obstructing posterior urethral membrane, PUV]
    chinese_names: [后尿道瓣膜, 后尿道瓣膜症]
    ages: [0, 3]
    frequency: rare
    sex: male
    dangerous: true
    key_points:
      history:
        - Boy with antenatal hydronephrosis, oligohydramnios, poor stream or urinary infection
      examination:
        - Palpable bladder and kidneys, sometimes with respiratory distress
      tests:
        - Voiding cystourethrography shows a dilated posterior urethra; cystoscopy confirms the valves
    hallmarks: [dilated posterior urethra / keyhole sign / 后尿道扩张 / 钥匙孔征, bilateral hydronephrosis / 双肾积水 / bilateral hydroureteronephrosis, distended thick-walled bladder / palpable bladder / 膀胱壁增厚]
    findings: [weak stream / dribbling / 排尿滴沥, oligohydramnios / 羊水过少, bilateral dilated ureters / 双侧输尿管扩张, elevated creatinine / 肌酐升高, pulmonary hypoplasia / 肺发育不良, urinary infection / 尿路感染, delayed first void / 生后排尿延迟, failure to thrive / 发育迟缓]
    differentials:
      Vesicoureteral reflux: normal urethra on voiding study
      Ureteropelvic junction obstruction: normal ureters and bladder
      Neurogenic bladder: spinal defect
      Autosomal recessive polycystic kidney disease: huge echogenic kidneys with an empty bladder
  - name: Bladder exstrophy
    synonyms: [exstrophy of the bladder, ectopia vesicae]
    chinese_names: [膀胱外翻, 先天性膀胱外翻]
    ages: [0, 0.1]
    frequency: rare
    key_points:
      history:
        - Lower abdominal defect leaking urine from birth; no bladder seen on prenatal scans
      examination:
        - Exposed red bladder plate below a low umbilicus, with epispadias or bifid clitoris
      tests:
        - Diagnosed on inspection; radiographs show a widened pubic symphysis
    hallmarks: [exposed bladder mucosa / red mass below umbilicus / 膀胱黏膜外露, epispadias / dorsal urethral opening / 尿道上裂]
    findings: [pubic diastasis / 耻骨联合分离, continuous urine leakage / 持续漏尿, lower abdominal wall defect / 下腹壁缺损, low-set umbilicus / 脐位置低, bifid clitoris / 阴蒂分裂, bladder not seen prenatally / 产前未见膀胱, inguinal hernia / 腹股沟疝]
    differentials:
      Omphalocele: membrane-covered viscera at the cord
      Gastroschisis: bare bowel beside the umbilicus
      Patent urachus: urine from the navel with an intact wall
  - name: Patent urachus
    synonyms: [urachal fistula, persistent urachus]
    chinese_names: [脐尿管未闭, 脐尿管瘘]
    ages: [0, 1]
    frequency: rare
    key_points:
      history:
        - Clear fluid leaks from the navel from birth, more on crying or voiding
      examination:
        - Persistently wet umbilicus with irritated skin
      tests:
        - Ultrasound or contrast study shows a tract from bladder dome to umbilicus
    hallmarks: [urine draining from umbilicus / 脐部漏尿, tract from bladder to umbilicus / 脐与膀胱间管状结构]
    findings: [persistently wet umbilicus / clear umbilical discharge / 脐部渗液, leak increases with crying / 哭闹时加重, periumbilical erythema / 脐周红肿, swollen umbilical cord / 脐带粗大, urinary infection / 尿路感染, umbilical granulation / 脐部肉芽]
    against: [fecal umbilical discharge / 脐部流粪]
    differentials:
      Posterior urethral valves: poor stream and bilateral hydronephrosis
      Meckel diverticulum: vitelline remnant with bleeding or enteric discharge
      Umbilical hernia: dry reducible bulge
      Bladder exstrophy: open bladder plate
  - name: Bladder rupture
    synonyms: [ruptured bladder, bladder perforation, bladder injury, bladder trauma]
    subtypes: [intraperitoneal bladder rupture, extraperitoneal bladder rupture]
    chinese_names: [膀胱破裂, 膀胱损伤, 膀胱穿孔]
    ages: [15, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Lower abdominal pain and bloody urine after pelvic fracture or a blow to a full bladder
      examination:
        - Suprapubic tenderness without a palpable bladder; distension if intraperitoneal
      tests:
        - Retrograde CT cystography shows contrast around bowel loops or in the perivesical space
    hallmarks: [contrast extravasation on cystography / 膀胱造影剂外渗, gross hematuria after trauma / 外伤后肉眼血尿, blow to full bladder / lower abdominal trauma / 憋尿时下腹受撞击]
    findings: [pelvic fracture / 骨盆骨折, suprapubic tenderness / 下腹压痛, inability to void / 不能排尿, free intraperitoneal fluid / urinary ascites / 腹腔积液, elevated creatinine / 肌酐升高, little urine on catheterization / 导尿仅少量血尿, alcohol intoxication / 醉酒, abdominal distension / 腹胀]
    against: [high-riding prostate / 前列腺上浮]
    differentials:
      Urethral injury: meatal blood with a distended bladder
      Renal trauma: flank injury with perirenal hematoma
      Gastrointestinal perforation: free air and peritonitis
      Ureteral injury: normal cystogram with a higher leak
  - name: Ureteral injury
    synonyms: [ureteric injury, ureteral trauma]
    subtypes: [iatrogenic ureteral injury, ureteral transection, ureteral ligation, ureteral avulsion]
    chinese_names: [输尿管损伤, 输尿管外伤]
    ages: [25, 75]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Flank pain, fever or watery drainage days after hysterectomy, colectomy or ureteroscopy
      examination:
        - Flank tenderness, distension or clear fluid from a drain or the vagina
      tests:
        - Delayed-phase CT or retrograde pyelography shows a leak or cutoff; drain creatinine exceeds serum
    hallmarks: [recent hysterectomy / recent pelvic surgery / 子宫切除术后 / 盆腔手术后, ureteral contrast extravasation / urinoma / 输尿管造影剂外渗 / 尿性囊肿, high drain fluid creatinine / 引流液肌酐升高]
    findings: [flank pain / 腰痛, unilateral hydronephrosis / 单侧肾积水, watery vaginal discharge / 阴道流液, fever / 发热, elevated creatinine / 肌酐升高, abdominal distension / ileus / 腹胀, hematuria / 血尿, increased clear drain output / 引流液增多]
    differentials:
      Anastomotic leak: enteric drainage with gas
      Bladder rupture: leak on cystography
      Vesicovaginal fistula: bladder dye stains a vaginal swab
      Acute pyelonephritis: infection without leak or obstruction
  - name: Bladder diverticulum
    synonyms: [vesical diverticulum, bladder diverticula]
    subtypes: [Hutch diverticulum]
    chinese_names: [膀胱憩室]
    ages: [50, 85]
    frequency: uncommon
    key_points:
      history:
        - Two-stage voiding or recurrent infection, usually with long-standing outlet obstruction
      examination:
        - Often only an enlarged prostate; rarely a lower abdominal swelling
      tests:
        - Ultrasound, cystography or cystoscopy shows a pouch communicating with the bladder
    hallmarks: [outpouching of bladder wall / cystic pouch communicating with bladder / 膀胱壁囊袋状突出 / 与膀胱相通的无回声区, double voiding / 二次排尿 / 分段排尿]
    findings: [incomplete emptying / 尿不尽, recurrent urinary infections / 反复尿路感染, enlarged prostate / 前列腺增生, trabeculated bladder / 膀胱小梁, increased postvoid residual / 残余尿增多, difficulty voiding / 排尿困难, hematuria / 血尿]
    differentials:
      Bladder cancer: solid enhancing mass, which can arise within a pouch
      Neurogenic bladder: neurologic disease with diffuse trabeculation
      Functional ovarian cyst: no communication with the bladder
  - name: Bladder neck obstruction
    synonyms: [bladder neck stenosis, Marion disease]
    subtypes: [primary bladder neck obstruction, bladder neck contracture, 膀胱颈挛缩]
    chinese_names: [膀胱颈梗阻, 膀胱颈狭窄, 膀胱颈硬化]
    ages: [25, 80]
    frequency: uncommon
    key_points:
      history:
        - Weak stream and hesitancy in a younger adult, or recurring after prostate surgery
      examination:
        - Prostate is small or normal, with normal neurology
      tests:
        - Videourodynamics shows high pressure, low flow and a closed neck; cystoscopy shows any scar
    hallmarks: [narrow bladder neck / elevated bladder neck / 膀胱颈口狭窄 / 膀胱颈后唇抬高, previous prostate resection / 前列腺电切术后]
    findings: [weak stream / 尿线变细, hesitancy / 排尿等待, straining to void / 排尿费力, increased postvoid residual / 残余尿增多, normal-sized prostate / 前列腺不大, high-pressure low-flow voiding / 高压低流, urinary frequency / 尿频, trabeculated bladder / 膀胱小梁]
    differentials:
      Benign prostatic hyperplasia: enlarged obstructing lobes
      Urethral stricture: narrowing distal to the neck
      Neurogenic bladder: neurologic signs or a weak detrusor
  - name: Cystitis glandularis
    synonyms: [glandular cystitis, cystitis cystica et glandularis]
    chinese_names: [腺性膀胱炎]
    ages: [30, 70]
    frequency: uncommon
    key_points:
      history:
        - Persistent frequency, dysuria or hematuria with chronic bladder irritation
      examination:
        - Normal, or mild suprapubic tenderness
      tests:
        - Biopsy of follicular trigonal lesions shows glandular change in von Brunn nests, without invasion
    hallmarks: [follicular lesions at trigone / cobblestone bladder mucosa / 三角区滤泡样改变 / 黏膜绒毛样水肿, glandular metaplasia / von Brunn nests / 腺上皮化生 / Brunn巢]
    findings: [chronic urinary frequency / 反复尿频, urgency / 尿急, dysuria / 尿痛, hematuria / 血尿, focal bladder wall thickening / 膀胱三角区增厚, recurrent urinary infections / 反复尿路感染, suprapubic discomfort / 下腹不适, pelvic lipomatosis / 盆腔脂肪增多症]
    differentials:
      Bladder cancer: malignant cells on biopsy
      Interstitial cystitis: filling pain with Hunner lesions
      Cystitis: clears with antibiotics
      Genitourinary tuberculosis: granulomas and sterile pyuria
  - name: Hemorrhagic cystitis
    subtypes: [cyclophosphamide-induced hemorrhagic cystitis, BK virus hemorrhagic cystitis, hemorrhagic radiation cystitis]
    chinese_names: [出血性膀胱炎]
    ages: [5, 80]
    frequency: uncommon
    key_points:
      history:
        - Painful bloody urine after cyclophosphamide, ifosfamide, pelvic radiation or stem cell transplantation
      examination:
        - Suprapubic tenderness; a palpable bladder with clot retention
      tests:
        - Cystoscopy shows diffuse mucosal bleeding without tumor; urine PCR may find BK virus or adenovirus
    hallmarks: [gross hematuria / 肉眼血尿, cyclophosphamide / ifosfamide / 环磷酰胺, diffuse bladder mucosal bleeding / 膀胱黏膜弥漫出血]
    findings: [pelvic radiation / 盆腔放疗, dysuria / 尿痛, blood clots in urine / 尿中血块, urinary frequency / 尿频, suprapubic pain / 下腹痛, stem cell transplant / 造血干细胞移植, BK virus / adenovirus / BK病毒, negative urine culture / 尿培养阴性]
    against: [red cell casts / 红细胞管型]
    differentials:
      Bladder cancer: discrete mass on cystoscopy
      Cystitis: bacteria on culture
      Ureteral stone: flank colic with a calculus
  - name: Urge urinary incontinence
    synonyms: [urge incontinence, urgency incontinence, urgency urinary incontinence]
    chinese_names: [急迫性尿失禁]
    ages: [45, 90]
    frequency: common
    key_points:
      history:
        - A sudden need to void, with leakage before reaching the toilet
      examination:
        - No leak on coughing and no palpable bladder
      tests:
        - History suffices with normal urinalysis and low residual; urodynamics may show detrusor overactivity
    hallmarks: [leakage after sudden urge / 尿急后漏尿 / sudden urge to urinate, cannot reach toilet in time / 来不及上厕所 / leaks before reaching bathroom]
    findings: [urinary frequency / 尿频, nocturia / 夜尿增多, involuntary detrusor contractions / 逼尿肌不自主收缩, normal postvoid residual / 无残余尿, triggered by running water / 听到水声漏尿, negative cough stress test / 压力试验阴性, normal urinalysis / 尿常规正常, previous stroke / 脑卒中史]
    against: [large postvoid residual / 大量残余尿, leakage only with coughing / 仅咳嗽时漏尿]
    differentials:
      Stress urinary incontinence: leaks on exertion without urge
      Overflow incontinence: dribbling with a large residual
      Cystitis: dysuria and pyuria
      Normal pressure hydrocephalus: gait disorder and cognitive decline
  - name: Overflow incontinence
    synonyms: [overflow urinary incontinence, paradoxical incontinence]
    chinese_names: [充溢性尿失禁, 充盈性尿失禁]
    ages: [50, 90]
    frequency: uncommon
    key_points:
      history:
        - Constant dribbling and poor emptying with outlet obstruction, neuropathy or anticholinergic drugs
      examination:
        - Painless palpable bladder, sometimes with reduced perineal sensation
      tests:
        - Bladder scan or catheter shows a large postvoid residual
    hallmarks: [constant dribbling / 尿液不自主滴出, large postvoid residual / 大量残余尿, palpable bladder / 膀胱充盈]
    findings: [incomplete emptying / 尿不尽, weak stream / 尿线细, enlarged prostate / 前列腺增生, diabetic neuropathy / 糖尿病神经病变, anticholinergic drug / 抗胆碱药, nighttime leakage / 夜间漏尿, reduced perineal sensation / 会阴感觉减退]
    against: [normal postvoid residual / 无残余尿]
    differentials:
      Cauda equina syndrome: new saddle anesthesia with back pain
      Urge urinary incontinence: urgency with a low residual
      Stress urinary incontinence: leaks only on exertion
      Vesicovaginal fistula: continuous leak with an empty bladder
  - name: Vesicovaginal fistula
    synonyms: [bladder-vaginal fistula, VVF]
    chinese_names: [膀胱阴道瘘]
    ages: [20, 70]
    frequency: rare
    sex: female
    key_points:
      history:
        - Continuous painless vaginal wetness after hysterectomy, obstructed labor or radiation
      examination:
        - Urine pools in the vagina from an anterior wall defect
      tests:
        - Dye placed in the bladder stains a vaginal swab; cystoscopy locates the opening
    hallmarks: [continuous urine leakage from vagina / continuous watery vaginal discharge / 阴道持续漏尿, positive bladder dye test / 亚甲蓝试验阳性, recent hysterectomy / 子宫切除术后]
    findings: [prolonged obstructed labor / 难产, pelvic radiation / 盆腔放疗, urine pooling in vagina / 阴道内积尿, anterior vaginal wall defect / 阴道前壁瘘口, wet day and night / 昼夜漏尿, vulvar irritation / 外阴湿疹]
    differentials:
      Ureteral injury: flank pain and a negative bladder dye test
      Stress urinary incontinence: urethral leak only on exertion
      Overflow incontinence: large residual
  - name: Urethral diverticulum
    synonyms: [suburethral diverticulum]
    chinese_names: [尿道憩室]
    ages: [25, 65]
    frequency: rare
    key_points:
      history:
        - Woman with postvoid dribbling, dysuria, painful intercourse and recurrent infections
      examination:
        - Tender anterior vaginal wall mass that expresses urine or pus from the meatus
      tests:
        - MRI shows a periurethral sac communicating with the urethra
    hallmarks: [tender anterior vaginal wall mass / 阴道前壁囊性包块, fluid expressed from urethra / 挤压后尿道口溢液, postvoid dribbling / 排尿后滴沥]
    findings: [dyspareunia / 性交痛, dysuria / 尿痛, recurrent urinary infections / 反复尿路感染, periurethral cystic lesion / 尿道旁囊性灶, urinary frequency / 尿频, hematuria / 血尿]
    differentials:
      Pelvic organ prolapse: nontender bulge that grows on straining
      Bartholin duct cyst: posterolateral labial swelling
      Stress urinary incontinence: leaks with cough and no mass
      Interstitial cystitis: filling pain without a mass
  - name: Urethral caruncle
    synonyms: [caruncle of the urethra]
    chinese_names: [尿道肉阜]
    ages: [50, 85]
    frequency: uncommon
    sex: female
    key_points:
      history:
        - Postmenopausal woman with spotting on wiping or a small meatal lump
      examination:
        - Soft red nodule on the posterior lip of the meatus
      tests:
        - Clinical diagnosis; biopsy if firm, growing or unresponsive to topical estrogen
    hallmarks: [red nodule at urethral meatus / 尿道口红色肿物, posterior lip of meatus / 尿道口后唇]
    findings: [spotting on wiping / 擦拭时出血, postmenopausal / 绝经后, soft friable lesion / 质软易出血, dysuria / 排尿灼痛, tender to touch / 触痛, vaginal atrophy / 外阴萎缩, spraying stream / 尿线分叉]
    differentials:
      Vulvar cancer: firm or ulcerated enlarging lesion
      Urethral diverticulum: mass beneath the anterior vaginal wall
      Genital warts: multiple verrucous papules
  - name: Urosepsis
    synonyms: [urinary sepsis, sepsis of urinary origin, sepsis due to urinary tract infection]
    chinese_names: [尿源性脓毒症, 尿脓毒症, 尿源性脓毒血症, 尿脓毒血症]
    ages: [45, 95]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Rigors and confusion with urinary infection, a catheter, obstruction or recent urologic procedure
      examination:
        - Fever, tachycardia, tachypnea and hypotension, often with flank tenderness
      tests:
        - Organ dysfunction with infected urine; matching blood cultures support it, and imaging seeks obstruction
    hallmarks: [hypotension / 血压下降, pyuria / bacteriuria / 脓尿 / 尿白细胞升高, fever / rigors / 高热 / 寒战]
    findings: [confusion / 意识模糊, tachycardia / 心率快, elevated lactate / 乳酸升高, gram-negative bacteremia / 血培养阳性, urinary catheter / 留置导尿管, recent urologic procedure / 碎石术后, flank pain / 腰痛, elevated procalcitonin / 降钙素原升高, leukocytosis / 血白细胞升高, dysuria / 尿痛]
    differentials:
      Pyonephrosis: obstructed pus-filled kidney needing drainage
      Acute cholangitis: jaundice with dilated bile ducts
      Pneumonia: cough with a lung infiltrate
      Acute pyelonephritis: no organ dysfunction
  - name: Pyonephrosis
    synonyms: [infected hydronephrosis, obstructive pyelonephritis, infected obstructed kidney]
    chinese_names: [肾积脓, 脓肾, 肾盂积脓]
    ages: [30, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - High fever and flank pain with an obstructing stone, tumor or stricture
      examination:
        - Toxic patient with a tender, sometimes palpable kidney
      tests:
        - Imaging shows a dilated system containing debris; pus on drainage confirms it
    hallmarks: [debris in dilated collecting system / 肾积水伴絮状回声 / 积水透声差, high fever / 高热, pus on nephrostomy / 穿刺引流出脓液]
    findings: [hydronephrosis / 肾积水, obstructing stone / 结石梗阻, flank pain / 腰痛, rigors / 寒战, costovertebral angle tenderness / 肾区叩击痛, leukocytosis / 血白细胞升高, pyuria / 脓尿, elevated creatinine / 肌酐升高]
    differentials:
      Renal abscess: collection within the parenchyma
      Acute pyelonephritis: no obstruction
      Hydronephrosis: afebrile with clear fluid
      Genitourinary tuberculosis: chronic cavities and calcification
  - name: Prostatic abscess
    synonyms: [prostate abscess, abscess of the prostate]
    chinese_names: [前列腺脓肿]
    ages: [40, 80]
    frequency: rare
    sex: male
    dangerous: true
    key_points:
      history:
        - Prostatitis that fails to improve on antibiotics, often with diabetes or a catheter
      examination:
        - Tender enlarged prostate, sometimes fluctuant
      tests:
        - Transrectal ultrasound, CT or MRI shows a fluid collection in the gland
    hallmarks: [fluctuant prostate / 前列腺波动感, prostatic fluid collection / 前列腺内液性暗区, fever persisting despite antibiotics / 抗感染后持续发热]
    findings: [perineal pain / 会阴痛, urinary retention / 尿潴留, dysuria / 尿痛, diabetes / 糖尿病, tender prostate / 前列腺触痛, leukocytosis / 血白细胞升高, painful defecation / 排便痛, pyuria / 脓尿]
    differentials:
      Acute bacterial prostatitis: no collection and prompt response
      Perianal abscess: collection beside the anal canal
      Prostate cancer: hard nontender nodule without fever
  - name: Renal oncocytoma
    synonyms: [oncocytoma of the kidney]
    chinese_names: [肾嗜酸细胞瘤, 肾嗜酸细胞腺瘤]
    ages: [50, 85]
    frequency: rare
    key_points:
      history:
        - Usually an incidental renal mass in an older adult
      examination:
        - Normal; rarely a flank mass
      tests:
        - Histology shows nests of mitochondria-rich eosinophilic cells; imaging cannot exclude carcinoma
    hallmarks: [central stellate scar / 中央星状瘢痕, eosinophilic cells rich in mitochondria / 嗜酸性细胞富含线粒体]
    findings: [well-circumscribed solid renal mass / 边界清的肾实性肿块, incidental finding / 体检发现, spoke-wheel enhancement / 轮辐状强化, mahogany brown tumor / 棕褐色肿瘤, homogeneous enhancement / 均匀强化, flank pain / 腰痛, painless hematuria / 无痛性血尿]
    against: [metastases / 远处转移, perinuclear halos / 核周空晕]
    differentials:
      Renal cell carcinoma: clear or chromophobe cells, necrosis or invasion
      Renal angiomyolipoma: macroscopic fat
      Renal cyst: no enhancement
  - name: Horseshoe kidney
    synonyms: [ren arcuatus]
    chinese_names: [马蹄肾, 蹄铁形肾]
    ages: [0, 60]
    frequency: uncommon
    key_points:
      history:
        - Usually incidental; may cause stones, obstruction or infection
      examination:
        - Usually normal; sometimes a midline lower abdominal mass
      tests:
        - Imaging shows low, malrotated kidneys joined by an isthmus below the inferior mesenteric artery
    hallmarks: [fused lower renal poles / 双肾下极融合, isthmus anterior to aorta / 腹主动脉前方峡部]
    findings: [low-lying kidneys / 双肾位置偏低, malrotated kidneys / 肾旋转不良, incidental finding / 体检发现, kidney stones / 肾结石, hydronephrosis / 肾积水, recurrent urinary infections / 反复尿路感染, Turner syndrome / 特纳综合征, abdominal pain / 腰腹痛]
    differentials:
      Duplicated collecting system: two pelves within a separate kidney
      Ureteropelvic junction obstruction: dilation without fusion
      Retroperitoneal fibrosis: periaortic tissue that excretes no contrast
  - name: Duplicated collecting system
    synonyms: [duplex kidney, duplex collecting system, ureteral duplication, double ureter]
    chinese_names: [重复肾, 重复肾输尿管畸形, 重复肾盂输尿管, 肾盂输尿管重复畸形]
    ages: [0, 50]
    frequency: uncommon
    key_points:
      history:
        - Often incidental; recurrent infections, or constant dampness despite normal voiding in a girl
      examination:
        - Usually normal; an ectopic opening may drip urine
      tests:
        - Urography shows two pelves with partly or wholly separate ureters
    hallmarks: [two renal pelves / 两套集合系统 / 双肾盂, double ureter on imaging / 双输尿管]
    findings: [upper pole hydronephrosis / 上肾部积水, ureterocele / 输尿管囊肿, constant dampness despite normal voiding / 正常排尿间漏尿, ectopic ureter / 输尿管异位开口, recurrent urinary infections / 反复尿路感染, drooping lily sign / 低垂百合征, lower pole reflux / 下肾部反流, elongated kidney / 肾脏长径增大]
    differentials:
      Vesicoureteral reflux: reflux into a single system
      Renal cyst: upper pole fluid with no ureter
      Ureteropelvic junction obstruction: one uniformly dilated pelvis
  - name: Retroperitoneal fibrosis
    synonyms: [Ormond disease]
    subtypes: [idiopathic retroperitoneal fibrosis, IgG4-related retroperitoneal fibrosis]
    chinese_names: [腹膜后纤维化, 腹膜后纤维化症]
    ages: [40, 75]
    frequency: rare
    key_points:
      history:
        - Months of dull back or flank pain with weight loss and declining kidney function
      examination:
        - Hypertension, leg edema or hydrocele, with few abdominal signs
      tests:
        - CT shows a periaortic rind drawing the ureters medially; biopsy if malignancy is possible
    hallmarks: [periaortic soft tissue / soft tissue encasing aorta / 腹主动脉周围软组织影, medial deviation of ureters / encased ureters / 输尿管向中线移位]
    findings: [bilateral hydronephrosis / 双肾积水, dull back pain / 腰背钝痛, elevated creatinine / 肌酐升高, elevated ESR / 血沉增快, elevated IgG4 / IgG4升高, leg edema / 下肢水肿, weight loss / 消瘦, ergot drug / methysergide / 麦角类药物]
    differentials:
      Non-Hodgkin lymphoma: bulky nodes lifting the aorta off the spine
      Abdominal aortic aneurysm: dilated aortic lumen
      Ureteral stricture: intrinsic narrowing without periaortic tissue
  - name: Torsion of the testicular appendage
    synonyms: [torsion of the appendix testis, testicular appendage torsion, torsion of the hydatid of Morgagni]
    chinese_names: [睾丸附件扭转, 睾丸附件扭转坏死]
    ages: [6, 14]
    frequency: uncommon
    sex: male
    key_points:
      history:
        - Prepubertal boy with a day or two of scrotal pain and no vomiting
      examination:
        - Tender upper pole nodule or blue dot, with normal lie and cremasteric reflex
      tests:
        - Doppler shows an avascular nodule beside a normally perfused testis
    hallmarks: [blue dot sign / 蓝点征, tender upper pole nodule / 睾丸上极痛性结节]
    findings: [normal testicular blood flow / 睾丸血流正常, intact cremasteric reflex / 提睾反射存在, gradual scrotal pain / 阴囊疼痛, normal testicular lie / 睾丸位置正常, avascular extratesticular nodule / 睾丸旁无血流结节, reactive hydrocele / 少量鞘膜积液, scrotal swelling / 阴囊红肿, normal urinalysis / 尿常规正常]
    against: [absent testicular blood flow / 睾丸血流消失, high-riding testis / 睾丸上抬]
    differentials:
      Testicular torsion: high testis with absent reflex and flow
      Strangulated hernia: groin mass with vomiting
      Epididymitis: pyuria and diffuse epididymal tenderness
  - name: Seminoma
    synonyms: [testicular seminoma, classic seminoma]
    chinese_names: [精原细胞瘤, 睾丸精原细胞瘤]
    ages: [25, 55]
    frequency: uncommon
    sex: male
    key_points:
      history:
        - Painless testicular enlargement at about 30 to 45, sometimes after cryptorchidism
      examination:
        - Firm nontender testicular mass that does not transilluminate
      tests:
        - Orchiectomy shows sheets of clear cells with lymphocytes; alpha-fetoprotein is not raised
    hallmarks: [painless testicular mass / 睾丸无痛性肿大, fried-egg cells / large cells with clear cytoplasm / 胞质透明的大细胞, homogeneous hypoechoic testicular mass / 睾丸均匀低回声肿块]
    findings: [normal alpha-fetoprotein / 甲胎蛋白正常, placental alkaline phosphatase / PLAP阳性, previous cryptorchidism / 隐睾病史, elevated lactate dehydrogenase / 乳酸脱氢酶升高, mildly elevated hCG / HCG轻度升高, para-aortic lymphadenopathy / 腹膜后淋巴结肿大, lymphocytic stroma / 间质淋巴细胞浸润]
    against: [elevated alpha-fetoprotein / 甲胎蛋白升高]
    differentials:
      Nonseminomatous germ cell tumor: raised alpha-fetoprotein and a heterogeneous mass
      Diffuse large B-cell lymphoma: man over 60, often bilateral
      Leydig cell tumor: hormonal effects and Reinke crystals
      Orchitis: painful and febrile
  - name: Nonseminomatous germ cell tumor
    synonyms: [nonseminoma, NSGCT]
    subtypes: [testicular embryonal carcinoma, testicular yolk sac tumor, testicular choriocarcinoma, testicular teratoma, mixed germ cell tumor of the testis]
    chinese_names: [非精原细胞瘤, 非精原细胞性生殖细胞肿瘤]
    ages: [1, 40]
    frequency: uncommon
    sex: male
    key_points:
      history:
        - Young man with a fast-growing testicular lump, sometimes with back pain or hemoptysis
      examination:
        - Hard irregular testicular mass, sometimes with gynecomastia
      tests:
        - Orchiectomy histology confirms; alpha-fetoprotein or hCG is raised in most
    hallmarks: [testicular mass / 睾丸肿块, elevated alpha-fetoprotein / 甲胎蛋白升高, elevated hCG / HCG升高]
    findings: [heterogeneous mass with necrosis / 肿块回声不均伴坏死, Schiller-Duval bodies / S-D小体, lung metastases / hemoptysis / 肺转移, retroperitoneal lymphadenopathy / 腹膜后淋巴结肿大, gynecomastia / 乳房发育, back pain / 腰背痛, elevated lactate dehydrogenase / 乳酸脱氢酶升高, previous cryptorchidism / 隐睾病史]
    differentials:
      Seminoma: homogeneous mass with normal alpha-fetoprotein
      Leydig cell tumor: sex steroid excess with normal markers
      Epididymitis: tender extratesticular swelling with pyuria
  - name: Leydig cell tumor
    synonyms: [testicular interstitial cell tumor, Leydig cell tumor of the testis]
    chinese_names: [睾丸间质细胞瘤, 莱迪希细胞瘤]
    ages: [5, 60]
    frequency: rare
    sex: male
    key_points:
      history:
        - Precocious puberty in a boy, or breast growth and low libido in a man
      examination:
        - Small testicular nodule with gynecomastia or early virilization
      tests:
        - High testosterone or estradiol with normal germ cell markers; histology may show Reinke crystals
    hallmarks: [Reinke crystals / Reinke结晶, gynecomastia / 乳房发育, testicular nodule / 睾丸结节]
    findings: [precocious puberty / 性早熟, elevated testosterone / 睾酮升高, elevated estradiol / 雌二醇升高, low LH / 黄体生成素降低, decreased libido / 性欲减退, normal alpha-fetoprotein / 甲胎蛋白正常, golden brown tumor / 棕黄色肿瘤]
    against: [elevated hCG / HCG升高]
    differentials:
      Nonseminomatous germ cell tumor: raised hCG or alpha-fetoprotein
      Seminoma: clear cells without sex steroid excess
      Congenital adrenal hyperplasia: bilateral rests with high 17-hydroxyprogesterone
  - name: Seminal vesiculitis
    synonyms: [spermatocystitis, seminal vesicle inflammation]
    chinese_names: [精囊炎, 精囊腺炎]
    ages: [20, 55]
    frequency: uncommon
    sex: male
    key_points:
      history:
        - Blood in the semen with painful ejaculation or perineal ache
      examination:
        - Tender fullness above the prostate on rectal examination
      tests:
        - Red and white cells in semen with swollen vesicles on ultrasound or MRI support it
    hallmarks: [hematospermia / blood in semen / 血精 / 精液带血, enlarged seminal vesicles / 精囊增大 / 精囊壁毛糙增厚]
    findings: [painful ejaculation / 射精痛, perineal pain / 会阴胀痛, lower abdominal pain / 下腹痛, leukocytes in semen / 精液白细胞增多, urinary frequency / 尿频, tender seminal vesicles / 精囊压痛, hemorrhage in seminal vesicle / 精囊内出血]
    differentials:
      Prostate cancer: older man with raised prostate-specific antigen
      Chronic prostatitis: pelvic pain with normal vesicles
      Genitourinary tuberculosis: calcification and a beaded vas
  - name: Male infertility
    synonyms: [male factor infertility, male subfertility]
    subtypes: [azoospermia, oligospermia, asthenozoospermia, obstructive azoospermia, 无精子症, 少精子症, 弱精子症, 少弱精子症]
    chinese_names: [男性不育症, 男性不育, 男性不育病]
    ages: [22, 50]
    frequency: common
    sex: male
    key_points:
      history:
        - No conception after a year of regular unprotected intercourse
      examination:
        - May show small testes, a varicocele or absent vasa
      tests:
        - Two semen analyses show low count, motility or normal forms; hormones help locate the cause
    hallmarks: [unable to conceive / partner not pregnant / 婚后不育 / 未避孕未育, low sperm count / azoospermia / 精子浓度低 / 未见精子]
    findings: [low sperm motility / 精子活力低, abnormal sperm morphology / 精子畸形率高, small testes / 睾丸偏小, varicocele / 精索静脉曲张, elevated FSH / 卵泡刺激素升高, absent vas deferens / 输精管缺如, previous mumps orchitis / previous cryptorchidism / 腮腺炎史, normal partner evaluation / 女方检查正常]
    differentials:
      Klinefelter syndrome: tiny firm testes and 47,XXY
      Kallmann syndrome: anosmia with low gonadotropins
      Anabolic steroid use: muscular build with suppressed gonadotropins
      Erectile dysfunction: normal semen but failed intercourse
  - name: Premature ejaculation
    synonyms: [early ejaculation, rapid ejaculation]
    chinese_names: [早泄, 射精过快]
    ages: [18, 55]
    frequency: common
    sex: male
    key_points:
      history:
        - Persistent distressing ejaculation within about 1 to 3 minutes of penetration, with poor control
      examination:
        - Genital examination is normal
      tests:
        - Diagnosed from latency, control and distress; tests are needed only for suspected causes
    hallmarks: [ejaculates soon after penetration / short ejaculatory latency / 射精过快 / 性交时间短, unable to delay ejaculation / 不能控制射精]
    findings: [normal erections / 勃起正常, distress about sex / 性生活不满意, performance anxiety / 紧张焦虑, ejaculation before penetration / 未插入即射精, sensitive glans / 龟头敏感, relationship strain / 夫妻关系紧张, normal libido / 性欲正常]
    differentials:
      Erectile dysfunction: erection fails before ejaculation
      Chronic prostatitis: pelvic and ejaculatory pain
      Hyperthyroidism: weight loss, tremor and low thyrotropin
  - name: Redundant prepuce
    synonyms: [redundant foreskin, long foreskin, excess foreskin]
    chinese_names: [包皮过长]
    ages: [5, 45]
    frequency: common
    sex: male
    key_points:
      history:
        - Foreskin covers the glans, sometimes trapping smegma or causing repeated irritation
      examination:
        - Long foreskin that retracts fully without a tight ring
      tests:
        - Diagnosed on inspection, with no tests needed
    hallmarks: [foreskin covers entire glans / 包皮覆盖龟头 / 包皮冗长, foreskin retracts easily / 包皮可上翻 / 上翻可露出龟头]
    findings: [smegma / 包皮垢, odor / 异味, recurrent balanitis / 反复包皮发炎, itching / 瘙痒, normal urinary stream / 排尿通畅, requests circumcision / 要求包皮环切]
    against: [foreskin cannot be retracted / 包皮不能上翻]
    differentials:
      Paraphimosis: retracted foreskin stuck behind the glans
      Phimosis: narrow opening prevents retraction
      Balanitis: red, sore glans with exudate
  - name: Nocturnal enuresis
    synonyms: [bedwetting, enuresis, sleep enuresis]
    subtypes: [primary nocturnal enuresis, secondary nocturnal enuresis, monosymptomatic enuresis]
    chinese_names: [遗尿症, 夜间遗尿症, 小儿遗尿, 夜遗尿]
    ages: [5, 15]
    frequency: common
    key_points:
      history:
        - Repeated wetting during sleep at age 5 or older, often with a family history
      examination:
        - Normal growth, spine, genitalia and leg reflexes
      tests:
        - Clinical diagnosis; urinalysis screens for infection, glucose and dilute urine
    hallmarks: [wets the bed / 尿床 / 睡眠中排尿, dry during the day / 白天排尿正常]
    findings: [never dry at night / 自幼尿床, parent wet the bed / 遗尿家族史, deep sleeper / 不易唤醒, normal urinalysis / 尿常规正常, evening fluid intake / 睡前饮水多, constipation / 便秘, recent stressor / 精神压力, normal development / 发育正常]
    against: [glycosuria / 尿糖阳性, dysuria / 尿痛]
    differentials:
      Type 1 diabetes mellitus: thirst, weight loss and glycosuria
      Urinary tract infection: dysuria and pyuria
      Neurogenic bladder: daytime wetting with spinal signs
      Obstructive sleep apnea: snoring with large tonsils
  - name: Malakoplakia
    synonyms: [malacoplakia]
    chinese_names: [软斑病]
    ages: [40, 80]
    frequency: rare
    key_points:
      history:
        - Repeated coliform urinary infections or a mass, often with immunosuppression
      examination:
        - Usually normal; cystoscopy shows soft yellow plaques
      tests:
        - Biopsy shows histiocytes with laminated calcified inclusions
    hallmarks: [Michaelis-Gutmann bodies / targetoid inclusions in histiocytes, soft yellow mucosal plaques]
    findings: [recurrent Escherichia coli infection, immunosuppression, hematuria, bladder mass, renal mass]
    differentials:
      Bladder cancer: malignant biopsy
      Xanthogranulomatous pyelonephritis: staghorn stone without inclusions
  - name: Xanthogranulomatous pyelonephritis
    synonyms: [xanthogranulomatous kidney infection]
    chinese_names: [黄色肉芽肿性肾盂肾炎]
    ages: [35, 75]
    frequency: rare
    key_points:
      history:
        - Months of flank pain, fever and weight loss with stones and repeated infection
      examination:
        - Tender flank mass, sometimes with a sinus
      tests:
        - CT shows an enlarged nonfunctioning kidney around a stone; histology confirms it
    hallmarks: [bear paw sign / enlarged nonfunctioning kidney, staghorn calculus, lipid-laden foamy macrophages]
    findings: [flank pain, fever, weight loss, Proteus in urine, anemia, flank mass]
    differentials:
      Renal cell carcinoma: enhancing solid mass
      Pyonephrosis: acute, with pus in thin-walled calyces
      Genitourinary tuberculosis: sterile pyuria
  - name: Urachal carcinoma
    synonyms: [urachal cancer, urachal adenocarcinoma]
    chinese_names: [脐尿管癌]
    ages: [35, 72]
    frequency: rare
    key_points:
      history:
        - Hematuria or mucus in the urine
      examination:
        - Normal, or a midline suprapubic mass
      tests:
        - CT shows a midline mass at the bladder dome; biopsy usually shows adenocarcinoma
    hallmarks: [mass at bladder dome, mucus in urine, calcified midline supravesical mass]
    findings: [hematuria, umbilical discharge, mucinous adenocarcinoma, elevated CEA]
    differentials:
      Bladder cancer: urothelial tumor away from the dome
      Colorectal cancer: bowel primary invading the bladder
  - name: Adenomatoid tumor
    synonyms: [benign mesothelioma of the genital tract]
    chinese_names: [腺瘤样瘤]
    ages: [25, 55]
    frequency: rare
    key_points:
      history:
        - Small painless scrotal lump, or an incidental uterine nodule
      examination:
        - Firm nodule, usually at the epididymal tail
      tests:
        - Histology shows calretinin-positive tubules without invasion
    hallmarks: [solid epididymal mass / solid paratesticular nodule, calretinin positive tubules]
    findings: [painless scrotal lump, normal tumor markers, slow growth]
    differentials:
      Testicular cancer: mass within the testis
      Epididymal cyst: anechoic
  - name: Zinner syndrome
    synonyms: [seminal vesicle cyst with ipsilateral renal agenesis]
    chinese_names: [Zinner综合征]
    sex: male
    ages: [16, 45]
    frequency: rare
    key_points:
      history:
        - Perineal pain, painful ejaculation or infertility in a young man
      examination:
        - Cystic mass above the prostate
      tests:
        - MRI shows a seminal vesicle cyst with an absent kidney on that side
    hallmarks: [seminal vesicle cyst, unilateral renal agenesis / solitary kidney]
    findings: [painful ejaculation, perineal pain, infertility, dysuria]
    differentials:
      Chronic prostatitis: normal imaging
      Prostatic abscess: fever with a collection in the gland
  - name: Urachal cyst
    synonyms: [cyst of the urachus]
    subtypes: [infected urachal cyst, urachal abscess]
    chinese_names: [脐尿管囊肿]
    ages: [1, 45]
    frequency: rare
    key_points:
      history:
        - Pain below the navel with fever or umbilical discharge when infected
      examination:
        - Tender midline mass between umbilicus and pubis
      tests:
        - Ultrasound or CT shows a midline cyst above the bladder dome
    hallmarks: [midline cyst between umbilicus and bladder / cyst above bladder dome, purulent umbilical discharge]
    findings: [infraumbilical mass, lower abdominal pain, fever, dysuria]
    differentials:
      Urachal carcinoma: solid calcified mass
      Acute appendicitis: inflamed appendix
      Patent urachus: urine drains from the navel
