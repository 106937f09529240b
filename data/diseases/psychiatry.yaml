format: 2
source: model-written
reviewed: false
diseases:
  - name: Major depressive disorder
    synonyms: [depression, major depression, MDD, clinical depression, unipolar depression]
    subtypes: [major depressive disorder with psychotic features, psychotic depression, atypical depression, melancholic depression, seasonal affective disorder, recurrent depressive disorder]
    chinese_names: [抑郁症, 重性抑郁障碍]
    ages: [14, 85]
    frequency: common
    dangerous: true
    key_points:
      history:
        - At least five depressive symptoms for 2 weeks, including low mood or anhedonia, with impaired functioning
        - Changes in sleep, appetite, energy and concentration, guilt or suicidal thoughts; never manic or hypomanic
      examination:
        - Constricted or tearful affect, slow quiet speech and psychomotor retardation or agitation
      tests:
        - Patient Health Questionnaire-9 score of 10 or more is a positive screen
        - Thyroid tests and blood count exclude hypothyroidism and anemia
    hallmarks: [depressed mood / feels sad / feels hopeless, anhedonia / loss of interest / no longer enjoys hobbies, guilt / feelings of worthlessness / feels like a burden]
    findings: [suicidal thoughts, insomnia / early morning awakening, fatigue / low energy, poor concentration, decreased appetite / weight loss, psychomotor slowing, hypersomnia, tearful, social withdrawal]
    against: [prior manic episode, elevated TSH]
    differentials:
      Bipolar disorder: past mania
      Adjustment disorder: stressor with too few symptoms
      Persistent depressive disorder: continuous for at least 2 years
      Hypothyroidism: cold intolerance with high TSH
      Normal grief: waves of yearning with preserved self-esteem
  - name: Persistent depressive disorder
    synonyms: [dysthymia, dysthymic disorder, chronic depression]
    chinese_names: [持续性抑郁障碍, 恶劣心境]
    ages: [15, 70]
    frequency: common
    key_points:
      history:
        - Depressed mood most days for at least 2 years (1 in youth), never absent for over 2 months
        - At least two of appetite change, sleep change, fatigue, low self-esteem, poor concentration and hopelessness
      examination:
        - Gloomy, self-critical manner that the patient regards as their usual personality
      tests:
        - A lifetime mood timeline shows chronicity without hypomania; thyroid or sleep studies exclude medical causes of fatigue
    hallmarks: [depressed mood for years / has always felt down / sad as long as remembers, low self-esteem]
    findings: [hopelessness, chronic fatigue / low energy, poor concentration, poor appetite / overeating, insomnia / hypersomnia, continues to work, rarely feels happy]
    against: [hypomanic episodes]
    differentials:
      Major depressive disorder: discrete episodes with recovery
      Cyclothymic disorder: alternating mild highs
      Hypothyroidism: high TSH
  - name: Bipolar disorder
    synonyms: [bipolar affective disorder, manic-depressive illness, manic depression]
    subtypes: [bipolar I disorder, acute mania, manic episode, bipolar disorder with psychotic features, bipolar disorder type I]
    chinese_names: [双相情感障碍, 双相障碍, 躁郁症]
    ages: [16, 55]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Episodes of elevated or irritable mood with increased energy, reduced need for sleep and reckless behavior
        - Type I requires mania lasting a week or needing hospitalization
        - Type II requires hypomania of at least 4 days plus a major depressive episode
      examination:
        - Pressured speech, flight of ideas, distractibility and grandiosity; psychosis only during mood episodes
      tests:
        - Toxicology, medication review and thyroid tests look for stimulant, glucocorticoid or thyrotoxic mania
    hallmarks: [decreased need for sleep / has not slept for days / sleeps few hours, pressured speech / talks rapidly / difficult to interrupt, grandiosity / inflated self-esteem / believes has special powers, spending sprees / reckless behavior / excessive spending]
    findings: [elevated mood / euphoria, flight of ideas / racing thoughts, irritability, increased energy / many new projects, hypersexuality, distractibility, prior depressive episodes]
    against: [positive stimulant screen]
    differentials:
      Amphetamine intoxication: dilated pupils with positive toxicology
      Bipolar II disorder: hypomania only, without marked impairment
      Schizoaffective disorder: psychosis outside mood episodes
      Hyperthyroidism: tremor and low TSH
      Borderline personality disorder: reactive mood shifts lasting hours
  - name: Adjustment disorder
    synonyms: [adjustment reaction]
    subtypes: [adjustment disorder with depressed mood, adjustment disorder with anxiety, situational depression]
    chinese_names: [适应障碍]
    ages: [12, 75]
    frequency: common
    key_points:
      history:
        - Disproportionate distress or impairment within 3 months of a stressor such as divorce, illness or job loss
        - Resolves within 6 months after the stressor and its consequences end
      examination:
        - Tearful or worried and preoccupied with the stressor, with mood still reactive
      tests:
        - Interview shows that criteria for major depression or another disorder are unmet, and excludes normal grief
    hallmarks: [recent stressor / recent breakup / job loss / recent divorce / broke up with partner / moved to college, onset within three months]
    findings: [low mood, tearfulness, anxiety / worry, impaired work performance / falling grades, difficulty sleeping, still enjoys activities, social withdrawal]
    against: [psychosis, flashbacks]
    differentials:
      Major depressive disorder: five or more depressive symptoms
      Acute stress disorder: life-threatening trauma with intrusions
      Generalized anxiety disorder: many worries for over 6 months
      Normal grief: expected response to a death
  - name: Generalized anxiety disorder
    synonyms: [GAD, generalized anxiety]
    chinese_names: [广泛性焦虑障碍, 广泛性焦虑症]
    ages: [15, 70]
    frequency: common
    key_points:
      history:
        - Excessive, uncontrollable worry about several everyday matters on most days for at least 6 months
        - Three or more of restlessness, fatigue, poor concentration, irritability, muscle tension and disturbed sleep
      examination:
        - Tense, fidgety and seeking reassurance, without goiter or lid lag
      tests:
        - GAD-7 score of 10 or more is a positive screen
        - Thyroid tests and substance review exclude thyrotoxicosis, caffeine excess and withdrawal
    hallmarks: [excessive worry about many things / constant worrying / worries about finances / cannot control worry, muscle tension, anxiety for over six months]
    findings: [restlessness / keyed up / nervousness, insomnia, fatigue, poor concentration, irritability, tension headaches, normal TSH]
    against: [low TSH]
    differentials:
      Hyperthyroidism: weight loss and low TSH
      Panic disorder: sudden discrete attacks
      Social anxiety disorder: fear limited to scrutiny
      Adjustment disorder: follows one recent stressor
  - name: Panic disorder
    synonyms: [episodic paroxysmal anxiety, panic anxiety disorder]
    chinese_names: [惊恐障碍, 惊恐症]
    ages: [16, 50]
    frequency: common
    key_points:
      history:
        - Recurrent unexpected surges of fear peaking within minutes, with palpitations, dyspnea, tingling or fear of dying
        - At least a month of worry about further attacks or behavior change to avoid them
      examination:
        - Sinus tachycardia, trembling and hyperventilation during an attack, with normal oxygen saturation
      tests:
        - Clinical diagnosis; ECG, thyroid tests, glucose and drug screen seek mimics
        - A normal ECG between attacks does not exclude a paroxysmal arrhythmia
    hallmarks: [recurrent unexpected panic attacks / sudden episodes of intense fear / sudden episodes of palpitations / episodes without trigger, fear of dying / sense of impending doom / feels going to die, worry about further attacks / afraid of another episode]
    findings: [palpitations, shortness of breath, chest tightness, sweating, trembling, tingling fingers / perioral numbness, dizziness, resolves within minutes, normal ECG]
    against: [hypoxemia, elevated troponin]
    differentials:
      Myocardial infarction: ischemic ECG or troponin rise
      Pulmonary embolism: hypoxemia with thrombotic risk
      Paroxysmal supraventricular tachycardia: abrupt regular tachycardia on ECG
      Pheochromocytoma: severe episodic hypertension
      Specific phobia: attacks only with one trigger
  - name: Social anxiety disorder
    synonyms: [social phobia]
    subtypes: [performance anxiety, generalized social phobia]
    chinese_names: [社交焦虑障碍, 社交恐惧症]
    ages: [11, 40]
    frequency: common
    key_points:
      history:
        - Marked fear of being judged or humiliated when talking, eating or performing before others, for at least 6 months
        - Usually starts in adolescence; situations are avoided or endured with dread despite wanting relationships
      examination:
        - Blushing, sweating, quiet voice and averted gaze, with intact understanding of social cues
      tests:
        - Liebowitz Social Anxiety Scale rates fear and avoidance; interview confirms that anxiety is tied to scrutiny
    hallmarks: [fear of embarrassment / fear of being judged / afraid of being humiliated, avoids social situations / avoids parties, fear of public speaking / anxious giving presentations]
    findings: [blushing, sweating, trembling, palpitations before presentations, avoids eating in public, poor eye contact, drinks before social events]
    differentials:
      Avoidant personality disorder: pervasive lifelong sense of inadequacy
      Agoraphobia: fears being unable to escape
      Panic disorder: unexpected attacks
      Autism spectrum disorder: impaired reciprocity with repetitive behavior
  - name: Obsessive-compulsive disorder
    synonyms: [OCD, obsessive-compulsive neurosis, obsessional neurosis]
    chinese_names: [强迫症, 强迫障碍]
    ages: [8, 45]
    frequency: common
    key_points:
      history:
        - Intrusive unwanted thoughts about contamination, harm, symmetry or taboo subjects
        - Washing, checking, counting or mental rituals to relieve anxiety, taking over an hour daily or impairing function
      examination:
        - Usually recognizes the thoughts as their own and excessive; chapped hands or tics may be evident
      tests:
        - Yale-Brown Obsessive Compulsive Scale grades severity, with 16 or more indicating at least moderate illness
    hallmarks: [intrusive thoughts / unwanted recurrent thoughts / distressing repetitive thoughts, repeated checking / repeated handwashing / checks locks repeatedly / washes hands many times, rituals relieve anxiety]
    findings: [fear of contamination, compulsive counting / counting rituals / arranging, takes hours daily, recognizes behavior as excessive, chapped hands, late because of rituals, tics]
    differentials:
      Obsessive-compulsive personality disorder: valued perfectionism without obsessions
      Generalized anxiety disorder: everyday worries without rituals
      Body dysmorphic disorder: concern limited to appearance
      Schizophrenia: hallucinations and disorganization
  - name: Post-traumatic stress disorder
    synonyms: [PTSD, post-traumatic stress syndrome]
    chinese_names: [创伤后应激障碍]
    ages: [12, 70]
    frequency: common
    key_points:
      history:
        - Exposure to actual or threatened death, serious injury or sexual violence
        - Over a month of flashbacks or nightmares, avoidance, negative beliefs or mood, and hyperarousal
      examination:
        - Hypervigilance, exaggerated startle, emotional detachment and autonomic arousal when recalling the event
      tests:
        - Clinician-Administered PTSD Scale confirms all four symptom clusters; PTSD Checklist score around 31 to 33 or higher screens positive
    hallmarks: [flashbacks / intrusive memories / relives the event, trauma months ago / combat veteran / returned from deployment / military service, avoids reminders / avoids driving]
    findings: [nightmares, hypervigilance, exaggerated startle, emotional detachment, insomnia, irritability, guilt, symptoms beyond one month]
    differentials:
      Acute stress disorder: under a month since the trauma
      Adjustment disorder: ordinary stressor without reliving
      Major depressive disorder: no intrusions or avoidance
  - name: Acute stress disorder
    synonyms: [acute traumatic stress disorder]
    chinese_names: [急性应激障碍]
    ages: [12, 65]
    frequency: uncommon
    key_points:
      history:
        - Symptoms last from 3 days to 1 month after a life-threatening event, serious injury or sexual assault
        - At least nine symptoms across intrusion, negative mood, dissociation, avoidance and arousal
      examination:
        - Dazed, numb or easily startled, with patchy recall of the event but intact orientation
      tests:
        - Head injury assessment and toxicology look for concussion or intoxication as the cause of amnesia and detachment
    hallmarks: [trauma within past month / assault two weeks ago / accident weeks ago, flashbacks / intrusive memories / relives the event]
    findings: [nightmares, feels detached / dazed, avoids reminders, hypervigilance, exaggerated startle, insomnia, patchy memory of event, poor concentration]
    against: [symptoms beyond one month]
    differentials:
      Concussion: head impact with headache and amnesia
      Post-traumatic stress disorder: lasts over a month
      Adjustment disorder: ordinary stressor without reliving
      Brief psychotic disorder: delusions or hallucinations
  - name: Schizophrenia
    synonyms: [schizophrenic disorder, dementia praecox]
    subtypes: [paranoid schizophrenia]
    chinese_names: [精神分裂症]
    ages: [16, 45]
    frequency: common
    key_points:
      history:
        - Delusions, hallucinations or disorganized speech, with at least two characteristic symptoms for a month
        - Disturbance for at least 6 months with functional decline, usually from early adulthood; mood episodes are absent or brief
      examination:
        - Flat affect, sparse speech, loose associations or responding to voices, with a clear sensorium
      tests:
        - Clinical diagnosis; drug history and screening seek a substance cause, which a negative screen does not exclude
        - Imaging or autoantibodies are reserved for atypical onset or neurologic signs
    hallmarks: [auditory hallucinations / hears voices / responding to internal stimuli, delusions / believes being watched / believes government is spying / paranoid beliefs, symptoms over six months / odd behavior for a year]
    findings: [disorganized speech / loose associations, flat affect / shows little emotion, social withdrawal, poor hygiene / disheveled, functional decline, thought insertion / thought broadcasting, avolition, negative drug screen]
    against: [fluctuating consciousness]
    differentials:
      Autoimmune encephalitis: rapid onset with seizures or dyskinesia
      Substance-induced psychotic disorder: tied to drug use
      Schizophreniform disorder: lasts 1 to 6 months
      Schizoaffective disorder: mood episodes for most of the illness
      Delusional disorder: delusions alone with preserved function
      Delirium: fluctuating inattention with a medical cause
  - name: Schizoaffective disorder
    synonyms: [schizoaffective psychosis]
    subtypes: ["schizoaffective disorder, bipolar type", "schizoaffective disorder, depressive type"]
    chinese_names: [分裂情感性障碍]
    ages: [18, 50]
    frequency: uncommon
    key_points:
      history:
        - Major depressive or manic episodes coincide with active symptoms of schizophrenia and occupy most of the illness
        - Delusions or hallucinations also occur for at least 2 weeks without a major mood episode
      examination:
        - Hallucinations, delusions or thought disorder alongside prominent depressed or elated affect
      tests:
        - Records and collateral history establish the timing of psychosis relative to mood; toxicology seeks a drug cause
    hallmarks: [psychosis without mood symptoms / voices persist when mood normal / hallucinations without mood episode, major depressive episodes / manic episodes]
    findings: [auditory hallucinations, delusions, depressed mood, decreased need for sleep, disorganized speech, repeated hospitalizations, functional decline]
    differentials:
      Schizophrenia: mood episodes are brief or absent
      Bipolar disorder: psychosis only during mood episodes
      Major depressive disorder: psychosis only while depressed
  - name: Brief psychotic disorder
    synonyms: [brief reactive psychosis, acute and transient psychotic disorder, bouffée délirante]
    chinese_names: [短暂精神病性障碍, 急性短暂性精神障碍]
    ages: [18, 50]
    frequency: uncommon
    key_points:
      history:
        - Sudden delusions, hallucinations or disorganized speech, often after severe stress or childbirth
        - Lasts at least a day but under a month, with full return to previous functioning
      examination:
        - Perplexity and emotional turmoil, without clouded consciousness or a sustained manic or depressive syndrome
      tests:
        - Attention testing, toxicology and metabolic tests seek delirium or intoxication; only follow-up confirms the short course
    hallmarks: [sudden psychosis for days / psychosis under one month / strange behavior for one week, recent severe stressor, full return to baseline]
    findings: [delusions / paranoia, auditory hallucinations, disorganized speech, bizarre behavior, previously well, negative drug screen]
    against: [symptoms over six months]
    differentials:
      Delirium: fluctuating inattention with a medical cause
      Substance-induced psychotic disorder: tied to drug use
      Schizophreniform disorder: lasts over a month
      Bipolar disorder: full manic syndrome
  - name: Delusional disorder
    synonyms: [persistent delusional disorder, delusional paranoid disorder]
    subtypes: [erotomania, delusional jealousy, delusional parasitosis]
    chinese_names: [妄想性障碍, 偏执性精神障碍]
    ages: [30, 75]
    frequency: uncommon
    key_points:
      history:
        - Fixed persecutory, jealous, erotomanic, grandiose or somatic belief for at least a month, often from middle age
        - Functioning is preserved outside the belief, and criteria for schizophrenia have never been met
      examination:
        - Organized speech and ordinary behavior, without prominent hallucinations or negative symptoms
      tests:
        - Collateral information shows the belief is unfounded; cognitive and drug testing look for dementia and stimulant use
    hallmarks: [fixed false belief / convinced despite evidence, otherwise functions normally]
    findings: [believes being poisoned / believes being watched / paranoid, believes spouse unfaithful, believes celebrity loves them, lasts over one month, organized speech, normal affect, repeated police complaints]
    against: [disorganized speech, prominent hallucinations]
    differentials:
      Schizophrenia: hallucinations and functional decline
      Paranoid personality disorder: lifelong distrust without fixed delusions
      Substance-induced psychotic disorder: stimulant use
      Alzheimer disease: accompanying memory loss
  - name: Delirium
    synonyms: [acute confusional state, acute brain syndrome, acute brain failure]
    subtypes: [postoperative delirium, hypoactive delirium, hyperactive delirium, ICU psychosis]
    chinese_names: [谵妄]
    ages: [55, 95]
    frequency: common
    dangerous: true
    key_points:
      history:
        - Confusion developing over hours to days and fluctuating, often worse at night
        - Older or cognitively impaired patient with infection, surgery, or new sedative or anticholinergic drugs
      examination:
        - Inattention, such as failing to recite months backward, with drowsiness, agitation or visual hallucinations
      tests:
        - Confusion Assessment Method requires acute fluctuating change and inattention, plus disorganized thinking or altered consciousness
        - Blood tests and infection screen seek the precipitant; EEG shows diffuse slowing
    hallmarks: [fluctuating mental status / waxing and waning confusion / intermittently confused, inattention / unable to focus / easily distracted, acute confusion / sudden disorientation]
    findings: [disorientation, agitation worse at night, visual hallucinations, recent surgery / hospitalized, urinary infection, anticholinergic drugs / sedatives / opioids, drowsiness, underlying dementia, diffuse EEG slowing]
    differentials:
      Hypoglycemia: low glucose
      Status epilepticus: ictal EEG
      Delirium tremens: tremor and sweating after stopping alcohol
      Alzheimer disease: gradual decline with normal alertness
      Dementia with Lewy bodies: months of fluctuation with parkinsonism
      Sepsis: fever or hypotension, as the cause
      Wernicke encephalopathy: malnutrition with eye signs or ataxia
  - name: Anorexia nervosa
    subtypes: [restricting-type anorexia nervosa, binge-eating/purging-type anorexia nervosa]
    chinese_names: [神经性厌食症]
    ages: [12, 30]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Food restriction causing significantly low weight, with intense fear of gaining and distorted body image
        - Typically an adolescent girl, often with excessive exercise, purging or amenorrhea
      examination:
        - Body mass index usually under 18.5 in adults, with bradycardia, hypotension, hypothermia and lanugo
      tests:
        - Leukopenia, low triiodothyronine, low gonadotropins and reduced bone density, without evidence of malabsorption or inflammation
    hallmarks: [low BMI / underweight, fear of gaining weight / wants to lose weight, distorted body image / believes is overweight / thinks looks fat]
    findings: [food restriction, excessive exercise, amenorrhea, lanugo / fine body hair, bradycardia, hypotension, hypothermia, stress fracture / low bone density, dry skin]
    against: [normal BMI]
    differentials:
      Bulimia nervosa: binges and purging at normal weight
      Avoidant restrictive food intake disorder: no concern about shape
      Hyperthyroidism: large appetite and low TSH
      Primary adrenal insufficiency: hyperpigmentation and hyperkalemia
      Type 1 diabetes mellitus: thirst and hyperglycemia
  - name: Bulimia nervosa
    synonyms: [bulimia, binge-purge syndrome]
    chinese_names: [神经性贪食症]
    ages: [14, 35]
    frequency: uncommon
    key_points:
      history:
        - Uncontrolled binges with compensatory vomiting, laxatives, fasting or exercise, at least weekly for 3 months
        - Self-worth depends unduly on body shape and weight
      examination:
        - Normal or raised body weight, with parotid enlargement, dental enamel erosion and knuckle calluses
      tests:
        - Vomiting produces hypokalemic, hypochloremic metabolic alkalosis and raised salivary amylase; normal electrolytes do not exclude it
    hallmarks: [binge eating / eats large amounts, self-induced vomiting / purging, dental enamel erosion / eroded teeth, knuckle calluses / Russell sign / calluses on dorsum of hand / scars on knuckles]
    findings: [parotid enlargement / swollen cheeks, normal BMI, hypokalemia, metabolic alkalosis, laxative use, preoccupied with weight, guilt after eating, compensatory exercise]
    against: [markedly low BMI]
    differentials:
      Anorexia nervosa: significantly low weight
      Binge eating disorder: no compensatory behavior
      Gitelman syndrome: hypokalemic alkalosis with high urine chloride
  - name: Borderline personality disorder
    synonyms: [emotionally unstable personality disorder, EUPD, borderline personality]
    chinese_names: [边缘型人格障碍]
    ages: [17, 45]
    frequency: common
    key_points:
      history:
        - Unstable relationships and identity since adolescence or early adulthood, with fear of abandonment and chronic emptiness
        - Impulsivity, recurrent self-harm, intense anger and reactive mood shifts lasting hours
      examination:
        - Alternating idealization and devaluation of others, self-injury scars and transient paranoia or dissociation under stress
      tests:
        - Structured interview confirms at least five of nine criteria, persisting across settings and outside mood episodes
    hallmarks: [unstable relationships / intense short relationships, self-harm / cutting scars / superficial wrist lacerations, splitting / idealizes then devalues / calls doctor the best, fear of abandonment / threatens suicide after breakup]
    findings: [chronic emptiness, impulsivity, repeated suicide attempts, rapid mood swings, intense anger, unstable self-image, childhood abuse]
    differentials:
      Bipolar II disorder: mood episodes last days to weeks
      Histrionic personality disorder: seeks attention without self-harm or emptiness
      Dependent personality disorder: submits rather than rages
      Post-traumatic stress disorder: flashbacks and avoidance
  - name: Somatic symptom disorder
    synonyms: [somatization disorder, Briquet syndrome, bodily distress disorder]
    chinese_names: [躯体症状障碍, 躯体化障碍]
    ages: [18, 60]
    frequency: common
    key_points:
      history:
        - One or more distressing physical symptoms, typically persisting over 6 months, with repeated consultations
        - Disproportionate thoughts, anxiety or time devoted to the symptoms, which are not feigned
      examination:
        - Concern and disability exceed the physical findings, and reassurance helps only briefly
      tests:
        - Negative investigations alone do not establish it, and coexisting medical disease does not exclude it
    hallmarks: [multiple persistent physical symptoms, excessive worry about symptoms, repeated negative workups / extensive workup unremarkable]
    findings: [visits many doctors, chronic pain, abdominal complaints, fatigue, not reassured by tests, misses work, normal examination]
    differentials:
      Illness anxiety disorder: fear of disease with few symptoms
      Functional neurological disorder: internally inconsistent neurologic signs
      Factitious disorder: evidence of deception
      Systemic lupus erythematosus: objective inflammation with autoantibodies
  - name: Functional neurological disorder
    synonyms: [conversion disorder, FND, functional neurological symptom disorder, dissociative neurological symptom disorder]
    chinese_names: [功能性神经障碍, 转换障碍]
    ages: [12, 55]
    frequency: common
    key_points:
      history:
        - Involuntary weakness, tremor, sensory loss or seizure-like attacks, often abrupt; a stressor is not required
      examination:
        - Positive evidence of inconsistency, such as Hoover sign, tremor entrainment or improvement with distraction
        - Prolonged attacks with tightly closed eyes and waxing and waning asynchronous movements
      tests:
        - Video EEG captures a typical attack without epileptic activity; normal imaging alone is insufficient
    hallmarks: [inconsistent neurologic examination / nonanatomic sensory loss, Hoover sign / give-way weakness, recent emotional stressor / after an argument / after breakup]
    findings: [sudden paralysis, sudden blindness with normal pupils, normal reflexes, normal brain MRI, la belle indifférence / appears unconcerned, distractible tremor, lurching gait without falls]
    against: [Babinski sign]
    differentials:
      Ischemic stroke: consistent territorial deficit
      Multiple sclerosis: objective signs with plaques
      Malingering: deliberate feigning for gain
      Somatic symptom disorder: preoccupation without neurologic signs
  - name: Attention-deficit/hyperactivity disorder
    synonyms: [ADHD, attention deficit disorder, hyperkinetic disorder]
    chinese_names: [注意缺陷多动障碍, 多动症]
    ages: [4, 35]
    frequency: common
    key_points:
      history:
        - At least six inattentive or hyperactive-impulsive symptoms, five from age 17, for 6 months
        - Begins before age 12 and impairs functioning in two or more settings
      examination:
        - May fidget, interrupt or lose track of tasks, but can appear attentive one to one
      tests:
        - Parent and teacher Vanderbilt or Conners ratings document pervasiveness; hearing, vision and learning assessments exclude mimics
    hallmarks: [easily distracted / inattention / difficulty paying attention, cannot sit still / fidgets / leaves seat in class / runs around classroom, problems at home and school / teacher complains]
    findings: [interrupts others / blurts out answers, loses things / forgetful, does not finish tasks, careless mistakes, poor school performance, talks excessively, difficulty waiting turn]
    differentials:
      Absence seizure: brief unresponsive stares
      Specific learning disorder: difficulty in one academic skill
      Oppositional defiant disorder: deliberate defiance
      Obstructive sleep apnea: snoring with large tonsils
  - name: Autism spectrum disorder
    synonyms: [autism, autistic disorder, childhood autism, autism spectrum condition]
    subtypes: [Asperger syndrome]
    chinese_names: [孤独症谱系障碍, 自闭症, 孤独症]
    ages: [1.5, 18]
    frequency: common
    key_points:
      history:
        - Deficits in social reciprocity, nonverbal communication and relationships from early childhood, with or without language delay
        - Insistence on sameness, narrow intense interests and unusual sensory responses
      examination:
        - Limited eye contact, response to name and joint attention, with echolalia, hand flapping or lining up toys
      tests:
        - Developmental history with the Autism Diagnostic Observation Schedule supports it; audiometry excludes hearing loss
    hallmarks: [poor eye contact / avoids eye contact, repetitive movements / hand flapping / lines up toys / rocking back / stacks objects, insistence on routine / upset by change / tantrums when routine changes, plays alone / little interest in peers]
    findings: [language delay, restricted interests, does not respond to name, echolalia, sensory sensitivity, absent pretend play]
    differentials:
      Rett syndrome: regression with hand wringing and slow head growth
      Intellectual disability: social skills match developmental level
      Selective mutism: normal interaction at home
      Attention-deficit/hyperactivity disorder: normal reciprocity without rituals
  - name: Alcohol use disorder
    synonyms: [alcoholism, alcohol dependence, alcohol abuse, alcohol addiction, AUD]
    chinese_names: [酒精使用障碍, 酒精依赖]
    ages: [18, 70]
    frequency: common
    key_points:
      history:
        - At least two of eleven criteria within 12 months, including craving, impaired control, tolerance and withdrawal
        - Continued drinking despite harm to health, work or relationships
      examination:
        - May show alcohol odor, tremor, hypertension, hepatomegaly or unexplained injuries
      tests:
        - Alcohol Use Disorders Identification Test score of 8 or more screens positive
        - Raised phosphatidylethanol, gamma-glutamyl transferase and mean corpuscular volume support heavy intake
    hallmarks: [heavy daily drinking, unable to cut down, drinks despite consequences / drunk driving / arrested for driving intoxicated]
    findings: [morning drinking, tolerance, alcohol craving, blackouts, tremor when abstinent, elevated GGT, high MCV, AST greater than ALT]
    differentials:
      Alcohol withdrawal: acute tremor and sweating after stopping
      Major depressive disorder: low mood persisting during abstinence
      Bipolar disorder: drinking confined to mood episodes
  - name: Bipolar II disorder
    synonyms: [bipolar disorder type 2, bipolar type II]
    chinese_names: [双相II型障碍]
    ages: [17, 50]
    frequency: uncommon
    key_points:
      history:
        - Major depressive episodes with hypomania lasting at least 4 days, and never mania
      examination:
        - Depressed, or talkative and energetic without psychosis or marked impairment
      tests:
        - Clinical diagnosis from lifetime and collateral history, excluding drugs and thyrotoxicosis
    hallmarks: [hypomanic episodes / days of increased energy, major depressive episodes, unusually productive while still functioning]
    findings: [decreased need for sleep, talkative, increased confidence, anhedonia, hypersomnia, irritability, activation on antidepressants]
    against: [manic episode, hospitalized for mania]
    differentials:
      Bipolar disorder: mania with psychosis, admission or marked impairment
      Major depressive disorder: never hypomanic
      Cyclothymic disorder: never a full mood episode
      Borderline personality disorder: reactive shifts lasting hours
  - name: Cyclothymic disorder
    synonyms: [cyclothymia]
    chinese_names: [环性心境障碍]
    ages: [15, 45]
    frequency: uncommon
    key_points:
      history:
        - At least 2 years of alternating mild highs and lows, or 1 year in youth
      examination:
        - Mildly elevated or low mood without psychosis
      tests:
        - Mood timeline shows no full episode and no stable interval over 2 months
    hallmarks: [alternating mild highs and lows / alternating periods of mood / periods of elevated mood, mood swings for years]
    findings: [periods of increased energy, periods of low mood, periods of little sleep, continues to work, described as moody, inconsistent productivity]
    against: [manic episode, major depressive episode, psychosis]
    differentials:
      Bipolar II disorder: full major depressive episodes
      Persistent depressive disorder: no highs
      Borderline personality disorder: self-harm and abandonment fears
  - name: Disruptive mood dysregulation disorder
    synonyms: [DMDD]
    chinese_names: [破坏性心境失调障碍]
    ages: [6, 17]
    frequency: uncommon
    key_points:
      history:
        - Severe outbursts three or more times weekly for a year, beginning before age 10
      examination:
        - Irritable or angry even between outbursts
      tests:
        - Clinical diagnosis at ages 6 to 18, in at least two settings, without mania
    hallmarks: [persistent irritability between outbursts, frequent severe temper outbursts]
    findings: [outbursts out of proportion, problems at home and school, lasts more than a year, verbal rages, throws objects, few friends, school suspensions]
    against: [decreased need for sleep, grandiosity]
    differentials:
      Bipolar disorder: distinct manic episodes
      Oppositional defiant disorder: defiance with milder outbursts
      Intermittent explosive disorder: normal mood between outbursts
  - name: Premenstrual dysphoric disorder
    synonyms: [PMDD, late luteal phase dysphoric disorder]
    chinese_names: [经前期烦躁障碍, 经前焦虑障碍]
    ages: [16, 48]
    frequency: uncommon
    sex: female
    key_points:
      history:
        - Disabling irritability, lability or low mood before most periods, clearing soon after they start
      examination:
        - Normal, with normal mood in the week after menses
      tests:
        - Daily ratings over two cycles confirm at least five cyclical symptoms
    hallmarks: [mood symptoms before menses, resolves after menses begin]
    findings: [irritability / anger, mood swings, depressed mood, anxiety, bloating, breast tenderness, food cravings, interferes with work, fatigue]
    differentials:
      Major depressive disorder: symptoms persist all month
      Generalized anxiety disorder: worry unrelated to the cycle
      Primary dysmenorrhea: cramps during menses
  - name: Postpartum depression
    synonyms: [postnatal depression, peripartum depression, major depressive disorder with peripartum onset]
    chinese_names: [产后抑郁症, 产后抑郁]
    ages: [16, 45]
    frequency: common
    sex: female
    dangerous: true
    key_points:
      history:
        - At least 2 weeks of low mood, guilt and lost interest after childbirth
      examination:
        - Tearful or withdrawn, with poor bonding and sometimes suicidal thoughts
      tests:
        - Edinburgh scale screens and interview confirms; thyroid tests and blood count seek mimics
    hallmarks: [gave birth weeks ago / weeks postpartum, depressed mood over two weeks / feels sad, feels like a bad mother / guilt]
    findings: [anhedonia, poor bonding with baby, insomnia while baby sleeps, fatigue, poor appetite, crying, suicidal thoughts, prior depression]
    against: [delusions, hallucinations]
    differentials:
      Postpartum psychosis: delusions or confusion
      Postpartum blues: mild and over within 2 weeks
      Painless thyroiditis: abnormal thyroid tests
      Bipolar disorder: past mania or hypomania
  - name: Postpartum blues
    synonyms: [baby blues, maternity blues]
    chinese_names: [产后心绪不良]
    ages: [16, 45]
    frequency: common
    sex: female
    key_points:
      history:
        - Tearfulness and mood swings starting 2 to 3 days after birth, ending within 2 weeks
      examination:
        - Labile but caring for herself and the baby
      tests:
        - Clinical diagnosis; persistence or suicidal thoughts call for reassessment
    hallmarks: [gave birth days ago / days postpartum, tearfulness / cries for no reason, still cares for baby]
    findings: [mood swings, irritability, feels overwhelmed, mild anxiety, poor sleep, fatigue]
    against: [suicidal thoughts, psychosis, symptoms beyond two weeks]
    differentials:
      Postpartum psychosis: delusions or confusion
      Postpartum depression: persistent and impairing
      Adjustment disorder: lasting distress with impairment
  - name: Postpartum psychosis
    synonyms: [puerperal psychosis, postnatal psychosis]
    chinese_names: [产后精神病, 产褥期精神病]
    ages: [17, 45]
    frequency: rare
    sex: female
    dangerous: true
    key_points:
      history:
        - Abrupt insomnia, delusions and mood swings, usually within 2 weeks of birth
      examination:
        - Perplexed, agitated or elated, often with delusions about the infant
      tests:
        - Clinical diagnosis; infection, eclampsia, thyroid disease, encephalitis and drugs must be excluded
    hallmarks: [recent childbirth / weeks postpartum / days postpartum, delusions about baby / believes baby is evil, hallucinations / voices commanding harm]
    findings: [severe insomnia, agitation, disorganized behavior, confusion, labile mood, history of bipolar disorder, thoughts of harming baby]
    differentials:
      Autoimmune encephalitis: seizures or dyskinesia
      Delirium: fever or another medical cause
      Postpartum depression: reality testing intact
      Obsessive-compulsive disorder: unwanted thoughts that are resisted
  - name: Normal grief
    synonyms: [uncomplicated bereavement, normal bereavement, normal grief reaction]
    chinese_names: [正常哀伤反应, 居丧反应]
    ages: [10, 90]
    frequency: common
    key_points:
      history:
        - Waves of sadness and yearning after a death, gradually easing
      examination:
        - Tearful about the loss, with preserved self-esteem and moments of pleasure
      tests:
        - Clinical judgment within cultural norms, after asking about depression and suicide
    hallmarks: [recent death of loved one / wife died / husband died, sadness in waves, continues daily activities]
    findings: [misses the deceased, briefly hears deceased's voice, crying, poor sleep, reduced appetite, enjoys fond memories, gradually improving]
    against: [worthlessness, suicidal plan]
    differentials:
      Major depressive disorder: pervasive anhedonia and worthlessness
      Prolonged grief disorder: disabling yearning beyond a year
      Post-traumatic stress disorder: flashbacks of a violent death
  - name: Prolonged grief disorder
    synonyms: [complicated grief, persistent complex bereavement disorder, pathological grief]
    chinese_names: [延长哀伤障碍]
    ages: [25, 85]
    frequency: uncommon
    key_points:
      history:
        - Daily disabling yearning for someone who died at least a year ago
      examination:
        - Preoccupied with the deceased, with disbelief and loss of purpose
      tests:
        - Clinical diagnosis; DSM requires 12 months in adults and ICD requires 6
    hallmarks: [death over a year ago, intense yearning for deceased, cannot accept the death]
    findings: [preoccupied with deceased, keeps belongings untouched, avoids reminders, life feels meaningless, social withdrawal, impaired functioning]
    differentials:
      Major depressive disorder: low mood not centered on the loss
      Normal grief: eases with returning function
      Post-traumatic stress disorder: fear and flashbacks dominate
  - name: Pseudodementia
    synonyms: [depressive pseudodementia, depression-related cognitive impairment, dementia syndrome of depression]
    chinese_names: [假性痴呆, 抑郁性假性痴呆]
    ages: [58, 88]
    frequency: uncommon
    key_points:
      history:
        - Fairly abrupt memory complaints with low mood in an older adult
      examination:
        - Gives up easily on testing, with recall that improves on cueing
      tests:
        - Cognition improves as depression remits; follow-up is needed, as dementia can coexist
    hallmarks: [depressed mood, answers I don't know / poor effort on testing, distressed by memory loss]
    findings: [recent bereavement, anhedonia, poor concentration, early morning awakening, weight loss, psychomotor slowing, recall improves with cues, onset over weeks]
    differentials:
      Delirium: fluctuating alertness
      Alzheimer disease: insidious, with little awareness of errors
      Hypothyroidism: high TSH
  - name: Schizophreniform disorder
    synonyms: [schizophreniform psychosis]
    chinese_names: [精神分裂症样障碍]
    ages: [16, 40]
    frequency: uncommon
    key_points:
      history:
        - Symptoms of schizophrenia lasting at least 1 month but under 6
      examination:
        - Delusions, hallucinations or disorganized speech with clear consciousness
      tests:
        - Clinical diagnosis by duration, after excluding drugs, mood disorder and medical causes
    hallmarks: [psychosis for two months / psychosis for three months / psychosis for four months, auditory hallucinations / hears voices]
    findings: [delusions / paranoia, disorganized speech, social withdrawal, flat affect, poor hygiene, previously functioning well, negative drug screen]
    against: [symptoms over six months]
    differentials:
      Substance-induced psychotic disorder: tied to drug use
      Schizophrenia: at least 6 months
      Brief psychotic disorder: under a month
  - name: Substance-induced psychotic disorder
    synonyms: [drug-induced psychosis, substance-induced psychosis, medication-induced psychotic disorder]
    subtypes: [steroid psychosis, methamphetamine-induced psychosis, cannabis-induced psychosis, cocaine-induced psychosis]
    chinese_names: [物质所致精神病性障碍, 药物所致精神病]
    ages: [16, 65]
    frequency: common
    key_points:
      history:
        - Delusions or hallucinations beginning during or soon after drug use and fading with abstinence
      examination:
        - Paranoid but attentive, sometimes with dilated pupils or picked skin
      tests:
        - Timing establishes it; positive toxicology shows only exposure
    hallmarks: [methamphetamine use / cocaine use / heavy cannabis use, recent high-dose corticosteroids, paranoid delusions]
    findings: [positive drug screen, tactile hallucinations / bugs crawling on skin, auditory hallucinations, visual hallucinations, agitation, dilated pupils, skin excoriations, resolves with abstinence]
    differentials:
      Delirium: fluctuating inattention
      Schizophrenia: precedes drug use or persists in abstinence
      Bipolar disorder: mania without drug exposure
  - name: Catatonia
    synonyms: [catatonic syndrome]
    subtypes: [malignant catatonia, catatonic stupor]
    chinese_names: [紧张症, 紧张综合征]
    ages: [15, 75]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Stops speaking, moving or eating during a mood, psychotic or medical illness
      examination:
        - Stupor, mutism, posturing, waxy flexibility, negativism or echo phenomena
      tests:
        - Three or more characteristic signs define it; response to lorazepam supports it
    hallmarks: [waxy flexibility / limbs stay where placed / maintains imposed posture, mutism / does not speak, posturing / motionless for hours]
    findings: [negativism / resists instructions, echolalia / echopraxia, staring, refuses food, improves with lorazepam, history of mood disorder, purposeless agitation]
    differentials:
      Neuroleptic malignant syndrome: fever and rigidity after antipsychotics
      Status epilepticus: ictal EEG
      Autoimmune encephalitis: seizures with spinal fluid inflammation
      Delirium: fluctuating inattention without posturing
  - name: Agoraphobia
    synonyms: [agoraphobic disorder]
    chinese_names: [广场恐惧症, 场所恐惧症]
    ages: [17, 55]
    frequency: uncommon
    key_points:
      history:
        - At least 6 months of avoiding places where escape or help might be difficult
      examination:
        - Anxious away from home, often attending only with a companion
      tests:
        - Clinical diagnosis requiring fear of at least two types of situation
    hallmarks: [fear of being unable to escape, avoids leaving home / housebound, avoids crowds / avoids public transport]
    findings: [needs a companion, fear of open spaces, avoids standing in line, prior panic attacks, has groceries delivered, works from home]
    differentials:
      Social anxiety disorder: fears being judged
      Specific phobia: one type of situation
      Panic disorder: unexpected attacks without broad avoidance
  - name: Specific phobia
    synonyms: [simple phobia]
    subtypes: [acrophobia, claustrophobia, arachnophobia, blood-injection-injury phobia]
    chinese_names: [特定恐惧症, 特定恐怖症]
    ages: [6, 55]
    frequency: common
    key_points:
      history:
        - At least 6 months of excessive fear and avoidance of one object or situation
      examination:
        - Calm except on exposure; blood or needles can cause fainting
      tests:
        - Clinical diagnosis requiring distress or impairment
    hallmarks: [fear of flying / fear of heights / fear of animals / fear of needles, avoids the feared object]
    findings: [immediate anxiety on exposure, recognizes fear as excessive, palpitations, sweating, calm at other times, faints at sight of blood]
    against: [unexpected panic attacks]
    differentials:
      Agoraphobia: several situations where escape is hard
      Social anxiety disorder: fears scrutiny
      Panic disorder: uncued attacks
  - name: Separation anxiety disorder
    synonyms: [separation anxiety disorder of childhood]
    chinese_names: [分离焦虑障碍]
    ages: [4, 14]
    frequency: common
    key_points:
      history:
        - Excessive fear of parting from a caregiver for 4 weeks, or 6 months in adults
      examination:
        - Clings to the caregiver and settles in their presence
      tests:
        - Clinical diagnosis when the fear exceeds what is expected for age
    hallmarks: [distress when apart from parent, worries parent will be harmed, school refusal]
    findings: [refuses to sleep alone, stomachaches on school days, clingy, nightmares about separation, well on weekends, repeatedly calls home]
    differentials:
      Generalized anxiety disorder: worries span many topics
      Social anxiety disorder: fears peers' judgment
      Normal development: brief separation protest in a toddler
  - name: Selective mutism
    synonyms: [elective mutism]
    chinese_names: [选择性缄默症]
    ages: [3, 10]
    frequency: rare
    key_points:
      history:
        - Speaks freely at home but not at school, for over a month
      examination:
        - Shy and silent with strangers, using nods or gestures
      tests:
        - Clinical diagnosis, with hearing and language assessment
    hallmarks: [does not speak at school, talks normally at home]
    findings: [shy, communicates by gestures, normal language development, normal hearing, plays normally with siblings, anxious with strangers]
    against: [repetitive behaviors]
    differentials:
      Autism spectrum disorder: social deficits in every setting
      Social anxiety disorder: speaks despite fear
      Intellectual disability: language is limited everywhere
  - name: Body dysmorphic disorder
    synonyms: [dysmorphophobia, body dysmorphia]
    subtypes: [muscle dysmorphia]
    chinese_names: [躯体变形障碍]
    ages: [14, 45]
    frequency: uncommon
    key_points:
      history:
        - Hours of daily preoccupation with an appearance flaw that others barely see
      examination:
        - Normal appearance or a trivial defect, often camouflaged
      tests:
        - Clinical diagnosis requiring repetitive checking or comparing, with distress or impairment
    hallmarks: [preoccupied with perceived defect / believes nose is deformed / thinks looks ugly, mirror checking, normal appearance]
    findings: [seeks cosmetic surgery, camouflages with makeup, avoids social events, seeks reassurance, skin picking, compares appearance with others]
    differentials:
      Anorexia nervosa: concern about fatness with low weight
      Obsessive-compulsive disorder: obsessions beyond appearance
      Social anxiety disorder: no appearance rituals
  - name: Trichotillomania
    synonyms: [hair-pulling disorder, compulsive hair pulling]
    chinese_names: [拔毛癖, 拔毛症]
    ages: [8, 35]
    frequency: uncommon
    key_points:
      history:
        - Repeated hair pulling despite attempts to stop, often concealed and worse under stress
      examination:
        - Irregular patches of broken hairs of differing lengths on a normal scalp
      tests:
        - Clinical diagnosis; dermoscopy shows broken and flame hairs, and fungal tests are negative
    hallmarks: [pulls out own hair, broken hairs of varying lengths / hair shafts of different lengths]
    findings: [irregular patches of hair loss, missing eyelashes / missing eyebrows, relief after pulling, stress, normal scalp skin, negative hair pull test, eats hair]
    against: [scalp scaling, exclamation point hairs]
    differentials:
      Alopecia areata: smooth round patches
      Tinea capitis: scale and lymphadenopathy
      Obsessive-compulsive disorder: rituals driven by obsessions
  - name: Hoarding disorder
    synonyms: [compulsive hoarding]
    chinese_names: [囤积障碍]
    ages: [30, 80]
    frequency: uncommon
    key_points:
      history:
        - Longstanding inability to discard possessions, leaving rooms unusable
      examination:
        - Distressed by the idea of discarding, often with poor insight
      tests:
        - Clinical diagnosis, helped by a home visit and cognitive screening
    hallmarks: [unable to discard possessions, cluttered home / rooms filled with items]
    findings: [distress when discarding, might need items later, collects newspapers, excessive acquiring, refuses visitors, eviction threat / fire hazard, poor insight]
    differentials:
      Obsessive-compulsive disorder: saving driven by unwanted obsessions
      Frontotemporal dementia: new onset with disinhibition
      Major depressive disorder: clutter from lack of energy
  - name: Illness anxiety disorder
    synonyms: [hypochondriasis, hypochondria, health anxiety]
    chinese_names: [疾病焦虑障碍, 疑病症]
    ages: [20, 60]
    frequency: uncommon
    key_points:
      history:
        - At least 6 months of fearing a serious illness despite few or no symptoms
      examination:
        - Normal examination, with reassurance that does not last
      tests:
        - Clinical diagnosis requiring excessive health checking or avoidance
    hallmarks: [fear of having serious illness / convinced has cancer / worried about having cancer, not reassured by normal tests, minimal somatic symptoms]
    findings: [repeatedly checks body, researches diseases online, visits many doctors, requests more tests, normal examination, relative recently ill]
    differentials:
      Somatic symptom disorder: prominent distressing symptoms
      Generalized anxiety disorder: worries beyond health
      Delusional disorder: fixed somatic belief
  - name: Factitious disorder
    synonyms: [Munchausen syndrome, factitious disorder imposed on self]
    chinese_names: [做作性障碍, 孟乔森综合征]
    ages: [20, 55]
    frequency: rare
    key_points:
      history:
        - Falsified or self-induced illness without obvious reward, often across many hospitals
      examination:
        - Findings conflict with the story, sometimes with many surgical scars
      tests:
        - Diagnosis needs evidence of deception, such as tampered samples or concealed drugs
    hallmarks: [self-induced illness / tampered with samples, multiple hospitalizations at different hospitals, eager for invasive procedures]
    findings: [healthcare worker, inconsistent story, multiple surgical scars, hidden syringes, symptoms only when unobserved, unexplained polymicrobial infections, leaves when confronted]
    against: [financial gain]
    differentials:
      Malingering: external reward
      Somatic symptom disorder: symptoms are not feigned
      Functional neurological disorder: involuntary symptoms
  - name: Factitious disorder imposed on another
    synonyms: [Munchausen syndrome by proxy, factitious disorder by proxy, medical child abuse]
    chinese_names: [代理型做作性障碍, 代理型孟乔森综合征]
    ages: [0, 45]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - A dependent's unexplained recurrent illness occurs only with one caregiver, who receives the diagnosis
      examination:
        - The dependent's findings conflict with reports and resolve on separation
      tests:
        - Record review, toxicology or observation shows fabrication or induction
    hallmarks: [symptoms only when caregiver present, improves when separated from caregiver]
    findings: [repeated unexplained admissions, parent requests invasive tests, parent has medical background, negative workups, inconsistent story, sibling with unexplained illness, unprescribed drug detected]
    differentials:
      Child physical abuse: inflicted injury without fabricated illness
      Malingering: external reward
      Factitious disorder: illness is falsified in oneself
  - name: Malingering
    synonyms: [feigning illness for gain]
    chinese_names: [诈病]
    ages: [18, 60]
    frequency: uncommon
    key_points:
      history:
        - Symptoms deliberately feigned or exaggerated for money, drugs, shelter or avoiding duty
      examination:
        - Claimed disability conflicts with observed function, with poor cooperation
      tests:
        - Needs evidence of intent and incentive; normal tests alone do not establish it
    hallmarks: [seeks disability compensation / pending lawsuit / workers compensation / requests disability paperwork, avoiding work / avoiding jail, normal function when unobserved]
    findings: [requests opioids by name, inconsistent neurologic examination, refuses testing, exaggerated symptoms, demands work note, resolves once goal met]
    differentials:
      Factitious disorder: deception without external reward
      Functional neurological disorder: involuntary symptoms
      Somatic symptom disorder: sincere distress
  - name: Dissociative amnesia
    synonyms: [psychogenic amnesia]
    subtypes: [dissociative fugue]
    chinese_names: [分离性遗忘症]
    ages: [16, 55]
    frequency: rare
    key_points:
      history:
        - Loss of personal memories after trauma or stress, sometimes with unexpected travel
      examination:
        - Alert and able to learn new information, with an autobiographical gap
      tests:
        - Clinical diagnosis after excluding head injury, seizures and drugs
    hallmarks: [cannot recall personal information / does not know own name, recent traumatic event, found far from home]
    findings: [cannot recall the trauma, new learning intact, normal neurologic examination, negative drug screen, normal head CT, assumed new identity]
    differentials:
      Concussion: head impact
      Transient global amnesia: cannot learn, but knows own identity
      Dissociative identity disorder: alternating personality states
  - name: Dissociative identity disorder
    synonyms: [multiple personality disorder]
    chinese_names: [分离性身份障碍, 多重人格障碍]
    ages: [17, 50]
    frequency: rare
    key_points:
      history:
        - Two or more identity states with recurring memory gaps, usually after childhood abuse
      examination:
        - Shifts in voice, manner and self-description with clear consciousness
      tests:
        - Structured interview supports it after excluding drugs and seizures
    hallmarks: [distinct personalities / uses different names, memory gaps / loses time]
    findings: [childhood abuse, finds unfamiliar possessions, told of unremembered behavior, changes in voice, depersonalization, inner voices, self-harm]
    differentials:
      Borderline personality disorder: unstable identity without amnesia
      Dissociative amnesia: one identity
      Schizophrenia: delusions with disorganized thought
  - name: Depersonalization/derealization disorder
    synonyms: [depersonalization disorder, derealization disorder]
    chinese_names: [人格解体/现实解体障碍, 人格解体障碍]
    ages: [14, 35]
    frequency: uncommon
    key_points:
      history:
        - Persistent or recurrent feelings that oneself or the world is unreal
      examination:
        - Describes detachment while knowing it is only a feeling
      tests:
        - Clinical diagnosis after excluding drugs, seizures and panic attacks
    hallmarks: [feels detached from body / watching self from outside, surroundings feel unreal / as if in a dream]
    findings: [intact reality testing, emotional numbness, feels like a robot, recurrent episodes, stress, intact memory, normal neurologic examination]
    against: [delusions, amnesia]
    differentials:
      Focal seizure: brief stereotyped spells with automatisms
      Panic disorder: unreality only during attacks
      Schizophrenia: lost reality testing
  - name: Binge eating disorder
    synonyms: [compulsive overeating]
    chinese_names: [暴食障碍, 暴食症]
    ages: [16, 55]
    frequency: common
    key_points:
      history:
        - Distressing uncontrolled binges at least weekly for 3 months, without compensation
      examination:
        - Often overweight, without signs of purging
      tests:
        - Clinical diagnosis; glucose and lipids assess complications
    hallmarks: [eats large amounts rapidly / binge eating, loss of control over eating, obesity / weight gain]
    findings: [eats alone from embarrassment, guilt after eating, eats when not hungry, eats until uncomfortably full, depressed mood]
    against: [self-induced vomiting, laxative use]
    differentials:
      Bulimia nervosa: purging or fasting after binges
      Major depressive disorder: overeating without loss of control
      Prader-Willi syndrome: lifelong hyperphagia with developmental delay
  - name: Avoidant restrictive food intake disorder
    synonyms: [ARFID, selective eating disorder]
    chinese_names: [回避性/限制性摄食障碍]
    ages: [3, 22]
    frequency: uncommon
    key_points:
      history:
        - Restricted eating from sensory dislike, low interest or fear of choking, without concern about shape
      examination:
        - Low weight, faltering growth or nutritional deficiency
      tests:
        - Clinical diagnosis after considering gastrointestinal disease and food availability
    hallmarks: [eats very few foods / extreme picky eating, avoids food textures, fear of choking]
    findings: [weight loss / poor weight gain, little interest in food, normal body image, nutritional deficiency, relies on supplements, autism]
    against: [fear of gaining weight]
    differentials:
      Anorexia nervosa: fears weight gain
      Eosinophilic esophagitis: dysphagia with food impaction
      Celiac disease: transglutaminase antibodies
  - name: Paranoid personality disorder
    synonyms: [paranoid personality]
    chinese_names: [偏执型人格障碍]
    ages: [20, 65]
    frequency: uncommon
    key_points:
      history:
        - Lifelong distrust, reading others' motives as malicious
      examination:
        - Guarded and easily offended, without fixed delusions
      tests:
        - Clinical diagnosis requiring four of seven traits outside psychosis
    hallmarks: [pervasive distrust / suspicious of others / does not trust anyone, holds grudges, believes others exploit them / believes coworkers are plotting]
    findings: [suspects partner's infidelity, reads threats into remarks, reluctant to confide, conflicts with coworkers, files lawsuits, guarded, longstanding pattern]
    against: [hallucinations, magical thinking]
    differentials:
      Delusional disorder: a fixed false belief
      Schizotypal personality disorder: odd beliefs and eccentricity
      Schizophrenia: hallucinations and decline
  - name: Schizoid personality disorder
    synonyms: [schizoid personality]
    chinese_names: [分裂样人格障碍]
    ages: [18, 60]
    frequency: uncommon
    key_points:
      history:
        - Lifelong preference for solitude, with no wish for close relationships
      examination:
        - Detached and emotionally cool, with logical thought
      tests:
        - Clinical diagnosis requiring four of seven traits, outside psychosis or autism
    hallmarks: [prefers to be alone / loner / prefers working alone, uninterested in relationships / no desire for friends]
    findings: [restricted affect / emotionally cold, solitary job, indifferent to praise or criticism, lacks close friends, little sexual interest, solitary hobbies, content with isolation]
    against: [magical thinking, fear of rejection]
    differentials:
      Avoidant personality disorder: wants closeness but fears rejection
      Schizotypal personality disorder: odd beliefs
      Autism spectrum disorder: repetitive behavior from early childhood
  - name: Schizotypal personality disorder
    synonyms: [schizotypal disorder, schizotypal personality]
    chinese_names: [分裂型人格障碍]
    ages: [18, 55]
    frequency: uncommon
    key_points:
      history:
        - Longstanding eccentricity, magical beliefs and discomfort with closeness
      examination:
        - Odd dress and vague or metaphorical speech, without frank psychosis
      tests:
        - Clinical diagnosis requiring five of nine traits
    hallmarks: [magical thinking / believes in telepathy / believes in clairvoyance / sixth sense, eccentric appearance / odd clothing / dressed oddly]
    findings: [ideas of reference, few close friends, odd speech, social anxiety, unusual perceptions, suspiciousness, constricted affect, superstitions / crystals]
    against: [persistent hallucinations]
    differentials:
      Schizophrenia: sustained delusions or hallucinations
      Schizoid personality disorder: aloof without odd beliefs
      Paranoid personality disorder: distrust without eccentricity
  - name: Antisocial personality disorder
    synonyms: [dissocial personality disorder, sociopathy]
    chinese_names: [反社会型人格障碍]
    ages: [18, 50]
    frequency: uncommon
    key_points:
      history:
        - Repeated lawbreaking, deceit and aggression in an adult, with conduct disorder before 15
      examination:
        - Callous or superficially charming, without remorse
      tests:
        - Clinical diagnosis from age 18, supported by collateral history
    hallmarks: [lack of remorse, repeated arrests / criminal record / multiple incarcerations, childhood conduct problems / expelled from school]
    findings: [deceitful / tells lies / conning others, physical fights, impulsivity, cannot keep a job, reckless disregard for safety, substance use, blames victims]
    differentials:
      Conduct disorder: under 18
      Narcissistic personality disorder: grandiosity without habitual aggression
      Intermittent explosive disorder: remorse after impulsive outbursts
      Bipolar disorder: recklessness only during mania
  - name: Histrionic personality disorder
    synonyms: [histrionic personality, hysterical personality disorder]
    chinese_names: [表演型人格障碍]
    ages: [18, 50]
    frequency: uncommon
    key_points:
      history:
        - Longstanding attention seeking with exaggerated, quickly shifting emotion
      examination:
        - Theatrical and seductive, with impressionistic speech
      tests:
        - Clinical diagnosis requiring five of eight traits
    hallmarks: [needs to be center of attention, seductive behavior / flirts with physician / flirtatious, dramatic emotional expression / theatrical]
    findings: [provocative clothing, shallow shifting emotions, vague impressionistic speech, suggestible, overestimates intimacy]
    against: [self-harm]
    differentials:
      Borderline personality disorder: self-harm and emptiness
      Narcissistic personality disorder: seeks admiration for superiority
      Bipolar disorder: episodic with reduced need for sleep
  - name: Narcissistic personality disorder
    synonyms: [narcissistic personality]
    chinese_names: [自恋型人格障碍]
    ages: [20, 60]
    frequency: uncommon
    key_points:
      history:
        - Longstanding grandiosity, entitlement and need for admiration
      examination:
        - Haughty and dismissive, reacting to criticism with anger
      tests:
        - Clinical diagnosis requiring five of nine traits outside mania
    hallmarks: [sense of entitlement / demands special treatment, exaggerates achievements / grandiosity / grandiose self-image, lacks empathy]
    findings: [needs admiration, arrogant, exploits others, enraged by criticism, insists on best doctor, envy, fantasies of success]
    against: [decreased need for sleep]
    differentials:
      Bipolar disorder: episodic grandiosity
      Antisocial personality disorder: lawbreaking since youth
      Histrionic personality disorder: seeks any attention through drama
  - name: Avoidant personality disorder
    synonyms: [anxious personality disorder, avoidant personality]
    chinese_names: [回避型人格障碍]
    ages: [18, 50]
    frequency: uncommon
    key_points:
      history:
        - Lifelong avoidance of people from fear of rejection, despite wanting closeness
      examination:
        - Timid and self-deprecating
      tests:
        - Clinical diagnosis requiring four of seven traits
    hallmarks: [fear of rejection / hypersensitive to criticism, wants friends but avoids people / wishes for friends / desires relationships, feels inadequate / inferiority feelings / feels inadequate]
    findings: [declined promotion, shy since childhood, few relationships, avoids new activities, lonely, low self-esteem]
    differentials:
      Social anxiety disorder: situational fear with less global inferiority
      Schizoid personality disorder: content alone
      Dependent personality disorder: clings to a caregiver
  - name: Dependent personality disorder
    synonyms: [dependent personality]
    chinese_names: [依赖型人格障碍]
    ages: [18, 60]
    frequency: uncommon
    key_points:
      history:
        - Longstanding need to be cared for, with submission and fear of separation
      examination:
        - Defers to a companion and seeks constant reassurance
      tests:
        - Clinical diagnosis requiring five of eight traits
    hallmarks: [cannot make decisions alone / relies on partner for decisions, fears being left alone]
    findings: [submissive, stays in abusive relationship, urgently seeks new relationship, avoids disagreement, needs reassurance, lacks self-confidence, clingy]
    differentials:
      Borderline personality disorder: rage and self-harm at abandonment
      Avoidant personality disorder: withdraws from relationships
      Separation anxiety disorder: fears harm to an attachment figure
  - name: Obsessive-compulsive personality disorder
    synonyms: [OCPD, anankastic personality disorder]
    chinese_names: [强迫型人格障碍]
    ages: [20, 60]
    frequency: common
    key_points:
      history:
        - Longstanding perfectionism and need for control that the person considers reasonable
      examination:
        - Formal, rigid and absorbed in detail
      tests:
        - Clinical diagnosis requiring four of eight traits
    hallmarks: [perfectionism, preoccupied with order / lists and schedules / makes detailed lists, reluctant to delegate / insists things done own way]
    findings: [misses deadlines perfecting work, workaholic, rigid / stubborn, sees no problem with behavior, miserly, inflexible morals]
    against: [intrusive thoughts, compulsive rituals]
    differentials:
      Obsessive-compulsive disorder: unwanted obsessions with rituals
      Narcissistic personality disorder: entitlement and need for admiration
      Autism spectrum disorder: early social communication deficits
  - name: Oppositional defiant disorder
    synonyms: [oppositional disorder]
    chinese_names: [对立违抗障碍]
    ages: [4, 16]
    frequency: common
    key_points:
      history:
        - At least 6 months of anger, arguing and defiance toward authority
      examination:
        - Irritable and blaming, without serious aggression or theft
      tests:
        - Clinical diagnosis requiring four symptoms, shown with someone other than a sibling
    hallmarks: [argues with adults / talks back / argues with teachers, refuses to follow rules / disobeys parents / defiant]
    findings: [loses temper, deliberately annoys others, blames others, spiteful / vindictive, easily annoyed, school detentions]
    against: [cruelty to animals, theft]
    differentials:
      Conduct disorder: aggression, theft or destruction
      Attention-deficit/hyperactivity disorder: noncompliance from inattention
      Disruptive mood dysregulation disorder: severe outbursts with constant irritability
  - name: Conduct disorder
    synonyms: [conduct-dissocial disorder]
    chinese_names: [品行障碍]
    ages: [8, 17]
    frequency: common
    key_points:
      history:
        - Persistent aggression, destruction, theft or serious rule breaking in a young person
      examination:
        - Minimizes the harm done, sometimes without remorse
      tests:
        - Clinical diagnosis requiring three of fifteen behaviors within a year
    hallmarks: [cruelty to animals / tortured a cat / hurts animals, stealing / shoplifting, fire setting / vandalism / set fire / destroyed property]
    findings: [physical fights / bullying, truancy, runs away from home, deceitful / tells lies, lack of remorse, school suspensions, arrests]
    differentials:
      Oppositional defiant disorder: defiance without violating others' rights
      Antisocial personality disorder: aged 18 or over
      Intermittent explosive disorder: only unplanned outbursts
  - name: Intermittent explosive disorder
    synonyms: [episodic dyscontrol syndrome]
    chinese_names: [间歇性暴怒障碍]
    ages: [12, 45]
    frequency: uncommon
    key_points:
      history:
        - Recurrent brief, unplanned aggressive outbursts far beyond the provocation
      examination:
        - Calm and often remorseful between episodes
      tests:
        - Clinical diagnosis from age 6, after excluding drugs, brain injury and other disorders
    hallmarks: [sudden aggressive outbursts / rage out of proportion, remorse afterward, normal mood between episodes]
    findings: [minor provocation, destroys property, road rage, assaults, relief after outburst, lasts minutes]
    against: [premeditated aggression]
    differentials:
      Antisocial personality disorder: planned harm without remorse
      Disruptive mood dysregulation disorder: persistently irritable child
      Bipolar disorder: sustained mania
  - name: Kleptomania
    synonyms: [compulsive stealing, pathological stealing]
    chinese_names: [偷窃癖]
    ages: [15, 50]
    frequency: rare
    key_points:
      history:
        - Repeated failure to resist stealing unneeded things, with tension before and relief after
      examination:
        - Ashamed, without mania or psychosis
      tests:
        - Clinical diagnosis when theft is not for gain or revenge
    hallmarks: [irresistible urge to steal, steals unneeded items]
    findings: [tension before stealing, relief after stealing, guilt, can afford the items, discards stolen items, shoplifting arrest]
    differentials:
      Antisocial personality disorder: theft for gain without remorse
      Conduct disorder: wider rule breaking
      Frontotemporal dementia: late onset with disinhibition
  - name: Tourette syndrome
    synonyms: [Tourette disorder, Gilles de la Tourette syndrome]
    chinese_names: [抽动秽语综合征, 图雷特综合征]
    ages: [5, 17]
    frequency: uncommon
    key_points:
      history:
        - Several motor tics and a vocal tic for over a year, beginning before 18
      examination:
        - Briefly suppressible blinking, shrugging or grunting with an otherwise normal examination
      tests:
        - Clinical diagnosis; tests are needed only for atypical features
    hallmarks: [motor tics / repetitive blinking / shoulder shrugging / facial twitching / head jerking, vocal tics / throat clearing / grunting / repetitive sniffing / shouts obscenities]
    findings: [premonitory urge, temporarily suppressible, lasts more than a year, waxes and wanes, worse with stress, coprolalia, ADHD, obsessive-compulsive symptoms, facial grimacing]
    differentials:
      Wilson disease: dystonia with liver disease
      Sydenham chorea: new flowing chorea after streptococcal infection
      Juvenile myoclonic epilepsy: unsuppressible morning jerks
      Obsessive-compulsive disorder: rituals driven by obsessions
  - name: Intellectual disability
    synonyms: [intellectual developmental disorder, mental retardation]
    chinese_names: [智力障碍, 智力发育障碍, 精神发育迟滞]
    ages: [3, 18]
    frequency: common
    key_points:
      history:
        - Slow learning and limited everyday independence from childhood
      examination:
        - Reasoning, language and self-care below age level
      tests:
        - IQ about 70 or below together with impaired adaptive functioning
    hallmarks: [low IQ, impaired adaptive functioning / needs help with self-care]
    findings: [delayed milestones, struggles in all subjects, speech delay, special education, immature social skills, concrete thinking]
    against: [developmental regression]
    differentials:
      Specific learning disorder: normal intelligence
      Autism spectrum disorder: disproportionate social deficits
      Attention-deficit/hyperactivity disorder: normal reasoning with inattention
  - name: Specific learning disorder
    synonyms: [learning disorder, specific learning disability]
    subtypes: [dyslexia, dyscalculia]
    chinese_names: [特定学习障碍]
    ages: [6, 16]
    frequency: common
    key_points:
      history:
        - Persistent difficulty with reading, writing or arithmetic despite 6 months of help
      examination:
        - Normal conversation, hearing and vision
      tests:
        - Standardized achievement is well below age level, unexplained by intelligence or schooling
    hallmarks: [difficulty reading / difficulty with math, normal intelligence, does well in other subjects]
    findings: [poor spelling, avoids reading aloud, normal hearing, normal vision, persists despite tutoring, frustration with homework]
    against: [low IQ]
    differentials:
      Intellectual disability: global deficits
      Attention-deficit/hyperactivity disorder: inattention across settings
      Absence seizure: brief unresponsive stares
  - name: Gender dysphoria
    synonyms: [gender identity disorder]
    chinese_names: [性别烦躁, 性别焦虑]
    ages: [4, 40]
    frequency: uncommon
    key_points:
      history:
        - At least 6 months of distress from a mismatch between experienced and assigned gender
      examination:
        - Usually typical physical development and intact reality testing
      tests:
        - Clinical diagnosis requiring distress or impairment; gender diversity alone is not a disorder
    hallmarks: [identifies as another gender, distress about sex characteristics]
    findings: [wishes to be treated as another gender, distress at puberty, binds chest, prefers other gender's clothing, requests hormone therapy, persists over six months, depressed mood]
    differentials:
      Body dysmorphic disorder: sees a feature as ugly, regardless of gender
      Normal development: cross-gender play without distress
      Major depressive disorder: distress unrelated to gender
  - name: Insomnia disorder
    synonyms: [insomnia, primary insomnia, chronic insomnia]
    subtypes: [psychophysiological insomnia]
    chinese_names: [失眠症, 失眠障碍]
    ages: [20, 85]
    frequency: common
    key_points:
      history:
        - Poor sleep three nights weekly for 3 months despite opportunity, with daytime effects
      examination:
        - Tired but otherwise normal
      tests:
        - Clinical diagnosis with a sleep diary; polysomnography only for another suspected sleep disorder
    hallmarks: [difficulty falling asleep, difficulty staying asleep / frequent awakenings]
    findings: [worries about sleep, daytime fatigue, poor concentration, irritability, watches the clock, screens in bed / evening caffeine, lasts months]
    against: [witnessed apneas, anhedonia]
    differentials:
      Obstructive sleep apnea: snoring with apneas
      Major depressive disorder: low mood and anhedonia
      Circadian rhythm sleep disorder: sleeps well at other hours
      Restless legs syndrome: urge to move the legs
  - name: Circadian rhythm sleep disorder
    synonyms: [circadian rhythm sleep-wake disorder]
    subtypes: [delayed sleep phase syndrome, advanced sleep phase syndrome, shift work disorder, jet lag, advanced sleep phase disorder, delayed sleep phase disorder]
    chinese_names: [昼夜节律睡眠障碍]
    ages: [13, 75]
    frequency: uncommon
    key_points:
      history:
        - Insomnia and sleepiness because sleep timing conflicts with the required schedule
      examination:
        - Normal apart from sleepiness
      tests:
        - Sleep diary or actigraphy shows shifted or irregular timing
    hallmarks: [sleeps normally on own schedule / sleeps well on vacation, cannot fall asleep until very late, night shift work / time zone travel]
    findings: [difficulty waking for school, daytime sleepiness, sleeps late on weekends, early evening sleepiness, poor concentration]
    against: [cataplexy]
    differentials:
      Insomnia disorder: poor sleep on any schedule
      Narcolepsy: sleep attacks despite adequate sleep
      Major depressive disorder: low mood and anhedonia
  - name: Nightmare disorder
    synonyms: [dream anxiety disorder]
    chinese_names: [梦魇障碍]
    ages: [4, 40]
    frequency: uncommon
    key_points:
      history:
        - Repeated frightening, well-remembered dreams, mostly late in the night
      examination:
        - Quickly alert and consolable on waking
      tests:
        - Clinical diagnosis requiring distress or impairment
    hallmarks: [recalls frightening dreams, fully alert on waking]
    findings: [second half of night, consolable, afraid to go to sleep, recurrent awakenings, daytime tiredness, REM sleep]
    against: [amnesia for episodes]
    differentials:
      Sleep terror disorder: inconsolable, with no recall
      Post-traumatic stress disorder: daytime intrusions and avoidance
      REM sleep behavior disorder: acts out dreams
  - name: Sleep terror disorder
    synonyms: [night terrors, sleep terrors, pavor nocturnus]
    chinese_names: [睡惊症, 夜惊症]
    ages: [2, 12]
    frequency: uncommon
    key_points:
      history:
        - Sudden screaming in the first third of the night, with no memory next morning
      examination:
        - Sweating, tachycardic and inconsolable during episodes, and normal by day
      tests:
        - Clinical diagnosis; video EEG if events are stereotyped or very frequent
    hallmarks: [screams during sleep, does not remember episodes, inconsolable / difficult to wake]
    findings: [early in the night, sweating, tachycardia, returns to sleep quickly, sits up terrified, normal daytime behavior, sleepwalking]
    against: [vivid dream recall]
    differentials:
      Focal seizure: brief stereotyped posturing many times nightly
      Nightmare disorder: wakes fully and recalls the dream
      Panic disorder: fully awake during attacks
  - name: REM sleep behavior disorder
    synonyms: [rapid eye movement sleep behavior disorder, dream enactment disorder]
    chinese_names: [快速眼动睡眠行为障碍]
    ages: [50, 85]
    frequency: uncommon
    key_points:
      history:
        - Shouting, punching or kicking while dreaming, usually late in the night
      examination:
        - Alert on waking; subtle parkinsonism can be present
      tests:
        - Polysomnography shows rapid eye movement sleep without atonia
    hallmarks: [acts out dreams / punches during sleep, REM sleep without atonia]
    findings: [injures bed partner, recalls vivid dreams, shouts during sleep, falls out of bed, second half of night, alert on waking, loss of smell]
    differentials:
      Obstructive sleep apnea: thrashing only at the end of apneas
      Sleep terror disorder: early-night confusion without recall
      Focal seizure: stereotyped events with ictal EEG
  - name: Akathisia
    synonyms: [drug-induced akathisia, neuroleptic-induced akathisia]
    chinese_names: [静坐不能]
    ages: [18, 70]
    frequency: uncommon
    key_points:
      history:
        - Inner restlessness days to weeks after starting or increasing a dopamine blocker
      examination:
        - Paces, rocks or shifts the legs constantly
      tests:
        - Clinical diagnosis; the Barnes scale rates severity
    hallmarks: [inner restlessness / unable to sit still / constant urge to move, recently started antipsychotic / antipsychotic dose increase]
    findings: [pacing, rocking / shifting weight, fidgeting legs, anxiety, metoclopramide / prochlorperazine, improves with propranolol]
    against: [fever, clonus]
    differentials:
      Serotonin syndrome: clonus and fever
      Restless legs syndrome: mainly in the evening at rest
      Tardive dyskinesia: involuntary movements without an urge
  - name: Acute dystonic reaction
    synonyms: [acute dystonia, acute drug-induced dystonia]
    subtypes: [oculogyric crisis]
    chinese_names: [急性肌张力障碍]
    ages: [8, 45]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Painful muscle spasm hours to days after an antipsychotic or antiemetic
      examination:
        - Alert with a twisted neck, upturned eyes or jaw spasm; stridor signals laryngeal involvement
      tests:
        - Clinical diagnosis, supported by rapid relief with an anticholinergic
    hallmarks: [torticollis / neck twisted to one side / sustained neck contraction, recent haloperidol / recent metoclopramide, sustained upward gaze / oculogyric crisis / eyes deviated upward]
    findings: [painful muscle spasm, jaw spasm, tongue protrusion, onset within hours, alert, relieved by diphenhydramine / relieved by benztropine]
    against: [fever, altered consciousness]
    differentials:
      Neuroleptic malignant syndrome: fever with generalized rigidity
      Tetanus: wound with stimulus-triggered spasms
      Focal seizure: clonic jerks with impaired awareness
      Tardive dyskinesia: follows months of treatment
  - name: Tardive dyskinesia
    synonyms: [neuroleptic-induced tardive dyskinesia]
    chinese_names: [迟发性运动障碍]
    ages: [30, 85]
    frequency: uncommon
    key_points:
      history:
        - Involuntary mouth and limb movements after months or years of dopamine blockade
      examination:
        - Lip smacking, chewing and tongue movements, sometimes with limb chorea
      tests:
        - Clinical diagnosis, rated with the Abnormal Involuntary Movement Scale
    hallmarks: [lip smacking / chewing movements, long-term antipsychotic use / long-term metoclopramide, tongue protrusion / writhing tongue / involuntary tongue movements]
    findings: [facial grimacing, choreiform limb movements, frequent blinking, chronic schizophrenia, disappears in sleep, worse after dose reduction]
    differentials:
      Huntington disease: family history with cognitive decline
      Drug-induced parkinsonism: slowness and rigidity
      Acute dystonic reaction: sustained spasm soon after a dose
