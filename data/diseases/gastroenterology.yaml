format: 2
source: model-written
reviewed: false
diseases:
  - name: Gastroesophageal reflux disease
    synonyms: [acid reflux, gastroesophageal reflux, GERD, gastro-oesophageal reflux disease, GORD, acid reflux disease]
    subtypes: [reflux esophagitis, erosive esophagitis, nonerosive reflux disease, laryngopharyngeal reflux]
    chinese_names: [胃食管反流病]
    ages: [20, 80]
    frequency: common
    key_points:
      history:
        - Recurrent heartburn and sour regurgitation after meals or lying down, eased by acid suppression
        - Sometimes chronic cough, hoarseness or noncardiac chest pain
      examination:
        - Usually normal apart from central obesity or dental erosions
      tests:
        - Endoscopy may be normal; Los Angeles grade B or worse esophagitis or Barrett mucosa is conclusive
        - Ambulatory pH monitoring showing acid exposure over 6% of the time confirms it
    hallmarks: [heartburn / burning retrosternal pain / burning chest pain / substernal burning, acid regurgitation / sour taste / bad taste in mouth, worse lying down / worse at night]
    findings: [worse after meals, relieved by antacids / improves with proton pump inhibitor, chronic cough, hoarseness, obesity, hiatal hernia, distal esophageal erosions, abnormal pH monitoring, dental erosions]
    against: [exertional chest pain, progressive dysphagia]
    differentials:
      Acute coronary syndrome: pressure with sweating or ECG changes
      Esophageal cancer: progressive dysphagia and weight loss
      Peptic ulcer disease: epigastric pain with an ulcer
      Eosinophilic esophagitis: food impaction with atopy
      Achalasia: dysphagia to liquids and bland regurgitation
  - name: Achalasia
    synonyms: [achalasia cardia, esophageal achalasia, cardiospasm]
    chinese_names: [贲门失弛缓症]
    ages: [25, 70]
    frequency: uncommon
    key_points:
      history:
        - Slowly progressive dysphagia to both solids and liquids, with regurgitation of undigested food and nocturnal cough
      examination:
        - Little beyond weight loss; rapid wasting in older adults suggests malignant pseudoachalasia
      tests:
        - Manometry shows impaired lower sphincter relaxation with no normal peristalsis
        - Barium swallow shows a dilated esophagus tapering to a bird beak
        - Endoscopy looks for a tumor at the cardia, but can miss an infiltrating one
    hallmarks: [dysphagia to solids and liquids / difficulty swallowing solids and liquids, bird beak narrowing / tapered distal esophagus / narrowing at gastroesophageal junction, impaired lower sphincter relaxation / high lower esophageal sphincter pressure]
    findings: [regurgitation of undigested food, absent peristalsis, dilated esophagus, weight loss, nocturnal cough, chest pain, heartburn unresponsive to acid suppression]
    against: [low sphincter pressure]
    differentials:
      Esophageal cancer: rapid wasting with an obstructing mass
      Diffuse esophageal spasm: premature contractions with normal sphincter relaxation
      Systemic sclerosis: lax sphincter with reflux
      Chagas disease: endemic exposure with positive serology
      Esophageal stricture: solids only, after reflux
  - name: Eosinophilic esophagitis
    synonyms: [EoE, allergic esophagitis]
    chinese_names: [嗜酸性粒细胞性食管炎]
    ages: [5, 50]
    frequency: uncommon
    key_points:
      history:
        - Intermittent solid-food dysphagia or food impaction, typically in a young atopic man
        - Children present with vomiting and feeding refusal
      examination:
        - Mouth and abdomen are normal; eczema, rhinitis or wheeze may coexist
      tests:
        - Endoscopy shows rings, linear furrows, white exudates or strictures
        - Esophageal biopsy shows at least 15 eosinophils per high-power field without another cause
    hallmarks: [food impaction / food stuck in throat, esophageal rings / linear furrows / concentric rings / trachealization, eosinophils on esophageal biopsy / intraepithelial eosinophils]
    findings: [intermittent solid dysphagia, asthma / eczema / allergic rhinitis, food allergy, heartburn unresponsive to acid suppression, white exudates, vomiting / feeding refusal, eosinophilia]
    differentials:
      Esophageal cancer: older, with progressive dysphagia and wasting
      Gastroesophageal reflux disease: distal erosions with few eosinophils
      Schatzki ring: single distal ring
      Achalasia: liquids also stick
  - name: Esophageal cancer
    synonyms: [esophageal carcinoma]
    subtypes: [esophageal adenocarcinoma, esophageal squamous cell carcinoma, squamous cell carcinoma of the esophagus, adenocarcinoma of the esophagus]
    chinese_names: [食管癌]
    ages: [50, 85]
    frequency: common
    key_points:
      history:
        - Dysphagia progressing from solids to liquids over months, with weight loss, usually after age 50
        - Smoking and alcohol favor squamous cancer; reflux, Barrett esophagus and obesity favor adenocarcinoma
      examination:
        - Cachexia, hoarseness or cervical nodes in advanced disease
      tests:
        - Endoscopy shows an ulcerated mass or irregular stricture, with carcinoma on biopsy
        - Barium swallow shows asymmetric narrowing with shouldered margins
    hallmarks: [progressive dysphagia / solids then liquids / worsening difficulty swallowing, weight loss, ulcerated esophageal mass / irregular esophageal narrowing]
    findings: [smoking, heavy alcohol use, longstanding reflux / Barrett esophagus, odynophagia, hoarseness, iron deficiency anemia, retrosternal pain, supraclavicular node]
    differentials:
      Achalasia: years of dysphagia to solids and liquids
      Esophageal stricture: smooth narrowing with benign biopsies
      Gastric cancer: early satiety with a gastric mass
      Eosinophilic esophagitis: young and atopic, with rings
  - name: Zenker diverticulum
    synonyms: [pharyngeal pouch, pharyngoesophageal diverticulum, hypopharyngeal diverticulum]
    chinese_names: [咽食管憩室, Zenker憩室]
    ages: [60, 90]
    frequency: uncommon
    key_points:
      history:
        - Older adult with food sticking in the throat and regurgitation of undigested food hours later
        - Bad breath, nocturnal cough and recurrent aspiration
      examination:
        - Occasionally a soft left-sided neck swelling that gurgles when pressed
      tests:
        - Lateral barium swallow shows a posterior pouch just above the cricopharyngeus, at about C5 to C6
    hallmarks: [halitosis / bad breath / foul-smelling breath, regurgitation of undigested food, posterior pharyngeal outpouching / pouch on barium swallow]
    findings: [gurgling in throat, oropharyngeal dysphagia / food sticks in throat, neck mass, recurrent aspiration pneumonia, cough after eating, weight loss, voice change]
    differentials:
      Esophageal cancer: progressive dysphagia with a mass
      Achalasia: bird beak with a dilated esophagus
      Plummer-Vinson syndrome: web with iron deficiency
  - name: Mallory-Weiss tear
    synonyms: [Mallory-Weiss syndrome, Mallory-Weiss laceration, gastroesophageal laceration-hemorrhage syndrome]
    chinese_names: [食管贲门黏膜撕裂综合征, 马洛里-魏斯综合征]
    ages: [18, 65]
    frequency: uncommon
    key_points:
      history:
        - Hematemesis following forceful retching or initially nonbloody vomiting, often with an alcohol binge or pregnancy
        - Bleeding is usually modest and stops spontaneously
      examination:
        - Usually hemodynamically stable, without fever, neck crepitus or peritonism
      tests:
        - Endoscopy shows a longitudinal mucosal laceration at the gastroesophageal junction or cardia
        - Chest imaging, if obtained, shows no mediastinal air
    hallmarks: [hematemesis after retching / blood after repeated vomiting / vomited blood after vomiting / bloody vomit after retching, longitudinal mucosal tear / gastroesophageal junction laceration / linear mucosal laceration]
    findings: [alcohol binge, forceful vomiting, bulimia / hyperemesis, blood-streaked vomit, stable vital signs, epigastric pain, self-limited bleeding, hiatal hernia]
    against: [subcutaneous emphysema, pneumomediastinum]
    differentials:
      Esophageal rupture: severe pain, crepitus and mediastinal air
      Esophageal varices: large bleed with portal hypertension
      Peptic ulcer disease: prior dyspepsia, blood in the first vomit
  - name: Esophageal rupture
    synonyms: [esophageal perforation]
    subtypes: [Boerhaave syndrome, iatrogenic esophageal perforation, spontaneous esophageal rupture]
    chinese_names: [食管破裂, 食管穿孔]
    ages: [35, 80]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Sudden severe retrosternal or epigastric pain with odynophagia after forceful vomiting or esophageal instrumentation
      examination:
        - Subcutaneous emphysema of the neck or chest, mediastinal crunch, fever and evolving shock
      tests:
        - CT or water-soluble contrast esophagram shows a leak, usually from the distal left wall
        - Pneumomediastinum and left pleural effusion with high amylase and low pH
    hallmarks: [chest pain after vomiting / severe pain after retching, subcutaneous emphysema / neck crepitus / crepitus over chest / crackling on palpation, esophageal contrast extravasation / contrast leak from esophagus, pneumomediastinum / air in mediastinum]
    findings: [recent endoscopy / esophageal dilation, left pleural effusion, alcohol binge, fever, tachycardia, dyspnea, odynophagia, Hamman crunch / crunching sound with heartbeat, high pleural amylase, hypotension]
    differentials:
      Myocardial infarction: ischemic ECG without mediastinal air
      Aortic dissection: pulse deficit and intimal flap
      Perforated peptic ulcer: rigid abdomen with subdiaphragmatic air
      Pneumomediastinum: well patient without a leak
      Mallory-Weiss tear: bleeding with little pain
  - name: Esophageal varices
    synonyms: [esophageal varix]
    subtypes: [bleeding esophageal varices, esophageal variceal hemorrhage, variceal bleeding, variceal hemorrhage, gastroesophageal varices]
    chinese_names: [食管静脉曲张, 食管胃底静脉曲张]
    ages: [35, 75]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Painless large-volume hematemesis or melena with cirrhosis or other portal hypertension; silent until they bleed
      examination:
        - Splenomegaly, ascites and dilated abdominal wall veins, with tachycardia and hypotension during hemorrhage
      tests:
        - Endoscopy shows dilated distal esophageal veins, with red wale marks, a fibrin plug or active bleeding
        - Thrombocytopenia and hepatic venous pressure gradient of at least 10 mmHg in cirrhosis
    hallmarks: [massive hematemesis / vomiting bright red blood / hematemesis, cirrhosis, dilated esophageal veins]
    findings: [melena, heavy alcohol use, splenomegaly, ascites, spider angiomas / caput medusae, hypotension, tachycardia, thrombocytopenia, jaundice]
    differentials:
      Peptic ulcer disease: dyspepsia with an ulcer at endoscopy
      Mallory-Weiss tear: small bleed after retching
      Dieulafoy lesion: spurting artery in normal mucosa
      Aortoenteric fistula: prior aortic graft
  - name: Peptic ulcer disease
    synonyms: [peptic ulcer, PUD]
    subtypes: [duodenal ulcer, gastric ulcer, stomach ulcer, bleeding peptic ulcer, marginal ulcer, stress ulcer, Curling ulcer, Cushing ulcer, duodenal peptic ulcer]
    chinese_names: [消化性溃疡]
    ages: [25, 85]
    frequency: common
    key_points:
      history:
        - Episodic burning epigastric pain, nocturnal and relieved by food if duodenal, worsened by food if gastric
        - Aspirin or other anti-inflammatory use; may present with melena or hematemesis
      examination:
        - Localized epigastric tenderness without rigidity
      tests:
        - Endoscopy shows a mucosal crater of at least 5 mm; gastric biopsies exclude cancer
        - Helicobacter pylori on biopsy, urea breath test or stool antigen
    hallmarks: [burning epigastric pain / gnawing epigastric pain, ulcer on endoscopy / duodenal ulcer / gastric ulcer, NSAID use / aspirin use / ibuprofen / naproxen]
    findings: [pain relieved by food / pain worse after eating / pain improves with meals, nocturnal pain, Helicobacter pylori positive, melena / black tarry stools, coffee-ground vomiting / hematemesis, epigastric tenderness, relieved by antacids, anemia, smoking]
    against: [free air under the diaphragm, normal endoscopy]
    differentials:
      Myocardial infarction: ECG changes and a troponin rise
      Perforated peptic ulcer: sudden pain with rigidity
      Gastric cancer: weight loss and malignant biopsy
      Functional dyspepsia: normal endoscopy
      Cholelithiasis: discrete right upper quadrant attacks
  - name: Gastritis
    subtypes: [acute gastritis, chronic gastritis, erosive gastritis, atrophic gastritis, autoimmune gastritis, bile reflux gastritis, NSAID gastropathy]
    chinese_names: [胃炎]
    ages: [20, 85]
    frequency: common
    key_points:
      history:
        - Epigastric discomfort, nausea or fullness, or no symptoms
        - Helicobacter pylori, anti-inflammatory drugs, alcohol, critical illness or autoimmune disease
      examination:
        - At most mild upper abdominal tenderness; pallor if erosions bleed
      tests:
        - Endoscopy shows erythema, erosions or atrophy without an ulcer; biopsy establishes mucosal inflammation
        - Parietal cell antibodies, high gastrin and low vitamin B12 indicate the autoimmune form
    hallmarks: [gastric mucosal erythema / gastric erosions, epigastric discomfort / epigastric burning]
    findings: [NSAID use, alcohol use, nausea, vomiting, mild epigastric tenderness, bloating / early fullness, coffee-ground vomiting, gastric mucosal inflammation / gastric atrophy, parietal cell antibodies]
    against: [ulcer on endoscopy]
    differentials:
      Myocardial infarction: ECG changes and a troponin rise
      Peptic ulcer disease: mucosal crater at endoscopy
      Acute pancreatitis: pain to the back with high lipase
      Gastric cancer: weight loss with a mass
      Functional dyspepsia: normal mucosa
  - name: Gastroparesis
    synonyms: [delayed gastric emptying, gastric stasis, stomach paralysis]
    subtypes: [diabetic gastroparesis, postsurgical gastroparesis, idiopathic gastroparesis]
    chinese_names: [胃轻瘫, 胃排空延迟]
    ages: [25, 72]
    frequency: uncommon
    key_points:
      history:
        - Chronic early satiety, postprandial fullness, nausea and vomiting of food eaten hours earlier
        - Longstanding diabetes, vagal injury or a preceding viral illness
      examination:
        - Epigastric distention or succussion splash, often with signs of autonomic neuropathy
      tests:
        - Scintigraphy shows over 10% of a solid meal retained at 4 hours, off motility-slowing drugs
        - Endoscopy shows no gastric outlet obstruction
    hallmarks: [early satiety / full after few bites, vomiting undigested food hours later, delayed emptying on scintigraphy / delayed gastric emptying, longstanding diabetes]
    findings: [postprandial fullness, nausea, bloating, peripheral neuropathy, erratic glucose control, retained food without obstruction, succussion splash, recent upper abdominal surgery / high nasogastric output]
    against: [pyloric obstruction]
    differentials:
      Gastric outlet obstruction: mechanical narrowing at endoscopy
      Small bowel obstruction: colic and dilated loops
      Functional dyspepsia: normal emptying
      Cannabinoid hyperemesis syndrome: cannabis use and hot bathing
      Gastric cancer: weight loss with a mass or rigid stomach
  - name: Gastric cancer
    synonyms: [stomach cancer, gastric adenocarcinoma, gastric carcinoma, carcinoma of the stomach]
    subtypes: [linitis plastica, signet ring cell gastric carcinoma, diffuse gastric cancer]
    chinese_names: [胃癌]
    ages: [50, 85]
    frequency: common
    key_points:
      history:
        - New persistent dyspepsia, early satiety and weight loss in an older adult
        - Helicobacter pylori, atrophic gastritis, family history or East Asian origin
      examination:
        - Epigastric mass, left supraclavicular node or umbilical nodule when advanced
      tests:
        - Endoscopy shows a mass, heaped-edge ulcer or rigid nondistensible stomach
        - Biopsy shows intestinal-type or signet-ring adenocarcinoma; iron deficiency is common
    hallmarks: [gastric mass / ulcer with heaped edges / ulcerated antral mass, early satiety / full after small meals, left supraclavicular node / Virchow node, signet ring cells]
    findings: [weight loss, persistent epigastric pain, iron deficiency anemia, melena, epigastric mass, Helicobacter pylori / atrophic gastritis, East Asian origin, periumbilical nodule, acanthosis nigricans, thickened rigid stomach]
    differentials:
      Peptic ulcer disease: smooth ulcer with benign biopsies
      MALT lymphoma: lymphoid infiltrate on biopsy
      Gastrointestinal stromal tumor: submucosal KIT-positive mass
      Pancreatic cancer: jaundice or back pain
  - name: Zollinger-Ellison syndrome
    synonyms: [gastrinoma, ZES, gastrin-secreting tumor]
    chinese_names: [卓-艾综合征, 胃泌素瘤]
    ages: [25, 62]
    frequency: rare
    key_points:
      history:
        - Recurrent or refractory ulcers with chronic diarrhea and severe reflux
        - Personal or family history of multiple endocrine neoplasia type 1
      examination:
        - Epigastric tenderness and weight loss; hepatomegaly suggests metastases
      tests:
        - Fasting gastrin over 10 times normal with gastric pH 2 or less, or secretin-induced rise over 120 pg/mL
        - Multiple or postbulbar ulcers and thick gastric folds; somatostatin receptor imaging locates the tumor
    hallmarks: [elevated gastrin, multiple duodenal ulcers / jejunal ulcer / ulcers in distal duodenum, refractory ulcers / ulcers despite proton pump inhibitor]
    findings: [chronic diarrhea / steatorrhea, gastrin rises with secretin, thickened gastric folds, epigastric pain, heartburn, Helicobacter pylori negative, hypercalcemia / MEN1, pancreatic mass / duodenal tumor, low gastric pH]
    against: [achlorhydria]
    differentials:
      Peptic ulcer disease: Helicobacter or NSAIDs, with normal gastrin
      Pernicious anemia: high gastrin with achlorhydria
      VIPoma: watery diarrhea and hypokalemia without ulcers
      Carcinoid syndrome: flushing with high 5-HIAA
  - name: Celiac disease
    synonyms: [celiac sprue, gluten-sensitive enteropathy, nontropical sprue]
    chinese_names: [乳糜泻, 麦胶性肠病]
    ages: [1, 65]
    frequency: common
    key_points:
      history:
        - Chronic diarrhea, bloating, weight loss or poor growth, or unexplained iron deficiency or osteoporosis
        - Affected relatives, type 1 diabetes or autoimmune thyroid disease
      examination:
        - Pallor, mouth ulcers or itchy extensor vesicles of dermatitis herpetiformis
      tests:
        - Raised tissue transglutaminase IgA while eating gluten; IgG-based tests if IgA deficient
        - Duodenal biopsy shows villous atrophy, crypt hyperplasia and intraepithelial lymphocytosis
    hallmarks: [tissue transglutaminase antibodies / endomysial antibodies / anti-tTG IgA, villous atrophy / blunted villi / flattened duodenal villi / crypt hyperplasia, itchy vesicles on elbows / dermatitis herpetiformis]
    findings: [chronic diarrhea, bloating, weight loss / poor growth, iron deficiency anemia, bulky foul stools / steatorrhea / greasy stools, worse with wheat / improves off gluten, intraepithelial lymphocytes, type 1 diabetes / autoimmune thyroid disease, osteopenia / vitamin D deficiency, fatigue]
    against: [bloody diarrhea]
    differentials:
      Crohn disease: ileal ulcers and perianal disease
      Giardiasis: exposure with positive stool antigen
      Tropical sprue: tropical residence with negative serology
      Lactose intolerance: dairy-related, without deficiencies
      Irritable bowel syndrome: normal serology and weight
  - name: Lactose intolerance
    synonyms: [lactose malabsorption, lactase deficiency, hypolactasia]
    subtypes: [secondary lactase deficiency, congenital lactase deficiency]
    chinese_names: [乳糖不耐受]
    ages: [5, 60]
    frequency: common
    key_points:
      history:
        - Dose-related bloating, flatulence, cramps and watery diarrhea within hours of milk, absent when dairy is avoided
        - Asian, African or Indigenous American ancestry, or recent gastroenteritis
      examination:
        - Gaseous distention and borborygmi after dairy, with preserved weight
      tests:
        - Breath hydrogen rises at least 20 ppm after a lactose load, with symptoms
        - Acidic stool with a high osmotic gap and no blood
    hallmarks: [symptoms after dairy / diarrhea after milk / bloating after ice cream / bloating after milk, positive lactose hydrogen breath test / elevated breath hydrogen]
    findings: [bloating, flatulence, watery diarrhea, abdominal cramps, improves off dairy, acidic stool, high stool osmotic gap, recent gastroenteritis, Asian ancestry / African ancestry, normal intestinal biopsy]
    against: [bloody stool, weight loss]
    differentials:
      Celiac disease: anemia and positive serology
      Irritable bowel syndrome: persists without dairy
      Giardiasis: greasy stools after exposure
      Cow milk protein allergy: infant with bloody stool or eczema
  - name: Crohn disease
    synonyms: [regional enteritis]
    subtypes: [regional ileitis, granulomatous colitis, Crohn ileitis, Crohn colitis, perianal Crohn disease]
    chinese_names: [克罗恩病]
    ages: [12, 55]
    frequency: common
    key_points:
      history:
        - Relapsing abdominal pain, often nonbloody diarrhea and weight loss, typically beginning at 15 to 35
      examination:
        - Right lower quadrant tenderness or mass, perianal fistulas or tags, oral ulcers or erythema nodosum
      tests:
        - Ileocolonoscopy shows skip lesions, linear ulcers and cobblestoning; biopsy may show noncaseating granulomas
        - Enterography shows transmural ileal thickening, strictures or fistulas
        - Raised fecal calprotectin and C-reactive protein
    hallmarks: [skip lesions / cobblestone mucosa / cobblestoning / discontinuous ulcers, perianal fistula / perianal skin tags / draining perianal opening, terminal ileum thickening / string sign / ileal stricture / ileal ulcers, noncaseating granulomas / transmural inflammation]
    findings: [chronic diarrhea, right lower quadrant pain, weight loss, oral aphthous ulcers, erythema nodosum, arthralgia, elevated CRP / elevated fecal calprotectin, anemia, low-grade fever, smoking, creeping fat]
    differentials:
      Acute appendicitis: short history with an inflamed appendix
      Ulcerative colitis: continuous mucosal disease from the rectum
      Tuberculosis: caseating ileocecal granulomas
      Yersiniosis: self-limited ileitis with positive culture
      Irritable bowel syndrome: normal inflammatory markers
      Non-Hodgkin lymphoma: bulky bowel mass with clonal cells
  - name: Ulcerative colitis
    synonyms: [colitis ulcerosa]
    subtypes: [ulcerative pancolitis, ulcerative proctitis, ulcerative proctocolitis, acute severe ulcerative colitis]
    chinese_names: [溃疡性结肠炎]
    ages: [15, 65]
    frequency: common
    key_points:
      history:
        - Weeks of bloody diarrhea with mucus, urgency and tenesmus, relapsing and remitting
      examination:
        - Left lower abdominal tenderness and rectal blood without perianal disease; fever and distention when severe
      tests:
        - Colonoscopy shows continuous friable inflammation extending proximally from the rectum
        - Biopsy shows mucosal inflammation with crypt distortion and crypt abscesses
        - Stool pathogens, including Clostridioides difficile, do not account for the colitis
    hallmarks: [chronic bloody diarrhea / bloody stools with mucus / recurrent bloody diarrhea, continuous inflammation from rectum / friable rectal mucosa / circumferential continuous colitis, crypt abscesses]
    findings: [tenesmus / urgency, mucus in stool, friable mucosa, lower abdominal cramps, pseudopolyps, lead pipe colon / loss of haustra, anemia, p-ANCA, primary sclerosing cholangitis, pyoderma gangrenosum / arthritis, negative stool cultures]
    against: [skip lesions, perianal fistula, noncaseating granulomas]
    differentials:
      Clostridioides difficile infection: recent antibiotics with positive toxin
      Bacterial gastroenteritis: short illness with a stool pathogen
      Crohn disease: skip lesions and fistulas
      Ischemic colitis: older, abrupt, sparing the rectum
      Amebiasis: travel with flask-shaped ulcers
      Toxic megacolon: fever with a dilated colon
  - name: Irritable bowel syndrome
    synonyms: [IBS, spastic colon, irritable colon]
    subtypes: [IBS-D, IBS-C, diarrhea-predominant irritable bowel syndrome, constipation-predominant irritable bowel syndrome]
    chinese_names: [肠易激综合征]
    ages: [15, 55]
    frequency: common
    key_points:
      history:
        - Abdominal pain at least weekly for 3 months, with onset at least 6 months ago
        - Pain linked to at least two of defecation, changed stool frequency and changed stool form
        - No bleeding, weight loss or nocturnal diarrhea
      examination:
        - Mild tenderness or bloating without a mass
      tests:
        - Normal blood count, fecal calprotectin and celiac serology argue against organic mimics
    hallmarks: [abdominal pain relieved by defecation / pain improves after bowel movement, alternating diarrhea and constipation]
    findings: [recurrent crampy abdominal pain, bloating, worse with stress, mucus in stool, incomplete evacuation, persists for months, normal laboratory tests, normal colonoscopy, anxiety / depression, stable weight]
    against: [rectal bleeding, weight loss, nocturnal diarrhea]
    differentials:
      Colorectal cancer: late onset with bleeding or anemia
      Ovarian cancer: new persistent bloating after 50
      Crohn disease: weight loss and raised calprotectin
      Celiac disease: positive transglutaminase antibodies
      Lactose intolerance: symptoms follow dairy
  - name: Colorectal cancer
    synonyms: [bowel cancer, colorectal carcinoma, colorectal adenocarcinoma, CRC]
    subtypes: [colon cancer, rectal cancer, colon adenocarcinoma, rectal adenocarcinoma, sigmoid colon cancer, cecal cancer, right-sided colon cancer]
    chinese_names: [结直肠癌, 大肠癌]
    ages: [45, 88]
    frequency: common
    key_points:
      history:
        - Changed bowel habit, rectal bleeding or weight loss, usually after age 45
        - Previous adenomas, longstanding colitis, Lynch syndrome or affected relatives
      examination:
        - Pallor, a palpable abdominal or rectal mass, or nodular hepatomegaly
      tests:
        - Iron deficiency anemia, especially with right-sided tumors, or a positive fecal immunochemical test
        - Colonoscopy shows a polypoid or annular mass with adenocarcinoma on biopsy
    hallmarks: [change in bowel habits / narrow stools / pencil-thin stools / decreased stool caliber, iron deficiency anemia / microcytic anemia, colonic mass / rectal mass / apple-core lesion / circumferential colonic narrowing / cecal mass / sigmoid mass]
    findings: [rectal bleeding / blood mixed with stool, positive fecal occult blood, weight loss, fatigue, abdominal pain, elevated CEA, family history of colon cancer, tenesmus, Streptococcus gallolyticus bacteremia, liver lesions]
    against: [normal colonoscopy]
    differentials:
      Diverticulitis: acute fever with pericolic inflammation
      Hemorrhoids: surface blood with a clear colon
      Ulcerative colitis: diffuse mucosal inflammation
      Angiodysplasia: bleeding without a mass
      Colorectal polyp: no invasion on histology
  - name: Ischemic colitis
    synonyms: [colonic ischemia, colon ischemia]
    chinese_names: [缺血性结肠炎]
    ages: [55, 90]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Sudden left-sided cramping and urge to defecate, followed by bloody stool within 24 hours
        - Older adult with vascular disease, recent hypotension or aortic surgery
      examination:
        - Mild to moderate tenderness over the affected colon; peritonism suggests gangrene
      tests:
        - CT shows segmental wall thickening or thumbprinting at the splenic flexure or sigmoid
        - Colonoscopy shows sharply demarcated hemorrhagic, ulcerated mucosa, usually sparing the rectum
    hallmarks: [cramping followed by bloody diarrhea / abdominal pain with bloody stool, splenic flexure thickening / watershed segmental colitis, recent hypotension / recent aortic surgery / after aortic aneurysm repair]
    findings: [thumbprinting, left-sided abdominal pain, hematochezia, rectal sparing, atherosclerosis, dusky hemorrhagic mucosa, leukocytosis, elevated lactate, left abdominal tenderness]
    differentials:
      Acute mesenteric ischemia: severe central pain with little early bleeding
      Clostridioides difficile infection: antibiotics and positive toxin
      Diverticulitis: fever with little bleeding
      Diverticulosis: painless bleeding
      Ulcerative colitis: chronic, involving the rectum
  - name: Cirrhosis
    synonyms: [liver cirrhosis, hepatic cirrhosis, cirrhosis of the liver]
    subtypes: [decompensated cirrhosis, alcoholic cirrhosis, compensated cirrhosis, cryptogenic cirrhosis]
    chinese_names: [肝硬化]
    ages: [38, 80]
    frequency: common
    key_points:
      history:
        - Years of alcohol use, viral hepatitis or metabolic disease, then abdominal swelling, jaundice, bleeding or confusion
      examination:
        - Spider angiomas, palmar erythema, gynecomastia, firm liver edge, splenomegaly and ascites
      tests:
        - Thrombocytopenia, low albumin and prolonged prothrombin time; serum-ascites albumin gradient at least 1.1 g/dL
        - Nodular liver on imaging, with stiffness typically 15 kPa or more
        - Biopsy shows regenerative nodules encircled by fibrous septa
    hallmarks: [nodular liver / regenerative nodules / shrunken liver / nodular hepatic contour, ascites / shifting dullness / fluid wave, spider angiomas / palmar erythema]
    findings: [jaundice, splenomegaly, caput medusae / dilated periumbilical veins, gynecomastia / breast enlargement, thrombocytopenia, low albumin, prolonged PT / elevated INR, heavy alcohol use, chronic hepatitis C / chronic hepatitis B, leg edema, high serum-ascites albumin gradient, esophageal varices]
    against: [jugular venous distention]
    differentials:
      Budd-Chiari syndrome: rapid painful ascites with blocked hepatic veins
      Constrictive pericarditis: raised jugular pressure
      Ovarian cancer: low-gradient ascites with a pelvic mass
      Alcoholic hepatitis: recent jaundice, fever and tender liver
  - name: Alcoholic hepatitis
    synonyms: [alcohol-associated hepatitis, alcohol-related hepatitis, acute alcoholic hepatitis]
    chinese_names: [酒精性肝炎]
    ages: [30, 65]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Jaundice within the past 8 weeks, after at least 6 months of heavy drinking and under 60 days' abstinence
      examination:
        - Tender hepatomegaly, fever and muscle wasting, often with ascites
      tests:
        - Aspartate aminotransferase over 50 and over 1.5 times alanine aminotransferase, with both under 400 U/L
        - Bilirubin over 3 mg/dL with neutrophilia and no biliary obstruction
        - Biopsy shows ballooning, Mallory-Denk bodies and neutrophils
    hallmarks: [heavy alcohol use / drinks vodka daily / drinks beers daily, AST twice ALT / AST greater than ALT, tender hepatomegaly / tender enlarged liver]
    findings: [jaundice, fever, Mallory bodies, neutrophilic leukocytosis, elevated GGT, elevated INR, right upper quadrant pain, macrocytosis, anorexia, ascites]
    against: [aminotransferases in the thousands / markedly elevated transaminases, dilated bile ducts]
    differentials:
      Acute cholangitis: rigors with dilated ducts
      Acetaminophen poisoning: aminotransferases in the thousands
      Hepatitis B: ALT predominates, with positive serology
      Cirrhosis: chronic signs without an acute inflammatory flare
  - name: Metabolic dysfunction-associated steatotic liver disease
    synonyms: [fatty liver disease, MAFLD, MASLD, nonalcoholic fatty liver disease, NAFLD, metabolic dysfunction-associated fatty liver disease]
    subtypes: [nonalcoholic steatohepatitis, NASH, metabolic dysfunction-associated steatohepatitis, MASH]
    chinese_names: [代谢相关脂肪性肝病, 非酒精性脂肪性肝病, 脂肪肝]
    ages: [25, 72]
    frequency: common
    key_points:
      history:
        - Usually incidental, with at least one of overweight, dysglycemia, hypertension or dyslipidemia
        - Alcohol below 20 g daily in women or 30 g in men
      examination:
        - Central obesity, acanthosis nigricans and smooth hepatomegaly
      tests:
        - Bright liver on ultrasound, or at least 5% steatosis on MRI or biopsy
        - Aminotransferases are normal or mildly raised, alanine exceeding aspartate, with negative viral serology
    hallmarks: [hyperechoic liver / hepatic steatosis / increased liver echogenicity / fatty infiltration of liver, obesity, mildly elevated ALT / ALT greater than AST]
    findings: [type 2 diabetes / insulin resistance, hypertriglyceridemia, minimal alcohol use, negative viral hepatitis serology, hepatomegaly, asymptomatic, acanthosis nigricans, hypertension]
    against: [heavy alcohol use]
    differentials:
      Alcoholic liver disease: heavy intake with AST above ALT
      Hepatitis C: positive viral RNA
      Hemochromatosis: high transferrin saturation
      Autoimmune hepatitis: autoantibodies with high IgG
  - name: Autoimmune hepatitis
    synonyms: [AIH, lupoid hepatitis, autoimmune chronic active hepatitis]
    chinese_names: [自身免疫性肝炎]
    ages: [12, 72]
    frequency: uncommon
    key_points:
      history:
        - Fatigue, arthralgia or jaundice, acute or insidious, usually in a woman, often with other autoimmune disease
      examination:
        - Ranges from normal to hepatomegaly, icterus and spider angiomas
      tests:
        - Raised aminotransferases and IgG, with viral and drug causes excluded
        - Antinuclear, smooth muscle, liver-kidney microsomal type 1 or soluble liver antigen antibodies
        - Biopsy shows interface hepatitis rich in plasma cells
    hallmarks: [anti-smooth muscle antibodies / anti-LKM antibodies / liver-kidney microsomal antibodies, elevated IgG / hypergammaglobulinemia, interface hepatitis / plasma cell infiltrate]
    findings: [elevated aminotransferases / elevated transaminases, positive ANA, fatigue, jaundice, arthralgia, other autoimmune disease, negative viral hepatitis serology, amenorrhea, hepatomegaly]
    differentials:
      Drug-induced liver injury: recent culprit drug
      Wilson disease: low ceruloplasmin with hemolysis
      Hepatitis B: positive surface antigen
      Primary biliary cholangitis: cholestasis with antimitochondrial antibodies
  - name: Primary biliary cholangitis
    synonyms: [primary biliary cirrhosis, PBC, chronic nonsuppurative destructive cholangitis]
    chinese_names: [原发性胆汁性胆管炎, 原发性胆汁性肝硬化]
    ages: [35, 72]
    frequency: uncommon
    key_points:
      history:
        - Fatigue and pruritus preceding jaundice in a middle-aged woman, often with dry eyes and mouth
      examination:
        - Excoriations, xanthelasma, hyperpigmentation and hepatomegaly
      tests:
        - Persistently raised alkaline phosphatase with nondilated bile ducts, often with high IgM
        - Antimitochondrial antibodies at 1:40 or above, or sp100 or gp210 antibodies
        - Biopsy, if seronegative, shows granulomatous destruction of interlobular bile ducts
    hallmarks: [antimitochondrial antibodies / anti-mitochondrial antibodies, pruritus, elevated alkaline phosphatase]
    findings: [fatigue, xanthelasma, hypercholesterolemia, dry eyes / dry mouth, elevated IgM, normal bile ducts on imaging, florid duct lesion / granulomatous duct destruction, hepatomegaly, jaundice, hyperpigmentation]
    against: [beaded bile ducts, dilated bile ducts]
    differentials:
      Choledocholithiasis: pain with dilated ducts
      Primary sclerosing cholangitis: beaded ducts with colitis
      Autoimmune hepatitis: aminotransferases and IgG predominate
      Drug-induced liver injury: cholestasis after a new drug
  - name: Primary sclerosing cholangitis
    synonyms: [PSC, idiopathic sclerosing cholangitis]
    chinese_names: [原发性硬化性胆管炎]
    ages: [20, 60]
    frequency: rare
    key_points:
      history:
        - Itch, fatigue or episodic fever and jaundice, typically in a man aged 30 to 50 with ulcerative colitis
      examination:
        - Often normal at diagnosis; later scratch marks, jaundice and hepatosplenomegaly
      tests:
        - Cholestatic enzymes with negative antimitochondrial antibodies and no secondary cause, including IgG4-related disease
        - MR cholangiography shows multifocal strictures and beading of intrahepatic and extrahepatic ducts
        - Biopsy may show onion-skin periductal fibrosis
    hallmarks: [beaded bile ducts / multifocal biliary strictures / alternating strictures and dilations, ulcerative colitis / inflammatory bowel disease, onion-skin periductal fibrosis / concentric periductal fibrosis]
    findings: [elevated alkaline phosphatase, pruritus, fatigue, jaundice, p-ANCA, recurrent cholangitis, elevated GGT, hepatomegaly]
    against: [antimitochondrial antibodies]
    differentials:
      Cholangiocarcinoma: dominant stricture with rapid decline
      Primary biliary cholangitis: antimitochondrial antibodies with normal large ducts
      IgG4-related disease: pancreatic involvement and steroid response
      Choledocholithiasis: stone with uniform upstream dilation
  - name: Acute liver failure
    synonyms: [fulminant hepatic failure, acute hepatic failure, fulminant liver failure, fulminant hepatitis]
    chinese_names: [急性肝衰竭]
    ages: [15, 65]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Jaundice then confusion within 26 weeks, without preexisting cirrhosis
        - Acetaminophen, other drugs, viral hepatitis, wild mushrooms or shock
      examination:
        - Encephalopathy of any grade is required in adults; liver span may shrink and cerebral edema develop
      tests:
        - International normalized ratio at least 1.5 with aminotransferases often in the thousands
        - Rising bilirubin and ammonia, hypoglycemia and lactic acidosis
    hallmarks: [elevated INR / coagulopathy, encephalopathy / confusion, aminotransferases in the thousands / markedly elevated transaminases]
    findings: [jaundice, previously healthy liver, acetaminophen overdose, acute viral hepatitis / wild mushroom ingestion, asterixis, elevated ammonia, hypoglycemia, cerebral edema, lactic acidosis, elevated creatinine]
    against: [normal INR, known cirrhosis]
    differentials:
      Sepsis: infection with modest liver abnormalities
      Acute fatty liver of pregnancy: third trimester
      Ischemic hepatitis: follows shock and improves quickly
      Hepatic encephalopathy: confusion complicating established cirrhosis
      Amatoxin poisoning: diarrhea after wild mushrooms
  - name: Hepatic encephalopathy
    synonyms: [portosystemic encephalopathy, portal-systemic encephalopathy, hepatic coma]
    chinese_names: [肝性脑病]
    ages: [40, 80]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Sleep reversal, personality change and fluctuating confusion with cirrhosis or a portosystemic shunt
        - Precipitated by infection, gastrointestinal bleeding, constipation, dehydration, hypokalemia or sedatives
      examination:
        - Asterixis, disorientation and fetor hepaticus, progressing to stupor, usually without focal signs
      tests:
        - Ammonia is usually raised but nonspecific; a normal level suggests another diagnosis
        - Electroencephalogram shows slowing or triphasic waves; head CT excludes hemorrhage
    hallmarks: [asterixis / flapping tremor / hands flap when extended / jerking of outstretched hands, cirrhosis, elevated ammonia]
    findings: [confusion / disorientation, drowsiness / lethargy, sleep-wake reversal, recent gastrointestinal bleeding, constipation / missed lactulose, TIPS procedure, jaundice, ascites, fetor hepaticus, hypokalemia]
    against: [focal neurologic deficit]
    differentials:
      Hypoglycemia: low glucose
      Subdural hematoma: fall or focal signs, blood on CT
      Wernicke encephalopathy: ophthalmoplegia and ataxia
      Delirium tremens: agitation with autonomic overactivity
      Spontaneous bacterial peritonitis: fever or pain with ascitic neutrophils
  - name: Spontaneous bacterial peritonitis
    synonyms: [primary bacterial peritonitis, primary peritonitis, SBP]
    chinese_names: [自发性细菌性腹膜炎]
    ages: [38, 78]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Fever, abdominal pain, new confusion or worsening kidney function in cirrhosis with ascites
      examination:
        - Diffuse mild tenderness with shifting dullness, usually without rigidity
      tests:
        - Ascitic neutrophil count at least 250 per cubic millimeter, without a surgical source
        - Culture is negative or grows one organism, commonly Escherichia coli
        - Mixed organisms, low ascitic glucose or free air suggest secondary peritonitis instead
    hallmarks: [elevated ascitic neutrophil count / ascitic fluid polymorphonuclear cells, cirrhosis with ascites, fever]
    findings: [diffuse abdominal tenderness, abdominal pain, confusion, shifting dullness, cloudy ascitic fluid, Escherichia coli in ascites, rising creatinine, leukocytosis, nephrotic syndrome]
    against: [free air under the diaphragm, polymicrobial ascitic culture]
    differentials:
      Secondary peritonitis: mixed organisms with a surgical source
      Alcoholic hepatitis: fever and jaundice with few ascitic neutrophils
      Tuberculosis: chronic lymphocytic ascites
      Portal vein thrombosis: portal filling defect
  - name: Hepatocellular carcinoma
    synonyms: [HCC, hepatoma, liver cell carcinoma, hepatocellular cancer]
    subtypes: [fibrolamellar carcinoma]
    chinese_names: [肝细胞癌, 肝癌]
    ages: [42, 82]
    frequency: common
    key_points:
      history:
        - Weight loss, right upper quadrant pain or sudden decompensation in cirrhosis or chronic hepatitis B
      examination:
        - Hard irregular liver, occasionally with a bruit
      tests:
        - In cirrhosis, a lesion of at least 1 cm with arterial hyperenhancement and venous washout is diagnostic
        - Alpha-fetoprotein is often raised, but a normal value does not exclude it
        - Biopsy confirms indeterminate lesions or those in low-risk livers
    hallmarks: [elevated alpha-fetoprotein / elevated AFP, arterial enhancement with washout, cirrhosis / chronic hepatitis B, liver mass]
    findings: [weight loss, right upper quadrant pain, hard nodular hepatomegaly, worsening ascites / bloody ascites, hepatitis C, jaundice, aflatoxin exposure, portal vein invasion, erythrocytosis]
    differentials:
      Liver metastases: multiple lesions with another primary
      Cholangiocarcinoma: delayed enhancement with raised CA 19-9
      Liver abscess: fever with a fluid collection
      Hepatic adenoma: estrogen use in a noncirrhotic liver
      Hepatic hemangioma: peripheral nodular fill-in
  - name: Budd-Chiari syndrome
    synonyms: [hepatic vein thrombosis, hepatic venous outflow tract obstruction, hepatic vein occlusion]
    chinese_names: [布加综合征, 巴德-吉亚利综合征]
    ages: [18, 58]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Right upper quadrant pain and rapidly accumulating ascites
        - Myeloproliferative neoplasm, thrombophilia, pregnancy or oral contraceptives
      examination:
        - Tender hepatomegaly and ascites with normal jugular pressure and no hepatojugular reflux
      tests:
        - Doppler shows absent or reversed hepatic vein flow with intrahepatic collaterals
        - CT or MRI shows occluded hepatic veins or vena cava, patchy enhancement and caudate hypertrophy
    hallmarks: [hepatic vein occlusion / absent hepatic vein flow / hepatic vein thrombus, rapid-onset ascites, tender hepatomegaly / tender enlarged liver]
    findings: [polycythemia vera / JAK2 mutation, right upper quadrant pain, oral contraceptives / postpartum, thrombophilia / paroxysmal nocturnal hemoglobinuria, caudate lobe hypertrophy, jaundice, elevated aminotransferases / elevated transaminases, centrilobular congestion, absent hepatojugular reflux]
    against: [jugular venous distention]
    differentials:
      Constrictive pericarditis: raised jugular pressure
      Portal vein thrombosis: splenomegaly with patent hepatic veins
      Cirrhosis: gradual painless ascites
      Heart failure: hepatojugular reflux and dilated hepatic veins
  - name: Hemochromatosis
    synonyms: [hereditary hemochromatosis, bronze diabetes]
    subtypes: [HFE hemochromatosis, juvenile hemochromatosis]
    chinese_names: [血色病, 血色素沉着症]
    ages: [35, 70]
    frequency: uncommon
    key_points:
      history:
        - Fatigue, arthralgia, diabetes and low libido, typically in a middle-aged man of northern European descent
      examination:
        - Bronze-gray skin, hepatomegaly, testicular atrophy and enlarged second and third metacarpophalangeal joints
      tests:
        - Transferrin saturation at least 45% with ferritin over 300 ng/mL in men or 200 in women
        - HFE C282Y homozygosity; MRI or biopsy shows hepatic iron overload
    hallmarks: [bronze skin / skin hyperpigmentation / tanned skin / darkening skin, elevated transferrin saturation, elevated ferritin]
    findings: [diabetes, metacarpophalangeal arthralgia / chondrocalcinosis / pain in knuckles, low libido / erectile dysfunction, hepatomegaly, elevated aminotransferases / elevated transaminases, cardiomyopathy, fatigue, HFE C282Y mutation, Prussian blue liver staining, testicular atrophy]
    against: [low ferritin]
    differentials:
      Alcoholic liver disease: heavy intake with modest iron loading
      Metabolic dysfunction-associated steatotic liver disease: high ferritin with normal saturation
      Wilson disease: young, with low ceruloplasmin
      Primary adrenal insufficiency: pigmentation with hypotension and hyponatremia
  - name: Wilson disease
    synonyms: [hepatolenticular degeneration]
    chinese_names: [肝豆状核变性, 威尔逊病]
    ages: [5, 38]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Unexplained liver disease, movement disorder or psychiatric change, usually at age 5 to 35
      examination:
        - Kayser-Fleischer rings on slit lamp, with tremor, dystonia, dysarthria or parkinsonism
      tests:
        - Ceruloplasmin below 20 mg/dL with urinary copper over 40, typically over 100, micrograms daily
        - Biallelic ATP7B variants or hepatic copper over 250 micrograms per gram
        - Coombs-negative hemolysis and low alkaline phosphatase in fulminant presentations
    hallmarks: [Kayser-Fleischer rings / brown corneal rings / golden ring around iris / greenish-brown corneal deposits, low ceruloplasmin, elevated urinary copper]
    findings: [tremor, dysarthria / drooling, dystonia / parkinsonism, personality change / declining school performance, elevated aminotransferases / elevated transaminases, cirrhosis / jaundice, Coombs-negative hemolysis, basal ganglia lesions, ATP7B mutation]
    differentials:
      Autoimmune hepatitis: autoantibodies with normal copper studies
      Huntington disease: dominant chorea without liver disease
      Hemochromatosis: iron overload in middle age
      Parkinson disease: older, with a normal liver
  - name: Gilbert syndrome
    synonyms: [Gilbert-Meulengracht syndrome, constitutional hepatic dysfunction, Gilbert disease]
    chinese_names: [吉尔伯特综合征, Gilbert综合征]
    ages: [13, 40]
    frequency: common
    key_points:
      history:
        - Recurrent mild jaundice with fasting, illness or exertion in a healthy young adult, without dark urine
      examination:
        - Faint scleral icterus with normal liver and spleen size
      tests:
        - Isolated unconjugated hyperbilirubinemia, usually below 4 mg/dL, with normal liver enzymes
        - Normal hemoglobin, reticulocytes and haptoglobin argue against hemolysis
        - UGT1A1 promoter genotyping confirms doubtful cases
    hallmarks: [mild unconjugated hyperbilirubinemia / elevated indirect bilirubin, jaundice with fasting / jaundice with stress / yellow eyes after exertion, normal liver enzymes]
    findings: [mild scleral icterus, recurrent self-limited episodes, normal hemoglobin, normal reticulocyte count, recent illness / strenuous exercise, otherwise asymptomatic, normal urine color]
    against: [elevated direct bilirubin, reticulocytosis, elevated aminotransferases / elevated transaminases]
    differentials:
      Glucose-6-phosphate dehydrogenase deficiency: hemolysis after oxidants
      Hereditary spherocytosis: splenomegaly and reticulocytosis
      Crigler-Najjar syndrome: much higher bilirubin from infancy
      Dubin-Johnson syndrome: conjugated bilirubin
  - name: Acute pancreatitis
    synonyms: [pancreatitis]
    subtypes: [gallstone pancreatitis, acute biliary pancreatitis, acute alcoholic pancreatitis, acute necrotizing pancreatitis, biliary pancreatitis, alcoholic pancreatitis, post-ERCP pancreatitis, hypertriglyceridemic pancreatitis, drug-induced pancreatitis, necrotizing pancreatitis]
    chinese_names: [急性胰腺炎, 胰腺炎]
    ages: [25, 80]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Sudden constant severe epigastric pain radiating to the back, with vomiting
        - Gallstones, alcohol, triglycerides over 1000 mg/dL or recent endoscopic retrograde cholangiopancreatography
      examination:
        - Epigastric guarding and reduced bowel sounds; rarely flank or periumbilical bruising
      tests:
        - Lipase or amylase at least three times the upper limit
        - Imaging shows pancreatic edema, peripancreatic fluid or necrosis; any two of pain, enzymes and imaging suffice
    hallmarks: [epigastric pain radiating to the back / upper abdominal pain radiating back, elevated lipase / elevated amylase, peripancreatic fat stranding / peripancreatic fluid / edematous pancreas]
    findings: [nausea / vomiting, heavy alcohol use / binge drinking, gallstones, hypertriglyceridemia, recent ERCP, relieved by leaning forward, epigastric tenderness, flank ecchymosis / periumbilical ecchymosis / Grey Turner sign / Cullen sign, hypocalcemia, tachycardia]
    against: [free air under the diaphragm]
    differentials:
      Myocardial infarction: ischemic ECG changes and a troponin rise
      Perforated peptic ulcer: sudden onset, rigid abdomen and free air
      Acute mesenteric ischemia: pain beyond the signs, with atrial fibrillation
      Ruptured abdominal aortic aneurysm: pulsatile mass with shock
      Acute cholecystitis: Murphy sign and a thick gallbladder wall
  - name: Chronic pancreatitis
    synonyms: [chronic relapsing pancreatitis]
    subtypes: [chronic alcoholic pancreatitis, chronic calcific pancreatitis, hereditary pancreatitis, groove pancreatitis]
    chinese_names: [慢性胰腺炎]
    ages: [32, 70]
    frequency: uncommon
    key_points:
      history:
        - Years of recurrent postprandial epigastric pain boring to the back, usually with alcohol use and smoking
        - Later steatorrhea, weight loss and diabetes
      examination:
        - Undernutrition and epigastric tenderness; a mass suggests pseudocyst
      tests:
        - CT or MRI shows pancreatic calcification, atrophy and an irregular dilated duct
        - Fecal elastase below 200 micrograms per gram; lipase is often normal
    hallmarks: [pancreatic calcifications / epigastric calcifications, steatorrhea / greasy floating stools / oily stools / stools difficult to flush, recurrent epigastric pain radiating to back]
    findings: [heavy alcohol use, weight loss, diabetes, low fecal elastase, irregular dilated pancreatic duct / chain of lakes, prior acute pancreatitis, pain after meals, smoking, normal lipase, fat-soluble vitamin deficiency]
    differentials:
      Pancreatic cancer: focal mass with progressive jaundice
      Autoimmune pancreatitis: sausage-shaped gland with high IgG4
      Chronic mesenteric ischemia: food fear with arterial stenoses
      Celiac disease: malabsorption with positive serology
  - name: Pancreatic cancer
    synonyms: [pancreatic adenocarcinoma, pancreatic ductal adenocarcinoma, pancreatic carcinoma, PDAC]
    subtypes: [carcinoma of the head of the pancreas, pancreatic head cancer]
    chinese_names: [胰腺癌]
    ages: [52, 88]
    frequency: common
    key_points:
      history:
        - Painless progressive jaundice, or epigastric and back pain, with marked weight loss after age 60
        - New-onset diabetes or migratory thrombophlebitis
      examination:
        - Jaundice with a palpable nontender gallbladder (Courvoisier sign) and cachexia
      tests:
        - CT shows a hypoenhancing pancreatic mass, often dilating both bile and pancreatic ducts
        - Endoscopic ultrasound-guided biopsy confirms adenocarcinoma; raised CA 19-9 is supportive
    hallmarks: [painless jaundice, pancreatic mass / hypodense lesion pancreatic head, palpable nontender gallbladder / Courvoisier sign / distended nontender gallbladder]
    findings: [weight loss, epigastric pain radiating to back, dark urine / pale stools, new-onset diabetes, elevated CA 19-9, double duct sign, migratory thrombophlebitis, smoking, elevated alkaline phosphatase, pruritus, anorexia]
    differentials:
      Choledocholithiasis: painful fluctuating jaundice with a stone
      Cholangiocarcinoma: biliary stricture with a normal pancreatic duct
      Autoimmune pancreatitis: diffuse swelling with high IgG4
      Chronic pancreatitis: calcification without a growing mass
      Pancreatic neuroendocrine tumor: well-defined mass with arterial enhancement
  - name: Barrett esophagus
    synonyms: [Barrett metaplasia, columnar-lined esophagus, intestinal metaplasia of the esophagus]
    chinese_names: [巴雷特食管, Barrett食管]
    ages: [45, 80]
    frequency: common
    key_points:
      history:
        - Years of reflux, typically in an obese man over 50
      examination:
        - No specific signs
      tests:
        - Salmon-colored mucosa extends at least 1 cm above the junction, with intestinal metaplasia on biopsy
    hallmarks: [salmon-colored distal esophageal mucosa, intestinal metaplasia / goblet cells in esophagus]
    findings: [longstanding heartburn, columnar epithelium in esophagus, regurgitation, obesity, smoking, hiatal hernia, chronic antacid use, displaced Z line]
    differentials:
      Esophageal cancer: mass or invasion on biopsy
      Gastroesophageal reflux disease: no metaplasia
      Esophageal stricture: narrowing with solid dysphagia
  - name: Diffuse esophageal spasm
    synonyms: [distal esophageal spasm, esophageal spasm, corkscrew esophagus]
    chinese_names: [弥漫性食管痉挛]
    ages: [35, 78]
    frequency: rare
    key_points:
      history:
        - Intermittent chest pain and dysphagia, provoked by very hot or cold drinks
      examination:
        - Examination is normal
      tests:
        - Manometry shows premature contractions in at least 20% of swallows with normal sphincter relaxation
    hallmarks: [corkscrew esophagus / rosary bead esophagus, simultaneous esophageal contractions / premature contractions on manometry / uncoordinated esophageal contractions, triggered by hot or cold drinks]
    findings: [intermittent dysphagia to solids and liquids, episodic retrosternal pain, relieved by nitroglycerin, normal cardiac workup, normal sphincter relaxation, normal endoscopy, regurgitation]
    against: [bird beak narrowing]
    differentials:
      Acute coronary syndrome: ECG changes or raised troponin
      Achalasia: sphincter fails to relax
      Gastroesophageal reflux disease: heartburn responding to acid suppression
  - name: Esophageal stricture
    synonyms: [benign esophageal stricture, esophageal stenosis]
    subtypes: [peptic stricture, peptic esophageal stricture, caustic esophageal stricture, radiation esophageal stricture]
    chinese_names: [食管狭窄]
    ages: [40, 85]
    frequency: common
    key_points:
      history:
        - Slowly progressive solid dysphagia after reflux, caustic injury, radiation or surgery
      examination:
        - Usually normal, with appetite and weight largely preserved
      tests:
        - Endoscopy shows smooth narrowing; biopsies check for cancer and eosinophils
    hallmarks: [smooth esophageal narrowing / symmetric circumferential narrowing, progressive solid dysphagia, longstanding heartburn]
    findings: [prior caustic ingestion, prior chest radiation / esophageal surgery, food impaction, tolerates liquids, stable weight, benign biopsies, heartburn eases as dysphagia develops]
    against: [esophageal mass]
    differentials:
      Esophageal cancer: rapid progression with weight loss
      Schatzki ring: intermittent and nonprogressive
      Achalasia: liquids stick from the start
      Eosinophilic esophagitis: rings and furrows with atopy
  - name: Schatzki ring
    synonyms: [lower esophageal ring, esophageal B ring, esophageal ring]
    chinese_names: [食管下端环, Schatzki环]
    ages: [40, 78]
    frequency: uncommon
    key_points:
      history:
        - Occasional sticking of meat or bread, without progression
      examination:
        - Examination is normal
      tests:
        - Barium swallow or endoscopy shows a thin ring at the squamocolumnar junction
    hallmarks: [thin distal esophageal ring, intermittent solid dysphagia / occasional difficulty swallowing meat]
    findings: [steak impaction / meat gets stuck, tolerates liquids, nonprogressive symptoms, hiatal hernia, stable weight, eating quickly, heartburn]
    against: [weight loss]
    differentials:
      Esophageal cancer: progressive dysphagia and wasting
      Eosinophilic esophagitis: multiple rings with eosinophils
      Esophageal stricture: longer narrowing with steady progression
  - name: Plummer-Vinson syndrome
    synonyms: [Paterson-Kelly syndrome, Paterson-Brown-Kelly syndrome, sideropenic dysphagia]
    chinese_names: [普卢默-文森综合征, 缺铁性吞咽困难]
    ages: [35, 72]
    frequency: rare
    key_points:
      history:
        - Painless upper dysphagia to solids with fatigue, usually in a middle-aged woman
      examination:
        - Pallor, smooth tongue, angular cheilitis and spoon nails
      tests:
        - Iron deficiency with a postcricoid web on barium swallow or endoscopy
    hallmarks: [upper esophageal web / postcricoid web, iron deficiency anemia / microcytic anemia, solid dysphagia / difficulty swallowing solids]
    findings: [glossitis / smooth red tongue, koilonychia / spoon nails, angular cheilitis, fatigue, pallor, low ferritin, pica]
    differentials:
      Esophageal cancer: mass with rapid weight loss
      Zenker diverticulum: regurgitation and halitosis
      Schatzki ring: distal ring without anemia
  - name: Pill esophagitis
    synonyms: [medication-induced esophagitis, drug-induced esophagitis, pill-induced esophagitis]
    chinese_names: [药物性食管炎]
    ages: [16, 82]
    frequency: uncommon
    key_points:
      history:
        - Sudden painful swallowing after taking tablets with little water or at bedtime
      examination:
        - Normal mouth without fever
      tests:
        - Usually clinical; endoscopy shows discrete mid-esophageal ulcers with normal surrounding mucosa
    hallmarks: [doxycycline / alendronate / potassium chloride tablets, sudden odynophagia / painful swallowing, discrete mid-esophageal ulcer / kissing ulcers]
    findings: [pills taken without water, pills taken at bedtime, retrosternal pain, dysphagia, acne treatment / osteoporosis treatment, NSAID use, afebrile]
    against: [oral thrush]
    differentials:
      Acute coronary syndrome: pain unrelated to swallowing, ECG changes
      Viral esophagitis: immunosuppression with viral inclusions
      Esophageal candidiasis: white plaques
      Gastroesophageal reflux disease: chronic heartburn with distal injury
  - name: Esophageal candidiasis
    synonyms: [Candida esophagitis, candidal esophagitis, esophageal thrush, monilial esophagitis]
    chinese_names: [食管念珠菌病, 念珠菌性食管炎]
    ages: [25, 80]
    frequency: uncommon
    key_points:
      history:
        - Painful, difficult swallowing with HIV, chemotherapy or inhaled steroids
      examination:
        - Oral thrush is common but may be absent
      tests:
        - Endoscopy shows adherent white plaques with yeast and pseudohyphae on sampling
    hallmarks: [white esophageal plaques / white pseudomembranes in esophagus, odynophagia / painful swallowing, oral thrush]
    findings: [pseudohyphae / budding yeast, HIV / low CD4 count, dysphagia, inhaled corticosteroids, chemotherapy, diabetes, retrosternal pain, response to fluconazole]
    differentials:
      Viral esophagitis: ulcers with inclusions
      Pill esophagitis: focal ulcer after a tablet
      Eosinophilic esophagitis: furrows with eosinophils
  - name: Viral esophagitis
    subtypes: [herpes esophagitis, herpes simplex esophagitis, HSV esophagitis, cytomegalovirus esophagitis, CMV esophagitis]
    chinese_names: [病毒性食管炎]
    ages: [20, 72]
    frequency: rare
    key_points:
      history:
        - Severe painful swallowing and fever with advanced HIV or transplantation
      examination:
        - Oral herpetic ulcers or retinitis may accompany it
      tests:
        - Herpes causes small punched-out ulcers and cytomegalovirus large linear ones; biopsy shows inclusions
    hallmarks: [severe odynophagia, punched-out esophageal ulcers / linear esophageal ulcers, intranuclear inclusions / multinucleated giant cells]
    findings: [HIV / low CD4 count, organ transplant, retrosternal pain, fever, unresponsive to fluconazole, dysphagia, oral vesicles]
    differentials:
      Esophageal candidiasis: white plaques responding to fluconazole
      Pill esophagitis: culprit tablet without inclusions
      Gastroesophageal reflux disease: heartburn with distal erosions
  - name: Hiatal hernia
    synonyms: [hiatus hernia, esophageal hiatal hernia]
    subtypes: [sliding hiatal hernia, paraesophageal hernia]
    chinese_names: [食管裂孔疝]
    ages: [40, 88]
    frequency: common
    key_points:
      history:
        - Silent, or reflux, postprandial chest fullness and breathlessness
      examination:
        - Usually normal; large hernias give bowel sounds in the chest
      tests:
        - Barium swallow, endoscopy or CT shows stomach above the diaphragm
    hallmarks: [retrocardiac air-fluid level, stomach above diaphragm / gastroesophageal junction above diaphragm / gastric fundus in thorax]
    findings: [heartburn, regurgitation, postprandial chest fullness, dysphagia, early satiety, obesity, iron deficiency anemia / Cameron erosions, worse lying down]
    differentials:
      Gastric volvulus: acute pain with unproductive retching
      Stable angina: exertional pain with ischemia
      Diaphragmatic rupture: prior major trauma
      Achalasia: dilated esophagus with a bird beak
  - name: Functional dyspepsia
    synonyms: [nonulcer dyspepsia, idiopathic dyspepsia]
    subtypes: [postprandial distress syndrome, epigastric pain syndrome]
    chinese_names: [功能性消化不良]
    ages: [18, 62]
    frequency: common
    key_points:
      history:
        - At least three months of postprandial fullness, early satiation or epigastric pain
      examination:
        - Normal, or mild epigastric tenderness
      tests:
        - Symptom criteria with no explanatory disease, including on endoscopy when indicated
    hallmarks: [normal upper endoscopy, postprandial fullness, chronic epigastric discomfort]
    findings: [early satiety, bloating / belching, Helicobacter pylori negative, normal laboratory tests, stable weight, anxiety / stress, unrelated to defecation]
    against: [weight loss, melena, anemia]
    differentials:
      Gastric cancer: late onset with alarm features
      Peptic ulcer disease: ulcer at endoscopy
      Gastroparesis: vomiting with delayed emptying
      Cholelithiasis: discrete severe attacks
      Pancreatic cancer: weight loss, back pain or new diabetes
      Stable angina: discomfort on exertion
  - name: Helicobacter pylori infection
    synonyms: [H. pylori infection, Helicobacter pylori gastritis, H. pylori gastritis, Helicobacter pylori]
    chinese_names: [幽门螺杆菌感染]
    ages: [15, 75]
    frequency: common
    key_points:
      history:
        - Often silent, or chronic dyspepsia in someone from a high-prevalence region
      examination:
        - Normal, or mild epigastric tenderness
      tests:
        - Urea breath, stool antigen or biopsy testing shows active infection; proton pump inhibitors and antibiotics cause false negatives
    hallmarks: [positive urea breath test / positive stool antigen, curved bacilli on gastric biopsy / positive urease test]
    findings: [epigastric pain / dyspepsia, antral gastritis / nodular antrum, bloating, nausea, duodenal ulcer, immigrant, iron deficiency, family history of gastric cancer]
    differentials:
      Gastric cancer: weight loss with a mass
      Functional dyspepsia: negative tests, or persists after eradication
      Gastroesophageal reflux disease: heartburn predominates
      MALT lymphoma: clonal lymphoid infiltrate
  - name: Ménétrier disease
    synonyms: [giant hypertrophic gastritis, hypoproteinemic hypertrophic gastropathy, giant hypertrophic gastropathy]
    chinese_names: [巨大肥厚性胃炎, Menetrier病]
    ages: [30, 68]
    frequency: rare
    key_points:
      history:
        - Epigastric pain, vomiting, weight loss and swelling
      examination:
        - Peripheral edema with wasting
      tests:
        - Giant fundic folds with foveolar hyperplasia and gland atrophy, and low albumin
    hallmarks: [giant gastric folds / cerebriform rugae, low albumin / protein-losing gastropathy, foveolar hyperplasia]
    findings: [peripheral edema, epigastric pain, weight loss, low gastric acid, parietal cell atrophy, nausea / vomiting, excess gastric mucus]
    against: [heavy proteinuria]
    differentials:
      Gastric cancer: rigid wall with malignant cells
      Zollinger-Ellison syndrome: high acid with ulcers
      MALT lymphoma: lymphoid infiltrate
  - name: Gastric outlet obstruction
    synonyms: [pyloric obstruction, gastroduodenal obstruction]
    chinese_names: [胃出口梗阻, 幽门梗阻]
    ages: [40, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Nonbilious vomiting of old food with ulcer disease or upper abdominal cancer
      examination:
        - Succussion splash hours after eating, with dehydration
      tests:
        - Hypochloremic alkalosis; CT and endoscopy show a distended stomach and the blockage
    hallmarks: [succussion splash / splashing sound over epigastrium, nonbilious vomiting of undigested food, distended stomach / pyloric narrowing]
    findings: [hypochloremic metabolic alkalosis, hypokalemia, early satiety, weight loss, history of peptic ulcer, epigastric fullness, visible gastric peristalsis, dehydration]
    against: [bilious vomiting]
    differentials:
      Gastric volvulus: abrupt pain and retching
      Small bowel obstruction: bilious vomiting with dilated loops
      Gastroparesis: open pylorus
  - name: Dieulafoy lesion
    synonyms: [Dieulafoy ulcer, caliber-persistent artery, exulceratio simplex]
    chinese_names: [Dieulafoy病, 黏膜下恒径动脉破裂出血]
    ages: [50, 88]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Sudden, painless, recurrent large gastrointestinal bleeds without prior dyspepsia
      examination:
        - Pallor or shock with a soft abdomen and no liver signs
      tests:
        - Endoscopy shows a protruding or spurting artery without an ulcer, usually in the proximal stomach
    hallmarks: [protruding vessel without ulcer / spurting artery in normal mucosa, painless massive hematemesis]
    findings: [melena, recurrent bleeding, initially negative endoscopy, proximal lesser curvature, hypotension, anemia, anticoagulant use]
    differentials:
      Esophageal varices: portal hypertension
      Peptic ulcer disease: vessel lies in an ulcer base
      Angiodysplasia: flat ectatic vessels with slower bleeding
  - name: Angiodysplasia
    synonyms: [angioectasia, gastrointestinal angiodysplasia, colonic angiodysplasia, vascular ectasia of the colon]
    subtypes: [Heyde syndrome]
    chinese_names: [胃肠道血管发育不良, 肠血管畸形]
    ages: [60, 90]
    frequency: uncommon
    key_points:
      history:
        - Recurrent painless bleeding or anemia in an older adult with aortic stenosis or kidney failure
      examination:
        - Pallor with a nontender abdomen
      tests:
        - Endoscopy or capsule study shows flat, red, fern-like vessels, often in the right colon
    hallmarks: [cherry-red flat vascular lesions / dilated tortuous mucosal vessels / ectatic vessels in cecum, aortic stenosis / systolic ejection murmur, recurrent painless gastrointestinal bleeding]
    findings: [iron deficiency anemia, end-stage kidney disease, cecum / right colon, maroon stools / melena, positive fecal occult blood, von Willebrand disease, previously negative colonoscopy]
    differentials:
      Colorectal cancer: mass at colonoscopy
      Diverticulosis: abrupt large arterial bleed
      Hereditary hemorrhagic telangiectasia: familial nosebleeds and lip lesions
      Ischemic colitis: pain precedes bleeding
  - name: Cyclic vomiting syndrome
    synonyms: [cyclical vomiting syndrome, cyclic vomiting]
    chinese_names: [周期性呕吐综合征]
    ages: [3, 40]
    frequency: uncommon
    key_points:
      history:
        - Stereotyped attacks of intense vomiting lasting hours to days, with wellness between
      examination:
        - Pale, lethargic and dehydrated during attacks; otherwise normal
      tests:
        - Clinical, after considering obstruction, metabolic disease and intracranial causes
    hallmarks: [recurrent stereotyped vomiting episodes, well between episodes / asymptomatic between episodes, family history of migraine]
    findings: [early morning onset, triggered by stress / triggered by infection, pallor, lethargy, abdominal pain, dehydration, normal workup, normal growth]
    against: [daily cannabis use, papilledema]
    differentials:
      Midgut volvulus: bilious vomiting with malrotation
      Ornithine transcarbamylase deficiency: attacks with high ammonia
      Medulloblastoma: morning headache and ataxia
      Cannabinoid hyperemesis syndrome: heavy cannabis use
      Adrenal crisis: hypotension with hyponatremia
  - name: Cannabinoid hyperemesis syndrome
    synonyms: [cannabis hyperemesis syndrome, cannabinoid hyperemesis]
    chinese_names: [大麻素剧吐综合征]
    ages: [16, 45]
    frequency: common
    key_points:
      history:
        - Recurrent severe vomiting with long-term frequent cannabis use, eased by hot showers
      examination:
        - Dehydration with a soft abdomen
      tests:
        - Clinical; resolution with sustained abstinence confirms it
    hallmarks: [daily cannabis use / chronic marijuana use, relieved by hot showers / compulsive hot bathing]
    findings: [cyclic vomiting, abdominal pain, nausea, repeated emergency visits, poor response to antiemetics, normal imaging, dehydration, hypokalemia, resolves with abstinence]
    differentials:
      Diabetic ketoacidosis: hyperglycemia with acidosis
      Acute pancreatitis: high lipase
      Cyclic vomiting syndrome: persists without cannabis
      Gastroparesis: daily postprandial symptoms
      Small bowel obstruction: distension with dilated loops
      Hyperemesis gravidarum: positive pregnancy test
  - name: Gastrointestinal stromal tumor
    synonyms: [GIST, gastrointestinal stromal sarcoma]
    subtypes: [gastric stromal tumor, extragastrointestinal stromal tumor]
    chinese_names: [胃肠道间质瘤]
    ages: [42, 80]
    frequency: uncommon
    key_points:
      history:
        - Gastrointestinal bleeding, vague fullness or an incidental mass
      examination:
        - Normal, or pallor and a palpable abdominal mass
      tests:
        - Subepithelial mass of spindle or epithelioid cells, usually positive for KIT and DOG1
    hallmarks: [submucosal gastric mass / exophytic bowel wall mass / subepithelial lesion / exophytic gastric mass / jejunal mass, CD117 positive / c-KIT positive / DOG1 positive, spindle cells]
    findings: [melena, anemia, early satiety, abdominal mass, vague abdominal pain, central ulceration, neurofibromatosis type 1]
    differentials:
      Gastric cancer: mucosal adenocarcinoma with nodes
      Leiomyosarcoma: desmin positive and KIT negative
      Non-Hodgkin lymphoma: wall thickening with bulky nodes
      Schwannoma: S100 positive
      Ectopic pancreas: umbilicated antral nodule of pancreatic tissue
  - name: Whipple disease
    synonyms: [Tropheryma whipplei infection, intestinal lipodystrophy]
    chinese_names: [惠普尔病]
    ages: [38, 70]
    frequency: rare
    key_points:
      history:
        - Years of migratory arthralgia, then diarrhea, weight loss and sometimes cognitive decline
      examination:
        - Wasting, lymphadenopathy, pigmentation or abnormal eye movements
      tests:
        - Duodenal biopsy shows PAS-positive foamy macrophages; PCR confirms Tropheryma whipplei
    hallmarks: [PAS-positive macrophages / foamy macrophages in lamina propria / periodic acid-Schiff macrophages, migratory arthralgia, oculomasticatory myorhythmia]
    findings: [chronic diarrhea / steatorrhea, weight loss, lymphadenopathy, memory loss / confusion, hyperpigmentation, low-grade fever, culture-negative endocarditis, abdominal pain]
    against: [acid-fast bacilli]
    differentials:
      Celiac disease: positive transglutaminase antibodies
      Nontuberculous mycobacterial infection: acid-fast organisms in macrophages
      Crohn disease: ileal ulcers with granulomas
      Tropical sprue: tropical residence and macrocytosis
  - name: Tropical sprue
    synonyms: [postinfective tropical malabsorption, tropical malabsorption]
    chinese_names: [热带口炎性腹泻]
    ages: [20, 65]
    frequency: rare
    key_points:
      history:
        - Chronic fatty diarrhea after a month or more in the tropics
      examination:
        - Weight loss, glossitis, pallor and edema
      tests:
        - Partial villous atrophy with folate or B12 deficiency, negative celiac serology and no parasites
    hallmarks: [residence in the tropics / Caribbean stay / South Asia stay, megaloblastic anemia / folate deficiency]
    findings: [chronic diarrhea / steatorrhea, villous blunting, negative celiac serology, unresponsive to gluten-free diet, weight loss, glossitis, vitamin B12 deficiency, negative stool parasites, response to tetracycline]
    against: [tissue transglutaminase antibodies]
    differentials:
      Celiac disease: positive serology, responds to gluten withdrawal
      Giardiasis: positive stool antigen
      Whipple disease: arthralgia and PAS-positive macrophages
  - name: Small intestinal bacterial overgrowth
    synonyms: [SIBO, small bowel bacterial overgrowth, bacterial overgrowth syndrome]
    subtypes: [blind loop syndrome]
    chinese_names: [小肠细菌过度生长]
    ages: [30, 82]
    frequency: uncommon
    key_points:
      history:
        - Bloating and diarrhea with dysmotility, diverticula or a surgical blind loop
      examination:
        - Distended tympanitic abdomen, sometimes with signs of vitamin deficiency
      tests:
        - Early breath hydrogen rise supports it; small bowel aspirate culture shows excess bacteria
    hallmarks: [positive glucose breath test / positive lactulose breath test, prior gastric bypass / blind loop, low B12 with high folate]
    findings: [bloating, flatulence, chronic diarrhea / steatorrhea, systemic sclerosis / diabetic dysmotility, jejunal diverticula, macrocytic anemia, weight loss, response to rifaximin]
    differentials:
      Celiac disease: positive serology
      Chronic pancreatitis: low fecal elastase
      Lactose intolerance: symptoms only with dairy
      Irritable bowel syndrome: no malabsorption
  - name: Short bowel syndrome
    synonyms: [short gut syndrome, short gut]
    chinese_names: [短肠综合征]
    ages: [0, 75]
    frequency: rare
    key_points:
      history:
        - Profuse diarrhea or stoma output and weight loss after extensive bowel resection
      examination:
        - Dehydration and wasting with surgical scars
      tests:
        - Malabsorption with, in adults, under 200 cm of remaining small bowel
    hallmarks: [extensive small bowel resection, high stoma output / profuse diarrhea]
    findings: [weight loss, steatorrhea, dehydration, parenteral nutrition, hypomagnesemia / hypokalemia, vitamin B12 deficiency, oxalate kidney stones, Crohn disease / mesenteric infarction, prior necrotizing enterocolitis]
    differentials:
      Clostridioides difficile infection: fever with positive toxin
      Crohn disease: active inflammation
      Small intestinal bacterial overgrowth: bloating with adequate bowel length
  - name: Eosinophilic gastroenteritis
    synonyms: [eosinophilic enteritis, eosinophilic gastrointestinal disease]
    subtypes: [eosinophilic gastritis, eosinophilic colitis]
    chinese_names: [嗜酸性粒细胞性胃肠炎]
    ages: [10, 55]
    frequency: rare
    key_points:
      history:
        - Recurrent abdominal pain, vomiting or diarrhea in an atopic patient
      examination:
        - Mild tenderness, sometimes with obstruction or ascites
      tests:
        - Dense eosinophilic infiltration on biopsy, without parasites or another cause
    hallmarks: [eosinophilic infiltration of bowel wall, eosinophilia]
    findings: [eosinophilic ascites, abdominal pain, diarrhea, nausea / vomiting, asthma / food allergy, bowel wall thickening, low albumin, negative stool parasites, elevated IgE, response to corticosteroids]
    differentials:
      Strongyloidiasis: positive serology or larvae
      Hypereosinophilic syndrome: heart or other organs involved
      Eosinophilic granulomatosis with polyangiitis: vasculitis with neuropathy
      Crohn disease: ulcers and granulomas
  - name: Microscopic colitis
    subtypes: [collagenous colitis, lymphocytic colitis]
    chinese_names: [显微镜下结肠炎]
    ages: [45, 85]
    frequency: uncommon
    key_points:
      history:
        - Chronic watery nonbloody diarrhea, often nocturnal, in an older woman
      examination:
        - Abdominal examination is normal
      tests:
        - Normal-looking colon whose biopsies show intraepithelial lymphocytes or a thick collagen band
    hallmarks: [chronic watery nonbloody diarrhea, subepithelial collagen band / colonic intraepithelial lymphocytes, normal-appearing colonoscopy]
    findings: [nocturnal diarrhea, fecal urgency / incontinence, NSAID use / proton pump inhibitor / SSRI, autoimmune disease, smoking, mild weight loss, negative stool studies]
    against: [bloody diarrhea]
    differentials:
      Irritable bowel syndrome: pain predominates, with normal biopsies
      Celiac disease: positive serology
      Ulcerative colitis: blood with visible inflammation
      Laxative abuse: melanosis or a positive laxative screen
  - name: Toxic megacolon
    synonyms: [toxic dilation of the colon, toxic colonic dilatation]
    chinese_names: [中毒性巨结肠]
    ages: [18, 85]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Severe colitis worsens with distention and fever, sometimes after antimotility drugs
      examination:
        - Toxic and tachycardic, with a distended tender abdomen
      tests:
        - Nonobstructive colonic dilation over 6 cm with systemic toxicity
    hallmarks: [dilated transverse colon / colonic dilation / markedly dilated colon, ulcerative colitis / Clostridioides difficile colitis, fever]
    findings: [abdominal distention, bloody diarrhea, tachycardia, leukocytosis, hypotension, diffuse abdominal tenderness, loperamide use, loss of haustra, confusion, decreased bowel sounds]
    differentials:
      Gastrointestinal perforation: free air with rigidity
      Large bowel obstruction: mechanical transition point
      Acute colonic pseudo-obstruction: dilation without colitis or toxicity
  - name: Diverticulosis
    synonyms: [colonic diverticulosis, diverticular disease, colonic diverticula]
    subtypes: [diverticular bleeding, diverticular hemorrhage]
    chinese_names: [结肠憩室病]
    ages: [50, 90]
    frequency: common
    key_points:
      history:
        - Usually silent; may cause abrupt painless large rectal bleeding
      examination:
        - Nontender abdomen, with red or maroon blood rectally during bleeds
      tests:
        - Colonoscopy or CT shows outpouchings without inflammation
    hallmarks: [painless hematochezia / large painless rectal bleeding / painless bright red blood rectum, colonic outpouchings / multiple diverticula]
    findings: [chronic constipation, low-fiber diet, nontender abdomen, afebrile, bleeding stops spontaneously, aspirin use / NSAID use, anemia, lightheadedness]
    against: [fever, pericolic fat stranding]
    differentials:
      Colorectal cancer: weight loss with a mass
      Ischemic colitis: cramping before bleeding
      Angiodysplasia: recurrent smaller bleeds with ectatic vessels
      Diverticulitis: fever and focal pain
      Hemorrhoids: small amounts of surface blood
      Peptic ulcer disease: brisk upper bleeding with shock and raised urea
  - name: Functional constipation
    synonyms: [chronic idiopathic constipation, constipation, chronic constipation]
    subtypes: [slow-transit constipation]
    chinese_names: [功能性便秘, 便秘]
    ages: [1, 85]
    frequency: common
    key_points:
      history:
        - Infrequent hard stools with straining; children withhold and may soil
      examination:
        - Palpable stool and a loaded rectum with normal anal tone
      tests:
        - Symptom criteria suffice without alarm features
    hallmarks: [hard infrequent stools / pellet-like stools, stool withholding / retentive posturing]
    findings: [straining, painful defecation, low-fiber diet / excess cow milk, stool in rectal vault, fecal soiling / encopresis, palpable stool mass, toilet training / starting school, normal growth, normal anal tone]
    against: [delayed meconium passage, weight loss, bilious vomiting]
    differentials:
      Colorectal cancer: new change with bleeding or anemia
      Hirschsprung disease: neonatal onset with an empty rectum
      Hypothyroidism: high TSH
      Irritable bowel syndrome: pain predominates
      Large bowel obstruction: distension with no passage of gas
  - name: Radiation proctitis
    synonyms: [radiation proctopathy, radiation proctocolitis]
    chinese_names: [放射性直肠炎]
    ages: [50, 85]
    frequency: uncommon
    key_points:
      history:
        - Diarrhea and tenesmus during pelvic radiotherapy, or rectal bleeding months to years later
      examination:
        - Blood on rectal examination, with a soft abdomen
      tests:
        - Endoscopy shows pale friable rectal mucosa with telangiectases
    hallmarks: [prior pelvic radiotherapy, rectal telangiectasias / pale friable rectal mucosa]
    findings: [rectal bleeding, tenesmus, diarrhea, fecal urgency, mucus discharge, prostate cancer / cervical cancer, anemia, rectal stricture]
    differentials:
      Colorectal cancer: mass on endoscopy
      Ulcerative colitis: crypt abscesses without radiation
      Ischemic colitis: acute pain with rectal sparing
      Hemorrhoids: normal rectal mucosa
  - name: Colorectal polyp
    synonyms: [colon polyp, colonic polyp]
    subtypes: [colorectal adenoma, tubular adenoma, villous adenoma, tubulovillous adenoma, hyperplastic polyp, sessile serrated lesion, adenomatous polyp, rectal polyp, juvenile polyp]
    chinese_names: [结直肠息肉, 结肠息肉]
    ages: [40, 82]
    frequency: common
    key_points:
      history:
        - Usually found at screening; sometimes bleeding or mucous diarrhea
      examination:
        - Normal, unless a low rectal polyp is palpable
      tests:
        - Colonoscopy finds it; histology after removal gives type and dysplasia
    hallmarks: [pedunculated polyp / sessile polyp, dysplastic glands without invasion]
    findings: [screening colonoscopy, asymptomatic, positive fecal occult blood, painless rectal bleeding, villous projections, mucous diarrhea, hypokalemia, family history of polyps]
    against: [hundreds of polyps]
    differentials:
      Colorectal cancer: invasion on histology
      Familial adenomatous polyposis: a hundred or more adenomas
      Hemorrhoids: bleeding anal cushions
  - name: Familial adenomatous polyposis
    synonyms: [FAP, familial polyposis coli, adenomatous polyposis coli]
    subtypes: [attenuated familial adenomatous polyposis]
    chinese_names: [家族性腺瘤性息肉病]
    ages: [10, 40]
    frequency: rare
    key_points:
      history:
        - Rectal bleeding in youth, with relatives who had early colon cancer
      examination:
        - Often normal; pigmented retinal patches may be seen
      tests:
        - A hundred or more colorectal adenomas, or a germline APC variant
    hallmarks: [hundreds of colonic polyps / colon carpeted with polyps / innumerable colonic polyps / numerous adenomatous polyps, APC mutation, family history of early colon cancer]
    findings: [adenomatous histology, rectal bleeding, diarrhea, anemia, duodenal adenomas, fundic gland polyps, retinal pigment epithelium hypertrophy]
    against: [lip pigmentation]
    differentials:
      Lynch syndrome: few polyps, with mismatch repair loss
      Gardner syndrome: the variant with osteomas and soft tissue tumors
      Peutz-Jeghers syndrome: hamartomas with lip pigmentation
      Juvenile polyposis syndrome: hamartomatous histology
  - name: Gardner syndrome
    chinese_names: [加德纳综合征, Gardner综合征]
    ages: [10, 40]
    frequency: rare
    key_points:
      history:
        - Bony and skin lumps precede rectal bleeding, with familial colon cancer
      examination:
        - Jaw or skull osteomas, epidermoid cysts and extra teeth
      tests:
        - Colonic adenomatous polyposis with extraintestinal growths and a germline APC variant
    hallmarks: [osteomas / bony jaw mass, numerous colonic polyps, desmoid tumor]
    findings: [supernumerary teeth / impacted teeth, epidermoid cysts, retinal pigment epithelium hypertrophy, family history of colon cancer, APC mutation, rectal bleeding, lipomas / fibromas]
    differentials:
      Familial adenomatous polyposis: polyposis without prominent extraintestinal growths
      Turcot syndrome: brain tumor with polyposis
      Peutz-Jeghers syndrome: lip pigmentation and hamartomas
  - name: Turcot syndrome
    synonyms: [brain tumor-polyposis syndrome, glioma-polyposis syndrome]
    chinese_names: [特科特综合征, Turcot综合征]
    ages: [5, 35]
    frequency: rare
    key_points:
      history:
        - Headache, ataxia or seizures in a young person with colorectal adenomas or cancer
      examination:
        - Papilledema or focal deficits, sometimes with café-au-lait spots
      tests:
        - APC variants pair with medulloblastoma, and mismatch repair variants with glioblastoma
    hallmarks: [brain tumor / medulloblastoma / glioblastoma, colonic adenomatous polyps]
    findings: [family history of colon cancer, headache, ataxia, seizures, rectal bleeding, APC mutation / mismatch repair mutation, café-au-lait spots, vomiting]
    differentials:
      Brain metastases: secondary deposits rather than a primary tumor
      Gardner syndrome: osteomas and desmoids
      Li-Fraumeni syndrome: sarcomas and breast cancer without polyposis
  - name: Lynch syndrome
    synonyms: [hereditary nonpolyposis colorectal cancer, HNPCC, hereditary nonpolyposis colon cancer]
    subtypes: [Muir-Torre syndrome]
    chinese_names: [林奇综合征, 遗传性非息肉病性结直肠癌]
    ages: [25, 62]
    frequency: uncommon
    key_points:
      history:
        - Early colorectal or endometrial cancer across successive generations
      examination:
        - Normal, or signs of the tumor; sometimes sebaceous neoplasms
      tests:
        - Tumor mismatch repair loss suggests it; a germline variant confirms it
    hallmarks: [microsatellite instability / mismatch repair deficiency, family history of endometrial cancer / mother had endometrial cancer, family history of early colon cancer / father had colon cancer]
    findings: [right-sided colon cancer, few polyps, MLH1 mutation / MSH2 mutation, ovarian cancer in relatives, iron deficiency anemia, multiple primary cancers, sebaceous adenomas]
    against: [hundreds of polyps]
    differentials:
      Familial adenomatous polyposis: colon carpeted with adenomas
      Colorectal cancer: sporadic, without a germline variant
      Li-Fraumeni syndrome: sarcoma, breast and adrenal cancers
  - name: Peutz-Jeghers syndrome
    synonyms: [PJS, Peutz-Jeghers polyposis]
    chinese_names: [黑斑息肉综合征, 波伊茨-耶格综合征]
    ages: [5, 35]
    frequency: rare
    key_points:
      history:
        - Colicky pain, intussusception or bleeding in youth, often familial
      examination:
        - Dark macules on the lips, buccal mucosa and fingers
      tests:
        - Hamartomatous polyps with branching smooth muscle; STK11 testing confirms it
    hallmarks: [pigmented lip macules / dark spots on buccal mucosa / perioral hyperpigmented macules / freckles on lips, hamartomatous polyps]
    findings: [intussusception, STK11 mutation, small bowel polyps, gastrointestinal bleeding, iron deficiency anemia, colicky abdominal pain, family history of polyps, arborizing smooth muscle]
    differentials:
      Juvenile polyposis syndrome: hamartomas without pigmentation
      Familial adenomatous polyposis: adenomas
      Hereditary hemorrhagic telangiectasia: red blanching lip lesions
  - name: Juvenile polyposis syndrome
    synonyms: [juvenile polyposis, familial juvenile polyposis, juvenile polyposis coli]
    chinese_names: [幼年性息肉病综合征]
    ages: [3, 30]
    frequency: rare
    key_points:
      history:
        - Painless rectal bleeding and anemia in childhood, often familial
      examination:
        - Pallor or a prolapsing polyp, without lip pigmentation
      tests:
        - More than five colorectal juvenile polyps, polyps throughout the gut, or any with a family history
    hallmarks: [multiple juvenile polyps / hamartomatous colonic polyps, SMAD4 mutation / BMPR1A mutation]
    findings: [painless rectal bleeding, iron deficiency anemia, prolapsing polyp, dilated mucus-filled glands, family history of polyps, diarrhea, low albumin, gastric polyps]
    against: [lip pigmentation]
    differentials:
      Peutz-Jeghers syndrome: mucocutaneous pigmentation
      Familial adenomatous polyposis: adenomatous histology
      Meckel diverticulum: bleeding with a normal colon
  - name: Laxative abuse
    synonyms: [factitious diarrhea, surreptitious laxative use, laxative misuse]
    subtypes: [melanosis coli, cathartic colon]
    chinese_names: [泻药滥用]
    ages: [16, 60]
    frequency: uncommon
    key_points:
      history:
        - Unexplained watery diarrhea, often with weight concerns or health care work
      examination:
        - Thin and volume-depleted
      tests:
        - Hypokalemia and melanosis coli suggest it; a stool or urine laxative screen confirms it
    hallmarks: [melanosis coli / dark brown colonic mucosa / black pigmentation of colon, positive laxative screen / senna use]
    findings: [chronic watery diarrhea, hypokalemia, health care worker, eating disorder / weight preoccupation, metabolic alkalosis, extensive negative workup, nocturnal diarrhea, dehydration, pigment-laden macrophages]
    differentials:
      VIPoma: raised VIP with a pancreatic mass
      Microscopic colitis: diagnostic colonic biopsies
      Celiac disease: positive serology
      Irritable bowel syndrome: normal electrolytes
  - name: Alcoholic liver disease
    synonyms: [alcohol-related liver disease, alcohol-associated liver disease]
    subtypes: [alcoholic fatty liver, alcoholic steatosis]
    chinese_names: [酒精性肝病]
    ages: [30, 70]
    frequency: common
    key_points:
      history:
        - Years of heavy drinking, with few symptoms or vague right upper discomfort
      examination:
        - Smooth hepatomegaly, parotid enlargement or palmar erythema
      tests:
        - AST exceeds ALT, with raised GGT, macrocytosis and steatosis on imaging
    hallmarks: [heavy alcohol use, AST greater than ALT, hepatic steatosis / fatty liver]
    findings: [elevated GGT, macrocytosis, hepatomegaly, palmar erythema, parotid enlargement, Dupuytren contracture, improves with abstinence, negative viral hepatitis serology]
    differentials:
      Alcoholic hepatitis: acute jaundice and fever
      Cirrhosis: nodular liver with portal hypertension
      Metabolic dysfunction-associated steatotic liver disease: little alcohol, ALT above AST
      Hemochromatosis: high saturation with HFE variants
  - name: Drug-induced liver injury
    synonyms: [DILI, drug-induced hepatitis, drug hepatotoxicity, toxic hepatitis]
    subtypes: [isoniazid hepatotoxicity, halothane hepatitis, drug-induced cholestasis, herb-induced liver injury]
    chinese_names: [药物性肝损伤, 药物性肝炎]
    ages: [20, 80]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Nausea, itch or jaundice days to months after starting a drug or supplement
      examination:
        - Jaundice and mild liver tenderness, sometimes with rash
      tests:
        - Liver injury with compatible timing, other causes excluded, and improvement after withdrawal
    hallmarks: [recently started medication / herbal supplement, isoniazid / amoxicillin-clavulanate / valproate / halothane / nitrofurantoin / turmeric / green tea extract, elevated aminotransferases / elevated transaminases]
    findings: [jaundice, negative viral hepatitis serology, improves after stopping drug, nausea, dark urine, pruritus, elevated alkaline phosphatase, rash / eosinophilia, normal bile ducts on imaging, improves after discontinuation]
    against: [dilated bile ducts]
    differentials:
      Acetaminophen poisoning: overdose with extreme aminotransferases
      Hepatitis A: positive IgM
      Autoimmune hepatitis: high IgG, relapsing off the drug
      Choledocholithiasis: pain with duct dilation
  - name: Ischemic hepatitis
    synonyms: [shock liver, hypoxic hepatitis, hypoxic liver injury]
    chinese_names: [缺血性肝炎, 休克肝]
    ages: [50, 90]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Follows shock, cardiac arrest, severe heart failure or hypoxemia
      examination:
        - Signs of circulatory failure, with little early jaundice
      tests:
        - Aminotransferases and LDH soar within a day or two, then fall quickly with reperfusion
    hallmarks: [recent hypotension / recent shock / cardiac arrest, aminotransferases in the thousands / markedly elevated transaminases, rapidly falling aminotransferases]
    findings: [markedly elevated LDH / elevated lactate dehydrogenase, heart failure, mildly elevated bilirubin, elevated creatinine, elevated INR, centrilobular necrosis, negative viral hepatitis serology]
    differentials:
      Acetaminophen poisoning: ingestion history or detectable level
      Budd-Chiari syndrome: ascites with occluded hepatic veins
      Hepatitis B: positive serology and slow recovery
  - name: Hepatorenal syndrome
    synonyms: [HRS, HRS-AKI]
    chinese_names: [肝肾综合征]
    ages: [40, 75]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Falling urine output in cirrhosis with ascites, often after infection or bleeding
      examination:
        - Jaundice, tense ascites and low arterial pressure
      tests:
        - Creatinine rises despite volume repletion, without shock, nephrotoxins or structural kidney disease
    hallmarks: [cirrhosis with ascites, creatinine unresponsive to albumin / unimproved after fluid challenge / creatinine rises despite fluids, very low urine sodium]
    findings: [elevated creatinine, oliguria, bland urine sediment, normal renal ultrasound, hyponatremia, jaundice, recent spontaneous bacterial peritonitis, low blood pressure]
    against: [muddy brown casts, heavy proteinuria]
    differentials:
      Prerenal azotemia: corrects with volume
      Acute tubular necrosis: granular casts after shock or nephrotoxins
      Abdominal compartment syndrome: high bladder pressure
  - name: Hepatopulmonary syndrome
    chinese_names: [肝肺综合征]
    ages: [35, 72]
    frequency: rare
    key_points:
      history:
        - Breathlessness that worsens upright in a patient with liver disease
      examination:
        - Clubbing, cyanosis and spider angiomas, with desaturation on standing
      tests:
        - Widened alveolar-arterial gradient with delayed left heart bubbles on contrast echocardiography
    hallmarks: [platypnea / dyspnea worse when upright, orthodeoxia / desaturation on standing, cirrhosis]
    findings: [delayed bubbles in left heart / intrapulmonary shunt, hypoxemia, clubbing, spider angiomas, cyanosis, normal chest radiograph, widened A-a gradient]
    differentials:
      Pulmonary hypertension: loud P2 with high pulmonary pressure
      Pleural effusion: hepatic hydrothorax on imaging
      Patent foramen ovale: bubbles cross within three beats
  - name: Hepatic adenoma
    synonyms: [hepatocellular adenoma, liver cell adenoma, liver adenoma]
    chinese_names: [肝细胞腺瘤, 肝腺瘤]
    ages: [20, 50]
    frequency: rare
    key_points:
      history:
        - Incidental mass or sudden painful bleeding with estrogen or anabolic steroid use
      examination:
        - Usually normal; shock if it ruptures
      tests:
        - MRI shows an arterially enhancing lesion with fat or blood; histology lacks portal tracts
    hallmarks: [oral contraceptive use / anabolic steroid use, well-circumscribed liver mass, hepatocyte sheets without bile ducts]
    findings: [right upper quadrant pain, intratumoral hemorrhage / hemoperitoneum, arterial enhancement, normal alpha-fetoprotein, noncirrhotic liver, glycogen storage disease, obesity]
    against: [central stellate scar, cirrhosis]
    differentials:
      Hepatocellular carcinoma: cirrhosis, washout and raised alpha-fetoprotein
      Focal nodular hyperplasia: central scar, retains hepatobiliary contrast
      Hepatic hemangioma: peripheral nodular fill-in
  - name: Focal nodular hyperplasia
    synonyms: [FNH, hepatic focal nodular hyperplasia]
    chinese_names: [肝局灶性结节性增生]
    ages: [20, 52]
    frequency: uncommon
    key_points:
      history:
        - Incidental liver lesion in a well young woman
      examination:
        - Examination is normal
      tests:
        - Uniform arterial enhancement with a central scar, retaining hepatobiliary contrast on MRI
    hallmarks: [central stellate scar, spoke-wheel vessels]
    findings: [homogeneous arterial enhancement, incidental liver mass, asymptomatic, normal liver tests, normal alpha-fetoprotein, sulfur colloid uptake, bile ductular proliferation, noncirrhotic liver]
    differentials:
      Hepatocellular carcinoma: washout, or a calcified scar if fibrolamellar
      Hepatic adenoma: fat or hemorrhage without a scar
      Hepatic hemangioma: progressive centripetal filling
  - name: Hepatic hemangioma
    synonyms: [liver hemangioma, cavernous hemangioma of the liver, hepatic cavernous hemangioma]
    chinese_names: [肝血管瘤]
    ages: [28, 68]
    frequency: common
    key_points:
      history:
        - Incidental finding; giant lesions may cause fullness
      examination:
        - Examination is usually normal
      tests:
        - Peripheral nodular enhancement fills inward on CT or MRI, which needs no biopsy when typical and the liver is healthy
    hallmarks: [peripheral nodular enhancement / centripetal fill-in, well-defined hyperechoic liver lesion]
    findings: [incidental finding, asymptomatic, bright on T2, normal liver tests, normal alpha-fetoprotein, cavernous vascular spaces, right upper quadrant fullness, stable size]
    differentials:
      Liver metastases: multiple rim-enhancing lesions with a primary
      Hepatocellular carcinoma: washout in a cirrhotic liver
      Focal nodular hyperplasia: central scar
  - name: Liver metastases
    synonyms: [hepatic metastases, metastatic liver disease, secondary liver cancer, metastatic cancer to the liver]
    subtypes: [colorectal liver metastases]
    chinese_names: [肝转移瘤, 肝转移癌]
    ages: [45, 85]
    frequency: common
    key_points:
      history:
        - Weight loss and right upper discomfort, often with known gut, lung or breast cancer
      examination:
        - Hard nodular hepatomegaly with wasting
      tests:
        - Imaging shows multiple solid lesions; biopsy identifies the primary when unknown
    hallmarks: [multiple liver lesions / multiple hypodense hepatic masses, history of cancer / colon cancer]
    findings: [weight loss, hard nodular hepatomegaly, elevated alkaline phosphatase, elevated CEA, right upper quadrant pain, target lesions, normal alpha-fetoprotein, jaundice, anorexia]
    differentials:
      Liver abscess: fever with fluid collections
      Hepatocellular carcinoma: cirrhosis with arterial enhancement and washout
      Hepatic hemangioma: nodular fill-in, stable over time
  - name: Hepatic angiosarcoma
    synonyms: [angiosarcoma of the liver, liver angiosarcoma, hepatic hemangiosarcoma]
    chinese_names: [肝血管肉瘤]
    ages: [50, 80]
    frequency: rare
    key_points:
      history:
        - Abdominal pain and wasting decades after vinyl chloride, arsenic or thorium exposure
      examination:
        - Hepatomegaly with ascites or hemoperitoneum
      tests:
        - Multifocal hemorrhagic masses of malignant endothelium positive for CD31
    hallmarks: [vinyl chloride exposure / plastics factory work, CD31 positive / malignant endothelial cells]
    findings: [arsenic exposure / Thorotrast, multifocal vascular liver masses, right upper quadrant pain, weight loss, hepatomegaly, hemoperitoneum, thrombocytopenia, normal alpha-fetoprotein, jaundice]
    differentials:
      Hepatocellular carcinoma: cirrhosis and raised alpha-fetoprotein
      Liver metastases: primary tumor elsewhere
      Hepatic hemangioma: stable lesion in a well patient
  - name: Crigler-Najjar syndrome
    synonyms: [Crigler-Najjar disease]
    subtypes: [Crigler-Najjar syndrome type 1, Crigler-Najjar syndrome type 2, Arias syndrome]
    chinese_names: [克里格勒-纳贾尔综合征, Crigler-Najjar综合征]
    ages: [0, 2]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Severe jaundice from the first days that persists
      examination:
        - Deep jaundice without organomegaly; abnormal tone signals kernicterus
      tests:
        - Marked unconjugated bilirubin without hemolysis; UGT1A1 testing confirms it, and type 2 responds to phenobarbital
    hallmarks: [severe unconjugated hyperbilirubinemia, persistent neonatal jaundice, absent glucuronosyltransferase activity / UGT1A1 mutation]
    findings: [kernicterus, normal liver enzymes, negative Coombs test, normal reticulocyte count, consanguinity, lethargy / abnormal tone, prolonged phototherapy]
    against: [elevated direct bilirubin]
    differentials:
      Hemolytic disease of the newborn: anemia with a positive Coombs test
      Biliary atresia: conjugated jaundice with pale stools
      Breast milk jaundice: milder, fading by three months
      Gilbert syndrome: mild, appearing after puberty
  - name: Dubin-Johnson syndrome
    synonyms: [Dubin-Sprinz syndrome, black liver jaundice]
    chinese_names: [杜宾-约翰逊综合征, Dubin-Johnson综合征]
    ages: [12, 40]
    frequency: rare
    key_points:
      history:
        - Mild intermittent jaundice without itch, unmasked by illness, pregnancy or contraceptives
      examination:
        - Scleral icterus only
      tests:
        - Isolated conjugated hyperbilirubinemia; total urinary coproporphyrin is normal but over 80% isomer I
    hallmarks: [black liver / dark pigment in hepatocytes / darkly pigmented liver, conjugated hyperbilirubinemia / elevated direct bilirubin]
    findings: [normal liver enzymes, intermittent mild jaundice, dark urine, otherwise asymptomatic, jaundice with oral contraceptives, urinary coproporphyrin I predominance, ABCC2 mutation, normal bile ducts on imaging]
    against: [elevated alkaline phosphatase, pruritus]
    differentials:
      Choledocholithiasis: pain with cholestatic enzymes
      Rotor syndrome: unpigmented liver, high total coproporphyrin
      Gilbert syndrome: unconjugated bilirubin
  - name: Rotor syndrome
    synonyms: [Rotor type hyperbilirubinemia]
    chinese_names: [罗托综合征, Rotor综合征]
    ages: [3, 35]
    frequency: rare
    key_points:
      history:
        - Mild fluctuating jaundice from childhood without itch
      examination:
        - Scleral icterus with a normal liver and spleen
      tests:
        - Mainly conjugated hyperbilirubinemia with normal enzymes and raised total urinary coproporphyrin
    hallmarks: [conjugated hyperbilirubinemia / elevated direct bilirubin, unpigmented liver / normal liver biopsy, elevated total urinary coproporphyrin]
    findings: [normal liver enzymes, mild chronic jaundice, dark urine, otherwise asymptomatic, family history of jaundice, poor liver uptake on scintigraphy]
    against: [black liver, elevated alkaline phosphatase]
    differentials:
      Dubin-Johnson syndrome: black liver with normal total coproporphyrin
      Gilbert syndrome: unconjugated bilirubin
      Drug-induced liver injury: abnormal enzymes after a drug
  - name: Autoimmune pancreatitis
    synonyms: [lymphoplasmacytic sclerosing pancreatitis]
    subtypes: [IgG4-related pancreatitis, type 1 autoimmune pancreatitis, type 2 autoimmune pancreatitis]
    chinese_names: [自身免疫性胰腺炎]
    ages: [40, 78]
    frequency: rare
    key_points:
      history:
        - Painless jaundice or mild pain with weight loss, often in an older man
      examination:
        - Jaundice, sometimes with enlarged salivary glands
      tests:
        - Imaging, IgG4, histology and steroid response combine; cancer must be excluded, and type 2 lacks IgG4 elevation
    hallmarks: [sausage-shaped pancreas / diffusely enlarged pancreas, elevated IgG4, storiform fibrosis / lymphoplasmacytic infiltrate]
    findings: [painless jaundice, capsule-like rim, narrowed pancreatic duct, response to corticosteroids, salivary gland enlargement, new-onset diabetes, weight loss, biliary stricture, retroperitoneal fibrosis]
    differentials:
      Pancreatic cancer: focal mass with upstream duct dilation
      Cholangiocarcinoma: malignant biliary cytology
      Chronic pancreatitis: calcification with alcohol use
  - name: Pancreatic pseudocyst
    synonyms: [pseudocyst of the pancreas]
    chinese_names: [胰腺假性囊肿]
    ages: [30, 70]
    frequency: uncommon
    key_points:
      history:
        - Persistent pain, fullness or vomiting four or more weeks after pancreatitis
      examination:
        - Smooth, mildly tender epigastric mass
      tests:
        - Encapsulated fluid without solid debris; aspirate has high amylase and low CEA
    hallmarks: [weeks after pancreatitis, encapsulated peripancreatic fluid collection / well-circumscribed pancreatic fluid collection, epigastric mass]
    findings: [early satiety, persistent epigastric pain, persistently elevated amylase, nausea / vomiting, heavy alcohol use, amylase-rich cyst fluid, fibrous wall without epithelium, prior abdominal trauma]
    against: [gas within collection]
    differentials:
      Infected pancreatic necrosis: sepsis with debris and gas
      Pseudoaneurysm: arterial flow within the collection
      Pancreatic cystic neoplasm: septa or nodules without prior pancreatitis
  - name: Pancreatic cystic neoplasm
    synonyms: [cystic tumor of the pancreas, cystic neoplasm of the pancreas]
    subtypes: [intraductal papillary mucinous neoplasm, IPMN, pancreatic mucinous cystic neoplasm, pancreatic serous cystadenoma, solid pseudopapillary neoplasm]
    chinese_names: [胰腺囊性肿瘤]
    ages: [30, 82]
    frequency: uncommon
    key_points:
      history:
        - Usually incidental; sometimes vague pain or recurrent pancreatitis
      examination:
        - Normal, or a palpable upper abdominal mass
      tests:
        - MRI and endoscopic ultrasound define the type; high fluid CEA suggests a mucinous cyst
    hallmarks: [septated pancreatic cyst / multilocular pancreatic cyst, mucin extruding from ampulla / mucinous cyst fluid]
    findings: [elevated cyst fluid CEA, mural nodule, cyst communicating with duct, dilated main pancreatic duct, incidental finding, ovarian-type stroma, honeycomb microcysts, vague abdominal pain]
    differentials:
      Pancreatic cancer: solid infiltrating mass
      Pancreatic pseudocyst: follows pancreatitis, with low CEA
      Chronic pancreatitis: calcified gland with an irregular duct
  - name: Sphincter of Oddi dysfunction
    synonyms: [sphincter of Oddi disorder, sphincter of Oddi spasm, functional biliary sphincter disorder, papillary stenosis]
    chinese_names: [Oddi括约肌功能障碍, 奥迪括约肌功能障碍]
    ages: [25, 60]
    frequency: rare
    key_points:
      history:
        - Recurrent biliary pain after cholecystectomy, sometimes provoked by opioids
      examination:
        - Mild right upper tenderness without fever
      tests:
        - Transient enzyme rises or duct dilation without stones; manometry may show high sphincter pressure
    hallmarks: [biliary pain after cholecystectomy, pain provoked by opioids, elevated sphincter pressure on manometry]
    findings: [episodic right upper quadrant pain, transiently elevated liver enzymes, dilated duct without stones, recurrent pancreatitis, normal tests between attacks, nausea, afebrile]
    against: [common bile duct stone]
    differentials:
      Choledocholithiasis: retained stone on imaging
      Pancreatic cancer: mass with progressive jaundice
      Functional dyspepsia: frequent symptoms with normal enzymes
  - name: Gastrointestinal neuroendocrine tumor
    synonyms: [gastrointestinal carcinoid tumor]
    subtypes: [small bowel neuroendocrine tumor, ileal carcinoid tumor, gastric neuroendocrine tumor, rectal neuroendocrine tumor, duodenal neuroendocrine tumor]
    chinese_names: [胃肠道神经内分泌肿瘤]
    ages: [40, 80]
    frequency: uncommon
    key_points:
      history:
        - Incidental, or years of cramps, bleeding or intermittent obstruction
      examination:
        - Often normal; hepatomegaly with metastases
      tests:
        - Biopsy shows uniform synaptophysin-positive cells, graded by Ki-67
    hallmarks: [synaptophysin positive / chromogranin positive, yellowish submucosal nodule, spiculated mesenteric mass / desmoplastic mesenteric reaction]
    findings: [nests of uniform cells / salt-and-pepper chromatin, DOTATATE uptake, intermittent abdominal pain, liver metastases, bowel obstruction, atrophic gastritis]
    differentials:
      Gastrointestinal stromal tumor: KIT-positive spindle cells
      Crohn disease: ileal ulcers without a mass
      Carcinoid syndrome: flushing and diarrhea from hormone release
  - name: Ectopic pancreas
    synonyms: [heterotopic pancreas, pancreatic rest, pancreatic heterotopia]
    chinese_names: [异位胰腺]
    ages: [15, 65]
    frequency: rare
    key_points:
      history:
        - Incidental, or epigastric pain, bleeding or obstruction
      examination:
        - Usually normal
      tests:
        - Endoscopy shows an umbilicated subepithelial nodule; histology shows pancreatic tissue
    hallmarks: [umbilicated submucosal antral nodule / subepithelial lesion with central dimple, pancreatic acini in bowel wall / pancreatic acini and ducts]
    findings: [epigastric pain, jejunal mass, intussusception, gastric outlet obstruction, normal overlying mucosa]
    differentials:
      Gastrointestinal stromal tumor: KIT-positive spindle cells
      Gastrointestinal neuroendocrine tumor: uniform synaptophysin-positive cells
      Gastric cancer: malignant mucosa
  - name: Solitary rectal ulcer syndrome
    synonyms: [SRUS, solitary rectal ulcer]
    chinese_names: [孤立性直肠溃疡综合征]
    ages: [15, 60]
    frequency: rare
    key_points:
      history:
        - Rectal blood and mucus with prolonged straining or digital evacuation
      examination:
        - Anterior rectal induration, sometimes with prolapse
      tests:
        - Biopsy shows fibromuscular obliteration of the lamina propria; lesions may be several or polypoid
    hallmarks: [anterior rectal wall ulcer, fibromuscular obliteration of lamina propria, excessive straining / digital evacuation]
    findings: [rectal bleeding, mucus discharge, tenesmus, incomplete evacuation, constipation, rectal prolapse, polypoid rectal lesion]
    differentials:
      Colorectal cancer: malignant biopsy
      Ulcerative colitis: continuous inflammation
      Lymphogranuloma venereum: positive chlamydia test
  - name: Cronkhite-Canada syndrome
    synonyms: [polyposis-pigmentation-alopecia-onychotrophia syndrome]
    chinese_names: [Cronkhite-Canada综合征]
    ages: [50, 80]
    frequency: rare
    key_points:
      history:
        - Diarrhea, lost taste and weight loss in an older adult without a family history
      examination:
        - Hair loss, dystrophic nails, pigmentation and edema
      tests:
        - Endoscopy shows diffuse hamartomatous polyps that spare the esophagus
    hallmarks: [diffuse gastrointestinal polyposis, nail dystrophy / onycholysis, alopecia / hair loss, skin hyperpigmentation]
    findings: [chronic diarrhea, dysgeusia / loss of taste, weight loss, hypoalbuminemia, cystically dilated glands, edema]
    differentials:
      Juvenile polyposis syndrome: young and familial
      Ménétrier disease: confined to the stomach
      Familial adenomatous polyposis: adenomas
  - name: Intestinal lymphangiectasia
    synonyms: [Waldmann disease]
    subtypes: [primary intestinal lymphangiectasia]
    chinese_names: [小肠淋巴管扩张症]
    ages: [0.3, 40]
    frequency: rare
    key_points:
      history:
        - Swelling and diarrhea, usually from childhood
      examination:
        - Pitting edema with chylous ascites or effusions
      tests:
        - Low albumin, globulins and lymphocytes with fecal protein loss; biopsy shows dilated lacteals
    hallmarks: [dilated lacteals / dilated mucosal lymphatics, white villi / snowflake duodenal mucosa, elevated fecal alpha-1 antitrypsin / protein-losing enteropathy]
    findings: [hypoalbuminemia, lymphopenia, edema, chronic diarrhea, low immunoglobulins, chylous ascites]
    against: [proteinuria]
    differentials:
      Nephrotic syndrome: heavy proteinuria
      Celiac disease: villous atrophy
      Constrictive pericarditis: raised jugular pressure
  - name: Acute esophageal necrosis
    synonyms: [black esophagus, Gurvits syndrome, acute necrotizing esophagitis]
    chinese_names: [急性食管坏死]
    ages: [50, 88]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Hematemesis during shock, ketoacidosis or other critical illness
      examination:
        - Ill, with epigastric tenderness
      tests:
        - Endoscopy shows circumferential black mucosa ending sharply at the stomach
    hallmarks: [circumferential black esophageal mucosa, coffee-ground vomiting / hematemesis]
    findings: [sharp stop at gastroesophageal junction, diabetic ketoacidosis, hypotension, alcohol use, melena, epigastric pain]
    differentials:
      Caustic ingestion: exposure with oral burns
      Esophageal rupture: mediastinal air
      Esophageal varices: dilated veins
  - name: Gastric antral vascular ectasia
    synonyms: [GAVE, watermelon stomach]
    chinese_names: [胃窦血管扩张症]
    ages: [55, 88]
    frequency: rare
    key_points:
      history:
        - Chronic blood loss with cirrhosis, systemic sclerosis or kidney failure
      examination:
        - Pallor
      tests:
        - Endoscopy shows red stripes radiating from the pylorus
    hallmarks: [red stripes radiating from pylorus / longitudinal antral red streaks, iron deficiency anemia]
    findings: [melena, systemic sclerosis, cirrhosis, transfusion dependence, ectatic capillaries with fibrin thrombi]
    differentials:
      Gastritis: inflammation without ectatic vessels
      Angiodysplasia: isolated lesions
      Gastric cancer: mass or ulcer
  - name: Sinusoidal obstruction syndrome
    synonyms: [hepatic veno-occlusive disease, hepatic sinusoidal obstruction syndrome]
    chinese_names: [肝窦阻塞综合征]
    ages: [2, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Weight gain and jaundice weeks after stem cell transplantation, oxaliplatin or pyrrolizidine herbs
      examination:
        - Tender hepatomegaly with ascites
      tests:
        - Clinical criteria; imaging shows patent hepatic veins, and biopsy sinusoidal congestion
    hallmarks: [recent stem cell transplant / pyrrolizidine herbs / busulfan conditioning, tender hepatomegaly, rapid weight gain with ascites]
    findings: [jaundice / elevated bilirubin, refractory thrombocytopenia, reversed portal flow, patent hepatic veins, patchy liver enhancement]
    differentials:
      Budd-Chiari syndrome: occluded hepatic veins
      Graft-versus-host disease: rash and diarrhea
      Drug-induced liver injury: no fluid retention
  - name: Immune checkpoint inhibitor colitis
    synonyms: [checkpoint inhibitor-induced colitis, immune-mediated colitis]
    chinese_names: [免疫检查点抑制剂相关性结肠炎]
    ages: [40, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Diarrhea weeks to months after starting cancer immunotherapy
      examination:
        - Abdominal tenderness; distension warns of perforation
      tests:
        - Stool tests look for infection; biopsy shows active colitis with crypt apoptosis
    hallmarks: [pembrolizumab / nivolumab / ipilimumab / checkpoint inhibitor, watery diarrhea]
    findings: [abdominal cramps, bloody stool, metastatic melanoma, crypt apoptosis, negative stool cultures, elevated fecal calprotectin, responds to steroids]
    differentials:
      Clostridioides difficile infection: positive toxin
      Cytomegalovirus infection: viral inclusions
      Ulcerative colitis: chronic crypt distortion
  - name: Neutropenic enterocolitis
    synonyms: [typhlitis, neutropenic colitis]
    chinese_names: [中性粒细胞减少性小肠结肠炎]
    ages: [3, 75]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever, abdominal pain and diarrhea about two weeks after intensive chemotherapy
      examination:
        - Right lower quadrant tenderness and distension
      tests:
        - CT shows a thick cecal wall during neutropenia; colonoscopy is avoided
    hallmarks: [neutropenia / recent chemotherapy, cecal wall thickening, right lower quadrant pain]
    findings: [fever, diarrhea, acute leukemia, abdominal distension, pneumatosis, mucositis]
    differentials:
      Acute appendicitis: inflammation centered on the appendix
      Clostridioides difficile infection: positive toxin
      Ischemic colitis: left-sided, with vascular disease
