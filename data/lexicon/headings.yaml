# The headings of a note in Markdown.
english:
  missing: not recorded
  weighing: "{name}. Expected: {expected}. In this case: {found}."
  rival: "{rival} fits the findings far better than {name}."
  note: Clinical note
  verified: Verified by the program's own checks. No clinician has reviewed it.
  unverified: Not verified. See the open objections.
  medical_history: Medical history
  physical_examination: Physical examination
  auxiliary_examination: Auxiliary examination
  clinical_features: Clinical features
  initial_diagnosis: Initial diagnosis
  diagnostic_basis: Diagnostic basis
  disease_list: Diseases to exclude
  differential_process: Differential diagnosis
  final_diagnosis: Final diagnosis
  objections: Open objections
  absent: Not in the knowledge base
chinese:
  missing: 未记录
  weighing: "{name}。应见：{expected}。本例：{found}。"
  rival: "与{name}相比，{rival}更符合本例的表现。"
  note: 病程记录
  verified: 已通过程序自身的核查，未经临床医师审核。
  unverified: 未通过核查，见未解决的异议。
  medical_history: 病史
  physical_examination: 体格检查
  auxiliary_examination: 辅助检查
  clinical_features: 病例特点
  initial_diagnosis: 初步诊断
  diagnostic_basis: 诊断依据
  disease_list: 需鉴别的疾病
  differential_process: 鉴别诊断
  final_diagnosis: 最终诊断
  objections: 未解决的异议
  absent: 知识库未收录
