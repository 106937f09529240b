format: 2
source: model-written
reviewed: false
diseases:
  - name: Atopic dermatitis
    synonyms: [eczema, atopic eczema, flexural eczema, Besnier prurigo]
    subtypes: [infantile eczema]
    chinese_names: [特应性皮炎, 异位性皮炎]
    ages: [0.2, 35]
    frequency: common
    key_points:
      history:
        - Chronic, relapsing, intensely itchy rash, usually starting in early childhood
        - Personal or family history of asthma, hay fever or food allergy
      examination:
        - Dry skin with ill-defined, excoriated or lichenified patches in the elbow and knee flexures
        - In infants, cheeks and extensor surfaces are affected and the diaper area spared
      tests:
        - Raised IgE and eosinophils are supportive only; patch testing identifies superimposed contact allergy
    hallmarks: [flexural rash / antecubital fossa rash / popliteal fossa rash / rash on flexor surfaces / rash behind knees / rash in elbow creases, intense itching / constant scratching, asthma / allergic rhinitis / family history of atopy]
    findings: [dry skin, lichenification / thickened skin with accentuated markings, excoriations, scaly red cheeks / crusted rash on cheeks, relapsing course, elevated IgE, spares diaper area]
    differentials:
      Eczema herpeticum: painful punched-out erosions with fever
      Contact dermatitis: confined to an exposed site
      Scabies: burrows and itchy contacts
      Seborrheic dermatitis: greasy scale with little itch
  - name: Contact dermatitis
    synonyms: [contact eczema, dermatitis venenata]
    subtypes: [allergic contact dermatitis, irritant contact dermatitis, poison ivy dermatitis, nickel dermatitis, phytophotodermatitis, irritant diaper dermatitis]
    chinese_names: [接触性皮炎]
    ages: [5, 75]
    frequency: common
    key_points:
      history:
        - Itchy rash 1 to 3 days after touching nickel, poison ivy, fragrance, dye or rubber
        - Irritant form burns or stings after detergents, solvents or wet work
      examination:
        - Sharply bordered, linear or geometric erythema with vesicles at the exposed site; fissuring when chronic
      tests:
        - Patch tests read at 48 and 96 hours identify the allergen and are negative in irritant disease
    hallmarks: [rash at site of contact / sharply bordered rash / rash under watch / rash beneath belt buckle, linear vesicles / linear streaks / vesicles in linear pattern, poison ivy / nickel jewelry / new cosmetic / new detergent / hair dye / new necklace]
    findings: [itching, erythematous papules, weeping, onset days after exposure, positive patch test, gloves / detergents, recent hiking or gardening, fissured hands]
    against: [fever]
    differentials:
      Cellulitis: tender and febrile rather than itchy
      Herpes zoster: painful dermatomal vesicles
      Atopic dermatitis: chronic flexural pattern
      Tinea corporis: ring with hyphae
  - name: Seborrheic dermatitis
    synonyms: [seborrheic eczema]
    subtypes: [cradle cap, dandruff, infantile seborrheic dermatitis]
    chinese_names: [脂溢性皮炎]
    ages: [0, 80]
    frequency: common
    key_points:
      history:
        - Relapsing flaking with mild itch in young infants or adults, worse in winter and with stress
        - Unusually severe with HIV infection or Parkinson disease
      examination:
        - Greasy yellow scale on pink patches of the scalp, eyebrows, nasolabial folds, ears and central chest
      tests:
        - Recognized by its distribution; scrapings may show Malassezia yeasts but no dermatophyte hyphae
    hallmarks: [greasy yellow scales / oily scaling plaques / yellowish scaly plaques, nasolabial fold scaling / eyebrow scaling, scalp flaking / dandruff]
    findings: [erythematous patches, mild itching, scaling behind ears, Parkinson disease, HIV infection, worse in winter]
    differentials:
      Psoriasis: thick silvery plaques
      Tinea capitis: broken hairs and adenopathy
      Atopic dermatitis: intensely itchy dry skin
      Rosacea: flushing and pustules without scale
  - name: Psoriasis
    subtypes: [psoriasis vulgaris, plaque psoriasis, chronic plaque psoriasis, guttate psoriasis, pustular psoriasis, erythrodermic psoriasis, inverse psoriasis]
    chinese_names: [银屑病, 牛皮癣]
    ages: [12, 70]
    frequency: common
    key_points:
      history:
        - Chronic scaly plaques, often familial, flaring with streptococcal infection, skin trauma, lithium or beta-blockers
      examination:
        - Symmetric, sharply demarcated red plaques with silvery scale on elbows, knees, scalp and sacrum
        - Pinpoint bleeding when scale is lifted (Auspitz sign), nail pitting and onycholysis
      tests:
        - Biopsy of doubtful lesions shows regular acanthosis, parakeratosis, a thin granular layer and Munro microabscesses
    hallmarks: [silvery scale / silver scaling plaques / thick white scale, well-demarcated plaques on extensor surfaces / plaques on elbows / scaly plaques on knees / erythematous plaques extensor surfaces, Auspitz sign / pinpoint bleeding / bleeds when scale scraped]
    findings: [nail pitting / pitted nails / onycholysis, scalp plaques, Koebner phenomenon, family history of psoriasis, recent streptococcal infection, parakeratosis, Munro microabscesses, mild itching]
    differentials:
      Mycosis fungoides: sun-protected patches with atypical lymphocytes
      Tinea corporis: central clearing with hyphae
      Seborrheic dermatitis: greasy facial scale
      Lichen planus: purple flat-topped papules
  - name: Lichen planus
    synonyms: [lichen ruber planus]
    subtypes: [oral lichen planus, cutaneous lichen planus, hypertrophic lichen planus, lichen planopilaris, lichen planus pigmentosus]
    chinese_names: [扁平苔藓]
    ages: [30, 70]
    frequency: uncommon
    key_points:
      history:
        - Very itchy eruption or sore mouth in a middle-aged adult, sometimes with hepatitis C
      examination:
        - Purple, polygonal, flat-topped papules on flexor wrists and ankles, appearing along scratch lines
        - Lacy white Wickham striae on the papules or buccal mucosa
      tests:
        - Biopsy shows a band-like lymphocytic infiltrate, sawtooth rete ridges, wedge-shaped hypergranulosis and Civatte bodies
    hallmarks: [purple polygonal papules / violaceous flat-topped papules / shiny purple papules / violaceous pruritic papules, Wickham striae / lacy white lines / reticular white lines / white lacy pattern]
    findings: [itching, flexor wrist lesions, buccal lesions, hepatitis C, sawtooth rete ridges, band-like lymphocytic infiltrate, hypergranulosis, Koebner phenomenon]
    differentials:
      Psoriasis: silvery extensor plaques
      Syphilis: palm and sole rash with reactive serology
      Oral leukoplakia: solitary uniform white plaque
      Lichen sclerosus: white atrophic genital skin
  - name: Pityriasis rosea
    synonyms: [pityriasis rosea of Gibert, pityriasis circinata, roseola annulata]
    chinese_names: [玫瑰糠疹]
    ages: [10, 35]
    frequency: common
    key_points:
      history:
        - A single herald patch precedes a truncal eruption by 1 to 2 weeks in a young person
        - Mild itch, clearing spontaneously within about 8 weeks
      examination:
        - Oval salmon patches with collarette scale in a Christmas tree pattern, sparing palms and soles
      tests:
        - Negative syphilis serology and fungal scraping argue against secondary syphilis and ringworm
    hallmarks: [herald patch / single larger patch first / initial solitary oval patch, Christmas tree pattern / along skin cleavage lines / oval lesions on back, collarette scale]
    findings: [oval salmon-colored patches, trunk rash, mild itching, preceding viral illness, spares palms]
    against: [rash on palms]
    differentials:
      Syphilis: palm and sole lesions with reactive serology
      Tinea corporis: hyphae on scraping
      Psoriasis: drop-like plaques after streptococcal infection
      Tinea versicolor: fine-scaled pale or brown macules
      Morbilliform drug eruption: new drug and no herald patch
  - name: Acne vulgaris
    synonyms: [acne, common acne]
    subtypes: [comedonal acne, nodulocystic acne]
    chinese_names: [寻常痤疮, 痤疮, 青春痘]
    ages: [11, 30]
    frequency: common
    key_points:
      history:
        - Persistent facial pimples and oily skin from puberty, flaring premenstrually or with androgens or occlusive cosmetics
      examination:
        - Open and closed comedones are the defining lesions
        - Papules, pustules, nodules and pitted scars on the face, chest and upper back
      tests:
        - Testosterone and dehydroepiandrosterone sulfate are checked only with hirsutism, irregular menses or virilization
    hallmarks: [comedones / blackheads / whiteheads, facial papules and pustules]
    findings: [oily skin, lesions on back, nodules / cysts, pitted scars, onset at puberty, premenstrual flare]
    differentials:
      Rosacea: flushing without comedones
      Folliculitis: uniform itchy pustules
      Hidradenitis suppurativa: nodules and tunnels in skin folds
  - name: Rosacea
    synonyms: [acne rosacea]
    subtypes: [papulopustular rosacea, erythematotelangiectatic rosacea, ocular rosacea, rhinophyma]
    chinese_names: [玫瑰痤疮, 酒渣鼻]
    ages: [30, 65]
    frequency: common
    key_points:
      history:
        - Facial flushing and stinging triggered by heat, sun, alcohol or spicy food, usually after age 30
      examination:
        - Persistent central facial erythema with telangiectasias, often with papules and pustules, but no comedones
        - Rhinophyma, blepharitis or conjunctival injection
      tests:
        - Dermoscopy shows polygonal vessels; lupus serology is needed only with systemic features or an atypical malar rash
    hallmarks: [facial flushing with alcohol / flushing with spicy food / flushing with hot drinks, central facial erythema / redness of cheeks and nose, facial telangiectasias / dilated vessels on cheeks]
    findings: [papules and pustules, enlarged bulbous nose, gritty eyes, stinging skin, fair skin, worse with sun]
    against: [comedones]
    differentials:
      Systemic lupus erythematosus: malar rash with systemic features
      Acne vulgaris: comedones
      Seborrheic dermatitis: greasy scale in folds
      Carcinoid syndrome: flushing with diarrhea
  - name: Urticaria
    synonyms: [hives, nettle rash]
    subtypes: [acute urticaria, chronic spontaneous urticaria, cholinergic urticaria, cold urticaria, dermographism]
    chinese_names: [荨麻疹]
    ages: [2, 65]
    frequency: common
    key_points:
      history:
        - Itchy welts that come and go, each fading within 24 hours without a mark
        - Follows infection, drugs, foods or physical stimuli; chronic beyond 6 weeks
      examination:
        - Raised, blanching wheals with pale centers, sometimes dermographism or angioedema
        - No wheeze, stridor or hypotension
      tests:
        - Specific IgE only for a suspected trigger; biopsy of painful, lasting or bruising wheals looks for vasculitis
    hallmarks: [wheals / raised itchy welts / raised erythematous pruritic plaques, lesions fade within a day / migrating lesions / lesions come and go / transient rash]
    findings: [intense itching, blanching edematous plaques, new food / new medication, recent viral infection, dermographism, lip swelling, responds to antihistamines, dermal edema]
    against: [hypotension, wheezing]
    differentials:
      Anaphylaxis: wheeze, vomiting or hypotension
      Erythema multiforme: fixed target lesions
      Leukocytoclastic vasculitis: lasting lesions that do not blanch
      Hereditary angioedema: swelling without itch or wheals
  - name: Erythema multiforme
    synonyms: [erythema exsudativum multiforme]
    subtypes: [erythema multiforme minor, erythema multiforme major]
    chinese_names: [多形红斑]
    ages: [10, 45]
    frequency: uncommon
    key_points:
      history:
        - Abrupt, sometimes recurrent eruption 1 to 2 weeks after herpes simplex or Mycoplasma infection
        - Individual lesions stay fixed for at least a week
      examination:
        - Raised three-zone target lesions with dusky centers, symmetric on hands, feet and extensor limbs
        - Oral erosions in the major form; Nikolsky sign is negative
      tests:
        - Biopsy shows interface dermatitis with scattered necrotic keratinocytes and nonspecific direct immunofluorescence
    hallmarks: [target lesions / concentric rings with dusky center / targetoid lesions / dusky center with pale ring, recent cold sore / recent herpes infection]
    findings: [lesions on hands / acral distribution, symmetric rash, Mycoplasma infection, oral erosions, fixed lesions, recurrent episodes, negative Nikolsky sign]
    against: [skin sloughing]
    differentials:
      Stevens-Johnson syndrome: drug exposure with truncal sloughing
      Urticaria: lesions move within a day
      Fixed drug eruption: few plaques recurring at one site
      Syphilis: palm and sole lesions with reactive serology
  - name: Stevens-Johnson syndrome
    synonyms: [SJS]
    subtypes: [SJS/TEN overlap]
    chinese_names: [史蒂文斯-约翰逊综合征, 重症多形红斑型药疹]
    ages: [8, 75]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever and painful skin 1 to 4 weeks after starting allopurinol, a sulfonamide, lamotrigine or carbamazepine
      examination:
        - Dusky truncal macules and flat atypical targets that blister and slough, with positive Nikolsky sign
        - Hemorrhagic erosions of mouth, eyes or genitals, usually at two or more sites
        - Detachment under 10 percent of body surface; over 30 percent defines toxic epidermal necrolysis
      tests:
        - Biopsy shows full-thickness epidermal necrosis with sparse inflammation
    hallmarks: [mucosal erosions / hemorrhagic crusted lips / oral ulcers with blisters / oral mucosal sloughing, new drug / lamotrigine / sulfonamide / allopurinol / carbamazepine / phenytoin / trimethoprim-sulfamethoxazole, limited skin detachment / detachment under ten percent]
    findings: [positive Nikolsky sign / skin sloughs with pressure, fever, painful dusky macules, blisters, conjunctivitis, atypical target lesions, influenza-like prodrome, epidermal necrosis]
    differentials:
      Toxic epidermal necrolysis: over 30 percent detached
      Staphylococcal scalded skin syndrome: mucosa spared
      Drug reaction with eosinophilia and systemic symptoms: facial edema and eosinophilia
      Erythema multiforme: raised acral targets after herpes
      Pemphigus vulgaris: months of erosions without fever
  - name: Drug reaction with eosinophilia and systemic symptoms
    synonyms: [DRESS, DRESS syndrome, drug-induced hypersensitivity syndrome, DIHS, drug rash with eosinophilia and systemic symptoms, anticonvulsant hypersensitivity syndrome]
    chinese_names: [药物超敏反应综合征, 伴嗜酸性粒细胞增多和系统症状的药疹]
    ages: [15, 75]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - High fever and rash 2 to 8 weeks after starting an anticonvulsant, allopurinol, sulfonamide or vancomycin
      examination:
        - Morbilliform eruption over more than half the body, with facial edema and lymphadenopathy
        - Little mucosal erosion or skin detachment
      tests:
        - Eosinophils at least 700/µL or atypical lymphocytes
        - Raised aminotransferases, nephritis, pneumonitis or myocarditis; human herpesvirus 6 often reactivates
    hallmarks: [eosinophilia, facial edema, drug started weeks ago / allopurinol / carbamazepine / phenytoin / vancomycin / sulfasalazine / lamotrigine]
    findings: [widespread morbilliform rash, fever, lymphadenopathy, elevated transaminases, atypical lymphocytes, elevated creatinine, HHV-6 reactivation]
    against: [skin sloughing]
    differentials:
      Stevens-Johnson syndrome: mucosal erosions with detachment
      Morbilliform drug eruption: no organ involvement
      Infectious mononucleosis: tonsillitis with heterophile antibody
      Serum sickness: hives and arthritis with low complement
  - name: Pemphigus vulgaris
    subtypes: [mucocutaneous pemphigus vulgaris, mucosal pemphigus vulgaris]
    chinese_names: [寻常型天疱疮]
    ages: [35, 70]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Painful, nonhealing mouth erosions precede skin blisters by months, typically at age 40 to 60
      examination:
        - Flaccid bullae that rupture into raw erosions, with positive Nikolsky sign
      tests:
        - Biopsy shows suprabasal acantholysis with a tombstone row of basal cells
        - Direct immunofluorescence shows net-like intercellular IgG and C3
        - Serum antibodies to desmoglein 3, with or without desmoglein 1
    hallmarks: [flaccid bullae / fragile blisters / blisters rupture easily, painful oral erosions / oral ulcers / buccal erosions, positive Nikolsky sign / skin sloughs with rubbing / epidermis separates with pressure, desmoglein antibodies / net-like intercellular IgG / intercellular IgG deposits, suprabasal acantholysis / intraepidermal blister]
    findings: [tombstone basal cells, raw skin erosions, crusting, painful swallowing]
    against: [tense bullae]
    differentials:
      Stevens-Johnson syndrome: acute fever after a new drug
      Bullous pemphigoid: tense itchy blisters
      Aphthous stomatitis: small ulcers that heal
      Pemphigus foliaceus: superficial crusts with mucosa spared
  - name: Bullous pemphigoid
    synonyms: [parapemphigus]
    chinese_names: [大疱性类天疱疮]
    ages: [62, 92]
    frequency: uncommon
    key_points:
      history:
        - Weeks of itch or hive-like plaques before blistering, usually after age 70
        - Associated with dementia, stroke, gliptins or checkpoint inhibitors
      examination:
        - Tense bullae on the trunk and flexures; Nikolsky sign negative and mucosa usually spared
      tests:
        - Biopsy shows a subepidermal blister rich in eosinophils
        - Linear IgG and C3 along the basement membrane; serum antibodies to BP180 or BP230
    hallmarks: [tense bullae / firm fluid-filled blisters, linear IgG at basement membrane / BP180 antibodies / linear C3 deposition / hemidesmosome antibodies, subepidermal blister / subepidermal cleft with eosinophils]
    findings: [itching, urticarial plaques, negative Nikolsky sign, mucosa spared, eosinophils, flexural distribution, dementia, gliptin use]
    against: [flaccid bullae, positive Nikolsky sign]
    differentials:
      Pemphigus vulgaris: flaccid blisters with oral erosions
      Dermatitis herpetiformis: grouped extensor vesicles with IgA
      Porphyria cutanea tarda: blisters on sun-exposed hands
      Linear IgA bullous dermatosis: rings of blisters with linear IgA
  - name: Cellulitis
    synonyms: [bacterial cellulitis]
    subtypes: [nonpurulent cellulitis, cellulitis of the leg]
    chinese_names: [蜂窝织炎]
    ages: [15, 90]
    frequency: common
    key_points:
      history:
        - Painful redness spreading over days, usually on one leg, sometimes with fever
        - Entry through a wound, ulcer or tinea pedis; chronic edema predisposes
      examination:
        - Warm, tender, poorly demarcated erythema and swelling, with lymphangitic streaks or regional nodes
        - No crepitus, necrosis or disproportionate pain
      tests:
        - Leukocytosis is common and blood cultures rarely positive; ultrasound shows cobblestoning and looks for abscess or thrombosis
    hallmarks: [spreading erythema with indistinct borders / poorly demarcated erythema / ill-defined redness, warm tender skin / warm erythematous swollen leg, unilateral leg swelling]
    findings: [fever, skin break / abrasion, tinea pedis, leukocytosis, lymphangitic streaking, tender regional nodes, diabetes, chronic edema]
    against: [crepitus, fluctuance]
    differentials:
      Necrotizing fasciitis: disproportionate pain, bullae or shock
      Deep vein thrombosis: noncompressible vein
      Erysipelas: raised sharp border
      Stasis dermatitis: bilateral, itchy and afebrile
      Skin abscess: fluctuant collection
  - name: Necrotizing fasciitis
    synonyms: [necrotising fasciitis, flesh-eating disease]
    subtypes: [hemolytic streptococcal gangrene]
    chinese_names: [坏死性筋膜炎]
    ages: [25, 80]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Severe pain out of proportion to skin changes, advancing over hours after a wound or surgery
      examination:
        - Tense edema beyond the erythema, dusky skin, hemorrhagic bullae, crepitus or anesthesia, with fever and shock
      tests:
        - Surgical exploration is definitive, finding gray fascia that separates easily and dishwater fluid
        - Marked leukocytosis, hyponatremia and raised lactate and creatine kinase
        - CT shows fascial gas or fluid; absent gas does not exclude it
    hallmarks: [pain out of proportion, rapidly spreading erythema, crepitus / gas along fascia / crackling on palpation / subcutaneous gas / air in soft tissue, hemorrhagic bullae / dusky purple skin / violaceous skin discoloration]
    findings: [fever, hypotension, tense edema, diabetes, recent wound, marked leukocytosis, hyponatremia, dishwater fluid, skin anesthesia]
    differentials:
      Gas gangrene: dead muscle with gram-positive rods
      Cellulitis: slower spread without necrosis
      Acute compartment syndrome: follows injury, without sepsis
      Pyoderma gangrenosum: sterile ulcer worsened by debridement
  - name: Impetigo
    synonyms: [impetigo contagiosa, school sores]
    subtypes: [nonbullous impetigo, bullous impetigo]
    chinese_names: [脓疱疮, 黄水疮]
    ages: [1, 12]
    frequency: common
    key_points:
      history:
        - Contagious, mildly itchy sores in an otherwise well young child, often after bites, scratches or eczema
      examination:
        - Superficial pustules and erosions with honey-colored crusts around the nose and mouth or on limbs
        - Bullous form has flaccid blisters that leave a rim of scale
      tests:
        - Swab from beneath a crust grows Staphylococcus aureus or Streptococcus pyogenes
    hallmarks: [honey-colored crusts / golden crusts / yellow crusted lesions, sores around nose and mouth / crusted perioral lesions]
    findings: [pustules, superficial erosions, flaccid bullae, mild itching, daycare contact, gram-positive cocci, afebrile, regional lymphadenopathy]
    differentials:
      Eczema herpeticum: punched-out erosions with fever
      Staphylococcal scalded skin syndrome: widespread tender peeling
      Contact dermatitis: itchy rash at an exposed site
      Varicella: generalized vesicles in crops
  - name: Herpes zoster
    synonyms: [shingles, zoster, zona]
    subtypes: [disseminated herpes zoster]
    chinese_names: [带状疱疹]
    ages: [40, 90]
    frequency: common
    key_points:
      history:
        - Burning or tingling in a one-sided band for several days before the rash
        - Older or immunocompromised patient with previous chickenpox
      examination:
        - Grouped vesicles on a red base in one or adjacent dermatomes, stopping at the midline
        - Vesicles on the nose tip (Hutchinson sign) predict eye involvement
      tests:
        - Vesicle PCR detects varicella-zoster virus and distinguishes it from herpes simplex
    hallmarks: [dermatomal vesicular rash / band of vesicles / vesicles in dermatomal distribution / unilateral vesicular rash, burning pain before rash / tingling before rash, does not cross midline]
    findings: [grouped vesicles on erythematous base, unilateral thoracic pain, allodynia, immunosuppression, childhood chickenpox, crusting, multinucleated giant cells]
    differentials:
      Contact dermatitis: itchy and not dermatomal
      Cellulitis: confluent erythema without vesicles
      Myocardial infarction: chest pain with ischemic ECG
      Varicella: generalized crops
      Eczema herpeticum: punched-out erosions that cross dermatomes
  - name: Tinea corporis
    synonyms: [ringworm, ringworm of the body, tinea circinata, dermatophytosis of the body]
    subtypes: [tinea incognito, Majocchi granuloma]
    chinese_names: [体癣]
    ages: [3, 60]
    frequency: common
    key_points:
      history:
        - Slowly enlarging itchy patch after contact with pets, wrestlers or infected household members
        - Spreads or loses its border with topical corticosteroids
      examination:
        - Annular plaque with a raised, scaly advancing edge and central clearing, on the trunk or limbs
      tests:
        - Potassium hydroxide preparation from the edge shows branching septate hyphae; culture grows Trichophyton or Microsporum
    hallmarks: [annular plaque with central clearing / ring-shaped rash / annular scaly plaque / round lesion with central clearing, raised scaly border, septate hyphae on KOH / segmented hyphae]
    findings: [itching, slowly expanding, pet contact, wrestling / gym exposure, worse with topical steroids]
    differentials:
      Lyme disease: large expanding patch without scale
      Nummular eczema: no central clearing or hyphae
      Granuloma annulare: ring without scale
      Pityriasis rosea: herald patch followed by many ovals
      Psoriasis: symmetric silvery plaques without hyphae
  - name: Scabies
    synonyms: [Sarcoptes scabiei infestation, sarcoptic itch]
    subtypes: [crusted scabies, Norwegian scabies]
    chinese_names: [疥疮]
    ages: [1, 85]
    frequency: common
    key_points:
      history:
        - Intense itch, worst at night, with similar symptoms in household or sexual contacts
      examination:
        - Burrows and excoriated papules in finger webs, wrists, axillae, areolae and genitals, sparing the adult head
        - Thick hyperkeratotic crusts in immunocompromised or debilitated patients
      tests:
        - Skin scraping shows mites, eggs or fecal pellets; dermoscopy shows the delta-wing sign
    hallmarks: [burrows / thin wavy lines on skin, itching worse at night, finger web lesions / interdigital papules / papules between fingers]
    findings: [household members itching, wrist papules, genital nodules, excoriations, mites on skin scraping, crowded living, axillary papules]
    differentials:
      Atopic dermatitis: chronic flexural rash without burrows
      Bed bug bites: rows on exposed skin
      Pediculosis: lice or nits
      Dermatitis herpetiformis: grouped extensor vesicles
  - name: Melanoma
    synonyms: [malignant melanoma, cutaneous melanoma]
    subtypes: [superficial spreading melanoma, nodular melanoma, lentigo maligna melanoma, acral lentiginous melanoma, metastatic melanoma, amelanotic melanoma, mucosal melanoma, subungual melanoma, desmoplastic melanoma, anorectal melanoma]
    chinese_names: [黑色素瘤, 恶性黑色素瘤]
    ages: [25, 85]
    frequency: uncommon
    key_points:
      history:
        - New or changing pigmented lesion that grows, itches or bleeds
        - Fair skin, blistering sunburns, many atypical nevi or an affected relative
      examination:
        - Asymmetry, irregular border, varied color and diameter over 6 mm; looks unlike the other moles
      tests:
        - Dermoscopy shows an atypical network, irregular streaks or blue-white veil
        - Excisional biopsy shows atypical melanocytes positive for S100, SOX10 or HMB-45, and gives Breslow depth
    hallmarks: [changing mole / enlarging pigmented lesion / mole increased in size / darkening lesion, irregular borders, variegated color / uneven pigmentation / multiple shades of brown, atypical melanocytes]
    findings: [asymmetric lesion, large diameter, bleeding / ulceration, fair skin / sunburns, S100 positive / HMB-45 positive / Melan-A positive / SOX10 positive, regional lymphadenopathy, pigmented nail streak, BRAF mutation]
    differentials:
      Melanocytic nevus: symmetric, uniform and stable
      Seborrheic keratosis: waxy stuck-on plaque
      Basal cell carcinoma: pearly with branching vessels
      Pyogenic granuloma: benign capillary lobules on biopsy
  - name: Basal cell carcinoma
    synonyms: [BCC, rodent ulcer, basalioma, basal cell epithelioma, basal cell skin cancer]
    chinese_names: [基底细胞癌]
    ages: [45, 90]
    frequency: common
    key_points:
      history:
        - Slow-growing facial or neck lesion that repeatedly bleeds and scabs in a fair-skinned, sun-exposed adult
      examination:
        - Pearly papule with rolled border, telangiectasias and central ulceration; sometimes a thin pink or scar-like plaque
      tests:
        - Dermoscopy shows arborizing vessels and blue-gray ovoid nests
        - Biopsy shows basaloid islands with peripheral palisading and retraction clefts
    hallmarks: [pearly papule / translucent nodule / pearly nodule / shiny waxy nodule, rolled borders / raised rolled edges, peripheral palisading / palisading nuclei]
    findings: [telangiectasias, central ulceration, lesion on nose / lesion on face, chronic sun exposure, slow growth, bleeds easily, basaloid nests]
    differentials:
      Melanoma: irregular pigment network
      Cutaneous squamous cell carcinoma: keratotic and faster growing
      Keratoacanthoma: crater that grows in weeks
      Merkel cell carcinoma: red-violet nodule growing over weeks
  - name: Cutaneous squamous cell carcinoma
    synonyms: [squamous cell carcinoma of the skin, squamous cell skin cancer, cSCC, cutaneous SCC]
    subtypes: [Marjolin ulcer, verrucous carcinoma of the skin]
    chinese_names: [皮肤鳞状细胞癌, 皮肤鳞癌]
    ages: [55, 90]
    frequency: common
    key_points:
      history:
        - Tender, nonhealing lesion growing over weeks to months on sun-damaged skin
        - Actinic keratoses, organ transplantation, or an old burn scar or chronic wound
      examination:
        - Firm, keratotic or ulcerated nodule on the scalp, ear, lower lip or hand, sometimes with regional nodes
      tests:
        - Biopsy shows atypical keratinocytes invading the dermis, with keratin pearls and intercellular bridges
    hallmarks: [nonhealing ulcerated nodule / nonhealing ulcer / ulcer with everted edges, keratin pearls / atypical keratinocytes invading dermis, hyperkeratotic indurated plaque / scaly firm nodule]
    findings: [chronic sun exposure, lower lip lesion / ear lesion, actinic keratoses, transplant recipient, old burn scar / chronic wound, bleeding, everted edges, regional lymphadenopathy]
    differentials:
      Melanoma: atypical melanocytes
      Basal cell carcinoma: pearly rolled border
      Actinic keratosis: thin rough patch without induration
      Keratoacanthoma: rapid growth, then regression
  - name: Seborrheic keratosis
    synonyms: [seborrheic wart, basal cell papilloma, senile wart]
    chinese_names: [脂溢性角化病, 老年疣]
    ages: [45, 90]
    frequency: common
    key_points:
      history:
        - Painless, stable or slowly thickening growths that multiply after age 50 and may catch on clothing
      examination:
        - Sharply demarcated, waxy, tan to black stuck-on plaques on the trunk or face, sparing palms and soles
      tests:
        - Dermoscopy shows milia-like cysts, comedo-like openings and cerebriform ridges without a pigment network
        - Histology shows benign basaloid acanthosis with horn pseudocysts
    hallmarks: [stuck-on appearance / appears pasted on, waxy brown plaque / greasy pigmented papule, horn cysts / keratin pseudocysts]
    findings: [sharply demarcated, warty surface, multiple trunk lesions, slow growth, painless]
    differentials:
      Melanoma: irregular pigment that changes
      Basal cell carcinoma: pearly with branching vessels
      Actinic keratosis: gritty pink patch
      Melanocytic nevus: smooth, present since youth
  - name: Actinic keratosis
    synonyms: [solar keratosis, senile keratosis]
    chinese_names: [光线性角化病, 日光性角化病]
    ages: [50, 90]
    frequency: common
    key_points:
      history:
        - Persistent rough spots after decades of sun exposure
      examination:
        - Gritty, scaly pink macules on the scalp, face or hands, without induration
      tests:
        - Clinical diagnosis; biopsy of thick or tender lesions shows basal atypia without invasion
    hallmarks: [rough scaly papules / sandpaper texture / rough scaly patches / gritty lesions, sun-exposed skin / bald scalp / dorsal hands]
    findings: [outdoor worker, fair skin, erythematous base, multiple small lesions, cutaneous horn, atypical basal keratinocytes, parakeratosis, solar elastosis]
    against: [dermal invasion]
    differentials:
      Cutaneous squamous cell carcinoma: indurated or ulcerated
      Bowen disease: larger plaque with full-thickness atypia
      Seborrheic keratosis: waxy and stuck on
  - name: Bowen disease
    synonyms: [cutaneous squamous cell carcinoma in situ, intraepidermal carcinoma]
    subtypes: [erythroplasia of Queyrat]
    chinese_names: [鲍温病, 鲍恩病]
    ages: [55, 90]
    frequency: uncommon
    key_points:
      history:
        - Slowly enlarging scaly patch that does not respond to steroids
      examination:
        - Solitary, sharply bordered red plaque with scale or crust
      tests:
        - Biopsy shows full-thickness keratinocyte atypia with an intact basement membrane
    hallmarks: [solitary scaly red plaque, full-thickness epidermal atypia, intact basement membrane]
    findings: [slow enlargement, well-demarcated irregular border, unresponsive to steroids, sun exposure, arsenic exposure, crusting]
    against: [dermal invasion]
    differentials:
      Cutaneous squamous cell carcinoma: nodule with invasion
      Psoriasis: multiple symmetric plaques
      Nummular eczema: itchy and steroid responsive
  - name: Keratoacanthoma
    synonyms: [molluscum sebaceum]
    chinese_names: [角化棘皮瘤]
    ages: [50, 85]
    frequency: uncommon
    key_points:
      history:
        - Nodule growing within weeks on sun-damaged skin, sometimes regressing over months
      examination:
        - Dome-shaped nodule with a central keratin plug
      tests:
        - Excision shows a keratin-filled crater; partial biopsy cannot exclude squamous carcinoma
    hallmarks: [central keratin plug / keratin-filled crater / central crater / central keratotic core, rapid growth over weeks]
    findings: [dome-shaped nodule, sun-exposed skin, spontaneous regression, solitary lesion, fair skin, glassy keratinocytes]
    differentials:
      Cutaneous squamous cell carcinoma: keeps growing and infiltrates
      Basal cell carcinoma: slow and pearly
      Molluscum contagiosum: several small umbilicated papules
  - name: Melanocytic nevus
    synonyms: [nevocellular nevus, common mole, pigmented nevus]
    subtypes: [junctional nevus, compound nevus, intradermal nevus, dysplastic nevus, congenital melanocytic nevus, blue nevus]
    chinese_names: [色素痣, 黑素细胞痣]
    ages: [3, 55]
    frequency: common
    key_points:
      history:
        - Pigmented spot that has been stable for years
      examination:
        - Small symmetric macule or papule with even color and a regular border
      tests:
        - Dermoscopy shows a regular pattern; histology shows melanocyte nests that mature with depth
    hallmarks: [uniform brown color, mole unchanged for years / lesion unchanged for years, regular borders]
    findings: [symmetric lesion, small diameter, nests of melanocytes, soft papule, hair growing from lesion, asymptomatic]
    against: [rapid change, ulceration]
    differentials:
      Melanoma: asymmetry, varied color or change
      Seborrheic keratosis: waxy and stuck on
      Dermatofibroma: firm and dimples when pinched
  - name: Dermatofibroma
    synonyms: [benign fibrous histiocytoma]
    chinese_names: [皮肤纤维瘤]
    ages: [20, 55]
    frequency: common
    key_points:
      history:
        - Stable small lump, usually on a leg, sometimes after a bite
      examination:
        - Firm brown papule that dimples when pinched
      tests:
        - Clinical diagnosis; histology shows dermal spindle cells trapping collagen
    hallmarks: [dimple sign / dimples when pinched / retracts when squeezed / central dimpling with pinching, firm hyperpigmented nodule]
    findings: [lower leg lesion, prior insect bite, stable size, nontender, central white patch, dermal spindle cells]
    differentials:
      Melanoma: changing irregular pigment
      Melanocytic nevus: soft, without dimpling
      Keloid: overgrows a wound
      Dermatofibrosarcoma protuberans: larger growing plaque, positive for CD34
  - name: Epidermoid cyst
    synonyms: [epidermal inclusion cyst, sebaceous cyst, epidermal cyst]
    chinese_names: [表皮样囊肿, 皮脂腺囊肿, 粉瘤]
    ages: [18, 65]
    frequency: common
    key_points:
      history:
        - Slow-growing lump that sometimes becomes inflamed or discharges cheesy material
      examination:
        - Firm, mobile nodule tethered to skin at a central punctum
      tests:
        - Clinical diagnosis; histology shows a squamous lining around laminated keratin
    hallmarks: [central punctum / central pore / central dark opening, cheesy foul-smelling discharge / thick white malodorous material, keratin-filled cyst]
    findings: [firm mobile nodule, lump on back / lump on neck / lump on face, slow growth, painless, recurrent inflammation, tethered to skin]
    differentials:
      Skin abscess: acute fluctuance without a prior lump
      Lipoma: soft and deeper, with no punctum
      Dermatofibroma: solid and dimples
      Pilomatricoma: rock-hard calcified nodule
  - name: Lipoma
    synonyms: [benign fatty tumor]
    subtypes: [angiolipoma, spindle cell lipoma, intramuscular lipoma, fibrolipoma]
    chinese_names: [脂肪瘤]
    ages: [30, 70]
    frequency: common
    key_points:
      history:
        - Painless lump that changes little over years
      examination:
        - Soft, lobulated, mobile subcutaneous mass with normal overlying skin
      tests:
        - Clinical diagnosis; large, deep or growing masses need imaging
    hallmarks: [soft mobile subcutaneous mass / rubbery doughy lump, mature adipocytes / homogeneous fat density]
    findings: [painless, slow growth, slips under fingers, normal overlying skin, lump on trunk / lump on shoulder, lobulated, well circumscribed]
    against: [rapid growth, central punctum]
    differentials:
      Liposarcoma: large, deep and enlarging
      Epidermoid cyst: firm with a punctum
      Schwannoma: tingles when tapped
  - name: Keloid
    synonyms: [keloid scar]
    chinese_names: [瘢痕疙瘩]
    ages: [10, 40]
    frequency: common
    key_points:
      history:
        - Itchy scar that keeps growing months after piercing, acne or surgery
      examination:
        - Firm shiny growth extending beyond the original wound
      tests:
        - Clinical diagnosis; histology shows thick disorganized collagen bundles
    hallmarks: [scar extending beyond wound / scar grows beyond incision, ear piercing / prior skin injury]
    findings: [firm raised shiny nodule, earlobe nodule / raised chest scar, itching, darker skin, recurs after excision, thick collagen bundles, keeps growing for months]
    differentials:
      Dermatofibroma: small papule that dimples
      Epidermoid cyst: punctum with keratin
      Cutaneous squamous cell carcinoma: ulcerates within an old scar
      Dermatofibrosarcoma protuberans: growing plaque without a preceding wound
  - name: Cherry angioma
    synonyms: [cherry hemangioma, Campbell de Morgan spot, senile angioma]
    chinese_names: [樱桃状血管瘤, 老年性血管瘤]
    ages: [30, 85]
    frequency: common
    key_points:
      history:
        - Small red spots that accumulate with age and do not regress
      examination:
        - Bright red, smooth domed papules on the trunk
      tests:
        - Clinical diagnosis; dermoscopy shows red lacunae
    hallmarks: [bright red dome-shaped papules, multiple small trunk lesions]
    findings: [increasing with age, asymptomatic, bleeds if scratched, sharply circumscribed, dilated dermal capillaries]
    differentials:
      Melanoma: solitary growing nodule
      Pyogenic granuloma: rapid growth with easy bleeding
      Kaposi sarcoma: purple plaques with immunosuppression
  - name: Pyogenic granuloma
    synonyms: [lobular capillary hemangioma]
    subtypes: [granuloma gravidarum]
    chinese_names: [化脓性肉芽肿]
    ages: [3, 45]
    frequency: common
    key_points:
      history:
        - Red lump growing over weeks and bleeding readily, after injury or in pregnancy
      examination:
        - Friable, often pedunculated nodule on a finger, lip or gum
      tests:
        - Histology shows capillary lobules and excludes amelanotic melanoma
    hallmarks: [friable red nodule / bleeds easily, rapid growth over weeks]
    findings: [pedunculated, minor trauma, pregnancy, finger nodule / lip nodule / gingival nodule, epidermal collarette, lobular capillary proliferation, solitary lesion]
    differentials:
      Melanoma: atypical melanocytes on biopsy
      Bacillary angiomatosis: multiple lesions with advanced HIV
      Cherry angioma: small and stable
  - name: Kaposi sarcoma
    synonyms: [multiple idiopathic hemorrhagic sarcoma]
    chinese_names: [卡波西肉瘤]
    ages: [25, 85]
    frequency: rare
    key_points:
      history:
        - Painless purple lesions with HIV, transplantation or older Mediterranean or African background
      examination:
        - Violaceous patches, plaques or nodules on legs, face or palate, with edema
      tests:
        - Biopsy shows HHV-8-positive spindle cells with slit-like vessels
    hallmarks: [violaceous plaques / purple nodules / violaceous papules / purple macules / violaceous nodules, HIV infection / low CD4 count, HHV-8 positive / human herpesvirus 8, spindle cells / slit-like vascular spaces]
    findings: [palatal lesions, painless, leg edema, transplant recipient, gastrointestinal bleeding, nonblanching]
    differentials:
      Bacillary angiomatosis: neutrophils with silver-staining bacilli
      Angiosarcoma: scalp or irradiated skin, negative for HHV-8
      Stasis dermatitis: scaly pigmented ankles with varicosities
  - name: Angiosarcoma
    synonyms: [hemangiosarcoma]
    subtypes: [cutaneous angiosarcoma, Stewart-Treves syndrome, lymphangiosarcoma, epithelioid angiosarcoma]
    chinese_names: [血管肉瘤]
    ages: [55, 88]
    frequency: rare
    key_points:
      history:
        - Spreading bruise-like lesion on an older scalp, irradiated skin or a lymphedematous limb
      examination:
        - Ill-defined purple plaques and nodules that bleed
      tests:
        - Biopsy shows infiltrating vessels lined by atypical CD31-positive cells
    hallmarks: [bruise-like plaque / purple nodules, prior radiation / chronic lymphedema, CD31 positive / atypical endothelial cells]
    findings: [prior mastectomy, scalp lesion, rapid enlargement, ulceration, bleeding, anastomosing vascular channels]
    against: [HHV-8 positive]
    differentials:
      Kaposi sarcoma: positive for HHV-8
      Inflammatory breast cancer: carcinoma in dermal lymphatics
      Cellulitis: acute warmth and fever
  - name: Alopecia areata
    synonyms: [spot baldness]
    subtypes: [alopecia totalis, alopecia universalis]
    chinese_names: [斑秃]
    ages: [5, 50]
    frequency: common
    key_points:
      history:
        - Sudden painless patches of hair loss, often with other autoimmunity
      examination:
        - Smooth, round, nonscarring patches with exclamation point hairs
      tests:
        - Clinical diagnosis; dermoscopy shows yellow dots and tapered hairs
    hallmarks: [smooth round patches of hair loss / circular bald patches / well-demarcated hair loss, exclamation point hairs / hairs tapered at base]
    findings: [nonscarring, nail pitting, autoimmune thyroid disease / vitiligo, sudden onset, spontaneous regrowth, beard patches, peribulbar lymphocytes]
    against: [scalp scaling, scarring]
    differentials:
      Tinea capitis: scale with broken hairs
      Trichotillomania: irregular patches with varied hair lengths
      Syphilis: moth-eaten loss with reactive serology
  - name: Androgenetic alopecia
    synonyms: [androgenic alopecia, pattern hair loss]
    subtypes: [male pattern baldness, female pattern hair loss]
    chinese_names: [雄激素性脱发, 脂溢性脱发]
    ages: [20, 70]
    frequency: common
    key_points:
      history:
        - Gradual patterned thinning over years, often familial
      examination:
        - Temporal and vertex loss in men, or a widened part in women
      tests:
        - Clinical diagnosis; dermoscopy shows miniaturized hairs
    hallmarks: [receding hairline / bitemporal recession, vertex thinning / widened central part]
    findings: [family history of baldness, gradual over years, miniaturized hairs, normal scalp, negative hair pull test, occipital hair spared]
    differentials:
      Telogen effluvium: sudden diffuse shedding
      Alopecia areata: smooth round patches
      Hypothyroidism: coarse hair with high TSH
  - name: Telogen effluvium
    synonyms: [stress-related hair shedding]
    subtypes: [postpartum hair loss]
    chinese_names: [休止期脱发]
    ages: [18, 65]
    frequency: common
    key_points:
      history:
        - Diffuse shedding about 3 months after childbirth, illness, surgery or dieting
      examination:
        - Normal scalp with a positive hair pull test
      tests:
        - Shed hairs have club roots; ferritin and thyroid tests seek contributors
    hallmarks: [diffuse hair shedding / hair falls out in clumps, childbirth months ago / major stress months ago, positive hair pull test]
    findings: [club hairs, normal scalp, crash diet, recent febrile illness, nonscarring]
    against: [bald patches]
    differentials:
      Androgenetic alopecia: slow patterned thinning
      Alopecia areata: discrete patches
      Hypothyroidism: high TSH
  - name: Vitiligo
    subtypes: [segmental vitiligo]
    chinese_names: [白癜风]
    ages: [8, 50]
    frequency: common
    key_points:
      history:
        - Spreading symptomless white patches, often with autoimmune disease
      examination:
        - Sharply bordered chalk-white patches on face, hands and genitals, without scale
      tests:
        - Wood lamp accentuates the patches; biopsy shows absent melanocytes
    hallmarks: [depigmented patches / chalk-white macules / hypopigmented patches on hands / loss of skin pigment, absent melanocytes]
    findings: [symmetric distribution, white patches on hands / white patches around mouth, autoimmune thyroid disease, accentuated under Wood lamp, white hairs in patch, sharply demarcated, normal sensation]
    against: [scaling, sensory loss]
    differentials:
      Tinea versicolor: fine scale with yeast
      Leprosy: numb patches
      Lichen sclerosus: itchy atrophic genital skin
  - name: Acanthosis nigricans
    synonyms: [keratosis nigricans]
    subtypes: [malignant acanthosis nigricans]
    chinese_names: [黑棘皮病]
    ages: [10, 70]
    frequency: common
    key_points:
      history:
        - Gradual darkening of skin folds with obesity; abrupt spread with weight loss suggests cancer
      examination:
        - Velvety brown plaques on the neck and axillae, often with skin tags
      tests:
        - Clinical diagnosis; glucose testing seeks diabetes
    hallmarks: [velvety hyperpigmented plaques / thickened dark skin folds, posterior neck darkening / axillary darkening]
    findings: [obesity, insulin resistance / elevated glucose, skin tags, polycystic ovary syndrome, gastric adenocarcinoma, papillomatosis]
    differentials:
      Primary adrenal insufficiency: flat pigmentation of creases and gums
      Tinea versicolor: fine scale with yeast
      Atopic dermatitis: itchy lichenified flexures
  - name: Ichthyosis vulgaris
    synonyms: [fish scale disease]
    chinese_names: [寻常型鱼鳞病]
    ages: [0.3, 30]
    frequency: uncommon
    key_points:
      history:
        - Dry scaly skin since early childhood, familial and worse in winter
      examination:
        - Fine polygonal scale on extensor limbs, sparing flexures, with hyperlinear palms
      tests:
        - Clinical diagnosis; filaggrin variants and a thin granular layer support it
    hallmarks: [fish-like scales / polygonal scales on shins / dry scaly skin on legs, hyperlinear palms]
    findings: [dry skin since childhood, worse in winter, spares flexures, family history of dry skin, keratosis pilaris, atopy, filaggrin mutation]
    differentials:
      Atopic dermatitis: itchy inflamed flexures
      Psoriasis: red demarcated plaques
      Hypothyroidism: new dryness with high TSH
  - name: Stasis dermatitis
    synonyms: [venous eczema, gravitational eczema, varicose eczema, venous stasis dermatitis]
    chinese_names: [淤积性皮炎]
    ages: [50, 90]
    frequency: common
    key_points:
      history:
        - Chronic itchy lower legs with swelling that worsens through the day
      examination:
        - Scaly red-brown skin above the medial ankles, usually bilateral, with edema
      tests:
        - Clinical diagnosis; duplex ultrasound shows venous reflux
    hallmarks: [scaly erythema of both lower legs, brown ankle pigmentation / hemosiderin staining, varicose veins]
    findings: [pitting edema, itching, medial malleolus involvement, weeping, improves with elevation, prior deep vein thrombosis, afebrile]
    against: [fever]
    differentials:
      Deep vein thrombosis: acute one-sided swelling
      Cellulitis: one tender leg with fever
      Contact dermatitis: follows a topical product
  - name: Nummular eczema
    synonyms: [discoid eczema, nummular dermatitis]
    chinese_names: [钱币状湿疹]
    ages: [20, 75]
    frequency: common
    key_points:
      history:
        - Recurrent very itchy round patches on dry skin, worse in winter
      examination:
        - Coin-shaped oozing or scaly plaques on limbs, without central clearing
      tests:
        - Clinical diagnosis; scrapings show no fungus
    hallmarks: [coin-shaped plaques / round eczematous patches, intense itching]
    findings: [negative KOH preparation, dry skin, lesions on legs, oozing / crusting, worse in winter, spongiosis]
    against: [hyphae, central clearing]
    differentials:
      Tinea corporis: advancing edge with hyphae
      Psoriasis: thick silvery scale
      Bowen disease: single persistent plaque
  - name: Dermatitis herpetiformis
    synonyms: [Duhring disease]
    chinese_names: [疱疹样皮炎]
    ages: [18, 65]
    frequency: rare
    key_points:
      history:
        - Intensely itchy recurrent blisters with gluten sensitivity, often without bowel symptoms
      examination:
        - Grouped excoriated vesicles on elbows, knees and buttocks
      tests:
        - Immunofluorescence of nearby skin shows granular IgA in dermal papillae
    hallmarks: [grouped itchy vesicles on elbows / vesicles on extensor surfaces / pruritic papulovesicular rash / itchy blisters on knees, granular IgA in dermal papillae, celiac disease / transglutaminase antibodies]
    findings: [buttock lesions, excoriations, chronic diarrhea / bloating, papillary neutrophil microabscesses, symmetric rash, responds to dapsone, iron deficiency]
    differentials:
      Bullous pemphigoid: large tense blisters with linear IgG
      Scabies: burrows and itchy contacts
      Atopic dermatitis: flexural distribution
  - name: Toxic epidermal necrolysis
    synonyms: [Lyell syndrome, TEN]
    chinese_names: [中毒性表皮坏死松解症]
    ages: [15, 80]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever and painful skin 1 to 4 weeks after a new drug, then widespread peeling
      examination:
        - Sheets of epidermis detach from over 30 percent of the body, with mucosal erosions
      tests:
        - Biopsy shows full-thickness epidermal necrosis
    hallmarks: [extensive skin sloughing / detachment over thirty percent / widespread epidermal detachment / skin peeling in sheets, new drug / allopurinol / lamotrigine / sulfonamide, mucosal erosions]
    findings: [positive Nikolsky sign / skin sloughs with pressure, fever, skin pain, flaccid bullae, dusky confluent erythema, conjunctivitis, full-thickness epidermal necrosis, hypotension]
    differentials:
      Stevens-Johnson syndrome: under 10 percent detached
      Staphylococcal scalded skin syndrome: superficial split with mucosa spared
      Pemphigus vulgaris: slow onset with intercellular IgG
  - name: Morbilliform drug eruption
    synonyms: [exanthematous drug eruption, maculopapular drug eruption, drug exanthem]
    chinese_names: [麻疹型药疹, 发疹型药疹]
    ages: [5, 85]
    frequency: common
    key_points:
      history:
        - Itchy rash 4 to 14 days after starting a drug
      examination:
        - Symmetric blanching macules and papules spreading from the trunk, sparing mucosa
      tests:
        - Clinical diagnosis; blood count, liver and kidney tests screen for a severe reaction
    hallmarks: [symmetric maculopapular rash, antibiotic started a week ago / new medication]
    findings: [itching, begins on trunk, blanching, mucosa spared, low-grade fever, mild eosinophilia, resolves after drug withdrawal]
    against: [mucosal erosions, facial edema, blisters]
    differentials:
      Stevens-Johnson syndrome: skin pain with mucosal erosions
      Drug reaction with eosinophilia and systemic symptoms: facial edema and organ injury
      Measles: cough, conjunctivitis and Koplik spots
      Urticaria: fleeting wheals
      Acute generalized exanthematous pustulosis: fever with sheets of small pustules
  - name: Fixed drug eruption
    synonyms: [fixed drug reaction]
    chinese_names: [固定性药疹]
    ages: [15, 70]
    frequency: uncommon
    key_points:
      history:
        - A patch recurs at the same site within hours of each dose of a drug
      examination:
        - Round dusky plaque on lips, genitals or hands, leaving brown pigment
      tests:
        - Clinical diagnosis; biopsy shows interface dermatitis with pigment incontinence
    hallmarks: [recurs at same site / same location as before, round dusky plaque / violaceous oval patch, after NSAID / after sulfonamide]
    findings: [residual hyperpigmentation, lip lesion / glans lesion, central blister, burning, solitary lesion]
    differentials:
      Stevens-Johnson syndrome: fever with widespread erosions
      Erythema multiforme: many acral targets
      Genital herpes: grouped vesicles
  - name: Erythema nodosum
    synonyms: [erythema contusiforme]
    chinese_names: [结节性红斑]
    ages: [15, 50]
    frequency: uncommon
    key_points:
      history:
        - Painful shin lumps with infection, sarcoidosis, bowel disease, pregnancy or drugs
      examination:
        - Tender red nodules on both shins that fade like bruises without ulcerating
      tests:
        - Usually clinical; biopsy shows septal panniculitis, and chest radiograph seeks a cause
    hallmarks: [tender red nodules on shins / painful nodules anterior legs / tender pretibial nodules, septal panniculitis]
    findings: [bilateral lesions, arthralgia, fever, recent streptococcal infection, hilar lymphadenopathy, inflammatory bowel disease, oral contraceptives, fades like bruises, elevated ESR]
    against: [ulceration]
    differentials:
      Polyarteritis nodosa: ulcerating nodules with livedo
      Cellulitis: one confluent area
      Superficial thrombophlebitis: tender linear cord
  - name: Pyoderma gangrenosum
    subtypes: [ulcerative pyoderma gangrenosum, peristomal pyoderma gangrenosum]
    chinese_names: [坏疽性脓皮病]
    ages: [25, 70]
    frequency: rare
    key_points:
      history:
        - Pustule rapidly becoming a painful ulcer, with bowel disease, arthritis or a blood disorder
      examination:
        - Purulent ulcer with an undermined violet border
      tests:
        - Edge biopsy shows neutrophils; infection and vascular causes must be excluded
    hallmarks: [painful ulcer with violaceous border / undermined edges / ulcer with purple edges, inflammatory bowel disease / ulcerative colitis / Crohn disease, worsens after debridement / pathergy]
    findings: [began as pustule, rapid enlargement, negative cultures, unresponsive to antibiotics / no improvement with antibiotics, neutrophilic infiltrate, rheumatoid arthritis, leg ulcer, cribriform scars]
    differentials:
      Necrotizing fasciitis: sepsis with fascial necrosis
      Ecthyma gangrenosum: neutropenia with Pseudomonas
      Venous leg ulcer: shallow, with stasis changes
      Calciphylaxis: kidney failure with calcified arterioles
  - name: Sweet syndrome
    synonyms: [acute febrile neutrophilic dermatosis]
    chinese_names: [急性发热性嗜中性皮病, Sweet综合征]
    ages: [30, 70]
    frequency: rare
    key_points:
      history:
        - Abrupt fever and painful plaques after infection, a drug or with myeloid cancer
      examination:
        - Tender, edematous red plaques on the face, neck and arms
      tests:
        - Biopsy shows dense dermal neutrophils without infection or primary vasculitis
    hallmarks: [tender edematous red plaques / painful erythematous plaques / painful violaceous nodules, dense dermal neutrophilic infiltrate / neutrophilic dermatosis / papillary dermal edema]
    findings: [neutrophilia, abrupt onset, plaques on face / plaques on neck / plaques on arms, myeloid leukemia, recent respiratory infection, G-CSF use, arthralgia, elevated ESR, rapid steroid response, fever]
    differentials:
      Cellulitis: single area that responds to antibiotics
      Erythema multiforme: target lesions
      Erythema nodosum: deep shin nodules
      Pyoderma gangrenosum: undermined ulcer
  - name: Granuloma annulare
    subtypes: [localized granuloma annulare, generalized granuloma annulare]
    chinese_names: [环状肉芽肿]
    ages: [4, 60]
    frequency: uncommon
    key_points:
      history:
        - Slowly expanding, symptomless ring on a hand or foot
      examination:
        - Firm skin-colored or pink papules in a ring, without scale
      tests:
        - Biopsy shows palisading histiocytes around altered collagen and mucin
    hallmarks: [nonscaly annular plaque / ring of firm papules, dorsal hand / dorsal foot, palisading granulomas with mucin]
    findings: [asymptomatic, central clearing, negative KOH preparation, failed antifungal cream, diabetes]
    against: [scaling]
    differentials:
      Tinea corporis: scaly edge with hyphae
      Lyme disease: expands over days
      Sarcoidosis: naked granulomas with lung disease
  - name: Hidradenitis suppurativa
    synonyms: [acne inversa, Verneuil disease]
    chinese_names: [化脓性汗腺炎, 反常性痤疮]
    ages: [15, 50]
    frequency: common
    key_points:
      history:
        - Recurrent painful boils in axillae or groin, often with smoking or obesity
      examination:
        - Deep nodules, draining tunnels, paired comedones and rope-like scars
      tests:
        - Clinical diagnosis from typical lesions, sites and recurrence
    hallmarks: [recurrent axillary nodules / recurrent groin abscesses / painful lumps in armpits / draining axillary lesions, sinus tracts / draining tunnels]
    findings: [rope-like scars, malodorous drainage, double comedones, obesity, smoker, inframammary lesions, painful nodules]
    differentials:
      Skin abscess: single episode without tunnels
      Crohn disease: perianal fistulas with bowel symptoms
      Folliculitis: superficial pustules
  - name: Cutaneous lupus erythematosus
    synonyms: [cutaneous lupus]
    subtypes: [discoid lupus erythematosus, subacute cutaneous lupus erythematosus, chronic cutaneous lupus, 盘状红斑狼疮]
    chinese_names: [皮肤型红斑狼疮]
    ages: [20, 60]
    frequency: uncommon
    key_points:
      history:
        - Persistent sun-aggravated plaques on the face, scalp or upper trunk
      examination:
        - Scarring plaques with follicular plugs, or nonscarring annular scaly lesions
      tests:
        - Biopsy shows interface dermatitis; blood and urine tests assess systemic disease
    hallmarks: [discoid plaques with central scarring, follicular plugging, photosensitivity]
    findings: [scarring alopecia, dyspigmentation, annular scaly plaques, ear lesions, interface dermatitis, anti-Ro antibodies, granular basement membrane deposits]
    against: [proteinuria]
    differentials:
      Systemic lupus erythematosus: kidney, blood or serosal involvement
      Dermatomyositis: Gottron papules and weakness
      Psoriasis: silvery plaques without scarring
      Rosacea: flushing and pustules
  - name: Leukocytoclastic vasculitis
    synonyms: [cutaneous small vessel vasculitis, hypersensitivity vasculitis, cutaneous leukocytoclastic angiitis]
    subtypes: [urticarial vasculitis]
    chinese_names: [白细胞破碎性血管炎, 变应性皮肤血管炎]
    ages: [18, 75]
    frequency: uncommon
    key_points:
      history:
        - Crops of burning leg spots 1 to 3 weeks after a drug or infection
      examination:
        - Symmetric palpable purpura on dependent skin
      tests:
        - Biopsy shows neutrophilic venulitis with nuclear dust; urinalysis screens for systemic disease
    hallmarks: [palpable purpura / raised nonblanching lesions, fibrinoid necrosis with nuclear debris / leukocytoclasia, recent new drug]
    findings: [lower leg distribution, nonblanching rash, normal platelet count, burning / itching, arthralgia, recent infection, normal urinalysis]
    against: [thrombocytopenia]
    differentials:
      Meningococcemia: fever with shock
      IgA vasculitis: abdominal pain and IgA deposits
      Microscopic polyangiitis: nephritis with ANCA
      Immune thrombocytopenia: flat petechiae with low platelets
  - name: Porphyria cutanea tarda
    synonyms: [uroporphyrinogen decarboxylase deficiency, PCT]
    chinese_names: [迟发性皮肤卟啉病]
    ages: [35, 70]
    frequency: rare
    key_points:
      history:
        - Fragile, blistering sun-exposed skin with alcohol, hepatitis C, estrogen or iron overload
      examination:
        - Blisters, milia and scars on the backs of the hands, with facial hair growth
      tests:
        - Raised urine or plasma uroporphyrin, with normal or near-normal porphobilinogen
    hallmarks: [blisters on dorsal hands / blisters on sun-exposed skin / blisters on back of hands / blistering photosensitivity, elevated urine uroporphyrin / elevated urine porphyrins, facial hypertrichosis / increased facial hair]
    findings: [hepatitis C, alcohol use, skin fragility, hyperpigmentation, tea-colored urine, milia, elevated ferritin, elevated transaminases]
    against: [abdominal pain attacks]
    differentials:
      Bullous pemphigoid: itchy blisters on covered skin
      Acute intermittent porphyria: abdominal attacks without skin disease
      Pellagra: sun-exposed dermatitis with diarrhea
  - name: Lichen sclerosus
    synonyms: [lichen sclerosus et atrophicus]
    subtypes: [vulvar lichen sclerosus, balanitis xerotica obliterans]
    chinese_names: [硬化性苔藓]
    ages: [5, 85]
    frequency: uncommon
    key_points:
      history:
        - Chronic genital itch and soreness, mostly before puberty or after menopause
      examination:
        - White crinkled anogenital plaques with fissures and scarring, sparing the vagina
      tests:
        - Usually clinical; biopsy shows a thin epidermis over hyalinized dermis and assesses suspicious areas
    hallmarks: [white atrophic vulvar plaques / porcelain-white plaques / white vulvar patches, vulvar itching, cigarette paper skin / thin wrinkled skin / parchment-like skin]
    findings: [figure-of-eight perianal involvement, dyspareunia, loss of labia minora, fissures, narrowed introitus, phimosis, painful defecation]
    differentials:
      Vulvar cancer: persistent lump or ulcer
      Atrophic vaginitis: pale dry vagina without white plaques
      Lichen planus: erosions involving vagina and mouth
      Vitiligo: normal texture without itch
  - name: Erysipelas
    synonyms: [superficial streptococcal cellulitis]
    chinese_names: [丹毒]
    ages: [30, 85]
    frequency: common
    key_points:
      history:
        - Abrupt fever and chills with a burning red patch on the leg or face
      examination:
        - Bright red raised plaque with a sharp border
      tests:
        - Clinical diagnosis; beta-hemolytic streptococci are the usual cause
    hallmarks: [sharply demarcated raised erythema / well-demarcated raised red plaque, abrupt fever / chills]
    findings: [bright red shiny plaque, facial rash / ear involvement, warm tender skin, peau d'orange, regional lymphadenopathy, leukocytosis, lymphedema, group A streptococcus]
    against: [crepitus]
    differentials:
      Necrotizing fasciitis: disproportionate pain with necrosis
      Cellulitis: flat indistinct border
      Contact dermatitis: itchy and afebrile
  - name: Folliculitis
    subtypes: [superficial folliculitis, hot tub folliculitis, Pseudomonas folliculitis, bacterial folliculitis, Malassezia folliculitis]
    chinese_names: [毛囊炎]
    ages: [12, 60]
    frequency: common
    key_points:
      history:
        - Itchy or tender bumps after shaving, sweating or hot tub use
      examination:
        - Small pustules, each centered on a hair
      tests:
        - Clinical diagnosis; culture is for persistent cases
    hallmarks: [follicular pustules / pustules around hairs, hot tub use]
    findings: [shaving, itchy papules, swimsuit distribution, beard pustules / thigh pustules, mild tenderness, afebrile, perifollicular erythema]
    against: [comedones]
    differentials:
      Acne vulgaris: comedones
      Skin abscess: deep fluctuant nodule
      Scabies: burrows and night itch
  - name: Skin abscess
    synonyms: [cutaneous abscess, subcutaneous abscess]
    subtypes: [furuncle, boil, carbuncle]
    chinese_names: [皮肤脓肿, 皮下脓肿]
    ages: [5, 70]
    frequency: common
    key_points:
      history:
        - Painful lump enlarging over days, sometimes draining pus
      examination:
        - Tender, red, fluctuant nodule with surrounding induration
      tests:
        - Ultrasound shows a collection; pus most often grows Staphylococcus aureus
    hallmarks: [fluctuant tender nodule, purulent drainage / central pustule]
    findings: [surrounding erythema, warmth, induration, Staphylococcus aureus / MRSA, injection drug use / intravenous drug use, diabetes, fluid collection on ultrasound, fever]
    differentials:
      Necrotizing fasciitis: rapid spread with toxicity
      Cellulitis: no collection
      Epidermoid cyst: longstanding lump with a punctum
      Hidradenitis suppurativa: recurrent lesions in folds
  - name: Paronychia
    synonyms: [nail fold infection, perionychia]
    chinese_names: [甲沟炎]
    ages: [8, 70]
    frequency: common
    key_points:
      history:
        - Painful nail fold after nail biting, a manicure or prolonged wet work
      examination:
        - Red swollen nail fold, with pus when acute and a lost cuticle when chronic
      tests:
        - Clinical diagnosis; culture if severe or recurrent
    hallmarks: [swollen red nail fold, pus beside nail]
    findings: [nail biting / hangnail, recent manicure, throbbing finger pain, wet work / dishwasher, loss of cuticle, nail ridging]
    against: [grouped vesicles]
    differentials:
      Herpetic whitlow: grouped clear vesicles
      Osteomyelitis: persistent drainage with bone change
      Psoriasis: pitting of several nails
      Melanoma: persistent nail lesion with pigment or bleeding
  - name: Ecthyma gangrenosum
    synonyms: [Pseudomonas ecthyma]
    chinese_names: [坏疽性臁疮, 坏疽性深脓疱病]
    ages: [1, 80]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever and rapidly necrosing skin lesions in a neutropenic patient
      examination:
        - Red macules become hemorrhagic blisters, then black ulcers with a red rim
      tests:
        - Blood and tissue cultures usually grow Pseudomonas aeruginosa
    hallmarks: [necrotic ulcer with black eschar / black necrotic center, neutropenia / chemotherapy, Pseudomonas bacteremia / oxidase-positive gram-negative rods]
    findings: [hemorrhagic bullae, erythematous halo, fever, rapid evolution, perineal lesions / axillary lesions, hypotension]
    differentials:
      Necrotizing fasciitis: severe pain with spreading deep necrosis
      Mucormycosis: broad hyphae on biopsy
      Pyoderma gangrenosum: sterile painful undermined ulcer
  - name: Staphylococcal scalded skin syndrome
    synonyms: [SSSS, Ritter disease]
    chinese_names: [葡萄球菌性烫伤样皮肤综合征]
    ages: [0, 6]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever, irritability and tender red skin that peels, in a young child
      examination:
        - Superficial flexural peeling and perioral crusting with a Nikolsky sign, sparing mucosa
      tests:
        - Usually clinical; the split is in the granular layer and blister fluid is sterile
    hallmarks: [superficial skin peeling / flaccid bullae / diffuse desquamation, mucosa spared, perioral crusting / radial fissures]
    findings: [positive Nikolsky sign / skin sloughs with pressure, diffuse tender erythema, fever, irritability, flexural accentuation, preceding impetigo / conjunctivitis, split in granular layer]
    against: [mucosal erosions]
    differentials:
      Toxic epidermal necrolysis: drug exposure with mucosal erosions
      Toxic shock syndrome: hypotension with organ failure
      Kawasaki disease: prolonged fever with red eyes and lips
      Impetigo: localized lesions
  - name: Eczema herpeticum
    synonyms: [Kaposi varicelliform eruption]
    chinese_names: [疱疹性湿疹, 卡波西水痘样疹]
    ages: [0.5, 35]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Sudden painful worsening of eczema with fever
      examination:
        - Clusters of uniform vesicles and punched-out crusted erosions
      tests:
        - Swab PCR detects herpes simplex virus
    hallmarks: [punched-out erosions, history of atopic dermatitis / history of eczema, monomorphic umbilicated vesicles]
    findings: [fever, painful rash, hemorrhagic crusts, contact with cold sore, lymphadenopathy, positive HSV PCR, facial involvement]
    differentials:
      Impetigo: honey crusts without punched-out lesions
      Varicella: scattered lesions in mixed stages
      Atopic dermatitis: itchy flare without fever
  - name: Herpetic whitlow
    synonyms: [digital herpes simplex, herpes whitlow]
    chinese_names: [疱疹性瘭疽]
    ages: [1, 50]
    frequency: uncommon
    key_points:
      history:
        - Burning fingertip blisters after contact with oral or genital secretions
      examination:
        - Grouped vesicles on a red finger with a soft pulp
      tests:
        - PCR of vesicle fluid detects herpes simplex virus
    hallmarks: [grouped vesicles on finger, dental worker / thumb sucking]
    findings: [burning finger pain, tingling prodrome, erythematous base, recurrent episodes, axillary lymphadenopathy, oral herpes, multinucleated giant cells]
    differentials:
      Paronychia: pus at the nail fold
      Contact dermatitis: itchy rash on several fingers
      Hand, foot and mouth disease: lesions on both palms and soles
  - name: Molluscum contagiosum
    synonyms: [water warts, molluscum]
    chinese_names: [传染性软疣]
    ages: [1, 35]
    frequency: common
    key_points:
      history:
        - Painless bumps spreading over months, in children or after sexual contact
      examination:
        - Small pearly domed papules with a central dimple
      tests:
        - Clinical diagnosis; histology shows eosinophilic cytoplasmic inclusions
    hallmarks: [umbilicated papules / central dimple / central umbilication / central depression, flesh-colored dome-shaped papules / pearly skin-colored papules]
    findings: [molluscum bodies / cytoplasmic inclusions, painless, clusters on trunk, swimming pool / skin contact, atopic dermatitis, HIV infection, spares palms]
    against: [fever]
    differentials:
      Cryptococcosis: similar papules with fever in advanced HIV
      Common wart: rough surface without a dimple
      Mpox: painful pustules with fever
  - name: Common wart
    synonyms: [verruca vulgaris, cutaneous wart, viral wart]
    subtypes: [plantar wart, periungual wart]
    chinese_names: [寻常疣]
    ages: [5, 40]
    frequency: common
    key_points:
      history:
        - Slow-growing rough bumps on hands or feet
      examination:
        - Hyperkeratotic papules with black dots that interrupt skin lines
      tests:
        - Clinical diagnosis; paring reveals pinpoint bleeding
    hallmarks: [rough hyperkeratotic papule / verrucous papule, black dots / thrombosed capillaries]
    findings: [finger lesions / sole lesions, interrupts skin lines, flesh-colored, pain on walking, koilocytes, papillomatosis]
    differentials:
      Cutaneous squamous cell carcinoma: growing indurated lesion
      Molluscum contagiosum: smooth and umbilicated
      Seborrheic keratosis: waxy, in older adults
      Melanoma: a changing, bleeding or pigmented lesion of the sole or nail
  - name: Tinea versicolor
    synonyms: [pityriasis versicolor]
    chinese_names: [花斑糠疹, 花斑癣, 汗斑]
    ages: [13, 45]
    frequency: common
    key_points:
      history:
        - Recurrent discolored trunk patches in warm weather that fail to tan
      examination:
        - Pale, pink or brown coalescing macules with fine scale
      tests:
        - Potassium hydroxide preparation shows short hyphae with round yeast
    hallmarks: [hypopigmented macules on trunk / patches that do not tan / light patches on back / hypopigmented patches on chest, spaghetti and meatballs / short hyphae with yeast]
    findings: [fine scale, hot humid weather, rash on upper back / rash on chest, hyperpigmented macules, Malassezia, minimal itching, yellow fluorescence]
    differentials:
      Vitiligo: complete pigment loss without scale
      Pityriasis rosea: herald patch and collarettes
      Tinea corporis: raised ring
  - name: Tinea capitis
    synonyms: [scalp ringworm]
    subtypes: [kerion]
    chinese_names: [头癣]
    ages: [2, 12]
    frequency: common
    key_points:
      history:
        - Itchy scaly hair loss in a child, often with affected contacts or pets
      examination:
        - Scaly patches with broken hairs and occipital nodes, sometimes a boggy mass
      tests:
        - Microscopy or culture of hairs shows a dermatophyte
    hallmarks: [scaly patch of hair loss, black dots / broken hairs, occipital lymphadenopathy]
    findings: [scalp itching, boggy scalp mass, spores in hair shaft, green fluorescence, affected classmates, pustules]
    differentials:
      Alopecia areata: smooth patches without scale
      Seborrheic dermatitis: diffuse scale without broken hairs
      Trichotillomania: normal scalp with irregular loss
  - name: Tinea pedis
    synonyms: [athlete's foot, foot ringworm]
    chinese_names: [足癣]
    ages: [15, 75]
    frequency: common
    key_points:
      history:
        - Itchy peeling feet with occlusive shoes or communal showers
      examination:
        - Macerated toe webs, scaly soles or instep vesicles
      tests:
        - Potassium hydroxide preparation shows septate hyphae
    hallmarks: [maceration between toes / interdigital scaling, moccasin scaling of soles]
    findings: [itchy feet, hyphae on KOH, communal showers / athlete, fissures, thickened toenails, sweaty feet, instep vesicles]
    differentials:
      Cellulitis: spreading warmth with fever
      Contact dermatitis: dorsal rash matching the shoe
      Psoriasis: thick plaques without hyphae
  - name: Pediculosis
    synonyms: [lice infestation, lice]
    subtypes: [head lice, pediculosis capitis, pubic lice, pediculosis pubis, body lice]
    chinese_names: [虱病]
    ages: [3, 55]
    frequency: common
    key_points:
      history:
        - Itchy scalp, trunk or pubic area after close contact
      examination:
        - Live lice or firmly attached nits, with excoriations
      tests:
        - Finding a live louse on hair or clothing seams confirms active infestation
    hallmarks: [nits on hair shafts / white specks stuck to hair, visible lice]
    findings: [scalp itching, pubic itching, excoriations behind ears, school outbreak, homelessness, blue-gray macules, occipital lymphadenopathy]
    differentials:
      Seborrheic dermatitis: flakes brush off easily
      Scabies: burrows in finger webs
      Tinea capitis: hair loss with scale
  - name: Bed bug bites
    synonyms: [cimicosis, bedbug infestation]
    chinese_names: [臭虫叮咬]
    ages: [3, 75]
    frequency: uncommon
    key_points:
      history:
        - New itchy bumps on waking, after travel or secondhand furniture
      examination:
        - Papules in rows or clusters on exposed skin
      tests:
        - Clinical diagnosis, supported by finding bugs or fecal spots in bedding
    hallmarks: [bites in a line / papules in rows of three, noticed on waking, hotel stay / used mattress]
    findings: [itchy papules, exposed skin, central punctum, blood spots on sheets, bed partner affected]
    against: [burrows]
    differentials:
      Scabies: burrows in covered sites
      Urticaria: wheals move within a day
      Pediculosis: lice in seams or hair
  - name: Pressure injury
    synonyms: [pressure ulcer, decubitus ulcer, bedsore, pressure sore]
    chinese_names: [压力性损伤, 压疮, 褥疮]
    ages: [50, 95]
    frequency: common
    key_points:
      history:
        - Skin breakdown with immobility, sensory loss, incontinence or poor nutrition
      examination:
        - Nonblanching redness or an ulcer over the sacrum, heel or hip
      tests:
        - Staged clinically by depth; imaging and bone biopsy assess suspected osteomyelitis
    hallmarks: [sacral ulcer / ulcer over bony prominence / wound over sacrum / ischial ulcer, bedbound / immobility]
    findings: [nonblanchable erythema, heel ulcer, paraplegia / wheelchair use, nursing home resident, incontinence, malnutrition, slough / eschar, exposed fat or bone]
    differentials:
      Necrotizing fasciitis: spreading necrosis with sepsis
      Osteomyelitis: marrow change beneath the ulcer
      Diabetic foot ulcer: neuropathic plantar site
      Contact dermatitis: diffuse irritation from incontinence
  - name: Dermatofibrosarcoma protuberans
    synonyms: [DFSP]
    subtypes: [Bednar tumor]
    chinese_names: [隆突性皮肤纤维肉瘤]
    ages: [20, 60]
    frequency: rare
    key_points:
      history:
        - Painless trunk plaque that slowly becomes nodular over years and recurs after excision
      examination:
        - Firm pink or violet plaque with protruding nodules, fixed to skin
      tests:
        - Biopsy shows storiform CD34-positive spindle cells infiltrating fat
    hallmarks: [storiform spindle cells / cartwheel pattern, CD34 positive, slow-growing protuberant nodule / indurated plaque with nodules]
    findings: [trunk lesion, honeycomb infiltration of fat, local recurrence, COL1A1-PDGFB fusion, painless, factor XIIIa negative]
    differentials:
      Dermatofibroma: small, stable and CD34 negative
      Keloid: follows a wound
      Epidermoid cyst: punctum with keratin
  - name: Merkel cell carcinoma
    synonyms: [primary cutaneous neuroendocrine carcinoma]
    chinese_names: [梅克尔细胞癌]
    ages: [60, 92]
    frequency: rare
    key_points:
      history:
        - Painless nodule growing over weeks on sun-exposed skin in an older or immunosuppressed person
      examination:
        - Firm shiny red-violet dome, sometimes with regional nodes
      tests:
        - Biopsy shows small blue cells with dot-like CK20 and neuroendocrine markers, usually without TTF-1
    hallmarks: [rapidly growing violaceous nodule / painless red dome-shaped nodule, CK20 perinuclear dot staining, dermal small round blue cells]
    findings: [synaptophysin positive / chromogranin positive, sun-exposed skin, immunosuppression, regional lymphadenopathy, polyomavirus, TTF-1 negative]
    differentials:
      Basal cell carcinoma: slow and pearly
      Melanoma: positive for S100 and SOX10
      Cutaneous metastasis: a primary elsewhere
  - name: Pilomatricoma
    synonyms: [pilomatrixoma, calcifying epithelioma of Malherbe]
    chinese_names: [毛母质瘤]
    ages: [2, 35]
    frequency: uncommon
    key_points:
      history:
        - Slow-growing painless lump on the face, neck or arm of a young person
      examination:
        - Rock-hard mobile nodule attached to bluish skin
      tests:
        - Histology shows basaloid and ghost cells with calcification
    hallmarks: [ghost cells / shadow cells, rock-hard subcutaneous nodule / calcified subcutaneous mass]
    findings: [basaloid cells, bluish overlying skin, cheek nodule / preauricular nodule / neck nodule, tent sign, slow growth, mobile over deep tissue, foreign body giant cells]
    differentials:
      Epidermoid cyst: softer with a punctum
      Calcinosis cutis: deposits without epithelial cells
      Pleomorphic adenoma: lies within the parotid gland
  - name: Sebaceous carcinoma
    synonyms: [sebaceous gland carcinoma, sebaceous cell carcinoma]
    subtypes: [meibomian gland carcinoma]
    chinese_names: [皮脂腺癌]
    ages: [55, 88]
    frequency: rare
    key_points:
      history:
        - Eyelid lump that recurs as a supposed chalazion, or one-sided chronic lid inflammation
      examination:
        - Firm yellowish nodule with lash loss
      tests:
        - Biopsy shows atypical vacuolated cells, often with pagetoid spread
    hallmarks: [recurrent chalazion / yellowish eyelid nodule, atypical cells with foamy cytoplasm / sebaceous differentiation]
    findings: [loss of eyelashes, upper eyelid thickening, pagetoid spread, adipophilin positive, Muir-Torre syndrome, preauricular lymphadenopathy]
    differentials:
      Chalazion: lipogranuloma that resolves
      Basal cell carcinoma: pearly lower lid lesion
      Blepharitis: affects both eyes
  - name: Cutaneous metastasis
    synonyms: [skin metastasis, metastatic carcinoma of the skin]
    subtypes: [Sister Mary Joseph nodule, carcinoma erysipeloides]
    chinese_names: [皮肤转移癌]
    ages: [45, 85]
    frequency: rare
    key_points:
      history:
        - New fast-growing painless skin nodules, usually with known breast, lung, gut or kidney cancer
      examination:
        - Firm dermal nodules or an indurated red plaque
      tests:
        - Biopsy shows dermal tumor matching the primary, usually without an epidermal origin
    hallmarks: [firm painless skin nodules / umbilical nodule / scalp nodule, history of carcinoma / previous breast cancer, dermal infiltration by adenocarcinoma / tumor emboli in dermal lymphatics]
    findings: [rapid growth, weight loss, unresponsive to antibiotics / no improvement with antibiotics, cytokeratin 7 positive, indurated erythematous plaque, lymphadenopathy]
    differentials:
      Epidermoid cyst: punctum and slow growth
      Cellulitis: fever and response to antibiotics
      Melanoma: melanocytic markers
  - name: Extramammary Paget disease
    synonyms: [EMPD]
    subtypes: [vulvar Paget disease, perianal Paget disease, scrotal Paget disease]
    chinese_names: [乳房外佩吉特病]
    ages: [55, 88]
    frequency: rare
    key_points:
      history:
        - Itchy genital or perianal patch that resists creams for months or years
      examination:
        - Sharply bordered red eroded plaque with white islands
      tests:
        - Biopsy shows large pale CK7-positive cells in the epidermis; an underlying cancer must be sought
    hallmarks: [eczematous vulvar plaque / erythematous scrotal plaque / perianal erythematous plaque, Paget cells / large pale intraepidermal cells, CK7 positive]
    findings: [chronic itching, unresponsive to topical steroids, erosions, unresponsive to antifungals, mucin positive]
    differentials:
      Bowen disease: atypical keratinocytes
      Contact dermatitis: clears with avoidance
      Lichen sclerosus: white atrophic skin
      Melanoma: positive for SOX10
  - name: Eccrine poroma
    synonyms: [poroma]
    chinese_names: [小汗腺汗孔瘤]
    ages: [35, 80]
    frequency: rare
    key_points:
      history:
        - Slow-growing nodule on a sole or palm that bleeds when knocked
      examination:
        - Solitary moist pink or red nodule
      tests:
        - Histology shows uniform cuboidal cells with ducts, growing down from the epidermis
    hallmarks: [red nodule on sole / pink nodule on palm, monomorphic cuboidal cells with ducts / poroid cells]
    findings: [slow growth, bleeds with trauma, polymorphous vessels on dermoscopy, anastomosing epidermal bands, pedunculated]
    differentials:
      Melanoma: atypical melanocytes
      Pyogenic granuloma: capillary lobules and rapid growth
      Common wart: black dots
  - name: Juvenile xanthogranuloma
    synonyms: [JXG, nevoxanthoendothelioma]
    chinese_names: [幼年性黄色肉芽肿]
    ages: [0, 10]
    frequency: rare
    key_points:
      history:
        - Painless nodule appearing in infancy and fading over years
      examination:
        - Smooth yellow-orange dome on the head or trunk
      tests:
        - Histology shows foamy histiocytes and Touton giant cells, negative for CD1a
    hallmarks: [yellow-orange papule / yellowish dome-shaped nodule, Touton giant cells]
    findings: [foamy histiocytes, CD68 positive, CD1a negative, spontaneous regression, normal lipids, spontaneous hyphema]
    differentials:
      Langerhans cell histiocytosis: positive for CD1a
      Molluscum contagiosum: umbilicated papules
      Melanocytic nevus: melanocyte nests
  - name: Acute generalized exanthematous pustulosis
    synonyms: [AGEP, pustular drug eruption]
    chinese_names: [急性泛发性发疹性脓疱病]
    ages: [25, 85]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Fever and rash within hours to days of starting an antibiotic or other drug
      examination:
        - Many pinhead nonfollicular pustules on red skin, starting in the folds
      tests:
        - Neutrophilia and sterile subcorneal pustules support it; it clears within two weeks of withdrawal
    hallmarks: [numerous nonfollicular pustules / pinpoint pustules on erythematous base, recently started antibiotic / amoxicillin / hydroxychloroquine / terbinafine, subcorneal pustules / spongiform pustules]
    findings: [fever, neutrophilia / leukocytosis, intertriginous onset, sterile pustules, superficial desquamation, itching]
    against: [mucosal erosions]
    differentials:
      Psoriasis: earlier plaques and a slower pustular course
      Drug reaction with eosinophilia and systemic symptoms: onset after weeks with organ injury
      Toxic epidermal necrolysis: mucosal erosions and full-thickness detachment
  - name: Morphea
    synonyms: [localized scleroderma, circumscribed scleroderma]
    subtypes: [linear scleroderma, en coup de sabre, generalized morphea]
    chinese_names: [硬斑病, 局限性硬皮病]
    ages: [5, 65]
    frequency: rare
    key_points:
      history:
        - A patch of skin slowly hardens, without Raynaud phenomenon or organ symptoms
      examination:
        - Ivory indurated plaque with a lilac rim, or a linear band
      tests:
        - Usually clinical; biopsy shows thick dermal collagen with loss of appendages
    hallmarks: [indurated ivory plaque / shiny sclerotic plaque, lilac border / violaceous rim, linear depressed band on forehead]
    findings: [thickened dermal collagen, hyperpigmented atrophic patch, hair loss within plaque, joint contracture, normal nailfold capillaries]
    against: [sclerodactyly, Raynaud phenomenon]
    differentials:
      Systemic sclerosis: sclerodactyly with Raynaud phenomenon
      Lichen sclerosus: thin crinkled white skin
      Necrobiosis lipoidica: yellow shin plaques
  - name: Calciphylaxis
    synonyms: [calcific uremic arteriolopathy]
    subtypes: [nonuremic calciphylaxis]
    chinese_names: [钙化防御]
    ages: [40, 80]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Extremely painful skin lesions in a patient on dialysis, often taking warfarin
      examination:
        - Net-like purple indurated plaques on fatty areas, becoming black ulcers
      tests:
        - Deep biopsy shows calcified, thrombosed small vessels, but can miss them
    hallmarks: [painful necrotic ulcers with eschar / painful retiform purpura, end-stage renal disease / hemodialysis, calcification of subcutaneous arterioles / small vessel medial calcification]
    findings: [elevated parathyroid hormone / elevated PTH, hyperphosphatemia, warfarin use, thigh lesions / abdominal lesions, obesity, indurated violaceous plaques, palpable pulses]
    differentials:
      Necrotizing fasciitis: fever with spread over hours
      Cholesterol embolization syndrome: blue toes after catheterization
      Pyoderma gangrenosum: undermined ulcer without calcification
      Protein C deficiency: necrosis in the first days of warfarin
  - name: Calcinosis cutis
    synonyms: [cutaneous calcinosis, cutaneous calcification]
    subtypes: [idiopathic scrotal calcinosis, dystrophic calcinosis cutis]
    chinese_names: [皮肤钙质沉着症]
    ages: [10, 75]
    frequency: rare
    key_points:
      history:
        - Hard skin lumps that may discharge chalky material, often with connective tissue disease
      examination:
        - Firm white-yellow papules or nodules
      tests:
        - Radiographs or biopsy show calcium; serum calcium and phosphate point to the cause
    hallmarks: [chalky white discharge, hard whitish nodules / multiple scrotal nodules, dermal calcium deposits / von Kossa positive]
    findings: [subcutaneous calcification on radiograph, systemic sclerosis / dermatomyositis, normal calcium, ulceration]
    differentials:
      Gout: urate crystals in tophi
      Pilomatricoma: ghost cells
      Calciphylaxis: painful necrosis with vessel calcification
  - name: Erythrasma
    synonyms: [Corynebacterium minutissimum infection]
    chinese_names: [红癣]
    ages: [25, 80]
    frequency: uncommon
    key_points:
      history:
        - Persistent, barely itchy discoloration of skin folds, often with diabetes
      examination:
        - Well-defined red-brown, finely wrinkled patches in groin, axillae or toe webs
      tests:
        - Wood lamp shows coral-red fluorescence unless the skin was just washed
    hallmarks: [coral-red fluorescence / pink under Wood lamp, reddish-brown patches in groin / brown axillary patches]
    findings: [fine scale, diabetes, obesity, negative KOH preparation, toe web maceration]
    against: [satellite pustules]
    differentials:
      Cutaneous candidiasis: satellite pustules
      Tinea corporis: raised scaly edge with hyphae
      Psoriasis: shiny red flexural plaques
  - name: Cutaneous candidiasis
    synonyms: [skin candidiasis]
    subtypes: [candidal intertrigo, candidal diaper dermatitis]
    chinese_names: [皮肤念珠菌病]
    ages: [0, 85]
    frequency: common
    key_points:
      history:
        - Sore itchy rash in moist folds, with diapers, obesity, diabetes or antibiotics
      examination:
        - Beefy red macerated patches with satellite pustules
      tests:
        - Usually clinical; scrapings show budding yeast and pseudohyphae
    hallmarks: [satellite papules / satellite pustules, beefy red rash in skin folds / erythema under breasts / diaper rash involving folds]
    findings: [maceration, obesity, diabetes, recent antibiotics, pseudohyphae on KOH, burning itch]
    against: [spares skin folds]
    differentials:
      Contact dermatitis: spares the depths of folds
      Erythrasma: coral-red fluorescence
      Psoriasis: plaques without satellites
  - name: Onychomycosis
    synonyms: [tinea unguium, fungal nail infection]
    chinese_names: [甲真菌病, 甲癣]
    ages: [35, 90]
    frequency: common
    key_points:
      history:
        - Toenails slowly thicken and discolor, often with athlete's foot
      examination:
        - Yellow crumbling nails with debris beneath
      tests:
        - Microscopy, culture or PCR of clippings should confirm it before oral treatment
    hallmarks: [thickened yellow toenails / brittle discolored nails, subungual debris / subungual hyperkeratosis]
    findings: [onycholysis, hyphae in nail clippings, tinea pedis, diabetes, communal showers]
    differentials:
      Psoriasis: pitting with skin plaques
      Melanoma: widening pigment band
      Lichen planus: thinned ridged nails
  - name: Dyshidrotic eczema
    synonyms: [pompholyx, dyshidrosis, acute palmoplantar eczema]
    chinese_names: [汗疱疹]
    ages: [15, 50]
    frequency: common
    key_points:
      history:
        - Recurrent itchy blisters of the hands or feet, worse with sweating or stress
      examination:
        - Deep, tapioca-like vesicles along the fingers, palms and soles
      tests:
        - Clinical; scrapings and patch tests look for fungus and allergy
    hallmarks: [itchy vesicles on sides of fingers / pruritic vesicles on palms, tapioca-like deep vesicles]
    findings: [recurrent episodes, peeling and fissures, sweaty hands, atopy, negative KOH preparation]
    differentials:
      Contact dermatitis: follows a specific exposure
      Tinea pedis: hyphae
      Scabies: burrows
  - name: Melasma
    synonyms: [chloasma, mask of pregnancy]
    chinese_names: [黄褐斑]
    ages: [20, 55]
    frequency: common
    key_points:
      history:
        - Facial darkening with pregnancy, hormones or sun exposure
      examination:
        - Symmetric flat brown patches on cheeks, forehead and upper lip
      tests:
        - Diagnosed by inspection
    hallmarks: [symmetric brown patches on cheeks / facial hyperpigmented macules, pregnancy / oral contraceptives]
    findings: [worse with sun, forehead and upper lip involvement, asymptomatic, darker skin]
    against: [scaling]
    differentials:
      Cutaneous lupus erythematosus: red scaly plaques
      Primary adrenal insufficiency: generalized pigmentation with fatigue
  - name: Pemphigus foliaceus
    synonyms: [superficial pemphigus]
    subtypes: [fogo selvagem, pemphigus erythematosus]
    chinese_names: [落叶型天疱疮]
    ages: [35, 75]
    frequency: rare
    key_points:
      history:
        - Recurrent crusted sores on the scalp, face and upper trunk, without mouth ulcers
      examination:
        - Superficial scaly erosions with a Nikolsky sign
      tests:
        - Biopsy shows subcorneal acantholysis with intercellular IgG against desmoglein 1
    hallmarks: [crusted erosions in seborrheic distribution / cornflake scale, subcorneal acantholysis, mucosa spared]
    findings: [desmoglein antibodies, intercellular IgG deposits, positive Nikolsky sign, flaccid blisters, erythroderma]
    against: [oral erosions]
    differentials:
      Pemphigus vulgaris: oral erosions and a suprabasal split
      Impetigo: bacteria without autoantibodies
      Seborrheic dermatitis: no erosions
  - name: Linear IgA bullous dermatosis
    synonyms: [linear IgA disease, LABD]
    subtypes: [chronic bullous disease of childhood]
    chinese_names: [线状IgA大疱性皮肤病]
    ages: [2, 80]
    frequency: rare
    key_points:
      history:
        - Itchy blisters in a young child, or in an adult soon after vancomycin
      examination:
        - Tense blisters arranged in rings
      tests:
        - Direct immunofluorescence shows linear IgA along the basement membrane
    hallmarks: [linear IgA at basement membrane, annular blisters / string of pearls / crown of jewels, recent vancomycin]
    findings: [tense bullae, subepidermal blister with neutrophils, itching, responds to dapsone, oral erosions]
    differentials:
      Bullous pemphigoid: linear IgG with eosinophils
      Dermatitis herpetiformis: granular IgA
      Stevens-Johnson syndrome: epidermal necrosis
  - name: Mucous membrane pemphigoid
    synonyms: [cicatricial pemphigoid]
    subtypes: [ocular cicatricial pemphigoid]
    chinese_names: [黏膜类天疱疮]
    ages: [55, 85]
    frequency: rare
    dangerous: true
    key_points:
      history:
        - Chronic sore gums or red eyes with progressive scarring
      examination:
        - Peeling gingiva, oral blisters and conjunctival adhesions
      tests:
        - Direct immunofluorescence shows linear IgG, IgA or C3; a negative eye biopsy does not exclude it
    hallmarks: [desquamative gingivitis, symblepharon / conjunctival scarring, subepithelial split / linear IgG at basement membrane]
    findings: [oral blisters, trichiasis, chronic conjunctivitis, hoarseness, dysphagia, heals with scarring]
    differentials:
      Pemphigus vulgaris: acantholysis with intercellular IgG
      Lichen planus: lacy white streaks
      Bullous pemphigoid: mainly skin, without scars
  - name: Epidermolysis bullosa
    synonyms: [inherited epidermolysis bullosa]
    subtypes: [epidermolysis bullosa simplex, dystrophic epidermolysis bullosa, junctional epidermolysis bullosa]
    chinese_names: [大疱性表皮松解症]
    ages: [0, 20]
    frequency: rare
    key_points:
      history:
        - Blisters after slight friction from birth or early childhood, often familial
      examination:
        - Blisters and erosions on hands, feet and knees, sometimes with scars and nail loss
      tests:
        - Immunofluorescence mapping or gene testing defines the type
    hallmarks: [blisters after minor friction / blisters at trauma sites, skin fragility since birth]
    findings: [nail dystrophy, milia, oral blisters, fused fingers / mitten deformity, family history of blistering, keratin mutation / collagen VII mutation]
    differentials:
      Staphylococcal scalded skin syndrome: fever with tender red skin
      Impetigo: localized with bacteria
      Child physical abuse: patterned burns
  - name: Hailey-Hailey disease
    synonyms: [benign familial pemphigus, familial benign chronic pemphigus]
    chinese_names: [家族性良性慢性天疱疮]
    ages: [25, 65]
    frequency: rare
    key_points:
      history:
        - Relapsing sore, malodorous rash in skin folds, often with an affected parent
      examination:
        - Macerated fissured plaques in axillae, groin and neck
      tests:
        - Biopsy shows widespread acantholysis with negative immunofluorescence
    hallmarks: [macerated fissured plaques in axillae / recurrent intertriginous erosions, dilapidated brick wall acantholysis]
    findings: [family history of similar rash, worse with sweating, negative direct immunofluorescence, malodor, ATP2C1 mutation]
    differentials:
      Cutaneous candidiasis: satellite pustules
      Pemphigus vulgaris: intercellular IgG
      Darier disease: greasy keratotic papules
  - name: Darier disease
    synonyms: [keratosis follicularis, Darier-White disease]
    chinese_names: [毛囊角化病]
    ages: [10, 55]
    frequency: rare
    key_points:
      history:
        - Itchy malodorous rash from adolescence, worse in summer and often familial
      examination:
        - Greasy warty papules on chest and scalp, with notched, streaked nails
      tests:
        - Biopsy shows acantholysis with corps ronds and grains
    hallmarks: [greasy keratotic papules on chest, corps ronds / acantholytic dyskeratosis, V-shaped nail notches / red and white nail streaks]
    findings: [seborrheic distribution, palmar pits, worse with heat, family history of similar rash, ATP2A2 mutation]
    differentials:
      Seborrheic dermatitis: no warty papules or nail changes
      Hailey-Hailey disease: erosions in folds
  - name: Pityriasis rubra pilaris
    synonyms: [Devergie disease]
    chinese_names: [毛发红糠疹]
    ages: [5, 70]
    frequency: rare
    key_points:
      history:
        - Scaly rash spreading downward from the head over weeks
      examination:
        - Orange-red plaques with islands of normal skin, follicular papules and waxy palms
      tests:
        - Biopsy shows alternating orthokeratosis and parakeratosis with follicular plugs
    hallmarks: [islands of sparing, orange-red scaly plaques / salmon-colored plaques, waxy palmoplantar keratoderma]
    findings: [follicular keratotic papules, erythroderma, checkerboard parakeratosis, cephalocaudal spread, ectropion]
    differentials:
      Psoriasis: silvery scale with nail pits
      Mycosis fungoides: atypical lymphocytes
      Seborrheic dermatitis: limited to greasy areas
  - name: Pityriasis lichenoides
    subtypes: [pityriasis lichenoides et varioliformis acuta, PLEVA, Mucha-Habermann disease, pityriasis lichenoides chronica]
    chinese_names: [苔藓样糠疹]
    ages: [5, 40]
    frequency: rare
    key_points:
      history:
        - Crops of spots over weeks to months in a young person
      examination:
        - Red-brown papules with adherent scale or hemorrhagic crusts, in mixed stages
      tests:
        - Biopsy shows interface dermatitis with a wedge of lymphocytes and extravasated red cells
    hallmarks: [crops of necrotic crusted papules / papules with mica-like scale, interface dermatitis with extravasated erythrocytes]
    findings: [lesions in different stages, trunk and limb distribution, varioliform scars, hypopigmented macules, CD8 lymphocytes]
    differentials:
      Varicella: resolves within two weeks
      Lymphomatoid papulosis: atypical CD30-positive cells
      Pityriasis rosea: herald patch
  - name: Lymphomatoid papulosis
    synonyms: [LyP]
    chinese_names: [淋巴瘤样丘疹病]
    ages: [25, 70]
    frequency: rare
    key_points:
      history:
        - Recurrent crops of papules that ulcerate and heal on their own within weeks
      examination:
        - Red-brown necrotic papules with small scars, in a well patient
      tests:
        - Biopsy shows atypical CD30-positive cells; the course separates it from lymphoma
    hallmarks: [recurrent self-healing papules / spontaneously regressing nodules, CD30 positive atypical lymphocytes]
    findings: [central necrosis, atrophic scars, wedge-shaped infiltrate, lesions in different stages]
    against: [lymphadenopathy]
    differentials:
      Anaplastic large cell lymphoma: large persistent tumors
      Pityriasis lichenoides: few CD30-positive cells
      Mycosis fungoides: persistent patches
  - name: Necrobiosis lipoidica
    synonyms: [necrobiosis lipoidica diabeticorum]
    chinese_names: [类脂质渐进性坏死]
    ages: [20, 65]
    frequency: rare
    key_points:
      history:
        - Slowly enlarging shin patches, often with diabetes
      examination:
        - Shiny yellow-brown atrophic plaques with visible vessels and a red rim
      tests:
        - Usually clinical; biopsy shows layered granulomas with degenerate collagen
    hallmarks: [yellow-brown atrophic plaques on shins / waxy pretibial plaques, layered palisading granulomas / necrobiotic collagen]
    findings: [diabetes, telangiectasias within plaque, ulceration, violaceous border, plasma cells]
    differentials:
      Granuloma annulare: no atrophy
      Stasis dermatitis: itchy with edema
      Sarcoidosis: naked granulomas
  - name: Eosinophilic cellulitis
    synonyms: [Wells syndrome]
    chinese_names: [嗜酸性蜂窝织炎]
    ages: [10, 70]
    frequency: rare
    key_points:
      history:
        - Recurrent itchy or burning swollen plaques that ignore antibiotics
      examination:
        - Red edematous plaques, sometimes blistering, fading to gray-green
      tests:
        - Biopsy shows dermal eosinophils with flame figures, which are not specific
    hallmarks: [flame figures, dermal eosinophilic infiltrate, itchy cellulitis-like plaques]
    findings: [eosinophilia, unresponsive to antibiotics / no improvement with antibiotics, recurrent episodes, bullae, rapid steroid response, insect bite]
    differentials:
      Cellulitis: tender and febrile
      Bullous pemphigoid: linear IgG
      Urticaria: fades within a day
  - name: Prurigo nodularis
    synonyms: [nodular prurigo]
    chinese_names: [结节性痒疹]
    ages: [35, 80]
    frequency: uncommon
    key_points:
      history:
        - Months of severe itch with constant scratching
      examination:
        - Firm excoriated nodules on reachable skin, sparing the mid-back
      tests:
        - Clinical; tests seek kidney, liver, blood or HIV disease
    hallmarks: [intensely itchy hyperkeratotic nodules / excoriated nodules on extensor limbs, chronic scratching]
    findings: [spares mid-back, symmetric distribution, atopy, lichenification, chronic kidney disease]
    differentials:
      Scabies: burrows
      Lichen planus: purple flat papules
      Bullous pemphigoid: linear IgG
      Hodgkin lymphoma: itch with nodes and sweats
  - name: Livedoid vasculopathy
    synonyms: [livedoid vasculitis, segmental hyalinizing vasculopathy]
    chinese_names: [青斑样血管病]
    ages: [18, 60]
    frequency: rare
    key_points:
      history:
        - Recurrent, very painful small ankle ulcers, often worse in summer
      examination:
        - Punched-out ulcers, livedo and porcelain-white scars
      tests:
        - Biopsy shows fibrin thrombi in dermal vessels with little inflammation
    hallmarks: [painful recurrent ankle ulcers, atrophie blanche / porcelain-white stellate scars, fibrin thrombi in dermal vessels]
    findings: [livedo racemosa, thrombophilia, normal pulses, segmental hyalinization, responds to anticoagulation]
    differentials:
      Polyarteritis nodosa: nodules with arteritis
      Antiphospholipid syndrome: persistent antibodies with large vessel thrombosis
      Venous leg ulcer: reflux with edema
  - name: Chilblains
    synonyms: [pernio, perniosis]
    chinese_names: [冻疮]
    ages: [12, 60]
    frequency: uncommon
    key_points:
      history:
        - Itchy burning toes or fingers a day after damp cold
      examination:
        - Red-purple swollen papules on the digits, with normal pulses
      tests:
        - Clinical; persistent lesions warrant tests for lupus
    hallmarks: [violaceous papules on toes / purple swollen toes, damp cold exposure]
    findings: [burning itch, winter, normal pulses, resolves with warming, low body weight, perieccrine lymphocytes]
    differentials:
      Raynaud phenomenon: attacks last minutes
      Frostbite: follows freezing
      Cholesterol embolization syndrome: follows catheterization
  - name: Erythema ab igne
    synonyms: [toasted skin syndrome]
    chinese_names: [火激红斑]
    ages: [15, 85]
    frequency: uncommon
    key_points:
      history:
        - Skin discoloration where a heating pad, heater or laptop rests
      examination:
        - Fixed, net-like red-brown pigmentation
      tests:
        - Clinical; biopsy any nodule or ulcer, and ask what pain the heat is easing
    hallmarks: [reticulated hyperpigmented patch / net-like brown rash, heating pad / hot water bottle / laptop on thighs / space heater]
    findings: [asymptomatic, chronic pain, nonblanching, telangiectasia]
    differentials:
      Livedoid vasculopathy: painful ankle ulcers
      Antiphospholipid syndrome: widespread livedo with thrombosis
