# How the pathologic T and N categories follow from a tumor's size, its extent and the positive nodes, where a
# report gives no category. Model-written, simplified, and not reviewed by a clinician.

tumor: [adenocarcinoma, cancer, carcinoma, lesion, mass, neoplasm, tumor]
# A length after one of these is not the tumor's size.
other_lengths: [clearance, consists, deposit, depth, distance, in situ, DCIS, margin, metastasis, metastatic, node,
  received, specimen, thickness, within]
# A structure counts as reached where one of these stands beside it.
reaching: [extend, extension, infiltrate, infiltration, invade, invasion, invasive into, involve, involvement,
  penetrate, penetration, thrombus]
# These say that the tumor stops short of it.
stopping: [abut, adjacent, approach, close to, confined, free, limited, margin, uninvolved, up to]
nodes: [lymph node, node, LN, nodal]

# A report is of the site that it names most often. Each site has, by the 8th edition of the TNM classification:
#   least: the T category of a tumor that reaches none of the structures, where size plays no part.
#   sizes: the centimetres that a tumor must exceed for each T category.
#   extent: the structures that it must reach.
#   nodes: the least number of positive nodes for each N category. Where two tie, it depends on which nodes they are.
# `seventh` has what the 7th edition does otherwise. Code gives no T category to a site that has none of these.
sites:
  adrenal:
    names: [adrenal cortical, adrenocortical, adrenalectomy]
    sizes: {T1: 0, T2: 5}
    extent: {T3: [periadrenal, adipose tissue], T4: [kidney, liver, diaphragm, vena cava]}
  bladder:
    names: [bladder, cystectomy, cystoprostatectomy, transitional cell, urothelial]
    extent:
      T1: [lamina propria]
      T2: [detrusor, muscularis propria]
      T3: [perivesical, perivesicular, through the muscularis propria]
      T4: [pelvic wall, prostatic stroma, uterus, vagina]
    nodes: {N1: 1, N2: 2}
  breast:
    names: [breast, lumpectomy, mastectomy, nipple]
    sizes: {T1: 0, T2: 2, T3: 5}
    extent: {T4: [chest wall]}
    nodes: {N1: 1, N2: 4, N3: 10}
  cervix:
    names: [cervix, endocervical, parametrium, trachelectomy]
    least: T1
    extent: {T2: [parametrial, parametrium, vagina]}
  colon and rectum:
    names: [cecum, colectomy, colon, colonic, hemicolectomy, rectal, rectosigmoid, rectum, sigmoid]
    extent:
      T1: [submucosa]
      T2: [muscularis propria]
      T3: [mesorectal, pericolic, pericolonic, perirectal, subserosa, subserosal, through the muscularis propria]
      T4: [serosal surface, visceral peritoneum]
    nodes: {N1: 1, N2: 4}
  esophagus:
    names: [esophageal, esophagectomy, esophagus]
    extent:
      T1: [submucosa]
      T2: [muscularis propria]
      T3: [adventitia, periesophageal, through the muscularis propria]
    nodes: {N1: 1, N2: 3, N3: 7}
  kidney:
    names: [kidney, nephrectomy, renal]
    sizes: {T1: 0, T2: 7}
    extent: {T3: [perinephric, perirenal, renal sinus, renal vein, sinus fat, vena cava], T4: [beyond Gerota]}
  larynx:
    names: [epiglottis, glottic, laryngectomy, larynx, supraglottic, thyroid cartilage, vocal cord]
    extent: {T4: [through the thyroid cartilage]}
    nodes: {N1: 1, N2: 2}
  liver and bile ducts:
    names: [cholangiocarcinoma, hepatectomy, hepatocellular, liver]
    least: T1
    extent: {T2: [angiolymphatic, lymphovascular, microvascular, vascular]}
  lung:
    names: [bronchial, bronchus, lung, pneumonectomy, pulmonary]
    sizes: {T1: 0, T2: 3, T3: 5, T4: 7}
    extent: {T2: [main bronchus, visceral pleura], T3: [chest wall, parietal pleura], T4: [carina, mediastinum]}
    nodes: {N1: 1, N2: 1}
    seventh:
      sizes: {T1: 0, T2: 3, T3: 7}
  melanoma:
    names: [Breslow, choroidal, melanoma]
    nodes: {N1: 1, N2: 2, N3: 4}
  mesothelioma:
    names: [mesothelioma, pleurectomy]
  mouth and pharynx:
    names: [buccal, floor of mouth, glossectomy, mandible, oral, pharynx, tongue, tonsil]
    sizes: {T1: 0, T2: 2, T3: 4}
    extent: {T4: [bone, mandible]}
    nodes: {N1: 1, N2: 2}
  ovary and uterus:
    names: [endometrial, endometrioid, myometrial, ovarian, serous]
  pancreas:
    names: [pancreas, pancreatectomy, pancreatic, pancreaticoduodenectomy, whipple]
    sizes: {T1: 0, T2: 2, T3: 4}
    extent: {T4: [celiac axis, superior mesenteric artery]}
    nodes: {N1: 1, N2: 4}
    seventh:
      sizes: {T1: 0, T2: 2}
      extent:
        T3: [ampulla, bile duct, duodenal, duodenum, peripancreatic, spleen]
        T4: [celiac axis, superior mesenteric artery]
      nodes: {N1: 1}
  prostate:
    names: [Gleason, prostatectomy, prostatic adenocarcinoma]
    least: T2
    extent: {T3: [bladder neck, extracapsular, extraprostatic, periprostatic, seminal vesicle], T4: [rectum]}
  stomach:
    names: [antrum, gastrectomy, gastric, stomach]
    extent:
      T1: [submucosa]
      T2: [muscularis propria]
      T3: [perigastric, subserosa, subserosal, through the muscularis propria]
      T4: [serosa, serosal surface, visceral peritoneum]
    nodes: {N1: 1, N2: 3, N3: 7}
  testis:
    names: [orchiectomy, seminoma, testicle, testicular, testis]
    least: T1
    extent: {T2: [angiolymphatic, lymphovascular, tunica vaginalis, vascular], T3: [spermatic cord], T4: [scrotum]}
  thyroid:
    names: [thyroid, thyroidectomy]
    sizes: {T1: 0, T2: 2, T3: 4}
    extent: {T3: [strap muscle], T4: [esophagus, recurrent laryngeal nerve, trachea]}
    seventh:
      extent:
        T3: [extra thyroidal, extrathyroid, extrathyroidal, perithyroid, perithyroidal, skeletal muscle, strap muscle]
        T4: [esophagus, recurrent laryngeal nerve, trachea]
