format: 2
source: model-written
reviewed: false
diseases:
  - name: Acute angle-closure glaucoma
    synonyms: [angle-closure glaucoma, acute closed-angle glaucoma, acute narrow-angle glaucoma, acute primary angle closure, acute angle-closure crisis, acute congestive glaucoma, acute glaucoma]
    chinese_names: [急性闭角型青光眼]
    ages: [50, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Sudden severe pain in one eye with blurring, halos, headache and vomiting
        - Older hyperopic patient, often after dim light, pupil dilation or anticholinergic drugs
      examination:
        - Red, hard eye with a hazy cornea, fixed mid-dilated pupil and shallow anterior chamber
      tests:
        - Intraocular pressure is markedly raised, typically 40 to 80 mmHg
        - Gonioscopy shows a closed angle, usually with a narrow angle in the fellow eye
    hallmarks: [fixed mid-dilated pupil / dilated nonreactive pupil, halos around lights, markedly elevated intraocular pressure / rock-hard eye / firm globe on palpation]
    findings: [sudden severe eye pain, red eye, hazy cornea / cloudy cornea, headache, nausea / vomiting, blurred vision, shallow anterior chamber, onset in dim light, anticholinergic drug / dilating drops, hyperopia]
    against: [normal intraocular pressure, constricted pupil]
    differentials:
      Anterior uveitis: small pupil with cells and flare
      Infectious keratitis: corneal infiltrate
      Cluster headache: miosis with normal vision
      Migraine: white eye with a reactive pupil
  - name: Primary open-angle glaucoma
    synonyms: [POAG, chronic open-angle glaucoma, chronic simple glaucoma, open-angle glaucoma]
    subtypes: [normal-tension glaucoma]
    chinese_names: [原发性开角型青光眼]
    ages: [50, 88]
    frequency: common
    key_points:
      history:
        - Painless, slow peripheral vision loss, unnoticed until late; risk rises with age, family history and African ancestry
      examination:
        - Enlarged or asymmetric optic cups with rim thinning, notching or disc hemorrhage
      tests:
        - Perimetry shows a nasal step or arcuate scotoma matching nerve fiber thinning on optical coherence tomography
        - Open angles on gonioscopy without a secondary cause; pressure is often over 21 mmHg but may be normal
    hallmarks: [increased cup-to-disc ratio / optic disc cupping / enlarged optic cup, gradual peripheral vision loss / tunnel vision / bumping into objects, elevated intraocular pressure]
    findings: [painless, open angle on gonioscopy, arcuate scotoma, preserved central acuity, family history of glaucoma, African ancestry, bilateral involvement, diabetes / myopia]
    against: [painful red eye]
    differentials:
      Acute angle-closure glaucoma: painful red eye with a closed angle
      Nonfunctioning pituitary adenoma: bitemporal loss with pale discs
      Retinitis pigmentosa: night blindness with pigment spicules
      Age-related macular degeneration: central loss with drusen
  - name: Cataract
    synonyms: [lens opacity]
    subtypes: [age-related cataract, senile cataract, nuclear sclerotic cataract, congenital cataract, posterior subcapsular cataract, cortical cataract]
    chinese_names: [白内障]
    ages: [55, 90]
    frequency: common
    key_points:
      history:
        - Gradual painless blurring with glare, difficulty driving at night, faded colors or increasing myopia
        - Older age, diabetes, glucocorticoids, smoking or eye trauma
      examination:
        - Dull or interrupted red reflex and a hazy fundus view, without an afferent pupillary defect
      tests:
        - Dilated slit-lamp examination shows nuclear, cortical or posterior subcapsular opacity sufficient to explain the reduced acuity
    hallmarks: [lens opacity / cloudy lens / clouding of lens, glare at night / trouble driving at night / glare from headlights, diminished red reflex]
    findings: [gradual painless blurred vision, halos around lights, myopic shift, faded colors, corticosteroid use, diabetes, hazy fundus view, bilateral involvement]
    against: [afferent pupillary defect, eye pain]
    differentials:
      Retinoblastoma: white pupil from a retinal mass in a child
      Age-related macular degeneration: distortion with drusen
      Primary open-angle glaucoma: cupping with field loss
      Diabetic retinopathy: retinal hemorrhages and exudates
  - name: Age-related macular degeneration
    synonyms: [macular degeneration, AMD, ARMD, senile macular degeneration, age-related maculopathy]
    subtypes: [wet macular degeneration, dry macular degeneration, neovascular age-related macular degeneration, wet age-related macular degeneration, dry age-related macular degeneration, geographic atrophy, atrophic macular degeneration, exudative macular degeneration]
    chinese_names: [年龄相关性黄斑变性, 老年性黄斑变性]
    ages: [60, 92]
    frequency: common
    key_points:
      history:
        - Patient over 50, often a smoker, losing central and reading vision with the periphery spared
        - Gradual in dry disease; new distortion or rapid loss suggests neovascularization
      examination:
        - Macular drusen, pigment change or geographic atrophy; subretinal blood or exudate in wet disease
        - Wavy or missing lines on the Amsler grid
      tests:
        - Optical coherence tomography shows drusen, atrophy or retinal fluid; angiography demonstrates choroidal neovascularization
    hallmarks: [drusen / yellow macular deposits, central vision loss / central scotoma / blurry center of vision, straight lines appear wavy / metamorphopsia / distorted lines]
    findings: [difficulty reading, preserved peripheral vision, painless, abnormal Amsler grid, subretinal hemorrhage / subretinal fluid, choroidal neovascularization, smoking, difficulty recognizing faces]
    differentials:
      Retinal detachment: flashes with a spreading curtain
      Diabetic retinopathy: microaneurysms and exudates
      Cataract: glare with a cloudy lens
      Primary open-angle glaucoma: peripheral loss with cupping
  - name: Diabetic retinopathy
    subtypes: [proliferative diabetic retinopathy, nonproliferative diabetic retinopathy, NPDR, background diabetic retinopathy, diabetic macular edema]
    chinese_names: [糖尿病视网膜病变]
    ages: [28, 80]
    frequency: common
    key_points:
      history:
        - Years of diabetes, often poorly controlled; silent until macular edema blurs vision or bleeding causes floaters
      examination:
        - Bilateral microaneurysms, dot-blot hemorrhages, hard exudates, cotton-wool spots and venous beading
        - New vessels on the disc or elsewhere define proliferative disease
      tests:
        - Optical coherence tomography shows macular thickening; fluorescein angiography shows leakage and capillary nonperfusion
    hallmarks: [microaneurysms, longstanding diabetes / elevated HbA1c, retinal neovascularization]
    findings: [dot-blot hemorrhages, hard exudates, cotton-wool spots, macular edema, gradual blurred vision, floaters, venous beading, bilateral involvement, albuminuria]
    differentials:
      Central retinal vein occlusion: sudden, one-sided, with tortuous veins
      Hypertensive retinopathy: arteriolar narrowing and nicking
      Age-related macular degeneration: drusen
      Cataract: cloudy lens
  - name: Retinal detachment
    synonyms: [detached retina, ablatio retinae, amotio retinae]
    subtypes: [rhegmatogenous retinal detachment, tractional retinal detachment, exudative retinal detachment]
    chinese_names: [视网膜脱离]
    ages: [40, 80]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Sudden flashes and floaters, then a painless curtain spreading across the vision of one eye
        - High myopia, cataract surgery or ocular trauma
      examination:
        - Elevated, gray, corrugated retina, often with a tear and pigment cells in the vitreous
        - Corresponding field defect, with acuity preserved until the macula detaches
      tests:
        - Ultrasound shows a mobile echogenic membrane tethered at the optic disc
    hallmarks: [curtain over vision / shadow spreading across vision, flashes of light / photopsia / flashing lights, elevated gray retina / retinal tear]
    findings: [sudden floaters, painless monocular vision loss, high myopia, prior cataract surgery, eye trauma, visual field defect, pigment in vitreous]
    against: [eye pain]
    differentials:
      Central retinal artery occlusion: instant loss with a cherry-red spot
      Vitreous hemorrhage: obscured fundus with attached retina on ultrasound
      Transient ischemic attack: curtain lifts within minutes
      Migraine: transient binocular zigzags
      Posterior vitreous detachment: floaters with an intact, attached retina
  - name: Central retinal artery occlusion
    synonyms: [CRAO, central retinal arterial occlusion, occlusion of the central retinal artery]
    chinese_names: [视网膜中央动脉阻塞]
    ages: [52, 88]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Profound painless loss of vision in one eye within seconds, with carotid disease or atrial fibrillation
      examination:
        - Relative afferent pupillary defect and a pale retina with a cherry-red fovea
        - Narrow arteries with segmented blood columns, sometimes with a visible embolus
      tests:
        - Inner retinal hyperreflectivity on optical coherence tomography and delayed arterial filling on angiography
        - Sedimentation rate and C-reactive protein screen for giant cell arteritis after age 50
    hallmarks: [cherry-red spot / red spot at fovea, sudden painless monocular vision loss, pale retina / retinal whitening]
    findings: [afferent pupillary defect, boxcar segmentation / narrowed retinal arteries, carotid bruit / carotid stenosis, atrial fibrillation, prior amaurosis fugax, retinal embolus, hypertension]
    against: [diffuse retinal hemorrhages, eye pain]
    differentials:
      Giant cell arteritis: headache, jaw claudication and high ESR
      Retinal detachment: flashes with an elevated retina
      Central retinal vein occlusion: widespread hemorrhages
      Anterior ischemic optic neuropathy: swollen disc with a normal macula
      Ischemic stroke: field loss in both eyes with a normal fundus
  - name: Central retinal vein occlusion
    synonyms: [CRVO, central retinal vein thrombosis, central retinal venous occlusion]
    chinese_names: [视网膜中央静脉阻塞]
    ages: [50, 85]
    frequency: uncommon
    key_points:
      history:
        - Painless blurring of one eye over hours to days, with hypertension, diabetes, glaucoma or hyperviscosity
      examination:
        - Hemorrhages in all four quadrants with dilated tortuous veins, disc swelling and cotton-wool spots
        - Afferent pupillary defect and acuity of 20/200 or worse suggest the ischemic form
      tests:
        - Fluorescein angiography shows delayed venous filling and any nonperfusion; optical coherence tomography shows cystoid macular edema
    hallmarks: [diffuse retinal hemorrhages / blood and thunder fundus / hemorrhages in all four quadrants, dilated tortuous retinal veins / engorged retinal veins]
    findings: [painless monocular vision loss, optic disc swelling, cotton-wool spots, macular edema, hypertension, diabetes, glaucoma, hyperviscosity / polycythemia, afferent pupillary defect]
    against: [cherry-red spot]
    differentials:
      Central retinal artery occlusion: pale retina with a cherry-red spot
      Retinal detachment: curtain with an elevated retina
      Diabetic retinopathy: bilateral microaneurysms
      Hypertensive retinopathy: bilateral, with narrowed arterioles
  - name: Optic neuritis
    subtypes: [retrobulbar neuritis, retrobulbar optic neuritis, demyelinating optic neuritis, optic papillitis]
    chinese_names: [视神经炎]
    ages: [18, 48]
    frequency: uncommon
    key_points:
      history:
        - Young adult, often female, losing vision in one eye over hours to days, with pain on eye movement
      examination:
        - Relative afferent pupillary defect, red desaturation and central scotoma; the disc looks normal in two thirds
      tests:
        - Orbital MRI shows optic nerve enhancement; brain lesions predict multiple sclerosis
        - Delayed visual evoked potentials; bilateral or severe attacks suggest aquaporin-4 or myelin oligodendrocyte glycoprotein antibodies
    hallmarks: [pain with eye movement, afferent pupillary defect / Marcus Gunn pupil / pupil dilates on swinging flashlight, reduced color vision / washed-out colors / red desaturation / impaired color vision]
    findings: [subacute monocular vision loss, central scotoma, optic nerve enhancement, normal fundus / mild disc swelling, multiple sclerosis / periventricular lesions, worse with heat, delayed visual evoked potentials]
    against: [red eye]
    differentials:
      Neuromyelitis optica: severe or bilateral, with aquaporin-4 antibodies
      Anterior ischemic optic neuropathy: older, painless, altitudinal loss
      Methanol poisoning: bilateral loss with acidosis
      Idiopathic intracranial hypertension: bilateral papilledema with headache
      Meningioma: painless progressive loss with a compressing mass
      Leber hereditary optic neuropathy: painless and sequential, without recovery
  - name: Anterior uveitis
    synonyms: [iritis, iridocyclitis, acute anterior uveitis]
    chinese_names: [前葡萄膜炎, 虹膜睫状体炎]
    ages: [18, 60]
    frequency: uncommon
    key_points:
      history:
        - Aching red eye with photophobia, blurring and no discharge, often recurrent
        - Associated spondyloarthritis, inflammatory bowel disease, sarcoidosis or juvenile arthritis
      examination:
        - Ciliary flush, a small or irregular pupil and pain when light enters the other eye
      tests:
        - Slit lamp shows anterior chamber cells and flare, with keratic precipitates, synechiae or hypopyon
        - HLA-B27, syphilis serology and chest imaging seek a cause in recurrent or bilateral cases
    hallmarks: [cells and flare / anterior chamber cells / leukocytes in anterior chamber, ciliary flush / perilimbal redness / circumcorneal injection, constricted irregular pupil]
    findings: [photophobia, aching eye pain, blurred vision, keratic precipitates, hypopyon, HLA-B27 / ankylosing spondylitis, inflammatory bowel disease / sarcoidosis, consensual photophobia, posterior synechiae]
    against: [purulent discharge, fixed mid-dilated pupil]
    differentials:
      Acute angle-closure glaucoma: hard eye with a mid-dilated pupil
      Endophthalmitis: recent surgery with vitritis
      Infectious keratitis: staining corneal infiltrate
      Scleritis: boring pain with a violet tender sclera
      Conjunctivitis: discharge without photophobia
      Acute retinal necrosis: white peripheral retina on dilated examination
  - name: Conjunctivitis
    synonyms: [pink eye, acute conjunctivitis]
    subtypes: [viral conjunctivitis, bacterial conjunctivitis, adenoviral conjunctivitis, gonococcal conjunctivitis, chlamydial conjunctivitis, neonatal conjunctivitis, ophthalmia neonatorum, epidemic keratoconjunctivitis]
    chinese_names: [结膜炎, 红眼病]
    ages: [0, 65]
    frequency: common
    key_points:
      history:
        - Gritty red eye with discharge, without true pain, photophobia or visual loss
        - Watery after a cold suggests virus, pus with glued lids bacteria, and bilateral itch allergy
      examination:
        - Diffuse bulbar and tarsal injection with a clear cornea and normal pupil; preauricular node in viral cases
      tests:
        - Fluorescein shows no corneal ulcer; swabs identify gonococcus or chlamydia in neonatal, hyperacute or chronic cases
    hallmarks: [conjunctival injection / red eye, eye discharge / purulent discharge / watery discharge, eyelids stuck together / morning crusting / crusted eyelids]
    findings: [gritty sensation, normal visual acuity, preauricular lymphadenopathy, recent upper respiratory infection, sick contacts, spreads to other eye, conjunctival follicles, clear cornea, eyelid swelling]
    against: [vision loss, corneal opacity, ciliary flush]
    differentials:
      Acute angle-closure glaucoma: severe pain with a fixed pupil
      Infectious keratitis: corneal infiltrate
      Anterior uveitis: photophobia with ciliary flush
      Allergic conjunctivitis: bilateral itch with atopy
      Herpes simplex keratitis: photophobia with a branching ulcer
  - name: Infectious keratitis
    synonyms: [corneal ulcer, microbial keratitis, infectious corneal ulcer]
    subtypes: [bacterial keratitis, fungal keratitis, Acanthamoeba keratitis, Pseudomonas keratitis, contact lens-associated keratitis]
    chinese_names: [感染性角膜炎, 角膜溃疡]
    ages: [15, 72]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Painful red eye with photophobia and reduced vision after contact lens wear, plant injury or previous ocular herpes
      examination:
        - White corneal infiltrate with ciliary injection and sometimes hypopyon
        - Dendrites with reduced sensation suggest herpes, feathery edges fungus, and a ring infiltrate Acanthamoeba
      tests:
        - Fluorescein stains the epithelial defect; corneal scrapings for smear, culture or PCR identify the organism
    hallmarks: [white corneal infiltrate / corneal opacity, contact lens wear / sleeping in contact lenses]
    findings: [painful red eye, photophobia, decreased vision, fluorescein-staining ulcer, hypopyon, mucopurulent discharge, foreign body sensation, plant injury to eye, ring infiltrate]
    differentials:
      Acute angle-closure glaucoma: diffuse haze with high pressure
      Herpes simplex keratitis: dendrite with reduced sensation
      Corneal abrasion: defect without an infiltrate
      Anterior uveitis: no epithelial defect
  - name: Orbital cellulitis
    synonyms: [postseptal cellulitis, postseptal orbital cellulitis, retroseptal cellulitis]
    chinese_names: [眼眶蜂窝织炎]
    ages: [2, 45]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Fever with a painful swollen eye, often in a child with ethmoid sinusitis
      examination:
        - Proptosis, chemosis and painful restricted eye movements distinguish it from preseptal infection
        - Reduced acuity, impaired color vision or an afferent pupillary defect signals optic nerve compromise
      tests:
        - Contrast CT shows fat stranding behind the orbital septum, often with sinus opacification or subperiosteal abscess
    hallmarks: [proptosis / protruding eye, pain with eye movement, restricted eye movements / ophthalmoplegia / limited extraocular movements]
    findings: [eyelid swelling / eyelid erythema, fever, recent sinusitis, diplopia, decreased vision, chemosis, orbital fat stranding / subperiosteal abscess, leukocytosis]
    against: [normal eye movements]
    differentials:
      Cavernous sinus thrombosis: bilateral signs with multiple cranial neuropathies
      Mucormycosis: black eschar with ketoacidosis
      Preseptal cellulitis: normal movements without proptosis
      Graves disease: gradual, afebrile, with lid retraction
      Idiopathic orbital inflammation: afebrile with clear sinuses
  - name: Retinoblastoma
    subtypes: [heritable retinoblastoma, bilateral retinoblastoma, unilateral retinoblastoma, trilateral retinoblastoma]
    chinese_names: [视网膜母细胞瘤]
    ages: [0, 5]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Child under 5 with a white pupil in photographs or new strabismus
        - Bilateral disease or an affected relative indicates the heritable form
      examination:
        - Leukocoria, with a creamy white retinal mass and sometimes vitreous seeds on dilated examination
      tests:
        - Ultrasound shows a calcified intraocular mass; MRI assesses the optic nerve and pineal gland
        - Diagnosed without biopsy, which risks spread; RB1 testing identifies germline variants
    hallmarks: [leukocoria / white pupillary reflex / white reflex, calcified intraocular mass / white retinal mass]
    findings: [absent red reflex, strabismus, family history of eye tumor, RB1 mutation, poor vision, white pupil in photographs, Flexner-Wintersteiner rosettes, family history of osteosarcoma]
    differentials:
      Cataract: opacity lies in the lens
      Retinal detachment: no calcified mass
      Congenital toxoplasmosis: chorioretinal scar with brain calcification
  - name: Allergic conjunctivitis
    synonyms: [ocular allergy, eye allergy]
    subtypes: [seasonal allergic conjunctivitis, vernal keratoconjunctivitis, atopic keratoconjunctivitis]
    chinese_names: [过敏性结膜炎, 变应性结膜炎]
    ages: [4, 48]
    frequency: common
    key_points:
      history:
        - Itchy watery eyes with pollen or animal exposure
      examination:
        - Bilateral pink swollen conjunctivae with normal vision
      tests:
        - Clinical; allergy tests identify the trigger
    hallmarks: [itchy eyes, bilateral red watery eyes, seasonal symptoms / pet exposure]
    findings: [sneezing / allergic rhinitis, chemosis, eyelid swelling, stringy discharge, asthma / eczema, normal visual acuity, cobblestone papillae]
    against: [purulent discharge, eye pain, preauricular lymphadenopathy]
    differentials:
      Conjunctivitis: infectious, with sticky discharge or a preauricular node
      Dry eye disease: burning exceeds itch
      Blepharitis: crusted lid margins
  - name: Trachoma
    synonyms: [granular conjunctivitis, Egyptian ophthalmia]
    subtypes: [trachomatous trichiasis]
    chinese_names: [沙眼]
    ages: [1, 65]
    frequency: rare
    key_points:
      history:
        - Repeated childhood conjunctivitis in an endemic area, with later painful inturned lashes
      examination:
        - Upper tarsal follicles or scars, pannus and trichiasis
      tests:
        - Clinical grading; PCR detects Chlamydia trachomatis serovars A to C
    hallmarks: [upper tarsal follicles, trichiasis / inturned eyelashes, tarsal conjunctival scarring]
    findings: [corneal pannus, corneal opacity, endemic region / refugee, recurrent conjunctivitis, poor sanitation, mucopurulent discharge, Herbert pits, progressive vision loss]
    differentials:
      Conjunctivitis: self-limited without scarring
      Vitamin A deficiency: night blindness with Bitot spots
      Onchocerciasis: skin nodules with microfilariae
  - name: Herpes simplex keratitis
    synonyms: [herpetic keratitis, HSV keratitis, herpes keratitis]
    subtypes: [dendritic keratitis, dendritic corneal ulcer, herpetic stromal keratitis]
    chinese_names: [单纯疱疹病毒性角膜炎]
    ages: [15, 70]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Recurrent one-sided red watery eye with photophobia, worsened by steroid drops
      examination:
        - Branching corneal ulcer with reduced corneal sensation
      tests:
        - Fluorescein shows a dendrite with terminal bulbs; PCR confirms doubtful cases
    hallmarks: [dendritic ulcer / branching fluorescein staining / branching corneal lesion, decreased corneal sensation]
    findings: [unilateral red eye, photophobia, watery eye / lacrimation, eye pain, blurred vision, history of cold sores, recurrent episodes, worsened by steroid drops, eyelid vesicles]
    against: [dermatomal forehead rash]
    differentials:
      Infectious keratitis: dense infiltrate in a lens wearer
      Herpes zoster ophthalmicus: dermatomal rash
      Corneal abrasion: trauma with a linear defect
  - name: Herpes zoster ophthalmicus
    synonyms: [ophthalmic zoster, ophthalmic shingles, HZO]
    chinese_names: [眼带状疱疹, 眼部带状疱疹]
    ages: [50, 90]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Burning forehead pain followed by a rash and red eye
      examination:
        - Vesicles in one ophthalmic dermatome; nasal tip lesions predict eye disease
      tests:
        - Clinical, with slit-lamp examination; PCR confirms doubtful cases
    hallmarks: [vesicular forehead rash / V1 dermatomal rash, vesicles on nose tip / Hutchinson sign]
    findings: [burning pain before rash, rash stops at midline, red eye, eyelid swelling, photophobia, pseudodendrites, decreased corneal sensation, immunosuppression, fever / malaise]
    differentials:
      Orbital cellulitis: proptosis with restricted movement
      Herpes simplex keratitis: true dendrites without a dermatomal rash
      Erysipelas: raised plaque crossing the midline
  - name: Corneal abrasion
    synonyms: [scratched cornea, corneal epithelial defect, corneal scratch]
    chinese_names: [角膜擦伤, 角膜上皮擦伤]
    ages: [2, 62]
    frequency: common
    key_points:
      history:
        - Sudden pain and tearing after a scratch, foreign body or contact lens
      examination:
        - Red watering eye with a clear cornea and round pupil
      tests:
        - Fluorescein shows an epithelial defect without infiltrate or leak
    hallmarks: [fluorescein uptake / linear corneal staining, scratched eye / fingernail injury, foreign body sensation]
    findings: [sudden eye pain, watery eye / lacrimation, photophobia, relieved by topical anesthetic, red eye, blepharospasm, contact lens wear, near-normal visual acuity]
    against: [corneal infiltrate, peaked pupil]
    differentials:
      Open globe injury: peaked pupil or aqueous leak
      Infectious keratitis: white infiltrate
      Herpes simplex keratitis: branching ulcer
  - name: Dry eye disease
    synonyms: [dry eye syndrome, keratoconjunctivitis sicca, dry eye]
    chinese_names: [干眼, 干眼症]
    ages: [35, 85]
    frequency: common
    key_points:
      history:
        - Chronic grittiness and fluctuating blur, worse with screens or wind
      examination:
        - Low tear meniscus with mild bilateral redness
      tests:
        - Short tear breakup time, punctate staining or reduced Schirmer wetting
    hallmarks: [gritty burning eyes, reduced Schirmer test / short tear breakup time]
    findings: [worse with screen use, blur clears with blinking, relieved by artificial tears, punctate corneal staining, reflex tearing, bilateral mild redness, contact lens intolerance, anticholinergic drugs, postmenopausal]
    differentials:
      Sjögren syndrome: dry mouth with autoantibodies
      Blepharitis: crusted lid margins
      Allergic conjunctivitis: itch predominates
  - name: Blepharitis
    synonyms: [eyelid margin inflammation]
    subtypes: [meibomian gland dysfunction, seborrheic blepharitis, Demodex blepharitis]
    chinese_names: [睑缘炎]
    ages: [20, 82]
    frequency: common
    key_points:
      history:
        - Chronic burning, itchy lids with morning crusts
      examination:
        - Red lid margins with lash scales or plugged glands
      tests:
        - Clinical, by slit-lamp examination
    hallmarks: [crusting at eyelash bases / scales on lashes, red eyelid margins]
    findings: [burning eyes, itchy eyelids, worse in morning, bilateral involvement, rosacea / seborrheic dermatitis, plugged meibomian glands, recurrent styes, lash loss, gritty sensation]
    differentials:
      Basal cell carcinoma: one-sided ulcerated lesion with lash loss
      Conjunctivitis: acute diffuse redness with discharge
      Dry eye disease: normal lid margins
  - name: Hordeolum
    synonyms: [stye, sty]
    subtypes: [external hordeolum, internal hordeolum]
    chinese_names: [睑腺炎, 麦粒肿]
    ages: [5, 55]
    frequency: common
    key_points:
      history:
        - Painful eyelid lump developing over a day or two
      examination:
        - Tender red pustule at or just inside the lid margin
      tests:
        - Diagnosed by inspection
    hallmarks: [tender eyelid nodule / painful eyelid lump, pustule at lid margin]
    findings: [acute onset, localized eyelid redness, eyelid swelling, normal visual acuity, blepharitis, improves with warm compresses, afebrile]
    against: [proptosis]
    differentials:
      Preseptal cellulitis: diffuse lid redness
      Chalazion: painless chronic nodule
      Dacryocystitis: swelling below the medial canthus
  - name: Chalazion
    synonyms: [meibomian cyst, tarsal cyst, meibomian gland lipogranuloma]
    chinese_names: [睑板腺囊肿, 霰粒肿]
    ages: [8, 58]
    frequency: common
    key_points:
      history:
        - Painless eyelid lump persisting for weeks
      examination:
        - Firm nontender nodule within the tarsal plate
      tests:
        - Clinical; recurrent lesions need biopsy for sebaceous carcinoma
    hallmarks: [painless eyelid nodule / nontender rubbery lid lump, persists for weeks]
    findings: [upper eyelid, away from lid margin, slow growth, blepharitis / rosacea, lipogranulomatous inflammation, normal overlying skin, prior stye]
    differentials:
      Basal cell carcinoma: pearly ulcerated lesion with lash loss
      Hordeolum: acute and tender
      Epidermoid cyst: moves with the skin
      Sebaceous carcinoma: recurs at one site with lash loss
  - name: Dacryocystitis
    synonyms: [lacrimal sac infection, tear sac infection]
    subtypes: [acute dacryocystitis, chronic dacryocystitis]
    chinese_names: [泪囊炎]
    ages: [0, 82]
    frequency: uncommon
    key_points:
      history:
        - Painful swelling beside the nose with a watering eye, in infants or older adults
      examination:
        - Red tender mass below the medial canthus; pressure expresses pus
      tests:
        - Clinical; CT is used if orbital spread is suspected
    hallmarks: [tender swelling below medial canthus / swelling at inner corner of eye, pus from lacrimal punctum]
    findings: [excessive tearing, erythema over lacrimal sac, fever, prior blocked tear duct, eye discharge, normal eye movements, normal visual acuity]
    differentials:
      Orbital cellulitis: proptosis with painful movement
      Preseptal cellulitis: diffuse lid swelling without reflux
      Nasolacrimal duct obstruction: tearing without inflammation
  - name: Nasolacrimal duct obstruction
    synonyms: [blocked tear duct, dacryostenosis]
    subtypes: [congenital nasolacrimal duct obstruction]
    chinese_names: [鼻泪管阻塞]
    ages: [0, 1]
    frequency: common
    key_points:
      history:
        - Constant watering and sticky lashes from early infancy; also acquired in older adults
      examination:
        - Raised tear lake with a white eye and clear cornea
      tests:
        - Fluorescein remains in the tear film after five minutes
    hallmarks: [persistent tearing / epiphora, white conjunctiva / eye not red]
    findings: [crusted eyelashes, mucoid discharge, reflux on lacrimal sac pressure, delayed dye disappearance, unilateral involvement, clear cornea, well infant]
    against: [conjunctival injection, photophobia, enlarged cornea]
    differentials:
      Dacryocystitis: red tender sac
      Conjunctivitis: injected conjunctiva
      Corneal abrasion: pain with fluorescein uptake
      Primary congenital glaucoma: photophobia with a large cloudy cornea
  - name: Preseptal cellulitis
    synonyms: [periorbital cellulitis, eyelid cellulitis]
    chinese_names: [眶隔前蜂窝织炎, 眶周蜂窝织炎]
    ages: [1, 40]
    frequency: common
    key_points:
      history:
        - Red swollen eyelid after a bite, scratch, stye or sinusitis
      examination:
        - Warm lid edema with normal vision and painless full eye movement
      tests:
        - Clinical; CT checks for orbital spread when examination is uncertain
    hallmarks: [eyelid swelling with erythema, painless full eye movements]
    findings: [normal visual acuity, insect bite / eyelid scratch, eyelid warmth, eyelid tenderness, low-grade fever, white conjunctiva, unilateral involvement, recent sinusitis]
    against: [proptosis, pain with eye movement, diplopia]
    differentials:
      Orbital cellulitis: proptosis or painful restricted movement
      Herpes zoster ophthalmicus: dermatomal vesicles
      Hordeolum: focal pustule
      Contact dermatitis: itchy and nontender
  - name: Scleritis
    synonyms: [scleral inflammation]
    subtypes: [necrotizing scleritis, anterior scleritis, posterior scleritis, scleromalacia perforans]
    chinese_names: [巩膜炎]
    ages: [32, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Deep boring eye pain that wakes the patient, often with rheumatoid arthritis or vasculitis
      examination:
        - Tender violet-red sclera whose vessels do not blanch with phenylephrine
      tests:
        - Slit lamp shows deep scleral edema; ultrasound detects posterior disease
    hallmarks: [severe boring eye pain, violaceous sclera / bluish-red sclera, redness persists after phenylephrine]
    findings: [rheumatoid arthritis / granulomatosis with polyangiitis, globe tenderness, pain worse at night, pain with eye movement, scleral thinning, scleral nodule, photophobia, decreased vision]
    against: [purulent discharge]
    differentials:
      Acute angle-closure glaucoma: hazy cornea with high pressure
      Anterior uveitis: perilimbal flush with a small pupil
      Conjunctivitis: painless, with discharge
      Episcleritis: mild, and blanches with phenylephrine
  - name: Endophthalmitis
    synonyms: [intraocular infection]
    subtypes: [postoperative endophthalmitis, endogenous endophthalmitis, Candida endophthalmitis, bacterial endophthalmitis]
    chinese_names: [眼内炎]
    ages: [40, 88]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Worsening vision and pain days after eye surgery, injection, injury or bloodstream infection
      examination:
        - Red eye with hypopyon and a hazy vitreous
      tests:
        - Vitreous culture identifies the organism, but a negative result does not exclude it
    hallmarks: [recent cataract surgery / recent intravitreal injection, hypopyon, vitreous haze / vitritis]
    findings: [rapidly decreasing vision, eye pain, red eye, eyelid swelling, diminished red reflex, penetrating eye injury, candidemia, fluffy white retinal lesions]
    differentials:
      Anterior uveitis: clear vitreous without recent surgery
      Infectious keratitis: infection centered on the cornea
      Acute angle-closure glaucoma: very high pressure without hypopyon
  - name: Cytomegalovirus retinitis
    synonyms: [CMV retinitis]
    chinese_names: [巨细胞病毒性视网膜炎]
    ages: [25, 62]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Painless floaters and blurring with advanced HIV or transplantation
      examination:
        - Fluffy or granular retinal whitening with hemorrhages along the vessels
      tests:
        - Diagnosed by fundoscopy; ocular fluid PCR confirms doubtful cases
    hallmarks: [very low CD4 count / advanced HIV, perivascular hemorrhages with white exudates / pizza pie retina]
    findings: [floaters, painless blurred vision, scotoma, flashes of light, fluffy yellow-white retinal lesions, organ transplant, minimal vitritis, retinal detachment]
    differentials:
      Toxoplasmosis: focal lesion with dense vitritis
      Endophthalmitis: pain with hypopyon or vitreous balls
      Central retinal vein occlusion: tortuous veins without necrosis
  - name: Vitreous hemorrhage
    synonyms: [vitreous bleed, intravitreal hemorrhage]
    chinese_names: [玻璃体积血, 玻璃体出血]
    ages: [35, 80]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Sudden painless floaters or red haze, often with proliferative diabetic retinopathy
      examination:
        - Reduced red reflex with an obscured fundus
      tests:
        - Ultrasound shows mobile vitreous echoes and checks for a retinal tear or detachment
    hallmarks: [obscured fundus / unable to visualize retina, sudden floaters / cobwebs, diabetic retinopathy]
    findings: [painless monocular vision loss, red haze, diminished red reflex, vitreous echoes on ultrasound, worse on waking, eye trauma, clear lens]
    differentials:
      Retinal detachment: curtain with a tethered membrane on ultrasound
      Central retinal vein occlusion: visible retinal hemorrhages
      Central retinal artery occlusion: clear view of a pale retina
  - name: Retinitis pigmentosa
    synonyms: [rod-cone dystrophy, hereditary pigmentary retinopathy]
    chinese_names: [视网膜色素变性]
    ages: [8, 45]
    frequency: rare
    key_points:
      history:
        - Night blindness followed by slowly narrowing fields, often familial
      examination:
        - Bone-spicule pigment, narrow arterioles and waxy pale discs
      tests:
        - Electroretinography shows reduced rod responses; gene testing identifies the type
    hallmarks: [night blindness / difficulty seeing at night, bone spicule pigmentation / peripheral retinal pigment clumps, tunnel vision / progressive peripheral vision loss]
    findings: [attenuated retinal vessels, waxy disc pallor, family history of blindness, reduced electroretinogram, bilateral involvement, ring scotoma, hearing loss]
    differentials:
      Vitamin A deficiency: malabsorption with dry eyes
      Primary open-angle glaucoma: cupping with normal night vision
      Congenital rubella syndrome: stable salt-and-pepper retina
  - name: Hypertensive retinopathy
    synonyms: [hypertensive retinal disease]
    chinese_names: [高血压性视网膜病变]
    ages: [40, 82]
    frequency: common
    key_points:
      history:
        - Usually silent in longstanding hypertension; blurring when pressure is extreme
      examination:
        - Narrow arterioles and arteriovenous nicking, with flame hemorrhages when severe
      tests:
        - Bilateral fundus changes with raised blood pressure
    hallmarks: [arteriovenous nicking, copper wiring / silver wiring, poorly controlled hypertension]
    findings: [arteriolar narrowing, flame hemorrhages, cotton-wool spots, macular star / hard exudates, optic disc swelling, headache, blurred vision]
    differentials:
      Hypertensive emergency: acute organ injury with extreme pressure
      Diabetic retinopathy: microaneurysms and new vessels
      Central retinal vein occlusion: one-sided, with engorged veins
  - name: Anterior ischemic optic neuropathy
    synonyms: [AION, ischemic optic neuropathy]
    subtypes: [nonarteritic anterior ischemic optic neuropathy, NAION, arteritic anterior ischemic optic neuropathy]
    chinese_names: [前部缺血性视神经病变]
    ages: [50, 85]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Sudden painless loss of vision in one eye, often noticed on waking
      examination:
        - Swollen disc with an afferent pupillary defect and altitudinal field loss
      tests:
        - Clinical; urgent ESR and CRP seek giant cell arteritis
    hallmarks: [altitudinal visual field defect, swollen optic disc / pale disc edema, sudden painless monocular vision loss]
    findings: [afferent pupillary defect, noticed on waking, small crowded fellow disc, diabetes / hypertension, sleep apnea, sildenafil use, peripapillary hemorrhages, elevated ESR / jaw claudication]
    against: [cherry-red spot, pain with eye movement]
    differentials:
      Giant cell arteritis: the arteritic cause, with headache and high ESR
      Central retinal artery occlusion: pale retina with a cherry-red spot
      Optic neuritis: younger, with painful movement
  - name: Presbyopia
    synonyms: [age-related farsightedness, age-related loss of accommodation]
    chinese_names: [老视, 老花眼]
    ages: [40, 62]
    frequency: common
    key_points:
      history:
        - Gradual trouble reading close up from the forties
      examination:
        - Reduced near acuity with unchanged distance vision and healthy eyes
      tests:
        - Refraction shows that a plus lens restores near vision
    hallmarks: [holds reading material farther away / holds book at arm's length, blurred near vision / difficulty reading small print]
    findings: [normal distance vision, eye strain, worse in dim light, corrected by reading glasses, gradual onset, normal fundus, headache after reading]
    differentials:
      Cataract: glare with a cloudy lens
      Age-related macular degeneration: distortion that lenses do not correct
      Type 2 diabetes mellitus: fluctuating blur with hyperglycemia
  - name: Open globe injury
    synonyms: [open globe, globe rupture, ruptured globe]
    subtypes: [penetrating eye injury, globe laceration, globe perforation]
    chinese_names: [开放性眼外伤, 眼球破裂]
    ages: [5, 68]
    frequency: uncommon
    dangerous: true
    key_points:
      history:
        - Pain and visual loss after a sharp, high-velocity or severe blunt injury
      examination:
        - Peaked pupil, abnormal chamber depth or prolapsed uvea; avoid pressing on the eye
      tests:
        - Examination or exploration confirms it; CT finds foreign bodies but can miss rupture
    hallmarks: [teardrop pupil / peaked pupil / irregular pupil after trauma, positive Seidel test / aqueous leak, penetrating eye trauma / hammering metal]
    findings: [markedly decreased vision, shallow anterior chamber, uveal prolapse, circumferential subconjunctival hemorrhage, hyphema, eye pain, intraocular foreign body, soft eye]
    differentials:
      Corneal abrasion: round pupil without a leak
      Orbital floor fracture: diplopia with an intact globe
      Vitreous hemorrhage: intact eye wall
  - name: Vogt-Koyanagi-Harada disease
    synonyms: [VKH, Harada disease, uveomeningoencephalitic syndrome]
    chinese_names: [小柳原田病]
    ages: [18, 55]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Headache and tinnitus, then blurring of both eyes, without prior eye injury
      examination:
        - Bilateral uveitis with serous detachments; later poliosis and vitiligo
      tests:
        - Imaging shows a thick choroid with pinpoint leaks; syphilis and tuberculosis need exclusion
    hallmarks: [bilateral serous retinal detachments, bilateral granulomatous panuveitis, poliosis / sunset glow fundus]
    findings: [headache, tinnitus, choroidal thickening, CSF pleocytosis, vitiligo, optic disc hyperemia, pinpoint leakage on angiography]
    against: [penetrating eye injury]
    differentials:
      Central serous chorioretinopathy: no inflammation
      Scleritis: severe pain with fluid behind the globe
      Syphilis: reactive serology
      Sarcoidosis: hilar nodes
  - name: Central serous chorioretinopathy
    synonyms: [central serous retinopathy, CSCR]
    chinese_names: [中心性浆液性脉络膜视网膜病变]
    ages: [25, 55]
    frequency: uncommon
    key_points:
      history:
        - Central blur with smaller or distorted images, often with stress or glucocorticoids
      examination:
        - Round, shallow macular elevation in a quiet eye
      tests:
        - Optical coherence tomography shows subretinal fluid over a thick choroid
    hallmarks: [serous macular detachment / subretinal fluid at macula, micropsia / objects look smaller, smokestack leakage / inkblot leakage]
    findings: [corticosteroid use, stress, central scotoma, metamorphopsia, pigment epithelial detachment, painless]
    against: [vitritis, drusen]
    differentials:
      Age-related macular degeneration: drusen in an older adult
      Vogt-Koyanagi-Harada disease: bilateral with uveitis
      Optic neuritis: pain with an afferent defect
  - name: Uveal melanoma
    synonyms: [intraocular melanoma]
    subtypes: [choroidal melanoma, ciliary body melanoma, iris melanoma]
    chinese_names: [葡萄膜黑色素瘤]
    ages: [45, 80]
    frequency: rare
    key_points:
      history:
        - Incidental, or painless blurring, flashes or field loss in one eye
      examination:
        - Raised pigmented choroidal mass with orange pigment and fluid
      tests:
        - Ultrasound shows a dome or mushroom with low internal reflectivity
    hallmarks: [pigmented choroidal mass, mushroom-shaped intraocular mass / dome-shaped choroidal lesion, low internal reflectivity]
    findings: [orange pigment, exudative retinal detachment, painless vision loss, sentinel vessels, liver metastases, photopsia]
    differentials:
      Retinal detachment: no solid mass
      Age-related macular degeneration: subretinal blood with drusen
  - name: Thyroid eye disease
    synonyms: [Graves ophthalmopathy, Graves orbitopathy, thyroid-associated orbitopathy]
    chinese_names: [甲状腺相关眼病]
    ages: [30, 70]
    frequency: uncommon
    key_points:
      history:
        - Gritty bulging eyes and diplopia over months, usually with Graves disease
      examination:
        - Lid retraction, proptosis and restricted upgaze; fading color vision is urgent
      tests:
        - Imaging shows enlarged muscle bellies with spared tendons; thyroid function may be normal
    hallmarks: [eyelid retraction, extraocular muscle enlargement sparing tendons / enlarged inferior rectus, bilateral proptosis]
    findings: [diplopia, restricted upgaze, Graves disease, TSH receptor antibodies, smoking, periorbital edema, chemosis]
    against: [fever]
    differentials:
      Orbital cellulitis: acute with fever
      Idiopathic orbital inflammation: abrupt pain with tendon involvement
      Myasthenia gravis: fatigable ptosis
  - name: Idiopathic orbital inflammation
    synonyms: [orbital pseudotumor, orbital inflammatory pseudotumor, nonspecific orbital inflammation]
    subtypes: [orbital myositis, idiopathic dacryoadenitis]
    chinese_names: [眼眶炎性假瘤]
    ages: [15, 70]
    frequency: rare
    key_points:
      history:
        - Abrupt one-sided orbital pain, swelling and diplopia
      examination:
        - Proptosis and painful movement, usually without fever
      tests:
        - Imaging shows an enhancing mass or thick muscle and tendon; other causes need exclusion
    hallmarks: [painful unilateral proptosis, muscle enlargement involving tendon / enlarged lacrimal gland, rapid steroid response]
    findings: [diplopia, pain with eye movement, eyelid swelling, unresponsive to antibiotics / no improvement with antibiotics, normal thyroid tests, clear sinuses]
    against: [fever]
    differentials:
      Orbital cellulitis: fever with sinusitis
      Thyroid eye disease: lid retraction with spared tendons
      MALT lymphoma: painless mass
      IgG4-related disease: bilateral, with IgG4 plasma cells
  - name: Acute retinal necrosis
    synonyms: [acute retinal necrosis syndrome, Kirisawa uveitis]
    chinese_names: [急性视网膜坏死]
    ages: [20, 75]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Days of eye pain, floaters and blurring, usually with normal immunity
      examination:
        - Confluent peripheral retinal whitening, arteritis and vitritis
      tests:
        - Ocular fluid PCR finds zoster or herpes simplex virus; treatment must not await it
    hallmarks: [peripheral retinal whitening / confluent necrotizing retinitis, occlusive retinal arteritis, varicella-zoster in aqueous / herpes simplex in vitreous]
    findings: [vitritis, keratic precipitates, floaters, eye pain, decreased vision, retinal detachment]
    differentials:
      Cytomegalovirus retinitis: immunosuppression with little vitritis
      Toxoplasmosis: one focus beside a scar
      Syphilis: reactive serology
  - name: Leber hereditary optic neuropathy
    synonyms: [LHON, Leber optic atrophy]
    chinese_names: [Leber遗传性视神经病变]
    ages: [12, 45]
    frequency: rare
    key_points:
      history:
        - Painless central visual loss in one eye, then the other within months, usually in a young man
      examination:
        - Hyperemic discs with fine telangiectasia, later pale
      tests:
        - A mitochondrial DNA variant confirms it
    hallmarks: [sequential painless bilateral vision loss, maternal relatives with vision loss, peripapillary telangiectasia]
    findings: [cecocentral scotoma, mitochondrial DNA mutation, unresponsive to steroids, optic atrophy, impaired color vision]
    against: [pain with eye movement]
    differentials:
      Optic neuritis: painful and recovers
      Neuromyelitis optica: aquaporin-4 antibodies
      Methanol poisoning: acute acidosis
  - name: Episcleritis
    synonyms: [episcleral inflammation]
    subtypes: [nodular episcleritis]
    chinese_names: [表层巩膜炎]
    ages: [20, 60]
    frequency: common
    key_points:
      history:
        - Sudden patch of eye redness with mild irritation and normal vision
      examination:
        - Sectoral mobile vessels that blanch with phenylephrine
      tests:
        - Clinical; recurrent cases warrant a search for systemic disease
    hallmarks: [sectoral eye redness, blanches with phenylephrine]
    findings: [mild irritation, normal visual acuity, inflammatory bowel disease / rheumatoid arthritis, self-limited]
    against: [severe eye pain, purulent discharge]
    differentials:
      Scleritis: boring pain without blanching
      Conjunctivitis: diffuse with discharge
      Subconjunctival hemorrhage: flat sheet of blood
  - name: Subconjunctival hemorrhage
    synonyms: [hyposphagma]
    chinese_names: [结膜下出血]
    ages: [20, 90]
    frequency: common
    key_points:
      history:
        - Painless red patch on waking or after coughing or straining
      examination:
        - Flat, sharply bordered blood under the conjunctiva, with normal vision
      tests:
        - Clinical; check blood pressure, and clotting if recurrent
    hallmarks: [bright red patch on sclera / flat blood under conjunctiva, red eye after coughing / red eye after straining]
    findings: [painless, normal visual acuity, anticoagulant use, hypertension]
    against: [vision loss, photophobia]
    differentials:
      Open globe injury: trauma with a peaked pupil
      Conjunctivitis: discharge
      Episcleritis: dilated vessels
  - name: Primary congenital glaucoma
    synonyms: [congenital glaucoma, infantile glaucoma, buphthalmos]
    chinese_names: [原发性先天性青光眼]
    ages: [0, 3]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Infant with tearing, light avoidance and lid squeezing
      examination:
        - Large, cloudy cornea
      tests:
        - Raised pressure, increased corneal diameter and disc cupping
    hallmarks: [enlarged cornea / enlarged globe, cloudy cornea, tearing with photophobia]
    findings: [blepharospasm, elevated intraocular pressure, Haab striae, optic disc cupping]
    differentials:
      Nasolacrimal duct obstruction: clear normal-sized cornea
      Retinoblastoma: white pupil with a mass
      Conjunctivitis: discharge with a clear cornea
  - name: Posterior vitreous detachment
    synonyms: [vitreous detachment]
    chinese_names: [玻璃体后脱离]
    ages: [50, 85]
    frequency: common
    key_points:
      history:
        - New floaters and brief peripheral flashes, without field loss
      examination:
        - Ring-shaped floater over the disc with an attached retina
      tests:
        - Prompt dilated examination is needed, since symptoms cannot exclude a tear
    hallmarks: [Weiss ring, new floaters with flashes]
    findings: [normal visual acuity, myopia, attached retina, painless]
    against: [curtain over vision, retinal tear]
    differentials:
      Retinal detachment: curtain with an elevated retina
      Vitreous hemorrhage: obscured fundus
      Migraine: binocular zigzags
